//! Richese.

crate::catalog::rules::section! {
    richese "Richese";

    RICHESE_CACHE "richese.cache" {
        title: "Richese's cache of 10 cards",
        text: "Richese starts with a cache of 10 special Treachery cards, which are not part of its hand or of the \
            deck. When one of these cards is discarded, it goes to the ordinary discard pile.",
        details: [
            "The cards in the cache are Distrans, Juice of Sapho, Karama, Mirror Weapon, Nullentropy Box, Ornithopter, \
                Portable Snooper, Residual Poison, Semuta Drug and Stone Burner.",
        ],
        see: [RICHESE_CACHE_AUCTION, DECK_CACHE, RICHESE_SPECIAL_KARAMA],
        sources: [ChoamRulebook],
        keywords: "list, special cards, stash, separate deck, inventions, private stock",
    }

    RICHESE_BIDDING_ORDER "richese.bidding_order" {
        title: "The order of the Bidding phase with Richese",
        text: "With Richese in the game, the Bidding phase has an auction of a card from its cache, and Richese \
            announces beforehand whether that comes before or after the ordinary auctions. The cache card takes the \
            place of 1 ordinary card. In the Advanced game the Black Market comes before all of this, and a card sold \
            there takes the place of another.",
        example: "Richese sells a card on the Black Market, and 5 players then have room for a card. The Black Market \
            card and the cache card each replace 1, so 3 ordinary cards are auctioned.",
        details: [
            "The players who are able to bid are counted after the Black Market, and before Richese announces whether \
                the cache card goes first or last.",
            "The number of ordinary cards is the number of players able to bid, less 1 for the cache card and 1 more \
                if a Black Market card was sold. It is never below 0.",
            "If the cache card goes first, it is auctioned before the ordinary cards are drawn, and so before the \
                Ixians look at them.",
            Reading "A cache card that goes last is still auctioned when the ordinary auctions ended because everyone \
                passed.",
        ],
        see: [RICHESE_CACHE_AUCTION, RICHESE_BLACK_MARKET, BIDDING_DEAL, IXIANS_BIDDING],
        sources: [ChoamRulebook, Reading],
        keywords: "sequence, many cards, first or last",
    }

    RICHESE_CACHE_AUCTION "richese.cache_auction" {
        title: "Richese auctions a cache card every turn",
        text: "In each Bidding phase in which anyone has room for a card, Richese must auction 1 card from its cache, \
            if any are left. It picks the card, shows it to everyone and chooses a Once Around or a Silent auction.",
        details: [
            "Richese picks the card and the kind of auction only when the time for that auction comes, even if it goes \
                last.",
            "A Karama card played at the start of the Bidding phase stops the cache auction for that turn.",
            Reading "When there is no cache auction, because of a Karama card or an empty cache, the number of \
                ordinary cards is not reduced for it.",
            "With Homeworlds, a faction that occupies Richese's world picks the card instead. Richese still chooses \
                the time and the kind of auction.",
        ],
        see: [RICHESE_ONCE_AROUND, RICHESE_SILENT, RICHESE_BIDDING_ORDER, RICHESE_NO_BIDS, RICHESE_PAYMENT,
            RICHESE_OCCUPIED],
        sources: [ChoamRulebook, Reading],
        keywords: "sell, richese auction works, mandatory, offer, face up, types",
    }

    RICHESE_ONCE_AROUND "richese.once_around" {
        title: "Richese's Once Around auction",
        text: "In a Once Around auction, Richese picks a direction around the table. Starting next to Richese, each \
            player with room for a card has one chance to raise the bid or pass, and Richese comes last unless the \
            card is from its own Black Market, on which it does not bid. The highest bid wins.",
        example: "The Guild bids 2, the Emperor bids 3 and Richese passes. The Emperor buys the card for 3 spice, and \
            the Guild has no chance to bid again.",
        details: [
            Reading "Richese does not bid when the card is one that it is selling on the Black Market.",
        ],
        see: [RICHESE_CACHE_AUCTION, RICHESE_SILENT, RICHESE_NO_BIDS, RICHESE_PAYMENT],
        sources: [ChoamRulebook, Reading],
        keywords: "single bid, one round, clockwise, one chance",
    }

    RICHESE_SILENT "richese.silent" {
        title: "Richese's Silent auction",
        text: "In a Silent auction, every player with room for a card makes one secret bid, which may be 0. Richese \
            bids too, except on its own Black Market card. The bids are shown together, and the highest bidder wins \
            and alone pays, with a tie going to the player who is earlier in storm order.",
        example: "The Guild and the Emperor each bid 4, and Richese bids 1. The Guild is earlier in storm order than \
            the Emperor, so it pays 4 spice and takes the card. The others pay nothing.",
        details: [
            "If every bid is 0, nobody wins the auction.",
            Reading "Richese does not bid when the card is one that it is selling on the Black Market.",
        ],
        see: [RICHESE_CACHE_AUCTION, RICHESE_ONCE_AROUND, RICHESE_NO_BIDS, RICHESE_PAYMENT],
        sources: [ChoamRulebook, Reading],
        keywords: "sealed, blind, simultaneous bids, closed fist, hidden bid",
    }

    RICHESE_NO_BIDS "richese.no_bids" {
        title: "When nobody bids on Richese's cache card",
        text: "If nobody bids more than 0 for a card from the cache, Richese either takes it for free or removes it \
            from the game. Richese can take the card only if it has room in its hand.",
        see: [RICHESE_CACHE_AUCTION, RICHESE_BLACK_MARKET],
        sources: [ChoamRulebook],
        keywords: "unsold, everyone passes, all zero",
    }

    RICHESE_PAYMENT "richese.payment" {
        title: "Who is paid for the cards that Richese auctions",
        text: "When another faction buys a card from Richese's cache or Black Market, it pays Richese. When Richese \
            buys its own cache card, it pays the Emperor, or the bank if the Emperor is not in the game.",
        example: "The Guild is allied with Richese and wins a cache card for 8 spice, of which Richese pays 3. The \
            Guild's 5 go to Richese, and Richese's 3 go to the Emperor.",
        details: [
            "Allies may help each other pay for a cache or Black Market card.",
            Reading "Spice that Richese puts toward its ally's bid on one of these cards goes to the Emperor. It goes \
                to the bank if the Emperor is not in the game or is that ally.",
            "The Harkonnen draw their bonus card when they buy a cache or Black Market card.",
            "A Karama card cannot be used to take a cache or Black Market card, or to pay for one.",
            "With Homeworlds, a faction that occupies Richese's world gets half, rounded down, of what Richese is paid \
                for a cache card.",
        ],
        see: [RICHESE_CACHE_AUCTION, RICHESE_BLACK_MARKET, ALLIANCE_PAY, HARKONNEN_BONUS_CARD, KARAMA_BUY,
            RICHESE_OCCUPIED],
        rulings: [split_rounding],
        sources: [ChoamRulebook, Reading],
        keywords: "income, richese earns, money goes, proceeds",
    }

    RICHESE_BLACK_MARKET "richese.black_market" {
        title: "Black Market: Richese sells a card from its hand",
        text: "In the Advanced game, at the start of the Bidding phase, Richese may auction 1 Treachery card from its \
            hand, face down. It may say anything about the card, true or not, and it chooses ordinary bidding, a Once \
            Around auction or a Silent auction. The buyer pays Richese, and if nobody bids, Richese keeps the card.",
        details: [
            "The Atreides may look at the Black Market card.",
            Reading "Richese does not bid on its own Black Market card.",
            "If the Black Market used ordinary bidding, the turn to open the bidding passes on from there. The first \
                ordinary card is opened by the next player after the one who opened the Black Market.",
            "If the Black Market card is sold, 1 fewer ordinary card is auctioned in that phase.",
            "A Karama card can stop the Black Market for the turn.",
        ],
        see: [RICHESE_BIDDING_ORDER, RICHESE_PAYMENT, RICHESE_ONCE_AROUND, RICHESE_SILENT, BIDDING_OPENER],
        sources: [ChoamRulebook, Reading],
        keywords: "lie, bluff, sell own card, mystery card",
        advanced: true,
    }

    RICHESE_NO_FIELD_SHIP "richese.no_field_ship" {
        title: "Richese ships a No-Field token",
        text: "Richese has 3 No-Field tokens, which stand for 0, 3 and 5 forces. As its shipment, it may ship one of \
            them face down for the price of 1 force. The token's value is secret, and no forces leave the reserves \
            until it is revealed.",
        example: "Richese ships the token worth 5 to Carthag for 1 spice. To a territory that is not a stronghold, the \
            same token would cost 2.",
        details: [
            "A Karama card can stop Richese from using a No-Field token for that shipment.",
            Reading "If a Karama card stops the No-Field token, Richese may still make an ordinary shipment.",
            Reading "With Homeworlds, a No-Field token can be shipped only to Arrakis, and not to another faction's \
                world.",
            "With Homeworlds, while its own world is high, Richese may ship forces openly along with the token, and \
                pays for them as well.",
        ],
        see: [RICHESE_NO_FIELD_LIMITS, RICHESE_NO_FIELD_PRESENCE, RICHESE_NO_FIELD_REVEAL, RICHESE_NO_FIELD_BATTLE,
            HOMEWORLD_NO_FIELD, RICHESE_HIGH],
        rulings: [no_field_worlds],
        sources: [ChoamRulebook, Reading],
        keywords: "hidden, concealed, secret shipment, decoy, bluff, mystery token, no-field works, cost, nofield, \
            nf",
    }

    RICHESE_NO_FIELD_LIMITS "richese.no_field_limits" {
        title: "Limits on Richese's No-Field tokens",
        text: "Only 1 No-Field token may be on the board at a time, so Richese must reveal the one that is there \
            before another is shipped. The same token cannot be shipped twice in a row, whether for Richese or for its \
            ally.",
        example: "Richese ships the token worth 3 and later reveals it. The next token shipped must be the 0 or the 5, \
            and after that the 3 may be used again.",
        details: [
            "The No-Field token that was revealed last lies face up, so everyone knows which one cannot be shipped \
                next.",
        ],
        see: [RICHESE_NO_FIELD_SHIP, RICHESE_NO_FIELD_REVEAL, RICHESE_ALLIANCE_NO_FIELD],
        sources: [ChoamRulebook],
        keywords: "reuse, repeat, two at once, multiple, many, nofield, nf",
    }

    RICHESE_NO_FIELD_PRESENCE "richese.no_field_presence" {
        title: "Richese's hidden No-Field counts as 1 force",
        text: "While a No-Field token is face down, it counts as 1 Richese force for every purpose, even if it is the \
            0. It can move, it occupies its territory, it collects spice and it causes battles.",
        example: "The token worth 5 lies face down on 8 spice, and Richese occupies neither Arrakeen nor Carthag. The \
            token collects 2 spice as a single force would, and the 0 would collect the same.",
        details: [
            "A face down No-Field token may move alone or together with other Richese forces.",
            "A No-Field token that enters a territory sets off the same reactions as a force would, such as an \
                Ambassador or a Terror token.",
            "With Homeworlds, the No-Field token cannot move while Richese's world is low or occupied.",
        ],
        see: [RICHESE_NO_FIELD_SHIP, RICHESE_NO_FIELD_BATTLE, ENTRY_DEFINITION, RICHESE_LOW],
        sources: [ChoamRulebook],
        keywords: "zero, empty, unrevealed, hold stronghold, harvest, nofield, nf",
    }

    RICHESE_NO_FIELD_REVEAL "richese.no_field_reveal" {
        title: "Richese reveals a No-Field token",
        text: "Richese may reveal its No-Field token at any time in a turn before the Battle phase. It then puts as \
            many forces as the token shows from its reserves into the token's sector, or all its reserves if it has \
            fewer.",
        example: "Richese reveals the token worth 5 but has only 2 forces in reserves, so it places those 2.",
        details: [
            "Revealing a No-Field token is not a shipment, and does not count as entering the territory. It therefore \
                triggers no Ambassador or Terror token.",
            "If the storm or a worm would kill a No-Field token, it is revealed, and the forces that it brings go to \
                the Tanks.",
        ],
        see: [RICHESE_NO_FIELD_BATTLE, RICHESE_NO_FIELD_LIMITS, ENTRY_DEFINITION, HOMEWORLD_NO_FIELD],
        sources: [ChoamRulebook],
        keywords: "flip, turn over, uncover, not enough reserves, storm, nofield, nf",
    }

    RICHESE_NO_FIELD_BATTLE "richese.no_field_battle" {
        title: "Richese's No-Field token in a battle",
        text: "A No-Field token in a battle is revealed together with the Battle Plans. Richese may dial only the \
            forces that it will really have, which are those already there and those that its reserves can supply for \
            the token.",
        example: "In a Basic game, Richese has 2 forces and the token worth 5 in a battle, but only 3 forces in \
            reserves. The token will bring those 3, so Richese may dial up to 5.",
        details: [
            "With only the token worth 0 in the battle, Richese dials 0, but still plays a leader and may play \
                cards.",
            "The Atreides may not use Prescience to ask for the number dialed by a side that has a No-Field token in \
                the battle.",
            Reading "A No-Field token hides only its own side's dial, so Atreides who are allied with Richese may \
                still ask for the number that Richese's opponent dials.",
            Reading "If Ecaz is Richese's ally and fights for them both under Occupy, Ecaz is told the token's \
                value.",
        ],
        see: [RICHESE_NO_FIELD_REVEAL, BATTLE_DIAL, ATREIDES_PRESCIENCE, ECAZ_OCCUPY_BATTLE],
        sources: [ChoamRulebook, Reading],
        keywords: "attacked, combat, zero token, dial, nofield, nf",
    }

    RICHESE_ALLIANCE_NO_FIELD "richese.alliance_no_field" {
        title: "Richese's ally may ship with a No-Field token",
        text: "With Richese's consent, its ally may use an available No-Field token for its own shipment from off the \
            planet. The token is revealed at once, and that many of the ally's forces land. The whole shipment costs 1 \
            spice to a stronghold, or 2 spice to any other territory.",
        example: "The Emperor is allied with Richese and uses the token worth 5. It lands 5 forces in Carthag for 1 \
            spice.",
        details: [
            "The Fremen cannot use a No-Field token, because they do not ship from off the planet.",
            "If the ally has fewer forces in reserves than the token shows, all of them land.",
            "Either ally may pay for the shipment. The spice goes to the Guild or the bank, as for any shipment.",
            "The ally cannot use the token that was shipped last, or any token while one is still face down on the \
                board.",
            "A Karama card can stop the ally from using a token for that shipment.",
            Reading "With Homeworlds, the ally can use a token only to ship to Arrakis, and not to another faction's \
                world.",
        ],
        see: [RICHESE_NO_FIELD_SHIP, RICHESE_NO_FIELD_LIMITS, SHIPMENT_PRICE],
        rulings: [no_field_worlds],
        sources: [ChoamRulebook, Reading],
        keywords: "alliance advantage, ally benefit, lend, borrow",
    }

    RICHESE_ALLIANCE_GIFT "richese.alliance_gift" {
        title: "Richese may give its ally a Richese card",
        text: "At any time, Richese may give its ally a Richese Treachery card from its hand, if the ally has room for \
            it. The other players do not see the card.",
        details: [
            "A Richese Treachery card is one of the 10 that start in the cache. Richese must have it in hand, and \
                cannot give it straight from the cache.",
            "A Karama card can stop the gift, and the card then stays in Richese's hand.",
        ],
        see: [RICHESE_CACHE, ALLIANCE_LIMITS, RICHESE_ALLIANCE_NO_FIELD],
        sources: [ChoamRulebook],
        keywords: "alliance advantage, ally benefit, gift, pass",
    }

    RICHESE_FREMEN_VICTORY "richese.fremen_victory" {
        title: "Richese in Tuek's Sietch stops the Fremen victory",
        text: "The Fremen cannot win their special victory at the end of the game if Richese has forces in Tuek's \
            Sietch. Richese counts for this just as the Atreides, the Harkonnen and the Emperor do.",
        see: [FREMEN_VICTORY_TEST, FREMEN_VICTORY],
        sources: [ChoamRulebook],
    }

    RICHESE_SPECIAL_KARAMA "richese.special_karama" {
        title: "Richese special Karama: buy a card from the cache",
        text: "In the Advanced game, once per game and at any time, Richese may spend a Karama card and pay 3 spice to \
            take any card from its cache into its hand. The other players do not see which card it takes.",
        details: [
            Reading "The 3 spice go to the Emperor, or to the bank if the Emperor is not in the game.",
            Reading "Richese may do this with a full hand, because the Karama card that it spends makes room.",
        ],
        see: [RICHESE_CACHE, EXPANSIONS_SPECIAL_KARAMA],
        sources: [ChoamRulebook, Reading],
        keywords: "purchase, secretly pick",
        advanced: true,
    }
}
