//! Allies may not stay in one territory. This file says who loses which forces if they do.

use super::shipment::Shipment;
use crate::catalog::rulings::AllySeparation;
use crate::rules::prelude::*;

/// Gives a faction that has just allied its time to part from its ally. Under every ruling, allies made in the middle
/// of Shipment and Movement have the rest of that phase.
pub(super) fn note_new_ally(e: &mut Engine, faction: Faction) {
    let span = match e.rules.rulings.ally_separation {
        AllySeparation::NextTurn => Span::Turn,
        AllySeparation::SameTurn | AllySeparation::EachAlly => Span::Phase,
    };
    e.note(Rule::ALLIANCE_SEPARATE, faction, span);
}

/// What a faction had in a territory before it shipped in beside its ally.
struct SharedStay {
    landed_in: Place,
    had: Forces,
    brought_stand_in: bool,
}

/// Keeps a [`SharedStay`] as marks, if a shipment has landed beside an ally.
pub(super) fn note_shipment(e: &mut Engine, Shipment { faction, to, forces, stand_in, .. }: Shipment) {
    if e.table().allys_ground(faction).contains(to) {
        let had = e.forces_in(faction, to.area().places()) - forces;
        e.remember(Rule::ALLIANCE_TRANSIT, faction, Span::Phase, Memo::Place(to));
        e.remember(Rule::ALLIANCE_TRANSIT, faction, Span::Phase, Memo::Forces(had));
        if stand_in.is_some_and(|token| !token.revealed_at_once) {
            e.remember(Rule::ALLIANCE_TRANSIT, faction, Span::Phase, Memo::Done);
        }
    }
}

/// Reads back the marks that [`note_shipment`] left, if that shipment was to this territory.
fn shared_stay(p: &Public, faction: Faction, territory: Territory) -> Option<SharedStay> {
    let mut memos = p.memos(Rule::ALLIANCE_TRANSIT, faction);
    let (Memo::Place(landed_in), Memo::Forces(had)) = (memos.next()?, memos.next()?) else { return None };
    let brought_stand_in = memos.next().is_some();
    (landed_in.territory() == Some(territory)).then_some(SharedStay { landed_in, had, brought_stand_in })
}

/// Takes the forces that a faction may not leave beside its ally's as its shipment and move end.
pub(super) fn end_turn(e: &mut Engine, faction: Faction) {
    let Some(ally) = e.ally(faction) else { return };
    let is_new = e.marked(Rule::ALLIANCE_SEPARATE, faction);
    let ally_must_leave = e.to_act.contains(ally) && e.rules.rulings.ally_separation != AllySeparation::EachAlly;

    for territory in Territory::holding(e.table().allys_ground(faction) & e.presence(faction)) {
        let has_entered = e.seats[faction].this_turn.entered.contains(territory);
        match shared_stay(e, faction, territory) {
            Some(stay) if is_new || ally_must_leave => lose_visitors(e, faction, stay),
            None if is_new => {
                why_not!(e, Rule::ALLIANCE_SEPARATE, "new allies may stay together in {territory} for now")
            }
            _ if has_entered => lose_all(e, faction, territory, Rule::ALLIANCE_TRANSIT),
            _ if ally_must_leave => {
                why_not!(e, Rule::ALLIANCE_SEPARATE, "{ally} goes later, and must leave {territory}")
            }
            _ => lose_all(e, faction, territory, Rule::ALLIANCE_SEPARATE),
        }
    }
}

fn lose_all(e: &mut Engine, faction: Faction, territory: Territory, rule: Rule) {
    if e.conceals_in(faction, territory.places()) {
        e.reveal_stand_in_among(territory.places());
    }
    lose(e, faction, territory, e.groups(faction, territory.places()), rule);
}

/// The forces that it had there may stay, so it loses only as many as it has added to them.
fn lose_visitors(e: &mut Engine, faction: Faction, SharedStay { landed_in, had, brought_stand_in }: SharedStay) {
    let territory = landed_in.territory().unwrap_or_default();
    let places = landed_in.area().places();
    if brought_stand_in {
        e.reveal_stand_in_among(places);
    }
    let landed = e.groups(faction, landed_in.into());
    let others = e.groups(faction, places - landed_in);
    let all: Groups = landed.iter().chain(others.iter()).collect();
    lose(e, faction, territory, all.take(all.total() - had), Rule::ALLIANCE_TRANSIT);
}

fn lose(e: &mut Engine, faction: Faction, territory: Territory, lost: Groups, rule: Rule) {
    if !lost.total().is_empty() {
        tell!(e, rule, faction, "{faction} ends its turn in {territory}, where its ally is");
        e.kill(faction, lost, rule);
    }
}
