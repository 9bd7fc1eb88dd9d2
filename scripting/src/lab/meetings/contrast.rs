//! Playing a moment with a circumstance and without it, and saying how the rule differs.

use std::cmp::Ordering;

use sandtable_core::{Circumstance, Game, Named, Reason, Refusal, Verb};
use serde_json::json;

use super::RuleStudy;
use super::arrangements::{Arrangement, arrangements};
use super::performance::{Performance, is_a_use_of};
use super::report::{CircumstanceMeeting, MeetingOutcome};
use super::staging::{Staging, action_of};
use crate::game::ScriptCall;
use crate::lab::interactions::deeds::{DeedChange, OTHER_SEEDS};
use crate::lab::interactions::scenario::comment;
use crate::output::counted;

/// How many different changes are told for one circumstance.
const MOST_CHANGES: usize = 2;

/// How a rule fared with a circumstance, beside how it fared without.
enum Contrast {
    Same,
    Changed(DeedChange),
    /// An action that rests on the rule is refused in one of the two.
    Refused {
        is_with: bool,
        why: String,
    },
}

impl Contrast {
    fn sentence(&self, when: &str) -> String {
        match self {
            Contrast::Same => format!("It applies as usual when {when}."),
            Contrast::Changed(change) => format!("When {when}, it {change}."),
            Contrast::Refused { is_with: true, why } => format!("When {when}, the same use of it is refused: {why}."),
            Contrast::Refused { is_with: false, .. } => format!("It can be used when {when}, and otherwise cannot."),
        }
    }

    /// Whether the rule does less with the circumstance, more, or something else. One change of each trend is enough.
    fn trend(&self) -> Option<Ordering> {
        match self {
            Contrast::Same => None,
            Contrast::Changed(change) => Some(change.trend()),
            Contrast::Refused { is_with, .. } => Some(if *is_with { Ordering::Less } else { Ordering::Greater }),
        }
    }
}

/// An arrangement that has been played both ways.
struct PlayedArrangement {
    arrangement: Arrangement,
    with: Performance,
    without: Performance,
    contrast: Contrast,
}

