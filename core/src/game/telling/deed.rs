//! What the words of an action have said already, so that its own events need not say it again.
//!
//! This reads the words themselves. An event is therefore left out only if the reader has really been told it, whichever
//! power or variant wrote them.

use crate::rules::prelude::*;

/// An action that has just been told.
#[derive(Clone, Copy)]
pub(super) struct ToldDeed<'a> {
    event: &'a Event,
    seat: Faction,
    verb: Verb,
    summary: &'a str,
    has_two_homes: bool,
}

impl<'a> ToldDeed<'a> {
    pub(super) fn of(event: &'a Event) -> Option<Self> {
        let What::Acted { seat, action, summary, homes } = &event.what else { return None };
        Some(Self { event, seat: *seat, verb: action.verb(), summary, has_two_homes: !homes.is_empty() })
    }

    pub(super) fn has_said(self, event: &Event) -> bool {
        let is_own_rule = event.rule == self.event.rule;
        match event.what {
            What::CardMoved { card: Some(card), to: CardPlace::Discards, .. } if self.lists_only_picks() => {
                self.verb == Verb::Play(card)
            }
            _ if self.lists_only_picks() => false,
            What::Paid(payment) => self.has_said_payment(payment),
            What::Transferred(transfer) => self.has_said_transfer(transfer),
            What::CardMoved { card: Some(card), from, to: CardPlace::Discards }
                if from == CardPlace::Hand(self.seat) =>
            {
                let is_played = self.verb == Verb::Play(card) && self.event.rule == card.rule();
                is_played || (self.verb != Verb::Plan && self.names(card))
            }
            What::CardMoved { card: Some(card), from, to } => {
                let own = [CardPlace::Hand(self.seat), CardPlace::Cache(self.seat)];
                let is_own = own.contains(&from) || own.contains(&to);
                is_own && is_own_rule && event.audience == self.event.audience && self.names(card)
            }
            What::LeaderMoved { leader: Some(leader), to, .. } => {
                to == LeaderPlace::With(self.seat) && is_own_rule && self.names(leader)
            }
            What::Told { ref text, .. } => {
                let accepts = self.summary.starts_with("accepts an alliance") && text.ends_with("are allies");
                accepts || (self.verb == Verb::BreakAlliance && is_own_rule)
            }
            _ => false,
        }
    }

    /// The summary of a variant's choice is its title and what was picked, and does not say what became of that.
    fn lists_only_picks(self) -> bool {
        self.summary.starts_with("uses \"") || self.summary.starts_with("plays \"")
    }

    fn has_said_payment(self, Payment { from, to, spice, rule }: Payment) -> bool {
        let is_clear = |purse: Purse| match purse {
            Purse::Seat(faction) => faction == self.seat || self.names(faction),
            other => other == Purse::Bank,
        };
        let amount = spice.to_string();
        let has_amount = self.summary.split(' ').any(|word| word == amount) && self.summary.contains("spice");
        let is_counted =
            (rule == self.event.rule && has_amount) || self.summary.starts_with(&format!("pays {amount} "));
        is_counted && is_clear(from) && is_clear(to)
    }

    fn has_said_transfer(self, Transfer { faction, from, to, forces, rule }: Transfer) -> bool {
        let is_counted = self.summary.contains(&format!(" {forces}"));
        if is_counted && faction == self.seat && self.summary.contains(&format!("from {from} to {to}")) {
            return true;
        }
        let is_only_home = |place: Place| !self.has_two_homes && place.world().is_some_and(|it| it.native() == faction);
        let is_clear =
            |place: Place| matches!(place, Place::Tanks | Place::Reserves) || is_only_home(place) || self.names(place);
        // A summary may call a single force "an ..." without counting it.
        let is_the_one = forces == Forces::normals(1) && self.summary.contains(" an ");
        let is_said = if self.summary.starts_with("loses") {
            is_counted
        } else {
            (is_counted || is_the_one) && is_clear(from) && is_clear(to)
        };
        rule == self.event.rule && (faction == self.seat || self.names(faction)) && is_said
    }

    fn names(self, thing: impl Named) -> bool {
        self.summary.contains(thing.name())
    }
}
