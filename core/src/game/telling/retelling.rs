//! Events as a rulebook's example would tell them.
//!
//! The log has an event for an action, for each step of its price, for each payment and for each transfer, so that
//! scripts can check them all. A reader wants each thing once.

use std::mem;

use super::Passage;
use super::deed::ToldDeed;
use crate::catalog::sentence;
use crate::rules::prelude::*;

/// Tells events with each thing said once: a price is joined to its payment, and whatever an action has already said
/// is left out. The caller leaves out the events that the reader may not see.
///
/// ```
/// use sandtable_core::{Action, Faction, Journal, Setup, Territory, retell};
///
/// let mut journal = Journal::start(&Setup::position_of([Faction::Atreides, Faction::Harkonnen]))?;
/// for seat in journal.game().awaited() {
///     journal.act(seat, &Action::pass())?;
/// }
///
/// let story = retell(journal.act(Faction::Atreides, &Action::ship(Territory::Basin, 3))?);
/// assert_eq!(story[0].text, "Atreides ships 3 forces from Caladan to Basin");
/// assert_eq!(story[1].text, "Atreides pays the bank 6 spice: 3 forces at 2 each");
/// assert_eq!(story.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn retell<'a>(events: impl IntoIterator<Item = &'a Event>) -> Vec<Passage<'a>> {
    let events: Vec<&Event> = events.into_iter().filter(|event| !is_mere_working(event)).collect();
    let mut teller = Reteller::default();
    for (index, event) in events.iter().enumerate() {
        teller.take(event, &events[index + 1..]);
    }
    teller.tell_sums();
    teller.passages
}

fn is_mere_working(event: &Event) -> bool {
    matches!(
        event.what,
        // A transfer has said who entered, and a term why a claim ended.
        What::Entered { .. }
            | What::ClaimEnded { .. }
            | What::Aside { .. }
            | What::Term { role: TermRole::Working, .. }
    )
}

#[derive(Default)]
struct Reteller<'a> {
    passages: Vec<Passage<'a>>,
    /// The action whose own payments and transfers are being told.
    deed: Option<ToldDeed<'a>>,
    /// The steps of a price or an income whose payment is still to come, each with its words and what it makes.
    sums: Vec<(&'a Event, &'a str, Spice)>,
    /// An event that is told together with the next.
    lead: Option<&'a Event>,
    /// The rules that the next passage cites besides its own.
    citations: Vec<Rule>,
}

impl<'a> Reteller<'a> {
    fn take(&mut self, event: &'a Event, later: &[&'a Event]) {
        match &event.what {
            What::Term { role: TermRole::Citation, .. } => self.citations.push(event.rule),
            What::Term { text, role: TermRole::Sum(spice) } => {
                // Only the price of an action has several steps.
                if self.deed.is_none() {
                    self.tell_sums();
                }
                self.sums.push((event, text, *spice));
            }
            // A question that is asked twice has the same answer.
            What::Term { .. } if self.passages.last().is_some_and(|last| last.event == event) => {}
            What::Term { .. } => self.tell(Passage::of(event)),
            What::Paid(_) if self.sums.is_empty() && self.deed.is_some_and(|deed| deed.has_said(event)) => {}
            What::Paid(payment) => {
                // A rule that makes a payment of its own is cited there.
                let others = || later.iter().take_while(|next| matches!(next.what, What::Paid(_)));
                self.citations.retain(|rule| others().all(|other| other.rule != *rule));
                self.tell_payment(event, payment);
            }
            What::Passed { .. } | What::Began => {
                self.tell_sums();
                self.deed = None;
                self.citations.clear();
                self.passages.push(Passage::of(event));
            }
            _ if leads_into(event, later) => self.lead = Some(event),
            _ if is_told_elsewhere(event, later) => {}
            What::Told { text, .. } if text.starts_with("The storm is to move") && is_next(Rule::STORM_MOVE, later) => {
                self.citations.push(event.rule);
            }
            _ => {
                self.tell_sums();
                if !self.is_said(event, later) {
                    self.tell_happening(event);
                }
            }
        }
    }

    /// Whether the action has said what an event does. A faction's transfers in a row are all told or none is, since
    /// to tell only some would read as more forces.
    fn is_said(&self, event: &Event, later: &[&Event]) -> bool {
        let Some(deed) = self.deed else { return false };
        let is_of_the_group = |other: &Event| match (&event.what, &other.what) {
            (What::Transferred(one), What::Transferred(other)) => {
                (one.faction, one.rule) == (other.faction, other.rule)
            }
            _ => false,
        };
        let mut rest = later.iter().take_while(|next| is_of_the_group(next));
        let has_begun = self.passages.last().is_some_and(|last| is_of_the_group(last.event));
        deed.has_said(event) && !has_begun && rest.all(|next| deed.has_said(next))
    }

    fn tell(&mut self, mut passage: Passage<'a>) {
        // The card that an action spends comes between its terms and their payment.
        if !matches!(passage.event.what, What::CardMoved { .. }) {
            passage.cite(mem::take(&mut self.citations));
        }
        self.passages.push(passage);
    }

    fn tell_happening(&mut self, event: &'a Event) {
        let mut passage = Passage::of(event);
        match &event.what {
            What::Acted { seat, action, .. } => {
                self.deed = ToldDeed::of(event);
                // The plan itself is told when it is revealed.
                if action.verb() == Verb::Plan {
                    passage.text = format!("{seat} seals its plan");
                }
            }
            What::Fought(_) => self.deed = None,
            _ => {}
        }
        let is_occupation = matches!(event.what, What::Occupied { .. });
        if let Some(lead @ Event { what: What::Claimed { cause, .. }, .. }) = self.lead.take_if(|_| is_occupation) {
            passage.text += &format!(": {cause}");
            passage.cite([lead.rule]);
        }
        self.tell(passage);
    }

    fn tell_payment(&mut self, event: &'a Event, payment: &Payment) {
        let mut passage = Passage::of(event);
        passage.text += purpose(event.rule);
        match self.lead.take() {
            Some(sale) if sale.rule == Rule::BIDDING_SALE => {
                passage = Passage::of(sale);
                passage.text += &format!(", paid to {}", payment.to);
                passage.cite([event.rule]);
            }
            Some(help) => {
                let is_for_a_dial = event.rule == Rule::COMBAT_PAY;
                passage.text =
                    Passage::of(event).text + if is_for_a_dial { " for its ally's dial" } else { " for its ally" };
                passage.cite([help.rule]);
            }
            None => {}
        }
        if self.sums.last().is_some_and(|(.., spice)| *spice == payment.spice) {
            let (steps, rules) = self.take_sums();
            passage.text += &format!(": {steps}");
            let own = mem::take(&mut passage.rules);
            passage.cite(rules.into_iter().chain(own));
        } else {
            self.tell_sums();
        }
        self.tell(passage);
    }

    /// Tells a sum that no one payment settles.
    fn tell_sums(&mut self) {
        let Some(&(event, _, total)) = self.sums.last() else { return };
        let (steps, rules) = self.take_sums();
        let text = match (self.deed, total) {
            (Some(_), 0) => format!("That costs nothing: {steps}"),
            (Some(_), _) => format!("That costs {total} spice: {steps}"),
            (None, 0) => return,
            (None, _) => sentence(format_args!("{steps}: {total} spice")),
        };
        let mut passage = Passage { event, text, rules: Vec::new() };
        passage.cite(rules);
        self.passages.push(passage);
    }

    /// The steps of the sum in hand, without what the last of them makes, and their rules.
    fn take_sums(&mut self) -> (String, Vec<Rule>) {
        let sums = mem::take(&mut self.sums);
        let mut steps = Vec::new();
        for (index, (_, text, spice)) in sums.iter().enumerate() {
            steps.push(if index + 1 == sums.len() { (*text).to_owned() } else { format!("{text} is {spice}") });
        }
        (steps.join("; "), sums.iter().map(|(event, ..)| event.rule).collect())
    }
}

