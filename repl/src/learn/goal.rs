//! Letting a learner play toward a goal, until it is met or they ask to be shown.

use sandtable_scripting::lessons::{Attempt, Goal, Standing};

use super::hints::Hints;
use super::prompt::{Typed, WISHES, Wish};
use super::sitting::{Sitting, Stop};
use crate::output::{BOLD, DIM, GOOD, NOTABLE, show};
use crate::play::style::{advice, flow};
use crate::play::{Dialogue, Reply};

/// What the learner does with the game as it stands.
enum Turn<'a> {
    /// Moves it on to this.
    Play(Box<Attempt<'a>>),
    Undo,
    Retry,
    Leave,
}

impl<'a> Sitting<'a> {
    pub(super) fn goal(&mut self, goal: &'a Goal, mut answered: impl FnMut()) -> Result<(), Stop> {
        let first = self.lesson.attempt(goal)?;
        let mut hints = Hints::new(&goal.hints);
        show(format_args!("\n{}", flow(&format!("Your goal: {}", goal.task), BOLD)));
        show(format_args!("{DIM}Any legal way will do. You can type hint, undo, show or help.{DIM:#}"));
        self.narrate(&first.story());

        // The attempt after each of the learner's moves.
        let mut moves: Vec<Attempt> = Vec::new();
        loop {
            let now = moves.last().unwrap_or(&first);
            let turn = match now.standing() {
                Standing::Open => self.choose(goal, now, &mut hints)?,
                Standing::Missed => self.missed(goal, now, &mut hints)?,
                Standing::Met => {
                    answered();
                    self.met(goal, now)?
                }
            };
            match turn {
                Turn::Play(next) => moves.push(*next),
                Turn::Undo | Turn::Retry if moves.is_empty() => show(advice("You have not moved yet.")),
                Turn::Undo => {
                    moves.pop();
                    self.cited.clear();
                    show(advice("Your last move is taken back."));
                }
                Turn::Retry => {
                    moves.clear();
                    self.cited.clear();
                    show(format_args!("\n{}", flow(&format!("From the start. Your goal: {}", goal.task), BOLD)));
                }
                Turn::Leave => return Ok(()),
            }
        }
    }

    fn choose(&mut self, goal: &Goal, now: &Attempt<'a>, hints: &mut Hints) -> Result<Turn<'a>, Stop> {
        let mut dialogue = Dialogue::new(now.journal().game().view(self.scene.seat), WISHES);
        loop {
            match dialogue.ask(self.console)? {
                Reply::Action(action) => {
                    let mut next = now.clone();
                    let events = next.act(&action)?;
                    self.cited.clear();
                    self.narrate(&events);
                    return Ok(Turn::Play(Box::new(next)));
                }
                Reply::Command(wish, argument) if let Some(turn) = self.heed(wish, &argument, goal, now, hints)? => {
                    return Ok(turn);
                }
                Reply::Command(..) => {}
                Reply::Quit => return Err(Stop::Quit),
            }
        }
    }

    fn missed(&mut self, goal: &Goal, now: &Attempt<'a>, hints: &mut Hints) -> Result<Turn<'a>, Stop> {
        show(format_args!("\n{NOTABLE}Not this time.{NOTABLE:#}\n{}", checklist(now)));
        goal.missed.iter().for_each(|missed| self.tell(missed));
        let how = "Press Enter to try again, or type undo, hint, why or show.";
        show(format_args!("\n{DIM}{how}{DIM:#}"));
        loop {
            match self.read("retry> ")? {
                Typed::Words(words) if words.is_empty() => return Ok(Turn::Retry),
                Typed::Words(_) => show(advice(how)),
                Typed::Wish(wish, argument) if let Some(turn) = self.heed(wish, &argument, goal, now, hints)? => {
                    return Ok(turn);
                }
                Typed::Wish(..) => {}
            }
        }
    }

    fn met(&mut self, goal: &Goal, now: &Attempt) -> Result<Turn<'a>, Stop> {
        show(format_args!("\n{GOOD}That meets the goal.{GOOD:#}\n{}", checklist(now)));
        goal.because.iter().for_each(|because| self.tell(because));
        Ok(match self.pause(now.journal(), &goal.task, &[Wish::Undo, Wish::Retry])? {
            Some(Wish::Undo) => Turn::Undo,
            Some(_) => Turn::Retry,
            None => Turn::Leave,
        })
    }

    /// Grants a wish while the goal is still to be met.
    fn heed(
        &mut self,
        wish: Wish,
        argument: &str,
        goal: &Goal,
        now: &Attempt<'a>,
        hints: &mut Hints,
    ) -> Result<Option<Turn<'a>>, Stop> {
        match wish {
            Wish::Undo => return Ok(Some(Turn::Undo)),
            Wish::Retry => return Ok(Some(Turn::Retry)),
            Wish::Show => {
                let solved = now.solution()?;
                show(format_args!("\n{BOLD}One way to do it, from the start:{BOLD:#}"));
                self.cited.clear();
                self.narrate(&solved.story());
                return Ok(Some(Turn::Play(Box::new(solved))));
            }
            Wish::Hint => hints.give(),
            _ => self.grant(wish, argument, now.journal(), &goal.task)?,
        }
        if wish == Wish::Task {
            show(checklist(now));
        }
        Ok(None)
    }
}

/// What the goal needs, and which of it holds.
fn checklist(attempt: &Attempt) -> String {
    let line = |(words, holds): (&str, bool)| match holds {
        true => format!("  {GOOD}yes{GOOD:#}  {words}"),
        false => format!("  {NOTABLE} no{NOTABLE:#}  {words}"),
    };
    attempt.needs().map(line).collect::<Vec<_>>().join("\n")
}
