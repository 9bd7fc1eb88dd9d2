// Added factions that borrow printed advantages, and added cards that are like printed ones.

fn house(id, borrows) {
    let leaders = #{};
    leaders[id + "_chief"] = #{ strength: 4 };
    leaders[id + "_guard"] = #{ strength: 2 };
    #{ spice: 10, free_revival: 1, elites: 3, leaders: leaders, borrows: borrows }
}

fn variant() {
    #{
        factions: #{
            seers: house("seers", [
                "atreides.prescience", "atreides.spice_foresight", "bene_gesserit.worthless_karama",
                "bene_gesserit.charity", "bene_gesserit.prediction",
            ]),
            traders: house("traders", [
                "emperor.income", "guild.income", "guild.cross_ship", "guild.victory", "guild.special_karama",
                "choam.alliance_support", "choam.sell_worthless",
            ]),
            nomads: house("nomads", [
                "fremen.shipment", "fremen.worm_ride", "fremen.alliance_worm", "fremen.fedaykin", "fremen.free_support",
            ]),
            barons: house("barons", ["harkonnen.hand", "harkonnen.bonus_card", "harkonnen.alliance", "bene_gesserit.voice"]),
        },
        cards: #{
            writ: #{ like: "karama" },
            forced_march: #{ like: "hajr" },
            gas_capsule: #{ like: "poison_tooth" },
            trinket: #{ like: "kulon" },
            buckler: #{ like: "shield" },
            venom: #{ like: "chaumas" },
        },
    }
}

