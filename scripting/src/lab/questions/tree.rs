//! The endings of an action as a tree. Each change is told once, under the choice that makes it certain.

use std::collections::HashMap;

use sandtable_core::search::{ChoiceBranch, ChoiceFork, SeatAction, Sequel};
use sandtable_core::{Factions, Game, Listed, PromptKind};

use super::EndingsAnswer;
use super::changes::in_words;
use crate::output::counted;

/// More rows than this are too many to read.
const MOST_ROWS: usize = 160;

/// A tree with more choices than this is not worth putting into words, even though its repeats would be left out.
const MOST_CHOICES_WORDED: usize = 800;

/// Among choices that lead to the same endings, so many are put into words to see whether they are really one.
const MOST_ALIKE_WORDED: usize = 10;

/// How many choices are shown at each fork and how many forks deep, from the most generous down.
const CROPS: [TreeCrop; 6] = [crop(40, 40), crop(10, 40), crop(6, 4), crop(6, 3), crop(4, 3), crop(8, 2)];

#[derive(Clone, Copy)]
struct TreeCrop {
    width: usize,
    depth: usize,
}

const fn crop(width: usize, depth: usize) -> TreeCrop {
    TreeCrop { width, depth }
}

const BY_CHANCE: &str = ", by chance";

/// A row's words, and the ending that it stands for.
type TreeRow = (String, Option<usize>);

/// One choice in words, with all that follows it.
struct WordedBranch {
    choice: String,
    endings: Vec<usize>,
    /// What the choice makes certain.
    changes: Vec<String>,
    next: WordedFork,
}

#[derive(Default)]
struct WordedFork {
    branches: Vec<WordedBranch>,
    not_shown: usize,
}

impl WordedFork {
    /// Whether it tells the same story as another, whichever endings that leads to.
    fn reads_like(&self, other: &WordedFork) -> bool {
        let are_alike = |(one, other): (&WordedBranch, &WordedBranch)| {
            (&one.choice, &one.changes, one.endings.len()) == (&other.choice, &other.changes, other.endings.len())
                && one.next.reads_like(&other.next)
        };
        (self.branches.len(), self.not_shown) == (other.branches.len(), other.not_shown)
            && self.branches.iter().zip(&other.branches).all(are_alike)
    }
}

pub(super) struct EndingTree<'a> {
    answer: &'a EndingsAnswer,
    /// For each fork, the endings that it can lead to, in order.
    reach: Vec<Vec<usize>>,
}

impl<'a> EndingTree<'a> {
    pub(super) fn of(answer: &'a EndingsAnswer) -> EndingTree<'a> {
        let mut tree = EndingTree { answer, reach: Vec::new() };
        // A fork is listed after all those that it leads to.
        for fork in &answer.exploration.forks {
            let mut endings: Vec<_> = fork.branches.iter().flat_map(|branch| tree.endings(branch.sequel)).collect();
            endings.sort_unstable();
            endings.dedup();
            tree.reach.push(endings);
        }
        tree
    }

    pub(super) fn rows(&self) -> Vec<TreeRow> {
        let Some(root) = self.answer.exploration.root else { return Vec::new() };
        let always = self.certain_changes(root);
        let by_chance = if self.are_by_chance(&self.endings(root)) { BY_CHANCE } else { "" };
        if let [only] = self.endings(root)[..] {
            return vec![(format!("In the end{by_chance}: {}", in_words(&always)), Some(only))];
        }
        let mut rows = Vec::new();
        for crop in CROPS.into_iter().filter(|crop| self.count_down(root, *crop, MOST_CHOICES_WORDED).is_some()) {
            rows = Vec::from_iter(
                (!always.is_empty()).then(|| (format!("In every ending{by_chance}: {}", in_words(&always)), None)),
            );
            self.add_rows(&self.worded(root, &always, crop), &self.endings(root), 0, &mut Vec::new(), &mut rows);
            if rows.len() <= MOST_ROWS {
                break;
            }
        }
        rows
    }

    fn endings(&self, sequel: Sequel) -> Vec<usize> {
        match sequel {
            Sequel::Ending(ending) => vec![ending],
            Sequel::Fork(fork) => self.reach[fork].clone(),
        }
    }

    /// The changes that all the endings from here have.
    fn certain_changes(&self, sequel: Sequel) -> Vec<&'a String> {
        let (changes, endings) = (self.answer.changes(), self.endings(sequel));
        let is_certain = |change: &&String| endings.iter().all(|ending| changes[*ending].contains(change));
        changes[endings[0]].iter().filter(is_certain).collect()
    }

