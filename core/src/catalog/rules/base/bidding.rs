//! CHOAM Charity and Bidding.

crate::catalog::rules::section! {
    bidding "CHOAM Charity and Bidding";

    CHARITY_CLAIM "charity.claim" {
        title: "Claiming CHOAM Charity",
        text: "If you hold 0 or 1 spice in the CHOAM Charity phase, you may take enough to bring you up to 2, once \
            each turn. The spice comes from the bank, or from CHOAM if that faction is playing.",
        example: "With no spice you take 2, with 1 spice you take 1, and with 2 spice you take nothing.",
        details: [
            "Bribes that you have not yet collected do not count as spice that you hold.",
            "In the Advanced game, the Bene Gesserit take 2 spice of charity however much they hold.",
            "While your Homeworld is low, you get 1 more spice from the bank whenever you collect charity. Salusa \
                Secundus does not give this bonus.",
            "CHOAM's Inflation token can double or cancel charity.",
        ],
        see: [CHOAM_CHARITY, BENE_GESSERIT_CHARITY, HOMEWORLD_LOW_CHARITY, CHOAM_INFLATION_EFFECT],
        sources: [Rulebook, ChoamRulebook],
        keywords: "broke, poor, zero spice, bankrupt, handout, free spice, qualify, eligible, much charity",
    }

    BIDDING_HAND_LIMIT "bidding.hand_limit" {
        title: "The hand limit",
        text: "You may hold at most 4 Treachery cards, except that the Harkonnen may hold 8 and CHOAM 5. With a full \
            hand you cannot bid, even with a Karama card.",
        details: [
            "In the Bidding phase, everyone declares how many cards they hold.",
            "The occupier of Tupile and its ally may each hold 1 card more.",
            "Once Moritani's Atomics token has been revealed, Moritani and its ally may each hold 1 card fewer.",
            "If your limit falls below the number of cards that you hold, you must discard down to it. You choose the \
                cards when you lose Tupile's extra card, but the Atomics token makes you discard at random.",
        ],
        see: [HARKONNEN_HAND, BIDDING_DEAL, SECRECY_HAND_SIZE, TUPILE_OCCUPIED, TERROR_ATOMICS],
        sources: [Rulebook, ChoamRulebook],
        keywords: "maximum, size, many cards, hold, carry, full hand, too many, fifth card, four",
    }

    BIDDING_DEAL "bidding.deal" {
        title: "How many cards are auctioned",
        text: "At the start of Bidding, deal a row of Treachery cards face down, 1 for each faction that has room in \
            its hand. The cards are auctioned one at a time and stay face down, though the Atreides may look at each \
            as it comes up.",
        example: "There are 6 factions and 2 of them have full hands, so 4 cards are dealt.",
        details: [
            "When the Ixians are playing, 1 extra card is drawn. They see all the cards and put 1 back on the top or \
                the bottom of the deck.",
            "When Richese is playing, each card that it auctions from its cache or sells on the Black Market takes the \
                place of 1 card of the row.",
        ],
        see: [BIDDING_OPENER, ATREIDES_BIDDING, IXIANS_BIDDING, RICHESE_BIDDING_ORDER],
        sources: [Rulebook],
        keywords: "number up for bid, sale, many cards, offered, available, bidding phase, blind",
    }

    BIDDING_OPENER "bidding.opener" {
        title: "Who opens the bidding on each card",
        text: "The first player opens the bidding on the first card. Each later card is opened by the next faction in \
            storm order after the one that opened the card before. Factions with full hands are skipped.",
        example: "Storm order is the Atreides, the Fremen, the Emperor and the Guild, and the Fremen have a full hand. \
            The Atreides open the first card and the Emperor opens the second, whoever bought the first.",
        see: [BIDDING_RAISE, ORDER_FIRST_PLAYER, BIDDING_HAND_LIMIT],
        sources: [Rulebook],
        keywords: "starts bidding, bids first, opening bidder, begins auction, next card, rotate, order",
    }

    BIDDING_RAISE "bidding.raise" {
        title: "Raising or passing in an auction",
        text: "Bidding goes around the table in storm order, as many times as it takes. When your turn comes, you \
            either bid more than the top bid or pass. The first bid must be at least 1 spice.",
        details: [
            "If you have passed, you may still bid on the same card when your turn comes around again.",
        ],
        see: [BIDDING_SALE, BIDDING_FUNDS, BIDDING_OPENER, BIDDING_ALL_PASS],
        sources: [Rulebook],
        keywords: "minimum bid, lowest, zero, increment, reenter, rejoin after passing, outbid, bidding works, \
            procedure",
    }

    BIDDING_FUNDS "bidding.funds" {
        title: "How much you may bid",
        text: "You may not bid more than your own spice together with what your ally has promised to pay for you, \
            unless you hold a Karama card.",
        example: "You have 3 spice and your ally has promised 2, so without a Karama card you may bid up to 5.",
        details: [
            "If you win with a bid that you cannot pay, you must use the Karama card to take the card on offer.",
            "A Karama card does not let you bid beyond your means for a card from Richese's cache or Black Market.",
        ],
        see: [ALLIANCE_PAY, KARAMA_OVERBID, KARAMA_BUY],
        sources: [Rulebook, Card],
        keywords: "afford, overbid, maximum bid, bluff, more than i have, not enough spice",
    }

    BIDDING_SALE "bidding.sale" {
        title: "Winning a card and paying for it",
        text: "When everyone else has passed since the top bid was made, the top bidder pays that bid and takes the \
            card. The spice goes to the Emperor, or to the bank if the Emperor is the buyer or is not playing.",
        details: [
            "You may buy several cards in one Bidding phase, as long as you have room for them.",
            "While Kaitain is low or occupied, the Emperor keeps only half of each payment, rounded up.",
            "Other factions pay Richese instead for a card from its cache or its Black Market.",
        ],
        see: [EMPEROR_INCOME, ALLIANCE_PAY, KARAMA_BUY, KAITAIN_LOW, RICHESE_PAYMENT],
        sources: [Rulebook],
        keywords: "auction, purchase, highest bidder, buy treachery cards, get new cards, acquire, payment goes, \
            multiple cards",
    }

    BIDDING_ALL_PASS "bidding.all_pass" {
        title: "When nobody bids on a card",
        text: "If everyone passes on a card without a bid, that card and all those still waiting to be auctioned go \
            back on top of the Treachery deck, and the Bidding phase ends.",
        details: [
            Reading "The cards go back in the same order, and are not shuffled.",
            Reading "If Richese has announced that its cache card goes last, that auction is still held.",
        ],
        see: [BIDDING_RAISE, BIDDING_DEAL, RICHESE_BIDDING_ORDER],
        sources: [Rulebook, Reading],
        keywords: "bought in, unsold, all pass, everybody passes, no bids, nobody wants, remaining cards, leftover",
    }
}
