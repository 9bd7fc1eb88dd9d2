//! The Spice deck.

crate::catalog::rules::section! {
    spice_deck "The Spice deck";

    SPICE_DECK "spice.deck" {
        title: "The cards in the Spice deck",
        text: "The base Spice deck has 15 territory cards and 6 Shai-Hulud cards. The Ixians and Tleilaxu expansion \
            adds 1 Sandtrout card.",
        details: [
            "The card for Cielago South places 12 spice, and those for Habbanya Ridge Flat, South Mesa and the Great \
                Flat place 10.",
            "The cards for Broken Land, Cielago North, Habbanya Erg, Red Chasm and the Minor Erg place 8 spice.",
            "The cards for Funeral Plain, Hagga Basin, Old Gap, Rock Outcroppings, Sihaya Ridge and Wind Pass North \
                place 6 spice.",
            "The 7 Spice cards of the Ecaz and Moritani expansion belong to its Discoveries module, which this program \
                does not play.",
        ],
        see: [SPICE_SHAI_HULUD, SPICE_SANDTROUT, BLOW_TERRITORY],
        sources: [Rulebook, IxRulebook, Card],
        keywords: "many worms, composition, list, spice locations, amounts, biggest blow, richest, odds",
    }

    SPICE_SHAI_HULUD "spice.shai_hulud" {
        title: "The Shai-Hulud card",
        text: "A Shai-Hulud card in the Spice deck brings a worm, which devours the spice and forces in the territory \
            shown on top of the Spice discard pile, though it spares the Fremen. Cards are then turned until a \
            territory card comes, and a Nexus follows. On turn 1 the card is ignored.",
        details: [
            "From turn 2 on, a Shai-Hulud card is always discarded. On turn 1 it is set aside and shuffled back into \
                the deck after the phase.",
            "In the Advanced game there are two discard piles, and a worm looks only at the pile for which it was \
                turned.",
            "Any further worm that is turned before the next territory card devours nothing, unless the Fremen place \
                it in the Advanced game.",
            "If the Sandtrout is waiting, it cancels the worm.",
        ],
        see: [WORM_DEVOUR, WORM_REDRAW, NEXUS_TIMING, BLOW_FIRST_TURN, SPICE_SANDTROUT_WORM],
        rulings: [worm_after_reshuffle],
        sources: [Rulebook],
        keywords: "sandworm card, worm card, meaning, drawn, giant, monster",
    }

    SPICE_SANDTROUT "spice.sandtrout" {
        title: "The Sandtrout card",
        text: "When the Sandtrout is turned from the Spice deck, every alliance ends at once. You set the card aside \
            and turn another, and the Sandtrout waits there to cancel the next worm.",
        details: [
            "A territory card that is turned straight after the Sandtrout places its usual spice and is not doubled.",
            "The Sandtrout waits for as many turns as it takes. In the Advanced game, it cancels the next worm on \
                either discard pile.",
            Reading "On turn 1 the Sandtrout is ignored and shuffled back into the deck, as a Shai-Hulud card is. We \
                have not been able to check this against the printed rules.",
            "The Ixians and Tleilaxu expansion adds 1 copy to the Spice deck.",
        ],
        see: [SPICE_SANDTROUT_WORM, BLOW_FIRST_TURN, ALLIANCE_NEXUS, SPICE_DECK],
        sources: [Card, Reading],
        keywords: "break alliances, dissolve, sand trout, little maker",
    }

    SPICE_SANDTROUT_WORM "spice.sandtrout_worm" {
        title: "The first worm after the Sandtrout",
        text: "The first worm after the Sandtrout brings no Nexus and devours nothing, and the two cards are discarded \
            together. You then turn another Spice card. If it is a territory card, it places twice its usual spice.",
        example: "The Sandtrout is waiting when a Shai-Hulud is turned, followed by Old Gap. Nothing is devoured and \
            there is no Nexus, and Old Gap gets 12 spice instead of 6.",
        details: [
            "If the next card is another Shai-Hulud instead, it is an ordinary first worm that devours and brings a \
                Nexus, and no spice is doubled.",
            Reading "The cancelled worm devours nothing, and the Fremen cannot ride it.",
            Reading "A worm called by the Thumper is cancelled in the same way.",
        ],
        see: [SPICE_SANDTROUT, SPICE_SHAI_HULUD, CARD_THUMPER, NEXUS_TIMING],
        sources: [Card, Reading],
        keywords: "double spice, cancelled worm",
    }
}
