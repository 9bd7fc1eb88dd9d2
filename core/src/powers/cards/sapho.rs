//! Juice of Sapho: be the aggressor, or go first or last.

use crate::phases::{battle, bidding, shipping_order};
use crate::powers::first_step;
use crate::rules::prelude::*;

const RULE: Rule = Rule::CARD_JUICE_OF_SAPHO;

pub(super) fn write(book: &mut Book) {
    book.card(Card::JuiceOfSapho)
        .usable(|t, _| t.is_between_actions() || is_after_reveal(t), drink)
        .on(|e, _: PlansRevealed| offer_without_leaders(e))
        .prompts(Stage::USE, Verb::Play(Card::JuiceOfSapho), Urgency::Optional, |v, f, _| drink(v, f))
        .marked_amends(TURN_ORDER, |t, turns| {
            for (faction, end) in drinkers(t) {
                move_to_end(&mut turns.order, faction, end);
            }
        })
        // Not even a faction that may go at any point gets ahead of the first, or behind the last.
        .ranked(Rank::LAST)
        .marked_amends(FLOATING_TURN, |t, free| {
            let is_next = |(faction, end): (Faction, Word)| {
                t.to_act.contains(faction) && (end == Word::First || (t.to_act - free.seats - faction).is_empty())
            };
            if drinkers(t).any(is_next) {
                free.seats = Factions::EMPTY;
            }
        });
}

/// Whether the plans are on the table, and a choice that comes before the result is being made.
fn is_after_reveal(t: &Table) -> bool {
    let is_undecided = |battle: &Battle| battle.is_revealed() && battle.stage <= BattleStage::Traitors;
    t.battle.as_ref().is_some_and(is_undecided) && !t.has_declared_action()
}

/// After the reveal, the card is normally played while traitors are being called. If neither side has a leader there
/// are no calls, so the defender gets a prompt for the card instead.
fn offer_without_leaders(e: &mut Engine) {
    let Some(battle) = &e.battle else { return };
    if battle.sides.iter().any(|side| side.plan.leader.is_some()) {
        return;
    }
    let defender = battle.sides[1].fighter;
    if e.hand_size(defender) > 0 {
        e.then(first_step(RULE, defender));
    }
}

/// The factions that have chosen to go first or last in this phase, in the order in which they chose.
fn drinkers(p: &Public) -> impl Iterator<Item = (Faction, Word)> {
    let marks = p.marks.of(RULE);
    marks.filter_map(|mark| if let Memo::Word(end) = mark.memo { Some((mark.faction, end)) } else { None })
}

/// Moves a faction to the front or the back, and keeps the others in order.
fn move_to_end(order: &mut Order, faction: Faction, end: Word) {
    order.sort_by_key(|other| (*other == faction) == (end == Word::Last));
}

/// The faction whose turn to revive or to ship has come, if it has done nothing with it yet.
fn idle_seat(p: &Public) -> Option<Faction> {
    let is_idle = |faction: &Faction| {
        let done = p.seats[*faction].this_turn;
        shipping_order::is_starting_turn(p, *faction)
            || p.asks(*faction, Question::Revive) && done.revived + done.revived_leaders == 0
    };
    p.seated().iter().find(is_idle)
}

/// Puts a faction whose turn has just come back among those that have yet to take theirs.
fn take_back_turn(e: &mut Engine, faction: Faction) {
    e.count_as_answer(faction);
    e.to_act.insert(faction);
    shipping_order::cancel_rest_of_turn(e, faction);
}

fn drink(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let choice = f.pick(Key::Choice, [Word::Aggressor, Word::First, Word::Last])?;
    if choice == Word::Aggressor {
        let battle = battle::current(v, f)?;
        require!(f, battle.sides[1].fighter == seat, RULE, "{seat} is not defending in this battle");
        does!(f, "plays {} to be the aggressor", f.played(Card::JuiceOfSapho));
        return f.then(move |e| battle::make_aggressor(e, seat));
    }
    let once_around = v.auction.filter(|auction| auction.bidding == Bidding::OnceAround);
    let is_asked = v.asks(seat, Question::Bid);
    let idle = idle_seat(v);
    let has_a_turn = match (v.phase, once_around) {
        (_, Some(auction)) => auction.order.contains(&seat) && (is_asked || !auction.heard.contains(seat)),
        (Phase::Revival | Phase::Shipment, _) => {
            v.to_act.contains(seat) || (idle == Some(seat) && choice == Word::Last)
        }
        (phase, _) => matches!(phase, Phase::Bidding | Phase::Battle),
    };
    require!(f, has_a_turn, RULE, "{seat} has no turn to come in {}", v.phase);
    does!(f, "plays {} to go {choice}", f.played(Card::JuiceOfSapho));
    let is_unopened = v.auction.is_some_and(|it| it.bidding == Bidding::Normal) && bidding::is_unopened(v);
    let calling = v.seated().filter(|faction| v.asks(faction, Question::Fight));
    f.then(move |e| {
        if once_around.is_none() {
            e.remember(RULE, seat, Span::Phase, Memo::Word(choice));
        }
        // Whoever is being asked has not answered yet, and is asked again in the new order.
        for asked in calling {
            e.count_as_answer(asked);
        }
        if let Some(idle) = idle {
            let must_wait = if idle == seat { choice == Word::Last } else { choice == Word::First };
            if must_wait {
                take_back_turn(e, idle);
            }
        }
        if once_around.is_none() && !is_unopened {
            return;
        }
        let Some(mut auction) = e.auction else { return };
        if let Some(asked) = auction.asked.take() {
            e.count_as_answer(asked);
            auction.heard.remove(asked);
        }
        move_to_end(&mut auction.order, seat, choice);
        if is_unopened {
            e.row.last_opener = auction.order.first().copied();
        }
        e.auction = Some(auction);
    })
}
