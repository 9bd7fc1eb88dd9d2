//! The subscribers to a hook point or a moment, in the order in which they are asked.
//!
//! A book lists them all. Those that a game has, and that care about the faction or card in question, are one row of
//! bits. So a question costs next to nothing for the subscribers that it does not concern.

use std::ops::Range;

use super::hooks::Rank;
use super::power::Gate;

/// One bit for each of the first subscribers of a list. Only a variant can make a list longer than that.
type Picks = u32;

const PICKED_AT_ONCE: usize = Picks::BITS as usize;

/// The bits of a set that has every faction or card.
pub(super) const EVERY_SUBJECT: u128 = u128::MAX;

/// A power's subscription to a question or a moment.
pub(crate) struct Subscriber<Action> {
    pub(crate) gate: Gate,
    pub(super) rank: Rank,
    /// Its power's place in the book, which settles equal ranks.
    pub(super) power: usize,
    /// The bits of the factions or cards that it is asked about.
    pub(super) subjects: u128,
    pub(crate) action: Action,
}

impl<Action> Subscriber<Action> {
    pub(crate) fn cares_about(&self, subject: Subject) -> bool {
        match subject {
            Subject::Any => true,
            Subject::Nobody => self.subjects == EVERY_SUBJECT,
            Subject::At(index) => self.subjects >> index & 1 == 1,
        }
    }
}

/// What a question is about.
#[derive(Clone, Copy)]
pub(crate) enum Subject {
    /// It is put to every subscriber.
    Any,
    /// It could name a faction, and does not.
    Nobody,
    /// The faction or card that has this index in the catalog.
    At(usize),
}

/// Where one list stands among the subscribers, and where its rows stand among those of the book. It has a row for
/// [`Subject::Any`], one for each subject up to the last that a subscriber singles out, and one for all the rest.
#[derive(Clone, Copy, Default)]
struct ListBounds {
    start: u32,
    end: u32,
    first_row: u32,
    last_row: u32,
}

impl ListBounds {
    fn subscribers(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    #[inline(always)]
    fn row(self, subject: Subject) -> usize {
        match subject {
            Subject::Any => self.first_row as usize,
            Subject::Nobody => self.last_row as usize,
            Subject::At(index) => (self.first_row as usize + 1 + index).min(self.last_row as usize),
        }
    }
}

/// A list of subscribers for each topic of a question, or for each kind of moment. The lists lie end to end.
pub(crate) struct Subscribers<Action> {
    all: Vec<Subscriber<Action>>,
    lists: Vec<ListBounds>,
}

impl<Action> Default for Subscribers<Action> {
    fn default() -> Self {
        Self { all: Vec::new(), lists: Vec::new() }
    }
}

impl<Action> Subscribers<Action> {
    /// The whole of one list, whatever the game.
    pub(super) fn list(&self, topic: usize) -> &[Subscriber<Action>] {
        self.lists.get(topic).map_or(&[], |list| &self.all[list.subscribers()])
    }

    pub(super) fn insert(&mut self, topic: usize, new: Subscriber<Action>) {
        if self.lists.len() <= topic {
            let end = self.all.len() as u32;
            self.lists.resize(topic + 1, ListBounds { start: end, end, ..ListBounds::default() });
        }
        let earlier = self.list(topic).partition_point(|old| (old.rank, old.power) <= (new.rank, new.power));
        self.all.insert(self.lists[topic].start as usize + earlier, new);
        self.lists[topic].end += 1;
        for later in &mut self.lists[topic + 1..] {
            later.start += 1;
            later.end += 1;
        }
    }

    /// Adds the rows of each list to those of the book, once every subscriber has been written.
    pub(super) fn close(&mut self, book: &mut SubscriberRows) {
        for list in self.lists.iter_mut().filter(|list| list.start < list.end) {
            let subscribers = &self.all[list.subscribers()];
            let row = |subject| picks_of(subscribers, |subscriber| subscriber.cares_about(subject));
            let singled_out = subscribers.iter().map(|it| it.subjects).filter(|subjects| *subjects != EVERY_SUBJECT);
            let subjects = (u128::BITS - singled_out.max().unwrap_or(0).leading_zeros()) as usize;

            let first_row = book.rows.len();
            book.rows.push(row(Subject::Any));
            book.rows.extend((0..subjects).map(Subject::At).map(row));
            book.rows.push(row(Subject::Nobody));
            book.lists.push((first_row..book.rows.len(), subscribers.iter().map(|it| it.power).collect()));
            (list.first_row, list.last_row) = (first_row as u32, book.rows.len() as u32 - 1);
        }
    }

