//! How a Stronghold Card is gained, kept and used.

crate::catalog::rules::section! {
    stronghold_holding "Holding a Stronghold Card";

    STRONGHOLD_CARD_MODULE "stronghold_card.module" {
        title: "Playing with Stronghold Cards",
        text: "Stronghold Cards are an optional module for the Advanced game. Each stronghold has a card, which helps \
            the faction that holds it in battles there. They cannot be used in the Basic game.",
        details: [
            "The cards come with the CHOAM & Richese expansion, but neither of those factions has to be playing.",
            "They can be used with any other module, and need none.",
        ],
        see: [STRONGHOLD_CARD_CARDS, STRONGHOLD_CARD_CLAIM, STRONGHOLD_CARD_SCOPE, GAME_ADVANCED],
        sources: [ChoamRulebook],
        keywords: "overview, variant, home field advantage, stronghold advantage, stronghold bonus",
        advanced: true,
    }

    STRONGHOLD_CARD_CARDS "stronghold_card.cards" {
        title: "The six Stronghold Cards",
        text: "There is one Stronghold Card each for Arrakeen, Carthag, Habbanya Sietch, Sietch Tabr, Tuek's Sietch \
            and the Hidden Mobile Stronghold. Everyone can see who holds each. They cannot be given away, traded or \
            taken in battle.",
        details: [
            "The card of the Hidden Mobile Stronghold is in the game only if the Ixians are, but any faction can hold \
                it.",
            "Stronghold Cards are not Treachery cards and do not count toward your hand limit. You may hold any \
                number of them.",
        ],
        see: [STRONGHOLD_CARD_CLAIM, STRONGHOLD_CARD_SCOPE, GAME_STRONGHOLDS],
        sources: [ChoamRulebook, Card],
        keywords: "list, public, face up, steal, swap",
        advanced: true,
    }

    STRONGHOLD_CARD_SETUP "stronghold_card.setup" {
        title: "Nobody starts with a Stronghold Card",
        text: "All the Stronghold Cards are set aside when the game begins, even those of strongholds in which a \
            faction starts. They are first given out in the Mentat Pause of turn 1, so none works in that turn's \
            battles.",
        see: [STRONGHOLD_CARD_CLAIM, EXPANSIONS_SETUP_ORDER],
        sources: [ChoamRulebook],
        keywords: "setup, first turn, initial owner",
        advanced: true,
    }

    STRONGHOLD_CARD_CONTROL "stronghold_card.control" {
        title: "Who controls a stronghold for its card",
        text: "You control a stronghold if you are the only faction that occupies it. If only Ecaz and its ally \
            occupy it, Ecaz controls it. If any other two factions occupy it, nobody does.",
        details: [
            "Bene Gesserit advisors do not control a stronghold, and do not keep another faction from controlling it.",
            "A No-Field token occupies a stronghold just as a force does, even if its value is 0.",
            "Two opponents who could not fight because of the storm leave the stronghold uncontrolled. So do two \
                allies, unless one of them is Ecaz.",
        ],
        see: [STRONGHOLD_CARD_CLAIM, GAME_OCCUPY, ECAZ_OCCUPY, RICHESE_NO_FIELD_PRESENCE],
        sources: [ChoamRulebook, Reading],
        keywords: "contested, shared, alone, owner",
        advanced: true,
    }

    STRONGHOLD_CARD_CLAIM "stronghold_card.claim" {
        title: "Stronghold Cards change hands in the Mentat Pause",
        text: "In every Mentat Pause, each Stronghold Card goes to the faction that controls its stronghold. If \
            nobody controls the stronghold, its card is set aside.",
        details: [
            "This happens after the other effects at the end of the turn, such as CHOAM's Trip to Gamont, and before \
                the check for victory.",
            "Nobody has a choice. You cannot refuse a card, or keep one whose stronghold you do not control.",
        ],
        see: [STRONGHOLD_CARD_CONTROL, STRONGHOLD_CARD_TENURE, MENTAT_CHECK, CHOAM_TRIP_TO_GAMONT],
        sources: [ChoamRulebook],
        keywords: "get, gain, take, obtain, lose, end of turn",
        advanced: true,
    }

    STRONGHOLD_CARD_TENURE "stronghold_card.tenure" {
        title: "You keep a Stronghold Card until the next Mentat Pause",
        text: "You keep a Stronghold Card until the next Mentat Pause, even if you leave its stronghold or are beaten \
            there. A faction that takes the stronghold during the turn does not have the card until then.",
        example: "You hold the Arrakeen card and have no forces left in Arrakeen. The Emperor moves in, and you ship \
            back. In that battle the card works for you, and not for the Emperor.",
        details: [
            "You also keep the card if a Face Dancer replaces your forces, if they flip to advisors, or if your \
                alliance changes.",
        ],
        see: [STRONGHOLD_CARD_CLAIM, STRONGHOLD_CARD_SCOPE],
        sources: [ChoamRulebook],
        keywords: "how long, duration, lose, abandon, return, recapture",
        advanced: true,
    }

    STRONGHOLD_CARD_SCOPE "stronghold_card.scope" {
        title: "When a Stronghold Card works",
        text: "A Stronghold Card works in every battle that its holder fights in that stronghold, whether or not the \
            holder is the aggressor. It does nothing anywhere else, and never works for the holder's ally.",
        details: [
            "The card costs nothing to use, and works even if you have no leader in the battle.",
            Reading "When Ecaz and its ally fight as one side, a card works only if its holder is the one picked to \
                fight.",
        ],
        see: [STRONGHOLD_CARD_TENURE, STRONGHOLD_CARD_HIDDEN_MOBILE_STRONGHOLD, ECAZ_OCCUPY_BATTLE],
        sources: [ChoamRulebook, Reading],
        keywords: "use, apply, attacker, defender, share, alliance",
        advanced: true,
    }

    STRONGHOLD_CARD_KARAMA "stronghold_card.karama" {
        title: "Karama cannot stop a Stronghold Card",
        text: "A Stronghold Card is not a faction's advantage, so a Karama card cannot stop it.",
        see: [KARAMA_CANCEL, KARAMA_IMMUNE, STRONGHOLD_CARD_SCOPE],
        sources: [Reading],
        keywords: "cancel, prevent, block, immune",
        advanced: true,
    }
}
