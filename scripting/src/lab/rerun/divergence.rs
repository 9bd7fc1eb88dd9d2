//! The first step at which two runs of a test go different ways.

use std::fmt;

use sandtable_core::Rhai;
use serde::Serialize;

use super::trace::TraceStep;
use crate::lab::ReadingDifference;

/// A skip over several phases can differ in dozens of events, and the first few tell why.
const MOST_SHOWN: usize = 6;

/// The first step that goes otherwise. A step is a call that makes, moves or quotes a game, or prints.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Divergence {
    /// Which of the test's steps it is, counted from 1.
    pub step: usize,
    /// The file that has the call, which may be an imported one. A `print` has none.
    pub file: Option<String>,
    /// The line of the call.
    pub line: Option<usize>,
    /// The text of that line.
    pub call: Option<String>,
    /// What happened only in the first run.
    pub lost: Vec<String>,
    /// What happened only in the second.
    pub gained: Vec<String>,
    /// How the two games then stand apart.
    pub differences: Vec<ReadingDifference>,
}

impl Divergence {
    /// `step` counts from 1.
    pub(super) fn at(step: usize, was: &TraceStep, now: &TraceStep) -> Option<Divergence> {
        let mut lost = only_in(&was.lines, &now.lines);
        let mut gained = only_in(&now.lines, &was.lines);
        if lost.is_empty() && gained.is_empty() && was.lines != now.lines {
            // The same things happened in another order.
            let reordered = was.lines.iter().cloned().zip(now.lines.iter().cloned()).filter(|(was, now)| was != now);
            (lost, gained) = reordered.unzip();
        }
        let differences = match (&was.game, &now.game) {
            (Some(was), Some(now)) => was.differences(now),
            _ => Vec::new(),
        };
        if lost.is_empty() && gained.is_empty() && differences.is_empty() {
            return None;
        }
        let site = now.site.as_ref();
        Some(Divergence {
            step,
            file: site.map(|site| site.file.clone()),
            line: site.map(|site| site.line),
            call: site.map(|site| site.text.trim().to_owned()),
            lost,
            gained,
            differences,
        })
    }
}

fn only_in(lines: &[String], others: &[String]) -> Vec<String> {
    let mut others: Vec<_> = others.iter().collect();
    let mut unmatched = Vec::new();
    for line in lines {
        match others.iter().position(|other| *other == line) {
            Some(index) => _ = others.remove(index),
            None => unmatched.push(line.clone()),
        }
    }
    unmatched
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "parts at step {}", self.step)?;
        match (&self.file, self.line, &self.call) {
            (Some(file), Some(line), Some(call)) => write!(f, ", {file}:{line}: {call:.100}")?,
            _ => f.write_str(", in what is printed")?,
        }
        let apart = |it: &ReadingDifference| format!("{} is {}, not {}", it.reading, Rhai(&it.now), Rhai(&it.was));
        let apart: Vec<_> = self.differences.iter().map(apart).collect();
        for (mark, lines) in [('-', &self.lost), ('+', &self.gained), ('=', &apart)] {
            for line in lines.iter().take(MOST_SHOWN) {
                write!(f, "\n  {mark} {line}")?;
            }
            if lines.len() > MOST_SHOWN {
                write!(f, "\n  {mark} and {} more", lines.len() - MOST_SHOWN)?;
            }
        }
        Ok(())
    }
}
