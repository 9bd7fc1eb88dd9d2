//! Shipping and moving: each way to send forces, by what it adds where they arrive less what it takes where they leave.

use std::collections::BTreeMap;

use super::Level;
use super::outlook::FightingStrength;
use super::player::ThinkingBot;
use super::site::{BoardSurvey, SiteValue};
use super::worth::{self, Price};
use crate::phases::{arrival, fares, movement, routes};
use crate::powers::factions::richese::no_field::NO_FIELD_SHIPMENT;
use crate::rules::{Observer, prelude::*};

/// A smaller gain is not worth the action.
const LEAST_GAIN: Price = 0.25;

/// Forces to send somewhere, and what that gains.
#[derive(Clone, Copy, Default)]
pub(super) struct Deployment {
    gain: Price,
    from: Area,
    to: Place,
    forces: Forces,
    /// The value of a No-Field that goes in their place.
    no_field: Option<u8>,
    cost: Spice,
    ally_pays: Spice,
    /// Whether the gain counts on this turn's move to finish the journey.
    is_a_detour: bool,
}

impl Deployment {
    fn action(&self, verb: Verb) -> Action {
        let mut action = Action::from(verb).with(Key::To, self.to.into_value());
        if verb == Verb::Move {
            action = action.with(Key::From, self.from.into_value());
        }
        if self.ally_pays > 0 {
            action = action.with(Key::AllyPays, Value::Number(self.ally_pays));
        }
        match self.no_field {
            Some(value) => action.with(Key::NoField, Value::Number(value.into())),
            None => action.with(Key::Forces, Value::Forces(Count::Typed(self.forces))),
        }
    }
}

/// The one that gains most, and of several such the last.
fn best_of(deployments: impl Iterator<Item = Deployment>) -> Option<Deployment> {
    deployments.max_by(|one, other| one.gain.total_cmp(&other.gain))
}

/// The parts of a group that are worth sending: any number with its elites first, or any number of its normals alone.
fn detachments(group: Forces) -> impl Iterator<Item = Forces> {
    let elites_first = move |count: u8| Forces::new(count - count.min(group.elite), count.min(group.elite));
    let normals_only = (1..=group.normal).map(Forces::normals).filter(move |_| group.elite > 0);
    (1..=group.total()).map(elites_first).chain(normals_only)
}

/// What is the same for every shipment of one turn.
struct ShipmentPricing {
    might: FightingStrength,
    funds: Spice,
    promised: Spice,
    spice_worth: Price,
    home: SiteValue,
    /// Where its elites are kept, if that is another world.
    elite_home: Option<SiteValue>,
}

/// Forces that the seat can afford to ship at some fare. This much is the same wherever they go.
#[derive(Clone, Copy)]
struct Departure {
    forces: Forces,
    no_field: Option<u8>,
    cost: Spice,
    ally_pays: Spice,
    /// The seat's strength with the spice that is left.
    might: FightingStrength,
    /// What the reserves that stay are worth.
    reserves_worth: Price,
}

/// One way to bring forces to a target.
struct ShipmentRoute {
    target: SiteValue,
    /// Where they land, which may be a move away from it.
    to: Place,
    /// What the target and the reserves are worth if nothing is shipped.
    worth_before: Price,
}

impl ShipmentPricing {
    fn new(player: &ThinkingBot, survey: &BoardSurvey) -> Self {
        let (home, elite_home) = (player.rules.home(player.seat), player.rules.elite_home(player.seat));
        Self {
            might: *survey.might(player.seat),
            funds: player.spendable(),
            promised: player.secrets.promised,
            spice_worth: player.spice_worth_before_battles(),
            home: survey.site(home),
            elite_home: (elite_home != home).then(|| survey.site(elite_home)),
        }
    }

