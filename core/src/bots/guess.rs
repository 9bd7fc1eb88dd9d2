//! What the other side of a battle may play. This is where the levels differ most.

use std::cmp::Reverse;

use super::Level;
use super::clash::ArmySize;
use super::outlook::{self, FightingStrength};
use super::player::ThinkingBot;
use super::worth::Price;
use crate::game::Memory;
use crate::phases::battle::arsenal::leading;
use crate::phases::battle::commitments::is_kept;
use crate::rules::prelude::*;

/// How many games a bot imagines, to see what an opponent would play in each.
const SAMPLES: usize = 24;

/// The chance that an opponent plays a weapon, or a defense, that it is known to hold.
const PLAYS_KNOWN_CARD: Price = 0.85;

/// One card to stand for each common kind.
const WEAPONS: [Card; 4] = [Card::Crysknife, Card::Chaumas, Card::PoisonBlade, Card::Lasgun];
const DEFENSES: [Card; 3] = [Card::Shield, Card::Snooper, Card::ShieldSnooper];

/// Things that may happen, each with its chance.
type Chances<T> = Vec<(T, Price)>;

/// The plans that the opponent may make. Their chances add up to 1.
pub(super) struct GuessedPlans {
    pub(super) guesses: Vec<GuessedPlan>,
    pub(super) army: ArmySize,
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
    pub(super) fn guess_plans(&mut self, battle: &Battle) -> GuessedPlans {
        let foe = battle.against(self.seat);
        let forces = outlook::army(self, foe.army, battle.field);
        let spice = outlook::expected_spice(self, foe.fighter).into();
        let might = FightingStrength { spice, ..FightingStrength::of(self, foe.army) };
        let army = ArmySize { counters: forces.total(), highest_dial: might.worths.most(forces) };
        let usual_dials = self.likely_dials(foe.fighter, might.dial(forces), army.highest_dial);
        if let Some((_, plan)) = self.secrets.learned.plan.filter(|(of, _)| *of == foe.fighter) {
            return GuessedPlans { guesses: vec![GuessedPlan::whole(plan, 1.0)], army, usual_dials };
        }

        // `brutal` allows for a blunter foe, who may dial all that it has in a battle that `hard` would give up.
        let models: &[(Level, Price)] = match self.level {
            _ if self.is_hasty() => &[],
            Level::Brutal => &[(Level::Hard, 0.945), (Level::Medium, 0.05)],
            Level::Hard => &[(Level::Medium, 0.995)],
            Level::Easy | Level::Medium => &[],
        };
        let (mut imagined, mut doubt) = (Vec::new(), 1.0);
        for &(level, trust) in models {
            let plans = self.imagined_plans(foe.fighter, level);
            if !plans.is_empty() {
                doubt -= trust;
                imagined.extend(plans.iter().map(|plan| GuessedPlan::whole(*plan, trust / plans.len() as Price)));
            }
        }
        let mut guesses = self.likely_plans(foe.fighter, battle.area);
        let all: Price = guesses.iter().map(|guess| guess.chance).sum();
        for guess in &mut guesses {
            guess.chance *= doubt / all;
        }
        guesses.append(&mut imagined);
        GuessedPlans { guesses, army, usual_dials }
    }

    /// What a bot of some level would play in the foe's place, with each of some hands and purses that it might have.
    fn imagined_plans(&mut self, foe: Faction, level: Level) -> Vec<Plan> {
        let mut plans = Vec::new();
        for _ in 0..SAMPLES {
            let Some(game) = self.view.imagine(self.dice) else { break };
            let view = &game.view(foe);
            let ranked =
                view.quietly(|&v| ThinkingBot { view, v, level, budget: self.budget, dice: self.dice }.plans());
            plans.extend(ranked.first());
        }
        plans
    }

    /// `medium` expects the best leader, a high dial and no card that it has not seen. A wary bot weighs each likely
    /// leader, kind of weapon, kind of defense and dial.
    fn is_wary(&self) -> bool {
        self.level >= Level::Hard
    }

    /// What Prescience has told of a faction's plan.
    fn foreseen(&self, faction: Faction) -> Option<Clause> {
        self.secrets.learned.foresight.filter(|answer| answer.faction == faction).map(|answer| answer.clause)
    }

