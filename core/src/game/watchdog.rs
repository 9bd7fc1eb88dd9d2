//! Telling that a game will never end, and which rules keep it going. Only a variant can do that to a game.

use std::collections::BTreeMap;
use std::fmt;

use super::Game;
use crate::rules::prelude::*;

/// Some thirty times the answers that a busy phase takes, passed windows included.
const MOST_ANSWERS: usize = 10_000;

/// A battle costs its loser every force there, so the printed rules allow only a few in one place in a phase.
const MOST_BATTLES_IN_ONE_PLACE: usize = 40;

/// Watches whoever drives a game without a person's say, and calls a halt when one phase has gone on far too long.
#[derive(Clone, Default)]
pub struct Watchdog {
    phase: (u8, Phase),
    answers: usize,
    battles: Vec<Area>,
    /// There is none until the phase is halfway to a limit.
    evidence: Option<Evidence>,
}

/// The game as it once stood, and each answer since.
type Evidence = (Box<Game>, Vec<(Faction, Action)>);

/// A phase that does not end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Endless {
    /// Its turn.
    pub turn: u8,
    /// The phase.
    pub phase: Phase,
    /// The place in which battle follows battle, if that is how it goes on.
    pub battlefield: Option<Area>,
    /// The variant's rules that apply again and again in it.
    pub rules: Vec<Rule>,
}

impl Watchdog {
    /// Notes an answer that is about to be given.
    #[inline]
    pub fn watch(&mut self, game: &Game, seat: Faction, action: &Action) -> Result<(), Endless> {
        if self.phase != (game.turn(), game.phase()) {
            self.begin_phase(game);
        }
        self.answers += 1;
        if self.answers <= MOST_ANSWERS / 2 && self.evidence.is_none() && action.verb() != Verb::Plan {
            return Ok(());
        }
        self.look_closer(game, seat, action)
    }

    #[cold]
    fn begin_phase(&mut self, game: &Game) {
        self.phase = (game.turn(), game.phase());
        self.answers = 0;
        self.evidence = None;
        self.battles.clear();
    }

    #[cold]
    fn look_closer(&mut self, game: &Game, seat: Faction, action: &Action) -> Result<(), Endless> {
        // A battle is counted at its first plan.
        let is_unplanned = |battle: &&Battle| battle.sides.iter().all(|side| !side.sealed);
        let battle = game.state.public.battle.as_ref().filter(is_unplanned);
        let battlefield = if action.verb() == Verb::Plan { battle.map(|battle| battle.area) } else { None };
        self.battles.extend(battlefield);
        let battles = battlefield.map_or(0, |area| self.battles.iter().filter(|it| **it == area).count());

        if self.answers > MOST_ANSWERS || battles > MOST_BATTLES_IN_ONE_PLACE {
            let battlefield = battlefield.filter(|_| battles > MOST_BATTLES_IN_ONE_PLACE);
            return Err(Endless { turn: game.turn(), phase: game.phase(), battlefield, rules: self.culprits() });
        }
        if self.evidence.is_none() && (self.answers > MOST_ANSWERS / 2 || battles > MOST_BATTLES_IN_ONE_PLACE / 2) {
            self.evidence = Some((Box::new(game.clone()), Vec::new()));
        }
        if let Some((_, answers)) = &mut self.evidence {
            answers.push((seat, action.clone()));
        }
        Ok(())
    }

    /// Whether the phase has taken far more answers than the printed rules lead to.
    pub fn is_uneasy(&self) -> bool {
        self.answers > MOST_ANSWERS / 20
    }

    /// Plays the evidence again with words, to see which of the variant's rules did something more than once in it.
    #[cold]
    fn culprits(&mut self) -> Vec<Rule> {
        let Some((mut game, answers)) = self.evidence.take() else { return Vec::new() };
        let mut deeds: BTreeMap<&str, (Rule, usize)> = BTreeMap::new();
        for (seat, action) in answers {
            for event in game.act_aloud(seat, &action).unwrap_or_default() {
                if event.bearing().is_none() && game.rules.homebrew_of(event.rule).is_some() {
                    deeds.entry(event.rule.id()).or_insert((event.rule, 0)).1 += 1;
                }
            }
        }
        deeds.into_values().filter(|(_, times)| *times > 1).map(|(rule, _)| rule).collect()
    }
}

impl fmt::Display for Endless {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} of turn {} does not end", self.phase, self.turn)?;
        match self.battlefield {
            Some(area) => {
                write!(f, ": there have been {MOST_BATTLES_IN_ONE_PLACE} battles {} {area}", area.preposition())?
            }
            None => write!(f, ": it has taken {MOST_ANSWERS} answers")?,
        }
        match self.rules.as_slice() {
            [] => Ok(()),
            [rule] => write!(f, ", and the rule that keeps it going is {rule}"),
            rules => write!(f, ", and the rules that apply again and again are {}", Listed(rules)),
        }
    }
}

impl std::error::Error for Endless {}
