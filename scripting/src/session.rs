//! A script that is typed piece by piece.

use std::path::PathBuf;

use rhai::{AST, Dynamic, Expr, LexError, ParseErrorType, Position, Scope, Stmt};

use crate::api::Entry;
use crate::error::ScriptError;
use crate::host::{Host, Outcome, Settings};
use crate::script::{Folder, Script};
use crate::transcript::{Line, LineKind};

/// What errors call the text typed so far.
const INPUT: &str = "<input>";

/// Rhai that keeps its variables, functions and imports from one input to the next.
///
/// Like [`run`](crate::run), it needs a thread with a stack of [`STACK_SIZE`](crate::STACK_SIZE).
pub struct Session {
    host: Host,
    scope: Scope<'static>,
    functions: AST,
    lines: usize,
}

impl Session {
    /// A session that imports from the working directory and writes to `transcript`.
    pub fn new(settings: Settings, transcript: impl FnMut(Line) + 'static) -> Session {
        let host = Host::new(Folder::Disk(PathBuf::new()), settings, transcript);
        Session { host, scope: Scope::new(), functions: AST::empty(), lines: 0 }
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

    /// Runs one input. Its value, if it has one and does not end in `;`, goes to the transcript.
    pub fn enter(&mut self, input: &str) -> Outcome {
        self.host.stage.settings.interrupt.clear();
        // Padding gives each input lines of its own, so an error in an earlier function quotes the right one.
        let script = Script::new(INPUT, "\n".repeat(self.lines) + input);
        self.lines += input.lines().count().max(1);

        let error = match self.evaluate(&script) {
            Ok(_) if input.trim_end().ends_with(';') => None,
            Ok(value) => self.echo(value).err(),
            Err(error) => Some(error),
        };
        self.host.stage.outcome(error)
    }

    fn evaluate(&mut self, script: &Script) -> Result<Dynamic, ScriptError> {
        let ast = self.host.compile(script, &self.scope)?;
        self.functions.combine(ast.clone_functions_only());
        let mut whole = self.functions.merge(&ast);
        whole.set_source(INPUT);
        let value = self.host.evaluate(&whole, &mut self.scope)?;
        self.keep_imports(&ast);
        Ok(value)
    }

    /// Rhai forgets an import when its script ends, unless the engine itself is given the module.
    fn keep_imports(&mut self, ast: &AST) {
        let engine = &mut self.host.engine;
        for statement in ast.statements() {
            if let Stmt::Import(import, _) = statement
                && let (Expr::StringConstant(path, _), alias) = &**import
                && let Ok(module) = engine.module_resolver().resolve(engine, None, path, Position::NONE)
            {
                engine.register_static_module(alias.as_str(), module);
            }
        }
    }

    fn echo(&self, value: Dynamic) -> Result<(), ScriptError> {
        if !value.is_unit() {
            let mut scope = Scope::new();
            let shown =
                self.host.engine.eval_with_scope::<String>(scope.push_dynamic("value", value), "value.to_string()");
            self.host.stage.say(LineKind::Print, self.host.stage.conclude(shown, None)?);
        }
        Ok(())
    }

    /// The help for every built-in function and property, in order of topic.
    pub fn reference(&self) -> Vec<Entry> {
        self.host.stage.vocabulary.borrow().entries.clone()
    }

    /// The variables and functions defined so far.
    pub fn names(&self) -> Vec<String> {
        let variables = self.scope.iter_raw().map(|(name, ..)| name);
        let functions = self.functions.iter_functions().map(|function| function.name);
        variables.chain(functions).filter(|name| !name.starts_with("anon$")).map(str::to_owned).collect()
    }
}
