// The uses of a Karama: stopping an advantage, a cheap shipment, a free card, an overbid and a special power.

fn table(keys) {
    position(#{ seats: ["harkonnen", "guild", "emperor"], modules: [], hands: #{ harkonnen: ["karama"] } } + keys)
}

// The Guild opens the bidding for a Lasgun.
fn auction(keys) {
    table(#{
        seats: ["guild", "emperor", "atreides"], phase: "bidding", hands: #{ guild: ["karama"] },
        decks: #{ treachery: ["lasgun"] },
    } + keys)
}

// The Sardaukar have named the first of their two battles.
fn battle() {
    let sardaukar = #{ elite: 2 };
    let g = table(#{
        seats: ["emperor", "harkonnen"], mode: "advanced", phase: "battle",
        forces: #{ emperor: #{ carthag: sardaukar, arrakeen: sardaukar }, harkonnen: #{ carthag: 1, arrakeen: 1 } },
    });
    g.act("emperor", fight(#{ place: "carthag" }));
    g
}

fn land(to, forces) { ship(#{ to: to, forces: forces }) }

fn karama(rule) { play("karama", #{ cancel: rule }) }

test("any faction may stop one use of another's advantage, and the card is discarded", || {
    let g = table(#{ seats: ["emperor", "atreides", "guild", "harkonnen"] });
    g.declare("emperor", land("carthag", 4));
    g.act("harkonnen", karama("guild.income"));
    g.act("atreides", land("arrakeen", 2));
    assert_eq([g.spice.guild, g.discards], [5 + 0 + 2, ["karama"]]);
});

test("a Karama stops only what is being attempted, and never the holder's own advantage", || {
    let g = table(#{ phase: "bidding" });
    assert_refused(g, "harkonnen", karama("guild.income"), "game.not_now");
    assert_refused(g, "harkonnen", karama("fremen.movement"), "karama.cancel");
    g.act("harkonnen", bid(1));
    assert_refused(g, "harkonnen", karama("harkonnen.bonus_card"), "karama.cancel");
});

test("a battle advantage is stopped for that battle only, and a sealed plan must then be made again", || {
    let g = battle();
    let doubled = #{ dial: 4, spice: 2, leader: "caid" };
    g.act("emperor", plan(doubled));
    g.act("harkonnen", karama("emperor.sardaukar"));
    assert_refused(g, "emperor", pass(), "battle.commit");
    g.act("emperor", plan(#{ dial: 2, spice: 2, leader: "bashar" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    g.settle();
    assert_eq(g.last_battle.total("emperor"), 2 + 2);
    g.act("emperor", fight(#{ place: "arrakeen" }));
    assert(g.quote("emperor", plan(doubled)).ok);
});

test("after the reveal it is too late to stop a battle advantage", || {
    let g = battle();
    g.act("emperor", plan(#{ dial: 4, spice: 2, leader: "caid" }));
    g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
    assert_refused(g, "harkonnen", karama("emperor.sardaukar"), "karama.battle");
});

test("the stopped faction may do something else, but not try the same again", || {
    let g = table(#{ seats: ["guild", "harkonnen"], forces: #{ guild: #{ tueks_sietch: 5 } } });
    let crossing = ship(#{ from: "tueks_sietch", to: "carthag", forces: 2 });
    g.declare("guild", crossing);
    g.act("harkonnen", karama("guild.cross_ship"));
    assert(!g.quote("guild", crossing).ok);
    g.act("guild", land("carthag", 2));
    assert_eq(g.forces("guild", "carthag").total, 2);
});

test("a Karama cannot stop a Treachery card, another Karama or a special power", || {
    let hands = #{ harkonnen: ["karama"], emperor: ["karama", "ghola"] };
    let g = table(#{ mode: "advanced", phase: "revival", hands: hands, forces: #{ emperor: #{ tanks: 8 } } });
    for rule in ["card.ghola", "card.karama", "karama.cancel", "emperor.special_karama"] {
        assert_refused(g, "harkonnen", karama(rule), "karama.immune");
    }
});

test("nor setup, a faction's own free revival or a victory condition", || {
    let g = table(#{ phase: "revival" });
    assert_refused(g, "harkonnen", karama("guild.start"), "faction.fixed");
    assert_refused(g, "harkonnen", karama("guild.victory"), "faction.fixed");
    assert_refused(g, "harkonnen", karama("revival.price"), "karama.immune");
});

test("a Karama makes one shipment cost half, rounded up, paid to the bank; it is no extra shipment", || {
    let g = table(#{});
    g.act("harkonnen", play("karama"));
    g.act("harkonnen", land("carthag", 5));
    assert_eq([g.spice.harkonnen, g.spice.guild], [10 - 3, 5]);
    assert_refused(g, "harkonnen", land("carthag", 1), "game.not_now");
    assert_eq(g.quote("emperor", land("arrakeen", 5)).cost, 5);
});

test("it cannot be played for a shipment that is over", || {
    let g = table(#{});
    g.act("harkonnen", land("carthag", 5));
    assert_refused(g, "harkonnen", play("karama"), "karama.shipment");
});

test("the shipment may be another faction's", || {
    let g = table(#{});
    g.act("harkonnen", play("karama", #{ faction: "emperor" }));
    g.act("emperor", land("red_chasm", 7));
    assert_eq([g.spice.emperor, g.spice.guild], [10 - 7 * 2 / 2, 5]);
});

test("it does not stack with the half price of the Guild or its ally", || {
    for shipper in ["guild", "emperor"] {
        let g = table(#{ alliances: [["guild", "emperor"]] });
        g.act("harkonnen", play("karama", #{ faction: shipper }));
        assert_eq(g.quote(shipper, land("carthag", 8)).cost, 8 / 2);
    }
});

test("on its turn to bid, a holder takes the card for nothing, and the Emperor receives nothing", || {
    let g = auction(#{});
    g.act("emperor", bid(6));
    g.act("guild", play("karama"));
    assert_eq([g.hands.guild, g.spice.guild, g.spice.emperor], [["lasgun"], 5, 10]);
});

test("it takes the card whoever is to bid", || {
    let g = auction(#{ hands: #{ atreides: ["karama"] } });
    g.act("guild", bid(1));
    assert_eq(g.prompts[0].seat, "emperor");
    g.strict = true;
    g.act("atreides", play("karama"));
    g.settle();
    assert_eq([g.hands.atreides, g.spice.atreides, g.spice.guild, g.spice.emperor], [["lasgun"], 10, 5, 10]);
});

test("the winner of an auction may pay with a Karama instead of spice", || {
    let g = auction(#{});
    g.act("guild", bid(4));
    g.act("emperor", pass());
    g.declare("atreides", pass());
    g.act("guild", play("karama"));
    assert_eq([g.hands.guild, g.spice.guild, g.spice.emperor], [["lasgun"], 5, 10]);
});

test("a full hand cannot buy with a Karama", || {
    let g = auction(#{ hands: #{ guild: ["karama", "shield", "snooper", "baliset"] } });
    assert_refused(g, "guild", play("karama"), "bidding.hand_limit");
});

test("a Karama neither buys nor backs a bid for a Richese cache card", || {
    let g = auction(#{ seats: ["guild", "richese"] });
    while g.auction == () || !g.prompts.some(|it| it.kind == "bid" && it.seat == "guild") || g.auction.seller == () {
        g.step();
    }
    assert_refused(g, "guild", play("karama"), "karama.buy");
    assert_refused(g, "guild", bid(6), "bidding.funds");
});

test("a holder may bid beyond its spice without showing the card, and keeps it if outbid", || {
    let g = auction(#{});
    g.act("guild", bid(8));
    assert(!g.view("emperor").to_json().contains("\"karama\""));
    assert_refused(g, "emperor", bid(11), "bidding.funds");
    g.act("emperor", bid(9));
    g.settle();
    assert_eq([g.hands.guild, g.hands.emperor], [["karama"], ["lasgun"]]);
});

test("if such a bid wins, the Karama must be used", || {
    let g = auction(#{});
    g.act("guild", bid(8));
    g.settle();
    assert_eq([g.hands.guild, g.spice.guild, g.spice.emperor], [["lasgun"], 5, 10]);
});

test("if the Karama is lost first, that card's auction starts again", || {
    let g = auction(#{
        seats: ["guild", "harkonnen"], mode: "advanced", hands: #{ guild: ["karama"], harkonnen: ["karama", "kulon"] },
    });
    g.act("guild", bid(8));
    g.act("harkonnen", power("harkonnen.special_karama"));
    g.act("harkonnen", choose(["kulon"]));
    g.act("harkonnen", pass());
    g.act("guild", bid(1));
    g.settle();
    assert_eq([g.spice.guild, "lasgun" in g.hands.guild], [5 - 1, true]);
});

test("so it does if a Worthless card that backed the bid is stopped", || {
    let hands = #{ bene_gesserit: ["kulon"], guild: ["karama"] };
    let g = auction(#{ seats: ["bene_gesserit", "guild"], mode: "advanced", hands: hands });
    g.act("bene_gesserit", bid(8));
    g.act("guild", karama("bene_gesserit.worthless_karama"));
    g.act("guild", bid(1));
    g.settle();
    assert_eq(g.hands, #{ bene_gesserit: [], guild: ["lasgun"] });
});

let mourning = #{
    mode: "advanced", phase: "revival", hands: #{ emperor: ["karama", "karama"] }, forces: #{ emperor: #{ tanks: 8 } },
};
let special = power("emperor.special_karama", #{ forces: 3 });

test("a special power spends a Karama, and works once a game", || {
    let g = table(mourning);
    g.act("emperor", special);
    assert_eq([g.hands.emperor, g.discards], [["karama"], ["karama"]]);
    assert_refused(g, "emperor", special, "faction.special_karama");
});

test("a special power needs the card and the Advanced game", || {
    assert_refused(table(mourning + #{ hands: #{} }), "emperor", special, "faction.special_karama");
    assert_refused(table(mourning + #{ mode: "basic" }), "emperor", special, "game.advanced");
});
