// Edge cases of the optional modules that their other scenarios leave open.

fn table(seats, keys) { position(#{ seats: seats, modules: ["leader_skills"] } + keys) }

// The first seat fights the second, and each has 4 forces.
fn battle(seats, keys) {
    let forces = #{};
    for seat in seats { forces[seat] = #{ red_chasm: 4 }; }
    let g = table(seats, #{ phase: "battle", forces: forces } + keys);
    g.act(seats[0], fight());
    g
}

const DUEL = ["emperor", "guild"];

test("each of two territories is listed alone, and the pair once", || {
    let g = table(DUEL, #{
        skills: #{ caid: "planetologist" }, forces: #{ emperor: #{ basin: 1, sihaya_ridge: 1, "meridian:1": 1 } },
    });
    assert_eq(g.actions("emperor", move(#{ to: "hole_in_the_rock" })).len(), 2 + 1);
    let keys = #{ from: "basin", also_from: "sihaya_ridge", to: "hole_in_the_rock" };
    assert(!g.quote("emperor", move(keys + #{ forces: #{ basin: 1, sihaya_ridge: 1, "meridian:1": 1 } })).ok);
});

test("the Sandmaster's advisors take no spice, so their move cannot name any", || {
    let g = table(["bene_gesserit", "guild"], #{
        mode: "advanced", skills: #{ alia: "sandmaster" }, board_spice: #{ sihaya_ridge: 6 },
        forces: #{ bene_gesserit: #{ basin: #{ advisors: 2 } }, guild: #{ basin: 1 } },
    });
    let keys = #{ from: "basin", to: "sihaya_ridge", forces: 2 };
    assert(g.quote("bene_gesserit", move(keys)).ok);
    assert_refused(g, "bene_gesserit", move(keys + #{ spice: 0 }), "movement.group");
});

test("the Mentat cannot ask about a weapon of a card set that is left out", || {
    let g = battle(DUEL, #{ skills: #{ caid: "mentat" }, card_sets: [], hands: #{ guild: ["shield"] } });
    assert(g.quote("emperor", power("skill.mentat", #{ card: "lasgun" })).ok);
    assert_refused(g, "emperor", power("skill.mentat", #{ card: "poison_blade" }), "skill.mentat");
});

test("where each payer counts alone, a faction that pays all by itself still counts", || {
    let g = table(["atreides", "emperor"], #{
        rulings: #{ skill_shared_payment: "per_payer" }, skills: #{ caid: "spice_banker" },
    });
    g.act("atreides", ship(#{ to: "arrakeen", forces: 4 }));
    assert_eq(g.held_spice.emperor, 1);
});

test("a Diplomat who has dialed every force is not asked to retreat", || {
    let g = battle(DUEL, #{ skills: #{ caid: "diplomat" } });
    g.act("emperor", power("skill.shield"));
    g.act("emperor", plan(#{ dial: 4, leader: "caid" }));
    g.act("guild", plan(#{ dial: 4, leader: "staban_tuek" }));
    g.settle();
    assert(g.why("skill.diplomat_battle").text.contains("no undialed force"));
});

test("a skill that is gained during a battle leaves the opponent's leader behind its shield", || {
    let g = battle(DUEL, #{
        skills: #{ guild_rep: "warmaster" }, dead_leaders: ["caid"], hands: #{ emperor: ["ghola"] },
        decks: #{ skills: ["mentat"] },
    });
    g.act("guild", power("skill.shield"));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.act("emperor", play("ghola", #{ leader: "caid" }));
    g.act("emperor", power("skill.revival"));
    g.act("emperor", power("skill.assign", #{ choice: "mentat" }));
    assert_eq(g.skills_behind, ["guild_rep"]);
});

test("an assassination uses up only the Traitor card that it shows", || {
    let g = battle(["moritani", "guild"], #{ mode: "advanced", traitors: #{ moritani: ["guild_rep", "esmar_tuek"] } });
    g.act("moritani", plan(#{ dial: 0, leader: g.seat("moritani").leaders[0] }));
    g.act("guild", plan(#{ dial: 2, leader: "staban_tuek" }));
    g.act("moritani", power("moritani.assassinate", #{ leader: "guild_rep" }));
    assert_eq(g.used_traitors, ["guild_rep"]);
});

test("the log names the forces that the Tleilaxu Secret Ally revives", || {
    let g = table(DUEL, #{
        modules: ["nexus_cards"], phase: "revival", nexus_cards: #{ guild: "tleilaxu" },
        forces: #{ guild: #{ tanks: 3 } },
    });
    let events = g.act("guild", power("nexus_card.tleilaxu_secret_ally", #{ forces: 3 }));
    assert(events[0].text.contains("revives 3 forces"), events[0].text);
});
