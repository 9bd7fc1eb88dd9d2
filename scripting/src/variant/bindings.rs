//! What a variant's functions can use besides plain Rhai: their subject, the table and the effects.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use rhai::{Array, Dynamic, INT};
use sandtable_core::Call;
use serde_json::Value as Json;

use super::tally;
use crate::api::convert::{from_json, thrown, to_json};
use crate::host::{Fallible, Host, ScriptContext};

/// The calls under way, the innermost last.
pub(super) type CallStack = Rc<RefCell<Vec<Call>>>;

/// The question, moment or choice that a function is called about.
#[derive(Clone)]
struct HookSubject(Call);

#[derive(Clone)]
struct VariantTable(Call);

/// The values of a function's two parameters.
pub(super) fn arguments(call: &Call) -> [Dynamic; 2] {
    [Dynamic::from(HookSubject(call.clone())), Dynamic::from(VariantTable(call.clone()))]
}

fn given(context: &ScriptContext, read: Result<Json, String>) -> Fallible<Dynamic> {
    thrown(read).map(|json| from_json(json, context))
}

pub(super) fn register(host: &mut Host, calls: &CallStack) {
    register_subject(host);
    register_table(host);
    register_random(host, calls);
    for name in Call::effect_names() {
        let calls = Rc::clone(calls);
        let effect = move |arguments: &[Dynamic]| -> Fallible<()> {
            let arguments = arguments.iter().map(to_json).collect::<Fallible<Vec<_>>>()?;
            tally::note_effect(name);
            thrown(call_under_way(&calls, name)?.effect(name, &arguments))
        };
        let [none, one, two, three] = std::array::from_fn(|_| effect.clone());
        host.engine
            .register_fn(name, move || none(&[]))
            .register_fn(name, move |a: Dynamic| one(&[a]))
            .register_fn(name, move |a: Dynamic, b: Dynamic| two(&[a, b]))
            .register_fn(name, move |a: Dynamic, b: Dynamic, c: Dynamic| three(&[a, b, c]));
    }
    let names = [Call::PROPERTIES, Call::READERS, &["random"]].concat().into_iter().chain(Call::effect_names());
    host.context.vocabulary.borrow_mut().keys.extend(names.map(str::to_owned));
}

fn call_under_way(calls: &CallStack, name: &str) -> Result<Call, String> {
    calls.borrow().last().cloned().ok_or_else(|| format!("`{name}` belongs in a rule's function"))
}

fn register_random(host: &mut Host, calls: &CallStack) {
    /// The stream is fair enough for a die of so many sides.
    const MOST_SIDES: INT = 10_000;
    let [of_range, of_list] = [Rc::clone(calls), Rc::clone(calls)];
    host.engine
        .register_fn("random", move |least: INT, most: INT| -> Fallible<INT> {
            let spread = most.checked_sub(least).filter(|spread| (0..MOST_SIDES).contains(spread));
            let spread = spread.ok_or_else(|| {
                format!("random: give the least number and then the greatest, less than {MOST_SIDES} apart")
            })?;
            Ok(least + call_under_way(&of_range, "random")?.random(spread as usize + 1)? as INT)
        })
        .register_fn("random", move |items: Array| -> Fallible<Dynamic> {
            Ok(items.get(call_under_way(&of_list, "random")?.random(items.len())?).cloned().unwrap_or_default())
        });
}

fn register_subject(Host { engine, context, .. }: &mut Host) {
    let set =
        |subject: &mut HookSubject, name: &str, value: Dynamic| thrown(subject.0.set_field(name, &to_json(&value)?));
    for name in Call::field_names().collect::<BTreeSet<_>>() {
        let context = Rc::clone(context);
        engine
            .register_get(name, move |subject: &mut HookSubject| given(&context, subject.0.field(name)))
            .register_set(name, move |subject: &mut HookSubject, value: Dynamic| set(subject, name, value));
    }
    // Rhai falls back on these for any other name, and the core then says which fields there are.
    let context = Rc::clone(context);
    engine
        .register_type_with_name::<HookSubject>("subject")
        .register_indexer_get(move |subject: &mut HookSubject, name: &str| given(&context, subject.0.field(name)))
        .register_indexer_set(set)
        .register_fn("to_string", |HookSubject(call): HookSubject| {
            let field = |name| format!("{name}: {}", call.field(name).unwrap_or_default());
            call.fields().into_iter().map(field).collect::<Vec<_>>().join(", ")
        });
}

fn register_table(Host { engine, context, .. }: &mut Host) {
    engine.register_type_with_name::<VariantTable>("table");
    for &name in Call::PROPERTIES {
        let context = Rc::clone(context);
        engine.register_get(name, move |table: &mut VariantTable| given(&context, table.0.read(name, &[])));
    }
    for &name in Call::READERS {
        let context = Rc::clone(context);
        let read = move |table: VariantTable, arguments: &[Dynamic]| {
            let arguments = arguments.iter().map(to_json).collect::<Fallible<Vec<_>>>()?;
            given(&context, table.0.read(name, &arguments))
        };
        let [one, two, three] = std::array::from_fn(|_| read.clone());
        engine
            .register_fn(name, move |table: VariantTable, a: Dynamic| one(table, &[a]))
            .register_fn(name, move |table: VariantTable, a: Dynamic, b: Dynamic| two(table, &[a, b]))
            .register_fn(name, move |table: VariantTable, a: Dynamic, b: Dynamic, c: Dynamic| three(table, &[a, b, c]));
    }
}
