//! Games as the rows of a table for a spreadsheet.

use sandtable_core::{Catalog, Named, World};

use super::GameRecord;

/// The columns of a table of games. Its cells are ids and numbers, which need no quotes.
pub struct GameColumns {
    /// By id, since two set-ups may add different worlds.
    worlds: Vec<&'static str>,
}

impl GameColumns {
    /// The columns for games with any of these catalogs.
    pub fn of(catalogs: &[Catalog]) -> GameColumns {
        let mut worlds = Vec::new();
        for catalog in catalogs {
            let _catalog = catalog.in_force();
            for id in World::known().iter().map(World::id) {
                if !worlds.contains(&id) {
                    worlds.push(id);
                }
            }
        }
        GameColumns { worlds }
    }

    /// The heading.
    pub fn titles(&self) -> Vec<String> {
        let titles =
            ["game", "seats", "bots", "winners", "victory", "turns", "actions", "battles", "homeworld_battles"];
        let of_world = |id: &&str| ["low", "invasions", "occupations"].map(|title| format!("{id}_{title}"));
        titles.map(String::from).into_iter().chain(self.worlds.iter().flat_map(of_world)).collect()
    }

    /// One game's row. A world that was not in play has empty cells.
    pub fn row(&self, game: &GameRecord, catalog: &Catalog) -> Vec<String> {
        let _catalog = catalog.in_force();
        let ids = |ids: &mut dyn Iterator<Item = &str>| ids.collect::<Vec<_>>().join(" ");
        let cells = [
            game.number.to_string(),
            ids(&mut game.seats.iter().map(|seat| seat.faction.id())),
            ids(&mut game.seats.iter().map(|seat| seat.bot.id())),
            ids(&mut game.victory.winners.iter().map(|winner| winner.id())),
            game.victory.rule.to_string(),
            game.turns.to_string(),
            game.actions.to_string(),
            game.battles.to_string(),
            game.worlds.iter().map(|world| world.battles).sum::<u32>().to_string(),
        ];
        let of_world = |id: &&str| match game.worlds.iter().find(|it| it.world.id() == *id) {
            Some(it) => [
                format!("{:.3}", f64::from(it.low) / f64::from(it.phases)),
                it.invasions.to_string(),
                it.occupations.to_string(),
            ],
            None => Default::default(),
        };
        cells.into_iter().chain(self.worlds.iter().flat_map(of_world)).collect()
    }
}
