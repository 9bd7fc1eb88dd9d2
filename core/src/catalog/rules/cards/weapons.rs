//! Weapon against defense.

crate::catalog::rules::section! {
    weapons "Weapon against defense";

    MATRIX_PROJECTILE "matrix.projectile" {
        title: "What stops a projectile weapon",
        text: "A projectile weapon kills the opposing leader unless that leader is protected by a Shield, a Shield \
            Snooper, or Weirding Way played as a defense.",
        details: [
            "The ordinary projectile weapons are the Crysknife, the Maula Pistol, the Slip Tip, the Stunner and the \
                Hunter Seeker. Weirding Way played as a weapon works in the same way.",
            "A Snooper, a Portable Snooper, Chemistry or a Worthless card gives no protection.",
            "The Poison Blade is also a poison weapon, and only the Shield Snooper stops it.",
        ],
        see: [CARD_SHIELD, CARD_SHIELD_SNOOPER, CARD_WEIRDING_WAY, MATRIX_POISON_BLADE],
        sources: [Rulebook, Card],
        keywords: "defend against, counter, block, knife, pistol, projectile list, beats, snooper versus projectile",
    }

    MATRIX_POISON "matrix.poison" {
        title: "What stops a poison weapon",
        text: "An ordinary poison weapon kills the opposing leader unless that leader is protected by a Snooper, a \
            Portable Snooper, a Shield Snooper, or Chemistry played as a defense.",
        details: [
            "The ordinary poison weapons are Chaumas, Chaumurky, Ellaca Drug, the Gom Jabbar and the Basilia Weapon. \
                Chemistry played as a weapon works in the same way.",
            "A Shield, Weirding Way or a Worthless card gives no protection.",
            "Only the Shield Snooper stops the Poison Blade, and only Chemistry stops the Poison Tooth.",
        ],
        see: [CARD_SNOOPER, CARD_CHEMISTRY, MATRIX_POISON_BLADE, MATRIX_POISON_TOOTH],
        sources: [Rulebook, Card],
        keywords: "defend against, counter, block, poison list, beats, shield versus poison",
    }

    MATRIX_POISON_BLADE "matrix.poison_blade" {
        title: "What stops the Poison Blade",
        text: "The Poison Blade kills the opposing leader unless that leader is protected by the Shield Snooper. A \
            Shield, a Snooper, a Portable Snooper, Weirding Way or Chemistry is not enough.",
        see: [CARD_POISON_BLADE, CARD_SHIELD_SNOOPER],
        sources: [Card],
        keywords: "defend against, counter, block",
    }

    MATRIX_LASGUN "matrix.lasgun" {
        title: "No defense stops the Lasgun",
        text: "The Lasgun kills the opposing leader whatever defense that leader has. If a Shield or a Shield Snooper \
            is in either Battle Plan, there is an explosion instead.",
        details: [
            "Weirding Way played as a defense is not a Shield, so it causes no explosion.",
        ],
        see: [CARD_LASGUN, EXPLOSION_RESULT, BATTLE_EXPLOSION],
        sources: [Rulebook, Card],
        keywords: "defend against, counter, block, survive, unstoppable, snooper versus lasgun",
    }

    MATRIX_POISON_TOOTH "matrix.poison_tooth" {
        title: "What stops the Poison Tooth",
        text: "When the Poison Tooth is used, it attacks both leaders. Each of them dies unless its own side has \
            played Chemistry as a defense.",
        example: "You use the Poison Tooth with Chemistry as your defense, and your opponent plays a Snooper. Your \
            leader lives and the opposing leader dies.",
        details: [
            "A Snooper, a Portable Snooper or a Shield Snooper does not stop the Poison Tooth.",
        ],
        see: [CARD_POISON_TOOTH, CARD_CHEMISTRY],
        sources: [Card],
        keywords: "defend against, counter, block",
    }

    MATRIX_ARTILLERY_STRIKE "matrix.artillery_strike" {
        title: "What stops Artillery Strike",
        text: "Artillery Strike attacks both leaders. Each of them dies unless its own side has played a Shield or a \
            Shield Snooper.",
        details: [
            "Weirding Way played as a defense is not a Shield, so it does not stop Artillery Strike.",
        ],
        see: [CARD_ARTILLERY_STRIKE, CARD_SHIELD, CARD_SHIELD_SNOOPER],
        sources: [Card],
        keywords: "defend against, counter, block",
    }

    MATRIX_STONE_BURNER "matrix.stone_burner" {
        title: "No defense stops the Stone Burner",
        text: "If the faction that played the Stone Burner chooses to kill with it, both leaders die, whatever \
            defenses they have.",
        see: [CARD_STONE_BURNER, MATRIX_STONE_BURNER_RESULT],
        sources: [Card],
        keywords: "defend against, counter, block",
    }

    MATRIX_MIRROR_WEAPON "matrix.mirror_weapon" {
        title: "What stops the Mirror Weapon",
        text: "The Mirror Weapon attacks just as the weapon that it copies does, and the defenses that stop that \
            weapon also stop the copy.",
        example: "Your Mirror Weapon copies your opponent's Stone Burner. You choose first, and choose to kill both \
            leaders. They die even if your opponent then chooses to spare them.",
        details: [
            "If it copies the Poison Tooth or the Stone Burner, each side makes its own choice for its own weapon. The \
                side with the Mirror Weapon chooses first.",
        ],
        see: [CARD_MIRROR_WEAPON, CARD_POISON_TOOTH, CARD_STONE_BURNER, MATRIX_ANY_KILL],
        sources: [Card],
        keywords: "defend against, counter, block",
    }

    MATRIX_ANY_KILL "matrix.any_kill" {
        title: "One weapon is enough to kill a leader",
        text: "A leader dies if any weapon in the battle kills it, even if its defense stops the other weapon.",
        example: "You play Artillery Strike and a Shield, and your opponent plays Chaumas. The Shield saves your \
            leader from your own Artillery Strike, but the Chaumas still kills that leader.",
        see: [BATTLE_WEAPONS, MATRIX_ARTILLERY_STRIKE, MATRIX_POISON_TOOTH],
        sources: [Card],
        keywords: "hit twice, multiple weapons",
    }

    MATRIX_SECOND_ROLE "matrix.second_role" {
        title: "When Weirding Way and Chemistry change roles",
        text: "Weirding Way is a defense only when you play it together with a real weapon, and Chemistry is a weapon \
            only when you play it together with a real defense. A Worthless card does not count as either.",
        example: "With a Crysknife and Weirding Way, the Crysknife is your weapon and Weirding Way is your defense. \
            With a Baliset and Weirding Way, Weirding Way is your weapon.",
        details: [
            Reading "If you play the two together, Weirding Way is the weapon and Chemistry is the defense.",
        ],
        see: [CARD_WEIRDING_WAY, CARD_CHEMISTRY, VOICE_SECOND_ROLE],
        sources: [Card, Reading],
        keywords: "weapon or defense, combination, paired",
    }

    MATRIX_LEADER_BONUS "matrix.leader_bonus" {
        title: "No Kwisatz Haderach bonus if the leader adds nothing",
        text: "When a weapon such as Artillery Strike or the Stone Burner makes a surviving leader add nothing to the \
            total, the Kwisatz Haderach with that leader adds nothing either.",
        example: "In the Advanced game, the Atreides dial 1 and play Lady Jessica, the Kwisatz Haderach and a Shield \
            against Artillery Strike. She survives, but their total is only 1.",
        details: [
            Reading "The printed rules do not cover this case, so this is our own reading.",
        ],
        see: [ATREIDES_KWISATZ, CARD_ARTILLERY_STRIKE, CARD_STONE_BURNER],
        sources: [Reading],
    }

    MATRIX_STONE_BURNER_RESULT "matrix.stone_burner_result" {
        title: "Ties, losses and traitors with the Stone Burner",
        text: "In a battle decided by the Stone Burner, the aggressor wins a tie in undialed forces. As usual, the \
            loser loses all its forces there, and the winner loses the forces that it dialed and is paid for the \
            leaders killed.",
        example: "In the Basic game, both sides have 6 forces and dial 2, so each has 4 undialed forces. The aggressor \
            wins and loses 2 forces, and the other side loses all 6.",
        details: [
            Reading "A traitor or a Lasgun and Shield explosion overrides the Stone Burner.",
            Reading "Reinforcements adds nothing to the count of undialed forces.",
            Reading "A Homeworld's battle number adds nothing to the count of undialed forces.",
        ],
        see: [CARD_STONE_BURNER, BATTLE_TIE, BATTLE_LOSSES, BATTLE_BOUNTY],
        sources: [Card, Reading],
        keywords: "equal undialed, casualties",
    }

    MATRIX_SLOT_SPECIALS "matrix.slot_specials" {
        title: "Two battle cards that are neither weapon nor defense",
        text: "The Reinforcements card and the Harass and Withdraw card each take the place of a weapon or a defense \
            in a Battle Plan, but they count as neither. If the Atreides use Prescience to ask about the weapon or \
            defense that one of them replaces, you answer that you are playing none.",
        see: [CARD_REINFORCEMENTS, CARD_HARASS_AND_WITHDRAW, ATREIDES_PRESCIENCE_NONE, ATREIDES_PRESCIENCE_SCOPE],
        sources: [Card],
        keywords: "slot, card type",
    }

    MATRIX_REINFORCEMENTS_COST "matrix.reinforcements_cost" {
        title: "What Reinforcements costs",
        text: "The 2 that Reinforcements adds to your dial needs no spice and costs you no forces in the battle. \
            Instead you choose 3 forces from your reserves and send them to the Tanks, whether you win or lose.",
        example: "In the Basic game, the Guild defends Junction with 5 forces and plays Reinforcements. It may dial at \
            most 2, because the other 3 forces must pay for the card.",
        details: [
            Reading "You do not lose the 3 forces if you call a traitor and your opponent does not.",
            Reading "In a battle on your own Homeworld, your reserves are also the forces that are fighting, and you \
                cannot choose forces that your dial needs.",
        ],
        see: [CARD_REINFORCEMENTS, COMBAT_SUPPORT, TRAITOR_WINNER, HOMEWORLD_CUSTODY],
        sources: [Card, Reading],
        keywords: "price, sacrifice",
    }
}
