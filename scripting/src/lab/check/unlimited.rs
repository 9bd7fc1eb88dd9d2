//! Taking a variant's choice again and again. Passive seats never do, so no other search finds a forgotten `once`.

use sandtable_core::{Game, MOST_SPICE, Named, Rule, Verb};

use super::breach::{Breach, BreachKind};
use super::passive::clock;
use super::random::PlayedMove;

/// Far more uses than a faction's forces, cards or leaders could supply.
const MOST_USES: usize = 100;

/// How many default answers may come between two uses, as when every seat passes a window.
const MOST_BETWEEN: usize = 24;

/// The variant's rule whose choice a move takes, if it takes one.
pub(super) fn choice_taken(game: &Game, played: &PlayedMove) -> Option<Rule> {
    rule_used(played).filter(|used| game.variant().is_some_and(|variant| variant.rules().any(|rule| rule == *used)))
}

fn rule_used(played: &PlayedMove) -> Option<Rule> {
    match played.action.verb() {
        Verb::Power(rule) => Some(rule),
        Verb::Play(card) => Some(card.rule()),
        _ => None,
    }
}

/// Makes a move again and again in a copy of the game. It is a breach if that never comes to an end, costs nobody any
/// spice, and does something new each time.
pub(crate) fn use_up(game: &Game, played: &PlayedMove) -> Result<(), Breach> {
    let _catalog = game.catalog().in_force();
    let Some(rule) = rule_used(played) else { return Ok(()) };
    let mut after_each: Vec<Game> = Vec::new();
    while after_each.len() < MOST_USES {
        let before = after_each.last().unwrap_or(game);
        let Some(after) = used_again(before, played, rule) else { return Ok(()) };
        // Before the first use, another action may still have had to be paid for.
        let is_paid_for =
            !after_each.is_empty() && game.seats().into_iter().any(|seat| after.spice(seat) < before.spice(seat));
        // A purse that the choice has filled to the brim is no limit of the rule's.
        let has_filled_a_purse = game.seats().into_iter().any(|seat| after.spice(seat) == MOST_SPICE);
        let is_idle = !has_filled_a_purse && after_each.iter().any(|earlier| earlier.stands_as(&after));
        if is_paid_for || is_idle {
            return Ok(());
        }
        after_each.push(after);
    }
    let (seat, (turn, phase)) = (played.seat, clock(game));
    let detail = format!(
        "{seat} can use {rule} again and again: it did so {MOST_USES} times in a row in {phase} of turn {turn}, and \
         was never the poorer for it. If that is not meant, give the choice a `once` or a price"
    );
    let breach = Breach::of_kind(BreachKind::Unlimited, format!("the uses of {rule} run out"), detail);
    let breach = Breach { symptom: "again and again".into(), rules: vec![rule], ..breach };
    Err(breach.shown_by(format!("assert_runs_out(g, {:?}, {});", seat.id(), played.action)))
}

/// The game after one more use, if default answers lead to one in the same phase.
fn used_again(game: &Game, played: &PlayedMove, rule: Rule) -> Option<Game> {
    let (phase, mut game) = (clock(game), game.clone());
    for _ in 0..MOST_BETWEEN {
        let prompt = game.prompts().into_iter().next()?;
        // A choice that is forced on a seat for ever keeps the phase from ending, and is reported as that.
        if clock(&game) != phase || prompt.rule == rule && !prompt.optional {
            return None;
        }
        if game.act(played.seat, &played.action).is_ok() {
            return (clock(&game) == phase).then_some(game);
        }
        let answer = game.view(prompt.seat).default_answer()?;
        game.act(prompt.seat, &answer).ok()?;
    }
    None
}
