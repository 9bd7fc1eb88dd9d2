//! Each way to move, by what it adds where the forces arrive less what it takes where they leave.

use super::advice::Advice;
use super::deployment::{Deployment, best_of, detachments, long_shot_sizes};
use super::player::ThinkingBot;
use super::site::SiteValue;
use super::survey::BoardSurvey;
use super::worth::Price;
use crate::phases::{arrival, movement};
use crate::rules::prelude::*;

/// One of the seat's groups, and where it can go.
struct MobileGroup<'a> {
    origin: SiteValue<'a>,
    forces: Forces,
    reach: Places,
    /// Whether it will be lost if it stays, as it is beside the seat's ally.
    must_leave: bool,
}

impl MobileGroup<'_> {
    /// Prices the move of any part of it to a site.
    fn pricing(&self, survey: &BoardSurvey, site: &SiteValue) -> impl Fn(Forces) -> Deployment {
        let (origin, might) = (&self.origin, survey.own_might());
        let staying =
            if self.must_leave { -origin.force_prices.of(self.forces) } else { origin.worth(origin.own, might) };
        let before = staying + site.worth(site.own, might);
        let together = survey.synergy(origin.place, site.place);
        move |forces| {
            let after = site.worth(site.own + forces, might) + origin.worth(origin.own - forces, might);
            let gain =
                after - before + if together == 0.0 { 0.0 } else { together * shift(survey, origin, site, forces) };
            Deployment { gain, from: origin.area, to: site.place, target: site.place, forces, ..Deployment::default() }
        }
    }
}

/// What the sites of two strongholds leave out when forces go from one to the other. A new stronghold wins no game if
/// the one that they left is lost by it.
pub(super) fn synergy(survey: &BoardSurvey, origin: &SiteValue, site: &SiteValue, forces: Forces) -> Price {
    survey.synergy(origin.place, site.place) * shift(survey, origin, site, forces)
}

/// The product of the changes in the chances to hold the two.
fn shift(survey: &BoardSurvey, origin: &SiteValue, site: &SiteValue, forces: Forces) -> Price {
    let might = survey.own_might();
    let change = |it: &SiteValue, after: Forces| it.chance_to_hold(after, might) - it.chance_to_hold(it.own, might);
    change(origin, origin.own - forces) * change(site, site.own + forces)
}

impl<'a> ThinkingBot<'a> {
    pub(super) fn take_move(&mut self) -> Option<Advice> {
        if !self.seats[self.seat].forces.places().meets(self.arrakis()) && self.rules.homes(self.seat).len() < 2 {
            return None;
        }
        let survey = BoardSurvey::new(self);
        let mut deployments = self.moves(&survey);
        if self.heeds_homebrew() {
            deployments.extend(self.long_moves(&survey));
        }
        self.deploy(&survey, deployments)
    }

    /// What the best move gains over staying put.
    pub(super) fn best_move_gain(&self) -> Price {
        self.moves(&BoardSurvey::new(self)).iter().map(|deployment| deployment.gain).fold(0.0, Price::max)
    }

    fn mobile_groups(&self, survey: &BoardSurvey<'a>) -> impl Iterator<Item = MobileGroup<'a>> {
        let seat = self.seat;
        let through = self.clear() - arrival::closed_strongholds(self, seat);
        let (open, homes) = (through - self.allys_ground(seat), self.rules.homes(seat));
        let starts = self.clear() | if homes.len() > 1 { homes } else { Places::EMPTY };
        (self.seats[seat].forces.places() & starts).iter().map(move |start| {
            let (origin, forces) = (survey.site(start), self.forces(seat, start));
            let reach = if homes.contains(start) {
                homes
            } else {
                self.reach(start.into(), movement::range_of(self, seat, forces, origin.area), through) & open
            };
            let must_leave = !(open | homes).contains(start);
            MobileGroup { reach: reach - origin.area.places(), origin, forces, must_leave }
        })
    }

    /// The best move of each group to each target within its reach, and of each idle group to the best footing.
    fn moves(&self, survey: &BoardSurvey<'a>) -> Vec<Deployment> {
        let targets = survey.targets();
        let mut deployments = Vec::with_capacity(targets.len());
        let mut sites = Vec::<SiteValue>::with_capacity(targets.len());
        for group in self.mobile_groups(survey) {
            for to in group.reach & targets {
                let known = sites.iter().position(|site| site.place == to);
                let site = match known {
                    Some(index) => &sites[index],
                    None => sites.push_mut(survey.site(to)),
                };
                let move_of = group.pricing(survey, site);
                let best = if group.must_leave {
                    Some(move_of(group.forces))
                } else {
                    best_of(detachments(group.forces).map(move_of))
                };
                deployments.extend(best);
            }
            if group.must_leave || !group.origin.place.is_stronghold() {
                let camp = survey.best_camp(group.reach - targets);
                deployments.extend(camp.map(|camp| group.pricing(survey, &survey.site(camp))(group.forces)));
            }
        }
        deployments
    }

    /// Moves of a few sizes from each group to every territory within its reach.
    fn long_moves(&self, survey: &BoardSurvey<'a>) -> Vec<Deployment> {
        let mut deployments = Vec::new();
        for group in self.mobile_groups(survey) {
            for to in Area::holding(group.reach).iter().filter_map(|area| (area.places() & group.reach).first()) {
                let site = survey.site(to);
                let moves = long_shot_sizes(group.forces).map(group.pricing(survey, &site));
                deployments.extend(moves.map(|deployment| Deployment { is_a_long_shot: true, ..deployment }));
            }
        }
        deployments
    }

    /// Completes an action that puts `forces` somewhere with the best `to`, if that gains more than `least`.
    pub(super) fn land_best(&self, action: Action, forces: Forces, least: Price) -> Option<Action> {
        let survey = BoardSurvey::new(self);
        let (places, might) = (if least < 0.0 { self.arrakis() } else { survey.targets() }, survey.own_might());
        let gain = |site: SiteValue| site.worth(site.own + forces, might) - site.worth(site.own, might);
        let mut gains: Vec<_> = places.iter().map(|to| (gain(survey.site(to)), to)).filter(|it| it.0 > least).collect();
        gains.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        let mut legal =
            gains.into_iter().filter_map(|(_, to)| self.least(action.clone().with(Key::To, to.into_value())));
        legal.find(|action| !self.is_punished(action))
    }
}
