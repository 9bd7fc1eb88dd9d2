//! What CHOAM can do with each Worthless card.

use crate::catalog::Faction::Choam;
use crate::phases::returns;
use crate::powers::cards::karama::MAY_PLAY_KARAMA;
use crate::powers::{before_own_move, during, held_like};
use crate::rules::Absence;
use crate::rules::prelude::*;

/// What one Worthless card does, and when.
#[derive(Clone, Copy)]
struct WorthlessEffect {
    printed: Card,
    rule: Rule,
    is_timely: fn(&Table, Faction) -> bool,
    /// It is given the effect's rule, and the card that is spent.
    form: fn(&SeatView, &mut Form, Rule, Card) -> Quoted,
}

static EFFECTS: [WorthlessEffect; 6] = [BALISET, JUBBA_CLOAK, KULL_WAHAD, KULON, LA_LA_LA, TRIP_TO_GAMONT];

const BALISET: WorthlessEffect = WorthlessEffect {
    printed: Card::Baliset,
    rule: Rule::CHOAM_BALISET,
    is_timely: |t, seat| {
        during(t, Phase::Shipment) || t.declared_deed().is_some_and(|deed| can_be_barred(t, deed, seat))
    },
    form: bar_move,
};
const JUBBA_CLOAK: WorthlessEffect = WorthlessEffect {
    printed: Card::JubbaCloak,
    rule: Rule::CHOAM_JUBBA_CLOAK,
    is_timely: |t, _| t.question() == Some(&Question::StormWindow),
    form: shelter,
};
const KULL_WAHAD: WorthlessEffect = WorthlessEffect {
    printed: Card::KullWahad,
    rule: Rule::CHOAM_KULL_WAHAD,
    is_timely: |t, seat| t.declared_deed().and_then(|deed| karama_player(deed, seat)).is_some(),
    form: bar_karama,
};
const KULON: WorthlessEffect =
    WorthlessEffect { printed: Card::Kulon, rule: Rule::CHOAM_KULON, is_timely: before_own_move, form: lengthen_move };
const LA_LA_LA: WorthlessEffect = WorthlessEffect {
    printed: Card::LaLaLa,
    rule: Rule::CHOAM_LA_LA_LA,
    is_timely: |t, _| during(t, Phase::Revival),
    form: bar_free_revival,
};
const TRIP_TO_GAMONT: WorthlessEffect = WorthlessEffect {
    printed: Card::TripToGamont,
    rule: Rule::CHOAM_TRIP_TO_GAMONT,
    is_timely: |t, _| during(t, Phase::Mentat),
    form: send_one_home,
};

fn effect_of(printed: Card) -> Option<WorthlessEffect> {
    EFFECTS.iter().find(|effect| effect.printed == printed).copied()
}

/// The cards whose effects it is the time for.
pub(in crate::powers) fn timely_effects(t: &Table, seat: Faction) -> Set<Card> {
    EFFECTS.iter().filter(|effect| (effect.is_timely)(t, seat)).map(|effect| effect.printed).collect()
}

/// Judges the effect of a printed Worthless card, which another power gives to the card that is `spent`.
pub(in crate::powers) fn take_effect(v: &SeatView, f: &mut Form, printed: Card, spent: Card) -> Quoted {
    let Some(effect) = effect_of(printed) else {
        refuse!(f, f.draft.rule, "{printed} is not one of the six Worthless cards")
    };
    require!(f, (effect.is_timely)(v, v.seat), Rule::GAME_NOT_NOW, "this is not the time for the effect of {printed}");
    require!(f, v.in_force(effect.rule), effect.rule, "{}", Absence::SwitchedOff);
    (effect.form)(v, f, effect.rule, spent)
}

/// The six effects are one advantage, so a faction that borrows any of them has them all.
fn effect(book: &mut Book, rule: Rule) -> PowerBuilder<'_> {
    let ids: Vec<Rule> = EFFECTS.iter().map(|effect| effect.rule).chain([Rule::CHOAM_WORTHLESS_EFFECTS]).collect();
    book.lendable_by(Choam, rule, &ids)
}

pub(super) fn write(book: &mut Book) {
    let cards: Set<Card> = EFFECTS.iter().map(|effect| effect.printed.with_likes()).collect();
    effect(book, Rule::CHOAM_WORTHLESS_EFFECTS)
        .amends_about(cards, CARD_USE, |t, played| {
            if let Some(effect) = effect_of(played.card.works_as())
                && t.rules.users(Rule::CHOAM_WORTHLESS_EFFECTS).contains(played.faction)
            {
                played.rule = effect.rule;
            }
        })
        .stoppable(Span::Use)
        .if_stopped(withhold);

    baliset(book);
    jubba_cloak(book);
    kull_wahad(book);
    kulon(book);
    la_la_la(book);

    playable(effect(book, TRIP_TO_GAMONT.rule), TRIP_TO_GAMONT);
}

