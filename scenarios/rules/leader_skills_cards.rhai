// Leader Skills: positions, the deck, and the ways in which a skill is lost and gained.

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
let draw = power("skill.revival");

test("there are 14 cards, and each can be looked up with the texts of its two rules", || {
    let deck = table(duel, #{}).decks.skills;
    assert_eq(deck.len(), 14);
    for id in deck {
        let it = skill_card(id);
        assert_eq([it.id, it.passive, it.battle], [id, rule(`skill.${id}`).text, rule(`skill.${id}_battle`).text]);
    }
    assert_eq(skill_card("suk_graduate").name, "Suk Graduate");
});

test("a position reads back, leaves its skills out of the deck, and hides only that deck", || {
    let g = table(duel, #{
        skills: #{ caid: "mentat" }, decks: #{ skills: ["diplomat", "smuggler"] },
        traitors: #{ emperor: ["guild_rep"] }, used_traitors: ["guild_rep"],
    });
    assert_eq([g.decks.skills.extract(0, 2), g.decks.skills.len()], [["diplomat", "smuggler"], 14 - 1]);
    assert_eq([g.view("guild").skills, g.view("guild").decks.skills], [#{ caid: "mentat" }, ()]);
    assert_eq([g.used_traitors, g.modules, g.seat("emperor").hand_size], [["guild_rep"], ["leader_skills"], 0]);
    for words in ["mentat", "diplomat"] { assert(g.to_script().contains(words)); }
});

test("the seed shuffles the deck", || {
    assert(table(duel, #{ seed: 1 }).decks.skills != table(duel, #{ seed: 2 }).decks.skills);
});

test("a position's faults are named", || {
    let seats = ["atreides", "choam", "ecaz", "tleilaxu"];
    for row in [
        [#{ skills: #{ zoal: "mentat" }, dead_leaders: ["zoal"] }, "zoal"],
        [#{ skills: #{ auditor: "mentat" } }, "auditor"],
        [#{ skills: #{ duke_prad_vidal: "mentat" }, duke: "ecaz" }, "vidal"],
        [#{ skills: #{ kwisatz_haderach: "mentat" } }, "kwisatz"],
        [#{ skills: #{ duncan_idaho: "mentat" }, gholas: ["duncan_idaho"], dead_leaders: ["blin"] }, "duncan"],
        [#{ skills: #{ stilgar: "mentat" } }, "stilgar"],
        [#{ skills: #{ zoal: "mentat", duncan_idaho: "mentat" } }, "mentat"],
        [#{ skills: #{ zoal: "mentat" }, decks: #{ skills: ["mentat"] } }, "mentat"],
        [#{ decks: #{ skills: ["mentat", "mentat"] } }, "mentat"],
        [#{ skills: #{ zoal: "mentat", wykk: "diplomat" } }, "tleilaxu"],
        [#{ skills: #{ zoal: "mentat" }, modules: [] }, "skills"],
        [#{ decks: #{ skills: ["mentat"] }, modules: [] }, "skills"],
        [#{ used_traitors: ["zoal"] }, "zoal"],
    ] {
        assert_error(|| table(seats, #{ mode: "advanced" } + row[0]), row[1]);
    }
});

test("with Homeworlds, the worlds are filled after the skills and the traitors", || {
    let g = new_game(#{ seats: duel, modules: ["leader_skills", "homeworlds"] });
    g.skip_to("storm");
    assert_order(g.log, ["setup.cards", "skill.assign", "setup.traitors", "homeworld.setup"]);
    assert_eq([g.skills.len(), g.world("junction").population], [2, 20 - 5]);
});

test("Zoal and a homebrew leader can be given a skill, and Duke Vidal and the Kwisatz Haderach cannot", || {
    let g = new_game(#{
        seats: ["tleilaxu", "zensunni", "ecaz", "atreides"], mode: "advanced", modules: ["leader_skills"],
        variant: "zensunni",
    });
    let assign = |seat, id| power("skill.assign", #{ choice: g.seat(seat).skills_offered[0], leader: id });
    for row in [["ecaz", "duke_prad_vidal"], ["atreides", "kwisatz_haderach"], ["atreides", "cheap_hero"]] {
        assert_refused(g, row[0], assign.call(row[0], row[1]), "skill.eligible");
    }
    for row in [["tleilaxu", "zoal"], ["zensunni", "old_marek"]] {
        let action = assign.call(row[0], row[1]);
        g.act(row[0], action);
        assert(!g.quote(row[0], action).ok, "a faction chooses once");
    }
    g.skip_to("storm");
    assert("zoal" in g.skills && "old_marek" in g.skills);
});

fn ghola_of(seat, leader, keys) {
    let hands = #{};
    hands[seat] = ["ghola"];
    let g = table([seat, "guild"], #{ hands: hands, dead_leaders: [leader] } + keys);
    g.act(seat, play("ghola", #{ leader: leader }));
    g
}

test("a draw takes the top two cards in secret, and one of them must go to the revived leader", || {
    let g = ghola_of("emperor", "caid", #{ decks: #{ skills: ["diplomat", "smuggler", "mentat"] } });
    g.act("emperor", draw);
    assert_eq(g.view("emperor").seat("emperor").skills_offered, ["diplomat", "smuggler"]);
    assert(!g.quote("emperor", pass()).ok);
    assert_refused(g, "emperor", power("skill.assign", #{ choice: "mentat" }), "skill.assign");
    assert(!g.quote("emperor", power("skill.assign", #{ choice: "smuggler", leader: "bashar" })).ok);
    let g = from_json(g.to_json());
    g.act("emperor", power("skill.assign", #{ choice: "smuggler" }));
    assert_eq([g.view("guild").skills, g.skills_behind], [#{ caid: "smuggler" }, []]);
    assert(!g.view("guild").to_json().to_lower().contains("diplomat"));
    assert("diplomat" in g.decks.skills);
});

test("a card that goes back is shuffled in", || {
    let places = [1, 2, 3, 4].map(|seed| {
        let g = ghola_of("emperor", "caid", #{ seed: seed, decks: #{ skills: ["diplomat", "smuggler"] } });
        g.act("emperor", draw);
        g.act("emperor", power("skill.assign", #{ choice: "smuggler" }));
        g.decks.skills.index_of("diplomat")
    });
    assert(places != [places[0], places[0], places[0], places[0]]);
});

test("declining is final, and another faction's skill does not prevent the draw", || {
    let g = ghola_of("emperor", "caid", #{ skills: #{ guild_rep: "mentat" } });
    assert(g.quote("emperor", draw).ok);
    g.act("emperor", pass());
    assert_eq([g.quote("emperor", draw).ok, g.decks.skills.len()], [false, 14 - 1]);
});

test("there is no draw for the Auditor, Duke Vidal or the Kwisatz Haderach", || {
    for row in [["choam", "auditor", #{}], ["ecaz", "duke_prad_vidal", #{}],
        ["atreides", "kwisatz_haderach", #{ kwisatz_haderach: true }]] {
        assert(!ghola_of(row[0], row[1], row[2] + #{ mode: "advanced" }).quote(row[0], draw).ok);
    }
});

test("every way of reviving a leader allows the draw", || {
    let all_dead = ["hasimir_fenring", "captain_aramsham", "caid", "burseg", "bashar"];
    let ask = ["emperor", revive(#{ leader: "caid" })];
    for row in [
        [#{ dead_leaders: all_dead }, [ask]],
        [#{}, [["tleilaxu", power("tleilaxu.early_revival", #{ leader: "caid", spice: 1 })], ask]],
        [#{ hands: #{ emperor: ["karama"] } }, [["emperor", power("emperor.special_karama", #{ leader: "caid" })]]],
        [#{ phase: "shipment", alliances: [["ecaz", "emperor"]], ambassadors: #{ carthag: "tleilaxu" } }, [
            ["guild", ship(#{ to: "carthag", forces: 1 })],
            ["ecaz", power("ambassador.trigger", #{ faction: "emperor" })],
            ["emperor", power("ambassador.tleilaxu", #{ leader: "caid" })],
        ]],
    ] {
        let keys = #{ mode: "advanced", phase: "revival", dead_leaders: ["caid"] } + row[0];
        let g = table(["tleilaxu", "emperor", "guild", "ecaz"], keys);
        for step in row[1] { g.act(step[0], step[1]); }
        g.act("emperor", draw);
        g.step();
        assert_eq(g.skills.keys(), ["caid"]);
    }
});

let last_leader = #{
    skills: #{ guild_rep: "warmaster" }, dead_leaders: ["staban_tuek", "master_bewt", "esmar_tuek", "soo_soo_sook"],
};

test("Residual Poison and Terror can kill a leader in front of the shield, and the card goes back", || {
    let poisoned = battle(duel, last_leader + #{ hands: #{ emperor: ["residual_poison"] } });
    poisoned.act("emperor", play("residual_poison"));
    let stabbed = table(["guild", "moritani"], last_leader + #{ terror: #{ carthag: ["assassination"] } });
    stabbed.act("guild", ship(#{ to: "carthag", forces: 1 }));
    stabbed.act("moritani", power("terror.trigger", #{ token: "assassination" }));
    for g in [poisoned, stabbed] { assert_eq([g.skills, g.skills_behind, g.decks.skills.len()], [#{}, [], 14]); }
});

test("so can Moritani's assassination after a battle, which uses up the Traitor card", || {
    let g = battle(["moritani", "guild"], #{
        mode: "advanced", skills: #{ guild_rep: "warmaster" }, traitors: #{ moritani: ["guild_rep"] },
    });
    reveal(g, #{ leader: "vando_terboli" }, #{ leader: "staban_tuek" });
    g.act("moritani", power("moritani.assassinate", #{ leader: "guild_rep" }));
    assert_eq([g.skills, g.used_traitors], [#{}, ["guild_rep"]]);
});

test("a leader who dies and is revived does not get the old card back", || {
    let g = battle(duel, #{ skills: #{ caid: "mentat" }, hands: #{ emperor: ["ghola"], guild: ["chaumas"] } });
    resolve(g, #{ leader: "caid" }, #{ leader: "guild_rep", weapon: "chaumas" });
    g.act("emperor", play("ghola", #{ leader: "caid" }));
    g.act("emperor", pass());
    assert_eq(g.skills, #{});
});

test("a Face Dancer kills the leader after his skill has worked, and replaces the force that he kept there", || {
    let g = battle(["emperor", "guild", "tleilaxu"], #{
        skills: #{ caid: "suk_graduate" }, traitors: #{ tleilaxu: ["caid", "zoal", "wykk"] },
    });
    reveal(g, #{ dial: 8, leader: "caid" }, #{ leader: "guild_rep" });
    g.act("tleilaxu", power("tleilaxu.face_dance"));
    assert_eq([g.skills, g.forces("emperor", "tanks").total, g.forces("tleilaxu", "red_chasm").total], [#{}, 8 - 3, 1]);
});

let captor = #{ mode: "advanced", captives: ["caid"], hands: #{ harkonnen: ["baliset"] } };

test("a captive's skill does nothing for anyone while another leader fights", || {
    let g = battle(["harkonnen", "emperor"], captor + #{
        skills: #{ caid: "warmaster" }, hands: #{ harkonnen: ["baliset"], emperor: ["kulon"] },
    });
    for seat in g.seats { assert(!g.quote(seat, power("skill.shield")).ok); }
    let result = resolve(g, #{ leader: "umman_kudu", weapon: "baliset" }, #{ leader: "bashar", weapon: "kulon" });
    assert_eq([result.total("harkonnen"), result.total("emperor"), g.skills_behind], [1, 2, ["caid"]]);
});

test("a captive's battle part adds to the passive part of Harkonnen's own skill", || {
    let g = battle(["harkonnen", "guild", "emperor"], captor + #{
        skills: #{ caid: "mentat", umman_kudu: "warmaster" },
    });
    let result = resolve(g, #{ leader: "caid", weapon: "baliset" }, #{ leader: "guild_rep" });
    assert_eq(result.total("harkonnen"), 3 + 2 + 1);
});

test("a fighting captive does not give the passive part", || {
    let g = battle(["harkonnen", "guild", "emperor"], captor + #{
        skills: #{ caid: "diplomat" }, hands: #{ harkonnen: ["baliset"], guild: ["snooper"] },
    });
    reveal(g, #{ leader: "caid", weapon: "baliset" }, #{ leader: "staban_tuek", defense: "snooper" });
    assert(!g.quote("harkonnen", power("skill.diplomat")).ok);
    assert(g.quote("harkonnen", power("skill.diplomat_battle", #{ to: "south_mesa:6", forces: 3 })).ok);
});

test("a captive's skill is not Harkonnen's own, so Harkonnen may still draw one", || {
    let g = table(["harkonnen", "emperor"], captor + #{
        skills: #{ caid: "smuggler" }, dead_leaders: ["umman_kudu"], hands: #{ harkonnen: ["ghola"] },
    });
    for seat in g.seats { assert_eq(g.quote(seat, ship(#{ to: "carthag", forces: 3 })).cost, 3); }
    g.act("harkonnen", play("ghola", #{ leader: "umman_kudu" }));
    assert(g.quote("harkonnen", draw).ok);
});

test("a bot chooses a skill that it was dealt, whoever has chosen before it", || {
    let g = new_game(#{ seats: duel + ["fremen"], modules: ["leader_skills"] });
    for seat in g.seats { g.act(seat, g.suggest(seat)); }
    assert_eq(g.skills.len(), 3);
});

test("a capture and a homecoming are each told once", || {
    let g = battle(["harkonnen", "guild"], last_leader + #{ mode: "advanced" });
    g.act("harkonnen", plan(#{ dial: 0, leader: "feyd_rautha" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.act("harkonnen", power("harkonnen.capture"));
    g.act("harkonnen", choose("keep"));
    assert_eq([g.events("skill.capture").len(), g.events("skill.return"), g.skills_behind], [1, [], ["guild_rep"]]);

    let g = battle(["harkonnen", "guild", "emperor"], captor + #{ skills: #{ caid: "mentat", guild_rep: "smuggler" } });
    resolve(g, #{ leader: "caid" }, #{ leader: "staban_tuek", dial: 4 });
    assert_eq([g.events("skill.capture").len(), g.skills_behind], [1, []]);
});

test("a fighter whose skilled leader is replaced at the shield's prompt still chooses only once", || {
    let g = battle(duel, #{
        skills: #{ caid: "warmaster" }, dead_leaders: ["hasimir_fenring", "captain_aramsham", "burseg", "bashar"],
        hands: #{ emperor: ["ghola"], guild: ["residual_poison"] },
    });
    while g.prompts[0].rule != "skill.shield" { g.step(); }
    g.act("guild", play("residual_poison"));
    g.act("emperor", play("ghola", #{ leader: "bashar" }));
    g.act("emperor", draw);
    g.act("emperor", power("skill.assign", #{ choice: g.seat("emperor").skills_offered[0] }));
    g.act("emperor", power("skill.shield"));
    assert_eq(g.skills_behind, ["bashar"]);
    assert(!g.quote("emperor", power("skill.shield")).ok);
});
