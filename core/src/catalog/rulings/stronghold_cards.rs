//! The disputed points of Stronghold Cards.

super::rulings! {
    mobile_copy: MobileCopy "Which card the Hidden Mobile Stronghold can copy"
        "The card of the Hidden Mobile Stronghold copies that of another stronghold that its holder controls. Does \
        that mean holding the other card, or controlling the stronghold when the battle begins?" {
        CardHeld "card_held" [TreacheryOnline, DuneBot, DuneZone] "The card of the Hidden Mobile Stronghold can copy \
            any other Stronghold Card that its holder has, whoever is in that stronghold now.",
        ControlsNow "controls_now" [QuintineDune] "The card of the Hidden Mobile Stronghold can copy the card of any \
            other stronghold that its holder controls as the battle begins, whoever has that card. It cannot copy the \
            card of a stronghold that its holder has left or is contesting.",
    }

    tabr_dial: TabrDial "Whether Sietch Tabr's card pays for Ecaz's added forces"
        "When the holder of the Sietch Tabr card beats Ecaz and its ally, does the half of Ecaz's forces that was \
        added to their dial count as dialed?" {
        PlanOnly "plan_only" [DuneBot] "The Sietch Tabr card pays only for the number on the opponent's dial. The half \
            of Ecaz's forces that is added when it fights beside its ally does not count.",
        WithEcaz "with_ecaz" [TreacheryOnline] "The Sietch Tabr card pays for the number on the opponent's dial, and \
            also for the half of Ecaz's forces that is added when it fights beside its ally.",
    }

    tueks_without_winner: TueksWithoutWinner "Whether Tuek's Sietch's card pays when both sides call a traitor"
        "Does the Tuek's Sietch card pay for Worthless cards in a battle that nobody wins?" {
        Always "always" [TreacheryOnline, DuneBot] "The Tuek's Sietch card pays for its holder's Worthless cards \
            however the battle ends, even after an explosion or when both sides call a traitor.",
        NotTwoTraitors "not_two_traitors" [QuintineDune] "The Tuek's Sietch card pays nothing when both sides call a \
            traitor. It still pays after an explosion, or when only one side calls a traitor.",
    }
}
