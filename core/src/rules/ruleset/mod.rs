//! The rules of one game: its configuration, its powers, and each hook's subscribers in order. It is built once and
//! passed beside the state.

pub(super) mod book;
pub(super) mod config;
pub(super) mod denial;
pub(super) mod general_points;
pub(super) mod homebrew;
pub(super) mod hooks;
pub(super) mod numbers;
pub(super) mod point;
pub(super) mod power;
pub(super) mod power_builder;
pub(super) mod query;
pub(super) mod reply;

use std::ops::Deref;

use super::{Absence, BystanderRules, StandInRules};
use crate::catalog::{
    Area, By, ByFaction, Catalog, Faction, Factions, Module, Named, Numbers, Place, Places, Rule, Set, Verb, World,
    WorldCard,
};
use crate::state::moment::Moment;
use crate::state::{About, PowerStep, Question};
use config::Config;
use denial::ExplainDenial;
use general_points::GENERAL_POINTS;
use homebrew::{HomebrewBehaviour, Slot, VariantPart};
use hooks::{Hook, Query, Rank, Reaction};
use point::PointListing;
use power::{Power, PowerPrompt, StageKind, Trigger, Urgency};
use query::Hooks;

/// Room for every printed power, so that writing them allocates once.
const PRINTED_POWERS: usize = 256;

