//! Secrecy.

crate::catalog::rules::section! {
    secrecy "Secrecy";

    SECRECY_BOARD "secrecy.board" {
        title: "What everyone can see on the table",
        text: "Everyone may know the turn number, where the storm is, who sits where, what is on the board, each \
            faction's reserves and what is in the Tanks. Alliances, bribes that are waiting to be collected and the \
            terms of deals are public too.",
        details: [
            "A few pieces lie face down and keep their secret: a No-Field token, a Terror token, and a leader that the \
                Harkonnen have captured and killed.",
        ],
        see: [SECRECY_EVENTS, SECRECY_LEADERS, HOMEWORLD_PUBLIC],
        sources: [Rulebook, Reading],
        keywords: "open information, public knowledge, hidden, visible, count reserves, enemy troops, tanks",
    }

    SECRECY_EVENTS "secrecy.events" {
        title: "Which actions are public",
        text: "Everyone sees or hears all bids, passes, payments, claims of charity, shipments and moves. The same \
            goes for the Voice, a Truthtrance question and its answer, revealed Battle Plans and traitors, and each \
            card as it is played or discarded.",
        details: [
            "In a Silent auction held by Richese, the bids stay secret until they are all shown together.",
        ],
        see: [SECRECY_BOARD, SECRECY_SEALED, SECRECY_DISCARDS, RICHESE_SILENT],
        sources: [Rulebook, Reading],
        keywords: "open information, announce, aloud, observed, bids visible, played openly",
    }

    SECRECY_SPICE "secrecy.spice" {
        title: "Your spice is secret",
        text: "Only you know how much spice you hold. You do not have to tell anyone.",
        details: [
            "Payments are public, so others may try to keep count.",
            "Bribes that you have not yet collected lie in the open.",
            "While Tupile is low, CHOAM may be able to learn how much spice you hold.",
        ],
        see: [SECRECY_SHARE, SECRECY_EVENTS, BRIBE_HELD, TUPILE_LOW],
        sources: [Rulebook],
        keywords: "hidden, behind shield, screen, see opponent money, ask much spice, reveal wealth, public",
    }

    SECRECY_HAND "secrecy.hand" {
        title: "Your Treachery cards are secret",
        text: "Only you may look at the Treachery cards in your hand, unless a card or an advantage lets another \
            faction see them.",
        see: [SECRECY_HAND_SIZE, SECRECY_SHARE, SECRECY_AUCTION],
        sources: [Rulebook],
        keywords: "hidden, see opponent hand, look at other players cards, private, show",
    }

    SECRECY_HAND_SIZE "secrecy.hand_size" {
        title: "The size of your hand is public",
        text: "In this program, everyone always knows how many Treachery cards each faction holds. The rulebook lets \
            you hide the number outside the Bidding phase, but anyone can count it from what happens in the open.",
        see: [SECRECY_HAND, BIDDING_HAND_LIMIT],
        sources: [Rulebook, Reading],
        keywords: "many cards opponent has, ask, number of cards, card count, hide",
    }

    SECRECY_TRAITORS "secrecy.traitors" {
        title: "Your traitors are secret",
        text: "Only you know which Traitor cards you kept, and which ones you saw and returned to the deck.",
        details: [
            "A Traitor card that you show to call a traitor is seen by everyone.",
        ],
        see: [SETUP_TRAITORS, TRAITOR_CALL, SECRECY_SHARE, AMBASSADOR_HARKONNEN],
        sources: [Rulebook],
        keywords: "hidden, see others traitors, find out, private, know, show",
    }

    SECRECY_SEALED "secrecy.sealed" {
        title: "Dials and Battle Plans are secret until revealed",
        text: "Until they are revealed, only you know the number that you dialed for the storm and what is in your \
            Battle Plan, unless a card or an advantage such as Prescience makes you give something away.",
        see: [BATTLE_COMMIT, STORM_DIAL, ATREIDES_PRESCIENCE, ATREIDES_SPECIAL_KARAMA],
        sources: [Rulebook],
        keywords: "hidden, see opponent wheel, peek, private, conceal, cover",
    }

    SECRECY_AUCTION "secrecy.auction" {
        title: "Who sees the card that is up for auction",
        text: "The Treachery card that is up for auction lies face down. The Atreides may look at it, and the buyer \
            sees it after buying it.",
        details: [
            "The faction that occupies Caladan also sees each card that the Atreides may look at.",
            "The Ixians know which cards are in the row, but not their order.",
            "A card from Richese's cache is shown to everyone before it is auctioned.",
        ],
        see: [ATREIDES_BIDDING, CALADAN_OCCUPIED, IXIANS_BIDDING, RICHESE_CACHE_AUCTION],
        sources: [Rulebook],
        keywords: "hidden, secret, bidding blind, face up, know what buying, unseen",
    }

    SECRECY_DECKS "secrecy.decks" {
        title: "The order of the decks is secret",
        text: "Nobody may look at the order of the cards in a deck. The Atreides may see the next Spice card as \
            Shipment and Movement begins, however, and in the Advanced game the Fremen may see the next storm card.",
        details: [
            "While Caladan is low or occupied, the Atreides do not see the next Spice card.",
            "The Ixians know the card that they put back on the top or the bottom of the Treachery deck during \
                Bidding.",
        ],
        see: [ATREIDES_SPICE_FORESIGHT, FREMEN_STORM_FORESIGHT, IXIANS_BIDDING, SECRECY_DISCARDS],
        sources: [Rulebook],
        keywords: "peek, hidden, top card, upcoming, draw pile, look ahead",
    }

    SECRECY_DISCARDS "secrecy.discards" {
        title: "You may not search the discard piles",
        text: "Everyone may see the top card of a discard pile. Nobody may look through the rest of the pile unless an \
            effect allows it, as the Nullentropy Box does.",
        see: [SECRECY_EVENTS, CARD_NULLENTROPY_BOX, SECRECY_SHARE],
        sources: [ChoamRulebook],
        keywords: "inspect, public, look through, check, browse, discarded cards, face up",
    }

    SECRECY_PREDICTION "secrecy.prediction" {
        title: "The Bene Gesserit prediction is secret",
        text: "During the game, only the Bene Gesserit know which faction and which turn they have predicted.",
        see: [BENE_GESSERIT_PREDICTION, VICTORY_PREDICTION, SECRECY_SHARE],
        sources: [Rulebook],
        keywords: "hidden, reveal prediction, find out, private, see, tell ally",
    }

    SECRECY_LEADERS "secrecy.leaders" {
        title: "Captured and face down leaders are secret",
        text: "Which leader is a captive, or lies face down in the Tanks, is known only to the leader's own faction, \
            and to the Harkonnen if they captured it.",
        details: [
            "Everyone sees a leader die in battle, so the table can tell which leader lies face down after dying twice \
                in the open.",
        ],
        see: [HARKONNEN_CAPTURE, HARKONNEN_CAPTURE_KILL, REVIVAL_LEADER_AGAIN],
        sources: [Rulebook],
        keywords: "hidden, prisoner, know taken leader, identity",
    }

    SECRECY_KWISATZ "secrecy.kwisatz" {
        title: "The count toward the Kwisatz Haderach is secret",
        text: "In the Advanced game, the Atreides keep a private count of the forces that they have lost in battles, \
            which tells when the Kwisatz Haderach wakes. Each of those losses was public, though, so anyone may have \
            counted them.",
        see: [ATREIDES_KWISATZ_WAKE, ATREIDES_KWISATZ],
        sources: [Rulebook],
        keywords: "hidden, counter, tracker, tally",
        advanced: true,
    }

    SECRECY_SHARE "secrecy.share" {
        title: "Sharing secrets and taking notes",
        text: "You may show or tell any of your secrets to anyone, but you never have to unless a card or an advantage \
            makes you. Only the Atreides may keep written records of cards.",
        see: [SECRECY_HAND, SECRECY_SPICE, BRIBE_LIMITS, CARD_TRUTHTRANCE],
        sources: [Rulebook],
        keywords: "write down, table talk, show ally my cards, reveal hand, discuss, note, track, pen, paper",
    }
}
