//! Spice that a move takes on its way, where a power allows that. The move goes by whichever way has the most.

use std::cmp::Reverse;

use super::movement::{self, FURTHEST, Leg};
use crate::rules::prelude::*;

/// One way for a group to go.
#[derive(Clone, Copy, Default)]
struct GleaningWay {
    /// The places that it goes through, leaving out those where it starts.
    covered: Places,
    borders: u8,
}

/// Reads `via` and `spice`, and has the move take what it may from each territory that it enters.
#[inline(always)]
pub(super) fn glean(v: &SeatView, f: &mut Form, legs: &[Leg], to: Place) -> Result<(), Halt> {
    let terms = v.peek(Gleaning { faction: v.seat, spice: 0, any_sector: true });
    let Some(rule) = terms.by.filter(|_| terms.spice > 0 && legs.iter().any(|leg| !leg.as_bystanders)) else {
        if f.has(Key::Via) || f.has(Key::Spice) {
            fault!(f, Rule::MOVEMENT_GROUP, "this move takes no spice on its way, so it has no `via` or `spice`");
            f.deny(v, Denial::Gleaning);
            return f.checkpoint();
        }
        return Ok(());
    };
    f.checkpoint()?;
    take_spice(v, f, legs, to, terms.value, rule)
}

#[cold]
fn take_spice(v: &SeatView, f: &mut Form, legs: &[Leg], to: Place, terms: Gleaning, rule: Rule) -> Result<(), Halt> {
    let legs: Vec<&Leg> = legs.iter().filter(|leg| !leg.as_bystanders).collect();
    let ways: Vec<Vec<GleaningWay>> = legs.iter().map(|leg| ways(v, leg, to, terms.any_sector)).collect();
    let passed: Places = ways.iter().flatten().map(|way| way.covered).collect();
    let spiced = v.arrakis().filter(|place| place.piece().is_some_and(|piece| v.board_spice[piece] > 0));
    // Only a territory with spice is worth listing, though any on a way may be named.
    let mut via = f.maybe_given(Key::Via, || Area::holding(passed & whole_territories(spiced)))?;
    if let Some(via) = via {
        require!(f, passed.meets(via.places()), rule, "no way to {to} that is within range passes {via}");
    }

    let mut piles = Places::EMPTY;
    for (leg, ways) in legs.into_iter().zip(ways) {
        let open = spiced - whole_territories(leg.start | piles);
        let on = |way: &GleaningWay| open & if terms.any_sector { whole_territories(way.covered) } else { way.covered };
        let passes = |way: &GleaningWay, via: Area| way.covered.meets(via.places());
        let must_pass = via.take_if(|via| ways.iter().any(|way| passes(way, *via)));
        let best = ways.iter().filter(|way| must_pass.is_none_or(|via| passes(way, via))).min_by_key(|way| {
            let ids = ids_in_order(on(way));
            (Reverse(ids.len()), ids, way.borders)
        });
        if let Some(way) = best.filter(|way| !on(way).is_empty()) {
            v.rely_on_each(leg.range, |range| way.borders <= range.count());
            piles |= on(way);
        }
    }

    let mut lots: Vec<(Piece, Spice)> = Vec::new();
    for piece in Piece::among(piles) {
        let taken: Spice = lots.iter().filter(|(at, _)| at.territory() == piece.territory()).map(|(_, it)| it).sum();
        lots.push((piece, v.board_spice[piece].min(terms.spice - taken)));
    }
    lots.sort_by_key(|(piece, _)| piece.territory().id());
    let most: Spice = lots.iter().map(|(_, spice)| spice).sum();
    let fewer = || Candidates::Values((0..most).map(Value::Number).collect());
    let mut wanted = f.maybe_number(Key::Spice, fewer)?.unwrap_or(most);
    if wanted >= most {
        f.drop_key(Key::Spice);
    }
    if most == 0 {
        why_not!(v, rule, "no way to {to} enters a territory that has spice");
    }
    for (piece, spice) in lots {
        f.pay(Purse::Board(piece), v.seat, spice.min(wanted), rule);
        wanted = wanted.saturating_sub(spice);
    }
    Ok(())
}

fn ids_in_order(places: Places) -> Vec<&'static str> {
    let mut ids: Vec<_> = Territory::holding(places).iter().map(Territory::id).collect();
    ids.sort_unstable();
    ids
}

/// Every way to `to` that is within range. Unless sectors matter, each step covers a whole side of a territory.
fn ways(v: &SeatView, leg: &Leg, to: Place, any_sector: bool) -> Vec<GleaningWay> {
    let open = movement::passable(v, v.seat) - leg.full;
    let range = v.peek(leg.range).count().min(FURTHEST);
    let near = v.reaches(to.into(), range, open);
    let stop_at = |place: Place| if any_sector { v.joined(place.into(), open) } else { place.into() };

    // Each pending way ends at `here`, and has been through `behind` since it last crossed a border.
    let start = v.joined(leg.start, open);
    let mut pending = vec![(GleaningWay::default(), start, start)];
    let mut ways = Vec::new();
    while let Some((way, here, behind)) = pending.pop() {
        if here.contains(to) {
            ways.push(way);
        }
        let mut ahead = (v.around(here) & open) - behind;
        while let Some(place) = ahead.first() {
            let next = stop_at(place);
            ahead = ahead - next;
            let crosses = !here.meets(place.area().places());
            let borders = way.borders + u8::from(crosses);
            if range.checked_sub(borders).is_some_and(|left| near[usize::from(left)].contains(place)) {
                let behind = if crosses { next } else { behind | next };
                pending.push((GleaningWay { covered: way.covered | next, borders }, next, behind));
            }
        }
    }
    ways
}
