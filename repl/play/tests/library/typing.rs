//! Playing and learning by typed lines.

use sandtable_core::Faction::{Atreides, Harkonnen};
use sandtable_core::Setup;
use sandtable_play::text::{Conversation, LearnConversation, PlayConversation, TextRequest, TextUpdate, TextWait};
use sandtable_play::{BotSeats, LearnSession, LearnerProgress, MemoryProgressStore, PlayOptions, PlaySession};
use sandtable_scripting::Settings;

use crate::typist::{EchoingDriver, assert_shows_in_order, transcript};
use crate::{join, reserves_pack, store_of};

#[test]
fn a_shipment_is_typed_quoted_and_stored() {
    let store = store_of(Setup::position_of([Atreides, Harkonnen]));
    let session = PlaySession::new(join(&store, BotSeats::new()), &[Atreides, Harkonnen], PlayOptions::default());
    let lines = ["rule fares", "save a.json", "ship basin", "99", "2", ""];

    let shown = transcript(&mut PlayConversation::new(session, EchoingDriver), &lines);
    let parts =
        ["Atreides: none on Arrakis", "your shipment", "The price of a shipment", "There is no disk for a.json"];
    assert_shows_in_order(&shown, &parts);
    assert_shows_in_order(&shown, &["How many forces?", "Type a number", "pays the bank 4 spice", "your move"]);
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
