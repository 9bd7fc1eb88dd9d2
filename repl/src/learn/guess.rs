//! Asking for a guess, and then showing the engine's answer with its working.

use sandtable_core::{Event, Rule, What};
use sandtable_scripting::lessons::{Guess, cited};
use sandtable_scripting::{printable, sentence};
use textwrap::Options;

use super::hints::Hints;
use super::prompt::{Typed, Wish};
use super::sitting::{Sitting, Stop};
use crate::output::{BOLD, DIM, GOOD, NOTABLE, show};
use crate::play::style::{WIDTH, advice, flow};

impl Sitting<'_> {
    pub(super) fn guess(&mut self, guess: &Guess, mut answered: impl FnMut()) -> Result<(), Stop> {
        loop {
            let guessed = self.ask(guess)?;
            self.reveal(guess, guessed);
            answered();
            if self.pause(&guess.after, &guess.question, &[Wish::Undo, Wish::Retry])?.is_none() {
                return Ok(());
            }
        }
    }

    /// The learner's last guess; `None` if they would rather be shown.
    fn ask(&mut self, guess: &Guess) -> Result<Option<String>, Stop> {
        show(format_args!("\n{}", flow(&guess.question, BOLD)));
        let how = match guess.choices.len() {
            0 => "Type a number",
            _ if guess.choices == ["yes", "no"] => "Type yes or no",
            _ => {
                (1..).zip(&guess.choices).for_each(|(number, it)| show(format_args!("{number:>4}  {}", sentence(it))));
                "Type a choice's number or name"
            }
        };
        show(format_args!("{DIM}{how}, or hint, show or help.{DIM:#}"));

        let mut hints = Hints::new(&guess.hints);
        loop {
            match self.read("guess> ")? {
                Typed::Wish(Wish::Hint, _) => hints.give(),
                Typed::Wish(Wish::Show, _) => return Ok(None),
                Typed::Wish(wish, argument) => self.grant(wish, &argument, &guess.before, &guess.question)?,
                Typed::Words(words) => match guess.read(&words) {
                    None => show(advice(&format!("{how}. A wrong guess does no harm."))),
                    // With two choices, a second guess would be no guess.
                    Some(wrong) if wrong != guess.answer && hints.are_left() && guess.choices.len() != 2 => {
                        show(advice(&format!("Not {wrong}. Have another go.")));
                        hints.give();
                    }
                    guessed => return Ok(guessed),
                },
            }
        }
    }

    fn reveal(&mut self, guess: &Guess, guessed: Option<String>) {
        show("");
        self.cited.clear();
        self.narrate(&guess.events);
        match &guess.quote {
            Some(Ok(quote)) => {
                let working = printable(&quote.to_string());
                self.cited.extend(cited(&working));
                show_working(&format!("If {working}"));
            }
            Some(Err(refusal)) => {
                refusal.faults().iter().for_each(|it| self.reason(&format!("Refused: {}", it.reason), it.rule));
            }
            None => {}
        }
        for why in &guess.whys {
            self.reason(
                &format!("{}: {}", if why.in_force { "In force" } else { "Not in force" }, why.standing),
                why.rule,
            );
            let is_untold = |note: &&Event| why.just_now && matches!(note.what, What::Aside { .. });
            why.notes.iter().filter(is_untold).for_each(|note| self.reason(&sentence(note), why.rule));
        }

        // The verdict comes last, so that it is on the screen however long the working is.
        let answer = &guess.answer;
        let (style, verdict) = match guessed {
            Some(guessed) if guessed == *answer => (GOOD, format!("Right: the answer is {answer}.")),
            Some(guessed) => (NOTABLE, format!("Not quite. You said {guessed}, and the answer is {answer}.")),
            None => (BOLD, format!("The answer is {answer}.")),
        };
        show(format_args!("\n{}", flow(&verdict, style)));
        guess.because.iter().for_each(|because| self.tell(because));
    }

    fn reason(&mut self, text: &str, rule: Rule) {
        self.cited.push(rule);
        show_working(&format!("{}  {DIM}[{rule}]{DIM:#}", printable(text)));
    }
}

/// Lines of the engine's, laid out as events are.
fn show_working(text: &str) {
    let layout = Options::new(WIDTH).initial_indent("  ").subsequent_indent("      ");
    text.lines().for_each(|line| show(textwrap::fill(line, &layout)));
}
