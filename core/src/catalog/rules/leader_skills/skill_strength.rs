//! The skills that add to a leader's strength for a kind of card.

crate::catalog::rules::section! {
    skill_strength "Skills that add strength";

    SKILL_BONUS "skill.bonus" {
        title: "What a skill's bonus counts for",
        text: "A skill's bonus is added to the leader's strength in the battle total, and nowhere else. Where leaders \
            add nothing to the total, as under Artillery Strike or Stone Burner, the bonus adds nothing either.",
        example: "A leader of strength 4 gains 3 from a skill and adds 7 to the total. If that leader is killed, the \
            winner is paid 4 spice.",
        details: [
            "A bonus does not change the spice paid for a killed leader, the price of reviving one, the strength that \
                Zoal copies, or the difference in strength that Ecaz's special Karama power adds.",
            "A bonus counts on top of the 2 that the Kwisatz Haderach adds.",
        ],
        see: [SKILL_OTHER_DISCS, SKILL_CARD_ROLE, BATTLE_TOTAL, MATRIX_LEADER_BONUS, TLEILAXU_ZOAL],
        rulings: [skill_without_strength],
        sources: [ChoamRulebook],
        keywords: "bounty, modifier, plus",
    }

    SKILL_OTHER_DISCS "skill.other_discs" {
        title: "Which leaders get the bonus of 1",
        text: "The bonus of 1 from a skilled leader in front of your shield goes to any other leader disc in your \
            plan. A Cheap Hero is not a disc, and gets no bonus.",
        details: [
            "The disc may be one of your own leaders, a captive, a ghola, the Auditor or Duke Vidal.",
        ],
        see: [SKILL_BONUS, SKILL_OTHER_LEADER, CARD_CHEAP_HERO],
        rulings: [skill_cheap_hero],
        sources: [Card],
    }

    SKILL_DISC_STRENGTH "skill.disc_strength" {
        title: "The strength that Diplomat and Smuggler use",
        text: "The Diplomat's retreat and the Smuggler's spice are limited by the strength printed on the leader's \
            disc, without any bonus. For Zoal, the limit is the strength that he copies.",
        example: "Your Smuggler has a strength of 5 and fights with the Kwisatz Haderach. You take at most 5 spice, \
            and not 7.",
        see: [SKILL_DIPLOMAT_BATTLE, SKILL_SMUGGLER_BATTLE, TLEILAXU_ZOAL],
        sources: [Card, Reading],
    }

    SKILL_CARD_ROLE "skill.card_role" {
        title: "Which cards earn a skill's bonus",
        text: "A card earns a skill's bonus only in the role in which it is played, and it does not have to kill or \
            stop anything. A bonus is given once, however many cards in the plan would earn it.",
        example: "Your Master of Assassins plays Chemistry as the weapon, beside a Shield, and gains 3. Played as the \
            defense, Chemistry would earn nothing.",
        details: [
            "Mirror Weapon counts as the weapon that it copies.",
            "A Worthless card that a Diplomat turns into a defense counts both as that defense and as a Worthless \
                card.",
        ],
        see: [SKILL_BONUS, MATRIX_SECOND_ROLE, MATRIX_MIRROR_WEAPON, SKILL_DIPLOMAT],
        sources: [Card, Reading],
    }

    SKILL_SWORDMASTER_OF_GINAZ "skill.swordmaster_of_ginaz" {
        title: "Swordmaster of Ginaz: a bonus for your other leaders",
        text: "While your Swordmaster of Ginaz is in front of your shield, any other leader disc that you play gains 1 \
            strength if your plan has a projectile weapon.",
        details: [
            "The projectile weapons are Crysknife, Maula Pistol, Slip Tip, Stunner, Hunter Seeker and Poison Blade, \
                and Weirding Way when it is played as the weapon.",
        ],
        see: [SKILL_SWORDMASTER_OF_GINAZ_BATTLE, SKILL_OTHER_DISCS, SKILL_CARD_ROLE, MATRIX_PROJECTILE],
        rulings: [skill_cheap_hero, skill_without_strength],
        sources: [Card],
        keywords: "leader skill, sword master",
    }

    SKILL_SWORDMASTER_OF_GINAZ_BATTLE "skill.swordmaster_of_ginaz_battle" {
        title: "Swordmaster of Ginaz in battle",
        text: "When your Swordmaster of Ginaz fights and survives, that leader gains 3 strength if your plan has a \
            projectile weapon.",
        example: "You dial 2 and play a Crysknife with your Swordmaster of Ginaz, whose strength is 4. Your total is 2 \
            + 4 + 3 = 9.",
        details: [
            "The projectile weapons are Crysknife, Maula Pistol, Slip Tip, Stunner, Hunter Seeker and Poison Blade, \
                and Weirding Way when it is played as the weapon.",
        ],
        see: [SKILL_SWORDMASTER_OF_GINAZ, SKILL_BONUS, SKILL_CARD_ROLE, SKILL_SURVIVE],
        rulings: [skill_without_strength],
        sources: [Card],
        keywords: "leader skill, sword master",
    }

    SKILL_MASTER_OF_ASSASSINS "skill.master_of_assassins" {
        title: "Master of Assassins: a bonus for your other leaders",
        text: "While your Master of Assassins is in front of your shield, any other leader disc that you play gains 1 \
            strength if your plan has a poison weapon.",
        details: [
            "The poison weapons are Chaumas, Chaumurky, Ellaca Drug, Gom Jabbar, Basilia Weapon and Poison Blade, \
                Chemistry when it is played as the weapon, and Poison Tooth if it is used.",
        ],
        see: [SKILL_MASTER_OF_ASSASSINS_BATTLE, SKILL_OTHER_DISCS, SKILL_CARD_ROLE, MATRIX_POISON],
        rulings: [skill_cheap_hero, skill_without_strength],
        sources: [Card],
        keywords: "leader skill",
    }

    SKILL_MASTER_OF_ASSASSINS_BATTLE "skill.master_of_assassins_battle" {
        title: "Master of Assassins in battle",
        text: "When your Master of Assassins fights and survives, that leader gains 3 strength if your plan has a \
            poison weapon.",
        example: "You dial 2 and play Chaumas with your Master of Assassins, whose strength is 4. Your total is 2 + 4 \
            + 3 = 9.",
        details: [
            "The poison weapons are Chaumas, Chaumurky, Ellaca Drug, Gom Jabbar, Basilia Weapon and Poison Blade, \
                Chemistry when it is played as the weapon, and Poison Tooth if it is used.",
        ],
        see: [SKILL_MASTER_OF_ASSASSINS, SKILL_BONUS, SKILL_CARD_ROLE, SKILL_SURVIVE],
        rulings: [skill_without_strength],
        sources: [Card],
        keywords: "leader skill",
    }

    SKILL_PRANA_BINDU_ADEPT "skill.prana_bindu_adept" {
        title: "Prana-Bindu Adept: a bonus for your other leaders",
        text: "While your Prana-Bindu Adept is in front of your shield, any other leader disc that you play gains 1 \
            strength if your plan has a projectile defense.",
        details: [
            "The projectile defenses are Shield and Shield Snooper, and Weirding Way when it is played as the defense.",
        ],
        see: [SKILL_PRANA_BINDU_ADEPT_BATTLE, SKILL_OTHER_DISCS, SKILL_CARD_ROLE, CARD_SHIELD],
        rulings: [skill_cheap_hero, skill_without_strength],
        sources: [Card],
        keywords: "leader skill, prana bindu",
    }

    SKILL_PRANA_BINDU_ADEPT_BATTLE "skill.prana_bindu_adept_battle" {
        title: "Prana-Bindu Adept in battle",
        text: "When your Prana-Bindu Adept fights and survives, that leader gains 3 strength if your plan has a \
            projectile defense.",
        example: "You dial 2 and play a Shield with your Prana-Bindu Adept, whose strength is 4. Your total is 2 + 4 + \
            3 = 9.",
        details: [
            "The projectile defenses are Shield and Shield Snooper, and Weirding Way when it is played as the defense.",
        ],
        see: [SKILL_PRANA_BINDU_ADEPT, SKILL_BONUS, SKILL_CARD_ROLE, SKILL_SURVIVE],
        rulings: [skill_without_strength],
        sources: [Card],
        keywords: "leader skill, prana bindu",
    }

    SKILL_KILLER_MEDIC "skill.killer_medic" {
        title: "Killer Medic: a bonus for your other leaders",
        text: "While your Killer Medic is in front of your shield, any other leader disc that you play gains 1 \
            strength if your plan has a poison defense.",
        details: [
            "The poison defenses are Snooper and Shield Snooper, Chemistry when it is played as the defense, and \
                Portable Snooper, even if it is added after the reveal.",
        ],
        see: [SKILL_KILLER_MEDIC_BATTLE, SKILL_OTHER_DISCS, SKILL_CARD_ROLE, CARD_SNOOPER],
        rulings: [skill_cheap_hero, skill_without_strength],
        sources: [Card],
        keywords: "leader skill",
    }

    SKILL_KILLER_MEDIC_BATTLE "skill.killer_medic_battle" {
        title: "Killer Medic in battle",
        text: "When your Killer Medic fights and survives, that leader gains 3 strength if your plan has a poison \
            defense.",
        example: "You dial 2 and play a Snooper with your Killer Medic, whose strength is 4. Your total is 2 + 4 + 3 = \
            9.",
        details: [
            "The poison defenses are Snooper and Shield Snooper, Chemistry when it is played as the defense, and \
                Portable Snooper, even if it is added after the reveal.",
        ],
        see: [SKILL_KILLER_MEDIC, SKILL_BONUS, SKILL_CARD_ROLE, SKILL_SURVIVE],
        rulings: [skill_without_strength],
        sources: [Card],
        keywords: "leader skill",
    }

    SKILL_WARMASTER "skill.warmaster" {
        title: "Warmaster: a bonus for your other leaders",
        text: "While your Warmaster is in front of your shield, any other leader disc that you play gains 1 strength \
            if your plan has a Worthless card.",
        details: [
            "The Worthless card may be in either slot. Two of them earn no more than one does.",
        ],
        see: [SKILL_WARMASTER_BATTLE, SKILL_OTHER_DISCS, SKILL_CARD_ROLE, BATTLE_CARDS],
        rulings: [skill_cheap_hero, skill_without_strength],
        sources: [Card],
        keywords: "leader skill, war master",
    }

    SKILL_WARMASTER_BATTLE "skill.warmaster_battle" {
        title: "Warmaster in battle",
        text: "When your Warmaster fights and survives, that leader gains 3 strength if your plan has a Worthless \
            card.",
        example: "You dial 2 and play Baliset with your Warmaster, whose strength is 4. Your total is 2 + 4 + 3 = 9.",
        details: [
            "The Worthless card may be in either slot. Two of them earn no more than one does.",
        ],
        see: [SKILL_WARMASTER, SKILL_BONUS, SKILL_CARD_ROLE, SKILL_SURVIVE],
        rulings: [skill_without_strength],
        sources: [Card],
        keywords: "leader skill, war master",
    }
}
