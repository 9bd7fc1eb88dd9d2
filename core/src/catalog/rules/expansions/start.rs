//! What the expansion factions start with.

crate::catalog::rules::section! {
    start "What the expansion factions start with";

    EXPANSIONS_KARAMA_SCOPE "expansions.karama_scope" {
        title: "What a Karama stops of an expansion faction",
        text: "A Karama card played against an expansion faction's advantage stops one use of it, and is played as \
            that use is announced. The effect lasts longer only where the rule for that advantage says so.",
        details: [
            "A Karama card can stop an alliance advantage too.",
            "A Karama card cannot stop a step of setup, a victory condition or a special Karama power.",
            "Some other advantages cannot be stopped either, such as revealing a Face Dancer.",
            Faq "A Karama card stops one use, as the reprinted card also says, and not a whole phase of uses as the \
                2019 card had it.",
        ],
        see: [KARAMA_CANCEL, KARAMA_IMMUNE, KARAMA_REDO, KARAMA_BATTLE],
        rulings: [karama_scope],
        sources: [Card, Faq],
        keywords: "cancel, duration",
    }

    EXPANSIONS_SPECIAL_KARAMA "expansions.special_karama" {
        title: "The expansion factions' special Karama powers",
        text: "In the Advanced game, each expansion faction has a special Karama power. The faction can use it once \
            per game, and must spend a Karama card to do so.",
        details: [
            "Another Karama card cannot stop a special Karama power.",
        ],
        see: [KARAMA_SPECIAL, IXIANS_SPECIAL_KARAMA, TLEILAXU_SPECIAL_KARAMA, CHOAM_SPECIAL_KARAMA,
            RICHESE_SPECIAL_KARAMA, ECAZ_SPECIAL_KARAMA, MORITANI_SPECIAL_KARAMA],
        sources: [IxRulebook, ChoamRulebook, EcazRulebook],
        advanced: true,
    }

    IXIANS_START "ixians.start" {
        title: "What the Ixians start with",
        text: "The Ixians start with 10 spice, with 3 Cyborgs and 3 Suboids in the Hidden Mobile Stronghold, and with \
            4 Cyborgs and 10 Suboids in reserves. They revive 1 force for free each turn, and their hand limit is 4 \
            Treachery cards.",
        details: [
            "The 7 Cyborgs are the Ixians' starred forces, and the 13 Suboids are their ordinary forces.",
            "The Ixians' free revival may be either a Cyborg or a Suboid.",
            "A Cyborg or a Suboid counts as 1 force for shipping and toward the revival limit.",
        ],
        see: [HMS_PLACE, IXIANS_STARTING_CARD, IXIANS_CYBORG_STRENGTH, IXIANS_SUBOID_STRENGTH],
        sources: [IxRulebook],
        keywords: "setup, starting position, begin, initial troops, location, money",
    }

    TLEILAXU_START "tleilaxu.start" {
        title: "What the Tleilaxu start with",
        text: "The Tleilaxu start with 5 spice and with all 20 of their forces in reserves, so they have none on the \
            board. They revive 2 forces for free each turn, and their hand limit is 4 Treachery cards.",
        see: [TLEILAXU_FACE_DANCERS, EXPANSIONS_SETUP_ORDER],
        sources: [IxRulebook],
        keywords: "setup, starting position, begin, initial troops, location, money",
    }

    CHOAM_START "choam.start" {
        title: "What CHOAM starts with",
        text: "CHOAM starts with 2 spice and with all 20 of its forces in reserves, so it has none on the board. It \
            has no free revival, and its hand limit is 5 Treachery cards.",
        see: [CHOAM_CHARITY, CHOAM_REVIVAL, EXPANSIONS_SETUP_ORDER],
        sources: [ChoamRulebook],
        keywords: "setup, starting position, begin, initial troops, location, money",
    }

    RICHESE_START "richese.start" {
        title: "What Richese starts with",
        text: "Richese starts with 5 spice and with all 20 of its forces in reserves, so it has none on the board. It \
            revives 2 forces for free each turn, and its hand limit is 4 Treachery cards.",
        see: [RICHESE_CACHE, RICHESE_NO_FIELD_SHIP, EXPANSIONS_SETUP_ORDER],
        sources: [ChoamRulebook],
        keywords: "setup, starting position, begin, initial troops, location, money",
    }

    ECAZ_START "ecaz.start" {
        title: "What Ecaz starts with",
        text: "Ecaz starts with 12 spice, with 6 forces in the Imperial Basin and with 14 forces in reserves. It \
            revives 2 forces for free each turn, and its hand limit is 4 Treachery cards.",
        details: [
            "Ecaz may choose any sector of the Imperial Basin for its 6 starting forces.",
        ],
        see: [AMBASSADOR_SUPPLY, EXPANSIONS_SETUP_ORDER],
        sources: [EcazRulebook],
        keywords: "setup, starting position, begin, initial troops, location, money",
    }

    MORITANI_START "moritani.start" {
        title: "What Moritani starts with",
        text: "Moritani starts with 12 spice, with 6 forces in any one territory that holds no forces yet, and with 14 \
            forces in reserves. It revives 2 forces for free each turn, and its hand limit is 4 Treachery cards.",
        details: [
            "Moritani places its starting forces after every other faction has placed its own.",
        ],
        see: [TERROR_SUPPLY, EXPANSIONS_SETUP_ORDER],
        sources: [EcazRulebook],
        keywords: "setup, starting position, begin, initial troops, location, money",
    }

    EXPANSIONS_SETUP_ORDER "expansions.setup_order" {
        title: "The order of setup with expansion factions",
        text: "With expansion factions, setup goes in this order: the Bene Gesserit prediction, traitors, Face \
            Dancers, spice and forces, and the starting Treachery cards. The first turn's storm comes next. After it, \
            any Tech Tokens without an owner are dealt, and last the Hidden Mobile Stronghold is placed.",
        details: [
            "In the Advanced game, the Traitor deck changes after the prediction and before traitors are dealt. The \
                Auditor's card joins it, and the card that Ecaz sets aside for Loyalty leaves it.",
            "The Tleilaxu draw their Face Dancers once the other factions have been dealt their Traitor cards and have \
                chosen among them.",
            "Factions with fixed starting positions place their forces first. The Fremen follow, then the Bene \
                Gesserit, and Moritani is last.",
            "Ecaz draws its Ambassadors once spice and forces are set out, before the starting Treachery cards.",
            "If the Ixians are playing, they choose their own starting Treachery card before the others are dealt \
                theirs.",
        ],
        see: [SETUP_TRAITORS, TLEILAXU_FACE_DANCERS, IXIANS_STARTING_CARD, TECH_SETUP, HMS_PLACE, ECAZ_LOYALTY],
        sources: [IxRulebook, ChoamRulebook, EcazRulebook, Reading],
        keywords: "sequence, steps",
    }
}
