//! Karama: stopping an advantage, a shipment at half price, or a card for nothing.

use crate::catalog::rulings::KaramaScope;
use crate::phases::shipping_order;
use crate::powers::{first_step, held_like};
use crate::rules::Ruleset;
use crate::rules::prelude::*;

points! {
    POINTS;

    /// May a faction play a Karama?
    MAY_PLAY_KARAMA "may_play_karama": Permit[CARD_KARAMA] "play a Karama" (faction) -> (allowed), Forbids;
    /// For how long does a faction's Karama stop an advantage: one `"use"`, or the `"battle"`, `"phase"`, `"turn"` or `"game"`?
    KARAMA_SPAN "karama_span": KaramaSpan (faction, advantage) -> (lasts), None;
}

pub(super) fn write(book: &mut Book) {
    book.declares(POINTS);
    book.card(Card::Karama)
        .works(&[Rule::KARAMA_CANCEL, Rule::KARAMA_SHIPMENT, Rule::KARAMA_BUY])
        .usable(is_timely, ordinary_use)
        .amends_about(Card::Karama.with_likes(), CARD_USE, |_, played| played.as_karama = true)
        .ranked(Rank::SET)
        .on(|e, Overbid { bidder }| {
            if let Some(card) = held_like(&e.view(bidder), Card::Karama)
                && e.view(bidder).card_use(card).as_karama
            {
                tell!(e, Rule::KARAMA_OVERBID, bidder, "{bidder} cannot pay, and must use its Karama");
                attempt_overbid(e, first_step(Rule::CARD_KARAMA, bidder).card(card));
            }
        })
        .runs(Stage::USE, cover_overbid);

    let covers =
        |t: &Table, faction, route| route == Rule::SHIPMENT_RESERVES && t.marked(Rule::KARAMA_SHIPMENT, faction);
    book.rule(Rule::KARAMA_SHIPMENT)
        .fixed()
        .ranked(Rank::LAST)
        .marked_amends(FARE, move |t, fare| {
            if covers(t, fare.faction, fare.route) {
                fare.halve();
            }
        })
        .marked_amends(FARE_PAYEE, move |t, fare| {
            if fare.under == Rule::SHIPMENT_PRICE && covers(t, fare.buyer, fare.by_way_of) {
                fare.payee = None;
                fare.forfeit = false;
            }
        });
}

/// A Karama may be tried at any time after setup. Each use checks its own timing, so that a refusal can be specific.
pub(in crate::powers) fn is_timely(t: &Table, _: Faction) -> bool {
    t.phase != Phase::Setup
}

/// The card that a special Karama power spends: a Karama, or else a Truthtrance that serves as one.
pub(crate) fn card_for_special_power(v: &SeatView) -> Option<Card> {
    held_like(v, Card::Karama).or_else(|| held_like(v, Card::Truthtrance).filter(|card| v.card_use(*card).as_karama))
}

/// What every use of a Karama shares, a special power's too.
pub(crate) fn play_karama(v: &SeatView, f: &mut Form) -> Result<(), Halt> {
    f.draft.deed = Deed::Karama { by: v.seat };
    if let Some(rule) = v.quiet().forbidder(MAY_PLAY_KARAMA.of(v.seat)) {
        refuse!(f, rule, "{} can play no Karama in this phase", v.seat);
    }
    f.checkpoint()
}

/// With `cancel` it stops an advantage. Without, it buys the card in Bidding and a shipment in Shipment and Movement.
pub(in crate::powers) fn ordinary_use(v: &SeatView, f: &mut Form) -> Quoted {
    if f.has(Key::Ask) {
        fault!(f, f.draft.rule, "a Karama asks no question");
        f.deny(v, Denial::CardAsTheOther);
    }
    play_karama(v, f)?;
    match (f.maybe_rule(Key::Cancel, || in_use(v))?, v.phase) {
        (Some(rule), _) => cancel(v, f, rule),
        (None, Phase::Bidding) => buy(v, f),
        (None, Phase::Shipment) if v.is_between_actions() => pay_shipment(v, f),
        (None, _) => {
            refuse!(f, Rule::GAME_NOT_NOW, "there is nothing for a Karama to buy; to stop an advantage, give `cancel`")
        }
    }
}

/// The advantages that can be stopped at this moment.
pub(in crate::powers) fn in_use(t: &Table) -> Vec<Rule> {
    let mut rules = match (t.question(), &t.battle) {
        (Some(Question::Interrupt { advantages, .. }), _) => advantages.to_vec(),
        (_, Some(battle)) if t.is_planning() && t.is_between_actions() => {
            let has_a_part = t
                .rules
                .powers()
                .filter(|power| power.in_battle.as_ref().is_some_and(|has_a_part| has_a_part(t, battle)));
            has_a_part.map(|power| power.gate.rule).collect()
        }
        _ => Vec::new(),
    };
    rules.retain(|rule| !t.is_stopped(*rule));
    rules
}

/// The rule in use that a Karama means by `named`, which may be another part of the same advantage.
fn meant_by(t: &Table, named: Rule) -> Rule {
    let in_use = in_use(t);
    let kin = t.rules.power(named).map_or(&[][..], |power| power.kin);
    if in_use.contains(&named) {
        return named;
    }
    kin.iter().copied().find(|rule| in_use.contains(rule)).unwrap_or(named)
}

