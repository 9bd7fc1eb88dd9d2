//! Commits a judged action, at once or when the window on its declaration has closed.

use std::borrow::Cow;

use super::judge::{Judged, judge};
use super::run::run;
use crate::phases;
use crate::rules::prelude::*;
use crate::rules::{Draft, Filler, Log, Observer};

/// Does an action that has been judged, or only declares it if someone could still interrupt. The judging found that it
/// uses the advantages in `used`, and wrote `notes`.
pub(in crate::game) fn perform(e: &mut Engine, seat: Faction, judged: Judged, used: Advantages, notes: &Log) {
    let Draft { rule, deed, .. } = judged.draft;
    // Battle advantages have a window of their own before the plans, and a sealed plan must give nothing away.
    let has_own_window =
        |used: Rule| used != rule && e.rules.power(used).is_some_and(|power| power.in_battle.is_some());
    let mut advantages = Advantages::new();
    for &used in used.iter() {
        if !has_own_window(used) && !e.is_stopped(used) && e.phase != Phase::Setup {
            advantages.push(used);
        }
    }
    let waiting = e.interrupters(deed, advantages);
    if waiting.is_empty() {
        commit(e, seat, judged, notes);
    } else {
        record(e, seat, &judged, |action, summary| {
            let places: Places =
                judged.draft.transfers.iter().filter(|it| it.faction == seat).map(|it| it.from).collect();
            What::Declared { seat, action, summary, sources: e.groups(seat, places).iter().collect() }
        });
        if e.rules.has_homeworlds() && !judged.draft.transfers.is_empty() {
            why_applied!(e, Rule::OCCUPATION_NEVER, "a declared action has moved nothing yet, so nothing is observed");
        }
        let cost = judged.draft.cost(e.alliance(seat));
        let window = Step::Ask { question: Question::Interrupt { deed, advantages }, waiting };
        e.declare(Declaration { seat, action: judged.action.into_owned(), cost }, rule, window);
    }
    run(e);
}

/// Passes where no rule can object.
pub(in crate::game) fn pass_freely(e: &mut Engine, seat: Faction) {
    log_pass(e, seat, None);
    if !e.stops.is_empty() && e.question().is_some_and(|question| e.rules.urgency(question) != Urgency::Window) {
        let prompt = e.agenda.len() - 1;
        e.finish_uses(prompt);
    }
    e.leave_prompt(seat);
    run(e);
}

#[inline]
fn log_pass(e: &Engine, seat: Faction, audience: Option<Factions>) {
    if let Some(question) = e.question().filter(|_| e.log.is_listening()) {
        write_pass(e, question, seat, audience);
    }
}

#[cold]
fn write_pass(e: &Engine, question: &Question, seat: Faction, audience: Option<Factions>) {
    let (kind, rule) = phases::describe(question);
    let window = e.rules.urgency(question) == Urgency::Window;
    e.write(rule, audience, || What::Passed { seat, kind, window });
    if let Question::Power(step) = question
        && e.rules.power(step.rule).is_some_and(|power| power.owner.is_some())
    {
        why_applied!(e, Rule::FACTION_OPTIONAL, "{seat} chose not to use {rule}");
    }
}

#[inline]
fn record(e: &Engine, seat: Faction, judged: &Judged, what: impl FnOnce(Action, String) -> What) {
    if e.log.is_listening() {
        write_action(e, seat, judged, what);
    }
}

#[cold]
fn write_action(e: &Engine, seat: Faction, judged: &Judged, what: impl FnOnce(Action, String) -> What) {
    let Draft { rule, secret, summary, .. } = &judged.draft;
    let audience = secret.as_ref().map(|(seats, _)| *seats);
    if let Some((seats, outwardly)) = secret.as_ref().filter(|(_, outwardly)| !outwardly.is_empty()) {
        let text = || format!("{seat} {outwardly}");
        e.log.write_outward(e, *rule, *seats, || What::Told { seat: Some(seat), place: None, text: text() });
    }
    match judged.action.verb() {
        Verb::Pass => log_pass(e, seat, audience),
        _ => e.write(*rule, audience, || what(judged.action.clone().into_owned(), summary.clone())),
    }
}

fn commit(e: &mut Engine, seat: Faction, judged: Judged, notes: &Log) {
    record(e, seat, &judged, |action, summary| {
        let homes = e.rules.homes(seat).iter().filter(|_| e.rules.homes(seat).len() > 1);
        What::Acted { seat, action, summary, homes: homes.map(|home| (home, e.forces(seat, home))).collect() }
    });
    let Judged { action, draft, effect, answers } = judged;
    let audience = draft.secret.as_ref().map(|(seats, _)| *seats);
    if notes.is_listening() {
        e.log
            .extend(notes.take_events().into_iter().map(|note| Event { audience: note.audience.or(audience), ..note }));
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
    if draft.spends.is_some() && !answers && e.table().is_between_actions() {
        why_applied!(e, Rule::DECK_ANY_TIME, "{seat} plays between actions");
    }
    if let Some(card) = draft.spends {
        e.seats[seat].special_karama_used |= e.rules.power(draft.rule).is_some_and(|power| power.is_special_karama);
        e.discard(seat, [card], card.rule());
        e.announce(CardPlayed { faction: seat, card });
    }
    e.make_all(seat, &draft.payments);
    e.watch(Some(seat), &draft.transfers, |observer| land(observer, seat, &draft));
    effect(e);
    if audience.is_none() && action.verb() != Verb::Pass {
        e.announce(Acted { faction: seat, rule: draft.rule });
    }
    if reopens_plans {
        e.then(Task::ReopenPlans);
    }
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

/// Quotes a declared action again. It commits, or returns to its owner if its price or legality has changed.
pub(in crate::game) fn resolve(e: &mut Engine, seat: Faction, rule: Rule) {
    let Some(Declaration { action, cost, .. }) = e.state.declared.pop() else { return };
    let notes = Log::new(e.log.is_listening());
    let view = SeatView { table: Table::new(e, e.rules, &notes), ..e.view(seat) };
    let judged = judge(&view, Cow::Borrowed(&action), Filler::Strict);
    e.log.adopt_fault(&notes);
    match judged {
        Ok(judged) if judged.draft.cost(e.alliance(seat)) == cost => return commit(e, seat, judged, &notes),
        Ok(judged) => {
            let now = judged.draft.cost(e.alliance(seat));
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
