//! What it is worth to have so many forces in one territory or on one world. Shipping, moving, invading, defending and
//! keeping a threshold are all a comparison of these.

use super::outlook::FightingStrength;
use super::race::Pivot;
use super::weights::Weights;
use super::worth::{ForcePrices, Price};
use crate::rules::prelude::*;

/// More forces than this in one place are no readier for other things.
const USEFUL_GROUP: Price = 10.0;

const NEARLY_SURE: Price = 0.7;

#[derive(Clone, Copy)]
pub(super) struct SiteValue<'a> {
    pub(super) weights: &'a Weights,
    pub(super) force_prices: ForcePrices,
    pub(super) area: Area,
    /// The part of it in which forces are best put.
    pub(super) place: Place,
    /// The seat's forces there now.
    pub(super) own: Forces,
    /// What holding it is worth in the turns to come.
    pub(super) prize: Price,
    /// What is gained by just winning a battle there.
    pub(super) spoils: Price,
    /// What is lost by just losing one.
    pub(super) forfeit: Price,
    /// The strength of the foes there, leaders and all, if there are any.
    pub(super) foe: Option<Price>,
    /// What the seat's side adds to its forces there.
    pub(super) help: Price,
    pub(super) pile: Price,
    /// What each force can carry of the pile.
    pub(super) rate: Price,
    /// What each force is worth for being there, ready for other things.
    pub(super) footing: Price,
    /// The strength of an attack on it, and how likely one is.
    pub(super) threat: Price,
    pub(super) exposure: Price,
    /// On the seat's own world, what keeps it high.
    pub(super) home: Option<HomeThreshold>,
    pub(super) race: RaceStakes,
}

#[derive(Clone, Copy)]
pub(super) struct HomeThreshold {
    pub(super) high_from: u8,
    pub(super) elites_only: bool,
    pub(super) worth: Price,
}

/// How a stronghold bears on who wins the game in this turn.
#[derive(Clone, Copy, Default)]
pub(super) struct RaceStakes {
    /// What it does for the seat's side to end the turn with it.
    pub(super) own: Price,
    /// The side's chance to win the game if it does, and what a sure win is worth besides.
    pub(super) chance_with: Price,
    pub(super) sure_win: Price,
    /// What it does to drive out a rival that is there.
    pub(super) eviction: Price,
    /// The strongest attack that can still be made on it in this turn.
    pub(super) threat: Price,
    /// The rival that has most to gain by such an attack.
    pub(super) contender: Option<Contender>,
}

#[derive(Clone, Copy)]
pub(super) struct Contender {
    pub(super) side: Factions,
    pub(super) strength: Price,
    pub(super) pivot: Pivot,
    /// What its win would cost the seat.
    pub(super) defeat: Price,
}

impl RaceStakes {
    /// What it is worth to end the turn with the stronghold so often. A bot that will not gamble on a quick win still
    /// takes one that is nearly sure.
    fn if_held(&self, chance: Price) -> Price {
        chance * self.own + self.sure_win * (chance * self.chance_with - NEARLY_SURE).max(0.0) / (1.0 - NEARLY_SURE)
    }
}

impl Contender {
    /// What the seat stands to lose if the rival takes the stronghold so often.
    pub(super) fn danger(&self, chance_to_take: Price) -> Price {
        self.defeat * self.pivot.at(chance_to_take)
    }
}

impl<'a> SiteValue<'a> {
    pub(super) fn blank(weights: &'a Weights, force_prices: ForcePrices, place: Place, own: Forces) -> Self {
        Self {
            weights,
            force_prices,
            area: place.area(),
            place,
            own,
            prize: 0.0,
            spoils: 0.0,
            forfeit: 0.0,
            foe: None,
            help: 0.0,
            pile: 0.0,
            rate: 0.0,
            footing: 0.0,
            threat: 0.0,
            exposure: 0.0,
            home: None,
            race: RaceStakes::default(),
        }
    }

    /// The chance that these forces win the battle there.
    pub(super) fn odds(&self, forces: Forces, might: &FightingStrength) -> Price {
        self.foe.map_or(1.0, |foe| self.weights.chance(might.total(forces) + self.help - foe))
    }

    /// The chance that they end this turn in control of it.
    pub(super) fn chance_to_hold(&self, forces: Forces, might: &FightingStrength) -> Price {
        match self.foe {
            _ if forces.is_empty() => 0.0,
            Some(_) => self.odds(forces, might),
            None => self.chance_to_keep(might.total(forces) + self.help),
        }
    }

