//! Plays a random game against some properties. The games, the shrinking and the scenarios are those of `sandtable check`.
//!
//! ```
//! use sandtable_tests::hunt::{Hunt, Roster};
//! use sandtable_tests::properties;
//!
//! let hunt = Hunt { roster: Roster::Base, variants: &[], properties: properties::ALL, most_actions: Some(10) };
//! if let Some(failure) = hunt.play(7).failure {
//!     panic!("{}", failure.shrunk());
//! }
//! ```

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::fmt;

use sandtable_core::{Dice, Game, Journal, Rule};
pub use sandtable_scripting::lab::hunting::Roster;
use sandtable_scripting::lab::hunting::{FailedGame, PlayedMove, RandomGames, RandomMover, Trial};
use serde_json::{Map, json};

use crate::bundled_variant;
use crate::forbidders::forbidders;
use crate::properties::{self, Breach, CheckedAction, Probe, Property};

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
pub struct Catch {
    /// How many actions were played, passes included.
    pub actions: usize,
    /// Every rule that applied, or that forbade something.
    pub rules: BTreeSet<Rule>,
    /// What ended it early.
    pub failure: Option<Failure>,
}

/// Games of any kind that a roster and some bundled variants allow, with random rulings.
pub(crate) fn random_games(roster: Roster, variants: &[&str]) -> RandomGames {
    let variant = (!variants.is_empty()).then(|| bundled_variant(variants));
    let keys = Map::from_iter(variant.is_some().then(|| ("variant".to_owned(), json!(variants))));
    RandomGames { roster, varies_rulings: true, ..RandomGames::new(keys, variant) }
}

impl Hunt<'_> {
    /// Plays one game. Only the seed, the roster and the variants decide which, so other properties can be tried on the same one.
    pub fn play(&self, seed: u64) -> Catch {
        let mut dice = Dice::new(seed);
        let start = random_games(self.roster, self.variants).draw(&mut dice, &|_| true);
        let mut mover = RandomMover::new(&mut dice);
        let dice = RefCell::new(dice);
        // These say what was under way if there is a panic.
        let checking = Cell::new(None);
        let mut probe = Probe::default();

        let mut forbidding = BTreeSet::new();
        let mut player = |game: &Game, past: &[PlayedMove]| {
            // Choosing only judges actions, so listing the options will meet any panic that it does.
            checking.set(Some(properties::OPTIONS));
            let played = mover.choose(game).filter(|_| self.most_actions.is_none_or(|most| past.len() < most))?;
            forbidding.extend(forbidders(game, &played, past, &mut dice.borrow_mut()));
            checking.set(None);
            Some(played)
        };
        let mut inspect = |before: &Game, journal: &Journal, moves: &[PlayedMove]| {
            if !moves.is_empty() && self.properties.iter().any(|property| property.needs_probe) {
                checking.set(Some(properties::OPTIONS));
                probe = Probe::draw(journal.game(), moves, &mut dice.borrow_mut());
            }
            let breach = self.properties.iter().find_map(|property| {
                checking.set(Some(*property));
                breach_of(*property, &probe, before, journal, moves)
            });
            Vec::from_iter(breach)
        };
        let mut record = Trial { start: &start, plays_on: false }.run(&mut player, &mut inspect);

        record.rules.append(&mut forbidding);
        let failure = record.failures.pop().map(|game| Failure { seed, game, property: checking.get(), probe });
        Catch { actions: record.moves.len(), rules: record.rules, failure }
    }
}

fn breach_of(
    property: Property,
    probe: &Probe,
    before: &Game,
    journal: &Journal,
    moves: &[PlayedMove],
) -> Option<Breach> {
    let played = moves.last()?;
    let events = journal.events_by_action().next().unwrap_or_default();
    (property.check)(&CheckedAction { before, played, events, journal, probe }).err()
}

/// A game that ends in a breach, a panic or a stall. It prints as a report, with its scenario.
#[derive(Clone)]
pub struct Failure {
    /// The seed of the game in which it was found.
    pub seed: u64,
    game: FailedGame,
    /// What was being checked, unless the action itself went wrong.
    property: Option<Property>,
    probe: Probe,
}

impl Failure {
    /// What went wrong.
    pub fn breach(&self) -> &Breach {
        &self.game.breach
    }

    /// The same failure in a game from which no one move or key can be taken.
    #[must_use]
    pub fn shrunk(&self) -> Self {
        let mut least = Self { game: self.game.shrunk(&mut self.inspector(), &|| false), ..self.clone() };
        // What has to be tried is all the evidence that a panic has.
        for index in (0..least.probe.moves.len()).rev() {
            let tried = least.probe.moves.remove(index);
            if !least.game.recurs(&mut least.inspector()) {
                least.probe.moves.insert(index, tried);
            }
        }
        least
    }

    /// Tries the same probe at every step, to find again what it found once.
    fn inspector(&self) -> impl FnMut(&Game, &Journal, &[PlayedMove]) -> Vec<Breach> {
        move |before, journal, moves| {
            let probe = Probe { seats: journal.game().seats(), ..self.probe.clone() };
            Vec::from_iter(self.property.and_then(|property| breach_of(property, &probe, before, journal, moves)))
        }
    }

    /// A test for `sandtable run` that plays up to the failure, and shows it.
    pub fn scenario(&self) -> String {
        let mut game = self.game.clone();
        if game.breach.evidence.is_empty() && self.property.is_some_and(|property| property.needs_probe) {
            let _catalog = game.catalog().in_force();
            let tries = self.probe.moves.iter().map(|tried| format!("\ntry {{ g.fork().act({tried}); }} catch {{}}"));
            game.breach.evidence = format!("for seat in g.seats {{ g.options(seat); }}{}", String::from_iter(tries));
        }
        let comment: String = game.breach.detail.lines().map(|line| format!("// {line}\n")).collect();
        format!("{comment}{}", game.exact_scenario())
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let checking = self.property.map_or_else(String::new, |property| format!(", checking {}", property.name));
        write!(f, "Seed {}{checking}: it should be that {}.\n\n{}", self.seed, self.breach().claim, self.scenario())
    }
}
