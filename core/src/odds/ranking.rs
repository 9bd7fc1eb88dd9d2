//! Puts the own plans in order, and picks those that are worth showing.

use std::cmp::Reverse;

use super::board::BoardGuess;
use super::legal_plans::LegalPlans;
use super::plays::UndialedPlan;
use super::runner::{BattleRunner, Party, PlanPair};
use super::unknowns::Unknowns;
use super::{OddsResult, Prospect, tidy};
use crate::catalog::Factions;

/// An own plan, by the indices of its play and its stake.
#[derive(Clone, Copy)]
pub(super) struct RankedPlan {
    pub(super) play: usize,
    pub(super) stake: usize,
    pub(super) prospect: Prospect,
    /// Who could call its leader a traitor.
    pub(super) callers: Factions,
}

impl RankedPlan {
    fn chance(&self) -> f64 {
        self.prospect.chance
    }
}

/// What makes one plan cheaper than another, the weightiest first. A chance is held as its bits, which for numbers
/// that are not negative are in the same order as the numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct CostOrder {
    counters: u8,
    elites: u8,
    spice: u8,
    chance: Reverse<u64>,
    leader_risk: u64,
    cards: usize,
    has_companion: bool,
    leader_strength: Option<u8>,
}

/// Every own plan, the cheapest first.
pub(super) fn by_cost(own: &LegalPlans, boards: &[BoardGuess], unknowns: &Unknowns) -> OddsResult<Vec<RankedPlan>> {
    let (staged, mut plans) = (boards[0].runner.staged, Vec::new());
    for (index, play) in own.plays.iter().enumerate() {
        let rows = || boards.iter().map(|board| &board.rows[index]);
        let callers = callers(boards[0].runner, [own, &boards[0].opponent.legal_plans], play)?;
        let spared = boards[0].runner.spared(&sample_pair([own, &boards[0].opponent.legal_plans], play))?;
        let traitor = play.lead.leader.map_or(0.0, |leader| unknowns.betrayal(staged, callers, leader));
        let extra_losses = rows().map(|row| row.extra_losses).max().unwrap_or(0);
        let leader_risk = tidy(rows().map(|row| row.leader_risk).sum());
        for stake in play.stakes.iter() {
            let plan = play.plan(own.stakes[stake]);
            let wins: f64 = rows().map(|row| row.chances[stake]).sum();
            let chance = tidy((1.0 - traitor) * wins / boards.len() as f64);
            let sure = traitor < 1.0 && rows().all(|row| row.sure.contains(stake));
            let (counters, elites, spice) = own.stakes[stake].cost();
            let order = CostOrder {
                counters: counters.saturating_sub(spared) + extra_losses,
                elites: elites.saturating_sub(spared),
                spice: spice + play.lead.backing,
                chance: Reverse(chance.to_bits()),
                leader_risk: leader_risk.to_bits(),
                cards: plan.cards().len(),
                has_companion: plan.companion.is_some(),
                leader_strength: unknowns.equivalents.strength(play.lead),
            };
            let prospect = Prospect { plan, chance, sure, traitor };
            plans.push((order, RankedPlan { play: index, stake, prospect, callers }));
        }
    }
    plans.sort_by_key(|(order, _)| *order);
    Ok(plans.into_iter().map(|(_, plan)| plan).collect())
}

/// An own play and the opponent's first, each at its lowest stake.
fn sample_pair([own, foes]: [&LegalPlans; 2], play: &UndialedPlan) -> PlanPair {
    let plays = [*play, foes.plays[0]];
    let stakes = [own.stakes[play.stakes.lowest()], foes.stakes[plays[Party::Foe].stakes.lowest()]];
    PlanPair { plays, stakes, callers: Factions::EMPTY }
}

/// Those on the other side whose call the engine would accept against a play, if they had the card.
pub(super) fn callers(runner: &BattleRunner, sides: [&LegalPlans; 2], play: &UndialedPlan) -> OddsResult<Factions> {
    let pair = sample_pair(sides, play);
    let mut accepted = Factions::EMPTY;
    for caller in runner.game.state.public.alliance(runner.staged.fighters[Party::Foe]) {
        for outcome in runner.outcomes(&PlanPair { callers: caller.into(), ..pair })?.leaves() {
            accepted |= outcome.betrayed_by.into();
        }
    }
    Ok(accepted)
}

/// Up to `count` plans, each the cheapest with so good a chance, the best first. The cheapest sure win is among them
/// whatever the count, and the rest are spread evenly below it.
pub(super) fn shortlist(by_cost: &[RankedPlan], count: usize) -> Vec<RankedPlan> {
    // Each of these has a better chance than any cheaper plan.
    let mut frontier: Vec<RankedPlan> = Vec::new();
    for plan in by_cost {
        if plan.chance() > frontier.last().map_or(0.0, RankedPlan::chance) {
            frontier.push(*plan);
        }
    }
    let Some(best) = frontier.pop().or(by_cost.first().copied()) else { return Vec::new() };
    let mut picked = vec![best];
    if let Some(sure) = by_cost.iter().find(|plan| plan.prospect.sure)
        && sure.prospect != best.prospect
    {
        picked.push(*sure);
    }

    let ceiling = picked.last().map_or(0.0, RankedPlan::chance);
    frontier.retain(|plan| plan.chance() < ceiling);
    let wanted = count.saturating_sub(picked.len()).min(frontier.len());
    let gap = (ceiling - frontier.first().map_or(0.0, RankedPlan::chance)) / wanted.max(1) as f64;
    for step in 1..=wanted {
        let miss = |index: &usize| (frontier[*index].chance() - (ceiling - gap * step as f64)).abs();
        if let Some(nearest) = (0..frontier.len()).min_by(|one, other| miss(one).total_cmp(&miss(other))) {
            picked.push(frontier.remove(nearest));
        }
    }
    picked.sort_by(|one, other| other.chance().total_cmp(&one.chance()));
    picked
}
