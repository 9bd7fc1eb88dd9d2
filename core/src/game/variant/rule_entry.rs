//! Reading one entry of a variant's `rules`.

use serde_json::Value as Json;

use super::choice::Choice;
use super::faults::FaultList;
use super::functions::Functions;
use super::points::HookPoint;
use super::printed;
use super::reading::{Function, declare, function, is_a_word, one_of, prose};
use super::rule::{HomebrewRule, RuleOrder, RuleTerms, WorthHint};
use crate::rules::HomebrewBehaviour;
use crate::rules::prelude::*;
use crate::state::input::{Brief, Read, flag, map, named, text};

const LONGEST_TITLE: usize = 60;
const LONGEST_RULE: usize = 2000;

const KEYS: &[&str] = &[
    "id",
    "title",
    "text",
    "owner",
    "face",
    "karama",
    "in_battle",
    "advanced",
    "alliance",
    "special_karama",
    "referee",
    "predictable",
    "order",
    "on",
    "choice",
    "worth",
];

/// The rule, unless even its id is a mistake.
pub(super) fn read(json: &Json, functions: &Functions, faults: &mut FaultList) -> Option<HomebrewRule> {
    faults.note(map(json))?;
    let id = faults.required(json, ("id", "\"house.toll\""), read_id)?;
    faults.within(id.id(), |faults| {
        let before = faults.met;
        faults.record(json, KEYS);
        let text = faults.key(json, "text", |json| prose(json, LONGEST_RULE));
        let rule = HomebrewRule {
            id,
            title: faults.key(json, "title", |json| prose(json, LONGEST_TITLE)).filter(|title| !title.is_empty()),
            text: text.filter(|text| !text.is_empty()).unwrap_or_else(|| text_if_left_out(id, json, faults)),
            terms: read_terms(json, faults),
            in_battle: faults.key(json, "in_battle", function),
            is_referee: faults.key(json, "referee", flag).unwrap_or(false),
            order: faults.key(json, "order", read_order),
            hooks: read_hooks(json, faults),
            choice: faults.within("choice", |faults| Choice::read(json.get("choice")?, faults)),
            worth: faults.key(json, "worth", WorthHint::read),
            functions: functions.clone(),
        };
        // These would only repeat a mistake in one of its parts.
        if faults.met == before {
            faults.note(check_face(&rule));
            faults.note(check_terms(&rule));
            faults.note(check_use(&rule));
        }
        Some(rule)
    })
}

fn read_id(json: &Json) -> Read<Rule> {
    let id = text(json)?;
    match Rule::parse_among(id, &[]) {
        Ok(rule) => {
            printed::check_separable(rule)?;
            Ok(rule)
        }
        Err(_) if id.split_once('.').is_some_and(|(group, name)| is_a_word(group) && is_a_word(name)) => {
            let card = id.strip_prefix("card.").and_then(|card| Card::known().iter().find(|it| it.id() == card));
            if let Some(card) = card.filter(|card| card.works_as() != *card && card.rule().id() != id) {
                return Err(format!(
                    "{card} plays by {}; take its `like` out to give it a rule of its own",
                    card.rule()
                ));
            }
            declare(id)
        }
        Err(_) => Err(format!("an id is two words in lower case, such as \"house.toll\", not {}", Brief(json))),
    }
}

/// A printed rule keeps its text, and a new one must have one.
fn text_if_left_out(id: Rule, json: &Json, faults: &mut FaultList) -> String {
    let is_left_out = json["text"].is_null() || json["text"].as_str().is_some_and(|text| text.trim().is_empty());
    if id.is_homebrew() && is_left_out {
        faults.add(match nearest(id.id(), Rule::all().map(Rule::id)) {
            Some(near) => format!("a new rule needs a `text`; or did you mean to rewrite {near}?"),
            None => "a new rule needs a `text`".into(),
        });
    }
    id.text().into()
}

fn read_order(json: &Json) -> Read<RuleOrder> {
    let id = text(json)?;
    if !id.contains('.') {
        let ranks = [("first", Rank::SET), ("usual", Rank::USUAL), ("last", Rank(u8::MAX))];
        return one_of(json, &ranks)
            .map(RuleOrder::At)
            .map_err(|fault| format!("{fault}, or the id of a printed rule"));
    }
    let rule = Rule::parse_among(id, &[]).map_err(|unknown| unknown.to_string())?;
    ensure!(
        printed::rank_of(rule, "").is_some(),
        "{rule} has no place in an order; name an advantage, a face or a card"
    );
    Ok(RuleOrder::Beside(rule))
}

fn read_hooks(json: &Json, faults: &mut FaultList) -> Vec<(HookPoint, Function)> {
    let mut hooks = Vec::new();
    for (id, json) in faults.key(json, "on", map).into_iter().flatten() {
        let point = HookPoint::parse(id).map_err(|unknown| match nearest(id, HookPoint::all().map(|point| point.id)) {
            Some(_) => unknown.to_string(),
            None => format!("{unknown}; `sandtable rules hook` lists them"),
        });
        let hook = point.and_then(|point| Ok((point, function(json).map_err(|fault| format!("{id}: {fault}"))?)));
        hooks.extend(faults.within("on", |faults| faults.note(hook)));
    }
    hooks
}

