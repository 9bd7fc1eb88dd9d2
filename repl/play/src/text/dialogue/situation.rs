//! What a seat is told before it is asked: why it is awaited, what is under way, and what it has.

use sandtable_core::{Card, Class, Phase, PromptKind, SeatFacts, Verb, View};
use sandtable_scripting::listed;

use super::said::{AlreadySaid, SituationTopic};
use crate::text::style::{self, BOLD, paragraph};
use crate::wording::holdings::Holding;
use crate::wording::situation::{auction_line, battle_holdings, battle_line, means, occasion, rules_in_question};

/// What is new to the seat. Between the bids of one phase there may be nothing.
pub(super) fn heading(view: View, said: &mut AlreadySaid) -> Option<String> {
    let (reader, book, prompt) = (view.read(), view.rulebook(), view.prompt());
    let kind = prompt.as_ref().map(|prompt| prompt.kind);
    let asked = prompt.as_ref().map_or("out of turn".into(), |prompt| occasion(prompt, reader.phase(), book));
    let title = format!("{BOLD}{}: {asked}{BOLD:#}", view.seat());
    let bidding = if kind == Some(PromptKind::Bid) { format!("turn {}", reader.turn()) } else { String::new() };
    let is_a_later_bid = said.news(SituationTopic::Bidding, bidding).is_none() && kind == Some(PromptKind::Bid);

    let mut lines = Vec::new();
    let verbs = view.verbs();
    // A card that could be played is explained once too. Its faction's use of a Worthless card is not its own text.
    let cards = verbs.iter().filter_map(|verb| if let Verb::Play(card) = verb { Some(*card) } else { None });
    let card_rules = cards.filter(|card| card.class() == Class::Special).map(Card::rule);
    // So is a Nexus card or a token that could be used.
    let held_rules = Holding::all(&reader).into_iter().flat_map(|holding| holding.rules);
    let held_rules = held_rules.filter(|rule| verbs.contains(&Verb::Power(*rule)));
    for rule in prompt.iter().flat_map(rules_in_question).chain(card_rules).chain(held_rules) {
        if said.is_new_tip(rule.id()) {
            lines.push(format!("{} [{rule}]", book.text(rule)));
        }
    }
    // A bid's own question says what is on auction.
    lines.extend(reader.auction().filter(|_| kind != Some(PromptKind::Bid)).map(auction_line));
    let battle = reader.battle();
    lines.extend(said.news(SituationTopic::Battle, battle.map(|it| battle_line(view, it)).unwrap_or_default()));
    let held = battle.into_iter().flat_map(|it| battle_holdings(view, it)).map(|(words, _)| words);
    lines.extend(said.news(SituationTopic::BattleHoldings, held.collect::<Vec<_>>().join(" ")));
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
            [said.news(SituationTopic::Means, means(view, &facts)), said.news(SituationTopic::Hand, hand(view, facts))];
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

fn hand(view: View, facts: SeatFacts) -> String {
    let nexus_card = Holding::all(&view.read()).into_iter().find(|it| it.faction == view.seat() && it.is_secret);
    let cards = match facts.hand {
        Some(cards) if !cards.is_empty() => format!("You hold {}.", listed(cards)),
        _ if nexus_card.is_some() => "You hold no Treachery cards.".into(),
        _ => "You hold no cards.".into(),
    };
    nexus_card.map_or(cards.clone(), |it| format!("{cards} Your {} is {}.", it.title, it.words))
}
