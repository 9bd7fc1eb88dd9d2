//! The kinds of action that a seat can begin.

use sandtable_core::{Action, Named, Verb, View};
use sandtable_play::wording::actions;
use sandtable_play::wording::situation::is_asked_to_discard;
use sandtable_scripting::chances::answers;
use serde::Serialize;
use serde_json::{Value as Json, json};
use ts_rs::TS;

#[derive(Serialize, TS)]
pub(super) struct Offer {
    id: String,
    label: String,
    role: OfferRole,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum OfferRole {
    /// It answers the seat's prompt.
    Answer,
    /// It is a battle plan, which has a dialog of its own with the odds.
    Plan,
    /// It may be done besides, as a card may be played.
    Aside,
    /// It needs no quote, so it comes ready to send.
    Pass { action: Json },
}

impl Offer {
    pub(super) fn of(view: View, verb: Verb) -> Offer {
        let role = match verb {
            Verb::Pass => OfferRole::Pass { action: json!(Action::pass()) },
            Verb::Plan => OfferRole::Plan,
            _ if is_an_answer(view, verb) => OfferRole::Answer,
            _ => OfferRole::Aside,
        };
        let is_a_discard = is_asked_to_discard(view);
        let label = match (actions::verb(view, verb), actions::gist(view, verb)) {
            _ if verb == Verb::Choose && is_a_discard => "Discard".into(),
            _ if verb == Verb::Pass && is_a_discard => "Keep all".into(),
            _ if verb == Verb::Choose => "Choose".into(),
            // The heading already has its name.
            _ if matches!((verb, &role), (Verb::Power(_), OfferRole::Answer)) => "Use it".into(),
            (label, gist) if gist.is_empty() => label,
            (label, gist) => format!("{label} ({gist})"),
        };
        Offer { id: verb_id(verb), label, role }
    }
}

pub(super) fn verb_id(verb: Verb) -> String {
    match verb {
        Verb::Play(card) => format!("play/{}", card.id()),
        Verb::Power(rule) => format!("power/{}", rule.id()),
        plain => plain.name().into(),
    }
}

fn is_an_answer(view: View, verb: Verb) -> bool {
    view.prompt().is_some_and(|prompt| answers(verb, &prompt))
}

pub(super) fn sole_answer(view: View, verbs: &[Verb]) -> Option<Verb> {
    let mut answers = verbs.iter().copied().filter(|verb| is_an_answer(view, *verb));
    answers.next().filter(|_| answers.next().is_none())
}
