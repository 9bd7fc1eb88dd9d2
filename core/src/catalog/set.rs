//! Sets and tables of catalog values, as bits and arrays.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Not, Sub};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::names::{Listed, Named};
use super::nth_bit::nth_bit;

/// A short list that lives inside its owner, so that a game copies without allocating.
pub(crate) type List<T, const N: usize> = tinyvec::ArrayVec<[T; N]>;

/// An unsigned integer used as a row of bits.
#[doc(hidden)]
pub trait Bits: Copy + Eq + Into<u128> + BitOr<Output = Self> + BitAnd<Output = Self> + Not<Output = Self> {
    const ZERO: Self;
    fn bit(index: usize) -> Self;
    /// The lowest `count` bits, for a count of at least 1.
    fn low(count: usize) -> Self;
    fn count(self) -> u32;
    fn lowest(self) -> u32;
    fn without_lowest(self) -> Self;
}

macro_rules! bits {
    ($($type:ty)*) => {$(
        impl Bits for $type {
            const ZERO: Self = 0;
            fn bit(index: usize) -> Self { 1 << index }
            fn low(count: usize) -> Self { Self::MAX >> (Self::BITS as usize - count) }
            fn count(self) -> u32 { self.count_ones() }
            fn lowest(self) -> u32 { self.trailing_zeros() }
            fn without_lowest(self) -> Self { self & self.wrapping_sub(1) }
        }
    )*};
}
bits!(u8 u16 u32 u64 u128);

/// A set of catalog values, in catalog order.
///
/// ```
/// use sandtable_core::{Faction, Factions};
///
/// let seats = Factions::from([Faction::Guild, Faction::Atreides]) | Faction::Fremen;
/// assert_eq!((seats - Faction::Guild).len(), 2);
/// assert_eq!(seats.iter().next(), Some(Faction::Atreides));
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set<T: Named>(T::Bits);

impl<T: Named> Set<T> {
    /// The set with nothing in it.
    pub const EMPTY: Self = Self(T::Bits::ZERO);

    pub(crate) const fn from_bits(bits: T::Bits) -> Self {
        Self(bits)
    }

    pub(crate) fn bits(self) -> u128 {
        self.0.into()
    }

    /// The first `count` values of the table, which is at least one.
    pub(super) fn first_rows(count: usize) -> Self {
        Self(T::Bits::low(count))
    }

    /// Every value of the catalog that is in force.
    pub(crate) fn all() -> Self {
        T::known()
    }

    /// Those that it adds to the printed ones.
    pub(crate) fn added() -> Self {
        Self::all() - T::ALL.iter().copied().collect::<Self>()
    }

    /// Whether `value` is in the set.
    pub fn contains(self, value: T) -> bool {
        self.meets(value.into())
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether the set has no members.
    pub fn is_empty(self) -> bool {
        self.0 == T::Bits::ZERO
    }

    /// The number of members.
    pub fn len(self) -> usize {
        self.0.count() as usize
    }

    pub(crate) fn insert(&mut self, value: T) {
        *self |= value.into();
    }

    pub(crate) fn remove(&mut self, value: T) {
        *self = *self - value;
    }

    pub(crate) fn set(&mut self, value: T, member: bool) {
        *self = (*self - value) | Self::of_if(value, member);
    }

    /// A set of one value or of none. It is chosen without a branch, which the processor would often guess wrongly.
    #[inline(always)]
    pub(crate) fn of_if(value: T, is_member: bool) -> Self {
        std::hint::select_unpredictable(is_member, value.into(), Self::EMPTY)
    }

    /// The members, in catalog order.
    pub fn iter(self) -> Members<T> {
        Members(self)
    }

    pub(crate) fn first(self) -> Option<T> {
        self.iter().next()
    }

    /// The member that has so many before it.
    pub(crate) fn nth(self, index: usize) -> Option<T> {
        T::SLOTS.get(nth_bit(self.bits(), index)?).copied()
    }

    /// The one member, if there is exactly one.
    pub(crate) fn only(self) -> Option<T> {
        self.first().filter(|_| self.0.without_lowest() == T::Bits::ZERO)
    }

    pub(crate) fn filter(self, mut keep: impl FnMut(T) -> bool) -> Self {
        self.iter().map(|value| Self::of_if(value, keep(value))).collect()
    }
}

/// The members of a [`Set`].
#[derive(Clone, Debug)]
pub struct Members<T: Named>(Set<T>);

impl<T: Named> Iterator for Members<T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        let bits = self.0.0;
        if self.0.is_empty() {
            return None;
        }
        self.0.0 = bits.without_lowest();
        Some(T::at_index(bits.lowest() as usize))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl<T: Named> IntoIterator for Set<T> {
    type Item = T;
    type IntoIter = Members<T>;

    fn into_iter(self) -> Members<T> {
        self.iter()
    }
}

impl<T: Named> Hash for Set<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.bits().hash(state);
    }
}

