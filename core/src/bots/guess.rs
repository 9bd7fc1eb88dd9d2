//! What the other side of a battle may play. This is where the levels differ most.

use super::outlook::{self, Might};
use super::player::Player;
use super::worth::Price;
use super::{Level, duel};
use crate::phases::battle::commitments::is_kept;
use crate::rules::prelude::*;

/// How many games a bot imagines, to see what an opponent would play in each.
const SAMPLES: usize = 24;

/// One plan that the opponent may make, with its chance.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) plan: Plan,
    pub(super) chance: Price,
}

/// The same guesses, with chances that add up to `total`.
fn scaled(guesses: Vec<Guess>, total: Price) -> impl Iterator<Item = Guess> {
    let all: Price = guesses.iter().map(|guess| guess.chance).sum();
    guesses.into_iter().map(move |guess| Guess { chance: guess.chance * total / all, ..guess })
}

impl Player<'_> {
    /// The plans of `foe`, those with the same leader and cards together. Their chances add up to 1.
    pub(super) fn guesses(&mut self, battle: &Battle, foe: &Combatant) -> Vec<Guess> {
        if let Some((_, plan)) = self.secrets.learned.plan.filter(|(of, _)| *of == foe.fighter) {
            return vec![Guess { plan, chance: 1.0 }];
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
            doubt -= if plans.is_empty() { 0.0 } else { trust };
            imagined.extend(scaled(plans, trust));
        }
        scaled(self.possible_plans(battle, foe), doubt).chain(imagined).collect()
    }

    /// What a bot of some level would play in the foe's place, with each of some hands and purses that it might have.
    fn imagined_plans(&mut self, foe: Faction, level: Level) -> Vec<Guess> {
        let sample = |_| {
            let game = self.view.imagine(self.dice)?;
            let view = &game.view(foe);
            let plans = view.quietly(|&v| Player { view, v, level, budget: self.budget, dice: self.dice }.plans());
            Some(Guess { plan: *plans.first()?, chance: 1.0 })
        };
        (0..SAMPLES).filter_map(sample).collect()
    }

    /// `medium` expects the best leader and a high dial, and no card that it has not been told of. `hard` weighs each
    /// likely leader, kind of weapon, kind of defense and dial.
    fn possible_plans(&self, battle: &Battle, foe: &Combatant) -> Vec<Guess> {
        let (faction, is_wary) = (foe.fighter, self.level >= Level::Hard);
        let told = self.secrets.learned.foresight.filter(|it| it.faction == faction).map(|it| it.clause);
        let might = Might::of(self, foe.army);
        let most = 2.0 * might.dial(outlook::army(self, foe.army, battle.field));
        let shares: &[_] = if is_wary {
            &[(0.0, 0.15), (0.4, 0.15), (0.6, 0.2), (0.8, 0.25), (1.0, 0.17), (1.2, 0.08)]
        } else {
            &[(0.75, 0.88), (1.0, 0.12)]
        };
        let ceiling = might.worths.most(outlook::army(self, foe.army, battle.field));
        let dials: Vec<_> = match told {
            Some(Clause::Dial(dial)) => vec![(dial, 1.0)],
            _ => shares
                .iter()
                .map(|(share, chance)| (Strength::from_halves((share * most) as u16).min(ceiling), *chance))
                .collect(),
        };
        let leaders = match told {
            Some(Clause::Leader(leader)) => vec![(leader, 1.0)],
            _ => self.likely_leaders(faction, battle.area, if is_wary { &[0.6, 0.3, 0.1] } else { &[1.0] }),
        };
        let slot = |told: Option<Option<Card>>, kinds| match told {
            Some(card) => vec![(card, 1.0)],
            None if is_wary => self.likely_cards(faction, kinds),
            None => vec![(None, 1.0)],
        };
        let weapons = slot(if let Some(Clause::Weapon(card)) = told { Some(card) } else { None }, &WEAPONS[..]);
        let defenses = slot(if let Some(Clause::Defense(card)) = told { Some(card) } else { None }, &DEFENSES[..]);

        let mut guesses = Vec::new();
        for (leader, by_leader) in leaders {
            for (weapon, by_weapon) in &weapons {
                for (defense, by_defense) in &defenses {
                    let kit =
                        Plan { leader, weapon: leader.and(*weapon), defense: leader.and(*defense), ..Plan::default() };
                    let chance = by_leader * by_weapon * by_defense * self.credence(faction, &kit);
                    guesses.extend(
                        dials.iter().map(|(dial, by_dial)| Guess {
                            plan: Plan { dial: *dial, ..kit },
                            chance: chance * by_dial,
                        }),
                    );
                }
            }
        }
        guesses
    }

    /// How far to believe in a plan's cards, given what binds their owner. It may be unable to obey an order to play.
    fn credence(&self, faction: Faction, kit: &Plan) -> Price {
        let is_about_cards = |it: &&Commitment| matches!(it.clause, Clause::Plays(_) | Clause::PlaysPrinted(_));
        let broken =
            self.commitments.iter().filter(is_about_cards).filter(|it| it.faction == faction && !is_kept(it, kit));
        let credence = |it: &Commitment| if it.holds && it.rule == Rule::VOICE_OBEY { 0.4 } else { 1e-4 };
        broken.map(credence).product::<Price>() * if duel::explodes(kit, kit) { 1e-4 } else { 1.0 }
    }

    /// The strongest leaders that a faction was last seen with, or none.
    fn likely_leaders(&self, faction: Faction, area: Area, chances: &[Price]) -> Vec<(Option<Leader>, Price)> {
        let free =
            ((self.seats[faction].leaders & Leader::DISCS) - self.fought_outside(area)) - self.secrets.leaders.captives;
        let mut leaders: Vec<_> = free.iter().map(Some).collect();
        leaders.sort_by_key(|leader| std::cmp::Reverse(leader.map(|it| self.rules.strength(it))));
        leaders.extend(free.is_empty().then_some(None));
        leaders.into_iter().zip(chances.iter().copied()).collect()
    }

    /// The chance that a faction plays each kind of card in one slot, or none, from the cards still unseen.
    fn likely_cards(&self, faction: Faction, kinds: &[Card]) -> Vec<(Option<Card>, Price)> {
        let unseen = |card: Card| {
            let held = self.secrets.hand.iter().chain(&self.top_discard).filter(|it| **it == card).count();
            Price::from(self.rules.deck_copies(card)) - held as Price
        };
        let all: Price = Card::known().iter().map(unseen).sum();
        let share = |kind: &Card| {
            let is_like = |card: &Card| {
                (
                    card.class(),
                    card.weapon().filter(|_| kind.weapon().is_some()),
                    card.defense().filter(|_| kind.defense().is_some()),
                ) == (kind.class(), kind.weapon(), kind.defense())
            };
            Card::known().iter().filter(is_like).map(unseen).sum::<Price>().max(0.0) / all
        };
        let shares: Vec<_> =
            kinds.iter().map(|kind| (Some(*kind), share(kind))).filter(|(_, share)| *share > 0.0).collect();
        let any: Price = shares.iter().map(|(_, share)| share).sum();
        let none: Price = (0..self.hand_size(faction)).map(|_| 1.0 - any).product();
        let played = shares.into_iter().map(|(kind, share)| (kind, (1.0 - none) * share / any)).filter(|_| none < 1.0);
        played.chain([(None, none)]).collect()
    }
}

/// One card to stand for each common kind.
const WEAPONS: [Card; 4] = [Card::Crysknife, Card::Chaumas, Card::PoisonBlade, Card::Lasgun];
const DEFENSES: [Card; 3] = [Card::Shield, Card::Snooper, Card::ShieldSnooper];
