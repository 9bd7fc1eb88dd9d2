//! The printed Homeworld cards.

crate::catalog::rules::section! {
    manifest "The printed Homeworld cards";

    MANIFEST_RANGES "manifest.ranges" {
        title: "The numbers on the 13 Homeworld cards",
        text: "Each Homeworld card shows the populations at which the world is high and low, a battle number for each \
            side, and which kind of force it counts. The population is the number of a faction's forces on its own \
            world, and the battle number is what that faction adds when it fights there.",
        details: [
            "Caladan, the world of the Atreides, is high with 6 to 20 forces and low with 0 to 5. Its battle number is \
                2 on both sides.",
            "Giedi Prime, the world of the Harkonnen, is high with 7 to 20 forces and low with 0 to 6. Its battle \
                number is 2 on both sides.",
            "The Southern Hemisphere, the world of the Fremen, is high with 3 to 20 forces and low with 0 to 2. Its \
                battle number is 2 on both sides.",
            "Junction, the world of the Guild, is high with 5 to 20 forces and low with 0 to 4. Its battle number is 2 \
                on both sides.",
            "Wallach IX, the world of the Bene Gesserit, is high with 11 to 20 forces and low with 0 to 10. Its battle \
                number is 3 when high and 2 when low.",
            "Kaitain, the world of the Emperor, is high with 5 to 20 forces and low with 0 to 4. Its battle number is \
                2 when high and 3 when low.",
            "Salusa Secundus, the Emperor's second world in the Advanced game, counts only Sardaukar. Its card shows 2 \
                to 5 for high and 0 to 2 for low, with 2 played as high, and its battle number is 3 when high and 2 \
                when low.",
            "Ix, the world of the Ixians, is high with 5 to 20 forces and low with 0 to 4. Its battle number is 2 on \
                both sides.",
            "Tleilax, the world of the Tleilaxu, is high with 9 to 20 forces and low with 0 to 8. Its battle number is \
                2 on both sides.",
            "Tupile, the world of CHOAM, is high with 11 to 20 forces and low with 0 to 10. Its battle number is 2 on \
                both sides.",
            "The world Richese is high with 10 to 20 forces and low with 0 to 9. Its battle number is 2 on both \
                sides.",
            "The world Ecaz is high with 7 to 20 forces and low with 0 to 6. Its battle number is 2 on both sides.",
            "Grumman, the world of Moritani, is high with 8 to 20 forces and low with 0 to 7. Its battle number is 2 \
                on both sides.",
        ],
        see: [HOMEWORLD_POPULATION, HOMEWORLD_FLIP, HOMEWORLD_BATTLE_BONUS, OCCUPATION_INCOME],
        rulings: [salusa_at_two, caladan_number],
        sources: [Card, Reading],
        keywords: "thresholds, table, list, minimum, cutoff, needed to stay high",
    }

    MANIFEST_CALADAN "manifest.caladan" {
        title: "Caladan's battle number is 2",
        text: "Caladan's battle number is 2, whether the world is high or low. The Atreides add that number when they \
            fight on Caladan, and lose that many forces in an explosion there.",
        details: [
            "An example in the rulebook has a high Caladan lose 3 forces, but the card prints 2, and this program \
                follows the card.",
        ],
        see: [HOMEWORLD_BATTLE_BONUS, HOMEWORLD_EXPLOSION, MANIFEST_RANGES],
        rulings: [caladan_number],
        sources: [Card, Reading],
        keywords: "misprint, errata",
    }

    MANIFEST_SALUSA "manifest.salusa" {
        title: "Salusa Secundus with exactly 2 Sardaukar",
        text: "Salusa Secundus is high with exactly 2 Sardaukar on it, although its card prints 2 in both the high \
            range and the low range.",
        details: [
            "The printed ranges are 2 to 5 Sardaukar for high and 0 to 2 for low. This program keeps both as printed, \
                and settles the overlap in favor of high.",
        ],
        see: [HOMEWORLD_FLIP, HOMEWORLD_POPULATION, MANIFEST_RANGES],
        rulings: [salusa_at_two],
        sources: [Card, Reading],
        keywords: "threshold, two, misprint",
    }

    MANIFEST_TUPILE "manifest.tupile" {
        title: "Tupile's penalty is on its high side",
        text: "Tupile, the world of CHOAM, has its penalty on the high side of the card and its advantage on the low \
            side. Nothing else about Tupile is reversed.",
        details: [
            "Tupile is high with 11 or more CHOAM forces on it, and it gives the extra free revival and the extra \
                spice of charity while it is low, as other worlds do.",
            "Where the low face needs CHOAM to be on another world, that means having forces there. Nothing ever moves \
                a planet.",
        ],
        see: [TUPILE_HIGH, TUPILE_LOW, MANIFEST_RANGES],
        sources: [Card, Reading],
        keywords: "backwards, swapped, reversed",
    }

    MANIFEST_SOUTHERN_SPICE "manifest.southern_spice" {
        title: "What the Southern Hemisphere pays its occupier",
        text: "The occupier of the Southern Hemisphere takes 2 spice from the bank in each Spice Collection.",
        details: [
            "Some other sources read the card as paying 0 spice.",
            "The occupier also takes half of what the Fremen collect, rounded down, however the card's own payment is \
                read.",
        ],
        see: [OCCUPATION_INCOME, SOUTHERN_HEMISPHERE_OCCUPIED],
        rulings: [southern_spice],
        sources: [Card, Reading],
    }

    MANIFEST_RICHESE "manifest.richese" {
        title: "The world Richese is high from 10 forces",
        text: "The world Richese is high with 10 or more Richese forces on it, and low with 9 or fewer.",
        details: [
            "Another source reads the card as high from 11 forces. This program uses 10.",
        ],
        see: [MANIFEST_RANGES, HOMEWORLD_FLIP],
        sources: [Card, Reading],
        keywords: "threshold",
    }
}
