//! `--coverage`: the rules that no test reached.

use std::collections::BTreeSet;
use std::fmt;

use sandtable_core::{Chapter, Named, Rule};
use sandtable_scripting::listed;
use serde::Serialize;

use crate::output::{BOLD, paragraph};

#[derive(Serialize)]
pub(super) struct Coverage {
    rules: usize,
    reached: usize,
    unreached: Vec<Rule>,
    /// Rules that only advise the table, which no play can reach. They are not counted.
    commentary: Vec<Rule>,
}

impl Coverage {
    /// `homebrew` are the rules of the variants that the tests played with.
    pub(super) fn of(reached: &BTreeSet<Rule>, homebrew: &BTreeSet<Rule>) -> Coverage {
        let (commentary, playable): (Vec<_>, Vec<_>) =
            Rule::all().chain(homebrew.iter().copied()).partition(|rule| rule.is_commentary());
        let (reached, unreached): (Vec<_>, Vec<_>) = playable.into_iter().partition(|rule| reached.contains(rule));
        Coverage { rules: reached.len() + unreached.len(), reached: reached.len(), unreached, commentary }
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &chapter in Chapter::ALL {
            let ids: Vec<_> =
                self.unreached.iter().filter(|rule| rule.chapter() == chapter).map(|it| it.id()).collect();
            if !ids.is_empty() {
                writeln!(f, "{BOLD}{chapter}: {} not reached{BOLD:#}\n{}\n", ids.len(), paragraph(&ids.join(" ")))?;
            }
        }
        writeln!(f, "{BOLD}Commentary, which no play reaches{BOLD:#}\n{}\n", paragraph(&listed(&self.commentary)))?;
        write!(f, "{} of {} rules reached", self.reached, self.rules)
    }
}
