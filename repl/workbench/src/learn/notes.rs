//! What a lesson says to the learner, note by note.

use sandtable_core::{Event, View, What};
use sandtable_play::{GoalNeed, GroupRules, GuessVerdict, LearnObjection, LearnUpdate, LessonPack};
use sandtable_scripting::{printable, sentence};
use serde::Serialize;
use ts_rs::TS;

use crate::compose::QuoteCard;
use crate::story::{StoryLine, Tone, told};

#[derive(Clone, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum LessonNote {
    /// The teacher's words. A rule's id in square brackets cites it.
    Prose {
        text: String,
    },
    Task {
        text: String,
    },
    /// A hint, or a word on why something was not done.
    Aside {
        text: String,
    },
    Story {
        lines: Vec<StoryLine>,
    },
    /// `needs` are those of a goal, and whether each holds.
    Verdict {
        is_right: Option<bool>,
        text: String,
        needs: Vec<(String, bool)>,
    },
    /// A mistake in the lesson's script, laid out in lines of fixed width.
    Fault {
        text: String,
    },
}

pub(super) fn checklist(needs: &[GoalNeed]) -> Vec<(String, bool)> {
    needs.iter().map(|need| (printable(&need.words), need.holds)).collect()
}

fn prose(text: &str) -> LessonNote {
    LessonNote::Prose { text: printable(text) }
}

fn aside(text: impl ToString) -> LessonNote {
    LessonNote::Aside { text: printable(&text.to_string()) }
}

fn story(events: &[Event]) -> LessonNote {
    LessonNote::Story { lines: told(events) }
}

fn verdict(is_right: Option<bool>, text: &str, needs: &[GoalNeed]) -> LessonNote {
    LessonNote::Verdict { is_right, text: printable(text), needs: checklist(needs) }
}

impl LessonNote {
    pub(super) fn all_of(update: &LearnUpdate, view: Option<View>, pack: &LessonPack) -> Vec<LessonNote> {
        let mut notes = match update {
            LearnUpdate::SceneOpened(opening) => vec![prose(&opening.text)],
            LearnUpdate::Said(text) => vec![prose(text)],
            LearnUpdate::Happened(events) | LearnUpdate::Moved(events) => vec![story(events)],
            LearnUpdate::Hint { number, count, text } => vec![aside(format!("Hint {number} of {count}: {text}"))],
            LearnUpdate::WrongGuess(guessed) => {
                vec![verdict(Some(false), &format!("Not {guessed}. Have another go."), &[])]
            }
            LearnUpdate::Revealed(revealed) => of_verdict(revealed, view),
            LearnUpdate::GoalSet { task, events } => vec![story(events), LessonNote::Task { text: printable(task) }],
            LearnUpdate::GoalRestarted(task) => vec![LessonNote::Task { text: printable(task) }],
            LearnUpdate::Refused(refusal) => vec![LessonNote::Story { lines: StoryLine::of_refusal(refusal) }],
            LearnUpdate::SolutionShown(events) => {
                vec![prose("Here is one way to do it, from the start."), story(events)]
            }
            LearnUpdate::MoveTakenBack => vec![aside("Your last move is taken back.")],
            LearnUpdate::GoalMet(needs) => vec![verdict(Some(true), "That meets the goal.", needs)],
            LearnUpdate::GoalMissed(needs) => vec![verdict(Some(false), "Not this time.", needs)],
            LearnUpdate::LessonDone(index) => {
                vec![verdict(Some(true), &format!("You have finished “{}”.", pack.lessons[*index].title()), &[])]
            }
            LearnUpdate::GroupRules(GroupRules::NotFollowed) => {
                vec![aside("This lesson cannot follow your group's rules, so it is given as it was written.")]
            }
            LearnUpdate::Broken(error) => vec![LessonNote::Fault { text: error.to_string() }],
            LearnUpdate::ProgressNotKept(error) => vec![aside(format!("Your progress cannot be kept: {error}."))],
            // The objections' own words name a command of the terminal.
            LearnUpdate::Declined(LearnObjection::NoHints) => vec![aside("There is no hint for this one.")],
            LearnUpdate::Declined(LearnObjection::NoMoreHints) => vec![aside("That was the last hint.")],
            LearnUpdate::Declined(objection) => vec![aside(objection)],
            _ => Vec::new(),
        };
        notes.retain(|note| !matches!(note, LessonNote::Story { lines } if lines.is_empty()));
        notes
    }
}

fn of_verdict(revealed: &GuessVerdict, view: Option<View>) -> Vec<LessonNote> {
    let mut lines = told(&revealed.events);
    match (&revealed.quote, view) {
        (Some(Ok(quote)), Some(view)) => lines.extend(QuoteCard::of(view, quote).into_lines()),
        (Some(Err(refusal)), _) => lines.extend(StoryLine::of_refusal(refusal)),
        _ => {}
    }
    for why in &revealed.whys {
        let force = if why.in_force { "In force" } else { "Not in force" };
        lines.push(StoryLine::new(
            Tone::Event,
            &format!("{force}, since {}: {}", why.standing, why.wording),
            [why.rule],
        ));
        let asides = why.notes.iter().filter(|note| why.just_now && matches!(note.what, What::Aside { .. }));
        lines.extend(asides.map(|note| StoryLine::new(Tone::Event, &sentence(note), [why.rule])));
    }
    let answer = &revealed.answer;
    let words = match &revealed.guessed {
        Some(guessed) if guessed == answer => format!("Right: the answer is {answer}."),
        Some(guessed) => format!("Not quite. You said {guessed}, and the answer is {answer}."),
        None => format!("The answer is {answer}."),
    };
    vec![verdict(revealed.guessed.as_ref().map(|it| it == answer), &words, &[]), LessonNote::Story { lines }]
}
