// The three Tech Tokens: who starts with them, what makes each pay, and how they change hands and win games.

// The Emperor holds all three, unless the keys say otherwise.
fn table(other, keys) {
    position(#{ seats: [other, "emperor"], modules: ["tech_tokens"], tech_tokens: held_by("emperor") } + keys)
}

fn held_by(faction) { #{ axlotl_tanks: faction, heighliners: faction, spice_production: faction } }

// What the Emperor has gained once the phase is over.
fn income(g, next_phase) {
    g.skip_to(next_phase);
    g.spice.emperor - 10
}

fn landing(to) { ship(#{ to: to, forces: 1 }) }

fn first_turn(seats, seed) {
    let g = new_game(#{ seats: seats, modules: ["tech_tokens"], seed: seed });
    g.skip_to("storm");
    g
}

test("the Tleilaxu, Ixians and Fremen start with their own tokens", || {
    let g = first_turn(["tleilaxu", "ixians", "fremen"], 0);
    assert_eq(g.tech_tokens, #{ axlotl_tanks: "tleilaxu", heighliners: "ixians", spice_production: "fremen" });
});

test("after the first storm the rest are dealt at random, in storm order, to factions that have none", || {
    let dealt = #{};
    for seed in 0..3 {
        let g = first_turn(["atreides", "emperor", "fremen", "guild"], seed);
        assert_eq(g.tech_tokens.get("heighliners"), ());
        // The storm lands on sector 7, so the order is Fremen, Guild, Atreides, Emperor.
        g.act("atreides", dial(3));
        g.act("guild", dial(3));
        g.skip_to("spice_blow");
        let seats = g.seats;
        assert_eq(seats.map(|seat| g.seat(seat).tech_tokens.len()), [1, 0, 1, 1]);
        dealt[g.tech_tokens.heighliners] = true;
    }
    assert_eq(dealt.keys(), ["atreides", "guild"]);
});

test("without the module there are none", || {
    let g = new_game(#{ seats: ["tleilaxu", "ixians"], modules: [] });
    g.skip_to("spice_blow");
    assert_eq(g.seat("ixians").tech_tokens + g.seat("tleilaxu").tech_tokens, []);
});

test("holdings are public, and no Karama touches a token", || {
    let g = table("atreides", #{ hands: #{ atreides: ["karama"] } });
    assert_eq(g.view("atreides").tech_tokens, held_by("emperor"));
    for rule in ["tech.income", "tech.heighliners", "tech.capture"] {
        assert_refused(g, "atreides", play("karama", #{ cancel: rule }), "karama.immune");
    }
});

test("a token pays 1 spice for each that its holder has, once a turn, when its phase ends", || {
    let g = table("atreides", #{ tech_tokens: held_by("emperor") + #{ axlotl_tanks: "atreides" } });
    g.act("atreides", landing("arrakeen"));
    g.act("emperor", landing("carthag"));
    assert_eq(g.spice.emperor, 10 - 1);
    assert_eq(income(g, "battle"), 2 - 1);
    assert_eq(g.spice.atreides, 10 - 1, "its token belongs to another phase");
});

test("its holder's own action fires it, and it fires again the next turn", || {
    let g = table("atreides", #{ decks: #{ spice: ["old_gap"] } });
    g.act("emperor", landing("carthag"));
    assert_eq(income(g, "battle"), 3 - 1);
    g.skip_to("shipment");
    g.act("atreides", landing("arrakeen"));
    assert_eq(income(g, "battle"), 3 - 1 + 3);
});

test("with nothing to fire them, the tokens pay nothing", || {
    assert_eq(income(table("atreides", #{ phase: "charity" }), "battle"), 0);
});

test("Spice Production pays when a faction takes charity", || {
    let g = table("atreides", #{ phase: "charity", spice: #{ atreides: 1 } });
    g.act("atreides", charity());
    assert_eq(income(g, "bidding"), 3);
});

test("but not when Bene Gesserit does, in either game", || {
    for mode in ["basic", "advanced"] {
        let g = table("bene_gesserit", #{ mode: mode, phase: "charity", spice: #{ bene_gesserit: 0 } });
        g.act("bene_gesserit", charity());
        assert_eq(income(g, "bidding"), 0);
    }
});

test("CHOAM's income does not count, and Inflation does not double the token's spice", || {
    assert_eq(income(table("choam", #{ phase: "charity" }), "bidding"), 0);
    let g = table("choam", #{ phase: "charity", spice: #{ emperor: 0 }, inflation: #{ side: "double" } });
    g.act("emperor", charity());
    g.skip_to("bidding");
    assert_eq(g.spice.emperor, 2 * 2 + 3);
});

fn fallen(faction, keys) {
    let forces = #{};
    forces[faction] = #{ tanks: 5 };
    table(faction, #{ phase: "revival", forces: forces } + keys)
}

test("Axlotl Tanks pays when a faction takes free revival", || {
    let g = fallen("atreides", #{});
    g.act("atreides", revive(#{ forces: 1 }));
    assert_eq(income(g, "shipment"), 3);
});

test("but not for the Tleilaxu's, for a paid revival, or for a Ghola", || {
    for faction in ["tleilaxu", "choam"] {
        let g = fallen(faction, #{});
        g.act(faction, revive(#{ forces: 2 }));
        assert_eq(income(g, "shipment"), 0);
    }
    let g = fallen("atreides", #{ hands: #{ atreides: ["ghola"] } });
    g.act("atreides", play("ghola", #{ forces: 5 }));
    assert_eq(income(g, "shipment"), 0);
});

test("Heighliners does not pay for the Guild's shipment or a Fremen arrival", || {
    for faction in ["guild", "fremen"] {
        let g = table(faction, #{});
        g.act(faction, landing("sietch_tabr"));
        assert_eq(income(g, "battle"), 0);
    }
});

test("nor for a shipment from one territory to another", || {
    let g = table("atreides", #{
        seats: ["atreides", "emperor", "guild"], alliances: [["atreides", "guild"]],
        forces: #{ atreides: #{ arrakeen: 1 } },
    });
    g.act("atreides", ship(#{ from: "arrakeen", to: "carthag", forces: 1 }));
    assert_eq(income(g, "battle"), 0);
});

test("nor for a shipment that is stopped", || {
    let g = table("guild", #{ mode: "advanced", hands: #{ guild: ["karama"] } });
    g.declare("emperor", landing("carthag"));
    g.act("guild", power("guild.special_karama"));
    assert_eq(income(g, "battle"), 0);
});

test("it pays for a No-Field, even the 0", || {
    let g = table("richese", #{});
    g.act("richese", ship(#{ to: "carthag", no_field: 0 }));
    assert_eq(income(g, "battle"), 3);
});

test("it pays for a shipment to a Homeworld, by the Fremen too, but not by the Guild", || {
    for shipper in [["fremen", 3], ["guild", 0]] {
        let g = table(shipper[0], #{ modules: ["tech_tokens", "homeworlds"] });
        g.act(shipper[0], landing("kaitain"));
        assert_eq(income(g, "battle"), shipper[1]);
    }
});

test("it pays when Bene Gesserit sends a force along with the Guild", || {
    let g = table("guild", #{ seats: ["guild", "emperor", "bene_gesserit"] });
    g.act("guild", landing("carthag"));
    g.act("bene_gesserit", power("bene_gesserit.spiritual_advisor"));
    assert_eq(income(g, "battle"), 3);
});

test("it pays for the Guild Ambassador's shipment", || {
    let g = table("fremen", #{ seats: ["fremen", "emperor", "ecaz"], ambassadors: #{ sietch_tabr: "guild" } });
    g.act("fremen", landing("sietch_tabr"));
    g.act("ecaz", power("ambassador.trigger"));
    g.act("ecaz", power("ambassador.guild", #{ to: "carthag", forces: 4 }));
    assert_eq(income(g, "battle"), 3);
});

// Atreides, with these keys in its plan, has met the Emperor's total of 2.
fn battle(atreides, keys) {
    let forces = #{ atreides: #{ carthag: 3 }, emperor: #{ carthag: 3 } };
    let g = table("atreides", #{ phase: "battle", forces: forces } + keys);
    g.act("atreides", fight(#{ place: "carthag" }));
    g.act("atreides", plan(#{ dial: 0, leader: "thufir_hawat" } + atreides));
    g.act("emperor", plan(#{ dial: 0, leader: "bashar" }));
    g
}

test("a winner takes one of the loser's tokens, of its choice, even with no forces left", || {
    let g = battle(#{ dial: 3 }, #{});
    g.act("atreides", choose("heighliners"));
    g.settle();
    assert_eq(g.tech_tokens, held_by("emperor") + #{ heighliners: "atreides" });
    assert_eq(g.forces("atreides", "carthag").total, 0);
});

test("a loser's only token goes unasked, after a traitor too", || {
    let tokens = held_by("atreides") + #{ heighliners: "emperor" };
    let g = battle(#{}, #{ tech_tokens: tokens, traitors: #{ atreides: ["bashar"] } });
    g.act("atreides", reveal_traitor());
    g.settle();
    assert_eq(g.tech_tokens, held_by("atreides"));
});

test("no token moves when the loser has none, or when nobody wins", || {
    let g = battle(#{ leader: "dr_wellington_yueh" }, #{});
    g.settle();
    assert_eq(g.tech_tokens, held_by("emperor"));
    let blast = battle(#{ weapon: "lasgun", defense: "shield" }, #{ hands: #{ atreides: ["lasgun", "shield"] } });
    blast.settle();
    assert_eq(blast.tech_tokens, held_by("emperor"));
});

test("when Ecaz and its ally stand together, only the one that fights gives or takes", || {
    let tokens = #{ axlotl_tanks: "ecaz", heighliners: "emperor", spice_production: "ecaz" };
    // With Ecaz's 1 added, Thufir Hawat beats a total of 5 and Yueh does not.
    for outcome in [["thufir_hawat", "atreides"], ["dr_wellington_yueh", "emperor"]] {
        let g = table("atreides", #{
            seats: ["atreides", "emperor", "ecaz"], alliances: [["atreides", "ecaz"]], phase: "battle",
            forces: #{ atreides: #{ carthag: 2 }, emperor: #{ carthag: 2 }, ecaz: #{ carthag: 2 } },
            tech_tokens: tokens,
        });
        g.act("atreides", fight(#{ place: "carthag" }));
        g.act("ecaz", choose("atreides"));
        g.act("atreides", plan(#{ dial: 0, leader: outcome[0] }));
        g.act("emperor", plan(#{ dial: 0, leader: "captain_aramsham" }));
        g.settle();
        assert_eq(g.tech_tokens, tokens + #{ heighliners: outcome[1] });
    }
});

// The winners, when the Emperor holds both cities.
fn winners(keys) {
    let seats = ["atreides", "emperor", "guild"];
    let g = table("atreides", #{
        seats: seats, phase: "mentat", forces: #{ emperor: #{ arrakeen: 1, carthag: 1 } },
    } + keys);
    g.skip_to("storm");
    g.winners
}

test("all three tokens count as one stronghold, and two as none", || {
    assert_eq(winners(#{}), ["emperor"]);
    assert_eq(winners(#{ tech_tokens: held_by("emperor") + #{ heighliners: "guild" } }), []);
    assert_eq(winners(#{ forces: #{ emperor: #{ arrakeen: 1 } } }), []);
});

test("one ally's set counts for the alliance, but allies cannot pool their tokens", || {
    let allies = #{
        alliances: [["atreides", "emperor"]],
        forces: #{ emperor: #{ arrakeen: 1, carthag: 1 }, atreides: #{ sietch_tabr: 1 } },
    };
    assert_eq(winners(allies), ["atreides", "emperor"]);
    assert_eq(winners(allies + #{ tech_tokens: held_by("emperor") + #{ heighliners: "atreides" } }), []);
});
