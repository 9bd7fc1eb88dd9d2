// A house rule: the Fremen may walk into the storm.

fn variant() {
    #{
        rules: [#{
            id: "fremen.storm_walkers",
            title: "Walking in the storm",
            text: "The Fremen may move into, through and out of the storm.",
            owner: "fremen",
            karama: "use",
            on: #{ may_move_in_storm: |it| if it.faction == "fremen" { it.allowed = true } },
        }],
    }
}

test("the Fremen walk in, and the Guild cannot", || {
    let g = position(#{
        seats: ["fremen", "guild"],
        storm: 14,
        forces: #{ fremen: #{ funeral_plain: 3 }, guild: #{ funeral_plain: 2 } },
        variant: "storm_walkers",
    });
    g.act("fremen", move(#{ from: "funeral_plain", to: "sietch_tabr", forces: 3 }));
    assert_eq(g.forces("fremen", "sietch_tabr").total, 3);
    assert_refused(g, "guild", move(#{ from: "funeral_plain", to: "bight_of_the_cliff:14", forces: 2 }), "storm.block");
});
