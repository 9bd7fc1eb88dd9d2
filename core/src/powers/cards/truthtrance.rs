//! Truthtrance. The engine answers a question of fact itself, holds a faction to its answer about a plan or a
//! shipment, and only records any other.

use crate::phases::battle::commitments;
use crate::phases::{promises, shipping_order};
use crate::powers::{any_time, card_in_play, with_card_in_play};
use crate::rules::prelude::*;

const ANSWER: Stage = Stage::named("answer");

/// The most spice that can be asked about.
const MOST_ASKED: Spice = 99;

/// What a question can be about.
pub(in crate::powers) const SUBJECTS: [Word; 6] =
    [Word::Hand, Word::Traitor, Word::Spice, Word::Plan, Word::Shipment, Word::Other];

pub(super) fn write(book: &mut Book) {
    book.card(Card::Truthtrance).asked_about(Reminder::Never).usable(any_time, ask).asks(ANSWER, answer);
}

/// A statement about a faction's secrets, which the engine can find true or false.
#[derive(Clone, Copy)]
enum SecretFact {
    Card(Card),
    Kind(Kind),
    Traitor(Leader),
    Spice(Spice),
}

impl SecretFact {
    fn is_true_of(self, secrets: &Secrets) -> bool {
        match self {
            Self::Card(card) => secrets.hand.contains(&card),
            Self::Kind(kind) => secrets.hand.iter().any(|card| kind.covers(*card)),
            Self::Traitor(leader) => secrets.traitors.contains(leader),
            Self::Spice(least) => secrets.spice >= least,
        }
    }
}

impl std::fmt::Display for SecretFact {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Card(card) => card.fmt(f),
            Self::Kind(kind) => kind.fmt(f),
            Self::Traitor(leader) => write!(f, "the Traitor card of {leader}"),
            Self::Spice(least) => write!(f, "{least} spice or more"),
        }
    }
}

pub(in crate::powers) fn ask(v: &SeatView, f: &mut Form) -> Quoted {
    let rule = f.draft.rule;
    if f.has(Key::Cancel) {
        f.deny(v, Denial::CardAsTheOther);
        refuse!(f, rule, "a Truthtrance stops no advantage");
    }
    let target = f.pick(Key::Faction, v.seated() - v.seat)?;
    let fact = match f.pick(Key::Ask, SUBJECTS)? {
        Word::Hand => match f.maybe(Key::Card, Set::all())? {
            Some(card) => SecretFact::Card(card),
            None => SecretFact::Kind(f.pick(Key::Kind, Set::all())?),
        },
        Word::Traitor => {
            SecretFact::Traitor(f.pick(Key::Leader, (v.leaders_in_game() & Leader::DISCS) | Leader::CheapHero)?)
        }
        Word::Spice => SecretFact::Spice(f.number(Key::Spice, 1..=MOST_ASKED)?),
        Word::Plan => {
            let clause = about_plan(v, f, target)?;
            return put_question(v, f, target, Some(clause));
        }
        Word::Shipment => {
            let clause = about_shipment(v, f, target)?;
            return put_question(v, f, target, Some(clause));
        }
        _ => return put_question(v, f, target, None),
    };
    does!(f, "asks {target} whether it holds {fact}");
    f.then(move |e| {
        let is_so = fact.is_true_of(&e.state.secrets[target]);
        tell!(e, rule, target, "{target} answers {}", if is_so { "yes" } else { "no" });
        match (fact, is_so) {
            (SecretFact::Card(card), true) => e.reveal_cards(None, Whereabouts::Hand(target), &[card]),
            (SecretFact::Traitor(leader), true) => e.reveal_traitor(None, target, leader),
            (SecretFact::Spice(least), true) => e.reveal_spice_range(target, SpiceRange::at_least(least)),
            (SecretFact::Spice(least), false) => e.reveal_spice_range(target, SpiceRange::at_most(least - 1)),
            _ => {}
        }
    })
}

