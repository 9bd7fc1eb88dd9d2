//! The Tleilaxu revival economy: their own terms, what others pay them, and what they can grant.

use crate::catalog::Faction::Tleilaxu;
use crate::phases::revival;
use crate::powers::{ally, during, first_step};
use crate::rules::prelude::*;

/// They may take gholas until they have this many living leaders.
const MOST_LEADERS: usize = 5;

/// The rulebook allows any price for a leader, but the options must be finite.
const HIGHEST_PRICE: Spice = 99;

/// Reviving without limit, and raising the limit of others, which are one advantage.
const NO_LIMITS: &[Rule] = &[Rule::TLEILAXU_UNLIMITED_REVIVAL, Rule::TLEILAXU_RAISE_LIMIT];

points! {
    POINTS;

    /// May the Tleilaxu take spice for the free revival of `against`?
    MAY_TAKE_REVIVAL_INCOME "may_take_revival_income": Permit[TLEILAXU_FREE_REVIVAL_INCOME] "take spice for that free revival"
        (faction, against) -> (allowed), Forbids;
}

pub(super) fn write(book: &mut Book) {
    book.declares(POINTS);
    own_terms(book);
    income(book);
    grants(book);
    leaders_for_sale(book);

    let rule = Rule::TLEILAXU_SPECIAL_KARAMA;
    book.lendable(Tleilaxu, rule)
        .costs_a_karama()
        .asked_about(Reminder::Once(Phase::Revival))
        .usable(in_revival, |v, f| {
            let rule = f.draft.rule;
            let faction = f.pick(Key::Faction, v.seated() - v.seat)?;
            does!(f, "bars {faction} from reviving in this phase");
            f.then(move |e| e.note(rule, faction, Span::Phase))
        })
        .marked_amends(MAY_REVIVE, move |t, revive| revive.allowed &= !t.marked(rule, revive.faction));
}

fn in_revival(t: &Table, _: Faction) -> bool {
    during(t, Phase::Revival)
}

