//! The Kwisatz Haderach: the companion of the Atreides leaders, once enough forces have fallen in battle.

use crate::catalog::Faction::Atreides;
use crate::catalog::Leader::KwisatzHaderach;
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.advanced(Atreides, Rule::ATREIDES_KWISATZ)
        .amends(COMPANION, name_companion)
        .stoppable_in(|t, battle| battle.fighters().contains(Atreides) && t.holder_of(KwisatzHaderach).is_some())
        .amends(MAY_ADD_COMPANION, |t, joins| {
            let is_elsewhere =
                t.fought.iter().any(|(leader, at)| *leader == KwisatzHaderach && Some(*at) != joins.place);
            joins.allowed |= t.holder_of(KwisatzHaderach) == Some(joins.faction) && !is_elsewhere;
        })
        .amends(BATTLE_TOTAL, add_strength)
        .amends(MAY_CALL_TRAITOR, |t, call| call.allowed &= !call.against.is_some_and(|fighter| has_joined(t, fighter)))
        .explains(|_, f, denial| {
            if let Denial::Companion { has_leader } = denial {
                check!(f, has_leader, Rule::ATREIDES_KWISATZ_DEATH, "the Kwisatz Haderach never fights alone");
                let rule = Rule::ATREIDES_KWISATZ;
                fault!(f, rule, "it joins a leader only when awake, alive, not stopped and unused elsewhere");
            }
        });

    // A faction that replaces Atreides has the disc, and its own rules say when it joins a leader and what it adds.
    let heir = book.catalog().playing_as(Atreides);
    if heir != Atreides {
        book.advanced(heir, Rule::ATREIDES_KWISATZ_DEATH).fixed().amends(COMPANION, name_companion);
    }

    book.advanced(Atreides, Rule::ATREIDES_KWISATZ_WAKE).on(|e, _: BattleOver| count_battle_losses(e));

    book.advanced(Atreides, Rule::ATREIDES_KWISATZ_REVIVAL).fixed().remarks_on(LEADER_REVIVAL, |t, revival| {
        if revival.leader == KwisatzHaderach && revival.allowed {
            term!(t, Rule::ATREIDES_KWISATZ_REVIVAL, "it returns as a leader does, for {}", revival.spice);
        }
    });
}

fn name_companion(t: &Table, companion: &mut Companion) {
    if t.holder_of(KwisatzHaderach) == Some(companion.faction) {
        companion.leader = Some(KwisatzHaderach);
        companion.dies_by = Rule::ATREIDES_KWISATZ_DEATH;
    }
}

fn has_joined(p: &Public, fighter: Faction) -> bool {
    p.battle.as_ref().is_some_and(|battle| battle.side(fighter).plan.companion == Some(KwisatzHaderach))
}

fn add_strength(t: &Table, side: &mut Total) {
    if !has_joined(t, side.faction) {
        return;
    }
    if side.leader_counts {
        side.total += Strength::whole(t.rules.strength(KwisatzHaderach));
    } else {
        why_applied!(t, Rule::MATRIX_LEADER_BONUS, "its leader adds nothing, so neither does the Kwisatz Haderach");
    }
}

fn count_battle_losses(e: &mut Engine) {
    let mut sides = e.battle.iter().flat_map(|battle| &battle.sides);
    let Some(side) = sides.find(|side| side.members.contains(Atreides)) else { return };
    let lost = if side.army == Atreides { side.lost.total() } else { side.ally_lost };
    let losses = e.state.secrets[Atreides].own.battle_losses.saturating_add(lost);
    reach_battle_losses(e, Atreides, losses);
}

/// Brings the count of forces lost in battle up to `losses`, and wakes the Kwisatz Haderach if that is enough.
pub(super) fn reach_battle_losses(e: &mut Engine, owner: Faction, losses: u8) {
    let rule = Rule::ATREIDES_KWISATZ_WAKE;
    let needed: u8 = e.rules.figure(Figure::KwisatzLosses);
    let before = e.state.secrets[owner].own.battle_losses;
    e.secrets(owner).own.battle_losses = losses.max(before);
    if before < needed && losses >= needed {
        tell!(e, rule, owner, "{owner} has lost {needed} forces in battle, and the Kwisatz Haderach wakes");
        e.move_leader(KwisatzHaderach, LeaderPlace::With(owner), rule);
    } else if losses < needed {
        let text = || format!("{owner} has lost {losses} of the {needed} forces that wake it");
        e.write(rule, Some(owner.into()), || What::Aside { bearing: Bearing::Unmet, text: text() });
    }
}
