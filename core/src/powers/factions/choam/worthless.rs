//! What CHOAM can do with each Worthless card.

use crate::catalog::Faction::Choam;
use crate::phases::returns;
use crate::powers::cards::karama::MAY_PLAY_KARAMA;
use crate::powers::{during, held_like};
use crate::rules::Absence;
use crate::rules::prelude::*;

const EFFECTS: [(Card, Rule); 6] = [
    (Card::Baliset, Rule::CHOAM_BALISET),
    (Card::JubbaCloak, Rule::CHOAM_JUBBA_CLOAK),
    (Card::KullWahad, Rule::CHOAM_KULL_WAHAD),
    (Card::Kulon, Rule::CHOAM_KULON),
    (Card::LaLaLa, Rule::CHOAM_LA_LA_LA),
    (Card::TripToGamont, Rule::CHOAM_TRIP_TO_GAMONT),
];

/// The six effects are one advantage, so a faction that borrows any of them has them all.
fn effect(book: &mut Book, rule: Rule) -> PowerBuilder<'_> {
    let ids: Vec<Rule> = EFFECTS.iter().map(|(_, rule)| *rule).chain([Rule::CHOAM_WORTHLESS_EFFECTS]).collect();
    book.lendable_by(Choam, rule, &ids)
}

pub(super) fn write(book: &mut Book) {
    let cards: Set<Card> = EFFECTS.iter().map(|(card, _)| card.with_likes()).collect();
    effect(book, Rule::CHOAM_WORTHLESS_EFFECTS)
        .amends_about(cards, CARD_USE, |t, played| {
            let effect = EFFECTS.into_iter().find(|(card, _)| *card == played.card.works_as());
            if let Some((_, rule)) = effect
                && t.rules.users(Rule::CHOAM_WORTHLESS_EFFECTS).contains(played.faction)
            {
                played.rule = rule;
            }
        })
        .stoppable(Span::Use)
        .if_stopped(withhold);

    baliset(book);
    jubba_cloak(book);
    kull_wahad(book);
    kulon(book);
    la_la_la(book);

    let entry = effect(book, Rule::CHOAM_TRIP_TO_GAMONT);
    playable(entry, |t, _| during(t, Phase::Mentat), send_one_home);
}

/// A Karama may name either the card's own effect or the advantage as a whole. It cannot undo one that has been played.
fn playable(entry: PowerBuilder<'_>, when: fn(&Table, Faction) -> bool, form: fn(&SeatView, &mut Form) -> Quoted) {
    entry.stoppable(Span::Use).usable(when, form).if_stopped(withhold);
}

fn withhold(e: &mut Engine, step: PowerStep) {
    e.remember(Rule::CHOAM_WORTHLESS_EFFECTS, step.seat, Span::Phase, Memo::Card(step.about.card));
}

/// Checks that the seat may play a card, or one like it, for its effect, and has the action spend it. Returns the
/// effect's rule and the card.
fn spend(v: &SeatView, f: &mut Form, printed: Card) -> Result<(Rule, Card), Halt> {
    let rule = f.draft.rule;
    let advantage = Rule::CHOAM_WORTHLESS_EFFECTS;
    let named = f.draft.spends.or_else(|| f.action.get(Key::Card).and_then(Card::from_value));
    let card = named.filter(|card| card.works_as() == printed).or_else(|| held_like(v, printed)).unwrap_or(printed);
    require!(f, v.holds(card), rule, "{} does not hold {card}", v.seat);
    let stopped = v.is_stopped(advantage) || v.remembers(advantage, v.seat, Memo::Card(card));
    require!(f, !stopped, Rule::KARAMA_REDO, "a Karama has stopped the effect of {card} for this phase");
    require!(f, v.in_force(advantage), advantage, "{}", Absence::SwitchedOff);
    let is_already_named = f.draft.spends.is_some();
    f.draft.spends = Some(card);
    if !is_already_named {
        f.pick(Key::Card, card)?;
    }
    why_applied!(v, advantage, "{card} is discarded for its effect");
    v.uses(advantage);
    Ok((rule, card))
}

/// A territory is remembered by its first place.
fn memo_of(area: Area) -> Memo {
    Memo::Place(area.places().first().unwrap_or_default())
}

fn baliset(book: &mut Book) {
    fn can_be_barred(t: &Table, deed: Deed, user: Faction) -> bool {
        matches!(deed, Deed::Move { by, to } if by != user && t.occupies(user, to.area()))
    }
    let rule = Rule::CHOAM_BALISET;
    let entry = effect(book, rule)
        .amends_with_users(INTERRUPTERS, |t, users, window| {
            window.seats |= users.filter(|user| t.hand_size(user) > 0 && can_be_barred(t, window.deed, user));
        })
        .amends(MOVE_ACCESS, move |t, access| {
            let faction = access.faction;
            let to = access.to;
            access.to = to.filter(|place| !t.remembers(rule, faction, memo_of(place.area())));
        });
    let timely = |t: &Table, seat| {
        during(t, Phase::Shipment) || t.declared_deed().is_some_and(|deed| can_be_barred(t, deed, seat))
    };
    playable(entry, timely, |v, f| {
        let (rule, card) = spend(v, f, Card::Baliset)?;
        let faction = f.pick(Key::Faction, v.seated() - v.seat)?;
        let territory = f.territory(v.occupied_by(v.seat))?;
        if v.declared_deed().is_some() {
            why_applied!(v, Rule::ENTRY_PREVENT, "the move is stopped before anything arrives");
        }
        does!(f, "plays {card}: {faction} cannot move into {territory} in this phase");
        f.then(move |e| e.remember(rule, faction, Span::Phase, memo_of(territory.into())))
    });
}

