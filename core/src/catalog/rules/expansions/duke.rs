//! Duke Vidal.

crate::catalog::rules::section! {
    duke "Duke Vidal";

    DUKE_DISC "duke.disc" {
        title: "Duke Vidal, the leader who changes hands",
        text: "Duke Prad Vidal is an extra Ecaz leader of strength 6 who has no Traitor card. He is in the game if \
            Ecaz or Moritani is playing, and he starts set aside, with nobody holding him.",
        details: [
            "In the Advanced game, the Harkonnen can capture the Duke.",
            Reading "Everyone is told when the Duke is captured, since several factions could hold him.",
        ],
        see: [DUKE_ECAZ, DUKE_MORITANI, DUKE_RELEASE, DUKE_REVIVAL, HARKONNEN_CAPTURE],
        sources: [EcazRulebook, Reading],
        keywords: "sixth disc, neutral leader, shared leader, mercenary, prad, strength",
    }

    DUKE_ECAZ "duke.ecaz" {
        title: "How Ecaz gains Duke Vidal",
        text: "Ecaz gains Duke Vidal by triggering the Ecaz Ambassador, even if Moritani has him. It keeps him, from \
            turn to turn, until he has fought one battle or Moritani takes him. With Homeworlds, a faction that \
            occupies Ecaz's world takes him instead.",
        details: [
            "Ecaz cannot take the Duke while he is dead or captured.",
            "While the Homeworld of Ecaz is occupied, the Duke goes to the occupier or its ally, and Ecaz cannot gain \
                him in this way.",
        ],
        see: [AMBASSADOR_ECAZ, DUKE_MORITANI, DUKE_RELEASE, ECAZ_OCCUPIED],
        sources: [EcazRulebook],
        keywords: "get, obtain, acquire, recruit",
    }

    DUKE_MORITANI "duke.moritani" {
        title: "How Moritani gains Duke Vidal",
        text: "At the end of the Shipment and Movement phase, Moritani gains Duke Vidal if it faces battles in at \
            least 2 strongholds, not counting battles that involve Ecaz. It takes him from whoever holds him, unless \
            he is dead or captured, and may use him in one battle that turn.",
        example: "Moritani faces the Harkonnen in Carthag and Ecaz in Arrakeen. Only Carthag counts, so it does not \
            gain the Duke. If it also faced the Guild in Tuek's Sietch, it would gain him.",
        details: [
            Reading "Moritani cannot take the Duke while he is a captive of the Harkonnen.",
            "A battle on a Homeworld does not count, since a world is not a stronghold.",
            "While the Homeworld of Ecaz is occupied, Moritani cannot gain the Duke in this way.",
            "A Karama card can stop Moritani from gaining the Duke. It has no effect once Moritani has him.",
        ],
        see: [DUKE_RELEASE, DUKE_ECAZ, DUKE_DISC, ECAZ_OCCUPIED],
        sources: [EcazRulebook, Card, Reading],
        keywords: "get, obtain, acquire, steal, two battles",
    }

    DUKE_RELEASE "duke.release" {
        title: "When Duke Vidal is set aside again",
        text: "After Duke Vidal has fought one battle, he is set aside, unless he was killed or captured. Moritani \
            also gives him up at the end of the turn if he has not fought. Neither happens while he serves a faction \
            that occupies Ecaz's Homeworld, or that faction's ally.",
        details: [
            Reading "An ally to which Ecaz lent the Duke when their alliance formed also gives him up at the end of \
                the turn.",
            "Ecaz does not give him up at the end of the turn. Nor does an ally that took him itself, when Ecaz gave \
                it the effect of the Ecaz Ambassador.",
            "While the Homeworld of Ecaz is occupied, the occupier or its ally keeps the Duke through any number of \
                battles, and neither Ecaz nor Moritani can gain him by its own advantage.",
            Reading "If the Duke's side wins by calling a traitor, he counts as unused and is not set aside after that \
                battle.",
        ],
        see: [DUKE_ECAZ, DUKE_MORITANI, ECAZ_ALLIANCE, ECAZ_OCCUPIED, AFTER_BATTLE_CLEANUP],
        rulings: [duke_tenure],
        sources: [EcazRulebook, Reading],
        keywords: "long, return, lose, keep, duration",
    }

    DUKE_REVIVAL "duke.revival" {
        title: "Only Ecaz can revive Duke Vidal",
        text: "Only Ecaz can revive Duke Vidal, by any means, even with the Tleilaxu Ghola card. The one exception is \
            that while the Homeworld of Ecaz is occupied, the occupier or its ally may revive him too.",
        details: [
            "In a game without Ecaz, the Duke stays dead once he is killed.",
            Reading "The revived Duke is set aside, so reviving him gives him to nobody.",
            "While the Homeworld of Ecaz is occupied, the revived Duke goes to the occupier or its ally, whoever \
                revived him.",
        ],
        see: [ECAZ_REVIVAL, ECAZ_OCCUPIED, CARD_GHOLA, DUKE_ECAZ],
        rulings: [duke_after_revival],
        sources: [EcazRulebook, Reading],
        keywords: "dead, killed, dies",
    }
}
