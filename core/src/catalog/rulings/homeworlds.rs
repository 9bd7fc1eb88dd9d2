//! The disputed points of the Homeworlds module.

super::rulings! {
    occupation_expiry: OccupationExpiry "How long a claim to occupy a world lasts"
        "How long does a faction's claim to occupy a Homeworld last once its forces there leave, die or are joined by \
        another faction's?" {
        RestOfTurn "rest_of_turn" [Print, QuintineDune] "A claim to occupy a Homeworld lasts until the turn is over, \
            whatever happens to the faction's forces there. As the next turn starts, every faction with forces on \
            another faction's world gains a new claim to it, alone or not.",
        LastForceLeaves "last_force_leaves" [RevisedRulebook] "A claim to occupy a Homeworld lasts from turn to turn, \
            until the faction has no forces left on that world. At the end and the start of a turn, a faction gains a \
            claim only if it is alone on the world.",
        WhileAlone "while_alone" [] "A claim to occupy a Homeworld ends as soon as the faction has no forces there or \
            shares the world with anyone, even the faction whose home it is. At the end and the start of a turn, a \
            faction gains a claim only if it is alone on the world.",
        UntilRetaken "until_retaken" [TreacheryOnline] "A claim to occupy a Homeworld lasts until the turn is over, or \
            until the faction whose home it is stands there alone. At the end and the start of a turn, a faction keeps \
            or gains a claim only if it is alone on the world.",
    } "A designer's answer, which Dune Zone follows, is close to letting a claim last until the last force leaves. \
        During a turn, treachery.online looks at a world only after a battle on it, a shipment to it or a shipment \
        home from it, so a claim can begin or end later there than here."

    occupation_rivals: OccupationRivals "Who occupies a world that several factions claim"
        "Which faction is the occupier when several have claims to the same Homeworld at once?" {
        Latest "latest" [TreacheryOnline] "When several factions have claims to a Homeworld, the occupier is the one \
            that most recently gained or renewed its claim. A faction renews its claim whenever it is alone on the \
            world.",
        First "first" [] "When several factions have claims to a Homeworld, the occupier is the one whose present \
            claim began earliest. Renewing a claim makes no difference.",
        AllPaid "all_paid" [] "When several factions have claims to a Homeworld, each takes the world's spice from the \
            bank in Spice Collection. The occupier is the one that most recently gained or renewed its claim, which a \
            faction does whenever it is alone there. Only the occupier gets the card's occupied effect and any share \
            of payments.",
    }

    occupied_side: OccupiedSide "An occupied world that returns to high population"
        "What happens when a faction has enough forces at home for its Homeworld to be high again, while the world \
        still has an occupier?" {
        Both "both" [] "An occupied Homeworld turns high when its own faction has enough forces there. Its high effect \
            and high battle number then apply, and the extra free revival and charity of a low world stop. Its low \
            effect and its occupied effect still apply as well.",
        ForcedLow "forced_low" [] "An occupied Homeworld is low in every respect, however many forces its own faction \
            has there. It uses its low battle number, and still gives any extra free revival and charity that it gives \
            when low.",
        HighLiberates "high_liberates" [] "As soon as a Homeworld is high, every claim to occupy it ends. Nobody can \
            gain a claim to it while it stays high.",
    } "No option is quite the way of treachery.online. There the side follows the population, as it does by default \
        here, but once the world is high its low effect ends and the occupier no longer takes a share of payments. The \
        other occupied effects stay."

    duke_tenure: DukeTenure "How long the occupier of Ecaz keeps Duke Vidal"
        "For how long does occupying the world of Ecaz give a faction Duke Vidal, and what happens to him when the \
        occupation ends?" {
        WhileOccupier "while_occupier" [] "The occupier of the world of Ecaz, or the ally to which it gives Duke \
            Vidal, keeps him through any number of battles. When the occupier changes, he goes to the new one, or is \
            set aside if there is none. If an ally holds him and that alliance ends, he goes to the occupier.",
        OneBattleATurn "one_battle_a_turn" [QuintineDune] "The occupier of the world of Ecaz, or the ally to which it \
            gives Duke Vidal, has him for one battle a turn. He is set aside after that battle or at the end of the \
            turn, and is given out again as the next turn starts, but never in a turn in which he has fought. When the \
            occupier changes, he goes to the new one, or is set aside if there is none. If an ally holds him and that \
            alliance ends, he goes to the occupier.",
        UntilUsed "until_used" [] "The occupier of the world of Ecaz, or the ally to which it gives Duke Vidal, keeps \
            him through any number of battles. He goes to any new occupier, and goes back to the occupier if an ally \
            holds him and that alliance ends. If the occupation ends with no new occupier, his holder keeps him until \
            he has fought one battle or another power takes him.",
        OccupierOnly "occupier_only" [TreacheryOnline] "The occupier of the world of Ecaz keeps Duke Vidal through any \
            number of battles, and cannot give him to its ally. When the occupier changes, he goes to the new one, or \
            is set aside if there is none.",
    }

    split_rounding: SplitRounding "Rounding a halved payment that two allies share"
        "When a low or occupied Homeworld lets its faction keep only half of a payment, how is that half rounded if \
        two allies each pay a part?" {
        PerPayment "per_payment" [TreacheryOnline, QuintineDune] "When two allies share a payment for a card or \
            shipment, and a low or occupied Homeworld lets its faction keep only half, all that is due to that faction \
            is added up and halved once, rounding up. If each ally pays 1 spice, the faction keeps 1.",
        PerPayer "per_payer" [] "When two allies share a payment for a card or shipment, and a low or occupied \
            Homeworld lets its faction keep only half, each ally's part is halved separately, rounding up. If each \
            ally pays 1 spice, the faction keeps 2.",
    }

    southern_spice: SouthernSpice "The spice for occupying Southern Hemisphere"
        "How much spice does the occupier of Southern Hemisphere take from the bank in Spice Collection?" {
        Two "two" [QuintineDune] "Southern Hemisphere pays its occupier 2 spice from the bank in each Spice \
            Collection.",
        None "none" [TreacheryOnline, DuneZone, Landsraad] "Southern Hemisphere pays its occupier no spice from the \
            bank. The occupier still takes its share of what the Fremen collect.",
    }

    salusa_at_two: SalusaAtTwo "Salusa Secundus with exactly 2 Sardaukar"
        "In the Advanced game, is Salusa Secundus high or low when exactly 2 Sardaukar are on it?" {
        High "high" [TreacheryOnline, QuintineDune] "Salusa Secundus is high with exactly 2 Sardaukar on it.",
        Low "low" [] "Salusa Secundus is low with exactly 2 Sardaukar on it, and needs 3 to be high.",
        Unchanged "unchanged" [Designer] "With exactly 2 Sardaukar on it, Salusa Secundus stays on the side that it \
            already shows. It turns low with 1 or none, and high with 3 or more.",
    }

    threshold_timing: ThresholdTiming "A revival that turns a world high"
        "If a revival itself turns Southern Hemisphere or Tleilax high, may that world's high effect be used to place \
        the forces just revived?" {
        After "after" [QuintineDune] "A revival that itself turns Southern Hemisphere or Tleilax high may use that \
            world's high effect to place the revived forces. What counts is the side that the card shows once they are \
            in reserves.",
        Before "before" [TreacheryOnline] "A revival that itself turns Southern Hemisphere or Tleilax high cannot use \
            that world's high effect to place the revived forces. What counts is the side that the card showed before \
            the revival.",
    }

    low_revival_limit: LowRevivalLimit "Whether a low world raises the revival limit"
        "Does the extra free revival that a low Homeworld gives also raise the limit on forces revived in a turn?" {
        AtLeastFree "at_least_free" [] "While a low Homeworld gives you an extra free revival, your revival limit is \
            your usual limit or your number of free revivals, whichever is larger. With their worlds low, the Atreides \
            revive at most 3 forces and the Fremen 4, all for free.",
        PlusOne "plus_one" [TreacheryOnline] "While a low Homeworld gives you an extra free revival, your usual \
            revival limit rises by 1. With Caladan low, the Atreides revive 3 forces for free and may buy a fourth. \
            It adds nothing to the limit that the Recruits card sets.",
    }

    emperor_returns: EmperorReturns "Which world the Emperor's forces return to"
        "In the Advanced game, which world do the Emperor's forces go to when they return to reserves without being \
        revived, as through a Face Dancer, Harass and Withdraw or Trip to Gamont?" {
        ByType "by_type" [TreacheryOnline] "In the Advanced game, when the Emperor's forces are sent back to reserves \
            without being revived, ordinary forces go to Kaitain and Sardaukar go to Salusa Secundus.",
        EmperorPicks "emperor_picks" [] "In the Advanced game, when the Emperor's forces are sent back to reserves \
            without being revived, the Emperor divides them as it likes between Kaitain and Salusa Secundus.",
        Kaitain "kaitain" [] "In the Advanced game, when the Emperor's forces are sent back to reserves without being \
            revived, they all go to Kaitain, even the Sardaukar.",
    }

    ix_bonus: IxBonus "How many free Suboids a high Ix gives"
        "How many Suboids do the Ixians revive for free when they pay to revive Cyborgs while Ix is high?" {
        PerElite "per_elite" [] "While Ix is high, the Ixians revive 2 Suboids for free with each Cyborg that they pay \
            to revive. These Suboids count toward neither their revival limit nor their usual free revivals.",
        OnceATurn "once_a_turn" [] "While Ix is high, the Ixians revive 2 Suboids for free only once a turn, with the \
            first Cyborg that they pay to revive. These Suboids count toward neither their revival limit nor their \
            usual free revivals.",
        WithinLimit "within_limit" [] "While Ix is high, the Ixians revive 2 Suboids for free with each Cyborg that \
            they pay to revive. These Suboids count toward their revival limit, so only as many return as fit within \
            it.",
        PerRevival "per_revival" [TreacheryOnline] "While Ix is high, the Ixians revive 2 Suboids for free each time \
            that they pay to revive Cyborgs, however many Cyborgs they pay for at once. These Suboids count toward \
            neither their revival limit nor their usual free revivals.",
    }

    garrison_departure: GarrisonDeparture "Shipping from another faction's world to Arrakis"
        "Who may ship forces from another faction's Homeworld to Arrakis without an offer that the Guild makes while \
        Junction is high?" {
        GuildOnly "guild_only" [] "Unless the Guild offers a shipment while Junction is high, only the Guild may ship \
            forces from another faction's Homeworld to Arrakis, and it does so as a cross-shipment. Without such an \
            offer, other factions can only ship such forces on to another world that is not their own.",
        Anyone "anyone" [] "Any faction may ship its forces from another faction's Homeworld to Arrakis, under the \
            usual rules for where a shipment can land. The Fremen pay for this like everyone else.",
        GuildAndAlly "guild_and_ally" [TreacheryOnline] "Unless the Guild offers a shipment while Junction is high, \
            only the Guild and its ally may ship forces away from another faction's Homeworld, whether to Arrakis or \
            on to another world. Other factions' forces must stay where they are.",
    } "On treachery.online, the Fremen also need to be the Guild's ally, or to have its offer, to ship their reserves \
        to another world."

    homeworld_fare: HomeworldFare "Who is paid for shipments to and from the worlds"
        "Who is paid for a shipment that ends on a Homeworld, that starts from another faction's Homeworld, or that \
        starts on Arrakis by the Guild's Junction offer?" {
        Bank "bank" [QuintineDune] "The bank is paid for a shipment that ends on a Homeworld, that starts from another \
            faction's Homeworld, or that starts on Arrakis by the Guild's Junction offer. This holds whoever provides \
            the spice.",
        Guild "guild" [TreacheryOnline] "If the Guild is playing, it is paid for a shipment that ends on a Homeworld, \
            that starts from another faction's Homeworld, or that starts on Arrakis by its Junction offer. As with an \
            ordinary shipment, it keeps only half, rounded up, while Junction is low or occupied. Whatever the Guild \
            itself pays goes to the bank.",
    }

    no_field_worlds: NoFieldWorlds "Shipping a No-Field to another faction's world"
        "May a No-Field token be shipped to another faction's Homeworld?" {
        ArrakisOnly "arrakis_only" [] "A No-Field token can be shipped only to Arrakis, and never to another faction's \
            Homeworld.",
        Allowed "allowed" [TreacheryOnline] "A No-Field token may be shipped to another faction's Homeworld for the \
            price of 1 force. Until it is revealed, it counts as 1 force there for battles, for claims to occupy the \
            world and for Tupile's low effect, and it cannot be shipped onward. When it is revealed, its forces come \
            from reserves as usual, all at once. A token worth 0 leaves nothing there once any battle in progress is \
            over.",
    }

    battle_order: BattleOrder "When battles on Homeworlds are fought"
        "When are battles on Homeworlds fought, and who is the aggressor in them?" {
        StormOrder "storm_order" [TreacheryOnline] "Battles on Homeworlds are fought along with those on Arrakis. The \
            faction earlier in storm order is the aggressor, whether or not the world is its own, and it chooses the \
            order of all its battles and opponents.",
        WorldsLast "worlds_last" [] "Battles on Homeworlds are fought after every battle on Arrakis, in a second pass \
            through storm order. The faction earlier in storm order is the aggressor, whether or not the world is its \
            own, and it chooses the order of its battles and opponents.",
        InvaderAttacks "invader_attacks" [] "Battles on Homeworlds are fought along with those on Arrakis, in storm \
            order, but a faction never starts a battle on its own world. The invader chooses that battle on its own \
            turn, is the aggressor and wins ties. Between two invaders, the one earlier in storm order is the \
            aggressor.",
    }

    caladan_number: CaladanNumber "Caladan's battle number while it is high"
        "What is Caladan's battle number while it is high, given that its card says 2 and an example in the rulebook \
        says 3?" {
        CardTwo "card_two" [Print, TreacheryOnline, QuintineDune] "Caladan's battle number is 2 while it is high, as \
            its card says.",
        ExampleThree "example_three" [PrintedExample] "Caladan's battle number is 3 while it is high, both for what \
            the Atreides add in a battle there and for the forces that they lose in an explosion there. It is still 2 \
            while Caladan is low.",
    }

    giedi_shared_lot: GiediSharedLot "Giedi Prime's bonus when Ecaz takes all the spice"
        "If the Harkonnen and their ally Ecaz collect in the same desert territory and the Harkonnen's share is 0, \
        does that earn the 2 spice of a high Giedi Prime?" {
        OwnShare "own_share" [TreacheryOnline, QuintineDune] "Desert spice that the Harkonnen collect together with \
            their ally Ecaz earns the 2 spice of a high Giedi Prime only if the Harkonnen end up with at least 1 spice \
            of it.",
        AnyLot "any_lot" [] "Desert spice that the Harkonnen collect together with their ally Ecaz earns the 2 spice \
            of a high Giedi Prime if the two collect at least 1 spice there, even when Ecaz takes it all.",
    }

    grumman_payment: GrummanPayment "What earns the 4 spice of a high Grumman"
        "What must Moritani do in Spice Collection to take the 4 spice of a high Grumman?" {
        EitherOperation "either_operation" [DuneZone] "While Grumman is high, Moritani takes 4 spice in Spice \
            Collection only if it adds or removes a Terror token. It takes nothing if it declines or can do neither.",
        RemovalOnly "removal_only" [TreacheryOnline] "While Grumman is high, Moritani takes 4 spice in Spice \
            Collection only if it removes a Terror token. Adding a token pays nothing.",
        Always "always" [] "If Grumman is high when its effect comes up in Spice Collection, Moritani takes 4 spice \
            whether or not it adds or removes a Terror token.",
    } "On treachery.online, Moritani stacks tokens with its placement in the Mentat Pause instead."

    grumman_removed_token: GrummanRemovedToken "Where a Terror token removed by Grumman goes"
        "Where does a Terror token go when Moritani removes it from the board with Grumman's high effect?" {
        Supply "supply" [TreacheryOnline, QuintineDune] "A Terror token that Moritani removes with Grumman's high \
            effect goes back to its supply unrevealed, and can be placed again from that turn's Mentat Pause on. The \
            other factions must not be able to recognize it later.",
        OutOfGame "out_of_game" [] "A Terror token that Moritani removes with Grumman's high effect leaves the game \
            without being revealed.",
    }

    terror_stack: TerrorStack "Several Terror tokens in one stronghold"
        "When a faction enters a stronghold that holds several Terror tokens, how many of them may Moritani reveal?" {
        One "one" [] "When a faction enters a stronghold that holds several Terror tokens, Moritani may reveal one of \
            its choice, or none. The rest stay where they are.",
        Any "any" [TreacheryOnline] "When a faction enters a stronghold that holds several Terror tokens, Moritani may \
            reveal any number of them. It picks one at a time and carries each out in full, until it chooses to stop \
            or none is left.",
    }

    tupile_disclosure: TupileDisclosure "What a low Tupile lets CHOAM learn about a hand"
        "When CHOAM uses Tupile's low effect on a faction, what does it learn about that faction's weapons and \
        defenses, besides learning its spice?" {
        ChoamPicks "choam_picks" [QuintineDune] "When CHOAM uses Tupile's low effect on a faction, it names either \
            weapons or defenses. It learns how many cards of that one kind the faction holds, and how much spice.",
        BothCounts "both_counts" [TreacheryOnline] "When CHOAM uses Tupile's low effect on a faction, it learns how \
            many weapons and how many defenses the faction holds, as two separate numbers, and how much spice.",
        OneTotal "one_total" [] "When CHOAM uses Tupile's low effect on a faction, it learns how many of the faction's \
            cards are weapons or defenses, as a single total, and how much spice the faction holds.",
    }

    tleilax_own_revival: TleilaxOwnRevival "A low Tleilax and the Tleilaxu's own free revival"
        "Do the Tleilaxu still take 1 spice for their own free revival while Tleilax is low?" {
        Paid "paid" [] "If Tleilax is low or occupied as the Revival phase begins, the Tleilaxu still take 1 spice for \
            their own free revival.",
        Unpaid "unpaid" [TreacheryOnline] "If Tleilax is low or occupied as the Revival phase begins, the Tleilaxu \
            take no spice for any free revival in that phase, not even for their own.",
    }

    recruits_low_limit: RecruitsLowLimit "The limit under Recruits for a low world"
        "Does a low Homeworld raise the limit of 7 revived forces that the Recruits card sets?" {
        Seven "seven" [] "After Recruits is played, a faction whose Homeworld is low has a revival limit of 7 like any \
            other, and at most 7 free revivals.",
        Eight "eight" [TreacheryOnline] "After Recruits is played, a faction whose Homeworld is low has a revival \
            limit of 8, and at most 8 free revivals.",
    }

    guild_ally_world_fare: GuildAllyWorldFare "What the Guild's ally pays to and from the worlds"
        "Does the Spacing Guild's ally pay half price for a shipment that ends on a Homeworld, or that starts on \
        another faction's Homeworld?" {
        Full "full" [] "The Guild's ally pays the full price for a shipment that ends on a Homeworld or starts on \
            another faction's Homeworld, unless the Guild offers half price while Junction is high.",
        Half "half" [TreacheryOnline] "The Guild's ally pays half price, rounded up, for a shipment that ends on a \
            Homeworld or starts on another faction's Homeworld. A shipment by the Guild's Junction offer still costs \
            what the Guild has offered.",
    }

    richese_high_fare: RicheseHighFare "The price of forces that come with a No-Field"
        "While the world Richese is high, does Richese pay for a No-Field token that it ships along with other \
        forces?" {
        WithToken "with_token" [] "When Richese ships forces along with a No-Field token, it pays for the token as 1 \
            more force. With 3 forces it pays for 4.",
        ForcesOnly "forces_only" [TreacheryOnline] "When Richese ships forces along with a No-Field token, it pays \
            only for those forces. With 3 forces it pays for 3, and a token alone still costs as much as 1.",
    }
}
