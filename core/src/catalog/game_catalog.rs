//! The catalog of one game: the printed rows, and any that the game adds.
//!
//! A faction, leader, world, card or place is one byte, which for an added one says only "the game's second added
//! card". Printing, saving and parsing have no game to ask what that is. So a catalog is put in force for the length of
//! a call, on the calling thread, and every such value is read by the catalog that is in force.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::{fmt, iter};

use super::additions::{AddedFaction, AddedPlace, Additions};
use super::rows::{BadAddition, CatalogRow, Rows};
use super::{Faction, Factions, Leader, Named, Piece, Rule, Set, Territory, UnknownName};

/// The printed catalog has no rows of its own, and so no address.
const PRINTED_ADDRESS: usize = 0;

thread_local! {
    static IN_FORCE: RefCell<Catalog> = const { RefCell::new(Catalog::PRINTED) };
    /// The address of that catalog. Nearly every call into a game compares it, and a plain number is quicker to read.
    static ADDRESS_IN_FORCE: Cell<usize> = const { Cell::new(PRINTED_ADDRESS) };
}

/// The factions, leaders, worlds, cards and places that one game knows. The default has just the printed ones.
///
/// A game's own methods put its catalog in force while they run. To print or parse an added thing yourself, hold
/// [`Catalog::in_force`] meanwhile, or call [`Catalog::leave_in_force`]. Without that an added thing prints as "an
/// added card" or the like, and to ask for its facts is a mistake that panics.
///
/// ```
/// use sandtable_core::{AddedCard, Additions, Card, Catalog, Class};
///
/// let knife = AddedCard { id: "glass_knife".into(), name: "Glass Knife".into(), like: Some(Card::Crysknife), copies: 2 };
/// let catalog = Catalog::new(Additions { cards: vec![knife], ..Additions::default() })?;
///
/// let knife: Card = catalog.find("glass_knife")?;
/// let _names = catalog.in_force();
/// assert_eq!((knife.to_string().as_str(), knife.class()), ("Glass Knife", Class::Weapon));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Catalog(Option<Arc<Rows>>);

/// Keeps a catalog in force until it is dropped. The one before it is then in force again.
#[must_use = "the catalog is in force only while this is held"]
pub struct CatalogInForce {
    /// Absent if the catalog was in force already.
    /// It is always taken before this is dropped, so the code that would drop it is left out of every call.
    previous: ManuallyDrop<Option<Catalog>>,
    /// It must be dropped on the thread that made it.
    stays_on_its_thread: PhantomData<*const ()>,
}

impl Drop for CatalogInForce {
    #[inline]
    fn drop(&mut self) {
        if self.previous.is_some() {
            self.restore();
        }
    }
}

impl CatalogInForce {
    #[cold]
    fn restore(&mut self) {
        self.previous.take().map(put_in_force);
    }
}

/// Returns the catalog that was in force until now.
#[cold]
fn put_in_force(catalog: Catalog) -> Catalog {
    ADDRESS_IN_FORCE.set(catalog.address());
    IN_FORCE.replace(catalog)
}

impl Catalog {
    /// The catalog with nothing added.
    pub const PRINTED: Self = Self(None);

    /// The printed catalog with some additions, which take their places in the order in which they are listed.
    pub fn new(additions: Additions) -> Result<Self, BadAddition> {
        if additions == Additions::default() {
            return Ok(Self::PRINTED);
        }
        let _printed = Self::PRINTED.in_force();
        Ok(Self(Some(Arc::new(Rows::new(additions)?))))
    }

    /// What it adds, if anything.
    pub fn additions(&self) -> Option<&Additions> {
        self.0.as_ref().map(|rows| &rows.additions)
    }

    /// The faction, leader, world, card or place that has an id or a name in this catalog.
    pub fn find<T: Named>(&self, text: &str) -> Result<T, UnknownName> {
        let _in_force = self.in_force();
        T::parse(text)
    }

