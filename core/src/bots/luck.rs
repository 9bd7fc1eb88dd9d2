//! Each decision of a bot has a stream of chance of its own.
//!
//! The stream depends on the bot's seed and on which decision it is: the turn, the phase, the seat, the question, and
//! how often the seat has been asked that question in the phase. It does not depend on what was drawn for any other.
//! So two games under slightly different rules stay alike until the difference matters, and a prompt that only one of
//! them has does not disturb the rest.

use crate::rules::prelude::*;

#[derive(Clone, Debug)]
pub(super) struct DecisionDice {
    seed: u64,
    phase: (u8, Phase),
    /// The questions of that phase so far.
    questions: Vec<u64>,
    /// The streams for each of them.
    streams: Vec<QuestionDice>,
}

/// The streams for one question in one phase. They are stretches of one long stream, and so cost nothing to start.
#[derive(Clone, Debug)]
pub(super) struct QuestionDice {
    /// Where the long stream starts.
    start: u64,
    /// How often each seat has been asked it.
    times: ByFaction<u32>,
}

impl DecisionDice {
    pub(super) fn new(seed: u64) -> Self {
        Self { seed: scramble(seed), phase: Default::default(), questions: Vec::new(), streams: Vec::new() }
    }

    /// The streams for the question that is open.
    #[inline]
    pub(super) fn at_question(&mut self, public: &Public) -> &mut QuestionDice {
        if self.phase != (public.turn, public.phase) {
            self.phase = (public.turn, public.phase);
            self.questions.clear();
            self.streams.clear();
        }
        let question = public.question().map_or(u64::MAX, number_of);
        let known = self.questions.iter().position(|asked| *asked == question);
        let index = known.unwrap_or_else(|| self.add(question, public));
        &mut self.streams[index]
    }

    /// Adds a question to those of this phase, and returns its index.
    fn add(&mut self, question: u64, public: &Public) -> usize {
        let purpose = question << u16::BITS | (public.phase as u64) << u8::BITS | u64::from(public.turn);
        self.questions.push(question);
        self.streams.push(QuestionDice { start: scramble(self.seed ^ purpose), times: ByFaction::default() });
        self.streams.len() - 1
    }
}

impl QuestionDice {
    /// The stream for the decision that a seat now has to make.
    #[inline]
    pub(super) fn dice_for(&mut self, seat: Faction) -> Dice {
        let times = self.times[seat];
        self.times[seat] += 1;
        Dice::stretch(self.start, times << u8::BITS | seat as u32)
    }
}

/// A number for a kind of question and, of a power's prompt or a Karama window, for the rule that it is about.
#[inline]
fn number_of(question: &Question) -> u64 {
    let rule = match question {
        Question::Power(step) => Some(step.rule),
        Question::Interrupt { advantages, .. } => advantages.first().copied(),
        _ => None,
    };
    let kind = question.terms().kind;
    rule.map_or(0, |rule| u64::from(number_of_rule(rule)) + 1) << u8::BITS | kind as u64
}

/// A homebrew rule's slot differs from one process to another, so its number is made from its id.
fn number_of_rule(rule: Rule) -> u32 {
    if rule.slot() < Rule::SLOTS {
        return rule.slot() as u32;
    }
    rule.id().bytes().fold(0, |number: u32, letter| number.wrapping_mul(31).wrapping_add(letter.into()))
}
