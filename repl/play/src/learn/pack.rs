//! A pack of lessons: those built in, or a teacher's own.

use sandtable_core::{Faction, Named};
use sandtable_scripting::lessons::{Lesson, LessonStep};
use sandtable_scripting::{Script, ScriptError, Settings, listed, printable, sentence};

/// Where the bundle keeps its lessons.
const BUNDLED_FOLDER: &str = "lessons/";

/// Where a pack keeps a lesson for each faction, in a file whose name ends with the faction's id.
const FACTIONS_FOLDER: &str = "playing_a_faction/";

/// Lessons in the order in which they are taken. Each has been run once, to prove it and to see what is in it.
///
/// Like any script, that needs a thread with a stack of [`STACK_SIZE`](sandtable_scripting::STACK_SIZE) if it is to
/// stop a runaway with an error.
///
/// ```
/// use sandtable_play::LessonPack;
/// use sandtable_scripting::{Script, Settings};
///
/// let script = Script::new("fares.rhai", r#"lesson("Fares", || {
///     scene(position(#{ seats: ["emperor", "fremen"] }), "emperor", "The desert costs 2 a force.");
///     guess("And 3 forces?", #{ answer: |g| g.quote("emperor", ship(#{ to: "basin", forces: 3 })), expect: 6 });
/// });"#);
/// let pack = LessonPack::new("my pack".into(), vec![("fares.rhai".into(), script)], &Settings::default());
///
/// assert_eq!(pack.lessons[0].title(), "Fares");
/// assert_eq!(pack.find("fare"), Ok(Some(0)));
/// ```
pub struct LessonPack {
    /// The name that progress is kept under: `bundled`, or such as a folder's path.
    pub key: String,
    /// Its lessons, broken ones included.
    pub lessons: Vec<LessonFile>,
}

/// One lesson's script.
#[non_exhaustive]
pub struct LessonFile {
    /// Its path within the pack, without the extension.
    pub id: String,
    /// Its source.
    pub script: Script,
    /// What is in it, or why it fails its own checks.
    pub outline: Result<LessonOutline, ScriptError>,
}

/// A lesson's title and size.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LessonOutline {
    /// What the teacher called it.
    pub title: String,
    /// How many scenes it has.
    pub scenes: usize,
    /// How many guesses it asks for.
    pub guesses: usize,
    /// How many goals it sets.
    pub goals: usize,
}

impl LessonPack {
    /// The lessons in the bundle of `settings`.
    pub fn bundled(settings: &Settings) -> LessonPack {
        let mut scripts = Vec::new();
        for script in settings.bundle.scripts() {
            if let Some(path) = script.name().strip_prefix(BUNDLED_FOLDER) {
                scripts.push((path.to_owned(), script));
            }
        }
        LessonPack::new("bundled".into(), scripts, settings)
    }

    /// The lessons among `scripts`, each of which comes with its path within the pack, such as `2_base/1_storm.rhai`.
    /// A script with no lesson in it is left out.
    pub fn new(key: String, mut scripts: Vec<(String, Script)>, settings: &Settings) -> LessonPack {
        scripts.sort_by_cached_key(|(path, _)| reading_order(path));
        let mut lessons = Vec::new();
        for (path, script) in scripts {
            let outline = match Lesson::load(&script, settings) {
                Ok(None) => continue,
                Ok(Some(lesson)) => Ok(LessonOutline::of(lesson)),
                Err(error) => Err(error),
            };
            lessons.push(LessonFile { id: path.trim_end_matches(".rhai").to_owned(), script, outline });
        }
        LessonPack { key, lessons }
    }

    /// The index of the lesson with this number, on this faction, or alone with these words in its title or its path.
    ///
    /// It is an error, in words for the learner, if the number is too high or the words fit several lessons.
    pub fn find(&self, words: &str) -> Result<Option<usize>, String> {
        let count = self.lessons.len();
        if let Ok(number) = words.trim_end_matches('.').parse::<usize>() {
            if !(1..=count).contains(&number) {
                return Err(format!("the lessons run from 1 to {count}"));
            }
            return Ok(Some(number - 1));
        }
        // Other lessons may have a faction's name in their titles too.
        if let Ok(faction) = Faction::parse(words.trim_start_matches("the ")) {
            let is_its_own = |it: &LessonFile| it.id.starts_with(FACTIONS_FOLDER) && it.id.ends_with(faction.id());
            if let Some(index) = self.lessons.iter().position(is_its_own) {
                return Ok(Some(index));
            }
        }
        let wanted = words.to_lowercase();
        let mut exact = Vec::new();
        let mut partial = Vec::new();
        for (index, lesson) in self.lessons.iter().enumerate() {
            let title = lesson.title().to_lowercase();
            let searched = format!("{title} {}", lesson.id);
            if title == wanted {
                exact.push(index);
            } else if wanted.split_whitespace().all(|word| searched.contains(word)) {
                partial.push(index);
            }
        }
        let found = if exact.is_empty() { partial } else { exact };
        if found.len() > 1 {
            let named = found.iter().map(|&index| format!("{} ({})", index + 1, self.lessons[index].title()));
            return Err(format!("`{words}` could be lesson {}", listed(named)));
        }
        Ok(found.first().copied())
    }
}

/// Sorts each folder and file by the number that its name begins with, so that 10 comes after 9.
fn reading_order(path: &str) -> Vec<(u64, String)> {
    let number = |part: &str| part.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    path.split('/').map(|part| (number(part).unwrap_or(u64::MAX), part.to_lowercase())).collect()
}

impl LessonFile {
    /// Its title. A broken lesson goes by its path.
    pub fn title(&self) -> String {
        match &self.outline {
            Ok(outline) => outline.title.clone(),
            Err(_) => printable(&self.id),
        }
    }

    /// Its folder's name as a heading: `2_base_game` gives "Base game".
    pub fn chapter(&self) -> Option<String> {
        let folder = self.id.rsplit_once('/')?.0.replace(['_', '-'], " ");
        Some(printable(&sentence(folder.trim_start_matches(|c: char| c.is_ascii_digit()).trim())))
    }
}

impl LessonOutline {
    fn of(lesson: Lesson) -> LessonOutline {
        let steps = || lesson.scenes.iter().flat_map(|scene| &scene.steps);
        LessonOutline {
            scenes: lesson.scenes.len(),
            guesses: steps().filter(|step| matches!(step, LessonStep::Guess(_))).count(),
            goals: steps().filter(|step| matches!(step, LessonStep::Goal(_))).count(),
            title: lesson.title,
        }
    }
}
