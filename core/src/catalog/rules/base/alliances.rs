//! Alliances and bribes.

crate::catalog::rules::section! {
    alliances "Alliances and bribes";

    ALLIANCE_NEXUS "alliance.nexus" {
        title: "Making and breaking alliances",
        text: "Alliances are made and broken at a Nexus, in front of everyone. Both factions must agree to make one, \
            but either may break it alone, and may then join a new alliance at the same Nexus. An alliance lasts until \
            it is broken.",
        details: [
            "You cannot make or break an alliance at any other time, unless a card or an advantage says so.",
            "The Ecaz Ambassador and Moritani's Enemy of My Enemy can make an alliance outside a Nexus, and the \
                Sandtrout card ends all alliances.",
            "With the Homeworlds module, two factions cannot ally while either has forces on the other's world, or \
                still has a claim to occupy it.",
        ],
        see: [NEXUS_TIMING, ALLIANCE_SIZE, ALLIANCE_SEPARATE, HOMEWORLD_ALLIANCE, SPICE_SANDTROUT],
        sources: [Rulebook],
        keywords: "form alliance, leave, quit, switch, change partner, betray ally, team up, create, dissolve, become \
            allies",
    }

    ALLIANCE_SIZE "alliance.size" {
        title: "An alliance has only two factions",
        text: "An alliance has at most 2 factions, and you may be in only one alliance at a time.",
        see: [ALLIANCE_NEXUS, ALLIANCE_VARIANTS],
        sources: [Rulebook],
        keywords: "three, many allies, size, maximum, multiple allies, third member, big, players per team",
    }

    ALLIANCE_NO_BATTLE "alliance.no_battle" {
        title: "Allies never fight each other",
        text: "You never fight a battle against your ally, even when you both have forces in the same territory.",
        see: [BATTLE_WHERE, ALLIANCE_ENTRY, ALLIANCE_SEPARATE],
        sources: [Rulebook],
        keywords: "attack ally, friendly fire, turn on partner, battle teammate, own ally",
    }

    ALLIANCE_ENTRY "alliance.entry" {
        title: "You cannot join your ally in a territory",
        text: "You may not end your shipment and move with forces that have entered a territory where your ally has \
            forces. The Polar Sink is an exception, and Ecaz and its ally may share any territory.",
        details: [
            Faq "Bene Gesserit advisors count as forces for this rule, whether they are the ones that enter or the \
                ones already there.",
            Faq "You may pass through your ally's territory, or ship into it and then move those forces out.",
        ],
        see: [ALLIANCE_TRANSIT, ALLIANCE_SEPARATE, ADVISOR_ALLY, ECAZ_OCCUPY],
        sources: [Rulebook, Faq, EcazRulebook],
        keywords: "same territory, stack together, constraint, share stronghold, move into, coexist, reinforce ally",
    }

    ALLIANCE_TRANSIT "alliance.transit" {
        title: "Passing through your ally's territory",
        text: "You may move through a territory where your ally has forces, or ship into it and then move those forces \
            out in the same turn. Outside the Polar Sink, any forces that you ship in and leave there go to the \
            Tanks.",
        example: "You ship 5 forces into your ally's Arrakeen, and then move 4 of them out. The 1 that you left behind \
            goes to the Tanks.",
        details: [
            Faq "Passing through and shipping in are both allowed, as long as the forces do not stay.",
            Reading "The printed rules give no penalty for forces that are shipped in and left there, so we send them \
                to the Tanks.",
            "No forces are lost in the Polar Sink, or in an alliance with Ecaz.",
        ],
        see: [ALLIANCE_ENTRY, ALLIANCE_SEPARATE, STRONGHOLD_LIMIT],
        sources: [Faq, Reading],
        keywords: "move through ally, cross, transit, pass, stopover, ally blocks path",
    }

    ALLIANCE_SEPARATE "alliance.separate" {
        title: "New allies who share a territory must part",
        text: "If you and a new ally already share a territory other than the Polar Sink, you may both stay for the \
            rest of that turn, but you must part in the next. If the ally that acts earlier in that Shipment and \
            Movement phase stays, the later one must leave, or its forces there go to the Tanks.",
        example: "The Atreides and the Emperor ally on turn 3, while both have forces in Pasty Mesa. On turn 4 the \
            Atreides act first and stay. The Emperor must move out, or lose its forces there.",
        details: [
            "Allies may always share the Polar Sink, and Ecaz and its ally may share any territory.",
            Faq "Bene Gesserit advisors count as forces for this rule.",
            Reading "We take the rulebook's note to bind allies who still share a territory when the turn after their \
                Nexus begins.",
        ],
        see: [ALLIANCE_ENTRY, ALLIANCE_NO_BATTLE, ADVISOR_ALLY, ECAZ_OCCUPY],
        rulings: [ally_separation],
        sources: [Rulebook, Faq, Reading],
        pages: "12",
        keywords: "separate, already same territory, just allied, newly formed, leave, vacate, move out",
    }

    ALLIANCE_PAY "alliance.pay" {
        title: "Helping your ally pay for a card or a shipment",
        text: "You may pay part or all of your ally's winning bid or shipment, but never more than the price. Your \
            share goes straight to whoever is being paid, and never into your ally's own supply.",
        example: "Your ally wins a card for 5 spice and you pay 3 of it. The Emperor receives 3 from you and 2 from \
            your ally.",
        details: [
            Faq "What the Emperor pays toward its ally's card comes back to the Emperor. What the Guild pays toward \
                its ally's shipment goes to the bank.",
            Reading "What an ally pays toward the Emperor's own card or the Guild's own shipment goes to the bank.",
            "In this program, you first promise your ally an amount of spice, and it may draw on that promise during \
                the phase.",
        ],
        see: [BIDDING_FUNDS, ALLIANCE_LIMITS, EMPEROR_ALLIANCE_GIFT, SHIPMENT_PRICE],
        sources: [Rulebook, Faq, Reading],
        keywords: "pledge, fund, lend, contribute, chip in, cover cost, split, borrow, ally bid",
    }

    ALLIANCE_LIMITS "alliance.limits" {
        title: "What allies do not share",
        text: "Allies may help each other pay for Treachery cards and shipments, but they share nothing else unless an \
            alliance advantage says so. You cannot give your ally spice or cards, pay for its revivals, support its \
            forces in battle with your spice, or lend it leaders or ornithopters.",
        details: [
            "The Emperor may give its ally spice, and may pay for extra revivals for it.",
            "CHOAM may trade a card with its ally, and in the Advanced game may pay to support its ally's forces. \
                Richese may give its ally a Richese card from its hand.",
        ],
        see: [ALLIANCE_PAY, BRIBE_LIMITS, EMPEROR_ALLIANCE_GIFT, CHOAM_ALLIANCE_TRADE, RICHESE_ALLIANCE_GIFT],
        sources: [Rulebook],
        keywords: "gift, transfer, give ally spice, pool money, trade cards with ally, borrow leader, share \
            resources",
    }

    ALLIANCE_VARIANTS "alliance.variants" {
        title: "Optional rules for the size of alliances",
        text: "In the standard game, an alliance has at most 2 factions and needs 4 strongholds to win. The rulebook \
            also offers alliances of 2 that need 3 strongholds, alliances of up to 3 that need 4, alliances of up to 3 \
            that need 3, and alliances of any size that need 3.",
        details: [
            "This program always limits an alliance to 2 factions, but a variant can change the number of strongholds \
                that it needs.",
        ],
        see: [ALLIANCE_SIZE, VICTORY_ALLIANCE],
        sources: [Rulebook],
        keywords: "larger, bigger, three, unlimited, variant, house rule",
    }

    BRIBE_DEAL "bribe.deal" {
        title: "Deals and bribes",
        text: "Factions that are not allies may make deals with each other, and in the Advanced game they may pay \
            bribes in spice. The terms of a deal must be spoken openly, and they are binding.",
        details: [
            Faq "A term that becomes impossible to keep lapses. A deal can be canceled if all its parties agree.",
            Reading "Bribes belong to the Advanced game. The rulebook has them in the Basic game too, but we follow \
                the FAQ, which moves them.",
            "No bribes may be made while CHOAM's Inflation token shows Double.",
            "This program records the terms of a bribe, but leaves it to the players to keep them.",
        ],
        see: [BRIBE_LIMITS, BRIBE_HELD, CHOAM_INFLATION_EFFECT],
        rulings: [bribes_in_basic],
        sources: [Rulebook, Faq, Reading],
        keywords: "bribery, promise, agreement, negotiate, renege, break deal, binding, lie, contract, pay another \
            player",
    }

    BRIBE_LIMITS "bribe.limits" {
        title: "What a deal may and may not include",
        text: "A deal may trade spice, information and promises about future actions. It may never transfer cards, \
            leaders, forces or faction advantages, and it may not break a rule. Allies cannot bribe each other.",
        details: [
            Reading "Spice can be paid as a bribe only in the Advanced game.",
        ],
        see: [BRIBE_DEAL, BRIBE_HELD, ALLIANCE_LIMITS, SECRECY_SHARE],
        sources: [Rulebook, Reading],
        keywords: "sell, give card, trade cards, swap, buy information, allowed, bribe ally, exchange leaders",
    }

    BRIBE_HELD "bribe.held" {
        title: "A bribe cannot be spent until the Mentat Pause",
        text: "The spice of a bribe leaves the payer at once, and waits in the open in front of the faction that \
            receives it. That faction cannot spend it until the start of the next Mentat Pause.",
        example: "You are paid a bribe of 3 spice during Bidding. You cannot bid or ship with it this turn, but you \
            can next turn.",
        details: [
            "A waiting bribe does not count against you when you claim CHOAM Charity.",
            "The Amal card does not touch a waiting bribe.",
        ],
        see: [MENTAT_BRIBES, BRIBE_DEAL, CHARITY_CLAIM, CARD_AMAL],
        sources: [Rulebook],
        keywords: "front of shield, use bribe immediately, right away, same turn, delay, pending, locked",
    }
}
