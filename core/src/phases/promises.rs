//! What a faction has said about its shipment binds it, for as long as it can be kept.

use std::borrow::Cow;

use super::{fares, revival, routes, shipment};
use crate::rules::prelude::*;
use crate::rules::{Filler, Log, Observer};

/// Where a shipment goes and how many counters it brings, if there is one.
type Landing = Option<(Place, u8)>;

fn is_kept(promise: &Commitment, landing: Landing) -> bool {
    let Clause::Ships { to, at_least } = promise.clause else { return true };
    let target = to.map_or(Place::ARRAKIS, Area::places);
    landing.is_some_and(|(place, count)| target.contains(place) && count >= at_least) == promise.holds
}

/// Whether the seat can keep all of these promises, by some shipment or by making none.
fn can_keep(v: &SeatView, promises: &[Commitment]) -> bool {
    let least = |promise: &Commitment| match promise.clause {
        Clause::Ships { at_least, .. } if promise.holds => Some(at_least),
        _ => None,
    };
    let Some(fewest) = promises.iter().filter_map(least).max() else { return true };
    let best = table_at_best(v);
    let log = Log::default();
    let v = &SeatView { table: Table::new(&best, v.rules, &log).quiet(), ..*v };
    let origins = routes::origins(v, v.seat) | Area::Reserves;
    // The fewest forces that will do are also the cheapest, unless a variant gives a discount.
    let most = if fares::may_fall(v, v.seat) { Faction::FORCES } else { fewest };
    (fewest..=most).any(|count| {
        let keeps_all = |to: &Place| promises.iter().all(|promise| is_kept(promise, Some((*to, count))));
        let mut targets = v.places_for(v.seat).iter().filter(keeps_all);
        targets.any(|to| origins.iter().any(|from| can_ship(v, from, to, count)))
    })
}

/// The table as it would be once the seat had played each card that gives it more to ship, or a lower fare.
fn table_at_best(v: &SeatView) -> Public {
    let faction = v.seat;
    let mut best = v.public.clone();
    let v = &v.quiet();
    for CardUse { rule, as_karama, revives, .. } in v.hand().iter().map(|card| v.card_use(card)) {
        if as_karama {
            best.marks.push(Mark { rule: Rule::KARAMA_SHIPMENT, faction, span: Span::Phase, memo: Memo::Done });
        }
        let dead = best.tanks(faction).within(Forces::new(revives, revival::elites_left(v, faction)));
        let revived = v.homeward(faction, Groups::one(Place::Tanks, dead.first(revives)), rule);
        Observer { public: &mut best, rules: v.rules, log: &Log::default() }.transfer(revived);
    }
    best
}

fn can_ship(v: &SeatView, from: Area, to: Place, count: u8) -> bool {
    let pool =
        if from == Area::Reserves { v.reserves(v.seat) } else { v.groups(v.seat, from.places() - v.stormbound()) };
    if pool.total().total() < count {
        return false;
    }
    let forces = pool.take(pool.total().first(count));
    let action = Action::from(Verb::Ship).with(Key::To, to.into_value()).with(Key::Forces, forces);
    let mut form = Form::new(v, Cow::Owned(action), Filler::Strict);
    form.count_on(v.secrets.promised);
    shipment::read(v, &mut form).is_ok()
}

/// The seat's promises that still bind. A promise lapses if it cannot be kept together with the earlier ones.
fn binding_promises(v: &SeatView) -> Vec<Commitment> {
    let mut kept = Vec::new();
    // Of several shipments, only the first has to be the one that was promised.
    let is_open = |it: &&Commitment| !(it.holds && v.seats[v.seat].this_turn.shipped);
    let own = v.commitments.iter().filter(|it| it.faction == v.seat && matches!(it.clause, Clause::Ships { .. }));
    for promise in own.filter(is_open) {
        kept.push(*promise);
        if !can_keep(v, &kept) {
            kept.pop();
            why_not!(v, Rule::TRUTHTRANCE_BINDING, "it has lapsed, since it cannot be kept: {promise}");
        }
    }
    kept
}

/// The fewest counters that keep the seat's promises by landing in `to`. It spares a search the thousands of shipments
/// that [`check`] would refuse one by one, and has no say outside a search.
pub(super) fn fewest_worth_listing(v: &SeatView, f: &mut Form, to: Place) -> Result<u8, Halt> {
    if v.commitments.is_empty() || !f.is_listing() {
        return Ok(0);
    }
    let promises = binding_promises(v);
    let keeps_all = |count: &u8| promises.iter().all(|promise| is_kept(promise, Some((to, *count))));
    let Some(fewest) = (0..=Faction::FORCES + 1).find(keeps_all) else {
        refuse!(f, Rule::TRUTHTRANCE_BINDING, "no shipment to {to} keeps what {} has promised", v.seat)
    };
    Ok(fewest)
}

/// Whether the seat could keep this promise as well as those that already bind it.
pub(crate) fn could_keep(v: &SeatView, promise: Commitment) -> bool {
    can_keep(v, &[binding_promises(&v.quiet()), vec![promise]].concat())
}

/// Refuses a shipment, or the lack of one, that breaks a promise.
pub(super) fn check(v: &SeatView, f: &mut Form, landing: Landing) -> Result<(), Halt> {
    if v.commitments.is_empty() {
        return f.checkpoint();
    }
    for promise in binding_promises(v) {
        if is_kept(&promise, landing) {
            why_applied!(v, promise.rule, "it complies: {promise}");
        } else {
            super::battle::commitments::refuse_breach(f, &promise);
        }
    }
    f.checkpoint()
}
