//! Variants: Rhai functions that stand in for printed rules.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use rhai::{AST, CallFnOptions, Scope};
use sandtable_core::{Homebrew, Reader, Rule, Variant, VariantHook};
use serde::Deserialize;
use serde_json::Value as Json;

use crate::api::convert::{to_json, to_rhai};
use crate::host::{Host, Limits};
use crate::script::Script;

/// The function in which a variant says what it changes.
const MANIFEST: &str = "variant";

/// A hook may be called thousands of times in a game, so one that loops must be stopped soon.
const OPERATIONS_PER_CALL: u64 = 100_000;

/// What `fn variant()` returns.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    #[serde(default)]
    off: Vec<Rule>,
    #[serde(default)]
    hooks: Vec<Hook>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Hook {
    rule: Rule,
    on: String,
    topic: Option<Rule>,
    run: String,
}

/// The variant that a script describes in its `fn variant()`. Nothing outside its functions is run.
///
/// Every thread that plays with the result needs a stack of [`STACK_SIZE`](crate::STACK_SIZE).
pub fn compile_variant(script: &Script, limits: Limits) -> Result<Variant, String> {
    let functions = Functions { script: script.clone(), limits: Limits { operations: OPERATIONS_PER_CALL, ..limits } };
    let program = functions.program()?;
    program.parameters(MANIFEST).ok_or(format!("a variant needs `fn {MANIFEST}()`, which lists its hooks"))?;
    let Manifest { mut off, hooks } = serde_path_to_error::deserialize(program.call(MANIFEST, [])?)
        .map_err(|error| format!("in what `{MANIFEST}()` returns, {error}"))?;

    let mut subscribed = Vec::new();
    for Hook { rule, on, topic, run } in hooks {
        if !matches!(program.parameters(&run), Some(1 | 2)) {
            return Err(format!("there is no `fn {run}(subject)` or `fn {run}(subject, table)`"));
        }
        off.push(rule);
        subscribed.push(VariantHook { rule, point: on, topic, function: run });
    }
    Variant::new(script.text.clone(), off, subscribed, Arc::new(functions))
}

/// A variant's source. Compiled Rhai cannot cross threads, so each thread that calls it compiles its own.
struct Functions {
    script: Script,
    limits: Limits,
}

thread_local! {
    /// By the script's name and text.
    static PROGRAMS: RefCell<HashMap<(String, String), Rc<Program>>> = RefCell::default();
}

impl Functions {
    fn program(&self) -> Result<Rc<Program>, String> {
        let key = (self.script.name.clone(), self.script.text.clone());
        if let Some(program) = PROGRAMS.with_borrow(|programs| programs.get(&key).cloned()) {
            return Ok(program);
        }
        let host = Host::bare(self.limits);
        let ast = host.compile(&self.script, &Scope::new()).map_err(|error| error.in_brief())?;
        let program = Rc::new(Program { host, ast });
        PROGRAMS.with_borrow_mut(|programs| programs.insert(key, Rc::clone(&program)));
        Ok(program)
    }
}

impl Homebrew for Functions {
    fn call(&self, function: &str, table: &Reader, subject: Json) -> Result<Json, String> {
        let program = self.program()?;
        // Laying out the whole table costs far more than the call, so only a function that takes it pays.
        let table = (program.parameters(function) == Some(2)).then(|| table.to_json());
        program.call(function, [subject].into_iter().chain(table))
    }
}

struct Program {
    host: Host,
    ast: AST,
}

impl Program {
    fn parameters(&self, name: &str) -> Option<usize> {
        self.ast.iter_functions().find(|function| function.name == name).map(|function| function.params.len())
    }

    fn call(&self, function: &str, arguments: impl IntoIterator<Item = Json>) -> Result<Json, String> {
        let stage = &self.host.stage;
        let call = || {
            let arguments = arguments.into_iter().map(|json| to_rhai(stage, json)).collect::<Result<Vec<_>, _>>()?;
            let options = CallFnOptions::new().eval_ast(false);
            to_json(&self.host.engine.call_fn_with_options(
                options,
                &mut Scope::new(),
                &self.ast,
                function,
                arguments,
            )?)
        };
        stage.conclude(stage.budget.afresh(call), self.ast.source()).map_err(|error| error.in_brief())
    }
}
