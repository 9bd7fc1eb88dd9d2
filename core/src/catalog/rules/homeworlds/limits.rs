//! What a world is not.

crate::catalog::rules::section! {
    limits "What a world is not";

    HOMEWORLD_KARAMA "homeworld.karama" {
        title: "Karama cannot stop a Homeworld's effects",
        text: "A Karama card cannot stop any face of a Homeworld card, the turning of the card, a low world's extra \
            revival and charity, a battle number, or the spice for occupying a world. Ordinary faction advantages can \
            still be stopped, on a world as on Arrakis.",
        example: "The Atreides pay 5 spice for a card while the Harkonnen occupy Kaitain, and a Karama card stops the \
            Emperor's income. The Emperor's 3 spice go to the bank, and the Harkonnen still get 2.",
        details: [
            "A Worthless card that the Bene Gesserit use as a Karama cannot stop these effects either.",
            "Nobody is offered a chance to answer one of these effects with a Karama card.",
            "A Karama card that stops a spiritual advisor stops both of the forces that a high Wallach IX allows.",
            "A Karama card that stops the Emperor's or the Guild's income sends that faction's half to the bank, but \
                the occupier of Kaitain or Junction still gets the other half.",
        ],
        see: [KARAMA_CANCEL, OCCUPATION_SPLIT, WALLACH_IX_HIGH, BENE_GESSERIT_WORTHLESS_KARAMA],
        sources: [EcazRulebook, Reading],
        keywords: "cancel, immune",
    }

    HOMEWORLD_NOT_TERRITORY "homeworld.not_territory" {
        title: "A Homeworld is not a territory",
        text: "A Homeworld is not a territory, and any rule or card that speaks only of territories does not apply to \
            it. A world has no sectors and no neighbors, and you cannot reach it over the ground. That is true even of \
            the Southern Hemisphere.",
        details: [
            "The storm, worms, spice blows and the Harvester card never affect a world, and there is no desert spice \
                to collect on one.",
            "Hajr, ornithopters and the Fremen's range cannot take forces onto or off a world, and the Hidden Mobile \
                Stronghold cannot go to one.",
            "The rule that keeps allies out of the same territory does not apply on a world, although you can never go \
                to your ally's own world.",
            "Ambassadors and Terror tokens cannot be placed on a world.",
        ],
        see: [HOMEWORLD_NOT_STRONGHOLD, HOMEWORLD_NO_OTHER_ROUTE, HOMEWORLD_LOCATION, HOMEWORLD_ALLIANCE],
        sources: [EcazRulebook, Reading],
        keywords: "storm on homeworld, worm, walk, adjacent",
    }

    HOMEWORLD_NOT_STRONGHOLD "homeworld.not_stronghold" {
        title: "A Homeworld is not a stronghold",
        text: "A Homeworld is not a stronghold. It has no limit on the number of factions there, and it gives neither \
            ornithopters nor stronghold income.",
        details: [
            "A world is not one of the 3 shared strongholds with which Ecaz and its ally can win.",
            "A battle on a world is not one of the 2 battles in strongholds that give Moritani Duke Vidal.",
        ],
        see: [HOMEWORLD_VICTORY, HOMEWORLD_NOT_TERRITORY, ECAZ_JOINT_VICTORY, DUKE_MORITANI],
        sources: [EcazRulebook, Reading],
        keywords: "counts as stronghold, occupancy",
    }

    HOMEWORLD_VICTORY "homeworld.victory" {
        title: "Homeworlds and winning the game",
        text: "Homeworlds do not count toward the strongholds that you need to win, and losing your own does not put \
            you out of the game. The only new way to win is the one that Ecaz and its ally have while the world Ecaz \
            is high.",
        details: [
            "The other ways to win, and the secret Bene Gesserit prediction, keep their usual priority.",
        ],
        see: [ECAZ_HIGH, HOMEWORLD_NOT_STRONGHOLD, VICTORY_SOLO, VICTORY_PREDICTION],
        sources: [EcazRulebook, Card, Reading],
        keywords: "victory, eliminated, knocked out, lose home planet, count for win",
    }
}
