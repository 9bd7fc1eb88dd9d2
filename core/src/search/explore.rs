//! Every way in which an action can end.

use std::collections::HashMap;

use super::fingerprint::{Fingerprint, Fingerprinter};
use super::oddness::Oddness;
use super::repertoire::Repertoire;
use super::trail::{Trail, TrailPoint, WalkEnd};
use super::usual::{OtherSeats, UsualPlay};
use super::{MOST_CHOICES, Patience, SeatAction, is_halted};
use crate::bots::Stall;
use crate::catalog::Factions;
use crate::game::{Episode, Game};
use crate::state::{Action, ModuleDecks};

/// A question for [`Exploring::run`]. Nobody bribes, promises spice or plays Truthtrance unless `only` names it.
///
/// ```
/// use sandtable_core::search::Exploring;
/// use sandtable_core::{Action, Card, Faction, Game, Setup, Territory};
///
/// let setup = Setup::position_of([Faction::Guild, Faction::Harkonnen]).with_hand(Faction::Harkonnen, [Card::Karama]);
/// let mut game = Game::start(&setup)?;
/// for seat in game.awaited() {
///     game.act(seat, &Action::pass())?; // nobody interjects as the phase starts
/// }
///
/// // The shipment lands at half price, or the Karama sends it back to be thought over.
/// let shipment = (Faction::Guild, Action::ship(Territory::Basin, 4));
/// let exploration = Exploring::new(&game).run(&game, shipment, &mut |_| true)?;
/// assert_eq!(exploration.endings.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exploring {
    /// The seats whose choices are followed. The rest pass, or give the least answer.
    pub seats: Factions,
    /// Partial actions. If there are any, the seats choose to do nothing else. They still answer what they must.
    pub only: Vec<Action>,
}

/// The endings of an action, and the choices that lead to them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exploration {
    /// Two endings differ in some piece, or in something that the rules remember. In the first, everybody
    /// passes who can.
    pub endings: Vec<ExploredEnding>,
    /// The points at which the ways part.
    pub forks: Vec<ChoiceFork>,
    /// Where the action itself leads, unless the search was stopped before any ending.
    pub root: Option<Sequel>,
    /// How many positions were tried.
    pub searched: u64,
    /// Whether there is no other ending.
    pub is_complete: bool,
}

/// One way in which an action can end.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ExploredEnding {
    /// The game once it has settled.
    pub game: Game,
    /// One way there: the action, and every answer after it.
    pub answers: Vec<SeatAction>,
    /// Whether a card was drawn or something was picked at random on the way.
    pub is_by_chance: bool,
}

/// What a choice leads to, by its index in an [`Exploration`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sequel {
    /// One of the endings, whatever is chosen from then on.
    Ending(usize),
    /// Another choice that matters.
    Fork(usize),
}

/// A rest of the game at which different choices lead different ways.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ChoiceFork {
    /// One way there.
    pub answers: Vec<SeatAction>,
    /// The choices.
    pub branches: Vec<ChoiceBranch>,
}

/// One choice at a fork.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ChoiceBranch {
    /// What is done, unless all who are asked pass.
    pub choice: Option<SeatAction>,
    /// What comes of it.
    pub sequel: Sequel,
}

impl Exploring {
    /// The search stops at so many endings, each of which holds a whole game.
    pub const MOST_ENDINGS: usize = 5_000;

    /// Follows every choice of every seat.
    pub fn new(game: &Game) -> Self {
        Self { seats: game.state.public.seated(), only: Vec::new() }
    }

    /// Does the action now, and follows what comes of it until the game has settled, and any auction that the action is
    /// part of is over. It fails if the action is refused, or if a variant's rule fails or never ends.
    pub fn run(&self, game: &Game, (seat, action): SeatAction, patience: Patience) -> Result<Exploration, Stall> {
        let _catalog = game.catalog().in_force();
        let (mut trail, mut point) = (Trail::of(self.seats), TrailPoint::at(game));
        trail.give(&mut point, seat, action)?;
        let is_an_auction = |episode: &Episode| matches!(episode, Episode::Auction(_));
        let repertoire = Repertoire::new(game, self.seats, &self.only);
        let (endings, forks) = Default::default();
        let mut walk = EndingWalk {
            start: game,
            auction: game.under_way().filter(is_an_auction),
            usual: UsualPlay { repertoire, others: &OtherSeats::Pass },
            trail,
            patience,
            found: Exploration { endings, forks, root: None, searched: 0, is_complete: true },
            sequels: HashMap::new(),
            fingerprinter: Fingerprinter::default(),
            stall: None,
            is_halted: false,
        };
        walk.found.root = walk.follow(point, 0);
        if is_halted(walk.patience) {
            return Ok(Exploration { is_complete: false, ..walk.found });
        }
        walk.stall.map_or(Ok(walk.found), Err)
    }
}

