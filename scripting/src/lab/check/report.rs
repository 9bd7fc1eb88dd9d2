//! What a check has found, and how it is told.

use std::fmt;

use sandtable_core::{Listed, Rule};
use serde::Serialize;

use super::breach::BreachKind;
use super::firing::{RuleFiring, RuleOutline};
use super::invariant::OwnInvariant;
use super::play::CheckedGame;
use super::proof::ShownFailure;
use super::{Check, file_name};
use crate::lab::MeetingReport;
use crate::output::{counted, printable, sentence};

const USUAL_WIDTH: usize = 100;

/// A longer scenario is cut short in the text of a report.
const MOST_LINES_SHOWN: usize = 80;

/// What a [`Check`] has found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CheckReport {
    /// The files that were checked, by name.
    pub checked: Vec<String>,
    /// Whether the check ran to its end.
    pub complete: bool,
    /// How many games were played.
    pub games: u32,
    /// How many of them started from a random position.
    pub random_positions: u32,
    /// How many of them could not go on after a failure.
    pub cut_short: u32,
    /// Each distinct failure.
    pub failures: Vec<CheckFailure>,
    /// Each rule of the variant.
    pub rules: Vec<RuleFiring>,
    /// Each invariant of the designer's own.
    pub invariants: Vec<InvariantRecord>,
    /// How each rule meets a Karama, allies and the like, unless that was left out.
    pub meetings: Option<MeetingReport>,
    /// Why it was left out, if it was asked for.
    pub meetings_left_out: Option<String>,
    #[serde(skip)]
    has_a_position: bool,
    /// The designer's own files among those that were checked.
    #[serde(skip)]
    own_files: Vec<String>,
}

/// One way in which games went wrong.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CheckFailure {
    /// What sort of failure it is.
    pub kind: BreachKind,
    /// What should have been so. For an invariant, that is its name.
    pub name: String,
    /// What happens in the scenario.
    pub text: String,
    /// The variant's rules that are to blame, where that can be told.
    pub rules: Vec<Rule>,
    /// In how many games it happened.
    pub games: u32,
    /// How many of those started from a random position.
    pub random_positions: u32,
    /// The shortest test that was found for it.
    pub scenario: String,
    /// Whether that test has been run, and has failed in this way.
    pub confirmed: bool,
}

/// How one invariant fared.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct InvariantRecord {
    /// Its name.
    pub name: String,
    /// In how many games it was checked.
    pub games: u32,
    /// Whether it was checked at all, and was always true.
    pub held: bool,
}

impl CheckFailure {
    pub(super) fn new(ShownFailure { breach, scenario, is_confirmed }: ShownFailure) -> Self {
        Self {
            kind: breach.kind,
            name: breach.claim,
            text: breach.detail,
            rules: breach.rules,
            games: 0,
            random_positions: 0,
            scenario,
            confirmed: is_confirmed,
        }
    }

    pub(super) fn count(&mut self, is_made_up: bool) {
        self.games += 1;
        self.random_positions += u32::from(is_made_up);
    }

    /// What it is called in a heading, and in the name of a file.
    fn titles(&self) -> (&'static str, &'static str) {
        match self.kind {
            BreachKind::Loop => ("an endless loop", "loop"),
            BreachKind::Unlimited => ("a choice without limit", "unlimited"),
            BreachKind::Stall => ("a stall", "stall"),
            BreachKind::Fault => ("an error in a function", "fault"),
            BreachKind::Invariant => ("a broken invariant", "invariant"),
            BreachKind::Engine => ("a fault in sandtable itself", "engine"),
        }
    }

    fn in_a_sentence(&self) -> String {
        let text = printable(&self.text).replace('\n', " ");
        // An id keeps its spelling at the start of a sentence.
        let text = if text.starts_with("the ") { sentence(text) } else { text };
        if text.ends_with(['.', '?']) { text } else { format!("{text}.") }
    }
}

