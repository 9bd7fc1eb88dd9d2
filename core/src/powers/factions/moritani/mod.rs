//! Moritani: its start, and what it gains by losing battles. Terror has files of its own.

mod outrages;
pub(in crate::powers) mod terror;
mod terror_component;

use crate::catalog::Faction::Moritani;
use crate::catalog::rulings::{AssassinateCaptive, AssassinateForfeit};
use crate::phases::battle::{self, cards};
use crate::phases::setup;
use crate::powers::components::Components;
use crate::powers::{after_battle, deploy, first_step, is_ally_of, may_play_special_karama};
use crate::rules::prelude::*;

pub(in crate::powers) const COMPONENTS: Components = &[&terror_component::TerrorTokens];

const STARTING_FORCES: u8 = 6;

points! {
    POINTS;

    /// May it assassinate a leader after losing a battle?
    MAY_ASSASSINATE "may_assassinate": Permit[MORITANI_ASSASSINATE] "assassinate a leader"
        (faction) -> (allowed), Forbids;
}

pub(super) fn write(book: &mut Book) {
    book.does_not_lend(&["terror.", "moritani.enemy_of_my_enemy"], "the game has only one set of Terror tokens");

    book.declares(POINTS);
    book.advantage(Moritani, Rule::MORITANI_START)
        .ranked(deploy::MORITANI)
        .on(|e, _: Deploying| e.then(first_step(Rule::MORITANI_START, Moritani)))
        .demands(Stage::USE, |v, f, step| {
            let taken: Places = v.seated().iter().map(|faction| v.presence(faction)).collect();
            let to: Place = f.pick(Key::To, v.arrakis() - crate::rules::whole_territories(taken))?;
            does!(f, "starts in {to}");
            f.send(v.reserves(Moritani).take(Forces::normals(STARTING_FORCES)), to, step.rule);
            f.done()
        });

    terror::write(book);
    outrages::write(book);
    assassination(book);

    book.lendable(Moritani, Rule::MORITANI_ALLIANCE)
        .stoppable(Span::Use)
        .on(|e, BattleLost { loser }| {
            if is_ally_of(e, e.rules.users(Rule::MORITANI_ALLIANCE), loser) && !keepable(&e.table(), loser).is_empty() {
                e.then(first_step(Rule::MORITANI_ALLIANCE, loser));
            } else {
                why_not!(e, Rule::MORITANI_ALLIANCE, "{loser} is not its ally, or played no card that could be kept");
            }
        })
        .offers(Stage::USE, keep_a_card);

    book.lendable(Moritani, Rule::MORITANI_SPECIAL_KARAMA)
        .costs_a_karama()
        .on_for(|e, user, CardsKept { winner }| {
            let beaten = e.battle.is_some_and(|it| it.loser() == Some(user) && !it.side(winner).on_table.is_empty());
            if beaten && may_play_special_karama(e, user) {
                e.then(first_step(Rule::MORITANI_SPECIAL_KARAMA, user).faction(winner));
            }
        })
        .offers(Stage::USE, decide_for_winner);
}

/// The cards that a fighter has on the table and could keep by winning.
pub(in crate::powers) fn keepable(t: &Table, fighter: Faction) -> Set<Card> {
    let played: Set<Card> = t.battle.iter().flat_map(|battle| battle.side(fighter).on_table).collect();
    played.filter(|card| !cards::must_go(&t.quiet(), fighter, card))
}

pub(in crate::powers) fn keep_a_card(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let card = f.pick(Key::Card, keepable(v, v.seat))?;
    does!(f, "keeps {card}, though it lost");
    f.then(move |e| cards::keep(e, step.seat, &[card]))
}

fn decide_for_winner(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let winner = step.about.faction;
    let battle = battle::current(v, f)?;
    let mut played = battle.side(winner).on_table;
    let discarded = f.cards(Key::Cards, played.into_iter().collect(), 0..=cards::MOST_PLAYED)?;
    played.retain(|card| !discarded.contains(card));
    does!(f, "makes {winner} discard {} and keep {}", Listed(discarded), Listed(played));
    f.then(move |e| {
        cards::keep(e, winner, &played);
        cards::discard(e, winner, &discarded, step.rule);
    })
}

