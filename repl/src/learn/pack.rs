//! Reading a pack of lessons from a teacher's files.

use std::ffi::OsStr;
use std::path::Path;

use sandtable_play::LessonPack;
use sandtable_scripting::{Script, Settings};

use crate::{Error, storage};

/// The lessons in a folder and below it, the one in a file or, with no path, those built in.
pub(super) fn read(path: Option<&Path>, settings: &Settings) -> Result<LessonPack, Error> {
    let Some(path) = path else { return Ok(LessonPack::bundled(settings)) };
    let (key, scripts) = scripts(path, settings)?;
    let pack = LessonPack::new(key, scripts, settings);
    if pack.lessons.is_empty() {
        return Err(format!("found no lesson in {}: a lesson is a .rhai file that calls `lesson`", pack.key).into());
    }
    Ok(pack)
}

/// The key that a pack's progress is kept under, and its scripts by their paths within it.
pub(crate) fn scripts(path: &Path, settings: &Settings) -> Result<(String, Vec<(String, Script)>), Error> {
    let real = path.canonicalize().map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    let mut scripts = Vec::new();
    let mut folder = real.as_path();
    if real.is_dir() {
        for file in storage::scripts_under(path)? {
            let parts: Vec<_> = file.strip_prefix(path)?.iter().map(OsStr::to_string_lossy).collect();
            scripts.push((parts.join("/"), Script::read(&file, settings.limits)?));
        }
    } else {
        let name = real.file_name().unwrap_or_default().to_string_lossy().into_owned();
        scripts.push((name, Script::read(path, settings.limits)?));
        folder = real.parent().unwrap_or(folder);
    }

    // Progress is kept under the folder's real path, however the folder or one file in it was named.
    Ok((folder.display().to_string(), scripts))
}
