//! The rules of one game: its configuration, its powers, and each hook's subscribers in order. It is built once and
//! passed beside the state.

use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, Weak};

use super::config::Config;
use super::engine::Engine;
use super::form::{Form, Quoted};
use super::query::{Hooks, Query};
use super::table::Table;
use super::view::View;
use crate::catalog::{
    By, ByFaction, Face, Faction, Factions, Named, Numbers, Place, Places, Rule, Set, World, WorldCard,
};
use crate::state::moment::Moment;
use crate::state::{About, Battle, PowerStep, Span, Stage, Verb};

pub(crate) struct Ruleset {
    pub(crate) config: Config,
    pub(super) numbers: Numbers,
    /// What a variant adds, in a game that has one.
    pub(crate) homebrew: Option<Additions>,
    /// The worlds in play.
    pub(crate) worlds: Set<World>,
    pub(crate) cards: By<World, WorldCard, { World::COUNT }>,
    homes: ByFaction<Places>,
    pub(super) powers: Vec<Power>,
    /// One more than each printed rule's index in `powers`, or 0.
    pub(super) slots: Box<[u16; Rule::SLOTS]>,
    /// The powers that can be used unasked, by index.
    pub(super) interjections: Vec<usize>,
    hooks: Hooks,
    /// The topics of questions that have subscribers, and the number of each printed one.
    topics: Vec<Rule>,
    topic_numbers: Box<[u16; Rule::SLOTS]>,
    pub(super) reactions: [Vec<Reaction>; Moment::KINDS.len()],
}

/// What a variant adds to a ruleset, besides its powers.
pub(crate) struct Additions {
    /// The ruleset itself, since what its functions are given to read cannot borrow it.
    pub(crate) rules: Weak<Ruleset>,
    /// The numbers that it keeps for each faction.
    pub(crate) slots: Vec<Slot>,
    pub(crate) wording: Wording,
}

/// What each rule says in a variant.
pub(crate) type Wording = Box<dyn Fn(Rule) -> String + Send + Sync>;

/// A number that a variant keeps for each faction.
#[derive(Clone, Debug)]
pub(crate) struct Slot {
    pub(crate) name: String,
    /// The id under which marks hold it.
    pub(crate) id: Rule,
    pub(crate) span: Span,
}

/// The functions of a variant's rule, as far as the engine calls them by the rule's name.
pub(crate) trait Brew: Send + Sync {
    /// Whether a seat may use it at will now.
    fn is_timely(&self, t: &Table, seat: Faction) -> bool;
    /// Judges a use of its choice, at the prompt of an offer or else at will.
    fn choose(&self, v: &View, f: &mut Form, offer: Option<PowerStep>) -> Quoted;
    /// A fault in its effects as a whole, with the file and line of a function that has them.
    fn blame_effects(&self, fault: &str) -> String;
    /// Reacts to a moment, first opening a window if `may_be_stopped`.
    fn react(&self, e: &mut Engine, moment: Moment, may_be_stopped: bool);
}

/// An exception to the general rules: an advantage, a Homeworld face, a card or a token.
pub(crate) struct Power {
    pub(crate) gate: Gate,
    pub(crate) owner: Option<Faction>,
    /// Why it is not in this game, if it is not.
    pub(crate) absence: Option<Absence>,
    pub(crate) is_special_karama: bool,
    /// For an advantage that is stopped for a battle: whether it has a part in this one.
    pub(crate) in_battle: Option<Part>,
    pub(crate) interjection: Option<Interjection>,
    pub(crate) stages: Vec<(Stage, StageKind)>,
    /// What happens in place of a step that a Karama stops.
    pub(crate) instead: Option<fn(&mut Engine, PowerStep)>,
    /// Whether the game would break, or go on just the same, without its subscriptions.
    pub(crate) is_fixed: bool,
    pub(crate) trigger: Option<Trigger>,
    /// Its functions, if a variant wrote it.
    pub(crate) brew: Option<Arc<dyn Brew>>,
}

/// What the steps of a power come of, which loading a save looks for on record. Each starts with an entry, whose
/// faction, place and count the step carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    Entry,
    /// A Terror token was then revealed under the power's rule.
    RevealedToken,
    /// An action under its rule then named a Terror token, which stays sealed until its steps are done.
    SealedToken,
}

/// Whether a power has a part in a battle.
pub(crate) type Part = Box<dyn Fn(&Table, &Battle) -> bool + Send + Sync>;

