//! Drawing Nexus cards, and losing one by allying.

use super::nexus_power;
use crate::powers::first_step;
use crate::rules::prelude::*;

const DRAW: Rule = Rule::NEXUS_CARD_DRAW;
const REDRAW: Rule = Rule::NEXUS_CARD_REDRAW;

pub(super) fn write(book: &mut Book) {
    nexus_power(book, DRAW)
        .works(&[Rule::NEXUS_CARD_DRAW_ONCE])
        .requires(|v, f| {
            require!(f, v.ally(v.seat).is_none(), DRAW, "{} has an ally, and so draws no Nexus card", v.seat);
            Ok(())
        })
        .during(Phase::SpiceBlow, |e, _: NexusBegan| e.note(DRAW, e.clerk(), Span::Phase))
        .ranked(Rank::LAST)
        .during(Phase::SpiceBlow, |e, _: PhaseEnded| offer_draws(e))
        .offers(Stage::USE, |v, f, step| {
            let holds_one = v.modules.nexus_holders.contains(step.seat);
            does!(f, "draws a Nexus card{}", if holds_one { ", in place of the one that it holds" } else { "" });
            f.then(move |e| draw(e, step))
        });
    nexus_power(book, REDRAW).offers(Stage::USE, |v, f, step @ PowerStep { seat, .. }| {
        let is_its_own = v.secrets.modules.nexus_card.is_some_and(|card| card.faction() == seat);
        require!(f, is_its_own, REDRAW, "only a faction that has drawn its own card may draw again");
        does!(f, "has drawn its own Nexus card, and draws again");
        f.then(move |e| draw(e, step))
    });
    nexus_power(book, Rule::NEXUS_CARD_ALLIANCE).on(|e, AllianceChanged { factions, allied }| {
        for faction in factions.filter(|_| allied) {
            if let Some(card) = discard(e, faction) {
                tell!(e, Rule::NEXUS_CARD_ALLIANCE, faction, "{faction} has an ally now, and discards {card}");
            }
        }
    });
}

fn offer_draws(e: &mut Engine) {
    let unallied = e.seated().filter(|faction| e.ally(faction).is_none());
    if e.mark(DRAW).is_none() {
        return why_not!(e, DRAW, "there was no Nexus in this phase");
    }
    if unallied == e.seated() {
        return why_not!(e, DRAW, "there is no alliance");
    }
    why_applied!(e, Rule::NEXUS_CARD_DRAW_ONCE, "this is the turn's one chance to draw");
    for faction in e.storm_order().into_iter().filter(|faction| unallied.contains(*faction)) {
        e.then(first_step(DRAW, faction));
    }
}

fn draw(e: &mut Engine, PowerStep { rule, seat, .. }: PowerStep) {
    if let Some(old) = discard(e, seat) {
        tell!(e, rule, seat, "{seat} discards {old}");
    }
    if e.state.hidden.modules.nexus.is_empty() {
        tell!(e, Rule::NEXUS_CARD_DECK, None, "The discarded Nexus cards are shuffled into a new deck");
        let mut deck = std::mem::take(&mut e.modules.nexus_discards);
        e.roll(|dice| dice.shuffle(&mut deck));
        e.hidden().modules.nexus = deck;
    }
    let Some(card) = e.hidden().modules.nexus.pop() else { return };
    give(e, seat, card);
    whisper!(e, Rule::NEXUS_CARD_SECRET, seat, "{seat} has drawn {card}");
    why_applied!(e, Rule::NEXUS_CARD_NOT_TREACHERY, "it does not count toward the hand limit of {seat}");
    if e.table().in_force(REDRAW) {
        e.then(first_step(REDRAW, seat));
    }
}

pub(super) fn give(e: &mut Engine, faction: Faction, card: NexusCard) {
    e.secrets(faction).modules.nexus_card = Some(card);
    e.modules.nexus_holders.insert(faction);
}

/// Puts a faction's card on the discards, face up, if it has one.
pub(super) fn discard(e: &mut Engine, faction: Faction) -> Option<NexusCard> {
    let card = e.secrets(faction).modules.nexus_card.take()?;
    e.modules.nexus_holders.remove(faction);
    e.modules.nexus_discards.push(card);
    Some(card)
}
