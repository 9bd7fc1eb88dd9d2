//! Making a battle plan: each leader, pair of cards and dial, against the plans that the opponent is guessed to have.

use std::cmp::Reverse;

use super::clash::{ArmySize, ClashTable};
use super::guess::GuessedPlans;
use super::outlook::FightingStrength;
use super::player::ThinkingBot;
use super::site::BoardSurvey;
use super::worth::{self, Price};
use crate::catalog::rulings::UndialedTokens;
use crate::phases::battle::arsenal::Arsenal;
use crate::phases::battle::choice::contested;
use crate::phases::battle::commitments::{self, PlanPart};
use crate::phases::battle::plan::{available_companion, misfit};
use crate::rules::prelude::*;

/// More halves than any printed dial has.
const DIALS: usize = 64;

/// The cheapest way to make one dial.
#[derive(Clone, Copy)]
struct PricedDial {
    dial: Strength,
    spice: u8,
    /// The forces that make it, in a game whose plans name them.
    forces: Option<Forces>,
    /// What the seat comes away with if it wins, and if it loses.
    won: Price,
    lost: Price,
}

impl PricedDial {
    fn index(&self) -> usize {
        usize::from(self.dial.halves()).min(DIALS - 1)
    }
}

/// What one dial can expect.
#[derive(Clone, Copy, Default)]
struct DialOutlook {
    win_chance: Price,
    bounty: Price,
}

impl DialOutlook {
    fn add(&mut self, win_chance: Price, bounty: Price) {
        self.win_chance += win_chance;
        self.bounty += win_chance * bounty;
    }
}