fn about_plan(v: &SeatView, f: &mut Form, target: Faction) -> Result<Clause, Halt> {
    let planning = v.is_planning() && v.battle.is_some_and(|battle| battle.fighters().contains(target));
    require!(f, planning, Rule::TRUTHTRANCE_UNKNOWN, "{target} is not making a battle plan");
    Ok(if let Some(kind) = f.maybe(Key::Kind, Set::all())? {
        Clause::Plays(kind)
    } else if let Some(card) = f.maybe(Key::Card, Set::all())? {
        Clause::PlaysCard(card)
    } else if let Some(leader) = f.maybe(Key::Leader, (v.leaders_in_game() & Leader::DISCS) | Leader::CheapHero)? {
        Clause::Leader(Some(leader))
    } else {
        let least = Strength::from_halves(1);
        let most = Strength::whole(2 * Faction::FORCES);
        let dial = f.dial(Key::Dial, || Candidates::dials((1 << (most.halves() + 1)) - 2))?;
        require!(f, (least..=most).contains(&dial), f.draft.rule, "ask about a dial from {least} to {most}");
        Clause::DialAtLeast(dial)
    })
}

fn about_shipment(v: &SeatView, f: &mut Form, target: Faction) -> Result<Clause, Halt> {
    require!(
        f,
        shipping_order::is_still_to_ship(v, target),
        Rule::TRUTHTRANCE_UNKNOWN,
        "{target} has had this turn's shipment"
    );
    let to = f.maybe(Key::To, Area::holding(v.arrakis() | v.rules.world_places()))?;
    let count = f.maybe_number(Key::Count, || Candidates::Numbers(1..=Faction::FORCES.into()))?.unwrap_or(1);
    require!(
        f,
        (1..=Faction::FORCES.into()).contains(&count),
        f.draft.rule,
        "ask about 1 to {} forces",
        Faction::FORCES
    );
    Ok(Clause::Ships { to, at_least: count as u8 })
}

/// Puts a question that only its target can answer. The card is discarded once there is an answer.
fn put_question(v: &SeatView, f: &mut Form, target: Faction, clause: Option<Clause>) -> Quoted {
    match clause {
        Some(clause) => does!(f, "asks {target} whether it will {clause}"),
        None => match f.text()? {
            Some(text) => does!(f, "asks {target}: {text}"),
            None => does!(f, "asks {target} a question aloud"),
        },
    }
    let step = PowerStep::new(f.draft.rule, target, ANSWER).faction(v.seat).clause(clause);
    let step = with_card_in_play(step, f.draft.spends.take());
    f.then(move |e| e.then(step))
}

fn answer(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let faction = v.seat;
    let asker = step.about.faction;
    let discard = move |e: &mut Engine| e.discard(asker, [card_in_play(step, Card::Truthtrance)], step.rule);
    let Some(clause) = step.about.clause else {
        let answers = || vec![Value::Flag(false), Value::Flag(true), Word::Unknown.into()];
        return match f.any(Key::Value, answers)? {
            Value::Flag(yes) => {
                does!(f, "answers {}", if yes { "yes" } else { "no" });
                f.then(discard)
            }
            Value::Word(Word::Unknown) => {
                f.draft.rule = Rule::TRUTHTRANCE_UNKNOWN;
                does!(f, "cannot know, so {asker} keeps the card");
                f.done()
            }
            other => refuse!(f, step.rule, "the answer is true, false or \"unknown\", not {other}"),
        };
    };
    let holds = f.yes_or_no(Key::Value)?;
    let commitment = Commitment { rule: Rule::TRUTHTRANCE_BINDING, by: step.rule, faction, clause, holds };
    let keepable = match (clause, &v.battle) {
        (Clause::Ships { .. }, _) | (_, None) => promises::could_keep(v, commitment),
        (_, Some(battle)) => commitments::CommitmentTrial::new(v, battle).could_add(commitment),
    };
    require!(f, keepable, Rule::TRUTHTRANCE_BINDING, "the answer must be true, and {faction} could not keep to that");
    does!(f, "answers {}: {commitment}", if holds { "yes" } else { "no" });
    f.then(move |e| {
        e.commitments.push(commitment);
        discard(e);
    })
}
