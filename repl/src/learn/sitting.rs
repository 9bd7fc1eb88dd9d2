//! One lesson being given: its scenes in order, and the wishes that mean the same at every question.

use anstyle::Style;
use sandtable_core::{Event, Face, Journal, Named, Rule, What, World};
use sandtable_scripting::lessons::{Lesson, Scene, Step, cited};
use sandtable_scripting::{ScriptError, Settings, sentence};

use super::pack::Pack;
use super::progress::{Mark, Progress};
use super::prompt::{Typed, Wish};
use crate::Error;
use crate::board::Board;
use crate::commands::rules;
use crate::output::{BOLD, DIM, GOOD, paragraph, show};
use crate::play::style::{advice, flow};
use crate::play::{Console, narrate};

/// Why a lesson ends before its end.
pub(super) enum Stop {
    /// The learner wants the list of lessons.
    List,
    /// The learner wants this lesson from its first scene.
    Restart,
    Quit,
    /// The lesson's script is at fault.
    Broken(ScriptError),
    Unusable(Error),
}

impl From<ScriptError> for Stop {
    fn from(error: ScriptError) -> Stop {
        Stop::Broken(error)
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Unusable(error)
    }
}

/// A learner in one scene.
pub(super) struct Sitting<'a> {
    pub(super) console: &'a mut Console,
    pub(super) lesson: &'a Lesson,
    pub(super) scene: &'a Scene,
    /// The rules cited since the learner last answered, which a bare `why` spells out.
    pub(super) cited: Vec<Rule>,
}

