//! A sweep as CSV.

use super::{Sweep, SweepCell};
use crate::output::printable;

impl Sweep {
    /// A row for each point, with numbers in full.
    pub(crate) fn to_csv(&self) -> String {
        let field = |(_, cell): (&str, &SweepCell)| match cell {
            SweepCell::Blank => String::new(),
            SweepCell::Fraction(number) => number.to_string(),
            SweepCell::Text(text) => inert(text),
            plain => plain.to_string(),
        };
        let rows = self.rows().map(|row| row.into_iter().map(field).collect::<Vec<_>>());
        let mut sheet = csv::Writer::from_writer(Vec::new());
        for row in [self.titles().map(inert).collect()].into_iter().chain(rows) {
            sheet.write_record(row).expect("rows of one length can be written to memory");
        }
        String::from_utf8_lossy(&sheet.into_inner().expect("memory can be flushed")).into_owned()
    }
}

/// A spreadsheet would run text that begins like a formula, unless an apostrophe comes first.
fn inert(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{}", printable(text))
}
