//! Which printed advantages an added faction can borrow, and what to tell a designer about the rest.

use super::every_power;
use crate::rules::component_prelude::*;

/// Why some advantages cannot be borrowed, with the beginnings of their ids.
const KEPT: &[(&str, &[&str])] = &[
    ("the game has only one Kwisatz Haderach", &["atreides.kwisatz"]),
    ("the game has room for only one faction that holds captives", &["harkonnen.capture"]),
    (
        "only Bene Gesserit forces have a second side",
        &[
            "advisor.",
            "bene_gesserit.start_",
            "bene_gesserit.accompany",
            "bene_gesserit.intrusion",
            "bene_gesserit.declare_battle",
            "bene_gesserit.flip_on_move",
        ],
    ),
    ("the game has only one Hidden Mobile Stronghold", &["hms.", "ixians.special_karama"]),
    ("the game has only one set of Face Dancers", &["tleilaxu.face_dance"]),
    ("the game has room for only one faction that keeps gholas", &["tleilaxu.ghola"]),
    ("it belongs to one leader's disc", &["tleilaxu.zoal", "choam.audit", "duke.", "ecaz.revival"]),
    ("the game has only one Inflation token", &["choam.inflation"]),
    ("it rests on tokens that only Richese has", &["richese.no_field", "richese.alliance_no_field"]),
    ("it rests on the Richese cache and its auctions, which the game has only once", &["richese."]),
    ("it rests on tokens that only Ecaz has", &["ambassador.", "ecaz.alliance"]),
    ("a battle has room for only one pair of allies who fight as one, and that is part of Occupy", &["ecaz."]),
    ("it rests on tokens that only Moritani has", &["terror.", "moritani.enemy_of_my_enemy"]),
];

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
    let kept = KEPT.iter().find(|(_, ids)| is_an_advantage && ids.iter().any(|id| rule.id().starts_with(id)));
    if let Some((why, _)) = kept {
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
