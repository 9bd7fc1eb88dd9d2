//! One value of a sweep, and how it is written.

use std::fmt;

use rhai::{Dynamic, INT};

use super::Series;
use crate::text::printable;

/// Every cell of a column is as wide as its widest, so one vast text would be paid for thousands of times.
const LONGEST_SHOWN: usize = 300;

/// A value that fits in one cell of a table.
#[derive(Clone, Debug)]
pub(crate) enum Cell {
    Blank,
    Flag(bool),
    Whole(INT),
    Fraction(f64),
    Text(String),
}

impl Cell {
    /// The cell for a plain value.
    pub(crate) fn of(value: &Dynamic) -> Option<Cell> {
        let value = value.flatten_clone();
        let cell = value.as_unit().map(|()| Cell::Blank).or(value.as_bool().map(Cell::Flag));
        // What is not a number, such as a share of no games, is as good as absent.
        let fraction = |number: f64| if number.is_finite() { Cell::Fraction(number) } else { Cell::Blank };
        let cell = cell.or(value.as_int().map(Cell::Whole)).or(value.as_float().map(fraction));
        cell.or_else(|_| value.into_string().map(Cell::Text)).ok()
    }

    pub(crate) fn to_rhai(&self) -> Dynamic {
        match self {
            Cell::Blank => Dynamic::UNIT,
            Cell::Flag(flag) => (*flag).into(),
            Cell::Whole(number) => (*number).into(),
            Cell::Fraction(number) => (*number).into(),
            Cell::Text(text) => text.into(),
        }
    }

    pub(super) fn number(&self) -> Option<f64> {
        match *self {
            Cell::Whole(number) => Some(number as f64),
            Cell::Fraction(number) => Some(number),
            _ => None,
        }
    }

    pub(super) fn identity(&self) -> Identity<'_> {
        match self {
            Cell::Flag(flag) => Identity::Flag(*flag),
            Cell::Text(text) => Identity::Text(text),
            // Adding 0 turns -0 into 0.
            _ => self.number().map_or(Identity::Blank, |number| Identity::Number((number + 0.0).to_bits())),
        }
    }
}

/// What equal cells have in common. As in `assert_eq`, 4 equals 4.0.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Identity<'a> {
    Blank,
    Flag(bool),
    Number(u64),
    Text(&'a str),
}

impl PartialEq for Cell {
    fn eq(&self, other: &Cell) -> bool {
        self.identity() == other.identity()
    }
}

/// On one line, and safe to show.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cell::Blank => f.pad("-"),
            Cell::Flag(flag) => flag.fmt(f),
            Cell::Whole(number) => number.fmt(f),
            Cell::Fraction(number) => f.pad(&rounded(*number)),
            Cell::Text(text) => f.pad(&one_line(text)),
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

impl Series {
    /// Writes any of its cells with as many decimals as the longest needs, so that a column of them lines up.
    pub(super) fn writer(&self) -> impl Fn(&Cell) -> String + use<> {
        let decimals = |cell: &Cell| Some(cell.number().map(rounded)?.split_once('.')?.1.len());
        let most = self.cells.iter().filter_map(decimals).max();
        move |cell| cell.number().zip(most).map_or_else(|| cell.to_string(), |(it, most)| format!("{it:.most$}"))
    }
}
