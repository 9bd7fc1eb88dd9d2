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

use sandtable_core::{Faction, Game, Journal, Named, Rule, Setup, Territory};
use sandtable_scripting::{Session, Settings};

use crate::board::BoardPage;
use crate::cli::Format;
use crate::commands::rules;
use crate::commands::source::stored_game;
use crate::interrupt::on_ctrl_c;
use crate::output::{self, BOLD, Status, paragraph, show};
use crate::storage::Force;
use crate::{Error, saving};

use command::{ReplCommand, is_command};
use piped::PipedInput;
use recovery::CrashRecovery;
use typed::TerminalInput;

pub(crate) fn start(settings: Settings, format: Format, force: Force) -> Result<Status, Error> {
    if format == Format::Json {
        return Err("the REPL has no JSON form; `sandtable run FILE --format json` has".into());
    }
    let interactive = io::stdin().is_terminal();
    let mut recovery = None;
    if interactive {
        on_ctrl_c(&settings.interrupt)?;
        show(format_args!("sandtable {}. Type :help for help.", env!("CARGO_PKG_VERSION")));
        match CrashRecovery::start(settings.limits) {
            Ok(started) => recovery = Some(started),
            Err(error) => complain_of_recovery(error),
        }
    }
    let opening = match recovery.as_ref().and_then(CrashRecovery::game) {
        Some(recovered) => recovered,
        None => Journal::start(&opening_position())?,
    };
    if interactive {
        show(BoardPage::of(opening.game()).whole());
    }
    let mut repl = Repl { session: Session::new(settings, output::show_line), recovery, force, all_went_well: true };
    repl.session.set_game(opening);

    let mut terminal = if interactive { Some(TerminalInput::new()?) } else { None };
    let mut pipe = PipedInput::new();
    loop {
        let input = match &mut terminal {
            Some(terminal) => terminal.read(&repl.session)?,
            None => pipe.read(&repl.session)?,
        };
        let Some(text) = input else { break };
        if repl.take(&text).is_break() {
            break;
        }
    }
    if let Some(recovery) = repl.recovery {
        recovery.finish()?;
    }
    // A person has seen each error already; a pipe's reader has only the status.
    Ok(Status::of(interactive || repl.all_went_well))
}

/// The REPL goes on without crash recovery.
fn complain_of_recovery(error: Error) {
    output::complain(format_args!("g will not outlive a crash: {error}"));
}

/// The six base factions with their usual forces, at the phase in which there is most to try.
fn opening_position() -> Setup {
    use Faction::{Atreides, BeneGesserit, Emperor, Fremen, Guild, Harkonnen};

    Setup::position_of([Atreides, Harkonnen, Fremen, Emperor, Guild, BeneGesserit])
        .with_forces(Atreides, Territory::Arrakeen, 10)
        .with_forces(Harkonnen, Territory::Carthag, 10)
        .with_forces(Fremen, Territory::SietchTabr, 10)
        .with_forces(Guild, Territory::TueksSietch, 5)
        .with_forces(BeneGesserit, Territory::PolarSink, 1)
}

struct Repl {
    session: Session,
    /// There is none for piped input, which can simply be run again.
    recovery: Option<CrashRecovery>,
    force: Force,
    all_went_well: bool,
}

impl Repl {
    /// Takes one input, and shows the board if `g` is not what it was.
    fn take(&mut self, text: &str) -> ControlFlow<()> {
        let before = self.session.game().map(|journal| journal.game().clone());
        if is_command(text) {
            match self.obey(text.trim()) {
                Ok(flow) => flow?,
                Err(error) => {
                    output::complain(error);
                    self.all_went_well = false;
                }
            }
        } else {
            let outcome = self.session.enter(text);
            output::show_errors(&outcome);
            self.all_went_well &= outcome.is_ok();
        }
        if let Some(after) = self.session.game()
            && before.is_none_or(|before| before != *after.game())
        {
            if let Some(recovery) = &mut self.recovery
                && let Err(error) = recovery.keep(Journal::clone(&after))
            {
                complain_of_recovery(error);
                self.recovery = None;
            }
            show(BoardPage::of(after.game()).whole());
        }
        ControlFlow::Continue(())
    }

    fn obey(&mut self, line: &str) -> Result<ControlFlow<()>, Error> {
        let (command, argument) = ReplCommand::parse(line)?;
        let journal = self.session.game().ok_or("`g` is not a game; write `g = position(#{ ... })` or use `:load`");
        match command {
            ReplCommand::Help if argument.is_empty() => show(help::contents(&self.session.reference())),
            ReplCommand::Help => show(help::about(argument, &self.session.reference())?),
            ReplCommand::Board => show(BoardPage::of(journal?.game()).whole()),
            ReplCommand::Worlds => show(BoardPage::of(journal?.game()).worlds_and_faces()),
            ReplCommand::Options => {
                let journal = journal?;
                show(self.session.within_limits(|| options(journal.game(), argument))?)
            }
            ReplCommand::View => show(view(journal?.game(), argument)?),
            ReplCommand::Odds => {
                let journal = journal?;
                show(self.session.within_limits(|| odds::page(journal.game(), argument))?)
            }
            ReplCommand::Why => show(paragraph(&journal?.why(Rule::parse(argument)?, None).to_string())),
            ReplCommand::Rule => {
                let variant = journal.as_ref().ok().and_then(|journal| journal.game().variant());
                show(rules::page(&rules::look_up_in(variant, argument)?))
            }
            ReplCommand::Undo => {
                if !self.session.undo() {
                    return Err("there is nothing to undo".into());
                }
            }
            ReplCommand::Redo => {
                if !self.session.redo() {
                    return Err("there is nothing to redo".into());
                }
            }
            ReplCommand::Save => show(saving::save(argument, &*journal?, self.force)?),
            ReplCommand::Load => self.load(Path::new(argument))?,
            ReplCommand::Record => show(record::record(&self.session, argument, self.force)?),
            ReplCommand::Quit => return Ok(ControlFlow::Break(())),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn load(&mut self, file: &Path) -> Result<(), Error> {
        self.session.resume(stored_game(file, self.session.limits())?);
        Ok(())
    }
}

fn seated(game: &Game, name: &str) -> Result<Faction, Error> {
    let faction = Faction::parse(name)?;
    if game.seats().contains(&faction) { Ok(faction) } else { Err(format!("{faction} is not playing").into()) }
}

fn view(game: &Game, seat: &str) -> Result<String, Error> {
    Ok(BoardPage::seen_by(game, seated(game, seat)?).whole())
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
