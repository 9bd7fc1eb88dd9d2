//! A variant as one thread has compiled it.

use std::cell::OnceCell;
use std::rc::Rc;

use rhai::{AST, Array, CallFnOptions, Dynamic, FnPtr, Map, Module, Position, Scope, ScriptFuncDef};
use sandtable_core::{Call, Rule, Variant};
use serde_json::{Value as Json, json};

use super::bindings::{self, CallStack};
use super::calls::calls_under;
use super::spelling;
use crate::api::convert::{to_json, to_rhai};
use crate::host::{Host, Limits, Typos};
use crate::source::Script;

/// The function in which a variant says what it changes.
const MANIFEST: &str = "variant";

/// How deeply a manifest may nest. The deepest values that it needs are the keys of a choice.
const DEEPEST_MANIFEST: usize = 10;

/// How deeply a variant's calls may nest. Reading the table can call another function, or the same one again.
const DEEPEST_CALL: usize = 8;

/// The largest string in bytes, and the largest list or map with all that is in it, that a rule's function may make.
/// It is called for every form of an action that is weighed, so it must fail long before the memory is full.
const LONGEST_STRING: usize = 100_000;
const MOST_ITEMS: usize = 10_000;

/// The manifest holds every rule and is made once, so it may be so many times as large.
const ROOM_FOR_A_MANIFEST: usize = 20;

pub(super) struct CompiledVariant {
    host: Host,
    ast: AST,
    /// The calls under way, the innermost last.
    calls: CallStack,
    manifest: Json,
    functions: Vec<HookFunction>,
    /// The manifest as the core has read it, since a script may start many games with one variant.
    pub(super) variant: OnceCell<Result<Variant, String>>,
    /// What the checks of its text found, kept for the same reason.
    pub(super) proofread: OnceCell<Result<(), String>>,
}

struct HookFunction {
    definition: Rc<ScriptFuncDef>,
    /// The values that a closure captured. Each call gets a copy, so that none can leave a trace for the next.
    captured: Vec<Dynamic>,
}

impl CompiledVariant {
    pub(super) fn compile(script: &Script, limits: Limits, typos: Typos) -> Result<CompiledVariant, String> {
        let mut host = Host::bare(limits, typos);
        let calls = CallStack::default();
        bindings::register(&mut host, &calls);
        let ast = host.compile(script, &Scope::new()).map_err(|error| error.in_brief())?;
        // The file's own statements are its tests, and are not run. Its plain constants can be had without that.
        let mut constants = Module::new();
        for (name, _, value) in ast.iter_literal_variables(true, false) {
            constants.set_var(name, value);
        }
        host.engine.register_static_module("global", constants.into());

        let mut program = CompiledVariant {
            host,
            ast,
            calls,
            manifest: Json::Null,
            functions: Vec::new(),
            variant: OnceCell::new(),
            proofread: OnceCell::new(),
        };
        let Some(definition) = program.definition(MANIFEST, 0..=0).cloned() else {
            return Err(format!("{}: a variant needs `fn {MANIFEST}()`, which says what it changes", script.name));
        };
        program.confine(ROOM_FOR_A_MANIFEST);
        let manifest = program.run(&definition, Vec::new())?;
        program.manifest = program.list(&manifest, DEEPEST_MANIFEST).map_err(|fault| program.in_manifest(&fault))?;
        let own_ids = program.manifest["rules"].as_array().into_iter().flatten().filter_map(|rule| rule["id"].as_str());
        program.host.context.vocabulary.borrow_mut().keys.extend(own_ids.map(str::to_owned));
        program.confine(1);
        Ok(program)
    }

    fn confine(&mut self, room: usize) {
        let bytes = room * LONGEST_STRING;
        let items = room * MOST_ITEMS;
        self.host.engine.set_max_string_size(bytes).set_max_array_size(items).set_max_map_size(items);
    }

    /// What `fn variant()` returned, with a number for each function.
    pub(super) fn manifest(&self) -> &Json {
        &self.manifest
    }

    /// A fault in the manifest, with its file and line.
    pub(super) fn in_manifest(&self, fault: &str) -> String {
        format!("{}: in what `{MANIFEST}()` returns, {fault}", self.place(self.definition(MANIFEST, 0..=0)))
    }

    /// Refuses a comparison with a misspelt id. `own` are the variant's rules.
    pub(super) fn check_spelling(&self, own: &[Rule]) -> Result<(), String> {
        let functions = self.functions.iter().map(|function| function.definition.name.to_string()).collect();
        match spelling::first_typo(&self.ast, functions, own) {
            Some((position, fault)) => Err(format!("{}: {fault}", self.at(position))),
            None => Ok(()),
        }
    }

