//! The REPL: Rhai with a game `g` ready, and the board shown after each change.

mod command;
mod complete;
mod help;
mod odds;
mod opening;
mod options;
mod piped;
mod record;
mod recovery;
mod typed;

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::Path;

use sandtable_core::{Faction, Game, Journal, Named};
use sandtable_play::Reference;
use sandtable_play::text::{look_up, why};
use sandtable_scripting::{Session, Settings};

use crate::board::BoardPage;
use crate::cli::Format;
use crate::commands::source::stored_game;
use crate::interrupt::on_ctrl_c;
use crate::output::{self, Status, show};
use crate::progress::ScriptProgress;
use crate::storage::Force;
use crate::{Error, saving};

use command::{ReplCommand, is_command, spelled_out};
use piped::PipedInput;
use recovery::CrashRecovery;
use typed::TerminalInput;

pub(crate) fn start(mut settings: Settings, format: Format, force: Force) -> Result<Status, Error> {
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
        None => opening::game(&settings)?,
    };
    if interactive {
        show(BoardPage::of(opening.game()).whole());
    }
    let progress = ScriptProgress::default();
    settings.spectator = Some(progress.spectator());
    let mut repl =
        Repl { session: Session::new(settings, progress.transcript()), recovery, force, all_went_well: true };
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
        // A variable of the same name comes first.
        let is_defined =
            || self.session.names().iter().any(|name| name == text.trim().trim_end_matches(['(', ')', ';']));
        let command = spelled_out(text).filter(|_| !is_defined());
        let text = command.as_deref().unwrap_or(text);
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
                let seat = if argument.is_empty() { None } else { Some(seated(journal.game(), argument)?) };
                show(self.session.within_limits(|| options::page(journal.game(), seat, self.session.is_strict())))
            }
            ReplCommand::View => show(view(journal?.game(), argument)?),
            ReplCommand::Odds => {
                let journal = journal?;
                let halt = || self.session.settings().interrupt.is_raised();
                show(self.session.within_limits(|| odds::page(journal.game(), argument, &halt))?)
            }
            ReplCommand::Why => show(why(&*journal?, argument, None)?),
            ReplCommand::Rule => {
                let game =
                    journal.map_or_else(|_| self.session.settings().sample_game(), |it| Ok(it.game().clone()))?;
                let _catalog = game.catalog().in_force();
                show(look_up(&Reference::of(&game), argument)?)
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