    fn route(&self, target: SiteValue, to: Place) -> ShipmentRoute {
        let worth_before = target.worth(target.own, &self.might) + self.reserves_after(Forces::NONE, &self.might);
        ShipmentRoute { target, to, worth_before }
    }

    /// What the seat's reserves are worth once some have left.
    fn reserves_after(&self, leaving: Forces, might: &FightingStrength) -> Price {
        let home = &self.home;
        let Some(elite_home) = &self.elite_home else { return home.worth(home.own - leaving, might) };
        home.worth(home.own - Forces::normals(leaving.normal), might)
            + elite_home.worth(elite_home.own - Forces::elites(leaving.elite), might)
    }

    /// Some forces leaving, or a No-Field that stands for them. Fares go by the force, but for rounding.
    fn departure(&self, fare_for_two: Spice, forces: Forces, no_field: Option<u8>) -> Option<Departure> {
        let paid_for = if no_field.is_some() { 1 } else { Spice::from(forces.total()) };
        let cost = (fare_for_two * paid_for).div_ceil(2);
        let ally_pays = self.promised.min(cost);
        let might = FightingStrength { spice: self.funds.checked_sub(cost - ally_pays)?.into(), ..self.might };
        let reserves_worth = self.reserves_after(forces, &might);
        Some(Departure { forces, no_field, cost, ally_pays, might, reserves_worth })
    }

    fn price(&self, route: &ShipmentRoute, departure: &Departure) -> Deployment {
        let ShipmentRoute { ref target, to, worth_before } = *route;
        let Departure { forces, no_field, cost, ally_pays, ref might, reserves_worth } = *departure;
        let worth_after = target.worth(target.own + forces, might) + reserves_worth;
        let is_a_detour = to != target.place;
        let detour = if is_a_detour { 1.5 } else { 0.0 };
        let outlay = self.spice_worth * (Price::from(cost) - 0.7 * Price::from(ally_pays));
        let gain = worth_after - worth_before - detour - outlay;
        Deployment { gain, from: Area::Reserves, to, forces, no_field, cost, ally_pays, is_a_detour }
    }
}

