//! The Rhai engine, set up so that a mistake in a script is a clear error and never a hang or a silent pass.

mod context;
mod diagnose;
mod games;
mod language;
mod limits;
mod rulings_in_play;
mod session;
mod sources;
mod transcript;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use rhai::packages::{Package, StandardPackage};
use rhai::{AST, Dynamic, Engine, EvalAltResult, Module, Scope};
use sandtable_core::{Game, Rule, Setup, Variant};

use crate::api;
use crate::game::PlayedGame;
use crate::lab::{LabAnswer, RuleChange, Spectator, SweepFiles, sample_game};
use crate::output::{Line, LineKind, ScriptError};
use crate::source::{Bundle, Folder, Script};

pub(crate) use context::ScriptContext;
pub(crate) use games::{variant_key, variant_names};
pub(crate) use language::comparing::Typos;
pub(crate) use language::spelling::every_id;
use language::{builtins, comparing, imports, sorting};
pub(crate) use limits::alarm;
pub use limits::alarm::Interrupt;
pub use limits::{Limits, STACK_SIZE};
pub(crate) use rulings_in_play::RulingsInPlay;
pub use session::Session;
pub(crate) use sources::InputPosition;
use transcript::TranscriptReader;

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
    /// Keeps the result of each search that the script makes, for [`Outcome::answers`].
    pub keep_answers: bool,
    /// Gives each event a line of its own in the transcript, where it would otherwise say each thing once.
    pub full_transcript: bool,
    /// Other rules for every game that the script makes, laid over its keys in this order.
    pub changes: Vec<RuleChange>,
    /// Hears how long calls get on.
    #[doc(hidden)]
    pub spectator: Option<Spectator>,
}

impl Settings {
    /// A setup that has no variant of its own, under each of the `changes`.
    pub fn changed(&self, setup: Setup) -> Result<Setup, String> {
        self.changes.iter().try_fold(setup, |setup, change| change.applied_to(setup, self.limits))
    }

    /// A game to read the rules from, as the `changes` leave them.
    pub fn sample_game(&self) -> Result<Game, String> {
        sample_game(&self.changes, self.limits)
    }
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
    /// Those variants.
    pub variants: Vec<Variant>,
    /// With [`Settings::keep_games`], its games in the order in which they were made.
    pub games: Vec<PlayedGame>,
    /// The sweeps that it asked to have written.
    pub exports: Vec<SweepFiles>,
    /// With [`Settings::keep_answers`], what its searches found, other than inside a sweep.
    pub answers: Vec<Arc<dyn LabAnswer>>,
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
    Host::new(script.folder.clone(), settings.clone(), Some(Box::new(transcript))).run(script)
}

/// Like [`run`], but with no transcript, which is faster.
pub fn run_quietly(script: &Script, settings: &Settings) -> Outcome {
    Host::new(script.folder.clone(), settings.clone(), None).run(script)
}

/// Finds the mistakes that can be seen in a script without running any of it.
#[doc(hidden)]
pub fn proofread(script: &Script, settings: &Settings) -> Result<(), ScriptError> {
    Host::new(script.folder.clone(), settings.clone(), None).compile(script, &Scope::new()).map(drop)
}

/// Like [`run`], but keeps the transcript and returns it.
pub fn record(script: &Script, settings: &Settings) -> (Outcome, Vec<Line>) {
    let transcript = Rc::new(RefCell::new(Vec::new()));
    let lines = Rc::clone(&transcript);
    let outcome = run(script, settings, move |line| lines.borrow_mut().push(line));
    (outcome, transcript.take())
}

/// As many as Rhai's own default engine keeps.
const STRINGS_INTERNED: usize = 256;

thread_local! {
    /// Rhai's own functions. They take longer to register than most scripts take to run, so engines share them.
    static STANDARD_FUNCTIONS: Rc<Module> = StandardPackage::new().as_shared_module();
}

/// An engine, and the context that its functions share.
pub(crate) struct Host {
    pub(crate) engine: Engine,
    pub(crate) context: Rc<ScriptContext>,
}

impl Host {
    /// An engine with the whole script interface.
    pub(crate) fn new(folder: Folder, settings: Settings, reader: Option<TranscriptReader>) -> Host {
        let mut host = Host::on(ScriptContext::new(folder, settings, reader), Typos::AreErrors);
        let entries = api::register(&mut host.engine, &host.context);
        host.context.vocabulary.borrow_mut().entries = entries;
        host
    }

    /// Plain Rhai within limits, with no games, nothing to import and nowhere to print.
    pub(crate) fn bare(limits: Limits, typos: Typos) -> Host {
        Host::on(ScriptContext::new(Folder::None, Settings { limits, ..Settings::default() }, None), typos)
    }

    fn on(context: ScriptContext, typos: Typos) -> Host {
        let context = Rc::new(context);
        let mut engine = Engine::new_raw();
        engine.register_global_module(STANDARD_FUNCTIONS.with(Rc::clone)).set_max_strings_interned(STRINGS_INTERNED);
        engine.set_strict_variables(true).set_fail_on_invalid_map_property(true);

        engine.set_module_resolver(imports::Imports::new(&context));
        limits::impose(&mut engine, &context);
        builtins::replace(&mut engine, context.settings.limits);
        sorting::replace(&mut engine);
        comparing::replace(&mut engine, &context, typos);

        let printer = Rc::clone(&context);
        engine.on_print(move |text| printer.say(LineKind::Print, text));
        let printer = Rc::clone(&context);
        engine.on_debug(move |text, _, _| printer.say(LineKind::Print, text));
        Host { engine, context }
    }

    /// Runs a whole script.
    pub(crate) fn run(&self, script: &Script) -> Outcome {
        let mut scope = Scope::new();
        let result = self.compile(script, &scope).and_then(|ast| self.evaluate(&ast, &mut scope));
        self.context.outcome(result.err().map(|error| self.context.with_recent(error)))
    }

    pub(crate) fn compile(&self, script: &Script, scope: &Scope) -> Result<AST, ScriptError> {
        self.context.compile(&self.engine, script, InputPosition::WHOLE, scope)
    }

    pub(crate) fn evaluate(&self, ast: &AST, scope: &mut Scope) -> Result<Dynamic, ScriptError> {
        let result = self.context.budget.with_fresh_limits(|| self.engine.eval_ast_with_scope(scope, ast));
        self.context.conclude(result, ast.source())
    }
}
