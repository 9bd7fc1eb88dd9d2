//! Weather Control and Family Atomics, played before the storm moves.

use crate::catalog::rulings::WeatherThenAtomics;
use crate::phases::storm;
use crate::rules::prelude::*;

/// The furthest that Weather Control moves the storm.
const FURTHEST: u16 = 10;

pub(super) fn write(book: &mut Book) {
    book.card(Card::WeatherControl)
        .asked_about(Reminder::BeforeTheStorm)
        .usable(|t, _| t.turn > 1 && storm::is_coming(t) && t.is_between_actions(), control_weather)
        .ranked(Rank::SET)
        .during(Phase::Storm, |e, _: PhaseBegan| {
            if let Some(Mark { memo: Memo::Number(sectors), .. }) = e.mark(Rule::CARD_WEATHER_CONTROL).copied() {
                e.storm_distance = Some(sectors.min(FURTHEST) as u8);
            }
        });
    book.card(Card::FamilyAtomics).usable(|t, _| t.question() == Some(&Question::StormWindow), blow_the_wall);
}

fn control_weather(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let rule = f.draft.rule;
    let sectors = f.number(Key::Sectors, 0..=FURTHEST)?;
    does!(f, "has the storm move {} instead", Counted(sectors, "sector"));
    let asked = v.question().copied();
    f.then(move |e| {
        if asked == Some(Question::PhaseStart) {
            // Nothing of the phase has run, so the distance waits in a mark, which a position can state.
            e.marks.clear_of(rule);
            e.remember(rule, seat, Span::Phase, Memo::Number(sectors));
            e.count_as_answer(seat);
            return;
        }
        e.storm_distance = Some(sectors as u8);
        if forestalls_atomics(&e.table()) {
            e.marks.clear_of(rule);
            e.remember(rule, seat, Span::Phase, Memo::Number(sectors));
        }
        let holders = e.card_holders();
        for step in &mut e.agenda {
            match step {
                Step::Ask { question: Question::StormDial, waiting } => *waiting = Factions::EMPTY,
                // Whoever has passed may want to answer this.
                Step::Ask { question: Question::StormWindow, waiting } => *waiting = holders,
                _ => {}
            }
        }
    })
}

/// Whether Weather Control leaves no time for Family Atomics.
fn forestalls_atomics(t: &Table) -> bool {
    t.rules.rulings.weather_then_atomics == WeatherThenAtomics::TooLate
}

/// Whether the seat has a force on the Shield Wall, or beside it with no storm between. The force or the wall may
/// itself be in the storm.
fn is_in_reach(v: &SeatView) -> bool {
    let wall = Territory::ShieldWall.places();
    let beside = wall | (v.around(wall) & Place::MAP);
    v.joined(v.occupied_by(v.seat) & Place::ARRAKIS, v.clear()).meets(beside)
        || v.joined(beside & v.clear(), v.clear())
            .iter()
            .any(|near| (v.around(near.into()) & near.area().places()).meets(v.occupied_by(v.seat)))
}

fn blow_the_wall(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let rule = f.draft.rule;
    let wall = Territory::ShieldWall.places();
    let is_too_late = forestalls_atomics(v) && v.mark(Rule::CARD_WEATHER_CONTROL).is_some();
    require!(f, !is_too_late, Rule::STORM_WINDOW, "in this game it is too late once Weather Control has been played");
    require!(
        f,
        is_in_reach(v),
        Rule::ATOMICS_REACH,
        "{seat} has no fighter on the Shield Wall, or beside it with no storm in between"
    );
    why_applied!(v, Rule::ATOMICS_REACH, "{seat} has a force within reach of the Shield Wall");
    does!(f, "destroys the Shield Wall");
    let card = f.draft.spends.take().unwrap_or(Card::FamilyAtomics);
    f.then(move |e| {
        e.move_card(card, CardPlace::Hand(seat), CardPlace::Removed, rule);
        e.shield_wall_destroyed = true;
        e.reveal_stand_in_among(wall);
        e.rules.bystanders().cite_losses(&e.table(), wall);
        e.transfer_by(Some(seat), e.table().slaughter(e.seated(), wall, rule));
    })
}
