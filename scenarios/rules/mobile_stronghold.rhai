// The Hidden Mobile Stronghold: where it points, how it moves and gathers spice, and who can get inside.

const HMS = "hidden_mobile_stronghold";

fn table(keys) {
    let forces = #{ ixians: inside(2) };
    position(#{ seats: ["ixians", "emperor"], modules: [], forces: forces, hands: #{ emperor: ["karama"] } } + keys)
}

fn inside(forces) { #{ hidden_mobile_stronghold: forces } }

fn at_dawn(keys) { table(#{ phase: "storm" } + keys) }

fn place(to) { power("hms.place", #{ to: to }) }

fn drive(to) { power("hms.move", #{ to: to }) }

fn dash(to) { power("ixians.special_karama", #{ to: to }) }

fn walk(from, to) { move(#{ from: from, to: to, forces: 1 }) }

// The first storm has landed on sector 1 + 3 + 3.
fn first_storm() {
    let g = new_game(#{ seats: ["ixians", "emperor"], modules: [] });
    g.skip_to("storm");
    assert(!g.quote("ixians", place("polar_sink")).ok, "not before the storm");
    assert(!g.quote("ixians", drive("polar_sink")).ok, "it does not move on turn 1");
    g.act("ixians", dial(3));
    g.act("emperor", dial(3));
    g
}

test("after the first storm it is pointed at one clear sector outside the strongholds", || {
    let g = first_storm();
    assert_refused(g, "ixians", place("carthag"), "hms.place");
    assert_refused(g, "ixians", place("the_minor_erg:7"), "hms.place");
    assert(g.quote("ixians", place("polar_sink")).ok);
    g.act("ixians", place("the_minor_erg:8"));
    assert_eq(g.mobile_stronghold, "the_minor_erg:8");
    assert_eq([g.forces("ixians", HMS).total, g.forces("ixians", "the_minor_erg").total], [6, 0]);
});

test("it holds two factions at most", || {
    let forces = #{ ixians: inside(1), emperor: inside(1), atreides: #{ polar_sink: 1 } };
    let g = table(#{ seats: ["ixians", "emperor", "atreides"], forces: forces });
    assert_refused(g, "atreides", walk("polar_sink", HMS), "stronghold.limit");
});

test("it counts toward victory for whoever holds it", || {
    let forces = #{ emperor: inside(1) + #{ arrakeen: 1, carthag: 1 } };
    let g = table(#{ seats: ["ixians", "emperor", "atreides"], phase: "mentat", forces: forces });
    g.skip_to("storm");
    assert_eq(g.winners, ["emperor"]);
});

test("it gives no ornithopters and no income, and those inside collect nothing outside", || {
    let g = table(#{
        mode: "advanced", mobile_stronghold: "red_chasm", board_spice: #{ red_chasm: 8 },
        forces: #{ ixians: inside(2) + #{ polar_sink: 1 } },
    });
    assert_refused(g, "ixians", walk("polar_sink", "the_minor_erg:7"), "movement.range");
    g.skip_to("mentat");
    assert_eq([g.spice.ixians, g.spice_at("red_chasm")], [10, 8]);
});

let in_and_out = #{ mobile_stronghold: "red_chasm", forces: #{ ixians: inside(2) + #{ red_chasm: 3 } } };

test("the storm spares the forces inside", || {
    let g = at_dawn(in_and_out + #{ storm: 5, next_storm: 2, shield_wall_destroyed: true });
    g.skip_to("spice_blow");
    assert_eq([g.forces("ixians", HMS).total, g.forces("ixians", "tanks").total], [2, 3]);
});

test("so does a worm", || {
    let decks = #{ spice: ["shai_hulud", "old_gap"] };
    let g = table(in_and_out + #{ phase: "spice_blow", last_blows: ["red_chasm"], decks: decks });
    g.skip_to("charity");
    assert_eq([g.forces("ixians", HMS).total, g.forces("ixians", "tanks").total], [2, 3]);
});

test("forces inside do not meet those in the territory that it points at", || {
    let forces = #{ ixians: inside(2), emperor: #{ red_chasm: 3 } };
    let g = table(#{ phase: "battle", mobile_stronghold: "red_chasm", forces: forces });
    assert(!g.quote("ixians", fight(#{ place: "red_chasm", against: "emperor" })).ok);
    g.skip_to("collection");
    assert_eq([g.forces("ixians", HMS).total, g.forces("emperor", "red_chasm").total], [2, 3]);
});

let both_inside = #{ forces: #{ ixians: inside(2), emperor: inside(3) } };

test("enemies inside fight, even over the Polar Sink", || {
    let g = table(both_inside + #{ phase: "battle" });
    g.act("ixians", fight(#{ place: HMS }));
    g.act("ixians", plan(#{ dial: 0, leader: "ctair_pilru" }));
    g.act("emperor", plan(#{ dial: 0, leader: "bashar" }));
    g.settle();
    assert_eq(g.forces("emperor", "tanks").total, 3);
});

test("before the storm the Ixians may move it up to 3 territories, once, with everyone inside", || {
    let g = at_dawn(both_inside);
    assert_refused(g, "ixians", drive("red_chasm"), "hms.move", "that is 4 away");
    g.act("ixians", drive("pasty_mesa:7"));
    assert_eq(g.mobile_stronghold, "pasty_mesa:7");
    assert_eq([g.forces("ixians", HMS).total, g.forces("emperor", HMS).total], [2, 3]);
    assert(!g.quote("ixians", drive("red_chasm")).ok);
});

test("it is too late once a storm dial is set", || {
    let g = at_dawn(#{});
    g.act("emperor", dial(1));
    assert_refused(g, "ixians", drive("pasty_mesa:7"), "game.not_now");
});

test("it moves before the storm card is shown", || {
    let g = at_dawn(#{ seats: ["ixians", "emperor", "fremen"], mode: "advanced", next_storm: 4 });
    g.declare("ixians", drive("pasty_mesa:7"));
    assert_eq(g.view("ixians").next_storm, ());
    g.skip_to("spice_blow");
    assert_eq([g.mobile_stronghold, g.storm], ["pasty_mesa:7", 1 + 4]);
});

test("with no Ixian inside, nobody moves it", || {
    let g = at_dawn(#{ forces: #{ emperor: inside(3) } });
    assert(!g.quote("ixians", drive("pasty_mesa:7")).ok);
    assert(!g.quote("emperor", drive("pasty_mesa:7")).ok);
});

test("it may cross a stronghold, even a full one, but not stop at one", || {
    let g = at_dawn(#{
        seats: ["ixians", "emperor", "atreides"], mobile_stronghold: "arsunt:11",
        forces: #{ ixians: inside(2), emperor: #{ carthag: 1 }, atreides: #{ carthag: 1 } },
    });
    assert_refused(g, "ixians", drive("carthag"), "hms.move");
    g.act("ixians", power("hms.move", #{ to: "broken_land:11", via: "carthag" }));
    assert_eq(g.mobile_stronghold, "broken_land:11");
});

test("it cannot leave, cross or enter the storm", || {
    for storm in [15, 16, 17] {
        let g = at_dawn(#{ mobile_stronghold: "the_great_flat", storm: storm });
        assert(!g.quote("ixians", drive("habbanya_erg:17")).ok);
    }
    assert(at_dawn(#{ mobile_stronghold: "the_great_flat", storm: 18 }).quote("ixians", drive("habbanya_erg:17")).ok);
});

let rich = #{
    mobile_stronghold: "the_great_flat",
    board_spice: #{ the_great_flat: 10, funeral_plain: 6, "bight_of_the_cliff:15": 3 },
};

test("it takes up to 2 spice for each Ixian inside from the sectors that it leaves, crosses and reaches", || {
    let g = at_dawn(rich + #{ forces: #{ ixians: inside(#{ normal: 1, elite: 1 }), emperor: inside(3) } });
    g.act("ixians", drive("bight_of_the_cliff:15"));
    assert_eq([g.spice.ixians, g.spice.emperor], [10 + 4 + 4 + 3, 10]);
    assert_eq(g.board_spice, #{ the_great_flat: 10 - 4, funeral_plain: 6 - 4 });
});

test("a pile that it passes twice pays once", || {
    let g = at_dawn(rich);
    g.act("ixians", power("hms.move", #{ to: "the_greater_flat", via: "funeral_plain" }));
    assert_eq([g.spice.ixians, g.spice_at("the_great_flat")], [10 + 4 + 4, 10 - 4]);
});

test("the Ixians may take less, and take nothing if it stays", || {
    let g = at_dawn(rich);
    let stays = g.fork();
    g.act("ixians", power("hms.move", #{ to: "funeral_plain", spice: 1 }));
    assert_eq(g.spice.ixians, 10 + 1);
    stays.skip_to("spice_blow");
    assert_eq(stays.spice.ixians, 10);
});

test("after a Karama it stays, and collects nothing", || {
    let g = at_dawn(rich);
    g.declare("ixians", drive("funeral_plain"));
    g.act("emperor", play("karama", #{ cancel: "hms.move" }));
    assert(!g.quote("ixians", drive("the_greater_flat")).ok);
    assert_eq([g.mobile_stronghold, g.spice.ixians], ["the_great_flat", 10]);
});

let special = #{ mode: "advanced", hands: #{ ixians: ["karama"] } };

test("the special Karama moves it up to 2 territories and collects, besides the shipment and the move", || {
    let g = table(rich + special);
    assert(!g.quote("ixians", dash("habbanya_ridge_flat:17")).ok, "that is 3 away");
    g.act("ixians", dash("bight_of_the_cliff:15"));
    assert_eq([g.spice.ixians, g.hands.ixians], [10 + 4 + 4 + 3, []]);
    g.act("ixians", ship(#{ to: HMS, forces: 1 }));
    g.act("ixians", walk(HMS, "bight_of_the_cliff:15"));
    assert_eq(g.forces("ixians", HMS).total, 2 + 1 - 1);
});

test("it may also come between the shipment and the move", || {
    let g = table(rich + special);
    g.act("ixians", ship(#{ to: HMS, forces: 1 }));
    g.act("ixians", dash("the_greater_flat"));
    assert_eq(g.spice_at("the_great_flat"), 10 - 3 * 2);
    assert(g.quote("ixians", walk(HMS, "the_greater_flat")).ok);
});

test("or after the move, to carry off forces that have just walked in", || {
    let g = table(special + #{ forces: #{ ixians: #{ polar_sink: 1 } } });
    g.act("ixians", walk("polar_sink", HMS));
    g.act("ixians", dash("the_minor_erg:7"));
    assert_eq(g.mobile_stronghold, "the_minor_erg:7");
});

test("it needs the Ixians' own turn, an Ixian inside, a clear way and an end outside the strongholds", || {
    let g = table(special + #{ mobile_stronghold: "arsunt:11", storm: 12 });
    assert(g.quote("ixians", dash("imperial_basin:10")).ok);
    assert(!g.quote("ixians", dash("hagga_basin:12")).ok);
    assert(!g.quote("ixians", dash("carthag")).ok);
    g.act("emperor", ship(#{ to: "carthag", forces: 1 }));
    assert_refused(g, "ixians", dash("imperial_basin:10"), "game.not_now");
    assert(!table(special + #{ forces: #{} }).quote("ixians", dash("imperial_basin:10")).ok);
});

test("only the Ixians ship straight in, at the stronghold price, whoever holds it", || {
    let g = table(#{ forces: #{ emperor: inside(3) } });
    g.act("ixians", ship(#{ to: HMS, forces: 4 }));
    assert_eq(g.spice.ixians, 10 - 4);
    assert_refused(g, "emperor", ship(#{ to: HMS, forces: 1 }), "hms.enter");
});

test("neither their ally, the Guild's cross-shipment nor the Fremen may", || {
    let g = table(#{
        seats: ["ixians", "emperor", "guild", "fremen"], alliances: [["ixians", "emperor"]],
        forces: #{ guild: #{ carthag: 1 } },
    });
    assert_refused(g, "emperor", ship(#{ to: HMS, forces: 1 }), "hms.enter");
    assert_refused(g, "guild", ship(#{ from: "carthag", to: HMS, forces: 1 }), "hms.enter");
    assert_refused(g, "fremen", ship(#{ to: HMS, forces: 1 }), "hms.enter");
});

test("an advisor may accompany the Ixians in", || {
    let g = table(#{ seats: ["ixians", "bene_gesserit"], mode: "advanced", hands: #{} });
    g.act("ixians", ship(#{ to: HMS, forces: 1 }));
    g.act("bene_gesserit", power("bene_gesserit.accompany"));
    assert_eq(g.forces("bene_gesserit", HMS).advisors, 1);
});

test("a worm ride may end inside", || {
    let g = table(#{
        seats: ["ixians", "fremen"], phase: "spice_blow", hands: #{}, forces: #{ fremen: #{ red_chasm: 4 } },
        last_blows: ["red_chasm"], decks: #{ spice: ["shai_hulud", "old_gap"] },
    });
    g.act("fremen", power("fremen.worm_ride", #{ to: HMS, forces: 4 }));
    assert_eq(g.forces("fremen", HMS).total, 4);
});

test("others walk in from the territory that it points at, which is one step", || {
    let forces = #{ emperor: #{ "pasty_mesa:5": 1, red_chasm: 1 } };
    let g = table(#{ mobile_stronghold: "pasty_mesa:7", forces: forces });
    assert_refused(g, "emperor", walk("red_chasm", HMS), "movement.range");
    g.act("emperor", walk("pasty_mesa:5", HMS));
    assert_eq(g.forces("emperor", HMS).total, 1);
});

test("leaving is the same step, so ornithopters reach 2 territories beyond it", || {
    let g = table(#{ forces: #{ ixians: inside(1), emperor: inside(1) + #{ carthag: 1 } } });
    assert(g.quote("ixians", walk(HMS, "polar_sink")).ok);
    assert_refused(g, "ixians", walk(HMS, "false_wall_east:7"), "movement.range");
    assert(g.quote("emperor", walk(HMS, "the_minor_erg:7")).ok);
    assert_refused(g, "emperor", walk(HMS, "pasty_mesa:7"), "movement.range");
});

test("while the storm covers its sector, nobody enters, leaves or fights", || {
    let forces = #{ ixians: inside(2), emperor: inside(3) + #{ "pasty_mesa:8": 1 } };
    let g = table(#{ mobile_stronghold: "pasty_mesa:7", storm: 7, forces: forces });
    assert_refused(g, "ixians", ship(#{ to: HMS, forces: 1 }), "storm.block");
    assert_refused(g, "ixians", walk(HMS, "pasty_mesa:6"), "storm.block");
    assert_refused(g, "emperor", walk("pasty_mesa:8", HMS), "storm.block");
    g.skip_to("collection");
    assert_eq([g.forces("ixians", HMS).total, g.forces("emperor", HMS).total], [2, 3]);
});

test("a storm elsewhere in that territory is no bar", || {
    let g = table(#{ mobile_stronghold: "pasty_mesa:7", storm: 6 });
    g.act("ixians", ship(#{ to: HMS, forces: 1 }));
    g.act("ixians", walk(HMS, "pasty_mesa:8"));
    assert_eq(g.forces("ixians", "pasty_mesa").total, 1);
});

test("it may go out and come back to where it began, and collects from that sector once", || {
    let g = position(#{
        seats: ["ixians", "guild"], modules: [], phase: "storm", storm: 5, mobile_stronghold: "wind_pass_north:17",
        board_spice: #{ "wind_pass_north:17": 10 }, forces: #{ ixians: #{ hidden_mobile_stronghold: 2 } },
    });
    g.act("ixians", power("hms.move", #{ to: "wind_pass_north:17", via: "polar_sink" }));
    assert_eq([g.mobile_stronghold, g.spice.ixians], ["wind_pass_north:17", 10 + 2 * 2]);
});
