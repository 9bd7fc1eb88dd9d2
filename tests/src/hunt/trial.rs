//! Plays one game, checking it after every action.

use sandtable_core::{Dice, Game, Journal, Named};

use super::forbidders::forbidders;
use super::{Catch, Failure, catching};
use crate::properties::{self, Breach, CheckedAction, Property, PropertyResult};
use crate::random::{Move, Probe, Start};

/// Several times the longest game, passes included.
const MOST_ACTIONS: usize = 30_000;

pub(super) enum Probes<'a> {
    Drawn(&'a mut Dice),
    /// The same at every step, to find again what it found once.
    Fixed(&'a Probe),
}

pub(super) struct Trial<'a> {
    pub(super) seed: u64,
    pub(super) start: &'a Start,
    pub(super) properties: &'a [Property],
    pub(super) probes: Probes<'a>,
}

/// How far a trial has got. It outlives a panic.
#[derive(Default)]
struct TrialProgress {
    catch: Catch,
    moves: Vec<Move>,
    property: Option<Property>,
    probe: Probe,
}

impl Trial<'_> {
    /// Plays until `player` has no more to play, and checks each action that leads to a game that `is_watched`.
    pub(super) fn run(
        mut self,
        player: impl FnMut(&Game) -> Option<Move>,
        is_watched: impl Fn(&Game) -> bool,
    ) -> Catch {
        let mut progress = TrialProgress::default();
        let breach = catching(|| self.play(&mut progress, player, is_watched)).flatten().err();
        let TrialProgress { catch, moves, property, probe } = progress;
        Catch {
            actions: moves.len(),
            failure: breach.map(|breach| Failure {
                seed: self.seed,
                breach,
                start: self.start.clone(),
                moves,
                property,
                probe,
            }),
            ..catch
        }
    }

    fn play(
        &mut self,
        progress: &mut TrialProgress,
        mut player: impl FnMut(&Game) -> Option<Move>,
        is_watched: impl Fn(&Game) -> bool,
    ) -> PropertyResult {
        let refused = |faults| Breach::new(format!("the start is free of {faults}"), "it is refused");
        let mut journal = Journal::start(&self.start.setup()).map_err(refused)?;
        while progress.moves.len() < MOST_ACTIONS {
            progress.catch.rules.extend(journal.rules_just_applied());
            // Choosing only judges actions, so listing the options will meet any panic that it does.
            progress.property = Some(properties::OPTIONS);
            let Some(played) = player(journal.game()) else { return Ok(()) };
            if let Probes::Drawn(dice) = &mut self.probes {
                progress.catch.rules.extend(forbidders(journal.game(), &played, &progress.moves, dice));
            }
            progress.property = None;
            progress.moves.push(played.clone());
            let before = journal.game().clone();
            let events =
                journal.act(played.seat, &played.action).map_err(|it| stall(&before, &it.to_string()))?.to_vec();
            if is_watched(journal.game()) {
                progress.property = Some(properties::OPTIONS);
                progress.probe = self.probe(journal.game(), &progress.moves);
                let step = CheckedAction {
                    before: &before,
                    played: &played,
                    events: &events,
                    journal: &journal,
                    probe: &progress.probe,
                };
                for property in self.properties {
                    progress.property = Some(*property);
                    (property.check)(&step)?;
                }
            }
        }
        progress.property = None;
        Err(Breach::new("every game ends", format!("this one is still going after {MOST_ACTIONS} actions")))
    }

    fn probe(&mut self, game: &Game, past: &[Move]) -> Probe {
        match &mut self.probes {
            _ if !self.properties.iter().any(|property| property.needs_probe) => Probe::default(),
            Probes::Drawn(dice) => Probe::draw(game, past, dice),
            Probes::Fixed(probe) => Probe { seats: game.seats(), ..probe.clone() },
        }
    }
}

/// A player gives an illegal action only when it finds no legal one.
fn stall(game: &Game, refusal: &str) -> Breach {
    let asked = game.prompts().first().map_or_else(String::new, |it| format!("{} [{}]", it.kind.id(), it.rule));
    Breach::new(format!("the prompt {asked} has an answer, and the one found is accepted"), refusal)
}