impl ThinkingBot<'_> {
    pub(super) fn plan(&mut self) -> Option<Action> {
        self.plans().iter().find_map(|plan| self.legal(plan.action()))
    }

    /// The best dial for each leader and pair of cards that it could play, the best plan first.
    pub(super) fn plans(&mut self) -> Vec<Plan> {
        let Some(battle) = self.v.table.public.battle.as_ref() else { return Vec::new() };
        let arsenal = Arsenal::of(self, battle);
        let binding = commitments::binding(self, &arsenal);
        let mut dials = self.priced_dials(battle, &arsenal);
        dials.retain(|priced| commitments::allow_dial(&binding, priced.dial));
        let mut undialed = self.undialed_plans(battle, &arsenal);
        undialed.retain(|plan| commitments::keeps_all(&binding, plan, PlanPart::Cards));
        let guessed = self.guess_plans(battle);
        if undialed.is_empty() {
            return Vec::new();
        }

        let own_army = ArmySize { counters: arsenal.army.total(), highest_dial: arsenal.worths.most(arsenal.army) };
        let theirs = guessed.guesses.iter().map(|guess| guess.plan);
        let clashes = ClashTable::new(self, battle, [own_army, guessed.army], undialed.iter().copied(), theirs);
        let mut plans = Vec::with_capacity(undialed.len());
        for (index, plan) in undialed.into_iter().enumerate() {
            plans.extend(self.best_dial(plan, index, &dials, &guessed, &clashes));
        }
        plans.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        plans.into_iter().map(|(_, plan)| plan).collect()
    }

    /// Each dial that it can make, the lowest first.
    fn priced_dials(&self, battle: &Battle, arsenal: &Arsenal) -> Vec<PricedDial> {
        let survey = BoardSurvey::new(self);
        let piles = battle.field.filter(|place| place.piece().is_some_and(|piece| self.board_spice[piece] > 0));
        let site = survey.site(piles.first().or(battle.field.first()).unwrap_or_default());
        let might = FightingStrength { spice: 3.0, ..*survey.might(self.seat) };
        let must_save = self.secrets.spice < 12 && contested(self, self.seat).len() > 1;
        let spice_worth = worth::of_spice(self) + if must_save { 0.6 } else { 0.0 };
        let Arsenal { army, worths, funds, .. } = *arsenal;

        let mut cheapest = [None::<PricedDial>; DIALS];
        let names_forces = self.rules.rulings.undialed_tokens == UndialedTokens::InPlan;
        for ranks in worths.ranks(army).parts() {
            // A promoted force is an ordinary counter.
            let set = if worths.promoted > 0 { Forces::normals(ranks.total()) } else { ranks };
            let forces = names_forces.then_some(set);
            let won = site.after_victory(army - set, &might) - worth::of_forces(set);
            for spice in 0..=funds.min(worths.supportable(set)) {
                let paid = spice_worth * Price::from(spice.saturating_sub(arsenal.from_bank));
                // Spice does the most on elites.
                let Some(dial) = worths.dials(ranks, spice).last() else { continue };
                let priced = PricedDial { dial, spice, forces, won: won - paid, lost: -worth::of_forces(army) - paid };
                let best = &mut cheapest[priced.index()];
                if best.is_none_or(|best| best.won < priced.won) {
                    *best = Some(priced);
                }
            }
        }
        let mut dials = Vec::with_capacity(usize::from(worths.most(army).halves()) + 1);
        dials.extend(cheapest.iter().flatten());
        dials
    }

    /// Its three strongest leaders, its weakest, and any that it has promised. With no disc it may also go without.
    fn leader_shortlist(&self, arsenal: &Arsenal) -> Vec<Option<Leader>> {
        let mut leaders: Vec<Leader> = arsenal.leaders.iter().collect();
        leaders.sort_by_key(|leader| Reverse(self.rules.strength(*leader)));
        let promised = self.secrets.learned.foreseen().find_map(|answer| match answer.clause {
            Clause::Leader(leader) => leader,
            _ => None,
        });
        let mut shortlist = Vec::with_capacity(leaders.len() + 1);
        for (rank, &leader) in leaders.iter().enumerate() {
            if rank < 3 || rank + 1 == leaders.len() || Some(leader) == promised {
                shortlist.push(Some(leader));
            }
        }
        if (arsenal.leaders - Leader::CheapHero).is_empty() {
            shortlist.push(None);
        }
        shortlist
    }

    /// Each leader of the shortlist, with every pair of cards that fit.
    fn undialed_plans(&self, battle: &Battle, arsenal: &Arsenal) -> Vec<Plan> {
        let available = available_companion(self, battle);
        let slot = |cards: Set<Card>| {
            cards.filter(|card| card.works_as() != Card::HarassAndWithdraw).iter().map(Some).chain([None])
        };
        let leaders = self.leader_shortlist(arsenal);
        let mut plans = Vec::with_capacity(leaders.len() * (arsenal.weapons.len() + 1) * (arsenal.defenses.len() + 1));
        for leader in leaders {
            let companion = leader.and(available);
            for weapon in slot(arsenal.weapons) {
                for defense in slot(arsenal.defenses) {
                    let plan = Plan { leader, companion, weapon, defense, ..Plan::default() };
                    if misfit(&plan).is_none() {
                        plans.push(plan);
                    }
                }
            }
        }
        plans
    }

    /// The plan that does best with the leader and cards of the one at `index`, and what it can expect.
    fn best_dial(
        &self,
        plan: Plan,
        index: usize,
        dials: &[PricedDial],
        guessed: &GuessedPlans,
        clashes: &ClashTable,
    ) -> Option<(Price, Plan)> {
        let limit = dials.last()?.index() + 1;
        let leader_worth = |plan: &Plan| plan.disc().map_or(0.0, |leader| worth::of_leader(self, leader));
        let (own_leader, spite) = (leader_worth(&plan), worth::spite(self));

        // Each entry starts as its difference from the dial before.
        let mut outlooks = [DialOutlook::default(); DIALS + 1];
        let mut deaths = 0.0;
        for (their_index, guess) in guessed.guesses.iter().enumerate() {
            let clash = clashes.clash(index, their_index);
            let own_loss = if clash.leaders_killed[0] { own_leader } else { 0.0 };
            let their_loss = if clash.leaders_killed[1] { leader_worth(&guess.plan) } else { 0.0 };
            let bounty = if clash.pays_bounty { 0.6 * (own_loss + their_loss) } else { 0.0 };
            deaths += guess.chance * (spite * their_loss - own_loss);
            for &(dial, share) in guessed.dials_of(guess) {
                let (winning, chance) = (clash.winning_dials(dial, limit), guess.chance * share);
                outlooks[winning.start].add(chance, bounty);
                outlooks[winning.end].add(-chance, bounty);
            }
        }
        for dial in 1..limit {
            outlooks[dial].win_chance += outlooks[dial - 1].win_chance;
            outlooks[dial].bounty += outlooks[dial - 1].bounty;
        }

        let (at_risk, spent) = self.card_costs(&plan);
        let mut best: Option<(Price, &PricedDial)> = None;
        for priced in dials {
            let DialOutlook { win_chance, bounty } = outlooks[priced.index()];
            let expected = win_chance * priced.won + (1.0 - win_chance) * (priced.lost - at_risk) + bounty;
            if best.is_none_or(|(most, _)| expected >= most) {
                best = Some((expected, priced));
            }
        }
        let (expected, priced) = best?;
        Some((
            expected + deaths - spent,
            Plan { dial: priced.dial, spice: priced.spice, forces: priced.forces, ..plan },
        ))
    }

    /// What a plan's cards cost if it loses, and what they cost whatever happens. Being rid of a Worthless card
    /// is a gain.
    fn card_costs(&self, plan: &Plan) -> (Price, Price) {
        let (mut at_risk, mut spent) = (0.0, 0.0);
        for card in plan.cards() {
            if card.is_worthless() {
                spent -= 1.0;
                continue;
            }
            let worth = 0.6 * worth::of_held_card(self, card);
            let reserves = if card.class() == Class::Special { self.card_use(card).costs } else { 0 };
            if reserves > 0 {
                spent += worth::of_forces(Forces::normals(reserves));
            } else if card.is_one_use() {
                spent += worth;
            } else {
                at_risk += worth;
                // A defense is played even when no weapon is expected.
                spent -= if card.class() == Class::Defense { 0.5 } else { 0.0 };
            }
        }
        (at_risk, spent)
    }

    pub(super) fn shed_worthless_cards(&self) -> Option<Action> {
        let played = self.battle.as_ref()?.side(self.seat).on_table;
        let worthless: Cards = played.into_iter().filter(|card| card.is_worthless()).collect();
        if worthless.is_empty() {
            return None;
        }
        self.legal(Action::from(Verb::Choose).with(Key::Value, Value::cards(worthless)))
    }

    pub(super) fn keep_traitor(&self) -> Option<Action> {
        let is_foreign = |value: &Value| Leader::from_value(value).and_then(Leader::faction) != Some(self.seat);
        self.best(Verb::Choose, |value| Some(worth::of_value(self, value) * if is_foreign(value) { 1.0 } else { 0.2 }))
    }
}
