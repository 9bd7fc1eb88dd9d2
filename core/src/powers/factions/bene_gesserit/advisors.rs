//! Spiritual advisors, and the Advanced game's flips between advisor and fighter.

use crate::catalog::Faction::BeneGesserit;
use crate::phases::{arrival, setup};
use crate::powers::{deploy, entry, first_step, reaction_to};
use crate::rules::prelude::*;

points! {
    POINTS;

    /// May it send an advisor after a shipment, to either place?
    MAY_SEND_ADVISOR "may_send_advisor": Permit[BENE_GESSERIT_SPIRITUAL_ADVISOR, BENE_GESSERIT_ACCOMPANY] "send an advisor"
        (faction) -> (allowed), Forbids;
    /// How many may it send to the Polar Sink, if more than 1?
    ADVISORS_SENT "advisors_sent": Quantity[BENE_GESSERIT_SPIRITUAL_ADVISOR] "advisors to the Polar Sink"
        (faction) -> (number), Most(20), window;
    /// May its advisors arrive as fighters?
    MAY_ARRIVE_AS_FIGHTERS "may_arrive_as_fighters": Permit[ADVISOR_SIDES] "arrive as fighters"
        (faction) -> (allowed), None, window;
}

pub(super) fn write(book: &mut Book) {
    book.does_not_lend(
        &[
            "advisor.",
            "bene_gesserit.start_",
            "bene_gesserit.accompany",
            "bene_gesserit.intrusion",
            "bene_gesserit.declare_battle",
            "bene_gesserit.flip_on_move",
        ],
        "only Bene Gesserit forces have an advisor side",
    );

    book.declares(POINTS);
    book.has_bystanders(&super::advisor_side::Advisors);
    book.advantage(BeneGesserit, Rule::BENE_GESSERIT_START)
        .ranked(deploy::BENE_GESSERIT)
        .on(|e, _: Deploying| start(e));

    book.advanced(BeneGesserit, Rule::BENE_GESSERIT_START_ADVISOR).demands(Stage::USE, |v, f, step| {
        let to: Place = f.pick(Key::To, v.arrakis() - Place::MOBILE_STRONGHOLD)?;
        does!(f, "starts with an advisor in {to}");
        send_advisor(v, f, to, step.rule);
        f.done()
    });

    book.lendable(BeneGesserit, Rule::BENE_GESSERIT_SPIRITUAL_ADVISOR)
        .stoppable(Span::Use)
        .follows(Trigger::Entry)
        .ranked(entry::ACCOMPANY)
        .on_for(offer_advisor)
        .offers(Stage::USE, send_to_polar_sink);

    book.advanced(BeneGesserit, Rule::BENE_GESSERIT_ACCOMPANY)
        .stoppable(Span::Use)
        .usable(|t, _| shipment_to_follow(t).is_some(), accompany)
        .if_stopped(|e, _| e.count_as_answer(BeneGesserit));

    book.advanced(BeneGesserit, Rule::BENE_GESSERIT_INTRUSION)
        .stoppable(Span::Use)
        .follows(Trigger::Entry)
        .ranked(entry::INTRUSION)
        .on(offer_to_stand_down)
        .offers(Stage::USE, |_, f, step| {
            let territory = step.about.place.territory().unwrap_or_default();
            does!(f, "turns its fighters in {territory} into advisors");
            f.then(move |e| e.seats[BeneGesserit].bystanders.insert(territory))
        });

    book.advanced(BeneGesserit, Rule::BENE_GESSERIT_DECLARE_BATTLE)
        .asked_about(Reminder::Once(Phase::Shipment))
        .stoppable(Span::Use)
        .usable(is_before_shipments, declare_battle)
        .if_stopped(|e, step| e.remember(step.rule, BeneGesserit, Span::Turn, Memo::Place(step.about.place)));

    book.advanced(BeneGesserit, Rule::BENE_GESSERIT_FLIP_ON_MOVE)
        .stoppable(Span::Use)
        .amends(MAY_ARRIVE_AS_FIGHTERS, |_, flip| flip.allowed |= flip.faction == BeneGesserit);
}

fn start(e: &mut Engine) {
    if e.table().in_force(Rule::BENE_GESSERIT_START_ADVISOR) {
        e.then(first_step(Rule::BENE_GESSERIT_START_ADVISOR, BeneGesserit));
    } else {
        setup::place_start(e, BeneGesserit, Piece::PolarSink, Forces::normals(1));
    }
}

fn send_advisor(v: &SeatView, f: &mut Form, to: Place, rule: Rule) {
    f.send(v.reserves(BeneGesserit).take(Forces::normals(1)), to, rule);
    f.draft.as_bystanders = to.territory();
}

fn offer_advisor(e: &mut Engine, user: Faction, entered @ Entered { faction, off_planet, .. }: Entered) {
    let rule = Rule::BENE_GESSERIT_SPIRITUAL_ADVISOR;
    if faction == user {
        why_not!(e, rule, "an advisor follows only another faction's shipment, and only once");
    } else if !off_planet {
        why_not!(e, rule, "that was not a shipment from off-planet");
    } else if e.table().reserves(user).total().is_empty() {
        why_not!(e, rule, "{user} has no reserves");
    } else if e.table().permits(MAY_SEND_ADVISOR.of(user)) {
        why_applied!(e, Rule::ENTRY_ACCOMPANY, "an advisor comes last of the reactions to an entry");
        e.then(reaction_to(entered, rule, user));
    }
}