/// Each use is a mark on the victim's faction that names the Traitor card shown.
fn assassination(book: &mut Book) {
    book.lendable(Moritani, Rule::MORITANI_ASSASSINATE)
        .only_advanced()
        .ranked(after_battle::ASSASSINATE)
        .on_for(|e, user, _: BattleOver| offer_assassination(e, user))
        .offers(Stage::USE, assassinate);

    let rule = Rule::MORITANI_ASSASSINATE_FORFEIT;
    book.lendable_by(Moritani, rule, &[Rule::MORITANI_ASSASSINATE])
        .only_advanced()
        .amends(MAY_ASSASSINATE, move |t, may| may.allowed &= !t.remembers(rule, may.faction, Memo::Done))
        .on_for(|e, user, _: CallsMade| forfeit(e, user));

    let rule = Rule::MORITANI_ASSASSINATE_REPLACE;
    book.lendable_by(Moritani, rule, &[Rule::MORITANI_ASSASSINATE]).only_advanced().during_for(
        Phase::Mentat,
        move |e, user, _: PhaseBegan| {
            for leader in e.leaders_marked(Rule::MORITANI_ASSASSINATE) & e.state.secrets[user].traitors {
                tell!(e, rule, user, "The Traitor card of {leader} is set aside, and {user} draws another");
                e.secrets(user).traitors.remove(leader);
                e.announce(TraitorReturned { faction: user });
                setup::draw_traitors(e, user, 1, rule);
            }
        },
    );
}

/// Marks what a faction gives up if it has called a traitor: the whole advantage, or the leader's Traitor card.
fn forfeit(e: &mut Engine, user: Faction) {
    let rule = Rule::MORITANI_ASSASSINATE_FORFEIT;
    let betrayed = e.battle.iter().flat_map(|battle| battle.sides).find(|side| side.betrayed_by == Some(user));
    let Some(traitor) = betrayed.and_then(|side| side.plan.leader) else { return };
    match e.rules.rulings.assassinate_forfeit {
        AssassinateForfeit::WholeGame if !e.marked(rule, user) => {
            tell!(e, rule, user, "By calling a traitor, {user} gives up Assassinate Leaders");
            e.note(rule, user, Span::Game);
        }
        AssassinateForfeit::ThatCard if !e.remembers(rule, user, Memo::Leader(traitor)) => {
            tell!(e, rule, user, "By calling {traitor} a traitor, {user} gives up that card for Assassinate Leaders");
            e.remember(rule, user, Span::Game, Memo::Leader(traitor));
        }
        _ => {}
    }
}

fn offer_assassination(e: &mut Engine, user: Faction) {
    let rule = Rule::MORITANI_ASSASSINATE;
    let Some(battle) = e.battle.filter(|battle| battle.loser() == Some(user) && !battle.has_traitor()) else {
        why_not!(e, rule, "{user} did not lose this battle without a traitor");
        return;
    };
    let Combatant { fighter: winner, plan, leader_killed, .. } = *battle.against(user);
    let survivor = if leader_killed { None } else { plan.disc() };
    match survivor {
        None => why_not!(e, rule, "no {winner} leader disc survived"),
        Some(_) if e.marked(rule, winner) => why_not!(e, rule, "it has been used against {winner}"),
        Some(leader) if e.table().permits(MAY_ASSASSINATE.of(user)) => {
            why_applied!(e, Rule::AFTER_BATTLE_ASSASSINATE, "it follows any audit");
            e.then(first_step(rule, user).faction(winner).leader(leader));
        }
        Some(_) => {}
    }
}

fn assassinate(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let (rule, user) = (step.rule, v.seat);
    let winner = step.about.faction;
    let is_forfeit = |leader| v.remembers(Rule::MORITANI_ASSASSINATE_FORFEIT, user, Memo::Leader(leader));
    if let Some(named) = f.action.get(Key::Leader).and_then(Leader::from_value) {
        require!(f, !is_forfeit(named), Rule::MORITANI_ASSASSINATE_FORFEIT, "{user} has called {named} a traitor");
    }
    let cards = (v.secrets.traitors & Leader::of(winner)) - step.about.leader;
    let victim: Leader = f.pick(Key::Leader, cards.filter(|leader| !is_forfeit(leader)))?;
    does!(f, "shows the Traitor card of {victim}");
    f.then(move |e| {
        e.remember(rule, winner, Span::Game, Memo::Leader(victim));
        e.reveal_traitor(None, user, victim);
        if e.is_dead(victim) {
            tell!(e, rule, user, "{victim} is already dead, so it pays nothing");
        } else if is_safe_in_captivity(e, victim) {
            tell!(e, rule, user, "{victim} is a captive and out of reach, so it pays nothing");
        } else {
            murder(e, user, victim, rule);
        }
    })
}

/// Who is a captive is a secret, so this can come out only once the Traitor card has been shown.
fn is_safe_in_captivity(e: &Engine, leader: Leader) -> bool {
    e.rules.rulings.assassinate_captive == AssassinateCaptive::Safe
        && e.state.secrets.iter().any(|(_, secrets)| secrets.leaders.captives.contains(leader))
}

fn murder(e: &mut Engine, user: Faction, victim: Leader, rule: Rule) {
    e.kill_leader(victim, rule);
    e.pay(Purse::Bank, user, e.rules.strength(victim), rule);
}
