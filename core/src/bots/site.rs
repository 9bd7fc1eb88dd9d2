//! What it is worth to have so many forces in one territory or on one world. Shipping, moving, invading, defending and
//! keeping a threshold are all a comparison of these.

use super::Level;
use super::outlook::{self, FightingStrength, VictoryProgress, chance};
use super::player::ThinkingBot;
use super::worth::{self, FORCE, Price};
use crate::phases::movement;
use crate::rules::prelude::*;

/// The board as one seat sizes it up.
pub(super) struct BoardSurvey<'a> {
    v: SeatView<'a>,
    might: ByFaction<FightingStrength>,
    progress: ByFaction<VictoryProgress>,
    foes: Factions,
    /// Everywhere that another faction occupies.
    others: Places,
    /// Whether it works out what each foe could send against each place, and what that would win it.
    looks_ahead: bool,
    /// The strength with which a foe might arrive by ship.
    threat: Price,
    /// How likely an attack is at a place worth having.
    exposure: Price,
}

#[derive(Clone, Copy, Default)]
pub(super) struct SiteValue {
    pub(super) area: Area,
    /// The part of it in which forces are best put.
    pub(super) place: Place,
    /// The seat's forces there now.
    pub(super) own: Forces,
    /// What holding it is worth.
    prize: Price,
    /// What it is worth to beat off an attack on it, besides.
    guard: Price,
    /// What is gained by just winning a battle there.
    spoils: Price,
    /// The strength of the foes there, leaders and all, if there are any.
    foe: Option<Price>,
    /// What the seat's side adds to its forces there.
    help: Price,
    pile: Price,
    /// What each force can carry of the pile.
    rate: Price,
    /// What each force is worth for being there, ready for other things.
    footing: Price,
    threat: Price,
    exposure: Price,
    /// On the seat's own world, what keeps it high.
    home: Option<HomeThreshold>,
}

#[derive(Clone, Copy)]
struct HomeThreshold {
    high_from: u8,
    elites_only: bool,
    worth: Price,
}

impl SiteValue {
    pub(super) fn is_contested(&self) -> bool {
        self.foe.is_some()
    }

    /// The chance that these forces win the battle there.
    pub(super) fn odds(&self, forces: Forces, might: &FightingStrength) -> Price {
        self.foe.map_or(1.0, |foe| chance(might.dial(forces) + might.edge + self.help - foe))
    }

    /// What having `forces` there is worth, after any battle that they must fight.
    pub(super) fn worth(&self, forces: Forces, might: &FightingStrength) -> Price {
        let Some(foe) = self.foe.filter(|_| !forces.is_empty()) else {
            return if self.is_contested() { 0.0 } else { self.in_peace(forces, 1.0, might) };
        };
        let (dial, odds) = (might.dial(forces), self.odds(forces, might));
        let dialed = ((0.85 * foe - might.edge - self.help + 1.0) / dial).clamp(0.0, 0.9);
        let support = (dialed * Price::from(might.worths.supportable(forces))).min(might.spice);
        let won = self.spoils + self.in_peace(forces, 1.0 - dialed, might) - dialed * worth::of_forces(forces);
        odds * won - (1.0 - odds) * (worth::of_forces(forces) + 2.0) - 0.7 * support
    }

    /// What it is worth to have won the battle there with these forces left.
    pub(super) fn after_victory(&self, survivors: Forces, might: &FightingStrength) -> Price {
        self.spoils + self.in_peace(survivors, 1.0, might)
    }

    /// What a `share` of these forces is worth there with no battle to fight yet.
    fn in_peace(&self, forces: Forces, share: Price, might: &FightingStrength) -> Price {
        let count = share * Price::from(forces.total());
        let high = self.home.map_or(0.0, |HomeThreshold { high_from, elites_only, worth }| {
            let population = if elites_only { share * Price::from(forces.elite) } else { count };
            if population >= Price::from(high_from) { worth } else { 0.0 }
        });
        if forces.is_empty() {
            return if self.home.is_some() { self.prize * (1.0 - self.exposure) } else { 0.0 };
        }
        // Spice comes in again before most attacks do.
        let defense =
            share * FightingStrength { spice: might.spice.max(3.0), ..*might }.dial(forces) + might.edge + self.help;
        let repelled = self.exposure * chance(defense - self.threat);
        let kept = 1.0 - self.exposure + repelled;
        kept * (self.prize + self.pile.min(self.rate * count)) + repelled * self.guard + self.footing * count + high
    }
}

