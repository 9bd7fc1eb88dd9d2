//! Putting an action together by pointing, one key at a time, from what the engine says is legal.
//!
//! Nothing is kept between requests. The page sends all that has been picked, and gets back every control.

mod heading;
mod objection;
mod offers;
mod parts;
mod quote;
mod rows;
mod suggestion;

use std::collections::BTreeMap;

use heading::Heading;
use offers::{Offer, verb_id};
pub(crate) use quote::QuoteCard;
pub(crate) use rows::picks_of;
use rows::{ChoiceRow, FilledForm};
use sandtable_core::{Faction, Place, Verb, View};
use serde::{Deserialize, Serialize};
pub(crate) use suggestion::SuggestionCard;
use ts_rs::TS;

use crate::id::{Id, WrittenId};
use crate::story::StoryLine;

/// The id of the choice that was picked in each row, by the row's id.
pub(crate) type Picks = BTreeMap<String, String>;

/// As much of an action as has been chosen.
#[derive(Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct ActionDraft {
    offer: Option<String>,
    picks: Picks,
    /// A place that was pointed at for a row, though it is not among the row's choices.
    stray: Option<(String, WrittenId<Place>)>,
}

/// All that a seat can do now, and the controls of the action that it has begun.
#[derive(Serialize, TS)]
pub(crate) struct Composition {
    seat: Id<Faction>,
    heading: Heading,
    offers: Vec<Offer>,
    /// The offer that the rows belong to.
    offer: Option<String>,
    rows: Vec<ChoiceRow>,
    /// Once the action is whole.
    quote: Option<QuoteCard>,
    /// Why the stray place, or the whole action, is not allowed.
    objections: Vec<StoryLine>,
}

impl Composition {
    pub(crate) fn opening(view: View) -> Composition {
        Composition::of(view, &ActionDraft::default())
    }

    pub(crate) fn of(view: View, draft: &ActionDraft) -> Composition {
        let verbs = view.verbs();
        let offers: Vec<_> = verbs.iter().map(|verb| Offer::of(view, *verb)).collect();
        let verb = match &draft.offer {
            Some(id) => verbs.iter().copied().find(|verb| verb_id(*verb) == *id),
            None => offers::sole_answer(view, &verbs).filter(|verb| *verb != Verb::Plan),
        };
        let (seat, heading, offer) = (Id(view.seat()), Heading::of(view), verb.map(verb_id));
        let mut composition =
            Composition { seat, heading, offers, offer, rows: Vec::new(), quote: None, objections: Vec::new() };
        let Some(verb) = verb else { return composition };

        let form = FilledForm::of(view, verb, &draft.picks);
        if let Some((row, place)) = &draft.stray
            && let Ok(place) = place.read()
            && let Some((key, before)) = form.asked.iter().find(|(key, _)| rows::row_id(*key) == row)
        {
            composition.objections = objection::to_place(view, before, *key, place);
        }
        match form.action.map(|action| view.quote(&action)) {
            Some(Ok(quote)) => composition.quote = Some(QuoteCard::of(view, &quote)),
            Some(Err(refusal)) => composition.objections.extend(StoryLine::of_refusal(&refusal)),
            None => {}
        }
        composition.rows = form.rows;
        composition
    }
}
