//! Setup and the order of play.

crate::catalog::rules::section! {
    setup "Setup and the order of play";

    SETUP_DECKS "setup.decks" {
        title: "Setup: shuffle the decks and assign factions",
        text: "To begin setup, shuffle the Spice deck and the Treachery deck. Give each player a faction, either at \
            random or by a draft.",
        details: [
            "Setup goes on with seating, the Bene Gesserit prediction, traitors, starting spice, starting forces and \
                starting Treachery cards, in that order.",
        ],
        see: [SETUP_SEATS, EXPANSIONS_SETUP_ORDER, DECK_TREACHERY, SPICE_DECK],
        sources: [Rulebook],
        keywords: "set up game, prepare, getting started, choose faction, pick house, steps",
    }

    SETUP_SEATS "setup.seats" {
        title: "Setup: take a player circle",
        text: "Each faction takes one of the 6 player circles around the edge of the board, which are at sectors 2, 5, \
            8, 11, 14 and 17. Once everyone is seated, the Bene Gesserit make their prediction.",
        details: [
            "The 18 sectors are numbered counter-clockwise, and the Storm Start sector is number 1.",
        ],
        see: [ORDER_FIRST_PLAYER, BENE_GESSERIT_PREDICTION, SETUP_TRAITORS],
        sources: [Rulebook],
        keywords: "seating, sit, seat, dots, markers, positions, table, many sectors, numbering",
    }

    SETUP_TRAITORS "setup.traitors" {
        title: "Setup: choose your traitor",
        text: "Shuffle together a Traitor card for each leader of the factions in play, and deal 4 to each faction. \
            You secretly keep 1 and put the other 3 face down under the deck. The Harkonnen keep all 4, and the \
            Tleilaxu are dealt none.",
        details: [
            "You may keep the card of one of your own leaders.",
            "The Tleilaxu draw 3 Face Dancers instead, once the others have chosen.",
            "The cards of the Ixians and Tleilaxu expansion add a Cheap Hero Traitor card to the deck.",
            "In the Advanced game, the card of CHOAM's Auditor joins the deck, and 1 random Ecaz card is set aside \
                face up before the deal.",
        ],
        see: [TRAITOR_CALL, HARKONNEN_TRAITORS, TLEILAXU_FACE_DANCERS, DECK_CHEAP_HERO_TRAITOR, ECAZ_LOYALTY],
        sources: [Rulebook, IxRulebook],
        keywords: "pick traitor, select, many traitors, get traitors, starting, traitor deck, own leader, spy",
    }

    SETUP_SPICE "setup.spice" {
        title: "Setup: starting spice",
        text: "Once traitors have been chosen, each faction takes its starting spice from the bank. The Atreides, the \
            Harkonnen and the Emperor start with 10 each, the Guild and the Bene Gesserit with 5 each, and the Fremen \
            with 3. In the expansions, Ecaz and Moritani start with 12 each, the Ixians with 10, the Tleilaxu and \
            Richese with 5 each, and CHOAM with 2.",
        see: [SECRECY_SPICE, SETUP_FORCES],
        sources: [Rulebook, IxRulebook, ChoamRulebook, EcazRulebook],
        keywords: "much spice, initial amount, opening funds, everyone begins, starting money",
    }

    SETUP_FORCES "setup.forces" {
        title: "Setup: starting forces",
        text: "Each faction places its starting forces on the board and keeps the rest of its 20 in its reserves. In \
            the Advanced game, the Fremen place theirs before the Bene Gesserit do.",
        details: [
            "The Atreides start with 10 forces in Arrakeen, the Harkonnen with 10 in Carthag, and the Guild with 5 in \
                Tuek's Sietch.",
            "The Fremen divide 10 forces as they like among Sietch Tabr, False Wall South and False Wall West.",
            "The Bene Gesserit start with 1 force in the Polar Sink. In the Advanced game it is instead an advisor in \
                any territory, and it becomes a fighter if it is alone there.",
            "The Ixians start with 3 Cyborgs and 3 Suboids in the Hidden Mobile Stronghold, and Ecaz starts with 6 \
                forces in the Imperial Basin.",
            "Moritani places last, and puts 6 forces in one territory that holds no forces.",
            "The Emperor, the Tleilaxu, CHOAM and Richese start with all their forces in reserves.",
        ],
        see: [EXPANSIONS_SETUP_ORDER, FREMEN_START, BENE_GESSERIT_START_ADVISOR, HOMEWORLD_SETUP],
        sources: [Rulebook, IxRulebook, ChoamRulebook, EcazRulebook],
        keywords: "initial placement, deploy, starting positions, starting locations, everyone begins, put troops",
    }

    SETUP_CARDS "setup.cards" {
        title: "Setup: starting Treachery cards",
        text: "As the last step of setup, each faction is dealt 1 Treachery card, except that the Harkonnen get 2. \
            Turn 1 then begins.",
        details: [
            "No Karama card can be used before this point.",
            "When the Ixians are playing, they see 1 card for each faction and keep the one that they want. The rest \
                are shuffled and dealt to the others, and the second Harkonnen card comes from the deck.",
        ],
        see: [IXIANS_STARTING_CARD, BIDDING_HAND_LIMIT, STORM_FIRST],
        sources: [Rulebook],
        keywords: "opening hand, starting hand, many cards, initial deal, first card, begin",
    }

    ORDER_FIRST_PLAYER "order.first_player" {
        title: "Who is the first player",
        text: "After the storm has moved, the first player is the faction whose player circle the storm will reach \
            next as it goes counter-clockwise.",
        example: "Factions sit at sectors 2, 5 and 8. With the storm in sector 4, the faction at sector 5 is first. \
            With the storm in sector 5, the faction at sector 8 is first and the one at sector 5 is last.",
        details: [
            Reading "A circle in the storm's own sector counts as already passed, so that faction goes last.",
        ],
        see: [ORDER_STORM, SETUP_SEATS],
        sources: [Rulebook, Reading],
        keywords: "goes first, starts, starting player, determine, decide, marker, leads, storm on my dot",
    }

    ORDER_STORM "order.storm" {
        title: "Storm order: the order of play",
        text: "Storm order starts with the first player, whose circle the storm will reach next, and runs \
            counter-clockwise around the table. It holds for the whole turn. When several factions want to play \
            something at the same moment, they do so in storm order.",
        details: [
            "In the Advanced game, the Guild may take its shipment and move out of storm order.",
            "The Juice of Sapho card can let a faction go first or last.",
        ],
        see: [ORDER_FIRST_PLAYER, GUILD_TIMING, CARD_JUICE_OF_SAPHO],
        sources: [Rulebook],
        keywords: "turn order, player order, goes next, sequence, initiative, direction of play, clockwise, \
            simultaneous",
    }
}
