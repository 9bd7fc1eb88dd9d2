//! Spice Blow and Nexus.

crate::catalog::rules::section! {
    spice_blow "Spice Blow and Nexus";

    BLOW_TERRITORY "blow.territory" {
        title: "The spice blow",
        text: "In the Spice Blow and Nexus phase, turn over the top Spice card. If it names a territory, put the \
            amount of spice that it shows in that territory's marked sector, unless the storm is there, and discard \
            the card.",
        example: "Red Chasm still holds 3 spice when its card is turned. The card adds 8, so there are now 11.",
        details: [
            "The new spice is added to any that is already there.",
        ],
        see: [BLOW_STORM, WORM_DEVOUR, BLOW_DOUBLE, COLLECTION_RATE],
        sources: [Rulebook],
        keywords: "spice appears, spawn, placed, comes from, new spice, gets on board, stack, accumulate, draw",
    }

    BLOW_STORM "blow.storm" {
        title: "A spice blow in the storm",
        text: "If the marked sector of a spice blow is in the storm, no spice is placed. The card still goes on top of \
            the discard pile.",
        details: [
            "A worm that is turned next on that pile still strikes that territory.",
        ],
        see: [BLOW_TERRITORY, WORM_DEVOUR],
        sources: [Rulebook],
        keywords: "spice lands under storm, covered, appear, lost, wasted, skipped, redraw",
    }

    BLOW_FIRST_TURN "blow.first_turn" {
        title: "No worms and no Nexus on turn 1",
        text: "On turn 1, Shai-Hulud cards do nothing and there is no Nexus. Set aside any that you turn over, keep \
            drawing, and shuffle them back into the Spice deck after the phase.",
        see: [WORM_DEVOUR, NEXUS_TIMING, SPICE_SANDTROUT],
        sources: [Rulebook],
        keywords: "first turn, first round, turn one, opening, worm ignored, drawn early",
    }

    WORM_DEVOUR "worm.devour" {
        title: "What a worm devours",
        text: "From turn 2, when a Shai-Hulud card is turned over, a worm strikes the territory whose card is on top \
            of that discard pile. All the spice in the whole territory goes to the bank, and all the forces there go \
            to the Tanks. Fremen forces are not devoured, and the Fremen may protect their ally's too.",
        details: [
            Reading "The storm gives no shelter from a worm.",
            Reading "If a reshuffle has emptied the pile, the worm devours nothing, but it still brings a Nexus. Page \
                13 of the rulebook allows for a pile with no territory card.",
            "If more worms are turned before the next territory card comes, only the first devours in the territory on \
                top of the pile.",
            Reading "The first worm after a Sandtrout card devours nothing.",
        ],
        see: [WORM_REDRAW, NEXUS_TIMING, FREMEN_WORM_SAFE, FREMEN_ALLIANCE_WORM, SPICE_SANDTROUT_WORM],
        rulings: [worm_after_reshuffle],
        sources: [Rulebook, Reading],
        keywords: "eats, kills, worm attack, appears, shows up, drawn, target, previous spice blow, effect",
    }

    WORM_REDRAW "worm.redraw" {
        title: "After a worm, draw until a territory comes",
        text: "After a worm has struck, discard its card and keep turning Spice cards until a territory card comes, \
            and then resolve that spice blow. Any further worms on the way devour nothing, except that in the Advanced \
            game the Fremen may send each of them to any sand territory.",
        example: "The cards turned are Shai-Hulud, Shai-Hulud and Red Chasm. In the Basic game only the first worm \
            devours, and then 8 spice is placed in Red Chasm.",
        see: [WORM_DEVOUR, FREMEN_EXTRA_WORMS, NEXUS_TIMING],
        sources: [Rulebook],
        keywords: "second worm, two worms in a row, multiple, consecutive, back to back, another card",
    }

    NEXUS_TIMING "nexus.timing" {
        title: "When a Nexus happens",
        text: "From turn 2, a worm brings a Nexus, at which alliances may be made and broken. First the worm devours, \
            next the new spice blow is placed, then the Nexus is held, and last the Fremen may ride the worm.",
        details: [
            "However many worms are turned before the territory card comes, they bring only one Nexus.",
            "An alliance that is made at this Nexus comes too late to protect anyone from this worm.",
            "The first worm after a Sandtrout card brings no Nexus.",
        ],
        see: [ALLIANCE_NEXUS, WORM_DEVOUR, FREMEN_WORM_RIDE, BLOW_DOUBLE, SPICE_SANDTROUT_WORM],
        sources: [Rulebook],
        keywords: "nexus meaning, trigger, cause, occur, often, diplomacy, negotiation, alliance time",
    }

    BLOW_DOUBLE "blow.double" {
        title: "Two spice blows in the Advanced game",
        text: "In the Advanced game there are two spice blows each turn, each with its own discard pile, called A and \
            B. Resolve the blow on pile A completely, with any worms, Nexus and worm rides, and then do the same on \
            pile B.",
        example: "Red Chasm is on top of pile A and Old Gap is on top of pile B. A worm that is turned for pile B \
            strikes Old Gap.",
        details: [
            "A worm looks only at its own pile to find the territory that it strikes.",
            "If a worm comes on each pile, the turn has two Nexuses.",
        ],
        see: [BLOW_TERRITORY, WORM_DEVOUR, NEXUS_TIMING, GAME_RESHUFFLE],
        sources: [Rulebook],
        keywords: "double spice blow, second blow, many blows, two piles, twice, two nexuses",
        advanced: true,
    }
}
