// The Schemers: they name a rival in secret, and share its win if they are richer.

fn variant() {
    #{
        factions: #{
            schemers: #{
                name: "Schemers",
                spice: 8,
                free_revival: 1,
                start: #{ polar_sink: 3 },
                leaders: #{
                    the_widow: #{ name: "The Widow", strength: 5 },
                    count_ossian: #{ name: "Count Ossian", strength: 4 },
                    lady_perrin: #{ name: "Lady Perrin", strength: 3 },
                    the_notary: #{ name: "The Notary", strength: 2 },
                    quill: #{ name: "Quill", strength: 1 },
                },
                world: #{ id: "chusuk", name: "Chusuk", high_from: 6, high_battle: 2, low_battle: 2, occupied_spice: 2 },
            },
        },
        slots: #{ rival: #{ holds: "faction", secret: true } },
        tokens: #{ snare: #{ name: "Snare" } },
        rules: [
            #{
                id: "schemers.rival",
                title: "The secret rival",
                text: `At setup the Schemers name another faction in secret. If it wins, they show the name, and they share
                    the win if they have more spice than it has.`,
                owner: "schemers",
                referee: true,
                on: #{ seated: |it| offer(), won: Fn("share_the_win") },
                choice: #{
                    compulsory: true,
                    secret: true,
                    keys: [#{ key: "faction", values: |pick, table| table.seats.filter(|seat| seat != "schemers") }],
                    run: |pick| set_slot("rival", "schemers", pick.faction),
                },
            },
            #{
                id: "schemers.snare",
                title: "Snare",
                text: `Once a turn, in the Mentat Pause, the Schemers may move their Snare to a stronghold, face down. They
                    choose in secret whether it is armed (1) or a bluff (0). When a faction other than their ally enters
                    there, the Snare is shown and taken away. If it is armed, that faction loses 2 of the forces there.`,
                owner: "schemers",
                referee: true,
                on: #{ entered: Fn("spring_the_snare") },
                choice: #{
                    at_will: "phase_end",
                    when: |pick, table| table.phase == "mentat",
                    once: "turn",
                    secret: true,
                    keys: [#{ key: "place", values: |pick, table| table.strongholds }, #{ key: "count", min: 0, max: 1 }],
                    run: |pick, table| {
                        for old in table.tokens {
                            if old.token == "snare" { take_token(old) }
                        }
                        put_token(#{ token: "snare", faction: "schemers", place: pick.place, number: pick.count, face_down: true });
                    },
                },
            },
            #{
                id: "schemers.windfall",
                title: "Windfall",
                text: "Once in a game, the Schemers may play a Karama to take from 2 to 12 spice from the bank, by two dice.",
                owner: "schemers",
                special_karama: true,
                choice: #{
                    at_will: "any_time",
                    run: |pick| (),
                    then: |pick| pay(#{ from: "bank", to: "schemers", spice: random(1, 6) + random(1, 6) }),
                },
            },
        ],
    }
}

fn share_the_win(it, table) {
    let rival = table.slot("rival", "schemers");
    if rival == () || rival !in table.winners || "schemers" in table.winners { return; }

    tell("The Schemers show that their rival has won.");
    if table.spice("schemers") > table.spice(rival) { set_winners(table.winners + ["schemers"]) }
}

fn spring_the_snare(it, table) {
    if it.faction in table.alliance("schemers") { return; }

    for token in table.tokens_in(it.place) {
        if token.token != "snare" { continue; }
        reveal_token(token);
        take_token(token);
        if token.number == 1 { lose(#{ faction: it.faction, place: it.place, count: 2 }) }
    }
}

test("only they know their rival", || {
    let g = new_game(#{ seats: ["schemers", "guild", "emperor"], variant: "schemers" });
    g.act("schemers", power("schemers.rival", #{ faction: "guild" }));
    assert_eq(g.view("schemers").slots.rival.schemers, "guild");
    assert_eq(g.view("guild").slots.rival.schemers, ());
    assert_eq(g.view("guild").events("schemers.rival").map(|event| event.text), [`Schemers uses "The secret rival"`]);
});

// The Guild holds three strongholds as the turn ends.
fn guild_wins(rival, spice) {
    let g = position(#{
        seats: ["schemers", "guild", "emperor"],
        phase: "mentat",
        forces: #{ guild: #{ arrakeen: 1, carthag: 1, tueks_sietch: 1 } },
        spice: #{ schemers: spice, guild: 5 },
        slots: #{ rival: #{ schemers: rival } },
        variant: "schemers",
    });
    g.skip_to("storm");
    g.winners
}

test("they share their rival's win only if they are richer", || {
    assert_eq(guild_wins("guild", 6), ["guild", "schemers"]);
    assert_eq(guild_wins("guild", 5), ["guild"]);
    assert_eq(guild_wins("emperor", 6), ["guild"]);
});

fn walk_into_a_snare(face) {
    let g = position(#{ seats: ["emperor", "schemers"], phase: "mentat", variant: "schemers" });
    g.act("schemers", power("schemers.snare", #{ place: "carthag", count: face }));
    assert_eq(g.view("emperor").tokens[0].number, ());
    assert_eq(g.view("schemers").tokens[0].number, face);
    g.skip_to("shipment");
    g.act("emperor", ship(#{ to: "carthag", forces: 3 }));
    assert_eq(g.tokens, []);
    g.forces("emperor", "carthag").total
}

test("an armed Snare kills 2, and a bluff kills none", || {
    assert_eq(walk_into_a_snare(1), 3 - 2);
    assert_eq(walk_into_a_snare(0), 3);
});

test("Windfall pays two dice, and its quote does not tell how many", || {
    let g = position(#{ seats: ["schemers", "guild"], mode: "advanced", hands: #{ schemers: ["karama"] }, variant: "schemers" });
    assert_eq(g.quote("schemers", power("schemers.windfall")).payments, []);
    g.act("schemers", power("schemers.windfall"));
    assert(g.spice.schemers >= 8 + 2 && g.spice.schemers <= 8 + 12);
    assert_eq(g.hands.schemers, []);
});
