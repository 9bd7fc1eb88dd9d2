//! How well off a seat is in an imagined game.

use super::race::GameStakes;
use super::weights::Weights;
use super::worth::{Price, PriceList};
use crate::game::Game;
use crate::rules::Log;
use crate::rules::prelude::*;

/// The share of its ally's gain that is a seat's own.
const LOYALTY: Price = 0.6;

/// What a seat has and holds, less its share of what its foes do, in spice.
#[derive(Clone, Copy, Default)]
pub(super) struct Appraisal {
    spice: Price,
    forces: Price,
    cards: Price,
    leaders: Price,
    /// The same four things of its ally.
    ally: Price,
    /// And of its foes, as a loss.
    foes: Price,
    /// Strongholds, worlds and Tech Tokens, of all the seats.
    ground: Price,
    /// How the game has ended, if it has.
    outcome: Price,
    /// What a variant's hints add.
    pub(super) hints: Price,
}

impl Appraisal {
    /// A fault in a variant's hint is left in the log.
    pub(super) fn of(game: &Game, seat: Faction, weights: &Weights, log: &Log) -> Self {
        let table = Table::new(&game.state.public, &game.rules, log).quiet();
        let prices = |seat| PriceList { v: SeatView { table, seat, secrets: &game.state.secrets[seat] }, weights };
        let mut appraisal = Self::of_one(&prices(seat));
        for other in table.seated() - seat {
            let theirs = Self::of_one(&prices(other));
            let (share, possessions) = match table.allied(seat, other) {
                true => (LOYALTY, &mut appraisal.ally),
                false => (-weights.spite, &mut appraisal.foes),
            };
            *possessions += share * theirs.possessions();
            appraisal.ground += share * theirs.ground;
            appraisal.hints += share * theirs.hints;
        }
        if let Some(Victory { winners, .. }) = table.victory {
            let stakes = GameStakes::of(&prices(seat));
            let sharers = 1.0 + (winners - table.alliance(seat)).len() as Price;
            appraisal.outcome =
                if winners.contains(seat) { stakes.victory.max(weights.victory) / sharers } else { -stakes.defeat };
        }
        appraisal
    }

    /// All that one faction has, with more for each stronghold that brings its side nearer a win.
    pub(super) fn fortune(game: &Game, seat: Faction, weights: &Weights, log: &Log) -> Price {
        let table = Table::new(&game.state.public, &game.rules, log).quiet();
        let v = PriceList { v: SeatView { table, seat, secrets: &game.state.secrets[seat] }, weights };
        let side: Places = v.alliance(seat).iter().map(|member| v.occupied_by(member)).collect();
        let garrisons = v.forces_in(seat, v.strongholds()).total();
        Self::of_one(&v).total()
            + weights.lead * (side & v.strongholds()).len() as Price
            + weights.garrison * Price::from(garrisons)
    }

    /// What one faction has, with no regard to the others.
    fn of_one(v: &PriceList) -> Self {
        let (w, seat) = (v.weights, v.seat);
        let living = v.forces_in(seat, Places::all() - Place::Tanks);
        let held = (v.occupied_by(seat) & v.strongholds()).filter(|place| !v.occupants(place.into()).meets(v.foes()));
        let stronghold = |territory| v.future() * w.stronghold + v.income_worth(territory);
        let world = |world: World| match v.occupier(world) {
            Some(occupier) if occupier == seat => w.occupation * v.occupation_worth(world),
            _ if world.native() == seat && v.is_high(world) => v.high_side_worth(world),
            _ => 0.0,
        };
        Self {
            spice: v.purse_worth(v.secrets.spice.saturating_add(v.seats[seat].held)),
            forces: v.forces_worth(living),
            cards: v.hand_worth(),
            leaders: (v.leaders() & Leader::DISCS).iter().map(|leader| v.leader_worth(leader)).sum(),
            ground: Territory::holding(held).iter().map(stronghold).sum::<Price>()
                + v.rules.worlds.iter().map(world).sum::<Price>()
                + w.tech_token * v.tokens.tech_of(seat).len() as Price,
            hints: v.rules.homebrew_rules().map(|rule| v.hint_worth(rule.worth_of_position(v, seat))).sum(),
            ..Self::default()
        }
    }

    pub(super) fn with_prospects(self, prospects: Price) -> Self {
        Self { ground: self.ground + prospects, ..self }
    }

    /// Its own spice, forces, cards and leaders.
    pub(super) fn own_possessions(&self) -> Price {
        self.spice + self.forces + self.cards + self.leaders
    }

    /// The same, with those of the other seats.
    pub(super) fn possessions(&self) -> Price {
        self.own_possessions() + self.ally + self.foes
    }

    /// All but the hints.
    pub(super) fn visible(&self) -> Price {
        self.possessions() + self.ground + self.outcome
    }

    pub(super) fn total(&self) -> Price {
        self.visible() + self.hints
    }

    /// The chief way in which this is better than another, as the end of a sentence.
    pub(super) fn chief_gain(&self, other: &Self) -> Option<&'static str> {
        let gains = [
            (self.spice - other.spice, "leave you with more spice"),
            (self.forces - other.forces, "leave you with more forces"),
            (self.cards - other.cards, "leave you with a better hand"),
            (self.leaders - other.leaders, "leave you with more leaders"),
            (self.ally - other.ally, "help your ally"),
            (self.foes - other.foes, "cost your rivals more than it costs you"),
            (self.ground - other.ground, "improve your position on the board"),
            (self.outcome - other.outcome, "change who wins the game, in your favour"),
            (self.hints - other.hints, "bring you something that this variant says is worth having"),
        ];
        let (gain, words) = gains.into_iter().max_by(|(one, _), (other, _)| one.total_cmp(other))?;
        (gain > 0.0).then_some(words)
    }
}
