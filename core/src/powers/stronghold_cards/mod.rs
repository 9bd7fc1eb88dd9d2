//! Stronghold Cards: who holds each, and where it works. What each one does is in `benefits`.

mod benefits;
mod component;

use super::components::Components;
use crate::catalog::rulings::MobileCopy;
use crate::powers::{before_plans, first_step};
use crate::rules::prelude::*;

pub(super) const COMPONENTS: Components = &[&component::StrongholdCards];

const COPY: Rule = Rule::STRONGHOLD_CARD_HIDDEN_MOBILE_STRONGHOLD;

fn card_power(book: &mut Book, rule: Rule) -> PowerBuilder<'_> {
    book.module(Module::StrongholdCards, rule)
}

pub(super) fn write(book: &mut Book) {
    card_power(book, Rule::STRONGHOLD_CARD_CLAIM)
        .works(&[Rule::STRONGHOLD_CARD_CONTROL, Rule::STRONGHOLD_CARD_TENURE])
        .ranked(Rank::LAST)
        .during(Phase::Mentat, |e, _: PhaseEnded| hand_out(e));
    card_power(book, Rule::STRONGHOLD_CARD_SCOPE).fixed().ranked(Rank::SET).on(|e, _: PlansRevealed| cite_scope(e));
    card_power(book, Rule::STRONGHOLD_CARD_KARAMA).fixed().explains(|_, f, denial| {
        let is_on_a_card = matches!(denial, Denial::Karama(rule) if rule.chapter() == Chapter::StrongholdCards);
        check!(f, !is_on_a_card, Rule::STRONGHOLD_CARD_KARAMA, "a Stronghold Card is no faction's advantage");
    });
    card_power(book, COPY)
        .ranked(before_plans::COPIED_CARD)
        .on(|e, _: BattleBegan| offer_copy(e))
        .offers(Stage::USE, |v, f, step| {
            let strongholds = cards_to_copy(v, step.seat).iter().map(|card| Area::from(card.stronghold()));
            let area = f.pick(Key::Place, strongholds.collect::<Set<Area>>())?;
            does!(f, "has the {area} card work for it in this battle");
            f.then(move |e| copy(e, step.seat, area))
        })
        .between_actions();
    benefits::write(book);
}

/// The cards of the strongholds that this game has.
fn cards_in_play(p: &Public) -> Set<StrongholdCard> {
    Set::all().filter(|card: StrongholdCard| p.arrakis().meets(card.stronghold().places()))
}

fn cards_of(p: &Public, faction: Faction) -> Set<StrongholdCard> {
    Set::all().filter(|card| p.modules.stronghold_cards[card] == Some(faction))
}

fn card_for(area: Area) -> Option<StrongholdCard> {
    StrongholdCard::VALUES.into_iter().find(|card| area == card.stronghold().into())
}

/// The faction that occupies a stronghold alone, or else the one that shares it with its ally by right.
fn controller(t: &Table, card: StrongholdCard) -> Option<Faction> {
    let occupants = t.occupants(card.stronghold().places());
    let sharer = t.rules.owner(Rule::ECAZ_OCCUPY).filter(|sharer| occupants == t.alliance(*sharer));
    occupants.only().or(sharer)
}

fn hand_out(e: &mut Engine) {
    let rule = Rule::STRONGHOLD_CARD_CLAIM;
    for card in cards_in_play(e) {
        let holder = controller(&e.table(), card);
        why_applied!(e, Rule::STRONGHOLD_CARD_CONTROL, "in control of {card}: {}", Listed(holder));
        if std::mem::replace(&mut e.modules.stronghold_cards[card], holder) == holder {
            continue;
        }
        match holder {
            Some(holder) => tell!(e, rule, holder, "{holder} controls {card}, and takes its Stronghold Card"),
            None => tell!(e, rule, None, "Nobody controls {card}, so its Stronghold Card is set aside"),
        }
    }
}

/// The card that the mobile stronghold's card stands for in this battle.
fn copied_card(p: &Public) -> Option<StrongholdCard> {
    if let Memo::Place(place) = p.mark(COPY)?.memo { card_for(place.area()) } else { None }
}

/// The fighter for which a card works in the battle under way.
fn beneficiary(p: &Public, card: StrongholdCard) -> Option<Faction> {
    let battle = p.battle.as_ref()?;
    let holder = match card_for(battle.area)? {
        own if own == card => p.modules.stronghold_cards[card],
        _ if copied_card(p) == Some(card) => p.mark(COPY).map(|mark| mark.faction),
        _ => None,
    };
    holder.filter(|holder| battle.fighters().contains(*holder))
}

/// Notes for `why` whom the card of the battle's place serves.
fn cite_scope(e: &Engine) {
    let Some(area) = e.battle.map(|battle| battle.area) else { return };
    for elsewhere in Set::all() - card_for(area) - copied_card(e) {
        why_not!(e, StrongholdCard::rule(elsewhere), "this battle is not in {elsewhere}");
    }
    let Some(card) = card_for(area) else {
        return why_applied!(e, Rule::STRONGHOLD_CARD_OTHER_PLACES, "{area} has no Stronghold Card");
    };
    match (beneficiary(e, card), e.modules.stronghold_cards[card]) {
        (Some(holder), _) => {
            why_applied!(e, Rule::STRONGHOLD_CARD_SCOPE, "{holder} holds the {card} card, and fights there");
            why_applied!(e, Rule::STRONGHOLD_CARD_TENURE, "{holder} has the card until the Mentat Pause");
        }
        (None, Some(holder)) => why_not!(e, card.rule(), "{holder} holds the card, and makes no plan in this battle"),
        (None, None) => why_not!(e, card.rule(), "nobody holds the card"),
    }
}

fn cards_to_copy(t: &Table, holder: Faction) -> Set<StrongholdCard> {
    let cards = match t.rules.rulings.mobile_copy {
        MobileCopy::CardHeld => cards_of(t, holder),
        MobileCopy::ControlsNow => cards_in_play(t).filter(|card| controller(t, card) == Some(holder)),
    };
    cards - StrongholdCard::HiddenMobileStronghold
}

fn offer_copy(e: &mut Engine) {
    let Some(holder) = beneficiary(e, StrongholdCard::HiddenMobileStronghold) else { return };
    let cards = cards_to_copy(&e.table(), holder);
    match cards.only() {
        _ if cards.is_empty() => why_not!(e, COPY, "{holder} has no other Stronghold Card to copy"),
        Some(card) => {
            tell!(e, COPY, holder, "The {card} card works for {holder} in this battle");
            copy(e, holder, card.stronghold().into());
        }
        None => e.then(first_step(COPY, holder)),
    }
}

fn copy(e: &mut Engine, holder: Faction, stronghold: Area) {
    e.remember(COPY, holder, Span::Battle, Memo::Place(stronghold.places().first().unwrap_or_default()));
}
