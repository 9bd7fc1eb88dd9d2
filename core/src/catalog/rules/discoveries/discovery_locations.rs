//! What all five locations have in common.

crate::catalog::rules::section! {
    discovery_locations "Locations";

    DISCOVERY_LOCATION "discovery.location" {
        title: "A revealed location",
        text: "Five of the Discovery tokens are locations. Once revealed, a location stays where it lies for the rest \
            of the game, as a territory of its own inside the territory around it. It starts empty, whoever revealed \
            it.",
        details: [
            "The locations are Jacurutu Sietch, the Cistern, the Ecological Testing Station, the Shrine and the Orgiz \
                Processing Station.",
            "Forces in a location are not in the territory around it. Forces inside and outside do not fight each \
                other, share an explosion or collect each other's spice, and one ally may be inside while the other is \
                outside.",
            "A location is not sand, and only Jacurutu Sietch is a stronghold.",
            "A location that has not been revealed is not on the board, so no forces can go there.",
        ],
        see: [
            DISCOVERY_ENTER, DISCOVERY_MOVE, DISCOVERY_SHIP, DISCOVERY_BENEFIT, DISCOVERY_SHELTER, DISCOVERY_CAPACITY
        ],
        sources: [EcazRulebook],
        keywords: "parent, new territory, place",
    }

    DISCOVERY_ENTER "discovery.enter" {
        title: "The free move into a new location",
        text: "At the start of the turn after a location is revealed, each faction that occupies the territory around \
            it may move any of its forces from that territory into the location. This is free, does not use the \
            faction's move, and is offered only that once.",
        example: "A faction with 5 forces in Meridian reveals the Shrine there. As the next turn starts it moves 3 of \
            them inside, and they survive the storm that kills the other 2.",
        details: [
            "It comes before the Hidden Mobile Stronghold moves, and before the storm is dialed or its card is shown.",
            "The forces may come from any sectors of the territory.",
            "Bene Gesserit advisors cannot make this move.",
        ],
        see: [DISCOVERY_ENTER_ORDER, DISCOVERY_LOCATION, DISCOVERY_MOVE, DISCOVERY_SHELTER],
        sources: [EcazRulebook],
        keywords: "free entry, go inside, occupy",
    }

    DISCOVERY_ENTER_ORDER "discovery.enter_order" {
        title: "Order and limits of the free move into a location",
        text: "New locations are entered in the order in which they were revealed, and factions choose in the storm \
            order of the turn that has just ended. The storm does not prevent this move. A faction cannot enter a \
            location that two other factions occupy, or one that holds its ally's forces.",
        details: [
            "The move counts as entering a territory, so it can trigger a Terror token and can let Bene Gesserit \
                fighters become advisors.",
            "Ecaz and its ally may enter together, as they may share any territory.",
        ],
        see: [DISCOVERY_ENTER, DISCOVERY_CAPACITY, ALLIANCE_ENTRY, ENTRY_DEFINITION],
        rulings: [location_capacity],
        sources: [Reading],
    }

    DISCOVERY_MOVE "discovery.move" {
        title: "Moving into and out of a location",
        text: "A location borders only the territory around it, and is reached through the sector in which its token \
            lies. Moving in or out counts as moving one territory, so a group that starts outside the surrounding \
            territory needs a range of at least 2.",
        example: "A group in Cielago West needs a range of 2 to reach a location in Meridian: one step into Meridian, \
            and one into the location.",
        details: [
            "A worm ride may end inside a location, and so may the move that Ecaz's Fremen Ambassador gives.",
        ],
        see: [DISCOVERY_SHIP, DISCOVERY_STORM, DISCOVERY_CAPACITY, MOVEMENT_RANGE],
        sources: [EcazRulebook, Reading],
        keywords: "adjacent, walk, leave, exit, distance",
    }

    DISCOVERY_SHIP "discovery.ship" {
        title: "Shipping into a location",
        text: "Any faction may ship straight into a location at the stronghold price of 1 spice for each force. The \
            Fremen's free shipment reaches a location only if it is in Plastic Basin, since a location anywhere else \
            is more than two territories from the Great Flat.",
        example: "Shipping 4 forces into the Cistern costs 4 spice. Shipping them into the territory around it costs \
            8.",
        details: [
            "In the Advanced game, a Bene Gesserit advisor may accompany a shipment into a location.",
        ],
        see: [DISCOVERY_MOVE, DISCOVERY_CAPACITY, DISCOVERY_STORM, SHIPMENT_PRICE, FREMEN_SHIPMENT_AREA],
        rulings: [fremen_to_locations],
        sources: [EcazRulebook, Reading],
        keywords: "cost, fare, land",
    }

    DISCOVERY_CAPACITY "discovery.capacity" {
        title: "How many factions a location holds",
        text: "A location holds two factions, as a stronghold does. A faction cannot ship or move into a location that \
            two other factions occupy.",
        details: [
            "Bene Gesserit advisors do not count toward the two, and Ecaz and its ally count as one.",
        ],
        see: [STRONGHOLD_LIMIT, DISCOVERY_LOCATION, DISCOVERY_ENTER_ORDER],
        rulings: [location_capacity],
        sources: [EcazRulebook],
        keywords: "third faction, limit, full, occupancy",
    }

    DISCOVERY_SHELTER "discovery.shelter" {
        title: "A location shelters its forces",
        text: "Storms and worms never harm forces inside a location, even when they strike the territory around it. No \
            worm can be placed in a location or called to one.",
        see: [DISCOVERY_STORM, DISCOVERY_LOCATION, STORM_SHELTER],
        sources: [EcazRulebook],
        keywords: "safe, immune, protected",
    }

    DISCOVERY_STORM "discovery.storm" {
        title: "A location under the storm",
        text: "While the storm is in the sector where a location lies, the location is closed like a stronghold in \
            storm. No forces can ship or move into it or out of it, and no battle is fought in it. Its occupant still \
            has its benefit.",
        details: [
            "The free move into a newly revealed location is allowed even under the storm.",
            "In the Advanced game the Fremen may still ship into a location that their shipment reaches, and lose half \
                of those forces, as they do anywhere in the storm.",
        ],
        see: [DISCOVERY_SHELTER, DISCOVERY_ENTER_ORDER, STORM_BLOCK, BATTLE_STORM],
        rulings: [location_storm],
        sources: [Reading],
        keywords: "blocked, trapped",
    }

    DISCOVERY_BENEFIT "discovery.benefit" {
        title: "Who has the benefit of a location",
        text: "A location's benefit belongs to whoever occupies it at that moment, in the Basic game as well as the \
            Advanced. An ally that is outside the location does not share it.",
        details: [
            "Bene Gesserit advisors do not occupy a location, so they gain nothing from it.",
            Reading "The benefit is not a faction advantage, so a Karama cannot stop it.",
            "If two factions occupy the Cistern or the Shrine, both have its benefit.",
            "If two factions occupy the Orgiz Processing Station, only the earlier in storm order has its benefit. At \
                the Ecological Testing Station the earlier chooses first, and the later may use it only if the earlier \
                declines.",
        ],
        see: [
            DISCOVERY_JACURUTU_SPOILS, DISCOVERY_CISTERN, DISCOVERY_ECOLOGICAL_TESTING_STATION, DISCOVERY_SHRINE,
            DISCOVERY_ORGIZ_PROCESSING_STATION
        ],
        rulings: [two_occupants],
        sources: [EcazRulebook, Reading],
        keywords: "control, contested, shared, ability",
    }
}
