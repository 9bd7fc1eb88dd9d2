//! A game with its past: the log, the record of claims and of the board, and undo. Simulation does without it.

mod frames;
mod pending;
pub(super) mod why;

use std::mem;
use std::sync::Arc;

use serde::Serialize;
use serde_json::Value as Json;

pub(super) use frames::FactChange;
pub use frames::Frame;
pub use pending::PendingStep;

use super::{Game, Setup, SetupFaults};
use crate::catalog::{Faction, Factions, Rule, World};
use crate::rules::{Fact, Log, Refusal};
use crate::state::{Action, BattleReport, Claim, Event, Seed, What};

/// A [`Game`] with everything that has happened in it. Cloning it forks it, past and all.
///
/// ```
/// use sandtable_core::{Faction, Journal, Setup, Verb};
///
/// let setup = Setup::position_of([Faction::Atreides, Faction::Harkonnen]);
/// let mut journal = Journal::start(&setup)?;
/// journal.act(Faction::Atreides, &Verb::Pass.into())?;
/// assert_eq!(journal.game().awaited(), Faction::Harkonnen.into());
///
/// assert!(journal.undo());
/// assert_eq!(journal.game().awaited().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Journal {
    /// The keys that the game was made from.
    pub(super) setup: Arc<Json>,
    pub(super) has_history: bool,
    /// Where the game started or was loaded, which undo stops at.
    pub(super) first: Arc<JournalPage>,
    pub(super) later: Vec<Arc<JournalPage>>,
    pub(super) undone: Vec<Arc<JournalPage>>,
}

/// One step of undo.
#[derive(Clone)]
pub(super) struct JournalPage {
    pub(super) game: Game,
    pub(super) events: Vec<Event>,
    pub(super) asides: Vec<Event>,
    /// One for each of its actions.
    pub(super) changes: Vec<FactChange>,
}

impl JournalPage {
    /// A page that holds all the events and changes of a loaded game.
    pub(super) fn loaded(game: Game, events: Vec<Event>, changes: Vec<FactChange>) -> Arc<Self> {
        Arc::new(Self { events, changes, ..Self::blank(game) })
    }

    fn blank(game: Game) -> Self {
        Self { game, events: Vec::new(), asides: Vec::new(), changes: Vec::new() }
    }

    /// Records one action: its events, and how the game now differs from `facts`, which are brought up to date.
    fn note(&mut self, facts: &mut Vec<Fact>, written: Vec<Event>) {
        let (earlier, before) = (self.events.len(), mem::replace(facts, self.game.read().facts()));
        for event in written {
            if matches!(event.what, What::Aside { .. }) { self.asides.push(event) } else { self.events.push(event) }
        }
        self.changes.push(FactChange::between(&before, facts, self.events.len() - earlier));
    }
}

/// A claim to a world, live or expired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ClaimRecord {
    /// The claim.
    #[serde(flatten)]
    pub claim: Claim,
    /// Whether it still stands. One that has been renewed is listed again, and only its renewal is live.
    pub live: bool,
}

impl Journal {
    /// Starts a game, or reports every fault in its setup.
    pub fn start(setup: &Setup) -> Result<Self, SetupFaults> {
        let log = Log::new(true);
        let mut first = JournalPage::blank(setup.build(&log)?);
        first.note(&mut Vec::new(), log.take_events());
        let mut keys = setup.keys.clone();
        if let Some(seed) = keys.get_mut("seed") {
            *seed = first.game.state.hidden.chance.seed().into();
        }
        let (has_history, setup) = (!setup.is_position, Arc::new(keys));
        Ok(Self { setup, has_history, first: Arc::new(first), later: Vec::new(), undone: Vec::new() })
    }

    /// A journal of the same setup that begins at a later game, and knows nothing of how that came about.
    #[doc(hidden)]
    #[must_use]
    pub fn beginning_at(&self, game: Game) -> Self {
        let (setup, first) = (Arc::clone(&self.setup), Arc::new(JournalPage::blank(game)));
        Self { setup, has_history: self.has_history, first, later: Vec::new(), undone: Vec::new() }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.last().game
    }

    pub(super) fn last(&self) -> &Arc<JournalPage> {
        self.later.last().unwrap_or(&self.first)
    }

    pub(super) fn pages(&self) -> impl DoubleEndedIterator<Item = &JournalPage> {
        std::iter::once(&self.first).chain(&self.later).map(Arc::as_ref)
    }

