// Wallach IX: high doubles the spiritual advisor, low forbids it, and its occupier is deaf to the Voice.

// Harkonnen has just shipped to Carthag, which gives Bene Gesserit its chance.
fn after_a_shipment(reserves, more) {
    let g = position(#{
        seats: ["harkonnen", "bene_gesserit"],
        forces: #{ bene_gesserit: #{ reserves: reserves } },
    } + more);
    g.act("harkonnen", ship(#{ to: "carthag", forces: 1 }));
    g
}

fn advisors(count) {
    power("bene_gesserit.spiritual_advisor", #{ forces: count })
}

test("high: the advisor to the Polar Sink may be 2 forces, though 11 then drop to 9", || {
    let g = after_a_shipment(11, #{});
    assert_refused(g, "bene_gesserit", advisors(3), "bene_gesserit.spiritual_advisor");
    g.act("bene_gesserit", advisors(2));
    assert_eq(g.forces("bene_gesserit", "polar_sink").total, 2);
    assert_eq(g.world("wallach_ix").population, 11 - 2);
    assert_eq(g.seat("bene_gesserit").spice, 5);
});

test("high: it may still be 1", || {
    let g = after_a_shipment(11, #{});
    g.act("bene_gesserit", advisors(1));
    assert_eq(g.forces("bene_gesserit", "polar_sink").total, 1);
});

test("high: an advisor that accompanies the shipment is 1 force, and none then goes to the Polar Sink", || {
    let g = after_a_shipment(20, #{ mode: "advanced" });
    assert(!g.quote("bene_gesserit", power("bene_gesserit.accompany", #{ forces: 2 })).ok);
    g.act("bene_gesserit", power("bene_gesserit.accompany"));
    assert_eq(g.forces("bene_gesserit", "carthag").advisors, 1);
    assert_refused(g, "bene_gesserit", advisors(1), "game.not_now");
});

test("high: with 10 on Wallach IX 2 forces cannot go", || {
    assert_refused(after_a_shipment(10, #{}), "bene_gesserit", advisors(2), "wallach_ix.low");
});

test("high: with the module off the advisor is 1 force", || {
    let g = after_a_shipment(20, #{ modules: [] });
    assert_refused(g, "bene_gesserit", advisors(2), "bene_gesserit.spiritual_advisor");
});

test("high: no Karama takes away the second force, but one on the advisor itself stops both", || {
    let g = after_a_shipment(11, #{ hands: #{ harkonnen: ["karama"] } });
    g.declare("bene_gesserit", advisors(2));
    assert_refused(g, "harkonnen", play("karama", #{ cancel: "wallach_ix.high" }), "homeworld.karama");
    g.act("harkonnen", play("karama", #{ cancel: "bene_gesserit.spiritual_advisor" }));
    assert_eq(g.world("wallach_ix").population, 11);
});

test("low: with 10 on Wallach IX no advisor goes to the Polar Sink or with the shipment", || {
    let g = after_a_shipment(10, #{ mode: "advanced" });
    assert_refused(g, "bene_gesserit", advisors(1), "wallach_ix.low");
    assert_refused(g, "bene_gesserit", power("bene_gesserit.accompany"), "wallach_ix.low");
});

test("low: the side is read afresh at each shipment", || {
    let g = after_a_shipment(11, #{
        seats: ["harkonnen", "emperor", "guild", "bene_gesserit"],
        hands: #{ bene_gesserit: ["ghola"] },
    });
    g.act("bene_gesserit", advisors(1));
    g.act("emperor", ship(#{ to: "arrakeen", forces: 1 }));
    assert_refused(g, "bene_gesserit", advisors(1), "wallach_ix.low");

    g.act("bene_gesserit", play("ghola", #{ forces: 1 }));
    g.act("guild", ship(#{ to: "tueks_sietch", forces: 1 }));
    g.act("bene_gesserit", advisors(1));
    assert_eq(g.forces("bene_gesserit", "polar_sink").total, 1 + 1);
});

test("low: flips and paid shipments go on as usual", || {
    let g = after_a_shipment(10, #{ mode: "advanced", forces: #{ bene_gesserit: #{ wallach_ix: 10, carthag: 2 } } });
    g.act("bene_gesserit", power("bene_gesserit.intrusion"));
    assert_eq(g.forces("bene_gesserit", "carthag").advisors, 2);
    g.act("bene_gesserit", ship(#{ to: "arrakeen", forces: 3 }));
    assert_eq(g.forces("bene_gesserit", "arrakeen").normal, 3);
});

test("low: while a high Wallach IX is occupied, the prohibition beats the permission", || {
    let g = after_a_shipment(11, #{ occupiers: #{ wallach_ix: "harkonnen" } });
    assert_refused(g, "bene_gesserit", advisors(1), "wallach_ix.low");
});

test("low: with the module off 10 reserves still send an advisor", || {
    let g = after_a_shipment(10, #{ modules: [] });
    g.act("bene_gesserit", advisors(1));
    assert_eq(g.forces("bene_gesserit", "polar_sink").total, 1);
});

test("low: no Karama lifts the ban", || {
    let g = after_a_shipment(10, #{ hands: #{ bene_gesserit: ["karama"] } });
    assert_refused(g, "bene_gesserit", play("karama", #{ cancel: "wallach_ix.low" }), "homeworld.karama");
    assert_refused(g, "bene_gesserit", advisors(1), "wallach_ix.low");
});

// `friend` is Bene Gesserit or its ally the Guild, and has named a battle against `enemy` in Arrakeen.
fn battle(friend, enemy, more) {
    let forces = #{};
    forces[friend] = #{ arrakeen: 1 };
    forces[enemy] = #{ arrakeen: 1 };
    let g = position(#{
        seats: ["bene_gesserit", "guild", "harkonnen", "emperor"],
        phase: "battle",
        alliances: [["bene_gesserit", "guild"], ["harkonnen", "emperor"]],
        occupiers: #{ wallach_ix: "harkonnen" },
        forces: forces,
    } + more);
    g.act(friend, fight(#{ place: "arrakeen", against: enemy }));
    g
}

const VOICE = power("bene_gesserit.voice", #{ must_not: "poison_weapon" });
const VOICE_FOR_ALLY = power("bene_gesserit.alliance", #{ must_not: "poison_weapon" });

test("occupied: the Voice cannot be used on the occupier or on its ally", || {
    for enemy in ["harkonnen", "emperor"] {
        assert_refused(battle("bene_gesserit", enemy, #{}), "bene_gesserit", VOICE, "wallach_ix.occupied");
    }
});

test("occupied: nor can it be used on them for Bene Gesserit's ally", || {
    for enemy in ["harkonnen", "emperor"] {
        assert_refused(battle("guild", enemy, #{}), "bene_gesserit", VOICE_FOR_ALLY, "wallach_ix.occupied");
    }
});

test("occupied: a faction that is not the occupier's ally must obey", || {
    let g = battle("bene_gesserit", "emperor", #{ alliances: [], hands: #{ emperor: ["chaumas"] } });
    g.act("bene_gesserit", VOICE);
    assert_refused(g, "emperor", plan(#{ dial: 0, leader: "caid", weapon: "chaumas" }), "voice.obey");
});

test("occupied: with no occupier, or with the module off, the Voice works", || {
    for modules in [["homeworlds"], []] {
        let g = battle("bene_gesserit", "harkonnen", #{ occupiers: #{}, modules: modules });
        assert(g.quote("bene_gesserit", VOICE).ok);
    }
});

test("occupied: no Karama gives the Voice back, not even a Worthless card used as one", || {
    let g = battle("bene_gesserit", "harkonnen", #{ mode: "advanced", hands: #{ bene_gesserit: ["karama", "kulon"] } });
    for card in ["karama", "kulon"] {
        assert_refused(g, "bene_gesserit", play(card, #{ cancel: "wallach_ix.occupied" }), "homeworld.karama");
    }
    assert_refused(g, "bene_gesserit", VOICE, "wallach_ix.occupied");
});
