//! Taking a request to the part that answers it.

mod subject;

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use sandtable_core::{Catalog, Journal};
use sandtable_play::completion::RhaiWords;
use sandtable_scripting::{Session, Settings, decode_text, printable, proofread, sentence};
use serde::{Deserialize, Serialize};

use crate::compose::{Composition, SuggestionCard};
use crate::id::WrittenId;
use crate::layout::{LayoutScene, position_of};
use crate::learn::Classroom;
use crate::odds::{BestPlayCard, OddsCard};
use crate::protocol::{AnswerLine, GameSubject, PageReply, PageRequest};
use crate::replay::Replay;
use crate::rules::{self, WhyCard};
use crate::script::{self, Completions, NewsSink, ScriptFault};
use crate::sheets::Sheets;
use crate::study::{OpenedLink, StudyCache, StudyScene, StudyScript, StudyVariant};
use crate::table::OpenTable;
use crate::welcome::Welcome;
use crate::{Answer, Shelf, TableId};

/// What a seat's link entitles its bearer to: that seat of that game, and nothing else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatPass {
    /// The game.
    pub table: TableId,
    /// The id of the seat. It may be a variant's own faction, which only the game knows.
    pub seat: String,
}

/// Answers the page. Of what it holds between requests, only a lesson's place and a script's games are not kept on
/// its shelf or by the page, so it can be stopped at any time and another started.
pub struct Workbench {
    settings: Settings,
    shelf: Box<dyn Shelf>,
    study: StudyCache,
    table: Option<OpenTable>,
    classroom: Option<Classroom>,
    /// The games of the script that was run last.
    last_run: Vec<Journal>,
    /// A game that stands for some rules, with its variant if it has one.
    sample: Option<(Option<StudyVariant>, Journal)>,
    rhai_words: Option<RhaiWords>,
}

impl Workbench {
    /// Scripts run under these settings, and find bundled files in them.
    pub fn new(settings: Settings, shelf: Box<dyn Shelf>) -> Workbench {
        let (study, table, classroom, last_run, sample, rhai_words) = Default::default();
        Workbench { settings, shelf, study, table, classroom, last_run, sample, rhai_words }
    }

    /// Answers one request with one line of JSON: `{"reply": …}` or `{"error": …}`. A script that is being run may
    /// first hand lines of `{"news": …}` to `news`. With no pass, the request is the owner's, who may ask anything.
    pub fn answer(
        &mut self,
        pass: Option<SeatPass>,
        request: &[u8],
        news: impl Fn(String) + Send + Sync + 'static,
    ) -> String {
        Catalog::PRINTED.leave_in_force();
        let news: NewsSink = Arc::new(move |told| news(written(&AnswerLine::News(told))));
        let request =
            serde_json::from_slice(request).map_err(|error| format!("The request cannot be read: {error:.300}."));
        let reply = request.and_then(|request| match &pass {
            Some(pass) if !is_within(pass, &request) => Err("A seat's link cannot do that.".into()),
            _ => self.reply(pass.as_ref().map(|pass| pass.seat.as_str()), request, news),
        });
        written(&reply.map_or_else(|error| AnswerLine::Error(printable(&error)), AnswerLine::Reply))
    }

