// Listing actions, exploring endings and finding lines under Leader Skills, Nexus cards and Discoveries.

const ALL = ["leader_skills", "nexus_cards", "discoveries"];

fn table(keys) { position(#{ seats: ["emperor", "guild"], modules: global::ALL, storm: 1 } + keys) }

test("the plans that are listed include the Spice Banker's spice", || {
    let g = table(#{
        phase: "battle", skills: #{ caid: "spice_banker" }, spice: #{ emperor: 2 },
        forces: #{ emperor: #{ basin: 1 }, guild: #{ basin: 1 } },
    });
    g.act("emperor", fight(#{ place: "basin" }));
    g.act("emperor", power("skill.shield"));
    // Two dials, each with 0, 1 or 2 spice.
    assert_eq(g.actions("emperor", plan(#{ leader: "caid" })).len(), 2 * 3);
});

test("a line can take a leader behind the shield", || {
    // Only the Warmaster's 1 + 1 + 3 beats the Emperor's least plan, which is a leader of 3 with no dial.
    let g = table(#{
        phase: "battle", skills: #{ guild_rep: "warmaster" }, hands: #{ guild: ["kulon"] },
        dead_leaders: ["hasimir_fenring", "captain_aramsham", "bashar", "staban_tuek", "master_bewt", "esmar_tuek"],
        forces: #{ emperor: #{ basin: 1 }, guild: #{ basin: 1 } },
    });
    let holds = |g| g.forces("emperor", "basin").total == 0 && g.forces("guild", "basin").total == 1;
    let search = find_line(g, #{ seats: ["guild"], goal: holds, by: "collection" });
    assert(search.line.some(|step| step.action == power("skill.shield")));
    g.play(search.line);
    assert_eq(g.last_battle.total("guild"), 0 + 1 + 3);
});

test("a line can gather forces from two territories", || {
    let g = table(#{
        phase: "shipment", skills: #{ caid: "planetologist" }, spice: #{ emperor: 0 },
        forces: #{ emperor: #{ "old_gap:9": 1, sihaya_ridge: 1 } },
    });
    let search = find_line(g, #{ seats: ["emperor"], goal: |g| g.forces("emperor", "basin").total == 2, by: "battle" });
    assert(search.found);
});

test("a line can reveal a location and enter it", || {
    let g = table(#{ phase: "collection", discoveries: #{ gara_kulon: "cistern" }, forces: #{ emperor: #{ gara_kulon: 2 } } });
    let is_inside = |g| g.locations.len() == 1 && g.forces("emperor", "cistern").total == 2;
    let search = find_line(g, #{ seats: ["emperor"], goal: is_inside, by: "spice_blow" });
    assert_eq([search.found, search.spice], [true, 0]);
});

test("a line can play a Nexus card", || {
    let g = table(#{
        phase: "revival", nexus_cards: #{ guild: "tleilaxu" }, spice: #{ guild: 5 }, forces: #{ guild: #{ tanks: 5 } },
    });
    let search = find_line(g, #{ seats: ["guild"], goal: |g| g.forces("guild", "tanks").total == 0, by: "shipment" });
    // One force is free, and the card brings back the other four for 1 each.
    assert_eq([search.found, search.spice], [true, 5 - 1]);
});

test("an ending tells of a Nexus card that was spent", || {
    let g = table(#{ phase: "shipment", nexus_cards: #{ emperor: "guild" }, spice: #{ guild: 10 } });
    let all = explore(g, "guild", ship(#{ to: "basin", forces: 4 }));
    assert(all.complete);
    assert(all.endings.some(|it| it.changes.contains("Emperor has no Nexus card")));
});

test("in the Shrine a Truthtrance is tried as a Karama, and no card as a Truthtrance", || {
    let g = table(#{
        phase: "shipment", locations: #{ meridian: "shrine" }, hands: #{ emperor: ["truthtrance"] }, storm: 5,
        forces: #{ emperor: #{ shrine: 1 } }, spice: #{ guild: 10 },
    });
    let all = explore(g, "guild", ship(#{ to: "basin", forces: 4 }));
    assert(all.complete);
    // The half price is stopped, or it is not.
    assert_eq(all.endings.map(|it| it.game.forces("guild", "basin").total), [4, 0]);
});
