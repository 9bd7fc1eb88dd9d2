//! Running a script, and helping to write one.

mod answers;
mod charts;
mod editing;

use std::collections::HashMap;
use std::sync::Arc;

use answers::AnswerCard;
pub(crate) use charts::ScriptNews;
pub(crate) use editing::{Completions, ScriptFault};
use sandtable_core::{Journal, Rule};
use sandtable_scripting::lab::{LabNews, Spectator};
use sandtable_scripting::{Line, LineKind, Script, ScriptFiles, Settings, printable, record};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::id::Id;
use crate::protocol::TextFile;
use crate::replay::game_title;
use crate::study::StudyVariant;

/// A longer transcript would make the page slow. Its end, where a failure is, is what is kept.
const MOST_LINES: usize = 3000;

/// A loop may make any number of searches, and each can hold hundreds of games.
const MOST_ANSWERS: usize = 20;

/// Takes what a run has to say before it ends.
pub(crate) type NewsSink = Arc<dyn Fn(ScriptNews) + Send + Sync>;

/// One script among the files that it may import or name as its variant.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct ScriptAmongFiles {
    files: Vec<TextFile>,
    path: String,
}

impl ScriptAmongFiles {
    pub(crate) fn script(self) -> Script {
        ScriptFiles::new(self.files.into_iter().map(|file| (file.path, file.text))).script(&self.path)
    }

    pub(crate) fn as_a_variant(&self) -> StudyVariant {
        StudyVariant::among(&self.files, &self.path).unwrap_or_else(|| StudyVariant::bundled(&self.path))
    }
}

#[derive(Serialize, TS)]
pub(crate) struct RunReport {
    /// Each test's name, and why it failed.
    tests: Vec<(String, Option<ScriptFault>)>,
    /// What went wrong outside any test.
    fault: Option<ScriptFault>,
    lines: Vec<TranscriptLine>,
    lines_left_out: usize,
    /// The title of each game that it made. The first has the number 1.
    games: Vec<String>,
    answers: Vec<AnswerCard>,
    answers_left_out: usize,
}

#[derive(Serialize, TS)]
struct TranscriptLine {
    #[ts(type = r#""test" | "passed" | "failed" | "scene" | "action" | "answer" | "event" | "refusal" | "print""#)]
    kind: LineKind,
    text: String,
    rules: Vec<Id<Rule>>,
    /// The number of a game of the same test, whose variant may have rewritten those rules.
    game: Option<usize>,
}

/// Also returns the games that the report numbers.
pub(crate) fn run(script: &Script, settings: &Settings, news: NewsSink) -> (RunReport, Vec<Journal>) {
    let mut settings = settings.clone();
    settings.keep_games = true;
    settings.keep_answers = true;
    let hear = Arc::new(move |lab: LabNews| ScriptNews::of(lab).into_iter().for_each(&*news));
    settings.spectator = Some(Spectator { hear, lifts_time_limit: true });
    let (outcome, lines) = record(script, &settings);
    let lines_left_out = lines.len().saturating_sub(MOST_LINES);
    let games: HashMap<_, _> = outcome.games.iter().map(|game| game.test.as_deref().map(printable)).zip(1..).collect();
    let mut test = None;
    let line = |line: Line| {
        match line.kind {
            LineKind::Test => test = Some(line.text.clone()),
            LineKind::Passed | LineKind::Failed => test = None,
            _ => {}
        }
        let rules = line.rule.into_iter().chain(line.other_rules).map(Id).collect();
        TranscriptLine { kind: line.kind, text: line.text, rules, game: games.get(&test).copied() }
    };
    let mut journals = outcome.games.iter().map(|game| game.end.clone()).collect();
    let answers = outcome.answers.iter().take(MOST_ANSWERS);
    let report = RunReport {
        answers: answers.map(|answer| AnswerCard::of(&**answer, &mut journals)).collect(),
        answers_left_out: outcome.answers.len().saturating_sub(MOST_ANSWERS),
        tests: outcome.tests.iter().map(|it| (printable(&it.name), it.failure.as_ref().map(ScriptFault::of))).collect(),
        fault: outcome.error.as_ref().map(ScriptFault::of),
        lines: lines.into_iter().map(line).collect::<Vec<_>>().split_off(lines_left_out),
        lines_left_out,
        games: (1..=outcome.games.len()).map(|number| game_title(&outcome, number, true)).collect(),
    };
    (report, journals)
}
