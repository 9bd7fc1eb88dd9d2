//! `sandtable play` at one terminal.

use std::fs;

use sandtable_core::Dice;

use crate::desk::{Desk, Ran};

/// Plays from a position with every seat at this terminal, so that nothing depends on a bot.
fn play(position: &str, seats: &str, input: &str) -> Ran {
    let desk = Desk::new();
    desk.write("p.rhai", &format!("let g = position(#{{ {position} }});"));
    let ran = desk.pipe(&["play", "--from", "p.rhai", "--seat", seats, "--no-handover"], input);
    ran.ends(0);
    ran
}

const BOTH: &str = "atreides,harkonnen";

const SEVEN_AT_HOME: &str =
    r#"seats: ["atreides", "harkonnen"], forces: #{ atreides: #{ caladan: 7, arrakeen: 10, carthag: 3 } }"#;

#[test]
fn a_shipment_is_asked_for_step_by_step_and_quoted_with_its_warnings() {
    let ran = play(SEVEN_AT_HOME, BOTH, "1\nimperial basin\n10\n2\n");
    // 10 spice, at 2 a force outside a stronghold.
    ran.prints("Which sector of Imperial Basin? (9 to 11)").prints("How many forces? (1 to 5)");
    ran.prints("Atreides pays the bank 4 spice").prints("This turns Caladan low");
    assert!(!ran.out.contains("Caladan turns low"), "nothing is done before it is confirmed");
    assert!(!play(SEVEN_AT_HOME, BOTH, "ship arrakeen 1\n").out.contains("This turns"));
}

#[test]
fn back_changes_an_answer_and_a_line_may_hold_several() {
    let input = "ship from Caladan to Tuek’s Sietch\n5\nback\n1\n\nmove from carthag to arrakeen 3\n\n";
    let ran = play(SEVEN_AT_HOME, BOTH, input);
    ran.prints("Atreides pays the bank 1 spice").prints("This leaves Carthag without your forces");
    ran.prints("  Atreides moves 3 forces from Carthag to Arrakeen.");
    assert!(!ran.out.contains("Caladan turns low"));
}

