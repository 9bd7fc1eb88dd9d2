//! The typed questions that phases ask. Each starts with the general rule's answer, and powers amend it in turn.

use serde_json::Value as Json;

pub(crate) use super::hooks::Query;
use super::hooks::{Amendment, HasSubject, queries};
use super::point::Point;
use super::reply::{Bounds, Reply};
use super::subscriber::Subject;
use super::subscribers::{SubscriberRows, Subscribers};
use crate::catalog::{
    Area, Card, Counted, Faction, Factions, Leader, Listed, Named, Phase, Place, Places, Rule, Weapon,
};
use crate::state::{Deed, Forces, Order, Purse, Shown, Span, Spice, Strength, TermRole, Worth, Worths};

/// What a general question is called, which only the asker decides.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::rules) struct QuestionLabel(&'static str);

impl PartialEq for QuestionLabel {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

fn may(allowed: bool) -> &'static str {
    if allowed { "may" } else { "may not" }
}

// The fields after the semicolon are the answer. After the arrow come its words, and their role if they are no fact.
queries! {
    /// May a faction do what the topic rule describes?
    Permit permit [topic] about faction: Faction {
        faction: Faction,
        /// Whom it would be done to.
        against: Option<Faction>,
        place: Option<Area>,
        /// The forces in question, if any are. `count` may have a stand-in besides.
        forces: Forces,
        count: u8;
        allowed: bool,
    } => |q| format!("{} {} {}", q.faction, may(q.allowed), q.what.0);

    /// How many, under the topic rule: a hand limit, a free revival, a range?
    Quantity quantity [topic] about faction: Faction {
        faction: Option<Faction>,
        place: Option<Area>,
        /// The forces in question, if any are.
        forces: Forces;
        number: u16,
    } => |q| match (q.faction, q.place) {
        (Some(faction), Some(place)) => format!("{} for {faction} in {place}: {}", q.what.0, q.number),
        (Some(faction), None) => format!("{} for {faction}: {}", q.what.0, q.number),
        (None, _) => format!("{}: {}", q.what.0, q.number),
    };

    /// Who, under the topic rule: who sees a card, who may act?
    Who who [topic] {
        /// The faction in question, if one is.
        faction: Option<Faction>;
        seats: Factions,
    } => |q| format!("{}: {}", q.what.0, q.seats);

    /// In what order do the factions take their turns in this phase?
    TurnOrder turn_order { ; order: Order } => |q| format!("the order is {}", Listed(q.order));

    /// Who has something to do as this phase ends?
    PhaseClosers phase_closers about phase: Phase { phase: Phase; seats: Factions }
        => |q| format!("at the phase's end: {}", q.seats);

    /// Who could interrupt a declared action other than by an ordinary Karama?
    Interrupters interrupters { deed: Deed; seats: Factions } => |q| format!("{} may interrupt", q.seats);

    /// Who could stop the use of an advantage other than by a Karama?
    Objectors objectors { advantage: Rule; seats: Factions } => |q| format!("{} may stop it", q.seats);

    /// Under which rule does a faction play a card? `revives` is the forces that it brings back. In a battle plan it
    /// `costs` so many reserves, or `withdraws` the forces that are not dialed.
    CardUse card_use about card: Card {
        faction: Faction, card: Card, rule: Rule; as_karama: bool, revives: u8, costs: u8, withdraws: bool
    }
        => |q| format!("{} plays {} as \"{}\"", q.faction, q.card, q.rule.title());

    /// What charity does a faction get? `spice` comes from `payer`, and `bonus` from the bank.
    Charity charity {
        faction: Faction,
        /// Set by a power that waives the need to be poor, so that it counts as used even where the sum is the same.
        whatever_it_holds: bool;
        spice: Spice,
        payer: Purse,
        bonus: Spice,
    } => |q| match q.bonus {
        0 => format!("{} is due {} charity from {}", q.faction, q.spice, q.payer),
        more => format!("{} is due {} charity from {}, and {more} more from the bank", q.faction, q.spice, q.payer),
    }, as TermRole::Citation;

    /// To whom is one funder's part of a payment due? A `forfeit` share goes to the bank.
    Payee payee [topic] {
        buyer: Faction,
        funder: Faction,
        /// The route of a shipment, or the rule under which a card was offered.
        by_way_of: Rule;
        payee: Option<Faction>,
        forfeit: bool,
    } => |q| match q.forfeit {
        true => format!("what {} owes {} goes to the bank", q.funder, Purse::from(q.payee)),
        false => format!("what {} pays for {} is due to {}", q.funder, q.what.0, Purse::from(q.payee)),
    }, as TermRole::Working;

    /// How much of a payment does its payee keep, and who gets the rest?
    Split split { payee: Faction, by_way_of: Rule, due: Rule, spice: Spice; kept: Spice, rest_to: Option<Faction> }
        => |q| match q.rest_to {
            Some(faction) => format!("the other {} is for {faction}", q.spice.saturating_sub(q.kept)),
            None => format!("the {} share of {} is {}", q.payee, q.spice, q.kept),
        }, as if q.kept == 0 && q.rest_to.is_none() { TermRole::Fact } else { TermRole::Citation };

    /// What does each paid force of a revival cost? `halved` rounds the total up.
    RevivalPrice revival_price { faction: Faction, buyer: Faction; normal: Spice, elite: Spice, halved: bool }
        => |q| {
            let elite = if q.elite == q.normal { String::new() } else { format!(", {} an elite", q.elite) };
            let halved = if q.halved { ", halved" } else { "" };
            format!("{} revives at {} a force{elite}{halved}", q.faction, q.normal)
        };

    /// How many normals come free with a revival? `room` is left within the limit.
    RevivalBonus revival_bonus { faction: Faction, paid: Forces, in_tanks: u8, room: u8; normals: u8, counted: bool }
        => |q| format!("that brings back {} for free", Counted(q.normals, "ordinary force")),
            as if q.normals == 0 { TermRole::Working } else { TermRole::Fact };

    /// May a faction revive a dead leader in the usual way, and at what price?
    LeaderRevival leader_revival about faction: Faction { faction: Faction, leader: Leader; allowed: bool, spice: Spice }
        => |q| format!("{} {} revive {} for {}", q.faction, may(q.allowed), q.leader, q.spice);

    /// Where may a faction ship from its reserves, a territory or a garrison, by right or by an offer?
    Routes routes about faction: Faction { faction: Faction, from: Area, by_offer: bool; to: Places }
        => |q| format!("{} may ship from {} to {} places", q.faction, q.from, q.to.len());

    /// Which of these places are open to a faction's forces, arriving as the topic rule describes?
    Access access [topic] about faction: Faction {
        faction: Faction,
        /// Whether the forces come from its reserves.
        from_reserves: bool;
        to: Places,
    }
        => |q| format!("{} places are open to {}", q.to.len(), q.faction);

    /// May a faction ship a stand-in for its forces? Even without `with_forces`, an `escort` of so many may come too.
    /// A `twin` is the value of a second token, which is revealed as it lands.
    Concealment concealment [topic] {
        faction: Faction, to: Place; allowed: bool, revealed_at_once: bool, with_forces: bool, escort: u8, twin: Option<u8> }
        => |q| {
            let company = if q.with_forces { ", alone or with forces" } else { "" };
            format!("{} {} ship {}{company}", q.faction, may(q.allowed), q.what.0)
        }, as TermRole::Citation;

    /// Is a shipment from off-planet?
    Journey journey { faction: Faction, from: Area, to: Place; off_planet: bool }
        => |q| format!("the shipment is {}from off-planet", if q.off_planet { "" } else { "not " }), as TermRole::Working;

    /// What does a shipment cost? It is `halved` at most once, since no discount stacks.
    Fare fare about faction: Faction {
        faction: Faction, route: Rule, from: Area, to: Place, count: u8; spice: Spice, halved: bool
    }
        => |q, power| match (q.halved, q.spice) {
            (true, _) => "half price, rounded up".into(),
            (false, 0) => format!("{} ships free", q.faction),
            (false, _) => format!("the fare with {power}"),
        }, as TermRole::Sum(q.spice);

    /// What are an army's counters worth on the dial, in halves?
    ForceWorth force_worth { faction: Faction, against: Factions, army: Forces; worths: Worths }
        => |q| match q.army.elite {
            0 => format!("each {} force dials {}", q.faction, q.worths.normal),
            _ => format!("each {} normal dials {}; each elite {}", q.faction, q.worths.normal, q.worths.elite),
        }, as TermRole::Working;

    /// May a faction put this card in its plan, with so many reserves that its dial does not need?
    PlanCard plan_card about card: Card { faction: Faction, card: Card, spare_reserves: u8; allowed: bool }
        => |q| format!("{} {} play {}", q.faction, may(q.allowed), q.card);

    /// Who can join a faction's leaders in battle? An explosion kills it under the rule that it `dies_by`.
    Companion companion { faction: Faction, dies_by: Rule; leader: Option<Leader> }
        => |q| format!("the {} leaders can be joined by {}", q.faction, Listed(q.leader));

    /// Does the card in a fighter's weapon slot act as the opposing weapon does?
    WeaponUse weapon_use { faction: Faction, card: Card; copies: bool }
        => |q| format!("{} {} copy the opposing weapon", q.card, may(q.copies));

    /// What is a leader worth in a battle, or as its bounty?
    LeaderWorth leader_worth { leader: Leader, against: Option<Leader>; strength: u8 }
        => |q| format!("{} is worth {}", q.leader, q.strength);

    /// What is a side's total?
    Total total { faction: Faction, leader_counts: bool, leader_killed: bool, opposing_leader_killed: bool; total: Strength }
        => |q, power| format!("{power} brings the {} total to {}", q.faction, q.total);

    /// In which places are battles fought?
    Battlefields battlefields { ; places: Places } => |q| format!("battles are fought in {} places", q.places.len());

    /// Who wins a battle in which the totals are equal?
    Tie tie { aggressor: Faction, defender: Faction; winner: Faction }
        => |q| format!("a tie goes to {}", q.winner);

    /// For how long does a faction's Karama stop an advantage?
    KaramaSpan karama_span { faction: Faction, advantage: Rule; lasts: Span }
        => |q| format!("the Karama lasts for this {}", q.lasts.shown().as_str().unwrap_or_default());

    /// Must a battle's winner discard a card that it played?
    MustDiscard must_discard { faction: Faction, card: Card; must: bool }
        => |q| format!("{} {} keep {}", q.faction, may(!q.must), q.card);

    /// How much spice can a faction's forces carry from one place?
    Haul haul about faction: Faction { faction: Faction, place: Place, forces: Forces, rate: Spice; spice: Spice }
        => |q| format!("{} can carry {} from {}", q.faction, q.spice, q.place), as TermRole::Citation;

    /// What does the winner of an auction pay, and how much of that is its ally's share?
    CardPrice card_price { buyer: Faction, lot: Rule; spice: Spice, ally_pays: Spice }
        => |q| match q.ally_pays {
            0 => format!("{} pays {} for the card", q.buyer, q.spice),
            share => format!("the {} ally must pay {share} of the price of {}", q.buyer, q.spice),
        };

    /// On what terms may a leader lead a faction's plan? It may be backed with so much `spice`, and `with_specials` it
    /// may have any special card in the weapon slot.
    Leading leading { faction: Faction, leader: Leader; allowed: bool, spice: u8, with_specials: bool }
        => |q| format!("{} {} lead the {} plan", q.leader, may(q.allowed), q.faction);

    /// Does a fighter's defense save its leader from a weapon?
    Rescue rescue { faction: Faction, defense: Card, weapon: Weapon; saved: bool }
        => |q, power| format!("by {power}, {} {} {}", q.defense, if q.saved { "stops" } else { "does not stop" }, q.weapon);

    /// How much spice may a faction's move take from each territory that it enters? Without `any_sector`, the way
    /// must go through the sector that the spice lies in.
    Gleaning gleaning { faction: Faction; spice: Spice, any_sector: bool }
        => |q| format!("the {} move may take {} spice from each territory on its way", q.faction, q.spice);

    /// Who takes some of the spice that `collectors` are about to pick up in a territory? What is taken comes out of
    /// what they carry or, if it is taken `first`, out of the pile.
    Skim skim { collectors: Factions, place: Area; taker: Option<Faction>, spice: Spice, first: bool }
        => |q| format!("{} takes {} of the spice collected in {}", Purse::from(q.taker), q.spice, q.place),
            as TermRole::Citation;

    /// Has a faction or alliance won at the victory check?
    Standing standing { side: Factions; strongholds: u8, wins: bool }
        => |q, power| match q.wins {
            true => format!("{power} makes that a win for {}", q.side),
            false => format!("{power} makes that {} strongholds for {}", q.strongholds, q.side),
        };
}

