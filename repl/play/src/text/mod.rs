//! Playing and learning by typed lines, for a driver that has only a keyboard and a screen of text.
//!
//! A [`Conversation`] wraps a session and is a state machine too: a line goes in and text comes out. It puts an action
//! together a question at a time, and tells events in words. The text is wrapped to 80 columns and styled with ANSI
//! escapes, which a driver strips if it cannot show them.

mod articles;
mod command;
mod dialogue;
mod learn;
mod menu;
mod narration;
mod play;
mod style;

use std::fmt::Display;
use std::time::Duration;

use sandtable_core::{Faction, Game, Journal};
use sandtable_scripting::{ScriptError, sentence};

use crate::{Reference, TableError};

pub use articles::{look_up, why};
pub use learn::LearnConversation;
pub use menu::ChoiceMenu;
pub use play::PlayConversation;
pub use style::{BAD, BOLD, DIM, GOOD, NOTABLE, cited_line, paragraph, titled};

/// A session that is driven by typed lines. The first request to send is [`TextRequest::Continue`].
pub trait Conversation {
    /// Takes a request, and returns what to show and what to wait for.
    fn handle(&mut self, request: TextRequest) -> TextReply;
}

/// What a driver sends to a [`Conversation`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextRequest {
    /// Begins, or goes on after a [`TextWait::Pause`].
    Continue,
    /// The line that the user typed, without its ending.
    Line(String),
    /// The user broke into a pause, and wants to look around.
    Interrupt,
    /// The user is leaving.
    Leave,
}

/// A [`Conversation`]'s answer to one request.
#[derive(Debug)]
pub struct TextReply {
    /// What to show, in order.
    pub updates: Vec<TextUpdate>,
    /// What to do then.
    pub wait: TextWait,
}

/// Something for a driver to show.
#[derive(Debug)]
pub enum TextUpdate {
    /// One or more lines, without the last line's ending.
    Text(String),
    /// The screen, and all that has scrolled off it, must be wiped.
    ClearScreen,
    /// A fault that is not the user's and stops nothing.
    Complaint(String),
    /// A lesson's script is at fault.
    BrokenLesson(ScriptError),
}

/// What a [`Conversation`] waits for.
#[derive(Debug)]
pub enum TextWait {
    /// A line, which is asked for with this prompt.
    Line(String),
    /// [`TextRequest::Continue`], once this much time has passed.
    Pause(Duration),
    /// Nothing: the game is over, or the user has left.
    Finished,
    /// Nothing: play cannot go on.
    Failed(TableError),
}

/// The pages that a conversation has its driver lay out, since they depend on the screen or are shown elsewhere too.
pub trait ReferencePages {
    /// The seats, Arrakis and the Homeworlds, as `seat` knows them.
    fn board(&self, game: &Game, seat: Faction) -> String;

    /// The Homeworlds with the faces in force, as `seat` knows them.
    fn worlds(&self, game: &Game, seat: Faction) -> String;
}

/// What a [`PlayConversation`] needs from its driver besides pages: files and a clock.
pub trait PlayServices: ReferencePages {
    /// Writes a save to the file that the user typed, and says what it did or why it could not.
    fn save(&mut self, typed: &str, journal: &Journal) -> Result<String, String>;

    /// Does slow work, such as working out odds, under whatever limit on time the driver sets.
    fn within_time_limit<T>(&mut self, work: impl FnOnce() -> T) -> T;
}

/// The updates of a reply that is being written.
#[derive(Default)]
struct TextOutput(Vec<TextUpdate>);

impl TextOutput {
    fn show(&mut self, text: impl Display) {
        self.0.push(TextUpdate::Text(style::fitted(&text.to_string())));
    }

    /// Shows a warning, or what was wrong with an answer.
    fn advise(&mut self, text: impl Display) {
        self.show(style::advice(&text.to_string()));
    }

    fn show_or_advise(&mut self, result: Result<String, String>) {
        match result {
            Ok(text) => self.show(text),
            Err(advice) => self.advise(advice),
        }
    }

    /// Shows the articles that best answer `words`, as a game has them.
    fn look_up(&mut self, game: &Game, words: &str) {
        self.show_or_advise(look_up(&Reference::of(game), words).map(|found| found.to_string()).map_err(sentence));
    }

    fn push(&mut self, update: TextUpdate) {
        self.0.push(update);
    }

    fn take(&mut self) -> Vec<TextUpdate> {
        std::mem::take(&mut self.0)
    }
}
