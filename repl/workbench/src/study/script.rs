//! A study as Rhai, in the words that a person would have written.

use sandtable_core::{Journal, Verb};
use sandtable_scripting::lab::Recording;
use sandtable_scripting::{ScriptCall, ScriptFiles, Settings};
use serde::Serialize;
use ts_rs::TS;

use super::{PlayedLine, Study, StudyVariant};
use crate::Answer;

#[derive(Serialize, TS)]
pub(crate) struct StudyScript {
    /// A test that makes the moves so far, and expects the table as it now stands.
    text: String,
}

impl StudyScript {
    pub(crate) fn of(study: &Study, line: &PlayedLine, name: &str, settings: &Settings) -> Answer<StudyScript> {
        let start = &line.played[0].before;
        let made: Vec<_> = line.played[..=line.at].iter().flat_map(|played| &played.calls).collect();
        let file = format!("{name}.rhai");
        let files = ScriptFiles::new(
            study.start.variants().iter().flat_map(StudyVariant::files).chain([(file.clone(), String::new())]),
        );
        let recording = Recording::of_calls(start, &plainest(start, &made), &files.script(&file), settings)?;
        Ok(StudyScript { text: recording.text })
    }
}

fn is_idle(call: &ScriptCall) -> bool {
    matches!(call, ScriptCall::Step) || matches!(call, ScriptCall::Submit(_, action) if action.verb() == Verb::Pass)
}

/// Fewer calls that lead to the same game. `act` passes for everyone before and after it, so most passes can go.
fn plainest(start: &Journal, made: &[&(ScriptCall, Journal)]) -> Vec<ScriptCall> {
    let mut calls = Vec::new();
    let mut done = 0;
    while done < made.len() {
        let before = if done == 0 { start } else { &made[done - 1].1 };
        let next_deed = (done..made.len()).find(|index| !is_idle(&made[*index].0));
        // The furthest call, from `first` through the passes after it, that leaves the game as `call` does.
        let reach = |call: &ScriptCall, first: usize| {
            let after = call.made_on(before).ok()?;
            let within = (first..made.len()).take_while(|index| *index == first || is_idle(&made[*index].0));
            within.filter(|index| made[*index].1.game().stands_as(after.game())).last()
        };
        let mut shortcuts = Vec::new();
        for index in next_deed.into_iter().chain([done]) {
            match &made[index].0 {
                ScriptCall::Submit(seat, action) => {
                    shortcuts.push((ScriptCall::Act(*seat, action.clone()), index));
                    shortcuts.push((ScriptCall::Declare(*seat, action.clone()), index));
                }
                ScriptCall::Step => shortcuts.push((ScriptCall::Settle, index)),
                other => shortcuts.push((other.clone(), index)),
            }
        }
        let found = shortcuts.into_iter().find_map(|(call, first)| reach(&call, first).map(|last| (call, last)));
        let (call, last) = found.unwrap_or_else(|| (made[done].0.clone(), done));
        calls.push(call);
        done = last + 1;
    }
    calls
}
