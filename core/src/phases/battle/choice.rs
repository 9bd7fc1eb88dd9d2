//! Where battles must be fought, and who names the next.

use crate::catalog::rulings::BattleOrder;
use crate::catalog::rulings::StormSplitBattle;
use crate::rules::prelude::*;

/// Where battles can be fought.
fn battleground(t: &Table) -> Places {
    t.peek(Battlefields { places: (t.clear() - Place::POLAR_SINK) | t.rules.world_places() }).places
}

/// Whether battles are fought in an area, at least when the storm is elsewhere.
fn is_a_battlefield(t: &Table, area: Area) -> bool {
    area != Area::Reserves && area.places().meets(battleground(t) | t.stormbound())
}

/// Whether a faction's forces in an area stand in parts of it that have separate battles.
fn is_divided(t: &Table, faction: Faction, area: Area) -> bool {
    let own = t.occupied_by(faction) & area.places();
    if own.only().is_some() {
        return false;
    }
    let open = battleground(t);
    !((own & open) - t.joined((own & open).first().into(), open)).is_empty()
}

/// Each part of an area in which two opposed factions meet. The storm can cut a territory in two.
fn fields(t: &Table, one: Faction, other: Faction, area: Area) -> impl Iterator<Item = Places> {
    let open = battleground(t);
    let own = t.occupied_by(one) & area.places() & open;
    let theirs = t.occupied_by(other);
    own.iter().map(move |place| t.joined(place.into(), open)).filter(move |field| field.meets(theirs))
}

/// The places in which a faction would meet anyone else who stood there.
fn within_reach(t: &Table, faction: Faction) -> Places {
    let open = battleground(t);
    t.joined(t.occupied_by(faction) & open, open)
}

fn opponents(t: &Table, faction: Faction, area: Area) -> Factions {
    t.occupants(within_reach(t, faction) & area.places()) - t.alliance(faction)
}

/// Everywhere that a faction has a battle to fight.
pub(crate) fn contested(t: &Table, faction: Faction) -> Set<Area> {
    let rivals: Places = (t.seated() - t.alliance(faction)).iter().map(|other| t.occupied_by(other)).collect();
    Area::holding(within_reach(t, faction) & rivals)
}

/// The factions that may have a battle to fight, which are far quicker to find than their battles.
fn in_company(t: &Table) -> Factions {
    let open = battleground(t);
    let (mut once, mut twice) = (Places::EMPTY, Places::EMPTY);
    for faction in t.seated() {
        let reach = t.joined(t.occupied_by(faction) & open, open);
        twice |= once & reach;
        once |= reach;
    }
    t.present_in(twice)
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
    let in_company = in_company(&t);
    let can_fight = |faction: &Faction| in_company.contains(*faction) && !callable(&t, *faction).is_empty();
    if let Some(aggressor) = t.turn_order().into_iter().find(can_fight) {
        why_applied!(e, Rule::BATTLE_AGGRESSOR, "{aggressor} is the first in order with a battle to fight");
        e.ask(aggressor, Question::Fight);
        e.then(Task::NextBattle);
        return;
    }
    if t.is_listening() {
        explain_peace(&t);
    }
    if !e.fought.is_empty() {
        e.fought.clear();
        why_applied!(e, Rule::BATTLE_LEADERS_RETURN, "the leaders that fought are free again");
    }
}

/// Notes why factions that still share a territory have not fought.
fn explain_peace(t: &Table) {
    for territory in Territory::known().iter().filter(|territory| t.present_in(territory.places()).len() > 1) {
        let present = t.present_in(territory.places());
        let occupants = t.occupants(territory.places());
        let rule = match occupants.first() {
            _ if !is_a_battlefield(t, territory.into()) => Rule::BATTLE_WHERE,
            Some(one) if occupants.len() > 1 && occupants == t.alliance(one) => Rule::ALLIANCE_NO_BATTLE,
            _ if occupants.len() > 1 => Rule::BATTLE_STORM,
            _ => t.rules.bystanders().rule_of_peace(),
        };
        why_applied!(t, rule, "{present} share {territory} without a battle");
    }
}

