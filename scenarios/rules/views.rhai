// Who knows what: `g.view(seat)` holds the public facts and that seat's own secrets, and nothing else.

fn table(keys) {
    position(#{ seats: ["atreides", "harkonnen", "emperor"], modules: [] } + keys)
}

// The seats in whose view `read` finds something.
fn who_knows(g, read) {
    let knowing = [];
    for seat in g.seats {
        if read.call(g.view(seat)) != () { knowing.push(seat); }
    }
    knowing
}

// The seats that can tell two games apart, by any reader, event or option.
fn who_can_tell(one, other) {
    let telling = [];
    for seat in one.seats {
        let same = one.view(seat).to_json() == other.view(seat).to_json() && one.options(seat) == other.options(seat);
        if !same { telling.push(seat); }
    }
    telling
}

fn battle(keys) {
    let g = table(#{ phase: "battle", forces: #{ harkonnen: #{ basin: 4 }, emperor: #{ basin: 4 } } } + keys);
    g.act("harkonnen", fight(#{ place: "basin", against: "emperor" }));
    g
}

test("the board, reserves, Tanks, alliances and every action are public", || {
    let g = table(#{
        alliances: [["atreides", "harkonnen"]], forces: #{ emperor: #{ tanks: 2 } }, board_spice: #{ red_chasm: 8 },
    });
    g.act("emperor", ship(#{ to: "carthag", forces: 3 }));
    let view = g.view("harkonnen");
    assert_eq([view.turn, view.storm, view.seats, view.alliances], [g.turn, g.storm, g.seats, g.alliances]);
    assert_eq([view.forces, view.board_spice], [g.forces, g.board_spice]);
    assert(view.events("shipment.price").some(|event| event.spice == 3));
});

test("spice, cards and traitors are known to their owner alone", || {
    let secrets = #{ spice: #{ emperor: 7 }, hands: #{ emperor: ["lasgun"] }, traitors: #{ emperor: ["feyd_rautha"] } };
    let g = table(secrets);
    for key in ["spice", "hand", "traitors"] {
        assert_eq(who_knows(g, |view| view.seat("emperor")[key]), ["emperor"], key);
    }
    let other = table(#{ spice: #{ emperor: 0 }, hands: #{ emperor: ["karama"] }, traitors: #{ emperor: ["caid"] } });
    assert_eq(who_can_tell(g, other), ["emperor"]);
});

test("the size of a hand is public", || {
    assert_eq(table(#{ hands: #{ emperor: ["lasgun", "kulon"] } }).view("atreides").seat("emperor").hand_size, 2);
});

test("nobody else sees which Traitor card was kept, or which were returned", || {
    let g = new_game(#{ seats: ["atreides", "emperor"], modules: [] });
    let other = g.fork();
    let dealt = g.seat("emperor").traitors;
    g.act("emperor", choose(dealt[0]));
    other.act("emperor", choose(dealt[1]));
    assert_eq(who_can_tell(g, other), ["emperor"]);
    assert_eq(g.view("emperor").seat("emperor").returned_traitors, dealt.extract(1));
});

test("a storm dial is secret until both are shown", || {
    let g = table(#{ phase: "storm" });
    let other = g.fork();
    g.act("emperor", dial(1));
    other.act("emperor", dial(3));
    assert_eq(who_can_tell(g, other), ["emperor"]);
});

test("a plan is secret until the reveal, and then public", || {
    let g = battle(#{ hands: #{ emperor: ["lasgun"] } });
    let other = g.fork();
    g.act("emperor", plan(#{ dial: 4, leader: "caid", weapon: "lasgun" }));
    other.act("emperor", plan(#{ dial: 0, leader: "bashar" }));
    assert_eq(who_can_tell(g, other), ["emperor"]);
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    assert_eq(g.view("atreides").battle.plans.emperor.weapon, "lasgun");
});

test("the card on offer is known to Atreides, and then to its buyer", || {
    let games = ["lasgun", "kulon"].map(|card| {
        table(#{ phase: "bidding", decks: #{ treachery: [card, "shield", "snooper"] } })
    });
    for g in games { g.act("emperor", bid(2)); }
    assert_eq(who_knows(games[0], |view| view.auction.card), ["atreides"]);
    for g in games { g.settle(); }
    assert_eq(who_can_tell(games[0], games[1]), ["atreides", "emperor"]);
});

test("nobody knows the decks, but Atreides sees the next Spice card and the Fremen the next storm", || {
    let g = table(#{
        seats: ["atreides", "fremen", "emperor"], mode: "advanced", phase: "storm", next_storm: 1,
        decks: #{ spice: ["red_chasm", "old_gap", "south_mesa"] },
    });
    g.skip_to("battle");
    assert_eq(who_knows(g, |view| view.decks.treachery), []);
    assert_eq(who_knows(g, |view| view.decks.spice), ["atreides"]);
    assert_eq(g.view("atreides").decks.spice, ["south_mesa"]);
    assert_eq(who_knows(g, |view| view.next_storm), ["fremen"]);
});

test("only the top discard can be seen", || {
    let g = table(#{ discards: ["lasgun", "kulon"] });
    assert_eq(g.view("atreides").discards, ["kulon"]);
    assert_eq(who_can_tell(g, table(#{ discards: ["shield", "kulon"] })), []);
});

test("only Bene Gesserit knows the prediction", || {
    let seats = ["atreides", "harkonnen", "bene_gesserit"];
    let g = table(#{ seats: seats, prediction: #{ faction: "atreides", turn: 2 } });
    let other = table(#{ seats: seats, prediction: #{ faction: "harkonnen", turn: 9 } });
    assert_eq(who_can_tell(g, other), ["bene_gesserit"]);
});

test("which leader is a captive is known to its owner and to Harkonnen", || {
    let games = ["caid", "bashar"].map(|name| table(#{ mode: "advanced", captives: [name] }));
    assert_eq(who_can_tell(games[0], games[1]), ["harkonnen", "emperor"]);
});

test("and so is which one Harkonnen killed", || {
    let g = battle(#{ mode: "advanced" });
    g.act("harkonnen", plan(#{ dial: 0, leader: "feyd_rautha" }));
    g.act("emperor", plan(#{ dial: 0, leader: "bashar" }));
    g.act("harkonnen", power("harkonnen.capture"));
    g.act("harkonnen", choose("kill"));
    assert_eq(who_knows(g, |view| view.dead_leaders.get(0)), ["harkonnen", "emperor"]);
});

test("only Atreides has its count of battle losses", || {
    let g = table(#{ mode: "advanced", battle_losses: 6 });
    assert_eq(g.view("atreides").battle_losses, 6);
    assert_eq(who_can_tell(g, table(#{ mode: "advanced", battle_losses: 1 })), ["atreides"]);
});

test("a view does not tell who has yet to pass a window, which would show who can answer it", || {
    let g = position(#{
        seats: ["guild", "harkonnen", "emperor"], hands: #{ emperor: ["karama"], harkonnen: ["baliset"] },
    });
    g.declare("guild", ship(#{ to: "carthag", forces: 2 }));
    g.submit("harkonnen", pass(), g.version);
    assert_eq(g.prompts.map(|prompt| prompt.seat), ["emperor"]);

    let seen = g.view("guild");
    assert_eq(seen.prompts, []);
    assert(!seen.log.some(|event| "Harkonnen passes" in event.text));
    assert_eq(g.view("emperor").prompts.len(), 1);
});
