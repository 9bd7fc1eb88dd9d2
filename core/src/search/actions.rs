//! Listing whole actions, where options list only the values of each key.

use std::collections::HashSet;
use std::fmt;
use std::ops::ControlFlow;

use super::oddness::{Oddness, of_value};
use crate::game::{Completion, Partial, View, candidate_verbs, progress};
use crate::rules::prelude::*;

/// The most actions that [`View::actions`] lists.
pub const MOST_ACTIONS: usize = 100_000;

/// There are more than [`MOST_ACTIONS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyActions;

impl fmt::Display for TooManyActions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "there are more than {MOST_ACTIONS} legal actions")
    }
}

impl std::error::Error for TooManyActions {}

impl View<'_> {
    /// Every action that this seat can do now, or only those that have the verb and the keys of `like`. Free text is
    /// left out of them.
    ///
    /// ```
    /// use sandtable_core::{Action, Faction, Game, Key, Setup, Territory, Value, Verb};
    ///
    /// let mut game = Game::start(&Setup::position_of([Faction::Atreides, Faction::Harkonnen]))?;
    /// for seat in game.awaited() {
    ///     game.act(seat, &Action::pass())?; // nobody interjects as the phase starts
    /// }
    ///
    /// let to_the_basin = Action::from(Verb::Ship).with(Key::To, Value::Place(Territory::Basin.into()));
    /// let shipments = game.view(Faction::Atreides).actions(Some(&to_the_basin))?;
    /// assert_eq!(shipments.len(), 10 / 2); // 10 spice, at 2 a force
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn actions(&self, like: Option<&Action>) -> Result<Vec<Action>, TooManyActions> {
        self.quietly(|v| {
            let partials = match like {
                Some(like) => vec![like.clone()],
                None => candidate_verbs(v).into_iter().map(Action::from).collect(),
            };
            let mut listing = ActionListing::new(Oddness::MAX);
            for partial in &partials {
                if listing.add_completions(v, partial, 0).is_break() {
                    return Err(TooManyActions);
                }
            }
            Ok(listing.actions.into_iter().map(|(action, _)| action).collect())
        })
    }
}

/// The legal actions of one seat that are no odder than an allowance.
pub(super) struct ActionListing {
    allowance: Oddness,
    pub(super) actions: Vec<(Action, Oddness)>,
    /// The same actions. Two ways to fill in a form may come to one action.
    listed: HashSet<Action>,
    /// Whether it holds every action that it was asked for.
    pub(super) is_whole: bool,
}

impl ActionListing {
    pub(super) fn new(allowance: Oddness) -> Self {
        Self { allowance, actions: Vec::new(), listed: HashSet::new(), is_whole: true }
    }

    /// Adds each way to complete an action that is so odd already. It breaks off at [`MOST_ACTIONS`].
    pub(super) fn add_completions(&mut self, v: &SeatView, action: &Action, oddness: Oddness) -> ControlFlow<()> {
        let Ok(action) = action.resolved() else { return ControlFlow::Continue(()) };
        let before = self.actions.len();
        self.walk(v, &Action::clone(&action).into(), oddness)?;
        // Where a destination needs a sector, its territory stands for each of them.
        if let Some(&Value::Place(territory @ Location::Territory(_))) = action.get(Key::To)
            && self.actions.len() == before
        {
            for sector in territory.places() {
                let to_one = Action::clone(&action).with(Key::To, Value::Place(Location::Place(sector)));
                self.walk(v, &to_one.into(), oddness)?;
            }
        }
        ControlFlow::Continue(())
    }

    pub(super) fn walk(&mut self, v: &SeatView, partial: &Partial, oddness: Oddness) -> ControlFlow<()> {
        if oddness > self.allowance {
            self.is_whole = false;
            return ControlFlow::Continue(());
        }
        match progress(v, partial) {
            Completion::Refused => {}
            Completion::Complete(action) => return self.add(action, oddness),
            Completion::Needs(need) => {
                if need.optional {
                    self.walk(v, &partial.with(need.key, None), oddness)?;
                }
                let values = need.candidates.all();
                let count = values.len();
                for (index, value) in values.into_iter().enumerate() {
                    let oddness = oddness + of_value(v, partial.action().verb(), &need, &value, (index, count));
                    // Making a partial action costs more than this does.
                    if oddness > self.allowance {
                        self.is_whole = false;
                        continue;
                    }
                    self.walk(v, &partial.with(need.key, Some(value)), oddness)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn add(&mut self, action: Action, oddness: Oddness) -> ControlFlow<()> {
        if !self.listed.insert(action.clone()) {
            return ControlFlow::Continue(());
        }
        if self.actions.len() == MOST_ACTIONS {
            self.is_whole = false;
            return ControlFlow::Break(());
        }
        self.actions.push((action, oddness));
        ControlFlow::Continue(())
    }
}
