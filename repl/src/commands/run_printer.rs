//! Printing the games of `sim` in each format, whether they are being played or have been read from parts.

use std::slice;

use sandtable_core::Catalog;
use sandtable_scripting::simulation::{GameColumns, GameRecord, PartEnd, PartGame, PartHead, SeriesSummary};
use serde_json::json;

use super::series::{TimedResult, show_row};
use crate::Error;
use crate::cli::SeriesFormat;
use crate::output::{self, Status};

pub(super) struct RunPrinter {
    format: SeriesFormat,
    catalog: Catalog,
    columns: GameColumns,
}

impl RunPrinter {
    /// Prints whatever comes before the first game.
    pub(super) fn begin(format: SeriesFormat, head: &PartHead, catalog: Catalog) -> RunPrinter {
        let columns = GameColumns::of(slice::from_ref(&catalog));
        match format {
            SeriesFormat::Csv => show_row(columns.titles()),
            SeriesFormat::Part => output::show(json!(head)),
            SeriesFormat::Text | SeriesFormat::Json => {}
        }
        RunPrinter { format, catalog, columns }
    }

    pub(super) fn game(&self, game: &GameRecord) {
        match self.format {
            SeriesFormat::Csv if game.is_kept => show_row(self.columns.row(game, &self.catalog)),
            // A part has the games that were not kept too, so that a merge can try another condition on them.
            SeriesFormat::Part => output::show(PartGame::line(game, &self.catalog)),
            _ => {}
        }
    }

    /// `last_game` is the last that was to be played.
    pub(super) fn end(&self, summary: &TimedResult<SeriesSummary>, last_game: u32) -> Result<Status, Error> {
        let SeriesSummary { games, played, condition, .. } = &summary.result;
        match self.format {
            SeriesFormat::Part => output::show(json!(PartEnd { played: *played, last_game, seconds: summary.seconds })),
            SeriesFormat::Csv if condition.is_some() && !output::is_unread() => {
                anstream::eprintln!("Games that met the condition: {games} of {played}.");
            }
            _ => {}
        }
        summary.conclude(self.format)
    }
}
