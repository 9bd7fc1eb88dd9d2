//! How a power is written: it names its rule, then subscribes to the questions and moments that it cares about.
//!
//! ```text
//! book.advantage(Guild, Rule::GUILD_HALF_PRICE).stoppable(Span::Use).amends(|_, fare: &mut Fare| {
//!     if fare.faction == Guild {
//!         fare.halve();
//!     }
//! });
//! ```

use std::sync::Arc;

use super::config::Config;
use super::engine::Engine;
use super::form::{Form, Quoted};
use super::log::tell;
use super::query::{Query, Who};
use super::ruleset::{
    Absence, Amend, Gate, Hook, Interjection, Power, PowerPrompt, Rank, React, Reaction, Ruleset, StageKind, Trigger,
    Urgency,
};
use super::table::Table;
use super::view::View;
use crate::catalog::{Card, Face, Faction, Factions, Module, Numbers, Rule, World};
use crate::state::moment::{Happening, Moment};
use crate::state::{Battle, PowerStep, Span, Stage, Verb};

/// A ruleset being written.
pub(crate) struct Book {
    pub(super) rules: Ruleset,
    seated: Factions,
    /// Printed rules that a variant switches off or rewrites.
    pub(super) off: Vec<Rule>,
    /// What those rules would have subscribed to.
    pub(super) dropped: Vec<Subscription>,
}

/// A printed rule's place among the subscribers to a hook point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Subscription {
    pub(crate) rule: Rule,
    /// The id of a kind of question or moment.
    pub(crate) kind: &'static str,
    pub(crate) topic: Option<Rule>,
    pub(crate) rank: Rank,
}

/// One power being written. If the power is not in this game, what it subscribes to is dropped.
pub(crate) struct Entry<'a> {
    book: &'a mut Book,
    index: usize,
    rank: Rank,
    /// Whether a face's subscriptions speak whichever side is up.
    whatever_side: bool,
}

type StepForm = fn(&View, &mut Form, PowerStep) -> Quoted;

/// Stands for each stage of a rule that is switched off, since other rules may still queue it.
pub(super) fn void(e: &mut Engine, step: PowerStep) {
    tell!(e, step.rule, step.seat, "In this variant that does nothing");
}

impl Book {
    pub(crate) fn new(config: Config, seated: Factions) -> Self {
        Self::amended(config, seated, Numbers::default(), Vec::new())
    }

    /// A book with other numbers, in which some printed rules subscribe to nothing.
    pub(crate) fn amended(config: Config, seated: Factions, numbers: Numbers, off: Vec<Rule>) -> Self {
        Self { rules: Ruleset::bare(config, numbers, seated), seated, off, dropped: Vec::new() }
    }

    pub(crate) fn finish(self) -> Arc<Ruleset> {
        Arc::new(self.rules)
    }

    /// A power that belongs to nobody and is always in play.
    pub(crate) fn rule(&mut self, rule: Rule) -> Entry<'_> {
        self.rules.powers.push(Power {
            gate: Gate { rule, face: None, stoppable: None },
            owner: None,
            absence: None,
            is_special_karama: false,
            in_battle: None,
            interjection: None,
            stages: Vec::new(),
            instead: None,
            is_fixed: false,
            trigger: None,
            brew: None,
        });
        if let Some(slot) = self.rules.slots.get_mut(rule.slot()) {
            debug_assert_eq!(*slot, 0, "{rule} is written twice");
            *slot = self.rules.powers.len() as u16;
        }
        self.entry(self.rules.powers.len() - 1)
    }

    pub(super) fn entry(&mut self, index: usize) -> Entry<'_> {
        Entry { book: self, index, rank: Rank::USUAL, whatever_side: false }
    }

    pub(crate) fn advantage(&mut self, owner: Faction, rule: Rule) -> Entry<'_> {
        self.rule(rule).owned_by(owner)
    }

    /// An advantage of the Advanced game.
    pub(crate) fn advanced(&mut self, owner: Faction, rule: Rule) -> Entry<'_> {
        self.advantage(owner, rule).only_advanced()
    }

    /// A power that costs a Karama card and works once a game.
    pub(crate) fn special_karama(&mut self, owner: Faction, rule: Rule) -> Entry<'_> {
        let mut entry = self.advanced(owner, rule);
        entry.power().is_special_karama = true;
        entry
    }

    /// A face of a Homeworld card, in force only while that face applies. No Karama can stop it.
    pub(crate) fn face(&mut self, world: World, face: Face) -> Entry<'_> {
        self.rule(world.face(face)).on_face(world, face)
    }

    pub(crate) fn module(&mut self, module: Module, rule: Rule) -> Entry<'_> {
        let off = !self.rules.modules.contains(module);
        self.rule(rule).unless(off, Absence::Module(module))
    }

    pub(crate) fn card(&mut self, card: Card) -> Entry<'_> {
        let absent = self.rules.copies(card) == 0;
        self.rule(card.rule()).unless(absent, Absence::NotInDeck)
    }
}

