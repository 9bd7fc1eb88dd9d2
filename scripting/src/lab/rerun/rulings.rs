//! A script under each option of each ruling.

use sandtable_core::{Ruling, Rulings};
use serde::Serialize;

use super::{ScriptRun, TestImpact, TestVerdict};
use crate::lab::RuleChange;
use crate::platform::map_in_parallel;

/// A ruling that a script touched.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RulingImpact {
    /// Its id.
    pub ruling: &'static str,
    /// What is in dispute.
    pub question: &'static str,
    /// Whether any option changes anything.
    pub matters: bool,
    /// Each option, the default first.
    pub options: Vec<OptionImpact>,
}

/// A script with one option of a ruling in every game.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct OptionImpact {
    /// The option's id.
    pub option: &'static str,
    /// What it says.
    pub text: &'static str,
    /// Whether some game of the script, as it is written, is played so.
    pub as_written: bool,
    /// The tests that go otherwise than as written.
    pub effects: Vec<TestImpact>,
}

/// The rulings that make a difference to a script, and those that do not although a rule that it reached names them.
///
/// Every option of every ruling is tried, one ruling at a time, so none is missed for want of a citation. An option
/// holds even in a game that sets that ruling itself.
pub fn disputes(written: &ScriptRun) -> Result<Vec<RulingImpact>, String> {
    let all = map_in_parallel(Rulings::ALL, |ruling| dispute(ruling, written))?;
    let entries = || written.outcome.reached.iter().filter_map(|rule| rule.entry());
    let is_cited = |ruling| entries().any(|entry| entry.rulings.contains(&ruling));
    Ok(all.into_iter().filter(|dispute| dispute.matters || is_cited(dispute.ruling)).collect())
}

fn dispute(ruling: &Ruling, written: &ScriptRun) -> Result<RulingImpact, String> {
    let chosen: Vec<_> = written.options_of(ruling);
    let alternative = |&(option, text): &(&'static str, &'static str)| {
        let as_written = chosen.contains(&option);
        let mut effects = if chosen == [option] {
            Vec::new()
        } else {
            written.under(&RuleChange::overruling(&[(ruling.id, option)]))?.effects
        };
        effects.retain(|it| it.verdict != TestVerdict::Same);
        Ok(OptionImpact { option, text, as_written, effects })
    };
    let options = ruling.options.iter().map(alternative).collect::<Result<Vec<_>, String>>()?;
    let matters = options.iter().any(|option| !option.effects.is_empty());
    Ok(RulingImpact { ruling: ruling.id, question: ruling.question, matters, options })
}

impl ScriptRun {
    /// The options of a ruling under which its games are played.
    fn options_of(&self, ruling: &Ruling) -> Vec<&'static str> {
        let is_played =
            |option: &&str| self.rulings.iter().any(|all| all.chosen().any(|it| it == (ruling.id, *option)));
        ruling.options.iter().map(|(option, _)| *option).filter(is_played).collect()
    }
}
