//! Learning by typed requests.

use std::cell::RefCell;
use std::rc::Rc;

use sandtable_core::{Action, Faction, Territory, Verb};
use sandtable_play::LearnRequest::{
    Act, Contents, GoOn, Guess, Hint, Options, Quote, Restart, Retry, Show, Start, Undo,
};
use sandtable_play::{
    LearnObjection, LearnSession, LearnUpdate, LearnerProgress, LessonStatus, MemoryProgressStore, PackProgress,
    ProgressStore, StoreError,
};
use sandtable_scripting::Settings;

use crate::reserves_pack;

fn session_with<P: ProgressStore>(store: P) -> LearnSession<P> {
    let pack = reserves_pack();
    let progress = LearnerProgress::open(store, &pack);
    LearnSession::new(pack, progress, Settings::default())
}

/// A session at the lesson's goal: 12 forces in Arrakeen, where there are 7, with Caladan's 8 kept at 6 or more.
fn at_the_goal() -> LearnSession<MemoryProgressStore> {
    let mut session = session_with(MemoryProgressStore::default());
    for request in [Start(0), Show, GoOn, Show, GoOn] {
        session.handle(request);
    }
    session
}

fn status(session: &mut LearnSession<impl ProgressStore>) -> LessonStatus {
    let LearnUpdate::Contents(contents) = &session.handle(Contents)[0] else { panic!() };
    contents.lessons[0].status
}

fn ship(forces: u8) -> Action {
    Action::ship(Territory::Arrakeen, forces)
}

#[track_caller]
fn assert_declined(updates: Vec<LearnUpdate>, expected: LearnObjection) {
    assert!(matches!(updates[0], LearnUpdate::Declined(objection) if objection == expected), "{updates:?}");
}

#[test]
fn a_whole_lesson_is_taken() {
    let mut session = session_with(MemoryProgressStore::default());
    let updates = session.handle(Start(0));
    let [LearnUpdate::SceneOpened(scene), LearnUpdate::GuessAsked { choices, .. }] = &updates[..] else { panic!() };
    assert_eq!((scene.part, scene.parts, scene.seat), (1, 3, Faction::Atreides));
    assert_eq!(choices, &["high", "low"]);

    // 10 less 4 is 6, which is Caladan's threshold.
    let updates = session.handle(Guess("low".into()));
    let [LearnUpdate::Revealed(verdict), LearnUpdate::Said(_), LearnUpdate::Paused] = &updates[..] else { panic!() };
    assert_eq!((verdict.guessed.as_deref(), verdict.answer.as_str()), (Some("low"), "high"));
    assert!(!verdict.events.is_empty());

    assert!(matches!(&session.handle(GoOn)[0], LearnUpdate::SceneOpened(scene) if scene.part == 2));
    assert!(matches!(&session.handle(Guess("n".into()))[0], LearnUpdate::Revealed(it) if it.answer == "no"));

    let updates = session.handle(GoOn);
    assert!(matches!(updates[1..], [LearnUpdate::GoalSet { .. }, LearnUpdate::MoveAsked(Some(_))]));
    let LearnUpdate::Options(options) = &session.handle(Options)[0] else { panic!() };
    assert!(options.iter().any(|option| option.action.verb() == Verb::Ship));
    assert!(matches!(&session.handle(Quote(ship(2)))[0], LearnUpdate::Quoted(quote) if quote.cost == 2));
    assert!(matches!(session.handle(Act(ship(2)))[..], [LearnUpdate::Moved(_), LearnUpdate::MoveAsked(_)]));

    let march = Action::move_group(Territory::RimWallWest, Territory::Arrakeen, 3);
    let updates = session.handle(Act(march));
    assert!(matches!(&updates[1], LearnUpdate::GoalMet(needs) if needs.iter().all(|need| need.holds)));
    assert!(matches!(session.handle(GoOn)[..], [LearnUpdate::LessonDone(0), LearnUpdate::LessonAsked(None)]));
    assert_eq!(status(&mut session), LessonStatus::Done);
}

