//! `sandtable play`.

mod chances;
mod console;
mod dialogue;
mod menu;
mod narration;
mod style;

pub(crate) use chances::has_a_chance;
pub(crate) use console::Console;
pub(crate) use dialogue::{Command, Dialogue, Reply};
pub(crate) use narration::narrate;
use sandtable_scripting::Settings;

use crate::Error;
use crate::cli::Format;
use crate::output::Status;

#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn play(_: &Args, _: &Settings, _: Format) -> Result<Status, Error> {
    Err("`play` is not built yet".into())
}