fn table(seats, keys) { position(#{ seats: seats, modules: [], variant: "borrowing" } + keys) }

// The first two seats have 4 forces each in Carthag, and the first has named that battle.
fn battle(seats, keys) {
    let forces = #{};
    forces[seats[0]] = #{ carthag: 4 };
    forces[seats[1]] = #{ carthag: 4 };
    let g = table(seats, #{ phase: "battle", forces: forces } + keys);
    g.act(seats[0], fight(#{ place: "carthag" }));
    g
}

fn land(to, forces) { ship(#{ to: to, forces: forces }) }

test("borrowed Prescience binds the opponent's plan", || {
    let g = battle(["seers", "guild"], #{ hands: #{ guild: ["crysknife"] } });
    g.act("seers", power("atreides.prescience", #{ ask: "weapon" }));
    g.act("guild", choose("none"));
    assert_refused(g, "guild", plan(#{ dial: 1, leader: "esmar_tuek", weapon: "crysknife" }), "atreides.prescience_binding");
});

test("a battle has one question of Prescience, and a borrower may ask it only if Atreides does not", || {
    let g = battle(["seers", "atreides"], #{});
    let passed = g.fork();
    g.act("atreides", power("atreides.prescience", #{ ask: "weapon" }));
    g.act("seers", choose("none"));
    assert_refused(g, "seers", power("atreides.prescience", #{ ask: "weapon" }), "game.not_now");

    passed.act("seers", power("atreides.prescience", #{ ask: "weapon" }));
    assert_eq(passed.prompts[0].seat, "atreides");
});

test("a borrowed Voice bars a card that is like a Shield, unless a card that is like a Karama stops it", || {
    let g = battle(["barons", "guild"], #{ hands: #{ guild: ["buckler", "writ"] } });
    let shielded = plan(#{ dial: 1, leader: "esmar_tuek", defense: "buckler" });
    g.act("barons", power("bene_gesserit.voice", #{ must_not: "projectile_defense" }));
    assert_refused(g, "guild", shielded, "voice.obey");
    g.act("guild", play("writ", #{ cancel: "bene_gesserit.voice" }));
    g.act("guild", shielded);
    assert_eq(g.discards, ["writ"]);
});

test("a borrowed income is paid to the printed owner first, and to the borrower when the owner is the one who pays", || {
    let g = table(["emperor", "guild", "traders"], #{});
    g.act("emperor", land("carthag", 4));
    g.act("guild", land("arrakeen", 6));
    assert_eq([g.spice.guild, g.spice.traders], [5 + 4 - 6 / 2, 10 + 6 / 2]);
});

test("a Karama sends a borrowed income to the bank", || {
    let g = table(["emperor", "traders"], #{ hands: #{ emperor: ["karama"] } });
    let paid = g.fork();
    paid.act("emperor", land("carthag", 4));
    g.declare("emperor", land("carthag", 4));
    g.act("emperor", play("karama", #{ cancel: "guild.income" }));
    g.settle();
    assert_eq([paid.spice.traders, g.spice.traders, g.spice.emperor], [10 + 4, 10, 10 - 4]);
});

test("cross-shipping brings shipping back with it, but not the half price", || {
    let g = table(["traders", "emperor"], #{ forces: #{ traders: #{ carthag: 4 } } });
    assert_eq(g.quote("traders", ship(#{ from: "carthag", to: "arrakeen", forces: 4 })).cost, 4 * 1);
    assert_eq(g.quote("traders", ship(#{ from: "carthag", to: "reserves", forces: 4 })).cost, 4 / 2);
});

test("a borrower and the printed owner each have one use of a special Karama power", || {
    let g = table(["emperor", "atreides", "guild", "traders"], #{ mode: "advanced", hands: #{ guild: ["karama"], traders: ["writ"] } });
    g.declare("emperor", land("carthag", 4));
    g.act("traders", power("guild.special_karama", #{ faction: "emperor" }));
    g.declare("atreides", land("carthag", 4));
    g.act("guild", power("guild.special_karama", #{ faction: "atreides" }));
    assert_eq([g.spice.emperor, g.spice.atreides, g.discards.len()], [10, 10, 2]);
});

test("the Guild and a borrower of its victory win together", || {
    let g = table(["emperor", "guild", "traders"], #{ turn: 10, phase: "mentat" });
    g.skip_to("storm");
    assert_eq(g.winners, ["guild", "traders"]);
});

test("a borrowed prediction takes the win, and shares it with another that is right", || {
    let foretold = |seat| #{ seat: seat, faction: "emperor", turn: 3 };
    let g = table(["emperor", "bene_gesserit", "seers"], #{
        turn: 3, phase: "mentat", forces: #{ emperor: #{ carthag: 1, arrakeen: 1, sietch_tabr: 1 } },
        prediction: [foretold.call("bene_gesserit"), foretold.call("seers")],
    });
    g.skip_to("storm");
    assert_eq(g.winners, ["bene_gesserit", "seers"]);
});

test("borrowed charity is 2 spice, whatever the faction holds", || {
    let g = table(["seers", "guild"], #{ mode: "advanced", phase: "charity" });
    g.skip_to("bidding");
    assert_eq(g.spice.seers, 10 + 2);
});

test("a card that is like a Worthless one serves a borrower as a Karama, and is sold for 2", || {
    let g = table(["seers", "traders"], #{ mode: "advanced", hands: #{ seers: ["trinket"] } });
    g.act("seers", play("trinket"));
    assert_eq(g.quote("seers", land("carthag", 6)).cost, 6 / 2);

    let g = table(["seers", "traders"], #{ hands: #{ traders: ["trinket"] } });
    g.act("traders", power("choam.sell_worthless", #{ cards: ["trinket"] }));
    assert_eq(g.spice.traders, 10 + 2);
});

test("the Fremen shipment is free for a borrower too, and has the same reach", || {
    let g = table(["nomads", "guild"], #{});
    assert_eq(g.quote("nomads", land("sietch_tabr", 5)).cost, 0);
    assert_refused(g, "nomads", land("arrakeen", 5), "fremen.shipment");
});

test("a borrower's elites dial 2 as Fedaykin do, with no spice", || {
    let g = battle(["nomads", "guild"], #{ mode: "advanced", forces: #{ nomads: #{ carthag: #{ normal: 1, elite: 3 } }, guild: #{ carthag: 1 } } });
    g.act("nomads", plan(#{ dial: 1 + 3 * 2, leader: "nomads_chief" }));
    g.act("guild", plan(#{ dial: 0, leader: "esmar_tuek" }));
    g.settle();
    assert_eq([g.last_battle.total("nomads"), g.spice.nomads], [1 + 3 * 2 + 4, 10]);
});

test("borrowed worm riding brings safety from the worm, and the borrower may shield its ally", || {
    let g = table(["nomads", "guild", "emperor"], #{
        turn: 2, phase: "spice_blow", storm: 1, alliances: [["nomads", "guild"]],
        forces: #{ nomads: #{ the_great_flat: 3 }, guild: #{ the_great_flat: 2 }, emperor: #{ the_great_flat: 1 } },
        last_blows: ["the_great_flat"], decks: #{ spice: ["shai_hulud", "red_chasm"] },
    });
    g.act("nomads", power("fremen.alliance_worm"));
    g.act("nomads", power("fremen.worm_ride", #{ to: "carthag", forces: 3 }));
    assert_eq(g.forces("nomads", "carthag").total, 3);
    assert_eq([g.forces("guild", "the_great_flat").total, g.forces("emperor", "the_great_flat").total], [2, 0]);
});

test("a borrower of the Harkonnen hand buys a fifth card, and draws a bonus card with it", || {
    let g = table(["barons", "traders"], #{ phase: "bidding", hands: #{ barons: ["shield", "shield", "snooper", "snooper"] } });
    g.act("barons", bid(3));
    g.skip_to("revival");
    assert_eq([g.hands.barons.len(), g.spice.traders], [4 + 1 + 1, 10 + 3]);
});

test("a borrower calls a traitor for its ally", || {
    let g = battle(["emperor", "guild", "barons"], #{ alliances: [["emperor", "barons"]], traitors: #{ barons: ["esmar_tuek"] } });
    g.act("emperor", plan(#{ dial: 0, leader: "bashar" }));
    g.act("guild", plan(#{ dial: 4, leader: "esmar_tuek" }));
    g.act("barons", reveal_traitor());
    g.settle();
    assert_eq(g.last_battle.winner, "emperor");
});

test("a borrower pays for its ally's support in battle", || {
    let g = battle(["emperor", "guild", "traders"], #{ mode: "advanced", alliances: [["emperor", "traders"]], spice: #{ emperor: 0 } });
    g.act("traders", power("alliance.pay", #{ spice: 3 }));
    g.act("emperor", plan(#{ dial: 3, spice: 3, ally_pays: 3, leader: "bashar" }));
    g.act("guild", plan(#{ dial: 0, leader: "esmar_tuek" }));
    g.settle();
    assert_eq([g.last_battle.total("emperor"), g.spice.traders], [3 + 2, 10 - 3]);
});

test("a low Caladan takes the look at the next Spice card from Atreides alone", || {
    let g = table(["atreides", "seers"], #{ modules: ["homeworlds"], phase: "revival", forces: #{ atreides: #{ caladan: 1, arrakeen: 19 } }, decks: #{ spice: ["old_gap"] } });
    g.skip_to("battle");
    assert_eq([g.view("atreides").decks.spice, g.view("seers").decks.spice], [(), ["old_gap"]]);
});

test("a card that is like Hajr gives a second move", || {
    let g = table(["emperor", "guild"], #{ forces: #{ emperor: #{ polar_sink: 2 } }, hands: #{ emperor: ["forced_march"] } });
    g.act("emperor", move(#{ from: "polar_sink", to: "imperial_basin:10", forces: 2 }));
    g.act("emperor", play("forced_march", #{ from: "imperial_basin", to: "arrakeen", forces: 2 }));
    assert_eq([g.forces("emperor", "arrakeen").total, g.discards], [2, ["forced_march"]]);
});

test("a card that is like the Poison Tooth kills both leaders and is spent, though no Poison Tooth is in the deck", || {
    let g = battle(["emperor", "guild"], #{ hands: #{ emperor: ["gas_capsule"] } });
    g.act("emperor", plan(#{ dial: 2, leader: "bashar", weapon: "gas_capsule" }));
    g.act("guild", plan(#{ dial: 1, leader: "esmar_tuek" }));
    g.act("emperor", choose("use"));
    g.settle();
    assert_eq([g.last_battle.killed.len(), g.last_battle.winner, g.discards], [2, "emperor", ["gas_capsule"]]);
});

test("a Lasgun explodes on a card that is like a Shield", || {
    let g = battle(["emperor", "guild"], #{ hands: #{ emperor: ["lasgun"], guild: ["buckler"] } });
    g.act("emperor", plan(#{ dial: 1, leader: "bashar", weapon: "lasgun" }));
    g.act("guild", plan(#{ dial: 1, leader: "esmar_tuek", defense: "buckler" }));
    g.settle();
    assert_eq([g.forces("emperor", "carthag").total, g.forces("guild", "carthag").total], [0, 0]);
});

test("a high Ecaz is paid 3 when a card that is like a poison weapon is discarded", || {
    let g = battle(["emperor", "guild", "ecaz"], #{ modules: ["homeworlds"], hands: #{ guild: ["venom"], emperor: ["snooper"] } });
    g.act("emperor", plan(#{ dial: 4, leader: "bashar", defense: "snooper" }));
    g.act("guild", plan(#{ dial: 0, leader: "esmar_tuek", weapon: "venom" }));
    g.settle();
    assert_eq(g.spice.ecaz, 12 + 3);
});

test("CHOAM plays a card that is like Kulon for Kulon's effect", || {
    let g = table(["choam", "guild"], #{ forces: #{ choam: #{ polar_sink: 2 } }, hands: #{ choam: ["trinket"] } });
    g.act("choam", play("trinket"));
    g.act("choam", move(#{ from: "polar_sink", to: "arrakeen", forces: 2 }));
    assert_eq([g.forces("choam", "arrakeen").total, g.discards], [2, ["trinket"]]);
});
