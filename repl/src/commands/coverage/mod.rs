//! `--coverage`: the rules that no test reached.

mod filter;

use std::collections::BTreeSet;
use std::fmt;

use sandtable_core::{Chapter, Listed, Named, Rule, Variant};
use sandtable_scripting::{listed, printable};
use serde::Serialize;

use crate::output::{BOLD, paragraph};
use filter::RuleGroups;

/// What the tests of a run have played with.
#[derive(Default)]
pub(super) struct RulesMet {
    reached: BTreeSet<Rule>,
    /// The rules that their variants add, reached or not.
    homebrew: BTreeSet<Rule>,
    variants: Vec<Variant>,
}

impl RulesMet {
    pub(super) fn add(&mut self, reached: &BTreeSet<Rule>, homebrew: &BTreeSet<Rule>, variants: Vec<Variant>) {
        self.reached.extend(reached);
        self.homebrew.extend(homebrew);
        for variant in variants {
            if self.variants.iter().all(|known| known.source() != variant.source()) {
                self.variants.push(variant);
            }
        }
    }
}

#[derive(Serialize)]
pub(super) struct Coverage {
    /// What each filter was taken to mean.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    among: Vec<String>,
    rules: usize,
    reached: usize,
    unreached: Vec<Rule>,
    /// Rules that only advise the table, which no play can reach. They are not counted.
    commentary: Vec<Rule>,
}

impl Coverage {
    /// The coverage of the rules that any of the `filters` names or, with none, of all.
    pub(super) fn of(met: &RulesMet, filters: &[String]) -> Result<Coverage, String> {
        let mut rules: Vec<_> = Rule::all().chain(met.homebrew.iter().copied()).collect();
        let mut among = Vec::new();
        if !filters.is_empty() {
            let groups = RuleGroups::of(&rules, &met.variants)?;
            let chosen = filters.iter().map(|filter| groups.named(filter)).collect::<Result<Vec<_>, _>>()?;
            rules.retain(|rule| chosen.iter().any(|group| group.rules.contains(rule)));
            among = chosen.into_iter().map(|group| group.title).collect();
        }
        let (commentary, playable): (Vec<_>, Vec<_>) = rules.into_iter().partition(|rule| rule.is_commentary());
        let (reached, unreached): (Vec<_>, Vec<_>) = playable.into_iter().partition(|rule| met.reached.contains(rule));
        Ok(Coverage { among, rules: reached.len() + unreached.len(), reached: reached.len(), unreached, commentary })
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
        if !self.commentary.is_empty() {
            let ids = paragraph(&listed(&self.commentary));
            writeln!(f, "{BOLD}Commentary, which no play reaches{BOLD:#}\n{ids}\n")?;
        }
        write!(f, "{} of {} rules reached", self.reached, self.rules)?;
        if !self.among.is_empty() {
            write!(f, ", among {}", printable(&Listed(&self.among).to_string()))?;
        }
        Ok(())
    }
}
