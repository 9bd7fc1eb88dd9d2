//! Shipping and moving: each way to send forces, by what it adds where they arrive less what it takes where they leave.

use super::Level;
use super::outlook::Might;
use super::player::Player;
use super::site::{Site, Survey};
use super::worth::{self, Price};
use crate::phases::{arrival, fares, movement, routes};
use crate::rules::{Observer, prelude::*};

/// A smaller gain is not worth the action.
const LEAST_GAIN: Price = 0.25;

/// Forces to send somewhere, and what that gains.
#[derive(Clone, Copy, Default)]
pub(super) struct Venture {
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

impl Venture {
    fn action(&self, verb: Verb) -> Action {
        let action = Action::from(verb).with(Key::To, self.to.into_value());
        let action = if verb == Verb::Move { action.with(Key::From, self.from.into_value()) } else { action };
        let action =
            if self.ally_pays > 0 { action.with(Key::AllyPays, Value::Number(self.ally_pays)) } else { action };
        match self.no_field {
            Some(value) => action.with(Key::NoField, Value::Number(value.into())),
            None => action.with(Key::Forces, Value::Forces(Count::Typed(self.forces))),
        }
    }
}

/// So many of a group, the elites first or last.
fn detachments(group: Forces) -> impl Iterator<Item = Forces> {
    let elites_first = move |count: u8| Forces::new(count - count.min(group.elite), count.min(group.elite));
    let normals_only = (1..=group.normal).map(Forces::normals).filter(move |_| group.elite > 0);
    (1..=group.total()).map(elites_first).chain(normals_only)
}

impl Player<'_> {
    pub(super) fn ship(&mut self) -> Option<Action> {
        let mut ventures = self.shipments(&Survey::new(self));
        if self.level >= Level::Hard && !self.is_hasty() {
            self.add_the_move(&mut ventures);
        }
        self.undertake(ventures, Verb::Ship)
    }

    /// Credits each shipment with what it does for the move that follows.
    fn add_the_move(&mut self, ventures: &mut [Venture]) {
        let best_move =
            |player: &Player| player.moves(&Survey::new(player)).iter().map(|it| it.gain).fold(0.0, Price::max);
        let without = best_move(self);
        for venture in ventures.iter_mut().filter(|venture| venture.gain > -8.0 && venture.no_field.is_none()) {
            let (mut public, mut secrets) = (self.public.clone(), *self.secrets);
            let mut observer = Observer { public: &mut public, rules: self.rules, log: self.log };
            observer.transfer(self.reserves(self.seat).take(venture.forces).sent(
                self.seat,
                venture.to,
                Rule::SHIPMENT_RESERVES,
            ));
            secrets.spice -= venture.cost - venture.ally_pays;
            let v = View { table: Table::new(&public, self.rules, self.log).quiet(), secrets: &secrets, ..self.v };
            let after = Player { v, dice: self.dice, ..*self };
            venture.gain += if venture.is_a_detour { 0.0 } else { best_move(&after) } - without;
        }
    }

    pub(super) fn take_move(&mut self) -> Option<Action> {
        let ventures = self.moves(&Survey::new(self));
        self.undertake(ventures, Verb::Move)
    }

    /// Whether another move would gain more than a card is worth.
    pub(super) fn wants_to_move(&self) -> bool {
        self.moves(&Survey::new(self)).iter().any(|venture| venture.gain > 4.0)
    }

    fn undertake(&mut self, mut ventures: Vec<Venture>, verb: Verb) -> Option<Action> {
        ventures.sort_by(|one, other| other.gain.total_cmp(&one.gain));
        if self.level == Level::Brutal {
            return self.search(self.shortlist(&ventures, verb));
        }
        let worthwhile = ventures.iter().take_while(|venture| venture.gain > LEAST_GAIN);
        worthwhile.into_iter().find_map(|venture| self.legal(venture.action(verb)))
    }

