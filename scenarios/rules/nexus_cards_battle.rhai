// Nexus cards before the plans of a battle are shown: Prescience, the Voice, Sardaukar and Suboids.

const WORLDS = #{ modules: ["nexus_cards", "homeworlds"] };

const ADVANCED = #{ mode: "advanced" };

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn nexus(id, keys) { power("nexus_card." + id, keys) }

fn karama(rule) { play("karama", #{ cancel: rule }) }

fn can(g, seat, action) { g.quote(seat, action).ok }

fn count(g, seat, place) { g.forces(seat, place).total }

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

fn ask(element) { power("atreides.prescience", #{ ask: element }) }

fn second(element) { nexus("atreides_cunning", #{ ask: element }) }

fn dialing(dial, spice) { plan(#{ dial: dial, spice: spice, leader: "bashar" }) }

fn promoted(forces, keys) {
    let g = battle(["emperor", "guild"], #{ emperor: "emperor" }, #{
        mode: "advanced", forces: #{ emperor: forces, guild: #{ basin: 1, carthag: 1 } },
    } + keys);
    g.act("emperor", nexus("emperor_cunning"));
    g
}

test("Betrayal reaches Prescience and the Voice used for an ally", || {
    for use_of in [["atreides", #{ ask: "dial" }], ["bene_gesserit", #{ must: "poison_weapon" }]] {
        let owner = use_of[0];
        let g = battle(["guild", "emperor", owner], #{ emperor: owner }, #{ alliances: [["guild", owner]] });
        let help = power(owner + ".alliance", use_of[1]);
        g.declare(owner, help);
        g.act("emperor", nexus(owner + "_betrayal"));
        assert_eq([g.commitments, can(g, owner, help)], [[], false]);
    }
});

test("like a Karama, it can be played before the question, and lasts for one battle", || {
    let g = battle(["atreides", "guild"], #{ guild: "atreides" }, #{
        forces: #{ atreides: #{ basin: 1, carthag: 1 }, guild: #{ basin: 1, carthag: 1 } },
    });
    g.act("guild", nexus("atreides_betrayal"));
    assert(!can(g, "atreides", ask("dial")));
    plans(g, #{ dial: 0, leader: "duncan_idaho" }, #{ dial: 0, leader: "guild_rep" });
    g.settle();
    g.act("atreides", fight(#{ place: "carthag" }));
    assert(can(g, "atreides", ask("dial")));
});

test("there is nothing to betray in a battle without that faction or its ally", || {
    for card in ["atreides", "bene_gesserit", "emperor"] {
        let g = battle(["guild", "fremen", card], #{ guild: card }, ADVANCED);
        assert(!can(g, "guild", nexus(card + "_betrayal")), card);
    }
});

test("Kull Wahad does not block a Betrayal, even after it has blocked a Karama", || {
    let g = battle(["atreides", "guild", "choam"], #{ guild: "atreides" }, #{
        hands: #{ guild: ["karama"], choam: ["kull_wahad"] },
    });
    let alone = g.fork();
    alone.declare("guild", nexus("atreides_betrayal"));
    assert(!can(alone, "choam", play("kull_wahad")));
    g.declare("guild", karama("atreides.prescience"));
    g.act("choam", play("kull_wahad"));
    g.act("guild", nexus("atreides_betrayal"));
    assert(!can(g, "atreides", ask("dial")));
});

test("a Betrayal does not stop the Atreides' special Karama", || {
    let g = battle(["atreides", "guild"], #{ guild: "atreides" }, ADVANCED + #{ hands: #{ atreides: ["karama"] } });
    g.act("guild", nexus("atreides_betrayal"));
    assert(can(g, "atreides", power("atreides.special_karama", #{ faction: "guild" })));
});

test("a second question needs a first, which may have been answered with none", || {
    let g = battle(["atreides", "guild"], #{ atreides: "atreides" }, #{});
    assert(!can(g, "atreides", second("leader")));
    g.act("atreides", ask("weapon"));
    g.act("guild", choose("none"));
    g.act("atreides", second("leader"));
    g.act("guild", choose("master_bewt"));
    assert_refused(g, "guild", plan(#{ dial: 0, leader: "guild_rep" }), "atreides.prescience_binding");
    assert_eq(g.nexus_discards, ["atreides"]);
});

test("a Karama on Prescience leaves no second question", || {
    let g = battle(["atreides", "guild"], #{ atreides: "atreides" }, #{ hands: #{ guild: ["karama"] } });
    g.declare("atreides", ask("weapon"));
    g.act("guild", karama("atreides.prescience"));
    assert(!can(g, "atreides", second("dial")));
});

test("a Karama on Prescience can answer the second question, and the card is then spent for nothing", || {
    let g = battle(["atreides", "guild"], #{ atreides: "atreides" }, #{ hands: #{ guild: ["karama"] } });
    g.act("atreides", ask("weapon"));
    g.act("guild", choose("none"));
    g.declare("atreides", second("dial"));
    g.act("guild", karama("atreides.prescience"));
    assert_eq([g.nexus_discards, can(g, "guild", choose(0))], [["atreides"], false]);
});

test("the Secret Ally asks once, on either side of its own battle, and only it hears the answer", || {
    for seats in [["guild", "emperor", "fremen"], ["emperor", "guild", "fremen"]] {
        let g = battle(seats, #{ guild: "atreides" }, #{ hands: #{ emperor: ["lasgun"], fremen: ["karama"] } });
        g.declare("guild", nexus("atreides_secret_ally", #{ ask: "weapon" }));
        assert(!can(g, "fremen", karama("atreides.prescience")));
        g.act("emperor", choose("lasgun"));
        assert(knows(g, "guild", "Lasgun") && !knows(g, "fremen", "Lasgun"));
        assert_refused(g, "emperor", dialing(0, 0), "atreides.prescience_binding");
    }
});

test("a bystander can borrow neither Prescience nor the Voice", || {
    let cards = #{ fremen: "atreides", harkonnen: "bene_gesserit" };
    let g = battle(["guild", "emperor", "fremen", "harkonnen"], cards, #{});
    assert(!can(g, "fremen", nexus("atreides_secret_ally", #{ ask: "dial" })));
    assert(!can(g, "harkonnen", nexus("bene_gesserit_secret_ally", #{ must: "poison_weapon" })));
});

test("a borrowed Voice comes before a borrowed question, and can command a card", || {
    let g = battle(["guild", "emperor"], #{ guild: "atreides", emperor: "bene_gesserit" }, #{
        hands: #{ guild: ["chaumas"] },
    });
    g.act("emperor", nexus("bene_gesserit_secret_ally", #{ must: "poison_weapon" }));
    g.act("guild", nexus("atreides_secret_ally", #{ ask: "dial" }));
    g.act("emperor", choose(2));
    assert_refused(g, "guild", plan(#{ dial: 0, leader: "guild_rep" }), "voice.obey");
});

test("neither question can be for the dial of a No-Field", || {
    let hidden = #{ no_field: #{ place: "basin", value: 3 } };
    let g = battle(["guild", "richese"], #{ guild: "atreides" }, hidden);
    assert_refused(g, "guild", nexus("atreides_secret_ally", #{ ask: "dial" }), "richese.no_field_battle");
    let g = battle(["atreides", "richese"], #{ atreides: "atreides" }, hidden);
    g.act("atreides", ask("weapon"));
    g.act("richese", choose("none"));
    assert_refused(g, "atreides", second("dial"), "richese.no_field_battle");
});

test("a borrowed question works on a world", || {
    let g = table(["guild", "emperor"], #{ guild: "atreides" }, WORLDS + #{
        phase: "battle", forces: #{ guild: #{ kaitain: 3 } },
    });
    g.act("guild", fight(#{ place: "kaitain" }));
    g.act("guild", nexus("atreides_secret_ally", #{ ask: "dial" }));
    g.act("emperor", choose(2));
    assert(can(g, "emperor", dialing(2, 0)) && !can(g, "emperor", dialing(3, 0)));
});

test("betrayed Sardaukar are ordinary forces, and in Basic there is nothing to betray", || {
    let army = #{ forces: #{ emperor: #{ basin: #{ elite: 2 } }, guild: #{ basin: 1 } } };
    let g = battle(["emperor", "guild", "fremen"], #{ fremen: "emperor" }, army + ADVANCED);
    assert(can(g, "emperor", dialing(2 * 2, 2)));
    g.act("fremen", nexus("emperor_betrayal"));
    assert(can(g, "emperor", dialing(2, 2)) && !can(g, "emperor", dialing(2 + 1, 2)));
    let g = battle(["emperor", "guild", "fremen"], #{ fremen: "emperor" }, army + WORLDS);
    assert_refused(g, "fremen", nexus("emperor_betrayal"), "nexus_card.basic");
});

test("with fewer than five all are promoted, each is lost as one ordinary force, and it lasts one battle", || {
    let g = promoted(#{ basin: 3, carthag: 3 }, #{});
    assert(can(g, "emperor", dialing(3 * 2, 3)) && !can(g, "emperor", dialing(3 + 1, 0)));
    plans(g, #{ dial: 2 * 2, spice: 2, leader: "caid" }, #{ dial: 0, leader: "guild_rep" });
    g.settle();
    assert_eq([g.forces("emperor", "tanks").normal, g.forces("emperor", "tanks").elite], [2, 0]);
    assert_eq([g.forces("emperor", "basin").normal, g.last_battle.total("emperor")], [3 - 2, 4 + 3]);
    g.act("emperor", fight(#{ place: "carthag" }));
    assert(!can(g, "emperor", dialing(3 + 1, 3)));
});

test("a winner with promoted and plain forces names its losses as ordinary forces", || {
    let g = promoted(#{ basin: 7 }, #{});
    plans(g, #{ dial: 2, leader: "caid" }, #{ dial: 0, leader: "guild_rep" });
    while g.prompts[0].optional { g.step(); }
    assert_eq([1, 2, 3, 4].map(|lost| can(g, "emperor", lose(lost))), [false, true, true, false]);
    g.act("emperor", lose(1 + 2));
    assert_eq(g.forces("emperor", "basin").normal, 7 - 3);
});

test("a losing Emperor loses them all, and a Sardaukar elsewhere is no bar", || {
    let g = promoted(#{ basin: 6, arrakeen: #{ elite: 1 } }, #{});
    plans(g, #{ dial: 0, leader: "bashar" }, #{ dial: 0, leader: "staban_tuek" });
    g.settle();
    assert_eq([g.forces("emperor", "tanks").normal, g.forces("emperor", "tanks").elite], [6, 0]);
});

test("a Karama on the Sardaukar undoes the promotion", || {
    let g = promoted(#{ basin: 6 }, #{ hands: #{ guild: ["karama"] } });
    g.act("guild", karama("emperor.sardaukar"));
    assert_eq([can(g, "emperor", dialing(6 + 1, 6)), g.nexus_discards], [false, ["emperor"]]);
});

test("promoted forces need no spice while Salusa Secundus is high, and are worth 1 while it is occupied", || {
    assert(can(promoted(#{ basin: 6 }, WORLDS), "emperor", dialing(5 * 2 + 0.5, 0)));
    let g = promoted(#{ basin: 6, salusa_secundus: 0 }, WORLDS + #{ occupiers: #{ salusa_secundus: "guild" } });
    assert(can(g, "emperor", dialing(6, 6)) && !can(g, "emperor", dialing(6 + 1, 6)));
});

test("the Emperor and the Ixians must play Cunning in their own battle, before their plan", || {
    for own in [["emperor", "bashar"], ["ixians", "cammar_pilru"]] {
        let seat = own[0];
        let cards = #{};
        cards[seat] = seat;
        let cunning = nexus(seat + "_cunning");
        assert(!can(table([seat, "guild"], cards, ADVANCED), seat, cunning));
        assert(!can(battle(["guild", "fremen", seat], cards, ADVANCED), seat, cunning));
        let g = battle(["guild", seat], cards, ADVANCED);
        let waited = g.fork();
        waited.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
        assert(can(waited, seat, cunning));
        g.act(seat, plan(#{ dial: 0, leader: own[1] }));
        assert(!can(g, seat, cunning));
    }
});

test("in Advanced, Suboids with Cunning need no spice, Cyborgs still do, and the opponent gains nothing", || {
    let g = battle(["ixians", "emperor"], #{ ixians: "ixians" }, ADVANCED + #{
        forces: #{ ixians: #{ basin: #{ normal: 4, elite: 1 } }, emperor: #{ basin: 2 } },
    });
    g.act("ixians", nexus("ixians_cunning"));
    for it in [[4 + 1, 0, true], [4 + 2, 0, false], [4 + 2, 1, true]] {
        assert_eq(can(g, "ixians", plan(#{ dial: it[0], spice: it[1], leader: "ctair_pilru" })), it[2]);
    }
    assert(!can(g, "emperor", dialing(2, 0)));
});

test("a dial that Prescience has fixed stays fixed after Cunning", || {
    let g = battle(["atreides", "ixians"], #{ ixians: "ixians" }, #{});
    g.act("atreides", ask("dial"));
    g.act("ixians", choose(3));
    g.act("ixians", nexus("ixians_cunning"));
    assert_refused(g, "ixians", plan(#{ dial: 6, leader: "ctair_pilru" }), "atreides.prescience_binding");
    plans(g, #{ dial: 0, leader: "duncan_idaho" }, #{ dial: 3, leader: "ctair_pilru" });
    g.settle();
    assert_eq(count(g, "ixians", "basin"), 6 - 3);
});

test("a Cunning is refused if its forces could then not make the dial that Prescience has fixed", || {
    for row in [["ixians", 1.5, #{}], ["emperor", 0.5, ADVANCED]] {
        let seat = row[0];
        let cards = #{};
        cards[seat] = seat;
        let forces = #{ atreides: #{ basin: 4 } };
        forces[seat] = #{ basin: 4 };
        let g = table(["atreides", seat], cards, row[2] + #{ phase: "battle", forces: forces });
        g.act("atreides", fight(#{ place: "basin" }));
        g.act("atreides", ask("dial"));
        g.act(seat, choose(row[1]));
        assert_refused(g, seat, nexus(seat + "_cunning"), "atreides.prescience_binding");
    }
});

test("a second question is too late once the opposing plan is sealed, and never repeats any element", || {
    for answer in [["leader", "guild_rep"], ["weapon", "none"], ["defense", "none"], ["dial", 0]] {
        let g = battle(["atreides", "guild"], #{ atreides: "atreides" }, #{});
        g.act("atreides", ask(answer[0]));
        g.act("guild", choose(answer[1]));
        let barred = ["leader", "weapon", "defense", "dial"].filter(|element| !can(g, "atreides", second(element)));
        assert_eq(barred, [answer[0]]);
        g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
        let other = if answer[0] == "dial" { "leader" } else { "dial" };
        assert_refused(g, "atreides", second(other), "nexus_card.atreides_cunning");
    }
});

test("a Karama on Prescience after both answers frees the opponent of the second", || {
    let g = battle(["atreides", "guild"], #{ atreides: "atreides" }, #{ hands: #{ guild: ["karama"] } });
    g.act("atreides", ask("weapon"));
    g.act("guild", choose("none"));
    g.act("atreides", second("dial"));
    g.act("guild", choose(2));
    g.act("guild", karama("atreides.prescience"));
    assert(can(g, "guild", plan(#{ dial: 3, leader: "guild_rep" })));
});

test("a bystander that holds any card is awaited before the plans are shown", || {
    let g = table(["emperor", "guild", "fremen"], #{ fremen: "choam" }, #{
        phase: "battle", forces: #{ emperor: #{ basin: 1 }, guild: #{ basin: 1 } },
    });
    g.declare("emperor", fight(#{ place: "basin" }));
    assert_eq(g.prompts.map(|prompt| prompt.seat), ["fremen"]);
});

test("Sardaukar betrayed after the Emperor has sealed its plan make it plan again", || {
    let g = battle(["emperor", "guild", "fremen"], #{ fremen: "emperor" }, ADVANCED + #{
        forces: #{ emperor: #{ basin: #{ elite: 2 } }, guild: #{ basin: 1 } },
    });
    g.act("emperor", dialing(2 * 2, 2));
    g.act("fremen", nexus("emperor_betrayal"));
    plans(g, #{ dial: 2, spice: 2, leader: "bashar" }, #{ dial: 0, leader: "guild_rep" });
    g.settle();
    assert_eq(g.last_battle.total("emperor"), 2 + 2);
});

test("forces are promoted, and the calculator counts them", || {
    assert(odds(promoted(#{ basin: 5 }, #{}), "emperor").plans.some(|row| row.action.arguments[0].dial == 5 * 2));
});

test("promoted forces that are not dialed withdraw as ordinary ones", || {
    let g = promoted(#{ basin: 5 }, #{ hands: #{ emperor: ["harass_and_withdraw"] } });
    let harass = #{ dial: 2, spice: 1, leader: "bashar", weapon: "harass_and_withdraw" };
    plans(g, harass, #{ dial: 0, leader: "staban_tuek" });
    g.settle();
    assert_eq([g.forces("emperor", "tanks").normal, g.forces("emperor", "reserves").normal], [1, 15 - 1]);
});

test("a card that CHOAM has promised and then loses is asked for afresh", || {
    let g = battle(["atreides", "choam"], #{ atreides: "choam" }, #{ hands: #{ choam: ["lasgun"] } });
    g.act("atreides", ask("weapon"));
    g.act("choam", choose("lasgun"));
    g.act("atreides", nexus("choam_betrayal"));
    if can(g, "choam", choose("none")) { g.act("choam", choose("none")); }
    assert(can(g, "choam", plan(#{ dial: 0, leader: "lady_jalma" })));
});
