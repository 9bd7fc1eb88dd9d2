//! The game while it runs: the agenda, and what powers may remember.
//!
//! The operations that move forces, spice, cards and leaders are in the files beside this one.

pub(super) mod cards;
pub(super) mod keeping;
pub(super) mod leaders;
pub(super) mod memory;
pub(super) mod observe;
pub(super) mod pay;
pub(super) mod transfer;
pub(super) mod watch;

use std::ops::{Deref, DerefMut};

use super::ruleset::Ruleset;
use super::table::Table;
use crate::catalog::{Faction, Factions, Leader, Phase, Rule, Set};
use crate::rules::ruleset::power::{Gate, StageKind};
use crate::rules::ruleset::query::Interrupters;
use crate::rules::ruleset::query::Objectors;
use crate::rules::table::log::{Log, why_not};
use crate::rules::table::seat_view::SeatView;
use crate::state::moment::Happening;
use crate::state::moment::Moment;
use crate::state::{
    Advantages, Declaration, Deed, Dice, Hidden, Mark, Memo, PowerStep, Public, Question, Secrets, Span, State, Step,
    Task, What,
};

pub(crate) struct Engine<'a> {
    pub(crate) state: &'a mut State,
    pub(crate) rules: &'a Ruleset,
    pub(crate) log: &'a Log,
    /// The agenda's height when the present step began. What it queues goes in there, so runs in the order written.
    floor: usize,
}

impl<'a> Engine<'a> {
    pub(crate) fn new(state: &'a mut State, rules: &'a Ruleset, log: &'a Log) -> Self {
        Self { floor: state.public.agenda.len(), state, rules, log }
    }