pub(crate) struct Ruleset {
    pub(crate) catalog: Catalog,
    pub(crate) config: Config,
    pub(super) numbers: Numbers,
    /// What a variant adds, in a game that has one.
    pub(crate) homebrew: Option<VariantPart>,
    /// The worlds in play.
    pub(crate) worlds: Set<World>,
    /// Their cards, with any ruling or patch that changes a number.
    pub(crate) world_cards: By<World, WorldCard, { World::COUNT }>,
    homes: ByFaction<Homes>,
    /// The worlds in play, as places.
    world_places: Places,
    pub(super) powers: Vec<Power>,
    /// One more than each printed rule's index in `powers`, or 0.
    pub(super) power_numbers: Box<[u16; Rule::SLOTS]>,
    /// The owner and the index of each power that can be used unasked, other than by playing its card.
    interjections: Vec<(Option<Faction>, usize)>,
    hooks: Hooks,
    pub(super) stand_in: Option<&'static dyn StandInRules>,
    pub(super) bystanders: Option<&'static dyn BystanderRules>,
    /// The hook points of the general rules, and then those that powers declare.
    pub(super) points: Vec<&'static [PointListing]>,
    /// The topics of questions that have subscribers, and the number of each printed one.
    topics: Vec<Rule>,
    topic_numbers: Box<[u16; Rule::SLOTS]>,
    pub(super) reactions: [Vec<Reaction>; Moment::KINDS.len()],
    pub(super) explainers: Vec<(Rank, ExplainDenial)>,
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
    /// The general rules for these seats, with no power yet.
    pub(super) fn bare(catalog: Catalog, config: Config, numbers: Numbers, seated: Factions) -> Self {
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
            catalog,
            config,
            numbers,
            homebrew: None,
            worlds,
            homes,
            world_places: worlds.iter().map(Place::World).collect(),
            powers: Vec::with_capacity(PRINTED_POWERS),
            power_numbers: Box::new([0; Rule::SLOTS]),
            interjections: Vec::new(),
            hooks: Hooks::default(),
            stand_in: None,
            bystanders: None,
            points: vec![GENERAL_POINTS],
            topics: Vec::new(),
            topic_numbers: Box::new([0; Rule::SLOTS]),
            reactions: std::array::from_fn(|_| Vec::new()),
            explainers: Vec::new(),
        }
    }

    /// The power that a rule describes, whether or not it is in this game.
    #[inline]
    pub(crate) fn power(&self, rule: Rule) -> Option<&Power> {
        self.powers.get(self.index_of(rule)?)
    }

    pub(super) fn index_of(&self, rule: Rule) -> Option<usize> {
        match self.power_numbers.get(rule.slot()) {
            Some(number) => usize::from(*number).checked_sub(1),
            None => self.index_of_homebrew(rule),
        }
    }

    #[cold]
    #[inline(never)]
    fn index_of_homebrew(&self, rule: Rule) -> Option<usize> {
        self.powers.iter().rposition(|power| power.gate.rule == rule)
    }

    /// The functions of a rule, if this game's variant wrote it.
    pub(crate) fn homebrew_of(&self, rule: Rule) -> Option<&dyn HomebrewBehaviour> {
        self.power(rule).filter(|power| power.absence.is_none())?.homebrew.as_deref()
    }

    /// What a rule says in this game.
    pub(crate) fn text(&self, rule: Rule) -> String {
        match (self.catalog.text(rule), &self.homebrew) {
            (Some(text), _) if self.homebrew_of(rule).is_none() => text.into(),
            (_, Some(homebrew)) => (homebrew.wording)(rule),
            (_, None) => rule.text().into(),
        }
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

    /// The action that answers a power's prompt, if the step is one.
    #[inline(never)]
    pub(crate) fn answer_to(&self, step: &PowerStep) -> &[Verb] {
        let stages = self.power(step.rule).map_or(&[][..], |power| &power.stages);
        match stages.iter().find(|(stage, _)| *stage == step.stage) {
            Some((_, StageKind::Prompt(prompt))) => std::slice::from_ref(&prompt.verb),
            _ => &[],
        }
    }

    #[inline]
    pub(crate) fn urgency(&self, question: &Question) -> Urgency {
        use Question::*;
        match question {
            PhaseStart | Interrupt { .. } | StormWindow | Sale | BattleWindow => Urgency::Window,
            PhaseEnd | Nexus | Charity | Bid | Revive | CutIn | Ship | Move | RevisePlan | TraitorCall | KeepCards => {
                Urgency::Optional
            }
            KeepTraitor
            | StormDial
            | Casualties { .. }
            | Fight
            | Plan
            | Dialed
            | Added(_)
            | WinnerLosses
            | Blast
            | Return
            | HandLimit(_) => Urgency::Compulsory,
            Power(step) => self.urgency_of_power(step),
        }
    }

    #[inline(never)]
    fn urgency_of_power(&self, step: &PowerStep) -> Urgency {
        self.prompt(*step).map_or(Urgency::Compulsory, |prompt| prompt.urgency)
    }

    /// Whether a power's prompt may be passed, with no effect of its own.
    #[inline(never)]
    pub(crate) fn is_free_to_decline(&self, step: &PowerStep) -> bool {
        self.prompt(*step).is_some_and(|prompt| prompt.urgency != Urgency::Compulsory && prompt.declined.is_none())
    }

    /// Says that a place is not in this game and, of a world, why not.
    pub(crate) fn why_not_in_game(&self, area: Area) -> String {
        let absence = match area.world() {
            Some(_) if self.worlds.is_empty() => Absence::Module(Module::Homeworlds),
            Some(world) => Absence::Faction(world.native()),
            None => return format!("{area} is not in this game"),
        };
        format!("the world {area} is not in this game, since {absence}")
    }

    /// The powers of this game.
    pub(crate) fn powers(&self) -> impl Iterator<Item = &Power> {
        self.powers.iter().filter(|power| power.absence.is_none())
    }

    /// The power that works a rule which is no power of its own, or which cannot be switched off alone.
    pub(crate) fn whole_of(&self, part: Rule) -> Option<Rule> {
        self.powers.iter().find(|power| power.parts.contains(&part)).map(|power| power.gate.rule)
    }

    pub(crate) fn stand_in(&self) -> &'static dyn StandInRules {
        self.stand_in.expect("its owner writes itself into every book, playing or not")
    }

    pub(crate) fn bystanders(&self) -> &'static dyn BystanderRules {
        self.bystanders.expect("their owner writes itself into every book, playing or not")
    }

    /// Every hook point that a variant can answer.
    pub(crate) fn points(&self) -> impl Iterator<Item = &'static PointListing> {
        self.points.iter().copied().flatten()
    }

    /// The powers that a seat might use unasked, other than by playing their cards.
    pub(crate) fn interjections_of(&self, seat: Faction) -> impl Iterator<Item = &Power> {
        let own = self.interjections.iter().filter(move |(owner, _)| owner.is_none_or(|owner| owner == seat));
        own.map(|(_, index)| &self.powers[*index])
    }

    /// Lists those powers, once all have been written.
    pub(super) fn list_interjections(&mut self) {
        for (index, power) in self.powers.iter().enumerate() {
            if power.interjection.is_some() && !power.is_of_a_card {
                self.interjections.push((power.owner, index));
            }
        }
    }

    /// The hooks on a question, in order.
    #[inline]
    pub(super) fn subscribers<Q: Query>(&self, query: &Q) -> &[Hook<Q>] {
        Q::hooks(&self.hooks).get(query.topic().map_or(0, |topic| self.number_of(topic))).map_or(&[], Vec::as_slice)
    }

    /// A topic's place among those with subscribers, from 1; or 0.
    #[inline]
    fn number_of(&self, topic: Rule) -> usize {
        match self.topic_numbers.get(topic.slot()) {
            Some(number) => usize::from(*number),
            None => self.number_of_homebrew(topic),
        }
    }

    #[cold]
    #[inline(never)]
    fn number_of_homebrew(&self, topic: Rule) -> usize {
        self.topics.iter().position(|it| *it == topic).map_or(0, |index| index + 1)
    }

    pub(super) fn subscribers_mut<Q: Query>(&mut self, topic: Option<Rule>) -> &mut Vec<Hook<Q>> {
        if let Some(topic) = topic.filter(|topic| self.number_of(*topic) == 0) {
            self.topics.push(topic);
            if let Some(number) = self.topic_numbers.get_mut(topic.slot()) {
                *number = self.topics.len() as u16;
            }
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
