//! The choices that the sides have between the reveal and the result.

use super::bench::Party;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tree<T> {
    Leaf(T),
    /// Who chooses, and what follows each answer.
    Choice(Party, Vec<Tree<T>>),
}

impl<T> Tree<T> {
    pub(super) fn leaves(&self) -> Vec<&T> {
        match self {
            Self::Leaf(leaf) => vec![leaf],
            Self::Choice(_, branches) => branches.iter().flat_map(Self::leaves).collect(),
        }
    }

    /// The same choices with other leaves, which are made in order.
    pub(super) fn try_map<U, E>(&self, map: &mut impl FnMut(&T) -> Result<U, E>) -> Result<Tree<U>, E> {
        Ok(match self {
            Self::Leaf(leaf) => Tree::Leaf(map(leaf)?),
            Self::Choice(party, branches) => {
                Tree::Choice(*party, branches.iter().map(|branch| branch.try_map(map)).collect::<Result<_, _>>()?)
            }
        })
    }

    /// What comes of it, where `prefer` says what a party makes of two answers.
    pub(super) fn solve<'a, U>(&'a self, value: &impl Fn(&'a T) -> U, prefer: &impl Fn(Party, U, U) -> U) -> U {
        match self {
            Self::Leaf(leaf) => value(leaf),
            Self::Choice(party, branches) => branches
                .iter()
                .map(|branch| branch.solve(value, prefer))
                .reduce(|one, other| prefer(*party, one, other))
                .expect("a choice has answers"),
        }
    }
}
