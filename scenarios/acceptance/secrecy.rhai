// Nothing that a seat can read or ask differs with a secret that it cannot see.
//
// Each test plays two games that differ in one secret, and compares all that the other seats perceive at every prompt.

// A seat's view with its log and windows, its options, and the quotes or refusals of those options and of some probes.
fn perceived(g, seat) {
    let probes = [
        pass(), bid(3), reveal_traitor(), ship(#{ to: "carthag", forces: 3 }), ship(#{ to: "junction", forces: 1 }),
        move(#{ from: "arsunt:11", to: "carthag", forces: 3 }), plan(#{ dial: 1 }),
        power("atreides.prescience", #{ ask: "dial" }), play("karama", #{ cancel: "bene_gesserit.worthless_karama" }),
        play("truthtrance", #{ faction: g.seats[1], ask: "hand", card: "karama" }),
    ];
    let options = g.options(seat);
    let answers = [g.view(seat).to_json(), `${options}`];
    for action in probes + options.map(|option| option.action) {
        answers.push(`${g.quote(seat, action)}`);
    }
    answers
}

// Plays each [seat, action] at its first chance, up to the phase `stop`, and notes what each seat perceives on the way.
fn watch(setup, script, stop) {
    let g = position(setup);
    g.strict = true;
    let seen = #{};
    for seat in setup.seats {
        seen[seat] = [];
    }
    loop {
        for seat in setup.seats {
            seen[seat] += perceived(g, seat);
        }
        if g.phase == stop || (stop == () && script.is_empty()) {
            break;
        } else if !script.is_empty() && g.quote(script[0][0], script[0][1]).ok {
            let next = script.shift();
            g.act(next[0], next[1]);
        } else {
            g.step();
        }
    }
    assert_eq(script, []);
    seen
}

// Only the owner of the secret can tell the two games apart.
fn assert_secret(owner, one, other) {
    assert(one[owner] != other[owner], "the games do differ");
    for seat in one.keys().filter(|seat| seat != owner) {
        assert_eq(one[seat].len(), other[seat].len());
        for (answer, i) in one[seat] {
            assert_eq(answer, other[seat][i]);
        }
    }
}

// The Emperor attacks the Guild on Junction and wins.
fn raid() {
    [
        ["emperor", fight(#{ place: "junction" })],
        ["emperor", plan(#{ dial: 2, leader: "caid" })],
        ["guild", plan(#{ dial: 0, leader: "guild_rep" })],
    ]
}

test("a hand stays hidden through a shipment and a battle, whether or not it could interrupt them", || {
    let seen = [["karama", "ghola", "lasgun"], ["baliset", "kulon", "jubba_cloak"]].map(|hand| watch(
        #{ seats: ["emperor", "guild"], mode: "advanced", hands: #{ guild: hand, emperor: ["truthtrance"] } },
        [["emperor", ship(#{ to: "junction", forces: 4 })]] + raid(),
        "collection",
    ));
    assert_secret("guild", seen[0], seen[1]);
});

test("an auction does not show whether Bene Gesserit holds a Worthless card, or how much spice", || {
    let seen = [["baliset", 0], ["snooper", 9]].map(|secret| watch(
        #{
            seats: ["emperor", "bene_gesserit"], mode: "advanced", phase: "bidding",
            hands: #{ bene_gesserit: [secret[0]], emperor: ["karama"] }, spice: #{ bene_gesserit: secret[1] },
            decks: #{ treachery: ["shield", "stunner"] },
        },
        [["emperor", bid(1)]],
        "revival",
    ));
    assert_secret("bene_gesserit", seen[0], seen[1]);
});

test("a traitor that is not called stays hidden", || {
    let seen = ["caid", "bashar"].map(|traitor| watch(
        #{
            seats: ["emperor", "guild"], phase: "battle",
            forces: #{ emperor: #{ junction: 4 } }, traitors: #{ guild: [traitor] },
        },
        raid(),
        "collection",
    ));
    assert_secret("guild", seen[0], seen[1]);
});

test("so does a Face Dancer that is not revealed", || {
    let seen = ["caid", "hasimir_fenring"].map(|dancer| watch(
        #{
            seats: ["emperor", "tleilaxu"], phase: "battle", traitors: #{ tleilaxu: [dancer, "burseg", "bashar"] },
            forces: #{ emperor: #{ carthag: 4 }, tleilaxu: #{ carthag: 1 } },
        },
        [
            ["emperor", fight(#{ place: "carthag" })],
            ["emperor", plan(#{ dial: 2, leader: "caid" })],
            ["tleilaxu", plan(#{ dial: 0, leader: "blin" })],
        ],
        "collection",
    ));
    assert_secret("tleilaxu", seen[0], seen[1]);
});

test("a sealed plan stays hidden until the other is made", || {
    let seen = [#{ dial: 0, leader: "caid" }, #{ dial: 4, leader: "bashar", weapon: "lasgun" }].map(|sealed| watch(
        #{
            seats: ["emperor", "guild"], phase: "battle",
            forces: #{ emperor: #{ junction: 4 } }, hands: #{ emperor: ["lasgun"] },
        },
        [["emperor", fight(#{ place: "junction" })], ["emperor", plan(sealed)]],
        (),
    ));
    assert_secret("emperor", seen[0], seen[1]);
});

test("the prediction stays hidden through the victory check of the very turn that it names", || {
    let seen = [2, 9].map(|turn| watch(
        #{ seats: ["emperor", "bene_gesserit"], phase: "mentat", prediction: #{ faction: "emperor", turn: turn } },
        [],
        "storm",
    ));
    assert_secret("bene_gesserit", seen[0], seen[1]);
});

test("a Terror face stays hidden through an entry, Grumman's choice and the Mentat Pause", || {
    let seen = ["atomics", "sabotage"].map(|token| watch(
        #{ seats: ["emperor", "moritani"], terror: #{ carthag: [token] }, hands: #{ emperor: ["karama"] } },
        [["emperor", ship(#{ to: "carthag", forces: 3 })]],
        "storm",
    ));
    assert_secret("moritani", seen[0], seen[1]);
});

test("a No-Field's value stays hidden as it is shipped, moves and collects", || {
    let seen = [0, 5].map(|value| watch(
        #{ seats: ["emperor", "richese"], forces: #{ richese: #{ richese: 12 } }, board_spice: #{ red_chasm: 8 } },
        [
            ["richese", ship(#{ to: "pasty_mesa:7", no_field: value })],
            ["richese", move(#{ from: "pasty_mesa:7", to: "red_chasm", no_field: true })],
        ],
        "mentat",
    ));
    assert_secret("richese", seen[0], seen[1]);
});

test("and in a battle against Prescience, until the plans are shown", || {
    let seen = [0, 5].map(|value| watch(
        #{
            seats: ["atreides", "richese"], phase: "battle",
            forces: #{ atreides: #{ carthag: 3 } }, no_field: #{ place: "carthag", value: value },
        },
        [["atreides", fight(#{ place: "carthag" })], ["richese", plan(#{ dial: value, leader: "talis_balt" })]],
        (),
    ));
    assert_secret("richese", seen[0], seen[1]);
});
