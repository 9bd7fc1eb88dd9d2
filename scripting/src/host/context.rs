//! What the functions of one running script share.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::sync::Arc;

use rhai::{AST, Engine, EvalAltResult, NativeCallContext, Position, Scope};
use sandtable_core::{Catalog, Game, Key, Named, Rule, Variant};

use super::RulingsInPlay;
use super::diagnose::{self, Vocabulary};
use super::language::spelling::Speller;
use super::limits::{RunBudget, terminated};
use super::sources::Sources;
use super::transcript::{RecentLines, TranscriptReader};
use super::{Fallible, InputPosition, Outcome, Settings, TestResult, alarm};
use crate::api::HelpTopic;
use crate::game::GameTracker;
use crate::lab::questions::PastWatch;
use crate::lab::{LabAnswer, LabNews, ProgressTeller, RuleChange, SweepFiles, Trace};
use crate::lessons::LessonDraft;
use crate::output::{Line, LineKind, ScriptError, SourceLine};
use crate::source::{Folder, Script};
use crate::variant::VariantsMet;

/// The surroundings of a running script: its files, its transcript and its tests so far.
pub(crate) struct ScriptContext {
    pub(crate) settings: Settings,
    pub(crate) budget: RunBudget,
    pub(crate) vocabulary: RefCell<Vocabulary>,
    pub(crate) tests: RefCell<Vec<TestResult>>,
    /// How many assertions the test under way has made; `None` outside a test.
    pub(crate) assertions: Cell<Option<usize>>,
    pub(crate) tracker: GameTracker,
    pub(crate) trace: Trace,
    pub(crate) variants: VariantsMet,
    pub(crate) past: PastWatch,
    pub(super) speller: Speller,
    /// The changes that the script itself has put in force.
    pub(super) changes: RefCell<Vec<RuleChange>>,
    pub(super) games_made: Cell<usize>,
    /// One for each piece of work under way that wants to know its rulings.
    pub(super) ruling_watches: RefCell<Vec<RulingsInPlay>>,
    pub(crate) lesson: LessonDraft,
    reached: RefCell<BTreeSet<Rule>>,
    exports: RefCell<Vec<SweepFiles>>,
    answers: RefCell<Vec<Arc<dyn LabAnswer>>>,
    /// Whether games are being played only for their answers, and so are left out of the transcript.
    is_unreported: Cell<bool>,
    pub(super) recent: RecentLines,
    folder: Folder,
    sources: RefCell<Sources>,
    reader: Option<RefCell<TranscriptReader>>,
    /// The error behind a halt. Rhai can throw only a value, which would lose the place and the help.
    halted: RefCell<Option<ScriptError>>,
}

impl ScriptContext {
    pub(super) fn new(folder: Folder, settings: Settings, reader: Option<TranscriptReader>) -> ScriptContext {
        ScriptContext {
            budget: RunBudget::new(&settings),
            settings,
            vocabulary: RefCell::default(),
            tests: RefCell::default(),
            assertions: Cell::default(),
            tracker: GameTracker::default(),
            trace: Trace::default(),
            variants: VariantsMet::default(),
            past: PastWatch::default(),
            speller: Speller::default(),
            changes: RefCell::default(),
            games_made: Cell::default(),
            ruling_watches: RefCell::default(),
            lesson: LessonDraft::default(),
            reached: RefCell::default(),
            exports: RefCell::default(),
            answers: RefCell::default(),
            is_unreported: Cell::default(),
            recent: RecentLines::default(),
            folder,
            sources: RefCell::default(),
            reader: reader.map(RefCell::new),
            halted: RefCell::default(),
        }
    }

    pub(crate) fn write(&self, line: Line) {
        self.trace.note_line(&line);
        let is_of_a_game = !matches!(line.kind, LineKind::Test | LineKind::Passed | LineKind::Failed | LineKind::Print);
        if let Some(reader) = &self.reader
            && !(is_of_a_game && self.is_unreported())
        {
            // Time spent waiting for a slow reader, such as a pager, is not the script's.
            self.budget.with_fresh_limits(|| reader.borrow_mut()(line.clone()));
        }
        if is_of_a_game && line.kind != LineKind::Refusal {
            self.recent.add(line);
        }
    }

    /// Writes the summary of a new game. Its words are made only if someone reads them.
    pub(crate) fn set_scene(&self, words: impl FnOnce() -> String + 'static) {
        if self.reader.is_some() && !self.is_unreported() {
            self.say(LineKind::Scene, words());
        } else {
            self.recent.add_scene(words);
        }
    }

