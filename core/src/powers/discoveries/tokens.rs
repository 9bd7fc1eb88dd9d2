//! Looking at a face-down token and revealing it, and the three tokens that are taken.

use super::{discovery_power, locations};
use crate::catalog::rulings::DiscoverySector;
use crate::powers::{after_collection, before_own_move, first_step};
use crate::rules::prelude::*;

const LOOK: Rule = Rule::DISCOVERY_LOOK;
const REVEAL: Rule = Rule::DISCOVERY_REVEAL;
const ORNITHOPTER: Rule = Rule::DISCOVERY_ORNITHOPTER_TOKEN;
const IN_TURN: Stage = Stage::named("in_turn");

pub(super) fn write(book: &mut Book) {
    discovery_power(book, LOOK)
        .ranked(after_collection::DISCOVERIES)
        .on(|e, _: Collected| {
            for site in e.modules.face_down {
                e.then(first_step(LOOK, e.clerk()).place(site.piece().into()));
            }
        })
        .runs(Stage::USE, look);
    discovery_power(book, REVEAL)
        .runs(IN_TURN, |e, step| {
            if site_of(e, step).is_some() {
                e.then(step.at(Stage::USE));
            }
        })
        .offers(Stage::USE, choose_to_reveal);

    discovery_power(book, Rule::DISCOVERY_SPICE_STASH).runs(Stage::USE, |e, step| {
        e.pay(Purse::Bank, step.seat, e.rules.figure::<Spice>(Figure::SpiceStash), step.rule)
    });
    discovery_power(book, Rule::DISCOVERY_TREACHERY_CARD_STASH).runs(Stage::USE, |e, PowerStep { rule, seat, .. }| {
        e.draw(CardPlace::Hand(seat), rule);
        if e.hand_size(seat) > e.table().hand_limit(seat) {
            e.ask(seat, Question::HandLimit(rule));
        }
    });
    ornithopter(book);
}

/// The site that a step is about, if its token is still face down.
fn site_of(p: &Public, step: PowerStep) -> Option<DiscoverySite> {
    p.modules.face_down.iter().find(|site| step.about.place == site.piece().into())
}

/// The factions that may look at the token on a site, and reveal it.
fn finders(t: &Table, site: DiscoverySite) -> Factions {
    t.occupants(match t.rules.rulings.discovery_sector {
        DiscoverySector::AnySector => site.parent().places(),
        DiscoverySector::OwnSector => Place::from(site.piece()).into(),
    })
}

fn look(e: &mut Engine, step: PowerStep) {
    let Some(site) = site_of(e, step) else { return };
    let finders = finders(&e.table(), site);
    if finders.is_empty() {
        why_not!(e, LOOK, "nobody occupies {site} where it could see the token");
    }
    for finder in e.storm_order().into_iter().filter(|faction| finders.contains(*faction)) {
        tell!(e, LOOK, finder, "{finder} looks at the Discovery token in {site}");
        show(e, finder, site);
        e.then(PowerStep { rule: REVEAL, ..step.by(finder).at(IN_TURN) });
    }
}

/// Lets a faction see the token on a site, which it goes on knowing.
pub(super) fn show(e: &mut Engine, faction: Faction, site: DiscoverySite) {
    let Some(token) = e.state.hidden.modules.discoveries[site] else { return };
    e.modules.seen_by[site].insert(faction);
    e.secrets(faction).modules.discoveries[site] = Some(token);
    whisper!(e, LOOK, faction, "{faction} sees that it is {token}");
}

fn choose_to_reveal(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let Some(site) = site_of(v, step) else { refuse!(f, REVEAL, "that token has been revealed") };
    locations::check_named(f, Key::Place, site.parent().into())?;
    does!(f, "reveals the Discovery token in {site}");
    f.then(move |e| reveal(e, step.seat, site))
}

fn reveal(e: &mut Engine, finder: Faction, site: DiscoverySite) {
    let Some(token) = e.hidden().modules.discoveries[site].take() else { return };
    e.modules.face_down.remove(site);
    e.modules.seen_by[site] = Factions::EMPTY;
    for secrets in e.state.secrets.values_mut() {
        secrets.modules.discoveries[site] = None;
    }
    tell!(e, REVEAL, finder, "The token is {token}");
    match token {
        Discovery::Ornithopter => {
            tell!(e, ORNITHOPTER, finder, "{finder} keeps the {token}");
            e.modules.ornithopter_token = Some(finder);
        }
        Discovery::SpiceStash | Discovery::TreacheryCardStash => {
            e.modules.discoveries_removed.insert(token);
            e.then(first_step(token.rule(), finder));
        }
        _ => {
            tell!(e, Rule::DISCOVERY_LOCATION, None, "{token} is now a territory of its own, inside {site}");
            locations::open(e, token, site);
            e.modules.new_locations.push(token);
        }
    }
}

fn ornithopter(book: &mut Book) {
    let is_about_to_move = |t: &Table, seat| {
        let may_play_hajr = t.asked_step().is_some_and(|step| (step.rule, step.seat) == (Rule::CARD_HAJR, seat));
        t.modules.ornithopter_token == Some(seat) && (before_own_move(t, seat) || may_play_hajr)
    };
    discovery_power(book, ORNITHOPTER)
        .requires(|v, f| {
            let has_it = v.modules.ornithopter_token == Some(v.seat);
            require!(f, has_it, ORNITHOPTER, "{} does not have the Ornithopter token", v.seat);
            Ok(())
        })
        .usable(is_about_to_move, |v, f| {
            let seat = v.seat;
            does!(f, "spends the Ornithopter token on its next move");
            f.then(move |e| {
                e.modules.ornithopter_token = None;
                e.modules.discoveries_removed.insert(Discovery::Ornithopter);
                e.note(ORNITHOPTER, seat, Span::Phase);
            })
        })
        .ranked(Rank::SET)
        .marked_amends(MOVE_RANGE, |t, range| {
            let Some((faction, from)) = range.faction.zip(range.place) else { return };
            if t.marked(ORNITHOPTER, faction) && crate::phases::movement::may_fly(t, faction, from) {
                range.number = range.number.max(t.rules.figure(Figure::OrnithopterRange));
            }
        })
        .on(|e, Moved { faction, .. }| e.forget(ORNITHOPTER, faction));
}
