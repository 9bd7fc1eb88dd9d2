//! Reads a solved game as cases: what has been said and played in the open, and then each side's plans.

use super::game_tree::GameTree;
use super::{OpeningMove, PlanShare, PlayCase};
use crate::odds::equilibrium::{Equilibrium, GameNode, ROOT};
use crate::odds::runner::Party;
use crate::odds::tidy;

/// A smaller chance of an opposing plan is only rounding.
const LEAST_CHANCE: f64 = 1e-6;

/// The likeliest first. `moves` have led to the game.
pub(super) fn of(tree: &GameTree, found: &Equilibrium, moves: &[OpeningMove]) -> Vec<PlayCase> {
    let mut cases = Vec::new();
    gather(tree, found, ROOT, 1.0, moves, &mut cases);
    for case in &mut cases {
        case.replies.retain(|reply| reply.share > LEAST_CHANCE);
        case.chance = case.replies.iter().map(|reply| reply.share).sum();
    }
    let whole: f64 = cases.iter().map(|case| case.chance).sum();
    for case in &mut cases {
        case.chance = tidy(case.chance / whole);
        scale_and_sort(&mut case.plans);
        scale_and_sort(&mut case.replies);
    }
    cases.sort_by(|one, other| other.chance.total_cmp(&one.chance));
    cases
}

/// `weight` is the chance that the seat takes the way to the node.
fn gather(
    tree: &GameTree,
    found: &Equilibrium,
    node: usize,
    weight: f64,
    moves: &[OpeningMove],
    cases: &mut Vec<PlayCase>,
) {
    let meaning = &tree.meanings[node];
    if let GameNode::Choice(party, options) = &tree.nodes[node] {
        for (index, next) in options.iter().enumerate() {
            let share = (*party == Party::Own).then(|| found.own[node][index]);
            let mut moves = moves.to_vec();
            moves.extend(tree.meanings[*next].chosen.clone().map(|it| OpeningMove { share: share.map(tidy), ..it }));
            if share != Some(0.0) {
                gather(tree, found, *next, weight * share.unwrap_or(1.0), &moves, cases);
            }
        }
        return;
    }
    let index = cases.iter().position(|case| case.moves == moves).unwrap_or(cases.len());
    if index == cases.len() {
        cases.push(PlayCase {
            moves: moves.to_vec(),
            chance: 0.0,
            plans: Vec::new(),
            replies: Vec::new(),
            is_seat_asked: meaning.is_seat_asked,
        });
    }
    for (plan, share) in meaning.rows.iter().zip(&found.own[node]) {
        add(&mut cases[index].plans, PlanShare { plan: *plan, share: weight * share, has_sapho: false });
    }
    for (column, chance) in meaning.columns.iter().flat_map(|foe| &foe.columns).zip(&found.foe[node]) {
        let reply = PlanShare { plan: column.plan, share: weight * chance, has_sapho: column.has_sapho };
        add(&mut cases[index].replies, reply);
    }
}

fn add(mix: &mut Vec<PlanShare>, part: PlanShare) {
    match mix.iter_mut().find(|other| (other.plan, other.has_sapho) == (part.plan, part.has_sapho)) {
        Some(same) => same.share += part.share,
        None if part.share > 0.0 => mix.push(part),
        None => {}
    }
}

fn scale_and_sort(mix: &mut [PlanShare]) {
    let whole: f64 = mix.iter().map(|part| part.share).sum();
    for part in mix.iter_mut() {
        part.share = tidy(part.share / whole);
    }
    mix.sort_by(|one, other| other.share.total_cmp(&one.share));
}
