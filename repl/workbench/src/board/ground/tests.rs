//! The schematic against the catalog, by sampling it on a fine grid.

use std::collections::{BTreeMap, BTreeSet};

use sandtable_core::{Discovery, Named, Piece, Place, Territory};

use super::shapes::SHAPES;
use super::{RIM, SECTOR_DEGREES, SINK};

/// Off the corners' whole numbers, so that no sample lies on an edge.
const OFFSET: (f64, f64) = (0.503, 0.511);

/// A border is at least so many samples long. Where two pieces only meet at a corner, one or two may touch.
const SHORTEST_BORDER: usize = 3;

fn piece_at(degrees: f64, radius: f64) -> Piece {
    if radius < SINK {
        return Piece::PolarSink;
    }
    let here: Vec<_> = SHAPES.iter().filter(|shape| shape.covers(degrees, radius)).map(|it| it.territory).collect();
    let territory = match here[..] {
        [only] => only,
        [_, top] if top.is_stronghold() => top,
        _ => panic!("{here:?} lie at ({degrees}, {radius})"),
    };
    let sector = (degrees / SECTOR_DEGREES) as u8 + 1;
    let mut pieces = territory.places().iter().filter_map(Place::piece);
    let piece = pieces.find(|piece| piece.sector().is_some_and(|it| it.number() == sector));
    piece.unwrap_or_else(|| panic!("{territory} reaches into sector {sector}"))
}

#[test]
fn pieces_touch_just_where_the_catalog_has_a_border() {
    let radii = || (SINK as u8 - 1..RIM as u8).map(|radius| f64::from(radius) + OFFSET.1);
    let spoke = |degrees: u16| radii().map(|radius| piece_at(f64::from(degrees) + OFFSET.0, radius)).collect();
    let spokes: Vec<Vec<Piece>> = (0..360).map(spoke).collect();

    let mut lengths = BTreeMap::new();
    for (spoke, next) in spokes.iter().zip(spokes.iter().cycle().skip(1)) {
        for (&one, &other) in spoke.iter().zip(&spoke[1..]).chain(spoke.iter().zip(next)) {
            *lengths.entry((one.min(other), one.max(other))).or_insert(0) += usize::from(one != other);
        }
    }
    let drawn: BTreeSet<_> = lengths.into_iter().filter(|it| it.1 >= SHORTEST_BORDER).map(|it| it.0).collect();
    let borders = |&one: &Piece| one.neighbours().iter().filter_map(Place::piece).map(move |other| (one, other));
    let printed: BTreeSet<_> = Piece::ALL.iter().flat_map(borders).filter(|(one, other)| one < other).collect();
    assert_eq!(drawn.symmetric_difference(&printed).collect::<Vec<_>>(), Vec::<&(Piece, Piece)>::new());
}

#[test]
fn each_piece_has_a_spot_within_it_and_each_territory_its_name() {
    // A location gets its spot when it is revealed.
    let locations = Discovery::ALL.iter().filter_map(|token| token.location()).count();
    assert_eq!(super::spots().len(), Piece::ALL.len() - locations);
    let at = |(degrees, radius, _)| piece_at(f64::from(degrees % 360) + OFFSET.0, f64::from(radius) + OFFSET.1);
    for shape in SHAPES.iter().filter(|shape| shape.territory != Territory::HiddenMobileStronghold) {
        for (piece, spot) in shape.pieces() {
            assert_eq!(at(spot), piece);
        }
        assert_eq!(at(shape.label).territory(), shape.territory);
    }
}
