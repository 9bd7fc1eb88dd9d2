//! How the factions stand, as one seat can judge it: their strength in a battle, and how near each is to winning.

use super::worth::Price;
use crate::game::{Memory, likely_spice};
use crate::phases::mentat;
use crate::rules::prelude::*;

/// The chance of winning a battle with a lead of so much. Cards and traitors can upset any lead.
pub(super) fn chance(lead: Price) -> Price {
    0.5 + 0.47 * lead / (lead * lead + 14.0).sqrt()
}

/// What a faction brings to any battle.
#[derive(Clone, Copy, Default)]
pub(super) struct FightingStrength {
    pub(super) worths: Worths,
    /// The spice that it has for support.
    pub(super) spice: Price,
    /// What its leader, cards and advantages add.
    pub(super) edge: Price,
}

impl FightingStrength {
    pub(super) fn of(v: &SeatView, faction: Faction) -> Self {
        let army = Forces::new(1, v.rules.elites(faction));
        let worths = v.peek(ForceWorth::of(faction, v.seat.into(), army, v.rules.is_advanced())).worths;
        let (leaders, spice, cards) = if faction == v.seat {
            (v.leaders(), v.secrets.spice, own_cards(v))
        } else {
            (v.seats[faction].leaders, expected_spice(v, faction), 0.8 * Price::from(v.hand_size(faction).min(4)))
        };
        let strongest = (leaders & Leader::DISCS).iter().map(|leader| v.rules.strength(leader)).max();
        // Without a leader it plays no cards.
        let leader = strongest.map_or(0.0, |strength| Price::from(strength) + cards);
        let advantages = [Rule::ATREIDES_PRESCIENCE, Rule::BENE_GESSERIT_VOICE, Rule::HARKONNEN_TRAITORS];
        let advantages = advantages.into_iter().filter(|rule| v.rules.users(*rule).contains(faction)).count();
        Self { worths, spice: spice.into(), edge: leader + advantages as Price }
    }

    /// The most that these forces can dial.
    pub(super) fn dial(&self, forces: Forces) -> Price {
        let (mut spice, mut dial, forces) = (self.spice, 0.0, self.worths.ranks(forces));
        for (worth, count) in [(self.worths.elite, forces.elite), (self.worths.normal, forces.normal)] {
            let (half, count) = (Price::from(worth.full.halves()) / 4.0, Price::from(count));
            let mut supported = count;
            if worth.needs_spice {
                supported = count.min(spice);
                spice -= supported;
            }
            dial += half * (count + supported);
        }
        dial
    }
}

/// Another faction's spice: what the seat has counted or, within that, what such a faction usually has.
pub(super) fn expected_spice(v: &SeatView, faction: Faction) -> Spice {
    let range = Memory::of(v).spice(faction);
    range.exact().unwrap_or_else(|| range.nearest(likely_spice(v, faction)))
}

fn own_cards(v: &SeatView) -> Price {
    let count = |class| v.secrets.hand.iter().filter(|card| card.class() == class).count().min(2);
    [0.0, 2.0, 2.5][count(Class::Weapon)] + [0.0, 1.3, 1.8][count(Class::Defense)]
}

/// A faction's counters in some places. A No-Field that the seat cannot see into counts as the middle token.
pub(super) fn army(v: &SeatView, faction: Faction, places: Places) -> Forces {
    let value = if faction == v.seat { v.secrets.own.stand_in } else { Some(v.rules.stand_in().values()[1]) };
    let concealed = value.filter(|_| v.conceals_in(faction, places));
    v.forces_in(faction, places) + Forces::normals(concealed.unwrap_or(0))
}

/// How near a faction or alliance is to a stronghold victory.
#[derive(Clone, Copy, Default)]
pub(super) struct VictoryProgress {
    /// The strongholds that it holds alone.
    pub(super) held: Places,
    /// Those that it must still fight for.
    pub(super) contested: Places,
    /// How many it needs, less one for a set of Tech Tokens.
    pub(super) needed: u8,
}

impl VictoryProgress {
    pub(super) fn of(t: &Table, faction: Faction) -> Self {
        Self::given(t, faction, |it| t.occupied_by(it))
    }

    /// The same, for a caller that has already worked out what each faction occupies.
    pub(super) fn given(t: &Table, faction: Faction, occupied_by: impl Fn(Faction) -> Places) -> Self {
        let side = t.alliance(faction);
        let of = |factions: Factions| factions.iter().map(&occupied_by).collect::<Places>();
        let (own, rivals) = (of(side) & t.strongholds(), of(t.seated() - side));
        let has_tech = side.iter().any(|member| t.tokens.tech_of(member) == Set::all());
        Self { held: own - rivals, contested: own & rivals, needed: mentat::needed(t, side).1 - u8::from(has_tech) }
    }

    /// How many strongholds it will lack if it takes `place`, counting half of its other battles as won.
    pub(super) fn shortfall(&self, place: Places) -> Price {
        let (held, contested) = ((self.held | place).len() as Price, (self.contested - place).len() as Price);
        Price::from(self.needed) - held - 0.5 * contested
    }

    /// What taking or keeping a stronghold does for its hopes of victory.
    pub(super) fn stake(&self, place: Places) -> Price {
        stake(self.shortfall(place))
    }

    /// The same, for a side whose next shipment and move may well bring it another.
    pub(super) fn coming_stake(&self, place: Places) -> Price {
        stake(self.shortfall(place) - 0.5)
    }

    /// The stake as a foe fears it: larger, and with more of the battles in hand won.
    pub(super) fn feared_stake(&self, place: Places) -> Price {
        1.5 * stake(self.shortfall(place) - 0.25 * (self.contested - place).len() as Price)
    }
}

/// What a stronghold is worth toward victory, to a side that would still lack so many with it.
fn stake(shortfall: Price) -> Price {
    let by_halves = [50.0, 28.0, 10.0, 6.0, 3.0];
    by_halves.get((2.0 * shortfall) as usize).copied().unwrap_or(0.0)
}
