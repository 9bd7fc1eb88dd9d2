//! What lies on the table, as a set of small facts. Two such sets differ by just what an action changed.

use serde::{Deserialize, Serialize};

use crate::catalog::{Discovery, DiscoverySite, NexusCard, Skill, StrongholdCard};
use crate::rules::Sight;
use crate::rules::prelude::*;

/// One thing that can be seen on the table or behind a shield. Each fact with a `seat` is that seat's secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "fact", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are those that each variant's sentence names")]
pub enum Fact {
    /// The storm is in a sector.
    Storm { sector: Sector },
    /// The Shield Wall has been destroyed.
    ShieldWallDestroyed,
    /// A faction has counters in a place, perhaps as advisors.
    Forces {
        faction: Faction,
        place: Place,
        normal: u8,
        elite: u8,
        #[serde(rename = "advisors")]
        bystanders: bool,
    },
    /// Spice lies on the board.
    BoardSpice { place: Piece, spice: Spice },
    /// A Homeworld card lies with one side up.
    World { world: World, side: Side, population: u8, battle_number: u8, occupier: Option<Faction> },
    /// The face of a Homeworld card with this rule is in force.
    Face { world: World, rule: Rule },
    /// The mobile stronghold points at a place.
    MobileStronghold { place: Piece },
    /// A faction's No-Field is in a place, face down.
    NoField { faction: Faction, place: Place },
    /// So many Terror tokens lie face down in a territory.
    Terror { territory: Territory, tokens: u8 },
    /// The Atomics Aftermath token is in a territory.
    Aftermath { territory: Territory },
    /// An Ambassador is in a territory.
    Ambassador { territory: Territory, token: Ambassador },
    /// A token of a variant is in a place. It has no `number` if it lies face down.
    Token { token: Rule, place: Place, faction: Option<Faction>, number: Option<u16> },
    /// A faction has so many counters out of the game.
    Removed { faction: Faction, normal: u8, elite: u8 },
    /// A battle is under way.
    Battle { area: Area, aggressor: Faction, defender: Faction },
    /// A faction has an ally.
    Ally { faction: Faction, ally: Faction },
    /// A faction holds so many Treachery cards.
    HandSize { faction: Faction, cards: u8 },
    /// A faction has spice in front of its shield.
    HeldSpice { faction: Faction, spice: Spice },
    /// A faction holds a Tech Token.
    TechToken { faction: Faction, token: TechToken },
    /// A leader other than a faction's usual five was last seen with it.
    ExtraLeader { faction: Faction, leader: Leader },
    /// A leader is in the Tanks, as all know.
    Dead { leader: Leader },
    /// A faction's leader has a skill, and is behind its shield or in front of it. A captive's faction is its captor.
    Skill { faction: Faction, leader: Leader, skill: Skill, behind: bool },
    /// A faction holds a Stronghold Card.
    StrongholdCard { faction: Faction, card: StrongholdCard },
    /// A faction holds a Nexus card.
    NexusCard { faction: Faction },
    /// A Discovery token lies face down on a site.
    Discovery { site: DiscoverySite },
    /// A Discovery token lies face up in a place, and is a territory of its own.
    Location { place: Piece, token: Discovery },
    /// A faction has the Ornithopter token.
    OrnithopterToken { faction: Faction },
    /// A faction has won.
    Winner { faction: Faction },
    /// A seat has spice behind its shield.
    Spice { seat: Faction, spice: Spice },
    /// A seat holds copies of a card.
    Card { seat: Faction, card: Card, copies: u8 },
    /// A seat holds a leader's Traitor card, or has it as a Face Dancer.
    Traitor { seat: Faction, leader: Leader },
    /// A seat has taken a leader unseen.
    Captive { seat: Faction, leader: Leader },
    /// A leader has been taken unseen from a seat, and is alive or dead.
    Missing { seat: Faction, leader: Leader },
    /// A seat knows that a leader went to the Tanks unseen.
    Buried { seat: Faction, leader: Leader },
    /// A seat has foretold who will win, and in which turn.
    Prediction { seat: Faction, faction: Faction, turn: u8 },
    /// A seat's No-Field has a value.
    NoFieldValue { seat: Faction, value: u8 },
    /// One of the Terror tokens that a seat has in a territory is this one.
    TerrorFace { seat: Faction, territory: Territory, token: Terror },
    /// A seat's token that lies face down in a place has this number.
    TokenFace { seat: Faction, token: Rule, place: Place, number: u16 },
    /// A seat's Nexus card is this one.
    NexusFace { seat: Faction, card: NexusCard },
    /// A seat knows which token lies face down on a site.
    DiscoveryFace { seat: Faction, site: DiscoverySite, token: Discovery },
}

impl Fact {
    /// Whether one seat may know it. With none, the reader sees everything.
    pub(crate) fn is_for(&self, reader: Option<Faction>) -> bool {
        reader.is_none() || self.keeper().is_none_or(|keeper| reader == Some(keeper))
    }

