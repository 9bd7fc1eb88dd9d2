//! The public face of the engine. `setup` makes a [`Game`], `acting` plays it, `view` and `reader` look at it, `journal`
//! keeps its past, `telling` puts that into words, `save` stores it, and `variant` changes its rules.

mod acting;
mod invariants;
mod journal;
mod reader;
mod rulebook;
mod save;
mod setup;
mod switching_off;
mod telling;
mod variant;
mod view;
mod watchdog;

use std::sync::Arc;

pub use acting::choices::{ActionOption, Choices};
use acting::judge::Judged;
pub(crate) use acting::judge::interjections;
pub use acting::options::Partial;
pub(crate) use acting::options::{Completion, candidate_verbs, progress};
pub use acting::quote::Quote;
pub(crate) use acting::silent_play::SilentPlay;
pub use journal::why::Why;
pub use journal::{ClaimRecord, Frame, Journal, PendingStep};
pub use reader::*;
pub use rulebook::Rulebook;
pub use save::{BadSave, SAVE_FORMAT, save_schema};
pub use setup::{Setup, SetupFaults};
pub use telling::{FlipStakes, Passage, Threat, retell};
pub use variant::sheet;
pub use variant::{Call, Homebrew, HookPoint, Patchable, Variant, VariantFault, VariantLayer};
pub use view::View;
pub(crate) use view::imagine::likely_spice;
pub use view::memory::Memory;
pub(crate) use view::memory::{include_all, take_one};
pub use view::prompt::{Episode, Prompt};
pub(crate) use view::prompt_facts::PromptFacts;
pub use watchdog::{Endless, Watchdog};

use crate::catalog::{Catalog, Faction, Factions, Key, Location, Phase, Place, Rule, Rulings, Set, Side, Verb, World};
use crate::rules::{Engine, Log, Reason, Refusal, Ruleset, Sight, Table, Urgency};
use crate::state::{Action, Forces, Question, Spice, State, Step, Value, Victory};
use acting::{commit, options};

/// A game at rest, waiting for an answer. It is strict: it passes nothing for anyone. Cloning it forks it.
///
/// ```
/// use sandtable_core::{Action, Faction, Game, Setup, Side, Verb, World};
/// use serde_json::json;
///
/// let mut game = Game::start(&Setup::position(json!({
///     "seats": ["atreides", "harkonnen"],
///     "forces": { "atreides": { "caladan": 7, "arrakeen": 10 } },
/// })))?;
/// for seat in game.awaited() {
///     game.act(seat, &Verb::Pass.into())?; // nobody interjects as the phase starts
/// }
/// let shipment = Action::parse("ship", &[json!({ "to": "arrakeen", "forces": 2 })])?;
/// assert_eq!(game.quote(Faction::Atreides, &shipment)?.flips, [(World::Caladan, Side::Low)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Game {
    pub(crate) state: State,
    pub(crate) rules: Arc<Ruleset>,
    pub(crate) variant: Option<Arc<Variant>>,
    version: u64,
}

impl Game {
    /// Starts a game, or reports every fault in its setup.
    pub fn start(setup: &Setup) -> Result<Self, SetupFaults> {
        setup.build(&Log::default())
    }

