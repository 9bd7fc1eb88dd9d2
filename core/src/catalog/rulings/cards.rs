//! The disputed points of the Treachery cards.

super::rulings! {
    karama_scope: KaramaScope "How long a Karama stops an advantage"
        "Does a Karama card stop one use of an advantage, or every use of it in that phase?" {
        OneUse "one_use" [Print, TreacheryOnline] "A Karama card stops one use of an advantage, unless that \
            advantage's own rule gives a longer time.",
        WholePhase "whole_phase" [FirstPrinting] "A Karama card stops an advantage for the rest of the phase, in every \
            later battle too, or for longer if the rule of that advantage says so.",
    } "A game on treachery.online can be set up to have a Karama last the phase."

    weather_then_atomics: WeatherThenAtomics "Family Atomics after Weather Control"
        "May Family Atomics be played after Weather Control in the same Storm phase?" {
        BeforeMove "before_move" [Print] "Weather Control only sets the storm's distance, so Family Atomics may still \
            be played after it, before the storm moves.",
        TooLate "too_late" [TreacheryOnline] "Once Weather Control has been played, it is too late to play Family \
            Atomics in that turn.",
    }

    undialed_tokens: UndialedTokens "When a side says which forces it has dialed"
        "When several sets of forces fit a dial and its spice, when does a side say which of them it has dialed?" {
        AfterReveal "after_reveal" [] "A Battle Plan gives only a dial and spice. If the Stone Burner or Harass and \
            Withdraw needs to know which forces are dialed, each side that it affects says so after the plans are \
            revealed, the aggressor first. Otherwise the winner chooses as it takes its losses.",
        InPlan "in_plan" [TreacheryOnline] "Every Battle Plan fixes how many forces of each kind its dial stands for. \
            Those are the forces that a winner loses, and the rest count as undialed for the Stone Burner and for \
            Harass and Withdraw.",
    }

    harass_explosion: HarassExplosion "Harass and Withdraw in an explosion"
        "Do the undialed forces of a faction that plays Harass and Withdraw escape a Lasgun and Shield explosion?" {
        Withdraws "withdraws" [] "The forces that Harass and Withdraw sends back to reserves leave before a Lasgun and \
            Shield explosion, and survive it.",
        Caught "caught" [TreacheryOnline] "Harass and Withdraw does nothing if a Lasgun and a Shield explode, so the \
            undialed forces die with the rest.",
    }
}
