//! What holds for every Nexus card that is played.

crate::catalog::rules::section! {
    nexus_playing "Playing Nexus cards";

    NEXUS_CARD_MODES "nexus_card.modes" {
        title: "Cunning, Betrayal and Secret Ally",
        text: "Each Nexus card has three effects, and who is in the game decides which one you can use. You use \
            Cunning if it is your own faction's card, Betrayal if another player has that faction, and Secret Ally if \
            that faction is not in the game.",
        example: "The Atreides, the Harkonnen and the Fremen are playing. The Atreides would use the Atreides card for \
            its Cunning, the Harkonnen card for its Betrayal, and the Guild card for its Secret Ally.",
        details: [
            Reading "A homebrew faction has no card of its own, so it never uses Cunning. If it replaces a printed \
                faction, that faction counts as not in the game.",
        ],
        see: [NEXUS_CARD_PLAY, NEXUS_CARD_NO_ALLY, NEXUS_CARD_BETRAYAL],
        sources: [EcazRulebook, Reading],
        keywords: "which effect, choose, absent",
    }

    NEXUS_CARD_PLAY "nexus_card.play" {
        title: "Playing a Nexus card",
        text: "To play your Nexus card, show it, discard it and take its effect once. You may play it as soon as the \
            drawing is over or in any later turn, at the moment that its effect names.",
        details: [
            "Where an effect offers two uses, you get only one of them.",
            "An effect that lasts goes on after the card is discarded, even if you then enter an alliance.",
            "A card that can be played at any time is played between actions, and never in the middle of one.",
        ],
        see: [NEXUS_CARD_MODES, NEXUS_CARD_WINDOWS, DECK_ANY_TIME],
        sources: [EcazRulebook],
        keywords: "use, spend, when, timing",
    }

    NEXUS_CARD_NO_ALLY "nexus_card.no_ally" {
        title: "A Secret Ally is not an ally",
        text: "Playing a Nexus card for its Secret Ally effect gives you that one effect and nothing else. You are not \
            in an alliance, and the number of strongholds that you need to win does not change.",
        see: [NEXUS_CARD_MODES, VICTORY_SOLO],
        sources: [EcazRulebook, Reading],
        keywords: "victory, target",
    }

    NEXUS_CARD_KARAMA "nexus_card.karama" {
        title: "Karama against a Nexus card",
        text: "A Karama card cannot stop a Nexus card. It can still stop the faction advantage that a Cunning effect \
            widens, and the Nexus card is then spent for nothing.",
        details: [
            "Those advantages are Atreides Prescience, the strength of the Emperor's Sardaukar, Richese's No-Field \
                shipment, Moritani's placing of a Terror token, and the Guild's half price and special routes.",
            "In the Advanced game, the Guild's special Karama power can stop a shipment that a Nexus card grants or \
                makes cheaper.",
        ],
        see: [KARAMA_CANCEL, NEXUS_CARD_BETRAYAL, GUILD_SPECIAL_KARAMA],
        rulings: [nexus_karama],
        sources: [Reading],
        keywords: "cancel, counter, block, immune",
    }

    NEXUS_CARD_BETRAYAL "nexus_card.betrayal" {
        title: "A Betrayal is not a Karama",
        text: "A Nexus card's Betrayal is not a Karama, so CHOAM's Kull Wahad cannot block it. Where a Betrayal stops \
            an advantage as a Karama would, it is played at the same moment as that Karama and has the same effect.",
        details: [
            "A Betrayal never stops a special Karama power or an effect of a Homeworld card.",
            "You need not be involved in the battle or action that you betray.",
            Reading "It also stops the advantage when its owner uses it on behalf of an ally.",
        ],
        see: [NEXUS_CARD_MODES, KARAMA_CANCEL, CHOAM_KULL_WAHAD],
        sources: [Card, Reading],
        keywords: "cancel, third party, bystander",
    }

    NEXUS_CARD_WINDOWS "nexus_card.windows" {
        title: "When the game waits for a Nexus card",
        text: "Whether the game waits for a faction never depends on which Nexus card it holds, so a pause gives \
            nothing away. Wherever some card could be played, each faction that holds any Nexus card and could use \
            that effect is asked, in storm order.",
        details: [
            "For the same reason, a faction is asked whether to keep each card that it draws, although only its own \
                card can be drawn again.",
        ],
        see: [NEXUS_CARD_SECRET, NEXUS_CARD_REDRAW],
        sources: [Reading],
        keywords: "prompt, respond, pass, why asked",
    }

    NEXUS_CARD_BASIC "nexus_card.basic" {
        title: "Nexus cards in the Basic game",
        text: "All 12 Nexus cards are in the deck in the Basic game, but an effect that belongs to the Advanced game \
            cannot be played there. The Bene Gesserit and the Emperor therefore have no use for their own cards in the \
            Basic game.",
        details: [
            "The Betrayals of the Emperor's Sardaukar and of Ixian Technology also belong to the Advanced game. The \
                other use of each of those cards works in both games.",
        ],
        see: [NEXUS_CARD_REDRAW, NEXUS_CARD_BENE_GESSERIT_CUNNING, NEXUS_CARD_EMPEROR_CUNNING],
        sources: [EcazRulebook, Card],
        keywords: "useless, advanced only",
    }
}
