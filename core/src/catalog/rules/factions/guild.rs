//! The Guild.

crate::catalog::rules::section! {
    guild "The Guild";

    GUILD_INCOME "guild.income" {
        title: "The Guild is paid for other factions' shipments",
        text: "When another faction ships forces onto Arrakis from its off-planet reserves, it pays the Spacing Guild \
            instead of the bank. The Guild pays the bank for its own shipments.",
        details: [
            "A Karama card can send one such payment to the bank instead.",
            Reading "With Homeworlds, the bank is paid for a shipment that ends on a world, or that starts from \
                another faction's world.",
            "With Homeworlds, the Guild keeps only half of each payment, rounded up, while Junction is low or \
                occupied.",
        ],
        see: [SHIPMENT_PRICE, HOMEWORLD_FARE, FREMEN_ON_PLANET, KARAMA_SHIPMENT, JUNCTION_LOW],
        rulings: [homeworld_fare, cross_ship_payee],
        sources: [Rulebook, Card, Reading],
        keywords: "income, fees, fare, shipping money goes, receives payment, guild earns, revenue",
    }

    GUILD_HALF_PRICE "guild.half_price" {
        title: "The Guild ships at half price",
        text: "The Spacing Guild pays half the usual price for each of its shipments. The total is halved and then \
            rounded up.",
        example: "Shipping 5 forces to a stronghold usually costs 5 spice. The Guild pays 3.",
        details: [
            "A Karama card can stop this for one shipment. The Guild must then pay the full price, and may choose a \
                different shipment.",
        ],
        see: [SHIPMENT_PRICE, GUILD_SHIP_BACK, GUILD_ALLIANCE],
        sources: [Rulebook, Card],
        keywords: "discount, guild shipping cost, cheaper, reduced, rate, pays",
    }

    GUILD_CROSS_SHIP "guild.cross_ship" {
        title: "The Guild may cross-ship between territories",
        text: "As its one shipment of the turn, the Spacing Guild may ship forces from one territory on Arrakis to any \
            other, instead of from its reserves. This is called cross-shipping, and it costs the same as shipping \
            those forces to that destination from reserves.",
        example: "At its half price, the Guild pays 3 spice to cross-ship 5 forces from Tuek's Sietch to Carthag. \
            Sending them to a territory that is not a stronghold would cost 5.",
        details: [
            Faq "Cross-shipping and shipping forces back to reserves are a single advantage.",
            Reading "With Homeworlds, the routes to and from the worlds that only the Guild can use are part of this \
                same advantage.",
            "A Karama card can stop the whole advantage for the turn, so that the Guild can neither cross-ship, ship \
                back nor use its own routes to and from the worlds. It may still ship from its reserves.",
        ],
        see: [GUILD_SHIP_BACK, GUILD_SHIP_LIMITS, GUILD_HALF_PRICE, HOMEWORLD_GUILD_LIFT, HOMEWORLD_SHIP_HOME],
        rulings: [garrison_departure],
        sources: [Rulebook, Faq, Card, Reading],
        keywords: "site to site, across planet, teleport, relocate, airlift, transfer, board to board",
    }

    GUILD_SHIP_BACK "guild.ship_back" {
        title: "The Guild may ship forces back to its reserves",
        text: "As its one shipment of the turn, the Spacing Guild may take forces from one territory on Arrakis back \
            to its reserves. This costs 1 spice for every 2 forces, rounded up.",
        example: "Shipping 5 forces back to reserves costs the Guild 3 spice.",
        details: [
            "The Guild's half price does not halve this price again.",
            Faq "Shipping back and cross-shipping are a single advantage, so one Karama card stops both for the turn. \
                The Guild may still ship from its reserves.",
        ],
        see: [GUILD_CROSS_SHIP, GUILD_SHIP_LIMITS],
        sources: [Rulebook, Faq, Card],
        keywords: "retreat, withdraw, evacuate, off planet, return, pull out, remove troops",
    }

    GUILD_VICTORY "guild.victory" {
        title: "The Guild wins if nobody else has won by the end",
        text: "The Spacing Guild and its ally win if the last turn ends with no stronghold victory and no Fremen \
            special victory.",
        details: [
            "A Karama card cannot stop this victory.",
        ],
        see: [VICTORY_LAST_TURN, FREMEN_VICTORY, VICTORY_GUILD],
        sources: [Rulebook, Card],
        keywords: "special victory condition, default, turn 10, guild goal, stall, stalemate",
    }

    GUILD_ALLIANCE "guild.alliance" {
        title: "The Guild's ally ships at half price and may cross-ship",
        text: "The Spacing Guild's ally ships to Arrakis at half price, rounded up. As its shipment, the ally may also \
            cross-ship, which is to ship forces from one territory to another, at the same half price.",
        example: "Shipping 5 forces from reserves to a stronghold usually costs 5 spice. The Guild's ally pays 3, to \
            the Guild.",
        details: [
            "The ally cannot ship forces back to its reserves, and cannot cross-ship to a Homeworld.",
            Reading "The ally pays the bank for a cross-shipment, and not the Guild.",
            Reading "With Homeworlds, the ally's half price covers only its ordinary routes to Arrakis, and not a \
                shipment to a world.",
            "A Karama card can stop either the half price or the cross-shipment, for one use.",
        ],
        see: [GUILD_CROSS_SHIP, GUILD_HALF_PRICE, GUILD_ALLIANCE_FREMEN, GUILD_SHIP_LIMITS, HOMEWORLD_FARE],
        rulings: [cross_ship_payee, guild_ally_world_fare],
        sources: [Rulebook, EcazRulebook, Card, Reading],
        keywords: "alliance advantage, ally benefit, allying with guild, discount, cheaper, gets",
    }

    GUILD_TIMING "guild.timing" {
        title: "The Guild may ship and move out of order",
        text: "In the Advanced game, the Spacing Guild may take its turn in the Shipment and Movement phase before, \
            between or after the other factions' turns. It does not have to say in advance when it will go.",
        details: [
            "The Guild makes its shipment and its move together, as one turn. It cannot come between another faction's \
                shipment and that faction's move.",
            Reading "If a Karama card stops this, the Guild goes at its own place in storm order, or goes next if that \
                place has already passed.",
        ],
        see: [SHIPMENT_ORDER, ORDER_STORM, CARD_JUICE_OF_SAPHO],
        sources: [Rulebook, Card, Reading],
        keywords: "go first, last, whenever, out of turn, wait, delay, choose turn order, interrupt",
        advanced: true,
    }

    GUILD_SPECIAL_KARAMA "guild.special_karama" {
        title: "Guild special Karama: stop a shipment",
        text: "In the Advanced game, once per game, the Spacing Guild may spend a Karama card in the Shipment and \
            Movement phase to stop one other faction's shipment from off-planet.",
        details: [
            Reading "The Guild plays the card after the shipment has been announced.",
            Reading "The stopped faction keeps its spice and its forces. It loses its shipment for the turn, but may \
                still move.",
            "The power cannot stop the Fremen from bringing their reserves onto Arrakis, or a cross-shipment between \
                territories, since neither comes from off-planet.",
            "Another Karama card cannot stop this power.",
        ],
        see: [FACTION_SPECIAL_KARAMA, FREMEN_ON_PLANET, HOMEWORLD_GUILD_STOP],
        rulings: [guild_stop],
        sources: [Rulebook, Card, Reading],
        keywords: "block, blockade, deny landing, cancel shipment, embargo, veto",
        advanced: true,
    }

    GUILD_SHIP_LIMITS "guild.ship_limits" {
        title: "Limits on cross-shipping and shipping back",
        text: "Forces in the storm cannot be cross-shipped to another territory, or shipped back to the Guild's \
            reserves. Either kind of shipment may gather forces from several sectors of the one territory that it \
            leaves.",
        details: [
            "The destination of a cross-shipment obeys the usual limits. For example, it cannot be in the storm, or be \
                a stronghold that two other factions occupy.",
        ],
        see: [GUILD_CROSS_SHIP, GUILD_SHIP_BACK, STORM_BLOCK, STRONGHOLD_LIMIT],
        sources: [Rulebook],
        keywords: "restrictions, out of storm",
    }

    GUILD_ALLIANCE_FREMEN "guild.alliance_fremen" {
        title: "Fremen allied with the Guild may ship to any territory",
        text: "When the Fremen are allied with the Spacing Guild, they may cross-ship forces from their reserves to \
            any territory on Arrakis, at half the usual price, rounded up.",
        example: "Arrakeen is out of reach of the Fremen's free shipment. As the Guild's ally, they can ship 5 forces \
            there for 3 spice.",
        details: [
            Faq "The cross-shipping that the Guild gives its ally can start from the Fremen reserves.",
            "The Fremen still ship for free to The Great Flat and the territories within 2 of it.",
            Reading "The Fremen pay the bank for this shipment, and not the Guild.",
        ],
        see: [GUILD_ALLIANCE, FREMEN_SHIPMENT, FREMEN_ON_PLANET],
        rulings: [cross_ship_payee],
        sources: [Faq, Rulebook, Reading],
        keywords: "fremen guild alliance, anywhere, outside range",
    }
}
