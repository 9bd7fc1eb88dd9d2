//! Setup and the nine phases.
use crate::rules::prelude::*;
pub(crate) fn describe(_: &Question) -> (&'static str, Rule) {
    ("phase_start", Rule::GAME_LENGTH)
}
pub(crate) fn verbs(_: &Question) -> &'static [Verb] {
    &[]
}
pub(crate) fn answer(_: &View, f: &mut Form, _: Question) -> Quoted {
    f.done()
}
pub(crate) fn pass(_: &View, f: &mut Form, _: Question) -> Quoted {
    f.done()
}
pub(crate) fn uninvited(_: &View, _: &mut Form, _: Question) -> Result<(), Halt> {
    Ok(())
}
pub(crate) fn run(_: &mut Engine, _: Task) {}
pub(crate) mod deals {
    use super::*;
    pub(crate) fn bribe(_: &View, f: &mut Form) -> Quoted {
        f.done()
    }
}
pub(crate) mod setup {
    use super::*;
    pub(crate) fn open_box(_: &mut Engine) {}
    pub(crate) fn begin(_: &mut Engine) {}
}
pub(crate) mod revival {
    use super::*;
    pub(crate) fn free_rate(_: &Table, f: Faction) -> u8 {
        f.free_revival()
    }
}
