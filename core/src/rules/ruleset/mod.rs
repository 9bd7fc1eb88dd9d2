//! The rules of one game: its configuration, and those powers of a book that it has, with each hook point's subscribers
//! in order. A ruleset is built once and passed beside the state.

pub(super) mod book;
pub(super) mod config;
pub(super) mod denial;
pub(super) mod general_points;
pub(super) mod homebrew;
pub(super) mod hooks;
pub(super) mod need;
pub(super) mod numbers;
pub(super) mod patch;
pub(super) mod point;
pub(super) mod power;
pub(super) mod power_builder;
pub(super) mod query;
pub(super) mod question_terms;
pub(super) mod reply;
pub(super) mod slot;
pub(super) mod subscriber;
pub(super) mod subscribers;
pub(super) mod wording;

use std::ops::Deref;
use std::sync::Arc;

use tinyvec::TinyVec;

use super::{BystanderRules, StandInRules};
use crate::catalog::{
    Area, By, ByFaction, Catalog, Discovery, Faction, Factions, Listed, Module, Named, Numbers, Phase, Place, Places,
    Rule, Set, Verb, World, WorldCard,
};
use crate::state::moment::Moment;
use crate::state::{About, PowerStep, Question};
use book::Book;
use config::Config;
use homebrew::{HomebrewBehaviour, VariantPart};
use hooks::{Amendment, Query, React};
use need::{Absence, Need};
use point::PointListing;
use power::{Power, PowerPrompt, StageKind, Trigger, Urgency, Users};
use slot::Slot;
use subscriber::Subject;
use subscribers::{Picked, Selection};

pub(crate) struct Ruleset {
    pub(crate) catalog: Catalog,
    pub(crate) config: Config,
    pub(super) numbers: Numbers,
    /// What a variant adds, in a game that has one.
    pub(crate) homebrew: Option<VariantPart>,
    seated: Factions,
    /// The worlds in play.
    pub(crate) worlds: Set<World>,
    /// Their cards, with any ruling or patch that changes a number.
    pub(crate) world_cards: By<World, WorldCard, { World::COUNT }>,
    homes: ByFaction<Homes>,
    /// The worlds in play, as places.
    world_places: Places,
    book: Arc<Book>,
    selection: Selection,
    /// For each kind of moment, the phases in which any power of this game reacts to it. Most kinds have none.
    heeded: [Set<Phase>; Moment::KINDS.len()],
    /// For each seat, the index of each power that it might use unasked, other than by playing a card.
    interjections: ByFaction<TinyVec<[u32; 12]>>,
}

/// Where one faction's reserves stand.
struct Homes {
    all: Places,
    of_normals: Place,
    of_elites: Place,
}

impl Homes {
    fn at(all: Places) -> Self {
        let of_normals = all.first().unwrap_or(Place::Reserves);
        Self { all, of_normals, of_elites: all.iter().last().unwrap_or(of_normals) }
    }
}

impl Ruleset {
    /// The rules for these seats, with those powers of a book that the game has. The catalog must be in force, and have
    /// the rows that the book was written for. `numbers` are a variant's.
    pub(crate) fn new(book: Arc<Book>, catalog: &Catalog, config: Config, numbers: &Numbers, seated: Factions) -> Self {
        let numbers = config.patch.numbers.over(numbers);
        let mut rules = Self::without_powers(book, catalog, config, numbers, seated);
        let mut meets_needs = vec![true; rules.book.powers.len()];
        for (_, powers) in rules.book.needs.iter().filter(|(need, _)| rules.lack(*need).is_some()) {
            for power in powers {
                meets_needs[*power] = false;
            }
        }
        rules.selection = Selection::new(meets_needs, &rules.book.rows);
        rules.heeded = std::array::from_fn(|kind| {
            let reactions = rules.book.reactions.picked(kind, Subject::Any, &rules.selection);
            Set::from_bits(reactions.fold(0, |phases, reaction| phases | reaction.subjects) as _)
        });
        for power in rules.book.interjections.iter().map(|index| &rules.book.powers[*index]) {
            if rules.has(power) {
                for seat in seated.filter(|seat| power.owner.is_none() || power.belongs_to(seat)) {
                    rules.interjections[seat].push(power.index as u32);
                }
            }
        }
        rules
    }

