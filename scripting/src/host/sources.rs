//! The text of every file that has been compiled, kept to quote in errors.

use std::collections::HashMap;

use rhai::Position;

use crate::output::SourceLine;
use crate::source::Script;

/// How much of a line is kept after the fault. A generated script may be all one line.
const QUOTED_AFTER: usize = 200;

/// Where a text stands in its file. A session's inputs are the parts of one file.
#[derive(Clone, Copy)]
pub(crate) struct InputPosition {
    /// The number of its first line.
    pub(crate) first_line: usize,
    /// How many of the lines before it are still needed, because they define functions. Rhai reads the text after so
    /// many blank lines, so that no two lines have one position.
    pub(crate) lines_kept: usize,
}

impl InputPosition {
    pub(crate) const WHOLE: InputPosition = InputPosition { first_line: 1, lines_kept: 0 };
}

/// Each file's lines in the order of Rhai's positions, with their true numbers.
#[derive(Default)]
pub(super) struct Sources(HashMap<String, Vec<(usize, String)>>);

impl Sources {
    pub(super) fn add(&mut self, script: &Script, part: InputPosition) {
        let lines = self.0.entry(script.name.clone()).or_default();
        lines.truncate(part.lines_kept);
        lines.extend((part.first_line..).zip(script.text.lines().map(str::to_owned)));
    }

    pub(super) fn contain(&self, text: &str) -> bool {
        self.0.values().flatten().any(|(_, line)| line.contains(text))
    }

    pub(super) fn site(&self, file: Option<&str>, position: Position) -> Option<SourceLine> {
        // Rhai stops counting lines at 65,535, and no place is better than a wrong one.
        let line = position.line().filter(|&line| line < usize::from(u16::MAX))?;
        let (file, lines) = self.0.get_key_value(file?)?;
        // An error at the end of the input lies after the last line.
        let column = if line > lines.len() { usize::MAX } else { position.position().unwrap_or(1) - 1 };
        let (line, text) = lines.get(line.min(lines.len()).checked_sub(1)?)?;
        let offset = text.char_indices().nth(column).map_or(text.len(), |(offset, _)| offset);
        let text = text[..text.floor_char_boundary(offset + QUOTED_AFTER)].to_owned();
        Some(SourceLine { file: file.clone(), line: *line, text, offset })
    }
}
