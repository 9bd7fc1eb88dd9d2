//! Discoveries together with the factions and the other modules.

crate::catalog::rules::section! {
    discovery_others "Discoveries with other rules";

    DISCOVERY_WORLDS "discovery.worlds" {
        title: "Discoveries and Homeworlds",
        text: "No Discovery token lies on a Homeworld, and the Great Maker's ride cannot end on one. Forces that ride \
            the Great Maker leave Southern Hemisphere as one group, which may turn it low. A location counts as a \
            territory for every Homeworld card.",
        details: [
            "Caladan, Southern Hemisphere and Tleilax can place forces in a location as they can in any territory.",
            "A shipment that Junction offers may start or end in a location. Shipping into one has the stronghold \
                price.",
            "Jacurutu Sietch can be the stronghold that Ecaz and its ally share for the victory that Ecaz's Homeworld \
                gives.",
        ],
        see: [DISCOVERY_COLLECTED, DISCOVERY_MAKER_RIDE, CALADAN_HIGH, JUNCTION_HIGH, ECAZ_HIGH],
        sources: [Reading],
    }

    DISCOVERY_COLLECTED "discovery.collected" {
        title: "Discovery spice and the Homeworlds that count collected spice",
        text: "Spice from the Cistern counts as stronghold income, so the occupier of Southern Hemisphere shares in \
            what the Fremen take from it. Spice that a faction loses to the Orgiz Processing Station does not count as \
            collected, either for that share or for Giedi Prime's bonus. Neither does spice gained from that Station \
            or from the Spice Stash.",
        example: "The Harkonnen collect just 1 spice, and the Orgiz Processing Station takes it. A high Giedi Prime \
            pays them nothing.",
        see: [DISCOVERY_CISTERN, DISCOVERY_ORGIZ_PROCESSING_STATION, SOUTHERN_HEMISPHERE_OCCUPIED, GIEDI_PRIME_HIGH],
        sources: [Reading],
    }

    DISCOVERY_FACTIONS "discovery.factions" {
        title: "Discoveries and faction advantages",
        text: "Advisors, No-Field tokens, Face Dancers and Ecaz's sharing of territories with its ally work in a \
            location as in any territory. The Hidden Mobile Stronghold cannot point at a location or cross one.",
        details: [
            "Forces in a location are not next to the Shield Wall, so they do not let their faction play Family \
                Atomics.",
            "A No-Field token may make the free move into a new location, unless Richese's Homeworld is low.",
            "Forces killed by a Discovery blow do not count toward waking the Kwisatz Haderach.",
        ],
        see: [DISCOVERY_LOCATION, DISCOVERY_ENTER, HMS_MOVE, ATOMICS_REACH, RICHESE_LOW],
        sources: [Reading],
    }

    DISCOVERY_OTHER_MODULES "discovery.other_modules" {
        title: "Discoveries and the other optional modules",
        text: "Jacurutu Sietch has no Stronghold Card, but it counts as a stronghold for the Bureaucrat's skill in \
            battle. The free move into a new location is not a move for the Sandmaster or the Planetologist. Nexus \
            cards are drawn after the Great Maker only if its Nexus is held.",
        details: [
            "Shipping from off-planet into a location triggers the Heighliners Tech Token as usual.",
        ],
        see: [DISCOVERY_JACURUTU_SIETCH, DISCOVERY_ENTER, DISCOVERY_MAKER_VOTE, TECH_HEIGHLINERS],
        sources: [Reading],
        keywords: "leader skills, combine",
    }
}
