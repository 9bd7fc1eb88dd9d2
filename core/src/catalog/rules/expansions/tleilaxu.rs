//! The Tleilaxu.

crate::catalog::rules::section! {
    tleilaxu "The Tleilaxu";

    TLEILAXU_FACE_DANCERS "tleilaxu.face_dancers" {
        title: "The Tleilaxu draw Face Dancers instead of traitors",
        text: "The Tleilaxu get no traitors. Once the other factions have chosen theirs, the Traitor deck is \
            reshuffled and the Tleilaxu draw 3 cards from it, which are their secret Face Dancers.",
        details: [
            "A Traitor card that another faction put back can become a Face Dancer.",
            "The Tleilaxu cannot use a Face Dancer to call a traitor.",
        ],
        see: [TLEILAXU_FACE_DANCE, TLEILAXU_FACE_DANCE_EFFECT, TLEILAXU_FACE_DANCER_SWAP, SETUP_TRAITORS],
        sources: [IxRulebook],
        keywords: "many face dancers, get, setup, tleilaxu traitors, shapeshifter, difference",
    }

    TLEILAXU_FACE_DANCE "tleilaxu.face_dance" {
        title: "The Tleilaxu reveal a Face Dancer",
        text: "After another faction wins a battle anywhere on Arrakis, the Tleilaxu may reveal a Face Dancer that \
            matches the winner's leader, to kill that leader and replace the winner's surviving forces with their own. \
            They do so once everything else about the battle is settled, and the Face Dancer must be one that is not \
            yet revealed.",
        details: [
            "The Tleilaxu need not have fought in the battle.",
            Reading "The Tleilaxu may reveal a Face Dancer against their own ally.",
            "A Face Dancer works even if the winner's leader died in the battle, or if the winner won by calling a \
                traitor.",
            "The Kwisatz Haderach does not protect a leader from a Face Dancer.",
            "As a Face Dancer, the Cheap Hero Traitor card matches a Cheap Hero.",
            "A Karama card cannot stop a Face Dancer from being revealed.",
            "With Homeworlds, a Face Dancer may also be revealed after a battle on Tleilax, but on no other world. \
                None may be revealed anywhere against the occupier of Tleilax or its ally.",
        ],
        see: [TLEILAXU_FACE_DANCE_EFFECT, TLEILAXU_FACE_DANCER_REFRESH, HOMEWORLD_FACE_DANCER, TLEILAX_OCCUPIED],
        sources: [IxRulebook, Reading],
        keywords: "use face dancer, play, trigger, timing, face dancing works, impostor",
    }

    TLEILAXU_FACE_DANCE_EFFECT "tleilaxu.face_dance_effect" {
        title: "What a Tleilaxu Face Dancer does to the winner",
        text: "When the Tleilaxu reveal a Face Dancer, the winner keeps the win and its rewards, but its leader goes \
            to the Tanks and its surviving forces in that territory return to its reserves. The Tleilaxu may then put \
            up to that many of their own forces there for free.",
        example: "The Atreides win with 6 forces and lose the 2 that they dialed. The Tleilaxu reveal the Atreides \
            leader as a Face Dancer. The 4 survivors return to the Atreides reserves, and up to 4 Tleilaxu forces take \
            their place.",
        details: [
            "The winner still keeps the cards that it chose to keep, the spice for leaders killed in the battle and \
                any Tech Token that it took.",
            "Nobody is paid spice for a leader killed by a Face Dancer. A leader who already died in the battle does \
                not die again.",
            "The Tleilaxu forces may come from their reserves, from anywhere on the board outside the storm, or from \
                both.",
            "The arrival of the Tleilaxu forces is not a shipment or a move, and does not count as entering the \
                territory. It therefore triggers no Ambassador or Terror token.",
            Reading "If Ecaz and its ally won the battle together under Occupy, the surviving forces of both return to \
                their reserves.",
            Reading "In the Advanced game with Homeworlds, the Emperor's ordinary forces return to Kaitain and its \
                Sardaukar return to Salusa Secundus.",
        ],
        see: [TLEILAXU_FACE_DANCE, ENTRY_DEFINITION, ECAZ_OCCUPY_BATTLE, HOMEWORLD_FACE_DANCER],
        rulings: [emperor_returns],
        sources: [IxRulebook, Reading],
        keywords: "replace, take over, face danced, steal territory, my troops, result",
    }

    TLEILAXU_FACE_DANCER_REFRESH "tleilaxu.face_dancer_refresh" {
        title: "The Tleilaxu draw again after 3 Face Dancers",
        text: "A Face Dancer that the Tleilaxu have revealed stays face up and cannot be used again. When they have \
            revealed all 3, they shuffle those cards into the Traitor deck and draw 3 new Face Dancers.",
        see: [TLEILAXU_FACE_DANCE, TLEILAXU_FACE_DANCER_SWAP],
        sources: [IxRulebook],
        keywords: "spent, used, reuse, refresh, run out, redraw",
    }

    TLEILAXU_FACE_DANCER_SWAP "tleilaxu.face_dancer_swap" {
        title: "The Tleilaxu may swap one Face Dancer each turn",
        text: "Once in each Mentat Pause, the Tleilaxu may shuffle 1 unrevealed Face Dancer into the Traitor deck and \
            draw a card to replace it. Nobody else sees either card.",
        details: [
            "A Karama card can stop the swap for that turn.",
        ],
        see: [TLEILAXU_FACE_DANCERS, TLEILAXU_FACE_DANCER_REFRESH],
        sources: [IxRulebook],
        keywords: "exchange, change, discard, cycle",
    }

    TLEILAXU_UNLIMITED_REVIVAL "tleilaxu.unlimited_revival" {
        title: "The Tleilaxu revive without limit",
        text: "In each Revival phase, the Tleilaxu may revive any number of their forces and any number of their own \
            leaders. They need not wait until all their leaders have died.",
        details: [
            Faq "The Tleilaxu's unlimited revival and their power to raise other factions' limits are one advantage, \
                so one Karama card stops both.",
            "A Karama card played against this advantage holds the Tleilaxu and the other factions to the usual limit, \
                normally 3 forces, for that turn.",
            Reading "A Karama card played against the Tleilaxu's unlimited revival does not touch CHOAM's, which is a \
                separate advantage.",
            "A Karama card may instead be played against the revival of a Tleilaxu leader whom the ordinary rules \
                would not allow back. It then stops only that revival.",
        ],
        see: [TLEILAXU_HALF_PRICE, TLEILAXU_RAISE_LIMIT, REVIVAL_LIMIT, REVIVAL_LEADER_OPEN],
        sources: [IxRulebook, Faq, Reading],
        keywords: "unlimited, many, maximum, no cap",
    }

    TLEILAXU_HALF_PRICE "tleilaxu.half_price" {
        title: "The Tleilaxu revive at half price",
        text: "The Tleilaxu pay half the usual price, rounded up, to revive their forces and leaders. They pay it to \
            the bank.",
        example: "The Tleilaxu revive 7 forces, 2 of them for free. The other 5 would usually cost 10 spice, so they \
            pay 5. A leader of strength 3 costs them 2.",
        details: [
            "The price of the forces is added up first, and that total is halved.",
            Reading "Each leader's price is halved and rounded up separately.",
            Reading "Zoal costs 3 spice to revive, and that price is not halved.",
            "A Karama card can stop this for one revival, and the Tleilaxu then pay the full price.",
        ],
        see: [REVIVAL_PRICE, TLEILAXU_UNLIMITED_REVIVAL, TLEILAXU_ZOAL, TLEILAXU_ALLIANCE],
        sources: [IxRulebook, Reading],
        keywords: "discount, cost, cheaper",
    }

    TLEILAXU_REVIVAL_PAYMENTS "tleilaxu.revival_payments" {
        title: "Other factions pay the Tleilaxu for revivals",
        text: "When another faction pays to revive forces or a leader, the spice goes to the Tleilaxu instead of the \
            bank.",
        details: [
            "What the Emperor pays to revive its ally's forces also goes to the Tleilaxu. If that ally is the Tleilaxu \
                themselves, it goes to the bank.",
            "A Karama card can send one payment to the bank instead. The revival still happens.",
        ],
        see: [TLEILAXU_FREE_REVIVAL_INCOME, REVIVAL_PRICE, REVIVAL_LEADER, EMPEROR_ALLIANCE_REVIVAL],
        sources: [IxRulebook],
        keywords: "income, revival money goes, receives, revenue",
    }

    TLEILAXU_FREE_REVIVAL_INCOME "tleilaxu.free_revival_income" {
        title: "The Tleilaxu earn spice from free revivals",
        text: "Each turn, the Tleilaxu take 1 spice from the bank for each faction that uses its free revival, \
            themselves included. They also take 1 spice whenever anyone plays the Tleilaxu Ghola card.",
        example: "The Fremen revive 3 forces for free, the Atreides 2 and the Tleilaxu 2. That is 3 factions, so the \
            Tleilaxu take 3 spice.",
        details: [
            "The Tleilaxu take the spice at once, and do not wait for the end of the phase.",
            "A Karama card can stop the Tleilaxu from taking the spice for one faction's free revival, or for one \
                Tleilaxu Ghola card. The revival still happens.",
            "With Homeworlds, if Tleilax is low or occupied as the Revival phase begins, the Tleilaxu take nothing for \
                other factions' free revivals in that phase.",
        ],
        see: [TLEILAXU_REVIVAL_PAYMENTS, CARD_GHOLA, TLEILAX_LOW],
        sources: [IxRulebook],
        keywords: "income, bonus, paid for free revival",
    }

    TLEILAXU_RAISE_LIMIT "tleilaxu.raise_limit" {
        title: "The Tleilaxu may raise a revival limit to 5",
        text: "In the Revival phase, the Tleilaxu may let any other faction revive up to 5 forces that turn instead of \
            3.",
        example: "The Tleilaxu raise the limit for the Atreides, who revive 5 forces. With 2 of them free, the \
            Atreides pay the Tleilaxu 6 spice for the other 3.",
        details: [
            "The 3 extra forces that the Emperor may pay to revive for its ally come on top of the 5, for 8 in all.",
            Faq "The Fremen may pay to revive forces only when the Tleilaxu have raised their limit.",
            "A Karama card can stop this for the turn. The Tleilaxu then raise no faction's limit, and they lose their \
                own unlimited revival of forces too, because the two are one advantage.",
        ],
        see: [TLEILAXU_UNLIMITED_REVIVAL, REVIVAL_LIMIT, FREMEN_REVIVAL, EMPEROR_ALLIANCE_REVIVAL],
        sources: [IxRulebook, Faq],
        keywords: "increase, lift, five, allow more revivals",
    }

    TLEILAXU_EARLY_REVIVAL "tleilaxu.early_revival" {
        title: "Buying a leader back early from the Tleilaxu",
        text: "In the Revival phase, you may ask the Tleilaxu for one of your dead leaders whom you cannot revive in \
            the usual way at that time. The Tleilaxu may refuse or name any price. If you pay it, that leader returns \
            to you.",
        details: [
            "You must name the leader that you want. It may be face up or face down in the Tanks, and the Atreides may \
                ask for the Kwisatz Haderach.",
            "Duke Vidal cannot be bought back from the Tleilaxu.",
            "A leader bought back from the Tleilaxu counts as your one leader revival for the turn.",
            "A Karama card can stop the revival, and nothing is then paid.",
            "This program accepts prices from 0 to 99 spice.",
        ],
        see: [REVIVAL_LEADER_OPEN, REVIVAL_LEADER, REVIVAL_LEADER_AGAIN, TLEILAXU_GHOLA_RETURN],
        sources: [IxRulebook],
        keywords: "negotiate, deal, sell, bargain, ransom, sooner, haggle",
    }

    TLEILAXU_ZOAL "tleilaxu.zoal" {
        title: "Zoal of the Tleilaxu copies the opposing leader",
        text: "In a battle, the Tleilaxu leader Zoal has the printed strength of the opposing leader. If he is killed \
            there, the spice paid for him is that same number. Outside battle he is worth 3.",
        example: "Against Thufir Hawat, whose strength is 5, Zoal has a strength of 5. If Zoal is killed in that \
            battle, the winner is paid 5 spice for him.",
        details: [
            "Zoal is worth 0 against a Cheap Hero, or against a side with no leader.",
            "Zoal never copies the bonus that the Kwisatz Haderach adds.",
            Reading "Zoal costs the Tleilaxu 3 spice to revive. The FAQ gives that price, and we do not halve it.",
            "A Karama card cannot stop Zoal from copying a leader's strength.",
        ],
        see: [BATTLE_TOTAL, BATTLE_BOUNTY, TLEILAXU_HALF_PRICE],
        sources: [IxRulebook, Faq, Reading],
        keywords: "value, x leader, variable strength, no number, mirror",
    }

    TLEILAXU_GHOLAS "tleilaxu.gholas" {
        title: "Gholas: the Tleilaxu revive others' leaders",
        text: "In the Advanced game, while the Tleilaxu have fewer than 5 living leaders, they may revive other \
            factions' dead leaders in the Revival phase and use them as their own. Each of these gholas costs half the \
            leader's strength, rounded up. They may go on taking gholas until they have 5 living leaders.",
        example: "The Tleilaxu have 4 living leaders. They pay 3 spice to revive Thufir Hawat, whose strength is 5. \
            They now have 5 living leaders and can take no further ghola.",
        details: [
            "The Tleilaxu may take a leader who is face down in the Tanks as a ghola.",
            "In this program, the Tleilaxu cannot take a leader whom the Harkonnen captured and chose to kill, because \
                they are not told which leader it was.",
            "The Kwisatz Haderach, the Auditor and Duke Vidal can never be gholas.",
            "A ghola can still be called as a traitor by whoever holds that leader's Traitor card.",
            "A Karama card can stop the Tleilaxu from taking one leader, and they cannot take that leader for the rest \
                of the turn.",
        ],
        see: [TLEILAXU_GHOLA_RETURN, TLEILAXU_HALF_PRICE, TRAITOR_CALL],
        sources: [IxRulebook, Reading],
        keywords: "steal dead leader, enemy leader, clone, zombie, take from tanks",
        advanced: true,
    }

    TLEILAXU_GHOLA_RETURN "tleilaxu.ghola_return" {
        title: "Buying back a leader who was a Tleilaxu ghola",
        text: "In the Advanced game, a ghola is another faction's leader whom the Tleilaxu have revived for \
            themselves. They cannot sell a ghola back while it lives. Once it has died again, its first owner may buy \
            the leader back at a price agreed with the Tleilaxu.",
        details: [
            Faq "A dead ghola's first owner may buy it back. The price is agreed as for any leader bought back early, \
                so the Tleilaxu may refuse or name any price.",
        ],
        see: [TLEILAXU_GHOLAS, TLEILAXU_EARLY_REVIVAL],
        sources: [IxRulebook, Faq],
        keywords: "reclaim, recover, original owner",
        advanced: true,
    }

    TLEILAXU_ALLIANCE "tleilaxu.alliance" {
        title: "The Tleilaxu's ally may revive at half price",
        text: "The Tleilaxu may let their ally revive forces and leaders at half price, rounded up. The ally pays that \
            price itself, to the Tleilaxu.",
        example: "With the Tleilaxu's consent, their ally pays 1 spice for a force instead of 2, and 3 spice for a \
            leader of strength 5.",
        details: [
            "A Karama card can stop the discount, and the ally then pays the full price.",
        ],
        see: [TLEILAXU_HALF_PRICE, TLEILAXU_REVIVAL_PAYMENTS, REVIVAL_PRICE],
        sources: [IxRulebook],
        keywords: "alliance advantage, ally benefit, allying with tleilaxu, discount, cheaper",
    }

    TLEILAXU_SPECIAL_KARAMA "tleilaxu.special_karama" {
        title: "Tleilaxu special Karama: stop a faction reviving",
        text: "In the Advanced game, once per game, the Tleilaxu may spend a Karama card to stop one faction from \
            reviving forces or leaders. They can do so only in the Revival phase, and the ban lasts until that phase \
            ends.",
        details: [
            Reading "The ban lasts for the rest of the phase, but the faction can still revive with the Tleilaxu Ghola \
                card.",
        ],
        see: [EXPANSIONS_SPECIAL_KARAMA, CARD_GHOLA, REVIVAL_LIMIT],
        sources: [IxRulebook, Reading],
        keywords: "prevent, block, deny revival",
        advanced: true,
    }
}
