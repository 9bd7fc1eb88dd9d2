//! A choice of forces, as so many from each of several piles.

use sandtable_core::{Count, Forces, Location, Value};

/// The counters of one type in one place or, with no place, wherever the action takes them from.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct ForcePile {
    /// Where they stand.
    pub place: Option<Location>,
    /// Whether they are starred.
    pub elite: bool,
}

/// The piles that a value takes from, each with how many.
pub fn piles(value: &Value) -> Vec<(ForcePile, u8)> {
    let mut piles = Vec::new();
    for (place, forces) in groups(value) {
        piles.push((ForcePile { place, elite: false }, forces.normal));
        piles.push((ForcePile { place, elite: true }, forces.elite));
    }
    piles.retain(|(_, count)| *count > 0);
    piles
}

/// The forces that a value takes from each place.
fn groups(value: &Value) -> Vec<(Option<Location>, Forces)> {
    let forces = |count: &Count| match *count {
        Count::Number(normal) => Forces::new(normal, 0),
        Count::Typed(forces) => forces,
    };
    match value {
        Value::Forces(count) => vec![(None, forces(count))],
        Value::ByPlace(groups) => groups.iter().map(|(place, count)| (Some(*place), forces(count))).collect(),
        _ => Vec::new(),
    }
}

impl ForcePile {
    /// How many a value takes from it.
    pub fn count(self, value: &Value) -> u8 {
        piles(value).into_iter().find(|(pile, _)| *pile == self).map_or(0, |(_, count)| count)
    }

    /// The value that takes `count` from this pile, and from the others what `like` does.
    pub fn with_count(self, like: &Value, count: u8) -> Value {
        let mut here = Forces::NONE;
        let mut by_place = Vec::new();
        for (place, forces) in groups(like) {
            if place == self.place {
                here = forces;
            } else if let Some(place) = place {
                by_place.push((place, Count::Typed(forces)));
            }
        }
        let here = if self.elite { Forces::new(here.normal, count) } else { Forces::new(count, here.elite) };
        let Some(place) = self.place else { return Value::Forces(Count::Typed(here)) };
        by_place.push((place, Count::Typed(here)));
        Value::ByPlace(by_place.into_iter().collect())
    }
}
