// On a world only its native may call a traitor or reveal a Face Dancer.

// Plays a battle up to the traitor calls. The aggressor dials 2 and the defender 0.
fn reveal(g, place, aggressor, attacker, defender, champion) {
    g.act(aggressor, fight(#{ place: place, against: defender }));
    g.act(aggressor, plan(#{ dial: 2, leader: attacker }));
    g.act(defender, plan(#{ dial: 0, leader: champion }));
}

// Each side holds the Traitor card of the other's leader.
fn feud_on_junction() {
    let g = position(#{
        seats: ["emperor", "guild"], phase: "battle",
        forces: #{ emperor: #{ junction: 5 }, guild: #{ junction: 4 } },
        traitors: #{ emperor: ["staban_tuek"], guild: ["caid"] },
    });
    reveal(g, "junction", "emperor", "caid", "guild", "staban_tuek");
    g
}

// Harkonnen holds the Traitor card of the leader that its ally is about to face.
fn ally_faces_a_traitor(place) {
    let forces = #{ emperor: #{}, guild: #{} };
    forces.emperor[place] = 5;
    forces.guild[place] = 4;
    let g = position(#{
        seats: ["emperor", "guild", "harkonnen"], phase: "battle", alliances: [["guild", "harkonnen"]],
        forces: forces, traitors: #{ harkonnen: ["caid"] },
    });
    reveal(g, place, "emperor", "caid", "guild", "guild_rep");
    g
}

test("the native calls a traitor and wins without loss", || {
    let g = feud_on_junction();
    g.act("guild", reveal_traitor());
    g.settle();
    assert_eq(g.last_battle.winner, "guild");
    assert_eq(g.forces("guild", "junction").total, 4);
    assert_eq(g.forces("emperor", "tanks").total, 5);
    assert_eq(g.seat("guild").spice, 5 + 3);
});

test("the invader cannot call one", || {
    let g = feud_on_junction();
    assert_refused(g, "emperor", reveal_traitor(), "homeworld.traitor");
    assert(!g.options("emperor").some(|option| option.name == "reveal_traitor"));
    assert(g.options("guild").some(|option| option.name == "reveal_traitor"));
});

test("the Emperor is native to Salusa Secundus too", || {
    let g = position(#{
        seats: ["guild", "emperor"], mode: "advanced", phase: "battle",
        forces: #{ guild: #{ salusa_secundus: 4 } }, traitors: #{ emperor: ["staban_tuek"] },
    });
    reveal(g, "salusa_secundus", "guild", "staban_tuek", "emperor", "bashar");
    g.act("emperor", reveal_traitor());
    g.settle();
    assert_eq(g.last_battle.winner, "emperor");
});

test("when two foreigners fight, a fighter cannot call, and nor can the native that stands by", || {
    let g = position(#{
        seats: ["emperor", "harkonnen", "guild"], phase: "battle",
        forces: #{ emperor: #{ junction: 2 }, harkonnen: #{ junction: 2 } },
        traitors: #{ emperor: ["umman_kudu"], guild: ["caid"] },
    });
    reveal(g, "junction", "emperor", "caid", "harkonnen", "umman_kudu");
    assert_refused(g, "emperor", reveal_traitor(), "homeworld.traitor");
    assert_refused(g, "guild", reveal_traitor(), "homeworld.traitor");
});

test("Harkonnen calls for its ally on Arrakis", || {
    let g = ally_faces_a_traitor("tueks_sietch");
    g.act("harkonnen", reveal_traitor());
    g.settle();
    assert_eq(g.last_battle.winner, "guild");
});

test("Harkonnen cannot call for its ally on a world, whether the ally is native or invader", || {
    for place in ["junction", "kaitain"] {
        assert_refused(ally_faces_a_traitor(place), "harkonnen", reveal_traitor(), "homeworld.traitor");
    }
});

test("Tleilaxu reveal a Face Dancer on Tleilax, after a battle that they did not fight", || {
    let g = position(#{
        seats: ["emperor", "guild", "tleilaxu"], phase: "battle",
        forces: #{ emperor: #{ tleilax: 5 }, guild: #{ tleilax: 2 }, tleilaxu: #{ carthag: 4 } },
        traitors: #{ tleilaxu: ["caid", "burseg", "bashar"] },
    });
    reveal(g, "tleilax", "emperor", "caid", "guild", "guild_rep");
    g.act("tleilaxu", power("tleilaxu.face_dance", #{ forces: #{ carthag: 3 } }));
    assert_eq(g.dead_leaders, ["caid"]);
    assert_eq(g.forces("emperor", "kaitain").total, 20 - 2, "the survivors went home");
    assert_eq(g.forces("tleilaxu", "tleilax").total, 16 + 3);
});

test("Tleilaxu reveal no Face Dancer on another world, even as the invader", || {
    let g = position(#{
        seats: ["emperor", "tleilaxu"], phase: "battle",
        forces: #{ tleilaxu: #{ kaitain: 2, carthag: 4 } }, traitors: #{ tleilaxu: ["caid", "burseg", "bashar"] },
    });
    reveal(g, "kaitain", "emperor", "caid", "tleilaxu", "blin");
    assert_refused(g, "tleilaxu", power("tleilaxu.face_dance"), "homeworld.face_dancer");
    g.settle();
    assert_eq(g.dead_leaders, []);
    assert_eq(g.forces("emperor", "kaitain").total, 20 - 2);
});

test("an invader that wins and is left alone on Tleilax is already safe from Face Dancers", || {
    let g = position(#{
        seats: ["emperor", "tleilaxu"], phase: "battle",
        forces: #{ emperor: #{ tleilax: 5 }, tleilaxu: #{ carthag: 18 } },
        traitors: #{ tleilaxu: ["caid", "burseg", "bashar"] },
    });
    reveal(g, "tleilax", "emperor", "caid", "tleilaxu", "blin");
    assert(!g.quote("tleilaxu", power("tleilaxu.face_dance")).ok);
    assert_order(g.settle(), ["occupation.sole", "tleilax.occupied"]);
    assert_eq(g.forces("emperor", "tleilax").total, 5 - 2);
});
