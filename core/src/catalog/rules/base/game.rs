//! The game.

crate::catalog::rules::section! {
    game "The game";

    GAME_LENGTH "game.length" {
        title: "The turns and phases of a game",
        text: "A game lasts at most 10 turns. Each turn has 9 phases, in this order: Storm, Spice Blow and Nexus, \
            CHOAM Charity, Bidding, Revival, Shipment and Movement, Battle, Spice Collection, and the Mentat Pause.",
        see: [MENTAT_CHECK, VICTORY_LAST_TURN],
        sources: [Rulebook],
        keywords: "many rounds, sequence of play, phase order, steps, structure, overview, duration, length, ten, \
            long",
    }

    GAME_ADVANCED "game.advanced" {
        title: "What the Advanced game adds",
        text: "The Advanced game adds a second spice blow each turn, income from strongholds, spice to support forces \
            in battle, further faction advantages and the special Karama powers. Every faction keeps its advantages \
            from the Basic game too.",
        details: [
            Reading "Bribes also belong to the Advanced game.",
        ],
        see: [BLOW_DOUBLE, COLLECTION_INCOME, COMBAT_SUPPORT, FACTION_SPECIAL_KARAMA, BRIBE_DEAL],
        sources: [Rulebook, Reading],
        keywords: "difference between modes, basic versus advanced, vs, compare, changes, full rules, expert, \
            beginner",
    }

    GAME_PRECEDENCE "game.precedence" {
        title: "Which rule wins when two rules clash",
        text: "When a card or a faction advantage clashes with a general rule, follow the card or the advantage. The \
            rules of an expansion in play beat those of the base game, and the rules of the Homeworlds module beat \
            them all.",
        see: [HOMEWORLD_MODULE],
        sources: [Rulebook, Reading],
        keywords: "conflict, contradiction, contradict, override, overrule, priority, precedence, disagree, trump",
    }

    GAME_NOT_NOW "game.not_now" {
        title: "Each action has its moment",
        text: "You may take an action only when it is your faction's moment for it. At any other time the program \
            refuses it.",
        example: "You cannot ship during the Bidding phase, or while another faction is taking its shipment and \
            move.",
        see: [GAME_LENGTH, ORDER_STORM, DECK_ANY_TIME],
        sources: [Reading],
        keywords: "out of turn, wrong phase, not now, rejected, refused action, too early, too late",
    }

    GAME_PIECES "game.pieces" {
        title: "Each faction has 20 forces and 5 leaders",
        text: "Each faction has 20 forces and 5 leaders. Each of your forces is in your reserves, on the board or in \
            the Tanks, or with the Homeworlds module it may be on another faction's world.",
        details: [
            "In the Basic game without Homeworlds, the Emperor's Sardaukar and the Fremen's Fedaykin are just ordinary \
                forces.",
            "In the Basic game with Homeworlds, Sardaukar and Fedaykin are kept apart as starred forces, but each has \
                a strength of only 1.",
            "In the Advanced game, CHOAM has a sixth leader, the Auditor. Duke Vidal is an extra leader in any game \
                with Ecaz or Moritani.",
            Reading "The bank never runs out of spice.",
        ],
        see: [HOMEWORLD_BASIC_ELITES, HOMEWORLD_CUSTODY, CHOAM_AUDITOR, DUKE_DISC],
        sources: [Rulebook, EcazRulebook, Reading],
        keywords: "components, pieces, counters, many forces, total number, box contents, bank empty, bank runs out",
    }

    GAME_OCCUPY "game.occupy" {
        title: "What it means to occupy a territory",
        text: "You occupy a territory if you have at least 1 force there. Bene Gesserit advisors do not count, so they \
            never occupy a territory.",
        details: [
            "Occupying a Homeworld is a different matter, with rules of its own.",
        ],
        see: [ADVISOR_PEACEFUL, STRONGHOLD_LIMIT, OCCUPATION_OCCUPIER],
        sources: [Rulebook],
        keywords: "control, hold, own territory, presence, definition, minimum forces needed, single force",
    }

    GAME_STRONGHOLDS "game.strongholds" {
        title: "The strongholds and the two cities",
        text: "The 5 strongholds on the board are Arrakeen, Carthag, Sietch Tabr, Habbanya Sietch and Tuek's Sietch. \
            Arrakeen and Carthag are also called the cities. When the Ixians are playing, their Hidden Mobile \
            Stronghold is a sixth stronghold.",
        see: [VICTORY_SOLO, STRONGHOLD_LIMIT, HMS_STRONGHOLD, MOVEMENT_ORNITHOPTERS],
        sources: [Rulebook, IxRulebook],
        keywords: "list, names, many strongholds, city, sietches, five, key territories, definition",
    }

    GAME_RESHUFFLE "game.reshuffle" {
        title: "When a deck runs out",
        text: "When a deck runs out, shuffle its discards to make a new deck. In the Advanced game, both discard piles \
            of Spice cards are shuffled in together.",
        details: [
            Reading "A worm that is drawn onto a pile that the reshuffle has emptied devours nothing, but it still \
                brings a Nexus.",
        ],
        see: [WORM_DEVOUR, BLOW_DOUBLE],
        rulings: [worm_after_reshuffle],
        sources: [Rulebook, Reading],
        keywords: "reshuffle, empty, exhausted, no cards left, ran out, treachery deck, spice deck, draw pile",
    }
}
