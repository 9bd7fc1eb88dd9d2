//! Each side's chance of winning the game in this turn, and how much of it hangs on each stronghold.

use tinyvec::TinyVec;

use super::fronts::Front;
use super::worth::{Price, PriceList};
use crate::phases::mentat;
use crate::rules::prelude::*;

/// A chance for each stronghold, in the order of the fronts.
type PerFront = TinyVec<[Price; 8]>;

/// No rule asks for more strongholds than this and is still within reach.
const MOST_NEEDED: usize = 8;

/// A smaller chance of winning than this is not worth working out.
const REMOTE: Price = 0.005;

/// The least chance that it gives the game of going on, since it may yet stop a win itself.
const LEAST_FUTURE: Price = 0.35;

/// A faction or alliance in the race.
pub(super) struct Runner {
    pub(super) side: Factions,
    /// How many strongholds win it the game.
    needed: u8,
    /// Its chance to end the turn with each stronghold that it is in.
    holds: PerFront,
    /// For each move and shipment that it has yet to make, its chance to take each of the others by it.
    tries: TinyVec<[PerFront; 4]>,
    /// The Tech Tokens that one of its members lacks for a set, which counts as a stronghold.
    tokens_lacking: usize,
    /// The fronts at which a won battle would bring it one.
    token_fronts: TinyVec<[usize; 3]>,
    /// Whether it has enough of all these to win at all.
    is_in_reach: bool,
}

/// A side's chance to win the game with a stronghold, and without it.
#[derive(Clone, Copy, Default)]
pub(super) struct Pivot {
    pub(super) with: Price,
    pub(super) without: Price,
}

impl Pivot {
    /// How much of the side's chance hangs on a stronghold that it gets so often.
    pub(super) fn at(self, chance_to_get: Price) -> Price {
        (chance_to_get * self.with - self.without).max(0.0)
    }
}

impl Runner {
    /// Every side. The seat's own has its move to come only if `may_move`, and never its shipment, since those are
    /// what it is choosing.
    pub(super) fn all(v: &PriceList, fronts: &[Front], may_move: bool) -> Vec<Self> {
        let leaders = v.seated().iter().filter(|faction| v.alliance(*faction).first() == Some(*faction));
        let mut runners: Vec<Self> = leaders.map(|it| Self::new(v, fronts, v.alliance(it), may_move)).collect();
        if v.turns_left() == 0 && heirs(v).is_empty() {
            // The game ends now, and the most strongholds win.
            let most = runners.iter().map(Self::strongholds).fold(1.0, Price::max).round() as u8;
            for runner in &mut runners {
                runner.needed = runner.needed.min(most);
                runner.is_in_reach = true;
            }
        }
        runners
    }

    fn new(v: &PriceList, fronts: &[Front], side: Factions, may_move: bool) -> Self {
        let (w, rivals, to_act) = (v.weights, v.seated() - side, still_to_act(v));
        let dread = if side.contains(v.seat) { 0.0 } else { w.dread };
        let hold = |front: &Front| match (front.strongest(side), front.strongest(rivals)) {
            (Some(own), Some(rival)) => w.chance(own + dread - rival),
            (own, _) => Price::from(own.is_some()),
        };
        let holds: PerFront = fronts.iter().map(hold).collect();

        let resolve = if side.contains(v.seat) { w.own_resolve } else { w.rival_resolve }.min(1.0);
        let take = |front: &Front, strength: Price| match front.strongest(rivals) {
            _ if strength == 0.0 || front.is_closed || front.occupants.meets(side) => 0.0,
            Some(rival) => resolve * w.chance(strength + dread - rival),
            None => resolve,
        };
        let mut tries = TinyVec::new();
        // Moves come first, since each can reach fewer places.
        for mover in (side & to_act) | Set::of_if(v.seat, may_move && side.contains(v.seat)) {
            tries.push(fronts.iter().map(|front| take(front, front.by_move[mover])).collect());
        }
        for shipper in side & to_act {
            tries.push(fronts.iter().map(|front| take(front, front.by_ship[shipper])).collect());
        }

        let alone = holds.iter().filter(|chance| **chance == 1.0).count() as u8;
        let standing = v.peek(Standing { side, strongholds: alone, wins: false });
        let besides = standing.strongholds.saturating_sub(alone);
        let needed = if standing.wins { alone } else { mentat::needed(v, side).1.saturating_sub(besides) };
        let tokens = side.iter().map(|member| v.tokens.tech_of(member).len()).max().unwrap_or(0);
        let has_a_token = |front: &Front| (front.occupants & rivals).iter().any(|it| !v.tokens.tech_of(it).is_empty());
        let mut token_fronts: TinyVec<_> = (0..fronts.len()).filter(|index| has_a_token(&fronts[*index])).collect();
        let tokens_lacking = TechToken::COUNT - tokens;
        if tokens == 0 || tokens_lacking > token_fronts.len() || tokens_lacking == 0 {
            token_fronts.clear();
        }
        // The seat's own shipment is no try, and may still bring one.
        let hopes = holds.iter().filter(|it| **it > 0.0).count() + tries.len() + usize::from(side.contains(v.seat));
        let is_in_reach = hopes + usize::from(!token_fronts.is_empty()) >= needed.into();
        Self { side, needed, holds, tries, tokens_lacking, token_fronts, is_in_reach }
    }

