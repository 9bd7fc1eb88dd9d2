//! One question of a dialogue, and how it is shown.

use std::fmt;

use sandtable_core::{Action, Key, Named, Partial, Strength};
use sandtable_scripting::listed;

use super::stage::ActionStage;
use super::why_not::WhyNot;
use crate::text::menu::ChoiceMenu;
use crate::text::style::{self, BOLD, DIM};

/// A longer question is not repeated in full after a command, whose output it would push off the screen.
const MOST_LINES_REPEATED: usize = 6;

pub(super) struct DialogueQuestion {
    pub(super) title: String,
    pub(super) form: AnswerForm,
    /// What Enter alone does, in words and as a stage.
    pub(super) default: Option<(String, ActionStage)>,
    /// The keys that were chosen before it, or that left no choice.
    pub(super) settled: Vec<(Key, String)>,
    /// Names that a line may repeat here without meaning anything new.
    pub(super) implied: Vec<&'static str>,
    /// A line under the choices.
    pub(super) tip: String,
    /// How to explain an answer that is not among the choices.
    pub(super) why_not: Option<WhyNot>,
    /// The same for the questions just before it, which left no choice and were not asked.
    pub(super) skipped: Vec<WhyNot>,
}

/// What a question takes as its answer.
pub(super) enum AnswerForm {
    Menu(ChoiceMenu<ActionStage>),
    /// One of these amounts, the least first.
    Amount(Vec<(Strength, ActionStage)>),
    /// Free text, to add to this action.
    Text(Partial),
    /// A yes or a no to an action and its itemised quote.
    Quote(Action, String),
}

impl DialogueQuestion {
    pub(super) fn new(title: impl Into<String>, form: AnswerForm) -> Self {
        DialogueQuestion {
            title: title.into(),
            form,
            default: None,
            settled: Vec::new(),
            implied: Vec::new(),
            tip: String::new(),
            why_not: None,
            skipped: Vec::new(),
        }
    }

    pub(super) fn takes_text(&self) -> bool {
        matches!(self.form, AnswerForm::Text(_))
    }

    pub(super) fn prompt(&self) -> String {
        match &self.default {
            Some((label, _)) => format!("[Enter: {label}] > "),
            None => "> ".into(),
        }
    }

    /// The question as it is asked again after a command.
    pub(super) fn reminder(&self) -> String {
        let whole = format!("{self:#}");
        if whole.lines().count() <= MOST_LINES_REPEATED {
            return whole;
        }
        format!("{BOLD}{}{BOLD:#} (`again` shows it in full)", self.title)
    }
}

/// "1 to 7", or "0, 3, 5".
pub(super) fn range(amounts: &[(Strength, ActionStage)]) -> String {
    let in_halves = amounts.windows(2).any(|pair| pair[0].0.halves() + 1 == pair[1].0.halves());
    let step = if in_halves { 1 } else { 2 };
    let mut runs = Vec::new();
    for run in amounts.chunk_by(|a, b| a.0.halves() + step == b.0.halves()) {
        runs.push(match run {
            [(least, _), _, .., (most, _)] => format!("{least} to {most}"),
            few => listed(few.iter().map(|(amount, _)| amount)),
        });
    }
    if in_halves { format!("{}, in halves", listed(runs)) } else { listed(runs) }
}

/// The alternate form always begins with what has been chosen so far.
impl fmt::Display for DialogueQuestion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // The player knows what they have just typed, but not what was settled without a question.
        let is_wanted = f.alternate() || !self.skipped.is_empty();
        if is_wanted && !self.settled.is_empty() && !matches!(self.form, AnswerForm::Quote(..)) {
            let settled = self.settled.iter().map(|(key, name)| format!("{} {name}", key.id().replace('_', " ")));
            writeln!(f, "{DIM}So far: {}{DIM:#}", listed(settled))?;
        }
        write!(f, "{BOLD}{}{BOLD:#}", self.title)?;
        match &self.form {
            AnswerForm::Menu(menu) => f.write_str(&menu.after(&self.title))?,
            AnswerForm::Amount(amounts) => write!(f, " ({})", range(amounts))?,
            AnswerForm::Text(_) => {}
            AnswerForm::Quote(_, quote) => f.write_str(quote)?,
        }
        if self.tip.is_empty() { Ok(()) } else { write!(f, "\n{}", style::tip(&self.tip)) }
    }
}
