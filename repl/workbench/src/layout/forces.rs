//! Putting forces down and picking them up. They come from the faction's home, and go back to it.

use std::collections::BTreeMap;

use sandtable_core::{Fact, Faction, Game, Location, Named, Place, Presence, Setup};
use sandtable_scripting::sentence;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};
use ts_rs::TS;

use super::PositionKeys;
use super::edits::write;
use super::faults::{SoundPart, StartGame};
use super::fields::{FieldControl, FieldGroup, LayoutField};
use crate::id::{Id, WrittenId};

/// More than any faction has, so that too many can be tried and is then shown as a fault.
const MOST_IN_A_GROUP: u8 = 30;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(super) enum ForceKind {
    Normal,
    Elite,
    Bystanders,
}

const KINDS: [ForceKind; 3] = [ForceKind::Normal, ForceKind::Elite, ForceKind::Bystanders];

impl ForceKind {
    fn key(self) -> &'static str {
        match self {
            ForceKind::Normal => "normal",
            ForceKind::Elite => "elite",
            ForceKind::Bystanders => Presence::BYSTANDERS,
        }
    }

    fn label(self, faction: Faction) -> String {
        if self == ForceKind::Normal { faction.name().into() } else { format!("{faction} {}", self.key()) }
    }
}

/// What a click on the map puts down.
#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(super) enum BrushKind {
    Forces(WrittenId<Faction>, ForceKind),
    Spice,
    Storm,
}

#[derive(Serialize, TS)]
pub(super) struct Brush {
    label: String,
    faction: Option<Id<Faction>>,
    kind: BrushKind,
}

pub(super) fn brushes(game: &Game) -> Vec<Brush> {
    let mut brushes = Vec::new();
    for faction in game.seats() {
        let has_elites = Army::in_game(game, faction).total(ForceKind::Elite) > 0;
        for kind in [ForceKind::Normal].into_iter().chain(has_elites.then_some(ForceKind::Elite)) {
            brushes.push(Brush {
                label: kind.label(faction),
                faction: Some(Id(faction)),
                kind: BrushKind::Forces(WrittenId::of(faction), kind),
            });
        }
    }
    brushes.push(Brush { label: "Spice".into(), faction: None, kind: BrushKind::Spice });
    brushes.push(Brush { label: "Storm".into(), faction: None, kind: BrushKind::Storm });
    brushes
}

/// One faction's forces of one kind in one place.
#[derive(Clone, Copy)]
pub(super) struct ForceGroup {
    pub(super) faction: Faction,
    pub(super) place: Place,
    pub(super) kind: ForceKind,
}

impl ForceGroup {
    fn path(self) -> Vec<String> {
        ["forces", self.faction.id(), self.place.id(), self.kind.key()].map(String::from).into()
    }

    pub(super) fn at(path: &[String]) -> Option<ForceGroup> {
        let [top, faction, place, kind] = path else { return None };
        let kind = KINDS.into_iter().find(|it| it.key() == kind).filter(|_| top == "forces")?;
        Some(ForceGroup { faction: Faction::parse(faction).ok()?, place: place_named(place)?, kind })
    }
}

fn place_named(name: &str) -> Option<Place> {
    let places = Location::parse(name).ok()?.places();
    places.iter().next().filter(|_| places.len() == 1)
}

/// Where one faction's forces are, with a count for each of the [`KINDS`].
#[derive(Default)]
struct Army(BTreeMap<Place, [u8; 3]>);

impl Army {
    fn in_game(game: &Game, faction: Faction) -> Army {
        let mut army = Army::default();
        for fact in game.read().facts() {
            if let Fact::Forces { faction: owner, place, normal, elite, bystanders } = fact
                && owner == faction
            {
                army.0.insert(place, if bystanders { [0, elite, normal] } else { [normal, elite, 0] });
            }
        }
        army
    }

