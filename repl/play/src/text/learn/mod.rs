//! Learning by typed lines.

mod commands;
mod contents;
mod telling;

use sandtable_core::Rule;
use sandtable_scripting::sentence;

use super::dialogue::{ActionDialogue, AlreadySaid, DialogueOutcome};
use super::style::{self, BOLD, DIM, GOOD, NOTABLE};
use super::{Conversation, ReferencePages, TextOutput, TextReply, TextRequest, TextUpdate, TextWait};
use crate::{LearnObjection, LearnRequest, LearnSession, LearnUpdate, ProgressStore};

use commands::{LESSON_COMMANDS, LessonCommand};

const HOW_TO_RETRY: &str = "Press Enter to try again, or type undo, hint, why or show.";

/// A [`LearnSession`] that is driven by typed lines.
///
/// ```
/// use sandtable_core::{Faction, Game};
/// use sandtable_play::text::{Conversation, LearnConversation, ReferencePages, TextRequest, TextUpdate};
/// use sandtable_play::{LearnSession, LearnerProgress, LessonPack, MemoryProgressStore};
/// use sandtable_scripting::{Script, Settings};
///
/// struct Bare;
///
/// impl ReferencePages for Bare {
///     fn board(&self, game: &Game, _: Faction) -> String { format!("Turn {}", game.turn()) }
///     fn worlds(&self, _: &Game, _: Faction) -> String { String::new() }
/// }
///
/// let script = Script::new("fares.rhai", r#"lesson("Fares", || {
///     scene(position(#{ seats: ["emperor", "fremen"] }), "emperor", "The desert costs 2 a force.");
///     guess("And 3 forces?", #{ answer: |g| g.quote("emperor", ship(#{ to: "basin", forces: 3 })), expect: 6 });
/// });"#);
/// let settings = Settings::default();
/// let pack = LessonPack::new("my pack".into(), vec![("fares.rhai".into(), script)], &settings);
/// let progress = LearnerProgress::open(MemoryProgressStore::default(), &pack);
/// let mut conversation = LearnConversation::new(LearnSession::new(pack, progress, settings), Bare, Some(0));
///
/// conversation.handle(TextRequest::Continue);
/// let reply = conversation.handle(TextRequest::Line("6".into()));
/// assert!(reply.updates.iter().any(|it| matches!(it, TextUpdate::Text(text) if text.contains("Right"))));
/// ```
pub struct LearnConversation<P, D> {
    session: LearnSession<P>,
    driver: D,
    state: LearnState,
    /// The rules cited since the learner last answered, which a bare `why` spells out.
    cited: Vec<Rule>,
    /// What need not be said again during this attempt at a goal.
    said: AlreadySaid,
    output: TextOutput,
}

/// What the conversation is waiting for.
enum LearnState {
    /// It will begin with the lesson of this index or, with none, with the list.
    NotBegun(Option<usize>),
    /// The choice of a lesson. Enter takes the one of this index.
    ChoosingLesson(Option<usize>),
    /// A guess, which is to be typed as these words say.
    Guessing(&'static str),
    Moving(ActionDialogue<LessonCommand>),
    /// Enter, to try a missed goal again.
    Missed,
    /// Enter, to go on.
    Paused,
    Finished,
}

impl<P: ProgressStore, D: ReferencePages> Conversation for LearnConversation<P, D> {
    fn handle(&mut self, request: TextRequest) -> TextReply {
        self.session.turn_to_its_game();
        match (request, &self.state) {
            (TextRequest::Leave, _) => self.state = LearnState::Finished,
            (_, &LearnState::NotBegun(first)) => self.send(first.map_or(LearnRequest::Contents, LearnRequest::Start)),
            (TextRequest::Line(line), _) => self.take_line(line.trim()),
            (TextRequest::Continue | TextRequest::Interrupt, _) => {}
        }
        let wait = match &mut self.state {
            LearnState::ChoosingLesson(_) => TextWait::Line("lesson> ".into()),
            LearnState::Guessing(_) => TextWait::Line("guess> ".into()),
            LearnState::Moving(dialogue) => TextWait::Line(dialogue.ask(&mut self.output)),
            LearnState::Missed => TextWait::Line("retry> ".into()),
            LearnState::Paused => TextWait::Line("go on> ".into()),
            LearnState::NotBegun(_) | LearnState::Finished => TextWait::Finished,
        };
        TextReply { updates: self.output.take(), wait }
    }
}

impl<P: ProgressStore, D: ReferencePages> LearnConversation<P, D> {
    /// A conversation that will begin with the lesson whose index is `first` or, with none, with the list of lessons.
    pub fn new(session: LearnSession<P>, driver: D, first: Option<usize>) -> Self {
        let state = LearnState::NotBegun(first);
        LearnConversation {
            session,
            driver,
            state,
            cited: Vec::new(),
            said: AlreadySaid::default(),
            output: TextOutput::default(),
        }
    }

