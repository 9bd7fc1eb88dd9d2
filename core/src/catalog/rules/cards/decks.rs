//! The decks.

crate::catalog::rules::section! {
    decks "The decks";

    DECK_TREACHERY "deck.treachery" {
        title: "The cards in the Treachery deck",
        text: "The base Treachery deck has 33 cards. The Ixians and Tleilaxu expansion adds 14 and the Ecaz and \
            Moritani expansion adds 3, which makes 50 in all.",
        details: [
            "The base deck has 4 projectile weapons, 4 poison weapons, 1 Lasgun, 4 Shields, 4 Snoopers, 3 Cheap Heroes \
                and 5 Worthless cards. It also has 2 Karama cards, 2 Truthtrance cards and 1 each of Tleilaxu Ghola, \
                Hajr, Weather Control and Family Atomics.",
            "The Ixians and Tleilaxu expansion adds 1 each of Hunter Seeker, Basilia Weapon, Poison Blade, Weirding \
                Way, Poison Tooth, Artillery Strike, Shield, Snooper, Shield Snooper, Chemistry, Kull Wahad, \
                Harvester, Thumper and Amal.",
            "The Ecaz and Moritani expansion adds Reinforcements, Recruits, and Harass and Withdraw.",
            "The 10 cards of the Richese cache are not counted among the 50.",
        ],
        see: [DECK_CHOAM, DECK_CACHE, GAME_RESHUFFLE],
        sources: [Rulebook, IxRulebook, EcazRulebook],
        keywords: "many, list, size, contents, composition, distribution, copies, types of cards, breakdown",
    }

    DECK_CHOAM "deck.choam" {
        title: "The reprinted cards of CHOAM and Richese",
        text: "The CHOAM and Richese expansion has 4 reprinted Treachery cards. Its 2 Karama cards replace the pair in \
            the base deck, and its Poison Tooth and Artillery Strike replace the copies from the Ixians and Tleilaxu \
            expansion.",
        details: [
            "If you play without the Ixian cards, you may add the reprinted Poison Tooth and Artillery Strike to the \
                33 base cards, which makes 35.",
            "This program follows the reprinted versions of these cards.",
        ],
        see: [DECK_TREACHERY, CARD_KARAMA, CARD_POISON_TOOTH, CARD_ARTILLERY_STRIKE],
        sources: [ChoamRulebook],
        keywords: "replacement, updated, revised, new versions",
    }

    DECK_CACHE "deck.cache" {
        title: "The 10 Richese cards and the Treachery deck",
        text: "The 10 Treachery cards of the Richese cache are in the game only when Richese is playing, and they \
            start outside both the deck and Richese's hand. Once discarded, they join the ordinary discard pile and \
            are reshuffled with it.",
        details: [
            "The 10 cards are Distrans, Juice of Sapho, Karama, Mirror Weapon, Nullentropy Box, Ornithopter, Portable \
                Snooper, Residual Poison, Semuta Drug and Stone Burner.",
            "When you lay out a position in this program, you may name a cache card even though Richese is not \
                playing. Doing so brings that card into the game.",
        ],
        see: [RICHESE_CACHE, RICHESE_CACHE_AUCTION, GAME_RESHUFFLE],
        sources: [ChoamRulebook, Reading],
        keywords: "reshuffled, discarded cache card",
    }

    DECK_CHEAP_HERO_TRAITOR "deck.cheap_hero_traitor" {
        title: "The Cheap Hero Traitor card",
        text: "The Ixians and Tleilaxu expansion adds 1 Cheap Hero Traitor card to the Traitor deck. If you hold it, \
            you may call any Cheap Hero played against you a traitor, as often as one is played.",
        details: [
            "The card is shuffled in with the other Traitor cards before they are dealt at setup.",
            "The usual limits on calling a traitor still apply. You cannot call a Cheap Hero that has the Kwisatz \
                Haderach with it, and on a Homeworld only that world's own faction may call a traitor.",
        ],
        see: [CARD_CHEAP_HERO, SETUP_TRAITORS, TRAITOR_CALL],
        sources: [IxRulebook],
        keywords: "hero betrays, heroine, cheap hero as traitor",
    }

    DECK_NO_FREE_DISCARD "deck.no_free_discard" {
        title: "You cannot discard a card at will",
        text: "You cannot simply throw away a Treachery card that you do not want. A card leaves your hand only when \
            you play it, or through an effect that says so.",
        details: [
            "The usual way to get rid of a Worthless card is to play it in a battle and then discard it.",
        ],
        see: [DECK_DISCARD, BATTLE_CARDS, BIDDING_HAND_LIMIT],
        sources: [Rulebook],
        keywords: "dump, unwanted, full hand, make room, get rid, bad cards, worthless, voluntarily, stuck, ditch",
    }

    DECK_DISCARD "deck.discard" {
        title: "Which played cards you keep and which you discard",
        text: "If you win a battle, you may keep the Treachery cards that you played in it, and if you do not win, you \
            discard them. Some cards, such as a Cheap Hero, are discarded after use even by the winner.",
        details: [
            "Even the winner discards a Cheap Hero, Artillery Strike, Mirror Weapon, Stone Burner, Portable Snooper, \
                Reinforcements, Harass and Withdraw, and a Poison Tooth that it chose to use.",
            Reading "If you win by calling a traitor, you may keep every card that you played in your Battle Plan, \
                even those that are otherwise always discarded.",
            "A card that is not part of a Battle Plan, such as Karama or Hajr, is discarded after use. Family Atomics \
                leaves the game instead.",
            "When Moritani's ally loses a battle that has a winner, it may keep 1 played card that it could have kept \
                by winning.",
        ],
        see: [BATTLE_DISCARD, TRAITOR_WINNER, MORITANI_ALLIANCE, DECK_NO_FREE_DISCARD],
        sources: [Rulebook, EcazRulebook, Card, Reading],
        keywords: "one use, reuse, single use, used up, consumed, loser cards, after playing",
    }

    DECK_ANY_TIME "deck.any_time" {
        title: "What playing a card at any time means",
        text: "When a card may be played at any time, you may play it between actions, but never while an action is \
            being resolved. If several factions want to play at the same moment, they go in storm order.",
        details: [
            Reading "The printed rules do not say exactly what any time means. Limiting it to the moments between \
                actions is our own reading.",
        ],
        see: [ORDER_STORM, CARD_TRUTHTRANCE, CARD_GHOLA, CARD_NULLENTROPY_BOX],
        sources: [Rulebook, Reading],
        keywords: "timing, interrupt, simultaneous, anytime, instant, response, out of turn",
    }
}
