//! How many shipments and moves a faction has in its turn. It has one of each, unless a variant says otherwise.

use crate::rules::Point;
use crate::rules::prelude::*;

/// The shipments or the moves of a turn. Those that have been made are counted under the rule of its hook point.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    point: Point<Quantity>,
    question: Question,
    noun: &'static str,
}

impl Allowance {
    pub(crate) const SHIPMENTS: Self = Self { point: SHIPMENTS, question: Question::Ship, noun: "shipment" };
    pub(crate) const MOVES: Self = Self { point: MOVES, question: Question::Move, noun: "move" };

    fn usual(self, faction: Faction) -> Quantity {
        self.point.of(faction, 1u8)
    }

    /// Has a form judge the action, if the seat has one left. The seat is asked again for as long as it has more.
    #[inline]
    pub(super) fn spend(self, v: &SeatView, f: &mut Form, form: impl FnOnce(&mut Form) -> Quoted) -> Quoted {
        if !v.is_homebrewed(&self.usual(v.seat)) {
            return form(f);
        }
        self.check(v, f)?;
        let (seat, effect) = (v.seat, form(f)?);
        f.then(move |e| {
            effect(e);
            self.count(e, seat);
        })
    }

    #[cold]
    fn check(self, v: &SeatView, f: &mut Form) -> Result<(), Halt> {
        let (seat, noun) = (v.seat, self.noun);
        let made = v.tally(self.point.rule(), seat);
        match v.decide(self.usual(seat), |allowed| allowed.number > made) {
            (true, Some(rule)) => term!(v, rule, "this is {noun} {} of {seat}", made + 1),
            (true, None) => {}
            (false, by) => refuse!(f, by.unwrap_or(self.point.rule()), "{seat} has no {noun} left this turn"),
        }
        Ok(())
    }

    #[cold]
    fn count(self, e: &mut Engine, seat: Faction) {
        let rule = self.point.rule();
        e.add_to_tally(rule, seat, Span::Phase, 1u8);
        let allowed = e.table().peek(self.usual(seat));
        if allowed.number > e.tally(rule, seat) {
            why_applied!(e, allowed.by.unwrap_or(rule), "it gives {seat} another {}", self.noun);
            // A Karama pays for one shipment only.
            e.forget(Rule::KARAMA_SHIPMENT, seat);
            e.ask(seat, self.question);
        }
    }

    /// Gives a seat one more, which a card has paid for and which therefore does not count.
    pub(crate) fn grant(self, e: &mut Engine, seat: Faction) {
        let rule = self.point.rule();
        if let Some(made) = e.tally(rule, seat).checked_sub(1) {
            e.forget(rule, seat);
            e.add_to_tally(rule, seat, Span::Phase, made);
        }
        e.ask(seat, self.question);
    }
}
