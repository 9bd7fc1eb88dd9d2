//! Who plays in a game whose factions nobody has named.

use sandtable_core::{Catalog, Dice, Faction, Named};

/// All twelve factions in the order that a seed draws them. A game seats the first few.
pub fn drawn_seats(seed: u64) -> Vec<Faction> {
    draw(&mut dice_for_seats(seed))
}

/// The game shuffles its decks with `seed` itself. Another stream keeps the seats independent of the decks.
pub(super) fn dice_for_seats(seed: u64) -> Dice {
    Dice::new(seed ^ (1 << 63))
}

fn draw(dice: &mut Dice) -> Vec<Faction> {
    let mut factions = Faction::ALL.to_vec();
    dice.shuffle(&mut factions);
    factions
}

/// The ids of a game's factions. Each added faction that replaces nobody plays, in the seat of one that was drawn. The
/// rest sit as they would without the variant, so that a comparison sets like against like.
pub(crate) fn draw_seats(players: usize, catalog: &Catalog, dice: &mut Dice) -> Result<Vec<&'static str>, String> {
    let mut seats: Vec<_> = draw(dice).into_iter().take(players).map(|drawn| catalog.playing_as(drawn)).collect();
    let newcomers: Vec<_> = newcomers(catalog).collect();
    if newcomers.len() > players {
        let count = newcomers.len();
        return Err(format!("the variant adds {count} factions, and {players} seats cannot hold them; name the seats"));
    }
    let mut free: Vec<usize> = (0..players).collect();
    for newcomer in newcomers {
        seats[free.remove(dice.below(free.len()))] = newcomer;
    }
    let _catalog = catalog.in_force();
    Ok(seats.into_iter().map(Faction::id).collect())
}

/// The added factions that replace no printed one.
pub fn newcomers(catalog: &Catalog) -> impl Iterator<Item = Faction> {
    catalog.added_factions().filter(|(_, added)| added.replaces.is_none()).map(|(faction, _)| faction)
}
