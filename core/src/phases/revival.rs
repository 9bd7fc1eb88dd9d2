//! Revival of forces and leaders, and what every other way back from the Tanks shares.

use crate::catalog::rulings::DukeAfterRevival;
use crate::rules::prelude::*;

pub(super) fn next_reviver(e: &mut Engine) {
    if let Some(faction) = e.table().first_of(e.to_act) {
        e.to_act.remove(faction);
        e.lastly([Task::NextReviver]);
        e.ask(faction, Question::Revive);
    }
}

/// Whether a faction could still revive in this phase: its turn has not come, or is now.
pub(crate) fn is_still_to_revive(t: &Table, faction: Faction) -> bool {
    t.phase == Phase::Revival && (t.to_act.contains(faction) || t.asks(faction, Question::Revive))
}

/// How many forces a faction revives free in a turn.
pub(crate) fn free_rate(t: &Table, faction: Faction) -> u8 {
    t.count(FREE_REVIVAL.of(faction, t.rules.free_revival(faction)))
}

pub(crate) fn limit(t: &Table, faction: Faction) -> Quantity {
    REVIVAL_LIMIT.of(faction, t.rules.figure::<u8>(Figure::RevivalLimit))
}

/// Refuses if something bars a faction from reviving in this phase.
pub(crate) fn check_open(t: &Table, f: &mut Form, faction: Faction) -> Result<(), Halt> {
    match t.forbidder(MAY_REVIVE.of(faction)) {
        Some(rule) => refuse!(f, rule, "{faction} may not revive in this phase"),
        None => Ok(()),
    }
}

pub(super) fn revive(v: &SeatView, f: &mut Form) -> Quoted {
    check_open(v, f, v.seat)?;
    let has_dead = !v.tanks(v.seat).is_empty() || !v.known_dead().is_empty();
    require!(f, has_dead || f.has(Key::Leader), Rule::REVIVAL_LIMIT, "{} has nothing in the Tanks", v.seat);
    f.keep_prompt();
    let revivable = || v.known_dead().filter(|leader| v.peek(leader_terms(v, leader)).allowed);
    match f.maybe_given(Key::Leader, revivable)? {
        Some(leader) => revive_leader(v, f, leader),
        None => revive_forces(v, f),
    }
}

fn revive_forces(v: &SeatView, f: &mut Form) -> Quoted {
    let faction = v.seat;
    let done = v.seats[v.seat].this_turn;
    let room = v.peek(limit(v, faction)).count().saturating_sub(done.revived);
    let dead = Groups::one(Place::Tanks, v.tanks(faction));
    let forces = f.given_forces(Key::Forces, dead, 1..=room, Rule::REVIVAL_LIMIT)?.total();
    require!(f, !forces.is_empty(), Rule::REVIVAL_LIMIT, "revive at least one force");
    let in_all = done.revived + forces.total();
    let (is_within, decider) = v.decide(limit(v, faction), |limit| limit.count() >= in_all);
    if !is_within {
        fault!(f, Rule::REVIVAL_LIMIT, "that makes {in_all} this turn, and the limit is {}", done.revived + room);
    } else if let Some(rule) = decider {
        term!(v, rule, "{in_all} this turn is within the {faction} limit");
    }
    check_elites(v, f, faction, forces);
    let free = free_forces(v, f, forces)?;
    let paid = forces - free;
    if !paid.is_empty() {
        if let Some(rule) = v.forbidder(MAY_BUY_REVIVALS.of(faction)) {
            refuse!(f, rule, "{faction} may not buy revivals, and only {} of these would be free", free.total());
        }
        let spice = price_of(v, faction, paid);
        term!(v, Rule::REVIVAL_PRICE, as Sum(spice), "{} free, and {paid} paid for", free.total());
        f.afford(spice, Rule::REVIVAL_PRICE);
        f.pay_all(v.settle(Bill::new(REVIVAL_PAYEE, faction, spice)));
    }
    does!(f, "revives {forces}");
    let mut revived = Revived { free, ..bring_back(v, f, faction, forces, Rule::REVIVAL_LIMIT) };
    let bonus = add_bonus(v, f, &mut revived, paid, room.saturating_sub(forces.total()));
    let counted = if bonus.counted { revived.forces.total() } else { forces.total() };
    let bonus_rule = bonus.by;
    f.then(move |e| {
        let done = &mut e.seats[faction].this_turn;
        done.revived += counted;
        done.revived_free += free.total();
        if let Some(rule) = bonus_rule {
            e.note(rule, faction, Span::Turn);
        }
        finish(e, revived);
    })
}

