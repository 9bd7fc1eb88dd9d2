//! The flags that try a change on the tests.

use std::path::PathBuf;

use sandtable_scripting::Settings;
use sandtable_scripting::lab::RuleChange;
use serde_json::json;

use crate::Error;
use crate::cli::assignment;
use crate::commands::setup::{PatchFlag, add_rulings_and_patches, patch};

#[derive(clap::Args)]
pub(super) struct ChangeArgs {
    /// Play a ruling another way in every game that does not set it itself; may be repeated
    #[arg(long, value_name = "RULING=OPTION", value_parser = assignment)]
    ruling: Vec<(String, String)>,

    /// Change a number of a Homeworld card likewise, as in tupile.high_from=8; may be repeated
    #[arg(long, value_name = "WORLD.KEY=N", value_parser = patch)]
    patch: Vec<PatchFlag>,

    /// Play this variant, a file or a bundled one, in every game that has none of its own
    #[arg(long, value_name = "FILE")]
    variant: Option<PathBuf>,
}

impl ChangeArgs {
    /// The change, if any flag was given.
    pub(super) fn change(&self, settings: &Settings) -> Result<Option<RuleChange>, Error> {
        let mut keys = json!({});
        add_rulings_and_patches(&mut keys, &self.ruling, &self.patch);
        let variant = self.variant.as_ref().map(|file| crate::commands::open(file, settings)).transpose()?;
        let change = RuleChange::new(serde_json::from_value(keys)?, variant, settings.limits)?;
        Ok((!change.is_empty()).then_some(change))
    }
}
