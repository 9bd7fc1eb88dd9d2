//! What one screen is shown of a game.

use sandtable_core::{Faction, Game, Named, Prompt};
use sandtable_play::wording::situation::occasion;
use sandtable_play::{PlayRequest, SkipSpan};
use sandtable_scripting::listed;
use serde::Serialize;
use sha2::{Digest, Sha256};
use ts_rs::TS;

use super::sitter::{ScreenState, Sitter, StopsLevel};
use super::{OpenTable, Seating};
use crate::Answer;
use crate::compose::Composition;
use crate::id::Id;
use crate::scene::GameScene;
use crate::story::{StoryLine, Tone};
use crate::vantage::Vantage;

#[derive(Serialize, TS)]
pub(crate) struct TableScene {
    seating: Seating,
    scene: GameScene,
    people: Vec<Id<Faction>>,
    /// The level of the bot in each other seat.
    bots: Vec<(Id<Faction>, &'static str)>,
    standing: TableStanding,
    /// For the seat that has the screen. It may have something to play even while it waits.
    composition: Option<Composition>,
    may: TableLiberties,
    stops: StopsLevel,
    stamp: String,
    /// Why the last deed was not done.
    objections: Vec<StoryLine>,
    /// Of all the above but the objections. A screen that watches is sent a scene only when this changes.
    pub(crate) digest: String,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum TableStanding {
    Asked,
    HandOver {
        seat: Id<Faction>,
    },
    /// Everyone at the screen is asked aloud, so that nobody's silence tells anything.
    RollCall {
        occasion: StoryLine,
        seats: Vec<Id<Faction>>,
    },
    Waiting {
        words: String,
    },
    Ended {
        result: StoryLine,
    },
    Failed {
        reason: StoryLine,
    },
}

#[derive(Default, Serialize, TS)]
struct TableLiberties {
    undo: bool,
    skip_turn: bool,
    skip_game: bool,
    bid_up_to: bool,
    /// Take the whole game away as a save.
    save: bool,
}

impl TableScene {
    /// With no sitter, it is what the host of a shared game sees.
    pub(super) fn of(table: &OpenTable, sitter: Option<&Sitter>) -> Answer<TableScene> {
        let journal = table.journal();
        let game = journal.game();
        let holder = sitter.and_then(Sitter::holder).filter(|_| game.victory().is_none());
        let mut may = TableLiberties {
            save: table.is_open_to(sitter.filter(|_| table.id.is_shared()).map(|it| it.session.seats()[0].id())),
            ..TableLiberties::default()
        };
        if let Some(sitter) = sitter {
            let allows = |request| !sitter.session.would_decline(&request);
            may.undo = !table.id.is_shared() && allows(PlayRequest::Undo);
            may.skip_turn = holder.is_some_and(|seat| allows(PlayRequest::Skip(seat, SkipSpan::Turn)));
            may.skip_game = holder.is_some_and(|seat| allows(PlayRequest::Skip(seat, SkipSpan::Game)));
            may.bid_up_to = holder.is_some_and(|seat| allows(PlayRequest::BidUpTo(seat, 1)));
        }
        let (vantage, known) = sitter.map_or((Vantage::Public, usize::MAX), |it| (it.vantage(), it.known()));
        let mut scene = TableScene {
            seating: table.id.seating,
            scene: GameScene::of(journal, vantage, known)?,
            people: game.seats().into_iter().filter(|seat| !table.bots.contains_key(seat)).map(Id).collect(),
            bots: table.bots.iter().map(|(seat, level)| (Id(*seat), level.name())).collect(),
            standing: TableStanding::of(game, sitter.map(|sitter| &sitter.state)),
            composition: holder.map(|seat| Composition::opening(game.view(seat))),
            may,
            stops: sitter.map(|sitter| sitter.stops).unwrap_or_default(),
            stamp: sitter.map(Sitter::stamp).unwrap_or_default(),
            objections: Vec::new(),
            digest: String::new(),
        };
        scene.digest = format!("{:.24x}", Sha256::digest(serde_json::to_vec(&scene).map_err(|it| it.to_string())?));
        Ok(scene)
    }

    pub(crate) fn objecting(self, objections: Vec<StoryLine>) -> TableScene {
        TableScene { objections, ..self }
    }
}

impl TableStanding {
    fn of(game: &Game, state: Option<&ScreenState>) -> TableStanding {
        if let Some(victory) = game.victory() {
            let words = format!("The game is won by {}.", listed(victory.winners));
            return TableStanding::Ended { result: StoryLine::new(Tone::Action, &words, [victory.rule]) };
        }
        match state {
            Some(ScreenState::Asked) => TableStanding::Asked,
            Some(ScreenState::HandOver(seat)) => TableStanding::HandOver { seat: Id(*seat) },
            Some(ScreenState::RollCall(prompts)) => {
                let words = prompts.first().map(|it| occasion(it, game.phase(), game.rulebook())).unwrap_or_default();
                let occasion = StoryLine::new(Tone::Event, &words, prompts.first().map(|prompt| prompt.rule));
                TableStanding::RollCall { occasion, seats: prompts.iter().map(|prompt| Id(prompt.seat)).collect() }
            }
            Some(ScreenState::Failed(reason)) => {
                TableStanding::Failed { reason: StoryLine::new(Tone::Warning, reason, []) }
            }
            Some(ScreenState::Waiting) | None => {
                let prompts = game.prompts();
                // Who has yet to answer a veiled question would show who has a card or a traitor to think about.
                let words = if prompts.iter().any(Prompt::is_veiled) {
                    "Waiting for the other players.".into()
                } else {
                    format!("Waiting for {}.", listed(prompts.iter().map(|prompt| prompt.seat)))
                };
                TableStanding::Waiting { words }
            }
        }
    }
}
