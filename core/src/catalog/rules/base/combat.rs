//! Advanced combat.

crate::catalog::rules::section! {
    combat "Advanced combat";

    COMBAT_SUPPORT "combat.support" {
        title: "Supporting forces with spice in battle",
        text: "In the Advanced game, your Battle Plan also says how much spice you commit, at most 1 for each force. A \
            force that is supported with 1 spice counts at its full strength, and an unsupported force counts at half, \
            so you may dial in halves. The Fremen count at full strength without spice.",
        example: "You have 4 ordinary forces. With 4 spice they dial 4, with 2 spice they dial at most 3, and with no \
            spice they dial at most 2.",
        details: [
            "An Ixian Suboid always counts as a half, and spice cannot raise its strength.",
            "While Salusa Secundus is high, the Emperor's Sardaukar count at full strength without spice.",
        ],
        see: [COMBAT_NORMAL, COMBAT_ELITE, COMBAT_LEGAL, COMBAT_PAY, FREMEN_FREE_SUPPORT],
        sources: [Rulebook],
        keywords: "advanced combat, spiced, unspiced, dialing, pay for troops, half strength, spend spice, fund, \
            fuel",
        advanced: true,
    }

    COMBAT_NORMAL "combat.normal" {
        title: "The strength of an ordinary force in Advanced combat",
        text: "In the Advanced game, an ordinary force adds 1 to your dial if you support it with 1 spice, and a half \
            if you do not. A Fremen force adds 1 without spice, and an Ixian Suboid always adds a half.",
        example: "You dial 5 ordinary forces and support 2 of them. Those add 2, and the other 3 add 1 and a half, so \
            you dial 3 and a half.",
        see: [COMBAT_SUPPORT, COMBAT_ELITE, FREMEN_FREE_SUPPORT, IXIANS_SUBOID_STRENGTH],
        sources: [Rulebook, IxRulebook],
        keywords: "regular troop, normal, worth, value, unspiced, half point",
        advanced: true,
    }

    COMBAT_ELITE "combat.elite" {
        title: "The strength of a starred force in Advanced combat",
        text: "In the Advanced game, a starred force adds 2 to your dial if you support it with 1 spice, and 1 if you \
            do not. A Fedaykin adds 2 without spice, and a Sardaukar counts as an ordinary force against the Fremen.",
        example: "The Ixians dial 3 Cyborgs and support 2 of them. Those add 4 and the third adds 1, so they dial 5 \
            for 2 spice.",
        details: [
            "A Karama card can make a faction's starred forces count as ordinary ones for one battle.",
            "While Salusa Secundus is high, Sardaukar need no spice. While it is occupied, their full strength is only \
                1.",
        ],
        see: [COMBAT_SUPPORT, EMPEROR_SARDAUKAR, FREMEN_FEDAYKIN, IXIANS_CYBORG_STRENGTH, SALUSA_SECUNDUS_HIGH],
        sources: [Rulebook],
        keywords: "elite, star, special forces, worth, value, double, unspiced",
        advanced: true,
    }

    COMBAT_LEGAL "combat.legal" {
        title: "Your dial and your spice must fit your forces",
        text: "In the Advanced game, your Battle Plan is legal only if some set of your forces in the battle adds up \
            to exactly the number that you dialed, with exactly as many of them supported as the spice that you \
            committed.",
        example: "You have 4 ordinary forces and commit 3 spice. You may dial 3, with the 3 supported forces, or 3 and \
            a half, with all 4. No other number fits.",
        details: [
            "You cannot commit spice that supports none of the forces that you dial.",
        ],
        see: [COMBAT_SUPPORT, COMBAT_LOSSES, BATTLE_DIAL],
        sources: [Rulebook],
        keywords: "illegal, invalid, overpay, mismatch, wrong dial, too much spice, rejected plan",
        advanced: true,
    }

    COMBAT_PAY "combat.pay" {
        title: "Paying the spice that supports your forces",
        text: "In the Advanced game, the spice that you commit in a Battle Plan comes from your own supply and goes to \
            the bank, whether you win or lose. You keep it only if you win by calling a traitor.",
        details: [
            "If both sides call a traitor, both pay.",
            "You cannot pay with the spice that you hope to get for leaders killed in the same battle.",
            "When CHOAM is playing, it takes half of what each other faction pays, rounded down, unless a traitor is \
                revealed in that battle.",
            "CHOAM may pay some or all of this spice for its ally.",
        ],
        see: [COMBAT_SUPPORT, TRAITOR_WINNER, CHOAM_FORCE_PAYMENTS, CHOAM_ALLIANCE_SUPPORT],
        sources: [Rulebook],
        keywords: "refund, battle spice goes, spent, get spice back, loser pays, committed",
        advanced: true,
    }

    COMBAT_LOSSES "combat.losses" {
        title: "The winner chooses its losses in Advanced combat",
        text: "In the Advanced game, after you win a battle, you choose which of your forces to lose. You may choose \
            any set that adds up to exactly your dial, with exactly as many of them supported as the spice that you \
            committed.",
        example: "You have 1 starred force and 5 ordinary ones, and you win with a dial of 3 and 1 spice. You may lose \
            the starred force, supported, and 2 ordinary ones. You may instead lose the starred force and 3 ordinary \
            ones with 1 of those 3 supported, or all 5 ordinary ones with 1 of them supported.",
        see: [COMBAT_LEGAL, COMBAT_SECTORS, BATTLE_LOSSES],
        rulings: [undialed_tokens],
        sources: [Rulebook],
        keywords: "casualties, pick troops die, remove, assign, allocate, elite or regular",
        advanced: true,
    }

    COMBAT_SECTORS "combat.sectors" {
        title: "The winner chooses which sectors lose forces",
        text: "If you win a battle in which your forces stand in several sectors of the territory, you choose which \
            sectors your losses come from. This holds in both the Basic and the Advanced game.",
        details: [
            Reading "The printed rules do not say where the losses come from, so we leave the choice to the winner.",
        ],
        see: [BATTLE_LOSSES, COMBAT_LOSSES, COLLECTION_RATE],
        sources: [Reading],
        keywords: "casualties, spread, different sectors, remove",
    }
}
