// A house rule: there are no alliances.

fn variant() {
    #{
        rules: [#{
            id: "house.no_alliances",
            title: "No alliances",
            text: "No two factions may ally, by any means.",
            on: #{ may_ally: |it| it.allowed = false },
        }],
    }
}

test("an offer at a Nexus is refused", || {
    let g = position(#{
        seats: ["emperor", "guild", "atreides"],
        phase: "spice_blow",
        decks: #{ spice: ["shai_hulud", "old_gap"] },
        variant: "no_alliances",
    });
    assert_refused(g, "emperor", ally("guild"), "house.no_alliances");
});
