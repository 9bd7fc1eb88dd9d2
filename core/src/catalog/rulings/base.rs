//! The disputed points of the base game.

super::rulings! {
    ally_separation: AllySeparation "When new allies in one territory must part"
        "When do new allies who share a territory lose forces for staying together?" {
        NextTurn "next_turn" [Print] "New allies who share a territory may stay together for the rest of the turn in \
            which they allied. In the next turn's Shipment and Movement phase, if the ally that goes earlier stays, \
            the later one must leave or lose its forces there.",
        SameTurn "same_turn" [TreacheryOnline] "New allies who share a territory must part in the first Shipment and \
            Movement phase after they allied, even in the same turn. If the ally that goes earlier stays, the later \
            one must leave or lose its forces there.",
        EachAlly "each_ally" [] "From the first Shipment and Movement phase after two factions ally, whichever of them \
            ends its own move in a territory that it still shares with the other loses its forces there.",
    } "To penalize each ally in turn is a fan rule."

    worm_after_reshuffle: WormAfterReshuffle "A worm drawn just after a reshuffle"
        "What does a worm devour when it is drawn onto a discard pile that a reshuffle of the Spice deck has emptied?" {
        NoTarget "no_target" [Print] "A worm that is drawn onto a discard pile emptied by a reshuffle devours nothing, \
            since there is no territory card on the pile. It still brings a Nexus.",
        LastBlow "last_blow" [TreacheryOnline, DuneBot] "A worm that is drawn onto a discard pile emptied by a \
            reshuffle strikes the territory of the last spice blow on that pile.",
    }

    bribes_in_basic: BribesInBasic "Bribes in the Basic game"
        "May factions pay bribes in the Basic game?" {
        AdvancedOnly "advanced_only" [Print] "Bribes may be paid only in the Advanced game.",
        Always "always" [FirstPrinting, TreacheryOnline] "Bribes may be paid in the Basic game as well as in the \
            Advanced game.",
    }

    leader_revival_opens: LeaderRevivalOpens "When a faction may start to revive leaders"
        "Must all five of a faction's leaders be out of use at the same time before it may revive one?" {
        NoneLeft "none_left" [Print] "You may start to revive leaders only when none of your own five is left to use, \
            all at the same time.",
        EachDiedOnce "each_died_once" [TreacheryOnline] "You may revive leaders once each of your own five is out of \
            use or has died before, even if one of those is alive again, as by the Tleilaxu Ghola card.",
    }

    storm_split_battle: StormSplitBattle "An army that the storm divides"
        "When part of an army meets an enemy, and the rest of it in that territory is in the storm or beyond it, which \
        forces are in the battle?" {
        Connected "connected" [] "If the storm cuts off part of an army, only the forces that are joined to the battle \
            by clear sectors can be dialed or lost.",
        WholeTerritory "whole_territory" [TreacheryOnline] "Once there is a battle in a territory, all the forces that \
            the two sides have there can be dialed or lost, even those in the storm or beyond it.",
    }

    traitor_plan_spent: TraitorPlanSpent "What a win by a traitor uses up"
        "Does a faction that wins by calling a traitor use up the leader and the cards of its own Battle Plan?" {
        Nothing "nothing" [TreacheryOnline, Landsraad] "A faction that wins by calling a traitor has used nothing. It \
            may keep even its one-use cards, and its leader, the Kwisatz Haderach and a captured leader count as \
            unused.",
        CardsKept "cards_kept" [Print] "A faction that wins by calling a traitor may keep even its one-use cards, but \
            its leader counts as having fought. That leader and the Kwisatz Haderach cannot fight in another territory \
            this turn, and a captured leader has served its one battle.",
    } "The rulebook says that the caller loses nothing, but taken by the letter it never lifts the limit of one \
        territory for a leader."

    contested_income: ContestedIncome "Income from a stronghold that two opponents share"
        "When the storm has kept two opponents in one stronghold from fighting, do they get its income, and the \
        collection rate of 3 that a city gives?" {
        Both "both" [] "Two opponents that share a stronghold both get its income in the Advanced game. If it is \
            Arrakeen or Carthag, both collect 3 spice for each force.",
        Neither "neither" [TreacheryOnline] "A stronghold that two opponents share pays its income to neither. If it \
            is Arrakeen or Carthag, it gives neither of them the collection rate of 3 spice for each force.",
    } "The FAQ says that both occupy such a stronghold, and takes away only its count toward victory."
}
