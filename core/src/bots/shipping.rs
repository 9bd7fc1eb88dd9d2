//! Each way to ship, by what it adds where the forces arrive, less its fare and what it takes where they leave.

use std::collections::BTreeMap;

use super::Level;
use super::advice::Advice;
use super::deployment::{Deployment, best_of, detachments, long_shot_sizes};
use super::outlook::FightingStrength;
use super::player::ThinkingBot;
use super::site::SiteValue;
use super::survey::BoardSurvey;
use super::worth::{LEAST_GAIN, Price, PriceList};
use crate::phases::{arrival, fares, movement, routes};
use crate::powers::factions::richese::no_field::NO_FIELD_SHIPMENT;
use crate::rules::{Observer, prelude::*};

/// The share of its ally's spice that a seat spends as if it were its own.
const ALLYS_SPICE: Price = 0.3;

/// With a smaller chance than this, only a stronghold is worth a battle.
const HOPELESS: Price = 0.45;

/// What is the same for every shipment from one origin.
struct ShipmentPricing<'a> {
    might: FightingStrength,
    funds: Spice,
    promised: Spice,
    spice_worth: Price,
    from: Area,
    origin: SiteValue<'a>,
    /// Where its elites leave from, if that is another world.
    elite_origin: Option<SiteValue<'a>>,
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
    /// What it gives up at the origin and in spice.
    outlay: Price,
}

impl ShipmentPricing<'_> {
    /// What the forces at the origin are worth once some have left.
    fn origin_after(&self, leaving: Forces) -> Price {
        let (origin, might) = (&self.origin, &self.might);
        let Some(elite_origin) = &self.elite_origin else { return origin.worth(origin.own - leaving, might) };
        origin.worth(origin.own - Forces::normals(leaving.normal), might)
            + elite_origin.worth(elite_origin.own - Forces::elites(leaving.elite), might)
    }

    /// Some forces leaving, or a No-Field that stands for them. Fares go by the force, but for rounding.
    fn departure(&self, fare_for_two: Spice, forces: Forces, no_field: Option<u8>) -> Option<Departure> {
        let paid_for = if no_field.is_some() { 1 } else { Spice::from(forces.total()) };
        let cost = (fare_for_two * paid_for).div_ceil(2);
        let ally_pays = self.promised.min(cost);
        let might = self.might.with_spice(self.funds.checked_sub(cost - ally_pays)?.into());
        let fare = self.spice_worth * (Price::from(cost - ally_pays) + ALLYS_SPICE * Price::from(ally_pays));
        let outlay = fare - self.origin_after(forces);
        Some(Departure { forces, no_field, cost, ally_pays, might, outlay })
    }

    /// The best of some departures to a target, by way of the place `to`.
    fn best(&self, target: &SiteValue, to: Place, departures: impl Iterator<Item = Departure>) -> Option<Deployment> {
        let detour = if to == target.place { 0.0 } else { target.weights.detour };
        let before = target.worth(target.own, &self.might) + self.origin_after(Forces::NONE) + detour;
        let gain = |it: &Departure| target.worth(target.own + it.forces, &it.might) - it.outlay - before;
        let (gain, best) = departures.map(|it| (gain(&it), it)).max_by(|(one, _), (other, _)| one.total_cmp(other))?;
        let Departure { forces, no_field, cost, ally_pays, .. } = best;
        let route = Deployment { is_a_shipment: true, from: self.from, to, target: target.place, ..Default::default() };
        Some(Deployment { gain, forces, no_field, cost, ally_pays, ..route })
    }
}

impl<'a> ThinkingBot<'a> {
    pub(super) fn ship(&mut self) -> Option<Advice> {
        let survey = BoardSurvey::before_shipping(self);
        let mut deployments = self.shipments(&survey);
        if self.level >= Level::Hard && !self.is_hasty() {
            self.add_the_move(&mut deployments);
        } else {
            self.charge_for_the_move(&mut deployments);
        }
        if self.heeds_homebrew() {
            deployments.extend(self.long_shipments(&survey));
        }
        self.deploy(&survey, deployments)
    }

    /// What the best shipment that it could make would cost.
    pub(super) fn intended_fare(&self) -> Spice {
        best_of(self.shipments(&BoardSurvey::before_shipping(self)).into_iter()).map_or(0, |best| best.cost)
    }

