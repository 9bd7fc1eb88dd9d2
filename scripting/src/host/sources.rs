//! The text of every file that has been compiled, kept to quote in errors.

use std::collections::HashMap;

use rhai::Position;

use crate::error::Site;
use crate::script::Script;

/// How much of a line is kept after the fault. A generated script may be all one line.
const QUOTED_AFTER: usize = 200;

#[derive(Default)]
pub(super) struct Sources(HashMap<String, Vec<String>>);

impl Sources {
    /// Keeps the script's lines. A blank line keeps what an earlier text of that name had there, so that a
    /// session's inputs, each padded to its own line, add up to one file.
    pub(super) fn add(&mut self, script: &Script) {
        let lines = self.0.entry(script.name.clone()).or_default();
        for (index, line) in script.text.lines().enumerate() {
            match lines.get_mut(index) {
                None => lines.push(line.to_owned()),
                Some(kept) if !line.is_empty() => line.clone_into(kept),
                Some(_) => {}
            }
        }
    }

    pub(super) fn site(&self, file: Option<&str>, position: Position) -> Option<Site> {
        // Rhai stops counting lines at 65,535, and no place is better than a wrong one.
        let line = position.line().filter(|&line| line < usize::from(u16::MAX))?;
        let (file, lines) = self.0.get_key_value(file?)?;
        // An error at the end of the input lies after the last line.
        let column = if line > lines.len() { usize::MAX } else { position.position().unwrap_or(1) - 1 };
        let line = line.min(lines.len());
        let text = lines.get(line.checked_sub(1)?)?;
        let offset = text.char_indices().nth(column).map_or(text.len(), |(offset, _)| offset);
        let text = text[..text.floor_char_boundary(offset + QUOTED_AFTER)].to_owned();
        Some(Site { file: file.clone(), line, text, offset })
    }
}
