//! How one game's map differs from the printed one: the territories that it renames, and the places that it adds
//! or reveals.

use std::collections::BTreeMap;

use sandtable_core::{Fact, Game, Named, Piece, Territory};
use serde::Serialize;
use ts_rs::TS;

use super::shapes::{SHAPES, SITES, TerritoryShape};
use super::{CounterSpot, DrawnTerritory, MapPoint, RIM, RowDirection, SECTOR_DEGREES, SINK, level_lines, path, spots};
use crate::id::Id;

/// An added place is an octagon of this radius, which shows round one counter.
const RADIUS: f64 = 5.2;

/// From its middle to the first line of its name.
const NAME_DROP: f64 = 6.6;

/// Half the width of a letter of a territory's name.
const HALF_A_LETTER: f64 = 0.7;

/// Laid over the printed map, each by its id.
#[derive(Serialize, TS)]
pub(crate) struct GroundChanges {
    territories: Vec<DrawnTerritory>,
    spots: BTreeMap<&'static str, CounterSpot>,
}

impl GroundChanges {
    pub(crate) fn of(game: &Game) -> GroundChanges {
        let additions = game.catalog().additions();
        let is_renamed = |territory: Territory| additions.is_some_and(|it| it.names.contains_key(territory.id()));
        let renamed = SHAPES.iter().filter(|shape| is_renamed(shape.territory));
        let mut changes = GroundChanges { territories: renamed.map(TerritoryShape::drawn).collect(), spots: spots() };
        changes.spots.retain(|_, spot| is_renamed(spot.territory.0));

        let mut taken = Vec::new();
        for fact in game.read().facts() {
            if let Fact::Location { place, token } = fact
                && let Some(piece) = token.location()
                && let Some(&(_, (degrees, radius), aside)) = SITES.iter().find(|(site, ..)| *site == place)
            {
                let at = MapPoint::polar(degrees.into(), radius.into());
                taken.extend([at, under(at)]);
                changes.add(piece, place, at);
                changes.spots.insert(place.id(), CounterSpot::of(place, aside));
            }
        }
        for (piece, added) in game.catalog().added_places() {
            if game.read().arrakis().contains(piece.into()) {
                let at = roomiest_point(added.inside, &taken);
                taken.extend([at, under(at)]);
                changes.add(piece, added.inside, at);
            }
        }
        changes
    }

    fn add(&mut self, piece: Piece, inside: Piece, at: MapPoint) {
        let corner = |corner: u8| {
            let (sin, cos) = (22.5 + 45.0 * f64::from(corner)).to_radians().sin_cos();
            MapPoint::rounded(at.x + RADIUS * cos, at.y + RADIUS * sin)
        };
        let territory = piece.territory();
        self.territories.push(DrawnTerritory {
            id: Id(territory),
            name: territory.name(),
            terrain: if territory.is_stronghold() { "stronghold" } else { "rock" },
            is_wall: false,
            is_added: true,
            is_location: Piece::ALL.contains(&piece),
            outline: path((0..8).map(corner)) + "Z",
            lines: level_lines(short_name(territory), at.x, at.y + NAME_DROP),
            pieces: vec![Id(piece)],
        });
        let name = format!("{territory}, inside {inside}");
        self.spots.insert(piece.id(), CounterSpot { name, territory: Id(territory), sector: None, at, row: 0.0 });
    }
}

/// A name of three lines would cover its neighbours.
fn short_name(territory: Territory) -> &'static str {
    match territory {
        Territory::JacurutuSietch => "Jacurutu",
        Territory::EcologicalTestingStation => "Testing Station",
        Territory::OrgizProcessingStation => "Orgiz",
        _ => territory.name(),
    }
}

/// Where the name of a place at this point is.
fn under(at: MapPoint) -> MapPoint {
    MapPoint { x: at.x, y: at.y + NAME_DROP + 1.0 }
}

