//! Ambassadors.

crate::catalog::rules::section! {
    ambassadors "Ambassadors";

    AMBASSADOR_SUPPLY "ambassador.supply" {
        title: "Ecaz's supply of Ambassadors",
        text: "Ecaz has 11 Ambassador tokens, one for each faction except Moritani. It starts with a supply of 6 that \
            it can place: the Ecaz token and 5 others drawn at random. The other 5 form a pool for later draws.",
        details: [
            "All 11 tokens are used, whichever factions are playing.",
            "Ambassadors on the board lie face up, and everyone may also see which ones are in the supply.",
        ],
        see: [AMBASSADOR_PLACE, AMBASSADOR_TRIGGER, AMBASSADOR_CYCLE],
        sources: [EcazRulebook],
        keywords: "many, starting, secret, hidden, ambassadors overview, list, diplomats, envoys",
    }

    AMBASSADOR_PLACE "ambassador.place" {
        title: "Ecaz places Ambassadors in strongholds",
        text: "At the end of the Revival phase, Ecaz may place Ambassadors from its supply in strongholds that are not \
            in the storm and have no Ambassador yet. The first that it places in a turn costs 1 spice, the second \
            costs 2, and so on.",
        example: "Placing 3 Ambassadors in one turn costs 1, then 2, then 3 spice, or 6 in all. Next turn, the first \
            one costs 1 again.",
        details: [
            "The spice is paid to the bank.",
            Reading "An Ambassador may be placed in the Hidden Mobile Stronghold.",
            "A Karama card can stop Ecaz from placing Ambassadors for this turn. It cannot cancel the tokens that are \
                already on the board, or their effects.",
        ],
        see: [AMBASSADOR_TRIGGER, AMBASSADOR_SUPPLY, AMBASSADOR_DESTROYED],
        sources: [EcazRulebook, Card, Reading],
        keywords: "price, put, cost, deploy, timing, placement",
    }

    AMBASSADOR_TRIGGER "ambassador.trigger" {
        title: "Ecaz triggers an Ambassador",
        text: "When a faction enters a stronghold that has an Ambassador, Ecaz may trigger the token for its effect or \
            leave it for later. An Ambassador is never triggered by Ecaz, by Ecaz's ally, by Bene Gesserit advisors or \
            by the faction shown on the token.",
        example: "The Emperor Ambassador is in Carthag. If the Emperor ships there, nothing happens. If the Guild \
            ships there and is not Ecaz's ally, Ecaz may trigger the token and gain 5 spice.",
        details: [
            "The effect interrupts the turn of the faction that entered, which carries on afterward.",
            "A Karama card cannot cancel an Ambassador that is on the board, or its effect.",
        ],
        see: [ENTRY_DEFINITION, ECAZ_ALLIANCE, AMBASSADOR_CYCLE, ENTRY_AMBASSADOR],
        sources: [EcazRulebook],
        keywords: "activate, set off, optional, ambassadors work, walk into, use",
    }

    AMBASSADOR_CYCLE "ambassador.cycle" {
        title: "Ecaz draws new Ambassadors after using all five",
        text: "An Ambassador that has been triggered is set aside. Once all 5 of the randomly drawn Ambassadors have \
            been triggered, those set aside rejoin the pool of undrawn tokens, and Ecaz draws 5 from it at random for \
            its supply.",
        example: "Ecaz has triggered 4 of its 5 random Ambassadors, and the fifth is still in Arrakeen. It draws no \
            new ones until that one has been triggered too.",
        details: [
            "The Ecaz Ambassador is not one of the 5. When it is triggered, it returns to the supply instead of being \
                set aside.",
            "The Bene Gesserit Ambassador counts toward the 5, but it leaves the game when it is triggered and never \
                rejoins the pool.",
        ],
        see: [AMBASSADOR_SUPPLY, AMBASSADOR_ECAZ, AMBASSADOR_BENE_GESSERIT],
        sources: [EcazRulebook],
        keywords: "refill, refresh, reuse, run out",
    }

    AMBASSADOR_DESTROYED "ambassador.destroyed" {
        title: "Storms and explosions send Ambassadors back",
        text: "An Ambassador returns to Ecaz's supply if it is caught in a Lasgun and Shield explosion, in Moritani's \
            Atomics, or by the storm in a stronghold that has lost its shelter.",
        details: [
            Reading "The storm removes an Ambassador only where it would kill forces too. That means Arrakeen and \
                Carthag, once Family Atomics has been played.",
        ],
        see: [TERROR_ATOMICS, EXPLOSION_RESULT, STORM_SHELTER, AMBASSADOR_PLACE],
        sources: [EcazRulebook, Reading],
        keywords: "destroyed, killed, lost, removed",
    }

    ECAZ_ALLIANCE "ecaz.alliance" {
        title: "Ecaz may give an Ambassador's effect to its ally",
        text: "When Ecaz triggers an Ambassador, it may give the effect to its ally instead of taking it. The ally \
            then makes the effect's choices, and uses its own cards, spice and forces.",
        example: "Ecaz triggers the Richese Ambassador and gives the effect to its ally. The ally pays the 3 spice and \
            gets the Treachery card.",
        details: [
            Reading "A Karama card can stop the gift, and Ecaz then takes the effect itself.",
        ],
        see: [AMBASSADOR_TRIGGER, ECAZ_OCCUPY],
        sources: [EcazRulebook, Reading],
        keywords: "alliance advantage, share, ally benefit",
    }

    AMBASSADOR_ATREIDES "ambassador.atreides" {
        title: "The Atreides Ambassador",
        text: "When the Atreides Ambassador is triggered, Ecaz privately sees all the Treachery cards in the hand of \
            the faction that entered. Ecaz may let its ally look instead.",
        see: [AMBASSADOR_TRIGGER, ECAZ_ALLIANCE],
        sources: [EcazRulebook],
        keywords: "peek, spy, see hand",
    }

    AMBASSADOR_BENE_GESSERIT "ambassador.bene_gesserit" {
        title: "The Bene Gesserit Ambassador",
        text: "When the Bene Gesserit Ambassador is triggered, Ecaz picks any Ambassador in the pool of undrawn tokens \
            and uses its effect, or lets its ally do so. The Bene Gesserit Ambassador then leaves the game.",
        details: [
            "The token that is picked may be the one that shows the faction that entered.",
            "A token that is in Ecaz's supply, on the board or set aside is not in the pool, so it cannot be picked.",
        ],
        see: [AMBASSADOR_SUPPLY, AMBASSADOR_CYCLE, AMBASSADOR_TRIGGER, ECAZ_ALLIANCE],
        sources: [EcazRulebook],
        keywords: "copy, wild",
    }

    AMBASSADOR_CHOAM "ambassador.choam" {
        title: "The CHOAM Ambassador",
        text: "When the CHOAM Ambassador is triggered, Ecaz may discard any number of its Treachery cards and take 3 \
            spice from the bank for each. Ecaz may let its ally do so instead, with the ally's own cards.",
        example: "Ecaz discards 2 cards and takes 6 spice.",
        details: [
            "While Tupile is high, CHOAM as Ecaz's ally cannot discard Worthless cards for spice in this way.",
        ],
        see: [AMBASSADOR_TRIGGER, ECAZ_ALLIANCE, TUPILE_HIGH],
        sources: [EcazRulebook],
        keywords: "sell, cash in",
    }

    AMBASSADOR_ECAZ "ambassador.ecaz" {
        title: "The Ecaz Ambassador",
        text: "When the Ecaz Ambassador is triggered, Ecaz may take Duke Vidal, unless he is dead or captured. \
            Instead, if neither Ecaz nor the faction that entered has an ally, Ecaz may offer that faction an \
            alliance, which starts as soon as it is accepted.",
        details: [
            "If the alliance is accepted and Duke Vidal is available, Ecaz may lend him to its new ally for this \
                turn.",
            "The token returns to Ecaz's supply whatever happens, even if the offer is refused.",
            "Ecaz may give the effect to its ally, who may then take the Duke.",
            "While the Homeworld of Ecaz is occupied, this token cannot take the Duke.",
            "With Homeworlds, the two factions cannot ally while either has forces on the other's world or still has a \
                claim to occupy it.",
        ],
        see: [DUKE_ECAZ, DUKE_RELEASE, AMBASSADOR_TRIGGER, ECAZ_ALLIANCE, ECAZ_OCCUPIED, HOMEWORLD_ALLIANCE],
        sources: [EcazRulebook],
        keywords: "loan, ally without nexus, propose",
    }

    AMBASSADOR_EMPEROR "ambassador.emperor" {
        title: "The Emperor Ambassador",
        text: "When the Emperor Ambassador is triggered, Ecaz takes 5 spice from the bank, or lets its ally take them \
            instead.",
        see: [AMBASSADOR_TRIGGER, ECAZ_ALLIANCE],
        sources: [EcazRulebook],
        keywords: "five, money, payout",
    }

    AMBASSADOR_FREMEN "ambassador.fremen" {
        title: "The Fremen Ambassador",
        text: "When the Fremen Ambassador is triggered, Ecaz may move any of its forces in one territory to any other \
            territory, however far away. They cannot start or end in the storm, and the usual limits on who may be in \
            a territory apply. Ecaz may let its ally make the move instead, with the ally's own forces.",
        details: [
            "The forces cannot move into a stronghold that two other factions occupy.",
            Reading "The forces can enter the Hidden Mobile Stronghold only from the territory that it points at.",
            "CHOAM's Baliset can stop this move if it goes into a territory that CHOAM occupies.",
            Reading "The move does not use up the faction's usual move for the turn.",
        ],
        see: [AMBASSADOR_TRIGGER, ECAZ_ALLIANCE, STRONGHOLD_LIMIT, HMS_ENTER, CHOAM_BALISET],
        rulings: [fremen_ambassador_reach],
        sources: [EcazRulebook, Reading],
        keywords: "distance, range, anywhere, free move, teleport",
    }

    AMBASSADOR_GUILD "ambassador.guild" {
        title: "The Guild Ambassador",
        text: "When the Guild Ambassador is triggered, Ecaz may ship up to 4 forces from its reserves for free, to any \
            one territory outside the storm. The usual limits on who may be in a territory apply. Ecaz may let its \
            ally ship instead, from the ally's own reserves.",
        details: [
            "The effect counts as a shipment. It cannot go to a stronghold that two other factions occupy, or to the \
                territory with Moritani's Aftermath token.",
            "Only the Ixians may ship straight into the Hidden Mobile Stronghold, even with this token.",
            Reading "The shipment does not use up the faction's usual shipment for the turn.",
        ],
        see: [AMBASSADOR_TRIGGER, ECAZ_ALLIANCE, STRONGHOLD_LIMIT, HMS_ENTER, TERROR_AFTERMATH, TECH_HEIGHLINERS],
        sources: [EcazRulebook, Reading],
        keywords: "free shipment, four",
    }

    AMBASSADOR_HARKONNEN "ambassador.harkonnen" {
        title: "The Harkonnen Ambassador",
        text: "When the Harkonnen Ambassador is triggered, Ecaz privately sees one Traitor card, picked at random, of \
            the faction that entered. Ecaz may let its ally look instead.",
        details: [
            Reading "If the Tleilaxu entered, the card is one of their Face Dancers that has not been revealed.",
        ],
        see: [AMBASSADOR_TRIGGER, ECAZ_ALLIANCE, TLEILAXU_FACE_DANCERS],
        sources: [EcazRulebook, Reading],
        keywords: "peek, spy, see traitor",
    }

    AMBASSADOR_IXIANS "ambassador.ixians" {
        title: "The Ixian Ambassador",
        text: "When the Ixian Ambassador is triggered, Ecaz may discard one Treachery card and then draw one from the \
            deck. Ecaz may let its ally do so instead.",
        details: [
            "A faction that has no card to discard cannot draw one.",
        ],
        see: [AMBASSADOR_TRIGGER, ECAZ_ALLIANCE],
        sources: [EcazRulebook],
        keywords: "swap, exchange, replace",
    }

    AMBASSADOR_RICHESE "ambassador.richese" {
        title: "The Richese Ambassador",
        text: "When the Richese Ambassador is triggered, Ecaz may pay the bank 3 spice and draw the top Treachery \
            card, if it has room in its hand. Ecaz may let its ally do so instead, with the ally's own spice.",
        details: [
            Reading "The Harkonnen get no bonus card when they draw a card in this way.",
            Reading "The ally of the Ixians cannot swap this card for the top of the deck, as it could a card bought \
                at auction.",
        ],
        see: [AMBASSADOR_TRIGGER, ECAZ_ALLIANCE, HARKONNEN_BONUS_CARD, IXIANS_ALLIANCE],
        sources: [EcazRulebook, Reading],
        keywords: "buy, purchase",
    }

    AMBASSADOR_TLEILAXU "ambassador.tleilaxu" {
        title: "The Tleilaxu Ambassador",
        text: "When the Tleilaxu Ambassador is triggered, Ecaz may revive for free either one of its leaders or up to \
            4 of its forces. Ecaz may let its ally revive its own leader or forces instead.",
        details: [
            Reading "Any of the faction's dead leaders may be chosen, even one that it could not yet revive in the \
                usual way.",
            "In the Advanced game, the limit of 1 Sardaukar or Fedaykin revived each turn still holds.",
            Reading "This revival earns the Tleilaxu no spice, and it does not trigger the Axlotl Tanks Tech Token.",
            Reading "This revival does not use up any of the faction's usual revivals for the turn.",
        ],
        see: [AMBASSADOR_TRIGGER, ECAZ_ALLIANCE, REVIVAL_ELITE, TECH_AXLOTL_TANKS, DUKE_REVIVAL],
        sources: [EcazRulebook, Reading],
        keywords: "free revival, four",
    }
}
