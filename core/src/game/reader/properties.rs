//! The readers that take no argument.

use serde_json::{Map, Value as Json, json};

use super::{Reader, Sight, keyed};
use crate::game::position::{self, Past};
use crate::game::prompt::Prompt;
use crate::powers;
use crate::rules::prelude::*;
use crate::rules::{DEATHS_FACE_DOWN, Slot};

/// The readers besides those of the keys that only a position has.
const OTHER_NAMES: &[&str] = &[
    "seats",
    "mode",
    "modules",
    "card_sets",
    "rulings",
    "patch",
    "storm_order",
    "worlds",
    "cache",
    "row",
    "auction",
    "battle",
    "commitments",
    "stopped",
    "slots",
    "prompts",
    "winners",
    "victory",
];

fn place_id(place: impl Into<Place>) -> &'static str {
    Location::Place(place.into()).id()
}

impl Reader<'_> {
    /// The name of each reader that takes no argument: the keys of a position, in the same shapes, and a few more.
    pub const NAMES: &'static [&'static str] = &{
        let mut names = [""; OTHER_NAMES.len() + position::KEYS.len()];
        let (others, keys) = names.split_at_mut(OTHER_NAMES.len());
        others.copy_from_slice(OTHER_NAMES);
        keys.copy_from_slice(position::KEYS);
        names
    };

    /// One of [`Self::NAMES`].
    pub fn get(&self, name: &str) -> Option<Json> {
        let (p, rules) = (self.public, self.rules);
        let seats_where = |test: fn(&Seat) -> bool| json!(p.seated().filter(|faction| test(&p.seats[faction])));
        Some(match name {
            "seats" => json!(p.seats.order()),
            "mode" => json!(rules.mode),
            "modules" => json!(rules.modules),
            "card_sets" => json!(rules.card_sets),
            "rulings" => json!(rules.rulings),
            "patch" => json!(rules.patch),
            "turn" => json!(p.turn),
            "phase" => json!(p.phase),
            "storm" => json!(p.storm),
            "storm_order" => json!(p.storm_order()),
            "next_storm" => {
                let known = self.hidden().map_or_else(|| self.find(|it| it.learned.next_storm), |it| it.next_storm);
                json!(p.storm_distance.or(known))
            }
            "dialers" => json!(p.dialers),
            "shield_wall_destroyed" => json!(p.shield_wall_destroyed),
            "forces" => self.by_seat(|faction| self.forces_by_place(faction)),
            "spice" => self.by_seat(|faction| json!(self.secrets(faction).map(|it| it.spice))),
            "held_spice" => self.by_seat(|faction| json!(p.seats[faction].held)),
            "board_spice" => {
                p.board_spice.iter().filter(|(_, n)| **n > 0).map(|(at, n)| (place_id(at), json!(n))).collect()
            }
            "alliances" => {
                let pair = |one: Faction| p.ally(one).filter(|other| one < *other).map(|other| [one, other]);
                json!(p.seated().iter().filter_map(pair).collect::<Vec<_>>())
            }
            "occupiers" => keyed(rules.worlds.iter().filter_map(|world| Some((world, json!(p.occupier(world)?))))),
            "worlds" => keyed(rules.worlds.iter().filter_map(|world| Some((world, self.world(world)?)))),
            "hands" => self.by_seat(|faction| json!(self.secrets(faction).map(|it| it.hand))),
            "decks" => self.decks(),
            "discards" => self.hidden().map_or_else(|| json!(p.top_discard.as_slice()), |it| json!(it.discards)),
            "removed_cards" => json!(self.hidden().map(|it| it.removed)),
            "cache" => json!(self.find(|it| Some(it.own.cache).filter(|cache| !cache.is_empty()))),
            "last_blows" => json!(p.blow.last[..=usize::from(rules.is_advanced())]),
            "sandtrout" => json!(p.blow.aside.contains(&SpiceCard::Sandtrout)),
            "traitors" => self.by_seat(|faction| json!(self.secrets(faction).map(|it| it.traitors))),
            "spent_face_dancers" => json!(p.leaders_marked(Rule::TLEILAXU_FACE_DANCE)),
            "dead_leaders" => json!(self.dead()),
            "face_down_leaders" => json!(self.dead().filter(|leader| self.deaths(leader) >= DEATHS_FACE_DOWN)),
            "leader_revival_open" => seats_where(|seat| seat.leader_revival_open),
            "captives" => {
                let taken: Set<Leader> = self.known().map(|(_, it)| it.leaders.missing | it.leaders.captives).collect();
                json!((taken - self.dead()) | powers::is_duke_captive(p).then_some(Leader::DukePradVidal))
            }
            "gholas" => {
                let borrowed =
                    |(faction, seat): (_, &Seat)| (seat.leaders - Leader::of(faction)).filter(Leader::is_regular);
                json!(p.seats.iter().map(borrowed).collect::<Set<Leader>>())
            }
            "duke" => json!(p.holder_of(Leader::DukePradVidal)),
            "kwisatz_haderach" => {
                json!(p.holder_of(Leader::KwisatzHaderach).is_some() || p.dead.contains(Leader::KwisatzHaderach))
            }
            "battle_losses" => {
                let owner = rules.owner(Rule::ATREIDES_KWISATZ);
                json!(owner.and_then(|owner| self.secrets(owner)).map(|it| it.own.battle_losses))
            }
            "prediction" => json!(self.find(|it| it.own.prediction)),
            "special_karama_used" => seats_where(|seat| seat.special_karama_used),
            "mobile_stronghold" => json!(p.tokens.mobile_stronghold.map(place_id)),
            "tech_tokens" => json!(p.tokens.tech),
            "no_field" if p.tokens.no_field.is_none() && p.tokens.last_no_field.is_none() => Json::Null,
            "no_field" => json!({
                "place": p.tokens.no_field.map(|(_, place)| place_id(place)),
                "value": self.find(|it| it.own.no_field),
                "last": p.tokens.last_no_field,
            }),
            "terror" => keyed(p.tokens.terror.into_iter().map(|territory| (territory, self.terror_in(territory)))),
            "terror_spent" => json!(p.tokens.terror_spent),
            "aftermath" => json!(p.tokens.aftermath),
            "ambassadors" => keyed(p.tokens.ambassadors.iter().filter_map(|(token, posting)| match posting {
                Posting::At(territory) => Some((*territory, json!(token))),
                _ => None,
            })),
            "ambassadors_aside" => json!(p.tokens.ambassadors_in(Posting::SetAside)),
            "ambassadors_removed" => json!(p.tokens.ambassadors_in(Posting::Removed)),
            "terror_removed" => json!(self.find(|it| Some(it.own.terror_removed).filter(|gone| !gone.is_empty()))),
            "row" => json!(self.hidden().map(|it| it.row.iter().rev().chain(&it.lot).collect::<Vec<_>>())),
            "ambassador_supply" => json!(p.tokens.ambassadors_in(Posting::Supply)),
            "inflation" => json!(powers::Inflation::of(p)),
            "past" => json!(if let Sight::Everything(state) = self.sight { Some(Past::of(state)) } else { None }),
            "slots" => {
                let of = |slot: &Slot| (slot.name.clone(), self.by_seat(|faction| json!(p.tally(slot.id, faction))));
                rules.variant_slots().iter().map(of).collect()
            }
            "marks" => json!(p.marks),
            "auction" => json!(p.auction.as_ref().map(|auction| self.auction(auction))),
            "battle" => json!(p.battle.as_ref().map(|battle| self.battle(battle))),
            "commitments" => {
                let all = p.commitments.iter().copied().chain(self.find(|it| it.learned.foresight));
                all.map(|it| json!({ "rule": it.rule, "faction": it.faction, "text": it.to_string() })).collect()
            }
            "stopped" => p.stops.iter().map(|stop| json!(stop.rule)).collect(),
            "prompts" => self.with_table(|t| {
                let asked = |seat| {
                    t.prompt().filter(|(_, waiting)| waiting.contains(seat)).map(|(it, _)| Prompt::new(t, it, seat))
                };
                let is_known = |prompt: &Prompt| !prompt.is_veiled() || self.secrets(prompt.seat).is_some();
                json!(t.storm_order().into_iter().filter_map(asked).filter(is_known).collect::<Vec<_>>())
            }),
            "winners" => json!(p.victory.map_or(Factions::EMPTY, |victory| victory.winners)),
            "victory" => json!(p.victory.map(|victory| victory.rule)),
            _ => return None,
        })
    }

    /// Every reader at once, and each seat.
    pub fn to_json(&self) -> Json {
        let mut all: Map<_, _> = Self::NAMES.iter().map(|name| ((*name).to_owned(), json!(self.get(name)))).collect();
        all.insert("factions".into(), self.by_seat(|faction| json!(self.seat(faction))));
        all.into()
    }

    fn forces_by_place(&self, faction: Faction) -> Json {
        let listed = self.public.seats[faction].forces.places() | self.rules.homes(faction) | Place::Tanks;
        let group = |place: Place| match self.public.forces(faction, place) {
            forces if self.public.has_advisors_in(faction, place.area()) => json!({ "advisors": forces.total() }),
            forces if self.rules.elites(faction) == 0 => json!(forces.normal),
            forces => json!(forces),
        };
        listed.iter().map(|place| (place_id(place), group(place))).collect()
    }

    fn deaths(&self, leader: Leader) -> u8 {
        let owner = leader.faction().and_then(|owner| Some((owner, self.secrets(owner)?)));
        owner.map_or(0, |(seat, secrets)| self.with_table(|t| View { table: *t, seat, secrets }.deaths(leader)))
    }

    /// Top first. A seat sees at most the next Spice card.
    fn decks(&self) -> Json {
        let Some(hidden) = self.hidden() else {
            return json!({ "treachery": null, "spice": self.find(|it| it.learned.next_spice_card).map(|card| [card]) });
        };
        let (treachery, spice) = (hidden.deck.iter().rev(), hidden.spice_deck.iter().rev());
        json!({ "treachery": treachery.collect::<Vec<_>>(), "spice": spice.collect::<Vec<_>>() })
    }

    /// A face for each token there, or null for each that it cannot see.
    fn terror_in(&self, territory: Territory) -> Json {
        let faces = self.known().flat_map(|(_, it)| it.own.terror).filter(|(_, at)| *at == territory);
        let mut faces = faces.map(|(token, _)| token).collect::<Set<Terror>>().iter();
        self.public.tokens.terror.iter().filter(|at| **at == territory).map(|_| json!(faces.next())).collect()
    }

    fn auction(&self, auction: &Auction) -> Json {
        let seen = self.hidden().and_then(|it| it.lot).or_else(|| self.find(|it| it.learned.lot));
        json!({
            "number": auction.number,
            "rule": auction.rule,
            "bidding": auction.bidding,
            "seller": auction.seller,
            "card": auction.face_up.or(seen),
            "bid": auction.top.map(|(_, bid)| bid),
            "bidder": auction.top.map(|(bidder, _)| bidder),
            "cards_waiting": self.public.row.waiting,
        })
    }

    fn battle(&self, battle: &Battle) -> Json {
        let plan = |side: &Combatant| {
            let foreseen =
                self.find(|it| it.learned.plan.filter(|(faction, _)| *faction == side.fighter).map(|(_, plan)| plan));
            let sealed = self.secrets(side.fighter).and_then(|it| it.sealed.plan).or(foreseen);
            let mut plan = json!(if battle.is_revealed() { Some(side.plan) } else { sealed });
            plan.as_object_mut().map(|plan| plan.remove("worths"));
            (side.fighter, plan)
        };
        json!({
            "place": battle.area,
            "aggressor": battle.sides[0].fighter,
            "defender": battle.sides[1].fighter,
            "revealed": battle.is_revealed(),
            "plans": keyed(battle.sides.iter().map(plan)),
        })
    }
}
