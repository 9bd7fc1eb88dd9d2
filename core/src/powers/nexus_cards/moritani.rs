//! The Moritani Nexus card: a Terror token sent back or placed anywhere, and a card kept after a defeat.

use super::{effect, might_use, offer, play};
use crate::catalog::Faction::Moritani;
use crate::catalog::rulings::CunningTerrorMove;
use crate::phases::turn;
use crate::powers::factions::moritani::{self, terror};
use crate::powers::worlds::grumman;
use crate::rules::prelude::*;

const BETRAYAL: Rule = Rule::NEXUS_CARD_MORITANI_BETRAYAL;
const CUNNING: Rule = Rule::NEXUS_CARD_MORITANI_CUNNING;
const SECRET_ALLY: Rule = Rule::NEXUS_CARD_MORITANI_SECRET_ALLY;

pub(super) fn write(book: &mut Book) {
    effect(book, BETRAYAL)
        .asked_about(Reminder::Never)
        .usable(|t, seat| might_use(t, BETRAYAL).contains(seat) && t.is_between_actions(), send_token_back);

    effect(book, CUNNING)
        .usable(
            |t, seat| might_use(t, CUNNING).contains(seat) && (turn::is_end_of(t, Phase::Mentat) || is_for_grumman(t)),
            place_anywhere,
        )
        .ranked(Rank::SET)
        .on(|e, Entered { place, .. }| {
            if terror::sites(e).contains(place) && !place.is_stronghold() {
                why_applied!(
                    e,
                    Rule::NEXUS_CARD_TERROR_ANYWHERE,
                    "Terror works in {} as in a stronghold",
                    place.area()
                );
            }
        });

    effect(book, SECRET_ALLY)
        .on(|e, BattleLost { loser }| {
            if !moritani::keepable(&e.table(), loser).is_empty() {
                offer(e, SECRET_ALLY, loser, |step| step);
            }
        })
        .offers(Stage::USE, |v, f, step| {
            let keep = moritani::keep_a_card(v, f, step)?;
            play(f, keep)
        });
}

fn send_token_back(v: &SeatView, f: &mut Form) -> Quoted {
    let territory = f.territory(terror::sites(v))?;
    does!(f, "sends a Terror token in {territory} back to the supply, unseen");
    play(f, move |e| {
        let tokens = terror::tokens_in(&e.state.secrets[Moritani], territory.first_place());
        let Some(token) = e.draw_one(tokens.iter()) else { return };
        terror::relocate(e, token, None);
        e.secrets(Moritani).own.terror_supply.insert(token);
        whisper!(e, BETRAYAL, Moritani, "The token that returns to the supply is {token}");
    })
}

fn is_for_grumman(t: &Table) -> bool {
    t.asked_step().is_some_and(|step| step.rule == Rule::GRUMMAN_HIGH)
}

fn place_anywhere(v: &SeatView, f: &mut Form) -> Quoted {
    let anywhere = v.arrakis() - Place::MOBILE_STRONGHOLD;
    let supply = v.secrets.own.terror_supply;
    if is_for_grumman(v) {
        require!(f, !grumman::open_to_more(v).is_empty(), Rule::GRUMMAN_HIGH, "no stronghold has a token to add to");
        let token = f.pick(Key::Token, supply)?;
        let add = grumman::add(v, f, token, anywhere)?;
        return play(f, |e| {
            e.count_as_answer(Moritani);
            add(e);
        });
    }
    let placing = Rule::TERROR_PLACE;
    require!(f, v.in_force(placing), placing, "Moritani cannot place a Terror token this turn");
    v.uses(placing);
    let tokens = match v.rules.rulings.cunning_terror_move {
        CunningTerrorMove::PlacingOnly => supply,
        CunningTerrorMove::MovingToo => terror::unrevealed(v.secrets),
    };
    let place = terror::place_among(v, f, tokens, anywhere)?;
    play(f, place)
}
