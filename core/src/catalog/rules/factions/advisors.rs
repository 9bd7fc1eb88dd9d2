//! Advisors.

crate::catalog::rules::section! {
    advisors "Advisors";

    ADVISOR_SIDES "advisor.sides" {
        title: "Bene Gesserit forces are fighters or advisors",
        text: "In the Advanced game, each Bene Gesserit force on the board is either a fighter, which is an ordinary \
            force, or a peaceful advisor. All of their forces in one territory are always the same kind.",
        example: "The Bene Gesserit have 1 advisor in Carthag and ship 4 more forces there. All 5 are advisors.",
        details: [
            Faq "Forces that arrive in a territory where the Bene Gesserit already have forces become the same kind as \
                those already there.",
        ],
        see: [ADVISOR_PEACEFUL, ADVISOR_FIGHTERS_ARRIVE, BENE_GESSERIT_DECLARE_BATTLE, BENE_GESSERIT_INTRUSION],
        sources: [Rulebook, Faq],
        keywords: "mix, flip side, two sided tokens, difference, advisor meaning, versus, modes, striped",
        advanced: true,
    }

    ADVISOR_PEACEFUL "advisor.peaceful" {
        title: "What Bene Gesserit advisors cannot do",
        text: "In the Advanced game, Bene Gesserit advisors do not count as occupying their territory. They do not \
            fight, they collect no spice or stronghold income, and they neither hold a stronghold for victory nor keep \
            another faction from holding it.",
        details: [
            "Advisors do not count toward the limit of 2 factions in a stronghold.",
            "Advisors in Arrakeen or Carthag do not give the Bene Gesserit ornithopters.",
            "Advisors do not let the Bene Gesserit play Family Atomics.",
            Reading "Advisors never move by ornithopter, even when Bene Gesserit fighters occupy Arrakeen or \
                Carthag.",
        ],
        see: [GAME_OCCUPY, STRONGHOLD_LIMIT, ADVISOR_LOSSES, MOVEMENT_ORNITHOPTERS, ATOMICS_REACH],
        rulings: [advisor_flight],
        sources: [Rulebook, Reading],
        keywords: "coexist, peaceful, attack advisors, harvest, count for win, control, block, noncombatant, \
            restrictions",
        advanced: true,
    }

    ADVISOR_ENTRY "advisor.entry" {
        title: "Advisors may enter a full stronghold",
        text: "In the Advanced game, Bene Gesserit forces that arrive as advisors may enter a stronghold even if two \
            other factions occupy it.",
        see: [STRONGHOLD_LIMIT, ADVISOR_NO_FLIP, ADVISOR_PEACEFUL],
        sources: [Rulebook],
        keywords: "third faction, occupancy limit, crowded, blocked",
        advanced: true,
    }

    ADVISOR_LOSSES "advisor.losses" {
        title: "Advisors die to storms, worms and explosions",
        text: "In the Advanced game, Bene Gesserit advisors are killed like any other forces by the storm, by worms, \
            by the explosion of a Lasgun and a Shield, and by atomics.",
        see: [STORM_DAMAGE, WORM_DEVOUR, EXPLOSION_RESULT, CARD_FAMILY_ATOMICS, TERROR_ATOMICS],
        sources: [Rulebook],
        keywords: "killed, immune, safe, survive, eaten, vulnerable",
        advanced: true,
    }

    ADVISOR_ALONE "advisor.alone" {
        title: "Advisors that are left alone become fighters",
        text: "In the Advanced game, Bene Gesserit advisors become fighters whenever no other faction has forces in \
            their territory.",
        details: [
            Faq "Advisors that are alone must become fighters. The Bene Gesserit have no choice in it.",
            "Advisors also become fighters when a battle between other factions leaves them alone in the territory.",
            Reading "A Karama card cannot stop this flip.",
        ],
        see: [ADVISOR_SIDES, AFTER_BATTLE_CLEANUP],
        sources: [Rulebook, Faq, Reading],
        keywords: "automatic flip, empty territory, everyone leaves, only ones, by themselves",
        advanced: true,
    }

    ADVISOR_NO_FLIP "advisor.no_flip" {
        title: "Where advisors cannot become fighters",
        text: "In the Advanced game, the Bene Gesserit cannot choose to flip advisors to fighters while those advisors \
            are in the storm, in a territory with their ally, or in a stronghold that two other factions occupy.",
        details: [
            Faq "Advisors cannot flip to fighters in a territory where the Bene Gesserit's ally has forces.",
            "An allied Ecaz is the exception, and advisors may flip in a territory that they share with it.",
            "Advisors that are left alone in a territory still become fighters, since that is not a choice.",
        ],
        see: [BENE_GESSERIT_DECLARE_BATTLE, BENE_GESSERIT_FLIP_ON_MOVE, ADVISOR_FRESH, ADVISOR_ALONE, ECAZ_OCCUPY],
        sources: [Rulebook, Faq, EcazRulebook],
        keywords: "flip restrictions, forbidden, blocked, stormed",
        advanced: true,
    }

    ADVISOR_FRESH "advisor.fresh" {
        title: "An accompanying advisor cannot fight there that turn",
        text: "In the Advanced game, once a Bene Gesserit advisor has accompanied a shipment into a territory, none of \
            the advisors in that territory can become fighters there for the rest of the turn, unless they are left \
            alone.",
        example: "An advisor accompanies the Emperor's shipment to Tuek's Sietch, and the Bene Gesserit then ship 5 \
            more forces there. All 6 are advisors, and they cannot flip to fight the Emperor there this turn.",
        see: [BENE_GESSERIT_ACCOMPANY, ADVISOR_ALONE, ADVISOR_SIDES, ADVISOR_NO_FLIP],
        sources: [Rulebook],
        keywords: "flip same turn, just arrived, newly placed, immediately",
        advanced: true,
    }

    ADVISOR_FIGHTERS_ARRIVE "advisor.fighters_arrive" {
        title: "When Bene Gesserit forces arrive as fighters",
        text: "In the Advanced game, Bene Gesserit fighters that move, and forces that come on the Bene Gesserit's own \
            paid shipment, arrive as fighters. If the Bene Gesserit already have advisors in that territory, they \
            arrive as advisors instead.",
        details: [
            Reading "The Bene Gesserit cannot choose to land a paid shipment as advisors, even in a territory that \
                holds only other factions.",
        ],
        see: [ADVISOR_SIDES, BENE_GESSERIT_ACCOMPANY, BENE_GESSERIT_FLIP_ON_MOVE],
        sources: [Rulebook, Faq, Reading],
        keywords: "ship advisors, ship as fighters, normal shipment, side up",
        advanced: true,
    }

    ADVISOR_ALLY "advisor.ally" {
        title: "Advisors cannot share a territory with an ally",
        text: "In the Advanced game, the rules that keep allies out of each other's territories apply to Bene Gesserit \
            advisors too. Outside the Polar Sink, advisors cannot enter and stay where their ally has forces, and the \
            ally cannot enter and stay where there are advisors.",
        details: [
            Faq "Advisors count both for the ban on entering an ally's territory and for the rule that new allies who \
                share a territory must part.",
            "New allies may stay together for the rest of the turn in which they allied. In the next Shipment and \
                Movement phase, if the ally that goes earlier stays, the later one must leave or lose its forces \
                there.",
            "An allied Ecaz is the exception, since it may share territories with its ally.",
        ],
        see: [ALLIANCE_ENTRY, ALLIANCE_SEPARATE, ALLIANCE_TRANSIT, ECAZ_OCCUPY],
        rulings: [ally_separation],
        sources: [Faq, Rulebook, EcazRulebook],
        keywords: "coexist with ally, same territory, partner",
        advanced: true,
    }
}