fn cancel(v: &SeatView, f: &mut Form, named: Rule) -> Quoted {
    let rule = meant_by(v, named);
    let seat = v.seat;
    let title = || v.rules.named(rule);
    let power = v.rules.power(rule);
    let is_a_face = power.is_some_and(|power| power.gate.face.is_some());
    require!(
        f,
        rule.chapter() != Chapter::Homeworlds && !is_a_face,
        Rule::HOMEWORLD_KARAMA,
        "no Karama affects {}",
        title()
    );
    let Some((power, span)) = power.zip(span_of_stop(v.rules, rule)) else {
        f.deny(v, Denial::Karama(rule));
        let words = "some advantages are beyond any Karama";
        check!(f, rule.chapter() != Chapter::Factions, Rule::FACTION_FIXED, "{words}");
        check!(f, rule.chapter() != Chapter::Expansions, Rule::EXPANSIONS_KARAMA_SCOPE, "{words}");
        refuse!(f, Rule::KARAMA_IMMUNE, "{} is not an advantage that a Karama can stop", title());
    };
    if let Some(absence) = v.rules.absence(power) {
        refuse!(f, Rule::KARAMA_CANCEL, "{} is not in this game: {absence}", title());
    }
    require!(f, power.sole_user(v) != Some(seat), Rule::KARAMA_CANCEL, "{seat} cannot stop its own advantage");
    if !in_use(v).contains(&rule) {
        let too_late = power.in_battle.is_some() && v.battle.is_some_and(|battle| battle.is_revealed());
        check!(f, !too_late, Rule::KARAMA_BATTLE, "the plans have been revealed");
        refuse!(f, Rule::GAME_NOT_NOW, "{} is not being used just now", title());
    }
    if span == Span::Battle && !v.battle.is_some_and(|battle| battle.is_revealed()) {
        why_applied!(v, Rule::KARAMA_BATTLE, "{} is stopped before the reveal, for this battle", title());
    }
    if rule.chapter() == Chapter::Expansions {
        why_applied!(v, Rule::EXPANSIONS_KARAMA_SCOPE, "{} is stopped as it is announced", title());
    }
    f.draft.rule = Rule::KARAMA_CANCEL;
    does!(f, "plays a Karama to stop {}", title());
    f.then(move |e| stop(e, seat, rule, "a Karama"))
}

/// Stops an advantage, with every other part of it.
pub(in crate::powers) fn stop(e: &mut Engine, seat: Faction, advantage: Rule, means: &str) {
    let power = e.rules.power(advantage).filter(|power| !(power.stands_apart)(e));
    for &part in [advantage].iter().chain(power.map_or(&[][..], |power| power.kin)) {
        stop_part(e, seat, part, means);
    }
}

/// For how long a Karama stops an advantage, if it can.
pub(crate) fn span_of_stop(rules: &Ruleset, advantage: Rule) -> Option<Span> {
    let printed = rules.power(advantage)?.gate.stoppable?;
    Some(match rules.rulings.karama_scope {
        KaramaScope::OneUse => printed,
        KaramaScope::WholePhase => printed.max(Span::Phase),
    })
}

fn stop_part(e: &mut Engine, seat: Faction, advantage: Rule, means: &str) {
    if e.is_stopped(advantage) {
        return;
    }
    let Some(span) = span_of_stop(e.rules, advantage) else { return };
    let span = e.table().ask(KaramaSpan { faction: seat, advantage, lasts: span }).lasts;
    // The use that is stopped is the step beneath the open window on the agenda.
    let step = e.floor().saturating_sub(2);
    e.stops.push(Stop { rule: advantage, span, step });
    why_noted!(e, advantage, Bearing::Stopped, "{seat} stopped it with {means}");
    e.announce(Stopped { advantage });
}

fn buy(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let auction = v.auction.filter(|_| v.question() == Some(&Question::Bid) || v.asks(seat, Question::Sale));
    check!(f, v.has_room(seat), Rule::BIDDING_HAND_LIMIT, "{seat} has a full hand");
    let Some(auction) = auction else { refuse!(f, Rule::GAME_NOT_NOW, "no card is being bid on") };
    f.draft.rule = Rule::KARAMA_BUY;
    check!(f, auction.seller.is_none(), Rule::KARAMA_BUY, "a Karama buys only a card from the row");
    check!(f, auction.seller.is_none(), Rule::RICHESE_PAYMENT, "it can neither buy nor pay for this one");
    does!(f, "takes the card with a Karama");
    f.then(move |e| {
        e.withdraw_prompt();
        buy_lot(e, seat);
    })
}

/// Queues the use of a card that an overbid forces, behind the window that any Karama has.
pub(in crate::powers) fn attempt_overbid(e: &mut Engine, step: PowerStep) {
    let deed = Deed::Karama { by: step.seat };
    let mut advantages = Advantages::default();
    if e.rules.owner(step.rule).is_some() {
        advantages.push(step.rule);
    }
    e.ask(e.interrupters(deed, &advantages), Question::Interrupt { deed, advantages });
    e.then(step);
}

pub(in crate::powers) fn cover_overbid(e: &mut Engine, PowerStep { rule, seat, about, .. }: PowerStep) {
    if e.view(seat).holds(about.card) && e.view(seat).card_use(about.card).as_karama {
        e.discard(seat, [about.card], rule);
        buy_lot(e, seat);
    }
}

fn buy_lot(e: &mut Engine, buyer: Faction) {
    if let Some(auction) = &mut e.auction {
        auction.top = Some((buyer, 0));
        auction.by_karama = true;
    }
}

fn pay_shipment(v: &SeatView, f: &mut Form) -> Quoted {
    let rule = Rule::KARAMA_SHIPMENT;
    f.draft.rule = rule;
    let shipper = f.maybe(Key::Faction, v.seated())?.unwrap_or(v.seat);
    check!(f, shipping_order::is_still_to_ship(v, shipper), rule, "{shipper} has had its shipment");
    check!(f, !v.marked(rule, shipper), rule, "a Karama already pays for that shipment");
    does!(f, "plays a Karama so that {shipper} ships at half price, paid to the bank");
    f.then(move |e| e.note(rule, shipper, Span::Phase))
}
