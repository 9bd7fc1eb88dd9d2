//! Writes a failure as a test.

use sandtable_core::{Game, Verb};

use super::breach::PHASE_ENDS;
use super::passive::{clock, passive_move};
use super::random::PlayedMove;
use super::trial::FailedGame;
use crate::game::ScriptCall;
use crate::lab::scenario::test;

impl FailedGame {
    /// A test that makes exactly the game's moves, and then shows the evidence.
    pub fn exact_scenario(&self) -> String {
        let games = self.games();
        let _catalog = self.catalog().in_force();
        self.test(exact_calls(&games, &self.moves))
    }

    /// Tests that may show the failure, the shortest first. Most leave the passes to `g.act`, as a person would, and
    /// so only running one tells whether it does.
    pub(super) fn scenarios(&self) -> Vec<String> {
        let games = self.games();
        let _catalog = self.catalog().in_force();
        let mut scenarios = Vec::new();
        for moves in [self.moves_before_passive_play(&games), &self.moves] {
            let calls = plain_calls(&games, moves);
            // The game before the last move is in the phase that goes wrong. The one after may be in the next.
            let mut endings = vec![vec![], vec![ScriptCall::Settle], vec![ScriptCall::Step]];
            for game in games.iter().skip(moves.len().saturating_sub(1)).take(2) {
                endings.extend([vec![skip_to(game)], vec![skip_to(game), ScriptCall::Step]]);
            }
            for ending in endings {
                scenarios.push(self.test(calls.iter().chain(&ending).map(ScriptCall::to_string).collect()));
            }
            scenarios.push(self.test(exact_calls(&games, moves)));
        }
        scenarios.sort_by(|one, other| {
            (one.lines().count(), one.len(), one).cmp(&(other.lines().count(), other.len(), other))
        });
        scenarios.dedup();
        scenarios
    }

    /// Without the moves at the end that `assert_phase_ends` would make by itself.
    fn moves_before_passive_play(&self, games: &[Game]) -> &[PlayedMove] {
        let Some(last) = games.last().filter(|_| self.breach.evidence == PHASE_ENDS) else { return &self.moves };
        let is_passive = |(game, played): &(&Game, &PlayedMove)| {
            clock(game) == clock(last) && passive_move(game).as_ref() == Some(*played)
        };
        let passive = games.iter().zip(&self.moves).rev().take_while(is_passive).count();
        &self.moves[..self.moves.len() - passive]
    }

    fn test(&self, mut statements: Vec<String>) -> String {
        statements.extend(self.breach.evidence.lines().map(String::from));
        test(&self.breach.claim, &self.start.setup, &statements)
    }
}

fn skip_to(game: &Game) -> ScriptCall {
    ScriptCall::SkipTo(game.phase(), Some(game.turn()))
}

/// A call for each move but the passes, and a skip to each phase that has such a move.
fn plain_calls(games: &[Game], moves: &[PlayedMove]) -> Vec<ScriptCall> {
    let mut calls = Vec::new();
    let mut now = games.first().map(clock);
    for (game, played) in games.iter().zip(moves).filter(|(_, played)| played.action.verb() != Verb::Pass) {
        if now.replace(clock(game)) != Some(clock(game)) {
            calls.push(skip_to(game));
        }
        calls.push(ScriptCall::Act(played.seat, played.action.clone()));
    }
    calls
}

/// The calls that make exactly these moves. Default answers are folded into steps and skips, but the last move stands
/// alone, so that evidence can undo it.
fn exact_calls(games: &[Game], moves: &[PlayedMove]) -> Vec<String> {
    let Some((last, moves)) = moves[..moves.len().min(games.len())].split_last() else { return Vec::new() };
    let mut calls = vec!["g.strict = true;".to_owned()];
    let mut at = 0;
    while at < moves.len() {
        let mut skip = None;
        let mut steps = 0;
        while let Some(length) = step_length(&games[at..], &moves[at..]) {
            at += length;
            steps += 1;
            if games[at].is_at_phase_start() && clock(&games[at]) != clock(&games[at - 1]) {
                skip = Some(skip_to(&games[at]));
                steps = 0;
            }
        }
        calls.extend(skip.map(|skip| skip.to_string()));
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
fn step_length(games: &[Game], moves: &[PlayedMove]) -> Option<usize> {
    let prompts = games[0].prompts();
    let length = if games[0].is_at_window() { prompts.len() } else { 1 };
    let is_default = |(index, played): (usize, &PlayedMove)| {
        prompts.get(index).is_some_and(|prompt| prompt.seat == played.seat)
            && games[index].view(played.seat).default_answer().as_ref() == Some(&played.action)
    };
    moves.get(..length)?.iter().enumerate().all(is_default).then_some(length)
}