impl CheckReport {
    pub(super) fn before_any_game(check: &Check, invariants: &[OwnInvariant]) -> Self {
        let record = |it: &OwnInvariant| InvariantRecord { name: it.name.clone(), games: 0, held: false };
        Self {
            checked: check.scripts.iter().map(|script| script.name_in_folder().to_owned()).collect(),
            complete: false,
            games: 0,
            random_positions: 0,
            cut_short: 0,
            failures: Vec::new(),
            rules: check.rules.iter().map(RuleOutline::unplayed).collect(),
            invariants: invariants.iter().map(record).collect(),
            meetings: None,
            meetings_left_out: None,
            has_a_position: check.random.is_given,
            own_files: check.own_scripts().map(file_name).collect(),
        }
    }

    pub(super) fn count(&mut self, game: &CheckedGame, rules: &[RuleOutline]) {
        self.games += 1;
        self.random_positions += u32::from(game.is_made_up);
        self.cut_short += u32::from(game.is_cut_short);
        for ((outline, showing), firing) in rules.iter().zip(&game.rules).zip(&mut self.rules) {
            outline.add(showing, firing);
        }
        for (invariant, held) in self.invariants.iter_mut().zip(&game.invariants) {
            let Some(held) = *held else { continue };
            invariant.held = held && (invariant.held || invariant.games == 0);
            invariant.games += 1;
        }
    }

    /// Whether the check ran to its end, and nothing failed. A rule that never fired is no failure.
    pub fn is_ok(&self) -> bool {
        self.complete && self.failures.is_empty()
    }

    /// The rules that fired in no game.
    pub fn never_fired(&self) -> impl Iterator<Item = &RuleFiring> {
        self.rules.iter().filter(|rule| rule.games == 0)
    }

    /// The scenario of each failure and each meeting as a file, with a name that has no extension.
    pub fn scenarios(&self) -> Vec<(String, String)> {
        let file = |(failure, number): (&CheckFailure, usize)| {
            let options = textwrap::Options::new(USUAL_WIDTH).initial_indent("// ").subsequent_indent("// ");
            let mut comment = failure.in_a_sentence();
            if !self.own_files.is_empty() {
                let files = printable(&Listed(&self.own_files).to_string());
                comment +=
                    &format!(" This test reads {files} from its own folder, so move it beside yours to try a change.");
            }
            let comment = textwrap::fill(&comment, options.break_words(false));
            (format!("failure_{number}_{}", failure.titles().1), format!("{comment}\n\n{}", failure.scenario))
        };
        self.failures.iter().zip(1..).map(file).chain(self.meetings.iter().flat_map(MeetingReport::scenarios)).collect()
    }

    fn opening(&self) -> String {
        let subject = match self.checked.as_slice() {
            [] => "the printed rules".into(),
            names => names.join(" + "),
        };
        let games = counted(self.games.into(), "random game");
        let starts = if self.has_a_position {
            " from the given position".into()
        } else {
            format!(
                ": {} from setup and {} from random positions",
                self.games - self.random_positions,
                self.random_positions
            )
        };
        let mut opening = format!("Checked {subject} in {games}{starts}.");
        if !self.complete {
            opening += " The check was stopped early, so this report is partial.";
        }
        opening
    }

    fn write_failure(&self, page: &mut ReportPage, failure: &CheckFailure, number: usize) {
        let games = counted(failure.games.into(), "game");
        page.heading(&format!("Failure {number} of {}: {}, in {games}", self.failures.len(), failure.titles().0));
        page.item(&failure.in_a_sentence());
        if failure.games == failure.random_positions {
            page.item("It happened only from random positions, so make sure that a real game can come to this one.");
        }
        if !failure.confirmed {
            page.item("The test below has the game's moves, but when it was run it did not fail in this way.");
        }
        page.lines.push(String::new());
        let lines = failure.scenario.lines();
        page.lines.extend(lines.clone().take(MOST_LINES_SHOWN).map(|line| format!("  {line}").trim_end().to_owned()));
        if let Some(more) = lines.count().checked_sub(MOST_LINES_SHOWN).filter(|more| *more > 0) {
            page.item(&format!("... and {} more", counted(more as u64, "line")));
        }
    }