/// A territory or world. A sector counts only where the storm runs through the territory, and there picks the side.
fn read_site(v: &SeatView, f: &mut Form) -> Result<Location, Halt> {
    let is_divided = |area: Area| is_divided(v, v.seat, area);
    let Some(named) = f.action.get(Key::Place).and_then(Value::location) else {
        let site = f.any(Key::Place, || {
            let mut sites = Vec::new();
            for area in callable(v, v.seat) {
                sites.push(Value::Place(area.into()));
                if is_divided(area) {
                    sites.extend(area.places().iter().map(|sector| Value::Place(Location::Place(sector))));
                }
            }
            sites
        })?;
        return Ok(site.location().unwrap_or_default());
    };
    let area: Area = f.given(Key::Place, Set::default)?;
    let site = if is_divided(area) { named } else { area.into() };
    f.normalise(Key::Place, Value::Place(site));
    Ok(site)
}

fn read_opponent(v: &SeatView, f: &mut Form, area: Area) -> Result<Faction, Halt> {
    let foes = opponents(v, v.seat, area);
    // Two that share the place are one side, so naming it is no choice.
    let is_one_side = foes.len() == 2
        && area.world().is_none()
        && foes.iter().all(|foe| v.partner(foe).is_some_and(|partner| foes.contains(partner)));
    match foes.first() {
        Some(first) if is_one_side => Ok(f.maybe_given(Key::Against, || foes)?.unwrap_or(first)),
        _ => f.given(Key::Against, || foes),
    }
}

/// A faction's side in a battle, with any ally that shares the field.
fn side_of(t: &Table, faction: Faction, area: Area, field: Places) -> Factions {
    let partner = t.partner(faction).filter(|partner| area.world().is_none() && t.occupied_by(*partner).meets(field));
    Factions::from(faction) | partner
}

pub(in crate::phases) fn fight(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let site = read_site(v, f)?;
    let area = site.area();
    let against = read_opponent(v, f, area)?;
    require!(f, !v.allied(seat, against), Rule::ALLIANCE_NO_BATTLE, "{against} is the ally of {seat}");
    if !is_a_battlefield(v, area) || against == seat || !v.occupies(seat, area) || !v.occupies(against, area) {
        refuse!(f, Rule::BATTLE_WHERE, "{seat} has no battle with {against} {} {area}", area.preposition());
    }
    let Some(field) = fields(v, seat, against, area).find(|field| field.meets(site.places())) else {
        refuse!(f, Rule::BATTLE_STORM, "the storm keeps them apart")
    };
    if !callable(v, seat).contains(area) {
        refuse!(f, Rule::HOMEWORLD_BATTLE, "under this game's order {seat} cannot name {area} now");
    }
    let rule = if area.world().is_some() { Rule::HOMEWORLD_BATTLE } else { Rule::BATTLE_WHERE };
    why_applied!(v, rule, "{seat} and {against} both have forces in {area}");
    // Under this ruling the storm still decides who fights, but all that each has in the territory takes part.
    let field =
        if v.rules.rulings.storm_split_battle == StormSplitBattle::WholeTerritory { area.places() } else { field };
    let sides = [seat, against].map(|faction| (faction, side_of(v, faction, area, field)));
    if v.is_listening() && is_divided(v, seat, area) && field != area.places() {
        term!(v, Rule::BATTLE_STORM, "the storm divides {area}, and this battle is for {field}");
    }
    does!(f, "fights {} {} {area}", sides[1].1, area.preposition());
    f.then(move |e| {
        e.battle = Some(Battle {
            area,
            field,
            sides: sides.map(|(fighter, members)| Combatant { members, ..Combatant::alone(fighter) }),
            stage: BattleStage::Opening,
            winner: None,
            explosion: false,
            pauses_before_result: false,
        });
        e.then(Task::Battle);
    })
}
