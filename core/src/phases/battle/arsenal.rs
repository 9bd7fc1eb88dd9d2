//! What a seat has to make a battle plan from.

use crate::rules::prelude::*;

/// The forces, spice, leaders and cards that a seat can put into one battle.
pub(crate) struct Arsenal {
    /// Its forces in the battle, including those that its stand-in will bring.
    pub(crate) army: Forces,
    pub(crate) worths: Worths,
    /// The most spice that can go to support, its ally's and the bank's included.
    pub(crate) funds: u8,
    /// Its available leaders, and a Cheap Hero if it holds one.
    pub(crate) leaders: Set<Leader>,
    /// Whether a power lets it go without a leader even so.
    pub(crate) is_leader_optional: bool,
    pub(crate) weapons: Set<Card>,
    pub(crate) defenses: Set<Card>,
    /// How much of its support the bank would pay.
    pub(crate) from_bank: u8,
    /// The leaders that may be backed with spice.
    pub(crate) backed_leaders: Set<Leader>,
    /// The leaders that may have any special card in the weapon slot.
    pub(crate) leaders_with_specials: Set<Leader>,
    /// Its special cards, if it has such a leader.
    pub(crate) specials: Set<Card>,
}

pub(crate) fn support_permit(faction: Faction) -> Permit {
    MAY_USE_ALLYS_SPICE.of(faction).if_granted()
}

/// How much of a fighter's support the bank pays, at most.
pub(super) fn bank_support(fighter: Faction) -> Quantity {
    SUPPORT_FROM_BANK.of(fighter, 0u8)
}

#[cold]
pub(super) fn cite_bank_support(t: &Table, fighter: Faction, plan: &Plan) {
    let from_bank = t.peek(bank_support(fighter));
    if let Some(rule) = from_bank.by {
        term!(t, rule, "the bank pays {} spice of the {fighter} support", from_bank.count().min(plan.spice));
    }
}

/// The payments for a plan's support. Whoever is due a share of it gets its share of the bank's part too.
pub(crate) fn support_payments(t: &Table, fighter: Faction, plan: &Plan) -> Vec<Payment> {
    let bill = |spice: u8| Bill { ally_pays: plan.ally_pays, ..Bill::new(SUPPORT_PAYEE, fighter, spice.into()) };
    let from_bank = t.peek(bank_support(fighter));
    let mut payments = t.settle(bill(plan.spice.saturating_sub(from_bank.count()))).to_vec();
    let Some(rule) = from_bank.by else { return payments };
    cite_bank_support(t, fighter, plan);
    let whole = t.quiet().settle(bill(plan.spice));
    for payee in t.seated() {
        let taken = |payments: &[Payment]| -> Spice {
            payments.iter().filter(|it| it.to == payee.into()).map(|it| it.spice).sum()
        };
        payments.push(Payment::new(Purse::Bank, payee, taken(&whole).saturating_sub(taken(&payments)), rule));
    }
    payments.retain(|payment| payment.spice > 0);
    payments
}

/// The terms on which a leader leads by the general rules.
pub(crate) fn leading(faction: Faction, leader: Leader) -> Leading {
    Leading { faction, leader, allowed: true, spice: 0, with_specials: false }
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

/// Which of the seat's leaders may lead, which of those may be backed with spice, and which may take special cards.
#[cold]
fn weigh_leaders(v: &SeatView, leaders: Set<Leader>) -> [Set<Leader>; 3] {
    let [mut allowed, mut backed, mut with_specials] = [Set::EMPTY; _];
    for terms in leaders.iter().map(|leader| v.peek(leading(v.seat, leader)).value).filter(|terms| terms.allowed) {
        allowed.insert(terms.leader);
        backed.set(terms.leader, terms.spice > 0);
        with_specials.set(terms.leader, terms.with_specials);
    }
    [allowed, backed, with_specials]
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
        let from_bank = v.peek(bank_support(v.seat)).count();
        let funds = v.spendable().saturating_add(help).saturating_add(from_bank.into());
        let mut leaders = possible_leaders(v, battle.area);
        let (mut backed_leaders, mut leaders_with_specials, mut specials) = Default::default();
        if v.is_amended(&leading(v.seat, Leader::default())) {
            [leaders, backed_leaders, leaders_with_specials] = weigh_leaders(v, leaders);
            specials = v.hand().filter(|card| !leaders_with_specials.is_empty() && card.class() == Class::Special);
        }
        Self {
            army,
            worths,
            funds: funds.min(worths.supportable(army).into()) as u8,
            leaders,
            is_leader_optional: v.peek(MAY_GO_LEADERLESS.of(v.seat).if_granted()).allowed,
            weapons,
            defenses,
            from_bank,
            backed_leaders,
            leaders_with_specials,
            specials,
        }
    }

    /// The special cards that a leader may have in the weapon slot, whatever their own conditions.
    pub(crate) fn specials_for(&self, leader: Option<Leader>) -> Set<Card> {
        if self.leaders_with_specials.meets(leader.into()) { self.specials } else { Set::EMPTY }
    }

    /// How much of a plan's support its fighter and its ally pay between them.
    pub(crate) fn unsubsidised(&self, support: Spice) -> Spice {
        support.saturating_sub(self.from_bank.into())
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
