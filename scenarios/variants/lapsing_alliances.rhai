// A house rule: alliances lapse at each Nexus.

fn variant() {
    #{
        rules: [#{
            id: "house.lapsing_alliances",
            title: "Alliances lapse",
            text: "As a Nexus begins, every alliance ends. Its two factions may ally again.",
            on: #{ nexus: |it, table| for pair in table.alliances { break_alliance(pair[0]) } },
        }],
    }
}

test("a worm parts two allies", || {
    let g = position(#{
        seats: ["emperor", "guild", "atreides"],
        phase: "spice_blow",
        alliances: [["emperor", "guild"]],
        decks: #{ spice: ["shai_hulud", "old_gap"] },
        variant: "lapsing_alliances",
    });
    g.skip_to("charity");
    assert_eq(g.alliances, []);
});
