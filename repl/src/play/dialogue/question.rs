//! One question: how it is shown, and how its answer is read.

use std::fmt;

use sandtable_core::{Action, Key, LONGEST_TEXT, Named, Partial, Strength, Value};
use sandtable_scripting::listed;

use super::stage::Stage;
use super::why_not::WhyNot;
use crate::output::{BOLD, DIM};
use crate::play::menu::{Menu, letters};
use crate::play::style;

/// No name has more words.
const LONGEST_NAME: usize = 6;

/// Words that join answers into a sentence.
const FILLERS: [&str; 6] = ["to", "from", "with", "force", "forces", "spice"];

/// A longer question is not repeated in full after a command, whose output it would push off the screen.
const MOST_LINES_REPEATED: usize = 6;

pub(super) struct Question<'a> {
    pub(super) title: String,
    pub(super) form: Form,
    /// What Enter alone does, in words and as a stage.
    pub(super) default: Option<(String, Stage)>,
    /// The keys that were chosen before it, or that left no choice.
    pub(super) settled: Vec<(Key, String)>,
    /// Names that go without saying.
    pub(super) implied: Vec<&'static str>,
    /// A line under the choices.
    pub(super) aside: String,
    pub(super) why_not: WhyNot<'a>,
    /// The same for the questions just before it, which left no choice and were not asked.
    pub(super) skipped: Vec<WhyNot<'a>>,
}

pub(super) enum Form {
    Menu(Menu<Stage>),
    /// Each amount, the least first.
    Amount(Vec<(Strength, Stage)>),
    Text(Partial),
    /// An action with its quote, to be done or not.
    Quote(Action, String),
}

impl<'a> Question<'a> {
    pub(super) fn new(title: impl Into<String>, form: Form) -> Self {
        Question {
            title: title.into(),
            form,
            default: None,
            settled: Vec::new(),
            implied: Vec::new(),
            aside: String::new(),
            why_not: Box::new(|_| None),
            skipped: Vec::new(),
        }
    }

    pub(super) fn takes_text(&self) -> bool {
        matches!(self.form, Form::Text(_))
    }

    pub(super) fn prompt(&self) -> String {
        self.default.as_ref().map_or("> ".into(), |(label, _)| format!("[Enter: {label}] > "))
    }

    /// As it is asked again after a command.
    pub(super) fn reminder(&self) -> String {
        Some(self.to_string())
            .filter(|whole| whole.lines().count() <= MOST_LINES_REPEATED)
            .unwrap_or_else(|| format!("{BOLD}{}{BOLD:#} (`again` shows it in full)", self.title))
    }

