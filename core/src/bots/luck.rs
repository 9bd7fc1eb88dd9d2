//! Each decision of a bot has a stream of chance of its own.
//!
//! The stream depends on the bot's seed and on which decision it is: the turn, the phase, the seat, the question, and
//! how often the seat has been asked that question in the phase. It does not depend on what was drawn for any other.
//! So two games under slightly different rules stay alike until the difference matters, and a prompt that only one of
//! them has does not disturb the rest.

use crate::catalog::PromptKind;
use crate::rules::prelude::*;

#[derive(Clone, Debug)]
pub(super) struct DecisionDice {
    seed: u64,
    phase: (u8, Phase),
    /// The kinds of question in that phase so far, other than about a rule.
    kinds: Set<PromptKind>,
    /// The streams for each of those kinds.
    of_kinds: [QuestionDice; PromptKind::ALL.len()],
    /// The number of each question about a rule in that phase so far, with its streams.
    about_rules: Vec<(u64, QuestionDice)>,
}

/// The streams for one question in one phase. They are stretches of one long stream, and so cost nothing to start.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct QuestionDice {
    /// Where the long stream starts.
    start: u64,
    /// How often each seat has been asked it.
    times: ByFaction<u32>,
}

impl DecisionDice {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            seed: scramble(seed),
            phase: Default::default(),
            kinds: Set::EMPTY,
            of_kinds: [QuestionDice::default(); _],
            about_rules: Vec::new(),
        }
    }

    /// The streams for the question that is open.
    #[inline(always)]
    pub(super) fn at_question(&mut self, public: &Public) -> &mut QuestionDice {
        if self.phase != (public.turn, public.phase) {
            self.phase = (public.turn, public.phase);
            self.kinds = Set::EMPTY;
            self.about_rules.clear();
        }
        // A game that is over asks nothing, and then any stream will do.
        let question = public.question().unwrap_or(&Question::PhaseEnd);
        let kind = question.terms().kind;
        if let Some(rule) = rule_of(question) {
            return self.about_rule(kind, rule);
        }
        if !self.kinds.contains(kind) {
            self.kinds.insert(kind);
            self.of_kinds[kind.index()] = self.fresh_streams(kind as u64);
        }
        &mut self.of_kinds[kind.index()]
    }

    fn about_rule(&mut self, kind: PromptKind, rule: Rule) -> &mut QuestionDice {
        let question = (u64::from(number_of_rule(rule)) + 1) << u8::BITS | kind as u64;
        let index = self.about_rules.iter().position(|(asked, _)| *asked == question).unwrap_or(self.about_rules.len());
        if index == self.about_rules.len() {
            self.about_rules.push((question, self.fresh_streams(question)));
        }
        &mut self.about_rules[index].1
    }

    /// The streams for the question of this number, before it has been asked in this phase.
    fn fresh_streams(&self, question: u64) -> QuestionDice {
        let (turn, phase) = self.phase;
        let purpose = question << u16::BITS | (phase as u64) << u8::BITS | u64::from(turn);
        QuestionDice { start: scramble(self.seed ^ purpose), times: ByFaction::default() }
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

/// The rule that a power's prompt or a Karama window is about.
#[inline]
fn rule_of(question: &Question) -> Option<Rule> {
    match question {
        Question::Power(step) => Some(step.rule),
        Question::Interrupt { advantages, .. } => advantages.first().copied(),
        _ => None,
    }
}

/// A homebrew rule's slot differs from one process to another, so its number is made from its id.
fn number_of_rule(rule: Rule) -> u32 {
    if rule.slot() < Rule::SLOTS {
        return rule.slot() as u32;
    }
    rule.id().bytes().fold(0, |number: u32, letter| number.wrapping_mul(31).wrapping_add(letter.into()))
}
