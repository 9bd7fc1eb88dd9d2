//! Bribes, and an ally's promise to help pay.

use crate::catalog::rulings::BribesInBasic;
use crate::rules::prelude::*;

/// Whether this is a game in which bribes may be paid.
pub(crate) fn has_bribes(t: &Table) -> bool {
    t.rules.is_advanced() || t.rules.rulings.bribes_in_basic == BribesInBasic::Always
}

pub(crate) fn bribe(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    f.draft.rule = Rule::BRIBE_DEAL;
    require!(f, has_bribes(v), Rule::BRIBE_DEAL, "bribes belong to the Advanced game");
    if let Some(rule) = v.forbidder(MAY_BRIBE.of(seat)) {
        refuse!(f, rule, "no bribes may be made now");
    }
    let to: Faction = f.given(Key::To, || v.seated() - v.alliance(seat))?;
    require!(f, v.plays(to), Rule::PLAYERS_ABSENT, "{to} is not playing");
    require!(f, !v.alliance(seat).contains(to), Rule::BRIBE_LIMITS, "{seat} cannot bribe itself or its ally");
    let spice = f.given_number(Key::Spice, 1..=v.spendable())?;
    check!(f, spice > 0, Rule::BRIBE_DEAL, "a bribe is at least 1 spice");
    let at_once = v.ask(MAY_SPEND_BRIBE.of(to).against(seat).if_granted());
    match at_once.by.filter(|_| at_once.allowed) {
        Some(rule) => f.charge(to, spice, rule),
        None => f.charge(Purse::Held(to), spice, Rule::BRIBE_HELD),
    }
    let terms = f.text()?;
    does!(
        f,
        "bribes {to} with {spice} spice{}",
        terms.map(|terms| format!(", on the terms {terms}")).unwrap_or_default()
    );
    f.done()
}

/// Whether a faction has an ally with something to pay for in this phase.
pub(crate) fn may_pledge(t: &Table, seat: Faction) -> bool {
    t.is_between_actions()
        && matches!(t.phase, Phase::Bidding | Phase::Revival | Phase::Shipment | Phase::Battle)
        && t.ally(seat).is_some()
}

/// Sets how much the ally may draw on in this phase.
pub(crate) fn pledge(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let Some(ally) = v.ally(seat) else { refuse!(f, Rule::ALLIANCE_PAY, "{seat} has no ally") };
    let supports = v.phase == Phase::Battle && v.quiet().permits(super::battle::arsenal::support_permit(ally));
    let pays = supports || matches!(v.phase, Phase::Bidding | Phase::Shipment);
    require!(f, pays, Rule::ALLIANCE_LIMITS, "an ally helps pay only for a bid or a shipment");
    let least = v.backing();
    let most = v.spendable().saturating_add(least).min(v.secrets.spice);
    let spice = f.given_number(Key::Spice, least..=most)?;
    require!(
        f,
        spice <= most,
        Rule::ALLIANCE_PAY,
        "{seat} has only {most} spice to put toward what {ally} pays, not {spice}"
    );
    require!(f, spice >= least, Rule::ALLIANCE_PAY, "{least} of what {seat} has promised stands behind the {ally} bid");
    f.secret(v.alliance(seat), "promises its ally spice");
    does!(f, "promises {ally} up to {spice} spice in this phase");
    f.then(move |e| e.pledge(seat, spice))
}
