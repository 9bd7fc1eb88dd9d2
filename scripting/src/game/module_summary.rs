//! The cards and tokens of the optional modules, for a game's summary.

use sandtable_core::{Discovery, Fact, Named, Reader};

use crate::output::listed;

/// The line that stands for a reader of this name, as a title and a list, if the reader is one of a module.
pub(super) fn line(reader: &Reader, name: &str) -> Option<(&'static str, String)> {
    let (title, words): (_, fn(&Reader, Fact) -> Option<String>) = match name {
        "skills" => ("Leader Skills", skill),
        "stronghold_cards" => ("Stronghold Cards", stronghold_card),
        "nexus_cards" => ("Nexus cards", nexus_card),
        "discoveries" => ("Face down", face_down_token),
        "locations" => ("Locations", location),
        "ornithopter_token" => ("Ornithopter token", ornithopter_token),
        _ => return None,
    };
    Some((title, listed(reader.facts().into_iter().filter_map(|fact| words(reader, fact)))))
}

fn skill(_: &Reader, fact: Fact) -> Option<String> {
    let Fact::Skill { leader, skill, behind, .. } = fact else { return None };
    Some(format!("{leader} ({skill}{})", if behind { ", behind the shield" } else { "" }))
}

fn stronghold_card(_: &Reader, fact: Fact) -> Option<String> {
    let Fact::StrongholdCard { faction, card } = fact else { return None };
    Some(format!("{faction} holds the {card} card"))
}

fn nexus_card(reader: &Reader, fact: Fact) -> Option<String> {
    let Fact::NexusCard { faction } = fact else { return None };
    let face = reader.facts().into_iter().find_map(|fact| match fact {
        Fact::NexusFace { seat, card } if seat == faction => Some(card.faction()),
        _ => None,
    });
    Some(face.map_or_else(|| format!("{faction} holds one unseen"), |it| format!("{faction} holds the {it} card")))
}

fn face_down_token(reader: &Reader, fact: Fact) -> Option<String> {
    let Fact::Discovery { site } = fact else { return None };
    let faces = reader.get("discoveries").unwrap_or_default();
    Some(match faces[site.id()].as_str().and_then(|id| Discovery::parse(id).ok()) {
        Some(token) => format!("{token} in {site}"),
        None => format!("a {} token in {site}", site.kind()),
    })
}

fn location(_: &Reader, fact: Fact) -> Option<String> {
    let Fact::Location { place, token } = fact else { return None };
    Some(format!("{token} in {}", place.territory()))
}

fn ornithopter_token(_: &Reader, fact: Fact) -> Option<String> {
    let Fact::OrnithopterToken { faction } = fact else { return None };
    Some(faction.to_string())
}
