//! The hook points of the general rules. A power that asks a question of its own declares that point in its own file.

use super::point::{Point, points};
use super::query::*;
use crate::catalog::Rule;
use crate::state::MOST_SPICE;

// Each limit is what the engine's lists, dials and sums can hold.
points! {
    GENERAL_POINTS;

    /// How many Traitor cards is a faction dealt?
    TRAITORS_DEALT "traitors_dealt": Quantity[SETUP_TRAITORS] "Traitor cards dealt" (faction) -> (number), Most(5);
    /// May it keep all of them?
    MAY_KEEP_ALL_TRAITORS "may_keep_all_traitors": Permit[SETUP_TRAITORS] "keep every Traitor card"
        (faction) -> (allowed), None;
    /// How many Treachery cards does it start with, within its hand limit?
    STARTING_CARDS "starting_cards": Quantity[SETUP_CARDS] "starting cards" (faction) -> (number), Most(8);
    /// Are the starting Treachery cards dealt before the Traitor cards (1), or after the forces are placed (0)?
    CARDS_FIRST "cards_first": Quantity[EXPANSIONS_SETUP_ORDER] "early deal" () -> (number), Most(1);
    /// In what order do the factions take their turns in this phase?
    TURN_ORDER "turn_order": TurnOrder () -> (order), None;
    /// How many of a faction's forces in one sector does the storm kill?
    STORM_LOSSES "storm_losses": Quantity[STORM_DAMAGE] "storm losses"
        (faction, place, forces) -> (number), Most(99), window;
    /// How much spice does this blow bring?
    BLOW_SIZE "blow_size": Quantity[BLOW_TERRITORY] "spice in this blow" () -> (number), Most(99);
    /// Does the worm that has been turned rise (1), or do nothing (0)?
    WORM_RISES "worm_rises": Quantity[SPICE_SHAI_HULUD] "worms that rise" () -> (number), Most(1);
    /// May a worm devour a faction's forces in a territory?
    MAY_BE_DEVOURED "may_be_devoured": Permit[WORM_DEVOUR] "be devoured" (faction, place) -> (allowed), None, window;
    /// Does a run that had a worm in it end in a Nexus (1), or not (0)?
    NEXUS_HELD "nexus_held": Quantity[NEXUS_TIMING] "Nexus to hold" () -> (number), Most(1);
    /// May a faction ally with `against`? It is asked of each of the two.
    MAY_ALLY "may_ally": Permit[ALLIANCE_NEXUS] "ally" (faction, against) -> (allowed), Forbids;
    /// May a faction take CHOAM Charity?
    MAY_TAKE_CHARITY "may_take_charity": Permit[CHARITY_CLAIM] "take charity" (faction) -> (allowed), None, window;
    /// How much charity is it due, and who pays that?
    CHARITY_DUE "charity": Charity (faction) -> (spice, payer), Most(99), window;
    /// How many Treachery cards may a faction hold?
    HAND_LIMIT "hand_limit": Quantity[BIDDING_HAND_LIMIT] "hand limit" (faction) -> (number), Most(12);
    /// How many cards are dealt for auction?
    ROW_SIZE "row_size": Quantity[BIDDING_DEAL] "cards to deal" () -> (number), Most(8), window;
    /// What does the winner of an auction pay? It is never more than its bid.
    CARD_PRICE "card_price": CardPrice (buyer, lot) -> (spice), Most(MOST_SPICE);
    /// Who is paid for a Treachery card? `funder` is the buyer, or its ally for the part that the ally pays.
    CARD_PAYEE "card_payee": Payee[BIDDING_SALE] "the card" (buyer, funder, by_way_of) -> (payee), None, window;
    /// How much of a payment does its payee keep, and who gets the rest? `due` is the rule that sets the price.
    PAYMENT_SPLIT "split": Split (payee, due, by_way_of, spice) -> (kept, rest_to), Most(MOST_SPICE), window;
    /// May a faction revive at all in this phase?
    MAY_REVIVE "may_revive": Permit[REVIVAL_LIMIT] "revive" (faction) -> (allowed), None, window;
    /// How many forces may it revive in a turn?
    REVIVAL_LIMIT "revival_limit": Quantity[REVIVAL_LIMIT] "revival limit" (faction) -> (number), Most(99), window;
    /// How many of those are free?
    FREE_REVIVAL "free_revival": Quantity[REVIVAL_PRICE] "free revival" (faction) -> (number), Most(99), window;
    /// May an elite be one of the free ones?
    MAY_REVIVE_ELITE_FREE "may_revive_elite_free": Permit[REVIVAL_ELITE] "revive an elite free"
        (faction) -> (allowed), None, window;
    /// How many elites may it revive in a turn of the Advanced game?
    ELITE_REVIVALS "elite_revivals": Quantity[REVIVAL_ELITE] "elites a turn" (faction) -> (number), Most(99), window;
    /// May it pay for more forces than the free ones?
    MAY_BUY_REVIVALS "may_buy_revivals": Permit[REVIVAL_PRICE] "buy revivals" (faction) -> (allowed), None, window;
    /// What does each paid force cost? `halved` halves the total, rounded up.
    REVIVAL_PRICE "revival_price": RevivalPrice (faction) -> (normal, elite, halved), Most(99), window;
    /// How many more normals come free with the `paid` forces? They use up the limit's `room` only if `counted`.
    REVIVAL_BONUS "revival_bonus": RevivalBonus
        (faction, paid, in_tanks, room) -> (normals, counted), Most(99), window;
    /// How many leaders may it revive in a turn?
    LEADER_REVIVALS "leader_revivals": Quantity[REVIVAL_LEADER] "leaders a turn"
        (faction) -> (number), Most(99), window;
    /// May it revive this dead leader, and for how much?
    LEADER_REVIVAL "leader_revival": LeaderRevival (faction, leader) -> (allowed, spice), Most(99), window;
    /// Who is paid for a revival?
    REVIVAL_PAYEE "revival_payee": Payee[REVIVAL_PRICE] "revival" (buyer, funder, by_way_of) -> (payee), None, window;
    /// Who may take its shipment and move at any point in the order? Of several, only the first in catalog order does.
    FLOATING_TURN "floating_turn": Who[SHIPMENT_ORDER] "free to go at any point" () -> (seats), None, window;
    /// How many shipments does a faction have in its turn?
    SHIPMENTS "shipments": Quantity[SHIPMENT_ORDER] "shipments" (faction) -> (number), Most(5), window;
    /// How many moves does it have?
    MOVES "moves": Quantity[MOVEMENT_GROUP] "moves" (faction) -> (number), Most(5), window;
    /// How many factions may occupy a territory, counting one that would enter? It is at least 1, and 6 is no limit.
    FACTION_LIMIT "faction_limit": Quantity[STRONGHOLD_LIMIT] "room for factions" (faction, place) -> (number), Most(6);
    /// Where may a faction ship from `"reserves"`, a territory or a world? `by_offer` asks about Junction's offer.
    ROUTES "routes": Routes (faction, from, by_offer) -> (to), None, window;
    /// Which places does the storm leave open to its shipment?
    STORM_ACCESS "storm_access": Access[SHIPMENT_STORM] "ship into the storm"
        (faction, from_reserves) -> (to), None, window;
    /// May its shipment, or a force that follows another's, arrive in the one place in `to`? Empty the list to forbid it.
    SHIPMENT_ACCESS "shipment_access": Access[SHIPMENT_RESERVES, BENE_GESSERIT_ACCOMPANY] "ship"
        (faction) -> (to), None, window;
    /// How many forces may one shipment from its reserves bring to a place?
    SHIPMENT_SIZE "shipment_size": Quantity[SHIPMENT_RESERVES] "forces in one shipment" (faction, place) -> (number), Most(20);
    /// Is a shipment from off-planet, for the Guild's income and whatever else asks?
    JOURNEY "journey": Journey (faction, from, to) -> (off_planet), None, window;
    /// What does a shipment of `count` forces cost? One that is already `halved` is not halved again.
    FARE "fare": Fare (faction, route, from, to, count) -> (spice, halved), Most(999), window;
    /// Who is paid for a shipment? `by_way_of` is its route.
    FARE_PAYEE "fare_payee": Payee[SHIPMENT_PRICE, HOMEWORLD_FARE, SHIPMENT_RESERVES, GUILD_CROSS_SHIP,
        GUILD_SHIP_BACK, GUILD_ALLIANCE, GUILD_ALLIANCE_FREMEN] "the shipment"
        (buyer, funder, by_way_of) -> (payee), None, window;
    /// May this group leave a territory?
    MAY_MOVE "may_move": Permit[MOVEMENT_GROUP] "move that group" (faction, place, forces, count) -> (allowed), None;
    /// May one move of a faction take forces from two territories?
    MAY_GATHER "may_gather": Permit[MOVEMENT_RANGE] "move from two territories" (faction) -> (allowed), None;
    /// How much spice may its move take from each territory that it enters? Without `any_sector`, the way must go
    /// through the sector that the spice lies in.
    GLEANING "gleaning": Gleaning (faction) -> (spice, any_sector), Most(99);
    /// May a faction move into, through and out of the storm?
    MAY_MOVE_IN_STORM "may_move_in_storm": Permit[MOVEMENT_STORM] "move in the storm"
        (faction) -> (allowed), None, window;
    /// How many territories may it move?
    MOVE_RANGE "range": Quantity[MOVEMENT_RANGE] "range" (faction, place, forces) -> (number), Most(6), window;
    /// May it end its move in the one place in `to`? Empty the list to forbid it.
    MOVE_ACCESS "move_access": Access[MOVEMENT_GROUP] "move" (faction) -> (to), None, window;
    /// In which places are battles fought?
    BATTLEFIELDS "battlefields": Battlefields () -> (places), None;
    /// May a fighter that has a leader to play go without one?
    MAY_GO_LEADERLESS "may_go_without_leader": Permit[BATTLE_NO_LEADER] "go without a leader" (faction) -> (allowed), None;
    /// May this leader lead a faction's plan? How much `skill_spice` may add to its strength, and may it have any
    /// special card in the weapon slot?
    LEADING "leading": Leading (faction, leader) -> (allowed, spice, with_specials), Most(20);
    /// How much of a fighter's support does the bank pay?
    SUPPORT_FROM_BANK "support_from_bank": Quantity[COMBAT_PAY] "support from the bank" (faction) -> (number), Most(20);
    /// What is each counter of an army worth on the dial? `worths.normal` and `.elite` have `full` and `needs_spice`.
    FORCE_WORTH "force_worth": ForceWorth (faction, against, army) -> (worths), Most(3);
    /// May a faction's ally pay to support its forces?
    MAY_USE_ALLYS_SPICE "may_use_allys_spice": Permit[COMBAT_PAY] "have its ally pay for support"
        (faction) -> (allowed), None;
    /// May it put this weapon, defense or other card in its plan?
    MAY_PLAN_CARD "may_plan_card": PlanCard (faction, card) -> (allowed), Forbids;
    /// Who may call a traitor for this fighter? Only it and its ally ever can.
    TRAITOR_CALLERS "traitor_callers": Who[TRAITOR_CALL] "may call a traitor" (faction) -> (seats), None;
    /// May a faction call the leader of `against` a traitor?
    MAY_CALL_TRAITOR "may_call_traitor": Permit[TRAITOR_CALL] "call a traitor" (faction, against) -> (allowed), None;
    /// Does a fighter's defense save its leader from a weapon?
    RESCUE "rescue": Rescue (faction, defense, weapon) -> (saved), None;
    /// May a fighter add its surviving leader to its total?
    MAY_ADD_LEADER "may_add_leader": Permit[BATTLE_TOTAL] "add its leader" (faction) -> (allowed), None;
    /// What is a leader worth against another, in the total and as a bounty?
    LEADER_WORTH "leader_worth": LeaderWorth (leader, against) -> (strength), Most(99);
    /// What is a fighter's total?
    BATTLE_TOTAL "total": Total (faction, leader_counts, leader_killed, opposing_leader_killed) -> (total), Most(255);
    /// Which of the two fighters wins when their totals are equal?
    TIE_WINNER "tie": Tie (aggressor, defender) -> (winner), None;
    /// May the winner take the bounty for dead leaders?
    MAY_TAKE_BOUNTY "may_take_bounty": Permit[BATTLE_BOUNTY] "take a bounty" (faction) -> (allowed), None;
    /// Who is paid the spice that supports forces?
    SUPPORT_PAYEE "support_payee": Payee[COMBAT_PAY] "support" (buyer, funder) -> (payee), None;
    /// How many of the winner's own dialed forces return to its reserves, and are not lost?
    FORCES_SPARED "forces_spared": Quantity[BATTLE_LOSSES] "forces spared" (faction) -> (number), Most(20);
    /// Must the winner discard a card that it played?
    MUST_DISCARD "must_discard": MustDiscard (faction, card) -> (must), None;
    /// May a faction collect the spice in a territory on its own?
    MAY_COLLECT "may_collect": Permit[COLLECTION_RATE] "collect on its own" (faction, place) -> (allowed), Forbids;
    /// How much spice can its forces in one place carry? `rate` is the usual amount for each.
    HAUL "haul": Haul (faction, place, forces, rate) -> (spice), Most(999);
    /// Who takes some of the spice that `collectors` are about to pick up in a territory? It comes out of what they
    /// carry or, if it is taken `first`, out of the pile. Each territory is asked about once.
    SKIM "skim": Skim (collectors, place) -> (taker, spice, first), Most(99);
    /// What does a stronghold that pays an income pay this faction, in the Advanced game?
    STRONGHOLD_INCOME "stronghold_income": Quantity[COLLECTION_INCOME] "stronghold income"
        (faction, place) -> (number), Most(99), window;
    /// How many strongholds does a faction or alliance count at the victory check, and does it win anyway?
    STANDING "standing": Standing (side) -> (strongholds, wins), Most(99);
    /// Who wins if the last turn ends with no stronghold win? With nobody, the most strongholds win.
    LAST_TURN_WINNERS "last_turn_winners": Who[VICTORY_LAST_TURN] "winners at the end" () -> (seats), None;
    /// May a faction pay a bribe?
    MAY_BRIBE "may_bribe": Permit[BRIBE_DEAL] "bribe" (faction) -> (allowed), None, window;
    /// May a faction spend a bribe from `against` at once, and not only after the Mentat Pause?
    MAY_SPEND_BRIBE "may_spend_bribe": Permit[BRIBE_HELD] "spend a bribe at once"
        (faction, against) -> (allowed), None, window;
    /// May the Kwisatz Haderach join a faction's leader in this place?
    MAY_ADD_COMPANION "may_add_kwisatz_haderach": Permit[BATTLE_LEADER] "add the Kwisatz Haderach"
        (faction, place) -> (allowed), None;
}