    /// The likeliest ventures and a pass, by their gain, with the best two also tried larger and smaller.
    fn shortlist(&self, ventures: &[Venture], verb: Verb) -> Vec<Action> {
        let (good, doubtful) = ventures.split_at(ventures.partition_point(|venture| venture.gain > LEAST_GAIN));
        let resized = |venture: &Venture| {
            let Forces { normal, elite } = venture.forces;
            [normal + 1, normal + 3, normal / 2]
                .map(|normal| Venture { forces: Forces::new(normal, elite), ..*venture })
        };
        let actions = |ventures: &[Venture]| ventures.iter().take(5).map(|it| it.action(verb)).collect::<Vec<_>>();
        let others = ventures.iter().take(2).flat_map(resized).map(|venture| venture.action(verb));
        let all = actions(good).into_iter().chain([Verb::Pass.into()]).chain(others).chain(actions(doubtful));
        let mut shortlist = Vec::new();
        for action in all.filter_map(|action| self.legal(action)) {
            if !shortlist.contains(&action) {
                shortlist.push(action);
            }
        }
        shortlist
    }

    /// What the seat's reserves are worth once some have left.
    pub(super) fn reserves_after(&self, survey: &Survey) -> impl Fn(Forces, &Might) -> Price + use<> {
        let (home, elite_home) = (self.rules.home(self.seat), self.rules.elite_home(self.seat));
        let (first, second) = (survey.site(home), (elite_home != home).then(|| survey.site(elite_home)));
        move |leaving, might| match second {
            None => first.worth(first.own - leaving, might),
            Some(second) => {
                first.worth(first.own - Forces::normals(leaving.normal), might)
                    + second.worth(second.own - Forces::elites(leaving.elite), might)
            }
        }
    }

    /// The reserves that can be shipped without naming their worlds.
    fn shippable(&self) -> Forces {
        let at = |home| self.forces(self.seat, home);
        Forces::new(at(self.rules.home(self.seat)).normal, at(self.rules.elite_home(self.seat)).elite)
    }

    /// The best shipment to each target, or to a place from which this turn's move reaches it.
    fn shipments(&self, survey: &Survey) -> Vec<Venture> {
        let (seat, reserves, might) = (self.seat, self.shippable(), *survey.might(self.seat));
        if reserves.is_empty() {
            return Vec::new();
        }
        let ground = arrival::open_ground(self, seat);
        let open = (ground | (Place::WORLDS - self.allys_worlds(seat))) - self.rules.homes(seat);
        let landings = self.peek(SHIPMENT_ACCESS.of(seat, routes::destinations(self, seat, Area::Reserves) & open)).to;
        let (funds, promised) = (self.spendable(), self.secrets.promised);
        let (reserves_after, spice_worth) = (self.reserves_after(survey), self.spice_worth_before_battles());
        let at_home = reserves_after(Forces::NONE, &might);

        let venture = |target: Place| {
            let site = survey.site(target);
            let to = if landings.contains(target) {
                target
            } else {
                self.landing_near(target, landings & ground, reserves)?
            };
            let fare = |count| fares::from_reserves(self, seat, to, count);
            // Fares go by the force, but for rounding.
            let pair = fare(2);
            let before = site.worth(site.own, &might) + at_home;
            let price = |forces: Forces, no_field: Option<u8>| {
                let cost = (pair * if no_field.is_some() { 1 } else { Spice::from(forces.total()) }).div_ceil(2);
                let ally_pays = promised.min(cost);
                let might = Might { spice: funds.checked_sub(cost - ally_pays)?.into(), ..might };
                let after = site.worth(site.own + forces, &might) + reserves_after(forces, &might);
                let detour = if to == target { 0.0 } else { 1.5 };
                let gain = after - before - detour - spice_worth * (Price::from(cost) - 0.7 * Price::from(ally_pays));
                Some(Venture {
                    gain,
                    from: Area::Reserves,
                    to,
                    forces,
                    no_field,
                    cost,
                    ally_pays,
                    is_a_detour: to != target,
                })
            };
            let tokens = self.no_fields(to).filter(|_| to == target);
            let concealed = tokens.filter_map(|value| price(reserves.first(value), Some(value)));
            let plain = detachments(reserves).filter_map(|forces| price(forces, None));
            let best = plain.chain(concealed).max_by(|one, other| one.gain.total_cmp(&other.gain))?;
            // A stronghold is the cheapest place to land forces that are to move on.
            let larger = |more| {
                price(reserves.within(best.forces + Forces::normals(more)), None).filter(|it| it.forces != best.forces)
            };
            let is_a_base = self.level >= Level::Hard && to.is_stronghold() && !self.is_hasty();
            Some([Some(best), is_a_base.then(|| larger(2)).flatten(), is_a_base.then(|| larger(5)).flatten()])
        };
        (survey.targets() & open)
            .filter(|it| !self.has_bystanders_in(seat, it.area()))
            .iter()
            .filter_map(venture)
            .flatten()
            .flatten()
            .collect()
    }

