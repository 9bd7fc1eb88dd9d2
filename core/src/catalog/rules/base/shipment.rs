//! Shipment and Movement.

crate::catalog::rules::section! {
    shipment "Shipment and Movement";

    SHIPMENT_ORDER "shipment.order" {
        title: "One shipment, then one move",
        text: "In the Shipment and Movement phase, the factions take their turns in storm order. On your turn you may \
            make 1 shipment and then 1 move, before the next faction acts. You may skip either or both.",
        details: [
            "You cannot move first and ship afterward.",
            "In the Advanced game, the Guild may take its turn before, between or after the others.",
        ],
        see: [SHIPMENT_RESERVES, MOVEMENT_GROUP, GUILD_TIMING, CARD_HAJR],
        sources: [Rulebook],
        keywords: "many moves per turn, many shipments, move before shipping, ship twice, move twice, both, sequence",
    }

    SHIPMENT_RESERVES "shipment.reserves" {
        title: "Shipping forces from your reserves",
        text: "A shipment takes any number of forces from your reserves to one sector of one territory. You may move \
            those forces straight away, as your move for the turn.",
        details: [
            "You cannot ship into the storm, or into a stronghold that two other factions occupy.",
            "The Fremen bring their reserves in for free, but only to The Great Flat or a territory within 2 \
                territories of it. In the Advanced game they may bring them into the storm.",
            "Only the Ixians may ship straight into the Hidden Mobile Stronghold.",
        ],
        see: [SHIPMENT_PRICE, SHIPMENT_STORM, STRONGHOLD_LIMIT, FREMEN_SHIPMENT, HOMEWORLD_SHIPMENT],
        sources: [Rulebook],
        keywords: "land, deploy, split, get troops onto board, reinforce, send, anywhere, enemy occupied, move after \
            shipping",
    }

    SHIPMENT_PRICE "shipment.price" {
        title: "The price of a shipment",
        text: "Shipping costs 1 spice for each force into a stronghold, and 2 spice for each force into any other \
            territory. You pay the Guild, or the bank if the Guild is not playing. The Guild and its ally ship at half \
            price, rounded up, and the Fremen bring in their reserves for free.",
        example: "Shipping 4 forces to Carthag costs 4 spice. Shipping them to the Imperial Basin costs 8.",
        details: [
            "A starred force costs the same as an ordinary one.",
            "The Guild pays the bank for its own shipments.",
            "While Junction is low or occupied, the Guild keeps only half of each payment, rounded up.",
            "A shipment to a Homeworld has a price of its own.",
        ],
        see: [GUILD_INCOME, GUILD_HALF_PRICE, KARAMA_SHIPMENT, ALLIANCE_PAY, HOMEWORLD_SHIPMENT],
        sources: [Rulebook],
        keywords: "fare, fee, much, shipping cost, per troop, rate, desert, rock, landing",
    }

    SHIPMENT_STORM "shipment.storm" {
        title: "You cannot ship into the storm",
        text: "The sector that you ship to must be clear of the storm. Only the Fremen, in the Advanced game, may \
            bring their reserves into it, and they lose half of those forces, rounded up.",
        details: [
            "You may ship to a clear sector of a territory that the storm partly covers.",
        ],
        see: [STORM_BLOCK, FREMEN_STORM_SHIPMENT],
        sources: [Rulebook],
        keywords: "land in storm, deploy under storm, stormed territory, covered stronghold, drop",
    }

    SHIPMENT_ONE_WAY "shipment.one_way" {
        title: "Forces on the board cannot be shipped",
        text: "Forces that are already on the board cannot be shipped, either to another territory or back to your \
            reserves, unless one of the Guild's advantages allows it.",
        details: [
            "The Guild may ship from one territory to another, or back to its reserves. Its ally may ship from one \
                territory to another, but not back to its reserves.",
            "While Junction is high, the Guild may offer another faction a shipment from any territory or Homeworld to \
                any other.",
        ],
        see: [GUILD_CROSS_SHIP, GUILD_SHIP_BACK, GUILD_ALLIANCE, JUNCTION_HIGH],
        sources: [Rulebook],
        keywords: "retreat, withdraw, return off planet, back to reserves, evacuate, pull out, remove, airlift",
    }

    STRONGHOLD_LIMIT "stronghold.limit" {
        title: "At most two factions in a stronghold",
        text: "You may not ship into, move into or move through a stronghold that two other factions occupy. Bene \
            Gesserit advisors are an exception. Other territories can hold any number of factions.",
        example: "The Atreides and the Harkonnen both have forces in Arrakeen, so the Emperor can neither enter it nor \
            pass through it.",
        details: [
            "Your ally counts as one of the two other factions.",
            "Bene Gesserit advisors do not count toward the limit, and forces that arrive as advisors may enter a full \
                stronghold.",
            "Ecaz and its ally count as one faction for this limit.",
        ],
        see: [GAME_OCCUPY, ADVISOR_ENTRY, ECAZ_OCCUPY, ALLIANCE_ENTRY],
        sources: [Rulebook],
        keywords: "third faction, three, blocked, occupancy, capacity, full, crowded, many players, enter",
    }

    MOVEMENT_GROUP "movement.group" {
        title: "What one move can take",
        text: "With your move, you take any number of your forces from one territory to one sector of one territory. \
            They all end up in the same place.",
        details: [
            "You may gather the forces from several sectors of the territory that they leave, as long as the storm \
                does not cut them off.",
        ],
        see: [MOVEMENT_RANGE, MOVEMENT_ORNITHOPTERS, MOVEMENT_STORM, MOVEMENT_SECTOR],
        sources: [Rulebook],
        keywords: "split, divide, army, stack, multiple groups, several armies, leave behind, drop off, many troops",
    }

    MOVEMENT_RANGE "movement.range" {
        title: "How far forces move",
        text: "Forces usually move just 1 territory, to one that is adjacent. The Fremen may move 2, and so may Ixian \
            forces that include a Cyborg. If you occupy Arrakeen or Carthag, ornithopters let you move up to 3.",
        details: [
            "Only the borders between territories count toward the distance. Crossing a sector line costs nothing.",
            "Other factions' forces do not block your way, except in a stronghold that two other factions occupy.",
        ],
        see: [MOVEMENT_ORNITHOPTERS, STRONGHOLD_LIMIT, FREMEN_MOVEMENT, IXIANS_CYBORG_MOVEMENT, MOVEMENT_STORM],
        sources: [Rulebook, IxRulebook],
        keywords: "range, on foot, walk through enemy, many spaces, steps, speed, distance, normal movement, pass",
    }

    MOVEMENT_ORNITHOPTERS "movement.ornithopters" {
        title: "Ornithopters: a city lets you move 3 territories",
        text: "If you occupy Arrakeen or Carthag as your move starts, you have ornithopters, and the forces that you \
            move may go up to 3 territories. Those forces can start anywhere on the board, and need not be in the \
            city.",
        example: "You have 1 force in Arrakeen. Your forces in Tuek's Sietch may move through Pasty Mesa and the \
            Shield Wall to the Imperial Basin, if the storm is not in the way.",
        details: [
            "A city counts even if you have only just shipped into it, if you share it with an enemy, or if it is in \
                the storm.",
            "Ranges never add up. Holding both cities still gives 3, and the Fremen with ornithopters also move 3.",
            "Bene Gesserit advisors in a city do not give ornithopters.",
            Reading "Advisors cannot use ornithopters, even when Bene Gesserit fighters occupy a city.",
        ],
        see: [MOVEMENT_RANGE, MOVEMENT_STORM, ADVISOR_PEACEFUL, CARD_ORNITHOPTER],
        sources: [Rulebook, Reading],
        keywords: "fly, thopters, three spaces, faster, farther, extra movement, get access, city benefit, bonus",
    }

    MOVEMENT_STORM "movement.storm" {
        title: "Moving around the storm",
        text: "Forces that move need an unbroken path of sectors that are clear of the storm, from where they start to \
            where they stop. If the storm covers only part of a territory, you may still use the clear part.",
        example: "The storm is in sector 6. Your forces in sector 5 of Pasty Mesa may move to Tuek's Sietch, which is \
            in sector 5. They cannot cross sector 6 to reach Red Chasm in sector 7.",
        see: [STORM_BLOCK, MOVEMENT_GROUP, MOVEMENT_RANGE],
        sources: [Rulebook],
        keywords: "partly covered, half in storm, partial, detour, route, bypass, go around",
    }

    MOVEMENT_SECTOR "movement.sector" {
        title: "Changing sector uses your move",
        text: "You may shift forces from one sector to another inside the same territory, but doing so uses your move \
            for the turn.",
        details: [
            Faq "A change of sector counts as a move, even though the forces cross no border.",
        ],
        see: [MOVEMENT_GROUP, COLLECTION_RATE],
        sources: [Faq],
        keywords: "reposition, within same territory, shift, slide, different sector, wedge, slice",
    }
}
