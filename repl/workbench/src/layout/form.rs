//! Which fields a position has. A faction's or a module's own keys describe themselves, so none is named here.

use sandtable_core::{
    CardSet, Game, KeyNames, KeyShape, MOST_SPICE, Mode, Module, Named, Phase, Place, Ruling, Rulings, Seed, Setup,
    SpiceCard,
};
use sandtable_play::wording::memory::traitors_title;
use serde_json::{Value as Json, json};

use super::fields::{FieldGroup, FieldList, FieldOption, LayoutField};
use super::{PositionKeys, homebrew, modules};
use crate::id::Id;
use crate::study::is_a_new_game;

/// Where the variant's field goes: after the seats, the mode, the modules and the cards.
pub(super) const VARIANT_ROW: usize = 4;

const WITH_A_DEFAULT: [&str; 9] =
    ["mode", "modules", "card_sets", "rulings", "turn", "phase", "storm", "spice", "params"];
pub(super) const MOST_SEATS: usize = 6;
const SECTORS: u64 = 18;
const FURTHEST_STORM: u64 = 40;

pub(super) fn fields(keys: &PositionKeys, game: &Game, selected: Option<Place>) -> Vec<LayoutField> {
    let names = WITH_A_DEFAULT.into_iter().chain(Setup::component_keys().map(|key| key.name));
    let defaults = names.filter_map(|name| Some((name.into(), game.read().get(name)?))).collect();
    let mut list = FieldList { keys, defaults, game, selected, group: FieldGroup::Game, fields: Vec::new() };
    of_the_game(&mut list);
    homebrew::of_the_parameters(&mut list);
    list.group = FieldGroup::Moment;
    list.one(&["phase"], "Phase", FieldOption::all(Phase::ALL.iter().copied()));
    if !is_a_new_game(keys) {
        of_the_moment(&mut list);
        of_the_selected_place(&mut list);
        of_the_seats(&mut list);
        list.group = FieldGroup::Tokens;
        for key in Setup::component_keys().filter(|key| game.absence_of(key.rule).is_none()) {
            list.shaped(&[key.name], key.title, key.shape);
        }
        homebrew::of_the_position(&mut list);
        of_the_decks(&mut list);
    }
    list.group = FieldGroup::Decks;
    list.number(&["seed"], "Seed of the shuffles", 0, Seed::MOST_EXACT);
    of_the_rulings(&mut list);
    list.fields
}

fn of_the_game(list: &mut FieldList) {
    list.many(&["seats"], "Seats", FieldOption::all(list.game.catalog().factions()), false);
    if list.game.seats().len() == MOST_SEATS {
        list.fields.iter_mut().for_each(LayoutField::close);
    }
    list.one(&["mode"], "Rules", FieldOption::all(Mode::ALL.iter().copied()));
    list.many(&["modules"], "Modules", FieldOption::all(Module::ALL.iter().copied()), false);
    list.many(&["card_sets"], "Added cards", FieldOption::all(CardSet::ALL.iter().copied()), false);
}

fn of_the_moment(list: &mut FieldList) {
    list.number(&["turn"], "Turn", 1, list.game.read().last_turn().into());
    list.number(&["storm"], "Storm in sector", 1, SECTORS);
    list.number(&["next_storm"], "Next storm moves", 0, FURTHEST_STORM);
    list.shaped(&["shield_wall_destroyed"], "The Shield Wall is destroyed", KeyShape::Flag);
    let seats = list.game.seats();
    let mut pairs = Vec::new();
    for (index, one) in seats.iter().enumerate() {
        pairs.extend(
            seats[index + 1..].iter().map(|other| FieldOption::new([one, other], format!("{one} and {other}"))),
        );
    }
    list.many(&["alliances"], "Alliances", pairs, false);
}

fn of_the_selected_place(list: &mut FieldList) {
    match list.selected {
        Some(Place::World(world)) => list.for_the_selected(|list| {
            let others = list.game.seats().into_iter().filter(|seat| *seat != world.native());
            let unstated = FieldOption::new(Json::Null, "as the forces decide");
            list.one(&["occupiers", world.id()], "Occupier", [vec![unstated], FieldOption::all(others)].concat());
        }),
        Some(place) if place.piece().is_some() => {
            list.defaults.insert("board_spice".into(), json!({ place.id(): 0 }));
            list.for_the_selected(|list| list.number(&["board_spice", place.id()], "Spice", 0, MOST_SPICE.into()));
        }
        _ => {}
    }
}

fn of_the_seats(list: &mut FieldList) {
    for seat in list.game.seats() {
        list.group = FieldGroup::Seat(Id(seat));
        list.number(&["spice", seat.id()], "Spice", 0, MOST_SPICE.into());
        list.shaped(&["hands", seat.id()], "Hand", KeyShape::Many(KeyNames::Cards));
        list.shaped(&["traitors", seat.id()], traitors_title(seat), KeyShape::Many(KeyNames::Leaders));
        list.number(&["held_spice", seat.id()], "Spice in front of the shield", 0, MOST_SPICE.into());
    }
}

fn of_the_decks(list: &mut FieldList) {
    list.group = FieldGroup::Decks;
    list.shaped(&["dead_leaders"], "Dead leaders", KeyShape::Many(KeyNames::Leaders));
    list.shaped(&["face_down_leaders"], "Leaders killed twice", KeyShape::Many(KeyNames::Leaders));
    list.shaped(&["decks", "treachery"], "Top of the Treachery deck", KeyShape::Many(KeyNames::Cards));
    let spice_cards = SpiceCard::known().iter().filter(|card| modules::has_spice_card(list.game, *card));
    list.many(&["decks", "spice"], "Top of the Spice deck", FieldOption::all(spice_cards), true);
    modules::of_their_decks(list);
    list.shaped(&["discards"], "Treachery discards", KeyShape::Many(KeyNames::Cards));
}

/// Those of a module that is off are left out, unless the position states them.
fn of_the_rulings(list: &mut FieldList) {
    list.group = FieldGroup::Rulings;
    let is_stated = |id: &str| list.keys.get("rulings").is_some_and(|stated| stated.get(id).is_some());
    let modules = list.game.read().modules();
    let is_wanted = |it: &&Ruling| it.module().is_none_or(|module| modules.contains(module)) || is_stated(it.id);
    for ruling in Rulings::ALL.iter().filter(is_wanted).collect::<Vec<_>>() {
        let marks = std::iter::once("The default. ").chain(std::iter::repeat(""));
        let options = ruling
            .options
            .iter()
            .zip(marks)
            .map(|(option, mark)| FieldOption::new(option.id, format!("{mark}{option}")));
        list.one(&["rulings", ruling.id], ruling.title, options.collect());
        list.explain(ruling.question);
    }
}
