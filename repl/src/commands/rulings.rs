//! `sandtable rulings`.

use sandtable_scripting::Settings;

use crate::Error;
use crate::cli::Format;
use crate::output::Status;

#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn rulings(_: &Args, _: &Settings, _: Format) -> Result<Status, Error> {
    Err("`rulings` is not built yet".into())
}
