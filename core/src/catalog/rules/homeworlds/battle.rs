//! Battle on a world.

crate::catalog::rules::section! {
    battle "Battle on a world";

    HOMEWORLD_BATTLE "homeworld.battle" {
        title: "Battles on a Homeworld",
        text: "Any two factions that have forces on the same Homeworld and are not allies must fight there in the \
            Battle phase, even if both are invaders. The army of the world's own faction is all the forces that it has \
            there, and with none there it does not fight.",
        details: [
            "Battles on worlds are fought along with those on Arrakis. The faction that is earlier in storm order is \
                the aggressor, whether or not the world is its own, and chooses the order of its battles.",
            "The Battle phase cannot end until these battles have been fought.",
            "Battle Plans, cards, spice paid to support forces, faction advantages and what follows the battle work as \
                usual. The battle number, traitors, Face Dancers, explosions and Harass and Withdraw have their own \
                rules on a world.",
            "A world counts as one place for leaders, so a leader may fight there more than once in a turn, but not \
                there and somewhere else.",
            "Ecaz and its ally never fight as one side on a world.",
        ],
        see: [HOMEWORLD_BATTLE_BONUS, HOMEWORLD_TRAITOR, HOMEWORLD_EXPLOSION, HOMEWORLD_LOSSES],
        rulings: [battle_order],
        sources: [EcazRulebook, Reading],
        keywords: "invasion, defend home planet, invaded, combat, repel, attacked",
    }

    HOMEWORLD_BATTLE_BONUS "homeworld.battle_bonus" {
        title: "The battle number: a bonus on your own world",
        text: "When you fight on your own Homeworld, you add the battle number on its card to your total. You do not \
            dial that number, pay spice for it or lose forces for it.",
        example: "On Caladan, the Atreides dial 3 and their leader of strength 5 survives. Caladan's battle number of \
            2 makes their total 10. If they win, they lose only the 3 that they dialed.",
        details: [
            "The battle number is 3 on a high Wallach IX, a high Salusa Secundus and a low Kaitain. It is 2 in every \
                other case.",
            "The number is read from the card when the Battle Plans are revealed, and then stays the same for that \
                battle, even if the card turns over.",
        ],
        see: [HOMEWORLD_BATTLE, BATTLE_TOTAL, HOMEWORLD_EXPLOSION, MANIFEST_RANGES],
        rulings: [caladan_number],
        sources: [EcazRulebook, Card, Reading],
        keywords: "native, defender, home advantage, strength, defense bonus",
    }

    HOMEWORLD_LOSSES "homeworld.losses" {
        title: "Losses in a battle on a Homeworld",
        text: "Losses in a battle on a Homeworld come from the forces on that very world. If you are beaten on your \
            own world, you lose all the forces that you have there, unless the battle ended in a Lasgun and Shield \
            explosion.",
        details: [
            "In the Advanced game, the Emperor's losses on one of its worlds never come from the other.",
        ],
        see: [BATTLE_LOSSES, HOMEWORLD_EXPLOSION, HOMEWORLD_BATTLE_STEPS],
        sources: [EcazRulebook, Reading],
        keywords: "native, reserves die, casualties, lose at home",
    }

    HOMEWORLD_TRAITOR "homeworld.traitor" {
        title: "Traitors on a Homeworld",
        text: "On a Homeworld, only the faction whose world it is may call a traitor, and only in a battle that it is \
            fighting itself.",
        details: [
            "When two invaders fight each other, nobody may call a traitor.",
            "The Harkonnen cannot call a traitor for their ally on any world.",
        ],
        see: [TRAITOR_CALL, HARKONNEN_ALLIANCE, HOMEWORLD_FACE_DANCER],
        sources: [EcazRulebook, Reading],
        keywords: "native, invader calls traitor, attacker",
    }

    HOMEWORLD_FACE_DANCER "homeworld.face_dancer" {
        title: "Face Dancers on a Homeworld",
        text: "The Tleilaxu may reveal a Face Dancer after a battle on Tleilax, even one that they did not fight, but \
            on no other Homeworld. They cannot reveal one against the occupier of Tleilax or its ally.",
        details: [
            "The winner's surviving forces go back to its own world.",
            "The Tleilaxu forces that replace them come from Arrakis, since the Tleilaxu reserves are already on \
                Tleilax. They never come from another faction's world.",
            "An invader that is left alone on Tleilax when the loser's forces die becomes the occupier at that moment, \
                and so is already safe from a Face Dancer in that battle.",
        ],
        see: [TLEILAXU_FACE_DANCE, TLEILAXU_FACE_DANCE_EFFECT, TLEILAX_OCCUPIED, HOMEWORLD_BATTLE_STEPS],
        sources: [EcazRulebook, Reading],
    }

    HOMEWORLD_EXPLOSION "homeworld.explosion" {
        title: "A Lasgun and Shield explosion on a Homeworld",
        text: "When a Lasgun and a Shield explode on a Homeworld, every invading force there dies, but the world's own \
            faction loses only as many forces as the card's battle number. Both sides lose the battle, and their \
            leaders and cards are lost as in any explosion.",
        example: "The Atreides have 8 forces on Caladan and the Harkonnen have 5 there. An explosion kills all 5 \
            Harkonnen forces and 2 Atreides forces, leaving 6.",
        details: [
            "Invaders that were not part of the battle die too.",
            "The world's own faction loses that number whatever it dialed, and even if it was not in the battle. If it \
                has fewer forces there, it loses them all.",
            "That faction chooses whether starred or ordinary forces die, and the rest stay on the world.",
            "The battle number limits no other loss, not even one in a battle with the Stone Burner.",
        ],
        see: [EXPLOSION_RESULT, HOMEWORLD_BATTLE_BONUS, OCCUPATION_SIMULTANEOUS, CARD_STONE_BURNER],
        rulings: [caladan_number],
        sources: [EcazRulebook, Reading],
        keywords: "native losses, blast",
    }

    HOMEWORLD_WITHDRAW "homeworld.withdraw" {
        title: "Harass and Withdraw on a Homeworld",
        text: "You cannot play Harass and Withdraw in a battle on your own Homeworld. On another faction's world, the \
            card sends your undialed forces back to your own.",
        details: [
            "The Emperor cannot play the card on either Kaitain or Salusa Secundus.",
        ],
        see: [CARD_HARASS_AND_WITHDRAW, HOMEWORLD_RETURNS],
        sources: [Card, Reading],
        keywords: "retreat",
    }

    HOMEWORLD_BATTLE_STEPS "homeworld.battle_steps" {
        title: "When Homeworlds are checked after a battle",
        text: "After a battle is won, on Arrakis or on a Homeworld, the loser's forces die before the winner takes its \
            losses. The worlds are checked after each such change of forces, so a card can turn over, or a world \
            become occupied, partway through.",
        example: "The Harkonnen invade Caladan with 4 forces, dial all 4 and win. The Atreides forces die first, which \
            leaves the Harkonnen alone there and makes them the occupier. They then lose their 4 forces, but stay the \
            occupier for the rest of the turn.",
        details: [
            "First, the loser's forces die, and the worlds are checked.",
            "Second, the loser discards the cards that it played.",
            "Third, the winner takes its losses, and the worlds are checked, even if the winner has no forces left.",
            "Fourth, Ixians who won may trade surviving Suboids for lost Cyborgs, which on a world uses only the \
                forces on that world. The worlds are checked again, unless a Karama card stops the trade.",
            "Fifth, the winner discards the cards that it must, and then any that it chooses to. CHOAM's audit, \
                Moritani's assassination, the taking of a Tech Token and the Harkonnen capture follow, in that \
                order.",
            "Sixth, Atreides who won may add a force if Caladan is high, and the worlds are checked.",
            "Last, the Tleilaxu may reveal a Face Dancer, and the worlds are checked.",
            "Each of these works from the position that the one before it left.",
        ],
        see: [OCCUPATION_SOLE, OCCUPATION_OBSERVE, CALADAN_HIGH, AFTER_BATTLE_LOSER, AFTER_BATTLE_WINNER_LOSSES],
        rulings: [occupation_expiry],
        sources: [Reading],
        keywords: "order, sequence, aftermath",
    }
}
