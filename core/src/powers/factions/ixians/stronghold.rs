//! The Hidden Mobile Stronghold.

use crate::catalog::Faction::Ixians;
use crate::powers::{before_own_move, first_step, may_play_special_karama};
use crate::rules::prelude::*;

const INSIDE: Place = Place::MOBILE_STRONGHOLD;

/// What each Ixian force inside takes from a pile on the way.
const HAUL: Spice = 2;

/// How far it goes before the storm, and by the special Karama power.
const RANGE: u8 = 3;
const KARAMA_RANGE: u8 = 2;

points! {
    POINTS;

    /// May they move the mobile stronghold?
    MAY_MOVE_STRONGHOLD "may_move_stronghold": Permit[HMS_MOVE] "move the mobile stronghold"
        (faction) -> (allowed), Forbids;
}

pub(super) fn write(book: &mut Book) {
    book.declares(POINTS);
    book.advantage(Ixians, Rule::HMS_PLACE)
        .fixed()
        .ranked(Rank::LAST)
        .on(|e, _: StormMoved| {
            if e.tokens.mobile_stronghold.is_none() {
                e.then(first_step(Rule::HMS_PLACE, Ixians));
            }
        })
        .demands(Stage::USE, |v, f, _| {
            let to = destination(v, f, v.clear() & Place::MAP)?;
            does!(f, "points the mobile stronghold at {to}");
            f.then(move |e| e.set_door(Piece::HiddenMobileStronghold, to))
        })
        .between_actions();

    book.advantage(Ixians, Rule::HMS_MOVE)
        .works(&[Rule::HMS_COLLECT])
        .stoppable(Span::Turn)
        .during(Phase::Storm, |e, _: PhaseBegan| {
            if e.turn > 1 {
                match obstacle(&e.table()) {
                    Some((_, why)) => why_not!(e, Rule::HMS_MOVE, "{why}"),
                    None => e.then(first_step(Rule::HMS_MOVE, Ixians)),
                }
            }
        })
        .offers(Stage::USE, |v, f, _| travel(v, f, RANGE))
        .between_actions();

    book.special_karama(Ixians, Rule::IXIANS_SPECIAL_KARAMA)
        .usable(is_own_movement, |v, f| travel(v, f, KARAMA_RANGE))
        .ranked(Rank::LAST)
        .on(offer_after_last_move)
        .offers(Stage::USE, |v, f, _| travel(v, f, KARAMA_RANGE))
        .between_actions();

    book.advantage(Ixians, Rule::HMS_ENTER)
        .amends(SHIPMENT_ACCESS, |_, access| {
            if access.faction != Ixians && access.under == Rule::SHIPMENT_RESERVES {
                access.to.remove(INSIDE);
            }
        })
        .on(|e, Entered { faction, place, .. }| {
            if place == INSIDE {
                why_applied!(e, Rule::HMS_ENTER, "{faction} has entered the mobile stronghold");
            }
        });

    book.advantage(Ixians, Rule::HMS_STRONGHOLD).fixed().amends(STANDING, |t, standing| {
        if t.is_listening() && t.occupants(INSIDE.into()).meets(standing.side) {
            why_applied!(t, Rule::HMS_STRONGHOLD, "the mobile stronghold counts like any other for {}", standing.side);
        }
    });

    let comings_and_goings = [Phase::Storm, Phase::Shipment, Phase::Battle];
    book.advantage(Ixians, Rule::HMS_STORM).fixed().during(comings_and_goings, |e, _: PhaseBegan| {
        if e.log.is_listening() && e.stormbound().contains(INSIDE) {
            why_applied!(e, Rule::HMS_STORM, "the storm covers the sector that it points at");
        }
    });
}

/// Before the seat's move, or just after it.
fn is_own_movement(t: &Table, seat: Faction) -> bool {
    before_own_move(t, seat) || t.asked_step().is_some_and(|step| (step.rule, step.seat) == (Rule::CARD_HAJR, seat))
}

/// After a move, the Ixians can use their special Karama power at the prompt for Hajr. If there is no such prompt,
/// the power gets one of its own.
fn offer_after_last_move(e: &mut Engine, moved: Moved) {
    let has_had_hajr_prompt = e.table().in_force(Rule::CARD_HAJR) && !e.marked(Rule::CARD_HAJR, Ixians);
    if moved.faction == Ixians && !has_had_hajr_prompt && may_play_special_karama(e, Ixians) {
        e.then(first_step(Rule::IXIANS_SPECIAL_KARAMA, Ixians));
    }
}

/// The rule that keeps the stronghold from moving, and the reason in words.
fn obstacle(t: &Table) -> Option<(Rule, &'static str)> {
    if let Some(rule) = t.forbidder(MAY_MOVE_STRONGHOLD.of(Ixians)) {
        Some((rule, "the mobile stronghold cannot move"))
    } else if t.forces(Ixians, INSIDE).is_empty() {
        Some((Rule::HMS_MOVE, "no Ixian force is inside the mobile stronghold"))
    } else if t.stormbound().contains(INSIDE) {
        Some((Rule::HMS_MOVE, "the mobile stronghold cannot leave the storm"))
    } else {
        None
    }
}

