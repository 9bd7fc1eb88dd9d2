//! The calls that write a lesson. Run as a plain script, a lesson is a test that plays its own solutions.

use std::rc::Rc;

use rhai::{Dynamic, FnPtr, Map, NativeCallContext as RhaiCall};
use sandtable_core::{Action, Faction, Named, Phase, Rule};

use super::named_keys::{KeyResult, NamedKeys, action, cast, closure, list, string, text};
use super::testing::{count_assertion, test};
use super::values::QuoteOrRefusal;
use super::{OfGame, Registry};
use crate::game::GameHandle;
use crate::host::{Fallible, ScriptContext};
use crate::lessons::{Condition, ConditionRunner, Goal, Guess, GuessAnswer, LessonStep, events_since, prose};
use crate::output::{LineKind, ScriptError};

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry
        .entry(
            "lesson(title, || { ... })",
            "A lesson for `sandtable learn`, with at least one guess or goal. It runs at once, as a test of itself.",
        )
        .call(with!(context, |call: RhaiCall, title: &str, body: FnPtr| lesson(&context, &call, title, &body)));
    registry
        .entry(
            "scene(g, seat, text)",
            "Begins a part of a lesson: seats the learner at a game, and shows the text and that seat's board.",
        )
        .call(with!(context, |handle: GameHandle, seat: &str, text: &str| scene(&context, handle, seat, text)));
    registry
        .entry(
            "say(text)",
            "Tells the learner something. If the script has moved the game since the last step, the learner is first \
             shown what its seat saw.",
        )
        .call(with!(context, |text: &str| say(&context, text)));
    registry
        .entry(
            "guess(question, #{ answer, expect, ... })",
            "Asks the learner, then has the engine answer: the closure `answer` gets the game, and must give \
             `expect`. Whatever it does to the game stays done. Also `choices`, `why`, `hints` and `because`.",
        )
        .call(with!(context, |call: RhaiCall, question: &str, keys: Map| guess(&context, &call, question, keys)));
    registry
        .entry(
            "goal(task, #{ needs, solution, ... })",
            "Lets the learner play a copy of the game until each of `needs` holds, as it must after `solution`. The \
             script goes on from the game as it was. Also `mistakes`, `others`, `deadline`, `missed_if`, `hints`, \
             `missed` and `because`.",
        )
        .call(with!(context, |call: RhaiCall, task: &str, keys: Map| goal(&context, &call, task, keys)));
}

fn lesson(context: &ScriptContext, call: &RhaiCall, title: &str, body: &FnPtr) -> Fallible<()> {
    let title = prose(title)?.replace('\n', " ");
    let earlier_tests = context.tests.borrow().len();
    let (ran, scenes) = context.lesson.write(|| test(context, call, &title, body));
    ran?;
    if context.tests.borrow().get(earlier_tests).is_none_or(|test| test.failure.is_some()) {
        return Ok(());
    }
    if !scenes.iter().flat_map(|scene| &scene.steps).any(LessonStep::asks) {
        return Err(context.halt(call, ScriptError::new("the lesson has no guess and no goal")));
    }
    context.lesson.finish(title, scenes);
    Ok(())
}

fn scene(context: &ScriptContext, handle: GameHandle, seat: &str, text: &str) -> Fallible<()> {
    let seat = handle.faction(seat)?;
    let text = prose(text)?;
    context.lesson.open_scene(handle, seat, text.clone())?;
    // A scene counts as an assertion. A lesson with no question then fails for that reason, and not as a test that
    // asserts nothing.
    count_assertion(context);
    context.say(LineKind::Print, format!("Scene, as {seat}: {text}"));
    Ok(())
}

fn say(context: &ScriptContext, text: &str) -> Fallible<()> {
    let text = prose(text)?;
    context.lesson.catch_up()?;
    context.say(LineKind::Print, &text);
    context.lesson.add(LessonStep::Say(text));
    Ok(())
}

