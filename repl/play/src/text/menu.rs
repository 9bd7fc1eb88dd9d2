//! Numbered choices, which can also be picked by name.

use std::fmt;

use sandtable_core::nearest;
use sandtable_scripting::{listed, printable};
use textwrap::core::display_width;
use unicode_width::UnicodeWidthStr;

use super::style::{DIM, WIDTH};

/// A longer run of choices without notes is laid out in columns.
const LONGEST_LIST: usize = 8;

/// The columns that a choice's number takes, with the gap after it.
const NUMBER_WIDTH: usize = 6;

const WIDEST_BESIDE_A_NOTE: usize = 32;

/// Choices that are numbered from 1 and, as 0, the one that declines them. It displays as a list.
///
/// ```
/// use sandtable_play::text::ChoiceMenu;
///
/// let mut menu = ChoiceMenu::default();
/// menu.add("Sietch Tabr", "a stronghold", 'a');
/// menu.add("Wind Pass", "", 'b');
///
/// assert_eq!(menu.pick("2"), Ok(&'b'));
/// assert_eq!(menu.pick("tabr"), Ok(&'a'));
/// ```
pub struct ChoiceMenu<T> {
    choices: Vec<MenuChoice<T>>,
}

struct MenuChoice<T> {
    number: usize,
    label: String,
    note: String,
    value: T,
}

impl<T> Default for ChoiceMenu<T> {
    fn default() -> Self {
        ChoiceMenu { choices: Vec::new() }
    }
}

impl<T> ChoiceMenu<T> {
    /// Adds the next choice. Its note may be empty.
    pub fn add(&mut self, label: impl AsRef<str>, note: impl AsRef<str>, value: T) {
        let label = printable(label.as_ref());
        let note = printable(note.as_ref());
        self.choices.push(MenuChoice { number: self.choices.len() + 1, label, note, value });
    }

    /// Adds the last choice, which is always 0.
    pub(super) fn add_zero(&mut self, label: impl Into<String>, value: T) {
        self.choices.push(MenuChoice { number: 0, label: label.into(), note: String::new(), value });
    }

    /// The choices as they follow a question: on the rest of its line, on a line or two beneath it, or else as a list.
    pub(super) fn after(&self, question: &str) -> String {
        let mut lines = vec![String::new()];
        for choice in &self.choices {
            let note = if choice.note.is_empty() { String::new() } else { format!(" {DIM}({}){DIM:#}", choice.note) };
            let item = format!("   {} {}{note}", choice.number, choice.label);
            match lines.last_mut() {
                Some(line) if display_width(line) + display_width(&item) <= WIDTH => *line += &item,
                _ => lines.push(item),
            }
        }
        match lines.as_slice() {
            [only] if question.width() + display_width(only) <= WIDTH => only.clone(),
            [] | [_] | [_, _] if lines.iter().all(|line| (1..=WIDTH).contains(&display_width(line))) => {
                format!("\n{}", lines.join("\n"))
            }
            _ => format!("\n{self}"),
        }
    }

    /// The choice that `text` stands for, or advice on what to type.
    pub fn pick(&self, text: &str) -> Result<&T, String> {
        match self.exact(text) {
            Some(value) => Ok(value),
            None => self.partial(text),
        }
    }

    /// The choice with this number, or with this whole name.
    pub(super) fn exact(&self, text: &str) -> Option<&T> {
        let number = text.trim_end_matches('.').parse().ok();
        match self.choices.iter().find(|choice| Some(choice.number) == number) {
            Some(choice) => Some(&choice.value),
            None => self.named(text),
        }
    }

    /// The choice with this whole name. What a label adds in brackets may be left out.
    pub(super) fn named(&self, text: &str) -> Option<&T> {
        let typed = letters(text);
        for MenuChoice { label, value, .. } in &self.choices {
            let before_brackets = label.split_once(" (").map_or(label.as_str(), |(name, _)| name);
            if letters(label) == typed || letters(before_brackets) == typed {
                return Some(value);
            }
        }
        None
    }

