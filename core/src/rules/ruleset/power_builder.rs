//! How a power is written: it names its rule, then subscribes to the questions and moments that it cares about.
//!
//! ```text
//! book.lendable(Guild, Rule::GUILD_HALF_PRICE).stoppable(Span::Use).amends_for_users(FARE, |_, fare| fare.halve());
//! ```

use super::book::{Book, Subscription};
use super::denial::ExplainDenial;
use super::general_points::PHASE_CLOSERS;
use super::hooks::{Amendment, HasSubject, Query, Rank, React};
use super::need::Need;
use super::point::Point;
use super::power::{Gate, Interjection, Power, PowerPrompt, Reminder, StageKind, Trigger, Urgency, Users};
use super::subscriber::{EVERY_SUBJECT, Proviso, Subscriber};
use crate::catalog::{Face, Faction, Factions, Module, Phase, Rule, Set, Verb, World};
use crate::rules::engine::Engine;
use crate::rules::form::{Form, Quoted};
use crate::rules::ruleset::power::Requirement;
use crate::rules::table::Table;
use crate::rules::table::log::tell;
use crate::rules::table::seat_view::SeatView;
use crate::state::moment::{Happening, Moment};
use crate::state::{Battle, PowerStep, Span, Stage};

/// One power being written.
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
        &mut self.book.powers[self.index]
    }

    /// Whether a variant has switched off the printed rule that is being written.
    fn is_off(&self) -> bool {
        self.book.off.contains(&self.book.powers[self.index].gate.rule)
    }

    /// The power as a subscriber to a point. If it is off there is none, and the book only notes the subscription.
    fn subscriber<Action>(
        &mut self,
        point: &'static str,
        list: usize,
        proviso: Proviso,
        action: Action,
    ) -> Option<Subscriber<Action>> {
        let gate = self.power().gate;
        if self.is_off() {
            self.book.dropped.push(Subscription { rule: gate.rule, point, rank: self.rank });
            return None;
        }
        let gate = Gate { face: gate.face.filter(|_| !self.whatever_side), ..gate };
        Some(Subscriber::new(self.index, gate, list, self.rank, proviso, action))
    }

    pub(super) fn only_with(mut self, need: Need) -> Self {
        self.power().needs.push(need);
        self
    }

    pub(crate) fn owned_by(mut self, owner: Faction) -> Self {
        self.power().owner = Some(owner);
        self.power().users = Users::Fixed(owner.into());
        self.needs(owner)
    }

    /// It works for a printed faction and for any that borrows one of `ids`, and is in play only with one of them.
    pub(crate) fn serving(mut self, printed: Faction, ids: &[Rule]) -> Self {
        let borrowers: Factions = ids.iter().map(|id| self.book.catalog.borrowers(*id)).collect();
        self.power().users = Users::Fixed(borrowers | printed);
        self.power().lent_by = ids.to_vec();
        self.needs_either(printed, borrowers)
    }

    /// Its owner and its borrowers, whether or not they are playing.
    fn users(&mut self) -> Factions {
        let Users::Fixed(users) = self.power().users else { unreachable!("an occupied face is no advantage") };
        users
    }

    pub(crate) fn only_advanced(self) -> Self {
        self.only_with(Need::Advanced)
    }

    /// It is a special Karama power, which costs a Karama card and works once in a game of the Advanced rules.
    pub(crate) fn costs_a_karama(mut self) -> Self {
        self.power().is_special_karama = true;
        self.only_advanced()
    }

    /// No prediction can take a win that it gives.
    pub(crate) fn beyond_prediction(mut self) -> Self {
        self.power().is_beyond_prediction = true;
        self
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
        let entry = self.only_with(Need::Module(Module::Homeworlds)).needs(world.native());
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
        self.needs_either(faction, Factions::EMPTY)
    }

    /// In play only with this faction, or else with one of the others.
    pub(crate) fn needs_either(self, faction: Faction, others: impl Into<Factions>) -> Self {
        self.only_with(Need::Faction(faction, others.into()))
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

    /// The same, for a battle in which any faction that has the advantage has a part.
    pub(crate) fn stoppable_for(
        mut self,
        has_a_part: impl Fn(&Table, &Battle, Faction) -> bool + Send + Sync + 'static,
    ) -> Self {
        let users = self.users();
        self.stoppable_in(move |t, battle| (users & t.seated()).iter().any(|user| has_a_part(t, battle, user)))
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
        self.hook(point, EVERY_SUBJECT, Proviso::Unstopped, Box::new(amend))
    }

    /// Amends it only while the power's rule has a mark, as a card's does once it has been played.
    pub(crate) fn marked_amends<Q: Query>(
        self,
        point: Point<Q>,
        amend: impl Fn(&Table, &mut Q) + Send + Sync + 'static,
    ) -> Self {
        self.hook(point, EVERY_SUBJECT, Proviso::Marked, Box::new(amend))
    }

    /// Amends it only when it is asked about certain factions or cards.
    pub(crate) fn amends_about<Q: HasSubject>(
        self,
        subjects: impl Into<Set<Q::Subject>>,
        point: Point<Q>,
        amend: impl Fn(&Table, &mut Q) + Send + Sync + 'static,
    ) -> Self {
        self.hook(point, subjects.into().bits(), Proviso::Unstopped, Box::new(amend))
    }

    /// Amends it only when it is asked about the advantage's owner, or a faction that has borrowed the advantage.
    pub(crate) fn amends_for_users<Q: HasSubject<Subject = Faction>>(
        mut self,
        point: Point<Q>,
        amend: impl Fn(&Table, &mut Q) + Send + Sync + 'static,
    ) -> Self {
        let users = self.users();
        self.amends_about(users, point, amend)
    }

    /// Amends it whomever it is about, and is told who at the table has the advantage. A printed owner comes first
    /// among those.
    pub(crate) fn amends_with_users<Q: Query>(
        mut self,
        point: Point<Q>,
        amend: impl Fn(&Table, Factions, &mut Q) + Send + Sync + 'static,
    ) -> Self {
        let users = self.users();
        self.amends(point, move |t, query| amend(t, users & t.seated(), query))
    }

    /// Amends it while a Karama has the power stopped.
    pub(crate) fn stopped_amends<Q: Query>(
        self,
        point: Point<Q>,
        amend: impl Fn(&Table, &mut Q) + Send + Sync + 'static,
    ) -> Self {
        self.hook(point, EVERY_SUBJECT, Proviso::Stopped, Box::new(amend))
    }

    /// Changes nothing in the answer, and only has something to say about it in a quote or to `why`.
    pub(crate) fn remarks_on<Q: Query>(mut self, point: Point<Q>, remark: fn(&Table, &Q)) -> Self {
        let remark: Amendment<Q> = Box::new(move |t, query| remark(t, query));
        if let Some(hook) = self.subscriber(point.id, point.topic.map_or(0, Rule::slot), Proviso::Unstopped, remark) {
            Q::hooks_mut(&mut self.book.hooks).insert(Subscriber { only_remarks: true, ..hook });
        }
        self
    }

    fn hook<Q: Query>(mut self, point: Point<Q>, subjects: u128, proviso: Proviso, amend: Amendment<Q>) -> Self {
        if let Some(hook) = self.subscriber(point.id, point.topic.map_or(0, Rule::slot), proviso, amend) {
            Q::hooks_mut(&mut self.book.hooks).insert(Subscriber { subjects, ..hook });
        }
        self
    }

    /// Keeps the end of one phase open for the power's owner, while `has_business` holds.
    pub(crate) fn closes(
        mut self,
        phase: Phase,
        has_business: impl Fn(&Table) -> bool + Send + Sync + 'static,
    ) -> Self {
        let owner = self.power().owner;
        self.amends_about(phase, PHASE_CLOSERS, move |t, closers| {
            closers.seats |= owner.filter(|_| has_business(t)).into()
        })
    }

    /// Keeps the end of any phase open for each faction that has the advantage, while `has_business` holds of it.
    pub(crate) fn closes_for(self, has_business: impl Fn(&Table, Faction) -> bool + Send + Sync + 'static) -> Self {
        self.amends_with_users(PHASE_CLOSERS, move |t, users, closers| {
            closers.seats |= users.filter(|user| has_business(t, user));
        })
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
    pub(crate) fn on_for<M: Happening>(self, react: impl Fn(&mut Engine, Faction, M) + Send + Sync + 'static) -> Self {
        self.during_for(Set::all(), react)
    }

    /// The same, only if it comes in one of some phases.
    pub(crate) fn during_for<M: Happening>(
        mut self,
        phases: impl Into<Set<Phase>>,
        react: impl Fn(&mut Engine, Faction, M) + Send + Sync + 'static,
    ) -> Self {
        let users = self.power().users;
        self.during(phases, move |e, moment: M| {
            for user in users.now(e) {
                react(e, user, moment);
            }
        })
    }

    pub(crate) fn reaction(mut self, kind: usize, phases: Set<Phase>, react: React) -> Self {
        if let Some(reaction) = self.subscriber(Moment::KINDS[kind].0, kind, Proviso::Unstopped, react) {
            let reactions = &mut self.book.reactions;
            assert!(!reactions.has(reaction.list, reaction.power), "{} reacts twice", reaction.gate.rule);
            reactions.insert(Subscriber { subjects: phases.bits(), ..reaction });
        }
        self
    }

    /// Says what it has to do with a refusal, even in a game that it is no part of.
    pub(crate) fn explains(self, explain: ExplainDenial) -> Self {
        let explainers = &mut self.book.explainers;
        explainers.insert(explainers.partition_point(|(rank, _)| *rank <= self.rank), (self.rank, explain));
        self
    }

    /// Checks something of every use before its timing, so that a seat that can never use it is told why.
    pub(crate) fn requires(mut self, requirement: Requirement) -> Self {
        self.power().requirement = Some(requirement);
        self
    }

    /// Can be used unasked, whenever `when` says so of a seat.
    pub(crate) fn usable(
        mut self,
        when: fn(&Table, Faction) -> bool,
        form: fn(&SeatView, &mut Form) -> Quoted,
    ) -> Self {
        if !self.is_off() {
            self.power().interjection = Some(Interjection { when, form });
        }
        self
    }

    fn stage(mut self, stage: Stage, kind: StageKind) -> Self {
        let kind = if self.is_off() { StageKind::Run(void) } else { kind };
        self.power().stages.retain(|(other, _)| *other != stage);
        self.power().stages.push((stage, kind));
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
