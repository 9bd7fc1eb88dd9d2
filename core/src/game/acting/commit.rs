//! Commits a judged action, at once or when the window on its declaration has closed.

use std::borrow::Cow;

use super::judge::{Verdict, fill_in_form};
use super::run::run;
use crate::rules::prelude::*;
use crate::rules::{Draft, Filler, Log, Observer};

/// Does an action that has been judged, or only declares it if someone could still interrupt. `notes` is what the
/// judging wrote. The verdict of an action that is only declared is handed back.
pub(in crate::game) fn perform(e: &mut Engine, form: &Form, verdict: Verdict, notes: &Log) -> Option<Verdict> {
    let may_be_interrupted = form.draft.deed != Deed::Other || !notes.used().is_empty();
    let unused = if may_be_interrupted && declare_if_anyone_can_interrupt(e, form, notes) {
        Some(verdict)
    } else {
        commit(e, form.seat, &form.action, &form.draft, verdict, notes);
        None
    };
    run(e);
    unused
}

/// Says whether it has declared the action.
#[inline(never)]
fn declare_if_anyone_can_interrupt(e: &mut Engine, form: &Form, notes: &Log) -> bool {
    let advantages = stoppable_advantages(e, form, notes);
    let waiting = e.interrupters(form.draft.deed, &advantages);
    if !waiting.is_empty() {
        declare(e, form, advantages, waiting);
    }
    !waiting.is_empty()
}

/// The advantages that an action uses and that a Karama could stop now. Battle advantages have a window of their own
/// before the plans, since a sealed plan must give nothing away.
#[inline]
fn stoppable_advantages(e: &Engine, form: &Form, notes: &Log) -> Advantages {
    let mut advantages = Advantages::new();
    for &used in notes.used().iter() {
        let is_of_a_battle = e.rules.power(used).is_some_and(|power| power.in_battle.is_some());
        let has_own_window = is_of_a_battle && used != form.draft.rule;
        if !has_own_window && !e.is_stopped(used) && e.phase != Phase::Setup {
            advantages.push(used);
        }
    }
    advantages
}

/// Sets an action aside, and opens a window in which the `waiting` seats may interrupt it.
fn declare(e: &mut Engine, form: &Form, advantages: Advantages, waiting: Factions) {
    let Form { seat, ref draft, .. } = *form;
    record(e, seat, &form.action, draft, |action, summary| {
        let places: Places = draft.transfers.iter().filter(|it| it.faction == seat).map(|it| it.from).collect();
        What::Declared { seat, action, summary, sources: e.groups(seat, places).iter().collect() }
    });
    if e.rules.has_homeworlds() && !draft.transfers.is_empty() {
        why_applied!(e, Rule::OCCUPATION_NEVER, "a declared action has moved nothing yet, so nothing is observed");
    }
    let declaration = Declaration { seat, action: Action::clone(&form.action), cost: draft.cost(e.alliance(seat)) };
    let question = Question::Interrupt { deed: draft.deed, advantages };
    e.declare(declaration, draft.rule, Step::Ask { question, waiting });
}

/// Passes where no rule can object.
#[inline]
pub(in crate::game) fn pass_freely(e: &mut Engine, seat: Faction) {
    log_pass(e, seat, None);
    if !e.stops.is_empty() {
        finish_uses_at_pass(e);
    }
    e.leave_prompt(seat);
    run(e);
}

#[cold]
fn finish_uses_at_pass(e: &mut Engine) {
    if e.question().is_some_and(|question| e.rules.urgency(question) != Urgency::Window) {
        let prompt = e.agenda.len() - 1;
        e.finish_uses(prompt);
    }
}

#[inline]
fn log_pass(e: &Engine, seat: Faction, audience: Option<Factions>) {
    if e.log.is_listening() {
        write_pass(e, seat, audience);
    }
}

