//! Laying out a position by pointing. The page holds the keys of `position`, and sends them with one edit at a time.

mod edits;
mod faults;
mod fields;
mod forces;
mod form;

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
use crate::id::{Id, Labelled};
use crate::scene::GameScene;
use crate::study::{StudyStart, StudyVariant, is_a_new_game};

type PositionKeys = Map<String, Json>;

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct LayoutRequest {
    start: StudyStart,
    /// The place whose own fields are wanted.
    selected: Option<Id<Place>>,
    edit: Option<LayoutEdit>,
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
}

impl LayoutScene {
    pub(crate) fn of(request: LayoutRequest, settings: &Settings) -> Answer<LayoutScene> {
        let StudyStart::Position { mut keys, mut variant } = request.start else {
            return Err("A saved game cannot be laid out anew. Take its position first.".into());
        };
        let selected = request.selected.map(|Id(place)| place);
        if let Some(LayoutEdit::Set { path, value }) = &request.edit
            && *path == ["variant"]
        {
            variant = value.as_str().map(|name| StudyVariant { name: name.into(), text: None });
        }
        let compiled = variant.as_ref().map(|variant| variant.compiled(settings));
        let sound_variant = variant.as_ref().zip(compiled.as_ref().and_then(|it| it.as_ref().ok()));
        let start_game = |keys: &PositionKeys| Game::start(&StudyStart::setup(keys, sound_variant));

        if let Some(edit) = request.edit {
            let sound = SoundPart::of(&keys, &start_game)?;
            edit.apply(&mut keys, selected, &sound, &start_game);
        }
        let mut sound = SoundPart::of(&keys, &start_game)?;
        if let Some(Err(fault)) = &compiled {
            sound.faults.push(LayoutFault::at(vec!["variant".into()], fault));
        }
        let has_a_board = !is_a_new_game(&keys);
        let places = if has_a_board { places(&sound.game) } else { Vec::new() };
        let selected = selected.filter(|place| places.contains(place));
        let mut fields = form::fields(&keys, &sound.game, selected);
        fields.insert(form::VARIANT_ROW, form::variant_field(variant.as_ref(), settings));
        if let Some(place) = selected {
            fields.splice(..0, forces::fields(&keys, &sound, place, &start_game));
        }
        Ok(LayoutScene {
            scene: GameScene::still(&sound.game, &forces::facts_as_laid_out(&keys, &sound, &start_game)),
            fields,
            brushes: if has_a_board { forces::brushes(&sound.game) } else { Vec::new() },
            places: places.into_iter().map(|place| Labelled::new(place.id(), sentence(place.name()))).collect(),
            faults: sound.faults,
            start: StudyStart::Position { keys, variant },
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
    let variant = game.variant().map(|variant| StudyVariant { name, text: Some(variant.source().into()) });
    Ok(StudyStart::Position { keys, variant })
}
