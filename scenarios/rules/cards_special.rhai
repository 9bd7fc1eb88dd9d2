// The base game's special cards: Tleilaxu Ghola, Hajr, Weather Control and Family Atomics.

fn table(hand, keys) {
    position(#{ seats: ["emperor", "guild"], modules: [], hands: #{ emperor: hand } } + keys)
}

// The storm is about to move 2 from sector 8, and the Emperor has these forces.
fn storm(hand, own, keys) {
    let guild = #{ "shield_wall:8": 1, "shield_wall:9": 2, "imperial_basin:9": 3, arrakeen: 4, carthag: 5 };
    table(hand, #{ phase: "storm", storm: 8, next_storm: 2, forces: #{ emperor: own, guild: guild } } + keys)
}

fn march(from, to, forces) { move(#{ from: from, to: to, forces: forces }) }

fn hajr(from, to, forces) { play("hajr", #{ from: from, to: to, forces: forces }) }

fn weather(sectors) { play("weather_control", #{ sectors: sectors }) }

fn fallen(g, faction) { g.forces(faction, "tanks").total }

let mourning = #{ phase: "revival", forces: #{ emperor: #{ tanks: 9 } }, dead_leaders: ["caid", "staban_tuek"] };

test("a Ghola revives up to 5 forces free, on top of the usual revivals", || {
    let g = table(["ghola"], mourning);
    assert_refused(g, "emperor", play("ghola", #{ forces: 6 }), "card.ghola");
    g.act("emperor", play("ghola", #{ forces: 5 }));
    g.act("emperor", revive(#{ forces: 3 }));
    assert_eq([fallen(g, "emperor"), g.spice.emperor, g.discards], [9 - 5 - 3, 10 - 2 * 2, ["ghola"]]);
});

test("or one of its own leaders, though leader revival is closed, but never both", || {
    let g = table(["ghola"], mourning);
    assert_refused(g, "emperor", play("ghola", #{ leader: "staban_tuek" }), "card.ghola");
    assert_refused(g, "emperor", play("ghola", #{ leader: "caid", forces: 1 }), "card.ghola");
    g.act("emperor", play("ghola", #{ leader: "caid" }));
    assert_eq([g.dead_leaders, g.spice.emperor], [["staban_tuek"], 10]);
});

test("a Ghola works in any phase, and on a leader that lies face down", || {
    let g = table(["ghola"], #{ phase: "collection", face_down_leaders: ["caid"] });
    g.act("emperor", play("ghola", #{ leader: "caid" }));
    assert_eq(g.dead_leaders, []);
});

test("a leader revived by Ghola may fight again in the same phase, in another territory", || {
    let g = table([], #{
        phase: "battle", hands: #{ emperor: ["ghola"], guild: ["chaumas"] },
        forces: #{ emperor: #{ carthag: 1, arrakeen: 1 }, guild: #{ carthag: 1, arrakeen: 1 } },
    });
    g.act("emperor", fight(#{ place: "carthag" }));
    g.act("emperor", plan(#{ dial: 0, leader: "caid" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep", weapon: "chaumas" }));
    g.settle();
    g.act("emperor", play("ghola", #{ leader: "caid" }));
    g.act("emperor", fight(#{ place: "arrakeen" }));
    assert(g.quote("emperor", plan(#{ dial: 0, leader: "caid" })).ok);
});

let camps = #{ forces: #{ emperor: #{ sietch_tabr: 4, "tsimpo:11": 2 } } };

test("Hajr gives one more move under the usual rules, with the same group or another", || {
    let g = table(["hajr"], camps);
    g.act("emperor", march("sietch_tabr", "plastic_basin:14", 4));
    assert_refused(g, "emperor", hajr("plastic_basin", "the_greater_flat", 4), "movement.range");
    assert(g.quote("emperor", hajr("tsimpo", "carthag", 2)).ok);
    g.act("emperor", hajr("plastic_basin", "the_great_flat", 4));
    assert_eq([g.forces("emperor", "the_great_flat").total, g.discards], [4, ["hajr"]]);
    assert_refused(g, "emperor", march("tsimpo", "carthag", 2), "game.not_now");
});

test("Hajr judges range afresh, so a city just entered gives ornithopters", || {
    let g = table(["hajr"], camps);
    g.act("emperor", march("tsimpo", "carthag", 2));
    g.act("emperor", play("hajr"));
    g.act("emperor", march("sietch_tabr", "the_greater_flat", 4));
    assert_eq(g.forces("emperor", "the_greater_flat").total, 4);
});

test("and a city just left gives none", || {
    let g = table(["hajr"], #{ forces: #{ emperor: #{ carthag: 2 } } });
    g.act("emperor", march("carthag", "polar_sink", 2));
    assert_refused(g, "emperor", hajr("polar_sink", "arrakeen", 2), "movement.range");
});

test("Hajr comes right after one's own move: not before it, nor after the next faction has acted", || {
    let g = table(["hajr"], camps);
    assert_refused(g, "emperor", hajr("tsimpo", "carthag", 2), "game.not_now");
    g.act("emperor", march("sietch_tabr", "plastic_basin:14", 4));
    g.act("guild", ship(#{ to: "arrakeen", forces: 1 }));
    assert_refused(g, "emperor", hajr("tsimpo", "carthag", 2), "game.not_now");
});

test("Weather Control moves the storm 0 to 10 sectors instead of its own distance", || {
    for sectors in [0, 10] {
        let g = table(["weather_control"], #{
            phase: "storm", storm: 9, next_storm: 2,
            forces: #{ guild: #{ basin: 1, "meridian:1": 2, "meridian:2": 4 } },
        });
        assert_refused(g, "emperor", weather(11), "card.weather_control");
        g.act("emperor", weather(sectors));
        g.skip_to("spice_blow");
        assert_eq([g.storm, fallen(g, "guild")], if sectors == 0 { [9, 0] } else { [9 + 10 - 18, 2] });
        assert_eq(g.discards, ["weather_control"]);
    }
});

for timed in [["Weather Control", weather(3)], ["Family Atomics", play("family_atomics")]] {
    let action = timed[1];
    test(`${timed[0]} is for the Storm phase, from turn 2, and can be played once the distance is known`, || {
        let hand = ["weather_control", "family_atomics"];
        let wall = #{ forces: #{ emperor: #{ "shield_wall:8": 1 } } };
        assert_refused(table(hand, wall + #{ phase: "spice_blow" }), "emperor", action, "game.not_now");
        for turn in [1, 2] {
            let g = table(hand, wall + #{ phase: "storm", turn: turn });
            let is_early_weather = turn == 2 && action == weather(3);
            assert_eq(g.quote("emperor", action).ok, is_early_weather, "before the dials");
            g.act("emperor", dial(1));
            g.declare("guild", dial(1));
            assert_eq(g.quote("emperor", action).ok, turn == 2);
        }
    });
}

test("Family Atomics kills all on the Shield Wall, bares the cities to this very storm, and leaves the game", || {
    let g = storm(["family_atomics"], #{ "shield_wall:9": 2 }, #{});
    g.act("emperor", play("family_atomics"));
    g.skip_to("spice_blow");
    assert_eq([fallen(g, "emperor"), fallen(g, "guild")], [2, 1 + 2 + 3 + 4]);
    assert_eq(g.forces("guild", "carthag").total, 5, "the storm has not reached it");
    assert_eq([g.discards, g.removed_cards, g.shield_wall_destroyed], [[], ["family_atomics"], true]);
});

test("the sector where the storm already stands is not hit", || {
    let g = storm(["family_atomics"], #{ "false_wall_east:8": 1 }, #{ storm: 10, next_storm: 1 });
    g.act("emperor", play("family_atomics"));
    g.skip_to("spice_blow");
    assert_eq([g.forces("guild", "arrakeen").total, g.forces("guild", "carthag").total], [4, 0]);
});

test("afterwards the Shield Wall is still rock, and can be used", || {
    let g = storm([], #{}, #{ shield_wall_destroyed: true, next_storm: 3, decks: #{ spice: ["red_chasm"] } });
    g.skip_to("shipment");
    assert_eq([g.forces("guild", "shield_wall").total, fallen(g, "guild")], [1 + 2, 3 + 4 + 5]);
    assert(g.quote("emperor", ship(#{ to: "shield_wall:8", forces: 1 })).ok);
});

for reach in [
    ["a force on the wall, though in the storm", "shield_wall:8", 8, true],
    ["a force beside the wall, both in the storm", "gara_kulon", 8, true],
    ["a force in a far sector of an adjacent territory", "pasty_mesa:5", 1, true],
    ["a force in the storm, with a clear way from it to the wall", "pasty_mesa:6", 6, true],
    ["a force in the clear, beside a wall that is partly in the storm", "gara_kulon", 9, true],
    ["a force with the storm between it and the wall", "pasty_mesa:5", 6, false],
    ["a force two territories away", "arrakeen", 1, false],
] {
    test(`Family Atomics ${if reach[3] { "can" } else { "cannot" }} be set off by ${reach[0]}`, || {
        let own = #{};
        own[reach[1]] = 1;
        let g = storm(["family_atomics"], own, #{ storm: reach[2] });
        if reach[3] {
            assert(g.quote("emperor", play("family_atomics")).ok);
        } else {
            assert_refused(g, "emperor", play("family_atomics"), "atomics.reach");
        }
    });
}

test("Family Atomics and Weather Control may come in either order", || {
    let plays = [["guild", weather(3)], ["emperor", play("family_atomics")]];
    for order in [plays, [plays[1], plays[0]]] {
        let g = storm([], #{ basin: 1, "pasty_mesa:8": 1 }, #{
            storm: 9, next_storm: 0, hands: #{ emperor: ["family_atomics"], guild: ["weather_control"] },
        });
        for next in order { g.declare(next[0], next[1]); }
        g.skip_to("spice_blow");
        assert_eq([g.storm, fallen(g, "guild")], [9 + 3, 1 + 2 + 4 + 5]);
    }
});
