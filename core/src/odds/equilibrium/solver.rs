//! The rounds in which the two sides' strategies improve each other.

use super::replies::{BestReplies, ByPick, FoeStrategy};
use super::restricted::RestrictedGame;
use super::simplex::add_multiple;
use super::{Equilibrium, GameNode, HiddenGame, ROOT, WorkLeft};

/// A game with no more rows than this starts with them all.
const FEW_ROWS: usize = 400;
/// New rows mean solving the program afresh, so they are taken in only once in so many rounds.
const ROUNDS_FOR_ROWS: usize = 2;
/// How much of the program's new strategy is tried at once.
const STRIDE: f64 = 0.3;
/// A smaller share of a strategy is only rounding.
const LEAST_SHARE: f64 = 1e-8;
/// Chances that are closer than this are the same.
const ROUNDING: f64 = 1e-7;

/// Each side's best strategy so far, with the bound that it gives.
struct GameSolver<'a> {
    nodes: &'a [GameNode],
    replies: BestReplies<'a>,
    work: &'a WorkLeft<'a>,
    lower: f64,
    own: ByPick,
    upper: f64,
    foe: FoeStrategy,
}

impl HiddenGame<'_> {
    /// Stops early once the value is seen to be no more than `floor`, or when no work is left.
    pub(in crate::odds) fn solve(&self, floor: f64, work: &WorkLeft) -> Equilibrium {
        let (nodes, replies) = (self.nodes, BestReplies::new(self));
        let mut solver =
            GameSolver { nodes, replies, work, lower: 0.0, own: Vec::new(), upper: 2.0, foe: FoeStrategy::default() };
        let nothing: ByPick = nodes.iter().map(|node| vec![0.0; node.own_picks()]).collect();
        let first_reply = solver.try_own(solver.completed(&nothing), ROUNDING);
        let mut game = RestrictedGame::new(nodes, &solver.first_rows());
        game.learn(first_reply, work);
        solver.try_foe(game.foe_strategy());

        for round in 1.. {
            if solver.upper <= floor + ROUNDING || !game.solve(work) {
                break;
            }
            let wanted = solver.try_foe(game.foe_strategy());
            let proposed = solver.completed(&game.own_weights());
            // The program's strategy swings from round to round, so a reply to one nearer the best teaches it more.
            // Its own strategy mixes the fewest plans, and is kept if it does as well.
            let has_learned = game.learn(solver.try_own(solver.stride_towards(&proposed), 0.0), work)
                || game.learn(solver.try_own(proposed, ROUNDING), work);
            let wants_rows =
                if has_learned { round % ROUNDS_FOR_ROWS == 0 } else { solver.upper > solver.lower + ROUNDING };
            match wants_rows.then(|| game.with_rows(&wanted, work)).flatten() {
                Some(larger) => game = larger,
                None if has_learned => {}
                None => break,
            }
        }
        solver.conclude()
    }
}

impl GameSolver<'_> {
    fn first_rows(&self) -> Vec<(usize, usize)> {
        let plans = self.nodes.iter().enumerate().filter(|(_, node)| matches!(node, GameNode::Plans(..)));
        let mut rows: Vec<_> = plans.flat_map(|(at, node)| (0..node.own_picks()).map(move |row| (at, row))).collect();
        if rows.len() > FEW_ROWS {
            rows.retain(|(node, row)| self.own[*node][*row] > 0.0);
        }
        rows
    }

    /// Keeps a strategy of the seat's if it is the best yet, give or take an `allowance`. Returns the best reply to it.
    fn try_own(&mut self, weights: ByPick, allowance: f64) -> FoeStrategy {
        let (chance, reply) = self.replies.of_foe(&weights);
        self.work.spend(self.replies.size());
        if chance + allowance > self.lower {
            (self.lower, self.own) = (chance, weights);
        }
        reply
    }

    /// Keeps a strategy of the opponent's if it is as good as any yet. Returns the rows of the best reply to it.
    fn try_foe(&mut self, foe: FoeStrategy) -> Vec<(usize, usize)> {
        let (chance, rows) = self.replies.of_seat(&foe, ROOT);
        let all_rows: usize = self.nodes.iter().map(GameNode::own_picks).sum();
        self.work.spend(all_rows * (40 + 4 * foe.picks().len() / self.nodes.len()));
        if chance <= self.upper {
            (self.upper, self.foe) = (chance, foe);
        }
        rows
    }

    fn stride_towards(&self, goal: &ByPick) -> ByPick {
        let mut weights = self.own.clone();
        for (weights, goal) in weights.iter_mut().zip(goal) {
            for weight in weights.iter_mut() {
                *weight *= 1.0 - STRIDE;
            }
            add_multiple(weights, STRIDE, goal);
        }
        weights
    }

    /// Weights with the same shares, that add up to what they should.
    fn completed(&self, weights: &ByPick) -> ByPick {
        let mut leading = vec![1.0; self.nodes.len()];
        let mut whole = ByPick::new();
        for (index, node) in self.nodes.iter().enumerate() {
            whole.push(shares(node, &weights[index]).iter().map(|share| share * leading[index]).collect());
            if let GameNode::Choice(_, options) = node {
                for (option, next) in options.iter().enumerate() {
                    leading[*next] = whole[index].get(option).copied().unwrap_or(leading[index]);
                }
            }
        }
        whole
    }

    fn conclude(self) -> Equilibrium {
        let columns = |node: &GameNode| if let GameNode::Plans(_, menus) = node { menus.columns } else { 0 };
        let mut foe: ByPick = self.nodes.iter().map(|node| vec![0.0; columns(node)]).collect();
        for (pick, chance) in self.foe.picks() {
            foe[pick.node][pick.column] += chance;
        }
        let own = self.nodes.iter().zip(&self.own).map(|(node, weights)| shares(node, weights)).collect();
        let (lower, _) = self.replies.of_foe(&self.completed(&self.own));
        Equilibrium { lower, upper: self.upper, own, foe }
    }
}

/// A node's weights, scaled to add up to 1. If it has none, all goes to its first option or to the row that wins most.
fn shares(node: &GameNode, weights: &[f64]) -> Vec<f64> {
    let mut shares: Vec<f64> = weights.iter().map(|weight| if *weight > LEAST_SHARE { *weight } else { 0.0 }).collect();
    if !shares.is_empty() && shares.iter().all(|share| *share == 0.0) {
        let first_best = match node {
            GameNode::Plans(rows, _) => (0..rows.len()).rev().max_by_key(|row| rows[*row].win_count()),
            GameNode::Choice(..) => None,
        };
        shares[first_best.unwrap_or(0)] = 1.0;
    }
    let whole: f64 = shares.iter().sum();
    shares.iter().map(|share| share / whole).collect()
}
