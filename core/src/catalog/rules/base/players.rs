//! Fewer players.

crate::catalog::rules::section! {
    players "Fewer players";

    PLAYERS_TWO "players.two" {
        title: "Playing with two players",
        text: "With two players, you need 4 strongholds to win instead of 3. The rulebook suggests the Atreides \
            against the Harkonnen, or that each player takes 2 factions.",
        details: [
            Reading "When only 2 factions are in the game, they cannot ally.",
            "This program counts factions and not people, so it asks a lone faction for 4 strongholds only when \
                exactly 2 factions are seated.",
        ],
        see: [VICTORY_SOLO, PLAYERS_ABSENT],
        sources: [Rulebook, Reading],
        keywords: "2 player, duel, head to head, 1v1, minimum players, people",
    }

    PLAYERS_THREE "players.three" {
        title: "Playing with three players",
        text: "With three players, the rulebook suggests the Atreides, the Harkonnen and the Fremen. You still need 3 \
            strongholds to win alone, and 4 to win as an alliance.",
        see: [PLAYERS_ABSENT, VICTORY_SOLO, VICTORY_ALLIANCE],
        sources: [Rulebook],
        keywords: "3 player, people, recommended factions, best, trio",
    }

    PLAYERS_FOUR_FIVE "players.four_five" {
        title: "Playing with four or five players",
        text: "With five players, the rulebook suggests that you leave out the Bene Gesserit. With four, it suggests \
            that you leave out the Guild as well.",
        see: [PLAYERS_ABSENT, VICTORY_LAST_TURN],
        sources: [Rulebook],
        keywords: "4 player, 5 player, people, recommended factions, remove, omit, best",
    }

    PLAYERS_ABSENT "players.absent" {
        title: "When a faction is not in the game",
        text: "If a faction is not playing, its advantages do not exist, and any spice that would have been paid to it \
            goes to the bank. Empty player circles are skipped.",
        example: "Without the Emperor, you pay the bank for Treachery cards. Without the Guild, you pay the bank for \
            shipments.",
        see: [BIDDING_SALE, SHIPMENT_PRICE, ORDER_FIRST_PLAYER, VICTORY_LAST_TURN],
        sources: [Rulebook],
        keywords: "missing, absent, fewer players, no emperor, no guild, without, unused, nobody plays",
    }
}
