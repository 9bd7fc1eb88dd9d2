//! The readers as scripts have them: by name, and as JSON. A secret that the reader may not know is null.

use std::sync::LazyLock;

use serde_json::{Map, Value as Json, json};

use super::{BattleFacts, Reader};
use crate::game::setup::position::{self, PastKeys};
use crate::powers::{self, components};
use crate::rules::Sight;
use crate::rules::component_prelude::top_first;
use crate::rules::prelude::*;
use crate::rules::{DEATHS_FACE_DOWN, SummaryPart};

/// The readers besides those of the keys that only a position has.
const OTHER_NAMES: &[&str] = &[
    "seats",
    "mode",
    "modules",
    "card_sets",
    "rulings",
    "patch",
    "params",
    "storm_order",
    "worlds",
    "cache",
    "row",
    "auction",
    "battle",
    "commitments",
    "stopped",
    "prompts",
    "winners",
    "victory",
    "skills_behind",
];

fn keyed<K: Named>(entries: impl IntoIterator<Item = (K, Json)>) -> Json {
    entries.into_iter().map(|(key, json)| (key.id(), json)).collect()
}

fn place_id(place: impl Into<Place>) -> &'static str {
    Location::Place(place.into()).id()
}

impl Reader<'_> {
    /// The name of each reader that takes no argument: the keys of a position, in the same shapes, and a few more.
    pub fn names() -> &'static [&'static str] {
        static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| [OTHER_NAMES, position::keys()].concat());
        &NAMES
    }

    /// Those that are worth a line in a short account of a game, after its seats, whenever they have something to show.
    pub fn notable_names() -> Vec<&'static str> {
        let of_components =
            |part| position::component_keys().filter(move |key| key.summary == part).map(|key| key.name);
        let mut names = vec!["patch", "params", "removed_forces", "face_down_leaders"];
        names.extend(of_components(SummaryPart::WithLeaders));
        names.extend(["held_spice", "next_storm", "last_blows", "sandtrout", "shield_wall_destroyed"]);
        names.extend(of_components(SummaryPart::WithBoard));
        names.extend(["auction", "battle"]);
        names
    }

    /// One of [`Self::names`].
    pub fn get(&self, name: &str) -> Option<Json> {
        let (sight, _catalog) = (&self.sight, self.catalog().in_force());
        let (p, rules) = (sight.public, sight.rules);
        Some(match name {
            "seats" => json!(self.seats()),
            "mode" => json!(self.mode()),
            "modules" => json!(self.modules()),
            "card_sets" => json!(rules.card_sets),
            "rulings" => json!(self.rulings()),
            "patch" => json!(rules.patch),
            "params" => rules.params().into(),
            "turn" => json!(self.turn()),
            "phase" => json!(self.phase()),
            "storm" => json!(self.storm()),
            "storm_order" => json!(self.storm_order()),
            "next_storm" => json!(self.next_storm()),
            "dialers" => json!(p.dialers),
            "shield_wall_destroyed" => json!(self.is_shield_wall_destroyed()),
            "forces" => self.by_seat(|faction| self.forces_by_place(faction)),
            "removed_forces" => keyed(
                p.seats
                    .iter()
                    .filter(|(_, seat)| !seat.removed.is_empty())
                    .map(|(faction, seat)| (faction, json!(seat.removed))),
            ),
            "spice" => self.by_seat(|faction| json!(sight.secrets(faction).map(|it| it.spice))),
            "held_spice" => self.by_seat(|faction| json!(p.seats[faction].held)),
            "board_spice" => {
                let piles = p.board_spice.iter().filter(|(_, spice)| **spice > 0);
                piles.map(|(piece, spice)| (place_id(piece), json!(spice))).collect()
            }
            "alliances" => json!(self.alliances()),
            "occupiers" => keyed(rules.worlds.iter().filter_map(|world| Some((world, json!(p.occupier(world)?))))),
            "worlds" => keyed(self.worlds().iter().map(|world| (world.id, json!(world)))),
            "hands" => self.by_seat(|faction| json!(sight.secrets(faction).map(|it| it.hand))),
            "decks" => self.decks(),
            "discards" => json!(self.discards()),
            "removed_cards" => json!(sight.hidden().map(|it| it.removed)),
            "cache" => json!(sight.find(|it| Some(it.own.cache).filter(|cache| !cache.is_empty()))),
            "last_blows" => json!(p.blow.last[..=usize::from(rules.is_advanced())]),
            "sandtrout" => json!(p.blow.set_aside.contains(&SpiceCard::Sandtrout)),
            "traitors" => self.by_seat(|faction| json!(sight.secrets(faction).map(|it| it.traitors))),
            "dead_leaders" => json!(self.dead_leaders()),
            "face_down_leaders" => json!(self.dead_leaders().filter(|leader| self.deaths(leader) >= DEATHS_FACE_DOWN)),
            "leader_revival_open" => json!(p.seated().filter(|faction| p.seats[faction].leader_revival_open)),
            "row" => json!(sight.hidden().map(|it| it.row.iter().rev().chain(&it.lot).collect::<Vec<_>>())),
            "past" => json!(sight.state().map(PastKeys::of)),
            "marks" => json!(p.marks),
            "auction" => json!(self.auction()),
            "battle" => json!(self.battle().map(|battle| battle_as_json(sight, battle))),
            "commitments" => json!(self.commitments()),
            "stopped" => json!(self.stopped()),
            "skills_behind" => json!(powers::leader_skills::shield::leaders_behind(p)),
            "prompts" => json!(self.prompts()),
            "winners" => json!(self.victory().map_or(Factions::EMPTY, |victory| victory.winners)),
            "victory" => json!(self.victory().map(|victory| victory.rule)),
            _ => (position::component_keys().find(|key| key.name == name)?.read)(sight),
        })
    }

    /// Every reader at once, and each seat.
    pub fn to_json(&self) -> Json {
        let _catalog = self.catalog().in_force();
        let mut all: Map<_, _> = Self::names().iter().map(|name| ((*name).to_owned(), json!(self.get(name)))).collect();
        all.insert("factions".into(), self.by_seat(|faction| json!(self.seat(faction))));
        all.into()
    }

    fn by_seat(&self, read: impl Fn(Faction) -> Json) -> Json {
        keyed(self.sight.public.seats.order().into_iter().map(|faction| (faction, read(faction))))
    }

    fn forces_by_place(&self, faction: Faction) -> Json {
        let (p, rules) = (self.sight.public, self.sight.rules);
        let listed = p.seats[faction].forces.places() | rules.homes(faction) | Place::Tanks;
        let group = |place: Place| match p.forces(faction, place) {
            forces if p.has_bystanders_in(faction, place.area()) => json!({ Presence::BYSTANDERS: forces.total() }),
            forces if rules.elites(faction) == 0 => json!(forces.normal),
            forces => json!(forces),
        };
        listed.iter().map(|place| (place_id(place), group(place))).collect()
    }

    /// How often a leader has died, which only its own faction knows.
    fn deaths(&self, leader: Leader) -> u8 {
        let Some(seat) = leader.faction() else { return 0 };
        let Some(secrets) = self.sight.secrets(seat) else { return 0 };
        self.sight.with_table(|t| SeatView { table: *t, seat, secrets }.deaths(leader))
    }

    /// Both decks, the top card first. A seat sees at most the next Spice card.
    fn decks(&self) -> Json {
        let hidden = self.sight.hidden();
        let mut decks = match hidden {
            Some(hidden) => json!({ "treachery": top_first(&hidden.deck), "spice": top_first(&hidden.spice_deck) }),
            None => json!({ "treachery": null, "spice": self.next_spice_card().map(|card| [card]) }),
        };
        for deck in position::component_decks().filter(|deck| self.sight.rules.modules.contains(deck.module)) {
            decks[deck.name] = json!(hidden.map(deck.read));
        }
        decks
    }
}

fn battle_as_json(sight: &Sight, battle: BattleFacts) -> Json {
    let mut plans = Map::new();
    for side in [battle.aggressor, battle.defender] {
        let mut plan = json!(side.plan);
        if let Some(plan) = plan.as_object_mut() {
            plan.remove("worths");
        }
        plans.insert(side.fighter.id().into(), plan);
    }
    let mut all = json!({
        "place": battle.place,
        "aggressor": battle.aggressor.fighter,
        "defender": battle.defender.fighter,
        "revealed": battle.is_revealed,
        "plans": plans,
    });
    if let Some(fields) = all.as_object_mut() {
        components().for_each(|component| component.read_battle(sight, fields));
    }
    all
}
