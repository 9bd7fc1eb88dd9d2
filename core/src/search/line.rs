//! A line of play as people write it: the actions, without the passes that come between them.

use std::fmt;

use super::SeatAction;
use crate::catalog::{Faction, Named, Phase, Verb};
use crate::game::{Game, Watchdog};
use crate::rules::Refusal;
use crate::state::Action;

/// Some steps, each of which is taken as soon as it is allowed. Every question before it gets its default answer.
///
/// ```
/// use sandtable_core::search::{LineOfPlay, LineStep};
/// use sandtable_core::{Action, Faction, Game, Phase, Setup, Territory};
///
/// let mut game = Game::start(&Setup::position_of([Faction::Atreides, Faction::Harkonnen]))?;
/// let shipment = LineStep::Act(Faction::Harkonnen, Action::ship(Territory::Carthag, 3));
/// let line = LineOfPlay(vec![LineStep::Until(3, Phase::Shipment), shipment]);
/// for (seat, action) in line.answers(&game)? {
///     game.act(seat, &action)?;
/// }
/// assert_eq!((game.turn(), game.forces(Faction::Harkonnen, Territory::Carthag.into()).total()), (3, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LineOfPlay(pub Vec<LineStep>);

/// One step of a [`LineOfPlay`].
#[derive(Clone, Debug, PartialEq)]
pub enum LineStep {
    /// A seat does something in the phase that the game has come to. A pass answers whatever it is next asked.
    Act(Faction, Action),
    /// The game goes on to the start of a phase of a turn, unless it ends first.
    Until(u8, Phase),
    /// The game goes on to its end.
    UntilTheEnd,
}

/// Why a line cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LineFault {
    /// The index of the step that cannot be taken, or of the last if the game will not settle after it.
    pub step: usize,
    /// The reason.
    pub why: String,
}

impl LineOfPlay {
    /// Every answer that the line stands for in this game. After the last step they go on until the game has settled,
    /// or asks for a battle plan.
    pub fn answers(&self, game: &Game) -> Result<Vec<SeatAction>, LineFault> {
        Ok(self.played(game)?.answers)
    }

    fn played(&self, game: &Game) -> Result<LinePlayer, LineFault> {
        let _catalog = game.catalog().in_force();
        let mut player = LinePlayer { game: game.clone(), answers: Vec::new(), watchdog: Watchdog::default() };
        for (index, step) in self.0.iter().enumerate() {
            player.take(step).map_err(|why| LineFault { step: index, why })?;
        }
        player.settle().map_err(|why| LineFault { step: self.0.len().saturating_sub(1), why })?;
        Ok(player)
    }

    /// A short line that takes `game` to where these answers do, which must be a settled game. It has a pass only where
    /// leaving that out would lead elsewhere. It fails if one of the answers is refused.
    pub fn of_answers(game: &Game, answers: &[SeatAction]) -> Result<Self, Refusal> {
        let (mut line, end) = Self::in_full(game, answers)?;
        let leads_there = |line: &Self| line.played(game).is_ok_and(|player| player.game.state == end.state);
        let bare = Self(line.0.iter().filter(|step| !step.is_a_pass()).cloned().collect());
        if leads_there(&bare) {
            line = bare;
        }
        for index in (0..line.0.len()).rev() {
            // A wait before an action stays, since it tells the reader when that is.
            let is_last_wait = index + 1 == line.0.len() && !matches!(line.0[index], LineStep::Act(..));
            if line.0[index].is_a_pass() || is_last_wait {
                let step = line.0.remove(index);
                if !leads_there(&line) {
                    line.0.insert(index, step);
                }
            }
        }
        Ok(line)
    }

    /// The answers as steps, with a wait in place of the passes that end a phase. Also returns the game at their end.
    fn in_full(game: &Game, answers: &[SeatAction]) -> Result<(Self, Game), Refusal> {
        let (mut steps, mut game) = (Vec::new(), game.clone());
        for (seat, action) in answers {
            let phase = (game.turn(), game.phase());
            game.act(*seat, action)?;
            steps.push(LineStep::Act(*seat, action.clone()));
            let wait = match (game.turn(), game.phase()) {
                _ if game.awaited().is_empty() => LineStep::UntilTheEnd,
                now if now == phase => continue,
                (turn, phase) => LineStep::Until(turn, phase),
            };
            while steps.pop_if(|step| step.is_a_pass() || matches!(step, LineStep::Until(..))).is_some() {}
            steps.push(wait);
        }
        Ok((Self(steps), game))
    }
}

