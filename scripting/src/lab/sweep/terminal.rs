//! A sweep as plain text: a table, and a heat map that needs no colour.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::cell::{one_line, rounded};
use super::scale::ShadingScale;
use super::{Sweep, SweepCell, SweepColumn};
use crate::output::columns;

/// The least value and the most have a shade each to themselves, since "never" and "always" are what a reader seeks.
const SHADES: [char; 5] = ['·', '░', '▒', '▓', '█'];

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// With one axis, a column for each measure. With two, a grid for each: the first axis down, the second across.
impl fmt::Display for Sweep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_numeric = |series: &SweepColumn| matches!(ShadingScale::of(series), ShadingScale::Numbers { .. });
        if self.axes.len() == 1 {
            let writers: Vec<_> = self.axes.iter().chain(&self.measures).map(SweepColumn::writer).collect();
            let rows = self.rows().map(|row| row.iter().zip(&writers).map(|((_, cell), write)| write(cell)).collect());
            let rows: Vec<_> = [self.titles().map(one_line).collect()].into_iter().chain(rows).collect();
            let numeric: Vec<_> = self.axes.iter().chain(&self.measures).map(is_numeric).collect();
            return f.write_str(&columns(rows, 2, None, |column| numeric[column]));
        }
        let grid = |measure: &SweepColumn| {
            let first = is_numeric(&self.axes[0]);
            let rest = is_numeric(measure);
            let rows = self.grid(measure, measure.writer());
            let table = columns(rows, 2, None, |column| if column == 0 { first } else { rest });
            format!("{}\n{table}", one_line(&self.caption(measure)))
        };
        f.write_str(&self.measures.iter().map(grid).collect::<Vec<_>>().join("\n\n"))
    }
}

impl Sweep {
    /// Each measure in shades or letters, with its key.
    pub(crate) fn heat_map(&self) -> String {
        let labels = self.axes.get(1).into_iter().flat_map(|axis| &axis.cells);
        let width = labels.map(|label| label.to_string().width()).fold(2, usize::max);
        let map = |measure| {
            let scale = ShadingScale::of(measure);
            let rows = self.grid(measure, |cell| symbol(&scale, cell).to_string().repeat(width));
            format!("{}\n{}\n{}", one_line(&self.caption(measure)), columns(rows, 1, None, |_| true), key(&scale))
        };
        self.measures.iter().map(map).collect::<Vec<_>>().join("\n\n")
    }

    fn grid(&self, measure: &SweepColumn, show: impl Fn(&SweepCell) -> String) -> Vec<Vec<String>> {
        let corner = self.axes.iter().map(|axis| one_line(&axis.name)).collect::<Vec<_>>().join(" \\ ");
        let across = self.axes.get(1).into_iter().flat_map(|axis| &axis.cells).map(SweepCell::to_string);
        let row = |(label, cells): (&SweepCell, &[SweepCell])| {
            [label.to_string()].into_iter().chain(cells.iter().map(&show)).collect::<Vec<_>>()
        };
        [[corner].into_iter().chain(across).collect()].into_iter().chain(self.lines(measure).map(row)).collect()
    }
}

fn symbol(scale: &ShadingScale, cell: &SweepCell) -> char {
    match (scale.share(cell), scale.kind(cell), cell) {
        (Some(share), ..) if share >= 1.0 => SHADES[4],
        (Some(share), ..) => SHADES[(share * 3.0).ceil() as usize],
        (_, _, SweepCell::Flag(flag)) => SHADES[if *flag { 4 } else { 0 }],
        (_, Some(kind), _) => LETTERS.chars().nth(kind).unwrap_or('?'),
        _ => ' ',
    }
}

fn key(scale: &ShadingScale) -> String {
    let entries: Vec<_> = match *scale {
        ShadingScale::Numbers { least, most } if least == most => vec![(SHADES[0], rounded(least))],
        ShadingScale::Numbers { least, most } => {
            let third = |thirds: f64| rounded(least + (most / 3.0 - least / 3.0) * thirds);
            let low = format!("up to {}", third(1.0));
            let high = format!("up to {}", third(2.0));
            SHADES
                .into_iter()
                .zip([rounded(least), low, high, format!("under {}", rounded(most)), rounded(most)])
                .collect()
        }
        ShadingScale::Kinds { ref kinds, .. } => {
            let named = kinds.iter().take(LETTERS.len()).map(|kind| (symbol(scale, kind), kind.to_string()));
            named.chain((kinds.len() > LETTERS.len()).then(|| ('?', "others".into()))).collect()
        }
    };
    entries.iter().map(|(symbol, meaning)| format!("{symbol}{symbol} {meaning}")).collect::<Vec<_>>().join("   ")
}
