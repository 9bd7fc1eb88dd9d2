//! The Mentat's question, and the Rihani Decipherer's look at the Traitor deck.

use super::{battle_user, passive_fighter, skill_power};
use crate::phases::battle::under_way;
use crate::phases::setup;
use crate::powers::factions::tleilaxu::face_dancers;
use crate::powers::{after_battle, before_plans, first_step};
use crate::rules::prelude::*;

const MENTAT: Rule = Rule::SKILL_MENTAT;
const LOOK: Rule = Rule::SKILL_RIHANI_DECIPHERER;
const SWAP: Rule = Rule::SKILL_RIHANI_DECIPHERER_BATTLE;
/// A mark of this rule names each Traitor card that its holder has shown.
pub(super) const USED: Rule = Rule::SKILL_UNUSED_TRAITOR;
const SHOW: Stage = Stage::named("show");
const GIVE_UP: Stage = Stage::named("give_up");

pub(super) fn write(book: &mut Book) {
    skill_power(book, MENTAT)
        .ranked(before_plans::MENTAT)
        .on(|e, _: BattleBegan| {
            if let Some(user) = passive_fighter(e, Skill::Mentat) {
                why_applied!(e, Rule::SKILL_PRIORITY, "the Mentat asks before any Voice or Prescience");
                e.then(first_step(MENTAT, user).faction(under_way(e).against(user).fighter));
            }
        })
        .offers(Stage::USE, name_weapon)
        .between_actions()
        .asks(SHOW, show_card);

    skill_power(book, LOOK).ranked(after_battle::DECIPHERER).on(look_at_traitors);
    skill_power(book, SWAP).offers(Stage::USE, keep_traitor).asks(GIVE_UP, |v, f, step| {
        let leader: Leader = f.given(Key::Value, || unused(v))?;
        let is_used = v.secrets.traitors.contains(leader) && !unused(v).contains(leader);
        require!(f, !is_used, USED, "the Traitor card of {leader} has been used, or has only just been taken");
        f.among(Key::Value, leader, unused(v))?;
        does!(f, "gives up a Traitor card");
        f.then(move |e| give_up(e, step.seat, leader))
    });
    skill_power(book, USED)
        .fixed()
        .on(|e, _: CallsMade| {
            for side in under_way(e).sides {
                if let Some((caller, leader)) = side.betrayed_by.zip(side.plan.leader) {
                    note_use(e, caller, leader);
                }
            }
        })
        .during(Phase::Battle, |e, Acted { faction, rule }| {
            if rule == Rule::MORITANI_ASSASSINATE {
                for leader in e.leaders_marked(rule) & e.state.secrets[faction].traitors {
                    note_use(e, faction, leader);
                }
            }
        })
        .on(|e, TraitorReturned { faction }| {
            let held = e.state.secrets[faction].traitors;
            let has_gone = |mark: &Mark| mark.faction == faction && !held.meets(mark.memo.leader().into());
            e.marks.retain(|mark| mark.rule != USED || !has_gone(mark));
        });
}

fn name_weapon(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let opponent = step.about.faction;
    // A card that is played at this prompt can kill him.
    require!(f, passive_fighter(v, Skill::Mentat) == Some(v.seat), MENTAT, "{} no longer has a Mentat", v.seat);
    let weapons = Card::known().filter(|card| card.class() == Class::Weapon && v.rules.copies(card) > 0);
    let card: Card = f.given(Key::Card, || weapons)?;
    require!(f, weapons.contains(card), MENTAT, "{card} is not a weapon in this game");
    does!(f, "asks {opponent} to show {card}");
    f.then(move |e| match e.hand_size(opponent) {
        0 => tell!(e, MENTAT, opponent, "{opponent} has no card to show"),
        _ => e.then(PowerStep::new(MENTAT, opponent, SHOW).faction(step.seat).card(card)),
    })
}

fn show_card(v: &SeatView, f: &mut Form, PowerStep { seat, about, .. }: PowerStep) -> Quoted {
    let card = f.pick(Key::Value, if v.holds(about.card) { about.card.into() } else { v.hand() })?;
    f.secret([seat, about.faction], format_args!("shows {} a card", about.faction));
    does!(f, "shows {card} to {}", about.faction);
    f.then(move |e| e.reveal_cards(Some(about.faction.into()), Whereabouts::Hand(seat), &[card]))
}

fn note_use(e: &mut Engine, holder: Faction, leader: Leader) {
    why_applied!(e, USED, "{holder} has now used the Traitor card of {leader}");
    if !e.remembers(USED, holder, Memo::Leader(leader)) {
        e.remember(USED, holder, Span::Game, Memo::Leader(leader));
    }
}

/// The Traitor cards that the seat could give up.
fn unused(v: &SeatView) -> Set<Leader> {
    let just_shown: Set<Leader> = v.secrets.modules.traitors_shown.into_iter().collect();
    v.secrets.traitors - v.leaders_marked(USED) - face_dancers::revealed(v, v.seat) - just_shown
}

fn look_at_traitors(e: &mut Engine, BattleOver { winner }: BattleOver) {
    let fights_for = battle_user(e, Skill::RihaniDecipherer);
    let Some(user) = fights_for.or(passive_fighter(e, Skill::RihaniDecipherer)) else { return };
    if winner != Some(user) {
        return why_not!(e, LOOK, "{user} did not win");
    }
    let mut seen = Set::EMPTY;
    for _ in 0..e.state.secrets[user].modules.traitors_shown.capacity() {
        seen |= e.draw_leader(e.state.hidden.traitor_deck - seen).into();
    }
    e.secrets(user).modules.traitors_shown = seen.iter().collect();
    tell!(e, LOOK, user, "{user} looks at {} of the Traitor deck", Counted(seen.len(), "card"));
    if seen.is_empty() {
        return;
    }
    whisper!(e, LOOK, user, "{user} sees the Traitor cards of {seen}");
    match fights_for {
        Some(_) if unused(&e.view(user)).is_empty() => why_not!(e, SWAP, "{user} has no unused Traitor card"),
        Some(_) => e.then(first_step(SWAP, user)),
        None => {}
    }
}

fn keep_traitor(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let seat = v.seat;
    let leader = f.pick(Key::Leader, v.secrets.modules.traitors_shown.into_iter().collect::<Set<Leader>>())?;
    let only_unused = unused(v).only();
    f.secret(seat, "keeps one of those Traitor cards");
    does!(f, "keeps the Traitor card of {leader}");
    f.then(move |e| {
        e.hidden().traitor_deck.remove(leader);
        e.secrets(seat).traitors.insert(leader);
        match only_unused {
            Some(old) => give_up(e, seat, old),
            None => e.then(step.at(GIVE_UP)),
        }
    })
}

fn give_up(e: &mut Engine, faction: Faction, leader: Leader) {
    tell!(e, SWAP, faction, "{faction} shows the Traitor card of {leader}, and shuffles it into the deck");
    setup::put_back_traitors(e, faction, leader.into());
    setup::note_exchange_of_traitors(e, faction);
}
