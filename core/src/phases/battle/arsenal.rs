//! What a seat has to make a battle plan from.

use crate::rules::prelude::*;

/// The forces, spice, leaders and cards that a seat can put into one battle.
pub(crate) struct Arsenal {
    /// Its forces in the battle, including those that its stand-in will bring.
    pub(crate) army: Forces,
    pub(crate) worths: Worths,
    /// The most spice that can go to support, its ally's included.
    pub(crate) funds: u8,
    /// Its available leaders, and a Cheap Hero if it holds one.
    pub(crate) leaders: Set<Leader>,
    /// Whether a power lets it go without a leader even so.
    pub(crate) is_leader_optional: bool,
    pub(crate) weapons: Set<Card>,
    pub(crate) defenses: Set<Card>,
}

pub(crate) fn support_permit(faction: Faction) -> Permit {
    MAY_USE_ALLYS_SPICE.of(faction).if_granted()
}

pub(super) fn support_bill(fighter: Faction, plan: &Plan) -> Bill {
    Bill { ally_pays: plan.ally_pays, ..Bill::new(SUPPORT_PAYEE, fighter, plan.spice.into()) }
}

/// The leader discs that a seat could send into a battle in `area`.
pub(crate) fn available_leaders(v: &SeatView, area: Area) -> Set<Leader> {
    (v.leaders() & Leader::DISCS) - v.fought_outside(area)
}

/// The seat's available leader discs, and a Cheap Hero if it holds one.
pub(super) fn possible_leaders(v: &SeatView, area: Area) -> Set<Leader> {
    let mut leaders = available_leaders(v, area);
    if v.secrets.hand.iter().any(|card| card.class() == Class::Leader) {
        leaders.insert(Leader::CheapHero);
    }
    leaders
}

impl Arsenal {
    pub(crate) fn of(v: &SeatView, battle: &Battle) -> Self {
        Self::priced(v, battle, None)
    }

    /// The seat's arsenal with its forces valued at `worths`, or else at what they are worth now.
    pub(super) fn priced(v: &SeatView, battle: &Battle, worths: Option<Worths>) -> Self {
        let side = battle.side(v.seat);
        let against = battle.against(v.seat).members;
        let stand_in = v.secrets.own.stand_in.or(v.secrets.learned.stand_in);
        let mut army = v.forces_in(side.army, battle.field);
        if let Some(concealed) = stand_in.filter(|_| v.conceals_in(side.army, battle.field)) {
            army += v.reserves(side.army).total().first(concealed);
        }
        let worths =
            worths.unwrap_or_else(|| v.ask(ForceWorth::of(side.army, against, army, v.rules.is_advanced())).worths);
        let help =
            if v.secrets.promised > 0 && v.quiet().permits(support_permit(v.seat)) { v.secrets.promised } else { 0 };
        let (mut weapons, mut defenses) = (Set::EMPTY, Set::EMPTY);
        for &card in v.secrets.hand.iter().filter(|card| v.is_free_to_use(**card)) {
            if card.weapon().is_some() || card.fills_slot() {
                weapons.insert(card);
            }
            if card.defense().is_some() || card.fills_slot() {
                defenses.insert(card);
            }
        }
        Self {
            army,
            worths,
            funds: v.spendable().saturating_add(help).min(worths.supportable(army).into()) as u8,
            leaders: possible_leaders(v, battle.area),
            is_leader_optional: v.peek(MAY_GO_LEADERLESS.of(v.seat).if_granted()).allowed,
            weapons,
            defenses,
        }
    }

    /// Every dial that it can make, as bits that count halves.
    pub(crate) fn dials(&self) -> u128 {
        self.worths.every_dial(self.army, self.funds)
    }

    /// Whether a dial is one of those.
    pub(super) fn has_dial(&self, dial: Strength) -> bool {
        self.dials().checked_shr(dial.halves().into()).is_some_and(|dials| dials & 1 == 1)
    }

    /// Whether some of its forces make exactly this dial with exactly this spice.
    pub(super) fn can_dial(&self, dial: Strength, spice: u8) -> bool {
        self.worths.can_dial(self.army, dial, spice)
    }

    pub(crate) fn each_dial(&self) -> impl Iterator<Item = Strength> + use<> {
        let dials = self.dials();
        (0..(u128::BITS - dials.leading_zeros()) as u16)
            .filter(move |halves| dials >> halves & 1 == 1)
            .map(Strength::from_halves)
    }

    /// The reserves that a dial leaves free.
    pub(super) fn spare_reserves(&self, v: &SeatView, battle: &Battle, plan: &Plan) -> u8 {
        let mut needed = 0;
        if battle.field.meets(v.rules.homes(v.seat)) {
            needed = self.worths.sets(self.army, plan.dial, plan.spice).map(Forces::total).min().unwrap_or(0);
        }
        reserves_at_reveal(v, battle).saturating_sub(needed)
    }
}

/// The seat's reserves, less what its stand-in in this battle will draw.
pub(super) fn reserves_at_reveal(v: &SeatView, battle: &Battle) -> u8 {
    let drawn = v.secrets.own.stand_in.filter(|_| v.conceals_in(v.seat, battle.field));
    v.forces_in(v.seat, v.rules.homes(v.seat)).total().saturating_sub(drawn.unwrap_or(0))
}
