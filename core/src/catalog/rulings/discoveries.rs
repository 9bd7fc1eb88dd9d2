//! The disputed points of Discoveries.

super::rulings! {
    maker_with_worm: MakerWithWorm "The Great Maker together with Shai-Hulud"
        "Is there a vote on the Nexus when one run of Spice cards has both the Great Maker and a Shai-Hulud?" {
        NexusAnyway "nexus_anyway" [TreacheryOnline] "When one run of Spice cards has both the Great Maker and a \
            Shai-Hulud, there is no vote, and one Nexus is held.",
        VoteDecides "vote_decides" [DuneBot] "When one run of Spice cards has both the Great Maker and a Shai-Hulud, \
            the factions still vote, and there is a Nexus only if more than half of them vote yes.",
    }

    discovery_sector: DiscoverySector "Where forces must be to find a Discovery token"
        "Must a faction be in the very sector of a face-down Discovery token to look at it and reveal it?" {
        AnySector "any_sector" [TreacheryOnline] "A faction may look at a face-down Discovery token and reveal it if \
            it occupies any sector of the token's territory.",
        OwnSector "own_sector" [DuneBot] "A faction may look at a face-down Discovery token and reveal it only if it \
            occupies the sector in which the token lies.",
    }

    location_capacity: LocationCapacity "Whether a location holds only two factions"
        "Does a stronghold's limit of two factions apply to the four Discovery locations that are not strongholds?" {
        TwoFactions "two_factions" [QuintineDune] "Every Discovery location is closed to a faction while two other \
            factions occupy it, as a stronghold is.",
        NoLimit "no_limit" [TreacheryOnline, DuneBot] "Any number of factions may enter the Cistern, the Ecological \
            Testing Station, the Shrine and the Orgiz Processing Station. Jacurutu Sietch is a stronghold, and still \
            holds only two.",
    }

    location_storm: LocationStorm "Whether the storm closes a location"
        "Can forces enter, leave or fight in a Discovery location while the storm is in its sector?" {
        Closed "closed" [TreacheryOnline] "While the storm is in a Discovery location's sector, no forces can ship or \
            move into it or out of it, and no battle is fought in it.",
        Open "open" [DuneBot] "While the storm is in a Discovery location's sector, forces may still ship into it or \
            out of it, and battles are fought in it. They cannot walk in or out, because the way leads through the \
            storm.",
    }

    fremen_to_locations: FremenToLocations "Which locations the Fremen's free shipment reaches"
        "Which Discovery locations can the Fremen reach with their free shipment?" {
        ByDistance "by_distance" [] "A Discovery location is one territory farther away than the territory around it, \
            so the Fremen's free shipment reaches only a location in Plastic Basin.",
        WestAndMesa "west_and_mesa" [TreacheryOnline] "The Fremen's free shipment reaches a Discovery location in \
            False Wall West or Pasty Mesa, and no other.",
        None "none" [DuneBot] "The Fremen's free shipment reaches no Discovery location.",
    }

    two_occupants: TwoOccupants "Two factions in the Testing Station or in Orgiz"
        "Who has the benefit when two factions occupy the Ecological Testing Station or the Orgiz Processing Station?" {
        First "first" [] "When two factions occupy the Ecological Testing Station or the Orgiz Processing Station, the \
            earlier in storm order has its benefit. At the Testing Station, the later may use it if the earlier \
            declines.",
        Neither "neither" [DuneBot] "When two factions occupy the Ecological Testing Station or the Orgiz Processing \
            Station, neither has its benefit.",
    } "On treachery.online one of the two has the benefit, but the site picks it in an order of its own and not in \
        storm order."

    orgiz_source: OrgizSource "Where the Orgiz Processing Station's spice comes from"
        "Does the occupant of the Orgiz Processing Station take its spice from the factions that collect, or from the \
        board?" {
        Collector "collector" [TreacheryOnline] "For each territory in which another faction collects spice from the \
            board, the occupant of the Orgiz Processing Station takes 1 of the spice that was collected.",
        Pile "pile" [DuneBot] "The occupant of the Orgiz Processing Station takes 1 spice from each pile on the board \
            that is about to be collected, even one that it collects itself. The collector then takes what it can of \
            the rest.",
    }
}
