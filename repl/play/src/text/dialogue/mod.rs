//! Putting one action together from a seat's view, a question at a time, with no Rhai typed.

mod answer;
mod line;
mod question;
mod quote;
mod said;
mod situation;
mod stage;
mod suggestion;
mod travel;
mod values;
mod why_not;

use sandtable_core::{Action, View};

use super::TextOutput;
use super::command::{self, CommandSpec};
use super::style::{self, BOLD, paragraph};

use line::FollowedLine;
use question::{AnswerForm, DialogueQuestion};
pub(super) use said::AlreadySaid;
pub(super) use situation::threats;
use stage::ActionStage;
use suggestion::SuggestionVerdict;

/// The commands of every dialogue.
#[derive(Clone, Copy)]
enum DialogueCommand {
    Back,
    Again,
    WhyNot,
    Rule,
    Help,
    Quit,
}

const DIALOGUE_COMMANDS: &[CommandSpec<DialogueCommand>] = &[
    CommandSpec::new(DialogueCommand::Back, "back", "", "go back one question"),
    CommandSpec::new(DialogueCommand::Again, "again", "", "show the question again"),
    CommandSpec::new(DialogueCommand::WhyNot, "why not", "WHAT", "what forbids a choice: why not ship carthag 9"),
    CommandSpec::new(DialogueCommand::Rule, "rule", "WORDS", "look up a rule, a card or a place, or ask a question"),
    CommandSpec::new(DialogueCommand::Rule, "rules", "WORDS", ""),
    CommandSpec::new(DialogueCommand::Help, "help", "", "this page"),
    CommandSpec::new(DialogueCommand::Quit, "quit", "", "leave, as Ctrl-C and Ctrl-D do"),
];

const HELP_ON_ANSWERS: &str = "Type a choice's number, its name, or the start of its name. Several answers fit on one \
    line: ship 5 to arrakeen. Nothing but a pass is done until you have seen its quote and pressed Enter.";

/// A line that a dialogue leaves to its conversation.
pub(super) enum DialogueOutcome<T> {
    /// A legal action, quoted and confirmed.
    Action(Action),
    /// One of the conversation's own commands, with its argument. The dialogue can go on from the same question.
    Command(T, String),
    /// Words to search the reference for. The dialogue can go on from the same question.
    LookUp(String),
    Quit,
}

/// The questions that lead to one action. It is given only a seat's view, so it can give nothing else away.
///
/// Every call must be given a view of the same game, since the choices on offer are worked out only once.
pub(super) struct ActionDialogue<T: 'static> {
    commands: &'static [CommandSpec<T>],
    /// The choice of what to do, then each question since. The last is the one that the player has come to.
    trail: Vec<DialogueQuestion>,
    /// A bot's suggestion, which is asked in place of that question and leaves the trail as it is.
    suggestion: Option<Box<DialogueQuestion>>,
    /// A name that was typed ahead of an amount that had to come first.
    held: String,
    /// The heading, if it is still to be shown.
    heading: Option<String>,
    /// Whether the last question has been shown.
    is_shown: bool,
    /// Whether a command's output has come between the question and its prompt.
    needs_reminder: bool,
}

impl<T: Copy> ActionDialogue<T> {
    pub(super) fn new(view: View, commands: &'static [CommandSpec<T>], said: &mut AlreadySaid) -> Self {
        ActionDialogue {
            commands,
            trail: stage::opening(view, said),
            suggestion: None,
            held: String::new(),
            heading: situation::heading(view, said),
            is_shown: false,
            needs_reminder: false,
        }
    }

    /// Starts at the quote of an action that was put together earlier, if it is still legal.
    pub(super) fn propose(&mut self, view: View, action: Action) {
        if let Ok(question) = ActionStage::Quote(action).question(view) {
            self.trail.push(question);
        }
    }

    /// Offers what a bot would do, or says why it cannot.
    pub(super) fn suggest(&mut self, view: View) -> Result<(), String> {
        self.suggestion = Some(Box::new(suggestion::question(view)?));
        self.is_shown = false;
        Ok(())
    }

    /// Adds a line to the heading.
    pub(super) fn add_tip(&mut self, tip: &str) {
        let earlier = self.heading.take().map(|heading| heading + "\n").unwrap_or_default();
        self.heading = Some(format!("{earlier}{}", style::tip(tip)));
    }

