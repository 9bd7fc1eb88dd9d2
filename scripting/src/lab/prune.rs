//! Shrinking a position or an action to the parts that matter.

use serde_json::Value as Json;

/// Takes out each entry and item, at any depth, for as long as `still_serves` accepts what is left. It is for
/// `still_serves` to keep what it accepts. Says whether anything went.
///
/// ```
/// use serde_json::json;
///
/// let mut least = json!({ "spice": { "guild": 3, "fremen": 1 }, "turn": 4 });
/// sandtable_scripting::lab::prune(least.clone(), |keys| {
///     let serves = keys["spice"]["guild"] == 3;
///     if serves {
///         least = keys.clone();
///     }
///     serves
/// });
/// assert_eq!(least, json!({ "spice": { "guild": 3 } }));
/// ```
pub fn prune(mut json: Json, mut still_serves: impl FnMut(&Json) -> bool) -> bool {
    prune_within(&mut json, "", &mut still_serves)
}

fn prune_within(json: &mut Json, pointer: &str, still_serves: &mut impl FnMut(&Json) -> bool) -> bool {
    let parts: Vec<String> = match json.pointer(pointer) {
        Some(Json::Object(map)) => map.keys().cloned().collect(),
        Some(Json::Array(items)) => (0..items.len()).map(|index| index.to_string()).collect(),
        _ => Vec::new(),
    };
    let mut dropped = false;
    for part in parts.into_iter().rev() {
        let mut less = json.clone();
        match (less.pointer_mut(pointer), part.parse()) {
            (Some(Json::Array(items)), Ok(index)) => drop(items.remove(index)),
            (Some(Json::Object(map)), _) => drop(map.shift_remove(&part)),
            _ => continue,
        }
        if still_serves(&less) {
            *json = less;
            dropped = true;
        } else {
            dropped |= prune_within(json, &format!("{pointer}/{part}"), still_serves);
        }
    }
    dropped
}
