//! How a faction comes by a Nexus card, and how it loses one.

crate::catalog::rules::section! {
    nexus_drawing "Drawing Nexus cards";

    NEXUS_CARD_MODULE "nexus_card.module" {
        title: "The Nexus Cards module",
        text: "Nexus Cards is an optional module that helps factions without an ally. After a Nexus each of them may \
            draw a secret card, which it can later play once. The module works in the Basic and the Advanced game, \
            with any factions.",
        details: [
            "It needs neither Ecaz nor Moritani, and it switches on no other module.",
            "Where a Nexus card and another rule disagree, the card is followed.",
            "With the module off, none of its rules applies.",
        ],
        see: [NEXUS_CARD_DRAW, NEXUS_CARD_MODES, NEXUS_CARD_PLAY],
        sources: [EcazRulebook],
        keywords: "overview, enable, unallied, lone, solo",
    }

    NEXUS_CARD_DECK "nexus_card.deck" {
        title: "The twelve Nexus cards",
        text: "There are 12 Nexus cards, one for each printed faction, and all are used whoever is playing. They are \
            shuffled during setup, and none is dealt. When a card must be drawn from an empty Nexus deck, its discards \
            are shuffled to make a new one.",
        details: [
            Reading "A homebrew faction has no card of its own, but it draws and plays the twelve like anyone else.",
        ],
        see: [NEXUS_CARD_DRAW, NEXUS_CARD_MODES],
        sources: [EcazRulebook, Reading],
        keywords: "how many, reshuffle, run out, pile",
    }

    NEXUS_CARD_DRAW "nexus_card.draw" {
        title: "Drawing a Nexus card",
        text: "At the end of Spice Blow and Nexus, if there was a Nexus in this phase and at least one alliance now \
            exists, each faction without an ally may draw one Nexus card. A faction that already holds one must \
            discard it before drawing, or may keep it and draw none.",
        details: [
            Reading "The factions draw in storm order.",
            "Nobody ever holds two Nexus cards.",
        ],
        see: [NEXUS_CARD_DRAW_ONCE, NEXUS_CARD_REDRAW, NEXUS_CARD_ALLIANCE, NEXUS_TIMING],
        sources: [EcazRulebook, Reading],
        keywords: "get, gain, take, unallied, exchange, replace",
    }

    NEXUS_CARD_DRAW_ONCE "nexus_card.draw_once" {
        title: "One chance a turn to draw a Nexus card",
        text: "There is at most one chance to draw a Nexus card in a turn, however many Nexuses were held. It comes \
            after all the spice blows, Nexuses and worm rides of the phase.",
        details: [
            "The alliance that allows the draw may have been made in an earlier turn.",
            "A Nexus brought by a Thumper or by the Fremen's special Karama power counts.",
            "A worm that the Sandtrout cancels brings no Nexus, and neither does a Great Maker whose vote fails.",
        ],
        see: [NEXUS_CARD_DRAW, BLOW_DOUBLE, SPICE_SANDTROUT_WORM],
        sources: [EcazRulebook, Reading],
        keywords: "two worms, twice, double, both piles",
    }

    NEXUS_CARD_REDRAW "nexus_card.redraw" {
        title: "Drawing your own faction's Nexus card",
        text: "If you draw your own faction's Nexus card, you may at once discard it and draw another. You may do so \
            as often as it happens, in the Basic or the Advanced game.",
        details: [
            "Once you have chosen to keep the card, you can exchange it only at a later draw.",
        ],
        see: [NEXUS_CARD_DRAW, NEXUS_CARD_BASIC, NEXUS_CARD_WINDOWS],
        sources: [EcazRulebook],
        keywords: "mulligan, again, swap",
    }

    NEXUS_CARD_SECRET "nexus_card.secret" {
        title: "Who knows a Nexus card",
        text: "Everyone can see who holds a Nexus card, but only its holder knows which card it is.",
        details: [
            Reading "A Nexus card that has been played or discarded lies face up.",
        ],
        see: [NEXUS_CARD_WINDOWS, NEXUS_CARD_PLAY],
        sources: [EcazRulebook, Reading],
        keywords: "hidden, public, private, look",
    }

    NEXUS_CARD_ALLIANCE "nexus_card.alliance" {
        title: "Allying costs your Nexus card",
        text: "A faction that enters an alliance discards its Nexus card at once, without effect. This holds whether \
            it allies at a Nexus, through the Ecaz Ambassador or through Moritani's Enemy of My Enemy.",
        details: [
            "An offer of alliance that is not accepted costs nothing.",
            "Leaving an alliance does not by itself give you a card.",
        ],
        see: [NEXUS_CARD_DRAW, ALLIANCE_NEXUS, AMBASSADOR_ECAZ, MORITANI_ENEMY_OF_MY_ENEMY],
        sources: [EcazRulebook],
        keywords: "lose, keep, join",
    }

    NEXUS_CARD_NOT_TREACHERY "nexus_card.not_treachery" {
        title: "A Nexus card is not a Treachery card",
        text: "A Nexus card does not count toward your hand limit. Nothing that shows, takes, gives, sells or discards \
            Treachery cards can touch it.",
        details: [
            "A faction with a full hand may still draw one.",
        ],
        see: [BIDDING_HAND_LIMIT, NEXUS_CARD_SECRET],
        sources: [EcazRulebook, Reading],
        keywords: "steal, hand size, trade",
    }
}