/// Sends one force, unless the action names more.
fn send_to_polar_sink(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let reserves = v.reserves(step.seat);
    let most = ADVISORS_SENT.of(step.seat, 1u8);
    let named = f.maybe_forces(Key::Forces, reserves, 1..=v.peek(most).count(), step.rule)?;
    let group = named.unwrap_or(reserves.take(Forces::normals(1)));
    let count = group.total().total();
    let limit = if count > 1 { v.count(most) } else { 1 };
    require!(f, (1..=limit).contains(&count), step.rule, "it may send at most {limit}, and at least 1");
    does!(f, "sends {} to the Polar Sink", group.total());
    f.send(group, Place::POLAR_SINK, step.rule);
    f.then(move |e| {
        e.announce(Shipped { faction: step.seat, to: Place::POLAR_SINK, forces: group.total(), off_planet: true });
        // Only a token that lies in wait could react to an entry there.
        if e.tokens.lie_in_wait(Territory::PolarSink) {
            arrival::enter(e, step.seat, Place::POLAR_SINK, count, false);
        }
    })
}

/// Where the shipment went that an advisor is now offered for.
fn shipment_to_follow(t: &Table) -> Option<Place> {
    let offer = t.asked_step().filter(|step| step.rule == Rule::BENE_GESSERIT_SPIRITUAL_ADVISOR)?;
    (offer.seat == BeneGesserit).then_some(offer.about.place)
}

fn accompany(v: &SeatView, f: &mut Form) -> Quoted {
    let rule = f.draft.rule;
    let to = shipment_to_follow(v).unwrap_or_default();
    check!(f, !v.occupies(BeneGesserit, to.area()), rule, "it has fighters in {}", to.area());
    check!(f, !v.allys_ground(BeneGesserit).contains(to), Rule::ADVISOR_ALLY, "its ally is in {}", to.area());
    arrival::check_shipment_access(v, f, rule, to);
    if v.full_strongholds(BeneGesserit).contains(to) {
        term!(v, Rule::ADVISOR_ENTRY, "an advisor may enter though two other factions occupy {to}");
    }
    does!(f, "sends an advisor along to {to}");
    send_advisor(v, f, to, rule);
    f.then(move |e| {
        e.count_as_answer(BeneGesserit);
        e.remember(Rule::ADVISOR_FRESH, BeneGesserit, Span::Turn, Memo::Place(to));
        e.announce(Shipped { faction: BeneGesserit, to, forces: Forces::normals(1), off_planet: true });
        arrival::enter(e, BeneGesserit, to, 1, false);
    })
}

fn offer_to_stand_down(e: &mut Engine, entered @ Entered { faction, place, .. }: Entered) {
    let t = e.table();
    let area = place.area();
    let intrudes = !t.alliance(BeneGesserit).contains(faction) || t.partner(BeneGesserit) == Some(faction);
    if intrudes && t.occupies(BeneGesserit, area) && t.presence(faction).meets(area.places()) {
        why_applied!(e, Rule::ENTRY_INTRUSION, "fighters may stand down before any token is triggered");
        e.then(reaction_to(entered, Rule::BENE_GESSERIT_INTRUSION, BeneGesserit));
    }
}

fn is_before_shipments(t: &Table, _: Faction) -> bool {
    let begun = t.seats.iter().any(|(_, seat)| seat.this_turn.shipped);
    t.is_between_actions() && (Phase::Charity..=Phase::Shipment).contains(&t.phase) && !begun
}

fn declare_battle(v: &SeatView, f: &mut Form) -> Quoted {
    let rule = f.draft.rule;
    let area: Area =
        f.pick(Key::Place, v.seats[BeneGesserit].bystanders.iter().map(Area::Territory).collect::<Set<_>>())?;
    let territory = area.territory().unwrap_or_default();
    let noted =
        |rule| v.memos(rule, BeneGesserit).any(|memo| matches!(memo, Memo::Place(place) if place.area() == area));
    check!(f, !noted(rule), Rule::KARAMA_REDO, "a Karama keeps those advisors as they are this turn");
    check!(f, !noted(Rule::ADVISOR_FRESH), Rule::ADVISOR_FRESH, "an advisor accompanied a shipment there this turn");
    for obstacle in obstacles_to_flip(v, area) {
        fault!(f, Rule::ADVISOR_NO_FLIP, "{obstacle}");
    }
    does!(f, "turns its advisors in {area} into fighters");
    f.then(move |e| e.seats[BeneGesserit].bystanders.remove(territory))
}

/// Each reason why the advisors in a territory can never become fighters as things stand.
pub(in crate::powers) fn obstacles_to_flip(t: &Table, area: Area) -> impl Iterator<Item = String> + use<> {
    let own = t.presence(BeneGesserit) & area.places();
    let obstacles = [
        own.meets(t.stormbound()).then(|| "they are under the storm".to_string()),
        own.meets(t.allys_ground(BeneGesserit)).then(|| "they are beside an ally".to_string()),
        own.meets(t.full_strongholds(BeneGesserit)).then(|| format!("two other factions occupy {area}")),
    ];
    obstacles.into_iter().flatten()
}
