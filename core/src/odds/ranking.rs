//! Puts the own plans in order, and picks those that are worth showing.

use std::cmp::Reverse;

use super::bench::{Bout, Party, Until};
use super::case::Case;
use super::guesses::Guesses;
use super::plays::Play;
use super::repertoire::Repertoire;
use super::{Prospect, Reckoned, tidy};
use crate::catalog::Factions;

/// An own plan, by its indices, with what orders it.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) play: usize,
    pub(super) stake: usize,
    pub(super) prospect: Prospect,
    /// Who could call its leader a traitor.
    pub(super) callers: Factions,
}

/// Every own plan, the cheapest first: by forces, then spice, then the better chance, then the risk to the leader, then
/// the fewest cards and the weakest leader.
pub(super) fn by_cost(own: &Repertoire, cases: &[Case], guesses: &Guesses) -> Reckoned<Vec<Entry>> {
    let mut entries = Vec::new();
    for (index, play) in own.plays.iter().enumerate() {
        let rows = || cases.iter().map(|case| &case.rows[index]);
        let callers = callers(&cases[0], own, play)?;
        let traitor = play.lead.leader.map_or(0.0, |leader| guesses.betrayal(cases[0].bench.staged, callers, leader));
        let toll = rows().map(|row| row.toll).max().unwrap_or(0);
        let peril = rows().map(|row| row.peril).sum::<f64>();
        for stake in play.stakes.iter() {
            let plan = play.plan(own.stakes[stake]);
            let chance = tidy((1.0 - traitor) * rows().map(|row| row.chances[stake]).sum::<f64>() / cases.len() as f64);
            let sure = traitor < 1.0 && rows().all(|row| row.sure.contains(stake));
            // The bits of numbers that are not negative are in the same order as they.
            let (forces, elites, spice) = own.stakes[stake].cost();
            let risks = (Reverse(chance.to_bits()), tidy(peril).to_bits());
            let outlay = (plan.cards().len(), plan.kwisatz_haderach, guesses.likeness.strength(play.lead));
            let prospect = Prospect { plan, chance, sure, traitor };
            entries
                .push(((forces + toll, elites, spice, risks, outlay), Entry { play: index, stake, prospect, callers }));
        }
    }
    entries.sort_by_key(|(order, _)| *order);
    Ok(entries.into_iter().map(|(_, entry)| entry).collect())
}

/// Those on the other side whose call the engine would accept against a play, if they had the card.
fn callers(case: &Case, own: &Repertoire, play: &Play) -> Reckoned<Factions> {
    let (bench, foes) = (case.bench, &case.opponent.repertoire);
    let [seat, foe] = bench.staged.fighters;
    let plays = [*play, foes.plays[0]];
    let stakes = [own.stakes[play.stakes.lowest()], foes.stakes[plays[Party::Foe].stakes.lowest()]];
    let accepted = |caller| {
        let bout = Bout { plays, stakes, callers: Factions::from(caller) };
        let calls =
            bench.fight(&bout, Until::Decided, |_, it| it.public.battle.and_then(|it| it.side(seat).betrayed_by))?;
        Ok(calls.leaves().into_iter().copied().collect::<Factions>())
    };
    bench.game.state.public.alliance(foe).iter().map(accepted).collect()
}

/// Up to `count` plans, each the cheapest with so good a chance, the best first. The cheapest sure win is among them
/// whatever the count, and the rest are spread down from it.
pub(super) fn shortlist(by_cost: &[Entry], count: usize) -> Vec<Entry> {
    let chance = |entry: &Entry| entry.prospect.chance;
    let mut frontier: Vec<Entry> = Vec::new();
    for entry in by_cost {
        if chance(entry) > frontier.last().map_or(0.0, chance) {
            frontier.push(*entry);
        }
    }
    let mut picked: Vec<Entry> = frontier.pop().or(by_cost.first().copied()).into_iter().collect();
    let sure = by_cost.iter().find(|entry| entry.prospect.sure);
    picked.extend(sure.filter(|sure| picked.iter().all(|best| best.prospect != sure.prospect)));

    let above = picked.last().map_or(0.0, chance);
    frontier.retain(|entry| chance(entry) < above);
    let wanted = count.saturating_sub(picked.len()).min(frontier.len());
    let gap = (above - frontier.first().map_or(0.0, chance)) / wanted.max(1) as f64;
    for step in 1..=wanted {
        let miss = |index: &usize| (chance(&frontier[*index]) - (above - gap * step as f64)).abs();
        let nearest = (0..frontier.len()).min_by(|one, other| miss(one).total_cmp(&miss(other)));
        picked.extend(nearest.map(|index| frontier.remove(index)));
    }
    picked.sort_by(|one, other| chance(other).total_cmp(&chance(one)));
    picked
}
