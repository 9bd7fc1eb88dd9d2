//! A guess being answered.

use sandtable_scripting::lessons::Guess;

use super::hints::HintsGiven;
use super::{GuessVerdict, LearnObjection, LearnRequest, LearnUpdate};

/// How far a learner has come with one guess.
pub(super) struct OpenGuess {
    hints: HintsGiven,
    pub(super) is_revealed: bool,
}

impl OpenGuess {
    pub(super) fn ask(guess: &Guess, updates: &mut Vec<LearnUpdate>) -> OpenGuess {
        updates.push(LearnUpdate::GuessAsked { question: guess.question.clone(), choices: guess.choices.clone() });
        OpenGuess { hints: HintsGiven::default(), is_revealed: false }
    }

    pub(super) fn handle(&mut self, guess: &Guess, request: LearnRequest, updates: &mut Vec<LearnUpdate>) {
        match request {
            LearnRequest::Undo | LearnRequest::Retry if self.is_revealed => *self = OpenGuess::ask(guess, updates),
            LearnRequest::Undo | LearnRequest::Retry => {
                updates.push(LearnUpdate::Declined(LearnObjection::NothingToTakeBack));
            }
            LearnRequest::Hint if !self.is_revealed => updates.push(self.hints.next_of(&guess.hints)),
            LearnRequest::Show if !self.is_revealed => self.reveal(guess, None, updates),
            LearnRequest::Guess(words) if !self.is_revealed => self.judge(guess, &words, updates),
            _ => updates.push(LearnUpdate::Declined(LearnObjection::NoOpenQuestion)),
        }
    }

    fn judge(&mut self, guess: &Guess, words: &str, updates: &mut Vec<LearnUpdate>) {
        let Some(guessed) = guess.read(words) else {
            return updates.push(LearnUpdate::Declined(LearnObjection::UnclearGuess));
        };
        // With only two choices, a second guess would be sure to be right.
        let may_guess_again = self.hints.are_left_of(&guess.hints) && guess.choices.len() != 2;
        if guessed != guess.answer && may_guess_again {
            updates.push(LearnUpdate::WrongGuess(guessed));
            updates.push(self.hints.next_of(&guess.hints));
        } else {
            self.reveal(guess, Some(guessed), updates);
        }
    }

    fn reveal(&mut self, guess: &Guess, guessed: Option<String>, updates: &mut Vec<LearnUpdate>) {
        self.is_revealed = true;
        updates.push(LearnUpdate::Revealed(Box::new(GuessVerdict {
            guessed,
            answer: guess.answer.clone(),
            events: guess.events.clone(),
            quote: guess.quote.clone(),
            whys: guess.whys.clone(),
        })));
        updates.extend(guess.because.clone().map(LearnUpdate::Said));
        updates.push(LearnUpdate::Paused);
    }
}
