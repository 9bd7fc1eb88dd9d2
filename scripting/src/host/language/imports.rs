//! `import`, confined to the script's folder and the bundle.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use rhai::{Engine, EvalAltResult, Module, ModuleResolver, Position, Scope};

use crate::host::diagnose::RAISE_DEPTH;
use crate::host::{Fallible, InputPosition, ScriptContext};

pub(crate) struct Imports {
    context: Rc<ScriptContext>,
    loaded: RefCell<HashMap<String, Rc<Module>>>,
    /// The files being imported. Rhai itself would follow a cycle until the stack ran out.
    chain: RefCell<Vec<String>>,
}

impl Imports {
    pub(crate) fn new(context: &Rc<ScriptContext>) -> Imports {
        Imports { context: Rc::clone(context), loaded: RefCell::default(), chain: RefCell::default() }
    }
}

impl ModuleResolver for Imports {
    fn resolve(&self, engine: &Engine, _: Option<&str>, path: &str, position: Position) -> Fallible<Rc<Module>> {
        let refuse = |why| EvalAltResult::ErrorRuntime(format!("cannot import `{path}`: {why}").into(), position);
        if let Some(module) = self.loaded.borrow().get(path) {
            return Ok(Rc::clone(module));
        }
        let script = self.context.open(path).map_err(refuse)?;
        if self.chain.borrow().contains(&script.name) {
            return Err(refuse("the file would import itself".into()).into());
        }
        if self.chain.borrow().len() >= self.context.settings.limits.depth {
            return Err(refuse(format!("imports nest too deeply; {RAISE_DEPTH}")).into());
        }
        let ast = self
            .context
            .compile(engine, &script, InputPosition::WHOLE, &Scope::new())
            .map_err(|error| self.context.halt_with(error))?;

        self.chain.borrow_mut().push(script.name.clone());
        let module = Module::eval_ast_as_new(Scope::new(), &ast, engine);
        self.chain.borrow_mut().pop();

        // Wrapping an error would let `try` catch one that must end the script.
        let module = Rc::new(module.map_err(|error| match error.is_catchable() {
            true => EvalAltResult::ErrorInModule(script.name, error, position).into(),
            false => error,
        })?);
        self.loaded.borrow_mut().insert(path.to_owned(), Rc::clone(&module));
        Ok(module)
    }
}