    /// Does an action as [`Game::act`] does, and returns its events.
    pub fn act(&mut self, seat: Faction, action: &Action) -> Result<&[Event], Refusal> {
        self.act_all([(seat, action)])
    }

    /// Does several actions as one step of undo: all of them, or none if any is refused.
    pub fn act_all<'a>(
        &mut self,
        actions: impl IntoIterator<Item = (Faction, &'a Action)>,
    ) -> Result<&[Event], Refusal> {
        let mut step = self.begin_step();
        for (seat, action) in actions {
            step.act(seat, action)?;
        }
        Ok(if self.commit(step) { &self.last().events } else { &[] })
    }

    /// The events of the last step, one list for each of its actions.
    pub fn events_by_action(&self) -> impl Iterator<Item = &[Event]> {
        let page = self.last();
        let mut start = 0;
        page.changes.iter().map_while(move |change| {
            let events = page.events.get(start..)?.get(..change.events)?;
            start += change.events;
            Some(events)
        })
    }

    /// The same past with one more step, in which the game becomes [`Game::reshuffled`].
    #[must_use]
    pub fn reshuffled(&self, seat: Faction, seed: u64) -> Self {
        self.followed_by(self.game().reshuffled(seat, seed))
    }

    /// The same past with one more step, in which the game becomes [`Game::without`] a rule.
    pub fn without(&self, rule: Rule) -> Option<Self> {
        Some(self.followed_by(self.game().without(rule)?))
    }

    fn followed_by(&self, game: Game) -> Self {
        let (mut twin, mut page) = (self.clone(), JournalPage::blank(game));
        page.note(&mut self.game().read().facts(), Vec::new());
        twin.push_page(page);
        twin
    }

    fn push_page(&mut self, page: JournalPage) {
        self.undone.clear();
        self.later.push(Arc::new(page));
    }

    /// Takes back the last step, unless the game is where it started or was loaded.
    pub fn undo(&mut self) -> bool {
        let Some(page) = self.later.pop() else { return false };
        self.undone.push(page);
        true
    }

    /// Does again what was just undone, if anything was.
    pub fn redo(&mut self) -> bool {
        let Some(page) = self.undone.pop() else { return false };
        self.later.push(page);
        true
    }

    /// Whether the record goes back to setup. An assembled position has no past.
    pub fn has_history(&self) -> bool {
        self.has_history
    }

    /// The keys that the game was made from.
    pub fn setup(&self) -> &Json {
        &self.setup
    }

    /// The seed that it was started with.
    pub fn seed(&self) -> Seed {
        Seed::try_from(self.setup["seed"].clone()).unwrap_or_default()
    }

    /// Every event, oldest first. A partly secret happening is two: see [`Self::log`].
    pub fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.pages().flat_map(|page| &page.events)
    }

    /// The events that one seat saw or, with none, each happening once and in full.
    pub fn log(&self, seat: Option<Faction>) -> impl DoubleEndedIterator<Item = &Event> {
        self.events().filter(move |event| event.is_for(seat))
    }

    /// How the latest battle came out.
    pub fn last_battle(&self) -> Option<&BattleReport> {
        self.events()
            .rev()
            .find_map(|event| if let What::Fought(report) = &event.what { Some(&**report) } else { None })
    }

    /// Every claim to a world that is on record, oldest first.
    pub fn claims(&self, world: World) -> Vec<ClaimRecord> {
        // Read backward, a claim is live if nothing later has ended or renewed it.
        let (mut record, mut settled) = (Vec::new(), Factions::EMPTY);
        for event in self.events().rev() {
            match event.what {
                What::Claimed { world: at, seat, cause } if at == world => {
                    let claim = Claim { faction: seat, turn: event.turn, cause };
                    record.push(ClaimRecord { claim, live: !settled.contains(seat) });
                    settled.insert(seat);
                }
                What::ClaimEnded { world: at, seat } if at == world => settled.insert(seat),
                _ => {}
            }
        }
        record.reverse();
        record
    }

    /// The rules that applied in the last step or, before any, as the game was laid out. Coverage is made of these.
    pub fn rules_just_applied(&self) -> impl Iterator<Item = Rule> {
        let JournalPage { events, asides, .. } = &**self.last();
        events.iter().chain(asides).filter(|event| event.applied()).map(|event| event.rule)
    }
}
