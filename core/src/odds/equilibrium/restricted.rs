//! The game as far as it is known: some of the seat's rows against some of the opponent's replies.

use super::replies::{ByPick, FoeStrategy};
use super::simplex::{LinearProgram, SLACK};
use super::{GameNode, ROOT, WorkLeft};
use crate::odds::runner::Party;

/// What a weight costs in the program. It is too little to change a chance, but it settles ties.
const WEIGHT_COST: f64 = 1e-8;

/// The program's variables are the seat's weights, and then its chance of not winning.
pub(super) struct RestrictedGame<'a> {
    nodes: &'a [GameNode],
    /// The node and the option or row of each weight, in order.
    picks: Vec<(usize, usize)>,
    program: LinearProgram,
    /// The replies that are constraints of the program, each with its constraint's number.
    known: Vec<(usize, FoeStrategy)>,
}

impl<'a> RestrictedGame<'a> {
    /// `rows` are by node and index. Each of the seat's options that leads to one is taken in too.
    pub(super) fn new(nodes: &'a [GameNode], rows: &[(usize, usize)]) -> Self {
        let mut picks = rows.to_vec();
        let mut has_rows = vec![false; nodes.len()];
        for (node, _) in rows {
            has_rows[*node] = true;
        }
        for (node, kind) in nodes.iter().enumerate().rev() {
            let GameNode::Choice(party, options) = kind else { continue };
            for option in 0..options.len() {
                has_rows[node] |= has_rows[options[option]];
                picks.extend((*party == Party::Own && has_rows[options[option]]).then_some((node, option)));
            }
        }
        picks.sort_unstable();
        picks.dedup();

        let cost = |&(node, pick): &(usize, usize)| {
            // Uneven steps keep two different strategies from costing the same.
            let unevenness = ((node + pick) * (node + 3 * pick) % 101) as f64 / 202.0;
            WEIGHT_COST * (1.0 + (pick as f64 + unevenness) / nodes[node].own_picks() as f64)
        };
        let costs = picks.iter().map(cost).chain([1.0]).collect();
        let mut game = Self { nodes, picks, program: LinearProgram::new(costs), known: Vec::new() };
        game.limit_weights(ROOT, None);
        game
    }

    /// The weights at a node add up to no more than that of the option which leads there, or than 1.
    fn limit_weights(&mut self, node: usize, leading: Option<usize>) {
        let mut weights: Vec<f64> = self.picks.iter().map(|(at, _)| -f64::from(*at == node)).collect();
        if weights.contains(&-1.0) {
            if let Some(leading) = leading {
                weights[leading] = 1.0;
            }
            self.program.require(f64::from(leading.is_none()), &weights);
        }
        let GameNode::Choice(party, options) = &self.nodes[node] else { return };
        for (option, next) in options.iter().enumerate() {
            match (party, self.picks.binary_search(&(node, option))) {
                (Party::Foe, _) => self.limit_weights(*next, leading),
                (Party::Own, Ok(weight)) => self.limit_weights(*next, Some(weight)),
                (Party::Own, Err(_)) => {}
            }
        }
    }

    /// The same game with more rows, and without the older replies that are of no use just now. It is none if no row is new.
    pub(super) fn with_rows(&self, rows: &[(usize, usize)], work: &WorkLeft) -> Option<Self> {
        if rows.iter().all(|row| self.picks.binary_search(row).is_ok()) {
            return None;
        }
        let old = self.picks.iter().filter(|(node, _)| matches!(self.nodes[*node], GameNode::Plans(..)));
        let mut larger = Self::new(self.nodes, &old.chain(rows).copied().collect::<Vec<_>>());
        for (_, reply) in
            self.known.iter().filter(|(constraint, _)| !self.program.is_idle(*constraint)).chain(self.known.last())
        {
            larger.add(reply.clone(), larger.wins_against(reply), work);
        }
        Some(larger)
    }

    /// For each weight, the chance of winning against a reply.
    fn wins_against(&self, reply: &FoeStrategy) -> Vec<f64> {
        let wins = |&(node, pick): &(usize, usize)| match &self.nodes[node] {
            GameNode::Plans(rows, _) => reply.beaten_by(node, &rows[pick]),
            GameNode::Choice(..) => 0.0,
        };
        self.picks.iter().map(wins).collect()
    }

    /// Requires that the chances of winning against a reply and of not winning add up to at least 1.
    fn add(&mut self, reply: FoeStrategy, mut wins: Vec<f64>, work: &WorkLeft) {
        wins.push(1.0);
        self.known.push((self.program.require(-1.0, &wins), reply));
        work.spend(self.program.size() + 80 * wins.len());
    }

    /// Takes in a reply if it does better than the program expects, and says whether it did.
    pub(super) fn learn(&mut self, reply: FoeStrategy, work: &WorkLeft) -> bool {
        let (wins, values) = (self.wins_against(&reply), self.program.values());
        let won: f64 = wins.iter().zip(&values).map(|(wins, weight)| wins * weight).sum();
        if won + values[wins.len()] >= 1.0 - 100.0 * SLACK && !self.known.is_empty() {
            return false;
        }
        self.add(reply, wins, work);
        true
    }

    /// Says whether it got to the end.
    pub(super) fn solve(&mut self, work: &WorkLeft) -> bool {
        while !work.is_over() {
            if !self.program.improve() {
                return true;
            }
            work.spend(self.program.size());
        }
        false
    }

    /// The seat's weights in the whole game. They may add up to too little, since a weight that wins nothing is 0.
    pub(super) fn own_weights(&self) -> ByPick {
        let mut weights: ByPick = self.nodes.iter().map(|node| vec![0.0; node.own_picks()]).collect();
        for (&(node, pick), weight) in self.picks.iter().zip(self.program.values()) {
            weights[node][pick] = weight;
        }
        weights
    }

    /// The program's prices say how the opponent mixes its replies. If the seat beats them all, any will do.
    pub(super) fn foe_strategy(&self) -> FoeStrategy {
        let mut mixed: Vec<_> =
            self.known.iter().map(|(constraint, reply)| (reply, self.program.price(*constraint))).collect();
        mixed.retain(|(_, price)| *price > 10.0 * WEIGHT_COST);
        if mixed.is_empty() {
            mixed.extend(self.known.last().map(|(_, reply)| (reply, 1.0)));
        }
        let (whole, mut picks) = (mixed.iter().map(|(_, price)| price).sum::<f64>(), Vec::new());
        for (reply, price) in mixed {
            picks.extend(reply.picks().iter().map(|(pick, chance)| (*pick, chance * price / whole)));
        }
        FoeStrategy::new(picks)
    }
}
