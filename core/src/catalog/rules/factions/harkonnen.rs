//! The Harkonnen.

crate::catalog::rules::section! {
    harkonnen "The Harkonnen";

    HARKONNEN_TRAITORS "harkonnen.traitors" {
        title: "The Harkonnen keep all 4 Traitor cards",
        text: "The Harkonnen keep all 4 of the Traitor cards that they are dealt in setup, instead of choosing 1.",
        details: [
            "A Karama card cannot stop the Harkonnen from keeping these cards, or from calling a traitor in their own \
                battle.",
        ],
        see: [SETUP_TRAITORS, TRAITOR_CALL, HARKONNEN_ALLIANCE],
        sources: [Rulebook, Card],
        keywords: "many traitors, four, extra, multiple, more traitors, all",
    }

    HARKONNEN_HAND "harkonnen.hand" {
        title: "The Harkonnen hand limit is 8",
        text: "The Harkonnen can hold up to 8 Treachery cards, instead of the usual 4.",
        details: [
            "A Karama card cannot stop this.",
        ],
        see: [BIDDING_HAND_LIMIT, HARKONNEN_BONUS_CARD],
        sources: [Rulebook, Card],
        keywords: "maximum hand size, many cards, eight, hold, bigger",
    }

    HARKONNEN_BONUS_CARD "harkonnen.bonus_card" {
        title: "The Harkonnen draw a free card with each purchase",
        text: "Each time the Harkonnen buy a Treachery card, they also draw the top card of the Treachery deck for \
            free. They draw nothing if the card that they bought has filled their hand of 8.",
        example: "If the Harkonnen hold 6 cards and buy 1, they draw a bonus card and hold 8. If they hold 7 and buy \
            1, their hand is full and they draw no bonus card.",
        details: [
            "Nobody else sees the bonus card, not even the Atreides.",
            "The Harkonnen also draw a bonus card when they buy a card with a Karama card.",
            "A Karama card can stop the bonus card for one purchase.",
            "With Homeworlds, the Harkonnen get no bonus card while Giedi Prime is occupied. It goes to the occupier \
                or its ally instead, if either has room for it.",
        ],
        see: [HARKONNEN_HAND, KARAMA_BUY, GIEDI_PRIME_OCCUPIED],
        sources: [Rulebook, Card],
        keywords: "extra card, second card, auction, two for one, additional, double, winning bid",
    }

    HARKONNEN_ALLIANCE "harkonnen.alliance" {
        title: "The Harkonnen may call a traitor for their ally",
        text: "When their ally fights a battle on Arrakis, the Harkonnen may call the opposing leader a traitor if \
            they hold that leader's Traitor card. The ally is then the winner, and takes the spice for the traitor.",
        details: [
            "A Karama card can stop the Harkonnen from calling a traitor for their ally in one battle.",
            Reading "A Karama card that stops this must be played before the Battle Plans are revealed. It is too late \
                once the Harkonnen make the call.",
            "The Harkonnen cannot call a traitor for their ally in a battle on a Homeworld.",
        ],
        see: [TRAITOR_CALL, TRAITOR_WINNER, HOMEWORLD_TRAITOR, KARAMA_BATTLE],
        rulings: [karama_after_reveal],
        sources: [Rulebook, Card, EcazRulebook, Reading],
        keywords: "alliance advantage, ally benefit, allying with harkonnen, share traitors, bounty, gets",
    }

    HARKONNEN_CAPTURE "harkonnen.capture" {
        title: "The Harkonnen may capture a leader after a win",
        text: "In the Advanced game, after the Harkonnen win a battle of their own, they may capture one of the \
            loser's living leaders, drawn at random. They look at that leader, and then either kill it for 2 spice or \
            keep it to use in one battle.",
        details: [
            "The leader that the loser has just used can be drawn, if it survived. Leaders that were used in another \
                territory this turn cannot.",
            "CHOAM's Auditor can never be captured.",
            "A Karama card can stop the capture after one battle. It does not affect a captive that the Harkonnen \
                already hold.",
            Reading "A Karama card that stops a capture is played when the Harkonnen try to make it, after the \
                battle.",
        ],
        see: [HARKONNEN_CAPTURE_KILL, HARKONNEN_CAPTURE_KEEP, HARKONNEN_CAPTURE_RELEASE, HARKONNEN_CAPTURE_TRAITOR,
            AFTER_BATTLE_CAPTURE],
        sources: [Rulebook, Card, ChoamRulebook, Reading],
        keywords: "prisoner, steal leader, kidnap, take enemy leader, abduct, hostage, seize",
        advanced: true,
    }

    HARKONNEN_SPECIAL_KARAMA "harkonnen.special_karama" {
        title: "Harkonnen special Karama: swap cards with a faction",
        text: "In the Advanced game, once per game, the Harkonnen may spend a Karama card in the Bidding phase to take \
            up to 4 Treachery cards, unseen, from one other faction's hand. They look at them, and then give that \
            faction the same number of cards of their choice.",
        example: "The Harkonnen take 3 cards from the Emperor. They keep 2 of them, and give the Emperor the third \
            along with 2 cards that they held before.",
        details: [
            "The Harkonnen may give back some or all of the very cards that they took.",
            Faq "The Harkonnen may hold more than 8 cards in the middle of the exchange.",
            "Another Karama card cannot stop this power.",
        ],
        see: [FACTION_SPECIAL_KARAMA, HARKONNEN_HAND],
        sources: [Rulebook, Faq, Card],
        keywords: "steal cards, hand swap, rob, grab, exchange, once per game",
        advanced: true,
    }

    HARKONNEN_CAPTURE_KILL "harkonnen.capture_kill" {
        title: "The Harkonnen get 2 spice for killing a captive",
        text: "In the Advanced game, if the Harkonnen choose to kill the leader that they have just captured, they \
            take 2 spice from the bank. The leader goes to the Tanks face down, as if it had died twice.",
        details: [
            "Like any face-down leader, a killed captive cannot be revived in the ordinary way until its faction's \
                other revivable leaders have returned and died again.",
        ],
        see: [HARKONNEN_CAPTURE, REVIVAL_LEADER_AGAIN, SECRECY_LEADERS],
        sources: [Rulebook],
        keywords: "execute, prisoner, captured leader, murder, sell, reward",
        advanced: true,
    }

    HARKONNEN_CAPTURE_KEEP "harkonnen.capture_keep" {
        title: "A Harkonnen captive serves for one battle",
        text: "In the Advanced game, a captured leader that the Harkonnen keep can fight for them in one battle, in \
            that turn or any later one. Afterward it goes back to its own faction if it survived. If it was killed, it \
            goes to the Tanks, where its own faction may revive it.",
        details: [
            Reading "If the Harkonnen win that battle by calling a traitor, the captive counts as unused and they keep \
                it.",
        ],
        see: [HARKONNEN_CAPTURE, HARKONNEN_CAPTURE_RELEASE, HARKONNEN_CAPTURE_TRAITOR, TRAITOR_WINNER],
        sources: [Rulebook, Reading],
        keywords: "prisoner, return, use captured leader, get stolen leader back, long",
        advanced: true,
    }

    HARKONNEN_CAPTURE_RELEASE "harkonnen.capture_release" {
        title: "Captives go home when all Harkonnen leaders are dead",
        text: "In the Advanced game, as soon as all of the Harkonnen's own leaders are dead, every leader that they \
            hold captive goes back to its own faction.",
        see: [HARKONNEN_CAPTURE_KEEP, HARKONNEN_CAPTURE],
        sources: [Rulebook],
        keywords: "prisoner, release, captured, freed",
        advanced: true,
    }

    HARKONNEN_CAPTURE_TRAITOR "harkonnen.capture_traitor" {
        title: "A Harkonnen captive can still be a traitor",
        text: "In the Advanced game, if the Harkonnen play a captured leader against you and you hold that leader's \
            Traitor card, you may call it a traitor. The leader's own faction has no such right unless it holds the \
            card.",
        see: [TRAITOR_CALL, HARKONNEN_CAPTURE_KEEP],
        sources: [Rulebook],
        keywords: "prisoner, loyal, captured leader betrays, stolen",
        advanced: true,
    }
}
