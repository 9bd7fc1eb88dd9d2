//! A move: one group, from one territory to one sector of another.

use std::cell::LazyCell;

use super::allowance::Allowance;
use super::arrival;
use super::{gathering, gleaning};
use crate::rules::Effect;
use crate::rules::Origin;
use crate::rules::prelude::*;

/// No power takes a group further.
pub(super) const FURTHEST: u8 = 6;

/// The rule that lets a faction move in the storm, if one does.
#[inline]
fn storm_leave(t: &Table, faction: Faction) -> Option<Rule> {
    let leave = t.peek(MAY_MOVE_IN_STORM.of(faction).if_granted());
    leave.by.filter(|_| leave.allowed)
}

/// The places that the storm leaves open to a faction's move.
#[inline]
pub(super) fn passable(t: &Table, faction: Faction) -> Places {
    if storm_leave(t, faction).is_some() { t.arrakis() } else { t.clear() }
}

pub(super) fn origins(t: &Table, faction: Faction) -> Set<Area> {
    let between_worlds = t.rules.homes(faction).len() > 1 && !t.seats[faction].this_turn.moved;
    let mut origins = Area::holding(t.presence(faction) & passable(t, faction));
    if between_worlds {
        origins.insert(Area::Reserves);
    }
    origins
}

/// The turn's move.
pub(super) fn take_move(v: &SeatView, f: &mut Form) -> Quoted {
    Allowance::MOVES.spend(v, f, |f| read_move(v, f))
}

fn read_move(v: &SeatView, f: &mut Form) -> Quoted {
    let origins = LazyCell::new(|| origins(v, v.seat));
    let can_go_on = f.has(Key::From) || f.has(Key::Forces) || !origins.is_empty();
    require!(f, can_go_on, Rule::MOVEMENT_GROUP, "{} has no forces on Arrakis that are clear of the storm", v.seat);
    if let Some(both) = gathering::named_origins(v, f)? {
        return gathering::gather(v, f, both);
    }
    let origin = f.origin(v, false, || *origins)?;
    move_from(v, f, origin)
}

/// Reads a move that a card gives. It is `None` if the seat names no move, to make it later.
pub(crate) fn extra_move(v: &SeatView, f: &mut Form) -> Result<Option<Effect>, Halt> {
    if let Some(both) = gathering::named_origins(v, f)? {
        return gathering::gather(v, f, both).map(Some);
    }
    let names_one = f.has(Key::From) || f.has(Key::Forces) || f.has(Key::To);
    let origin = f.origin(v, !names_one, || origins(v, v.seat))?;
    (names_one || origin.area != Area::Reserves).then(|| move_from(v, f, origin)).transpose()
}

fn move_from(v: &SeatView, f: &mut Form, origin: Origin) -> Quoted {
    let seat = v.seat;
    let to_world = f.action.get(Key::To).and_then(Value::location).is_some_and(|to| to.area().world().is_some());
    if origin.area.territory().is_none() || to_world {
        return move_between_worlds(v, f, origin);
    }
    if let Some(other) = gathering::second_origin(v, f, origin.area)? {
        return gathering::gather(v, f, [origin, other]);
    }
    let group = read_group(v, f, Origin { places: near_side(v, f, origin), ..origin })?;
    let start = group.places();
    let from = origin.area;
    let as_bystanders = v.has_bystanders_in(seat, from);
    let full = if as_bystanders { Places::EMPTY } else { arrival::closed_strongholds(v, seat) };
    let range = range(v, seat, group.forces.total(), from);
    let to: Place = f.given(Key::To, || {
        let steps = v.peek(range).count().min(FURTHEST);
        let reachable = v.reach(start, steps, passable(v, seat) - full);
        (reachable - v.allys_ground(seat)) | from.places()
    })?;
    arrival::check_exists(v, f, to)?;
    require!(f, to.piece().is_some(), Rule::MOVEMENT_GROUP, "forces cannot move to {to}");
    require!(f, start != to.into(), Rule::MOVEMENT_GROUP, "those forces are already in {to}");
    check_path(v, f, start, to, range, full);
    let enters = to.area() != from;
    if enters {
        arrival::check_ally(v, f, to);
        arrival::check_move_access(v, f, to);
        if as_bystanders {
            v.rules.bystanders().read_arrival(v, f, to)?;
        } else {
            arrival::cite_side(v, seat, to);
        }
    } else {
        term!(v, Rule::MOVEMENT_SECTOR, "changing sector uses the move");
    }
    gleaning::glean(v, f, &[Leg { start, range, full, as_bystanders }], to)?;
    depart(f, group, to, if enters { group.count() } else { 0 })
}

