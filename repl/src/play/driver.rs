//! Driving a conversation at the terminal: the keyboard, the screen, files and the clock.

use std::io::{self, IsTerminal, Write};
use std::thread;

use sandtable_core::{Faction, Game, Journal};
use sandtable_play::text::{Conversation, PlayServices, ReferencePages, TextRequest, TextUpdate, TextWait};
use sandtable_scripting::Settings;

use super::Console;
use crate::board::BoardPage;
use crate::output::{self, Status, show};
use crate::storage::Force;
use crate::{Error, saving};

/// Homes the cursor, and erases the screen and what has scrolled off it.
const CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";

/// Holds a conversation to its end. The status is a failure if a lesson turned out to be broken.
pub(crate) fn drive(
    conversation: &mut impl Conversation,
    console: &mut Console,
    settings: &Settings,
) -> Result<Status, Error> {
    let mut status = Status::Success;
    let mut request = TextRequest::Continue;
    loop {
        let reply = conversation.handle(request);
        for update in reply.updates {
            match update {
                TextUpdate::Text(text) => show(text),
                TextUpdate::ClearScreen => clear_screen(),
                TextUpdate::Complaint(complaint) => output::complain(complaint),
                TextUpdate::BrokenLesson(error) => {
                    output::show_error(&error);
                    status = Status::Failed;
                }
            }
        }
        request = match reply.wait {
            TextWait::Line(prompt) => console.read(&prompt)?.map_or(TextRequest::Leave, TextRequest::Line),
            TextWait::Pause(pause) => {
                thread::sleep(pause);
                if settings.interrupt.clear() { TextRequest::Interrupt } else { TextRequest::Continue }
            }
            TextWait::Finished => return Ok(status),
            TextWait::Failed(error) => return Err(error.into()),
        };
    }
}

fn clear_screen() {
    if io::stdout().is_terminal() {
        // `show` would drop the control sequences wherever colour is off. If the terminal has gone, the next `show`
        // says so.
        _ = writeln!(io::stdout(), "{CLEAR}");
    }
}

/// What the terminal does for a conversation.
pub(crate) struct TerminalServices<'a> {
    pub(crate) settings: &'a Settings,
    pub(crate) force: Force,
}

impl ReferencePages for TerminalServices<'_> {
    fn board(&self, game: &Game, seat: Faction) -> String {
        BoardPage::seen_by(game, seat).whole()
    }

    fn worlds(&self, game: &Game, seat: Faction) -> String {
        BoardPage::seen_by(game, seat).worlds_and_faces()
    }
}

impl PlayServices for TerminalServices<'_> {
    fn save(&mut self, typed: &str, journal: &Journal) -> Result<String, String> {
        saving::save(typed, journal, self.force).map_err(|error| error.to_string())
    }

    fn within_time_limit<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let result = self.settings.interrupt.over(Some(self.settings.limits.seconds), work);
        // A Ctrl-C that stopped the work does not also break into the next pause.
        self.settings.interrupt.clear();
        result
    }
}
