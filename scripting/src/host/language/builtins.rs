//! Stand-ins for those of Rhai's own functions that are unsafe in a test. Only an overload can hide one.

use rhai::{Array, Dynamic, Engine, FLOAT, INT, ImmutableString as Text};

use crate::host::{Fallible, Limits, alarm, limits};

pub(crate) fn replace(engine: &mut Engine, limits: Limits) {
    let size_limit = SizeLimit(limits.memory.saturating_mul(1 << 20));
    // `exit` would skip the rest of a test and call it a success.
    engine
        .disable_symbol("eval")
        .register_fn("exit", || absent("exit"))
        .register_fn("exit", |_: Dynamic| absent("exit"))
        .register_fn("sleep", |_: INT| absent("sleep"))
        .register_fn("sleep", |_: FLOAT| absent("sleep"))
        .register_fn("blob", |_: INT| absent("blob"))
        .register_fn("blob", |_: INT, _: INT| absent("blob"))
        .register_fn("to_blob", |_: &str| absent("blob"))
        .register_fn("pad", move |array: &mut Array, length: INT, item: Dynamic| {
            size_limit.pad_array(array, length, item)
        })
        .register_fn("pad", move |text: &mut Text, length: INT, padding: &str| {
            size_limit.pad_text(text, length, padding)
        })
        .register_fn("pad", move |text: &mut Text, length: INT, c: char| {
            size_limit.pad_text(text, length, &c.to_string())
        })
        .register_fn("replace", move |text: &mut Text, old: &str, new: &str| size_limit.replace(text, old, new))
        .register_fn("replace", move |text: &mut Text, c: char, new: &str| {
            size_limit.replace(text, &c.to_string(), new)
        });
}

fn absent(name: &str) -> Fallible<()> {
    Err(format!("scripts cannot use `{name}`").into())
}

fn missing(wanted: INT, present: usize) -> usize {
    usize::try_from(wanted).unwrap_or(0).saturating_sub(present)
}

/// The bytes that one call may make. The limit on memory is otherwise checked only between calls.
#[derive(Clone, Copy)]
struct SizeLimit(usize);

impl SizeLimit {
    /// `count` pieces of `size` bytes each, if there is room for them.
    fn holds(self, count: usize, size: usize) -> Fallible<usize> {
        if count.saturating_mul(size) > self.0 {
            let why = format!("one call cannot make more than {} MiB; --max-memory raises the limit", self.0 >> 20);
            alarm::note_limit_met();
            return Err(limits::terminated(why));
        }
        Ok(count)
    }

    fn pad_array(self, array: &mut Array, length: INT, item: Dynamic) -> Fallible<()> {
        // The length of the item as text is an upper bound on the number of values nested in it.
        let size = size_of::<Dynamic>() * item.to_string().len().max(1);
        array.resize(array.len() + self.holds(missing(length, array.len()), size)?, item);
        Ok(())
    }

    fn pad_text(self, text: &mut Text, length: INT, padding: &str) -> Fallible<()> {
        let count = self.holds(missing(length, text.chars().count()), size_of::<char>())?;
        text.make_mut().extend(padding.chars().cycle().take(count));
        Ok(())
    }

    fn replace(self, text: &mut Text, old: &str, new: &str) -> Fallible<()> {
        self.holds(text.matches(old).count(), new.len())?;
        *text = text.replace(old, new).into();
        Ok(())
    }
}
