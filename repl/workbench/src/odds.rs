//! The odds that stand beside a battle plan.

use sandtable_core::odds::{BestPlay, Forecast, OddsQuery, Percent, PlanShare, PlayCase};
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

/// The battle when both sides play as well as they can.
#[derive(Serialize, TS)]
pub(crate) struct BestPlayCard {
    verdict: String,
    cases: Vec<BestPlayCase>,
    assumptions: Vec<String>,
}

#[derive(Serialize, TS)]
struct BestPlayCase {
    /// What is done before the plans, if anything can be.
    heading: Option<String>,
    plans: Vec<MixedPlan>,
    /// What the opponent plays, and how often.
    replies: Vec<String>,
}

#[derive(Serialize, TS)]
struct MixedPlan {
    plan: String,
    /// The picks that make this plan, unless something has to be played first.
    picks: Option<Picks>,
    /// From 0 to 1, for the length of a bar.
    share: f64,
    percent: String,
}

impl BestPlayCard {
    pub(crate) fn of(view: View) -> Answer<BestPlayCard> {
        // A lane can be ended at any time, so the work needs no other way to be halted.
        let best = view.best_play(&OddsQuery::default(), &|| false).map_err(sentence)?;
        let cases = best.likely_cases().iter().map(|case| BestPlayCase::of(&best, case)).collect();
        Ok(BestPlayCard { verdict: best.verdict(), cases, assumptions: best.assumptions })
    }
}

impl BestPlayCase {
    fn of(best: &BestPlay, case: &PlayCase) -> BestPlayCase {
        let plan = |part: &PlanShare| MixedPlan {
            plan: sentence(part),
            picks: case.moves.is_empty().then(|| picks_of(&part.plan.action())),
            share: part.share,
            percent: Percent(part.share).to_string(),
        };
        BestPlayCase {
            heading: best.heading(case),
            plans: case.plans.iter().map(plan).collect(),
            replies: case.reply_lines(),
        }
    }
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
