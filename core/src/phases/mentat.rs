//! The Mentat Pause, and victory.

use crate::rules::prelude::*;

pub(super) fn release_held_spice(e: &mut Engine) {
    for faction in e.seats.order() {
        e.pay(Purse::Held(faction), faction, e.seats[faction].held, Rule::MENTAT_BRIBES);
    }
}

/// The strongholds that a faction or alliance holds uncontested.
fn strongholds(t: &Table, side: Factions) -> u8 {
    let occupied: Places = side.iter().map(|faction| t.occupied_by(faction)).collect();
    let mut held = Places::EMPTY;
    for place in t.strongholds() & occupied {
        let occupants = t.occupants(place.into());
        if !occupants.meets(side) {
            continue;
        }
        if (occupants - side).is_empty() {
            held.insert(place);
        } else {
            why_applied!(t, Rule::VICTORY_CONTESTED, "{occupants} contest {place}, so it counts for nobody");
        }
    }
    why_applied!(t, Rule::GAME_STRONGHOLDS, "strongholds of {side}: {held}");
    why_applied!(t, Rule::GAME_OCCUPY, "only forces that are not {}s hold a stronghold", t.rules.bystanders().name());
    held.len() as u8
}

/// How many strongholds win the game for a faction or alliance, and by which rule.
pub(crate) fn needed(t: &Table, side: Factions) -> (Rule, u8) {
    match (side.len(), t.seated().len()) {
        (1, 2) => (Rule::PLAYERS_TWO, t.rules.figure(Figure::TwoPlayerStrongholds)),
        (1, _) => (Rule::VICTORY_SOLO, t.rules.figure(Figure::SoloStrongholds)),
        _ => (Rule::VICTORY_ALLIANCE, t.rules.figure(Figure::AllianceStrongholds)),
    }
}

/// How each faction or alliance stands, and the rule by which it has won if it has.
fn standings(t: &Table) -> Vec<(Standing, Option<Rule>)> {
    let mut standings = Vec::with_capacity(CIRCLES);
    for faction in t.seated() {
        let side = t.alliance(faction);
        // An alliance is counted once, under its first member.
        if side.first() != Some(faction) {
            continue;
        }
        let (rule, needed) = needed(t, side);
        let standing = t.ask(Standing { side, strongholds: strongholds(t, side), wins: false });
        let won_by = if standing.strongholds >= needed {
            Some(rule)
        } else {
            why_not!(t, rule, "{side}: {} of the {needed} strongholds needed", standing.strongholds);
            if standing.wins { standing.by } else { None }
        };
        standings.push((standing.value, won_by));
    }
    standings
}

/// The rule by which a side would win if the victory check were made now, other than by outlasting the last turn.
pub(crate) fn wins_outright(t: &Table, side: Factions) -> Option<Rule> {
    standings(t).into_iter().find(|(standing, _)| standing.side == side)?.1
}

/// Who would win if the victory check were made now.
pub(crate) fn verdict(t: &Table) -> Option<Victory> {
    let standings = standings(t);
    let won: Vec<_> = standings.iter().filter_map(|(standing, rule)| Some((standing.side, (*rule)?))).collect();
    match won.as_slice() {
        [] if t.turn < t.rules.last_turn() => None,
        [] => Some(last_turn_victory(t, &standings)),
        [(winners, rule)] => Some(Victory { winners: *winners, rule: *rule }),
        [(_, first), ..] => {
            // A variant's own way to win is named however many sides meet it.
            let is_by_one_variant_rule = first.is_homebrew() && won.iter().all(|(_, rule)| rule == first);
            let rule = if is_by_one_variant_rule { *first } else { Rule::VICTORY_SHARED };
            Some(Victory { winners: won.iter().map(|(side, _)| *side).collect(), rule })
        }
    }
}

fn last_turn_victory(t: &Table, standings: &[(Standing, Option<Rule>)]) -> Victory {
    tell!(t, Rule::VICTORY_LAST_TURN, None, "The last turn ends with no stronghold win");
    let special = t.ask(LAST_TURN_WINNERS.of(None));
    if let Some(rule) = special.by
        && !special.seats.is_empty()
    {
        return Victory { winners: special.seats, rule };
    }
    let most = standings.iter().map(|(standing, _)| standing.strongholds).max();
    let leading = standings.iter().filter(|(standing, _)| Some(standing.strongholds) == most);
    Victory { winners: leading.map(|(standing, _)| standing.side).collect(), rule: Rule::VICTORY_MOST_STRONGHOLDS }
}

pub(super) fn check_victory(e: &mut Engine) {
    why_applied!(e, Rule::MENTAT_CHECK, "victory is checked at the end of turn {}", e.turn);
    if e.rules.worlds.iter().any(|world| e.occupier(world).is_some()) {
        why_applied!(e, Rule::HOMEWORLD_VICTORY, "an occupied world counts as no stronghold");
    }
    let Some(victory) = verdict(&e.table()) else { return };
    let held = e.strongholds().filter(|place| {
        let occupants = e.occupants(place.into());
        !occupants.is_empty() && (occupants - victory.winners).is_empty()
    });
    tell!(
        e,
        victory.rule,
        victory.winners.first(),
        "The victory check goes to {}; strongholds held: {held}",
        victory.winners
    );
    e.victory = Some(victory);
    e.agenda.clear();
    e.begin_step();
    e.announce(Won {});
}