    /// The only choice whose name, or failing that a later word of it, begins so. Otherwise, advice on what to type.
    pub(super) fn partial(&self, text: &str) -> Result<&T, String> {
        let typed = letters(text);
        let begins = |name: &str| typed.starts_with(char::is_alphabetic) && letters(name).starts_with(&typed);
        let mut fitting: Vec<_> = self.choices.iter().filter(|choice| begins(&choice.label)).collect();
        if fitting.is_empty() {
            let has_word = |label: &str| label.match_indices(' ').any(|(at, _)| begins(&label[at..]));
            fitting.extend(self.choices.iter().filter(|choice| has_word(&choice.label)));
        }
        match fitting.as_slice() {
            [only] => Ok(&only.value),
            [] => Err(match nearest(text, self.choices.iter().map(|choice| choice.label.as_str())) {
                Some(near) => format!("That is not one of the choices. Did you mean {near}?"),
                None => "Type the number or the name of one of the choices.".into(),
            }),
            several => Err(format!("That could be: {}.", listed(several.iter().map(|choice| &choice.label)))),
        }
    }
}

/// A name without its case, spaces and punctuation.
pub(super) fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl<T> MenuChoice<T> {
    fn cell(&self, label_width: usize) -> String {
        let padding = " ".repeat(label_width.saturating_sub(self.label.width()));
        format!("{:>4}  {}{padding}", self.number, self.label)
    }
}

impl<T> fmt::Display for ChoiceMenu<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut lines = Vec::new();
        for run in self.choices.chunk_by(|a, b| a.note.is_empty() == b.note.is_empty()) {
            let label_width = run.iter().map(|choice| choice.label.width()).max().unwrap_or(0);
            if run[0].note.is_empty() {
                lines.extend(in_columns(run, label_width));
            } else {
                lines.extend(run.iter().map(|choice| with_note(choice, label_width)));
            }
        }
        f.write_str(&lines.join("\n"))
    }
}

fn in_columns<T>(run: &[MenuChoice<T>], label_width: usize) -> Vec<String> {
    let columns = if run.len() > LONGEST_LIST { (WIDTH / (label_width + NUMBER_WIDTH)).max(1) } else { 1 };
    let rows = run.len().div_ceil(columns);
    let mut lines = Vec::new();
    for row in 0..rows {
        let line: String = run.iter().skip(row).step_by(rows).map(|choice| choice.cell(label_width)).collect();
        lines.push(line.trim_end().to_owned());
    }
    lines
}

fn with_note<T>(choice: &MenuChoice<T>, label_width: usize) -> String {
    // Beside a long label there is no room, so its note goes beneath it.
    let is_beneath = label_width > WIDEST_BESIDE_A_NOTE;
    let margin = NUMBER_WIDTH + if is_beneath { 0 } else { label_width } + 2;
    let new_line = format!("\n{}", " ".repeat(margin));
    let note = textwrap::wrap(&choice.note, WIDTH - margin).join(&new_line);
    if is_beneath {
        format!("{}{new_line}{DIM}{note}{DIM:#}", choice.cell(0))
    } else {
        format!("{}  {DIM}{note}{DIM:#}", choice.cell(label_width))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_line_up_after_wide_characters() {
        let mut menu = ChoiceMenu::default();
        menu.add("砂虫", "first", ());
        menu.add("worms", "second", ());

        let text = menu.to_string();
        // Two wide characters take four columns, which is one fewer than "worms".
        assert!(
            text.contains(&format!("砂虫   {DIM}first")) && text.contains(&format!("worms  {DIM}second")),
            "{text}"
        );
    }

    #[test]
    fn a_choice_is_picked_by_number_name_or_the_start_of_a_word() {
        let mut menu = ChoiceMenu::default();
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