    /// The game as one seat knows it.
    #[inline]
    pub fn view(&self, seat: Faction) -> View<'_> {
        let Self { state, rules, variant, .. } = self;
        View { public: &state.public, rules, variant, seat, secrets: &state.secrets[seat] }
    }

    /// The readers, with every secret.
    pub fn read(&self) -> Reader<'_> {
        Reader { sight: Sight::of_everything(&self.state, &self.rules) }
    }

    fn with_table<T>(&self, look: impl FnOnce(&Table) -> T) -> T {
        self.read().sight.with_table(look)
    }

    /// Whether an action would be accepted now, and what it would do. It changes nothing and draws no random number.
    pub fn quote(&self, seat: Faction, action: &Action) -> Result<Quote, Refusal> {
        self.view(seat).quote(action)
    }

    /// Does an action and runs on to the next prompt or window, which may be one that the action itself opens. A
    /// refusal changes nothing.
    #[inline]
    pub fn act(&mut self, seat: Faction, action: &Action) -> Result<(), Refusal> {
        if action.verb() == Verb::Pass && self.variant.is_none() && self.view(seat).is_free_to_pass() {
            self.pass_freely(seat);
            return Ok(());
        }
        self.act_silently(seat, action)
    }

    /// Does an action as [`Self::act`] does, and returns the spice that `payers` pay in all that follows from it.
    pub(crate) fn act_tallying(&mut self, seat: Faction, action: &Action, payers: Factions) -> Result<Spice, Refusal> {
        if action.verb() == Verb::Pass && self.view(seat).is_free_to_pass() && !self.leave_to_others(seat).is_empty() {
            self.version += 1;
            return Ok(0);
        }
        let log = Log::tallying(payers);
        self.act_with(seat, action, &log).map_err(|refusal| self.quote(seat, action).err().unwrap_or(refusal))?;
        Ok(log.paid())
    }

    /// Passes for a seat that is free to, in a game without a variant. Most answers are such passes.
    #[inline]
    fn pass_freely(&mut self, seat: Faction) {
        self.version += 1;
        if self.leave_to_others(seat).is_empty() {
            self.pass_and_run_on(seat);
        }
    }

    /// Stops waiting for a seat if the prompt stays open for others and nothing else can happen. Returns those others,
    /// or nobody if it has done nothing.
    #[inline]
    fn leave_to_others(&mut self, seat: Faction) -> Factions {
        let public = &mut self.state.public;
        match public.agenda.last_mut() {
            Some(Step::Ask { waiting, .. }) if *waiting != seat.into() && public.stops.is_empty() => {
                waiting.remove(seat);
                *waiting
            }
            _ => Factions::EMPTY,
        }
    }

    fn pass_and_run_on(&mut self, seat: Faction) {
        let _catalog = self.catalog().in_force();
        commit::pass_freely(&mut Engine::new(&mut self.state, &self.rules, &Log::default()), seat);
    }

    /// A refusal's words are made only once it is known that someone will read them.
    fn act_silently(&mut self, seat: Faction, action: &Action) -> Result<(), Refusal> {
        self.act_with(seat, action, &Log::default())
            .map_err(|refusal| self.quote(seat, action).err().unwrap_or(refusal))
    }

    pub(crate) fn act_with(&mut self, seat: Faction, action: &Action, log: &Log) -> Result<(), Refusal> {
        let _catalog = self.catalog().in_force();
        match self.variant {
            None => self.carry_out(seat, action, log)?,
            Some(_) => self.carry_out_or_restore(seat, action, log)?,
        }
        self.version += 1;
        Ok(())
    }

    #[inline]
    fn carry_out(&mut self, seat: Faction, action: &Action, log: &Log) -> Result<(), Refusal> {
        if action.verb() == Verb::Pass && self.view(seat).is_free_to_pass() {
            commit::pass_freely(&mut Engine::new(&mut self.state, &self.rules, log), seat);
            return Ok(());
        }
        let notes = Log::new(log.is_listening());
        let judged = self.view(seat).with(&notes, |view| options::judge_whole(view, action));
        log.adopt_fault(&notes);
        let Judged { form, verdict } = judged?;
        commit::perform(&mut Engine::new(&mut self.state, &self.rules, log), &form, verdict, &notes);
        Ok(())
    }

    /// Only a homebrew rule can fail halfway.
    #[cold]
    fn carry_out_or_restore(&mut self, seat: Faction, action: &Action, log: &Log) -> Result<(), Refusal> {
        let before = self.state.clone();
        let done = self.carry_out(seat, action, log);
        let Some((rule, fault)) = log.take_fault() else { return done };
        self.state = before;
        Err(Refusal::new(rule, Reason::Homebrew(fault)))
    }

    /// The factions, cards and places that it knows.
    #[inline]
    pub fn catalog(&self) -> &Catalog {
        &self.rules.catalog
    }

    /// The option of each ruling by which it is played.
    pub fn rulings(&self) -> Rulings {
        self.rules.rulings
    }

    /// The seats that the game is waiting for; none once it is over.
    #[inline]
    pub fn awaited(&self) -> Factions {
        self.state.public.prompt().map_or(Factions::EMPTY, |(_, waiting)| waiting)
    }

    /// The same seats, in storm order, each with what it is asked.
    pub fn prompts(&self) -> Vec<Prompt> {
        self.state.public.storm_order().into_iter().filter_map(|seat| self.view(seat).prompt()).collect()
    }

    /// Whether the game rests at a window rather than a prompt.
    #[inline]
    pub fn is_at_window(&self) -> bool {
        self.state.public.question().is_some_and(|question| self.rules.urgency(question) == Urgency::Window)
    }

    /// Whether it rests at the very start of a phase, with nothing of the phase run. That is a window.
    pub fn is_at_phase_start(&self) -> bool {
        self.state.public.question() == Some(&Question::PhaseStart)
    }

    /// The arrival, revival, auction or battle under way.
    pub fn under_way(&self) -> Option<Episode> {
        self.with_table(Episode::under_way)
    }

    /// Whether nothing is half done: no battle or storm is under way, and no card, power or reaction awaits an answer.
    pub fn is_settled(&self) -> bool {
        let is_half_done =
            |it: &Question| matches!(it, Question::Power(_) | Question::StormDial | Question::StormWindow);
        let is_at_a_lull =
            |t: &Table| t.battle.is_none() && t.is_between_actions() && !t.question().is_some_and(is_half_done);
        self.awaited().is_empty() || self.phase() == Phase::Setup || self.with_table(is_at_a_lull)
    }

    /// The promise that a seat's ally must make before it can pay what an action says that it pays.
    pub fn pledge_needed(&self, seat: Faction, action: &Action) -> Option<(Faction, Action)> {
        let &Value::Number(share) = action.get(Key::AllyPays)? else { return None };
        let ally = self.state.public.ally(seat).filter(|_| self.state.secrets[seat].promised < share)?;
        Some((ally, Action::power(Rule::ALLIANCE_PAY).with(Key::Spice, Value::Number(share))))
    }

    /// Counts the actions accepted so far.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// The turn, from 1.
    #[inline]
    pub fn turn(&self) -> u8 {
        self.state.public.turn
    }

    /// The phase.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.state.public.phase
    }

    /// The factions, in the order of their circles.
    pub fn seats(&self) -> Vec<Faction> {
        self.state.public.seats.order().to_vec()
    }

    /// Who won, once the game is over.
    pub fn victory(&self) -> Option<Victory> {
        self.state.public.victory
    }

    /// A faction's counters in a place or a whole territory.
    pub fn forces(&self, faction: Faction, location: Location) -> Forces {
        self.state.public.forces_in(faction, location.places())
    }

    /// A faction's spice.
    pub fn spice(&self, faction: Faction) -> Spice {
        self.state.secrets[faction].spice
    }

    /// The side of a world that is up, if the world is in play.
    pub fn side(&self, world: World) -> Option<Side> {
        self.rules.worlds.contains(world).then(|| self.state.public.worlds[world].side)
    }

    /// The occupier of a world.
    pub fn occupier(&self, world: World) -> Option<Faction> {
        self.state.public.occupier(world)
    }

    /// The worlds that have any [invaders](Self::invaders).
    pub fn invaded_worlds(&self) -> Set<World> {
        self.with_table(|t| t.invaded_worlds())
    }

    /// The factions other than its native that have forces on a world.
    #[inline]
    pub fn invaders(&self, world: World) -> Factions {
        self.state.public.present_in(Place::World(world).into()) - self.rules.world_cards[world].native
    }
}

/// The state is cloned last, so that it is built in place.
impl Clone for Game {
    fn clone(&self) -> Self {
        Self {
            rules: self.rules.clone(),
            variant: self.variant.clone(),
            version: self.version,
            state: self.state.clone(),
        }
    }
}

/// Two games are equal when they have the same state, and so the same future under the same rules.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
            && self.version == other.version
            && self.rules.config == other.rules.config
            && self.catalog() == other.catalog()
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Game").field("version", &self.version).field("state", &self.state).finish_non_exhaustive()
    }
}
