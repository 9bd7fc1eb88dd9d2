//! Numbered choices, which can also be picked by name.

use std::fmt;

use sandtable_core::nearest;
use sandtable_scripting::{listed, printable};

use super::style::WIDTH;
use crate::output::DIM;

/// A longer run of choices without notes is laid out in columns.
const LONGEST_LIST: usize = 8;

/// Choices from 1 up and, as 0, the one that declines them.
pub(super) struct Menu<T> {
    entries: Vec<Entry<T>>,
}

struct Entry<T> {
    number: usize,
    label: String,
    note: String,
    value: T,
}

impl<T> Default for Menu<T> {
    fn default() -> Self {
        Menu { entries: Vec::new() }
    }
}

impl<T> Menu<T> {
    pub(super) fn add(&mut self, label: impl AsRef<str>, note: impl AsRef<str>, value: T) {
        let (label, note) = (printable(label.as_ref()), printable(note.as_ref()));
        self.entries.push(Entry { number: self.entries.len() + 1, label, note, value });
    }

    /// Adds the last choice, which is always 0.
    pub(super) fn add_zero(&mut self, label: impl Into<String>, value: T) {
        self.entries.push(Entry { number: 0, label: label.into(), note: String::new(), value });
    }

    /// The choice that `text` stands for, or advice on what to type.
    pub(super) fn pick(&self, text: &str) -> Result<&T, String> {
        self.exact(text).map_or_else(|| self.partial(text), Ok)
    }

    /// The choice with this number, or with this whole name.
    pub(super) fn exact(&self, text: &str) -> Option<&T> {
        let numbered = self.entries.iter().find(|entry| text.trim_end_matches('.').parse() == Ok(entry.number));
        numbered.map(|entry| &entry.value).or_else(|| self.named(text))
    }

    /// What a label adds in brackets may be left out.
    pub(super) fn named(&self, text: &str) -> Option<&T> {
        let is_named =
            |label: &str| [label, label.split(" (").next().unwrap_or(label)].map(letters).contains(&letters(text));
        self.entries.iter().find(|entry| is_named(&entry.label)).map(|entry| &entry.value)
    }

    /// The only choice whose name, or failing that a later word of it, begins so. Otherwise, advice on what to type.
    pub(super) fn partial(&self, text: &str) -> Result<&T, String> {
        let typed = letters(text);
        let begins = |name: &str| typed.starts_with(char::is_alphabetic) && letters(name).starts_with(&typed);
        let mut fitting: Vec<_> = self.entries.iter().filter(|entry| begins(&entry.label)).collect();
        if fitting.is_empty() {
            let has_word = |label: &str| label.match_indices(' ').any(|(at, _)| begins(&label[at..]));
            fitting.extend(self.entries.iter().filter(|entry| has_word(&entry.label)));
        }
        match fitting.as_slice() {
            [only] => Ok(&only.value),
            [] => Err(match nearest(text, self.entries.iter().map(|entry| entry.label.as_str())) {
                Some(near) => format!("That is not one of the choices. Did you mean {near}?"),
                None => "Type the number or the name of one of the choices.".into(),
            }),
            several => Err(format!("That could be: {}.", listed(several.iter().map(|entry| &entry.label)))),
        }
    }
}

/// A name without its case, spaces and punctuation.
pub(super) fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl<T> fmt::Display for Menu<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let widest = |entries: &[Entry<T>]| entries.iter().map(|it| it.label.chars().count()).max().unwrap_or(0);
        let cell = |entry: &Entry<T>, width: usize| format!("{:>4}  {:width$}", entry.number, entry.label);
        let mut lines = Vec::new();
        for run in self.entries.chunk_by(|a, b| a.note.is_empty() == b.note.is_empty()) {
            let width = widest(run);
            if run[0].note.is_empty() {
                let columns = if run.len() > LONGEST_LIST { (WIDTH / (width + 6)).max(1) } else { 1 };
                let rows = run.len().div_ceil(columns);
                let row = |row| run.iter().skip(row).step_by(rows).map(|it| cell(it, width)).collect::<String>();
                lines.extend((0..rows).map(|index| row(index).trim_end().to_owned()));
                continue;
            }
            let hanging = format!("\n{}", " ".repeat(width + 8));
            for entry in run {
                let note = textwrap::wrap(&entry.note, WIDTH.saturating_sub(width + 8).max(WIDTH / 3)).join(&hanging);
                lines.push(format!("{}  {DIM}{note}{DIM:#}", cell(entry, width)));
            }
        }
        f.write_str(&lines.join("\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_is_picked_by_number_name_or_the_start_of_a_word() {
        let mut menu = Menu::default();
        for name in ["Tuek's Sietch", "Sietch Tabr", "Harg Pass", "Wind Pass"] {
            menu.add(name, "", name);
        }
        menu.add_zero("None", "none");

        assert_eq!(menu.exact("2"), Some(&"Sietch Tabr"));
        assert_eq!(menu.exact("0"), Some(&"none"));
        assert_eq!(menu.exact("5"), None);
        assert_eq!(menu.exact("TUEK’S  sietch"), Some(&"Tuek's Sietch"));
        assert_eq!(menu.partial("sietch"), Ok(&"Sietch Tabr"));
        assert_eq!(menu.partial("tabr"), Ok(&"Sietch Tabr"));
        assert_eq!(menu.partial("pass"), Err("That could be: Harg Pass, Wind Pass.".into()));
        assert!(menu.partial("").is_err());
    }
}
