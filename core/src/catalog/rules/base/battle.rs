//! Battle.

crate::catalog::rules::section! {
    battle "Battle";

    BATTLE_WHERE "battle.where" {
        title: "Where battles are fought",
        text: "Factions that occupy the same territory and are not allies must fight in the Battle phase, until at \
            most one of them is left there. There are no battles in the Polar Sink, Bene Gesserit advisors never \
            fight, and the storm can keep forces apart.",
        details: [
            "With the Homeworlds module, factions that have forces on the same world and are not allies must fight \
                too.",
            "Forces inside the Hidden Mobile Stronghold fight even when it points at the Polar Sink.",
        ],
        see: [BATTLE_AGGRESSOR, BATTLE_STORM, ALLIANCE_NO_BATTLE, ADVISOR_PEACEFUL, HOMEWORLD_BATTLE],
        sources: [Rulebook],
        keywords: "mandatory, avoid, decline, refuse, coexist, forced to fight, triggers battle, same territory, polar \
            sink, peace",
    }

    BATTLE_STORM "battle.storm" {
        title: "The storm can prevent a battle",
        text: "Forces do not fight if they are in the storm, or if the storm lies between them. Both factions' forces \
            simply stay where they are.",
        example: "The storm is in sector 6. In Pasty Mesa you have 3 forces in sector 5 and 4 in sector 7, and an \
            enemy is in sector 8. Only your 4 forces fight, and the other 3 stay even if you lose.",
        details: [
            Reading "If the storm cuts off only part of an army, only the forces that are joined to the battle by \
                clear sectors can be dialed or lost.",
            "An explosion of a Lasgun and a Shield still kills every force in the territory.",
        ],
        see: [BATTLE_WHERE, STORM_BLOCK, VICTORY_CONTESTED, EXPLOSION_RESULT],
        rulings: [storm_split_battle],
        sources: [Rulebook, Reading],
        keywords: "separated, divided, fight in storm, under storm, opposite sides, split by storm",
    }

    BATTLE_AGGRESSOR "battle.aggressor" {
        title: "The aggressor and the order of battles",
        text: "In storm order, each faction fights all the battles that it still has, and is the aggressor in them. \
            The aggressor chooses the order of the territories. Where it faces several enemies in one territory, it \
            chooses which to fight first, and fights on for as long as it has forces there.",
        example: "The Atreides are first in storm order, and meet the Harkonnen and the Emperor in Old Gap. They \
            choose to fight the Harkonnen. If they win and have forces left, they must also fight the Emperor there.",
        details: [
            "The aggressor wins a tie.",
            Reading "Battles on Homeworlds are fought in the same order as all others, so the faction earlier in storm \
                order is the aggressor, whoever owns the world.",
        ],
        see: [BATTLE_TIE, BATTLE_START, ORDER_STORM, HOMEWORLD_BATTLE, CARD_JUICE_OF_SAPHO],
        rulings: [battle_order],
        sources: [Rulebook, Reading],
        keywords: "attacker, defender, three way, multiple battles, three factions, fights first, picks order",
    }

    BATTLE_DIAL "battle.dial" {
        title: "The number that you dial in a battle",
        text: "In your Battle Plan you dial a number from 0 up to the strength of your forces in the battle. In the \
            Basic game each force is worth 1, except for those of the Ixians. If you win, you lose the forces that you \
            dialed, and if you lose, you lose them all.",
        example: "In the Basic game you have 6 forces in a battle, so you may dial from 0 to 6. If you dial 4 and win, \
            you have 2 left.",
        details: [
            "In the Basic game, an Ixian Cyborg is worth 2 and a Suboid is worth a half.",
            "In the Advanced game, a force usually needs 1 spice to count at its full strength, and counts half \
                without it.",
        ],
        see: [BATTLE_TOTAL, BATTLE_LOSSES, COMBAT_SUPPORT, IXIANS_CYBORG_STRENGTH, IXIANS_SUBOID_STRENGTH],
        sources: [Rulebook, IxRulebook],
        keywords: "battle wheel, zero, dialing meaning, commit troops, many, maximum, sacrifice, risk, wager",
    }

    BATTLE_LEADER "battle.leader" {
        title: "You must play a leader if you can",
        text: "Your Battle Plan includes either 1 of your available leaders or a Cheap Hero card. If you are able to \
            play either, you must play one.",
        details: [
            "A leader is not available if it is dead, if another faction holds it, or if it has already fought in \
                another territory this turn.",
            "You may play a Cheap Hero even when you have leaders available. If you have none available, you must play \
                a Cheap Hero if you can.",
        ],
        see: [BATTLE_LEADER_TERRITORY, BATTLE_NO_LEADER, CARD_CHEAP_HERO, BATTLE_TOTAL],
        sources: [Rulebook],
        keywords: "mandatory, required, optional, disc, choose leader, skip, hold back, forced",
    }

    BATTLE_LEADER_TERRITORY "battle.leader_territory" {
        title: "A leader fights in only one territory each turn",
        text: "A leader may fight several battles in the same territory, but may not fight in a second territory in \
            the same turn.",
        details: [
            "A Homeworld counts as one place for this rule.",
            Reading "If you win a battle by calling a traitor, your leader counts as unused and may still fight \
                elsewhere.",
            Reading "A leader that is revived with the Tleilaxu Ghola card may fight again in the same Battle phase, \
                in any territory.",
        ],
        see: [BATTLE_LEADER, BATTLE_LEADERS_RETURN, TRAITOR_WINNER, GHOLA_LEADER],
        sources: [Rulebook, Reading],
        keywords: "reuse, same leader twice, again, two battles, multiple, already used, exhausted",
    }

    BATTLE_NO_LEADER "battle.no_leader" {
        title: "Fighting without a leader",
        text: "If you have no leader and no Cheap Hero to play in a battle, you must say so before the plans are made. \
            You still dial as usual, but you cannot play any Treachery cards in your Battle Plan.",
        see: [BATTLE_LEADER, BATTLE_CARDS, BATTLE_START],
        sources: [Rulebook],
        keywords: "leaderless, all leaders dead, none left, out of leaders, unavailable, weapon without leader",
    }

    BATTLE_CARDS "battle.cards" {
        title: "A weapon and a defense in your Battle Plan",
        text: "With a leader or a Cheap Hero, you may play up to 2 Treachery cards from your own hand in your Battle \
            Plan, 1 as your weapon and 1 as your defense. You may play either, both or neither. A Worthless card can \
            take the place of the weapon or the defense.",
        details: [
            "The Reinforcements card and the Harass and Withdraw card can also take either place.",
        ],
        see: [BATTLE_WEAPONS, BATTLE_NO_LEADER, BATTLE_DISCARD, MATRIX_SLOT_SPECIALS, MATRIX_SECOND_ROLE],
        sources: [Rulebook],
        keywords: "two weapons, two defenses, many cards, slots, both, optional, cards allowed in combat",
    }

    BATTLE_START "battle.start" {
        title: "How a battle begins",
        text: "A battle begins when the aggressor names the territory and the opponent. A side that has no leader or \
            Cheap Hero to play says so now. This is also the moment to play Residual Poison.",
        details: [
            "Next come the Voice and then Prescience, after which both sides make their Battle Plans and reveal them \
                together.",
            "After the reveal come any choices that cards allow, then traitor calls, and then an explosion or the \
                weapons and totals. Last come the spice for killed leaders, the losses, the discards and any \
                advantages that follow a battle.",
        ],
        see: [BATTLE_AGGRESSOR, BATTLE_VOICE, BATTLE_COMMIT, BATTLE_NO_LEADER, CARD_RESIDUAL_POISON],
        sources: [Rulebook, Card],
        keywords: "steps, sequence, combat works, procedure, overview, walkthrough, battle phase, fighting basics",
    }

    BATTLE_VOICE "battle.voice" {
        title: "In a battle, the Voice comes before Prescience",
        text: "The Bene Gesserit use the Voice after the battle has been named and before the Battle Plans are made. \
            The Voice always comes before the Atreides use Prescience.",
        see: [BENE_GESSERIT_VOICE, VOICE_COMMAND, BATTLE_PRESCIENCE],
        sources: [Rulebook],
        keywords: "order, timing, first, voice versus prescience",
    }

    BATTLE_PRESCIENCE "battle.prescience" {
        title: "When Prescience is used in a battle",
        text: "The Atreides use Prescience after any use of the Voice, and before the two sides finish their Battle \
            Plans.",
        see: [ATREIDES_PRESCIENCE, BATTLE_VOICE, BATTLE_COMMIT],
        sources: [Rulebook],
        keywords: "order, timing",
    }

    BATTLE_COMMIT "battle.commit" {
        title: "Making Battle Plans in secret",
        text: "Both sides make their Battle Plans in secret. A plan has a dialed number, a leader or Cheap Hero, any \
            weapon and defense, and in the Advanced game any spice that supports the forces.",
        details: [
            "Truthtrance and Karama cards may be played at any point until the plans are revealed.",
            "After such a card, you may change any part of your plan that nothing has fixed. An answer to Prescience, \
                for example, still binds you.",
        ],
        see: [BATTLE_DIAL, BATTLE_LEADER, BATTLE_CARDS, BATTLE_REVEAL, KARAMA_BATTLE],
        sources: [Rulebook, Card],
        keywords: "seal, commit, revise, change plan, contents, includes, consists, prepare, build, lock in",
    }

    BATTLE_REVEAL "battle.reveal" {
        title: "Revealing the Battle Plans",
        text: "When both sides are ready, the two Battle Plans are revealed at the same time.",
        see: [BATTLE_COMMIT, BATTLE_LATE_CHOICES, BATTLE_TRAITOR_CALL, AFTER_BATTLE_REVEAL],
        sources: [Rulebook],
        keywords: "simultaneously, show wheels, together, reveals first, at once",
    }

    BATTLE_LATE_CHOICES "battle.late_choices" {
        title: "Card choices made after the plans are revealed",
        text: "Some cards leave a choice until the Battle Plans have been revealed. First the owner of a Stone Burner \
            chooses its effect, then the owner of a Poison Tooth chooses whether to use it, and then a Portable \
            Snooper may be added.",
        details: [
            "These choices are made before anyone calls a traitor.",
            Reading "No order is printed for these three choices, so this order is our own.",
        ],
        see: [CARD_STONE_BURNER, CARD_POISON_TOOTH, CARD_PORTABLE_SNOOPER, BATTLE_TRAITOR_CALL],
        sources: [Card, Reading],
        keywords: "timing, decide after reveal",
    }

    BATTLE_TRAITOR_CALL "battle.traitor_call" {
        title: "When traitors are called in a battle",
        text: "After the Battle Plans are revealed, each side may call the opposing leader a traitor if it holds that \
            leader's Traitor card. If anyone does, the traitor rules settle the battle, and weapons, totals and any \
            explosion are ignored.",
        details: [
            Reading "Each side decides without knowing what the other has chosen.",
            "Most advantages that follow a battle, such as the Harkonnen capture of a leader, can still be used after \
                a traitor is called. Moritani's assassination of a leader cannot.",
            "On a Homeworld, only the faction that owns the world may call a traitor.",
        ],
        see: [TRAITOR_CALL, TRAITOR_WINNER, TRAITOR_BOTH, HOMEWORLD_TRAITOR],
        sources: [Rulebook, Reading],
        keywords: "timing, declare, announce, before or after reveal, moment",
    }

    BATTLE_EXPLOSION "battle.explosion" {
        title: "A Lasgun and a Shield cause an explosion",
        text: "If a Lasgun and a Shield are both played in a battle, they explode, unless a traitor is called. It does \
            not matter whether they are in opposing Battle Plans or in the same one. The explosion takes the place of \
            weapons and totals, and nobody wins.",
        details: [
            "A Shield Snooper counts as a Shield, but the Weirding Way never does.",
            "On Arrakis, the explosion kills both leaders and every force in the territory.",
        ],
        see: [EXPLOSION_RESULT, CARD_LASGUN, TRAITOR_WINNER, HOMEWORLD_EXPLOSION],
        sources: [Rulebook, Card],
        keywords: "lasgun shield combo, interaction, meets, together, own shield, trigger, suicide, nuclear",
    }

    BATTLE_WEAPONS "battle.weapons" {
        title: "How weapons kill leaders",
        text: "Your weapon kills the opposing leader unless your opponent has played a defense that stops it. Both \
            weapons act at the same time, so a leader that dies still uses its weapon. Killed leaders go to the \
            Tanks.",
        example: "You play a Crysknife with no defense, and your opponent plays Chaumas and a Snooper. A Snooper does \
            not stop a projectile, so both leaders die.",
        details: [
            "A projectile defense, such as a Shield, stops a projectile weapon. A poison defense, such as a Snooper, \
                stops an ordinary poison weapon. No defense stops a Lasgun.",
            "The Poison Tooth, the Artillery Strike and the Stone Burner can kill your own leader too.",
        ],
        see: [MATRIX_PROJECTILE, MATRIX_POISON, MATRIX_LASGUN, MATRIX_ANY_KILL, BATTLE_TOTAL],
        sources: [Rulebook, Card],
        keywords: "leader dies, killed, weapon versus defense, match, types, both leaders die, simultaneous, resolve",
    }

    BATTLE_TOTAL "battle.total" {
        title: "Who wins a battle",
        text: "Your total in a battle is the number that you dialed, plus your leader's strength if the leader \
            survived, plus any bonuses. The side with the higher total wins, and the aggressor wins a tie.",
        example: "You dial 3 and your leader of strength 5 survives, for a total of 8. Your opponent dials 6 and its \
            leader is killed, for a total of 6. You win.",
        details: [
            "Bonuses include 2 for the Kwisatz Haderach and the battle number of your own Homeworld when you fight on \
                it.",
            "After an Artillery Strike, even a surviving leader adds nothing.",
            "A traitor, an explosion or a Stone Burner settles the battle without these totals.",
        ],
        see: [BATTLE_TIE, BATTLE_DIAL, BATTLE_WEAPONS, BATTLE_LOSSES, HOMEWORLD_BATTLE_BONUS],
        sources: [Rulebook],
        keywords: "score, winner, resolve, calculate, determine, outcome, add up, sum, leader number, dead leader \
            counts",
    }

    BATTLE_TIE "battle.tie" {
        title: "The aggressor wins a tied battle",
        text: "If both sides of a battle have the same total, the aggressor wins. The aggressor is usually the side \
            that comes earlier in storm order.",
        details: [
            "The Juice of Sapho card can make you the aggressor in your battle.",
            "When Ecaz and its ally fight as one side, what counts is the place in storm order of the one that fights \
                for them.",
        ],
        see: [BATTLE_AGGRESSOR, BATTLE_TOTAL, CARD_JUICE_OF_SAPHO, ECAZ_OCCUPY_BATTLE],
        rulings: [battle_order],
        sources: [Rulebook],
        keywords: "draw, equal, tie, tiebreak, attacker, defender, same score, even",
    }

    BATTLE_BOUNTY "battle.bounty" {
        title: "The winner is paid for killed leaders",
        text: "The winner of a battle takes spice from the bank equal to the strength of each leader that was killed \
            in it, including the winner's own leader.",
        example: "Your leader of strength 4 and the opposing leader of strength 6 both die, and you win. You take 10 \
            spice.",
        details: [
            "Nobody is paid for leaders in a battle that has no winner.",
            "Nobody is paid for leaders when an Artillery Strike is played, unless the winner won by calling a \
                traitor.",
            "A Cheap Hero has a strength of 0, and so earns nothing.",
        ],
        see: [BATTLE_WEAPONS, TRAITOR_WINNER, CARD_ARTILLERY_STRIKE, TLEILAXU_ZOAL],
        sources: [Rulebook],
        keywords: "bounty, reward, dead leader, spice for killing, payout, blood money, loot, prize",
    }

    BATTLE_LOSSES "battle.losses" {
        title: "What each side loses in a battle",
        text: "The loser of a battle sends all its forces in that battle to the Tanks, and then discards the cards \
            that it played. After that, the winner loses only the forces that it dialed, or none if it won by calling \
            a traitor.",
        example: "In the Basic game, you have 7 forces and dial 4, and your opponent has 5 and dials 2. You win, so \
            your opponent loses all 5 and you lose 4.",
        details: [
            "In the Advanced game, both sides first pay the spice that they committed to support their forces.",
            "The winner still wins even if it has no forces left.",
            "Losing a battle does not kill your leader.",
            "The Harass and Withdraw card saves the forces that you did not dial, even if you lose, unless your \
                opponent calls a traitor.",
            "Moritani's ally may keep 1 of its played cards when it loses, if it could have kept that card by \
                winning.",
        ],
        see: [BATTLE_DISCARD, COMBAT_LOSSES, COMBAT_PAY, BATTLE_STORM, MORITANI_ALLIANCE],
        sources: [Rulebook, Card],
        keywords: "casualties, troops die, lose battle, defeated, winner loses, survivors, undialed, retreat, losing \
            leader survives",
    }

    BATTLE_DISCARD "battle.discard" {
        title: "The winner may keep the cards that it played",
        text: "The winner of a battle first discards any card that it played that can be used only once, such as a \
            Cheap Hero. It then keeps or discards each of its other played cards, as it likes.",
        details: [
            "You may play a card that you kept again in your very next battle.",
            "The cards that even a winner must discard are the Cheap Hero, the Artillery Strike, the Mirror Weapon, \
                the Stone Burner, the Portable Snooper, Reinforcements, Harass and Withdraw, and a Poison Tooth that \
                was used.",
            Reading "If you won by calling a traitor, you may keep even those cards.",
            "In the Advanced game, if Moritani has lost the battle, it can use its special Karama power to decide \
                which cards the winner keeps.",
        ],
        see: [DECK_DISCARD, BATTLE_LOSSES, TRAITOR_WINNER, MORITANI_SPECIAL_KARAMA],
        sources: [Rulebook, Card, Reading],
        keywords: "keep weapon, defense, after winning, retain, reuse, back to hand, used up",
    }

    BATTLE_AFTER "battle.after" {
        title: "Advantages that are used after a battle",
        text: "Once a battle's losses have been taken and its cards kept or discarded, factions use the advantages \
            that follow a battle, such as the Harkonnen capture of a leader in the Advanced game.",
        details: [
            Reading "The order is CHOAM's audit, Moritani's assassination of a leader, the winner's taking of a Tech \
                Token, the Harkonnen capture, the extra Atreides force from a high Caladan, and a Tleilaxu Face \
                Dancer. Skip any that are not in your game.",
            "The Ixians exchange Suboids for Cyborgs earlier than these, straight after they take their losses as the \
                winner.",
        ],
        see: [HARKONNEN_CAPTURE, AFTER_BATTLE_REVEAL, AFTER_BATTLE_AUDIT, AFTER_BATTLE_CAPTURE,
            AFTER_BATTLE_FACE_DANCER],
        sources: [Rulebook, Reading],
        keywords: "aftermath, post battle, order",
    }

    BATTLE_LEADERS_RETURN "battle.leaders_return" {
        title: "Leaders come back when the battles are over",
        text: "When all the battles of the turn are over, the leaders that fought and survived are free again, and may \
            fight anywhere next turn.",
        see: [BATTLE_LEADER_TERRITORY],
        sources: [Rulebook],
        keywords: "return, retrieve, surviving leader, available again, refresh, stays",
    }
}
