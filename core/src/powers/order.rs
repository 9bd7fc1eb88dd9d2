//! The order in which powers react to the moments at which several do.

/// `Deploying`: fixed positions, then each faction that chooses.
pub(super) mod deploy {
    use crate::rules::Rank;

    pub(in crate::powers) const FIXED: Rank = Rank(0);
    pub(in crate::powers) const ECAZ: Rank = Rank(1);
    pub(in crate::powers) const FREMEN: Rank = Rank(2);
    pub(in crate::powers) const BENE_GESSERIT: Rank = Rank(3);
    pub(in crate::powers) const MORITANI: Rank = Rank(4);
}

/// `PhaseBegan` in Bidding.
pub(super) mod before_bidding {
    use crate::rules::Rank;

    pub(in crate::powers) const BLACK_MARKET: Rank = Rank(1);
    pub(in crate::powers) const CACHE: Rank = Rank(2);
    pub(in crate::powers) const ROW: Rank = Rank(3);
}

/// `Entered`, by the steps of `entry.*`.
pub(super) mod entry {
    use crate::rules::Rank;

    pub(in crate::powers) const INTRUSION: Rank = Rank(3);
    pub(in crate::powers) const AMBASSADOR: Rank = Rank(4);
    pub(in crate::powers) const TERROR: Rank = Rank(5);
    pub(in crate::powers) const ACCOMPANY: Rank = Rank(6);
}

/// `BattleBegan`.
pub(super) mod before_plans {
    use crate::rules::Rank;

    pub(in crate::powers) const FIGHTER: Rank = Rank(1);
    pub(in crate::powers) const COPIED_CARD: Rank = Rank(2);
    pub(in crate::powers) const MENTAT: Rank = Rank(3);
    pub(in crate::powers) const VOICE: Rank = Rank(4);
    pub(in crate::powers) const PRESCIENCE: Rank = Rank(5);
    pub(in crate::powers) const SHIELD: Rank = Rank(6);
}

/// `PlansRevealed`, by `battle.late_choices`.
pub(super) mod on_reveal {
    use crate::rules::Rank;

    pub(in crate::powers) const OCCUPY: Rank = Rank(0);
    pub(in crate::powers) const MIRROR: Rank = Rank(1);
    pub(in crate::powers) const STONE_BURNER: Rank = Rank(2);
    pub(in crate::powers) const POISON_TOOTH: Rank = Rank(3);
    pub(in crate::powers) const PORTABLE_SNOOPER: Rank = Rank(4);
    pub(in crate::powers) const ECAZ_KARAMA: Rank = Rank(5);
    pub(in crate::powers) const DIPLOMAT: Rank = Rank(6);
}

/// `CallsMade`: reserves are paid before the dialed forces are named.
pub(super) mod on_calls {
    use crate::rules::Rank;

    pub(in crate::powers) const BETRAYAL: Rank = Rank(0);
    pub(in crate::powers) const REINFORCEMENTS: Rank = Rank(1);
    pub(in crate::powers) const STONE_BURNER: Rank = Rank(2);
    pub(in crate::powers) const HARASS: Rank = Rank(3);
}

/// `BattleDecided`: spice is taken before more is added, and forces retreat before the rest are counted.
pub(super) mod on_result {
    use crate::rules::Rank;

    pub(in crate::powers) const SMUGGLER: Rank = Rank(1);
    pub(in crate::powers) const SANDMASTER: Rank = Rank(2);
    pub(in crate::powers) const STRONGHOLD_CARDS: Rank = Rank(3);
    pub(in crate::powers) const RETREAT: Rank = Rank(4);
    pub(in crate::powers) const JACURUTU: Rank = Rank(5);
}

/// `BattleOver`, by the steps of `after_battle.*`.
pub(super) mod after_battle {
    use crate::rules::Rank;

    pub(in crate::powers) const DECIPHERER: Rank = Rank(7);
    pub(in crate::powers) const AUDIT: Rank = Rank(8);
    pub(in crate::powers) const ASSASSINATE: Rank = Rank(9);
    pub(in crate::powers) const TECH: Rank = Rank(10);
    pub(in crate::powers) const CAPTURE: Rank = Rank(11);
    pub(in crate::powers) const CALADAN: Rank = Rank(12);
    pub(in crate::powers) const FACE_DANCER: Rank = Rank(13);
    pub(in crate::powers) const CLEANUP: Rank = Rank(14);
}

/// `Collected`, by the steps of `homeworld.collection_order`.
pub(super) mod after_collection {
    use crate::rules::Rank;

    pub(in crate::powers) const SOUTHERN_HEMISPHERE: Rank = Rank(3);
    pub(in crate::powers) const GIEDI_PRIME: Rank = Rank(4);
    pub(in crate::powers) const GRUMMAN: Rank = Rank(5);
    pub(in crate::powers) const DISCOVERIES: Rank = Rank(6);
}
