//! A lesson while its script is still running.

use std::cell::RefCell;

use sandtable_core::Faction;

use super::{LessonStep, Scene, events_since};
use crate::game::GameHandle;

/// The lessons that a script has written, and the one under way.
#[derive(Default)]
pub(crate) struct LessonDraft {
    finished: RefCell<Vec<(String, Vec<Scene>)>>,
    /// `None` outside a lesson.
    scenes: RefCell<Option<Vec<Scene>>>,
    /// The present scene's game.
    game: RefCell<Option<GameHandle>>,
}

impl LessonDraft {
    /// Runs a lesson's body, and returns the scenes that it wrote.
    pub(crate) fn write<T>(&self, body: impl FnOnce() -> T) -> (T, Vec<Scene>) {
        let outer = self.scenes.replace(Some(Vec::new()));
        let result = body();
        self.game.take();
        (result, self.scenes.replace(outer).unwrap_or_default())
    }

    pub(crate) fn finish(&self, title: String, scenes: Vec<Scene>) {
        self.finished.borrow_mut().push((title, scenes));
    }

    pub(super) fn take_finished(&self) -> Vec<(String, Vec<Scene>)> {
        self.finished.take()
    }

    pub(crate) fn open_scene(&self, handle: GameHandle, seat: Faction, text: String) -> Result<(), String> {
        let journal = handle.journal().clone();
        if !journal.game().seats().contains(&seat) {
            return Err(format!("{seat} is not playing"));
        }
        let mut scenes = self.scenes.borrow_mut();
        let scenes = scenes.as_mut().ok_or("a scene belongs inside lesson(title, || { ... })")?;
        scenes.push(Scene { seat, text, start: journal.clone(), end: journal, steps: Vec::new() });
        self.game.replace(Some(handle));
        Ok(())
    }

    /// Has names read and printed as the present scene's game has them.
    pub(crate) fn turn_to_scene(&self) {
        if let Some(handle) = &*self.game.borrow() {
            drop(handle.journal());
        }
    }

    /// The present scene's game and seat. Whatever the script has done to the game meanwhile becomes a step.
    pub(crate) fn catch_up(&self) -> Result<(GameHandle, Faction), String> {
        let scene = self.scenes.borrow().iter().flatten().last().map(|scene| (scene.seat, scene.end.clone()));
        let handle = self.game.borrow().clone();
        let (Some(handle), Some((seat, heard))) = (handle, scene) else {
            return Err("there is no scene yet: call scene(g, seat, text) first".into());
        };
        let events = events_since(&heard, &handle.journal(), seat);
        if !events.is_empty() {
            self.add(LessonStep::Happen(events));
        }
        Ok((handle, seat))
    }

    /// Adds a step, after which the learner has heard of all that has happened.
    pub(crate) fn add(&self, step: LessonStep) {
        if let (Some(scene), Some(handle)) =
            (self.scenes.borrow_mut().iter_mut().flatten().last(), &*self.game.borrow())
        {
            scene.steps.push(step);
            scene.end = handle.journal().clone();
        }
    }
}
