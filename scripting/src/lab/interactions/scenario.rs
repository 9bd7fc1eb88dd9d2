//! A case as a test that asserts the meeting.

use sandtable_core::{Game, Listed, Rule, Setup, What};
use serde_json::json;

use super::games::GameSource;
use super::moments::ActionRules;
use super::replay::{Influence, MomentTrial};
use super::search::FoundMeeting;
use super::shrink::{CaseGoal, CaseReplay, MinimalCase};
use crate::host::{Settings, run_quietly, variant_key};
use crate::lab::readings::differences;
use crate::lab::scenario::{assert_eq, test};
use crate::output::printable;
use crate::source::{Folder, Script};

impl GameSource {
    /// A test of a game with the variant.
    pub(in crate::lab) fn test(&self, name: &str, mut setup: Setup, statements: &[String]) -> String {
        if !self.scripts.is_empty() {
            setup.keys["variant"] = variant_key(self.scripts.iter().map(Script::name_in_folder));
        }
        test(name, setup, statements)
    }

    /// Some tests as a file, once it has been run and seen to pass.
    pub(in crate::lab) fn passing_scenario(&self, tests: &str, settings: &Settings) -> Result<String, String> {
        let files: Vec<&Script> = self.scripts.iter().filter(|script| !matches!(script.folder, Folder::None)).collect();
        let folder = files.first().map_or(Folder::None, |script| script.folder.clone());
        let mut text = tests.to_owned();
        if matches!(folder, Folder::Disk(_)) {
            let names = Listed(files.iter().map(|script| script.name_in_folder()));
            text = format!("{}\n\n{text}", comment(&format!("Keep this file in the same folder as {names}.")));
        }
        let settings = Settings { changes: Vec::new(), filter: None, ..settings.clone() };
        let outcome = run_quietly(&Script { name: "the scenario".into(), text: text.clone(), folder }, &settings);
        match outcome.errors().next() {
            None => Ok(text),
            Some(error) => Err(format!("the rules met, but the scenario for it does not pass: {}", error.in_brief())),
        }
    }
}

/// A scenario in which two rules meet.
pub(super) struct PairExample {
    pub(super) scenario: String,
    /// What switching either off changes in it.
    pub(super) changes: Vec<String>,
    /// Whether either can be switched off at all.
    pub(super) may_interact: bool,
}

impl PairExample {
    /// Shrinks a meeting. If the rules interact in it, they still do.
    pub(super) fn of(
        meeting: &FoundMeeting,
        rules: [Rule; 2],
        source: &GameSource,
        settings: &Settings,
    ) -> Result<PairExample, String> {
        let influences = |moment: &ActionRules| MomentTrial::new(moment, rules[0]).with(rules[1]);
        let serves = |moment: &ActionRules| {
            moment.meeting(rules).is_some()
                && (!meeting.is_real || influences(moment).iter().any(|influence| influence.change().is_some()))
        };
        let goal = CaseGoal { is_reached: &|replay| replay.just_closed().iter().any(serves), allows: &|_| true };
        let case = MinimalCase::of(&meeting.phase, goal)?;
        let (statements, moment) = statements(&case, rules, &serves).ok_or("the meeting could not be played again")?;

        let influences = influences(&moment);
        let changes: Vec<_> = influences.iter().filter_map(Influence::change).cloned().collect();
        let heading: String =
            verdict(rules, &influences, &moment.start).iter().map(|line| comment(line) + "\n").collect();
        let test = source.test(&format!("{} meets {}", rules[0], rules[1]), case.setup, &statements);
        let may_interact = rules.iter().any(|rule| moment.start.can_switch_off(*rule));
        Ok(PairExample {
            scenario: source.passing_scenario(&format!("{heading}{test}"), settings)?,
            changes,
            may_interact,
        })
    }
}

/// Which kind of meeting it is, and what each of its two replays showed.
fn verdict([first, second]: [Rule; 2], influences: &[Influence; 2], game: &Game) -> Vec<String> {
    let kind = match influences {
        [Influence::Change(_), _] | [_, Influence::Change(_)] => "These two rules interact.",
        [Influence::Unknown, Influence::Unknown] => {
            return vec![
                "These two rules occur together. Neither can be switched off here, to see if they interact.".into(),
            ];
        }
        [Influence::Nothing, Influence::Nothing] => "These two rules only occur together here.",
        _ => "These two rules occur together here, and were not seen to interact.",
    };
    let mut lines = vec![kind.to_owned()];
    let mut replays: Vec<_> = influences.iter().zip([(second, first), (first, second)]).collect();
    replays.sort_by_key(|(influence, _)| influence.change().is_none());
    for (influence, (off, watched)) in replays {
        lines.push(match influence {
            Influence::Change(sentence) => sentence.clone(),
            Influence::Nothing => format!("Without {off}, {watched} does the same."),
            Influence::Note => format!("Without {off}, only what `why` notes of {watched} differs."),
            Influence::Unknown if !game.can_switch_off(off) => {
                format!("The general rule {off} cannot be switched off.")
            }
            Influence::Unknown => {
                format!("A replay without {off} shows nothing: an action is illegal in it, or only luck differs.")
            }
        });
    }
    lines
}

/// The calls, each followed by what it showed of the two rules and what it then changed. With them is the moment.
fn statements(
    case: &MinimalCase,
    rules: [Rule; 2],
    serves: &dyn Fn(&ActionRules) -> bool,
) -> Option<(Vec<String>, ActionRules)> {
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
    let moment = replay.just_closed().iter().find(|moment| serves(moment))?;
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
        let is_telling = !shown.is_empty() || answers.end == replay.recorder.answers;
        let changes = changes.iter().filter(|it| is_telling && it.reading != "g.phase");
        statements.extend(changes.map(|it| assert_eq(&it.reading, &it.now)));
    }
    Some((statements, moment.clone()))
}

/// A comment on one line. A line break in a variant's text would otherwise turn the rest of it into code.
pub(in crate::lab) fn comment(text: &str) -> String {
    format!("// {}", printable(text).replace('\n', " "))
}
