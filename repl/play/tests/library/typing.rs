//! Playing and learning by typed lines.

use sandtable_core::Faction::{Atreides, Harkonnen};
use sandtable_core::{Faction, Game, Journal, Setup, Variant};
use sandtable_play::text::{
    Conversation, LearnConversation, PlayConversation, PlayServices, ReferencePages, TextRequest, TextUpdate, TextWait,
};
use sandtable_play::{BotSeats, LearnSession, LearnerProgress, MemoryProgressStore, PlayOptions, PlaySession};
use sandtable_scripting::Settings;

use crate::{join, reserves_pack, store_of};

/// A driver whose pages only say what was asked for.
struct EchoingDriver;

impl ReferencePages for EchoingDriver {
    fn board(&self, _: &Game, seat: Faction) -> String {
        format!("<board for {seat}>")
    }

    fn worlds(&self, _: &Game, seat: Faction) -> String {
        format!("<worlds for {seat}>")
    }

    fn look_up(&self, _: Option<&Variant>, words: &str) -> Result<String, String> {
        Ok(format!("<rules on {words}>"))
    }
}

impl PlayServices for EchoingDriver {
    fn save(&mut self, typed: &str, _: &Journal) -> Result<String, String> {
        Err(format!("there is no disk for {typed}"))
    }

    fn within_time_limit<T>(&mut self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// Types each line when one is asked for, leaves after the last, and returns all that was shown.
fn transcript(conversation: &mut impl Conversation, lines: &[&str]) -> String {
    let (mut shown, mut lines) = (String::new(), lines.iter());
    let mut request = TextRequest::Continue;
    loop {
        let reply = conversation.handle(request);
        for update in reply.updates {
            let TextUpdate::Text(text) = update else { panic!("{update:?}") };
            shown += &format!("{text}\n");
        }
        request = match reply.wait {
            TextWait::Line(_) => lines.next().map_or(TextRequest::Leave, |line| TextRequest::Line((*line).into())),
            TextWait::Pause(_) => TextRequest::Continue,
            TextWait::Finished => return shown,
            TextWait::Failed(error) => panic!("{error}"),
        };
    }
}

#[track_caller]
fn assert_shows_in_order(mut shown: &str, parts: &[&str]) {
    for part in parts {
        (_, shown) = shown.split_once(part).unwrap_or_else(|| panic!("expected {part:?} in:\n{shown}"));
    }
}

#[test]
fn a_shipment_is_typed_quoted_and_stored() {
    let store = store_of(Setup::position_of([Atreides, Harkonnen]));
    let session = PlaySession::new(join(&store, BotSeats::new()), &[Atreides, Harkonnen], PlayOptions::default());
    let lines = ["rule fares", "save a.json", "ship basin", "99", "2", ""];

    let shown = transcript(&mut PlayConversation::new(session, EchoingDriver), &lines);
    let parts = ["<board for Atreides>", "your shipment", "<rules on fares>", "There is no disk for a.json"];
    assert_shows_in_order(&shown, &parts);
    assert_shows_in_order(&shown, &["How many forces?", "Type a number", "Cost: 4 spice", "your move"]);
    assert_eq!(store.game().journal.game().spice(Atreides), 10 - 2 * 2);
}

#[test]
fn a_long_wait_is_mentioned_once_and_can_be_broken_into() {
    let store = store_of(Setup::position_of([Atreides, Harkonnen]));
    let session = PlaySession::new(join(&store, BotSeats::new()), &[Harkonnen], PlayOptions::default());
    let mut conversation = PlayConversation::new(session, EchoingDriver);
    let mut notices = 0;
    for _ in 0..50 {
        let reply = conversation.handle(TextRequest::Continue);
        assert!(matches!(reply.wait, TextWait::Pause(_)));
        notices +=
            reply.updates.iter().filter(|it| matches!(it, TextUpdate::Text(it) if it.contains("Waiting"))).count();
    }
    assert_eq!(notices, 1);
    assert!(matches!(conversation.handle(TextRequest::Interrupt).wait, TextWait::Line(_)));
    assert!(matches!(conversation.handle(TextRequest::Line("wait".into())).wait, TextWait::Pause(_)));
}

#[test]
fn a_whole_lesson_is_typed() {
    let pack = reserves_pack();
    let progress = LearnerProgress::open(MemoryProgressStore::default(), &pack);
    let session = LearnSession::new(pack, progress, Settings::default());
    let lines = ["", "high", "", "no", "", "ship arrakeen 2", "", "move rim 3 arrakeen", "", "", "list"];

    let shown = transcript(&mut LearnConversation::new(session, EchoingDriver, None), &lines);
    assert_shows_in_order(&shown, &["0 of 1 done", "<board for Atreides>", "Right", "Right", "Your goal"]);
    assert_shows_in_order(&shown, &["That meets the goal", "Lesson 1 is done", "1 of 1 done"]);
}
