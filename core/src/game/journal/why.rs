//! Why a rule did or did not apply.

use std::fmt;

use crate::game::{Game, Journal};
use crate::rules::prelude::*;
use crate::rules::{Log, Refusal};

/// What became of a rule when it was last weighed, and how it stands now.
///
/// ```
/// use sandtable_core::{Faction, Journal, Rule, Setup};
///
/// let journal = Journal::start(&Setup::position_of([Faction::Atreides, Faction::Harkonnen]))?;
/// let why = journal.why(Rule::CALADAN_LOW, None);
/// assert!(!why.in_force);
/// assert!(why.standing.contains("Caladan is high"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Why {
    /// The rule.
    pub rule: Rule,
    /// Whether it is in force now: in this game, on the right side of its card, and not stopped.
    pub in_force: bool,
    /// How it stands now, with the numbers.
    pub standing: String,
    /// Whether it applied just now: in the last step, or earlier in the same battle, auction or arrival.
    pub applied: bool,
    /// Whether `notes` are from just now, rather than from earlier.
    pub just_now: bool,
    /// What it did when it was last weighed, or why it did nothing.
    pub notes: Vec<Event>,
    /// What the rule is called in this game.
    pub title: String,
    /// What it says.
    pub wording: String,
}

/// The most notes that are shown for a rule: enough to show a pattern, and few enough to read.
const MOST_NOTES: usize = 8;

/// How many steps back a refusal looks for the moment at which a card or power could have been used.
const RECENT_STEPS: usize = 3;

fn forbidding_rule(note: &Event) -> Option<Rule> {
    if let Bearing::Forbidden(by) = note.bearing()? { Some(by) } else { None }
}

fn has_a_bearing(note: &Event) -> bool {
    note.bearing() != Some(Bearing::Irrelevant)
}

fn is_a_stop(note: &Event) -> bool {
    note.bearing() == Some(Bearing::Stopped)
}

/// Keeps the most telling kind of note: that the rule was stopped, or else that it applied, or else why it did not.
fn notes_worth_reading<'a>(all: impl Iterator<Item = &'a Event>) -> Vec<Event> {
    let mut notes: Vec<Event> = Vec::new();
    for note in all {
        if !notes.contains(note) {
            notes.push(note.clone());
        }
    }
    if notes.iter().any(is_a_stop) {
        notes.retain(is_a_stop);
    } else if notes.iter().any(Event::applied) {
        notes.retain(Event::applied);
    } else if notes.iter().any(has_a_bearing) {
        notes.retain(has_a_bearing);
    }
    notes.split_off(notes.len().saturating_sub(MOST_NOTES))
}

impl Journal {
    /// All that is on record, cut into occasions, the latest last. The steps of one battle, auction or arrival are one
    /// occasion, and any other step is its own. The steps of a loaded past are not known, so each phase of it is one.
    fn occasions(&self) -> Vec<Vec<&Event>> {
        let past = self.first.events.chunk_by(|one, next| (one.turn, one.phase) == (next.turn, next.phase));
        let mut occasions: Vec<Vec<&Event>> = past.map(|events| events.iter().collect()).collect();
        if occasions.is_empty() || self.first.game.version() == 0 {
            occasions = vec![self.first.events.iter().chain(&self.first.asides).collect()];
        }

        // What was under way as the last step began, and as it ended.
        let mut before = None;
        let mut after = self.first.game.under_way();
        for page in &self.later {
            let goes_on = after.is_some() && (before.is_none() || before == after);
            let notes = page.events.iter().chain(&page.asides);
            match occasions.last_mut() {
                Some(occasion) if goes_on => occasion.extend(notes),
                _ => occasions.push(notes.collect()),
            }
            before = after;
            after = page.game.under_way();
        }
        occasions
    }

    /// Why a rule did or did not apply, from what one seat saw or, with none, from everything.
    pub fn why(&self, rule: Rule, seat: Option<Faction>) -> Why {
        let _catalog = self.game().catalog().in_force();
        let notes_on = |occasion: Vec<&Event>| {
            notes_worth_reading(occasion.into_iter().filter(|note| note.rule == rule && note.is_for(seat)))
        };
        let latest = self.occasions().into_iter().rev().map(notes_on).enumerate().find(|(_, notes)| !notes.is_empty());
        let (just_now, notes) = latest.map_or((false, Vec::new()), |(age, notes)| (age == 0, notes));
        let (in_force, standing) = self.game().with_table(|table| standing(table, rule));
        Why {
            rule,
            in_force,
            standing,
            applied: just_now && notes.iter().any(Event::applied),
            just_now,
            notes,
            title: self.game().rulebook().title(rule),
            wording: self.game().rulebook().text(rule),
        }
    }

