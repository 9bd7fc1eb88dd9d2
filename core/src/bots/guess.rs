//! What the other side of a battle may play.

use std::cmp::Reverse;

use super::Level;
use super::clash::ArmySize;
use super::hands::HandGuess;
use super::outlook::{self, FightingStrength};
use super::player::{Manner, ThinkingBot};
use super::worth::{Price, PriceList};
use crate::phases::battle;
use crate::phases::battle::arsenal::leading;
use crate::phases::battle::commitments::is_kept;
use crate::rules::prelude::*;

/// How many games a bot imagines, to see what an opponent would play in each.
const SAMPLES: usize = 24;

/// Things that may happen, each with its chance.
pub(super) type Chances<T> = Vec<(T, Price)>;

/// The plans that the opponent may make. Their chances add up to 1.
pub(super) struct GuessedPlans {
    pub(super) guesses: Vec<GuessedPlan>,
    pub(super) army: ArmySize,
    /// The chance that none of them is near the truth.
    pub(super) doubt: Price,
    /// The dials of a guess that has none of its own.
    usual_dials: Chances<Strength>,
}

/// A leader and cards that the opponent may play.
pub(super) struct GuessedPlan {
    pub(super) plan: Plan,
    pub(super) chance: Price,
    /// The one dial that goes with them, as a certainty.
    dial: Option<(Strength, Price)>,
}

impl GuessedPlan {
    fn whole(plan: Plan, chance: Price) -> Self {
        Self { plan, chance, dial: Some((plan.dial, 1.0)) }
    }
}

impl GuessedPlans {
    /// The dials that may go with a guess. Their chances add up to 1.
    pub(super) fn dials_of<'a>(&'a self, guess: &'a GuessedPlan) -> &'a [(Strength, Price)] {
        if guess.dial.is_some() { guess.dial.as_slice() } else { &self.usual_dials }
    }
}

