//! The sandbox: a position, and a line of moves from it that any seat may make.
//!
//! The page keeps the study with all its branches, and sends one line of it with each request.

mod link;
mod moves;
mod script;
mod start;
mod variant;

pub(crate) use link::{LinkedStudy, OpenedLink};
use moves::{PlayedMove, StudyMove};
use sandtable_core::{Faction, Game, Journal, Named, Phase};
use sandtable_scripting::{Settings, sentence};
pub(crate) use script::{ScriptPurpose, StudyScript};
use serde::{Deserialize, Serialize};
pub(crate) use start::{StudyStart, is_a_new_game};
use ts_rs::TS;
pub(crate) use variant::{StudyVariant, VariantStack, compile};

use crate::Answer;
use crate::compose::Composition;
use crate::id::{Id, WrittenId};
use crate::scene::GameScene;
use crate::vantage::Vantage;

const MOST_MOVES: usize = 3000;

#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct Study {
    pub(crate) start: StudyStart,
    pub(crate) line: Vec<StudyMove>,
    /// How many moves of the line have been made. The rest have been taken back.
    at: usize,
}

/// The study that was last asked about. The next request most often shares all but the end of its line.
#[derive(Default)]
pub(crate) struct StudyCache {
    start: Option<StudyStart>,
    /// The start, and then one for each move.
    played: Vec<PlayedMove>,
}

/// A study's line, for as far as it is legal.
pub(crate) struct PlayedLine<'a> {
    played: &'a [PlayedMove],
    at: usize,
    /// Why it goes no further.
    fault: Option<String>,
}

impl StudyCache {
    pub(crate) fn play(&mut self, study: &Study, settings: &Settings) -> Answer<PlayedLine<'_>> {
        if study.line.len() > MOST_MOVES {
            return Err(format!("A line may have at most {MOST_MOVES} moves."));
        }
        if self.start.as_ref() != Some(&study.start) {
            let journal = study.start.journal(settings)?;
            journal.game().catalog().leave_in_force();
            self.played = vec![PlayedMove::opening(journal)];
            self.start = Some(study.start.clone());
        }
        self.played[0].journal().game().catalog().leave_in_force();
        let shared = self.played[1..].iter().zip(&study.line).take_while(|(old, new)| old.made.as_ref() == Some(new));
        let shared = shared.count();
        self.played.truncate(shared + 1);
        let mut fault = None;
        for next in &study.line[shared..] {
            match PlayedMove::after(self.played[self.played.len() - 1].journal(), next) {
                Ok(played) => self.played.push(played),
                Err(reason) => {
                    fault = Some(format!(
                        "Move {} of this line does not fit the position, so the line stops before it. {}",
                        self.played.len(),
                        sentence(reason)
                    ));
                    break;
                }
            }
        }
        Ok(PlayedLine { played: &self.played, at: study.at.min(self.played.len() - 1), fault })
    }
}

impl<'a> PlayedLine<'a> {
    pub(crate) fn journal(&self) -> &'a Journal {
        self.played[self.at].journal()
    }
}

#[derive(Serialize, TS)]
pub(crate) struct StudyScene {
    scene: GameScene,
    /// The words for each move of the line that is legal.
    moves: Vec<MoveLabel>,
    fault: Option<String>,
    /// The seats that have something to decide.
    awaited: Vec<Id<Faction>>,
    /// For the seat that was named or, failing that, the first that is awaited.
    composition: Option<Composition>,
    /// Ways to go on without acting.
    onward: Vec<OnwardMove>,
    skips: Vec<OnwardMove>,
}

#[derive(Serialize, TS)]
struct MoveLabel {
    seat: Option<Id<Faction>>,
    words: String,
}

#[derive(Serialize, TS)]
struct OnwardMove {
    label: String,
    make: StudyMove,
}

impl StudyScene {
    /// `sight` is the seat whose view is shown, if not everything is. Only that seat can then act.
    pub(crate) fn of(line: &PlayedLine, sight: Option<Faction>, actor: Option<Faction>) -> Answer<StudyScene> {
        let journal = line.journal();
        let game = journal.game();
        let vantage = seated_vantage(journal, sight);
        let known = vantage.events_seen(line.played[line.at.saturating_sub(1)].journal());
        let prompts = game.prompts();
        let is_shown = |seat: &Faction| vantage.sees_behind(*seat) && moves::can_act(game, *seat);
        let awaited: Vec<_> =
            prompts.iter().filter(|it| !it.is_veiled() || is_shown(&it.seat)).map(|it| it.seat).collect();
        let actor = match vantage {
            Vantage::Seat(seat) => Some(seat),
            _ => actor.filter(|seat| game.seats().contains(seat)).or(awaited.first().copied()),
        };
        let is_over = game.victory().is_some();

        let mut onward = Vec::new();
        if !is_over && (game.is_at_window() || prompts.iter().all(|prompt| prompt.is_veiled() && prompt.optional)) {
            let label =
                if game.is_at_phase_start() { format!("Begin {}", game.phase()) } else { "Everyone passes".into() };
            onward.push(OnwardMove { label, make: StudyMove::Step });
        }
        if let Some(seat) = actor.filter(|seat| !is_over && !game.is_at_window() && !game.awaited().contains(*seat)) {
            onward.push(OnwardMove {
                label: format!("The others pass until {seat} is asked"),
                make: StudyMove::Until(WrittenId::of(seat)),
            });
        }
        let label = |played: &PlayedMove| MoveLabel { seat: played.seat().map(Id), words: played.words(vantage) };
        Ok(StudyScene {
            scene: GameScene::of(journal, vantage, known)?,
            moves: line.played[1..].iter().map(label).collect(),
            fault: line.fault.clone(),
            awaited: awaited.into_iter().map(Id).collect(),
            composition: actor.filter(|_| !is_over).map(|seat| Composition::opening(game.view(seat))),
            onward,
            skips: if is_over { Vec::new() } else { skips(game) },
        })
    }
}

/// A seat that has left the position has no view, so everything is shown.
pub(crate) fn seated_vantage(journal: &Journal, sight: Option<Faction>) -> Vantage {
    Vantage::of(sight.filter(|seat| journal.game().seats().contains(seat)))
}

/// The start of each phase of the coming round.
fn skips(game: &Game) -> Vec<OnwardMove> {
    let (turn, phase, last_turn) = (game.turn(), game.phase(), game.read().last_turn());
    let phases = || Phase::ALL.iter().copied().filter(|phase| *phase != Phase::Setup);
    let this_turn = phases().filter(|later| *later > phase).map(|later| (later, turn));
    let next_turn = phases().filter(|later| *later <= phase && turn < last_turn).map(|later| (later, turn + 1));
    let skip =
        |(phase, turn)| OnwardMove { label: format!("{phase}, turn {turn}"), make: StudyMove::SkipTo(Id(phase), turn) };
    this_turn.chain(next_turn).map(skip).collect()
}
