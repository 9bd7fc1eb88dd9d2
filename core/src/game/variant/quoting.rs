//! Putting in a choice's quote what can be foreseen of its effects. Whatever they take of the seat's own spice, forces,
//! cards and leaders is a price, which it must be able to pay in full.

use super::effects::Effects;
use super::hidden::HiddenChange;
use super::{passage, waiting, work};
use crate::powers::foresight;
use crate::rules::prelude::*;

/// Moves into the form's draft the effects that a quote shows, and leaves the others to follow.
pub(super) fn draft(rule: Rule, v: &SeatView, f: &mut Form, effects: &mut Effects) -> Result<(), Halt> {
    if let Some(words) = &effects.refusal {
        refuse!(f, rule, "{words}");
    }
    let lost_leaders = v.known_dead() | v.secrets.leaders.missing;
    let mut quote = ChoiceQuote { rule, v, cost: 0, moved: Vec::new(), hand: v.secrets.hand, unnamed: 0, lost_leaders };
    if let Some(card) = f.draft.spends {
        quote.give_up(f, card);
    }
    for alteration in std::mem::take(&mut effects.alterations) {
        effects.alterations.extend(quote.add(f, alteration)?);
    }
    for change in &effects.hidden {
        if let HiddenChange::ReturnTraitor { faction, leader } = *change {
            let is_held = faction != v.seat || v.secrets.traitors.contains(leader);
            check!(f, is_held, rule, "{faction} does not hold the Traitor card of {leader}");
        }
    }
    let (due, left) = (quote.unnamed, quote.hand.len());
    check!(f, due <= left, rule, "{} is to give up {} at random, and has {left}", v.seat, Counted(due, "card"));
    f.afford(quote.cost, rule);
    Ok(())
}

struct ChoiceQuote<'a> {
    rule: Rule,
    v: &'a SeatView<'a>,
    cost: Spice,
    moved: Vec<Transfer>,
    /// The cards that the seat has yet to give up.
    hand: Cards,
    /// How many more it is to give up at random.
    unnamed: usize,
    /// The leaders that are dead or captive, or that it has given up already.
    lost_leaders: Set<Leader>,
}

impl ChoiceQuote<'_> {
    /// Drafts what it can of an alteration, and gives what is left to do.
    fn add(&mut self, f: &mut Form, alteration: Alteration) -> Result<Option<Alteration>, Halt> {
        let Self { rule, v, .. } = *self;
        let seat = v.seat;
        match alteration {
            Alteration::Pay { from, to, spice } if from == seat.into() => {
                self.cost = spice.saturating_add(self.cost);
                f.pay(from, to, spice, rule);
                return Ok(None);
            }
            Alteration::Pay { from: Purse::Bank, to, spice } if to == seat.into() => {
                let gained: Spice = f.draft.payments.iter().filter(|it| it.to == to).map(|it| it.spice).sum();
                let room = work::room_in(v.secrets.spice.saturating_add(gained));
                f.pay(Purse::Bank, to, spice.min(room), rule);
                return Ok(None);
            }
            Alteration::Transfer(passage) => {
                let transfers = self.transfers(f, passage)?;
                if waiting::blocker(v, alteration).is_none() {
                    let arrival = passage::arrival(passage, &transfers);
                    f.draft.transfers.extend(transfers);
                    return Ok(arrival);
                }
                term!(v, rule, "the forces move once what is under way no longer rests on them");
            }
            Alteration::Remove { faction, from, forces } => {
                let gone: Forces =
                    self.transfers(f, passage::to_the_tanks(faction, from, forces))?.iter().map(|it| it.forces).sum();
                term!(v, rule, "it takes {gone} of {faction} out of the game");
            }
            Alteration::Lose { faction, place, count, .. } if faction == seat => {
                self.transfers(f, passage::to_the_tanks(faction, place.into(), Count::Number(count)))?;
            }
            Alteration::Discard { faction, cards } if faction == seat => {
                for card in cards {
                    self.give_up(f, card);
                }
            }
            Alteration::GiveCard { from, card: Some(card), .. } if from == seat => self.give_up(f, card),
            Alteration::GiveCard { from, card: None, .. } if from == seat => self.unnamed += 1,
            Alteration::DiscardAtRandom { faction, count } if faction == seat => self.unnamed += usize::from(count),
            Alteration::KillLeader(leader) if leader.faction() == Some(seat) => {
                check!(f, !self.lost_leaders.contains(leader), rule, "{seat} has lost {leader} already");
                self.lost_leaders.insert(leader);
            }
            Alteration::AskPlan { of, element, .. } => foresight::check_element(v, f, of, element)?,
            Alteration::Ally(one, other) => {
                if let Some((barring, why)) = crate::phases::alliance::obstacle(v, one, other) {
                    refuse!(f, barring, "{one} and {other} cannot ally: {why}");
                }
            }
            _ => {}
        }
        Ok(Some(alteration))
    }

    fn give_up(&mut self, f: &mut Form, card: Card) {
        check!(f, take_copy(&mut self.hand, card), self.rule, "{} has no {card} to give up", self.v.seat);
    }

    fn transfers(&mut self, f: &mut Form, passage: ForceTransfer) -> Result<Vec<Transfer>, Halt> {
        let groups = passage::leaving(self.v, passage, &self.moved);
        let transfers = match passage::route(self.v, passage, groups, self.rule) {
            Ok(transfers) => transfers,
            Err(why) => refuse!(f, self.rule, "{why}"),
        };
        let (needs, has) = (passage.forces.of(Forces::NONE, false), groups.total());
        if passage.faction == self.v.seat && has.total() < needs.total() {
            f.fault(self.rule, Reason::Forces { place: passage.from.places().only(), needs, has });
        }
        self.moved.extend(groups.sent(passage.faction, Place::Tanks, self.rule));
        Ok(transfers)
    }
}
