//! The transcript of one call: what was done, what was answered for the script, and what came of it.

use std::mem;

use sandtable_core::{Event, Faction, Journal, Named, Verb, What};

use super::lookahead::GivenAnswer;
use crate::output::{Line, LineKind, listed, prompt_subject, sentence};

/// `answers` are those of the journal's last step.
pub(super) fn narrate(answers: &[GivenAnswer], journal: &Journal) -> Vec<Line> {
    let mut story = TranscriptBuilder { lines: Vec::new(), passes: Vec::new(), seats: journal.game().seats().len() };
    let events: Vec<_> = journal.events_by_action().collect();
    for (index, answer) in answers.iter().enumerate() {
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
        for event in events[index].iter().filter(|event| event.is_for(None)) {
            match &event.what {
                What::Passed { .. } if !is_scripted => {}
                // The transfer before it has said as much.
                What::Entered { .. } => {}
                What::Declared { .. } if is_carried_out(event, &events[index..]) => {}
                _ => story.add(line(event)),
            }
        }
    }
    story.fold_passes();
    story.lines
}

/// Whether a declared action went through within the same call, and so need not be told twice.
fn is_carried_out(declaration: &Event, later: &[&[Event]]) -> bool {
    later.iter().copied().flatten().any(|event| event.is_for(None) && event.carries_out(declaration))
}

pub(crate) fn line(event: &Event) -> Line {
    if event.what == What::Began {
        return Line::new(LineKind::Scene, event.to_string());
    }
    let secret = event.audience.map(|seats| format!(" (known to {})", listed(seats.iter()))).unwrap_or_default();
    let text = format!("{event}{secret}");
    // A term is worded to stand inside a sum, but here it begins a line.
    let text = if matches!(event.what, What::Term { .. }) { sentence(text) } else { text };
    Line::new(LineKind::Event, text).citing(event.rule)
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
