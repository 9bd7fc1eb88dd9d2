//! When each part of a skill works.

crate::catalog::rules::section! {
    skill_use "When a skill works";

    SKILL_PASSIVE "skill.passive" {
        title: "The passive part of a skill",
        text: "The passive part of your skill works while your skilled leader is alive, is with your faction and is in \
            front of your shield. It serves only you, and never your ally.",
        details: [
            "It works even if that leader has already fought in another territory this turn.",
            "It also works in a battle that the skilled leader fights and survives.",
        ],
        see: [SKILL_SHIELD, SKILL_FIGHTS, SKILL_OTHER_LEADER, SKILL_BLUFF],
        sources: [ChoamRulebook],
        keywords: "first part, top half, normal effect, always on, share",
    }

    SKILL_SHIELD "skill.shield" {
        title: "Taking a skilled leader behind the shield",
        text: "In each of your battles in which your skilled leader is available, you choose openly whether to take \
            that leader behind your shield. You choose after Prescience and before any plan is made, and the aggressor \
            chooses first. A leader left in front cannot be in your plan, while one taken behind may be in it or not.",
        details: [
            "The choice is final for that battle.",
            "You have no choice to make if the leader has fought in another territory this turn. The leader stays in \
                front.",
        ],
        see: [SKILL_SHIELD_FORCED, SKILL_BLUFF, SKILL_FIGHTS, SKILL_OTHER_LEADER, SKILL_RETURN],
        rulings: [skill_shield_timing],
        sources: [ChoamRulebook],
        keywords: "hide, screen, conceal, use skilled leader",
    }

    SKILL_SHIELD_FORCED "skill.shield_forced" {
        title: "When a skilled leader must go behind the shield",
        text: "Your skilled leader goes behind your shield automatically as soon as you cannot make a legal plan \
            without that leader. This happens if you have no other leader available and cannot play a Cheap Hero, or \
            if an answer to Prescience or Truthtrance binds you to play that leader.",
        details: [
            Reading "If your leader gains a skill during your own battle, after the moment for this choice has passed, \
                you are given the choice at once.",
        ],
        see: [SKILL_SHIELD, BATTLE_LEADER, ATREIDES_PRESCIENCE_BINDING, TRUTHTRANCE_BINDING],
        rulings: [skill_shield_timing],
        sources: [ChoamRulebook, Reading],
        keywords: "last leader, only leader, compulsory",
    }

    SKILL_BLUFF "skill.bluff" {
        title: "A skilled leader who hides and does not fight",
        text: "If you take your skilled leader behind your shield and leave that leader out of your plan, neither part \
            of the skill works until that battle is over.",
        example: "Your Swordmaster of Ginaz goes behind the shield, but you play a leader of strength 2 with a \
            Crysknife. That leader adds 2, and would have added 3 with the Swordmaster in front.",
        see: [SKILL_SHIELD, SKILL_PASSIVE, SKILL_RETURN],
        sources: [ChoamRulebook],
        keywords: "bluff, feint",
    }

    SKILL_FIGHTS "skill.fights" {
        title: "When the skilled leader fights",
        text: "When your skilled leader is the leader in your plan, both parts of the skill work in that battle. The \
            exceptions are Suk Graduate and the five skills that reward a kind of card, which give their battle part \
            instead of their passive part.",
        example: "Your Swordmaster of Ginaz, of strength 4, fights with a Crysknife. The leader gains 3 and not 4, and \
            so adds 7.",
        details: [
            "The five skills are Swordmaster of Ginaz, Master of Assassins, Prana-Bindu Adept, Killer Medic and \
                Warmaster.",
        ],
        see: [SKILL_SURVIVE, SKILL_SHIELD, SKILL_BONUS],
        sources: [ChoamRulebook],
        keywords: "battle part, second part, bottom half, stack",
    }

    SKILL_SURVIVE "skill.survive" {
        title: "A skilled leader must survive the battle",
        text: "If your skilled leader fights and is killed, by a weapon, a traitor call or an explosion, neither part \
            of the skill does anything in that battle.",
        details: [
            "What has already happened stands. The Mentat's question has been asked, the Spice Banker's spice is still \
                paid, and the Planetologist's card is still discarded.",
            Reading "A defense that the Diplomat copies counts in deciding whether the Diplomat lives.",
        ],
        see: [SKILL_FIGHTS, SKILL_DEATH, SKILL_OTHER_LEADER],
        sources: [ChoamRulebook, Reading],
        keywords: "dies, dead",
    }

    SKILL_OTHER_LEADER "skill.other_leader" {
        title: "A skill works on when another leader dies",
        text: "While your skilled leader stays in front of your shield, the passive part works whatever happens to the \
            leader who fights. A bonus of 1 is part of the fighting leader's strength, though, and is lost if that \
            leader is killed.",
        example: "Your Suk Graduate stays in front. The leader in your plan is killed, but you win. You still save 1 \
            force.",
        see: [SKILL_PASSIVE, SKILL_OTHER_DISCS, SKILL_SURVIVE],
        sources: [ChoamRulebook],
    }

    SKILL_RETURN "skill.return" {
        title: "A skilled leader returns to the front",
        text: "When a battle is over, a skilled leader who went behind the shield and is still alive goes back in \
            front of it.",
        details: [
            "A skilled leader who has fought cannot fight in another territory that turn, like any other leader. The \
                passive part works in those other battles.",
        ],
        see: [SKILL_SHIELD, SKILL_PASSIVE, BATTLE_LEADER_TERRITORY],
        sources: [ChoamRulebook],
        keywords: "after battle, next battle",
    }

    SKILL_AVAILABLE "skill.available" {
        title: "The front of the shield is no protection",
        text: "A skilled leader, whether in front of the shield or behind it, is an ordinary living leader for \
            Residual Poison, a Harkonnen capture, both kinds of Moritani assassination and traitor calls.",
        see: [SKILL_DEATH, SKILL_CAPTURE, CARD_RESIDUAL_POISON, TERROR_ASSASSINATION, MORITANI_ASSASSINATE],
        sources: [ChoamRulebook],
        keywords: "safe, immune, random leader",
    }

    SKILL_PRIORITY "skill.priority" {
        title: "A skill comes before a faction advantage",
        text: "When a skill and a faction advantage would be used at the same moment, the skill goes first.",
        details: [
            "The Mentat asks before the Voice is used, and Suk Graduate saves forces before the Ixians exchange \
                Suboids for lost Cyborgs.",
        ],
        see: [SKILL_MENTAT, SKILL_SAVED_FORCES],
        sources: [ChoamRulebook],
        keywords: "order, timing, simultaneous",
    }

    SKILL_KARAMA "skill.karama" {
        title: "A Karama cannot stop a skill",
        text: "A skill is not a faction advantage, so a Karama card cannot stop either part of it. An advantage that \
            is used together with a skill can still be stopped.",
        see: [KARAMA_CANCEL, KARAMA_IMMUNE],
        sources: [Reading],
        keywords: "cancel, prevent, block",
    }

    SKILL_WORLDS "skill.worlds" {
        title: "Skills in a battle on a Homeworld",
        text: "Skills work in battles on Homeworlds, and a bonus counts on top of the world's battle number. The \
            Diplomat's retreat and the battle parts of Sandmaster and Smuggler need a territory, and do nothing there.",
        details: [
            "Forces that Suk Graduate sends to reserves go to their own Homeworld, as other returning forces do. In a \
                battle on their own world, they simply stay.",
            "Who occupies a world is judged once, after both the saved forces and the winner's losses have left it.",
            "A force that Suk Graduate keeps in place is a survivor, both for a high Caladan and for a Face Dancer.",
        ],
        see: [SKILL_SUK_GRADUATE_BATTLE, SKILL_RETREAT, HOMEWORLD_BATTLE_BONUS, HOMEWORLD_RETURNS, CALADAN_HIGH],
        sources: [Reading],
        keywords: "planet, invasion",
    }

    SKILL_OCCUPY "skill.occupy" {
        title: "Skills when Ecaz and its ally fight together",
        text: "When Ecaz and its ally fight as one side, only the skill of the faction picked to fight counts. That \
            skill can save or retreat only that faction's own forces.",
        details: [
            "If Ecaz is the one that fights, the half of its forces that was added to the dial counts as dialed, and \
                the rest as undialed.",
            "An opposing Bureaucrat counts only the strongholds of the faction that fights.",
        ],
        see: [ECAZ_OCCUPY_BATTLE, ECAZ_OCCUPY_DIAL, SKILL_SUK_GRADUATE, SKILL_DIPLOMAT_BATTLE, SKILL_BUREAUCRAT_BATTLE],
        sources: [Reading],
    }

    SKILL_OTHER_MODULES "skill.other_modules" {
        title: "Skills with Nexus cards, Discoveries and Stronghold Cards",
        text: "A shipment that a Nexus card gives you, or whose price it changes, is still your own shipment for the \
            Smuggler. A discovered location is a territory for every skill. A Shield that the Carthag Stronghold Card \
            also makes a Snooper does not earn Killer Medic's bonus.",
        details: [
            "Where a Nexus card prices 5 forces as 1, the Smuggler's free force comes on top of those 5.",
            "When a faction takes the price of a shipment by betraying the Guild with a Nexus card, that is a payment \
                to that faction.",
        ],
        see: [SKILL_SMUGGLER, SKILL_PAYMENT, SKILL_KILLER_MEDIC],
        sources: [Reading],
    }
}