/// The point of a piece that is furthest from counters, names and the places that are there already.
fn roomiest_point(piece: Piece, taken: &[MapPoint]) -> MapPoint {
    let mut obstacles = taken.to_vec();
    for shape in SHAPES {
        obstacles
            .extend(shape.spots.iter().map(|&(degrees, radius, _)| MapPoint::polar(degrees.into(), radius.into())));
        obstacles.extend(along_the_name(shape));
    }
    let clearance = |at: MapPoint, among: &[MapPoint]| {
        among.iter().map(|other| (other.x - at.x).powi(2) + (other.y - at.y).powi(2)).fold(f64::MAX, f64::min).sqrt()
    };
    // Off the corners' whole numbers, so that no point lies on an edge.
    let grid =
        |from: f64, to: f64| (0..).map(move |step| from + 0.51 + 2.0 * f64::from(step)).take_while(move |it| *it < to);
    let (from, to, furthest) = match piece.sector().map(|sector| f64::from(sector.number()) * SECTOR_DEGREES) {
        Some(end) => (end - SECTOR_DEGREES, end, RIM),
        None => (0.0, 360.0, SINK),
    };
    let points = grid(from, to).flat_map(|degrees| grid(0.0, furthest).map(move |radius| (degrees, radius)));
    let room = |&(degrees, radius): &(f64, f64)| {
        let at = MapPoint::polar(degrees, radius);
        // It should also lie well within its territory, so that nobody takes it for a neighbour's.
        let (out, round) = (RADIUS - 1.0, ((RADIUS - 1.0) / radius).to_degrees());
        let edges = [(round, 0.0), (-round, 0.0), (0.0, out), (0.0, -out)];
        let strays = edges.iter().filter(|it| !lies_in(piece.territory(), degrees + it.0, radius + it.1)).count();
        // In a small territory, it is better to cover a name than another place.
        let apart = 3.0 * clearance(at, taken).min(2.0 * RADIUS);
        apart + clearance(at, &obstacles) + clearance(under(at), &obstacles).min(RADIUS) / 2.0 - RADIUS * strays as f64
    };
    let within = points.filter(|&(degrees, radius)| lies_in(piece.territory(), degrees, radius));
    let best = within.map(|point| (room(&point), point)).max_by(|one, other| one.0.total_cmp(&other.0));
    let (degrees, radius) = best.map_or((0.0, 0.0), |(_, point)| point);
    MapPoint::polar(degrees, radius)
}

fn lies_in(territory: Territory, degrees: f64, radius: f64) -> bool {
    if territory == Territory::PolarSink {
        return radius < SINK;
    }
    // Only strongholds lie on top of another territory.
    let mut shapes = SHAPES.iter().filter(|shape| shape.territory == territory || shape.territory.is_stronghold());
    shapes.rfind(|shape| shape.covers(degrees.rem_euclid(360.0), radius)).is_some_and(|top| top.territory == territory)
}

/// The ends of a territory's name, and some points between.
fn along_the_name(shape: &TerritoryShape) -> [MapPoint; 5] {
    let (degrees, radius, run) = shape.label;
    let (degrees, radius) = (f64::from(degrees), f64::from(radius));
    let middle = MapPoint::polar(degrees, radius);
    let reach = HALF_A_LETTER * shape.territory.name().chars().count() as f64;
    [-1.0, -0.5, 0.0, 0.5, 1.0].map(|part| match run {
        RowDirection::Level => MapPoint { x: middle.x + part * reach / 2.0, y: middle.y },
        RowDirection::Ring => MapPoint::polar(degrees + (part * reach / radius).to_degrees(), radius),
        RowDirection::Spoke => MapPoint::polar(degrees, radius + part * reach),
    })
}

#[cfg(test)]
mod tests {
    use sandtable_core::DiscoverySite;

    use super::*;

    #[test]
    fn every_site_has_its_location_and_its_own_counters_within_it_and_apart() {
        for site in DiscoverySite::ALL {
            let (_, location, aside) = SITES.iter().find(|(piece, ..)| *piece == site.piece()).unwrap();
            let [one, other] = [*location, (aside.0, aside.1)].map(|(degrees, radius)| {
                let (degrees, radius) = (f64::from(degrees), f64::from(radius));
                assert!(lies_in(site.parent(), degrees + 0.1, radius + 0.1), "{site}");
                assert_eq!(site.piece().sector().unwrap().number(), (degrees / SECTOR_DEGREES) as u8 + 1, "{site}");
                MapPoint::polar(degrees, radius)
            });
            assert!((one.x - other.x).hypot(one.y - other.y) >= 2.0 * RADIUS, "{site}");
        }
    }

    #[test]
    fn every_piece_has_room_for_two_places_within_its_own_territory() {
        for piece in SHAPES.iter().flat_map(TerritoryShape::pieces).map(|(piece, _)| piece) {
            if piece == Piece::HiddenMobileStronghold {
                continue;
            }
            let first = roomiest_point(piece, &[]);
            let second = roomiest_point(piece, &[first, under(first)]);
            assert!((first.x - second.x).hypot(first.y - second.y) >= RADIUS - 1.0, "{piece}");
            for MapPoint { x, y } in [first, second] {
                let degrees = (-y).atan2(x).to_degrees() - super::super::STORM_START;
                assert!(lies_in(piece.territory(), degrees, x.hypot(y)), "{piece}");
            }
        }
    }
}