/// Ends the form of a move that has been found legal. `entering` is how many of the group come from outside `to`.
#[inline(always)]
pub(super) fn depart(f: &mut Form, group: MovingGroup, to: Place, entering: u8) -> Quoted {
    let (seat, start) = (f.seat, group.places());
    f.send(group.forces, to, Rule::MOVEMENT_GROUP);
    f.draft.stand_in_to = group.stand_in.and(Some(to));
    f.draft.deed = Deed::Move { by: seat, to };
    match group.stand_in {
        None => does!(f, "moves {} to {to}", group.forces),
        Some(_) => does!(f, "moves {group} from {start} to {to}"),
    }
    let forces = group.forces.total();
    let stand_in = group.stand_in.is_some();
    f.then(move |e| {
        arrival::enter(e, seat, to, entering, false);
        finish_move(e, Moved { faction: seat, to, forces, stand_in });
    })
}

/// Where the storm divides the origin, the part nearest to a destination that is already named.
fn near_side(v: &SeatView, f: &Form, origin: Origin) -> Places {
    let Some(to) = f.action.get(Key::To).and_then(Place::from_value) else { return origin.places };
    let clear = v.clear();
    let own = origin.places & v.presence(v.seat) & clear;
    if !v.storm_divides(own) || storm_leave(v, v.seat).is_some() {
        return origin.places;
    }
    let sides = own.iter().map(|place| v.joined(place.into(), clear) & origin.places);
    sides.min_by_key(|side| v.distance(*side, to, FURTHEST, clear).unwrap_or(u8::MAX)).unwrap_or(origin.places)
}

fn finish_move(e: &mut Engine, moved: Moved) {
    e.seats[moved.faction].this_turn.moved = true;
    e.announce(moved);
}

/// How one group of a move can travel.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub(super) start: Places,
    pub(super) range: Quantity,
    /// The strongholds that have no room for it.
    pub(super) full: Places,
    pub(super) as_bystanders: bool,
}

/// What moves together.
#[derive(Clone, Copy)]
pub(crate) struct MovingGroup {
    pub(crate) forces: Groups,
    /// Where the faction's stand-in is, if it comes too.
    pub(crate) stand_in: Option<Place>,
    stand_in_name: &'static str,
}

impl MovingGroup {
    pub(crate) fn new(t: &Table, forces: Groups, stand_in: Option<Place>) -> Self {
        Self { forces, stand_in, stand_in_name: t.rules.stand_in().name() }
    }

    pub(super) fn places(&self) -> Places {
        self.forces.places() | self.stand_in
    }

    pub(crate) fn count(&self) -> u8 {
        self.forces.total().total() + u8::from(self.stand_in.is_some())
    }
}

impl std::fmt::Display for MovingGroup {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match (self.forces.total(), self.stand_in) {
            (forces, None) => forces.fmt(f),
            (Forces::NONE, Some(_)) => write!(f, "its {}", self.stand_in_name),
            (forces, Some(_)) => write!(f, "{forces} and its {}", self.stand_in_name),
        }
    }
}

/// Reads a group that sets out from one territory, clear of the storm and not cut in two by it.
pub(crate) fn read_group(v: &SeatView, f: &mut Form, origin: Origin) -> Result<MovingGroup, Halt> {
    let seat = v.seat;
    let from = origin.area;
    let clear = passable(v, seat);
    let named = origin.places & v.presence(seat);
    if !named.is_empty() && !named.meets(clear) {
        fault!(f, Rule::MOVEMENT_STORM, "the {seat} forces in {named} are in the storm");
        refuse!(f, Rule::STORM_BLOCK, "nothing moves out of it");
    }
    let stand_in = v.rules.stand_in().read_moved(v, f, from)?;
    let forces = match stand_in {
        None => f.forces_at(v, origin, clear, 1..=Faction::FORCES)?,
        Some(_) => f.maybe_forces_at(v, origin, clear)?.unwrap_or_default(),
    };
    let group = MovingGroup::new(v, forces, stand_in);
    check_group(v, f, &group, from)?;
    Ok(group)
}

/// Refuses a group that is empty, that the storm cuts in two, or that a power keeps from leaving.
#[inline(always)]
pub(super) fn check_group(v: &SeatView, f: &mut Form, group: &MovingGroup, from: Area) -> Result<(), Halt> {
    let seat = v.seat;
    require!(f, group.count() > 0, Rule::MOVEMENT_GROUP, "move at least one force");
    let is_whole = !v.storm_divides(group.places()) || storm_leave(v, seat).is_some();
    require!(f, is_whole, Rule::MOVEMENT_GROUP, "the storm cuts that group in two");
    let permit = MAY_MOVE.of(seat).at(from).with(group.count());
    if let Some(rule) = v.quiet().forbidder(permit.with_forces(group.forces.total())) {
        refuse!(f, rule, "those forces cannot move again");
    }
    Ok(())
}

/// Whether a faction's forces in a territory are of a kind that can use ornithopters.
pub(crate) fn may_fly(t: &Table, faction: Faction, from: Area) -> bool {
    !t.has_bystanders_in(faction, from) || t.rules.bystanders().may_fly(t)
}

