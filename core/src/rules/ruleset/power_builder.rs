//! How a power is written: it names its rule, then subscribes to the questions and moments that it cares about.
//!
//! ```text
//! book.lendable(Guild, Rule::GUILD_HALF_PRICE).stoppable(Span::Use).amends_for(FARE, |_, user, fare| {
//!     if fare.faction == user {
//!         fare.halve();
//!     }
//! });
//! ```

use super::book::{Book, Subscription};
use super::denial::ExplainDenial;
use super::general_points::PHASE_CLOSERS;
use super::hooks::{Amend, Hook, Query, Rank, React, Reaction};
use super::point::Point;
use super::power::Reminder;
use super::power::{Absence, Gate, Interjection, Power, PowerPrompt, StageKind, Trigger, Urgency, Users};
use crate::catalog::{Face, Faction, Module, Phase, Rule, Set, Verb, World};
use crate::rules::engine::Engine;
use crate::rules::form::{Form, Quoted};
use crate::rules::table::Table;
use crate::rules::table::log::tell;
use crate::rules::table::seat_view::SeatView;
use crate::state::moment::{Happening, Moment};
use crate::state::{Battle, PowerStep, Span, Stage};

/// One power being written. If the power is not in this game, what it subscribes to is dropped.
pub(crate) struct PowerBuilder<'a> {
    book: &'a mut Book,
    index: usize,
    rank: Rank,
    /// Whether a face's subscriptions speak whichever side is up.
    whatever_side: bool,
}

type StepForm = fn(&SeatView, &mut Form, PowerStep) -> Quoted;

/// Stands for each stage of a rule that is switched off, since other rules may still queue it.
pub(in crate::rules) fn void(e: &mut Engine, step: PowerStep) {
    tell!(e, step.rule, step.seat, "In this variant that does nothing");
}

impl<'a> PowerBuilder<'a> {
    pub(in crate::rules) fn new(book: &'a mut Book, index: usize) -> Self {
        Self { book, index, rank: Rank::USUAL, whatever_side: false }
    }

