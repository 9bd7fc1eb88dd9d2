//! The plans that are worth making, as the columns and rows of a matrix.
//!
//! An opposing plan is dropped if the same hand allows one that does as well against every own plan. An own plan is
//! then dropped if another does as well against all that are left. Neither changes the value, nor either bound on it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::BattleGivens;
use super::holdings::SpareSpecial;
use super::opening::BattleOpening;
use super::payoffs::{BoardPayoffs, Payoffs};
use crate::odds::equilibrium::{ColumnMenus, MatrixRow, bits};
use crate::odds::legal_plans::Obligations;
use crate::odds::plays::{Leadership, StakeSet};
use crate::odds::runner::Party;
use crate::rules::prelude::*;

/// The empty menu.
const NO_MENU: u32 = 0;

/// A hand's menus without Juice of Sapho and with it, for each special card that it may have to spare.
type HandMenus = [[u32; SpareSpecial::ALL.len()]; 2];

pub(super) type PlanTest<'a> = dyn Fn(Leadership, &Plan) -> bool + 'a;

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
    facts: &'a BattleGivens<'a>,
    opening: &'a BattleOpening,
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
    pub(super) fn new(facts: &'a BattleGivens, opening: &'a BattleOpening, payoffs: &'a Payoffs) -> Self {
        let runners = facts.unknowns.runners(&opening.staged);
        let boards = payoffs.boards.iter().zip(&facts.holdings.boards);
        let obligations =
            boards.map(|(board, guess)| board.foe.obligations(&runners[*guess], &facts.unknowns)).collect();
        Self { facts, opening, payoffs, obligations }
    }

    /// The plans that pass a test. A lower dial is tried only where it may do better, or if `every_dial` is wanted.
    pub(super) fn columns(&self, every_dial: bool, allows: &PlanTest) -> MatrixColumns {
        let mut columns = Vec::new();
        let mut menus = BTreeMap::from([(Vec::new(), NO_MENU)]);
        let fillers = self.facts.unknowns.equivalents.fillers;
        let mut menus_by_board: Vec<Vec<HandMenus>> = Vec::new();
        for (board, (different, of_hand)) in self.payoffs.boards.iter().zip(&self.obligations) {
            let mut by_hand = vec![[[NO_MENU; _]; _]; of_hand.len()];
            for (index, obligations) in different.iter().enumerate() {
                let kept = self.undominated(board, obligations, every_dial, allows);
                let mut picker = MenuPicker::new(&kept, columns.len(), fillers);
                let used: Set<Card> = kept.iter().map(|column| column.cards).collect();
                let mut known = BTreeMap::new();
                for (hand, (cards, _)) in self.facts.unknowns.hands.iter().enumerate() {
                    let mut number = |has_sapho, special| {
                        let next = menus.len() as u32;
                        *menus.entry(picker.menu(*cards, has_sapho, special)).or_insert(next)
                    };
                    let numbers = |has_sapho| {
                        if cards.meets(used & fillers) {
                            SpareSpecial::ALL.map(|special| number(has_sapho, special))
                        } else {
                            [number(has_sapho, SpareSpecial::Some); _]
                        }
                    };
                    if of_hand[hand] == index {
                        by_hand[hand] =
                            *known.entry((*cards & used).bits()).or_insert_with(|| [false, true].map(numbers));
                    }
                }
                columns.extend(kept);
            }
            menus_by_board.push(by_hand);
        }
        let mut of_hand = Vec::new();
        for hand in &self.facts.holdings.hands {
            let can_come = hand.has_karama || !self.opening.needs_karama;
            let special = hand.specials[usize::from(self.opening.needs_karama)];
            let menu = menus_by_board[hand.board][hand.cards][usize::from(hand.has_sapho)][special as usize];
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
        allows: &PlanTest,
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
                for &sapho in uses.iter().filter(|_| allows(play.lead, &plan)) {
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

impl MatrixColumns {
    /// Whether every hand that has a plan in `other` has one here that is as good.
    pub(super) fn is_as_good_as(&self, other: &Self) -> bool {
        let mut checked = BTreeSet::new();
        self.menus.of_hand.iter().zip(&other.menus.of_hand).all(|(&ours, &theirs)| {
            let is_matched = |theirs: &usize| {
                let ours = &self.menus.menus[ours as usize];
                ours.iter().any(|ours| self.columns[*ours].is_as_good_as(&other.columns[*theirs]))
            };
            theirs == NO_MENU
                || !checked.insert((ours, theirs))
                || other.menus.menus[theirs as usize].iter().all(is_matched)
        })
    }
}

/// Picks the columns that each hand has a use for.
struct MenuPicker<'a> {
    columns: &'a [MatrixColumn],
    /// The number of the first of them in the matrix.
    first: usize,
    /// Each card that some column takes, with the columns that take it.
    taking: Vec<(Card, ColumnBits)>,
    with_sapho: ColumnBits,
    /// The columns that have a special card in the weapon slot only to fill it.
    with_filler: ColumnBits,
    /// For each column that has been picked, those that it is as good as.
    outdone: Vec<Option<ColumnBits>>,
}

type ColumnBits = Vec<u64>;

impl<'a> MenuPicker<'a> {
    fn new(columns: &'a [MatrixColumn], first: usize, fillers: Set<Card>) -> Self {
        let cards: Set<Card> = columns.iter().map(|column| column.cards).collect();
        let taking = |card| (card, bits(columns.iter().map(|column| column.cards.contains(card))));
        let with_sapho = bits(columns.iter().map(|column| column.has_sapho));
        Self {
            columns,
            first,
            taking: cards.iter().map(taking).collect(),
            with_sapho,
            with_filler: bits(columns.iter().map(|column| column.cards.meets(fillers))),
            outdone: vec![None; columns.len()],
        }
    }

    fn menu(&mut self, hand: Set<Card>, has_sapho: bool, special: SpareSpecial) -> Vec<usize> {
        let mut ruled_out = if has_sapho { vec![0; self.with_sapho.len()] } else { self.with_sapho.clone() };
        for (_, taking) in self.taking.iter().filter(|(card, _)| !hand.contains(*card)) {
            include(&mut ruled_out, taking);
        }
        for ((word, filler), sapho) in ruled_out.iter_mut().zip(&self.with_filler).zip(&self.with_sapho) {
            *word |= match special {
                SpareSpecial::None => *filler,
                SpareSpecial::OnlySapho => filler & sapho,
                SpareSpecial::Some => 0,
            };
        }
        let mut menu = Vec::new();
        for word in 0..ruled_out.len() {
            while ruled_out[word] != u64::MAX {
                let index = word * 64 + ruled_out[word].trailing_ones() as usize;
                let Some(column) = self.columns.get(index) else { break };
                let outdone = || bits(self.columns.iter().map(|other| column.is_as_good_as(other)));
                include(&mut ruled_out, self.outdone[index].get_or_insert_with(outdone));
                menu.push(self.first + index);
            }
        }
        menu
    }
}

fn include(bits: &mut [u64], more: &[u64]) {
    for (word, more) in bits.iter_mut().zip(more) {
        *word |= more;
    }
}

/// Each plan of some of the seat's plays, the cheapest first.
pub(super) fn rows(
    facts: &BattleGivens,
    payoffs: &Payoffs,
    plays: &[usize],
    columns: &[MatrixColumn],
) -> Vec<(Plan, MatrixRow)> {
    let mut rows = Vec::new();
    for &index in plays {
        let play = &payoffs.own.plays[index];
        let (alike, risk) = (payoffs.alike[index], payoffs.risks[index]);
        for stake in play.stakes.iter() {
            let wins = columns.iter().map(|column| risk.is_some() && column.beaten_by[alike].contains(stake));
            let (row, stake) = (MatrixRow::new(wins, risk.unwrap_or(0)), payoffs.own.stakes[stake]);
            let cost =
                (stake.cost(), play.lead.backing, play.cards().len(), facts.unknowns.equivalents.strength(play.lead));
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
