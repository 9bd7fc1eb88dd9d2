//! Misspelt names. `it.faction == "harkonen"` is quietly false, and would make a rule that never does anything.

use std::collections::BTreeSet;

use rhai::{AST, ASTNode, Expr, FnCallExpr, FnPtr, Position, Stmt};
use sandtable_core::{
    Area, Card, Class, Faction, Leader, Location, Mode, Module, Named, Phase, Place, Rule, Rulings, Side, SpiceCard,
    Word, nearest,
};

/// The first text that the functions compare with a field or a reader, and that is nearly an id but is none.
pub(super) fn first_slip(ast: &AST, functions: Vec<String>, own: &[Rule]) -> Option<(Position, String)> {
    let (mut waiting, mut seen, mut compared) = (functions, BTreeSet::new(), Vec::new());
    // The file's other functions are its tests, which compare all sorts of text.
    while let Some(name) = waiting.pop() {
        if seen.insert(name.clone()) {
            let function = ast.clone_functions_only_filtered(|_, _, _, other, _| other == name);
            function.walk(&mut |path| {
                match path.last() {
                    Some(ASTNode::Expr(Expr::FnCall(call, _)) | ASTNode::Stmt(Stmt::FnCall(call, _))) => {
                        waiting.push(call.name.to_string());
                        compared.extend(text_compared(call));
                    }
                    Some(ASTNode::Expr(Expr::DynamicConstant(value, _))) => {
                        waiting.extend(value.read_lock::<FnPtr>().map(|closure| closure.fn_name().to_owned()));
                    }
                    _ => {}
                }
                true
            });
        }
    }
    let ids = ids(own);
    compared.sort_by_key(|(position, _)| *position);
    compared.into_iter().filter(|(_, text)| !ids.contains(&text.as_str())).find_map(|(position, text)| {
        let meant = Location::parse(&text).map(Location::id).ok().or_else(|| nearest(&text, ids.iter().copied()))?;
        Some((position, format!("no field or reader ever gives {text:?}; did you mean {meant:?}?")))
    })
}

/// The text in `a.b == "text"`, `a.b != "text"` or `"text" in a.b`.
fn text_compared(call: &FnCallExpr) -> Option<(Position, String)> {
    match (call.name.as_str(), call.args.as_slice()) {
        (
            "==" | "!=" | "contains",
            [Expr::Dot(..), Expr::StringConstant(text, at)] | [Expr::StringConstant(text, at), Expr::Dot(..)],
        ) => Some((*at, text.to_string())),
        _ => None,
    }
}

/// Every text that a field or a reader can give.
fn ids(own: &[Rule]) -> Vec<&'static str> {
    fn of<T: Named>() -> Vec<&'static str> {
        T::ALL.iter().map(|value| value.id()).collect()
    }
    let rules = Rule::all().chain(own.iter().copied()).map(Rule::id).collect();
    let sectors = Place::ALL.iter().map(|place| Location::Place(*place).id()).collect();
    let options = Rulings::ALL.iter().flat_map(|ruling| ruling.options).map(|(id, _)| *id).collect();
    let others = vec!["bank", "sand", "rock", "stronghold", "world"];
    let things = [of::<Faction>(), of::<Area>(), sectors, of::<Card>(), of::<Leader>(), of::<SpiceCard>(), rules];
    let terms =
        [of::<Phase>(), of::<Mode>(), of::<Module>(), of::<Side>(), of::<Class>(), of::<Word>(), options, others];
    [things.concat(), terms.concat()].concat()
}
