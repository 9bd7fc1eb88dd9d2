//! Things that have just happened, which powers may react to.

use serde::{Deserialize, Serialize};

use super::Price;
use super::forces::Forces;
use super::shown::Shown;
use super::spice::{Purse, Spice};
use crate::catalog::{
    Card, Faction, Factions, Leader, List, Phase, Piece, Place, Rule, Side, SpiceCard, Territory, World,
};

/// A moment of one kind.
pub(crate) trait Happening: Into<Moment> + Copy + 'static {
    const KIND: usize;
    fn of(moment: &Moment) -> Option<&Self>;

    fn of_mut(moment: &mut Moment) -> Option<&mut Self>;
}

/// The name of a field in saves and to variants, which is its own unless another follows it.
macro_rules! field_id {
    ($field:ident) => {
        stringify!($field)
    };
    ($field:ident $id:literal) => {
        $id
    };
}

macro_rules! moments {
    ($(
        $(#[doc = $doc:literal])+
        $name:ident $id:literal { $($(#[$meta:meta])* $field:ident $($field_id:literal)?: $type:ty),* $(,)? }
    )*) => {
        $(
            $(#[doc = $doc])+
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
            #[cfg_attr(test, derive(schemars::JsonSchema))]
            #[serde(deny_unknown_fields)]
            pub(crate) struct $name { $($(#[$meta])* $(#[serde(rename = $field_id)])? pub(crate) $field: $type,)* }

            impl From<$name> for Moment {
                fn from(moment: $name) -> Self {
                    Self::$name(moment)
                }
            }

            impl Happening for $name {
                const KIND: usize = MomentKind::$name as usize;

                fn of(moment: &Moment) -> Option<&Self> {
                    if let Moment::$name(moment) = moment { Some(moment) } else { None }
                }

                fn of_mut(moment: &mut Moment) -> Option<&mut Self> {
                    if let Moment::$name(moment) = moment { Some(moment) } else { None }
                }
            }
        )*

        enum MomentKind { $($name,)* }

        /// A moment of any kind, as the agenda holds it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[repr(u8)]
        pub(crate) enum Moment { $(#[serde(rename = $id)] $name($name),)* }

        impl Moment {
            /// The id, meaning and fields of each kind.
            pub(crate) const KINDS: &[(&str, &str, &[&str])] =
                &[$(($id, concat!($($doc),+), &[$(field_id!($field $($field_id)?)),*]),)*];

            pub(crate) fn kind(&self) -> usize {
                match self { $(Self::$name(_) => MomentKind::$name as usize,)* }
            }

            /// One of its fields, as a homebrew rule reads it.
            pub(crate) fn field(&self, name: &str) -> Option<serde_json::Value> {
                match (self, name) {
                    $($((Self::$name(moment), field_id!($field $($field_id)?)) => Some(moment.$field.shown()),)*)*
                    _ => None,
                }
            }
        }
    };
}

moments! {
    /// The factions have taken their seats, and the Traitor deck is not yet dealt.
    Seated "seated" {}
    /// Every faction has kept its traitors.
    TraitorsKept "traitors_kept" {}
    /// All counters stand in reserve, and starting forces are to be placed.
    Deploying "deploying" {}
    /// Starting Treachery cards are about to be dealt.
    Dealing "dealing" {}
    /// A phase starts to run.
    PhaseBegan "phase_began" { phase: Phase }
    /// A phase's own business is done.
    PhaseEnding "phase_ending" { phase: Phase }
    /// A phase is over, last actions and all.
    PhaseEnded "phase_ended" { phase: Phase }
    /// The storm's distance is settled, and it is about to move.
    StormComing "storm_coming" {}
    /// The storm has moved and done its damage.
    StormMoved "storm_moved" {}
    /// A Spice card has been turned that neither blows nor brings a worm.
    SpiceCardTurned "spice_card_turned" { card: SpiceCard }
    /// A territory card has blown.
    Blown "blown" { piece: Piece, spice: Spice }
    /// A worm is about to devour a territory.
    WormComing "worm_coming" { territory: Territory }
    /// A worm after the first of its run has been turned.
    ExtraWorm "extra_worm" { territory: Option<Territory> }
    /// The Nexus is over, and a worm that rose in a territory can be ridden.
    WormWaiting "worm_waiting" { territory: Territory }
    /// Two factions have allied, or have parted.
    AllianceChanged "alliance_changed" { factions: Factions, allied: bool }
    /// A faction has taken CHOAM Charity.
    CharityTaken "charity_taken" { faction: Faction }
    /// The row of cards to auction has been drawn.
    RowDealt "row_dealt" {}
    /// A card is up for auction, before any bid.
    CardOffered "card_offered" { lot: Rule }
    /// The top bidder cannot pay its bid.
    Overbid "overbid" { bidder: Faction }
    /// A card has been bought and is in the buyer's hand.
    CardBought "card_bought" { buyer: Faction, lot: Rule }
    /// Nobody has bid on a faction's own card.
    CardUnsold "card_unsold" { lot: Rule }
    /// A card has been played from hand, other than in a plan.
    CardPlayed "card_played" { faction: Faction, card: Card }
    /// A Karama has stopped an advantage.
    Stopped "stopped" { advantage: Rule }
    /// An advantage would have applied, but another rule has taken it from its owner.
    Diverted "diverted" { advantage: Rule }
    /// A faction has discarded cards.
    Discarded "discarded" {
        faction: Faction,
        cards: List<Card, 16>,
        /// How many are poison weapons, by type or as they were just played.
        poison_weapons: u8,
    }
    /// Forces have come back from the Tanks.
    Revived "revived" {
        faction: Faction,
        forces: Forces,
        /// Those that used the free revival.
        free: Forces,
        /// The faction's worlds that were high beforehand.
        high_before: crate::catalog::Set<World>,
    }
    /// A shipment has landed, on Arrakis or on a world.
    Shipped "shipped" { faction: Faction, to: Place, forces: Forces, off_planet: bool }
    /// Forces have entered a territory from outside it.
    Entered "entered" {
        faction: Faction,
        place: Place,
        /// The counters in the entering group.
        count: u8,
        as_bystanders "as_advisors": bool,
        /// Whether they were shipped from off-planet.
        off_planet: bool,
    }
    /// A faction has made its move of the turn.
    Moved "moved" {
        faction: Faction,
        to: Place,
        forces: Forces,
        /// Whether its No-Field went too.
        stand_in "no_field": bool,
    }
    /// A battle has been named.
    BattleBegan "battle_began" {}
    /// Both plans are on the table.
    PlansRevealed "plans_revealed" {}
    /// Traitor calls are over, and nothing has been killed yet.
    CallsMade "calls_made" {}
    /// The loser's forces are dead, and its played cards are about to go.
    BattleLost "battle_lost" { loser: Faction }
    /// The winner has taken its losses.
    LossesTaken "losses_taken" { winner: Faction }
    /// The winner is about to keep or discard the cards that it played.
    CardsKept "cards_kept" { winner: Faction }
    /// A battle's losses and cards are settled.
    BattleOver "battle_over" { winner: Option<Faction> }
    /// A leader has gone to the Tanks or come back from them.
    LeadersChanged "leaders_changed" {}
    /// Every force in a territory or part of one has been destroyed by the storm, an explosion or the Atomics token.
    Razed "razed" { territory: Territory }
    /// Each faction has taken the spice on the board that it collects on its own.
    Gathered "gathered" {}
    /// Spice on the board, stronghold income and occupation income have all been collected.
    Collected "collected" {}
    /// A faction has received occupation income or a split.
    TributeTaken "tribute_taken" { faction: Faction, spice: Spice }
    /// A world has a different occupier, and no battle, auction or arrival is under way.
    OccupierChanged "occupier_changed" { world: World }
    /// The victory check has found a winner.
    Won "won" {}
    /// A new turn has begun, and its claims have been observed.
    TurnBegan "turn_began" {}
    /// A faction has done an action in the open, under a rule. Passes and secret actions are not told.
    Acted "acted" { faction: Faction, rule: Rule }
    /// Spice has changed hands. Each end is a faction, a place or `"bank"`.
    Paid "paid" { from: Purse, to: Purse, spice: Spice, rule: Rule }
    /// Forces have changed place, by whatever means.
    Transferred "transferred" { faction: Faction, from: Place, to: Place, forces: Forces, rule: Rule }
    /// Forces have gone to the Tanks. `by` is the opposing fighter for a battle's losses, the winner's too, or whoever
    /// used the card or power. The storm, a worm and an explosion are nobody's doing.
    Killed "killed" { faction: Faction, place: Place, forces: Forces, by: Option<Faction>, in_battle: bool, rule: Rule }
    /// A Homeworld card has turned over.
    Flipped "flipped" { world: World, side: Side }
    /// A faction has gained its claim to a world, or lost it.
    ClaimChanged "claim_changed" { world: World, faction: Faction, claims: bool }
    /// A Treachery card has come into a faction's hand.
    CardTaken "card_taken" { faction: Faction, rule: Rule }
    /// A leader has gone to the Tanks for all to see. `faction` is who had it.
    LeaderKilled "leader_killed" { leader: Leader, faction: Option<Faction>, rule: Rule }
    /// A leader has joined a faction for all to see: revived, woken, freed or lent.
    LeaderJoined "leader_joined" { leader: Leader, faction: Faction, rule: Rule }
    /// A Shai-Hulud card has been turned, after turn 1.
    WormTurned "worm_turned" {}
    /// A Nexus begins, and nobody has been asked anything yet.
    NexusBegan "nexus" {}
    /// Starting Treachery cards have been dealt, in a game that deals them before the Traitor cards.
    CardsDealt "cards_dealt" {}
    /// The storm's distance is known, and no card has been played on it since.
    StormMeasured "storm_measured" {}
    /// A territory card has been turned, and its spice is about to be placed.
    BlowComing "blow_coming" { card: SpiceCard }
    /// A worm has risen and done its harm. It can be ridden from `territory`, if it has one.
    WormRisen "worm_risen" { card: SpiceCard, territory: Option<Territory> }
    /// A run of Spice cards that had `worms` in it has ended, and its Nexus is about to be held.
    NexusComing "nexus_coming" { worms: u8 }
    /// Every worm of a run has been ridden or left.
    RidesOver "rides_over" {}
    /// A card has been won at auction, and its price is about to be paid.
    LotWon "lot_won" { buyer: Faction, lot: Rule, spice: Spice }
    /// A faction has paid the price of one thing. Each of the `payments` has `from`, `to`, `spice` and `rule`.
    PricePaid "price_paid" { buyer: Faction, payments: Price }
    /// A leader has come back from the Tanks to a faction.
    LeaderRevived "leader_revived" { leader: Leader, faction: Faction }
    /// A faction has given up one or more of its Traitor cards.
    TraitorReturned "traitor_returned" { faction: Faction }
    /// A faction has made or passed both its shipment and its move.
    TurnTaken "turn_taken" { faction: Faction }
    /// A fighter has sealed its plan, which is still secret.
    PlanSealed "plan_sealed" { faction: Faction }
    /// A battle's leaders are dead and its bounty and support are paid, and no force has been lost yet.
    BattleDecided "battle_decided" { winner: Option<Faction> }
    /// The winner has said which `forces` it is to lose, and a rule is about to spare some of them.
    LossesNamed "losses_named" { winner: Faction, forces: Forces }
}
