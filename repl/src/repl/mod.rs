//! The REPL.

mod complete;
mod help;
mod input;

use std::io::{self, IsTerminal};

use sandtable_scripting::{Session, Settings};

use crate::Error;
use crate::cli::Format;
use crate::output::{self, Status};

use input::Input;

pub(crate) fn start(settings: Settings, format: Format) -> Result<Status, Error> {
    if format == Format::Json {
        return Err("the REPL has no JSON form; `sandtable run FILE --format json` has".into());
    }
    let interactive = io::stdin().is_terminal();
    if interactive {
        let interrupt = settings.interrupt.clone();
        ctrlc::set_handler(move || interrupt.raise())?;
    }
    let mut session = Session::new(settings, output::show_line);
    let mut input = Input::new(interactive)?;
    let mut all_went_well = true;
    while let Some(text) = input.read(&session)? {
        if text.trim() == ":help" {
            output::show(help::contents(&session.reference()));
            continue;
        }
        let outcome = session.enter(&text);
        outcome.errors().for_each(output::show_error);
        all_went_well &= outcome.is_ok();
    }
    // A person has seen each error already; a pipe's reader has only the status.
    Ok(Status::of(interactive || all_went_well))
}