/// What a payment is for, where nothing before it says so.
fn purpose(rule: Rule) -> &'static str {
    match rule {
        Rule::BATTLE_BOUNTY | Rule::TRAITOR_WINNER => " for a dead leader",
        Rule::COMBAT_PAY => " for its dial",
        _ => "",
    }
}

/// Whether an event and the next make one sentence.
fn leads_into(event: &Event, later: &[&Event]) -> bool {
    let is_news =
        |event: &&&Event| !matches!(event.what, What::Term { role: TermRole::Citation, .. } | What::Flipped { .. });
    let mut next = later.iter().filter(is_news).map(|event| &event.what);
    match (&event.what, next.next()) {
        (What::Told { .. }, Some(What::Paid(payment))) if payment.from != payment.to => match event.rule {
            Rule::BIDDING_SALE => matches!(next.next(), Some(What::CardMoved { .. })),
            rule => rule == Rule::ALLIANCE_PAY,
        },
        (What::Claimed { world, seat, .. }, Some(next)) => *next == What::Occupied { world: *world, seat: Some(*seat) },
        _ => false,
    }
}

fn is_next(rule: Rule, later: &[&Event]) -> bool {
    after_passes(later).is_some_and(|next| next.rule == rule)
}

fn after_passes<'a>(later: &[&'a Event]) -> Option<&'a Event> {
    later.iter().copied().find(|next| !matches!(next.what, What::Passed { .. }))
}

/// Whether an event only announces what a later one tells, or follows from an earlier one.
fn is_told_elsewhere(event: &Event, later: &[&Event]) -> bool {
    match &event.what {
        // Where something interrupts it, the reader must know what was interrupted.
        What::Declared { .. } => after_passes(later).is_some_and(|next| next.carries_out(event)),
        // Onlookers are told of a secret action in the same words when it is declared and when it is done.
        What::Told { .. } if event.outward => after_passes(later) == Some(event),
        What::Acted { action, .. } if action.verb() == Verb::RevealTraitor => {
            let mut rest_of_phase = later.iter().take_while(|next| next.what != What::Began);
            rest_of_phase.any(|next| next.rule == Rule::TRAITOR_CALL && next.seat() == event.seat())
        }
        // Those who did not see the card have been told of its sale.
        What::CardMoved { card: None, from: CardPlace::Lot, .. } => event.rule == Rule::BIDDING_SALE,
        // The weapon that killed the leader has been told already.
        What::LeaderMoved { .. } => event.rule == Rule::BATTLE_WEAPONS,
        _ => false,
    }
}