    pub(crate) fn table(&self) -> Table<'_> {
        Table::new(&self.state.public, self.rules, self.log)
    }

    pub(crate) fn view(&self, seat: Faction) -> SeatView<'_> {
        SeatView { table: self.table(), seat, secrets: &self.state.secrets[seat] }
    }

    pub(crate) fn secrets(&mut self, seat: Faction) -> &mut Secrets {
        &mut self.state.secrets[seat]
    }

    pub(crate) fn hidden(&mut self) -> &mut Hidden {
        &mut self.state.hidden
    }

    pub(crate) fn write(&self, rule: Rule, audience: Option<Factions>, what: impl FnOnce() -> What) {
        self.log.write(&self.state.public, rule, audience, what);
    }

    /// One of `items` at random.
    pub(crate) fn draw_one<T>(&mut self, items: impl Iterator<Item = T> + Clone) -> Option<T> {
        self.roll(|dice| dice.pick(items))
    }

    /// One of some leaders at random.
    pub(crate) fn draw_leader(&mut self, leaders: Set<Leader>) -> Option<Leader> {
        let place = self.draw_one(0..leaders.len())?;
        self.rules.catalog.nth_leader(leaders, place)
    }

    pub(crate) fn roll<T>(&mut self, roll: impl FnOnce(&mut Dice) -> T) -> T {
        self.state.hidden.chance.roll(roll)
    }

    /// Starts a step: whatever is queued from now on runs before what is already waiting.
    pub(crate) fn begin_step(&mut self) {
        self.floor = self.agenda.len();
    }

    /// Takes the top step off the agenda, and starts it.
    #[inline]
    pub(crate) fn take_step(&mut self) -> &mut Self {
        self.agenda.pop();
        self.begin_step();
        self
    }

    /// Queues a step, to run after those that the present step has queued so far.
    pub(crate) fn then(&mut self, step: impl Into<Step>) {
        // The step is written where it will stay, since moving one that was just written stalls the processor.
        let (agenda, floor) = (&mut self.state.public.agenda, self.floor);
        if floor == agenda.len() {
            agenda.push(step.into());
        } else {
            make_room(agenda, floor);
            agenda[floor] = step.into();
        }
    }

    /// Queues steps to run, in order, after whatever the present step goes on to queue. A step that has queued nothing
    /// yet calls this first, which spares it from moving its other steps to make room.
    #[inline(always)]
    pub(crate) fn lastly<const N: usize>(&mut self, steps: [impl Into<Step>; N]) {
        assert_eq!(self.floor, self.agenda.len(), "the step has already queued something");
        for step in steps.into_iter().rev() {
            self.agenda.push(step.into());
        }
        self.floor += N;
    }

    /// Puts a step at a height of the agenda below what the present step has queued.
    pub(crate) fn insert_step(&mut self, height: usize, step: Step) {
        self.agenda.insert(height, step);
        self.floor += 1;
        for stop in self.stops.iter_mut().filter(|stop| stop.step >= height) {
            stop.step += 1;
        }
    }

    /// Queues a question, unless there is nobody to ask.
    pub(crate) fn ask(&mut self, seats: impl Into<Factions>, question: Question) {
        let waiting = seats.into();
        if !waiting.is_empty() {
            self.then(Step::Ask { question, waiting });
        }
    }

    /// Stops waiting for a seat at the open prompt, which closes once it waits for nobody.
    pub(crate) fn leave_prompt(&mut self, seat: Faction) {
        let agenda = &mut self.state.public.agenda;
        if let Some(Step::Ask { waiting, .. }) = agenda.last_mut() {
            waiting.remove(seat);
            if waiting.is_empty() {
                agenda.pop();
            }
        }
        self.begin_step();
    }

    /// Lets an interjection stand as a seat's answer to the open prompt. What it has queued so far stays.
    pub(crate) fn count_as_answer(&mut self, seat: Faction) {
        if let Some(Step::Ask { waiting, .. }) =
            self.floor.checked_sub(1).and_then(|top| self.state.public.agenda.get_mut(top))
        {
            waiting.remove(seat);
        }
    }

    /// Stops waiting for anyone at the open prompt, which an interjection has made pointless.
    pub(crate) fn withdraw_prompt(&mut self) {
        for seat in self.seated() {
            self.count_as_answer(seat);
        }
    }

    /// Drops the declared action whose window is open, and with it the seat's chance at the prompt that it answered.
    pub(crate) fn abandon_declared(&mut self) {
        let Some(prompt) = self.prompt_of_declared_action() else { return };
        self.state.declared.pop();
        self.state.public.agenda.drain(prompt..self.floor);
        self.floor = prompt;
        self.finish_uses(prompt);
    }

    /// Declares an action. On the agenda its window lies above the step that resolves it, and that above the prompt at
    /// which it was made.
    pub(crate) fn declare(&mut self, declaration: Declaration, rule: Rule, window: Step) {
        let seat = declaration.seat;
        self.state.declared.push(declaration);
        self.begin_step();
        self.lastly([Task::Resolve { seat, rule }]);
        self.then(window);
    }

    /// The height of the prompt beneath a declared action, if the open window is on one.
    fn prompt_of_declared_action(&self) -> Option<usize> {
        match &self.agenda[..self.floor] {
            [earlier @ .., _prompt, Step::Do(Task::Resolve { .. }), _window] => Some(earlier.len()),
            _ => None,
        }
    }

    /// Queues a moment for powers to react to.
    #[inline]
    pub(crate) fn announce(&mut self, moment: impl Into<Moment>) {
        let moment = moment.into();
        if self.rules.has_reactions(self.phase, &moment) {
            self.then(Task::Announce { moment, after: None });
        }
    }

    /// Whether any power of this game reacts to a kind of moment in this phase. Where none does, a phase can skip the
    /// step that would wait for them.
    #[inline]
    pub(crate) fn heeds<M: Happening>(&self) -> bool {
        self.rules.heeds(self.phase, M::KIND)
    }

    /// Queues a moment to come [lastly](Self::lastly).
    #[inline]
    pub(crate) fn announce_lastly(&mut self, moment: impl Into<Moment>) {
        let moment = moment.into();
        if self.rules.has_reactions(self.phase, &moment) {
            self.lastly([Task::Announce { moment, after: None }]);
        }
    }

    /// Lets powers react in order. Once one queues something the rest wait, so each sees what the last one left.
    pub(crate) fn react(&mut self, moment: &Moment, after: Option<Rule>) {
        let mut pending = self.rules.reactions(self.phase, moment);
        // A save may name a rule that no longer reacts to this moment, and then every reaction is still to come.
        if let Some(last_done) = after
            && !pending.any(|reaction| reaction.gate.rule == last_done)
        {
            pending = self.rules.reactions(self.phase, moment);
        }
        while let Some(reaction) = pending.next() {
            if !self.table().lets_speak(reaction) {
                if self.log.is_listening() {
                    self.explain_if_shut(reaction.gate);
                }
                continue;
            }
            (reaction.action)(self, moment);
            if self.agenda.len() > self.floor {
                if !pending.is_empty() {
                    self.then(Task::Announce { moment: *moment, after: Some(reaction.gate.rule) });
                }
                return;
            }
        }
    }

    /// Notes for `why` if a power is not in force.
    #[cold]
    fn explain_if_shut(&self, gate: Gate) {
        if !self.table().is_open(gate) {
            why_not!(self, gate.rule, "{}", self.table().obstacle(gate).unwrap_or_default());
        }
    }

    /// Runs one stage of a power, or puts its question.
    #[inline(never)]
    pub(crate) fn run_power(&mut self, &step: &PowerStep) {
        if self.is_stopped(step.rule) {
            if let Some(instead) = self.rules.power(step.rule).and_then(|power| power.if_stopped) {
                instead(self, step);
            }
            return;
        }
        match self.rules.stage(step) {
            Some(StageKind::Run(run)) => run(self, step),
            Some(StageKind::Prompt(_)) => self.ask(step.seat, Question::Power(step)),
            None => unreachable!("{} has no stage {:?}", step.rule, step.stage),
        }
    }

    /// The agenda's height below what the present step has queued.
    pub(crate) fn floor(&self) -> usize {
        self.floor
    }

    /// Who could answer the use of these advantages with a Karama or the like, as far as the table can tell.
    fn karama_holders(&self, advantages: &[Rule]) -> Factions {
        let holders = self.card_holders();
        let objectors = |advantage| Objectors { advantage, seats: Factions::EMPTY };
        let may_be_others = self.table().is_amended(&objectors(Rule::default()));
        let able = |&advantage: &Rule| {
            let others = if may_be_others { self.table().peek(objectors(advantage)).seats } else { Factions::EMPTY };
            (holders | others) - self.rules.power(advantage).and_then(|power| power.sole_user(self))
        };
        advantages.iter().map(able).collect()
    }

    /// Who could interrupt a deed that uses these advantages, by a Karama or otherwise.
    #[inline]
    pub(crate) fn interrupters(&self, deed: Deed, advantages: &[Rule]) -> Factions {
        let others = match deed {
            Deed::Other => Factions::EMPTY,
            _ => self.table().peek(Interrupters { deed, seats: Factions::EMPTY }).seats,
        };
        if advantages.is_empty() { others } else { self.karama_holders(advantages) | others }
    }

    /// Opens a Karama window on advantages that the step queued next will use.
    pub(crate) fn open_window(&mut self, advantages: Advantages) {
        if self.phase != Phase::Setup && !advantages.is_empty() {
            self.ask(self.karama_holders(&advantages), Question::Interrupt { deed: Deed::Other, advantages });
        }
    }

    /// Queues a step of an advantage, behind a window in which a Karama can stop it.
    pub(crate) fn attempt(&mut self, step: PowerStep) {
        if !self.is_stopped(step.rule) {
            self.open_window([step.rule].into_iter().collect());
        }
        self.then(step);
    }

    /// Queues `next`, behind a window on whichever advantages a rehearsal of it uses.
    pub(crate) fn after_rehearsal(&mut self, rehearse: impl FnOnce(&Table), next: impl Into<Step>) {
        let log = Log::default();
        rehearse(&Table::new(&self.state.public, self.rules, &log));
        self.open_window(log.used());
        self.then(next);
    }

    pub(crate) fn remember(&mut self, rule: Rule, faction: Faction, span: Span, memo: Memo) {
        self.marks.push(Mark { rule, faction, span, memo });
    }

    pub(crate) fn note(&mut self, rule: Rule, faction: Faction, span: Span) {
        self.remember(rule, faction, span, Memo::Done);
    }

    pub(crate) fn add_to_tally(&mut self, rule: Rule, faction: Faction, span: Span, more: impl Into<u16>) {
        let number = self.tally(rule, faction) + more.into();
        self.forget(rule, faction);
        self.remember(rule, faction, span, Memo::Number(number));
    }

    pub(crate) fn forget(&mut self, rule: Rule, faction: Faction) {
        if self.marked(rule, faction) {
            self.marks.retain(|mark| (mark.rule, mark.faction) != (rule, faction));
        }
    }

    /// Ends every mark, stop and slot that lasts no longer than `span`.
    pub(crate) fn expire(&mut self, span: Span) {
        self.marks.retain(|mark| mark.span > span);
        self.stops.retain(|stop| stop.span > span);
        if self.rules.homebrew.is_some() {
            self.expire_slots(span);
        }
    }

    /// Ends the stops on single uses at or above a height of the agenda.
    #[inline]
    pub(crate) fn finish_uses(&mut self, step: usize) {
        if !self.stops.is_empty() {
            self.stops.retain(|stop| stop.span > Span::Use || stop.step < step);
        }
    }
}

/// Moves up by one the steps from a height on, and leaves any step at that height for the caller to overwrite.
#[inline(never)]
fn make_room(agenda: &mut Vec<Step>, height: usize) {
    match agenda[height..] {
        [only] => agenda.push(only),
        [lower, upper] => {
            agenda[height + 1] = lower;
            agenda.push(upper);
        }
        _ => agenda.insert(height, Task::RunPhase.into()),
    }
}

impl Deref for Engine<'_> {
    type Target = Public;

    fn deref(&self) -> &Public {
        &self.state.public
    }
}

impl DerefMut for Engine<'_> {
    fn deref_mut(&mut self) -> &mut Public {
        &mut self.state.public
    }
}
