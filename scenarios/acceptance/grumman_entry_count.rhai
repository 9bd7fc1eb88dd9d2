// While Grumman is low, only an entering group of 3 or more lets Moritani reveal a Terror token.

// Robbery lies in Carthag. Grumman is high from 8, and low here unless `forces` says otherwise.
fn ambush(entrant, forces, extras) {
    position(#{
        seats: [entrant, "moritani"], terror: #{ carthag: ["robbery"] },
        forces: #{ moritani: #{ grumman: 7 } } + forces,
    } + extras)
}

fn assert_reveal(g, is_allowed) {
    let reveal = power("terror.trigger", #{ token: "robbery" });
    if is_allowed {
        g.act("moritani", reveal);
        assert_eq(g.terror_spent, ["robbery"]);
    } else {
        assert(g.why("grumman.low").applied);
        assert_refused(g, "moritani", reveal, "game.not_now");
        assert_eq(g.terror.carthag, ["robbery"]);
    }
}

// The Emperor ships 2 into Carthag, where Ecaz triggers an Ambassador for its ally Moritani before the Terror step.
fn behind_ambassador(token, population) {
    let g = ambush("emperor", #{ moritani: #{ grumman: population } }, #{
        seats: ["emperor", "moritani", "ecaz"], alliances: [["ecaz", "moritani"]], ambassadors: #{ carthag: token },
    });
    g.act("emperor", ship(#{ to: "carthag", forces: 2 }));
    g.act("ecaz", power("ambassador.trigger", #{ faction: "moritani" }));
    g
}

test("an entry of 2 allows no reveal, and one of 3 does", || {
    for count in [2, 3] {
        let g = ambush("emperor", #{}, #{});
        g.act("emperor", ship(#{ to: "carthag", forces: count }));
        assert_reveal(g, count == 3);
    }
});

test("while Grumman is high a single force is enough", || {
    let g = ambush("emperor", #{ moritani: #{ grumman: 8 } }, #{});
    g.act("emperor", ship(#{ to: "carthag", forces: 1 }));
    assert_reveal(g, true);
});

test("an elite counts once", || {
    for normal in [0, 1] {
        let g = ambush("emperor", #{}, #{ mode: "advanced" });
        g.act("emperor", ship(#{ to: "carthag", forces: #{ normal: normal, elite: 2 } }));
        assert_reveal(g, normal + 2 == 3);
    }
});

test("advisors count", || {
    for count in [2, 3] {
        let forces = #{
            bene_gesserit: #{ "arsunt:11": #{ advisors: 3 } }, moritani: #{ grumman: 7, "arsunt:11": 1, carthag: 1 },
        };
        let g = ambush("bene_gesserit", forces, #{ mode: "advanced" });
        g.act("bene_gesserit", move(#{ from: "arsunt:11", to: "carthag", forces: count }));
        assert_eq(g.forces("bene_gesserit", "carthag").advisors, count);
        assert_reveal(g, count == 3);
    }
});

test("forces already there do not count, even those that came earlier in the same turn", || {
    let g = ambush("emperor", #{ emperor: #{ carthag: 5, "arsunt:11": 2 } }, #{});
    g.act("emperor", ship(#{ to: "carthag", forces: 2 }));
    assert_reveal(g, false);
    g.act("emperor", move(#{ from: "arsunt:11", to: "carthag", forces: 2 }));
    assert_eq(g.forces("emperor", "carthag").total, 5 + 2 + 2);
    assert_reveal(g, false);
});

test("if Grumman turns high between the entry and the reveal, an entry of 2 is enough", || {
    let g = behind_ambassador("tleilaxu", 7);
    g.act("moritani", power("ambassador.tleilaxu", #{ forces: 1 }));
    assert_reveal(g, true);
});

test("if it turns low between them, that entry is no longer enough", || {
    let g = behind_ambassador("guild", 8);
    g.act("moritani", power("ambassador.guild", #{ to: "arrakeen", forces: 1 }));
    assert_reveal(g, false);
});

test("a No-Field counts 1, whether it hides 0, 3 or 5", || {
    for value in [0, 3, 5] {
        let g = ambush("richese", #{}, #{});
        g.act("richese", ship(#{ to: "carthag", no_field: value }));
        assert_reveal(g, false);
    }
});

test("a No-Field of any value makes 3 with 2 forces", || {
    for value in [0, 3, 5] {
        let g = ambush("richese", #{}, #{});
        g.act("richese", ship(#{ to: "carthag", no_field: value, forces: 2 }));
        assert_reveal(g, true);
    }
});

test("a No-Field that moves in counts the same: 2 with 1 force, and 3 with 2", || {
    for count in [1, 2] {
        let g = ambush("richese", #{ richese: #{ "arsunt:11": 2 } }, #{ no_field: #{ place: "arsunt:11", value: 5 } });
        g.act("richese", move(#{ from: "arsunt:11", to: "carthag", no_field: true, forces: count }));
        assert_reveal(g, count == 2);
    }
});
