//! Our own schematic of Arrakis. It keeps the catalog's sectors and borders exactly, and nothing else of the board.
//!
//! A point is `(degrees, radius)`. Degrees run counter-clockwise from Storm Start, 20 to a sector, and go on past 360
//! for a territory that straddles it. The rim has radius 100. Strongholds come last, and lie on top of the rest.

use sandtable_core::Piece;
use sandtable_core::Territory::{self, *};

use super::RowDirection::{self, *};

/// A point, and the way in which words or counters run through it.
pub(super) type MapAnchor = (u16, u8, RowDirection);

pub(super) struct TerritoryShape {
    pub(super) territory: Territory,
    /// Between two corners, degrees and radius both change evenly.
    pub(super) corners: &'static [(u16, u8)],
    pub(super) label: MapAnchor,
    /// Where counters stand in each of its sectors, in the catalog's order.
    pub(super) spots: &'static [MapAnchor],
}

/// Each site of a Discovery token, with the middle of a location there, and where the sector's own counters then stand.
pub(super) const SITES: [(Piece, (u16, u8), MapAnchor); 6] = [
    (Piece::Meridian1, (15, 86), (4, 87, Spoke)),
    (Piece::CielagoEast3, (55, 63), (55, 85, Spoke)),
    (Piece::PastyMesa7, (133, 75), (128, 58, Ring)),
    (Piece::GaraKulon8, (155, 77), (155, 91, Ring)),
    (Piece::PlasticBasin13, (246, 81), (255, 66, Spoke)),
    (Piece::FalseWallWest17, (322, 56), (334, 50, Ring)),
];

macro_rules! shapes {
    ($($territory:ident $label:tt [$($spot:tt)*] [$($corner:tt)*];)*) => {
        pub(super) const SHAPES: &[TerritoryShape] =
            &[$(TerritoryShape { territory: $territory, label: $label, spots: &[$($spot),*], corners: &[$($corner),*] },)*];
    };
}

