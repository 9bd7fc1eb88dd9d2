//! The base factions' worlds.

crate::catalog::rules::section! {
    base_worlds "The base factions' worlds";

    CALADAN_HIGH "caladan.high" {
        title: "Caladan high: add a force after a win",
        text: "While Caladan is high, the Atreides may add 1 force from their reserves to the site of a battle that \
            they win, if they still have a force there.",
        details: [
            "Caladan is high with 6 or more Atreides forces on it.",
            "A win by a traitor counts.",
            "The battle may be in a territory or on another faction's world. Nothing is added after a battle on \
                Caladan itself.",
            "The force is added after the winner's losses and rewards, and just before a Face Dancer could be \
                revealed. Caladan must be high at that moment, and an Atreides force must have survived the losses.",
            "Adding the force costs no spice.",
        ],
        see: [HOMEWORLD_PLACEMENT, HOMEWORLD_BATTLE_STEPS, CALADAN_LOW, CALADAN_OCCUPIED],
        sources: [Card, Reading],
        keywords: "reinforce, atreides homeworld advantage, extra troop",
    }

    CALADAN_LOW "caladan.low" {
        title: "Caladan low: no look at the next Spice card",
        text: "While Caladan is low or occupied, the Atreides do not get to see the next card of the Spice deck.",
        details: [
            "Caladan is low with 5 or fewer Atreides forces on it.",
            "What counts is how Caladan stands as the Shipment and Movement phase begins. Turning high later does not \
                give the Atreides a late look.",
        ],
        see: [ATREIDES_SPICE_FORESIGHT, HOMEWORLD_FACES, CALADAN_HIGH, CALADAN_OCCUPIED],
        rulings: [occupied_side],
        sources: [Card, Reading],
        keywords: "atreides homeworld penalty, spice blow, foresight",
    }

    CALADAN_OCCUPIED "caladan.occupied" {
        title: "Caladan occupied: the occupier sees auction cards",
        text: "While Caladan is occupied, its occupier also sees each Treachery card that the Atreides may look at as \
            it comes up for auction.",
        details: [
            "The occupier's ally does not see the cards.",
            "The occupier sees a card even if a Karama card stops the Atreides from seeing it.",
            "The occupier of Caladan also takes 2 spice from the bank in Spice Collection.",
        ],
        see: [ATREIDES_BIDDING, OCCUPATION_INCOME, CALADAN_LOW],
        sources: [Card, Reading],
        keywords: "atreides homeworld, conquered, reward",
    }

    GIEDI_PRIME_HIGH "giedi_prime.high" {
        title: "Giedi Prime high: 2 more spice for collecting",
        text: "While Giedi Prime is high, the Harkonnen take 2 extra spice in each turn that they collect spice from \
            the desert or from a world that they occupy.",
        example: "The Harkonnen collect 4 spice in one desert territory and 2 in another. They take the bonus once, \
            for 8 in all.",
        details: [
            "Giedi Prime is high with 7 or more Harkonnen forces on it.",
            "Collecting 1 spice is enough, and the bank pays the bonus only once in each Spice Collection.",
            "What counts is where the spice came from, and not whether the Harkonnen end the phase with more. \
                Stronghold income, Tech Token income, bribes and gifts never earn the bonus.",
            "From an occupied world, only the spice that the bank pays its occupier earns the bonus.",
            "Spice that the Harkonnen collect together with Ecaz earns the bonus only if at least 1 of it ends up with \
                the Harkonnen.",
        ],
        see: [OCCUPATION_INCOME, HOMEWORLD_COLLECTION_ORDER, ECAZ_SHARED_SPICE, GIEDI_PRIME_LOW],
        rulings: [giedi_shared_lot],
        sources: [Card, Reading],
        keywords: "harkonnen homeworld advantage, harvest bonus, geidi",
    }

    GIEDI_PRIME_LOW "giedi_prime.low" {
        title: "Giedi Prime low: no penalty",
        text: "While Giedi Prime is low, the Harkonnen suffer no penalty from its low face.",
        details: [
            "Giedi Prime is low with 6 or fewer Harkonnen forces on it.",
            "The Harkonnen do without the high face's 2 spice, and get a low world's extra free revival and extra \
                spice of charity.",
        ],
        see: [GIEDI_PRIME_HIGH, HOMEWORLD_LOW_REVIVAL, HOMEWORLD_LOW_CHARITY],
        sources: [Card],
        keywords: "harkonnen homeworld, geidi",
    }

    GIEDI_PRIME_OCCUPIED "giedi_prime.occupied" {
        title: "Giedi Prime occupied: the bonus card changes hands",
        text: "While Giedi Prime is occupied, the free Treachery card that comes with each Harkonnen purchase goes to \
            the occupier or its ally instead.",
        details: [
            "The card goes to whichever of the two has room in its hand. If both have room, the occupier chooses \
                before the card is drawn.",
            "If neither has room, no card is drawn. The Harkonnen never get it.",
            "The size of the Harkonnen hand does not matter, so the card is drawn even if the purchase has filled that \
                hand.",
            Reading "No Karama card can stop the occupier or its ally from getting the card.",
            "The occupier of Giedi Prime also takes 2 spice from the bank in Spice Collection.",
        ],
        see: [HARKONNEN_BONUS_CARD, OCCUPATION_INCOME, HOMEWORLD_KARAMA],
        sources: [Card, Reading],
        keywords: "harkonnen homeworld, conquered, reward, geidi",
    }

    SOUTHERN_HEMISPHERE_HIGH "southern_hemisphere.high" {
        title: "Southern Hemisphere high: place revived Fedaykin",
        text: "While the Southern Hemisphere is high, the Fremen may place each Fedaykin that they revive straight \
            into a territory where they have forces.",
        example: "The Fremen have 2 forces on the Southern Hemisphere and revive 1 Fedaykin, which turns it high. They \
            may place that Fedaykin with their forces in Sietch Tabr, and the world then turns low again.",
        details: [
            "The Southern Hemisphere is high with 3 or more Fremen forces on it. The card is checked once the revived \
                forces are in reserves, so the revival itself may turn it high.",
            "The Fedaykin may have been revived for free, for spice or by a card, and must be placed at once.",
            "The face also works in the Basic game, for the Fremen's 3 starred forces.",
            "The Fremen choose separately for each Fedaykin.",
            "A Fedaykin cannot be placed on a Homeworld, or in a sector that is in the storm.",
            Reading "A Fedaykin may be placed in the Hidden Mobile Stronghold if Fremen forces are inside.",
        ],
        see: [HOMEWORLD_PLACEMENT, HOMEWORLD_BASIC_ELITES, REVIVAL_ELITE, SOUTHERN_HEMISPHERE_LOW],
        rulings: [threshold_timing],
        sources: [Card, Reading],
        keywords: "fremen homeworld advantage",
    }

    SOUTHERN_HEMISPHERE_LOW "southern_hemisphere.low" {
        title: "Southern Hemisphere low: no penalty",
        text: "While the Southern Hemisphere is low, the Fremen suffer no penalty from its low face.",
        details: [
            "The Southern Hemisphere is low with 2 or fewer Fremen forces on it.",
            "The Fremen do without the high face's placing of revived Fedaykin, and get a low world's extra free \
                revival and extra spice of charity.",
        ],
        see: [SOUTHERN_HEMISPHERE_HIGH, HOMEWORLD_LOW_REVIVAL, HOMEWORLD_LOW_CHARITY],
        sources: [Card],
        keywords: "fremen homeworld",
    }

    SOUTHERN_HEMISPHERE_OCCUPIED "southern_hemisphere.occupied" {
        title: "Southern Hemisphere occupied: half the Fremen harvest",
        text: "While the Southern Hemisphere is occupied, its occupier takes half of the spice that the Fremen collect \
            in Spice Collection, rounded down.",
        example: "The Fremen collect 4 spice in one territory and 3 in another. The occupier takes 3 of the 7, and the \
            Fremen keep 4.",
        details: [
            "The spice that the Fremen collected from the desert, from strongholds and from worlds that they occupy is \
                added up, and then halved once.",
            "Only spice that the Fremen kept is counted, so any that they passed to their ally from an occupied world \
                is left out.",
            "The spice comes from the Fremen, and the occupier never takes more than they hold.",
            "The occupier of the Southern Hemisphere also takes 2 spice from the bank in Spice Collection.",
        ],
        see: [OCCUPATION_INCOME, HOMEWORLD_COLLECTION_ORDER, OCCUPATION_SHARE, MANIFEST_SOUTHERN_SPICE],
        rulings: [southern_spice],
        sources: [Card, Reading],
        keywords: "fremen homeworld, conquered, reward",
    }

    JUNCTION_HIGH "junction.high" {
        title: "Junction high: the Guild may offer any route",
        text: "While Junction is high, the Guild may offer to let another faction ship from any territory or Homeworld \
            to any other, at half or full price.",
        details: [
            "Junction is high with 5 or more Guild forces on it.",
            "The offer is for that faction's shipment of the turn. The faction may use the offer, ship in the usual \
                way or not ship at all.",
            "The full price is 1 spice per force to a world or a stronghold, and 2 per force elsewhere. Half price is \
                rounded up.",
            "The route may start or end on the shipper's own world, but may never end on its ally's.",
            "The offer lapses once that faction has shipped or passed, or if Junction turns low.",
            "The Guild may make any number of offers.",
            "No other discount applies on top of the offered price, and the Fremen pay it like anyone else.",
        ],
        see: [HOMEWORLD_JUNCTION_ROUTE, HOMEWORLD_FARE, JUNCTION_LOW],
        sources: [Card, Reading],
        keywords: "guild homeworld advantage, cross-ship",
    }

    JUNCTION_LOW "junction.low" {
        title: "Junction low: the Guild gets half of each fare",
        text: "While Junction is low or occupied, the Guild gets only half of each payment that is due to it for a \
            shipment, rounded up.",
        example: "The Atreides pay 5 spice to ship 5 forces to Arrakeen. The Guild gets 3, and the other 2 go to the \
            bank, or to Junction's occupier if it has one.",
        details: [
            "Junction is low with 4 or fewer Guild forces on it.",
            "The shipper still pays the whole price.",
        ],
        see: [OCCUPATION_SPLIT, GUILD_INCOME, JUNCTION_OCCUPIED, JUNCTION_HIGH],
        rulings: [split_rounding, occupied_side],
        sources: [Card, Reading],
        keywords: "guild homeworld penalty",
    }

    JUNCTION_OCCUPIED "junction.occupied" {
        title: "Junction occupied: the occupier shares the fares",
        text: "While Junction is occupied, its occupier gets half of each payment that other factions make to the \
            Guild for shipping, rounded down.",
        example: "The Atreides pay 5 spice to ship 5 forces to Arrakeen. The Guild gets 3 and the occupier gets 2.",
        details: [
            "The occupier's own shipments count too. It pays the whole price, and gets its half back.",
            "The occupier of Junction also takes 2 spice from the bank in Spice Collection.",
        ],
        see: [OCCUPATION_SPLIT, JUNCTION_LOW, GUILD_INCOME, OCCUPATION_INCOME],
        rulings: [split_rounding],
        sources: [Card, Reading],
        keywords: "guild homeworld, conquered, reward",
    }

    WALLACH_IX_HIGH "wallach_ix.high" {
        title: "Wallach IX high: send 2 spiritual advisors",
        text: "While Wallach IX is high, the Bene Gesserit may send 2 forces instead of 1 whenever they send a \
            spiritual advisor to the Polar Sink.",
        example: "With 11 forces on Wallach IX, the Bene Gesserit may send 2, even though that leaves 9 and turns the \
            world low.",
        details: [
            "Wallach IX is high with 11 or more Bene Gesserit forces on it.",
            "In the Advanced game, an advisor that goes along to the shipper's territory is still only 1 force.",
            "While Wallach IX is occupied, its low face forbids spiritual advisors even if the world is high.",
        ],
        see: [BENE_GESSERIT_SPIRITUAL_ADVISOR, BENE_GESSERIT_ACCOMPANY, WALLACH_IX_LOW, HOMEWORLD_KARAMA],
        sources: [Card, Reading],
        keywords: "bene gesserit homeworld advantage",
    }

    WALLACH_IX_LOW "wallach_ix.low" {
        title: "Wallach IX low: no spiritual advisors",
        text: "While Wallach IX is low or occupied, the Bene Gesserit cannot send spiritual advisors.",
        details: [
            "Wallach IX is low with 10 or fewer Bene Gesserit forces on it.",
            "No free force may go either to the Polar Sink or, in the Advanced game, to the shipper's territory.",
            "The card is checked afresh each time that the Bene Gesserit could send an advisor.",
            "The Bene Gesserit still make their own paid shipments, and still flip between fighters and advisors.",
        ],
        see: [BENE_GESSERIT_SPIRITUAL_ADVISOR, BENE_GESSERIT_ACCOMPANY, WALLACH_IX_HIGH, WALLACH_IX_OCCUPIED],
        rulings: [occupied_side],
        sources: [Card, Reading],
        keywords: "bene gesserit homeworld penalty",
    }

    WALLACH_IX_OCCUPIED "wallach_ix.occupied" {
        title: "Wallach IX occupied: safe from the Voice",
        text: "While Wallach IX is occupied, the Voice cannot be used on its occupier or the occupier's ally.",
        details: [
            "The protection holds in every battle, even when the Bene Gesserit would use the Voice for their own \
                ally.",
            "The occupier of Wallach IX also takes 1 spice from the bank in Spice Collection.",
        ],
        see: [BENE_GESSERIT_VOICE, BENE_GESSERIT_ALLIANCE, OCCUPATION_INCOME, WALLACH_IX_LOW],
        sources: [Card, Reading],
        keywords: "bene gesserit homeworld, conquered, reward, immune",
    }

    KAITAIN_HIGH "kaitain.high" {
        title: "Kaitain high: pay to discard cards",
        text: "While Kaitain is high, the Emperor may discard any of its Treachery cards at the end of the Bidding \
            phase, paying the bank 2 spice for each.",
        example: "After the last auction, the Emperor pays 4 spice to discard 2 Worthless cards.",
        details: [
            "Kaitain is high with 5 or more of the Emperor's forces on it. Whether Salusa Secundus is high or low does \
                not matter.",
            "The Emperor may discard any number of cards from its hand, once the last auction is over.",
            "A discarded card does not take effect, and the room that it leaves in the hand does not reopen any \
                auction.",
            "CHOAM sells and trades cards at the same end of the phase. Both factions may keep acting until both have \
                passed.",
        ],
        see: [DECK_NO_FREE_DISCARD, CHOAM_SELL_WORTHLESS, CHOAM_ALLIANCE_TRADE, KAITAIN_LOW],
        sources: [Card, Reading],
        keywords: "emperor homeworld advantage",
    }

    KAITAIN_LOW "kaitain.low" {
        title: "Kaitain low: the Emperor's card income is halved",
        text: "While Kaitain is low or occupied, the Emperor gets only half of each payment that is due to it for a \
            Treachery card, rounded up.",
        example: "The Atreides buy a card for 5 spice. The Emperor gets 3, and the other 2 go to the bank, or to \
            Kaitain's occupier if it has one.",
        details: [
            "Kaitain is low with 4 or fewer of the Emperor's forces on it.",
            "The buyer still pays the whole price.",
        ],
        see: [OCCUPATION_SPLIT, EMPEROR_INCOME, KAITAIN_OCCUPIED, KAITAIN_HIGH],
        rulings: [split_rounding, occupied_side],
        sources: [Card, Reading],
        keywords: "emperor homeworld penalty",
    }

    KAITAIN_OCCUPIED "kaitain.occupied" {
        title: "Kaitain occupied: the occupier shares the card income",
        text: "While Kaitain is occupied, its occupier gets half of each payment that is due to the Emperor for a \
            Treachery card, rounded down.",
        example: "The Atreides buy a card for 5 spice. The Emperor gets 3 and the occupier gets 2.",
        details: [
            "The occupier's own purchases count too. It pays the whole price, and gets its half back.",
            "The Emperor pays the bank for its own purchases, and the occupier gets none of that.",
            "The occupier of Kaitain also takes 2 spice from the bank in Spice Collection.",
        ],
        see: [OCCUPATION_SPLIT, KAITAIN_LOW, EMPEROR_INCOME, OCCUPATION_INCOME],
        rulings: [split_rounding],
        sources: [Card, Reading],
        keywords: "emperor homeworld, conquered, reward",
    }

    SALUSA_SECUNDUS_HIGH "salusa_secundus.high" {
        title: "Salusa Secundus high: Sardaukar need no spice",
        text: "In the Advanced game, while Salusa Secundus is high, the Emperor's Sardaukar fight at full strength \
            with no spice paid to support them.",
        example: "The Emperor dials 6 with 3 Sardaukar and pays no spice. Against the Fremen, the same 3 Sardaukar \
            dial 3, also for no spice.",
        details: [
            "Salusa Secundus is high with 2 or more Sardaukar on it.",
            "The face holds in every battle, even one in which a Sardaukar's full strength is only 1.",
            "The Emperor's ordinary forces still need spice to fight at full strength.",
            "The card is checked when the Emperor commits its Battle Plan. The cost of that plan does not change if \
                the card turns over afterward.",
        ],
        see: [COMBAT_SUPPORT, EMPEROR_SARDAUKAR, MANIFEST_SALUSA, SALUSA_SECUNDUS_LOW],
        rulings: [salusa_at_two],
        sources: [Card, Reading],
        keywords: "emperor second homeworld advantage, free support",
        advanced: true,
    }

    SALUSA_SECUNDUS_LOW "salusa_secundus.low" {
        title: "Salusa Secundus low: no free Sardaukar revival",
        text: "In the Advanced game, while Salusa Secundus is low or occupied, the Emperor cannot use its free revival \
            on a Sardaukar and must pay to revive one.",
        details: [
            "Salusa Secundus is low with 1 Sardaukar on it, or none.",
            "A Tleilaxu Ghola card or the Emperor's special Karama power can still revive a Sardaukar for free.",
            "Unlike other low worlds, Salusa Secundus gives no extra free revival and no extra spice of charity.",
        ],
        see: [REVIVAL_ELITE, CARD_GHOLA, EMPEROR_SPECIAL_KARAMA, SALUSA_SECUNDUS_HIGH],
        rulings: [salusa_at_two, occupied_side],
        sources: [Card, Reading],
        keywords: "emperor second homeworld penalty",
        advanced: true,
    }

    SALUSA_SECUNDUS_OCCUPIED "salusa_secundus.occupied" {
        title: "Salusa Secundus occupied: Sardaukar have strength 1",
        text: "In the Advanced game, while Salusa Secundus is occupied, the Emperor's Sardaukar have a full strength \
            of only 1 in every battle.",
        details: [
            "The Sardaukar are weakened everywhere, and against every opponent.",
            "What counts is whether the world is occupied when the Emperor commits its Battle Plan.",
            "They are still Sardaukar when counted on a world and when revived, so only one may be revived each turn, \
                and it goes to Salusa Secundus.",
            "The occupier of Salusa Secundus takes no spice from the bank for it.",
        ],
        see: [EMPEROR_SARDAUKAR, SALUSA_SECUNDUS_LOW, REVIVAL_ELITE, OCCUPATION_INCOME],
        sources: [Card, Reading],
        keywords: "emperor second homeworld, conquered, weakened",
        advanced: true,
    }
}
