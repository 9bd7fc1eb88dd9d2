// The battle calculator under Leader Skills, Stronghold Cards, Nexus cards and Discoveries.
//
// The Emperor's leaders have strengths 6, 5, 3, 3 and 2, and the Guild's 5, 3, 3, 2 and 1. The Emperor wins a tie.

const ALL = ["leader_skills", "nexus_cards", "discoveries"];
const CARDS = #{ mode: "advanced", modules: ["stronghold_cards"], spice: #{ emperor: 10, guild: 10 } };

fn table(place, emperor, guild, keys) {
    let forces = #{ emperor: #{}, guild: #{} };
    forces.emperor[place] = emperor;
    forces.guild[place] = guild;
    position(#{ seats: ["emperor", "guild"], modules: global::ALL, phase: "battle", storm: 1, forces: forces } + keys)
}

fn basin(keys) { table("basin", 4, 4, keys) }

// The odds for a seat that knows the opposing hand and spice, and fears no traitor.
fn weigh(g, seat, keys) {
    let foe = g.seats.extract(0, 2).find(|it| it != seat);
    odds(g, seat, #{ count: 1, opponent: #{ hand: g.seat(foe).hand, spice: g.seat(foe).spice, traitors: [] } } + keys)
}

fn weigh(g, seat) { weigh(g, seat, #{}) }

fn sure(g, seat) { weigh(g, seat).sure_win?.action }

fn says(o, words) { o.assumptions.some(|it| it.contains(words)) }

test("either skilled leader may still go behind the shield", || {
    let mentat = #{ skills: #{ staban_tuek: "mentat" } };
    assert_eq(sure(basin(#{}), "emperor"), plan(#{ dial: 4 + 5 - 6, leader: "hasimir_fenring" }));
    assert_eq(sure(basin(mentat), "emperor"), ());   // 4 + 5 + 2 beats 4 + 6

    let o = weigh(basin(mentat), "guild");
    assert_eq(o.sure_win.action, plan(#{ dial: 4 + 6 + 1 - 5 - 2, leader: "staban_tuek" }));
    assert(`${o}`.contains("For that plan Guild must first take Staban Tuek behind its shield."));
    assert(`${o}`.contains("the question of the Guild Mentat"));
});

test("a leader who has been left in front does not fight", || {
    let g = basin(#{ skills: #{ staban_tuek: "smuggler" } });
    g.act("emperor", fight(#{ place: "basin" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    let o = weigh(g, "emperor");
    assert_eq(o.sure_win.action, plan(#{ dial: 4 + 3 - 6, leader: "hasimir_fenring" }));
    assert(says(o, "Staban Tuek, the Guild Smuggler, is in front of the shield, and does not fight."));
});

test("under until_plan the place of a skilled leader is open until his side has sealed", || {
    let g = basin(#{ skills: #{ staban_tuek: "smuggler" }, rulings: #{ skill_shield_timing: "until_plan" } });
    g.act("emperor", fight(#{ place: "basin" }));
    assert_eq(sure(g, "emperor"), plan(#{ dial: 4 + 5 - 6, leader: "hasimir_fenring" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    assert_eq(sure(g, "emperor"), plan(#{ dial: 4 + 3 - 6, leader: "hasimir_fenring" }));
});

test("a skill helps another leader only from in front of the shield", || {
    let g = basin(#{ skills: #{ bashar: "warmaster" }, hands: #{ emperor: ["kulon"] } });
    let dial = |g| sure(g, "emperor").arguments[0].dial;
    assert_eq(dial.call(g), 4 + 5 - 6 - 1);
    g.act("emperor", fight(#{ place: "basin" }));
    g.act("emperor", power("skill.shield"));
    assert_eq(dial.call(g), 4 + 5 - 6);
});

test("a Cheap Hero gets that help only by a ruling", || {
    for row in [["discs_only", 0], ["any_leader", 1]] {
        let g = table("basin", 8, 1, #{
            skills: #{ bashar: "warmaster" }, hands: #{ emperor: ["kulon", "cheap_hero"] },
            rulings: #{ skill_cheap_hero: row[0] },
        });
        let is_heros = |it| it.sure && it.action.arguments[0].leader == "cheap_hero";
        let dials = weigh(g, "emperor").plans.filter(is_heros).map(|it| it.action.arguments[0].dial);
        dials.sort();
        assert_eq(dials[0], 1 + 5 - row[1]);
    }
});

test("the Spice Banker's spice stands in for forces, on either side", || {
    let g = basin(#{ skills: #{ hasimir_fenring: "spice_banker" }, spice: #{ emperor: 2 } });
    assert_eq(sure(g, "emperor"), plan(#{ dial: 4 + 5 - 6 - 2, leader: "hasimir_fenring", skill_spice: 2 }));
    let o = weigh(g, "emperor", #{ budget: 1 });
    assert_eq(o.sure_win.action, plan(#{ dial: 4 + 5 - 6 - 1, leader: "hasimir_fenring", skill_spice: 1 }));
    assert_eq(o.sure_win.spice, -1);

    let g = table("basin", 9, 4, #{ skills: #{ staban_tuek: "spice_banker" }, spice: #{ guild: 2 } });
    assert_eq(sure(g, "emperor"), plan(#{ dial: 4 + 5 + 2 - 6, leader: "hasimir_fenring" }));
    assert_eq(odds(g, "emperor").sure_win.action, plan(#{ dial: 4 + 5 + 3 - 6, leader: "hasimir_fenring" }));
});

test("spice does more behind the Spice Banker than behind forces", || {
    // With 3 spice, 6 forces dial at most 4.5. Unsupported they dial 3, and leave 3 spice for the leader.
    let g = table("basin", 6, 7, #{
        mode: "advanced", skills: #{ hasimir_fenring: "spice_banker" }, spice: #{ emperor: 3, guild: 7 },
    });
    assert_eq(sure(g, "emperor"), plan(#{ dial: 7 + 5 - 6 - 3, leader: "hasimir_fenring", skill_spice: 3 }));
});

test("the Planetologist may play a special card, even one that the seat has not seen", || {
    let g = basin(#{ skills: #{ hasimir_fenring: "planetologist" }, hands: #{ emperor: ["hajr"] } });
    assert_eq(sure(g, "emperor"), plan(#{ dial: 4 + 5 - 6 - 2, leader: "hasimir_fenring", weapon: "hajr" }));

    let g = basin(#{ skills: #{ staban_tuek: "planetologist" }, hands: #{ guild: ["hajr"] }, card_sets: [] });
    let keys = #{ plan: plan(#{ dial: 4, leader: "hasimir_fenring" }), opponent: #{ traitors: [] } };
    // The base deck has 33 cards. Each of its 9 weapons kills Fenring, and each of its 8 specials makes 4 + 5 + 2.
    let o = odds(g, "emperor", keys);
    assert((o.best[0].worst_case - (33 - 9 - 8) / 33.0).abs() < 0.000001);
    assert((o.best_play.value - (33 - 9 - 8) / 33.0).abs() < 0.000001);
});

test("an opposing Planetologist cannot use one Juice of Sapho both as a special card and to win the tie", || {
    let value = |hand, keys| {
        let g = table("basin", 5, 4, #{ skills: #{ staban_tuek: "planetologist" }, hands: #{ guild: hand } });
        weigh(g, "emperor", keys).best_play.value
    };
    // Fenring makes 5 + 6, and Staban Tuek 4 + 5 + 2. So the Guild needs the special card and the tie too.
    assert_eq(value.call(["juice_of_sapho"], #{}), 1.0);
    assert_eq(value.call(["juice_of_sapho", "hajr"], #{}), 0.0);
    // One that is supposed comes on top of the hand.
    assert_eq(value.call(["juice_of_sapho"], #{ sapho: "guild" }), 0.0);
});

test("nor one Karama both as a special card and to stop the Sardaukar", || {
    let value = |hand| {
        let g = table("basin", #{ normal: 1, elite: 2 }, 4, #{
            mode: "advanced", spice: #{ emperor: 10, guild: 10 },
            skills: #{ staban_tuek: "planetologist" }, hands: #{ guild: hand },
        });
        weigh(g, "emperor").best_play.value
    };
    // The Emperor makes 1 + 2 * 2 + 6 against 4 + 5 + 2, or with the Sardaukar stopped 3 + 6 against 4 + 5.
    assert_eq(value.call(["karama"]), 1.0);
    assert_eq(value.call(["karama", "karama"]), 0.0);
    assert_eq(value.call(["karama", "hajr"]), 0.0);
});

test("the Diplomat copies a defense when that wins", || {
    let hands = #{ emperor: ["kulon"], guild: ["crysknife", "shield"] };
    let theirs = plan(#{ dial: 4, leader: "staban_tuek", weapon: "crysknife", defense: "shield" });
    let known = #{ opponent: #{ hand: hands.guild, traitors: [], plan: theirs } };
    assert_eq(weigh(basin(#{ hands: hands }), "emperor", known).sure_win, ());
    let o = weigh(basin(#{ hands: hands, skills: #{ bashar: "diplomat" } }), "emperor", known);
    assert_eq([o.sure_win.action.arguments[0].dial, o.sure_win.leader_lost], [4 + 5 - 6, 0]);
    assert(says(o, "No forces retreat with the Diplomat"));
});

test("the Bureaucrat's penalty counts, even where it makes a total negative", || {
    // The Guild wins a tie here. With three strongholds it has from 0 + 1 - 3 to 1 + 5 - 3.
    let g = position(#{
        seats: ["guild", "emperor"], modules: global::ALL, phase: "battle", storm: 1, skills: #{ bashar: "bureaucrat" },
        forces: #{ emperor: #{ basin: 4 }, guild: #{ basin: 1, carthag: 1, arrakeen: 1, tueks_sietch: 1 } },
        dead_leaders: ["hasimir_fenring", "captain_aramsham", "caid", "burseg"],
    });
    assert_eq(sure(g, "emperor"), plan(#{ dial: 1 + 5 - 3 + 1 - 2, leader: "bashar" }));
    let o = weigh(g, "guild", #{ plan: plan(#{ dial: 0, leader: "guild_rep" }) });
    assert_eq(o.chance, 0);
});

test("the Suk Graduate's spared forces are not lost, and make his plan the cheapest", || {
    let g = basin(#{ skills: #{ captain_aramsham: "suk_graduate" } });
    let best = weigh(g, "emperor").sure_win;
    // Fenring dials 3 and is spared 1. Aramsham dials 4 and is spared 3.
    assert_eq(best.action, plan(#{ dial: 4 + 5 - 5, leader: "captain_aramsham" }));
    assert_eq(best.forces_lost, 4 - 3);
});

test("everyone knows that a skilled leader has been captured", || {
    let g = position(#{
        seats: ["emperor", "harkonnen", "guild"], mode: "advanced", modules: global::ALL, phase: "battle", storm: 1,
        skills: #{ staban_tuek: "mentat" }, captives: ["staban_tuek"], spice: #{ emperor: 10, harkonnen: 0 },
        forces: #{ emperor: #{ basin: 9 }, harkonnen: #{ basin: 2 } }, hands: #{ harkonnen: [] },
    });
    let o = weigh(g, "emperor");
    assert_eq(o.sure_win.action, plan(#{ dial: 1 + 5 + 2 - 6, spice: 2, leader: "hasimir_fenring" }));
    assert(!says(o, "captured unseen"));
});

test("best play allows for what the shield gives away", || {
    // Staban Tuek makes 4 + 5 + 3 with a Worthless card, which beats the Emperor's 4 + 6. Nobody else does.
    let g = basin(#{ skills: #{ staban_tuek: "warmaster" }, hands: #{ guild: ["kulon"] } });
    let best = weigh(g, "guild").best_play;
    assert_eq(best.value, 1);
    assert_eq(best.cases[0].moves[0].action, power("skill.shield"));
    assert_eq(weigh(g, "emperor").best_play.value, 0);
});

test("the bank's support in Arrakeen is counted for either side, and is no part of a budget", || {
    let g = table("arrakeen", 4, 4, global::CARDS + #{
        stronghold_cards: #{ arrakeen: "guild" }, spice: #{ emperor: 9, guild: 0 },
    });
    // Two forces are supported, and two are not.
    assert_eq(sure(g, "emperor"), plan(#{ dial: 2 + 1 + 5 - 6, spice: 2, leader: "hasimir_fenring" }));
    let dials = weigh(g, "guild", #{ budget: 0 }).plans.map(|it| it.action.arguments[0].dial * 1.0);
    dials.sort();
    assert_eq(dials[-1], 2 + 1);
});

test("Habbanya Sietch's card wins a tie, and Sietch Tabr's pays for the opposing dial", || {
    let g = table("habbanya_sietch", 4, 4, global::CARDS + #{ stronghold_cards: #{ habbanya_sietch: "guild" } });
    assert_eq(sure(g, "emperor"), plan(#{ dial: 4 + 5 + 0.5 - 6, spice: 3, leader: "hasimir_fenring" }));
    let g = table("sietch_tabr", 4, 4, global::CARDS + #{ stronghold_cards: #{ sietch_tabr: "emperor" } });
    // The Guild has nine dials from 0 to 4, each rounded down, and the Emperor pays 3 in support.
    assert((weigh(g, "emperor").sure_win.spice - ((2 * (0 + 1 + 2 + 3) + 4) / 9.0 - 3)).abs() < 0.000001);
});

test("Carthag's card makes a Shield a Snooper too", || {
    let hands = #{ emperor: ["shield"], guild: ["chaumas"] };
    assert_eq(sure(table("carthag", 4, 4, global::CARDS + #{ hands: hands }), "emperor"), ());
    let g = table("carthag", 4, 4, global::CARDS + #{ hands: hands, stronghold_cards: #{ carthag: "emperor" } });
    assert_eq(sure(g, "emperor"), plan(#{ dial: 4 + 5 - 6, spice: 3, leader: "hasimir_fenring", defense: "shield" }));
});

test("the mobile stronghold's copy is the best card in best play, and the stated one in the table", || {
    let g = position(global::CARDS + #{
        seats: ["emperor", "guild", "ixians"], phase: "battle", storm: 1, mobile_stronghold: "basin:9",
        forces: #{ emperor: #{ hidden_mobile_stronghold: 3 }, guild: #{ hidden_mobile_stronghold: 4 }, ixians: #{} },
        stronghold_cards: #{ hidden_mobile_stronghold: "guild", carthag: "guild", habbanya_sietch: "guild" },
    });
    // Both reach 9, so the tie decides.
    let o = weigh(g, "guild");
    assert(`${o}`.contains("not counted in these chances: the Stronghold Card that Guild may copy."));
    assert_eq([o.best_play.value, o.best_play.plans_alone], [1, 0]);
    o = weigh(g, "guild", #{ copy: "habbanya_sietch" });
    assert_eq(o.sure_win.action, plan(#{ dial: 4, spice: 4, leader: "staban_tuek" }));
    assert_eq(weigh(g, "emperor").best_play.value, 0);
});

test("the Emperor's promoted forces dial 2 each, and are lost as ordinary ones", || {
    let g = table("basin", 3, 7, #{ mode: "advanced", nexus_cards: #{ emperor: "emperor" }, spice: #{ guild: 7 } });
    g.act("emperor", fight(#{ place: "basin" }));
    assert_eq(sure(g, "emperor"), ());
    assert(`${weigh(g, "emperor")}`.contains("not counted in these chances: the Nexus card that Emperor holds."));
    g.act("emperor", power("nexus_card.emperor_cunning"));
    let best = weigh(g, "emperor").sure_win;
    assert_eq([best.action, best.forces_lost], [plan(#{ dial: 7 + 5 - 6, spice: 3, leader: "hasimir_fenring" }), 3]);
});

test("a lent Voice is counted for the seat that holds it, and an opposing card is only named", || {
    let g = basin(#{ nexus_cards: #{ guild: "bene_gesserit" }, hands: #{ guild: ["chaumas"], emperor: ["snooper"] } });
    assert_eq(weigh(g, "guild").best_play.value, 1);
    let o = weigh(g, "guild", #{ voice: #{ must_not: "poison_defense" } });
    assert_eq(o.sure_win.action, plan(#{ dial: 0, leader: "staban_tuek", weapon: "chaumas" }));

    let o = weigh(g, "emperor");
    assert_eq(o.best_play.uncounted, ["the Nexus card that Guild holds"]);
    assert(says(o, "no Nexus card is played by Guild"));
});

test("both answers to two questions bind", || {
    let g = position(#{
        seats: ["atreides", "guild"], modules: global::ALL, phase: "battle", storm: 1,
        forces: #{ atreides: #{ basin: 4 }, guild: #{ basin: 9 } }, nexus_cards: #{ atreides: "atreides" },
        dead_leaders: ["lady_jessica"],
    });
    g.act("atreides", fight(#{ place: "basin" }));
    g.act("atreides", power("atreides.prescience", #{ ask: "dial" }));
    g.act("guild", choose(5));
    g.act("atreides", power("nexus_card.atreides_cunning", #{ ask: "leader" }));
    g.act("guild", choose("guild_rep"));
    assert_eq(sure(g, "atreides"), plan(#{ dial: 5 + 1 - 5, leader: "thufir_hawat" }));
});

test("Jacurutu Sietch pays the winner for the forces that the loser did not dial", || {
    let g = table("jacurutu_sietch", 4, 4, #{ locations: #{ gara_kulon: "jacurutu_sietch" } });
    assert_eq(weigh(g, "emperor").sure_win.spice, (4 + 3 + 2 + 1 + 0) / 5);
});

test("where plans name their forces, each plan that is given can be sealed", || {
    let keys = #{ mode: "advanced", rulings: #{ undialed_tokens: "in_plan" } };
    let g = table("basin", #{ normal: 4, elite: 1 }, 3, keys);
    g.act("emperor", fight(#{ place: "basin" }));
    let o = weigh(g, "emperor");
    let cheapest = plan(#{ dial: 3 + 5 - 6, spice: 1, leader: "hasimir_fenring", forces: #{ elite: 1 } });
    assert_eq(o.sure_win.action, cheapest);
    for row in o.plans { g.fork().act("emperor", row.action); }

    // The same dial can be one supported force and two that are not.
    let dearer = plan(#{ dial: 2, spice: 1, leader: "hasimir_fenring", forces: 3 });
    assert_eq(weigh(g, "emperor", #{ plan: dearer }).best[0].forces_lost, 3);
    let known = #{ opponent: #{ hand: [], traitors: [], plan: dearer }, plan: plan(#{ dial: 0, leader: "guild_rep" }) };
    assert_eq(weigh(g, "guild", known).best[0].opponent_forces_lost, 3);
});
