// Leader Skills: the Diplomat's defense and retreat, and the forces that the Suk Graduate saves.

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
let rep = #{ leader: "guild_rep" };
let copy = power("skill.diplomat");
let diplomat = #{ skills: #{ caid: "diplomat" } };
let worlds = #{ modules: ["leader_skills", "homeworlds"] };

// Both plans are shown, and the Emperor's Diplomat is Caid.
fn facing(leader, own, other) {
    let g = battle(["emperor", "guild"], #{
        skills: #{ caid: "diplomat" }, hands: #{ emperor: own.values(), guild: other.values() },
        traitors: #{ emperor: ["guild_rep"] },
    });
    reveal(g, #{ leader: leader } + own, #{ leader: "guild_rep" } + other);
    g
}

let poison = #{ weapon: "chaumas", defense: "snooper" };

test("the copy needs a Worthless card in either slot, no defense of one's own, and one of the opponent's", || {
    for row in [
        [#{ weapon: "baliset" }, poison, true],
        [#{ weapon: "stunner", defense: "baliset" }, poison, true],
        [#{ weapon: "baliset", defense: "harass_and_withdraw" }, poison, true],
        [#{ weapon: "baliset", defense: "shield" }, poison, false],
        [#{ weapon: "stunner" }, poison, false],
        [#{ weapon: "baliset" }, #{ weapon: "chaumas", defense: "kulon" }, false],
        [#{ weapon: "baliset" }, #{ weapon: "weirding_way" }, false],
    ] {
        assert_eq(facing("bashar", row[0], row[1]).quote("emperor", copy).ok, row[2], `${row}`);
    }
});

test("the copy stops what the original stops, in the role that the opponent plays it, for the Diplomat too", || {
    for row in [
        [poison, []],
        [#{ weapon: "stunner", defense: "weirding_way" }, []],
        [#{ weapon: "poison_blade", defense: "shield_snooper" }, []],
        [#{ weapon: "artillery_strike", defense: "shield" }, []],
        [#{ weapon: "chaumas", defense: "shield" }, ["caid"]],
    ] {
        let g = facing("caid", #{ weapon: "baliset" }, row[0]);
        g.act("emperor", copy);
        g.settle();
        assert_eq([g.dead_leaders, g.hands.emperor], [row[1], []]);
    }
});

test("of two Worthless cards only the one that is named is discarded, and an unused one may be kept", || {
    let g = facing("bashar", #{ weapon: "baliset", defense: "kulon" }, #{ defense: "snooper" });
    assert(!g.quote("emperor", power("skill.diplomat", #{ card: "la_la_la" })).ok);
    for row in [["baliset", ["kulon"]], ["kulon", ["baliset"]]] {
        let g = g.fork();
        g.act("emperor", power("skill.diplomat", #{ card: row[0] }));
        g.settle();
        assert_eq(g.hands.emperor, row[1]);
    }
    g.settle();
    assert_eq(g.hands.emperor.len(), 2);
});

test("a lone traitor caller keeps the card", || {
    let g = facing("bashar", #{ weapon: "baliset" }, poison);
    g.act("emperor", copy);
    g.act("emperor", reveal_traitor());
    g.settle();
    assert_eq(g.hands.emperor, ["baliset"]);
});

test("a late Portable Snooper can be copied, the Voice does not bar it, and a Diplomat who hides cannot", || {
    let g = battle(["emperor", "bene_gesserit"], diplomat + #{
        hands: #{ emperor: ["baliset"], bene_gesserit: ["chaumas", "portable_snooper"] },
    });
    g.act("bene_gesserit", power("bene_gesserit.voice", #{ must_not: "poison_defense" }));
    let hidden = g.fork();
    hidden.act("emperor", power("skill.shield"));
    for game in [g, hidden] {
        reveal(game, #{ leader: "bashar", defense: "baliset" }, #{ leader: "alia", weapon: "chaumas" });
        game.act("bene_gesserit", play("portable_snooper"));
    }
    assert(!hidden.quote("emperor", copy).ok);
    g.act("emperor", copy);
    g.settle();
    assert_eq(g.dead_leaders, []);
});

test("the card counts both as the defense and as a Worthless card for a captive's bonus", || {
    for skill in ["killer_medic", "warmaster"] {
        let g = battle(["harkonnen", "guild", "emperor"], #{
            mode: "advanced", captives: ["caid"], skills: #{ caid: skill, umman_kudu: "diplomat" },
            hands: #{ harkonnen: ["baliset"], guild: ["snooper"] },
        });
        reveal(g, #{ leader: "caid", weapon: "baliset" }, rep + #{ defense: "snooper" });
        g.act("harkonnen", copy);
        g.settle();
        assert_eq(g.last_battle.total("harkonnen"), 3 + 3);
    }
});

fn retreat(to, forces) {
    power("skill.diplomat_battle", #{ to: to, forces: forces })
}

// Caid, the Diplomat, loses with these forces in one place.
fn beaten(place, forces, own, keys) {
    let armies = #{ emperor: #{}, guild: #{} } + (keys.get("forces") ?? #{});
    armies.emperor[place] = forces;
    armies.guild[place] = 12;
    let g = battle(["emperor", "guild", "richese", "ixians"], keys + #{
        skills: #{ caid: "diplomat" }, forces: armies,
    });
    reveal(g, #{ leader: "caid" } + own, #{ dial: 6, leader: "staban_tuek" });
    g
}

test("only undialed forces retreat, and they need not all go", || {
    let g = beaten("red_chasm", 4, #{ dial: 2 }, #{});
    assert(!g.quote("emperor", retreat("south_mesa:6", 3)).ok);
    assert(g.quote("emperor", retreat("south_mesa:6", 2)).ok);
    let declined = g.fork();
    g.act("emperor", retreat("pasty_mesa:5", 1));
    for game in [g, declined] { game.settle(); }
    assert_eq([g.forces("emperor", "tanks").total, declined.forces("emperor", "tanks").total], [4 - 1, 4]);
    assert_eq(g.events("entry.definition"), []);
});

test("the retreat goes to an adjacent territory that is no stronghold and is empty, clear of the storm", || {
    let g = beaten("old_gap:10", 4, #{}, #{
        storm: 9, forces: #{ emperor: #{ "tsimpo:13": 1 } }, no_field: #{ place: "broken_land:12", value: 0 },
    });
    for to in ["arrakeen", "tsimpo:11", "broken_land:11", "basin", "imperial_basin:9", "arsunt:11", "old_gap:11"] {
        assert(!g.quote("emperor", retreat(to, 1)).ok, to);
    }
    assert(g.quote("emperor", retreat("imperial_basin:11", 1)).ok);
    let g = beaten("red_chasm", 4, #{}, #{ storm: 6 });
    assert_eq(["pasty_mesa:8", "pasty_mesa:5"].map(|to| g.quote("emperor", retreat(to, 1)).ok), [true, false]);
});

test("from the mobile stronghold it goes to the territory pointed at, and there is none from a world", || {
    let g = beaten("hidden_mobile_stronghold", 4, #{}, #{ mobile_stronghold: "red_chasm" });
    assert_eq(["red_chasm", "south_mesa:6"].map(|to| g.quote("emperor", retreat(to, 1)).ok), [true, false]);
    assert(!beaten("junction", 4, #{}, worlds).quote("emperor", retreat("polar_sink", 1)).ok);
});

test("a loser with a choice first names its dialed forces, and a Sardaukar retreats as one force", || {
    let g = beaten("red_chasm", #{ normal: 3, elite: 2 }, #{ dial: 1 }, #{ mode: "advanced" });
    g.act("emperor", lose(#{ elite: 1 }));
    assert(!g.quote("emperor", retreat("south_mesa:6", #{ elite: 2 })).ok);
    assert(!g.quote("emperor", retreat("south_mesa:6", #{ normal: 3, elite: 1 })).ok);
    g.act("emperor", retreat("south_mesa:6", #{ normal: 2, elite: 1 }));
    g.settle();
    assert_eq([g.forces("emperor", "tanks").normal, g.forces("emperor", "tanks").elite], [3 - 2, 2 - 1]);
});

test("there is no retreat for a winner, from in front, after his death or after Harass and Withdraw", || {
    for row in [
        [#{ leader: "caid" }, #{ dial: 0 }],
        [#{ leader: "bashar" }, #{}],
        [#{ leader: "caid" }, #{ weapon: "chaumas" }],
        [#{ dial: 2, leader: "caid", weapon: "harass_and_withdraw" }, #{}],
    ] {
        let g = battle(duel, diplomat + #{ hands: #{ emperor: ["harass_and_withdraw"], guild: ["chaumas"] } });
        reveal(g, row[0], rep + #{ dial: 8 } + row[1]);
        assert(!g.quote("emperor", retreat("south_mesa:6", 1)).ok);
    }
});

test("Zoal retreats as many forces as the strength that he copies", || {
    let g = battle(["tleilaxu", "guild"], #{ skills: #{ zoal: "diplomat" } });
    reveal(g, #{ leader: "zoal" }, #{ dial: 1, leader: "staban_tuek" });
    assert_eq([5, 6].map(|count| g.quote("tleilaxu", retreat("south_mesa:6", count)).ok), [true, false]);
});

let suk = #{ skills: #{ caid: "suk_graduate" } };

// A faction's ordinary and starred forces in the Tanks, and then those in the Red Chasm.
fn left(g, seat) {
    g.settle();
    ["tanks", "red_chasm"].map(|place| [g.forces(seat, place).normal, g.forces(seat, place).elite])
}

fn saving(keys) {
    power("skill.suk_graduate_battle", keys)
}

test("in front he saves 1 even if the leader dies, and none for a loser, a dial of 0, or while he hides", || {
    for row in [
        [false, 4, #{ weapon: "chaumas" }, 4 - 1], [false, 1, #{}, 1 - 1], [false, 4, #{ dial: 8 }, 8],
        [false, 0, #{}, 0], [true, 4, #{}, 4],
    ] {
        let g = battle(duel, suk + #{ hands: #{ guild: ["chaumas"] } });
        if row[0] { g.act("emperor", power("skill.shield")); }
        resolve(g, #{ dial: row[1], leader: "bashar" }, rep + row[2]);
        assert_eq(g.forces("emperor", "tanks").total, row[3]);
    }
});

test("fighting, he saves from 0 to 3 of the dialed forces, and the first of them stays", || {
    for row in [[5, 0, 5, 3], [5, 1, 4, 3 + 1], [5, 2, 3, 3 + 1], [2, 2, 0, 6 + 1]] {
        let g = battle(duel, suk);
        reveal(g, #{ dial: row[0], leader: "caid" }, rep);
        assert(!g.quote("emperor", saving(#{ forces: min(row[0], 3) + 1 })).ok);
        g.act("emperor", saving(#{ forces: row[1] }));
        assert_eq(left(g, "emperor"), [[row[2], 0], [row[3], 0]]);
    }
});

// The Emperor wins, and stands to lose all of its 3 ordinary forces and 2 Sardaukar.
fn mixed(leader) {
    let g = battle(["emperor", "guild"], #{
        mode: "advanced", skills: #{ caid: "suk_graduate" },
        forces: #{ emperor: #{ red_chasm: #{ normal: 3, elite: 2 } }, guild: #{ red_chasm: 1 } },
    });
    reveal(g, #{ dial: 3 + 2 * 2, spice: 5, leader: leader }, #{ leader: "guild_rep" });
    g
}

test("with losses of both kinds the winner picks the one to save, and a pass saves a Sardaukar", || {
    assert_eq(left(mixed("bashar"), "emperor"), [[3, 2 - 1], [0, 0]]);
    let g = mixed("bashar");
    for forces in [0, 2] { assert(!g.quote("emperor", power("skill.suk_graduate", #{ forces: forces })).ok); }
    g.act("emperor", power("skill.suk_graduate", #{ forces: 1 }));
    assert_eq(left(g, "emperor"), [[3 - 1, 2], [0, 0]]);
});

test("when he fights, a pass saves Sardaukar first and keeps one there, and `choice` names the one that stays", || {
    assert_eq(left(mixed("caid"), "emperor"), [[3 - 1, 2 - 2], [0, 1]]);
    let g = mixed("caid");
    for keys in [#{ forces: #{ elite: 3 } }, #{ forces: 2, choice: "elite" }] {
        assert(!g.quote("emperor", saving(keys)).ok);
    }
    g.act("emperor", saving(#{ forces: #{ normal: 2, elite: 1 }, choice: "normal" }));
    assert_eq(left(g, "emperor"), [[3 - 2, 2 - 1], [1, 0]]);
});

test("the reserves paid for Reinforcements are not saved", || {
    let g = battle(duel, suk + #{ hands: #{ emperor: ["reinforcements"] } });
    resolve(g, #{ dial: 1, leader: "caid", weapon: "reinforcements" }, rep);
    assert_eq(left(g, "emperor"), [[3, 0], [8, 0]]);
});

test("substitution comes afterwards, for the Cyborgs that died, and can spend the Suboid that stayed", || {
    let g = battle(["ixians", "guild"], #{
        skills: #{ ctair_pilru: "suk_graduate" },
        forces: #{ ixians: #{ red_chasm: #{ normal: 3, elite: 2 } }, guild: #{ red_chasm: 1 } },
    });
    reveal(g, #{ dial: 2 * 2 + 0.5, leader: "ctair_pilru" }, rep);
    let other = g.fork();
    g.act("ixians", saving(#{ forces: #{ normal: 1, elite: 1 }, choice: "normal" }));
    assert(!g.quote("ixians", power("ixians.substitution", #{ forces: 2 })).ok);
    g.act("ixians", power("ixians.substitution"));
    assert_eq(left(g, "ixians"), [[1, 0], [3 - 1, 1]]);
    other.act("ixians", saving(#{ forces: #{ elite: 2 } }));
    assert(!other.quote("ixians", power("ixians.substitution")).ok);
});

test("saved forces go to their own worlds, and on their own world they stay", || {
    let g = battle(duel, suk + worlds + #{
        mode: "advanced", forces: #{ emperor: #{ junction: #{ normal: 1, elite: 2 } }, guild: #{ junction: 1 } },
    });
    resolve(g, #{ dial: 1 + 2 * 2, spice: 1, leader: "caid" }, rep);
    let counts = ["junction", "kaitain", "salusa_secundus"].map(|world| g.forces("emperor", world).total);
    assert_eq(counts, [1, 15 - 1 + 1, 5 - 2 + 1]);

    let g = battle(duel, suk + worlds + #{ forces: #{ emperor: #{ kaitain: 7 }, guild: #{ kaitain: 1 } } });
    reveal(g, #{ dial: 5, leader: "caid" }, rep);
    g.settle();
    assert_eq([g.world("kaitain").population, g.events("homeworld.flip")], [7 - 5 + 3, []]);
});

// Ecaz has 5 forces beside the Emperor's 4, and one of the two fights the Guild.
fn allied(fighter, skills, own, other) {
    let g = battle(["guild", "ecaz", "emperor"], #{
        skills: skills, alliances: [["ecaz", "emperor"]],
        forces: #{ ecaz: #{ red_chasm: 5, carthag: 1 }, emperor: #{ red_chasm: 4 }, guild: #{ red_chasm: 12 } },
    });
    g.act("ecaz", choose(fighter));
    reveal(g, #{ leader: "guild_rep" } + other, #{ dial: 2 } + own);
    g
}

test("beside Ecaz, only the fighter's Suk Graduate counts, and saves only the fighter's forces", || {
    for row in [
        ["emperor", "bashar", #{ caid: "suk_graduate" }, [3, 2 - 1]],
        ["emperor", "caid", #{ caid: "suk_graduate" }, [3, 2 - 2]],
        ["emperor", "bashar", #{ sanya_ecaz: "suk_graduate" }, [3, 2]],
        ["ecaz", "ilesa_ecaz", #{ sanya_ecaz: "suk_graduate" }, [3 - 1, 2]],
        ["ecaz", "sanya_ecaz", #{ sanya_ecaz: "suk_graduate" }, [3 - 3, 2]],
        ["ecaz", "ilesa_ecaz", #{ caid: "suk_graduate" }, [3, 2]],
    ] {
        let g = allied(row[0], row[2], #{ leader: row[1] }, #{});
        g.settle();
        assert_eq(["ecaz", "emperor"].map(|seat| g.forces(seat, "tanks").total), row[3], `${row}`);
    }
});

test("a Diplomat retreats only the fighter's undialed forces, which for Ecaz are those that were not added", || {
    for row in [["ecaz", "sanya_ecaz", 5 - 3], ["emperor", "caid", 4 - 2]] {
        let skills = #{};
        skills[row[1]] = "diplomat";
        let g = allied(row[0], skills, #{ leader: row[1] }, #{ dial: 12 });
        assert(!g.quote(row[0], retreat("south_mesa:6", row[2] + 1)).ok);
        g.act(row[0], retreat("south_mesa:6", row[2]));
        assert_eq(g.forces(row[0], "south_mesa").total, row[2]);
    }
});

test("a Bureaucrat counts only the fighter's strongholds", || {
    for row in [["ecaz", "ilesa_ecaz", 1], ["emperor", "caid", 0]] {
        let g = allied(row[0], #{ guild_rep: "bureaucrat" }, #{ leader: row[1] }, #{});
        g.settle();
        assert_eq(g.last_battle.total(row[0]), 2 + 3 + 3 - row[2]);
    }
});

test("a loser in several sectors first names those that it dialed", || {
    let g = battle(duel, diplomat + #{
        forces: #{ emperor: #{ "old_gap:9": 2, "old_gap:11": 2 }, guild: #{ "old_gap:10": 8 } },
    });
    reveal(g, #{ dial: 2, leader: "caid" }, #{ dial: 5, leader: "staban_tuek" });
    g.act("emperor", lose(#{ "old_gap:11": 2 }));
    assert(!g.quote("emperor", retreat("basin", #{ "old_gap:11": 1 })).ok);
    g.act("emperor", retreat("broken_land:12", 2));
    assert_eq(g.forces("emperor", "broken_land").total, 2);
});

test("a Diplomat who loses under Stone Burner and lives may retreat", || {
    let g = battle(duel, diplomat + #{ hands: #{ guild: ["stone_burner"] } });
    reveal(g, #{ dial: 6, leader: "caid" }, rep + #{ weapon: "stone_burner" });
    g.act("guild", choose("zero"));
    assert_eq([8 - 6, 3].map(|count| g.quote("emperor", retreat("south_mesa:6", count)).ok), [true, false]);
});

test("Moritani's ally cannot keep the Diplomat's card", || {
    let g = battle(duel + ["moritani"], diplomat + #{
        alliances: [["emperor", "moritani"]], hands: #{ emperor: ["baliset", "kulon"], guild: ["snooper"] },
    });
    reveal(g, #{ leader: "bashar", weapon: "baliset", defense: "kulon" }, rep + #{ dial: 8, defense: "snooper" });
    g.act("emperor", power("skill.diplomat", #{ card: "kulon" }));
    let kept = |id| g.quote("emperor", power("moritani.alliance", #{ card: id })).ok;
    assert_eq(["baliset", "kulon"].map(kept), [true, false]);
});

test("a winner's choice of losses comes before the Suk Graduate's, and he is not asked about one kind", || {
    let g = battle(duel, suk + #{
        mode: "advanced", forces: #{ emperor: #{ red_chasm: #{ normal: 4, elite: 2 } }, guild: #{ red_chasm: 1 } },
    });
    reveal(g, #{ dial: 2, leader: "bashar" }, rep);
    for row in [[#{ normal: 4 }, [4 - 1, 0]], [#{ elite: 2 }, [0, 2 - 1]]] {
        let g = g.fork();
        g.act("emperor", lose(row[0]));
        assert_eq(g.battle, ());
        assert_eq(left(g, "emperor")[0], row[1]);
    }
});

test("without a `choice` a Sardaukar stays, and a loser's Suk Graduate saves nothing for the winner", || {
    let g = mixed("caid");
    g.act("emperor", saving(#{ forces: #{ normal: 1, elite: 1 } }));
    assert_eq(left(g, "emperor"), [[3 - 1, 2 - 1], [0, 1]]);
    for leader in ["caid", "bashar"] {
        let g = battle(duel, suk);
        resolve(g, #{ leader: leader }, rep + #{ dial: 6 });
        assert_eq([g.forces("guild", "tanks").total, g.forces("emperor", "tanks").total], [6, 8]);
    }
});

test("the spared forces may be named by their place, but not picked from among several sectors", || {
    let won_with = |forces| {
        let g = battle(duel, suk + #{ forces: #{ emperor: forces, guild: #{ "tsimpo:12": 1 } } });
        reveal(g, #{ leader: "caid", dial: 4 }, rep);
        g
    };
    let spare = |forces| power("skill.suk_graduate_battle", #{ forces: forces });
    let g = won_with.call(#{ "tsimpo:12": 4 });
    assert_refused(g, "emperor", spare.call(#{ "tsimpo:11": 2 }), "skill.suk_graduate_battle");
    g.act("emperor", spare.call(#{ "tsimpo:12": 2 }));
    assert_eq(g.forces("emperor", "tanks").total, 4 - 2);
    let g = won_with.call(#{ "tsimpo:11": 2, "tsimpo:12": 2 });
    assert_refused(g, "emperor", spare.call(#{ "tsimpo:11": 2 }), "skill.suk_graduate_battle");
});

test("a Diplomat of strength 0 is offered no retreat", || {
    let g = battle(["tleilaxu", "guild"], #{ skills: #{ zoal: "diplomat" }, hands: #{ guild: ["cheap_hero"] } });
    reveal(g, #{ leader: "zoal" }, #{ leader: "cheap_hero", dial: 2 });
    while g.battle != () {
        assert(g.prompts[0].rule != "skill.diplomat_battle");
        g.step();
    }
    assert_eq(g.last_battle.winner, "guild");
});
