//! Tech Tokens.

crate::catalog::rules::section! {
    tech "Tech Tokens";

    TECH_SETUP "tech.setup" {
        title: "Who starts with each Tech Token",
        text: "In a game with Tech Tokens, the Tleilaxu start with Axlotl Tanks, the Ixians with Heighliners and the \
            Fremen with Spice Production. After the first storm, any token whose faction is not playing is dealt at \
            random, in storm order, to a faction that has none.",
        example: "The Fremen are playing, but the Ixians and the Tleilaxu are not. The Fremen take Spice Production. \
            The first two other factions in storm order each get one of the other tokens at random.",
        details: [
            "Tech Tokens are optional. They can be used in the Basic or the Advanced game, with any factions.",
            "Everyone can see who holds each token.",
            "A Karama card has no effect on Tech Tokens.",
        ],
        see: [TECH_INCOME, TECH_CAPTURE, TECH_STRONGHOLD, EXPANSIONS_SETUP_ORDER],
        sources: [IxRulebook],
        keywords: "technology, setup, initial owner, assign, distribute, overview, variant",
    }

    TECH_INCOME "tech.income" {
        title: "What a Tech Token pays",
        text: "When a Tech Token is triggered, its holder gains 1 spice for every Tech Token that it holds, and \
            collects that spice from the bank when the phase ends. Each token can be triggered only in its own phase, \
            and at most once each turn.",
        example: "You hold Heighliners and Axlotl Tanks. Three factions ship from off-planet this turn, but \
            Heighliners pays only once. You take 2 spice when the Shipment and Movement phase ends.",
        details: [
            "The holder's own action can trigger its token.",
            "Spice Production belongs to the CHOAM Charity phase, Axlotl Tanks to the Revival phase and Heighliners to \
                the Shipment and Movement phase.",
        ],
        see: [TECH_SPICE_PRODUCTION, TECH_AXLOTL_TANKS, TECH_HEIGHLINERS, TECH_SETUP],
        rulings: [axlotl_timing],
        sources: [IxRulebook],
        keywords: "technology, income, much spice, payout, benefit, tech tokens work, purpose",
    }

    TECH_SPICE_PRODUCTION "tech.spice_production" {
        title: "The Spice Production Tech Token",
        text: "The Spice Production Tech Token is triggered when any faction but the Bene Gesserit takes charity in \
            the CHOAM Charity phase. It pays once, as the phase ends, giving its holder 1 spice for every Tech Token \
            that it holds.",
        details: [
            "The income that the CHOAM faction takes at the start of the phase does not trigger the token.",
            "CHOAM's Inflation never doubles what the token pays.",
        ],
        see: [TECH_INCOME, CHARITY_CLAIM, CHOAM_CHARITY, CHOAM_INFLATION_EFFECT],
        sources: [IxRulebook, ChoamRulebook],
        keywords: "charity tech, income",
    }

    TECH_AXLOTL_TANKS "tech.axlotl_tanks" {
        title: "The Axlotl Tanks Tech Token",
        text: "The Axlotl Tanks Tech Token is triggered when any faction but the Tleilaxu takes free revival in the \
            Revival phase. It pays once, as the phase ends, giving its holder 1 spice for every Tech Token that it \
            holds.",
        details: [
            "A paid revival does not trigger the token, and neither does the Tleilaxu Ghola card.",
            Reading "A revival by Ecaz's Tleilaxu Ambassador does not trigger the token.",
        ],
        see: [TECH_INCOME, REVIVAL_PRICE, AMBASSADOR_TLEILAXU],
        rulings: [axlotl_timing],
        sources: [IxRulebook, Reading],
        keywords: "axolotl, revival tech, income",
    }

    TECH_HEIGHLINERS "tech.heighliners" {
        title: "The Heighliners Tech Token",
        text: "The Heighliners Tech Token is triggered when any faction but the Guild ships from off-planet in the \
            Shipment and Movement phase. It pays once, as the phase ends, giving its holder 1 spice for every Tech \
            Token that it holds.",
        details: [
            "Shipping a No-Field token triggers Heighliners.",
            "Every shipment to a Homeworld triggers the token, even one by the Fremen, unless the Guild is the faction \
                that ships.",
            Reading "The free shipment of Ecaz's Guild Ambassador counts as a shipment for this token, and so does a \
                force that the Bene Gesserit send along with another faction's shipment.",
            "The Fremen bringing their reserves onto Arrakis do not trigger the token. Neither does a shipment from \
                one territory to another, or a shipment that is stopped.",
        ],
        see: [TECH_INCOME, HOMEWORLD_ARRIVAL, FREMEN_ON_PLANET, AMBASSADOR_GUILD],
        sources: [IxRulebook, ChoamRulebook, EcazRulebook, Reading],
        keywords: "highliner, shipping tech, income",
    }

    TECH_CAPTURE "tech.capture" {
        title: "A battle's winner takes a Tech Token",
        text: "When you win a battle against a faction that holds any Tech Tokens, you take one of them, of your \
            choice.",
        details: [
            "You take the token even if you won by calling a traitor, or have no forces left there.",
            "No token changes hands when a battle has no winner.",
            Reading "When Ecaz and its ally fight as one side, only the one picked to fight can take a token or lose \
                one.",
        ],
        see: [AFTER_BATTLE_TECH, TECH_STRONGHOLD, TECH_INCOME, ECAZ_OCCUPY_BATTLE],
        sources: [IxRulebook, Reading],
        keywords: "steal, capture, technology, get, lose token, obtain, changes hands",
    }

    TECH_STRONGHOLD "tech.stronghold" {
        title: "All three Tech Tokens count as a stronghold",
        text: "If you hold all 3 Tech Tokens, they count as one stronghold toward victory. Allies cannot pool their \
            tokens to make the set.",
        example: "You have no ally, and you hold Arrakeen, Carthag and all 3 Tech Tokens. That makes 3 strongholds. \
            With only 2 of the tokens, you would have 2.",
        details: [
            "A full set that is held by one ally counts toward the strongholds of the alliance.",
            "The set cannot stand in for one of the 3 shared strongholds with which Ecaz and its ally can win.",
        ],
        see: [VICTORY_SOLO, VICTORY_ALLIANCE, TECH_CAPTURE, ECAZ_JOINT_VICTORY],
        sources: [IxRulebook, EcazRulebook],
        keywords: "technology, win, full set, complete, collect all",
    }
}
