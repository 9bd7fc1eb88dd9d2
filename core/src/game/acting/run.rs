//! Runs the agenda until it needs an answer.

use super::commit::resolve;
use super::options;
use crate::game::variant::{self, HomebrewWorker};
use crate::phases;
use crate::rules::prelude::*;

/// Runs steps until the top one needs an answer, or none is left.
pub(in crate::game) fn run(e: &mut Engine) {
    run_with(e, HomebrewWorker::default());
}

/// The same, with `homebrew` to do the steps of a variant's rules.
pub(in crate::game) fn run_with(e: &mut Engine, mut homebrew: HomebrewWorker) {
    while let Some(next) = e.agenda.last() {
        if !e.changed_hands.is_empty() && is_lull(e, next) {
            announce_new_occupiers(e);
            continue;
        }
        if awaits_an_answer(e, next) {
            return;
        }
        let height = e.agenda.len() - 1;
        // The step is matched where it lies, since copying one that was just queued stalls the processor.
        match *next {
            Step::Ask { .. } => _ = e.take_step(),
            Step::Do(Task::Announce { moment, after }) => e.take_step().react(&moment, after),
            Step::Do(Task::Power(step)) => e.take_step().run_power(&step),
            Step::Do(Task::Resolve { seat, rule }) => resolve(e.take_step(), seat, rule),
            Step::Do(Task::Homebrew { rule, work }) => {
                if variant::postpone(e.take_step(), rule, work) {
                    continue;
                }
                homebrew.work(e, rule, work);
            }
            Step::Do(task) => phases::run(e.take_step(), task),
        }
        e.finish_uses(height);
    }
}

#[cold]
fn announce_new_occupiers(e: &mut Engine) {
    e.begin_step();
    for world in std::mem::take(&mut e.changed_hands) {
        why_applied!(e, Rule::OCCUPATION_CHANGE, "the change on {world} takes its full effect");
        e.announce(OccupierChanged { world });
    }
    e.then(Task::TrimHands);
}

#[inline]
fn awaits_an_answer(e: &Engine, step: &Step) -> bool {
    let Step::Ask { question, waiting } = step else { return false };
    // A variant's effects may follow the victory, but nobody is asked anything once the game is over.
    if waiting.is_empty() || e.victory.is_some() {
        return false;
    }
    !matches!(question, Question::Power(asked) if lapses(e, asked, *waiting))
}

/// Whether a power's compulsory question has no legal answer, and so must go unasked. It says so if it has none.
#[inline(never)]
fn lapses(e: &Engine, asked: &PowerStep, waiting: Factions) -> bool {
    let (rule, seat) = (asked.rule, waiting.first().unwrap_or(asked.seat));
    let Some(prompt) = e.rules.prompt(*asked).filter(|prompt| prompt.urgency == Urgency::Compulsory) else {
        return false;
    };
    if options::is_possible(&e.view(seat), prompt.verb) {
        return false;
    }
    if e.is_stopped(rule) {
        tell!(e, rule, seat, "{seat} need not answer, since a Karama has stopped {}", e.rules.named(rule));
    } else {
        tell!(e, rule, seat, "{seat} has no way to do what {} asks", e.rules.named(rule));
    }
    true
}

/// Whether no battle, auction or arrival is under way.
#[cold]
fn is_lull(e: &Engine, next: &Step) -> bool {
    match next {
        Step::Do(task) => matches!(task, Task::NextLot | Task::BeginPhase(_) | Task::CheckVictory | Task::NextBattle),
        Step::Ask { .. } => e.battle.is_none() && e.auction.is_none() && e.table().is_between_actions(),
    }
}
