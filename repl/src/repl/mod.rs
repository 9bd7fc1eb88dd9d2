//! The REPL: Rhai with a game `g` ready, and the board shown after each change.

mod command;
mod complete;
mod help;
mod odds;
mod piped;
mod record;
mod recovery;
mod typed;

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::Path;

use sandtable_core::{Faction, Game, Journal, Named, Rule, Setup};
use sandtable_scripting::{Session, Settings, is_table, read_text};
use serde_json::json;

use crate::board::Board;
use crate::cli::Format;
use crate::commands::rules;
use crate::interrupt::on_ctrl_c;
use crate::output::{self, BOLD, Status, paragraph, show};
use crate::play::read_table;
use crate::storage::Force;
use crate::{Error, saving};

use command::{Command, is_command};
use piped::Piped;
use recovery::Recovery;
use typed::Typed;

pub(crate) fn start(settings: Settings, format: Format, force: Force) -> Result<Status, Error> {
    if format == Format::Json {
        return Err("the REPL has no JSON form; `sandtable run FILE --format json` has".into());
    }
    let (interactive, mut recovery) = (io::stdin().is_terminal(), None);
    if interactive {
        on_ctrl_c(&settings.interrupt)?;
        show(format_args!("sandtable {}. Type :help for help.", env!("CARGO_PKG_VERSION")));
        recovery = Recovery::start(settings.limits).map_err(complain_of_recovery).ok();
    }
    let opening = recovery.as_ref().and_then(Recovery::game).map_or_else(|| Journal::start(&opening_position()), Ok)?;
    if interactive {
        show(Board::of(opening.game()).whole());
    }
    let mut repl = Repl { session: Session::new(settings, output::show_line), recovery, force, all_went_well: true };
    repl.session.set_game(opening);

    let (mut typed, mut piped) = (interactive.then(Typed::new).transpose()?, Piped::new());
    while let Some(text) = typed.as_mut().map_or_else(|| piped.read(&repl.session), |it| it.read(&repl.session))?
        && repl.take(&text).is_continue()
    {}
    repl.recovery.map(Recovery::finish).transpose()?;
    // A person has seen each error already; a pipe's reader has only the status.
    Ok(Status::of(interactive || repl.all_went_well))
}

/// The REPL is still of use without it.
fn complain_of_recovery(error: Error) {
    output::complain(format_args!("g will not outlive a crash: {error}"));
}

/// The six base factions with their usual forces, at the phase in which there is most to try.
fn opening_position() -> Setup {
    Setup::position(json!({
        "seats": ["atreides", "harkonnen", "fremen", "emperor", "guild", "bene_gesserit"],
        "forces": {
            "atreides": { "arrakeen": 10 },
            "harkonnen": { "carthag": 10 },
            "fremen": { "sietch_tabr": 10 },
            "guild": { "tueks_sietch": 5 },
            "bene_gesserit": { "polar_sink": 1 },
        },
    }))
}

struct Repl {
    session: Session,
    /// Piped input can be run again, and so leaves nothing behind.
    recovery: Option<Recovery>,
    force: Force,
    all_went_well: bool,
}

impl Repl {
    /// Takes one input, and shows the board if `g` is not what it was.
    fn take(&mut self, text: &str) -> ControlFlow<()> {
        let before = self.session.game().map(|journal| journal.game().clone());
        if is_command(text) {
            self.obey(text.trim()).unwrap_or_else(|error| {
                output::complain(error);
                self.all_went_well = false;
                ControlFlow::Continue(())
            })?;
        } else {
            let outcome = self.session.enter(text);
            outcome.errors().for_each(output::show_error);
            self.all_went_well &= outcome.is_ok();
        }
        if let Some(after) = self.session.game()
            && before.is_none_or(|before| before != *after.game())
        {
            if let Some(Err(error)) = self.recovery.as_mut().map(|recovery| recovery.keep(Journal::clone(&after))) {
                complain_of_recovery(error);
                self.recovery = None;
            }
            show(Board::of(after.game()).whole());
        }
        ControlFlow::Continue(())
    }

    fn obey(&mut self, line: &str) -> Result<ControlFlow<()>, Error> {
        let (command, argument) = Command::parse(line)?;
        let journal = self.session.game().ok_or("`g` is not a game; write `g = position(#{ ... })` or use `:load`");
        match command {
            Command::Help if argument.is_empty() => show(help::contents(&self.session.reference())),
            Command::Help => show(help::about(argument, &self.session.reference())?),
            Command::Board => show(Board::of(journal?.game()).whole()),
            Command::Worlds => show(Board::of(journal?.game()).worlds_and_faces()),
            Command::Options => {
                let journal = journal?;
                show(self.session.within_limits(|| options(journal.game(), argument))?)
            }
            Command::View => show(view(journal?.game(), argument)?),
            Command::Odds => {
                let journal = journal?;
                show(self.session.within_limits(|| odds::page(journal.game(), argument))?)
            }
            Command::Why => show(paragraph(&journal?.why(Rule::parse(argument)?, None).to_string())),
            Command::Rule => {
                let variant = journal.as_ref().ok().and_then(|journal| journal.game().variant());
                show(rules::page(&rules::look_up_in(variant, argument)?))
            }
            Command::Undo => self.session.undo().then_some(()).ok_or("there is nothing to undo")?,
            Command::Redo => self.session.redo().then_some(()).ok_or("there is nothing to redo")?,
            Command::Save => show(saving::save(argument, &*journal?, self.force)?),
            Command::Load => self.load(Path::new(argument))?,
            Command::Record => show(record::record(&self.session, argument, self.force)?),
            Command::Quit => return Ok(ControlFlow::Break(())),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn load(&mut self, file: &Path) -> Result<(), Error> {
        let limits = self.session.limits();
        match is_table(file) {
            true => self.session.resume(read_table(file, limits)?),
            false => self.session.load(&read_text(file, limits)?)?,
        }
        Ok(())
    }
}

fn seated(game: &Game, name: &str) -> Result<Faction, Error> {
    let faction = Faction::parse(name)?;
    if game.seats().contains(&faction) { Ok(faction) } else { Err(format!("{faction} is not playing").into()) }
}

fn view(game: &Game, seat: &str) -> Result<String, Error> {
    Ok(Board::seen_by(game, seated(game, seat)?).whole())
}

/// What one seat can do or, with none named, each seat that is awaited.
fn options(game: &Game, seat: &str) -> Result<String, Error> {
    let seats = match seat {
        "" => game.prompts().iter().map(|prompt| prompt.seat).collect(),
        name => vec![seated(game, name)?],
    };
    let mut lines = Vec::new();
    for seat in seats {
        let options = game.view(seat).options();
        lines.push(format!("{BOLD}{seat}{BOLD:#}{}", if options.is_empty() { " can do nothing now." } else { "" }));
        lines.extend(options.iter().map(|option| paragraph(&option.to_string())));
    }
    if game.victory().is_some() {
        lines.push("The game is over.".into());
    } else if game.is_at_window() {
        lines.push("This is a window. g.step() closes it, and g.act(...) passes it on the way to an action.".into());
    }
    Ok(lines.join("\n"))
}
