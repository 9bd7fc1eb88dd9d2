//! A battle's best play, and how it is printed and read.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::{Value as Json, json};

use crate::catalog::{Card, Faction, Listed};
use crate::odds::Percent;
use crate::state::{Action, Plan};

/// How many cases a summary gives, and how many opposing plans in each.
const CASES_IN_SUMMARY: usize = 3;
const REPLIES_IN_SUMMARY: usize = 4;

/// What a battle is worth to a seat when both sides play as well as they can, and how each then plays.
///
/// ```
/// use sandtable_core::odds::OddsQuery;
/// use sandtable_core::{Card, Faction, Game, Setup, Territory};
///
/// let setup = Setup::position_of([Faction::Guild, Faction::Harkonnen])
///     .with_forces(Faction::Guild, Territory::Carthag, 4)
///     .with_forces(Faction::Harkonnen, Territory::Carthag, 4)
///     .with_hand(Faction::Guild, [Card::Crysknife, Card::Chaumas]);
/// let query = OddsQuery::default().with_opposing_hand(&[Card::Shield, Card::Snooper])?.with_opposing_traitors([]);
/// let best = Game::start(&setup)?.view(Faction::Guild).best_play(&query, &|| false)?;
///
/// // The Guild has to kill Feyd Rautha, and Harkonnen can guard against only one weapon.
/// assert_eq!((best.value, best.gap), (0.5, 0.0));
/// assert_eq!(best.plans().iter().map(|it| it.share).collect::<Vec<_>>(), [0.5, 0.5]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BestPlay {
    /// Whose chance it is.
    pub seat: Faction,
    /// Who makes the opposing plan.
    pub against: Faction,
    /// The chance of winning that the seat's strategy has, whatever the opponent does.
    pub value: f64,
    /// The most by which any strategy can do better than that. It is 0 if that is less than a millionth.
    pub gap: f64,
    /// Whether the work was halted.
    pub is_halted: bool,
    /// The value if none of the things in `counted` were used, unless it was not found exactly.
    pub plans_alone: Option<f64>,
    /// Each way in which the battle may open, the likeliest first. There are none if the work was halted too soon.
    pub cases: Vec<PlayCase>,
    /// The powers and cards that are counted besides the plans.
    pub counted: Vec<String>,
    /// Those that a fighter could use, and that are not counted.
    pub uncounted: Vec<String>,
    /// What the value rests on, besides the assumptions of the [`Odds`](crate::odds::Odds).
    pub assumptions: Vec<String>,
    /// What the seat has to do in every case, in sentences.
    pub(super) advice: Vec<String>,
}

/// One way in which a battle may open, and the plans that follow.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayCase {
    /// What is done before the plans, in order.
    pub moves: Vec<OpeningMove>,
    /// The chance of it in best play. It is 0 if only a mistake of the opponent's, or a whim, leads here.
    pub chance: f64,
    /// The seat picks one of these at random, by their shares.
    pub plans: Vec<PlanShare>,
    /// What the opponent plays, over all the hands with which it comes here.
    pub replies: Vec<PlanShare>,
}

/// A command, a Karama, a question or an answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct OpeningMove {
    /// Who makes it.
    pub seat: Faction,
    /// The action.
    pub action: Action,
    /// The same in a clause.
    pub words: String,
    /// How often the seat's side makes it at that point. There is no share for a move of the opponent's side.
    pub share: Option<f64>,
}

/// A plan in a mixed strategy.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlanShare {
    /// The plan.
    pub plan: Plan,
    /// How often it is made, from 0 to 1.
    pub share: f64,
    /// Whether it is the opponent's, and relies on Juice of Sapho.
    pub has_sapho: bool,
}

impl BestPlay {
    /// The seat's plans in the likeliest case.
    pub fn plans(&self) -> &[PlanShare] {
        self.cases.first().map_or(&[], |case| &case.plans)
    }

    /// The cases that come about in best play.
    pub fn likely_cases(&self) -> &[PlayCase] {
        &self.cases[..self.cases.iter().take_while(|case| case.chance > 0.0).count()]
    }

    /// The value, how exact it is, and what it counts, in sentences, one to a line.
    pub fn verdict(&self) -> String {
        let (seat, value, most) = (self.seat, Percent(self.value), Percent(self.value + self.gap));
        let start = format!("When both sides play as well as they can, {seat} wins");
        let mut lines = vec![match (self.gap > 0.0, self.is_halted) {
            (false, _) => format!("{start} {value}. This is exact."),
            (true, true) => format!("{start} between {value} and {most}. The work was stopped before the end."),
            (true, false) => format!("{start} {value}, or up to {:.2} points more.", (self.gap * 1e4).ceil() / 100.0),
        }];
        if !self.counted.is_empty() {
            let alone = self.plans_alone.map(|value| format!(" With the plans alone it is {}.", Percent(value)));
            lines.push(format!("It counts {}.{}", Listed(&self.counted), alone.unwrap_or_default()));
        }
        if !self.uncounted.is_empty() {
            lines.push(format!("It does not count {}.", Listed(&self.uncounted)));
        }
        lines.extend(self.advice.iter().filter(|_| self.value > 0.0).cloned());
        lines.join("\n")
    }

