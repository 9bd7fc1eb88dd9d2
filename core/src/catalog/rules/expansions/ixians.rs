//! The Ixians.

crate::catalog::rules::section! {
    ixians "The Ixians";

    IXIANS_STARTING_CARD "ixians.starting_card" {
        title: "The Ixians choose their starting card",
        text: "During setup, the Ixians draw 1 Treachery card for each faction in the game, look at them all and keep \
            1. They shuffle the rest and deal 1 to each other faction.",
        example: "With 6 factions, the Ixians look at 6 cards and keep 1. The other 5 are shuffled and dealt.",
        details: [
            "The Harkonnen draw their second starting card from the deck, and the Ixians do not see it.",
            "A Karama card cannot stop the Ixians from choosing their starting card.",
        ],
        see: [SETUP_CARDS, EXPANSIONS_SETUP_ORDER, IXIANS_BIDDING],
        sources: [IxRulebook],
        keywords: "draft, pick, opening hand, first card",
    }

    IXIANS_BIDDING "ixians.bidding" {
        title: "The Ixians see the auction cards and put one back",
        text: "In the Bidding phase, 1 more Treachery card than usual is drawn for the auctions. The Ixians look at \
            all the cards drawn and put 1 of them on the top or the bottom of the deck. The rest are shuffled and \
            auctioned.",
        example: "If 5 cards are to be auctioned, the Ixians look at 6 and put 1 back.",
        details: [
            "The Ixians do this even when their hand is full.",
            "Only the Ixians know which cards were drawn, and even they do not know the order in which the cards will \
                come up. The Atreides still see each card as it comes up for auction.",
            "A Karama card can stop this if it is played before the cards are drawn. The usual number is then drawn, \
                and the Ixians see none of them in that phase.",
            "With Homeworlds, a faction that occupies Ix looks at the cards and puts one back instead of the Ixians.",
        ],
        see: [BIDDING_DEAL, IXIANS_TECHNOLOGY, RICHESE_BIDDING_ORDER, IX_OCCUPIED],
        sources: [IxRulebook],
        keywords: "extra card, peek, preview, bury, remove card, ixian bidding power",
    }

    IXIANS_TECHNOLOGY "ixians.technology" {
        title: "Technology: the Ixians swap a card up for auction",
        text: "In the Advanced game, once in each Bidding phase, the Ixians may take the card that is about to be \
            auctioned into their hand and put up a card from their hand in its place. They must do so before anyone \
            bids on it and before the Atreides look at it.",
        details: [
            "The Ixians decide to swap without seeing which card is next. Neither card is shown in the swap.",
            Reading "Only a card drawn for the ordinary auctions can be swapped, and not a card from Richese's cache \
                or the Black Market.",
            "A Karama card can stop the swap, and the Ixians cannot try again in that phase.",
        ],
        see: [IXIANS_BIDDING, ATREIDES_BIDDING],
        sources: [IxRulebook, Reading],
        keywords: "exchange, replace, switch auction card, substitute",
        advanced: true,
    }

    IXIANS_CYBORG_STRENGTH "ixians.cyborg_strength" {
        title: "An Ixian Cyborg counts as 2 in battle",
        text: "Each Ixian Cyborg counts as 2 toward the number dialed in a battle. In the Advanced game, a Cyborg \
            counts as 2 if it is supported with 1 spice, and as 1 if it is not.",
        example: "With 3 Cyborgs, the Ixians can dial up to 6. In the Advanced game that takes 3 spice, and with no \
            spice they can dial up to 3.",
        details: [
            "A Karama card played before the Battle Plans are revealed makes each Cyborg count as 1 for that battle.",
            Reading "In the Advanced game, that Karama card makes a Cyborg count as 1 with 1 spice and as a half \
                without. The printed effect covers only the Basic game.",
        ],
        see: [IXIANS_SUBOID_STRENGTH, IXIANS_SUBSTITUTION, COMBAT_SUPPORT, BATTLE_DIAL],
        sources: [IxRulebook, Reading],
        keywords: "strength, double, worth, ixian elite, robot, combat value",
    }

    IXIANS_SUBOID_STRENGTH "ixians.suboid_strength" {
        title: "An Ixian Suboid counts as a half in battle",
        text: "Each Ixian Suboid counts as a half toward the number dialed in a battle, so the Ixians can dial halves \
            even in the Basic game. In the Advanced game a Suboid still counts as a half: it needs no spice, and spice \
            cannot make it stronger.",
        example: "With 5 Suboids, the Ixians can dial up to 2 and a half in either game, and they pay no spice for \
            it.",
        details: [
            "A Karama card cannot change a Suboid's strength.",
        ],
        see: [IXIANS_CYBORG_STRENGTH, IXIANS_SUBSTITUTION, COMBAT_SUPPORT, BATTLE_DIAL],
        sources: [IxRulebook],
        keywords: "worth, strength, weak, ixian regular troops, combat value",
    }

    IXIANS_CYBORG_MOVEMENT "ixians.cyborg_movement" {
        title: "Ixian Cyborgs move 2 territories",
        text: "Ixian forces that move together may go up to 2 territories if at least 1 of them is a Cyborg. Suboids \
            on their own move only 1 territory. With ornithopters, the Ixians move up to 3 territories either way.",
        example: "Without ornithopters, 1 Cyborg and 4 Suboids can move 2 territories together. The 4 Suboids alone \
            can move only 1.",
        details: [
            "A Karama card can cut the Cyborgs' range to 1 territory for one move. It does not affect a move with \
                ornithopters, which still reaches 3.",
        ],
        see: [MOVEMENT_RANGE, MOVEMENT_ORNITHOPTERS],
        sources: [IxRulebook],
        keywords: "distance, far, speed, range, suboid movement",
    }

    IXIANS_CYBORG_COLLECTION "ixians.cyborg_collection" {
        title: "An Ixian Cyborg collects 3 spice",
        text: "In Spice Collection, each Ixian Cyborg collects up to 3 spice, whether or not the Ixians occupy \
            Arrakeen or Carthag. Each Suboid collects at the usual rate, which is 2 spice, or 3 if the Ixians occupy \
            one of those cities.",
        example: "The Ixians have 2 Cyborgs and 1 Suboid on 10 spice. They collect 8, or 9 if they occupy Arrakeen or \
            Carthag.",
        details: [
            "A Karama card cannot stop a Cyborg from collecting 3 spice.",
        ],
        see: [COLLECTION_RATE, HMS_COLLECT],
        sources: [IxRulebook],
        keywords: "harvest, carry, rate",
    }

    IXIANS_CYBORG_REVIVAL "ixians.cyborg_revival" {
        title: "Reviving Ixian Cyborgs and Suboids",
        text: "Beyond their free revival, the Ixians pay 3 spice to revive a Cyborg and 2 spice to revive a Suboid. \
            The limit of 1 starred force revived per turn does not apply to Cyborgs.",
        example: "The Ixians revive 2 Cyborgs and 1 Suboid, and take a Cyborg as their 1 free revival. They pay 3 for \
            the other Cyborg and 2 for the Suboid, which is 5 spice.",
        details: [
            "Each Cyborg counts as 1 force toward the usual limit on forces revived in a turn.",
            Reading "When the Emperor pays to revive extra forces for the Ixians as its ally, it also pays 3 spice for \
                each Cyborg.",
            "With Homeworlds, paying for a Cyborg while Ix is high also brings back up to 2 Suboids for free.",
        ],
        see: [REVIVAL_PRICE, REVIVAL_ELITE, EMPEROR_ALLIANCE_REVIVAL, IX_HIGH],
        rulings: [ix_bonus],
        sources: [IxRulebook, Reading],
        keywords: "cost, price, many",
    }

    IXIANS_SUBSTITUTION "ixians.substitution" {
        title: "The Ixians give up Suboids to save Cyborgs",
        text: "After the Ixians win a battle and take their losses, they may send surviving Suboids from that \
            territory to the Tanks. Each Suboid sent brings 1 Cyborg that was lost in this battle back to the \
            territory.",
        example: "The Ixians have 2 Cyborgs and 6 Suboids in a Basic game battle. They dial 6 and win, losing both \
            Cyborgs and 4 Suboids. They then send the last 2 Suboids to the Tanks and get both Cyborgs back.",
        details: [
            "A Cyborg that was already in the Tanks before the battle cannot come back in this way.",
            "A Karama card can stop the exchange for one battle.",
        ],
        see: [IXIANS_CYBORG_STRENGTH, IXIANS_SUBOID_STRENGTH, AFTER_BATTLE_WINNER_LOSSES],
        sources: [IxRulebook],
        keywords: "substitution, substitute, swap, replace casualties, sacrifice suboids, absorb losses",
    }

    IXIANS_ALLIANCE "ixians.alliance" {
        title: "The Ixians' ally may replace a card it bought",
        text: "Right after buying a Treachery card in the Bidding phase, the Ixians' ally may discard that card and \
            draw the top card of the deck instead.",
        details: [
            "The ally may replace a card bought on Richese's Black Market, but not a card from Richese's cache.",
            "If the Harkonnen are the ally, they may replace the card that they bought, but not their bonus card.",
            "A Karama card can stop one such exchange, and the ally then keeps the card that it bought.",
        ],
        see: [BIDDING_SALE, RICHESE_BLACK_MARKET, HARKONNEN_BONUS_CARD],
        sources: [IxRulebook, ChoamRulebook],
        keywords: "alliance advantage, ally benefit, redraw, mulligan, allying with ixians",
    }

    IXIANS_SPECIAL_KARAMA "ixians.special_karama" {
        title: "Ixian special Karama: move the stronghold",
        text: "In the Advanced game, once per game, the Ixians may spend a Karama card during their own turn of the \
            Shipment and Movement phase to move the Hidden Mobile Stronghold up to 2 territories. They still get their \
            usual shipment and move.",
        details: [
            "The usual limits on moving the Hidden Mobile Stronghold apply. Ixian forces must be inside, it cannot \
                leave, cross or enter the storm, and it must end at a territory that is not a stronghold.",
            Reading "The Hidden Mobile Stronghold collects spice along the way, as on its usual move.",
            "With Homeworlds, the Hidden Mobile Stronghold cannot move while Ix is low or occupied, even by this \
                power.",
        ],
        see: [HMS_MOVE, HMS_COLLECT, EXPANSIONS_SPECIAL_KARAMA, IX_LOW],
        sources: [IxRulebook, Reading],
        keywords: "extra hms move, relocate",
        advanced: true,
    }

    HMS_PLACE "hms.place" {
        title: "Placing the Hidden Mobile Stronghold",
        text: "After the first turn's storm has moved, the Ixians place the Hidden Mobile Stronghold so that it points \
            at one sector of any territory that is not a stronghold. That sector must be clear of the storm.",
        details: [
            "The Hidden Mobile Stronghold may point at the Polar Sink.",
            Reading "The Hidden Mobile Stronghold cannot be placed at a sector that is in the storm.",
        ],
        see: [HMS_STRONGHOLD, HMS_MOVE, IXIANS_START, EXPANSIONS_SETUP_ORDER],
        sources: [IxRulebook, Reading],
        keywords: "initial location, starts, put, setup",
    }

    HMS_STRONGHOLD "hms.stronghold" {
        title: "The Hidden Mobile Stronghold is a stronghold",
        text: "The Ixians' Hidden Mobile Stronghold is a territory of its own and a stronghold. At most 2 factions can \
            occupy it, and it counts toward victory for whoever holds it. The storm and worms never harm the forces \
            inside.",
        details: [
            "The Hidden Mobile Stronghold gives no spice income and no ornithopters.",
            "Forces inside the Hidden Mobile Stronghold are not in the territory that it points at.",
            "Enemies inside the Hidden Mobile Stronghold fight each other even when it points at the Polar Sink.",
        ],
        see: [HMS_ENTER, HMS_MOVE, HMS_STORM, STRONGHOLD_LIMIT],
        sources: [IxRulebook],
        keywords: "ixian base, moving city, floating, sixth stronghold, counts for win, immune",
    }

    HMS_MOVE "hms.move" {
        title: "Moving the Hidden Mobile Stronghold",
        text: "From turn 2 on, before the storm is dialed or its card is shown, the Ixians may move the Hidden Mobile \
            Stronghold up to 3 territories if they have forces inside. It must end pointing at a sector of a territory \
            that is not a stronghold, and it cannot leave, cross or enter the storm.",
        details: [
            "All the forces inside the Hidden Mobile Stronghold travel with it, whoever owns them.",
            "No faction but the Ixians ever moves the Hidden Mobile Stronghold, even one that holds it.",
            Reading "The Hidden Mobile Stronghold may cross strongholds on its way.",
            Reading "The Hidden Mobile Stronghold may go out and come back, ending where it began.",
            "A Karama card can stop this move for the turn. The Hidden Mobile Stronghold then stays where it is and \
                collects nothing.",
            "In this program, the Hidden Mobile Stronghold takes the route with the most spice unless the Ixians name \
                another.",
            "With Homeworlds, the Hidden Mobile Stronghold cannot move while Ix is low or occupied.",
        ],
        see: [HMS_COLLECT, IXIANS_SPECIAL_KARAMA, HMS_STORM, IX_LOW],
        sources: [IxRulebook, Reading],
        keywords: "far, range, distance, relocate, timing, speed",
    }

    HMS_COLLECT "hms.collect" {
        title: "The Hidden Mobile Stronghold collects as it moves",
        text: "As the Hidden Mobile Stronghold moves, the Ixians may collect spice from each sector that it leaves, \
            crosses or reaches. From each of those sectors they take up to 2 spice for every Ixian force inside.",
        example: "With 2 Ixian forces inside, the stronghold passes piles of 10, 6 and 3 spice. The Ixians take 4, 4 \
            and 3, which is 11 spice.",
        details: [
            Reading "The Ixians collect from each pile of spice only once in a move, even if the stronghold passes it \
                twice.",
            "A Cyborg inside counts for 2 spice here, just as a Suboid does. Other factions' forces inside add \
                nothing.",
            "The Hidden Mobile Stronghold collects nothing if it does not move.",
        ],
        see: [HMS_MOVE, IXIANS_SPECIAL_KARAMA],
        sources: [IxRulebook, Reading],
        keywords: "harvest, pick up, passing over spice, scoop",
    }

    HMS_ENTER "hms.enter" {
        title: "Entering and leaving the Hidden Mobile Stronghold",
        text: "Only the Ixians may ship straight into the Hidden Mobile Stronghold, and they pay the stronghold price \
            of 1 spice per force. Other factions move in from the territory that it points at, which counts as moving \
            1 territory. Leaving is the same step in reverse.",
        example: "The stronghold points at the Polar Sink. Forces in the Polar Sink can move in with a range of 1. \
            Forces in a territory next to the Polar Sink need a range of at least 2.",
        details: [
            "The Ixians may ship into the Hidden Mobile Stronghold no matter who holds it. The limit of 2 factions in \
                a stronghold still applies.",
            "In the Advanced game, a Bene Gesserit advisor may accompany an Ixian shipment into the Hidden Mobile \
                Stronghold.",
            "A Fremen worm ride may end inside the Hidden Mobile Stronghold.",
        ],
        see: [HMS_STRONGHOLD, HMS_STORM, STRONGHOLD_LIMIT, BENE_GESSERIT_ACCOMPANY],
        sources: [IxRulebook],
        keywords: "attack, invade, exit, get inside, access, capture",
    }

    HMS_STORM "hms.storm" {
        title: "The Hidden Mobile Stronghold in the storm",
        text: "While the storm covers the sector that the Hidden Mobile Stronghold points at, it is treated like any \
            stronghold in the storm. No forces can enter or leave it, and no battle is fought inside.",
        details: [
            Reading "The printed rules do not say how the storm affects entering, leaving or fighting in the Hidden \
                Mobile Stronghold, so it follows the other strongholds.",
            "The storm does not harm the forces inside the Hidden Mobile Stronghold.",
            "A storm over a different sector of the same territory does not close the Hidden Mobile Stronghold.",
        ],
        see: [STORM_BLOCK, BATTLE_STORM, HMS_STRONGHOLD, HMS_MOVE],
        sources: [Reading],
        keywords: "trapped, stuck, covered",
    }
}
