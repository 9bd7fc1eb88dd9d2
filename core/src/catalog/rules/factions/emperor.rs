//! The Emperor.

crate::catalog::rules::section! {
    emperor "The Emperor";

    EMPEROR_INCOME "emperor.income" {
        title: "The Emperor is paid for Treachery cards",
        text: "When another faction buys a Treachery card in the ordinary auction, it pays its bid to the Emperor \
            instead of the bank. The Emperor pays the bank for its own cards.",
        details: [
            "The buyer always pays the full bid, even if it is the Emperor's ally.",
            "A Karama card can send one such payment to the bank instead.",
            "A faction that buys a card from Richese pays Richese, and not the Emperor.",
            "With Homeworlds, the Emperor keeps only half of each payment, rounded up, while Kaitain is low or \
                occupied.",
        ],
        see: [BIDDING_SALE, ALLIANCE_PAY, KAITAIN_LOW, RICHESE_PAYMENT],
        sources: [Rulebook, Card, ChoamRulebook],
        keywords: "income, bidding, discount, auction money goes, receives payment, emperor earns, rich, own \
            purchase",
    }

    EMPEROR_ALLIANCE_GIFT "emperor.alliance_gift" {
        title: "The Emperor may give spice to its ally",
        text: "The Emperor may give spice to its ally at any time, and the ally can spend it at once.",
        details: [
            "A Karama card can stop a gift, and the Emperor then cannot give spice for that same purpose. The Emperor \
                can still pay toward its ally's bid or shipment, as any ally can.",
        ],
        see: [ALLIANCE_PAY, ALLIANCE_LIMITS, EMPEROR_ALLIANCE_REVIVAL],
        sources: [Rulebook, Card],
        keywords: "alliance advantage, ally benefit, allying with emperor, share wealth, fund, transfer, donate",
    }

    EMPEROR_ALLIANCE_REVIVAL "emperor.alliance_revival" {
        title: "The Emperor may pay for 3 extra revivals for its ally",
        text: "In the Revival phase, the Emperor may pay to revive up to 3 of its ally's forces beyond the ally's own \
            limit. Each usually costs 2 spice, and the Emperor pays whomever the ally would have paid.",
        example: "The Atreides revive their usual limit of 3 forces. Their ally the Emperor pays 6 spice for 3 more, \
            so 6 forces return in all.",
        details: [
            "The Emperor pays the ally's own price, so an Ixian Cyborg costs 3 spice.",
            "The spice goes to the bank, or to the Tleilaxu if they are in the game.",
            "If the ally is the Tleilaxu, the Emperor pays their half price, and pays it to the bank.",
            Reading "If the ally is CHOAM, the Emperor pays 2 spice for each force. CHOAM's price of 1 spice applies \
                only when CHOAM itself pays.",
            "A Karama card can stop these extra revivals for the turn.",
        ],
        see: [REVIVAL_LIMIT, REVIVAL_PRICE, CHOAM_REVIVAL, TLEILAXU_REVIVAL_PAYMENTS, TLEILAXU_HALF_PRICE,
            IXIANS_CYBORG_REVIVAL],
        sources: [Rulebook, IxRulebook, Card, Reading],
        keywords: "alliance advantage, ally benefit, additional troops, six, sponsor",
    }

    EMPEROR_SARDAUKAR "emperor.sardaukar" {
        title: "Sardaukar count as 2 forces, except against the Fremen",
        text: "In the Advanced game, each of the Emperor's 5 starred forces, the Sardaukar, counts as 2 forces in \
            battle and in taking battle losses. Against the Fremen, a Sardaukar counts only as an ordinary force.",
        example: "With 2 Sardaukar and 3 ordinary forces, all at full strength, the Emperor can dial 7. Against the \
            Fremen, the same forces can dial only 5.",
        details: [
            "Like other forces, a Sardaukar counts only half as much unless it is supported with 1 spice. With \
                Homeworlds, it needs no spice while Salusa Secundus is high.",
            "A Karama card can make the Sardaukar count as ordinary forces for one battle.",
            "With Homeworlds, a Sardaukar counts as only 1 force while Salusa Secundus is occupied.",
        ],
        see: [COMBAT_ELITE, REVIVAL_ELITE, SALUSA_SECUNDUS_HIGH, SALUSA_SECUNDUS_OCCUPIED, HOMEWORLD_BASIC_ELITES],
        sources: [Rulebook, Card],
        keywords: "double strength, emperor elite, star, special troops, worth, versus fremen, sardukar",
        advanced: true,
    }

    EMPEROR_SPECIAL_KARAMA "emperor.special_karama" {
        title: "Emperor special Karama: revive for free",
        text: "In the Advanced game, once per game, the Emperor may spend a Karama card in the Revival phase to revive \
            either up to 3 of its forces or 1 of its leaders for free. This comes on top of its usual revivals.",
        details: [
            Reading "The Emperor may revive a leader in this way even while it has other leaders alive and could not \
                ordinarily revive one.",
            "The limit of 1 Sardaukar revived each turn still applies, and counts this power together with every other \
                revival.",
            "Another Karama card cannot cancel this power.",
        ],
        see: [FACTION_SPECIAL_KARAMA, REVIVAL_ELITE, REVIVAL_LEADER_OPEN, TLEILAXU_SPECIAL_KARAMA],
        sources: [Rulebook, Card, Faq, Reading],
        keywords: "free troops, free leader, resurrect, once per game",
        advanced: true,
    }
}
