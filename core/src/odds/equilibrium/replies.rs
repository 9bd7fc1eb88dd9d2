//! Each side's best reply to a strategy of the other's.
//!
//! The seat's strategy is a *weight* for each of its options and rows: the chance that it takes the way there and then
//! picks that one. Its chance of winning against any one reply is then a weighted sum.

use std::collections::BTreeMap;

use super::{ColumnMenus, GameNode, HiddenGame, MatrixRow, ROOT};
use crate::odds::runner::Party;

/// The opponent's secrets are split into at most so many groups, each with replies of its own. More groups take fewer
/// rounds, and make a larger program.
const MOST_GROUPS: usize = 48;

/// A game, with its weights numbered and its like hands merged.
pub(super) struct Replies<'a> {
    game: &'a HiddenGame<'a>,
    /// For each node, where the weights of its options or rows begin. The last entry is how many weights there are.
    starts: Vec<usize>,
    /// One hand for all those that have the same menus, with the chance of them all.
    hands: Vec<(usize, f64)>,
    betrayals: Vec<(u64, f64)>,
}

/// What the opponent does with one group of its secrets.
#[derive(Clone, Default)]
pub(super) struct GroupReply {
    /// The chance of the group.
    pub(super) chance: f64,
    /// The chance that it is in this group and loses.
    pub(super) beaten: f64,
    /// The chance of each node and column, with the risks that are then true.
    pub(super) picks: BTreeMap<(usize, usize, u64), f64>,
}

/// For each hand at one node: how often the seat wins from there, and the opponent's best option or column.
type NodeReply = Vec<(f64, usize)>;

impl<'a> Replies<'a> {
    pub(super) fn new(game: &'a HiddenGame) -> Self {
        let (mut starts, mut risks) = (vec![0], 0);
        let mut all_menus: Vec<&ColumnMenus> = Vec::new();
        for node in game.nodes {
            let weights = match node {
                GameNode::Choice(Party::Own, options) => options.len(),
                GameNode::Choice(Party::Foe, _) => 0,
                GameNode::Plans(rows, menus) => {
                    risks = rows.iter().fold(risks, |risks, row| risks | row.risk);
                    if !all_menus.iter().any(|seen| std::ptr::eq(*seen, &**menus)) {
                        all_menus.push(menus);
                    }
                    rows.len()
                }
            };
            starts.push(starts[starts.len() - 1] + weights);
        }
        let mut betrayals = BTreeMap::new();
        for (betrayed, chance) in game.betrayals {
            *betrayals.entry(betrayed & risks).or_insert(0.0) += chance;
        }
        Self { game, starts, hands: merge_hands(game.hands, &all_menus), betrayals: betrayals.into_iter().collect() }
    }

    pub(super) fn weight_count(&self) -> usize {
        self.starts[self.game.nodes.len()]
    }

    pub(super) fn weights_of(&self, node: usize) -> std::ops::Range<usize> {
        self.starts[node]..self.starts[node + 1]
    }

    /// About how many steps one reply takes.
    pub(super) fn size(&self) -> usize {
        self.betrayals.len() * (8 * self.hands.len() * self.game.nodes.len() + 16 * self.weight_count())
    }

    /// The opponent's best reply, group by group.
    pub(super) fn of_foe(&self, weights: &[f64]) -> Vec<GroupReply> {
        let secrets = self.betrayals.len() * self.hands.len();
        let mut groups = vec![GroupReply::default(); secrets.min(MOST_GROUPS)];
        let (group_count, mut secret) = (groups.len(), 0);
        for &(betrayed, betrayal_chance) in &self.betrayals {
            let best = self.at_each_node(weights, betrayed);
            for (hand, (_, hand_chance)) in self.hands.iter().enumerate() {
                let (group, chance) = (&mut groups[secret * group_count / secrets], betrayal_chance * hand_chance);
                secret += 1;
                group.chance += chance;
                group.beaten += chance * best[ROOT][hand].0;
                let mut reached = vec![ROOT];
                while let Some(node) = reached.pop() {
                    let (_, pick) = best[node][hand];
                    match &self.game.nodes[node] {
                        GameNode::Choice(Party::Own, options) => reached.extend(options),
                        GameNode::Choice(Party::Foe, options) => reached.push(options[pick]),
                        GameNode::Plans(..) => *group.picks.entry((node, pick, betrayed)).or_insert(0.0) += chance,
                    }
                }
            }
        }
        groups
    }

