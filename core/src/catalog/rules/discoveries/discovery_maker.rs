//! The Great Maker.

crate::catalog::rules::section! {
    discovery_maker "The Great Maker";

    DISCOVERY_GREAT_MAKER "discovery.great_maker" {
        title: "The Great Maker card",
        text: "The Great Maker is a worm, and devours as Shai-Hulud does. It differs in two ways. Its Nexus is held \
            only if a majority votes for one, and the Fremen ride it from their reserves instead of from the territory \
            that it struck.",
        details: [
            "The Fremen, and an ally whom they protect, are safe from it as from any worm. Spice cards are then drawn \
                until a territory card comes.",
            "On turn 1 it is ignored and shuffled back into the deck.",
            "In the Advanced game, if it follows another worm in the same run of Spice cards, the Fremen may place it \
                as they would any extra worm.",
            Reading "If the Sandtrout cancels it, there is no vote and no ride.",
        ],
        see: [DISCOVERY_MAKER_VOTE, DISCOVERY_MAKER_RIDE, WORM_DEVOUR, FREMEN_EXTRA_WORMS, SPICE_SANDTROUT_WORM],
        sources: [EcazRulebook, Reading],
        keywords: "sandworm, big worm",
    }

    DISCOVERY_MAKER_VOTE "discovery.maker_vote" {
        title: "The vote on the Great Maker's Nexus",
        text: "After the Great Maker and the spice blow that follows it, every faction votes openly, in storm order, \
            on whether to hold a Nexus. There is a Nexus only if more than half of the factions in the game vote yes. \
            If the same run of Spice cards also has a Shai-Hulud, there is no vote, and one Nexus is held as usual.",
        example: "With four factions, a vote of 3 to 1 holds a Nexus and a vote of 2 to 2 does not. With five \
            factions, 3 to 2 is enough.",
        details: [
            "A faction that passes has voted no.",
            "A worm that the Sandtrout cancelled does not count as another worm.",
            "The Great Maker devours before the vote, whatever its result.",
        ],
        see: [DISCOVERY_GREAT_MAKER, DISCOVERY_MAKER_RIDE, NEXUS_TIMING, ALLIANCE_NEXUS],
        rulings: [maker_with_worm],
        sources: [EcazRulebook, Reading],
        keywords: "majority, tie, ballot, alliance",
    }

    DISCOVERY_MAKER_RIDE "discovery.maker_ride" {
        title: "Riding the Great Maker",
        text: "After the Great Maker's vote and any Nexus, the Fremen may bring any number of forces from their \
            reserves to one sector of any territory, free. They may do so even if the vote failed. Fremen forces in \
            the territory that the Great Maker struck survive, but cannot ride it.",
        details: [
            "The ride cannot end in the storm, in a stronghold that two other factions occupy, or with the Fremen's \
                ally.",
            Reading "A Karama can let the Great Maker devour the Fremen forces that it strikes, but no Karama can stop \
                the ride from reserves.",
            "Any other worm in the same run of Spice cards gives its usual ride. The rides are taken in the order in \
                which the worms were drawn.",
        ],
        see: [DISCOVERY_MAKER_ENTRY, DISCOVERY_MAKER_VOTE, FREMEN_RIDE_LIMITS, FREMEN_WORM_RIDE],
        sources: [EcazRulebook, Reading],
        keywords: "worm ride, reinforcements",
    }

    DISCOVERY_MAKER_ENTRY "discovery.maker_entry" {
        title: "The Great Maker's ride is not a shipment",
        text: "Fremen who ride the Great Maker enter a territory, but they do not ship. The ride uses neither their \
            shipment nor their move for the turn.",
        details: [
            "The Bene Gesserit send no advisor with it, it does not trigger the Heighliners Tech Token, and the \
                Guild's special Karama power cannot stop it.",
            "The ride may end in the territory that has the Aftermath token.",
            "Like any entry, it can trigger an Ambassador or a Terror token, and can let Bene Gesserit fighters become \
                advisors.",
        ],
        see: [DISCOVERY_MAKER_RIDE, ENTRY_DEFINITION, TERROR_AFTERMATH],
        sources: [EcazRulebook, Reading],
    }
}
