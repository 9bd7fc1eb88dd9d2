//! The disputed points of Nexus Cards.

super::rulings! {
    nexus_karama: NexusKarama "Whether a Karama can stop a Nexus card"
        "Can a Karama card stop the effect of a Nexus card?" {
        Immune "immune" [TreacheryOnline] "A Karama card cannot stop a Nexus card. It can still stop the faction \
            advantage that a Cunning effect widens.",
        CunningStoppable "cunning_stoppable" [QuintineDune] "A Karama card can stop the Cunning effect of any Nexus \
            card but the Harkonnen and Tleilaxu cards, and the Nexus card is still spent. It cannot stop a Betrayal or \
            a Secret Ally.",
    } "Quintine/Dune lets a Karama stop most Cunning effects, so its list may differ from this one."

    richese_secret_ally: RicheseSecretAlly "The Richese Nexus card's Secret Ally"
        "Two printings of the Richese Nexus card differ. What does its Secret Ally effect do?" {
        FiveForOne "five_for_one" [Print, TreacheryOnline] "The Richese Nexus card's Secret Ally lets you ship up to 5 \
            forces from your reserves for the price of one force.",
        SwapCard "swap_card" [DuneZone] "The Richese Nexus card's Secret Ally is the same as the Ixian card's. Right \
            after you buy a Treachery card in Bidding, you discard it and draw the top card of the deck. It does \
            nothing for a shipment.",
    } "The printing with the swap looks like a misprint. An earlier version of treachery.online followed it."

    emperor_betrayal_price: EmperorBetrayalPrice "What the Emperor pays when it is betrayed"
        "What happens when the Emperor's Nexus card forces the Emperor to pay for its ally's Treachery card?" {
        WholePrice "whole_price" [] "When the Emperor is betrayed in Bidding, it pays the whole price in its ally's \
            place, as far as its spice allows. For an ordinary card that spice comes straight back to it, so the ally \
            pays nothing and the Emperor earns nothing.",
        IncomeLost "income_lost" [TreacheryOnline] "When the Emperor is betrayed in Bidding, its ally pays for the \
            card as it bid. The spice that the Emperor would have received goes to the bank.",
    }

    ecaz_answer: EcazAnswer "Who hears the answer to the Ecaz Nexus card"
        "Who learns whether the faction named with the Ecaz Nexus card's Secret Ally holds one of the player's leaders \
        as a traitor?" {
        Public "public" [] "Everyone hears the answer to the Ecaz Nexus card's Secret Ally.",
        Private "private" [TreacheryOnline] "The answer to the Ecaz Nexus card's Secret Ally is told only to the \
            faction that played the card. The others learn only which faction was asked.",
    }

    cunning_terror_move: CunningTerrorMove "Moving a Terror token with Moritani's Nexus card"
        "May Moritani use its Nexus card's Cunning when it moves a Terror token, as well as when it places one?" {
        PlacingOnly "placing_only" [] "Moritani's Cunning works only on a Terror token that it places from its supply, \
            and not on one that it moves.",
        MovingToo "moving_too" [TreacheryOnline] "Moritani's Cunning works on a Terror token that it moves in the \
            Mentat Pause, as well as on one that it places from its supply.",
    } "On treachery.online the token must still go in a stronghold."
}