    fn chance_to_keep(&self, defense: Price) -> Price {
        let (w, threat) = (self.weights, self.race.threat);
        if threat == 0.0 { 1.0 } else { 1.0 - w.provocation.min(1.0) * w.chance(threat - defense) }
    }

    /// What having `forces` there is worth, after any battle that they must fight.
    pub(super) fn worth(&self, forces: Forces, might: &FightingStrength) -> Price {
        match self.foe {
            _ if forces.is_empty() => self.when_empty(),
            Some(foe) => self.in_battle(forces, foe, might) + self.barring(foe, self.odds(forces, might)),
            None => self.in_peace(forces, 1.0, might) + self.as_a_guard(forces, might),
        }
    }

    fn when_empty(&self) -> Price {
        let is_a_quiet_home = self.home.is_some() && self.foe.is_none();
        if is_a_quiet_home { self.prize * (1.0 - self.exposure) } else { 0.0 }
    }

    fn in_battle(&self, forces: Forces, foe: Price, might: &FightingStrength) -> Price {
        let (w, dial, army) = (self.weights, might.dial(forces), self.force_prices.of(forces));
        let odds = (w.chance(dial + might.edge + self.help - foe) - w.long_odds).max(0.0) / (1.0 - w.long_odds);
        let dialed = ((w.dial_needed * foe - might.edge - self.help + 1.0) / dial.max(0.5)).clamp(0.0, 0.9);
        let support = (dialed * Price::from(might.worths.supportable(forces))).min(might.spice);
        let won = self.winnings() + self.in_peace(forces, 1.0 - dialed, might) - dialed * army;
        odds * won + self.race.if_held(odds)
            - (1.0 - odds) * (army + self.forfeit + w.lost_battle)
            - w.support * support
    }

    /// What it is worth to fill a stronghold that one foe is in, which shuts out a rival who needs it, but also
    /// any stronger seat that might have kept that foe from winning.
    fn barring(&self, occupant: Price, own_odds: Price) -> Price {
        let (w, race) = (self.weights, &self.race);
        let barred = race.contender.map_or(0.0, |rival| rival.danger(w.chance(rival.strength - occupant)));
        let evicted_by_another = if race.threat == 0.0 { 0.0 } else { w.chance(race.threat - occupant) };
        w.barring * barred - w.reliance * (evicted_by_another - own_odds).max(0.0) * race.eviction
    }

    /// What forces that are alone in a stronghold do for this turn's race.
    fn as_a_guard(&self, forces: Forces, might: &FightingStrength) -> Price {
        if self.race.own == 0.0 && self.race.contender.is_none() {
            return 0.0;
        }
        let defense = might.total(forces) + self.help;
        let averted =
            |rival: Contender| rival.danger(1.0) - rival.danger(self.weights.chance(rival.strength - defense));
        self.race.if_held(self.chance_to_keep(defense)) + self.race.contender.map_or(0.0, averted)
    }

    /// What is gained by winning the battle there, even with no force left.
    pub(super) fn winnings(&self) -> Price {
        self.spoils + self.race.eviction
    }

    /// What it is worth to have won that battle with these forces left.
    pub(super) fn after_victory(&self, survivors: Forces, might: &FightingStrength) -> Price {
        if survivors.is_empty() {
            return self.winnings() + if self.home.is_some() { self.prize * (1.0 - self.exposure) } else { 0.0 };
        }
        self.winnings() + self.race.if_held(1.0) + self.in_peace(survivors, 1.0, might)
    }

    /// What a `share` of some forces is worth there with no battle to fight yet.
    fn in_peace(&self, forces: Forces, share: Price, might: &FightingStrength) -> Price {
        let count = share * Price::from(forces.total());
        let high = self.home.map_or(0.0, |HomeThreshold { high_from, elites_only, worth }| {
            let population = if elites_only { share * Price::from(forces.elite) } else { count };
            if population >= Price::from(high_from) { worth } else { 0.0 }
        });
        let is_in_reserve = self.home.is_some() || self.place == Place::Reserves;
        let footing = self.footing * if self.footing > 0.0 && !is_in_reserve { count.min(USEFUL_GROUP) } else { count };
        let gains = self.prize + self.pile.min(self.rate * count);
        if gains == 0.0 {
            return footing + high;
        }
        // Spice comes in again before most attacks do.
        let rested = might.with_spice(might.spice.max(self.weights.spice_in_defense));
        let defense = share * rested.dial(forces) + might.edge + self.help;
        let kept = 1.0 - self.exposure * self.weights.chance(self.threat - defense);
        kept * gains + footing + high
    }
}
