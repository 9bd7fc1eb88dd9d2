//! The hook points that a variant can use: each question that the engine asks, by a name of its own, and each moment.

use crate::powers;
use crate::rules::prelude::*;
use crate::rules::{Limit, PointListing};

/// A question that a rule can answer, or a moment that it can react to.
///
/// ```
/// use sandtable_core::HookPoint;
///
/// let point = HookPoint::parse("free_revival")?;
/// assert!(point.is_question());
/// assert_eq!(point.answers, ["number"]);
/// # Ok::<(), sandtable_core::UnknownName>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct HookPoint {
    /// Its id.
    pub id: &'static str,
    /// What it means.
    pub meaning: &'static str,
    /// The fields that a hook can only read.
    pub fields: &'static [&'static str],
    /// The fields that a hook can also set. A moment has none.
    pub answers: &'static [&'static str],
    pub(super) kind: PointKind,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum PointKind {
    Question(&'static PointListing),
    /// A moment, by its place in [`Moment::KINDS`].
    Moment(usize),
}

impl HookPoint {
    /// Every hook point: the questions, then the moments.
    pub fn all() -> impl Iterator<Item = Self> {
        let questions = powers::every_power().book.points().map(Self::question);
        questions.chain((0..Moment::KINDS.len()).map(Self::moment))
    }

    fn question(listing: &'static PointListing) -> Self {
        let PointListing { id, meaning, fields, answers, .. } = *listing;
        Self { id, meaning, fields, answers, kind: PointKind::Question(listing) }
    }

    fn moment(index: usize) -> Self {
        let (id, meaning, fields) = Moment::KINDS[index];
        Self { id, meaning: meaning.trim(), fields, answers: &[], kind: PointKind::Moment(index) }
    }

    /// The hook point with exactly this id.
    pub fn parse(id: &str) -> Result<Self, UnknownName> {
        let unknown = || UnknownName::new("hook point", id, Self::all().map(|point| point.id));
        Self::all().find(|point| point.id == id).ok_or_else(unknown)
    }

    /// The hook points that a printed rule subscribes to, and the questions that are asked about it. A variant that
    /// rewrites the rule starts from these.
    pub fn of(rule: Rule) -> Vec<Self> {
        let subscriptions = &powers::every_power().subscriptions;
        let subscribes = |point: &Self| subscriptions.iter().any(|it| it.rule == rule && it.point == point.id);
        Self::all().filter(|point| point.is_about(rule) || subscribes(point)).collect()
    }

    /// Whether it is a question that the engine asks about a rule.
    pub(super) fn is_about(self, rule: Rule) -> bool {
        matches!(self.kind, PointKind::Question(listing) if listing.rules.contains(&rule))
    }

    /// Whether it is a question, and not a moment.
    pub fn is_question(self) -> bool {
        matches!(self.kind, PointKind::Question(_))
    }

    /// How far an answer may go, in words, if there is a limit.
    pub fn limit(self) -> Option<String> {
        let PointKind::Question(listing) = self.kind else { return None };
        match listing.limit {
            Limit::None => None,
            Limit::Most(most) => Some(format!("at most {most}")),
            Limit::Forbids => Some("only to forbid".into()),
        }
    }

    pub(super) fn has_window(self) -> bool {
        matches!(self.kind, PointKind::Question(listing) if listing.has_window)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn no_two_points_share_an_id_or_their_subscribers() {
        let ids: BTreeSet<_> = HookPoint::all().map(|point| point.id).collect();
        assert_eq!(ids.len(), HookPoint::all().count());

        let listings: Vec<_> = powers::every_power().book.points().collect();
        let keys: BTreeSet<_> = listings.iter().map(|listing| (listing.query, listing.rules.first())).collect();
        assert_eq!(keys.len(), listings.len());
    }
}
