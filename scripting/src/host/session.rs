//! A script that is typed piece by piece.

use std::collections::HashSet;
use std::path::PathBuf;
use std::rc::Rc;

use rhai::{AST, Array, Dynamic, Expr, FnPtr, LexError, Map, ParseErrorType, Position, Scope, Stmt, Token};
use sandtable_core::{Event, Journal};

use crate::api::{HelpEntry, OfGame};
use crate::game::GameHandle;
use crate::host::{CLOSURE, Host, InputPosition, Limits, Outcome, Settings};
use crate::output::{Line, ScriptError};
use crate::source::{Folder, Script};

/// What errors call the text typed so far.
const INPUT: &str = "<input>";

/// The variable that holds the game on the board.
const GAME: &str = "g";

/// How deep a value is searched for closures. It needs a bound, since a value can contain itself through a capture.
const DEEPEST_SEARCH: usize = 6;

/// Rhai that keeps its variables, functions and imports from one input to the next.
///
/// Like [`run`](crate::run), it needs a thread with a stack of [`STACK_SIZE`](crate::STACK_SIZE).
///
/// ```
/// use sandtable_core::Faction;
/// use sandtable_scripting::{Session, Settings};
///
/// let mut session = Session::new(Settings::default(), |line| println!("{line}"));
/// session.enter(r#"let g = position(#{ seats: ["emperor", "fremen"] });"#);
/// assert!(session.enter(r#"g.act("emperor", ship(#{ to: "basin", forces: 3 }))"#).is_ok());
/// assert_eq!(session.game().unwrap().game().spice(Faction::Emperor), 10 - 3 * 2);
/// ```
pub struct Session {
    pub(crate) host: Host,
    scope: Scope<'static>,
    /// Every function so far, with the statements of the last input.
    program: AST,
    /// Where the next input stands among those before it.
    next: InputPosition,
}

impl Session {
    /// A session that imports from the working directory and writes to `transcript`.
    pub fn new(settings: Settings, transcript: impl FnMut(Line) + 'static) -> Session {
        let host = Host::new(Folder::Disk(PathBuf::new()), settings, Some(Box::new(transcript)));
        Session { host, scope: Scope::new(), program: AST::empty(), next: InputPosition::WHOLE }
    }

    /// The limits that it was given.
    pub fn limits(&self) -> Limits {
        self.host.context.settings.limits
    }

    /// Whether `input` stops in the middle of something, so that more lines could complete it.
    pub fn is_unfinished(&self, input: &str) -> bool {
        // With a line break added, only an error at the very end lies past the last line.
        self.host.engine.compile_with_scope(&self.scope, format!("{input}\n")).is_err_and(|error| {
            let in_backticks = *error.err_type() == ParseErrorType::BadInput(LexError::UnterminatedString)
                && input.matches('`').count() % 2 == 1;
            in_backticks || error.position().line() > Some(input.lines().count())
        })
    }

    /// How many more brackets a line opens than it closes.
    pub fn brackets_opened(&self, line: &str) -> isize {
        let lines = [line];
        let tokens = self.host.engine.lex(&lines).0.map(|(token, _)| token);
        let tokens = tokens.take_while(|token| !matches!(token, Token::EOF | Token::LexError(_)));
        let opened = |token: Token| match token {
            Token::LeftBrace | Token::LeftBracket | Token::LeftParen | Token::MapStart | Token::QuestionBracket => 1,
            Token::RightBrace | Token::RightBracket | Token::RightParen => -1,
            _ => 0,
        };
        tokens.map(opened).sum()
    }

    /// Does work on the session's game within the limit on time, and until Ctrl-C.
    pub fn within_limits<T>(&self, work: impl FnOnce() -> T) -> T {
        let settings = &self.host.context.settings;
        settings.interrupt.clear();
        settings.interrupt.over(Some(settings.limits.seconds), work)
    }

    /// Runs one input. Its value, if it has one and does not end in `;`, goes to the transcript.
    pub fn enter(&mut self, input: &str) -> Outcome {
        self.host.context.settings.interrupt.clear();
        self.host.context.forget_recent();
        let error = match self.evaluate(&Script::new(INPUT, input)) {
            Ok(_) if input.trim_end().ends_with(';') => None,
            Ok(value) => self.echo(value).err(),
            Err(error) => Some(error),
        };
        self.host.context.outcome(error)
    }

    fn evaluate(&mut self, script: &Script) -> Result<Dynamic, ScriptError> {
        let part = self.next;
        let lines = script.text.lines().count();
        self.next.first_line += lines.max(1);
        let ast = self.host.context.compile(&self.host.engine, script, part, &self.scope)?;
        let functions: HashSet<_> = ast.iter_functions().map(|function| function.name.to_owned()).collect();
        self.program.clear_statements().combine(ast).set_source(INPUT);
        let value = self.host.evaluate(&self.program, &mut self.scope);

        // Each function that is kept makes every later input slower, so those that cannot be called again are dropped.
        if self.still_needs(&functions) {
            self.next.lines_kept += lines;
        } else if !functions.is_empty() {
            self.program.retain_functions(|_, _, name, _| !functions.contains(name));
        }
        self.bring_game_forward();
        if value.is_ok() {
            self.keep_imports();
        }
        value
    }