    /// Spice counts for more while the seat has battles to support.
    fn spice_worth_before_battles(&self) -> Price {
        let rivals: Places = self.foes().iter().map(|foe| self.occupied_by(foe)).collect();
        let has_battles = self.occupied_by(self.seat).meets(rivals - Place::POLAR_SINK - Place::Reserves);
        worth::of_spice(self)
            + if has_battles && self.rules.is_advanced() && self.secrets.spice < 12 { 0.5 } else { 0.0 }
    }

    fn no_fields(&self, to: Place) -> impl Iterator<Item = u8> + use<> {
        let usable = self.tokens.stand_in.is_none()
            && self.peek(crate::powers::factions::richese::no_field::NO_FIELD_SHIPMENT.of(self.seat, to)).allowed;
        self.possible_stand_ins().filter(move |value| usable && *value > 0)
    }

    fn landing_near(&self, target: Place, landings: Places, forces: Forces) -> Option<Place> {
        let range = movement::range_of(self, self.seat, forces, target.area());
        let peaceful =
            landings - self.foes().iter().map(|foe| self.occupied_by(foe) - Place::POLAR_SINK).collect::<Places>();
        target.piece().and_then(|_| (self.reach(target.into(), range, self.clear()) & peaceful).first())
    }

    /// The best move of each group to each target within its reach, and to the best footing.
    fn moves(&self, survey: &Survey) -> Vec<Venture> {
        let (seat, might) = (self.seat, survey.might(self.seat));
        let (through, targets) = (self.clear() - arrival::closed_strongholds(self, seat), survey.targets());
        let open = through - self.allys_ground(seat);
        let (mut ventures, mut sites) = (Vec::new(), Vec::<Site>::new());
        for start in self.seats[seat].forces.places() & self.clear() {
            let (origin, group) = (survey.site(start), self.forces(seat, start));
            let reach = self.reach(start.into(), movement::range_of(self, seat, group, origin.area), through) & open;
            let is_idle = !start.is_stronghold();
            let must_leave = !open.contains(start);
            let before = if must_leave { -worth::of_forces(group) } else { origin.worth(origin.own, might) };
            for to in (if is_idle || must_leave { reach } else { reach & targets }) - origin.area.places() {
                let known = sites.iter().position(|site| site.place == to);
                let site = known.map_or_else(|| survey.site(to), |index| sites[index]);
                sites.extend(known.is_none().then_some(site));
                let before = before + site.worth(site.own, might);
                let venture = |forces: Forces| {
                    let gain = site.worth(site.own + forces, might) + origin.worth(origin.own - forces, might) - before;
                    Venture { gain, from: origin.area, to, forces, ..Venture::default() }
                };
                ventures.extend(match targets.contains(to) && !must_leave {
                    true => detachments(group).map(venture).max_by(|one, other| one.gain.total_cmp(&other.gain)),
                    false => Some(venture(group)),
                });
            }
        }
        ventures
    }

    /// Completes an action that puts `forces` somewhere with the best `to`, if that gains more than `least`.
    pub(super) fn land_best(&self, action: Action, forces: Forces, least: Price) -> Option<Action> {
        let survey = Survey::new(self);
        let (targets, might) = (survey.targets(), survey.might(self.seat));
        let gain = |to: &Value| {
            let site = survey.site(Place::from_value(to).filter(|to| targets.contains(*to) || least < 0.0)?);
            Some(site.worth(site.own + forces, might) - site.worth(site.own, might)).filter(|gain| *gain > least)
        };
        self.best(action, gain)
    }
}
