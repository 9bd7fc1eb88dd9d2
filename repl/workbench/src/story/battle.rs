//! A battle's result, side by side and term by term.

use sandtable_core::{BattleReport, Event, Faction, Named, SideReport};
use serde::Serialize;
use ts_rs::TS;

use super::{StoryLine, Tone};
use crate::id::Id;

#[derive(Clone, PartialEq, Serialize, TS)]
pub(crate) struct BattleCard {
    place: &'static str,
    pub(crate) result: StoryLine,
    pub(crate) sides: Vec<BattleColumn>,
}

#[derive(Clone, PartialEq, Serialize, TS)]
pub(crate) struct BattleColumn {
    faction: Id<Faction>,
    has_won: bool,
    plan: String,
    /// There is none if a traitor or an explosion decided the battle.
    total: Option<String>,
    pub(crate) terms: Vec<StoryLine>,
}

impl BattleCard {
    pub(super) fn of(event: &Event, report: &BattleReport) -> BattleCard {
        let column = |side: &SideReport| BattleColumn {
            faction: Id(side.faction),
            has_won: report.winner == Some(side.faction),
            plan: side.plan.to_string(),
            total: side.total.map(|total| total.to_string()),
            terms: side.terms.iter().map(|(rule, words)| StoryLine::new(Tone::Event, words, [*rule])).collect(),
        };
        let result = StoryLine::new(Tone::Event, &event.to_string(), [event.rule]);
        BattleCard { place: report.place.name(), result, sides: report.sides.iter().map(column).collect() }
    }
}