    /// The strongholds that it can expect to keep.
    pub(super) fn strongholds(&self) -> Price {
        self.holds.iter().sum()
    }

    /// How many it would still lack if it held a front.
    pub(super) fn shortfall_with(&self, front: usize) -> Price {
        (self.shortfall() + self.holds[front] - 1.0).max(0.0)
    }

    pub(super) fn shortfall(&self) -> Price {
        Price::from(self.needed) - self.strongholds()
    }

    /// Its chance to win in this turn.
    pub(super) fn chance(&self) -> Price {
        self.chance_given(&[], None)
    }

    /// What hangs on a front that it is in, or that it gets without using any of its tries.
    pub(super) fn pivot(&self, front: usize) -> Pivot {
        self.pivot_given(front, None)
    }

    /// What hangs on a front that it must use its best try to get.
    pub(super) fn pivot_by_a_try(&self, front: usize) -> Pivot {
        let by_chance = |one: &usize, other: &usize| self.tries[*one][front].total_cmp(&self.tries[*other][front]);
        self.pivot_given(front, (0..self.tries.len()).max_by(by_chance))
    }

    fn pivot_given(&self, front: usize, spent: Option<usize>) -> Pivot {
        let with = self.chance_given(&[(front, true)], spent);
        if with < REMOTE {
            Pivot::default()
        } else {
            Pivot { with, without: self.chance_given(&[(front, false)], None) }
        }
    }

    /// How much more two fronts do for its chance together than each does by itself.
    pub(super) fn synergy(&self, one: usize, other: usize) -> Price {
        let chance = |has_one, has_other| self.chance_given(&[(one, has_one), (other, has_other)], None);
        let both = chance(true, true);
        if both < REMOTE { 0.0 } else { both - chance(true, false) - chance(false, true) + chance(false, false) }
    }

    /// Its chance if some fronts are settled, and each try but a `spent` one goes to the likeliest front that is left.
    fn chance_given(&self, settled: &[(usize, bool)], spent: Option<usize>) -> Price {
        if !self.is_in_reach {
            return 0.0;
        }
        let mut list = self.holds.clone();
        let chances = list.as_mut_slice();
        // A front that is settled as lost gets less than 0, so that no try takes it for open.
        for &(front, is_held) in settled {
            chances[front] = if is_held { 1.0 } else { -1.0 };
        }
        for (_, attempt) in self.tries.iter().enumerate().filter(|(index, _)| Some(*index) != spent) {
            let open = chances.iter_mut().zip(attempt.as_slice()).filter(|(chance, _)| **chance == 0.0);
            if let Some((chance, best)) = open.reduce(|one, other| if other.1 > one.1 { other } else { one }) {
                *chance = *best;
            }
        }
        at_least(self.needed.into(), chances) + self.chance_by_tokens(chances)
    }

