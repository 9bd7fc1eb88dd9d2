//! The hook points that a variant can use: each question that the engine asks, by a name of its own, and each moment.

use std::sync::Arc;

use super::printed;
use super::rule::{Function, HomebrewRule};
use crate::rules::prelude::*;
use crate::rules::{Limit, Subscription};

/// A question that a rule can answer, or a moment that it can react to.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct HookPoint {
    /// Its id.
    pub id: &'static str,
    /// What it means.
    pub meaning: &'static str,
    /// The fields that a hook can only read.
    pub fields: &'static [&'static str],
    /// The fields that a hook can also set. A moment has none.
    pub answers: &'static [&'static str],
    pub(super) kind: PointKind,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum PointKind {
    Question(Asking),
    Moment(usize),
}

/// How the engine asks a question.
#[derive(Clone, Copy, Debug)]
pub(super) struct Asking {
    query: &'static str,
    /// The rules that it is asked about, if it is a general question.
    pub(super) topics: &'static [Rule],
    pub(super) limit: Limit,
    /// Whether a rule that changes the answer opens a Karama window.
    has_window: bool,
    pub(super) subscribe: for<'a> fn(Entry<'a>, Option<Rule>, Arc<HomebrewRule>, HookPoint, Function) -> Entry<'a>,
}