    fn take_line(&mut self, line: &str) {
        match &mut self.state {
            &mut LearnState::ChoosingLesson(next) => self.choose_lesson(line, next),
            LearnState::Moving(dialogue) => {
                let Some(view) = self.session.view() else { return };
                match dialogue.take_line(view, line, &mut self.output) {
                    Some(DialogueOutcome::LookUp(words)) => self.obey(LessonCommand::Rule, &words),
                    Some(DialogueOutcome::Action(action)) => self.send(LearnRequest::Act(action)),
                    Some(DialogueOutcome::Command(command, argument)) => self.obey(command, &argument),
                    Some(DialogueOutcome::Quit) => self.state = LearnState::Finished,
                    None => {}
                }
            }
            LearnState::Guessing(_) | LearnState::Missed | LearnState::Paused => match self.take_command(line) {
                Ok(true) => {}
                Ok(false) => self.take_answer(line),
                Err(usage) => self.output.advise(usage),
            },
            LearnState::NotBegun(_) | LearnState::Finished => {}
        }
    }

    fn take_answer(&mut self, line: &str) {
        match self.state {
            LearnState::Missed if line.is_empty() => self.send(LearnRequest::Retry),
            LearnState::Missed => self.output.advise(HOW_TO_RETRY),
            LearnState::Paused if line.is_empty() => self.send(LearnRequest::GoOn),
            LearnState::Paused => self.output.advise("Press Enter alone to go on."),
            _ => self.send(LearnRequest::Guess(line.to_owned())),
        }
    }

    fn choose_lesson(&mut self, line: &str, next: Option<usize>) {
        match (line.to_lowercase().trim_start_matches(':'), next) {
            ("", Some(index)) => self.send(LearnRequest::Start(index)),
            ("" | "quit" | "q" | "exit", _) => self.state = LearnState::Finished,
            ("list", _) => self.send(LearnRequest::Contents),
            ("help" | "?", _) => self.offer_lesson(next),
            (words, _) => match self.session.pack().find(words) {
                Ok(Some(index)) => self.send(LearnRequest::Start(index)),
                Ok(None) => self.output.advise("No lesson has that in its title. `list` shows them all."),
                Err(fault) => self.output.advise(format_args!("{}.", sentence(fault))),
            },
        }
    }

    fn offer_lesson(&mut self, next: Option<usize>) {
        let offer = match next {
            Some(index) => {
                format!("Press Enter for lesson {}, {}.", index + 1, self.session.pack().lessons[index].title())
            }
            None => "There is no lesson left to do.".into(),
        };
        self.output.show(format_args!("\n{offer}\n{DIM}Or type a lesson's number, list or quit.{DIM:#}"));
        self.state = LearnState::ChoosingLesson(next);
    }

    /// Sends a request to the session, and puts each update into words.
    fn send(&mut self, request: LearnRequest) {
        for update in self.session.handle(request) {
            self.present(update);
        }
    }

