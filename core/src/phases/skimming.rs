//! Spice that a power takes from what others are collecting. A mark names each territory that has lost some.

use crate::rules::prelude::*;

const MARK: Rule = Rule::COLLECTION_RATE;

/// What is taken from one pile.
#[derive(Clone, Copy)]
pub(crate) struct Skimming {
    question: Skim,
    piece: Piece,
    taken: Payment,
    /// What the collectors still get.
    pub(crate) left: Spice,
}

impl Skimming {
    /// What is taken when some factions are about to pick up `haul` from a pile.
    pub(crate) fn of(t: &Table, collectors: Factions, piece: Piece, haul: Spice) -> Option<Self> {
        let question = Skim { collectors, place: piece.territory().into(), taker: None, spice: 0, first: false };
        let is_skimmed = || t.marks.of(MARK).any(|mark| mark.memo == memo_of(piece));
        if haul == 0 || !t.is_amended(&question) || is_skimmed() {
            return None;
        }
        let terms = t.peek(question);
        let (taker, rule) = terms.taker.zip(terms.by)?;
        let source = if terms.first { t.board_spice[piece] } else { haul };
        let spice = terms.spice.min(source);
        let taken = Payment::new(Purse::Board(piece), taker, spice, rule);
        Some(Self { question, piece, taken, left: haul.min(source - spice) })
    }

    #[cold]
    pub(crate) fn make(self, e: &mut Engine) {
        let Payment { from, to, spice, rule } = self.taken;
        // Asking aloud is what cites the power.
        e.table().ask(self.question);
        e.remember(MARK, to.faction().unwrap_or_default(), Span::Phase, memo_of(self.piece));
        e.pay(from, to, spice, rule);
    }
}

fn memo_of(piece: Piece) -> Memo {
    Memo::Place(piece.territory().first_place())
}
