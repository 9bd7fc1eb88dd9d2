//! Correcting a bot's estimates by what the real rules make of an action.
//!
//! An estimate knows the general rules. A rehearsal shows what else happens at once, such as a trap that springs. With
//! a variant it also goes on for a round, beside a twin in which the variant's rules keep silent, and the difference
//! is what those rules make of the action. A rule that does nothing therefore changes no decision.

use std::cell::LazyCell;

use super::advice::{Advice, Because};
use super::appraisal::Appraisal;
use super::deployment::{Deployment, sort_by_gain};
use super::outlook;
use super::player::ThinkingBot;
use super::rehearsal::{Horizon, Rehearsal};
use super::survey::BoardSurvey;
use super::worth::{LEAST_GAIN, Price};
use crate::game::Game;
use crate::rules::prelude::*;

/// A smaller difference than this is no surprise.
const TOLERANCE: Price = 1.5;

/// How much a variant's rules must gain or cost to overturn a bid, a revival or the like.
const OVERTURNING: Price = 4.0;

fn notable(difference: Price) -> Price {
    if difference.abs() < TOLERANCE { 0.0 } else { difference }
}

/// What a variant's rules add to the seat's worth in the round that follows, as against keeping silent.
/// `toll` prices whatever else the real game lacks beside its twin.
fn homebrew_worth(rehearsal: Rehearsal, toll: impl Fn(&Game, &Game) -> Price) -> Option<Price> {
    let twin = rehearsal.without_homebrew();
    let real = rehearsal.played_on(Horizon::Round)?;
    let worth = real.appraisal()?;
    if !real.has_met_homebrew {
        return Some(worth.hints);
    }
    let twin = twin.played_on(Horizon::Round)?;
    Some(worth.total() - twin.appraisal()?.visible() - toll(&real.game, &twin.game))
}

/// One imagined game, in which each deployment of a decision is tried.
struct DeploymentTrial<'a, 'b> {
    bot: &'b ThinkingBot<'a>,
    survey: &'b BoardSurvey<'b>,
    start: Rehearsal<'a>,
    before: Appraisal,
    /// What a variant's rules add if the seat passes, in a game where they may add anything.
    homebrew_at_a_pass: Option<Price>,
}

/// How a deployment turned out otherwise than its estimate.
struct Surprise {
    worth: Price,
    is_from_homebrew: bool,
}

impl DeploymentTrial<'_, '_> {
    fn surprise(&self, deployment: &Deployment) -> Option<Surprise> {
        let mut after = self.start.after(&deployment.action(), Horizon::Reactions)?;
        let mut at = deployment.to;
        if let Some(arrived) = deployment.onward().and_then(|onward| after.after(&onward, Horizon::Reactions)) {
            (after, at) = (arrived, deployment.target);
        }
        let at_once = notable(self.unexpected_gain(deployment, &after, at)?);
        let was_homebrew = after.has_met_homebrew && at_once != 0.0;
        let later = match self.homebrew_at_a_pass {
            Some(at_a_pass) => {
                notable(homebrew_worth(after, |real, twin| self.purpose_lost(deployment, real, twin))? - at_a_pass)
            }
            None => 0.0,
        };
        // Only the likeliest deployments are tried under the printed rules, so those can only be marked down.
        let at_once = match was_homebrew {
            true => at_once,
            false if self.bot.is_suspect(deployment) => at_once.min(0.0),
            false => 0.0,
        };
        Some(Surprise { worth: at_once + later, is_from_homebrew: was_homebrew || later != 0.0 })
    }

    /// What the seats have gained or lost besides the fare, and what it means if other forces stand `at` the place
    /// than were sent.
    fn unexpected_gain(&self, deployment: &Deployment, after: &Rehearsal, at: Place) -> Option<Price> {
        let (bot, spice) = (self.bot, self.bot.secrets.spice);
        let fare =
            bot.purse_worth(spice) - bot.purse_worth(spice.saturating_sub(deployment.cost - deployment.ally_pays));
        let worth = if after.has_met_homebrew { Appraisal::possessions } else { Appraisal::own_possessions };
        let possessions = worth(&after.appraisal()?) - worth(&self.before) + fare;

        let arrived = after.game.view(bot.seat).quietly(|v| outlook::own_army(v, at.area()));
        let expected = outlook::own_army(bot, at.area()) + deployment.forces;
        if arrived == expected {
            return Some(possessions);
        }
        if arrived.is_empty() && after.has_met_homebrew {
            return Some(possessions - deployment.gain.max(0.0));
        }
        let (site, might) = (self.survey.site(deployment.target), self.survey.own_might());
        let there = if at == deployment.target { arrived } else { site.own + arrived.within(deployment.forces) };
        Some(possessions + site.worth(there, might) - site.worth(site.own + deployment.forces, might))
    }

    /// Forces that a variant's rule wipes out later do not do what they were sent for either.
    fn purpose_lost(&self, deployment: &Deployment, real: &Game, twin: &Game) -> Price {
        let is_there = |game: &Game| game.state.public.presence(self.bot.seat).meets(deployment.target.area().places());
        if is_there(twin) && !is_there(real) { deployment.gain.max(0.0) } else { 0.0 }
    }