pub(super) fn range(t: &Table, faction: Faction, forces: Forces, from: Area) -> Quantity {
    let flies = may_fly(t, faction, from) && t.occupies_a_city(faction);
    let range: u8 = t.rules.figure(if flies { Figure::OrnithopterRange } else { Figure::Range });
    MOVE_RANGE.of(faction, range).with(forces).at(from)
}

/// How many borders these forces can cross.
pub(crate) fn range_of(t: &Table, faction: Faction, forces: Forces, from: Area) -> u8 {
    t.peek(range(t, faction, forces, from)).count().min(FURTHEST)
}

/// Refuses a move whose shortest open path is out of range, and names what is in the way.
#[inline(always)]
pub(super) fn check_path(v: &SeatView, f: &mut Form, start: Places, to: Place, range: Quantity, full: Places) {
    let distance = |open: Places| v.distance(start, to, FURTHEST, open);
    let clear = passable(v, v.seat);
    let steps = distance(clear - full);
    let (reaches, by) = v.decide(range, |range| steps.is_some_and(|steps| steps <= range.count()));
    if reaches && let Some(steps) = steps {
        if by.is_some() {
            v.rely_on_each(range, |range| steps <= range.count());
        }
        if v.is_listening() {
            cite_path(v, steps, range, by);
        }
        if let Some(rule) = storm_leave(v, v.seat)
            && (start.meets(v.stormbound()) || distance(v.clear() - full) != Some(steps))
        {
            term!(v, rule, "{} may move in the storm", v.seat);
            v.uses(rule);
        }
        return;
    }
    let most = v.peek(range).count();
    let within = |open| distance(open).is_some_and(|steps| steps <= most);
    if !clear.contains(to) || (within(v.arrakis() - full) && !within(clear)) {
        fault!(f, Rule::MOVEMENT_STORM, "the storm is in the way");
        fault!(f, Rule::STORM_BLOCK, "nothing moves into or through it");
        f.deny(v, Denial::Storm(to));
    } else if full.contains(to) || within(clear) {
        let obstacle = if full.contains(to) { to.name() } else { "a stronghold on the way" };
        fault!(f, Rule::STRONGHOLD_LIMIT, "there is no room for another faction in {obstacle}");
        if full.contains(to) {
            f.deny(v, Denial::Full(to));
        }
    } else {
        fault!(f, Rule::MOVEMENT_RANGE, "{} is out of this group's range of {most}", to.area());
    }
}

/// Notes how a group covers a path that is in range. `by` is the power that brings it in range, if one does.
#[cold]
fn cite_path(v: &SeatView, steps: u8, range: Quantity, by: Option<Rule>) {
    let on_foot: u8 = v.rules.figure(Figure::Range);
    let flies = range.count() > on_foot && steps > on_foot;
    let rule = by.unwrap_or(if flies { Rule::MOVEMENT_ORNITHOPTERS } else { Rule::MOVEMENT_RANGE });
    if steps > 1 {
        term!(v, rule, "{steps} territories, within a range of {}", v.peek(range).number);
    }
    if range.count() <= on_foot {
        why_not!(
            v,
            Rule::MOVEMENT_ORNITHOPTERS,
            "{} has no fighter in Arrakeen or Carthag, or is moving {}s",
            v.seat,
            v.rules.bystanders().name()
        );
    } else if steps <= on_foot {
        why_not!(v, Rule::MOVEMENT_ORNITHOPTERS, "a move to the next territory needs none");
    }
    why_applied!(v, Rule::MOVEMENT_RANGE, "the way crosses {}", Counted(steps, "border"));
}

/// A move between a faction's own two worlds. No other move goes onto or off a world.
#[cold]
fn move_between_worlds(v: &SeatView, f: &mut Form, origin: Origin) -> Quoted {
    let seat = v.seat;
    let homes = v.rules.homes(v.seat);
    let rule = Rule::HOMEWORLD_EMPEROR_TRANSFER;
    let to: Place = f.given(Key::To, || homes)?;
    require!(f, v.rules.has_homeworlds(), Rule::MOVEMENT_GROUP, "a move goes from one territory to another");
    if origin.area != Area::Reserves || homes.len() < 2 || !homes.contains(to) {
        fault!(f, Rule::HOMEWORLD_NO_OTHER_ROUTE, "no move goes onto or off a world");
        refuse!(f, Rule::HOMEWORLD_NOT_TERRITORY, "a world has no neighbour or ground route");
    }
    require!(f, !v.seats[seat].this_turn.moved, rule, "only the turn's normal move can go between worlds");
    let from = homes - to;
    require!(f, origin.places.meets(from), rule, "those forces are already on {to}");
    f.draft.rule = rule;
    let groups = f.forces(v.groups(seat, from), 1..=Faction::FORCES)?;
    does!(f, "moves {} from {from} to {to}", groups.total());
    f.send(groups, to, rule);
    f.then(move |e| finish_move(e, Moved { faction: seat, to, forces: groups.total(), stand_in: false }))
}
