// What the expansion factions have in common: the order of setup, the reach of a Karama, and the special powers.

fn table(keys) {
    position(#{ seats: ["choam", "guild"], modules: [], mode: "advanced" } + keys)
}

fn karama(rule) { play("karama", #{ cancel: rule }) }

fn cash_in(card) { power("choam.special_karama", #{ cards: [card] }) }

test("setup runs from the prediction to the first storm, the Tech Tokens and the mobile stronghold", || {
    let g = new_game(#{
        seats: ["moritani", "ixians", "tleilaxu", "ecaz", "bene_gesserit", "fremen"],
        mode: "advanced", modules: [],
    });
    g.skip_to("spice_blow");
    assert_order(g.log, [
        "bene_gesserit.prediction", "ecaz.loyalty", "setup.traitors", "tleilaxu.face_dancers",
        "ixians.start", "fremen.start", "bene_gesserit.start_advisor", "moritani.start",
        "ixians.starting_card", "storm.first", "hms.place",
    ]);
});

test("ownerless Tech Tokens are dealt after the first storm and before the mobile stronghold is placed", || {
    let g = new_game(#{ seats: ["ixians", "guild", "emperor"], modules: ["tech_tokens"] });
    g.skip_to("spice_blow");
    assert_order(g.log, ["storm.first", "tech.setup", "hms.place"]);
});

test("a Karama stops one use, as it is announced, and no later one", || {
    let g = table(#{ phase: "revival", hands: #{ choam: ["baliset", "kulon"], guild: ["karama"] } });
    g.declare("choam", power("choam.sell_worthless", #{ cards: ["baliset"] }));
    g.act("guild", karama("choam.sell_worthless"));
    g.act("choam", power("choam.sell_worthless", #{ cards: ["kulon"] }));
    assert_eq([g.hands.choam, g.spice.choam], [["baliset"], 2 + 2]);
});

test("once the use is over it is too late", || {
    let g = table(#{ phase: "revival", hands: #{ choam: ["baliset"], guild: ["karama"] } });
    g.act("choam", power("choam.sell_worthless", #{ cards: ["baliset"] }));
    assert_refused(g, "guild", karama("choam.sell_worthless"), "game.not_now");
});

test("no Karama stops a setup step, a win condition or a special Karama power", || {
    let g = table(#{ seats: ["choam", "guild", "ixians", "ecaz"], hands: #{ guild: ["karama"] } });
    for rule in ["ixians.starting_card", "hms.place", "ecaz.joint_victory", "choam.special_karama"] {
        assert_refused(g, "guild", karama(rule), "expansions.karama_scope");
    }
});

test("a special Karama power costs the card, and works once in a game", || {
    let g = table(#{ hands: #{ choam: ["karama", "karama", "shield", "snooper"] } });
    g.act("choam", cash_in("shield"));
    assert_eq([g.seat("choam").hand_size, g.special_karama_used], [4 - 2, ["choam"]]);
    assert_refused(g, "choam", cash_in("snooper"), "faction.special_karama");
});

test("it cannot be used without a Karama, or in the Basic game", || {
    assert(!table(#{ hands: #{ choam: ["shield"] } }).quote("choam", cash_in("shield")).ok);
    let basic = table(#{ mode: "basic", hands: #{ choam: ["karama", "shield"] } });
    assert_refused(basic, "choam", cash_in("shield"), "game.advanced");
});
