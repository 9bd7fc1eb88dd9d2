//! Face-down Discovery tokens, and the three that are taken as prizes.

crate::catalog::rules::section! {
    discovery_tokens "Discovery tokens";

    DISCOVERY_HIDDEN "discovery.hidden" {
        title: "A face-down Discovery token",
        text: "Everyone can see where a face-down Discovery token lies and whether it is a Hiereg or a Smuggler token, \
            but its face is secret. It is neither a force nor a territory. Storms, worms, explosions and atomics leave \
            it where it is.",
        see: [DISCOVERY_FORESIGHT, DISCOVERY_LOOK, DISCOVERY_REVEAL, DISCOVERY_PLACE],
        sources: [EcazRulebook, Reading],
        keywords: "secrecy, hidden, destroyed",
    }

    DISCOVERY_FORESIGHT "discovery.foresight" {
        title: "What the Fremen and the Guild know of Discovery tokens",
        text: "The Fremen always know the face of every Hiereg token on the board, and the Guild always knows the face \
            of every Smuggler token on the board. Knowing a token gives no right to reveal it.",
        details: [
            "Neither faction sees the tokens that are still in the supply.",
            Reading "A Karama cannot stop this.",
        ],
        see: [DISCOVERY_HIDDEN, DISCOVERY_LOOK, DISCOVERY_REVEAL],
        sources: [EcazRulebook, Reading],
        keywords: "peek, look, see",
    }

    DISCOVERY_LOOK "discovery.look" {
        title: "Looking at a Discovery token",
        text: "At the end of Spice Collection, each faction that occupies a territory with a face-down Discovery token \
            looks at that token in secret. Its forces may be in any sector of the territory, even in the storm.",
        details: [
            "Bene Gesserit advisors do not occupy a territory, so they do not see the token.",
            "A faction that has seen a token goes on knowing it after leaving.",
        ],
        see: [DISCOVERY_REVEAL, DISCOVERY_FORESIGHT, DISCOVERY_HIDDEN, GAME_OCCUPY],
        rulings: [discovery_sector],
        sources: [EcazRulebook],
        keywords: "peek, inspect, explore",
    }

    DISCOVERY_REVEAL "discovery.reveal" {
        title: "Revealing a Discovery token",
        text: "At the end of Spice Collection, each faction that occupies a territory with a face-down Discovery token \
            may reveal it, in storm order. A stash or the Ornithopter goes to the faction that reveals it, and a \
            location stays on the board as a new territory. A token that nobody reveals is offered again in every \
            later Spice Collection.",
        details: [
            "The faction's forces may be in any sector of the territory, even in the storm. Advisors cannot reveal a \
                token.",
            "Tokens are dealt with after all other business of the phase, in this order: Cielago East, Meridian, Gara \
                Kulon, Pasty Mesa, Plastic Basin and False Wall West.",
        ],
        see: [
            DISCOVERY_LOOK, DISCOVERY_LOCATION, DISCOVERY_SPICE_STASH, DISCOVERY_TREACHERY_CARD_STASH,
            DISCOVERY_ORNITHOPTER_TOKEN
        ],
        rulings: [discovery_sector],
        sources: [EcazRulebook],
        keywords: "flip, turn over, discover, claim",
    }

    DISCOVERY_SPICE_STASH "discovery.spice_stash" {
        title: "The Spice Stash",
        text: "The faction that reveals the Spice Stash takes 7 spice from the bank. The token then leaves the game.",
        see: [DISCOVERY_REVEAL, DISCOVERY_COLLECTED],
        sources: [EcazRulebook],
        keywords: "smuggler token",
    }

    DISCOVERY_TREACHERY_CARD_STASH "discovery.treachery_card_stash" {
        title: "The Treachery Card Stash",
        text: "The faction that reveals the Treachery Card Stash draws the top Treachery card, even if its hand is \
            full. If it is then over its hand limit, it discards any one card, which may be the new one. The token \
            then leaves the game.",
        details: [
            "The card is not bought, so the Harkonnen draw no second card.",
        ],
        see: [DISCOVERY_REVEAL, BIDDING_HAND_LIMIT],
        sources: [EcazRulebook],
        keywords: "smuggler token, free card",
    }

    DISCOVERY_ORNITHOPTER_TOKEN "discovery.ornithopter_token" {
        title: "The Ornithopter Discovery token",
        text: "The faction that reveals the Ornithopter token keeps it face up. In any later turn it may spend the \
            token to give one of its moves a range of 3 territories in place of the usual range. The token gives no \
            extra move, and leaves the game once it is spent.",
        details: [
            "The token may be spent on the extra move that Hajr gives.",
            "It does not add to the range that Arrakeen or Carthag gives. CHOAM's Kulon does add 1 to it.",
            "Bene Gesserit advisors cannot fly with it, just as they cannot use other ornithopters.",
            "The token cannot be given to another faction.",
        ],
        see: [DISCOVERY_REVEAL, MOVEMENT_ORNITHOPTERS, CARD_HAJR, CHOAM_KULON],
        rulings: [advisor_flight],
        sources: [EcazRulebook, Reading],
        keywords: "smuggler token, thopter, fly",
    }
}
