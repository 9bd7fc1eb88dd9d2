//! Making a battle plan: each leader, pair of cards and dial, against the plans that the opponent is guessed to have.

use super::advice::{Advice, Because, in_tenths};
use super::clash::{ArmySize, ClashTable};
use super::guess::GuessedPlans;
use super::outlook::FightingStrength;
use super::player::ThinkingBot;
use super::site::SiteValue;
use super::survey::BoardSurvey;
use super::worth::Price;
use crate::catalog::rulings::UndialedTokens;
use crate::phases::battle::arsenal::Arsenal;
use crate::phases::battle::choice::contested;
use crate::phases::battle::commitments::{self, PlanPart};
use crate::rules::prelude::*;

/// More halves than any printed dial has.
const DIALS: usize = 64;

/// The most by which a plan's worth is raised at random, so that an opponent cannot count on which it will be.
const MIXING: Price = 0.4;

/// A plan with its best dial, and what that can expect.
pub(super) struct WeighedPlan {
    pub(super) plan: Plan,
    worth: Price,
    win_chance: Price,
}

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
    /// The same two, if the forces that it does not dial go back to its reserves.
    withdrawn: [Price; 2],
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
    pub(super) fn plan(&mut self) -> Option<Advice> {
        let (action, best) = self.plans().into_iter().find_map(|it| Some((self.legal(it.plan.action())?, it)))?;
        Some(action).because(self.words(|| match in_tenths(best.win_chance) {
            chance if best.win_chance < 0.3 => {
                format!("This plan should win {chance}, but a better chance would cost more than it is worth.")
            }
            chance => {
                format!("This plan should win {chance}, at the best balance of that chance against what it spends.")
            }
        }))
    }

    /// Answers yes or no to a question about its plan.
    pub(super) fn answer_about_plan(&mut self, step: PowerStep) -> Option<Advice> {
        let is_fighting = self.battle?.fighters().contains(self.seat);
        let best = if is_fighting { self.plans().into_iter().next() } else { None };
        let yes =
            Commitment { rule: step.rule, by: step.rule, faction: self.seat, clause: step.about.clause?, holds: true };
        let holds = best.is_some_and(|best| commitments::is_kept(&yes, &best.plan));
        let action = [holds, !holds].into_iter().find_map(|holds| self.legal(Action::choose(Value::Flag(holds))));
        action.because("This answer is true of the best plan that you have.")
    }

    /// Answers for one element of its plan.
    pub(super) fn answer_prescience(&mut self, element: Word) -> Option<Advice> {
        let answer = |plan: &Plan| match element {
            Word::Leader => plan.leader.map(Value::from),
            Word::Weapon => plan.weapon.map(Value::from),
            Word::Defense => plan.defense.map(Value::from),
            _ => Some(Value::Dial(plan.dial)),
        };
        let choose =
            |plan: &Plan| Action::from(Verb::Choose).with(Key::Value, answer(plan).unwrap_or(Word::None.into()));
        self.plans()
            .iter()
            .find_map(|it| self.legal(choose(&it.plan)))
            .because("This is part of the best plan that you have.")
    }

    /// The best dial for each leader and pair of cards that it could play, the best plan first.
    pub(super) fn plans(&mut self) -> Vec<WeighedPlan> {
        let Some(battle) = self.v.table.public.battle.as_ref() else { return Vec::new() };
        let arsenal = Arsenal::of(self, battle);
        let binding = commitments::binding(self, &arsenal);
        let survey = BoardSurvey::new(self);
        let piles = battle.field.filter(|place| place.piece().is_some_and(|piece| self.board_spice[piece] > 0));
        let site = survey.site(piles.first().or(battle.field.first()).unwrap_or_default());
        let mut dials = self.priced_dials(&site, survey.own_might(), &arsenal);
        dials.retain(|priced| commitments::allow_dial(&binding, priced.dial));
        let decisiveness = ((site.race.own + site.race.eviction) / survey.victory()).clamp(0.0, 1.0);
        let leaders = self.leader_shortlist(battle, &arsenal);
        let mut undialed = self.undialed_plans(battle, &arsenal, &leaders);
        undialed.retain(|plan| commitments::keeps_all(&binding, plan, PlanPart::Cards));
        let guessed = self.guess_plans(battle, decisiveness);
        if undialed.is_empty() {
            return Vec::new();
        }

        let own_army = ArmySize { counters: arsenal.army.total(), highest_dial: arsenal.worths.most(arsenal.army) };
        let theirs = guessed.guesses.iter().map(|guess| guess.plan);
        let clashes = ClashTable::new(self, battle, [own_army, guessed.army], undialed.iter().copied(), theirs);
        let mut plans = Vec::with_capacity(undialed.len());
        for (index, plan) in undialed.into_iter().enumerate() {
            let risk = leaders.iter().find(|it| it.leader == plan.leader).map_or(0.0, |it| it.betrayal);
            // A leader with a companion cannot turn traitor.
            let betrayal = if plan.companion.is_some() { 0.0 } else { risk };
            plans.extend(self.best_dial(plan, index, betrayal, &dials, &guessed, &clashes));
        }
        for plan in &mut plans {
            plan.worth += MIXING * self.dice.below(100) as Price / 100.0;
        }
        plans.sort_by(|one, other| other.worth.total_cmp(&one.worth));
        plans
    }

    /// Each dial that it can make, the lowest first.
    fn priced_dials(&self, site: &SiteValue, might: &FightingStrength, arsenal: &Arsenal) -> Vec<PricedDial> {
        let might = might.with_spice(self.weights.spice_in_defense);
        let must_save = self.secrets.spice < 12 && contested(self, self.seat).len() > 1;
        let spice_worth = self.spice_worth() + if must_save { self.weights.spice_for_battles } else { 0.0 };
        let Arsenal { army, worths, funds, .. } = *arsenal;

        let mut cheapest = [None::<PricedDial>; DIALS];
        let names_forces = self.rules.rulings.undialed_tokens == UndialedTokens::InPlan;
        for ranks in worths.ranks(army).parts() {
            // A promoted force is an ordinary counter.
            let set = if worths.promoted > 0 { Forces::normals(ranks.total()) } else { ranks };
            let forces = names_forces.then_some(set);
            let won = site.after_victory(army - set, &might) - self.forces_worth(set);
            for spice in 0..=funds.min(worths.supportable(set)) {
                let paid = spice_worth * Price::from(spice.saturating_sub(arsenal.from_bank));
                // Spice does the most on elites.
                let Some(dial) = worths.dials(ranks, spice).last() else { continue };
                let spent = self.forces_worth(set) + paid;
                let (lost, withdrawn) =
                    (-self.forces_worth(army) - site.forfeit - paid, [site.winnings() - spent, -spent]);
                let priced = PricedDial { dial, spice, forces, won: won - paid, lost, withdrawn };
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

    /// The plan that does best with the leader and cards of the one at `index`, and what it can expect.
    fn best_dial(
        &self,
        plan: Plan,
        index: usize,
        betrayal: Price,
        dials: &[PricedDial],
        guessed: &GuessedPlans,
        clashes: &ClashTable,
    ) -> Option<WeighedPlan> {
        let limit = dials.last()?.index() + 1;
        let leader_worth = |plan: &Plan| plan.disc().map_or(0.0, |leader| self.leader_worth(leader));
        let (own_leader, spite) = (self.weights.leader_risk * leader_worth(&plan), self.weights.spite);

        // Each entry starts as its difference from the dial before.
        let mut outlooks = [DialOutlook::default(); DIALS + 1];
        let mut deaths = -betrayal * own_leader;
        for (their_index, guess) in guessed.guesses.iter().enumerate() {
            let clash = clashes.clash(index, their_index);
            let own_loss = if clash.leaders_killed[0] { own_leader } else { 0.0 };
            let their_loss = if clash.leaders_killed[1] { leader_worth(&guess.plan) } else { 0.0 };
            let bounty = if clash.pays_bounty { self.weights.bounty * (own_loss + their_loss) } else { 0.0 };
            let likelihood = guess.chance * (1.0 - betrayal);
            deaths += likelihood * (spite * their_loss - own_loss);
            for &(dial, share) in guessed.dials_of(guess) {
                let (winning, chance) = (clash.winning_dials(dial, limit), likelihood * share);
                outlooks[winning.start].add(chance, bounty);
                outlooks[winning.end].add(-chance, bounty);
            }
        }
        for dial in 1..limit {
            outlooks[dial].win_chance += outlooks[dial - 1].win_chance;
            outlooks[dial].bounty += outlooks[dial - 1].bounty;
        }

        // The player of the Stone Burner may let both leaders live.
        if plan.weapon.is_some_and(|card| card.works_as() == Card::StoneBurner) {
            deaths = deaths.max(-betrayal * own_leader);
        }
        let (at_risk, spent) = self.card_costs(&plan);
        let withdraws =
            plan.cards().into_iter().any(|card| card.class() == Class::Special && self.card_use(card).withdraws);
        let doubt = guessed.doubt;
        let mut best: Option<(Price, &PricedDial)> = None;
        for priced in dials {
            let DialOutlook { win_chance, bounty } = outlooks[priced.index()];
            let win_chance = win_chance + doubt * (0.5 * priced.index() as Price / limit as Price - win_chance);
            let [won, lost] = if withdraws { priced.withdrawn } else { [priced.won, priced.lost] };
            let expected = win_chance * won + (1.0 - win_chance) * (lost - at_risk) + bounty;
            if best.is_none_or(|(most, _)| expected >= most) {
                best = Some((expected, priced));
            }
        }
        let (expected, priced) = best?;
        Some(WeighedPlan {
            plan: Plan { dial: priced.dial, spice: priced.spice, forces: priced.forces, ..plan },
            worth: expected + deaths - spent,
            win_chance: outlooks[priced.index()].win_chance,
        })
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
            let worth = self.future() * self.weights.card_risk * self.held_card_worth(card);
            let reserves = if card.class() == Class::Special { self.card_use(card).costs } else { 0 };
            if reserves > 0 {
                spent += self.forces_worth(Forces::normals(reserves));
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
}
