//! A variant as one thread has compiled it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::rc::Rc;

use rhai::{AST, Array, CallFnOptions, Dynamic, FnCallExpr, FnPtr, Map, Module, Position, Scope, ScriptFuncDef};
use sandtable_core::{Call, VariantFault};
use serde_json::{Value as Json, json};

use super::bindings::{self, CallStack};
use super::calls::calls_under;
use super::invariants::INVARIANTS;
use super::locate::locate;
use super::pack::{Import, VariantFiles, imports_of};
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
    /// Its own file, and then those that it imports.
    files: Vec<AST>,
    /// The calls under way, the innermost last.
    calls: CallStack,
    manifest: Json,
    functions: Vec<HookFunction>,
}

/// A function as one of the files defines it.
#[derive(Clone)]
struct Definition {
    file: usize,
    function: Rc<ScriptFuncDef>,
}

struct HookFunction {
    definition: Definition,
    /// The values that a closure captured. Each call gets a copy, so that none can leave a trace for the next.
    captured: Vec<Dynamic>,
}

/// A mistake with its place. They sort by file and line.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mistake {
    file: String,
    line: Option<usize>,
    words: String,
}

impl Mistake {
    pub(super) fn at(file: &AST, position: Position, words: String) -> Mistake {
        Mistake { file: file.source().unwrap_or_default().into(), line: position.line(), words }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", file_and_line(&self.file, self.line), self.words)
    }
}

fn file_and_line(file: &str, line: Option<usize>) -> String {
    line.map_or_else(|| file.into(), |line| format!("{file}:{line}"))
}

/// Lets the functions use the plain constants of each file, and the functions of those that are imported. The files'
/// own statements are their tests, and are not run.
pub(super) fn link(host: &mut Host, scripts: &[&Script], files: &[AST]) -> Result<(), String> {
    let mut global = Module::new();
    for file in files {
        for (name, _, value) in file.iter_literal_variables(true, false) {
            if files.len() > 1 && global.get_var(name).is_some_and(|other| other.to_string() != value.to_string()) {
                let file = file.source().unwrap_or_default();
                return Err(format!("{file}: another file of this variant has a different `const {name}`; rename one"));
            }
            global.set_var(name, value);
        }
    }
    host.engine.register_static_module("global", global.into());

    let mut aliases: BTreeMap<String, String> = BTreeMap::new();
    for Import { file, alias } in scripts.iter().flat_map(|script| imports_of(&script.text)) {
        let Some(imported) = files[1..].iter().find(|ast| ast.source() == Some(&file)) else { continue };
        if let Some(other) = aliases.insert(alias.clone(), file.clone()).filter(|other| *other != file) {
            return Err(format!("{}: {other} and {file} are both imported as `{alias}`; rename one", scripts[0].name));
        }
        let module = Module::eval_ast_as_new(Scope::new(), &imported.clone_functions_only(), &host.engine);
        let mut module = module.map_err(|error| format!("{file}: {error}"))?;
        for (name, _, value) in imported.iter_literal_variables(true, false) {
            module.set_var(name, value);
        }
        module.build_index();
        host.engine.register_static_module(alias, module.into());
    }
    Ok(())
}

impl CompiledVariant {
    pub(super) fn compile(variant: &VariantFiles, limits: Limits, typos: Typos) -> Result<CompiledVariant, String> {
        let mut host = Host::bare(limits, typos);
        let calls = CallStack::default();
        bindings::register(&mut host, &calls);
        let scripts: Vec<&Script> = [&variant.script].into_iter().chain(&variant.imports).collect();
        let compile = |script: &&Script| host.compile(script, &Scope::new()).map_err(|error| error.in_brief());
        let files = scripts.iter().map(compile).collect::<Result<Vec<_>, _>>()?;
        link(&mut host, &scripts, &files)?;

        let mut program = CompiledVariant { host, files, calls, manifest: Json::Null, functions: Vec::new() };
        let Some(definition) = program.definition(MANIFEST, 0..=0).filter(|it| it.file == 0) else {
            let name = &variant.script.name;
            return Err(format!("{name}: a variant needs `fn {MANIFEST}()`, which says what it changes"));
        };
        program.confine(ROOM_FOR_A_MANIFEST);
        let manifest = program.run(&definition, Vec::new())?;
        let manifest = program.list(&manifest, DEEPEST_MANIFEST);
        program.manifest = manifest
            .map_err(|fault| format!("{}: in what `{MANIFEST}()` returns, {fault}", program.place(&definition)))?;
        if program.manifest.get(INVARIANTS).is_some() {
            let advice = format!("return them from a function of their own, `fn {INVARIANTS}()`");
            return Err(format!("{}: `{INVARIANTS}` is no key of a variant; {advice}", program.place(&definition)));
        }
        program.confine(1);
        Ok(program)
    }

