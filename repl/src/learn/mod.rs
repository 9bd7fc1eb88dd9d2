//! `sandtable learn`.

use sandtable_scripting::Settings;

use crate::Error;
use crate::cli::Format;
use crate::output::Status;

#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn learn(_: &Args, _: &Settings, _: Format) -> Result<Status, Error> {
    Err("`learn` is not built yet".into())
}
