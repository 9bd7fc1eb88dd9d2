//! Reading the auction or the battle that is under way, and what binds those who are in it.

use serde::Serialize;

use super::Reader;
use crate::rules::prelude::*;

/// The auction of one card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct AuctionFacts {
    /// It counts the phase's auctions from 1.
    pub number: u8,
    /// The rule under which the card is offered.
    pub rule: Rule,
    /// How bids are taken.
    pub bidding: Bidding,
    /// Whose card it is. One from the row is nobody's.
    pub seller: Option<Faction>,
    /// The card, if the reader knows it.
    pub card: Option<Card>,
    /// The top bid.
    pub bid: Option<Spice>,
    /// Who made it.
    pub bidder: Option<Faction>,
    /// How many cards are still face down in the row.
    pub cards_waiting: u8,
}

/// A battle that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BattleFacts {
    /// Where it is.
    pub place: Area,
    /// The side that wins a tie.
    pub aggressor: BattleSideFacts,
    /// The other side.
    pub defender: BattleSideFacts,
    /// Whether the plans are on the table.
    pub is_revealed: bool,
}

/// One side of a battle that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BattleSideFacts {
    /// Who makes its plan.
    pub fighter: Faction,
    /// Everyone whose forces share its fate.
    pub members: Factions,
    /// Its plan, if it has made one and the reader knows it.
    pub plan: Option<Plan>,
}

/// Something that the Voice, Prescience or a Truthtrance holds a faction to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CommitmentFacts {
    /// The rule that makes it binding.
    pub rule: Rule,
    /// Who is bound.
    pub faction: Faction,
    /// What it must do, as a sentence.
    pub text: String,
}

impl Reader<'_> {
    /// The factions whose offer of an alliance this one could accept at the Nexus that is under way.
    pub fn offers_to(&self, faction: Faction) -> Factions {
        let p = self.sight.public;
        let is_open = p.question() == Some(&Question::Nexus) && p.ally(faction).is_none();
        let has_offered = |by: Faction| p.remembers(Rule::ALLIANCE_NEXUS, by, Memo::Faction(faction));
        p.seated().filter(|by| is_open && p.ally(by).is_none() && has_offered(by))
    }

    /// The auction that is under way.
    pub fn auction(&self) -> Option<AuctionFacts> {
        let sight = &self.sight;
        let auction = sight.public.auction.as_ref()?;
        let seen = sight.hidden().and_then(|hidden| hidden.lot).or_else(|| sight.find(|secrets| secrets.learned.lot));
        Some(AuctionFacts {
            number: auction.number,
            rule: auction.rule,
            bidding: auction.bidding,
            seller: auction.seller,
            card: auction.face_up.or(seen),
            bid: auction.top.map(|(_, bid)| bid),
            bidder: auction.top.map(|(bidder, _)| bidder),
            cards_waiting: sight.public.row.waiting,
        })
    }

    /// The battle that is under way.
    pub fn battle(&self) -> Option<BattleFacts> {
        let battle = self.sight.public.battle.as_ref()?;
        let [aggressor, defender] = battle.sides.each_ref().map(|side| BattleSideFacts {
            fighter: side.fighter,
            members: side.members,
            plan: if battle.is_revealed() { Some(side.plan) } else { self.sealed_plan(side.fighter) },
        });
        Some(BattleFacts { place: battle.area, aggressor, defender, is_revealed: battle.is_revealed() })
    }

    /// A plan that is not yet on the table, if it is the reader's own or a power has shown it.
    fn sealed_plan(&self, fighter: Faction) -> Option<Plan> {
        let own = self.sight.secrets(fighter).and_then(|secrets| secrets.sealed.plan);
        let shown = self.sight.find(|secrets| secrets.learned.plan.filter(|(whose, _)| *whose == fighter));
        own.or(shown.map(|(_, plan)| plan))
    }

    /// The commitments that the reader knows of.
    pub fn commitments(&self) -> Vec<CommitmentFacts> {
        let _catalog = self.catalog().in_force();
        let foreseen = self.sight.find(|secrets| secrets.learned.foresight.map(|_| secrets.learned.foreseen()));
        let all = self.sight.public.commitments.iter().copied().chain(foreseen.into_iter().flatten());
        all.map(|it| CommitmentFacts { rule: it.rule, faction: it.faction, text: it.to_string() }).collect()
    }
}
