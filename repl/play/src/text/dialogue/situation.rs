//! What a seat is told before it is asked: why it is awaited, what is under way, and what it has.

use sandtable_core::{
    Area, AuctionFacts, BattleFacts, Card, Class, Listed, Location, Phase, Piece, Place, Prompt, PromptKind, Rule,
    Rulebook, SeatFacts, Territory, Verb, View,
};
use sandtable_scripting::listed;

use super::said::{AlreadySaid, SituationTopic};
use crate::text::style::{self, BOLD, paragraph};

/// What is new to the seat. Between the bids of one phase there may be nothing.
pub(super) fn heading(view: View, said: &mut AlreadySaid) -> Option<String> {
    let (reader, book, prompt) = (view.read(), view.rulebook(), view.prompt());
    let kind = prompt.as_ref().map(|prompt| prompt.kind);
    let asked = prompt.as_ref().map_or("out of turn".into(), |prompt| occasion(prompt, reader.phase(), book));
    let title = format!("{BOLD}{}: {asked}{BOLD:#}", view.seat());
    let bidding = if kind == Some(PromptKind::Bid) { format!("turn {}", reader.turn()) } else { String::new() };
    let is_a_later_bid = said.news(SituationTopic::Bidding, bidding).is_none() && kind == Some(PromptKind::Bid);

    let mut lines = Vec::new();
    // A card that could be played is explained once too. Its faction's use of a Worthless card is not its own text.
    let cards = view.verbs().into_iter().filter_map(|verb| if let Verb::Play(card) = verb { Some(card) } else { None });
    let card_rules = cards.filter(|card| card.class() == Class::Special).map(Card::rule);
    for rule in prompt.iter().flat_map(rules_in_question).chain(card_rules) {
        if said.is_new_tip(rule.id()) {
            lines.push(format!("{} [{rule}]", book.text(rule)));
        }
    }
    // A bid's own question says what is on auction.
    lines.extend(reader.auction().filter(|_| kind != Some(PromptKind::Bid)).map(auction_line));
    let battle = reader.battle();
    lines.extend(said.news(SituationTopic::Battle, battle.map(|it| battle_line(view, it)).unwrap_or_default()));
    // Once the plans are revealed, nothing binds them any more.
    if !battle.is_some_and(|battle| battle.is_revealed) {
        lines.extend(reader.commitments().iter().map(|commitment| format!("{}.", commitment.text)));
    }
    let offers = reader.offers_to(view.seat());
    if !offers.is_empty() {
        lines.push(format!("You have an offer of an alliance from {offers}. Choose Ally to accept one."));
    }
    // During setup a seat has nothing yet.
    if let Some(facts) = reader.seat(view.seat()).filter(|_| reader.phase() != Phase::Setup) {
        let holdings =
            [said.news(SituationTopic::Means, means(view, &facts)), said.news(SituationTopic::Hand, hand(facts))];
        lines.extend(Some(holdings.into_iter().flatten().collect::<Vec<_>>().join(" ")).filter(|it| !it.is_empty()));
    }

    let mut parts = Vec::from_iter((!is_a_later_bid).then_some(title));
    parts.extend(lines.iter().map(|line| paragraph(line)));
    parts.extend(threats(view, kind, said));
    (!parts.is_empty()).then(|| parts.join("\n"))
}

/// Who is about to win. It is said when it is news, and again wherever the seat could do something about it.
pub(in crate::text) fn threats(view: View, kind: Option<PromptKind>, said: &mut AlreadySaid) -> Option<String> {
    let warnings = view.threats().into_iter().map(|threat| style::advice(&format!("  ! {threat}  [{}]", threat.rule)));
    let warnings = warnings.collect::<Vec<_>>().join("\n");
    let is_urgent =
        matches!(kind, Some(PromptKind::Ship | PromptKind::CutIn | PromptKind::Plan)) && !warnings.is_empty();
    said.news(SituationTopic::Threats, warnings.clone()).or(is_urgent.then_some(warnings))
}

