//! Setting up Discoveries, and the six Spice cards that bring a token.

crate::catalog::rules::section! {
    discovery_blows "Discovery blows";

    DISCOVERY_MODULE "discovery.module" {
        title: "The Discoveries module",
        text: "Discoveries is an optional module for the Basic or the Advanced game, with any factions. It adds six \
            spice blows that each put a face-down Discovery token on the board, and a worm called the Great Maker. A \
            revealed token is either a prize or a new territory, called a location.",
        details: [
            "The module switches on no other module. It needs neither Ecaz nor Moritani, nor the Treachery cards of \
                their expansion.",
            "When the module is off, none of its cards, tokens or rules are in the game.",
        ],
        see: [DISCOVERY_SETUP, DISCOVERY_BLOW, DISCOVERY_GREAT_MAKER, DISCOVERY_REVEAL, DISCOVERY_LOCATION],
        sources: [EcazRulebook],
        keywords: "discovery tokens, expansion, optional, variant, overview",
    }

    DISCOVERY_SETUP "discovery.setup" {
        title: "Setting up Discoveries",
        text: "Six Discovery blows and the Great Maker are shuffled into the Spice deck, and no card is taken out. The \
            eight Discovery tokens form two face-down supplies, one of four Hiereg tokens and one of four Smuggler \
            tokens. No token starts on the board.",
        example: "The Spice deck has 21 + 7 = 28 cards, or 29 with the Sandtrout.",
        details: [
            "The Hiereg tokens are Jacurutu Sietch, the Cistern, the Ecological Testing Station and the Shrine. All \
                four are locations.",
            "The Smuggler tokens are the Orgiz Processing Station, which is a location, the Treachery Card Stash, the \
                Spice Stash and the Ornithopter.",
            "The rest of setup is unchanged.",
        ],
        see: [DISCOVERY_MODULE, DISCOVERY_SECTORS, SPICE_DECK, SETUP_DECKS],
        sources: [EcazRulebook],
        keywords: "components, manifest, list of tokens, how many",
    }

    DISCOVERY_SECTORS "discovery.sectors" {
        title: "Where each Discovery blow puts its spice and token",
        text: "Each Discovery blow puts 6 spice in the same sector as its territory's ordinary blow, and a token in \
            another territory. The cards for Sihaya Ridge, Rock Outcroppings and Hagga Basin place Hiereg tokens in \
            Cielago East, Meridian and Gara Kulon, in that order. The cards for Funeral Plain, Wind Pass North and Old \
            Gap place Smuggler tokens in Pasty Mesa, Plastic Basin and False Wall West, in that order.",
        details: [
            "The spice goes to sector 9 of Sihaya Ridge, sector 14 of Rock Outcroppings, sector 13 of Hagga Basin, \
                sector 15 of Funeral Plain, sector 17 of Wind Pass North or sector 10 of Old Gap.",
            "A Hiereg token goes to sector 3 of Cielago East, sector 1 of Meridian or sector 8 of Gara Kulon.",
            "A Smuggler token goes to sector 7 of Pasty Mesa, sector 13 of Plastic Basin or sector 17 of False Wall \
                West.",
            "One fan transcription puts the spice of Hagga Basin in sector 12, and that of Rock Outcroppings in sector \
                13. The other sources give the sectors of the ordinary blows, which are used here.",
        ],
        see: [DISCOVERY_BLOW, DISCOVERY_PLACE],
        sources: [Card],
        keywords: "site, sites, map, which sector",
    }

    DISCOVERY_BLOW "discovery.blow" {
        title: "A Discovery blow",
        text: "When a Discovery blow is turned over, every force in the card's territory goes to the Tanks, and any \
            spice there goes to the bank. Then 6 spice are placed there, and a face-down Discovery token is placed in \
            the other territory that the card shows.",
        example: "Old Gap holds 4 spice, 3 Fremen and 2 Harkonnen forces. Its Discovery blow kills all 5 forces and \
            leaves 6 spice there, not 10.",
        details: [
            "The blow clears every sector of the territory.",
            "Nobody is spared. The Fremen, their ally and Bene Gesserit advisors all die.",
            "A No-Field token there is revealed, and its forces die.",
            "A Discovery blow does all of this on turn 1 too.",
        ],
        see: [DISCOVERY_SECTORS, DISCOVERY_BLOW_STORM, DISCOVERY_BLOW_CARD, DISCOVERY_PLACE, BLOW_TERRITORY],
        sources: [EcazRulebook],
        keywords: "destroy, kill, explosion, new spice cards",
    }

    DISCOVERY_BLOW_STORM "discovery.blow_storm" {
        title: "A Discovery blow in the storm",
        text: "If the storm is in the sector where a Discovery blow would put its spice, no spice is placed. The \
            forces and spice already in that territory are still destroyed, and the Discovery token is still placed.",
        see: [DISCOVERY_BLOW, DISCOVERY_PLACE, BLOW_STORM],
        sources: [EcazRulebook],
    }

    DISCOVERY_BLOW_CARD "discovery.blow_card" {
        title: "A Discovery blow is a territory card",
        text: "Apart from what it destroys and the token that it places, a Discovery blow is an ordinary territory \
            card. It ends the drawing of Spice cards and goes on top of its discard pile, so the next worm strikes its \
            territory. It is not a worm, and brings no Nexus and no ride.",
        details: [
            "The Harvester and the Sandtrout double its 6 spice, but never place a second token.",
            "When the Atreides look at the next Spice card, they see the card but not which token it will place.",
            "The blow does not harm the Hidden Mobile Stronghold or any Terror token.",
        ],
        see: [DISCOVERY_BLOW, BLOW_TERRITORY, WORM_DEVOUR, CARD_HARVESTER, SPICE_SANDTROUT_WORM],
        sources: [EcazRulebook, Reading],
    }

    DISCOVERY_PLACE "discovery.place" {
        title: "Placing a Discovery token",
        text: "A Discovery blow places one random token of the kind that it shows, Hiereg or Smuggler, face down in \
            the sector that it shows. The token is placed even if that sector is in storm, and it harms nothing there.",
        details: [
            Reading "No token is placed if the supply of that kind is empty, or if that sector still has a token, \
                whether face down or revealed as a location. This can happen only after the Spice deck has been \
                reshuffled.",
        ],
        see: [DISCOVERY_SECTORS, DISCOVERY_HIDDEN, DISCOVERY_BLOW],
        sources: [EcazRulebook, Reading],
        keywords: "site, draw, run out",
    }
}
