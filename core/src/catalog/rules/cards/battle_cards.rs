//! Battle cards.

crate::catalog::rules::section! {
    battle_cards "Battle cards";

    CARD_CRYSKNIFE "card.crysknife" {
        title: "Crysknife",
        text: "The Crysknife is a projectile weapon. It kills the opposing leader in a battle unless your opponent \
            plays a Shield, a Shield Snooper, or Weirding Way as a defense.",
        details: [
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "The base deck has 1 copy.",
        ],
        see: [MATRIX_PROJECTILE, CARD_SHIELD, BATTLE_WEAPONS, DECK_DISCARD],
        sources: [Card],
        keywords: "knife, dagger, chrysknife, krysknife",
    }

    CARD_MAULA_PISTOL "card.maula_pistol" {
        title: "Maula Pistol",
        text: "The Maula Pistol is a projectile weapon. It kills the opposing leader in a battle unless your opponent \
            plays a Shield, a Shield Snooper, or Weirding Way as a defense.",
        details: [
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "The base deck has 1 copy.",
        ],
        see: [MATRIX_PROJECTILE, CARD_SHIELD, BATTLE_WEAPONS, DECK_DISCARD],
        sources: [Card],
        keywords: "gun, dart, handgun",
    }

    CARD_SLIP_TIP "card.slip_tip" {
        title: "Slip Tip",
        text: "The Slip Tip is a projectile weapon. It kills the opposing leader in a battle unless your opponent \
            plays a Shield, a Shield Snooper, or Weirding Way as a defense.",
        details: [
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "The base deck has 1 copy.",
        ],
        see: [MATRIX_PROJECTILE, CARD_SHIELD, BATTLE_WEAPONS, DECK_DISCARD],
        sources: [Card],
        keywords: "sliptip, short blade",
    }

    CARD_STUNNER "card.stunner" {
        title: "Stunner",
        text: "The Stunner is a projectile weapon. It kills the opposing leader in a battle unless your opponent plays \
            a Shield, a Shield Snooper, or Weirding Way as a defense.",
        details: [
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "The base deck has 1 copy.",
        ],
        see: [MATRIX_PROJECTILE, CARD_SHIELD, BATTLE_WEAPONS, DECK_DISCARD],
        sources: [Card],
        keywords: "stun gun",
    }

    CARD_HUNTER_SEEKER "card.hunter_seeker" {
        title: "Hunter Seeker",
        text: "The Hunter Seeker is a projectile weapon. It kills the opposing leader in a battle unless your opponent \
            plays a Shield, a Shield Snooper, or Weirding Way as a defense.",
        details: [
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "The Ixians and Tleilaxu expansion adds 1 copy to the deck.",
        ],
        see: [MATRIX_PROJECTILE, CARD_SHIELD, BATTLE_WEAPONS, DECK_DISCARD],
        sources: [Card],
        keywords: "drone, flying needle, hunterseeker",
    }

    CARD_CHAUMAS "card.chaumas" {
        title: "Chaumas",
        text: "Chaumas is a poison weapon. It kills the opposing leader in a battle unless your opponent plays a \
            Snooper, a Portable Snooper, a Shield Snooper, or Chemistry as a defense.",
        details: [
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "The base deck has 1 copy.",
        ],
        see: [MATRIX_POISON, CARD_SNOOPER, BATTLE_WEAPONS, DECK_DISCARD],
        sources: [Card],
        keywords: "food poison, aumas",
    }

    CARD_CHAUMURKY "card.chaumurky" {
        title: "Chaumurky",
        text: "Chaumurky is a poison weapon. It kills the opposing leader in a battle unless your opponent plays a \
            Snooper, a Portable Snooper, a Shield Snooper, or Chemistry as a defense.",
        details: [
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "The base deck has 1 copy.",
        ],
        see: [MATRIX_POISON, CARD_SNOOPER, BATTLE_WEAPONS, DECK_DISCARD],
        sources: [Card],
        keywords: "drink poison, musky",
    }

    CARD_ELLACA_DRUG "card.ellaca_drug" {
        title: "Ellaca Drug",
        text: "Ellaca Drug is a poison weapon. It kills the opposing leader in a battle unless your opponent plays a \
            Snooper, a Portable Snooper, a Shield Snooper, or Chemistry as a defense.",
        details: [
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "The base deck has 1 copy.",
        ],
        see: [MATRIX_POISON, CARD_SNOOPER, BATTLE_WEAPONS, DECK_DISCARD],
        sources: [Card],
        keywords: "elacca, elaca",
    }

    CARD_GOM_JABBAR "card.gom_jabbar" {
        title: "Gom Jabbar",
        text: "The Gom Jabbar is a poison weapon. It kills the opposing leader in a battle unless your opponent plays \
            a Snooper, a Portable Snooper, a Shield Snooper, or Chemistry as a defense.",
        details: [
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "The base deck has 1 copy.",
        ],
        see: [MATRIX_POISON, CARD_SNOOPER, BATTLE_WEAPONS, DECK_DISCARD],
        sources: [Card],
        keywords: "poison needle, jabar, gomjabbar",
    }

    CARD_BASILIA_WEAPON "card.basilia_weapon" {
        title: "Basilia Weapon",
        text: "The Basilia Weapon is a poison weapon. It kills the opposing leader in a battle unless your opponent \
            plays a Snooper, a Portable Snooper, a Shield Snooper, or Chemistry as a defense.",
        details: [
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "The Ixians and Tleilaxu expansion adds 1 copy to the deck.",
        ],
        see: [MATRIX_POISON, CARD_SNOOPER, BATTLE_WEAPONS, DECK_DISCARD],
        sources: [Card],
        keywords: "basilica, basilla",
    }

    CARD_POISON_BLADE "card.poison_blade" {
        title: "Poison Blade",
        text: "The Poison Blade is both a projectile weapon and a poison weapon. It kills the opposing leader in a \
            battle unless your opponent plays the Shield Snooper, which is the only defense of both kinds.",
        details: [
            "A Shield alone or a Snooper alone does not stop it.",
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "The Ixians and Tleilaxu expansion adds 1 copy to the deck.",
        ],
        see: [MATRIX_POISON_BLADE, CARD_SHIELD_SNOOPER, VOICE_KINDS, DECK_DISCARD],
        sources: [Card],
        keywords: "dual weapon, both types, poisoned knife, sword, hybrid",
    }

    CARD_LASGUN "card.lasgun" {
        title: "Lasgun",
        text: "The Lasgun is a special weapon that kills the opposing leader, and no defense stops it. If either side \
            plays a Shield or a Shield Snooper in the same battle, there is an explosion instead, which kills both \
            leaders and every force in the territory.",
        details: [
            "Your own Shield or Shield Snooper sets off the explosion just as your opponent's does.",
            "An explosion also destroys the spice in the territory, and nobody wins the battle.",
            "If a traitor is called, the Lasgun does nothing and there is no explosion.",
            "In an explosion on a Homeworld, that world's own faction loses only as many forces as the world's battle \
                number.",
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "The base deck has 1 copy.",
        ],
        see: [EXPLOSION_RESULT, MATRIX_LASGUN, HOMEWORLD_EXPLOSION, CARD_SHIELD],
        sources: [Card],
        keywords: "laser, beam, ray gun, rifle, unblockable, strongest weapon",
    }

    CARD_WEIRDING_WAY "card.weirding_way" {
        title: "Weirding Way",
        text: "Weirding Way is a projectile weapon that kills the opposing leader unless your opponent plays a Shield \
            or a Shield Snooper. If you play it together with another weapon, it is a projectile defense instead, and \
            protects your leader from projectile weapons other than the Poison Blade.",
        details: [
            "As a defense, Weirding Way is never a Shield. It does not explode with a Lasgun, and it does not stop \
                Artillery Strike.",
            "A Worthless card does not count as another weapon, so Weirding Way stays a weapon beside one.",
            Reading "If you play Weirding Way and Chemistry together, Weirding Way is the weapon and Chemistry is the \
                defense.",
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "The Ixians and Tleilaxu expansion adds 1 copy to the deck.",
        ],
        see: [MATRIX_SECOND_ROLE, MATRIX_PROJECTILE, VOICE_SECOND_ROLE, CARD_CHEMISTRY],
        sources: [Card, Reading],
        keywords: "weapon or defense, dual use, martial arts, wierding",
    }

    CARD_POISON_TOOTH "card.poison_tooth" {
        title: "Poison Tooth",
        text: "The Poison Tooth is a special poison weapon, and you choose whether to use it after the Battle Plans \
            are revealed. If you use it, it kills both leaders, yours included. Only Chemistry played as a defense \
            protects a leader from it, and a Snooper does not.",
        details: [
            "If you use the Poison Tooth, you discard it even if you win. If you do not use it, it harms nobody, and \
                you may keep it if you win.",
            Reading "If you win the battle by calling a traitor, you may keep the card.",
            "The Ixians and Tleilaxu expansion adds 1 copy to the deck. The CHOAM and Richese expansion has a reprint \
                that replaces it, or that may be added if you play without the Ixian cards.",
        ],
        see: [MATRIX_POISON_TOOTH, CARD_CHEMISTRY, BATTLE_LATE_CHOICES, DECK_DISCARD],
        sources: [Card, Reading],
        keywords: "gas, suicide, kills both leaders, yueh, optional, teeth",
    }

    CARD_ARTILLERY_STRIKE "card.artillery_strike" {
        title: "Artillery Strike",
        text: "Artillery Strike is a special weapon that kills both leaders, yours included, except a leader protected \
            by a Shield or a Shield Snooper. A leader that survives adds nothing to its side's total, and the winner \
            gets no spice for any leader killed in the battle.",
        example: "You dial 4 and play Artillery Strike, a Shield and a leader of strength 2. Your opponent dials 3 \
            with a leader of strength 6 and no cards. That leader dies and yours adds nothing, so you win by 4 to 3 \
            and get no spice.",
        details: [
            "The winner gets no spice even for a leader that the other weapon killed.",
            "Weirding Way played as a defense does not stop Artillery Strike.",
            "You discard the card after the battle, even if you win.",
            Reading "If you win the battle by calling a traitor, you may keep the card.",
            "The Ixians and Tleilaxu expansion adds 1 copy to the deck. The CHOAM and Richese expansion has a reprint \
                that replaces it, or that may be added if you play without the Ixian cards.",
        ],
        see: [MATRIX_ARTILLERY_STRIKE, MATRIX_LEADER_BONUS, BATTLE_BOUNTY, DECK_DISCARD],
        sources: [Card, Reading],
        keywords: "cannon, bombardment, shelling, barrage, kills both leaders",
    }

    CARD_MIRROR_WEAPON "card.mirror_weapon" {
        title: "Mirror Weapon",
        text: "The Mirror Weapon is a special weapon that acts as a copy of your opponent's weapon. It kills whichever \
            leaders that weapon would kill if you had played it, and the same defenses stop it. It does nothing if \
            your opponent plays no weapon.",
        example: "Your opponent plays Chaumas, so your Mirror Weapon is a poison weapon too. It kills the opposing \
            leader unless your opponent has played a poison defense, and you still need a poison defense of your own \
            against the Chaumas.",
        details: [
            "A Worthless card, Reinforcements, or Harass and Withdraw is not a weapon, so there is nothing to copy.",
            "Where the order matters, the copy acts before the original.",
            "You discard the card after the battle, even if you win.",
            Reading "If you win the battle by calling a traitor, you may keep the card.",
            "There is 1 copy, which starts in the Richese cache.",
        ],
        see: [MATRIX_MIRROR_WEAPON, DECK_DISCARD, DECK_CACHE],
        sources: [Card, Reading],
        keywords: "copy, reflect, mimic, duplicate, imitate, enemy weapon",
    }

    CARD_STONE_BURNER "card.stone_burner" {
        title: "Stone Burner",
        text: "The Stone Burner is a special weapon that no defense stops. After the Battle Plans are revealed, you \
            choose whether it kills both leaders, or whether it kills neither and any leader that survives adds \
            nothing. Either way, the side with more undialed forces wins the battle.",
        example: "In the Basic game, you have 6 forces and dial 1, and your opponent has 7 forces and dials 3. You \
            have 5 undialed forces against 4, so you win, and you lose the 1 force that you dialed.",
        details: [
            "Undialed forces are counted as tokens, so a starred force counts as 1 whatever its strength.",
            "If you choose not to kill the leaders, your opponent's weapon can still kill yours.",
            Reading "If more than one choice of forces fits a side's dial and spice, that side says which forces it \
                dialed, and in which sectors, after the plans are revealed. The aggressor chooses first, and the \
                winner loses the forces that it chose.",
            "You discard the card after the battle, even if you win.",
            Reading "If you win the battle by calling a traitor, you may keep the card.",
            "There is 1 copy, which starts in the Richese cache.",
        ],
        see: [MATRIX_STONE_BURNER_RESULT, MATRIX_STONE_BURNER, BATTLE_LATE_CHOICES, DECK_DISCARD],
        rulings: [undialed_tokens],
        sources: [Card, Reading],
        keywords: "stoneburner, undialed troops win, leftover forces, bomb",
    }

    CARD_SHIELD "card.shield" {
        title: "Shield",
        text: "A Shield is a projectile defense. It protects your leader from projectile weapons and from Artillery \
            Strike, but not from the Poison Blade. If either side plays a Lasgun in the same battle, the Shield causes \
            an explosion.",
        details: [
            "The projectile weapons that it stops are the Crysknife, the Maula Pistol, the Slip Tip, the Stunner, the \
                Hunter Seeker and Weirding Way.",
            "A Shield does nothing against poison weapons or the Stone Burner.",
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "The base deck has 4 copies, and the Ixians and Tleilaxu expansion adds 1 more.",
        ],
        see: [MATRIX_PROJECTILE, MATRIX_ARTILLERY_STRIKE, MATRIX_LASGUN, EXPLOSION_RESULT],
        sources: [Card],
        keywords: "projectile defense card, armor, blocks bullets, knives, force field, defend leader",
    }

    CARD_SNOOPER "card.snooper" {
        title: "Snooper",
        text: "A Snooper is a poison defense. It protects your leader from poison weapons, except the Poison Blade and \
            the Poison Tooth.",
        details: [
            "The weapons that it stops are Chaumas, Chaumurky, Ellaca Drug, the Gom Jabbar, the Basilia Weapon, and \
                Chemistry played as a weapon.",
            "A Snooper does nothing against projectile weapons, the Lasgun, Artillery Strike or the Stone Burner.",
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "The base deck has 4 copies, and the Ixians and Tleilaxu expansion adds 1 more.",
        ],
        see: [MATRIX_POISON, MATRIX_POISON_BLADE, MATRIX_POISON_TOOTH, DECK_DISCARD],
        sources: [Card],
        keywords: "poison defense card, detector, sniffer, antidote, blocks poison, defend leader",
    }

    CARD_SHIELD_SNOOPER "card.shield_snooper" {
        title: "Shield Snooper",
        text: "The Shield Snooper is a defense that counts as both a Shield and a Snooper. It protects your leader \
            from projectile weapons, from Artillery Strike, and from every poison weapon except the Poison Tooth. If \
            either side plays a Lasgun in the same battle, the Shield Snooper causes an explosion.",
        details: [
            "The Shield Snooper is the only defense that stops the Poison Blade.",
            "It does not stop the Stone Burner.",
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "The Ixians and Tleilaxu expansion adds 1 copy to the deck.",
        ],
        see: [CARD_SHIELD, CARD_SNOOPER, MATRIX_POISON_BLADE, MATRIX_LASGUN],
        sources: [Card],
        keywords: "double defense, combined, both types, dual, blocks everything",
    }

    CARD_CHEMISTRY "card.chemistry" {
        title: "Chemistry",
        text: "Chemistry is a poison defense that protects your leader from every poison weapon except the Poison \
            Blade. If you play it together with another defense, it is a poison weapon instead, and kills the opposing \
            leader unless your opponent plays a poison defense.",
        details: [
            "Chemistry is not a Snooper, and it is the only defense that stops the Poison Tooth.",
            "A Worthless card does not count as another defense, so Chemistry stays a defense beside one.",
            Reading "If you play Chemistry and Weirding Way together, Chemistry is the defense and Weirding Way is the \
                weapon.",
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "The Ixians and Tleilaxu expansion adds 1 copy to the deck.",
        ],
        see: [MATRIX_SECOND_ROLE, MATRIX_POISON, MATRIX_POISON_TOOTH, VOICE_SECOND_ROLE],
        sources: [Card, Reading],
        keywords: "defense or weapon, dual use, antidote, chemical",
    }

    CARD_PORTABLE_SNOOPER "card.portable_snooper" {
        title: "Portable Snooper",
        text: "The Portable Snooper is a poison defense that works as a Snooper, so it protects your leader from \
            poison weapons except the Poison Blade and the Poison Tooth. You may play it in your Battle Plan as usual. \
            You may also add it after the plans are revealed, if your plan has no defense and still has room for \
            one.",
        details: [
            "You cannot add it if doing so would disobey the Voice.",
            "Your plan has no room if it already holds 2 cards besides a Cheap Hero, such as a weapon and a Worthless \
                card. A plan with no leader or Cheap Hero cannot take any card.",
            Reading "You add it after the choices for the Stone Burner and the Poison Tooth, and before traitors are \
                called.",
            "You discard the card after the battle, even if you win.",
            Reading "If you win the battle by calling a traitor, you may keep the card.",
            "There is 1 copy, which starts in the Richese cache.",
        ],
        see: [CARD_SNOOPER, MATRIX_POISON, BATTLE_LATE_CHOICES, DECK_DISCARD],
        sources: [Card, Reading],
        keywords: "late defense, after reveal, last minute, add afterward",
    }

    CARD_CHEAP_HERO "card.cheap_hero" {
        title: "Cheap Hero",
        text: "You may play a Cheap Hero in a battle in place of a leader, even when you have leaders available. It \
            has a strength of 0 and lets you play a weapon and a defense as a leader does. You discard it after the \
            battle, even if you win.",
        details: [
            "A Cheap Hero can only take the leader's place. You cannot play it as a weapon or a defense.",
            "If you have no leader available and hold a Cheap Hero, you must play it unless the Voice forbids it.",
            Reading "If you win the battle by calling a traitor, you may keep the card.",
            "The base deck has 3 copies, one of which is pictured as a heroine.",
        ],
        see: [BATTLE_LEADER, DECK_CHEAP_HERO_TRAITOR, BATTLE_NO_LEADER, DECK_DISCARD],
        sources: [Card, Reading],
        keywords: "heroine, substitute leader, zero strength, stand in, replacement, dummy, disposable, instead of \
            leader",
    }

    CARD_BALISET "card.baliset" {
        title: "Baliset",
        text: "Baliset is a Worthless card. You may play it in a Battle Plan in place of a weapon or a defense, where \
            it kills nothing and stops nothing. Playing it lets you discard it after the battle.",
        details: [
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "CHOAM may instead discard Baliset to stop one faction from moving forces into a territory that CHOAM \
                occupies.",
            "In the Advanced game, the Bene Gesserit may use any Worthless card as a Karama.",
            "The base deck has 1 copy.",
        ],
        see: [BATTLE_CARDS, CHOAM_BALISET, BENE_GESSERIT_WORTHLESS_KARAMA, DECK_NO_FREE_DISCARD],
        sources: [Card, Rulebook, ChoamRulebook],
        keywords: "worthless card purpose, useless, bluff, does nothing, instrument, guitar, lute",
    }

    CARD_JUBBA_CLOAK "card.jubba_cloak" {
        title: "Jubba Cloak",
        text: "Jubba Cloak is a Worthless card. You may play it in a Battle Plan in place of a weapon or a defense, \
            where it kills nothing and stops nothing. Playing it lets you discard it after the battle.",
        details: [
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "CHOAM may instead discard Jubba Cloak to protect its forces in one territory from one move of the \
                storm.",
            "In the Advanced game, the Bene Gesserit may use any Worthless card as a Karama.",
            "The base deck has 1 copy.",
        ],
        see: [BATTLE_CARDS, CHOAM_JUBBA_CLOAK, BENE_GESSERIT_WORTHLESS_KARAMA, DECK_NO_FREE_DISCARD],
        sources: [Card, Rulebook, ChoamRulebook],
        keywords: "useless, bluff, cape, robe, coat, does nothing",
    }

    CARD_KULON "card.kulon" {
        title: "Kulon",
        text: "Kulon is a Worthless card. You may play it in a Battle Plan in place of a weapon or a defense, where it \
            kills nothing and stops nothing. Playing it lets you discard it after the battle.",
        details: [
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "CHOAM may instead discard Kulon to move its forces 1 territory farther.",
            "In the Advanced game, the Bene Gesserit may use any Worthless card as a Karama.",
            "The base deck has 1 copy.",
        ],
        see: [BATTLE_CARDS, CHOAM_KULON, BENE_GESSERIT_WORTHLESS_KARAMA, DECK_NO_FREE_DISCARD],
        sources: [Card, Rulebook, ChoamRulebook],
        keywords: "useless, bluff, donkey, mule, animal, does nothing",
    }

    CARD_LA_LA_LA "card.la_la_la" {
        title: "La La La",
        text: "La La La is a Worthless card. You may play it in a Battle Plan in place of a weapon or a defense, where \
            it kills nothing and stops nothing. Playing it lets you discard it after the battle.",
        details: [
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "CHOAM may instead discard La La La to stop one faction from taking free revival in that Revival phase.",
            "In the Advanced game, the Bene Gesserit may use any Worthless card as a Karama.",
            "The base deck has 1 copy.",
        ],
        see: [BATTLE_CARDS, CHOAM_LA_LA_LA, BENE_GESSERIT_WORTHLESS_KARAMA, DECK_NO_FREE_DISCARD],
        sources: [Card, Rulebook, ChoamRulebook],
        keywords: "lalala, useless, bluff, song, singing, does nothing",
    }

    CARD_TRIP_TO_GAMONT "card.trip_to_gamont" {
        title: "Trip to Gamont",
        text: "Trip to Gamont is a Worthless card. You may play it in a Battle Plan in place of a weapon or a defense, \
            where it kills nothing and stops nothing. Playing it lets you discard it after the battle.",
        details: [
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "CHOAM may instead discard Trip to Gamont in the Mentat Pause to send 1 force of another faction back to \
                its reserves.",
            "In the Advanced game, the Bene Gesserit may use any Worthless card as a Karama.",
            "The base deck has 1 copy.",
        ],
        see: [BATTLE_CARDS, CHOAM_TRIP_TO_GAMONT, BENE_GESSERIT_WORTHLESS_KARAMA, DECK_NO_FREE_DISCARD],
        sources: [Card, Rulebook, ChoamRulebook],
        keywords: "useless, bluff, vacation, holiday, does nothing",
    }

    CARD_KULL_WAHAD "card.kull_wahad" {
        title: "Kull Wahad",
        text: "Kull Wahad is a Worthless card. You may play it in a Battle Plan in place of a weapon or a defense, \
            where it kills nothing and stops nothing. Playing it lets you discard it after the battle.",
        details: [
            "You may keep the card if you win the battle, and otherwise you discard it.",
            "CHOAM may instead discard Kull Wahad to stop a faction that tries to play a Karama from playing any in \
                that phase.",
            "In the Advanced game, the Bene Gesserit may use any Worthless card as a Karama.",
            "The Ixians and Tleilaxu expansion adds 1 copy to the deck.",
        ],
        see: [BATTLE_CARDS, CHOAM_KULL_WAHAD, BENE_GESSERIT_WORTHLESS_KARAMA, DECK_NO_FREE_DISCARD],
        sources: [Card, Rulebook, ChoamRulebook],
        keywords: "useless, bluff, exclamation, does nothing",
    }

    CARD_REINFORCEMENTS "card.reinforcements" {
        title: "Reinforcements",
        text: "You may play Reinforcements in your Battle Plan in place of a weapon or a defense, if you have at least \
            3 forces in reserves. It adds 2 to the number that you dialed, and you then send 3 forces from your \
            reserves to the Tanks, whether you win or lose.",
        example: "In the Basic game, you dial 4 and your leader of strength 3 survives, so with Reinforcements your \
            total is 9. If you win, you lose the 4 forces that you dialed and 3 more from your reserves.",
        details: [
            "Reinforcements is neither a weapon nor a defense, so it kills nothing and stops nothing.",
            "You discard the card after the battle, even if you win.",
            Reading "If you win the battle by calling a traitor, you lose no reserves and may keep the card.",
            "The Ecaz and Moritani expansion adds 1 copy to the deck.",
        ],
        see: [MATRIX_REINFORCEMENTS_COST, MATRIX_SLOT_SPECIALS, MATRIX_STONE_BURNER_RESULT, DECK_DISCARD],
        sources: [Card, Reading],
        keywords: "plus two, boost dial, sacrifice reserves, extra strength, backup",
    }

    CARD_HARASS_AND_WITHDRAW "card.harass_and_withdraw" {
        title: "Harass and Withdraw",
        text: "You may play Harass and Withdraw in your Battle Plan in place of a weapon or a defense, except on your \
            own Homeworld. Your undialed forces in the battle go back to your reserves, whether you win or lose, and \
            your leader can be killed as usual. The card does nothing if your opponent calls a traitor.",
        example: "In the Basic game, you have 6 forces in the battle and dial 2. The other 4 go back to your reserves, \
            and the 2 that you dialed go to the Tanks whether you win or lose.",
        details: [
            "Harass and Withdraw is neither a weapon nor a defense, so it kills nothing and stops nothing.",
            "A Face Dancer does not affect the forces that have withdrawn.",
            Reading "The forces that withdraw escape a Lasgun and Shield explosion.",
            Reading "If more than one choice of forces fits your dial and spice, you say which forces you dialed, and \
                in which sectors, after the plans are revealed, and you lose those forces even if you win. If both \
                sides must choose, the aggressor chooses first.",
            "You discard the card after the battle, even if you win.",
            Reading "If you win the battle by calling a traitor, none of your forces withdraw, and you may keep the \
                card.",
            "The Ecaz and Moritani expansion adds 1 copy to the deck.",
        ],
        see: [MATRIX_SLOT_SPECIALS, HOMEWORLD_WITHDRAW, HOMEWORLD_RETURNS, DECK_DISCARD],
        rulings: [emperor_returns, undialed_tokens, harass_explosion],
        sources: [Card, Reading],
        keywords: "retreat, escape, flee, run away, save undialed troops",
    }
}
