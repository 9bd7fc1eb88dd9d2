//! Reading one faction, place or world.

use serde::Serialize;
use serde_json::{Map, Value as Json};

use super::Reader;
use crate::game::ClaimRecord;
use crate::phases::revival;
use crate::powers::components;
use crate::rules::prelude::*;

/// One faction. Each of its secrets is absent for a reader that may not know it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SeatFacts {
    /// Which faction it is.
    pub faction: Faction,
    /// The spice behind its shield.
    pub spice: Option<Spice>,
    /// The spice in front of its shield.
    pub held_spice: Spice,
    /// What its ally has promised it in this phase.
    pub promised: Option<Spice>,
    /// Its Treachery cards.
    pub hand: Option<Vec<Card>>,
    /// How many it holds.
    pub hand_size: u8,
    /// How many it may hold.
    pub hand_limit: u8,
    /// The leaders whose Traitor cards it holds.
    pub traitors: Option<Set<Leader>>,
    /// Those that it was dealt and gave back.
    pub returned_traitors: Option<Set<Leader>>,
    /// The cards that it is being shown, to choose among.
    pub shown: Option<Vec<Card>>,
    /// Its living leaders, as far as the reader knows.
    pub leaders: Set<Leader>,
    /// How many of its leaders have been taken unseen.
    pub leaders_missing: u8,
    /// Its leaders that the reader knows to be in the Tanks.
    pub dead_leaders: Set<Leader>,
    /// Its ally.
    pub ally: Option<Faction>,
    /// How many forces it revives free in a turn.
    pub free_revival: u8,
    /// How many forces it has revived this turn.
    pub revived: u8,
    /// Whether it has shipped this turn.
    pub shipped: bool,
    /// Whether it has moved this turn.
    pub moved: bool,
    /// What it has dialed for the storm, until the dials are shown.
    pub storm_dial: Option<u8>,
    /// Whether it has used its special Karama power.
    pub special_karama_used: bool,
    /// Its Tech Tokens.
    pub tech_tokens: Set<TechToken>,
    /// What components add for scripts. A front end gets the same from [`Reader::notes`].
    #[serde(flatten)]
    of_components: Map<String, Json>,
    /// The spice that it has collected this turn.
    pub collected: CollectedSpice,
}

/// The spice that a faction has collected in a turn, by where it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CollectedSpice {
    /// From the board.
    pub desert: Spice,
    /// As the income of strongholds.
    pub strongholds: Spice,
    /// From the worlds that it occupies.
    pub worlds: Spice,
}

impl CollectedSpice {
    pub(in crate::game) fn of(done: &Activity) -> Self {
        Self { desert: done.gathered, strongholds: done.stronghold_income, worlds: done.occupation_income }
    }
}

/// One Homeworld in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WorldFacts {
    /// Which world it is.
    pub id: World,
    /// The faction whose home it is.
    pub native: Faction,
    /// The side of its card that is up.
    pub side: Side,
    /// How many of the native's counters count for it.
    pub population: u8,
    /// The least population of the high side.
    pub high_from: u8,
    /// What the native adds to a battle there.
    pub battle_number: u8,
    /// What its occupier is paid each turn.
    pub occupied_spice: u8,
    /// Its occupier.
    pub occupier: Option<Faction>,
    /// The rule of each face that is in force.
    pub faces: Vec<Rule>,
    /// The live claims to it. A journal has the whole record.
    pub claims: Vec<ClaimRecord>,
}

