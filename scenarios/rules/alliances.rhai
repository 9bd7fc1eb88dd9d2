// Alliances: making and breaking them at a Nexus, keeping off each other's ground, and helping to pay.

fn table(keys) {
    position(#{ seats: ["atreides", "harkonnen", "emperor", "guild"], modules: [] } + keys)
}

fn nexus(keys) {
    table(#{ phase: "spice_blow", last_blows: ["red_chasm"], decks: #{ spice: ["shai_hulud", "old_gap"] } } + keys)
}

fn allied(keys) {
    table(#{ alliances: [["atreides", "harkonnen"]] } + keys)
}

fn join(g, one, other) {
    g.act(one, ally(other));
    g.act(other, ally(one));
}

fn march(from, to, forces) {
    move(#{ from: from, to: to, forces: forces })
}

test("an alliance needs both, and is public", || {
    let g = nexus(#{});
    g.act("atreides", ally("harkonnen"));
    assert_eq(g.alliances, []);
    g.act("harkonnen", ally("atreides"));
    assert_eq(g.view("guild").alliances, [["atreides", "harkonnen"]]);
});

test("an offer lapses with its Nexus, even if the turn has a second", || {
    let g = nexus(#{ mode: "advanced", decks: #{ spice: ["shai_hulud", "old_gap", "shai_hulud", "south_mesa"] } });
    g.act("atreides", ally("harkonnen"));
    while g.events("nexus.timing").len() < 2 { g.step(); }
    g.act("harkonnen", ally("atreides"));
    assert_eq(g.alliances, []);
});

test("without a Nexus no alliance forms or breaks, and one that stands lasts", || {
    let g = nexus(#{
        alliances: [["atreides", "harkonnen"]], decks: #{ spice: ["old_gap", "shai_hulud", "south_mesa"] },
    });
    assert_refused(g, "emperor", ally("guild"), "game.not_now");
    assert_refused(g, "atreides", break_alliance(), "game.not_now");
    g.skip_to("charity", 3);
    assert_eq(g.events("nexus.timing").len(), 1);
    assert_eq(g.seat("atreides").ally, "harkonnen");
});

test("either ally may break away alone, and ally anew in the same Nexus", || {
    let g = nexus(#{ alliances: [["atreides", "harkonnen"]] });
    g.act("harkonnen", break_alliance());
    assert_eq(g.seat("atreides").ally, ());
    join(g, "harkonnen", "guild");
    assert_eq(g.alliances, [["harkonnen", "guild"]]);
});

test("an alliance is of two factions, and a faction has one", || {
    let g = nexus(#{ alliances: [["atreides", "harkonnen"]] });
    g.act("guild", ally("atreides"));
    assert_refused(g, "atreides", ally("guild"), "alliance.size");
    join(g, "guild", "emperor");
    assert_eq(g.alliances.len(), 2);
});

test("of two offers, only the first to be accepted makes an alliance", || {
    let g = nexus(#{});
    g.act("atreides", ally("guild"));
    join(g, "atreides", "harkonnen");
    g.act("guild", ally("atreides"));
    assert_eq(g.alliances, [["atreides", "harkonnen"]]);
});

test("two lone factions do not ally", || {
    assert_refused(nexus(#{ seats: ["atreides", "harkonnen"] }), "atreides", ally("harkonnen"), "players.two");
});

test("allies never fight each other", || {
    let g = allied(#{ phase: "battle", forces: #{ atreides: #{ basin: 2 }, harkonnen: #{ basin: 2 } } });
    g.skip_to("collection");
    assert_eq(g.last_battle, ());
    assert(g.why("alliance.no_battle").applied);
});

test("a move may not end in any sector of a territory that holds the ally, the Polar Sink excepted", || {
    let g = allied(#{
        forces: #{ atreides: #{ "harg_pass:4": 2 }, harkonnen: #{ "false_wall_east:9": 1, polar_sink: 1 } },
    });
    assert_refused(g, "atreides", march("harg_pass", "false_wall_east:5", 2), "alliance.entry");
    g.act("atreides", march("harg_pass", "polar_sink", 2));
    g.skip_to("battle");
    assert_eq(g.forces("atreides", "polar_sink").total, 2);
});

test("the ally's advisors bar the way in too", || {
    let g = table(#{
        seats: ["atreides", "bene_gesserit", "emperor"], mode: "advanced", alliances: [["atreides", "bene_gesserit"]],
        forces: #{
            atreides: #{ basin: 2 }, bene_gesserit: #{ sihaya_ridge: #{ advisors: 1 } }, emperor: #{ sihaya_ridge: 1 },
        },
    });
    assert_refused(g, "atreides", march("basin", "sihaya_ridge", 2), "alliance.entry");
});

test("a move may pass through the ally's territory", || {
    let g = allied(#{
        forces: #{ atreides: #{ arrakeen: 1, habbanya_sietch: 2 }, harkonnen: #{ "habbanya_ridge_flat:17": 1 } },
    });
    g.act("atreides", march("habbanya_sietch", "false_wall_west:17", 2));
    assert_eq(g.forces("atreides", "false_wall_west").total, 2);
});

test("a shipment may land there and move out, and any that stay go to the Tanks", || {
    let g = allied(#{ forces: #{ harkonnen: #{ carthag: 5 } } });
    g.act("atreides", ship(#{ to: "carthag", forces: 4 }));
    g.act("atreides", march("carthag", "arsunt:11", 3));
    assert_eq([g.forces("atreides", "arsunt").total, g.forces("atreides", "tanks").total], [3, 4 - 3]);
    assert_eq(g.forces("harkonnen", "carthag").total, 5);
});

test("new allies who share a territory lose nothing in the turn in which they ally", || {
    let g = nexus(#{ forces: #{ atreides: #{ basin: 2 }, harkonnen: #{ basin: 3 } } });
    join(g, "atreides", "harkonnen");
    g.skip_to("battle");
    assert_eq([g.forces("atreides", "basin").total, g.forces("harkonnen", "basin").total], [2, 3]);
});

test("if either leaves, nothing is lost", || {
    for leaver in ["atreides", "harkonnen"] {
        let g = allied(#{ forces: #{ atreides: #{ basin: 2 }, harkonnen: #{ basin: 2 } } });
        g.act(leaver, march("basin", "sihaya_ridge", 2));
        g.skip_to("battle");
        assert_eq([g.forces("atreides", "tanks").total, g.forces("harkonnen", "tanks").total], [0, 0]);
    }
});

test("an ally may pay part or all of a shipment, straight to the payee, but no more than the price", || {
    let g = allied(#{ spice: #{ atreides: 1 } });
    assert(g.quote("atreides", ship(#{ to: "arrakeen", forces: 4, ally_pays: 4 })).ok);
    assert_refused(g, "atreides", ship(#{ to: "arrakeen", forces: 4, ally_pays: 5 }), "alliance.pay");
    g.act("atreides", ship(#{ to: "arrakeen", forces: 4, ally_pays: 3 }));
    assert_eq(g.spice, #{ atreides: 0, harkonnen: 10 - 3, emperor: 10, guild: 5 + 4 });
});

test("at a real table the ally must have promised its share", || {
    let g = allied(#{ spice: #{ atreides: 1 } });
    g.step();
    g.strict = true;
    let shipment = ship(#{ to: "arrakeen", forces: 4, ally_pays: 3 });
    assert_refused(g, "atreides", shipment, "alliance.pay");
    g.act("harkonnen", power("alliance.pay", #{ spice: 3 }));
    assert(g.quote("atreides", shipment).ok);
});

test("the ally's share stands while a shipment waits on a Karama", || {
    let g = allied(#{ hands: #{ emperor: ["karama"] } });
    g.declare("atreides", ship(#{ to: "arrakeen", forces: 4, ally_pays: 3 }));
    g.act("emperor", play("karama", #{ cancel: "guild.income" }));
    assert_eq(g.spice, #{ atreides: 10 - 1, harkonnen: 10 - 3, emperor: 10, guild: 5 });
});

test("the Emperor's share of its ally's card comes back to it", || {
    let g = table(#{ phase: "bidding", alliances: [["atreides", "emperor"]], spice: #{ atreides: 2 } });
    g.act("emperor", power("alliance.pay", #{ spice: 4 }));
    g.act("atreides", bid(6));
    g.settle();
    assert_eq([g.seat("atreides").spice, g.seat("emperor").spice], [0, 10 - 4 + 6]);
});

test("an ally cannot take back the spice behind a top bid", || {
    let g = allied(#{ phase: "bidding" });
    g.act("atreides", bid(14, #{ ally_pays: 4 }));
    assert_refused(g, "harkonnen", power("alliance.pay", #{ spice: 0 }), "alliance.pay");
});

test("a top bidder may spend as much of its own spice as its ally's promise makes good", || {
    let g = allied(#{ phase: "bidding", hands: #{ atreides: ["nullentropy_box"] }, discards: ["lasgun"] });
    g.act("harkonnen", power("alliance.pay", #{ spice: 2 }));
    g.act("atreides", bid(10));
    g.act("atreides", play("nullentropy_box"));
    g.settle();
    assert_eq([g.spice.atreides, g.spice.harkonnen, g.spice.emperor], [0, 10 - 2, 10 + 10]);
});

test("an ally that is outbid costs its backer nothing", || {
    let g = allied(#{ phase: "bidding" });
    g.act("harkonnen", power("alliance.pay", #{ spice: 4 }));
    g.act("atreides", bid(2));
    g.act("guild", bid(3));
    g.skip_to("revival");
    assert_eq([g.seat("atreides").spice, g.seat("harkonnen").spice], [10, 10]);
});

test("the Guild's share of its ally's shipment goes to the bank", || {
    let g = table(#{ alliances: [["atreides", "guild"]] });
    g.act("atreides", ship(#{ to: "arrakeen", forces: 10, ally_pays: 2 }));     // half price: 5
    assert_eq([g.seat("atreides").spice, g.seat("guild").spice], [10 - 3, 5 - 2 + 3]);
});

test("an ally does not pay for a revival", || {
    let g = allied(#{ phase: "revival", spice: #{ atreides: 0 }, forces: #{ atreides: #{ tanks: 3 } } });
    assert_refused(g, "harkonnen", power("alliance.pay", #{ spice: 2 }), "alliance.limits");
    assert_refused(g, "atreides", revive(#{ forces: 3 }), "revival.price");
});

test("an ally lends no ornithopters", || {
    let g = allied(#{ forces: #{ atreides: #{ funeral_plain: 1 }, harkonnen: #{ carthag: 1 } } });
    assert_refused(g, "atreides", march("funeral_plain", "polar_sink", 1), "movement.range");
});

test("an ally lends no leader, card or spice to a battle", || {
    let g = allied(#{
        mode: "advanced", phase: "battle", spice: #{ atreides: 0 }, hands: #{ harkonnen: ["lasgun"] },
        forces: #{ atreides: #{ basin: 2 }, emperor: #{ basin: 2 } },
    });
    g.act("atreides", fight(#{ place: "basin", against: "emperor" }));
    assert_refused(g, "atreides", plan(#{ dial: 1, leader: "feyd_rautha" }), "battle.leader");
    assert_refused(g, "atreides", plan(#{ dial: 1, leader: "thufir_hawat", weapon: "lasgun" }), "battle.cards");
    assert_refused(g, "atreides", plan(#{ dial: 2, spice: 2, leader: "thufir_hawat" }), "combat.pay");
    assert(!g.quote("harkonnen", power("alliance.pay", #{ spice: 2 })).ok);
});

test("an ally with no spice cannot pay, and the refusal says so", || {
    let g = allied(#{ spice: #{ harkonnen: 0 } });
    let helped = g.quote("atreides", ship(#{ to: "carthag", forces: 3, ally_pays: 2 }));
    assert_eq(helped.rules, ["alliance.pay"]);
    assert("Harkonnen has only 0 spice" in helped.reason);
});
