//! The one way that a variant's slots and tokens change.

use super::Engine;
use crate::catalog::{Faction, Place, Rule};
use crate::state::input::Read;
use crate::state::{Kept, MOST_KEPT_SECRETS, Memo, Span};

impl Engine<'_> {
    /// Sets a slot that everyone can read. One that belongs to a faction is a mark.
    pub(crate) fn keep_in_the_open(&mut self, kept: Kept) {
        if let Some(faction) = kept.faction {
            self.forget(kept.id, faction);
            if let Some(memo) = kept.memo {
                self.remember(kept.id, faction, kept.span, memo);
            }
            return;
        }
        self.kept.retain(|other| !other.is_at(&kept));
        if kept.memo.is_some() {
            self.add_in_order(kept);
        }
    }

    /// The order does not depend on which came first, so that a position gives the same state as the game did.
    fn add_in_order(&mut self, kept: Kept) {
        self.kept.push(kept);
        self.kept.sort_by_key(order);
    }

    /// Sets a slot, or the face of a token, that only a faction knows.
    pub(crate) fn keep_secret(&mut self, faction: Faction, kept: Kept) -> Read {
        let secrets = &mut self.secrets(faction).kept;
        secrets.retain(|other| !other.is_at(&kept));
        if kept.memo.is_some() && secrets.try_push(kept).is_some() {
            return Err(format!(
                "a faction keeps at most {MOST_KEPT_SECRETS} secret slots and face-down tokens at a time"
            ));
        }
        secrets.sort_by_key(order);
        Ok(())
    }

    /// Puts a token on the board, in place of any of that kind and owner that is there.
    pub(crate) fn put_token(&mut self, token: Kept, is_face_down: bool) -> Read {
        self.take_token(token);
        self.add_in_order(Kept { memo: token.memo.filter(|_| !is_face_down), ..token });
        match token.faction {
            Some(owner) if is_face_down => self.keep_secret(owner, token),
            _ => Ok(()),
        }
    }

    /// Takes a token off the board, and gives it with its face.
    pub(crate) fn take_token(&mut self, token: Kept) -> Kept {
        self.kept.retain(|other| !other.is_at(&token));
        let Some(owner) = token.faction else { return token };
        let secrets = &mut self.secrets(owner).kept;
        secrets.iter().position(|other| other.is_at(&token)).map_or(token, |index| secrets.remove(index))
    }

    #[cold]
    pub(super) fn expire_slots(&mut self, span: Span) {
        self.kept.retain(|kept| kept.span > span);
        for secrets in self.state.secrets.values_mut() {
            secrets.kept.retain(|kept| kept.span > span);
        }
    }
}

fn order(kept: &Kept) -> (Rule, Option<Place>, Option<Faction>) {
    (kept.id, kept.place, kept.faction)
}

impl Kept {
    /// A token of a kind, with a number on its face.
    pub(crate) fn token(id: Rule, place: Place, owner: Option<Faction>, number: u16) -> Self {
        Self { id, span: Span::Game, faction: owner, place: Some(place), memo: Some(Memo::Number(number)) }
    }
}
