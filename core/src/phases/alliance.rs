//! The Nexus, and making and breaking alliances.

use super::separation;
use crate::rules::prelude::*;

/// Why no variant can make a larger alliance.
pub(crate) const NO_THIRD_ALLY: &str = "alliances of three are not supported: an alliance is always of two factions";

pub(super) fn nexus(e: &mut Engine) {
    e.marks.clear_of(Rule::ALLIANCE_NEXUS);
    tell!(e, Rule::NEXUS_TIMING, None, "There is a Nexus");
    e.announce(NexusBegan {});
    e.ask(e.seated(), Question::Nexus);
}

/// The rule that keeps two factions from allying even if neither has an ally, and the reason in words.
pub(crate) fn obstacle(t: &Table, one: Faction, other: Faction) -> Option<(Rule, &'static str)> {
    let invades = |invader: Faction, native: Faction| {
        let holds =
            |world: World| t.presence(invader).contains(world.into()) || t.worlds[world].claimants().contains(invader);
        t.worlds_of(native).iter().any(holds)
    };
    if t.seated().len() == 2 {
        Some((Rule::PLAYERS_TWO, "two lone factions do not ally"))
    } else if invades(one, other) || invades(other, one) {
        Some((Rule::HOMEWORLD_ALLIANCE, "one has a garrison on, or a claim to, the other's world"))
    } else {
        let forbidder = |one, other| t.quiet().forbidder(MAY_ALLY.of(one).against(other));
        forbidder(one, other).or_else(|| forbidder(other, one)).map(|rule| (rule, "a rule of this game forbids it"))
    }
}

/// Refuses an alliance that the seat could not make with `other` by any means.
pub(crate) fn check_open(v: &SeatView, f: &mut Form, other: Faction) -> Result<(), Halt> {
    match obstacle(v, v.seat, other) {
        Some((rule, why)) => refuse!(f, rule, "{} and {other} cannot ally: {why}", v.seat),
        None => Ok(()),
    }
}

pub(super) fn offer(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let others = v.seated() - v.seat;
    let other: Faction = f.pick(Key::Faction, others)?;
    let has_offered = |by, to| v.remembers(Rule::ALLIANCE_NEXUS, by, Memo::Faction(to));
    let accepts = has_offered(other, seat);
    check!(f, v.ally(seat).is_none(), Rule::ALLIANCE_SIZE, "{seat} must first leave its alliance");
    check!(f, !accepts || v.ally(other).is_none(), Rule::ALLIANCE_SIZE, "{other} has an ally");
    check!(f, !has_offered(seat, other), Rule::ALLIANCE_NEXUS, "that offer already stands");
    check_open(v, f, other)?;
    does!(f, "{} {other}", if accepts { "accepts an alliance with" } else { "offers an alliance to" });
    f.keep_prompt();
    f.then(move |e| {
        if accepts {
            join(e, seat, other, Rule::ALLIANCE_NEXUS);
            return;
        }
        e.remember(Rule::ALLIANCE_NEXUS, seat, Span::Phase, Memo::Faction(other));
        recall_to_nexus(e, other);
    })
}

pub(super) fn leave(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let Some(ally) = v.ally(seat) else { refuse!(f, Rule::ALLIANCE_NEXUS, "{seat} has no ally") };
    does!(f, "leaves its alliance with {ally}");
    f.keep_prompt();
    f.then(move |e| {
        recall_to_nexus(e, ally);
        part(e, seat, Rule::ALLIANCE_NEXUS);
    })
}

/// Brings a faction that has passed back to the Nexus, since it has something new to answer.
fn recall_to_nexus(e: &mut Engine, faction: Faction) {
    if let Some(Step::Ask { question: Question::Nexus, waiting }) = e.agenda.last_mut() {
        waiting.insert(faction);
    }
}

/// Allies two factions, each leaving any alliance that it has.
pub(crate) fn join(e: &mut Engine, one: Faction, other: Faction, rule: Rule) {
    end_alliance(e, one, rule);
    end_alliance(e, other, rule);
    for (faction, ally) in [(one, other), (other, one)] {
        e.seats[faction].ally = Some(ally);
        e.forget(Rule::ALLIANCE_NEXUS, faction);
        separation::note_new_ally(e, faction);
    }
    tell!(e, rule, one, "{one} and {other} are allies");
    e.announce(AllianceChanged { factions: [one, other].into(), allied: true });
    e.then(Task::TrimHands);
}

/// Ends a faction's alliance, if it has one.
pub(crate) fn part(e: &mut Engine, faction: Faction, rule: Rule) {
    if e.ally(faction).is_some() {
        end_alliance(e, faction, rule);
        e.then(Task::TrimHands);
    }
}

/// Ends an alliance without trimming hands, since a new alliance may be about to change the hand limits again.
fn end_alliance(e: &mut Engine, faction: Faction, rule: Rule) {
    let Some(ally) = e.ally(faction) else { return };
    e.pledge(faction, 0);
    e.pledge(ally, 0);
    e.seats[faction].ally = None;
    e.seats[ally].ally = None;
    tell!(e, rule, faction, "{faction} and {ally} are no longer allies");
    e.announce(AllianceChanged { factions: [faction, ally].into(), allied: false });
}
