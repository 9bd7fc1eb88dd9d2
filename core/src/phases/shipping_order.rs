//! Whose turn it is in Shipment and Movement.

use super::{movement, promises, separation, shipment};
use crate::rules::prelude::*;

pub(super) fn begin(e: &mut Engine) {
    why_applied!(e, Rule::ORDER_STORM, "the order is {}", Listed(e.storm_order()));
    e.then(Task::NextShipper);
}

/// Whether a faction has yet to make or pass its shipment this turn.
pub(crate) fn is_still_to_ship(t: &Table, faction: Faction) -> bool {
    let asked = |step: &Step| *step == Step::Ask { question: Question::Ship, waiting: faction.into() };
    t.phase < Phase::Shipment
        || t.phase == Phase::Shipment && (t.to_act.contains(faction) || t.agenda.iter().any(asked))
}

/// The faction that may take its turn now or later, and the rule that lets it.
fn floating_faction(t: &Table) -> Option<(Faction, Rule)> {
    if t.to_act.len() <= 1 {
        return None;
    }
    let free = t.peek(FLOATING_TURN.of(None));
    let faction = (free.seats & t.to_act).first()?;
    Some((faction, free.by?))
}

pub(super) fn next_shipper(e: &mut Engine) {
    if !e.to_act.is_empty() {
        let may_cut_in = floating_faction(&e.table()).map(|(faction, _)| faction);
        e.lastly([Task::ShipperTurn]);
        e.ask(may_cut_in, Question::CutIn);
    }
}

pub(super) fn start_turn(e: &mut Engine) {
    let t = e.table();
    let Some(faction) = t.first_of(t.to_act - floating_faction(&t).map(|(faction, _)| faction)) else { return };
    why_applied!(e, Rule::SHIPMENT_ORDER, "{faction} ships, then moves");
    e.to_act.remove(faction);
    e.lastly([Task::EndShipperTurn(faction), Task::NextShipper]);
    e.lastly([Question::Ship, Question::Move].map(|question| Step::Ask { question, waiting: faction.into() }));
}

pub(super) fn end_turn(e: &mut Engine, faction: Faction) {
    if e.heeds::<TurnTaken>() {
        e.announce(TurnTaken { faction });
        e.then(Task::SeparateAllies(faction));
    } else {
        separation::end_turn(e, faction);
    }
}

/// Whether a faction is being asked for the shipment that opens its turn, and not for one that a power adds afterwards.
pub(crate) fn is_starting_turn(p: &Public, faction: Faction) -> bool {
    p.asks(faction, Question::Ship) && p.agenda.contains(&Task::EndShipperTurn(faction).into())
}

/// Empties the steps that would follow a faction's shipment, for a turn that it is to take later instead.
pub(crate) fn cancel_rest_of_turn(e: &mut Engine, faction: Faction) {
    let rest = [Step::Ask { question: Question::Move, waiting: faction.into() }, Task::EndShipperTurn(faction).into()];
    for step in e.agenda.iter_mut().filter(|step| rest.contains(step)) {
        *step = Step::Ask { question: Question::Move, waiting: Factions::EMPTY };
    }
}

/// The floating faction takes its turn now, by shipping or by moving.
pub(super) fn cut_in(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let ships = f.action.verb() == Verb::Ship;
    if v.first_of(v.to_act) != Some(seat) {
        let Some((_, rule)) = floating_faction(v) else {
            refuse!(f, Rule::GAME_NOT_NOW, "{seat} must wait for its place in the order")
        };
        term!(v, rule, "{seat} takes its turn early");
        v.uses(rule);
    }
    let effect = if ships {
        f.draft.rule = Rule::SHIPMENT_RESERVES;
        shipment::ship(v, f)?
    } else {
        f.draft.rule = Rule::MOVEMENT_GROUP;
        promises::check(v, f, None)?;
        movement::take_move(v, f)?
    };
    f.then(move |e| {
        e.to_act.remove(seat);
        effect(e);
        e.ask(ships.then_some(seat), Question::Move);
        e.then(Task::EndShipperTurn(seat));
        // Another faction may have borrowed the same freedom.
        if let Some((other, _)) = floating_faction(&e.table()) {
            e.ask(other, Question::CutIn);
        }
    })
}

/// The floating faction lets another go first. Waiting past its own place in storm order uses its advantage too.
pub(super) fn wait(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let put_off = floating_faction(v).filter(|_| v.first_of(v.to_act) == Some(v.seat));
    f.then(move |e| {
        if let Some((_, rule)) = put_off {
            tell!(e, rule, seat, "{seat} puts off its turn");
            e.open_window([rule].into_iter().collect());
        }
    })
}
