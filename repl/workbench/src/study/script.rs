//! A study as Rhai, in the words that a person would have written.

use sandtable_core::{Faction, Game, Journal, Named, Verb};
use sandtable_scripting::lab::Recording;
use sandtable_scripting::{ScriptCall, ScriptFiles, Settings};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{PlayedLine, Study, StudyVariant};
use crate::Answer;
use crate::id::{WrittenAction, WrittenId};

#[derive(Serialize, TS)]
pub(crate) struct StudyScript {
    text: String,
}

/// What a study's script is to do once it has made the moves so far.
#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum ScriptPurpose {
    /// To expect the table as it now stands.
    Test,
    /// To find every ending of an action.
    Explore(WrittenId<Faction>, WrittenAction),
    /// To search for a win for a seat and its ally, as a question for the reader to make their own.
    FindLine(WrittenId<Faction>),
}

impl StudyScript {
    pub(crate) fn of(
        study: &Study,
        line: &PlayedLine,
        name: &str,
        purpose: &ScriptPurpose,
        settings: &Settings,
    ) -> Answer<StudyScript> {
        let start = &line.played[0].before;
        let made: Vec<_> = line.played[..=line.at].iter().flat_map(|played| &played.calls).collect();
        let file = format!("{name}.rhai");
        let files = ScriptFiles::new(
            study.start.variants().iter().flat_map(StudyVariant::files).chain([(file.clone(), String::new())]),
        );
        let (calls, file) = (plainest(start, &made), files.script(&file));
        let game = made.last().map_or(start, |(_, journal)| journal).game();
        let _catalog = game.catalog().in_force();
        let question = match purpose {
            ScriptPurpose::Test => {
                return Ok(StudyScript { text: Recording::of_calls(start, &calls, &file, settings)?.text });
            }
            ScriptPurpose::Explore(seat, action) => {
                format!("print(explore(g, {:?}, {}));", seat.read()?.id(), action.read()?)
            }
            ScriptPurpose::FindLine(seat) => search_for_a_win(game, seat.read()?),
        };
        Ok(StudyScript { text: format!("{}\n{question}\n", Recording::set_up(start, &calls, &file, settings)?) })
    }
}

fn search_for_a_win(game: &Game, seat: Faction) -> String {
    let seats: Vec<_> = [seat].into_iter().chain(game.read().ally(seat)).map(Faction::id).collect();
    let (id, turn) = (seat.id(), game.turn());
    format!(
        "// Change the seats, the goal or the turn, and press Run. Another goal might be\n\
         //     |g| g.forces({id:?}, \"carthag\").total >= 3\n\
         print(find_line(g, #{{\n    seats: {seats:?},\n    goal: |g| {id:?} in g.winners,\n    turn: {turn},\n}}));"
    )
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
