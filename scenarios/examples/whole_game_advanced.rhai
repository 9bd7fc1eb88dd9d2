// A whole Advanced game for six, in which the Emperor and the Guild conquer and Bene Gesserit had foreseen it.
//
// The seed fixes the decks, the Traitor cards and the storm cards. Whatever is not written here is passed.

fn show_views(g) {
    for seat in g.seats { print(g.view(seat)); }
}

fn buy(g, faction, spice) {
    g.act(faction, bid(spice));
    g.settle();
}

fn set_up() {
    let g = new_game(#{
        seats: ["atreides", "harkonnen", "fremen", "emperor", "guild", "bene_gesserit"],
        mode: "advanced", card_sets: [], seed: 32,
    });
    g.act("bene_gesserit", power("bene_gesserit.prediction", #{ faction: "emperor", turn: 3 }));
    g.act("atreides", choose("chani"));
    g.act("fremen", choose("beast_rabban"));
    g.act("emperor", choose("jamis"));
    g.act("guild", choose("feyd_rautha"));
    g.act("bene_gesserit", choose("lady_jessica"));
    g.act("fremen", power("fremen.start", #{ to: "sietch_tabr", forces: 4 }));
    g.act("fremen", power("fremen.start", #{ to: "false_wall_west:16", forces: #{ normal: 5, elite: 1 } }));
    g.act("bene_gesserit", power("bene_gesserit.start_advisor", #{ to: "carthag" }));
    g
}

// The auction makes the Emperor rich, and he spends it on Sietch Tabr.
fn first_turn(g) {
    g.act("atreides", dial(10));
    g.act("bene_gesserit", dial(8));

    g.skip_to("charity");
    g.act("bene_gesserit", charity());

    g.skip_to("bidding");
    buy(g, "atreides", 4);
    buy(g, "guild", 2);
    buy(g, "bene_gesserit", 3);
    buy(g, "harkonnen", 4);
    buy(g, "emperor", 3);

    // The Guild waits until it has seen what the others do.
    g.skip_to("shipment");
    g.act("atreides", ship(#{ to: "red_chasm", forces: 3 }));
    g.act("harkonnen", ship(#{ to: "habbanya_sietch", forces: 3 }));
    g.act("bene_gesserit", power("bene_gesserit.spiritual_advisor", #{ forces: 2 }));
    g.act("fremen", ship(#{ to: "the_great_flat", forces: 3 }));
    g.act("emperor", ship(#{ to: "sietch_tabr", forces: #{ normal: 4, elite: 2 } }));
    g.act("guild", ship(#{ to: "tueks_sietch", forces: 4 }));

    // Both leaders die. Against Fremen a Sardaukar is worth 1, but high Salusa Secundus spares it the spice.
    g.skip_to("battle");
    g.act("fremen", fight(#{ place: "sietch_tabr", against: "emperor" }));
    g.act("fremen", plan(#{ dial: 4, leader: "stilgar", weapon: "maula_pistol" }));
    g.act("emperor", plan(#{ dial: 5, spice: 3, leader: "bashar", weapon: "ellaca_drug" }));
    g.settle();
    assert_eq(g.forces("emperor", "sietch_tabr").total, 6 - 5);

    g.skip_to("storm");
    assert_eq(g.spice, #{
        atreides: 10 - 4 - 6 + 8 + 2,               // a card, a fare, Red Chasm, Arrakeen
        harkonnen: 10 - 4 - 3 + 2,                  // a card, a fare, Carthag
        fremen: 3 + 3 * 2,                          // The Great Flat
        emperor: 10 + 13 - 3 - 6 - 3 + 7 + 2,       // the others' cards, his own, a fare, support, two bounties
        guild: 5 - 2 + 15 - 2 + 1,                  // a card, the others' fares, its own, Tuek's Sietch
        bene_gesserit: 5 + 2 - 3,                   // charity, a card
    });

    // Only the Fremen know that the storm will cross Red Chasm.
    show_views(g);
}

// The two richest factions ally, and Harkonnen loses a sietch and its world.
fn second_turn(g) {
    g.skip_to("spice_blow");
    assert_eq([g.storm, g.forces("atreides", "tanks").total], [1 + 6, 3]);
    g.act("emperor", ally("guild"));
    g.act("guild", ally("emperor"));
    g.act("fremen", power("fremen.worm_ride", #{ to: "cielago_north:3", forces: 3 }));

    g.skip_to("charity");
    g.act("bene_gesserit", charity());

    g.skip_to("revival");
    g.act("emperor", revive(#{ forces: #{ normal: 2, elite: 1 } }));

    // An ally's half price does not reach a world, but high Junction's offer does.
    g.skip_to("shipment");
    g.act("guild", power("junction.high", #{ faction: "emperor", price: "half" }));
    g.act("emperor", ship(#{ to: "giedi_prime", forces: #{ normal: 6, elite: 2 } }));
    g.act("guild", ship(#{ to: "habbanya_sietch", forces: 6 }));

    // Harkonnen can support only 5 of its 7, and adds Giedi Prime's 2. Again both leaders die.
    g.skip_to("battle");
    g.act("emperor", fight(#{ place: "giedi_prime", against: "harkonnen" }));
    g.act("emperor", plan(#{ dial: 9, spice: 5, leader: "caid", weapon: "crysknife" }));
    g.act("harkonnen", plan(#{ dial: 6, spice: 5, leader: "beast_rabban", weapon: "gom_jabbar" }));
    g.settle();
    assert_eq([g.last_battle.total("emperor"), g.last_battle.total("harkonnen")], [2 * 2 + 5, 5 + 1 + 2]);
    assert_eq(g.world("giedi_prime").occupier, "emperor");

    g.act("guild", fight(#{ place: "habbanya_sietch", against: "harkonnen" }));
    g.act("guild", plan(#{ dial: 1, leader: "staban_tuek" }));
    g.act("harkonnen", plan(#{ dial: 1.5, leader: "feyd_rautha" }));
    g.act("guild", reveal_traitor());

    g.skip_to("storm");
    assert_eq(g.spice, #{
        atreides: 10 + 2,
        harkonnen: 5 - 5 + 2,
        fremen: 9 + 3 * 2,
        emperor: 20 - 4 - 4 - 5 + 4 + 3 + 2,        // revival, a half fare, support, two bounties, Giedi Prime
        guild: 17 - 3 + 6 + 1,                      // a half fare, the traitor, Tuek's Sietch
        bene_gesserit: 4 + 2,
    });
}

// The allies hold three strongholds. Bene Gesserit quietly sees to it that they take a fourth this turn.
fn third_turn(g) {
    g.skip_to("charity");
    g.act("bene_gesserit", charity());

    g.skip_to("shipment");
    g.act("bene_gesserit", bribe(#{ to: "fremen", spice: 3, text: "stay out of Sietch Tabr this turn" }));
    g.act("emperor", ship(#{ to: "carthag", forces: #{ normal: 7, elite: 2 } }));

    g.skip_to("battle");
    g.act("harkonnen", fight(#{ place: "carthag", against: "emperor" }));
    g.act("harkonnen", plan(#{ dial: 6, spice: 2, leader: "piter_de_vries", weapon: "lasgun" }));
    g.act("emperor", plan(#{ dial: 7, spice: 5, leader: "captain_aramsham", weapon: "crysknife" }));
    g.act("emperor", lose(#{ normal: 3, elite: 2 }));

    // Five seats see the allies about to win.
    g.skip_to("mentat");
    show_views(g);
    assert_eq(g.view("emperor").prediction, ());

    g.skip_to("storm");
    assert_eq(g.spice, #{
        atreides: 12 + 2,
        harkonnen: 2 - 2,
        fremen: 15 + 2 + 3,                         // the last of Cielago North, the bribe
        emperor: 16 - 5 - 5 + 3 + 5 + 2 + 2,        // a half fare, support, two bounties, Carthag, Giedi Prime
        guild: 21 + 5 + 1,
        bene_gesserit: 6 + 2 - 3,
    });
}

test("Bene Gesserit takes the win that it predicted for the Emperor on turn 3", || {
    let g = set_up();
    first_turn(g);
    second_turn(g);
    assert_eq(g.winners, []);
    third_turn(g);
    assert_order(g.log, ["victory.alliance", "victory.prediction"]);
    assert_eq([g.turn, g.winners], [3, ["bene_gesserit"]]);
});
