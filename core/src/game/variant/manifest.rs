//! Reading what a variant says that it changes.

use std::sync::Arc;

use serde_json::Value as Json;

use super::choice::Choice;
use super::functions::Functions;
use super::points::HookPoint;
use super::reading::{Function, function, key, one_of, prose, required, span};
use super::rule::{HomebrewRule, RuleTerms};
use super::{patch, printed};
use crate::rules::Slot;
use crate::rules::prelude::*;
use crate::state::input::{Brief, Read, flag, list, map, named, record, text};

/// The most rules, and the most slots, of one variant.
const MOST_ENTRIES: usize = 200;
const LONGEST_ID: usize = 60;
const LONGEST_TITLE: usize = 60;
const LONGEST_RULE: usize = 2000;

/// What a variant changes.
#[derive(Clone)]
pub(super) struct Manifest {
    pub(super) rulings: Rulings,
    pub(super) numbers: Numbers,
    pub(super) off: Vec<Rule>,
    pub(super) slots: Vec<Slot>,
    pub(super) rules: Vec<Arc<HomebrewRule>>,
}

pub(super) fn read(json: &Json, functions: &Functions) -> Read<Manifest> {
    let json = record(json, &["rulings", "patch", "off", "slots", "rules"])?;
    let variant = Manifest {
        rulings: key(json, "rulings", read_rulings)?.unwrap_or_default(),
        numbers: key(json, "patch", patch::read)?.unwrap_or_default(),
        off: key(json, "off", |json| list(json)?.iter().map(read_off).collect())?.unwrap_or_default(),
        slots: key(json, "slots", |json| within_limit(map(json)?.iter())?.map(read_slot).collect())?
            .unwrap_or_default(),
        rules: key(json, "rules", |json| {
            within_limit(list(json)?.iter())?.map(|it| read_rule(it, functions)).collect()
        })?
        .unwrap_or_default(),
    };
    let mut named: Vec<Rule> = Vec::new();
    for rule in variant.off.iter().copied().chain(variant.rules.iter().map(|rule| rule.id)) {
        if named.iter().any(|other| same_name(other.id(), rule.id())) {
            return Err(format!("{rule} is named twice; a printed rule in `rules` is rewritten, and needs no `off`"));
        }
        named.push(rule);
    }
    let is_void = |(printed, _): &&(Printed, u8)| {
        matches!(printed, Printed::Figure(_)) && named.contains(&printed.listing().rule)
    };
    match variant.numbers.0.iter().find(is_void) {
        Some((printed, _)) => {
            Err(format!("patch: {} is off or rewritten, so it has no numbers", printed.listing().rule))
        }
        None => Ok(variant),
    }
}

fn within_limit<I: ExactSizeIterator>(items: I) -> Read<I> {
    if items.len() <= MOST_ENTRIES { Ok(items) } else { Err(format!("there may be at most {MOST_ENTRIES}")) }
}

fn read_rulings(json: &Json) -> Read<Rulings> {
    let mut rulings = Rulings::default();
    for (ruling, option) in map(json)? {
        let set = text(option).and_then(|option| rulings.set(ruling, option).map_err(|unknown| unknown.to_string()));
        set.map_err(|fault| format!("{ruling:.60}: {fault}"))?;
    }
    Ok(rulings)
}

fn read_off(json: &Json) -> Read<Rule> {
    let rule = Rule::parse_among(text(json)?, &[]).map_err(|unknown| unknown.to_string())?;
    printed::check_separable(rule)?;
    Ok(rule)
}

fn is_a_word(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_lowercase())
        && text.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_')
}

fn declare(id: &str) -> Read<Rule> {
    if id.len() > LONGEST_ID {
        return Err(format!("an id has at most {LONGEST_ID} letters"));
    }
    Rule::declare(id).ok_or_else(|| "this program has been given too many different homebrew ids".into())
}

fn read_slot((name, json): (&String, &Json)) -> Read<Slot> {
    if !is_a_word(name) {
        return Err(format!("a slot's name is a word in lower case, such as grudge, not {name:?}"));
    }
    // No rule's id has a colon, so a slot's id cannot clash with one.
    let slot = declare(&format!("slot:{name}")).and_then(|id| Ok(Slot { name: name.clone(), id, span: span(json)? }));
    slot.map_err(|fault| format!("{name:.60}: {fault}"))
}

