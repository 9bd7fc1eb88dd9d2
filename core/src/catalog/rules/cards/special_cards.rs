//! Special cards.

crate::catalog::rules::section! {
    special_cards "Special cards";

    CARD_KARAMA "card.karama" {
        title: "Karama",
        text: "You may play a Karama card to stop one use of another faction's advantage, to make one shipment to \
            Arrakis cost half, or to get the card on auction for nothing. In the Advanced game, you may instead spend \
            it on your faction's special Karama power, once per game. You discard it after one use.",
        details: [
            "You cannot play a Karama until setup is over. After that, the moment to play it depends on the use that \
                you choose.",
            "While you hold a Karama, you may bid more spice than you have, but you must use the card if that bid \
                wins.",
            "The base deck has 2 copies, which the CHOAM and Richese expansion replaces with reprints. A third starts \
                in the Richese cache.",
        ],
        see: [KARAMA_CANCEL, KARAMA_SHIPMENT, KARAMA_BUY, KARAMA_OVERBID, KARAMA_SPECIAL, KARAMA_IMMUNE],
        sources: [Card],
        keywords: "uses, options, wild card, cancel faction power, counterspell, joker, multi purpose",
    }

    CARD_TRUTHTRANCE "card.truthtrance" {
        title: "Truthtrance",
        text: "You may play Truthtrance at any time to ask one other faction one question about the game that can be \
            answered yes or no. Everyone hears the question and the answer, and the answer must be true.",
        details: [
            "You discard the card after using it.",
            "The base deck has 2 copies.",
        ],
        see: [TRUTHTRANCE_BINDING, TRUTHTRANCE_UNKNOWN, DECK_ANY_TIME],
        sources: [Card],
        keywords: "truth trance, lie, yes no question, interrogate, honest, truthfully, truth card",
    }

    CARD_GHOLA "card.ghola" {
        title: "Tleilaxu Ghola",
        text: "You may play the Tleilaxu Ghola card at any time to revive, for free, either 1 of your own leaders or \
            up to 5 of your own forces. The forces go to your reserves, and the revival comes on top of your usual \
            ones.",
        example: "You have 9 forces in the Tanks. You revive 5 with the card, and you may still revive your usual 3 in \
            that turn's Revival phase.",
        details: [
            Faq "In the Advanced game, at most 1 Sardaukar or Fedaykin may return in a turn by all means together, and \
                this card is no exception.",
            "If the Tleilaxu are playing, they take 1 spice from the bank whenever this card is played.",
            "You discard the card after using it.",
            "The base deck has 1 copy.",
        ],
        see: [GHOLA_LEADER, REVIVAL_ELITE, TLEILAXU_FREE_REVIVAL_INCOME, DECK_ANY_TIME],
        sources: [Card, IxRulebook, Faq],
        keywords: "free revival card, resurrect, five troops, instant revive, clone, gola",
    }

    CARD_HAJR "card.hajr" {
        title: "Hajr",
        text: "You may play Hajr on your own turn in the Shipment and Movement phase, right after your move, to make 1 \
            more move under the usual rules. You may move the same forces again or a different group.",
        example: "You hold neither Arrakeen nor Carthag, and your first move takes forces into Carthag. You now have \
            ornithopters, so your Hajr move may go up to 3 territories.",
        details: [
            "Your range is worked out afresh for the extra move, so you can gain or lose ornithopters between the two \
                moves.",
            "You discard the card after using it.",
            "The base deck has 1 copy.",
        ],
        see: [MOVEMENT_GROUP, MOVEMENT_RANGE, MOVEMENT_ORNITHOPTERS, CARD_ORNITHOPTER],
        sources: [Card],
        keywords: "second move, twice, extra movement card, additional, double move, again, hajir",
    }

    CARD_WEATHER_CONTROL "card.weather_control" {
        title: "Weather Control",
        text: "From turn 2 on, you may play Weather Control in the Storm phase, before the storm moves. You choose a \
            distance from 0 to 10 sectors, and the storm moves that far counterclockwise instead of its usual \
            distance.",
        example: "The storm is in sector 5 and is about to move 4 sectors. You play Weather Control and choose 7, so \
            it moves to sector 12.",
        details: [
            "You may play it before or after the storm's usual distance is known.",
            "If you choose 0, the storm stays where it is and hits nothing.",
            "You discard the card after using it.",
            "The base deck has 1 copy.",
        ],
        see: [STORM_WINDOW, STORM_MOVE, CARD_FAMILY_ATOMICS],
        rulings: [weather_then_atomics],
        sources: [Card],
        keywords: "steer storm, control storm, change, stop storm, choose distance, manipulate, storm card",
    }

    CARD_FAMILY_ATOMICS "card.family_atomics" {
        title: "Family Atomics",
        text: "From turn 2 on, you may play Family Atomics in the Storm phase, once the storm's distance is known and \
            before it moves, if you have a force on or next to the Shield Wall. All forces on the Shield Wall go to \
            the Tanks. For the rest of the game, Arrakeen, Carthag and the Imperial Basin have no shelter from the \
            storm.",
        details: [
            "The force that you need cannot be an advisor, and the storm must not lie between it and the Shield \
                Wall.",
            "Your own forces on the Shield Wall die with the rest.",
            Reading "You may still play Family Atomics after Weather Control has been played, because that card only \
                sets the storm's distance.",
            "After you use the card, it leaves the game instead of going to the discard pile.",
            "The base deck has 1 copy.",
        ],
        see: [ATOMICS_REACH, ATOMICS_AFTER, STORM_SHELTER, STORM_WINDOW, CARD_WEATHER_CONTROL],
        rulings: [weather_then_atomics],
        sources: [Card, Reading],
        keywords: "nuke, blow up shield wall, destroy wall, bomb, nuclear, expose cities, breach",
    }

    CARD_HARVESTER "card.harvester" {
        title: "Harvester",
        text: "You may play the Harvester just after a territory card is turned in the Spice Blow phase. It doubles \
            the spice that the territory card places.",
        example: "Old Gap already holds 5 spice when its card is turned for 6 more. With the Harvester the blow is 12, \
            so Old Gap holds 17.",
        details: [
            Reading "Spice that was already in the territory is not doubled, and a blow in the storm still places \
                nothing.",
            "You discard the card after using it.",
            "The Ixians and Tleilaxu expansion adds 1 copy to the deck.",
        ],
        see: [BLOW_TERRITORY, BLOW_STORM, SPICE_SANDTROUT_WORM],
        sources: [Card, Reading],
        keywords: "double spice blow card, twice as much, multiply, crawler",
    }

    CARD_THUMPER "card.thumper" {
        title: "Thumper",
        text: "You may play the Thumper at the start of the Spice Blow phase, before any Spice card is turned. It acts \
            as if a Shai-Hulud card had been turned first, so a worm strikes the territory shown on top of the Spice \
            discard pile, cards are turned until a territory comes, and there is a Nexus. It has no effect on turn \
            1.",
        details: [
            "In the Advanced game, the Thumper's worm comes on pile A, the first of the two discard piles, and strikes \
                the territory on top of that pile.",
            Faq "If the next card turned is a Shai-Hulud, it counts as an extra worm and not as the first.",
            Reading "If the Sandtrout is waiting for a worm, it cancels the Thumper's worm as it would any other.",
            "You discard the card after using it.",
            "The Ixians and Tleilaxu expansion adds 1 copy to the deck.",
        ],
        see: [WORM_DEVOUR, WORM_REDRAW, NEXUS_TIMING, FREMEN_EXTRA_WORMS, SPICE_SANDTROUT_WORM],
        rulings: [worm_after_reshuffle],
        sources: [Card, Faq, Reading],
        keywords: "call, summon worm card, attract, lure, force nexus",
    }

    CARD_AMAL "card.amal" {
        title: "Amal",
        text: "You may play Amal at the start of any phase. Every faction, yours included, pays half of its spice to \
            the bank, rounded up.",
        example: "A faction with 7 spice pays 4 and keeps 3. A faction with 1 spice pays it and keeps nothing.",
        details: [
            "Bribes that a faction has not yet collected are safe.",
            "You discard the card after using it.",
            "The Ixians and Tleilaxu expansion adds 1 copy to the deck.",
        ],
        see: [BRIBE_HELD],
        sources: [Card],
        keywords: "everyone loses half spice, halve money, tax, wealth",
    }

    CARD_DISTRANS "card.distrans" {
        title: "Distrans",
        text: "You may play Distrans to give another Treachery card from your hand to any other faction that has room \
            for it. You may do this at any time, except while a card is being bid on.",
        details: [
            Reading "The bidding on a card begins when the first faction bids or passes on it, so you may play \
                Distrans between one auction and the next.",
            "You discard the card after using it.",
            "There is 1 copy, which starts in the Richese cache.",
        ],
        see: [BIDDING_HAND_LIMIT, DECK_ANY_TIME, DECK_CACHE],
        sources: [Card, Reading],
        keywords: "gift, pass, hand over, give card away, transfer",
    }

    CARD_JUICE_OF_SAPHO "card.juice_of_sapho" {
        title: "Juice of Sapho",
        text: "You play Juice of Sapho during the phase that it is to affect, and choose one of three effects. You may \
            become the aggressor in your own battle, and so win a tie. Or you may go first, or go last, in a phase or \
            an action in which the factions take turns.",
        details: [
            "You may become the aggressor even after the Battle Plans are revealed. This follows an answer from a \
                designer of the game.",
            "If you choose to go last, you go after even the Guild.",
            "You discard the card after using it.",
            "There is 1 copy, which starts in the Richese cache.",
        ],
        see: [BATTLE_TIE, BATTLE_AGGRESSOR, ORDER_STORM, GUILD_TIMING],
        sources: [Card, Reading],
        keywords: "change turn order, sappho, initiative, win ties, become attacker",
    }

    CARD_NULLENTROPY_BOX "card.nullentropy_box" {
        title: "Nullentropy Box",
        text: "You may play the Nullentropy Box at any time and pay the bank 2 spice to search the Treachery discard \
            pile and secretly take any 1 card. You then shuffle the pile and discard the Box on top of it.",
        details: [
            "You cannot take the Nullentropy Box itself.",
            Reading "You may play it with a full hand, since the Box leaves your hand to make room.",
            "There is 1 copy, which starts in the Richese cache.",
        ],
        see: [DECK_SWAP_ROOM, SECRECY_DISCARDS, DECK_ANY_TIME],
        sources: [Card, Reading],
        keywords: "retrieve, recover discarded card, dig, fetch, null entropy",
    }

    CARD_ORNITHOPTER "card.ornithopter" {
        title: "Ornithopter",
        text: "You may play the Ornithopter card when you are about to make your own move. Either you move one group \
            of forces up to 3 territories, or you move two different groups, each as far as it usually could.",
        details: [
            "If you move two groups, the same forces cannot move twice. Forces that the first group left behind may be \
                the second group.",
            "You discard the card after using it.",
            "There is 1 copy, which starts in the Richese cache.",
        ],
        see: [MOVEMENT_GROUP, MOVEMENT_RANGE, MOVEMENT_ORNITHOPTERS, CARD_HAJR],
        sources: [Card, Reading],
        keywords: "thopter card, two groups, flight, movement card",
    }

    CARD_RESIDUAL_POISON "card.residual_poison" {
        title: "Residual Poison",
        text: "You may play Residual Poison in your own battle, before leaders are chosen. One of your opponent's \
            leaders that is available for this battle is picked at random and goes to the Tanks. Nobody gets spice for \
            that leader.",
        details: [
            "A leader that has fought in another territory this turn is not available, so it cannot be picked.",
            "Residual Poison is not a weapon and is not part of your Battle Plan.",
            "You discard the card after using it.",
            "There is 1 copy, which starts in the Richese cache.",
        ],
        see: [BATTLE_START, BATTLE_LEADER_TERRITORY, BATTLE_BOUNTY],
        sources: [Card],
        keywords: "kill random leader, before battle, pre battle",
    }

    CARD_SEMUTA_DRUG "card.semuta_drug" {
        title: "Semuta Drug",
        text: "You may play Semuta Drug right after another faction discards a Treachery card, to take that card into \
            your hand. If several cards were discarded together, you choose 1 of them.",
        details: [
            Reading "You may play it with a full hand, since Semuta Drug leaves your hand to make room.",
            "You discard the card after using it.",
            "There is 1 copy, which starts in the Richese cache.",
        ],
        see: [DECK_SWAP_ROOM, DECK_DISCARD, DECK_CACHE],
        sources: [Card, Reading],
        keywords: "grab discarded card, snatch, pick up, salvage",
    }

    CARD_RECRUITS "card.recruits" {
        title: "Recruits",
        text: "You may play Recruits in the Revival phase. For this turn, every faction's current number of free \
            revivals is doubled, and the limit of 3 revived forces becomes 7. No faction gets more than 7 free \
            revivals.",
        example: "The Atreides usually revive 2 forces for free. With Recruits they revive 4 for free, and may buy 3 \
            more for 6 spice.",
        details: [
            Reading "Spice that has already been paid for revivals is not refunded.",
            Reading "A faction that has already revived this turn may revive again, to use what Recruits adds.",
            "The extra free revival from a low Homeworld is added before the doubling.",
            "The Fremen still cannot buy revivals unless the Tleilaxu allow it.",
            "You discard the card after using it.",
            "The Ecaz and Moritani expansion adds 1 copy to the deck.",
        ],
        see: [REVIVAL_LIMIT, REVIVAL_PRICE, HOMEWORLD_LOW_REVIVAL, FREMEN_REVIVAL],
        rulings: [recruits_low_limit],
        sources: [Card, Reading],
        keywords: "double free revivals, seven, revive more, raise limit",
    }

    ATOMICS_REACH "atomics.reach" {
        title: "Where you need a force to play Family Atomics",
        text: "To play Family Atomics, you need a force on the Shield Wall, or in an adjacent territory with no storm \
            between that force and the Shield Wall. An advisor does not count.",
        example: "Your force is in sector 5 of Pasty Mesa, which touches the Shield Wall in sector 8. You may play the \
            card while the storm is in sector 1, but not while it is in sector 6.",
        details: [
            "The force, or the Shield Wall itself, may be in the storm.",
            "The adjacent territories are False Wall East, Gara Kulon, Hole in the Rock, the Imperial Basin, Pasty \
                Mesa, Sihaya Ridge and the Minor Erg.",
        ],
        see: [CARD_FAMILY_ATOMICS, ADVISOR_PEACEFUL],
        sources: [Card],
        keywords: "requirement, next to shield wall, near, range, position, qualify",
    }

    ATOMICS_AFTER "atomics.after" {
        title: "The storm after Family Atomics",
        text: "After Family Atomics is played, forces in Arrakeen, Carthag and the Imperial Basin are hit only when \
            the storm enters their sector, starting with this turn's move. The sector in which the storm already \
            stands is not hit.",
        example: "The storm is over Arrakeen in sector 10 when the card is played, and then moves 1 sector. The forces \
            in Arrakeen survive, and those in Carthag, in sector 11, go to the Tanks.",
        details: [
            "The Shield Wall is still a rock territory that shelters forces from the storm, and you may still ship and \
                move there.",
        ],
        see: [CARD_FAMILY_ATOMICS, STORM_SHELTER, STORM_MOVE, STORM_DAMAGE],
        sources: [Card, Rulebook],
        keywords: "shield wall destroyed, gone, blown, cities exposed, permanent, consequences",
    }

    GHOLA_LEADER "ghola.leader" {
        title: "Reviving a leader with the Tleilaxu Ghola card",
        text: "The Tleilaxu Ghola card can revive any of your own dead leaders, even one that lies face down in the \
            Tanks. It works whether or not you could revive a leader in the usual way.",
        example: "Your leader is killed in a battle in Carthag. You revive that leader with the card, and may then \
            play it in a battle in Arrakeen in the same phase.",
        details: [
            Reading "The revived leader may fight in the same Battle phase, in any territory.",
        ],
        see: [CARD_GHOLA, REVIVAL_LEADER_OPEN, REVIVAL_LEADER_AGAIN, BATTLE_LEADER_TERRITORY],
        sources: [Card, Reading],
        keywords: "early, others still alive, face down, same turn, fight again",
    }

    TRUTHTRANCE_BINDING "truthtrance.binding" {
        title: "How long a Truthtrance answer binds you",
        text: "If you answer a Truthtrance question about what you will do, you must keep to your answer, but only for \
            the current turn. If keeping to it becomes impossible, you are released from it.",
        details: [
            Faq "An answer never binds you in a later turn.",
            "This program holds you to an answer about your Battle Plan or your shipment. It only records an answer \
                about any other choice.",
        ],
        see: [CARD_TRUTHTRANCE, TRUTHTRANCE_UNKNOWN, BATTLE_COMMIT],
        sources: [Faq, Reading],
        keywords: "promise, future, intentions, change mind, break, next turn",
    }

    TRUTHTRANCE_UNKNOWN "truthtrance.unknown" {
        title: "A Truthtrance question that cannot be answered",
        text: "If you cannot know or decide the answer to a Truthtrance question, you say so. The faction that asked \
            may then ask a different question or keep the card.",
        details: [
            Faq "A question that cannot be answered does not use up the card.",
        ],
        see: [CARD_TRUTHTRANCE, TRUTHTRANCE_BINDING],
        sources: [Faq],
        keywords: "unsure, unanswerable, maybe, unknown, undecided",
    }

    DECK_SWAP_ROOM "deck.swap_room" {
        title: "Nullentropy Box and Semuta Drug with a full hand",
        text: "You may play the Nullentropy Box or Semuta Drug with a full hand. The card that you play leaves your \
            hand, which makes room for the card that you take.",
        details: [
            Reading "The printed rules do not cover this case, so this is our own reading.",
        ],
        see: [CARD_NULLENTROPY_BOX, CARD_SEMUTA_DRUG, BIDDING_HAND_LIMIT],
        sources: [Reading],
    }
}
