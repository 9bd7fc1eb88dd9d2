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
    /// The questions of that phase so far, the newest last.
    asked: Vec<QuestionDice>,
}

/// A kind of question and, for a power's prompt or a Karama window, the rule that it is about.
type QuestionName = (PromptKind, Option<Rule>);

/// The streams for one question in one phase.
#[derive(Clone, Debug)]
pub(super) struct QuestionDice {
    name: Option<QuestionName>,
    seed: u64,
    phase: (u8, Phase),
    number: u64,
    /// How often each seat has been asked it.
    times: ByFaction<u32>,
}

impl DecisionDice {
    pub(super) fn new(seed: u64) -> Self {
        Self { seed, phase: Default::default(), asked: Vec::new() }
    }

    /// The streams for the question that is open.
    #[inline]
    pub(super) fn at_question(&mut self, public: &Public) -> &mut QuestionDice {
        if self.phase != (public.turn, public.phase) {
            self.phase = (public.turn, public.phase);
            self.asked.clear();
        }
        let name = public.question().map(name_of);
        let index = self.asked.iter().rposition(|asked| asked.name == name).unwrap_or_else(|| self.add(name));
        &mut self.asked[index]
    }

    /// Adds a question to those of this phase, and returns its index.
    #[inline(never)]
    fn add(&mut self, name: Option<QuestionName>) -> usize {
        let Self { seed, phase, .. } = *self;
        let number = name.map_or(0, number_of);
        self.asked.push(QuestionDice { name, seed, phase, number, times: ByFaction::default() });
        self.asked.len() - 1
    }
}

impl QuestionDice {
    /// The stream for the decision that a seat now has to make.
    #[inline]
    pub(super) fn dice_for(&mut self, seat: Faction) -> Dice {
        let times = u64::from(self.times[seat]);
        self.times[seat] += 1;

        let (turn, phase) = self.phase;
        let moment = u64::from_le_bytes([turn, phase as u8, seat as u8, 0, 0, 0, 0, 0]);
        Dice::for_purpose([self.seed, moment | times << u32::BITS, self.number])
    }
}

#[inline]
fn name_of(question: &Question) -> QuestionName {
    let (kind, rule) = phases::describe(question);
    match question {
        Question::Power(_) => (kind, Some(rule)),
        Question::Interrupt { advantages, .. } => (kind, advantages.first().copied()),
        _ => (kind, None),
    }
}

/// A number for a question. It is made from ids, which unlike a homebrew rule's slot are the same in every process.
fn number_of((kind, rule): QuestionName) -> u64 {
    let id = rule.map_or(kind.id(), Rule::id);
    id.bytes().fold(kind.id().len() as u64, |number, letter| number.wrapping_mul(31).wrapping_add(letter.into()))
}
