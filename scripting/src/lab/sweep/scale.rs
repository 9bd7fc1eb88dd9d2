//! The scale on which a measure's values are shaded.

use std::collections::{HashMap, HashSet};

use super::SweepColumn;
use super::cell::{CellIdentity, SweepCell};

/// How a measure's values are told apart.
pub(super) enum ShadingScale<'a> {
    /// They are all numbers, between these two.
    Numbers { least: f64, most: f64 },
    /// They are these, in order of appearance, but with `false` before `true`.
    Kinds { kinds: Vec<&'a SweepCell>, places: HashMap<CellIdentity<'a>, usize> },
}

impl ShadingScale<'_> {
    pub(super) fn of(series: &SweepColumn) -> ShadingScale<'_> {
        let present = || series.cells.iter().filter(|cell| **cell != SweepCell::Blank);
        match present().map(SweepCell::number).collect::<Option<Vec<_>>>() {
            Some(numbers) if !numbers.is_empty() => ShadingScale::Numbers {
                least: numbers.iter().copied().fold(f64::INFINITY, f64::min),
                most: numbers.iter().copied().fold(f64::NEG_INFINITY, f64::max),
            },
            _ => {
                let mut seen = HashSet::new();
                let mut kinds: Vec<_> = present().filter(|cell| seen.insert(cell.identity())).collect();
                kinds.sort_by_key(|cell| **cell == SweepCell::Flag(true));
                ShadingScale::Kinds { places: kinds.iter().map(|kind| kind.identity()).zip(0..).collect(), kinds }
            }
        }
    }

    /// How far a number is from the least to the most, from 0 to 1.
    pub(super) fn share(&self, cell: &SweepCell) -> Option<f64> {
        let ShadingScale::Numbers { least, most } = self else { return None };
        // Halved, so that no difference overflows.
        cell.number().map(|it| if most > least { (it / 2.0 - least / 2.0) / (most / 2.0 - least / 2.0) } else { 0.0 })
    }

    pub(super) fn kind(&self, cell: &SweepCell) -> Option<usize> {
        let ShadingScale::Kinds { places, .. } = self else { return None };
        places.get(&cell.identity()).copied()
    }
}