    fn shipments(&self, survey: &BoardSurvey<'a>) -> Vec<Deployment> {
        let mut shipments = self.shipments_from_reserves(survey);
        for from in routes::origins(self, self.seat) {
            self.add_cross_shipments(survey, from, &mut shipments);
        }
        shipments
    }

    /// A shipment that needs the turn's move loses whatever else that move could have done.
    fn charge_for_the_move(&self, deployments: &mut [Deployment]) {
        let best = best_of(deployments.iter().copied());
        if best.is_some_and(|best| best.is_a_detour() && best.gain > LEAST_GAIN) {
            let forgone = self.best_move_gain();
            for detour in deployments.iter_mut().filter(|it| it.is_a_detour()) {
                detour.gain -= forgone;
            }
        }
    }

    /// Credits each shipment with what it does for the move that follows.
    fn add_the_move(&mut self, deployments: &mut [Deployment]) {
        let without = self.best_move_gain();
        let is_plain = |it: &&mut Deployment| it.gain > -8.0 && it.no_field.is_none() && it.from == Area::Reserves;
        for deployment in deployments.iter_mut().filter(is_plain) {
            let (mut public, mut secrets) = (self.public.clone(), *self.secrets);
            let mut observer = Observer { public: &mut public, rules: self.rules, log: self.log };
            let shipped = self.reserves(self.seat).take(deployment.forces);
            observer.transfer(shipped.sent(self.seat, deployment.to, Rule::SHIPMENT_RESERVES));
            secrets.spice -= deployment.cost - deployment.ally_pays;
            let v = SeatView { table: Table::new(&public, self.rules, self.log).quiet(), secrets: &secrets, ..self.v };
            let after = ThinkingBot { prices: PriceList { v, ..self.prices }, dice: self.dice, ..*self };
            deployment.gain += if deployment.is_a_detour() { 0.0 } else { after.best_move_gain() } - without;
        }
    }

    /// The reserves that can be shipped without naming their worlds.
    fn shippable(&self) -> Forces {
        let at = |home| self.forces(self.seat, home);
        Forces::new(at(self.rules.home(self.seat)).normal, at(self.rules.elite_home(self.seat)).elite)
    }

    /// Where its forces may be put and left, other than at home.
    fn open_places(&self) -> Places {
        let worlds = Place::WORLDS - self.allys_worlds(self.seat) - self.rules.homes(self.seat);
        arrival::open_ground(self, self.seat) | worlds
    }

    fn landings(&self, from: Area, open: Places) -> Places {
        self.peek(SHIPMENT_ACCESS.of(self.seat, routes::destinations(self, self.seat, from) & open)).to
    }

