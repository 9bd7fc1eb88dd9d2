//! The invariants that a file lists in `fn invariants()`. They are no part of its variant, so play never pays for them.

use std::rc::Rc;

use rhai::{AST, CallFnOptions, Dynamic, FnPtr, Map, NativeCallContext, Position, Scope};
use sandtable_core::{Journal, nearest};

use super::pack::{self, VariantFiles};
use super::program::link;
use crate::game::GameHandle;
use crate::host::{Host, Settings};
use crate::output::ScriptError;
use crate::source::Script;

/// The function in which a file lists them.
pub(super) const INVARIANTS: &str = "invariants";

const MOST_INVARIANTS: usize = 100;

/// One invariant, as one thread has compiled it.
pub(crate) struct WrittenInvariant {
    pub(crate) name: String,
    function: FnPtr,
    file: Rc<(Host, AST)>,
}

impl WrittenInvariant {
    /// Those of a script. Nothing outside its functions is run.
    pub(crate) fn all_of(script: &Script, settings: &Settings) -> Result<Vec<WrittenInvariant>, String> {
        let mut invariants = Vec::new();
        for files in pack::gather(std::slice::from_ref(script), settings.limits)? {
            invariants.extend(read(&files, settings)?);
        }
        Ok(invariants)
    }

    /// What it returns for a game. It is given a copy, with the whole script interface.
    pub(crate) fn ask(&self, journal: &Journal) -> Result<Dynamic, ScriptError> {
        let (Host { engine, context }, ast) = &*self.file;
        // `FnPtr::call` would not say which file is running, and a comparison needs its line to tell a typo.
        let mut state = engine.new_global_runtime_state();
        state.lib.push(Rc::clone(ast.shared_lib()));
        state.source = ast.source().map(Into::into);
        let caller = NativeCallContext::from((engine, self.function.fn_name(), None, &state, Position::NONE));
        let call = || self.function.call_within_context(&caller, (GameHandle::new(context, journal.clone()),));
        context.conclude(context.unreported(|| context.budget.with_fresh_limits(call)), ast.source())
    }
}

fn read(files: &VariantFiles, settings: &Settings) -> Result<Vec<WrittenInvariant>, String> {
    let file = &files.script.name;
    let settings =
        Settings { limits: super::for_one_call(settings.limits), bundle: settings.bundle, ..Settings::default() };
    let mut host = Host::new(files.script.folder.clone(), settings, None);
    let scripts: Vec<&Script> = [&files.script].into_iter().chain(&files.imports).collect();
    let compile = |script: &&Script| host.compile(script, &Scope::new()).map_err(|error| error.in_brief());
    let mut asts = scripts.iter().map(compile).collect::<Result<Vec<_>, _>>()?;
    link(&mut host, &scripts, &asts)?;
    let ast = asts.swap_remove(0);

    if ast.shared_lib().get_script_fn(INVARIANTS, 0).is_none() {
        // A slip in its name would otherwise leave every invariant unchecked.
        let is_near = |name: &&str| name.starts_with("inv") && nearest(name, [INVARIANTS]).is_some();
        return match ast.iter_functions().map(|function| function.name).find(is_near) {
            Some(name) => Err(format!("{file} has `fn {name}`; to have it checked, write `fn {INVARIANTS}()`")),
            None => Ok(Vec::new()),
        };
    }
    let options = CallFnOptions::new().eval_ast(false);
    let call = || host.engine.call_fn_with_options::<Dynamic>(options, &mut Scope::new(), &ast, INVARIANTS, ());
    let listed = host.context.conclude(host.context.budget.with_fresh_limits(call), ast.source());
    let listed = listed.map_err(|error| error.in_brief())?;
    let functions =
        WrittenInvariant::functions_in(listed).map_err(|fault| format!("{file}: `{INVARIANTS}()`: {fault}"))?;
    let file = Rc::new((host, ast));
    Ok(functions
        .into_iter()
        .map(|(name, function)| WrittenInvariant { name, function, file: Rc::clone(&file) })
        .collect())
}

impl WrittenInvariant {
    /// The names and functions in a map of invariants.
    pub(crate) fn functions_in(listed: Dynamic) -> Result<Vec<(String, FnPtr)>, String> {
        let expected = r#"expected a map of names and functions, as in #{ "the game is short": |g| g.turn <= 10 }"#;
        let map = listed.try_cast::<Map>().ok_or(expected)?;
        if map.len() > MOST_INVARIANTS {
            return Err(format!("there may be at most {MOST_INVARIANTS} invariants"));
        }
        let mut functions = Vec::new();
        for (name, function) in map {
            if name.trim().is_empty() || name.chars().count() > 200 || name.contains(char::is_control) {
                return Err("the name of an invariant is one line of 1 to 200 characters".into());
            }
            functions.push((name.into(), function.try_cast().ok_or(expected)?));
        }
        Ok(functions)
    }
}
