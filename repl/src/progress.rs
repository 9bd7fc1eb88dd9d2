//! A bar on the terminal for a long command, or for a script's long calls.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use sandtable_scripting::Line;
use sandtable_scripting::lab::{LabNews, Spectator};

use crate::output;

/// A call that is over sooner shows no bar.
const DELAY: Duration = Duration::from_millis(300);

/// A bar that counts up to `length`. The `words` follow the count, and may hold indicatif's keys, such as `{eta}`.
pub(crate) fn progress_bar(length: u64, words: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {{pos}}/{{len}} {words}"));
    ProgressBar::new(length).with_style(style.expect("the program's own templates are valid"))
}

/// Clones share the bar. Nothing is drawn unless standard error is a terminal.
#[derive(Clone, Default)]
pub(crate) struct ScriptProgress(Arc<Mutex<CallProgress>>);

#[derive(Default)]
struct CallProgress {
    began: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl ScriptProgress {
    pub(crate) fn spectator(&self) -> Spectator {
        let progress = self.clone();
        Spectator { hear: Arc::new(move |news| progress.hear(&news)), lifts_time_limit: false }
    }

    /// Prints each line of a transcript clear of the bar.
    pub(crate) fn transcript(&self) -> impl FnMut(Line) + use<> {
        let progress = self.clone();
        move |line| match &progress.lock().bar {
            Some(bar) => bar.suspend(|| output::show_line(line)),
            None => output::show_line(line),
        }
    }

    fn lock(&self) -> MutexGuard<'_, CallProgress> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn hear(&self, news: &LabNews) {
        let mut call = self.lock();
        match *news {
            LabNews::Progress { unit, done, of } if call.began.get_or_insert_with(Instant::now).elapsed() > DELAY => {
                let bar = call.bar.get_or_insert_with(|| progress_bar(of as u64, "{msg}. Ctrl-C stops."));
                bar.set_message(unit);
                bar.set_length(of as u64);
                bar.set_position(done as u64);
            }
            LabNews::Finished => {
                if let Some(bar) = std::mem::take(&mut *call).bar {
                    bar.finish_and_clear();
                }
            }
            _ => {}
        }
    }
}