    /// Has this thread read every added thing by this catalog, for as long as the result is held.
    #[inline]
    pub fn in_force(&self) -> CatalogInForce {
        let previous = if ADDRESS_IN_FORCE.get() == self.address() { None } else { Some(put_in_force(self.clone())) };
        CatalogInForce { previous: ManuallyDrop::new(previous), stays_on_its_thread: PhantomData }
    }

    /// Puts it in force on this thread until another is. This is for a front end that shows one game at a time, and
    /// calls it whenever it turns to a game.
    #[inline]
    pub fn leave_in_force(&self) {
        if ADDRESS_IN_FORCE.get() != self.address() {
            put_in_force(self.clone());
        }
    }

    /// The catalog that is in force on this thread.
    pub fn current() -> Self {
        IN_FORCE.with_borrow(Self::clone)
    }

    /// The factions that can be seated: the printed ones that nothing replaces, and the added ones.
    pub fn factions(&self) -> Factions {
        let replaced: Factions = self.added_factions().filter_map(|(_, added)| added.replaces).collect();
        let added: Factions = self.added_factions().map(|(faction, _)| faction).collect();
        (Factions::first_rows(Faction::PRINTED) - replaced) | added
    }

    /// The faction that plays the part of a printed one: the added one that replaces it, or else itself.
    #[inline]
    pub fn playing_as(&self, printed: Faction) -> Faction {
        if self.0.is_none() { printed } else { self.replacement(printed).unwrap_or(printed) }
    }

    #[cold]
    fn replacement(&self, printed: Faction) -> Option<Faction> {
        self.added_factions().find(|(_, added)| added.replaces == Some(printed)).map(|(faction, _)| faction)
    }

    /// The printed faction that this one replaces, or else itself.
    pub(crate) fn part_of(&self, faction: Faction) -> Faction {
        let added = self.added_factions().find(|(added, _)| *added == faction);
        added.and_then(|(_, added)| added.replaces).unwrap_or(faction)
    }

    /// Factions or their worlds in the order of the catalog, but for a faction that replaces a printed one, which
    /// comes where that one did. So a seed plays out the same with both.
    #[inline]
    pub(crate) fn in_order<T: Named>(&self, mut left: Set<T>, owner: fn(T) -> Faction) -> impl Iterator<Item = T> {
        iter::from_fn(move || {
            let next =
                if self.0.is_none() { left.first() } else { left.iter().min_by_key(|it| self.part_of(owner(*it))) };
            left = left - next;
            next
        })
    }

    /// The leader at a place among some, in the same order.
    #[inline]
    pub(crate) fn nth_leader(&self, leaders: Set<Leader>, place: usize) -> Option<Leader> {
        if self.0.is_none() {
            return leaders.nth(place);
        }
        let replaced = |leader: Leader| {
            leader.faction().map(|own| self.part_of(own)).filter(|part| Some(*part) != leader.faction())
        };
        let mut leaders: Vec<Leader> = leaders.iter().collect();
        leaders.sort_by_key(|it| replaced(*it).and_then(|printed| Leader::of(printed).first()).unwrap_or(*it));
        leaders.get(place).copied()
    }

    /// The same catalog with some more names, which come before any that it has.
    pub(crate) fn renamed(&self, names: &BTreeMap<String, String>) -> Result<Self, BadAddition> {
        if names.is_empty() {
            return Ok(self.clone());
        }
        let mut additions = self.additions().cloned().unwrap_or_default();
        additions.names.extend(names.clone());
        Self::new(additions)
    }

    /// Whether it has just the rows that another has, whatever each calls them.
    pub(crate) fn has_the_rows_of(&self, other: &Self) -> bool {
        let rows =
            |catalog: &Self| Additions { names: BTreeMap::new(), ..catalog.additions().cloned().unwrap_or_default() };
        self.address() == other.address() || rows(self) == rows(other)
    }

