// Revival of forces and leaders: the limit, the price, and when a leader may return.

const ALL_BUT_THUFIR = ["lady_jessica", "gurney_halleck", "duncan_idaho", "dr_wellington_yueh"];
const ALL = ALL_BUT_THUFIR + ["thufir_hawat"];

fn table(keys) {
    position(#{
        seats: ["atreides", "emperor"], modules: [], phase: "revival",
        forces: #{ atreides: #{ tanks: 6 }, emperor: #{ tanks: 6 } },
    } + keys)
}

fn sardaukar(keys) {
    table(#{ mode: "advanced", forces: #{ emperor: #{ tanks: #{ normal: 4, elite: 3 } } } } + keys)
}

test("up to 3 forces a turn go from the Tanks to reserves, at once or in parts", || {
    let g = table(#{});
    assert_refused(g, "atreides", revive(#{ forces: 4 }), "revival.limit");
    g.act("atreides", revive(#{ forces: 2 }));
    assert_refused(g, "atreides", revive(#{ forces: 2 }), "revival.limit");
    g.act("atreides", revive(#{ forces: 1 }));
    assert_eq(g.forces("atreides", "reserves").total, 14 + 3);
    assert_eq(g.seat("atreides").spice, 10 - 2, "the free allowance is not given twice");
});

test("only forces that are in the Tanks can be revived", || {
    let g = table(#{ forces: #{ atreides: #{ tanks: 1 } } });
    assert_refused(g, "atreides", revive(#{ forces: 2 }), "revival.limit");
});

test("factions revive in storm order, and one that has passed is done", || {
    let g = table(#{ storm: 3 });
    g.act("emperor", revive(#{ forces: 1 }));
    g.act("atreides", revive(#{ forces: 1 }));
    assert_refused(g, "emperor", revive(#{ forces: 1 }), "game.not_now");
});

test("the free allowance counts within the 3, and each other force costs 2, to the bank", || {
    let g = table(#{});
    assert_eq([1, 2, 3].map(|count| g.quote("atreides", revive(#{ forces: count })).cost), [0, 0, 2]);
    assert_eq([1, 2, 3].map(|count| g.quote("emperor", revive(#{ forces: count })).cost), [0, 2, 4]);
    g.act("atreides", revive(#{ forces: 3 }));
    assert_eq(g.spice, #{ atreides: 10 - 2, emperor: 10 });
});

test("a faction that cannot pay still has its free revival", || {
    let g = table(#{ spice: #{ atreides: 1 } });
    assert_refused(g, "atreides", revive(#{ forces: 3 }), "revival.price");
    g.act("atreides", revive(#{ forces: 2 }));
    assert_eq(g.seat("atreides").spice, 1);
});

test("in Advanced an elite counts as one force, and only one returns in a turn", || {
    let g = sardaukar(#{});
    assert_refused(g, "emperor", revive(#{ forces: #{ elite: 2 } }), "revival.elite");
    g.act("emperor", revive(#{ forces: #{ elite: 1 } }));
    assert_refused(g, "emperor", revive(#{ forces: #{ elite: 1 } }), "revival.elite");
    g.act("emperor", revive(#{ forces: 2 }));
    assert_eq(g.seat("emperor").spice, 10 - 2 * 2);
});

test("a Ghola's elite is that turn's one", || {
    let g = sardaukar(#{ hands: #{ emperor: ["ghola"] } });
    assert_refused(g, "emperor", play("ghola", #{ forces: #{ elite: 2 } }), "revival.elite");
    g.act("emperor", play("ghola", #{ forces: #{ elite: 1 } }));
    assert_refused(g, "emperor", revive(#{ forces: #{ elite: 1 } }), "revival.elite");
});

test("no leader returns while the faction has one left", || {
    let g = table(#{ dead_leaders: global::ALL_BUT_THUFIR });
    assert_refused(g, "atreides", revive(#{ leader: "duncan_idaho" }), "revival.leader_open");
});

test("a captive counts as gone, but is not there to be revived", || {
    let g = table(#{
        seats: ["atreides", "harkonnen"], mode: "advanced", forces: #{},
        dead_leaders: global::ALL_BUT_THUFIR, captives: ["thufir_hawat"],
    });
    assert_refused(g, "atreides", revive(#{ leader: "thufir_hawat" }), "revival.leader");
    g.act("atreides", revive(#{ leader: "duncan_idaho" }));
    assert_eq(g.seat("atreides").leaders, ["duncan_idaho"]);
});

test("one leader a turn returns for its strength in spice, besides the 3 forces", || {
    let g = table(#{ dead_leaders: global::ALL });
    g.act("atreides", revive(#{ leader: "gurney_halleck" }));
    assert_refused(g, "atreides", revive(#{ leader: "duncan_idaho" }), "revival.leader");
    g.act("atreides", revive(#{ forces: 3 }));
    assert_eq(g.spice, #{ atreides: 10 - 4 - 2, emperor: 10 });
});

test("a leader must be paid for, and must be the faction's own", || {
    let g = table(#{ dead_leaders: global::ALL + ["bashar"], spice: #{ atreides: 4 } });
    assert_refused(g, "atreides", revive(#{ leader: "thufir_hawat" }), "revival.leader");
    assert_refused(g, "atreides", revive(#{ leader: "bashar" }), "revival.leader");
});

test("leader revival stays open on later turns, and the limits start afresh", || {
    let g = table(#{ dead_leaders: global::ALL });
    g.act("atreides", revive(#{ leader: "gurney_halleck" }));
    g.act("atreides", revive(#{ forces: 3 }));
    g.skip_to("revival", 3);
    g.act("atreides", revive(#{ leader: "duncan_idaho" }));
    g.act("atreides", revive(#{ forces: 3 }));
    assert_eq(g.seat("atreides").spice, 10 - 4 - 2 - 2 - 2);
});

test("it closes when the dead are all back", || {
    let g = table(#{ dead_leaders: ["duncan_idaho"], leader_revival_open: ["atreides"] });
    g.act("atreides", revive(#{ leader: "duncan_idaho" }));
    assert_eq(g.leader_revival_open, []);
});

test("a revived leader can still turn traitor, and one that dies again waits face down", || {
    let g = table(#{
        dead_leaders: global::ALL, traitors: #{ emperor: ["duncan_idaho"] },
        forces: #{ atreides: #{ arrakeen: 1 }, emperor: #{ arrakeen: 1 } },
    });
    g.act("atreides", revive(#{ leader: "duncan_idaho" }));
    g.skip_to("battle");
    g.act("atreides", fight(#{ place: "arrakeen", against: "emperor" }));
    g.act("atreides", plan(#{ dial: 1, leader: "duncan_idaho" }));
    g.act("emperor", plan(#{ dial: 0, leader: "bashar" }));
    g.act("emperor", reveal_traitor());
    g.skip_to("revival");
    assert_eq(g.face_down_leaders, ["duncan_idaho"]);
    assert_refused(g, "atreides", revive(#{ leader: "duncan_idaho" }), "revival.leader_again");
    assert(g.quote("atreides", revive(#{ leader: "lady_jessica" })).ok);
});

test("a face-down leader waits even for one that has returned but not died again", || {
    let g = table(#{ face_down_leaders: global::ALL_BUT_THUFIR, dead_leaders: ["thufir_hawat"] });
    g.act("atreides", revive(#{ leader: "thufir_hawat" }));
    g.skip_to("revival", 3);
    assert_refused(g, "atreides", revive(#{ leader: "duncan_idaho" }), "revival.leader_again");
});

test("it does not wait for a captive, which cannot be revived", || {
    let g = table(#{
        seats: ["atreides", "harkonnen"], mode: "advanced", forces: #{},
        face_down_leaders: global::ALL_BUT_THUFIR, captives: ["thufir_hawat"],
    });
    assert(g.quote("atreides", revive(#{ leader: "duncan_idaho" })).ok);
});

test("once all have died again, any may return", || {
    let g = table(#{ face_down_leaders: global::ALL });
    g.act("atreides", revive(#{ leader: "duncan_idaho" }));
    assert_eq(g.seat("atreides").leaders, ["duncan_idaho"]);
});
