//! Writes a failure as Rhai.

use sandtable_core::{Game, Named};

use super::Failure;
use super::replay::clock;
use crate::random::Move;

impl Failure {
    /// A script for `sandtable run` that plays up to the failure, and shows it.
    pub fn scenario(&self) -> String {
        let mut lines: Vec<_> = self.breach.detail.lines().map(|line| format!("// {line}")).collect();
        lines.extend([format!("let g = {};", self.start.setup()), "g.strict = true;".into()]);
        lines.extend(calls(&self.games(), &self.moves));
        lines.extend(self.breach.evidence.lines().map(Into::into));
        if self.breach.evidence.is_empty() && self.property.is_some_and(|property| property.needs_probe) {
            lines.push("for seat in g.seats { g.options(seat); }".into());
            lines.extend(self.probe.moves.iter().map(|tried| format!("try {{ g.fork().act({tried}); }} catch {{}}")));
        }
        lines.join("\n") + "\n"
    }
}

/// The calls that make exactly these moves. Default answers are folded into steps and skips, but the last move stands
/// alone, so that evidence can undo it.
fn calls(games: &[Game], moves: &[Move]) -> Vec<String> {
    let Some((last, moves)) = moves.split_last() else { return Vec::new() };
    let (mut calls, mut at) = (Vec::new(), 0);
    while at < moves.len() {
        let (mut skip, mut steps) = (None, 0);
        while let Some(length) = step_length(&games[at..], &moves[at..]) {
            (at, steps) = (at + length, steps + 1);
            if games[at].is_at_phase_start() && clock(&games[at]) != clock(&games[at - 1]) {
                (skip, steps) = (Some(clock(&games[at])), 0);
            }
        }
        calls.extend(skip.map(|(turn, phase)| format!("g.skip_to({:?}, {turn});", phase.id())));
        match steps {
            0 => {}
            1 => calls.push("g.step();".into()),
            _ => calls.push(format!("for n in 0..{steps} {{ g.step(); }}")),
        }
        calls.extend(moves.get(at).map(|played| format!("g.act({played});")));
        at += 1;
    }
    calls.push(format!("g.act({last});"));
    calls
}

/// How many of these moves `g.step()` would make, if they are the ones that it would.
fn step_length(games: &[Game], moves: &[Move]) -> Option<usize> {
    let prompts = games[0].prompts();
    let length = if games[0].is_at_window() { prompts.len() } else { 1 };
    let is_default = |(index, played): (usize, &Move)| {
        prompts.get(index).is_some_and(|prompt| prompt.seat == played.seat)
            && games[index].view(played.seat).default_answer().as_ref() == Some(&played.action)
    };
    moves.get(..length)?.iter().enumerate().all(is_default).then_some(length)
}
