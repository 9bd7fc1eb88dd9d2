//! How far a learner has come, kept between runs.
//!
//! One JSON file holds every pack's progress, and a spare copy beside it stands in if it is ever damaged. A file that
//! cannot be understood is never overwritten unless it has been copied aside.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use sandtable_scripting::{Limits, read_text};
use serde::{Deserialize, Serialize};

use super::pack::{Entry, Pack};
use crate::{Error, home, output, storage};

/// The version of the file's layout.
const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u64,
    packs: BTreeMap<String, Record>,
}

/// The progress in one pack.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Record {
    /// The lesson last worked on.
    last: Option<String>,
    lessons: BTreeMap<String, Mark>,
}

/// The progress in one lesson.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Mark {
    /// Whether it has ever been finished.
    pub(super) done: bool,
    /// How many scenes of the present time through are finished.
    pub(super) scene: usize,
}

pub(super) struct Progress {
    /// Where it is kept, or why it cannot be.
    file: Result<PathBuf, String>,
    pack: String,
    record: Record,
}

impl Progress {
    /// The progress in one pack. Trouble with the file is reported, but stops no lesson.
    pub(super) fn open(file: Option<PathBuf>, pack: &str) -> Progress {
        let read = || -> Result<_, Error> {
            let file = file.map_or_else(|| home::path("progress.json"), Ok);
            let file = file.map_err(|error| format!("{error}; name a file with --progress"))?;
            Ok((load(&file)?.packs.remove(pack).unwrap_or_default(), Ok(file)))
        };
        let (record, file) = read().unwrap_or_else(|error| (Record::default(), Err(give_up(&error))));
        Progress { file, pack: pack.to_owned(), record }
    }

    /// A lesson that has lost scenes since is begun again.
    pub(super) fn mark(&self, entry: &Entry) -> Mark {
        let mark = self.record.lessons.get(&entry.id).copied().unwrap_or_default();
        let is_there = entry.outline.as_ref().is_ok_and(|outline| mark.scene < outline.scenes);
        Mark { scene: if is_there { mark.scene } else { 0 }, ..mark }
    }

    /// The lesson to go on with: the one last worked on, or the first after it that is still to do.
    pub(super) fn next(&self, pack: &Pack) -> Option<usize> {
        let last = pack.entries.iter().position(|entry| Some(&entry.id) == self.record.last.as_ref());
        let is_to_do = |&index: &usize| {
            let (entry, mark) = (&pack.entries[index], self.mark(&pack.entries[index]));
            entry.outline.is_ok() && (!mark.done || (mark.scene > 0 && last == Some(index)))
        };
        (last.unwrap_or(0)..pack.entries.len()).chain(0..last.unwrap_or(0)).find(is_to_do)
    }

    /// Notes where the learner is in a lesson. Having finished it once is never forgotten.
    pub(super) fn note(&mut self, entry: &Entry, mark: Mark) {
        let change = |record: &mut Record| {
            let kept = record.lessons.entry(entry.id.clone()).or_default();
            *kept = Mark { done: kept.done || mark.done, ..mark };
            record.last = Some(entry.id.clone());
        };
        change(&mut self.record);
        if self.file.is_ok()
            && let Err(error) = self.store(change)
        {
            self.file = Err(give_up(&error));
        }
    }

    pub(super) fn reset(&mut self) -> Result<(), Error> {
        self.store(|record| *record = Record::default())
    }

    /// Changes the file as it is now, since another terminal may have written to it.
    fn store(&mut self, change: impl Fn(&mut Record)) -> Result<(), Error> {
        let file = self.file.as_ref().map_err(String::as_str)?;
        let lock = || {
            file.parent().map(fs::create_dir_all).transpose()?;
            let lock = File::options().create(true).append(true).read(true).open(file.with_added_extension("lock"))?;
            lock.lock().map(|()| lock)
        };
        let _lock = lock().map_err(|error| format!("cannot write {}: {error}", file.display()))?;

        let mut stored = load(file)?;
        let record = stored.packs.entry(self.pack.clone()).or_default();
        change(record);
        self.record = record.clone();
        let text = serde_json::to_string_pretty(&stored)?;
        storage::write(&spare(file), &text)?;
        storage::write(file, &text)
    }
}

/// Says that nothing more will be stored, and returns the reason.
fn give_up(error: &Error) -> String {
    output::complain(format_args!("your progress will not be kept: {error}"));
    error.to_string()
}

fn spare(file: &Path) -> PathBuf {
    file.with_added_extension("spare")
}

/// What is stored. A damaged file is copied aside, and restored from the spare.
fn load(file: &Path) -> Result<Stored, Error> {
    if !file.exists() {
        return Ok(Stored { format: FORMAT, packs: BTreeMap::new() });
    }
    let damage = match parse(file) {
        Ok(stored) => return Ok(stored),
        Err(Unreadable::Newer) => return Err(format!("{} is from a newer sandtable", file.display()).into()),
        Err(Unreadable::Damaged(damage)) => damage,
    };
    let Ok(stored) = parse(&spare(file)) else {
        return Err(format!("{damage}; move the file away to start afresh").into());
    };
    let mut names = (1..).map(|number| file.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::copy(file, &aside).map_err(|error| format!("{damage}; it cannot be copied aside: {error}"))?;
    storage::write(file, &serde_json::to_string_pretty(&stored)?)?;
    output::complain(format_args!(
        "{damage}. Your progress is restored from its spare copy, and the damaged file is now {}",
        aside.display()
    ));
    Ok(stored)
}

enum Unreadable {
    Newer,
    Damaged(String),
}

fn parse(file: &Path) -> Result<Stored, Unreadable> {
    let text = read_text(file, Limits::default()).map_err(|error| Unreadable::Damaged(error.to_string()))?;
    let damaged = |error| Unreadable::Damaged(format!("{} cannot be read as progress: {error}", file.display()));
    let json: serde_json::Value = serde_json::from_str(&text).map_err(damaged)?;
    if json["format"].as_u64() > Some(FORMAT) {
        return Err(Unreadable::Newer);
    }
    serde_json::from_value(json).map_err(damaged)
}
