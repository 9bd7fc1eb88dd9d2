//! Making the ruleset of a game.

use std::sync::Arc;

use crate::catalog::{Catalog, Factions, Numbers, Rule};
use crate::game::Variant;
use crate::powers;
use crate::rules::{Book, Config, Ruleset};

thread_local! {
    /// Each thread has its own, so that threads which start games do not contend for the counts of its shared parts.
    static PRINTED_BOOK: Arc<Book> = write_book(&Catalog::PRINTED);
}

fn write_book(catalog: &Catalog) -> Arc<Book> {
    let _catalog = catalog.in_force();
    let mut book = Book::new(catalog, Vec::new());
    powers::write(&mut book);
    book.close()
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
    let book = if catalog.additions().is_none() { PRINTED_BOOK.with(Arc::clone) } else { write_book(catalog) };
    Arc::new(Ruleset::new(book, catalog, config, &Numbers::default(), seated))
}

/// The rules of a game that has no variant, with one of them switched off. The catalog must be in force.
pub(in crate::game) fn printed_without(rule: Rule, catalog: &Catalog, config: Config, seated: Factions) -> Ruleset {
    let mut book = Book::new(catalog, vec![rule]);
    powers::write(&mut book);
    book.close_printed();
    book.switch_off(rule);
    Ruleset::new(book.close(), catalog, config, &Numbers::default(), seated)
}
