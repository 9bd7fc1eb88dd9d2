//! The disputed points that can be switched, and the ways to play each. The first option is the default.

mod base;
mod cards;
mod discoveries;
mod expansions;
mod factions;
mod homeworlds;
mod leader_skills;
mod nexus_cards;
mod stronghold_cards;

pub(crate) use base::*;
pub(crate) use cards::*;
pub(crate) use discoveries::*;
pub(crate) use expansions::*;
pub(crate) use factions::*;
pub(crate) use homeworlds::*;
pub(crate) use leader_skills::*;
pub(crate) use nexus_cards::*;
pub(crate) use stronghold_cards::*;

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
    tleilax_own_revival: TleilaxOwnRevival,
    recruits_low_limit: RecruitsLowLimit,
    guild_ally_world_fare: GuildAllyWorldFare,
    richese_high_fare: RicheseHighFare,

    ally_separation: AllySeparation,
    worm_after_reshuffle: WormAfterReshuffle,
    bribes_in_basic: BribesInBasic,
    leader_revival_opens: LeaderRevivalOpens,
    storm_split_battle: StormSplitBattle,
    traitor_plan_spent: TraitorPlanSpent,
    contested_income: ContestedIncome,

    karama_scope: KaramaScope,
    weather_then_atomics: WeatherThenAtomics,
    undialed_tokens: UndialedTokens,
    harass_explosion: HarassExplosion,

    karama_after_reveal: KaramaAfterReveal,
    guild_stop: GuildStop,
    cross_ship_payee: CrossShipPayee,
    advisor_flight: AdvisorFlight,

    occupy_rounding: OccupyRounding,
    duke_after_revival: DukeAfterRevival,
    assassinate_forfeit: AssassinateForfeit,
    assassinate_captive: AssassinateCaptive,
    auditor_traitor: AuditorTraitor,
    fremen_ambassador_reach: FremenAmbassadorReach,
    axlotl_timing: AxlotlTiming,

    skill_shield_timing: SkillShieldTiming,
    skill_cheap_hero: SkillCheapHero,
    skill_without_strength: SkillWithoutStrength,
    skill_shared_payment: SkillSharedPayment,
    bureaucrat_split: BureaucratSplit,
    sandmaster_route: SandmasterRoute,
    sandmaster_survivor: SandmasterSurvivor,

    mobile_copy: MobileCopy,
    tabr_dial: TabrDial,
    tueks_without_winner: TueksWithoutWinner,

    nexus_karama: NexusKarama,
    richese_secret_ally: RicheseSecretAlly,
    emperor_betrayal_price: EmperorBetrayalPrice,
    ecaz_answer: EcazAnswer,
    cunning_terror_move: CunningTerrorMove,

    maker_with_worm: MakerWithWorm,
    discovery_sector: DiscoverySector,
    location_capacity: LocationCapacity,
    location_storm: LocationStorm,
    fremen_to_locations: FremenToLocations,
    two_occupants: TwoOccupants,
    orgiz_source: OrgizSource,
}
