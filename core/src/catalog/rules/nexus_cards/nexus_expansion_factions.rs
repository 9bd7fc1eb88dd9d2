//! The Nexus cards of the six expansion factions.

crate::catalog::rules::section! {
    nexus_expansion_factions "The expansion factions' Nexus cards";

    NEXUS_CARD_IXIANS_BETRAYAL "nexus_card.ixians_betrayal" {
        title: "Ixian Nexus card: Betrayal",
        text: "Play this card before the cards for auction are drawn: the Ixians draw no extra card and see none of \
            them. Or, in the Advanced game, play it as they use Technology: they do not swap a card. It stops one of \
            the two as a Karama would, and never both.",
        see: [IXIANS_BIDDING, IXIANS_TECHNOLOGY, NEXUS_CARD_BETRAYAL],
        sources: [Card],
        keywords: "cancel, block, bidding",
    }

    NEXUS_CARD_IXIANS_CUNNING "nexus_card.ixians_cunning" {
        title: "Ixian Nexus card: Cunning",
        text: "Play this card in your own battle, before you make your plan. In this battle and every later one of the \
            turn, each of your Suboids counts 1 instead of a half, and needs no spice.",
        example: "In the Basic game, 4 Suboids and a Cyborg can dial 4 x 0.5 + 2 = 4. With this card they can dial 4 + \
            2 = 6.",
        details: [
            "It works in the Basic game too. Cyborgs are unchanged.",
            "Whatever Prescience has already fixed stays fixed, so you cannot play the card if your forces could then \
                no longer make a dial that you have promised.",
        ],
        see: [IXIANS_SUBOID_STRENGTH, IXIANS_CYBORG_STRENGTH],
        rulings: [nexus_karama],
        sources: [Card],
        keywords: "full strength, dial",
    }

    NEXUS_CARD_IXIANS_SECRET_ALLY "nexus_card.ixians_secret_ally" {
        title: "Ixian Nexus card: Secret Ally",
        text: "Play this card right after you buy a Treachery card in Bidding. Discard the card that you bought, and \
            draw the top card of the Treachery deck in its place.",
        details: [
            "It works on a Black Market card, but not on a card from Richese's cache or on the Harkonnen bonus card.",
        ],
        see: [IXIANS_ALLIANCE, BIDDING_SALE],
        sources: [Card],
        keywords: "swap, exchange, replace",
    }

    NEXUS_CARD_TLEILAXU_BETRAYAL "nexus_card.tleilaxu_betrayal" {
        title: "Tleilaxu Nexus card: Betrayal",
        text: "Play this card when the Tleilaxu reveal a Face Dancer. It has no effect: it does not kill the winner's \
            leader, and no forces move.",
        details: [
            "The Face Dancer stays revealed and spent, and counts toward the three after which the Tleilaxu draw new \
                ones.",
        ],
        see: [TLEILAXU_FACE_DANCE, TLEILAXU_FACE_DANCE_EFFECT, TLEILAXU_FACE_DANCER_REFRESH],
        sources: [Card],
        keywords: "cancel, block",
    }

    NEXUS_CARD_TLEILAXU_CUNNING "nexus_card.tleilaxu_cunning" {
        title: "Tleilaxu Nexus card: Cunning",
        text: "Play this card at any time when you have a revealed Face Dancer. Secretly draw a new Face Dancer for \
            each one that is revealed, and then shuffle the revealed ones into the Traitor deck.",
        details: [
            "Your unrevealed Face Dancers stay, and you may still make your usual swap in the Mentat Pause.",
        ],
        see: [TLEILAXU_FACE_DANCER_REFRESH, TLEILAXU_FACE_DANCER_SWAP],
        sources: [Card],
        keywords: "refresh, replace, renew",
    }

    NEXUS_CARD_TLEILAXU_SECRET_ALLY "nexus_card.tleilaxu_secret_ally" {
        title: "Tleilaxu Nexus card: Secret Ally",
        text: "Play this card in Revival to revive one of your leaders for free, or up to 5 forces for 1 spice each, \
            or both. All of this is on top of your usual revivals.",
        example: "You revive a leader and 5 forces for 5 x 1 = 5 spice, and may then take your usual free revivals.",
        details: [
            Reading "Any of your own dead leaders may return, even one that is face down, and even while your other \
                leaders are alive.",
            "Cyborgs also cost 1 spice each, and the Fremen may buy these revivals.",
            "In the Advanced game, the limit of one Sardaukar or Fedaykin a turn still holds.",
            "Only a faction that could otherwise revive Duke Vidal may revive him with this card.",
        ],
        see: [GHOLA_LEADER, REVIVAL_ELITE, DUKE_REVIVAL, NEXUS_CARD_FREE_REVIVAL],
        sources: [Card, Reading],
        keywords: "cheap, tanks, extra revival",
    }

    NEXUS_CARD_CHOAM_BETRAYAL "nexus_card.choam_betrayal" {
        title: "CHOAM Nexus card: Betrayal",
        text: "Play this card at any time when CHOAM has a Treachery card in hand. CHOAM discards one at random, and \
            gets no spice for it.",
        details: [
            Reading "It cannot be played while CHOAM has a battle plan in play.",
            "This is an ordinary discard, so Semuta Drug can take the card, and a high Ecaz is paid for a poison \
                weapon.",
        ],
        see: [CARD_SEMUTA_DRUG, ECAZ_HIGH, DECK_ANY_TIME],
        sources: [Card, Reading],
        keywords: "lose card, sabotage",
    }

    NEXUS_CARD_CHOAM_CUNNING "nexus_card.choam_cunning" {
        title: "CHOAM Nexus card: Cunning",
        text: "Play this card and discard any one Treachery card, to use the special effect of any one of the six \
            Worthless cards. You must do so at the time when that effect can be used. The text of the card that you \
            discard does nothing.",
        example: "On your move you discard a Shield as if it were Kulon, and your range is 1 + 1 = 2 territories.",
        see: [CHOAM_WORTHLESS_EFFECTS, CHOAM_BALISET, CHOAM_JUBBA_CLOAK, CHOAM_KULL_WAHAD, CHOAM_KULON, CHOAM_LA_LA_LA,
            CHOAM_TRIP_TO_GAMONT],
        rulings: [nexus_karama],
        sources: [Card],
        keywords: "wild, substitute",
    }

    NEXUS_CARD_CHOAM_SECRET_ALLY "nexus_card.choam_secret_ally" {
        title: "CHOAM Nexus card: Secret Ally",
        text: "Play this card in Spice Collection to discard one Worthless card and take 2 spice from the bank. Or \
            play it after you win a battle, to look privately at one random card from your opponent's hand, leaving \
            out those played in that battle.",
        details: [
            "The opponent cannot pay to stop the look, and it works in the Basic game too.",
        ],
        see: [CHOAM_SELL_WORTHLESS, CHOAM_AUDIT, AFTER_BATTLE_AUDIT],
        sources: [Card],
        keywords: "sell, audit, spy, peek",
    }

    NEXUS_CARD_RICHESE_BETRAYAL "nexus_card.richese_betrayal" {
        title: "Richese Nexus card: Betrayal",
        text: "Play this card when one of Richese's auctions has been won, before the buyer pays. If Richese won its \
            own cache card, that card is discarded and nobody pays. If another faction won a cache card or a Black \
            Market card, it pays and takes the card as usual, but what was due to Richese goes to the bank.",
        details: [
            "With Homeworlds, the occupier of Richese's world still gets its share.",
            Reading "It cannot be played on a card that nobody bid for, or against Richese's special Karama power.",
        ],
        see: [RICHESE_PAYMENT, RICHESE_CACHE_AUCTION, RICHESE_BLACK_MARKET, RICHESE_OCCUPIED],
        sources: [Card, Reading],
        keywords: "cancel, income, sale",
    }

    NEXUS_CARD_RICHESE_CUNNING "nexus_card.richese_cunning" {
        title: "Richese Nexus card: Cunning",
        text: "Play this card with your own No-Field shipment, to send a second No-Field token to the same place at no \
            extra cost. Reveal the one that you choose at once, and bring in its forces. The other stays face down.",
        example: "You ship the 3 and the 5 to Carthag for 1 spice, and reveal the 3. Three forces land at once, and 5 \
            more come when you reveal the other token.",
        details: [
            "Each of the two must be a token that you could ship now, so neither may be the one shipped last.",
            Reading "The token that stays face down counts as the last one shipped.",
            "The whole shipment is one entry, of the revealed forces plus 1.",
        ],
        see: [RICHESE_NO_FIELD_SHIP, RICHESE_NO_FIELD_LIMITS, RICHESE_NO_FIELD_REVEAL, NEXUS_CARD_KARAMA],
        rulings: [nexus_karama],
        sources: [Card, Reading],
        keywords: "two tokens, double",
    }

    NEXUS_CARD_RICHESE_SECRET_ALLY "nexus_card.richese_secret_ally" {
        title: "Richese Nexus card: Secret Ally",
        text: "Play this card just before your shipment. That shipment may take up to 5 forces from your reserves, and \
            you pay for only one force: 1 spice to a stronghold or a Homeworld, and 2 elsewhere.",
        example: "Shipping 5 forces to the Basin costs 2 spice instead of 5 x 2 = 10.",
        details: [
            "Any half price applies after that, and the fare goes to whoever would usually get it.",
            Reading "The forces are shipped openly, and the card opens no route that you do not already have.",
        ],
        see: [SHIPMENT_PRICE, NEXUS_CARD_SHIPMENTS],
        rulings: [richese_secret_ally],
        sources: [Card, Reading],
        keywords: "discount, cheap, five for one",
    }

    NEXUS_CARD_ECAZ_BETRAYAL "nexus_card.ecaz_betrayal" {
        title: "Ecaz Nexus card: Betrayal",
        text: "Play this card at any time in a turn before the first faction takes its turn in Shipment and Movement. \
            Name a territory where both Ecaz and its ally have forces. All the ally's forces there go back to its \
            reserves, and those of Ecaz stay.",
        details: [
            "Advisors and forces in the storm go back too.",
            Reading "A No-Field token there is revealed first.",
        ],
        see: [ECAZ_OCCUPY, RICHESE_NO_FIELD_REVEAL],
        sources: [Card, Reading],
        keywords: "send home, evict, shared",
    }

    NEXUS_CARD_ECAZ_CUNNING "nexus_card.ecaz_cunning" {
        title: "Ecaz Nexus card: Cunning",
        text: "Play this card at any time to take Duke Vidal for the rest of the turn, whether he is set aside, with \
            another faction, captive or in the Tanks. At the end of the turn he is set aside, unless he is dead or \
            captured.",
        details: [
            "Taking him from the Tanks is free, and is not a revival.",
            "You keep him after a battle, and Moritani cannot take him from you this turn.",
        ],
        see: [NEXUS_CARD_DUKE, DUKE_DISC, DUKE_RELEASE, DUKE_MORITANI],
        rulings: [nexus_karama],
        sources: [Card],
        keywords: "prad, steal, leader",
    }

    NEXUS_CARD_DUKE "nexus_card.duke" {
        title: "Duke Vidal taken with a Nexus card",
        text: "The Ecaz Nexus card cannot take Duke Vidal out of a battle plan. Like any leader, he can fight in only \
            one territory in a turn, whoever holds him.",
        details: [
            Reading "With Homeworlds, the card takes him even from the occupier of the world of Ecaz. The occupier \
                gets him back when he is set aside.",
        ],
        see: [NEXUS_CARD_ECAZ_CUNNING, BATTLE_LEADER_TERRITORY, ECAZ_OCCUPIED],
        sources: [Card, Reading],
        keywords: "prad, limits",
    }

    NEXUS_CARD_ECAZ_SECRET_ALLY "nexus_card.ecaz_secret_ally" {
        title: "Ecaz Nexus card: Secret Ally",
        text: "Play this card at any time, and name another faction. Everyone is told whether that faction holds the \
            Traitor card of any of your faction's leaders, alive or dead. Nobody is told which leader it is, or how \
            many there are.",
        details: [
            Reading "The Tleilaxu cannot be named, since Face Dancers are not traitors.",
        ],
        see: [TRAITOR_CALL, SECRECY_TRAITORS],
        rulings: [ecaz_answer],
        sources: [Card, Reading],
        keywords: "ask, loyalty, spy",
    }

    NEXUS_CARD_MORITANI_BETRAYAL "nexus_card.moritani_betrayal" {
        title: "Moritani Nexus card: Betrayal",
        text: "Play this card at any time, and name a territory that has a Terror token. The token goes back to \
            Moritani's supply without being shown. If there are several, one is picked at random.",
        details: [
            "It is too late once Moritani has announced that it is revealing the token.",
            "The Aftermath token is not a Terror token, and cannot be removed.",
            "Nobody can tell later whether a token that Moritani places is the same one.",
        ],
        see: [TERROR_SUPPLY, TERROR_TRIGGER],
        sources: [Card],
        keywords: "remove, disarm, defuse",
    }

    NEXUS_CARD_MORITANI_CUNNING "nexus_card.moritani_cunning" {
        title: "Moritani Nexus card: Cunning",
        text: "Play this card as you place a Terror token from your supply. You may put it in any territory on \
            Arrakis, even one that already has a token, but never in the Hidden Mobile Stronghold or on a Homeworld.",
        details: [
            "It gives you no extra placing, and cannot be used to move a token that is already on the board.",
            "With Homeworlds, you may also use it when a high Grumman lets you add a token.",
            Reading "To use it with Grumman, you must have been able to add a token in the ordinary way.",
        ],
        see: [NEXUS_CARD_TERROR_ANYWHERE, TERROR_PLACE, GRUMMAN_HIGH, NEXUS_CARD_KARAMA],
        rulings: [cunning_terror_move, nexus_karama],
        sources: [Card, Reading],
        keywords: "desert, sand, rock, stack",
    }

    NEXUS_CARD_TERROR_ANYWHERE "nexus_card.terror_anywhere" {
        title: "A Terror token outside a stronghold",
        text: "A Terror token placed with the Moritani Nexus card stays where it is, and works in its territory as it \
            would in a stronghold. An entry into any sector of the territory lets Moritani reveal it.",
        details: [
            "Atomics destroys the forces in the whole territory, and a Sneak Attack lands in the sector that was \
                entered.",
            "Worms do not remove the token.",
            "If the territory has several tokens, Moritani may reveal only one of them for each entry.",
        ],
        see: [NEXUS_CARD_MORITANI_CUNNING, TERROR_TRIGGER, TERROR_ATOMICS, TERROR_SNEAK_ATTACK],
        rulings: [terror_stack],
        sources: [Card, Reading],
        keywords: "desert, sand, rock",
    }

    NEXUS_CARD_MORITANI_SECRET_ALLY "nexus_card.moritani_secret_ally" {
        title: "Moritani Nexus card: Secret Ally",
        text: "Play this card when you lose a battle that has a winner. Keep one of the Treachery cards that you \
            played, if it is one that you could have kept by winning.",
        details: [
            "A battle lost to a traitor has a winner, but an explosion or a call by both sides does not.",
        ],
        see: [MORITANI_ALLIANCE, AFTER_BATTLE_LOSER],
        sources: [Card],
        keywords: "save, retain, defeat",
    }
}
