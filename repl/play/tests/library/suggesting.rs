//! `suggest`, typed in a game and in a lesson.

use sandtable_core::Faction::{Atreides, Harkonnen};
use sandtable_core::{Bot, Level, Setup, View};
use sandtable_play::LearnRequest::{GoOn, Show, Start};
use sandtable_play::text::{Conversation, LearnConversation, PlayConversation, TextRequest, TextUpdate, TextWait};
use sandtable_play::{
    BotSeats, LearnSession, LearnerProgress, MemoryProgressStore, MemoryTableStore, PlayOptions, PlaySession,
};
use sandtable_scripting::Settings;

use crate::typist::{EchoingDriver, TypedGame, assert_shows_in_order, converse, transcript};
use crate::{join, reserves_pack, store_of};

/// What must be shown of a hard bot's advice on this view: the action, and then the reason.
fn words_of_advice(view: View) -> [String; 2] {
    let advice = Bot::new(Level::Hard, 0).advise(&view);
    let summary = view.quote(&advice.action).unwrap().summary;
    [format!("Suggestion: {} {summary}", view.seat()), format!("Why: {}", advice.reason)]
}

#[track_caller]
fn assert_suggests(shown: &str, [deed, reason]: &[String; 2]) {
    assert_shows_in_order(shown, &[deed, reason, "[Enter: do as suggested] >"]);
}

fn shipping() -> MemoryTableStore {
    store_of(Setup::position_of([Atreides, Harkonnen]))
}

fn at_both_seats(store: &MemoryTableStore, options: PlayOptions) -> TypedGame {
    let session = PlaySession::new(join(store, BotSeats::new()), &[Atreides, Harkonnen], options);
    PlayConversation::new(session, EchoingDriver)
}

/// The save of the game in which Atreides is asked to ship, once these lines have been typed.
fn game_after(lines: &[&str]) -> String {
    let store = shipping();
    transcript(&mut at_both_seats(&store, PlayOptions::default()), lines);
    store.game().journal.to_json()
}

fn lesson() -> LearnSession<MemoryProgressStore> {
    let pack = reserves_pack();
    let progress = LearnerProgress::open(MemoryProgressStore::default(), &pack);
    LearnSession::new(pack, progress, Settings::default())
}

#[test]
fn every_question_of_two_turns_has_a_suggestion_that_enter_takes() {
    let store = store_of(Setup::new_game_of([Atreides, Harkonnen]).with_seed(1));
    let table = join(&store, BotSeats::from([(Harkonnen, Level::Easy)]));
    let session = PlaySession::new(table, &[Atreides], PlayOptions::default());
    let mut taken = 0;
    let screen = converse(&mut PlayConversation::new(session, EchoingDriver), |shown| {
        let journal = store.game().journal;
        if journal.game().turn() > 2 {
            return None;
        }
        if shown.ends_with("[Enter: do as suggested] > ") {
            assert_suggests(shown, &words_of_advice(journal.game().view(Atreides)));
            taken += 1;
        } else if !shown.contains("[Enter: go on") {
            assert!(!shown.contains("nothing to suggest") && !shown.contains("is refused:"), "{shown}");
            return Some("suggest".into());
        }
        Some(String::new())
    });
    assert!(taken > 3, "{screen}");
}

#[test]
fn a_suggestion_changes_nothing_until_it_is_taken() {
    assert_eq!(game_after(&["suggest", "suggest", "mine", "again", "nonsense"]), game_after(&[]));
    assert_ne!(game_after(&["suggest", "mine", "nonsense", "yes"]), game_after(&[]));
}

#[test]
fn a_half_composed_action_outlasts_a_suggestion() {
    let expected = game_after(&["ship basin", "2", ""]);
    assert_ne!(expected, game_after(&[]));
    assert_eq!(game_after(&["ship basin", "suggest", "suggest", "back", "2", ""]), expected);
    assert_eq!(game_after(&["ship basin", "suggest", "no", "2", ""]), expected);
    assert_eq!(game_after(&["ship basin", "suggest", "2", ""]), expected);
    assert_eq!(game_after(&["ship basin 2", "suggest", "back", ""]), expected);
    assert_eq!(game_after(&["suggest", "ship basin 2", ""]), expected);
}

#[test]
fn a_yes_is_for_the_suggestion_and_not_for_the_quote_beneath_it() {
    assert_eq!(game_after(&["ship basin 2", "suggest", "yes please"]), game_after(&["suggest", ""]));
}

#[test]
fn a_seat_that_is_not_asked_gets_no_suggestion() {
    let session = PlaySession::new(join(&shipping(), BotSeats::new()), &[Harkonnen], PlayOptions::default());
    let mut conversation = PlayConversation::new(session, EchoingDriver);
    for _ in 0..50 {
        conversation.handle(TextRequest::Continue);
    }
    conversation.handle(TextRequest::Interrupt);
    let shown = format!("{:?}", conversation.handle(TextRequest::Line("suggest".into())).updates);
    assert!(shown.contains("Nothing is asked of Harkonnen now") && !shown.contains("Suggestion"), "{shown}");
}

#[test]
fn a_shared_screen_suggests_only_to_its_holder_and_is_wiped_afterwards() {
    let store = shipping();
    let mut conversation = at_both_seats(&store, PlayOptions { hands_over: true, ..PlayOptions::default() });
    let mut answer = |line: &str| {
        let mut reply = conversation.handle(TextRequest::Line(line.into()));
        let mut shown = String::new();
        loop {
            for update in reply.updates {
                match update {
                    TextUpdate::Text(text) => shown += &format!("{}\n", anstream::adapter::strip_str(&text)),
                    other => shown += &format!("<{other:?}>\n"),
                }
            }
            match reply.wait {
                TextWait::Line(prompt) => return format!("{shown}{prompt}"),
                TextWait::Pause(_) => reply = conversation.handle(TextRequest::Continue),
                other => panic!("{other:?}"),
            }
        }
    };
    let mut shown = answer("");
    assert!(shown.contains("Who wants the keyboard?"), "{shown}");
    assert_shows_in_order(&answer("suggest"), &["Take the keyboard", "[Enter: nobody]"]);
    while !shown.contains("your shipment") {
        shown = answer("");
    }
    assert_suggests(&answer("suggest"), &words_of_advice(store.game().journal.game().view(Atreides)));

    shown = answer("pass");
    if shown.contains("your move") {
        shown = answer("pass");
    }
    let (_, after_the_wipe) = shown.split_once("<ClearScreen>").unwrap();
    assert!(!after_the_wipe.contains("Suggestion"), "{shown}");
}

#[test]
fn a_learner_is_told_that_the_bot_does_not_know_the_goal() {
    let mut at_the_goal = lesson();
    for request in [Start(0), Show, GoOn, Show, GoOn] {
        at_the_goal.handle(request);
    }
    let lines = ["show", "", "show", "", "help", "suggest", "hint", "", "undo"];
    let shown = transcript(&mut LearnConversation::new(lesson(), EchoingDriver, Some(0)), &lines);
    assert_suggests(&shown, &words_of_advice(at_the_goal.view().unwrap()));
    let parts =
        ["suggest a bot's move", "does not know this lesson's goal", "Hint 1 of", "Your last move is taken back"];
    assert_shows_in_order(&shown, &parts);
}

#[test]
fn a_guess_has_no_suggestion() {
    let lines = ["suggest", "high", "suggest"];
    let shown = transcript(&mut LearnConversation::new(lesson(), EchoingDriver, Some(0)), &lines);
    assert_shows_in_order(&shown, &["this is a guess", "Right", "There is no move to suggest"]);
}
