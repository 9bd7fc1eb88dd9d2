//! One value of a sweep, and how it is written.

use std::fmt;

use rhai::{Dynamic, INT};

use super::SweepColumn;
use crate::output::printable;

/// Longer text is cut. Every cell of a column is padded to the widest, so one huge text would make the table huge.
const LONGEST_SHOWN: usize = 300;

/// A value that fits in one cell of a table.
#[derive(Clone, Debug)]
pub(crate) enum SweepCell {
    Blank,
    Flag(bool),
    Whole(INT),
    Fraction(f64),
    Text(String),
}

impl SweepCell {
    /// The cell for a plain value.
    pub(crate) fn of(value: &Dynamic) -> Option<SweepCell> {
        let value = value.flatten_clone();
        if value.is_unit() {
            Some(SweepCell::Blank)
        } else if let Ok(flag) = value.as_bool() {
            Some(SweepCell::Flag(flag))
        } else if let Ok(number) = value.as_int() {
            Some(SweepCell::Whole(number))
        } else if let Ok(number) = value.as_float() {
            // A result that is not finite, such as a share of no games, is shown as blank.
            Some(if number.is_finite() { SweepCell::Fraction(number) } else { SweepCell::Blank })
        } else {
            value.into_string().ok().map(SweepCell::Text)
        }
    }

    pub(crate) fn to_rhai(&self) -> Dynamic {
        match self {
            SweepCell::Blank => Dynamic::UNIT,
            SweepCell::Flag(flag) => (*flag).into(),
            SweepCell::Whole(number) => (*number).into(),
            SweepCell::Fraction(number) => (*number).into(),
            SweepCell::Text(text) => text.into(),
        }
    }

    pub(super) fn number(&self) -> Option<f64> {
        match *self {
            SweepCell::Whole(number) => Some(number as f64),
            SweepCell::Fraction(number) => Some(number),
            _ => None,
        }
    }

    pub(super) fn identity(&self) -> CellIdentity<'_> {
        match self {
            SweepCell::Flag(flag) => CellIdentity::Flag(*flag),
            SweepCell::Text(text) => CellIdentity::Text(text),
            // Adding 0 turns -0 into 0.
            _ => self.number().map_or(CellIdentity::Blank, |number| CellIdentity::Number((number + 0.0).to_bits())),
        }
    }
}

/// What equal cells have in common. As in `assert_eq`, 4 equals 4.0.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum CellIdentity<'a> {
    Blank,
    Flag(bool),
    Number(u64),
    Text(&'a str),
}

impl PartialEq for SweepCell {
    fn eq(&self, other: &SweepCell) -> bool {
        self.identity() == other.identity()
    }
}

/// On one line, and safe to show.
impl fmt::Display for SweepCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SweepCell::Blank => f.pad("-"),
            SweepCell::Flag(flag) => flag.fmt(f),
            SweepCell::Whole(number) => number.fmt(f),
            SweepCell::Fraction(number) => f.pad(&rounded(*number)),
            SweepCell::Text(text) => f.pad(&one_line(text)),
        }
    }
}

pub(super) fn one_line(text: &str) -> String {
    let cut = text.char_indices().nth(LONGEST_SHOWN).map(|(end, _)| format!("{}...", &text[..end]));
    printable(cut.as_deref().unwrap_or(text)).replace(['\n', '\t'], " ")
}

/// Rounds to three decimals, or to more where three would show a slim chance as 0 or a good one as 1.
pub(super) fn rounded(number: f64) -> String {
    let at = |decimals| format!("{number:.decimals$}").trim_end_matches('0').trim_end_matches('.').to_owned();
    let is_honest = |text: &String| text.contains('.') || number.fract() == 0.0;
    (3..=9).map(at).find(is_honest).unwrap_or_else(|| at(3))
}

impl SweepColumn {
    /// Writes any of its cells with as many decimals as the longest needs, so that a column of them lines up.
    pub(super) fn writer(&self) -> impl Fn(&SweepCell) -> String + use<> {
        let decimals = |cell: &SweepCell| Some(cell.number().map(rounded)?.split_once('.')?.1.len());
        let most = self.cells.iter().filter_map(decimals).max();
        move |cell| match (cell.number(), most) {
            (Some(number), Some(most)) => format!("{number:.most$}"),
            _ => cell.to_string(),
        }
    }
}
