//! Plays a random game against some properties, and turns a breach into the shortest scenario that can be found for it.
//!
//! ```
//! use sandtable_tests::{hunt::Hunt, properties, random::Roster};
//!
//! let hunt = Hunt { roster: Roster::Base, variants: &[], properties: properties::ALL, most_actions: Some(10) };
//! if let Some(failure) = hunt.play(7).failure {
//!     panic!("{}", failure.shrunk());
//! }
//! ```

mod forbidders;
mod panics;
mod replay;
mod scenario;
mod shrink;
mod trial;

use std::collections::BTreeSet;
use std::fmt;

use sandtable_core::{Dice, Rule};

pub(crate) use panics::catching;
use trial::{Probes, Trial};

use crate::properties::{Breach, Property};
use crate::random::{Move, Probe, RandomMover, Roster, Start};

/// Which games to play, and what to check in them.
#[derive(Clone, Copy)]
pub struct Hunt<'a> {
    /// What the games are made of.
    pub roster: Roster,
    /// Files of `scenarios/variants` to stack, by name. Every faction that they add is seated.
    pub variants: &'a [&'a str],
    /// What is checked after every action. A panic or a stall is a failure in any case.
    pub properties: &'a [Property],
    /// Where to leave a game unfinished, passes included.
    pub most_actions: Option<usize>,
}

/// How one game went.
#[derive(Default)]
pub struct Catch {
    /// How many actions were played, passes included.
    pub actions: usize,
    /// Every rule that applied, or that forbade something.
    pub rules: BTreeSet<Rule>,
    /// What ended it early.
    pub failure: Option<Failure>,
}

impl Hunt<'_> {
    /// Plays one game. Only the seed, the roster and the variants decide which, so other properties can be tried on the same one.
    pub fn play(&self, seed: u64) -> Catch {
        let dice = &mut Dice::new(seed);
        let (start, mut player) = (Start::draw(self.roster, self.variants, dice), RandomMover::new(dice));
        let mut allowance = 0..self.most_actions.unwrap_or(usize::MAX);
        let trial = Trial { seed, start: &start, properties: self.properties, probes: Probes::Drawn(dice) };
        trial.run(|game| allowance.next().and_then(|_| player.choose(game)), |_| true)
    }
}

/// A game that ends in a breach, a panic or a stall. It prints as a report, with its scenario.
#[derive(Clone)]
pub struct Failure {
    /// The seed of the game in which it was found.
    pub seed: u64,
    /// What went wrong.
    pub breach: Breach,
    start: Start,
    moves: Vec<Move>,
    /// What was being checked, unless the action itself went wrong.
    property: Option<Property>,
    probe: Probe,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let checking = self.property.map_or_else(String::new, |property| format!(", checking {}", property.name));
        write!(f, "Seed {}{checking}: it should be that {}.\n\n{}", self.seed, self.breach.claim, self.scenario())
    }
}
