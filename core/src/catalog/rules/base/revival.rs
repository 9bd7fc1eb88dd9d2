//! Revival.

crate::catalog::rules::section! {
    revival "Revival";

    REVIVAL_LIMIT "revival.limit" {
        title: "Reviving up to 3 forces each turn",
        text: "In the Revival phase, you may bring up to 3 of your forces back from the Tanks to your reserves. The \
            Tleilaxu and CHOAM have no such limit.",
        details: [
            Reading "No order is printed for this phase, so the factions revive in storm order.",
            "The Tleilaxu may raise another faction's limit to 5 for the turn, and the Recruits card raises the limit \
                of 3 to 7.",
            "The Emperor may pay for up to 3 more of its ally's forces, beyond the limit.",
            Reading "The extra free revival of a low Homeworld raises your limit only if you then have more free \
                revivals than the limit. Low Atreides revive 3, all free, and low Fremen revive 4.",
        ],
        see: [REVIVAL_PRICE, REVIVAL_LEADER, TLEILAXU_RAISE_LIMIT, HOMEWORLD_LOW_REVIVAL, EMPEROR_ALLIANCE_REVIVAL],
        rulings: [low_revival_limit],
        sources: [Rulebook, IxRulebook, ChoamRulebook, Reading],
        keywords: "many forces, maximum, per turn, dead troops return, recover, tleilaxu tanks, revived go, revival \
            phase",
    }

    REVIVAL_PRICE "revival.price" {
        title: "Free revivals and the price of the rest",
        text: "Your faction revives a set number of forces for free each turn, and these count toward your limit of 3. \
            Each other force usually costs 2 spice. You pay the bank, or the Tleilaxu if they are playing.",
        example: "The Guild has 1 free revival. To revive 3 forces, it takes 1 for free and pays 4 spice for the other \
            2.",
        details: [
            "The Fremen revive 3 forces for free. The Atreides, the Harkonnen, the Tleilaxu, Richese, Ecaz and \
                Moritani revive 2 for free, the Emperor, the Guild, the Bene Gesserit and the Ixians 1, and CHOAM \
                none.",
            "The Fremen cannot buy further revivals unless the Tleilaxu raise their limit.",
            "CHOAM pays 1 spice for each force, and the Ixians pay 3 for a Cyborg. The Tleilaxu pay half price, \
                rounded up, to the bank.",
            "While your Homeworld is low, you revive 1 more force for free. Salusa Secundus does not give this \
                bonus.",
        ],
        see: [REVIVAL_LIMIT, TLEILAXU_REVIVAL_PAYMENTS, HOMEWORLD_LOW_REVIVAL, FREMEN_ALLIANCE_REVIVAL],
        sources: [Rulebook, IxRulebook],
        keywords: "cost, rate, much, per force, many free revivals, pay extra, buy back troops",
    }

    REVIVAL_ELITE "revival.elite" {
        title: "Reviving Sardaukar and Fedaykin",
        text: "In the Advanced game, a starred force counts as 1 force when it is revived, but only 1 Sardaukar and \
            only 1 Fedaykin may be revived in each turn.",
        details: [
            Faq "The limit of 1 covers every way of reviving together, including the Tleilaxu Ghola card.",
            "The limit of 1 does not apply to the Ixians' Cyborgs, or in the Basic game.",
        ],
        see: [REVIVAL_LIMIT, CARD_GHOLA, IXIANS_CYBORG_REVIVAL, HOMEWORLD_BASIC_ELITES],
        sources: [Rulebook, Faq],
        keywords: "elite, starred, special forces, one per turn, many, limit, cost",
        advanced: true,
    }

    REVIVAL_LEADER_OPEN "revival.leader_open" {
        title: "When you may start reviving leaders",
        text: "You may start to revive leaders once you have none of your own left to use, because each is dead, \
            captured or serving the Tleilaxu as a ghola. You may then go on reviving them on later turns, until all \
            your dead leaders are back.",
        example: "All 5 of your leaders are in the Tanks, so you revive 1. Next turn you may revive another, even \
            though the first is alive.",
        details: [
            Reading "All your leaders must be out of use at the same time. It is not enough that each of them has died \
                at some point.",
            "The Tleilaxu Ghola card can revive a leader without this wait, and so can a bargain with the Tleilaxu.",
            "The Tleilaxu do not have to wait to revive their own leaders. Nor does CHOAM for the Auditor, or Ecaz for \
                Duke Vidal.",
            "Ecaz may start to revive its other leaders once 5 of its leaders are in the Tanks, counting Duke Vidal, \
                even if one is still alive.",
        ],
        see: [REVIVAL_LEADER, REVIVAL_LEADER_AGAIN, GHOLA_LEADER, TLEILAXU_EARLY_REVIVAL, ECAZ_REVIVAL],
        rulings: [leader_revival_opens],
        sources: [Rulebook, Reading],
        keywords: "all leaders dead, five leaders, condition, requirement, allowed, eligible, still alive, wait, yet",
    }

    REVIVAL_LEADER "revival.leader" {
        title: "Reviving a leader",
        text: "Once you have been left with none of your own leaders to use, you may revive 1 leader in each Revival \
            phase, as well as your forces, until all your dead leaders are back. The price in spice is the leader's \
            strength. You pay the bank, or the Tleilaxu if they are playing.",
        example: "Feyd Rautha has a strength of 6, so the Harkonnen pay 6 spice to revive him.",
        details: [
            "A revived leader can still be called as a traitor by whoever holds its Traitor card.",
            "The Tleilaxu may revive any number of their own leaders in any Revival phase, and pay the bank half \
                price, rounded up.",
            Reading "Zoal costs the Tleilaxu 3 spice, which is not halved.",
        ],
        see: [REVIVAL_LEADER_OPEN, REVIVAL_LEADER_AGAIN, TLEILAXU_REVIVAL_PAYMENTS, TLEILAXU_UNLIMITED_REVIVAL],
        rulings: [leader_revival_opens],
        sources: [Rulebook, IxRulebook, Reading],
        keywords: "cost, dead leader back, much, buy back, many leaders per turn, recover, return",
    }

    REVIVAL_LEADER_AGAIN "revival.leader_again" {
        title: "A leader that dies a second time",
        text: "A leader that is killed again after being revived lies face down in the Tanks. You cannot revive it in \
            the usual way until all your other revivable leaders have also been revived and killed again.",
        details: [
            "You do not have to wait for a leader that another faction holds as a captive or a ghola.",
            "The Tleilaxu Ghola card can revive a leader that lies face down, and so can a bargain with the \
                Tleilaxu.",
        ],
        see: [REVIVAL_LEADER, REVIVAL_LEADER_OPEN, GHOLA_LEADER, TLEILAXU_EARLY_REVIVAL, HARKONNEN_CAPTURE_KILL],
        sources: [Rulebook],
        keywords: "killed twice, died again, face down, upside down, second death, revive again",
    }
}
