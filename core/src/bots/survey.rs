//! The board as one seat sizes it up: what each place has to offer, and who could take it away.

use super::fronts::Front;
use super::outlook::{self, FightingStrength};
use super::race::{GameStakes, Pivot, Runner, still_to_act};
use super::site::{Contender, HomeThreshold, RaceStakes, SiteValue};
use super::worth::{Price, PriceList};
use crate::phases::collection;
use crate::rules::prelude::*;

/// What it is worth to reveal a Discovery token.
const DISCOVERY: Price = 6.0;

pub(super) struct BoardSurvey<'a> {
    v: PriceList<'a>,
    might: ByFaction<FightingStrength>,
    fronts: Vec<Front>,
    runners: Vec<Runner>,
    /// The seat's own side among them.
    own: usize,
    stakes: GameStakes,
    foes: Factions,
    /// The foes that have yet to ship and move.
    foes_to_act: Factions,
    /// Everywhere that another faction occupies.
    others: Places,
    /// The strongholds that its side is not in.
    wanted: Places,
    /// The strength with which a foe might arrive by ship.
    threat: Price,
}

impl<'a> BoardSurvey<'a> {
    pub(super) fn new(v: &PriceList<'a>) -> Self {
        Self::with_move(v, false)
    }

    /// The same for a seat that is about to ship, and still has its move.
    pub(super) fn before_shipping(v: &PriceList<'a>) -> Self {
        Self::with_move(v, true)
    }

    fn with_move(v: &PriceList<'a>, may_move: bool) -> Self {
        let mut might = ByFaction::<FightingStrength>::default();
        for faction in v.seated() {
            might[faction] = FightingStrength::of(v, faction);
        }
        let (foes, fronts) = (v.foes(), Front::all(v, &might));
        let runners = Runner::all(v, &fronts, may_move);
        let landings = fronts.iter().flat_map(|front| foes.iter().map(|foe| front.by_ship[foe]));
        Self {
            v: *v,
            own: runners.iter().position(|runner| runner.side.contains(v.seat)).unwrap_or(0),
            stakes: GameStakes::of(v).given(&runners),
            foes,
            foes_to_act: foes & still_to_act(v),
            others: (v.seated() - v.seat).iter().map(|other| v.occupied_by(other)).collect(),
            wanted: fronts.iter().filter(|it| (it.occupants - foes).is_empty()).map(|it| it.place).collect(),
            threat: v.weights.threat * landings.fold(0.0, Price::max),
            might,
            fronts,
            runners,
        }
    }

    pub(super) fn might(&self, faction: Faction) -> &FightingStrength {
        &self.might[faction]
    }

    pub(super) fn own_might(&self) -> &FightingStrength {
        self.might(self.v.seat)
    }

    /// What a win in this turn is worth to the seat.
    pub(super) fn victory(&self) -> Price {
        self.stakes.victory
    }

    fn rivals(&self) -> impl Iterator<Item = &Runner> {
        self.runners.iter().filter(|runner| !runner.side.contains(self.v.seat))
    }

    /// What the seat's forces are worth where they stand, less what the rivals' chances of winning now cost it.
    pub(super) fn prospects(&self) -> Price {
        let presence = self.v.presence(self.v.seat);
        let places = Area::holding(presence).iter().filter_map(|area| (area.places() & presence).first());
        let worths = places.map(|place| self.site(place)).map(|site| site.worth(site.own, self.own_might()));
        worths.sum::<Price>() - self.rivals().map(|it| self.stakes.defeat_by(it.side) * it.chance()).sum::<Price>()
    }

    /// How many strongholds a faction's side lacks for a win.
    pub(super) fn shortfall(&self, faction: Faction) -> Price {
        self.runners.iter().find(|runner| runner.side.contains(faction)).map_or(0.0, Runner::shortfall)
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

    fn front_at(&self, place: Place) -> Option<usize> {
        self.fronts.iter().position(|front| front.place == place)
    }

    /// How much more it is worth to end the turn with two places than their sites say of each by itself.
    pub(super) fn synergy(&self, one: Place, other: Place) -> Price {
        let Some((one, other)) = self.front_at(one).zip(self.front_at(other)) else { return 0.0 };
        self.stakes.victory * self.runners[self.own].synergy(one, other)
    }

    /// A site that the seat must spend its move to reach, and so cannot move to another.
    pub(super) fn site_by_detour(&self, place: Place) -> SiteValue<'a> {
        let mut site = self.site(place);
        if let Some(front) = self.front_at(place) {
            site.race = self.own_stakes(self.runners[self.own].pivot_by_a_try(front), site.race);
        }
        site
    }