    /// As the game has it or, if its keys were set aside, as they say.
    fn laid_out(keys: &PositionKeys, sound: &SoundPart, faction: Faction, start_game: StartGame) -> Army {
        let of_faction = |keys: &PositionKeys| keys.get("forces").and_then(|it| it.get(faction.id())).cloned();
        let Some(Json::Object(written)) = of_faction(keys).filter(|it| of_faction(&sound.keys).as_ref() != Some(it))
        else {
            return Army::in_game(&sound.game, faction);
        };
        let count = |json: &Json| json.as_u64().unwrap_or_default().min(MOST_IN_A_GROUP.into()) as u8;
        let counts =
            |json: &Json| if json.is_object() { KINDS.map(|it| count(&json[it.key()])) } else { [count(json), 0, 0] };
        let mut army =
            Army(written.iter().filter_map(|(name, json)| Some((place_named(name)?, counts(json)))).collect());
        army.send_the_rest_home(&Army::at_home(sound, faction, start_game));
        army
    }

    /// With nothing placed, which shows how many it has of each kind and where that kind is at home.
    fn at_home(sound: &SoundPart, faction: Faction, start_game: StartGame) -> Army {
        let mut bare = bare_keys(sound);
        bare.insert("forces".into(), json!({ faction.id(): {} }));
        start_game(&bare).map(|game| Army::in_game(&game, faction)).unwrap_or_default()
    }

    fn count(&self, place: Place, kind: ForceKind) -> u8 {
        self.0.get(&place).map_or(0, |counts| counts[kind as usize])
    }

    fn set(&mut self, place: Place, kind: ForceKind, count: u8) {
        self.0.entry(place).or_default()[kind as usize] = count;
    }

    /// Bystanders are normal forces.
    fn total(&self, kind: ForceKind) -> u8 {
        let of_kind =
            |[normal, elite, bystanders]: &[u8; 3]| if kind == ForceKind::Elite { *elite } else { normal + bystanders };
        self.0.values().map(of_kind).fold(0, u8::saturating_add)
    }

    fn home_of(&self, kind: ForceKind) -> Option<Place> {
        self.0.keys().copied().find(|place| self.count(*place, kind) > 0)
    }

    /// `whole` is the same army with nothing placed.
    fn send_the_rest_home(&mut self, whole: &Army) {
        for kind in [ForceKind::Normal, ForceKind::Elite] {
            if let Some(home) = whole.home_of(kind) {
                self.balance(home, kind, whole.total(kind));
            }
        }
    }

    /// Puts in `store` as many of a kind as are nowhere else.
    fn balance(&mut self, store: Place, kind: ForceKind, all: u8) {
        self.set(store, kind, 0);
        self.set(store, kind, all.saturating_sub(self.total(kind)));
    }
}

fn bare_keys(sound: &SoundPart) -> PositionKeys {
    let mut bare = sound.keys.clone();
    bare.retain(|key, _| Setup::GAME_KEYS.contains(&key.as_str()) || key == "removed_forces");
    bare
}

pub(super) fn change(
    keys: &mut PositionKeys,
    sound: &SoundPart,
    group: ForceGroup,
    count: impl Fn(u8) -> u8,
    start_game: StartGame,
) {
    let ForceGroup { faction, place, kind } = group;
    let whole = Army::at_home(sound, faction, start_game);
    let homes = [ForceKind::Normal, ForceKind::Elite].map(|kind| (kind, whole.home_of(kind)));
    let mut army = Army::laid_out(keys, sound, faction, start_game);
    army.set(place, kind, count(army.count(place, kind)).min(MOST_IN_A_GROUP));
    if homes.contains(&(kind, Some(place))) {
        army.balance(Place::Tanks, kind, whole.total(kind));
    }
    army.send_the_rest_home(&whole);

    // A home that is not named takes the rest, so the keys still hold when the Homeworlds are switched off.
    let is_a_stranger_home = |(kind, _): &(ForceKind, _)| {
        homes
            .iter()
            .filter_map(|(_, home)| *home)
            .any(|home| whole.count(home, *kind) == 0 && army.count(home, *kind) > 0)
    };
    let names_homes = homes.iter().any(is_a_stranger_home);
    let has_elites = whole.total(ForceKind::Elite) > 0;
    let mut written = Map::new();
    for (&place, counts) in &army.0 {
        let is_named = if whole.0.contains_key(&place) { names_homes } else { *counts != [0; 3] };
        if !is_named {
            continue;
        }
        // A bare number in the Tanks would take a faction's starred forces first.
        let is_plain = counts[1..] == [0, 0] && !(has_elites && (place == Place::Tanks || names_homes));
        let by_kind =
            KINDS.iter().zip(counts).filter(|(_, count)| **count > 0).map(|(kind, count)| (kind.key(), *count));
        written.insert(
            place.id().into(),
            if is_plain || *counts == [0; 3] { json!(counts[0]) } else { by_kind.collect() },
        );
    }
    write(keys, &["forces".into(), faction.id().into()], written.into());
}

