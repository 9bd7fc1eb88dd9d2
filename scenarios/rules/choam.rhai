// CHOAM's income from Charity, its Inflation, its cheap revivals, and its trade in cards.

fn table(keys) {
    position(#{ seats: ["choam", "guild", "emperor"], modules: [], hands: #{ guild: ["karama"] } } + keys)
}

fn needy(keys) { table(#{ phase: "charity", spice: #{ guild: 0, emperor: 1 } } + keys) }

fn holding(cards, keys) {
    table(#{ phase: "revival", hands: #{ choam: cards, guild: ["karama"], emperor: ["lasgun"] } } + keys)
}

fn karama(rule) { play("karama", #{ cancel: rule }) }

fn claim(g) {
    g.act("guild", charity());
    g.act("emperor", charity());
}

fn inflate(side) { power("choam.inflation", #{ choice: side }) }

fn showing(side) { #{ inflation: #{ side: side } } }

fn duplicates(cards) { power("choam.sell_duplicates", #{ cards: cards }) }

fn worthless(cards) { power("choam.sell_worthless", #{ cards: cards }) }

fn trade(card) { power("choam.alliance_trade", #{ card: card }) }

fn cash_in(cards) { power("choam.special_karama", #{ cards: cards }) }

test("CHOAM starts with 20 in reserve, 2 spice, no free revival and a hand limit of 5", || {
    let g = new_game(#{ seats: ["choam", "guild"], modules: [] });
    g.skip_to("storm");
    let seat = g.seat("choam");
    assert_eq(g.forces.choam, #{ reserves: 20, tanks: 0 });
    assert_eq([seat.spice, seat.free_revival, seat.hand_limit, seat.leaders.len()], [2, 0, 5, 5]);
});

test("it may bid with 4 cards, but not with 5", || {
    let four = ["shield", "snooper", "stunner", "chaumas"];
    assert(holding(four, #{ phase: "bidding" }).quote("choam", bid(1)).ok);
    assert_refused(holding(four + ["hajr"], #{ phase: "bidding" }), "choam", bid(1), "bidding.hand_limit");
});

test("CHOAM takes 2 spice for each faction as Charity begins, and then pays the others' claims", || {
    let g = needy(#{});
    claim(g);
    assert_eq(g.spice, #{ choam: 2 + 3 * 2 - 2 - 1, guild: 2, emperor: 2 });
});

test("that income comes first, so a poor CHOAM has no claim of its own", || {
    assert_refused(needy(#{ spice: #{ choam: 0 } }), "choam", charity(), "choam.charity");
});

test("it pays Bene Gesserit's charity too", || {
    let g = table(#{ seats: ["choam", "guild", "bene_gesserit"], mode: "advanced", phase: "charity" });
    g.act("bene_gesserit", charity());
    assert_eq([g.spice.choam, g.spice.bene_gesserit], [2 + 3 * 2 - 2, 5 + 2]);
});

test("the bank covers what CHOAM cannot pay", || {
    let g = needy(#{ mode: "advanced" });
    g.act("emperor", charity());
    g.act("choam", bribe(#{ to: "emperor", spice: 2 + 3 * 2 - 1 - 1 }));
    g.act("guild", charity());
    assert_eq([g.spice.choam, g.spice.guild], [0, 2]);
});

test("after a Karama there is no income, the bank pays every claim, and a poor CHOAM may claim", || {
    let g = needy(#{ spice: #{ choam: 1, guild: 0, emperor: 1 } });
    g.act("guild", karama("choam.charity"));
    g.act("choam", charity());
    claim(g);
    assert_eq(g.spice, #{ choam: 2, guild: 2, emperor: 2 });
});

test("Inflation governs the next turn, flips to govern one more, and then leaves the game", || {
    let g = table(#{
        seats: ["choam", "guild"], phase: "mentat", decks: #{ spice: ["old_gap", "red_chasm", "south_mesa"] },
    });
    g.act("choam", inflate("double"));
    g.skip_to("bidding", 3);
    assert_eq(g.spice.choam, 2 + 2 * 4);
    g.skip_to("bidding", 4);
    assert_eq([g.inflation.side, g.spice.choam], ["cancel", 10]);
    g.skip_to("mentat", 4);
    assert(!g.quote("choam", inflate("double")).ok);
    g.skip_to("bidding", 5);
    assert_eq(g.spice.choam, 10 + 4);
});

test("it may begin with Cancel, is placed only in a Mentat Pause, and only once", || {
    let g = table(#{ phase: "collection" });
    assert_refused(g, "choam", inflate("cancel"), "game.not_now");
    g.skip_to("mentat");
    g.act("choam", inflate("cancel"));
    assert(!g.quote("choam", inflate("double")).ok);
    g.skip_to("storm");
    assert_eq(g.inflation, #{ side: "cancel", flipped: false });
});

test("a Karama stops the placing, and CHOAM keeps the token for a later turn", || {
    let g = table(#{ phase: "mentat", decks: #{ spice: ["old_gap"] } });
    g.declare("choam", inflate("double"));
    g.act("guild", karama("choam.inflation"));
    assert(!g.quote("choam", inflate("cancel")).ok);
    assert_eq(g.inflation, ());
    g.skip_to("mentat", 3);
    assert(g.quote("choam", inflate("double")).ok);
});

test("no Karama stops the flip", || {
    let g = table(showing("cancel") + #{ phase: "mentat" });
    assert(!g.quote("guild", karama("choam.inflation")).ok);
    g.skip_to("storm");
    assert_eq(g.inflation, #{ side: "double", flipped: true });
});

test("Double doubles CHOAM's income and every claim", || {
    let g = needy(showing("double"));
    claim(g);
    assert_eq(g.spice, #{ choam: 2 + 2 * 6 - 4 - 2, guild: 0 + 4, emperor: 1 + 2 });
});

test("it doubles Bene Gesserit's too, and qualifies nobody new", || {
    let seats = ["choam", "guild", "bene_gesserit"];
    let g = needy(showing("double") + #{ seats: seats, mode: "advanced", spice: #{ guild: 2 } });
    assert_refused(g, "guild", charity(), "charity.claim");
    g.act("bene_gesserit", charity());
    assert_eq(g.spice.bene_gesserit, 5 + 4);
});

test("no bribe is made while Double shows, though one may be under Cancel", || {
    let deal = bribe(#{ to: "guild", spice: 1 });
    assert_refused(table(showing("double") + #{ mode: "advanced" }), "emperor", deal, "choam.inflation_effect");
    assert(table(showing("cancel") + #{ mode: "advanced" }).quote("emperor", deal).ok);
});

test("under Cancel nobody gets charity", || {
    let seats = ["choam", "guild", "bene_gesserit"];
    let g = needy(showing("cancel") + #{ seats: seats, mode: "advanced", spice: #{ choam: 0, guild: 0 } });
    for faction in seats { assert_refused(g, faction, charity(), "choam.inflation_effect"); }
    g.skip_to("bidding");
    assert_eq(g.spice, #{ choam: 0, guild: 0, bene_gesserit: 5 });
});

let fallen = #{ phase: "revival", forces: #{ choam: #{ tanks: 12 } }, spice: #{ choam: 12 } };

test("CHOAM revives any number of forces at 1 spice each", || {
    let g = table(fallen);
    g.act("choam", revive(#{ forces: 9 }));
    assert_eq([g.spice.choam, g.forces("choam", "tanks").total], [12 - 9, 12 - 9]);
});

test("its leaders return as usual", || {
    let four = ["lady_jalma", "frankos_aru", "duke_verdun", "rajiv_londine"];
    let jalma = revive(#{ leader: "lady_jalma" });
    assert_refused(table(fallen + #{ dead_leaders: four }), "choam", jalma, "revival.leader_open");
    let g = table(fallen + #{ dead_leaders: four + ["viscount_tull"] });
    g.act("choam", jalma);
    assert_eq(g.spice.choam, 12 - 4);
    assert_refused(g, "choam", revive(#{ leader: "viscount_tull" }), "revival.leader");
});

test("after a Karama its limit is 3 and its price 2, for the turn", || {
    let g = table(fallen);
    g.declare("choam", revive(#{ forces: 9 }));
    g.act("guild", karama("choam.revival"));
    assert_refused(g, "choam", revive(#{ forces: 4 }), "revival.limit");
    g.act("choam", revive(#{ forces: 2 }));
    g.act("choam", revive(#{ forces: 1 }));
    assert_eq(g.spice.choam, 12 - 3 * 2);
});

test("the Tleilaxu may then lift that limit to 5", || {
    let g = table(fallen + #{ seats: ["choam", "guild", "tleilaxu"] });
    g.declare("choam", revive(#{ forces: 9 }));
    g.act("guild", karama("choam.revival"));
    g.act("tleilaxu", power("tleilaxu.raise_limit", #{ faction: "choam" }));
    assert_refused(g, "choam", revive(#{ forces: 6 }), "revival.limit");
    g.act("choam", revive(#{ forces: 5 }));
    assert_eq(g.spice.choam, 12 - 5 * 2);
});

test("at a phase's end CHOAM may sell spare copies for 3 each, but must keep one", || {
    let g = holding(["shield", "shield", "shield"], #{});
    assert_refused(g, "choam", duplicates(["shield", "shield", "shield"]), "choam.sell_duplicates");
    g.act("choam", duplicates(["shield", "shield"]));
    assert_eq([g.hands.choam, g.spice.choam, g.discards], [["shield"], 2 + 2 * 3, ["shield", "shield"]]);
});

test("similar cards do not match", || {
    let g = holding(["snooper", "shield_snooper", "baliset", "kulon", "shield"], #{});
    for card in ["snooper", "baliset"] { assert_refused(g, "choam", duplicates([card]), "choam.sell_duplicates"); }
});

test("it may sell Worthless cards for 2 each, and no others", || {
    let g = holding(["baliset", "kulon", "shield"], #{});
    assert_refused(g, "choam", worthless(["shield"]), "choam.sell_worthless");
    g.act("choam", worthless(["baliset", "kulon"]));
    assert_eq([g.hands.choam, g.spice.choam], [["shield"], 2 + 2 * 2]);
});

test("neither sale is made in the middle of a phase", || {
    let g = holding(["baliset", "shield", "shield"], #{ phase: "bidding" });
    g.act("choam", bid(1));
    g.strict = true;
    assert_refused(g, "choam", worthless(["baliset"]), "game.not_now");
    assert_refused(g, "choam", duplicates(["shield"]), "game.not_now");
});

test("a Karama keeps the card from being sold in that phase, but not in the next", || {
    for sale in [["choam.sell_duplicates", "shield", 3], ["choam.sell_worthless", "baliset", 2]] {
        let g = holding(["baliset", "shield", "shield"], #{});
        let sell = power(sale[0], #{ cards: [sale[1]] });
        g.declare("choam", sell);
        g.act("guild", karama(sale[0]));
        assert_eq([g.seat("choam").hand_size, g.spice.choam], [3, 2]);
        assert(!g.quote("choam", sell).ok);
        g.skip_to("shipment");
        g.act("choam", sell);
        assert_eq(g.spice.choam, 2 + sale[2]);
    }
});

let allied = #{ alliances: [["choam", "emperor"]] };

test("at a phase's end CHOAM and its ally may swap a card each, unseen, once a turn", || {
    let g = holding(["stunner"], allied);
    g.act("choam", trade("stunner"));
    g.act("emperor", choose("lasgun"));
    assert_eq([g.hands.choam, g.hands.emperor], [["lasgun"], ["stunner"]]);
    for card in ["lasgun", "stunner"] { assert(!g.view("guild").to_json().contains(card)); }
    g.skip_to("shipment");
    assert(!g.quote("choam", trade("lasgun")).ok);
});

test("the ally may refuse, which leaves the turn's swap unused", || {
    let g = holding(["stunner"], allied);
    g.act("choam", trade("stunner"));
    g.act("emperor", pass());
    assert_eq([g.hands.choam, g.hands.emperor], [["stunner"], ["lasgun"]]);
    g.skip_to("shipment");
    assert(g.quote("choam", trade("stunner")).ok);
});

test("there is no swap without an ally, or with one that has no card", || {
    assert(!holding(["stunner"], #{}).quote("choam", trade("stunner")).ok);
    assert(!table(allied + #{ hands: #{ choam: ["stunner"] } }).quote("choam", trade("stunner")).ok);
});

test("a Karama stops the swap", || {
    let g = holding(["stunner"], allied);
    g.declare("choam", trade("stunner"));
    g.act("guild", karama("choam.alliance_trade"));
    assert(!g.quote("emperor", choose("lasgun")).ok);
    assert(!g.quote("choam", trade("stunner")).ok);
    assert_eq([g.hands.choam, g.hands.emperor], [["stunner"], ["lasgun"]]);
});

test("with its special Karama CHOAM sells any of its other cards for 3 each, at any time", || {
    let g = holding(["karama", "baliset", "stunner", "shield"], #{ mode: "advanced", phase: "bidding" });
    g.act("guild", bid(3));
    assert(!g.quote("choam", cash_in(["karama"])).ok, "the Karama is spent, not sold");
    g.act("choam", cash_in(["baliset", "stunner"]));
    assert_eq([g.hands.choam, g.spice.choam], [["shield"], 2 + 2 * 3]);
    assert(g.quote("choam", bid(8)).ok);
});