    /// The rest of a line, if it begins with words that say nothing new.
    pub(super) fn after_padding<'t>(&self, line: &'t str) -> Option<&'t str> {
        let known =
            || self.settled.iter().map(|(_, name)| name.as_str()).chain(self.implied.iter().copied()).chain(FILLERS);
        splits(line).find(|(words, _)| known().any(|known| letters(known) == letters(words))).map(|(_, rest)| rest)
    }

    /// Where the first answer on a line leads, and the rest of the line.
    ///
    /// `first` is given with the question that is on the screen: naming one of its choices starts afresh.
    pub(super) fn answer<'t>(&self, line: &'t str, first: Option<&Question>) -> Result<(Stage, &'t str), String> {
        if let Some((_, stage)) = self.default.as_ref().filter(|_| line.is_empty()) {
            return Ok((stage.clone(), ""));
        }
        // 0 is Pass in every menu, and people type it at a bid too.
        if let (Form::Amount(_), Some((_, pass @ Stage::Done(_)))) = (&self.form, &self.default)
            && line == "0"
            && !self.takes(line)
        {
            return Ok((pass.clone(), ""));
        }
        // A move asks for its forces before its destination, and people say them after.
        if let (Form::Amount(_), None, Some((names, number))) = (&self.form, first, line.rsplit_once(' '))
            && names.starts_with(char::is_alphabetic)
            && amount(number).is_some()
        {
            return self.answer(number, None).map(|(stage, _)| (stage, names));
        }
        if let Form::Text(partial) = &self.form {
            return match line.chars().count() <= LONGEST_TEXT {
                true => Ok((Stage::Key(partial.with(Key::Text, Some(Value::Text(line.into())))), "")),
                false => Err(format!("Text may have at most {LONGEST_TEXT} characters.")),
            };
        }
        let afresh = |words: &str| first?.menu()?.named(words).cloned();
        let exact = |words: &str| self.exact(words, first.is_some()).or_else(|| afresh(words)).map(Ok);
        let refused = |words: &str| (self.why_not)(words).map(Err);
        let partial = |words: &str| self.menu()?.partial(words).ok().cloned().map(Ok);
        // The longest name that fits is the one meant.
        let found = splits(line).find_map(|(words, rest)| {
            Some(exact(words).or_else(|| refused(words)).or_else(|| partial(words))?.map(|stage| (stage, rest)))
        });

        // What is no answer here may still be a way to start afresh.
        let elsewhere = || Some(first?.answer(line, None)).filter(|_| line.starts_with(char::is_alphabetic));
        let is_refused = || splits(line).any(|(words, _)| first.is_some_and(|it| (it.why_not)(words).is_some()));
        found
            .or_else(|| elsewhere().filter(|answer| is_refused() || (answer.is_ok() && self.menu().is_none())))
            .unwrap_or_else(|| Err(self.overruled(line).unwrap_or_else(|| self.advice(line))))
    }

    /// The refusal of an answer to a question that was not asked.
    fn overruled(&self, line: &str) -> Option<String> {
        splits(line).find_map(|(words, _)| self.skipped.iter().find_map(|why_not| why_not(words)))
    }

    /// Whether the rest of a line is only names, which must wait until this amount has been given.
    pub(super) fn must_hold(&self, line: &str) -> bool {
        let has_no_amount =
            splits(line).all(|(_, rest)| amount(rest).is_none()) && line.starts_with(char::is_alphabetic);
        matches!(self.form, Form::Amount(_)) && has_no_amount && self.overruled(line).is_none()
    }

    /// Whether a line begins with an answer, given in full.
    pub(super) fn takes(&self, line: &str) -> bool {
        self.takes_text() || splits(line).any(|(words, _)| self.exact(words, false).is_some())
    }

    fn menu(&self) -> Option<&Menu<Stage>> {
        if let Form::Menu(menu) = &self.form { Some(menu) } else { None }
    }

    /// A menu's numbers count only once it has been shown. Before that, a number is more likely meant as an amount.
    fn exact(&self, words: &str, is_shown: bool) -> Option<Stage> {
        match &self.form {
            Form::Menu(menu) if is_shown => menu.exact(words).cloned(),
            Form::Menu(menu) => menu.named(words).cloned(),
            Form::Amount(amounts) => {
                let typed = amount(words)?;
                amounts.iter().find(|(amount, _)| *amount == typed).map(|(_, stage)| stage.clone())
            }
            Form::Quote(action, _) => match words.to_lowercase().as_str() {
                "y" | "yes" => Some(Stage::Done(action.clone())),
                "n" | "no" => Some(Stage::Verbs),
                _ => None,
            },
            Form::Text(_) => None,
        }
    }

    fn advice(&self, line: &str) -> String {
        let advice = match &self.form {
            Form::Menu(menu) => splits(line).last().and_then(|(word, _)| menu.partial(word).err()),
            Form::Amount(amounts) => Some(format!("Type a number: {}.", range(amounts))),
            _ => Some("Press Enter to do it, or type `back` to change it or `no` to start again.".into()),
        };
        format!("{} `help` lists the commands.", advice.as_deref().unwrap_or("Type a choice's number or name."))
    }
}

/// Each way to cut a line after a word, the longest first.
fn splits(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_gap = |c: char| c.is_whitespace() || c == ':';
    let cuts: Vec<_> = line.match_indices(is_gap).map(|(at, _)| at).chain([line.len()]).take(LONGEST_NAME).collect();
    let splits = cuts.into_iter().rev().map(move |at| (&line[..at], line[at..].trim_start_matches(is_gap)));
    splits.filter(|(words, _)| !words.is_empty())
}

/// A whole or half number, with a point or a comma.
pub(super) fn amount(text: &str) -> Option<Strength> {
    let halves = 2.0 * text.replace(',', ".").parse::<f64>().ok()?;
    (halves.fract() == 0.0 && (0.0..=u16::MAX.into()).contains(&halves)).then(|| Strength::from_halves(halves as u16))
}

/// "1 to 7", or "0, 3, 5".
fn range(amounts: &[(Strength, Stage)]) -> String {
    let in_halves = amounts.windows(2).any(|pair| pair[0].0.halves() + 1 == pair[1].0.halves());
    let step = if in_halves { 1 } else { 2 };
    let run = |run: &[(Strength, Stage)]| match run {
        [(least, _), _, .., (most, _)] => format!("{least} to {most}"),
        few => listed(few.iter().map(|(amount, _)| amount)),
    };
    let runs = listed(amounts.chunk_by(|a, b| a.0.halves() + step == b.0.halves()).map(run));
    if in_halves { format!("{runs}, in halves") } else { runs }
}

impl fmt::Display for Question<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.settled.is_empty() && !matches!(self.form, Form::Quote(..)) {
            let settled = self.settled.iter().map(|(key, name)| format!("{} {name}", key.id().replace('_', " ")));
            writeln!(f, "{DIM}So far: {}{DIM:#}", listed(settled))?;
        }
        write!(f, "{BOLD}{}{BOLD:#}", self.title)?;
        match &self.form {
            Form::Menu(menu) => write!(f, "\n{menu}")?,
            Form::Amount(amounts) => write!(f, " ({})", range(amounts))?,
            Form::Text(_) => {}
            Form::Quote(_, quote) => f.write_str(quote)?,
        }
        if self.aside.is_empty() { Ok(()) } else { write!(f, "\n{}", style::aside(&self.aside)) }
    }
}
