//! How Leader Skills are dealt, lost and gained.

crate::catalog::rules::section! {
    skill_cards "Dealing, losing and gaining skills";

    SKILL_MODULE "skill.module" {
        title: "The Leader Skills module",
        text: "With Leader Skills, each faction gives one of its leaders a skill card. Every card has a passive part, \
            which works while that leader stays in front of the faction's shield, and a battle part, which works when \
            that leader fights.",
        details: [
            "Leader Skills are optional. They can be used in the Basic or the Advanced game, with any factions and any \
                other modules.",
            "The module comes with the CHOAM & Richese expansion, but neither of those factions has to be playing.",
            "The leader who carries the card is called the skilled leader.",
        ],
        see: [SKILL_ASSIGN, SKILL_PASSIVE, SKILL_FIGHTS, SKILL_SHIELD, SKILL_DEATH],
        sources: [ChoamRulebook],
        keywords: "overview, variant, optional, abilities, how skills work",
    }

    SKILL_DECK "skill.deck" {
        title: "The deck of skill cards",
        text: "The 14 skill cards, one of each kind, form a face-down deck of their own. It has no discard pile, so a \
            card that goes back is shuffled in.",
        example: "Four factions each keep one skill at setup. That leaves 10 cards in the deck.",
        details: [
            "Skill cards are not Treachery cards, and do not count toward any hand limit.",
            "The skills are Bureaucrat, Diplomat, Killer Medic, Master of Assassins, Mentat, Planetologist, \
                Prana-Bindu Adept, Rihani Decipherer, Sandmaster, Smuggler, Spice Banker, Suk Graduate, Swordmaster of \
                Ginaz and Warmaster.",
        ],
        see: [SKILL_ASSIGN, SKILL_DEATH, SKILL_REVIVAL],
        sources: [ChoamRulebook],
        keywords: "list, all skills, how many, reshuffle",
    }

    SKILL_SETUP "skill.setup" {
        title: "The order of setup with Leader Skills",
        text: "With Leader Skills, the starting Treachery cards are dealt right after the Bene Gesserit prediction, \
            and the skills are chosen next. Traitors, spice and forces come afterwards, so everyone knows every skill \
            when picking a traitor.",
        details: [
            "The Ixians' choice of a starting card and the Harkonnen's second card also come before the skills.",
            "The other steps of setup keep their usual order. Homeworlds are filled when the starting forces are \
                placed.",
        ],
        see: [SKILL_ASSIGN, EXPANSIONS_SETUP_ORDER, SETUP_CARDS, SETUP_TRAITORS],
        sources: [ChoamRulebook],
        keywords: "sequence, steps, start",
    }

    SKILL_ASSIGN "skill.assign" {
        title: "Choosing a skill and its leader",
        text: "At setup, each faction is dealt 2 skill cards in secret. It must keep one and name one of its leaders \
            to carry it, and the other card goes back into the deck. The card and the leader then lie in front of the \
            faction's shield.",
        details: [
            Reading "Factions choose in any order, and all the choices are shown together once the last one is made.",
            "A skill never moves to another leader.",
        ],
        see: [SKILL_ELIGIBLE, SKILL_SETUP, SKILL_PUBLIC, SKILL_REVIVAL],
        sources: [ChoamRulebook, Reading],
        keywords: "pick, draft, deal, swap, transfer, reassign",
    }

    SKILL_ELIGIBLE "skill.eligible" {
        title: "Which leaders can have a skill",
        text: "A skill can be given only to one of the faction's own five ordinary leaders. It can never be given to \
            CHOAM's Auditor.",
        details: [
            "Zoal is one of the Tleilaxu's five leaders, and can have a skill.",
            Reading "The Kwisatz Haderach, Duke Vidal and a Cheap Hero cannot be given a skill, and neither can a \
                leader that the faction holds as a captive or a ghola.",
        ],
        see: [SKILL_ASSIGN, SKILL_REVIVAL, SKILL_GHOLA, CHOAM_AUDITOR],
        sources: [ChoamRulebook, Reading],
        keywords: "allowed, who",
    }

    SKILL_PUBLIC "skill.public" {
        title: "What everyone knows about skills",
        text: "Everyone knows which leader has which skill, and whether that leader is in front of the shield or \
            behind it. A skill card that was dealt and not kept is known only to the faction that saw it.",
        see: [SKILL_ASSIGN, SKILL_SHIELD, SKILL_CAPTURE],
        sources: [ChoamRulebook],
        keywords: "secret, hidden, face up, visible",
    }

    SKILL_DEATH "skill.death" {
        title: "A skill is lost when its leader dies",
        text: "When a skilled leader dies, in any way, the skill card is shuffled back into the skill deck at once. \
            The leader does not get that card back by being revived.",
        details: [
            "A Face Dancer is revealed after the skill has done its work in the battle, and undoes none of that work.",
        ],
        see: [SKILL_REVIVAL, SKILL_SURVIVE, SKILL_AVAILABLE, TLEILAXU_FACE_DANCE_EFFECT],
        sources: [ChoamRulebook],
        keywords: "killed, tanks, discard, lose skill",
    }

    SKILL_REVIVAL "skill.revival" {
        title: "Drawing a new skill for a revived leader",
        text: "When a faction that has no skill revives one of its own five ordinary leaders, it may at once draw 2 \
            skill cards. If it draws, it must give one of them to that leader, and the other goes back into the deck.",
        details: [
            "Any way of reviving a leader counts: the Revival phase, the Tleilaxu Ghola card, an early revival bought \
                from the Tleilaxu, the Emperor's special Karama power, Ecaz's Tleilaxu Ambassador or a Nexus card.",
            "The revived leader need not be the one who had a skill before.",
            "A faction that declines to draw has no other chance until it next revives a leader.",
            Reading "A faction whose skilled leader is a Harkonnen captive still has a skill, and does not draw.",
        ],
        see: [SKILL_DEATH, SKILL_ELIGIBLE, SKILL_GHOLA, SKILL_CAPTURE, REVIVAL_LEADER],
        sources: [ChoamRulebook, Reading],
        keywords: "regain, replace, second skill, get back",
    }

    SKILL_GHOLA "skill.ghola" {
        title: "A ghola has no skill",
        text: "When the Tleilaxu revive another faction's leader as a ghola, nobody draws a skill card. A ghola never \
            has a skill.",
        details: [
            "The Tleilaxu draw as usual when they revive a leader of their own, even with the Tleilaxu Ghola card.",
        ],
        see: [SKILL_REVIVAL, SKILL_ELIGIBLE, TLEILAXU_GHOLAS],
        sources: [ChoamRulebook],
        advanced: true,
    }

    SKILL_CAPTURE "skill.capture" {
        title: "A captured leader takes the skill along",
        text: "When the Harkonnen capture a skilled leader, the skill card goes along for everyone to see. The \
            Harkonnen get only its battle part, and only when that captive is the leader in their plan. The leader's \
            own faction gets nothing from the card, and cannot draw another skill meanwhile.",
        example: "The Harkonnen hold Thufir Hawat, of strength 5, who is the Mentat. Neither faction may ask the \
            Mentat's question. If the Harkonnen play him, he adds 7 to their total.",
        details: [
            "A captive is always behind the shield.",
            "A captive's name is usually secret, but a skilled captive is known to everyone.",
            "If the Harkonnen kill the leader for 2 spice instead, everyone learns who it was, and the card goes back \
                into the skill deck.",
            "A captive who goes home takes the card along, and is in front of the shield again.",
        ],
        see: [SKILL_TWO_CARDS, HARKONNEN_CAPTURE, HARKONNEN_CAPTURE_KEEP, SECRECY_LEADERS],
        sources: [ChoamRulebook],
        keywords: "prisoner, steal",
        advanced: true,
    }

    SKILL_TWO_CARDS "skill.two_cards" {
        title: "The Harkonnen's own skill beside a captive's",
        text: "When the Harkonnen fight with a skilled captive while their own skilled leader stays in front of the \
            shield, they get the battle part of the captive's card and the passive part of their own. If both give a \
            bonus, the bonuses add up.",
        example: "The Harkonnen's own Swordmaster of Ginaz is in front of the shield. They play a Crysknife with a \
            captive of strength 5 who is the Mentat. The captive gains 2 and 1, and adds 8.",
        see: [SKILL_CAPTURE, SKILL_OTHER_DISCS, SKILL_BONUS],
        sources: [Reading],
        keywords: "stack, two skills, combine",
        advanced: true,
    }
}
