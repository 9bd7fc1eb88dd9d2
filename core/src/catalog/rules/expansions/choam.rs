//! CHOAM.

crate::catalog::rules::section! {
    choam "CHOAM";

    CHOAM_CHARITY "choam.charity" {
        title: "CHOAM takes an income and pays the charity",
        text: "At the start of the CHOAM Charity phase, before anyone claims charity, the CHOAM faction takes 2 spice \
            from the bank for each faction in the game, itself included. CHOAM then pays the other factions' charity \
            out of its own spice.",
        example: "In a game of 6 factions, CHOAM takes 12 spice. A faction with no spice then claims charity, and \
            CHOAM pays it 2.",
        details: [
            "In the Advanced game, CHOAM also pays the charity that the Bene Gesserit take every turn.",
            Reading "If CHOAM cannot pay a claim in full, the bank pays the rest.",
            "A Karama card can stop CHOAM's income for the turn. The bank then pays every claim, and CHOAM may claim \
                ordinary charity if it has 0 or 1 spice.",
            "CHOAM's Inflation token can double or cancel both its income and the charity.",
        ],
        see: [CHARITY_CLAIM, CHOAM_INFLATION_EFFECT, BENE_GESSERIT_CHARITY, HOMEWORLD_LOW_CHARITY],
        sources: [ChoamRulebook, Reading],
        keywords: "choam faction earns, makes money, revenue, per player, funds charity",
    }

    CHOAM_REVIVAL "choam.revival" {
        title: "CHOAM revives any number of forces at 1 spice each",
        text: "In the Revival phase, CHOAM may revive any number of its forces, and pays 1 spice for each. It revives \
            its leaders under the usual rules.",
        example: "CHOAM revives 7 forces. With no free revival, it pays 7 spice.",
        details: [
            "A Karama card can stop this for the turn. CHOAM then pays 2 spice per force and may revive only 3, or 5 \
                if the Tleilaxu raise its limit.",
        ],
        see: [REVIVAL_LIMIT, REVIVAL_PRICE, CHOAM_AUDITOR, TLEILAXU_RAISE_LIMIT],
        sources: [ChoamRulebook],
        keywords: "unlimited, cost, cheap, price",
    }

    CHOAM_SELL_DUPLICATES "choam.sell_duplicates" {
        title: "CHOAM sells duplicate cards for 3 spice",
        text: "At the end of any phase, CHOAM may show Treachery cards from its hand that have the same name and \
            discard the spare copies, keeping 1. It takes 3 spice from the bank for each card discarded.",
        example: "CHOAM shows 3 Shields, discards 2 of them and takes 6 spice.",
        details: [
            "Cards that are only similar do not match. A Snooper and a Shield Snooper are not duplicates.",
            "A Karama card can stop a sale. The card stays in CHOAM's hand and cannot be sold in that phase.",
        ],
        see: [CHOAM_SELL_WORTHLESS, CHOAM_SPECIAL_KARAMA],
        sources: [ChoamRulebook],
        keywords: "identical, pair, cash in, two of same card, matching",
    }

    CHOAM_SELL_WORTHLESS "choam.sell_worthless" {
        title: "CHOAM sells Worthless cards for 2 spice",
        text: "At the end of any phase, CHOAM may discard Worthless cards from its hand and take 2 spice from the bank \
            for each. With Homeworlds, it cannot do so while Tupile is high.",
        details: [
            "A Karama card can stop a sale. The card stays in CHOAM's hand and cannot be sold in that phase.",
        ],
        see: [CHOAM_WORTHLESS_EFFECTS, CHOAM_SELL_DUPLICATES, TUPILE_HIGH],
        sources: [ChoamRulebook, Card],
        keywords: "cash in, junk for money, redeem",
    }

    CHOAM_WORTHLESS_EFFECTS "choam.worthless_effects" {
        title: "CHOAM plays Worthless cards for their effects",
        text: "Instead of selling a Worthless card, CHOAM may discard it for a special effect, and gains no spice for \
            it. Each Worthless card has its own effect and its own time to be played.",
        details: [
            "For CHOAM, Baliset blocks a move, Jubba Cloak shelters forces from the storm, and Kull Wahad blocks a \
                Karama card.",
            "For CHOAM, Kulon lengthens a move, La La La stops a free revival, and Trip to Gamont sends a force back \
                to its reserves.",
            "CHOAM's ally cannot use Worthless cards for these effects.",
            "A Karama card can stop the effect. The Worthless card stays in CHOAM's hand and cannot be used for its \
                effect in that phase.",
        ],
        see: [CHOAM_BALISET, CHOAM_JUBBA_CLOAK, CHOAM_KULL_WAHAD, CHOAM_KULON, CHOAM_LA_LA_LA, CHOAM_TRIP_TO_GAMONT,
            CHOAM_SELL_WORTHLESS],
        sources: [ChoamRulebook],
        keywords: "list, worthless abilities, special uses, powers",
    }

    CHOAM_BALISET "choam.baliset" {
        title: "CHOAM's Baliset: block a move",
        text: "In the Shipment and Movement phase, CHOAM may discard Baliset to stop one player from moving forces \
            into one territory that CHOAM occupies. That player may still ship forces into the territory.",
        details: [
            Reading "The Baliset keeps that player from moving into the territory for the rest of the phase.",
            "CHOAM may play Baliset as the move is announced, and the player may then choose a different move.",
        ],
        see: [CHOAM_WORTHLESS_EFFECTS, CARD_BALISET, ENTRY_PREVENT],
        sources: [ChoamRulebook, Reading],
        keywords: "prevent movement, keep out",
    }

    CHOAM_JUBBA_CLOAK "choam.jubba_cloak" {
        title: "CHOAM's Jubba Cloak: survive the storm",
        text: "As the storm moves, CHOAM may discard Jubba Cloak to protect its forces in one territory. Those forces \
            survive that one move of the storm.",
        details: [
            "The Jubba Cloak does not protect other factions' forces or the spice in the territory.",
        ],
        see: [CHOAM_WORTHLESS_EFFECTS, CARD_JUBBA_CLOAK, STORM_DAMAGE],
        sources: [ChoamRulebook],
        keywords: "storm protection, shelter",
    }

    CHOAM_KULL_WAHAD "choam.kull_wahad" {
        title: "CHOAM's Kull Wahad: block a Karama",
        text: "When another player tries to play a Karama card, CHOAM may discard Kull Wahad to stop it. That player \
            keeps the Karama card, but cannot play any Karama for the rest of the phase.",
        details: [
            "That the player keeps the Karama card rests on an answer from a designer of the game.",
            Reading "Kull Wahad also blocks a special Karama power, and a Worthless card that the Bene Gesserit play \
                as a Karama.",
            Reading "The blocked player cannot stop Kull Wahad with a second Karama card. Only a different player can \
                stop it.",
        ],
        see: [CHOAM_WORTHLESS_EFFECTS, CARD_KULL_WAHAD, CARD_KARAMA, BENE_GESSERIT_WORTHLESS_KARAMA],
        sources: [ChoamRulebook, Reading],
        keywords: "counter, cancel",
    }

    CHOAM_KULON "choam.kulon" {
        title: "CHOAM's Kulon: move 1 territory farther",
        text: "When CHOAM makes its own move, it may discard Kulon to move those forces 1 territory farther than it \
            otherwise could.",
        example: "With Kulon, CHOAM moves up to 2 territories, or up to 4 if it has ornithopters.",
        details: [
            Reading "The extra territory from Kulon is added on top of the range that ornithopters give.",
        ],
        see: [CHOAM_WORTHLESS_EFFECTS, CARD_KULON, MOVEMENT_RANGE, MOVEMENT_ORNITHOPTERS],
        sources: [ChoamRulebook, Reading],
        keywords: "extra movement, further, range",
    }

    CHOAM_LA_LA_LA "choam.la_la_la" {
        title: "CHOAM's La La La: stop a free revival",
        text: "In the Revival phase, CHOAM may discard La La La to take away one player's free revival for that phase. \
            The card does not stop that player from paying for revivals.",
        details: [
            "The Fremen cannot pay for force revivals unless the Tleilaxu raise their limit, so La La La usually \
                leaves them with none.",
        ],
        see: [CHOAM_WORTHLESS_EFFECTS, CARD_LA_LA_LA, REVIVAL_PRICE, FREMEN_REVIVAL],
        sources: [ChoamRulebook],
        keywords: "lalala, deny, block",
    }

    CHOAM_TRIP_TO_GAMONT "choam.trip_to_gamont" {
        title: "CHOAM's Trip to Gamont: send a force home",
        text: "In the Mentat Pause, before victory is checked, CHOAM may discard Trip to Gamont to send 1 force of \
            another player back to that player's reserves.",
        details: [
            "CHOAM chooses the force and the sector that it is taken from. It may choose a force that is in the \
                storm.",
            "If CHOAM chooses a No-Field token, the token is revealed first. It then loses 1 force, if it has any.",
            Reading "In the Advanced game with Homeworlds, an ordinary force of the Emperor's returns to Kaitain, and \
                a Sardaukar returns to Salusa Secundus.",
        ],
        see: [CHOAM_WORTHLESS_EFFECTS, CARD_TRIP_TO_GAMONT, MENTAT_CHECK, RICHESE_NO_FIELD_REVEAL],
        rulings: [emperor_returns],
        sources: [ChoamRulebook, Reading],
        keywords: "remove enemy troop, bounce, banish",
    }

    CHOAM_INFLATION "choam.inflation" {
        title: "Inflation: CHOAM places its token",
        text: "Once per game, in a Mentat Pause, CHOAM may set out its Inflation token to show Double or Cancel, which \
            doubles or cancels the next turn's CHOAM Charity. At the next Mentat Pause the token flips, and its other \
            side applies for one more turn. At the Mentat Pause after that, it leaves the game.",
        example: "CHOAM sets out Double in the Mentat Pause of turn 3. Charity is doubled on turn 4 and canceled on \
            turn 5, and the token leaves the game in the Mentat Pause of turn 5.",
        details: [
            "A Karama card can stop CHOAM from setting out the Inflation token, but can never stop the token from \
                flipping.",
            Reading "If a Karama card stops CHOAM from setting out the Inflation token, CHOAM keeps it for a later \
                turn.",
        ],
        see: [CHOAM_INFLATION_EFFECT, CHOAM_CHARITY],
        sources: [ChoamRulebook, Reading],
        keywords: "use inflation, play, timing, duration, flip, works",
    }

    CHOAM_INFLATION_EFFECT "choam.inflation_effect" {
        title: "Inflation: what Double and Cancel do",
        text: "While CHOAM's Inflation token shows Double, every charity payment is doubled, CHOAM's own income \
            included, and nobody may make a bribe. While it shows Cancel, nobody gets charity, and CHOAM does not get \
            its income in that phase.",
        example: "Under Double in a game of 6 factions, CHOAM takes 24 spice instead of 12. A faction with no spice is \
            paid 4, and a faction with 1 spice is paid 2.",
        details: [
            "In the Advanced game, Double also doubles the charity that the Bene Gesserit take every turn, from 2 \
                spice to 4.",
            Reading "Double does not change who qualifies for charity, and only doubles what each would have been \
                paid. A faction with 0 spice gets 4, and a faction with 1 spice gets 2.",
        ],
        see: [CHOAM_INFLATION, CHOAM_CHARITY, CHARITY_CLAIM, BRIBE_DEAL],
        sources: [ChoamRulebook, Reading],
        keywords: "doubled charity, no charity, bribes banned",
    }

    CHOAM_FORCE_PAYMENTS "choam.force_payments" {
        title: "CHOAM takes half the spice paid for forces in battle",
        text: "In the Advanced game, CHOAM takes half, rounded down, of the spice that each other player pays to \
            support forces in a battle. It takes nothing from a battle in which a traitor is revealed.",
        example: "One side pays 5 spice for its forces and the other pays 3. CHOAM takes 2 from the first payment and \
            1 from the second, and the other 5 spice go to the bank.",
        details: [
            "Each player's payment is halved and rounded down separately.",
            "Spice that CHOAM itself pays, for its own forces or its ally's, all goes to the bank.",
            "A Karama card can stop CHOAM from taking anything from one battle.",
        ],
        see: [COMBAT_SUPPORT, COMBAT_PAY, CHOAM_ALLIANCE_SUPPORT],
        sources: [ChoamRulebook],
        keywords: "income, cut, share, combat spice, tax",
        advanced: true,
    }

    CHOAM_AUDITOR "choam.auditor" {
        title: "The Auditor is CHOAM's sixth leader",
        text: "In the Advanced game, CHOAM has a sixth leader, the Auditor, who has a strength of 2 and a Traitor \
            card. CHOAM may revive the Auditor no matter how many of its leaders are dead, as its one leader revival \
            for the turn.",
        details: [
            "The Harkonnen cannot capture the Auditor, and the Tleilaxu cannot make the Auditor a ghola.",
            "The Auditor never lies face down in the Tanks, even after dying more than once.",
            Reading "The Auditor does not count toward the 5 dead leaders that CHOAM needs before it can revive \
                leaders in the usual way.",
        ],
        see: [CHOAM_AUDIT, REVIVAL_LEADER, REVIVAL_LEADER_OPEN],
        sources: [ChoamRulebook, Reading],
        keywords: "extra leader, accountant, revive auditor",
        advanced: true,
    }

    CHOAM_AUDIT "choam.audit" {
        title: "CHOAM's Auditor looks at the opponent's cards",
        text: "In the Advanced game, after a battle in which the Auditor was its leader, CHOAM may privately look at 2 \
            random Treachery cards from the opponent's hand, or at 1 if the Auditor died. The opponent may first \
            prevent this by paying CHOAM 1 spice for each card that it would see.",
        example: "The Auditor survives, and the opponent holds 3 cards that it did not play. The opponent either pays \
            CHOAM 2 spice or lets it see 2 of them. With only 1 such card, the price would be 1 spice.",
        details: [
            "CHOAM may audit whether it won or lost the battle.",
            "Cards that the opponent played in that battle are left out of the audit.",
            "The opponent must buy off the whole audit or none of it, and pays only for the cards that CHOAM would \
                really see.",
            "A Karama card can stop the audit.",
        ],
        see: [CHOAM_AUDITOR, AFTER_BATTLE_AUDIT],
        rulings: [auditor_traitor],
        sources: [ChoamRulebook],
        keywords: "peek, inspect, audit, spy, see hand, pay off",
        advanced: true,
    }

    CHOAM_ALLIANCE_TRADE "choam.alliance_trade" {
        title: "CHOAM may trade a card with its ally",
        text: "Once per turn, at the end of any phase, CHOAM and its ally may agree to trade 1 Treachery card for 1. \
            The other players do not see the cards.",
        details: [
            "A Karama card can stop the trade.",
        ],
        see: [ALLIANCE_LIMITS, CHOAM_ALLIANCE_SUPPORT],
        sources: [ChoamRulebook],
        keywords: "alliance advantage, ally benefit, swap, exchange",
    }

    CHOAM_ALLIANCE_SUPPORT "choam.alliance_support" {
        title: "CHOAM may pay for its ally's forces in battle",
        text: "In the Advanced game, CHOAM may pay some or all of the spice that supports its ally's forces in a \
            battle.",
        details: [
            "The spice that CHOAM pays for its ally's forces all goes to the bank, and CHOAM does not take half of it \
                back.",
            "A Karama card can stop CHOAM from paying for its ally in one battle.",
        ],
        see: [COMBAT_SUPPORT, CHOAM_FORCE_PAYMENTS, CHOAM_ALLIANCE_TRADE],
        sources: [ChoamRulebook],
        keywords: "alliance advantage, ally benefit, fund, combat spice",
        advanced: true,
    }

    CHOAM_SPECIAL_KARAMA "choam.special_karama" {
        title: "CHOAM special Karama: sell any cards for 3 each",
        text: "In the Advanced game, once per game and at any time, CHOAM may spend a Karama card to discard any \
            number of other Treachery cards from its hand. It takes 3 spice from the bank for each of those cards.",
        example: "CHOAM spends a Karama card and discards a Shield and 2 Worthless cards. It takes 9 spice, and \
            nothing for the Karama card itself.",
        details: [
            "Worthless cards may be among those discarded, and they also bring 3 spice each.",
        ],
        see: [EXPANSIONS_SPECIAL_KARAMA, CHOAM_SELL_WORTHLESS, CHOAM_SELL_DUPLICATES],
        sources: [ChoamRulebook],
        keywords: "cash in, liquidate, dump hand",
        advanced: true,
    }
}
