//! `sandtable interactions`.

use sandtable_scripting::Settings;

use crate::Error;
use crate::cli::Format;
use crate::output::Status;

#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn interactions(_: &Args, _: &Settings, _: Format) -> Result<Status, Error> {
    Err("`interactions` is not built yet".into())
}
