//! How each of a seat's leaders and pairs of cards fares against each that it expects, by the battle resolver.
//!
//! Resolving every pair of plans at every dial would take too long. So the cards are resolved under one pair of
//! leaders, the leaders with no cards, and the two are added. A total is taken to be a straight line between its
//! lowest dial and its highest. That is close for a variant and, but for rounding, exact for the printed rules.

use super::worth::Price;
use crate::game::Memory;
use crate::phases::battle::resolver::{self, BattleOutcome};
use crate::phases::battle::trial::{TrialBattle, TrialPlan};
use crate::rules::prelude::*;

/// Far less than the half by which totals differ.
const TIE_BREAK: Price = 0.01;

/// How two plans come out, whatever they dial. Each pair has the seat first.
#[derive(Clone, Copy)]
pub(super) struct Clash {
    pub(super) verdict: ClashVerdict,
    pub(super) leaders_killed: [bool; 2],
    /// Whether a win would bring the bounty for those leaders.
    pub(super) pays_bounty: bool,
}

#[derive(Clone, Copy)]
pub(super) enum ClashVerdict {
    Won,
    NotWon,
    /// The seat wins if its `lead` is above 0, once each half of each dial has added so many halves to its total.
    ByDials {
        lead: Price,
        per_half: [Price; 2],
    },
}

/// One side's forces in the battle, as far as the seat can tell.
#[derive(Clone, Copy)]
pub(super) struct ArmySize {
    pub(super) counters: u8,
    pub(super) highest_dial: Strength,
}

/// A side's plans, as the different leaders and the different pairs of cards among them.
struct PlanParts {
    leaders: Vec<(Option<Leader>, Option<Leader>)>,
    cards: Vec<(Option<Card>, Option<Card>)>,
    /// For each plan, its index in each of those lists.
    indices: Vec<(usize, usize)>,
}

impl PlanParts {
    fn of(plans: impl ExactSizeIterator<Item = Plan>) -> Self {
        let most = plans.len();
        let mut parts = Self {
            leaders: Vec::with_capacity(most),
            cards: Vec::with_capacity(most),
            indices: Vec::with_capacity(most),
        };
        for plan in plans {
            let leader = index_or_push(&mut parts.leaders, (plan.leader, plan.companion));
            let cards = index_or_push(&mut parts.cards, (plan.weapon, plan.defense));
            parts.indices.push((leader, cards));
        }
        parts
    }

    /// The leader under which the cards are tried.
    fn card_bearer(&self) -> usize {
        self.leaders.iter().position(|(leader, _)| leader.is_some()).unwrap_or(0)
    }

    fn plan(&self, leader: usize, cards: Option<usize>) -> Plan {
        let (leader, companion) = self.leaders[leader];
        let (weapon, defense) = cards.map_or((None, None), |cards| self.cards[cards]);
        Plan { leader, companion, weapon, defense, ..Plan::default() }
    }
}

fn index_or_push<T: PartialEq>(items: &mut Vec<T>, item: T) -> usize {
    // Plans that are alike come together, so the match is usually the last.
    if let Some(index) = items.iter().rposition(|other| *other == item) {
        return index;
    }
    items.push(item);
    items.len() - 1
}

/// Whether a card is printed, and as a weapon does no more than a poison or a projectile does.
pub(super) fn is_plain(card: Card) -> bool {
    !Set::<Card>::added().contains(card) && matches!(card.weapon(), None | Some(Weapon::Projectile | Weapon::Poison))
}

/// One resolved battle. Each pair has the seat first.
#[derive(Clone, Copy)]
struct TrialResult {
    is_won: bool,
    /// In halves. A traitor or an explosion leaves none.
    totals: Option<[Price; 2]>,
    leaders_killed: [bool; 2],
    leader_counts: [bool; 2],
    pays_bounty: bool,
}

/// Resolves plans that are given with the seat's first.
struct SeatTrials<'a> {
    battle: TrialBattle<'a>,
    seat: Faction,
    is_aggressor: bool,
    armies: [ArmySize; 2],
}

