//! The effects that name a secret. They are done at once, since a step that waited on the agenda would be public.

use crate::phases::setup;
use crate::powers::tokens;
use crate::rules::prelude::*;
use crate::state::input::Read;

#[derive(Clone, Copy)]
pub(super) enum HiddenChange {
    /// Sets a faction's secret slot.
    Keep(Faction, Kept),
    PutToken {
        token: Kept,
        is_face_down: bool,
    },
    /// This and the next name no secret. They are here so that tokens change in the order written.
    TakeTokens(TokenPattern),
    RevealTokens(TokenPattern),
    NextStorm(u8),
    DrawTraitors {
        faction: Faction,
        count: u8,
    },
    ReturnTraitor {
        faction: Faction,
        leader: Leader,
    },
}

/// The tokens of a kind in some places, of one faction or of any.
#[derive(Clone, Copy)]
pub(super) struct TokenPattern {
    pub(super) kind: Rule,
    pub(super) places: Places,
    pub(super) faction: Option<Faction>,
}

impl TokenPattern {
    fn on_board(self, p: &Public) -> Vec<Kept> {
        let is_there = |token: &Kept| token.id == self.kind && self.places.meets(token.place.into());
        tokens::on_board(p)
            .filter(is_there)
            .filter(|token| self.faction.is_none_or(|it| token.faction == Some(it)))
            .collect()
    }
}

/// "the Fremen Cache in Carthag".
fn in_words(token: Kept) -> String {
    let owner = token.faction.map(|faction| format!("{faction} ")).unwrap_or_default();
    let place = token.place.unwrap_or_default();
    format!("the {owner}{} token {} {place}", tokens::name(token.id), place.area().preposition())
}

fn face(token: Kept) -> u16 {
    token.memo.map_or(0, Memo::number)
}

impl HiddenChange {
    pub(super) fn make(self, e: &mut Engine, rule: Rule) -> Read {
        match self {
            Self::Keep(faction, kept) => {
                e.keep_secret(faction, kept)?;
                whisper!(e, rule, faction, "{}", e.rules.slot_in_words(kept));
            }
            Self::PutToken { token, is_face_down } => put_token(e, rule, token, is_face_down)?,
            Self::TakeTokens(pattern) => {
                for token in pattern.on_board(e) {
                    e.take_token(token);
                    tell!(e, rule, token.faction, "{} leaves the board", sentence(in_words(token)));
                }
            }
            Self::RevealTokens(pattern) => {
                for token in pattern.on_board(e).into_iter().filter(|token| token.memo.is_none()) {
                    let face_up = Kept { memo: Some(Memo::Number(face(e.take_token(token)))), ..token };
                    e.put_token(face_up, false)?;
                    tell!(
                        e,
                        rule,
                        token.faction,
                        "{} is turned over, and shows {}",
                        sentence(in_words(token)),
                        face(face_up)
                    );
                }
            }
            Self::NextStorm(sectors) => {
                e.hidden().next_storm = Some(sectors);
                for secrets in e.state.secrets.values_mut() {
                    secrets.learned.next_storm = None;
                }
                why_applied!(e, rule, "it has settled how far the next storm moves");
            }
            Self::DrawTraitors { faction, count } => {
                let count = count.min(e.state.hidden.traitor_deck.len() as u8);
                tell!(e, rule, faction, "{faction} draws {}", Counted(count, "Traitor card"));
                setup::draw_traitors(e, faction, count, rule);
            }
            Self::ReturnTraitor { faction, leader } => return_traitor(e, rule, faction, leader),
        }
        Ok(())
    }
}

fn put_token(e: &mut Engine, rule: Rule, token: Kept, is_face_down: bool) -> Read {
    if tokens::on_board(e).any(|other| other.is_at(&token)) {
        tell!(e, rule, token.faction, "{} leaves the board, since a place holds only one", sentence(in_words(token)));
    }
    e.put_token(token, is_face_down)?;
    let placed = sentence(in_words(token));
    match (is_face_down, face(token)) {
        (true, number) => {
            tell!(e, rule, token.faction, "{placed} is placed face down");
            whisper!(e, rule, token.faction, "{placed} has the number {number}");
        }
        (false, 0) => tell!(e, rule, token.faction, "{placed} is placed"),
        (false, number) => tell!(e, rule, token.faction, "{placed} is placed, and shows {number}"),
    }
    Ok(())
}

fn return_traitor(e: &mut Engine, rule: Rule, faction: Faction, leader: Leader) {
    // A card that lies face up is named by a mark, and belongs to the power that revealed it.
    let is_face_up = e.marks.iter().any(|mark| !mark.rule.is_homebrew() && mark.memo.leader() == Some(leader));
    if !e.state.secrets[faction].traitors.contains(leader) || is_face_up {
        return whisper!(e, rule, faction, "{faction} has no hidden Traitor card of {leader} to return");
    }
    e.forget_traitors_of(faction);
    e.secrets(faction).traitors.remove(leader);
    e.hidden().traitor_deck.insert(leader);
    let text = || format!("{faction} returns a Traitor card to the deck");
    e.log.write_outward(e, rule, faction.into(), || What::Told { seat: Some(faction), place: None, text: text() });
    whisper!(e, rule, faction, "{faction} returns the Traitor card of {leader} to the deck");
}