/// Adds to a revival the forces that a power gives for those that were `paid` for. The limit has `room` for so many more.
#[inline(always)]
pub(crate) fn add_bonus(
    t: &Table,
    f: &mut Form,
    revived: &mut Revived,
    paid: Forces,
    room: u8,
) -> Answer<RevivalBonus> {
    let faction = revived.faction;
    let in_tanks = (t.tanks(faction) - revived.forces).normal;
    let bonus = t.ask(RevivalBonus { faction, paid, in_tanks, room, normals: 0, counted: false });
    let extra = Forces::normals(bonus.normals.min(in_tanks));
    send_home(t, f, faction, extra, bonus.by.unwrap_or(Rule::REVIVAL_LIMIT));
    revived.forces += extra;
    bonus
}

/// Which of `forces` are the free ones: those named, or else the dearest.
fn free_forces(v: &SeatView, f: &mut Form, forces: Forces) -> Result<Forces, Halt> {
    let faction = v.seat;
    let left = free_rate(v, faction).saturating_sub(v.seats[faction].this_turn.revived_free);
    let elites = MAY_REVIVE_ELITE_FREE.of(faction);
    let bar = if forces.elite > 0 && left > 0 { v.forbidder(elites) } else { None };
    let eligible = if bar.is_some() { Forces::normals(forces.normal) } else { forces };
    let named = f.maybe_forces(Key::Free, Groups::one(Place::Tanks, forces), 0..=left, Rule::REVIVAL_PRICE)?;
    let elite = eligible.elite.min(left);
    let free = named.map_or(Forces::new(eligible.normal.min(left - elite), elite), |named| named.total());
    require!(f, free.total() <= left, Rule::REVIVAL_PRICE, "{faction} has only {left} free left this turn");
    require!(f, eligible.covers(free), bar.unwrap_or(Rule::REVIVAL_PRICE), "an elite cannot be one of the free ones");
    if free == forces {
        term!(v, Rule::REVIVAL_PRICE, as Sum(0), "{}", Counted(free.total(), "free revival"));
    }
    Ok(free)
}

/// What a seat is charged for a faction's forces that are not revived free.
pub(crate) fn price_of(v: &SeatView, faction: Faction, paid: Forces) -> Spice {
    let each = v.rules.figure(Figure::RevivalPrice);
    let price = v.ask(RevivalPrice { faction, buyer: v.seat, normal: each, elite: each, halved: false });
    let for_normals = price.normal.saturating_mul(paid.normal.into());
    let for_elites = price.elite.saturating_mul(paid.elite.into());
    let full = for_normals.saturating_add(for_elites);
    if price.halved { full.div_ceil(2) } else { full }
}

fn elite_cap(t: &Table, faction: Faction) -> u8 {
    t.count(ELITE_REVIVALS.of(faction, 1u8))
}

/// How many more elites a faction could revive this turn.
pub(crate) fn elites_left(t: &Table, faction: Faction) -> u8 {
    let cap = if t.rules.is_advanced() { elite_cap(t, faction) } else { Faction::FORCES };
    cap.saturating_sub(t.seats[faction].this_turn.revived_elites)
}

/// The cap on elites, which counts every means of revival together.
pub(crate) fn check_elites(t: &Table, f: &mut Form, faction: Faction, forces: Forces) {
    if forces.elite > 0 && t.rules.is_advanced() {
        let cap = elite_cap(t, faction);
        let in_all = t.seats[faction].this_turn.revived_elites + forces.elite;
        check!(f, in_all <= cap, Rule::REVIVAL_ELITE, "that makes {in_all} elites this turn, and {cap} may return");
        why_applied!(t, Rule::REVIVAL_ELITE, "that makes {} this turn", Counted(in_all, "elite"));
    }
}

fn send_home(t: &Table, f: &mut Form, faction: Faction, forces: Forces, rule: Rule) {
    t.send_home(faction, Groups::one(Place::Tanks, forces), rule, |transfer| f.draft.transfers.push(transfer));
}

/// Has an action take forces from the Tanks to reserves. Its effect passes the result to [`finish`].
pub(crate) fn bring_back(t: &Table, f: &mut Form, faction: Faction, forces: Forces, rule: Rule) -> Revived {
    send_home(t, f, faction, forces, rule);
    if t.rules.has_homeworlds() {
        why_applied!(t, Rule::HOMEWORLD_RETURNS, "revived {faction} forces land on {}", t.rules.homes(faction));
    }
    Revived { faction, forces, free: Forces::NONE, high_before: t.worlds_of(faction).filter(|world| t.is_high(world)) }
}

pub(crate) fn finish(e: &mut Engine, revived: Revived) {
    e.seats[revived.faction].this_turn.revived_elites += revived.forces.elite;
    e.announce(revived);
}

