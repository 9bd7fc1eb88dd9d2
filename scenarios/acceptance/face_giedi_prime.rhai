// Giedi Prime: high pays 2 spice for a harvest, low has no penalty, and its occupier takes Harkonnen's bonus card.

// Spice Collection begins with Harkonnen in `places`. Red Chasm and Sihaya Ridge hold 1 spice each.
fn collection(places, more) {
    position(#{
        seats: ["harkonnen", "atreides"],
        phase: "collection",
        forces: #{ harkonnen: places },
        board_spice: #{ red_chasm: 1, sihaya_ridge: 1 },
    } + more)
}

fn income(g) {
    g.skip_to("mentat");
    g.seat("harkonnen").spice - 10
}

test("high: 1 spice from the desert brings 2 more from the bank", || {
    assert_eq(income(collection(#{ giedi_prime: 7, red_chasm: 1 }, #{})), 1 + 2);
});

test("high: occupation income brings the 2 as well", || {
    assert_eq(income(collection(#{}, #{ occupiers: #{ caladan: "harkonnen" } })), 2 + 2);
});

test("high: the 2 are paid once, however many the sources", || {
    let g = collection(#{ red_chasm: 1, sihaya_ridge: 1 }, #{ occupiers: #{ caladan: "harkonnen" } });
    assert_eq(income(g), 1 + 1 + 2 + 2);
});

test("high: an empty desert and a stronghold's income earn no bonus", || {
    assert_eq(income(collection(#{ basin: 1, carthag: 1 }, #{ mode: "advanced" })), 2);
});

test("high: a world that pays 0 earns no bonus", || {
    let salusa = #{ seats: ["harkonnen", "emperor"], mode: "advanced", occupiers: #{ salusa_secundus: "harkonnen" } };
    assert_eq(income(collection(#{}, salusa)), 0);
});

test("high: a gift, an ally's share of its occupation income and a bribe earn no bonus", || {
    let g = collection(#{}, #{
        seats: ["harkonnen", "atreides", "emperor"],
        mode: "advanced",
        alliances: [["harkonnen", "emperor"]],
        occupiers: #{ caladan: "emperor" },
    });
    g.act("atreides", bribe(#{ to: "harkonnen", spice: 1 }));
    g.act("emperor", power("emperor.alliance_gift", #{ spice: 3 }));
    g.act("emperor", power("occupation.share", #{ spice: 2 }));
    assert_eq(income(g), 3 + 2);    // the bribe is held until the Mentat Pause
});

test("high: a Tech Token's income earns no bonus", || {
    let g = collection(#{}, #{
        phase: "shipment",
        modules: ["homeworlds", "tech_tokens"],
        tech_tokens: #{ heighliners: "harkonnen", axlotl_tanks: "atreides", spice_production: "atreides" },
    });
    g.act("atreides", ship(#{ to: "arrakeen", forces: 1 }));
    assert_eq(income(g), 1);
});

test("high: the source counts, not the balance, so income that is given away still earns the 2", || {
    let g = collection(#{}, #{
        seats: ["harkonnen", "atreides", "guild"],
        alliances: [["harkonnen", "guild"]],
        occupiers: #{ caladan: "harkonnen" },
    });
    g.act("harkonnen", power("occupation.share", #{ spice: 2 }));
    assert_eq(income(g), 2 - 2 + 2);
});

test("high: with 6 on Giedi Prime there is no bonus", || {
    assert_eq(income(collection(#{ giedi_prime: 6, red_chasm: 1 }, #{})), 1);
});

test("high: with the module off there is no bonus", || {
    assert_eq(income(collection(#{ red_chasm: 1 }, #{ modules: [] })), 1);
});

test("high: no Karama stops the bonus", || {
    let g = collection(#{ red_chasm: 1 }, #{ hands: #{ atreides: ["karama"] } });
    assert_refused(g, "atreides", play("karama", #{ cancel: "giedi_prime.high" }), "homeworld.karama");
    assert_eq(income(g), 1 + 2);
});

// Harkonnen opens the bidding. The row is three cards, and a Lasgun lies under it.
fn auction(more) {
    position(#{
        seats: ["harkonnen", "emperor", "guild"],
        phase: "bidding",
        decks: #{ treachery: ["crysknife", "stunner", "chaumas", "lasgun"] },
    } + more)
}

fn buy(g) {
    g.act("harkonnen", bid(1));
    g.settle();
}

fn with_reserves(count) {
    #{ forces: #{ harkonnen: #{ reserves: count } } }
}

test("low: with 6 on Giedi Prime Harkonnen has the low bonus and keeps its advantages", || {
    let g = auction(with_reserves(6));
    assert_eq(g.world("giedi_prime").faces, ["giedi_prime.low"]);
    assert_eq(g.seat("harkonnen").hand_limit, 8);
    buy(g);
    assert("lasgun" in g.seat("harkonnen").hand);

    g.skip_to("revival");
    g.act("harkonnen", revive(#{ forces: 2 + 1 }));
    assert_eq(g.seat("harkonnen").spice, 10 - 1, "it paid only for the card");
});

test("low: with 7 on Giedi Prime, or with the module off, there is no low bonus", || {
    assert_eq(auction(with_reserves(7)).seat("harkonnen").free_revival, 2);
    assert_eq(auction(with_reserves(6) + #{ modules: [] }).seat("harkonnen").free_revival, 2);
});

test("low: no Karama affects the face", || {
    let g = auction(with_reserves(6) + #{ hands: #{ guild: ["karama"] } });
    assert_refused(g, "guild", play("karama", #{ cancel: "giedi_prime.low" }), "homeworld.karama");
});

const FULL_HAND = ["shield", "shield", "snooper", "snooper"];

fn invaded(natives) {
    #{ forces: #{ harkonnen: #{ giedi_prime: natives }, emperor: #{ giedi_prime: 1 } } }
}

fn invaded_by_allies(hands) {
    invaded(0) + #{ alliances: [["emperor", "guild"]], hands: hands }
}

test("occupied: the occupier gets the bonus card, and Harkonnen only what it bought", || {
    let g = auction(invaded(0));
    buy(g);
    assert_eq(g.seat("harkonnen").hand, ["crysknife"]);
    assert_eq(g.seat("emperor").hand, ["lasgun"]);
    assert_eq(g.view("harkonnen").seat("emperor").hand, ());
});

test("occupied: if the occupier and its ally both have room, the occupier picks before the card is drawn", || {
    let g = auction(invaded_by_allies(#{}));
    g.act("harkonnen", bid(1));
    while g.prompts[0].rule != "giedi_prime.occupied" {
        g.step();
    }
    assert_eq(g.decks.treachery[0], "lasgun");
    g.act("emperor", choose("guild"));
    assert_eq(g.seat("guild").hand, ["lasgun"]);
    assert_eq(g.seat("emperor").hand, []);
});

test("occupied: if only the ally has room, the ally gets the card", || {
    let g = auction(invaded_by_allies(#{ emperor: FULL_HAND }));
    buy(g);
    assert_eq(g.seat("guild").hand, ["chaumas"]);   // the row is one card shorter
});

test("occupied: if neither has room, no card is drawn", || {
    let g = auction(invaded_by_allies(#{ emperor: FULL_HAND, guild: FULL_HAND }));
    buy(g);
    assert_eq(g.seat("harkonnen").hand, ["crysknife"]);
    assert_eq(g.decks.treachery[0], "stunner");     // the row was one card
});

test("occupied: the occupier gets the card even when the purchase fills Harkonnen's hand", || {
    let g = auction(invaded(0) + #{ hands: #{ harkonnen: FULL_HAND + ["baliset", "kulon", "hajr"] } });
    buy(g);
    assert_eq(g.seat("harkonnen").hand.len(), 8);
    assert_eq(g.seat("emperor").hand, ["lasgun"]);
});

test("occupied: an invader that faces 1 native force gets nothing", || {
    let g = auction(invaded(1));
    buy(g);
    assert("lasgun" in g.seat("harkonnen").hand);
});

test("occupied: with the module off Harkonnen gets the card, even with no reserves", || {
    let g = auction(with_reserves(0) + #{ modules: [] });
    buy(g);
    assert("lasgun" in g.seat("harkonnen").hand);
});

test("occupied: no Karama wins the card back", || {
    let g = auction(invaded(0) + #{ hands: #{ harkonnen: ["karama"] } });
    g.act("harkonnen", bid(1));
    assert_refused(g, "harkonnen", play("karama", #{ cancel: "giedi_prime.occupied" }), "homeworld.karama");
    g.settle();
    assert_eq(g.seat("emperor").hand, ["lasgun"]);
});

test("occupied: nor can a Karama on Harkonnen's advantage deny the occupier its card", || {
    let g = auction(invaded(0) + #{ hands: #{ guild: ["karama"] } });
    g.act("harkonnen", bid(1));
    assert_refused(g, "guild", play("karama", #{ cancel: "harkonnen.bonus_card" }), "game.not_now");
    g.settle();
    assert_eq(g.seat("emperor").hand, ["lasgun"]);
});
