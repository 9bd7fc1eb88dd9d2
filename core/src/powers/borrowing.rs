//! Which printed advantages an added faction can borrow, and what to tell a designer about the rest.

use super::every_power;
use crate::rules::component_prelude::*;

/// The advantages that only elite forces have.
const OF_ELITES: [Rule; 7] = [
    Rule::EMPEROR_SARDAUKAR,
    Rule::FREMEN_FEDAYKIN,
    Rule::IXIANS_CYBORG_STRENGTH,
    Rule::IXIANS_CYBORG_MOVEMENT,
    Rule::IXIANS_CYBORG_COLLECTION,
    Rule::IXIANS_CYBORG_REVIVAL,
    Rule::IXIANS_SUBSTITUTION,
];

impl Rule {
    /// Whether an added faction can name it in `borrows`. Whatever the advantage cannot work without comes with it.
    ///
    /// ```
    /// use sandtable_core::Rule;
    ///
    /// assert!(Rule::ATREIDES_PRESCIENCE.is_borrowable());
    /// assert!(!Rule::HARKONNEN_CAPTURE.is_borrowable());
    /// ```
    pub fn is_borrowable(self) -> bool {
        every_power().book.lends(self)
    }

    /// The other advantages that a faction gets by borrowing this one.
    pub fn borrowed_with(self) -> Vec<Rule> {
        let is_brought = |other: &Rule| every_power().book.power(*other).is_some_and(|it| it.lent_by.contains(&self));
        Rule::all().filter(|other| *other != self).filter(is_brought).collect()
    }
}

/// Refuses an advantage that an added faction cannot have too.
pub(crate) fn check_borrowed(rule: Rule) -> Checked {
    ensure!(rule.is_borrowable(), "it cannot borrow {rule}, since {}", obstacle(rule));
    Ok(())
}

/// Refuses an advantage that would do nothing for a faction with so many elites.
pub(crate) fn check_elites(rule: Rule, elites: u8) -> Checked {
    ensure!(
        elites > 0 || !OF_ELITES.contains(&rule),
        "it borrows {rule}, which works only for elite forces, and it has none. Give it some `elites`"
    );
    Ok(())
}

/// Why a rule cannot be borrowed, and what to do instead.
fn obstacle(rule: Rule) -> String {
    const OWN_RULE: &str = "Write a rule of your own in `rules`, with this faction as its `owner`";
    if Faction::ALL.iter().any(|faction| faction.start_rule() == rule) {
        return "that is how another faction starts. Give this one its own `start`, `spice` and `free_revival`".into();
    }
    let is_an_advantage = matches!(rule.chapter(), Chapter::Factions | Chapter::Expansions);
    if let Some(why) = every_power().book.reason_not_to_lend(rule).filter(|_| is_an_advantage) {
        return format!("{why}. {OWN_RULE}");
    }
    let related = rule.entry().into_iter().flat_map(|entry| entry.see);
    match related.filter(|_| is_an_advantage).find(|whole| whole.is_borrowable()) {
        Some(whole) => format!("that is no advantage by itself. Borrow one that is, such as {whole}"),
        None => format!("that is no faction's advantage. {OWN_RULE}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_advantage_is_lent_or_has_a_reason_not_to_be() {
        let book = &every_power().book;
        let is_an_advantage =
            |rule: &Rule| book.power(*rule).is_some_and(|it| it.owner.is_some() && it.gate.face.is_none());
        let is_lent = |rule: &Rule| book.power(*rule).is_some_and(|power| !power.lent_by.is_empty());
        for rule in Rule::all().filter(is_an_advantage).filter(|rule| !is_lent(rule)) {
            assert!(!obstacle(rule).starts_with("that is no"), "{rule} is refused with no reason of its own");
        }
    }

    #[test]
    fn an_advantage_brings_all_that_is_printed_as_one_with_it() {
        for rule in Rule::all().filter(|rule| rule.is_borrowable()) {
            let kin = every_power().book.power(rule).map_or(&[][..], |power| power.kin);
            assert!(kin.iter().all(|other| rule.borrowed_with().contains(other)), "{rule}");
        }
    }

    #[test]
    fn the_catalog_knows_which_cards_have_rules_of_their_own() {
        for card in Card::ALL {
            assert_eq!(card.has_rules_of_its_own(), every_power().book.power(card.rule()).is_some(), "{card}");
        }
    }
}
