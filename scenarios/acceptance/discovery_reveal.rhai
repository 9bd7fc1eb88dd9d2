// A faction in a token's territory sees it in Spice Collection, and may reveal it then or in a later turn.

const REVEAL = power("discovery.reveal");

fn mesa(token, more) {
    position(#{
        seats: ["guild", "bene_gesserit", "emperor"], modules: ["discoveries"], phase: "collection", next_storm: 1,
        discoveries: #{ pasty_mesa: token }, forces: #{ emperor: #{ "pasty_mesa:5": 1 } },
        decks: #{ treachery: ["lasgun"], spice: ["red_chasm", "old_gap", "south_mesa"] },
    } + more)
}

test("one force in another sector sees the token, passes, and may reveal it a turn later", || {
    let g = mesa("spice_stash", #{});
    assert_eq(g.view("emperor").discoveries.pasty_mesa, ());
    g.act("emperor", pass());
    g.skip_to("collection", 3);
    assert_eq([g.view("emperor").discoveries.pasty_mesa, g.spice.emperor], ["spice_stash", 10]);
    g.act("emperor", REVEAL);
    assert_eq(g.spice.emperor, 10 + 7);
});

test("advisors beside that force see nothing, and the Guild cannot reveal from afar", || {
    let g = mesa("spice_stash", #{
        mode: "advanced",
        forces: #{ emperor: #{ "pasty_mesa:5": 1 }, bene_gesserit: #{ "pasty_mesa:7": #{ advisors: 2 } } },
    });
    for seat in ["guild", "bene_gesserit"] { assert(!g.quote(seat, REVEAL).ok, seat); }
    g.skip_to("mentat");
    assert_eq(g.view("bene_gesserit").discoveries.pasty_mesa, ());
    assert_eq(g.discoveries_seen, #{ emperor: ["pasty_mesa"] });
});

test("the Spice Stash pays 7 spice, once", || {
    let g = mesa("spice_stash", #{});
    g.act("emperor", REVEAL);
    assert_eq([g.discoveries, g.discoveries_removed], [#{}, ["spice_stash"]]);
    g.skip_to("collection", 3);
    assert(!g.quote("emperor", REVEAL).ok);
    g.skip_to("mentat");
    assert_eq(g.spice, #{ guild: 5, bene_gesserit: 5, emperor: 10 + 7 });
});

test("the Card Stash takes a hand of 2 to 3", || {
    let g = mesa("treachery_card_stash", #{ hands: #{ emperor: ["kulon", "shield"] } });
    g.act("emperor", REVEAL);
    assert_eq([g.hands.emperor.len(), g.discoveries_removed], [2 + 1, ["treachery_card_stash"]]);
    assert("lasgun" in g.hands.emperor);
});

test("it leaves a hand of 4 at 4, after the discard of an old card or the new one", || {
    for card in ["kulon", "lasgun"] {
        let g = mesa("treachery_card_stash", #{ hands: #{ emperor: ["kulon", "shield", "hajr", "snooper"] } });
        g.act("emperor", REVEAL);
        assert(!g.quote("emperor", pass()).ok);
        g.act("emperor", choose(card));
        assert_eq([g.hands.emperor.len(), g.discards], [4 + 1 - 1, [card]]);
    }
});
