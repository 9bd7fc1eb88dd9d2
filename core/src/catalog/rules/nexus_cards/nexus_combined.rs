//! How Nexus cards combine with other factions and modules.

crate::catalog::rules::section! {
    nexus_combined "Nexus cards with other rules";

    NEXUS_CARD_FREE_REVIVAL "nexus_card.free_revival" {
        title: "Which Nexus card revivals are free revival",
        text: "Forces revived with the Emperor's or the Fremen Nexus card count as free revival. Forces revived with \
            the Tleilaxu Nexus card count as paid revival.",
        details: [
            "CHOAM's La La La and the Tleilaxu's special Karama power stop these free revivals.",
            "They earn the Tleilaxu their 1 spice, still only once a turn for each faction. They also pay the holder \
                of Axlotl Tanks, and a high Tleilax can send them out.",
            Reading "Cyborgs revived with the Tleilaxu card bring the free Suboids of a high Ix.",
            "A high Southern Hemisphere can place a Fedaykin revived with any of the three cards.",
        ],
        see: [NEXUS_CARD_EMPEROR_SECRET_ALLY, NEXUS_CARD_FREMEN_SECRET_ALLY, NEXUS_CARD_TLEILAXU_SECRET_ALLY,
            TLEILAXU_FREE_REVIVAL_INCOME, CHOAM_LA_LA_LA, TECH_AXLOTL_TANKS],
        sources: [Card, Reading],
        keywords: "income, tech token",
    }

    NEXUS_CARD_SHIPMENTS "nexus_card.shipments" {
        title: "Shipments made with a Nexus card",
        text: "A shipment that a Nexus card grants or makes cheaper is a shipment like any other. It can set off \
            Ambassadors and Terror tokens, the Bene Gesserit may send an advisor with it, and it pays the holder of \
            Heighliners as usual.",
        details: [
            "With Homeworlds, the fare for a shipment to or from a world goes to whoever would usually get it.",
        ],
        see: [NEXUS_CARD_GUILD_CUNNING, NEXUS_CARD_GUILD_SECRET_ALLY, NEXUS_CARD_RICHESE_SECRET_ALLY, ENTRY_DEFINITION,
            TECH_HEIGHLINERS, HOMEWORLD_FARE],
        sources: [Reading],
        keywords: "trigger, accompany, tech token",
    }

    NEXUS_CARD_WORLDS "nexus_card.worlds" {
        title: "Nexus cards with Homeworlds",
        text: "With Homeworlds, the Guild card's Secret Ally also halves the price of a shipment to another faction's \
            world, and forces that it ships back go to your own world. It opens no other route to or from a world. \
            Nexus cards that act in a battle work on a world too.",
        details: [
            "All the forces that one card returns, revives, carries or ships move together, and only then do Homeworld \
                cards turn and claims arise.",
        ],
        see: [NEXUS_CARD_GUILD_SECRET_ALLY, HOMEWORLD_SHIPMENT, HOMEWORLD_NO_OTHER_ROUTE, OCCUPATION_OBSERVE],
        sources: [Reading],
        keywords: "invade, planet",
    }

    NEXUS_CARD_OTHER_MODULES "nexus_card.other_modules" {
        title: "Nexus cards with Leader Skills, Stronghold Cards and Discoveries",
        text: "When a leader's skill and a Nexus card act at the same moment, the skill comes first. A location found \
            through Discoveries is a territory for every Nexus card, but it is not sand. No Nexus card affects a \
            Stronghold Card.",
        details: [
            "A leader revived with the Tleilaxu Nexus card may be given a skill, like any revived leader.",
        ],
        see: [NEXUS_CARD_MODULE, NEXUS_CARD_TLEILAXU_SECRET_ALLY],
        sources: [Reading],
        keywords: "combine, together",
    }
}
