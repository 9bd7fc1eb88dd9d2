//! The ids that a game gives to scripts, and the typos that people make in them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::mem;
use std::sync::LazyLock;

use sandtable_core::{
    Area, Card, Catalog, Class, Faction, Leader, Location, Mode, Module, Named, Phase, Place, PromptKind, Rule,
    Rulings, Side, SpiceCard, Token, Word, same_name,
};

/// No id is longer.
const LONGEST_ID: usize = 60;

/// The ids that one reader can give, such as every faction's.
type IdFamily = Vec<&'static str>;

/// The bits of the first two families.
const FACTIONS_AND_PLACES: u32 = 0b11;

/// The bit of the family of a variant's tokens, which comes after all the printed families.
const ADDED_TOKENS: u32 = 1 << (u32::BITS - 1);

static FAMILIES: LazyLock<Vec<IdFamily>> = LazyLock::new(|| families(&Catalog::PRINTED, Rule::all()));

fn families(catalog: &Catalog, rules: impl Iterator<Item = Rule>) -> Vec<IdFamily> {
    fn of<T: Named>() -> IdFamily {
        T::known().iter().map(|value| value.id()).collect()
    }
    let _catalog = catalog.in_force();
    let sectors = Place::ALL.iter().map(|place| Location::Place(*place).id());
    let mut families = vec![
        of::<Faction>().into_iter().chain(["bank"]).collect(),
        of::<Area>().into_iter().chain(sectors).collect(),
        rules.map(Rule::id).collect(),
        of::<Card>(),
        of::<Leader>(),
        of::<SpiceCard>(),
        of::<Phase>(),
        of::<Mode>(),
        of::<Module>(),
        of::<Side>(),
    ];
    let tokens: Vec<_> = Token::all().collect();
    for kind in tokens.chunk_by(|one, next| mem::discriminant(one) == mem::discriminant(next)) {
        families.push(kind.iter().map(|token| token.id()).collect());
    }
    families.push(of::<PromptKind>());
    families
}

/// A name that does not read like its id, as "Mentat Pause" does not read like `mentat`. A script may give it wherever
/// it may give the id, but is only ever given the id.
#[derive(PartialEq)]
struct OtherName {
    name: &'static str,
    id: &'static str,
}

static OTHER_NAMES: LazyLock<Vec<OtherName>> = LazyLock::new(|| other_names(&Catalog::PRINTED));

fn other_names(catalog: &Catalog) -> Vec<OtherName> {
    fn of<T: Named>() -> Vec<OtherName> {
        T::known().iter().map(|value| OtherName { name: value.name(), id: value.id() }).collect()
    }
    let _catalog = catalog.in_force();
    let sectors = Place::ALL.iter().map(|place| OtherName { name: place.name(), id: Location::Place(*place).id() });
    let tokens = Token::all().map(|token| OtherName { name: token.name(), id: token.id() });
    let tables = [
        of::<Faction>(),
        of::<Area>(),
        of::<Card>(),
        of::<Leader>(),
        of::<SpiceCard>(),
        of::<Phase>(),
        of::<Mode>(),
        of::<Module>(),
    ];
    tables.into_iter().flatten().chain(sectors).chain(tokens).filter(|it| !same_name(it.name, it.id)).collect()
}

/// Ids that are everyday words, such as `"first"` and `"none"`. A script's own words are too often like them.
fn everyday_ids() -> impl Iterator<Item = &'static str> {
    let options = Rulings::ALL.iter().flat_map(|ruling| ruling.options).map(|option| option.id);
    let words = Class::ALL.iter().map(|class| class.id()).chain(Word::ALL.iter().map(|word| word.id()));
    words.chain(options).chain(["sand", "rock", "stronghold", "world"])
}

/// Each id, with a bit for each family that has it.
static FAMILIES_OF_ID: LazyLock<HashMap<&'static str, u32>> = LazyLock::new(|| {
    let mut families: HashMap<_, _> = everyday_ids().map(|id| (id, 0)).collect();
    for (index, family) in FAMILIES.iter().enumerate() {
        for id in family {
            *families.entry(*id).or_default() |= 1 << index;
        }
    }
    families
});

/// Every printed id that a field or a reader can give.
pub(crate) fn every_id() -> impl Iterator<Item = &'static str> {
    FAMILIES.iter().flatten().copied().chain(everyday_ids())
}

