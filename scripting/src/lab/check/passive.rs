//! Playing a phase out with every seat doing as little as it can. A phase that does not end even then never will.

use std::collections::BTreeMap;

use sandtable_core::{Endless, Game, Listed, Named, Phase, Refusal, Rule, Verb, Watchdog};

use super::breach::{Breach, BreachKind, PHASE_ENDS};
use super::random::PlayedMove;
use crate::output::prompt_subject;

/// Several times what the printed rules ask of passive seats in one phase, or between two battles.
const MOST_ANSWERS: usize = 500;

/// How many of the last answers are listened to, to hear which rules keep a phase going.
const ANSWERS_HEARD: usize = 100;

/// A turn and a phase.
pub(super) type Clock = (u8, Phase);

pub(super) fn clock(game: &Game) -> Clock {
    (game.turn(), game.phase())
}

/// A pass or the least answer of the first seat that is awaited, if it has any.
pub(super) fn passive_move(game: &Game) -> Option<PlayedMove> {
    let seat = game.prompts().first()?.seat;
    let view = game.view(seat);
    let action = view.default_answer().or_else(|| view.complete(&Verb::Plan.into()))?;
    Some(PlayedMove { seat, action })
}

/// Plays a copy of the game to the end of its phase, and says why that cannot be done, if it cannot.
pub(crate) fn finish_phase(game: &Game) -> Result<(), Breach> {
    let _catalog = game.catalog().in_force();
    let phase = clock(game);
    let mut game = game.clone();
    let mut watchdog = Watchdog::default();
    let mut answers = 0;
    let mut deeds = BTreeMap::<Rule, usize>::new();
    while clock(&game) == phase && !game.awaited().is_empty() {
        let PlayedMove { seat, action } = passive_move(&game).ok_or_else(|| stall(&game))?;
        watchdog.watch(&game, seat, &action).map_err(endless)?;
        // The watchdog counts the battles.
        answers = if action.verb() == Verb::Plan { 0 } else { answers + 1 };
        if answers > MOST_ANSWERS {
            return Err(endless_answers(&game, &deeds));
        }
        if answers + ANSWERS_HEARD <= MOST_ANSWERS {
            game.act(seat, &action).map_err(|refusal| refused(&game, &refusal))?;
            continue;
        }
        for event in game.act_aloud(seat, &action).map_err(|refusal| refused(&game, &refusal))? {
            *deeds.entry(event.rule).or_default() += 1;
        }
    }
    Ok(())
}

/// Why a player's action is refused. A player gives an illegal one only when it finds no other.
pub(super) fn refused(game: &Game, refusal: &Refusal) -> Breach {
    Breach::behind(refusal).unwrap_or_else(|| match passive_move(game) {
        None => stall(game),
        Some(_) => Breach::new(format!("a bot's answer to {} is accepted", asked(game)), refusal.to_string()),
    })
}

fn asked(game: &Game) -> String {
    game.prompts().first().map_or_else(String::new, |it| format!("`{}`", prompt_subject(it.kind, it.rule)))
}

fn stall(game: &Game) -> Breach {
    let seat = game.prompts().first().map_or("nobody", |prompt| prompt.seat.name());
    let asked = asked(game);
    let detail = format!("the game waits for {seat} to answer {asked}, and there is no legal answer");
    Breach::of_kind(BreachKind::Stall, format!("{asked} can be answered"), detail).shown_by(PHASE_ENDS)
}

pub(super) fn endless(endless: Endless) -> Breach {
    loop_of(endless.to_string(), endless.rules)
}

fn endless_answers(game: &Game, deeds: &BTreeMap<Rule, usize>) -> Breach {
    let of_variant = game.variant().into_iter().flat_map(|variant| variant.rules());
    let rules: Vec<_> = of_variant.filter(|rule| deeds.get(rule).is_some_and(|times| *times > 1)).collect();
    let culprits = match rules.as_slice() {
        [] => String::new(),
        [rule] => format!(", and the rule that keeps it going is {rule}"),
        rules => format!(", and the rules that apply again and again are {}", Listed(rules)),
    };
    let (turn, phase) = clock(game);
    let how = format!("it has taken {MOST_ANSWERS} answers, though every seat passes when it can");
    loop_of(format!("{phase} of turn {turn} does not end: {how}{culprits}"), rules)
}

fn loop_of(detail: String, rules: Vec<Rule>) -> Breach {
    let under = if rules.is_empty() { String::new() } else { format!(" under {}", Listed(&rules)) };
    let breach = Breach::of_kind(BreachKind::Loop, format!("the phase ends{under}"), detail);
    Breach { symptom: "does not end".into(), rules, ..breach }.shown_by(PHASE_ENDS)
}
