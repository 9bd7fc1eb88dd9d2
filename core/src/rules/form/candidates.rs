//! The values that one key might take. Every legal value is among them; the rest of the action may yet rule some out.

use std::ops::RangeInclusive;

use crate::catalog::Set;
use crate::state::{Cards, Dice, Forces, Groups, Pick, Strength, Value};

#[derive(Clone)]
pub(crate) enum Candidates {
    /// Members of a catalog table, as bits.
    Among(u128, fn(usize) -> Value),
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
pub(in crate::rules) fn forces_value(pool: &Groups, part: Groups) -> Value {
    if pool.len() > 1 && part.len() > 0 { part.into() } else { part.total().into() }
}

impl Candidates {
    /// Dials, as bits that count halves.
    pub(crate) fn dials(halves: u128) -> Self {
        Self::Among(halves, |halves| Value::Dial(Strength::from_halves(halves as u16)))
    }

    /// Every value, the least first.
    pub(crate) fn all(&self) -> Vec<Value> {
        match self {
            Self::Among(bits, value) => indexes(*bits).map(value).collect(),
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
                parts.into_iter().map(|part| forces_value(pool, part)).collect()
            }
            Self::Cards(cards, count) => {
                let chosen = |mask: u32| indexes(mask.into()).map(|index| cards[index]).collect::<Cards>();
                let masks = (0..1u32 << cards.len()).filter(|mask| count.contains(&(mask.count_ones() as u8)));
                let mut choices: Vec<_> = masks.map(chosen).collect();
                choices.iter_mut().for_each(|cards| cards.sort_unstable());
                choices.sort_by_key(|cards| (cards.len(), *cards));
                choices.dedup();
                choices.into_iter().map(Value::cards).collect()
            }
            Self::Values(values) => values.clone(),
        }
    }

    /// One value at random, if there is any.
    pub(crate) fn sample(&self, dice: &mut Dice) -> Option<Value> {
        let mut within = |least: usize, most: usize| (least <= most).then(|| least + dice.below(most - least + 1));
        match self {
            Self::Among(bits, value) => indexes(*bits).nth(dice.below(bits.count_ones() as usize)).map(value),
            Self::Numbers(range) => {
                within((*range.start()).into(), (*range.end()).into()).map(|n| Value::Number(n as u16))
            }
            Self::Forces(pool, total) => {
                let mut left = pool.total().total();
                let mut wanted = within((*total.start()).into(), left.min(*total.end()).into())? as u8;
                let mut some = |count: u8| {
                    left -= count;
                    let least = wanted.saturating_sub(left);
                    let taken = within(least.into(), wanted.min(count).into()).unwrap_or_default() as u8;
                    wanted -= taken;
                    taken
                };
                let part =
                    pool.iter().map(|(place, forces)| (place, Forces::new(some(forces.normal), some(forces.elite))));
                Some(forces_value(pool, Groups::apart(part)))
            }
            Self::Cards(cards, count) => {
                let count = within((*count.start()).into(), cards.len().min((*count.end()).into()))?;
                let mut cards = *cards;
                dice.shuffle(&mut cards);
                cards.truncate(count);
                Some(Value::cards(cards))
            }
            Self::Values(values) => dice.pick(values.iter()).cloned(),
        }
    }
}
