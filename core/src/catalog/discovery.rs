//! The Discovery tokens, and the six sites on which they are placed.

use super::{Piece, Place, Rule, Set, SpiceCard, Territory, table};

table! {
    /// What the back of a Discovery token shows.
    pub enum DiscoveryKind("kind of Discovery token", u8) {
        Hiereg "hiereg" "Hiereg",
        Smuggler "smuggler" "Smuggler",
    }
}

table! {
    /// A Discovery token.
    pub enum Discovery("Discovery token", u8) with fn printed -> (DiscoveryKind, Rule, Option<Piece>) {
        JacurutuSietch "jacurutu_sietch" "Jacurutu Sietch"
            => (DiscoveryKind::Hiereg, Rule::DISCOVERY_JACURUTU_SIETCH, Some(Piece::JacurutuSietch)),
        Cistern "cistern" "Cistern" => (DiscoveryKind::Hiereg, Rule::DISCOVERY_CISTERN, Some(Piece::Cistern)),
        EcologicalTestingStation "ecological_testing_station" "Ecological Testing Station" => (
            DiscoveryKind::Hiereg, Rule::DISCOVERY_ECOLOGICAL_TESTING_STATION, Some(Piece::EcologicalTestingStation),
        ),
        Shrine "shrine" "Shrine" => (DiscoveryKind::Hiereg, Rule::DISCOVERY_SHRINE, Some(Piece::Shrine)),
        OrgizProcessingStation "orgiz_processing_station" "Orgiz Processing Station" => (
            DiscoveryKind::Smuggler, Rule::DISCOVERY_ORGIZ_PROCESSING_STATION, Some(Piece::OrgizProcessingStation),
        ),
        TreacheryCardStash "treachery_card_stash" "Treachery Card Stash"
            => (DiscoveryKind::Smuggler, Rule::DISCOVERY_TREACHERY_CARD_STASH, None),
        SpiceStash "spice_stash" "Spice Stash" => (DiscoveryKind::Smuggler, Rule::DISCOVERY_SPICE_STASH, None),
        Ornithopter "ornithopter_token" "Ornithopter token"
            => (DiscoveryKind::Smuggler, Rule::DISCOVERY_ORNITHOPTER_TOKEN, None),
    }
}

impl Discovery {
    /// The location that a place is, if it is one.
    pub fn at(place: Place) -> Option<Self> {
        Self::VALUES.into_iter().find(|token| token.location().is_some_and(|piece| place == piece.into()))
    }

    /// The territories that the locations are, once they are revealed.
    pub fn territories() -> Set<Territory> {
        Self::VALUES.into_iter().map(|token| token.location().map(Piece::territory)).collect()
    }

    /// What its back shows.
    pub fn kind(self) -> DiscoveryKind {
        self.printed().0
    }

    /// The rule that says what it does.
    pub fn rule(self) -> Rule {
        self.printed().1
    }

    /// The place that it becomes once it is revealed, if it is a location.
    pub fn location(self) -> Option<Piece> {
        self.printed().2
    }
}

table! {
    /// Where a Discovery blow puts its token. It has the id of the territory that it lies in.
    pub enum DiscoverySite("territory with a Discovery site", u8) with fn printed -> (SpiceCard, DiscoveryKind, Piece) {
        CielagoEast "cielago_east" "Cielago East"
            => (SpiceCard::SihayaRidgeDiscovery, DiscoveryKind::Hiereg, Piece::CielagoEast3),
        Meridian "meridian" "Meridian"
            => (SpiceCard::RockOutcroppingsDiscovery, DiscoveryKind::Hiereg, Piece::Meridian1),
        GaraKulon "gara_kulon" "Gara Kulon"
            => (SpiceCard::HaggaBasinDiscovery, DiscoveryKind::Hiereg, Piece::GaraKulon8),
        PastyMesa "pasty_mesa" "Pasty Mesa"
            => (SpiceCard::FuneralPlainDiscovery, DiscoveryKind::Smuggler, Piece::PastyMesa7),
        PlasticBasin "plastic_basin" "Plastic Basin"
            => (SpiceCard::WindPassNorthDiscovery, DiscoveryKind::Smuggler, Piece::PlasticBasin13),
        FalseWallWest "false_wall_west" "False Wall West"
            => (SpiceCard::OldGapDiscovery, DiscoveryKind::Smuggler, Piece::FalseWallWest17),
    }
}

impl DiscoverySite {
    /// The Spice card that puts a token on it.
    pub fn card(self) -> SpiceCard {
        self.printed().0
    }

    /// The kind of that token.
    pub fn kind(self) -> DiscoveryKind {
        self.printed().1
    }

    /// The sector in which the token lies.
    pub fn piece(self) -> Piece {
        self.printed().2
    }

    /// The territory that it lies in.
    pub fn parent(self) -> Territory {
        self.piece().territory()
    }

    /// The site of a Spice card, if it is a Discovery blow.
    pub fn of_card(card: SpiceCard) -> Option<Self> {
        Self::VALUES.into_iter().find(|site| site.card() == card)
    }
}