    /// If a card or power is refused because this is not its moment, adds why that did not come in the last steps.
    pub fn explain(&self, mut refusal: Refusal, seat: Faction, verb: Verb) -> Refusal {
        let _catalog = self.game().catalog().in_force();
        let rule = match verb {
            Verb::Power(rule) if refusal.is_not_now() => rule,
            Verb::Play(card) if refusal.is_not_now() => card.rule(),
            _ => return refusal,
        };
        let is_a_miss = |note: &&Event| note.rule == rule && !note.applied() && note.is_for(Some(seat));
        let mut pages = self.pages().rev().take(RECENT_STEPS);
        // A chance that a rule forbade says more than one that never arose.
        let miss = pages.find_map(|page| {
            let misses = || page.asides.iter().rev().filter(is_a_miss);
            misses().find(|note| forbidding_rule(note).is_some()).or_else(|| misses().next())
        });
        if let Some(miss) = miss {
            refusal.add(forbidding_rule(miss).unwrap_or(rule), format!("at the moment for it: {miss}"));
        }
        refusal
    }
}

fn standing(t: &Table, rule: Rule) -> (bool, String) {
    let Some(power) = t.rules.power(rule) else {
        return match rule.chapter() {
            Chapter::Homebrew => (false, "this game has no variant with that rule".into()),
            chapter if let Some(module) = chapter.module().filter(|it| !t.rules.modules.contains(*it)) => {
                (false, format!("the {module} module is off"))
            }
            _ if rule.entry().is_some_and(|entry| entry.is_advanced) && !t.rules.is_advanced() => {
                (false, "it belongs to the Advanced game".into())
            }
            _ => (true, "it is a general rule".into()),
        };
    };
    if let Some(obstacle) = t.rules.absence(power).map(|absence| absence.to_string()).or_else(|| t.obstacle(power.gate))
    {
        return (false, obstacle);
    }
    match (power.gate.face, t.rules.owner(rule)) {
        (Some((world, face)), _) => (true, t.standing_of(world, face)),
        (None, Some(owner)) if power.is_special_karama && t.seats[owner].special_karama_used => {
            (false, format!("{owner} has used it"))
        }
        (None, Some(owner)) if t.rules.homebrew_of(rule).is_some_and(|it| it.lacks_its_ally(t)) => {
            (false, format!("{owner} has no ally"))
        }
        (None, Some(owner)) => (true, format!("{owner} is playing")),
        (None, None) => (true, "it is part of this game".into()),
    }
}

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verdict = if self.applied { "applied" } else { "did not apply" };
        write!(f, "\"{}\" [{}] {verdict} just now.", self.title, self.rule)?;
        match self.notes.first() {
            None => f.write_str("\n  Nothing on record has called for it.")?,
            Some(_) if self.just_now => {}
            Some(note) if self.notes.iter().any(Event::applied) => {
                write!(f, "\n  It last applied on turn {}, in {}:", note.turn, note.phase)?
            }
            Some(note) => write!(f, "\n  It was last weighed on turn {}, in {}:", note.turn, note.phase)?,
        }
        for note in &self.notes {
            write!(f, "\n  - {note}")?;
        }
        write!(f, "\n  It is {}in force now: {}.", if self.in_force { "" } else { "not " }, self.standing)?;
        write!(f, "\n  The rule: {}", self.wording)
    }
}

impl Game {
    /// Does an action as [`Self::act`] does, and returns each thing that a rule did in it, in order.
    /// That includes what is too routine for the log, and a note for each rule that was stopped or forbidden.
    pub fn act_aloud(&mut self, seat: Faction, action: &Action) -> Result<Vec<Event>, Refusal> {
        let log = Log::new(true);
        self.act_with(seat, action, &log)?;
        let mut events = log.take_events();
        events.retain(|event| event.applied() || is_a_stop(event) || forbidding_rule(event).is_some());
        Ok(events)
    }

    /// Why a rule is no part of this game, if it is not.
    pub fn absence_of(&self, rule: Rule) -> Option<String> {
        let _catalog = self.catalog().in_force();
        match self.rules.power(rule) {
            Some(power) => self.rules.absence(power).map(|absence| absence.to_string()),
            None => {
                let (in_force, why) = self.with_table(|table| standing(table, rule));
                if in_force { None } else { Some(why) }
            }
        }
    }

    /// Whether a rule is an exception that a card, a faction or a world makes.
    #[doc(hidden)]
    pub fn is_a_power(&self, rule: Rule) -> bool {
        let _catalog = self.catalog().in_force();
        self.rules.power(rule).is_some() || Card::known().iter().any(|card| card.rule() == rule)
    }
}
