//! Stronghold Cards beside the other modules and the factions' advantages.

crate::catalog::rules::section! {
    stronghold_combinations "Stronghold Cards with other modules and factions";

    STRONGHOLD_CARD_OTHER_PLACES "stronghold_card.other_places" {
        title: "Places that have no Stronghold Card",
        text: "Homeworlds and Jacurutu Sietch have no Stronghold Card, and no card can be copied for a battle there. \
            Holding all three Tech Tokens does not give you a card either.",
        details: [
            "Holding a Stronghold Card does not count as holding the stronghold. It does nothing toward victory, \
                ornithopters or the rate at which you collect spice.",
            Reading "A stronghold that a variant adds has no card.",
        ],
        see: [STRONGHOLD_CARD_CARDS, HOMEWORLD_NOT_STRONGHOLD, TECH_STRONGHOLD, VICTORY_SOLO],
        sources: [Reading],
        keywords: "discovery, win, homebrew",
        advanced: true,
    }

    STRONGHOLD_CARD_FREE_SUPPORT "stronghold_card.free_support" {
        title: "Arrakeen's Stronghold Card and forces that need no spice",
        text: "The Arrakeen card pays only for forces that take spice as support. It pays nothing for Fremen forces, \
            for Suboids, or for Sardaukar while Salusa Secundus is high, though it pays for any other forces beside \
            them.",
        details: [
            "If a Karama makes the Fremen pay for their support, the card pays its part.",
            "When Ecaz holds the card and is picked to fight, the card pays for the ally's forces that Ecaz dials.",
            "CHOAM, as your ally, can pay only for the support that is left after the bank's part.",
        ],
        see: [STRONGHOLD_CARD_ARRAKEEN, FREMEN_FREE_SUPPORT, IXIANS_SUBOID_STRENGTH, SALUSA_SECUNDUS_HIGH],
        sources: [Card, Reading],
        keywords: "free, full strength, unsupported",
        advanced: true,
    }

    STRONGHOLD_CARD_SKILLS "stronghold_card.skills" {
        title: "Stronghold Cards and Leader Skills",
        text: "The Arrakeen card does not pay the spice that a Spice Banker adds to a plan. A Worthless card that a \
            Diplomat turns into a defense still earns spice in Tuek's Sietch. In Carthag, if the card's holder uses a \
            Diplomat to copy a Shield or Weirding Way, the copy is also a Snooper.",
        details: [
            "A Diplomat who copies the Shield of the Carthag card's holder gets only a Shield.",
        ],
        see: [STRONGHOLD_CARD_ARRAKEEN, STRONGHOLD_CARD_TUEKS_SIETCH, STRONGHOLD_CARD_CARTHAG],
        sources: [Reading],
        keywords: "skilled leader, combine",
        advanced: true,
    }
}
