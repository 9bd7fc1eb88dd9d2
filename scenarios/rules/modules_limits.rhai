// The four modules at their limits: the smallest and largest amounts, each refusal's reason, and what `why` says.

const ALL = ["leader_skills", "nexus_cards", "discoveries"];
const DUEL = ["emperor", "guild"];
const ADVANCED = #{ mode: "advanced" };

fn table(seats, keys) { position(#{ seats: seats, modules: global::ALL } + keys) }

// The first seat fights the second in the Basin, where each has 4 forces unless the keys say otherwise.
fn battle(seats, keys) {
    let forces = #{};
    for seat in seats.extract(0, 2) { forces[seat] = #{ basin: 4 }; }
    let g = table(seats, #{ phase: "battle", forces: forces } + keys);
    g.act(seats[0], fight());
    g
}

fn refused(g, seat, action, rule, words) {
    assert_refused(g, seat, action, rule);
    let reason = g.quote(seat, action).reason;
    assert(reason.contains(words), reason);
}

fn explains(g, rule, words) { assert(g.why(rule).text.contains(words), g.why(rule).text); }

fn is_asked(g, rule) { g.prompts.some(|it| it.rule == rule) }

fn nexus(effect, keys) { power(`nexus_card.${effect}`, keys) }

fn nexus(effect) { power(`nexus_card.${effect}`) }

test("why gives the least payment that the Bureaucrat and the Spice Banker notice", || {
    let g = table(["atreides", "emperor", "guild", "harkonnen"], #{
        skills: #{ caid: "bureaucrat", feyd_rautha: "spice_banker" },
    });
    g.act("atreides", ship(#{ to: "arrakeen", forces: 4 }));
    explains(g, "skill.bureaucrat", "did not pay 5 or more");
    explains(g, "skill.spice_banker", "the bank 4 spice at once, and this was 0");
    explains(g, "skill.payment", "is one payment");
});

test("the Suk Graduate is asked which force to spare even with just one of each type, and not with one type", || {
    for row in [[#{ normal: 1, elite: 1 }, 0.5 + 1, true], [2, 0.5 + 0.5, false], [#{ elite: 2 }, 1 + 1, false]] {
        let g = battle(DUEL, ADVANCED + #{
            skills: #{ caid: "suk_graduate" }, forces: #{ emperor: #{ basin: row[0] }, guild: #{ basin: 1 } },
        });
        g.act("emperor", plan(#{ dial: row[1], leader: "burseg" }));
        g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
        let spares = |forces| g.quote("emperor", power("skill.suk_graduate", #{ forces: forces })).ok;
        assert_eq([1, #{ elite: 1 }, 0, #{ normal: 1, elite: 1 }].map(spares), [row[2], row[2], false, false]);
    }
});

test("the fighting Suk Graduate may spare none, or one of each type and keep either on the board", || {
    let g = battle(DUEL, ADVANCED + #{
        skills: #{ caid: "suk_graduate" },
        forces: #{ emperor: #{ basin: #{ normal: 3, elite: 1 } }, guild: #{ basin: 1 } },
    });
    g.act("emperor", power("skill.shield"));
    g.act("emperor", plan(#{ dial: 3 * 0.5 + 1, leader: "caid" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    let both = #{ normal: 1, elite: 1 };
    assert(!g.quote("emperor", power("skill.suk_graduate_battle", #{ forces: #{ normal: 3, elite: 1 } })).ok);
    for row in [
        [#{ forces: 0 }, 0, 0, 4], [#{ forces: both, choice: "normal" }, 1, 0, 4 - 2],
        [#{ forces: both, choice: "elite" }, 0, 1, 4 - 2],
    ] {
        let h = g.fork();
        h.act("emperor", power("skill.suk_graduate_battle", row[0]));
        let left = h.forces("emperor", "basin");
        assert_eq([left.normal, left.elite, h.forces("emperor", "tanks").total], row.extract(1));
    }
});

test("a pile of just 1 spice serves the fighting Sandmaster and Smuggler", || {
    for row in [["sandmaster", 1 + 3, 10], ["smuggler", 0, 10 + 1]] {
        let g = battle(DUEL, #{ skills: #{ caid: row[0] }, board_spice: #{ basin: 1 } });
        g.act("emperor", power("skill.shield"));
        g.act("emperor", plan(#{ dial: 1, leader: "caid" }));
        g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
        g.settle();
        assert_eq([g.spice_at("basin"), g.spice.emperor], [row[1], row[2]]);
    }
});

test("the Smuggler's second force is free, and the first is not", || {
    let g = table(DUEL, #{ skills: #{ caid: "smuggler" } });
    assert_eq([1, 2, 3].map(|count| g.quote("emperor", ship(#{ to: "basin", forces: count })).cost), [2, 2, 2 + 2]);
});

test("a faction that left one skilled leader in front chooses afresh for the next", || {
    let g = battle(["emperor", "richese"], #{
        skills: #{ caid: "warmaster" }, hands: #{ emperor: ["ghola"], richese: ["residual_poison"] },
        dead_leaders: ["hasimir_fenring", "captain_aramsham", "burseg", "bashar"], decks: #{ skills: ["mentat"] },
    });
    while !is_asked(g, "skill.shield") { g.step(); }
    g.act("emperor", pass());
    g.act("richese", play("residual_poison"));
    g.act("emperor", play("ghola", #{ leader: "bashar" }));
    g.act("emperor", power("skill.revival"));
    g.act("emperor", power("skill.assign", #{ choice: g.seat("emperor").skills_offered[0] }));
    assert_eq([is_asked(g, "skill.shield"), g.skills_behind], [true, []]);
});

test("the Decipherer gives up only a Traitor card that it holds, and the exchange is remembered", || {
    let g = battle(DUEL, #{ skills: #{ caid: "rihani_decipherer" }, traitors: #{ emperor: ["bashar", "burseg"] } });
    g.act("emperor", power("skill.shield"));
    g.act("emperor", plan(#{ dial: 1, leader: "caid" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    while !is_asked(g, "skill.rihani_decipherer_battle") { g.step(); }
    let shown = g.seat("emperor").traitors_shown;
    g.act("emperor", power("skill.rihani_decipherer_battle", #{ leader: shown[0] }));
    refused(g, "emperor", choose(shown[0]), "skill.unused_traitor", "only just been taken");
    assert_refused(g, "emperor", choose(shown[1]), "skill.rihani_decipherer_battle");
    g.act("emperor", choose("bashar"));
    assert(has_exchanged(g));
});

// Bots then stop assuming that the faction cannot hold a card that they put back at setup.
fn has_exchanged(g) { `${g.marks}`.contains("setup.traitors") }

test("each way in which the Harkonnen card brings a Traitor card is remembered as an exchange", || {
    for row in [["harkonnen", "harkonnen_cunning", 1], ["emperor", "harkonnen_secret_ally", 2]] {
        let cards = #{};
        cards[row[0]] = "harkonnen";
        let g = table([row[0], "guild"], #{ phase: "mentat", nexus_cards: cards });
        g.act(row[0], nexus(row[1]));
        assert_eq([g.seat(row[0]).traitors.len(), has_exchanged(g)], [row[2], true]);
    }
    let g = battle(["harkonnen", "guild"], #{
        nexus_cards: #{ guild: "harkonnen" }, traitors: #{ harkonnen: ["guild_rep"] },
    });
    g.act("harkonnen", plan(#{ dial: 0, leader: "feyd_rautha" }));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.declare("harkonnen", reveal_traitor());
    g.act("guild", nexus("harkonnen_betrayal"));
    g.skip_to("mentat");
    g.step();
    assert_eq([g.seat("harkonnen").traitors.len(), has_exchanged(g)], [1 - 1 + 1, true]);
});

test("the Harkonnen card asks for exactly as many Traitor cards back as it drew", || {
    let g = table(DUEL, #{ phase: "mentat", nexus_cards: #{ guild: "harkonnen" }, traitors: #{ guild: ["caid"] } });
    g.act("guild", nexus("harkonnen_secret_ally"));
    let held = g.seat("guild").traitors;
    assert_eq([1, 2, 3].map(|count| g.quote("guild", choose(held.extract(0, count))).ok), [false, true, false]);
    assert_eq(g.options("guild").find(|it| it.name == "choose").keys.map(|it| it.optional), [false]);
});

test("a skill comes before the starting traitors, after the starting cards, and from two cards", || {
    let g = new_game(#{ seats: DUEL, modules: ["leader_skills"] });
    while !is_asked(g, "skill.assign") { g.step(); }
    let seat = g.seat("guild");
    assert_eq([seat.hand.len(), seat.traitors.len(), seat.skills_offered.len()], [1, 0, 2]);
    let keys = #{ choice: seat.skills_offered[0], leader: "caid" };
    refused(g, "guild", power("skill.assign", keys), "skill.eligible", "not one of the ordinary Guild leaders");
});

test("a second question is refused in its own words once Prescience is stopped", || {
    let g = battle(["atreides", "guild"], #{ nexus_cards: #{ atreides: "atreides" }, hands: #{ guild: ["karama"] } });
    let again = nexus("atreides_cunning", #{ ask: "dial" });
    refused(g, "atreides", again, "nexus_card.atreides_cunning", "until Prescience has been answered");
    g.act("guild", play("karama", #{ cancel: "atreides.prescience" }));
    refused(g, "atreides", again, "nexus_card.atreides_cunning", "has been stopped");
});

test("Bene Gesserit's Cunning cites the limits on flipping only where there are advisors", || {
    for row in [[#{ advisors: 1 }, true], [1, false]] {
        let g = table(["bene_gesserit", "guild"], ADVANCED + #{
            storm: 9, nexus_cards: #{ bene_gesserit: "bene_gesserit" },
            forces: #{ bene_gesserit: #{ basin: row[0] }, guild: #{ basin: 1 } },
        });
        let flip = nexus("bene_gesserit_cunning");
        refused(g, "bene_gesserit", flip, "nexus_card.bene_gesserit_cunning", "no advisors that can become fighters");
        assert_eq(g.quote("bene_gesserit", flip).rules.contains("advisor.no_flip"), row[1]);
    }
});

test("CHOAM's Cunning answers another faction's Karama as Kull Wahad, and never its own", || {
    let keys = #{ nexus_cards: #{ choam: "choam" }, hands: #{ choam: ["shield", "karama"], guild: ["karama"] } };
    let block = nexus("choam_cunning", #{ card: "shield", choice: "kull_wahad" });
    let g = table(["emperor", "guild", "choam"], keys + #{ hands: #{ choam: ["shield"], emperor: ["karama"] } });
    g.declare("emperor", play("karama"));
    assert(g.prompts.some(|it| it.seat == "choam"));
    g.act("choam", block);
    assert_eq([g.seat("choam").hand, g.seat("emperor").hand], [[], ["karama"]]);
    let g = table(["choam", "guild"], keys);
    g.declare("choam", play("karama"));
    assert(!g.quote("choam", block).ok);
});

test("the Emperor's Secret Ally keeps a bid as low as 1, but not one beyond the bidder's spice", || {
    for row in [[1, true], [5, true], [5 + 1, false]] {
        let g = table(["guild", "atreides"], #{
            phase: "bidding", nexus_cards: #{ guild: "emperor" }, hands: #{ guild: ["karama"] },
        });
        g.act("guild", bid(row[0]));
        g.declare("atreides", pass());
        let keep = nexus("emperor_secret_ally");
        assert_eq(g.quote("guild", keep).ok, row[1]);
        if !row[1] { continue; }
        g.act("guild", keep);
        assert_eq([g.spice.guild, g.seat("guild").hand.len()], [5, 1 + 1]);
    }
});

test("the Emperor can be made to pay a bid as low as 1, for that card alone", || {
    let g = table(["guild", "emperor", "atreides"], #{
        phase: "bidding", nexus_cards: #{ atreides: "emperor" }, alliances: [["guild", "emperor"]],
    });
    g.act("guild", bid(1));
    g.act("atreides", nexus("emperor_betrayal"));
    assert_eq([g.spice.guild, g.spice.emperor], [5, 10 - 1 + 1]);
    g.act("guild", bid(2));
    g.settle();
    assert_eq([g.spice.guild, g.spice.emperor], [5 - 2, 10 + 2]);
});

test("the Emperor's Cunning names the five forces that it promotes", || {
    let g = battle(DUEL, ADVANCED + #{
        nexus_cards: #{ emperor: "emperor" }, forces: #{ emperor: #{ basin: 7 }, guild: #{ basin: 1 } },
    });
    assert(g.act("emperor", nexus("emperor_cunning")).some(|it| it.text.contains("has 5 forces fight as Sardaukar")));
});

test("a Secret Ally revives from 1 force up to its limit, and only one elite in the Advanced game", || {
    for row in [["emperor", 3], ["tleilaxu", 5]] {
        let g = table(["fremen", "guild"], ADVANCED + #{
            phase: "revival", nexus_cards: #{ fremen: row[0] }, spice: #{ fremen: 10 },
            forces: #{ fremen: #{ tanks: #{ normal: 8, elite: 2 } } },
        });
        let rule = `nexus_card.${row[0]}_secret_ally`;
        assert(g.quote("fremen", power(rule, #{ forces: 1 })).ok);
        assert(g.quote("fremen", power(rule, #{ forces: row[1] })).ok);
        refused(g, "fremen", power(rule, #{ forces: row[1] + 1 }), rule, `${row[1]}`);
        assert_refused(g, "fremen", power(rule, #{ forces: #{ elite: 2 } }), "revival.elite");
        let counts = g.actions("fremen", power(rule)).map(|it| it.arguments[1].forces)
            .filter(|it| type_of(it) == "i64");
        assert_eq(counts.len(), row[1]);
    }
});

test("the Tleilaxu Secret Ally needs something to revive, and the spice for it", || {
    let g = table(DUEL, #{
        phase: "revival", nexus_cards: #{ guild: "tleilaxu" }, spice: #{ guild: 2 }, forces: #{ guild: #{ tanks: 5 } },
    });
    refused(g, "guild", nexus("tleilaxu_secret_ally"), "nexus_card.tleilaxu_secret_ally", "or both");
    assert_eq(
        [2, 3].map(|count| g.quote("guild", nexus("tleilaxu_secret_ally", #{ forces: count })).ok), [true, false]
    );
});

test("the Tleilaxu's special Karama stops the Emperor's Secret Ally", || {
    let g = table(["guild", "tleilaxu"], ADVANCED + #{
        phase: "revival", nexus_cards: #{ guild: "emperor" }, hands: #{ tleilaxu: ["karama"] },
        forces: #{ guild: #{ tanks: 5 } },
    });
    g.act("tleilaxu", power("tleilaxu.special_karama", #{ faction: "guild" }));
    refused(g, "guild", nexus("emperor_secret_ally", #{ forces: 1 }), "tleilaxu.special_karama", "may not revive");
});

test("the Guild's Secret Ally halves the fare, and the bank is paid", || {
    let g = table(["emperor", "atreides"], #{ nexus_cards: #{ emperor: "guild" } });
    g.act("emperor", nexus("guild_secret_ally"));
    let paid = g.quote("emperor", ship(#{ to: "basin", forces: 3 })).payments;
    assert_eq(paid.map(|it| [it.to, it.spice]), [["bank", 3 * 2 / 2]]);
});

test("a card is refused to one that lacks it, and for an effect that the seating closes", || {
    let g = table(["emperor", "guild", "ecaz"], #{ nexus_cards: #{ emperor: "ecaz", guild: "choam" } });
    refused(g, "emperor", nexus("ecaz_cunning"), "nexus_card.modes", "only for its Betrayal");
    refused(g, "guild", nexus("ecaz_betrayal"), "nexus_card.modes", "does not hold");
    refused(g, "emperor", nexus("ecaz_betrayal"), "nexus_card.ecaz_betrayal", "Ecaz has no ally");
});

test("Richese's Cunning names one of the tokens that it could ship", || {
    let g = table(["richese", "guild"], #{ nexus_cards: #{ richese: "richese" } });
    refused(g, "richese", nexus("richese_cunning", #{ no_field: 4 }), "richese.no_field_limits", "not 4");
});

test("an empty Nexus deck is rebuilt from the discards, in an order that the seed decides", || {
    let cards = [
        "atreides", "bene_gesserit", "choam", "ecaz", "emperor", "fremen", "guild", "harkonnen", "ixians", "moritani",
        "richese", "tleilaxu",
    ];
    let decks = [1, 2].map(|seed| {
        let g = table(["atreides", "emperor", "guild"], #{
            phase: "spice_blow", seed: seed, alliances: [["emperor", "guild"]], nexus_discards: cards,
            decks: #{ spice: ["shai_hulud", "old_gap"] },
        });
        g.act("atreides", nexus("draw"));
        assert_eq([g.decks.nexus.len(), g.nexus_discards], [12 - 1, []]);
        g.decks.nexus
    });
    assert(decks[0] != decks[1]);
});

test("why says whether the Testing Station is empty", || {
    for count in [0, 1] {
        let g = table(DUEL, #{
            phase: "storm", next_storm: 2, locations: #{ gara_kulon: "ecological_testing_station" },
            forces: #{ emperor: #{ ecological_testing_station: count } },
        });
        let said = false;
        while g.phase == "storm" {
            g.step();
            said = said || g.why("discovery.ecological_testing_station").text.contains("nobody occupies");
        }
        assert_eq(said, count == 0);
    }
});

test("the Testing Station changes the distance by 1 either way, and by nothing else", || {
    let g = table(DUEL, #{
        phase: "storm", next_storm: 2, locations: #{ gara_kulon: "ecological_testing_station" },
        forces: #{ emperor: #{ ecological_testing_station: 1 } },
    });
    let changes = [-2, -1, 0, 1, 2];
    let legal = changes
        .filter(|it| g.quote("emperor", power("discovery.ecological_testing_station", #{ sectors: it })).ok);
    assert_eq(legal, [-1, 1]);
});

test("naming another place than the one asked about is refused for both reasons", || {
    let g = table(DUEL, #{
        phase: "collection", discoveries: #{ gara_kulon: "shrine" }, forces: #{ emperor: #{ gara_kulon: 1 } },
    });
    while !is_asked(g, "discovery.reveal") { g.step(); }
    g.strict = true;
    refused(
        g, "emperor", power("discovery.reveal", #{ place: "meridian" }), "game.not_now", "not the moment for Meridian"
    );
    refused(
        g, "emperor", power("discovery.reveal", #{ place: "meridian" }), "discovery.reveal", "asked about Gara Kulon"
    );
    assert_eq(g.actions("emperor", power("discovery.reveal", #{ place: "gara_kulon" })), [power("discovery.reveal")]);
});

test("the free entry takes at least 1 force, and no advisor follows it as if from off-planet", || {
    let g = table(["emperor", "bene_gesserit"], #{
        phase: "storm", locations: #{ gara_kulon: "shrine" }, new_locations: ["shrine"],
        forces: #{ emperor: #{ gara_kulon: 2 } },
    });
    assert_eq([0, 1, 2, 3].filter(|count| g.quote("emperor", power("discovery.enter", #{ forces: count })).ok), [1, 2]);
    g.act("emperor", power("discovery.enter", #{ forces: 1 }));
    assert(!g.quote("bene_gesserit", power("bene_gesserit.spiritual_advisor")).ok);
    assert(g.to_json().contains(`"entered":{"seat":"emperor","place":"shrine","count":1}`));
});

test("a No-Field may make the free entry with no force or with one", || {
    let g = table(["richese", "guild"], #{
        phase: "storm", locations: #{ gara_kulon: "shrine" }, new_locations: ["shrine"],
        forces: #{ richese: #{ gara_kulon: 1 } }, no_field: #{ place: "gara_kulon", value: 3 },
    });
    assert([0, 1].all(|count| g.quote("richese", power("discovery.enter", #{ no_field: true, forces: count })).ok));
});

test("a single force may ride the Great Maker", || {
    let g = table(["fremen", "guild"], #{ phase: "spice_blow", decks: #{ spice: ["great_maker", "old_gap"] } });
    assert_eq(
        [0, 1].filter(|count| g.quote("fremen", power("discovery.maker_ride", #{ to: "basin", forces: count })).ok), [1]
    );
});

test("in the Shrine a Karama asks only between actions, and why credits the Shrine", || {
    let g = table(DUEL, #{
        locations: #{ gara_kulon: "shrine" }, forces: #{ emperor: #{ shrine: 1 } },
        hands: #{ emperor: ["karama", "truthtrance"] },
    });
    let h = g.fork();
    h.act("emperor", play("truthtrance"));
    explains(h, "discovery.benefit", "Emperor occupies");
    let question = play("karama", #{ faction: "guild", ask: "hand", card: "lasgun" });
    assert(g.quote("emperor", question).ok, `${g.quote("emperor", question)}`);
    g.declare("guild", ship(#{ to: "basin", forces: 1 }));
    g.strict = true;
    refused(g, "emperor", question, "game.not_now", "between actions");
});

test("a Discovery blow kills advisors, and why says so", || {
    let g = table(["bene_gesserit", "guild"], ADVANCED + #{
        phase: "spice_blow", decks: #{ spice: ["old_gap_discovery", "red_chasm"] },
        forces: #{ bene_gesserit: #{ "old_gap:9": #{ advisors: 1 } }, guild: #{ "old_gap:9": 1 } },
    });
    g.step();
    assert_eq(g.forces("bene_gesserit", "tanks").total, 1);
    explains(g, "advisor.losses", "die like any force");
});

test("the Stronghold Cards of Arrakeen, Sietch Tabr and Tuek's Sietch work for the smallest amounts", || {
    for row in [
        ["arrakeen", #{ dial: 1, spice: 1 }, 10 - 1 + 1], ["sietch_tabr", #{ dial: 0 }, 10 + 1],
        ["tueks_sietch", #{ dial: 0, weapon: "kulon" }, 10 + 2],
    ] {
        let cards = #{};
        cards[row[0]] = "emperor";
        let forces = #{};
        forces[row[0]] = 2;
        let g = battle(DUEL, ADVANCED + #{
            modules: ["stronghold_cards", "leader_skills"], stronghold_cards: cards, hands: #{ emperor: ["kulon"] },
            forces: #{ emperor: forces, guild: forces },
        });
        g.act("emperor", plan(row[1] + #{ leader: "caid" }));
        g.act("guild", plan(#{ dial: 1, leader: "guild_rep" }));
        g.settle();
        assert_eq(g.spice.emperor, row[2]);
        assert(!g.why("stronghold_card.arrakeen").text.contains("has no support"));
    }
});

test("the bank's support in Arrakeen is no part of even 1 spice behind the Spice Banker", || {
    for spice in [0, 1] {
        let g = battle(DUEL, ADVANCED + #{
            modules: ["stronghold_cards", "leader_skills"], stronghold_cards: #{ arrakeen: "emperor" },
            skills: #{ caid: "spice_banker" }, forces: #{ emperor: #{ arrakeen: 2 }, guild: #{ arrakeen: 2 } },
        });
        g.act("emperor", power("skill.shield"));
        g.act("emperor", plan(#{ dial: 0, leader: "caid", skill_spice: spice }));
        g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
        g.settle();
        assert_eq([g.spice.emperor, g.why("stronghold_card.skills").applied], [10 - spice, spice == 1]);
        explains(g, "stronghold_card.arrakeen", "has no support");
    }
});

test("Moritani's Cunning places no token once a Karama has stopped the placing", || {
    let g = table(["moritani", "guild"], #{
        phase: "mentat", nexus_cards: #{ moritani: "moritani" }, hands: #{ guild: ["karama"] },
    });
    g.declare("moritani", power("terror.place", #{ token: "robbery", to: "carthag" }));
    g.act("guild", play("karama", #{ cancel: "terror.place" }));
    assert(!g.quote("moritani", nexus("moritani_cunning", #{ token: "robbery", to: "basin" })).ok);
});

test("the Fremen's Cunning rides from one sand territory, which need not be named if it is the only one", || {
    let g = table(["fremen", "guild"], #{
        phase: "spice_blow", nexus_cards: #{ fremen: "fremen" }, last_blows: ["red_chasm"],
        decks: #{ spice: ["shai_hulud", "old_gap"] }, forces: #{ fremen: #{ basin: 1, rim_wall_west: 1 } },
    });
    assert(!g.quote("fremen", nexus("fremen_cunning", #{ from: "rim_wall_west", to: "carthag", forces: 1 })).ok);
    while !is_asked(g, "nexus_card.fremen_cunning") { g.step(); }
    let keys = g.options("fremen").find(|it| it.action == nexus("fremen_cunning")).keys;
    assert(!keys.find(|it| it.key == "from").optional);
    g.act("fremen", nexus("fremen_cunning", #{ to: "carthag", forces: 1 }));
    assert_eq([g.forces("fremen", "basin").total, g.forces("fremen", "carthag").total], [0, 1]);
});

test("a Diplomat retreats from 1 force up to his strength, and only to an empty neighbour", || {
    let g = battle(DUEL, #{
        skills: #{ caid: "diplomat" }, forces: #{ emperor: #{ basin: 5 }, guild: #{ basin: 4, sihaya_ridge: 1 } },
    });
    g.act("emperor", power("skill.shield"));
    g.act("emperor", plan(#{ dial: 0, leader: "caid" }));
    g.act("guild", plan(#{ dial: 4, leader: "staban_tuek" }));
    let retreat = |to, forces| power("skill.diplomat_battle", #{ to: to, forces: forces });
    assert_eq([0, 1, 3, 4].filter(|count| g.quote("emperor", retreat.call("rim_wall_west", count)).ok), [1, 3]);
    for to in ["sihaya_ridge", "gara_kulon"] {
        refused(g, "emperor", retreat.call(to, 1), "skill.diplomat_battle", "an empty territory beside Basin");
    }
});

test("the Ornithopter token is refused to a faction that lacks it, and is gone once it is spent", || {
    let g = table(DUEL, #{ ornithopter_token: "emperor", forces: #{ emperor: #{ basin: 1 } } });
    refused(g, "guild", power("discovery.ornithopter_token"), "discovery.ornithopter_token", "does not have");
    g.act("emperor", power("discovery.ornithopter_token"));
    assert_eq([g.ornithopter_token, g.discoveries_removed], [(), ["ornithopter_token"]]);
});

test("a Nexus card's refusals each give their own reason", || {
    let g = battle(["choam", "guild", "tleilaxu"], #{ nexus_cards: #{ guild: "choam", tleilaxu: "tleilaxu" } });
    refused(g, "guild", nexus("choam_betrayal"), "nexus_card.choam_betrayal", "CHOAM has no card");
    refused(
        g, "tleilaxu", nexus("tleilaxu_cunning"), "nexus_card.tleilaxu_cunning", "no Face Dancer has been revealed"
    );
    let g = battle(DUEL, ADVANCED + #{ nexus_cards: #{ emperor: "emperor" }, hands: #{ guild: ["karama"] } });
    g.act("guild", play("karama", #{ cancel: "emperor.sardaukar" }));
    refused(g, "emperor", nexus("emperor_cunning"), "nexus_card.emperor_cunning", "no advantage in this battle");
});