    fn without_powers(book: Arc<Book>, catalog: &Catalog, config: Config, numbers: Numbers, seated: Factions) -> Self {
        let in_play = |world: World| {
            config.has_homeworlds()
                && seated.contains(world.native())
                && (config.is_advanced() || !world.card().elites_only)
        };
        let (known, filler) = (World::known(), World::default());
        let worlds = known.filter(in_play);
        let homes = By::from_fn(|faction| {
            if !config.has_homeworlds() {
                return Homes::at(Place::Reserves.into());
            }
            Homes::at(worlds.iter().filter(|world| world.native() == faction).map(Place::World).collect())
        });
        Self {
            world_cards: By::from_fn(|world| config.card(if known.contains(world) { world } else { filler }, &numbers)),
            catalog: catalog.clone(),
            config,
            numbers,
            homebrew: None,
            seated,
            worlds,
            homes,
            world_places: worlds.iter().map(Place::World).collect(),
            book,
            selection: Selection::default(),
            heeded: [Set::EMPTY; _],
            interjections: By::from_fn(|_| TinyVec::new()),
        }
    }

    /// The power that a rule describes, whether or not it is in this game.
    #[inline]
    pub(crate) fn power(&self, rule: Rule) -> Option<&Power> {
        self.book.power(rule)
    }

    /// Whether a power is in this game.
    #[inline]
    pub(crate) fn has(&self, power: &Power) -> bool {
        self.selection.powers[power.index] && !power.is_switched_off
    }

    /// What the game lacks, if it does not meet a need. A card's rules are in play with any card that is like it.
    fn lack(&self, need: Need) -> Option<Absence> {
        let has_a_like = || match need {
            Need::Card(card) => card.with_likes().iter().any(|like| self.copies(like) > 0),
            _ => false,
        };
        need.lack_in(self).filter(|_| !has_a_like())
    }

    /// Why a power is not in this game, if it is not.
    pub(crate) fn absence(&self, power: &Power) -> Option<Absence> {
        let lack = power.needs.iter().find_map(|need| self.lack(*need));
        lack.or(power.is_switched_off.then_some(Absence::SwitchedOff))
    }

    /// The functions of a rule, if this game's variant wrote it.
    pub(crate) fn homebrew_of(&self, rule: Rule) -> Option<&dyn HomebrewBehaviour> {
        self.power(rule).filter(|power| self.has(power))?.homebrew.as_deref()
    }

    /// The functions of each rule that this game's variant wrote.
    pub(crate) fn homebrew_rules(&self) -> impl Iterator<Item = &dyn HomebrewBehaviour> {
        let powers = if self.homebrew.is_some() { &self.book.powers[..] } else { &[] };
        powers.iter().filter_map(|power| power.homebrew.as_deref().filter(|_| self.has(power)))
    }

    /// The slots of this game's variant.
    pub(crate) fn variant_slots(&self) -> &[Slot] {
        self.homebrew.as_ref().map_or(&[], |homebrew| &homebrew.slots)
    }

    /// The slot of this game's variant that has a name.
    pub(crate) fn slot(&self, name: &str) -> Result<&Slot, String> {
        let slots = self.variant_slots();
        let unknown = || format!("`slots` declares {}, not {name:.60}", Listed(slots.iter().map(|slot| &slot.name)));
        slots.iter().find(|slot| slot.name == name).ok_or_else(unknown)
    }

    /// The parameters of this game's variant, with the values that they have in this game.
    pub(crate) fn params(&self) -> serde_json::Map<String, serde_json::Value> {
        let defaults = self.homebrew.iter().flat_map(|homebrew| &homebrew.params);
        defaults.chain(&self.config.params).map(|(name, value)| (name.clone(), value.clone())).collect()
    }

    /// Whose a power is, if this game has it. A borrowed one is the first borrower's where its owner is not playing.
    pub(crate) fn owner(&self, rule: Rule) -> Option<Faction> {
        let owner = self.power(rule).filter(|power| self.has(power))?.owner?;
        if self.seated.contains(owner) { Some(owner) } else { self.users(rule).first() }
    }

    /// The factions at the table that have an advantage: its printed owner first, and then any that borrow it.
    pub(crate) fn users(&self, rule: Rule) -> Factions {
        match self.power(rule).filter(|power| self.has(power)).map(|power| power.users) {
            Some(Users::Fixed(users)) => users & self.seated,
            _ => Factions::EMPTY,
        }
    }

