//! Every exception, beside its owner.
use crate::rules::prelude::*;
pub(crate) fn write(_: &mut Book) {}
pub(crate) fn play_karama(_: &View, f: &mut Form) -> Result<(), Halt> {
    f.checkpoint()
}
pub(crate) fn count_battle_losses(_: &mut Engine, _: Faction, _: u8) {}
pub(crate) fn finish_position(_: &mut Engine) {}
pub(crate) fn set_inflation(_: &mut Engine, _: Faction, _: Option<Word>, _: bool) {}
pub(crate) fn inflation(_: &Public) -> Option<(Option<Word>, bool)> {
    None
}
pub(crate) fn place_terror(_: &mut Engine, _: Faction, _: Terror, _: Option<Territory>) {}
pub(crate) fn entry_behind(_: PowerStep) -> Option<(Faction, Place, u8)> {
    None
}
