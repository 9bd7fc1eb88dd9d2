//! A variant's tokens in a position, to a reader, on the board, and in a game that a bot imagines.

use serde_json::{Value as Json, json};

use crate::rules::Ruleset;
use crate::rules::component_prelude::*;
use crate::state::input::{flag, location, named, number, record, text};

/// The greatest number on a token.
const HIGHEST_FACE: u16 = 99;

pub(super) struct VariantTokens;

/// The tokens on the board.
pub(crate) fn on_board(p: &Public) -> impl Iterator<Item = Kept> {
    p.kept.iter().copied().filter(|kept| token_names(kept.id).is_some())
}

/// The kind of token that is named.
pub(crate) fn kind(rules: &Ruleset, json: &Json) -> Read<Rule> {
    let name = text(json)?;
    let unknown = || {
        format!("`tokens` declares {}, not {name:.60}", Listed(Vec::from_iter(rules.catalog.tokens().map(|it| it.1))))
    };
    rules.catalog.tokens().find(|(_, id)| same_name(id, name)).map(|(rule, _)| rule).ok_or_else(unknown)
}

/// Reads a token as `put_token` and a position describe it, and whether it lies face down.
pub(crate) fn read(t: &Table, json: &Json) -> Read<(Kept, bool)> {
    let json = record(json, &["token", "place", "faction", "number", "face_down"])?;
    let given = |key: &str| Some(&json[key]).filter(|json| !json.is_null());
    let id = kind(t.rules, given("token").ok_or("`token` is missing")?)?;
    let named_place = location(text(given("place").ok_or("`place` is missing")?)?)?;
    let place = (named_place.places() & (t.arrakis() | t.rules.world_places())).first();
    let place = place.ok_or_else(|| format!("no token can lie in {named_place} in this game"))?;
    let owner: Option<Faction> = given("faction").map(named).transpose()?;
    ensure!(owner.is_none_or(|owner| t.plays(owner)), "{} is not playing", Listed(owner));
    let face = given("number").map_or(Ok(0), |json| number(json, HIGHEST_FACE))?;
    let is_face_down = given("face_down").map_or(Ok(false), flag)?;
    ensure!(owner.is_some() || !is_face_down, "a token that lies face down needs a `faction`, which knows its face");
    Ok((Kept::token(id, place, owner, face), is_face_down))
}

/// The number on a token, if it lies face up or is among `secrets`.
pub(crate) fn face(token: Kept, secrets: &[Kept]) -> Option<u16> {
    token.memo.or_else(|| secrets.iter().find(|kept| kept.is_at(&token))?.memo).map(Memo::number)
}

/// A token as a script reads it.
pub(crate) fn shown(token: Kept, face: Option<u16>) -> Json {
    json!({
        "token": token_names(token.id).map(|[id, ..]| id),
        "place": token.place.shown(),
        "faction": token.faction,
        "number": face,
        "face_down": token.memo.is_none(),
    })
}

/// What a token is called.
pub(crate) fn name(token: Rule) -> &'static str {
    token_names(token).map_or("token", |[_, name, _]| name)
}

fn face_in_sight(sight: &Sight, token: Kept) -> Option<u16> {
    face(token, token.faction.and_then(|owner| sight.secrets(owner)).map_or(&[], |secrets| &secrets.kept))
}

impl Component for VariantTokens {
    fn keys(&self) -> &'static [ComponentKey] {
        &[ComponentKey {
            name: "tokens",
            title: "Tokens",
            rule: Rule::GAME_PIECES,
            shape: KeyShape::Free,
            help: "The tokens that the game's variant has put on the board, each as \
                   `#{ token, place, faction, number, face_down }`.",
            read: |sight| on_board(sight.public).map(|token| shown(token, face_in_sight(sight, token))).collect(),
            summary: SummaryPart::WithBoard,
        }]
    }

    fn lay_out(&self, stage: LayoutStage, e: &mut Engine, keys: &mut SetupKeys) {
        if stage == LayoutStage::Tokens {
            keys.each("tokens", |json| {
                let (token, is_face_down) = read(&e.table(), json)?;
                e.put_token(token, is_face_down)
            });
        }
    }

    fn facts(&self, sight: &Sight, facts: &mut Vec<Fact>) {
        for kept in on_board(sight.public) {
            let Kept { id: token, faction, place: Some(place), memo, .. } = kept else { continue };
            facts.push(Fact::Token { token, place, faction, number: memo.map(Memo::number) });
            if let (None, Some(seat), Some(number)) = (memo, faction, face_in_sight(sight, kept)) {
                facts.push(Fact::TokenFace { seat, token, place, number });
            }
        }
    }

    fn show(&self, facts: &[Fact], pieces: &mut Vec<ShownPiece>) {
        for fact in facts {
            let Fact::Token { token, place, faction, number } = *fact else { continue };
            let Some([_, name, mark]) = token_names(token) else { continue };
            let known = |fact: &Fact| match *fact {
                Fact::TokenFace { seat, token: kind, place: at, number } => {
                    ((Some(seat), kind, at) == (faction, token, place)).then_some(number)
                }
                _ => None,
            };
            let piece = ShownPiece::open(name, mark, faction, place);
            pieces.push(if number == Some(0) {
                piece
            } else {
                piece.face_down(number.or(facts.iter().find_map(known)))
            });
        }
    }

    fn sample(&self, v: &SeatView, faction: Faction, secrets: &mut Secrets, _: &mut Dice) {
        for token in on_board(v).filter(|token| token.faction == Some(faction) && token.memo.is_none()) {
            secrets.kept.try_push(Kept { memo: Some(Memo::Number(0)), ..token });
        }
    }

    fn reshuffle(&self, _: &Table, holder: SecretHolder, dice: &mut Dice) {
        for kept in holder.secrets.kept.iter_mut().filter(|kept| kept.place.is_some() && !holder.has_declared) {
            let face = kept.memo.map_or(0, Memo::number);
            kept.memo = Some(Memo::Number(dice.below(usize::from(face) + 2) as u16));
        }
    }
}