    fn reply(&mut self, linked: Option<&str>, request: PageRequest, news: NewsSink) -> Answer<PageReply> {
        use PageRequest as Asked;
        Ok(match request {
            Asked::Welcome {} => PageReply::Welcome(Welcome::new(&self.settings).into()),

            Asked::Compose { about, draft } => {
                PageReply::Compose(Composition::of(self.subject(linked, &about)?.view()?, &draft).into())
            }
            Asked::Suggest { about } => {
                PageReply::Suggest(SuggestionCard::of(self.subject(linked, &about)?.view()?)?.into())
            }
            Asked::Odds { about, plan } => {
                let view = self.subject(linked, &about)?.view()?;
                PageReply::Odds(OddsCard::of(view, plan.map(|plan| plan.read()).transpose()?.as_ref())?.into())
            }
            Asked::BestPlay { about } => {
                PageReply::BestPlay(BestPlayCard::of(self.subject(linked, &about)?.view()?)?.into())
            }
            Asked::Why { about, rule } => {
                let subject = self.subject(linked, &about)?;
                let is_a_game = !matches!(about, GameSubject::Printed | GameSubject::Variant(_));
                let seen = is_a_game.then_some((subject.journal, subject.vantage));
                PageReply::Why(WhyCard::of(subject.journal.game(), seen, &rule)?.into())
            }
            Asked::Search { about, words } => {
                PageReply::Search(rules::search(self.subject(linked, &about)?.journal.game(), &words)?.into())
            }
            Asked::Chapters { about } => {
                PageReply::Chapters(rules::chapters(self.subject(linked, &about)?.journal.game()).into())
            }
            Asked::Sheets { about } => {
                PageReply::Sheets(Sheets::of(self.subject(linked, &about)?.journal.game()).into())
            }
            Asked::Replay { about } => {
                let subject = self.subject(linked, &about)?;
                let mut replay = Replay::default();
                replay.add_through(subject.vantage_on_the_past(), 1, "", subject.journal)?;
                PageReply::Replay(replay.into())
            }
            Asked::Save { about } => PageReply::Save(self.subject(linked, &about)?.whole()?.to_json().into()),

            Asked::Layout { layout } => PageReply::Layout(LayoutScene::of(layout, &self.settings)?.into()),
            Asked::Study { study, sight, actor } => {
                let line = self.study.play(&study, &self.settings)?;
                let [sight, actor] = [sight, actor].map(|seat| WrittenId::if_known(seat.as_ref()));
                PageReply::Study(StudyScene::of(&line, sight, actor)?.into())
            }
            Asked::StudyScript { study, name, purpose } => {
                let line = self.study.play(&study, &self.settings)?;
                PageReply::StudyScript(StudyScript::of(&study, &line, &name, &purpose, &self.settings)?.into())
            }
            Asked::Position { about } => PageReply::Position(
                position_of(self.subject(linked, &about)?.at_the_start_of_its_phase()?.game())?.into(),
            ),
            Asked::Link { linked } => PageReply::Link(linked.encoded()?.into()),
            Asked::OpenLink { link } => PageReply::OpenLink(OpenedLink::of(&link)?.into()),

            Asked::NewTable { table } => PageReply::NewTable(table.create(&mut *self.shelf, &self.settings)?.into()),
            Asked::Watch { table, digest } => {
                let scene = self.table(table)?.scene(linked)?;
                PageReply::Watch((scene.digest != digest).then_some(scene).into())
            }
            Asked::Play { table, deed } => {
                let index = self.table(table)?.player(linked)?;
                // If the deed cannot be stored, the table is ahead of its file, and is not put back.
                let mut open = self.table.take().ok_or("No game is open.")?;
                let objections = open.carry_out(index, deed, &mut *self.shelf)?;
                PageReply::Play(self.table.insert(open).scene(linked)?.objecting(objections).into())
            }

            Asked::Learn { pack, open, deed } => {
                let classroom = match self.classroom.take().filter(|open| open.files == pack) {
                    Some(open) => open,
                    None => Classroom::new(pack, &mut *self.shelf, &self.settings)?,
                };
                PageReply::Learn(self.classroom.insert(classroom).carry_out(open, deed)?.into())
            }

            Asked::Run { script } => {
                self.last_run.clear();
                let (report, games) = script::run(&script.script(), &self.settings, news);
                self.last_run = games;
                PageReply::Run(report.into())
            }
            Asked::Proofread { script } => PageReply::Proofread(
                proofread(&script.script(), &self.settings).err().as_ref().map(ScriptFault::of).into(),
            ),
            Asked::Complete { earlier, typed } => {
                let words =
                    self.rhai_words.get_or_insert_with(|| RhaiWords::of(&Session::new(self.settings.clone(), drop)));
                PageReply::Complete(Completions::of(words, &earlier, &typed).into())
            }
            Asked::Bundled { path } => {
                let script =
                    self.settings.bundle.find(&path).ok_or("No script of that name comes with the program.")?;
                PageReply::Bundled(script.text().to_owned().into())
            }
            Asked::Decode { bytes } => {
                let bytes = BASE64_STANDARD.decode(bytes).map_err(sentence)?;
                PageReply::Decode(decode_text(&bytes).map_err(sentence)?.into())
            }
        })
    }

    /// The game of this name, with all that has been stored of it.
    fn table(&mut self, id: TableId) -> Answer<&mut OpenTable> {
        let mut table = match self.table.take().filter(|open| open.id == id) {
            Some(open) => open,
            None => OpenTable::open(id, &mut *self.shelf)?,
        };
        table.journal().game().catalog().leave_in_force();
        table.catch_up()?;
        Ok(self.table.insert(table))
    }
}

/// Whatever is not listed here is refused to a seat, so a new request is the owner's alone until it is added.
fn is_within(pass: &SeatPass, request: &PageRequest) -> bool {
    use PageRequest::{BestPlay, Chapters, Compose, Odds, Play, Replay, Search, Sheets, Suggest, Watch, Welcome, Why};
    match request {
        Welcome {} => true,
        Play { deed: crate::table::TableDeed::Undo, .. } => false,
        Watch { table, .. } | Play { table, .. } => *table == pass.table,
        Compose { about, .. }
        | Suggest { about }
        | Odds { about, .. }
        | BestPlay { about }
        | Why { about, .. }
        | Search { about, .. }
        | Chapters { about }
        | Sheets { about }
        | Replay { about } => matches!(about, GameSubject::Table(table) if *table == pass.table),
        _ => false,
    }
}

fn written(line: &AnswerLine) -> String {
    serde_json::to_string(line).unwrap_or_else(|error| serde_json::json!({ "error": error.to_string() }).to_string())
}
