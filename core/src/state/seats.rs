//! A value for each seated faction.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::catalog::{Faction, Factions, List};

/// The number of player circles.
pub(crate) const CIRCLES: usize = 6;

/// Seated factions, in some order.
pub(crate) type Order = List<Faction, CIRCLES>;

/// The same seats, going round from the one at `first`.
pub(crate) fn going_round(order: Order, first: usize) -> Order {
    // Copying whole arrays takes a few instructions, where copying seat by seat takes a hundred.
    let (len, seats) = (order.len(), order.into_inner());
    let mut two_rounds = [Faction::default(); 2 * CIRCLES];
    two_rounds[..CIRCLES].copy_from_slice(&seats);
    two_rounds[len..][..CIRCLES].copy_from_slice(&seats);
    let mut turned = seats;
    turned.copy_from_slice(&two_rounds[first.min(len)..][..CIRCLES]);
    Order::from_array_len(turned, len)
}

/// The same seats one at a time, which is quicker for a caller that seldom needs more than the first.
pub(crate) fn each_going_round(order: &Order, first: usize) -> impl Iterator<Item = Faction> {
    let len = order.len();
    (first..first + len).map(move |place| order[if place < len { place } else { place - len }])
}

/// A value for each seat. A faction that is not playing reads as an empty seat, so rules need not ask first.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) struct BySeat<T> {
    order: Order,
    seated: Factions,
    circle: [PlayerCircle; Faction::COUNT],
    values: [T; CIRCLES + 1],
}

/// Where a faction sits. As an index it needs no bounds check, which a number would.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
enum PlayerCircle {
    First,
    Second,
    Third,
    Fourth,
    Fifth,
    Sixth,
    Unseated,
}

impl PlayerCircle {
    const ALL: [Self; CIRCLES] = [Self::First, Self::Second, Self::Third, Self::Fourth, Self::Fifth, Self::Sixth];
}

impl<T: Default> BySeat<T> {
    pub(crate) fn new(order: Order) -> Self {
        let mut circle = [PlayerCircle::Unseated; Faction::COUNT];
        for (faction, taken) in order.into_iter().zip(PlayerCircle::ALL) {
            circle[faction as usize] = taken;
        }
        Self { order, seated: order.into_iter().collect(), circle, values: Default::default() }
    }
}

impl<T> BySeat<T> {
    /// The factions in the order of their circles.
    pub(crate) fn order(&self) -> Order {
        self.order
    }

    pub(crate) fn seated(&self) -> Factions {
        self.seated
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Faction, &T)> {
        self.order.iter().copied().zip(&self.values)
    }

    /// What every faction that is not playing reads as. It stays empty unless a rule writes to such a faction.
    pub(crate) fn of_absentees(&self) -> &T {
        &self.values[CIRCLES]
    }

    pub(crate) fn values_mut(&mut self) -> &mut [T] {
        &mut self.values[..self.order.len()]
    }
}

impl<T> Index<Faction> for BySeat<T> {
    type Output = T;

    fn index(&self, faction: Faction) -> &T {
        &self.values[self.circle[faction as usize] as usize]
    }
}

impl<T> IndexMut<Faction> for BySeat<T> {
    fn index_mut(&mut self, faction: Faction) -> &mut T {
        &mut self.values[self.circle[faction as usize] as usize]
    }
}

impl<T: Serialize> Serialize for BySeat<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, T: Deserialize<'de> + Default> Deserialize<'de> for BySeat<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let seats = Vec::<(Faction, T)>::deserialize(deserializer)?;
        let factions = || seats.iter().map(|(faction, _)| *faction);
        if !(2..=CIRCLES).contains(&seats.len()) || factions().collect::<Factions>().len() != seats.len() {
            return Err(serde::de::Error::custom("a game seats 2 to 6 different factions"));
        }
        let mut all = Self::new(factions().collect());
        for (faction, value) in seats {
            all[faction] = value;
        }
        Ok(all)
    }
}
