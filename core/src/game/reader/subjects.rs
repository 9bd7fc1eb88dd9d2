//! The readers of one faction, place or world.

use serde_json::{Value as Json, json};

use super::Reader;
use crate::game::ClaimRecord;
use crate::phases;
use crate::rules::prelude::*;

impl Activity {
    /// The spice that it has collected, by where from.
    pub(in crate::game) fn collected(&self) -> Json {
        json!({ "desert": self.gathered, "strongholds": self.stronghold_income, "worlds": self.occupation_income })
    }
}

impl Reader<'_> {
    /// `normal`, `elite`, `advisors` and `total`. A territory adds up its sectors, and `reserves` a faction's worlds.
    pub fn forces(&self, faction: Faction, location: Location) -> Json {
        let places = if location.area() == Area::Reserves { self.rules.homes(faction) } else { location.places() };
        let all = self.public.forces_in(faction, places);
        let fighters = if self.public.has_advisors_in(faction, location.area()) { Forces::NONE } else { all };
        let advisors = (all - fighters).total();
        json!({ "normal": fighters.normal, "elite": fighters.elite, "advisors": advisors, "total": all.total() })
    }

    /// The spice in a place or a whole territory.
    pub fn spice_at(&self, location: Location) -> Spice {
        let spice = location.places().iter().filter_map(Place::piece).map(|piece| self.public.board_spice[piece]);
        spice.fold(0, Spice::saturating_add)
    }

    /// One faction, if it is playing.
    pub fn seat(&self, faction: Faction) -> Option<Json> {
        let (seat, secrets) = (&self.public.seats[faction], self.secrets(faction));
        let taken: Set<Leader> =
            self.known().map(|(_, it)| it.leaders.missing | it.leaders.captives | it.leaders.buried).collect();
        let leaders = ((seat.leaders - taken) | secrets.map_or(Set::EMPTY, |it| it.leaders.captives)) & Leader::DISCS;
        self.public.plays(faction).then(|| {
            json!({
                "faction": faction,
                "spice": secrets.map(|it| it.spice),
                "held_spice": seat.held,
                "promised": secrets.map(|it| it.promised),
                "hand": secrets.map(|it| it.hand),
                "hand_size": seat.hand_size,
                "hand_limit": self.with_table(|t| t.hand_limit(faction)),
                "traitors": secrets.map(|it| it.traitors),
                "returned_traitors": secrets.map(|it| it.learned.returned_traitors),
                "shown": secrets.map(|it| &it.learned.shown),
                "leaders": leaders,
                "leaders_missing": seat.leaders_missing,
                "dead_leaders": self.dead() & Leader::of(faction),
                "ally": seat.ally,
                "free_revival": self.with_table(|t| phases::revival::free_rate(t, faction)),
                "revived": seat.this_turn.revived,
                "shipped": seat.this_turn.shipped,
                "moved": seat.this_turn.moved,
                "storm_dial": secrets.and_then(|it| it.sealed.storm_dial),
                "special_karama_used": seat.special_karama_used,
                "tech_tokens": self.public.tokens.tech_of(faction),
                "terror_supply": secrets.map(|it| it.own.terror_supply),
                "collected": seat.this_turn.collected(),
            })
        })
    }

    /// One world, if it is in play. Its `claims` are the live ones; a journal has the whole record.
    pub fn world(&self, world: World) -> Option<Json> {
        let (p, state) = (self.public, &self.public.worlds[world]);
        let faces = Face::VALUES.into_iter().filter(|face| p.shows(world, *face)).map(|face| world.face(face));
        let claim = |claim: &Claim| json!(ClaimRecord { claim: *claim, live: true });
        self.rules.worlds.contains(world).then(|| {
            json!({
                "id": world,
                "native": world.native(),
                "side": state.side,
                "population": p.population(world),
                "high_from": self.rules.world_cards[world].high_from,
                "battle_number": self.with_table(|t| t.battle_number(world)),
                "occupied_spice": self.rules.world_cards[world].occupied_spice,
                "occupier": state.occupier(),
                "faces": faces.collect::<Vec<_>>(),
                "claims": state.claims.iter().map(claim).collect::<Vec<_>>(),
            })
        })
    }

    /// The same, or why the game does not have that world.
    pub fn world_in_play(&self, world: World) -> Result<Json, String> {
        self.world(world).ok_or_else(|| self.rules.why_not_in_game(Area::World(world)))
    }
}