    /// Refuses a secret choice that may set a slot. The core would refuse it too, but only once it had been picked.
    pub(super) fn check_secrecy(&self) -> Result<(), String> {
        let mut secret_functions = Vec::new();
        for rule in self.manifest["rules"].as_array().into_iter().flatten() {
            let choice = &rule["choice"];
            if choice["secret"] == true
                && let Some(number) = choice["run"]["function"].as_u64()
                && let Some(function) = self.functions.get(number as usize)
            {
                secret_functions.push(function.definition.name.to_string());
            }
        }
        let calls = calls_under(&self.ast, secret_functions);
        match calls.iter().find(|(call, _)| call.name == "set_slot") {
            Some((_, position)) => Err(format!("{}: {}", self.at(*position), Call::SECRET_SLOT)),
            None => Ok(()),
        }
    }

    pub(super) fn site(&self, function: usize) -> String {
        self.place(self.functions.get(function).map(|function| &function.definition))
    }

    fn place(&self, definition: Option<&Rc<ScriptFuncDef>>) -> String {
        self.at(definition.map_or(Position::NONE, |definition| definition.body.start_position()))
    }

    fn at(&self, position: Position) -> String {
        let line = position.line().map(|line| format!(":{line}"));
        format!("{}{}", self.ast.source().unwrap_or_default(), line.unwrap_or_default())
    }

    fn definition(&self, name: &str, parameters: std::ops::RangeInclusive<usize>) -> Option<&Rc<ScriptFuncDef>> {
        parameters.rev().find_map(|count| self.ast.shared_lib().get_script_fn(name, count))
    }

    /// A value of the manifest as JSON, giving each function in it the next number.
    fn list(&mut self, value: &Dynamic, depth: usize) -> Result<Json, String> {
        let depth = depth.checked_sub(1).ok_or("a value is nested too deeply")?;
        if let Some(items) = value.read_lock::<Array>() {
            items.iter().map(|item| self.list(item, depth)).collect()
        } else if let Some(map) = value.read_lock::<Map>() {
            map.iter().map(|(key, item)| Ok((key.to_string(), self.list(item, depth)?))).collect()
        } else if let Some(pointer) = value.read_lock::<FnPtr>() {
            self.functions.push(self.function(&pointer)?);
            Ok(json!({ "function": self.functions.len() - 1 }))
        } else {
            to_json(value).map_err(|error| self.host.context.explain(&error, None).in_full())
        }
    }

    fn function(&self, pointer: &FnPtr) -> Result<HookFunction, String> {
        let name = pointer.fn_name();
        let captures = pointer.curry().len();
        let Some(definition) = self.definition(name, captures..=captures + 2) else {
            if pointer.is_anonymous() {
                return Err("a closure takes at most two parameters, as in |it, table|".into());
            }
            return Err(format!("there is no `fn {name}(it)` or `fn {name}(it, table)`"));
        };
        let copy = |value| to_json(value).and_then(|json| to_rhai(&self.host.context, json));
        let captured = pointer.iter_curry().map(copy).collect::<Result<_, _>>().map_err(|_| {
            format!("the closure at {} may capture only numbers, strings, lists and maps", self.place(Some(definition)))
        })?;
        Ok(HookFunction { definition: Rc::clone(definition), captured })
    }

    pub(super) fn call(&self, number: usize, call: &Call) -> Result<Json, String> {
        let blame = |fault: &str| format!("{}: {fault}", self.site(number));
        let HookFunction { definition, captured } =
            self.functions.get(number).ok_or_else(|| blame("no such function"))?;
        if self.calls.borrow().len() == DEEPEST_CALL {
            return Err(blame("this function reads what it is itself answering"));
        }
        let arguments = captured.iter().cloned().chain(bindings::arguments(call)).take(definition.params.len());
        self.calls.borrow_mut().push(call.clone());
        let returned = self.run(definition, arguments.collect());
        self.calls.borrow_mut().pop();
        to_json(&returned?)
            .map_err(|_| blame("a function can return only numbers, strings, true, false, lists and maps"))
    }

    fn run(&self, function: &Rc<ScriptFuncDef>, arguments: Vec<Dynamic>) -> Result<Dynamic, String> {
        let Host { engine, context, .. } = &self.host;
        let options = CallFnOptions::new().eval_ast(false);
        let call = || engine.call_fn_with_options(options, &mut Scope::new(), &self.ast, &function.name, arguments);
        context.conclude(context.budget.with_fresh_limits(call), self.ast.source()).map_err(|error| {
            match error.line() {
                Some(_) => error.in_brief(),
                None => format!("{}: {}", self.place(Some(function)), error.in_full()),
            }
        })
    }
}