macro_rules! questions {
    ($(
        $(#[doc = $doc:literal])+
        $id:ident: $query:ident $([$($topic:ident),+])? ($($field:ident),*) -> ($($answer:ident),+), $limit:expr
        $(, $window:ident)?;
    )*) => {
        const QUESTIONS: &[HookPoint] = &[$(HookPoint {
            id: stringify!($id),
            meaning: concat!($($doc),+).trim_ascii(),
            fields: &[$(stringify!($field)),*],
            answers: &[$(stringify!($answer)),+],
            kind: PointKind::Question(Asking {
                query: $query::ID,
                topics: &[$($(Rule::$topic),+)?],
                limit: { use Limit::*; $limit },
                has_window: !stringify!($($window)?).is_empty(),
                subscribe: HomebrewRule::answers::<$query>,
            }),
        },)*];
    };
}

// Each limit is what the engine's lists, dials and sums can hold.
questions! {
    /// How many Traitor cards is a faction dealt?
    traitors_dealt: Quantity[SETUP_TRAITORS] (faction) -> (number), Most(5);
    /// May it keep all of them?
    may_keep_all_traitors: Permit[SETUP_TRAITORS] (faction) -> (allowed), None;
    /// How many Treachery cards does it start with, within its hand limit?
    starting_cards: Quantity[SETUP_CARDS] (faction) -> (number), Most(8);
    /// In what order do the factions take their turns in this phase?
    turn_order: TurnOrder () -> (order), None;
    /// How many of a faction's forces in one sector does the storm kill?
    storm_losses: Quantity[STORM_DAMAGE] (faction, place, forces) -> (number), Most(99), window;
    /// How much spice does this blow bring?
    blow_size: Quantity[BLOW_TERRITORY] () -> (number), Most(99);
    /// Does the worm that has been turned rise (1), or do nothing (0)?
    worm_rises: Quantity[SPICE_SHAI_HULUD] () -> (number), Most(1);
    /// May a worm devour a faction's forces in a territory?
    may_be_devoured: Permit[WORM_DEVOUR] (faction, place) -> (allowed), None, window;
    /// May a faction take CHOAM Charity?
    may_take_charity: Permit[CHARITY_CLAIM] (faction) -> (allowed), None, window;
    /// How much charity is it due, and who pays that?
    charity: Charity (faction) -> (spice, payer), Most(99), window;
    /// How many Treachery cards may a faction hold?
    hand_limit: Quantity[BIDDING_HAND_LIMIT] (faction) -> (number), Most(12);
    /// How many cards are dealt for auction?
    row_size: Quantity[BIDDING_DEAL] () -> (number), Most(8), window;
    /// Who is paid for a Treachery card? `funder` is the buyer, or its ally for the part that the ally pays.
    card_payee: Payee[BIDDING_SALE] (buyer, funder, by_way_of) -> (payee), None, window;
    /// How much of a payment does its payee keep, and who gets the rest? `due` is the rule that sets the price.
    split: Split (payee, due, by_way_of, spice) -> (kept, rest_to), Most(MOST_SPICE), window;
    /// May a faction revive at all in this phase?
    may_revive: Permit[REVIVAL_LIMIT] (faction) -> (allowed), None, window;
    /// How many forces may it revive in a turn?
    revival_limit: Quantity[REVIVAL_LIMIT] (faction) -> (number), Most(99), window;
    /// How many of those are free?
    free_revival: Quantity[REVIVAL_PRICE] (faction) -> (number), Most(99), window;
    /// May an elite be one of the free ones?
    may_revive_elite_free: Permit[REVIVAL_ELITE] (faction) -> (allowed), None, window;
    /// How many elites may it revive in a turn of the Advanced game?
    elite_revivals: Quantity[REVIVAL_ELITE] (faction) -> (number), Most(99), window;
    /// May it pay for more forces than the free ones?
    may_buy_revivals: Permit[REVIVAL_PRICE] (faction) -> (allowed), None, window;
    /// What does each paid force cost? `halved` halves the total, rounded up.
    revival_price: RevivalPrice (faction) -> (normal, elite, halved), Most(99), window;
    /// How many more normals come free with the `paid` forces? They use up the limit's `room` only if `counted`.
    revival_bonus: RevivalBonus (faction, paid, in_tanks, room) -> (normals, counted), Most(99), window;
    /// How many leaders may it revive in a turn?
    leader_revivals: Quantity[REVIVAL_LEADER] (faction) -> (number), Most(99), window;
    /// May it revive this dead leader, and for how much?
    leader_revival: LeaderRevival (faction, leader) -> (allowed, spice), Most(99), window;
    /// Who is paid for a revival?
    revival_payee: Payee[REVIVAL_PRICE] (buyer, funder, by_way_of) -> (payee), None, window;
    /// Who may take its shipment and move at any point in the order? Of several, only the first in catalog order does.
    floating_turn: Who[SHIPMENT_ORDER] () -> (seats), None, window;
    /// Where may a faction ship from `"reserves"`, a territory or a world? `by_offer` asks about Junction's offer.
    routes: Routes (faction, from, by_offer) -> (to), None, window;
    /// Which places does the storm leave open to its shipment?
    storm_access: Access[SHIPMENT_STORM] (faction) -> (to), None, window;
    /// May its shipment, or an accompanying advisor, arrive in the one place in `to`? Empty the list to forbid it.
    shipment_access: Access[SHIPMENT_RESERVES, BENE_GESSERIT_ACCOMPANY] (faction) -> (to), None, window;
    /// May it ship a No-Field, and may forces come too?
    no_field: Concealment (faction, to) -> (allowed, with_forces), None, window;
    /// Is a shipment from off-planet, for the Guild's income and whatever else asks?
    journey: Journey (faction, from, to) -> (off_planet), None, window;
    /// What does a shipment of `count` forces cost? One that is already `halved` is not halved again.
    fare: Fare (faction, route, from, to, count) -> (spice, halved), Most(999), window;
    /// Who is paid for a shipment? `by_way_of` is its route.
    fare_payee: Payee[SHIPMENT_PRICE, HOMEWORLD_FARE, SHIPMENT_RESERVES, GUILD_CROSS_SHIP, GUILD_SHIP_BACK,
        GUILD_ALLIANCE, GUILD_ALLIANCE_FREMEN] (buyer, funder, by_way_of) -> (payee), None, window;
    /// May this group leave a territory?
    may_move: Permit[MOVEMENT_GROUP] (faction, place, forces, count) -> (allowed), None;
    /// How many territories may it move?
    range: Quantity[MOVEMENT_RANGE] (faction, place, forces) -> (number), Most(6), window;
    /// May it end its move in the one place in `to`? Empty the list to forbid it.
    move_access: Access[MOVEMENT_GROUP] (faction) -> (to), None, window;
    /// What is each counter of an army worth on the dial? `worths.normal` and `.elite` have `full` and `needs_spice`.
    force_worth: ForceWorth (faction, against, army) -> (worths), Most(3);
    /// May a faction's ally pay to support its forces?
    may_use_allys_spice: Permit[COMBAT_PAY] (faction) -> (allowed), None;
    /// May it put this weapon, defense or other card in its plan?
    may_plan_card: PlanCard (faction, card) -> (allowed), Forbids;
    /// Who may call a traitor for this fighter? Only it and its ally ever can.
    traitor_callers: Who[TRAITOR_CALL] (faction) -> (seats), None;
    /// May a faction call the leader of `against` a traitor?
    may_call_traitor: Permit[TRAITOR_CALL] (faction, against) -> (allowed), None;
    /// May a fighter add its surviving leader to its total?
    may_add_leader: Permit[BATTLE_TOTAL] (faction) -> (allowed), None;
    /// What is a leader worth against another, in the total and as a bounty?
    leader_worth: LeaderWorth (leader, against) -> (strength), Most(99);
    /// What is a fighter's total?
    total: Total (faction, leader_counts) -> (total), Most(255);
    /// May the winner take the bounty for dead leaders?
    may_take_bounty: Permit[BATTLE_BOUNTY] (faction) -> (allowed), None;
    /// Who is paid the spice that supports forces?
    support_payee: Payee[COMBAT_PAY] (buyer, funder) -> (payee), None;
    /// Must the winner discard a card that it played?
    must_discard: MustDiscard (faction, card) -> (must), None;
    /// May a faction collect the spice in a territory on its own?
    may_collect: Permit[COLLECTION_RATE] (faction, place) -> (allowed), Forbids;
    /// How much spice can its forces in one place carry? `rate` is the usual amount for each.
    haul: Haul (faction, place, forces, rate) -> (spice), Most(999);
    /// What does a stronghold that pays an income pay this faction, in the Advanced game?
    stronghold_income: Quantity[COLLECTION_INCOME] (faction, place) -> (number), Most(99), window;
    /// How many strongholds does a faction or alliance count at the victory check, and does it win anyway?
    standing: Standing (side) -> (strongholds, wins), Most(99);
    /// Who wins if the last turn ends with no stronghold win? With nobody, the most strongholds win.
    last_turn_winners: Who[VICTORY_LAST_TURN] () -> (seats), None;
    /// May a faction pay a bribe?
    may_bribe: Permit[BRIBE_DEAL] (faction) -> (allowed), None, window;
    /// May a faction play a Karama?
    may_play_karama: Permit[CARD_KARAMA] (faction) -> (allowed), Forbids;
    /// May Atreides see the next Spice card?
    may_see_spice_card: Permit[ATREIDES_SPICE_FORESIGHT] (faction) -> (allowed), Forbids;
    /// May the Kwisatz Haderach join a faction's leader in this place?
    may_add_kwisatz_haderach: Permit[BATTLE_LEADER] (faction, place) -> (allowed), Forbids;
    /// May Harkonnen take its bonus card?
    may_take_bonus_card: Permit[HARKONNEN_BONUS_CARD] (faction) -> (allowed), Forbids;
    /// May Bene Gesserit use the Voice on `against`, in its own battle or its ally's?
    may_use_voice: Permit[BENE_GESSERIT_VOICE, BENE_GESSERIT_ALLIANCE] (faction, against) -> (allowed), Forbids;
    /// May it send an advisor after a shipment, to either place?
    may_send_advisor: Permit[BENE_GESSERIT_SPIRITUAL_ADVISOR, BENE_GESSERIT_ACCOMPANY] (faction) -> (allowed), Forbids;
    /// How many may it send to the Polar Sink, if more than 1?
    advisors_sent: Quantity[BENE_GESSERIT_SPIRITUAL_ADVISOR] (faction) -> (number), Most(20), window;
    /// May its advisors arrive as fighters?
    may_arrive_as_fighters: Permit[ADVISOR_SIDES] (faction) -> (allowed), None, window;
    /// May the Ixians see the row of cards?
    may_see_row: Permit[IXIANS_BIDDING] (faction) -> (allowed), Forbids;
    /// May they move the mobile stronghold?
    may_move_stronghold: Permit[HMS_MOVE] (faction) -> (allowed), Forbids;
    /// May the Tleilaxu take spice for the free revival of `against`?
    may_take_revival_income: Permit[TLEILAXU_FREE_REVIVAL_INCOME] (faction, against) -> (allowed), Forbids;
    /// May they reveal a Face Dancer against the winner, `against`?
    may_reveal_face_dancer: Permit[TLEILAXU_FACE_DANCE] (faction, against) -> (allowed), Forbids;
    /// May a faction turn Worthless cards into spice?
    may_sell_worthless: Permit[CHOAM_SELL_WORTHLESS] (faction) -> (allowed), Forbids;
    /// May CHOAM look into a faction by Tupile's low face?
    may_spy: Permit[TUPILE_LOW] (faction) -> (allowed), Forbids;
    /// May Richese pick the card for its cache auction? If nobody does, there is none.
    may_pick_cache_card: Permit[RICHESE_CACHE_AUCTION] (faction) -> (allowed), Forbids;
    /// May a faction move its No-Field?
    may_move_no_field: Permit[RICHESE_NO_FIELD_PRESENCE] (faction) -> (allowed), Forbids;
    /// Who picks whether Ecaz or its ally fights their battle?
    fighter_picker: Who[ECAZ_OCCUPY_BATTLE] () -> (seats), None;
    /// May a faction gain Duke Vidal by an Ecaz or Moritani advantage?
    may_gain_duke: Permit[DUKE_ECAZ, DUKE_MORITANI] (faction) -> (allowed), Forbids;
    /// May a faction lose him? `count` is 1 after his battle, and 0 as the turn ends.
    may_lose_duke: Permit[DUKE_RELEASE] (faction, count) -> (allowed), None;
    /// May Moritani reveal a Terror token when `against` enters with `count` forces?
    may_reveal_terror: Permit[TERROR_TRIGGER] (faction, against, count) -> (allowed), Forbids;
    /// May it assassinate a leader after losing a battle?
    may_assassinate: Permit[MORITANI_ASSASSINATE] (faction) -> (allowed), Forbids;
}

impl HookPoint {
    /// Every hook point: the questions, then the moments.
    pub fn all() -> impl Iterator<Item = Self> {
        let moments = Moment::KINDS.iter().enumerate().map(|(index, &(id, meaning, fields))| Self {
            id,
            meaning: meaning.trim(),
            fields,
            answers: &[],
            kind: PointKind::Moment(index),
        });
        QUESTIONS.iter().copied().chain(moments)
    }

    /// The hook point with exactly this id.
    pub fn parse(id: &str) -> Result<Self, UnknownName> {
        let unknown = || UnknownName::new("hook point", id, Self::all().map(|point| point.id));
        Self::all().find(|point| point.id == id).ok_or_else(unknown)
    }

    /// Those that a printed rule subscribes to, which is where to start rewriting it, and the questions about it.
    pub fn of(rule: Rule) -> Vec<Self> {
        let own = || printed::subscriptions().iter().filter(move |subscription| subscription.rule == rule);
        Self::all().filter(|point| point.is_about(rule) || own().any(|own| point.is_that_of(own))).collect()
    }

    /// Whether it is a question that the engine asks about a rule.
    pub(super) fn is_about(self, rule: Rule) -> bool {
        matches!(self.kind, PointKind::Question(asking) if asking.topics.contains(&rule))
    }

    /// Whether it is a question, and not a moment.
    pub fn is_question(self) -> bool {
        matches!(self.kind, PointKind::Question(_))
    }

    /// How far an answer may go, in words, if there is a limit.
    pub fn limit(self) -> Option<String> {
        let PointKind::Question(asking) = self.kind else { return None };
        match asking.limit {
            Limit::None => None,
            Limit::Most(most) => Some(format!("at most {most}")),
            Limit::Forbids => Some("only to forbid".into()),
        }
    }

    pub(super) fn has_window(self) -> bool {
        matches!(self.kind, PointKind::Question(asking) if asking.has_window)
    }

    pub(super) fn is_that_of(self, subscription: &Subscription) -> bool {
        match self.kind {
            PointKind::Moment(_) => subscription.kind == self.id,
            PointKind::Question(Asking { query, topics, .. }) => {
                subscription.kind == query && subscription.topic.is_none_or(|topic| topics.contains(&topic))
            }
        }
    }
}
