//! Every request that the page can make, with the type of its reply. `repl/web/src/protocol.ts` is made from this.

use sandtable_core::Faction;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::compose::{ActionDraft, Composition, SuggestionCard};
use crate::id::{WrittenAction, WrittenId};
use crate::layout::{LayoutRequest, LayoutScene};
use crate::learn::{LearnScene, LessonDeed, PackFiles};
use crate::odds::{BestPlayCard, OddsCard};
use crate::replay::Replay;
use crate::rules::{ArticleCard, ChapterCard, WhyCard};
use crate::script::{Completions, RunReport, ScriptAmongFiles, ScriptFault, ScriptNews};
use crate::sheets::Sheets;
use crate::study::{LinkedStudy, OpenedLink, ScriptPurpose, Study, StudyScene, StudyScript, StudyStart};
use crate::table::{NewTable, TableCard, TableDeed, TableId, TableScene};
use crate::typescript::Declarations;
use crate::welcome::Welcome;

/// Declares the requests, and the TypeScript that pairs each with its reply.
macro_rules! calls {
    ($($(#[$doc:meta])* $name:ident { $($field:ident: $type:ty),* } -> $reply:ty;)*) => {
        #[derive(Deserialize, TS)]
        #[serde(deny_unknown_fields)]
        pub(crate) enum PageRequest {
            $($(#[$doc])* $name { $($field: $type),* },)*
        }

        /// A reply of the type that its request has.
        #[derive(Serialize)]
        #[serde(untagged)]
        pub(crate) enum PageReply {
            $($name(Box<$reply>),)*
        }

        pub(crate) fn declare_replies(declarations: &mut Declarations) {
            $(declarations.reply::<$reply>(stringify!($name));)*
        }
    };
}

calls! {
    Welcome {} -> Welcome;

    /// The controls of an action that is being put together, and its quote once it is whole.
    Compose { about: GameSubject, draft: ActionDraft } -> Composition;
    /// What a bot that sees only this seat's view would do, and why.
    Suggest { about: GameSubject } -> SuggestionCard;
    /// The odds of one battle plan, or of the best ones.
    Odds { about: GameSubject, plan: Option<WrittenAction> } -> OddsCard;
    /// The same battle solved for both sides, which takes longer.
    BestPlay { about: GameSubject } -> BestPlayCard;
    Why { about: GameSubject, rule: String } -> WhyCard;
    Search { about: GameSubject, words: String } -> Vec<ArticleCard>;
    Chapters { about: GameSubject } -> Vec<ChapterCard>;
    /// All that the game's variant adds, set out to be read or printed.
    Sheets { about: GameSubject } -> Sheets;
    Replay { about: GameSubject } -> Replay;
    /// The text of a save.
    Save { about: GameSubject } -> String;

    Layout { layout: LayoutRequest } -> LayoutScene;
    Study { study: Study, sight: Option<WrittenId<Faction>>, actor: Option<WrittenId<Faction>> } -> StudyScene;
    StudyScript { study: Study, name: String, purpose: ScriptPurpose } -> StudyScript;
    /// The position that a game has come to, to be laid out further.
    Position { about: GameSubject } -> StudyStart;
    Link { linked: LinkedStudy } -> String;
    OpenLink { link: String } -> OpenedLink;

    NewTable { table: NewTable } -> TableCard;
    /// Nothing, if the scene still has this digest. A server holds the request until it has not.
    Watch { table: TableId, digest: String } -> Option<TableScene>;
    Play { table: TableId, deed: TableDeed } -> TableScene;

    /// `open` is the number of the lesson that the page is showing.
    Learn { pack: Option<PackFiles>, open: Option<usize>, deed: LessonDeed } -> LearnScene;

    Run { script: ScriptAmongFiles } -> RunReport;
    /// The first fault that can be found without running it.
    Proofread { script: ScriptAmongFiles } -> Option<ScriptFault>;
    Complete { earlier: String, typed: String } -> Completions;
    Bundled { path: String } -> String;
    /// A file's bytes, in Base64, as text.
    Decode { bytes: String } -> String;
}

/// The game that a request is about.
#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum GameSubject {
    /// No game, but the printed rules.
    Printed,
    /// No game, but the rules of a variant. With no files, its path is that of a bundled script.
    Variant(ScriptAmongFiles),
    Study {
        study: Study,
        sight: Option<WrittenId<Faction>>,
        actor: Option<WrittenId<Faction>>,
    },
    Table(TableId),
    /// The lesson that is open.
    Lesson,
    /// A game of the script that was run last, or one that its searches found, by its number from 1.
    Run {
        number: usize,
        sight: Option<WrittenId<Faction>>,
    },
}

/// One line of a workbench's answer to a request. Any news comes first, and then a reply or an error.
#[derive(Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AnswerLine {
    News(ScriptNews),
    Reply(#[ts(type = "unknown")] PageReply),
    Error(String),
}

/// A file, by its path among the others.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct TextFile {
    /// With `/` between its folders.
    pub path: String,
    /// All of it.
    pub text: String,
}

/// The file that `sandtable web` was given, for the page to open.
#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Opening {
    /// A script, which is shown and not run.
    Script {
        /// Which of the files it is.
        path: String,
        /// It, and those that it may need.
        files: Vec<TextFile>,
    },
    /// A folder of lessons.
    Pack(PackFiles),
    /// A save or a table.
    Game(TextFile),
}

/// Where the player of one seat of a shared game joins it.
#[derive(Serialize, TS)]
pub struct SeatLink {
    /// The id of the seat.
    pub seat: String,
    /// A whole address, which is that seat's secret.
    pub url: String,
}
