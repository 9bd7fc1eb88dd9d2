//! A game as it stands, with its latest steps, as one reader sees it.

use sandtable_core::{Fact, Game, Journal, Named};
use serde::Serialize;
use ts_rs::TS;

use crate::Answer;
use crate::board::{BoardItem, Cast, about, items, knowledge};
use crate::story::{CutStep, Step, StoryLine, Tone, cut};
use crate::vantage::Vantage;

/// The whole past is a request of its own, so that a move costs the same late in a game as early.
const STEPS_SHOWN: usize = 40;

#[derive(Serialize, TS)]
pub(crate) struct GameScene {
    about: Vec<String>,
    cast: Cast,
    turn: u8,
    phase: &'static str,
    items: Vec<BoardItem>,
    /// What the reader remembers or foresees. These have no past to look into.
    knowledge: Vec<BoardItem>,
    /// The items as they were before the fresh steps.
    before: Vec<BoardItem>,
    steps: Vec<Step>,
    /// How many of the last steps are new to the reader.
    fresh: usize,
    /// Who is close to winning.
    threats: Vec<StoryLine>,
}

impl GameScene {
    /// `known` is how many events the reader had seen when it last acted.
    pub(crate) fn of(journal: &Journal, vantage: Vantage, known: usize) -> Answer<GameScene> {
        let game = journal.game();
        let mut steps = cut(vantage.frames(journal)?);
        // Who has passed so far would show who has not, and so who has something to think about.
        steps.pop_if(|last| last.is_only_passes() && vantage != Vantage::Everything);
        let first_fresh = steps.partition_point(|step| step.events_seen <= known).max(1).min(steps.len());
        let items_after = |steps: &[CutStep]| steps.last().map(|step| items(game, &step.facts)).unwrap_or_default();
        let threats = match vantage {
            Vantage::Everything => game.threats(),
            Vantage::Seat(seat) => game.view(seat).threats(),
            Vantage::Public => Vec::new(),
        };
        Ok(GameScene {
            items: items_after(&steps),
            knowledge: knowledge(game, vantage),
            before: items_after(&steps[..first_fresh]),
            steps: steps[steps.len().saturating_sub(STEPS_SHOWN)..].iter().map(CutStep::in_words).collect(),
            fresh: (steps.len() - first_fresh).min(STEPS_SHOWN),
            threats: threats.iter().map(|it| StoryLine::new(Tone::Warning, &it.to_string(), [it.rule])).collect(),
            ..GameScene::still(game, &[])
        })
    }

    /// A table with these facts on it and no past.
    pub(crate) fn still(game: &Game, facts: &[Fact]) -> GameScene {
        let items = items(game, facts);
        GameScene {
            about: about(game),
            cast: Cast::of(game),
            turn: game.turn(),
            phase: game.phase().name(),
            before: items.clone(),
            items,
            knowledge: Vec::new(),
            steps: Vec::new(),
            fresh: 0,
            threats: Vec::new(),
        }
    }
}