impl Point<Permit> {
    /// The question about a faction. The answer is yes, unless a power forbids it.
    pub(crate) fn of(self, faction: Faction) -> Permit {
        Permit { what: QuestionLabel(self.label), ..Permit::about(self.rule(), faction) }
    }
}

impl Permit {
    /// The question at the hook point whose topic is `rule`, for an asker that has only the point's listing.
    pub(in crate::rules) fn about(rule: Rule, faction: Faction) -> Self {
        let (topic, under, what) = (rule, rule, QuestionLabel::default());
        Self { topic, under, what, faction, against: None, place: None, forces: Forces::NONE, count: 0, allowed: true }
    }

    /// The same, asked under another of its point's rules.
    pub(crate) fn under(self, under: Rule) -> Self {
        Self { under, ..self }
    }

    /// The same, in other words than its point's label.
    pub(crate) fn worded(self, label: &'static str) -> Self {
        Self { what: QuestionLabel(label), ..self }
    }

    /// The same, starting from this answer.
    pub(crate) fn allowed_if(self, allowed: bool) -> Self {
        Self { allowed, ..self }
    }

    pub(crate) fn with_forces(self, forces: Forces) -> Self {
        Self { forces, ..self }
    }

    /// Forbidden, unless a power allows it.
    pub(crate) fn if_granted(self) -> Self {
        Self { allowed: false, ..self }
    }

