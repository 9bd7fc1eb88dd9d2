// The limits of the three Nexus cards that revive, and how they meet other factions and Homeworlds.

const WORLDS = #{ modules: ["nexus_cards", "homeworlds"] };

const ADVANCED = #{ mode: "advanced" };

fn table(seats, cards, keys) { position(#{ seats: seats, modules: ["nexus_cards"], nexus_cards: cards } + keys) }

fn nexus(id) { power("nexus_card." + id) }

fn nexus(id, keys) { power("nexus_card." + id, keys) }

fn can(g, seat, action) { g.quote(seat, action).ok }

fn count(g, seat, place) { g.forces(seat, place).total }

fn sorted(list) {
    list.sort();
    list
}

// The first seat holds the card, and has 12 forces in the Tanks unless the keys say otherwise.
fn revival(seats, card, keys) {
    let cards = #{};
    cards[seats[0]] = card;
    let forces = #{};
    forces[seats[0]] = #{ tanks: 12 };
    table(seats, cards, #{ phase: "revival", forces: forces } + keys)
}

fn back(card, forces) { nexus(card + "_secret_ally", #{ forces: forces }) }

fn leader_back(name) { nexus("tleilaxu_secret_ally", #{ leader: name }) }

test("each card has its own number, needs forces in the Tanks, and waits for Revival", || {
    for most in [["emperor", 3], ["tleilaxu", 5]] {
        let card = most[0];
        let g = revival(["atreides", "guild"], card, #{});
        assert_eq([0, 1, most[1]].map(|forces| can(g, "atreides", back(card, forces))), [false, true, true]);
        assert_refused(g, "atreides", back(card, most[1] + 1), `nexus_card.${card}_secret_ally`);
        let g = revival(["atreides", "guild"], card, #{ forces: #{ atreides: #{ tanks: 1 } } });
        assert(!can(g, "atreides", back(card, 2)));
        assert(!can(revival(["atreides", "guild"], card, #{ phase: "shipment" }), "atreides", back(card, 1)));
    }
    assert(!can(revival(["guild", "emperor"], "fremen", #{ phase: "shipment" }), "guild", nexus("fremen_secret_ally")));
});

test("they can follow the usual revivals, and Recruits does not double the Emperor's 3", || {
    let g = revival(["guild", "atreides"], "emperor", #{ hands: #{ guild: ["recruits"] } });
    g.act("guild", play("recruits"));
    g.act("guild", revive(#{ forces: 1 * 2 }));
    assert(!can(g, "guild", back("emperor", 3 + 1)));
    g.act("guild", back("emperor", 3));
    assert_eq([count(g, "guild", "tanks"), g.spice.guild], [12 - 2 - 3, 5]);
});

test("the Fremen card refunds nothing, and lasts one turn", || {
    let g = revival(["guild", "atreides"], "fremen", #{});
    g.act("guild", revive(#{ forces: 2 }));
    g.act("guild", nexus("fremen_secret_ally"));
    g.act("guild", revive(#{ forces: 1 }));
    assert_eq([g.spice.guild, g.seat("atreides").free_revival], [5 - 2, 2]);
    g.skip_to("revival", 3);
    assert_eq(g.seat("guild").free_revival, 1);
});

test("a low world adds 1 to the Fremen card's 3", || {
    let g = revival(["guild", "atreides"], "fremen", WORLDS + #{ forces: #{ guild: #{ junction: 0 } } });
    g.act("guild", nexus("fremen_secret_ally"));
    assert_eq(g.quote("guild", revive(#{ forces: 3 + 1 })).cost, 0);
});

test("the Tleilaxu card must be paid for, and must revive something", || {
    let g = revival(["guild", "atreides"], "tleilaxu", #{ spice: #{ guild: 2 } });
    assert(can(g, "guild", back("tleilaxu", 2)) && !can(g, "guild", back("tleilaxu", 3)));
    assert(!can(g, "guild", nexus("tleilaxu_secret_ally")));
});

test("its leader is any dead one of your own, face down too, and leaves the turn's usual leader", || {
    let g = revival(["guild", "ecaz"], "tleilaxu", #{
        dead_leaders: ["staban_tuek", "master_bewt", "esmar_tuek", "soo_soo_sook", "guild_rep", "duke_prad_vidal"],
        face_down_leaders: ["staban_tuek"],
    });
    for name in ["duke_prad_vidal", "sanya_ecaz"] { assert(!can(g, "guild", leader_back(name))); }
    g.act("guild", leader_back("staban_tuek"));
    g.act("guild", revive(#{ leader: "guild_rep" }));
    assert_eq([sorted(g.seat("guild").leaders), g.spice.guild], [["guild_rep", "staban_tuek"], 5 - 1]);
});

test("Ecaz can revive the Duke with it", || {
    let g = revival(["ecaz", "guild"], "tleilaxu", #{ dead_leaders: ["duke_prad_vidal"] });
    g.act("ecaz", leader_back("duke_prad_vidal"));
    assert_eq([g.dead_leaders, g.spice.ecaz], [[], 12]);
});

test("one Fedaykin returns a turn by all means together, and a high Southern Hemisphere can place it", || {
    for card in ["emperor", "tleilaxu"] {
        let g = revival(["fremen", "guild"], card, WORLDS + ADVANCED + #{
            forces: #{ fremen: #{ tanks: #{ normal: 4, elite: 3 }, basin: 1 } },
        });
        assert_refused(g, "fremen", back(card, #{ elite: 2 }), "revival.elite");
        g.act("fremen", back(card, #{ normal: 1, elite: 1 }));
        g.act("fremen", power("southern_hemisphere.high", #{ to: "basin", forces: #{ elite: 1 } }));
        assert_eq([g.forces("fremen", "basin").elite, g.spice.fremen], [1, if card == "emperor" { 3 } else { 3 - 2 }]);
        assert_refused(g, "fremen", revive(#{ forces: #{ elite: 1 } }), "revival.elite");
    }
});

test("Cyborgs cost 1 with the Tleilaxu card and earn a high Ix's Suboids, which the Emperor's free ones do not", || {
    for result in [["tleilaxu", 10 - 2, 2 * 2], ["emperor", 10, 0]] {
        let g = revival(["ixians", "guild"], result[0], WORLDS + #{ forces: #{ ixians: #{ ix: 5 } } });
        g.act("ixians", back(result[0], #{ elite: 2 }));
        assert_eq([g.spice.ixians, g.forces("ixians", "ix").normal], [result[1], 5 + result[2]]);
    }
});

test("La La La stops the free revivals, and not the Tleilaxu card's paid ones", || {
    for card in ["emperor", "tleilaxu", "fremen"] {
        let g = revival(["guild", "choam"], card, #{ hands: #{ choam: ["la_la_la"] } });
        let granted = g.fork();
        g.act("choam", play("la_la_la", #{ faction: "guild" }));
        if card == "fremen" {
            granted.act("guild", nexus("fremen_secret_ally"));
            granted.act("choam", play("la_la_la", #{ faction: "guild" }));
            assert_eq(granted.quote("guild", revive(#{ forces: 2 })).cost, 2 * 2);
        } else {
            assert_eq(can(g, "guild", back(card, 1)), card == "tleilaxu");
        }
    }
});

test("the Tleilaxu's special Karama stops the Emperor's card", || {
    let g = revival(["guild", "tleilaxu"], "emperor", ADVANCED + #{ hands: #{ tleilaxu: ["karama"] } });
    g.act("tleilaxu", power("tleilaxu.special_karama", #{ faction: "guild" }));
    assert_refused(g, "guild", back("emperor", 1), "tleilaxu.special_karama");
});

test("the Emperor's card pays Axlotl Tanks, and the Tleilaxu card does not", || {
    for result in [["emperor", 1], ["tleilaxu", 0]] {
        let g = revival(["guild", "atreides"], result[0], #{
            modules: ["nexus_cards", "tech_tokens"], tech_tokens: #{ axlotl_tanks: "atreides" },
        });
        g.act("guild", back(result[0], 2));
        g.skip_to("shipment");
        assert_eq(g.spice.atreides, 10 + result[1]);
    }
});

test("a high Tleilax sends out the forces of the Emperor's card", || {
    let g = revival(["tleilaxu", "guild"], "emperor", WORLDS + #{ forces: #{ tleilaxu: #{ tanks: 5 } } });
    g.act("tleilaxu", back("emperor", 3));
    g.act("tleilaxu", power("tleilax.high", #{ to: "carthag" }));
    assert_eq([count(g, "tleilaxu", "carthag"), g.spice.tleilaxu], [3, 5 + 1]);
});

test("CHOAM, which has no free revival of its own, gets that of the cards", || {
    let g = revival(["choam", "guild"], "emperor", #{});
    g.act("choam", back("emperor", 3));
    assert_eq([count(g, "choam", "tanks"), g.spice.choam], [12 - 3, 2]);
});

test("Recruits doubles the Fremen card's 3, which is too late once the holder has had its revival", || {
    let g = revival(["guild", "atreides"], "fremen", #{
        hands: #{ guild: ["recruits"] }, forces: #{ guild: #{ tanks: 12 }, atreides: #{ tanks: 1 } },
    });
    let late = g.fork();
    late.act("atreides", revive(#{ forces: 1 }));
    assert(!can(late, "guild", nexus("fremen_secret_ally")));
    g.act("guild", play("recruits"));
    g.act("guild", nexus("fremen_secret_ally"));
    assert_eq([6, 7].map(|forces| g.quote("guild", revive(#{ forces: forces })).cost), [0, 2]);
});

test("where Ix gives Suboids once a turn, the Tleilaxu card uses that up", || {
    let g = revival(["ixians", "guild"], "tleilaxu", WORLDS + #{
        forces: #{ ixians: #{ ix: 5 } }, rulings: #{ ix_bonus: "once_a_turn" },
    });
    g.act("ixians", back("tleilaxu", #{ elite: 1 }));
    g.act("ixians", revive(#{ forces: #{ elite: 2 } }));
    assert_eq(g.forces("ixians", "ix").normal, 5 + 2);
});
