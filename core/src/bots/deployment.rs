//! One way to ship or move, and the choice among them.

use super::Level;
use super::advice::{Advice, Because, in_tenths};
use super::player::{Manner, ThinkingBot};
use super::search::Candidate;
use super::survey::BoardSurvey;
use super::worth::{LEAST_GAIN, Price};
use crate::rules::prelude::*;

/// Forces to send somewhere, and what that gains.
#[derive(Clone, Copy, Default)]
pub(super) struct Deployment {
    pub(super) gain: Price,
    pub(super) is_a_shipment: bool,
    pub(super) from: Area,
    pub(super) to: Place,
    /// Where they are bound. It is not `to` if this turn's move is to finish a shipment's journey.
    pub(super) target: Place,
    pub(super) forces: Forces,
    /// The value of a No-Field that goes in their place.
    pub(super) no_field: Option<u8>,
    pub(super) cost: Spice,
    pub(super) ally_pays: Spice,
    /// Whether it is listed only in case a variant's rule makes it worth while.
    pub(super) is_a_long_shot: bool,
    /// What trying it out under the real rules has added to its gain, once that has been done.
    pub(super) surprise: Option<Price>,
}

impl Deployment {
    pub(super) fn action(&self) -> Action {
        let verb = if self.is_a_shipment { Verb::Ship } else { Verb::Move };
        let mut action = Action::from(verb).with(Key::To, self.to.into_value());
        if self.from != Area::Reserves {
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

    /// The move that finishes its journey, if one must.
    pub(super) fn onward(&self) -> Option<Action> {
        let onward = Self { from: self.to.area(), to: self.target, forces: self.forces, ..Self::default() };
        self.is_a_detour().then(|| onward.action())
    }

    pub(super) fn is_a_detour(&self) -> bool {
        self.target != self.to
    }

    pub(super) fn note_surprise(&mut self, surprise: Price) {
        self.surprise = Some(surprise);
        self.gain += surprise;
    }
}

/// The one that gains most, and of several such the last.
pub(super) fn best_of(deployments: impl Iterator<Item = Deployment>) -> Option<Deployment> {
    deployments.max_by(|one, other| one.gain.total_cmp(&other.gain))
}

pub(super) fn sort_by_gain(deployments: &mut [Deployment]) {
    deployments.sort_by(|one, other| other.gain.total_cmp(&one.gain));
}

/// So many of a group, with its elites first.
fn elites_first(group: Forces, count: u8) -> Forces {
    Forces::new(count - count.min(group.elite), count.min(group.elite))
}

/// The parts of a group that are worth pricing, with its elites first or with its normals alone. Among large parts,
/// every second size is near enough.
pub(super) fn detachments(group: Forces) -> impl Iterator<Item = Forces> {
    let sizes = |most: u8| (1..=most).filter(move |count| *count <= 5 || count % 2 == 0 || *count == most);
    let normals_only = sizes(if group.elite > 0 { group.normal } else { 0 }).map(Forces::normals);
    sizes(group.total()).map(move |count| elites_first(group, count)).chain(normals_only)
}

/// The parts of a group that a long shot tries: all, half and one.
pub(super) fn long_shot_sizes(group: Forces) -> impl Iterator<Item = Forces> {
    let all = group.total();
    let sizes = [(all, all > 0), (all / 2, all > 3), (1, all > 1)];
    sizes.into_iter().filter(|(_, is_new)| *is_new).map(move |(count, _)| group.first(count))
}

impl ThinkingBot<'_> {
    /// The best of some deployments, once those that look best have been tried out, unless a pass is better.
    pub(super) fn deploy(&mut self, survey: &BoardSurvey, mut deployments: Vec<Deployment>) -> Option<Advice> {
        self.try_out(survey, &mut deployments);
        let chosen = match (self.level, self.manner) {
            (Level::Brutal, Manner::Careful { budget, .. }) => self.search(self.shortlist(&deployments), budget),
            _ => deployments.first().filter(|best| best.gain > LEAST_GAIN).map(|best| (*best, best.action())),
        };
        let (deployment, action) = chosen?;
        Some(action).because(self.words(|| self.purpose(survey, &deployment)))
    }

    /// The likeliest deployments and a pass, by their gain, with the best two also tried larger and smaller.
    fn shortlist(&self, deployments: &[Deployment]) -> Vec<Candidate> {
        let (good, doubtful) = deployments.split_at(deployments.partition_point(|it| it.gain > LEAST_GAIN));
        let mut all: Vec<_> = good.iter().take(6).copied().map(Some).collect();
        all.push(None);
        for deployment in deployments.iter().take(2) {
            let Forces { normal, elite } = deployment.forces;
            let sizes = [normal + 1, normal + 3, normal / 2].map(|normal| Forces::new(normal, elite));
            all.extend(sizes.map(|forces| Some(Deployment { forces, ..*deployment })));
        }
        all.extend(doubtful.iter().take(3).copied().map(Some));

        let mut shortlist: Vec<Candidate> = Vec::new();
        for deployment in all {
            let Some(deployment) = deployment else {
                shortlist.extend(self.legal(Action::pass()).map(|_| None));
                continue;
            };
            let is_new = |action: &Action| shortlist.iter().flatten().all(|(_, listed)| listed != action);
            if let Some(action) = self.legal(deployment.action()).filter(is_new) {
                shortlist.push(Some((deployment, action)));
            }
        }
        shortlist
    }

    /// The chief thing that a deployment is for, in a sentence.
    fn purpose(&self, survey: &BoardSurvey, deployment: &Deployment) -> String {
        let Deployment { target, forces, cost, ally_pays, .. } = *deployment;
        let (site, area) = (survey.site(target), target.area());
        let might = survey.own_might().with_spice((survey.own_might().spice - Price::from(cost - ally_pays)).max(0.0));
        let foes = self.occupants(area.places()) & self.foes();
        let (own, eviction) = (site.race.own, site.race.eviction);
        let chance = site.chance_to_hold(site.own + forces, &might);
        let contender = site.race.contender.filter(|rival| rival.danger(1.0) > own.max(eviction).max(site.prize));
        let deed = match site.foe {
            Some(_) => {
                let odds = in_tenths(site.odds(site.own + forces, &might));
                let verb = if site.own.is_empty() { "starts a battle with" } else { "adds to your side against" };
                format!("{verb} {foes} {} {area}, which you should win {odds}", area.preposition())
            }
            None if target.world().is_some_and(|world| world.native() == self.seat) => format!("strengthens {area}"),
            None if target.world().is_some() => format!("occupies {area}, which nobody defends"),
            None if target.is_stronghold() && site.own.is_empty() => format!("takes {area} without a battle"),
            None if target.is_stronghold() => format!("makes {area} harder to take from you"),
            None if site.pile > 0.0 => format!("puts you on the spice in {area}"),
            None if site.prize > 0.0 => format!("puts you on the Discovery token in {area}"),
            None => format!("leaves your forces safer or better placed in {area}"),
        };
        let start = if deployment.is_a_detour() { "With your move to follow, this" } else { "This" };
        let aim = match contender {
            _ if deployment.surprise.is_some_and(|surprise| surprise > 0.0) => {
                return format!(
                    "A rule of this variant makes it pay to have these forces {} {area}.",
                    area.preposition()
                );
            }
            Some(rival) => format!(", and {} could otherwise win the game by taking it", rival.side),
            None if own > eviction && own * chance > 0.2 * survey.victory() => {
                ", and that could win you the game this turn".into()
            }
            None if eviction > site.prize => ", and their side could otherwise win the game this turn".into(),
            None => String::new(),
        };
        format!("{start} {deed}{aim}.")
    }
}