    /// Shares of the dial that a faction can afford, up to the highest that its forces allow.
    fn likely_dials(&self, faction: Faction, affordable: Price, highest: Strength) -> Chances<Strength> {
        if let Some(Clause::Dial(dial)) = self.foreseen(faction) {
            return vec![(dial, 1.0)];
        }
        let shares: &[(Price, Price)] = if self.is_wary() {
            &[(0.0, 0.15), (0.4, 0.15), (0.6, 0.2), (0.8, 0.25), (1.0, 0.17), (1.2, 0.08)]
        } else {
            &[(0.75, 0.88), (1.0, 0.12)]
        };
        let dial = |share: Price| Strength::from_halves((share * 2.0 * affordable) as u16).min(highest);
        shares.iter().map(|&(share, chance)| (dial(share), chance)).collect()
    }

    /// Each likely leader with each likely weapon and defense. The chances are only in proportion.
    fn likely_plans(&self, faction: Faction, area: Area) -> Vec<GuessedPlan> {
        let (foreseen, known) = (self.foreseen(faction), Memory::of(self).hand(faction));
        let leaders = match foreseen {
            Some(Clause::Leader(leader)) => vec![(leader, 1.0)],
            _ => self.likely_leaders(faction, area),
        };
        let weapons = match foreseen {
            Some(Clause::Weapon(card)) => vec![(card, 1.0)],
            _ => self.likely_cards(faction, &known, &WEAPONS),
        };
        let defenses = match foreseen {
            Some(Clause::Defense(card)) => vec![(card, 1.0)],
            _ => self.likely_cards(faction, &known, &DEFENSES),
        };
        let mut guesses = Vec::with_capacity(leaders.len() * weapons.len() * defenses.len());
        for (leader, by_leader) in leaders {
            for &(weapon, by_weapon) in &weapons {
                for &(defense, by_defense) in &defenses {
                    let (weapon, defense) = (leader.and(weapon), leader.and(defense));
                    let plan = Plan { leader, weapon, defense, ..Plan::default() };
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
        let chances: &[Price] = if self.is_wary() { &[0.6, 0.3, 0.1] } else { &[1.0] };
        leaders.into_iter().map(Some).zip(chances.iter().copied()).collect()
    }

    /// What a faction may play in the slot of some kinds of card: one that it is known to hold, another, or none.
    fn likely_cards(&self, faction: Faction, known: &[Card], kinds: &[Card]) -> Chances<Option<Card>> {
        let mut cards = if self.is_wary() { self.likely_unseen_cards(faction, kinds) } else { vec![(None, 1.0)] };
        let fitting: Set<Card> = known.iter().copied().filter(|card| card.class() == kinds[0].class()).collect();
        if !fitting.is_empty() {
            for (_, chance) in &mut cards {
                *chance *= 1.0 - PLAYS_KNOWN_CARD;
            }
            cards.extend(fitting.iter().map(|card| (Some(card), PLAYS_KNOWN_CARD / fitting.len() as Price)));
        }
        cards
    }

    /// The chance that a faction plays each of these kinds, or none, out of the cards that the seat has not seen.
    fn likely_unseen_cards(&self, faction: Faction, kinds: &[Card]) -> Chances<Option<Card>> {
        let memory = Memory::of(self);
        let (unknown, unseen) = (memory.unknown_cards(faction), memory.unseen_cards());
        let mut shares = Vec::new();
        for &kind in kinds {
            let copies = unseen.iter().filter(|card| acts_like(**card, kind)).count();
            if copies > 0 && unknown > 0 {
                shares.push((Some(kind), copies as Price / unseen.len() as Price));
            }
        }
        let any_kind: Price = shares.iter().map(|(_, share)| share).sum();
        let holds_none: Price = (0..unknown).map(|_| 1.0 - any_kind).product();
        for (_, share) in &mut shares {
            *share *= (1.0 - holds_none) / any_kind;
        }
        shares.push((None, holds_none));
        shares
    }
}

/// Whether a card, played in its printed role, does what a weapon or a defense does.
fn acts_like(card: Card, kind: Card) -> bool {
    match kind.class() {
        class if class != card.class() => false,
        Class::Weapon => card.weapon() == kind.weapon(),
        _ => card.defense() == kind.defense(),
    }
}
