//! Which printed rules a variant can switch off or rewrite, and what they subscribe to.

use std::sync::{Arc, LazyLock};

use crate::powers;
use crate::rules::prelude::*;
use crate::rules::{Config, Ruleset, Subscription};

/// Every printed power, written with all of them off so that each subscription is noted.
static POWERS: LazyLock<(Arc<Ruleset>, Vec<Subscription>)> = LazyLock::new(|| {
    let mut book = Book::amended(Config::default(), Set::EMPTY, Numbers::default(), Rule::all().collect());
    powers::write(&mut book);
    let subscriptions = book.close_printed();
    (book.finish(), subscriptions)
});

/// Rules that are worked by another, which can be switched off.
const PARTS: &[(Rule, Rule)] = &[
    (Rule::FREMEN_VICTORY, Rule::VICTORY_FREMEN),
    (Rule::FREMEN_VICTORY_TEST, Rule::VICTORY_FREMEN),
    (Rule::GUILD_VICTORY, Rule::VICTORY_GUILD),
    (Rule::VICTORY_PREDICTION, Rule::BENE_GESSERIT_PREDICTION),
    (Rule::HARKONNEN_CAPTURE_KILL, Rule::HARKONNEN_CAPTURE),
    (Rule::HMS_COLLECT, Rule::HMS_MOVE),
    (Rule::TLEILAXU_FACE_DANCE_EFFECT, Rule::TLEILAXU_FACE_DANCE),
    (Rule::RICHESE_BIDDING_ORDER, Rule::RICHESE_CACHE_AUCTION),
    (Rule::RICHESE_NO_BIDS, Rule::RICHESE_CACHE_AUCTION),
    (Rule::RICHESE_NO_FIELD_PRESENCE, Rule::RICHESE_NO_FIELD_SHIP),
    (Rule::ECAZ_OCCUPY_BATTLE, Rule::ECAZ_OCCUPY),
    (Rule::ECAZ_COLLECTION, Rule::ECAZ_OCCUPY),
    (Rule::DUKE_ECAZ, Rule::AMBASSADOR_ECAZ),
    (Rule::KARAMA_CANCEL, Rule::CARD_KARAMA),
    (Rule::KARAMA_SHIPMENT, Rule::CARD_KARAMA),
    (Rule::KARAMA_BUY, Rule::CARD_KARAMA),
];

pub(super) fn subscriptions() -> &'static [Subscription] {
    &POWERS.1
}

/// Whether it is the effect of a token, which the token's being revealed leads to.
pub(super) fn is_led_to(rule: Rule) -> bool {
    let reacts = subscriptions().iter().any(|it| it.rule == rule && it.kind == Moment::KINDS[Entered::KIND].0);
    !reacts && POWERS.0.power(rule).is_some_and(|power| power.trigger.is_some() && power.stage(Stage::USE).is_some())
}

/// Refuses a printed rule that would go on applying, or break the game, if its subscriptions were dropped.
pub(super) fn check_separable(rule: Rule) -> Result<(), String> {
    // A Cheap Hero is played as a leader, where no hook is asked.
    let is_a_card = Card::of_rule(rule).is_some_and(|card| card.class() != Class::Leader);
    if is_a_card || POWERS.0.power(rule).is_some_and(|power| !power.is_fixed) {
        return Ok(());
    }
    let whole = PARTS.iter().find(|(part, _)| *part == rule).map(|(_, whole)| format!("switch off {whole}"));
    let points =
        super::HookPoint::all().filter(|point| point.is_about(rule)).map(|point| format!("answer `{}`", point.id));
    let patched = Printed::all().map(Printed::listing).find(|listing| listing.rule == rule);
    let patch = patched.map(|Listing { subject, key, .. }| format!("patch `{key}` of {subject}"));
    let ways: Vec<_> = whole.into_iter().chain(patch).chain(points).collect();
    let instead = if ways.is_empty() { String::new() } else { format!("; instead, {}", ways.join(", or ")) };
    Err(format!("{rule} is built into the engine, and cannot be switched off or rewritten{instead}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_part_is_refused_and_its_whole_is_not() {
        for (part, whole) in PARTS {
            assert!(check_separable(*part).unwrap_err().contains(whole.id()), "{part}");
            assert_eq!(check_separable(*whole), Ok(()));
        }
    }
}
