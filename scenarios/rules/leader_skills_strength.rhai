// Leader Skills: the shield, and everything that changes a battle total.

// The first seat attacks the second. Unless `keys` says otherwise, each has 8 forces in the Red Chasm.
fn battle(seats, keys) {
    let forces = #{};
    for seat in seats.extract(0, 2) { forces[seat] = #{ red_chasm: 8 }; }
    let g = position(#{ seats: seats, modules: ["leader_skills"], phase: "battle", forces: forces } + keys);
    g.act(seats[0], fight(#{}));
    g
}

// Makes both plans, after taking any skilled leader that they name behind the shield.
fn reveal(g, one, other) {
    let sides = [[g.battle.aggressor, one], [g.battle.defender, other]];
    for side in sides {
        let leader = side[1].leader;
        if leader in g.skills && leader !in g.skills_behind { g.act(side[0], power("skill.shield")); }
    }
    for side in sides { g.act(side[0], plan(#{ dial: 0 } + side[1])); }
}

fn resolve(g, one, other) {
    reveal(g, one, other);
    g.settle();
    g.last_battle
}

let duel = ["emperor", "guild"];
let shield = power("skill.shield");
let rep = #{ leader: "guild_rep" };

// What a skill of Caid's adds to Caid, and what it adds to Burseg. Both have strength 3.
fn bonuses(skill, cards, enemy_cards) {
    ["caid", "burseg"].map(|leader| {
        let g = battle(["emperor", "guild"], #{
            skills: #{ caid: skill }, hands: #{ emperor: cards.values(), guild: enemy_cards.values() },
        });
        resolve(g, #{ leader: leader } + cards, #{ leader: "guild_rep" } + enemy_cards).total("emperor") - 3
    })
}

// Each plan, with the skills that it satisfies.
let swordmaster = "swordmaster_of_ginaz";
let assassin = "master_of_assassins";
let adept = "prana_bindu_adept";
let plans = [
    [#{}, []],
    [#{ weapon: "stunner", defense: "snooper" }, [swordmaster, "killer_medic"]],
    [#{ weapon: "gom_jabbar", defense: "shield" }, [assassin, adept]],
    [#{ weapon: "poison_blade", defense: "shield_snooper" }, [swordmaster, assassin, adept, "killer_medic"]],
    [#{ weapon: "weirding_way", defense: "chemistry" }, [swordmaster, "killer_medic"]],
    [#{ weapon: "lasgun", defense: "weirding_way" }, [adept]],
    [#{ weapon: "chemistry", defense: "portable_snooper" }, [assassin, "killer_medic"]],
    [#{ weapon: "kull_wahad" }, ["warmaster"]],
    [#{ weapon: "poison_tooth", defense: "kulon" }, ["warmaster"]],
    [#{ weapon: "baliset", defense: "kulon" }, ["warmaster"]],
];

for skill in [swordmaster, assassin, adept, "killer_medic", "warmaster"] {
    test(`${skill} gives its own leader 3 or another 1, once, for its kind of card in its role`, || {
        for row in plans {
            assert_eq(bonuses(skill, row[0], #{}), if skill in row[1] { [3, 1] } else { [0, 0] }, `${row[0]}`);
        }
    });
}

test("the opponent's cards earn nothing, unless Mirror Weapon copies one", || {
    let knife = #{ weapon: "crysknife", defense: "baliset" };
    assert_eq(bonuses(swordmaster, #{ defense: "shield" }, knife), [0, 0]);
    assert_eq(bonuses("warmaster", #{ defense: "shield" }, knife), [0, 0]);
    assert_eq(bonuses(swordmaster, #{ weapon: "mirror_weapon", defense: "shield" }, knife), [3, 1]);
    assert_eq(bonuses(assassin, #{ weapon: "mirror_weapon", defense: "shield" }, knife), [0, 0]);
});

test("a bonus dies with the leader who fights, and the skill of a leader in front survives", || {
    assert_eq(bonuses("warmaster", #{ weapon: "baliset" }, #{ weapon: "chaumas" }), [0 - 3, 0 - 3]);
    let g = battle(duel, #{ skills: #{ caid: "warmaster" }, hands: #{ guild: ["chaumas"] } });
    resolve(g, #{ leader: "burseg" }, rep + #{ weapon: "chaumas" });
    assert_eq(g.skills, #{ caid: "warmaster" });
});

test("the Mentat gains 2 with any cards, and gives another leader nothing", || {
    assert_eq(bonuses("mentat", #{}, #{}), [2, 0]);
    assert_eq(bonuses("diplomat", #{ weapon: "crysknife", defense: "baliset" }, #{}), [0, 0]);
});

test("a Poison Tooth that is used counts, and so does a Portable Snooper that is added late", || {
    let g = battle(duel, #{ skills: #{ caid: assassin }, hands: #{ emperor: ["poison_tooth", "chemistry"] } });
    reveal(g, #{ leader: "caid", weapon: "poison_tooth", defense: "chemistry" }, rep);
    g.act("emperor", choose("use"));
    let h = battle(duel, #{ skills: #{ caid: "killer_medic" }, hands: #{ emperor: ["portable_snooper"] } });
    reveal(h, #{ leader: "caid" }, rep);
    h.act("emperor", play("portable_snooper"));
    for game in [g, h] {
        game.settle();
        assert_eq(game.last_battle.total("emperor"), 3 + 3);
    }
});

test("a captive, a ghola, the Auditor and Duke Vidal get the bonus of 1, and an ally's leader does not", || {
    for row in [
        ["harkonnen", #{ umman_kudu: "warmaster" }, "caid", #{ captives: ["caid"] }, 3 + 1],
        ["tleilaxu", #{ wykk: "warmaster" }, "caid", #{ gholas: ["caid"], dead_leaders: ["blin"] }, 3 + 1],
        ["choam", #{ lady_jalma: "warmaster" }, "auditor", #{}, 2 + 1],
        ["ecaz", #{ sanya_ecaz: "warmaster" }, "duke_prad_vidal", #{ duke: "ecaz" }, 6 + 1],
        ["fremen", #{ caid: "warmaster" }, "jamis", #{ alliances: [["fremen", "emperor"]] }, 2],
    ] {
        let hands = #{};
        hands[row[0]] = ["baliset"];
        let g = battle([row[0], "guild", "emperor"], #{ mode: "advanced", skills: row[1], hands: hands } + row[3]);
        assert_eq(resolve(g, #{ leader: row[2], weapon: "baliset" }, rep).total(row[0]), row[4]);
    }
});

test("a bonus adds to the Kwisatz Haderach and a Homeworld's battle number, and is itemised by its rule", || {
    let g = battle(["guild", "atreides"], #{
        mode: "advanced", modules: ["leader_skills", "homeworlds"], kwisatz_haderach: true,
        skills: #{ thufir_hawat: "mentat" }, forces: #{ guild: #{ caladan: 2 } },
    });
    let result = resolve(g, rep, #{ leader: "thufir_hawat", kwisatz_haderach: true });
    assert_eq(result.total("atreides"), 5 + 2 + 2 + 2);
    assert(`${result}`.contains("skill.mentat_battle"));
});

test("a bonus does not widen the gap of Ecaz's special Karama", || {
    let g = battle(["ecaz", "guild"], #{
        mode: "advanced", skills: #{ staban_tuek: "mentat" }, hands: #{ ecaz: ["karama"] },
    });
    reveal(g, #{ leader: "bindikk_narvi" }, #{ leader: "staban_tuek" });
    g.act("ecaz", power("ecaz.special_karama"));
    g.settle();
    assert_eq(g.last_battle.total("ecaz"), 2 + (5 - 2));
});

test("a homebrew leader gains from a homebrew card, and is penalised for a homebrew stronghold", || {
    let g = battle(["zensunni", "guild"], #{
        variant: ["zensunni", "reavers"], skills: #{ old_marek: swordmaster, guild_rep: "bureaucrat" },
        forces: #{ zensunni: #{ red_wall: 2 }, guild: #{ red_wall: 2 } },
        hands: #{ zensunni: ["glass_knife"], guild: ["shield"] },
    });
    let result = resolve(g, #{ leader: "old_marek", weapon: "glass_knife" }, rep + #{ defense: "shield" });
    assert_eq(result.total("zensunni"), 3 + 3 - 1);
});

test("a leader who has fought elsewhere is not asked to go behind, and his passive part still works", || {
    let forces = #{ basin: 2, carthag: 2 };
    let g = position(#{
        seats: duel, modules: ["leader_skills"], phase: "battle", forces: #{ emperor: forces, guild: forces },
        skills: #{ caid: "warmaster" }, hands: #{ emperor: ["baliset"] },
    });
    g.act("emperor", fight(#{ place: "basin" }));
    resolve(g, #{ leader: "caid" }, rep);
    g.act("emperor", fight(#{ place: "carthag" }));
    assert(!g.quote("emperor", shield).ok);
    assert_refused(g, "emperor", plan(#{ dial: 0, leader: "caid" }), "battle.leader_territory");
    assert_eq(resolve(g, #{ leader: "bashar", weapon: "baliset" }, #{ leader: "esmar_tuek" }).total("emperor"), 2 + 1);
});

test("only a side of the battle that has a skill is asked, and never outside a battle", || {
    let g = battle(duel + ["fremen"], #{ skills: #{ caid: "warmaster", jamis: "mentat" } });
    assert_eq(["emperor", "guild", "fremen"].map(|seat| g.quote(seat, shield).ok), [true, false, false]);
    resolve(g, #{ leader: "bashar" }, rep);
    assert(!g.quote("emperor", shield).ok);
});

let only_caid = #{
    skills: #{ caid: "mentat" }, dead_leaders: ["hasimir_fenring", "captain_aramsham", "burseg", "bashar"],
};

test("the only leader goes behind even if his faction passes", || {
    let g = battle(duel, only_caid);
    g.act("emperor", plan(#{ dial: 0, leader: "caid" }));
    assert_eq([g.skills_behind, g.events("skill.shield_forced").len()], [["caid"], 1]);
});

test("with a Cheap Hero he may stay in front, unless the Voice forbids that card", || {
    let g = battle(["emperor", "bene_gesserit"], only_caid + #{ hands: #{ emperor: ["cheap_hero"] } });
    let voiced = g.fork();
    g.act("emperor", plan(#{ dial: 0, leader: "cheap_hero" }));
    assert_eq(g.skills_behind, []);
    voiced.act("bene_gesserit", power("bene_gesserit.voice", #{ must_not: "cheap_hero" }));
    voiced.act("emperor", plan(#{ dial: 0, leader: "caid" }));
    assert_eq(voiced.skills_behind, ["caid"]);
});

test("an answer to Prescience or Truthtrance that names him takes him behind", || {
    for row in [
        [power("atreides.prescience", #{ ask: "leader" }), "caid"],
        [play("truthtrance", #{ faction: "emperor", ask: "plan", leader: "caid" }), true],
    ] {
        let g = battle(["emperor", "atreides"], #{
            skills: #{ caid: "warmaster" }, hands: #{ atreides: ["truthtrance"] },
        });
        g.act("atreides", row[0]);
        g.act("emperor", choose(row[1]));
        g.act("emperor", plan(#{ dial: 0, leader: "caid" }));
        assert_eq(g.skills_behind, ["caid"]);
    }
});

test("an answer that names another leader leaves the choice open", || {
    let g = battle(["emperor", "atreides"], #{ skills: #{ caid: "warmaster" } });
    g.act("atreides", power("atreides.prescience", #{ ask: "leader" }));
    g.act("emperor", choose("bashar"));
    assert_eq([g.skills_behind, g.quote("emperor", shield).ok], [[], true]);
});

test("a leader who gains a skill while plans are being made is given the choice at once", || {
    let g = battle(duel, #{ dead_leaders: ["caid"], hands: #{ emperor: ["ghola"] }, decks: #{ skills: ["mentat"] } });
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.act("emperor", play("ghola", #{ leader: "caid" }));
    g.act("emperor", power("skill.revival"));
    g.act("emperor", power("skill.assign", #{ choice: "mentat" }));
    g.act("emperor", shield);
    g.act("emperor", plan(#{ dial: 0, leader: "caid" }));
    g.settle();
    assert_eq(g.last_battle.total("emperor"), 3 + 2);
});

// The total of Richese, which dials 0 with a leader of strength 2 against the Guild's Bureaucrat.
fn against_bureaucrat(forces, keys, own, other) {
    let g = battle(["guild", "richese", "ixians"], #{
        skills: #{ guild_rep: "bureaucrat" }, forces: #{ guild: #{ carthag: 2 }, richese: #{ carthag: 2 } + forces },
    } + keys);
    resolve(g, #{ leader: "guild_rep" } + own, #{ leader: "talis_balt" } + other).total("richese")
}

test("the Bureaucrat counts each stronghold that the opponent occupies, even to below 0", || {
    assert_eq(against_bureaucrat(#{ basin: 1 }, #{}, #{}, #{}), 2 - 1);
    let no_field = #{ no_field: #{ place: "sietch_tabr", value: 0 } };
    assert_eq(against_bureaucrat(#{ arrakeen: 3, hidden_mobile_stronghold: 1 }, no_field, #{}, #{}), 2 - 4);
});

test("he must fight and live, but the opposing leader need not", || {
    let hands = #{ hands: #{ guild: ["stunner"], richese: ["chaumas"] } };
    assert_eq(against_bureaucrat(#{}, hands, #{ leader: "esmar_tuek" }, #{}), 2);
    assert_eq(against_bureaucrat(#{}, hands, #{}, #{ weapon: "chaumas" }), 2);
    assert_eq(against_bureaucrat(#{}, hands, #{ weapon: "stunner" }, #{}), 0 - 1);
});

test("a No-Field of 0 in the battle itself occupies the stronghold as the plans are revealed", || {
    assert_eq(against_bureaucrat(#{ carthag: 0 }, #{ no_field: #{ place: "carthag", value: 0 } }, #{}, #{}), 2 - 1);
});

test("advisors, an ally's forces, worlds and Tech Tokens do not count", || {
    let g = battle(["guild", "bene_gesserit", "emperor"], #{
        mode: "advanced", modules: ["leader_skills", "homeworlds", "tech_tokens"], skills: #{ guild_rep: "bureaucrat" },
        alliances: [["bene_gesserit", "emperor"]],
        tech_tokens: #{
            heighliners: "bene_gesserit", axlotl_tanks: "bene_gesserit", spice_production: "bene_gesserit",
        },
        forces: #{
            guild: #{ basin: 2, carthag: 1 }, emperor: #{ arrakeen: 1 },
            bene_gesserit: #{ basin: 2, carthag: #{ advisors: 1 } },
        },
    });
    let result = resolve(g, rep, #{ leader: "alia" });
    assert_eq([result.total("bene_gesserit"), result.total("guild")], [5, 1]);
});

let banker = #{ skills: #{ caid: "spice_banker" } };

test("the Spice Banker's plan commits 0 to 3 spice, and only his own plan", || {
    for spice in 0..=3 {
        let g = battle(duel, banker);
        let result = resolve(g, #{ leader: "caid", skill_spice: spice }, rep);
        assert_eq([result.total("emperor"), g.spice.emperor], [3 + spice, 10 - spice]);
    }
    let g = battle(duel, banker);
    g.act("emperor", shield);
    for keys in [#{ leader: "caid", skill_spice: 4 }, #{ leader: "bashar", skill_spice: 1 }] {
        assert_refused(g, "emperor", plan(#{ dial: 0 } + keys), "skill.spice_banker_battle");
    }
    assert_refused(g, "guild", plan(#{ dial: 0, leader: "guild_rep", skill_spice: 1 }), "skill.spice_banker_battle");
    assert_eq(g.quote("emperor", plan(#{ dial: 0, leader: "caid", skill_spice: 2 })).cost, 2);
});

test("his spice and his support must both be affordable, and an ally can pay only for the support", || {
    let g = battle(duel + ["choam"], banker + #{
        mode: "advanced", spice: #{ emperor: 2, choam: 9 }, alliances: [["emperor", "choam"]],
    });
    g.act("emperor", shield);
    let allowed = |keys| g.quote("emperor", plan(#{ dial: 1, spice: 1, leader: "caid" } + keys)).ok;
    assert_eq([#{ skill_spice: 1 }, #{ skill_spice: 2 }].map(allowed), [true, false]);
    assert_eq([#{ skill_spice: 2, ally_pays: 1 }, #{ skill_spice: 3, ally_pays: 2 }].map(allowed), [true, false]);
});

test("he pays when he is called traitor, when both sides call, and in an explosion", || {
    for callers in [["guild"], ["guild", "emperor"], []] {
        let g = battle(duel, banker + #{
            traitors: #{ guild: ["caid"], emperor: ["guild_rep"] }, hands: #{ guild: ["lasgun", "shield"] },
        });
        reveal(g, #{ leader: "caid", skill_spice: 2 }, rep + #{ weapon: "lasgun", defense: "shield" });
        for seat in callers { g.act(seat, reveal_traitor()); }
        g.settle();
        assert_eq([g.spice.emperor, g.skills], [10 - 2, #{}]);
    }
});

test("his spice is sealed with the plan, and only the special Karama of Atreides shows it", || {
    let seen = [1, 3].map(|spice| {
        let g = battle(["emperor", "atreides"], banker + #{ mode: "advanced", hands: #{ atreides: ["karama"] } });
        g.act("emperor", shield);
        let spied = g.fork();
        spied.act("atreides", power("atreides.special_karama", #{ faction: "emperor" }));
        for game in [g, spied] { game.act("emperor", plan(#{ dial: 0, leader: "caid", skill_spice: spice })); }
        assert_eq(spied.view("atreides").battle.plans.emperor.skill_spice, spice);
        g.view("atreides").to_json()
    });
    assert_eq(seen[0], seen[1]);
});

fn planetologist(hand, keys) {
    battle(["emperor", "guild"], #{ skills: #{ caid: "planetologist" }, hands: #{ emperor: hand } } + keys)
}

test("the Planetologist gains 2 for a special card as his weapon, which does nothing and is discarded", || {
    for special in ["hajr", "karama", "family_atomics"] {
        let g = planetologist([special, "shield"], #{});
        let result = resolve(g, #{ leader: "caid", weapon: special, defense: "shield" }, rep);
        assert_eq(
            [result.total("emperor"), result.killed, g.hands.emperor, g.discards], [3 + 2, [], ["shield"], [special]],
        );
    }
    for cards in [#{}, #{ weapon: "baliset" }, #{ weapon: "lasgun" }, #{ defense: "harass_and_withdraw" }] {
        assert_eq(bonuses("planetologist", cards, #{}), [0, 0]);
    }
});

test("no other leader or slot takes it, and it gives Weirding Way no second role", || {
    let g = planetologist(["hajr", "cheap_hero", "weirding_way", "shield"], #{});
    g.act("emperor", shield);
    for keys in [
        #{ leader: "bashar", weapon: "hajr" }, #{ defense: "hajr" }, #{ weapon: "cheap_hero" }, #{ weapon: "shield" },
        #{ weapon: "hajr", defense: "weirding_way" }, #{ weapon: "amal" },
    ] {
        assert(!g.quote("emperor", plan(#{ dial: 0, leader: "caid" } + keys)).ok, `${keys}`);
    }
});

test("Reinforcements and Harass and Withdraw earn the 2, and also work if they can", || {
    let reinforced = #{ leader: "caid", weapon: "reinforcements" };
    let g = planetologist(["reinforcements"], #{});
    assert_eq([resolve(g, reinforced, rep).total("emperor"), g.forces("emperor", "tanks").total], [3 + 2 + 2, 3]);
    let g = planetologist(["reinforcements"], #{ forces: #{ emperor: #{ basin: 18 }, guild: #{ basin: 1 } } });
    assert_eq([resolve(g, reinforced, rep).total("emperor"), g.forces("emperor", "tanks").total], [3 + 2, 0]);

    let harass = #{ leader: "caid", weapon: "harass_and_withdraw" };
    let g = planetologist(["harass_and_withdraw"], #{});
    assert_eq([resolve(g, harass, rep).total("emperor"), g.forces("emperor", "reserves").total], [3 + 2, 20]);
    let at_home = #{ modules: ["leader_skills", "homeworlds"], forces: #{ guild: #{ kaitain: 1 } } };
    assert_eq(resolve(planetologist(["harass_and_withdraw"], at_home), harass, rep).total("emperor"), 3 + 2 + 2);
});

test("Mirror Weapon copies nothing from it, and it may be kept only after a lone traitor call", || {
    let keys = #{ hands: #{ emperor: ["hajr"], guild: ["mirror_weapon"] }, traitors: #{ emperor: ["guild_rep"] } };
    let g = planetologist([], keys);
    reveal(g, #{ leader: "caid", weapon: "hajr" }, rep + #{ weapon: "mirror_weapon" });
    let called = g.fork();
    called.act("emperor", reveal_traitor());
    for game in [g, called] { game.settle(); }
    assert_eq([g.dead_leaders, g.hands.emperor, called.hands.emperor], [[], [], ["hajr"]]);
});

test("Prescience is told that he has no weapon, and he may still play the card", || {
    let g = battle(["emperor", "atreides"], #{ skills: #{ caid: "planetologist" }, hands: #{ emperor: ["hajr"] } });
    g.act("atreides", power("atreides.prescience", #{ ask: "weapon" }));
    assert(!g.quote("emperor", choose("hajr")).ok);
    g.act("emperor", choose("none"));
    assert_eq(resolve(g, #{ leader: "caid", weapon: "hajr" }, #{ leader: "duncan_idaho" }).total("emperor"), 3 + 2);
});

test("Moritani's ally cannot keep the card after a defeat", || {
    let g = battle(duel + ["moritani"], #{
        skills: #{ caid: "planetologist" }, alliances: [["emperor", "moritani"]],
        hands: #{ emperor: ["hajr", "shield"] },
    });
    reveal(g, #{ leader: "caid", weapon: "hajr", defense: "shield" }, rep + #{ dial: 8 });
    let kept = |id| g.quote("emperor", power("moritani.alliance", #{ card: id })).ok;
    assert_eq(["hajr", "shield"].map(kept), [false, true]);
});

test("Residual Poison can kill a leader who was left in front, or force him behind by killing the last other", || {
    let fates = [1, 2, 3, 4, 5, 6].map(|seed| {
        let g = battle(duel, #{
            seed: seed, skills: #{ caid: "warmaster" }, hands: #{ guild: ["residual_poison"] },
            dead_leaders: ["hasimir_fenring", "captain_aramsham", "burseg"],
        });
        while g.prompts[0].rule != "battle.commit" { g.step(); }
        g.act("guild", play("residual_poison"));
        assert_eq(g.skills_behind, if "caid" in g.dead_leaders { [] } else { ["caid"] });
        "caid" in g.dead_leaders
    });
    assert(true in fates && false in fates);
});

test("a leader left in front goes behind when the last Cheap Hero leaves the hand", || {
    let g = battle(duel, only_caid + #{ hands: #{ emperor: ["cheap_hero", "distrans"] } });
    while g.prompts[0].rule != "battle.commit" { g.step(); }
    assert_eq(g.skills_behind, []);
    g.act("emperor", play("distrans", #{ card: "cheap_hero", faction: "guild" }));
    assert_eq(g.skills_behind, ["caid"]);
});

test("a leader who gains a skill before the time to choose is asked only once", || {
    let g = battle(["emperor", "atreides"], #{
        dead_leaders: ["caid"], hands: #{ emperor: ["ghola"] }, decks: #{ skills: ["warmaster"] },
    });
    g.act("emperor", play("ghola", #{ leader: "caid" }));
    g.act("emperor", power("skill.revival"));
    g.act("emperor", power("skill.assign", #{ choice: "warmaster" }));
    assert_eq(g.prompts[0].rule, "atreides.prescience");
    g.act("emperor", shield);
    assert(!g.quote("emperor", shield).ok);
});

test("the Planetologist's card is discarded when he dies, and is no weapon for Ecaz's special Karama", || {
    let g = planetologist([], #{ hands: #{ emperor: ["hajr"], guild: ["chaumas"] } });
    let result = resolve(g, #{ dial: 5, leader: "caid", weapon: "hajr" }, rep + #{ weapon: "chaumas" });
    assert_eq([result.winner, result.total("emperor"), g.hands.emperor], ["emperor", 5, []]);

    let g = battle(["ecaz", "guild"], #{
        mode: "advanced", skills: #{ sanya_ecaz: "planetologist" }, hands: #{ ecaz: ["karama", "hajr"] },
    });
    reveal(g, #{ leader: "sanya_ecaz", weapon: "hajr" }, rep);
    g.act("ecaz", power("ecaz.special_karama"));
    g.settle();
    assert_eq(g.last_battle.total("ecaz"), 4 + 2 + (4 - 1));
});

test("a captive Spice Banker or Planetologist serves the Harkonnen's plan", || {
    for row in [["spice_banker", #{ skill_spice: 3 }, 3], ["planetologist", #{ weapon: "hajr" }, 2]] {
        let g = battle(["harkonnen", "guild", "emperor"], #{
            mode: "advanced", captives: ["caid"], skills: #{ caid: row[0] }, hands: #{ harkonnen: ["hajr"] },
        });
        assert_eq(resolve(g, #{ leader: "caid" } + row[1], rep).total("harkonnen"), 3 + row[2]);
    }
});

// The Emperor's cheapest sure win, or `()`. Each side has 4 forces, and the Emperor wins a tie.
fn sure_win(skills, hands, behind) {
    let g = battle(["emperor", "guild"], #{
        skills: skills, hands: #{ guild: [] } + hands, forces: #{ emperor: #{ basin: 4 }, guild: #{ basin: 4 } },
    });
    for seat in behind { g.act(seat, power("skill.shield")); }
    odds(g, "emperor", #{ opponent: #{ hand: g.hands.guild } }).sure_win
}

test("the calculator promises no win that a skilled Staban Tuek can deny, since 4 + 5 + 2 beats 4 + 6", || {
    assert_eq(sure_win(#{ staban_tuek: "mentat" }, #{}, ["guild"]), ());
    assert_eq(sure_win(#{ staban_tuek: "spice_banker" }, #{}, ["guild"]), ());
    assert_eq(sure_win(#{ staban_tuek: "planetologist" }, #{ guild: ["hajr"] }, ["guild"]), ());
});

test("nor does it promise one while he may still go behind the shield", || {
    assert_eq(sure_win(#{ staban_tuek: "mentat" }, #{}, []), ());
});

test("it finds the win that only the Spice Banker's spice or the Planetologist's card gives", || {
    for skill in ["spice_banker", "planetologist"] {
        assert(sure_win(#{ hasimir_fenring: skill, staban_tuek: "mentat" }, #{ emperor: ["hajr"] }, duel) != ());
    }
});

test("`why` tells a leader who fights from one who stays in front and one who hides", || {
    let rules = ["fights", "passive", "other_discs", "bluff", "card_role", "bonus", "worlds", "occupy", "two_cards"];
    for row in [
        [true, "caid", ["fights", "card_role", "bonus"]],
        [false, "bashar", ["passive", "other_discs", "card_role", "bonus"]],
        [true, "bashar", ["bluff"]],
    ] {
        let g = battle(duel, #{ skills: #{ caid: "warmaster" }, hands: #{ emperor: ["baliset"] } });
        if row[0] { g.act("emperor", shield); }
        resolve(g, #{ leader: row[1], weapon: "baliset" }, rep);
        assert_eq(rules.filter(|id| g.why(`skill.${id}`).applied), row[2]);
        assert_eq(g.events("skill.return").len(), if row[0] { 1 } else { 0 });
    }
});

test("`why` cites the need to survive only for a skilled leader who was killed in the battle", || {
    for row in [["caid", true], ["bashar", false]] {
        let g = battle(duel, #{ skills: #{ caid: "warmaster" }, hands: #{ guild: ["chaumas"] } });
        resolve(g, #{ leader: row[0] }, rep + #{ weapon: "chaumas" });
        assert_eq([g.why("skill.survive").applied, g.events("skill.return")], [row[1], []]);
    }
});
