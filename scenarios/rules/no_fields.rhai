// Richese's No-Field tokens: shipping one, what it counts as face down, revealing it, and lending it to an ally.

fn table(keys) {
    position(#{ seats: ["richese", "guild"], modules: [] } + keys)
}

// A token of this value lies face down there.
fn hidden(place, value, keys) { table(#{ no_field: #{ place: place, value: value } } + keys) }

fn token(to, value) { ship(#{ to: to, no_field: value }) }

fn reveal() { power("richese.no_field_reveal") }

// Richese has named a battle in Carthag, where its token faces 5 of the other seat's forces.
fn battle(value, keys) {
    let g = hidden("carthag", value, #{ phase: "battle", forces: #{ guild: #{ carthag: 5 } } } + keys);
    g.act("richese", fight(#{ place: "carthag" }));
    g
}

fn helena(dial) { plan(#{ dial: dial, leader: "lady_helena" }) }

// The Emperor is Richese's ally, and ships first.
fn allied(keys) {
    table(#{ seats: ["emperor", "richese", "guild"], alliances: [["emperor", "richese"]] } + keys)
}

fn lent(keys) {
    let g = allied(keys);
    g.act("richese", power("richese.alliance_no_field"));
    g
}

fn count(g, faction, place) { g.forces(faction, place).total }

fn karama(rule) { play("karama", #{ cancel: rule }) }

test("a No-Field ships for the price of one force, and nothing leaves reserves", || {
    let g = table(#{});
    assert_eq(g.quote("richese", token("basin", 5)).cost, 2);
    g.act("richese", token("carthag", 5));
    assert_eq(g.spice, #{ richese: 5 - 1, guild: 5 + 1 });
    assert_eq(g.no_field, #{ place: "carthag", value: 5, last: () });
    assert_eq(count(g, "richese", "reserves"), 20);
    assert(!g.quote("richese", ship(#{ to: "arrakeen", forces: 1 })).ok, "that was its shipment");
});

test("the tokens are worth 0, 3 and 5, and others cannot tell them apart", || {
    assert_refused(table(#{}), "richese", token("carthag", 4), "richese.no_field_ship");
    let views = [0, 3, 5].map(|value| {
        let g = table(#{});
        g.act("richese", token("carthag", value));
        let view = g.view("guild");
        assert_eq(view.no_field.value, ());
        [view.to_json(), view.log.map(|event| event.text)]
    });
    assert_eq(views[0], views[1]);
    assert_eq(views[0], views[2]);
});

test("a No-Field goes alone, and obeys the storm and the stronghold limit", || {
    let forces = #{ guild: #{ carthag: 1 }, emperor: #{ carthag: 1 } };
    let g = table(#{ seats: ["richese", "guild", "emperor"], forces: forces });
    assert(!g.quote("richese", ship(#{ to: "arrakeen", no_field: 3, forces: 1 })).ok);
    assert_refused(g, "richese", token("meridian:1", 3), "shipment.storm");
    assert_refused(g, "richese", token("carthag", 0), "stronghold.limit");
});

test("a Karama stops the No-Field at no cost, and Richese may still ship in the open", || {
    let g = table(#{ hands: #{ guild: ["karama"] } });
    g.declare("richese", token("carthag", 5));
    g.act("guild", karama("richese.no_field_ship"));
    assert_eq([g.no_field, g.spice.richese], [(), 5]);
    assert(!g.quote("richese", token("carthag", 3)).ok);
    g.act("richese", ship(#{ to: "carthag", forces: 2 }));
    assert_eq([count(g, "richese", "carthag"), g.spice.richese], [2, 5 - 2]);
});

test("an earlier token must be revealed first, and cannot be shipped again straight away", || {
    let g = hidden("carthag", 3, #{});
    assert_refused(g, "richese", token("arrakeen", 5), "richese.no_field_limits");
    g.act("richese", reveal());
    assert_eq(g.view("guild").no_field.last, 3);
    assert_refused(g, "richese", token("arrakeen", 3), "richese.no_field_limits");
    g.act("richese", token("arrakeen", 5));
    assert_eq([g.no_field.place, count(g, "richese", "carthag")], ["arrakeen", 3]);
});

test("a token is free again once another has been used", || {
    let g = table(#{ no_field: #{ place: "carthag", value: 5, last: 3 } });
    g.act("richese", reveal());
    assert(g.quote("richese", token("arrakeen", 3)).ok);
});

test("face down, even the 0 moves: alone, with forces, or left behind by them", || {
    let g = hidden("basin", 0, #{ forces: #{ richese: #{ basin: 2 } } });
    for trial in [
        [#{ no_field: true }, "sihaya_ridge", 0],
        [#{ no_field: true, forces: 2 }, "sihaya_ridge", 2],
        [#{ forces: 2 }, "basin", 2],
    ] {
        let h = g.fork();
        h.act("richese", move(#{ from: "basin", to: "sihaya_ridge" } + trial[0]));
        assert_eq([h.no_field.place, count(h, "richese", "sihaya_ridge")], [trial[1], trial[2]]);
    }
    assert_refused(g, "richese", move(#{ from: "basin", to: "gara_kulon", no_field: true }), "movement.range");
});

test("a group cannot take along a token that lies elsewhere", || {
    let g = hidden("carthag", 3, #{ forces: #{ richese: #{ basin: 2 } } });
    let both = move(#{ from: "basin", to: "sihaya_ridge", forces: 2, no_field: true });
    assert_refused(g, "richese", both, "richese.no_field_presence");
});

test("the 0 occupies a city: it gives ornithopters and counts toward the stronghold limit", || {
    let forces = #{ richese: #{ basin: 1 }, guild: #{ carthag: 1 } };
    let g = hidden("carthag", 0, #{ seats: ["richese", "guild", "emperor"], forces: forces });
    assert(g.quote("richese", move(#{ from: "basin", to: "pasty_mesa:8", forces: 1 })).ok);
    assert_refused(g, "emperor", ship(#{ to: "carthag", forces: 1 }), "stronghold.limit");
});

test("the 0 holds a stronghold for victory", || {
    let forces = #{ richese: #{ arrakeen: 1, sietch_tabr: 1 } };
    let g = hidden("carthag", 0, #{ seats: ["richese", "guild", "emperor"], phase: "mentat", forces: forces });
    g.skip_to("storm");
    assert_eq(g.winners, ["richese"]);
});

test("any token collects spice as one force", || {
    for value in [0, 5] {
        let g = hidden("red_chasm", value, #{ phase: "collection", board_spice: #{ red_chasm: 8 } });
        g.skip_to("mentat");
        assert_eq([g.spice.richese, g.spice_at("red_chasm"), g.no_field.value], [5 + 2, 8 - 2, value]);
    }
});

test("the 0 sets off the reactions to an entry", || {
    let g = table(#{ seats: ["richese", "ecaz", "bene_gesserit"], ambassadors: #{ carthag: "emperor" } });
    g.act("richese", token("carthag", 0));
    g.act("ecaz", power("ambassador.trigger"));
    g.act("bene_gesserit", power("bene_gesserit.spiritual_advisor"));
    assert_eq([g.spice.ecaz, count(g, "bene_gesserit", "polar_sink")], [12 + 5, 1]);
});

test("a reveal brings that many from reserves to the token's sector, or all that there are", || {
    for trial in [[5, 20, 5], [5, 2, 2], [0, 20, 0]] {
        let g = hidden("old_gap:10", trial[0], #{ forces: #{ richese: #{ reserves: trial[1] } } });
        g.act("richese", reveal());
        assert_eq(count(g, "richese", "old_gap:10"), trial[2]);
        assert_eq(count(g, "richese", "reserves"), trial[1] - trial[2]);
        assert_eq(g.no_field, #{ place: (), value: (), last: trial[0] });
    }
});

test("a reveal is no shipment and no entry", || {
    let seats = ["richese", "ecaz", "moritani", "bene_gesserit"];
    let tokens = #{ ambassadors: #{ carthag: "emperor" }, terror: #{ carthag: ["robbery"] } };
    let g = hidden("carthag", 3, tokens + #{ seats: seats });
    g.act("richese", reveal());
    assert_eq([g.spice.richese, g.seat("richese").shipped, g.events("entry.definition")], [5, false, []]);
    for reaction in [["ecaz", "ambassador.trigger"], ["moritani", "terror.trigger"]] {
        assert(!g.quote(reaction[0], power(reaction[1])).ok);
    }
});

test("Richese may reveal it in any phase before Battle, on another's turn too, but not from Battle on", || {
    for phase in ["storm", "spice_blow", "charity", "bidding", "revival", "shipment"] {
        assert(hidden("carthag", 3, #{ seats: ["guild", "richese"], phase: phase }).quote("richese", reveal()).ok);
    }
    for phase in ["battle", "collection", "mentat"] {
        assert(!hidden("carthag", 3, #{ phase: phase }).quote("richese", reveal()).ok);
    }
});

test("a storm that would kill the token reveals it, and those forces die", || {
    let g = hidden("red_chasm", 5, #{ phase: "storm", storm: 6, next_storm: 1 });
    g.skip_to("spice_blow");
    assert_eq([g.forces.richese, g.no_field.place], [#{ reserves: 20 - 5, tanks: 5 }, ()]);
});

test("a token on rock stays face down under the storm", || {
    let g = hidden("pasty_mesa:7", 5, #{ phase: "storm", storm: 6, next_storm: 1 });
    g.skip_to("spice_blow");
    assert_eq([g.forces.richese, g.no_field.place], [#{ reserves: 20, tanks: 0 }, "pasty_mesa:7"]);
});

test("a worm reveals the token and devours those forces", || {
    let decks = #{ spice: ["shai_hulud", "old_gap"] };
    let g = hidden("red_chasm", 3, #{ phase: "spice_blow", last_blows: ["red_chasm"], decks: decks });
    g.skip_to("charity");
    assert_eq([g.forces.richese, g.no_field.place], [#{ reserves: 20 - 3, tanks: 3 }, ()]);
});

test("in a battle the token is revealed with the plans, and not before", || {
    let g = battle(5, #{});
    g.act("richese", helena(3));
    assert_eq([g.view("guild").no_field.value, count(g, "richese", "reserves")], [(), 20]);
    g.act("guild", plan(#{ dial: 5, leader: "guild_rep" }));
    assert_eq(g.view("guild").no_field.last, 5);
    g.settle();
    assert_eq([g.last_battle.total("richese"), g.last_battle.winner], [3 + 4, "richese"]);
    assert_eq(g.forces.richese, #{ carthag: 5 - 3, reserves: 20 - 5, tanks: 3 });
});

test("Richese may dial its forces there plus what reserves can supply for the token", || {
    for trial in [[18, 2 + 5], [3, 2 + 3]] {
        let g = battle(5, #{ forces: #{ richese: #{ carthag: 2, reserves: trial[0] }, guild: #{ carthag: 5 } } });
        assert(g.quote("richese", helena(trial[1])).ok);
        assert_refused(g, "richese", helena(trial[1] + 1), "battle.dial");
    }
});

test("with the 0 Richese dials nothing, but plays a leader and cards and can win", || {
    let g = battle(0, #{ hands: #{ richese: ["crysknife"] } });
    assert_refused(g, "richese", helena(1), "battle.dial");
    assert_refused(g, "richese", plan(#{ dial: 0 }), "battle.leader");
    g.act("richese", plan(#{ dial: 0, leader: "lady_helena", weapon: "crysknife" }));
    g.act("guild", plan(#{ dial: 3, leader: "staban_tuek" }));
    g.settle();
    assert_eq([g.last_battle.winner, g.spice.richese], ["richese", 5 + 5]);
    assert_eq([count(g, "richese", "carthag"), count(g, "guild", "carthag")], [0, 0]);
});

test("Atreides may not ask for the dial against a No-Field, though it may in another battle", || {
    let forces = #{ richese: #{ arrakeen: 1 }, atreides: #{ carthag: 5, arrakeen: 5 } };
    let g = hidden("carthag", 3, #{ seats: ["richese", "atreides"], phase: "battle", forces: forces });
    let elsewhere = g.fork();
    let ask_dial = power("atreides.prescience", #{ ask: "dial" });
    g.act("richese", fight(#{ place: "carthag" }));
    assert_refused(g, "atreides", ask_dial, "richese.no_field_battle");
    assert(g.quote("atreides", power("atreides.prescience", #{ ask: "leader" })).ok);
    elsewhere.act("richese", fight(#{ place: "arrakeen" }));
    assert(elsewhere.quote("atreides", ask_dial).ok);
});

test("the ally needs Richese's consent to use a token, and nobody else may", || {
    assert_refused(allied(#{}), "emperor", token("carthag", 5), "richese.alliance_no_field");
    assert(!lent(#{}).quote("guild", token("carthag", 5)).ok);
});

test("the ally's token is revealed at once, and that many of its forces land for the price of one", || {
    let g = lent(#{});
    assert_eq(g.quote("emperor", token("basin", 5)).cost, 2);
    g.act("emperor", token("carthag", 5));
    assert_eq(g.forces.emperor, #{ carthag: 5, reserves: 20 - 5, tanks: 0 });
    assert_eq(g.spice, #{ emperor: 10 - 1, richese: 5, guild: 5 + 1 });
    assert_eq([g.no_field.place, g.view("guild").no_field.last], [(), 5]);
    assert_refused(g, "richese", token("arrakeen", 5), "richese.no_field_limits");
    assert(g.quote("richese", token("arrakeen", 3)).ok);
});

test("the ally's 0 lands nobody, so it is no entry", || {
    let g = lent(#{ seats: ["emperor", "richese", "moritani"], terror: #{ carthag: ["robbery"] } });
    g.act("emperor", token("carthag", 0));
    assert_eq(g.events("entry.definition"), []);
    assert_refused(g, "moritani", power("terror.trigger"), "game.not_now");
});

test("Richese may pay that fare, which goes to the bank without a Guild", || {
    let g = lent(#{ seats: ["emperor", "richese", "harkonnen"] });
    g.act("emperor", ship(#{ to: "basin", no_field: 3, ally_pays: 2 }));
    assert_eq(g.spice, #{ emperor: 10, richese: 5 - 2, harkonnen: 10 });
    assert_eq(count(g, "emperor", "basin"), 3);
});

test("the ally cannot use the token last revealed, or any while one is on the board", || {
    assert_refused(lent(#{ no_field: #{ last: 5 } }), "emperor", token("carthag", 5), "richese.no_field_limits");
    let g = lent(#{ no_field: #{ place: "arrakeen", value: 3 } });
    assert_refused(g, "emperor", token("carthag", 5), "richese.no_field_limits");
});

test("allied Fremen cannot use a token, for they do not ship from off-planet", || {
    let g = table(#{ seats: ["fremen", "richese", "guild"], alliances: [["fremen", "richese"]] });
    let consent = power("richese.alliance_no_field");
    if g.quote("richese", consent).ok { g.act("richese", consent); }
    assert_refused(g, "fremen", token("sietch_tabr", 5), "richese.alliance_no_field");
});

test("a Karama stops the ally's No-Field, and it may still ship at the usual price", || {
    let g = lent(#{ hands: #{ guild: ["karama"] } });
    g.declare("emperor", token("carthag", 5));
    g.act("guild", karama("richese.alliance_no_field"));
    assert_eq([g.no_field, g.spice.emperor, count(g, "emperor", "carthag")], [(), 10, 0]);
    assert(!g.quote("emperor", token("carthag", 3)).ok);
    assert_eq(g.quote("emperor", ship(#{ to: "carthag", forces: 5 })).cost, 5);
});