impl RuleStudy<'_> {
    /// The changes that a circumstance was seen to make. If there are none, one answer says what was seen instead.
    pub(super) fn meet(self, circumstance: Circumstance) -> Vec<CircumstanceMeeting> {
        let mut all: Vec<_> =
            self.stagings.iter().flat_map(|staging| arrangements(circumstance, staging, &self.search.named)).collect();
        all.sort_by_key(|arrangement| arrangement.is_remote);

        let (mut changes, mut alike) = (Vec::<PlayedArrangement>::new(), Vec::new());
        let mut unplayed = all.iter();
        while changes.len() < MOST_CHANGES && !(self.halt)() {
            let Some(arrangement) = unplayed.next() else { break };
            let Some(played) = self.play_whatever_the_purses(arrangement) else { continue };
            let trend = played.contrast.trend();
            if trend.is_none() {
                alike.push(played);
            } else if changes.iter().all(|earlier| earlier.contrast.trend() != trend) && self.is_no_accident(&played) {
                changes.push(played);
            }
        }
        if !changes.is_empty() {
            return changes.iter().map(|played| self.write(circumstance, played)).collect();
        }
        // After a halt, an arrangement that was never played might have shown a change.
        match alike.first().filter(|_| !(self.halt)()) {
            Some(played) => vec![self.write(circumstance, played)],
            None => vec![self.not_seen(circumstance, all.len())],
        }
    }

    fn not_seen(self, circumstance: Circumstance, laid_out: usize) -> CircumstanceMeeting {
        let table = Game::start(&self.search.bare_position(circumstance.rule())).ok();
        let sentence = match table.and_then(|game| game.absence_of(circumstance.rule())) {
            Some(why) => format!("These games have no such thing, since {why}."),
            None if (self.halt)() => "The search was stopped before it had an answer.".into(),
            None if self.applied == 0 => {
                format!(
                    "Nothing is known of this, since the {} played for this part of the report gave no moment of the \
                     rule to try it on.",
                    counted(self.games.into(), "separate game")
                )
            }
            None if self.stagings.is_empty() => {
                "It applied only during setup or where no position could be made, so nothing is known of this.".into()
            }
            None if laid_out == 0 => {
                "This could not be laid out where it applied, which is no proof that they never meet.".into()
            }
            None => format!(
                "This was not seen in {} laid out for it, which is no proof that they never meet.",
                counted(laid_out as u64, "position")
            ),
        };
        CircumstanceMeeting { circumstance, outcome: MeetingOutcome::NotSeen, sentence, scenario: None }
    }

    /// A circumstance may leave a seat with less spice, which changes what it can pay and not what a rule asks of it.
    /// Where that may be all that differs, both twins are played with full purses.
    fn play_whatever_the_purses(self, arrangement: &Arrangement) -> Option<PlayedArrangement> {
        let played = self.play(arrangement)?;
        let falls_short = |it: &PlayedArrangement| it.with.falls_short(self.rule) || it.without.falls_short(self.rule);
        if !falls_short(&played) && !matches!(played.contrast, Contrast::Refused { .. }) {
            return Some(played);
        }
        let (with, without) = (arrangement.with.with_full_purses(), arrangement.without.with_full_purses());
        self.play(&Arrangement { with, without, ..arrangement.clone() }).or(Some(played)).filter(|it| !falls_short(it))
    }

    /// Nothing comes of an arrangement that cannot be played, or in which the rule has no part.
    fn play(self, arrangement: &Arrangement) -> Option<PlayedArrangement> {
        let (with, without) = (Performance::of(&arrangement.with)?, Performance::of(&arrangement.without)?);
        let is_cut_short = |played: &Performance| played.refused.is_some() && played.banned_by(self.rule).is_none();
        let contrast = match (is_cut_short(&with), is_cut_short(&without)) {
            (false, false) => {
                let (mut deeds, usual) = (with.deeds(self.rule), without.deeds(self.rule));
                if let Some((leader, in_place_of)) = arrangement.exchanged {
                    deeds = deeds.reading(leader.name(), in_place_of.name());
                }
                let usual = match arrangement.led_for {
                    Some((fighter, ally)) => {
                        deeds = deeds.reading_in_words(fighter.name(), ally.name());
                        usual.reading_in_words(fighter.name(), ally.name())
                    }
                    None => usual,
                };
                match deeds.change_from(&usual) {
                    Some(change) => Contrast::Changed(change),
                    None if deeds.is_empty() => return None,
                    None => Contrast::Same,
                }
            }
            (true, false) => self.refusal(&with, (&arrangement.without, &without), true)?,
            (false, true) if arrangement.is_as_seen => self.refusal(&without, (&arrangement.with, &with), false)?,
            _ => return None,
        };
        Some(PlayedArrangement { arrangement: arrangement.clone(), with, without, contrast })
    }

    /// A refusal in one twin says something of the rule if it is of the rule's own use, or is just what the other twin
    /// meets with the rule switched off. Any other only shows that the arrangement is nonsense.
    fn refusal(self, refused: &Performance, other: (&Staging, &Performance), is_with: bool) -> Option<Contrast> {
        let (call, refusal) = refused.refused.as_ref()?;
        let is_as_if_off = || {
            let off = Performance::without(self.rule, other.0).and_then(|played| played.refused);
            off.is_some_and(|(same, like)| same == *call && like.rules() == refusal.rules())
        };
        let is_about_it = other.1.refused.is_none()
            && (is_a_use_of(self.rule, action_of(call)?.1)
                || other.0.is_permit && could_be_allowed(other.0, call, refusal) && is_as_if_off());
        let why = reason(refusal).filter(|_| is_about_it && !other.1.deeds(self.rule).is_empty())?;
        Some(Contrast::Refused { is_with, why })
    }

    fn is_no_accident(self, played: &PlayedArrangement) -> bool {
        let Contrast::Changed(change) = &played.contrast else { return true };
        OTHER_SEEDS.into_iter().all(|seed| {
            let mut again = played.arrangement.clone();
            again.with.setup.keys["seed"] = json!(seed);
            again.without.setup.keys["seed"] = json!(seed);
            match self.play(&again).map(|played| played.contrast) {
                Some(Contrast::Changed(again)) => change.is_repeated_by(&again),
                Some(_) => false,
                // The moment itself needs its seed, as one with a worm does.
                None => !(self.halt)(),
            }
        })
    }

    /// The answer, with its scenario if that passes.
    fn write(self, circumstance: Circumstance, played: &PlayedArrangement) -> CircumstanceMeeting {
        let PlayedArrangement { arrangement, with, without, contrast } = played;
        let (rule, source) = (self.rule, &self.search.source);
        let sentence = contrast.sentence(&arrangement.when);
        let name = format!("{rule} when {}", arrangement.when);
        let tests = [
            comment(&format!("{rule}: {sentence}")) + "\n",
            source.test(&name, arrangement.with.setup.clone(), &with.statements(rule)),
            source.test(&format!("{rule} otherwise"), arrangement.without.setup.clone(), &without.statements(rule)),
        ];
        let scenario = source.passing_scenario(&tests.join("\n"), self.settings).ok();
        let outcome = if matches!(contrast, Contrast::Same) { MeetingOutcome::Same } else { MeetingOutcome::Changes };
        CircumstanceMeeting { circumstance, outcome, sentence, scenario }
    }
}

/// Whether a refusal is of a sort that a rule's leave would lift. A call whose moment does not come has only lost what
/// led up to it, unless it is one more of a kind that its seat has made, such as a second move.
fn could_be_allowed(staging: &Staging, call: &ScriptCall, refusal: &Refusal) -> bool {
    let Some((seat, action)) = action_of(call) else { return false };
    let alike = staging.calls.iter().filter_map(action_of).filter(|(by, it)| *by == seat && it.verb() == action.verb());
    !refusal.is_not_now() || [Verb::Ship, Verb::Move].contains(&action.verb()) && alike.count() > 1
}

/// Why a use is refused, unless it only lacks a key that it did not need before.
fn reason(refusal: &Refusal) -> Option<String> {
    if refusal.is_not_now() {
        return Some("the moment for it does not come".into());
    }
    let reason = &refusal.faults().first()?.reason;
    (!matches!(reason, Reason::Missing { .. })).then(|| reason.to_string())
}
