//! The results of bot games and sweeps, as charts with their intervals.

use sandtable_core::{Faction, Named, Rule};
use sandtable_scripting::lab::{LabNews, SweepReport};
use sandtable_scripting::simulation::{Comparison, RateDifference, SeriesSummary, Share};
use sandtable_scripting::{listed, printable, sentence};
use serde::Serialize;
use ts_rs::TS;

use crate::board::Livery;

/// What a run says before it ends.
#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum ScriptNews {
    Progress {
        unit: &'static str,
        done: usize,
        of: usize,
    },
    /// Shares from 0, or differences around it.
    Bars {
        title: String,
        note: String,
        bars: Vec<ChartBar>,
    },
    /// Each cell has its words and, if it is one, its number. The first `axes` columns are what was varied.
    Sweep {
        titles: Vec<String>,
        axes: usize,
        rows: Vec<Vec<(String, Option<f64>)>>,
        csv: String,
    },
}

#[derive(Serialize, TS)]
pub(crate) struct ChartBar {
    label: String,
    livery: Option<Livery>,
    /// In percent, with the ends of its 95% interval.
    value: f64,
    interval: Option<(f64, f64)>,
    words: String,
}

impl ChartBar {
    fn of_share(label: &str, share: Share) -> ChartBar {
        let (value, (low, high)) = (100.0 * share.rate(), in_percent(share.interval()));
        let words = format!("{value:.1}% ({low:.1} to {high:.1})");
        ChartBar { label: sentence(label), livery: None, value, interval: Some((low, high)), words }
    }

    fn of_difference(label: &str, change: RateDifference) -> ChartBar {
        let (value, (low, high)) = (100.0 * change.difference(), in_percent(change.interval()));
        let words = format!("{value:+.1} ({low:+.1} to {high:+.1})");
        ChartBar { label: sentence(label), livery: None, value, interval: Some((low, high)), words }
    }

    fn in_the_colour_of(self, faction: Faction) -> ChartBar {
        ChartBar { livery: Some(Livery::of(faction)), ..self }
    }
}

fn in_percent((low, high): (f64, f64)) -> (f64, f64) {
    (100.0 * low, 100.0 * high)
}

fn way_to_win(rule: Rule) -> String {
    printable(&rule.title())
}

fn bars(title: &str, note: &str, bars: impl Iterator<Item = ChartBar>) -> ScriptNews {
    ScriptNews::Bars { title: title.into(), note: note.into(), bars: bars.collect() }
}

impl ScriptNews {
    pub(super) fn of(news: LabNews) -> Vec<ScriptNews> {
        match news {
            LabNews::Progress { unit, done, of } => vec![ScriptNews::Progress { unit, done, of }],
            LabNews::Finished => Vec::new(),
            LabNews::Simulated(summary) => of_series(summary),
            LabNews::Compared(comparison) => of_comparison(comparison),
            LabNews::Swept(SweepReport { titles, axes, rows, csv, .. }) => {
                vec![ScriptNews::Sweep { titles, axes, rows, csv }]
            }
        }
    }
}

fn of_series(summary: &SeriesSummary) -> Vec<ScriptNews> {
    let note = format!(
        "Each share is of the games in which that faction had a seat, with its 95% interval. These were {} games of {} \
         bots, and people may fare otherwise.",
        summary.games,
        listed(summary.bots.iter().map(|level| level.id()))
    );
    let wins = summary.factions.iter().map(|(it, share)| ChartBar::of_share(it.name(), *share).in_the_colour_of(*it));
    let ways = summary.victories.iter().map(|(rule, share)| ChartBar::of_share(&way_to_win(*rule), *share));
    let ending = |(turn, count): (u8, &u32)| ChartBar {
        label: format!("Turn {turn}"),
        livery: None,
        value: 100.0 * f64::from(*count) / f64::from(summary.games.max(1)),
        interval: None,
        words: format!("{count} of {}", summary.games),
    };
    vec![
        bars("Games won", &note, wins),
        bars("How they were won", "", ways),
        bars(
            "When they ended",
            &format!("On average on turn {:.1}.", summary.turns.mean()),
            (1..).zip(&summary.endings).map(ending),
        ),
    ]
}

fn of_comparison(comparison: &Comparison) -> Vec<ScriptNews> {
    let note = format!(
        "In percentage points, with 95% intervals, over {} pairs of bot games, of which {} differed. Where an interval \
         takes in 0, the change may be chance.",
        comparison.games, comparison.changed.count
    );
    let wins = comparison
        .factions
        .iter()
        .map(|(it, change)| ChartBar::of_difference(it.name(), *change).in_the_colour_of(*it));
    let ways = comparison.victories.iter().map(|(rule, change)| ChartBar::of_difference(&way_to_win(*rule), *change));
    vec![bars("Change in games won", &note, wins), bars("Change in how they were won", "", ways)]
}
