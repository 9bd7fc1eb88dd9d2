//! What a learner can type in a lesson, besides an answer.

use anstyle::Style;
use sandtable_scripting::sentence;

use super::{LearnConversation, LearnState, telling};
use crate::learn::OpenScene;
use crate::text::command::{self, CommandSpec};
use crate::text::style::{self, BOLD};
use crate::text::{ReferencePages, why};
use crate::{LearnRequest, ProgressStore};

#[derive(Clone, Copy)]
pub(super) enum LessonCommand {
    Hint,
    Suggest,
    Show,
    Undo,
    Retry,
    Restart,
    Task,
    Board,
    Worlds,
    Why,
    List,
    Rule,
    Help,
    Quit,
}

pub(super) const LESSON_COMMANDS: &[CommandSpec<LessonCommand>] = &[
    CommandSpec::new(LessonCommand::Hint, "hint", "", "a nudge; ask again for another"),
    CommandSpec::new(LessonCommand::Suggest, "suggest", "", "a bot's move and its reason; it does not know your goal"),
    CommandSpec::new(LessonCommand::Show, "show", "", "give up, and see the answer"),
    CommandSpec::new(LessonCommand::Undo, "undo", "", "take back your last move"),
    CommandSpec::new(LessonCommand::Retry, "retry", "", "start this question over"),
    CommandSpec::new(LessonCommand::Restart, "restart", "", "start this lesson over"),
    CommandSpec::new(LessonCommand::Task, "task", "", "what you were told and asked"),
    CommandSpec::new(LessonCommand::Board, "board", "", "the game as your faction sees it"),
    CommandSpec::new(LessonCommand::Worlds, "worlds", "", "what each Homeworld card says now"),
    CommandSpec::new(LessonCommand::Why, "why", "[RULE]", "the rules behind what you just saw, or how one rule stands"),
    CommandSpec::new(LessonCommand::List, "list", "", "back to the lessons; your place is kept"),
];

/// The dialogue for a move has these built in. Every other question offers them from here.
const GENERAL_COMMANDS: &[CommandSpec<LessonCommand>] = &[
    CommandSpec::new(LessonCommand::Rule, "rule", "WORDS", "look up a rule, a card or a place, or ask a question"),
    CommandSpec::new(LessonCommand::Help, "help", "", "this page"),
    CommandSpec::new(LessonCommand::Quit, "quit", "", "leave, as Ctrl-C and Ctrl-D do; your place is kept"),
];

const BOT_IGNORES_THE_GOAL: &str = "The bot plays to win the game. It does not know this lesson's goal, so its move may \
    miss it. For help with the goal, type `hint`.";

impl<P: ProgressStore, D: ReferencePages> LearnConversation<P, D> {
    /// Obeys the command on a line that was typed outside the dialogue for a move, and says whether there was one.
    pub(super) fn take_command(&mut self, line: &str) -> Result<bool, String> {
        for commands in [GENERAL_COMMANDS, LESSON_COMMANDS] {
            if let Some((command, argument)) = command::find(line, commands)? {
                self.obey(command, argument);
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn obey(&mut self, command: LessonCommand, argument: &str) {
        let Some(open) = self.session.open_scene() else { return };
        let game = open.journal().game();
        let seat = open.scene().seat;
        match command {
            LessonCommand::Hint => self.send(LearnRequest::Hint),
            LessonCommand::Suggest => self.suggest(),
            LessonCommand::Show => self.send(LearnRequest::Show),
            LessonCommand::Undo => self.send(LearnRequest::Undo),
            LessonCommand::Retry => self.send(LearnRequest::Retry),
            LessonCommand::Restart => self.send(LearnRequest::Restart),
            LessonCommand::Task => {
                let text = style::prose(&open.scene().text, Style::new());
                let task = style::prose(open.task().unwrap_or_default(), BOLD);
                self.output.show(format_args!("\n{text}\n\n{task}"));
                if let Some(needs) = self.session.needs() {
                    self.output.show(telling::checklist(needs));
                }
            }
            LessonCommand::Board => self.output.show(self.driver.board(game, seat)),
            LessonCommand::Worlds => self.output.show(self.driver.worlds(game, seat)),
            LessonCommand::Why => self.output.show_or_advise(self.why(open, argument)),
            LessonCommand::List => {
                self.output.show("");
                self.send(LearnRequest::Contents);
            }
            LessonCommand::Rule => self.output.look_up(game, argument),
            LessonCommand::Help => {
                let own = command::help(LESSON_COMMANDS);
                let general = command::help(GENERAL_COMMANDS);
                self.output.show(format_args!("{BOLD}Commands{BOLD:#}\n{own}\n{general}"));
            }
            LessonCommand::Quit => self.state = LearnState::Finished,
        }
    }

    fn suggest(&mut self) {
        let (LearnState::Moving(dialogue), Some(view)) = (&mut self.state, self.session.view()) else {
            return self.output.advise(match self.state {
                LearnState::Guessing(_) => "A bot suggests only moves, and this is a guess. Try `hint`.",
                LearnState::Missed => "There is no move left to suggest. Type `undo` or `retry` first.",
                _ => "There is no move to suggest. Press Enter to go on.",
            });
        };
        match dialogue.suggest(view) {
            Ok(()) => self.output.advise(BOT_IGNORES_THE_GOAL),
            Err(why_not) => self.output.advise(why_not),
        }
    }

    fn why(&self, open: &OpenScene, words: &str) -> Result<String, String> {
        if words.is_empty() {
            return self.cited_rules(open);
        }
        if words.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("not")) {
            return Err("`why not` is for when you are choosing a move. Here, try `why` alone.".into());
        }
        why(open.journal(), words, Some(open.scene().seat)).map_err(sentence)
    }

    fn cited_rules(&self, open: &OpenScene) -> Result<String, String> {
        if self.cited.is_empty() {
            return Err("Nothing has happened yet. Try `hint`, or `why` with a rule or a world.".into());
        }
        let book = open.journal().game().rulebook();
        let mut texts = Vec::new();
        for (index, &rule) in self.cited.iter().enumerate() {
            if !self.cited[..index].contains(&rule) {
                texts.push(style::titled(&book.title(rule), rule.id(), &book.text(rule)));
            }
        }
        Ok(texts.join("\n"))
    }
}