impl Sitting<'_> {
    /// Gives a lesson from the scene at which it was left.
    pub(super) fn give(
        pack: &Pack,
        index: usize,
        progress: &mut Progress,
        console: &mut Console,
        settings: &Settings,
    ) -> Result<(), Stop> {
        let entry = &pack.entries[index];
        let Some(lesson) = Lesson::load(&entry.script, settings)? else { return Ok(()) };
        let (number, parts) = (index + 1, lesson.scenes.len());
        for (part, scene) in lesson.scenes.iter().enumerate().skip(progress.mark(entry).scene) {
            progress.note(entry, Mark { done: false, scene: part });
            let place = if parts > 1 { format!("  {DIM}part {} of {parts}{DIM:#}", part + 1) } else { String::new() };
            show(format_args!("\n{BOLD}== Lesson {number}: {}{BOLD:#}{place}", lesson.title));
            // The scene counts as soon as its last question is answered, even if the learner leaves right then.
            let is_last = part + 1 == parts;
            let finish = || progress.note(entry, Mark { done: is_last, scene: (part + 1) % parts });
            Sitting { console, lesson: &lesson, scene, cited: Vec::new() }.play(finish)?;
        }
        show(format_args!("\n{GOOD}Lesson {number} is done.{GOOD:#}"));
        Ok(())
    }

    fn play(&mut self, mut finish: impl FnMut()) -> Result<(), Stop> {
        let steps = &self.scene.steps;
        self.tell(&self.scene.text);
        show(self.board(&self.scene.start).whole());
        for (index, step) in steps.iter().enumerate() {
            let is_last_question = !steps[index + 1..].iter().any(Step::asks);
            let answered = || is_last_question.then(&mut finish).unwrap_or_default();
            match step {
                Step::Say(text) => self.tell(text),
                Step::Happen(events) => {
                    show("");
                    self.narrate(events);
                }
                Step::Guess(guess) => self.guess(guess, answered)?,
                Step::Goal(goal) => self.goal(goal, answered)?,
                _ => return Err(Stop::Unusable("this lesson has a kind of step that cannot be shown".into())),
            }
        }
        if !steps.last().is_some_and(Step::asks) {
            finish();
            self.pause(&self.scene.end, "", &[])?;
        }
        Ok(())
    }

    /// Waits for Enter, or for one of `wishes`. `task` is what was last asked.
    pub(super) fn pause(&mut self, journal: &Journal, task: &str, wishes: &[Wish]) -> Result<Option<Wish>, Stop> {
        show(format_args!("\n{DIM}Press Enter to go on, or type why, board or help.{DIM:#}"));
        loop {
            match self.read("go on> ")? {
                Typed::Words(words) if words.is_empty() => return Ok(None),
                Typed::Words(_) => show(advice("Press Enter alone to go on.")),
                Typed::Wish(wish, _) if wishes.contains(&wish) => return Ok(Some(wish)),
                Typed::Wish(wish, argument) => self.grant(wish, &argument, journal, task)?,
            }
        }
    }

    /// Does what a wish means where the question at hand gives it no meaning of its own.
    pub(super) fn grant(&mut self, wish: Wish, argument: &str, journal: &Journal, task: &str) -> Result<(), Stop> {
        match wish {
            Wish::Board => show(self.board(journal).whole()),
            Wish::Worlds => show(self.board(journal).worlds_and_faces()),
            Wish::Task => show(format_args!("\n{}\n\n{}", flow(&self.scene.text, Style::new()), flow(task, BOLD))),
            Wish::Why => show(self.why(argument, journal).unwrap_or_else(|fault| advice(&fault))),
            Wish::Restart => return Err(Stop::Restart),
            Wish::List => return Err(Stop::List),
            Wish::Hint | Wish::Show => show(advice("No question is open.")),
            Wish::Undo | Wish::Retry => show(advice("There is nothing to take back.")),
        }
        Ok(())
    }

    fn why(&self, words: &str, journal: &Journal) -> Result<String, String> {
        let is_why_not = words.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("not"));
        let rules = match World::parse(words) {
            _ if is_why_not => {
                return Err("`why not` is for when you are choosing a move. Here, try `why` alone.".into());
            }
            _ if words.is_empty() => return self.cited_rules(journal),
            Ok(world) => Face::ALL.iter().map(|&face| world.face(face)).collect(),
            Err(_) if let Ok(rule) = Rule::parse(words) => vec![rule],
            Err(_) => return self.look_up(words),
        };
        let why = |rule| paragraph(&journal.why(rule, Some(self.scene.seat)).to_string());
        Ok(rules.into_iter().map(why).collect::<Vec<_>>().join("\n\n"))
    }

    /// The reference, as the scene's variant has it.
    pub(super) fn look_up(&self, words: &str) -> Result<String, String> {
        let articles = rules::look_up_in(self.scene.start.game().variant(), words).map_err(sentence)?;
        Ok(rules::page(&articles))
    }

    fn cited_rules(&self, journal: &Journal) -> Result<String, String> {
        let is_first = |&(index, rule): &(usize, &Rule)| !self.cited[..index].contains(rule);
        let spell = |(_, &rule): (usize, &Rule)| {
            format!("{BOLD}{rule}{BOLD:#}\n{}", paragraph(&journal.game().rule_text(rule)))
        };
        let rules: Vec<_> = self.cited.iter().enumerate().filter(is_first).map(spell).collect();
        if rules.is_empty() {
            return Err("Nothing has happened yet. Try `hint`, or `why` with a rule or a world.".into());
        }
        Ok(rules.join("\n"))
    }

    pub(super) fn board<'j>(&self, journal: &'j Journal) -> Board<'j> {
        Board::seen_by(journal.game(), self.scene.seat)
    }

    /// Shows the teacher's words.
    pub(super) fn tell(&mut self, text: &str) {
        self.cited.extend(cited(text));
        show(format_args!("\n{}", flow(text, Style::new())));
    }

    /// Shows what happened, without the phases in which nothing did.
    pub(super) fn narrate(&mut self, events: &[Event]) {
        let is_deed = |event: &Event| !matches!(event.what, What::Began | What::Passed { .. });
        let phases = events.chunk_by(|_, next| next.what != What::Began);
        narrate(phases.filter(|phase| phase[0].what != What::Began || phase.iter().any(is_deed)).flatten());
        self.cited.extend(events.iter().filter(|event| is_deed(event)).map(|event| event.rule));
    }
}
