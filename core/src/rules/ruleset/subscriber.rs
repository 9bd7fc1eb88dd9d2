//! One power's subscription to a hook point or a moment: what it cares about, and when it may speak.

use super::hooks::Rank;
use super::power::Gate;
use crate::state::{FaceSet, MarkBit};

/// The bits of a set that has every faction or card.
pub(super) const EVERY_SUBJECT: u128 = u128::MAX;

/// A power's subscription to a question or a moment. Each lies within one line of the processor's cache.
#[repr(align(64))]
pub(crate) struct Subscriber<Action> {
    pub(crate) gate: Gate,
    /// The face of its gate, if it has one, in the form that is quickest to test.
    pub(crate) face: FaceSet,
    /// The bit of its rule, if it speaks only while that rule has a mark.
    pub(crate) mark: MarkBit,
    pub(crate) proviso: Proviso,
    /// Whether it changes nothing and only explains, so that it need be asked only when somebody is listening.
    pub(super) only_remarks: bool,
    /// Which list it is in: the slot of a question's topic, or a kind of moment.
    pub(super) list: u16,
    pub(super) rank: Rank,
    /// Its power's place in the book, which settles equal ranks.
    pub(super) power: u16,
    /// The bits of the factions or cards that it is asked about.
    pub(super) subjects: u128,
    pub(crate) action: Action,
}

/// When a subscriber speaks, given that its face is up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Proviso {
    /// Unless a Karama has the power stopped.
    Unstopped,
    /// The same, but only while the power's rule has a mark.
    Marked,
    /// Only while a Karama has the power stopped.
    Stopped,
}

impl<Action> Subscriber<Action> {
    /// One that cares about every subject.
    pub(super) fn new(power: usize, gate: Gate, list: usize, rank: Rank, proviso: Proviso, action: Action) -> Self {
        let face = gate.face.map(|(world, face)| FaceSet::of(world, face)).unwrap_or_default();
        let mark = if proviso == Proviso::Marked { MarkBit::of(gate.rule) } else { MarkBit::default() };
        Self {
            gate,
            face,
            mark,
            proviso,
            only_remarks: false,
            list: short(list),
            rank,
            power: short(power),
            subjects: EVERY_SUBJECT,
            action,
        }
    }

    /// A question that is put aloud goes through the row for any subject, so a remark needs no other.
    pub(super) fn belongs_in_row(&self, subject: Subject) -> bool {
        matches!(subject, Subject::Any) || (self.cares_about(subject) && !self.only_remarks)
    }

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

/// A place in one of a book's lists, kept small so that more of the book stays in the processor's cache.
pub(super) fn short(index: usize) -> u16 {
    index.try_into().expect("the limit on a variant's rules keeps a book far smaller than that")
}
