// Caladan: high reinforces a victory, low hides the next Spice card, and its occupier sees each card at auction.

// Atreides, with `reserves` at home, faces Harkonnen in Arrakeen.
fn arrakeen(reserves, more) {
    position(#{
        seats: ["atreides", "harkonnen"],
        phase: "battle",
        forces: #{ atreides: #{ reserves: reserves, arrakeen: 5 }, harkonnen: #{ arrakeen: 2 } },
    } + more)
}

// Thufir Hawat's 5 beats Umman Kudu's 1, whatever else is in the plan.
fn win(g, place, more) {
    g.act("atreides", fight(#{ place: place, against: "harkonnen" }));
    g.act("atreides", plan(#{ dial: 1, leader: "thufir_hawat" } + more));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
}

test("high: after a win Atreides adds 1 force from Caladan, free", || {
    let g = arrakeen(6, #{});
    win(g, "arrakeen", #{});
    g.act("atreides", power("caladan.high"));
    assert_eq(g.forces("atreides", "arrakeen").total, 5 - 1 + 1);
    assert_eq(g.world("caladan").population, 6 - 1);
    assert_eq(g.world("caladan").side, "low");
    assert_eq(g.seat("atreides").spice, 10);
    assert_refused(g, "atreides", power("caladan.high"), "caladan.high");
});

test("high: Atreides may decline the force", || {
    let g = arrakeen(6, #{});
    win(g, "arrakeen", #{});
    assert(g.quote("atreides", power("caladan.high")).ok);
    g.settle();
    assert_eq(g.forces("atreides", "arrakeen").total, 5 - 1);
});

test("high: a win by traitor counts", || {
    let g = arrakeen(6, #{ traitors: #{ atreides: ["umman_kudu"] } });
    win(g, "arrakeen", #{});
    g.act("atreides", reveal_traitor());
    g.act("atreides", power("caladan.high"));
    assert_eq(g.forces("atreides", "arrakeen").total, 5 + 1);
});

test("high: a win on a foreign world is reinforced there", || {
    let g = arrakeen(6, #{ forces: #{ atreides: #{ caladan: 6, giedi_prime: 5 } } });
    win(g, "giedi_prime", #{});
    g.act("atreides", power("caladan.high"));
    assert_eq(g.forces("atreides", "giedi_prime").total, 5 - 1 + 1);
});

test("high: nothing is added on Caladan itself", || {
    let g = arrakeen(6, #{ forces: #{ atreides: #{ caladan: 10 }, harkonnen: #{ caladan: 2 } } });
    win(g, "caladan", #{});
    assert_refused(g, "atreides", power("caladan.high"), "game.not_now");
    g.settle();
    assert_eq(g.world("caladan").population, 10 - 1);
});

test("high: nothing is added where no Atreides force survives its own dial", || {
    let g = arrakeen(6, #{});
    win(g, "arrakeen", #{ dial: 5 });
    assert_refused(g, "atreides", power("caladan.high"), "game.not_now");
    g.settle();
    assert_eq(g.last_battle.winner, "atreides");
});

test("high: nothing is added after a defeat", || {
    let g = arrakeen(6, #{});
    g.act("atreides", fight(#{ place: "arrakeen", against: "harkonnen" }));
    g.act("atreides", plan(#{ dial: 0, leader: "thufir_hawat" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "feyd_rautha" }));
    assert_refused(g, "atreides", power("caladan.high"), "game.not_now");
    g.settle();
    assert_eq(g.last_battle.winner, "harkonnen");
});

test("high: with 5 on Caladan nothing is added", || {
    let g = arrakeen(5, #{});
    win(g, "arrakeen", #{});
    assert_refused(g, "atreides", power("caladan.high"), "caladan.high");
});

test("high: the side is read after the battle, so a Ghola played during it is in time", || {
    let g = arrakeen(5, #{ hands: #{ atreides: ["ghola"] } });
    g.act("atreides", fight(#{ place: "arrakeen", against: "harkonnen" }));
    g.act("atreides", play("ghola", #{ forces: 1 }));
    g.act("atreides", plan(#{ dial: 1, leader: "thufir_hawat" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    g.act("atreides", power("caladan.high"));
    assert_eq(g.forces("atreides", "arrakeen").total, 5 - 1 + 1);
});

test("high: the side is read after the battle, so Reinforcements can forfeit the force", || {
    let g = arrakeen(8, #{ hands: #{ atreides: ["reinforcements"] } });
    win(g, "arrakeen", #{ weapon: "reinforcements" });
    assert_refused(g, "atreides", power("caladan.high"), "game.not_now");
    g.settle();
    assert_eq(g.world("caladan").population, 8 - 3);
});

test("high: the force arrives before a Face Dancer, who sends it home with the rest", || {
    let g = arrakeen(6, #{ seats: ["atreides", "harkonnen", "tleilaxu"], traitors: #{ tleilaxu: ["thufir_hawat"] } });
    win(g, "arrakeen", #{});
    g.act("atreides", power("caladan.high"));
    g.act("tleilaxu", power("tleilaxu.face_dance"));
    g.settle();
    assert_eq(g.world("caladan").population, 6 - 1 + (5 - 1 + 1));
});

test("high: with the module off nothing is added", || {
    let g = arrakeen(6, #{ modules: [] });
    win(g, "arrakeen", #{});
    assert_refused(g, "atreides", power("caladan.high"), "caladan.high");
});

test("high: no Karama stops the force", || {
    let g = arrakeen(6, #{ hands: #{ harkonnen: ["karama"] } });
    win(g, "arrakeen", #{});
    g.declare("atreides", power("caladan.high"));
    assert_eq(g.forces("atreides", "arrakeen").total, 5 - 1 + 1, "it arrived with no window for a response");
    assert_refused(g, "harkonnen", play("karama", #{ cancel: "caladan.high" }), "homeworld.karama");
});

// Shipment and Movement is about to begin, with Red Chasm on top of the Spice deck.
fn foresight(reserves, more) {
    position(#{
        seats: ["atreides", "harkonnen"],
        forces: #{ atreides: #{ reserves: reserves } },
        decks: #{ spice: ["red_chasm"] },
    } + more)
}

fn spice_card_seen(g) {
    g.skip_to("battle");
    g.view("atreides").decks.spice
}

test("low: with 5 on Caladan Atreides does not see the next Spice card, and with 6 it does", || {
    assert_eq(spice_card_seen(foresight(5, #{})), ());
    assert_eq(spice_card_seen(foresight(6, #{})), ["red_chasm"]);
});

test("low: turning high later in the phase gives no late look", || {
    let g = foresight(5, #{ hands: #{ atreides: ["ghola"] } });
    g.act("atreides", ship(#{ to: "arrakeen", forces: 1 }));
    g.act("atreides", play("ghola", #{ forces: 5 }));
    assert_eq(g.world("caladan").side, "high");
    assert_eq(spice_card_seen(g), ());
});

test("low: turning low later in the phase does not take the look back", || {
    let g = foresight(6, #{});
    g.act("atreides", ship(#{ to: "arrakeen", forces: 1 }));
    assert_eq(g.world("caladan").side, "low");
    assert_eq(spice_card_seen(g), ["red_chasm"]);
});

test("low: the face also applies while a high Caladan is occupied", || {
    assert_eq(spice_card_seen(foresight(6, #{ occupiers: #{ caladan: "harkonnen" } })), ());
});

test("low: with the module off 5 reserves hide nothing", || {
    assert_eq(spice_card_seen(foresight(5, #{ modules: [] })), ["red_chasm"]);
});

test("low: no Karama restores the look", || {
    let g = foresight(5, #{ hands: #{ atreides: ["karama"] } });
    assert_refused(g, "atreides", play("karama", #{ cancel: "caladan.low" }), "homeworld.karama");
    assert_eq(spice_card_seen(g), ());
});

// A Lasgun and a Shield are the first two cards at auction. Harkonnen and the Guild are allies.
fn auction(more) {
    position(#{
        seats: ["guild", "atreides", "harkonnen"],
        phase: "bidding",
        alliances: [["harkonnen", "guild"]],
        decks: #{ treachery: ["lasgun", "shield"] },
    } + more)
}

fn invaded(natives) {
    #{ forces: #{ atreides: #{ caladan: natives }, harkonnen: #{ caladan: 1 } } }
}

test("occupied: the occupier sees each card as Atreides does, and its ally does not", || {
    let g = auction(invaded(0));
    g.act("guild", bid(1));
    assert_eq(g.view("atreides").auction.card, "lasgun");
    assert_eq(g.view("harkonnen").auction.card, "lasgun");
    assert_eq(g.view("guild").auction.card, ());

    g.settle();
    g.act("atreides", bid(1));
    assert_eq(g.view("harkonnen").auction.card, "shield");
});

test("occupied: an invader that faces 1 native force is no occupier, and sees nothing", || {
    let g = auction(invaded(1));
    g.act("guild", bid(1));
    assert_eq(g.view("harkonnen").auction.card, ());
});

test("occupied: with the module off only Atreides sees the card", || {
    let g = auction(#{ modules: [], forces: #{ atreides: #{ reserves: 0 } } });
    g.act("guild", bid(1));
    assert_eq(g.view("atreides").auction.card, "lasgun");
    assert_eq(g.view("harkonnen").auction.card, ());
});

test("occupied: a Karama can blind Atreides but not the occupier", || {
    let g = auction(invaded(0) + #{ hands: #{ guild: ["karama"] } });
    assert_refused(g, "guild", play("karama", #{ cancel: "caladan.occupied" }), "homeworld.karama");
    g.act("guild", play("karama", #{ cancel: "atreides.bidding" }));
    g.act("guild", bid(1));
    assert_eq(g.view("atreides").auction.card, ());
    assert_eq(g.view("harkonnen").auction.card, "lasgun");
});
