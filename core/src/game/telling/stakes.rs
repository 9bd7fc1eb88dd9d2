//! What is lost and gained when a Homeworld card turns over.

use serde::Serialize;

use crate::rules::prelude::*;

/// What would change if a Homeworld card turned over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FlipStakes {
    /// The world.
    pub world: World,
    /// Its new side.
    pub side: Side,
    /// Its population then.
    pub population: u8,
    /// The faces and bonuses that would stop applying.
    pub ends: Vec<Rule>,
    /// Those that would start to.
    pub begins: Vec<Rule>,
    /// The nearest population at which it would turn back, if any would do that.
    pub turns_back_at: Option<u8>,
    /// All of that as sentences, each with its rule. The first says that the card turns.
    #[serde(skip)]
    pub sentences: Vec<(String, Rule)>,
}

impl FlipStakes {
    pub(in crate::game) fn between(before: &Table, after: &Table, world: World) -> Self {
        let (side, population) = (after.worlds[world].side, after.population(world));
        let (earlier, later) = (in_force(before, world), in_force(after, world));
        let ends: Vec<_> = earlier.iter().filter(|it| !later.contains(it)).collect();
        let begins: Vec<_> = later.iter().filter(|it| !earlier.contains(it)).collect();
        let turns_back_at = turns_back_at(after, world);

        let turning = format!("This turns {world} {side}, with a population of {population}.");
        let mut sentences = vec![(turning, Rule::HOMEWORLD_FLIP)];
        let worded = |label: &str, rule: Rule| (format!("{label}: {}", after.rules.wording(rule).text), rule);
        sentences
            .extend(ends.iter().map(|(rule, is_a_boon)| worded(if *is_a_boon { "Lost" } else { "Lifted" }, *rule)));
        sentences.extend(
            begins.iter().map(|(rule, is_a_boon)| worded(if *is_a_boon { "Gained" } else { "Penalty" }, *rule)),
        );
        let (old, new) = (before.battle_number(world), after.battle_number(world));
        if old != new {
            sentences.push((format!("Its battle number goes from {old} to {new}."), Rule::HOMEWORLD_BATTLE_BONUS));
        }
        sentences.push((way_back(after, world, turns_back_at), Rule::HOMEWORLD_FLIP));

        let rules = |standings: Vec<&(Rule, bool)>| standings.into_iter().map(|(rule, _)| *rule).collect();
        Self { world, side, population, ends: rules(ends), begins: rules(begins), turns_back_at, sentences }
    }
}

/// The rules in force that depend on a world's side, each with whether it helps the native.
fn in_force(t: &Table, world: World) -> Vec<(Rule, bool)> {
    let mut rules = Vec::new();
    for power in t.rules.powers().filter(|power| t.is_open(power.gate)) {
        if let Some((of, face)) = power.gate.face.filter(|(_, face)| *face != Face::Occupied)
            && of == world
            && (power.homebrew.is_some() || !world.is_blank(face))
        {
            rules.push((power.gate.rule, face == world.favourable_face()));
        }
    }
    if t.low_home(world.native()) == Some(world) {
        let bonuses = [Rule::HOMEWORLD_LOW_REVIVAL, Rule::HOMEWORLD_LOW_CHARITY];
        rules.extend(bonuses.into_iter().filter(|rule| t.in_force(*rule)).map(|rule| (rule, true)));
    }
    rules
}

fn turns_back_at(t: &Table, world: World) -> Option<u8> {
    let (side, population) = (t.worlds[world].side, t.population(world));
    let turns_it = |population: &u8| t.side_with(world, *population) != side;
    if side == Side::High { (0..population).rfind(turns_it) } else { (population..=Faction::FORCES).find(turns_it) }
}

fn way_back(t: &Table, world: World, turns_back_at: Option<u8>) -> String {
    let population = t.population(world);
    let counter = if world.card().elites_only { "elite" } else { "force" };
    let is_held_low = t.rules.rulings.occupied_side == rulings::OccupiedSide::ForcedLow && t.occupier(world).is_some();
    match turns_back_at {
        None => "No population would turn it back.".into(),
        Some(needed) if is_held_low => format!("It turns high again once it is not occupied and has {needed} or more."),
        Some(needed) if needed > population => {
            format!("It turns high again at {needed}, if it gains {}.", Counted(needed - population, counter))
        }
        Some(most) => format!("It turns low again at {most}, if it loses {}.", Counted(population - most, counter)),
    }
}