fn guess(context: &ScriptContext, call: &RhaiCall, question: &str, keys: Map) -> Fallible<()> {
    let keys = NamedKeys::new(keys, &["answer", "expect", "choices", "why", "hints", "because"])?;
    context.lesson.turn_to_scene();
    let engine_answer = keys.required("answer", closure)?;
    let expected = keys.required("expect", GuessAnswer::of)?;
    let choices = expected.among(&keys.list("choices", GuessAnswer::of)?)?;
    let rules = keys.list("why", |id| Rule::parse(&string(id)?).map_err(|error| error.to_string()))?;
    let question = prose(question)?;
    let hints = keys.list("hints", text)?;
    let because = keys.optional("because", text)?;

    let (handle, seat) = context.lesson.catch_up()?;
    context.say(LineKind::Print, format!("Guess: {question}"));
    let before = handle.journal().clone();
    let value: Dynamic = engine_answer.call_within_context(call, (handle.clone(),))?;
    let after = handle.journal().clone();

    let quotation = value.clone().try_cast::<OfGame<QuoteOrRefusal>>();
    let quote = quotation.clone().map(|quotation| quotation.value.0);
    let answer = match &quote {
        Some(quote) => GuessAnswer::of_quote(quote, &expected),
        None => GuessAnswer::of(&value),
    };
    let fail = |fault: String| context.halt(call, ScriptError::new(fault));
    let answer = answer.map_err(|fault| fail(format!("`answer`: {fault}")))?;
    if answer != expected {
        return Err(fail(format!("the lesson expects {expected}, but the engine answers {answer}")));
    }
    let events = events_since(&before, &after, seat);
    let whys: Vec<_> = rules.into_iter().map(|rule| after.why(rule, Some(seat))).collect();
    if events.is_empty() && quote.is_none() && whys.is_empty() {
        let fault = "the engine has no reasons to show: have `answer` move the game or give a quote, or add `why`";
        return Err(fail(fault.into()));
    }

    if let Some(quotation) = &quotation {
        context.say(LineKind::Event, quotation.to_string());
    }
    context.say(LineKind::Print, format!("Answer: {answer}. {}", because.as_deref().unwrap_or_default()).trim_end());
    let guess =
        Guess { question, choices, answer: answer.to_string(), events, quote, whys, hints, because, before, after };
    context.lesson.add(LessonStep::Guess(Box::new(guess)));
    Ok(())
}

fn goal(context: &ScriptContext, call: &RhaiCall, task: &str, keys: Map) -> Fallible<()> {
    let keys = NamedKeys::new(
        keys,
        &["needs", "solution", "mistakes", "others", "deadline", "missed_if", "hints", "missed", "because"],
    )?;
    let (handle, seat) = context.lesson.catch_up()?;
    let start = handle.journal().clone();
    let goal = Goal {
        task: prose(task)?,
        hints: keys.list("hints", text)?,
        because: keys.optional("because", text)?,
        missed: keys.optional("missed", text)?,
        needs: keys.required("needs", |value| needs(context, call, value))?,
        missed_if: keys
            .optional("missed_if", closure)?
            .map(|test| Condition::new(context, call, "missed_if".into(), test)),
        deadline: keys.optional("deadline", |id| Phase::parse(&string(id)?).map_err(|error| error.to_string()))?,
        solution: keys.required("solution", |value| list(value, action))?,
        others: keys.optional("others", |value| others(value, seat, &start.game().seats()))?.unwrap_or_default(),
        seat,
        start,
    };
    let mistakes = keys.list("mistakes", |moves| list(moves, action))?;

    context.say(LineKind::Print, format!("Goal: {}", goal.task));
    if let Err(error) = goal.prove(ConditionRunner { engine: call.engine(), context }, &mistakes) {
        return Err(if error.line().is_some() { context.halt_with(error) } else { context.halt(call, error) });
    }
    context.say(LineKind::Print, format!("Met. {}", goal.because.as_deref().unwrap_or_default()).trim_end());
    context.lesson.add(LessonStep::Goal(Box::new(goal)));
    Ok(())
}

fn needs(context: &ScriptContext, call: &RhaiCall, value: &Dynamic) -> KeyResult<Vec<Condition>> {
    let shape = r#"a map of words to closures, such as #{ "It is turn 3": |g| g.turn == 3 }"#;
    let need = |(words, test): (&str, &Dynamic)| Ok(Condition::new(context, call, prose(words)?, cast(test, shape)?));
    cast::<Map>(value, shape)?.iter().map(|(words, test)| need((words, test))).collect()
}

fn others(value: &Dynamic, learner: Faction, seats: &[Faction]) -> KeyResult<Vec<(Faction, Action)>> {
    let mut moves = Vec::new();
    for (name, actions) in cast::<Map>(value, "a map of factions to their actions")? {
        let seat = Faction::parse(&name).map_err(|error| error.to_string())?;
        if seat == learner || !seats.contains(&seat) {
            return Err(format!("{seat} is not one of the other seats"));
        }
        moves.extend(list(&actions, action)?.into_iter().map(|action| (seat, action)));
    }
    Ok(moves)
}
