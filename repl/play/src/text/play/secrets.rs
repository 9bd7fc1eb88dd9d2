//! What lies behind one seat's shield.

use sandtable_core::{Card, Faction, Leader, SpiceCard, Terror, View};
use sandtable_scripting::{listed, names};
use serde::Deserialize;
use serde_json::Value as Json;

use crate::text::style::{BOLD, paragraph};

pub(super) fn page(view: View) -> String {
    let (facts, get) = (view.read().seat(view.seat()).map(|it| serde_json::json!(it)).unwrap_or_default(), |name| {
        view.read().get(name).unwrap_or_default()
    });
    let leaders = |ids: &Json| {
        let leaders = Vec::<Leader>::deserialize(ids).unwrap_or_default().into_iter();
        Some(listed(leaders.map(|leader| format!("{leader} ({})", view.strength(leader))))).filter(|it| !it.is_empty())
    };
    let cards = Vec::<Card>::deserialize(&facts["hand"]).unwrap_or_default();
    let cards: Vec<_> = cards.into_iter().map(|card| format!("- {card}: {}", view.rule_text(card.rule()))).collect();
    let prediction = get("prediction");
    let predicted = Faction::deserialize(&prediction["faction"]).ok();
    let held =
        facts["held_spice"].as_u64().filter(|spice| *spice > 0).map(|it| format!(", and {it} in front of your shield"));
    let sections = [
        ("Spice", Some(format!("{}{}", facts["spice"], held.unwrap_or_default()))),
        ("Cards", Some(format!("{} of at most {}\n{}", cards.len(), facts["hand_limit"], cards.join("\n")))),
        ("Leaders", leaders(&facts["leaders"])),
        ("Dead leaders", leaders(&facts["dead_leaders"])),
        (if view.seat() == Faction::Tleilaxu { "Face Dancers" } else { "Traitors" }, leaders(&facts["traitors"])),
        ("Traitor cards that you gave back", leaders(&facts["returned_traitors"])),
        ("Prediction", predicted.map(|faction| format!("{faction} wins on turn {}", prediction["turn"]))),
        ("Cache", names::<Card>(&get("cache"))),
        ("Terror tokens in supply", names::<Terror>(&facts["terror_supply"])),
        ("Cards shown to you", names::<Card>(&facts["shown"])),
        ("Next Spice card", names::<SpiceCard>(&get("decks")["spice"])),
        ("Next storm", get("next_storm").as_u64().map(|sectors| format!("{sectors} sectors"))),
        ("Storm order", names::<Faction>(&get("storm_order"))),
    ];
    let section = |(title, text): (&str, Option<String>)| Some(format!("{BOLD}{title}{BOLD:#}\n{}", paragraph(&text?)));
    sections.into_iter().filter_map(section).collect::<Vec<_>>().join("\n")
}
