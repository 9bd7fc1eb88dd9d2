//! Lessons on the map.

mod notes;

use notes::LessonNote;
use sandtable_core::{Faction, Journal};
use sandtable_play::{
    LearnRequest, LearnSession, LearnUpdate, LearnerProgress, LessonPack, LessonStatus, PackContents, PackProgress,
    ProgressStore, SceneOpening, StoreError,
};
use sandtable_scripting::{ScriptFiles, Settings, printable, sentence};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::compose::Composition;
use crate::id::{Id, WrittenAction};
use crate::protocol::TextFile;
use crate::scene::GameScene;
use crate::vantage::Vantage;
use crate::{Answer, Shelf};

/// A teacher's lessons.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct PackFiles {
    /// What its progress is kept under.
    pub key: String,
    /// Its scripts, by their paths within its folder.
    pub files: Vec<TextFile>,
    /// If it is given, only this file is taken as a lesson, and the rest are there to be imported.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub only: Option<String>,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LessonDeed {
    Contents,
    /// The lesson of this number, from 1.
    Start(usize),
    Restart,
    GoOn,
    Guess(String),
    Act(WrittenAction),
    Hint,
    Show,
    Undo,
    Retry,
}

#[derive(Serialize, TS)]
pub(crate) struct LearnScene {
    lessons: Vec<LessonEntry>,
    /// The number of the lesson to take next.
    next: Option<usize>,
    /// What has been said in this part of the lesson or, with none open, how the last one ended.
    notes: Vec<LessonNote>,
    /// How many of the last notes are new.
    fresh: usize,
    lesson: Option<LessonScene>,
}

#[derive(Serialize, TS)]
struct LessonEntry {
    number: usize,
    title: String,
    chapter: Option<String>,
    #[ts(type = r#""new" | "begun" | "done" | "broken""#)]
    status: LessonStatus,
}

#[derive(Serialize, TS)]
struct LessonScene {
    number: usize,
    title: String,
    part: usize,
    parts: usize,
    seat: Id<Faction>,
    scene: GameScene,
    ask: LessonAsk,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum LessonAsk {
    /// With no choices, a number is wanted.
    Guess {
        question: String,
        choices: Vec<String>,
    },
    /// Each need of the goal, and whether it holds.
    Move {
        composition: Box<Composition>,
        needs: Vec<(String, bool)>,
    },
    Retry,
    GoOn,
}

/// The store that a shelf gave, as the sized type that a session needs.
struct ShelvedProgress(Box<dyn ProgressStore>);

impl ProgressStore for ShelvedProgress {
    fn read(&mut self, pack: &str) -> Result<PackProgress, StoreError> {
        self.0.read(pack)
    }

    fn change(&mut self, pack: &str, change: &dyn Fn(&mut PackProgress)) -> Result<PackProgress, StoreError> {
        self.0.change(pack, change)
    }
}

/// A pack of lessons, and the one that is open.
pub(crate) struct Classroom {
    /// The bundled lessons have none.
    pub(crate) files: Option<PackFiles>,
    session: LearnSession<ShelvedProgress>,
    contents: Option<PackContents>,
    opening: Option<SceneOpening>,
    notes: Vec<LessonNote>,
    /// The update that said what is wanted next.
    wanted: Option<LearnUpdate>,
}

impl Classroom {
    pub(crate) fn new(files: Option<PackFiles>, shelf: &mut dyn Shelf, settings: &Settings) -> Answer<Classroom> {
        let pack = match &files {
            None => LessonPack::bundled(settings),
            Some(PackFiles { key, files, only }) => {
                let scripts = ScriptFiles::new(files.iter().map(|file| (file.path.clone(), file.text.clone())));
                let lessons = files.iter().filter(|file| only.as_ref().is_none_or(|only| file.path == *only));
                let scripts = lessons.map(|file| (file.path.clone(), scripts.script(&file.path)));
                LessonPack::new(key.clone(), scripts.collect(), settings)
            }
        };
        if pack.lessons.is_empty() {
            return Err("None of these files has a lesson in it.".into());
        }
        let progress = LearnerProgress::open(ShelvedProgress(shelf.progress()), &pack);
        let session = LearnSession::new(pack, progress, settings.clone());
        Ok(Classroom { files, session, contents: None, opening: None, notes: Vec::new(), wanted: None })
    }

    /// The open lesson's game, and the learner's seat in it.
    pub(crate) fn game(&self) -> Option<(&Journal, Faction)> {
        Some((self.session.journal()?, self.session.view()?.seat()))
    }

