//! Making the ruleset of a game. A script or a simulation starts many games by the same rules, so the last few
//! rulesets without a variant are kept and shared.

use std::cell::RefCell;
use std::sync::Arc;

use crate::catalog::{Catalog, Factions};
use crate::game::Variant;
use crate::powers;
use crate::rules::{Book, Config, Ruleset};

/// Enough for a script that goes back and forth between some seatings and rulings.
const MOST_KEPT: usize = 16;

thread_local! {
    /// Each with who is seated, the one last used at the end.
    static KEPT: RefCell<Vec<(Factions, Arc<Ruleset>)>> = const { RefCell::new(Vec::new()) };
}

/// The catalog must be in force.
pub(in crate::game) fn ruleset(
    catalog: &Catalog,
    config: Config,
    seated: Factions,
    variant: Option<&Arc<Variant>>,
) -> Arc<Ruleset> {
    if let Some(variant) = variant {
        return variant.ruleset(catalog, config, seated);
    }
    KEPT.with_borrow_mut(|kept| {
        let is_wanted = |(seats, rules): &(Factions, Arc<Ruleset>)| {
            *seats == seated && rules.catalog.is(catalog) && rules.config == config
        };
        let rules = match kept.iter().rposition(is_wanted) {
            Some(index) => kept.remove(index).1,
            None => {
                let mut book = Book::new(catalog, config, seated);
                powers::write(&mut book);
                book.finish()
            }
        };
        if kept.len() == MOST_KEPT {
            kept.remove(0);
        }
        kept.push((seated, rules.clone()));
        rules
    })
}
