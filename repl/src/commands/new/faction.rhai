// THE_NAME: a faction of your own. Change any number or name here, and then run `sandtable test THE_ID.rhai`.

fn variant() {
    #{
        factions: #{
            "THE_ID": #{
                name: "THE_NAME",
                forces: 20,
                spice: 5,
                free_revival: 2,
                start: #{ habbanya_sietch: 5 },
                // A faction has from one to five leaders.
                leaders: #{
                    THE_ID_chief: #{ strength: 5 },
                    THE_ID_captain: #{ strength: 4 },
                    THE_ID_scout: #{ strength: 2 },
                },
                world: #{ id: "THE_ID_world", high_from: 6, high_battle: 2, low_battle: 2, occupied_spice: 2 },
                // Printed advantages that it has too.
                borrows: ["fremen.worm_safe"],
            },
        },
        // Its own advantages. `sandtable rules hook` lists what can stand under `on`.
        rules: [
            #{
                id: "THE_ID.tithe",
                title: "Tithe",
                text: "After each Spice Collection, the bank pays this faction 2 spice.",
                owner: "THE_ID",
                karama: "use",
                on: #{ collected: |it| pay(#{ from: "bank", to: "THE_ID", spice: 2 }) },
            },
        ],
    }
}

test("the tithe brings 2 spice", || {
    let g = position(#{ seats: ["THE_ID", "guild"], phase: "collection", variant: "THE_ID.rhai" });
    let before = g.spice["THE_ID"];
    g.skip_to("mentat");
    assert_eq(g.spice["THE_ID"], before + 2);
});
