// The worlds are observed once after a whole group of force changes, never halfway through it.

fn count(events, rule) {
    events.filter(|event| event.rule == rule).len()
}

// Forces move, then the worlds are observed, and nothing moves after the first flip or change of claim.
fn assert_together(events) {
    let moves = |event| event.text.contains(": ") && event.text.contains(" from ");
    let observed = events.index_of(|event| event.rule == "homeworld.flip" || event.rule.starts_with("occupation."));
    assert(observed > 0 && events.extract(0, observed).some(moves));
    assert(!events.extract(observed).some(moves));
}

test("a shipment from both Emperor worlds is one group: each flip and claim comes once, after all has moved", || {
    let g = position(#{
        seats: ["emperor", "guild"], mode: "advanced",
        forces: #{
            emperor: #{ kaitain: 5, salusa_secundus: #{ elite: 2 } },
            guild: #{ kaitain: 1, salusa_secundus: 1, tueks_sietch: 18 },
        },
    });
    let events = g.act("emperor", ship(#{ to: "junction", from: #{ kaitain: 5, salusa_secundus: #{ elite: 2 } } }));
    assert_together(events);
    assert_eq(g.occupiers, #{ junction: "emperor", kaitain: "guild", salusa_secundus: "guild" });
    assert_eq([count(events, "homeworld.flip"), count(events, "occupation.sole")], [2, 3]);
});

test("a transfer to Salusa Secundus is one group for both worlds", || {
    let g = position(#{
        seats: ["emperor", "guild"], mode: "advanced",
        forces: #{
            emperor: #{ kaitain: #{ normal: 3, elite: 2 }, salusa_secundus: 0 },
            guild: #{ kaitain: 1, salusa_secundus: 1 },
        },
    });
    let events = g.act("emperor", move(#{ from: "kaitain", to: "salusa_secundus", forces: #{ normal: 3, elite: 2 } }));
    assert_together(events);
    assert_eq([g.world("kaitain").side, g.world("salusa_secundus").side], ["low", "high"]);
    assert_eq(count(events, "homeworld.flip"), 2);
    assert_eq(events.filter(|event| event.rule == "occupation.sole").map(|event| event.place), ["kaitain"]);
});

test("a native revival onto both Emperor worlds is one group", || {
    // Under while_alone each claim ends when the natives return, so an observation halfway would show.
    let g = position(#{
        seats: ["emperor", "guild"], mode: "advanced", phase: "revival", rulings: #{ occupation_expiry: "while_alone" },
        forces: #{ emperor: #{ kaitain: 0, salusa_secundus: 0 }, guild: #{ kaitain: 1, salusa_secundus: 1 } },
    });
    let events = g.act("emperor", revive(#{ forces: #{ normal: 2, elite: 1 } }));
    assert_together(events);
    assert_eq(count(events, "occupation.sole"), 0);
    assert_eq(g.occupiers, #{});
});

test("a native revival of free and paid forces flips the card once", || {
    let g = position(#{
        seats: ["guild", "emperor"], phase: "revival", forces: #{ guild: #{ junction: 3 }, emperor: #{ junction: 1 } },
    });
    let events = g.act("guild", revive(#{ forces: 3 }));
    assert_eq(g.seat("guild").spice, 5 - 2, "1 free, 1 more for being low, and 1 paid");
    assert_eq(count(events, "homeworld.flip"), 1);
    assert(g.events("homeworld.flip")[0].text.contains("6"), "it saw all three, not the fifth force alone");
    assert_eq(g.world("junction").claims, []);
});

test("a Face Dancer's return and replacement are one group, so a bystander is never alone on Tleilax", || {
    let g = position(#{
        seats: ["emperor", "tleilaxu", "guild"], phase: "battle", traitors: #{ tleilaxu: ["caid", "burseg", "bashar"] },
        forces: #{ emperor: #{ tleilax: 5 }, tleilaxu: #{ carthag: 18 }, guild: #{ tleilax: 1 } },
    });
    g.act("emperor", fight(#{ place: "tleilax", against: "tleilaxu" }));
    g.act("emperor", plan(#{ dial: 2, leader: "caid" }));
    g.act("tleilaxu", plan(#{ dial: 0, leader: "blin" }));

    g.act("tleilaxu", power("tleilaxu.face_dance", #{ forces: #{ carthag: 3 } }));
    assert_eq([g.forces("emperor", "tleilax").total, g.forces("tleilaxu", "tleilax").total], [0, 3]);
    assert_eq(g.world("tleilax").claims, []);

    // With no replacement the bystander is left alone.
    g.undo();
    g.act("tleilaxu", power("tleilaxu.face_dance", #{ forces: 0 }));
    assert_eq(g.world("tleilax").occupier, "guild");
});

test("a Face Dancer on Arrakis flips the winner's world and Tleilax in one observation", || {
    let g = position(#{
        seats: ["emperor", "guild", "tleilaxu"], phase: "battle", traitors: #{ tleilaxu: ["caid", "burseg", "bashar"] },
        forces: #{ emperor: #{ carthag: 5, kaitain: 3 }, guild: #{ carthag: 1 }, tleilaxu: #{ tleilax: 9 } },
    });
    g.act("emperor", fight(#{ place: "carthag" }));
    g.act("emperor", plan(#{ dial: 2, leader: "caid" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    let events = g.act("tleilaxu", power("tleilaxu.face_dance", #{ forces: 3 }));
    assert_together(events);
    assert_eq([g.world("kaitain").side, g.world("tleilax").side], ["high", "low"]);
    assert_eq(count(events, "homeworld.flip"), 2);
});

test("a shipment that is only quoted, declared or refused is not observed", || {
    let g = position(#{
        seats: ["emperor", "guild"], mode: "advanced",
        forces: #{ guild: #{ tueks_sietch: 20 } }, hands: #{ guild: ["karama"] },
    });
    assert(g.quote("emperor", ship(#{ to: "junction", forces: 2 })).ok);
    assert(!g.quote("emperor", ship(#{ to: "junction", forces: 11 })).ok, "it has only 10 spice");
    g.declare("emperor", ship(#{ to: "junction", forces: 2 }));
    assert_eq(g.world("junction").claims, []);
    g.act("guild", power("guild.special_karama"));
    assert_eq(g.world("junction").claims, []);
});