impl<'a> BoardSurvey<'a> {
    pub(super) fn new(player: &ThinkingBot<'a>) -> Self {
        let (v, foes) = (player.v, player.foes());
        let (mut might, mut progress) = (ByFaction::<FightingStrength>::default(), ByFaction::default());
        let mut occupied = ByFaction::<Places>::default();
        for faction in v.seated() {
            occupied[faction] = v.occupied_by(faction);
        }
        for faction in v.seated() {
            might[faction] = FightingStrength::of(&v, faction);
            progress[faction] = VictoryProgress::given(&v, faction, |it| occupied[it]);
        }
        let others: Places = (v.seated() - v.seat).iter().map(|other| occupied[other]).collect();
        let (mut threat, mut exposure) = (11.0, 0.6);
        let looks_ahead = player.level >= Level::Hard;
        if looks_ahead {
            let landing = |foe: Faction| {
                let forces = v.reserves(foe).total().first(likely_landing(&v, foe));
                FightingStrength { spice: might[foe].spice / 2.0, ..might[foe] }.dial(forces) + might[foe].edge
            };
            threat = 1.0 + foes.iter().map(landing).fold(0.0, Price::max);
            exposure = if v.phase <= Phase::Shipment && v.to_act.meets(foes) { 0.42 } else { 0.28 };
        }
        Self { v, might, progress, foes, others, looks_ahead, threat, exposure }
    }

    pub(super) fn might(&self, faction: Faction) -> &FightingStrength {
        &self.might[faction]
    }

    /// The places that are worth going to: strongholds, spice, face-down Discovery tokens and foreign worlds.
    pub(super) fn targets(&self) -> Places {
        let v = &self.v;
        let piles: Places =
            v.board_spice.iter().filter(|(_, spice)| **spice > 0).map(|(at, _)| Place::from(at)).collect();
        ((v.strongholds() | piles | self.discovery_tokens()) & v.arrakis()) | v.rules.world_places()
    }

    fn discovery_tokens(&self) -> Places {
        self.v.modules.face_down.iter().map(|site| Place::from(site.piece())).collect()
    }

    pub(super) fn site(&self, place: Place) -> SiteValue {
        let (v, area) = (&self.v, place.area());
        let (places, own_might) = (area.places(), self.might(v.seat));
        let mut site = SiteValue { area, place, threat: self.threat, ..SiteValue::default() };
        site.own = if v.has_bystanders_in(v.seat, area) { Forces::NONE } else { outlook::army(v, v.seat, places) };
        let is_a_battlefield = !matches!(place, Place::POLAR_SINK | Place::Reserves);
        let has_company = is_a_battlefield && self.others.meets(places);
        let present = if has_company { v.occupants(places) - v.seat } else { Factions::EMPTY };
        for foe in present & self.foes {
            let (army, might) = (outlook::army(v, foe, places), self.might(foe));
            let at_home = v.home_advantage(foe, area);
            let strength = might.dial(army) + might.edge + Price::from(at_home);
            // A second foe is a second battle.
            site.foe = Some(site.foe.map_or(strength, |other| other.max(strength) + 2.0));
            site.spoils += worth::spite(v) * worth::of_forces(army) + self.tech_at_stake(foe);
        }
        if let Some(partner) = v.ally(v.seat).filter(|ally| present.contains(*ally)) {
            site.help += 0.5
                * FightingStrength { spice: own_might.spice, ..*self.might(partner) }
                    .dial(v.forces_in(partner, places));
        }
        match place {
            Place::Piece(piece) if place.is_stronghold() => self.stronghold(&mut site, piece.territory(), present),
            Place::Piece(piece) => self.open_ground(&mut site, piece),
            Place::World(world) if world.native() == v.seat => self.home(&mut site, world),
            Place::World(world) => self.foreign_world(&mut site, world),
            Place::Reserves | Place::Tanks => site.footing = RESERVE,
        }
        site
    }