    pub(in crate::rules) fn power(&mut self) -> &mut Power {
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

    fn note_if_dropped(&mut self, point: &'static str) {
        if self.is_off() {
            let subscription = Subscription { rule: self.power().gate.rule, point, rank: self.rank };
            self.book.dropped.push(subscription);
        }
    }

    pub(in crate::rules) fn unless(mut self, absent: bool, why: Absence) -> Self {
        let absence = &mut self.power().absence;
        *absence = absence.or(absent.then_some(why));
        self
    }

    pub(crate) fn owned_by(mut self, owner: Faction) -> Self {
        self.power().owner = Some(owner);
        self.power().users = Users::Fixed(owner.into());
        self.needs(owner)
    }

    pub(crate) fn only_advanced(self) -> Self {
        let basic = !self.book.rules.is_advanced();
        self.unless(basic, Absence::AdvancedOnly)
    }

    /// In force only while a face of a Homeworld card applies.
    pub(crate) fn on_face(mut self, world: World, face: Face) -> Self {
        self.power().gate.face = Some((world, face));
        if face == Face::Occupied {
            self.power().users = Users::Occupier(world);
        } else {
            self.power().users = Users::Fixed(world.native().into());
            self.power().owner = Some(world.native());
        }
        let off = !self.book.rules.has_homeworlds();
        let entry = self.unless(off, Absence::Module(Module::Homeworlds)).needs(world.native());
        if world.card().elites_only { entry.only_advanced() } else { entry }
    }

    /// No variant can switch it off: other rules rest on its steps, or it only remarks on what the engine does anyway.
    pub(crate) fn fixed(mut self) -> Self {
        self.power().is_fixed = true;
        self
    }

    /// It works these other rules too, so a variant that would be rid of one of them switches this off.
    pub(crate) fn works(mut self, parts: &'static [Rule]) -> Self {
        self.power().parts = parts;
        self
    }

    /// Says when a person who could use it should be asked, if not at every chance.
    pub(crate) fn asked_about(mut self, reminder: Reminder) -> Self {
        self.power().reminder = reminder;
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

    /// It is printed as one advantage with these rules, so a Karama on any of them stops them all.
    pub(crate) fn one_with(mut self, kin: &'static [Rule]) -> Self {
        self.power().kin = kin;
        self
    }

    /// A Karama stops it alone, and not its kin, if `stands_apart` holds of the use that the Karama answers.
    pub(crate) fn except_when(mut self, stands_apart: fn(&Engine) -> bool) -> Self {
        self.power().stands_apart = stands_apart;
        self
    }

    /// Gives the subscriptions that follow their place among other powers'.
    pub(crate) fn ranked(self, rank: Rank) -> Self {
        Self { rank, ..self }
    }

    /// The subscriptions that follow finish what a face began, so they speak whichever side is up by then.
    pub(crate) fn whatever_side(self) -> Self {
        Self { whatever_side: true, ..self }
    }

    /// Amends the answer at a hook point.
    pub(crate) fn amends<Q: Query>(
        self,
        point: Point<Q>,
        amend: impl Fn(&Table, &mut Q) + Send + Sync + 'static,
    ) -> Self {
        self.hook(point, false, Box::new(amend))
    }

    /// Amends it for each faction that has the use of the power, and is told which.
    pub(crate) fn amends_for<Q: Query>(
        mut self,
        point: Point<Q>,
        amend: impl Fn(&Table, Faction, &mut Q) + Send + Sync + 'static,
    ) -> Self {
        let users = self.power().users;
        self.amends(point, move |t, query| {
            for user in users.now(t) {
                amend(t, user, query);
            }
        })
    }

    /// Amends it while a Karama has the power stopped.
    pub(crate) fn stopped_amends<Q: Query>(
        self,
        point: Point<Q>,
        amend: impl Fn(&Table, &mut Q) + Send + Sync + 'static,
    ) -> Self {
        self.hook(point, true, Box::new(amend))
    }

    fn hook<Q: Query>(mut self, point: Point<Q>, while_stopped: bool, amend: Amend<Q>) -> Self {
        self.note_if_dropped(point.id);
        if let Some(gate) = self.live() {
            let (hooks, rank) = (self.book.rules.subscribers_mut::<Q>(point.topic), (self.rank, self.index));
            hooks.insert(hooks.partition_point(|hook| hook.rank <= rank), Hook { gate, rank, while_stopped, amend });
        }
        self
    }

    /// Keeps a phase's end open for the power's owner, while `has_business` holds.
    pub(crate) fn closes(mut self, has_business: impl Fn(&Table) -> bool + Send + Sync + 'static) -> Self {
        let owner = self.power().owner;
        self.amends(PHASE_CLOSERS, move |t, closers| closers.seats |= owner.filter(|_| has_business(t)).into())
    }

    /// Reacts to a moment.
    pub(crate) fn on<M: Happening>(self, react: impl Fn(&mut Engine, M) + Send + Sync + 'static) -> Self {
        self.during(Set::all(), react)
    }

    /// Reacts to a moment only if it comes in one of some phases.
    pub(crate) fn during<M: Happening>(
        self,
        phases: impl Into<Set<Phase>>,
        react: impl Fn(&mut Engine, M) + Send + Sync + 'static,
    ) -> Self {
        let react = move |engine: &mut Engine, moment: &_| {
            if let Some(moment) = M::of(moment) {
                react(engine, *moment);
            }
        };
        self.reaction(M::KIND, phases.into(), Box::new(react))
    }

    /// Reacts to it for each faction that has the use of the power, and is told which.
    pub(crate) fn on_for<M: Happening>(
        mut self,
        react: impl Fn(&mut Engine, Faction, M) + Send + Sync + 'static,
    ) -> Self {
        let users = self.power().users;
        self.on(move |e, moment: M| {
            for user in users.now(e) {
                react(e, user, moment);
            }
        })
    }

    pub(crate) fn reaction(mut self, kind: usize, phases: Set<Phase>, react: React) -> Self {
        self.note_if_dropped(Moment::KINDS[kind].0);
        if let Some(gate) = self.live() {
            let (reactions, rank) = (&mut self.book.rules.reactions[kind], (self.rank, self.index));
            assert!(reactions.iter().all(|other| other.gate.rule != gate.rule), "{} reacts twice", gate.rule);
            reactions
                .insert(reactions.partition_point(|other| other.rank <= rank), Reaction { gate, rank, phases, react });
        }
        self
    }

    /// Says what it has to do with a refusal, even in a game that it is no part of.
    pub(crate) fn explains(self, explain: ExplainDenial) -> Self {
        let explainers = &mut self.book.rules.explainers;
        explainers.insert(explainers.partition_point(|(rank, _)| *rank <= self.rank), (self.rank, explain));
        self
    }

    /// Can be used unasked, whenever `when` says so of a seat.
    pub(crate) fn usable(
        mut self,
        when: fn(&Table, Faction) -> bool,
        form: fn(&SeatView, &mut Form) -> Quoted,
    ) -> Self {
        if self.live().is_some() {
            self.power().interjection = Some(Interjection { when, form });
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
        self.power().if_stopped = Some(run);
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