    pub(crate) fn against(self, faction: Faction) -> Self {
        Self { against: Some(faction), ..self }
    }

    pub(crate) fn at(self, place: Area) -> Self {
        Self { place: Some(place), ..self }
    }

    pub(crate) fn with(self, count: u8) -> Self {
        Self { count, ..self }
    }
}

impl Point<Quantity> {
    /// The question about a faction, with the general rule's answer.
    pub(crate) fn of(self, faction: impl Into<Option<Faction>>, number: impl Into<u16>) -> Quantity {
        let (topic, what, faction) = (self.rule(), QuestionLabel(self.label), faction.into());
        Quantity { topic, under: topic, what, faction, place: None, forces: Forces::NONE, number: number.into() }
    }
}

impl Quantity {
    pub(crate) fn at(self, place: Area) -> Self {
        Self { place: Some(place), ..self }
    }

    pub(crate) fn with(self, forces: Forces) -> Self {
        Self { forces, ..self }
    }

    /// The answer as a count of counters or cards.
    pub(crate) fn count(&self) -> u8 {
        self.number.try_into().unwrap_or(u8::MAX)
    }
}

impl Point<Who> {
    /// The question, with the general rule's answer.
    pub(crate) fn of(self, seats: impl Into<Factions>) -> Who {
        Who {
            topic: self.rule(),
            under: self.rule(),
            what: QuestionLabel(self.label),
            faction: None,
            seats: seats.into(),
        }
    }
}