/// What decides whether a power is in force at a given moment.
#[derive(Clone, Copy)]
pub(crate) struct Gate {
    pub(crate) rule: Rule,
    pub(crate) face: Option<(World, Face)>,
    /// How long a Karama stops it, if one can.
    pub(crate) stoppable: Option<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Absence {
    Faction(Faction),
    AdvancedOnly,
    Module(crate::catalog::Module),
    NotInDeck,
    SwitchedOff,
}

impl fmt::Display for Absence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Faction(faction) => write!(f, "{faction} is not playing"),
            Self::AdvancedOnly => f.write_str("it belongs to the Advanced game"),
            Self::Module(module) => write!(f, "the {} module is off", module.name()),
            Self::NotInDeck => f.write_str("the card is not in this game's deck"),
            Self::SwitchedOff => f.write_str("the variant switches it off"),
        }
    }
}

/// A use of a power that needs no prompt of its own.
#[derive(Clone, Copy)]
pub(crate) struct Interjection {
    /// Whether this is a moment for it. It reads only public facts.
    pub(crate) when: fn(&Table, Faction) -> bool,
    pub(crate) form: fn(&View, &mut Form) -> Quoted,
}

#[derive(Clone, Copy)]
pub(crate) enum StageKind {
    Run(fn(&mut Engine, PowerStep)),
    Prompt(PowerPrompt),
}

#[derive(Clone, Copy)]
pub(crate) struct PowerPrompt {
    /// The action that answers it.
    pub(crate) verb: Verb,
    pub(crate) urgency: Urgency,
    pub(crate) form: fn(&View, &mut Form, PowerStep) -> Quoted,
    /// Whether it comes between actions, so that anything usable at any time may be used at it.
    pub(crate) between_actions: bool,
    /// Whether it is answered yes or no, with `form` for a yes.
    pub(crate) is_proposal: bool,
    /// What passing does.
    pub(crate) declined: Option<fn(&mut Engine, PowerStep)>,
}

/// Whether a question needs an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Urgency {
    Compulsory,
    Optional,
    /// A chance to interject, which a driver may pass for many at once.
    Window,
}

/// Where a subscriber comes among the others. Equal ranks keep the order of the catalog.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(pub(crate) u8);

impl Rank {
    /// Replaces the general rule's answer, or comes first.
    pub(crate) const SET: Self = Self(0);
    /// Adds to it. Most subscribers have this rank.
    pub(crate) const USUAL: Self = Self(100);
    /// Doubles or halves the sum so far.
    pub(crate) const SCALE: Self = Self(150);
    /// Caps or forbids, and so has the last word.
    pub(crate) const LAST: Self = Self(200);
}

pub(crate) type Amend<Q> = Box<dyn Fn(&Table, &mut Q) + Send + Sync>;

/// A power's amendment to a query.
pub(crate) struct Hook<Q> {
    pub(crate) gate: Gate,
    /// Its rank, and then its power's place in the book.
    pub(crate) rank: (Rank, usize),
    /// Whether it speaks only while a Karama has the power stopped.
    pub(crate) instead: bool,
    pub(crate) amend: Amend<Q>,
}

pub(crate) type React = Box<dyn Fn(&mut Engine, &Moment) + Send + Sync>;

/// A power's reaction to a moment.
pub(crate) struct Reaction {
    pub(crate) gate: Gate,
    /// Its rank, and then its power's place in the book.
    pub(crate) rank: (Rank, usize),
    pub(crate) react: React,
}

impl Power {
    /// Whether this is a moment at which a seat might use it unasked.
    pub(crate) fn is_timely(&self, t: &Table, seat: Faction) -> bool {
        self.interjection.is_some_and(|interjection| (interjection.when)(t, seat))
            && self.brew.as_ref().is_none_or(|brew| brew.is_timely(t, seat))
    }

    pub(crate) fn stage(&self, stage: Stage) -> Option<StageKind> {
        self.stages.iter().find(|(name, _)| *name == stage).map(|(_, kind)| *kind)
    }
}

impl Ruleset {
    /// The general rules for these seats, with no power yet.
    pub(super) fn bare(config: Config, numbers: Numbers, seated: Factions) -> Self {
        let in_play = |world: World| {
            config.has_homeworlds()
                && seated.contains(world.native())
                && (config.is_advanced() || !world.card().elites_only)
        };
        let worlds = Set::<World>::all().filter(in_play);
        let homes = By::from_fn(|faction| match config.has_homeworlds() {
            true => worlds.iter().filter(|world| world.native() == faction).map(Place::World).collect(),
            false => Place::Reserves.into(),
        });
        Self {
            cards: By::from_fn(|world| config.card(world, &numbers)),
            config,
            numbers,
            homebrew: None,
            worlds,
            homes,
            powers: Vec::with_capacity(256),
            slots: Box::new([0; Rule::SLOTS]),
            interjections: Vec::new(),
            hooks: Hooks::default(),
            topics: Vec::new(),
            topic_numbers: Box::new([0; Rule::SLOTS]),
            reactions: std::array::from_fn(|_| Vec::new()),
        }
    }

