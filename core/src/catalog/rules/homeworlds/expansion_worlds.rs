//! The expansion factions' worlds.

crate::catalog::rules::section! {
    expansion_worlds "The expansion factions' worlds";

    IX_HIGH "ix.high" {
        title: "Ix high: 2 free Suboids with each paid Cyborg",
        text: "While Ix is high, each Cyborg that the Ixians pay to revive brings 2 Suboids back from the Tanks for \
            free.",
        example: "The Ixians revive 2 Cyborgs, one as their free revival and one for 3 spice. The paid one brings 2 \
            Suboids with it, so 4 forces return.",
        details: [
            "Ix is high with 5 or more Ixian forces on it. The card is checked before the revival, so a revival that \
                itself turns Ix high earns no Suboids.",
            "The extra Suboids count against neither the limit on revivals nor the Ixians' free revival.",
            "If too few Suboids are left in the Tanks after the forces that the Ixians chose to revive, only those \
                that are left come back.",
            "A Cyborg that the Ixians pay for at a discount still earns its Suboids.",
            "A Cyborg that is revived for free, by a Tleilaxu Ghola card or at the Emperor's expense earns none.",
        ],
        see: [IXIANS_CYBORG_REVIVAL, REVIVAL_LIMIT, IX_LOW],
        rulings: [ix_bonus],
        sources: [Card, Reading],
        keywords: "ixian homeworld advantage",
    }

    IX_LOW "ix.low" {
        title: "Ix low: the Hidden Mobile Stronghold cannot move",
        text: "While Ix is low or occupied, the Hidden Mobile Stronghold cannot move.",
        details: [
            "Ix is low with 4 or fewer Ixian forces on it.",
            "Not even the Ixians' special Karama power can move the stronghold.",
            "The stronghold is still placed on the first turn and still shelters the forces inside it, and forces may \
                still enter and leave it.",
        ],
        see: [HMS_MOVE, IXIANS_SPECIAL_KARAMA, IX_HIGH, IX_OCCUPIED],
        rulings: [occupied_side],
        sources: [Card, Reading],
        keywords: "ixian homeworld penalty, stuck",
    }

    IX_OCCUPIED "ix.occupied" {
        title: "Ix occupied: the occupier sifts the auction cards",
        text: "While Ix is occupied, its occupier looks at the cards drawn for auction instead of the Ixians, and puts \
            one of them on the top or bottom of the deck.",
        details: [
            "One extra card is still drawn for the auction, to make up for the one that is put back.",
            "The Ixians keep their alliance advantage and, in the Advanced game, their Technology advantage.",
            Reading "No Karama card can stop the occupier from looking at the cards.",
            "The occupier of Ix also takes 2 spice from the bank in Spice Collection.",
        ],
        see: [IXIANS_BIDDING, IXIANS_TECHNOLOGY, IXIANS_ALLIANCE, OCCUPATION_INCOME],
        sources: [Card, Reading],
        keywords: "ixian homeworld, conquered, reward",
    }

    TLEILAX_HIGH "tleilax.high" {
        title: "Tleilax high: send out the forces revived for free",
        text: "While Tleilax is high, the Tleilaxu may send all the forces of their free revival straight to one \
            territory or to another faction's Homeworld.",
        example: "The Tleilaxu have 12 forces on Tleilax, and revive 2 for free and 3 for spice. They may send the 2 \
            free ones to Carthag, and the other 3 stay on Tleilax.",
        details: [
            "Tleilax is high with 9 or more Tleilaxu forces on it. The card is checked once the revived forces are in \
                reserves, so the revival itself may turn it high.",
            "The Tleilaxu decide right after taking the free revival, and send either all of those forces or none.",
            "Forces that were paid for, or revived by a Tleilaxu Ghola card, cannot be sent.",
            "The forces cannot go into the Hidden Mobile Stronghold, into the storm or to an ally's world.",
            "Sending them costs no spice, and does not use the Tleilaxu shipment or move.",
        ],
        see: [HOMEWORLD_PLACEMENT, HOMEWORLD_ALLIANCE, TLEILAX_LOW],
        rulings: [threshold_timing],
        sources: [Card, Reading],
        keywords: "tleilaxu homeworld advantage",
    }

    TLEILAX_LOW "tleilax.low" {
        title: "Tleilax low: no spice for others' free revivals",
        text: "If Tleilax is low or occupied as the Revival phase begins, the Tleilaxu get no spice in that phase for \
            other factions' free revivals.",
        details: [
            "Tleilax is low with 8 or fewer Tleilaxu forces on it.",
            "The penalty lasts for the whole phase, even if Tleilax turns high during it.",
            "The Tleilaxu still get their spice for their own free revival, for paid revivals and for a Tleilaxu Ghola \
                card.",
        ],
        see: [TLEILAXU_FREE_REVIVAL_INCOME, TLEILAXU_REVIVAL_PAYMENTS, TLEILAX_HIGH, TLEILAX_OCCUPIED],
        rulings: [occupied_side, tleilax_own_revival],
        sources: [Card, Reading],
        keywords: "tleilaxu homeworld penalty",
    }

    TLEILAX_OCCUPIED "tleilax.occupied" {
        title: "Tleilax occupied: safe from Face Dancers",
        text: "While Tleilax is occupied, the Tleilaxu cannot reveal a Face Dancer when its occupier or the occupier's \
            ally wins a battle.",
        details: [
            "The protection holds wherever the battle is fought.",
            "The occupier of Tleilax also takes 2 spice from the bank in Spice Collection.",
        ],
        see: [TLEILAXU_FACE_DANCE, HOMEWORLD_FACE_DANCER, OCCUPATION_INCOME, TLEILAX_LOW],
        sources: [Card, Reading],
        keywords: "tleilaxu homeworld, conquered, reward, immune",
    }

    TUPILE_HIGH "tupile.high" {
        title: "Tupile high: CHOAM cannot sell Worthless cards",
        text: "While Tupile is high, CHOAM cannot discard Worthless cards for spice, except by its special Karama \
            power in the Advanced game.",
        details: [
            "Tupile is high with 11 or more CHOAM forces on it.",
            "CHOAM cannot sell a Worthless card by itself, as a duplicate or through the CHOAM Ambassador.",
            "CHOAM may still use Worthless cards for their special effects, trade them with its ally, and sell its \
                other cards.",
        ],
        see: [CHOAM_SELL_WORTHLESS, CHOAM_SPECIAL_KARAMA, CHOAM_WORTHLESS_EFFECTS, MANIFEST_TUPILE],
        sources: [Card, Reading],
        keywords: "choam homeworld penalty",
    }

    TUPILE_LOW "tupile.low" {
        title: "Tupile low: CHOAM learns a faction's secrets",
        text: "While Tupile is low and not occupied, CHOAM may learn a faction's spice and its number of weapons or \
            defenses, once per faction, if either faction has forces on the other's world.",
        details: [
            "Tupile is low with 10 or fewer CHOAM forces on it.",
            "CHOAM may ask about each other faction only once in the whole game.",
            "CHOAM may ask in any phase, between actions, and only CHOAM learns the answer.",
            "CHOAM chooses whether to ask about weapons or about defenses, and learns that one number.",
            "Cards count as their printed type. Weirding Way is a weapon, Chemistry is a defense, and a Worthless card \
                is neither.",
            "The Emperor counts as one faction, so its two worlds give only one look between them.",
        ],
        see: [MANIFEST_TUPILE, TUPILE_OCCUPIED, TUPILE_HIGH, SECRECY_SPICE],
        rulings: [tupile_disclosure],
        sources: [Card, Reading],
        keywords: "choam homeworld advantage, spy",
    }

    TUPILE_OCCUPIED "tupile.occupied" {
        title: "Tupile occupied: the occupier holds one more card",
        text: "While Tupile is occupied, its occupier and the occupier's ally may each hold 1 more Treachery card. \
            CHOAM cannot use Tupile's low face to learn a faction's secrets.",
        example: "The Atreides occupy Tupile and are allied with the Harkonnen. The Atreides may hold 5 cards, and the \
            Harkonnen may hold 9.",
        details: [
            "A faction that stops being the occupier or its ally discards down to its hand limit, and chooses which \
                cards go.",
            "While Tupile is low, CHOAM keeps its extra free revival and its extra spice of charity.",
            "The occupier of Tupile also takes 2 spice from the bank in Spice Collection.",
        ],
        see: [BIDDING_HAND_LIMIT, TUPILE_LOW, OCCUPATION_CHANGE, OCCUPATION_INCOME],
        rulings: [occupied_side],
        sources: [Card, Reading],
        keywords: "choam homeworld, conquered, reward",
    }

    RICHESE_HIGH "richese.high" {
        title: "Richese high: ship forces with a No-Field",
        text: "While the world Richese is high, Richese may openly ship reserves along with a No-Field token, paying \
            for the token as 1 more force.",
        example: "Richese ships a No-Field and 3 forces together, and pays as for 4 forces. That is 4 spice to a \
            stronghold, or 8 elsewhere.",
        details: [
            "The world Richese is high with 10 or more Richese forces on it.",
            "Any number of forces may come, and they go to the same place as the token.",
            "Only Richese's own shipment may bring them. An ally that uses a No-Field cannot.",
        ],
        see: [RICHESE_NO_FIELD_SHIP, HOMEWORLD_NO_FIELD, RICHESE_LOW, MANIFEST_RICHESE],
        rulings: [richese_high_fare],
        sources: [Card, Reading],
        keywords: "richese homeworld advantage",
    }

    RICHESE_LOW "richese.low" {
        title: "Richese low: the No-Field cannot move",
        text: "While the world Richese is low or occupied, Richese cannot move its No-Field token by any means.",
        details: [
            "The world Richese is low with 9 or fewer Richese forces on it.",
            "Richese may still ship a No-Field and reveal it, and its forces may move away and leave the token \
                behind.",
        ],
        see: [RICHESE_NO_FIELD_PRESENCE, HOMEWORLD_NO_FIELD, RICHESE_HIGH, RICHESE_OCCUPIED],
        rulings: [occupied_side],
        sources: [Card, Reading],
        keywords: "richese homeworld penalty",
    }

    RICHESE_OCCUPIED "richese.occupied" {
        title: "Richese occupied: the occupier picks the cache card",
        text: "While the world Richese is occupied, its occupier picks which card Richese auctions from the cache. The \
            occupier also gets half of what Richese is paid for it, rounded down.",
        example: "The cache card sells to the Atreides for 5 spice. Richese gets 3 and the occupier gets 2.",
        details: [
            "The occupier looks at the cache to make its pick.",
            "Richese still decides whether the cache auction comes first or last, and whether it is Once Around or \
                Silent.",
            "The occupier has no share in a Black Market sale, and a cache card that nobody bids on is still Richese's \
                to take or remove.",
            "The occupier of the world Richese also takes 1 spice from the bank in Spice Collection.",
        ],
        see: [RICHESE_CACHE_AUCTION, OCCUPATION_SPLIT, RICHESE_NO_BIDS, OCCUPATION_INCOME],
        rulings: [split_rounding],
        sources: [Card, Reading],
        keywords: "richese homeworld, conquered, reward",
    }

    ECAZ_HIGH "ecaz.high" {
        title: "Ecaz high: spice for poison, and a new way to win",
        text: "While the world Ecaz is high, Ecaz takes 3 spice for each poison weapon that anyone discards, and wins \
            with its ally if they share a stronghold and hold 2 other factions' worlds.",
        example: "Ecaz and the Fremen are allies, and both have forces in Sietch Tabr. Ecaz occupies Caladan and the \
            Fremen occupy Junction, each with forces still there. If the world Ecaz is high in the Mentat Pause, they \
            win.",
        details: [
            "The world Ecaz is high with 7 or more Ecaz forces on it.",
            "The 3 spice come from the bank, whatever the reason for the discard. The world must be high at the moment \
                of each discard.",
            "Poison Blade and Poison Tooth count as poison weapons. Chemistry and Mirror Weapon count only if they \
                were just played as a poison weapon, and Residual Poison never counts.",
            "The win is judged at the victory check in the Mentat Pause, and both allies must hold the same stronghold \
                together.",
            "To hold a world for this win, the allies must between them have both forces on it and a current claim to \
                occupy it. One ally may hold both worlds.",
            "The worlds must belong to 2 different factions, so the Emperor's two worlds count only once.",
        ],
        see: [HOMEWORLD_VICTORY, OCCUPATION_OCCUPIER, ECAZ_JOINT_VICTORY, ECAZ_LOW],
        sources: [Card, Reading],
        keywords: "ecaz homeworld advantage, victory",
    }

    ECAZ_LOW "ecaz.low" {
        title: "Ecaz low: the opponent picks which ally fights",
        text: "While the world Ecaz is low or occupied, the opponent picks whether Ecaz or its ally fights a battle \
            that both are in.",
        details: [
            "The world Ecaz is low with 6 or fewer Ecaz forces on it.",
            "The opponent picks before any Battle Plan is made, and before any advantage is used in the battle.",
        ],
        see: [ECAZ_OCCUPY_BATTLE, ECAZ_HIGH, ECAZ_OCCUPIED],
        rulings: [occupied_side],
        sources: [Card, Reading],
        keywords: "ecaz homeworld penalty",
    }

    ECAZ_OCCUPIED "ecaz.occupied" {
        title: "Ecaz occupied: the occupier takes Duke Vidal",
        text: "While the world Ecaz is occupied, its occupier takes Duke Vidal, even from another faction, and may \
            give him to its ally.",
        details: [
            "If the Duke is a captive, the occupier gets him only once he is freed. If he is dead, he stays in the \
                Tanks until he is revived.",
            "The occupier or its ally keeps the Duke through any number of battles. When the occupier changes he goes \
                to the new one, or is set aside if there is none.",
            "If the ally that holds the Duke stops being the occupier's ally, he goes to the occupier.",
            "While the world is occupied, Ecaz and Moritani cannot gain the Duke by their own advantages.",
            "The occupier or its ally may revive the Duke, as Ecaz still may. He costs 5 spice and is that faction's \
                one leader revival of the turn, however many of its leaders are dead.",
            "The price of 5 spice for the occupier and its ally has not been verified against the printed rules.",
            "Whoever revives the Duke, he goes to the occupier, who may give him to its ally.",
            Reading "The occupier may pass the Duke to its ally at any point before he fights, though not while a \
                battle is under way.",
            "The occupier of the world Ecaz also takes 2 spice from the bank in Spice Collection.",
        ],
        see: [DUKE_DISC, DUKE_REVIVAL, OCCUPATION_CHANGE, OCCUPATION_INCOME],
        rulings: [duke_tenure],
        sources: [Card, Reading],
        keywords: "ecaz homeworld, conquered, reward",
    }

    GRUMMAN_HIGH "grumman.high" {
        title: "Grumman high: add or remove a Terror token for spice",
        text: "While Grumman is high, Moritani may earn 4 spice once in each Spice Collection, by adding a Terror \
            token to a stronghold that has one or removing one from the board.",
        details: [
            "Grumman is high with 8 or more Moritani forces on it.",
            "An added token comes from Moritani's supply. It may go to a stronghold in the storm, but never to the \
                Hidden Mobile Stronghold.",
            "A removed token goes back to the supply, and may be used again from that turn's Mentat Pause.",
            "The 4 spice come from the bank. Moritani gets none if it declines, or if it has no token that it can add \
                or remove.",
            "No token is shown as it is added or removed, but everyone can see how many are in each stronghold.",
            "When a faction enters a stronghold that has several tokens, Moritani may reveal only one of them, of its \
                choice, and the rest stay.",
            "Moritani's usual placing of a token in the Mentat Pause is separate, and still needs a stronghold with no \
                Terror token.",
        ],
        see: [TERROR_PLACE, TERROR_TRIGGER, HOMEWORLD_COLLECTION_ORDER, GRUMMAN_LOW],
        rulings: [grumman_payment, grumman_removed_token, terror_stack],
        sources: [Card, Reading],
        keywords: "moritani homeworld advantage, stack",
    }

    GRUMMAN_LOW "grumman.low" {
        title: "Grumman low: Terror needs 3 forces to enter",
        text: "While Grumman is low or occupied, Moritani can reveal a Terror token only when 3 or more forces enter \
            that token's stronghold together.",
        example: "The Harkonnen have 5 forces in Carthag, where there is a Terror token, and ship in 2 more. Only 2 \
            entered, so Moritani cannot reveal the token.",
        details: [
            "Grumman is low with 7 or fewer Moritani forces on it.",
            "When fewer than 3 forces enter, Moritani cannot offer an alliance by Enemy of My Enemy either.",
            "Only the forces that enter together are counted. Forces that were already there count for nothing, and a \
                shipment and a move are not added up.",
            "Each starred force and each advisor counts as 1, and a No-Field token counts as 1 whatever it hides.",
            "The forces are counted as they enter, but Grumman's card is checked at the moment when the token would be \
                revealed.",
        ],
        see: [TERROR_TRIGGER, MORITANI_ENEMY_OF_MY_ENEMY, ENTRY_DEFINITION, GRUMMAN_HIGH],
        rulings: [occupied_side],
        sources: [Card, Reading],
        keywords: "moritani homeworld penalty",
    }

    GRUMMAN_OCCUPIED "grumman.occupied" {
        title: "Grumman occupied: safe from Terror",
        text: "While Grumman is occupied, Moritani cannot reveal a Terror token when the occupier or the occupier's \
            ally enters a stronghold.",
        details: [
            "Moritani cannot offer either of them an alliance by Enemy of My Enemy, and the token stays where it is.",
            "The occupier of Grumman also takes 2 spice from the bank in Spice Collection.",
        ],
        see: [TERROR_TRIGGER, MORITANI_ENEMY_OF_MY_ENEMY, GRUMMAN_LOW, OCCUPATION_INCOME],
        sources: [Card, Reading],
        keywords: "moritani homeworld, conquered, reward, immune",
    }
}