    pub(super) fn site(&self, place: Place) -> SiteValue<'a> {
        let (v, area) = (&self.v, place.area());
        let places = area.places();
        let mut site = SiteValue::blank(v.weights, v.force_prices(), place, outlook::own_army(v, area));
        site.threat = self.threat;
        let has_company = !matches!(place, Place::POLAR_SINK | Place::Reserves) && self.others.meets(places);
        let present = if has_company { v.occupants(places) - v.seat } else { Factions::EMPTY };
        for foe in present & self.foes {
            let army = outlook::army(v, foe, places);
            let strength = self.might(foe).total(army) + Price::from(v.home_advantage(foe, area));
            // A second foe is a second battle.
            site.foe = Some(site.foe.map_or(strength, |other| other.max(strength) + 2.0));
            site.spoils += v.weights.spite * v.forces_worth(army) + self.token_worth(foe, v.seat);
            let exposed_leader = v.future() * v.weights.exposed_leader * Price::from(v.hand_size(foe).min(4));
            site.forfeit = site.forfeit.max(self.token_worth(v.seat, foe) + exposed_leader);
            let is_armed = v.secrets.hand.iter().any(|card| card.class() == Class::Weapon);
            site.spoils += if is_armed { v.future() * v.weights.armed } else { 0.0 };
        }
        if let Some(partner) = v.ally(v.seat).filter(|ally| present.contains(*ally)) {
            site.help +=
                0.5 * self.might(partner).with_spice(self.own_might().spice).dial(v.forces_in(partner, places));
        }
        match (place, self.front_at(place)) {
            (Place::Piece(piece), Some(front)) => self.stronghold(&mut site, piece.territory(), front),
            (Place::Piece(piece), None) => self.open_ground(&mut site, piece),
            (Place::World(world), _) if world.native() == v.seat => self.home(&mut site, world),
            (Place::World(world), _) => self.foreign_world(&mut site, world),
            (Place::Reserves | Place::Tanks, _) => site.footing = v.future() * v.weights.reserve,
        }
        site
    }

    /// What it means if one faction takes a Tech Token from another by winning a battle.
    fn token_worth(&self, loser: Faction, winner: Faction) -> Price {
        let (w, tokens) = (self.v.weights, &self.v.tokens);
        let (won, lost) = (tokens.tech_of(winner).len(), tokens.tech_of(loser).len());
        if lost == 0 {
            return 0.0;
        }
        let worth = if won == 2 || lost == 3 { w.tech_set } else { w.tech_token };
        // A set counts as a stronghold, which means most to a side that lacks few.
        let stake = if winner == self.v.seat { self.stakes.victory } else { self.stakes.defeat };
        let progress = [0.0, 0.25, 1.0].get(won).copied().unwrap_or(0.0);
        worth + w.tech_race * stake * progress / squared(self.shortfall(winner).max(1.0))
    }

    fn exposure(&self) -> Price {
        let w = self.v.weights;
        if self.foes_to_act.is_empty() { w.later_exposure } else { w.exposure }.min(1.0)
    }

    fn stronghold(&self, site: &mut SiteValue, territory: Territory, index: usize) {
        let (v, w, front, places) = (&self.v, self.v.weights, &self.fronts[index], territory.places());
        let nearness = |runner: &Runner| v.future() / squared(1.0 + runner.shortfall_with(index));
        let cities: Places = Territory::CITIES.into_iter().map(Territory::places).collect();
        let gives_wings = cities.meets(places) && !v.occupied_by(v.seat).meets(cities - places);
        let lasting = v.future() * (w.stronghold + if gives_wings { w.ornithopters } else { 0.0 });
        site.prize = lasting + v.income_worth(territory) + w.lead * nearness(&self.runners[self.own]);
        site.race = self.race_stakes(index);
        if v.ally(v.seat).is_some_and(|ally| front.occupants.contains(ally)) {
            (site.prize, site.race) = (self.joint_stake(front), self.own_stakes(Pivot::default(), site.race));
        }
        site.prize += self.last_turn_stake(territory);
        for rival in self.rivals().filter(|rival| rival.side.meets(front.occupants)) {
            let loss = w.spite * (v.future() * w.foe_stronghold + v.income_worth(territory));
            site.spoils += loss + w.denial * nearness(rival);
        }
        let reinforcers = front.occupants & self.foes_to_act;
        if let (Some(foe), Some(reinforcer)) = (&mut site.foe, reinforcers.first()) {
            *foe += w.reinforcement * (front.threat_of(reinforcers) - self.might(reinforcer).edge).max(0.0);
        }
        site.threat = w.threat * front.threat_of(self.foes);
        site.exposure = self.exposure();
        site.footing = v.future() * if v.shelters(territory) { w.garrison } else { w.garrison - w.sand * w.force };
    }

    /// Some stakes, with what hangs on the stronghold for the seat's own side.
    fn own_stakes(&self, pivot: Pivot, stakes: RaceStakes) -> RaceStakes {
        let sure_win = (self.v.weights.victory - self.stakes.victory).max(0.0) * pivot.at(1.0);
        RaceStakes { own: self.stakes.victory * pivot.at(1.0), chance_with: pivot.with, sure_win, ..stakes }
    }

    fn race_stakes(&self, index: usize) -> RaceStakes {
        let front = &self.fronts[index];
        let mut stakes = self.own_stakes(self.runners[self.own].pivot(index), RaceStakes::default());
        // The seat's own forces may yet leave, and make room.
        let has_room = (front.occupants - self.v.seat).len() < 2 && !self.v.stormbound().contains(front.place);
        for rival in self.rivals() {
            let defeat = self.stakes.defeat_by(rival.side);
            let strength = if has_room { front.threat_of(rival.side & self.foes_to_act) } else { 0.0 };
            if rival.side.meets(front.occupants) {
                stakes.eviction += defeat * rival.pivot(index).at(1.0);
            } else if strength > 0.0 {
                stakes.threat = stakes.threat.max(strength);
                let strength = strength + self.v.weights.dread;
                let contender = Contender { side: rival.side, strength, pivot: rival.pivot_by_a_try(index), defeat };
                if contender.danger(1.0) > stakes.contender.map_or(0.0, |other| other.danger(1.0)) {
                    stakes.contender = Some(contender);
                }
            }
        }
        stakes
    }

    /// The strongholds that the seat shares with its ally alone.
    fn shared_fronts(&self) -> impl Iterator<Item = &Front> {
        let side = self.v.alliance(self.v.seat);
        self.fronts.iter().filter(move |front| side.len() == 2 && front.occupants == side)
    }

    /// Ecaz and its ally win with fewer strongholds if they share them.
    fn joint_stake(&self, front: &Front) -> Price {
        let others = self.shared_fronts().filter(|other| other.place != front.place).count();
        [0.04 * self.stakes.victory, 0.1 * self.stakes.victory, 0.6 * self.v.weights.victory][others.min(2)]
    }

    /// As the game nears its end, the Fremen need the sietches clear, and a Guild that expects to win needs them not.
    fn last_turn_stake(&self, territory: Territory) -> Price {
        let v = &self.v;
        if v.turns_left() > 1 || !matches!(territory, Territory::SietchTabr | Territory::HabbanyaSietch) {
            return 0.0;
        }
        let is_on_side = |rule| v.rules.owner(rule).map(|_| v.alliance(v.seat).meets(v.rules.users(rule)));
        let decides =
            is_on_side(Rule::VICTORY_FREMEN).zip(is_on_side(Rule::VICTORY_GUILD)).is_some_and(|(a, b)| a != b);
        if decides { 0.4 * v.weights.victory / (1.0 + Price::from(v.turns_left())) } else { 0.0 }
    }

    fn open_ground(&self, site: &mut SiteValue, piece: Piece) {
        let (v, w) = (&self.v, self.v.weights);
        if v.turns_left() == 0 {
            return;
        }
        if v.board_spice[piece] > 0 {
            let spice = w.harvest * v.spice_worth() + w.denied_harvest * w.spite;
            site.pile = spice * Price::from(v.board_spice[piece]);
            site.rate = spice * Price::from(collection::rate(v, v.seat));
        }
        if self.discovery_tokens().contains(piece.into()) {
            site.prize = DISCOVERY;
        }
        (site.exposure, site.footing) = (w.desert_exposure.min(1.0), self.footing(piece));
    }

    /// The best of some places for forces that have nothing to do, other than where a foe is.
    pub(super) fn best_camp(&self, places: Places) -> Option<Place> {
        let peaceful = places - whole_territories(self.others - Place::POLAR_SINK);
        let camps = Piece::among(peaceful).iter().map(|piece| (self.footing(piece), piece));
        camps.max_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, piece)| piece.into())
    }

    /// What each force is worth for standing outside a stronghold: near one that it wants, and out of harm's way.
    fn footing(&self, piece: Piece) -> Price {
        let w = self.v.weights;
        let further = (1..=3).position(|steps| piece.within(steps).meets(self.wanted)).unwrap_or(3);
        w.approach - w.distance * further as Price - w.peril * w.force * self.peril(piece, piece.territory())
    }

    /// The chance of being lost to a storm or a worm.
    fn peril(&self, piece: Piece, territory: Territory) -> Price {
        let v = &self.v;
        let Some((storm, sector)) = v.storm.zip(piece.sector()).filter(|_| !v.shelters(territory)) else { return 0.0 };
        let ahead = (sector.number() + Sector::COUNT - storm.number()) % Sector::COUNT;
        let storm = match v.secrets.learned.next_storm {
            Some(distance) => Price::from((1..=distance).contains(&ahead)),
            None => [0.0, 1.0, 0.9, 0.75, 0.55, 0.35, 0.15].get(usize::from(ahead)).copied().unwrap_or(0.0),
        };
        let is_prey = v.blow.last.contains(&Some(territory)) && !v.rules.users(Rule::FREMEN_WORM_SAFE).contains(v.seat);
        (v.weights.sand + storm + if is_prey { 0.25 } else { 0.0 }).min(1.0)
    }

    fn home(&self, site: &mut SiteValue, world: World) {
        let (v, WorldCard { high_from, elites_only, .. }) = (&self.v, self.v.rules.world_cards[world]);
        let victory = if world == World::Ecaz { self.conquest_stake(v.seat) } else { 0.0 };
        site.home = Some(HomeThreshold { high_from, elites_only, worth: v.high_side_worth(world) + victory });
        site.help += Price::from(v.battle_number(world));
        site.prize = v.weights.home * v.occupation_worth(world);
        (site.exposure, site.footing) = (0.6 * self.exposure(), v.future() * v.weights.reserve);
    }

    fn foreign_world(&self, site: &mut SiteValue, world: World) {
        let (v, w, native) = (&self.v, self.v.weights, world.native());
        let harm = w.spite * if v.is_high(world) { v.high_side_worth(world) } else { 0.0 };
        site.prize = w.occupation * v.occupation_worth(world) * v.spice_worth().max(0.6) + harm;
        site.prize += self.conquest_stake(native);
        // The natives come back from the Tanks each turn, and a garrison can seldom leave.
        site.threat = 2.0 + self.might(native).edge + Price::from(v.battle_number(world));
        (site.exposure, site.footing) = (0.6, -v.future() * w.exile);
    }

    /// High Ecaz wins with a shared stronghold and two factions' worlds.
    fn conquest_stake(&self, native: Faction) -> Price {
        let (v, side) = (&self.v, self.v.alliance(self.v.seat));
        if self.shared_fronts().next().is_none() || !v.in_force(Rule::ECAZ_HIGH) {
            return 0.0;
        }
        let is_held =
            |world: World| world.native() != native && side.iter().any(|it| v.garrisons(it).contains(world.into()));
        if v.rules.worlds.iter().any(is_held) { 0.6 * v.weights.victory } else { 0.1 * self.stakes.victory }
    }
}

/// `powi` may round otherwise on another machine.
fn squared(number: Price) -> Price {
    number * number
}