impl SeatTrials<'_> {
    /// Changes a pair between the seat's order and the battle's.
    fn reorder<T>(&self, [first, second]: [T; 2]) -> [T; 2] {
        if self.is_aggressor { [first, second] } else { [second, first] }
    }

    fn undialed(&mut self, plans: [Plan; 2], calls_traitor: [bool; 2]) -> TrialResult {
        self.resolve([0, 1].map(|side| TrialPlan {
            plan: plans[side],
            undialed: self.armies[side].counters,
            calls_traitor: calls_traitor[side],
        }))
    }

    /// What each half of each dial adds to its total, given the totals with nothing dialed.
    fn per_half(&mut self, plans: [Plan; 2], lowest: [Price; 2]) -> [Price; 2] {
        let dials = self.armies.map(|army| army.highest_dial);
        let all_in = |side: usize| TrialPlan {
            plan: Plan { dial: dials[side], ..plans[side] },
            undialed: 0,
            calls_traitor: false,
        };
        let highest = self.resolve([all_in(0), all_in(1)]).totals.unwrap_or(lowest);
        [0, 1].map(|side| (highest[side] - lowest[side]) / Price::from(dials[side].halves().max(1)))
    }

    fn resolve(&mut self, plans: [TrialPlan; 2]) -> TrialResult {
        let outcome = self.battle.resolve(self.reorder(plans));
        TrialResult {
            is_won: outcome.winner == Some(self.seat),
            totals: outcome.totals().map(|totals| self.reorder(totals).map(|total| Price::from(total.halves()))),
            leaders_killed: self.reorder(outcome.leaders_killed()),
            leader_counts: self.reorder(outcome.leader_counts),
            pays_bounty: self.pays_bounty(&outcome),
        }
    }

    fn pays_bounty(&self, outcome: &BattleOutcome) -> bool {
        let table = self.battle.table();
        let sides = table.battle.iter().flat_map(|battle| &battle.sides);
        let mut bereaved = sides.zip(outcome.leaders_killed()).filter(|(_, is_killed)| *is_killed);
        bereaved.any(|(side, _)| resolver::bounty(&table, self.seat, side) > 0)
    }
}

/// Each of the seat's plans against each of its opponent's, dials aside.
pub(super) struct ClashTable {
    own: PlanParts,
    theirs: PlanParts,
    /// For each own leader, against each of theirs.
    by_leaders: Vec<TrialResult>,
    /// For each own pair of cards, against each of theirs, with what each half of a dial adds.
    by_cards: Vec<(TrialResult, [Price; 2])>,
    /// The totals of the two leaders that bear the cards, with no cards.
    bearers: [Price; 2],
    wins_ties: bool,
}

