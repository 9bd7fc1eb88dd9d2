//! Finding the line of a mistake in what `variant()` returns.
//!
//! A value does not remember where it was written. So the maps that the functions write out are searched for the entry
//! that has the most of the keys that lead to the mistake, and no other.

use rhai::{AST, ASTNode, Expr, Position};
use sandtable_core::VariantFault;

/// A key, map or text that is written out, with the keys and ids that lead to it within its outermost map.
struct WrittenEntry {
    keys: Vec<String>,
    position: Position,
}

/// The file and the position of a mistake, if the map that has it is written out.
pub(super) fn locate<'a>(files: &'a [AST], fault: &VariantFault) -> Option<(&'a AST, Position)> {
    let wanted = keys_of(fault);
    let fit = |entry: &WrittenEntry| {
        let places = entry.keys.iter().map(|key| wanted.iter().rposition(|wanted| wanted == key));
        Some((places.collect::<Option<Vec<_>>>()?.into_iter().max()?, entry.keys.len()))
    };
    let all = files.iter().flat_map(|file| entries(file).into_iter().map(move |entry| (file, entry)));
    let fitting = all.filter_map(|(file, entry)| Some((fit(&entry)?, file, entry.position)));
    // Of two that fit as well, the later is taken, since that is the one that repeats the other.
    fitting.max_by_key(|(fit, _, position)| (*fit, *position)).map(|(_, file, position)| (file, position))
}

/// Its path, then any further keys that its words start with, then the first name that they quote.
fn keys_of(fault: &VariantFault) -> Vec<&str> {
    let further = fault.problem.split(": ").take_while(|part| !part.contains(' '));
    // The words may quote an example first, and end in what was given instead.
    let given = fault.problem.rsplit_once(", not \"").map(|(_, rest)| rest.trim_end_matches('"'));
    let quoted = given.or(fault.problem.split('"').nth(1).filter(|_| fault.problem.contains("unknown ")));
    let in_backticks = fault.problem.strip_prefix('`').and_then(|rest| rest.split('`').next());
    fault.path.iter().map(String::as_str).chain(further).chain(quoted).chain(in_backticks).collect()
}

fn entries(file: &AST) -> Vec<WrittenEntry> {
    let mut found = Vec::new();
    file.clone_functions_only().walk(&mut |path: &[ASTNode]| {
        let mut maps = path.iter().filter(|node| matches!(node, ASTNode::Expr(Expr::Map(..))));
        if let (Some(ASTNode::Expr(map @ Expr::Map(..))), None) = (path.last(), maps.nth(1)) {
            add(map, &[], &mut found);
        }
        true
    });
    found
}

fn add(expression: &Expr, keys: &[String], found: &mut Vec<WrittenEntry>) {
    let and = |keys: &[String], key: &str| [keys, &[key.to_owned()]].concat();
    match expression {
        Expr::StringConstant(text, position) => found.push(WrittenEntry { keys: and(keys, text), position: *position }),
        Expr::Array(items, _) => {
            for item in items.iter() {
                add(item, keys, found);
            }
        }
        // As in `rules: [...] + more()`.
        Expr::FnCall(call, _) => {
            for argument in &call.args {
                add(argument, keys, found);
            }
        }
        Expr::Map(map, _) => {
            // A rule goes by its id, and a key of a choice by its `key`. A world's id is no step of a path.
            let own_name = map.0.iter().find_map(|(key, value)| match (key.name.as_str(), value) {
                ("id", Expr::StringConstant(name, at)) if keys.last().is_none_or(|key| key != "world") => {
                    Some((name, at))
                }
                ("key", Expr::StringConstant(name, at)) => Some((name, at)),
                _ => None,
            });
            let keys = own_name.map_or(keys.to_vec(), |(name, _)| and(keys, name));
            found.extend(own_name.map(|(_, position)| WrittenEntry { keys: keys.clone(), position: *position }));
            for (key, value) in &map.0 {
                let keys = and(&keys, &key.name);
                add(value, &keys, found);
                found.push(WrittenEntry { keys, position: key.pos });
            }
        }
        _ => {}
    }
}
