//! Juice of Sapho: be the aggressor, or go first or last.

use crate::phases::battle;
use crate::rules::prelude::*;

const RULE: Rule = Rule::CARD_JUICE_OF_SAPHO;

pub(super) fn write(book: &mut Book) {
    book.card(Card::JuiceOfSapho)
        .usable(|t, _| t.is_between_actions() || t.question() == Some(&Question::TraitorCall), drink)
        .amends(|t, turns: &mut TurnOrder| drinkers(t).for_each(|(faction, end)| shift(&mut turns.order, faction, end)))
        // Not even a faction that may go at any point gets ahead of the first, or behind the last.
        .ranked(Rank::LAST)
        .amends_of(Rule::SHIPMENT_ORDER, |t, free: &mut Who| {
            let is_next = |(faction, end): (Faction, Word)| {
                t.to_act.contains(faction) && (end == Word::First || (t.to_act - free.seats - faction).is_empty())
            };
            if drinkers(t).any(is_next) {
                free.seats = Factions::EMPTY;
            }
        });
}

/// Who has gone first or last in this phase, the earliest first.
fn drinkers(p: &Public) -> impl Iterator<Item = (Faction, Word)> {
    let marks = p.marks.iter().filter(|mark| mark.rule == RULE);
    marks.filter_map(|mark| if let Memo::Word(end) = mark.memo { Some((mark.faction, end)) } else { None })
}

fn shift(order: &mut Order, faction: Faction, end: Word) {
    order.sort_by_key(|other| (*other == faction) == (end == Word::Last));
}

fn drink(v: &View, f: &mut Form) -> Quoted {
    let (seat, choice) = (v.seat, f.pick(Key::Choice, [Word::Aggressor, Word::First, Word::Last])?);
    if choice == Word::Aggressor {
        let battle = battle::current(v, f)?;
        require!(f, battle.sides[1].fighter == seat, RULE, "{seat} is not defending in this battle");
        does!(f, "plays Juice of Sapho to be the aggressor");
        return f.then(move |e| battle::make_aggressor(e, seat));
    }
    let once_around = v.auction.filter(|auction| auction.bidding == Bidding::OnceAround);
    let is_asked = v.asks(seat, Question::Bid);
    let has_a_turn = match (v.phase, once_around) {
        (_, Some(auction)) => auction.order.contains(&seat) && (is_asked || !auction.heard.contains(seat)),
        (Phase::Revival | Phase::Shipment, _) => v.to_act.contains(seat),
        (phase, _) => matches!(phase, Phase::Bidding | Phase::Battle),
    };
    require!(f, has_a_turn, RULE, "{seat} has no turn to come in {}", v.phase);
    does!(f, "plays Juice of Sapho to go {choice}");
    let is_unopened =
        v.auction.is_some_and(|it| it.bidding == Bidding::Normal && it.top.is_none() && it.heard.len() == 1);
    let calling = v.seated().filter(|faction| v.asks(faction, Question::Fight));
    f.then(move |e| {
        if once_around.is_none() {
            e.remember(RULE, seat, Span::Phase, Memo::Word(choice));
        }
        // Whoever is being asked has not answered yet, and is asked again in the new order.
        calling.iter().for_each(|asked| e.count_as_answer(asked));
        let Some(mut auction) = e.auction.filter(|_| once_around.is_some() || is_unopened) else { return };
        auction.asked.into_iter().for_each(|asked| e.count_as_answer(asked));
        auction.heard = auction.heard - auction.asked.take();
        shift(&mut auction.order, seat, choice);
        e.row.last_opener = if is_unopened { auction.order.first().copied() } else { e.row.last_opener };
        e.auction = Some(auction);
    })
}
