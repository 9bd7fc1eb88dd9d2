//! The disputed points that can be switched, and the ways to play each. The first option is the default.

mod base;
mod homeworlds;

pub(crate) use base::*;
pub(crate) use homeworlds::*;

use super::ruling::{all_rulings, rulings};

all_rulings! {
    occupation_expiry: OccupationExpiry,
    occupation_rivals: OccupationRivals,
    occupied_side: OccupiedSide,
    duke_tenure: DukeTenure,
    split_rounding: SplitRounding,
    southern_spice: SouthernSpice,
    salusa_at_two: SalusaAtTwo,
    threshold_timing: ThresholdTiming,
    low_revival_limit: LowRevivalLimit,
    emperor_returns: EmperorReturns,
    ix_bonus: IxBonus,
    garrison_departure: GarrisonDeparture,
    homeworld_fare: HomeworldFare,
    no_field_worlds: NoFieldWorlds,
    battle_order: BattleOrder,
    caladan_number: CaladanNumber,
    giedi_shared_lot: GiediSharedLot,
    grumman_payment: GrummanPayment,
    grumman_removed_token: GrummanRemovedToken,
    terror_stack: TerrorStack,
    tupile_disclosure: TupileDisclosure,

    ally_separation: AllySeparation,
    worm_after_reshuffle: WormAfterReshuffle,
}