#[test]
fn a_missed_goal_gives_hints_and_can_be_undone_retried_or_shown() {
    let mut session = at_the_goal();
    assert_declined(session.handle(Undo), LearnObjection::NotMovedYet);
    assert!(matches!(session.handle(Act(ship(9)))[..], [LearnUpdate::Refused(_)]));

    let updates = session.handle(Act(ship(5)));
    let [_, LearnUpdate::GoalMissed(needs), LearnUpdate::Said(_), LearnUpdate::RetryAsked] = &updates[..] else {
        panic!("{updates:?}")
    };
    assert_eq!(needs.iter().map(|need| need.holds).collect::<Vec<_>>(), [7 + 5 >= 12, 8 - 5 >= 6]);
    assert_declined(session.handle(Act(ship(1))), LearnObjection::NoOpenQuestion);

    for expected in [1, 2] {
        assert!(matches!(session.handle(Hint)[0], LearnUpdate::Hint { number, count: 2, .. } if number == expected));
    }
    assert_declined(session.handle(Hint), LearnObjection::NoMoreHints);

    assert!(matches!(session.handle(Undo)[..], [LearnUpdate::MoveTakenBack, LearnUpdate::MoveAsked(_)]));
    session.handle(Act(ship(1)));
    assert!(matches!(session.handle(Retry)[..], [LearnUpdate::GoalRestarted(_), LearnUpdate::MoveAsked(_)]));
    assert!(matches!(session.handle(Show)[..2], [LearnUpdate::SolutionShown(_), LearnUpdate::GoalMet(_)]));
}

#[test]
fn a_request_out_of_place_is_declined_and_changes_nothing() {
    let mut session = session_with(MemoryProgressStore::default());
    assert_declined(session.handle(GoOn), LearnObjection::NoOpenLesson);
    assert_declined(session.handle(Start(1)), LearnObjection::NoSuchLesson);

    session.handle(Start(0));
    assert_declined(session.handle(GoOn), LearnObjection::QuestionStillOpen);
    assert_declined(session.handle(Act(ship(1))), LearnObjection::NoOpenQuestion);
    assert_declined(session.handle(Guess("sideways".into())), LearnObjection::UnclearGuess);
    assert!(matches!(session.handle(Guess("1".into()))[0], LearnUpdate::Revealed(_)));
}

/// One store that outlives its sessions.
#[derive(Clone, Default)]
struct KeptProgress(Rc<RefCell<MemoryProgressStore>>);

impl ProgressStore for KeptProgress {
    fn read(&mut self, pack: &str) -> Result<PackProgress, StoreError> {
        self.0.borrow_mut().read(pack)
    }

    fn change(&mut self, pack: &str, change: &dyn Fn(&mut PackProgress)) -> Result<PackProgress, StoreError> {
        self.0.borrow_mut().change(pack, change)
    }
}

#[test]
fn a_later_session_resumes_after_the_last_answered_scene() {
    let store = KeptProgress::default();
    let mut earlier = session_with(store.clone());
    earlier.handle(Start(0));
    earlier.handle(Show);

    let mut later = session_with(store);
    assert_eq!(status(&mut later), LessonStatus::Begun);
    assert!(matches!(&later.handle(Start(0))[0], LearnUpdate::SceneOpened(scene) if scene.part == 2));
    assert!(matches!(&later.handle(Restart)[0], LearnUpdate::SceneOpened(scene) if scene.part == 1));
    assert_eq!(status(&mut later), LessonStatus::New);
}

struct ReadOnlyProgress;

impl ProgressStore for ReadOnlyProgress {
    fn read(&mut self, _: &str) -> Result<PackProgress, StoreError> {
        Ok(PackProgress::default())
    }

    fn change(&mut self, _: &str, _: &dyn Fn(&mut PackProgress)) -> Result<PackProgress, StoreError> {
        Err("it is read-only".into())
    }
}

#[test]
fn a_store_that_fails_is_reported_once_and_stops_no_lesson() {
    let mut session = session_with(ReadOnlyProgress);
    let mut reports = 0;
    for request in [Start(0), Show, GoOn, Show, GoOn, Show, GoOn] {
        reports += session.handle(request).iter().filter(|it| matches!(it, LearnUpdate::ProgressNotKept(_))).count();
    }
    assert_eq!(reports, 1);
    assert_eq!(status(&mut session), LessonStatus::Done);
}