fn read_face(json: &Json) -> Read<(World, Face)> {
    let faces = || World::known().iter().flat_map(|world| Face::VALUES.map(|face| (world, face)));
    let id = text(json)?;
    let id_of = |(world, face): (World, Face)| world.face(face).id();
    let unknown = || UnknownName::new("face", id, faces().map(id_of)).to_string();
    faces().find(|face| same_name(id_of(*face), id)).ok_or_else(unknown)
}

fn read_terms(json: &Json, faults: &mut FaultList) -> RuleTerms {
    let stops = [("use", Span::Use), ("battle", Span::Battle), ("phase", Span::Phase), ("turn", Span::Turn)];
    RuleTerms {
        owner: faults.key(json, "owner", named),
        face: faults.key(json, "face", read_face),
        karama: faults.key(json, "karama", |json| one_of(json, &stops)),
        advanced: faults.key(json, "advanced", flag).unwrap_or(false),
        needs_an_ally: faults.key(json, "alliance", flag).unwrap_or(false),
        is_special_karama: faults.key(json, "special_karama", flag).unwrap_or(false),
        is_beyond_prediction: faults.key(json, "predictable", flag) == Some(false),
    }
}

/// Refuses an id that was meant to be a face of an added world. As an ordinary rule it would always be in force.
fn check_face(rule: &HomebrewRule) -> Read {
    let Some((group, name)) = rule.id.id().split_once('.').filter(|_| rule.terms.face.is_none()) else { return Ok(()) };
    let face = Face::VALUES.into_iter().find(|face| face.id() == name);
    for world in Set::<World>::added().iter().filter(|world| face.is_none_or(|face| world.face(face) != rule.id)) {
        let names_it = same_name(group, world.name()) || group == world.native().id();
        if group == world.id() && rule.terms.owner.is_none() || names_it && face.is_some() {
            let [high, low, occupied] = Face::VALUES.map(|face| world.face(face));
            return Err(format!(
                "the faces of {world} have the ids {high}, {low} and {occupied}; use one of those, or another id"
            ));
        }
    }
    Ok(())
}

/// Refuses terms that do not go together.
fn check_terms(rule: &HomebrewRule) -> Read {
    let is_new = rule.id.is_homebrew() && Catalog::current().rules().all(|added| added != rule.id);
    Err(match rule.terms {
        terms if !rule.id.is_homebrew() && terms != RuleTerms::default() => {
            "a printed rule keeps its owner, face, Karama and mode; to change those, switch it off and write a new one"
        }
        terms if !is_new && terms != RuleTerms::default() => {
            "its id already says which card, face or faction it belongs to, so it takes no owner, face, Karama or mode"
        }
        RuleTerms { face: Some(_), owner: Some(_), .. } => {
            "a face takes no `owner`: it belongs to the native or the occupier"
        }
        RuleTerms { face: Some(_), karama: Some(_), .. } => "no Karama stops a face",
        RuleTerms { owner: None, karama: Some(_), .. } => "a Karama stops only an advantage, so give it an `owner`",
        RuleTerms { owner: None, needs_an_ally: true, .. } => "an alliance advantage needs an `owner`",
        RuleTerms { owner: None, is_special_karama: true, .. } => "a special Karama power needs an `owner`",
        RuleTerms { is_special_karama: true, karama: Some(_), .. } => {
            "no Karama stops a special Karama power, so leave `karama` out"
        }
        RuleTerms { is_special_karama: true, .. } if rule.choice.is_none() => {
            "a special Karama power needs a `choice`, by which its owner plays the Karama"
        }
        RuleTerms { karama, .. } if rule.in_battle.is_some() && karama != Some(Span::Battle) => {
            "`in_battle` is for a rule that has `karama: \"battle\"`"
        }
        _ => return Ok(()),
    }
    .into())
}

/// Refuses a rule that could never do all that it says.
fn check_use(rule: &HomebrewRule) -> Read {
    let reacts = rule.hooks.iter().any(|(point, _)| !point.is_question());
    let windowless = rule.hooks.iter().map(|(point, _)| point).find(|point| point.is_question() && !point.has_window());
    match (&rule.choice, windowless) {
        (None, _) if matches!(rule.worth, Some(WorthHint::OfUse(_))) && Card::of_rule(rule.id).is_none() => {
            Err("a number in `worth` is for a card or a `choice`; to say what a position is worth, give a function"
                .into())
        }
        (None, _) if !rule.acts_unasked() => Err("it does nothing without `on` or `choice`".into()),
        // A printed rule's choice may be offered by another printed rule, as a token's effect is when it is revealed.
        (Some(choice), _) if !choice.is_at_will() && !reacts && !printed::is_led_to(rule.id) => {
            Err("nothing offers its choice: give it `at_will`, or call offer() at a moment".into())
        }
        (_, Some(point)) if rule.terms.karama.is_some_and(|span| span != Span::Battle) => Err(format!(
            "no Karama window opens when `{}` is asked; leave `karama` out, or for a battle make it \"battle\"",
            point.id
        )),
        _ => Ok(()),
    }
}
