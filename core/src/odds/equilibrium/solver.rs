//! The rounds in which the seat's strategy and the opponent's replies improve each other.

use super::replies::{GroupReply, Replies};
use super::simplex::{LinearProgram, SLACK, add_multiple};
use super::{Equilibrium, GameNode, HiddenGame, ROOT};
use crate::odds::runner::Party;

/// About how many steps of arithmetic one game may take. It is a few seconds' worth.
const MOST_WORK: usize = 2_000_000_000;
/// What a weight costs in the program. It is too little to change a chance, but it settles ties.
const WEIGHT_COST: f64 = 1e-8;
/// A smaller share of a strategy is only rounding.
const LEAST_SHARE: f64 = 1e-8;

/// The program's variables are the seat's weights, and then its chance of not winning against each group.
struct GameSolver<'a> {
    game: &'a HiddenGame<'a>,
    replies: Replies<'a>,
    program: LinearProgram,
    /// The replies that are constraints of the program.
    known: Vec<KnownReply>,
    /// How many of those were left when the idle ones were last dropped.
    kept: usize,
    work: usize,
}

struct KnownReply {
    constraint: usize,
    group: usize,
    reply: GroupReply,
}

impl HiddenGame<'_> {
    /// Stops early once the value is seen to be no more than `floor`, when `halt` says so, or after too much work.
    pub(in crate::odds) fn solve(&self, floor: f64, halt: &dyn Fn() -> bool) -> Equilibrium {
        let replies = Replies::new(self);
        let weight_count = replies.weight_count();
        let mut best = (0.0, vec![0.0; weight_count]);
        let mut latest = replies.of_foe(&best.1);
        let mut solver = GameSolver::new(self, replies, &latest);
        let mut values = solver.program.values();
        let mut is_solved = true;
        while solver.learn(&latest, &values[weight_count..]) {
            is_solved = solver.solve_program(halt);
            if !is_solved {
                break;
            }
            values = solver.program.values();
            let (weights, losses) = values.split_at(weight_count);
            latest = solver.replies.of_foe(weights);
            let chance: f64 = latest.iter().map(|reply| reply.beaten).sum();
            if chance >= best.0 - SLACK {
                best = (chance, weights.to_vec());
            }
            let hoped: f64 = latest.iter().zip(losses).map(|(reply, loss)| reply.chance * (1.0 - loss)).sum();
            if hoped <= floor + SLACK {
                break;
            }
        }
        solver.conclude(if is_solved { &values[..weight_count] } else { &best.1 }, &latest)
    }
}

impl<'a> GameSolver<'a> {
    fn new(game: &'a HiddenGame, replies: Replies<'a>, groups: &[GroupReply]) -> Self {
        let mut costs = Vec::new();
        for node in 0..game.nodes.len() {
            let weights = replies.weights_of(node);
            for (rank, weight) in weights.clone().enumerate() {
                // Uneven steps keep two different strategies from costing the same.
                let unevenness = (weight * weight % 101) as f64 / 202.0;
                costs.push(WEIGHT_COST * (1.0 + (rank as f64 + unevenness) / weights.len() as f64));
            }
        }
        costs.extend(groups.iter().map(|group| group.chance));
        let mut solver =
            Self { game, replies, program: LinearProgram::new(costs), known: Vec::new(), kept: 0, work: 0 };
        solver.limit_weights(ROOT, None);
        solver
    }

    /// The weights at a node add up to no more than that of the option which leads there, or than 1.
    fn limit_weights(&mut self, node: usize, leading: Option<usize>) {
        let own = self.replies.weights_of(node);
        if !own.is_empty() {
            let mut weights = vec![0.0; own.end];
            weights[own.clone()].fill(-1.0);
            if let Some(leading) = leading {
                weights[leading] = 1.0;
            }
            self.program.require(f64::from(leading.is_none()), &weights);
        }
        if let GameNode::Choice(party, options) = &self.game.nodes[node] {
            for (index, next) in options.iter().enumerate() {
                self.limit_weights(*next, if *party == Party::Own { Some(own.start + index) } else { leading });
            }
        }
    }

