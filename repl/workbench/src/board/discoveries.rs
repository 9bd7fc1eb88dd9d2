//! The Discovery tokens on the map: face down as counters, and revealed as places.

use sandtable_core::{Fact, Named, Rule, ShownPiece};

use super::items::{BoardItem, ItemLook, stack};

pub(super) fn item(fact: Fact, facts: &[Fact]) -> Option<BoardItem> {
    match fact {
        Fact::Discovery { site } => {
            let face = facts.iter().find_map(|fact| match *fact {
                Fact::DiscoveryFace { site: at, token, .. } if at == site => Some((*fact, token)),
                _ => None,
            });
            let known: Vec<_> = [fact].into_iter().chain(face.map(|(fact, _)| fact)).collect();
            let rule = face.map_or(Rule::DISCOVERY_HIDDEN, |(_, token)| token.rule());
            Some(stack(&ShownPiece::among(&known)).citing(rule).citing(Rule::DISCOVERY_REVEAL))
        }
        Fact::Location { place, token } => {
            let item = BoardItem::sole(token.location()?.id(), "Revealed in", place, ItemLook::Location);
            Some(item.citing(token.rule()).citing(Rule::DISCOVERY_LOCATION))
        }
        _ => None,
    }
}
