//! The values that one key might take. Every legal value is among them; the rest of the action may yet rule some out.

use std::ops::RangeInclusive;

use crate::catalog::Set;
use crate::state::{Cards, Dice, Forces, Groups, Pick, Strength, Value};

#[derive(Clone)]
pub(crate) enum Candidates {
    /// Members of a catalog table, as bits.
    Among(u128, fn(usize) -> Value),
    Flags(&'static [bool]),
    Numbers(RangeInclusive<u16>),
    /// Any part of these groups with a total in the range.
    Forces(Groups, RangeInclusive<u8>),
    /// Any so many of these cards.
    Cards(Cards, RangeInclusive<u8>),
    Values(Vec<Value>),
}

impl<T: Pick> From<Set<T>> for Candidates {
    fn from(set: Set<T>) -> Self {
        Self::Among(set.bits(), |index| T::SLOTS[index].into_value())
    }
}

fn indexes(mut bits: u128) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        (bits != 0).then(|| {
            let index = bits.trailing_zeros();
            bits &= bits - 1;
            index as usize
        })
    })
}

/// The one way that a part of `pool` is written in options and in a completed action.
pub(in crate::rules) fn forces_value(pool: &Groups, part: &Groups) -> Value {
    if pool.len() > 1 && part.len() > 0 { Value::from(*part) } else { part.total().into() }
}

pub(super) fn draw_between(dice: &mut Dice, least: u16, most: u16) -> Option<u16> {
    let spread = most.checked_sub(least)?;
    Some(least + dice.below(usize::from(spread) + 1) as u16)
}

/// A part of `pool` whose total is drawn from a range, if the pool has that many.
pub(super) fn draw_part(dice: &mut Dice, pool: &Groups, total: RangeInclusive<u8>) -> Option<Groups> {
    let mut left = u16::from(pool.total().total());
    let mut wanted = draw_between(dice, (*total.start()).into(), left.min((*total.end()).into()))?;
    let mut part = Groups::default();
    for (place, forces) in pool.iter() {
        let mut taken = [0; 2];
        for (taken, count) in taken.iter_mut().zip([forces.normal, forces.elite]) {
            left -= u16::from(count);
            // Enough must be taken here for what is left to make up the rest.
            let least = wanted.saturating_sub(left);
            let drawn = draw_between(dice, least, wanted.min(count.into())).unwrap_or(0);
            wanted -= drawn;
            *taken = drawn as u8;
        }
        part.add(place, Forces::new(taken[0], taken[1]));
    }
    Some(part)
}

impl Candidates {
    /// Dials, as bits that count halves.
    pub(crate) fn dials(halves: u128) -> Self {
        Self::Among(halves, |halves| Value::Dial(Strength::from_halves(halves as u16)))
    }

    /// Every value, the least first.
    pub(crate) fn all(&self) -> Vec<Value> {
        match self {
            Self::Among(bits, value) => {
                let mut values = Vec::with_capacity(bits.count_ones() as usize);
                values.extend(indexes(*bits).map(value));
                values
            }
            Self::Flags(flags) => flags.iter().copied().map(Value::Flag).collect(),
            Self::Numbers(range) => range.clone().map(Value::Number).collect(),
            Self::Forces(pool, total) => {
                let mut parts = vec![Groups::default()];
                for (place, forces) in pool.iter() {
                    let grown = |more: Forces| {
                        parts.iter().copied().map(move |mut part| {
                            part.add(place, more);
                            part
                        })
                    };
                    parts =
                        forces.parts().flat_map(grown).filter(|part| part.total().total() <= *total.end()).collect();
                }
                parts.retain(|part| total.contains(&part.total().total()));
                parts.sort_by_key(|part| (part.total().elite, part.total().normal));
                parts.into_iter().map(|part| forces_value(pool, &part)).collect()
            }
            Self::Cards(cards, count) => {
                let chosen = |mask: u32| indexes(mask.into()).map(|index| cards[index]).collect::<Cards>();
                let masks = (0..1u32 << cards.len()).filter(|mask| count.contains(&(mask.count_ones() as u8)));
                let mut choices: Vec<_> = masks.map(chosen).collect();
                for cards in &mut choices {
                    cards.sort_unstable();
                }
                choices.sort_by_key(|cards| (cards.len(), *cards));
                choices.dedup();
                choices.into_iter().map(Value::cards).collect()
            }
            Self::Values(values) => values.clone(),
        }
    }

    /// One value at random, if there is any.
    pub(crate) fn sample(&self, dice: &mut Dice) -> Option<Value> {
        match self {
            Self::Among(bits, value) => indexes(*bits).nth(dice.below(bits.count_ones() as usize)).map(value),
            Self::Flags(flags) => flags.get(dice.below(flags.len())).copied().map(Value::Flag),
            Self::Numbers(range) => Some(Value::Number(draw_between(dice, *range.start(), *range.end())?)),
            Self::Forces(pool, total) => Some(forces_value(pool, &draw_part(dice, pool, total.clone())?)),
            Self::Cards(cards, count) => {
                let most = (cards.len() as u8).min(*count.end());
                let count = draw_between(dice, (*count.start()).into(), most.into())?;
                let mut cards = *cards;
                dice.shuffle(&mut cards);
                cards.truncate(count.into());
                Some(Value::cards(cards))
            }
            Self::Values(values) => values.get(dice.below(values.len())).cloned(),
        }
    }
}
