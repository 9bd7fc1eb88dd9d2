//! The map as SVG paths: the ground, which never changes, and the spots on which the page stands the counters.

mod added;
mod shapes;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub(super) use added::GroundChanges;
use sandtable_core::{Catalog, Named, Piece, Place, Terrain, Territory};
use serde::Serialize;
use shapes::{MapAnchor, SHAPES, TerritoryShape};
use ts_rs::TS;

use crate::id::Id;

const SECTORS: u8 = 18;
const SECTOR_DEGREES: f64 = 20.0;

/// Where Storm Start is on the screen, counter-clockwise from the right. It puts sector 2 at the bottom.
const STORM_START: f64 = 240.0;

/// The radii of the Polar Sink, of the rim, and of the sectors' numbers.
const SINK: f64 = 18.0;
const RIM: f64 = 100.0;
const NUMBERS: f64 = 104.0;

/// The longest straight piece of a curve, in degrees.
const FINENESS: f64 = 2.5;

/// For a level label: the most letters in a line, and the distance between lines.
const LINE_LETTERS: usize = 10;
const LINE_HEIGHT: f64 = 3.1;

/// Half the length of the path that a label is centred on.
const LABEL_REACH: f64 = 26.0;

/// The way in which words or counters run.
#[derive(Clone, Copy, PartialEq)]
enum RowDirection {
    /// Left to right.
    Level,
    /// Around the pole.
    Ring,
    /// Away from the pole.
    Spoke,
}

#[derive(Clone, Copy, Serialize, TS)]
pub(super) struct MapPoint {
    x: f64,
    y: f64,
}

impl MapPoint {
    fn polar(degrees: f64, radius: f64) -> MapPoint {
        let (sin, cos) = (STORM_START + degrees).to_radians().sin_cos();
        MapPoint::rounded(radius * cos, -radius * sin)
    }

    /// To a tenth, and never -0, so that the page is short and the same on every machine.
    fn rounded(x: f64, y: f64) -> MapPoint {
        let tenths = |value: f64| (value * 10.0).round() / 10.0 + 0.0;
        MapPoint { x: tenths(x), y: tenths(y) }
    }
}

/// A line through points, as the `d` of an SVG path.
fn path(points: impl IntoIterator<Item = MapPoint>) -> String {
    let points: Vec<_> = points.into_iter().map(|MapPoint { x, y }| format!("{x},{y}")).collect();
    format!("M{}", points.join(" "))
}

/// The points after `from` on the way to `to`, with degrees and radius both changing evenly.
fn curve(from: (f64, f64), to: (f64, f64)) -> impl Iterator<Item = (f64, f64)> {
    let pieces = ((to.0 - from.0).abs() / FINENESS).ceil().max(1.0);
    let part = move |part: f64| (from.0 + (to.0 - from.0) * part, from.1 + (to.1 - from.1) * part);
    (1..=pieces as u32).map(move |piece| part(f64::from(piece) / pieces))
}

fn curved_path(corners: &[(f64, f64)]) -> String {
    let between = corners.windows(2).flat_map(|edge| curve(edge[0], edge[1]));
    path(corners.first().copied().into_iter().chain(between).map(|(degrees, radius)| MapPoint::polar(degrees, radius)))
}

/// Each line of a name that is written level, from the middle of the first line down.
fn level_lines(name: &str, x: f64, top: f64) -> Vec<(String, String)> {
    let level = |y: f64| path([-LABEL_REACH, LABEL_REACH].map(|reach| MapPoint::rounded(x + reach, y)));
    let heights = (0..).map(|line| top + f64::from(line) * LINE_HEIGHT);
    textwrap::wrap(name, LINE_LETTERS).into_iter().zip(heights).map(|(words, y)| (words.into(), level(y))).collect()
}

impl TerritoryShape {
    fn outline(&self) -> String {
        let closed = self.corners.iter().chain(self.corners.first().filter(|_| self.territory != Territory::PolarSink));
        curved_path(&closed.map(|&(degrees, radius)| (degrees.into(), radius.into())).collect::<Vec<_>>()) + "Z"
    }

    /// Whether a line from the point away from the pole crosses the outline an odd number of times.
    fn covers(&self, degrees: f64, radius: f64) -> bool {
        let corners = self.corners.iter().map(|&(degrees, radius)| (f64::from(degrees), f64::from(radius)));
        let edges = corners.clone().zip(corners.cycle().skip(1));
        let crosses = |(from, to): &((f64, f64), (f64, f64))| {
            let mut parts = [degrees, degrees + 360.0].into_iter().map(|degrees| (degrees - from.0) / (to.0 - from.0));
            parts.any(|part| (0.0..1.0).contains(&part) && from.1 + (to.1 - from.1) * part > radius)
        };
        edges.filter(crosses).count() % 2 == 1
    }

