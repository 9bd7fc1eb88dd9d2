//! A Discovery blow: it empties its territory, and puts a token on its site.

use super::{discovery_power, has_a_token};
use crate::rules::Ruleset;
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    discovery_power(book, Rule::DISCOVERY_BLOW)
        .works(&[Rule::DISCOVERY_BLOW_STORM, Rule::DISCOVERY_BLOW_CARD])
        .on(destroy);
    discovery_power(book, Rule::DISCOVERY_PLACE).ranked(Rank::SET).on(|e, _: Blown| {
        if let Some(site) = e.state.hidden.spice_discards.last().copied().and_then(DiscoverySite::of_card) {
            place_token(e, site);
        }
    });
}

fn destroy(e: &mut Engine, BlowComing { card }: BlowComing) {
    let rule = Rule::DISCOVERY_BLOW;
    let Some((piece, _)) = card.blow().filter(|_| DiscoverySite::of_card(card).is_some()) else { return };
    let (territory, places) = (piece.territory(), piece.territory().places());
    tell!(e, rule, None, "A Discovery blow destroys all the forces and spice in {territory}");
    why_applied!(e, Rule::DISCOVERY_SECTORS, "its spice is for {piece}, as the ordinary card's is");
    why_applied!(e, Rule::DISCOVERY_BLOW_CARD, "it is no worm, and otherwise a territory card like any other");
    if e.stormbound().contains(piece.into()) {
        why_applied!(e, Rule::DISCOVERY_BLOW_STORM, "the storm stops only the spice");
    }
    e.reveal_stand_in_among(places);
    e.destroy_spice(places, rule);
    e.rules.bystanders().cite_losses(&e.table(), places);
    e.transfer(e.table().slaughter(e.seated(), places, rule));
}

fn place_token(e: &mut Engine, site: DiscoverySite) {
    let (rule, kind, piece) = (Rule::DISCOVERY_PLACE, site.kind(), site.piece());
    if has_a_token(e, site) {
        return tell!(e, rule, None, "No Discovery token is placed, since {piece} still has one");
    }
    let Some(token) = e.hidden().modules.supply(kind).pop() else {
        return tell!(e, rule, None, "No Discovery token is placed, since no {kind} token is left");
    };
    tell!(e, rule, None, "A {kind} token is placed face down in {piece}");
    why_applied!(e, Rule::DISCOVERY_HIDDEN, "its face is secret, and nothing harms it");
    lay_face_down(e, site, token);
}

/// The faction that knows the face of every token of a kind, if it is playing.
pub(super) fn seer(p: &Public, rules: &Ruleset, kind: DiscoveryKind) -> Factions {
    let printed = match kind {
        DiscoveryKind::Hiereg => Faction::Fremen,
        DiscoveryKind::Smuggler => Faction::Guild,
    };
    p.seated() & rules.catalog.playing_as(printed).into()
}

pub(super) fn lay_face_down(e: &mut Engine, site: DiscoverySite, token: Discovery) {
    e.modules.face_down.insert(site);
    e.hidden().modules.discoveries[site] = Some(token);
    for seer in seer(e, e.rules, site.kind()) {
        e.secrets(seer).modules.discoveries[site] = Some(token);
        whisper!(e, Rule::DISCOVERY_FORESIGHT, seer, "{seer} knows that the token in {site} is {token}");
    }
}