impl Who {
    pub(crate) fn about(self, faction: Faction) -> Self {
        Self { faction: Some(faction), ..self }
    }
}

impl Point<Access> {
    /// The question about a faction, with the places that the general rules leave open.
    pub(crate) fn of(self, faction: Faction, to: Places) -> Access {
        Access {
            topic: self.rule(),
            under: self.rule(),
            what: QuestionLabel(self.label),
            faction,
            from_reserves: false,
            to,
        }
    }
}

impl Point<Payee> {
    /// The question about one funder's part of a price that is due under a rule. By the general rules the bank is paid.
    pub(crate) fn of(self, under: Rule, buyer: Faction, funder: Faction, by_way_of: Rule) -> Payee {
        let (topic, what) = (self.rule(), QuestionLabel(self.label));
        Payee { topic, under, what, buyer, funder, by_way_of, payee: None, forfeit: false }
    }
}

impl CardUse {
    /// By its own rule, with nothing special to it.
    pub(crate) fn of(faction: Faction, card: Card) -> Self {
        Self { faction, card, rule: card.rule(), as_karama: false, revives: 0, costs: 0, withdraws: false }
    }
}

impl Point<Concealment> {
    /// The question about a faction's shipment. It is forbidden, unless a power allows it.
    pub(crate) fn of(self, faction: Faction, to: Place) -> Concealment {
        let (topic, under, what) = (self.rule(), self.rule(), QuestionLabel(self.label));
        Concealment {
            topic,
            under,
            what,
            faction,
            to,
            allowed: false,
            revealed_at_once: false,
            with_forces: false,
            escort: 0,
            twin: None,
        }
    }
}

impl ForceWorth {
    /// Every counter dials 1, which in the Advanced game takes spice.
    pub(crate) fn of(faction: Faction, against: Factions, army: Forces, is_advanced: bool) -> Self {
        let worth = Worth { full: Strength::whole(1), needs_spice: is_advanced };
        Self { faction, against, army, worths: Worths { normal: worth, elite: worth, promoted: 0 } }
    }
}

impl Fare {
    /// Half price rounds the total up, once.
    pub(crate) fn halve(&mut self) {
        if !self.halved && self.spice > 0 {
            (self.spice, self.halved) = (self.spice.div_ceil(2), true);
        }
    }
}
