//! The Ixian Nexus card: an advantage in Bidding stopped, Suboids at full strength, and a bought card exchanged.

use super::{
    betray, check_promised_dial, effect, in_use, is_before_own_plan, might_use, objects_to, offer, play, play_for_mark,
};
use crate::powers::factions::ixians::cards;
use crate::rules::prelude::*;

const BETRAYAL: Rule = Rule::NEXUS_CARD_IXIANS_BETRAYAL;
const CUNNING: Rule = Rule::NEXUS_CARD_IXIANS_CUNNING;
const SECRET_ALLY: Rule = Rule::NEXUS_CARD_IXIANS_SECRET_ALLY;
const IN_BIDDING: &[Rule] = &[Rule::IXIANS_BIDDING, Rule::IXIANS_TECHNOLOGY];

pub(super) fn write(book: &mut Book) {
    objects_to(effect(book, BETRAYAL), BETRAYAL, IN_BIDDING).usable(
        |t, seat| might_use(t, BETRAYAL).contains(seat) && in_use(t, IN_BIDDING).is_some(),
        |v, f| betray(v, f, IN_BIDDING),
    );

    effect(book, CUNNING)
        .usable(
            |t, seat| might_use(t, CUNNING).contains(seat) && is_before_own_plan(t, seat),
            |v, f| {
                check_promised_dial(v, f)?;
                does!(f, "has each Suboid dial as 1 for the rest of the turn");
                play_for_mark(f, Span::Turn, Memo::Done)
            },
        )
        .marked_amends(FORCE_WORTH, |t, army| {
            if t.marked(CUNNING, army.faction) {
                army.worths.normal = Worth { full: Strength::whole(1), needs_spice: false };
            }
        });

    exchanges_purchase(effect(book, SECRET_ALLY), SECRET_ALLY, |_| true);
}

/// Lets an effect exchange a card that has just been bought, as the Ixians' ally may, in a game of which `holds` is true.
pub(super) fn exchanges_purchase(entry: PowerBuilder<'_>, rule: Rule, holds: fn(&Table) -> bool) -> PowerBuilder<'_> {
    entry
        .ranked(Rank::SET)
        .on(move |e, CardBought { buyer, lot }| {
            if lot != Rule::RICHESE_CACHE_AUCTION && holds(&e.table()) {
                offer(e, rule, buyer, |step| step);
            }
        })
        .offers(Stage::USE, |v, f, step| {
            let exchange = cards::exchange_purchase(v, f, step)?;
            play(f, exchange)
        })
}
