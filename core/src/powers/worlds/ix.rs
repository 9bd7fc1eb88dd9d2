//! Ix, home of the Ixians.

use crate::catalog::Faction::Ixians;
use crate::catalog::World::Ix;
use crate::catalog::rulings::IxBonus;
use crate::powers::factions::ixians::cards;
use crate::powers::factions::ixians::cards::MAY_SEE_ROW;
use crate::powers::factions::ixians::stronghold::MAY_MOVE_STRONGHOLD;
use crate::rules::prelude::*;

pub(super) fn write(book: &mut Book) {
    book.face(Ix, Face::High).amends(REVIVAL_BONUS, add_suboids);

    book.face(Ix, Face::Low).amends(MAY_MOVE_STRONGHOLD, |_, moves| moves.allowed = false);

    book.face(Ix, Face::Occupied)
        .amends_about(Ixians, MAY_SEE_ROW, |_, sees| sees.allowed = false)
        .ranked(Rank::LAST)
        .amends(ROW_SIZE, |_, row| cards::draw_one_more(row))
        .on_for(|e, occupier, _: RowDealt| cards::show_row(e, occupier, Rule::IX_OCCUPIED))
        .demands(cards::SIFT, cards::sift);
}

fn add_suboids(t: &Table, bonus: &mut RevivalBonus) {
    if bonus.faction != Ixians || bonus.paid.elite == 0 {
        return;
    }
    let suboids: u8 = t.rules.figure(Figure::IxSuboids);
    let each = suboids * bonus.paid.elite;
    let (earned, counted) = match t.rules.rulings.ix_bonus {
        IxBonus::PerElite => (each, false),
        IxBonus::OnceATurn if t.marked(Rule::IX_HIGH, Ixians) => (0, false),
        IxBonus::OnceATurn | IxBonus::PerRevival => (suboids, false),
        IxBonus::WithinLimit => (each.min(bonus.room), true),
    };
    bonus.normals = earned.min(bonus.in_tanks);
    bonus.counted = counted;
}