    fn drawn(&self) -> DrawnTerritory {
        DrawnTerritory {
            id: Id(self.territory),
            name: self.territory.name(),
            terrain: self.terrain(),
            is_wall: self.territory == Territory::ShieldWall,
            is_added: false,
            is_location: false,
            outline: self.outline(),
            lines: self.lines(),
            pieces: self.pieces().map(|(piece, _)| Id(piece)).collect(),
        }
    }

    fn terrain(&self) -> &'static str {
        if self.territory == Territory::HiddenMobileStronghold {
            return "mobile";
        }
        match self.territory.terrain() {
            Terrain::Sand => "sand",
            Terrain::Rock => "rock",
            Terrain::Stronghold => "stronghold",
            Terrain::PolarSink => "sink",
        }
    }

    /// Each line of its name, with a path that runs so that the words are never upside down.
    fn lines(&self) -> Vec<(String, String)> {
        let name = self.territory.name();
        let (degrees, radius, run) = self.label;
        let (degrees, radius) = (f64::from(degrees), f64::from(radius));
        let MapPoint { x, y } = MapPoint::polar(degrees, radius);
        let ends = match run {
            RowDirection::Ring => {
                let reach = (LABEL_REACH / radius).to_degrees().copysign(y);
                [(degrees - reach, radius), (degrees + reach, radius)]
            }
            RowDirection::Spoke => [-1.0, 1.0].map(|way| (degrees, radius + way * LABEL_REACH.copysign(x))),
            RowDirection::Level => {
                let count = textwrap::wrap(name, LINE_LETTERS).len();
                return level_lines(name, x, y - (count - 1) as f64 * LINE_HEIGHT / 2.0);
            }
        };
        vec![(name.into(), curved_path(&ends))]
    }

    fn pieces(&self) -> impl Iterator<Item = (Piece, MapAnchor)> {
        self.territory.places().iter().filter_map(Place::piece).zip(self.spots.iter().copied())
    }
}

/// The printed map without anything on it.
#[derive(Serialize, TS)]
pub(crate) struct Ground {
    territories: Vec<DrawnTerritory>,
    sectors: Vec<SectorWedge>,
    /// By the id of each piece of Arrakis.
    spots: BTreeMap<&'static str, CounterSpot>,
}

#[derive(Serialize, TS)]
struct DrawnTerritory {
    id: Id<Territory>,
    name: &'static str,
    #[ts(type = r#""sand" | "rock" | "stronghold" | "sink" | "mobile""#)]
    terrain: &'static str,
    /// Whether this is the territory that Family Atomics destroy.
    is_wall: bool,
    /// Whether it lies inside another, as a variant's places and the Discovery locations do.
    is_added: bool,
    /// Whether it is drawn only once an item says that it has been revealed.
    is_location: bool,
    outline: String,
    /// Each line of its name, with the path that it runs along.
    lines: Vec<(String, String)>,
    pieces: Vec<Id<Piece>>,
}

#[derive(Serialize, TS)]
struct SectorWedge {
    number: u8,
    wedge: String,
    label: MapPoint,
}

impl Ground {
    pub(crate) fn new() -> Ground {
        let _printed = Catalog::PRINTED.in_force();
        let sector = |number: u8| {
            let (from, to) = (f64::from(number - 1) * SECTOR_DEGREES, f64::from(number) * SECTOR_DEGREES);
            let wedge = curved_path(&[(from, SINK), (from, RIM), (to, RIM), (to, SINK), (from, SINK)]) + "Z";
            SectorWedge { number, wedge, label: MapPoint::polar(from.midpoint(to), NUMBERS) }
        };
        let territories = SHAPES.iter().map(TerritoryShape::drawn).collect();
        Ground { territories, sectors: (1..=SECTORS).map(sector).collect(), spots: spots() }
    }
}

/// Where the counters in one piece of Arrakis stand.
#[derive(Serialize, TS)]
struct CounterSpot {
    name: String,
    territory: Id<Territory>,
    sector: Option<u8>,
    #[serde(flatten)]
    at: MapPoint,
    /// The direction of a row of them, in degrees clockwise from level.
    row: f64,
}

impl CounterSpot {
    fn of(piece: Piece, (degrees, radius, run): MapAnchor) -> CounterSpot {
        let outward = -(STORM_START + f64::from(degrees));
        let row = match run {
            RowDirection::Level => 0.0,
            RowDirection::Ring => outward + 90.0,
            RowDirection::Spoke => outward,
        };
        let at = MapPoint::polar(degrees.into(), radius.into());
        let sector = piece.sector().map(|it| it.number());
        CounterSpot { name: piece.name().into(), territory: Id(piece.territory()), sector, at, row }
    }
}

fn spots() -> BTreeMap<&'static str, CounterSpot> {
    SHAPES.iter().flat_map(TerritoryShape::pieces).map(|(piece, at)| (piece.id(), CounterSpot::of(piece, at))).collect()
}

/// The player circle of the seat with this index, just outside the numbers. They are in every third sector from 2.
pub(super) fn circle(seat: usize) -> MapPoint {
    MapPoint::polar((1.5 + 3.0 * seat as f64) * SECTOR_DEGREES, NUMBERS + 7.0)
}
