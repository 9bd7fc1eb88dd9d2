// Whichever way forces enter or leave reserves, their world shows the right side straight afterwards.

// Does the action, and checks that it alone turns the world and leaves this population.
fn turns(g, seat, action, world, side, population) {
    assert(g.world(world).side != side, `${world} is not yet ${side}`);
    g.act(seat, action);
    assert_eq([g.world(world).side, g.world(world).population], [side, population], world);
}

// Harkonnen has just shipped into Arrakeen, where a token of Ecaz's or Moritani's waits.
fn entered(owner, setup) {
    let g = position(#{ seats: ["harkonnen", owner] } + setup);
    g.act("harkonnen", ship(#{ to: "arrakeen", forces: 3 }));
    g
}

// Harkonnen is about to reveal its plan against Atreides in Carthag.
fn battle(at_home, setup) {
    let g = position(#{
        seats: ["harkonnen", "atreides"],
        phase: "battle",
        forces: #{ harkonnen: #{ giedi_prime: at_home, carthag: 4 }, atreides: #{ carthag: 1 } },
    } + setup);
    g.act("harkonnen", fight(#{ place: "carthag", against: "atreides" }));
    g.act("atreides", plan(#{ dial: 0, leader: "duncan_idaho" }));
    g
}

for way in ["spiritual_advisor", "accompany"] {
    test(`an advisor turns Wallach IX low (${way})`, || {
        let g = entered("bene_gesserit", #{ mode: "advanced", forces: #{ bene_gesserit: #{ wallach_ix: 11 } } });
        turns(g, "bene_gesserit", power(`bene_gesserit.${way}`), "wallach_ix", "low", 11 - 1);
    });
}

test("a No-Field's reveal turns Richese low", || {
    let g = position(#{
        seats: ["richese", "harkonnen"],
        forces: #{ richese: #{ richese: 12 } },
        no_field: #{ place: "arrakeen", value: 3 },
    });
    turns(g, "richese", power("richese.no_field_reveal"), "richese", "low", 12 - 3);
});

test("the Guild Ambassador turns Ecaz low", || {
    let g = entered("ecaz", #{ forces: #{ ecaz: #{ ecaz: 10 } }, ambassadors: #{ arrakeen: "guild" } });
    g.act("ecaz", power("ambassador.trigger"));
    turns(g, "ecaz", power("ambassador.guild", #{ to: "carthag", forces: 4 }), "ecaz", "low", 10 - 4);
});

test("the Tleilaxu Ambassador turns Ecaz high", || {
    let g = entered("ecaz", #{ forces: #{ ecaz: #{ ecaz: 3 } }, ambassadors: #{ arrakeen: "tleilaxu" } });
    g.act("ecaz", power("ambassador.trigger"));
    turns(g, "ecaz", power("ambassador.tleilaxu", #{ forces: 4 }), "ecaz", "high", 3 + 4);
});

test("Sneak Attack turns Grumman low", || {
    let g = entered("moritani", #{ forces: #{ moritani: #{ grumman: 12 } }, terror: #{ arrakeen: ["sneak_attack"] } });
    g.act("moritani", power("terror.trigger", #{ token: "sneak_attack" }));
    turns(g, "moritani", power("terror.sneak_attack", #{ forces: 5 }), "grumman", "low", 12 - 5);
});

test("a Ghola turns Caladan high, outside Revival too", || {
    let g = entered("atreides", #{ forces: #{ atreides: #{ caladan: 1 } }, hands: #{ atreides: ["ghola"] } });
    turns(g, "atreides", play("ghola", #{ forces: 5 }), "caladan", "high", 1 + 5);
});

test("the Emperor's special Karama turns Kaitain high, and the revival that it buys turns its ally's world", || {
    let g = position(#{
        seats: ["emperor", "atreides", "harkonnen"],
        mode: "advanced",
        phase: "revival",
        forces: #{ emperor: #{ kaitain: 2 }, atreides: #{ caladan: 3 } },
        hands: #{ emperor: ["karama"] },
        alliances: [["emperor", "atreides"]],
    });
    turns(g, "emperor", power("emperor.alliance_revival", #{ forces: 3 }), "caladan", "high", 3 + 3);
    turns(g, "emperor", power("emperor.special_karama", #{ forces: 3 }), "kaitain", "high", 2 + 3);
    assert_eq(g.seat("emperor").spice, 10 - 3 * 2);
});

test("Trip to Gamont turns its victim's world high", || {
    let g = position(#{
        seats: ["choam", "atreides"],
        phase: "mentat",
        forces: #{ atreides: #{ caladan: 5, arrakeen: 2 } },
        hands: #{ choam: ["trip_to_gamont"] },
    });
    turns(g, "choam", play("trip_to_gamont", #{ faction: "atreides", from: "arrakeen" }), "caladan", "high", 5 + 1);
});

test("a Face Dancer turns the winner's world high and Tleilax low", || {
    let g = battle(4, #{
        seats: ["harkonnen", "atreides", "tleilaxu"],
        forces: #{ harkonnen: #{ giedi_prime: 4, carthag: 4 }, atreides: #{ carthag: 1 }, tleilaxu: #{ tleilax: 11 } },
        traitors: #{ tleilaxu: ["feyd_rautha"] },
    });
    g.act("harkonnen", plan(#{ dial: 1, leader: "feyd_rautha" }));
    turns(g, "tleilaxu", power("tleilaxu.face_dance", #{ forces: 3 }), "tleilax", "low", 11 - 3);
    assert_eq([g.world("giedi_prime").side, g.world("giedi_prime").population], ["high", 4 + (4 - 1)]);
});

test("the Guild's return from Arrakis turns Junction high", || {
    let g = position(#{ seats: ["guild", "harkonnen"], forces: #{ guild: #{ junction: 3, tueks_sietch: 5 } } });
    turns(g, "guild", ship(#{ from: "tueks_sietch", to: "reserves", forces: 2 }), "junction", "high", 3 + 2);
});

test("the paid route of the Guild's Fremen ally turns Southern Hemisphere low", || {
    let g = position(#{
        seats: ["fremen", "guild", "harkonnen"],
        forces: #{ fremen: #{ southern_hemisphere: 5 } },
        alliances: [["fremen", "guild"]],
    });
    turns(g, "fremen", ship(#{ to: "arrakeen", forces: 3 }), "southern_hemisphere", "low", 5 - 3);
    assert_eq(g.seat("fremen").spice, 3 - 2, "half of 3, rounded up");
});

test("Reinforcements turns Giedi Prime low, before the battle's losses", || {
    let g = battle(9, #{ hands: #{ harkonnen: ["reinforcements"] } });
    g.act("harkonnen", plan(#{ dial: 1, leader: "feyd_rautha", weapon: "reinforcements" }));
    g.settle();
    assert_eq([g.world("giedi_prime").side, g.world("giedi_prime").population], ["low", 9 - 3]);
    assert_order(g.log, ["homeworld.flip", "battle.losses", "battle.losses"]);
});

test("Harass and Withdraw turns Giedi Prime high, before the battle's losses", || {
    let g = battle(4, #{ hands: #{ harkonnen: ["harass_and_withdraw"] } });
    g.act("harkonnen", plan(#{ dial: 1, leader: "feyd_rautha", weapon: "harass_and_withdraw" }));
    g.settle();
    assert_eq([g.world("giedi_prime").side, g.world("giedi_prime").population], ["high", 4 + (4 - 1)]);
    assert_order(g.log, ["homeworld.flip", "battle.losses", "battle.losses"]);
});
