//! Playing and learning the Dune board game, apart from any terminal or page.
//!
//! There are two state machines. A request goes in, updates come out, and nothing blocks or prints.
//!
//! | To | Use | Send it | It answers with | It keeps things in |
//! |---|---|---|---|---|
//! | play | [`PlaySession`] | a [`PlayRequest`] | [`PlayUpdate`]s | a [`TableStore`] |
//! | learn | [`LearnSession`] | a [`LearnRequest`] | [`LearnUpdate`]s | a [`ProgressStore`] |
//!
//! A *driver* is the program around a session. It shows the updates, gets the next request from the user, and owns
//! every file, clock and thread. A driver with buttons and a map sends whole actions and gets quotes, options and
//! events as values. A driver with only a keyboard wraps the session in a conversation from the [`text`] module, which
//! takes typed lines and gives back text. Either can search the rules [`Reference`].

#[doc(hidden)]
pub mod completion;
mod learn;
mod play;
mod reference;
#[doc(hidden)]
pub mod suggestion;
mod table;
pub mod text;
#[doc(hidden)]
pub mod wording;

pub use learn::{
    GoalNeed, GroupRules, GuessVerdict, LearnObjection, LearnRequest, LearnSession, LearnUpdate, LearnerProgress,
    LessonFile, LessonOutline, LessonPack, LessonProgress, LessonRow, LessonStatus, MemoryProgressStore, PackContents,
    PackProgress, ProgressStore, SceneOpening,
};
pub use play::{PlayObjection, PlayOptions, PlayRequest, PlaySession, PlayUpdate, SkipSpan, Stops};
pub use reference::{Article, ArticleKind, ArticleLink, Reference, SearchResults};
pub use table::{BotSeats, MemoryTableStore, SharedTable, StoredGame, Submission, TableError, TableStore};

/// Why a driver's storage failed, in words for the user.
pub type StoreError = Box<dyn std::error::Error + Send + Sync>;
