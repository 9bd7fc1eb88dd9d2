//! The transcript of one call: what was done, what was answered for the script, and what came of it.

use std::{mem, ptr};

use sandtable_core::{Event, Faction, Journal, Named, Passage, Verb, What, retell};

use super::lookahead::GivenAnswer;
use crate::output::{Line, LineKind, listed, prompt_subject};

/// `answers` are those of the journal's last step. With `is_full`, each event has a line of its own.
pub(super) fn narrate(answers: &[GivenAnswer], journal: &Journal, is_full: bool) -> Vec<Line> {
    let mut story = TranscriptBuilder { lines: Vec::new(), passes: Vec::new(), seats: journal.game().seats().len() };
    let mut passages = tell(journal.events_by_action().flatten(), is_full).into_iter().peekable();
    for (answer, events) in answers.iter().zip(journal.events_by_action()) {
        let GivenAnswer { seat, action, prompt, is_scripted } = answer;
        match prompt {
            _ if *is_scripted => story.add(Line::new(LineKind::Action, format!("{}: {action}", seat.id()))),
            // A window opens at nearly every step, and what follows shows that it closed.
            Some(prompt) if prompt.window && action.verb() == Verb::Pass => {}
            Some(prompt) if action.verb() == Verb::Pass => {
                story.passes.push((*seat, prompt_subject(prompt.kind, prompt.rule)))
            }
            _ => story.add(Line::new(LineKind::Answer, format!("for {}: {action}", seat.id()))),
        }
        let is_of_this_answer = |passage: &Passage| events.iter().any(|event| ptr::eq(event, passage.event));
        while let Some(passage) = passages.next_if(is_of_this_answer) {
            if *is_scripted || !matches!(passage.event.what, What::Passed { .. }) {
                story.add(Line::telling(passage));
            }
        }
    }
    story.fold_passes();
    story.lines
}

/// Events as a reader who sees everything is told them.
pub(crate) fn tell<'a>(events: impl IntoIterator<Item = &'a Event>, is_full: bool) -> Vec<Passage<'a>> {
    let events = events.into_iter().filter(|event| event.is_for(None));
    if is_full { events.map(Passage::of).collect() } else { retell(events) }
}

struct TranscriptBuilder {
    lines: Vec<Line>,
    /// The passes since the last line, each with what was passed.
    passes: Vec<(Faction, &'static str)>,
    seats: usize,
}

impl TranscriptBuilder {
    fn add(&mut self, line: Line) {
        self.fold_passes();
        self.lines.push(line);
    }

    /// Writes a run of passes as one line: `passed: all (nexus); Atreides (ship, move)`.
    fn fold_passes(&mut self) {
        let passes = mem::take(&mut self.passes);
        let who = |run: &[(Faction, &str)]| {
            let mut seats: Vec<_> = run.iter().map(|(seat, _)| *seat).collect();
            seats.dedup();
            let names = listed(&seats);
            seats.sort();
            seats.dedup();
            if seats.len() == self.seats && run.len() == self.seats { "all".to_owned() } else { names }
        };
        let by_kind: Vec<_> = passes.chunk_by(|a, b| a.1 == b.1).map(|run| (who(run), run[0].1)).collect();
        let by_seats = by_kind.chunk_by(|a, b| a.0 == b.0);
        let parts: Vec<_> =
            by_seats.map(|run| format!("{} ({})", run[0].0, listed(run.iter().map(|it| it.1)))).collect();
        if !parts.is_empty() {
            self.lines.push(Line::new(LineKind::Answer, format!("passed: {}", parts.join("; "))));
        }
    }
}