    /// Keeps some words from being taken for misspelt ids.
    pub(super) fn learn_words(&self, words: &BTreeSet<String>) {
        self.host.context.vocabulary.borrow_mut().keys.extend(words.iter().cloned());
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

    /// A fault in the manifest, at the line where its key is written, or else where `variant()` is.
    pub(super) fn in_manifest(&self, fault: &VariantFault) -> Mistake {
        let of_function =
            || self.definition(MANIFEST, 0..=0).map_or(Position::NONE, |it| it.function.body.start_position());
        let (file, position) = locate(&self.files, fault).unwrap_or_else(|| (&self.files[0], of_function()));
        let within = if fault.path.is_empty() { format!("in what `{MANIFEST}()` returns, ") } else { String::new() };
        Mistake::at(file, position, format!("{within}{fault}"))
    }

    pub(super) fn function_count(&self) -> usize {
        self.functions.len()
    }

    /// Every call in the functions with these numbers and in those that they lead to, with its file.
    pub(super) fn calls_under(&self, numbers: impl Iterator<Item = usize>) -> Vec<(&AST, FnCallExpr, Position)> {
        let functions = numbers.filter_map(|number| self.functions.get(number));
        let mut names: Vec<String> = functions.map(|it| it.definition.function.name.to_string()).collect();
        let mut all = Vec::new();
        // A file comes before those that it imports.
        for file in &self.files {
            for (call, position) in calls_under(file, names.clone()) {
                if !call.namespace.is_empty() {
                    names.push(call.name.to_string());
                }
                all.push((file, call, position));
            }
        }
        all
    }

    pub(super) fn site(&self, function: usize) -> String {
        match self.functions.get(function) {
            Some(function) => self.place(&function.definition),
            None => self.files[0].source().unwrap_or_default().into(),
        }
    }

    fn place(&self, Definition { file, function }: &Definition) -> String {
        file_and_line(self.files[*file].source().unwrap_or_default(), function.body.start_position().line())
    }

    fn definition(&self, name: &str, parameters: std::ops::RangeInclusive<usize>) -> Option<Definition> {
        self.files.iter().enumerate().find_map(|(file, ast)| {
            let function = parameters.clone().rev().find_map(|count| ast.shared_lib().get_script_fn(name, count))?;
            Some(Definition { file, function: Rc::clone(function) })
        })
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
            format!("the closure at {} may capture only numbers, strings, lists and maps", self.place(&definition))
        })?;
        Ok(HookFunction { definition, captured })
    }

    pub(super) fn call(&self, number: usize, call: &Call) -> Result<Json, String> {
        let blame = |fault: &str| format!("{}: {fault}", self.site(number));
        let HookFunction { definition, captured } =
            self.functions.get(number).ok_or_else(|| blame("no such function"))?;
        if self.calls.borrow().len() == DEEPEST_CALL {
            return Err(blame("this function reads what it is itself answering"));
        }
        let arguments =
            captured.iter().cloned().chain(bindings::arguments(call)).take(definition.function.params.len());
        self.calls.borrow_mut().push(call.clone());
        let returned = self.run(definition, arguments.collect());
        self.calls.borrow_mut().pop();
        to_json(&returned?)
            .map_err(|_| blame("a function can return only numbers, strings, true, false, lists and maps"))
    }

    fn run(&self, definition: &Definition, arguments: Vec<Dynamic>) -> Result<Dynamic, String> {
        let (ast, name) = (&self.files[definition.file], &definition.function.name);
        let Host { engine, context, .. } = &self.host;
        let options = CallFnOptions::new().eval_ast(false);
        let call = || engine.call_fn_with_options(options, &mut Scope::new(), ast, name, arguments);
        context.conclude(context.budget.with_fresh_limits(call), ast.source()).map_err(|error| match error.line() {
            Some(_) => error.in_brief(),
            None => format!("{}: {}", self.place(definition), error.in_full()),
        })
    }
}
