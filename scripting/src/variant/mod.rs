//! Variants: Rhai functions that add to the printed rules, or stand in for them.

mod bindings;
mod calls;
mod examples;
mod invariants;
mod locate;
mod met;
mod pack;
mod program;
mod proofreading;
pub(crate) mod tally;

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::slice;
use std::sync::Arc;

pub use examples::hook_example;
pub(crate) use invariants::WrittenInvariant;
pub(crate) use met::VariantsMet;
use pack::VariantFiles;
use program::CompiledVariant;
use sandtable_core::{Call, Homebrew, Variant, VariantLayer};
use serde_json::Value as Json;

use crate::host::{Limits, Typos};
use crate::source::Script;

/// A hook may be called thousands of times in a game, so one that loops is stopped at this share of a test's limit.
const CALLS_PER_ALLOWANCE: u64 = 50;

/// How many compiled variants a thread keeps.
const PROGRAMS_KEPT: usize = 16;

/// The variant that a script describes in its `fn variant()`. Nothing outside its functions is run. The error lists
/// every mistake that can be seen in its text.
///
/// Every thread that plays with the result needs a stack of [`STACK_SIZE`](crate::STACK_SIZE).
pub fn compile_variant(script: &Script, limits: Limits) -> Result<Variant, String> {
    compile(slice::from_ref(script), limits, Typos::AreErrors)
}

/// The variants that some scripts describe, stacked into one, or nothing if there are no scripts.
pub fn compile_variants(scripts: &[Script], limits: Limits) -> Result<Option<Variant>, String> {
    (!scripts.is_empty()).then(|| compile(scripts, limits, Typos::AreErrors)).transpose()
}

/// The variant that a save or a table carries. It is not proofread, since its game must open as it was played.
pub fn compile_stored_variant(source: &str, limits: Limits) -> Result<Variant, String> {
    compile(&[Script::new("the saved variant", source)], limits, Typos::AreFalse)
}

/// What `fn variant()` returns in each variant of a stack, with a number for each function.
pub(crate) fn manifests(scripts: &[Script], limits: Limits) -> Result<Vec<Json>, String> {
    let program = VariantSource::of(scripts, limits, Typos::AreErrors)?.program()?;
    Ok(program.layers.iter().map(|layer| layer.manifest().clone()).collect())
}

/// The files that a script imports, each named by its path from the script's folder.
pub(crate) fn imported_files(script: &Script, limits: Limits) -> Result<Vec<Script>, String> {
    Ok(pack::with_imports(script, limits)?.imports)
}

fn compile(scripts: &[Script], limits: Limits, typos: Typos) -> Result<Variant, String> {
    let source = VariantSource::of(scripts, limits, typos)?;
    let program = source.program()?;
    program.variant.get_or_init(|| source.read(&program.layers)).clone()
}

fn for_one_call(limits: Limits) -> Limits {
    Limits { operations: limits.operations.div_ceil(CALLS_PER_ALLOWANCE), ..limits }
}

/// One mistake as it is, and several as a list.
fn listed(mistakes: &[String]) -> String {
    match mistakes {
        [only] => only.clone(),
        _ => format!("{} mistakes:\n- {}", mistakes.len(), mistakes.join("\n- ")),
    }
}

/// The files of a stack. Compiled Rhai cannot cross threads, so each thread that calls it compiles its own.
struct VariantSource {
    stack: Vec<VariantFiles>,
    /// All of them as one text.
    text: String,
    limits: Limits,
    typos: Typos,
}

/// A stack as one thread has compiled it.
struct CompiledStack {
    layers: Vec<CompiledVariant>,
    /// What the core has made of it, since a script may start many games with one variant.
    variant: OnceCell<Result<Variant, String>>,
}

thread_local! {
    /// The variants that this thread has compiled, oldest first. They keep nothing from one call to the next, so one
    /// may be dropped and compiled again at any time.
    static PROGRAMS: RefCell<Vec<(Arc<VariantSource>, Rc<CompiledStack>)>> = RefCell::default();
}

