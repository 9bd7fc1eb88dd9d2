//! What is the same for every seat that is awaited at a prompt, worked out once for all of them.

use super::View;
use crate::phases;
use crate::rules::prelude::*;

#[derive(Clone, Copy)]
pub(crate) struct PromptFacts {
    phase_verbs: &'static [Verb],
    power_verb: Option<Verb>,
    pub(crate) urgency: Urgency,
    /// Whether a pass is always legal and has no effect of its own.
    pub(crate) is_free_to_pass: bool,
}

impl PromptFacts {
    const NO_WAY_TO_ANSWER: Self =
        Self { phase_verbs: &[], power_verb: None, urgency: Urgency::Compulsory, is_free_to_pass: false };

    /// The kinds of action that answer the prompt, other than passing.
    #[inline]
    pub(crate) fn verbs(&self) -> &[Verb] {
        self.power_verb.as_ref().map_or(self.phase_verbs, std::slice::from_ref)
    }
}

impl View<'_> {
    /// The facts of the prompt at which this seat is awaited.
    #[inline(always)]
    pub(crate) fn prompt_facts(&self) -> PromptFacts {
        match self.public.question() {
            None => PromptFacts::NO_WAY_TO_ANSWER,
            Some(Question::Power(step)) => match self.rules.prompt(*step) {
                None => PromptFacts::NO_WAY_TO_ANSWER,
                Some(prompt) => PromptFacts {
                    phase_verbs: &[],
                    power_verb: Some(prompt.verb),
                    urgency: prompt.urgency,
                    is_free_to_pass: prompt.is_free_to_decline(),
                },
            },
            Some(question) => PromptFacts {
                phase_verbs: question.terms().verbs,
                power_verb: None,
                urgency: question.terms().urgency,
                is_free_to_pass: phases::is_free_to_pass(self.public, self.rules, question),
            },
        }
    }
}