shapes! {
    PolarSink (210, 12, Level) [(30, 2, Level)]
        [(0, 18) (360, 18)];
    CielagoNorth (30, 53, Ring) [(10, 37, Spoke) (30, 37, Spoke) (50, 37, Spoke)]
        [(0, 18) (60, 18) (60, 54) (50, 58) (10, 58) (0, 52)];
    CielagoWest (361, 73, Level) [(365, 62, Spoke) (352, 43, Ring)]
        [(340, 31) (360, 36) (360, 52) (370, 58) (370, 79) (360, 79) (351, 68) (351, 52) (340, 46)];
    CielagoDepression (30, 76, Ring) [(15, 66, Spoke) (30, 66, Ring) (45, 66, Spoke)]
        [(10, 58) (50, 58) (50, 79) (10, 79)];
    Meridian (12, 97, Ring) [(10, 88, Ring) (24, 89, Spoke)]
        [(0, 79) (28, 79) (28, 100) (0, 100)];
    CielagoSouth (39, 97, Ring) [(34, 87, Ring) (45, 87, Ring)]
        [(28, 79) (50, 79) (50, 100) (28, 100)];
    CielagoEast (60, 97, Ring) [(55, 75, Spoke) (65, 86, Spoke)]
        [(50, 58) (60, 54) (60, 72) (70, 78) (70, 100) (50, 100)];
    HargPass (70, 36, Level) [(70, 25, Spoke) (85, 37, Spoke)]
        [(60, 18) (80, 18) (80, 31) (90, 31) (90, 43) (80, 43) (60, 40)];
    FalseWallSouth (71, 68, Level) [(70, 54, Ring) (85, 56, Spoke)]
        [(60, 40) (80, 43) (90, 43) (90, 80) (80, 82) (70, 78) (60, 72)];
    FalseWallEast (125, 29, Ring) [(90, 23, Spoke) (110, 23, Spoke) (130, 23, Spoke) (150, 23, Spoke) (167, 24, Spoke)]
        [(80, 18) (174, 18) (174, 29) (167, 31) (80, 31)];
    TheMinorErg (120, 49, Ring) [(95, 42, Spoke) (110, 40, Spoke) (130, 40, Spoke) (145, 42, Spoke)]
        [(90, 31) (150, 31) (150, 52) (90, 52)];
    PastyMesa (120, 77, Ring) [(95, 60, Spoke) (110, 64, Ring) (130, 64, Ring) (144, 76, Spoke)]
        [(90, 52) (150, 52) (150, 100) (137, 100) (135, 84) (120, 82) (100, 84) (90, 80)];
    SouthMesa (108, 97, Ring) [(75, 90, Spoke) (90, 94, Ring) (110, 89, Ring)]
        [(70, 78) (80, 82) (90, 80) (100, 84) (120, 82) (120, 100) (70, 100)];
    RedChasm (128, 97, Ring) [(128, 89, Ring)]
        [(120, 82) (135, 84) (137, 100) (120, 100)];
    ShieldWall (163, 63, Spoke) [(155, 55, Spoke) (163, 45, Spoke)]
        [(150, 31) (167, 31) (167, 74) (160, 74) (150, 68)];
    GaraKulon (155, 97, Ring) [(155, 83, Spoke)]
        [(150, 68) (160, 74) (160, 100) (150, 100)];
    SihayaRidge (163, 90, Spoke) [(163, 78, Spoke)]
        [(160, 74) (167, 74) (167, 100) (160, 100)];
    HoleInTheRock (170, 73, Spoke) [(170, 59, Spoke)]
        [(167, 52) (174, 56) (174, 84) (167, 84)];
    Basin (170, 96, Spoke) [(170, 88, Spoke)]
        [(167, 84) (174, 84) (174, 100) (167, 100)];
    RimWallWest (177, 78, Spoke) [(177, 64, Spoke)]
        [(174, 56) (180, 60) (180, 88) (174, 88)];
    OldGap (197, 98, Ring) [(177, 94, Spoke) (189, 93, Ring) (205, 93, Ring)]
        [(174, 88) (210, 88) (210, 100) (174, 100)];
    ImperialBasin (190, 61, Level) [(174, 42, Spoke) (190, 42, Spoke) (202, 68, Spoke)]
        [(174, 18) (200, 18) (200, 50) (205, 56) (205, 77) (200, 88) (197, 88) (197, 68) (180, 68) (180, 60) (174, 56)
         (167, 52) (167, 31) (174, 29)];
    Arsunt (212, 51, Level) [(210, 36, Spoke) (230, 29, Spoke)]
        [(200, 18) (240, 18) (240, 38) (220, 42) (220, 56) (205, 56) (200, 50)];
    HaggaBasin (236, 60, Ring) [(230, 50, Ring) (250, 39, Spoke)]
        [(220, 42) (240, 38) (240, 18) (260, 18) (260, 52) (250, 59) (240, 64) (220, 66)];
    Tsimpo (224, 85, Ring) [(212, 82, Ring) (228, 71, Ring) (245, 68, Ring)]
        [(205, 77) (220, 77) (220, 66) (240, 64) (250, 59) (250, 72) (240, 76) (230, 77) (230, 88) (200, 88)];
    BrokenLand (224, 98, Ring) [(215, 93, Ring) (233, 93, Ring)]
        [(210, 88) (240, 88) (240, 100) (210, 100)];
    PlasticBasin (269, 62, Level) [(235, 82, Ring) (255, 70, Spoke) (270, 47, Ring)]
        [(230, 77) (240, 76) (250, 72) (250, 59) (260, 52) (260, 34) (280, 36) (280, 82) (270, 82) (260, 80) (250, 86)
         (240, 88) (230, 88)];
    RockOutcroppings (254, 98, Ring) [(253, 91, Ring) (265, 94, Ring)]
        [(240, 88) (250, 86) (260, 80) (270, 82) (270, 100) (240, 100)];
    BightOfTheCliff (278, 98, Ring) [(275, 93, Ring) (282, 89, Spoke)]
        [(270, 82) (280, 82) (285, 84) (285, 100) (270, 100)];
    FuneralPlain (288, 90, Spoke) [(285, 71, Spoke)]
        [(280, 56) (291, 62) (291, 100) (285, 100) (285, 84) (280, 82)];
    TheGreatFlat (295, 85, Spoke) [(291, 48, Spoke)]
        [(280, 36) (300, 36) (300, 100) (291, 100) (291, 62) (280, 56)];
    TheGreaterFlat (305, 85, Spoke) [(305, 60, Spoke)]
        [(300, 36) (310, 42) (310, 55) (320, 58) (310, 66) (310, 100) (300, 100)];
    WindPass (285, 33, Ring) [(270, 25, Spoke) (290, 25, Spoke) (310, 30, Spoke) (330, 38, Ring)]
        [(260, 18) (320, 18) (320, 31) (340, 31) (340, 46) (320, 43) (310, 42) (300, 36) (280, 36) (260, 34)];
    WindPassNorth (340, 29, Ring) [(330, 23, Spoke) (350, 23, Spoke)]
        [(320, 18) (360, 18) (360, 36) (340, 31) (320, 31)];
    FalseWallWest (333, 57, Ring) [(315, 49, Spoke) (330, 50, Ring) (346, 58, Spoke)]
        [(310, 42) (320, 43) (340, 46) (351, 52) (351, 68) (340, 64) (330, 60) (320, 58) (310, 55)];
    HabbanyaErg (315, 89, Spoke) [(315, 71, Spoke) (325, 65, Spoke)]
        [(320, 58) (330, 60) (330, 68) (320, 74) (320, 100) (310, 100) (310, 66)];
    HabbanyaRidgeFlat (340, 97, Ring) [(335, 68, Ring) (350, 85, Ring)]
        [(320, 74) (330, 68) (330, 60) (340, 64) (351, 68) (360, 79) (360, 100) (320, 100)];
    TueksSietch (90, 86, Ring) [(90, 76, Ring)]
        [(83, 68) (97, 68) (97, 89) (83, 89)];
    Arrakeen (188, 85, Ring) [(188, 75, Ring)]
        [(180, 68) (197, 68) (197, 88) (180, 88)];
    Carthag (212, 74, Ring) [(212, 64, Ring)]
        [(205, 56) (220, 56) (220, 77) (205, 77)];
    SietchTabr (270, 86, Ring) [(270, 76, Ring)]
        [(263, 69) (277, 69) (277, 89) (263, 89)];
    HabbanyaSietch (332, 90, Ring) [(332, 80, Ring)]
        [(323, 74) (340, 73) (340, 93) (323, 93)];
    // It has no place on the map, so it stands in a corner.
    HiddenMobileStronghold (345, 137, Ring) [(345, 127, Ring)]
        [(336, 120) (354, 120) (354, 141) (336, 141)];
}
