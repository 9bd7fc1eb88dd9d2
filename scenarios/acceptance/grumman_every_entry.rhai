// Low Grumman's limit of 3 forces governs every kind of entry, and each entry is settled once.

// Robbery lies in Carthag, and Grumman is low.
fn ambush(seats, forces, extras) {
    position(#{
        seats: seats + ["moritani"], terror: #{ carthag: ["robbery"] }, forces: #{ moritani: #{ grumman: 7 } } + forces,
    } + extras)
}

fn reveal() {
    power("terror.trigger", #{ token: "robbery" })
}

fn offer() {
    power("moritani.enemy_of_my_enemy", #{ token: "robbery" })
}

// `enter` brings that many of the faction's forces into Carthag. They arrive either way, but only 3 allow a reveal.
fn assert_gate(faction, enter) {
    let g = enter.call(2);
    assert_eq(g.forces(faction, "carthag").total, 2);
    assert(g.why("grumman.low").applied);
    assert_refused(g, "moritani", reveal(), "game.not_now");

    g = enter.call(3);
    g.act("moritani", reveal());
    assert_eq(g.terror_spent, ["robbery"]);
}

fn shipped(count, extras) {
    let g = ambush(["emperor", "guild"], #{}, extras);
    g.act("emperor", ship(#{ to: "carthag", forces: count }));
    g
}

// The Emperor enters Arrakeen, and Ecaz triggers the Ambassador there.
fn embassy(token) {
    let g = ambush(["emperor", "ecaz"], #{ ecaz: #{ polar_sink: 3 } }, #{ ambassadors: #{ arrakeen: token } });
    g.act("emperor", ship(#{ to: "arrakeen", forces: 1 }));
    g.act("ecaz", power("ambassador.trigger"));
    g
}

test("the limit holds for a shipment, which is not refused for being small", || {
    assert_gate("emperor", |count| shipped(count, #{}));
});

test("it holds for a move", || {
    assert_gate("emperor", |count| {
        let g = ambush(["emperor"], #{ emperor: #{ "arsunt:11": 3 } }, #{});
        g.act("emperor", move(#{ from: "arsunt:11", to: "carthag", forces: count }));
        g
    });
});

test("it holds for a worm ride", || {
    assert_gate("fremen", |count| {
        let g = ambush(["fremen"], #{ fremen: #{ red_chasm: 3 } }, #{
            phase: "spice_blow", last_blows: ["red_chasm"], decks: #{ spice: ["shai_hulud", "funeral_plain"] },
        });
        g.act("fremen", power("fremen.worm_ride", #{ to: "carthag", forces: count }));
        g
    });
});

test("it holds for the Fremen Ambassador's move", || {
    assert_gate("ecaz", |count| {
        let g = embassy("fremen");
        g.act("ecaz", power("ambassador.fremen", #{ from: "polar_sink", to: "carthag", forces: count }));
        g
    });
});

test("it holds for the Guild Ambassador's shipment", || {
    assert_gate("ecaz", |count| {
        let g = embassy("guild");
        g.act("ecaz", power("ambassador.guild", #{ to: "carthag", forces: count }));
        g
    });
});

test("Enemy of My Enemy is no way round it", || {
    assert_refused(shipped(2, #{}), "moritani", offer(), "game.not_now");
    assert(shipped(3, #{}).quote("moritani", offer()).ok);
});

test("an entry is paid for once and robbed once, through an offer, its refusal and a reload at each", || {
    let g = from_json(shipped(3, #{}).to_json());
    g.act("moritani", offer());
    g = from_json(g.to_json());
    g.act("emperor", choose(false));
    g = from_json(g.to_json());
    g.act("moritani", choose("spice"));
    assert_eq(g.spice, #{ emperor: 10 - 3 - 4, guild: 5 + 3, moritani: 12 + 4 }, "half of 7, rounded up, is 4");
    assert_eq(g.forces("emperor", "carthag").total, 3);
});

test("a Karama on the offer keeps the entry: the forces stay, and the token may still be revealed", || {
    let g = shipped(3, #{ hands: #{ guild: ["karama"] } });
    g.declare("moritani", offer());
    g.act("guild", play("karama", #{ cancel: "moritani.enemy_of_my_enemy" }));
    assert_eq([g.forces("emperor", "carthag").total, g.seat("emperor").spice], [3, 10 - 3]);
    assert(!g.quote("moritani", offer()).ok);
    g.act("moritani", reveal());
    assert_eq([g.terror_spent, g.alliances], [["robbery"], []]);
});

// The save loads as it is, and is refused with `good` changed to `bad`.
fn assert_damaged(g, good, bad) {
    let save = g.to_json();
    assert(save.contains(good) && from_json(save).to_json() == save);
    save.replace(good, bad);
    assert_error(|| from_json(save), "cannot be loaded");
}

test("a save whose waiting reveal has another count or entrant is refused", || {
    let g = shipped(3, #{});
    assert_damaged(g, `"place":"carthag:11","number":3`, `"place":"carthag:11","number":4`);
    assert_damaged(g, `"about":{"faction":"emperor"`, `"about":{"faction":"guild"`);
});

test("so is one whose entry, waiting behind a discard, has another count or entrant", || {
    // Richese may answer the Ixian Ambassador's discard with Semuta Drug, and the Terror step is still to come.
    let g = ambush(["emperor", "ecaz", "richese"], #{}, #{
        ambassadors: #{ carthag: "ixians" }, hands: #{ ecaz: ["baliset"], richese: ["semuta_drug"] },
    });
    g.act("emperor", ship(#{ to: "carthag", forces: 2 }));
    g.act("ecaz", power("ambassador.trigger"));
    g.declare("ecaz", power("ambassador.ixians", #{ card: "baliset" }));
    assert_damaged(g, `"count":2,"as_advisors"`, `"count":3,"as_advisors"`);
    assert_damaged(g, `"entered":{"faction":"emperor"`, `"entered":{"faction":"richese"`);
});

test("so is one whose offer of alliance has another token, or none", || {
    let g = shipped(3, #{ terror: #{ carthag: ["robbery", "sabotage"] } });
    g.act("moritani", offer());
    for token in [`"atomics"`, `"sabotage"`, "null"] {
        assert_damaged(g, `"terror":"robbery"`, `"terror":${token}`);
    }
});

test("so is one whose waiting effect is not that of the revealed token", || {
    let g = shipped(3, #{});
    g.act("moritani", reveal());
    assert_damaged(g, `{"power":{"rule":"terror.robbery"`, `{"power":{"rule":"terror.sneak_attack"`);
});

test("so is one whose effect, waiting behind a discard, has another token or entrant", || {
    let g = ambush(["emperor", "richese"], #{}, #{
        terror: #{ carthag: ["sabotage"] },
        hands: #{ emperor: ["baliset"], moritani: ["kulon"], richese: ["semuta_drug"] },
    });
    g.act("emperor", ship(#{ to: "carthag", forces: 3 }));
    g.declare("moritani", power("terror.trigger", #{ token: "sabotage" }));
    assert_eq(g.prompts[0].rule, "card.semuta_drug");
    assert_damaged(g, `"about":{"faction":"emperor","place"`, `"about":{"faction":"richese","place"`);
    assert_damaged(g, `{"power":{"rule":"terror.sabotage"`, `{"power":{"rule":"terror.robbery"`);
});
