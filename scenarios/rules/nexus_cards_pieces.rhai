// Nexus cards and the pieces of Ecaz and Moritani: shared territories, Duke Vidal and Terror tokens.

const WORLDS = #{ modules: ["nexus_cards", "homeworlds"] };

const ADVANCED = #{ mode: "advanced" };

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn nexus(id, keys) { power("nexus_card." + id, keys) }

fn karama(rule) { play("karama", #{ cancel: rule }) }

fn can(g, seat, action) { g.quote(seat, action).ok }

fn count(g, seat, place) { g.forces(seat, place).total }

fn send(to, forces) { ship(#{ to: to, forces: forces }) }

fn knows(g, seat, words) { g.view(seat).log.some(|event| event.text.contains(words)) }

// The first two seats fight in the Basin, with 6 forces each unless the keys say otherwise.
fn battle(seats, cards, keys) {
    let forces = #{};
    for seat in seats.extract(0, 2) { forces[seat] = #{ basin: 6 }; }
    let g = table(seats, cards, #{ phase: "battle", forces: forces } + keys);
    g.act(seats[0], fight(#{ place: "basin", against: seats[1] }));
    g
}

// Seals both plans, the aggressor's first.
fn plans(g, first, second) {
    let sides = g.battle;
    g.act(sides.aggressor, plan(first));
    g.act(sides.defender, plan(second));
}

// A worm is about to strike the Red Chasm, and the next blow is in the Old Gap.
fn worm(seats, cards, keys) {
    table(seats, cards, #{
        phase: "spice_blow", last_blows: ["red_chasm"], decks: #{ spice: ["shai_hulud", "old_gap"] },
    } + keys)
}

fn evict(place) { nexus("ecaz_betrayal", #{ place: place }) }

fn sharing(partner, forces, keys) {
    let all = #{ ecaz: #{ "meridian:2": 1, carthag: 1 } };
    all[partner] = forces;
    table(["ecaz", partner, "guild"], #{ guild: "ecaz" }, #{
        phase: "revival", alliances: [["ecaz", partner]], forces: all,
    } + keys)
}

fn duke(other, keys) {
    let g = table(["ecaz", other], #{ ecaz: "ecaz" }, keys);
    g.act("ecaz", nexus("ecaz_cunning"));
    g
}

fn hide(token, to) { nexus("moritani_cunning", #{ token: token, to: to }) }

fn moritani(keys) {
    table(["moritani", "ixians"], #{ moritani: "moritani" }, #{
        phase: "mentat", terror: #{ carthag: ["robbery"] },
    } + keys)
}

fn spring(token) { power("terror.trigger", #{ token: token }) }

test("the Ecaz Betrayal clears every sector, the storm's too, and needs both allies there", || {
    let g = sharing("emperor", #{ "meridian:1": 2, "meridian:2": 3, basin: 1 }, WORLDS);
    for place in ["carthag", "basin"] { assert_refused(g, "guild", evict(place), "nexus_card.ecaz_betrayal"); }
    g.act("guild", evict("meridian"));
    assert_eq([count(g, "emperor", "kaitain"), count(g, "ecaz", "meridian")], [20 - 1, 1]);
    assert(!can(sharing("emperor", #{ carthag: 1 }, #{ alliances: [] }), "guild", evict("carthag")));
    assert(!can(sharing("emperor", #{ carthag: 1 }, #{ phase: "collection" }), "guild", evict("carthag")));
});

test("advisors go home too, and a No-Field is revealed first", || {
    let g = sharing("bene_gesserit", #{ carthag: #{ advisors: 2 } }, ADVANCED);
    g.act("guild", evict("carthag"));
    assert_eq(count(g, "bene_gesserit", "reserves"), 20);
    let g = sharing("richese", #{}, #{ no_field: #{ place: "carthag", value: 5 } });
    g.act("guild", evict("carthag"));
    assert_eq([count(g, "richese", "reserves"), count(g, "richese", "carthag")], [20, 0]);
    assert(g.events("richese.no_field_reveal") != [] && !can(g, "richese", power("richese.no_field_reveal")));
});

test("Cunning takes the Duke from Moritani, or from Harkonnen's captives", || {
    assert_eq(duke("moritani", #{ duke: "moritani" }).duke, "ecaz");
    let g = duke("harkonnen", ADVANCED + #{ captives: ["duke_prad_vidal"] });
    assert_eq([g.duke, g.captives], ["ecaz", []]);
});

test("Moritani cannot take him, and Ecaz keeps him after a battle, though only for that territory", || {
    let both = #{ arrakeen: 2, carthag: 2 };
    let g = duke("guild", #{
        seats: ["ecaz", "guild", "moritani"],
        forces: #{ ecaz: #{ basin: 2, red_chasm: 2 }, moritani: both, guild: both + #{ basin: 1, red_chasm: 1 } },
    });
    g.skip_to("battle");
    g.act("ecaz", fight(#{ place: "basin" }));
    plans(g, #{ dial: 0, leader: "duke_prad_vidal" }, #{ dial: 0, leader: "guild_rep" });
    g.settle();
    assert_eq([g.duke, g.last_battle.total("ecaz")], ["ecaz", 6]);
    g.act("ecaz", fight(#{ place: "red_chasm" }));
    assert_refused(g, "ecaz", plan(#{ dial: 0, leader: "duke_prad_vidal" }), "battle.leader_territory");
});

test("if he dies he stays dead at the turn's end", || {
    let g = battle(["ecaz", "guild"], #{ ecaz: "ecaz" }, #{ hands: #{ guild: ["crysknife"] } });
    g.act("ecaz", nexus("ecaz_cunning"));
    plans(g, #{ dial: 0, leader: "duke_prad_vidal" }, #{ dial: 0, leader: "guild_rep", weapon: "crysknife" });
    g.skip_to("storm");
    assert_eq([g.duke, g.dead_leaders], [(), ["duke_prad_vidal"]]);
});

test("he cannot be taken out of a plan", || {
    let g = battle(["moritani", "guild", "ecaz"], #{ ecaz: "ecaz" }, #{ duke: "moritani" });
    assert(can(g, "ecaz", nexus("ecaz_cunning")));
    let other_sealed = g.fork();
    other_sealed.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    assert(can(other_sealed, "ecaz", nexus("ecaz_cunning")));
    g.act("moritani", plan(#{ dial: 0, leader: "duke_prad_vidal" }));
    assert_refused(g, "ecaz", nexus("ecaz_cunning"), "nexus_card.duke");
});

test("the card beats the occupier of Ecaz for the turn", || {
    let g = duke("guild", WORLDS + #{ forces: #{ ecaz: #{ ecaz: 0 }, guild: #{ ecaz: 2 } } });
    g.skip_to("mentat");
    assert_eq(g.duke, "ecaz");
    g.skip_to("spice_blow");
    assert_eq(g.duke, "guild");
});

test("the Moritani Betrayal takes one random token of a stack, and never the Aftermath", || {
    let left = [];
    for seed in 0..6 {
        let g = table(["guild", "moritani"], #{ guild: "moritani" }, #{
            seed: seed, terror: #{ carthag: ["robbery", "sabotage"] }, aftermath: "arrakeen", terror_spent: ["atomics"],
        });
        let remove = |place| nexus("moritani_betrayal", #{ place: place });
        assert_refused(g, "guild", remove.call("arrakeen"), "nexus_card.moritani_betrayal");
        g.act("guild", remove.call("carthag"));
        left += g.terror.carthag;
    }
    assert(left.len() == 6 && "robbery" in left && "sabotage" in left);
});

test("it cannot answer a token that has been revealed", || {
    let g = table(["guild", "moritani"], #{ guild: "moritani" }, #{ terror: #{ carthag: ["atomics"] } });
    g.act("guild", send("carthag", 2));
    g.declare("moritani", spring("atomics"));
    assert(!can(g, "guild", nexus("moritani_betrayal", #{ place: "carthag" })));
});

test("Moritani's Cunning may stack tokens, avoids the mobile stronghold and the worlds, and is the one placing", || {
    let g = moritani(WORLDS);
    for to in ["hidden_mobile_stronghold", "ix"] { assert(!can(g, "moritani", hide("atomics", to))); }
    for to in ["polar_sink", "meridian", "shield_wall"] { assert(can(g, "moritani", hide("atomics", to))); }
    let usual = power("terror.place", #{ token: "sabotage", to: "arrakeen" });
    let placed = g.fork();
    placed.act("moritani", usual);
    assert(!can(placed, "moritani", hide("atomics", "basin")));
    g.act("moritani", hide("atomics", "carthag"));
    assert_eq([g.terror.carthag.len(), can(g, "moritani", usual), knows(g, "ixians", "Atomics")], [2, false, false]);
});

test("without the card a token still needs a stronghold, and a position never puts one in the mobile one", || {
    assert(!can(moritani(#{}), "moritani", power("terror.place", #{ token: "atomics", to: "basin" })));
    assert_error(|| moritani(#{ terror: #{ hidden_mobile_stronghold: ["robbery"] } }), "Terror");
    assert_error(|| position(#{ seats: ["moritani", "guild"], terror: #{ basin: ["robbery"] } }), "Terror");
});

test("a Karama on the placing wastes the card", || {
    let g = moritani(#{ hands: #{ ixians: ["karama"] } });
    g.declare("moritani", hide("atomics", "basin"));
    g.act("ixians", karama("terror.place"));
    assert_eq([g.terror, g.nexus_discards], [#{ carthag: ["robbery"] }, ["moritani"]]);
});

test("with a high Grumman it widens the addition, if an ordinary one was possible", || {
    let collection = WORLDS + #{ phase: "collection" };
    let g = moritani(collection);
    g.act("moritani", hide("atomics", "basin"));
    assert_eq([g.terror.basin, g.spice.moritani], [["atomics"], 12 + 4]);
    assert(!can(g, "moritani", power("grumman.high", #{ token: "robbery" })));
    let low = #{ forces: #{ moritani: #{ grumman: 7 } } };
    for keys in [#{ terror: #{} }, #{ terror: #{ red_chasm: ["robbery"] } }, low] {
        assert(!can(moritani(collection + keys), "moritani", hide("atomics", "basin")), keys);
    }
});

test("in the desert Atomics takes the whole territory, and a Sneak Attack lands in the sector entered", || {
    let g = table(["guild", "moritani", "emperor"], #{}, #{
        terror: #{ old_gap: ["atomics", "sneak_attack"] }, forces: #{ emperor: #{ "old_gap:9": 2 } },
    });
    g.act("guild", send("old_gap:11", 1));
    let sneak = g.fork();
    g.act("moritani", spring("atomics"));
    assert_eq([count(g, "guild", "tanks"), count(g, "emperor", "tanks"), g.aftermath], [1, 2, "old_gap"]);
    assert_refused(g, "emperor", send("old_gap:10", 1), "terror.aftermath");
    sneak.act("moritani", spring("sneak_attack"));
    sneak.act("moritani", power("terror.sneak_attack", #{ forces: 3 }));
    assert_eq(count(sneak, "moritani", "old_gap:11"), 3);
});

test("a worm leaves the token, and Moritani can later move it to a stronghold", || {
    let g = worm(["moritani", "guild"], #{}, #{ terror: #{ red_chasm: ["robbery"] } });
    g.skip_to("mentat");
    assert_eq(g.terror, #{ red_chasm: ["robbery"] });
    g.act("moritani", power("terror.place", #{ token: "robbery", to: "carthag" }));
    assert_eq(g.terror, #{ carthag: ["robbery"] });
});

test("a homebrew place can take a token", || {
    let g = moritani(#{ seats: ["moritani", "zensunni"], variant: "zensunni", terror: #{ red_wall: ["robbery"] } });
    g.act("moritani", hide("atomics", "red_wall"));
    assert_eq(g.terror.red_wall.len(), 2);
});

test("a high Grumman alone cannot add to a token in the desert", || {
    let g = moritani(WORLDS + #{ phase: "collection", terror: #{ carthag: ["robbery"], basin: ["sabotage"] } });
    for to in ["carthag", "basin"] {
        assert_eq(can(g, "moritani", power("grumman.high", #{ token: "atomics", to: to })), to == "carthag");
    }
});

test("an advisor sent to the Polar Sink sets off a token there", || {
    let g = table(["guild", "moritani", "bene_gesserit"], #{}, #{ terror: #{ polar_sink: ["robbery"] } });
    g.act("guild", send("carthag", 1));
    g.act("bene_gesserit", power("bene_gesserit.spiritual_advisor"));
    assert(can(g, "moritani", spring("robbery")));
});

test("a position can have the Aftermath in the desert", || {
    let g = table(["guild", "moritani"], #{}, #{ aftermath: "old_gap", terror_spent: ["atomics"] });
    assert_refused(g, "guild", send("old_gap:11", 1), "terror.aftermath");
});

test("Harkonnen can capture the Duke from Ecaz, and then keeps him past the turn's end", || {
    let g = battle(["harkonnen", "ecaz"], #{ ecaz: "ecaz" }, ADVANCED + #{
        dead_leaders: ["sanya_ecaz", "whitmore_bludd", "rivvy_dinari", "ilesa_ecaz", "bindikk_narvi"],
    });
    g.act("ecaz", nexus("ecaz_cunning"));
    plans(g, #{ dial: 1, leader: "feyd_rautha" }, #{ dial: 0, leader: "duke_prad_vidal" });
    g.act("harkonnen", power("harkonnen.capture"));
    g.act("harkonnen", choose("keep"));
    g.skip_to("storm");
    assert_eq(g.captives, ["duke_prad_vidal"]);
});

test("a captive Duke cannot be taken out of Harkonnen's plan", || {
    let g = battle(["harkonnen", "guild", "ecaz"], #{ ecaz: "ecaz" }, ADVANCED + #{ captives: ["duke_prad_vidal"] });
    g.act("harkonnen", plan(#{ dial: 0, leader: "duke_prad_vidal" }));
    assert_refused(g, "ecaz", nexus("ecaz_cunning"), "nexus_card.duke");
});

test("a Duke who has fought for Moritani cannot lead Ecaz in another territory", || {
    let g = battle(["moritani", "guild", "ecaz"], #{ ecaz: "ecaz" }, #{
        duke: "moritani", forces: #{ moritani: #{ basin: 1 }, guild: #{ basin: 1, carthag: 1 }, ecaz: #{ carthag: 1 } },
    });
    plans(g, #{ dial: 0, leader: "duke_prad_vidal" }, #{ dial: 0, leader: "guild_rep" });
    g.settle();
    g.act("guild", fight(#{ place: "carthag" }));
    g.act("ecaz", nexus("ecaz_cunning"));
    assert_refused(g, "ecaz", plan(#{ dial: 0, leader: "duke_prad_vidal" }), "battle.leader_territory");
});

test("the effect goes on after Ecaz allies", || {
    let g = duke("guild", #{ seats: ["guild", "ecaz", "emperor"], ambassadors: #{ carthag: "ecaz" } });
    g.act("guild", send("carthag", 1));
    g.act("ecaz", power("ambassador.trigger"));
    g.act("ecaz", power("ambassador.ecaz", #{ choice: "alliance" }));
    g.act("guild", choose(true));
    g.skip_to("mentat");
    assert_eq([g.duke, g.seat("ecaz").ally], ["ecaz", "guild"]);
});
