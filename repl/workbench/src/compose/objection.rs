//! Why a place that is not lit cannot be chosen.

use sandtable_core::{Count, Key, Location, Partial, Place, Reason, Refusal, Value, View};
use sandtable_play::wording::actions::location;

use crate::story::{StoryLine, Tone};

/// `before` is the action as it was before `key` was asked for.
pub(super) fn to_place(view: View, before: &Partial, key: Key, place: Place) -> Vec<StoryLine> {
    let place = Location::Place(place);
    let so_far = before.action().clone();
    // The engine may stop at a later key that is missing, before it has judged the place. A whole action has none.
    let attempts =
        [Some(so_far.clone()), Some(so_far.with(Key::Forces, Value::Forces(Count::Number(1)))), view.complete(before)];
    let mut refusals =
        attempts.into_iter().flatten().filter_map(|it| view.quote(&it.with(key, Value::Place(place))).err());
    let is_of_the_place =
        |refusal: &Refusal| !refusal.faults().iter().any(|it| matches!(it.reason, Reason::Missing { .. }));
    let mut lines = vec![StoryLine::new(Tone::Action, &format!("{} cannot be chosen.", location(place)), [])];
    match refusals.find(is_of_the_place) {
        Some(refusal) => lines.extend(StoryLine::of_refusal(&refusal)),
        None => lines
            .extend(view.prompt().map(|it| StoryLine::new(Tone::Warning, &view.rulebook().text(it.rule), [it.rule]))),
    }
    lines
}