    fn pricing(&self, survey: &BoardSurvey<'a>, from: Area, origin: Place) -> ShipmentPricing<'a> {
        let elite_home = self.rules.elite_home(self.seat);
        ShipmentPricing {
            might: *survey.own_might(),
            funds: self.spendable(),
            promised: self.secrets.promised,
            spice_worth: self.spice_worth_before_battles(),
            from,
            origin: survey.site(origin),
            elite_origin: (from == Area::Reserves && elite_home != origin).then(|| survey.site(elite_home)),
        }
    }

    /// The best shipment to each target, or to a place from which this turn's move reaches it.
    fn shipments_from_reserves(&self, survey: &BoardSurvey<'a>) -> Vec<Deployment> {
        let (seat, reserves, open) = (self.seat, self.shippable(), self.open_places());
        if reserves.is_empty() {
            return Vec::new();
        }
        let landings = self.landings(Area::Reserves, open);
        let pricing = self.pricing(survey, Area::Reserves, self.rules.home(seat));

        // Many targets share each fare.
        let mut by_fare: BTreeMap<Spice, Vec<Departure>> = BTreeMap::new();
        let targets = (survey.targets() & open).filter(|target| !self.has_bystanders_in(seat, target.area()));
        let mut shipments = Vec::with_capacity(targets.len());
        for target in targets {
            let landing = Some(target).filter(|target| landings.contains(*target));
            let Some(to) = landing.or_else(|| self.landing_near(target, landings, reserves)) else { continue };
            let fare = fares::from_reserves(self, seat, to, 2);
            let plain = by_fare.entry(fare).or_insert_with(|| {
                let mut departures = Vec::with_capacity(2 * usize::from(reserves.total()));
                departures.extend(detachments(reserves).filter_map(|forces| pricing.departure(fare, forces, None)));
                departures
            });
            if plain.is_empty() {
                continue;
            }
            let site = if to == target { survey.site(target) } else { survey.site_by_detour(target) };
            let most = plain.iter().map(|it| it.forces).max_by_key(|it| (it.total(), it.elite)).unwrap_or_default();
            if !target.is_stronghold() && site.odds(site.own + most, &pricing.might) < HOPELESS {
                continue;
            }
            let tokens = self.no_fields(to).filter(|_| to == target);
            let concealed = tokens.filter_map(|value| pricing.departure(fare, reserves.first(value), Some(value)));
            let Some(best) = pricing.best(&site, to, plain.iter().copied().chain(concealed)) else { continue };
            shipments.push(best);
            // A stronghold is the cheapest place to land forces that are to move on.
            if self.level >= Level::Hard && to.is_stronghold() && !self.is_hasty() {
                let larger = [2, 5].map(|more| reserves.within(best.forces + Forces::normals(more)));
                for forces in larger.into_iter().filter(|forces| *forces != best.forces) {
                    shipments.extend(pricing.best(&site, to, pricing.departure(fare, forces, None).into_iter()));
                }
            }
        }
        shipments
    }

    /// The best shipment to each target of forces that are in a territory or on a foreign world.
    fn add_cross_shipments(&self, survey: &BoardSurvey<'a>, from: Area, shipments: &mut Vec<Deployment>) {
        let Some(start) = (self.occupied_by(self.seat) & from.places()).first() else { return };
        let (group, pricing) = (self.forces(self.seat, start), self.pricing(survey, from, start));
        for to in self.landings(from, self.open_places()) & survey.targets() {
            let fare = fares::between(self, self.seat, from, to, 2);
            let departures = detachments(group).filter_map(|forces| pricing.departure(fare, forces, None));
            let site = survey.site(to);
            shipments.extend(pricing.best(&site, to, departures).map(|best| Deployment {
                gain: best.gain + super::moving::synergy(survey, &pricing.origin, &site, best.forces),
                ..best
            }));
        }
    }

    /// Shipments of a few sizes to every territory and world that it can ship to.
    fn long_shipments(&self, survey: &BoardSurvey<'a>) -> Vec<Deployment> {
        let (reserves, landings) = (self.shippable(), self.landings(Area::Reserves, self.open_places()));
        let pricing = self.pricing(survey, Area::Reserves, self.rules.home(self.seat));
        let mut shipments = Vec::new();
        for to in Area::holding(landings).iter().filter_map(|area| (area.places() & landings).first()) {
            let fare = fares::from_reserves(self, self.seat, to, 2);
            let is_affordable = |forces: &Forces| pricing.departure(fare, *forces, None).is_some();
            let most = (1..=reserves.total()).rev().map(|count| reserves.first(count)).find(is_affordable);
            let site = survey.site(to);
            for forces in long_shot_sizes(most.unwrap_or_default()) {
                let shipment = pricing.best(&site, to, pricing.departure(fare, forces, None).into_iter());
                shipments.extend(shipment.map(|shipment| Deployment { is_a_long_shot: true, ..shipment }));
            }
        }
        shipments
    }

    /// Spice counts for more while the seat has battles to support.
    fn spice_worth_before_battles(&self) -> Price {
        let rivals: Places = self.foes().iter().map(|foe| self.occupied_by(foe)).collect();
        let has_battles = self.occupied_by(self.seat).meets(rivals - Place::POLAR_SINK - Place::Reserves);
        let must_save = has_battles && self.rules.is_advanced() && self.secrets.spice < 12;
        self.cost_if_paid_under(Rule::GUILD_INCOME) + if must_save { self.weights.spice_for_battles } else { 0.0 }
    }

    fn no_fields(&self, to: Place) -> impl Iterator<Item = u8> + use<> {
        let usable = self.tokens.stand_in.is_none() && self.peek(NO_FIELD_SHIPMENT.of(self.seat, to)).allowed;
        self.possible_stand_ins().filter(move |value| usable && *value > 0)
    }

    fn landing_near(&self, target: Place, landings: Places, forces: Forces) -> Option<Place> {
        target.piece()?;
        let range = movement::range_of(self, self.seat, forces, target.area());
        let hostile: Places = self.foes().iter().map(|foe| self.occupied_by(foe) - Place::POLAR_SINK).collect();
        (self.reach(target.into(), range, self.clear()) & (landings - hostile)).first()
    }
}
