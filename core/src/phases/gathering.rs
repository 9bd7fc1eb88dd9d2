//! A move that takes forces from two territories to one sector, where a power allows that.

use super::movement::{self, FURTHEST, Leg, MovingGroup};
use super::{arrival, gleaning};
use crate::rules::Origin;
use crate::rules::prelude::*;

/// The rule that lets the seat move from two territories, if one does.
#[inline(always)]
fn leave(v: &SeatView) -> Option<Rule> {
    let leave = v.peek(MAY_GATHER.of(v.seat).if_granted());
    leave.by.filter(|_| leave.allowed)
}

#[cold]
fn refuse_without_leave<T>(v: &SeatView, f: &mut Form, places: Places) -> Result<T, Halt> {
    f.deny(v, Denial::TwoOrigins);
    refuse!(f, f.draft.rule, "forces go from one territory or world at a time, not from {places}")
}

/// The two territories that an action names its forces by, if it names just two.
#[inline(always)]
pub(super) fn named_origins(v: &SeatView, f: &mut Form) -> Result<Option<[Origin; 2]>, Halt> {
    let Some(Value::ByPlace(groups)) = f.action.get(Key::Forces) else { return Ok(None) };
    let places: Places = groups.iter().map(|(location, _)| location.places()).collect();
    let [Some(first), Some(second), None] = [0, 1, 2].map(|index| Territory::holding(places).nth(index)) else {
        return Ok(None);
    };
    if leave(v).is_none() {
        return refuse_without_leave(v, f, places);
    }
    let areas = [first.into(), second.into()];
    check_agreement(f, areas).map(|()| Some(areas.map(|area| Origin { area, places: area.places() })))
}

/// Refuses a `from` or an `also_from` that names somewhere else than the forces do.
#[cold]
fn check_agreement(f: &mut Form, areas: [Area; 2]) -> Result<(), Halt> {
    for key in [Key::From, Key::AlsoFrom] {
        if let Some(named) = f.action.get(key).and_then(Value::location).filter(|it| !areas.contains(&it.area())) {
            refuse!(f, f.draft.rule, "`{key}` is {named}, but the forces come from {} and {}", areas[0], areas[1]);
        }
    }
    Ok(())
}

/// Reads `also_from`. Each pair of territories is listed once, under the one that comes first.
#[inline(always)]
pub(super) fn second_origin(v: &SeatView, f: &mut Form, first: Area) -> Result<Option<Origin>, Halt> {
    let named = f.action.get(Key::AlsoFrom).and_then(Value::location);
    if leave(v).is_none() {
        let Some(other) = named else { return Ok(None) };
        return refuse_without_leave(v, f, first.places() | other.places());
    }
    let others = movement::origins(v, v.seat).filter(|area| area != first && area.territory().is_some());
    let Some(other) = f.maybe_given(Key::AlsoFrom, || others.filter(|other| other > first))? else { return Ok(None) };
    let area = f.among(Key::AlsoFrom, other, others)?;
    Ok(Some(Origin { area, places: named.map_or(area.places(), Location::places) }))
}

/// Judges a move from two territories. It is one move and one entry, and each group has its own range.
#[cold]
pub(super) fn gather(v: &SeatView, f: &mut Form, origins: [Origin; 2]) -> Quoted {
    let (seat, areas) = (v.seat, origins.map(|origin| origin.area));
    let rule = leave(v).unwrap_or(Rule::MOVEMENT_GROUP);
    let whole = read_groups(v, f, origins)?;
    let groups = areas.map(|area| {
        let forces = whole.forces.iter().filter(|(place, _)| place.area() == area).collect();
        MovingGroup::new(v, forces, whole.stand_in.filter(|place| place.area() == area))
    });
    let mut legs = Vec::new();
    for (group, area) in groups.iter().zip(areas) {
        require!(
            f,
            group.count() > 0,
            rule,
            "a move from two territories takes something from each, and none from {area}"
        );
        movement::check_group(v, f, group, area)?;
        let as_bystanders = v.has_bystanders_in(seat, area);
        let full = if as_bystanders { Places::EMPTY } else { arrival::closed_strongholds(v, seat) };
        let mut range = movement::range(v, seat, group.forces.total(), area);
        range.under = rule;
        legs.push(Leg { start: group.places(), range, full, as_bystanders });
    }

    let reach =
        |leg: &Leg| v.reach(leg.start, v.peek(leg.range).count().min(FURTHEST), movement::passable(v, seat) - leg.full);
    let to: Place = f.given(Key::To, || reach(&legs[0]) & reach(&legs[1]))?;
    arrival::check_exists(v, f, to)?;
    require!(f, to.piece().is_some(), Rule::MOVEMENT_GROUP, "forces cannot move to {to}");
    // Asking aloud is what cites the power.
    v.ask(MAY_GATHER.of(seat).if_granted());
    term!(v, rule, "{} and {} set out together, each within its usual range", areas[0], areas[1]);
    for leg in &legs {
        require!(f, leg.start != to.into(), Rule::MOVEMENT_GROUP, "those forces are already in {to}");
        movement::check_path(v, f, leg.start, to, leg.range, leg.full);
    }
    arrival::check_ally(v, f, to);
    arrival::check_move_access(v, f, to);
    if legs.iter().all(|leg| leg.as_bystanders) {
        v.rules.bystanders().read_arrival(v, f, to)?;
    } else {
        if legs.iter().any(|leg| leg.as_bystanders) {
            arrival::check_capacity(v, f, to);
        }
        arrival::cite_side(v, seat, to);
    }
    gleaning::glean(v, f, &legs, to)?;
    let from_outside = groups.iter().filter(|group| !group.places().meets(to.area().places()));
    movement::depart(f, whole, to, from_outside.map(MovingGroup::count).sum())
}

/// Reads all that moves. Once its forces name both territories, `from` and `also_from` have nothing more to say.
fn read_groups(v: &SeatView, f: &mut Form, origins: [Origin; 2]) -> Result<MovingGroup, Halt> {
    let (areas, named) = (origins.map(|origin| origin.area), origins[0].places | origins[1].places);
    let places = areas[0].places() | areas[1].places();
    let with_token = areas.into_iter().find(|area| v.conceals_in(v.seat, area.places()));
    let stand_in = v.rules.stand_in().read_moved(v, f, with_token.unwrap_or(areas[0]))?;
    let pool = v.groups(v.seat, places & movement::passable(v, v.seat));
    let forces = f.forces_preferring(pool, named, 1..=Faction::FORCES, Rule::MOVEMENT_GROUP)?;
    if Area::holding(forces.places()).len() == 2 {
        f.drop_key(Key::From);
        f.drop_key(Key::AlsoFrom);
    } else if stand_in.is_some() {
        for (key, area) in [Key::From, Key::AlsoFrom].into_iter().zip(areas) {
            f.mark_read(key);
            f.normalise(key, area.into_value());
        }
    }
    Ok(MovingGroup::new(v, forces, stand_in))
}
