// A house rule for a shorter, gentler evening: 6 turns, no Lasgun or Family Atomics, and no early invasions.

fn variant() {
    #{
        patch: #{ "game.length": #{ turns: 6 }, lasgun: #{ copies: 0 } },
        off: ["card.family_atomics"],
        rules: [#{
            id: "house.great_convention",
            text: "Before turn 3 nobody ships to another faction's world. From then on it costs 1 more a force.",
            on: #{
                shipment_access: |it, table| if table.turn < 3 && is_foreign(table, it.faction, it.to[0]) {
                    it.to = []
                },
                fare: |it, table| if is_foreign(table, it.faction, it.to) { it.spice += it.count },
            },
        }],
    }
}

fn is_foreign(table, faction, place) {
    table.terrain(place) == "world" && table.world(place).native != faction
}

fn table(keys) {
    position(#{ seats: ["harkonnen", "guild"], variant: "great_convention" } + keys)
}

test("on turn 2 an invasion is refused, and Arrakis is as usual", || {
    let g = table(#{ turn: 2 });
    assert_refused(g, "harkonnen", ship(#{ to: "junction", forces: 3 }), "house.great_convention");
    assert_eq(g.quote("harkonnen", ship(#{ to: "carthag", forces: 3 })).cost, 3);
});

test("on turn 3 it costs double, before the Guild halves its own fare", || {
    let g = table(#{ turn: 3 });
    let invasion = g.quote("harkonnen", ship(#{ to: "junction", forces: 3 }));
    assert_eq(invasion.cost, 3 + 3);
    print(invasion);
    assert_eq(g.quote("guild", ship(#{ to: "giedi_prime", forces: 3 })).cost, (3 + 3) / 2);
});

test("there is no Lasgun, and Family Atomics cannot be played", || {
    assert_error(|| table(#{ hands: #{ guild: ["lasgun"] } }), "Lasgun");
    let g = table(#{ phase: "storm", next_storm: 1, hands: #{ guild: ["family_atomics"] } });
    assert_refused(g, "guild", play("family_atomics"), "card.family_atomics");
});

test("the game ends after turn 6", || {
    let g = table(#{ turn: 6, phase: "mentat" });
    g.skip_to("storm");
    assert_eq(g.winners, ["guild"]);
});