/// Halves what the factions that `covers` picks out pay for forces and leaders.
fn half_price(entry: PowerBuilder<'_>, covers: fn(&Table, Faction) -> bool) -> PowerBuilder<'_> {
    entry
        .stoppable(Span::Use)
        .ranked(Rank::SCALE)
        .amends(REVIVAL_PRICE, move |t, price| price.halved |= covers(t, price.faction))
        .amends(LEADER_REVIVAL, move |t, terms| {
            // Zoal's price of 3 is already the reduced one.
            if terms.allowed && terms.leader != Leader::Zoal && covers(t, terms.faction) {
                terms.spice = terms.spice.div_ceil(2);
            }
        })
}

/// A Karama against their forces is kept as a stop on `tleilaxu.raise_limit`, and one against a leader as a mark that
/// names him. Neither touches the other, so each can still be played after the other.
fn unlimited_revival(book: &mut Book) {
    let rule = Rule::TLEILAXU_UNLIMITED_REVIVAL;
    book.lendable_by(Tleilaxu, rule, NO_LIMITS)
        .on(move |e, Stopped { advantage }| {
            if advantage == rule
                && let Some(leader) = declared_leader(e)
                && let Some(user) = e.state.declared.last().and_then(|declared| user_behind(e, rule, declared.seat))
            {
                e.remember(rule, user, Span::Turn, Memo::Leader(leader));
            }
        })
        .stoppable(Span::Use)
        .one_with(&[Rule::TLEILAXU_RAISE_LIMIT])
        .except_when(|e| declared_leader(e).is_some())
        .ranked(Rank::SET)
        .amends_for_users(REVIVAL_LIMIT, |t, limit| {
            if !t.is_stopped(Rule::TLEILAXU_RAISE_LIMIT) {
                limit.number = Faction::FORCES.into();
            }
        })
        .amends_for_users(LEADER_REVIVALS, |_, limit| limit.number = Faction::FORCES.into())
        .amends_for_users(LEADER_REVIVAL, |_, terms| terms.allowed |= terms.leader.faction() == Some(terms.faction))
        .ranked(Rank::LAST)
        .marked_amends(LEADER_REVIVAL, move |t, terms| {
            terms.allowed &= !t.remembers(rule, terms.faction, Memo::Leader(terms.leader));
        })
        // Nothing more is needed: the mark or the other stop bars that use, and they keep the rest of the advantage.
        .if_stopped(|_, _| {})
        .explains(explain_karama);
}

/// Whose advantage it is that a seat's action uses. Of several that have it, that is the seat or its ally.
fn user_behind(e: &Engine, rule: Rule, seat: Faction) -> Option<Faction> {
    let users = e.rules.users(rule);
    let ally = e.ally(seat).filter(|ally| users.contains(*ally));
    if users.contains(seat) { Some(seat) } else { ally.or(users.first()) }
}

/// The leader named by the revival that has been declared and is waiting for its Karama window to close.
fn declared_leader(e: &Engine) -> Option<Leader> {
    e.state.declared.last()?.action.get(Key::Leader).and_then(Leader::from_value)
}

/// Names the Karama that keeps a leader in the Tanks, whichever of the Tleilaxu advantages it stopped.
fn explain_karama(v: &SeatView, f: &mut Form, denial: Denial) {
    let Denial::Revival(leader) = denial else { return };
    for rule in [Rule::TLEILAXU_UNLIMITED_REVIVAL, Rule::TLEILAXU_GHOLAS] {
        let is_kept_dead = v.remembers(rule, v.seat, Memo::Leader(leader));
        check!(
            f,
            !is_kept_dead,
            Rule::KARAMA_REDO,
            "a Karama on {} keeps {leader} in the Tanks this turn",
            v.rules.named(rule)
        );
    }
    let rule = Rule::TLEILAXU_EARLY_REVIVAL;
    let is_barred = v.remembers(rule, v.seat, BARRED);
    check!(f, !is_barred, Rule::KARAMA_REDO, "a Karama has stopped {} for {} this turn", v.rules.named(rule), v.seat);
}

fn own_terms(book: &mut Book) {
    unlimited_revival(book);

    half_price(book.lendable(Tleilaxu, Rule::TLEILAXU_HALF_PRICE), |t, faction| {
        t.rules.users(Rule::TLEILAXU_HALF_PRICE).contains(faction)
    });

    book.advanced(Tleilaxu, Rule::TLEILAXU_GHOLA_RETURN).on(|e, _: LeadersChanged| record_gholas(e));

    let rule = Rule::TLEILAXU_GHOLAS;
    book.advanced(Tleilaxu, rule)
        .stoppable(Span::Use)
        .amends_about(Tleilaxu, LEADER_REVIVAL, move |t, terms| {
            terms.allowed |= terms.leader.is_regular()
                && t.living_leaders(Tleilaxu) < MOST_LEADERS
                && !t.remembers(rule, Tleilaxu, Memo::Leader(terms.leader));
        })
        .if_stopped(|e, step| e.remember(step.rule, Tleilaxu, Span::Turn, Memo::Leader(step.about.leader)))
        .explains(explain_no_ghola);
}

fn explain_no_ghola(v: &SeatView, f: &mut Form, denial: Denial) {
    let rule = Rule::TLEILAXU_GHOLAS;
    if let Denial::Revival(leader) = denial
        && v.rules.owner(rule) == Some(v.seat)
    {
        let living = v.living_leaders(v.seat);
        check!(f, leader.is_regular(), rule, "{leader} is never a ghola");
        let is_foreign = leader.is_regular() && leader.faction() != Some(v.seat);
        let is_full = is_foreign && living >= MOST_LEADERS;
        check!(f, !is_full, rule, "they take no ghola while they have {living} living leaders");
        check!(f, !is_foreign || is_full, rule, "they cannot take {leader} as a ghola now");
    }
}

/// Keeps a mark of each leader that has served as a ghola.
pub(in crate::powers) fn record_gholas(e: &mut Engine) {
    for ghola in (e.seats[Tleilaxu].leaders - Leader::of(Tleilaxu)).filter(Leader::is_regular) {
        if !e.remembers(Rule::TLEILAXU_GHOLA_RETURN, Tleilaxu, Memo::Leader(ghola)) {
            e.remember(Rule::TLEILAXU_GHOLA_RETURN, Tleilaxu, Span::Game, Memo::Leader(ghola));
        }
    }
}

fn income(book: &mut Book) {
    // The price that is named for a leader is paid as any revival is.
    let ids = [Rule::TLEILAXU_REVIVAL_PAYMENTS, Rule::TLEILAXU_EARLY_REVIVAL];
    book.lendable_by(Tleilaxu, Rule::TLEILAXU_REVIVAL_PAYMENTS, &ids).stoppable(Span::Use).amends_with_users(
        REVIVAL_PAYEE,
        |_, users, due| {
            due.payee = (users - due.buyer).first();
        },
    );

    let rule = Rule::TLEILAXU_FREE_REVIVAL_INCOME;
    book.lendable(Tleilaxu, rule)
        .stoppable(Span::Use)
        .on(move |e, Revived { faction, free, .. }| {
            if free.is_empty() || e.marked(rule, faction) {
                why_not!(e, rule, "that was not the first free revival of {faction} this turn");
                return;
            }
            e.note(rule, faction, Span::Turn);
            for user in e.rules.users(rule) {
                if e.table().permits(MAY_TAKE_REVIVAL_INCOME.of(user).against(faction)) {
                    e.attempt(first_step(rule, user));
                }
            }
        })
        .on_for(move |e, user, played: CardPlayed| {
            if played.card.works_as() == Card::Ghola {
                e.attempt(first_step(rule, user));
            }
        })
        .runs(Stage::USE, |e, step| e.pay(Purse::Bank, step.seat, 1u8, step.rule));
}

/// A grant is a mark on the faction. A Karama replaces it with one that bars granting again.
const GRANTED: Memo = Memo::Done;
const BARRED: Memo = Memo::Word(Word::Cancel);

fn grant(v: &SeatView, f: &mut Form, faction: Faction) -> Quoted {
    let rule = f.draft.rule;
    check!(f, !v.remembers(rule, faction, GRANTED), rule, "that is already granted");
    check!(f, !v.remembers(rule, faction, BARRED), Rule::KARAMA_REDO, "a Karama has stopped that for this turn");
    check!(f, revival::is_still_to_revive(v, faction), rule, "{faction} has had its revival");
    f.then(move |e| e.remember(rule, faction, Span::Turn, GRANTED))
}

fn bar(e: &mut Engine, rule: Rule, faction: Faction) {
    e.forget(rule, faction);
    e.remember(rule, faction, Span::Turn, BARRED);
}

fn grants(book: &mut Book) {
    let rule = Rule::TLEILAXU_RAISE_LIMIT;
    book.lendable_by(Tleilaxu, rule, NO_LIMITS)
        .asked_about(Reminder::Once(Phase::Revival))
        .stoppable(Span::Turn)
        .one_with(&[Rule::TLEILAXU_UNLIMITED_REVIVAL])
        .usable(in_revival, |v, f| {
            let faction = f.pick(Key::Faction, v.seated() - v.seat)?;
            does!(f, "lets {faction} revive up to {} forces this turn", v.rules.figure::<u8>(Figure::RaisedLimit));
            grant(v, f, faction)
        })
        .marked_amends(REVIVAL_LIMIT, move |t, limit| {
            if limit.faction.is_some_and(|faction| t.remembers(rule, faction, GRANTED)) {
                limit.number = limit.number.max(t.rules.figure(Figure::RaisedLimit));
            }
        })
        .ranked(Rank::LAST)
        .amends(MAY_BUY_REVIVALS, move |t, buy| buy.allowed |= t.remembers(rule, buy.faction, GRANTED));

    let is_granted = |t: &Table, faction| t.remembers(Rule::TLEILAXU_ALLIANCE, faction, GRANTED);
    half_price(
        book.lendable(Tleilaxu, Rule::TLEILAXU_ALLIANCE).asked_about(Reminder::Once(Phase::Revival)),
        is_granted,
    )
    .usable(in_revival, |v, f| {
        let ally = ally(v, f)?;
        does!(f, "lets {ally} revive at half price");
        grant(v, f, ally)
    })
    .if_stopped(|e, step| {
        if let Some(ally) = user_behind(e, step.rule, step.seat).and_then(|user| e.ally(user)) {
            bar(e, step.rule, ally);
        }
    });
}

/// The price named for a leader is two marks on its faction: the leader, then the number.
fn leaders_for_sale(book: &mut Book) {
    let rule = Rule::TLEILAXU_EARLY_REVIVAL;
    book.lendable(Tleilaxu, rule)
        .asked_about(Reminder::Once(Phase::Revival))
        .stoppable(Span::Use)
        .usable(in_revival, name_price)
        .if_stopped(|e, step| {
            if let Some(owner) = step.about.leader.faction() {
                bar(e, step.rule, owner);
            }
        })
        .ranked(Rank::LAST)
        .marked_amends(LEADER_REVIVAL, move |t, terms| {
            if !terms.allowed && t.remembers(rule, terms.faction, Memo::Leader(terms.leader)) {
                terms.allowed = true;
                terms.spice = t.tally(rule, terms.faction);
            }
        });
}

fn name_price(v: &SeatView, f: &mut Form) -> Quoted {
    let rule = f.draft.rule;
    // A faction with a leader missing may know of one in the Tanks that the table does not.
    let unseen = v.seats.iter().filter(|(_, seat)| seat.leaders_missing > 0).map(|(_, seat)| seat.leaders);
    let for_sale = ((v.known_dead() | unseen.collect::<Set<Leader>>()) - Leader::of(v.seat)) - Leader::DukePradVidal;
    let leader = f.given(Key::Leader, || for_sale)?;
    let is_ghola = leader.is_regular() && leader.faction() != Some(v.seat) && v.leaders().contains(leader);
    require!(f, !is_ghola, Rule::TLEILAXU_GHOLA_RETURN, "a living ghola cannot be sold back");
    let Some(owner) = leader.faction().filter(|_| for_sale.contains(leader)) else {
        refuse!(f, rule, "{leader} is not a dead leader that another faction could buy");
    };
    check!(f, !v.remembers(rule, owner, BARRED), Rule::KARAMA_REDO, "a Karama has stopped that for this turn");
    check!(f, revival::is_still_to_revive(v, owner), rule, "{owner} has had its revival");
    let was_a_ghola = v.remembers(Rule::TLEILAXU_GHOLA_RETURN, Tleilaxu, Memo::Leader(leader));
    let seat = &v.seats[owner];
    let is_within_reach = seat.leader_revival_open && v.dead.contains(leader) && !seat.face_down.contains(leader);
    check!(f, was_a_ghola || !is_within_reach, rule, "{owner} can revive {leader} in the usual way");
    let spice = f.number(Key::Spice, 0..=HIGHEST_PRICE)?;
    if was_a_ghola {
        term!(v, Rule::TLEILAXU_GHOLA_RETURN, "{leader} has served as a ghola, and is dead again");
    }
    let instead = if v.marked(rule, owner) { ", in place of its last offer" } else { "" };
    does!(f, "will revive {leader} for {owner} at {spice} spice{instead}");
    f.then(move |e| {
        e.forget(rule, owner);
        e.remember(rule, owner, Span::Phase, Memo::Leader(leader));
        e.remember(rule, owner, Span::Phase, Memo::Number(spice));
    })
}