/// Reads where it is to point, which the caller goes on to check is among `candidates`.
fn destination(v: &SeatView, f: &mut Form, candidates: Places) -> Result<Piece, Halt> {
    let to: Place = f.given(Key::To, || candidates - v.strongholds())?;
    let Some(piece) = to.piece().filter(|piece| piece.is_on_the_map() && !to.is_stronghold()) else {
        refuse!(f, f.draft.rule, "it points at a territory that is no stronghold, so not at {to}");
    };
    require!(f, !v.stormbound().contains(to), f.draft.rule, "{to} is in the storm");
    Ok(piece)
}

/// Calls `visit` with the places that each path from `here` to the destination covers. `near[n]` holds the places
/// within `n` borders of the destination. It has an entry for each step that is left, so no path strays too far.
fn each_way(p: &Public, open: Places, here: Places, covered: Places, near: &[Places], visit: &mut dyn FnMut(Places)) {
    if here.meets(near[0]) {
        visit(covered);
    }
    let [.., next_step, _] = near else { return };
    let mut ahead = (p.around(here) & *next_step) - here;
    while let Some(place) = ahead.first() {
        let next = p.joined(place.into(), open);
        ahead = ahead - next;
        each_way(p, open, next, covered | next, &near[..near.len() - 1], visit);
    }
}

/// Moves the stronghold. Of the paths that pass `via`, it takes the one that collects the most spice, up to the amount
/// that the action names. A tie goes to the shortest.
fn travel(v: &SeatView, f: &mut Form, range: u8) -> Quoted {
    if let Some((rule, why)) = obstacle(v) {
        refuse!(f, rule, "{why}");
    }
    let from = Place::Piece(v.tokens.mobile_stronghold.unwrap_or_default());
    let open = v.clear() & Place::MAP;
    let reach = v.reach(from.into(), range, open);
    let to = destination(v, f, reach)?;
    require!(
        f,
        reach.contains(to.into()),
        Rule::HMS_MOVE,
        "{to} is not within {range} territories, clear of the storm"
    );

    let spice_in = |place: Place| place.piece().map_or(0, |piece| v.board_spice[piece]);
    let piles: Places =
        Piece::among(reach).iter().filter(|piece| v.board_spice[*piece] > 0).map(Place::Piece).collect();
    let via = f.maybe_part(Key::Via, reach)?;
    let haul = |pile| spice_in(pile).min(HAUL * Spice::from(v.forces(Ixians, INSIDE).total()));
    let cap =
        f.action.get(Key::Spice).and_then(|spice| if let Value::Number(most) = spice { Some(*most) } else { None });
    let start = v.joined(from.into(), open);
    let mut best: Option<(Spice, Places)> = None;
    let near = v.reaches(Place::Piece(to).into(), range, open);
    each_way(v, open, start, start, &near, &mut |covered| {
        // A way that ends where it began must have left its territory, or the stronghold would not have moved at all.
        let moves = from != to.into() || covered != start;
        if moves && via.is_none_or(|via| via.places().meets(covered)) {
            let spice = (covered & piles).iter().map(haul).sum::<Spice>().min(cap.unwrap_or(Spice::MAX));
            let is_better = match best {
                Some((most, way)) => spice > most || (spice == most && covered.len() < way.len()),
                None => true,
            };
            if is_better {
                best = Some((spice, covered));
            }
        }
    });
    let Some((most, way)) = best else {
        match via {
            Some(via) => refuse!(f, Rule::HMS_MOVE, "no way to {to} within {range} territories passes {via}"),
            None => refuse!(f, Rule::HMS_MOVE, "there is no way out of {to} and back that is clear of the storm"),
        }
    };

    let mut wanted = f.maybe_number(Key::Spice, || Candidates::Numbers(0..=most))?.unwrap_or(most);
    if cap.is_none() && f.has(Key::Spice) {
        // The amount has only now been drawn at random, and a shorter way may be enough for it.
        f.stop_drawing();
        return travel(v, f, range);
    }
    require!(f, wanted <= most, Rule::HMS_COLLECT, "it can take at most {most} spice on the way");
    let ends = from.area().places() | to.territory().places();
    for pile in (way & piles & ends).iter().chain((way & piles) - ends) {
        let spice = haul(pile).min(wanted);
        wanted -= spice;
        f.pay(Purse::Board(pile.piece().unwrap_or_default()), Ixians, spice, Rule::HMS_COLLECT);
    }
    match Area::holding(way - ends) {
        between if between.is_empty() => does!(f, "moves the mobile stronghold from {from} to {to}"),
        between => does!(f, "moves the mobile stronghold from {from} to {to}, taking in {between} on the way"),
    }
    f.then(move |e| e.set_door(Piece::HiddenMobileStronghold, to))
}
