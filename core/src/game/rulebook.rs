//! The rules and printed numbers as one game has them.

use std::collections::BTreeSet;

use super::{Game, View};
use crate::catalog::{Faction, Leader, Piece, Rule, RuleEntry, Rulings, SpiceCard, Territory, World, WorldCard};
use crate::rules::Ruleset;
use crate::state::Spice;

/// What the rules say in one game, after its variant, its rulings and its patch. All of it is public.
///
/// ```
/// use sandtable_core::{Game, Rule, Setup, World};
/// use serde_json::json;
///
/// let keys = json!({ "seats": ["atreides", "guild"], "rulings": { "caladan_number": "example_three" } });
/// let game = Game::start(&Setup::position(keys))?;
/// assert_eq!(game.rulebook().world_card(World::Caladan).high_battle, 3);
/// assert!(game.rulebook().text(Rule::MANIFEST_CALADAN).contains("This game plays it otherwise"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Rulebook<'a>(&'a Ruleset);

impl Game {
    /// What the rules say in this game.
    pub fn rulebook(&self) -> Rulebook<'_> {
        Rulebook(&self.rules)
    }
}

impl<'a> View<'a> {
    /// What the rules say in this game.
    pub fn rulebook(&self) -> Rulebook<'a> {
        Rulebook(self.rules)
    }
}

impl Rulebook<'_> {
    /// What a rule is called.
    pub fn title(self, rule: Rule) -> String {
        self.0.wording(rule).title
    }

    /// What a rule says, followed by whatever a patch or a ruling changes in it.
    pub fn text(self, rule: Rule) -> String {
        self.0.wording(rule).text
    }

    /// A rule's printed entry, unless a variant has written the rule or switched it off.
    pub fn entry(self, rule: Rule) -> Option<&'static RuleEntry> {
        rule.entry().filter(|_| !self.0.wording(rule).is_replaced)
    }

    /// The faction whose advantage or face a rule is, whether or not it is playing.
    pub fn owner(self, rule: Rule) -> Option<Faction> {
        self.0.power(rule)?.owner
    }

    /// The option that is played of each ruling.
    pub fn rulings(self) -> Rulings {
        self.0.rulings
    }

    /// The ids of the rulings that could change this game, since it has some rule that they change.
    pub fn rulings_in_play(self) -> BTreeSet<&'static str> {
        let rules = self.0;
        let is_in_play = |rule: &Rule| match rules.power(*rule) {
            // A variant's functions can read any ruling.
            _ if rules.homebrew.is_some() => true,
            Some(power) => rules.has(power),
            None => rule.chapter().module().is_none_or(|module| rules.modules.contains(module)),
        };
        Rule::all().filter(is_in_play).filter_map(Rule::entry).flat_map(|entry| entry.rulings).copied().collect()
    }

    /// A Homeworld card, whether or not its faction is playing.
    pub fn world_card(self, world: World) -> WorldCard {
        self.0.world_cards[world]
    }

    /// How many counters a faction has, starred ones included.
    pub fn forces(self, faction: Faction) -> u8 {
        let _catalog = self.0.catalog.in_force();
        self.0.forces(faction)
    }

    /// How many of them are starred.
    pub fn starred(self, faction: Faction) -> u8 {
        let _catalog = self.0.catalog.in_force();
        self.0.starred(faction)
    }

    /// The spice that a faction starts with.
    pub fn starting_spice(self, faction: Faction) -> Spice {
        let _catalog = self.0.catalog.in_force();
        self.0.starting_spice(faction)
    }

    /// How many forces a faction revives free, before any bonus.
    pub fn free_revival(self, faction: Faction) -> u8 {
        let _catalog = self.0.catalog.in_force();
        self.0.free_revival(faction)
    }

    /// A leader's strength.
    pub fn strength(self, leader: Leader) -> u8 {
        self.0.strength(leader)
    }

    /// What a territory pays its occupier in the Advanced game.
    pub fn income(self, territory: Territory) -> Spice {
        self.0.income(territory)
    }

    /// Where a Spice card blows, and how much.
    pub fn blow(self, card: SpiceCard) -> Option<(Piece, Spice)> {
        card.blow().map(|(piece, printed)| (piece, self.0.blow(card, printed)))
    }
}
