//! What each of the five locations does.

crate::catalog::rules::section! {
    discovery_five "The five locations";

    DISCOVERY_JACURUTU_SIETCH "discovery.jacurutu_sietch" {
        title: "Jacurutu Sietch",
        text: "Jacurutu Sietch is a location that counts as a stronghold, for victory and in every other respect. The \
            number of strongholds needed to win does not change. The winner of a battle in it gains 1 spice for each \
            of the loser's undialed forces that goes to the Tanks.",
        example: "A faction with no ally that holds Arrakeen, Carthag and Jacurutu Sietch has the 3 strongholds that \
            it needs to win.",
        details: [
            "It counts toward Ecaz's shared victory, the most strongholds at the end of the game, and the battles that \
                give Moritani Duke Vidal. Ambassadors and Terror tokens may be placed in it.",
            "It gives no income and no ornithopters, and plays no part in the Fremen's special victory.",
            "No other location counts as a stronghold for any of these purposes.",
        ],
        see: [DISCOVERY_JACURUTU_SPOILS, DISCOVERY_LOCATION, VICTORY_SOLO, GAME_STRONGHOLDS],
        sources: [EcazRulebook],
        keywords: "hiereg token, sixth stronghold",
    }

    DISCOVERY_JACURUTU_SPOILS "discovery.jacurutu_spoils" {
        title: "Spice for a win in Jacurutu Sietch",
        text: "The winner of a battle in Jacurutu Sietch takes 1 spice from the bank for each of the loser's undialed \
            forces that goes to the Tanks. This includes a win by calling a traitor.",
        example: "The loser had 7 forces there and dialed 3, so the winner gains 7 - 3 = 4 spice.",
        details: [
            "Each counter is worth 1 spice, even a Sardaukar, Fedaykin or Cyborg.",
            "If the loser's dial could be made up of different numbers of counters, the loser says which forces it \
                dialed.",
            "Forces that withdraw or retreat earn the winner nothing.",
            "If Ecaz and its ally lose together, the ally's undialed forces count, and so do those of Ecaz's forces \
                that were not added to the dial.",
            "The spice is paid before the loser discards its cards, and a Face Dancer does not take it back.",
        ],
        see: [DISCOVERY_JACURUTU_SIETCH, AFTER_BATTLE_LOSER, CARD_HARASS_AND_WITHDRAW, ECAZ_OCCUPY_DIAL],
        rulings: [undialed_tokens],
        sources: [EcazRulebook, Reading],
        keywords: "water, reward, bounty, undialled",
    }

    DISCOVERY_CISTERN "discovery.cistern" {
        title: "The Cistern",
        text: "The Cistern is a location. In each Spice Collection, a faction that occupies it takes 2 spice from the \
            bank.",
        details: [
            "It pays in the Basic game too, and under the storm.",
            "If two factions occupy it, each takes 2 spice.",
        ],
        see: [DISCOVERY_BENEFIT, DISCOVERY_LOCATION, DISCOVERY_COLLECTED, COLLECTION_INCOME],
        rulings: [contested_income],
        sources: [EcazRulebook],
        keywords: "hiereg token, income",
    }

    DISCOVERY_ECOLOGICAL_TESTING_STATION "discovery.ecological_testing_station" {
        title: "The Ecological Testing Station",
        text: "The Ecological Testing Station is a location. Once in each Storm phase, when the storm's distance is \
            known, a faction that occupies it may make that distance 1 sector more or 1 sector less. It cannot change \
            a distance set by Weather Control.",
        example: "The storm is in sector 4 and is about to move 3 sectors. The occupant may let it stop in sector 7, \
            or make it stop in sector 6 or 8.",
        details: [
            "A distance of 1 may become 0, and the storm then hits nothing.",
            "The choice comes before the last chance to play Weather Control or Family Atomics. Weather Control \
                replaces the changed distance.",
            "If two factions occupy the Station, the earlier in storm order chooses first. The later may change the \
                distance only if the earlier declines.",
        ],
        see: [DISCOVERY_BENEFIT, DISCOVERY_LOCATION, STORM_WINDOW, CARD_WEATHER_CONTROL],
        rulings: [two_occupants],
        sources: [EcazRulebook, Reading],
        keywords: "hiereg token, adjust, ecology",
    }

    DISCOVERY_SHRINE "discovery.shrine" {
        title: "The Shrine",
        text: "The Shrine is a location. A faction that occupies it may play a Truthtrance card as a Karama, and a \
            Karama card as a Truthtrance.",
        details: [
            "A Truthtrance may serve for any use of a Karama, including bidding more spice than the faction has and, \
                in the Advanced game, its special Karama power.",
            "The card goes to the discard pile as the card that it really is.",
            "CHOAM's Kull Wahad stops either card from being played as a Karama, but not as a Truthtrance.",
            Reading "The Bene Gesserit cannot play a Worthless card as a Truthtrance.",
        ],
        see: [DISCOVERY_BENEFIT, DISCOVERY_LOCATION, CARD_KARAMA, CARD_TRUTHTRANCE],
        sources: [EcazRulebook, Reading],
        keywords: "hiereg token, swap, convert",
    }

    DISCOVERY_ORGIZ_PROCESSING_STATION "discovery.orgiz_processing_station" {
        title: "The Orgiz Processing Station",
        text: "The Orgiz Processing Station is a location. In Spice Collection, for each territory in which another \
            faction collects spice from the board, the Station's occupant takes 1 of the spice that was collected.",
        example: "One faction collects 6 spice in one territory, and another collects 1 elsewhere. They keep 5 and 0, \
            and the Station's occupant gains 2.",
        details: [
            "The occupant has no choice in this, and takes from its ally too.",
            "It never takes from income that the bank pays, such as that of Arrakeen or the Cistern.",
            "Where Ecaz and its ally collect together, the occupant takes 1 before they divide the spice. It takes \
                none if it is one of those two.",
            "If two factions occupy the Station, only the earlier in storm order takes spice.",
        ],
        see: [DISCOVERY_BENEFIT, DISCOVERY_LOCATION, DISCOVERY_COLLECTED, COLLECTION_RATE, ECAZ_SHARED_SPICE],
        rulings: [orgiz_source, two_occupants],
        sources: [EcazRulebook, Reading],
        keywords: "smuggler token, steal, tax, skim",
    }
}