    /// The rule of each added faction's start, each face of its world, and each added card.
    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        self.0.iter().flat_map(|rows| &rows.texts).map(|(rule, _)| *rule)
    }

    /// Each kind of added token, with the rule that stands for it in a game's state.
    pub(crate) fn tokens(&self) -> impl Iterator<Item = (Rule, &'static str)> {
        self.0.iter().flat_map(|rows| &rows.tokens).map(|row| (row.facts.0, row.id))
    }

    #[inline]
    fn address(&self) -> usize {
        self.0.as_ref().map_or(PRINTED_ADDRESS, |rows| Arc::as_ptr(rows).addr())
    }

    /// Each added faction, with what its designer said of it.
    pub fn added_factions(&self) -> impl Iterator<Item = (Faction, &AddedFaction)> {
        let added = self.additions().into_iter().flat_map(|additions| &additions.factions);
        Faction::SLOTS[Faction::ALL.len()..].iter().copied().zip(added)
    }

    /// The one piece of each added place, with what its designer said of it.
    pub fn added_places(&self) -> impl Iterator<Item = (Piece, &AddedPlace)> {
        let added = self.additions().into_iter().flat_map(|additions| &additions.places);
        Piece::SLOTS[Piece::ALL.len()..].iter().copied().zip(added)
    }

    /// The added factions that have a printed advantage too.
    pub(crate) fn borrowers(&self, advantage: Rule) -> Factions {
        let borrowers = self.added_factions().filter(|(_, added)| added.borrows.contains(&advantage));
        borrowers.map(|(faction, _)| faction).collect()
    }

    /// What a territory pays its occupier in the Advanced game.
    pub(crate) fn income(&self, territory: Territory) -> u16 {
        match self.added_places().find(|(piece, _)| territory.places().contains((*piece).into())) {
            Some((_, added)) => added.income.into(),
            None => territory.printed_income(),
        }
    }

    /// What the rule of an added thing says.
    pub(crate) fn text(&self, rule: Rule) -> Option<&str> {
        self.0.as_ref()?.texts.iter().find(|(own, _)| *own == rule).map(|(_, text)| text.as_str())
    }
}

impl PartialEq for Catalog {
    fn eq(&self, other: &Self) -> bool {
        self.additions() == other.additions()
    }
}

impl fmt::Debug for Catalog {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Catalog").field(&self.additions()).finish()
    }
}

/// A table's added row with this number, in the catalog that is in force.
#[cold]
pub(super) fn added_row<Facts: Copy>(
    table: fn(&Rows) -> &[CatalogRow<Facts>],
    number: usize,
) -> Option<CatalogRow<Facts>> {
    IN_FORCE.with_borrow(|catalog| table(catalog.0.as_ref()?).get(number).copied())
}

/// How many rows the catalog that is in force adds to a table.
#[inline]
pub(super) fn added_rows<Facts>(table: fn(&Rows) -> &[CatalogRow<Facts>]) -> usize {
    if ADDRESS_IN_FORCE.get() == PRINTED_ADDRESS {
        return 0;
    }
    IN_FORCE.with_borrow(|catalog| catalog.0.as_ref().map_or(0, |rows| table(rows).len()))
}

/// What the catalog that is in force calls the thing with an id, if it has renamed it.
#[inline]
pub(super) fn new_name(id: &str) -> Option<&'static str> {
    if ADDRESS_IN_FORCE.get() == PRINTED_ADDRESS {
        return None;
    }
    IN_FORCE.with_borrow(|catalog| catalog.0.as_ref()?.names.iter().find(|(own, _)| *own == id).map(|(_, name)| *name))
}

/// The faction that plays the part of a printed one, in the catalog that is in force.
pub(super) fn playing_as(printed: Faction) -> Faction {
    IN_FORCE.with_borrow(|catalog| catalog.playing_as(printed))
}

/// The id, name and mark of an added token, in the catalog that is in force.
pub(crate) fn token_names(token: Rule) -> Option<[&'static str; 3]> {
    IN_FORCE.with_borrow(|catalog| {
        let row = catalog.0.as_ref()?.tokens.iter().find(|row| row.facts.0 == token)?;
        Some([row.id, row.name, row.facts.1])
    })
}
