// The five printed strongholds' cards in battle, beside each faction's advantages and the other modules.

const LEADERS = #{
    emperor: "caid", guild: "master_bewt", harkonnen: "piter_de_vries", fremen: "shadout_mapes", choam: "duke_verdun",
    tleilaxu: "master_zaaf", ecaz: "rivvy_dinari", zensunni: "old_marek", atreides: "duncan_idaho",
    bene_gesserit: "alia", ixians: "ctair_pilru",
};

// The first seat holds the card of `place`, where the first two have 8 forces each. Everyone has 10 spice.
fn table(place, keys) {
    let seats = keys.get("seats") ?? ["emperor", "guild"];
    let setup = #{ seats: seats, mode: "advanced", phase: "battle", forces: #{}, spice: #{}, stronghold_cards: #{} };
    setup.stronghold_cards[place] = seats[0];
    for seat in seats { setup.spice[seat] = 10; }
    for seat in seats.extract(0, 2) {
        setup.forces[seat] = #{};
        setup.forces[seat][place] = 8;
    }
    position(setup + #{ modules: ["stronghold_cards"] } + keys)
}

fn battle(place, keys) {
    let g = table(place, keys);
    let fighters = g.seats.extract(0, 2);
    g.act(g.storm_order.find(|seat| seat in fighters), fight(#{ place: place }));
    g
}

// Unless a plan says otherwise it dials 0, and its leader is one of strength 3 if the faction has one.
fn by(seat, keys) { plan(#{ dial: 0, leader: global::LEADERS[seat] } + keys) }

fn seal(g, first, second) {
    g.act(g.seats[0], by(g.seats[0], first));
    g.act(g.seats[1], by(g.seats[1], second));
    g
}

fn finish(g, first, second) {
    seal(g, first, second);
    g.settle();
    g
}

fn fought(place, keys, first, second) { finish(battle(place, keys), first, second) }

fn paying(spice) { #{ dial: spice, spice: spice } }

fn karama(rule) { play("karama", #{ cancel: rule }) }

fn beside(other) { #{ modules: ["stronghold_cards", other] } }

// The faction and the spice of each payment that a card has made.
fn paid(g, card) {
    g.events(`stronghold_card.${card}`).filter(|event| event.spice != ()).map(|event| [event.seat, event.spice])
}

// How much the log says that the bank paid toward support: the first digit of what it says, or 0 if it says nothing.
fn subsidy(g) {
    for event in g.events("stronghold_card.arrakeen") {
        for letter in event.text { if letter in "0123456789" { return parse_int(`${letter}`); } }
    }
    0
}

fn reason(g, id) { g.why(`stronghold_card.${id}`) }

// Any card

test("a card does nothing in another stronghold, for the opponent, or for the holder's ally", || {
    let cards = ["arrakeen", "carthag", "habbanya_sietch", "sietch_tabr", "tueks_sietch"];
    for place in cards {
        for holder in ["guild", "atreides", ()] {
            let held = #{};
            for id in cards { if id != place { held[id] = "emperor"; } }
            if holder != () { held[place] = holder; }
            let keys = #{
                seats: ["emperor", "guild", "atreides"], alliances: [["emperor", "atreides"]], stronghold_cards: held,
                hands: #{ emperor: ["baliset", "shield"], guild: ["chaumas"] }, storm: 2,
            };
            let g = fought(place, keys, paying(6) + #{ weapon: "baliset", defense: "shield" }, #{
                dial: 2, weapon: "chaumas",
            });
            assert_eq([g.last_battle.killed, g.spice], [["caid"], #{ emperor: 10 - 6 + 3, guild: 10, atreides: 10 }]);
        }
    }
});

test("a card opens no window and asks nothing", || {
    for place in ["arrakeen", "carthag", "habbanya_sietch", "sietch_tabr", "tueks_sietch"] {
        let hands = #{ hands: #{ emperor: ["baliset", "shield"], guild: ["karama", "chaumas"] } };
        let versions = [#{}, #{ stronghold_cards: #{} }].map(|cards| {
            let first = paying(3) + #{ weapon: "baliset", defense: "shield", leader: "hasimir_fenring" };
            fought(place, hands + cards, first, #{ dial: 1, weapon: "chaumas", leader: "guild_rep" }).version
        });
        assert_eq(versions[0], versions[1], place);
    }
});

test("a card works in each battle there, and with no leader", || {
    let g = table("arrakeen", #{
        seats: ["guild", "ecaz", "emperor"], dead_leaders: [
            "staban_tuek", "master_bewt", "esmar_tuek", "soo_soo_sook", "guild_rep",
        ],
        forces: #{ guild: #{ arrakeen: 10 }, ecaz: #{ arrakeen: 1 }, emperor: #{ arrakeen: 1 } },
    });
    for enemy in ["ecaz", "emperor"] {
        g.act("guild", fight(#{ against: enemy }));
        g.act("guild", plan(paying(4)));
        g.act(enemy, by(enemy, #{}));
        g.settle();
    }
    assert_eq(g.spice.guild, 10 - 2 * (4 - 2));
});

test("`why` tells whether the card of a battle's place serves anyone", || {
    let g = fought("carthag", #{}, #{}, #{});
    assert_eq(["scope", "tenure", "other_places"].map(|id| reason(g, id).applied), [true, true, false]);
    for row in [[#{}, "nobody holds"], [#{ carthag: "atreides" }, "Atreides holds"]] {
        let g = fought("carthag", #{ seats: ["emperor", "guild", "atreides"], stronghold_cards: row[0] }, #{}, #{});
        assert(!reason(g, "scope").applied && reason(g, "carthag").text.contains(row[1]), row[1]);
    }
    assert(reason(fought("basin", #{ stronghold_cards: #{} }, #{}, #{}), "other_places").applied);
});

test("a homebrew faction has the use of its card", || {
    let keys = #{ seats: ["zensunni", "guild"], variant: "zensunni" };
    assert_eq(fought("arrakeen", keys, #{ dial: 3 * 2, spice: 3 }, #{}).spice.zensunni, 10 - (3 - 2));
});

// Arrakeen

test("the bank pays up to 2 for the holder, win or lose, and nothing for its opponent", || {
    for row in [[0, 0], [1, 1], [2, 2], [3, 2], [6, 2]] {
        let g = fought("arrakeen", #{}, paying(row[0]), paying(4));
        assert_eq(g.spice, #{ emperor: 10 - (row[0] - row[1]), guild: 10 - 4 });
        assert_eq([subsidy(g), reason(g, "free_support").applied], [row[1], row[0] == 0]);
        assert(!reason(g, "arrakeen_choam").applied && !reason(g, "skills").applied);
    }
});

test("with no spice the holder can support 2 forces, and its opponent none", || {
    let g = battle("arrakeen", #{ spice: #{ emperor: 0, guild: 0 } });
    assert_refused(g, "emperor", by("emperor", paying(3)), "combat.pay");
    assert_refused(g, "guild", by("guild", paying(1)), "combat.pay");
    assert_eq(finish(g, paying(2), #{}).spice.emperor, 0);
});

test("a plan's quote has the holder pay only its own part", || {
    let quote = battle("arrakeen", #{}).quote("emperor", by("emperor", paying(5)));
    assert_eq(quote.payments.filter(|payment| payment.from == "emperor").map(|payment| payment.spice), [5 - 2]);
});

test("Prescience and Truthtrance count on the bank's 2", || {
    let keys = #{ seats: ["emperor", "atreides"], spice: #{ emperor: 0 }, hands: #{ atreides: ["truthtrance"] } };
    let most = 2 + (8 - 2) / 2;
    let g = battle("arrakeen", keys);
    g.act("atreides", power("atreides.prescience", #{ ask: "dial" }));
    assert_eq([most, most + 0.5].map(|dial| g.quote("emperor", choose(dial)).ok), [true, false]);
    for dial in [most, most + 1] {
        let g = battle("arrakeen", keys);
        g.act("atreides", play("truthtrance", #{ faction: "emperor", ask: "plan", dial: dial }));
        assert_eq(g.quote("emperor", choose(true)).ok, dial == most);
    }
});

test("the calculator counts on them too", || {
    let g = battle("arrakeen", #{ spice: #{ emperor: 0 } });
    let dials = odds(g, "emperor").plans.map(|row| row.action.arguments[0].dial);
    assert(dials.some(|dial| dial == 2 + (8 - 2) / 2) && dials.all(|dial| dial <= 2 + (8 - 2) / 2));
    let against = odds(g, "guild", #{ opponent: #{ spice: 0, traitors: [] } });
    assert_eq(against.sure_win.action.arguments[0].dial, 6 + 2 + (8 - 2) / 2 - 5 + 0.5, "Staban Tuek against Fenring");
});

test("a sealed plan stands for as long as the holder can still pay its own part", || {
    for row in [[4 - (5 - 2), true], [4 - (5 - 2) + 1, false]] {
        let g = battle("arrakeen", #{ spice: #{ emperor: 4 } });
        g.act("emperor", by("emperor", paying(5)));
        g.act("emperor", bribe(#{ to: "guild", spice: row[0] }));
        assert_eq(g.quote("guild", by("guild", #{})).ok, row[1]);
    }
});

test("the opponent learns nothing of the support before the reveal", || {
    let seen = [0, 3].map(|spice| {
        let g = battle("arrakeen", #{});
        g.act("emperor", by("emperor", paying(spice)));
        g.view("guild").to_json()
    });
    assert_eq(seen[0], seen[1]);
});

let choam = #{ seats: ["emperor", "guild", "choam"] };

test("the bank pays nothing for a lone traitor caller, but pays for one who is betrayed", || {
    let keys = choam + #{ traitors: #{ emperor: ["master_bewt"], guild: ["caid"] } };
    for row in [[["emperor"], 10 + 3, 0], [["guild"], 10 - (5 - 2), 2], [["emperor", "guild"], 10 - (5 - 2), 2]] {
        let g = seal(battle("arrakeen", keys), paying(5), #{});
        for caller in row[0] { g.act(caller, reveal_traitor()); }
        g.settle();
        assert_eq([g.spice.emperor, subsidy(g), g.spice.choam], [row[1], row[2], 10]);
    }
});

test("it pays in an explosion", || {
    let keys = choam + #{ hands: #{ guild: ["lasgun", "shield"] } };
    let g = fought("arrakeen", keys, paying(4), #{ weapon: "lasgun", defense: "shield" });
    assert_eq([g.spice.emperor, g.spice.choam], [10 - (4 - 2), 10 + 4 / 2]);
});

test("CHOAM's half is rounded once, on the whole support", || {
    for spice in [1, 3, 5] {
        let g = fought("arrakeen", choam, paying(spice), paying(3));
        assert_eq([g.spice.choam, reason(g, "arrakeen_choam").applied], [10 + spice / 2 + 3 / 2, true]);
    }
});

test("CHOAM takes none of it as the holder, or after a Karama", || {
    let g = fought("arrakeen", #{ seats: ["choam", "guild"] }, paying(6), #{});
    assert_eq(g.spice.choam, 10 - (6 - 2));
    let g = battle("arrakeen", choam + #{ hands: #{ guild: ["karama"] } });
    g.act("guild", karama("choam.force_payments"));
    assert_eq(finish(g, paying(6), #{}).spice, #{ emperor: 10 - (6 - 2), guild: 10, choam: 10 });
});

test("CHOAM as the ally can pay only what is left after the bank's part", || {
    let g = battle("arrakeen", choam + #{ alliances: [["emperor", "choam"]], spice: #{ emperor: 0, choam: 10 } });
    for share in [5 - 2 - 1, 5 - 2 + 1] {
        assert(!g.quote("emperor", by("emperor", paying(5) + #{ ally_pays: share })).ok);
    }
    finish(g, paying(5) + #{ ally_pays: 5 - 2 }, #{});
    assert_eq([g.spice.emperor, g.spice.choam], [0, 10 - (5 - 2) + 2 / 2]);
});

test("the Fremen gain nothing from it, until a Karama makes them pay", || {
    let keys = #{ seats: ["fremen", "guild"], hands: #{ guild: ["karama"] } };
    let g = fought("arrakeen", keys, #{ dial: 5 }, #{});
    assert_eq([g.spice.fremen, subsidy(g)], [10, 0]);
    let g = battle("arrakeen", keys);
    g.act("guild", karama("fremen.free_support"));
    assert_eq(finish(g, paying(5), #{}).spice.fremen, 10 - (5 - 2));
});

test("it pays for a Cyborg and not for the Suboids beside it", || {
    let forces = #{ ixians: #{ arrakeen: #{ normal: 4, elite: 1 } }, guild: #{ arrakeen: 1 } };
    let g = battle("arrakeen", #{ seats: ["ixians", "guild"], forces: forces });
    assert_refused(g, "ixians", by("ixians", #{ dial: 2 + 4 / 2, spice: 2 }), "combat.legal");
    finish(g, #{ dial: 2 + 4 / 2, spice: 1 }, #{});
    assert_eq([g.spice.ixians, subsidy(g)], [10, 1]);
});

test("while Salusa Secundus is high it pays only for the forces beside the Sardaukar", || {
    let forces = #{ emperor: #{ arrakeen: #{ normal: 1, elite: 2 } }, guild: #{ arrakeen: 1 } };
    let g = fought("arrakeen", beside("homeworlds") + #{ forces: forces }, #{ dial: 2 * 2 + 1, spice: 1 }, #{});
    assert_eq([g.spice.emperor, subsidy(g)], [10, 1]);
});

test("it does not pay for a Spice Banker", || {
    let keys = beside("leader_skills") + #{ skills: #{ caid: "spice_banker" }, spice: #{ emperor: 2 } };
    let g = battle("arrakeen", keys);
    g.act("emperor", power("skill.shield"));
    assert(!g.quote("emperor", by("emperor", #{ skill_spice: 3 })).ok);
    assert_eq(finish(g, paying(1) + #{ skill_spice: 2 }, #{}).spice.emperor, 2 - 2);
    assert(reason(g, "skills").applied);
});

test("the bank's part is not counted in the payment that another faction's Spice Banker sees", || {
    for row in [[5, 0], [6, 1]] {
        let keys = beside("leader_skills") + #{ skills: #{ guild_rep: "spice_banker" } };
        assert_eq(fought("arrakeen", keys, paying(row[0]), #{}).seat("guild").held_spice, row[1]);
    }
});

// Carthag

fn armed(first, second, keys) {
    let hands = #{ emperor: first.values(), guild: second.values() };
    seal(battle("carthag", #{ hands: hands } + keys), first, second)
}

fn killed(g) {
    g.settle();
    g.last_battle.killed
}

fn lives(first, second) { "caid" !in killed(armed(first, second, #{})) }

test("the holder's Shield stops every poison weapon, and still stops projectiles and Artillery Strike", || {
    let poisons = ["chaumas", "chaumurky", "ellaca_drug", "basilia_weapon", "poison_blade"];
    for weapon in poisons + ["stunner", "artillery_strike"] {
        let g = armed(#{ defense: "shield" }, #{ weapon: weapon }, #{});
        assert("caid" !in killed(g), weapon);
        assert_eq(reason(g, "carthag").applied, weapon in poisons, weapon);
        assert(!reason(g, "carthag_poison").applied && !reason(g, "skills").applied);
    }
    assert(lives(#{ defense: "shield" }, #{ weapon: "chemistry", defense: "snooper" }));
});

test("its Weirding Way stops poison only as the defense, and is never a Shield", || {
    let both = #{ weapon: "crysknife", defense: "weirding_way" };
    assert(lives(both, #{ weapon: "chaumas" }));
    assert(!lives(#{ weapon: "weirding_way" }, #{ weapon: "chaumas" }));
    assert(!lives(both, #{ weapon: "artillery_strike" }));
    let g = armed(both, #{ weapon: "lasgun" }, #{});
    assert_eq(["caid" in killed(g), g.last_battle.explosion], [true, false]);
});

test("an empty slot and the special cards gain nothing, and a Snooper does not become a Shield", || {
    for cards in [#{}, #{ defense: "reinforcements" }, #{ defense: "harass_and_withdraw" }] {
        assert(!lives(cards, #{ weapon: "chaumas" }));
    }
    assert(!lives(#{ defense: "snooper" }, #{ weapon: "stunner" }));
    assert(!lives(#{ defense: "snooper" }, #{ weapon: "poison_blade" }));
});

test("any poison weapon of its own spoils it, even an unused Poison Tooth, and no other weapon does", || {
    for weapon in ["gom_jabbar", "chemistry", "poison_tooth"] {
        let g = armed(#{ weapon: weapon, defense: "shield" }, #{ weapon: "chaumas" }, #{});
        assert("caid" in killed(g) && reason(g, "carthag_poison").applied, weapon);
    }
    for weapon in ["stunner", "weirding_way", "baliset", "reinforcements", "artillery_strike"] {
        assert(lives(#{ weapon: weapon, defense: "shield" }, #{ weapon: "chaumas" }), weapon);
    }
});

test("a spoiled Shield still stops a projectile, and a Shield Snooper needs no card", || {
    assert(lives(#{ weapon: "chaumas", defense: "shield" }, #{ weapon: "stunner" }));
    assert(lives(#{ weapon: "chaumas", defense: "shield_snooper" }, #{ weapon: "gom_jabbar" }));
    let g = armed(#{ defense: "shield_snooper" }, #{ weapon: "gom_jabbar" }, #{});
    assert_eq([killed(g), g.events("stronghold_card.carthag")], [[], []]);
});

test("a Mirror Weapon that copies Chemistry or a Poison Blade is a poison weapon", || {
    for cards in [#{ weapon: "chemistry", defense: "snooper" }, #{ weapon: "poison_blade" }] {
        assert(!lives(#{ weapon: "mirror_weapon", defense: "shield" }, cards));
    }
});

test("the opponent's Shield is only a Shield", || {
    assert_eq(killed(armed(#{ weapon: "chaumas" }, #{ defense: "shield" }, #{})), ["master_bewt"]);
});

test("to the Voice and Truthtrance the Shield is no poison defense", || {
    let hands = #{ emperor: ["shield", "snooper"], bene_gesserit: ["truthtrance"] };
    let g = battle("carthag", #{ seats: ["emperor", "bene_gesserit"], hands: hands });
    let shielded = by("emperor", #{ defense: "shield" });
    for row in [[#{ must_not: "poison_defense" }, true], [#{ must: "poison_defense" }, false]] {
        let voiced = g.fork();
        voiced.act("bene_gesserit", power("bene_gesserit.voice", row[0]));
        assert_eq(voiced.quote("emperor", shielded).ok, row[1]);
    }
    g.act("bene_gesserit", play("truthtrance", #{ faction: "emperor", ask: "plan", kind: "poison_defense" }));
    g.act("emperor", choose(false));
    assert(g.quote("emperor", shielded).ok);
});

test("the holder's Diplomat copies a Shield or Weirding Way as a Snooper too", || {
    for defense in ["shield", "weirding_way"] {
        let keys = beside("leader_skills") + #{ skills: #{ bashar: "diplomat" } };
        let g = armed(#{ defense: "baliset" }, #{ weapon: "chaumas", defense: defense }, keys);
        g.act("emperor", power("skill.diplomat"));
        assert_eq([killed(g), reason(g, "skills").applied], [[], true]);
    }
});

test("the opponent's Diplomat copies only the Shield, and it sets off no Killer Medic", || {
    let keys = beside("leader_skills") + #{ skills: #{ guild_rep: "diplomat", bashar: "killer_medic" } };
    let g = armed(#{ weapon: "stunner", defense: "shield" }, #{ weapon: "chaumas", defense: "snooper" }, keys);
    assert_eq([killed(g), g.last_battle.total("emperor")], [["master_bewt"], 3]);
    let g = armed(#{ weapon: "poison_blade", defense: "shield" }, #{ defense: "baliset" }, keys);
    g.act("guild", power("skill.diplomat"));
    assert_eq(killed(g), ["master_bewt"]);
});

// Habbanya Sietch. With the storm in sector 2, the second seat is the aggressor.

test("the card is cited for a tie, and makes no difference to any other result", || {
    for row in [[1.5, "emperor"], [2, "emperor"], [2.5, "guild"]] {
        let g = fought("habbanya_sietch", #{ storm: 2 }, #{ dial: 2 }, #{ dial: row[0] });
        assert_eq([g.last_battle.winner, reason(g, "habbanya_sietch").applied], [row[1], row[0] == 2]);
    }
});

test("the holder does not become the aggressor, and wins no tie in another stronghold", || {
    assert_eq(battle("habbanya_sietch", #{ storm: 2 }).battle.aggressor, "guild");
    let keys = #{ storm: 2, stronghold_cards: #{ habbanya_sietch: "emperor", carthag: "emperor" } };
    assert_eq(fought("carthag", keys, #{}, #{}).last_battle.winner, "guild");
});

test("Juice of Sapho after the reveal does not take the tie from it", || {
    let g = seal(battle("habbanya_sietch", #{ hands: #{ guild: ["juice_of_sapho"] } }), #{}, #{});
    g.act("guild", play("juice_of_sapho", #{ choice: "aggressor" }));
    g.settle();
    assert_eq(g.last_battle.winner, "emperor");
});

test("Ecaz's card breaks the tie only if Ecaz is the fighter", || {
    let two = #{ habbanya_sietch: 2 };
    for row in [["ecaz", "ecaz"], ["emperor", "guild"]] {
        let g = table("habbanya_sietch", #{
            seats: ["ecaz", "guild", "emperor"], storm: 2, alliances: [["ecaz", "emperor"]],
            forces: #{ ecaz: two, emperor: two, guild: two },
        });
        g.act("guild", fight(#{ against: "ecaz" }));
        g.act("ecaz", choose(row[0]));
        g.act(row[0], by(row[0], #{}));
        g.act("guild", by("guild", #{ dial: 2 / 2 }));
        g.settle();
        assert_eq(g.last_battle.winner, row[1]);
    }
});

// Sietch Tabr

test("a win pays for the whole dial, supported or not, as aggressor or defender, even with no forces left", || {
    for storm in [1, 2] {
        let g = fought("sietch_tabr", #{ storm: storm }, paying(8), #{ dial: 5.5, spice: 3 });
        assert_eq([g.forces("emperor", "sietch_tabr").total, g.spice.emperor], [0, 10 - 8 + 5]);
        assert_eq(paid(g, "sietch_tabr"), [["emperor", 5]]);
        assert_order(g.log, ["combat.pay", "stronghold_card.sietch_tabr", "battle.losses"]);
    }
});

test("a dial under 1 pays nothing", || {
    for row in [[0, 0], [0.5, 0], [1, 1]] {
        let g = fought("sietch_tabr", #{}, #{ dial: 2 }, #{ dial: row[0] });
        assert_eq(g.spice.emperor, 10 + row[1]);
        assert_eq([reason(g, "sietch_tabr").applied, reason(g, "income").applied], [row[1] > 0, row[1] > 0]);
    }
});

test("it pays nothing to a holder that is betrayed, even if it calls a traitor too", || {
    for callers in [["guild"], ["emperor", "guild"]] {
        let g = battle("sietch_tabr", #{ traitors: #{ emperor: ["master_bewt"], guild: ["caid"] } });
        seal(g, #{ dial: 4 }, #{ dial: 2 });
        for caller in callers { g.act(caller, reveal_traitor()); }
        g.settle();
        assert_eq([g.spice.emperor, paid(g, "sietch_tabr")], [10, []]);
    }
});

test("Artillery Strike stops the bounty, and not this", || {
    let keys = #{ hands: #{ emperor: ["artillery_strike"] } };
    let g = fought("sietch_tabr", keys, #{ dial: 4, weapon: "artillery_strike" }, #{ dial: 3 });
    assert_eq(g.spice.emperor, 10 + 3);
});

test("Ecaz's special Karama is no part of the dial", || {
    let g = battle("sietch_tabr", #{ seats: ["emperor", "ecaz"], hands: #{ ecaz: ["karama"] } });
    seal(g, #{ dial: 4, leader: "hasimir_fenring" }, #{ dial: 2 });
    g.act("ecaz", power("ecaz.special_karama"));
    g.settle();
    assert_eq([g.last_battle.total("ecaz"), g.spice.emperor], [2 + (6 - 3) + 3, 10 + 2]);
});

test("a Face Dancer takes neither the spice nor the card", || {
    let keys = #{ seats: ["emperor", "guild", "tleilaxu"], traitors: #{ tleilaxu: ["caid"] } };
    let g = seal(battle("sietch_tabr", keys), #{ dial: 3 }, #{ dial: 2 });
    g.act("tleilaxu", power("tleilaxu.face_dance"));
    g.settle();
    assert_eq([g.forces("emperor", "sietch_tabr").total, g.spice.emperor], [0, 10 + 2]);
    assert_eq(g.stronghold_cards, #{ sietch_tabr: "emperor" });
});

test("the spice can support the next battle, and neither CHOAM nor an occupier has a share of it", || {
    let g = fought("sietch_tabr", choam + beside("homeworlds") + #{
        spice: #{ emperor: 0, choam: 0 },
        forces: #{ emperor: #{ sietch_tabr: 8, basin: 4 }, guild: #{ sietch_tabr: 8, basin: 1 } },
        occupiers: #{ kaitain: "guild" },
    }, #{ dial: 4 }, #{ dial: 4 });
    assert_eq(g.spice, #{ emperor: 4, guild: 5, choam: 0 });
    g.act("emperor", fight());
    assert(g.quote("emperor", by("emperor", paying(4) + #{ leader: "bashar" })).ok);
});

// Tuek's Sietch

test("each Worthless card in the plan earns 2, in either slot, and no other card does", || {
    let keys = #{ hands: #{ emperor: ["baliset", "kull_wahad", "reinforcements", "snooper"] } };
    for row in [
        [#{}, 0], [#{ weapon: "reinforcements", defense: "snooper" }, 0], [#{ defense: "kull_wahad" }, 2],
        [#{ weapon: "baliset", defense: "kull_wahad" }, 2 + 2],
    ] {
        let g = fought("tueks_sietch", keys + #{ storm: 2 }, row[0], #{});
        assert_eq(g.spice.emperor, 10 + row[1]);
        assert_eq(paid(g, "tueks_sietch"), if row[1] == 0 { [] } else { [["emperor", row[1]]] });
        assert_eq(reason(g, "tueks_sietch").applied, row[1] > 0);
        assert_eq(reason(g, "tueks_sietch").text.contains(`each: ${row[1]}`), row[1] > 0);
    }
});

test("a Worthless card that is used as a Karama earns nothing", || {
    let g = battle("tueks_sietch", #{ seats: ["bene_gesserit", "fremen"], hands: #{ bene_gesserit: ["kulon"] } });
    g.act("bene_gesserit", play("kulon", #{ cancel: "fremen.free_support" }));
    assert_eq(finish(g, #{}, #{}).spice.bene_gesserit, 10);
});

test("CHOAM earns it while Tupile is high", || {
    let keys = beside("homeworlds") + #{ seats: ["choam", "guild"], hands: #{ choam: ["kulon"] } };
    let g = fought("tueks_sietch", keys, #{ weapon: "kulon" }, #{});
    assert_eq([g.world("tupile").side, g.spice.choam], ["high", 10 + 2]);
});

test("a Worthless card that a Diplomat turns into a defense still earns", || {
    let hands = #{ emperor: ["baliset"], guild: ["chaumas", "snooper"] };
    let g = battle("tueks_sietch", beside("leader_skills") + #{ skills: #{ bashar: "diplomat" }, hands: hands });
    seal(g, #{ defense: "baliset" }, #{ weapon: "chaumas", defense: "snooper" });
    g.act("emperor", power("skill.diplomat"));
    assert_eq([killed(g), g.spice.emperor], [[], 10 + 2]);
});

test("Sietch Tabr says that it rounded down only for a dial with a half", || {
    for row in [[#{ dial: 3.5, spice: 3 }, true], [paying(1), false], [paying(4), false]] {
        let g = fought("sietch_tabr", #{}, paying(6), row[0]);
        assert_eq(g.events("stronghold_card.sietch_tabr").some(|event| event.text.contains("rounded down")), row[1]);
    }
});

test("why says what a card that did nothing was waiting for", || {
    for row in [["carthag", "meets poison"], ["habbanya_sietch", "only in a tie"], ["arrakeen", "has no support"]] {
        let why = fought(row[0], #{}, #{}, paying(2)).why(`stronghold_card.${row[0]}`);
        assert(!why.applied && why.text.contains(row[1]), why.text);
    }
});
