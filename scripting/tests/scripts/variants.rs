//! Variants: what they can change, how their rules show, and how they go wrong.

use crate::common::{assert_says, error, run_files};

/// Runs `script` beside `house.rhai`, whose `fn variant()` returns `manifest` from line 2 on.
fn outcome(manifest: &str, script: &str) -> Result<String, String> {
    let variant = format!("const TWO = 2; fn variant() {{\n{manifest} }}");
    let prelude = r#"fn at(keys) { position(#{ seats: ["harkonnen", "atreides"], variant: "house" } + keys) }"#;
    let script = format!("{prelude}\n{script}");
    let (outcome, transcript) = run_files(&[("main.rhai", script.as_bytes()), ("house.rhai", variant.as_bytes())]);
    outcome.error.map_or(Ok(transcript), |error| Err(error.message().to_owned()))
}

#[track_caller]
pub(crate) fn holds(manifest: &str, script: &str) -> String {
    outcome(manifest, script).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
pub(crate) fn fails(manifest: &str, script: &str, words: &str) {
    assert_says(outcome(manifest, script).expect_err(words), words);
}

/// A variant with one rule, `house.rule`, that has these keys.
fn rule(keys: &str) -> String {
    format!(r#"#{{ slots: #{{ tally: "turn" }}, rules: [#{{ id: "house.rule", text: "It is so.", {keys} }}] }}"#)
}

const SHIP: &str = r#"let g = at(#{}); g.act("harkonnen", ship(#{ to: "carthag", forces: 2 }));"#;

/// Atreides loses 3 forces to Harkonnen, who dial 2.
const BATTLE: &str = r#"
    g.act("harkonnen", fight(#{ place: "carthag", against: "atreides" }));
    g.act("harkonnen", plan(#{ dial: 2, leader: "feyd_rautha" }));
    g.act("atreides", plan(#{ dial: 0, leader: "duncan_idaho" }));
    g.settle();"#;
const BEFORE_BATTLE: &str =
    r#"let g = at(#{ phase: "battle", forces: #{ harkonnen: #{ carthag: 4 }, atreides: #{ carthag: 3 } } });"#;

#[test]
fn printed_numbers_are_patched() {
    let patch = r#"#{ patch: #{
        harkonnen: #{ spice: 20, free_revival: 0 }, "Feyd Rautha": #{ strength: 9 }, karama: #{ copies: 3 },
        sietch_tabr: #{ income: 4 }, old_gap: #{ blow: 1 }, "shipment.price": #{ stronghold: 3 },
        "revival.price": #{ spice: 5 }, "victory.solo": #{ strongholds: 1 }, caladan: #{ high_from: 9, low_battle: 0 },
    } }"#;
    holds(patch, &format!("{SHIP} assert_eq(g.spice.harkonnen, 20 - 2 * 3);"));
    holds(patch, &format!(r#"{BEFORE_BATTLE} {BATTLE} assert_eq(g.last_battle.total("harkonnen"), 2 + 9);"#));
    holds(
        patch,
        r#"let g = at(#{ phase: "revival", forces: #{ harkonnen: #{ tanks: 2 } }, hands: #{ harkonnen: ["karama", "karama", "karama"] } });
        assert_eq(g.quote("harkonnen", revive(#{ forces: 2 })).cost, 2 * 5);
        let g = at(#{ phase: "spice_blow", decks: #{ spice: ["old_gap"] } });
        g.skip_to("charity");
        assert_eq(g.spice_at("old_gap"), 1);
        let g = at(#{ seats: ["guild", "atreides", "emperor"], mode: "advanced", phase: "collection", forces: #{ guild: #{ sietch_tabr: 1 } } });
        g.skip_to("storm");
        assert_eq([g.spice.guild, g.winners], [5 + 4, ["guild"]]);
        assert("the number of strongholds needed is 1" in g.why("victory.solo").text);
        let caladan = at(#{ patch: #{ caladan: #{ high_from: 21 } } }).world("caladan");
        assert_eq([caladan.high_from, caladan.battle_number], [21, 0], "the game's patch wins, key by key");"#,
    );
}

#[test]
fn what_is_switched_off_is_off() {
    holds(
        r#"#{ off: ["harkonnen.hand", "card.lasgun", "choam.worthless_effects", "terror.robbery"] }"#,
        r#"let g = at(#{ phase: "battle", forces: #{ harkonnen: #{ carthag: 4 }, atreides: #{ carthag: 3 } }, hands: #{ harkonnen: ["lasgun"] } });
        assert_eq(g.seat("harkonnen").hand_limit, 4);
        assert("switches it off" in g.why("harkonnen.hand").text);
        g.act("harkonnen", fight(#{ place: "carthag", against: "atreides" }));
        assert_refused(g, "harkonnen", plan(#{ dial: 0, leader: "feyd_rautha", weapon: "lasgun" }), "card.lasgun");

        let g = at(#{ seats: ["choam", "atreides"], phase: "revival", hands: #{ choam: ["la_la_la"] } });
        assert_refused(g, "choam", power("choam.la_la_la"), "choam.worthless_effects");

        let g = at(#{ seats: ["atreides", "moritani"], terror: #{ carthag: ["robbery"] } });
        g.act("atreides", ship(#{ to: "carthag", forces: 1 }));
        g.act("moritani", power("terror.trigger"));
        g.settle();
        assert_eq(g.spice.atreides, 10 - 1);"#,
    );
}

#[test]
fn a_mistake_in_the_file_is_refused_before_any_play() {
    let manifests = [
        ("#{ hooks: [] }", "house.rhai:2: in what `variant()` returns, unknown key \"hooks\""),
        (r#"#{ off: ["battle.tie"] }"#, "battle.tie is built into the engine"),
        (r#"#{ off: ["guild.victory"] }"#, "instead, switch off victory.guild"),
        (r#"#{ off: ["revival.limit"] }"#, "patch `forces` of revival.limit, or answer `may_revive`"),
        (r#"#{ off: ["card.cheap_hero"] }"#, "patch `copies` of cheap_hero"),
        (r#"#{ off: ["kaitain.lwo"] }"#, "did you mean \"kaitain.low\""),
        ("#{ patch: #{ tupile: #{ high: 8 } } }", "it is one of high_from, high_battle"),
        ("#{ patch: #{ tupile: #{ high_from: -1 } } }", "from 0 to 21, not -1"),
        (
            "#{ patch: #{ lasgun: #{ copies: 8 }, crysknife: #{ copies: 8 }, maula_pistol: #{ copies: 8 }, \
            slip_tip: #{ copies: 8 }, stunner: #{ copies: 8 }, chaumas: #{ copies: 8 }, chaumurky: #{ copies: 8 }, \
            ellaca_drug: #{ copies: 8 }, gom_jabbar: #{ copies: 8 }, baliset: #{ copies: 8 }, \
            kulon: #{ copies: 8 } } }",
            "128 is the most",
        ),
        (r#"#{ patch: #{ "kaitain.high": #{ spice: 1 } }, off: ["kaitain.high"] }"#, "has no numbers"),
        (r#"#{ rules: [#{ id: "Toll", text: "." }] }"#, "two words in lower case"),
        (r#"#{ rules: [#{ id: "kaitain.lwo", on: #{ split: || () } }] }"#, "did you mean to rewrite kaitain.low?"),
        (r#"#{ rules: [#{ id: "kaitain.low", owner: "guild", on: #{ split: || () } }] }"#, "keeps its owner"),
    ];
    let rules = [
        ("", "does nothing without `on` or `choice`"),
        ("on: #{ kiled: || () }", "did you mean \"killed\""),
        (r#"on: #{ killed: "reward" }"#, "expected a function"),
        (r#"on: #{ killed: Fn("reward") }"#, "there is no `fn reward(it)`"),
        ("on: #{ killed: |a, b, c| () }", "at most two parameters"),
        (r#"on: #{ killed: |it| if it.by == "harkonen" { tell("") } }"#, "house.rhai:2: no field or reader ever gives"),
        (r#"on: #{ fare: |it| if it.to == "arrakeen:10" { it.spice = 0 } }"#, "did you mean \"arrakeen\"?"),
        (r#"karama: "use", on: #{ fare: || () }"#, "give it an `owner`"),
        (r#"owner: "guild", karama: "use", on: #{ total: || () }"#, "no Karama window opens when `total` is asked"),
        ("choice: #{ run: || () }", "nothing offers its choice"),
        (r#"choice: #{ at_will: "any_time", run: || (), keys: [#{ key: "to" }] }"#, "to: `values` is missing"),
    ];
    for (manifest, words) in manifests {
        fails(manifest, "at(#{})", words);
    }
    for (keys, words) in rules {
        fails(&rule(keys), "at(#{})", words);
    }
}

#[test]
fn a_faulty_function_is_an_error_with_its_line_and_changes_nothing() {
    let faults = [
        ("fare: |it| it.spice = 9999", "`spice` of `fare`: expected a whole number from 0 to 999, not 9999"),
        ("fare: |it| it.spice -= 3", "not -1"),
        ("fare: |it| it.count = 1", "`count` can only be read; `fare` is answered in spice and halved"),
        ("fare: |it| it.price = 1", "`fare` has no field `price`; it has faction, route"),
        ("fare: |it| #{ spice: 1 }", "which changes nothing; set a field"),
        (r#"fare: |it| tell("Dear!")"#, "only a reaction to a moment"),
        (r#"fare_payee: |it| it.payee = "guild""#, "Guild is not playing"),
        (r#"turn_order: |it| it.order = ["atreides"]"#, "each once"),
        (r#"fare: |it, table| it.spice = table.spice("atreides")"#, "that is a secret"),
        (r#"shipped: |it| pay(#{ from: "bank", to: "guild", spice: 1 })"#, "pay: to: Guild is not playing"),
        (r#"shipped: |it| pay(#{ to: it.faction, spice: 1 })"#, "`from` is missing"),
        (r#"shipped: |it| pay(#{ from: "bank", to: (), spice: 1 })"#, "`to` is `()`, which means nobody"),
        ("shipped: |it| draw(#{ faction: () })", "`faction` is `()`, which means nobody"),
        (r#"shipped: |it| pay(#{ from: "bank", to: it.faction, spice: () })"#, "`spice` is `()`, which means nothing"),
        ("shipped: |it| move(#{ faction: it.faction, from: (), to: it.to, forces: 1 })", "`from` is `()`"),
        (
            r#"shipped: |it| kill(#{ faction: it.faction, place: "junction", forces: 1 })"#,
            "Junction is not in this game",
        ),
        (r#"shipped: |it| set_slot("taly", it.faction, 1)"#, "`slots` declares tally, not taly"),
        ("shipped: |it| it.forces.normal = 9", "can only be read"),
        ("shipped: |it| [#{ pay: #{} }]", "call an effect"),
        ("shipped: |it| offer()", "no `choice`"),
        (r#"fare: |it| { let text = "x"; loop { text += text } }"#, "string too large"),
        ("fare: |it| { let list = [1]; loop { list += list } }", "too large"),
        ("fare: |it| { let list = []; loop { list = [list, list] } }", "too large"),
        ("shipped: |it| { loop {} }", "100000 operations"),
        (r#"shipped: |it| { loop { tell("Again") } }"#, "at most 100 effects"),
        (r#"paid: |it| pay(#{ from: "bank", to: "atreides", spice: 1 })"#, "react to their own effects?"),
    ];
    let unchanged = r#"let g = at(#{}); let before = g.to_json();
        try { g.act("harkonnen", ship(#{ to: "carthag", forces: 2 })); } catch {}
        assert_eq(g.to_json(), before);"#;
    for (hook, words) in faults {
        let manifest = rule(&format!("on: #{{ {hook} }}"));
        fails(&manifest, SHIP, "house.rhai:2: ");
        fails(&manifest, SHIP, words);
        holds(&manifest, unchanged);
    }
    let circular = rule("on: #{ hand_limit: |it, table| it.number = table.hand_limit(it.faction) }");
    fails(&circular, "at(#{})", "reads what it is itself answering");
    let under_low_caladan = r#"at(#{ forces: #{ atreides: #{ caladan: 1 } } }).skip_to("battle");"#;
    fails(&rule("on: #{ may_see_spice_card: |it| it.allowed = true }"), under_low_caladan, "can only forbid");
}

#[test]
fn a_faulty_choice_stays_among_the_options_and_fails_when_taken() {
    let manifest = rule(r#"choice: #{ at_will: "any_time", keys: [#{ key: "count", max: || "3" }], run: || () }"#);
    holds(&manifest, r#"assert(at(#{}).options("atreides").some(|it| it.action == power("house.rule")));"#);
    fails(
        &manifest,
        r#"let g = at(#{}); g.act("atreides", power("house.rule"));"#,
        "house.rhai:2: for the key `count`",
    );
}

#[test]
fn a_rule_shows_in_quotes_why_and_the_reference() {
    let transcript = holds(
        &rule("on: #{ fare: |it| it.spice += global::TWO, hand_limit: |it| it.number += 1 }"),
        &format!(
            r#"print(at(#{{}}).quote("harkonnen", ship(#{{ to: "carthag", forces: 2 }})));
            {SHIP} assert(g.why("house.rule").applied);
            assert_eq(rule("house.rule").text, "It is so.");
            assert_eq(rule("house.rule").hooks.map(|hook| hook.id), ["fare", "hand_limit"]);
            assert_eq(rule("kaitain.low").hooks[0].id, "split");
            assert_eq(rule("hand_limit").answers, ["number"]);
            assert(rule("hand_limit").example.starts_with("hand_limit: |it|"));"#
        ),
    );
    assert_says(transcript, "the fare with \"Rule\" [shipment.price] [house.rule]");
}

#[test]
fn a_refusal_names_the_rule_that_lowered_a_limit() {
    holds(
        &rule("on: #{ revival_limit: |it| it.number = 1, range: |it| it.number = 0 }"),
        r#"let g = at(#{ phase: "revival", forces: #{ harkonnen: #{ tanks: 5 } } });
        assert_refused(g, "harkonnen", revive(#{ forces: 2 }), "house.rule");
        assert_eq(g.quote("harkonnen", revive(#{ forces: 4 })).rules, ["revival.limit"], "4 is too many anyway");
        let g = at(#{ forces: #{ harkonnen: #{ carthag: 1 } } });
        assert_refused(g, "harkonnen", move(#{ from: "carthag", to: "arsunt:11", forces: 1 }), "house.rule");"#,
    );
}

#[test]
fn a_script_knows_no_id_of_a_variant_that_only_another_has_loaded() {
    holds(&rule("on: #{ fare: || () }"), r#"at(#{}); power("house.rule");"#);
    for script in [r#"rule("house.rule")"#, r#"power("house.rule")"#, r#"play("karama", #{ cancel: "house.rule" })"#] {
        assert_says(error(script), "unknown rule \"house.rule\"");
    }
}

#[test]
fn a_closure_keeps_nothing_between_calls() {
    let manifest = format!("let calls = 0; {}", rule("on: #{ fare: |it| { calls += 1; it.spice += calls } }"));
    holds(&manifest, &format!("{SHIP} assert_eq(g.spice.harkonnen, 10 - 2 - 1);"));
}

#[test]
fn a_slot_lasts_its_span_and_a_save() {
    holds(
        &rule(r#"on: #{ shipped: |it| set_slot("tally", it.faction, it.forces.total) }"#),
        &format!(
            r#"{SHIP} let g = from_json(g.to_json());
            assert_eq(g.slots, #{{ tally: #{{ harkonnen: 2, atreides: 0 }} }});
            g.skip_to("storm");
            assert_eq(g.slots.tally.harkonnen, 0);"#
        ),
    );
}

#[test]
fn a_save_cannot_name_another_variants_rules() {
    fails(
        &rule(r#"on: #{ shipped: |it| tell("Landed") }"#),
        &format!(
            r#"{SHIP} let save = g.to_json(); save.replace("\\\"house.rule\\\"", "\\\"house.other\\\""); from_json(save);"#
        ),
        "no variant of this game has house.rule",
    );
}

#[test]
fn a_karama_stops_one_reaction_or_one_price() {
    let start = r#"let g = at(#{ hands: #{ atreides: ["karama"] } });
        g.declare("harkonnen", ship(#{ to: "carthag", forces: 2 }));
        let h = g.fork();
        g.act("atreides", play("karama", #{ cancel: "house.rule" }));
        h.step();"#;
    holds(
        &rule(
            r#"owner: "harkonnen", karama: "use", on: #{ shipped: |it| pay(#{ from: "bank", to: it.faction, spice: 5 }) }"#,
        ),
        &format!("{start} assert_eq([g.spice.harkonnen, h.spice.harkonnen], [10 - 2, 10 - 2 + 5]);"),
    );
    holds(
        &rule(r#"owner: "harkonnen", karama: "use", on: #{ fare: |it| it.spice = 0 }"#),
        &format!(
            r#"{start} assert_eq(h.spice.harkonnen, 10);
            assert_eq(g.quote("harkonnen", ship(#{{ to: "carthag", forces: 2 }})).cost, 2);"#
        ),
    );
}

#[test]
fn a_new_face_speaks_only_while_it_is_up_and_hears_of_its_own_flip() {
    holds(
        &rule(r#"face: "giedi_prime.low", on: #{ flipped: |it| draw(#{ faction: "harkonnen", count: 16 }) }"#),
        r#"let g = at(#{ forces: #{ harkonnen: #{ giedi_prime: 7 } } });
        assert_eq(g.why("house.rule").in_force, false);
        g.act("harkonnen", ship(#{ to: "carthag", forces: 1 }));
        assert_eq(g.hands.harkonnen.len(), 8, "it draws up to its hand limit");"#,
    );
}

#[test]
fn forces_that_a_battle_counts_on_move_once_it_is_over() {
    holds(
        &rule(
            r#"on: #{ plans_revealed: |it| transfer(#{ faction: "harkonnen", from: "carthag", to: "reserves", forces: 4 }) }"#,
        ),
        &format!(
            r#"{BEFORE_BATTLE} {BATTLE}
            assert_eq(g.forces("harkonnen", "tanks").total, 2, "the dial is still lost");
            assert_eq(g.forces("harkonnen", "reserves").total, 16 + 2);"#
        ),
    );
}

#[test]
fn laying_out_a_position_sets_off_nothing() {
    holds(
        &rule(r#"on: #{ leader_killed: || tell("A death"), occupier_changed: || tell("A conquest") }"#),
        r#"let g = at(#{ dead_leaders: ["duncan_idaho"], forces: #{ atreides: #{ caladan: 0 }, harkonnen: #{ caladan: 1 } } });
        g.skip_to("battle");
        assert_eq(g.events("house.rule"), []);"#,
    );
}

#[test]
fn a_compulsory_choice_must_be_answered_unless_it_cannot_be() {
    let manifest = rule(
        r#"on: #{ shipped: |it| offer(#{ seat: "atreides", faction: it.faction }) },
        choice: #{
            compulsory: true,
            secret: true,
            keys: [#{ key: "card" }],
            run: |pick| if pick.card == "karama" { refuse("it is too dear") } else {
                give_card(#{ from: pick.seat, to: pick.about.faction, card: pick.card })
            },
        }"#,
    );
    holds(&manifest, &format!(r#"{SHIP} assert_eq(g.prompts[0].kind, "move");"#));
    holds(
        &manifest,
        r#"let g = at(#{ hands: #{ atreides: ["karama", "shield"] } });
        g.act("harkonnen", ship(#{ to: "carthag", forces: 2 }));
        assert_refused(g, "atreides", pass(), "house.rule");
        assert_refused(g, "atreides", power("house.rule", #{ card: "karama" }), "house.rule");
        g.act("atreides", power("house.rule"));
        assert_eq(g.hands.harkonnen, ["shield"]);
        assert_eq(g.view("harkonnen").events("house.rule")[0].text, `Atreides uses "Rule"`);"#,
    );
}

#[test]
fn a_card_or_a_token_can_be_given_another_effect() {
    holds(
        r#"#{ rules: [
            #{ id: "card.baliset", choice: #{ at_will: "any_time", run: |pick| pay(#{ from: "bank", to: pick.seat, spice: 1 }) } },
            #{ id: "terror.robbery", choice: #{ run: |pick| pay(#{ from: pick.about.faction, to: pick.seat, spice: 99 }) } },
        ] }"#,
        r#"let g = at(#{ seats: ["atreides", "moritani"], hands: #{ atreides: ["baliset"] }, terror: #{ carthag: ["robbery"] } });
        g.act("atreides", play("baliset"));
        assert_eq([g.spice.atreides, g.discards], [10 + 1, ["baliset"]]);
        g.act("atreides", ship(#{ to: "carthag", forces: 1 }));
        g.act("moritani", power("terror.trigger"));
        g.act("moritani", power("terror.robbery"));
        assert_eq(g.spice, #{ atreides: 0, moritani: 12 + 10 });"#,
    );
}

/// Atreides can ask Harkonnen whether it will ship so many to Carthag.
const TRUTHTRANCE: &str = r#"
    let hands = #{ atreides: ["truthtrance"] };
    fn question(count) { play("truthtrance", #{ faction: "harkonnen", ask: "shipment", to: "carthag", count: count }) }"#;

#[test]
fn a_bulk_discount_is_among_the_options_and_can_keep_a_promise() {
    let script = r#"
        let g = at(#{ spice: #{ harkonnen: 2 }, hands: hands });
        let twin = g.fork();
        twin.step();
        let forces = twin.options("harkonnen")[0].keys.find(|it| it.key == "forces");
        assert_eq(forces.values, [1, 2, 8]);
        g.act("atreides", question(5));
        g.act("harkonnen", choose(true));
        assert_refused(g, "harkonnen", pass(), "truthtrance.binding");
        assert(g.quote("harkonnen", ship(#{ to: "carthag", forces: 8 })).ok);"#;
    holds(&rule("on: #{ fare: |it| if it.count == 8 { it.spice = 1 } }"), &format!("{TRUTHTRANCE} {script}"));
}

#[test]
fn an_ally_can_pay_a_patched_fare_to_keep_a_promise() {
    let script = r#"
        let seats = ["harkonnen", "atreides", "emperor"];
        let g = at(#{ seats: seats, alliances: [["harkonnen", "emperor"]], spice: #{ harkonnen: 0 }, hands: hands });
        g.act("emperor", power("alliance.pay", #{ spice: 2 * 5 }));
        let twin = g.fork();
        twin.act("atreides", question(3));
        assert_refused(twin, "harkonnen", choose(true), "truthtrance.binding");
        g.act("atreides", question(2));
        g.act("harkonnen", choose(true));"#;
    holds(r#"#{ patch: #{ "shipment.price": #{ stronghold: 5 } } }"#, &format!("{TRUTHTRANCE} {script}"));
}

#[test]
fn a_leader_that_a_variant_lets_harkonnen_revive_is_not_released_for_ever() {
    let script = br#"
        fn variant() {
            #{ rules: [#{ id: "house.any", text: "Any leader.", on: #{ leader_revival: |it| it.allowed = true } }] }
        }
        let own = ["feyd_rautha", "beast_rabban", "piter_de_vries", "captain_iakin_nefud", "umman_kudu"];
        let g = position(#{
            seats: ["harkonnen", "guild"], mode: "advanced", phase: "revival", variant: "any",
            dead_leaders: own + ["guild_rep"],
        });
        g.act("harkonnen", revive(#{ leader: "guild_rep" }));
        assert_eq(g.seat("harkonnen").leaders, ["guild_rep"]);"#;
    let (outcome, transcript) = run_files(&[("any.rhai", script)]);
    assert!(outcome.is_ok(), "{transcript}{:?}", outcome.error);
}

#[test]
fn a_position_wakes_the_kwisatz_haderach_at_the_patched_number_of_losses() {
    holds(
        r#"#{ patch: #{ "atreides.kwisatz_wake": #{ forces: 3 } } }"#,
        r#"assert_eq(at(#{ mode: "advanced", battle_losses: 2 }).kwisatz_haderach, false);
           assert_eq(at(#{ mode: "advanced", battle_losses: 3 }).kwisatz_haderach, true);
           assert_eq(at(#{ mode: "advanced", kwisatz_haderach: true }).battle_losses, 3);"#,
    );
}

#[test]
fn a_printed_rule_that_is_rewritten_without_a_text_says_so() {
    let source = r#"fn variant() { #{ rules: [#{ id: "kaitain.low", on: #{ split: |it| it.kept = 0 } }] } }"#;
    let script = sandtable_scripting::Script::new("house.rhai", source);
    let variant = sandtable_scripting::compile_variant(&script, sandtable_scripting::Limits::default()).unwrap();
    assert!(variant.rule_text(sandtable_core::Rule::KAITAIN_LOW).ends_with("so it may play otherwise."));
}

#[test]
fn a_dead_leader_was_had_by_its_captor() {
    let manifest = rule(
        r#"on: #{
            leader_killed: |it| tell(`Held: ${it.leader} by ${it.faction}`),
            shipped: || kill_leader("gurney_halleck"),
        }"#,
    );
    let war = r#"mode: "advanced", phase: "battle", hands: #{ atreides: ["crysknife"] },
        forces: #{ harkonnen: #{ carthag: 2 }, atreides: #{ carthag: 2 } }"#;
    let fight = |leader: &str, weapon: &str| {
        format!(
            r#"let g = at(#{{ {war}, captives: ["gurney_halleck"] }});
            g.act("harkonnen", fight(#{{ place: "carthag" }}));
            g.act("harkonnen", plan(#{{ dial: 0, leader: "{leader}" }}));
            g.act("atreides", plan(#{{ dial: 0, leader: "duncan_idaho", {weapon} }}));"#
        )
    };
    let told = holds(&manifest, &(fight("gurney_halleck", r#"weapon: "crysknife""#) + "g.settle();"));
    assert_says(told, "Held: gurney_halleck by harkonnen");

    let ship = r#"g.act("harkonnen", ship(#{ to: "carthag", forces: 2 }));"#;
    for (captives, holder) in [(r#"["gurney_halleck"]"#, "harkonnen"), ("[]", "atreides")] {
        let told = holds(&manifest, &format!(r#"let g = at(#{{ mode: "advanced", captives: {captives} }}); {ship}"#));
        assert_says(told, &format!("Held: gurney_halleck by {holder}"));
    }

    // A captive that is killed unseen is no moment at all.
    let capture = r#"g.act("harkonnen", power("harkonnen.capture")); g.act("harkonnen", choose("kill")); g.settle();"#;
    let told = holds(&manifest, &(fight("feyd_rautha", "") + capture));
    assert_says(&told, "[harkonnen.capture_kill]");
    assert!(!told.contains("Held:"), "{told}");
}