    /// Whether a later input could call any of these: one with a name, or a closure that a variable holds.
    fn still_needs(&self, functions: &HashSet<String>) -> bool {
        let is_held = |(_, _, value): (&str, bool, &Dynamic)| holds_any(value, functions, DEEPEST_SEARCH);
        let has_a_name = functions.iter().any(|name| !name.starts_with(CLOSURE));
        has_a_name || (!functions.is_empty() && self.scope.iter_raw().any(is_held))
    }

    /// Makes `g` the latest variable. Rhai searches from the latest back, and `g` is looked up after every input.
    fn bring_game_forward(&mut self) {
        if let Some(game) = self.scope.get(GAME).filter(|game| !game.is_read_only()).cloned() {
            drop(self.scope.remove::<Dynamic>(GAME));
            self.scope.push_dynamic(GAME, game);
        }
    }

    /// Rhai forgets an import when its script ends, unless the engine itself is given the module.
    fn keep_imports(&mut self) {
        let engine = &mut self.host.engine;
        for statement in self.program.statements() {
            if let Stmt::Import(import, _) = statement
                && let (Expr::StringConstant(path, _), alias) = &**import
                && let Ok(module) = engine.module_resolver().resolve(engine, None, path, Position::NONE)
            {
                engine.register_static_module(alias.as_str(), module);
            }
        }
    }

    fn echo(&self, value: Dynamic) -> Result<(), ScriptError> {
        let items = value.read_lock::<Array>().map(|items| items.clone());
        let was_told = !self.host.context.recent.is_empty();
        match items {
            // The transcript has just told these.
            Some(items) if was_told && items.iter().all(Dynamic::is::<OfGame<Event>>) => Ok(()),
            None if value.is_unit() || (was_told && value.is::<GameHandle>()) => Ok(()),
            // Events and options are sentences, which read better one to a line.
            Some(items) if items.iter().any(Dynamic::is_variant) => {
                for item in items {
                    self.print(item)?;
                }
                Ok(())
            }
            _ => self.print(value),
        }
    }

    fn print(&self, value: Dynamic) -> Result<(), ScriptError> {
        let print = || self.host.engine.run_with_scope(Scope::new().push_dynamic("value", value), "print(value)");
        let printed = self.host.context.budget.with_fresh_limits(print);
        self.host.context.conclude(printed, None)
    }

    pub(crate) fn handle(&self) -> Option<GameHandle> {
        self.scope.get_value(GAME)
    }

    /// The game in the variable `g` as it now stands, if it holds one.
    pub fn game(&self) -> Option<Rc<Journal>> {
        Some(self.handle()?.snapshot())
    }

    /// Whether `g` is strict, so that `act` passes nothing on the way to an action.
    pub fn is_strict(&self) -> bool {
        self.handle().is_some_and(|game| game.is_strict())
    }

    /// The settings that it was given.
    pub fn settings(&self) -> &Settings {
        &self.host.context.settings
    }

    /// Puts a new game in `g`, and writes nothing to the transcript.
    pub fn set_game(&mut self, journal: Journal) {
        self.assign_game(GameHandle::new(&self.host.context, journal));
    }

    /// Assigns to `g` if it exists, so that closures that captured it see the new game.
    fn assign_game(&mut self, handle: GameHandle) {
        if let Some(mut variable) = self.scope.get_mut(GAME).and_then(Dynamic::write_lock::<Dynamic>) {
            *variable = Dynamic::from(handle);
            return;
        }
        self.scope.push(GAME, handle);
    }

    /// Puts a game that was read from a save or a table in `g`, and says so in the transcript.
    pub fn resume(&mut self, journal: Journal) {
        self.assign_game(GameHandle::loaded(&self.host.context, journal));
    }

    /// Takes back the last call that moved `g`, if there is one.
    pub fn undo(&mut self) -> bool {
        self.handle().is_some_and(|handle| handle.undo(&self.host.context))
    }

    /// Does again what was just undone, if anything was.
    pub fn redo(&mut self) -> bool {
        self.handle().is_some_and(|handle| handle.redo(&self.host.context))
    }

    /// The help for every built-in function and property, in order of topic.
    pub fn reference(&self) -> Vec<HelpEntry> {
        self.host.context.vocabulary.borrow().entries.clone()
    }

    /// The variables and functions defined so far.
    pub fn names(&self) -> Vec<String> {
        let variables = self.scope.iter_raw().map(|(name, ..)| name);
        let functions = self.program.iter_functions().map(|function| function.name);
        variables.chain(functions).filter(|name| !name.starts_with(CLOSURE)).map(str::to_owned).collect()
    }
}

/// Whether a value may have one of these functions anywhere in it.
fn holds_any(value: &Dynamic, functions: &HashSet<String>, depth: usize) -> bool {
    let Some(depth) = depth.checked_sub(1) else { return true };
    let within = |part: &Dynamic| holds_any(part, functions, depth);
    if let Some(pointer) = value.read_lock::<FnPtr>() {
        functions.contains(pointer.fn_name()) || pointer.iter_curry().any(within)
    } else if let Some(items) = value.read_lock::<Array>() {
        items.iter().any(within)
    } else {
        value.read_lock::<Map>().is_some_and(|map| map.values().any(within))
    }
}