impl LineStep {
    fn is_a_pass(&self) -> bool {
        matches!(self, Self::Act(_, action) if action.verb() == Verb::Pass)
    }
}

struct LinePlayer {
    game: Game,
    answers: Vec<SeatAction>,
    watchdog: Watchdog,
}

impl LinePlayer {
    fn now(&self) -> (u8, Phase) {
        (self.game.turn(), self.game.phase())
    }

    fn take(&mut self, step: &LineStep) -> Result<(), String> {
        match *step {
            LineStep::Act(seat, ref action) => self.act(seat, action),
            LineStep::UntilTheEnd => self.wait_while(|_| true),
            LineStep::Until(turn, phase) => {
                if self.now() > (turn, phase) || (self.now() == (turn, phase) && !self.game.is_at_phase_start()) {
                    return Err(format!("the start of {phase} in turn {turn} is already past"));
                }
                self.wait_while(|player| player.now() < (turn, phase))
            }
        }
    }

    fn act(&mut self, seat: Faction, action: &Action) -> Result<(), String> {
        let phase = self.now();
        let mut most_helpful: Option<Refusal> = None;
        loop {
            let Err(refusal) = self.act_now(seat, action) else { return Ok(()) };
            // A refusal at the action's own moment says more than "not now" does.
            let refusal = match most_helpful.take() {
                Some(earlier) if refusal.is_not_now() || !earlier.is_not_now() => earlier,
                _ => refusal,
            };
            if !self.give_default()? || self.now() != phase {
                return Err(refusal.to_string());
            }
            most_helpful = Some(refusal);
        }
    }

    /// Does the action, after any promise of spice that it needs from the seat's ally, or else does nothing.
    fn act_now(&mut self, seat: Faction, action: &Action) -> Result<(), Refusal> {
        if let Some((ally, pledge)) = self.game.pledge_needed(seat, action) {
            let mut pledged = self.game.clone();
            if pledged.act(ally, &pledge).is_ok() {
                pledged.act(seat, action)?;
                self.game = pledged;
                self.answers.extend([(ally, pledge), (seat, action.clone())]);
                return Ok(());
            }
        }
        self.game.act(seat, action)?;
        self.answers.push((seat, action.clone()));
        Ok(())
    }

    fn wait_while(&mut self, goes_on: impl Fn(&Self) -> bool) -> Result<(), String> {
        while let Some(seat) = self.game.awaited().first().filter(|_| goes_on(self)) {
            if !self.give_default()? {
                return Err(format!("{seat} must make a battle plan first, and the line has none"));
            }
        }
        Ok(())
    }

    fn settle(&mut self) -> Result<(), String> {
        while !self.game.is_settled() && self.give_default()? {}
        Ok(())
    }

    /// Gives the default answer of the first seat that has one, and says whether any has.
    fn give_default(&mut self) -> Result<bool, String> {
        let mut prompts = self.game.prompts().into_iter();
        let Some((seat, action)) = prompts.find_map(|it| Some((it.seat, self.game.view(it.seat).default_answer()?)))
        else {
            return Ok(false);
        };
        self.watchdog.watch(&self.game, seat, &action).map_err(|endless| endless.to_string())?;
        self.game.act(seat, &action).map_err(|refusal| refusal.to_string())?;
        self.answers.push((seat, action));
        Ok(true)
    }
}

/// As the Rhai that makes it. Its game's catalog must be in force.
impl fmt::Display for LineStep {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Act(seat, action) => write!(f, "#{{ seat: {:?}, action: {action} }}", seat.id()),
            Self::Until(turn, phase) => write!(f, "#{{ skip_to: {:?}, turn: {turn} }}", phase.id()),
            Self::UntilTheEnd => f.write_str(r#"#{ skip_to: "end" }"#),
        }
    }
}

/// As the Rhai that makes it, with a row for each step.
impl fmt::Display for LineOfPlay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("[")?;
        for step in &self.0 {
            write!(f, "\n    {step},")?;
        }
        f.write_str(if self.0.is_empty() { "]" } else { "\n]" })
    }
}

impl fmt::Display for LineFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "step {} of the line cannot be taken: {}", self.step + 1, self.why)
    }
}

impl std::error::Error for LineFault {}
