//! The flags that lay other rules over every game: a group's own, or a change that is being tried.

use std::path::PathBuf;

use sandtable_scripting::Settings;
use sandtable_scripting::lab::RuleChange;
use serde_json::json;

use crate::Error;
use crate::cli::assignment;
use crate::commands::setup::{ParamFlag, PatchFlag, add_changes, open_variants, param, patch};

#[derive(clap::Args)]
pub(crate) struct ChangeArgs {
    /// Play a ruling another way in every game that does not set it itself; may be repeated
    #[arg(long, value_name = "RULING=OPTION", value_parser = assignment)]
    ruling: Vec<(String, String)>,

    /// Change a printed number or name likewise, as in tupile.high_from=8 or fremen.forces=15; may be repeated
    #[arg(long, value_name = "THING.KEY=VALUE", value_parser = patch)]
    patch: Vec<PatchFlag>,

    /// Play this variant, a file or a bundled one, in every game that has none of its own; repeat it to stack several
    #[arg(long, value_name = "FILE")]
    variant: Vec<PathBuf>,

    /// Set a parameter of the variant, as in bounty=2; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = param)]
    param: Vec<ParamFlag>,
}

impl ChangeArgs {
    pub(crate) fn is_given(&self) -> bool {
        !(self.ruling.is_empty() && self.patch.is_empty() && self.variant.is_empty() && self.param.is_empty())
    }

    /// The same settings, with the change laid over every game. Whatever it names is printed, or is of its own variants.
    pub(crate) fn laid_over(&self, settings: &Settings) -> Result<Settings, Error> {
        let mut changed = settings.clone();
        if let Some(change) = self.for_scripts(settings)? {
            change.check_names()?;
            changed.changes.push(change);
        }
        Ok(changed)
    }

    /// The change, if any flag was given. It may name things of a script's own variants, so its names are to be checked
    /// once the scripts have run.
    pub(crate) fn for_scripts(&self, settings: &Settings) -> Result<Option<RuleChange>, Error> {
        if !self.is_given() {
            return Ok(None);
        }
        let mut keys = json!({});
        add_changes(&mut keys, &self.ruling, &self.patch, &self.param);
        let variants = open_variants(&self.variant, settings)?;
        Ok(Some(RuleChange::for_scripts(serde_json::from_value(keys)?, variants, settings.limits)?))
    }
}
