//! Whole games, step by step. The page needs no engine to show them.

use std::collections::{BTreeMap, HashMap};

use sandtable_core::{Faction, Journal, Rule};
use sandtable_scripting::{GameOrigin, Outcome, printable};
use serde::Serialize;
use serde_json::{Value as Json, json};
use ts_rs::TS;

use crate::Answer;
use crate::board::{BoardItem, Cast, Ground, about, items};
use crate::id::Id;
use crate::story::{Step, cut};
use crate::vantage::Vantage;

/// Games as one reader saw them. It holds nothing that the reader did not see.
///
/// Each game is written out as it is added, since the next may have other factions under the same numbers.
#[derive(Serialize, TS)]
pub struct Replay {
    ground: Ground,
    /// Whose sight it is.
    sight: String,
    /// Games refer to these by index, since forks of one game share most of them.
    #[ts(as = "Vec<BoardItem>")]
    items: Vec<Json>,
    #[ts(as = "Vec<Step>")]
    steps: Vec<Json>,
    #[ts(as = "Vec<RuleText>")]
    rules: Vec<Json>,
    #[ts(as = "Vec<ReplayGame>")]
    games: Vec<Json>,
    #[serde(skip)]
    indexes: HashMap<String, usize>,
}

#[derive(Serialize, TS)]
struct RuleText {
    title: String,
    text: String,
}

#[derive(Serialize, TS)]
struct ReplayGame {
    number: usize,
    title: String,
    about: Vec<String>,
    cast: Cast,
    moments: Vec<ReplayMoment>,
    /// The text of each rule that is cited, which a variant may have changed.
    rules: BTreeMap<Id<Rule>, usize>,
}

/// A step, and the items that it took off the table and put on it.
#[derive(Serialize, TS)]
struct ReplayMoment {
    step: usize,
    gone: Vec<usize>,
    come: Vec<usize>,
}

impl Default for Replay {
    fn default() -> Replay {
        let (sight, items, steps, rules, games, indexes) = Default::default();
        Replay { ground: Ground::new(), sight, items, steps, rules, games, indexes }
    }
}

impl Replay {
    /// Adds a game as `seat` saw it or, with none, in full, and returns how many steps it has.
    ///
    /// # Errors
    /// If its record is unsound.
    pub fn add(&mut self, seat: Option<Faction>, number: usize, title: &str, journal: &Journal) -> Answer<usize> {
        self.add_through(Vantage::of(seat), number, title, journal)
    }

    pub(crate) fn add_through(
        &mut self,
        vantage: Vantage,
        number: usize,
        title: &str,
        journal: &Journal,
    ) -> Answer<usize> {
        let game = journal.game();
        let _catalog = game.catalog().in_force();
        self.sight = match vantage {
            Vantage::Everything => "With every secret".into(),
            Vantage::Seat(seat) => format!("Only what {seat} saw"),
            Vantage::Public => "Only what everyone saw".into(),
        };
        let mut steps = cut(vantage.frames(journal)?);
        // As in a scene: the game may still be going on.
        steps.pop_if(|last| last.is_only_passes() && vantage != Vantage::Everything && game.victory().is_none());
        let (mut moments, mut cited) = (Vec::new(), Vec::new());
        let mut before: Vec<(BoardItem, usize)> = Vec::new();
        for step in steps {
            let mut after = Vec::new();
            for item in items(game, &step.facts) {
                let unchanged = before.iter().find(|(earlier, _)| *earlier == item).map(|(_, index)| *index);
                let index = unchanged.unwrap_or_else(|| {
                    cited.extend_from_slice(item.rules());
                    index_in(&mut self.items, &mut self.indexes, &item)
                });
                after.push((item, index));
            }
            let step = step.in_words();
            cited.extend(step.rules());
            let step = index_in(&mut self.steps, &mut self.indexes, step);
            moments.push(ReplayMoment { step, gone: only_in(&before, &after), come: only_in(&after, &before) });
            before = after;
        }
        let (book, mut rules) = (game.rulebook(), BTreeMap::new());
        for rule in cited {
            rules.entry(rule).or_insert_with(|| {
                let text = RuleText { title: printable(&book.title(rule.0)), text: printable(&book.text(rule.0)) };
                index_in(&mut self.rules, &mut self.indexes, text)
            });
        }
        let count = moments.len();
        let game = ReplayGame { number, title: title.into(), about: about(game), cast: Cast::of(game), moments, rules };
        self.games.push(json!(game));
        Ok(count)
    }
}

fn only_in(one: &[(BoardItem, usize)], other: &[(BoardItem, usize)]) -> Vec<usize> {
    one.iter().map(|(_, index)| *index).filter(|index| other.iter().all(|(_, it)| it != index)).collect()
}

/// The index of a value in a list, to which it is added if it is new. `indexes` knows each value by its JSON.
fn index_in(list: &mut Vec<Json>, indexes: &mut HashMap<String, usize>, value: impl Serialize) -> usize {
    let value = json!(value);
    *indexes.entry(value.to_string()).or_insert_with(|| {
        list.push(value);
        list.len() - 1
    })
}

/// What the game of this number, from 1, of a scenario is called. A test's name may give a secret away.
pub fn game_title(outcome: &Outcome, number: usize, names_the_test: bool) -> String {
    let game = &outcome.games[number - 1];
    let test = game.test.as_deref();
    let name = test.filter(|_| names_the_test).map(|name| format!(": {}", printable(name))).unwrap_or_default();
    let origin = match game.origin {
        GameOrigin::Forked => " (a fork)",
        GameOrigin::Loaded => " (loaded)",
        _ => "",
    };
    let has_failed = outcome.tests.iter().any(|it| it.failure.is_some() && Some(it.name.as_str()) == test);
    format!("Game {number}{name}{origin}{}", if has_failed { " (the test failed)" } else { "" })
}
