//! Reading the answer to one question off the start of a line.

use sandtable_core::{Key, LONGEST_TEXT, Strength, Value, View};

use super::question::{AnswerForm, DialogueQuestion, range};
use super::stage::ActionStage;
use crate::text::menu::{ChoiceMenu, letters};

/// No name has more words.
const LONGEST_NAME: usize = 6;

/// Words that join answers into a sentence.
const FILLERS: [&str; 6] = ["to", "from", "with", "force", "forces", "spice"];

impl DialogueQuestion {
    /// Where the first answer on a line leads, with the rest of the line. Otherwise, what is wrong with the answer.
    ///
    /// `first`, the choice of what to do, is given only if this question is on the screen. Naming one of its choices
    /// starts the action afresh.
    pub(super) fn answer<'t>(
        &self,
        view: View,
        line: &'t str,
        first: Option<&DialogueQuestion>,
    ) -> Result<(ActionStage, &'t str), String> {
        let is_shown = first.is_some();
        let is_amount = matches!(self.form, AnswerForm::Amount(_));
        if let Some((_, default)) = &self.default {
            // 0 is Pass in every menu, and people type it at a bid too.
            let is_zero_for_pass = is_amount && matches!(default, ActionStage::Done(_)) && line == "0";
            if line.is_empty() || (is_zero_for_pass && !self.takes(line)) {
                return Ok((default.clone(), ""));
            }
        }
        // A move asks for its forces before its destination, and people say them after.
        if is_amount
            && !is_shown
            && let Some((names, number)) = line.rsplit_once(' ')
            && names.starts_with(char::is_alphabetic)
            && amount(number).is_some()
        {
            let (stage, _) = self.answer(view, number, None)?;
            return Ok((stage, names));
        }
        if let AnswerForm::Text(partial) = &self.form {
            if line.chars().count() > LONGEST_TEXT {
                return Err(format!("Text may have at most {LONGEST_TEXT} characters."));
            }
            return Ok((ActionStage::Key(partial.with(Key::Text, Some(Value::Text(line.into())))), ""));
        }

        // The longest name that fits is the one meant.
        for (words, rest) in splits(line) {
            if let Some(stage) = self.exact(words, is_shown) {
                return Ok((stage, rest));
            }
            if let Some(stage) = first.and_then(|first| first.menu()?.named(words)) {
                return Ok((stage.clone(), rest));
            }
            if let Some(refusal) = self.refusal_of(view, words) {
                return Err(refusal);
            }
            if let Some(stage) = self.menu().and_then(|menu| menu.partial(words).ok()) {
                return Ok((stage.clone(), rest));
            }
        }

        // What is no answer here may still be the start of another action, allowed or not.
        if let Some(first) = first
            && line.starts_with(char::is_alphabetic)
        {
            let afresh = first.answer(view, line, None);
            let is_refused = || splits(line).any(|(words, _)| first.refusal_of(view, words).is_some());
            if (afresh.is_ok() && self.menu().is_none()) || is_refused() {
                return afresh;
            }
        }
        Err(self.refusal_by_skipped_question(view, line).unwrap_or_else(|| self.advice(line)))
    }

    /// The rest of a line, if it begins with words that say nothing new.
    pub(super) fn after_padding<'t>(&self, line: &'t str) -> Option<&'t str> {
        let mut known: Vec<_> = self.settled.iter().map(|(_, name)| letters(name)).collect();
        known.extend(self.implied.iter().chain(&FILLERS).map(|word| letters(word)));
        let (_, rest) = splits(line).find(|(words, _)| known.contains(&letters(words)))?;
        Some(rest)
    }

    /// Whether the rest of a line is only names, which must wait until this amount has been given.
    pub(super) fn must_hold(&self, view: View, line: &str) -> bool {
        matches!(self.form, AnswerForm::Amount(_))
            && line.starts_with(char::is_alphabetic)
            && splits(line).all(|(_, rest)| amount(rest).is_none())
            && self.refusal_by_skipped_question(view, line).is_none()
    }

    /// Whether a line begins with an answer, given in full.
    pub(super) fn takes(&self, line: &str) -> bool {
        self.takes_text() || splits(line).any(|(words, _)| self.exact(words, false).is_some())
    }

    fn refusal_of(&self, view: View, words: &str) -> Option<String> {
        self.why_not.as_ref()?.explain(view, words)
    }

    /// The refusal of an answer to a question that was not asked.
    fn refusal_by_skipped_question(&self, view: View, line: &str) -> Option<String> {
        splits(line).find_map(|(words, _)| self.skipped.iter().find_map(|why_not| why_not.explain(view, words)))
    }

    fn menu(&self) -> Option<&ChoiceMenu<ActionStage>> {
        if let AnswerForm::Menu(menu) = &self.form { Some(menu) } else { None }
    }

    /// A menu's numbers count only once it has been shown. Before that, a number is more likely meant as an amount.
    fn exact(&self, words: &str, is_shown: bool) -> Option<ActionStage> {
        match &self.form {
            AnswerForm::Menu(menu) if is_shown => menu.exact(words).cloned(),
            AnswerForm::Menu(menu) => menu.named(words).cloned(),
            AnswerForm::Amount(amounts) => {
                let typed = amount(words)?;
                let (_, stage) = amounts.iter().find(|(amount, _)| *amount == typed)?;
                Some(stage.clone())
            }
            AnswerForm::Quote(action, _) => match words.to_lowercase().as_str() {
                "y" | "yes" => Some(ActionStage::Done(action.clone())),
                "n" | "no" => Some(ActionStage::Verb),
                _ => None,
            },
            AnswerForm::Text(_) => None,
        }
    }

    fn advice(&self, line: &str) -> String {
        let advice = match &self.form {
            AnswerForm::Menu(menu) => match splits(line).last().map(|(first_word, _)| menu.partial(first_word)) {
                Some(Err(advice)) => advice,
                _ => "Type a choice's number or name.".into(),
            },
            AnswerForm::Amount(amounts) => format!("Type a number: {}.", range(amounts)),
            _ => "Press Enter to do it, or type `back` to change it or `no` to start again.".into(),
        };
        format!("{advice} `help` lists the commands.")
    }
}

/// Each way to cut a line in two after a word, the longest first part first.
fn splits(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_gap = |c: char| c.is_whitespace() || c == ':';
    let cuts: Vec<_> = line.match_indices(is_gap).map(|(at, _)| at).chain([line.len()]).take(LONGEST_NAME).collect();
    cuts.into_iter().rev().filter(|at| *at > 0).map(move |at| (&line[..at], line[at..].trim_start_matches(is_gap)))
}

/// A whole or half number, with a point or a comma.
pub(super) fn amount(text: &str) -> Option<Strength> {
    let halves = 2.0 * text.replace(',', ".").parse::<f64>().ok()?;
    (halves.fract() == 0.0 && (0.0..=u16::MAX.into()).contains(&halves)).then(|| Strength::from_halves(halves as u16))
}