impl ThinkingBot<'_> {
    pub(super) fn ship(&mut self) -> Option<Action> {
        let mut deployments = self.shipments(&BoardSurvey::new(self));
        if self.level >= Level::Hard && !self.is_hasty() {
            self.add_the_move(&mut deployments);
        }
        self.take_best(deployments, Verb::Ship)
    }

    /// Credits each shipment with what it does for the move that follows.
    fn add_the_move(&mut self, deployments: &mut [Deployment]) {
        let best_move = |player: &ThinkingBot| {
            player.moves(&BoardSurvey::new(player)).iter().map(|it| it.gain).fold(0.0, Price::max)
        };
        let without = best_move(self);
        for deployment in
            deployments.iter_mut().filter(|deployment| deployment.gain > -8.0 && deployment.no_field.is_none())
        {
            let (mut public, mut secrets) = (self.public.clone(), *self.secrets);
            let mut observer = Observer { public: &mut public, rules: self.rules, log: self.log };
            let shipped = self.reserves(self.seat).take(deployment.forces);
            observer.transfer(shipped.sent(self.seat, deployment.to, Rule::SHIPMENT_RESERVES));
            secrets.spice -= deployment.cost - deployment.ally_pays;
            let v = SeatView { table: Table::new(&public, self.rules, self.log).quiet(), secrets: &secrets, ..self.v };
            let after = ThinkingBot { v, dice: self.dice, ..*self };
            deployment.gain += if deployment.is_a_detour { 0.0 } else { best_move(&after) } - without;
        }
    }

    pub(super) fn take_move(&mut self) -> Option<Action> {
        let deployments = self.moves(&BoardSurvey::new(self));
        self.take_best(deployments, Verb::Move)
    }

    /// Whether another move would gain more than a card is worth.
    pub(super) fn wants_to_move(&self) -> bool {
        self.moves(&BoardSurvey::new(self)).iter().any(|deployment| deployment.gain > 4.0)
    }

    fn take_best(&mut self, mut deployments: Vec<Deployment>, verb: Verb) -> Option<Action> {
        deployments.sort_by(|one, other| other.gain.total_cmp(&one.gain));
        if self.level == Level::Brutal {
            return self.search(self.shortlist(&deployments, verb));
        }
        let mut worthwhile = deployments.iter().take_while(|deployment| deployment.gain > LEAST_GAIN);
        worthwhile.find_map(|deployment| self.legal(deployment.action(verb)))
    }

    /// The likeliest deployments and a pass, by their gain, with the best two also tried larger and smaller.
    fn shortlist(&self, deployments: &[Deployment], verb: Verb) -> Vec<Action> {
        let (good, doubtful) =
            deployments.split_at(deployments.partition_point(|deployment| deployment.gain > LEAST_GAIN));
        let mut all: Vec<Action> = good.iter().take(5).map(|deployment| deployment.action(verb)).collect();
        all.push(Action::pass());
        for deployment in deployments.iter().take(2) {
            let Forces { normal, elite } = deployment.forces;
            for normal in [normal + 1, normal + 3, normal / 2] {
                all.push(Deployment { forces: Forces::new(normal, elite), ..*deployment }.action(verb));
            }
        }
        all.extend(doubtful.iter().take(5).map(|deployment| deployment.action(verb)));
        let mut shortlist = Vec::new();
        for action in all.into_iter().filter_map(|action| self.legal(action)) {
            if !shortlist.contains(&action) {
                shortlist.push(action);
            }
        }
        shortlist
    }

    /// The reserves that can be shipped without naming their worlds.
    fn shippable(&self) -> Forces {
        let at = |home| self.forces(self.seat, home);
        Forces::new(at(self.rules.home(self.seat)).normal, at(self.rules.elite_home(self.seat)).elite)
    }

    /// The best shipment to each target, or to a place from which this turn's move reaches it.
    fn shipments(&self, survey: &BoardSurvey) -> Vec<Deployment> {
        let (seat, reserves) = (self.seat, self.shippable());
        if reserves.is_empty() {
            return Vec::new();
        }
        let ground = arrival::open_ground(self, seat);
        let open = (ground | (Place::WORLDS - self.allys_worlds(seat))) - self.rules.homes(seat);
        let landings = self.peek(SHIPMENT_ACCESS.of(seat, routes::destinations(self, seat, Area::Reserves) & open)).to;
        let pricing = ShipmentPricing::new(self, survey);

        // Many targets share each fare.
        let mut by_fare: BTreeMap<Spice, Vec<Departure>> = BTreeMap::new();
        let targets = survey.targets() & open;
        let mut shipments = Vec::with_capacity(targets.len());
        for target in targets {
            if self.has_bystanders_in(seat, target.area()) {
                continue;
            }
            let landing = Some(target).filter(|target| landings.contains(*target));
            let Some(to) = landing.or_else(|| self.landing_near(target, landings & ground, reserves)) else { continue };
            let (route, fare) = (pricing.route(survey.site(target), to), fares::from_reserves(self, seat, to, 2));
            let plain = by_fare.entry(fare).or_insert_with(|| {
                let mut departures = Vec::with_capacity(2 * usize::from(reserves.total()));
                departures.extend(detachments(reserves).filter_map(|forces| pricing.departure(fare, forces, None)));
                departures
            });
            let tokens = self.no_fields(to).filter(|_| to == target);
            let concealed = tokens.filter_map(|value| pricing.departure(fare, reserves.first(value), Some(value)));
            let departures = plain.iter().copied().chain(concealed);
            let Some(best) = best_of(departures.map(|departure| pricing.price(&route, &departure))) else { continue };
            shipments.push(best);
            // A stronghold is the cheapest place to land forces that are to move on.
            if self.level >= Level::Hard && to.is_stronghold() && !self.is_hasty() {
                for more in [2, 5] {
                    let forces = reserves.within(best.forces + Forces::normals(more));
                    if let Some(departure) = pricing.departure(fare, forces, None).filter(|_| forces != best.forces) {
                        shipments.push(pricing.price(&route, &departure));
                    }
                }
            }
        }
        shipments
    }

    /// Spice counts for more while the seat has battles to support.
    fn spice_worth_before_battles(&self) -> Price {
        let rivals: Places = self.foes().iter().map(|foe| self.occupied_by(foe)).collect();
        let has_battles = self.occupied_by(self.seat).meets(rivals - Place::POLAR_SINK - Place::Reserves);
        worth::of_spice(self)
            + if has_battles && self.rules.is_advanced() && self.secrets.spice < 12 { 0.5 } else { 0.0 }
    }

    fn no_fields(&self, to: Place) -> impl Iterator<Item = u8> + use<> {
        let usable = self.tokens.stand_in.is_none() && self.peek(NO_FIELD_SHIPMENT.of(self.seat, to)).allowed;
        self.possible_stand_ins().filter(move |value| usable && *value > 0)
    }

    fn landing_near(&self, target: Place, landings: Places, forces: Forces) -> Option<Place> {
        let range = movement::range_of(self, self.seat, forces, target.area());
        let peaceful =
            landings - self.foes().iter().map(|foe| self.occupied_by(foe) - Place::POLAR_SINK).collect::<Places>();
        target.piece().and_then(|_| (self.reach(target.into(), range, self.clear()) & peaceful).first())
    }

    /// The best move of each group to each target within its reach, and to the best footing.
    fn moves(&self, survey: &BoardSurvey) -> Vec<Deployment> {
        let (seat, might) = (self.seat, survey.might(self.seat));
        let (through, targets) = (self.clear() - arrival::closed_strongholds(self, seat), survey.targets());
        let open = through - self.allys_ground(seat);
        let mut deployments = Vec::with_capacity(targets.len());
        let mut sites = Vec::<SiteValue>::with_capacity(targets.len());
        for start in self.seats[seat].forces.places() & self.clear() {
            let (origin, group) = (survey.site(start), self.forces(seat, start));
            let reach = self.reach(start.into(), movement::range_of(self, seat, group, origin.area), through) & open;
            let is_idle = !start.is_stronghold();
            let must_leave = !open.contains(start);
            let before = if must_leave { -worth::of_forces(group) } else { origin.worth(origin.own, might) };
            for to in (if is_idle || must_leave { reach } else { reach & targets }) - origin.area.places() {
                let site = match sites.iter().find(|site| site.place == to) {
                    Some(site) => *site,
                    None => *sites.push_mut(survey.site(to)),
                };
                let before = before + site.worth(site.own, might);
                let deployment = |forces: Forces| {
                    let gain = site.worth(site.own + forces, might) + origin.worth(origin.own - forces, might) - before;
                    Deployment { gain, from: origin.area, to, forces, ..Deployment::default() }
                };
                if targets.contains(to) && !must_leave {
                    deployments.extend(best_of(detachments(group).map(deployment)));
                } else {
                    deployments.push(deployment(group));
                }
            }
        }
        deployments
    }

    /// Completes an action that puts `forces` somewhere with the best `to`, if that gains more than `least`.
    pub(super) fn land_best(&self, action: Action, forces: Forces, least: Price) -> Option<Action> {
        let survey = BoardSurvey::new(self);
        let (targets, might) = (survey.targets(), survey.might(self.seat));
        let gain = |to: &Value| {
            let site = survey.site(Place::from_value(to).filter(|to| targets.contains(*to) || least < 0.0)?);
            Some(site.worth(site.own + forces, might) - site.worth(site.own, might)).filter(|gain| *gain > least)
        };
        self.best(action, gain)
    }
}
