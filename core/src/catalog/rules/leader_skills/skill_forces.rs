//! The skills that move or save forces.

crate::catalog::rules::section! {
    skill_forces "Diplomat, Planetologist and Suk Graduate";

    SKILL_DIPLOMAT "skill.diplomat" {
        title: "Diplomat: copying the opponent's defense",
        text: "After the plans are revealed, if your plan has a Worthless card and no defense, your Diplomat may turn \
            one Worthless card into a copy of the defense that your opponent played. You must then discard that card, \
            even if you win.",
        example: "You play Baliset, and your opponent plays Chaumas and a Snooper. Baliset becomes a Snooper, so your \
            leader lives.",
        details: [
            "The Worthless card may be in either slot. It copies the defense in the role in which your opponent plays \
                it.",
            "A Portable Snooper that was added after the reveal can be copied. What the Carthag Stronghold Card adds \
                to your opponent's defense cannot.",
            Reading "The Voice does not stop you from copying a defense.",
            "If you call a traitor and your opponent does not, you may keep the card.",
        ],
        see: [SKILL_DIPLOMAT_BATTLE, SKILL_PASSIVE, SKILL_CARD_ROLE, BATTLE_LATE_CHOICES],
        sources: [Card, Reading],
        keywords: "leader skill, mimic",
    }

    SKILL_DIPLOMAT_BATTLE "skill.diplomat_battle" {
        title: "Diplomat in battle",
        text: "When your Diplomat fights and survives but you lose, you may retreat undialed forces, up to the \
            leader's printed strength in number, to one sector of an adjacent territory. That territory must not be a \
            stronghold, and must hold no forces at all. Your other forces in the battle are lost as usual.",
        example: "You have 8 forces, dial 1 and lose. Your Diplomat has a strength of 5, so 5 forces retreat and 3 go \
            to the Tanks.",
        details: [
            "Even your own forces, an advisor or a No-Field token keep you from retreating to a territory.",
            "The way there must be clear of the storm.",
            "A starred force counts as one force.",
        ],
        see: [SKILL_RETREAT, SKILL_DIPLOMAT, SKILL_DISC_STRENGTH, SKILL_SURVIVE],
        sources: [Card],
        keywords: "leader skill, escape, flee, withdraw",
    }

    SKILL_RETREAT "skill.retreat" {
        title: "How a Diplomat's retreat works",
        text: "Only undialed forces can retreat with a Diplomat. If several sets of forces fit your dial, you first \
            choose which of them were dialed. A retreat is not a move, and does not count as entering a territory.",
        details: [
            "After Harass and Withdraw, no undialed forces are left to retreat.",
            "From the Hidden Mobile Stronghold, the retreat goes to the territory at which it points.",
            "There is no retreat from a Homeworld.",
        ],
        see: [SKILL_DIPLOMAT_BATTLE, ENTRY_DEFINITION, CARD_HARASS_AND_WITHDRAW],
        sources: [Card, Reading],
    }

    SKILL_PLANETOLOGIST "skill.planetologist" {
        title: "Planetologist: a longer or a double move",
        text: "In each of your moves, your Planetologist lets you do one of two things. You may move 1 territory \
            further than usual, to at most 3. Or you may move forces from two territories to the same sector, each \
            group within its usual range.",
        example: "Without ornithopters you move 2 territories instead of 1, and the Fremen move 3 instead of 2. With \
            ornithopters you still move 3.",
        details: [
            "The extra move from Hajr can use the skill too.",
            "The extra territory that CHOAM gains from Kulon comes on top, even beyond 3.",
            "The skill does not apply to worm rides, to the effects of Ambassadors, to moving the Hidden Mobile \
                Stronghold, to the Emperor's transfer between Homeworlds, or to the one group that the Ornithopter \
                card moves 3 territories.",
        ],
        see: [SKILL_TWO_ORIGINS, SKILL_PLANETOLOGIST_BATTLE, SKILL_PASSIVE, MOVEMENT_RANGE],
        sources: [Card],
        keywords: "leader skill, movement, distance, ecologist",
    }

    SKILL_TWO_ORIGINS "skill.two_origins" {
        title: "Moving from two territories at once",
        text: "The two groups that a Planetologist brings together make one move. They enter their destination once, \
            and are counted together for anything that reacts to their entry.",
        example: "Groups of 2 forces and 1 force arrive in a stronghold with a Terror token. They count as 3 forces \
            entering, so the token can be triggered even while Grumman is low.",
        details: [
            "A Cyborg speeds up only the group that it is in.",
            Reading "If Bene Gesserit advisors and fighters arrive together in a territory where that faction has no \
                forces, they all become fighters.",
        ],
        see: [SKILL_PLANETOLOGIST, ENTRY_DEFINITION, GRUMMAN_LOW, IXIANS_CYBORG_MOVEMENT],
        sources: [Card, Reading],
    }

    SKILL_PLANETOLOGIST_BATTLE "skill.planetologist_battle" {
        title: "Planetologist in battle",
        text: "When your Planetologist fights, you may play a special Treachery card, such as Hajr or Karama, in place \
            of a weapon. If the leader survives, the leader gains 2 strength. You must discard that card, even if you \
            win.",
        example: "You dial 2 and play Hajr in the weapon slot with your Planetologist, whose strength is 4. Your total \
            is 2 + 4 + 2 = 8.",
        details: [
            "A weapon, a defense, a Worthless card or a Cheap Hero is not a special card, and does not earn the bonus.",
            "If you call a traitor and your opponent does not, you may keep the card.",
        ],
        see: [SKILL_SPECIAL_CARD, SKILL_PLANETOLOGIST, SKILL_BONUS, SKILL_SURVIVE],
        rulings: [skill_without_strength],
        sources: [Card],
        keywords: "leader skill, green card",
    }

    SKILL_SPECIAL_CARD "skill.special_card" {
        title: "The special card in a Planetologist's plan",
        text: "A special card that a Planetologist plays in the weapon slot does not have its usual effect, and is not \
            a weapon. Only Reinforcements and Harass and Withdraw also work as usual, if their own conditions are met.",
        details: [
            "If Prescience asks for your weapon, the answer is that you play none.",
            Reading "Mirror Weapon copies nothing from the card, and Weirding Way cannot be played as a defense beside \
                it.",
        ],
        see: [SKILL_PLANETOLOGIST_BATTLE, MATRIX_SLOT_SPECIALS, CARD_REINFORCEMENTS, CARD_HARASS_AND_WITHDRAW],
        sources: [Card, Reading],
    }

    SKILL_SUK_GRADUATE "skill.suk_graduate" {
        title: "Suk Graduate: saving one force",
        text: "When you win a battle while your Suk Graduate is in front of your shield, 1 of the dialed forces that \
            you would lose goes to your reserves instead of the Tanks.",
        example: "You win after dialing 5 forces. You lose 4 of them to the Tanks, and 1 goes to your reserves.",
        details: [
            "If you would lose both ordinary and starred forces, you choose which kind is saved.",
        ],
        see: [SKILL_SUK_GRADUATE_BATTLE, SKILL_SAVED_FORCES, SKILL_OTHER_LEADER],
        sources: [Card],
        keywords: "leader skill, doctor, heal, rescue",
    }

    SKILL_SUK_GRADUATE_BATTLE "skill.suk_graduate_battle" {
        title: "Suk Graduate in battle",
        text: "When your Suk Graduate fights, survives and wins, you may save up to 3 of the dialed forces that you \
            would lose. One of them stays where it is, and the others go to your reserves.",
        example: "You win after dialing all 5 of your forces, and save 3. One stays in the territory, 2 go to your \
            reserves and 2 go to the Tanks.",
        details: [
            "You choose how many forces are saved, which kinds they are, and which one stays.",
            "These forces are saved instead of the 1 that the passive part saves, and not as well.",
        ],
        see: [SKILL_SUK_GRADUATE, SKILL_SAVED_FORCES, SKILL_SURVIVE],
        sources: [Card],
        keywords: "leader skill, doctor, heal, rescue",
    }

    SKILL_SAVED_FORCES "skill.saved_forces" {
        title: "Forces that Suk Graduate saves were never lost",
        text: "Forces that a Suk Graduate saves never reach the Tanks. They do not count as revived, or as losses \
            toward waking the Kwisatz Haderach.",
        details: [
            "The reserves that you pay for Reinforcements cannot be saved.",
            "The Ixians exchange Suboids for Cyborgs afterwards, and only for Cyborgs that did reach the Tanks. A \
                Suboid that was saved and stayed may be given up in that exchange.",
        ],
        see: [SKILL_SUK_GRADUATE, SKILL_SUK_GRADUATE_BATTLE, ATREIDES_KWISATZ_WAKE, IXIANS_SUBSTITUTION],
        sources: [Card, Reading],
    }
}