    fn present(&mut self, update: LearnUpdate) {
        match update {
            LearnUpdate::Contents(contents) => self.output.show(contents),
            LearnUpdate::GroupRules(rules) => self.tell_group_rules(&rules),
            LearnUpdate::SceneOpened(opening) => self.tell_opening(&opening),
            LearnUpdate::Said(text) => self.tell_words(&text),
            LearnUpdate::Happened(events) => {
                self.output.show("");
                self.tell_events(&events);
            }
            LearnUpdate::Hint { number, count, text } => {
                self.output.show(style::prose(&format!("Hint {number} of {count}: {text}"), NOTABLE));
            }
            LearnUpdate::WrongGuess(guessed) => self.output.advise(format_args!("Not {guessed}. Have another go.")),
            LearnUpdate::Revealed(verdict) => self.tell_verdict(&verdict),
            LearnUpdate::GoalSet { task, events } => {
                self.said = AlreadySaid::default();
                self.tell_in_bold(&format!("Your goal: {task}"));
                self.output
                    .show(format_args!("{DIM}Any legal way will do. You can type hint, undo, show or help.{DIM:#}"));
                self.tell_events(&events);
            }
            LearnUpdate::Refused(refusal) => self.output.advise(format_args!("That was refused: {refusal}")),
            LearnUpdate::Moved(events) => {
                self.cited.clear();
                self.tell_events(&events);
            }
            LearnUpdate::SolutionShown(events) => {
                self.cited.clear();
                self.output.show(format_args!("\n{BOLD}One way to do it, from the start:{BOLD:#}"));
                self.tell_events(&events);
            }
            LearnUpdate::MoveTakenBack => {
                self.cited.clear();
                self.output.advise("Your last move is taken back.");
            }
            LearnUpdate::GoalRestarted(task) => {
                self.said = AlreadySaid::default();
                self.cited.clear();
                self.tell_in_bold(&format!("From the start. Your goal: {task}"));
            }
            LearnUpdate::GoalMet(needs) => {
                self.output.show(format_args!("\n{GOOD}That meets the goal.{GOOD:#}\n{}", telling::checklist(&needs)));
            }
            LearnUpdate::GoalMissed(needs) => {
                self.output.show(format_args!("\n{NOTABLE}Not this time.{NOTABLE:#}\n{}", telling::checklist(&needs)));
            }
            LearnUpdate::LessonDone(index) => {
                self.output.show(format_args!("\n{GOOD}Lesson {} is done.{GOOD:#}", index + 1));
            }
            LearnUpdate::Broken(error) => self.output.push(TextUpdate::BrokenLesson(error)),
            LearnUpdate::ProgressNotKept(error) => {
                self.output.push(TextUpdate::Complaint(format!("your progress will not be kept: {error}")));
            }
            LearnUpdate::Declined(objection) => match (objection, &self.state) {
                (LearnObjection::UnclearGuess, LearnState::Guessing(how)) => {
                    self.output.advise(format_args!("{how}. A wrong guess does no harm."));
                }
                _ => self.output.advise(objection),
            },
            LearnUpdate::LessonAsked(next) => self.offer_lesson(next),
            LearnUpdate::GuessAsked { question, choices } => self.ask_guess(&question, &choices),
            LearnUpdate::MoveAsked(_) => {
                if let Some(view) = self.session.view() {
                    self.output.show("");
                    let dialogue = ActionDialogue::new(view, LESSON_COMMANDS, &mut self.said);
                    self.state = LearnState::Moving(dialogue);
                }
            }
            LearnUpdate::RetryAsked => {
                self.output.show(format_args!("\n{DIM}{HOW_TO_RETRY}{DIM:#}"));
                self.state = LearnState::Missed;
            }
            LearnUpdate::Paused => {
                self.output.show(format_args!("\n{DIM}Press Enter to go on, or type why, board or help.{DIM:#}"));
                self.state = LearnState::Paused;
            }
            // A dialogue reads these from the view.
            LearnUpdate::Quoted(_) | LearnUpdate::Options(_) | LearnUpdate::Choices(_) => {}
        }
    }

    fn ask_guess(&mut self, question: &str, choices: &[String]) {
        self.tell_in_bold(question);
        let how = if choices.is_empty() {
            "Type a number"
        } else if choices == ["yes", "no"] {
            "Type yes or no"
        } else {
            for (number, choice) in (1..).zip(choices) {
                self.output.show(format_args!("{number:>4}  {}", sentence(choice)));
            }
            "Type a choice's number or name"
        };
        self.output.show(format_args!("{DIM}{how}, or hint, show or help.{DIM:#}"));
        self.state = LearnState::Guessing(how);
    }
}
