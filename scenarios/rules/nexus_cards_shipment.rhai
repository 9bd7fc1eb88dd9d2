// Nexus cards in Shipment and Movement: fares, routes, second shipments, No-Fields and advisors.

const WORLDS = #{ modules: ["nexus_cards", "homeworlds"] };

const ADVANCED = #{ mode: "advanced" };

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn nexus(id, keys) { power("nexus_card." + id, keys) }

fn karama(rule) { play("karama", #{ cancel: rule }) }

fn can(g, seat, action) { g.quote(seat, action).ok }

fn count(g, seat, place) { g.forces(seat, place).total }

fn send(to, forces) { ship(#{ to: to, forces: forces }) }

fn walk(from, to, forces) { move(#{ from: from, to: to, forces: forces }) }

fn route(from, to, forces) { ship(#{ from: from, to: to, forces: forces }) }

fn token(value) { ship(#{ to: "carthag", no_field: value }) }

fn both_tokens(revealed) { nexus("richese_cunning", #{ no_field: revealed }) }

// The first seat has played this card's Secret Ally.
fn granted(seats, card, keys) {
    let cards = #{};
    cards[seats[0]] = card;
    let g = table(seats, cards, keys);
    g.act(seats[0], nexus(card + "_secret_ally"));
    g
}

test("the betrayer takes an ally's share too, and only one fare", || {
    let g = table(["harkonnen", "atreides", "emperor", "guild"], #{ emperor: "guild" }, #{
        alliances: [["harkonnen", "atreides"]],
    });
    g.declare("harkonnen", ship(#{ to: "basin", forces: 3, ally_pays: 2 }));
    g.act("emperor", nexus("guild_betrayal"));
    g.act("atreides", send("carthag", 1));
    assert_eq(g.spice, #{ harkonnen: 10 - 4, atreides: 10 - 2 - 1, emperor: 10 + 3 * 2, guild: 5 + 1 });
});

test("it can take the Guild's own fare, or its own, which it must be able to pay", || {
    let g = table(["guild", "emperor"], #{ emperor: "guild" }, #{});
    let own = g.fork();
    g.declare("guild", send("basin", 3));
    g.act("emperor", nexus("guild_betrayal"));
    assert_eq(g.spice, #{ guild: 5 - 3, emperor: 10 + 3 });
    assert(!can(own, "emperor", send("basin", 6)));
    own.declare("emperor", send("basin", 5));
    own.act("emperor", nexus("guild_betrayal"));
    assert_eq([own.spice, count(own, "emperor", "basin")], [#{ guild: 5, emperor: 10 - 10 + 10 }, 5]);
});

test("the card comes back if the shipment is stopped, and not if it lands", || {
    let g = table(["emperor", "guild", "atreides"], #{ atreides: "guild" }, ADVANCED + #{
        hands: #{ guild: ["karama"] },
    });
    g.declare("emperor", send("carthag", 5));
    g.declare("atreides", nexus("guild_betrayal"));
    let landed = g.fork();
    g.act("guild", power("guild.special_karama"));
    g.skip_to("battle");
    assert_eq([g.nexus_cards, g.nexus_discards, g.spice.atreides], [#{ atreides: "guild" }, [], 10]);
    landed.skip_to("battle");
    assert_eq([landed.nexus_cards, landed.nexus_discards, landed.spice.atreides], [#{}, ["guild"], 10 + 5]);
});

test("it also comes back if a free shipment takes the place of the one that was stopped", || {
    let g = table(["fremen", "guild", "emperor"], #{ emperor: "guild" }, #{
        alliances: [["fremen", "guild"]], hands: #{ emperor: ["karama"] },
    });
    g.declare("fremen", send("basin", 3));
    g.declare("emperor", nexus("guild_betrayal"));
    g.act("emperor", karama("guild.alliance"));
    g.act("fremen", send("the_great_flat", 3));
    g.skip_to("battle");
    assert_eq([g.nexus_cards, g.spice.emperor], [#{ emperor: "guild" }, 10]);
});

test("a free shipment and a move have no fare to take", || {
    let g = table(["fremen", "guild", "emperor"], #{ emperor: "guild" }, #{});
    g.declare("fremen", send("the_great_flat", 3));
    assert(!can(g, "emperor", nexus("guild_betrayal")));
    g.declare("fremen", walk("the_great_flat", "funeral_plain", 3));
    assert(!can(g, "emperor", nexus("guild_betrayal")));
});

test("the Guild's second shipment may follow two passes, take any route, and is its last", || {
    let g = table(["guild", "emperor"], #{ guild: "guild" }, #{ forces: #{ guild: #{ basin: 4 } } });
    g.act("guild", nexus("guild_cunning"));
    g.act("guild", route("basin", "carthag", 4));
    assert_eq([g.spice.guild, count(g, "guild", "carthag")], [5 - 4 / 2, 4]);
    assert(!can(g, "guild", send("basin", 1)) && !can(g, "guild", walk("carthag", "arrakeen", 1)));
});

test("it is too late once the next faction has shipped", || {
    let g = table(["guild", "emperor"], #{ guild: "guild" }, #{});
    g.act("emperor", send("basin", 1));
    assert(!can(g, "guild", nexus("guild_cunning")));
});

test("a Karama can raise the price of the second shipment, which sets off Terror like any other", || {
    let g = table(["guild", "moritani"], #{ guild: "guild" }, #{
        hands: #{ moritani: ["karama"] }, terror: #{ carthag: ["atomics"] },
    });
    g.act("guild", nexus("guild_cunning"));
    g.declare("guild", send("carthag", 4));
    g.act("moritani", karama("guild.half_price"));
    g.act("guild", send("carthag", 4));
    g.act("moritani", power("terror.trigger", #{ token: "atomics" }));
    assert_eq([g.spice.guild, count(g, "guild", "tanks")], [5 - 4, 4]);
});

test("the Guild's Secret Ally rounds up, crosses the planet outside the storm, and no Karama stops it", || {
    let g = granted(["emperor", "atreides"], "guild", #{
        storm: 1, forces: #{ emperor: #{ basin: 3, "meridian:1": 1 } }, hands: #{ atreides: ["karama"] },
    });
    assert_eq(g.quote("emperor", send("carthag", 3)).cost, (3 + 1) / 2);
    assert(!can(g, "emperor", route("meridian", "carthag", 1)) && !can(g, "emperor", route("meridian", "reserves", 1)));
    g.declare("emperor", route("basin", "red_chasm", 3));
    assert(!can(g, "atreides", karama("guild.half_price")));
    g.settle();
    assert_eq([g.spice.emperor, count(g, "emperor", "red_chasm")], [10 - 3 * 2 / 2, 3]);
    assert_eq(g.quote("atreides", send("basin", 2)).cost, 2 * 2);
});

test("each grant is played before the shipment, and lapses with that turn", || {
    for card in ["guild", "richese"] {
        let g = granted(["emperor", "atreides"], card, #{ next_storm: 1 });
        g.skip_to("shipment", 3);
        assert_eq(g.quote("emperor", send("carthag", 6)).cost, 6);
        let g = table(["emperor", "atreides"], #{ emperor: card }, #{});
        g.act("emperor", send("carthag", 1));
        assert(!can(g, "emperor", nexus(card + "_secret_ally")));
    }
});

test("with the Guild card the Fremen can ship anywhere at half price, but not with the Richese card", || {
    let g = granted(["fremen", "emperor"], "guild", #{});
    assert_eq(["basin", "the_great_flat"].map(|to| g.quote("fremen", send(to, 3)).cost), [3 * 2 / 2, 0]);
    let g = granted(["fremen", "emperor"], "richese", #{});
    assert(!can(g, "fremen", send("basin", 3)));
    assert_eq(g.quote("fremen", send("the_great_flat", 3)).cost, 0);
});

test("with Homeworlds the Guild card halves an invasion and ships home, and opens no other route", || {
    let g = granted(["atreides", "emperor"], "guild", WORLDS + #{
        forces: #{ atreides: #{ caladan: 5, basin: 3, kaitain: 2 } },
    });
    assert_eq(g.quote("atreides", send("kaitain", 5)).cost, (5 + 1) / 2);
    assert(!can(g, "atreides", route("basin", "kaitain", 3)) && !can(g, "atreides", route("kaitain", "caladan", 2)));
    assert(can(g, "atreides", route("basin", "caladan", 3)));
    g.act("atreides", route("basin", "reserves", 3));
    assert_eq([g.world("caladan").population, g.world("caladan").side, g.spice.atreides], [5 + 3, "high", 10 - 2]);
});

test("the Richese card costs 1 to a stronghold or a world, and only from reserves", || {
    let g = granted(["guild", "emperor"], "richese", WORLDS + #{ forces: #{ guild: #{ basin: 4 } } });
    assert_eq(g.quote("guild", route("basin", "carthag", 4)).cost, 4 / 2);
    let g = granted(["atreides", "emperor"], "richese", WORLDS);
    assert_eq(["carthag", "kaitain", "basin"].map(|to| g.quote("atreides", send(to, 2)).cost), [1, 1, 2]);
    assert_eq(g.quote("emperor", send("carthag", 6)).cost, 6);
});

test("such a shipment brings an advisor and pays Heighliners", || {
    for card in ["guild", "richese"] {
        let g = granted(["emperor", "bene_gesserit"], card, #{
            modules: ["nexus_cards", "tech_tokens"], tech_tokens: #{ heighliners: "bene_gesserit" },
        });
        g.act("emperor", send("carthag", 4));
        g.act("bene_gesserit", power("bene_gesserit.spiritual_advisor"));
        g.skip_to("battle");
        assert_eq([count(g, "bene_gesserit", "polar_sink"), g.spice.bene_gesserit], [1, 5 + 1]);
    }
});

test("the Guild's special Karama stops it", || {
    let g = granted(["emperor", "guild"], "richese", ADVANCED + #{ hands: #{ guild: ["karama"] } });
    g.declare("emperor", send("carthag", 5));
    g.act("guild", power("guild.special_karama"));
    assert_eq([count(g, "emperor", "carthag"), g.spice.emperor, g.nexus_discards], [0, 10, ["richese"]]);
});

test("Richese's two tokens differ, and neither is the last one shipped", || {
    let g = table(["richese", "guild"], #{ richese: "richese" }, #{ no_field: #{ last: 0 } });
    for value in [0, 4] { assert(!can(g, "richese", both_tokens(value))); }
    g.act("richese", both_tokens(5));
    assert_eq([0, 3, 5].map(|value| can(g, "richese", token(value))), [false, true, false]);
    g.act("richese", token(3));
    assert_eq([count(g, "richese", "reserves"), g.view("guild").no_field.value], [20 - 5, ()]);
    g.act("richese", power("richese.no_field_reveal"));
    g.skip_to("shipment", 3);
    assert_eq([0, 3, 5].map(|value| can(g, "richese", token(value))), [true, false, true]);
});

test("they are one entry, of the revealed forces plus 1, which a low Grumman needs to be 3", || {
    for entry in [[0, 20, false], [3, 1, false], [3, 2, true]] {
        let g = table(["richese", "moritani"], #{ richese: "richese" }, WORLDS + #{
            forces: #{ moritani: #{ grumman: 1 }, richese: #{ richese: entry[1] } }, terror: #{ carthag: ["robbery"] },
        });
        g.act("richese", both_tokens(entry[0]));
        g.act("richese", token(5));
        assert_eq(g.events("entry.definition").len(), 1);
        assert_eq(can(g, "moritani", power("terror.trigger", #{ token: "robbery" })), entry[2]);
    }
});

test("a Karama on the No-Field stops both tokens, and an open shipment brings neither", || {
    let g = table(["richese", "guild"], #{ richese: "richese" }, #{ hands: #{ guild: ["karama"] } });
    g.act("richese", both_tokens(3));
    g.declare("richese", token(5));
    g.act("guild", karama("richese.no_field_ship"));
    g.act("richese", send("carthag", 1));
    assert_eq([count(g, "richese", "reserves"), g.nexus_discards], [20 - 1, ["richese"]]);
});

test("betrayed, the Fremen move only one territory, and may choose again", || {
    let g = table(["fremen", "guild"], #{ guild: "fremen" }, #{ forces: #{ fremen: #{ the_great_flat: 2 } } });
    let far = walk("the_great_flat", "polar_sink", 2);
    g.declare("fremen", far);
    g.act("guild", nexus("fremen_betrayal"));
    assert(!can(g, "fremen", far));
    g.act("fremen", walk("the_great_flat", "funeral_plain", 2));
    assert_eq(count(g, "fremen", "funeral_plain"), 2);
});

// Advisors stand beside the Emperor in five places. Meridian is in the storm, and the Guild is in Arrakeen too.
fn advisors(keys) {
    let one = #{ advisors: 2 };
    table(["emperor", "bene_gesserit", "guild"], #{ bene_gesserit: "bene_gesserit" }, #{
        mode: "advanced",
        forces: #{
            bene_gesserit: #{ basin: one, carthag: one, red_chasm: one, arrakeen: one, "meridian:1": one },
            emperor: #{ basin: 1, carthag: 1, red_chasm: 1, arrakeen: 1, "meridian:1": 1 }, guild: #{ arrakeen: 1 },
        },
    } + keys)
}

fn still_advisors(g) {
    ["basin", "carthag", "red_chasm", "arrakeen", "meridian"].filter(|at| g.forces("bene_gesserit", at).advisors > 0)
}

test("Bene Gesserit's Cunning flips all that may flip, even after its move, and even a fresh advisor", || {
    let g = advisors(#{});
    g.act("emperor", send("carthag", 1));
    g.act("bene_gesserit", power("bene_gesserit.accompany"));
    g.act("bene_gesserit", send("sietch_tabr", 1));
    g.act("bene_gesserit", walk("sietch_tabr", "plastic_basin:14", 1));
    g.act("bene_gesserit", nexus("bene_gesserit_cunning"));
    assert_eq([still_advisors(g), g.forces("bene_gesserit", "carthag").normal], [["arrakeen", "meridian"], 2 + 1]);
});

test("it flips only the territories named, and uses neither the shipment nor the move", || {
    for named in [["basin", 4], [["basin", "carthag"], 3]] {
        let g = advisors(#{});
        g.act("bene_gesserit", nexus("bene_gesserit_cunning", #{ place: named[0] }));
        assert_eq([still_advisors(g).len(), g.events("entry.definition")], [named[1], []]);
        assert(can(g, "bene_gesserit", send("sietch_tabr", 1)));
        assert(can(g, "bene_gesserit", walk("basin", "sihaya_ridge", 1)));
    }
});

test("it is refused in the storm, in a full stronghold, without advisors, after its turn and in Basic", || {
    let g = advisors(#{});
    for place in ["meridian", "arrakeen"] {
        assert_refused(g, "bene_gesserit", nexus("bene_gesserit_cunning", #{ place: place }), "advisor.no_flip");
    }
    assert(!can(g, "bene_gesserit", nexus("bene_gesserit_cunning", #{ place: "sietch_tabr" })));
    let flip = nexus("bene_gesserit_cunning");
    g.act("guild", send("sietch_tabr", 1));
    g.skip_to("battle");
    assert(!can(g, "bene_gesserit", flip) && !can(advisors(#{ forces: #{} }), "bene_gesserit", flip));
    assert_refused(advisors(#{ mode: "basic", forces: #{} }), "bene_gesserit", flip, "nexus_card.basic");
});

test("the betrayer also takes what would go to the bank: the Guild's share, and a fare halved by Karama", || {
    let g = table(["harkonnen", "guild", "emperor"], #{ emperor: "guild" }, #{ alliances: [["harkonnen", "guild"]] });
    g.declare("harkonnen", ship(#{ to: "basin", forces: 4, ally_pays: 3 }));
    g.act("emperor", nexus("guild_betrayal"));
    assert_eq(g.spice, #{ harkonnen: 10 - 1, guild: 5 - 3, emperor: 10 + 4 * 2 / 2 });

    let g = table(["harkonnen", "guild", "emperor"], #{ emperor: "guild" }, #{ hands: #{ harkonnen: ["karama"] } });
    g.act("harkonnen", play("karama"));
    g.declare("harkonnen", send("basin", 4));
    g.act("emperor", nexus("guild_betrayal"));
    assert_eq(g.spice.emperor, 10 + 4 * 2 / 2);
});

test("a Karama on the Guild's income does not keep the fare from the betrayer", || {
    let g = table(["harkonnen", "guild", "emperor"], #{ emperor: "guild" }, #{ hands: #{ harkonnen: ["karama"] } });
    g.declare("harkonnen", send("basin", 2));
    g.declare("harkonnen", karama("guild.income"));
    g.act("emperor", nexus("guild_betrayal"));
    assert_eq([g.spice.emperor, g.spice.guild], [10 + 2 * 2, 5]);
});

test("a Karama does not halve the Guild card's price again, but halves the Richese card's", || {
    for price in [["guild", 4 * 2 / 2], ["richese", 2 / 2]] {
        let g = granted(["emperor", "atreides"], price[0], #{ hands: #{ emperor: ["karama"] } });
        if can(g, "emperor", play("karama")) { g.act("emperor", play("karama")); }
        assert_eq(g.quote("emperor", send("basin", 4)).cost, price[1]);
    }
});

test("the Richese card's price holds when the worlds shipped from are named, and not for a garrison", || {
    let g = granted(["emperor", "atreides"], "richese", WORLDS + ADVANCED + #{ forces: #{ emperor: #{ caladan: 3 } } });
    let from_both = ship(#{ to: "basin", from: #{ kaitain: 3, salusa_secundus: #{ elite: 2 } } });
    let routes = [route("kaitain", "basin", 5), from_both];
    assert_eq(routes.map(|shipment| g.quote("emperor", shipment).cost), [2, 2]);
    let g = granted(["emperor", "atreides", "harkonnen"], "richese", WORLDS + #{
        forces: #{ emperor: #{ caladan: 3 } },
    });
    assert_eq(g.quote("emperor", route("caladan", "giedi_prime", 3)).cost, 3);
});

test("in Advanced the Guild can use a card in a turn that it takes early or late", || {
    let g = table(["emperor", "guild"], #{ guild: "richese" }, ADVANCED);
    g.act("guild", nexus("richese_secret_ally"));
    g.act("guild", send("basin", 5));
    assert_eq([g.spice.guild, can(g, "emperor", send("basin", 1))], [5 - 2 / 2, true]);

    for early in [true, false] {
        let g = table(["emperor", "guild", "atreides"], #{ guild: "guild" }, ADVANCED);
        if !early { g.act("atreides", send("arrakeen", 1)); }
        g.act("guild", send("carthag", 2));
        g.act("guild", nexus("guild_cunning"));
        g.act("guild", send("basin", 1));
        assert_eq([count(g, "guild", "basin"), can(g, "emperor", send("basin", 1))], [1, early]);
    }
});

test("Richese cannot play its Cunning with a token still on the board", || {
    let g = table(["richese", "guild"], #{ richese: "richese" }, #{ no_field: #{ place: "basin", value: 0 } });
    assert_refused(g, "richese", both_tokens(3), "richese.no_field_limits");
});

test("with a high Richese, open forces can go beside both tokens, and the world turns low as one is revealed", || {
    let g = table(["richese", "guild"], #{ richese: "richese" }, WORLDS + #{ forces: #{ richese: #{ richese: 12 } } });
    g.act("richese", both_tokens(3));
    g.act("richese", ship(#{ to: "carthag", no_field: 5, forces: 2 }));
    assert_eq([g.spice.richese, g.world("richese").population, g.world("richese").side], [5 - 3, 12 - 2 - 3, "low"]);
});

test("the Fremen Betrayal leaves ornithopters, and a homebrew faction that borrows the Fremen's range", || {
    let g = table(["fremen", "guild"], #{ guild: "fremen" }, #{ forces: #{ fremen: #{ carthag: 2 } } });
    g.declare("fremen", walk("carthag", "polar_sink", 2));
    assert_eq([count(g, "fremen", "polar_sink"), can(g, "guild", nexus("fremen_betrayal"))], [2, false]);
    let g = table(["zensunni", "fremen", "guild"], #{ guild: "fremen" }, #{
        variant: "zensunni", forces: #{ zensunni: #{ the_great_flat: 2 } },
    });
    g.declare("zensunni", walk("the_great_flat", "polar_sink", 2));
    assert(!can(g, "guild", nexus("fremen_betrayal")));
});

test("a Karama pays for one of the Guild's two shipments only", || {
    for first in [true, false] {
        let g = table(["guild", "emperor"], #{ guild: "guild" }, #{ hands: #{ emperor: ["karama", "karama"] } });
        g.act("emperor", play("karama", #{ faction: "guild" }));
        if first { g.act("guild", send("carthag", 1)); }
        g.act("guild", nexus("guild_cunning"));
        g.declare("guild", send("basin", 2));
        let stop = karama("guild.half_price");
        if can(g, "emperor", stop) { g.act("emperor", stop); }
        if count(g, "guild", "basin") == 0 { g.act("guild", send("basin", 2)); }
        assert_eq(g.spice.guild, if first { 5 - 1 - 2 * 2 } else { 5 - 2 * 2 / 2 });
    }
});

test("a grant serves one shipment, and opens no route to another faction", || {
    let g = granted(["emperor", "atreides", "guild"], "richese", #{});
    g.act("emperor", send("basin", 2));
    assert_eq(g.marks, []);
    let g = granted(["emperor", "atreides"], "guild", #{ forces: #{ atreides: #{ basin: 2 } } });
    assert(!can(g, "atreides", route("basin", "carthag", 2)));
});
