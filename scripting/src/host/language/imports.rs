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
        let compiled = self.context.compile(engine, &script, InputPosition::WHOLE, &Scope::new());
        let ast = compiled.map_err(|error| self.context.halt_with(error))?;

        self.chain.borrow_mut().push(script.name.clone());
        let module = Module::eval_ast_as_new(Scope::new(), &ast, engine);
        self.chain.borrow_mut().pop();

        let module = match module {
            Ok(module) => Rc::new(module),
            // Wrapping this error would let `try` catch it, and it must end the script.
            Err(error) if !error.is_catchable() => return Err(error),
            Err(error) => return Err(EvalAltResult::ErrorInModule(script.name, error, position).into()),
        };
        self.loaded.borrow_mut().insert(path.to_owned(), Rc::clone(&module));
        Ok(module)
    }
}