#[cold]
fn write_pass(e: &Engine, seat: Faction, audience: Option<Factions>) {
    let Some(question) = e.question() else { return };
    let (kind, rule) = (question.terms().kind, question.rule());
    let window = e.rules.urgency(question) == Urgency::Window;
    e.write(rule, audience, || What::Passed { seat, kind, window });
    if let Question::Power(step) = question
        && e.rules.power(step.rule).is_some_and(|power| power.owner.is_some())
    {
        why_applied!(e, Rule::FACTION_OPTIONAL, "{seat} chose not to use {}", e.rules.named(rule));
    }
}

#[inline]
fn record(e: &Engine, seat: Faction, action: &Action, draft: &Draft, what: impl FnOnce(Action, String) -> What) {
    if e.log.is_listening() {
        write_action(e, seat, action, draft, what);
    }
}

#[cold]
fn write_action(e: &Engine, seat: Faction, action: &Action, draft: &Draft, what: impl FnOnce(Action, String) -> What) {
    let Draft { rule, secret: audience, .. } = *draft;
    let words = draft.words();
    if let Some(seats) = audience.filter(|_| !words.outwardly.is_empty()) {
        let text = || format!("{seat} {}", words.outwardly);
        e.log.write_outward(e, rule, seats, || What::Told { seat: Some(seat), place: None, text: text() });
    }
    match action.verb() {
        Verb::Pass => log_pass(e, seat, audience),
        _ => e.write(rule, audience, || what(action.clone(), words.summary.clone())),
    }
}

fn commit(e: &mut Engine, seat: Faction, action: &Action, draft: &Draft, verdict: Verdict, notes: &Log) {
    let Verdict { effect, answers } = verdict;
    record(e, seat, action, draft, |action, summary| What::Acted {
        seat,
        action,
        summary,
        homes: two_homes(&e.table(), seat),
    });

    if notes.is_listening() {
        write_notes(e, draft, notes);
    }
    let reopens_plans = !answers && e.table().is_planning() && e.question() == Some(&Question::Plan);
    if answers {
        let prompt = e.agenda.len() - 1;
        e.finish_uses(prompt);
        if !draft.keeps_prompt {
            e.leave_prompt(seat);
        }
    }
    e.begin_step();
    if let Some(card) = draft.spends {
        play_card(e, seat, card, draft.rule, answers);
    }
    if !draft.payments.is_empty() {
        e.make_all(seat, &draft.payments);
    }
    if draft.touches_the_board() {
        e.watch(Some(seat), &draft.transfers, |observer| land(observer, seat, draft));
    }
    effect(e);
    if draft.secret.is_none() && action.verb() != Verb::Pass {
        e.announce(Acted { faction: seat, rule: draft.rule });
    }
    if reopens_plans {
        e.then(Task::ReopenPlans);
    }
}

/// What stands on each of a seat's worlds, if it has more than one.
pub(super) fn two_homes(t: &Table, seat: Faction) -> Vec<(Place, Forces)> {
    let homes = t.rules.homes(seat).iter().filter(|_| t.rules.homes(seat).len() > 1);
    homes.map(|home| (home, t.forces(seat, home))).collect()
}

/// Logs what the judging wrote. Of a secret action, that is secret too.
#[cold]
fn write_notes(e: &Engine, draft: &Draft, notes: &Log) {
    let audience = draft.secret;
    e.log.extend(notes.take_events().into_iter().map(|note| Event { audience: note.audience.or(audience), ..note }));
}

/// Discards the card that an action spends under a rule.
#[inline(never)]
fn play_card(e: &mut Engine, seat: Faction, card: Card, rule: Rule, answers: bool) {
    if !answers && e.table().is_between_actions() {
        why_applied!(e, Rule::DECK_ANY_TIME, "{seat} plays between actions");
    }
    e.seats[seat].special_karama_used |= e.rules.power(rule).is_some_and(|power| power.is_special_karama);
    e.discard(seat, [card], card.rule());
    e.announce(CardPlayed { faction: seat, card });
}

/// Moves what a draft moves, as one group.
pub(in crate::game) fn land(observer: &mut Observer, seat: Faction, draft: &Draft) {
    let public = &mut *observer.public;
    public.seats[seat].bystanders |= draft.as_bystanders.into();
    if let Some(place) = draft.stand_in_to {
        public.tokens.stand_in = Some((seat, place));
    }
    if !draft.transfers.is_empty() || draft.stand_in_to.is_some() {
        observer.transfer(draft.transfers.iter().copied());
    }
}

