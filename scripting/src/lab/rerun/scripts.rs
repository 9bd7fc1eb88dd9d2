//! Many scripts, each as it is written and under one change.

use std::collections::BTreeSet;
use std::fmt;

use sandtable_core::{Rule, Variant};
use serde::Serialize;

use super::{Rerun, TestImpact, TestVerdict};
use crate::output::{listed, printable};
use crate::platform::map_in_parallel;
use crate::source::Script;

/// The rest of the scripts that were not compared are only counted.
const MOST_NAMED: usize = 5;

/// What a change does to some scripts.
#[derive(Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Reruns {
    /// Whether every script was compared.
    pub complete: bool,
    /// The scripts that were not, since the work was stopped.
    pub unfinished: Vec<String>,
    /// Each test of the others.
    pub effects: Vec<TestImpact>,
    /// The rules that they reach under the change.
    #[serde(skip)]
    pub reached: BTreeSet<Rule>,
    /// The rules that their games' variants then add.
    #[serde(skip)]
    pub homebrew: BTreeSet<Rule>,
    /// Those variants.
    #[serde(skip)]
    pub variants: Vec<Variant>,
}

impl Reruns {
    /// Has `compare` compare each script, on every core, and calls `progress` after each. Once `halt` says so, it
    /// returns those that are finished. To stop a script that is under way, raise the interrupt of its settings too.
    pub fn of(
        scripts: &[Script],
        compare: &(dyn Fn(&Script) -> Result<Rerun, String> + Sync),
        halt: &(dyn Fn() -> bool + Sync),
        progress: &(dyn Fn() + Sync),
    ) -> Result<Reruns, String> {
        let all = map_in_parallel(scripts, |script| super::unless_halted(halt, progress, || compare(script)))?;
        let mut reruns = Reruns::default();
        for (script, rerun) in scripts.iter().zip(all) {
            let Some(rerun) = rerun else {
                reruns.unfinished.push(script.name.clone());
                continue;
            };
            reruns.effects.extend(rerun.effects);
            reruns.reached.extend(rerun.reached);
            reruns.homebrew.extend(rerun.homebrew);
            reruns.variants.extend(rerun.variants);
        }
        reruns.complete = reruns.unfinished.is_empty();
        Ok(reruns)
    }

    /// A warning that some scripts were not compared, if any were not.
    #[doc(hidden)]
    pub fn shortfall(unfinished: &[String]) -> Option<String> {
        let mut names = listed(unfinished.iter().take(MOST_NAMED));
        if unfinished.len() > MOST_NAMED {
            names.push_str(&format!(" and {} more", unfinished.len() - MOST_NAMED));
        }
        let warning = format!("This report is partial. It was stopped before it had compared {names}.");
        (!unfinished.is_empty()).then(|| printable(&warning))
    }
}

impl fmt::Display for Reruns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(warning) = Reruns::shortfall(&self.unfinished) {
            writeln!(f, "{warning}")?;
        }
        f.write_str(&TestImpact::tally(&self.effects))?;
        let changed: Vec<_> = self.effects.iter().filter(|effect| effect.verdict != TestVerdict::Same).collect();
        for effects in changed.chunk_by(|a, b| a.file == b.file) {
            write!(f, "\n  {}", effects[0].file)?;
            for TestImpact { verdict, test, parting, end, .. } in effects {
                let step = parting.as_ref().map(|parting| format!(" (from step {})", parting.step));
                write!(f, "\n    {verdict:8}{test}{}", step.unwrap_or_default())?;
                for line in end.as_ref().map(ToString::to_string).unwrap_or_default().lines() {
                    write!(f, "\n            {line}")?;
                }
            }
        }
        Ok(())
    }
}
