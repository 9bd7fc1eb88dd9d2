//! The choices that the sides have between the reveal and the result.

use super::runner::Party;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ChoiceTree<T> {
    Leaf(T),
    /// Who chooses, and what follows each answer.
    Choice(Party, Vec<ChoiceTree<T>>),
}

impl<T> ChoiceTree<T> {
    pub(super) fn leaves(&self) -> Vec<&T> {
        match self {
            Self::Leaf(leaf) => vec![leaf],
            Self::Choice(_, branches) => branches.iter().flat_map(Self::leaves).collect(),
        }
    }

    /// The same choices with other leaves, taken in order. There must be enough of them.
    pub(super) fn with_leaves<U>(&self, leaves: &mut impl Iterator<Item = U>) -> ChoiceTree<U> {
        match self {
            Self::Leaf(_) => ChoiceTree::Leaf(leaves.next().expect("there is a leaf for each")),
            Self::Choice(party, branches) => {
                let mut copies = Vec::new();
                for branch in branches {
                    copies.push(branch.with_leaves(leaves));
                }
                ChoiceTree::Choice(*party, copies)
            }
        }
    }

    /// The value of the leaf that is reached when each party keeps the answer that it would `prefer` of any two.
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
