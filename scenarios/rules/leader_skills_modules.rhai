// Leader Skills beside Nexus cards, Discoveries and Stronghold Cards.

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
let nexus = #{ modules: ["leader_skills", "nexus_cards"] };
let discoveries = #{ modules: ["leader_skills", "discoveries"] };
let strongholds = #{ modules: ["leader_skills", "stronghold_cards"], mode: "advanced" };

test("the Smuggler's force comes on top of the five that a Nexus card prices as one", || {
    let g = table(duel, nexus + #{ skills: #{ caid: "smuggler" }, nexus_cards: #{ emperor: "richese" } });
    g.act("emperor", power("nexus_card.richese_secret_ally"));
    assert_eq([2, 6, 7].map(|count| g.quote("emperor", ship(#{ to: "basin", forces: count })).cost), [2, 2, ()]);
    g.act("emperor", ship(#{ to: "basin", forces: 5 + 1 }));
    assert_eq([g.forces("emperor", "basin").total, g.spice.emperor], [5 + 1, 10 - 2]);
});

test("a shipment that a Nexus card reprices is still the Smuggler's own", || {
    let g = table(["emperor", "fremen"], nexus + #{
        skills: #{ caid: "smuggler" }, nexus_cards: #{ emperor: "guild" },
    });
    g.act("emperor", power("nexus_card.guild_secret_ally"));
    assert_eq(g.quote("emperor", ship(#{ to: "basin", forces: 5 })).cost, (5 - 1) * 2 / 2);
});

test("a fare that is taken by betraying the Guild is a payment to the betrayer", || {
    let g = table(duel + ["atreides", "fremen"], nexus + #{
        skills: #{ jamis: "bureaucrat" }, nexus_cards: #{ atreides: "guild" },
    });
    g.declare("emperor", ship(#{ to: "basin", forces: 3 }));
    g.act("atreides", power("nexus_card.guild_betrayal"));
    g.act("fremen", power("skill.bureaucrat"));
    assert_eq([g.spice.atreides, g.spice.guild], [10 + 3 * 2 - 2, 5]);
});

test("a leader who is revived by a Nexus card may draw a skill", || {
    let g = table(duel, nexus + #{ phase: "revival", dead_leaders: ["caid"], nexus_cards: #{ emperor: "tleilaxu" } });
    g.act("emperor", power("nexus_card.tleilaxu_secret_ally", #{ leader: "caid" }));
    assert(g.quote("emperor", power("skill.revival")).ok);
});

test("a discovered location is a territory for the Smuggler and the Diplomat", || {
    let found = discoveries + #{ locations: #{ gara_kulon: "shrine" } };
    let fares = [#{}, #{ caid: "smuggler" }].map(|skills| {
        table(duel, found + #{ skills: skills }).quote("emperor", ship(#{ to: "shrine", forces: 2 })).cost
    });
    assert_eq(fares[1], fares[0] / 2);
    let g = battle(duel, found + #{
        skills: #{ caid: "diplomat" }, forces: #{ emperor: #{ gara_kulon: 3 }, guild: #{ gara_kulon: 3 } },
    });
    reveal(g, #{ leader: "caid" }, #{ leader: "staban_tuek" });
    assert(g.quote("emperor", power("skill.diplomat_battle", #{ to: "shrine", forces: 3 })).ok);
});

test("the Bureaucrat counts Jacurutu Sietch and no other location", || {
    let g = battle(duel, discoveries + #{
        skills: #{ guild_rep: "bureaucrat" }, locations: #{ meridian: "jacurutu_sietch", gara_kulon: "shrine" },
        forces: #{ emperor: #{ basin: 1, jacurutu_sietch: 1, shrine: 1 }, guild: #{ basin: 1 } },
    });
    assert_eq(resolve(g, #{ leader: "caid" }, rep).total("emperor"), 3 - 1);
});

let in_carthag = strongholds + #{
    stronghold_cards: #{ carthag: "emperor" }, forces: #{ emperor: #{ carthag: 3 }, guild: #{ carthag: 3 } },
};

test("the Snooper that Carthag adds to a Shield earns the Killer Medic nothing", || {
    let g = battle(duel, in_carthag + #{
        skills: #{ caid: "killer_medic" }, hands: #{ emperor: ["shield"], guild: ["chaumas"] },
    });
    assert_eq(resolve(g, #{ leader: "caid", defense: "shield" }, rep + #{ weapon: "chaumas" }).total("emperor"), 3);
});

test("a Diplomat's copy of a Shield is a Snooper too only if his own faction holds the Carthag card", || {
    for row in [["emperor", []], ["guild", ["bashar"]]] {
        let g = battle(duel, in_carthag + #{
            skills: #{ caid: "diplomat" }, stronghold_cards: #{ carthag: row[0] },
            hands: #{ emperor: ["baliset"], guild: ["chaumas", "shield"] },
        });
        reveal(g, #{ leader: "bashar", defense: "baliset" }, rep + #{ weapon: "chaumas", defense: "shield" });
        g.act("emperor", power("skill.diplomat"));
        g.settle();
        assert_eq(g.dead_leaders, row[1]);
    }
});

test("Arrakeen pays neither the Spice Banker's spice nor toward the 4 that he watches for", || {
    let in_arrakeen = strongholds + #{
        stronghold_cards: #{ arrakeen: "emperor" }, forces: #{ emperor: #{ arrakeen: 8 }, guild: #{ arrakeen: 3 } },
    };
    let g = battle(duel, in_arrakeen + #{ skills: #{ caid: "spice_banker" } });
    resolve(g, #{ leader: "caid", skill_spice: 2 }, rep);
    assert_eq(g.spice.emperor, 10 - 2);
    for row in [[2 + 3, 0], [2 + 4, 1]] {
        let g = battle(duel, in_arrakeen + #{ skills: #{ esmar_tuek: "spice_banker" } });
        resolve(g, #{ dial: row[0], spice: row[0], leader: "caid" }, rep);
        assert_eq(g.held_spice.guild, row[1]);
    }
});
