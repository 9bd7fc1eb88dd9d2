//! Finds the form that judges an action at this moment, and fills it in.

use std::borrow::Cow;

use crate::game::Prompt;
use crate::phases;
use crate::rules::prelude::*;
use crate::rules::{Absence, Effect, Filler, Power, Shortfall};

/// A seat seldom has more than this, so most lists need no allocation.
pub(crate) type Interjections = tinyvec::TinyVec<[Verb; 8]>;

/// What a form that is found legal gives, besides its draft.
pub(in crate::game) struct Verdict {
    pub(super) effect: Effect,
    /// Whether the action answers the open prompt, rather than interjecting.
    pub(super) answers: bool,
}

/// An action found legal, with all that it would do.
pub(in crate::game) struct Judged<'a> {
    pub(in crate::game) form: Form<'a>,
    pub(in crate::game) verdict: Verdict,
}

/// The action with its keys as the form has filled them in, if it is legal.
pub(in crate::game) fn filled_in<'a>(v: &SeatView, action: Cow<'a, Action>, filler: Filler<'a>) -> Option<Action> {
    let mut form = Form::new(v, action, filler);
    fill_in_form(v, &mut form).ok()?;
    Some(form.action.into_owned())
}

#[inline]
pub(in crate::game) fn judge<'a>(
    v: &SeatView,
    action: Cow<'a, Action>,
    filler: Filler<'a>,
) -> Result<Judged<'a>, Shortfall> {
    let mut form = Form::new(v, action, filler);
    match fill_in_form(v, &mut form) {
        Ok(verdict) => Ok(Judged { form, verdict }),
        Err(halt) => Err(form.shortfall(halt)),
    }
}

pub(super) fn fill_in_form(v: &SeatView, f: &mut Form) -> Result<Verdict, Halt> {
    let verb = f.action.verb();
    let Some((question, waiting)) = v.prompt() else { refuse!(f, Rule::GAME_NOT_NOW, "the game is over") };
    require!(f, v.plays(v.seat), Rule::PLAYERS_ABSENT, "{} is not playing", v.seat);
    let answers = waiting.contains(v.seat) && (verb == Verb::Pass || v.rules.answer_verbs(question).contains(&verb));
    f.draft.rule = question.rule();
    let effect = match (question, verb) {
        (_, Verb::Pass) if answers => pass(v, f, *question),
        (Question::Power(step), _) if answers => answer_power(v, f, *step),
        _ if answers => phases::answer(v, f, question),
        (_, Verb::Bribe) if v.is_between_actions() => phases::deals::bribe(v, f),
        (_, Verb::Play(card)) => play(v, f, card),
        (_, Verb::Power(rule)) => use_power(v, f, rule),
        _ => phases::uninvited(v, f, *question).and_then(|()| not_now(v, f)),
    }?;
    Ok(Verdict { effect, answers })
}

/// Every action that a seat might interject now. Any that it legally can is among them.
pub(crate) fn interjections(v: &SeatView) -> Interjections {
    let v = &v.quiet();
    let is_own = |power: &&Power| power.owner.is_none() || power.belongs_to(v.seat);
    let is_usable = |power: &Power| v.is_open(power.gate) && power.is_timely(v, v.seat);
    let mut verbs = Interjections::new();
    for card in v.hand() {
        if v.rules.power(card_rule(v, card)).filter(is_own).is_some_and(is_usable) {
            verbs.push(Verb::Play(card));
        }
    }
    for power in v.rules.interjections_of(v.seat) {
        if is_usable(power) {
            verbs.push(Verb::Power(power.gate.rule));
        }
    }
    if v.is_between_actions() && phases::deals::has_bribes(v) {
        verbs.push(Verb::Bribe);
    }
    verbs
}

fn card_rule(v: &SeatView, card: Card) -> Rule {
    v.card_use(card).rule
}

#[cold]
fn not_now(v: &SeatView, f: &mut Form) -> Quoted {
    let Some((asked, waiting)) = v.prompt() else { refuse!(f, Rule::GAME_NOT_NOW, "the game is over") };
    let waiting =
        f.words(|| if Prompt::new(v, asked, v.seat).is_veiled() { "the table".into() } else { waiting.to_string() });
    let deed = f.words(|| match f.action.verb() {
        Verb::Play(card) => format!("play {card}"),
        Verb::Power(rule) => format!("use {}", v.rules.named(rule)),
        Verb::Charity => "claim charity".into(),
        verb => verb.name().replace('_', " "),
    });
    let kind = f.words(|| v.asked_step().map_or(asked.terms().kind.in_words().into(), |step| v.rules.named(step.rule)));
    refuse!(f, Rule::GAME_NOT_NOW, "{} cannot {deed} now: {} waits on {waiting} ({kind})", v.seat, v.phase)
}

fn pass(v: &SeatView, f: &mut Form, question: Question) -> Quoted {
    let (kind, rule) = (question.terms().kind, question.rule());
    require!(
        f,
        v.rules.urgency(&question) != Urgency::Compulsory,
        rule,
        "{} must answer ({})",
        v.seat,
        kind.in_words()
    );
    let Question::Power(step) = question else { return phases::pass(v, f, question) };
    decline(v, f, step.by(v.seat))
}

fn decline(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    match v.rules.prompt(step).and_then(|prompt| prompt.declined) {
        Some(declined) => f.then(move |e| declined(e, step)),
        None => f.done(),
    }
}

