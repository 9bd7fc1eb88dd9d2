//! Stand-ins for those of Rhai's own functions that are unsafe in a test. Only an overload can hide one.

use rhai::{Array, Blob, Dynamic, Engine, EvalAltResult, FLOAT, INT, ImmutableString, Position};

use super::Fallible;

/// The most items or bytes that one call may make. The limit on memory is checked only between calls.
const LARGEST: usize = 1 << 24;

pub(super) fn tame(engine: &mut Engine) {
    // `exit` would skip the rest of a test and call it a success.
    engine
        .disable_symbol("eval")
        .register_fn("exit", || absent("exit"))
        .register_fn("exit", |_: Dynamic| absent("exit"))
        .register_fn("sleep", |_: INT| absent("sleep"))
        .register_fn("sleep", |_: FLOAT| absent("sleep"))
        .register_fn("blob", |_: INT| absent("blob"))
        .register_fn("blob", |_: INT, _: INT| absent("blob"))
        .register_fn("pad", |_: &mut Blob, _: INT, _: INT| absent("blob"))
        .register_fn("pad", pad_array)
        .register_fn("pad", pad_text)
        .register_fn("pad", |text: &mut ImmutableString, length: INT, c: char| pad_text(text, length, &c.to_string()))
        .register_fn("replace", replace)
        .register_fn("replace", |text: &mut ImmutableString, c: char, new: &str| replace(text, &c.to_string(), new));
}

fn absent(name: &str) -> Fallible<()> {
    Err(format!("scripts cannot use `{name}`").into())
}

/// `count` pieces of `size` each, if that is not too much.
fn modest(count: usize, size: usize) -> Fallible<usize> {
    if count.saturating_mul(size) > LARGEST {
        let why = format!("one call cannot make more than {LARGEST} items or bytes");
        return Err(EvalAltResult::ErrorTerminated(why.into(), Position::NONE).into());
    }
    Ok(count)
}

fn missing(wanted: INT, present: usize) -> usize {
    usize::try_from(wanted).unwrap_or(0).saturating_sub(present)
}

fn pad_array(array: &mut Array, length: INT, item: Dynamic) -> Fallible<()> {
    let count = modest(missing(length, array.len()), item.to_string().len().max(1))?;
    array.resize(array.len() + count, item);
    Ok(())
}

fn pad_text(text: &mut ImmutableString, length: INT, padding: &str) -> Fallible<()> {
    let count = modest(missing(length, text.chars().count()), 1)?;
    text.make_mut().extend(padding.chars().cycle().take(count));
    Ok(())
}

fn replace(text: &mut ImmutableString, old: &str, new: &str) -> Fallible<()> {
    modest(text.matches(old).count(), new.len())?;
    *text = text.replace(old, new).into();
    Ok(())
}