    /// The seat whose secret it is, unless everyone knows it.
    pub(crate) fn keeper(&self) -> Option<Faction> {
        match self {
            Self::Spice { seat, .. }
            | Self::Card { seat, .. }
            | Self::Traitor { seat, .. }
            | Self::Captive { seat, .. }
            | Self::Missing { seat, .. }
            | Self::Buried { seat, .. }
            | Self::Prediction { seat, .. }
            | Self::NoFieldValue { seat, .. }
            | Self::TerrorFace { seat, .. }
            | Self::NexusFace { seat, .. }
            | Self::DiscoveryFace { seat, .. }
            | Self::TokenFace { seat, .. } => Some(*seat),
            // Spelled out, so that no new fact is public by default.
            Self::Storm { .. }
            | Self::ShieldWallDestroyed
            | Self::Forces { .. }
            | Self::BoardSpice { .. }
            | Self::World { .. }
            | Self::Face { .. }
            | Self::MobileStronghold { .. }
            | Self::NoField { .. }
            | Self::Terror { .. }
            | Self::Aftermath { .. }
            | Self::Ambassador { .. }
            | Self::Token { .. }
            | Self::Removed { .. }
            | Self::Battle { .. }
            | Self::Ally { .. }
            | Self::HandSize { .. }
            | Self::HeldSpice { .. }
            | Self::TechToken { .. }
            | Self::ExtraLeader { .. }
            | Self::Dead { .. }
            | Self::Skill { .. }
            | Self::StrongholdCard { .. }
            | Self::NexusCard { .. }
            | Self::Discovery { .. }
            | Self::Location { .. }
            | Self::OrnithopterToken { .. }
            | Self::Winner { .. } => None,
        }
    }

    /// Adds the facts that every game has, as far as a reader may know them. Components add their own.
    pub(crate) fn add_general(sight: &Sight, facts: &mut Vec<Self>) {
        sight.with_table(|t| {
            arrakis(t, facts);
            worlds(t, facts);
            seats(t, facts);
        });
        for (seat, secrets) in sight.known() {
            behind_shield(seat, secrets, facts);
        }
    }
}

fn arrakis(t: &Table, facts: &mut Vec<Fact>) {
    facts.extend(t.storm.map(|sector| Fact::Storm { sector }));
    facts.extend(t.shield_wall_destroyed.then_some(Fact::ShieldWallDestroyed));
    let spice = t.board_spice.iter().filter(|(_, spice)| **spice > 0);
    facts.extend(spice.map(|(place, &spice)| Fact::BoardSpice { place, spice }));
    facts.extend(t.battle.as_ref().map(|Battle { area, sides: [aggressor, defender], .. }| Fact::Battle {
        area: *area,
        aggressor: aggressor.fighter,
        defender: defender.fighter,
    }));
}

fn worlds(t: &Table, facts: &mut Vec<Fact>) {
    for world in t.rules.worlds {
        let (side, population, occupier) = (t.worlds[world].side, t.population(world), t.occupier(world));
        facts.push(Fact::World { world, side, population, battle_number: t.battle_number(world), occupier });
        let in_force = Face::VALUES.into_iter().filter(|face| t.shows(world, *face));
        facts.extend(in_force.map(|face| Fact::Face { world, rule: world.face(face) }));
    }
}

fn seats(t: &Table, facts: &mut Vec<Fact>) {
    for (faction, seat) in t.seats.iter() {
        facts.extend(seat.forces.places().iter().map(|place| {
            let Forces { normal, elite } = seat.forces.at(place);
            Fact::Forces { faction, place, normal, elite, bystanders: t.has_bystanders_in(faction, place.area()) }
        }));
        let Forces { normal, elite } = seat.removed;
        facts.extend((!seat.removed.is_empty()).then_some(Fact::Removed { faction, normal, elite }));
        facts.extend(seat.ally.map(|ally| Fact::Ally { faction, ally }));
        facts.push(Fact::HandSize { faction, cards: seat.hand_size });
        facts.extend((seat.held > 0).then_some(Fact::HeldSpice { faction, spice: seat.held }));
        let extra = seat.leaders - Leader::regulars(faction);
        facts.extend(extra.iter().map(|leader| Fact::ExtraLeader { faction, leader }));
    }
    facts.extend(t.dead.iter().map(|leader| Fact::Dead { leader }));
    facts.extend(t.victory.iter().flat_map(|victory| victory.winners).map(|faction| Fact::Winner { faction }));
}

fn behind_shield(seat: Faction, secrets: &Secrets, facts: &mut Vec<Fact>) {
    let Secrets { spice, hand, traitors, leaders, .. } = secrets;
    facts.push(Fact::Spice { seat, spice: *spice });
    let alike = hand.chunk_by(PartialEq::eq);
    facts.extend(alike.map(|cards| Fact::Card { seat, card: cards[0], copies: cards.len() as u8 }));
    facts.extend(traitors.iter().map(|leader| Fact::Traitor { seat, leader }));
    facts.extend(leaders.captives.iter().map(|leader| Fact::Captive { seat, leader }));
    facts.extend(leaders.missing.iter().map(|leader| Fact::Missing { seat, leader }));
    facts.extend(leaders.buried.iter().map(|leader| Fact::Buried { seat, leader }));
}
