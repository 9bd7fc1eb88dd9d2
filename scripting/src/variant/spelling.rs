//! Misspelt names. `it.faction == "harkonen"` is quietly false, and would make a rule that never does anything.

use rhai::{AST, Expr, FnCallExpr, Position};
use sandtable_core::{Location, Rule, nearest};

use super::calls::calls_under;
use crate::host::every_id;

/// The first text that the functions compare with a field or a reader, and that is nearly an id but is none.
pub(super) fn first_typo(ast: &AST, functions: Vec<String>, own: &[Rule]) -> Option<(Position, String)> {
    let mut compared: Vec<_> = calls_under(ast, functions).iter().flat_map(|(call, _)| texts_compared(call)).collect();
    let ids: Vec<_> = every_id().chain(own.iter().map(|rule| rule.id())).collect();
    compared.sort_by_key(|(position, _)| *position);
    for (position, text) in compared {
        if ids.contains(&text.as_str()) {
            continue;
        }
        let place = Location::parse(&text).ok().map(Location::id);
        if let Some(meant) = place.or_else(|| nearest(&text, ids.iter().copied())) {
            return Some((position, format!("no field or reader ever gives {text:?}; did you mean {meant:?}?")));
        }
    }
    None
}

/// The texts in `a.b == "text"`, `a.b != "text"`, `"text" in a.b` or `a.b in ["text", ...]`.
fn texts_compared(call: &FnCallExpr) -> Vec<(Position, String)> {
    let text = |expression: &Expr| match expression {
        Expr::StringConstant(text, at) => Some((*at, text.to_string())),
        _ => None,
    };
    match (call.name.as_str(), call.args.as_slice()) {
        ("contains", [Expr::Array(items, _), Expr::Dot(..)]) => items.iter().filter_map(text).collect(),
        ("==" | "!=" | "contains", [Expr::Dot(..), other] | [other, Expr::Dot(..)]) => Vec::from_iter(text(other)),
        _ => Vec::new(),
    }
}
