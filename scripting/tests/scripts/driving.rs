//! What the driving calls do on a script's behalf, and what they leave alone.

use crate::common::{assert_says, error, run, transcript};

/// Atreides ships first and Harkonnen second; neither has a card.
const SHIPPING: &str = r#"
    let g = position(#{ seats: ["atreides", "harkonnen"], forces: #{ atreides: #{ arrakeen: 10 } } });
    let two = ship(#{ to: "carthag", forces: 2 });
"#;

const BATTLE: &str = r#"
    let g = position(#{
        seats: ["atreides", "harkonnen"],
        phase: "battle",
        forces: #{ atreides: #{ arrakeen: 5 }, harkonnen: #{ arrakeen: 5 } },
    });
"#;

fn after(position: &str, script: &str) -> String {
    transcript(&format!("{position}{script}"))
}

#[test]
fn act_passes_up_to_the_action_and_says_so_in_one_line() {
    let told = after(SHIPPING, r#"g.act("harkonnen", two); assert_eq(g.prompts[0].kind, "move");"#);
    assert_says(told, "  . passed: Atreides (ship, move)\n> harkonnen: ship(");
}

#[test]
fn a_refusal_takes_back_the_passes_before_it() {
    after(
        SHIPPING,
        r#"let save = g.to_json();
           assert_error(|| g.act("harkonnen", ship(#{ to: "basin", forces: 6 })), "12 spice");
           g.quote("harkonnen", two);
           assert_eq(g.to_json(), save);"#,
    );
}

#[test]
fn act_stays_in_its_phase_and_stops_at_the_start_of_the_next() {
    after(
        SHIPPING,
        r#"assert_eq(g.quote("atreides", charity()).rules, ["game.not_now"]);
           g.act("harkonnen", two);
           assert_refused(g, "atreides", two, "game.not_now");
           g.act("harkonnen", pass());
           assert_eq(g.phase, "battle");
           assert_eq(g.skip_to("battle"), []);"#,
    );
}

#[test]
fn a_pass_at_the_start_of_a_phase_is_for_the_first_prompt() {
    after(SHIPPING, r#"g.act("atreides", pass()); assert_eq(g.prompts[0].kind, "move");"#);
}

#[test]
fn act_never_answers_a_compulsory_prompt_and_nothing_makes_up_a_plan() {
    after(
        BATTLE,
        r#"assert_refused(g, "harkonnen", plan(#{ dial: 0, leader: "umman_kudu" }), "game.not_now");
           assert_error(|| g.skip_to("mentat"), "no default");
           assert_eq(g.version, 0);"#,
    );
}

#[test]
fn a_strict_game_passes_nothing() {
    after(
        SHIPPING,
        r#"g.strict = true;
           assert_refused(g, "atreides", two, "game.not_now");
           g.step();
           assert_refused(g, "harkonnen", two, "game.not_now");
           assert(g.quote("atreides", two).ok);
           assert(g.fork().strict);"#,
    );
}

#[test]
fn a_repeated_submission_does_nothing() {
    after(
        SHIPPING,
        r#"g.step();
           let version = g.version;
           assert(g.submit("atreides", two, version).len() > 0);
           assert_eq(g.submit("atreides", two, version), ());
           assert_eq(g.seat("atreides").spice, 10 - 2);"#,
    );
}

#[test]
fn declare_stops_at_the_window_and_acting_there_resumes() {
    transcript(
        r#"let g = position(#{ seats: ["guild", "atreides"], hands: #{ atreides: ["karama"] } });
           let four = ship(#{ to: "carthag", forces: 4 });
           g.declare("guild", four);
           assert_eq(g.forces("guild", "carthag").total, 0);
           g.act("atreides", play("karama", #{ cancel: "guild.half_price" }));
           assert_eq(g.quote("guild", four).cost, 4);"#,
    );
}

#[test]
fn an_ally_pledges_what_the_action_says_it_pays() {
    transcript(
        r#"let g = position(#{ seats: ["atreides", "harkonnen", "emperor"], alliances: [["atreides", "harkonnen"]] });
           g.act("atreides", ship(#{ to: "carthag", forces: 5, ally_pays: 3 }));
           assert_eq([g.spice.atreides, g.spice.harkonnen], [10 - 2, 10 - 3]);"#,
    );
}

#[test]
fn undo_takes_back_a_whole_call_and_stops_at_a_load() {
    after(
        SHIPPING,
        r#"g.act("harkonnen", two);
           assert(!from_json(g.to_json()).undo());
           assert(g.undo());
           assert_eq(g.version, 0);
           assert(g.redo());
           assert_eq(g.forces("harkonnen", "carthag").total, 2);"#,
    );
}

#[test]
fn a_game_is_a_handle_and_a_fork_is_not() {
    after(
        SHIPPING,
        r#"fn land(game, action) { game.act("atreides", action); }
           let fork = g.fork();
           land(g, two);
           assert_eq([g.spice.atreides, fork.spice.atreides], [10 - 2, 10]);"#,
    );
}

#[test]
fn tests_that_share_a_game_do_not_see_each_others_moves() {
    after(
        SHIPPING,
        r#"for i in 0..2 { test(`${i}`, || { g.act("atreides", two); assert_eq(g.spice.atreides, 8); }); }"#,
    );
}

#[test]
fn skip_to_goes_forward_only() {
    after(
        SHIPPING,
        r#"g.skip_to("revival", 4);
           assert_eq([g.turn, g.phase], [4, "revival"]);
           assert_error(|| g.skip_to("storm", 4), "already past");
           assert_error(|| g.skip_to("storm", 11), "1 to 10");"#,
    );
}

#[test]
fn a_failure_shows_the_last_events() {
    let failure = error(&format!(r#"{SHIPPING} test("t", || {{ g.act("atreides", two); assert(false); }});"#));
    assert_says(failure, "> atreides: ship(");
}

#[test]
fn assertions_on_a_game_are_not_satisfied_by_near_misses() {
    let fails = |script: &str, words| assert_says(error(&format!("{SHIPPING}{script}")), words);
    fails(r#"assert_refused(g, "atreides", two, "game.not_now")"#, "but Atreides ships");
    fails(r#"assert_refused(g, "atreides", charity(), "shipment.price")"#, "found:");
    fails(r#"assert_refused(g, "atreides", charity(), "game.not_know")"#, "did you mean");
    fails(r#"assert_order(g.act("atreides", two), ["storm.move"])"#, "no event cites storm.move");
    fails(r#"assert_order(g.act("atreides", two), ["storm.mvoe"])"#, "did you mean");
}

#[test]
fn assert_order_minds_the_order() {
    let script = |order| {
        format!(r#"{SHIPPING} assert_order(g.act("atreides", ship(#{{ to: "carthag", forces: 5 }})), {order})"#)
    };
    assert!(run(&script(r#"["shipment.reserves", "homeworld.flip"]"#)).0.is_ok());
    assert!(!run(&script(r#"["homeworld.flip", "shipment.reserves"]"#)).0.is_ok());
}

#[test]
fn a_plans_quote_takes_a_cards_cost_from_the_reserves_that_the_dial_leaves() {
    // Ix holds 5 Suboids and 7 Cyborgs. A dial of 1.5 is 3 Suboids, so Reinforcements takes the other 2 and a Cyborg.
    let told = transcript(
        r#"let g = position(#{
            seats: ["ixians", "guild"],
            phase: "battle",
            forces: #{ ixians: #{ polar_sink: #{ normal: 8 }, ix: #{ normal: 5, elite: 7 } }, guild: #{ ix: 3 } },
            hands: #{ ixians: ["reinforcements"] },
        });
        g.act("ixians", fight(#{ place: "ix", against: "guild" }));
        let quote = g.quote("ixians", plan(#{ dial: 1.5, leader: "cammar_pilru", weapon: "reinforcements" }));
        print(quote);
        print(quote.transfers.map(|it| `${it.normal} and ${it.elite} from ${it.from}`));"#,
    );
    assert_says(&told, r#"["3 and 0 from ix", "2 and 1 from ix"]"#);
}
