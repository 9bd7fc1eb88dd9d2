//! `sandtable learn --check`. Loading a lesson proves it, so this only reports, and looks for shorter solutions.

use sandtable_play::LessonFile;
use sandtable_scripting::lessons::{Lesson, LessonStep};
use sandtable_scripting::{ScriptError, Settings, listed, map_in_parallel, printable};
use serde::Serialize;
use serde_json::json;

use crate::Error;
use crate::cli::Format;
use crate::output::{self, BAD, GOOD, Status, table};

/// A goal that can be met in fewer actions than its solution has.
#[derive(Serialize)]
struct GoalShortcut {
    goal: String,
    solution: Vec<String>,
}

fn shortcuts(file: &LessonFile, settings: &Settings) -> Vec<GoalShortcut> {
    let Ok(Some(lesson)) = Lesson::load(&file.script, settings) else { return Vec::new() };
    let shortcut = |step: &LessonStep| {
        let LessonStep::Goal(goal) = step else { return None };
        // A need may well fail to run in a game that the teacher did not foresee, and this is only advice.
        let moves = lesson.shortcut(goal).ok()??;
        Some(GoalShortcut { goal: goal.task.clone(), solution: moves.iter().map(ToString::to_string).collect() })
    };
    lesson.scenes.iter().flat_map(|scene| &scene.steps).filter_map(shortcut).collect()
}

pub(super) fn check(files: &[LessonFile], settings: &Settings, format: Format) -> Result<Status, Error> {
    let shortcuts = map_in_parallel(files, |file| Ok(shortcuts(file, settings)))?;
    let errors: Vec<_> = files.iter().filter_map(|file| file.outline.as_ref().err()).collect();
    for error in &errors {
        output::show_error(error);
    }
    let passed = files.len() - errors.len();
    let failed = errors.len();
    let status = Status::of(errors.is_empty());

    if format == Format::Json {
        let lesson = |(file, shortcuts): (&LessonFile, &Vec<GoalShortcut>)| {
            let outline = file.outline.as_ref();
            json!({
                "title": file.title(),
                "file": file.script.name(),
                "ok": outline.is_ok(),
                "guesses": outline.ok().map(|outline| outline.guesses),
                "goals": outline.ok().map(|outline| outline.goals),
                "shorter": shortcuts,
                "message": outline.err().map(ScriptError::to_string),
            })
        };
        let lessons: Vec<_> = files.iter().zip(&shortcuts).map(lesson).collect();
        return output::conclude_json(&json!({ "passed": passed, "failed": failed, "lessons": lessons }), status);
    }
    let row = |file: &LessonFile| match &file.outline {
        Ok(it) => [format!("{GOOD}ok{GOOD:#}"), file.title(), it.guesses.to_string(), it.goals.to_string()],
        Err(_) => [format!("{BAD}FAILED{BAD:#}"), printable(file.script.name()), String::new(), String::new()],
    };
    let rows = table(["", "Lesson", "Guesses", "Goals"], files.iter().map(row));
    let mut advice = String::new();
    for (file, shortcuts) in files.iter().zip(&shortcuts) {
        for GoalShortcut { goal, solution } in shortcuts {
            let words = format!("In \"{}\", the goal \"{goal}\" has a shorter solution:", file.title());
            advice += &format!("{}\n  [{}]\n\n", printable(&words), listed(solution));
        }
    }
    output::conclude(format_args!("{rows}\n\n{advice}{passed} passed, {failed} failed"), status)
}