    /// Those of one list that are in a game and care about a subject.
    #[inline(always)]
    pub(super) fn picked<'a>(&'a self, topic: usize, subject: Subject, game: &'a Selection) -> Picked<'a, Action> {
        let list = self.lists.get(topic).copied().unwrap_or_default();
        let picks = game.rows.get(list.row(subject)).copied().unwrap_or(0);
        Picked { all: &self.all, left: list.subscribers(), picks, subject, game }
    }
}

fn picks_of<T>(list: &[T], is_picked: impl Fn(&T) -> bool) -> Picks {
    let mut picks = 0;
    for (place, item) in list.iter().take(PICKED_AT_ONCE).enumerate() {
        picks |= Picks::from(is_picked(item)) << place;
    }
    picks
}

/// The rows of every list in a book.
pub(super) struct SubscriberRows {
    /// The first row picks nobody, and serves every empty list.
    rows: Vec<Picks>,
    /// Each list's rows, and the power of each of its subscribers.
    lists: Vec<(Range<usize>, Vec<usize>)>,
}

impl Default for SubscriberRows {
    fn default() -> Self {
        Self { rows: vec![0], lists: Vec::new() }
    }
}

/// The part of a book that one game has.
#[derive(Default)]
pub(super) struct Selection {
    /// For each power, whether the game has all that it needs.
    pub(super) powers: Vec<bool>,
    /// The book's rows, with only the subscribers of those powers.
    rows: Vec<Picks>,
}

impl Selection {
    pub(super) fn new(powers: Vec<bool>, book: &SubscriberRows) -> Self {
        let mut rows = book.rows.clone();
        for (rows_of_list, subscribers) in &book.lists {
            let in_game = picks_of(subscribers, |power| powers[*power]);
            for row in &mut rows[rows_of_list.clone()] {
                *row &= in_game;
            }
        }
        Self { powers, rows }
    }
}

/// The subscribers that are to be asked, in order.
pub(crate) struct Picked<'a, Action> {
    all: &'a [Subscriber<Action>],
    /// The part of `all` that is left of the list.
    left: Range<usize>,
    /// Those among the first of that part that have yet to be asked.
    picks: Picks,
    subject: Subject,
    game: &'a Selection,
}

impl<Action> Picked<'_, Action> {
    #[inline(always)]
    pub(crate) fn is_empty(&mut self) -> bool {
        while self.picks == 0 {
            self.left.start += PICKED_AT_ONCE;
            if self.left.is_empty() {
                return true;
            }
            self.picks = pick_one_by_one(self.all, self.left.clone(), self.subject, self.game);
        }
        false
    }
}

#[cold]
#[inline(never)]
fn pick_one_by_one<Action>(
    all: &[Subscriber<Action>],
    part: Range<usize>,
    subject: Subject,
    game: &Selection,
) -> Picks {
    picks_of(&all[part], |subscriber| game.powers[subscriber.power] && subscriber.cares_about(subject))
}

impl<'a, Action> Iterator for Picked<'a, Action> {
    type Item = &'a Subscriber<Action>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if self.is_empty() {
            return None;
        }
        let place = self.picks.trailing_zeros() as usize;
        self.picks &= self.picks - 1;
        self.all.get(self.left.start + place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Rule;

    /// Power `n` subscribes with the action `n`. Each third one is only about subject 1.
    fn asked(length: usize, subject: Subject, is_in_game: fn(usize) -> bool) -> Vec<usize> {
        let gate = Gate { rule: Rule::GAME_PIECES, face: None, stoppable: None };
        let (mut subscribers, mut rows) = (Subscribers::default(), SubscriberRows::default());
        for power in (0..length).rev() {
            let subjects = if power % 3 == 0 { 0b10 } else { EVERY_SUBJECT };
            subscribers.insert(2, Subscriber { gate, rank: Rank::USUAL, power, subjects, action: power });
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
    fn a_list_may_be_longer_than_a_row_of_bits() {
        assert_eq!(asked(200, Subject::At(1), |_| true), Vec::from_iter(0..200));
        assert_eq!(asked(200, Subject::At(0), |power| [31, 32, 33, 194].contains(&power)), [31, 32, 194]);
    }
}
