//! A measure as curves along a numbered axis.

use super::super::cell::rounded;
use super::super::scale::Scale;
use super::super::{Sweep, SweepCell, SweepColumn};
use super::COLOURS;
use super::canvas::{Anchor, Canvas, INK, LINE, MARGIN, Point, width_of};

/// One for each curve, so that they can be told apart without colour, and where they coincide.
const DASHES: [&str; 5] = ["none", "8 5", "2 4", "12 4 2 4", "5 8"];

const SIZE: Point = (520.0, 240.0);
const GRID: &str = "#dddddd";

/// A name, and points from left to right. A blank value breaks a curve.
type Curve = (String, Vec<(f64, Option<f64>)>);

pub(super) struct Curves<'a> {
    along: &'a str,
    curves: Vec<Curve>,
    across: Ticks,
    up: Ticks,
}

impl<'a> Curves<'a> {
    /// The curves of a measure, if it is all numbers, one axis is too, and any other has only a few values.
    pub(super) fn of(sweep: &'a Sweep, measure: &SweepColumn) -> Option<Curves<'a>> {
        let Scale::Numbers { least, most } = Scale::of(measure) else { return None };
        // The longer axis runs along the page; of two alike, the first.
        let (index, along) = sweep.axes.iter().enumerate().rev().max_by_key(|(_, axis)| axis.cells.len())?;
        let Scale::Numbers { least: first, most: last } = Scale::of(along) else { return None };
        let xs = along.cells.iter().map(SweepCell::number).collect::<Option<Vec<_>>>()?;
        let names = match sweep.axes.get(1 - index) {
            Some(cases) => cases.cells.iter().map(|case| format!("{} = {case}", cases.name)).collect(),
            None => vec![String::new()],
        };
        let (count, length) = (names.len(), xs.len());
        let curve = |(case, name): (usize, String)| {
            let cell =
                |step: usize| &measure.cells[if index == 0 { step * count + case } else { case * length + step }];
            let mut points: Vec<_> = xs.iter().enumerate().map(|(step, x)| (*x, cell(step).number())).collect();
            points.sort_by(|a, b| a.0.total_cmp(&b.0));
            (name, points)
        };
        if count > DASHES.len() || first == last {
            return None;
        }
        let is_whole =
            |series: &SweepColumn| series.cells.iter().filter_map(SweepCell::number).all(|it| it.fract() == 0.0);
        Some(Curves {
            along: &along.name,
            curves: names.into_iter().enumerate().map(curve).collect(),
            across: Ticks::spanning(first, last, 10.0, is_whole(along))?,
            up: Ticks::spanning(least.min(0.0), most.max(0.0), 6.0, is_whole(measure))?,
        })
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let labels = self.up.0.iter().map(|tick| width_of(&rounded(*tick)));
        let (left, bottom) = (MARGIN + labels.fold(0.0, f64::max) + 8.0, canvas.height + 8.0 + SIZE.1);
        let (x, y) = (|it| left + self.across.share(it) * SIZE.0, |it| bottom - self.up.share(it) * SIZE.1);
        for &tick in &self.up.0 {
            let colour = if tick == 0.0 { INK } else { GRID };
            canvas.stroke(&[(left, y(tick)), (left + SIZE.0, y(tick))], colour, 1, "none");
            canvas.label((left - 8.0, y(tick)), Anchor::End, &rounded(tick));
        }
        for &tick in &self.across.0 {
            canvas.stroke(&[(x(tick), bottom), (x(tick), bottom + 4.0)], INK, 1, "none");
            canvas.label((x(tick), bottom + LINE * 0.75), Anchor::Middle, &rounded(tick));
        }
        canvas.label((left + SIZE.0 / 2.0, bottom + LINE * 1.75), Anchor::Middle, self.along);

        for (index, (name, points)) in self.curves.iter().enumerate() {
            let (colour, dashes) = (COLOURS[index], DASHES[index]);
            for run in points.split(|(_, value)| value.is_none()).filter(|run| !run.is_empty()) {
                let run: Vec<_> = run.iter().filter_map(|(at, value)| Some((x(*at), y((*value)?)))).collect();
                canvas.stroke(&run, colour, 2, dashes);
                run.into_iter().for_each(|point| canvas.dot(point, colour));
            }
            if !name.is_empty() {
                let (at, level) = (left + SIZE.0 + MARGIN, bottom - SIZE.1 + LINE * index as f64);
                canvas.stroke(&[(at, level), (at + 30.0, level)], colour, 2, dashes);
                canvas.label((at + 36.0, level), Anchor::Start, name);
            }
        }
    }
}

/// Round numbers at even steps, at least two of them.
struct Ticks(Vec<f64>);

impl Ticks {
    /// About `steps` steps of 1, 2 or 5 times a power of ten, unless the numbers are too vast or too close to draw.
    fn spanning(least: f64, most: f64, steps: f64, is_whole: bool) -> Option<Ticks> {
        let most = if most > least { most } else { least + 1.0 };
        let rough = ((most - least) / steps).max(if is_whole { 1.0 } else { 0.0 });
        let power = 10f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0, 10.0].into_iter().map(|times| times * power).find(|step| *step >= rough)?;
        let (first, last) = ((least / step).floor() as i64, (most / step).ceil() as i64);
        let ticks: Vec<_> = (first..=last).take(steps as usize + 3).map(|tick| tick as f64 * step).collect();
        let span = ticks.last()? - ticks.first()?;
        (span.is_finite() && span > 0.0).then_some(Ticks(ticks))
    }

    fn share(&self, value: f64) -> f64 {
        (value - self.0[0]) / (self.0[self.0.len() - 1] - self.0[0])
    }
}
