//! What stays the same through a game: its factions, its worlds and the rules that the table agreed on.

use sandtable_core::{Faction, Game, Named, Rulings, World};
use sandtable_scripting::{kind_of_game, listed, printable};
use serde::Serialize;
use ts_rs::TS;

use super::ground::{self, MapPoint};
use crate::id::Id;

const LIGHT_INK: &str = "#ffffff";
const DARK_INK: &str = "#221c15";

/// How a faction's pieces look. The mark tells them apart for those who cannot tell the colours.
#[derive(Serialize, TS)]
pub(crate) struct Livery {
    id: Id<Faction>,
    name: &'static str,
    mark: &'static str,
    colour: &'static str,
    ink: &'static str,
}

impl Livery {
    pub(crate) fn of(faction: Faction) -> Livery {
        let (mark, colour, ink) = match faction {
            Faction::Atreides => ("A", "#1e6b34", LIGHT_INK),
            Faction::Harkonnen => ("H", "#1b1b1b", LIGHT_INK),
            Faction::Fremen => ("F", "#f2cf3a", DARK_INK),
            Faction::Emperor => ("Em", "#c21f1f", LIGHT_INK),
            Faction::Guild => ("G", "#f08a24", DARK_INK),
            Faction::BeneGesserit => ("BG", "#1f4fb0", LIGHT_INK),
            Faction::Ixians => ("Ix", "#b9c48f", DARK_INK),
            Faction::Tleilaxu => ("T", "#6a2c9c", LIGHT_INK),
            Faction::Choam => ("C", "#7c2438", LIGHT_INK),
            Faction::Richese => ("R", "#c4c9d1", DARK_INK),
            Faction::Ecaz => ("Ec", "#b42a86", LIGHT_INK),
            Faction::Moritani => ("M", "#0d7380", LIGHT_INK),
            _ => (faction.name().get(..2).unwrap_or("?"), "#655a4b", LIGHT_INK),
        };
        Livery { id: Id(faction), name: faction.name(), mark, colour, ink }
    }
}

#[derive(Serialize, TS)]
pub(crate) struct Cast {
    seats: Vec<CastSeat>,
    worlds: Vec<CastWorld>,
}

#[derive(Serialize, TS)]
struct CastSeat {
    #[serde(flatten)]
    livery: Livery,
    circle: MapPoint,
}

#[derive(Serialize, TS)]
struct CastWorld {
    id: Id<World>,
    name: &'static str,
    native: Id<Faction>,
}

impl Cast {
    pub(crate) fn of(game: &Game) -> Cast {
        let mut cast = Cast { seats: Vec::new(), worlds: Vec::new() };
        let worlds = game.read().worlds();
        for (index, faction) in game.seats().into_iter().enumerate() {
            cast.seats.push(CastSeat { livery: Livery::of(faction), circle: ground::circle(index) });
            let own = worlds.iter().filter(|world| world.native == faction);
            cast.worlds.extend(own.map(|it| CastWorld { id: Id(it.id), name: it.id.name(), native: Id(faction) }));
        }
        cast
    }
}

/// The rules that the table agreed on. The rest of the setup is left out: the seed alone would give away every deck.
pub(crate) fn about(game: &Game) -> Vec<String> {
    let reader = game.read();
    let mut about = vec![kind_of_game(&reader)];
    if !reader.card_sets().is_empty() {
        about.push(format!("Cards added to the base deck: {}", listed(reader.card_sets())));
    }
    for (ruling, (_, chosen)) in Rulings::ALL.iter().zip(reader.rulings().chosen()) {
        if let Some(meaning) = ruling.departure(&reader.rulings()) {
            about.push(format!("Ruling `{}` is `{chosen}`: {meaning}", ruling.id));
        }
    }
    for (subject, key, value) in reader.patched() {
        about.push(format!("Patch: `{key}` of `{subject}` is {value}"));
    }
    if let Some(variant) = game.variant() {
        about.push("Played with a variant, which the rules' texts here follow".into());
        about.extend(variant.rules().map(|rule| printable(&format!("`{rule}`: {}", variant.rule_text(rule)))));
    }
    about
}
