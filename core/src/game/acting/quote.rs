//! What an action would do, worked out without doing it.

use std::fmt;

use super::commit::{land, two_homes};
use super::judge::Judged;
use crate::game::{FlipStakes, Passage, Threat, retell};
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
    /// What each of those would change.
    pub stakes: Vec<FlipStakes>,
    /// Who would then be about to win, and is not now.
    pub threats: Vec<Threat>,
    /// The stronghold or world where the seat's side would have no force left even if its battle plan won.
    pub empties: Option<Area>,
    /// The rules that were weighed: a [`What::Term`] for each that shaped it, and [`What::Aside`]s.
    pub notes: Vec<Event>,
    /// The action, its payments and its transfers as the events that they would be.
    deeds: Vec<Event>,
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
        let (now, then) = (v.table.quiet(), Table::new(&after, v.rules, &quiet));
        let turned = v.rules.worlds.iter().filter(|world| after.worlds[*world].side != v.worlds[*world].side);
        let stakes: Vec<_> = turned.map(|world| FlipStakes::between(&now, &then, world)).collect();
        let mut threats = Vec::new();
        // The transfers of a plan are only what a win would cost.
        if draft.touches_the_board() && draft.plan.is_none() {
            let known = Threat::all(&now);
            threats.extend(Threat::all(&then).into_iter().filter(|threat| !known.contains(threat)));
        }
        let mut quote = Self {
            seat: v.seat,
            rule: draft.rule,
            cost: draft.cost(v.alliance(v.seat)),
            payments: draft.payments.to_vec(),
            transfers: draft.transfers.iter().copied().filter(|transfer| !transfer.forces.is_empty()).collect(),
            flips: stakes.iter().map(|stakes| (stakes.world, stakes.side)).collect(),
            stakes,
            threats,
            empties,
            notes: v.log.take_events(),
            deeds: Vec::new(),
            summary: if action.verb() == Verb::Pass { "passes".into() } else { draft.words().summary.clone() },
            action: action.into_owned(),
        };
        quote.deeds = quote.as_events(v);
        quote
    }

    fn as_events(&self, t: &Table) -> Vec<Event> {
        let event = |rule, what| Event { turn: t.turn, phase: t.phase, rule, audience: None, outward: false, what };
        let (seat, action, summary) = (self.seat, self.action.clone(), self.summary.clone());
        let mut events = vec![event(self.rule, What::Acted { seat, action, summary, homes: two_homes(t, seat) })];
        let payments = self.payments.iter().filter(|payment| payment.spice > 0);
        events.extend(payments.map(|payment| event(payment.rule, What::Paid(*payment))));
        // A plan's terms have said what it would lose.
        if self.action.verb() != Verb::Plan {
            events.extend(self.transfers.iter().map(|transfer| event(transfer.rule, What::Transferred(*transfer))));
        }
        events
    }

    /// What follows from the action, with each thing said once: its terms, payments and transfers.
    pub fn items(&self) -> Vec<Passage<'_>> {
        let (action, effects) = self.deeds.split_at(1);
        retell(action.iter().chain(self.terms()).chain(effects)).split_off(1)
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
        for item in self.items() {
            write!(f, "\n  {item}")?;
        }
        for stakes in &self.stakes {
            for (index, (sentence, rule)) in stakes.sentences.iter().enumerate() {
                write!(f, "\n  {}{sentence} [{rule}]", if index == 0 { "" } else { "  " })?;
            }
        }
        for threat in &self.threats {
            write!(f, "\n  After this, {threat} [{}]", threat.rule)?;
        }
        write!(f, "\n  Cost: {} spice", self.cost)
    }
}
