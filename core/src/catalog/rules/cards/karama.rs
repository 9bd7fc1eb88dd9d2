//! Karama.

crate::catalog::rules::section! {
    karama "Karama";

    KARAMA_CANCEL "karama.cancel" {
        title: "Karama: stopping another faction's advantage",
        text: "You may play a Karama card to stop one use of another faction's advantage, at the moment when that \
            faction tries to use it. Alliance advantages can be stopped too, but a few advantages cannot be stopped at \
            all.",
        example: "The Emperor pays 4 spice for a shipment, and you play a Karama against the Guild's income. Those 4 \
            spice go to the bank, but the Guild is paid for the next faction's shipment as usual.",
        details: [
            "The rule for each advantage says what stopping it does. Some advantages stay stopped for the whole \
                battle, phase or turn.",
            Reading "Unless the advantage's own rule says otherwise, a Karama stops one use of it, and not every use \
                in that phase.",
        ],
        see: [CARD_KARAMA, KARAMA_BATTLE, KARAMA_REDO, KARAMA_IMMUNE],
        rulings: [karama_scope],
        sources: [Card, Faq, Reading],
        keywords: "cancel, block, prevent power, negate ability, counter, disable, duration",
    }

    KARAMA_BATTLE "karama.battle" {
        title: "When to play a Karama in a battle",
        text: "To stop an advantage that is used in a battle, you must play your Karama before the Battle Plans are \
            revealed, and the advantage is then stopped for that battle. An advantage that is used only after the \
            result is stopped when its owner tries to use it.",
        example: "In the Advanced game, you play a Karama against the Sardaukar before the plans are revealed. They \
            fight as ordinary forces in this battle, and have their strength back in the Emperor's next battle.",
        details: [
            Reading "The advantages that you stop after the result are the Harkonnen capture of a leader, the Ixians' \
                exchange of Suboids for lost Cyborgs, CHOAM's audit, and the keeping of a card by Moritani's ally.",
            Reading "To stop the Harkonnen from calling a traitor for their ally, you must play the Karama before the \
                plans are revealed.",
        ],
        see: [KARAMA_CANCEL, BATTLE_COMMIT, HARKONNEN_ALLIANCE, HARKONNEN_CAPTURE],
        rulings: [karama_scope, karama_after_reveal],
        sources: [Card, Reading],
        keywords: "timing, combat, too late, after reveal, cancel voice, cancel prescience",
    }

    KARAMA_REDO "karama.redo" {
        title: "What you may do after a Karama stops you",
        text: "When a Karama stops your advantage, you may choose a different legal action instead. You cannot try the \
            same use of the advantage again.",
        example: "The Guild tries to ship forces from one territory to another, and a Karama stops it. The Guild may \
            ship from its reserves instead.",
        see: [KARAMA_CANCEL, GUILD_CROSS_SHIP],
        sources: [Card],
        keywords: "retry, cancelled, redo, alternative",
    }

    KARAMA_IMMUNE "karama.immune" {
        title: "What a Karama cannot stop",
        text: "A Karama cannot stop a victory condition, a special Karama power, anything done during setup, or a \
            Treachery card, not even another Karama.",
        details: [
            "When the Bene Gesserit use a Worthless card as a Karama, they are using an advantage, so a Karama can \
                stop it.",
            "A Karama cannot be played against the effects of a Homeworld card either.",
        ],
        see: [KARAMA_CANCEL, FACTION_FIXED, BENE_GESSERIT_WORTHLESS_KARAMA, HOMEWORLD_KARAMA],
        sources: [Card, EcazRulebook],
        keywords: "counter karama, immune, karama versus karama, uncancellable, exceptions, limits, cancel weapon",
    }

    KARAMA_SHIPMENT "karama.shipment" {
        title: "Karama: a shipment at half price",
        text: "You may play a Karama card to make one shipment from reserves to Arrakis cost half its usual price, \
            rounded up. The spice is paid to the bank and not to the Guild.",
        example: "Shipping 5 forces to Carthag usually costs 5 spice, paid to the Guild. With a Karama you pay 3 spice \
            to the bank.",
        details: [
            Faq "The shipment may be your own or another faction's.",
            "The Karama does not give an extra shipment.",
            "A shipment that already has the Guild's half price is not halved again.",
            "The Karama does not lower the price of a shipment to a Homeworld.",
        ],
        see: [CARD_KARAMA, SHIPMENT_PRICE, GUILD_HALF_PRICE, HOMEWORLD_FARE],
        sources: [Card, Faq],
        keywords: "discount, cheap, guild rates, reduced shipping, avoid paying guild",
    }

    KARAMA_BUY "karama.buy" {
        title: "Karama: getting the card on auction for nothing",
        text: "If you have room in your hand, you may play a Karama card to take the Treachery card that is being \
            auctioned without paying for it. You may do so at any point in the bidding, or when your bid has won. You \
            cannot do this in a Richese cache auction or a Black Market auction.",
        details: [
            Faq "You may take the card at any point in its auction, even when it is another faction's turn to bid.",
            "The Emperor receives nothing for the card.",
            "You cannot do this with a full hand, even though the Karama would leave it.",
            "The Harkonnen still draw their bonus card when they buy with a Karama.",
        ],
        see: [CARD_KARAMA, KARAMA_OVERBID, BIDDING_HAND_LIMIT, RICHESE_PAYMENT],
        sources: [Card, Faq],
        keywords: "free card, purchase, win auction without paying, grab, snatch",
    }

    KARAMA_OVERBID "karama.overbid" {
        title: "Karama: bidding more spice than you have",
        text: "While you hold a Karama card, you may bid more spice than you have, without showing the card. If you \
            are outbid, you keep the Karama. If such a bid wins, you must play the Karama to take the card, and you \
            pay no spice.",
        example: "You have 5 spice and a Karama, and you bid 8. If everyone else passes, you discard the Karama, take \
            the card and keep your 5 spice.",
        details: [
            Reading "If your Karama is lost or stopped before it pays for your winning bid, the auction for that card \
                starts again.",
            "You cannot bid in this way in a Richese cache auction or a Black Market auction.",
            "This program accepts such bids up to 99 spice.",
        ],
        see: [KARAMA_BUY, BIDDING_FUNDS, CARD_KARAMA],
        sources: [Card, Rulebook, Reading],
        keywords: "overbid, bluff, afford, unlimited, infinite bid",
    }

    KARAMA_SPECIAL "karama.special" {
        title: "Karama: using it for your special power",
        text: "In the Advanced game, you may spend a Karama card on your faction's special Karama power instead of one \
            of its ordinary uses. You may do this once per game.",
        details: [
            "The Bene Gesserit have no special Karama power.",
            "Another Karama cannot stop a special Karama power.",
        ],
        see: [FACTION_SPECIAL_KARAMA, EXPANSIONS_SPECIAL_KARAMA, CARD_KARAMA, KARAMA_IMMUNE],
        sources: [Rulebook],
        keywords: "once per game, unique ability",
        advanced: true,
    }
}
