//! The plays and stakes that a side can make. The engine is asked about each.

use super::bench::{Bench, Party};
use super::plays::{self, Kit, Lead, Play, Stake, Stakes};
use super::query::Query;
use super::{NoOdds, Reckoned, because};
use crate::phases::battle::arsenal::Arsenal;
use crate::phases::battle::commitments::{Part, allow_dial, binding, keeps_all, may_go_without_leader};
use crate::rules::prelude::*;

/// Each plan of a side is one of its plays with one of its stakes.
#[derive(Default)]
pub(super) struct Repertoire {
    pub(super) plays: Vec<Play>,
    pub(super) stakes: Vec<Stake>,
}

/// What a side is held to with one hand.
#[derive(Clone, PartialEq)]
pub(super) struct Duty {
    pub(super) binding: Vec<Commitment>,
    may_go_unled: bool,
}

impl Duty {
    pub(super) fn of(v: &View, arsenal: &Arsenal) -> Self {
        let binding = binding(v, arsenal);
        Self { may_go_unled: may_go_without_leader(arsenal, &binding), binding }
    }

    pub(super) fn allows_play(&self, play: &Play) -> bool {
        (play.lead.leader.is_some() || self.may_go_unled) && keeps_all(&self.binding, &play.undialed(), Part::Cards)
    }

    pub(super) fn allows_dial(&self, dial: Strength) -> bool {
        allow_dial(&self.binding, dial)
    }
}

impl Repertoire {
    /// The seat's own, or only the plan that the query names.
    pub(super) fn own(bench: &Bench, query: &Query) -> Reckoned<Self> {
        let (seat, battle, mut game) = (bench.staged.fighters[Party::Own], &bench.staged.battle, bench.bound(|_| true));
        let (arsenal, duty) = game.view(seat).quietly(|v| {
            let arsenal = Arsenal::of(v, battle);
            let duty = Duty::of(v, &arsenal);
            (arsenal, duty)
        });
        let purse = game.spice(seat);
        if let Some(action) = &query.plan {
            game.act(seat, action).map_err(|refusal| NoOdds::Because(format!("`plan`: {refusal}")))?;
            let plan = game.state.secrets[seat].sealed.plan.unwrap_or_default();
            let mut stakes = plays::stakes(&arsenal, purse, |dial, spice| (dial, spice) == (plan.dial, plan.spice))?;
            stakes.iter_mut().for_each(|stake| stake.ally_pays = plan.ally_pays);
            let lead = Lead { leader: plan.leader, kwisatz_haderach: plan.kwisatz_haderach };
            let kit = Kit { weapon: plan.weapon, defense: plan.defense, spare: None };
            return Ok(Self { plays: vec![Play { lead, kit, stakes: (0..stakes.len()).collect() }], stakes });
        }
        let affords = |spice: u8| query.budget.is_none_or(|budget| budget >= spice.into());
        let stakes = plays::stakes(&arsenal, purse, |dial, spice| duty.allows_dial(dial) && affords(spice))?;
        let kits = kits(arsenal.weapons, arsenal.defenses);
        let mut own = Self::legal(bench, Party::Own, arsenal.leaders, kits, stakes)?;
        own.plays.retain(|play| duty.allows_play(play));
        if own.plays.is_empty() { because!("{seat} has no legal plan within that `budget`") } else { Ok(own) }
    }

    /// Each play of these leaders and kits that the engine accepts with some stake, commitments aside.
    pub(super) fn legal(
        bench: &Bench,
        party: Party,
        leaders: Set<Leader>,
        kits: impl Iterator<Item = Kit>,
        stakes: Vec<Stake>,
    ) -> Reckoned<Self> {
        let mut leads = Vec::new();
        for leader in leaders.iter().map(Some).chain([None]) {
            for kwisatz_haderach in [false, true] {
                let lead = Lead { leader, kwisatz_haderach };
                if !legal_stakes(bench, party, lead, Kit::default(), &stakes)?.is_empty() {
                    leads.push(lead);
                }
            }
        }
        let mut plays = Vec::new();
        for kit in kits {
            let Some(lead) = leads.first() else { break };
            let stakes = legal_stakes(bench, party, *lead, kit, &stakes)?;
            let fitting = leads.iter().filter(|lead| lead.leader.is_some() || kit == Kit::default());
            plays.extend(fitting.filter(|_| !stakes.is_empty()).map(|lead| Play { lead: *lead, kit, stakes }));
        }
        Ok(Self { plays, stakes })
    }
}

/// Each way to fill the two slots, or to leave them empty.
pub(super) fn kits(weapons: Set<Card>, defenses: Set<Card>) -> impl Iterator<Item = Kit> {
    let slot = |cards: Set<Card>| [None].into_iter().chain(cards.iter().map(Some));
    slot(weapons).flat_map(move |weapon| slot(defenses).map(move |defense| Kit { weapon, defense, spare: None }))
}

/// A card can rule out a dial only by needing some of the same forces, so the ends are tried first.
fn legal_stakes(bench: &Bench, party: Party, lead: Lead, kit: Kit, stakes: &[Stake]) -> Reckoned<Stakes> {
    let accepts = |stake: &Stake| bench.accepts(party, &Play { lead, kit, ..Play::default() }, *stake);
    let (Some(lowest), Some(highest)) = (stakes.first(), stakes.last()) else { return Ok(Stakes::default()) };
    match (accepts(lowest)?, accepts(highest)?) {
        (true, true) => Ok((0..stakes.len()).collect()),
        (false, false) => Ok(Stakes::default()),
        _ => {
            let each = stakes.iter().enumerate().map(|(index, stake)| Ok(accepts(stake)?.then_some(index)));
            each.filter_map(Result::transpose).collect()
        }
    }
}
