//! Running a few lines of Rhai from a test.

use std::{fs, thread};

use sandtable_scripting::{Limits, Line, Outcome, STACK_SIZE, Script, ScriptError, Settings, record};
use tempfile::tempdir;

pub(crate) fn run_with(script: Script, settings: Settings) -> (Outcome, String) {
    let thread = thread::Builder::new().stack_size(STACK_SIZE).spawn(move || record(&script, &settings));
    let (outcome, lines) = thread.unwrap().join().unwrap();
    (outcome, lines.iter().map(Line::to_string).collect::<Vec<_>>().join("\n"))
}

/// The default settings, with a change. A busy machine must not fail a test, so there is time enough.
pub(crate) fn settings(change: impl FnOnce(&mut Settings)) -> Settings {
    let mut settings = Settings::default();
    settings.limits.seconds = 600;
    change(&mut settings);
    settings
}

pub(crate) fn run(text: &str) -> (Outcome, String) {
    run_with(Script::new("case.rhai", text), settings(|_| {}))
}

/// Writes the files to a new folder and runs the first.
pub(crate) fn run_files(files: &[(&str, &[u8])]) -> (Outcome, String) {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("cases")).unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    run_with(Script::read(&folder.path().join(files[0].0), Limits::default()).unwrap(), settings(|_| {}))
}

/// The transcript of a script that must succeed.
#[track_caller]
pub(crate) fn transcript(text: &str) -> String {
    let (outcome, transcript) = run(text);
    if let Some(error) = outcome.errors().next() {
        panic!("{transcript}\n{error}");
    }
    transcript
}

/// The first error of a script that must fail.
#[track_caller]
pub(crate) fn error(text: &str) -> ScriptError {
    run(text).0.errors().next().unwrap_or_else(|| panic!("no error in: {text}")).clone()
}

#[track_caller]
pub(crate) fn assert_says(text: impl ToString, words: &str) {
    let text = text.to_string();
    assert!(text.contains(words), "expected {words:?} in:\n{text}");
}
