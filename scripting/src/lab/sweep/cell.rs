//! One value of a sweep, and how it is written.

use std::fmt;

use rhai::{Dynamic, INT};

use super::SweepColumn;
use crate::output::printable;

/// Every cell of a column is as wide as its widest, so one vast text would be paid for thousands of times.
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
        let cell = value.as_unit().map(|()| SweepCell::Blank).or(value.as_bool().map(SweepCell::Flag));
        // What is not a number, such as a share of no games, is as good as absent.
        let fraction = |number: f64| if number.is_finite() { SweepCell::Fraction(number) } else { SweepCell::Blank };
        let cell = cell.or(value.as_int().map(SweepCell::Whole)).or(value.as_float().map(fraction));
        cell.or_else(|_| value.into_string().map(SweepCell::Text)).ok()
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

/// To three decimals, unless that would pass off a slim chance as none, or a good one as a certainty.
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
        move |cell| cell.number().zip(most).map_or_else(|| cell.to_string(), |(it, most)| format!("{it:.most$}"))
    }
}
