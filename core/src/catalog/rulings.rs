//! The disputed points that can be switched, and the ways to play each. The first option is the default.

use super::ruling::rulings;

rulings! {
    occupation_expiry: OccupationExpiry "How long does a claim last once its faction leaves, dies or gets company?" {
        RestOfTurn "rest_of_turn" "Until the turn rollover, whatever happens to the garrison. The turn-start observation then gives every garrison a new claim.",
        LastForceLeaves "last_force_leaves" "Until an observation finds none of its forces there, across turns. Turn end and start give a claim only to a faction that is alone.",
        WhileAlone "while_alone" "Until an observation finds it absent or sharing the world with anyone, natives included. Turn end and start give a claim only to a faction that is alone.",
    }
    occupation_rivals: OccupationRivals "Who is the occupier when several factions have live claims?" {
        Latest "latest" "The one that most recently gained or renewed a claim. Every observation that finds it alone renews it.",
        First "first" "The one whose live claim began earliest; renewals do not matter.",
        AllPaid "all_paid" "As `latest`, but every other live claimant also takes `occupation.income`. Faces and splits still have one owner.",
    }
    occupied_side: OccupiedSide "What if the native is back at high population while the world has an occupier?" {
        Both "both" "The side follows population, so the high face and high battle number apply and the low bonuses stop; the low and occupied faces apply as well.",
        ForcedLow "forced_low" "An occupied world is low in every respect, bonuses and battle number included.",
        HighLiberates "high_liberates" "An observation that finds the world high ends all claims on it, and none can be gained while it is high.",
    }
    duke_tenure: DukeTenure "How long does `ecaz.occupied` give Duke Vidal, and what if the occupation ends?" {
        WhileOccupier "while_occupier" "The recipient keeps him through any number of battles. When the occupier changes he goes to the new one, or is set aside if there is none. If the ally holding him stops being the ally he goes to the occupier.",
        OneBattleATurn "one_battle_a_turn" "As above, but he is also set aside after one battle and at turn end, and is granted again at the next turn start. He is not granted in a turn in which he has fought.",
        UntilUsed "until_used" "As `while_occupier`, but when the occupation ends with no successor his holder keeps him until he fights once or another power takes him.",
    }
    split_rounding: SplitRounding "How is a split rounded when two allies fund one payment?" {
        PerPayment "per_payment" "Add all that is due to the native for that card or shipment, then split once. 1 + 1 gives the native 1.",
        PerPayer "per_payer" "Split each payer's part, rounding each up for the native. 1 + 1 gives the native 2.",
    }
    southern_spice: SouthernSpice "How much `occupation.income` does Southern Hemisphere pay?" {
        Two "two" "2.",
        None "none" "0.",
    }
    salusa_at_two: SalusaAtTwo "(A) Which side is Salusa Secundus on with exactly 2 elites?" {
        High "high" "High.",
        Low "low" "Low; high needs 3.",
        Unchanged "unchanged" "It keeps the side it had, turning low at 1 or fewer and high at 3 or more.",
    }
    threshold_timing: ThresholdTiming "May a revival that itself turns the world high use `southern_hemisphere.high` or `tleilax.high`?" {
        After "after" "Yes; read the side once the revived forces are in reserves.",
        Before "before" "No; read the side before the revival.",
    }
    low_revival_limit: LowRevivalLimit "Does the low side's extra free revival raise the limit on forces revived per turn?" {
        AtLeastFree "at_least_free" "The limit is the larger of the usual limit and the free rate. Low Atreides revive 3, all free; low Fremen 4.",
        PlusOne "plus_one" "The usual limit rises by 1 while low. Low Atreides revive 3 free and may buy a fourth. Recruits' 7 stays 7.",
    }
    emperor_returns: EmperorReturns "(A) Where do Emperor forces go when they return to reserves without being revived (Face Dancer, Harass & Withdraw, Trip to Gamont and the like)?" {
        ByType "by_type" "Normals to Kaitain, elites to Salusa.",
        EmperorPicks "emperor_picks" "Emperor divides them freely between its two worlds.",
        Kaitain "kaitain" "All to Kaitain.",
    }
    ix_bonus: IxBonus "How many free normals does `ix.high` give?" {
        PerElite "per_elite" "2 for each paid elite, outside the revival limit and the free rate.",
        OnceATurn "once_a_turn" "2 in all, on the turn's first paid elite, outside both.",
        WithinLimit "within_limit" "2 for each paid elite, but they count toward the revival limit and are cut to fit it.",
    }
    garrison_departure: GarrisonDeparture "Who may ship a garrison to Arrakis without a Junction offer?" {
        GuildOnly "guild_only" "Only Guild, as a cross-shipment. Others can only ship on to another foreign world.",
        Anyone "anyone" "Any faction, under the ordinary destination rules. Fremen pay like the rest.",
    }
    homeworld_fare: HomeworldFare "Who is paid for a shipment that ends on a world, starts from a garrison, or is a Junction route starting on Arrakis?" {
        Bank "bank" "The bank, whoever funds it.",
        Guild "guild" "Guild if seated, as for an ordinary shipment and subject to `occupation.split`. What Guild itself pays goes to the bank.",
    }
    no_field_worlds: NoFieldWorlds "May a No-Field be shipped to a foreign world?" {
        ArrakisOnly "arrakis_only" "No.",
        Allowed "allowed" "Yes, priced as 1 force. Until revealed it is a garrison of 1 for battles, claims and `tupile.low`, and it cannot be shipped onward. Its reveal draws from reserves as usual and is one group; a 0 leaves no garrison once any battle in progress is over.",
    }
    battle_order: BattleOrder "When are battles on worlds fought, and who is the aggressor?" {
        StormOrder "storm_order" "They join the ordinary list. The faction earlier in storm order is the aggressor, native or not, and picks among all its battles and opponents.",
        WorldsLast "worlds_last" "The same, but in a second pass through storm order after every battle on Arrakis.",
        InvaderAttacks "invader_attacks" "As `storm_order`, but a native never picks a battle on its own world; the invader picks it on its own turn, is the aggressor and wins ties.",
    }
    caladan_number: CaladanNumber "What is high Caladan's battle number?" {
        CardTwo "card_two" "2.",
        ExampleThree "example_three" "3, for both the bonus and explosion losses. Low stays 2.",
    }
    giedi_shared_lot: GiediSharedLot "Does a desert lot shared with Ecaz trigger `giedi_prime.high` when Harkonnen's share is 0?" {
        OwnShare "own_share" "No; Harkonnen must end up with at least 1 spice of it.",
        AnyLot "any_lot" "Yes, if the lot held at least 1 spice.",
    }
    grumman_payment: GrummanPayment "What earns the 4 spice of `grumman.high`?" {
        EitherOperation "either_operation" "A completed add or removal. Declining, or having no legal operation, pays nothing.",
        RemovalOnly "removal_only" "Only a removal; adding pays nothing.",
        Always "always" "Being high at that step, with or without an operation.",
    }
    grumman_removed_token: GrummanRemovedToken "Where does a token removed by `grumman.high` go?" {
        Supply "supply" "Unrevealed to Moritani's supply, usable again from that turn's Mentat Pause. Others must not be able to recognise it later.",
        OutOfGame "out_of_game" "Out of the game, unrevealed.",
    }
    terror_stack: TerrorStack "How many Terror tokens may one entry reveal when several share the territory?" {
        One "one" "Moritani picks one or declines; the rest stay.",
        Any "any" "Moritani picks one at a time, resolving each fully, until it stops or none is left.",
    }
    tupile_disclosure: TupileDisclosure "What does \"weapons or defenses\" in `tupile.low` reveal, besides the faction's spice?" {
        ChoamPicks "choam_picks" "CHOAM names weapons or defenses and learns that one count.",
        BothCounts "both_counts" "Both counts, separately.",
        OneTotal "one_total" "One number, the cards that are either.",
    }
    ally_separation: AllySeparation "When do new allies who share a territory lose forces for staying together?" {
        NextTurn "next_turn" "They may stay for the rest of the turn in which they allied. In the next Shipment and Movement, if the earlier ally stays, the later must leave or lose its forces there. This follows the rulebook.",
        SameTurn "same_turn" "The later ally must leave or lose its forces there in the first Shipment and Movement after they allied. treachery.online plays it so.",
        EachAlly "each_ally" "From the first Shipment and Movement after they allied, whichever ally ends its own move beside the other loses its forces there. This is a fan rule.",
    }
    worm_after_reshuffle: WormAfterReshuffle "What does a worm devour when it is drawn onto a pile that a reshuffle has emptied?" {
        NoTarget "no_target" "Nothing, since there is no territory card on the pile. It still brings a Nexus. This follows the rulebook.",
        LastBlow "last_blow" "The territory that last blew on that pile. treachery.online plays it so.",
    }
}