/// A count for each kind of force that each seat could have in a place.
pub(super) fn fields(keys: &PositionKeys, sound: &SoundPart, place: Place, start_game: StartGame) -> Vec<LayoutField> {
    let mut fields = Vec::new();
    for faction in sound.game.seats() {
        let army = Army::laid_out(keys, sound, faction, start_game);
        let has_kind = |kind: &ForceKind| match kind {
            ForceKind::Normal => true,
            ForceKind::Elite => Army::in_game(&sound.game, faction).total(*kind) > 0,
            ForceKind::Bystanders => {
                army.count(place, *kind) > 0 || (place.piece().is_some() && may_stand_by(sound, faction, start_game))
            }
        };
        for kind in KINDS.into_iter().filter(has_kind) {
            let control = FieldControl::Number {
                value: Some(army.count(place, kind).into()),
                least: 0,
                most: MOST_IN_A_GROUP.into(),
            };
            let path = ForceGroup { faction, place, kind }.path();
            fields.push(LayoutField::new(FieldGroup::Selected, path, sentence(kind.label(faction)), control));
        }
    }
    fields
}

/// Only the rules know which faction has bystanders, so they are tried beside another faction's forces.
fn may_stand_by(sound: &SoundPart, faction: Faction, start_game: StartGame) -> bool {
    let Some(other) = sound.game.seats().into_iter().find(|other| *other != faction) else { return false };
    let mut trial = bare_keys(sound);
    let forces = json!({ faction.id(): { "arrakeen": { Presence::BYSTANDERS: 1 } }, other.id(): { "arrakeen": 1 } });
    trial.insert("forces".into(), forces);
    start_game(&trial).is_ok()
}

/// The sound game's facts, with the forces as the keys have them even where that is a fault.
pub(super) fn facts_as_laid_out(keys: &PositionKeys, sound: &SoundPart, start_game: StartGame) -> Vec<Fact> {
    let mut facts = sound.game.read().facts();
    if crate::study::is_a_new_game(keys) {
        // The seed of a real game is drawn when it starts, so these hands are not the ones that will be dealt.
        facts.retain(|fact| !matches!(fact, Fact::Card { .. } | Fact::Traitor { .. }));
    }
    if !sound.faults.iter().any(|fault| fault.path.first().is_some_and(|top| top == "forces")) {
        return facts;
    }
    // The worlds' sides follow from the forces that were set aside, so they are not known.
    facts.retain(|fact| !matches!(fact, Fact::World { .. } | Fact::Face { .. }));
    for faction in sound.game.seats() {
        let army = Army::laid_out(keys, sound, faction, start_game);
        facts.retain(|fact| !matches!(fact, Fact::Forces { faction: owner, .. } if *owner == faction));
        for (place, [normal, elite, bystanders]) in army.0.into_iter().filter(|(_, counts)| *counts != [0; 3]) {
            facts.push(Fact::Forces { faction, place, normal: normal + bystanders, elite, bystanders: bystanders > 0 });
        }
    }
    facts
}