/// Passes for the last seat at the window on a declared action, where the others have only passed too. Nothing has
/// changed since the action was judged, so it commits by that judgement. Nobody must be listening.
pub(super) fn close_unused_window(e: &mut Engine, last: Faction, draft: &Draft, verdict: Verdict) {
    e.leave_prompt(last);
    // Beneath the window lies the step that would have judged the action again.
    e.agenda.pop();
    let height = e.agenda.len();
    if let Some(Declaration { seat, action, .. }) = e.state.declared.pop() {
        e.begin_step();
        commit(e, seat, &action, draft, verdict, e.log);
    }
    e.finish_uses(height);
    run(e);
}

/// Quotes a declared action again. It commits, or returns to its owner if its price or legality has changed.
#[inline(never)]
pub(in crate::game) fn resolve(e: &mut Engine, seat: Faction, rule: Rule) {
    let Some(Declaration { action, cost, .. }) = e.state.declared.pop() else { return };
    let notes = Log::new(e.log.is_listening());
    let view = SeatView { table: Table::new(e, e.rules, &notes), ..e.view(seat) };
    let mut form = Form::new(&view, Cow::Borrowed(&action), Filler::Strict);
    let verdict = fill_in_form(&view, &mut form);
    e.log.adopt_fault(&notes);
    match verdict {
        Ok(verdict) => {
            let now = form.draft.cost(e.alliance(seat));
            if now == cost {
                commit(e, seat, &form.action, &form.draft, verdict, &notes);
                return;
            }
            tell!(e, Rule::KARAMA_REDO, seat, "That would now cost {now}, not {cost}: {seat} may choose again");
        }
        Err(_) => tell!(e, Rule::KARAMA_REDO, seat, "That can no longer be done, so {seat} does not do it"),
    }
    // The same use may not be tried again, so its stops last until the prompt beneath is answered.
    let prompt = e.agenda.len().saturating_sub(1);
    let is_of_this_use = |stop: &&Stop| stop.rule == rule || (stop.span == Span::Use && stop.step > prompt);
    let stopped: Vec<Rule> = e.stops.iter().filter(is_of_this_use).map(|stop| stop.rule).collect();
    for stop in &mut e.stops {
        stop.step = stop.step.min(prompt);
    }
    for advantage in stopped {
        follow_stop(e, seat, advantage, &action);
    }
}

/// A stopped power's own prompt closes, and the power's file says what else follows.
fn follow_stop(e: &mut Engine, seat: Faction, rule: Rule, action: &Action) {
    let instead = e.rules.power(rule).and_then(|power| power.if_stopped);
    if let Some(Question::Power(asked)) = e.question().copied()
        && asked.rule == rule
    {
        e.leave_prompt(seat);
        let height = e.agenda.len();
        e.finish_uses(height);
        e.begin_step();
        if let Some(instead) = instead {
            instead(e, asked);
        }
        return;
    }
    let Some(instead) = instead else { return };
    let mut step = PowerStep::new(rule, seat, Stage::USE).faction(seat);
    let mut cards = Cards::new();
    if let Verb::Play(card) = action.verb() {
        cards.push(card);
    }
    for (_, value) in action.args() {
        match value {
            Value::Faction(faction) => step = step.faction(*faction),
            Value::Leader(leader) => step = step.leader(*leader),
            Value::Place(location) => step = step.place(location.places().first().unwrap_or_default()),
            Value::Card(card) if cards.is_empty() => cards.push(*card),
            Value::Cards(named) => cards = named.iter().copied().collect(),
            _ => {}
        }
    }
    e.stops.retain(|stop| stop.rule != rule || stop.span > Span::Use);
    if cards.is_empty() {
        instead(e, step);
    }
    // The power is told of each card that the action named.
    for card in cards {
        instead(e, step.card(card));
    }
}
