//! docs/rules.md, from the catalog of rules.

use sandtable_core::{Chapter, Faction, Named, Rule, World};

use crate::markdown::{anchored, linked, listed, table, to_heading};

const INTRODUCTION: &str = "\
# Rules

Every rule that the engine plays by, under the id that events, refusals and `g.why` cite. `sandtable rules WORDS`
searches the same texts. They are this project's own words, not the publisher's.

(A) marks the Advanced game, (FAQ) an official answer, and \"reading\" a point on which the print is silent. A *normal*
is an ordinary force, and an *elite* a Sardaukar, Fedaykin or Cyborg. A [ruling](rulings.md) is a disputed point that a
game can switch.
";

/// The headings of those groups whose first word does not serve as one.
const TITLES: &[(&str, &str)] = &[
    ("game", "The game"),
    ("order", "Order of play"),
    ("blow", "Spice Blow"),
    ("worm", "Worms"),
    ("charity", "CHOAM Charity"),
    ("stronghold", "Strongholds"),
    ("traitor", "Traitors"),
    ("explosion", "Explosions"),
    ("combat", "Advanced combat"),
    ("collection", "Spice Collection"),
    ("mentat", "Mentat Pause"),
    ("alliance", "Alliances"),
    ("bribe", "Bribes"),
    ("players", "Fewer players"),
    ("faction", "Every faction"),
    ("advisor", "Advisors"),
    ("deck", "The decks"),
    ("card", "Treachery cards"),
    ("matrix", "Weapon against defense"),
    ("atomics", "Family Atomics"),
    ("spice", "Spice cards"),
    ("manifest", "The printed cards"),
    ("homeworld", "Every world"),
    ("expansions", "Every expansion faction"),
    ("hms", "Hidden Mobile Stronghold"),
    ("ambassador", "Ambassadors"),
    ("duke", "Duke Vidal"),
    ("tech", "Tech Tokens"),
    ("entry", "Entering a territory"),
    ("after_battle", "After a battle"),
];

/// The rules of one chapter whose ids begin with the same word.
struct RuleGroup {
    word: &'static str,
    rules: Vec<Rule>,
}

impl RuleGroup {
    fn all(chapter: Chapter) -> Vec<RuleGroup> {
        let mut groups = Vec::<RuleGroup>::new();
        for rule in Rule::all().filter(|rule| rule.chapter() == chapter) {
            let (word, _) = rule.id().split_once('.').expect("an id has two words");
            match groups.iter_mut().find(|group| group.word == word) {
                Some(group) => group.rules.push(rule),
                None => groups.push(RuleGroup { word, rules: vec![rule] }),
            }
        }
        groups
    }

    /// Ecaz and Richese are worlds in one chapter, and factions in another.
    fn world(&self) -> Option<World> {
        World::parse(self.word).ok().filter(|_| self.rules[0].chapter() == Chapter::Homeworlds)
    }

    fn title(&self) -> String {
        match (self.world(), TITLES.iter().find(|(word, _)| *word == self.word), Faction::parse(self.word)) {
            (Some(world), _, Ok(_)) => format!("The world {world}"),
            (Some(world), ..) => world.to_string(),
            (_, Some((_, title)), _) => (*title).to_owned(),
            (.., Ok(faction)) => faction.to_string(),
            _ => self.word[..1].to_uppercase() + &self.word[1..],
        }
    }

    fn section(&self) -> String {
        let row = |rule: &Rule| [anchored(rule.id(), rule.id()), linked(rule.text()).replace("(rules.md#", "(#")];
        let numbers = self.world().map(numbers).unwrap_or_default();
        format!("### {}\n\n{numbers}{}", self.title(), table(["Rule", "Text"], self.rules.iter().map(row)))
    }
}

fn numbers(world: World) -> String {
    let card = world.card();
    let counted = if card.elites_only { "elites" } else { "forces" };
    format!(
        "Home of {}. High from {} {counted}. Its battle number is {} when high and {} when low, and its occupier \
         collects {} spice.\n\n",
        card.native, card.high_from, card.high_battle, card.low_battle, card.occupied_spice
    )
}

pub(crate) fn page() -> String {
    let chapters = || Chapter::ALL.iter().map(|&it| (it.name(), RuleGroup::all(it))).filter(|(_, all)| !all.is_empty());
    let contents = |(name, groups): (&str, Vec<RuleGroup>)| {
        [to_heading(name), listed(groups.iter().map(|group| to_heading(&group.title())))]
    };
    let text = |(name, groups): (&str, Vec<RuleGroup>)| {
        format!("## {name}\n\n{}", groups.iter().map(RuleGroup::section).collect::<String>())
    };
    let contents = table(["Chapter", "Sections"], chapters().map(contents));
    format!("{INTRODUCTION}\n{contents}{}", chapters().map(text).collect::<String>())
}
