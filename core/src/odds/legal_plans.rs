//! The plays and stakes that a side can make. The engine is asked about each.

use super::plays::{CardKit, DialStake, Leadership, SideStakes, StakeSet, UndialedPlan, most_backing};
use super::query::{KnownPlan, OddsQuery};
use super::runner::{BattleRunner, Party};
use super::{NoOdds, OddsResult};
use crate::phases::battle::arsenal::{Arsenal, leading};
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
        if let Some(action) = &query.plan {
            game.act(seat, action).map_err(|refusal| NoOdds::Because(format!("`plan`: {refusal}")))?;
            return Self::only(runner, game.state.secrets[seat].sealed.plan.unwrap_or_default(), &arsenal);
        }
        let allows = |stake: &DialStake, backing: u8| {
            let spent = Spice::from(stake.price) + Spice::from(backing);
            obligations.allows_dial(stake.dial) && query.budget.is_none_or(|budget| budget >= spent)
        };
        let stakes = game.view(seat).quietly(|v| SideStakes::new(v, &arsenal, allows))?;
        let kits: Vec<CardKit> = kits(arsenal.weapons | arsenal.specials, arsenal.defenses).collect();
        Self::legal(runner, Party::Own, arsenal.leaders, &kits, stakes)
    }

    /// Just one plan, which the engine has accepted.
    fn only(runner: &BattleRunner, plan: Plan, arsenal: &Arsenal) -> OddsResult<Self> {
        let (known, view) = (KnownPlan::from(plan), runner.game.view(runner.staged.fighters[Party::Own]));
        let allows = |stake: &DialStake, backing| backing == plan.skill_spice && known.allows_stake(stake);
        let mut stakes = view.quietly(|v| SideStakes::new(v, arsenal, allows))?.all;
        for stake in &mut stakes {
            (stake.ally_pays, stake.names_forces) = (plan.ally_pays, plan.forces.is_some());
        }
        let kit = CardKit { weapon: plan.weapon, defense: plan.defense, spare: None };
        let lead = Leadership::of(&plan);
        Ok(Self { plays: vec![UndialedPlan { lead, kit, stakes: (0..stakes.len()).collect() }], stakes })
    }

    /// Each play of these leaders and kits that the engine accepts with some stake, commitments aside.
    pub(super) fn legal(
        runner: &BattleRunner,
        party: Party,
        leaders: Set<Leader>,
        kits: &[CardKit],
        SideStakes { all, by_backing }: SideStakes,
    ) -> OddsResult<Self> {
        let view = runner.game.view(runner.staged.fighters[party]);
        let takes_specials = |lead: &Leadership| {
            lead.leader.is_some_and(|leader| view.quietly(|v| v.peek(leading(v.seat, leader)).with_specials))
        };
        let mut leads = Vec::new();
        for lead in leaderships(runner, party, leaders) {
            let affordable = by_backing.get(usize::from(lead.backing)).copied().unwrap_or_default();
            let bare = UndialedPlan { lead, kit: CardKit::default(), stakes: affordable };
            if !legal_stakes(runner, party, bare, &all)?.is_empty() {
                leads.push((bare, takes_specials(&lead)));
            }
        }
        let mut plays = Vec::new();
        for &kit in kits {
            // One leader shows what a kit allows under any, and another what it allows under one who takes specials.
            let mut with_kit = [None; 2];
            for &(bare, takes_specials) in &leads {
                let known = &mut with_kit[usize::from(takes_specials)];
                if known.is_none() {
                    let lead = Leadership { backing: 0, ..bare.lead };
                    let play = UndialedPlan { lead, kit, stakes: (0..all.len()).collect() };
                    *known = Some(legal_stakes(runner, party, play, &all)?);
                }
                let stakes = StakeSet(known.unwrap_or_default().0 & bare.stakes.0);
                if !stakes.is_empty() && (bare.lead.leader.is_some() || kit == CardKit::default()) {
                    plays.push(UndialedPlan { kit, stakes, ..bare });
                }
            }
        }
        Ok(Self { plays, stakes: all })
    }
}

/// Each way in which one of these leaders might lead, and last the way with none.
fn leaderships(runner: &BattleRunner, party: Party, leaders: Set<Leader>) -> Vec<Leadership> {
    let shown = runner.staged.shields[party].filter(|shield| shield.is_shown);
    runner.game.view(runner.staged.fighters[party]).quietly(|v| {
        let companion = available_companion(v, &runner.staged.battle);
        let mut leads = Vec::new();
        for leader in leaders.iter().map(Some).chain([None]) {
            for companion in [None].into_iter().chain(leader.and(companion).map(Some)) {
                for backing in 0..=leader.map_or(0, |leader| most_backing(v, leader)) {
                    let lead = Leadership { leader, companion, backing, bluffs: false };
                    let may_bluff = shown.is_some_and(|shield| leader != Some(shield.leader));
                    leads.push(lead);
                    leads.extend(may_bluff.then_some(Leadership { bluffs: true, ..lead }));
                }
            }
        }
        leads
    })
}

/// Each way to fill the two slots, or to leave them empty.
pub(super) fn kits(weapons: Set<Card>, defenses: Set<Card>) -> impl Iterator<Item = CardKit> {
    let slot = |cards: Set<Card>| [None].into_iter().chain(cards.iter().map(Some));
    slot(weapons).flat_map(move |weapon| slot(defenses).map(move |defense| CardKit { weapon, defense, spare: None }))
}

/// Those of a play's stakes that the engine accepts. A card can rule out a dial only by needing some of the same
/// forces, so the ends are tried first.
fn legal_stakes(runner: &BattleRunner, party: Party, play: UndialedPlan, all: &[DialStake]) -> OddsResult<StakeSet> {
    if play.stakes.is_empty() {
        return Ok(play.stakes);
    }
    let accepts = |index: usize| runner.accepts(party, &play, all[index]);
    match (accepts(play.stakes.lowest())?, accepts(play.stakes.highest())?) {
        (true, true) => Ok(play.stakes),
        (false, false) => Ok(StakeSet::default()),
        _ => {
            let mut legal = Vec::new();
            for index in play.stakes.iter() {
                if accepts(index)? {
                    legal.push(index);
                }
            }
            Ok(legal.into_iter().collect())
        }
    }
}