fn jubba_cloak(book: &mut Book) {
    let rule = Rule::CHOAM_JUBBA_CLOAK;
    let entry = effect(book, rule).amends_for_users(STORM_LOSSES, move |t, losses| {
        if losses.faction.zip(losses.place).is_some_and(|(user, area)| t.remembers(rule, user, memo_of(area))) {
            losses.number = 0;
        }
    });
    let timely = |t: &Table, _| t.question() == Some(&Question::StormWindow);
    playable(entry, timely, |v, f| {
        let (rule, card) = spend(v, f, Card::JubbaCloak)?;
        let seat = v.seat;
        let territory = f.territory(v.presence(seat))?;
        does!(f, "plays {card}: its forces in {territory} will survive this storm");
        f.then(move |e| e.remember(rule, seat, Span::Phase, memo_of(territory.into())))
    });
}

fn kull_wahad(book: &mut Book) {
    fn karama_player(deed: Deed, user: Faction) -> Option<Faction> {
        match deed {
            Deed::Karama { by } if by != user => Some(by),
            _ => None,
        }
    }
    let (rule, cards) = (Rule::CHOAM_KULL_WAHAD, Card::KullWahad.with_likes());
    // Its victim cannot answer it with a second Karama, so it holds from the moment that it is declared.
    let is_declared_against = move |t: &Table, faction| {
        t.agenda.windows(2).any(|steps| match steps {
            [
                Step::Ask { question: Question::Interrupt { deed, .. }, .. },
                Step::Do(Task::Resolve { rule: by, seat }),
            ] => *by == rule && karama_player(*deed, *seat) == Some(faction),
            _ => false,
        })
    };
    let entry = effect(book, rule)
        .amends_with_users(INTERRUPTERS, move |t, users, window| {
            let able = users.filter(|user| t.hand_size(user) > 0 && karama_player(window.deed, user).is_some());
            if !able.is_empty() && cards.iter().any(|card| t.rules.copies(card) > 0) {
                window.seats |= able;
            }
        })
        .amends(MAY_PLAY_KARAMA, move |t, karama| {
            karama.allowed &= !t.marked(rule, karama.faction) && !is_declared_against(t, karama.faction);
        })
        .ranked(Rank::LAST)
        .marked_amends(CARD_USE, move |t, played| played.as_karama &= !t.marked(rule, played.faction));
    let timely = |t: &Table, seat| t.declared_deed().and_then(|deed| karama_player(deed, seat)).is_some();
    playable(entry, timely, |v, f| {
        let (rule, card) = spend(v, f, Card::KullWahad)?;
        let faction = f.pick(Key::Faction, v.declared_deed().and_then(|deed| karama_player(deed, v.seat)))?;
        does!(f, "plays {card}: {faction} can play no Karama in this phase");
        f.then(move |e| e.note(rule, faction, Span::Phase))
    });
}

fn kulon(book: &mut Book) {
    let rule = Rule::CHOAM_KULON;
    let entry = effect(book, rule)
        .ranked(Rank::SCALE)
        .amends_for_users(MOVE_RANGE, move |t, range| {
            range.number += u16::from(range.faction.is_some_and(|user| t.marked(rule, user)))
        })
        .ranked(Rank::SET)
        .on(move |e, moved: Moved| e.forget(rule, moved.faction));
    playable(entry, crate::powers::before_own_move, |v, f| {
        let (rule, card) = spend(v, f, Card::Kulon)?;
        does!(f, "plays {card}: its move reaches one territory further");
        let seat = v.seat;
        f.then(move |e| e.note(rule, seat, Span::Phase))
    });
}

fn la_la_la(book: &mut Book) {
    let rule = Rule::CHOAM_LA_LA_LA;
    let entry = effect(book, rule).ranked(Rank::LAST).marked_amends(FREE_REVIVAL, move |t, free| {
        if free.faction.is_some_and(|faction| t.marked(rule, faction)) {
            free.number = 0;
        }
    });
    let timely = |t: &Table, _| during(t, Phase::Revival);
    playable(entry, timely, |v, f| {
        let (rule, card) = spend(v, f, Card::LaLaLa)?;
        let faction = f.pick(Key::Faction, v.seated() - v.seat)?;
        does!(f, "plays {card}: {faction} gets no free revival in this phase");
        f.then(move |e| e.note(rule, faction, Span::Phase))
    });
}

/// Trip to Gamont sends one force home. Without `forces`, it is an ordinary force if there is one. If the faction's
/// stand-in is in the place that is named, it is revealed and one of the revealed forces goes.
fn send_one_home(v: &SeatView, f: &mut Form) -> Quoted {
    let (rule, card) = spend(v, f, Card::TripToGamont)?;
    let faction = f.pick(Key::Faction, v.seated() - v.seat)?;
    f.alias(Key::Place, Key::From);
    let abroad = v.presence(faction) - v.rules.homes(faction);
    let from = f.part(Key::From, abroad)?;
    does!(f, "plays {card} against {faction} in {from}");
    let token = v.stand_in_of(faction).filter(|token| from.places().contains(*token));
    if let Some(token) = token {
        return f.then(move |e| {
            e.reveal_stand_in_among(token.into());
            let revealed = e.groups(faction, token.into());
            let others = e.groups(faction, from.places() - token);
            let force = revealed.iter().chain(others.iter()).collect::<Groups>().take(Forces::normals(1));
            returns::make(e, returns::route(&e.table(), faction, force, rule));
        });
    }
    f.count_any_type();
    let force = f.forces_or_most(v.groups(faction, from.places()), 1..=1)?;
    let undecided = returns::draft(v, f, returns::route(v, faction, force, rule));
    f.then(move |e| returns::make(e, undecided))
}
