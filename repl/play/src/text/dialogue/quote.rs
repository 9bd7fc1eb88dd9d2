//! A quote as it is shown before committing, with warnings of what is easily overlooked.

use sandtable_core::{Area, Card, Face, Key, Quote, Rule, Side, Territory, Transfer, Value, Verb, View};
use sandtable_scripting::{presence, printable, sentence};

use super::situation::seats;
use crate::text::style;

pub(super) fn title(quote: &Quote) -> String {
    printable(&format!("{} {}", quote.seat, quote.summary))
}

/// Each term, payment and transfer with its rule, then the cost and the warnings.
pub(super) fn itemised(view: View, quote: &Quote) -> String {
    let item = |text: String, rule: Rule| style::cited("    ", &printable(&text), rule);
    let terms = quote.terms().map(|term| item(sentence(term), term.rule));
    let payments = quote.payments.iter().map(|payment| item(payment.to_string(), payment.rule));
    let transfers = quote.transfers.iter().map(|transfer| item(transfer.to_string(), transfer.rule));
    let cost = (quote.cost > 0).then(|| format!("    Cost: {} spice", quote.cost));
    let warnings = warnings(view, quote).into_iter().map(|warning| style::advice(&format!("  ! {warning}")));
    terms.chain(payments).chain(transfers).chain(cost).chain(warnings).map(|line| format!("\n{line}")).collect()
}

fn warnings(view: View, quote: &Quote) -> Vec<String> {
    let mut warnings = Vec::new();
    for &(world, side) in &quote.flips {
        let face = world.face(if side == Side::Low { Face::Low } else { Face::High });
        warnings.push(format!("This turns {world} {side}. {}  [{face}]", view.rule_text(face)));
    }
    // The transfers of a plan are its losses, which have a warning of their own.
    let travels = |it: &&Transfer| quote.action.verb() != Verb::Plan && it.from.area() != it.to.area();
    let own = || quote.transfers.iter().filter(travels).filter(|it| it.faction == quote.seat);
    let mut areas: Vec<_> = own().flat_map(|transfer| [transfer.from.area(), transfer.to.area()]).collect();
    areas.sort_unstable();
    areas.dedup();
    for area in areas.into_iter().filter(|area| matches!(area, Area::Territory(_) | Area::World(_))) {
        if own().any(|transfer| transfer.to.area() == area) {
            let others = seats(view).into_iter().filter(|faction| *faction != quote.seat);
            warnings.extend(
                others.filter_map(|it| Some(format!("{it} has {} there.", presence(&view.read(), it, area.into())?))),
            );
        }
        let leaving: u8 = own().filter(|it| it.from.area() == area).map(|it| it.forces.total()).sum();
        let is_a_prize = area.world().is_some() || area.territory().is_some_and(Territory::is_stronghold);
        if is_a_prize && leaving > 0 && serde_json::json!(view.read().presence(quote.seat, area))["total"] == leaving {
            warnings.push(format!("This leaves {area} without your forces."));
        }
    }
    if let Some(place) = quote.empties {
        warnings.push(format!("Even if you win, this leaves {place} without your forces."));
    }

    let plays = |key, card| quote.action.get(key) == Some(&Value::Card(card));
    let has_shield = plays(Key::Defense, Card::Shield) || plays(Key::Defense, Card::ShieldSnooper);
    if quote.action.verb() == Verb::Plan && plays(Key::Weapon, Card::Lasgun) && has_shield {
        warnings.push(format!("Your Lasgun will meet your own Shield.  [{}]", Rule::EXPLOSION_RESULT));
    }
    warnings
}
