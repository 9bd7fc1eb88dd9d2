//! A measure as a grid of coloured cells, each with its value written in it.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::{COLOURS, PlotArea, PlotResult, label, width_of};
use crate::lab::sweep::cell::one_line;
use crate::lab::sweep::scale::ShadingScale;
use crate::lab::sweep::{Sweep, SweepCell, SweepColumn};

/// From sand to deep spice, darker all the way, so that it survives a grey print.
const SHADES: [[f64; 3]; 3] = [[253.0, 243.0, 219.0], [236.0, 146.0, 60.0], [116.0, 36.0, 16.0]];

const BLANK: RGBColor = RGBColor(242, 242, 242);
const ROW_HEIGHT: i32 = 24;
const PADDING: i32 = 10;

pub(super) struct CellGrid<'a> {
    sweep: &'a Sweep,
    measure: &'a SweepColumn,
    /// The corner of the first cell, past the labels of the axes.
    origin: (i32, i32),
    cell_width: i32,
}

impl<'a> CellGrid<'a> {
    pub(super) fn of(sweep: &'a Sweep, measure: &'a SweepColumn) -> CellGrid<'a> {
        let widest =
            |column: &SweepColumn| column.cells.iter().map(|cell| width_of(&cell.to_string())).fold(20, i32::max);
        let left = widest(&sweep.axes[0]).max(width_of(&one_line(&sweep.axes[0].name))) + PADDING;
        let cell_width = widest(measure).max(sweep.axes.get(1).map_or(0, widest)) + PADDING;
        CellGrid { sweep, measure, origin: (left, ROW_HEIGHT * sweep.axes.len() as i32), cell_width }
    }

    pub(super) fn size(&self) -> (i32, i32) {
        let rows = self.sweep.axes[0].cells.len();
        self.corner(rows, self.measure.cells.len() / rows)
    }

    fn corner(&self, row: usize, column: usize) -> (i32, i32) {
        (self.origin.0 + self.cell_width * column as i32, self.origin.1 + ROW_HEIGHT * row as i32)
    }

    pub(super) fn draw(&self, area: &PlotArea) -> PlotResult {
        let (left, top) = self.origin;
        let (half_width, half_height) = (self.cell_width / 2, ROW_HEIGHT / 2);
        label(area, &one_line(&self.sweep.axes[0].name), (left - PADDING, top - half_height), HPos::Right, BLACK)?;
        if let Some(across) = self.sweep.axes.get(1) {
            label(area, &one_line(&across.name), (left.midpoint(self.size().0), half_height), HPos::Center, BLACK)?;
            for (column, value) in across.cells.iter().enumerate() {
                let at = (self.corner(0, column).0 + half_width, top - half_height);
                label(area, &value.to_string(), at, HPos::Center, BLACK)?;
            }
        }
        let scale = ShadingScale::of(self.measure);
        for (row, (value, cells)) in self.sweep.lines(self.measure).enumerate() {
            label(area, &value.to_string(), (left - PADDING, self.corner(row, 0).1 + half_height), HPos::Right, BLACK)?;
            for (column, cell) in cells.iter().enumerate() {
                let (x, y) = self.corner(row, column);
                let (fill, ink) = colours(&scale, cell);
                area.draw(&Rectangle::new([(x, y), (x + self.cell_width - 1, y + ROW_HEIGHT - 1)], fill.filled()))?;
                label(area, &cell.to_string(), (x + half_width, y + half_height), HPos::Center, ink)?;
            }
        }
        Ok(())
    }
}

/// A cell's fill, and ink that can be read on it.
fn colours(scale: &ShadingScale, cell: &SweepCell) -> (RGBColor, RGBColor) {
    if let Some(share) = scale.share(cell) {
        let (from, to, along) = if share < 0.5 { (0, 1, share * 2.0) } else { (1, 2, share * 2.0 - 1.0) };
        let [red, green, blue] = [0, 1, 2].map(|at| (SHADES[from][at] * (1.0 - along) + SHADES[to][at] * along) as u8);
        return (RGBColor(red, green, blue), if share > 0.7 { WHITE } else { BLACK });
    }
    match scale.kind(cell).map(|kind| kind % COLOURS.len()) {
        Some(0) => (COLOURS[0], WHITE),
        Some(kind) => (COLOURS[kind], BLACK),
        None => (BLANK, BLACK),
    }
}
