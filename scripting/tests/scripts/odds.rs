//! The battle calculator, with numbers worked out from the rules.

use crate::common::{assert_says, error, run_files, transcript};

const HELPERS: &str = r#"
// Two factions at war in Carthag, with the base deck. The first is the aggressor.
fn war(own, ours, foe, theirs, more) {
    let keys = #{ seats: [own, foe], phase: "battle", card_sets: [], forces: #{} };
    keys.forces[own] = #{ carthag: ours };
    keys.forces[foe] = #{ carthag: theirs };
    position(keys + more)
}
fn near(actual, expected) { assert((actual - expected).abs() < 1e-9, `${actual} is not ${expected}`) }
fn loyal(more) { #{ opponent: #{ traitors: [] } + more } }
"#;

#[track_caller]
pub(crate) fn check(body: &str) -> String {
    transcript(&format!("{HELPERS}test(\"odds\", || {{\n{body}\n}});"))
}

#[test]
fn a_sure_win_is_the_cheapest_and_can_be_played() {
    let told = check(
        r#"let g = war("harkonnen", 8, "atreides", 4, #{});
        let o = odds(g, "harkonnen");
        print(o);
        assert_eq(o.sure_win.action, plan(#{ dial: 3, leader: "feyd_rautha" }));   // 3 + 6 ties 4 + 5
        near(o.sure_win.traitor, 0.1);
        near(o.chance, 0.9);
        near(o.sure_win.forces_lost, 0.9 * 3 + 0.1 * 8);
        near(o.sure_win.leader_lost, 0.1);
        assert_eq(o.plans.len(), 5 * 9);
        assert_eq([o.place, o.against], ["carthag", "atreides"]);
        // Of 25 opposing plans, 2 + 6 loses only to a 5 with a dial of 4.
        let short = odds(g, "harkonnen", loyal(#{}) + #{ plan: plan(#{ dial: 2, leader: "feyd_rautha" }) });
        near(short.chance, 23.0 / 25);
        assert_eq([short.sure_win, short.best[0].worst_case], [(), 0]);
        assert_eq(short.best[0].beaten_by, plan(#{ dial: 4, leader: "thufir_hawat" }));

        g.act("harkonnen", fight(#{ place: "carthag" }));
        g.act("harkonnen", o.sure_win.action);
        g.act("atreides", short.best[0].beaten_by);
        g.settle();
        assert_eq(g.last_battle.winner, "harkonnen");"#,
    );
    assert_says(
        &told,
        "Cheapest sure win: dial 3, Feyd Rautha.\nIt beats every plan that Atreides can make with no cards.",
    );
    assert_says(&told, "It loses if Feyd Rautha is a traitor, a chance of 10%.");
    assert_says(&told, "Still to come, and not counted in these chances: the Atreides Prescience.");
}

#[test]
fn the_defender_needs_one_more_and_fears_four_traitors() {
    check(
        r#"let g = war("harkonnen", 4, "atreides", 8, #{ traitors: #{ atreides: ["thufir_hawat"] } });
        let o = odds(g, "atreides");
        assert_eq(o.sure_win.action, plan(#{ dial: 6, leader: "thufir_hawat" }), "it holds that card itself");
        assert_eq(o.chance, 1);
        near(odds(g, "atreides", #{ plan: #{ dial: 6, leader: "lady_jessica" } }).chance, 1 - 4.0 / 9);"#,
    );
}

#[test]
fn a_known_traitor_wins_for_nothing() {
    check(
        r#"let g = war("atreides", 1, "guild", 9, #{ traitors: #{ atreides: ["staban_tuek"] } });
        let o = odds(g, "atreides", loyal(#{ plan: #{ leader: "staban_tuek" } }));
        assert_eq([o.chance, o.sure_win.forces_lost, o.sure_win.spice], [1, 0, 5]);
        let both = odds(g, "atreides", #{ opponent: #{ leaders: ["staban_tuek"], traitors: ["duncan_idaho"] } });
        assert_eq(both.plans.filter(|it| it.chance == 0).len(), 2, "Duncan Idaho, with either dial");"#,
    );
}

#[test]
fn an_unknown_hand_is_any_of_the_unseen_cards() {
    check(
        r#"let g = war("harkonnen", 3, "guild", 1, #{ hands: #{ harkonnen: ["shield"], guild: ["kulon"] } });
        let asked = #{ plan: plan(#{ dial: 0, leader: "feyd_rautha", defense: "shield" }) };
        // Feyd Rautha wins if he lives. Of 32 cards, 4 poisons kill him and the Lasgun explodes. Each is played half
        // the time. Once he is dead, 0 loses to any leader.
        let it = odds(g, "harkonnen", asked + loyal(#{})).best[0];
        near(it.worst_case, 27.0 / 32);
        near(it.chance, 1 - 5.0 / 32 / 2);
        near(it.explosion, 1.0 / 32 / 2);
        near(odds(g, "harkonnen", asked + loyal(#{ lacks: ["poison_weapon"] })).best[0].worst_case, 27.0 / 28);
        near(odds(g, "harkonnen", asked + loyal(#{}) + #{ elsewhere: ["lasgun"] }).best[0].worst_case, 27.0 / 31);
        near(odds(g, "harkonnen", asked + loyal(#{ holds: ["chaumas"] })).chance, 0.5);
        assert(odds(g, "harkonnen", asked + loyal(#{ lacks: ["poison_weapon", "lasgun"] })).best[0].sure);"#,
    );
}

#[test]
fn the_voice_binds_whoever_can_obey() {
    check(
        r#"let g = war("bene_gesserit", 3, "guild", 3, #{ hands: #{ bene_gesserit: ["chaumas"], guild: ["snooper"] } });
        let known = loyal(#{ hand: ["snooper"] });
        assert_eq(odds(g, "bene_gesserit", known).sure_win.action.arguments[0].dial, 3);
        let voiced = known + #{ voice: #{ must_not: "poison_defense" } };
        let cheap = plan(#{ dial: 0, leader: "alia", weapon: "chaumas" });
        assert_eq(odds(g, "bene_gesserit", voiced).sure_win.action, cheap);

        g.act("bene_gesserit", fight(#{ place: "carthag" }));
        g.act("bene_gesserit", power("bene_gesserit.voice", #{ must_not: "poison_defense" }));
        assert_eq(odds(g, "bene_gesserit", known).sure_win.action, cheap);
        assert_eq(odds(g, "guild").plans.filter(|it| "defense" in it.action.arguments[0]), []);
        assert_error(|| odds(g, "guild", #{ voice: #{ must: "lasgun" } }), "its moment has passed");"#,
    );
}

#[test]
fn prescience_fixes_one_element_and_tells_of_the_hand() {
    let told = check(
        r#"let hands = #{ atreides: ["shield", "snooper"], guild: ["stunner"] };
        let g = war("atreides", 4, "guild", 4, #{ hands: hands });
        g.act("atreides", fight(#{ place: "carthag" }));
        g.act("atreides", power("atreides.prescience", #{ ask: "weapon" }));
        assert_eq(odds(g, "atreides").sure_win, (), "there is no answer yet");
        g.act("guild", choose("stunner"));
        print(odds(g, "atreides"));
        assert_eq(odds(g, "atreides").sure_win.action, plan(#{ dial: 4, leader: "thufir_hawat", defense: "shield" }));
        assert(odds(g, "guild").plans.all(|it| it.action.arguments[0].weapon == "stunner"));"#,
    );
    assert_says(told, "By its answer Guild must play Stunner as weapon.");
}

#[test]
fn a_portable_snooper_can_follow_an_answer_of_no_defense() {
    check(
        r#"let g = war("atreides", 1, "guild", 3, #{ hands: #{ atreides: ["chaumas"], guild: ["portable_snooper"] } });
        g.act("atreides", fight(#{ place: "carthag" }));
        g.act("atreides", power("atreides.prescience", #{ ask: "defense" }));
        g.act("guild", choose("none"));
        assert_eq(odds(g, "atreides", loyal(#{ hand: ["snooper"] })).chance, 1);
        assert_eq(odds(g, "atreides", loyal(#{ hand: ["portable_snooper"] })).sure_win, ());"#,
    );
}

#[test]
fn truthtrance_and_a_seen_plan_narrow_the_dial() {
    check(
        r#"let g = war("atreides", 9, "guild", 9, #{ hands: #{ atreides: ["truthtrance"] } });
        g.act("atreides", fight(#{ place: "carthag" }));
        g.act("atreides", play("truthtrance", #{ faction: "guild", ask: "plan", dial: 3 }));
        g.act("guild", choose(false));
        assert_eq(odds(g, "atreides").sure_win.action, plan(#{ dial: 2, leader: "thufir_hawat" }));

        let g = war("atreides", 9, "guild", 9, #{ mode: "advanced", hands: #{ atreides: ["karama"] } });
        g.act("atreides", fight(#{ place: "carthag" }));
        g.act("atreides", power("atreides.special_karama", #{ faction: "guild" }));
        g.act("guild", plan(#{ dial: 4.5, leader: "soo_soo_sook" }));
        assert_eq(odds(g, "atreides").sure_win.action, plan(#{ dial: 1.5, spice: 1, leader: "thufir_hawat" }));"#,
    );
}

#[test]
fn support_and_elites_are_priced_as_the_rules_have_them() {
    check(
        r#"let g = war("emperor", #{ normal: 6, elite: 2 }, "guild", 8, #{ mode: "advanced", modules: [] });
        // 7 + 6 ties 8 + 5: two Sardaukar and three others, all supported.
        let o = odds(g, "emperor", loyal(#{}));
        assert_eq(o.sure_win.action, plan(#{ dial: 7, spice: 5, leader: "hasimir_fenring" }));
        assert_eq([o.sure_win.forces_lost, o.sure_win.spice, o.sure_win.opponent_forces_lost], [5, -5, 8]);
        assert_eq(odds(g, "emperor", loyal(#{}) + #{ budget: 2 }).sure_win.forces_lost, 2 + 6);
        assert_eq(odds(g, "emperor", loyal(#{}) + #{ budget: 1 }).sure_win, ());
        assert_eq(odds(g, "emperor", loyal(#{ spice: 0 })).sure_win.action.arguments[0].dial, 4 + 5 - 6);

        let g = war("emperor", #{ normal: 6, elite: 2 }, "fremen", 2, #{ mode: "advanced", modules: [] });
        assert_eq(odds(g, "emperor", loyal(#{})).sure_win.forces_lost, 2 + 7 - 6, "Sardaukar are 1 against Fremen");"#,
    );
}

#[test]
fn the_kwisatz_haderach_adds_two_and_keeps_a_leader_loyal() {
    check(
        r#"let g = war("atreides", 4, "guild", 4, #{ mode: "advanced", kwisatz_haderach: true });
        let sure = odds(g, "atreides").sure_win;
        assert_eq(sure.action, plan(#{ dial: 2, spice: 2, leader: "thufir_hawat", kwisatz_haderach: true }));
        assert_eq([sure.chance, sure.traitor], [1, 0]);"#,
    );
}

#[test]
fn a_no_field_is_any_value_but_the_last() {
    check(
        r#"let hidden = #{ no_field: #{ place: "carthag", value: 0, last: 3 } };
        let g = war("guild", 6, "richese", 0, hidden);
        assert_eq(odds(g, "guild").sure_win.action, plan(#{ dial: 5, leader: "staban_tuek" }));
        assert_eq(odds(g, "guild", loyal(#{ no_field: 0 })).sure_win.action.arguments[0].dial, 0);
        // Against a 5, dial 4 loses to 1 plan in 30.
        near(odds(g, "guild", loyal(#{}) + #{ plan: #{ dial: 4, leader: "staban_tuek" } }).chance, 1 - 0.5 / 30);
        assert_eq(odds(g, "richese").plans.len(), 5, "it knows that it has nothing to dial");"#,
    );
}

#[test]
fn half_of_ecaz_joins_its_allys_dial() {
    check(
        r#"let g = position(#{
            seats: ["guild", "ecaz", "atreides"], phase: "battle", alliances: [["guild", "ecaz"]],
            forces: #{ guild: #{ carthag: 4 }, ecaz: #{ carthag: 5 }, atreides: #{ carthag: 9 } },
        });
        // The allies make at most 4 + 3 + 5 with the Guild's leader, who is first, or 4 + 3 + 4 with one of Ecaz.
        assert_eq(odds(g, "atreides", #{ against: "guild" }).sure_win.action.arguments[0].dial, 8);
        assert_eq(odds(g, "atreides", #{ against: "ecaz" }).sure_win.action.arguments[0].dial, 7);
        let sure = odds(g, "ecaz", loyal(#{ plan: #{ dial: 4 } })).sure_win;
        assert_eq([sure.action.arguments[0].dial, sure.forces_lost], [2, 2 + 3]);"#,
    );
}

#[test]
fn a_world_has_its_battle_number_its_flip_and_its_claim() {
    check(
        r#"let keys = #{
            seats: ["harkonnen", "atreides"], phase: "battle",
            forces: #{ harkonnen: #{ caladan: 12 }, atreides: #{ caladan: 7 } },
            traitors: #{ harkonnen: ["thufir_hawat", "lady_jessica"] },   // no use on a foreign world
        };
        let dial = |more| odds(position(keys + more), "harkonnen").sure_win.action.arguments[0].dial;
        assert_eq(dial.call(#{}), 7 + 5 + 2 - 6);
        assert_eq(dial.call(#{ rulings: #{ caladan_number: "example_three" } }), 9);
        assert_eq(dial.call(#{ patch: #{ caladan: #{ high_battle: 5 } } }), 11);
        assert_eq(dial.call(#{ seats: ["atreides", "harkonnen"] }), 9);
        assert_eq(dial.call(#{ seats: ["atreides", "harkonnen"], rulings: #{ battle_order: "invader_attacks" } }), 8);

        let sure = odds(position(keys), "harkonnen", loyal(#{})).sure_win;
        assert_eq(sure.flips, [#{ world: "caladan", side: "low", chance: 1 }]);
        assert_eq(sure.claims, [#{ world: "caladan", faction: "harkonnen", gained: true, chance: 1 }]);

        let blast = loyal(#{ hand: ["lasgun", "shield"], plan: #{ weapon: "lasgun", defense: "shield" } });
        let it = odds(position(keys), "harkonnen", blast).best[0];
        assert_eq([it.chance, it.explosion, it.forces_lost, it.opponent_forces_lost], [0, 1, 12, 2]);"#,
    );
}

#[test]
fn late_choices_are_made_to_win() {
    check(
        r#"let g = war("guild", 9, "harkonnen", 8, #{ hands: #{ guild: ["stone_burner"] } });
        let sure = odds(g, "guild", loyal(#{})).sure_win;
        assert_eq(sure.action, plan(#{ dial: 0, leader: "guild_rep", weapon: "stone_burner" }));
        assert_eq(sure.leader_lost, 0);
        let o = odds(g, "harkonnen", loyal(#{ hand: ["stone_burner"], plan: #{ weapon: "stone_burner" } }));
        near(o.chance, 8.0 / 10);   // its 8 undialed beat the 7 or fewer that a dial of 2 to 9 leaves

        // The Tooth kills both leaders, and leaves a tie. Only against Umman Kudu is 3 + 1 enough without it.
        let g = war("guild", 3, "harkonnen", 3, #{ card_sets: ["ix"], hands: #{ guild: ["poison_tooth"] } });
        let tooth = #{ plan: #{ dial: 3, leader: "guild_rep", weapon: "poison_tooth" } };
        let it = odds(g, "guild", tooth + loyal(#{ plan: #{ dial: 3 } })).best[0];
        near(it.chance, 1);
        near(it.leader_lost, 4.0 / 5);"#,
    );
}

#[test]
fn a_battle_is_named_wherever_it_stands() {
    check(
        r#"let g = position(#{
            seats: ["harkonnen", "atreides", "guild"], rulings: #{ battle_order: "worlds_last" },
            forces: #{ harkonnen: #{ carthag: 5, junction: 9 }, atreides: #{ carthag: 1 }, guild: #{ junction: 2 } },
        });
        let before = g.to_json();
        assert_error(|| odds(g, "harkonnen"), "carthag against atreides and junction against guild");
        assert_eq(odds(g, "harkonnen", #{ against: "atreides" }).place, "carthag");
        assert_eq(odds(g, "harkonnen", #{ place: "junction" }).sure_win.action.arguments[0].dial, 2 + 5 + 2 - 6);
        assert_eq(g.to_json(), before);

        g.skip_to("battle");
        g.act("harkonnen", fight(#{ place: "carthag" }));
        assert_eq(odds(g, "harkonnen").place, "carthag");
        assert_eq(odds(g, "guild").place, "junction");"#,
    );
}

#[test]
fn a_captive_may_be_any_leader_of_its_faction() {
    let told = check(
        r#"let g = position(#{
            seats: ["guild", "harkonnen", "fremen"], mode: "advanced", phase: "battle", captives: ["jamis"],
            forces: #{ guild: #{ carthag: 9 }, harkonnen: #{ carthag: 2 }, fremen: #{ sietch_tabr: 1 } },
        });
        print(odds(g, "guild"));
        assert_eq(odds(g, "guild").sure_win.action.arguments[0].dial, 2 + 7 - 5, "it may be Stilgar");
        assert_eq(odds(g, "guild", loyal(#{ leaders: ["feyd_rautha", "jamis"] })).sure_win.action.arguments[0].dial, 3);"#,
    );
    assert_says(told, "may or may not have each of Stilgar, Chani");
}

/// The Emperor shows Slip Tip and Shield against Harkonnen, keeps them, and has Atreides still to fight.
const SHOWN_IN_BATTLE: &str = r#"let g = position(#{
    seats: ["emperor", "harkonnen", "atreides"], phase: "battle", card_sets: [],
    hands: #{ emperor: ["slip_tip", "shield"] + more, atreides: ["snooper"] },
    forces: #{ emperor: #{ carthag: 5, arrakeen: 5 }, harkonnen: #{ carthag: 1 }, atreides: #{ arrakeen: 6 } },
});
g.act("emperor", fight(#{ place: "carthag", against: "harkonnen" }));
g.act("emperor", plan(#{ dial: 0, leader: "caid", weapon: "slip_tip", defense: "shield" }));
g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
g.settle();"#;

#[test]
fn cards_that_were_shown_in_a_battle_and_kept_are_known() {
    let told = check(&format!(
        r#"let more = [];
        {SHOWN_IN_BATTLE}
        let o = odds(g, "atreides");
        print(o);
        assert_eq(o.plans, odds(g, "atreides", #{{ opponent: #{{ hand: ["slip_tip", "shield"] }} }}).plans);
        assert_eq(odds(from_json(g.to_json()), "atreides").plans, o.plans, "a save remembers");
        // Slip Tip, played half the time, kills through a Snooper. Nothing else that is known can.
        let asked = loyal(#{{}}) + #{{ plan: #{{ dial: 6, leader: "thufir_hawat", defense: "snooper" }} }};
        near(odds(g, "atreides", asked).best[0].leader_lost, 0.5);
        near(odds(g, "atreides", asked + loyal(#{{ hand: [] }})).best[0].leader_lost, 0);"#
    ));
    assert_says(told, "Emperor holds Slip Tip and Shield, as seen.");
}

#[test]
fn a_card_that_was_not_shown_is_any_of_the_rest() {
    let told = check(&format!(
        r#"let more = ["hajr"];
        {SHOWN_IN_BATTLE}
        let o = odds(g, "atreides");
        print(o);
        assert(o.best[0].explosion > 0, "it may be the Lasgun");"#
    ));
    // The base deck has 33 cards, of which Atreides holds 1 and has seen 2.
    assert_says(told, "Emperor holds Slip Tip and Shield, as seen, and 1 more card out of 30 unseen");
}

#[test]
fn a_traitor_that_was_called_is_known_and_so_are_the_discards() {
    let told = check(
        r#"let g = position(#{
            seats: ["harkonnen", "guild", "atreides"], phase: "battle", card_sets: [],
            hands: #{ guild: ["lasgun", "snooper"], harkonnen: ["kulon"] }, traitors: #{ harkonnen: ["guild_rep"] },
            forces: #{ harkonnen: #{ carthag: 1, arrakeen: 1 }, guild: #{ carthag: 1 }, atreides: #{ arrakeen: 6 } },
        });
        g.act("harkonnen", fight(#{ place: "carthag" }));
        g.act("harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }));
        g.act("guild", plan(#{ dial: 0, leader: "guild_rep", weapon: "lasgun", defense: "snooper" }));
        g.act("harkonnen", reveal_traitor());
        g.settle();
        let o = odds(g, "atreides");
        print(o);
        near(o.best[0].traitor, 3.0 / 14);   // its other 3, of the 15 cards less the one shown
        assert(o.best.all(|it| it.explosion == 0), "the Lasgun lies under the Snooper");"#,
    );
    assert_says(&told, "holds 1 card out of 31 unseen");
    assert_says(&told, "holding Guild Rep., as seen, and any 3 of the 14 Traitor cards unseen");
}

#[test]
fn a_purse_that_has_been_counted_limits_the_dial() {
    let told = check(
        r#"let more = #{ mode: "advanced", spice: #{ guild: 0 }, hands: #{ emperor: ["truthtrance"] } };
        let g = war("emperor", 8, "guild", 8, more);
        let dial = |g| odds(g, "emperor", loyal(#{})).sure_win.action.arguments[0].dial;
        assert_eq(dial.call(g), 8 + 5 - 6);
        g.act("emperor", play("truthtrance", #{ faction: "guild", ask: "spice", spice: 3 }));
        assert_eq(dial.call(g), 2 + 6 / 2 + 5 - 6, "with less than 3 spice, 6 of its forces dial a half");
        print(odds(g, "emperor"));"#,
    );
    assert_says(told, "Guild can spend at most 2 spice");
}

/// The error, if any, of a test in which 8 Harkonnen fight 8 Guild under a variant with these keys.
pub(crate) fn under_variant(keys: &str, body: &str) -> Option<String> {
    let variant = format!("fn variant() {{ #{{ {keys} }} }}");
    let game =
        r#"let g = war("harkonnen", 8, "guild", 8, #{ variant: "v", hands: #{ harkonnen: ["kulon", "baliset"] } });"#;
    let script = format!("{HELPERS}test(\"odds\", || {{ {game}\n{body} }});");
    let (outcome, _) = run_files(&[("case.rhai", script.as_bytes()), ("v.rhai", variant.as_bytes())]);
    outcome.errors().next().map(ToString::to_string)
}

/// The keys of a variant that runs `code` on the Harkonnen total.
pub(crate) fn amending_total(code: &str) -> String {
    let hook = format!("|it, table| if it.faction == \"harkonnen\" {{ {code} }}");
    format!("rules: [#{{ id: \"house.total\", text: \"A test.\", on: #{{ total: {hook} }} }}]")
}

#[test]
fn a_variant_counts_even_where_it_does_not_add() {
    // The Guild can reach 8 + 5.
    for (keys, sure) in [
        (amending_total("it.total *= 2;"), r#"dial: 1, leader: "feyd_rautha""#),
        ("patch: #{ umman_kudu: #{ strength: 9 } }".into(), r#"dial: 4, leader: "umman_kudu""#),
        (
            amending_total(r#"if table.battle.plans.harkonnen.weapon == "kulon" { it.total += 3; }"#),
            r#"dial: 4, leader: "feyd_rautha", weapon: "kulon""#,
        ),
    ] {
        let body = format!("assert_eq(odds(g, \"harkonnen\").sure_win.action, plan(#{{ {sure} }}));");
        assert_eq!(under_variant(&keys, &body), None);
    }
    assert_says(under_variant(&amending_total("throw \"a slip\";"), "odds(g, \"harkonnen\");").unwrap(), "a slip");
}

#[test]
fn a_variant_that_ties_the_dials_together_is_weighed_a_pair_at_a_time() {
    let underdog =
        amending_total("if table.battle.plans.harkonnen.dial < table.battle.plans.guild.dial { it.total += 9; }");
    let body = r#"assert_error(|| odds(g, "harkonnen"), "a pair at a time");
        let theirs = loyal(#{ plan: plan(#{ dial: 8, leader: "staban_tuek" }) });
        assert_eq(odds(g, "harkonnen", theirs + #{ plan: plan(#{ dial: 0, leader: "beast_rabban" }) }).chance, 1);"#;
    assert_eq!(under_variant(&underdog, body), None);
}

#[test]
fn a_mistaken_question_is_told_why() {
    let refusal = |call: &str| error(&format!("{HELPERS}let g = war(\"harkonnen\", 3, \"guild\", 3, #{{}});\n{call}"));
    for (call, words) in [
        (r#"odds(g, "fremen")"#, "Fremen is not playing"),
        (r#"odds(g, "guild", #{ place: "arrakeen" })"#, "Guild has no battle in Arrakeen"),
        (r#"odds(g, "guild", "carthag")"#, "expected a map such as #{ place: ... }"),
        (r#"odds(g, "guild", #{ oponent: #{} })"#, "did you mean \"opponent\"?"),
        (r#"odds(g, "guild", #{ hand: [] })"#, "`hand` belongs inside `opponent`"),
        (r#"odds(g, "guild", #{ opponent: #{ hand: ["sheild"] } })"#, "`opponent`: `hand`: unknown card"),
        (r#"odds(g, "guild", #{ opponent: #{ hand: ["lasgun", "lasgun"] } })"#, "cannot hold Lasgun"),
        (r#"odds(g, "guild", #{ opponent: #{ holds: ["lasgun"] } })"#, "has only 0 cards"),
        (r#"odds(g, "guild", #{ opponent: #{ plan: #{ dial: 4 } } })"#, "no plan that fits what is stated"),
        (r#"odds(g, "guild", #{ opponent: #{ plan: #{ weapon: "lasgun" } } })"#, "no plan that fits what is stated"),
        (r#"odds(g, "guild", #{ opponent: #{ leaders: ["alia"] } })"#, "cannot have Alia"),
        (r#"odds(g, "guild", #{ opponent: #{ no_field: 3 } })"#, "has no No-Field"),
        (r#"odds(g, "guild", #{ opponent: #{ spice: -1 } })"#, "expected a whole number"),
        (r#"odds(g, "guild", #{ voice: #{ must: "lasgun" } })"#, "nobody can use the Voice"),
        (r#"odds(g, "guild", #{ plan: plan(#{ dial: 4, leader: "guild_rep" }) })"#, "can dial at most 3"),
        (r#"odds(g, "guild", #{ prescience: "weapon" })"#, "nobody can use Prescience"),
        (r#"odds(g, "guild", #{ prescience: "spice" })"#, "`prescience`: expected true, false, \"leader\""),
        (r#"odds(g, "guild", #{ karama: "fremen" })"#, "`karama`: Fremen makes no plan in this battle"),
        (
            r#"odds(g, "guild", #{ sapho: "guild" })"#,
            "Sapho in this game; it comes with the Richese cache, so seat Richese",
        ),
        (r#"odds(g, "guild", #{ opponent: #{ hand: ["juice_of_sapho"] } })"#, "it comes with the Richese cache"),
        (r#"odds(g, "guild", #{ opponent: #{ hand: ["hunter_seeker"] } })"#, "add \"ix\" to the game's `card_sets`"),
        (r#"odds(g, "guild", #{ sapho: 1 })"#, "`sapho`: expected true, false, or the fighters"),
        (r#"odds(g, "guild", #{ plan: pass() })"#, "expected plan("),
        (r#"odds(position(#{ seats: ["guild", "fremen"] }), "guild")"#, "Guild has no battle to fight"),
    ] {
        assert_says(refusal(call), words);
    }
}