    fn tech_at_stake(&self, foe: Faction) -> Price {
        let (own, theirs) = (self.v.tokens.tech_of(self.v.seat).len(), self.v.tokens.tech_of(foe).len());
        match (own, theirs) {
            (_, 0) => 0.0,
            (2, _) | (_, 3) => 10.0,
            _ => 3.0,
        }
    }

    fn stronghold(&self, site: &mut SiteValue, territory: Territory, present: Factions) {
        let (v, places) = (&self.v, territory.places());
        let income =
            if v.rules.is_advanced() { Price::from(v.rules.income(territory)) * worth::horizon(v) } else { 0.0 };
        let cities: Places = Territory::CITIES.into_iter().map(Territory::places).collect();
        let gives_wings = cities.meets(places) && !v.occupied_by(v.seat).meets(cities - places);
        site.prize = 9.0 + income + if gives_wings { 3.0 } else { 0.0 } + self.progress[v.seat].stake(places);
        if v.ally(v.seat).is_some_and(|ally| present.contains(ally)) {
            site.prize = self.joint_stake(places);
        }
        site.prize += self.last_turn_stake(territory);
        for foe in present & self.foes {
            let is_foretold = v.secrets.own.prediction == Some(Prediction { faction: foe, turn: v.turn });
            let loss = worth::spite(v) * (6.0 + income) + self.progress[foe].feared_stake(places);
            site.spoils += if is_foretold { -loss } else { loss };
        }
        (site.exposure, site.footing) = (self.exposure, if v.shelters(territory) { 0.3 } else { -0.1 });
        let coming = |foe: Faction| self.progress[foe].coming_stake(places);
        site.guard = 0.5 * (self.foes - present).iter().map(coming).fold(0.0, Price::max);
        if self.looks_ahead {
            site.threat = self.foes.iter().map(|foe| self.march(foe, site.place)).fold(site.threat, Price::max);
        }
    }

    /// The strength of the largest group that a foe could move to a place.
    fn march(&self, foe: Faction, to: Place) -> Price {
        let (v, might) = (&self.v, self.might(foe));
        let range = movement::range_of(v, foe, Forces::elites(1), Area::Reserves).min(3);
        let near = to.piece().map_or(Places::EMPTY, |piece| piece.within(range)) - to;
        let groups = (v.occupied_by(foe) & near).iter().map(|place| might.dial(v.forces(foe, place)));
        might.edge + 0.8 * groups.fold(0.0, Price::max)
    }

    /// Ecaz and its ally win with fewer strongholds if they share them.
    fn joint_stake(&self, places: Places) -> Price {
        let side = self.v.alliance(self.v.seat);
        let shared = (self.progress[self.v.seat].held - places).filter(|it| self.v.occupants(it.into()) == side);
        [4.0, 10.0, 45.0][shared.len().min(2)]
    }

    /// As the game nears its end, the Fremen need the sietches clear, and a Guild that expects to win needs them not.
    fn last_turn_stake(&self, territory: Territory) -> Price {
        let v = &self.v;
        let is_on_side = |rule| v.rules.owner(rule).map(|_| v.alliance(v.seat).meets(v.rules.users(rule)));
        let decides =
            is_on_side(Rule::VICTORY_FREMEN).zip(is_on_side(Rule::VICTORY_GUILD)).is_some_and(|(a, b)| a != b);
        let is_a_sietch = matches!(territory, Territory::SietchTabr | Territory::HabbanyaSietch);
        if decides && is_a_sietch && worth::turns_left(v) < 2 { 20.0 } else { 0.0 }
    }

