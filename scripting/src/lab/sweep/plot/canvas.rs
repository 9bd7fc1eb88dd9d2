//! The shapes of a plot. The template escapes whatever a script named.

use askama::Template;

use super::super::cell::one_line;

pub(super) const MARGIN: f64 = 20.0;

/// The height of a line of labels.
pub(super) const LINE: f64 = 20.0;

pub(super) const INK: &str = "#222222";

/// A little more than the mean width of a character of a label.
const CHARACTER: f64 = 7.0;

pub(super) type Point = (f64, f64);

/// Which part of a label stands at its point.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

/// A picture that grows to hold what is drawn on it.
#[derive(Default, Template)]
#[template(path = "plot.svg", escape = "html")]
pub(super) struct Canvas {
    title: String,
    width: f64,
    pub(super) height: f64,
    tiles: Vec<Tile>,
    strokes: Vec<Stroke>,
    dots: Vec<Dot>,
    labels: Vec<Label>,
}

struct Tile {
    at: Point,
    size: Point,
    fill: String,
}

struct Stroke {
    points: Vec<Point>,
    colour: &'static str,
    width: u8,
    dashes: &'static str,
}

struct Dot {
    at: Point,
    colour: &'static str,
}

struct Label {
    at: Point,
    anchor: &'static str,
    colour: &'static str,
    is_heading: bool,
    text: String,
}

pub(super) fn width_of(text: &str) -> f64 {
    text.chars().count() as f64 * CHARACTER
}

/// XML has no way to write two characters that a terminal would let by.
fn writable(text: &str) -> String {
    one_line(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

fn tidy((x, y): Point) -> Point {
    ((x * 10.0).round() / 10.0, (y * 10.0).round() / 10.0)
}

impl Canvas {
    pub(super) fn new(title: &str) -> Canvas {
        Canvas { title: writable(title), ..Canvas::default() }
    }

    fn reach(&mut self, (x, y): Point) {
        self.width = self.width.max((x + MARGIN).ceil());
        self.height = self.height.max((y + MARGIN).ceil());
    }

    pub(super) fn tile(&mut self, at: Point, size: Point, fill: &str) {
        self.reach((at.0 + size.0, at.1 + size.1));
        self.tiles.push(Tile { at: tidy(at), size: tidy(size), fill: fill.into() });
    }

    pub(super) fn stroke(&mut self, points: &[Point], colour: &'static str, width: u8, dashes: &'static str) {
        points.iter().for_each(|point| self.reach(*point));
        self.strokes.push(Stroke { points: points.iter().copied().map(tidy).collect(), colour, width, dashes });
    }

    pub(super) fn dot(&mut self, at: Point, colour: &'static str) {
        self.dots.push(Dot { at: tidy(at), colour });
    }

    pub(super) fn heading(&mut self, at: Point, anchor: Anchor, text: &str) {
        self.reach((at.0 + width_of(text) * 1.3, at.1));
        self.write(at, anchor, INK, text).is_heading = true;
    }

    pub(super) fn label(&mut self, at: Point, anchor: Anchor, text: &str) {
        self.write(at, anchor, INK, text);
    }

    pub(super) fn label_in(&mut self, colour: &'static str, at: Point, text: &str) {
        self.write(at, Anchor::Middle, colour, text);
    }

    fn write(&mut self, at: Point, anchor: Anchor, colour: &'static str, text: &str) -> &mut Label {
        let (anchor, overhang) = match anchor {
            Anchor::Start => ("start", 1.0),
            Anchor::Middle => ("middle", 0.5),
            Anchor::End => ("end", 0.0),
        };
        self.reach((at.0 + width_of(text) * overhang, at.1));
        self.labels.push_mut(Label { at: tidy(at), anchor, colour, is_heading: false, text: writable(text) })
    }
}
