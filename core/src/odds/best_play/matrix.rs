//! The plans that are worth making, as the columns and rows of a matrix.
//!
//! An opposing plan is dropped if the same hand allows one that does as well against every own plan. An own plan is
//! then dropped if another does as well against all that are left. Neither changes the value, nor either bound on it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::BattleFacts;
use super::opening::Opening;
use super::payoffs::{BoardPayoffs, Payoffs};
use crate::odds::equilibrium::{ColumnMenus, MatrixRow};
use crate::odds::legal_plans::Obligations;
use crate::odds::plays::StakeSet;
use crate::odds::runner::Party;
use crate::rules::prelude::*;

/// One of the opponent's plans.
pub(super) struct MatrixColumn {
    pub(super) plan: Plan,
    /// Whether Juice of Sapho is held ready.
    pub(super) has_sapho: bool,
    /// The cards that it takes, that one aside.
    cards: Set<Card>,
    /// The own stakes that beat it, for each set of own plays that act alike.
    beaten_by: Vec<StakeSet>,
}

/// The opponent's side of a matrix.
pub(super) struct MatrixColumns {
    pub(super) columns: Vec<MatrixColumn>,
    pub(super) menus: Rc<ColumnMenus>,
}

/// The opponent's plans in one opening, of which an answer to Prescience may leave only some.
pub(super) struct ColumnSource<'a> {
    facts: &'a BattleFacts<'a>,
    opening: &'a Opening,
    payoffs: &'a Payoffs,
    /// For each board: the different obligations that a hand may have, and the index of each hand's.
    obligations: Vec<(Vec<Obligations>, Vec<usize>)>,
}

impl MatrixColumn {
    fn is_as_good_as(&self, other: &Self) -> bool {
        self.beaten_by.iter().zip(&other.beaten_by).all(|(one, other)| other.includes(*one))
    }

    fn losses(&self) -> usize {
        self.beaten_by.iter().map(|stakes| stakes.len()).sum()
    }

    fn fits(&self, hand: Set<Card>, has_sapho: bool) -> bool {
        hand & self.cards == self.cards && (has_sapho || !self.has_sapho)
    }
}

impl<'a> ColumnSource<'a> {
    pub(super) fn new(facts: &'a BattleFacts, opening: &'a Opening, payoffs: &'a Payoffs) -> Self {
        let runners = facts.unknowns.runners(&opening.staged);
        let boards = payoffs.boards.iter().zip(&facts.holdings.boards);
        let obligations =
            boards.map(|(board, guess)| board.foe.obligations(&runners[*guess], &facts.unknowns)).collect();
        Self { facts, opening, payoffs, obligations }
    }

    /// The plans that pass a test. A lower dial is tried only where it may do better, or if `every_dial` is wanted.
    pub(super) fn columns(&self, every_dial: bool, allows: &dyn Fn(&Plan) -> bool) -> MatrixColumns {
        const NO_MENU: u32 = 0;
        let mut columns = Vec::new();
        let mut menus = BTreeMap::from([(Vec::new(), NO_MENU)]);
        // For each board and hand, its menu without Juice of Sapho and with it.
        let mut menus_by_board: Vec<Vec<[u32; 2]>> = Vec::new();
        for (board, (different, of_hand)) in self.payoffs.boards.iter().zip(&self.obligations) {
            let mut by_hand = vec![[NO_MENU; 2]; of_hand.len()];
            for (index, obligations) in different.iter().enumerate() {
                let kept = self.undominated(board, obligations, every_dial, allows);
                let mut picker = MenuPicker::new(&kept, columns.len());
                for (hand, (cards, _)) in self.facts.unknowns.hands.iter().enumerate() {
                    if of_hand[hand] == index {
                        by_hand[hand] = picker.menus(*cards, &mut menus);
                    }
                }
                columns.extend(kept);
            }
            menus_by_board.push(by_hand);
        }
        let mut of_hand = Vec::new();
        for hand in &self.facts.holdings.hands {
            let can_come = hand.has_karama || !self.opening.needs_karama;
            let menu = menus_by_board[hand.board][hand.cards][usize::from(hand.has_sapho)];
            of_hand.push(if can_come { menu } else { NO_MENU });
        }
        let mut listed = vec![Vec::new(); menus.len()];
        for (menu, index) in menus {
            listed[index as usize] = menu;
        }
        MatrixColumns { menus: Rc::new(ColumnMenus { columns: columns.len(), menus: listed, of_hand }), columns }
    }