impl VariantSource {
    fn of(scripts: &[Script], limits: Limits, typos: Typos) -> Result<Arc<VariantSource>, String> {
        let stack = pack::gather(scripts, limits)?;
        Ok(VariantSource::shared(VariantSource {
            text: pack::pack(&stack),
            stack,
            limits: for_one_call(limits),
            typos,
        }))
    }

    /// If this thread has compiled the same source already, that one is reused.
    fn shared(source: VariantSource) -> Arc<VariantSource> {
        let is_same = |other: &&Arc<VariantSource>| {
            (&other.text, other.limits, other.typos) == (&source.text, source.limits, source.typos)
                && other.names().eq(source.names())
        };
        let known = PROGRAMS.with_borrow(|programs| programs.iter().map(|(source, _)| source).find(is_same).cloned());
        known.unwrap_or_else(|| Arc::new(source))
    }

    fn names(&self) -> impl Iterator<Item = &String> {
        self.stack.iter().map(|files| &files.script.name)
    }

    fn program(self: &Arc<Self>) -> Result<Rc<CompiledStack>, String> {
        let own = |(source, program): &(_, Rc<CompiledStack>)| Arc::ptr_eq(source, self).then(|| Rc::clone(program));
        if let Some(program) = PROGRAMS.with_borrow(|programs| programs.iter().rev().find_map(own)) {
            return Ok(program);
        }
        let program = Rc::new(CompiledStack { layers: self.compile_layers()?, variant: OnceCell::new() });
        PROGRAMS.with_borrow_mut(|programs| {
            programs.drain(..programs.len().saturating_sub(PROGRAMS_KEPT - 1));
            programs.push((Arc::clone(self), Rc::clone(&program)));
        });
        Ok(program)
    }

    fn compile_layers(&self) -> Result<Vec<CompiledVariant>, String> {
        let (mut layers, mut mistakes) = (Vec::new(), Vec::new());
        for files in &self.stack {
            match CompiledVariant::compile(files, self.limits, self.typos) {
                Ok(layer) => layers.push(layer),
                Err(mistake) => mistakes.push(mistake),
            }
        }
        let words = proofreading::own_words(&layers);
        for layer in &layers {
            layer.learn_words(&words);
        }
        if mistakes.is_empty() { Ok(layers) } else { Err(listed(&mistakes)) }
    }

    /// Has the core read the manifests. Its mistakes and those in the functions are told together, in order of line.
    fn read(self: &Arc<Self>, compiled: &[CompiledVariant]) -> Result<Variant, String> {
        let layer = |(layer, name): (usize, &String)| VariantLayer {
            name: name.clone(),
            manifest: compiled[layer].manifest().clone(),
            functions: Arc::new(VariantFunctions { source: Arc::clone(self), layer }),
        };
        let variant = Variant::stacked(&self.text, &self.names().enumerate().map(layer).collect::<Vec<_>>());

        let mut mistakes = Vec::new();
        for (index, layer) in compiled.iter().enumerate() {
            let faults = variant.as_ref().err().into_iter().flatten().filter(|fault| fault.layer == index);
            let mut own: Vec<_> = faults.map(|fault| layer.in_manifest(fault)).collect();
            if self.typos == Typos::AreErrors {
                own.extend(proofreading::mistakes(layer, compiled));
            }
            own.sort();
            own.dedup();
            mistakes.extend(own.iter().map(ToString::to_string));
        }
        variant.ok().filter(|_| mistakes.is_empty()).ok_or_else(|| listed(&mistakes))
    }
}

/// The functions of one variant of a stack.
struct VariantFunctions {
    source: Arc<VariantSource>,
    layer: usize,
}

impl Homebrew for VariantFunctions {
    fn call(&self, function: usize, call: &Call) -> Result<Json, String> {
        let program = self.source.program()?;
        tally::count((self.layer, function), call, &|| program.layers[self.layer].call(function, call))
    }

    fn site(&self, function: usize) -> String {
        let name = || self.source.stack[self.layer].script.name.clone();
        self.source.program().map_or_else(|_| name(), |program| program.layers[self.layer].site(function))
    }
}
