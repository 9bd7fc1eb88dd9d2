//! Each decision of a bot has a stream of chance of its own.
//!
//! The stream depends on the bot's seed and on which decision it is: the turn, the phase, the seat, the question, and
//! how often the seat has been asked that question in the phase. It does not depend on what was drawn for any other.
//! So two games under slightly different rules stay alike until the difference matters, and a prompt that only one of
//! them has does not disturb the rest.

use crate::phases;
use crate::rules::prelude::*;

#[derive(Clone, Debug)]
pub(super) struct DecisionDice {
    seed: u64,
    phase: (u8, Phase),
    /// How often each seat has been asked each question in that phase.
    asked: Vec<((Faction, u64), u64)>,
}

impl DecisionDice {
    pub(super) fn new(seed: u64) -> Self {
        Self { seed, phase: Default::default(), asked: Vec::new() }
    }

    /// The stream for the decision that a seat now has to make.
    #[inline]
    pub(super) fn dice_for(&mut self, public: &Public, seat: Faction) -> Dice {
        if self.phase != (public.turn, public.phase) {
            self.phase = (public.turn, public.phase);
            self.asked.clear();
        }
        let question = public.question().map_or(0, number_of);
        let times = match self.asked.iter_mut().rfind(|(asked, _)| *asked == (seat, question)) {
            Some((_, times)) => {
                *times += 1;
                *times
            }
            None => {
                self.asked.push(((seat, question), 0));
                0
            }
        };
        let moment = u64::from_le_bytes([public.turn, public.phase as u8, seat as u8, 0, 0, 0, 0, 0]);
        Dice::for_purpose([self.seed, moment | times << u32::BITS, question])
    }
}

/// A number for a kind of question. It is made from names, which unlike a homebrew rule's slot are the same in every
/// process. A window goes by the advantage that it is open on.
fn number_of(question: &Question) -> u64 {
    let (kind, rule) = phases::describe(question);
    let kind = kind.id();
    let name = match question {
        Question::Power(_) => rule.id(),
        Question::Interrupt { advantages, .. } => advantages.first().map_or(kind, |advantage| advantage.id()),
        _ => kind,
    };
    name.bytes().fold(kind.len() as u64, |number, letter| number.wrapping_mul(31).wrapping_add(letter.into()))
}
