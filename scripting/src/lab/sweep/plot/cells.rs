//! A measure as a grid of coloured cells, each with its value written in it.

use super::super::scale::Scale;
use super::super::{Sweep, SweepCell, SweepColumn};
use super::COLOURS;
use super::canvas::{Anchor, Canvas, INK, LINE, MARGIN, width_of};

/// From sand to deep spice, darker all the way, so that it survives a grey print.
const RAMP: [[f64; 3]; 3] = [[253.0, 243.0, 219.0], [236.0, 146.0, 60.0], [116.0, 36.0, 16.0]];

const BLANK: &str = "#f2f2f2";
const HEIGHT: f64 = 24.0;
const PADDING: f64 = 10.0;

pub(super) fn draw(sweep: &Sweep, measure: &SweepColumn, canvas: &mut Canvas) {
    let (down, across, scale) = (&sweep.axes[0], sweep.axes.get(1), Scale::of(measure));
    let widest = |series: &SweepColumn| series.cells.iter().map(|cell| width_of(&cell.to_string())).fold(0.0, f64::max);
    let width = widest(measure).max(across.map_or(0.0, widest)).max(LINE) + PADDING;
    let left = MARGIN + widest(down).max(width_of(&down.name)) + PADDING;
    let top = canvas.height + LINE * if across.is_some() { 2.0 } else { 1.0 };
    let centre = |column: usize| left + (column as f64 + 0.5) * width;

    canvas.label((left - PADDING, top - LINE / 2.0), Anchor::End, &down.name);
    if let Some(across) = across {
        let middle = (left + centre(across.cells.len()) - width / 2.0) / 2.0;
        canvas.label((middle, top - LINE * 1.5), Anchor::Middle, &across.name);
        for (column, label) in across.cells.iter().enumerate() {
            canvas.label((centre(column), top - LINE / 2.0), Anchor::Middle, &label.to_string());
        }
    }
    for (row, (label, cells)) in sweep.lines(measure).enumerate() {
        let y = top + row as f64 * HEIGHT;
        canvas.label((left - PADDING, y + HEIGHT / 2.0), Anchor::End, &label.to_string());
        for (column, cell) in cells.iter().enumerate() {
            let (fill, ink) = colours(&scale, cell);
            canvas.tile((centre(column) - width / 2.0, y), (width, HEIGHT), &fill);
            canvas.label_in(ink, (centre(column), y + HEIGHT / 2.0), &cell.to_string());
        }
    }
}

/// A cell's fill, and ink that can be read on it.
fn colours(scale: &Scale, cell: &SweepCell) -> (String, &'static str) {
    match (scale.share(cell), scale.kind(cell)) {
        (Some(share), _) => {
            let (from, along) = if share < 0.5 { (0, share * 2.0) } else { (1, share * 2.0 - 1.0) };
            let [r, g, b] = [0, 1, 2].map(|at| (RAMP[from][at] + (RAMP[from + 1][at] - RAMP[from][at]) * along) as u8);
            (format!("#{r:02x}{g:02x}{b:02x}"), if share > 0.7 { "#ffffff" } else { INK })
        }
        (_, Some(kind)) => {
            let kind = kind % COLOURS.len();
            (COLOURS[kind].into(), if kind == 0 { "#ffffff" } else { "#000000" })
        }
        _ => (BLANK.into(), INK),
    }
}
