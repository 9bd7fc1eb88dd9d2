// The occupier takes a world's spice from the bank in Spice Collection, once a turn, and may share it with its ally.

// The Emperor is alone on Junction, which pays 2.
fn occupied(extras) {
    position(#{
        seats: ["emperor", "guild", "harkonnen"], phase: "collection",
        forces: #{ emperor: #{ junction: 2 }, guild: #{ polar_sink: 20 } },
    } + extras)
}

fn income(g) {
    g.events("occupation.income").map(|event| event.spice)
}

test("the bank pays the occupier, in the Basic game as in the Advanced", || {
    for mode in ["basic", "advanced"] {
        let g = occupied(#{ mode: mode });
        g.skip_to("mentat");
        assert_eq(g.spice, #{ emperor: 10 + 2, guild: 5, harkonnen: 10 });
    }
});

test("gaining the claim pays nothing; only Collection does", || {
    let g = position(#{ seats: ["emperor", "guild"], forces: #{ guild: #{ polar_sink: 20 } } });
    g.act("emperor", ship(#{ to: "junction", forces: 2 }));
    g.skip_to("collection");
    assert_eq(g.seat("emperor").spice, 10 - 2);

    g.skip_to("storm");
    assert_eq(g.events("occupation.income").map(|event| event.phase), ["collection"]);
    assert_eq(g.seat("emperor").spice, 10 - 2 + 2, "the claims of the turn's end and start pay nothing");
});

test("it is paid once in each turn", || {
    let g = occupied(#{ next_storm: 1, decks: #{ spice: ["red_chasm"] } });
    g.skip_to("mentat", 3);
    assert_eq(g.events("occupation.income").map(|event| event.turn), [2, 3]);
    assert_eq(g.seat("emperor").spice, 10 + 2 + 2);
});

test("each world pays its own amount once, in manifest order, however large the garrison", || {
    let g = position(#{
        seats: ["guild", "emperor", "bene_gesserit"], mode: "advanced", phase: "collection",
        forces: #{
            guild: #{ kaitain: 1, salusa_secundus: 1, wallach_ix: 10 },
            emperor: #{ polar_sink: #{ normal: 15, elite: 5 } }, bene_gesserit: #{ polar_sink: 20 },
        },
    });
    g.skip_to("mentat");
    assert_eq(income(g), [1, 2], "Wallach IX, then Kaitain; Salusa Secundus pays nothing");
    assert_eq(g.seat("guild").spice, 5 + 1 + 2);
});

test("of two claimants only the occupier is paid", || {
    let g = position(#{
        seats: ["guild", "emperor", "harkonnen"], occupiers: #{ giedi_prime: "emperor" },
        forces: #{ harkonnen: #{ polar_sink: 20 } },
    });
    g.act("guild", ship(#{ to: "giedi_prime", forces: 2 }));
    assert_eq(g.world("giedi_prime").claims.map(|claim| claim.live), [true, true]);
    g.skip_to("mentat");
    assert_eq(g.spice, #{ guild: 5 - 1 + 2, emperor: 10, harkonnen: 10 });
});

test("the occupier may at once give its ally any part, which is no bribe and is not the ally's collecting", || {
    let g = occupied(#{ alliances: [["emperor", "harkonnen"]] });
    assert_refused(g, "emperor", power("occupation.share", #{ spice: 3 }), "occupation.share");
    g.act("emperor", power("occupation.share", #{ spice: 1 }));
    assert_eq(g.seat("emperor").spice, 10 + 2 - 1);
    assert_eq(g.seat("harkonnen").spice, 10 + 1, "spendable now, and with no bonus from high Giedi Prime");
    assert_refused(g, "emperor", power("occupation.share", #{ spice: 1 }), "game.not_now");
});

test("an occupier with no ally has nobody to share with", || {
    assert(!occupied(#{}).quote("emperor", power("occupation.share", #{ spice: 1 })).ok);
});

test("the occupier's half of a split comes on top, and may be shared too", || {
    let g = position(#{
        seats: ["atreides", "guild", "emperor", "harkonnen"], alliances: [["emperor", "harkonnen"]],
        forces: #{ emperor: #{ junction: 2 }, guild: #{ polar_sink: 20 } },
    });
    g.act("atreides", ship(#{ to: "arrakeen", forces: 5 }));
    g.act("emperor", power("occupation.share", #{ spice: 2 }));
    assert_eq(g.spice, #{ atreides: 10 - 5, guild: 5 + 3, emperor: 10 + 2 - 2, harkonnen: 10 + 2 });
    g.skip_to("mentat");
    assert_eq(g.seat("emperor").spice, 10 + 2);
});

test("reading, quoting and reloading pay nothing, before the income or after it", || {
    let g = occupied(#{ alliances: [["emperor", "harkonnen"]] });
    for spice in [10, 10 + 2] {
        let save = g.to_json();
        g.view("emperor").to_json();
        g.options("emperor");
        g.why("occupation.income");
        g.quote("emperor", power("occupation.share", #{ spice: 1 }));
        assert_eq(g.to_json(), save);

        g = from_json(from_json(save).to_json());
        assert_eq(g.seat("emperor").spice, spice);
        g.step();
    }
    assert_eq(g.phase, "mentat");
    assert_eq(income(g), [2]);
});