    /// Its chance to fall one stronghold short, and to make that up with the Tech Tokens that its battles bring.
    fn chance_by_tokens(&self, chances: &mut [Price]) -> Price {
        if self.token_fronts.is_empty() || self.needed == 0 {
            return 0.0;
        }
        let mut fronts = self.token_fronts.clone();
        fronts.sort_by(|one, other| chances[*other].total_cmp(&chances[*one]));
        let mut wins_them = 1.0;
        for front in fronts.into_iter().take(self.tokens_lacking) {
            wins_them *= std::mem::replace(&mut chances[front], 1.0).max(0.0);
        }
        let needed = usize::from(self.needed);
        if wins_them == 0.0 { 0.0 } else { wins_them * (at_least(needed - 1, chances) - at_least(needed, chances)) }
    }
}

/// The chance that at least so many of some independent things happen.
fn at_least(needed: usize, chances: &[Price]) -> Price {
    if needed > MOST_NEEDED {
        return 0.0;
    }
    // Each entry is the chance of at least that many among the things so far.
    let mut reached = [0.0; MOST_NEEDED + 1];
    reached[0] = 1.0;
    for &chance in chances.iter().filter(|chance| **chance > 0.0) {
        for count in (1..=needed).rev() {
            reached[count] += chance * (reached[count - 1] - reached[count]);
        }
    }
    reached[needed]
}

/// The other seats that have yet to ship and move in this turn.
pub(super) fn still_to_act(v: &SeatView) -> Factions {
    match v.phase {
        Phase::Shipment => v.to_act - v.seat,
        phase if phase < Phase::Shipment => v.seated() - v.seat,
        _ => Factions::EMPTY,
    }
}

/// Who wins by a rule of their own if the last turn ends as things stand.
fn heirs(t: &Table) -> Factions {
    t.peek(LAST_TURN_WINNERS.of(None)).seats
}

/// What the end of the game in this turn means to a seat.
#[derive(Clone, Copy, Default)]
pub(super) struct GameStakes {
    /// What its side's win gains it.
    pub(super) victory: Price,
    /// What a rival's win costs it.
    pub(super) defeat: Price,
    foretold: Option<Faction>,
}

impl GameStakes {
    /// Near the last turn, a side that wins by outlasting it has all to lose, and any other has all to gain.
    pub(super) fn of(v: &PriceList) -> Self {
        let w = v.weights;
        let (mut victory, mut defeat) = (v.by_stage(w.early_victory, w.victory), v.by_stage(w.early_defeat, w.defeat));
        let nearness = [0.7, 0.35, 0.15].get(usize::from(v.turns_left())).copied().unwrap_or(0.0);
        if nearness > 0.0 {
            let shift = if heirs(v).contains(v.seat) { nearness * victory } else { -nearness * defeat };
            (victory, defeat) = (victory - shift, defeat + shift);
        }
        let foretold = v.secrets.own.prediction.filter(|it| it.turn == v.turn).map(|it| it.faction);
        Self { victory, defeat, foretold }
    }

    /// The same, as against possessions that are worth nothing if the game ends with any of these runners' win.
    pub(super) fn given(self, runners: &[Runner]) -> Self {
        let goes_on = runners.iter().map(|runner| 1.0 - runner.chance()).product::<Price>().max(LEAST_FUTURE);
        Self { victory: self.victory / goes_on, defeat: self.defeat / goes_on, ..self }
    }

    /// What it costs the seat if a rival side wins. A win that it has foretold is its own.
    pub(super) fn defeat_by(&self, side: Factions) -> Price {
        if side.meets(self.foretold.into()) { -self.victory } else { self.defeat }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chance_of_enough_strongholds_counts_every_way_to_get_them() {
        assert_eq!(at_least(0, &[]), 1.0);
        assert_eq!(at_least(3, &[1.0, 1.0, 0.0]), 0.0);
        assert_eq!(at_least(3, &[1.0, 0.5, 0.25]), 0.5 * 0.25);
        assert_eq!(at_least(2, &[1.0, 0.5, 0.25]), 1.0 - 0.5 * 0.75);
    }
}
