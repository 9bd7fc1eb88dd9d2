//! `sandtable schema`.

use crate::Error;
use crate::output::{self, Status};

const EXAMPLES: &str = "\
Examples:
  sandtable schema > save.schema.json    for an editor or a validator";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct SchemaArgs {}

pub(crate) fn schema() -> Result<Status, Error> {
    output::conclude_json(&sandtable_core::save_schema(), Status::Success)
}