/// Who has something to do as a phase ends?
pub(crate) const PHASE_CLOSERS: Point<PhaseClosers> = Point::new("phase_closers");
/// With whom may a faction share a territory, counting as one side there?
pub(crate) const PARTNERS: Point<Who> = Point::about("partners", Rule::ALLIANCE_ENTRY, "sharing territories");
/// How many of an ally's forces join a side's dial?
pub(crate) const FORCES_ADDED: Point<Quantity> = Point::about("forces_added", Rule::BATTLE_DIAL, "forces added");
/// Who can join a faction's leaders in battle?
pub(crate) const COMPANION: Point<Companion> = Point::new("companion");
/// Does a weapon copy the opposing one? It is asked of plans that are only being tried out.
pub(crate) const WEAPON_USE: Point<WeaponUse> = Point::new("weapon_use");
/// May a fighter change a plan that it has sealed?
pub(crate) const MAY_CHANGE_PLAN: Point<Permit> =
    Point::about("may_change_plan", Rule::BATTLE_COMMIT, "change its plan");
/// Under which rule does a faction play a card, and what does the card then do?
pub(crate) const CARD_USE: Point<CardUse> = Point::new("card_use");
/// Who is asked at the window before a battle's plans, besides those that hold a Treachery card?
pub(crate) const BATTLE_WATCHERS: Point<Who> = Point::about("battle_watchers", Rule::KARAMA_BATTLE, "may interject");
/// Who could stop the use of an advantage other than by a Karama?
pub(crate) const OBJECTORS: Point<Objectors> = Point::new("objectors");
/// Who could interrupt a declared action other than by an ordinary Karama?
pub(crate) const INTERRUPTERS: Point<Interrupters> = Point::new("interrupters");