struct EndingWalk<'a, 'p> {
    start: &'a Game,
    auction: Option<Episode>,
    usual: UsualPlay<'a>,
    trail: Trail,
    patience: Patience<'p>,
    found: Exploration,
    /// What each game that has been seen leads to. One that is still being followed leads nowhere new.
    sequels: HashMap<Fingerprint, Option<Sequel>>,
    fingerprinter: Fingerprinter,
    stall: Option<Stall>,
    is_halted: bool,
}

impl EndingWalk<'_, '_> {
    /// What a point leads to. After a halt, that is whatever has been found.
    fn follow(&mut self, point: TrailPoint, depth: usize) -> Option<Sequel> {
        self.go_to_a_choice(point, depth).unwrap_or_else(|end| {
            self.halt(end);
            None
        })
    }

    fn halt(&mut self, end: WalkEnd) {
        self.is_halted = true;
        self.found.is_complete = false;
        if let WalkEnd::Stalled(stall) = end {
            self.stall = Some(stall);
        }
    }

    fn go_to_a_choice(&mut self, mut point: TrailPoint, depth: usize) -> Result<Option<Sequel>, WalkEnd> {
        loop {
            if !(self.patience)(self.found.searched) {
                return Err(WalkEnd::Halted);
            }
            self.found.searched += 1;
            let game = &point.game;
            let is_in_the_auction = self.auction.is_some() && game.under_way() == self.auction;
            if game.is_settled() && !is_in_the_auction {
                return self.ending(*point.game).map(Some);
            }
            if self.usual.repertoire.may_have_a_choice(game) {
                return Ok(self.fork(&point, depth));
            }
            self.usual.go_on(&mut self.trail, &mut point)?;
        }
    }

    /// What the seats have seen of each other's secrets is no part of an ending.
    fn fingerprint(&mut self, game: &Game) -> Fingerprint {
        let mut state = Box::new(game.state.clone());
        state.clear_memories();
        self.fingerprinter.of(state)
    }

    fn ending(&mut self, game: Game) -> Result<Sequel, WalkEnd> {
        let fingerprint = self.fingerprint(&game);
        if let Some(Some(known)) = self.sequels.get(&fingerprint) {
            return Ok(*known);
        }
        if self.found.endings.len() == Exploring::MOST_ENDINGS {
            return Err(WalkEnd::Halted);
        }
        let (was, now) = (&self.start.state.hidden, &game.state.hidden);
        let piles = |it: &ModuleDecks| (it.skills, it.nexus, it.hiereg, it.smuggler);
        let is_drawn =
            was.deck != now.deck || was.spice_deck != now.spice_deck || piles(&was.modules) != piles(&now.modules);
        let is_by_chance = was.chance != now.chance || is_drawn;
        let sequel = Sequel::Ending(self.found.endings.len());
        self.found.endings.push(ExploredEnding { game, answers: self.trail.answers.clone(), is_by_chance });
        self.sequels.insert(fingerprint, Some(sequel));
        Ok(sequel)
    }

    fn fork(&mut self, point: &TrailPoint, depth: usize) -> Option<Sequel> {
        let fingerprint = self.fingerprint(&point.game);
        if let Some(known) = self.sequels.get(&fingerprint) {
            return *known;
        }
        if depth == MOST_CHOICES {
            self.found.is_complete = false;
            return None;
        }
        self.sequels.insert(fingerprint, None);
        let answers = self.trail.answers.clone();
        let branches = self.branches(point, depth);
        let sequel = match branches.first() {
            Some(first) if branches.iter().any(|branch| branch.sequel != first.sequel) => {
                self.found.forks.push(ChoiceFork { answers, branches });
                Some(Sequel::Fork(self.found.forks.len() - 1))
            }
            first => first.map(|branch| branch.sequel),
        };
        self.sequels.insert(fingerprint, sequel);
        sequel
    }

    /// Follows the usual answer, and then each of the others.
    fn branches(&mut self, point: &TrailPoint, depth: usize) -> Vec<ChoiceBranch> {
        let alternatives = self.usual.repertoire.alternatives(&point.game, Oddness::MAX);
        self.found.is_complete &= alternatives.is_whole;
        let answers = self.trail.answers.len();
        let mut branches: Vec<ChoiceBranch> = Vec::new();
        let mut usual_choice = None;
        for choice in [None].into_iter().chain(alternatives.each.into_iter().map(|(choice, _)| Some(choice))) {
            if self.is_halted {
                break;
            }
            let mut next = point.clone();
            self.trail.rewind(answers);
            let given = match &choice {
                None => self.usual.go_on(&mut self.trail, &mut next),
                Some(_) if choice == usual_choice => continue,
                Some((seat, action)) => self.trail.give(&mut next, *seat, action.clone()),
            };
            if let Err(stall) = given {
                self.halt(stall.into());
                break;
            }
            let choice = choice.or_else(|| {
                usual_choice = self.trail.answers.last().filter(|(_, action)| *action != Action::pass()).cloned();
                usual_choice.clone()
            });
            branches.extend(self.follow(next, depth + 1).map(|sequel| ChoiceBranch { choice, sequel }));
        }
        branches
    }
}
