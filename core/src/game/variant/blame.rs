//! Naming the variant's rule behind a refusal. A form cites the general rule whose limit is passed, and does not know
//! that a variant lowered it.

use crate::game::View;
use crate::game::acting::options;
use crate::rules::Refusal;
use crate::rules::prelude::*;

/// Whether a rule that no Karama can stop is being left out, to see what would be allowed without it.
pub(super) fn is_left_out(t: &Table, rule: Rule) -> bool {
    t.is_stopped(rule) && t.rules.power(rule).is_some_and(|power| power.gate.stoppable.is_none())
}

impl View<'_> {
    /// Names each of a variant's rules that alone keeps an action from being accepted.
    pub(in crate::game) fn blame_variant(&self, mut refusal: Refusal, action: &Action) -> Refusal {
        if self.rules.homebrew.is_none() || refusal.is_not_now() {
            return refusal;
        }
        for rule in self.rules.powers().filter(|power| power.homebrew.is_some()).map(|power| power.gate.rule) {
            let mut without = self.public.clone();
            without.stops.push(Stop { rule, span: Span::Use, step: 0 });
            let is_legal = |view: &crate::rules::SeatView| options::judge_whole(&view.quiet(), action).is_ok();
            if (View { public: &without, ..*self }).with(&Default::default(), is_legal) {
                refusal.add(rule, format!("without {rule} that would be allowed"));
            }
        }
        refusal
    }
}
