//! The Fremen.

crate::catalog::rules::section! {
    fremen "The Fremen";

    FREMEN_SHIPMENT "fremen.shipment" {
        title: "The Fremen ship for free near The Great Flat",
        text: "The Fremen ship their reserves onto Arrakis for free, but only to The Great Flat or to one territory \
            that is within 2 territories of it.",
        details: [
            "The usual limits apply to the destination. It cannot be a stronghold that two other factions occupy, and \
                in the Basic game it cannot be a sector in the storm.",
            "In the Advanced game the Fremen may ship into the storm, but lose half of the forces shipped, rounded \
                up.",
            Faq "A Karama card cannot stop this shipment.",
            Faq "Fremen who are allied with the Guild may instead ship to any territory at half the usual price.",
        ],
        see: [FREMEN_SHIPMENT_AREA, FREMEN_ON_PLANET, FREMEN_STORM_SHIPMENT, GUILD_ALLIANCE_FREMEN, STRONGHOLD_LIMIT],
        sources: [Rulebook, Faq],
        keywords: "rally, send, fremen deploy, bring reinforcements, enter board, arrive, cost, pay",
    }

    FREMEN_MOVEMENT "fremen.movement" {
        title: "The Fremen move 2 territories",
        text: "The Fremen can move their forces up to 2 territories instead of 1. With ornithopters they move up to 3, \
            like anyone else.",
        details: [
            "A Karama card can cut their range to 1 territory for one move, and the Fremen may then choose a different \
                move. It does not affect their ornithopters.",
        ],
        see: [MOVEMENT_RANGE, MOVEMENT_ORNITHOPTERS],
        sources: [Rulebook, Card],
        keywords: "fremen range, speed, far, two spaces, faster, walk",
    }

    FREMEN_WORM_SAFE "fremen.worm_safe" {
        title: "Worms do not devour the Fremen",
        text: "When a worm appears in a territory, it does not devour the Fremen forces there.",
        details: [
            "A Karama card can stop this for one worm. That worm then devours the Fremen forces, so they cannot ride \
                it.",
        ],
        see: [FREMEN_WORM_RIDE, WORM_DEVOUR, FREMEN_ALLIANCE_WORM],
        sources: [Rulebook, Card],
        keywords: "immune, eaten, survive worm, unharmed, spared, kill fremen",
    }

    FREMEN_WORM_RIDE "fremen.worm_ride" {
        title: "The Fremen may ride a worm",
        text: "After the Nexus that a worm brings, the Fremen may move some or all of their forces in the worm's \
            territory to one sector of any other territory, within the usual storm, stronghold and ally limits. The \
            ride costs no spice and does not use up their move for the turn.",
        details: [
            "The worm devours nothing in the territory where the ride ends.",
            "A Karama card can stop this for one worm. That worm then devours the Fremen forces, and there is no \
                ride.",
        ],
        see: [FREMEN_RIDE_LIMITS, FREMEN_WORM_SAFE, NEXUS_TIMING, FREMEN_EXTRA_WORMS],
        sources: [Rulebook, Card],
        keywords: "riding, rider, sandrider, mount, travel by worm, teleport, anywhere, far",
    }

    FREMEN_VICTORY "fremen.victory" {
        title: "The Fremen win by guarding the sietches to the end",
        text: "If nobody has won with strongholds when the last turn ends, the Fremen and their ally win, provided \
            that the sietches are clear. That means that no faction but the Fremen occupies Sietch Tabr or Habbanya \
            Sietch, and that Tuek's Sietch is not occupied by the Atreides, the Harkonnen, the Emperor or Richese.",
        details: [
            "This special victory is checked before the Guild's.",
            "If Ecaz is their ally, it may share a sietch with the Fremen without spoiling this victory.",
            "A Karama card cannot stop this victory.",
        ],
        see: [FREMEN_VICTORY_TEST, VICTORY_LAST_TURN, GUILD_VICTORY, VICTORY_FREMEN_DEFAULT],
        sources: [Rulebook, Card, ChoamRulebook, EcazRulebook],
        keywords: "special victory condition, turn 10, fremen goal, alternate win, endgame",
    }

    FREMEN_ALLIANCE_WORM "fremen.alliance_worm" {
        title: "The Fremen may protect their ally from a worm",
        text: "When a worm appears where their ally has forces, the Fremen may choose to save those forces from being \
            devoured. The ally cannot ride the worm.",
        details: [
            "An alliance that is made at the Nexus which a worm brings is too late to protect anyone from that worm.",
            "A Karama card can stop this for one worm, which then devours the ally's forces.",
        ],
        see: [FREMEN_WORM_SAFE, WORM_DEVOUR, NEXUS_TIMING],
        sources: [Rulebook, Card],
        keywords: "alliance advantage, ally benefit, allying with fremen, eaten, immune, ally ride",
    }

    FREMEN_ALLIANCE_REVIVAL "fremen.alliance_revival" {
        title: "The Fremen may give their ally 3 free revivals",
        text: "The Fremen may let their ally revive 3 forces for free in a turn, in place of the ally's own number of \
            free revivals. These count toward the ally's usual limit on revivals.",
        example: "The Emperor usually revives 1 force for free and pays 4 spice for 2 more. If allied Fremen allow it, \
            all 3 are free, but the limit is still 3.",
        details: [
            "A Karama card can stop this for one turn, and the ally then has only its own free revivals.",
        ],
        see: [REVIVAL_PRICE, REVIVAL_LIMIT, HOMEWORLD_LOW_REVIVAL],
        sources: [Rulebook, Card],
        keywords: "alliance advantage, ally benefit, allying with fremen, grant, three",
    }

    FREMEN_STORM_FORESIGHT "fremen.storm_foresight" {
        title: "The Fremen see how far the next storm will move",
        text: "In the Advanced game, the Fremen secretly look at next turn's storm card when it is drawn, just after \
            the storm has moved. That card sets how far the storm will move next turn.",
        details: [
            "A Karama card can stop the Fremen from looking at one storm card. The card still sets the storm's \
                distance.",
        ],
        see: [STORM_CARDS, SECRECY_DECKS],
        sources: [Rulebook, Card],
        keywords: "peek, predict, foresight, know storm in advance, forecast, preview",
        advanced: true,
    }

    FREMEN_STORM_LOSSES "fremen.storm_losses" {
        title: "The storm kills only half of the Fremen",
        text: "In the Advanced game, the storm kills only half of the Fremen forces that it catches in a sector, \
            rounded up. The Fremen choose which forces they lose.",
        example: "The storm catches 4 ordinary forces and 1 Fedaykin. The Fremen lose 3 of those 5, and may choose to \
            lose only ordinary forces.",
        details: [
            Reading "A Fedaykin counts as 1 force here, since its double value applies only in battle.",
            "A Karama card can stop this for the forces in one sector of a territory, and all of those forces then \
                die.",
        ],
        see: [STORM_DAMAGE, STORM_SHELTER, FREMEN_STORM_SHIPMENT],
        sources: [Rulebook, Card, Reading],
        keywords: "fremen caught, survive storm, half losses, casualties, resistant, immune, reduced damage",
        advanced: true,
    }

    FREMEN_STORM_SHIPMENT "fremen.storm_shipment" {
        title: "The Fremen may ship into the storm",
        text: "In the Advanced game, the Fremen may ship forces from their reserves into a sector that is in the \
            storm. Half of the forces shipped, rounded up, go to the Tanks.",
        example: "The Fremen ship 5 forces to The Great Flat while it is in the storm. They lose 3, and 2 stay \
            there.",
        details: [
            Faq "Fremen forces that are already on the board cannot move, ride a worm or be cross-shipped into, out of \
                or through the storm.",
            Faq "A Karama card cannot stop the shipment itself.",
            Reading "A Karama card can be played against the halving of Fremen storm losses, and all of the forces \
                shipped then die.",
        ],
        see: [FREMEN_STORM_LOSSES, FREMEN_SHIPMENT, STORM_BLOCK],
        sources: [Rulebook, Faq, Reading],
        keywords: "land in storm, deploy, rally, send under storm",
        advanced: true,
    }

    FREMEN_EXTRA_WORMS "fremen.extra_worms" {
        title: "The Fremen may place extra worms",
        text: "In the Advanced game, if more than one worm is drawn before a territory card comes up, the Fremen may \
            place each worm after the first in any sand territory. It devours there like any worm, and the Fremen can \
            ride it from there.",
        example: "The cards drawn for pile A are a worm, a second worm and then a territory. The first worm strikes as \
            usual, and the Fremen may place the second.",
        details: [
            "Worms are counted separately for each of the turn's two spice blows, so the first worm drawn for pile B \
                is not an extra worm.",
            "A Karama card can stop one extra worm, which is then not placed.",
            Faq "One Karama card stops only one extra worm. The printed Karama table has it stop them all for the \
                round, but the later FAQ limits a Karama card to one use.",
        ],
        see: [WORM_REDRAW, BLOW_DOUBLE, FREMEN_WORM_RIDE, CARD_THUMPER],
        sources: [Rulebook, Card, Faq],
        keywords: "additional, second worm, choose location, redirect, direct, send, control worm",
        advanced: true,
    }

    FREMEN_FEDAYKIN "fremen.fedaykin" {
        title: "Fedaykin count as 2 forces in battle",
        text: "In the Advanced game, each of the Fremen's 3 starred forces, the Fedaykin, counts as 2 forces in battle \
            and in taking battle losses.",
        example: "With 2 Fedaykin and 3 ordinary forces, the Fremen can dial up to 7. If they dial 4 and win, they \
            lose either both Fedaykin, or 1 Fedaykin and 2 ordinary forces.",
        details: [
            "A Karama card can make the Fedaykin count as ordinary forces for one battle.",
        ],
        see: [FREMEN_FREE_SUPPORT, COMBAT_ELITE, REVIVAL_ELITE, HOMEWORLD_BASIC_ELITES],
        sources: [Rulebook, Card],
        keywords: "double strength, fremen elite, star, special troops, commandos, worth, feydakin",
        advanced: true,
    }

    FREMEN_FREE_SUPPORT "fremen.free_support" {
        title: "The Fremen fight at full strength without spice",
        text: "In the Advanced game, Fremen forces fight at full strength without any spice to support them. An \
            ordinary force counts as 1 and a Fedaykin as 2.",
        example: "With 4 ordinary forces and 1 Fedaykin, the Fremen can dial 6 and pay nothing.",
        details: [
            "A Karama card can stop this for one battle. The Fremen must then pay 1 spice for each force that is to \
                fight at full strength, as other factions do.",
            "This advantage is separate from the double strength of the Fedaykin, so a Karama card that stops one \
                leaves the other working.",
        ],
        see: [COMBAT_SUPPORT, FREMEN_FEDAYKIN],
        sources: [Rulebook, Card],
        keywords: "fremen pay in battle, spice dialing, free support, unspiced, combat cost",
        advanced: true,
    }

    FREMEN_SPECIAL_KARAMA "fremen.special_karama" {
        title: "Fremen special Karama: call a worm",
        text: "In the Advanced game, once per game, the Fremen may spend a Karama card during the Spice Blow and Nexus \
            phase to call a worm to any sand territory. The worm devours there as usual, brings a Nexus and can be \
            ridden.",
        details: [
            "The Fremen may call the worm at any point in the phase, even after the last spice blow.",
            Faq "The called worm brings a Nexus, which is held as the phase ends.",
            "No Spice card is drawn for the called worm.",
            Reading "The Fremen cannot call a worm on turn 1.",
            "Another Karama card cannot stop this power.",
        ],
        see: [FACTION_SPECIAL_KARAMA, WORM_DEVOUR, FREMEN_WORM_RIDE],
        sources: [Rulebook, Faq, Card, Reading],
        keywords: "summon worm, place sandworm, create, spawn, force nexus",
        advanced: true,
    }

    FREMEN_ON_PLANET "fremen.on_planet" {
        title: "Fremen reserves do not come from off-planet",
        text: "The Fremen reserves are already on Arrakis, so shipping them onto the board is not a shipment from \
            off-planet. The Guild earns nothing from it, the Bene Gesserit cannot send an advisor after it, and the \
            Guild's special Karama power cannot stop it.",
        details: [
            "With Homeworlds, the Guild's special Karama power can stop a Fremen shipment to another faction's \
                world.",
        ],
        see: [FREMEN_SHIPMENT, GUILD_INCOME, BENE_GESSERIT_SPIRITUAL_ADVISOR, GUILD_SPECIAL_KARAMA,
            HOMEWORLD_GUILD_STOP],
        sources: [Rulebook, EcazRulebook],
        keywords: "fremen pay guild, trigger advisor, far side, native",
    }

    FREMEN_SHIPMENT_AREA "fremen.shipment_area" {
        title: "The territories to which the Fremen ship for free",
        text: "The Fremen can make their free shipment to any one of these 16 territories: The Great Flat, The Greater \
            Flat, Funeral Plain, Plastic Basin, Wind Pass, Wind Pass North, Polar Sink, Cielago West, False Wall West, \
            Habbanya Erg, Bight of the Cliff, Sietch Tabr, Rock Outcroppings, Broken Land, Tsimpo and Hagga Basin.",
        details: [
            Reading "The distance of 2 territories from The Great Flat is counted on the map, wherever the storm is. A \
                storm that lies in between does not put a territory out of reach.",
        ],
        see: [FREMEN_SHIPMENT, FREMEN_STORM_SHIPMENT],
        sources: [Rulebook, Reading],
        keywords: "range, within two, list, landing zone, allowed, eligible, reach",
    }

    FREMEN_REVIVAL "fremen.revival" {
        title: "The Fremen cannot pay to revive forces",
        text: "The Fremen cannot pay to revive more forces than they revive for free, unless the Tleilaxu have raised \
            their revival limit for the turn.",
        example: "The Fremen revive 3 forces for free. If the Tleilaxu raise their limit to 5, they may buy 2 more.",
        details: [
            "An allied Emperor may still pay for up to 3 extra Fremen forces.",
        ],
        see: [TLEILAXU_RAISE_LIMIT, REVIVAL_PRICE, EMPEROR_ALLIANCE_REVIVAL],
        sources: [Rulebook, Faq],
        keywords: "buy revivals, extra, more than three, fourth, purchase",
    }

    FREMEN_RIDE_LIMITS "fremen.ride_limits" {
        title: "Limits on a Fremen worm ride",
        text: "A Fremen worm ride cannot start or end in the storm. It also cannot end in a stronghold that two other \
            factions occupy, or in a territory where their ally has forces, apart from the Polar Sink. Each worm gives \
            one ride.",
        example: "Two worms are drawn in a row for a territory with 6 Fremen forces, and the second is not placed \
            elsewhere. The Fremen may ride the first with 4 forces, and the second with the other 2.",
        details: [
            "If a further worm is drawn and is not placed in another territory, the Fremen forces that the first ride \
                left behind may ride it.",
            "If their ally is Ecaz, the Fremen may ride into a territory where it has forces.",
        ],
        see: [FREMEN_WORM_RIDE, STRONGHOLD_LIMIT, ALLIANCE_ENTRY, FREMEN_EXTRA_WORMS, ECAZ_OCCUPY],
        sources: [Rulebook, Faq, EcazRulebook],
        keywords: "restrictions, destination, ride into storm, ride twice",
    }

    FREMEN_VICTORY_TEST "fremen.victory_test" {
        title: "What spoils the Fremen special victory",
        text: "The Fremen special victory is spoiled if any other faction occupies Sietch Tabr or Habbanya Sietch, or \
            if the Atreides, the Harkonnen, the Emperor or Richese occupy Tuek's Sietch. Otherwise the Fremen and \
            their ally win when the last turn ends with nobody having won with strongholds.",
        example: "The game ends with no stronghold win, the Fremen in Sietch Tabr, nobody in Habbanya Sietch and the \
            Guild in Tuek's Sietch. The Fremen win. With the Emperor in Tuek's Sietch, they would not have their \
            special victory.",
        details: [
            "The Fremen need no forces in the sietches, which may be empty.",
            "Even the Fremen's own ally spoils the victory by occupying Sietch Tabr or Habbanya Sietch. The one \
                exception is an allied Ecaz that shares the sietch with the Fremen.",
            "Bene Gesserit advisors do not occupy a territory, so they do not spoil the victory.",
        ],
        see: [FREMEN_VICTORY, ECAZ_JOINT_VICTORY, RICHESE_FREMEN_VICTORY, VICTORY_LAST_TURN],
        sources: [Rulebook, ChoamRulebook, EcazRulebook],
        keywords: "prevent, block, deny, stop fremen winning, turn 10",
    }
}
