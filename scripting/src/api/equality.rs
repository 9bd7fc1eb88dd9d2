//! The equality of `assert_eq`, which is stricter than Rhai's `==` about types.

use rhai::{Array, Dynamic, Map, NativeCallContext as RhaiCall};

/// Two values that no script should compare, such as `"5"` and `5`, by the names of their types.
pub(super) struct UnlikeTypes(pub(super) String, pub(super) String);

/// Whether two values are equal. `()` may be compared with anything, and an integer with a float.
pub(super) fn equal(call: &RhaiCall, left: &Dynamic, right: &Dynamic) -> Result<bool, UnlikeTypes> {
    let unlike = || {
        let name = |value: &Dynamic| call.engine().map_type_name(value.type_name()).to_owned();
        UnlikeTypes(name(left), name(right))
    };
    let all = |pairs: &mut dyn Iterator<Item = (&Dynamic, &Dynamic)>| {
        for (left, right) in pairs {
            if !equal(call, left, right)? {
                return Ok(false);
            }
        }
        Ok(true)
    };

    if left.is_unit() || right.is_unit() {
        return Ok(left.is_unit() && right.is_unit());
    }
    let is_number = |value: &Dynamic| value.is_int() || value.is_float();
    if left.type_id() != right.type_id() && !(is_number(left) && is_number(right)) {
        return Err(unlike());
    }
    if let (Some(left), Some(right)) = (left.read_lock::<Array>(), right.read_lock::<Array>()) {
        return Ok(left.len() == right.len() && all(&mut left.iter().zip(right.iter()))?);
    }
    if let (Some(left), Some(right)) = (left.read_lock::<Map>(), right.read_lock::<Map>()) {
        return Ok(left.keys().eq(right.keys()) && all(&mut left.values().zip(right.values()))?);
    }
    // Unlike `==`, this tells a sector from its territory.
    if let (Ok(left), Ok(right)) = (left.as_immutable_string_ref(), right.as_immutable_string_ref()) {
        return Ok(*left == *right);
    }
    call.call_native_fn("==", (left.flatten_clone(), right.flatten_clone())).map_err(|_| unlike())
}
