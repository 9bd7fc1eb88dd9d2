//! Why a seat is asked, and what is under way.

use sandtable_core::{
    Area, AuctionFacts, BattleFacts, Bidding, Class, Fact, Listed, Location, Phase, Piece, Place, Prompt, PromptKind,
    Reader, Rule, Rulebook, SeatFacts, ShownPiece, Territory, View,
};
use sandtable_scripting::listed;

use super::holdings::Holding;

/// What a prompt is for. It depends on public facts only.
pub fn occasion(prompt: &Prompt, phase: Phase, book: Rulebook) -> String {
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

/// Whether the seat is asked to discard, so that to choose a card is to give it up.
pub fn is_asked_to_discard(view: View) -> bool {
    view.prompt().is_some_and(|prompt| prompt.kind == PromptKind::Discard)
}

/// The rules whose text is worth giving, since they are not the routine of a turn.
pub fn rules_in_question(prompt: &Prompt) -> Vec<Rule> {
    match prompt.kind {
        PromptKind::Power | PromptKind::Lose | PromptKind::Discard => vec![prompt.rule],
        _ => prompt.advantages.clone(),
    }
}

/// The card, what sort it is, and the bid to beat.
pub fn auction_line(auction: AuctionFacts) -> String {
    let card = match auction.card {
        Some(card) if card.class() == Class::Special => card.to_string(),
        Some(card) => format!("{card} ({})", card.class()),
        None => "An unseen card".into(),
    };
    let bid = match (auction.bidder, auction.bid) {
        (Some(bidder), Some(bid)) => format!("{bidder} bids {bid}"),
        _ if matches!(auction.bidding, Bidding::Silent) => "The bids are secret".into(),
        _ => "No bid".into(),
    };
    match auction.seller {
        // The row may not have been dealt yet, so it cannot be said how many follow.
        Some(seller) => format!("{card}, sold by {seller}. {bid}."),
        None => format!("{card}, {} to follow. {bid}.", auction.cards_waiting),
    }
}

/// Who fights whom and, until the plans are shown, what each has there.
pub fn battle_line(view: View, battle: BattleFacts) -> String {
    let aggressor = battle.aggressor.fighter;
    let defender = battle.defender.fighter;
    let place = battle.place;
    if battle.is_revealed {
        format!("The battle is {aggressor} against {defender}, for {place}.")
    } else {
        format!("{aggressor} is the aggressor against {defender}. {place}: {}.", contents(view, place.into()))
    }
}

/// The skills of the two fighters, and the Stronghold Card of the place if one of them holds it, until plans are shown.
pub fn battle_holdings(view: View, battle: BattleFacts) -> Vec<(String, Vec<Rule>)> {
    let (facts, fighters) = (view.read().facts(), [battle.aggressor.fighter, battle.defender.fighter]);
    let line = |fact: &Fact| {
        let Holding { faction, words, rules, .. } = Holding::of(*fact, &facts, &fighters)?;
        let held = match *fact {
            Fact::Skill { .. } => words,
            Fact::StrongholdCard { card, .. } if battle.place == card.stronghold().into() => {
                format!("the Stronghold Card of {words}")
            }
            _ => return None,
        };
        fighters.contains(&faction).then(|| (format!("{faction} has {held}."), rules))
    };
    facts.iter().filter(|_| !battle.is_revealed).filter_map(line).collect()
}

/// The place around a revealed Discovery location.
pub fn site_of(reader: &Reader, location: Area) -> Option<Piece> {
    site_among(&reader.facts(), location)
}

fn site_among(facts: &[Fact], location: Area) -> Option<Piece> {
    facts.iter().find_map(|fact| match *fact {
        Fact::Location { place, token } if location.places().contains(token.location()?.into()) => Some(place),
        _ => None,
    })
}

/// What the seat has to spend and to ship.
pub fn means(view: View, facts: &SeatFacts) -> String {
    let spice = facts.spice.unwrap_or_default();
    let promised = match facts.promised {
        Some(promised) if promised > 0 => format!(" and {promised} from your ally"),
        _ => String::new(),
    };
    let reserves = view.read().presence(view.seat(), Area::Reserves);
    let tanks = view.read().presence(view.seat(), Area::Tanks);
    format!("You have {spice} spice{promised}, {reserves} in reserve and {tanks} in the Tanks.")
}

/// What there is to know of a territory, a sector or a world: what kind of place it is, and its spice and forces.
pub fn contents(view: View, location: Location) -> String {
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
    let facts = reader.facts();
    parts.extend(site_among(&facts, area).map(|site| format!("inside {}", site.territory())));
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
    for piece in ShownPiece::among(&facts) {
        if piece.is_stand_in && location.places().contains(piece.place) {
            parts.push(format!("a {}", piece.name));
        }
    }
    for fact in facts {
        if let Fact::Discovery { site } = fact
            && location.places().iter().any(|place| place.area() == site.parent().into())
        {
            parts.push(format!("a {} token", site.kind()));
        }
    }
    listed(parts)
}
