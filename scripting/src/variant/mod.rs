//! Variants: Rhai functions that add to the printed rules, or stand in for them.

mod bindings;
mod calls;
mod examples;
mod met;
mod program;
mod spelling;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

pub use examples::hook_example;
pub(crate) use met::VariantsMet;
use program::CompiledVariant;
use sandtable_core::{Call, Homebrew, Variant};
use serde_json::Value as Json;

use crate::host::{Limits, Typos};
use crate::source::Script;

/// A hook may be called thousands of times in a game, so one that loops is stopped at this share of a test's limit.
const CALLS_PER_ALLOWANCE: u64 = 50;

/// How many compiled variants a thread keeps.
const PROGRAMS_KEPT: usize = 16;

/// The variant that a script describes in its `fn variant()`. Nothing outside its functions is run.
///
/// Every thread that plays with the result needs a stack of [`STACK_SIZE`](crate::STACK_SIZE).
pub fn compile_variant(script: &Script, limits: Limits) -> Result<Variant, String> {
    let (program, variant) = compile(script, limits, Typos::AreErrors)?;
    let proofread = || {
        program.check_secrecy()?;
        program.check_spelling(&variant.rules().collect::<Vec<_>>())
    };
    program.proofread.get_or_init(proofread).clone()?;
    Ok(variant)
}

/// The variant that a save or a table carries. It is not proofread, since its game must open as it was played.
pub fn compile_stored_variant(source: &str, limits: Limits) -> Result<Variant, String> {
    compile(&Script::new("the saved variant", source), limits, Typos::AreFalse).map(|(_, variant)| variant)
}

fn compile(script: &Script, limits: Limits, typos: Typos) -> Result<(Rc<CompiledVariant>, Variant), String> {
    let limits = Limits { operations: limits.operations.div_ceil(CALLS_PER_ALLOWANCE), ..limits };
    let source = VariantSource::shared(script, limits, typos);
    let program = source.program()?;
    let read = || {
        let variant = Variant::new(&script.text, program.manifest(), Arc::new(VariantFunctions(source)));
        variant.map_err(|fault| program.in_manifest(&fault))
    };
    let variant = program.variant.get_or_init(read).clone()?;
    Ok((program, variant))
}

/// A variant's text. Compiled Rhai cannot cross threads, so each thread that calls it compiles its own.
struct VariantSource {
    script: Script,
    limits: Limits,
    typos: Typos,
}

thread_local! {
    /// The variants that this thread has compiled, oldest first. They keep nothing from one call to the next, so one
/// may be dropped and compiled again at any time.
    static PROGRAMS: RefCell<Vec<(Arc<VariantSource>, Rc<CompiledVariant>)>> = RefCell::default();
}

impl VariantSource {
    /// The source for this script. If this thread has compiled it already, that source is reused.
    fn shared(script: &Script, limits: Limits, typos: Typos) -> Arc<VariantSource> {
        let is_same = |source: &&Arc<VariantSource>| {
            (&source.script.name, &source.script.text, source.limits, source.typos)
                == (&script.name, &script.text, limits, typos)
        };
        let known = PROGRAMS.with_borrow(|programs| programs.iter().map(|(source, _)| source).find(is_same).cloned());
        known.unwrap_or_else(|| Arc::new(VariantSource { script: script.clone(), limits, typos }))
    }

    fn program(self: &Arc<Self>) -> Result<Rc<CompiledVariant>, String> {
        let own = |(source, program): &(_, Rc<CompiledVariant>)| Arc::ptr_eq(source, self).then(|| Rc::clone(program));
        if let Some(program) = PROGRAMS.with_borrow(|programs| programs.iter().rev().find_map(own)) {
            return Ok(program);
        }
        let program = Rc::new(CompiledVariant::compile(&self.script, self.limits, self.typos)?);
        PROGRAMS.with_borrow_mut(|programs| {
            programs.drain(..programs.len().saturating_sub(PROGRAMS_KEPT - 1));
            programs.push((Arc::clone(self), Rc::clone(&program)));
        });
        Ok(program)
    }
}

struct VariantFunctions(Arc<VariantSource>);

impl Homebrew for VariantFunctions {
    fn call(&self, function: usize, call: &Call) -> Result<Json, String> {
        self.0.program()?.call(function, call)
    }

    fn site(&self, function: usize) -> String {
        self.0.program().map_or_else(|_| self.0.script.name.clone(), |program| program.site(function))
    }
}
