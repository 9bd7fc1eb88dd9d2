//! The Mentat Pause and victory.

crate::catalog::rules::section! {
    victory "The Mentat Pause and victory";

    MENTAT_BRIBES "mentat.bribes" {
        title: "Bribes are collected in the Mentat Pause",
        text: "As the Mentat Pause begins, you add any bribes that you have received to the rest of your spice. From \
            then on you may spend them like any other spice.",
        see: [BRIBE_HELD, BRIBE_DEAL, MENTAT_CHECK],
        sources: [Rulebook],
        keywords: "bribe money available, pick up, receive, claim, usable",
    }

    MENTAT_CHECK "mentat.check" {
        title: "Victory is checked in the Mentat Pause",
        text: "In the Mentat Pause, bribes are collected first, then any effects for the end of the turn take place, \
            and last you check whether anyone has won. Victory is checked at no other time.",
        details: [
            "Holding enough strongholds earlier in the turn wins nothing if you have lost them by the check.",
            "The check is made on every turn, so a game can be won on turn 1.",
        ],
        see: [VICTORY_SOLO, VICTORY_ALLIANCE, VICTORY_LAST_TURN, MENTAT_BRIBES],
        sources: [Rulebook],
        keywords: "game end, mentat pause meaning, final phase, end of turn, win immediately, instantly, timing",
    }

    VICTORY_SOLO "victory.solo" {
        title: "Winning alone with 3 strongholds",
        text: "If you have no ally, you win by occupying at least 3 strongholds when victory is checked in the Mentat \
            Pause. In a game of only two factions, you need 4.",
        details: [
            Faq "A stronghold does not count while an opponent occupies it too.",
            "The Hidden Mobile Stronghold counts as a stronghold, and so does holding all 3 Tech Tokens.",
            "A correct Bene Gesserit prediction takes the win from you.",
        ],
        see: [VICTORY_ALLIANCE, VICTORY_CONTESTED, GAME_STRONGHOLDS, PLAYERS_TWO, TECH_STRONGHOLD],
        sources: [Rulebook, Faq],
        keywords: "how to win, win game, goal, object, aim, solo, many strongholds needed, three, victory condition, point",
    }

    VICTORY_ALLIANCE "victory.alliance" {
        title: "Winning as an alliance with 4 strongholds",
        text: "Two allies win together if they occupy at least 4 strongholds between them when victory is checked in \
            the Mentat Pause. While you have an ally, you cannot win alone with 3.",
        example: "You occupy 3 strongholds and your ally occupies none, so you have not won. If your ally takes a \
            fourth and you hold them all at the check, you both win.",
        details: [
            "Ecaz and its ally also win with only 3 strongholds, if both of them have forces in each of the 3.",
            "While the Ecaz Homeworld is high, Ecaz and its ally have a further way to win.",
        ],
        see: [VICTORY_SOLO, VICTORY_CONTESTED, ECAZ_JOINT_VICTORY, ECAZ_HIGH, ALLIANCE_VARIANTS],
        sources: [Rulebook],
        keywords: "team win, joint victory, together, many strongholds, allies need, four, combined, condition",
    }

    VICTORY_CONTESTED "victory.contested" {
        title: "A contested stronghold counts for nobody",
        text: "If two opposed factions both occupy a stronghold when victory is checked, it counts for neither of \
            them. That can happen when the storm has kept them from fighting.",
        details: [
            Faq "Both factions occupy such a stronghold, but neither may count it toward a win.",
            "Bene Gesserit advisors neither hold a stronghold nor contest one.",
        ],
        see: [VICTORY_SOLO, BATTLE_STORM, ADVISOR_PEACEFUL, COLLECTION_INCOME],
        sources: [Rulebook, Faq],
        keywords: "shared stronghold, disputed, both inside, two players, same stronghold, enemy present, controls",
    }

    VICTORY_SHARED "victory.shared" {
        title: "When several sides win at the same time",
        text: "If several factions or alliances qualify for victory at the same check, they share the win. Two sides \
            can have enough strongholds at once only when an expansion adds to the usual 5, with the Hidden Mobile \
            Stronghold or the Tech Tokens.",
        example: "The Atreides occupy 3 strongholds, and the Ixians occupy the other 2 and the Hidden Mobile \
            Stronghold. Neither has an ally, so both win.",
        details: [
            Faq "The win is shared unless the table agrees to play another turn instead.",
            Reading "If Ecaz and its ally win through a high Ecaz Homeworld while another side has enough strongholds, \
                that win is shared too.",
            "This program always ends the game with the shared win, and does not offer the extra turn.",
        ],
        see: [VICTORY_SOLO, VICTORY_ALLIANCE, HMS_STRONGHOLD, TECH_STRONGHOLD, ECAZ_HIGH],
        sources: [Faq, Reading],
        keywords: "tie game, simultaneous, draw, two winners, multiple, both win",
    }

    VICTORY_PREDICTION "victory.prediction" {
        title: "A correct prediction steals the win",
        text: "If a faction wins on the very turn that the Bene Gesserit predicted for it, alone or in an alliance, \
            the Bene Gesserit win alone instead. The special victories of the Fremen and the Guild cannot be taken in \
            this way.",
        example: "The Bene Gesserit predicted the Harkonnen on turn 4. The Harkonnen and their ally hold 4 strongholds \
            at the end of turn 4, so the Bene Gesserit alone win.",
        details: [
            "The prediction works even if the predicted faction is the Bene Gesserit's own ally.",
            Reading "After the last turn, the prediction can take a win for having the most strongholds, but not the \
                win that the Fremen get by default when the Guild is not playing.",
        ],
        see: [BENE_GESSERIT_PREDICTION, VICTORY_LAST_TURN, VICTORY_MOST_STRONGHOLDS],
        sources: [Rulebook, Reading],
        keywords: "guessed right, predicted winner, comes true, overrides, hijack, ally loses",
    }

    VICTORY_LAST_TURN "victory.last_turn" {
        title: "Who wins if nobody has won by the last turn",
        text: "If the last turn ends and nobody has won with strongholds, the Fremen win if they meet the conditions \
            of their special victory. If not, the Guild wins if it is playing, and failing that the Fremen win if they \
            are playing. With neither in the game, whoever has the most strongholds wins.",
        details: [
            "An ally shares the special victory of the Fremen or the Guild.",
            Reading "An ally also shares the Fremen win by default, and allies count their strongholds together for \
                the most strongholds.",
        ],
        see: [VICTORY_FREMEN, VICTORY_GUILD, VICTORY_FREMEN_DEFAULT, VICTORY_MOST_STRONGHOLDS],
        sources: [Rulebook, Reading],
        keywords: "turn 10, ten, end of game, time runs out, stalemate, no winner, final round",
    }

    VICTORY_FREMEN "victory.fremen" {
        title: "After the last turn: the Fremen special victory",
        text: "If the last turn ends and nobody has won with strongholds, the Fremen special victory is checked first. \
            The Fremen and their ally win if no other faction occupies Sietch Tabr or Habbanya Sietch, and none of the \
            Atreides, the Harkonnen, the Emperor and Richese occupies Tuek's Sietch.",
        details: [
            "The Fremen do not have to be in the sietches, which may be empty.",
            "Even the Fremen's own ally spoils this victory by occupying Sietch Tabr or Habbanya Sietch. The exception \
                is Ecaz, which as their ally may share a sietch with them.",
        ],
        see: [FREMEN_VICTORY, FREMEN_VICTORY_TEST, VICTORY_LAST_TURN, VICTORY_GUILD],
        sources: [Rulebook, ChoamRulebook],
        keywords: "turn 10, final round, fremen win condition, endgame, requirements",
    }

    VICTORY_GUILD "victory.guild" {
        title: "After the last turn: the Guild wins",
        text: "If the last turn ends with no win by strongholds and no Fremen special victory, the Guild wins if it is \
            playing. Its ally wins with it.",
        see: [GUILD_VICTORY, VICTORY_LAST_TURN, VICTORY_FREMEN],
        sources: [Rulebook],
        keywords: "default, stalemate, turn 10, final round, timeout",
    }

    VICTORY_FREMEN_DEFAULT "victory.fremen_default" {
        title: "After the last turn: the Fremen win without the Guild",
        text: "If the last turn ends with no win by strongholds and the Guild is not playing, the Fremen win if they \
            are in the game, even if they have not met the conditions of their special victory.",
        details: [
            Reading "The Fremen's ally shares this win.",
            Reading "A Bene Gesserit prediction cannot take this win.",
        ],
        see: [VICTORY_LAST_TURN, VICTORY_GUILD, VICTORY_MOST_STRONGHOLDS],
        sources: [Rulebook, Reading],
        keywords: "default, no guild, absent, turn 10",
    }

    VICTORY_MOST_STRONGHOLDS "victory.most_strongholds" {
        title: "After the last turn: the most strongholds",
        text: "If the last turn ends with no win by strongholds, and neither the Guild nor the Fremen are playing, the \
            faction or alliance with the most strongholds wins. If several tie for the most, they share the win.",
        example: "The Atreides have 2 strongholds and no ally. The Harkonnen and the Emperor are allies with 1 each. \
            Both sides have 2, so all three factions win.",
        details: [
            Reading "Allies count their strongholds together.",
            Reading "A correct Bene Gesserit prediction can take this win, though it cannot take the win that the \
                Fremen get by default.",
        ],
        see: [VICTORY_LAST_TURN, VICTORY_PREDICTION, VICTORY_FREMEN_DEFAULT],
        sources: [Rulebook, Reading],
        keywords: "no guild no fremen, majority, final tiebreak, fallback, turn 10",
    }
}
