//! Golden files: a script's transcript, kept beside it and compared on every later run.

use std::path::{Path, PathBuf};

use sandtable_scripting::{Limits, Line, printable, read_text};
use similar::TextDiff;

use crate::Error;
use crate::storage::{Content, Destination, Force};

/// Where the transcript of one script is, or would be, kept.
pub(super) struct GoldenFile(PathBuf);

impl GoldenFile {
    pub(super) fn beside(script: &Path) -> GoldenFile {
        GoldenFile(script.with_extension("golden"))
    }

    pub(super) fn exists(&self) -> bool {
        self.0.exists()
    }

    pub(super) fn bless(&self, transcript: &[Line], force: Force) -> Result<(), Error> {
        Destination::claim(&self.0, Content::Golden, force)?.write(text(transcript))?;
        anstream::eprintln!("blessed {}", printable(&self.0.display().to_string()));
        Ok(())
    }

    /// How the transcript differs from the one kept, if it does.
    pub(super) fn difference(&self, transcript: &[Line], limits: Limits) -> Result<Option<String>, Error> {
        let kept = read_text(&self.0, limits)?;
        let now = text(transcript);
        // An editor may have dropped or doubled the last line break.
        if kept.trim_end_matches('\n') == now.trim_end_matches('\n') {
            return Ok(None);
        }
        let changes = TextDiff::from_lines(&kept, &now).unified_diff().header("kept", "now").to_string();
        let message = format!("the transcript differs from {}; --bless accepts it\n{changes}", self.0.display());
        Ok(Some(printable(&message)))
    }
}

fn text(transcript: &[Line]) -> String {
    transcript.iter().map(|line| format!("{line}\n")).collect()
}