    /// `open` is the number of the lesson that the deed is meant for.
    pub(crate) fn carry_out(&mut self, open: Option<usize>, deed: LessonDeed) -> Answer<LearnScene> {
        if let Some(number) = open
            && self.game().is_none()
            && !matches!(deed, LessonDeed::Contents | LessonDeed::Start(_))
        {
            let mut scene = self.carry_out(None, LessonDeed::Start(number))?;
            let text = "The lesson was interrupted, so this part begins again.".into();
            scene.notes.insert(0, LessonNote::Aside { text });
            return Ok(scene);
        }
        if let Some((journal, _)) = self.game() {
            journal.game().catalog().leave_in_force();
        }
        let request = match deed {
            LessonDeed::Contents => LearnRequest::Contents,
            LessonDeed::Start(number) => LearnRequest::Start(number.wrapping_sub(1)),
            LessonDeed::Restart => LearnRequest::Restart,
            LessonDeed::GoOn => LearnRequest::GoOn,
            LessonDeed::Guess(guess) => LearnRequest::Guess(guess),
            LessonDeed::Act(action) => LearnRequest::Act(action.read()?),
            LessonDeed::Hint => LearnRequest::Hint,
            LessonDeed::Show => LearnRequest::Show,
            LessonDeed::Undo => LearnRequest::Undo,
            LessonDeed::Retry => LearnRequest::Retry,
        };
        let known = self.game().map_or(usize::MAX, |(journal, seat)| Vantage::Seat(seat).events_seen(journal));
        if self.session.view().is_none() || request == LearnRequest::Contents {
            self.notes.clear();
        }
        let mut old_notes = self.notes.len();
        let mut has_a_new_game = false;
        for update in self.session.handle(request) {
            if let LearnUpdate::SceneOpened(_) | LearnUpdate::LessonDone(_) | LearnUpdate::Broken(_) = update {
                self.notes.drain(..old_notes);
                (old_notes, has_a_new_game) = (0, true);
            }
            self.take(update);
        }
        let lesson = self.lesson_scene(if has_a_new_game { usize::MAX } else { known })?;
        if lesson.is_none() {
            self.session.handle(LearnRequest::Contents).into_iter().for_each(|update| self.take(update));
        }
        let entry = |row: &sandtable_play::LessonRow| LessonEntry {
            number: row.number,
            title: printable(&row.title),
            chapter: row.chapter.as_deref().map(|chapter| sentence(printable(chapter))),
            status: row.status,
        };
        Ok(LearnScene {
            lessons: self.contents.iter().flat_map(|contents| &contents.lessons).map(entry).collect(),
            next: self.contents.as_ref().and_then(|contents| contents.next),
            notes: self.notes.clone(),
            fresh: self.notes.len() - old_notes,
            lesson,
        })
    }

    fn take(&mut self, update: LearnUpdate) {
        self.notes.extend(LessonNote::all_of(&update, self.session.view(), self.session.pack()));
        // A question stays above its answer. It is asked again after each wrong guess, but is noted once.
        if let LearnUpdate::GuessAsked { question, .. } = &update {
            let note = LessonNote::Task { text: printable(question) };
            if !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
        match update {
            LearnUpdate::Contents(contents) => self.contents = Some(contents),
            LearnUpdate::SceneOpened(opening) => self.opening = Some(opening),
            LearnUpdate::GuessAsked { .. }
            | LearnUpdate::MoveAsked(_)
            | LearnUpdate::RetryAsked
            | LearnUpdate::Paused => {
                self.wanted = Some(update);
            }
            _ => {}
        }
    }

    fn lesson_scene(&self, known: usize) -> Answer<Option<LessonScene>> {
        let Some(((journal, seat), opening)) = self.game().zip(self.opening.as_ref()) else { return Ok(None) };
        let ask = match &self.wanted {
            Some(LearnUpdate::GuessAsked { question, choices }) => {
                LessonAsk::Guess { question: printable(question), choices: choices.clone() }
            }
            Some(LearnUpdate::MoveAsked(_)) => LessonAsk::Move {
                composition: Box::new(Composition::opening(journal.game().view(seat))),
                needs: notes::checklist(self.session.needs().unwrap_or_default()),
            },
            Some(LearnUpdate::RetryAsked) => LessonAsk::Retry,
            _ => LessonAsk::GoOn,
        };
        Ok(Some(LessonScene {
            number: opening.lesson + 1,
            title: printable(&opening.title),
            part: opening.part,
            parts: opening.parts,
            seat: Id(seat),
            scene: GameScene::of(journal, Vantage::Seat(seat), known)?,
            ask,
        }))
    }
}