    /// The power that a rule describes, whether or not it is in this game.
    pub(crate) fn power(&self, rule: Rule) -> Option<&Power> {
        self.powers.get(self.index_of(rule)?)
    }

    pub(super) fn index_of(&self, rule: Rule) -> Option<usize> {
        match self.slots.get(rule.slot()) {
            Some(slot) => usize::from(*slot).checked_sub(1),
            None => self.powers.iter().rposition(|power| power.gate.rule == rule),
        }
    }

    /// The functions of a rule, if this game's variant wrote it.
    pub(crate) fn brew(&self, rule: Rule) -> Option<&dyn Brew> {
        self.power(rule).filter(|power| power.absence.is_none())?.brew.as_deref()
    }

    /// What a rule says in this game.
    pub(crate) fn text(&self, rule: Rule) -> String {
        self.homebrew.as_ref().map_or_else(|| rule.text().into(), |homebrew| (homebrew.wording)(rule))
    }

    /// The slots of this game's variant.
    pub(crate) fn variant_slots(&self) -> &[Slot] {
        self.homebrew.as_ref().map_or(&[], |homebrew| &homebrew.slots)
    }

    /// Whose a power is, if this game has it.
    pub(crate) fn owner(&self, rule: Rule) -> Option<Faction> {
        self.power(rule).filter(|power| power.absence.is_none())?.owner
    }

    pub(crate) fn trigger(&self, rule: Rule) -> Option<Trigger> {
        self.power(rule)?.trigger
    }

    /// The faction, place and count of the entry that a pending step reacts to, if it is that kind of step.
    pub(crate) fn entry_behind(&self, step: PowerStep) -> Option<(Faction, Place, u8)> {
        let About { faction, place, number, .. } = step.about;
        let follows_entry = self.trigger(step.rule).is_some() && step.about != About::default();
        follows_entry.then_some((faction, place, number.try_into().unwrap_or(0)))
    }

    pub(crate) fn stage(&self, step: PowerStep) -> Option<StageKind> {
        self.power(step.rule)?.stage(step.stage)
    }

    pub(crate) fn prompt(&self, step: PowerStep) -> Option<PowerPrompt> {
        if let StageKind::Prompt(prompt) = self.stage(step)? { Some(prompt) } else { None }
    }

    /// The powers of this game.
    pub(crate) fn powers(&self) -> impl Iterator<Item = &Power> {
        self.powers.iter().filter(|power| power.absence.is_none())
    }

    /// Those that can be used unasked.
    pub(crate) fn interjections(&self) -> impl Iterator<Item = &Power> {
        self.interjections.iter().map(|index| &self.powers[*index])
    }

    /// The hooks on a question, in order.
    #[inline]
    pub(super) fn subscribers<Q: Query>(&self, query: &Q) -> &[Hook<Q>] {
        Q::hooks(&self.hooks).get(query.topic().map_or(0, |topic| self.number_of(topic))).map_or(&[], Vec::as_slice)
    }

    /// A topic's place among those with subscribers, from 1; or 0.
    #[inline]
    fn number_of(&self, topic: Rule) -> usize {
        let find = || self.topics.iter().position(|it| *it == topic).map_or(0, |index| index + 1);
        self.topic_numbers.get(topic.slot()).map_or_else(find, |number| usize::from(*number))
    }

    pub(super) fn subscribers_mut<Q: Query>(&mut self, topic: Option<Rule>) -> &mut Vec<Hook<Q>> {
        if let Some(topic) = topic.filter(|topic| self.number_of(*topic) == 0) {
            self.topics.push(topic);
            self.topic_numbers.get_mut(topic.slot()).into_iter().for_each(|number| *number = self.topics.len() as u16);
        }
        let list = topic.map_or(0, |topic| self.number_of(topic));
        let lists = Q::hooks_mut(&mut self.hooks);
        lists.resize_with(lists.len().max(list + 1), Vec::new);
        &mut lists[list]
    }

    #[inline]
    pub(crate) fn reactions(&self, moment: &Moment) -> &[Reaction] {
        &self.reactions[moment.kind()]
    }

    /// Where a faction's reserves stand: its worlds, or the plain reserves.
    pub(crate) fn homes(&self, faction: Faction) -> Places {
        self.homes[faction]
    }

    /// Where its normals start and return to.
    pub(crate) fn home(&self, faction: Faction) -> Place {
        self.homes(faction).first().unwrap_or(Place::Reserves)
    }

    /// Where its elites start and return to.
    pub(crate) fn elite_home(&self, faction: Faction) -> Place {
        self.homes(faction).iter().last().unwrap_or(Place::Reserves)
    }

    pub(crate) fn world_places(&self) -> Places {
        Places::from_bits(self.worlds.bits() << crate::catalog::Piece::COUNT)
    }
}

impl Deref for Ruleset {
    type Target = Config;

    fn deref(&self) -> &Config {
        &self.config
    }
}
