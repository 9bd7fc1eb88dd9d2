// A card or a power can be used at every moment that its text allows, and `g.act` finds the prompt that is meant.

fn table(keys) { position(#{ seats: ["emperor", "guild"], modules: [] } + keys) }

fn sapho(choice) { play("juice_of_sapho", #{ choice: choice }) }

test("Weather Control can be played as the Storm phase opens, while the dials are set, or once they are shown", || {
    for moment in ["phase_start", "dial", "storm"] {
        let g = table(#{ phase: "storm", storm: 4, hands: #{ emperor: ["weather_control"] } });
        while g.prompts[0].kind != moment { g.step(); }
        g.submit("emperor", play("weather_control", #{ sectors: 7 }), g.version);
        g.skip_to("spice_blow");
        assert_eq(g.storm, 4 + 7, moment);
    }
});

test("the Fremen can call their worm after either blow", || {
    for blown in ["old_gap", "red_chasm"] {
        let g = table(#{
            seats: ["fremen", "guild"], mode: "advanced", phase: "spice_blow", hands: #{ fremen: ["karama"] },
            decks: #{ spice: ["old_gap", "red_chasm"] },
        });
        while g.spice_at(blown) == 0 { g.step(); }
        g.act("fremen", power("fremen.special_karama", #{ to: blown }));
        g.skip_to("charity");
        assert_eq(g.spice_at(blown), 0, blown);
        assert(!g.events("alliance.nexus").is_empty());
    }
});

test("Distrans can be played between two cards, but not once anyone has spoken on one", || {
    let g = table(#{ phase: "bidding", hands: #{ emperor: ["distrans", "shield"] } });
    let gift = play("distrans", #{ card: "shield", faction: "guild" });
    g.act("emperor", bid(1));
    g.strict = true;
    assert_refused(g, "emperor", gift, "card.distrans");
    g.act("guild", pass());
    g.settle();
    g.act("emperor", gift);
    assert_eq(g.hands.guild, ["shield"]);
});

test("Recruits can be played when everyone has revived, and gives them all another turn", || {
    let g = table(#{
        seats: ["emperor", "choam"], phase: "revival", hands: #{ emperor: ["recruits"], choam: ["kulon"] },
        forces: #{ emperor: #{ tanks: 5 } },
    });
    g.act("emperor", revive(#{ forces: 1 }));
    while g.prompts[0].kind != "phase_end" { g.step(); }
    g.submit("emperor", play("recruits"), g.version);
    assert_eq(g.quote("emperor", revive(#{ forces: 1 })).cost, 0);
});

test("Juice of Sapho makes the defender the aggressor after the reveal, though neither plan has a leader", || {
    let leaders = [
        "hasimir_fenring", "captain_aramsham", "caid", "burseg", "bashar",
        "staban_tuek", "master_bewt", "esmar_tuek", "soo_soo_sook", "guild_rep",
    ];
    let g = table(#{
        phase: "battle", dead_leaders: leaders, hands: #{ guild: ["juice_of_sapho"] },
        forces: #{ emperor: #{ carthag: 2 }, guild: #{ carthag: 2 } },
    });
    g.act("emperor", fight(#{}));
    g.act("emperor", plan(#{ dial: 1 }));
    g.declare("guild", plan(#{ dial: 1 }));
    g.act("guild", sapho("aggressor"));
    g.settle();
    assert_eq(g.last_battle.winner, "guild");
});

test("Juice of Sapho changes the order until the faction whose turn it is has shipped", || {
    for trial in [["emperor", "last"], ["guild", "first"]] {
        let hands = #{};
        hands[trial[0]] = ["juice_of_sapho"];
        let g = table(#{ hands: hands });
        while g.prompts[0].kind != "ship" { g.step(); }
        assert_eq(g.prompts[0].seat, "emperor");
        g.submit(trial[0], sapho(trial[1]), g.version);
        while g.prompts[0].kind != "ship" { g.step(); }
        assert_eq(g.prompts[0].seat, "guild", trial);
    }
});

test("the Atreides special Karama can be played while Prescience is being decided", || {
    let g = table(#{
        seats: ["atreides", "guild"], mode: "advanced", phase: "battle", hands: #{ atreides: ["karama"] },
        forces: #{ atreides: #{ carthag: 2 }, guild: #{ carthag: 2 } },
    });
    g.act("atreides", fight(#{}));
    while g.prompts[0].rule != "atreides.prescience" { g.step(); }
    g.submit("atreides", power("atreides.special_karama", #{ faction: "guild" }), g.version);
    g.act("guild", plan(#{ dial: 1, leader: "guild_rep" }));
    assert_eq(g.view("atreides").battle.plans.guild.leader, "guild_rep");
});

test("the Ixian special Karama can follow the move that Hajr gives", || {
    let g = table(#{
        seats: ["ixians", "guild"], mode: "advanced", hands: #{ ixians: ["karama", "hajr"] },
        forces: #{ ixians: #{ hidden_mobile_stronghold: 2, arrakeen: 1 } },
    });
    g.act("ixians", move(#{ from: "arrakeen", to: "old_gap:10", forces: 1 }));
    g.act("ixians", play("hajr", #{ from: "old_gap", to: "arrakeen", forces: 1 }));
    g.act("ixians", power("ixians.special_karama", #{ to: "wind_pass_north:17" }));
    assert_eq(g.mobile_stronghold, "wind_pass_north:17");
});

test("advisors can declare a battle after another faction has only moved", || {
    let g = table(#{
        seats: ["guild", "bene_gesserit"], mode: "advanced",
        forces: #{ guild: #{ carthag: 2, arrakeen: 1 }, bene_gesserit: #{ carthag: #{ advisors: 3 } } },
    });
    g.act("guild", move(#{ from: "arrakeen", to: "old_gap:10", forces: 1 }));
    g.act("bene_gesserit", power("bene_gesserit.declare_battle", #{ place: "carthag" }));
    assert_eq(g.forces("bene_gesserit", "carthag").advisors, 0);
});

test("a winner names its Tech Token without first declining to discard", || {
    let g = table(#{
        seats: ["emperor", "fremen", "guild"], modules: ["tech_tokens"], phase: "battle",
        hands: #{ emperor: ["shield"] },
        tech_tokens: #{ spice_production: "fremen", heighliners: "fremen", axlotl_tanks: "guild" },
        forces: #{ emperor: #{ carthag: 6 }, fremen: #{ carthag: 1 } },
    });
    g.act("emperor", fight(#{}));
    g.act("emperor", plan(#{ dial: 3, leader: "caid", defense: "shield" }));
    g.act("fremen", plan(#{ dial: 1, leader: "jamis" }));
    g.act("emperor", choose("heighliners"));
    assert_eq([g.tech_tokens.heighliners, g.hands.emperor], ["emperor", ["shield"]]);
});

test("an ally helps to pay for a plan that is the second to be made", || {
    let g = table(#{
        seats: ["emperor", "guild", "choam"], mode: "advanced", phase: "battle", alliances: [["emperor", "choam"]],
        spice: #{ choam: 10 }, forces: #{ emperor: #{ carthag: 6 }, guild: #{ carthag: 3 } },
    });
    g.act("emperor", fight(#{}));
    g.act("guild", plan(#{ dial: 0, leader: "guild_rep" }));
    g.act("emperor", plan(#{ dial: 4, spice: 4, leader: "caid", ally_pays: 3 }));
    g.settle();
    assert_eq([g.last_battle.winner, g.spice.emperor], ["emperor", 10 - (4 - 3)]);
});

test("a compulsory question that has no answer goes unasked", || {
    let others = ["atreides", "choam", "emperor", "fremen", "guild", "harkonnen", "ixians", "richese", "tleilaxu"];
    let g = table(#{
        seats: ["guild", "ecaz"], ambassadors: #{ carthag: "bene_gesserit" }, ambassadors_removed: others,
    });
    g.act("guild", ship(#{ to: "carthag", forces: 1 }));
    g.act("ecaz", power("ambassador.trigger"));
    assert_eq(g.prompts.map(|prompt| [prompt.seat, prompt.kind]), [["guild", "move"]]);
});
