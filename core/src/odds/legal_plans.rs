//! The plays and stakes that a side can make. The engine is asked about each.

use super::plays::{self, CardKit, DialStake, Leadership, StakeSet, UndialedPlan};
use super::query::OddsQuery;
use super::runner::{BattleRunner, Party};
use super::{NoOdds, OddsResult};
use crate::phases::battle::arsenal::Arsenal;
use crate::phases::battle::commitments::{PlanPart, allow_dial, binding, keeps_all, may_go_without_leader};
use crate::phases::battle::plan::available_companion;
use crate::rules::prelude::*;

/// Each plan of a side is one of its plays with one of its stakes.
#[derive(Default)]
pub(super) struct LegalPlans {
    pub(super) plays: Vec<UndialedPlan>,
    pub(super) stakes: Vec<DialStake>,
}

/// What binds a side that has one particular hand.
#[derive(Clone, PartialEq)]
pub(super) struct Obligations {
    pub(super) binding: Vec<Commitment>,
    may_go_without_leader: bool,
}

impl Obligations {
    pub(super) fn of(v: &SeatView, arsenal: &Arsenal) -> Self {
        let binding = binding(v, arsenal);
        Self { may_go_without_leader: may_go_without_leader(arsenal, &binding), binding }
    }

    /// The seat's own, with the arsenal that it has.
    pub(super) fn own(runner: &BattleRunner) -> (Self, Arsenal) {
        runner.bound(|_| true).view(runner.staged.fighters[Party::Own]).quietly(|v| {
            let arsenal = Arsenal::of(v, &runner.staged.battle);
            (Self::of(v, &arsenal), arsenal)
        })
    }

    pub(super) fn allows_play(&self, play: &UndialedPlan) -> bool {
        (play.lead.leader.is_some() || self.may_go_without_leader)
            && keeps_all(&self.binding, &play.undialed(), PlanPart::Cards)
    }

    pub(super) fn allows_dial(&self, dial: Strength) -> bool {
        allow_dial(&self.binding, dial)
    }
}

impl LegalPlans {
    /// The seat's own, or only the plan that the query names.
    pub(super) fn own(runner: &BattleRunner, query: &OddsQuery) -> OddsResult<Self> {
        let (mut own, (obligations, _)) = (Self::own_with_any_cards(runner, query)?, Obligations::own(runner));
        own.plays.retain(|play| obligations.allows_play(play));
        if own.plays.is_empty() { Err(Self::none_within_budget(runner)) } else { Ok(own) }
    }

    pub(super) fn none_within_budget(runner: &BattleRunner) -> NoOdds {
        NoOdds::Because(format!("{} has no legal plan within that `budget`", runner.staged.fighters[Party::Own]))
    }

    /// The same, with the plays that its commitments rule out.
    pub(super) fn own_with_any_cards(runner: &BattleRunner, query: &OddsQuery) -> OddsResult<Self> {
        let (seat, mut game) = (runner.staged.fighters[Party::Own], runner.bound(|_| true));
        let (obligations, arsenal) = Obligations::own(runner);
        let purse = game.spice(seat);
        if let Some(action) = &query.plan {
            game.act(seat, action).map_err(|refusal| NoOdds::Because(format!("`plan`: {refusal}")))?;
            return Self::only(game.state.secrets[seat].sealed.plan.unwrap_or_default(), &arsenal);
        }
        let affords = |spice: u8| query.budget.is_none_or(|budget| budget >= spice.into());
        let stakes = plays::stakes(&arsenal, purse, |dial, spice| obligations.allows_dial(dial) && affords(spice))?;
        let kits = kits(arsenal.weapons, arsenal.defenses);
        Self::legal(runner, Party::Own, arsenal.leaders, kits, stakes)
    }

    /// Just one plan, which the engine has accepted.
    fn only(plan: Plan, arsenal: &Arsenal) -> OddsResult<Self> {
        let own_share = Spice::from(plan.spice) - plan.ally_pays;
        let stakes = plays::stakes(arsenal, own_share, |dial, spice| (dial, spice) == (plan.dial, plan.spice))?;
        let lead = Leadership { leader: plan.leader, companion: plan.companion };
        let kit = CardKit { weapon: plan.weapon, defense: plan.defense, spare: None };
        Ok(Self { plays: vec![UndialedPlan { lead, kit, stakes: (0..stakes.len()).collect() }], stakes })
    }

    /// Each play of these leaders and kits that the engine accepts with some stake, commitments aside.
    pub(super) fn legal(
        runner: &BattleRunner,
        party: Party,
        leaders: Set<Leader>,
        kits: impl Iterator<Item = CardKit>,
        stakes: Vec<DialStake>,
    ) -> OddsResult<Self> {
        let fighter = runner.staged.fighters[party];
        let companion = runner.game.view(fighter).quietly(|v| available_companion(v, &runner.staged.battle));
        let mut leads = Vec::new();
        for leader in leaders.iter().map(Some).chain([None]) {
            for companion in [None].into_iter().chain(leader.and(companion).map(Some)) {
                let lead = Leadership { leader, companion };
                if !legal_stakes(runner, party, lead, CardKit::default(), &stakes)?.is_empty() {
                    leads.push(lead);
                }
            }
        }
        let mut plays = Vec::new();
        let Some(&first_lead) = leads.first() else { return Ok(Self { plays, stakes }) };
        for kit in kits {
            let stakes = legal_stakes(runner, party, first_lead, kit, &stakes)?;
            for &lead in &leads {
                if !stakes.is_empty() && (lead.leader.is_some() || kit == CardKit::default()) {
                    plays.push(UndialedPlan { lead, kit, stakes });
                }
            }
        }
        Ok(Self { plays, stakes })
    }
}

/// Each way to fill the two slots, or to leave them empty.
pub(super) fn kits(weapons: Set<Card>, defenses: Set<Card>) -> impl Iterator<Item = CardKit> {
    let slot = |cards: Set<Card>| [None].into_iter().chain(cards.iter().map(Some));
    slot(weapons).flat_map(move |weapon| slot(defenses).map(move |defense| CardKit { weapon, defense, spare: None }))
}

/// A card can rule out a dial only by needing some of the same forces, so the ends are tried first.
fn legal_stakes(
    runner: &BattleRunner,
    party: Party,
    lead: Leadership,
    kit: CardKit,
    stakes: &[DialStake],
) -> OddsResult<StakeSet> {
    let accepts =
        |stake: &DialStake| runner.accepts(party, &UndialedPlan { lead, kit, ..UndialedPlan::default() }, *stake);
    let (Some(lowest), Some(highest)) = (stakes.first(), stakes.last()) else { return Ok(StakeSet::default()) };
    match (accepts(lowest)?, accepts(highest)?) {
        (true, true) => Ok((0..stakes.len()).collect()),
        (false, false) => Ok(StakeSet::default()),
        _ => {
            let mut legal = Vec::new();
            for (index, stake) in stakes.iter().enumerate() {
                if accepts(stake)? {
                    legal.push(index);
                }
            }
            Ok(legal.into_iter().collect())
        }
    }
}
