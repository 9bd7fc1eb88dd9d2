//! A script's closure as text that can stand in another file. Rhai keeps only where a function's body begins.

use rhai::{Engine, FnPtr, NativeCallContext as RhaiCall, Position};
use sandtable_core::Rhai;

use super::convert::to_json;
use crate::host::ScriptContext;

/// How far before its body a function may begin, and how far after it may end.
const LINES_BEFORE: usize = 5;
const LINES_AFTER: usize = 100;

/// The most bytes of one function. Its end is found by parsing it again and again.
const LONGEST_FUNCTION: usize = 5000;

/// A closure, written out.
pub(super) struct ClosureText {
    /// The script's functions that it calls.
    pub(super) functions: String,
    /// A `let` for each value that it has captured.
    pub(super) captured: Vec<String>,
    pub(super) closure: String,
}

/// Nothing if the closure has captured more than plain data, or its text cannot be found.
pub(super) fn closure_text(context: &ScriptContext, call: &RhaiCall, pointer: &FnPtr) -> Option<ClosureText> {
    let mut captured = Vec::new();
    let closure = if pointer.is_anonymous() {
        let count = pointer.curry().len() + 1;
        let function = call.iter_namespaces().find_map(|it| it.get_script_fn(pointer.fn_name(), count))?;
        for (name, value) in function.params.iter().zip(pointer.iter_curry()) {
            captured.push(format!("let {name} = {};", Rhai(&to_json(&value.flatten_clone()).ok()?)));
        }
        let parameter = function.params.last()?.as_str();
        let start = |before: &str| {
            let opens = |at: &usize| before[at + 1..].split_once('|').is_some_and(|(name, _)| name.trim() == parameter);
            before.rmatch_indices('|').map(|(at, _)| at).find(opens)
        };
        text_at(context, call, function.body.start_position(), &start)?
    } else {
        format!("Fn({:?})", pointer.fn_name())
    };
    Some(ClosureText { functions: functions_named_in(context, call, &closure)?, captured, closure })
}

/// The script's functions that a text names, and those that they name in turn.
fn functions_named_in(context: &ScriptContext, call: &RhaiCall, closure: &str) -> Option<String> {
    let all = call.iter_namespaces().flat_map(|module| module.iter_script_fn_info());
    let mut unnamed: Vec<_> = all.map(|(.., function)| function).collect();
    unnamed.sort_by_key(|function| function.body.start_position());
    unnamed.dedup_by_key(|function| function.body.start_position());
    let mut functions = String::new();
    loop {
        let words =
            || [closure, &functions].into_iter().flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_'));
        let Some(index) = unnamed.iter().position(|function| words().any(|word| function.name == word)) else {
            return Some(functions);
        };
        let function = unnamed.remove(index);
        functions += &text_at(context, call, function.body.start_position(), &|before| before.rfind("fn "))?;
        functions += "\n\n";
    }
}

/// The function whose body begins at a position. `start` finds its beginning in the text before that.
fn text_at(
    context: &ScriptContext,
    call: &RhaiCall,
    body: Position,
    start: &dyn Fn(&str) -> Option<usize>,
) -> Option<String> {
    let first = body.line()?;
    let line = |number| context.source_line(call.call_source(), number).map(|text| text + "\n");
    let lines = |from: usize, to: usize| (from..to).map_while(line).collect::<String>();
    let earlier = lines(first.saturating_sub(LINES_BEFORE).max(1), first);
    let later = lines(first, first + LINES_AFTER);
    let (column, _) = later.char_indices().nth(body.position()? - 1)?;
    let text = format!("{earlier}{later}");
    let text = &text[start(&text[..earlier.len() + column])?..];
    let text = &text[..text.floor_char_boundary(LONGEST_FUNCTION)];

    let mut engine = Engine::new_raw();
    engine.set_max_expr_depths(128, 128);
    if text.starts_with("fn ") {
        let mut candidates = text.match_indices('}').map(|(end, _)| &text[..=end]);
        return candidates.find(|candidate| engine.compile(candidate).is_ok()).map(String::from);
    }
    // The brackets keep a mark inside a comment from being taken for the end.
    let mut candidates = text.match_indices([',', ')', '}', ']', ';']).map(|(end, _)| &text[..end]);
    candidates.find(|candidate| engine.compile(format!("[{candidate}]")).is_ok()).map(|it| it.trim_end().into())
}
