//! A question that a learner guesses at, and the engine answers.

use std::fmt;

use rhai::{Dynamic, FLOAT};
use sandtable_core::{Area, Card, Event, Faction, Journal, Leader, Named, Quote, Refusal, Why};

use crate::output::printable;

/// A question, with the engine's answer and its reasons.
#[non_exhaustive]
pub struct Guess {
    /// What is asked.
    pub question: String,
    /// The answers to pick from; none if the answer is a number.
    pub choices: Vec<String>,
    /// What the engine answered, which is also what the teacher expected.
    pub answer: String,
    /// What the learner's seat saw happen on the way to the answer.
    pub events: Vec<Event>,
    /// The quote or the refusal that the answer was read from.
    pub quote: Option<Result<Quote, Refusal>>,
    /// How the rules that the teacher pointed to stand afterwards.
    pub whys: Vec<Why>,
    /// Nudges, the gentlest first.
    pub hints: Vec<String>,
    /// The teacher's last word.
    pub because: Option<String>,
    /// The game as the question is asked.
    pub before: Journal,
    /// The game once it is answered.
    pub after: Journal,
}

impl Guess {
    /// What a learner means by `typed`, spelt as [`Self::answer`] is: a number, or a choice by its number or words.
    pub fn read(&self, typed: &str) -> Option<String> {
        let typed = typed.trim().trim_end_matches(['.', '!']).to_lowercase();
        if self.choices.is_empty() {
            return read_number(&typed).map(|number| GuessAnswer::Number(number).to_string());
        }
        if let Some(exact) = self.choices.iter().find(|choice| choice.to_lowercase() == typed) {
            return Some(exact.clone());
        }
        if let Ok(number) = typed.parse::<usize>()
            && (1..=self.choices.len()).contains(&number)
        {
            return Some(self.choices[number - 1].clone());
        }
        let begun: Vec<_> = self.choices.iter().filter(|choice| choice.to_lowercase().starts_with(&typed)).collect();
        match begun[..] {
            [only] if !typed.is_empty() => Some(only.clone()),
            _ => None,
        }
    }
}

/// `4`, `4.5`, `4,5`, `four` or `4 spice`.
fn read_number(typed: &str) -> Option<FLOAT> {
    const WORDS: [&str; 11] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let (first, unit) = typed.split_once(' ').unwrap_or((typed, ""));
    if !unit.chars().all(|c| c.is_alphabetic() || c == ' ') {
        return None;
    }
    match first {
        "none" | "nothing" => Some(0.0),
        _ if let Some(number) = WORDS.iter().position(|word| *word == first) => Some(number as FLOAT),
        _ => first.replace(',', ".").parse().ok().filter(|number: &FLOAT| number.is_finite()),
    }
}

/// An answer as a script gives it.
#[derive(Clone, PartialEq)]
pub(crate) enum GuessAnswer {
    Number(FLOAT),
    YesOrNo(bool),
    /// In the words that the learner sees.
    Choice(String),
}

impl GuessAnswer {
    pub(crate) fn of(value: &Dynamic) -> Result<GuessAnswer, String> {
        if let Ok(number) = value.as_int().map(|number| number as FLOAT).or(value.as_float()) {
            Ok(GuessAnswer::Number(number))
        } else if let Ok(flag) = value.as_bool() {
            Ok(GuessAnswer::YesOrNo(flag))
        } else if let Ok(id) = value.as_immutable_string_ref() {
            let name = name::<Faction>(&id).or(name::<Area>(&id)).or(name::<Leader>(&id)).or(name::<Card>(&id));
            Ok(GuessAnswer::Choice(printable(name.unwrap_or(&id))))
        } else if value.is_unit() {
            Ok(GuessAnswer::Choice("nobody".into()))
        } else {
            Err("expected a number, true, false, a string or ()".into())
        }
    }

    /// A quote stands for whether it is allowed, if that is the kind of answer expected, and otherwise for its cost.
    pub(crate) fn of_quote(quote: &Result<Quote, Refusal>, expected: &GuessAnswer) -> Result<GuessAnswer, String> {
        match (quote, expected) {
            (_, GuessAnswer::YesOrNo(_)) => Ok(GuessAnswer::YesOrNo(quote.is_ok())),
            (Ok(quote), _) => Ok(GuessAnswer::Number(quote.cost.into())),
            (Err(refusal), _) => Err(format!("the action has no cost, since it is refused: {refusal}")),
        }
    }

    /// What the learner picks from, given the teacher's list.
    pub(crate) fn among(&self, listed: &[GuessAnswer]) -> Result<Vec<String>, String> {
        let choices: Vec<_> = listed.iter().map(GuessAnswer::to_string).collect();
        match self {
            GuessAnswer::Number(_) if listed.is_empty() => Ok(choices),
            GuessAnswer::YesOrNo(_) if listed.is_empty() => {
                Ok([true, false].map(|it| GuessAnswer::YesOrNo(it).to_string()).into())
            }
            GuessAnswer::Number(_) | GuessAnswer::YesOrNo(_) => {
                Err("a number, or a yes or no, takes no `choices`".into())
            }
            GuessAnswer::Choice(_) if listed.len() > 1 && listed.contains(self) => Ok(choices),
            GuessAnswer::Choice(_) => Err(format!("`choices` must list {self} and at least one other answer")),
        }
    }
}

fn name<T: Named>(id: &str) -> Option<&'static str> {
    T::known().iter().find(|value| value.id() == id).map(|value| value.name())
}

impl fmt::Display for GuessAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            // Adding 0 turns -0 into 0.
            GuessAnswer::Number(number) => (number + 0.0).fmt(f),
            GuessAnswer::YesOrNo(flag) => f.write_str(if *flag { "yes" } else { "no" }),
            GuessAnswer::Choice(words) => words.fmt(f),
        }
    }
}
