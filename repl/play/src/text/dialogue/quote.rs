//! A quote as it is shown before committing, with warnings of what is easily overlooked.

use sandtable_core::{Area, Card, Face, Key, Quote, Rule, Side, Territory, Transfer, Value, Verb, View};
use sandtable_scripting::{printable, sentence};

use crate::text::style;

pub(super) fn title(quote: &Quote) -> String {
    printable(&format!("{} {}", quote.seat, quote.summary))
}

/// Each term, payment and transfer with its rule, then the cost and the warnings.
pub(super) fn itemised(view: View, quote: &Quote) -> String {
    let item = |text: String, rule: Rule| style::cited("    ", &printable(&text), rule);
    let mut lines: Vec<_> = quote.terms().map(|term| item(sentence(term), term.rule)).collect();
    lines.extend(quote.payments.iter().map(|payment| item(payment.to_string(), payment.rule)));
    lines.extend(quote.transfers.iter().map(|transfer| item(transfer.to_string(), transfer.rule)));
    if quote.cost > 0 {
        lines.push(format!("    Cost: {} spice", quote.cost));
    }
    lines.extend(warnings(view, quote).iter().map(|warning| style::advice(&format!("  ! {warning}"))));
    lines.iter().map(|line| format!("\n{line}")).collect()
}

fn warnings(view: View, quote: &Quote) -> Vec<String> {
    let mut warnings = Vec::new();
    for &(world, side) in &quote.flips {
        let face = world.face(if side == Side::Low { Face::Low } else { Face::High });
        warnings.push(format!("This turns {world} {side}. {}  [{face}]", view.rule_text(face)));
    }
    // The transfers of a plan are its losses, which have a warning of their own.
    let is_plan = quote.action.verb() == Verb::Plan;
    if !is_plan {
        warnings.extend(travel_warnings(view, quote));
    }
    if let Some(place) = quote.empties {
        warnings.push(format!("Even if you win, this leaves {place} without your forces."));
    }

    let plays = |key, card| quote.action.get(key) == Some(&Value::Card(card));
    let has_shield = plays(Key::Defense, Card::Shield) || plays(Key::Defense, Card::ShieldSnooper);
    if is_plan && plays(Key::Weapon, Card::Lasgun) && has_shield {
        warnings.push(format!("Your Lasgun will meet your own Shield.  [{}]", Rule::EXPLOSION_RESULT));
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
        if journeys.iter().any(|journey| journey.to.area() == area) {
            for other in reader.seats().into_iter().filter(|seat| *seat != quote.seat) {
                let presence = reader.presence(other, area);
                if presence.total > 0 {
                    warnings.push(format!("{other} has {presence} there."));
                }
            }
        }
        let leaving: u8 = journeys.iter().filter(|it| it.from.area() == area).map(|it| it.forces.total()).sum();
        let is_worth_holding = area.world().is_some() || area.territory().is_some_and(Territory::is_stronghold);
        if is_worth_holding && leaving > 0 && reader.presence(quote.seat, area).total == leaving {
            warnings.push(format!("This leaves {area} without your forces."));
        }
    }
    warnings
}
