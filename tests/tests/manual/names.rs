//! docs/names.md, from the catalog's tables.

use sandtable_core::{
    Ambassador, Card, Class, Faction, Leader, Named, Piece, SpiceCard, TechToken, Territory, Terror, World,
};

use crate::markdown::{code, listed, table};

const INTRODUCTION: &str = "\
# Names

The id of each thing in the game, as scripts, flags and saves have it. [Scripting](scripting.md#values) says which other
spellings are understood, and [Rules](rules.md) has the ids of rules.
";

fn ids<T: Named>(is_listed: impl Fn(T) -> bool) -> String {
    listed(T::ALL.iter().filter(|&&it| is_listed(it)).map(|it| code(it.id())))
}

fn faction(&faction: &Faction) -> [String; 3] {
    let leaders = Leader::ALL.iter().filter(|leader| leader.faction() == Some(faction));
    let leaders = leaders.map(|leader| format!("{} {}", code(leader.id()), leader.strength()));
    [code(faction.id()), ids(|world: World| world.native() == faction), listed(leaders)]
}

fn territory(&territory: &Territory) -> [String; 4] {
    let sectors = Piece::ALL.iter().filter(|piece| piece.territory() == territory).filter_map(|piece| piece.sector());
    let mut blows = SpiceCard::ALL.iter().filter_map(|card| card.blow());
    let blow = blows.find(|(piece, _)| piece.territory() == territory);
    [
        code(territory.id()),
        serde_json::json!(territory.terrain()).as_str().unwrap().replace('_', " "),
        listed(sectors.map(|sector| sector.number().to_string())),
        blow.map(|(piece, spice)| format!("{spice} in {}", code(piece.id()))).unwrap_or_default(),
    ]
}

fn class(&class: &Class) -> [String; 2] {
    [code(class.id()), ids(|card: Card| card.class() == class)]
}

pub(crate) fn page() -> String {
    let others = [
        ("Spice cards, besides the territories that have a blow", ids(|card: SpiceCard| card.blow().is_none())),
        ("Tech Tokens", ids(|_: TechToken| true)),
        ("Terror tokens", ids(|_: Terror| true)),
        ("Ambassadors", ids(|_: Ambassador| true)),
    ];
    format!(
        "{INTRODUCTION}\n## Factions\n\n{}## Territories\n\n{}## Treachery cards\n\n{}## Other cards and tokens\n\n{}",
        table(["Faction", "Worlds", "Leaders, with their strengths"], Faction::ALL.iter().map(faction)),
        table(["Territory", "Terrain", "Sectors", "Spice blow"], Territory::ALL.iter().map(territory)),
        table(["Class", "Cards"], Class::ALL.iter().map(class)),
        table(["Kind", "Ids"], others.map(|(kind, ids)| [kind.to_owned(), ids])),
    )
}