/// Finds the id that a text was meant to be. It remembers, since a script compares the same few texts again and again.
#[derive(Default)]
pub(crate) struct Speller {
    /// The ids that the script's variants add, each with a bit for each family that has it.
    added: RefCell<HashMap<String, u32>>,
    added_names: RefCell<Vec<OtherName>>,
    near: RefCell<HashMap<String, Vec<String>>>,
}

impl Speller {
    /// Takes the ids of a catalog and of some rules for ids like the printed ones.
    pub(crate) fn learn(&self, catalog: &Catalog, rules: impl Iterator<Item = Rule>) {
        let mut added = self.added.borrow_mut();
        for (index, family) in families(catalog, rules.chain(catalog.rules())).into_iter().enumerate() {
            for id in family.into_iter().filter(|id| !FAMILIES_OF_ID.contains_key(id)) {
                *added.entry(id.into()).or_default() |= 1 << index;
            }
        }
        for token in catalog.additions().into_iter().flat_map(|additions| &additions.tokens) {
            *added.entry(token.id.clone()).or_default() |= ADDED_TOKENS;
        }
        let mut names = self.added_names.borrow_mut();
        for name in other_names(catalog) {
            if !OTHER_NAMES.contains(&name) && !names.contains(&name) {
                names.push(name);
            }
        }
        self.near.borrow_mut().clear();
    }

    /// The id of the thing that has `text` for its printed name, in any spelling, if `like` is an id of its family.
    /// With nothing to be like, a name may be a script's own prose, so it counts only if it is written like an id.
    pub(crate) fn named(&self, text: &str, like: Option<&str>) -> Option<&'static str> {
        let families = match like {
            Some(id) => self.families_of(id)?,
            None if text.contains('_') && !text.contains(' ') => u32::MAX,
            None => return None,
        };
        if self.families_of(text).is_some() {
            return None;
        }
        let added = self.added_names.borrow();
        let mut ids = OTHER_NAMES.iter().chain(added.iter()).filter(|it| same_name(it.name, text)).map(|it| it.id);
        ids.find(|id| self.families_of(id).is_some_and(|own| own & families != 0))
    }

    /// Whether a text is the id of a faction or a place.
    pub(crate) fn is_a_faction_or_place(&self, text: &str) -> bool {
        self.families_of(text).is_some_and(|families| families & FACTIONS_AND_PLACES != 0)
    }

    /// The id for which `text` is a typo, of the same family as `like` if that is given. There is none if `text` is an
    /// id itself, or if `like` is not one.
    pub(crate) fn meant(&self, text: &str, like: Option<&str>) -> Option<String> {
        let families = like.map_or(Some(u32::MAX), |id| self.families_of(id))?;
        // A script may join ids with spaces.
        if text.len() > LONGEST_ID || text.split_whitespace().all(|word| self.families_of(word).is_some()) {
            return None;
        }
        let mut known = self.near.borrow_mut();
        let near = known.entry(text.to_owned()).or_insert_with(|| near_ids(text, &self.added.borrow()));
        near.iter().find(|id| self.families_of(id).is_some_and(|own| own & families != 0)).cloned()
    }

    fn families_of(&self, id: &str) -> Option<u32> {
        FAMILIES_OF_ID.get(id).copied().or_else(|| self.added.borrow().get(id).copied())
    }
}

/// The ids for which `text` may be a typo, the nearest first. Only a close likeness counts, since a script has words
/// of its own.
fn near_ids(text: &str, added: &HashMap<String, u32>) -> Vec<String> {
    let most_edits = match text.len() {
        0..3 => 0,
        3..7 => 1,
        _ => 2,
    };
    let distance = |id: &str| {
        // A word with another first letter, as "now" is to "low", or a plural, is more likely a word of its own.
        let edits = if same_name(id, text) {
            0
        } else if id.chars().next() == text.chars().next() {
            strsim::osa_distance(id, text)
        } else {
            return None;
        };
        let is_close = edits <= most_edits && text.strip_suffix('s') != Some(id);
        let is_first_name = text.len() > 3 && id.strip_prefix(text).is_some_and(|rest| rest.starts_with('_'));
        (is_close || is_first_name).then(|| (edits, id.to_owned()))
    };
    let mut near: Vec<_> = every_id().filter_map(distance).collect();
    near.extend(added.keys().filter_map(|id| distance(id)));
    near.sort_unstable();
    near.into_iter().map(|(_, id)| id).collect()
}