impl Reader<'_> {
    /// A faction's counters in a place. A territory adds up its sectors, and the reserves add up a faction's worlds.
    pub fn presence(&self, faction: Faction, location: impl Into<Location>) -> Presence {
        let (p, location) = (self.sight.public, location.into());
        let is_reserves = location.area() == Area::Reserves;
        let places = if is_reserves { self.sight.rules.homes(faction) } else { location.places() };
        Presence::new(p.forces_in(faction, places), p.has_bystanders_in(faction, location.area()))
    }

    /// The spice in a place or a whole territory.
    pub fn spice_at(&self, location: impl Into<Location>) -> Spice {
        let pieces = location.into().places().iter().filter_map(Place::piece);
        pieces.map(|piece| self.sight.public.board_spice[piece]).fold(0, Spice::saturating_add)
    }

    /// One faction, if it is playing.
    pub fn seat(&self, faction: Faction) -> Option<SeatFacts> {
        let (sight, _catalog) = (&self.sight, self.catalog().in_force());
        if !sight.public.plays(faction) {
            return None;
        }
        let (seat, secrets) = (&sight.public.seats[faction], sight.secrets(faction));
        let taken: Set<Leader> =
            sight.known().map(|(_, it)| it.leaders.missing | it.leaders.captives | it.leaders.buried).collect();
        let seen_taken = sight.public.modules.open_captives();
        let is_captor = sight.rules.owner(Rule::HARKONNEN_CAPTURE) == Some(faction);
        let captives = secrets.map_or(if is_captor { seen_taken } else { Set::EMPTY }, |it| it.leaders.captives);
        let mut of_components = Map::new();
        for component in components() {
            component.read_seat(sight, faction, &mut of_components);
        }
        Some(SeatFacts {
            faction,
            spice: secrets.map(|it| it.spice),
            held_spice: seat.held,
            promised: secrets.map(|it| it.promised),
            hand: secrets.map(|it| it.hand.to_vec()),
            hand_size: seat.hand_size,
            hand_limit: sight.with_table(|t| t.hand_limit(faction)),
            traitors: secrets.map(|it| it.traitors),
            returned_traitors: secrets.map(|it| it.learned.returned_traitors),
            shown: secrets.map(|it| it.learned.shown.to_vec()),
            leaders: ((seat.leaders - taken - seen_taken) | captives) & Leader::DISCS,
            leaders_missing: seat.leaders_missing,
            dead_leaders: sight.dead() & Leader::of(faction),
            ally: seat.ally,
            free_revival: sight.with_table(|t| revival::free_rate(t, faction)),
            revived: seat.this_turn.revived,
            shipped: seat.this_turn.shipped,
            moved: seat.this_turn.moved,
            storm_dial: secrets.and_then(|it| it.sealed.storm_dial),
            special_karama_used: seat.special_karama_used,
            tech_tokens: sight.public.tokens.tech_of(faction),
            of_components,
            collected: CollectedSpice::of(&seat.this_turn),
        })
    }

    /// One world, if it is in play.
    pub fn world(&self, world: World) -> Option<WorldFacts> {
        let (p, rules) = (self.sight.public, self.sight.rules);
        if !rules.worlds.contains(world) {
            return None;
        }
        let _catalog = self.catalog().in_force();
        let (state, card) = (&p.worlds[world], &rules.world_cards[world]);
        let faces = Face::VALUES.into_iter().filter(|face| p.shows(world, *face));
        Some(WorldFacts {
            id: world,
            native: world.native(),
            side: state.side,
            population: p.population(world),
            high_from: card.high_from,
            battle_number: self.sight.with_table(|t| t.battle_number(world)),
            occupied_spice: card.occupied_spice,
            occupier: state.occupier(),
            faces: faces.map(|face| world.face(face)).collect(),
            claims: state.claims.iter().map(|&claim| ClaimRecord { claim, live: true }).collect(),
        })
    }

    /// The same, or why the game does not have that world.
    pub fn world_in_play(&self, world: World) -> Result<WorldFacts, String> {
        let _catalog = self.catalog().in_force();
        self.world(world).ok_or_else(|| self.sight.rules.why_not_in_game(Area::World(world)))
    }

    /// Each world in play.
    pub fn worlds(&self) -> Vec<WorldFacts> {
        self.sight.rules.worlds.iter().filter_map(|world| self.world(world)).collect()
    }
}
