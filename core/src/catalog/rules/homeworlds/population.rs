//! Reserves and population.

crate::catalog::rules::section! {
    population "Reserves and population";

    HOMEWORLD_MODULE "homeworld.module" {
        title: "The Homeworlds module",
        text: "Homeworlds is an optional module in which each faction keeps its reserves on a world of its own, which \
            other factions can invade. Only the worlds of the factions in the game are used.",
        details: [
            "You can use the module in the Basic or the Advanced game, with any factions.",
            "Playing with Homeworlds does not bring in any other module.",
            "Without the module, none of the rules about Homeworlds apply.",
        ],
        see: [HOMEWORLD_CUSTODY, HOMEWORLD_FACES, HOMEWORLD_SETUP, OCCUPATION_OCCUPIER],
        sources: [EcazRulebook, Reading],
        keywords: "overview, introduction, home planets work, variant, explained, basics",
    }

    HOMEWORLD_SETUP "homeworld.setup" {
        title: "Setting up the Homeworlds",
        text: "When the starting forces are placed, you put your reserves on your Homeworld. Every world starts high, \
            and none starts occupied.",
        details: [
            "The worlds are filled once, after the Bene Gesserit prediction and the choice of traitors, and before the \
                starting Treachery cards are dealt.",
            "The Fremen, the Bene Gesserit and Moritani place their starting forces on Arrakis after that, and take \
                them from their worlds.",
            "The Fremen choose how many of their starred forces stay on the Southern Hemisphere.",
            "When setup is over, Caladan, Giedi Prime and the Southern Hemisphere each hold 10 forces, Junction holds \
                15 and Wallach IX holds 19.",
            "Kaitain starts with all 20 of the Emperor's forces in the Basic game. In the Advanced game it starts with \
                the 15 ordinary forces, and Salusa Secundus with the 5 Sardaukar.",
            "Ix starts with 10 Suboids and 4 Cyborgs. Tleilax, Tupile and Richese each start with 20 forces, and Ecaz \
                and Grumman each start with 14.",
            "Nobody gains a claim to occupy a world during setup.",
        ],
        see: [SETUP_FORCES, HOMEWORLD_CUSTODY, EXPANSIONS_SETUP_ORDER],
        sources: [EcazRulebook, Reading],
        keywords: "starting population, initial, begin",
    }

    HOMEWORLD_CUSTODY "homeworld.custody" {
        title: "Reserves and garrisons on Homeworlds",
        text: "Your reserves are the forces that you have on your own Homeworld. Forces that you have on another \
            faction's world are called a garrison, and they are nobody's reserves.",
        example: "The Harkonnen have 8 forces on Arrakis, 6 on Giedi Prime, 4 on Caladan and 2 in the Tanks. Their \
            reserves are only the 6 on Giedi Prime.",
        details: [
            "In the Advanced game, the Emperor's reserves are its forces on both Kaitain and Salusa Secundus.",
            "Your forces on Arrakis, on your own worlds, in garrisons and in the Tanks always add up to 20.",
            "Among those 20, the Fremen have 3 Fedaykin, the Emperor has 5 Sardaukar and the Ixians have 7 Cyborgs. \
                All 7 Cyborgs may be on Ix at once.",
        ],
        see: [HOMEWORLD_POPULATION, HOMEWORLD_SHIPMENT, HOMEWORLD_GARRISON_DEPARTURE, GAME_PIECES],
        sources: [EcazRulebook, Reading],
        keywords: "garrison meaning, reserves kept, stationed",
    }

    HOMEWORLD_POPULATION "homeworld.population" {
        title: "The population of a Homeworld",
        text: "The population of your Homeworld is the number of your own forces on it, with each starred force \
            counting as 1. Other factions' forces there never count. Salusa Secundus counts only the Emperor's \
            Sardaukar.",
        example: "Ix holds 3 Suboids, 2 Cyborgs and 4 Harkonnen forces. Its population is 5.",
        see: [HOMEWORLD_FLIP, MANIFEST_RANGES, HOMEWORLD_EMPEROR, HOMEWORLD_NO_FIELD],
        sources: [EcazRulebook, Card, Reading],
        keywords: "population meaning, count, inhabitants, natives",
    }

    HOMEWORLD_FLIP "homeworld.flip" {
        title: "When a Homeworld turns high or low",
        text: "Your Homeworld is high while you have at least as many forces on it as the high side of its card asks \
            for, and low otherwise. The card turns over as soon as forces have finished arriving or leaving, in any \
            phase and in either direction.",
        example: "Caladan is high with 6 or more Atreides forces. The Atreides have 7 there and ship 2, so Caladan \
            turns low at once. It turns high again as soon as they revive 1 force.",
        details: [
            "Salusa Secundus counts only Sardaukar, and is high with 2 or more.",
            "The card is checked after each complete change, such as a whole shipment, a whole revival or one side's \
                losses in a battle.",
            "An action is judged by the side that the card showed before it, and is never judged again force by force. \
                Turning low does not undo the action that caused it.",
            "The high faces of the Southern Hemisphere and Tleilax, which place revived forces, look at the card once \
                those forces are in reserves. A revival that itself turns one of those worlds high can therefore use \
                its high face.",
        ],
        see: [HOMEWORLD_POPULATION, MANIFEST_RANGES, HOMEWORLD_FACES, OCCUPATION_OBSERVE],
        rulings: [threshold_timing, salusa_at_two, occupied_side],
        sources: [EcazRulebook, Reading],
        keywords: "flip, threshold, high low meaning, drop below, switch sides",
    }

    HOMEWORLD_FACES "homeworld.faces" {
        title: "Which faces of a Homeworld card apply",
        text: "A Homeworld card has three effects, called faces. The high face applies while the world is high, the \
            low face applies while it is low or occupied, and the occupied face applies while it has an occupier.",
        example: "Wallach IX is occupied, and the Bene Gesserit are back up to 11 forces there, so all three faces \
            apply. The high face allows 2 spiritual advisors and the low face forbids any, so they send none.",
        details: [
            "When the high face and the low face both apply, one that forbids something beats one that allows it.",
            "An occupied world still turns high when its own faction has enough forces there. It then has its high \
                battle number, and no longer gives the extra free revival or the extra spice of charity.",
        ],
        see: [HOMEWORLD_FLIP, OCCUPATION_OCCUPIER, HOMEWORLD_LOW_REVIVAL, HOMEWORLD_LOW_CHARITY],
        rulings: [occupied_side],
        sources: [EcazRulebook, Reading],
        keywords: "advantage, penalty, sides, both apply",
    }

    HOMEWORLD_LOW_REVIVAL "homeworld.low_revival" {
        title: "A low world gives one more free revival",
        text: "While your Homeworld is low, you may revive 1 more force for free each turn.",
        example: "The Atreides usually revive 2 forces for free. With Caladan low, they may revive 3 together, all for \
            free.",
        details: [
            "A low Salusa Secundus does not give the extra free revival.",
            "Your limit on forces revived in a turn rises only if your free revivals would exceed it. Low Atreides may \
                revive 3 forces in all, and low Fremen may revive 4.",
            "If the Fremen have granted their ally 3 free revivals, the extra one comes on top, for 4.",
            "The Recruits card doubles your free revivals after the extra one is added, to at most 7.",
            "The side of the card is checked before each revival, and the free revivals that you have already used \
                this turn count against the number. If one revival turns your world high, a later one no longer has \
                the bonus.",
            "Anything that stops your free revival stops the extra one too.",
        ],
        see: [REVIVAL_PRICE, REVIVAL_LIMIT, FREMEN_ALLIANCE_REVIVAL, CARD_RECRUITS],
        rulings: [low_revival_limit, occupied_side],
        sources: [EcazRulebook, Reading],
        keywords: "low threshold bonus, additional revive",
    }

    HOMEWORLD_LOW_CHARITY "homeworld.low_charity" {
        title: "A low world gives one more spice of charity",
        text: "While your Homeworld is low, you take 1 extra spice from the bank whenever you collect CHOAM Charity.",
        example: "The Harkonnen have no spice, and Giedi Prime is low. They take the usual 2 spice of charity and 1 \
            more, for 3.",
        details: [
            "A low Salusa Secundus does not give the extra spice.",
            "A low world does not make you eligible for charity. You get the extra spice only when you really collect \
                some.",
            "The extra spice always comes from the bank, even when CHOAM pays the rest of your charity.",
            "The bonus is also added to CHOAM's own income in the CHOAM Charity phase, and to the charity that the \
                Bene Gesserit always take in the Advanced game.",
            Reading "CHOAM's Inflation token doubles or cancels the extra spice along with the rest.",
        ],
        see: [CHARITY_CLAIM, CHOAM_CHARITY, BENE_GESSERIT_CHARITY, CHOAM_INFLATION_EFFECT],
        rulings: [occupied_side],
        sources: [EcazRulebook, Reading],
        keywords: "low threshold bonus, additional charity",
    }

    HOMEWORLD_RETURNS "homeworld.returns" {
        title: "Revived and returned forces go to your Homeworld",
        text: "Forces that you revive by any means, and forces that are sent back to your reserves, land on your own \
            Homeworld, even if invaders are there.",
        details: [
            "Being sent back to reserves is not a revival, and uses up none of your revivals for the turn.",
            "In the Advanced game, the Emperor's ordinary forces land on Kaitain and its Sardaukar on Salusa \
                Secundus.",
        ],
        see: [HOMEWORLD_CUSTODY, HOMEWORLD_EMPEROR, REVIVAL_LIMIT],
        rulings: [emperor_returns],
        sources: [EcazRulebook, Reading],
        keywords: "revived troops arrive, destination, invaded",
    }

    HOMEWORLD_EMPEROR "homeworld.emperor" {
        title: "The Emperor's two Homeworlds",
        text: "In the Basic game, Kaitain holds all of the Emperor's reserves. In the Advanced game the Emperor also \
            has Salusa Secundus, and each of the two worlds is high or low, is fought over and is occupied separately. \
            Revived ordinary forces then go to Kaitain, and revived Sardaukar go to Salusa Secundus.",
        details: [
            "Forces that return to reserves without being revived, as after a Face Dancer, are divided in the same \
                way. A shipment home goes to the world that the Emperor names.",
            "Sardaukar on Kaitain count toward Kaitain's population. Ordinary forces on Salusa Secundus defend it, but \
                do not count toward its population.",
            "Whenever the Emperor takes forces from reserves, it may use both worlds, and says how many ordinary \
                forces and how many Sardaukar come from each.",
            "If the Emperor names more forces than a world holds, the action is refused. The shortfall is never taken \
                from the other world instead.",
        ],
        see: [HOMEWORLD_EMPEROR_TRANSFER, HOMEWORLD_POPULATION, HOMEWORLD_RETURNS],
        rulings: [emperor_returns],
        sources: [EcazRulebook, Reading],
        keywords: "kaitain and salusa, second planet, split reserves",
    }

    HOMEWORLD_EMPEROR_TRANSFER "homeworld.emperor_transfer" {
        title: "The Emperor moves forces between its worlds",
        text: "In the Advanced game, the Emperor may use its move for the turn to take any mix of its forces from \
            Kaitain to Salusa Secundus, or from Salusa Secundus to Kaitain. That move costs no spice.",
        details: [
            "All of the forces go in the same direction.",
            "Invaders on either world do not prevent the move.",
            "The extra move from Hajr cannot be used in this way.",
            "The move is not a shipment, and sets off nothing that a shipment would.",
        ],
        see: [HOMEWORLD_EMPEROR, HOMEWORLD_NO_OTHER_ROUTE, CARD_HAJR],
        sources: [EcazRulebook, Reading],
        keywords: "transfer, shift, kaitain to salusa",
        advanced: true,
    }

    HOMEWORLD_BASIC_ELITES "homeworld.basic_elites" {
        title: "Starred forces in the Basic game with Homeworlds",
        text: "In the Basic game with Homeworlds, the Emperor's Sardaukar and the Fremen's Fedaykin stay distinct from \
            ordinary forces wherever they are. Each has a strength of only 1, and they are not limited to one revival \
            a turn.",
        details: [
            "Their owner chooses whether starred or ordinary forces are placed, moved or lost.",
            "The Ixians use their own rules for Cyborgs in both the Basic and the Advanced game.",
        ],
        see: [GAME_PIECES, REVIVAL_ELITE, SOUTHERN_HEMISPHERE_HIGH, IXIANS_CYBORG_STRENGTH],
        sources: [EcazRulebook, Reading],
        keywords: "sardaukar, fedaykin, elite",
    }

    HOMEWORLD_NO_FIELD "homeworld.no_field" {
        title: "No-Field tokens and Homeworlds",
        text: "Shipping a face-down No-Field token takes no forces from the world Richese. Its population drops only \
            when the token is revealed and the forces come from reserves. A No-Field can be shipped only to Arrakis, \
            never to another faction's world.",
        example: "Richese has 12 forces on its world and ships the No-Field worth 5. The world stays high with 12 \
            until the token is revealed, and then turns low with 7.",
        see: [RICHESE_NO_FIELD_SHIP, RICHESE_NO_FIELD_REVEAL, RICHESE_HIGH, RICHESE_LOW],
        rulings: [no_field_worlds],
        sources: [Reading],
    }
}
