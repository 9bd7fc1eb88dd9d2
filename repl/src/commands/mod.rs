//! One file for each command.

pub(crate) mod compare;
pub(crate) mod completions;
mod coverage;
mod golden;
pub(crate) mod interactions;
pub(crate) mod rules;
pub(crate) mod rulings;
pub(crate) mod run;
pub(crate) mod schema;
mod series;
pub(crate) mod setup;
pub(crate) mod sim;
pub(crate) mod source;
pub(crate) mod test;

use std::path::Path;

use sandtable_scripting::{Script, Settings};

use crate::Error;

/// The script in a file or, where there is no such file, the bundled scenario of that name.
pub(crate) fn open(path: &Path, settings: &Settings) -> Result<Script, Error> {
    if path.exists() {
        return Ok(Script::read(path, settings.limits)?);
    }
    let (name, bundle) = (path.to_string_lossy(), settings.bundle);
    bundle.find(&name).ok_or_else(|| {
        let hint = bundle.nearest(&name).map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
        format!("there is no file or bundled scenario `{name}`{hint}").into()
    })
}