    /// The verdict, with the likeliest cases.
    pub fn summary(&self) -> String {
        self.account(CASES_IN_SUMMARY, REPLIES_IN_SUMMARY)
    }

    fn account(&self, most_cases: usize, most_replies: usize) -> String {
        let (mut lines, cases) = (vec![self.verdict()], self.likely_cases());
        for case in cases.iter().take(most_cases) {
            lines.extend(case.heading());
            lines.extend(mix_lines(self.seat, &case.plans, usize::MAX));
            lines.extend(mix_lines(self.against, &case.replies, most_replies));
        }
        if let Some(rest) = cases.get(most_cases..).filter(|rest| !rest.is_empty()) {
            let chance = Percent(rest.iter().map(|case| case.chance).sum());
            lines.push(format!("In {chance} of battles the opening goes in some other way."));
        }
        lines.join("\n")
    }

    /// As a script reads it, with each action as a save holds it.
    pub fn to_json(&self) -> Json {
        json!({
            "seat": self.seat,
            "against": self.against,
            "value": self.value,
            "gap": self.gap,
            "complete": !self.is_halted,
            "plans_alone": self.plans_alone,
            "cases": self.cases.iter().map(PlayCase::to_json).collect::<Json>(),
            "counted": self.counted,
            "uncounted": self.uncounted,
            "assumptions": self.assumptions,
        })
    }
}

/// A side's plans, one to a line, with any past the `most` summed up.
fn mix_lines(side: Faction, mix: &[PlanShare], most: usize) -> Vec<String> {
    let shown = if mix.len() <= most.saturating_add(1) { mix.len() } else { most };
    let line = |share: f64, words: String| format!("  {:>6}  {words}", Percent(share).to_string());
    let mut lines = vec![format!("  {side} plays:")];
    lines.extend(mix[..shown].iter().map(|part| line(part.share, part.to_string())));
    if shown < mix.len() {
        let rest = mix[shown..].iter().map(|part| part.share).sum();
        lines.push(line(rest, format!("{} other plans", mix.len() - shown)));
    }
    lines
}

impl PlayCase {
    fn to_json(&self) -> Json {
        let mix = |mix: &[PlanShare]| mix.iter().map(PlanShare::to_json).collect::<Json>();
        let moves: Json = self.moves.iter().map(OpeningMove::to_json).collect();
        json!({ "moves": moves, "chance": self.chance, "plans": mix(&self.plans), "replies": mix(&self.replies) })
    }

    /// How often the battle opens so, and with what moves. There is nothing to say if it always goes straight to the plans.
    pub fn heading(&self) -> Option<String> {
        let moves: Vec<String> = self.moves.iter().map(OpeningMove::to_string).collect();
        let chance = Percent(self.chance);
        match (self.chance < 1.0 - 1e-4, moves.is_empty()) {
            (false, true) => None,
            (false, false) => Some(format!("{}.", moves.join(". "))),
            (true, true) => Some(format!("In {chance} of battles nothing is used before the plans.")),
            (true, false) => Some(format!("In {chance} of battles, {}.", moves.join(". "))),
        }
    }
}

impl OpeningMove {
    pub(super) fn new(seat: Faction, action: Action, words: String) -> Self {
        Self { seat, action, words, share: None }
    }

    /// As a script reads it, with its action as a save holds it.
    pub fn to_json(&self) -> Json {
        json!({ "seat": self.seat, "action": self.action, "share": self.share, "words": self.words })
    }
}

impl PlanShare {
    /// As a script reads it, with its action as a save holds it.
    pub fn to_json(&self) -> Json {
        json!({ "action": self.plan.action(), "share": self.share, "words": self.to_string() })
    }
}

impl fmt::Display for BestPlay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\nAssuming:", self.account(usize::MAX, usize::MAX))?;
        for assumption in &self.assumptions {
            write!(f, "\n- {assumption}")?;
        }
        Ok(())
    }
}

impl Serialize for BestPlay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_json().serialize(serializer)
    }
}

impl fmt::Display for OpeningMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.share {
            Some(share) if share < 1.0 => write!(f, "{}, as it does {} of the time", self.words, Percent(share)),
            _ => f.write_str(&self.words),
        }
    }
}

impl fmt::Display for PlanShare {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.has_sapho {
            write!(f, "{}, with {} for a tie", self.plan, Card::JuiceOfSapho)
        } else {
            self.plan.fmt(f)
        }
    }
}