    pub(crate) fn say(&self, kind: LineKind, text: impl AsRef<str>) {
        self.write(Line::new(kind, text));
    }

    /// Notes for the trace that a call is over, and how it left its game.
    pub(crate) fn end_step(&self, call: &NativeCallContext, game: Option<&Game>) {
        if self.trace.is_on() {
            self.trace.close(|| self.site_of(call), game);
        }
    }

    /// Runs `work` with its games left out of the transcript, then puts back the games made before it.
    pub(crate) fn unreported<T>(&self, work: impl FnOnce() -> T) -> T {
        let was = self.is_unreported.replace(true);
        self.forget_recent();
        let result = self.tracker.preserving(work);
        self.is_unreported.set(was);
        result
    }

    pub(crate) fn is_unreported(&self) -> bool {
        self.is_unreported.get()
    }

    /// Hands a result to the spectator, unless it is only one point of a sweep.
    pub(crate) fn show<'a>(&self, news: impl FnOnce() -> LabNews<'a>) {
        if let Some(spectator) = self.settings.spectator.as_ref().filter(|_| !self.is_unreported()) {
            (spectator.hear)(news());
        }
    }

    /// A function to call after each of `of` games or points, which tells the spectator. Threads may share it.
    pub(crate) fn progress(&self, unit: &'static str, of: usize) -> impl Fn() + Send + Sync + use<> {
        let teller = ProgressTeller::new(self.settings.spectator.clone(), unit, of);
        move || teller.count_one()
    }

    /// Does work in which bots play many games. It counts against the limit on time, unless the spectator lifts that.
    pub(crate) fn for_many_games<T>(&self, work: impl FnOnce() -> T) -> T {
        let is_untimed = self.settings.spectator.as_ref().is_some_and(|spectator| spectator.lifts_time_limit);
        if is_untimed { self.budget.untimed(work) } else { work() }
    }

    /// Takes the result of a search, or its fault. A fault after Ctrl-C or a limit is put down to that.
    pub(crate) fn deliver_or_throw<T: LabAnswer + Clone + 'static>(&self, result: Result<T, String>) -> Fallible<T> {
        let answer = result.or_else(|fault| self.budget.check().and(Err(fault.into())))?;
        self.deliver(Arc::new(answer.clone()))?;
        Ok(answer)
    }

    /// Takes the result of a search. If Ctrl-C or a limit has cut that short, the script ends here and could not print
    /// what was found, so this does.
    pub(crate) fn deliver(&self, answer: Arc<dyn LabAnswer>) -> Fallible<()> {
        let result = self.budget.check();
        if !self.is_unreported() {
            if result.is_err() {
                self.say(LineKind::Print, answer.to_string());
            }
            if self.settings.keep_answers {
                self.answers.borrow_mut().push(answer);
            }
        }
        result
    }

    /// Keeps files for whoever runs the script to write.
    pub(crate) fn export(&self, export: SweepFiles) -> Result<(), String> {
        let mut exports = self.exports.borrow_mut();
        // Some file systems ignore case.
        if exports.iter().any(|other| other.name.to_lowercase() == export.name.to_lowercase()) {
            return Err(format!("there is an output already called `{}`", export.name));
        }
        exports.push(export);
        Ok(())
    }

    /// Keeps a later failure from showing the lines so far.
    pub(crate) fn forget_recent(&self) {
        self.recent.clear();
    }

    /// Adds the last lines about a game to an error.
    pub(crate) fn with_recent(&self, error: ScriptError) -> ScriptError {
        let lines: String = self.recent.take().iter().map(|line| format!("\n{line}")).collect();
        error.with_notes((!lines.is_empty()).then(|| format!("the last events were{lines}")))
    }

    /// Lets the script name the rules of a variant and the things of a catalog from now on.
    pub(crate) fn meet(&self, variant: Option<&Variant>, catalog: &Catalog) {
        let is_new_variant = variant.is_some_and(|variant| self.variants.note_variant(variant));
        let is_new_catalog = self.variants.note_catalog(catalog) && catalog.additions().is_some();
        if is_new_variant || is_new_catalog {
            self.speller.learn(catalog, variant.into_iter().flat_map(Variant::rules));
        }
    }

    /// Notes rules that the script has put to work.
    pub(crate) fn reach(&self, rules: impl IntoIterator<Item = Rule>) {
        self.reached.borrow_mut().extend(rules);
    }

    /// Whether a word is the name of something in this script: a function or a key.
    pub(super) fn knows_the_word(&self, word: &str) -> bool {
        self.vocabulary.borrow().names().any(|name| name == word) || Key::ALL.iter().any(|key| key.id() == word)
    }

    /// Whether a text is written out, in quotes, in the script or in a file that it imports.
    pub(super) fn quotes(&self, text: &str) -> bool {
        self.mentions(&format!("\"{text}\""))
    }

    /// Whether a text is anywhere in them.
    pub(crate) fn mentions(&self, text: &str) -> bool {
        self.sources.borrow().contain(text)
    }

    /// The file that the script means by `name`.
    pub(crate) fn open(&self, name: &str) -> Result<Script, String> {
        self.folder.open(name, self.settings.bundle, self.settings.limits)
    }

    pub(crate) fn compile(
        &self,
        engine: &Engine,
        script: &Script,
        part: InputPosition,
        scope: &Scope,
    ) -> Result<AST, ScriptError> {
        self.sources.borrow_mut().add(script, part);
        let padding = "\n".repeat(part.lines_kept);
        let parsed = self.budget.for_a_parse(|| engine.compile_scripts_with_scope(scope, [&padding, &script.text]));
        let parsed =
            parsed.map_err(|why| ScriptError::new(format!("while reading {}: {why}", script.name)).of_a_limit())?;
        let mut ast = parsed.map_err(|error| {
            diagnose::syntax(&error, script, scope, self.sources.borrow().site(Some(&script.name), error.position()))
        })?;
        ast.set_source(script.name.as_str());

        let mut vocabulary = self.vocabulary.borrow_mut();
        for function in ast.iter_functions() {
            // Rhai would quietly prefer the script's function, and every test would pass.
            if vocabulary.entries.iter().any(|entry| entry.topic == HelpTopic::Tests && entry.name() == function.name) {
                let message = format!("{} defines `{}`, which is built in", script.name, function.name);
                return Err(ScriptError::new(message).with_help(Some("give the function another name".into())));
            }
            vocabulary.functions.insert(function.name.to_owned());
        }
        Ok(ast)
    }

    /// Stops the test or script at this call, in a way that `try` cannot catch.
    pub(crate) fn halt(&self, call: &NativeCallContext, error: ScriptError) -> Box<EvalAltResult> {
        self.halt_with(self.locate(call, error))
    }

    pub(crate) fn halt_with(&self, error: ScriptError) -> Box<EvalAltResult> {
        self.halted.borrow_mut().get_or_insert(error);
        terminated("halted".into())
    }

    pub(crate) fn locate(&self, call: &NativeCallContext, error: ScriptError) -> ScriptError {
        error.at(self.site_of(call))
    }

    pub(super) fn site_of(&self, call: &NativeCallContext) -> Option<SourceLine> {
        self.sources.borrow().site(call.call_source(), call.call_position())
    }

    /// One line of a file that has been compiled, by its number.
    pub(crate) fn source_line(&self, file: Option<&str>, number: usize) -> Option<String> {
        let end_of_the_line = Position::new(number.try_into().ok()?, u16::MAX);
        self.sources.borrow().site(file, end_of_the_line).map(|line| line.text)
    }

    /// Words for an error that arose while `source` ran.
    pub(crate) fn explain(&self, error: &EvalAltResult, source: Option<&str>) -> ScriptError {
        diagnose::runtime(error, source, &self.sources.borrow(), &self.vocabulary.borrow(), &self.speller)
    }

    /// How a test's body or a whole script ended.
    pub(crate) fn conclude<T>(&self, result: Fallible<T>, source: Option<&str>) -> Result<T, ScriptError> {
        let has_met_a_limit = self.budget.take_limit_met();
        let error = match (self.halted.take(), result) {
            (Some(error), _) => error,
            (None, Err(error)) => self.explain(&error, source),
            (None, Ok(value)) => return Ok(value),
        };
        if has_met_a_limit || error.is_of_a_limit() {
            // If this is a variant's function, the script that it serves is about to fail for the same reason.
            alarm::note_limit_met();
            return Err(error.of_a_limit());
        }
        Err(error)
    }

    pub(crate) fn outcome(&self, error: Option<ScriptError>) -> Outcome {
        self.budget.reset_runaways();
        Outcome {
            tests: self.tests.take(),
            error,
            reached: self.reached.take(),
            homebrew: self.variants.rules().into_iter().collect(),
            variants: self.variants.all(),
            games: self.tracker.take_played(),
            exports: self.exports.take(),
            answers: self.answers.take(),
        }
    }
}
