//! A pack of lessons: those built in, or the files in a teacher's folder.

use std::ffi::OsStr;
use std::path::Path;

use sandtable_scripting::lessons::{Lesson, Step};
use sandtable_scripting::{Script, ScriptError, Settings, listed, printable, sentence};

use crate::{Error, storage};

/// Where the bundle keeps its lessons.
const BUNDLED: &str = "lessons/";

pub(super) struct Pack {
    /// What progress is kept under: `bundled`, or the folder's real path.
    pub(super) key: String,
    pub(super) entries: Vec<Entry>,
}

/// One lesson's file, which has been run once to see what is in it.
pub(super) struct Entry {
    /// Its path within the pack, without the extension.
    pub(super) id: String,
    pub(super) script: Script,
    pub(super) outline: Result<Outline, ScriptError>,
}

pub(super) struct Outline {
    title: String,
    pub(super) scenes: usize,
    pub(super) guesses: usize,
    pub(super) goals: usize,
}

impl Pack {
    pub(super) fn bundled(settings: &Settings) -> Result<Pack, Error> {
        let named = |script: Script| Some((script.name().strip_prefix(BUNDLED)?.to_owned(), script));
        Pack::of("bundled".into(), settings.bundle.scripts().filter_map(named).collect(), settings)
    }

    /// The lessons in a folder and below it, or the one in a file.
    pub(super) fn read(path: &Path, settings: &Settings) -> Result<Pack, Error> {
        let real = path.canonicalize().map_err(|error| format!("cannot read {}: {error}", path.display()))?;
        let key = |folder: Option<&Path>| folder.unwrap_or(&real).display().to_string();
        if !real.is_dir() {
            let name = real.file_name().unwrap_or_default().to_string_lossy().into_owned();
            return Pack::of(key(real.parent()), vec![(name, Script::read(path, settings.limits)?)], settings);
        }

        let mut scripts = Vec::new();
        for file in storage::scripts_under(path)? {
            let parts: Vec<_> = file.strip_prefix(path)?.iter().map(OsStr::to_string_lossy).collect();
            scripts.push((parts.join("/"), Script::read(&file, settings.limits)?));
        }
        Pack::of(key(None), scripts, settings)
    }

    fn of(key: String, mut scripts: Vec<(String, Script)>, settings: &Settings) -> Result<Pack, Error> {
        scripts.sort_by_cached_key(|(name, _)| reading_order(name));
        let entry = |(name, script): (String, Script)| {
            let outline = Lesson::load(&script, settings).transpose()?.map(Outline::of);
            Some(Entry { id: name.trim_end_matches(".rhai").to_owned(), script, outline })
        };
        let entries: Vec<_> = scripts.into_iter().filter_map(entry).collect();
        if entries.is_empty() {
            return Err(format!("found no lesson in {key}: a lesson is a .rhai file that calls `lesson`").into());
        }
        Ok(Pack { key, entries })
    }

    /// The lesson with this number, or the only one with these words in its title or its file's name, if any.
    pub(super) fn find(&self, words: &str) -> Result<Option<usize>, String> {
        let count = self.entries.len();
        if let Ok(number) = words.trim_end_matches('.').parse::<usize>() {
            let index = number.checked_sub(1).filter(|index| *index < count);
            return index.map(Some).ok_or_else(|| format!("the lessons run from 1 to {count}"));
        }
        let lower = words.to_lowercase();
        let title = |index: usize| self.entries[index].title().to_lowercase();
        let has_all = |text: String| lower.split_whitespace().all(|word| text.contains(word));
        let mut found: Vec<_> = (0..count).filter(|&index| title(index) == lower).collect();
        if found.is_empty() {
            found.extend((0..count).filter(|&index| has_all(format!("{} {}", title(index), self.entries[index].id))));
        }
        match found[..] {
            [] | [_] => Ok(found.pop()),
            _ => {
                let named = found.iter().map(|&index| format!("{} ({})", index + 1, self.entries[index].title()));
                Err(format!("`{words}` could be lesson {}", listed(named)))
            }
        }
    }
}

/// Sorts each folder and file by the number that its name begins with, so that 10 comes after 9.
fn reading_order(name: &str) -> Vec<(u64, String)> {
    let number = |part: &str| part.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    name.split('/').map(|part| (number(part).unwrap_or(u64::MAX), part.to_lowercase())).collect()
}

impl Entry {
    /// A broken lesson goes by its file's name.
    pub(super) fn title(&self) -> String {
        self.outline.as_ref().map_or_else(|_| printable(&self.id), |outline| outline.title.clone())
    }

    /// Its folder's name as a heading: `2_base_game` gives "Base game".
    pub(super) fn chapter(&self) -> Option<String> {
        let folder = self.id.rsplit_once('/')?.0.replace(['_', '-'], " ");
        Some(printable(&sentence(folder.trim_start_matches(|c: char| c.is_ascii_digit()).trim())))
    }
}

impl Outline {
    fn of(lesson: Lesson) -> Outline {
        let steps = || lesson.scenes.iter().flat_map(|scene| &scene.steps);
        Outline {
            scenes: lesson.scenes.len(),
            guesses: steps().filter(|step| matches!(step, Step::Guess(_))).count(),
            goals: steps().filter(|step| matches!(step, Step::Goal(_))).count(),
            title: lesson.title,
        }
    }
}
