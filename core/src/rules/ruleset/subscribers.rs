//! The subscribers to a hook point or a moment, in the order in which they are asked.
//!
//! A book lists them all. Those that a game has, and that care about the faction or card in question, are picked out
//! when the game starts. So a question costs nothing for the subscribers that it does not concern.

use std::ops::Range;

use super::subscriber::{EVERY_SUBJECT, Subject, Subscriber, short};
use crate::catalog::Faction;

/// Where the rows of one list stand among those of the book. It has a row for [`Subject::Any`], one for each subject up
/// to the last that a subscriber singles out, and one for all the rest.
#[derive(Clone, Copy, Default)]
struct ListBounds {
    first_row: u16,
    last_row: u16,
}

impl ListBounds {
    #[inline(always)]
    fn row(self, subject: Subject) -> usize {
        match subject {
            Subject::Any => self.first_row.into(),
            Subject::Nobody => self.last_row.into(),
            Subject::At(index) => {
                let (own, last) = (usize::from(self.first_row) + 1 + index, self.last_row.into());
                std::hint::select_unpredictable(own < last, own, last)
            }
        }
    }
}

/// A list of subscribers for each topic of a question, or for each kind of moment. The lists lie end to end.
pub(crate) struct Subscribers<Action> {
    all: Vec<Subscriber<Action>>,
    /// Empty until the book is closed.
    lists: Vec<ListBounds>,
    /// A copy of the first. Most questions have no other, and are spared a trip to memory.
    first_list: ListBounds,
}

impl<Action> Default for Subscribers<Action> {
    fn default() -> Self {
        Self { all: Vec::new(), lists: Vec::new(), first_list: ListBounds::default() }
    }
}

impl<Action> Subscribers<Action> {
    /// Whether a list has any subscriber of this power.
    pub(super) fn has(&self, list: u16, power: u16) -> bool {
        self.all.iter().any(|it| (it.list, it.power) == (list, power))
    }

    pub(super) fn insert(&mut self, new: Subscriber<Action>) {
        let order = |it: &Subscriber<Action>| (it.list, it.rank, it.power);
        self.all.insert(self.all.partition_point(|old| order(old) <= order(&new)), new);
    }

    /// Adds the rows of each list to those of the book, once every subscriber has been written.
    pub(super) fn close(&mut self, book: &mut SubscriberRows) {
        let mut start = 0;
        for list in self.all.chunk_by(|one, next| one.list == next.list) {
            let singled_out = list.iter().map(|it| it.subjects).filter(|subjects| *subjects != EVERY_SUBJECT);
            let count = (u128::BITS - singled_out.max().unwrap_or(0).leading_zeros()) as usize;
            let first_row = short(book.rows.len());
            for subject in [Subject::Any].into_iter().chain((0..count).map(Subject::At)).chain([Subject::Nobody]) {
                let caring = (start..).zip(list).filter(|(_, it)| it.belongs_in_row(subject));
                book.add_row(caring.map(|(index, it)| RowEntry { index: index as u32, power: it.power }).collect());
            }
            self.lists.resize(list[0].list.into(), ListBounds::default());
            self.lists.push(ListBounds { first_row, last_row: short(book.rows.len() - 1) });
            start += list.len();
        }
        self.first_list = self.lists.first().copied().unwrap_or_default();
    }

    /// Those of one list that are in a game and care about a subject.
    #[inline(always)]
    pub(super) fn picked<'a>(&'a self, list: usize, subject: Subject, game: &'a Selection) -> Picked<'a, Action> {
        let list = if list == 0 { self.first_list } else { self.lists.get(list).copied().unwrap_or_default() };
        let Range { start, end } = game.rows[list.row(subject)];
        Picked { all: &self.all, indexes: game.indexes[start as usize..end as usize].iter() }
    }
}

/// A subscriber in a row.
#[derive(Clone, Copy, PartialEq, Eq)]
struct RowEntry {
    /// Its place among the subscribers to its type of question, or among the reactions.
    index: u32,
    power: u16,
}

/// The rows of every list in a book. A row has the subscribers of one list that care about one subject.
pub(super) struct SubscriberRows {
    /// Where each row stands among the entries. The first is empty, and serves every empty list.
    rows: Vec<Range<u32>>,
    entries: Vec<RowEntry>,
}

