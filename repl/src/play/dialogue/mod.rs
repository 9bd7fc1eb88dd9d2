//! Putting one action together from a seat's view, a question at a time, with no Rhai typed.

mod command;
mod pile;
mod question;
mod quote;
pub(super) mod scene;
mod stage;
mod values;
mod why_not;
mod words;

use std::mem;

use sandtable_core::{Action, Rule, View};
use sandtable_scripting::sentence;

use super::{Console, style};
use crate::Error;
use crate::commands::rules;
use crate::output::{paragraph, show};

use command::BuiltIn;
pub(crate) use command::{Command, find as find_command};
use question::Question;
use stage::Stage;

/// How a call of [`Dialogue::ask`] ends.
pub(crate) enum Reply<T> {
    /// A legal action, quoted and confirmed.
    Action(Action),
    /// One of the caller's commands, with its argument. Asking again goes on from the same question.
    Command(T, String),
    Quit,
}

/// The questions that lead to one action. It sees only the view, so it can give nothing else away.
pub(crate) struct Dialogue<'a, T> {
    view: View<'a>,
    commands: &'a [Command<T>],
    /// The choice of what to do, then each question since. The last is the one being asked.
    trail: Vec<Question<'a>>,
    /// A name that was typed ahead of an amount that had to come first.
    held: String,
    /// Whether the last question is on the screen.
    is_shown: bool,
    /// The heading, until it has been shown.
    scene: Option<String>,
}

impl<'a, T: Copy> Dialogue<'a, T> {
    pub(crate) fn new(view: View<'a>, commands: &'a [Command<T>]) -> Self {
        let (trail, scene) = (stage::opening(view), Some(scene::heading(view)));
        Dialogue { view, commands, trail, held: String::new(), is_shown: false, scene }
    }

    /// Starts at the quote of an action that was put together earlier, if it is still legal.
    pub(super) fn proposing(mut self, action: &Action) -> Self {
        if let Ok(question) = Stage::Quote(action.clone()).question(self.view) {
            self.trail.push(question);
        }
        self
    }

    /// Adds a line to the heading.
    pub(super) fn advising(mut self, advice: &str) -> Self {
        self.scene = self.scene.map(|scene| format!("{scene}\n{}", style::aside(advice)));
        self
    }

    pub(crate) fn ask(&mut self, console: &mut Console) -> Result<Reply<T>, Error> {
        match self.scene.take() {
            Some(scene) => show(scene),
            None => show(self.current().reminder()),
        }
        loop {
            if !mem::replace(&mut self.is_shown, true) {
                show(self.current());
            }
            let Some(line) = console.read(&self.current().prompt())? else { return Ok(Reply::Quit) };
            match self.take(&line) {
                Ok(Some(reply)) => return Ok(reply),
                Ok(None) => {}
                Err(advice) => show(style::advice(&advice)),
            }
        }
    }

    fn current(&self) -> &Question<'a> {
        &self.trail[self.trail.len() - 1]
    }

    fn take(&mut self, line: &str) -> Result<Option<Reply<T>>, String> {
        // Free text may begin with any word.
        let may_be_command = !self.current().takes_text() || !line.contains(' ');
        if may_be_command && let Some(found) = command::find(line, command::BUILT_IN) {
            let (built_in, argument) = found?;
            return self.obey(built_in, argument);
        }
        if may_be_command && let Some(found) = command::find(line, self.commands) {
            let (meaning, argument) = found?;
            return Ok(Some(Reply::Command(meaning, argument.to_owned())));
        }
        let walk = self.walk(line);
        if !walk.questions.is_empty() {
            (self.held, self.is_shown) = (walk.held, false);
        }
        self.trail.extend(walk.questions);
        walk.end.map(|action| action.map(Reply::Action))
    }

    fn obey(&mut self, command: BuiltIn, argument: &str) -> Result<Option<Reply<T>>, String> {
        match command {
            BuiltIn::Back if self.trail.len() == 1 => return Err("This is the first question.".into()),
            BuiltIn::Back => {
                self.trail.pop();
                self.held.clear();
                self.is_shown = false;
            }
            BuiltIn::Again => {
                show(scene::heading(self.view));
                self.is_shown = false;
            }
            BuiltIn::WhyNot => {
                let Walk { end, held, .. } = self.walk(argument);
                end?;
                return Err(if held.is_empty() { "Nothing forbids that." } else { "Say how many, too." }.into());
            }
            BuiltIn::Rule => match Rule::parse(argument).map(|rule| (rule.text(), self.view.rule_text(rule))) {
                Ok((printed, here)) if printed != here => show(paragraph(&here)),
                _ => show(rules::page(&rules::look_up(argument).map_err(sentence)?)),
            },
            BuiltIn::Help => show(command::help(self.commands)),
            BuiltIn::Quit => return Ok(Some(Reply::Quit)),
        }
        Ok(None)
    }

    /// Leaves an optional key out, if the rest of the line answers the question after it.
    fn past<'t>(&self, question: &Question, rest: &'t str) -> Option<(Stage, &'t str)> {
        let (_, stage) = question.default.as_ref().filter(|(_, stage)| matches!(stage, Stage::Key(_)))?;
        let next = stage.clone().question(self.view).ok().filter(|next| !next.takes_text())?;
        next.answer(rest, None).is_ok().then(|| (stage.clone(), rest))
    }

    /// Follows the answers on one line as far as they go.
    fn walk(&self, line: &str) -> Walk<'a> {
        let (first, last) = (&self.trail[0], self.current());
        let (mut questions, mut rest) = (Vec::<Question>::new(), line);
        let mut held = self.held.as_str();
        let end = loop {
            let answer = match questions.last() {
                None => last.answer(rest, Some(first)),
                Some(_) if rest.is_empty() && held.is_empty() => break Ok(None),
                Some(_) if rest.is_empty() => {
                    rest = mem::take(&mut held);
                    continue;
                }
                Some(question) if let Some(left) = question.after_padding(rest).filter(|_| !question.takes(rest)) => {
                    rest = left;
                    continue;
                }
                Some(question) if question.must_hold(rest) => {
                    return Walk { questions, held: rest.into(), end: Ok(None) };
                }
                Some(question) => question.answer(rest, None).or_else(|advice| self.past(question, rest).ok_or(advice)),
            };
            match answer.map(|(stage, left)| (stage.question(self.view), left)) {
                Ok((Ok(question), left)) => {
                    questions.push(question);
                    rest = left;
                }
                Ok((Err(end), _)) => break end.map(Some),
                Err(advice) => break Err(advice),
            }
        };
        Walk { questions, held: String::new(), end }
    }
}

/// The questions that a line led through, and the action or the mistake that it ended in, if any.
struct Walk<'a> {
    questions: Vec<Question<'a>>,
    held: String,
    end: Result<Option<Action>, String>,
}
