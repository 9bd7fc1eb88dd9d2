//! The Great Maker: a worm whose Nexus is put to a vote, and which the Fremen ride from their reserves.

use super::discovery_power;
use crate::catalog::rulings::MakerWithWorm;
use crate::phases::arrival;
use crate::powers::factions::fremen::worms::{self, MAY_RIDE};
use crate::powers::first_step;
use crate::rules::prelude::*;

/// Until its ride, a mark of this rule says how many worms of the run are to be ridden before it.
const MAKER: Rule = Rule::DISCOVERY_GREAT_MAKER;
/// While a vote decides the Nexus, a mark of this rule counts the ayes.
const VOTE: Rule = Rule::DISCOVERY_MAKER_VOTE;
const RIDE: Rule = Rule::DISCOVERY_MAKER_RIDE;
const COUNT: Stage = Stage::named("count");

pub(super) fn write(book: &mut Book) {
    discovery_power(book, MAKER)
        .fixed()
        .on(|e, WormRisen { card, territory }| {
            if card == SpiceCard::GreatMaker {
                tell!(
                    e,
                    MAKER,
                    None,
                    "The Great Maker has risen as any worm does, but cannot be ridden from the board"
                );
                let earlier = e.blow.rides.len() - usize::from(territory.is_some());
                e.blow.rides.truncate(earlier);
                e.add_to_tally(MAKER, e.clerk(), Span::Phase, earlier as u16);
            }
        })
        .on(|e, _: RidesOver| e.marks.clear_of(VOTE));

    discovery_power(book, VOTE)
        .on(call_vote)
        .proposes(
            Stage::USE,
            |_, f, _| {
                does!(f, "votes for a Nexus");
                f.then(|e| e.add_to_tally(VOTE, e.clerk(), Span::Phase, 1u8))
            },
            |e, step| tell!(e, VOTE, step.seat, "{} votes against a Nexus", step.seat),
        )
        .runs(COUNT, |e, _| {
            let outcome = if is_carried(e) { "more than half" } else { "too few, so there is none" };
            tell!(
                e,
                VOTE,
                None,
                "{} of {} vote for a Nexus, which is {outcome}",
                e.tally(VOTE, e.clerk()),
                e.seated().len()
            );
        })
        .marked_amends(NEXUS_HELD, |t, nexus| nexus.number = is_carried(t).into());

    discovery_power(book, RIDE)
        .works(&[Rule::DISCOVERY_MAKER_ENTRY])
        .ranked(Rank::SET)
        .on(|e, _: WormWaiting| wait_or_ride(e))
        .on(|e, _: RidesOver| offer_ride(e))
        .offers(Stage::USE, ride)
        .between_actions();
}

fn call_vote(e: &mut Engine, NexusComing { worms }: NexusComing) {
    if e.mark(MAKER).is_none() {
        return;
    }
    if worms > 1 && e.rules.rulings.maker_with_worm == MakerWithWorm::NexusAnyway {
        return why_not!(e, VOTE, "another worm of this run brings a Nexus anyway");
    }
    e.add_to_tally(VOTE, e.clerk(), Span::Phase, 0u8);
    for voter in e.storm_order() {
        e.then(first_step(VOTE, voter));
    }
    e.then(PowerStep::new(VOTE, e.clerk(), COUNT));
}

fn is_carried(p: &Public) -> bool {
    2 * usize::from(p.tally(VOTE, p.clerk())) > p.seated().len()
}

/// Worms are ridden in the order in which they were drawn.
fn wait_or_ride(e: &mut Engine) {
    match e.tally(MAKER, e.clerk()).checked_sub(1) {
        Some(still_earlier) => {
            e.marks.clear_of(MAKER);
            e.add_to_tally(MAKER, e.clerk(), Span::Phase, still_earlier);
        }
        None => offer_ride(e),
    }
}

fn offer_ride(e: &mut Engine) {
    if e.mark(MAKER).is_none() {
        return;
    }
    e.marks.clear_of(MAKER);
    let fremen = e.rules.catalog.playing_as(Faction::Fremen);
    if e.table().reserves(fremen).total().is_empty() {
        why_not!(e, RIDE, "no Fremen are in reserve");
    } else if e.table().permits(MAY_RIDE.of(fremen).under(RIDE)) {
        e.then(first_step(RIDE, fremen));
    }
}

fn ride(v: &SeatView, f: &mut Form, PowerStep { seat, .. }: PowerStep) -> Quoted {
    let to = worms::read_landing(v, f, v.arrakis())?;
    let riders = f.reserves(v, 1..=Faction::FORCES)?;
    why_applied!(v, Rule::DISCOVERY_MAKER_ENTRY, "this is a ride and an entry, and no shipment");
    if v.rules.has_homeworlds() {
        why_applied!(v, Rule::DISCOVERY_WORLDS, "the riders leave {} as one group", v.rules.homes(seat));
    }
    does!(f, "rides the Great Maker from its reserves to {to} with {}", riders.total());
    f.send(riders, to, RIDE);
    f.then(move |e| arrival::enter(e, seat, to, riders.total().total(), false))
}