    /// Tries one deployment of each route, and then all on any route where a variant's rule has made a difference.
    fn explore(&self, deployments: &mut [Deployment]) {
        let mut routes: Vec<((Area, Area), bool)> = Vec::new();
        for deployment in deployments {
            let route = (deployment.from, deployment.target.area());
            let known = routes.iter().find(|(other, _)| *other == route).map(|(_, is_promising)| *is_promising);
            if known == Some(false) {
                continue;
            }
            let surprise = self.surprise(deployment).filter(|it| it.is_from_homebrew).map(|it| it.worth);
            if known.is_none() {
                routes.push((route, surprise.is_some_and(|worth| worth > 0.0)));
            }
            if let Some(worth) = surprise {
                deployment.note_surprise(worth);
            }
        }
    }
}

impl ThinkingBot<'_> {
    /// Whether it looks for what a variant's rules make of the ordinary actions.
    pub(super) fn heeds_homebrew(&self) -> bool {
        !self.is_hasty() && self.rules.homebrew_rules().any(|rule| rule.acts_unasked())
    }

    /// Sorts deployments by their gain, and tries out the first until it is one that has been tried, and is legal.
    pub(super) fn try_out(&self, survey: &BoardSurvey, deployments: &mut Vec<Deployment>) {
        let heeds_homebrew = self.heeds_homebrew();
        let trial = LazyCell::new(|| self.deployment_trial(survey, heeds_homebrew));
        if heeds_homebrew && let Some(trial) = &*trial {
            trial.explore(deployments);
        }
        deployments.retain(|it| !it.is_a_long_shot || it.surprise.is_some_and(|worth| worth > 0.0));
        sort_by_gain(deployments);
        while let Some(first) = deployments.first_mut().filter(|it| it.surprise.is_none() && it.gain > LEAST_GAIN) {
            let trial = if heeds_homebrew || self.is_suspect(first) { trial.as_ref() } else { None };
            match trial.and_then(|trial| trial.surprise(first)) {
                Some(surprise) => first.note_surprise(surprise.worth),
                // It is for the real game to report a variant's fault.
                None if self.legal(first.action()).is_some() => first.note_surprise(0.0),
                None => _ = deployments.remove(0),
            }
            sort_by_gain(deployments);
        }
    }

    /// Whether the printed rules may have a surprise in store: a token lies in wait, or the forces may not fight.
    fn is_suspect(&self, deployment: &Deployment) -> bool {
        let has_a_token = |territory| self.tokens.lie_in_wait(territory);
        let is_a_bystander = self.has_bystanders_in(self.seat, deployment.from);
        is_a_bystander || [deployment.to, deployment.target].into_iter().filter_map(Place::territory).any(has_a_token)
    }

    fn deployment_trial<'b>(
        &'b self,
        survey: &'b BoardSurvey,
        heeds_homebrew: bool,
    ) -> Option<DeploymentTrial<'b, 'b>> {
        let start = self.rehearsal(0)?;
        let homebrew_at_a_pass = if heeds_homebrew { Some(homebrew_worth(start.clone(), |_, _| 0.0)?) } else { None };
        Some(DeploymentTrial { bot: self, survey, before: start.appraisal()?, start, homebrew_at_a_pass })
    }

    /// What a variant's rules make of an action and of the round that follows it, and what the seat is then worth.
    fn homebrew_and_total(&self, start: &Rehearsal, action: &Action) -> Option<(Price, Price)> {
        let real = start.after(action, Horizon::Round)?;
        let worth = real.appraisal()?;
        if !real.has_met_homebrew {
            return Some((worth.hints, worth.total()));
        }
        let twin = start.without_homebrew().after(action, Horizon::Round)?;
        Some((worth.total() - twin.appraisal()?.visible(), worth.total()))
    }

    /// Passes instead of an action, or gives the least answer instead of a pass, if a variant's rules call for that.
    pub(super) fn reconsider(&self, chosen: &Action) -> Option<Advice> {
        let is_a_pass = chosen.verb() == Verb::Pass;
        let other = if is_a_pass { self.view.least_answer() } else { self.legal(Action::pass()) }?;
        let start = self.rehearsal(0)?;
        let (homebrew, total) = self.homebrew_and_total(&start, chosen)?;
        let (others_homebrew, others_total) = self.homebrew_and_total(&start, &other)?;
        let reason = match is_a_pass {
            true => "A rule of this variant makes this pay.",
            false => "A rule of this variant would make you pay dearly for the usual answer.",
        };
        (others_homebrew > homebrew + OVERTURNING && others_total > total).then_some(other).because(reason)
    }

    /// Whether a variant's rules make an action cost the seat much more than a pass would, at once or within a round.
    pub(super) fn is_punished(&self, action: &Action) -> bool {
        let loss = || {
            let start = self.rehearsal(0)?;
            let at_once =
                |start: &Rehearsal| Some(start.after(action, Horizon::Reactions)?.appraisal()?.own_possessions());
            let later =
                self.homebrew_and_total(&start, &Action::pass())?.0 - self.homebrew_and_total(&start, action)?.0;
            Some(later.max(at_once(&start.without_homebrew())? - at_once(&start)?))
        };
        self.heeds_homebrew() && loss().is_some_and(|loss| loss > 0.5 * self.weights.force)
    }
}