/// A Karama may name either the card's own effect or the advantage as a whole. It cannot undo one that has been played.
fn playable(entry: PowerBuilder<'_>, effect: WorthlessEffect) {
    entry.stoppable(Span::Use).usable(effect.is_timely, play_for_effect).if_stopped(withhold);
}

fn play_for_effect(v: &SeatView, f: &mut Form) -> Quoted {
    let rule = f.draft.rule;
    let Some(effect) = EFFECTS.iter().find(|effect| effect.rule == rule) else {
        refuse!(f, rule, "no Worthless card has that effect")
    };
    let card = spend(v, f, effect.printed)?;
    (effect.form)(v, f, rule, card)
}

fn withhold(e: &mut Engine, step: PowerStep) {
    e.remember(Rule::CHOAM_WORTHLESS_EFFECTS, step.seat, Span::Phase, Memo::Card(step.about.card));
}

/// Checks that the seat may play a card, or one like it, for its effect, and has the action spend it.
fn spend(v: &SeatView, f: &mut Form, printed: Card) -> Result<Card, Halt> {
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
    Ok(card)
}

/// A territory is remembered by its first place.
fn memo_of(area: Area) -> Memo {
    Memo::Place(area.places().first().unwrap_or_default())
}

fn can_be_barred(t: &Table, deed: Deed, user: Faction) -> bool {
    matches!(deed, Deed::Move { by, to } if by != user && t.occupies(user, to.area()))
}

fn baliset(book: &mut Book) {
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
    playable(entry, BALISET);
}

fn bar_move(v: &SeatView, f: &mut Form, rule: Rule, card: Card) -> Quoted {
    let faction = f.pick(Key::Faction, v.seated() - v.seat)?;
    let territory = f.territory(v.occupied_by(v.seat))?;
    if v.declared_deed().is_some() {
        why_applied!(v, Rule::ENTRY_PREVENT, "the move is stopped before anything arrives");
    }
    does!(f, "plays {card}: {faction} cannot move into {territory} in this phase");
    f.then(move |e| e.remember(rule, faction, Span::Phase, memo_of(territory.into())))
}

fn jubba_cloak(book: &mut Book) {
    let rule = Rule::CHOAM_JUBBA_CLOAK;
    let entry = effect(book, rule).amends_for_users(STORM_LOSSES, move |t, losses| {
        if losses.faction.zip(losses.place).is_some_and(|(user, area)| t.remembers(rule, user, memo_of(area))) {
            losses.number = 0;
        }
    });
    playable(entry, JUBBA_CLOAK);
}

fn shelter(v: &SeatView, f: &mut Form, rule: Rule, card: Card) -> Quoted {
    let seat = v.seat;
    let territory = f.territory(v.presence(seat))?;
    does!(f, "plays {card}: its forces in {territory} will survive this storm");
    f.then(move |e| e.remember(rule, seat, Span::Phase, memo_of(territory.into())))
}

fn karama_player(deed: Deed, user: Faction) -> Option<Faction> {
    match deed {
        Deed::Karama { by } if by != user => Some(by),
        _ => None,
    }
}

fn kull_wahad(book: &mut Book) {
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
    playable(entry, KULL_WAHAD);
}

fn bar_karama(v: &SeatView, f: &mut Form, rule: Rule, card: Card) -> Quoted {
    let faction = f.pick(Key::Faction, v.declared_deed().and_then(|deed| karama_player(deed, v.seat)))?;
    does!(f, "plays {card}: {faction} can play no Karama in this phase");
    f.then(move |e| e.note(rule, faction, Span::Phase))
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
    playable(entry, KULON);
}

fn lengthen_move(v: &SeatView, f: &mut Form, rule: Rule, card: Card) -> Quoted {
    does!(f, "plays {card}: its move reaches one territory further");
    let seat = v.seat;
    f.then(move |e| e.note(rule, seat, Span::Phase))
}

fn la_la_la(book: &mut Book) {
    let rule = Rule::CHOAM_LA_LA_LA;
    let entry = effect(book, rule).ranked(Rank::LAST).marked_amends(FREE_REVIVAL, move |t, free| {
        if free.faction.is_some_and(|faction| t.marked(rule, faction)) {
            free.number = 0;
        }
    });
    playable(entry, LA_LA_LA);
}

fn bar_free_revival(v: &SeatView, f: &mut Form, rule: Rule, card: Card) -> Quoted {
    let faction = f.pick(Key::Faction, v.seated() - v.seat)?;
    does!(f, "plays {card}: {faction} gets no free revival in this phase");
    f.then(move |e| e.note(rule, faction, Span::Phase))
}

/// Trip to Gamont sends one force home. Without `forces`, it is an ordinary force if there is one. If the faction's
/// stand-in is in the place that is named, it is revealed and one of the revealed forces goes.
fn send_one_home(v: &SeatView, f: &mut Form, rule: Rule, card: Card) -> Quoted {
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
