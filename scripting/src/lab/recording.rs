//! What was done to a game in a session, as a test.

use std::path::Path;
use std::rc::Rc;

use sandtable_core::{Faction, Game, Journal, Named, Setup, What};
use serde_json::json;

use super::readings::{ReadExpression, awaited, differences};
use super::scenario::{self, assert_eq, setup_of};
use crate::game::{ScriptCall, UndoStep};
use crate::host::{Session, Settings, run_quietly};
use crate::source::Script;

/// A test that has been seen to pass.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recording {
    /// Its name, which tells what was done.
    pub name: String,
    /// The file, with the test at its end.
    pub text: String,
}

impl Session {
    /// A test that makes `g` as it was made or loaded, does what has been done to it and not undone, and asserts what
    /// each call changed. It has been run as if it followed `earlier` in `file`, which is not touched.
    pub fn recording(&self, file: &Path, earlier: &str) -> Result<Recording, String> {
        let handle = self.handle().ok_or("`g` is not a game")?;
        let steps = handle.steps();
        let mut journal = handle.journal().clone();
        if steps.is_empty() {
            return Err("nothing has been done to `g` since it was made or loaded".into());
        }
        for _ in &steps {
            journal.undo();
        }
        Recording::of_steps(&journal, &steps, &Script::at(file, earlier.to_owned()), &self.host.context.settings)
    }
}

impl Recording {
    /// The same for calls that are made from `start`, one after another.
    #[doc(hidden)]
    pub fn of_calls(start: &Journal, calls: &[ScriptCall], file: &Script, settings: &Settings) -> Result<Self, String> {
        let mut journal = calls.iter().try_fold(start.clone(), |journal, call| call.made_on(&journal))?;
        for _ in calls {
            journal.undo();
        }
        let step = |call: &ScriptCall| Rc::new(UndoStep { calls: vec![call.clone()], strict: false });
        Recording::of_steps(&journal, &calls.iter().map(step).collect::<Vec<_>>(), file, settings)
    }

    /// Statements that make a game `g` and then make those calls. They have been run as the whole of `file`.
    #[doc(hidden)]
    pub fn set_up(start: &Journal, calls: &[ScriptCall], file: &Script, settings: &Settings) -> Result<String, String> {
        let _catalog = start.game().catalog().in_force();
        let calls: String = calls.iter().map(|call| format!("{call}\n")).collect();
        let mut fault = String::new();
        for start in starts(start) {
            let text = format!("let g = {start};\n{calls}");
            match run_quietly(&Script { text: text.clone(), ..file.clone() }, settings).error {
                None => return Ok(text),
                Some(error) => fault = error.in_brief(),
            }
        }
        Err(format!("the game cannot be written as a script: {fault}"))
    }

    /// `journal` is at the start, and each of `steps` can be redone in it.
    fn of_steps(journal: &Journal, steps: &[Rc<UndoStep>], file: &Script, settings: &Settings) -> Result<Self, String> {
        let (name, statements) = retell(journal.clone(), steps);
        let earlier = file.text.trim_end();
        let gap = if earlier.is_empty() { "" } else { "\n\n" };
        let settings = Settings { filter: Some(name.clone()), ..settings.clone() };
        let mut fault = String::new();
        for start in starts(journal) {
            let text = format!("{earlier}{gap}{}", scenario::test(&name, start, &statements));
            let outcome = run_quietly(&Script { text: text.clone(), ..file.clone() }, &settings);
            // Only the new test has to pass. The file's earlier tests may fail.
            match (&outcome.error, outcome.tests.last().map(|test| &test.failure)) {
                (None, Some(None)) => return Ok(Recording { name, text }),
                (Some(error), _) | (_, Some(Some(error))) => fault = error.in_brief(),
                (None, None) => fault = "the file ends before it gets to the test".into(),
            }
        }
        Err(format!("the test would not pass, so it was not written: {fault}"))
    }
}

/// The ways to make a game, the most readable first. A save always serves, even where a variant's file is out of reach.
fn starts(journal: &Journal) -> impl Iterator<Item = String> {
    let keys = journal.setup().clone();
    let setup = if journal.game().version() > 0 {
        setup_of(journal).ok()
    } else if journal.has_history() {
        Some(Setup::new_game(keys))
    } else {
        Some(Setup::position(keys))
    };
    setup.map(|setup| setup.to_string()).into_iter().chain([format!("from_json({})", json!(journal.to_json()))])
}

/// The test's name and statements.
fn retell(mut journal: Journal, steps: &[Rc<UndoStep>]) -> (String, Vec<String>) {
    let _catalog = journal.game().catalog().in_force();
    let mut statements = Vec::new();
    let mut strict = false;
    let mut done = Vec::new();
    for step in steps {
        let before = journal.game().clone();
        let told = journal.log(None).count();
        journal.redo();
        statements.push(String::new());
        if strict != step.strict {
            strict = step.strict;
            statements.push(format!("g.strict = {strict};"));
        }
        statements.extend(step.calls.iter().map(ToString::to_string));
        statements.extend(differences(&before, journal.game()).iter().map(|it| assert_eq(&it.reading, &it.now)));

        let events = || journal.log(None).skip(told);
        if events().any(|event| matches!(event.what, What::Fought(_))) {
            statements.extend(last_battle(&journal));
        }
        done.extend(events().filter(|event| matches!(event.what, What::Acted { .. })).map(ToString::to_string));
    }
    // At the start of a phase everyone is awaited, and the phase itself has been asserted.
    if !journal.game().is_at_phase_start() || !statements.iter().any(|it| it.starts_with("assert")) {
        statements.push(assert_eq(&ReadExpression::Awaited.to_string(), &awaited(journal.game())));
    }
    (title(&done, journal.game()), statements)
}

fn last_battle(journal: &Journal) -> Vec<String> {
    let Some(battle) = journal.last_battle() else { return Vec::new() };
    let total = |faction: Faction| {
        let total = battle.side(faction)?.total?;
        Some(assert_eq(&format!("g.last_battle.total({:?})", faction.id()), &json!(total)))
    };
    let totals = journal.game().seats().into_iter().filter_map(total);
    [assert_eq("g.last_battle.winner", &json!(battle.winner))].into_iter().chain(totals).collect()
}

fn title(done: &[String], end: &Game) -> String {
    match done {
        [] => format!("The game runs on to turn {}, {}", end.turn(), end.phase()),
        [only] => only.clone(),
        [first, _, ..] => format!("{first}, and what follows"),
    }
}
