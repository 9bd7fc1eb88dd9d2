// High Caladan's battle number is the 2 of its card, or the 3 of the rulebook's example.

// Harkonnen attacks `natives` on Caladan with `weapon`. Atreides dials 0 behind a Shield.
fn invasion(option, natives, weapon) {
    let g = position(#{
        seats: ["harkonnen", "atreides"],
        phase: "battle",
        rulings: #{ caladan_number: option },
        forces: #{ harkonnen: #{ caladan: 2 }, atreides: #{ caladan: natives } },
        hands: #{ harkonnen: [weapon], atreides: ["shield"] },
    });
    g.act("harkonnen", fight(#{ place: "caladan", against: "atreides" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "beast_rabban", weapon: weapon }));
    g.act("atreides", plan(#{ dial: 0, leader: "duncan_idaho", defense: "shield" }));
    g.settle();
    g
}

test("card_two: Duncan Idaho and Caladan only tie with the aggressor's 4", || {
    let g = invasion("card_two", 6, "crysknife");
    assert_eq(g.last_battle.total("atreides"), 2 + 2);
    assert_eq(g.last_battle.winner, "harkonnen");
});

test("example_three: Duncan Idaho and Caladan beat it", || {
    let g = invasion("example_three", 6, "crysknife");
    assert_eq(g.last_battle.total("atreides"), 2 + 3);
    assert_eq(g.last_battle.winner, "atreides");
});

test("an explosion costs the natives the same number", || {
    assert_eq(invasion("card_two", 6, "lasgun").world("caladan").population, 6 - 2);
    assert_eq(invasion("example_three", 6, "lasgun").world("caladan").population, 6 - 3);
});

test("example_three: low Caladan's number stays 2", || {
    assert_eq(invasion("example_three", 5, "crysknife").last_battle.total("atreides"), 2 + 2);
});
