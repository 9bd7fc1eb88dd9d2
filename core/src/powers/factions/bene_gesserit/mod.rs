//! Bene Gesserit: the Voice, charity and Worthless cards. The prediction and advisors have files of their own.

mod advisor_side;
pub(in crate::powers) mod advisors;
mod prediction;

use crate::catalog::Faction::BeneGesserit;
use crate::phases::charity;
use crate::powers::cards::karama;
use crate::powers::components::Components;
use crate::powers::{WhoseBattle, before_plans, first_step};
use crate::rules::prelude::*;

pub(in crate::powers) const COMPONENTS: Components = &[&prediction::PredictionCards, &advisor_side::Advisors];

points! {
    POINTS;

    /// May Bene Gesserit use the Voice on `against`, in its own battle or its ally's?
    MAY_USE_VOICE "may_use_voice": Permit[BENE_GESSERIT_VOICE, BENE_GESSERIT_ALLIANCE] "use the Voice"
        (faction, against) -> (allowed), Forbids;
}

pub(super) fn write(book: &mut Book) {
    book.declares(POINTS);
    prediction::write(book);

    voice(book, Rule::BENE_GESSERIT_VOICE, WhoseBattle::Own);
    voice(book, Rule::BENE_GESSERIT_ALLIANCE, WhoseBattle::Allys);

    book.lendable(BeneGesserit, Rule::BENE_GESSERIT_CHARITY)
        .only_advanced()
        .stoppable(Span::Turn)
        .ranked(Rank::SET)
        .amends_with_users(CHARITY_DUE, |_, users, charity| {
            if users.contains(charity.faction) {
                charity.whatever_it_holds = true;
                charity.spice = charity.spice.max(charity::LEVEL);
            }
        })
        // This charity is compulsory, so if Bene Gesserit passes it is paid as the phase ends.
        .during_for(Phase::Charity, |e, user, _: PhaseEnding| {
            let permit = MAY_TAKE_CHARITY.of(user);
            if !e.marked(Rule::CHARITY_CLAIM, user) && e.table().permits(permit) {
                e.attempt(first_step(Rule::BENE_GESSERIT_CHARITY, user));
            }
        })
        .runs(Stage::USE, take_charity)
        .if_stopped(take_charity);

    worthless_karama(book);
    advisors::write(book);
}

fn voice(book: &mut Book, rule: Rule, whose: WhoseBattle) {
    book.lendable(BeneGesserit, rule)
        .ranked(before_plans::VOICE)
        .on_for(move |e, user, _: BattleBegan| {
            let opponent = e.battle.as_ref().and_then(|battle| whose.opponent(e, battle, user));
            let Some(opponent) = opponent else { return };
            if e.table().permits(MAY_USE_VOICE.of(user).under(rule).against(opponent)) {
                e.then(first_step(rule, user).faction(opponent));
            }
        })
        .offers(Stage::USE, command)
        .between_actions()
        .stoppable_for(move |t, battle, user| whose.opponent(t, battle, user).is_some());
}

pub(in crate::powers) fn command(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let faction = step.about.faction;
    let (clause, holds, kind) = match f.maybe::<Kind>(Key::Must, Set::all())? {
        Some(kind) => (Clause::PlaysPrinted(kind), true, kind),
        None => {
            let kind = f.pick(Key::MustNot, Set::all())?;
            (Clause::Plays(kind), false, kind)
        }
    };
    let commitment = Commitment { rule: Rule::VOICE_OBEY, by: step.rule, faction, clause, holds };
    why_applied!(v, Rule::BATTLE_VOICE, "the Voice comes before Prescience");
    why_applied!(v, Rule::VOICE_COMMAND, "it is one order about one kind of card");
    let covered =
        |test: fn(Kind, Card) -> bool| Set::<Card>::all().filter(|card| v.rules.copies(card) > 0 && test(kind, card));
    why_applied!(v, Rule::VOICE_KINDS, "{kind} is {}", covered(Kind::covers));
    let covers_in_any_role =
        |kind: Kind, card: Card| kind.covers(card) || kind.covers_weapon(card) || kind.covers_defense(card);
    if v.is_listening() && covered(Kind::covers) != covered(covers_in_any_role) {
        let outcome = if holds { "cannot be forced" } else { "is barred too" };
        why_applied!(v, Rule::VOICE_SECOND_ROLE, "a card in its second role {outcome}");
    }
    does!(f, "uses the Voice: {commitment}");
    f.then(move |e| e.commitments.push(commitment))
}

fn take_charity(e: &mut Engine, PowerStep { seat, .. }: PowerStep) {
    let ordinary = charity::LEVEL.saturating_sub(e.state.secrets[seat].spice);
    let payments = charity::payments(&e.table(), seat, ordinary, Rule::CHARITY_CLAIM);
    if payments[0].spice > 0 {
        e.make_all(seat, &payments);
        charity::taken(e, seat);
    }
}

fn worthless_karama(book: &mut Book) {
    let rule = Rule::BENE_GESSERIT_WORTHLESS_KARAMA;
    book.lendable(BeneGesserit, rule)
        .only_advanced()
        .stoppable(Span::Use)
        .amends_about(Card::known().filter(Card::is_worthless), CARD_USE, move |t, played| {
            if t.rules.users(rule).contains(played.faction) {
                played.rule = rule;
                played.as_karama = true;
            }
        })
        .usable(karama::is_timely, |v, f| {
            // Factions that share the advantage could otherwise answer each other, card upon card.
            let is_its_own = |step: &Step| matches!(step, Step::Do(Task::Resolve { seat, .. }) if *seat == v.seat);
            let must_wait = v.rules.users(f.draft.rule).len() > 1 && v.agenda.iter().any(is_its_own);
            require!(f, !must_wait, Rule::GAME_NOT_NOW, "{} has an action that is still being resolved", v.seat);
            let card = match f.draft.spends {
                Some(card) => card,
                None => f.pick(Key::Card, v.hand().filter(Card::is_worthless))?,
            };
            f.draft.spends = Some(card);
            term!(v, f.draft.rule, "{card} serves as a Karama");
            karama::ordinary_use(v, f)
        })
        .on(move |e, Overbid { bidder }| {
            let view = e.view(bidder);
            let serves_as_karama = |card: &Card| card.is_worthless() && view.card_use(*card).as_karama;
            if e.rules.users(rule).contains(bidder)
                && let Some(card) = view.hand().iter().find(serves_as_karama)
                && e.auction.is_some_and(|auction| !auction.by_karama)
            {
                tell!(e, Rule::KARAMA_OVERBID, bidder, "{bidder} cannot pay, and must use {card} as a Karama");
                karama::attempt_overbid(e, first_step(rule, bidder).card(card));
            }
        })
        .runs(Stage::USE, karama::cover_overbid)
        .if_stopped(|e, step| {
            let card = Some(step.about.card).filter(|card| e.view(step.seat).holds(*card));
            e.discard(step.seat, card, step.rule);
        });
}