    /// The plans that no plan with the same cards or fewer does as well as, the hardest to beat first.
    fn undominated(
        &self,
        board: &BoardPayoffs,
        obligations: &Obligations,
        every_dial: bool,
        allows: &dyn Fn(&Plan) -> bool,
    ) -> Vec<MatrixColumn> {
        let sapho = self.facts.holdings.sapho.filter(|_| self.opening.counts_sapho).map(|(party, _)| party);
        let uses = if sapho == Some(Party::Foe) { vec![None, sapho] } else { vec![sapho] };
        let mut all = Vec::new();
        for (index, play) in board.plays().iter().enumerate() {
            if !obligations.allows_play(play) || !self.facts.unknowns.known_plan.allows_play(&play.undialed()) {
                continue;
            }
            let lowest = if every_dial || !board.favours_highest(index) { 0 } else { play.stakes.highest() };
            for stake in play.stakes.iter().filter(|stake| *stake >= lowest) {
                let plan = play.plan(board.foe.legal_plans.stakes[stake]);
                for &sapho in uses.iter().filter(|_| allows(&plan)) {
                    let (cards, beaten_by) = (play.cards().into_iter().collect(), board.beating(index, stake, sapho));
                    all.push(MatrixColumn { plan, has_sapho: sapho == Some(Party::Foe), cards, beaten_by });
                }
            }
        }
        all.sort_by_cached_key(|column| (column.losses(), column.cards.len(), column.has_sapho));
        let mut kept: Vec<MatrixColumn> = Vec::new();
        for column in all {
            if !kept.iter().any(|other| other.fits(column.cards, column.has_sapho) && other.is_as_good_as(&column)) {
                kept.push(column);
            }
        }
        kept
    }
}

/// Picks the columns that each hand has a use for.
struct MenuPicker<'a> {
    columns: &'a [MatrixColumn],
    /// The number of the first of them in the matrix.
    first: usize,
    /// For each column, whether each earlier one is as good, as far as that has been asked.
    outdone: Vec<Vec<Option<bool>>>,
}

impl<'a> MenuPicker<'a> {
    fn new(columns: &'a [MatrixColumn], first: usize) -> Self {
        Self { columns, first, outdone: (0..columns.len()).map(|earlier| vec![None; earlier]).collect() }
    }

    /// The numbers of a hand's menus, without Juice of Sapho and with it. A new menu is added to those `known`.
    fn menus(&mut self, hand: Set<Card>, known: &mut BTreeMap<Vec<usize>, u32>) -> [u32; 2] {
        let fitting: Vec<usize> =
            (0..self.columns.len()).filter(|index| self.columns[*index].fits(hand, true)).collect();
        [false, true].map(|has_sapho| {
            let mut menu: Vec<usize> = Vec::new();
            for &index in &fitting {
                let column = &self.columns[index];
                let is_as_good = |earlier: &usize| {
                    let earlier = earlier - self.first;
                    *self.outdone[index][earlier].get_or_insert_with(|| self.columns[earlier].is_as_good_as(column))
                };
                if column.fits(hand, has_sapho) && !menu.iter().any(is_as_good) {
                    menu.push(self.first + index);
                }
            }
            let next = known.len() as u32;
            *known.entry(menu).or_insert(next)
        })
    }
}

/// Each plan that the seat's obligations allow, the cheapest first.
pub(super) fn rows(
    facts: &BattleFacts,
    payoffs: &Payoffs,
    obligations: &Obligations,
    columns: &[MatrixColumn],
) -> Vec<(Plan, MatrixRow)> {
    let mut rows = Vec::new();
    for (index, play) in payoffs.own.plays.iter().enumerate().filter(|(_, play)| obligations.allows_play(play)) {
        let (alike, risk) = (payoffs.alike[index], payoffs.risks[index]);
        for stake in play.stakes.iter() {
            let wins = columns.iter().map(|column| risk.is_some() && column.beaten_by[alike].contains(stake));
            let (row, stake) = (MatrixRow::new(wins, risk.unwrap_or(0)), payoffs.own.stakes[stake]);
            let cost = (stake.cost(), play.cards().len(), facts.unknowns.equivalents.strength(play.lead));
            rows.push((cost, play.plan(stake), row));
        }
    }
    rows.sort_by_key(|(cost, ..)| *cost);
    rows.into_iter().map(|(_, plan, row)| (plan, row)).collect()
}

/// The rows that no other is as good as, in the same order. Of two that are equal, the earlier stays.
pub(super) fn undominated(rows: Vec<(Plan, MatrixRow)>) -> Vec<(Plan, MatrixRow)> {
    let mut by_wins: Vec<usize> = (0..rows.len()).collect();
    by_wins.sort_by_cached_key(|index| (Reverse(rows[*index].1.win_count()), rows[*index].1.risk != 0));
    let mut kept: Vec<usize> = Vec::new();
    for index in by_wins {
        if !kept.iter().any(|other| rows[*other].1.is_as_good_as(&rows[index].1)) {
            kept.push(index);
        }
    }
    kept.sort_unstable();
    kept.into_iter().map(|index| rows[index].clone()).collect()
}
