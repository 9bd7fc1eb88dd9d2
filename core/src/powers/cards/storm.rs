//! Weather Control and Family Atomics, played once the storm's distance is known.

use crate::phases::casualties;
use crate::rules::prelude::*;

/// The furthest that Weather Control moves the storm.
const FURTHEST: u16 = 10;

pub(super) fn write(book: &mut Book) {
    let before_the_storm = |t: &Table, _| t.question() == Some(&Question::StormWindow);
    book.card(Card::WeatherControl).usable(before_the_storm, control_weather);
    book.card(Card::FamilyAtomics).usable(before_the_storm, blow_the_wall);
}

fn control_weather(_: &View, f: &mut Form) -> Quoted {
    let sectors = f.number(Key::Sectors, 0..=FURTHEST)? as u8;
    does!(f, "has the storm move {} instead", Counted(sectors, "sector"));
    f.then(move |e| {
        e.storm_distance = Some(sectors);
        // Whoever has passed may want to answer this.
        let (holders, window) = (e.card_holders(), e.floor() - 1);
        if let Step::Ask { waiting, .. } = &mut e.agenda[window] {
            *waiting = holders;
        }
    })
}

/// A force on the wall or beside it, with no storm between. The force or the wall may itself be in the storm.
fn is_in_reach(v: &View) -> bool {
    let wall = Territory::ShieldWall.places();
    let beside = wall | (v.around(wall) - Place::MOBILE_STRONGHOLD);
    v.joined(v.occupied_by(v.seat) & Place::ARRAKIS, v.clear()).meets(beside)
        || v.joined(beside & v.clear(), v.clear())
            .iter()
            .any(|near| (v.around(near.into()) & near.area().places()).meets(v.occupied_by(v.seat)))
}

fn blow_the_wall(v: &View, f: &mut Form) -> Quoted {
    let (seat, rule, wall) = (v.seat, f.draft.rule, Territory::ShieldWall.places());
    require!(
        f,
        is_in_reach(v),
        Rule::ATOMICS_REACH,
        "{seat} has no fighter on the Shield Wall, or beside it with no storm in between"
    );
    cite!(v, Rule::ATOMICS_REACH, "{seat} has a force within reach of the Shield Wall");
    does!(f, "destroys the Shield Wall");
    f.draft.spends = None;
    f.then(move |e| {
        e.move_card(Card::FamilyAtomics, CardPlace::Hand(seat), CardPlace::Removed, rule);
        e.shield_wall_destroyed = true;
        e.reveal_no_field_in(wall);
        casualties::cite_advisors(&e.table(), wall);
        e.transfer_by(Some(seat), e.table().slaughter(e.seated(), wall, rule));
    })
}
