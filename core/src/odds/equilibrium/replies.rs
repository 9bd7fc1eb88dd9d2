//! Each side's best reply to a strategy of the other's.
//!
//! The seat's strategy is a *weight* for each of its options and rows: the chance that it takes the way there and then
//! picks that one. Its chance of winning against any one reply is then a weighted sum.

use std::collections::BTreeMap;

use super::{ColumnMenus, GameNode, HiddenGame, MatrixRow, ROOT};
use crate::odds::runner::Party;

/// A number for each option or row of each node.
pub(super) type ByPick = Vec<Vec<f64>>;

/// A game with its like hands merged.
pub(super) struct BestReplies<'a> {
    nodes: &'a [GameNode],
    /// One hand for all those that have the same menus, with the chance of them all.
    hands: Vec<(usize, f64)>,
    /// Those that leave the seat some row to win with.
    betrayals: Vec<(u64, f64)>,
}

/// A strategy of the opponent's, as the chance of each of its picks.
#[derive(Clone, Default)]
pub(super) struct FoeStrategy(Vec<(ColumnPick, f64)>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ColumnPick {
    pub(super) node: usize,
    pub(super) column: usize,
    /// The risks that are true when it is picked.
    betrayed: u64,
}

/// For each hand at one node: how often the seat wins from there, and the opponent's best option or column.
type NodeReply = Vec<(f64, usize)>;

impl FoeStrategy {
    /// Adds up the chances of picks that are the same.
    pub(super) fn new(mut picks: Vec<(ColumnPick, f64)>) -> Self {
        picks.sort_by_key(|(pick, _)| *pick);
        let alike = picks.chunk_by(|(one, _), (other, _)| one == other);
        Self(alike.map(|alike| (alike[0].0, alike.iter().map(|(_, chance)| chance).sum())).collect())
    }

    pub(super) fn picks(&self) -> &[(ColumnPick, f64)] {
        &self.0
    }

    /// The chance that the opponent comes to a node, and that a row then wins.
    pub(super) fn beaten_by(&self, node: usize, row: &MatrixRow) -> f64 {
        let start = self.0.partition_point(|(pick, _)| pick.node < node);
        let picks = self.0[start..].iter().take_while(|(pick, _)| pick.node == node);
        let beaten = picks.filter(|(pick, _)| row.risk & pick.betrayed == 0 && row.beats(pick.column));
        beaten.map(|(_, chance)| chance).sum()
    }
}

impl<'a> BestReplies<'a> {
    pub(super) fn new(game: &HiddenGame<'a>) -> Self {
        let (mut risks, mut all_menus) = (Vec::new(), Vec::<&ColumnMenus>::new());
        for node in game.nodes {
            let GameNode::Plans(rows, menus) = node else { continue };
            for row in rows {
                if !risks.contains(&row.risk) {
                    risks.push(row.risk);
                }
            }
            if !all_menus.iter().any(|seen| std::ptr::eq(*seen, &**menus)) {
                all_menus.push(menus);
            }
        }
        let (any_risk, mut betrayals) = (risks.iter().fold(0, |all, risk| all | risk), BTreeMap::new());
        for (betrayed, chance) in
            game.betrayals.iter().filter(|(betrayed, _)| risks.iter().any(|it| it & betrayed == 0))
        {
            *betrayals.entry(betrayed & any_risk).or_insert(0.0) += chance;
        }
        let hands = merge_hands(game.hands, &all_menus);
        Self { nodes: game.nodes, hands, betrayals: betrayals.into_iter().collect() }
    }

    /// About how many steps one reply takes.
    pub(super) fn size(&self) -> usize {
        self.betrayals.len() * self.hands.len() * (400 + 6 * self.nodes.len())
    }

    /// The seat's chance against the opponent's best reply, and that reply.
    pub(super) fn of_foe(&self, weights: &ByPick) -> (f64, FoeStrategy) {
        let (mut beaten, mut picks, mut reached) = (0.0, Vec::new(), Vec::new());
        for &(betrayed, betrayal_chance) in &self.betrayals {
            let best = self.at_each_node(weights, betrayed);
            for (hand, (_, hand_chance)) in self.hands.iter().enumerate() {
                let chance = betrayal_chance * hand_chance;
                beaten += chance * best[ROOT][hand].0;
                reached.push(ROOT);
                while let Some(node) = reached.pop() {
                    let (_, pick) = best[node][hand];
                    match &self.nodes[node] {
                        GameNode::Choice(Party::Own, options) => reached.extend(options),
                        GameNode::Choice(Party::Foe, options) => reached.push(options[pick]),
                        GameNode::Plans(..) => picks.push((ColumnPick { node, column: pick, betrayed }, chance)),
                    }
                }
            }
        }
        (beaten, FoeStrategy::new(picks))
    }

    fn at_each_node(&self, weights: &ByPick, betrayed: u64) -> Vec<NodeReply> {
        let mut best: Vec<NodeReply> = vec![Vec::new(); self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate().rev() {
            best[index] = match node {
                GameNode::Choice(Party::Own, options) => {
                    let mut sums = vec![(0.0, 0); self.hands.len()];
                    for next in options {
                        for (sum, (beaten, _)) in sums.iter_mut().zip(&best[*next]) {
                            sum.0 += beaten;
                        }
                    }
                    sums
                }
                GameNode::Choice(Party::Foe, options) => {
                    let mut least = vec![NO_PICK; self.hands.len()];
                    for (option, next) in options.iter().enumerate() {
                        for (least, (beaten, _)) in least.iter_mut().zip(&best[*next]) {
                            *least = lesser(*least, (*beaten, option));
                        }
                    }
                    least
                }
                GameNode::Plans(rows, menus) => self.at_plans(rows, menus, &weights[index], betrayed),
            };
        }
        best
    }

    fn at_plans(&self, rows: &[MatrixRow], menus: &ColumnMenus, weights: &[f64], betrayed: u64) -> NodeReply {
        let mut beaten = vec![0.0; menus.columns];
        for (row, weight) in rows.iter().zip(weights) {
            if *weight > 0.0 && row.risk & betrayed == 0 {
                for column in (0..menus.columns).filter(|column| row.beats(*column)) {
                    beaten[column] += weight;
                }
            }
        }
        let best_of = |menu: &Vec<usize>| menu.iter().map(|column| (beaten[*column], *column)).fold(NO_PICK, lesser);
        let by_menu: NodeReply = menus.menus.iter().map(best_of).collect();
        self.hands.iter().map(|(hand, _)| by_menu[menus.of_hand[*hand] as usize]).collect()
    }

    /// The seat's chance with its best reply from a node on, and the nodes and rows of that reply.
    pub(super) fn of_seat(&self, foe: &FoeStrategy, node: usize) -> (f64, Vec<(usize, usize)>) {
        let mut best = (0.0, Vec::new());
        match &self.nodes[node] {
            GameNode::Choice(party, options) => {
                for (chance, rows) in options.iter().map(|next| self.of_seat(foe, *next)) {
                    if *party == Party::Foe {
                        best.0 += chance;
                        best.1.extend(rows);
                    } else if chance > best.0 {
                        best = (chance, rows);
                    }
                }
            }
            GameNode::Plans(rows, _) => {
                for (index, row) in rows.iter().enumerate() {
                    let chance = foe.beaten_by(node, row);
                    if chance > best.0 {
                        best = (chance, vec![(node, index)]);
                    }
                }
            }
        }
        best
    }
}

/// Where there is nothing to pick, any other way is better.
const NO_PICK: (f64, usize) = (f64::INFINITY, 0);

/// The lesser of two values, each with its pick. If only rounding tells them apart, it is the first.
fn lesser(first: (f64, usize), second: (f64, usize)) -> (f64, usize) {
    if second.0 < first.0 - 1e-12 { second } else { first }
}

fn merge_hands(chances: &[f64], all_menus: &[&ColumnMenus]) -> Vec<(usize, f64)> {
    let mut kinds = vec![0; chances.len()];
    let mut kind_count = 1;
    for menus in all_menus {
        // For each kind so far, the new kind of each menu that its hands have.
        let mut finer: Vec<Vec<(u32, usize)>> = vec![Vec::new(); kind_count];
        kind_count = 0;
        for (kind, menu) in kinds.iter_mut().zip(&menus.of_hand) {
            let known = finer[*kind].iter().find(|(other, _)| other == menu).map(|(_, new)| *new);
            if known.is_none() {
                finer[*kind].push((*menu, kind_count));
                kind_count += 1;
            }
            *kind = known.unwrap_or(kind_count - 1);
        }
    }
    let mut hands: Vec<(usize, f64)> = Vec::new();
    for (hand, kind) in kinds.into_iter().enumerate() {
        if kind == hands.len() {
            hands.push((hand, 0.0));
        }
        hands[kind].1 += chances[hand];
    }
    hands
}
