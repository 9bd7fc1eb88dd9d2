//! Laying out a position by pointing. The page holds the keys of `position`, and sends them with one edit at a time.

mod edits;
mod faults;
mod fields;
mod forces;
mod form;
mod homebrew;
mod modules;
mod variants;

use std::mem;

use edits::LayoutEdit;
use faults::{LayoutFault, SoundPart};
use fields::LayoutField;
use forces::Brush;
use sandtable_core::{Game, Named, Place};
use sandtable_scripting::{Settings, sentence};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};
use ts_rs::TS;

use crate::Answer;
use crate::id::{Labelled, WrittenId};
use crate::protocol::TextFile;
use crate::scene::GameScene;
use crate::script::ScriptFault;
use crate::study::{StudyStart, StudyVariant, VariantStack, compile, is_a_new_game};

type PositionKeys = Map<String, Json>;

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct LayoutRequest {
    start: StudyStart,
    /// The place whose own fields are wanted.
    selected: Option<WrittenId<Place>>,
    edit: Option<LayoutEdit>,
    /// The user's own scripts, among which variants can be chosen.
    #[serde(default)]
    scripts: Vec<TextFile>,
}

#[derive(Serialize, TS)]
pub(crate) struct LayoutScene {
    /// With the edit made.
    start: StudyStart,
    /// As much of it as is sound, and the forces of the rest.
    scene: GameScene,
    fields: Vec<LayoutField>,
    brushes: Vec<Brush>,
    /// Every place that can be selected.
    places: Vec<Labelled>,
    faults: Vec<LayoutFault>,
    /// Why its variants cannot be used. That is then its one fault.
    mistakes: Vec<ScriptFault>,
    /// Whether a script has changed since the position took a copy of it.
    is_outdated: bool,
}

impl LayoutScene {
    pub(crate) fn of(request: LayoutRequest, settings: &Settings) -> Answer<LayoutScene> {
        let LayoutRequest { start, selected, edit, scripts } = request;
        let mut variants = start.variants().to_vec();
        let StudyStart::Position { mut keys, .. } = start else {
            return Err("A saved game cannot be laid out anew. Take its position first.".into());
        };
        let others = edit.as_ref().and_then(|edit| variants::after(edit, &variants, &scripts));
        let earlier = others.map(|others| mem::replace(&mut variants, others));
        let compiled = compile(&variants, settings);
        let variant = compiled.as_ref().ok().and_then(Option::as_ref);
        let start_game = |keys: &PositionKeys| Game::start(&StudyStart::setup(keys, &variants, variant));
        if let Some(earlier) = earlier.as_ref().filter(|_| compiled.is_ok()) {
            let earlier = compile(earlier, settings).ok().flatten();
            variants::refit(&mut keys, earlier.as_ref(), variant, &start_game);
        }

        variants::catalog_of(variant).leave_in_force();
        let selected = WrittenId::if_known(selected.as_ref());
        if let Some(edit) = edit.filter(|_| earlier.is_none()) {
            let sound = SoundPart::of(&keys, &start_game)?;
            edit.apply(&mut keys, selected, &sound, &start_game);
        }
        let mut sound = SoundPart::of(&keys, &start_game)?;
        sound.game.catalog().leave_in_force();
        let mistakes = compiled.as_ref().err().map(|it| ScriptFault::of_a_variant(it, &variants)).unwrap_or_default();
        if !mistakes.is_empty() {
            // Whatever the variant would have added is unknown without it, and is no fault of the position.
            sound.faults = vec![LayoutFault::at(vec!["variant".into()], "The variant cannot be used.")];
        }
        let has_a_board = !is_a_new_game(&keys);
        let places = if has_a_board { places(&sound.game) } else { Vec::new() };
        let selected = selected.filter(|place| places.contains(place));
        let mut fields = form::fields(&keys, &sound.game, selected);
        fields.insert(form::VARIANT_ROW, variants::field(&variants, &scripts, settings));
        if let Some(place) = selected {
            fields.splice(..0, forces::fields(&keys, &sound, place, &start_game));
        }
        Ok(LayoutScene {
            scene: GameScene::still(&sound.game, &forces::facts_as_laid_out(&keys, &sound, &start_game)),
            fields,
            brushes: if has_a_board { forces::brushes(&sound.game) } else { Vec::new() },
            places: places.into_iter().map(|place| Labelled::new(place.id(), sentence(place.name()))).collect(),
            faults: sound.faults,
            mistakes,
            is_outdated: variants::up_to_date(&variants, &scripts) != variants,
            start: StudyStart::Position { keys, variant: VariantStack::of(variants) },
        })
    }
}

fn places(game: &Game) -> Vec<Place> {
    let reader = game.read();
    let mut places: Vec<_> = reader.arrakis().iter().collect();
    places.sort_by_key(|place| place.area().name().trim_start_matches("The "));
    places.extend(reader.worlds().iter().map(|world| Place::World(world.id)));
    places.push(Place::Tanks);
    places
}

/// The position that a game stands in, to be edited.
pub(crate) fn position_of(game: &Game) -> Answer<StudyStart> {
    let mut keys = game.to_setup().map_err(sentence)?.keys.as_object().cloned().unwrap_or_default();
    keys.insert("phase".into(), game.phase().id().into());
    let name = keys.shift_remove("variant").and_then(|name| name.as_str().map(String::from));
    let name = name.unwrap_or_else(|| "variant.rhai".into());
    let variant =
        game.variant().map(|it| StudyVariant { text: Some(it.source().into()), ..StudyVariant::bundled(&name) });
    Ok(StudyStart::Position { keys, variant: variant.map(VariantStack::One) })
}