impl Entry<'_> {
    pub(super) fn power(&mut self) -> &mut Power {
        &mut self.book.rules.powers[self.index]
    }

    /// The power's gate, if it is in this game.
    fn live(&self) -> Option<Gate> {
        let power = &self.book.rules.powers[self.index];
        let gate = Gate { face: power.gate.face.filter(|_| !self.whatever_side), ..power.gate };
        (power.absence.is_none() && !self.is_off()).then_some(gate)
    }

    /// Whether a variant has switched off the printed rule that is being written.
    fn is_off(&self) -> bool {
        self.book.off.contains(&self.book.rules.powers[self.index].gate.rule)
    }

    fn note_if_dropped(&mut self, kind: &'static str, topic: Option<Rule>) {
        if self.is_off() {
            let subscription = Subscription { rule: self.power().gate.rule, kind, topic, rank: self.rank };
            self.book.dropped.push(subscription);
        }
    }

    pub(super) fn unless(mut self, absent: bool, why: Absence) -> Self {
        let absence = &mut self.power().absence;
        *absence = absence.or(absent.then_some(why));
        self
    }

    pub(crate) fn owned_by(mut self, owner: Faction) -> Self {
        self.power().owner = Some(owner);
        self.needs(owner)
    }

    pub(crate) fn only_advanced(self) -> Self {
        let basic = !self.book.rules.is_advanced();
        self.unless(basic, Absence::AdvancedOnly)
    }

    /// In force only while a face of a Homeworld card applies.
    pub(crate) fn on_face(mut self, world: World, face: Face) -> Self {
        self.power().gate.face = Some((world, face));
        self.power().owner = (face != Face::Occupied).then_some(world.native());
        let off = !self.book.rules.has_homeworlds();
        let entry = self.unless(off, Absence::Module(Module::Homeworlds)).needs(world.native());
        if world.card().elites_only { entry.only_advanced() } else { entry }
    }

    /// No variant can switch it off: other rules rest on its steps, or it only remarks on what the engine does anyway.
    pub(crate) fn fixed(mut self) -> Self {
        self.power().is_fixed = true;
        self
    }

    /// Says what its steps come of, so that a save that has one pending can be checked.
    pub(crate) fn follows(mut self, trigger: Trigger) -> Self {
        self.power().trigger = Some(trigger);
        self
    }

    /// In play only with this faction.
    pub(crate) fn needs(self, faction: Faction) -> Self {
        let absent = !self.book.seated.contains(faction);
        self.unless(absent, Absence::Faction(faction))
    }

    /// In play only with at least one of these.
    pub(crate) fn needs_either(self, one: Faction, other: Faction) -> Self {
        if self.book.seated.contains(other) { self } else { self.needs(one) }
    }

    /// A Karama can stop it as it is used, for this long. Subscriptions written before this go on regardless.
    pub(crate) fn stoppable(mut self, span: Span) -> Self {
        self.power().gate.stoppable = Some(span);
        self
    }

    /// A Karama can stop it for a battle in which it has a part, at any point before the reveal.
    pub(crate) fn stoppable_in(mut self, battle: impl Fn(&Table, &Battle) -> bool + Send + Sync + 'static) -> Self {
        self.power().in_battle = Some(Box::new(battle));
        self.stoppable(Span::Battle)
    }

    /// Gives the subscriptions that follow their place among other powers'.
    pub(crate) fn ranked(self, rank: Rank) -> Self {
        Self { rank, ..self }
    }

    /// The subscriptions that follow finish what a face began, so they speak whichever side is up by then.
    pub(crate) fn whatever_side(self) -> Self {
        Self { whatever_side: true, ..self }
    }

    /// Amends the answer to a question.
    pub(crate) fn amends<Q: Query>(self, amend: impl Fn(&Table, &mut Q) + Send + Sync + 'static) -> Self {
        self.hook(None, false, Box::new(amend))
    }

    /// Amends the answer to a general question about one rule.
    pub(crate) fn amends_of<Q: Query>(
        self,
        topic: Rule,
        amend: impl Fn(&Table, &mut Q) + Send + Sync + 'static,
    ) -> Self {
        self.hook(Some(topic), false, Box::new(amend))
    }

    /// Amends it while a Karama has the power stopped.
    pub(crate) fn stopped_amends_of<Q: Query>(
        self,
        topic: Rule,
        amend: impl Fn(&Table, &mut Q) + Send + Sync + 'static,
    ) -> Self {
        self.hook(Some(topic), true, Box::new(amend))
    }

    pub(crate) fn stopped_amends<Q: Query>(self, amend: impl Fn(&Table, &mut Q) + Send + Sync + 'static) -> Self {
        self.hook(None, true, Box::new(amend))
    }

    pub(crate) fn hook<Q: Query>(mut self, topic: Option<Rule>, instead: bool, amend: Amend<Q>) -> Self {
        self.note_if_dropped(Q::ID, topic);
        if let Some(gate) = self.live() {
            let (hooks, rank) = (self.book.rules.subscribers_mut::<Q>(topic), (self.rank, self.index));
            hooks.insert(hooks.partition_point(|hook| hook.rank <= rank), Hook { gate, rank, instead, amend });
        }
        self
    }

    /// Keeps a phase's end open for the power's owner, while `has_business` holds.
    pub(crate) fn closes(mut self, has_business: impl Fn(&Table) -> bool + Send + Sync + 'static) -> Self {
        let owner = self.power().owner;
        self.amends_of(Rule::GAME_LENGTH, move |t, closers: &mut Who| {
            closers.seats |= owner.filter(|_| has_business(t)).into()
        })
    }

    /// Reacts to a moment.
    pub(crate) fn on<M: Happening>(self, react: impl Fn(&mut Engine, M) + Send + Sync + 'static) -> Self {
        let react = move |engine: &mut Engine, moment: &_| M::of(moment).into_iter().for_each(|m| react(engine, *m));
        self.reaction(M::KIND, Box::new(react))
    }

    pub(crate) fn reaction(mut self, kind: usize, react: React) -> Self {
        self.note_if_dropped(Moment::KINDS[kind].0, None);
        if let Some(gate) = self.live() {
            let (reactions, rank) = (&mut self.book.rules.reactions[kind], (self.rank, self.index));
            debug_assert!(reactions.iter().all(|other| other.gate.rule != gate.rule), "{} reacts twice", gate.rule);
            reactions.insert(reactions.partition_point(|other| other.rank <= rank), Reaction { gate, rank, react });
        }
        self
    }

    /// Can be used unasked, whenever `when` says so of a seat.
    pub(crate) fn usable(mut self, when: fn(&Table, Faction) -> bool, form: fn(&View, &mut Form) -> Quoted) -> Self {
        if self.live().is_some() {
            self.power().interjection = Some(Interjection { when, form });
            let interjections = &mut self.book.rules.interjections;
            interjections.insert(interjections.partition_point(|other| *other < self.index), self.index);
        }
        self
    }

    fn stage(mut self, stage: Stage, kind: StageKind) -> Self {
        if let Some(kind) = self.live().map(|_| kind).or(self.is_off().then_some(StageKind::Run(void))) {
            self.power().stages.retain(|(other, _)| *other != stage);
            self.power().stages.push((stage, kind));
        }
        self
    }

    /// A stage that runs by itself.
    pub(crate) fn runs(self, stage: Stage, run: fn(&mut Engine, PowerStep)) -> Self {
        self.stage(stage, StageKind::Run(run))
    }

    /// What happens in place of a stage that a Karama stops. For a declared action it also ends the stop, so it must
    /// bar that same use itself.
    pub(crate) fn if_stopped(mut self, run: fn(&mut Engine, PowerStep)) -> Self {
        self.power().instead = Some(run);
        self
    }

    /// A stage at which its seat may use the power, or pass.
    pub(crate) fn offers(mut self, stage: Stage, form: StepForm) -> Self {
        let verb = Verb::Power(self.power().gate.rule);
        self.prompts(stage, verb, Urgency::Optional, form)
    }

    /// A stage at which its seat must say how it uses the power.
    pub(crate) fn demands(mut self, stage: Stage, form: StepForm) -> Self {
        let verb = Verb::Power(self.power().gate.rule);
        self.prompts(stage, verb, Urgency::Compulsory, form)
    }

    /// A stage at which its seat must `choose`.
    pub(crate) fn asks(self, stage: Stage, form: StepForm) -> Self {
        self.prompts(stage, Verb::Choose, Urgency::Compulsory, form)
    }

    /// A stage at which its seat may accept a proposal, by `choose(true)`. Anything else declines it.
    pub(crate) fn proposes(self, stage: Stage, accept: StepForm, decline: fn(&mut Engine, PowerStep)) -> Self {
        self.prompts(stage, Verb::Choose, Urgency::Optional, accept)
            .if_declined(decline)
            .amend_prompt(|prompt| prompt.is_proposal = true)
    }

    pub(crate) fn prompts(self, stage: Stage, verb: Verb, urgency: Urgency, form: StepForm) -> Self {
        self.stage(
            stage,
            StageKind::Prompt(PowerPrompt {
                verb,
                urgency,
                form,
                between_actions: false,
                is_proposal: false,
                declined: None,
            }),
        )
    }

    /// What passing does at the prompt just written.
    pub(crate) fn if_declined(self, run: fn(&mut Engine, PowerStep)) -> Self {
        self.amend_prompt(|prompt| prompt.declined = Some(run))
    }

    /// The prompt just written comes between actions.
    pub(crate) fn between_actions(self) -> Self {
        self.amend_prompt(|prompt| prompt.between_actions = true)
    }

    fn amend_prompt(mut self, amend: impl FnOnce(&mut PowerPrompt)) -> Self {
        if let Some((_, StageKind::Prompt(prompt))) = self.power().stages.last_mut() {
            amend(prompt);
        }
        self
    }
}
