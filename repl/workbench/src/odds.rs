//! The odds that stand beside a battle plan.

use sandtable_core::odds::{Forecast, OddsQuery, Percent};
use sandtable_core::{Action, View};
use sandtable_scripting::sentence;
use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

use crate::Answer;
use crate::compose::{Picks, picks_of};

#[derive(Serialize, TS)]
pub(crate) struct OddsCard {
    verdict: String,
    plans: Vec<PlanOdds>,
    assumptions: Vec<String>,
}

#[derive(Serialize, TS)]
struct PlanOdds {
    plan: String,
    /// The picks that make this plan.
    picks: Picks,
    /// From 0 to 1, for the length of a bar.
    share: f64,
    chance: String,
    worst_case: String,
    forces_lost: String,
    spice: String,
    leader_lost: String,
    /// What else may come of it.
    risks: Vec<String>,
}

impl OddsCard {
    /// The odds of one plan or, with none, of the best ones.
    pub(crate) fn of(view: View, plan: Option<&Action>) -> Answer<OddsCard> {
        let query = OddsQuery::parse(&plan.map_or(json!({}), |plan| json!({ "plan": plan }))).map_err(sentence)?;
        let odds = view.odds(&query).map_err(sentence)?;
        let plans = odds.best.iter().map(PlanOdds::of).collect();
        Ok(OddsCard { verdict: odds.verdict(), plans, assumptions: odds.assumptions })
    }
}

impl PlanOdds {
    fn of(forecast: &Forecast) -> PlanOdds {
        let percent = |chance: f64| Percent(chance).to_string();
        let explosion = (forecast.explosion > 0.0).then(|| format!("An explosion: {}", percent(forecast.explosion)));
        let changes =
            forecast.changes.iter().map(|(change, chance)| format!("{}: {}", sentence(change), percent(*chance)));
        PlanOdds {
            plan: sentence(forecast.prospect.plan),
            picks: picks_of(&forecast.prospect.plan.action()),
            share: forecast.prospect.chance,
            chance: percent(forecast.prospect.chance),
            worst_case: percent(forecast.worst_case),
            forces_lost: format!("{:.1}", forecast.forces_lost),
            spice: format!("{:.1}", forecast.spice),
            leader_lost: percent(forecast.leader_lost),
            risks: explosion.into_iter().chain(changes).collect(),
        }
    }
}
