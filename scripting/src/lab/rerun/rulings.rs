//! A script under each option of each ruling.

use sandtable_core::{Ruling, RulingOption, RulingSource, Rulings};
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
    /// Who is known to play it so.
    pub played_by: &'static [RulingSource],
    /// Whether some game of the script, as it is written, is played so.
    pub as_written: bool,
    /// The tests that go otherwise than as written.
    pub effects: Vec<TestImpact>,
}

/// What the rulings do to a script.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Disputes {
    /// Whether every ruling was tried.
    pub complete: bool,
    /// The ids of those that were not, since the work was stopped.
    pub unfinished: Vec<&'static str>,
    /// Those that make a difference, and those that do not although a rule that the script reached names them.
    pub rulings: Vec<RulingImpact>,
}

impl Disputes {
    /// Tries every option of each ruling that is in play in any of the script's games, one ruling at a time, so that
    /// none is missed for want of a citation. An option holds even in a game that sets that ruling itself.
    ///
    /// It calls `progress` after each ruling. Once `halt` says so, it returns those that are finished.
    pub fn of(
        written: &ScriptRun,
        halt: &(dyn Fn() -> bool + Sync),
        progress: &(dyn Fn() + Sync),
    ) -> Result<Disputes, String> {
        let all = map_in_parallel(Rulings::ALL, |it| super::unless_halted(halt, progress, || dispute(it, written)))?;
        let unfinished: Vec<_> =
            Rulings::ALL.iter().zip(&all).filter(|(_, found)| found.is_none()).map(|(ruling, _)| ruling.id).collect();
        let entries = || written.outcome.reached.iter().filter_map(|rule| rule.entry());
        let is_cited = |ruling| entries().any(|entry| entry.rulings.contains(&ruling));
        let rulings = all.into_iter().flatten().filter(|it| it.matters || is_cited(it.ruling)).collect();
        Ok(Disputes { complete: unfinished.is_empty(), unfinished, rulings })
    }

    /// The result of being stopped before any ruling was tried.
    pub fn untried() -> Disputes {
        Disputes { complete: false, unfinished: Rulings::ALL.iter().map(|it| it.id).collect(), rulings: Vec::new() }
    }
}

fn dispute(ruling: &Ruling, written: &ScriptRun) -> Result<RulingImpact, String> {
    let chosen: Vec<_> = written.options_of(ruling);
    let alternative = |&RulingOption { id: option, meaning: text, played_by, .. }| {
        let as_written = chosen.contains(&option);
        let mut effects = if chosen == [option] || !written.rulings_in_play.includes(ruling) {
            Vec::new()
        } else {
            written.under(&RuleChange::overruling(&[(ruling.id, option)]))?.effects
        };
        effects.retain(|it| it.verdict != TestVerdict::Same);
        Ok(OptionImpact { option, text, played_by, as_written, effects })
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
        ruling.options.iter().map(|option| option.id).filter(is_played).collect()
    }
}
