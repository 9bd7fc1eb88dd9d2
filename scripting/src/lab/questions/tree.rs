//! The endings of an action as a tree. Each change is told once, under the choice that makes it certain.

use std::collections::HashMap;

use sandtable_core::search::{ChoiceBranch, ChoiceFork, SeatAction, Sequel};
use sandtable_core::{Factions, Game};

use super::EndingsAnswer;
use crate::output::{counted, sentence};

/// More choices than this are too many to read.
const MOST_CHOICES_SHOWN: usize = 80;

/// How many choices are shown at each fork and how many forks deep, from the most generous down.
const CROPS: [TreeCrop; 6] = [crop(80, 80), crop(12, 80), crop(6, 5), crop(6, 3), crop(4, 3), crop(8, 2)];

#[derive(Clone, Copy)]
struct TreeCrop {
    width: usize,
    depth: usize,
}

const fn crop(width: usize, depth: usize) -> TreeCrop {
    TreeCrop { width, depth }
}

/// A row's words, and the ending that it stands for.
type TreeRow = (String, Option<usize>);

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
        let is_readable = |crop: &TreeCrop| self.count_down(root, *crop, MOST_CHOICES_SHOWN).is_some();
        let crop = CROPS.into_iter().find(is_readable).unwrap_or(CROPS[CROPS.len() - 1]);
        let always = self.certain_changes(root);
        let mut rows = Vec::new();
        match self.endings(root)[..] {
            [only] => rows.push((format!("In the end{}: {}", self.by_chance(only), in_words(&always)), Some(only))),
            _ if always.is_empty() => {}
            _ => rows.push((format!("In every ending: {}", in_words(&always)), None)),
        }
        self.add_branches(root, &always, crop, 0, &mut rows);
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

    fn add_branches(&self, sequel: Sequel, told: &[&String], crop: TreeCrop, depth: usize, rows: &mut Vec<TreeRow>) {
        let Some((fork, groups)) = self.next_fork(sequel).filter(|_| depth < crop.depth) else { return };
        let (indent, game) = ("  ".repeat(depth), self.game_at(fork));
        for group in groups.iter().take(crop.width) {
            let ChoiceBranch { choice, sequel, .. } = group[0];
            let choice = choice.as_ref().map_or_else(|| passing(&game, fork), |choice| choice_in_words(&game, choice));
            let alike = match group.len() - 1 {
                0 => String::new(),
                others => format!(", or {} like it", counted(others as u64, "other choice")),
            };
            let (outcome, ending) = match self.endings(*sequel)[..] {
                [ending] => (format!("ending {}{}", ending + 1, self.by_chance(ending)), Some(ending)),
                ref several => (counted(several.len() as u64, "ending"), None),
            };
            rows.push((format!("{indent}- {choice}{alike}: {outcome}"), ending));

            let certain = self.certain_changes(*sequel);
            let new: Vec<_> = certain.iter().copied().filter(|change| !told.contains(change)).collect();
            if !new.is_empty() {
                rows.push((format!("{indent}  = {}", sentence(in_words(&new))), None));
            }
            self.add_branches(*sequel, &certain, crop, depth + 1, rows);
        }
        if groups.len() > crop.width {
            let more = counted((groups.len() - crop.width) as u64, "more choice");
            rows.push((format!("{indent}- {more}, not shown"), None));
        }
    }

    fn by_chance(&self, ending: usize) -> &'static str {
        if self.answer.exploration.endings[ending].is_by_chance { ", by chance" } else { "" }
    }

    fn game_at(&self, fork: &ChoiceFork) -> Game {
        let mut game = self.answer.moment.clone();
        for (seat, action) in &fork.answers {
            game.act(*seat, action).expect("the search has played these");
        }
        game
    }
}

fn in_words(changes: &[&String]) -> String {
    match changes {
        [] => "nothing on the table has changed.".into(),
        _ => format!("{}.", changes.iter().map(|change| change.as_str()).collect::<Vec<_>>().join("; ")),
    }
}

pub(super) fn choice_in_words(game: &Game, (seat, action): &SeatAction) -> String {
    let deed = game.quote(*seat, action).map_or_else(|_| action.to_string(), |quote| quote.summary);
    format!("{seat} {deed}")
}

/// Names only those who could have done otherwise.
fn passing(game: &Game, fork: &ChoiceFork) -> String {
    let able: Factions = fork.branches.iter().filter_map(|branch| Some(branch.choice.as_ref()?.0)).collect();
    let verb = if able.len() == 1 { "passes" } else { "pass" };
    match game.prompts().first().filter(|prompt| !prompt.window && able.contains(prompt.seat)) {
        Some(prompt) => format!("{able} {verb} on \"{}\"", game.rulebook().title(prompt.rule)),
        None => format!("{able} {verb}"),
    }
}