fn read_id(json: &Json) -> Read<Rule> {
    let id = text(json)?;
    match Rule::parse_among(id, &[]) {
        Ok(rule) => {
            printed::check_separable(rule)?;
            Ok(rule)
        }
        Err(_) if id.split_once('.').is_some_and(|(group, name)| is_a_word(group) && is_a_word(name)) => declare(id),
        Err(_) => Err(format!("an id is two words in lower case, such as \"house.toll\", not {}", Brief(json))),
    }
}

fn read_rule(json: &Json, functions: &Functions) -> Read<Arc<HomebrewRule>> {
    map(json)?;
    let id = required(json, "id", read_id)?;
    let read = || {
        record(json, &["id", "title", "text", "owner", "face", "karama", "advanced", "order", "on", "choice"])?;
        let orders = [("first", Rank::SET), ("usual", Rank::USUAL), ("last", Rank(u8::MAX))];
        let rule = HomebrewRule {
            id,
            title: key(json, "title", |json| prose(json, LONGEST_TITLE))?.filter(|title| !title.is_empty()),
            text: read_text(json, id)?,
            terms: read_terms(json, id)?,
            rank: key(json, "order", |json| one_of(json, &orders))?,
            hooks: key(json, "on", |json| map(json)?.iter().map(read_hook).collect())?.unwrap_or_default(),
            choice: key(json, "choice", Choice::read)?,
            functions: functions.clone(),
        };
        check(&rule)?;
        Ok(Arc::new(rule))
    };
    read().map_err(|fault: String| format!("{id}: {fault}"))
}

fn read_text(json: &Json, id: Rule) -> Read<String> {
    match key(json, "text", |json| prose(json, LONGEST_RULE))? {
        Some(text) if !text.is_empty() => Ok(text),
        _ if !id.is_homebrew() => Ok(id.text().into()),
        _ => Err(match nearest(id.id(), Rule::all().map(Rule::id)) {
            Some(near) => format!("a new rule needs a `text`; or did you mean to rewrite {near}?"),
            None => "a new rule needs a `text`".into(),
        }),
    }
}

fn read_hook((id, json): (&String, &Json)) -> Read<(HookPoint, Function)> {
    let point = HookPoint::parse(id).map_err(|unknown| unknown.to_string())?;
    Ok((point, function(json).map_err(|fault| format!("{id}: {fault}"))?))
}

fn read_face(json: &Json) -> Read<(World, Face)> {
    let faces = || World::known().iter().flat_map(|world| Face::VALUES.map(|face| (world, face)));
    let id = text(json)?;
    let id_of = |(world, face): (World, Face)| world.face(face).id();
    let unknown = || UnknownName::new("face", id, faces().map(id_of)).to_string();
    faces().find(|face| same_name(id_of(*face), id)).ok_or_else(unknown)
}

fn read_terms(json: &Json, id: Rule) -> Read<RuleTerms> {
    let stops = [("use", Span::Use), ("battle", Span::Battle), ("phase", Span::Phase), ("turn", Span::Turn)];
    let terms = RuleTerms {
        owner: key(json, "owner", named)?,
        face: key(json, "face", read_face)?,
        karama: key(json, "karama", |json| one_of(json, &stops))?,
        advanced: key(json, "advanced", flag)?.unwrap_or(false),
    };
    let fault = match terms {
        _ if !id.is_homebrew() && terms != RuleTerms::default() => {
            "a printed rule keeps its owner, face, Karama and mode; to change those, switch it off and write a new one"
        }
        RuleTerms { face: Some(_), owner: Some(_), .. } => {
            "a face takes no `owner`: it belongs to the native or the occupier"
        }
        RuleTerms { face: Some(_), karama: Some(_), .. } => "no Karama stops a face",
        RuleTerms { owner: None, karama: Some(_), .. } => "a Karama stops only an advantage, so give it an `owner`",
        _ => return Ok(terms),
    };
    Err(fault.into())
}

/// Refuses a rule that could never do all that it says.
fn check(rule: &HomebrewRule) -> Read {
    let reacts = rule.hooks.iter().any(|(point, _)| !point.is_question());

    let windowless = rule.hooks.iter().map(|(point, _)| point).find(|point| point.is_question() && !point.has_window());
    match (&rule.choice, windowless) {
        (None, _) if rule.hooks.is_empty() => Err("it does nothing without `on` or `choice`".into()),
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
