//! Sorting arrays and dropping repeats. Rhai's own drop a closure's errors, and panic where an order contradicts
//! itself.

use std::cmp::Ordering;

use rhai::{Array, Dynamic, Engine, FnPtr, NativeCallContext};

use crate::host::Fallible;

pub(crate) fn replace(engine: &mut Engine) {
    for (in_place, copying) in [("sort", "order"), ("sort_by", "order_by")] {
        engine
            .register_fn(copying, ordered_by)
            .register_fn(in_place, |call: NativeCallContext, array: &mut Array, by| {
                ordered_by(call, array, by).map(|sorted| *array = sorted)
            });
    }
    engine
        .register_fn("sort", |call: NativeCallContext, array: &mut Array, name: &str| {
            ordered_by(call, array, FnPtr::new(name)?).map(|sorted| *array = sorted)
        })
        .register_fn("dedup", drop_repeats)
        .register_fn("dedup", |call: NativeCallContext, array: &mut Array, name: &str| {
            drop_repeats(call, array, FnPtr::new(name)?)
        });
    for (in_place, copying, is_falling) in [("sort", "order", false), ("sort_desc", "order_desc", true)] {
        engine
            .register_fn(copying, move |array: &mut Array| ordered(array, is_falling))
            .register_fn(in_place, move |array: &mut Array| ordered(array, is_falling).map(|sorted| *array = sorted));
    }
}

/// A stable sort by binary insertion, which comes to an end whatever the closure answers.
fn ordered_by(call: NativeCallContext, array: &mut Array, compare: FnPtr) -> Fallible<Array> {
    let goes_after = |earlier: &Dynamic, later: &Dynamic| -> Fallible<bool> {
        let answer: Dynamic = compare.call_within_context(&call, (earlier.clone(), later.clone()))?;
        if let Ok(sign) = answer.as_int() {
            Ok(sign > 0)
        } else if let Ok(sign) = answer.as_float() {
            Ok(sign > 0.0)
        } else if let Ok(is_in_order) = answer.as_bool() {
            Ok(!is_in_order)
        } else {
            Err(NO_ANSWER.into())
        }
    };
    let mut sorted = Array::with_capacity(array.len());
    for item in array.iter() {
        let (mut low, mut high) = (0, sorted.len());
        while low < high {
            let middle = low.midpoint(high);
            if goes_after(&sorted[middle], item)? { high = middle } else { low = middle + 1 }
        }
        sorted.insert(low, item.clone());
    }
    Ok(sorted)
}

/// Drops each item that the closure finds the same as the one kept before it.
fn drop_repeats(call: NativeCallContext, array: &mut Array, are_same: FnPtr) -> Fallible<()> {
    let mut kept = Array::with_capacity(array.len());
    for item in array.iter() {
        let answer = match kept.last() {
            Some(last) => are_same.call_within_context(&call, (last.clone(), item.clone()))?,
            None => Dynamic::FALSE,
        };
        if !answer.as_bool().map_err(|_| "the closure of `dedup` must give true or false")? {
            kept.push(item.clone());
        }
    }
    *array = kept;
    Ok(())
}

const NO_ANSWER: &str = "a sort's closure must give a number, as |a, b| a - b does, or true or false";

fn ordered(array: &Array, is_falling: bool) -> Fallible<Array> {
    if array.windows(2).any(|pair| compare(&pair[0], &pair[1]).is_none()) {
        return Err(
            "without a closure, a sort needs items that are all integers, floats, strings, characters or booleans"
                .into(),
        );
    }
    let mut sorted = array.clone();
    sorted.sort_by(|a, b| if is_falling { compare(b, a) } else { compare(a, b) }.unwrap_or(Ordering::Equal));
    Ok(sorted)
}

fn compare(a: &Dynamic, b: &Dynamic) -> Option<Ordering> {
    fn both<'a, T, E>(a: &'a Dynamic, b: &'a Dynamic, read: impl Fn(&'a Dynamic) -> Result<T, E>) -> Option<(T, T)> {
        read(a).ok().zip(read(b).ok())
    }
    if let Some((a, b)) = both(a, b, Dynamic::as_int) {
        return Some(a.cmp(&b));
    }
    if let Some((a, b)) = both(a, b, Dynamic::as_float) {
        return Some(a.total_cmp(&b));
    }
    if let Some((a, b)) = both(a, b, Dynamic::as_immutable_string_ref) {
        return Some(a.as_str().cmp(b.as_str()));
    }
    if let Some((a, b)) = both(a, b, Dynamic::as_char) {
        return Some(a.cmp(&b));
    }
    let (a, b) = both(a, b, Dynamic::as_bool)?;
    Some(a.cmp(&b))
}
