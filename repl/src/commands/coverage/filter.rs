//! The groups of rules that `--coverage=FILTER` can name.

use std::collections::BTreeSet;

use sandtable_core::{
    Catalog, Chapter, Face, Faction, Game, Named, Presence, Rule, Setup, Variant, World, nearest, same_name,
};

const WHAT_A_FILTER_IS: &str = "A filter is faces, high, low, occupied or advantages; a chapter (base, factions, \
    cards, homeworlds, expansions or homebrew); a faction; a world; or the start of an id, such as occupation";

/// The sections that are about a faction's piece although it owns none of their rules, by their titles.
const SECTIONS_OF_PIECES: [(&str, Faction); 2] =
    [(Presence::BYSTANDERS, Faction::BeneGesserit), ("Duke Vidal", Faction::Ecaz)];

/// Some rules that go by one name.
#[derive(Clone)]
pub(super) struct RuleGroup {
    id: &'static str,
    /// What a report calls them.
    pub(super) title: String,
    pub(super) rules: BTreeSet<Rule>,
}

/// Every group among the rules of a run.
pub(super) struct RuleGroups<'a> {
    rules: &'a [Rule],
    groups: Vec<RuleGroup>,
}

impl<'a> RuleGroups<'a> {
    /// `rules` are the printed ones and those of the `variants`.
    pub(super) fn of(rules: &'a [Rule], variants: &[Variant]) -> Result<RuleGroups<'a>, String> {
        let mut groups = RuleGroups { rules, groups: Vec::new() };
        for &chapter in Chapter::ALL {
            let members = rules.iter().copied().filter(|rule| rule.chapter() == chapter);
            groups.add(chapter.id(), format!("the chapter \"{chapter}\""), members);
        }
        let printed = game_with(None)?;
        groups.add_those_of(&printed);
        groups.add_sections(&printed);
        for variant in variants {
            groups.add_those_of(&game_with(Some(variant))?);
        }
        Ok(groups)
    }

    /// The group that a filter means. It has some rule that play can reach.
    pub(super) fn named(&self, filter: &str) -> Result<RuleGroup, String> {
        let known = self.groups.iter().find(|group| same_name(group.id, filter)).cloned();
        let group = known.unwrap_or_else(|| RuleGroup {
            id: "",
            title: format!("the ids that begin with {filter}"),
            rules: self.beginning_with(filter).collect(),
        });
        if group.rules.iter().any(|rule| !rule.is_commentary()) {
            return Ok(group);
        }
        if !group.id.is_empty() || !group.rules.is_empty() {
            return Err(format!("--coverage: these tests have no rule to reach among {}", group.title));
        }
        let ids = self.rules.iter().map(|rule| rule.id());
        let first_words = ids.clone().filter_map(|id| id.split('.').next());
        let names = self.groups.iter().map(|group| group.id).chain(first_words);
        let near = if filter.contains('.') { nearest(filter, ids) } else { nearest(filter, names) };
        let hint = near.map_or(".".into(), |near| format!("; did you mean `{near}`?"));
        Err(format!("--coverage: there is no filter `{filter}`{hint}\n{WHAT_A_FILTER_IS}."))
    }

    /// The rules whose ids begin with these whole words, so that `ix` does not take in `ixians.start`.
    fn beginning_with(&self, start: &str) -> impl Iterator<Item = Rule> + use<'a> {
        let start = start.trim_end_matches(['.', '_']).to_owned();
        self.rules.iter().copied().filter(move |rule| {
            let id = rule.id();
            let mut ends = id.match_indices(['.', '_']).map(|(index, _)| index).chain([id.len()]);
            ends.any(|end| same_name(&id[..end], &start))
        })
    }

    /// Adds rules to the group of that id. So `ecaz`, which is a faction before it is a world, means both.
    fn add(&mut self, id: &'static str, title: String, members: impl IntoIterator<Item = Rule>) {
        let members = members.into_iter().filter(|rule| self.rules.contains(rule));
        match self.groups.iter_mut().find(|group| group.id == id) {
            Some(group) => group.rules.extend(members),
            None => self.groups.push(RuleGroup { id, title, rules: members.collect() }),
        }
    }

    /// The factions, worlds and kinds of rule, as one game knows them.
    fn add_those_of(&mut self, game: &Game) {
        let _catalog = game.catalog().in_force();
        let on_face = |world: World, face| [vec![world.face(face)], game.rules_on_a_face(world, face)].concat();
        let on_card = |world| Face::ALL.iter().flat_map(move |face| on_face(world, *face));
        let faces: Vec<_> = World::known().iter().flat_map(on_card).collect();
        self.add("faces", "the Homeworld faces".into(), faces.iter().copied());
        for &face in Face::ALL {
            let members = World::known().iter().flat_map(|world| on_face(world, face));
            self.add(face.id(), format!("the {face} faces"), members);
        }

        for faction in Faction::known().iter() {
            let owned = self.rules.iter().copied().filter(|rule| game.rulebook().owner(*rule) == Some(faction));
            let given = game.sheet(faction).into_iter().map(|entry| entry.rule);
            let is_an_advantage = |rule: &Rule| !faces.contains(rule) && *rule != faction.start_rule();
            let advantages: Vec<_> = owned.chain(given).filter(is_an_advantage).collect();
            self.add("advantages", "the factions' advantages".into(), advantages.iter().copied());

            let at_home = World::known().iter().filter(|world| world.native() == faction).flat_map(on_card);
            let members = advantages.into_iter().chain(at_home).chain(self.beginning_with(faction.id()));
            self.add(faction.id(), format!("the {faction} rules"), members);
        }
        for world in World::known().iter() {
            self.add(world.id(), format!("the faces of {world}"), on_card(world));
        }
    }

    /// Gives a faction the whole of each section that is about it or one of its pieces.
    fn add_sections(&mut self, game: &Game) {
        let _catalog = game.catalog().in_force();
        for section in [Chapter::Factions, Chapter::Expansions].into_iter().flat_map(Chapter::sections) {
            let owners: BTreeSet<_> = section.rules().filter_map(|rule| game.rulebook().owner(rule)).collect();
            let sole_owner = owners.first().filter(|_| owners.len() == 1);
            let of_pieces = SECTIONS_OF_PIECES.iter().filter(|(title, _)| same_name(title, section.title));
            for faction in sole_owner.into_iter().chain(of_pieces.map(|(_, faction)| faction)) {
                self.add(faction.id(), format!("the {faction} rules"), section.rules());
            }
        }
    }
}

/// A game to ask whose each rule is. It knows that of every faction, whoever is seated.
fn game_with(variant: Option<&Variant>) -> Result<Game, String> {
    let catalog = variant.map_or(Catalog::PRINTED, |variant| variant.catalog().clone());
    let _catalog = catalog.in_force();
    let mut setup = Setup::new_game_of([Faction::Atreides, Faction::Harkonnen].map(|seat| catalog.playing_as(seat)));
    if let Some(variant) = variant {
        setup = setup.with_variant(variant.clone());
    }
    Game::start(&setup).map_err(|faults| faults.to_string())
}
