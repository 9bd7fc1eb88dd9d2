//! A battle's best play, and how it is printed and read.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::{Value as Json, json};

use crate::catalog::{Card, Faction, Listed};
use crate::odds::Percent;
use crate::state::{Action, Plan};

/// How many cases a summary gives.
const CASES_IN_SUMMARY: usize = 3;
/// More opposing plans than this are told a part at a time.
const MOST_WHOLE_REPLIES: usize = 4;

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
    /// The chance of it in best play, leaving out battles that a traitor settles whatever the seat does. It is 0 if the
    /// opponent could lead here, but does not.
    pub chance: f64,
    /// The seat picks one of these at random, by their shares.
    pub plans: Vec<PlanShare>,
    /// What the opponent plays, over all the hands with which it comes here.
    pub replies: Vec<PlanShare>,
    /// Whether the seat has to answer a question about its plan.
    pub(super) is_seat_asked: bool,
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

    /// The value, how exact it is, what it counts and the moves that are always made, in sentences, one to a line.
    pub fn verdict(&self) -> String {
        let (seat, value, most) = (self.seat, Percent(self.value), Percent(self.value + self.gap));
        let start = format!("When both sides play as well as they can, {seat} wins");
        let mut lines = vec![if self.gap == 0.0 {
            format!("{start} {value}. This is exact.")
        } else if self.is_halted {
            format!("{start} between {value} and {most}. The work was stopped before the end.")
        } else if self.gap < 0.01 {
            format!("{start} {value}. That is within {:.1} of a point of exact.", (self.gap * 1e3).ceil() / 10.0)
        } else {
            format!("{start} between {value} and {most}. This battle is too large to solve exactly.")
        }];
        if !self.counted.is_empty() {
            let alone = self.plans_alone.map(|value| format!(" With the plans alone it is {}.", Percent(value)));
            lines.push(format!("It counts {}.{}", Listed(&self.counted), alone.unwrap_or_default()));
        }
        if !self.uncounted.is_empty() {
            lines.push(format!("It does not count {}.", Listed(&self.uncounted)));
        }
        lines.extend(self.certain_moves().iter().map(|certain| format!("{certain}.")));
        lines.extend(self.advice.iter().filter(|_| self.value > 0.0).cloned());
        lines.join("\n")
    }

    /// The moves with which every one of the likely cases begins.
    fn certain_moves(&self) -> &[OpeningMove] {
        let Some((first, others)) = self.likely_cases().split_first() else { return &[] };
        let is_shared = |index: &usize| others.iter().all(|case| case.moves.get(*index) == first.moves.get(*index));
        &first.moves[..(0..first.moves.len()).take_while(is_shared).count()]
    }

    /// How often one of the likely cases comes about, and by which moves that the verdict does not give. There is
    /// nothing to say if it is the only one.
    pub fn heading(&self, case: &PlayCase) -> Option<String> {
        let moves: Vec<String> = case.moves.iter().skip(self.certain_moves().len()).map(ToString::to_string).collect();
        let moves = if moves.is_empty() { "the plans come next".into() } else { moves.join(". ") };
        (self.likely_cases().len() > 1).then(|| format!("In {} of battles, {moves}.", Percent(case.chance)))
    }

    /// The verdict, with the likeliest cases.
    pub fn summary(&self) -> String {
        self.account(CASES_IN_SUMMARY)
    }

    fn account(&self, most_cases: usize) -> String {
        let (mut lines, cases) = (vec![self.verdict()], self.likely_cases());
        for case in cases.iter().take(most_cases) {
            lines.extend(self.heading(case));
            lines.push(format!("  {} plays:", self.seat));
            lines.extend(case.plans.iter().map(|part| format!("    {}: {part}", Percent(part.share))));
            lines.push(format!("  {} plays:", self.against));
            lines.extend(case.reply_lines().iter().map(|line| format!("    {line}")));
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

impl PlayCase {
    fn to_json(&self) -> Json {
        let mix = |mix: &[PlanShare]| mix.iter().map(PlanShare::to_json).collect::<Json>();
        let moves: Json = self.moves.iter().map(OpeningMove::to_json).collect();
        json!({ "moves": moves, "chance": self.chance, "plans": mix(&self.plans), "replies": mix(&self.replies) })
    }

    /// What the opponent plays, in a few lines. Many plans are told as their dials and leaders, weapons and defenses.
    pub fn reply_lines(&self) -> Vec<String> {
        if self.replies.len() <= MOST_WHOLE_REPLIES {
            return self.replies.iter().map(|part| format!("{}: {part}", Percent(part.share))).collect();
        }
        let card = |card: Option<Card>| card.map_or("none".into(), |card| card.to_string());
        vec![
            self.shares_of("Leader", &|plan| plan.leader.map_or("none".into(), |leader| leader.to_string())),
            self.shares_of("Dial", &|plan| plan.dial.to_string()),
            self.shares_of("Weapon", &|plan| card(plan.weapon)),
            self.shares_of("Defense", &|plan| card(plan.defense)),
        ]
    }

    /// How often the opponent's plan has each value of one part, the commonest first.
    fn shares_of(&self, title: &str, part: &dyn Fn(&Plan) -> String) -> String {
        let mut shares: Vec<(String, f64)> = Vec::new();
        for reply in &self.replies {
            let value = part(&reply.plan);
            match shares.iter_mut().find(|(known, _)| *known == value) {
                Some((_, share)) => *share += reply.share,
                None => shares.push((value, reply.share)),
            }
        }
        shares.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        if let [(always, _)] = &shares[..] {
            return format!("{title}: {always}");
        }
        let each: Vec<String> = shares.iter().map(|(value, share)| format!("{value} ({})", Percent(*share))).collect();
        format!("{title}: {}", each.join(", "))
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
        write!(f, "{}\nAssuming:", self.account(usize::MAX))?;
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
