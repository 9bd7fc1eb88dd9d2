//! A measure as curves along a numbered axis.

use std::ops::Range;

use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::{COLOURS, LABEL_FONT, MARGIN, PlotArea, PlotResult, label, width_of};
use crate::lab::sweep::cell::{one_line, rounded};
use crate::lab::sweep::scale::ShadingScale;
use crate::lab::sweep::{Sweep, SweepCell, SweepColumn};

/// The dash and the gap of each curve, so that curves can be told apart without colour, and where they coincide.
const DASHES: [(u32, u32); 5] = [(10_000, 0), (8, 5), (2, 4), (16, 4), (5, 9)];

const CHART_SIZE: (i32, i32) = (600, 300);
const GRID: RGBColor = RGBColor(221, 221, 221);

/// The length of the sample of each curve in the key.
const SAMPLE: i32 = 36;

struct PlotCurve {
    name: String,
    /// From left to right. A blank value breaks the curve.
    points: Vec<Option<(f64, f64)>>,
}

pub(super) struct CurveChart<'a> {
    along: &'a SweepColumn,
    measure: &'a SweepColumn,
    curves: Vec<PlotCurve>,
    x_range: Range<f64>,
    y_range: Range<f64>,
}

impl<'a> CurveChart<'a> {
    /// The curves of a measure, if it is all numbers, one axis is too, and any other has only a few values.
    pub(super) fn of(sweep: &'a Sweep, measure: &'a SweepColumn) -> Option<CurveChart<'a>> {
        // The longer axis runs along the page; of two alike, the first.
        let (index, along) = sweep.axes.iter().enumerate().rev().max_by_key(|(_, axis)| axis.cells.len())?;
        let ShadingScale::Numbers { least: first, most: last } = ShadingScale::of(along) else { return None };
        let ShadingScale::Numbers { least, most } = ShadingScale::of(measure) else { return None };
        let x_range = first..last;
        let y_range = if least == 0.0 && most == 0.0 { 0.0..1.0 } else { least.min(0.0)..most.max(0.0) };
        let names = match sweep.axes.get(1 - index) {
            Some(cases) => cases.cells.iter().map(|case| format!("{} = {case}", one_line(&cases.name))).collect(),
            None => vec![String::new()],
        };
        if names.len() > DASHES.len() || !can_be_drawn(&x_range) || !can_be_drawn(&y_range) {
            return None;
        }

        let xs = along.cells.iter().map(SweepCell::number).collect::<Option<Vec<_>>>()?;
        let mut steps: Vec<_> = (0..xs.len()).collect();
        steps.sort_by(|a, b| xs[*a].total_cmp(&xs[*b]));
        let count = names.len();
        let mut curves = Vec::new();
        for (case, name) in names.into_iter().enumerate() {
            let cell = |step| &measure.cells[if index == 0 { step * count + case } else { case * xs.len() + step }];
            let points = steps.iter().map(|&step| Some((xs[step], cell(step).number()?))).collect();
            curves.push(PlotCurve { name, points });
        }
        Some(CurveChart { along, measure, curves, x_range, y_range })
    }

    pub(super) fn size(&self) -> (i32, i32) {
        let names = self.curves.iter().map(|curve| width_of(&curve.name)).fold(0, i32::max);
        let key = if names == 0 { 0 } else { SAMPLE + MARGIN + names };
        (CHART_SIZE.0 + key, CHART_SIZE.1)
    }

    pub(super) fn draw(&self, area: &PlotArea) -> PlotResult {
        let (chart_area, key) = area.split_horizontally(CHART_SIZE.0);
        let labels = [self.y_range.start, self.y_range.end].map(|end| width_of(&rounded(end)));
        let mut chart = ChartBuilder::on(&chart_area)
            .margin_top(10)
            .margin_right(MARGIN)
            .x_label_area_size(45)
            .y_label_area_size(labels[0].max(labels[1]) + 30)
            .build_cartesian_2d(self.x_range.clone(), self.y_range.clone())?;
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(0)
            .bold_line_style(GRID)
            .label_style(LABEL_FONT)
            .x_desc(one_line(&self.along.name))
            .x_labels(most_ticks(self.along, &self.x_range))
            .y_labels(most_ticks(self.measure, &self.y_range))
            .x_label_formatter(&|x| rounded(*x))
            .y_label_formatter(&|y| rounded(*y))
            .draw()?;

        for (index, curve) in self.curves.iter().enumerate() {
            let line = COLOURS[index].stroke_width(2);
            let (dash, gap) = DASHES[index];
            for run in curve.points.split(Option::is_none) {
                let run: Vec<_> = run.iter().flatten().copied().collect();
                chart.draw_series(run.iter().map(|point| Circle::new(*point, 3, COLOURS[index].filled())))?;
                chart.draw_series(DashedLineSeries::new(run, dash, gap, line))?;
            }
            if !curve.name.is_empty() {
                let y = MARGIN * (index as i32 + 1);
                key.draw(&DashedPathElement::new([(0, y), (SAMPLE, y)], dash, gap, line))?;
                label(&key, &curve.name, (SAMPLE + 6, y), HPos::Left, BLACK)?;
            }
        }
        Ok(())
    }
}

/// Ticks cannot be found for a range that is vast or tiny, or whose ends differ only in their last digits.
fn can_be_drawn(range: &Range<f64>) -> bool {
    let span = range.end - range.start;
    let size = range.start.abs().max(range.end.abs());
    size < 1e15 && span > 1e-9 * size.max(1.0)
}

/// Whole numbers get no ticks between them.
fn most_ticks(column: &SweepColumn, range: &Range<f64>) -> usize {
    const USUAL: usize = 11;
    let is_whole = column.cells.iter().filter_map(SweepCell::number).all(|number| number.fract() == 0.0);
    if is_whole { USUAL.min((range.end - range.start + 1.0) as usize) } else { USUAL }
}
