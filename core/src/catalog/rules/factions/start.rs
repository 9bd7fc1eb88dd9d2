//! What the base factions start with.

crate::catalog::rules::section! {
    start "What the base factions start with";

    ATREIDES_START "atreides.start" {
        title: "What the Atreides start with",
        text: "The Atreides start with 10 forces in Arrakeen, 10 forces in reserves, 10 spice and 1 Treachery card. \
            They revive 2 forces for free each turn.",
        details: [
            "The Atreides have no starred forces.",
        ],
        see: [SETUP_FORCES, REVIVAL_PRICE],
        sources: [Rulebook],
        keywords: "setup, starting position, begin, initial troops, location, money",
    }

    HARKONNEN_START "harkonnen.start" {
        title: "What the Harkonnen start with",
        text: "The Harkonnen start with 10 forces in Carthag, 10 forces in reserves, 10 spice and 2 Treachery cards. \
            They revive 2 forces for free each turn.",
        details: [
            "The Harkonnen have no starred forces.",
        ],
        see: [HARKONNEN_TRAITORS, SETUP_FORCES, REVIVAL_PRICE],
        sources: [Rulebook],
        keywords: "setup, starting position, begin, initial troops, location, money",
    }

    FREMEN_START "fremen.start" {
        title: "What the Fremen start with",
        text: "The Fremen start with 10 forces divided as they like among Sietch Tabr, False Wall South and False Wall \
            West. They also have 10 forces in reserves, 3 spice and 1 Treachery card. They revive 3 forces for free \
            each turn.",
        details: [
            "The starting forces may go in any sectors of those three territories.",
            "The Fremen reserves are on Arrakis itself, and not off-planet.",
            "In the Advanced game, or with Homeworlds, 3 of the 20 Fremen forces are starred forces, called \
                Fedaykin.",
            Reading "The Fremen choose how many of their Fedaykin start on the board and how many start in reserves.",
        ],
        see: [FREMEN_ON_PLANET, FREMEN_FEDAYKIN, FREMEN_REVIVAL, SETUP_FORCES],
        sources: [Rulebook, EcazRulebook, Reading],
        keywords: "setup, starting position, begin, initial troops, location, money",
    }

    EMPEROR_START "emperor.start" {
        title: "What the Emperor starts with",
        text: "The Emperor starts with all 20 forces in reserves and none on the board, and has 10 spice and 1 \
            Treachery card. The Emperor revives 1 force for free each turn.",
        details: [
            "In the Advanced game, or with Homeworlds, 5 of the Emperor's 20 forces are starred forces, called \
                Sardaukar.",
        ],
        see: [EMPEROR_SARDAUKAR, HOMEWORLD_EMPEROR, SETUP_FORCES, REVIVAL_PRICE],
        sources: [Rulebook, EcazRulebook],
        keywords: "setup, starting position, begin, initial troops, location, money",
    }

    GUILD_START "guild.start" {
        title: "What the Guild starts with",
        text: "The Spacing Guild starts with 5 forces in Tuek's Sietch, 15 forces in reserves, 5 spice and 1 Treachery \
            card. It revives 1 force for free each turn.",
        details: [
            "The Guild has no starred forces.",
        ],
        see: [SETUP_FORCES, REVIVAL_PRICE],
        sources: [Rulebook],
        keywords: "setup, starting position, begin, initial troops, location, money",
    }

    BENE_GESSERIT_START "bene_gesserit.start" {
        title: "What the Bene Gesserit start with",
        text: "The Bene Gesserit start with 1 force on the board, 19 forces in reserves, 5 spice and 1 Treachery card. \
            That force starts in the Polar Sink in the Basic game, and in a territory of their choice in the Advanced \
            game. They revive 1 force for free each turn.",
        details: [
            "In the Advanced game the starting force is an advisor, unless it is alone in its territory.",
            "The Bene Gesserit have no starred forces.",
        ],
        see: [BENE_GESSERIT_START_ADVISOR, BENE_GESSERIT_PREDICTION, SETUP_FORCES, REVIVAL_PRICE],
        sources: [Rulebook],
        keywords: "setup, starting position, begin, initial troops, location, money",
    }

    FACTION_OPTIONAL "faction.optional" {
        title: "Which faction advantages are optional",
        text: "If an advantage says that a faction may do something, that faction chooses each time whether to use it. \
            Every other advantage is compulsory.",
        details: [
            "The same goes for alliance advantages. The choice belongs to the faction that owns the advantage, and not \
                to its ally.",
        ],
        see: [GAME_PRECEDENCE],
        sources: [Rulebook],
        keywords: "mandatory, decline, must use, skip ability, forced, voluntary, forgot",
    }

    FACTION_FIXED "faction.fixed" {
        title: "Faction advantages that no Karama can stop",
        text: "A Karama card cannot affect anything done in setup, a faction's own free revival, a victory condition \
            or a special Karama power.",
        details: [
            Reading "A faction's own free revival is safe from a Karama card. The free revivals that the Fremen grant \
                their ally are an alliance advantage, and can be stopped.",
        ],
        see: [KARAMA_IMMUNE, KARAMA_CANCEL, FREMEN_ALLIANCE_REVIVAL],
        sources: [Card, Reading],
        keywords: "immune, cancel, uncancellable, unstoppable, karama proof",
    }

    FACTION_SPECIAL_KARAMA "faction.special_karama" {
        title: "A faction's special Karama power works once a game",
        text: "In the Advanced game, you may spend a Karama card on your faction's special Karama power instead of on \
            one of the card's ordinary uses. You can do this only once in the game.",
        details: [
            "The Bene Gesserit have no special Karama power. They may use Worthless cards as Karama cards instead.",
        ],
        see: [KARAMA_SPECIAL, ATREIDES_SPECIAL_KARAMA, HARKONNEN_SPECIAL_KARAMA, FREMEN_SPECIAL_KARAMA,
            EMPEROR_SPECIAL_KARAMA, GUILD_SPECIAL_KARAMA, BENE_GESSERIT_WORTHLESS_KARAMA],
        sources: [Rulebook],
        keywords: "once per game, unique, one time, one shot, faction karama ability",
        advanced: true,
    }
}
