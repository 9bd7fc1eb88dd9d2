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
}
