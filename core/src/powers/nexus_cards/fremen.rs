//! The Fremen Nexus card: no riding, a ride from afar, and safety from a worm or free revivals.

use super::{betray, effect, in_use, might_use, objects_to, offer, play, play_for_mark};
use crate::catalog::Faction::Fremen;
use crate::phases::revival;
use crate::powers::during;
use crate::powers::factions::fremen::ALLYS_FREE_REVIVAL;
use crate::powers::factions::fremen::worms::{self, MAY_RIDE};
use crate::rules::prelude::*;

const BETRAYAL: Rule = Rule::NEXUS_CARD_FREMEN_BETRAYAL;
const CUNNING: Rule = Rule::NEXUS_CARD_FREMEN_CUNNING;
const SECRET_ALLY: Rule = Rule::NEXUS_CARD_FREMEN_SECRET_ALLY;
const MOVEMENT: &[Rule] = &[Rule::FREMEN_MOVEMENT];

pub(super) fn write(book: &mut Book) {
    betrayal(book);
    cunning(book);
    secret_ally(book);
}

fn is_a_ride(deed: Deed) -> bool {
    matches!(deed, Deed::Use { by: Fremen, rule: Rule::FREMEN_WORM_RIDE | Rule::DISCOVERY_MAKER_RIDE })
}

fn betrayal(book: &mut Book) {
    let is_timely = |t: &Table, seat| {
        might_use(t, BETRAYAL).contains(seat)
            && (during(t, Phase::SpiceBlow)
                || t.declared_deed().is_some_and(is_a_ride)
                || in_use(t, MOVEMENT).is_some())
    };
    objects_to(effect(book, BETRAYAL), BETRAYAL, MOVEMENT)
        .amends(INTERRUPTERS, |t, window| {
            if is_a_ride(window.deed) {
                window.seats |= might_use(t, BETRAYAL);
            }
        })
        .usable(is_timely, |v, f| {
            if v.phase != Phase::SpiceBlow {
                return betray(v, f, MOVEMENT);
            }
            does!(f, "keeps the Fremen from riding a worm this turn");
            play(f, |e| e.note(BETRAYAL, Fremen, Span::Turn))
        })
        .marked_amends(MAY_RIDE, |t, ride| ride.allowed &= !t.marked(BETRAYAL, ride.faction));
}

/// A mark names each territory in which a worm other than the Great Maker has appeared and found nobody.
fn cunning(book: &mut Book) {
    fn note_if_empty(e: &mut Engine, territory: Territory) {
        let is_the_maker = |step: &Step| matches!(step, Step::Do(Task::WormRisen { card: SpiceCard::GreatMaker, .. }));
        let counts = e.present_in(territory.places()).is_empty() && !e.agenda.iter().any(is_the_maker);
        if counts && !might_use(&e.table(), CUNNING).is_empty() {
            e.remember(CUNNING, Fremen, Span::Phase, Memo::Place(territory.first_place()));
        }
    }

    effect(book, CUNNING)
        .on(|e, WormComing { territory }| note_if_empty(e, territory))
        // By now the Fremen have sent the worm elsewhere, if they are going to.
        .ranked(Rank::LAST)
        .on(|e, ExtraWorm { territory }| {
            if let Some(territory) = territory.filter(|territory| e.blow.rides.last() == Some(territory)) {
                note_if_empty(e, territory);
            }
        })
        .on(|e, WormWaiting { territory }| {
            let place = territory.first_place();
            if e.remembers(CUNNING, Fremen, Memo::Place(place)) && e.presence(Fremen).meets(Place::SAND & e.clear()) {
                offer(e, CUNNING, Fremen, |step| step.place(place));
            }
        })
        .offers(Stage::USE, |v, f, _| {
            let sand = Area::holding(v.presence(Fremen) & Place::SAND & v.clear());
            let origin = f.origin(v, false, || sand)?;
            f.among(Key::From, origin.area, sand)?;
            let to = worms::read_landing(v, f, v.arrakis() - origin.area.places())?;
            let riders = f.forces_at(v, origin, v.clear(), 1..=Faction::FORCES)?;
            require!(f, !riders.total().is_empty(), CUNNING, "at least one force must ride");
            let ride = worms::mount(v, f, origin.area, to, riders)?;
            play(f, ride)
        })
        .between_actions();
}

/// Its mark is the place of the worm that the seat survives, or else says that its revival is free.
fn secret_ally(book: &mut Book) {
    effect(book, SECRET_ALLY)
        .on(|e, WormComing { territory }| {
            e.marks.clear_of(SECRET_ALLY);
            offer(e, SECRET_ALLY, e.present_in(territory.places()), |step| step.place(territory.first_place()));
        })
        .offers(Stage::USE, |_, f, step| {
            does!(f, "shields its forces in {} from the worm", step.about.place.area());
            play_for_mark(f, Span::Phase, Memo::Place(step.about.place))
        })
        .marked_amends(MAY_BE_DEVOURED, |t, devoured| devoured.allowed &= !t.marked(SECRET_ALLY, devoured.faction))
        .asked_about(Reminder::Once(Phase::Revival))
        .usable(
            |t, seat| {
                might_use(t, SECRET_ALLY).contains(seat)
                    && t.is_between_actions()
                    && revival::is_still_to_revive(t, seat)
            },
            |v, f| {
                why_applied!(v, Rule::NEXUS_CARD_FREE_REVIVAL, "the card raises the free revival");
                does!(f, "raises its free revival to {ALLYS_FREE_REVIVAL} this turn, before any bonus");
                play_for_mark(f, Span::Phase, Memo::Done)
            },
        )
        .ranked(Rank::SET)
        .marked_amends(FREE_REVIVAL, |t, free| {
            if free.faction.is_some_and(|faction| t.remembers(SECRET_ALLY, faction, Memo::Done)) {
                free.number = free.number.max(ALLYS_FREE_REVIVAL);
            }
        });
}