    fn write_rules(&self, page: &mut ReportPage) {
        let silent: Vec<_> = self.never_fired().collect();
        if silent.is_empty() {
            if let Some(rarest) = self.rules.iter().min_by_key(|rule| rule.games) {
                let games = counted(rarest.games.into(), "game");
                page.heading(&match self.rules.len() {
                    1 => format!("The variant's one rule fired, in {games}."),
                    2 => format!("Both rules fired. The rarer was {}, in {games}.", rarest.rule),
                    count => format!("All {count} rules fired. The rarest was {}, in {games}.", rarest.rule),
                });
            }
            return;
        }
        page.heading(&format!("Rules that never fired: {} of {}", silent.len(), self.rules.len()));
        for RuleFiring { rule, title, text, .. } in silent {
            page.bullet(&format!("{title} [{rule}]: {}", text.as_deref().unwrap_or_default()));
        }
        let mut caution =
            "This is no proof that such a rule cannot fire, since random games miss rare situations.".to_owned();
        if self.cut_short > 0 {
            caution += &format!(" A failure also ended {} early.", counted(self.cut_short.into(), "game"));
        }
        page.item(&caution);
    }

    fn write_invariants(&self, page: &mut ReportPage) {
        if self.invariants.is_empty() {
            return;
        }
        let held = self.invariants.iter().filter(|it| it.held).count();
        page.heading(&format!("Your invariants that held: {held} of {}", self.invariants.len()));
        for InvariantRecord { name, games, held } in &self.invariants {
            page.bullet(&match (games, held) {
                (0, _) => format!("\"{name}\" was never checked, since no game got past setup with all that it reads."),
                (_, true) => {
                    format!("\"{name}\" held in the {} in which it was checked.", counted((*games).into(), "game"))
                }
                (_, false) => format!("\"{name}\" failed."),
            });
        }
    }

    fn write_meetings(&self, page: &mut ReportPage) {
        if let Some(meetings) = &self.meetings {
            page.lines.push(format!("\n{meetings:width$}", width = page.width));
        }
        if let Some(why) = &self.meetings_left_out {
            page.heading(&format!("How each rule meets a Karama, allies and the rest is left out, since {why}."));
        }
    }

    fn closing(&self) -> String {
        let mut counts = Vec::new();
        let silent = self.never_fired().count() as u64;
        let unchecked = self.invariants.iter().filter(|it| it.games == 0).count() as u64;
        counts.push(if self.failures.is_empty() {
            "no failure".into()
        } else {
            counted(self.failures.len() as u64, "failure")
        });
        counts.extend((silent > 0).then(|| counted(silent, "rule") + " that never fired"));
        counts.extend((unchecked > 0).then(|| counted(unchecked, "invariant") + " that could not be checked"));
        let caution = if self.failures.is_empty() { " Random games can miss a rare mistake." } else { "" };
        format!("Found {}.{caution}", Listed(counts))
    }
}

/// The width of a report that is written with `{:#}`, which no sentence reaches.
const UNWRAPPED: usize = 2000;

/// Lines of text that are wrapped to a width.
struct ReportPage {
    width: usize,
    lines: Vec<String>,
}

impl ReportPage {
    fn heading(&mut self, text: &str) {
        if !self.lines.is_empty() {
            self.lines.push(String::new());
        }
        self.wrap(text, "", "");
    }

    fn item(&mut self, text: &str) {
        self.wrap(text, "  ", "  ");
    }

    fn bullet(&mut self, text: &str) {
        self.wrap(text, "  - ", "    ");
    }

    fn wrap(&mut self, text: &str, first: &str, later: &str) {
        let options = textwrap::Options::new(self.width).initial_indent(first).subsequent_indent(later);
        self.lines.push(textwrap::fill(
            text,
            options.break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation),
        ));
    }
}

/// A width, as in `{report:80}`, is that of the terminal.
impl fmt::Display for CheckReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let width = if f.alternate() { UNWRAPPED } else { f.width().unwrap_or(USUAL_WIDTH).min(USUAL_WIDTH) };
        let page = &mut ReportPage { width, lines: Vec::new() };
        page.heading(&self.opening());
        for (failure, number) in self.failures.iter().zip(1..) {
            self.write_failure(page, failure, number);
        }
        self.write_rules(page);
        self.write_invariants(page);
        self.write_meetings(page);
        page.heading(&self.closing());
        f.write_str(&printable(&page.lines.join("\n")))
    }
}
