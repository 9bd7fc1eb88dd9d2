//! Which printed rules a variant can switch off or rewrite, and what they subscribe to.

use super::points::HookPoint;
use crate::phases::alliance::NO_THIRD_ALLY;
use crate::powers::every_power;
use crate::rules::prelude::*;

/// Whether a rule is the effect of a token, and so is offered when that token is revealed.
pub(super) fn is_led_to(rule: Rule) -> bool {
    let printed = every_power();
    let entered = Moment::KINDS[Entered::KIND].0;
    let reacts = printed.subscriptions.iter().any(|it| it.rule == rule && it.point == entered);
    let follows_a_token = |power: &Power| power.trigger.is_some() && power.stage(Stage::USE).is_some();
    !reacts && printed.book.power(rule).is_some_and(follows_a_token)
}

/// What to do about a rule that has no number to patch, as the end of a sentence.
pub(in crate::game) fn instead_of_a_patch(rule: Rule) -> String {
    match check_separable(rule) {
        Ok(()) => "; rewrite it in a variant's `rules`".into(),
        Err(fixed) => format!(". {fixed}"),
    }
}

/// Where a printed rule comes among the subscribers to a point or, if it is none of them, to the first that it uses.
pub(super) fn rank_of(rule: Rule, point: &str) -> Option<Rank> {
    let own = || every_power().subscriptions.iter().filter(|it| it.rule == rule);
    own().find(|it| it.point == point).or(own().next()).map(|it| it.rank)
}

/// Refuses a printed rule that would go on applying, or break the game, if its subscriptions were dropped.
pub(in crate::game) fn check_separable(rule: Rule) -> Result<(), String> {
    if rule == Rule::ALLIANCE_SIZE {
        return Err(format!("{rule} cannot be changed, since {NO_THIRD_ALLY}"));
    }
    // A Cheap Hero is played as a leader, where no hook is asked.
    let is_a_card = Card::of_rule(rule).is_some_and(|card| card.class() != Class::Leader);
    let printed = &every_power().book;
    if is_a_card || printed.power(rule).is_some_and(|power| !power.is_fixed) {
        return Ok(());
    }
    let whole = printed.whole_of(rule).map(|whole| format!("switch off {whole}"));
    let points = HookPoint::all().filter(|point| point.is_about(rule)).map(|point| format!("answer `{}`", point.id));
    let patched = Printed::all().map(Printed::listing).find(|listing| listing.rule == rule);
    let patch = patched.map(|PatchListing { subject, key, .. }| format!("patch `{key}` of {subject}"));
    let ways: Vec<_> = whole.into_iter().chain(patch).chain(points).collect();
    let instead = if ways.is_empty() { String::new() } else { format!("; instead, {}", ways.join(", or ")) };
    Err(format!("{rule} is built into the engine, and cannot be switched off or rewritten{instead}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_part_is_refused_and_its_whole_is_not() {
        let parts: Vec<_> = Rule::all().filter_map(|part| Some((part, every_power().book.whole_of(part)?))).collect();
        assert!(parts.contains(&(Rule::KARAMA_BUY, Rule::CARD_KARAMA)));
        for (part, whole) in parts {
            assert!(check_separable(part).unwrap_err().contains(whole.id()), "{part}");
            assert_eq!(check_separable(whole), Ok(()));
        }
    }
}
