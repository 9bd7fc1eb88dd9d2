//! The flags that lay other rules over every game: a group's own, or a change that is being tried.

use std::path::PathBuf;

use sandtable_scripting::Settings;
use sandtable_scripting::lab::RuleChange;
use serde_json::json;

use crate::Error;
use crate::cli::assignment;
use crate::commands::setup::{PatchFlag, add_rulings_and_patches, patch};

#[derive(clap::Args)]
pub(crate) struct ChangeArgs {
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
    pub(crate) fn is_given(&self) -> bool {
        !self.ruling.is_empty() || !self.patch.is_empty() || self.variant.is_some()
    }

    /// The same settings, with the change laid over every game.
    pub(crate) fn laid_over(&self, settings: &Settings) -> Result<Settings, Error> {
        let mut changed = settings.clone();
        changed.changes.extend(self.change(settings)?);
        Ok(changed)
    }

    /// The change, if any flag was given.
    pub(crate) fn change(&self, settings: &Settings) -> Result<Option<RuleChange>, Error> {
        if !self.is_given() {
            return Ok(None);
        }
        let mut keys = json!({});
        add_rulings_and_patches(&mut keys, &self.ruling, &self.patch);
        let variant = self.variant.as_ref().map(|file| crate::commands::open(file, settings)).transpose()?;
        Ok(Some(RuleChange::new(serde_json::from_value(keys)?, variant, settings.limits)?))
    }
}
