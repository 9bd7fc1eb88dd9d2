//! A sweep as an SVG picture, with a panel for each measure.

mod cells;
mod curves;

use std::error::Error;

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use unicode_width::UnicodeWidthStr;

use super::Sweep;
use super::cell::one_line;
use cells::CellGrid;
use curves::CurveChart;

type PlotArea<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type PlotResult = Result<(), Box<dyn Error>>;

/// Colours that stay apart for readers who confuse red and green.
const COLOURS: [RGBColor; 8] = [
    RGBColor(0, 114, 178),
    RGBColor(230, 159, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(213, 94, 0),
    RGBColor(86, 180, 233),
    RGBColor(240, 228, 66),
    RGBColor(153, 153, 153),
];

const MARGIN: i32 = 20;
const HEADING_HEIGHT: i32 = 40;
const LABEL_FONT: (&str, u32) = ("sans-serif", 15);
const HEADING_FONT: (&str, u32, FontStyle) = ("sans-serif", 18, FontStyle::Bold);

enum PlotPanel<'a> {
    Curves(CurveChart<'a>),
    Cells(CellGrid<'a>),
}

impl Sweep {
    /// Curves where numbers run along a numbered axis for a few cases, and otherwise a grid of coloured cells.
    pub(crate) fn to_svg(&self) -> Result<String, String> {
        let mut svg = String::new();
        self.plot(&mut svg).map_err(|error| error.to_string())?;
        Ok(svg)
    }

    fn plot(&self, svg: &mut String) -> PlotResult {
        let mut panels = Vec::new();
        let mut width = 0;
        let mut height = 0;
        for measure in &self.measures {
            let (size, panel) = match CurveChart::of(self, measure) {
                Some(chart) => (chart.size(), PlotPanel::Curves(chart)),
                None => {
                    let grid = CellGrid::of(self, measure);
                    (grid.size(), PlotPanel::Cells(grid))
                }
            };
            let caption = one_line(&self.caption(measure));
            width = width.max(size.0).max(width_of(&caption) * 4 / 3);
            height += HEADING_HEIGHT + size.1;
            panels.push((caption, size.1, panel));
        }

        let size = ((width + 2 * MARGIN).try_into()?, (height + MARGIN).try_into()?);
        let picture = SVGBackend::with_string(svg, size).into_drawing_area();
        picture.fill(&WHITE)?;
        let mut rest = picture.margin(0, 0, MARGIN, 0);
        for (caption, height, panel) in panels {
            rest.draw_text(&caption, &TextStyle::from(HEADING_FONT), (0, MARGIN))?;
            let (area, below) = rest.margin(HEADING_HEIGHT, 0, 0, 0).split_vertically(height);
            match panel {
                PlotPanel::Curves(chart) => chart.draw(&area)?,
                PlotPanel::Cells(grid) => grid.draw(&area)?,
            }
            rest = below;
        }
        Ok(picture.present()?)
    }
}

/// About how wide a label is. The viewer chooses the font, so it cannot be measured.
fn width_of(text: &str) -> i32 {
    7 * text.width() as i32
}

/// Writes a label with its left end, its middle or its right end at a point.
fn label(area: &PlotArea, text: &str, at: (i32, i32), anchor: HPos, ink: RGBColor) -> PlotResult {
    let style = LABEL_FONT.into_font().color(&ink).pos(Pos::new(anchor, VPos::Center));
    Ok(area.draw_text(text, &style, at)?)
}