impl Default for SubscriberRows {
    fn default() -> Self {
        Self { rows: vec![Range::default()], entries: Vec::new() }
    }
}

impl SubscriberRows {
    /// Most rows are like one of their neighbours, and then the two share their entries.
    fn add_row(&mut self, row: Vec<RowEntry>) {
        let is_alike = |other: &&Range<u32>| self.entries[other.start as usize..other.end as usize] == row;
        match self.rows.iter().rev().take(Faction::COUNT).find(is_alike) {
            Some(alike) => self.rows.push(alike.clone()),
            None => {
                self.rows.push(self.entries.len() as u32..(self.entries.len() + row.len()) as u32);
                self.entries.extend(row);
            }
        }
    }
}

/// The part of a book that one game has.
#[derive(Default)]
pub(super) struct Selection {
    /// For each power, whether the game has all that it needs.
    pub(super) powers: Vec<bool>,
    /// Where each of the book's rows stands among the indexes.
    rows: Vec<Range<u32>>,
    /// The index in each entry of those powers.
    indexes: Vec<u32>,
}

impl Selection {
    pub(super) fn new(powers: Vec<bool>, book: &SubscriberRows) -> Self {
        let mut indexes = vec![0; book.entries.len()];
        let mut kept_before = vec![0; book.entries.len() + 1];
        let mut kept = 0;
        for (entry, kept_so_far) in book.entries.iter().zip(&mut kept_before[1..]) {
            // An entry that the game lacks is overwritten by the next, which is quicker than a branch.
            indexes[kept as usize] = entry.index;
            kept += u32::from(powers[usize::from(entry.power)]);
            *kept_so_far = kept;
        }
        let narrowed = |row: &Range<u32>| kept_before[row.start as usize]..kept_before[row.end as usize];
        Self { rows: book.rows.iter().map(narrowed).collect(), powers, indexes }
    }
}

/// The subscribers that are to be asked, in order.
pub(crate) struct Picked<'a, Action> {
    all: &'a [Subscriber<Action>],
    indexes: std::slice::Iter<'a, u32>,
}

impl<Action> Picked<'_, Action> {
    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.indexes.as_slice().is_empty()
    }
}

impl<'a, Action> Iterator for Picked<'a, Action> {
    type Item = &'a Subscriber<Action>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        self.indexes.next().map(|index| &self.all[*index as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Rule;
    use crate::rules::ruleset::{hooks::Rank, power::Gate, subscriber::Proviso};

    /// Power `n` subscribes with the action `n`. Each third one is only about subject 1.
    fn asked(length: usize, subject: Subject, is_in_game: fn(usize) -> bool) -> Vec<usize> {
        let gate = Gate { rule: Rule::GAME_PIECES, face: None, stoppable: None };
        let (mut subscribers, mut rows) = (Subscribers::default(), SubscriberRows::default());
        for power in (0..length).rev() {
            let subjects = if power % 3 == 0 { 0b10 } else { EVERY_SUBJECT };
            let subscriber = Subscriber::new(power, gate, 2, Rank::USUAL, Proviso::Unstopped, power);
            subscribers.insert(Subscriber { subjects, ..subscriber });
        }
        subscribers.close(&mut rows);
        let game = Selection::new((0..length).map(is_in_game).collect(), &rows);
        assert!(subscribers.picked(1, subject, &game).is_empty() && subscribers.picked(3, subject, &game).is_empty());
        subscribers.picked(2, subject, &game).map(|subscriber| subscriber.action).collect()
    }

    #[test]
    fn a_question_goes_to_the_subscribers_that_are_in_the_game_and_care() {
        assert_eq!(asked(7, Subject::At(1), |power| power != 4), [0, 1, 2, 3, 5, 6]);
        assert_eq!(asked(7, Subject::Any, |power| power != 4), [0, 1, 2, 3, 5, 6]);
        for other in [Subject::At(0), Subject::At(9), Subject::Nobody] {
            assert_eq!(asked(7, other, |power| power != 4), [1, 2, 5]);
        }
    }

    #[test]
    fn a_list_may_be_as_long_as_a_variant_can_make_it() {
        assert_eq!(asked(200, Subject::At(1), |_| true), Vec::from_iter(0..200));
        assert_eq!(asked(200, Subject::At(0), |power| [31, 32, 33, 194].contains(&power)), [31, 32, 194]);
    }
}
