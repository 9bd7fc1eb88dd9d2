//! Solves a game for two in which only the opponent has secrets. It knows nothing of Dune.
//!
//! The sides take turns to choose in the open, and then each picks a plan at once. The opponent's hand limits what it
//! can pick, and its traitors defeat some of the seat's plans outright. The seat wants the best chance of winning.
//!
//! A linear program solves the game for a few of the seat's plans and a few of the opponent's replies. Each side's best
//! reply to that solution is then added, until neither does better than the program expects. No bound is taken on trust
//! from the program: each is what one side gets by its best reply, in the whole game, to the other's strategy.

mod replies;
mod restricted;
mod simplex;
mod solver;
#[cfg(test)]
mod tests;

use std::cell::Cell;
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

/// How much work may still be done. It is counted in steps and not in time, so that every machine stops alike.
pub(super) struct WorkLeft<'a> {
    steps: Cell<u64>,
    halt: &'a dyn Fn() -> bool,
    is_halted: Cell<bool>,
}

impl<'a> WorkLeft<'a> {
    pub(super) fn new(steps: u64, halt: &'a dyn Fn() -> bool) -> Self {
        Self { steps: steps.into(), halt, is_halted: false.into() }
    }

    pub(super) fn spend(&self, steps: usize) {
        self.steps.update(|left| left.saturating_sub(steps as u64));
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_halted.update(|is_halted| is_halted || (self.halt)());
        self.is_halted() || self.steps.get() == 0
    }

    pub(super) fn is_halted(&self) -> bool {
        self.is_halted.get()
    }
}

impl GameNode {
    /// How many options or rows the seat has here.
    fn own_picks(&self) -> usize {
        match self {
            Self::Choice(Party::Own, options) => options.len(),
            Self::Choice(Party::Foe, _) => 0,
            Self::Plans(rows, _) => rows.len(),
        }
    }
}

impl MatrixRow {
    pub(super) fn new(wins: impl Iterator<Item = bool>, risk: u64) -> Self {
        Self { wins: bits(wins), risk }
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

/// Flags packed into words, the first in the lowest bit.
pub(super) fn bits(flags: impl Iterator<Item = bool>) -> Vec<u64> {
    let mut words = Vec::new();
    for (index, flag) in flags.enumerate() {
        if index % 64 == 0 {
            words.push(0);
        }
        words[index / 64] |= u64::from(flag) << (index % 64);
    }
    words
}
