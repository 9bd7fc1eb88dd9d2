//! The board's past. Events do not tell every change, and a save is never replayed, so the journal notes how the real
//! state differed after each action. No phase or power has to remember to report anything for that.

use serde::{Deserialize, Serialize};

use super::{Fact, Journal};
use crate::catalog::Faction;
use crate::state::Event;

/// What one action did to the table. The first change of a journal lays the table out.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(in crate::game) struct FactChange {
    /// How many events of the log are its own.
    pub(super) events: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    gone: Vec<Fact>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    come: Vec<Fact>,
}

impl FactChange {
    pub(super) fn between(before: &[Fact], after: &[Fact], events: usize) -> Self {
        // Most actions change little or nothing, so the ends of the two lists are mostly alike.
        let head = before.iter().zip(after).take_while(|(old, new)| old == new).count();
        let (before, after) = (&before[head..], &after[head..]);
        let only_in = |one: &[Fact], other: &[Fact]| one.iter().filter(|it| !other.contains(it)).copied().collect();
        let tail = before.iter().rev().zip(after.iter().rev()).take_while(|(old, new)| old == new).count();
        let (before, after) = (&before[..before.len() - tail], &after[..after.len() - tail]);
        Self { events, gone: only_in(before, after), come: only_in(after, before) }
    }
}

/// One action as one reader saw it: what happened, and how the table changed.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Frame<'a> {
    /// Its events, oldest first.
    pub events: Vec<&'a Event>,
    /// The facts that held before it and no longer do.
    pub gone: Vec<Fact>,
    /// The facts that hold since.
    pub come: Vec<Fact>,
}

/// More facts than any table has, which keeps a forged save from being slow to refuse.
const MOST_FACTS: usize = 1000;

impl Journal {
    /// The whole game as one seat saw it or, with none, in full: a frame that lays out the table, then one for each
    /// action, even one of which the seat saw nothing.
    ///
    /// There are none if the record does not lead to the game as it stands, as when a save has been edited.
    pub fn frames(&self, seat: Option<Faction>) -> Option<Vec<Frame<'_>>> {
        self.frames_of(&|event| event.is_for(seat), &|fact| fact.is_for(seat))
    }

    /// The same as an onlooker saw it, who has no seat and knows no secret.
    pub fn public_frames(&self) -> Option<Vec<Frame<'_>>> {
        self.frames_of(&Event::is_public, &|fact| fact.keeper().is_none())
    }

    fn frames_of(&self, saw: &dyn Fn(&Event) -> bool, knew: &dyn Fn(&Fact) -> bool) -> Option<Vec<Frame<'_>>> {
        let _catalog = self.game().catalog().in_force();
        let seen = |facts: &[Fact]| facts.iter().copied().filter(knew).collect::<Vec<_>>();
        let (mut events, mut table, mut frames) = (self.events(), Vec::new(), Vec::new());
        for change in self.changes() {
            let mut own: Vec<_> = (0..change.events).map(|_| events.next()).collect::<Option<_>>()?;
            own.retain(|event| saw(event));
            for gone in &change.gone {
                table.swap_remove(table.iter().position(|fact| fact == gone)?);
            }
            table.extend(&change.come);
            if table.len() > MOST_FACTS {
                return None;
            }
            frames.push(Frame { events: own, gone: seen(&change.gone), come: seen(&change.come) });
        }
        let present = self.game().read().facts();
        let arrives = table.len() == present.len() && present.iter().all(|fact| table.contains(fact));
        (arrives && events.next().is_none()).then_some(frames)
    }

    pub(in crate::game) fn changes(&self) -> impl Iterator<Item = &FactChange> {
        self.pages().flat_map(|page| &page.changes)
    }
}
