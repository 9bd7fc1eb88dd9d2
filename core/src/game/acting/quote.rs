//! What an action would do, worked out without doing it.

use std::fmt;

use super::commit::land;
use super::judge::Judged;
use crate::phases::battle::stake::PlanCost;
use crate::phases::bidding;
use crate::rules::prelude::*;
use crate::rules::{Log, Observer};

/// An action's own effects if nobody interferes, never past a reveal or a draw. Those of a bid or a battle plan
/// are what it costs if it wins: the spice and, of a plan, the fewest forces.
///
/// ```
/// use sandtable_core::{Action, Faction, Game, Rule, Setup, Territory};
///
/// let mut game = Game::start(&Setup::position_of([Faction::Atreides, Faction::Harkonnen]))?;
/// for seat in game.awaited() {
///     game.act(seat, &Action::pass())?; // nobody interjects as the phase starts
/// }
///
/// let quote = game.quote(Faction::Atreides, &Action::ship(Territory::Basin, 3))?;
/// assert_eq!(quote.cost, 3 * 2);
/// assert!(quote.rules().any(|rule| rule == Rule::SHIPMENT_PRICE));
/// assert_eq!(game.spice(Faction::Atreides), 10); // nothing has been paid
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    /// The stronghold or world where the seat's side would have no force left even if its battle plan won.
    pub empties: Option<Area>,
    /// The rules that were weighed: a [`What::Term`] for each that shaped it, and [`What::Aside`]s.
    pub notes: Vec<Event>,
}

impl Quote {
    pub(in crate::game) fn new(v: &SeatView, judged: Judged) -> Self {
        let Form { action, mut draft, .. } = judged.form;
        let (mut after, quiet) = (v.public.clone(), Log::default());
        land(&mut Observer { public: &mut after, rules: v.rules, log: &quiet }, v.seat, &draft);
        if action.verb() == Verb::Bid {
            draft.payments.extend(bidding::stake(v, &action));
        }
        let mut empties = None;
        if let Some((battle, plan)) = v.battle.as_ref().zip(draft.plan) {
            let stake = PlanCost::of(v, battle, plan);
            draft.payments.extend(stake.payments);
            // Only losses on a world can turn one, and forces that a stand-in has yet to bring are not there to lose.
            let is_on_a_world = |lost: &&Transfer| {
                lost.from.area().world().is_some() && v.forces(lost.faction, lost.from).covers(lost.forces)
            };
            Observer { public: &mut after, rules: v.rules, log: &quiet }
                .transfer(stake.losses.iter().filter(is_on_a_world).copied());
            draft.transfers.extend(stake.losses);
            let is_a_prize = battle.area.territory().is_none_or(Territory::is_stronghold);
            empties = (stake.leaves_nobody && is_a_prize).then_some(battle.area);
        }
        let sides = v.rules.worlds.iter().map(|world| (world, after.worlds[world].side));
        Self {
            seat: v.seat,
            rule: draft.rule,
            cost: draft.cost(v.alliance(v.seat)),
            payments: draft.payments.to_vec(),
            transfers: draft.transfers.iter().copied().filter(|transfer| !transfer.forces.is_empty()).collect(),
            flips: sides.filter(|(world, side)| *side != v.worlds[*world].side).collect(),
            empties,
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
        for term in self.terms() {
            write!(f, "\n  {term} [{}]", term.rule)?;
        }
        for payment in &self.payments {
            write!(f, "\n  {payment} [{}]", payment.rule)?;
        }
        for transfer in &self.transfers {
            write!(f, "\n  {transfer} [{}]", transfer.rule)?;
        }
        for (world, side) in &self.flips {
            write!(f, "\n  {world} turns {side} [{}]", Rule::HOMEWORLD_FLIP)?;
        }
        write!(f, "\n  Cost: {} spice", self.cost)
    }
}
