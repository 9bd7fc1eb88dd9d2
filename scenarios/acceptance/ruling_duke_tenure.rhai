// Ecaz's occupier has the Duke while it occupies, for one battle a turn, or afterwards too until he fights.

// Harkonnen lands alone on Ecaz. It faces the Guild in Carthag, and is allied with the Emperor.
fn occupation(option, more) {
    let g = position(#{
        seats: ["harkonnen", "guild", "emperor", "ecaz"],
        rulings: #{ duke_tenure: option },
        alliances: [["harkonnen", "emperor"]],
        forces: #{ ecaz: #{ ecaz: 0 }, harkonnen: #{ carthag: 2 }, guild: #{ carthag: 1 } },
    } + more);
    g.act("harkonnen", ship(#{ to: "ecaz", forces: 1 }));
    g
}

fn duke_fights(g, guild_plan) {
    g.skip_to("battle");
    g.act("harkonnen", fight(#{ place: "carthag", against: "guild" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "duke_prad_vidal" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" } + guild_plan));
    g.settle();
}

// Harkonnen's claim is from earlier this turn, and has no garrison to carry it into the next.
fn lapsing(option, more) {
    position(#{
        seats: ["harkonnen", "guild", "ecaz"],
        phase: "battle",
        rulings: #{ duke_tenure: option },
        forces: #{ harkonnen: #{ carthag: 2 }, guild: #{ carthag: 1 } },
        occupiers: #{ ecaz: "harkonnen" },
        duke: "harkonnen",
    } + more)
}

// Who has the Duke after he wins a battle, and once the occupation has then ended.
fn holders(option) {
    let g = lapsing(option, #{});
    duke_fights(g, #{});
    let after_battle = g.duke;
    g.skip_to("storm");
    [after_battle, g.duke]
}

test("while_occupier: he stays through a battle, and is set aside when the occupation ends", || {
    assert_eq(holders("while_occupier"), ["harkonnen", ()]);
});

test("one_battle_a_turn: he is set aside after a battle", || {
    assert_eq(holders("one_battle_a_turn"), [(), ()]);
});

test("until_used: he stays through a battle, and after the occupation ends", || {
    assert_eq(holders("until_used"), ["harkonnen", "harkonnen"]);
});

test("until_used: after the occupation he fights once, and is then set aside", || {
    let g = lapsing("until_used", #{ phase: "mentat", next_storm: 18, decks: #{ spice: ["red_chasm"] } });
    g.skip_to("storm");
    duke_fights(g, #{});
    assert_eq(g.duke, ());
});

test("until_used: after the occupation another power may take him", || {
    let g = lapsing("until_used", #{ phase: "shipment", occupiers: #{}, ambassadors: #{ arrakeen: "ecaz" } });
    g.act("harkonnen", ship(#{ to: "arrakeen", forces: 1 }));
    g.act("ecaz", power("ambassador.trigger"));
    g.act("ecaz", power("ambassador.ecaz", #{ choice: "duke" }));
    assert_eq(g.duke, "ecaz");
});

test("one_battle_a_turn: he is granted again as the next turn starts", || {
    let g = occupation("one_battle_a_turn", #{});
    duke_fights(g, #{});
    g.skip_to("mentat");
    assert_eq(g.duke, ());
    g.skip_to("storm");
    assert_eq(g.duke, "harkonnen");
});

test("one_battle_a_turn: a new occupier does not get him in a turn in which he has fought", || {
    let g = lapsing("one_battle_a_turn", #{
        forces: #{ harkonnen: #{ carthag: 2 }, guild: #{ carthag: 1, ecaz: 1 }, ecaz: #{ ecaz: 1 } },
    });
    duke_fights(g, #{});
    g.act("guild", fight(#{ place: "ecaz", against: "ecaz" }));
    g.act("guild", plan(#{ dial: 0, leader: "staban_tuek" }));
    g.act("ecaz", plan(#{ dial: 0, leader: "bindikk_narvi" }));
    g.settle();
    assert_eq(g.world("ecaz").occupier, "guild");
    assert_eq(g.duke, ());
});

test("under every option he goes to a new occupier", || {
    for option in ["while_occupier", "one_battle_a_turn", "until_used", "occupier_only"] {
        let g = lapsing(option, #{ phase: "shipment", forces: #{ ecaz: #{ ecaz: 0 } } });
        g.act("guild", ship(#{ to: "ecaz", forces: 1 }));
        assert_eq(g.duke, "guild");
    }
});

test("while_occupier: he returns to the occupier when the ally that has him leaves the alliance", || {
    let g = lapsing("while_occupier", #{
        phase: "spice_blow",
        forces: #{},
        alliances: [["harkonnen", "guild"]],
        decks: #{ spice: ["shai_hulud", "red_chasm"] },
    });
    g.act("harkonnen", power("ecaz.occupied"));
    assert_eq(g.duke, "guild");
    g.act("guild", break_alliance());
    assert_eq(g.duke, "harkonnen");
});

test("he does not revert to an earlier holder", || {
    let g = occupation("while_occupier", #{ duke: "ecaz", rulings: #{ occupation_expiry: "while_alone" } });
    assert_eq(g.duke, "harkonnen");
    g.act("guild", ship(#{ to: "ecaz", forces: 1 }));
    assert_eq(g.duke, ());
});

test("a dead Duke stays in the Tanks, though the occupation goes on", || {
    let g = occupation("one_battle_a_turn", #{ hands: #{ guild: ["crysknife"] } });
    duke_fights(g, #{ weapon: "crysknife" });
    g.skip_to("storm");
    assert("duke_prad_vidal" in g.dead_leaders);
    assert_eq(g.duke, ());
});

test("occupier_only: he stays through a battle and goes when the occupation ends, but the ally cannot have him", || {
    assert_eq(holders("occupier_only"), ["harkonnen", ()]);
    assert_refused(occupation("occupier_only", #{}), "harkonnen", power("ecaz.occupied"), "ecaz.occupied");
    assert_eq(occupation("occupier_only", #{ duke: "emperor" }).duke, "harkonnen");
});