/// Reads the dead leader of the seat's own that a free revival is for, if it names one.
pub(crate) fn read_free_leader(v: &SeatView, f: &mut Form) -> Result<Option<Leader>, Halt> {
    let (faction, rule) = (v.seat, f.draft.rule);
    let revivable = |leader: Leader| {
        if leader.starts_aside() { v.peek(leader_terms(v, leader)).allowed } else { leader.faction() == Some(faction) }
    };
    let Some(leader) = f.maybe_given(Key::Leader, || v.known_dead().filter(revivable))? else { return Ok(None) };
    require!(f, v.known_dead().contains(leader), rule, "{leader} is not in the Tanks");
    if !revivable(leader) {
        f.deny(v, Denial::FreeRevival(leader));
        refuse!(f, rule, "{leader} is not one of the {faction} leaders");
    }
    Ok(Some(leader))
}

/// A free revival outside the allowances: one dead leader of the seat's own, or up to `most` forces.
pub(crate) fn gift(v: &SeatView, f: &mut Form, most: u8) -> Quoted {
    let (faction, rule) = (v.seat, f.draft.rule);
    if let Some(leader) = read_free_leader(v, f)? {
        does!(f, "revives {leader} free");
        return f.then(move |e| restore(e, faction, leader, rule));
    }
    let forces = f.forces(v.groups(faction, Place::Tanks.into()), 1..=most)?.total();
    check_elites(v, f, faction, forces);
    does!(f, "revives {forces} free");
    let revived = bring_back(v, f, faction, forces, rule);
    f.then(move |e| finish(e, revived))
}

/// What the general rules say of reviving a dead leader.
pub(crate) fn leader_terms(v: &SeatView, leader: Leader) -> LeaderRevival {
    let own = leader.faction() == Some(v.seat) && !leader.starts_aside();
    let allowed = own && v.seats[v.seat].leader_revival_open && !v.lies_face_down(leader);
    LeaderRevival { faction: v.seat, leader, allowed, spice: v.rules.strength(leader).into() }
}

/// Refuses if the faction has already revived as many leaders as it may this turn.
pub(crate) fn check_leader_count(t: &Table, f: &mut Form, faction: Faction) {
    let done = t.seats[faction].this_turn.revived_leaders;
    let each_turn = LEADER_REVIVALS.of(faction, 1u8);
    let (within, by) = t.decide(each_turn, |limit| limit.count() > done);
    if within && let Some(rule) = by {
        why_applied!(t, rule, "{faction} may revive one more leader");
    }
    check!(f, within, Rule::REVIVAL_LEADER, "{faction} has revived its leader for this turn");
}

fn revive_leader(v: &SeatView, f: &mut Form, leader: Leader) -> Quoted {
    let faction = v.seat;
    let rule = Rule::REVIVAL_LEADER;
    f.draft.rule = rule;
    require!(f, v.known_dead().contains(leader), rule, "{leader} is not in the Tanks");
    check_leader_count(v, f, faction);
    let terms = v.ask(leader_terms(v, leader));
    if !terms.allowed {
        f.deny(v, Denial::Revival(leader));
        if let Some(by) = terms.by {
            refuse!(f, by, "{faction} may not revive {leader} now");
        }
        require!(f, leader.faction() == Some(faction), rule, "{leader} is not one of the {faction} leaders");
        let left = v.leaders() & Leader::regulars(faction);
        require!(f, v.seats[faction].leader_revival_open, Rule::REVIVAL_LEADER_OPEN, "{faction} still has {left}");
        refuse!(f, Rule::REVIVAL_LEADER_AGAIN, "{leader} lies face down until the others have returned and died again");
    }
    if v.seats[faction].leader_revival_open {
        why_applied!(v, Rule::REVIVAL_LEADER_OPEN, "{faction} has been left without a leader of its own");
    }
    does!(f, "revives {leader}");
    f.afford(terms.spice, rule);
    f.pay_all(v.settle(Bill { by_way_of: rule, ..Bill::new(REVIVAL_PAYEE, faction, terms.spice) }));
    f.then(move |e| {
        e.seats[faction].this_turn.revived_leaders += 1;
        restore(e, faction, leader, rule);
    })
}

/// Brings a leader back, free to fight anywhere.
pub(crate) fn restore(e: &mut Engine, faction: Faction, leader: Leader, rule: Rule) {
    e.fought.retain(|(other, _)| *other != leader);
    let is_taken =
        e.rules.rulings.duke_after_revival == DukeAfterRevival::EcazHolds && leader.faction() == Some(faction);
    let to = if leader.starts_aside() && !is_taken { LeaderPlace::SetAside } else { LeaderPlace::With(faction) };
    e.move_leader(leader, to, rule);
    e.announce(LeaderRevived { leader, faction });
}
