//! A choice of forces, as so many from each of several piles.

use sandtable_core::{Count, Forces, Location, Value};

/// The counters of one type in one place or, with no place, wherever the action takes them from.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Pile {
    pub(super) place: Option<Location>,
    pub(super) elite: bool,
}

/// The piles that a value takes from, each with how many.
pub(super) fn piles(value: &Value) -> Vec<(Pile, u8)> {
    let of_both_types = |(place, forces): (Option<Location>, Forces)| {
        [(Pile { place, elite: false }, forces.normal), (Pile { place, elite: true }, forces.elite)]
    };
    groups(value).into_iter().flat_map(of_both_types).filter(|(_, count)| *count > 0).collect()
}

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

impl Pile {
    /// How many a value takes from it.
    pub(super) fn count(self, value: &Value) -> u8 {
        piles(value).into_iter().find(|(pile, _)| *pile == self).map_or(0, |(_, count)| count)
    }

    /// The value that takes `count` from this pile, and from the others what `like` does.
    pub(super) fn with_count(self, like: &Value, count: u8) -> Value {
        let (here, others): (Vec<_>, Vec<_>) = groups(like).into_iter().partition(|(place, _)| *place == self.place);
        let Forces { normal, elite } = here.first().map_or(Forces::NONE, |(_, forces)| *forces);
        let here = if self.elite { Forces::new(normal, count) } else { Forces::new(count, elite) };
        let Some(place) = self.place else { return Value::Forces(Count::Typed(here)) };
        let others = others.into_iter().filter_map(|(place, forces)| Some((place?, Count::Typed(forces))));
        Value::ByPlace(others.chain([(place, Count::Typed(here))]).collect())
    }
}
