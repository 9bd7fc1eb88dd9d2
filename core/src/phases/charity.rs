//! CHOAM Charity.

use crate::rules::prelude::*;

/// Charity brings a faction up to this.
pub(crate) const LEVEL: Spice = 2;

/// The payments of a faction's charity, given what the general rule allows it.
pub(crate) fn payments(t: &Table, faction: Faction, spice: Spice, rule: Rule) -> [Payment; 2] {
    let due = t.ask(Charity { faction, whatever_it_holds: false, spice, payer: Purse::Bank, bonus: 0 });
    [
        Payment::new(due.payer, faction, due.spice, rule),
        Payment::new(Purse::Bank, faction, due.bonus, Rule::HOMEWORLD_LOW_CHARITY),
    ]
}

pub(super) fn claim(v: &SeatView, f: &mut Form) -> Quoted {
    let faction = v.seat;
    let held = v.secrets.spice;
    if let Some(rule) = v.forbidder(MAY_TAKE_CHARITY.of(faction)) {
        fault!(f, Rule::CHARITY_CLAIM, "{faction} cannot claim");
        refuse!(f, rule, "there is no charity for {faction} this turn");
    }
    let payments = payments(v, faction, LEVEL.saturating_sub(held), Rule::CHARITY_CLAIM);
    require!(f, payments[0].spice > 0, Rule::CHARITY_CLAIM, "{faction} holds {held} spice, and charity is for 0 or 1");
    does!(f, "takes CHOAM Charity");
    f.pay_all(payments);
    // A claim tells the table that the faction was poor, unless a power gives charity to anyone.
    let shows_poverty = self::payments(&v.quiet(), faction, 0, Rule::CHARITY_CLAIM)[0].spice == 0;
    let most = LEVEL - 1 + payments[0].spice + payments[1].spice;
    f.then(move |e| {
        if shows_poverty {
            e.reveal_spice_range(faction, SpiceRange::at_most(most));
        }
        taken(e, faction);
    })
}

pub(crate) fn taken(e: &mut Engine, faction: Faction) {
    e.note(Rule::CHARITY_CLAIM, faction, Span::Phase);
    e.announce(CharityTaken { faction });
}