/// What a prompt is for. It depends on public facts only.
pub(in crate::text) fn occasion(prompt: &Prompt, phase: Phase, book: Rulebook) -> String {
    match prompt.kind {
        PromptKind::PhaseStart => format!("{phase} is about to begin"),
        PromptKind::PhaseEnd => format!("{phase} is about to end"),
        PromptKind::Interrupt if prompt.advantages.is_empty() => "a chance to answer what was declared".into(),
        PromptKind::Interrupt => {
            format!(
                "a chance to stop {}",
                Listed(prompt.advantages.iter().map(|it| format!("\"{}\"", book.title(*it))))
            )
        }
        PromptKind::KeepTraitor => "keep one traitor".into(),
        PromptKind::Dial => "dial for the storm".into(),
        PromptKind::Storm => "the storm is about to move".into(),
        PromptKind::Lose => "choose forces".into(),
        PromptKind::Nexus => "the Nexus".into(),
        PromptKind::Charity => "CHOAM Charity".into(),
        PromptKind::Bid => "your bid".into(),
        PromptKind::Sale => "the card is about to be paid for".into(),
        PromptKind::Revive => "your revival".into(),
        PromptKind::CutIn => "take your turn now, or wait".into(),
        PromptKind::Ship => "your shipment".into(),
        PromptKind::Move => "your move".into(),
        PromptKind::Fight => "name the next battle".into(),
        PromptKind::Battle => "a battle is about to be planned".into(),
        PromptKind::Plan => "your battle plan".into(),
        PromptKind::RevisePlan => "change your plan, or pass to keep it".into(),
        PromptKind::Traitor => "traitors may be called".into(),
        PromptKind::Return => "choose the forces that return to your second world".into(),
        PromptKind::Discard => "discard".into(),
        _ => book.title(prompt.rule),
    }
}

/// The rules whose text is worth giving, since they are not the routine of a turn.
fn rules_in_question(prompt: &Prompt) -> Vec<Rule> {
    match prompt.kind {
        PromptKind::Power | PromptKind::Lose | PromptKind::Discard => vec![prompt.rule],
        _ => prompt.advantages.clone(),
    }
}

/// The card, what sort it is, and the bid to beat.
pub(super) fn auction_line(auction: AuctionFacts) -> String {
    let card = match auction.card {
        Some(card) if card.class() == Class::Special => card.to_string(),
        Some(card) => format!("{card} ({})", card.class()),
        None => "An unseen card".into(),
    };
    let bid = match (auction.bidder, auction.bid) {
        (Some(bidder), Some(bid)) => format!("{bidder} bids {bid}"),
        _ => "No bid".into(),
    };
    format!("{card}, {} to follow. {bid}.", auction.cards_waiting)
}

fn battle_line(view: View, battle: BattleFacts) -> String {
    let aggressor = battle.aggressor.fighter;
    let defender = battle.defender.fighter;
    let place = battle.place;
    if battle.is_revealed {
        format!("The battle is {aggressor} against {defender}, for {place}.")
    } else {
        format!("{aggressor} is the aggressor against {defender}. {place}: {}.", contents(view, place.into()))
    }
}

fn means(view: View, facts: &SeatFacts) -> String {
    let spice = facts.spice.unwrap_or_default();
    let promised = match facts.promised {
        Some(promised) if promised > 0 => format!(" and {promised} from your ally"),
        _ => String::new(),
    };
    let reserves = view.read().presence(view.seat(), Area::Reserves);
    let tanks = view.read().presence(view.seat(), Area::Tanks);
    format!("You have {spice} spice{promised}, {reserves} in reserve and {tanks} in the Tanks.")
}

fn hand(facts: SeatFacts) -> String {
    match facts.hand {
        Some(cards) if !cards.is_empty() => format!("You hold {}.", listed(cards)),
        _ => "You hold no cards.".into(),
    }
}

/// What there is to know of a territory, a sector or a world: what kind of place it is, and its spice and forces.
pub(super) fn contents(view: View, location: Location) -> String {
    let reader = view.read();
    let area = location.area();
    if area == Area::Reserves {
        return String::new();
    }
    let mut parts = Vec::new();
    if let Some(world) = area.world().and_then(|world| reader.world(world)) {
        parts.push(format!("{} world", world.side));
    } else if area.territory().is_some_and(Territory::is_stronghold) {
        parts.push("stronghold".into());
    }
    let is_stormy = |place: Place| reader.storm().is_some() && place.piece().and_then(Piece::sector) == reader.storm();
    if location.places().iter().all(is_stormy) {
        parts.push("in the storm".into());
    }
    let spice = reader.spice_at(location);
    if spice > 0 {
        parts.push(format!("{spice} spice"));
    }
    for faction in reader.seats() {
        let presence = reader.presence(faction, location);
        if presence.total > 0 {
            parts.push(format!("{faction} {presence}"));
        }
    }
    for piece in reader.pieces() {
        if piece.is_stand_in && location.places().contains(piece.place) {
            parts.push(format!("a {}", piece.name));
        }
    }
    listed(parts)
}