    /// The next fork at which the choice matters, with its choices. Those that can lead to the same endings are together.
    fn next_fork(&self, sequel: Sequel) -> Option<(&'a ChoiceFork, Vec<Vec<&'a ChoiceBranch>>)> {
        let Sequel::Fork(fork) = sequel else { return None };
        let fork = &self.answer.exploration.forks[fork];
        let mut group_of = HashMap::new();
        let mut groups: Vec<Vec<&ChoiceBranch>> = Vec::new();
        for branch in &fork.branches {
            let group = *group_of.entry(self.endings(branch.sequel)).or_insert(groups.len());
            match groups.get_mut(group) {
                Some(alike) => alike.push(branch),
                None => groups.push(vec![branch]),
            }
        }
        if groups.len() == 1 { self.next_fork(groups[0][0].sequel) } else { Some((fork, groups)) }
    }

    /// What is left of `room` after the choices that would be shown from here, unless they do not fit.
    fn count_down(&self, sequel: Sequel, crop: TreeCrop, mut room: usize) -> Option<usize> {
        let Some((_, groups)) = self.next_fork(sequel).filter(|_| crop.depth > 0) else { return Some(room) };
        for group in groups.iter().take(crop.width) {
            room =
                self.count_down(group[0].sequel, TreeCrop { depth: crop.depth - 1, ..crop }, room.checked_sub(1)?)?;
        }
        Some(room)
    }

    /// The choices from here on. `told` is what is certain already.
    fn worded(&self, sequel: Sequel, told: &[&String], crop: TreeCrop) -> WordedFork {
        let Some((fork, groups)) = self.next_fork(sequel).filter(|_| crop.depth > 0) else {
            return WordedFork::default();
        };
        let game = self.game_at(fork);
        let word = |group: &Vec<&ChoiceBranch>| {
            let sequel = group[0].sequel;
            let certain = self.certain_changes(sequel);
            WordedBranch {
                choice: choices_in_words(&game, fork, group),
                endings: self.endings(sequel),
                changes: certain
                    .iter()
                    .filter(|change| !told.contains(change))
                    .map(|change| (*change).clone())
                    .collect(),
                next: self.worded(sequel, &certain, TreeCrop { depth: crop.depth - 1, ..crop }),
            }
        };
        let branches = groups.iter().take(crop.width).map(word).collect();
        WordedFork { branches, not_shown: groups.len().saturating_sub(crop.width) }
    }

