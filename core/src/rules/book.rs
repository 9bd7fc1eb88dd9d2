//! How a power is written: it names its rule, then subscribes to the questions and moments that it cares about.
//!
//! ```text
//! book.advantage(Guild, Rule::GUILD_HALF_PRICE).stoppable(Span::Use).amends(|_, fare: &mut Fare| {
//!     if fare.faction == Guild {
//!         fare.halve();
//!     }
//! });
//! ```

use super::config::Config;
use super::engine::Engine;
use super::form::{Form, Quoted};
use super::query::{Query, Who};
use super::ruleset::{
    Absence, Amend, Gate, Hook, Interjection, Power, PowerPrompt, Rank, React, Reaction, Ruleset, StageKind, Urgency,
};
use super::table::Table;
use super::view::View;
use crate::catalog::{Card, Face, Faction, Factions, Module, Rule, World};
use crate::state::moment::Happening;
use crate::state::{Battle, PowerStep, Span, Stage, Verb};

/// A ruleset being written.
pub(crate) struct Book {
    rules: Ruleset,
    seated: Factions,
    /// Printed rules that a variant switches off or rewrites.
    off: Vec<Rule>,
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

impl Book {
    pub(crate) fn new(config: Config, seated: Factions, off: Vec<Rule>) -> Self {
        Self { rules: Ruleset::bare(config, seated), seated, off }
    }

    pub(crate) fn finish(self) -> Ruleset {
        self.rules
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
        });
        debug_assert_eq!(self.rules.slots[rule.slot()], 0, "{rule} is written twice");
        self.rules.slots[rule.slot()] = self.rules.powers.len() as u16;
        Entry { index: self.rules.powers.len() - 1, book: self, rank: Rank::USUAL, whatever_side: false }
    }

    pub(crate) fn advantage(&mut self, owner: Faction, rule: Rule) -> Entry<'_> {
        let mut entry = self.rule(rule).needs(owner);
        entry.power().owner = Some(owner);
        entry
    }

    /// An advantage of the Advanced game.
    pub(crate) fn advanced(&mut self, owner: Faction, rule: Rule) -> Entry<'_> {
        let advanced = self.rules.is_advanced();
        self.advantage(owner, rule).unless(!advanced, Absence::AdvancedOnly)
    }

    /// A power that costs a Karama card and works once a game.
    pub(crate) fn special_karama(&mut self, owner: Faction, rule: Rule) -> Entry<'_> {
        let mut entry = self.advanced(owner, rule);
        entry.power().is_special_karama = true;
        entry
    }

    /// A face of a Homeworld card, in force only while that face applies. No Karama can stop it.
    pub(crate) fn face(&mut self, world: World, face: Face) -> Entry<'_> {
        let basic_lacks_it = world.card().elites_only && !self.rules.is_advanced();
        let entry = self.module(Module::Homeworlds, world.face(face)).needs(world.native());
        let mut entry = entry.unless(basic_lacks_it, Absence::AdvancedOnly);
        entry.power().gate.face = Some((world, face));
        entry.power().owner = (face != Face::Occupied).then_some(world.native());
        entry
    }

    pub(crate) fn module(&mut self, module: Module, rule: Rule) -> Entry<'_> {
        let off = !self.rules.modules.contains(module);
        self.rule(rule).unless(off, Absence::Module(module))
    }

    pub(crate) fn card(&mut self, card: Card) -> Entry<'_> {
        let absent = self.rules.copies(card) == 0;
        self.rule(card.rule()).unless(absent, Absence::NotInDeck)
    }

    /// Ends the printed rules. What a variant has switched off is absent, unless it rewrites it next.
    pub(crate) fn start_variant(&mut self) {
        for rule in std::mem::take(&mut self.off) {
            self.reopen(rule).unless(true, Absence::SwitchedOff);
        }
    }

    /// A rule that a variant gives hooks of its own. It keeps the printed rule's owner, face and Karama.
    pub(crate) fn rewrite(&mut self, rule: Rule) -> Entry<'_> {
        let mut entry = self.reopen(rule);
        entry.power().absence.take_if(|absence| *absence == Absence::SwitchedOff);
        entry
    }

    fn reopen(&mut self, rule: Rule) -> Entry<'_> {
        match usize::from(self.rules.slots[rule.slot()]).checked_sub(1) {
            Some(index) => Entry { book: self, index, rank: Rank::USUAL, whatever_side: false },
            None => self.rule(rule),
        }
    }
}

impl Entry<'_> {
    fn power(&mut self) -> &mut Power {
        &mut self.book.rules.powers[self.index]
    }

    /// The power's gate, if it is in this game.
    fn live(&self) -> Option<Gate> {
        let power = &self.book.rules.powers[self.index];
        let gate = Gate { face: power.gate.face.filter(|_| !self.whatever_side), ..power.gate };
        (power.absence.is_none() && !self.book.off.contains(&gate.rule)).then_some(gate)
    }

    fn unless(mut self, absent: bool, why: Absence) -> Self {
        let absence = &mut self.power().absence;
        *absence = absence.or(absent.then_some(why));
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
    pub(crate) fn stoppable_in(mut self, battle: fn(&Table, &Battle) -> bool) -> Self {
        self.power().in_battle = Some(battle);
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

    pub(crate) fn hook<Q: Query>(self, topic: Option<Rule>, instead: bool, amend: Amend<Q>) -> Self {
        if let Some(gate) = self.live() {
            let (hooks, rank) = (Q::hooks_mut(&mut self.book.rules.hooks), self.rank);
            hooks.insert(
                hooks.partition_point(|hook| (hook.topic, hook.rank) <= (topic, rank)),
                Hook { gate, rank, topic, instead, amend },
            );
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

    pub(crate) fn reaction(self, kind: usize, react: React) -> Self {
        if let Some(gate) = self.live() {
            let (reactions, rank) = (&mut self.book.rules.reactions[kind], self.rank);
            debug_assert!(reactions.iter().all(|other| other.gate.rule != gate.rule), "{} reacts twice", gate.rule);
            reactions.insert(reactions.partition_point(|other| other.rank <= rank), Reaction { gate, rank, react });
        }
        self
    }

    /// Can be used unasked, whenever `when` says so of a seat.
    pub(crate) fn usable(mut self, when: fn(&Table, Faction) -> bool, form: fn(&View, &mut Form) -> Quoted) -> Self {
        if self.live().is_some() {
            self.power().interjection = Some(Interjection { when, form });
            self.book.rules.interjections.push(self.index);
        }
        self
    }

    fn stage(mut self, stage: Stage, kind: StageKind) -> Self {
        if self.live().is_some() {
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
