//! Which of a variant's rules have fired, and how near the others came.

use sandtable_core::{Card, Game, Named, Rule, Variant, Verb, same_name};
use serde::Serialize;
use serde_json::Value as Json;

use super::trial::TrialRecord;
use crate::variant::tally::{FunctionNumber, FunctionTally};

/// Why a rule has not fired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RuleSilence {
    /// No game had it.
    Absent,
    /// None of its functions was called.
    NeverAsked,
    /// They were called, and changed nothing.
    NoEffect,
    /// Nobody made its choice.
    NeverChosen,
    /// Its compulsory choice was skipped, since it had no legal answer.
    NoAnswer,
    /// One of its functions failed.
    Failed,
}

/// What one of a variant's rules did in all the games.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RuleFiring {
    /// The rule.
    pub rule: Rule,
    /// What it is called.
    pub title: String,
    /// In how many games it fired.
    pub games: u32,
    /// If in none, how near it came.
    pub why: Option<RuleSilence>,
    /// The same in a sentence.
    pub text: Option<String>,
}

/// One rule as its variant writes it.
#[derive(Clone)]
pub(super) struct RuleOutline {
    rule: Rule,
    title: String,
    hook_points: Vec<&'static str>,
    functions: Vec<FunctionNumber>,
    has_choice: bool,
}

/// What a rule did in one game.
pub(super) enum RuleShowing {
    /// With the reason.
    Absent(String),
    Silent(RuleSilence),
    Fired,
}

impl RuleOutline {
    /// Each rule of a stack, from the manifests of its variants.
    pub(super) fn all_of(variant: &Variant, manifests: &[Json]) -> Vec<RuleOutline> {
        let _catalog = variant.catalog().in_force();
        let mut outlines = Vec::new();
        for (layer, manifest) in manifests.iter().enumerate() {
            for entry in manifest["rules"].as_array().into_iter().flatten() {
                let id = entry["id"].as_str().unwrap_or_default();
                let Some(rule) = variant.rules().find(|rule| same_name(rule.id(), id)) else { continue };
                outlines.push(RuleOutline {
                    rule,
                    title: variant.rule_title(rule),
                    hook_points: variant.hook_points(rule).iter().map(|point| point.id).collect(),
                    functions: functions_in(entry).into_iter().map(|number| (layer, number)).collect(),
                    has_choice: entry["choice"].is_object(),
                });
            }
        }
        outlines
    }

    /// A rule that has a choice fires only when the choice is made, since an offer that nobody can take does nothing.
    pub(super) fn showing(&self, game: &Game, record: &TrialRecord, tally: &FunctionTally) -> RuleShowing {
        if let Some(why) = game.absence_of(self.rule) {
            return RuleShowing::Absent(why);
        }
        let calls = || self.functions.iter().filter_map(|function| tally.get(function));
        let has_acted = record.rules.contains(&self.rule) || calls().any(|has_acted| *has_acted);
        let verbs =
            [Some(Verb::Power(self.rule)), Card::known().iter().find(|it| it.rule() == self.rule).map(Verb::Play)];
        let is_chosen = record.moves.iter().any(|played| verbs.contains(&Some(played.action.verb())));
        let is_asked = calls().next().is_some();
        if is_chosen || has_acted && !self.has_choice {
            RuleShowing::Fired
        } else if record.failures.iter().any(|failure| failure.breach.rules == [self.rule]) {
            RuleShowing::Silent(RuleSilence::Failed)
        } else if record.skipped.contains(&self.rule) {
            RuleShowing::Silent(RuleSilence::NoAnswer)
        } else if has_acted || is_asked && self.hook_points.is_empty() {
            RuleShowing::Silent(RuleSilence::NeverChosen)
        } else {
            RuleShowing::Silent(if is_asked { RuleSilence::NoEffect } else { RuleSilence::NeverAsked })
        }
    }

    /// Its record before any game.
    pub(super) fn unplayed(&self) -> RuleFiring {
        let text = Some("No game was played.".into());
        RuleFiring { rule: self.rule, title: self.title.clone(), games: 0, why: Some(RuleSilence::Absent), text }
    }

    /// Adds one game to its record, which keeps the nearest that it has come to firing.
    pub(super) fn add(&self, showing: &RuleShowing, firing: &mut RuleFiring) {
        let (why, text) = match showing {
            RuleShowing::Fired => {
                *firing = RuleFiring { games: firing.games + 1, why: None, text: None, ..firing.clone() };
                return;
            }
            RuleShowing::Absent(reason) => (RuleSilence::Absent, format!("No game had it: {reason}.")),
            RuleShowing::Silent(why) => (*why, self.in_words(*why)),
        };
        if firing.why.is_some_and(|nearest| nearest <= why) {
            firing.why = Some(why);
            firing.text = Some(text);
        }
    }

    fn in_words(&self, why: RuleSilence) -> String {
        let points: Vec<_> = self.hook_points.iter().map(|point| format!("`{point}`")).collect();
        let points = points.join(" or ");
        match why {
            RuleSilence::Failed => "It failed before it had changed anything.".into(),
            RuleSilence::NeverChosen => "Nobody ever made its choice. Check that someone can.".into(),
            RuleSilence::NoAnswer => {
                "Its choice had no legal answer, and so was skipped. Check its keys and its price.".into()
            }
            RuleSilence::NoEffect => {
                format!("It was asked at {points}, and never changed anything. Check its conditions.")
            }
            _ if points.is_empty() => "It was never asked, since no game came to a moment for its choice.".into(),
            _ => format!("It was never asked, since no game came to {points} while it was in force."),
        }
    }
}

/// The number of each function in a part of a manifest.
fn functions_in(json: &Json) -> Vec<usize> {
    match json {
        Json::Array(items) => items.iter().flat_map(functions_in).collect(),
        Json::Object(map) => match json["function"].as_u64() {
            Some(number) => vec![number as usize],
            None => map.values().flat_map(functions_in).collect(),
        },
        _ => Vec::new(),
    }
}
