//! Telling a learner the teacher's words and the engine's working, and noting the rules that they cite.

use anstyle::Style;
use sandtable_core::{Event, Rule, What};
use sandtable_scripting::lessons::cited;
use sandtable_scripting::{printable, sentence};

use super::LearnConversation;
use crate::text::ReferencePages;
use crate::text::style::{self, BOLD, DIM, GOOD, NOTABLE};
use crate::wording::actions::telling_faults;
use crate::{GoalNeed, GroupRules, GuessVerdict, ProgressStore, SceneOpening};

impl<P: ProgressStore, D: ReferencePages> LearnConversation<P, D> {
    pub(super) fn tell_opening(&mut self, opening: &SceneOpening) {
        let SceneOpening { lesson, title, part, parts, seat, text } = opening;
        let place = if *parts > 1 { format!("  {DIM}part {part} of {parts}{DIM:#}") } else { String::new() };
        self.output.show(format_args!("\n{BOLD}== Lesson {}: {title}{BOLD:#}{place}", lesson + 1));
        self.cited.clear();
        self.tell_words(text);
        if let Some(open) = self.session.open_scene() {
            self.output.show(self.driver.board(open.scene().start.game(), *seat));
        }
    }

    pub(super) fn tell_group_rules(&mut self, rules: &GroupRules) {
        let GroupRules::Followed(changed) = rules else {
            return self.output.advise(
                "\nThis lesson cannot follow your group's rules, since its positions or its answers depend on rules \
                 that you have changed. It is given as it was written. `sandtable rules` with the same flags shows \
                 what your group plays.",
            );
        };
        let Some(open) = self.session.open_scene() else { return };
        let book = open.scene().start.game().rulebook();
        if changed.is_empty() {
            return self.output.advise("\nThis lesson is played by your group's rules.");
        }
        self.output.advise("\nThis lesson is played by your group's rules. Where its words differ, go by these:");
        for &rule in changed {
            self.output.show(style::cited("  - ", &printable(&book.text(rule)), &[rule]));
        }
    }

    /// Shows the teacher's words.
    pub(super) fn tell_words(&mut self, text: &str) {
        self.cited.extend(cited(text));
        self.output.show(format_args!("\n{}", style::prose(text, Style::new())));
    }

    pub(super) fn tell_in_bold(&mut self, text: &str) {
        self.output.show(format_args!("\n{}", style::prose(text, BOLD)));
    }

    /// Shows what happened, without the phases in which nothing did.
    pub(super) fn tell_events(&mut self, events: &[Event]) {
        let is_deed = |event: &Event| !matches!(event.what, What::Began | What::Passed { .. });
        for phase in events.chunk_by(|_, next| next.what != What::Began) {
            if phase[0].what != What::Began || phase.iter().any(is_deed) {
                self.output.narrate(phase);
            }
        }
        self.cited.extend(events.iter().filter(|event| is_deed(event)).map(|event| event.rule));
    }

    pub(super) fn tell_verdict(&mut self, verdict: &GuessVerdict) {
        self.output.show("");
        self.cited.clear();
        self.tell_events(&verdict.events);
        match &verdict.quote {
            Some(Ok(quote)) => {
                let working = printable(&quote.to_string());
                self.cited.extend(cited(&working));
                self.output.show(style::working(&format!("If {working}")));
            }
            Some(Err(refusal)) => {
                for fault in telling_faults(refusal) {
                    self.tell_reason(&format!("Refused: {}", fault.reason), fault.rule);
                }
            }
            None => {}
        }
        for why in &verdict.whys {
            let force = if why.in_force { "In force" } else { "Not in force" };
            self.tell_reason(&format!("{force}, since {}: {}", why.standing, why.wording), why.rule);
            // Its other notes are events, which have been told already.
            for note in why.notes.iter().filter(|note| why.just_now && matches!(note.what, What::Aside { .. })) {
                self.tell_reason(&sentence(note), why.rule);
            }
        }

        // The answer comes last, so that it is on the screen however long the working is.
        let answer = &verdict.answer;
        let (style, words) = match &verdict.guessed {
            Some(guessed) if guessed == answer => (GOOD, format!("Right: the answer is {answer}.")),
            Some(guessed) => (NOTABLE, format!("Not quite. You said {guessed}, and the answer is {answer}.")),
            None => (BOLD, format!("The answer is {answer}.")),
        };
        self.output.show(format_args!("\n{}", style::prose(&words, style)));
    }

    fn tell_reason(&mut self, text: &str, rule: Rule) {
        self.cited.push(rule);
        self.output.show(style::working(&format!("{}  {DIM}[{rule}]{DIM:#}", printable(text))));
    }
}

/// What a goal needs, and which of it holds.
pub(super) fn checklist(needs: &[GoalNeed]) -> String {
    let line = |GoalNeed { words, holds }: &GoalNeed| {
        if *holds { format!("  {GOOD}yes{GOOD:#}  {words}") } else { format!("  {NOTABLE} no{NOTABLE:#}  {words}") }
    };
    needs.iter().map(line).collect::<Vec<_>>().join("\n")
}
