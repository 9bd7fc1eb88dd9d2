//! The CHOAM Nexus card: a forced discard, any card as a Worthless one, and a sale or an audit.

use super::{effect, might_use, offer, play};
use crate::catalog::Faction::Choam;
use crate::phases::battle::under_way;
use crate::powers::factions::choam::{self, worthless};
use crate::powers::{after_battle, during};
use crate::rules::prelude::*;

const BETRAYAL: Rule = Rule::NEXUS_CARD_CHOAM_BETRAYAL;
const CUNNING: Rule = Rule::NEXUS_CARD_CHOAM_CUNNING;
const SECRET_ALLY: Rule = Rule::NEXUS_CARD_CHOAM_SECRET_ALLY;
/// What the Secret Ally pays for a Worthless card.
const PRICE: Spice = 2;

pub(super) fn write(book: &mut Book) {
    effect(book, BETRAYAL)
        .asked_about(Reminder::Never)
        .usable(|t, seat| might_use(t, BETRAYAL).contains(seat) && t.is_between_actions(), force_discard);

    effect(book, CUNNING)
        .usable(
            |t, seat| might_use(t, CUNNING).contains(seat) && !worthless::timely_effects(t, seat).is_empty(),
            play_as_worthless,
        )
        .amends(INTERRUPTERS, |t, window| {
            if matches!(window.deed, Deed::Karama { by } if by != Choam) {
                window.seats |= might_use(t, CUNNING) & t.card_holders();
            }
        });

    effect(book, SECRET_ALLY)
        .asked_about(Reminder::Once(Phase::Collection))
        .usable(|t, seat| might_use(t, SECRET_ALLY).contains(seat) && during(t, Phase::Collection), sell)
        .ranked(after_battle::AUDIT)
        .on(|e, BattleOver { winner }| {
            let Some(loser) = under_way(e).loser().map(|loser| *under_way(e).side(loser)) else { return };
            if usize::from(e.hand_size(loser.fighter)) > loser.kept.len() {
                offer(e, SECRET_ALLY, winner, |step| step.faction(loser.fighter));
            }
        })
        .offers(Stage::USE, |_, f, step| {
            does!(f, "looks at one card that {} did not play", step.about.faction);
            play(f, move |e| choam::show_unplayed(e, step.seat, step.about.faction, 1, step.rule))
        });
}

fn force_discard(v: &SeatView, f: &mut Form) -> Quoted {
    let has_a_plan = |battle: &Battle| battle.fighters().contains(Choam) && battle.side(Choam).sealed;
    require!(f, v.hand_size(Choam) > 0, BETRAYAL, "CHOAM has no card");
    require!(f, !v.battle.as_ref().is_some_and(has_a_plan), BETRAYAL, "CHOAM has a plan in play");
    does!(f, "makes CHOAM discard a card at random");
    play(f, |e| e.discard_at_random(Choam, 1, BETRAYAL))
}

fn play_as_worthless(v: &SeatView, f: &mut Form) -> Quoted {
    let printed: Card = f.given(Key::Choice, || worthless::timely_effects(v, v.seat))?;
    let card = f.pick(Key::Card, v.hand())?;
    f.draft.spends = Some(card);
    term!(v, CUNNING, "{card} has the effect of {printed}");
    let effect = worthless::take_effect(v, f, printed, card)?;
    play(f, effect)
}

fn sell(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let card = f.pick(Key::Card, v.hand().filter(Card::is_worthless))?;
    does!(f, "discards {card} for {PRICE} spice");
    f.pay(Purse::Bank, seat, PRICE, SECRET_ALLY);
    play(f, move |e| e.discard(seat, [card], SECRET_ALLY))
}