    fn open_ground(&self, site: &mut SiteValue, piece: Piece) {
        let (v, territory) = (&self.v, piece.territory());
        if worth::turns_left(v) > 0 {
            let spice = worth::of_spice(v) + 0.3 * worth::spite(v);
            site.pile = spice * Price::from(v.board_spice[piece]);
            site.rate = spice * if v.occupies_a_city(v.seat) { 3.0 } else { 2.0 };
            if self.discovery_tokens().contains(piece.into()) {
                site.prize = DISCOVERY;
            }
        }
        let wanted = v.strongholds() - self.progress[v.seat].held;
        let steps = (1..=3).find(|steps| piece.within(*steps).meets(wanted)).unwrap_or(4);
        (site.exposure, site.footing) = (0.3, 0.45 - 0.15 * Price::from(steps) - FORCE * self.peril(piece, territory));
    }

    /// The chance of being lost to the next storm or worm.
    fn peril(&self, piece: Piece, territory: Territory) -> Price {
        let v = &self.v;
        let Some((storm, sector)) = v.storm.zip(piece.sector()).filter(|_| !v.shelters(territory)) else { return 0.0 };
        let ahead = (sector.number() + Sector::COUNT - storm.number()) % Sector::COUNT;
        let storm = match v.secrets.learned.next_storm {
            Some(distance) => Price::from((1..=distance).contains(&ahead)),
            None => [0.0, 1.0, 0.9, 0.75, 0.55, 0.35, 0.15].get(usize::from(ahead)).copied().unwrap_or(0.0),
        };
        let is_prey = v.blow.last.contains(&Some(territory)) && !v.rules.users(Rule::FREMEN_WORM_SAFE).contains(v.seat);
        (0.05 + storm + if is_prey { 0.25 } else { 0.0 }).min(1.0)
    }

    fn home(&self, site: &mut SiteValue, world: World) {
        let (v, WorldCard { high_from, elites_only, .. }) = (&self.v, self.v.rules.world_cards[world]);
        let victory = if world == World::Ecaz { self.conquest_stake(v.seat) } else { 0.0 };
        site.home = Some(HomeThreshold { high_from, elites_only, worth: worth::of_high_side(world) + victory });
        site.help += Price::from(v.battle_number(world));
        site.prize = (0.5 + worth::spite(v)) * worth::of_occupation(v, world) * worth::horizon(v);
        (site.exposure, site.footing) = (0.6 * self.exposure, if worth::turns_left(v) > 0 { RESERVE } else { 0.0 });
    }

    fn foreign_world(&self, site: &mut SiteValue, world: World) {
        let (v, native) = (&self.v, world.native());
        let harm = worth::spite(v) * if v.is_high(world) { worth::of_high_side(world) } else { 0.0 };
        site.prize = 0.8 * worth::of_occupation(v, world) * worth::horizon(v) * worth::of_spice(v).max(0.6) + harm;
        site.prize += self.conquest_stake(native);
        // The natives come back from the Tanks each turn, and a garrison can seldom leave.
        site.threat = 2.0 + self.might(native).edge + Price::from(v.battle_number(world));
        (site.exposure, site.footing) = (0.6, -0.4);
    }

    /// High Ecaz wins with a shared stronghold and two factions' worlds.
    fn conquest_stake(&self, native: Faction) -> Price {
        let (v, side) = (&self.v, self.v.alliance(self.v.seat));
        let is_open = v.rules.owner(Rule::ECAZ_HIGH).is_some_and(|it| side.contains(it)) && v.in_force(Rule::ECAZ_HIGH);
        if !is_open || side.len() < 2 || !self.progress[v.seat].held.iter().any(|it| v.occupants(it.into()) == side) {
            return 0.0;
        }
        let is_held =
            |world: World| world.native() != native && side.iter().any(|it| v.garrisons(it).contains(world.into()));
        if v.rules.worlds.iter().any(is_held) { 45.0 } else { 10.0 }
    }
}

/// What it is worth to reveal a Discovery token.
const DISCOVERY: Price = 6.0;

/// What a force is worth for being in reserve.
const RESERVE: Price = 0.3;

/// How many forces a foe could well land at once.
fn likely_landing(v: &SeatView, foe: Faction) -> u8 {
    let is_free = v.rules.users(Rule::FREMEN_SHIPMENT).contains(foe);
    if is_free { Faction::FORCES } else { crate::game::likely_spice(v, foe).min(12) as u8 }
}
