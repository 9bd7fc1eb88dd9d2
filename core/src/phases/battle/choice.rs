//! Where battles must be fought, and who names the next.

use crate::catalog::rulings::BattleOrder;
use crate::rules::prelude::*;

/// The part of an area in which two opposed factions meet, if they do.
fn field(t: &Table, one: Faction, other: Faction, area: Area) -> Option<Places> {
    let open = (t.clear() - Place::POLAR_SINK) | Place::WORLDS;
    let (own, theirs) = (t.occupied_by(one) & area.places() & open, t.occupied_by(other));
    own.iter().map(|place| t.joined(place.into(), open)).find(|field| field.meets(theirs))
}

fn opponents(t: &Table, faction: Faction, area: Area) -> Factions {
    (t.occupants(area.places()) - t.alliance(faction)).filter(|other| field(t, faction, other, area).is_some())
}

/// Everywhere that a faction has a battle to fight.
pub(crate) fn contested(t: &Table, faction: Faction) -> Set<Area> {
    let rivals: Places = (t.seated() - t.alliance(faction)).iter().map(|other| t.occupied_by(other)).collect();
    Area::holding(t.occupied_by(faction) - Place::Reserves)
        .filter(|area| area.places().meets(rivals) && !opponents(t, faction, area).is_empty())
}

/// The battles that a faction may name now.
fn callable(t: &Table, faction: Faction) -> Set<Area> {
    let on_arrakis = |faction| contested(t, faction).iter().any(|area| area.world().is_none());
    let waits = |world: World| match t.rules.rulings.battle_order {
        BattleOrder::StormOrder => false,
        BattleOrder::WorldsLast => t.seated().iter().any(on_arrakis),
        BattleOrder::InvaderAttacks => world.native() == faction,
    };
    contested(t, faction).filter(|area| !area.world().is_some_and(waits))
}

pub(in crate::phases) fn next_battle(e: &mut Engine) {
    let t = e.table();
    if let Some(aggressor) = t.turn_order().into_iter().find(|faction| !callable(&t, *faction).is_empty()) {
        cite!(e, Rule::BATTLE_AGGRESSOR, "{aggressor} is the first in order with a battle to fight");
        e.ask(aggressor, Question::Fight);
        return e.then(Task::NextBattle);
    }
    if t.is_listening() {
        explain_peace(&t);
    }
    if !std::mem::take(&mut e.fought).is_empty() {
        cite!(e, Rule::BATTLE_LEADERS_RETURN, "the leaders that fought are free again");
    }
}

/// Notes why factions that still share a territory have not fought.
fn explain_peace(t: &Table) {
    for territory in Territory::VALUES.into_iter().filter(|territory| t.present_in(territory.places()).len() > 1) {
        let (present, occupants) = (t.present_in(territory.places()), t.occupants(territory.places()));
        let rule = match occupants.first() {
            _ if territory == Territory::PolarSink => Rule::BATTLE_WHERE,
            Some(one) if occupants.len() > 1 && occupants == t.alliance(one) => Rule::ALLIANCE_NO_BATTLE,
            _ if occupants.len() > 1 => Rule::BATTLE_STORM,
            _ => Rule::ADVISOR_PEACEFUL,
        };
        cite!(t, rule, "{present} share {territory} without a battle");
    }
}

pub(in crate::phases) fn fight(v: &View, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let area: Area = f.given(Key::Place, || callable(v, seat))?;
    let against: Faction = f.given(Key::Against, || opponents(v, seat, area))?;
    require!(f, !v.allied(seat, against), Rule::ALLIANCE_NO_BATTLE, "{against} is the ally of {seat}");
    let both_there =
        against != seat && area != Area::Reserves && [seat, against].iter().all(|it| v.occupies(*it, area));
    let in_sink = area == Place::POLAR_SINK.area();
    require!(f, both_there && !in_sink, Rule::BATTLE_WHERE, "{seat} has no battle with {against} in {area}");
    let Some(field) = field(v, seat, against, area) else {
        refuse!(f, Rule::BATTLE_STORM, "the storm keeps them apart")
    };
    require!(
        f,
        callable(v, seat).contains(area),
        Rule::HOMEWORLD_BATTLE,
        "under this game's order {seat} cannot name {area} now"
    );
    let rule = if area.world().is_some() { Rule::HOMEWORLD_BATTLE } else { Rule::BATTLE_WHERE };
    cite!(v, rule, "{seat} and {against} both have forces in {area}");
    let side = |faction: Faction| {
        let partner =
            v.partner(faction).filter(|partner| area.world().is_none() && v.occupied_by(*partner).meets(field));
        Combatant { members: Factions::from(faction) | partner, ..Combatant::alone(faction) }
    };
    let battle = Battle {
        area,
        field,
        sides: [side(seat), side(against)],
        stage: BattleStage::Opening,
        winner: None,
        explosion: false,
    };
    does!(f, "fights {against} {} {area}", if area.world().is_some() { "on" } else { "in" });
    f.then(move |e| {
        e.battle = Some(battle);
        e.then(Task::Battle);
    })
}