    fn at_each_node(&self, weights: &[f64], betrayed: u64) -> Vec<NodeReply> {
        let mut best: Vec<NodeReply> = vec![Vec::new(); self.game.nodes.len()];
        for (index, node) in self.game.nodes.iter().enumerate().rev() {
            let hands = 0..self.hands.len();
            best[index] = match node {
                GameNode::Choice(Party::Own, options) => {
                    hands.map(|hand| (options.iter().map(|next| best[*next][hand].0).sum(), 0)).collect()
                }
                GameNode::Choice(Party::Foe, options) => {
                    hands.map(|hand| least(options.iter().map(|next| best[*next][hand].0).zip(0..))).collect()
                }
                GameNode::Plans(rows, menus) => self.at_plans(rows, menus, &weights[self.weights_of(index)], betrayed),
            };
        }
        best
    }

    fn at_plans(&self, rows: &[MatrixRow], menus: &ColumnMenus, weights: &[f64], betrayed: u64) -> NodeReply {
        let mut beaten = vec![0.0; menus.columns];
        for (row, weight) in rows.iter().zip(weights).filter(|(row, weight)| **weight > 0.0 && row.risk & betrayed == 0)
        {
            for column in (0..menus.columns).filter(|column| row.beats(*column)) {
                beaten[column] += weight;
            }
        }
        let best_of = |menu: &Vec<usize>| least(menu.iter().map(|column| (beaten[*column], *column)));
        let by_menu: NodeReply = menus.menus.iter().map(best_of).collect();
        self.hands.iter().map(|(hand, _)| by_menu[menus.of_hand[*hand] as usize]).collect()
    }

    /// For each weight, the chance of winning against a group's reply.
    pub(super) fn wins_against(&self, reply: &GroupReply) -> Vec<f64> {
        let mut wins = vec![0.0; self.weight_count()];
        for (&(node, column, betrayed), chance) in &reply.picks {
            let GameNode::Plans(rows, _) = &self.game.nodes[node] else { continue };
            let share = chance / reply.chance;
            for (wins, row) in wins[self.weights_of(node)].iter_mut().zip(rows) {
                if row.risk & betrayed == 0 && row.beats(column) {
                    *wins += share;
                }
            }
        }
        wins
    }

    /// The seat's chance with its best reply, given what each row wins.
    pub(super) fn of_seat(&self, wins: &[f64], node: usize) -> f64 {
        match &self.game.nodes[node] {
            GameNode::Choice(Party::Own, options) => {
                options.iter().map(|next| self.of_seat(wins, *next)).fold(0.0, f64::max)
            }
            GameNode::Choice(Party::Foe, options) => options.iter().map(|next| self.of_seat(wins, *next)).sum(),
            GameNode::Plans(..) => wins[self.weights_of(node)].iter().copied().fold(0.0, f64::max),
        }
    }
}

/// The first of the least values, with its pick. Where there is nothing to pick, the value is infinite.
fn least(picks: impl Iterator<Item = (f64, usize)>) -> (f64, usize) {
    const ROUNDING: f64 = 1e-12;
    picks.fold((f64::INFINITY, 0), |best, pick| if pick.0 < best.0 - ROUNDING { pick } else { best })
}

fn merge_hands(chances: &[f64], all_menus: &[&ColumnMenus]) -> Vec<(usize, f64)> {
    let mut kinds = vec![0; chances.len()];
    for menus in all_menus {
        let mut finer = BTreeMap::new();
        for (kind, menu) in kinds.iter_mut().zip(&menus.of_hand) {
            let next = finer.len();
            *kind = *finer.entry((*kind, *menu)).or_insert(next);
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
