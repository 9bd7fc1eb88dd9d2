// Leader Skills: the rules that a refusal names, what `why` says, and the options that are listed.

fn table(seats, keys) {
    position(#{ seats: seats, modules: ["leader_skills"] } + keys)
}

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
let worlds = #{ modules: ["leader_skills", "homeworlds"] };

// The rules of this module that a refusal names.
fn cited(g, action) {
    let quote = g.quote("emperor", action);
    assert(!quote.ok, `${action}`);
    quote.rules.filter(|id| id.starts_with("skill."))
}

fn applied(g, ids) {
    ids.filter(|id| g.why(`skill.${id}`).applied)
}

fn says(g, id, words) {
    g.why(`skill.${id}`).text.contains(words)
}

test("a refused move names the skill that would allow it, only with the module on, and no other skill", || {
    let walk = #{ from: "basin", to: "old_gap:9", forces: 1 };
    for modules in [["leader_skills"], []] {
        let g = table(duel, #{ modules: modules, forces: #{ emperor: #{ basin: 1, rim_wall_west: 1 } } });
        for row in [
            [#{ also_from: "rim_wall_west" }, ["skill.planetologist"]],
            [#{ via: "old_gap" }, ["skill.sandmaster"]],
            [#{ spice: 1 }, ["skill.sandmaster"]],
            [#{ to: "carthag" }, []],
        ] {
            assert_eq(cited(g, move(walk + row[0])), if modules == [] { [] } else { row[1] });
        }
        assert(g.quote("emperor", move(walk + #{ also_from: "rim_wall_west" })).reason.contains("Rim Wall West"));
    }
});

test("so does a refused plan, and the shield is named only for the leader who is in front of it", || {
    for modules in [["leader_skills"], []] {
        let g = battle(duel, #{ modules: modules, hands: #{ emperor: ["hajr", "shield"] } });
        let expected = if modules == [] { [] } else { ["skill.planetologist_battle"] };
        assert_eq(cited(g, plan(#{ dial: 0, leader: "caid", weapon: "hajr" })), expected);
        assert_eq(cited(g, plan(#{ dial: 0, leader: "caid", weapon: "shield" })), []);
        assert_eq(cited(g, play("karama", #{ cancel: "guild.income" })), []);
    }
    let g = battle(duel, #{ skills: #{ caid: "warmaster" }, dead_leaders: ["bashar"] });
    while g.prompts[0].rule != "battle.commit" { g.step(); }
    assert_eq(cited(g, plan(#{ dial: 0, leader: "bashar" })), []);
    assert(g.quote("emperor", plan(#{ dial: 0, leader: "caid" })).reason.contains("in front of the shield"));
    assert_eq(cited(g, plan(#{ dial: 0, leader: "burseg", skill_spice: 1 })), ["skill.spice_banker_battle"]);
});

test("when the shield is a free choice, it is still closed to a faction outside the battle", || {
    let g = battle(duel + ["fremen"], #{
        rulings: #{ skill_shield_timing: "until_plan" }, skills: #{ caid: "warmaster", jamis: "smuggler" },
    });
    assert_eq(["emperor", "guild", "fremen"].map(|seat| g.quote(seat, power("skill.shield")).ok), [true, false, false]);
});

test("a double move is listed once, to each sector that both groups reach", || {
    let g = table(duel, #{ skills: #{ caid: "planetologist" }, forces: #{ emperor: #{ basin: 1, rim_wall_west: 1 } } });
    let both = |to| move(#{ from: #{ basin: 1, rim_wall_west: 1 }, to: to });
    let listed = g.actions("emperor", move(#{ from: "basin", also_from: "rim_wall_west" }));
    assert_eq(listed, ["hole_in_the_rock", "old_gap:9", "old_gap:10", "old_gap:11"].map(both));
    assert_eq(g.actions("emperor", move(#{ to: "hole_in_the_rock" })).len(), 2 + 1, "each group alone, or both");
    assert(!g.quote("emperor", move(#{ from: "basin", also_from: "basin", forces: 1, to: "old_gap:9" })).ok);
    let single = g.fork();
    single.act("emperor", move(#{ from: "basin", to: "arrakeen", forces: 1 }));
    g.act("emperor", both.call("old_gap:9"));
    assert_eq([applied(single, ["planetologist", "two_origins"]), applied(g, ["planetologist", "two_origins"])],
        [["planetologist"], ["planetologist", "two_origins"]]);
});

test("a Sandmaster's move lists each territory with spice that it can pass, and each smaller amount", || {
    let g = table(duel, #{
        skills: #{ caid: "sandmaster" }, forces: #{ emperor: #{ basin: 1, arrakeen: 1 } },
        board_spice: #{ "old_gap:10": 6, sihaya_ridge: 6, red_chasm: 8 },
    });
    let walk = #{ from: "basin", to: "rim_wall_west", forces: 1 };
    let expected = [];
    for via in [#{}, #{ via: "old_gap" }, #{ via: "sihaya_ridge" }] {
        expected += [move(walk + via), move(walk + via + #{ spice: 0 })];
    }
    assert_eq(g.actions("emperor", move(walk)), expected);
    g.act("emperor", move(walk));
    assert(!says(g, "sandmaster", "no way"));
    let g = table(duel, #{ skills: #{ caid: "sandmaster" }, forces: #{ emperor: #{ basin: 1 } } });
    g.act("emperor", move(walk));
    assert(says(g, "sandmaster", "no way"));
});

test("a Sandmaster's direct step does not use the Fremen's range, so no Karama can answer it", || {
    let g = table(["fremen", "guild"], #{
        skills: #{ jamis: "sandmaster" }, forces: #{ fremen: #{ basin: 2 } }, board_spice: #{ sihaya_ridge: 6 },
        hands: #{ guild: ["karama"] },
    });
    g.declare("fremen", move(#{ from: "basin", to: "sihaya_ridge", forces: 1 }));
    assert_eq(g.spice.fremen, 3 + 1);
});

test("the Smuggler says when the territory is not empty, and says nothing of another faction's shipment", || {
    let g = table(duel, #{ skills: #{ caid: "smuggler" }, forces: #{ guild: #{ basin: 1 } } });
    let empty = g.fork();
    empty.act("emperor", ship(#{ to: "arrakeen", forces: 2 }));
    assert_eq(applied(empty, ["smuggler", "other_modules"]), ["smuggler"]);
    g.act("emperor", ship(#{ to: "basin", forces: 2 }));
    assert(says(g, "smuggler", "only for a shipment"));
    g.act("guild", ship(#{ to: "basin", forces: 2 }));
    assert(!says(g, "smuggler", "only for a shipment"));
});

test("a Nexus card's five forces become six only for the Smuggler's empty territory", || {
    let g = table(duel, #{
        modules: ["leader_skills", "nexus_cards"], skills: #{ caid: "smuggler" }, nexus_cards: #{ emperor: "richese" },
        forces: #{ guild: #{ basin: 1 } },
    });
    g.act("emperor", power("nexus_card.richese_secret_ally"));
    assert_eq([5, 6].map(|count| g.quote("emperor", ship(#{ to: "basin", forces: count })).ok), [true, false]);
});

test("the fighting Smuggler takes from a second pile only what the first left him short of", || {
    let g = battle(duel, #{
        skills: #{ hasimir_fenring: "smuggler" }, board_spice: #{ "old_gap:9": 2, "old_gap:10": 6 },
        forces: #{ emperor: #{ "old_gap:11": 1 }, guild: #{ "old_gap:11": 1 } },
    });
    resolve(g, #{ leader: "hasimir_fenring" }, rep);
    assert_eq([g.spice.emperor, g.spice_at("old_gap:10")], [10 + 6, 6 - (6 - 2)]);
    assert_eq(applied(g, ["disc_strength", "not_collection"]).len(), 2);
});

test("a gift is not called a payment, and a price is", || {
    let g = table(duel, #{ alliances: [duel] });
    g.act("emperor", power("emperor.alliance_gift", #{ spice: 2 }));
    assert_eq(applied(g, ["payment"]), []);
    g.act("emperor", ship(#{ to: "basin", forces: 2 }));
    assert_eq(applied(g, ["payment"]), ["payment"]);
});

test("an occupier's share loses 1 to the Bureaucrat and no more", || {
    let g = table(["atreides", "guild", "harkonnen", "emperor", "fremen"], worlds + #{
        skills: #{ jamis: "bureaucrat" }, alliances: [["harkonnen", "emperor"]],
        forces: #{ guild: #{ junction: 0 }, harkonnen: #{ junction: 1 } },
    });
    g.act("atreides", ship(#{ to: "arrakeen", forces: 8 }));
    g.act("fremen", power("skill.bureaucrat"));
    assert_eq(g.actions("harkonnen", power("occupation.share")).len(), (8 - 2) / 2);
});

test("`why` cites a battle on a world, a shared side and a captive's second card only where there is one", || {
    let ids = ["worlds", "occupy", "two_cards", "other_discs", "bluff"];
    let g = battle(duel, worlds + #{ skills: #{ caid: "smuggler" }, forces: #{ emperor: #{ junction: 2 } } });
    resolve(g, #{ leader: "bashar" }, rep);
    assert_eq(applied(g, ids), ["worlds"]);

    let g = battle(["guild", "ecaz", "emperor"], #{
        skills: #{ sanya_ecaz: "warmaster" }, alliances: [["ecaz", "emperor"]],
        forces: #{ ecaz: #{ basin: 2 }, emperor: #{ basin: 2 }, guild: #{ basin: 2 } },
    });
    g.act("ecaz", choose("emperor"));
    resolve(g, rep, #{ leader: "bashar" });
    assert_eq(applied(g, ids), ["occupy"]);

    let g = battle(["harkonnen", "guild", "emperor"], #{
        mode: "advanced", captives: ["caid"], skills: #{ caid: "mentat", umman_kudu: "warmaster" },
    });
    resolve(g, #{ leader: "caid" }, rep);
    assert_eq(applied(g, ids), ["two_cards"]);
});

test("a skilled leader who is poisoned before the plans did not fail to survive the battle", || {
    let g = battle(duel, #{
        skills: #{ guild_rep: "warmaster" }, hands: #{ emperor: ["residual_poison"] },
        dead_leaders: ["staban_tuek", "master_bewt", "esmar_tuek", "soo_soo_sook"],
    });
    g.act("emperor", play("residual_poison"));
    assert_eq(applied(g, ["death", "survive"]), ["death"]);
});

test("nor did one who is assassinated after another leader has died in it", || {
    let g = battle(["moritani", "guild"], #{
        mode: "advanced", skills: #{ guild_rep: "warmaster" }, traitors: #{ moritani: ["guild_rep"] },
        hands: #{ guild: ["chaumas"] },
    });
    reveal(g, #{ leader: "vando_terboli" }, #{ leader: "staban_tuek", weapon: "chaumas" });
    g.act("moritani", power("moritani.assassinate", #{ leader: "guild_rep" }));
    assert_eq(applied(g, ["death", "survive"]), ["death"]);
});

test("another leader's death tells nothing of a captive or of a leader at home", || {
    let g = battle(["harkonnen", "guild", "emperor"], #{
        mode: "advanced", captives: ["caid"], skills: #{ caid: "mentat", esmar_tuek: "smuggler" },
        hands: #{ harkonnen: ["chaumas"] },
    });
    resolve(g, #{ leader: "umman_kudu", weapon: "chaumas" }, rep);
    assert_eq([g.dead_leaders, g.events("skill.capture")], [["guild_rep"], []]);
});

test("the Mentat is told when there is no card to show", || {
    let g = battle(duel, #{ skills: #{ caid: "mentat" } });
    g.act("emperor", power("skill.mentat", #{ card: "lasgun" }));
    assert(g.events("skill.mentat")[-1].text.contains("no card"));
});

test("the Diplomat and the Decipherer say what was lacking", || {
    for row in [
        ["diplomat", #{}, #{}, "diplomat", "needs a Worthless card"],
        ["diplomat", #{ weapon: "baliset" }, #{}, "diplomat", "no defense to copy"],
        ["diplomat", #{}, #{}, "diplomat_battle", "did not lose"],
        ["rihani_decipherer", #{}, #{ dial: 8 }, "rihani_decipherer", "did not win"],
        ["rihani_decipherer", #{}, #{}, "rihani_decipherer_battle", "no unused"],
        ["sandmaster", #{}, #{}, "sandmaster_battle", "no spice"],
        ["warmaster", #{}, #{}, "warmaster_battle", "no card"],
    ] {
        let g = battle(duel, #{ skills: #{ caid: row[0] }, hands: #{ emperor: ["baliset"] } });
        resolve(g, #{ leader: "caid" } + row[1], rep + row[2]);
        assert(says(g, row[3], row[4]), row[4]);
    }
});

// The Emperor wins, and stands to lose 1 ordinary force and 1 Sardaukar.
fn won(leader) {
    let g = battle(["emperor", "guild"], #{
        mode: "advanced", skills: #{ caid: "suk_graduate" },
        forces: #{ emperor: #{ basin: #{ normal: 1, elite: 1 } }, guild: #{ basin: 1 } },
    });
    reveal(g, #{ dial: 1 + 2, spice: 2, leader: leader }, #{ leader: "guild_rep" });
    g
}

test("the force that stays must be of a kind that was saved", || {
    let g = won("caid");
    for row in [[0, []], [1, ["normal"]], [#{ elite: 1 }, ["elite"]], [#{ normal: 1, elite: 1 }, ["normal", "elite"]]] {
        let saving = |choice| power("skill.suk_graduate_battle", #{ forces: row[0], choice: choice });
        assert_eq(["normal", "elite"].filter(|choice| g.quote("emperor", saving.call(choice)).ok), row[1]);
    }
});

test("saved forces are cited either way, and a force is said to stay only if one does", || {
    for row in [["caid", "skill.suk_graduate_battle", true], ["bashar", "skill.suk_graduate", false]] {
        let g = won(row[0]);
        g.settle();
        assert_eq(applied(g, ["saved_forces"]), ["saved_forces"]);
        assert_eq(g.events(row[1]).some(|event| event.text.contains(" in Basin")), row[2]);
    }
});
