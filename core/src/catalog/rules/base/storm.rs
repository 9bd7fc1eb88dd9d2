//! The storm.

crate::catalog::rules::section! {
    storm "The storm";

    STORM_FIRST "storm.first" {
        title: "The first storm",
        text: "On turn 1, the two factions seated nearest to the Storm Start sector, one on each side of it, each \
            secretly dial a number from 0 to 20. Add the two numbers, and place the storm that many sectors \
            counter-clockwise from Storm Start, which is sector 1.",
        example: "The dials show 7 and 15, for 22. The board has 18 sectors, so the storm goes once around and 4 \
            sectors further, and lands on sector 5.",
        details: [
            Reading "The first storm hits only the sector where it lands, and none that it passes on the way.",
        ],
        see: [STORM_DIAL, STORM_DAMAGE, ORDER_FIRST_PLAYER],
        sources: [Rulebook, Reading],
        keywords: "initial storm, starting position, placement, first turn, begin, opening, twenty",
    }

    STORM_DIAL "storm.dial" {
        title: "Dialing for the storm",
        text: "From turn 2, the two factions that last used the battle wheels each secretly dial 1, 2 or 3, and the \
            storm moves that many sectors in total. In an Advanced game with the Fremen, a storm card is used \
            instead.",
        example: "One faction dials 1 and the other dials 3, so the storm moves 4 sectors.",
        details: [
            "The two that dial are the two sides of the latest battle. If no battle has been fought since the last \
                storm was dialed, the same two factions dial again.",
        ],
        see: [STORM_MOVE, STORM_CARDS, STORM_FIRST, CARD_WEATHER_CONTROL],
        sources: [Rulebook],
        keywords: "far, distance, many sectors, speed, determine, decide storm movement, roll, dice, wheels",
    }

    STORM_CARDS "storm.cards" {
        title: "Storm cards replace the dials",
        text: "In the Advanced game, if the Fremen are playing, a storm card sets the storm's distance from turn 2 on, \
            and nobody dials. The card shows a number from 1 to 6. It is drawn face down after the storm moves, and \
            revealed for the next turn's storm.",
        details: [
            "There are 6 storm cards, one for each distance. All 6 are shuffled for every draw, so the same number can \
                come twice in a row.",
            "The Fremen may look at the card when it is drawn.",
            "If the Fremen are not playing, the storm is dialed as in the Basic game.",
        ],
        see: [FREMEN_STORM_FORESIGHT, STORM_DIAL, STORM_MOVE],
        sources: [Rulebook],
        keywords: "storm deck, far, distance, range, random, maximum, six",
        advanced: true,
    }

    STORM_WINDOW "storm.window" {
        title: "Cards that are played before the storm moves",
        text: "From turn 2, Weather Control may be played at any point of the Storm phase before the storm moves. \
            Family Atomics may be played, also from turn 2, once the storm's distance is known and before it moves.",
        details: [
            Reading "Weather Control only sets the distance, so Family Atomics may still be played in answer to it.",
        ],
        see: [CARD_WEATHER_CONTROL, CARD_FAMILY_ATOMICS, ATOMICS_REACH],
        rulings: [weather_then_atomics],
        sources: [Rulebook, Card, Reading],
        keywords: "timing, weather control versus atomics, order",
    }

    STORM_MOVE "storm.move" {
        title: "How the storm moves",
        text: "The storm moves counter-clockwise and hits every sector that it enters, including the one where it \
            stops. The sector that it starts from is not hit.",
        example: "The storm moves 3 from sector 5. It hits sectors 6, 7 and 8, but not sector 5.",
        details: [
            "A move of 0 hits nothing.",
        ],
        see: [STORM_DAMAGE, STORM_SHELTER, STORM_DIAL, STORM_FIRST],
        sources: [Rulebook],
        keywords: "direction, which way, clockwise, anticlockwise, counterclockwise, rotate, passes over, path, sweep, \
            storm phase",
    }

    STORM_DAMAGE "storm.damage" {
        title: "What the storm destroys",
        text: "In each sector that the storm hits, forces on sand go to the Tanks and spice goes back to the bank. The \
            Imperial Basin is sheltered, but once Family Atomics has been played the storm kills there and in Arrakeen \
            and Carthag too. In the Advanced game the Fremen lose only half of their forces, rounded up.",
        example: "You have 2 forces in sector 7 of The Minor Erg and 4 in sector 8. The storm stops in sector 7, so \
            you lose the 2 and keep the 4.",
        details: [
            "Forces and spice in other sectors of the same territory are untouched.",
        ],
        see: [STORM_SHELTER, STORM_MOVE, FREMEN_STORM_LOSSES],
        sources: [Rulebook],
        keywords: "kills, caught, desert, damage, lose troops, open sand, passes over, spice removed, blown away, \
            effect",
    }

    STORM_SHELTER "storm.shelter" {
        title: "Where forces are safe from the storm",
        text: "The storm does not harm forces in rock territories, in strongholds, in the Polar Sink or in the \
            Imperial Basin. Once Family Atomics has been played, Arrakeen, Carthag and the Imperial Basin are no \
            longer safe.",
        details: [
            "The rock territories are False Wall East, False Wall South, False Wall West, Pasty Mesa, Plastic Basin, \
                Rim Wall West and the Shield Wall.",
            "Sheltered forces still cannot move while the storm is in their sector.",
        ],
        see: [STORM_DAMAGE, STORM_BLOCK, CARD_FAMILY_ATOMICS, ATOMICS_AFTER],
        sources: [Rulebook],
        keywords: "protected, protection, immune, hide, cover, avoid storm, safe territories, rock, cities",
    }

    STORM_BLOCK "storm.block" {
        title: "The storm blocks shipping and movement",
        text: "No force may ship or move into, out of or through the sector that the storm is in, even in a territory \
            that is sheltered from it. In the Advanced game, however, the Fremen may bring their reserves into the \
            storm.",
        example: "The storm is over Arrakeen. The forces there are unharmed, but they cannot leave, and you cannot \
            ship or move more in.",
        details: [
            "The Polar Sink is never in the storm.",
            "Fremen reserves that come into the storm lose half their number, rounded up.",
        ],
        see: [MOVEMENT_STORM, SHIPMENT_STORM, FREMEN_STORM_SHIPMENT, BATTLE_STORM],
        sources: [Rulebook],
        keywords: "obstruction, trapped, stuck, pinned, leave, enter, cross, pass through storm, stronghold under \
            storm",
    }
}
