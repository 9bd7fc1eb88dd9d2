//! Every exception to the general rules, beside its owner. To learn or change what Kaitain does, open
//! `worlds/kaitain.rs` and nothing else.

mod cards;
mod factions;
mod worlds;

pub(crate) use cards::karama::play_karama;
pub(crate) use factions::atreides::reach_battle_losses;

use crate::phases::deals;
use crate::rules::prelude::*;

/// Writes every printed power into a book. Those of equal rank speak in this order.
pub(crate) fn write(book: &mut Book) {
    factions::write(book);
    worlds::write(book);
    cards::write(book);
    book.rule(Rule::ALLIANCE_PAY).usable(deals::may_pledge, deals::pledge);
}

/// Hands out the components that only some factions or modules have.
pub(crate) fn open_box(e: &mut Engine) {
    worlds::cite_manifest(e);
}

/// Usable between any two actions.
fn any_time(t: &Table, _: Faction) -> bool {
    t.is_between_actions()
}

/// Usable between the actions of one phase.
fn during(t: &Table, phase: Phase) -> bool {
    t.phase == phase && t.is_between_actions()
}

/// The first step of a power, for one seat.
fn first_step(rule: Rule, seat: Faction) -> PowerStep {
    PowerStep::new(rule, seat, Stage::USE)
}

/// The seat's ally, for the form of an alliance advantage.
fn ally(v: &View, f: &mut Form) -> Result<Faction, Halt> {
    let Some(ally) = v.ally(v.seat) else { refuse!(f, f.draft.rule, "{} has no ally", v.seat) };
    // It is the only faction that the key could name.
    if f.has(Key::Faction) {
        f.pick::<Faction>(Key::Faction, ally)?;
        f.drop_key(Key::Faction);
    }
    Ok(ally)
}

/// Whether a faction's forces are the ones dialed on either side.
fn is_dialed(battle: &Battle, faction: Faction) -> bool {
    battle.sides.iter().any(|side| side.army == faction)
}

/// The fighter that a faction faces, in its own battle.
fn own_opponent(battle: &Battle, faction: Faction) -> Option<Faction> {
    battle.fighters().contains(faction).then(|| battle.against(faction).fighter)
}

/// The fighter that a faction's ally faces.
fn allys_opponent(p: &Public, battle: &Battle, faction: Faction) -> Option<Faction> {
    own_opponent(battle, p.ally(faction)?)
}

/// The order of [`Deploying`]: fixed positions, then each faction that chooses.
mod deploy {
    use crate::rules::Rank;

    pub(super) const FIXED: Rank = Rank(0);
    pub(super) const FREMEN: Rank = Rank(2);
    pub(super) const BENE_GESSERIT: Rank = Rank(3);
}

/// The order of [`BattleBegan`].
mod before_plans {
    use crate::rules::Rank;

    pub(super) const VOICE: Rank = Rank(2);
    pub(super) const PRESCIENCE: Rank = Rank(3);
}

/// The order of [`Entered`], by the steps of `entry.*`.
mod entry {
    use crate::rules::Rank;

    pub(super) const INTRUSION: Rank = Rank(3);
    pub(super) const ACCOMPANY: Rank = Rank(6);
}

/// The order of [`BattleOver`], by the steps of `after_battle.*`.
mod after_battle {
    use crate::rules::Rank;

    pub(super) const CAPTURE: Rank = Rank(11);
    pub(super) const CALADAN: Rank = Rank(12);
}

/// The order of [`Collected`], by the steps of `homeworld.collection_order`.
mod after_collection {
    use crate::rules::Rank;

    pub(super) const SOUTHERN_HEMISPHERE: Rank = Rank(3);
    pub(super) const GIEDI_PRIME: Rank = Rank(4);
}

pub(crate) fn finish_position(_: &mut Engine) {}
pub(crate) fn set_inflation(_: &mut Engine, _: Faction, _: Option<Word>, _: bool) {}
pub(crate) fn inflation(_: &Public) -> Option<(Option<Word>, bool)> {
    None
}
pub(crate) fn place_terror(_: &mut Engine, _: Faction, _: Terror, _: Option<Territory>) {}
pub(crate) fn entry_behind(_: PowerStep) -> Option<(Faction, Place, u8)> {
    None
}