#[test]
fn a_bid_of_0_is_a_pass() {
    let ran = play(r#"seats: ["emperor", "harkonnen"], phase: "bidding""#, "emperor,harkonnen", "0\n");
    ran.prints("Harkonnen: your bid");
    assert!(!ran.out.contains("the least bid"));
}

#[test]
fn a_destination_waits_for_the_amount() {
    let ran = play(SEVEN_AT_HOME, BOTH, "pass\nmove arrakeen old gap\n4\n10\n");
    ran.prints("How many forces? (1 to 10)").prints("Atreides moves 4 forces from Arrakeen to Old Gap 10");
}

#[test]
fn an_optional_question_is_passed_over_by_an_answer_to_the_next() {
    let position = r#"seats: ["guild", "harkonnen"], forces: #{ guild: #{ tueks_sietch: 5 } }"#;
    let ran = play(position, "guild,harkonnen", "\nwhy not ship caladan 1\nship giedi 2\nno\nship tuek junction 2\n");
    ran.prints("cannot go to Caladan").prints("2 forces from Junction to Giedi Prime");
    ran.prints("2 forces from Tuek's Sietch to Junction");
}

#[test]
fn a_wrong_answer_is_explained_and_loses_nothing() {
    let long = "9".repeat(5000);
    let input = format!("\n7\nshp\nwhy not karama\nship\njunction\narakeen\narrakeen\n8\n-1\n{long}\n\u{1b}[2J\n2\n\n");
    let ran = play(SEVEN_AT_HOME, BOTH, &input);
    ran.prints("Did you mean Ship?")
        .prints("does not hold Karama")
        .prints("cannot go to Junction")
        .prints("Did you mean Arrakeen?");
    ran.prints("No: that takes 8 forces from Caladan").prints("Type a number: 1 to 7").complains("at most 1000");
    ran.prints("Arrakeen. Caladan turns low").prints("\\u{1b}[2J");
}

#[test]
fn forces_are_asked_for_by_world_and_type() {
    let ran = play(r#"seats: ["emperor", "harkonnen"], mode: "advanced""#, "emperor,harkonnen", "ship carthag\n7\n2\n");
    // 10 spice buys 10 forces: after 7 normals, at most 3 of the 5 Sardaukar.
    ran.prints("How many ordinary forces from Kaitain? (0 to 10)");
    ran.prints("How many elite (starred) forces from Salusa Secundus? (0 to 3)").prints("pays the bank 9 spice");
}

#[test]
fn a_word_for_a_key_that_left_no_choice_is_taken_or_refused() {
    let seats = r#"seats: ["emperor", "harkonnen"], mode: "advanced", forces: #{ emperor: #{ carthag: 1 } }"#;
    let ran = play(seats, "emperor,harkonnen", "pass\nmove salusa kaitain 2\nno\nmove carthag 2\n");
    ran.prints("Emperor moves 2 elites from Salusa Secundus to Kaitain").prints("No: that takes 2 forces from Carthag");
}

#[test]
fn a_battle_is_planned_and_its_cards_kept_or_discarded() {
    let position = r#"seats: ["harkonnen", "emperor"], phase: "battle", hands: #{ harkonnen: ["lasgun", "shield"] },
        forces: #{ harkonnen: #{ carthag: 4 }, emperor: #{ carthag: 2 } }"#;
    let input = "\n3\nfeyd\nlasgun\nshield\nback\n0\n\n2 bashar\n\nlasgun\n\n";
    let ran = play(position, "harkonnen,emperor", input);
    ran.prints("What do you dial for the forces? (0 to 4)").prints("Your Lasgun will meet your own Shield");
    // 3 and Feyd's 6, against 2 and a dead leader.
    ran.prints("Victory for Harkonnen in Carthag: 9 to 2").prints("[Enter: keep them all]");
    ran.prints("Harkonnen discards Lasgun");
}

#[test]
fn a_plan_that_would_empty_a_stronghold_is_warned_of() {
    let battle = r#"seats: ["atreides", "harkonnen"], mode: "advanced", phase: "battle",
        forces: #{ atreides: #{ carthag: 2 }, harkonnen: #{ carthag: 1 } }"#;
    let warning = "Even if you win, this leaves Carthag without your forces.";
    let planning = |dial| play(battle, BOTH, &format!("\n0\nplan duncan {dial} {dial}\n"));
    planning(2).prints("pays the bank 2 spice").prints(warning);
    assert!(!planning(1).prints("pays the bank 1 spice").out.contains(warning));
}

#[test]
fn mine_recalls_a_card_that_was_shown_in_battle_and_no_other() {
    let position = r#"seats: ["harkonnen", "emperor"], phase: "battle", hands: #{ harkonnen: ["crysknife", "hajr"] },
        forces: #{ harkonnen: #{ carthag: 4 }, emperor: #{ carthag: 2 } }"#;
    // Harkonnen wins with the Crysknife, keeps it, and dials for the next storm. Then it is the Emperor's turn.
    let ran = play(position, "harkonnen,emperor", "\n3\nfeyd\ncrysknife\n\n2 bashar\n\n\n\n1\n\nmine\n");
    let (_, page) = ran.out.split_once("> mine").unwrap();
    assert!(page.contains("- Harkonnen: Crysknife and 1 card unseen") && !page.contains("Hajr"), "{page}");
}

fn bidding(guild_holds: &str) -> String {
    format!(
        r#"seats: ["atreides", "guild"], mode: "advanced", phase: "bidding", hands: #{{ guild: ["{guild_holds}"] }}"#
    )
}

#[test]
fn a_seat_that_could_only_bribe_or_play_an_any_time_card_is_not_asked() {
    let ran = play(&bidding("truthtrance"), "atreides,guild", "");
    assert_eq!(ran.out.matches("> ").count(), 0);
    ran.prints("Atreides: your bid");
    assert!(!ran.out.contains("Guild: "), "{}", ran.out);
    play(&bidding("truthtrance"), "atreides,guild", "\n").prints("`back` also offers: Play Truthtrance, Bribe.");
}

#[test]
fn with_stops_karama_each_chance_is_offered_until_it_is_skipped() {
    let desk = Desk::new();
    desk.write("p.rhai", &format!("position(#{{ {} }})", bidding("karama")));
    let play = |stops, input| {
        desk.pipe(&["play", "--from", "p.rhai", "--seat", "atreides,guild", "--no-handover", "--stops", stops], input)
    };
    let chances = |stops, input| play(stops, input).out.matches("Guild: a chance to stop").count();
    assert_eq!(chances("chances", "bid 1\n\n\n"), 0);
    assert_eq!(chances("karama", "\nbid 1\n\n\n"), 2);
    assert_eq!(chances("karama", "skip\nbid 1\n\n\n"), 1);
    play("karama", "karama\n\n").prints("Guild plays a Karama to stop").prints("An unseen card");
}

#[test]
fn only_the_seats_own_secrets_are_shown() {
    let desk = Desk::new();
    let position = r#"position(#{ seats: ["guild", "fremen"], hands: #{ guild: ["lasgun"], fremen: ["chaumas"] },
        traitors: #{ guild: ["chani"], fremen: ["esmar_tuek"] }, spice: #{ fremen: 77 } })"#;
    desk.write("p.rhai", position);
    let ran = desk.pipe(&["play", "--from", "p.rhai", "--seat", "guild"], "board\nworlds\nlog\nmine\n");
    ran.ends(0).prints("Lasgun").prints("Chani").prints("1 unseen");
    assert!(!ran.out.contains("Chaumas") && !ran.out.contains("77"), "{}", ran.out);
    assert!(ran.out.lines().all(|line| !(line.starts_with("Fremen") && line.contains("Esmar"))));
}

#[test]
fn a_shared_screen_is_wiped_between_seats_and_gives_no_card_away() {
    let session = |card: &str| {
        let desk = Desk::new();
        let keys = format!(r#"{}, decks: #{{ treachery: ["lasgun"] }}"#, bidding(card));
        desk.write("p.rhai", &format!("position(#{{ {keys} }})"));
        let mut terminal = desk.terminal(&["play", "--from", "p.rhai", "--table", "t", "--seat", "atreides,guild"]);
        let mut public = String::new();
        for _window in ["the phase's start", "the look at the card"] {
            public += &terminal.expect("[Enter: nobody] > ");
            terminal.type_line("");
        }
        public += &terminal.expect("Hand the keyboard to Atreides");
        terminal.type_line("");
        assert!(terminal.expect("[Enter: pass] > ").contains("Lasgun (weapon)"));
        terminal.type_line("");
        terminal.expect_raw("\x1b[2J\x1b[3J");
        public += &terminal.expect("Hand the keyboard to Guild");
        terminal.type_line("");
        assert!(!public.contains("Lasgun") && !terminal.expect("[Enter: pass] > ").contains("Lasgun"));
        public
    };
    assert_eq!(session("karama"), session("baliset"));
}

#[test]
fn an_undo_is_stored_in_the_table_and_is_refused_in_company() {
    let desk = Desk::new();
    desk.write("p.rhai", &format!("position(#{{ {SEVEN_AT_HOME} }})"));
    let flags = ["play", "--from", "p.rhai", "--seat", "atreides", "--table"];
    desk.pipe(
        &[&flags[..], &["alone", "--bots", "easy"]].concat(),
        "ship 3 to arrakeen\n\nundo\nship 1 to arrakeen\n\n",
    );
    desk.run(&["play", "--table", "alone", "--seat", "atreides"])
        .ends(0)
        .prints("your move")
        .prints("You have 9 spice");

    let shared = [&flags[..], &["shared", "--people", "harkonnen"]].concat();
    desk.pipe(&shared, "ship 3 to arrakeen\n\nundo\n").prints("Nothing can be taken back in a game with other people");
}

#[test]
fn a_save_goes_on_where_it_was_left() {
    let desk = Desk::new();
    desk.write("p.rhai", &format!("position(#{{ {SEVEN_AT_HOME} }})"));
    desk.pipe(&["play", "--from", "p.rhai", "--seat", "atreides"], "ship arrakeen 3\n\nsave my game.json\n").ends(0);
    desk.pipe(&["play", "--from", "my game.json"], "atr\n").ends(0).prints("your move").prints("You have 7 spice");
}

#[test]
fn an_unnamed_table_is_kept_once_a_person_has_moved() {
    let desk = Desk::new();
    desk.write("p.rhai", &format!("position(#{{ {SEVEN_AT_HOME} }})"));
    for (lines, last_words, kept) in [(&["quit"][..], "not kept", 0), (&["pass", "quit"], "To go on", 1)] {
        let mut terminal = desk.terminal(&["play", "--from", "p.rhai", "--seat", "atreides"]);
        for line in lines {
            terminal.expect("What do you do?");
            terminal.expect("> ");
            terminal.type_line(line);
        }
        assert!(terminal.ends(0).contains(last_words));
        assert_eq!(fs::read_dir(desk.path(".local/share/sandtable/games")).unwrap().count(), kept);
    }
}

#[test]
fn no_number_is_too_odd_to_be_turned_down() {
    let numbers = ["21", "255", "256", "65535", "32767.5", "99999999999999999999", "-1", "1e9", "nan", "inf", "٣"];
    let tries =
        |number| ["ship carthag", "why not ship carthag", "log"].map(|words| format!("{words} {number}\nback\nback\n"));
    let input: String = numbers.into_iter().flat_map(tries).collect();
    let ran = play(SEVEN_AT_HOME, BOTH, &input);
    assert!(!ran.prints("Type a number: 1 to 7").out.contains("[Enter: do it]"));
}

#[test]
fn a_variants_words_and_a_bribes_terms_cannot_steer_the_terminal() {
    let desk = Desk::new();
    let script = r#"
        fn variant() {
            let choice = #{ at_will: "any_time", run: || tell("Told \u202e") };
            #{ rules: [#{ id: "house.chant", text: "Chant \u202e", choice: choice }] }
        }
        let g = position(#{ seats: ["guild", "emperor"], mode: "advanced", variant: "p" });
        g.act("guild", bribe(#{ to: "emperor", spice: 1, text: "Terms \x1b[2J" }));"#;
    let mut command = desk.write("p.rhai", script).command(&["play", "--from", "p.rhai", "--at-end"]);
    command.args(["--seat", "guild,emperor", "--no-handover"]).env("CLICOLOR_FORCE", "1");
    let input = "log\nrule house.chant\nwhy house.chant\nchant\n\n";
    let out = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap().stdout;
    let out = String::from_utf8(out).unwrap();
    for words in [r"Terms \u001b[2J", r"Chant \u{202e}", r"Told \u{202e}"] {
        assert!(out.contains(words), "{words} in {out}");
    }
    assert!(!out.contains('\u{202e}') && !out.contains("\x1b[2J"), "{out}");
}

#[test]
fn flags_that_cannot_be_followed_are_refused() {
    let desk = Desk::new();
    desk.write("two.rhai", &format!("for n in 1..3 {{ position(#{{ {SEVEN_AT_HOME}, turn: n }}); }}"));
    desk.run(&["play", "--seats", "ecaz,guild", "--seat", "fremen"]).ends(2).complains("Fremen is not playing");
    desk.run(&["play", "--from", "two.rhai", "--seat", "atreides"]).ends(2).complains("say with --game");
    desk.run(&["play", "--from", "two.rhai", "--game", "2", "--seat", "atreides"]).ends(0).prints("Turn 2");
    desk.run(&["play", "--from", "two.rhai", "--mode", "advanced"]).ends(2).complains("cannot be used with");
    desk.run(&["play", "--format", "json"]).ends(2).complains("no JSON form");
    desk.run(&["play", "--seat", "ecaz", "--seed", "1"]).ends(0).prints("Ecaz (here)");
}

/// A legal answer to the last question on the screen, picked at random.
fn any_answer(screen: &str, dice: &mut Dice) -> String {
    let question = screen.rsplit_once('?').map_or("", |(_, question)| question);
    let numbers = question.split([' ', '(', ')', ',', '\n']).filter(|word| word.parse::<f32>().is_ok());
    let choices: Vec<_> = match question.lines().next() {
        _ if screen.ends_with("do it] > ") || (screen.ends_with("] > ") && dice.below(3) > 0) => Vec::new(),
        Some(line) if !line.starts_with(" (") => {
            let items = question.split(['\n', '(']).flat_map(|line| line.split("  "));
            items.filter_map(|item| item.split_whitespace().next()).filter(|it| ["0", "1", "2"].contains(it)).collect()
        }
        _ => numbers.take(1).collect(),
    };
    dice.pick(choices.iter()).map_or("", |answer| answer.trim()).to_owned()
}

#[test]
fn a_whole_game_is_played_through_a_terminal() {
    let (desk, mut dice) = (Desk::new(), Dice::new(1));
    let mut terminal = desk.terminal(&["play", "--mode", "advanced", "--seed", "7", "--bots", "easy"]);
    terminal.expect("Which faction do you play?");
    terminal.expect("> ");
    terminal.type_line("harkonnen");
    let mut transcript = String::new();
    for answers in 0.. {
        let screen = terminal.expect_any(&["> ", "The game is won by"]);
        transcript += &screen;
        if screen.ends_with("won by") {
            break;
        }
        assert!(answers < 1000, "a game takes too many answers:\n{transcript}");
        terminal.type_line(&any_answer(&screen, &mut dice));
    }
    assert!(terminal.ends(0).contains("sandtable report"));
    assert!(transcript.contains("Harkonnen: your bid") && transcript.contains("[Enter: do it]"));
    for complaint in ["`help` lists", "No: ", "That was refused"] {
        assert!(!transcript.contains(complaint), "{complaint} in:\n{transcript}");
    }
}

#[test]
fn an_added_faction_is_played_by_typing_the_names_that_its_variant_adds() {
    let position = r#"seats: ["zensunni", "atreides"], variant: "zensunni""#;
    let ran = play(position, "zensunni,atreides", "ship 2 to red wall\n\nmine\nrules naib orso\n");
    ran.prints("Red Wall Sietch").prints("Old Marek (3)").prints("whose strength is 6");
    assert!(!ran.out.contains("an added"), "{}", ran.out);
}

#[test]
fn a_new_game_seats_the_factions_that_its_variant_adds() {
    let desk = Desk::new();
    let ran =
        desk.pipe(&["play", "--seat", "reavers", "--variant", "reavers", "--variant", "schemers", "--seed", "1"], "");
    ran.ends(0).prints("Reavers (here)").prints("Schemers");
    desk.run(&["play", "--seat", "reavers"]).ends(2).complains("unknown faction");
}
