//! Comparisons where Rhai's own would be quietly false.
//!
//! A sector matches its territory, so that `it.to == "old_gap"` holds of `"old_gap:10"`. It is an error to compare with
//! a misspelt id or a printed name, or to compare forces with a number.

use std::rc::Rc;

use rhai::{Array, Engine, INT, Map, NativeCallContext as RhaiCall};
use sandtable_core::{Location, Named};

use crate::ScriptError;
use crate::host::{Fallible, ScriptContext};

/// What becomes of a comparison that can never be true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Typos {
    AreErrors,
    /// It is false. The variant in a save cannot be edited, and its game must be able to go on.
    AreFalse,
}

pub(crate) fn replace(engine: &mut Engine, context: &Rc<ScriptContext>, typos: Typos) {
    // Rhai would otherwise compare two texts without looking for an overload.
    engine.set_fast_operators(false);
    if typos == Typos::AreErrors {
        check_forces(engine);
        return check_spelling(engine, context);
    }
    engine
        .register_fn("==", matches)
        .register_fn("!=", |left: &str, right: &str| !matches(left, right))
        .register_fn("contains", |items: &mut Array, text: &str| position(items, text).is_some());
}

fn check_forces(engine: &mut Engine) {
    for operator in ["==", "!=", "<", "<=", ">", ">="] {
        let answer = move |map: &Map| -> Fallible<bool> {
            if map.contains_key("total") {
                return Err("forces cannot be compared with a number; compare their `.total`".into());
            }
            Ok(operator == "!=")
        };
        engine
            .register_fn(operator, move |map: &mut Map, _: INT| answer(map))
            .register_fn(operator, move |_: INT, map: Map| answer(&map));
    }
}

fn check_spelling(engine: &mut Engine, context: &Rc<ScriptContext>) {
    let checker = Rc::new(TypoChecker { context: Rc::clone(context) });

    for (operator, when_equal) in [("==", true), ("!=", false)] {
        let [texts, text_first, text_last] = [(); 3].map(|()| Rc::clone(&checker));
        engine
            .register_fn(operator, move |call: RhaiCall, left: &str, right: &str| {
                texts.checked(&call, matches(left, right), left, &[right]).map(|equal| equal == when_equal)
            })
            .register_fn(operator, move |call: RhaiCall, text: &str, (): ()| {
                text_first.checked(&call, false, text, &[]).map(|equal| equal == when_equal)
            })
            .register_fn(operator, move |call: RhaiCall, (): (), text: &str| {
                text_last.checked(&call, false, text, &[]).map(|equal| equal == when_equal)
            });
    }

    let [of_items, of_position, of_keys, of_values] = [(); 4].map(|()| Rc::clone(&checker));
    engine
        .register_fn("contains", move |call: RhaiCall, items: &mut Array, text: &str| {
            of_items.position(&call, items, text).map(|position| position.is_some())
        })
        .register_fn("index_of", move |call: RhaiCall, items: &mut Array, text: &str| {
            of_position.position(&call, items, text).map(|position| position.map_or(-1, |it| it as INT))
        })
        .register_fn("contains", move |call: RhaiCall, map: &mut Map, key: &str| of_keys.has_key(&call, key, map))
        .register_fn("get", move |call: RhaiCall, map: &mut Map, key: &str| {
            of_values.has_key(&call, key, map).map(|_| map.get(key).cloned().unwrap_or_default())
        });
}

/// So many of a collection's texts are enough to tell what kind of id it holds.
const MOST_COMPARED: usize = 64;

fn matches(one: &str, other: &str) -> bool {
    one == other || is_sector_of(one, other) || is_sector_of(other, one)
}

fn is_sector_of(sector: &str, territory: &str) -> bool {
    sector.strip_prefix(territory).is_some_and(|rest| rest.starts_with(':'))
        && Location::parse(sector).is_ok_and(|place| place.area().id() == territory)
}

fn position(items: &Array, text: &str) -> Option<usize> {
    items.iter().position(|item| item.as_immutable_string_ref().is_ok_and(|item| matches(&item, text)))
}

struct TypoChecker {
    context: Rc<ScriptContext>,
}

impl TypoChecker {
    /// Returns `is_found`, or an error if `text` was not found among `others` because it or one of them is misspelt.
    fn checked(&self, call: &RhaiCall, is_found: bool, text: &str, others: &[&str]) -> Fallible<bool> {
        if is_found {
            return Ok(true);
        }
        let typo = match others {
            [] => self.typo(call, text, None),
            _ => others
                .iter()
                .find_map(|&it| self.typo(call, text, Some(it)).or_else(|| self.typo(call, it, Some(text)))),
        };
        match typo {
            Some(typo) => Err(self.context.halt(call, typo)),
            None => Ok(false),
        }
    }

    fn position(&self, call: &RhaiCall, items: &Array, text: &str) -> Fallible<Option<usize>> {
        let found = position(items, text);
        if found.is_none() {
            let texts = items.iter().take(MOST_COMPARED).filter_map(|item| item.as_immutable_string_ref().ok());
            let texts: Vec<_> = texts.collect();
            self.checked(call, false, text, &texts.iter().map(|text| text.as_str()).collect::<Vec<_>>())?;
        }
        Ok(found)
    }

    fn has_key(&self, call: &RhaiCall, key: &str, map: &Map) -> Fallible<bool> {
        if map.contains_key(key) {
            return Ok(true);
        }
        self.checked(call, false, key, &map.keys().take(MOST_COMPARED).map(|it| it.as_str()).collect::<Vec<_>>())
    }

    /// A script may compare words of its own, so a text that is nearly an id is not always a typo. It is one if it is
    /// written out in this comparison, or is written elsewhere in the script and compared with that very id.
    fn typo(&self, call: &RhaiCall, text: &str, other: Option<&str>) -> Option<ScriptError> {
        let speller = &self.context.speller;
        let named = speller.named(text, other);
        let meant = named.map(str::to_owned).or_else(|| speller.meant(text, other))?;
        let is_typed = self.is_written_at(call, text) || (other == Some(meant.as_str()) && self.context.quotes(text));
        // A function may well be called `mentat_pause`, and the phase is still `mentat`.
        let is_a_name_for_an_id = named.is_some() && other.is_some();
        if !is_typed || (!is_a_name_for_an_id && self.context.knows_the_word(text)) {
            return None;
        }
        let message = format!("{text:?} is not an id, so this comparison can never find it");
        Some(ScriptError::new(message).with_help(Some(format!("did you mean {meant:?}?"))))
    }

    fn is_written_at(&self, call: &RhaiCall, text: &str) -> bool {
        self.context.site_of(call).is_some_and(|site| site.text.contains(&format!("\"{text}\"")))
    }
}
