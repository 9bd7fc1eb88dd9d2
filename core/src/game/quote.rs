//! What an action would do, worked out without doing it.

use std::fmt;

use super::commit::land;
use super::judge::Judged;
use crate::rules::prelude::*;
use crate::rules::{Log, Observer};

/// An action's own effects if nobody interferes, never past a reveal or a draw.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Quote {
    /// Who would act.
    pub seat: Faction,
    /// The action, with every key that could be left out filled in.
    pub action: Action,
    /// The rule under which it is done.
    pub rule: Rule,
    /// What the seat would do, in words that follow its name.
    pub summary: String,
    /// The price, whichever ally pays it.
    pub cost: Spice,
    /// Each payment.
    pub payments: Vec<Payment>,
    /// Each transfer.
    pub transfers: Vec<Transfer>,
    /// Each Homeworld card that would turn, with its new side.
    pub flips: Vec<(World, Side)>,
    /// The rules that were weighed: a [`What::Term`] for each that shaped it, and [`What::Aside`]s.
    pub notes: Vec<Event>,
}

impl Quote {
    pub(super) fn new(v: &View, judged: Judged) -> Self {
        let Judged { action, draft, .. } = judged;
        let (mut after, quiet) = (v.public.clone(), Log::default());
        land(&mut Observer { public: &mut after, rules: v.rules, log: &quiet }, v.seat, &draft);
        let sides = v.rules.worlds.iter().map(|world| (world, after.worlds[world].side));
        Self {
            seat: v.seat,
            rule: draft.rule,
            cost: draft.cost(v.alliance(v.seat)),
            payments: draft.payments.to_vec(),
            transfers: draft.transfers.iter().copied().filter(|transfer| !transfer.forces.is_empty()).collect(),
            flips: sides.filter(|(world, side)| *side != v.worlds[*world].side).collect(),
            notes: v.log.take_events(),
            summary: if action.verb() == Verb::Pass { "passes".into() } else { draft.summary },
            action: action.into_owned(),
        }
    }

    /// The terms of its sums, in order.
    pub fn terms(&self) -> impl Iterator<Item = &Event> {
        self.notes.iter().filter(|note| matches!(note.what, What::Term { .. }))
    }

    /// Every rule that shaped it.
    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        let notes = self.notes.iter().filter(|note| note.applied());
        let payments = self.payments.iter().map(|payment| payment.rule);
        [self.rule].into_iter().chain(notes.map(|note| note.rule)).chain(payments)
    }
}

/// Itemised, on several lines.
impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} [{}]", self.seat, self.summary, self.rule)?;
        self.terms().try_for_each(|term| write!(f, "\n  {term} [{}]", term.rule))?;
        self.payments.iter().try_for_each(|payment| write!(f, "\n  {payment} [{}]", payment.rule))?;
        self.transfers.iter().try_for_each(|transfer| write!(f, "\n  {transfer} [{}]", transfer.rule))?;
        self.flips
            .iter()
            .try_for_each(|(world, side)| write!(f, "\n  {world} turns {side} [{}]", Rule::HOMEWORLD_FLIP))?;
        write!(f, "\n  Cost: {} spice", self.cost)
    }
}
