//! What a seat is told before it is asked: why it is awaited, what is under way, and what it has.

use sandtable_core::{Area, Card, Faction, Location, Named, Phase, Piece, Place, Prompt, Territory, View};
use sandtable_scripting::{listed, names, presence};
use serde::Deserialize;
use serde_json::Value as Json;

use super::words::title;
use crate::text::style::{BOLD, paragraph};

pub(super) fn heading(view: View) -> String {
    let get = |name| view.read().get(name).unwrap_or_default();
    let prompt = view.prompt();
    let asked = prompt
        .as_ref()
        .map_or("out of turn".into(), |prompt| occasion(prompt, Phase::deserialize(get("phase")).unwrap_or_default()));
    let commitments = if get("battle")["revealed"] == true { Json::Null } else { get("commitments") };
    let bound =
        commitments.as_array().into_iter().flatten().filter_map(|it| Some(format!("{}.", it["text"].as_str()?)));
    let lines = prompt
        .iter()
        .flat_map(|prompt| rules(view, prompt))
        .chain(auction(&get("auction")))
        .chain(battle(view, &get("battle")));
    let lines: Vec<_> = lines.chain(bound).chain(holdings(view)).collect();
    format!("\n{BOLD}{}: {asked}{BOLD:#}\n{}", view.seat(), paragraph(&lines.join("\n")))
}

/// What a prompt is for. It depends on public facts only.
pub(in crate::text) fn occasion(prompt: &Prompt, phase: Phase) -> String {
    match prompt.kind.id() {
        "phase_start" => format!("{phase} is about to begin"),
        "phase_end" => format!("{phase} is about to end"),
        "interrupt" if prompt.advantages.is_empty() => "a chance to answer what was declared".into(),
        "interrupt" => format!("{} is about to apply", listed(prompt.advantages.iter().copied().map(title))),
        "keep_traitor" => "keep one traitor".into(),
        "dial" => "dial for the storm".into(),
        "storm" => "the storm is about to move".into(),
        "lose" => "choose forces".into(),
        "nexus" => "the Nexus".into(),
        "charity" => "CHOAM Charity".into(),
        "bid" => "your bid".into(),
        "sale" => "the card is about to be paid for".into(),
        "revive" => "your revival".into(),
        "cut_in" => "take your turn now, or pass to wait".into(),
        "ship" => "your shipment".into(),
        "move" => "your move".into(),
        "fight" => "name the next battle".into(),
        "battle" => "a battle is about to be planned".into(),
        "plan" => "your battle plan".into(),
        "revise_plan" => "change your plan, or pass to keep it".into(),
        "traitor" => "traitors may be called".into(),
        "return" => "choose the forces that return to your second world".into(),
        "discard" => "discard".into(),
        _ => title(prompt.rule),
    }
}

/// The text of the rules in question, where they are not the routine of a turn.
fn rules(view: View, prompt: &Prompt) -> Vec<String> {
    match prompt.kind.id() {
        "power" | "lose" | "discard" => vec![format!("{} [{}]", view.rule_text(prompt.rule), prompt.rule)],
        _ => prompt.advantages.iter().map(|rule| format!("{} [{rule}]", view.rule_text(*rule))).collect(),
    }
}

fn auction(auction: &Json) -> Option<String> {
    let card = Card::deserialize(auction.get("card")?).map_or("a card that you have not seen", Card::name);
    let bid = match Faction::deserialize(&auction["bidder"]) {
        Ok(bidder) => format!("{bidder} has bid {}", auction["bid"]),
        Err(_) => "No bid has been shown".into(),
    };
    Some(format!("On auction: {card}, with {} to follow. {bid}.", auction["cards_waiting"]))
}

fn battle(view: View, battle: &Json) -> Option<String> {
    let side = |name| Faction::deserialize(&battle[name]).ok();
    let area = Area::deserialize(&battle["place"]).ok()?;
    let (aggressor, defender) = (side("aggressor")?, side("defender")?);
    Some(match battle["revealed"].as_bool()? {
        true => format!("The battle is {aggressor} against {defender}, for {area}."),
        false => format!("{aggressor} is the aggressor against {defender}. {area}: {}.", contents(view, area.into())),
    })
}

/// During setup it has nothing yet.
fn holdings(view: View) -> Option<String> {
    view.read().get("phase").filter(|phase| phase != Phase::Setup.id())?;
    let facts = view.read().seat(view.seat()).map(|it| serde_json::json!(it)).unwrap_or_default();
    let hand = names::<Card>(&facts["hand"]).unwrap_or_else(|| "no cards".into());
    let count = |area: Area| presence(&view.read(), view.seat(), area.into()).unwrap_or_else(|| "0".into());
    let promised = facts["promised"].as_u64().filter(|spice| *spice > 0).map(|it| format!(" and {it} from your ally"));
    let (spice, reserves, tanks) = (&facts["spice"], count(Area::Reserves), count(Area::Tanks));
    let promised = promised.unwrap_or_default();
    Some(format!("You have {spice} spice{promised}, {reserves} in reserve and {tanks} in the Tanks.\nYou hold {hand}."))
}

/// The factions at the table.
pub(super) fn seats(view: View) -> Vec<Faction> {
    Vec::deserialize(view.read().get("seats").unwrap_or_default()).unwrap_or_default()
}

/// What there is to know of a territory, a sector or a world: its forces and spice, and whether it is a stronghold.
pub(super) fn contents(view: View, location: Location) -> String {
    let area = location.area();
    if area == Area::Reserves {
        return String::new();
    }
    let forces =
        seats(view).into_iter().filter_map(|it| Some(format!("{it} {}", presence(&view.read(), it, location)?)));
    let spice = Some(view.read().spice_at(location)).filter(|spice| *spice > 0).map(|spice| format!("{spice} spice"));
    let no_field =
        Location::parse(view.read().get("no_field").unwrap_or_default()["place"].as_str().unwrap_or_default());
    let no_field = no_field.is_ok_and(|at| !(at.places() & location.places()).is_empty()).then(|| "a No-Field".into());
    let kind = match area.world().and_then(|world| view.read().world(world).map(|it| serde_json::json!(it))) {
        Some(world) => world["side"].as_str().map(|side| format!("{side} world")),
        None => area.territory().is_some_and(Territory::is_stronghold).then(|| "stronghold".into()),
    };
    let storm = view.read().get("storm").unwrap_or_default();
    let is_stormy = |place: Place| place.piece().and_then(Piece::sector).is_some_and(|sector| storm == sector.number());
    let storm = location.places().iter().all(is_stormy).then(|| "in the storm".into());
    listed(kind.into_iter().chain(storm).chain(spice).chain(forces).chain(no_field))
}