impl<T: Named> Default for Set<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Named> From<T> for Set<T> {
    fn from(value: T) -> Self {
        Self(T::Bits::bit(value.index()))
    }
}

impl<T: Named> From<Option<T>> for Set<T> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::EMPTY, Self::from)
    }
}

impl<T: Named, const N: usize> From<[T; N]> for Set<T> {
    fn from(values: [T; N]) -> Self {
        values.into_iter().collect()
    }
}

impl<T: Named, U: Into<Self>> FromIterator<U> for Set<T> {
    fn from_iter<I: IntoIterator<Item = U>>(parts: I) -> Self {
        parts.into_iter().fold(Self::EMPTY, |set, part| set | part)
    }
}

impl<T: Named, U: Into<Self>> BitOr<U> for Set<T> {
    type Output = Self;

    fn bitor(self, other: U) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Named> BitOrAssign for Set<T> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<T: Named> BitAnd for Set<T> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Named, U: Into<Self>> Sub<U> for Set<T> {
    type Output = Self;

    fn sub(self, other: U) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl<T: Named> fmt::Debug for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<T: Named> fmt::Display for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Listed(self.iter().map(T::name)).fmt(f)
    }
}

impl<T: Named + Serialize> Serialize for Set<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, T: Named + Deserialize<'de>> Deserialize<'de> for Set<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<T>::deserialize(deserializer)?.into_iter().collect())
    }
}

/// A value for each of the `N` members of a catalog table. Saved as a map that leaves out the default ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct By<K, V, const N: usize>([V; N], PhantomData<K>);

impl<K: Named, V, const N: usize> By<K, V, N> {
    pub(crate) fn from_fn(value: impl Fn(K) -> V) -> Self {
        const { assert!(K::SLOTS.len() == N) };
        Self(std::array::from_fn(|index| value(K::SLOTS[index])), PhantomData)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (K, &V)> {
        K::SLOTS.iter().copied().zip(&self.0)
    }
}

impl<K: Named, V: Copy + Default, const N: usize> Default for By<K, V, N> {
    fn default() -> Self {
        Self([V::default(); N], PhantomData)
    }
}

impl<K: Named, V, const N: usize> Index<K> for By<K, V, N> {
    type Output = V;

    fn index(&self, key: K) -> &V {
        &self.0[key.index()]
    }
}

impl<K: Named, V, const N: usize> IndexMut<K> for By<K, V, N> {
    fn index_mut(&mut self, key: K) -> &mut V {
        &mut self.0[key.index()]
    }
}

impl<K: Named + Serialize, V: Serialize + Default + PartialEq, const N: usize> Serialize for By<K, V, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().filter(|(_, value)| **value != V::default()))
    }
}

impl<'de, K: Named + Ord + Deserialize<'de>, V: Deserialize<'de> + Copy + Default, const N: usize> Deserialize<'de>
    for By<K, V, N>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut table = Self::default();
        for (key, value) in std::collections::BTreeMap::<K, V>::deserialize(deserializer)? {
            table[key] = value;
        }
        Ok(table)
    }
}
