//! Steering the storm.

use super::advice::{Advice, Because};
use super::player::ThinkingBot;
use super::worth::Price;
use crate::rules::prelude::*;

/// What each of the two dialers may dial, after the first storm.
const DIALS: [u8; 3] = [1, 2, 3];

/// The furthest that Weather Control sends the storm.
const FURTHEST: u8 = 10;

impl ThinkingBot<'_> {
    /// The dial that does best against each that the other dialer may make.
    pub(super) fn dial_storm(&mut self) -> Option<Advice> {
        let gains = self.storm_gains();
        let gain = |own: u8| DIALS.iter().map(|other| gains[usize::from(own + other)]).sum::<Price>();
        let best = DIALS.into_iter().max_by(|one, other| gain(*one).total_cmp(&gain(*other)))?;
        if DIALS.iter().all(|dial| gain(*dial) == gain(best)) {
            let any = self.view.try_random(Verb::Dial.into(), self.dice);
            return any.because("No dial is likelier than another to help you, so this one is picked at random.");
        }
        self.legal(Action::dial(best))
            .because("Of your dials, this one should do least harm to your side, and most to the others.")
    }

    /// Weather Control, if some other distance is better for the seat's side by more than the card is worth.
    pub(super) fn steer_storm(&self, card: Card) -> Option<Advice> {
        let gains = self.storm_gains();
        let due = *gains.get(usize::from(self.storm_distance?))?;
        let best =
            (0..=FURTHEST).max_by(|one, other| gains[usize::from(*one)].total_cmp(&gains[usize::from(*other)]))?;
        let is_worth_it = gains[usize::from(best)] - due > self.held_card_worth(card);
        let action = Action::play(card).with(Key::Sectors, Value::Number(best.into()));
        is_worth_it
            .then(|| self.legal(action))?
            .because("At this distance the storm kills fewer of your side's forces, or more of your rivals'.")
    }

    /// What the seat gains by the forces that die if the storm moves each distance.
    fn storm_gains(&self) -> [Price; FURTHEST as usize + 1] {
        let mut gains = [0.0; FURTHEST as usize + 1];
        let Some(storm) = self.storm else { return gains };
        for faction in self.seated() {
            let share = if self.foes().contains(faction) { self.weights.spite } else { -1.0 };
            for piece in Piece::among(self.presence(faction)).filter(|piece| !self.shelters(piece.territory())) {
                let Some(sector) = piece.sector().filter(|sector| *sector != storm) else { continue };
                let ahead = (sector.number() + Sector::COUNT - storm.number()) % Sector::COUNT;
                for gain in gains.iter_mut().skip(ahead.into()) {
                    *gain += share * self.forces_worth(self.forces(faction, piece.into()));
                }
            }
        }
        gains
    }
}
