//! A case as a test that asserts the meeting.

use sandtable_core::Listed;
use sandtable_core::{Rule, What};
use serde_json::json;

use super::InteractionSearch;
use super::shrink::{CaseReplay, MinimalCase};
use crate::host::variant_key;
use crate::host::{Settings, run_quietly};
use crate::lab::readings::differences;
use crate::lab::scenario::{assert_eq, test};
use crate::output::printable;
use crate::source::{Folder, Script};

impl InteractionSearch {
    /// The scenario for a case. It has been run, and passes.
    pub(super) fn scenario(&self, case: MinimalCase, rules: [Rule; 2], settings: &Settings) -> Result<String, String> {
        let statements = statements(&case, rules).ok_or("the meeting could not be played again")?;
        let mut setup = case.setup;
        let mut heading = String::new();
        let mut folder = Folder::None;
        if let Some((scripts, _)) = &self.variant {
            setup.keys["variant"] = variant_key(scripts.iter().map(Script::name_in_folder));
            let files: Vec<&Script> = scripts.iter().filter(|script| !matches!(script.folder, Folder::None)).collect();
            folder = files.first().map_or(Folder::None, |script| script.folder.clone());
            if matches!(folder, Folder::Disk(_)) {
                let names = Listed(files.iter().map(|script| script.name_in_folder()));
                heading = comment(&format!("Keep this file in the same folder as {names}.")) + "\n\n";
            }
        }
        let text = format!("{heading}{}", test(&format!("{} meets {}", rules[0], rules[1]), setup, &statements));
        let settings = Settings { changes: Vec::new(), filter: None, ..settings.clone() };
        let script = Script { name: "the scenario".into(), text: text.clone(), folder };
        let outcome = run_quietly(&script, &settings);
        match outcome.errors().next() {
            None => Ok(text),
            Some(error) => Err(format!("the rules met, but the scenario for it does not pass: {}", error.in_brief())),
        }
    }
}

/// The calls, each followed by what it showed of the two rules and, if anything, by what it changed.
fn statements(case: &MinimalCase, rules: [Rule; 2]) -> Option<Vec<String>> {
    let mut replay = CaseReplay::new(&case.setup)?;
    let mut played = Vec::new();
    for call in &case.calls {
        let before = replay.journal.game().clone();
        let first = replay.recorder.answers;
        if !replay.make(call) {
            return None;
        }
        played.push((call, first..replay.recorder.answers, differences(&before, replay.journal.game())));
    }
    let moment = replay.recorder.meeting(rules)?;
    let mut statements = Vec::new();
    for (call, answers, changes) in played {
        statements.push(call.to_string());
        let shown: Vec<_> =
            rules.iter().map(|rule| &moment.rules[rule]).filter(|(at, _)| answers.contains(at)).collect();
        for (_, event) in &shown {
            let why = format!("g.why({:?})", event.rule.id());
            statements.extend(match &event.what {
                What::Aside { text, .. } if !event.applied() => {
                    vec![format!("assert({why}.text.contains({}));", json!(text))]
                }
                _ => vec![comment(&event.to_string()), format!("assert({why}.applied);")],
            });
        }
        let changes = changes.iter().filter(|it| !shown.is_empty() && it.reading != "g.phase");
        statements.extend(changes.map(|it| assert_eq(&it.reading, &it.now)));
    }
    Some(statements)
}

/// A comment on one line. A line break in a variant's text would otherwise turn the rest of it into code.
fn comment(text: &str) -> String {
    format!("// {}", printable(text).replace('\n', " "))
}
