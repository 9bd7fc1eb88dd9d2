//! Shipping to and from a world.

crate::catalog::rules::section! {
    transport "Shipping to and from a world";

    HOMEWORLD_SHIP_TO_ARRAKIS "homeworld.ship_to_arrakis" {
        title: "Shipping from your Homeworld to Arrakis",
        text: "Every faction ships from its own Homeworld to Arrakis by the ordinary rules for shipping reserves. The \
            usual price is 1 spice per force to a stronghold and 2 per force elsewhere, and the Fremen still come for \
            free within their usual area.",
        details: [
            "Shipping to Arrakis is your one shipment of the turn, and cannot take forces from your reserves and from \
                another faction's world together.",
            "In the Advanced game, one shipment by the Emperor may take forces from both of its worlds.",
        ],
        see: [SHIPMENT_RESERVES, SHIPMENT_PRICE, FREMEN_SHIPMENT, HOMEWORLD_FLIP],
        sources: [Rulebook, EcazRulebook, Reading],
        keywords: "leave home planet, deploy",
    }

    HOMEWORLD_SHIPMENT "homeworld.shipment" {
        title: "Invading: shipping to another faction's Homeworld",
        text: "As your shipment for the turn, you may ship to another faction's Homeworld, though never your ally's, \
            for 1 spice per force. The forces come either from your own world or from one other world that you have \
            invaded. The Fremen pay like anyone else, and the Guild pays half, rounded up.",
        example: "The Harkonnen ship 5 forces from Giedi Prime to Caladan for 5 spice. The Guild would pay 3 to ship 5 \
            forces there.",
        details: [
            "The spice goes to the bank, even when the Guild is in the game.",
            "One shipment takes forces from only one world, except that in the Advanced game the Emperor may use both \
                of its own.",
            "You cannot ship to a world from Arrakis unless you are the Guild or have an offer from the Guild, which \
                it can make only while Junction is high.",
        ],
        see: [HOMEWORLD_FARE, HOMEWORLD_ARRIVAL, HOMEWORLD_BATTLE, HOMEWORLD_ALLIANCE],
        rulings: [homeworld_fare, garrison_departure],
        sources: [EcazRulebook, Reading],
        keywords: "invade, invasion, attack home planet, cost, send troops, enemy world, assault",
    }

    HOMEWORLD_GUILD_LIFT "homeworld.guild_lift" {
        title: "The Guild ships from Arrakis to a Homeworld",
        text: "As its shipment for the turn, the Guild may ship forces from one territory on Arrakis to any Homeworld \
            but its ally's. It pays 1 spice for every 2 forces, rounded up.",
        example: "The Guild ships 5 forces from Tuek's Sietch to Kaitain for 3 spice.",
        details: [
            "The Guild's ally does not share this route.",
            "The forces may come from any sectors of the territory that are out of the storm.",
            "A Karama card that stops the Guild's cross-shipping for the turn closes this route too.",
        ],
        see: [GUILD_CROSS_SHIP, GUILD_SHIP_BACK, HOMEWORLD_SHIPMENT, HOMEWORLD_FARE],
        sources: [EcazRulebook, Reading],
        keywords: "lift, guild invades from board",
    }

    HOMEWORLD_SHIP_HOME "homeworld.ship_home" {
        title: "The Guild ships home from another faction's world",
        text: "As its shipment for the turn, the Guild may ship its forces from another faction's Homeworld back to \
            Junction, at 1 spice for every 2 forces, rounded up. Any other faction can ship home only on an offer from \
            the Guild, which it can make only while Junction is high.",
        example: "The Guild ships 3 forces from Caladan back to Junction for 2 spice.",
        details: [
            "A Karama card that stops the Guild's cross-shipping for the turn closes this route too.",
        ],
        see: [HOMEWORLD_JUNCTION_ROUTE, HOMEWORLD_GARRISON_DEPARTURE, GUILD_SHIP_BACK, HOMEWORLD_FARE],
        sources: [EcazRulebook, Reading],
        keywords: "garrison, retreat, return, recall invaders",
    }

    HOMEWORLD_GARRISON_DEPARTURE "homeworld.garrison_departure" {
        title: "Shipping from another faction's world to Arrakis",
        text: "Your forces on another faction's Homeworld are not reserves, so you cannot ship them to Arrakis unless \
            you are the Guild or have an offer from the Guild, which it can make only while Junction is high. The full \
            price is 1 spice per force to a stronghold and 2 per force elsewhere, and the Guild pays half, rounded \
            up.",
        example: "The Guild ships 3 forces from Caladan to Arrakeen for 2 spice, or to the Imperial Basin for 3.",
        details: [
            "For the Guild this is a cross-shipment, and is its one shipment of the turn.",
            "Without an offer, any other faction can ship such forces only onward, to yet another faction's world.",
        ],
        see: [HOMEWORLD_JUNCTION_ROUTE, HOMEWORLD_SHIPMENT, HOMEWORLD_CUSTODY, HOMEWORLD_FARE],
        rulings: [garrison_departure],
        sources: [Reading],
        keywords: "garrison, leave, stranded, stuck, get off",
    }

    HOMEWORLD_JUNCTION_ROUTE "homeworld.junction_route" {
        title: "Shipping on the Guild's offer from Junction",
        text: "If the Guild makes you an offer while Junction is high, your shipment may go from any one territory or \
            Homeworld to any other, except your ally's world. The full price is 1 spice per force to a world or a \
            stronghold and 2 per force elsewhere. You pay that or half of it, rounded up, as the Guild has offered.",
        example: "The Harkonnen ship 5 forces from Carthag home to Giedi Prime. They pay 5 spice on an offer at full \
            price, or 3 on an offer at half price.",
        details: [
            "The shipment is your one shipment of the turn.",
            "Forces that leave a territory may come from any of its sectors that are out of the storm.",
        ],
        see: [JUNCTION_HIGH, HOMEWORLD_FARE, HOMEWORLD_ALLIANCE, HOMEWORLD_GUILD_STOP],
        sources: [Card, Reading],
        keywords: "accept offer, special route",
    }

    HOMEWORLD_NO_OTHER_ROUTE "homeworld.no_other_route" {
        title: "The only ways onto and off a Homeworld",
        text: "Forces reach or leave a Homeworld only by one of the shipments that the Homeworld rules allow, or when \
            a card, a world's face or a faction's advantage draws on reserves or returns forces to them. No move goes \
            onto or off a world, apart from the Emperor's move between its own two in the Advanced game.",
        details: [
            "Every faction may ship from its own world to Arrakis, and from its own world or one that it has invaded \
                to another faction's world.",
            "The Guild may also ship from Arrakis to a world, and from a world that it has invaded to Junction or to \
                Arrakis. While Junction is high, it may offer other factions any route.",
            "Being the Guild's ally opens no route to or from a world, except that allied Fremen may ship their \
                reserves to any territory at half price.",
        ],
        see: [HOMEWORLD_SHIPMENT, HOMEWORLD_JUNCTION_ROUTE, HOMEWORLD_EMPEROR_TRANSFER, GUILD_ALLIANCE_FREMEN],
        rulings: [garrison_departure],
        sources: [EcazRulebook, Reading],
        keywords: "routes, travel between planets, walk",
    }

    HOMEWORLD_FARE "homeworld.fare" {
        title: "Who is paid for shipments to and from Homeworlds",
        text: "You pay the bank, and not the Guild, for a shipment that ends on a Homeworld or starts on another \
            faction's world. A shipment of reserves to Arrakis is paid for as usual.",
        details: [
            "The bank is also paid for a shipment that starts on Arrakis under the Guild's offer from Junction.",
            "Your ally may help you pay, as for any shipment.",
            "A Karama card halves the price only of an ordinary shipment to Arrakis, and never of a shipment to a \
                world.",
            Reading "The half price of the Guild's ally likewise covers only its ordinary routes, which end on \
                Arrakis.",
        ],
        see: [GUILD_INCOME, ALLIANCE_PAY, KARAMA_SHIPMENT, GUILD_ALLIANCE],
        rulings: [homeworld_fare, guild_ally_world_fare],
        sources: [EcazRulebook, Reading],
        keywords: "fare, invasion payment, discount",
    }

    HOMEWORLD_ARRIVAL "homeworld.arrival" {
        title: "What happens when forces arrive on a Homeworld",
        text: "Any number of factions may have forces on a Homeworld, and two allies may share a third faction's \
            world. A shipment to a world brings no spiritual advisor, lets no Bene Gesserit fighters flip to advisors, \
            and triggers no Terror token or Ambassador.",
        details: [
            "A shipment to a world does trigger the Heighliners Tech Token, wherever it starts and even when the \
                Fremen make it. The Guild's own shipments do not.",
            "Forces that land on Arrakis from another faction's world set off all the reactions that a shipment from \
                off-planet does, such as a spiritual advisor.",
        ],
        see: [HOMEWORLD_SHIPMENT, TECH_HEIGHLINERS, BENE_GESSERIT_SPIRITUAL_ADVISOR, BENE_GESSERIT_INTRUSION],
        sources: [EcazRulebook, Reading],
        keywords: "intrusion, many invaders, reactions",
    }

    HOMEWORLD_GUILD_STOP "homeworld.guild_stop" {
        title: "The Guild's special Karama and Homeworlds",
        text: "In the Advanced game, the Guild's special Karama power may stop another faction's shipment to or from a \
            Homeworld, even an invasion by the Fremen. It cannot stop the Fremen bringing their reserves onto Arrakis, \
            or a shipment made on the Guild's offer from Junction.",
        details: [
            "The shipment is announced first, and no forces move until the Guild has let it go ahead.",
        ],
        see: [GUILD_SPECIAL_KARAMA, HOMEWORLD_JUNCTION_ROUTE, FREMEN_ON_PLANET],
        rulings: [guild_stop],
        sources: [Rulebook, Reading],
        keywords: "block invasion",
        advanced: true,
    }

    HOMEWORLD_ADVISORS "homeworld.advisors" {
        title: "There are no advisors on Homeworlds",
        text: "The Bene Gesserit cannot send advisors to a Homeworld. Their forces on any world are fighters, and \
            cannot flip to advisors.",
        see: [ADVISOR_SIDES, HOMEWORLD_ARRIVAL, HOMEWORLD_BATTLE],
        sources: [EcazRulebook, Reading],
    }

    HOMEWORLD_PLACEMENT "homeworld.placement" {
        title: "Forces placed by a Homeworld's high face",
        text: "Placing forces by the high face of Caladan, the Southern Hemisphere or Tleilax costs no spice, and uses \
            neither your shipment nor your move.",
        details: [
            "On Arrakis the forces must go to a sector that is out of the storm. They obey the limit of two factions \
                in a stronghold, and the rule against joining your ally in a territory.",
            "Placing them does not count as entering a territory, so it triggers no Terror token or Ambassador, and \
                lets no Bene Gesserit fighters flip to advisors.",
            "Placing them brings no spiritual advisor, and earns nothing for the Heighliners Tech Token.",
        ],
        see: [CALADAN_HIGH, SOUTHERN_HEMISPHERE_HIGH, TLEILAX_HIGH, ENTRY_DEFINITION],
        sources: [Card, Reading],
    }

    HOMEWORLD_ALLIANCE "homeworld.alliance" {
        title: "Allies and each other's Homeworlds",
        text: "You can never put forces on your ally's Homeworld, by any means. Two factions cannot become allies \
            while either has forces on the other's world, or still holds a claim to occupy it.",
        details: [
            "Ecaz and its ally may share territories, but they too must stay off each other's worlds.",
            "The bar on allying holds at a Nexus, for the Ecaz Ambassador, for Moritani's Enemy of My Enemy, and for \
                any other way of forming an alliance.",
            "A claim lasts until the turn ends, even after the forces that gained it have died or left.",
        ],
        see: [OCCUPATION_OCCUPIER, ALLIANCE_NEXUS, AMBASSADOR_ECAZ, MORITANI_ENEMY_OF_MY_ENEMY],
        rulings: [occupation_expiry],
        sources: [EcazRulebook, Reading],
        keywords: "invade ally, defend ally planet, ally with invader",
    }
}