    /// Makes a constraint of each reply that does better than the program expects, and says whether there was one.
    fn learn(&mut self, latest: &[GroupReply], losses: &[f64]) -> bool {
        if self.known.len() > self.kept + self.kept / 2 + 2 * latest.len() {
            self.known.retain(|known| !self.program.drop_if_idle(known.constraint));
            self.kept = self.known.len();
        }
        let before = self.known.len();
        for (group, (reply, loss)) in latest.iter().zip(losses).enumerate() {
            if reply.beaten / reply.chance + loss < 1.0 - 100.0 * SLACK {
                let mut weights = self.replies.wins_against(reply);
                weights.extend((0..=group).map(|other| f64::from(other == group)));
                let constraint = self.program.require(-1.0, &weights);
                self.known.push(KnownReply { constraint, group, reply: reply.clone() });
            }
        }
        self.work += self.replies.size();
        self.known.len() > before
    }

    /// Says whether it got to the end.
    fn solve_program(&mut self, halt: &dyn Fn() -> bool) -> bool {
        while self.work < MOST_WORK && !halt() {
            if !self.program.improve() {
                return true;
            }
            self.work += self.program.size();
        }
        false
    }

    fn conclude(&self, weights: &[f64], latest: &[GroupReply]) -> Equilibrium {
        let mut wins = vec![0.0; weights.len()];
        let columns = |node: &GameNode| if let GameNode::Plans(_, menus) = node { menus.columns } else { 0 };
        let mut foe: Vec<Vec<f64>> = self.game.nodes.iter().map(|node| vec![0.0; columns(node)]).collect();
        for (reply, share) in self.foe_strategy(latest) {
            add_multiple(&mut wins, share * reply.chance, &self.replies.wins_against(reply));
            for (&(node, column, _), chance) in &reply.picks {
                foe[node][column] += share * chance;
            }
        }
        let own: Vec<_> = (0..self.game.nodes.len()).map(|node| self.shares(node, weights)).collect();
        let mut whole = vec![0.0; weights.len()];
        self.weigh(ROOT, 1.0, &own, &mut whole);
        let lower = self.replies.of_foe(&whole).iter().map(|reply| reply.beaten).sum();
        Equilibrium { lower, upper: self.replies.of_seat(&wins, ROOT), own, foe }
    }

    /// The replies that the opponent mixes, each with its share of its group. The program's prices are those shares.
    fn foe_strategy<'b>(&'b self, latest: &'b [GroupReply]) -> Vec<(&'b GroupReply, f64)> {
        let mut strategy = Vec::new();
        for (group, last) in latest.iter().enumerate() {
            let known = self.known.iter().filter(|known| known.group == group);
            let mut mixed: Vec<_> = known.map(|known| (&known.reply, self.program.price(known.constraint))).collect();
            // A group that the seat always beats has next to no price.
            mixed.retain(|(_, price)| *price > 10.0 * WEIGHT_COST);
            if mixed.is_empty() {
                mixed.push((last, 1.0));
            }
            let whole: f64 = mixed.iter().map(|(_, price)| price).sum();
            strategy.extend(mixed.into_iter().map(|(reply, price)| (reply, price / whole)));
        }
        strategy
    }

    /// The seat's shares at a node. The program leaves out any weight that wins nothing, so they are scaled up to 1.
    fn shares(&self, node: usize, weights: &[f64]) -> Vec<f64> {
        let weights = &weights[self.replies.weights_of(node)];
        let mut shares: Vec<f64> =
            weights.iter().map(|weight| if *weight > LEAST_SHARE { *weight } else { 0.0 }).collect();
        if !shares.is_empty() && shares.iter().all(|share| *share == 0.0) {
            let first_best = match &self.game.nodes[node] {
                GameNode::Plans(rows, _) => (0..rows.len()).rev().max_by_key(|row| rows[*row].win_count()),
                GameNode::Choice(..) => None,
            };
            shares[first_best.unwrap_or(0)] = 1.0;
        }
        let whole: f64 = shares.iter().sum();
        shares.iter().map(|share| share / whole).collect()
    }

    /// Turns shares back into weights, from a node on.
    fn weigh(&self, node: usize, leading: f64, shares: &[Vec<f64>], weights: &mut [f64]) {
        add_multiple(&mut weights[self.replies.weights_of(node)], leading, &shares[node]);
        if let GameNode::Choice(_, options) = &self.game.nodes[node] {
            for (index, next) in options.iter().enumerate() {
                self.weigh(*next, leading * shares[node].get(index).unwrap_or(&1.0), shares, weights);
            }
        }
    }
}
