//! A sweep as an SVG picture, with a panel for each measure.

mod canvas;
mod cells;
mod curves;

use askama::Template;

use super::{Sweep, SweepColumn};
use canvas::{Anchor, Canvas, MARGIN};

/// Colours that stay apart for readers who confuse red and green.
const COLOURS: [&str; 8] = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#f0e442", "#999999"];

impl Sweep {
    /// Curves where numbers run along a numbered axis for a few cases, and otherwise a grid of coloured cells.
    pub(crate) fn to_svg(&self) -> String {
        let mut canvas = Canvas::new(&self.measures.iter().map(|it| self.caption(it)).collect::<Vec<_>>().join("; "));
        for measure in &self.measures {
            self.panel(&mut canvas, measure);
        }
        canvas.render().expect("every part of a plot can be displayed")
    }

    fn panel(&self, canvas: &mut Canvas, measure: &SweepColumn) {
        canvas.heading((MARGIN, canvas.height + MARGIN), Anchor::Start, &self.caption(measure));
        match curves::Curves::of(self, measure) {
            Some(curves) => curves.draw(canvas),
            None => cells::draw(self, measure, canvas),
        }
    }
}
