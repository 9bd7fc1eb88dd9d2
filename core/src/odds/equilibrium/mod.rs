//! Solves a game for two in which only the opponent has secrets. It knows nothing of Dune.
//!
//! The sides take turns to choose in the open, and then each picks a plan at once. The opponent's hand limits what it
//! can pick, and its traitors defeat some of the seat's plans outright. The seat wants the best chance of winning.
//!
//! The seat's strategy is found by a linear program. Each round, the opponent's best reply to the strategy so far
//! becomes a new constraint, until no reply does better than the program expects. Neither bound is taken on trust
//! from that program: each is what one side gets by its best reply to the other's final strategy.

mod replies;
mod simplex;
mod solver;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::runner::Party;

/// The index of a game's first node. A node comes before those that follow from it.
pub(super) const ROOT: usize = 0;

pub(super) struct HiddenGame<'a> {
    pub(super) nodes: &'a [GameNode],
    /// The chance of each hand that the opponent may hold.
    pub(super) hands: &'a [f64],
    /// Each set of risks that may come true together, as bits, with its chance. They do not depend on the hand.
    pub(super) betrayals: &'a [(u64, f64)],
}

pub(super) enum GameNode {
    /// A choice that the other side sees, and the node that each option leads to.
    Choice(Party, Vec<usize>),
    /// The seat picks a row, and the opponent a column.
    Plans(Vec<MatrixRow>, Rc<ColumnMenus>),
}

/// One of the seat's plans. Of two that do equally well, the earlier is preferred.
#[derive(Clone)]
pub(super) struct MatrixRow {
    /// A bit for each column that it beats.
    pub(super) wins: Vec<u64>,
    /// The bit of the risk that defeats it, or 0.
    pub(super) risk: u64,
}

/// The columns that each hand can pick.
pub(super) struct ColumnMenus {
    pub(super) columns: usize,
    /// Each has the most promising column first. A hand with an empty one cannot take the way to this node.
    pub(super) menus: Vec<Vec<usize>>,
    /// The index of each hand's menu.
    pub(super) of_hand: Vec<u32>,
}

/// Both sides' strategies. The game's value lies between the two bounds.
pub(super) struct Equilibrium {
    /// The chance of winning that the seat's strategy has against any reply.
    pub(super) lower: f64,
    /// The chance that the seat's best reply has against the opponent's strategy.
    pub(super) upper: f64,
    /// For each node where the seat chooses, the share of each option or row.
    pub(super) own: Vec<Vec<f64>>,
    /// For each node of plans, the chance of each column if the seat takes the way there.
    pub(super) foe: Vec<Vec<f64>>,
}

impl MatrixRow {
    pub(super) fn new(wins: impl Iterator<Item = bool>, risk: u64) -> Self {
        let mut words = Vec::new();
        for (column, is_won) in wins.enumerate() {
            words.resize(column / 64 + 1, 0);
            words[column / 64] |= u64::from(is_won) << (column % 64);
        }
        Self { wins: words, risk }
    }

    fn beats(&self, column: usize) -> bool {
        self.wins[column / 64] >> (column % 64) & 1 == 1
    }

    pub(super) fn win_count(&self) -> u32 {
        self.wins.iter().map(|word| word.count_ones()).sum()
    }

    /// Whether it wins whenever another row does.
    pub(super) fn is_as_good_as(&self, other: &Self) -> bool {
        (self.risk == 0 || self.risk == other.risk) && self.wins.iter().zip(&other.wins).all(|(a, b)| b & !a == 0)
    }
}