    /// Shows as much of the present question as the player needs to see again, and returns its prompt.
    pub(super) fn ask(&mut self, output: &mut TextOutput) -> String {
        if let Some(heading) = self.heading.take() {
            output.show(heading);
        }
        if !self.is_shown {
            output.show(self.current());
        } else if self.needs_reminder {
            output.show(self.current().reminder());
        }
        self.is_shown = true;
        self.needs_reminder = false;
        self.current().prompt()
    }

    /// Takes a typed line. It returns nothing if the line only moves the dialogue on, or is a mistake.
    pub(super) fn take_line(&mut self, view: View, line: &str, output: &mut TextOutput) -> Option<DialogueOutcome<T>> {
        match self.read(view, line, output) {
            Ok(outcome) => outcome,
            Err(advice) => {
                output.advise(advice);
                if self.suggestion.is_some() {
                    output.show(style::tip(suggestion::STILL_OPEN));
                }
                None
            }
        }
    }

    fn current(&self) -> &DialogueQuestion {
        self.suggestion.as_deref().unwrap_or(self.own_question())
    }

    fn own_question(&self) -> &DialogueQuestion {
        &self.trail[self.trail.len() - 1]
    }

    fn read(&mut self, view: View, line: &str, output: &mut TextOutput) -> Result<Option<DialogueOutcome<T>>, String> {
        // Free text may begin with any word.
        if !self.current().takes_text() || !line.contains(' ') {
            if let Some((command, argument)) = command::find(line, DIALOGUE_COMMANDS)? {
                return self.obey(view, command, argument, output);
            }
            if let Some((command, argument)) = command::find(line, self.commands)? {
                self.needs_reminder = true;
                return Ok(Some(DialogueOutcome::Command(command, argument.to_owned())));
            }
        }
        // Any other line answers the player's own question, as if there had been no suggestion.
        match self.suggestion.as_ref().and_then(|suggestion| suggestion::verdict(suggestion, line)) {
            Some(SuggestionVerdict::Taken(action)) => return Ok(Some(DialogueOutcome::Action(action))),
            Some(SuggestionVerdict::Left) => return self.obey(view, DialogueCommand::Back, "", output),
            None => {}
        }
        let FollowedLine { questions, held, end } = self.follow(view, line);
        if !questions.is_empty() {
            self.suggestion = None;
            self.trail.extend(questions);
            self.held = held;
            self.is_shown = false;
        }
        Ok(end?.map(DialogueOutcome::Action))
    }

    fn obey(
        &mut self,
        view: View,
        command: DialogueCommand,
        argument: &str,
        output: &mut TextOutput,
    ) -> Result<Option<DialogueOutcome<T>>, String> {
        match command {
            DialogueCommand::Back if self.suggestion.is_some() => {
                self.suggestion = None;
                output.show(format_args!("{:#}", self.current()));
            }
            DialogueCommand::Back if self.trail.len() == 1 => return Err("This is the first question.".into()),
            DialogueCommand::Back => {
                self.trail.pop();
                self.held.clear();
                output.show(format_args!("{:#}", self.current()));
            }
            DialogueCommand::Again => {
                let heading = situation::heading(view, &mut AlreadySaid::default()).unwrap_or_default();
                output.show(format_args!("{heading}\n{:#}", self.current()));
            }
            DialogueCommand::WhyNot => output.advise(match self.follow(view, argument) {
                FollowedLine { end: Err(refusal), .. } => refusal,
                FollowedLine { held, .. } if held.is_empty() => "Nothing forbids that.".into(),
                FollowedLine { .. } => "Say how many, too.".into(),
            }),
            DialogueCommand::Rule => {
                self.needs_reminder = true;
                return Ok(Some(DialogueOutcome::LookUp(argument.to_owned())));
            }
            DialogueCommand::Help => output.show(format_args!(
                "{BOLD}Answers{BOLD:#}\n{}\n{BOLD}Commands{BOLD:#}\n{}\n{}",
                paragraph(HELP_ON_ANSWERS),
                command::help(self.commands),
                command::help(DIALOGUE_COMMANDS),
            )),
            DialogueCommand::Quit => return Ok(Some(DialogueOutcome::Quit)),
        }
        Ok(None)
    }

    fn follow(&self, view: View, line: &str) -> FollowedLine {
        if !self.own_question().takes_text()
            && let Some(followed) = travel::follow(view, &self.trail[0], line)
        {
            return followed;
        }
        // Of two quotes, a "yes please" must confirm the one that is on the screen.
        let is_at_a_quote = matches!(self.own_question().form, AnswerForm::Quote(..));
        let asked = if is_at_a_quote { self.current() } else { self.own_question() };
        line::follow(view, &self.trail[0], asked, line, &self.held)
    }
}
