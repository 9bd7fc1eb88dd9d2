//! The Rhai engine, set up so that a mistake in a script is a clear error and never a hang or a silent pass.

pub(crate) mod alarm;
mod builtins;
mod clock;
mod comparing;
mod diagnose;
mod games;
mod imports;
mod limits;
mod sorting;
mod sources;
mod spelling;
mod stage;
mod trace;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use rhai::{AST, Dynamic, Engine, EvalAltResult, OptimizationLevel, Scope};
use sandtable_core::Rule;

use crate::api;
use crate::error::ScriptError;
use crate::lab::{Change, Export};
use crate::script::{Bundle, Folder, Script};
use crate::table::Played;
use crate::transcript::{Line, LineKind};

pub use alarm::Interrupt;
pub(crate) use comparing::Slips;
pub use limits::{Limits, STACK_SIZE};
pub(crate) use sources::Part;
pub(crate) use spelling::every_id;
pub(crate) use stage::Stage;
pub(crate) use trace::{Step, Track, TrackId};

/// How Rhai's name for a closure begins.
pub(crate) const CLOSURE: &str = "anon$";

/// The result of a function that scripts call.
pub(crate) type Fallible<T> = Result<T, Box<EvalAltResult>>;

/// How scripts are run.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// How much a script may use.
    pub limits: Limits,
    /// Stops the script when raised.
    pub interrupt: Interrupt,
    /// Runs only the tests that have these words in their name or their file's.
    pub filter: Option<String>,
    /// The scripts that any script may import, or use as a variant.
    pub bundle: Bundle,
    /// Keeps every game that the script makes, for [`Outcome::games`].
    pub keep_games: bool,
    /// Other rules for every game that the script makes, laid over its keys in this order.
    pub changes: Vec<Change>,
}

/// How one `test` ended.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TestResult {
    /// The name that the script gave it.
    pub name: String,
    /// Why it failed, if it did.
    pub failure: Option<ScriptError>,
}

/// How a script ended.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// The tests that ran, in order.
    pub tests: Vec<TestResult>,
    /// What stopped the script outside any test.
    pub error: Option<ScriptError>,
    /// The rules that applied in its games and quotes, or that refused an action.
    pub reached: BTreeSet<Rule>,
    /// The rules that its games' variants add, reached or not.
    pub homebrew: BTreeSet<Rule>,
    /// With [`Settings::keep_games`], its games in the order in which they were made.
    pub games: Vec<Played>,
    /// The sweeps that it asked to have written.
    pub exports: Vec<Export>,
}

impl Outcome {
    /// Each failed test's error, then the script's own.
    pub fn errors(&self) -> impl Iterator<Item = &ScriptError> {
        self.tests.iter().filter_map(|test| test.failure.as_ref()).chain(&self.error)
    }

    /// Whether the script ran to its end and every test passed.
    pub fn is_ok(&self) -> bool {
        self.errors().next().is_none()
    }
}

/// Runs a script, handing each line of its transcript to `transcript` as it is made.
///
/// The calling thread needs a stack of [`STACK_SIZE`].
pub fn run(script: &Script, settings: &Settings, transcript: impl FnMut(Line) + 'static) -> Outcome {
    Host::new(script.folder.clone(), settings.clone(), transcript).run(script)
}

/// Like [`run`], but keeps the transcript and returns it.
pub fn record(script: &Script, settings: &Settings) -> (Outcome, Vec<Line>) {
    let transcript = Rc::new(RefCell::new(Vec::new()));
    let lines = Rc::clone(&transcript);
    let outcome = run(script, settings, move |line| lines.borrow_mut().push(line));
    (outcome, transcript.take())
}

/// An engine, and the stage that its functions share.
pub(crate) struct Host {
    pub(crate) engine: Engine,
    pub(crate) stage: Rc<Stage>,
}

impl Host {
    /// An engine with the whole script interface.
    pub(crate) fn new(folder: Folder, settings: Settings, transcript: impl FnMut(Line) + 'static) -> Host {
        let mut host = Host::on(Stage::new(folder, settings, Box::new(transcript)), Slips::AreErrors);
        let entries = api::register(&mut host.engine, &host.stage);
        host.stage.vocabulary.borrow_mut().entries = entries;
        host
    }

    /// Plain Rhai within limits, with no games, nothing to import and nowhere to print.
    pub(crate) fn bare(limits: Limits, slips: Slips) -> Host {
        Host::on(Stage::new(Folder::None, Settings { limits, ..Settings::default() }, Box::new(drop)), slips)
    }

    fn on(stage: Stage, slips: Slips) -> Host {
        let stage = Rc::new(stage);
        let mut engine = Engine::new();
        engine.set_strict_variables(true).set_fail_on_invalid_map_property(true);
        // The optimizer drops some mistakes, such as a misspelt key of a literal map, without a word.
        engine.set_optimization_level(OptimizationLevel::None);
        engine.set_module_resolver(imports::Imports::new(&stage));
        limits::impose(&mut engine, &stage);
        builtins::tame(&mut engine, stage.settings.limits);
        sorting::replace(&mut engine);
        comparing::replace(&mut engine, &stage, slips);

        let printer = Rc::clone(&stage);
        engine.on_print(move |text| printer.say(LineKind::Print, text));
        let printer = Rc::clone(&stage);
        engine.on_debug(move |text, _, _| printer.say(LineKind::Print, text));
        Host { engine, stage }
    }

    /// Runs a whole script.
    pub(crate) fn run(&self, script: &Script) -> Outcome {
        let mut scope = Scope::new();
        let result = self.compile(script, &scope).and_then(|ast| self.evaluate(&ast, &mut scope));
        self.stage.outcome(result.err().map(|error| self.stage.with_recent(error)))
    }

    pub(crate) fn compile(&self, script: &Script, scope: &Scope) -> Result<AST, ScriptError> {
        self.stage.compile(&self.engine, script, Part::WHOLE, scope)
    }

    pub(crate) fn evaluate(&self, ast: &AST, scope: &mut Scope) -> Result<Dynamic, ScriptError> {
        let result = self.stage.budget.afresh(|| self.engine.eval_ast_with_scope(scope, ast));
        self.stage.conclude(result, ast.source())
    }
}
