//! Someone at the keyboard of a conversation.

use sandtable_core::{Faction, Game, Journal, Level, Setup};
use sandtable_play::text::{
    Conversation, PlayConversation, PlayServices, ReferencePages, TextRequest, TextUpdate, TextWait,
};
use sandtable_play::{BotSeats, MemoryTableStore, PlayOptions, PlaySession};
use serde_json::Value as Json;

use crate::{join, store_of};

/// A driver whose pages only say what was asked for.
pub(crate) struct EchoingDriver;

impl ReferencePages for EchoingDriver {
    fn board(&self, _: &Game, seat: Faction) -> String {
        format!("<board for {seat}>")
    }

    fn worlds(&self, _: &Game, seat: Faction) -> String {
        format!("<worlds for {seat}>")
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

pub(crate) type TypedGame = PlayConversation<MemoryTableStore, EchoingDriver>;

/// One seat against bots of a level.
pub(crate) fn against_bots(setup: Setup, seat: Faction, level: Level) -> TypedGame {
    let store = store_of(setup);
    let others = store.game().journal.game().seats().into_iter().filter(|other| *other != seat);
    let bots: BotSeats = others.map(|other| (other, level)).collect();
    PlayConversation::new(PlaySession::new(join(&store, bots), &[seat], PlayOptions::default()), EchoingDriver)
}

/// One person at every seat of a position.
pub(crate) fn at_every_seat(keys: Json) -> TypedGame {
    let store = store_of(Setup::position(keys));
    let seats = store.game().journal.game().seats();
    PlayConversation::new(
        PlaySession::new(join(&store, BotSeats::new()), &seats, PlayOptions::default()),
        EchoingDriver,
    )
}

/// Holds a conversation, and returns the screen without its colours. `answer` is given what has been shown since it was
/// last asked, ending in the prompt, and leaves by giving no line.
pub(crate) fn converse(conversation: &mut impl Conversation, mut answer: impl FnMut(&str) -> Option<String>) -> String {
    let (mut screen, mut seen) = (String::new(), 0);
    let mut request = TextRequest::Continue;
    loop {
        let reply = conversation.handle(request);
        for update in reply.updates {
            let TextUpdate::Text(text) = update else { panic!("{update:?}") };
            screen += &format!("{}\n", anstream::adapter::strip_str(&text));
        }
        request = match reply.wait {
            TextWait::Line(prompt) => {
                screen += &prompt;
                let line = answer(&screen[seen..]);
                screen += &format!("{}\n", line.as_deref().unwrap_or_default());
                seen = screen.len();
                line.map_or(TextRequest::Leave, TextRequest::Line)
            }
            TextWait::Pause(_) => TextRequest::Continue,
            TextWait::Finished => return screen,
            TextWait::Failed(error) => panic!("{error}"),
        };
    }
}

/// Types each line when one is asked for, and leaves after the last.
pub(crate) fn transcript(conversation: &mut impl Conversation, lines: &[&str]) -> String {
    let mut lines = lines.iter();
    converse(conversation, |_| lines.next().map(|line| (*line).to_owned()))
}

/// The least number that the last question takes, if it asks for an amount.
pub(crate) fn least_amount(shown: &str) -> Option<String> {
    let (_, range) = shown.rsplit_once("? (")?;
    Some(range.chars().take_while(|c| c.is_ascii_digit() || *c == '.').collect())
}

/// However the screen has wrapped them.
#[track_caller]
pub(crate) fn assert_shows_in_order(screen: &str, parts: &[&str]) {
    let unwrapped = screen.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut rest = unwrapped.as_str();
    for part in parts {
        (_, rest) = rest.split_once(part).unwrap_or_else(|| panic!("expected {part:?} in:\n{screen}"));
    }
}
