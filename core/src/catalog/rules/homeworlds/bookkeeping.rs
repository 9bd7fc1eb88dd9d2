//! How the program keeps track of the worlds.

crate::catalog::rules::section! {
    bookkeeping "How the program keeps track of the worlds";

    HOMEWORLD_LOCATION "homeworld.location" {
        title: "Promises about territories do not cover worlds",
        text: "A Homeworld is its own kind of place, and is never treated as a territory or given a sector. A promise \
            about territories, such as an answer to Truthtrance, does not cover worlds.",
        example: "The Emperor answers a Truthtrance by saying that it will ship to a territory this turn. Shipping to \
            Caladan would not keep that promise.",
        see: [HOMEWORLD_NOT_TERRITORY, TRUTHTRANCE_BINDING],
        sources: [Reading],
    }

    HOMEWORLD_ATOMIC "homeworld.atomic" {
        title: "Forces are sent all together or not at all",
        text: "Whenever you send forces somewhere, you say exactly which kinds go and where they come from. The \
            program either sends all of them, or refuses and changes nothing.",
        details: [
            "If something interrupts the action, such as a Karama card, the program checks it again before any force \
                moves.",
        ],
        see: [HOMEWORLD_EMPEROR, OCCUPATION_NEVER],
        sources: [Reading],
    }

    HOMEWORLD_AUTOMATIC "homeworld.automatic" {
        title: "What the program does for Homeworlds without asking",
        text: "The program turns Homeworld cards over, gives claims to occupy worlds, pays fixed income and takes \
            losses that leave no choice, all without asking you to confirm. It records each of these in the log.",
        details: [
            "When there is a real choice, the program asks the one faction that has it, and the answer holds for that \
                one occasion only.",
        ],
        see: [HOMEWORLD_FLIP, OCCUPATION_SOLE, HOMEWORLD_ONCE],
        sources: [Reading],
    }

    HOMEWORLD_ONCE "homeworld.once" {
        title: "Payments, losses and claims happen only once",
        text: "Each payment, each loss and each claim to occupy a Homeworld happens exactly once, even if you save and \
            reload the game or try an action again.",
        details: [
            "Looking at the game, or previewing what an action would do, changes nothing.",
            "If the record of past claims is lost, the program never rebuilds it from the forces on the board.",
        ],
        see: [OCCUPATION_NEVER, OCCUPATION_INCOME, HOMEWORLD_AUTOMATIC],
        sources: [Reading],
    }

    HOMEWORLD_PUBLIC "homeworld.public" {
        title: "What everyone knows about the Homeworlds",
        text: "Everyone can see the forces on each Homeworld, whether it is high or low, and who has a claim to occupy \
            it.",
        details: [
            "Whether the program offers you a choice never depends on another faction's hand, its spice, its face-down \
                tokens or the value of its No-Field.",
            "A bot sees only what a player in its seat would see, and has the same legal choices.",
        ],
        see: [SECRECY_BOARD, HOMEWORLD_NO_FIELD, OCCUPATION_OCCUPIER],
        sources: [Reading],
        keywords: "public, secret, hidden",
    }
}
