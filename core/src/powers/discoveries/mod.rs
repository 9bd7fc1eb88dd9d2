//! Discoveries: Spice cards that leave a token behind, and the places and prizes that the tokens turn out to be.

mod benefits;
mod blow;
mod component;
mod great_maker;
mod locations;
mod tokens;

use super::components::Components;
use crate::rules::prelude::*;

pub(super) const COMPONENTS: Components = &[&component::DiscoveryTokens];

fn discovery_power(book: &mut Book, rule: Rule) -> PowerBuilder<'_> {
    book.module(Module::Discoveries, rule)
}

pub(super) fn write(book: &mut Book) {
    blow::write(book);
    great_maker::write(book);
    tokens::write(book);
    locations::write(book);
    benefits::write(book);
}

/// Each location that has been revealed, with its site.
fn revealed(p: &Public) -> impl Iterator<Item = (Discovery, DiscoverySite)> + use<> {
    p.tokens.doors.into_iter().filter_map(|(inner, door)| {
        let token = Discovery::VALUES.into_iter().find(|token| token.location() == Some(inner))?;
        Some((token, DiscoverySite::VALUES.into_iter().find(|site| site.piece() == door)?))
    })
}

/// Whether a token lies on a site, face down or as a location.
fn has_a_token(p: &Public, site: DiscoverySite) -> bool {
    p.modules.face_down.contains(site) || revealed(p).any(|(_, at)| at == site)
}

/// The place that a location is, or none for any other token.
fn inside(token: Discovery) -> Places {
    token.location().map(Place::from).into()
}