#[inline(never)]
fn answer_power(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let Some(prompt) = v.rules.prompt(step) else { return not_now(v, f) };
    require!(f, !v.is_stopped(step.rule), Rule::KARAMA_REDO, "a Karama has stopped {}", v.rules.named(step.rule));
    if let Verb::Play(card) = f.action.verb() {
        spend(v, f, card)?;
    }
    // Later stages only finish a use that has had its window.
    if step.stage == Stage::USE {
        if let Some(requirement) = v.rules.power(step.rule).and_then(|power| power.requirement) {
            requirement(v, f)?;
        }
        v.uses(step.rule);
        if v.rules.power(step.rule).is_some_and(|power| power.is_special_karama) {
            spend_special_karama(v, f)?;
        }
    }
    if prompt.is_proposal && !f.yes_or_no(Key::Value)? {
        does!(f, "declines");
        return decline(v, f, step);
    }
    (prompt.form)(v, f, step)
}

fn spend(v: &SeatView, f: &mut Form, card: Card) -> Result<(), Halt> {
    require!(f, v.holds(card), card.rule(), "{} does not hold {card}", v.seat);
    f.draft.spends = Some(card);
    Ok(())
}

#[inline(never)]
fn play(v: &SeatView, f: &mut Form, card: Card) -> Quoted {
    spend(v, f, card)?;
    let rule = card_rule(v, card);
    let playable = v.rules.power(rule).is_some_and(Power::has_uses);
    require!(f, playable, Rule::DECK_NO_FREE_DISCARD, "{card} is played only as part of a battle plan");
    interject(v, f, rule)
}

#[inline(never)]
fn use_power(v: &SeatView, f: &mut Form, rule: Rule) -> Quoted {
    if let Some(card) = Card::of_rule(rule) {
        refuse!(f, rule, "a card is used with play({:?})", card.id());
    }
    interject(v, f, rule)
}

fn interject(v: &SeatView, f: &mut Form, rule: Rule) -> Quoted {
    f.draft.rule = rule;
    let named = || v.rules.named(rule);
    let Some(power) = v.rules.power(rule) else { refuse!(f, rule, "{} is not something that a faction uses", named()) };
    if let Some(absence) = v.rules.absence(power) {
        fault!(f, rule, "{} is not in this game", named());
        refuse!(f, absence_rule(absence, rule), "{absence}");
    }
    require!(
        f,
        power.has_uses(),
        rule,
        "{} applies by itself, or through the ordinary action that it changes",
        named()
    );
    if let Some(requirement) = power.requirement {
        requirement(v, f)?;
    }
    let timely = power.interjection.filter(|_| power.is_timely(v, v.seat));
    let Some(interjection) = timely else { return untimely(v, f, power) };
    if power.owner.is_some() {
        require!(f, power.belongs_to(v.seat), rule, "only {} can use {}", v.rules.users(rule), named());
    }
    require!(f, !v.is_stopped(rule), Rule::KARAMA_REDO, "a Karama has stopped {}", named());
    require!(f, v.is_open(power.gate), rule, "{}", v.obstacle(power.gate).unwrap_or_default());
    if power.is_special_karama {
        spend_special_karama(v, f)?;
    }
    v.uses(rule);
    (interjection.form)(v, f)
}

fn absence_rule(absence: Absence, rule: Rule) -> Rule {
    match absence {
        Absence::Faction(_) => Rule::PLAYERS_ABSENT,
        Absence::AdvancedOnly => Rule::GAME_ADVANCED,
        Absence::Module(module) if module != Module::TechTokens => module.rule(),
        Absence::Module(_) | Absence::NotInDeck | Absence::SwitchedOff => rule,
    }
}

/// Out of turn, with whatever would keep its moment from coming.
#[cold]
fn untimely(v: &SeatView, f: &mut Form, power: &Power) -> Quoted {
    let rule = power.gate.rule;
    check!(f, v.is_open(power.gate), rule, "{}", v.obstacle(power.gate).unwrap_or_default());
    if let Some(forbidder) = v.forbidder_of_power(rule, v.seat) {
        let face = v.rules.power(forbidder).and_then(|power| power.gate.face);
        let why = f.words(|| match face {
            Some((world, face)) => v.standing_of(world, face),
            None => format!("{} applies", v.rules.named(forbidder)),
        });
        fault!(f, forbidder, "{why}, which rules out {}", v.rules.named(rule));
    }
    check!(f, power.requirement.is_none(), rule, "this is not the moment for {}", v.rules.named(rule));
    let is_mid_action = f.draft.spends.is_some() && v.has_declared_action();
    check!(f, !is_mid_action, Rule::DECK_ANY_TIME, "an action is being resolved");
    not_now(v, f)
}

fn spend_special_karama(v: &SeatView, f: &mut Form) -> Result<(), Halt> {
    let rule = Rule::FACTION_SPECIAL_KARAMA;
    if f.draft.rule.chapter() == Chapter::Expansions {
        check!(f, !v.seats[v.seat].special_karama_used, Rule::EXPANSIONS_SPECIAL_KARAMA, "each works once a game");
        why_applied!(v, Rule::EXPANSIONS_SPECIAL_KARAMA, "{} works once a game", v.rules.named(f.draft.rule));
    }
    check!(f, !v.seats[v.seat].special_karama_used, rule, "{} has used its special Karama power", v.seat);
    let karama = crate::powers::card_for_special_power(v);
    check!(f, karama.is_some(), rule, "{} holds no Karama card", v.seat);
    why_applied!(v, Rule::KARAMA_SPECIAL, "{} spends a Karama on its special power", v.seat);
    f.draft.spends = karama.or(Some(Card::Karama));
    why_applied!(v, rule, "{} works once a game", v.rules.named(f.draft.rule));
    crate::powers::play_karama(v, f)
}
