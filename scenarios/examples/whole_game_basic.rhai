// A whole Basic game for four, from setup to an alliance's win on turn 3, by way of an invasion of Giedi Prime.
//
// The seed fixes the decks and the Traitor cards. Whatever is not written here is passed.

fn show_views(g) {
    for seat in g.seats { print(g.view(seat)); }
}

// The last of these bids takes the card.
fn auction(g, bids) {
    for offer in bids { g.act(offer[0], bid(offer[1])); }
    g.settle();
}

fn set_up() {
    let g = new_game(#{ seats: ["atreides", "harkonnen", "emperor", "fremen"], card_sets: [], seed: 19 });
    g.act("atreides", choose("beast_rabban"));
    g.act("emperor", choose("duncan_idaho"));
    g.act("fremen", choose("piter_de_vries"));
    g.act("fremen", power("fremen.start", #{ to: "sietch_tabr", forces: 5 }));
    g.act("fremen", power("fremen.start", #{ to: "false_wall_south:5", forces: 5 }));
    g
}

// Everyone arms and spreads out.
fn first_turn(g) {
    g.act("atreides", dial(9));
    g.act("fremen", dial(8));

    // Only Atreides can see that the first card is worthless and the third a weapon.
    g.skip_to("bidding");
    auction(g, [["harkonnen", 1], ["emperor", 2], ["harkonnen", 3]]);
    auction(g, [["emperor", 2]]);
    auction(g, [["atreides", 3]]);

    g.skip_to("shipment");
    g.act("atreides", move(#{ from: "arrakeen", to: "sihaya_ridge", forces: 3 }));
    g.act("harkonnen", ship(#{ to: "habbanya_sietch", forces: 4 }));
    g.act("emperor", ship(#{ to: "tueks_sietch", forces: 6 }));
    g.act("fremen", ship(#{ to: "sietch_tabr", forces: 4 }));
    assert_eq(g.world("giedi_prime").side, "low");

    g.skip_to("storm");
    assert_eq(g.spice, #{ atreides: 10 - 3 + 6, harkonnen: 10 - 3 - 4, emperor: 10 + 3 - 2 + 3 - 6, fremen: 3 });
}

// A worm brings a Nexus, and Harkonnen is attacked on three sides.
fn second_turn(g) {
    g.act("atreides", dial(1));
    g.act("fremen", dial(2));

    g.skip_to("spice_blow");
    g.act("atreides", ally("fremen"));
    g.act("fremen", ally("atreides"));
    assert_eq(g.forces("atreides", "tanks").total, 3, "the worm took those on Sihaya Ridge");

    g.skip_to("revival");
    g.act("fremen", power("fremen.alliance_revival"));
    g.act("atreides", revive(#{ forces: 3 }));

    g.skip_to("shipment");
    g.act("harkonnen", move(#{ from: "carthag", to: "rock_outcroppings:14", forces: 2 }));
    g.act("emperor", ship(#{ to: "carthag", forces: 7 }));
    g.act("fremen", move(#{ from: "sietch_tabr", to: "rock_outcroppings:14", forces: 3 }));
    g.act("atreides", ship(#{ to: "giedi_prime", forces: 8 }));

    // Each seat sees three battles coming, but only its own cards and traitors.
    g.skip_to("battle");
    show_views(g);

    g.act("harkonnen", fight(#{ place: "carthag", against: "emperor" }));
    g.act("harkonnen", plan(#{ dial: 2, leader: "piter_de_vries" }));
    g.act("emperor", plan(#{ dial: 6, leader: "burseg" }));
    g.act("harkonnen", reveal_traitor());
    g.settle();

    g.act("harkonnen", fight(#{ place: "rock_outcroppings", against: "fremen" }));
    g.act("harkonnen", plan(#{ dial: 2, leader: "captain_iakin_nefud" }));
    g.act("fremen", plan(#{ dial: 1, leader: "chani", weapon: "crysknife" }));
    g.settle();

    // Prescience finds a Snooper, so Atreides takes the pistol and leaves the poison.
    g.act("harkonnen", fight(#{ place: "giedi_prime", against: "atreides" }));
    g.act("atreides", power("atreides.prescience", #{ ask: "defense" }));
    g.act("harkonnen", choose("snooper"));
    g.act("harkonnen", plan(#{ dial: 6, leader: "feyd_rautha", defense: "snooper" }));
    g.act("atreides", plan(#{ dial: 4, leader: "thufir_hawat", weapon: "maula_pistol" }));
    g.settle();
    assert_eq([g.last_battle.total("harkonnen"), g.last_battle.total("atreides")], [6 + 2, 4 + 5]);
    assert_eq(g.world("giedi_prime").occupier, "atreides");

    // The bounties are 6 for Feyd Rautha, 3 for Burseg and 2 for Nefud. Giedi Prime pays its occupier 2.
    g.skip_to("storm");
    assert_eq(g.spice, #{ atreides: 13 - 8 + 6 + 2, harkonnen: 3 + 3, emperor: 8 - 7, fremen: 3 + 2 + 2 * 2 });
}

// The allies hold Arrakeen and Sietch Tabr, and each goes for one stronghold more.
fn third_turn(g) {
    g.act("harkonnen", dial(1));
    g.act("atreides", dial(2));

    g.skip_to("charity");
    g.act("emperor", charity());

    // Low Caladan makes the third force free.
    g.skip_to("revival");
    g.act("atreides", revive(#{ forces: 3 }));

    g.skip_to("shipment");
    g.act("emperor", move(#{ from: "tueks_sietch", to: "south_mesa:5", forces: 3 }));
    g.act("fremen", move(#{ from: "false_wall_south", to: "tueks_sietch", forces: 5 }));
    g.act("atreides", ship(#{ to: "habbanya_sietch", forces: 8 }));

    g.skip_to("battle");
    g.act("emperor", fight(#{ place: "tueks_sietch", against: "fremen" }));
    g.act("emperor", plan(#{ dial: 3, leader: "hasimir_fenring", defense: "shield" }));
    g.act("fremen", plan(#{ dial: 3, leader: "stilgar", weapon: "crysknife" }));
    g.settle();
    assert_eq([g.last_battle.total("emperor"), g.last_battle.total("fremen")], [3 + 6, 3 + 7]);

    // Harkonnen is ahead by 8 to 6 as the plans are shown. Only one seat knows better.
    g.act("atreides", fight(#{ place: "habbanya_sietch", against: "harkonnen" }));
    g.act("atreides", plan(#{ dial: 1, leader: "lady_jessica" }));
    g.act("harkonnen", plan(#{ dial: 4, leader: "beast_rabban" }));
    show_views(g);
    g.act("atreides", reveal_traitor());

    g.skip_to("storm");
    assert_eq(g.spice, #{ atreides: 13 - 8 + 4 + 2, harkonnen: 6, emperor: 2 + 3 * 2, fremen: 9 + 2 });
}

test("Atreides and the Fremen win with four strongholds on turn 3", || {
    let g = set_up();
    first_turn(g);
    second_turn(g);
    assert_eq(g.winners, []);
    third_turn(g);
    assert_eq([g.turn, g.winners, g.victory], [3, ["atreides", "fremen"], "victory.alliance"]);
    print(g.why("game.strongholds"));
});
