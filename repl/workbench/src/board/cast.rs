//! What stays the same through a game: its factions, its worlds, its own places and the rules that the table agreed on.

use sandtable_core::{Faction, Game, Named, Rulings, World};
use sandtable_scripting::{kind_of_game, listed, printable};
use serde::Serialize;
use ts_rs::TS;

use super::Livery;
use super::ground::{self, GroundChanges, MapPoint};
use crate::id::Id;

#[derive(Serialize, TS)]
pub(crate) struct Cast {
    seats: Vec<CastSeat>,
    worlds: Vec<CastWorld>,
    map: GroundChanges,
    has_a_variant: bool,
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
        let (map, has_a_variant) = (GroundChanges::of(game), game.variant().is_some());
        let mut cast = Cast { seats: Vec::new(), worlds: Vec::new(), map, has_a_variant };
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
        for (name, value) in reader.get("params").iter().filter_map(|params| params.as_object()).flatten() {
            about.push(printable(&format!("Parameter `{name}` is {value}")));
        }
        about.extend(variant.rules().map(|rule| printable(&format!("`{rule}`: {}", variant.rule_text(rule)))));
    }
    about
}
