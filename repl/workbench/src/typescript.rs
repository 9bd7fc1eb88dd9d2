//! The protocol's types in TypeScript.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::protocol::{AnswerLine, Opening, PageRequest, SeatLink, declare_replies};

const HEAD: &str = "// Made from the Rust types of repl/workbench, and checked by its tests. Do not edit it.\n";

pub(crate) struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
    replies: String,
}

impl Declarations {
    pub(crate) fn reply<T: TS + 'static>(&mut self, call: &str) {
        self.replies += &format!("  {call}: {};\n", T::name(&self.config));
        self.visit::<T>();
        T::visit_generics(self);
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() || self.by_name.contains_key(&T::ident(&self.config)) {
            return;
        }
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        self.by_name.insert(T::ident(&self.config), declaration);
        T::visit_dependencies(self);
    }
}

/// The text of `repl/web/src/protocol.ts`.
pub fn typescript() -> String {
    // No number that the protocol carries is too large for JavaScript.
    let config = Config::new().with_large_int("number");
    let mut declarations = Declarations { config, by_name: BTreeMap::new(), replies: String::new() };
    declarations.visit::<PageRequest>();
    declarations.visit::<AnswerLine>();
    declarations.visit::<Opening>();
    declarations.visit::<SeatLink>();
    declare_replies(&mut declarations);
    let types: Vec<_> = declarations.by_name.into_values().collect();
    let text = format!("{HEAD}\nexport type Replies = {{\n{}}};\n\n{}", declarations.replies, types.join("\n"));
    text.lines().map(|line| format!("{}\n", line.trim_end())).collect()
}
