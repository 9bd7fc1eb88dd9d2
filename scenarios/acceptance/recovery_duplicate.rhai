// A submission names the version that it answers, so sending the last one of a battle twice does nothing twice.

// Both plans are shown on Junction, and only the Guild has yet to decline to call a traitor.
fn last_word() {
    let g = position(#{
        seats: ["emperor", "guild"], phase: "battle", hands: #{ emperor: ["crysknife"] },
        forces: #{ emperor: #{ junction: 5 }, guild: #{ junction: 2 } },
    });
    g.act("emperor", fight(#{ place: "junction" }));
    g.act("emperor", plan(#{ dial: 1, leader: "caid", weapon: "crysknife" }));
    g.act("guild", plan(#{ dial: 0, leader: "staban_tuek" }));
    g.act("emperor", pass());
    g
}

fn assert_resolved_once(g) {
    assert_eq(g.forces("emperor", "junction").total, 5 - 1);
    assert_eq(g.seat("emperor").spice, 10 + 5, "one bounty on Staban Tuek");
    assert_eq(g.world("junction").claims.len(), 1);
    assert_eq([g.events("battle.bounty").len(), g.events("occupation.sole").len()], [1, 1]);
}

test("the final submission, sent twice, gives one casualty, one reward and one claim", || {
    let g = last_word();
    let version = g.version;
    assert(g.submit("guild", pass(), version) != ());
    let save = g.to_json();
    assert_eq(g.submit("guild", pass(), version), ());
    assert_eq(g.to_json(), save);
    assert_resolved_once(g);
});

test("the repeat is just as harmless after a reload", || {
    let g = last_word();
    let version = g.version;
    g.submit("guild", pass(), version);
    let loaded = from_json(g.to_json());
    assert_eq(loaded.submit("guild", pass(), version), ());
    assert_resolved_once(loaded);
});

test("a repeated pass does not answer the same seat's next prompt", || {
    let g = position(#{ seats: ["emperor", "guild"] });
    g.step();
    let version = g.version;
    g.submit("emperor", pass(), version);
    g.submit("emperor", pass(), version);
    assert_eq(g.prompts.map(|prompt| [prompt.seat, prompt.kind]), [["emperor", "move"]]);
});

test("a choice of casualties, sent twice, is taken once", || {
    let g = position(#{
        seats: ["emperor", "guild"], phase: "battle",
        forces: #{ emperor: #{ junction: #{ normal: 3, elite: 2 } }, guild: #{ junction: 2 } },
    });
    g.act("emperor", fight(#{ place: "junction" }));
    g.act("emperor", plan(#{ dial: 1, leader: "caid" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.act("emperor", pass());
    g.act("guild", pass());

    let version = g.version;
    g.submit("emperor", lose(#{ elite: 1 }), version);
    assert_eq(g.submit("emperor", lose(#{ elite: 1 }), version), ());
    assert_error(|| g.submit("emperor", lose(#{ elite: 1 }), g.version), "game.not_now");
    assert_eq(g.forces("emperor", "junction").elite, 2 - 1);
    assert_eq(g.world("junction").claims.len(), 1);
});