impl ThinkingBot<'_> {
    /// `decisiveness` is from 0 to 1, for a battle on which the whole game hangs.
    pub(super) fn guess_plans(&mut self, battle: &Battle, decisiveness: Price) -> GuessedPlans {
        let foe = battle.against(self.seat);
        let forces = outlook::army(self, foe.army, battle.field);
        let might = FightingStrength::of(self, foe.army).with_spice(outlook::expected_spice(self, foe.fighter).into());
        let army = ArmySize { counters: forces.total(), highest_dial: might.worths.most(forces) };
        let usual_dials = self.likely_dials(foe.fighter, might.dial(forces), army.highest_dial, decisiveness);
        if let Some((_, plan)) = self.secrets.learned.plan.filter(|(of, _)| *of == foe.fighter) {
            return GuessedPlans { guesses: vec![GuessedPlan::whole(plan, 1.0)], army, doubt: 0.0, usual_dials };
        }

        // A bot that trusted its model of the foe in full would do badly against anyone who plays otherwise.
        let models: &[(Level, Price)] = match self.level {
            _ if self.is_hasty() => &[],
            Level::Brutal => &[(Level::Hard, 0.92), (Level::Medium, 0.05)],
            Level::Hard => &[(Level::Medium, 0.85)],
            Level::Easy | Level::Medium => &[],
        };
        let (mut imagined, mut unmodelled) = (Vec::new(), 1.0);
        for &(level, trust) in models {
            let plans = self.imagined_plans(foe.fighter, level);
            if !plans.is_empty() {
                unmodelled -= trust;
                imagined.extend(plans.iter().map(|plan| GuessedPlan::whole(*plan, trust / plans.len() as Price)));
            }
        }
        let mut guesses = self.likely_plans(foe.fighter, battle.area);
        let likeliest = guesses.iter().map(|guess| guess.chance).fold(0.0, Price::max);
        let negligible = if self.level >= Level::Hard { 0.03 } else { self.weights.negligible };
        guesses.retain(|guess| guess.chance >= negligible * likeliest);
        let all: Price = guesses.iter().map(|guess| guess.chance).sum();
        for guess in &mut guesses {
            guess.chance *= unmodelled / all;
        }
        guesses.append(&mut imagined);
        GuessedPlans { guesses, army, doubt: unmodelled * self.weights.doubt.min(1.0), usual_dials }
    }

    /// What a bot of some level would play in the foe's place, with each of some hands and purses that it might have.
    fn imagined_plans(&mut self, foe: Faction, level: Level) -> Vec<Plan> {
        let mut plans = Vec::new();
        for _ in 0..SAMPLES {
            let Some(game) = self.view.imagine(self.dice) else { break };
            let view = &game.view(foe);
            let manner = Manner::Careful { budget: 0, explains: false };
            let ranked = view.quietly(|&v| {
                let prices = PriceList { v, weights: self.prices.weights };
                ThinkingBot { view, prices, level, manner, dice: self.dice }.plans()
            });
            plans.extend(ranked.first().map(|best| best.plan));
        }
        plans
    }

    /// What Prescience has told of a faction's plan.
    fn foreseen(&self, faction: Faction) -> Option<Clause> {
        self.secrets.learned.foresight.filter(|answer| answer.faction == faction).map(|answer| answer.clause)
    }

    /// Shares of the dial that a faction can afford, up to the highest that its forces allow. Those between nothing
    /// and all are shifted at random, so that an opponent cannot count on the dial that answers them.
    fn likely_dials(
        &mut self,
        faction: Faction,
        affordable: Price,
        highest: Strength,
        decisiveness: Price,
    ) -> Chances<Strength> {
        if let Some(Clause::Dial(dial)) = self.foreseen(faction) {
            return vec![(dial, 1.0)];
        }
        let (w, shift) = (self.weights, self.dice.below(11) as Price / 100.0 - 0.05);
        let shares = [
            (0.0, w.dials_nothing),
            (0.33 + shift, w.dials_little),
            (0.6 + shift, w.dials_half),
            (0.8 + shift, w.dials_much),
            (1.0, w.dials_all * (1.0 + w.desperation * decisiveness)),
        ];
        let all: Price = shares.iter().map(|(_, weight)| weight).sum();
        let mut dials: Chances<Strength> = Vec::with_capacity(shares.len());
        for (share, weight) in shares {
            let dial = Strength::from_halves((share * 2.0 * affordable) as u16).min(highest);
            match dials.last_mut() {
                Some((last, chance)) if *last == dial => *chance += weight / all,
                _ => dials.push((dial, weight / all)),
            }
        }
        dials
    }

    /// Each likely leader with each likely weapon and defense. The chances are only in proportion.
    fn likely_plans(&self, faction: Faction, area: Area) -> Vec<GuessedPlan> {
        let (foreseen, hand) = (self.foreseen(faction), HandGuess::of(self, faction));
        let leaders = match foreseen {
            Some(Clause::Leader(leader)) => vec![(leader, 1.0)],
            _ => self.likely_leaders(faction, area),
        };
        let weapons = match foreseen {
            Some(Clause::Weapon(card)) => vec![(card, 1.0)],
            _ => hand.likely_plays(Class::Weapon),
        };
        let defenses = match foreseen {
            Some(Clause::Defense(card)) => vec![(card, 1.0)],
            _ => hand.likely_plays(Class::Defense),
        };
        let is_free = |it: &Leader| (self.seats[faction].leaders - self.fought_outside(area)).contains(*it);
        let companion = battle::companion(self, faction).leader.filter(is_free);
        let mut guesses = Vec::with_capacity(leaders.len() * weapons.len() * defenses.len());
        for (leader, by_leader) in leaders {
            for &(weapon, by_weapon) in &weapons {
                for &(defense, by_defense) in &defenses {
                    let (weapon, defense) = (leader.and(weapon), leader.and(defense));
                    let plan = Plan { leader, companion: leader.and(companion), weapon, defense, ..Plan::default() };
                    let chance = by_leader * by_weapon * by_defense * self.credence(faction, &plan);
                    guesses.push(GuessedPlan { plan, chance, dial: None });
                }
            }
        }
        guesses
    }

    /// How far to believe in a plan's cards. Their owner may be unable to obey an order to play one, but it hardly
    /// breaks any other commitment, or brings its own Lasgun and Shield together.
    fn credence(&self, faction: Faction, plan: &Plan) -> Price {
        const HARDLY: Price = 1e-4;
        let mut credence = 1.0;
        for commitment in self.commitments.iter().filter(|commitment| commitment.faction == faction) {
            let is_about_cards = matches!(commitment.clause, Clause::Plays(_) | Clause::PlaysPrinted(_));
            if is_about_cards && !is_kept(commitment, plan) {
                credence *= if commitment.holds && commitment.rule == Rule::VOICE_OBEY { 0.4 } else { HARDLY };
            }
        }
        match (plan.weapon.and_then(Card::weapon), plan.guard()) {
            (Some(weapon), Some(guard)) if weapon.explodes_with(guard) => credence * HARDLY,
            _ => credence,
        }
    }

    /// The strongest leaders that a faction was last seen with, or none.
    fn likely_leaders(&self, faction: Faction, area: Area) -> Chances<Option<Leader>> {
        let last_seen = self.seats[faction].leaders & Leader::DISCS;
        let mut leaders: Vec<Leader> =
            (last_seen - self.fought_outside(area) - self.secrets.leaders.captives).iter().collect();
        if self.rules.modules.contains(Module::LeaderSkills) {
            leaders.retain(|leader| self.peek(leading(faction, *leader)).allowed);
        }
        if leaders.is_empty() {
            return vec![(None, 1.0)];
        }
        leaders.sort_by_key(|leader| Reverse(self.rules.strength(*leader)));
        // It must not count on its traitor, whom the foe may well suspect.
        let is_a_traitor = self.secrets.traitors.contains(leaders[0]);
        let second = if is_a_traitor { self.weights.suspicion } else { self.weights.second_leader };
        leaders.into_iter().map(Some).zip([1.0, second]).collect()
    }
}
