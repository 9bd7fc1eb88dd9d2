//! The skills that show hidden cards.

crate::catalog::rules::section! {
    skill_knowledge "Mentat and Rihani Decipherer";

    SKILL_MENTAT "skill.mentat" {
        title: "Mentat: asking about a weapon",
        text: "Once in each of your battles, before the Voice, your Mentat lets you openly name a weapon card. If your \
            opponent holds that card, it must show it to you. Otherwise it shows you any other card that it chooses \
            from its hand.",
        details: [
            "Only you see the card, and your opponent does not have to play it.",
            "An opponent with no cards shows nothing.",
            "You cannot name Chemistry, which is printed as a defense.",
            "You may still take the Mentat behind your shield afterwards.",
        ],
        see: [SKILL_MENTAT_BATTLE, SKILL_PASSIVE, SKILL_PRIORITY, BATTLE_START],
        sources: [Card, ChoamRulebook],
        keywords: "leader skill, question, peek, look at hand",
    }

    SKILL_MENTAT_BATTLE "skill.mentat_battle" {
        title: "Mentat in battle",
        text: "When your Mentat fights and survives, that leader gains 2 strength.",
        example: "You dial 1 with your Mentat, whose strength is 5. Your total is 1 + 5 + 2 = 8.",
        see: [SKILL_MENTAT, SKILL_BONUS, SKILL_SURVIVE],
        rulings: [skill_without_strength],
        sources: [Card],
        keywords: "leader skill",
    }

    SKILL_RIHANI_DECIPHERER "skill.rihani_decipherer" {
        title: "Rihani Decipherer: looking at the Traitor deck",
        text: "After you win a battle, your Rihani Decipherer lets you look in secret at 2 random cards of the Traitor \
            deck. The cards then go back into it.",
        details: [
            "A battle that you win by calling a traitor counts.",
            "If the Traitor deck has fewer than 2 cards, you see those that it has.",
        ],
        see: [SKILL_RIHANI_DECIPHERER_BATTLE, SKILL_PASSIVE, SECRECY_TRAITORS],
        sources: [Card],
        keywords: "leader skill, peek",
    }

    SKILL_RIHANI_DECIPHERER_BATTLE "skill.rihani_decipherer_battle" {
        title: "Rihani Decipherer in battle",
        text: "When your Rihani Decipherer fights, survives and wins, you may keep one of the 2 Traitor cards that the \
            skill shows you. In exchange you give up an unused Traitor card of your own, which is shown to everyone \
            and shuffled into the Traitor deck.",
        details: [
            "If you have no unused Traitor card, you only look.",
            Reading "You see 2 cards in all, and not 2 for each part of the skill.",
        ],
        see: [SKILL_RIHANI_DECIPHERER, SKILL_UNUSED_TRAITOR, SKILL_SURVIVE],
        sources: [Card, Reading],
        keywords: "leader skill, swap, new traitor, replace",
    }

    SKILL_UNUSED_TRAITOR "skill.unused_traitor" {
        title: "Which Traitor cards are unused",
        text: "A Traitor card is used once its holder has shown it, either to call a traitor or for a Moritani \
            assassination. A Rihani Decipherer can give up only a card that is not used.",
        details: [
            "A card is unused again once it is back in the Traitor deck.",
            "For the Tleilaxu, the new card becomes a Face Dancer, and can replace only a Face Dancer that has not \
                been revealed.",
        ],
        see: [SKILL_RIHANI_DECIPHERER_BATTLE, TRAITOR_CALL, MORITANI_ASSASSINATE, TLEILAXU_FACE_DANCERS],
        sources: [Card, ChoamRulebook],
    }
}
