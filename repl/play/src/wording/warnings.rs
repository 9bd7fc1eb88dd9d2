//! What is easily overlooked in a quote.

use sandtable_core::{Area, Card, Faction, Key, Place, Quote, Rule, Territory, Transfer, Value, Verb, View};

/// Each warning, with its rule if it has one.
pub fn warnings(view: View, quote: &Quote) -> Vec<(String, Option<Rule>)> {
    let mut warnings: Vec<_> = quote.threats.iter().map(|it| (format!("After this, {it}"), Some(it.rule))).collect();
    // The transfers of a plan are its losses, which have a warning of their own.
    let is_plan = quote.action.verb() == Verb::Plan;
    if !is_plan {
        warnings.extend(travel_warnings(view, quote).into_iter().map(|warning| (warning, None)));
    }
    if let Some(place) = quote.empties {
        warnings.push((format!("Even if you win, this leaves {place} without your forces."), None));
    }

    let plays = |key, card| matches!(quote.action.get(key), Some(Value::Card(played)) if played.works_as() == card);
    let has_shield = plays(Key::Defense, Card::Shield) || plays(Key::Defense, Card::ShieldSnooper);
    if is_plan && plays(Key::Weapon, Card::Lasgun) && has_shield {
        warnings.push(("Your Lasgun will meet your own Shield.".into(), Some(Rule::EXPLOSION_RESULT)));
    }
    warnings
}

/// Who is already where the seat's forces go, and which strongholds and worlds they leave empty.
fn travel_warnings(view: View, quote: &Quote) -> Vec<String> {
    let is_own_journey =
        |transfer: &&Transfer| transfer.faction == quote.seat && transfer.from.area() != transfer.to.area();
    let journeys: Vec<_> = quote.transfers.iter().filter(is_own_journey).collect();
    let mut areas: Vec<_> = journeys.iter().flat_map(|journey| [journey.from.area(), journey.to.area()]).collect();
    areas.retain(|area| matches!(area, Area::Territory(_) | Area::World(_)));
    areas.sort_unstable();
    areas.dedup();

    let reader = view.read();
    let mut warnings = Vec::new();
    for area in areas {
        let left_after = |faction: Faction| {
            let moved = |end: fn(&Transfer) -> Place| -> u8 {
                let transfers = quote.transfers.iter().filter(|it| it.faction == faction && end(it).area() == area);
                transfers.map(|it| it.forces.total()).sum()
            };
            (reader.presence(faction, area).total + moved(|it| it.to)).saturating_sub(moved(|it| it.from))
        };
        if journeys.iter().any(|journey| journey.to.area() == area) {
            for other in reader.seats().into_iter().filter(|seat| *seat != quote.seat && left_after(*seat) > 0) {
                warnings.push(format!("{other} has {} there.", reader.presence(other, area)));
            }
        }
        let is_worth_holding = area.world().is_some() || area.territory().is_some_and(Territory::is_stronghold);
        if is_worth_holding && left_after(quote.seat) == 0 {
            warnings.push(format!("This leaves {area} without your forces."));
        }
    }
    warnings
}
