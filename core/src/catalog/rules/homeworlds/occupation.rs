//! Occupation.

crate::catalog::rules::section! {
    occupation "Occupation";

    OCCUPATION_SOLE "occupation.sole" {
        title: "Occupying a world by being alone on it",
        text: "If yours are the only forces on another faction's Homeworld, you at once gain a claim to it, which \
            makes you its occupier. No battle is needed.",
        example: "The Atreides have shipped every force off Caladan. The Harkonnen ship 1 force there, and occupy it \
            immediately.",
        details: [
            "A single force of any other faction keeps you from being alone, whether it belongs to the world's own \
                faction or even to your ally.",
            "Being alone is checked after each complete change of forces, so you can also gain the claim when the \
                others leave or die.",
            "If you are not alone, you still gain a claim by having forces there when the turn ends.",
        ],
        see: [OCCUPATION_OCCUPIER, OCCUPATION_TURN_END, OCCUPATION_OBSERVE, HOMEWORLD_BATTLE_STEPS],
        rulings: [occupation_rivals, occupation_expiry, occupied_side],
        sources: [EcazRulebook, Reading],
        keywords: "conquer, capture, empty, undefended, unopposed",
    }

    OCCUPATION_TURN_END "occupation.turn_end" {
        title: "Claims to a world at the end of a turn",
        text: "At the very end of a turn, every faction with forces on another faction's Homeworld gains a claim to \
            occupy it, whether or not it is alone there.",
        details: [
            "The claims are gained after everything in the Mentat Pause, including the victory check, and before the \
                turn number changes.",
        ],
        see: [OCCUPATION_TURN_START, OCCUPATION_OCCUPIER, OCCUPATION_SOLE],
        rulings: [occupation_expiry, occupied_side],
        sources: [EcazRulebook, Reading],
        keywords: "contested, remain",
    }

    OCCUPATION_TURN_START "occupation.turn_start" {
        title: "Claims to a world at the start of a turn",
        text: "As a new turn starts, the last turn's claims to occupy Homeworlds expire. Every faction with forces on \
            another faction's world then gains a new claim to it, whether or not it is alone there.",
        example: "The Harkonnen occupied Caladan in turn 3, and lost all their forces there in the same turn. Their \
            claim expires as turn 4 starts. With even 1 force still there, they would have gained a new one.",
        details: [
            "The new claims are separate from those gained at the end of the last turn, and come after the turn number \
                has gone up.",
            "They come before any advantage or card is used in the Storm phase, even before the Hidden Mobile \
                Stronghold moves.",
            "Only the occupier before the change of turn and the occupier after it are compared. A faction that is \
                both has no break in its occupation, and loses nothing.",
        ],
        see: [OCCUPATION_TURN_END, OCCUPATION_OCCUPIER, HMS_MOVE],
        rulings: [occupation_expiry, occupied_side],
        sources: [EcazRulebook, Reading],
        keywords: "occupation ends, liberate, expire, retake",
    }

    OCCUPATION_OCCUPIER "occupation.occupier" {
        title: "Who occupies a Homeworld",
        text: "You gain a claim to another faction's Homeworld by being the only faction with forces there, or by \
            having forces there as a turn ends or starts. A world has at most one occupier, which is the faction that \
            most recently gained or renewed a claim. A claim lasts until the turn ends, even if your forces there die \
            or leave.",
        details: [
            "The faction whose world is occupied still revives, ships and fights.",
            "You hold at most one claim to each world. Gaining another, as by being found alone there again, renews \
                it.",
            "If several factions gain claims at the same moment, the previous occupier comes first, and the others \
                follow in storm order.",
            "When the occupier's claim ends, the next faction that still has a claim takes over.",
        ],
        see: [OCCUPATION_SOLE, OCCUPATION_TURN_START, OCCUPATION_INCOME, HOMEWORLD_FACES],
        rulings: [occupation_rivals, occupation_expiry, occupied_side],
        sources: [EcazRulebook, Reading],
        keywords: "occupation, control, occupied meaning, conquer planet, become occupier, captured, requirements",
    }

    OCCUPATION_OBSERVE "occupation.observe" {
        title: "When the Homeworlds are checked",
        text: "All the Homeworlds are checked once after each complete change of forces, to see whether a card turns \
            over or an invader is now alone on a world. The check comes before any income, reaction or discard that \
            follows from the change.",
        details: [
            "A shipment is one change, from all the places that its forces leave to their arrival. An Ambassador's \
                shipment is one change too.",
            "Sending a spiritual advisor is one change, and so is the Emperor's move between its worlds.",
            "A revival is one change, including one by a Tleilaxu Ghola card or a Karama card.",
            "Placing forces by a Homeworld's face, revealing a No-Field and making a Sneak Attack are each one \
                change.",
            "The forces that a card sends back to reserves, or takes as its cost, are one change.",
            "One side's losses in a battle are one change, and so is the Ixians' trade of Suboids for Cyborgs.",
            "When a Face Dancer sends the winner's forces home and replaces them, the two together are one change.",
            "One action, such as a battle, can hold several changes, so it is not enough to check only when the action \
                is over.",
        ],
        see: [HOMEWORLD_FLIP, OCCUPATION_SOLE, HOMEWORLD_BATTLE_STEPS, OCCUPATION_NEVER],
        sources: [Reading],
        keywords: "timing",
    }

    OCCUPATION_SIMULTANEOUS "occupation.simultaneous" {
        title: "Claims to a world when both sides die together",
        text: "When both sides call a traitor, or a Lasgun and a Shield explode, all the forces that are lost die \
            together, and only then are the Homeworlds checked. Nobody comes to occupy a world just because its forces \
            were the last to be picked up.",
        details: [
            "In an explosion on a world, the invaders' forces are removed first and then the losses that the world's \
                own faction chooses, with no check in between.",
        ],
        see: [HOMEWORLD_EXPLOSION, TRAITOR_BOTH, OCCUPATION_OBSERVE],
        sources: [Reading],
        keywords: "simultaneous",
    }

    OCCUPATION_NEVER "occupation.never" {
        title: "When the Homeworlds are not checked",
        text: "A Homeworld never turns over or becomes occupied halfway through a change of forces, during setup, or \
            because of an action that was only announced, was stopped or was refused.",
        details: [
            "Looking at a game or loading a saved one does not check the worlds either.",
            "A check never pays any spice by itself. An occupier takes its income from the bank in Spice Collection.",
        ],
        see: [OCCUPATION_OBSERVE, OCCUPATION_INCOME],
        sources: [Reading],
    }

    OCCUPATION_CHANGE "occupation.change" {
        title: "When a world's occupier changes",
        text: "When a Homeworld's occupier changes, any protection that the world gives and any share of payments pass \
            to the new occupier at once. If the change moves Duke Vidal or lowers a hand limit, the handover or the \
            discard waits until the current battle, auction or arrival of forces is over.",
        details: [
            "The protections are those of Wallach IX against the Voice, Tleilax against Face Dancers and Grumman \
                against Terror tokens.",
            "Duke Vidal goes to the occupier of the world Ecaz, and the larger hand limit to the occupier of Tupile \
                and its ally.",
        ],
        see: [OCCUPATION_OCCUPIER, OCCUPATION_SPLIT, ECAZ_OCCUPIED, TUPILE_OCCUPIED],
        sources: [Reading],
        keywords: "new occupier, changes hands",
    }

    OCCUPATION_INCOME "occupation.income" {
        title: "The spice for occupying a Homeworld",
        text: "In Spice Collection, the occupier of each Homeworld takes the spice shown on its card from the bank. \
            Most worlds pay 2, but Wallach IX and Richese pay 1, and Salusa Secundus pays nothing.",
        example: "The Harkonnen occupy Caladan and Wallach IX. They take 2 spice for the first and 1 for the second, \
            for 3.",
        details: [
            "Occupied worlds pay in the Basic game as well as in the Advanced game.",
            "Each world pays once a turn, to whoever is its occupier at that moment.",
            "The spice comes on top of any share of payments that the world's occupied face gives you.",
        ],
        see: [OCCUPATION_OCCUPIER, OCCUPATION_SHARE, HOMEWORLD_COLLECTION_ORDER, MANIFEST_SOUTHERN_SPICE],
        rulings: [southern_spice, occupation_rivals],
        sources: [EcazRulebook, Card, Reading],
        keywords: "occupation income, reward, benefit, tribute, conquered planet pays",
    }

    OCCUPATION_SHARE "occupation.share" {
        title: "An occupier may share its spice with its ally",
        text: "When you receive spice for occupying a Homeworld, you may at once give any part of it to your ally. \
            That goes both for the spice from the bank and for your share of what the world's own faction receives.",
        details: [
            "The gift is not a bribe.",
            "Your ally does not count as having collected that spice, so it does not earn the bonus of a high Giedi \
                Prime, for instance.",
        ],
        see: [OCCUPATION_INCOME, OCCUPATION_SPLIT, GIEDI_PRIME_HIGH],
        sources: [EcazRulebook, Reading],
        keywords: "give, split with partner",
    }

    OCCUPATION_SPLIT "occupation.split" {
        title: "How a Homeworld splits a payment",
        text: "When a Homeworld's face splits a payment that is due to the world's own faction, that faction keeps \
            half, rounded up. The rest goes to the world's occupier, or to the bank if there is none.",
        example: "The Atreides pay 5 spice for a Treachery card while the Harkonnen occupy Kaitain. The Emperor gets 3 \
            and the Harkonnen get 2.",
        details: [
            "A low or occupied Kaitain splits the Emperor's income from cards, a low or occupied Junction splits the \
                Guild's income from shipments, and an occupied Richese splits the price of a cache card.",
            "The payer pays the full price once. It may itself be the occupier, and then gets the occupier's part \
                back.",
            "What counts is how the world stands when the spice arrives.",
            "If two allies pay for one card or shipment, all that they owe that faction is added up and split once. \
                When each pays 1 spice, the faction keeps 1.",
            "Spice that is paid to the bank is never split. The one exception is that a Karama card against the \
                Emperor's or the Guild's income sends only that faction's half to the bank, and the occupier is still \
                paid.",
        ],
        see: [KAITAIN_LOW, JUNCTION_LOW, RICHESE_OCCUPIED, HOMEWORLD_KARAMA],
        rulings: [split_rounding],
        sources: [Card, Reading],
        keywords: "halve, rounding",
    }

    HOMEWORLD_COLLECTION_ORDER "homeworld.collection_order" {
        title: "The order of Spice Collection with Homeworlds",
        text: "With Homeworlds, ordinary Spice Collection comes first, and then the bank pays the occupiers of worlds. \
            Next the occupier of the Southern Hemisphere takes its half from the Fremen, then the Harkonnen take their \
            bonus for a high Giedi Prime, and last Moritani may use a high Grumman.",
        details: [
            "Ordinary collection includes dividing any spice that Ecaz and its ally collect together.",
            "Occupied worlds pay in this order: Caladan, Giedi Prime, the Southern Hemisphere, Junction, Wallach IX, \
                Kaitain, Salusa Secundus, Ix, Tleilax, Tupile, Richese, Ecaz and Grumman.",
        ],
        see: [OCCUPATION_INCOME, SOUTHERN_HEMISPHERE_OCCUPIED, GIEDI_PRIME_HIGH, GRUMMAN_HIGH],
        sources: [Reading],
        keywords: "sequence",
    }
}