impl ClashTable {
    /// Each side must have a plan.
    pub(super) fn new(
        v: &SeatView,
        battle: &Battle,
        armies: [ArmySize; 2],
        own: impl ExactSizeIterator<Item = Plan>,
        theirs: impl ExactSizeIterator<Item = Plan>,
    ) -> Self {
        let (own, theirs) = (PlanParts::of(own), PlanParts::of(theirs));
        let is_aggressor = battle.sides[0].fighter == v.seat;
        let mut trials = SeatTrials { battle: TrialBattle::new(v), seat: v.seat, is_aggressor, armies };
        let traitors = [v.secrets.traitors, Memory::of(v).traitors(battle.against(v.seat).fighter)];

        let mut by_leaders = Vec::with_capacity(own.leaders.len() * theirs.leaders.len());
        for own_leader in 0..own.leaders.len() {
            for their_leader in 0..theirs.leaders.len() {
                let plans = [own.plan(own_leader, None), theirs.plan(their_leader, None)];
                let calls = [traitors[0].meets(plans[1].leader.into()), traitors[1].meets(plans[0].leader.into())];
                by_leaders.push(trials.undialed(plans, calls));
            }
        }

        let (own_bearer, their_bearer) = (own.card_bearer(), theirs.card_bearer());
        let bare = trials.undialed([own.plan(own_bearer, None), theirs.plan(their_bearer, None)], [false; 2]);
        let mut by_cards = Vec::with_capacity(own.cards.len() * theirs.cards.len());
        // Only an uncommon weapon is taken to change what a dial is worth.
        let mut by_weapons: Vec<([Option<Card>; 2], [Price; 2])> = Vec::with_capacity(by_cards.capacity());
        for own_cards in 0..own.cards.len() {
            for their_cards in 0..theirs.cards.len() {
                let plans = [own.plan(own_bearer, Some(own_cards)), theirs.plan(their_bearer, Some(their_cards))];
                let (result, weapons) =
                    (trials.undialed(plans, [false; 2]), plans.map(|plan| plan.weapon.filter(|card| !is_plain(*card))));
                let per_half = match (by_weapons.iter().rfind(|(known, _)| *known == weapons), result.totals) {
                    (Some((_, per_half)), _) => *per_half,
                    (None, Some(lowest)) => {
                        let per_half = trials.per_half(plans, lowest);
                        by_weapons.push((weapons, per_half));
                        per_half
                    }
                    (None, None) => [0.0; 2],
                };
                by_cards.push((result, per_half));
            }
        }
        let [aggressor, defender] = battle.sides.map(|side| side.fighter);
        let wins_ties = v.peek(Tie { aggressor, defender, winner: aggressor }).winner == v.seat;
        Self { own, theirs, by_leaders, by_cards, bearers: bare.totals.unwrap_or_default(), wins_ties }
    }

    /// How two plans come out, by their places in the lists that were given.
    pub(super) fn clash(&self, own: usize, theirs: usize) -> Clash {
        let (own_leader, own_cards) = self.own.indices[own];
        let (their_leader, their_cards) = self.theirs.indices[theirs];
        let leaders = self.by_leaders[own_leader * self.theirs.leaders.len() + their_leader];
        let (cards, per_half) = self.by_cards[own_cards * self.theirs.cards.len() + their_cards];
        let Some(leader_totals) = leaders.totals else { return Clash::settled(leaders) };
        let Some(card_totals) = cards.totals else { return Clash::settled(cards) };
        let total = |side: usize| {
            let other_leader = if cards.leader_counts[side] { leader_totals[side] - self.bearers[side] } else { 0.0 };
            card_totals[side] + other_leader
        };
        let lead = total(0) - total(1) + if self.wins_ties { TIE_BREAK } else { -TIE_BREAK };
        Clash { verdict: ClashVerdict::ByDials { lead, per_half }, ..Clash::settled(cards) }
    }
}

impl Clash {
    /// One that no dial can change.
    fn settled(result: TrialResult) -> Self {
        let verdict = if result.is_won { ClashVerdict::Won } else { ClashVerdict::NotWon };
        Self { verdict, leaders_killed: result.leaders_killed, pays_bounty: result.pays_bounty }
    }

    /// The own dials, in halves and below `limit`, that win against an opposing dial.
    pub(super) fn winning_dials(&self, their_dial: Strength, limit: usize) -> std::ops::Range<usize> {
        let (lead, [own_gain, their_gain]) = match self.verdict {
            ClashVerdict::Won => return 0..limit,
            ClashVerdict::NotWon => return 0..0,
            ClashVerdict::ByDials { lead, per_half } => (lead, per_half),
        };
        let lead = lead - their_gain * Price::from(their_dial.halves());
        if own_gain == 0.0 {
            return if lead > 0.0 { 0..limit } else { 0..0 };
        }
        // The first whole number of halves past the dial at which the totals are level.
        let turning_point = usize::from((1.0 - lead / own_gain) as u8).min(limit);
        if own_gain > 0.0 { turning_point..limit } else { 0..turning_point }
    }
}
