//! The Nexus cards of the six base factions.

crate::catalog::rules::section! {
    nexus_base_factions "The base factions' Nexus cards";

    NEXUS_CARD_ATREIDES_BETRAYAL "nexus_card.atreides_betrayal" {
        title: "Atreides Nexus card: Betrayal",
        text: "Play this card as the Atreides use Prescience, in their own battle or their ally's. It stops Prescience \
            as a Karama would, so they ask no question in this battle.",
        details: [
            "You need not be in the battle.",
        ],
        see: [ATREIDES_PRESCIENCE, ATREIDES_ALLIANCE, NEXUS_CARD_BETRAYAL],
        sources: [Card],
        keywords: "cancel, block",
    }

    NEXUS_CARD_ATREIDES_CUNNING "nexus_card.atreides_cunning" {
        title: "Atreides Nexus card: Cunning",
        text: "Play this card in your own battle, after your Prescience question has been answered and before plans \
            are made. Ask for a second, different element of your opponent's plan. Both answers bind your opponent.",
        details: [
            "You may ask even if the first answer was that no weapon or no defense will be played.",
            Reading "There is no second question without a first, so a Karama that stops Prescience stops both.",
        ],
        see: [NEXUS_CARD_PRESCIENCE, ATREIDES_PRESCIENCE, NEXUS_CARD_KARAMA],
        rulings: [nexus_karama],
        sources: [Card, Reading],
        keywords: "two questions, double",
    }

    NEXUS_CARD_ATREIDES_SECRET_ALLY "nexus_card.atreides_secret_ally" {
        title: "Atreides Nexus card: Secret Ally",
        text: "Play this card in your own battle, after any Voice and before plans are made, to use Prescience once. \
            Your opponent must fix and show you the one element of its plan that you ask for: its leader, weapon, \
            defense or dial.",
        see: [NEXUS_CARD_PRESCIENCE, ATREIDES_PRESCIENCE, BATTLE_PRESCIENCE],
        sources: [Card],
        keywords: "borrow, question, see",
    }

    NEXUS_CARD_PRESCIENCE "nexus_card.prescience" {
        title: "Prescience from a Nexus card",
        text: "A question asked with the Atreides Nexus card follows the usual rules of Prescience. The answer binds \
            the opponent, and an answer of no weapon or no defense uses up the question.",
        details: [
            "The dial cannot be asked for when the opponent has a No-Field token in the battle.",
            "The dial is told without the spice, and the leader without the Kwisatz Haderach.",
        ],
        see: [ATREIDES_PRESCIENCE_NONE, ATREIDES_PRESCIENCE_SCOPE, ATREIDES_PRESCIENCE_BINDING,
            RICHESE_NO_FIELD_BATTLE],
        sources: [Card, Reading],
        keywords: "none, binding",
    }

    NEXUS_CARD_BENE_GESSERIT_BETRAYAL "nexus_card.bene_gesserit_betrayal" {
        title: "Bene Gesserit Nexus card: Betrayal",
        text: "Play this card as the Bene Gesserit use the Voice, in their own battle or their ally's. It stops the \
            Voice as a Karama would, so there is no Voice in this battle.",
        details: [
            "You need not be in the battle.",
        ],
        see: [BENE_GESSERIT_VOICE, BENE_GESSERIT_ALLIANCE, NEXUS_CARD_BETRAYAL],
        sources: [Card],
        keywords: "cancel, block",
    }

    NEXUS_CARD_BENE_GESSERIT_CUNNING "nexus_card.bene_gesserit_cunning" {
        title: "Bene Gesserit Nexus card: Cunning",
        text: "In the Advanced game, play this card during your own turn in Shipment and Movement, at the latest just \
            after your move. In each territory that you pick, all your advisors become fighters.",
        details: [
            "Advisors still cannot become fighters in the storm, beside an ally, or in a stronghold that two other \
                factions occupy.",
            Reading "They may become fighters even where an advisor accompanied a shipment this turn.",
            "This is not a move and not an entry, so it sets off no Ambassador or Terror token.",
        ],
        see: [ADVISOR_NO_FLIP, ADVISOR_FRESH, BENE_GESSERIT_DECLARE_BATTLE],
        rulings: [nexus_karama],
        sources: [Card, Reading],
        keywords: "flip, late, surprise battle",
        advanced: true,
    }

    NEXUS_CARD_BENE_GESSERIT_SECRET_ALLY "nexus_card.bene_gesserit_secret_ally" {
        title: "Bene Gesserit Nexus card: Secret Ally",
        text: "Play this card in your own battle, before any Prescience, to use the Voice once. Order your opponent to \
            play, or not to play, one kind of card. It must obey if it can.",
        see: [VOICE_COMMAND, VOICE_OBEY, BATTLE_VOICE],
        sources: [Card, EcazRulebook],
        keywords: "borrow, command",
    }

    NEXUS_CARD_EMPEROR_BETRAYAL "nexus_card.emperor_betrayal" {
        title: "Emperor Nexus card: Betrayal",
        text: "Play this card when the Emperor's ally has won a card in Bidding and is about to pay: the Emperor must \
            pay the whole price in its place. Or, in the Advanced game, play it in a battle before the plans are \
            revealed: the Emperor's Sardaukar count as ordinary forces in that battle, as they would after a Karama.",
        example: "The Emperor and its ally have 10 spice each, and the ally wins a card for 4. They would end with 14 \
            and 6. After this card, both still have 10.",
        details: [
            "The price goes to whoever is due it. For an ordinary card that is the Emperor itself, so the ally pays \
                nothing and the Emperor earns nothing.",
            Reading "An Emperor with less spice than the price pays all that it has, and the ally pays the rest.",
        ],
        see: [ALLIANCE_PAY, EMPEROR_INCOME, EMPEROR_SARDAUKAR, NEXUS_CARD_BETRAYAL],
        rulings: [emperor_betrayal_price],
        sources: [Card, Reading],
        keywords: "force to pay, auction, cancel",
    }

    NEXUS_CARD_EMPEROR_CUNNING "nexus_card.emperor_cunning" {
        title: "Emperor Nexus card: Cunning",
        text: "In the Advanced game, play this card before you make your plan in a battle in which you have no \
            Sardaukar. Five of your forces there, or all if you have fewer, fight as Sardaukar in this battle. Each \
            counts 2 with spice and 1 without.",
        example: "With 6 ordinary forces and 6 spice you can dial 5 x 2 + 1 = 11. With no spice you can dial 5 + 0.5 = \
            5.5.",
        details: [
            "Like real Sardaukar, they count as ordinary forces against the Fremen.",
            "With Homeworlds, they need no spice while Salusa Secundus is high, and have a strength of only 1 while it \
                is occupied.",
            "They remain ordinary counters, and each is lost as one.",
            "Whatever Prescience has already fixed stays fixed, so you cannot play the card if your forces could then \
                no longer make a dial that you have promised.",
        ],
        see: [EMPEROR_SARDAUKAR, COMBAT_ELITE, SALUSA_SECUNDUS_HIGH, SALUSA_SECUNDUS_OCCUPIED, NEXUS_CARD_KARAMA],
        rulings: [nexus_karama],
        sources: [Card],
        keywords: "promote, elite, starred",
        advanced: true,
    }

    NEXUS_CARD_EMPEROR_SECRET_ALLY "nexus_card.emperor_secret_ally" {
        title: "Emperor Nexus card: Secret Ally",
        text: "Play this card when you have won an ordinary auction with a bid that your own spice covers: you take \
            the card and keep your spice. Or play it in Revival to revive up to 3 forces for free, on top of your \
            limit and your usual free revivals.",
        details: [
            "Nobody is paid for the card, and the Harkonnen still draw their bonus card.",
            Reading "It cannot pay for a card from Richese's cache or the Black Market.",
            "In the Advanced game, the limit of one Fedaykin a turn still holds.",
            "The Recruits card does not double these 3 forces.",
        ],
        see: [NEXUS_CARD_FREE_REVIVAL, BIDDING_SALE, REVIVAL_LIMIT, REVIVAL_ELITE],
        sources: [Card, Reading],
        keywords: "free card, extra revival",
    }

    NEXUS_CARD_FREMEN_BETRAYAL "nexus_card.fremen_betrayal" {
        title: "Fremen Nexus card: Betrayal",
        text: "Play this card in Spice Blow and Nexus, at the latest as the Fremen declare a ride: they can ride no \
            worm for the rest of the turn. Or play it as they use their range of 2 territories: their range is 1 for \
            that move, as it would be after a Karama.",
        details: [
            "Unlike a Karama, it does not let the worm devour them.",
            "With Discoveries, it stops a ride on the Great Maker too.",
            "Ornithopters still give them a range of 3.",
        ],
        see: [FREMEN_WORM_RIDE, FREMEN_MOVEMENT, NEXUS_CARD_BETRAYAL],
        sources: [Card],
        keywords: "cancel, block, slow",
    }

    NEXUS_CARD_FREMEN_CUNNING "nexus_card.fremen_cunning" {
        title: "Fremen Nexus card: Cunning",
        text: "Play this card at the time for riding a worm that appeared in a territory where nobody had forces. Some \
            or all of your forces in any one sand territory ride that worm, under the usual rules for a ride.",
        details: [
            "What counts is the territory just before the worm struck. Advisors and a No-Field token there count as \
                forces.",
            "An extra worm, the worm of a Thumper and a worm called with your special Karama power all count.",
            Reading "The Great Maker does not count.",
        ],
        see: [FREMEN_WORM_RIDE, FREMEN_RIDE_LIMITS],
        rulings: [nexus_karama],
        sources: [Card, Reading],
        keywords: "empty, unoccupied, summon, desert",
    }

    NEXUS_CARD_FREMEN_SECRET_ALLY "nexus_card.fremen_secret_ally" {
        title: "Fremen Nexus card: Secret Ally",
        text: "Play this card as a worm is about to devour your forces: they survive that worm. Or play it in Revival: \
            your free revival is 3 forces this turn, within your usual limit.",
        details: [
            "The worm still devours the spice and other factions' forces, and you cannot ride it.",
            "With Discoveries, it protects against the Great Maker, but not against the spice blow that places a \
                Discovery token.",
            "Spice that you have already paid for revivals is not refunded.",
        ],
        see: [WORM_DEVOUR, FREMEN_ALLIANCE_REVIVAL, NEXUS_CARD_FREE_REVIVAL],
        sources: [Card],
        keywords: "protect, save, shai-hulud",
    }

    NEXUS_CARD_GUILD_BETRAYAL "nexus_card.guild_betrayal" {
        title: "Guild Nexus card: Betrayal",
        text: "Play this card when the fare for any one shipment is about to be paid to the Guild or the bank. You \
            take the whole fare instead, including any share that an ally pays.",
        example: "The Harkonnen ship 4 forces to the Polar Sink for 4 x 2 = 8 spice. You take all 8, and the Guild \
            gets nothing.",
        details: [
            "It may be the Guild's own shipment. It may also be yours, but you must still be able to pay for it.",
            "With Homeworlds, the fare is not split, and the occupier of Junction gets nothing.",
            "If the shipment is stopped and no other fare is paid, you get the card back when the shipper's \
                turn ends.",
        ],
        see: [GUILD_INCOME, SHIPMENT_PRICE, JUNCTION_OCCUPIED],
        sources: [Card, Reading],
        keywords: "steal, intercept, payment",
    }

    NEXUS_CARD_GUILD_CUNNING "nexus_card.guild_cunning" {
        title: "Guild Nexus card: Cunning",
        text: "Play this card right after your shipment and your move, whether you made them or passed. Make a second \
            shipment, by any of your routes and at your usual price. No move follows it, unless you play Hajr.",
        example: "You ship 4 forces to Carthag for 2 spice, and make your move. With this card you then ship 3 more to \
            the Basin for 3 spice.",
        see: [NEXUS_CARD_SHIPMENTS, GUILD_HALF_PRICE, GUILD_CROSS_SHIP, CARD_HAJR, NEXUS_CARD_KARAMA],
        rulings: [nexus_karama],
        sources: [Card],
        keywords: "extra, twice, again",
    }

    NEXUS_CARD_GUILD_SECRET_ALLY "nexus_card.guild_secret_ally" {
        title: "Guild Nexus card: Secret Ally",
        text: "Play this card just before your shipment, to make that one shipment as the Guild would. It costs half \
            the usual price, rounded up, and you pay the bank. You may instead ship from one territory to another at \
            half price, or from one territory back to your reserves at 1 spice for every 2 forces, rounded up.",
        example: "Shipping 5 forces to the Polar Sink costs half of 10, which is 5 spice. Shipping 3 back to your \
            reserves costs 2.",
        details: [
            "A shipment from a territory cannot start in the storm.",
            "The Fremen may also ship from their reserves to any territory at half price.",
        ],
        see: [GUILD_HALF_PRICE, GUILD_CROSS_SHIP, GUILD_SHIP_BACK, GUILD_SHIP_LIMITS, GUILD_ALLIANCE_FREMEN,
            NEXUS_CARD_WORLDS],
        sources: [Card],
        keywords: "discount, cheap, cross-ship, retreat",
    }

    NEXUS_CARD_HARKONNEN_BETRAYAL "nexus_card.harkonnen_betrayal" {
        title: "Harkonnen Nexus card: Betrayal",
        text: "Play this card when the Harkonnen have called a traitor, in their own battle or their ally's. The call \
            is void, and that Traitor card is shuffled into the Traitor deck. In this turn's Mentat Pause, the \
            Harkonnen draw a random Traitor card to replace it.",
        details: [
            "The battle is settled as if they had not called. A call by the other side still stands.",
            "It is played once all the calls have been shown.",
        ],
        see: [TRAITOR_CALL, HARKONNEN_ALLIANCE, AFTER_BATTLE_TRAITORS],
        sources: [Card],
        keywords: "cancel, block, loyal",
    }

    NEXUS_CARD_HARKONNEN_CUNNING "nexus_card.harkonnen_cunning" {
        title: "Harkonnen Nexus card: Cunning",
        text: "Play this card at any time to draw a random Traitor card. Then secretly shuffle any one of your Traitor \
            cards into the Traitor deck, which may be the new one.",
        details: [
            "You may play it after the plans of a battle are revealed and before traitors are called, and then call \
                the new traitor.",
        ],
        see: [HARKONNEN_TRAITORS, TRAITOR_CALL],
        sources: [Card],
        keywords: "swap, exchange, replace",
    }

    NEXUS_CARD_HARKONNEN_SECRET_ALLY "nexus_card.harkonnen_secret_ally" {
        title: "Harkonnen Nexus card: Secret Ally",
        text: "Play this card in the Mentat Pause to draw 2 random Traitor cards. Then secretly shuffle any 2 of your \
            Traitor cards into the Traitor deck, which may be the new ones.",
        details: [
            "The cards that the Tleilaxu keep are Face Dancers.",
            Reading "The Tleilaxu cannot give up a Face Dancer that has been revealed.",
        ],
        see: [TRAITOR_CALL, TLEILAXU_FACE_DANCERS],
        sources: [Card, EcazRulebook, Reading],
        keywords: "swap, exchange, replace",
    }
}
