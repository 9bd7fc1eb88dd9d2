//! The colour and the mark of each faction.

use sandtable_core::{Catalog, Faction, Named};
use serde::Serialize;
use ts_rs::TS;

use crate::id::Id;

const LIGHT_INK: &str = "#ffffff";
const DARK_INK: &str = "#221c15";

/// With this or the light ink, every colour has a contrast of 4.5 or more.
const DARKEST_INK: &str = "#000000";

/// For added factions that name none: a sky blue, a pink, a lime and a brown, which no printed faction is near.
const SPARE_COLOURS: [&str; 4] = ["#7fd0f5", "#f7a1c4", "#8fdc3c", "#6b4423"];

/// How a faction's pieces look. The mark tells them apart for those who cannot tell the colours.
#[derive(Serialize, TS)]
pub(crate) struct Livery {
    id: Id<Faction>,
    name: &'static str,
    mark: String,
    colour: String,
    ink: &'static str,
    /// Whether a variant has added it.
    is_added: bool,
}

impl Livery {
    /// In the catalog that is in force.
    pub(crate) fn of(faction: Faction) -> Livery {
        let (colour, ink) = match printed(faction) {
            Some((_, colour, ink)) => (colour.into(), ink),
            None => added_colours(faction),
        };
        let is_added = printed(faction).is_none();
        Livery { id: Id(faction), name: faction.name(), mark: mark(faction), colour, ink, is_added }
    }
}

/// The mark, the colour and the ink.
fn printed(faction: Faction) -> Option<(&'static str, &'static str, &'static str)> {
    Some(match faction {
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
        _ => return None,
    })
}

fn added_colours(faction: Faction) -> (String, &'static str) {
    let chosen = Catalog::current().added_factions().find(|(it, _)| *it == faction).and_then(|it| it.1.colour.clone());
    let colour = chosen.unwrap_or_else(|| SPARE_COLOURS[faction.index() % SPARE_COLOURS.len()].into());
    let light = luminance(&colour) + 0.05;
    let ink = if 1.05 / light >= light / 0.05 { LIGHT_INK } else { DARKEST_INK };
    (colour, ink)
}

/// Of a colour that is written `#rrggbb`, from 0 for black to 1 for white, as the WCAG define it.
fn luminance(colour: &str) -> f64 {
    let [_, red, green, blue] = u32::from_str_radix(colour.trim_start_matches('#'), 16).unwrap_or(0).to_be_bytes();
    let linear = |part: u8| match f64::from(part) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

/// An added or renamed faction takes two letters of its name that no other faction has.
fn mark(faction: Faction) -> String {
    let catalog = Catalog::current();
    let is_renamed = |it: Faction| catalog.additions().is_some_and(|all| all.names.contains_key(it.id()));
    let usual = |it: Faction| printed(it).filter(|_| !is_renamed(it)).map(|(mark, ..)| mark.to_owned());
    if let Some(mark) = usual(faction) {
        return mark;
    }
    let mut taken: Vec<String> = Faction::ALL.iter().copied().filter_map(usual).collect();
    for other in Faction::known().iter().filter(|other| *other <= faction && usual(*other).is_none()) {
        let free = marks_for(other.name()).find(|mark| !taken.contains(mark));
        taken.extend(free);
    }
    taken.pop().unwrap_or_default()
}

/// The best first: the initials of two words, and then the first letter with each other letter or a number.
fn marks_for(name: &str) -> impl Iterator<Item = String> {
    let name = name.strip_prefix("The ").unwrap_or(name);
    let mut letters = name.chars().filter(|letter| letter.is_alphanumeric());
    let first = letters.next().unwrap_or('?');
    let initials =
        name.split_whitespace().skip(1).filter_map(|word| word.chars().next()).filter(|it| it.is_uppercase());
    let letters = initials.chain(letters).map(String::from);
    letters.chain((1..).map(|number: u32| number.to_string())).map(move |second| format!("{first}{second}"))
}
