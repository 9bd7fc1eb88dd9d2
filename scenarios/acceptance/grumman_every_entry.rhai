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
    assert_refused(g, "moritani", reveal(), "grumman.low");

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
    assert_refused(shipped(2, #{}), "moritani", offer(), "grumman.low");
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
