//! What every world shares: the two low bonuses, splitting an income, and sharing with an ally.

use crate::catalog::rulings::{LowRevivalLimit, ThresholdTiming};
use crate::phases::revival;
use crate::powers::{ally, first_step};
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.module(Module::Homeworlds, Rule::HOMEWORLD_LOW_REVIVAL)
        .amends(FREE_REVIVAL, |t, free| free.number += u16::from(is_low(t, free.faction)))
        .ranked(Rank::LAST)
        .amends(REVIVAL_LIMIT, raise_limit);

    book.module(Module::Homeworlds, Rule::HOMEWORLD_LOW_CHARITY).amends(CHARITY_DUE, |t, charity| {
        charity.bonus += Spice::from(charity.spice > 0 && is_low(t, Some(charity.faction)));
    });

    book.module(Module::Homeworlds, Rule::OCCUPATION_SHARE)
        .on(|e, TributeTaken { faction, spice }| {
            if spice > 0 && e.ally(faction).is_some() {
                e.then(first_step(Rule::OCCUPATION_SHARE, faction).number(spice));
            }
        })
        .offers(Stage::USE, share);
}

fn is_low(t: &Table, faction: Option<Faction>) -> bool {
    faction.is_some_and(|faction| t.low_home(faction).is_some())
}

fn raise_limit(t: &Table, limit: &mut Quantity) {
    let Some(faction) = limit.faction.filter(|faction| t.low_home(*faction).is_some()) else { return };
    limit.number = match t.rules.rulings.low_revival_limit {
        LowRevivalLimit::AtLeastFree => limit.number.max(revival::free_rate(&t.quiet(), faction).into()),
        LowRevivalLimit::PlusOne => limit.number + u16::from(limit.number < crate::powers::cards::recruits::LIMIT),
    };
}

fn share(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let seat = v.seat;
    let ally = ally(v, f)?;
    let spice = f.number(Key::Spice, 1..=step.about.number.min(v.spendable()))?;
    does!(f, "shares {spice} of its occupation spice with {ally}");
    f.charge(ally, spice, step.rule);
    f.then(move |e| e.add_to_tally(step.rule, seat, Span::Phase, spice))
}

/// A low face: the native keeps half, rounded up, of each payment that `covers` picks out.
pub(super) fn halves(world: World, covers: fn(&Split) -> bool) -> impl Fn(&Table, &mut Split) {
    move |_, split| {
        if split.payee == world.native() && covers(split) {
            split.kept = split.spice.div_ceil(2);
        }
    }
}

/// An occupied face: the occupier gets the rest of each such payment.
pub(super) fn takes_the_rest(world: World, covers: fn(&Split) -> bool) -> impl Fn(&Table, &mut Split) {
    move |t, split| {
        if split.payee == world.native() && covers(split) && split.kept < split.spice {
            split.rest_to = t.occupier(world);
        }
    }
}

/// A low face that adds no penalty to the two low bonuses.
pub(super) fn no_penalty(book: &mut Book, world: World) {
    book.face(world, Face::Low).during([Phase::Charity, Phase::Revival], move |e, _: PhaseBegan| {
        why_applied!(e, world.face(Face::Low), "{world} shows its low face, which has no penalty");
    });
}

/// Whether a high face that places revived forces applies to this revival. The face is only asked while it is up,
/// so what is left to check is whether the world turned high too late.
pub(super) fn was_high_in_time(e: &Engine, world: World, revived: Revived) -> bool {
    let in_time = e.rules.rulings.threshold_timing == ThresholdTiming::After || revived.high_before.contains(world);
    if !in_time {
        why_not!(e, world.face(Face::High), "{world} was low before this revival");
    }
    in_time
}