    /// `above` are the endings that the fork can lead to. `shown` has the branches so far that lead to more choices.
    /// Choices that do not depend on each other would otherwise repeat a whole tree under each.
    fn add_rows<'w>(
        &self,
        fork: &'w WordedFork,
        above: &[usize],
        depth: usize,
        shown: &mut Vec<&'w WordedBranch>,
        rows: &mut Vec<TreeRow>,
    ) {
        let indent = "  ".repeat(depth);
        for branch in &fork.branches {
            let WordedBranch { choice, endings, changes, next } = branch;
            let only = Some(endings[0]).filter(|_| endings.len() == 1);
            let by_chance = if self.are_by_chance(endings) && !self.are_by_chance(above) { BY_CHANCE } else { "" };
            rows.push((format!("{indent}- {choice}: {}{by_chance}", numbered(endings)), only));
            if !changes.is_empty() {
                rows.push((format!("{indent}  = {}", in_words(changes)), None));
            }
            if next.branches.is_empty() {
                continue;
            }
            match shown.iter().find(|earlier| earlier.next.reads_like(next)) {
                Some(earlier) if earlier.endings == *endings => {
                    rows.push((format!("{indent}  It goes on as above."), None));
                }
                Some(earlier) => {
                    rows.push((format!("{indent}  It goes on as for {}.", numbered(&earlier.endings)), None))
                }
                None => {
                    self.add_rows(next, endings, depth + 1, shown, rows);
                    shown.push(branch);
                }
            }
        }
        if fork.not_shown > 0 {
            rows.push((format!("{indent}- {}, not shown", counted(fork.not_shown as u64, "more choice")), None));
        }
    }

    fn are_by_chance(&self, endings: &[usize]) -> bool {
        endings.iter().all(|ending| self.answer.exploration.endings[*ending].is_by_chance)
    }

    fn game_at(&self, fork: &ChoiceFork) -> Game {
        let mut game = self.answer.moment.clone();
        for (seat, action) in &fork.answers {
            // Only the words of the choices depend on it, and they are the actions as Rhai if they cannot be quoted.
            _ = game.act(*seat, action);
        }
        game
    }
}

/// `ending 3`, or `endings 1, 2 and 7 to 9`.
fn numbered(endings: &[usize]) -> String {
    /// More runs than this are only counted.
    const MOST_RUNS: usize = 4;
    let run = |run: &[usize]| match *run {
        [first, _, .., last] => vec![format!("{} to {}", first + 1, last + 1)],
        _ => run.iter().map(|ending| (ending + 1).to_string()).collect(),
    };
    let runs: Vec<_> = endings.chunk_by(|one, next| one + 1 == *next).flat_map(run).collect();
    match endings {
        [only] => format!("ending {}", only + 1),
        _ if runs.len() <= MOST_RUNS => format!("endings {}", Listed(&runs)),
        _ => format!("{} endings, the first of them {}", endings.len(), endings[0] + 1),
    }
}

/// The first of some choices that lead to the same endings, and how many others there are.
fn choices_in_words(game: &Game, fork: &ChoiceFork, alike: &[&ChoiceBranch]) -> String {
    let word = |branch: &&ChoiceBranch| match &branch.choice {
        Some(choice) => choice_in_words(game, choice),
        None => passing(game, fork),
    };
    let words: Vec<_> = alike.iter().take(MOST_ALIKE_WORDED).map(word).collect();
    // An action may have two spellings, one with a key that the other leaves out.
    let repeats = words.iter().enumerate().filter(|(index, these)| words[..*index].contains(these)).count();
    match alike.len() - 1 - repeats {
        0 => words[0].clone(),
        others => format!("{} (or {})", words[0], counted(others as u64, "other choice")),
    }
}

pub(super) fn choice_in_words(game: &Game, (seat, action): &SeatAction) -> String {
    let deed = game.quote(*seat, action).map_or_else(|_| action.to_string(), |quote| quote.summary);
    format!("{seat} {deed}")
}

/// Names only those who could have done otherwise.
fn passing(game: &Game, fork: &ChoiceFork) -> String {
    let able: Factions = fork.branches.iter().filter_map(|branch| Some(branch.choice.as_ref()?.0)).collect();
    let (verb, says) = if able.len() == 1 { ("passes", "says") } else { ("pass", "say") };
    match game.prompts().iter().find(|prompt| !prompt.window && able.contains(prompt.seat)) {
        Some(prompt) if prompt.kind == PromptKind::Power => {
            format!("{able} {says} no to \"{}\"", game.rulebook().title(prompt.rule))
        }
        Some(prompt) => format!("{able} {verb} at {}", prompt.kind.in_words()),
        None => format!("{able} {verb}"),
    }
}