    /// Whether a prediction can take a win by a rule.
    pub(crate) fn can_be_predicted(&self, victory: Rule) -> bool {
        self.power(victory).is_none_or(|power| !power.is_beyond_prediction)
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

    /// What a power's step does. A power that is switched off keeps its stages, since others may still queue them.
    pub(crate) fn stage(&self, step: PowerStep) -> Option<&StageKind> {
        self.power(step.rule).filter(|power| self.selection.powers[power.index])?.stage(step.stage)
    }

    pub(crate) fn prompt(&self, step: PowerStep) -> Option<&PowerPrompt> {
        if let StageKind::Prompt(prompt) = self.stage(step)? { Some(prompt) } else { None }
    }

    /// The actions that answer a question, other than passing.
    #[inline]
    pub(crate) fn answer_verbs(&self, question: &Question) -> &[Verb] {
        if let Question::Power(step) = question { self.answer_to_power(step) } else { question.terms().verbs }
    }

    #[inline(never)]
    fn answer_to_power(&self, step: &PowerStep) -> &[Verb] {
        let Some((power, prompt)) = self.power(step.rule).zip(self.prompt(*step)) else { return &[] };
        if power.plays.contains(&prompt.verb) { &power.plays } else { std::slice::from_ref(&prompt.verb) }
    }

    #[inline]
    pub(crate) fn urgency(&self, question: &Question) -> Urgency {
        if let Question::Power(step) = question { self.urgency_of_power(step) } else { question.terms().urgency }
    }

    #[inline(never)]
    fn urgency_of_power(&self, step: &PowerStep) -> Urgency {
        self.prompt(*step).map_or(Urgency::Compulsory, |prompt| prompt.urgency)
    }

    /// Whether a power's prompt may be passed, with no effect of its own.
    #[inline(never)]
    pub(crate) fn is_free_to_decline(&self, step: &PowerStep) -> bool {
        self.prompt(*step).is_some_and(PowerPrompt::is_free_to_decline)
    }

    /// Says that a place is not in this game and, of a world, why not.
    pub(crate) fn why_not_in_game(&self, area: Area) -> String {
        let absence = match area.world() {
            Some(_) if self.worlds.is_empty() => Absence::Module(Module::Homeworlds),
            Some(world) => Absence::Faction(world.native()),
            None if area.places().first().and_then(Discovery::at).is_some() => {
                return format!(
                    "{area} is not on the board, since no such token has been revealed [{}]",
                    Rule::DISCOVERY_LOCATION
                );
            }
            None => return format!("{area} is not in this game"),
        };
        format!("the world {area} is not in this game, since {absence}")
    }

    /// The powers of this game.
    pub(crate) fn powers(&self) -> impl Iterator<Item = &Power> {
        self.book.powers.iter().filter(|power| self.has(power))
    }

    pub(crate) fn stand_in(&self) -> &'static dyn StandInRules {
        self.book.stand_in.expect("its owner writes itself into every book")
    }

    pub(crate) fn bystanders(&self) -> &'static dyn BystanderRules {
        self.book.bystanders.expect("their owner writes itself into every book")
    }

    /// Every hook point that a variant can answer.
    pub(crate) fn points(&self) -> impl Iterator<Item = &'static PointListing> {
        self.book.points()
    }

    /// The powers that a seat might use unasked, other than by playing their cards.
    pub(crate) fn interjections_of(&self, seat: Faction) -> impl Iterator<Item = &Power> {
        self.interjections[seat].iter().map(|index| &self.book.powers[*index as usize])
    }

    /// The hooks on a question that care about a subject, in order.
    #[inline(always)]
    pub(super) fn subscribers<Q: Query>(&self, query: &Q, subject: Subject) -> Picked<'_, Amendment<Q>> {
        let list = query.topic().map_or(0, Rule::slot);
        Q::hooks(&self.book.hooks).picked(list, subject, &self.selection)
    }

    #[inline]
    pub(crate) fn has_reactions(&self, phase: Phase, moment: &Moment) -> bool {
        self.heeds(phase, moment.kind())
    }

    #[inline]
    pub(crate) fn heeds(&self, phase: Phase, kind: usize) -> bool {
        self.heeded[kind].contains(phase)
    }

    /// The reactions to a moment that comes in a phase, in order.
    #[inline]
    pub(crate) fn reactions(&self, phase: Phase, moment: &Moment) -> Picked<'_, React> {
        self.book.reactions.picked(moment.kind(), Subject::At(phase.index()), &self.selection)
    }

    /// Where a faction's reserves stand: its worlds, or the plain reserves.
    pub(crate) fn homes(&self, faction: Faction) -> Places {
        self.homes[faction].all
    }

    /// Where its normals start and return to.
    pub(crate) fn home(&self, faction: Faction) -> Place {
        self.homes[faction].of_normals
    }

    /// Where its elites start and return to.
    pub(crate) fn elite_home(&self, faction: Faction) -> Place {
        self.homes[faction].of_elites
    }

    pub(crate) fn world_places(&self) -> Places {
        self.world_places
    }
}

impl Deref for Ruleset {
    type Target = Config;

    fn deref(&self) -> &Config {
        &self.config
    }
}
