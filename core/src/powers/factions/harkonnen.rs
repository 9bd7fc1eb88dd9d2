//! Harkonnen: traitors, cards and captured leaders.

use serde_json::json;

use crate::catalog::Faction::Harkonnen;
use crate::catalog::rulings::KaramaAfterReveal;
use crate::phases::battle::{self, arsenal};
use crate::phases::setup;
use crate::powers::{after_battle, ally_fights, deploy, during, first_step};
use crate::rules::component_prelude::*;

const FATE: Stage = Stage::named("fate");
const GIVE: Stage = Stage::named("give");

/// The most cards that its special Karama power takes.
const MOST_TAKEN: u8 = 4;

points! {
    POINTS;

    /// May Harkonnen take its bonus card?
    MAY_TAKE_BONUS_CARD "may_take_bonus_card": Permit[HARKONNEN_BONUS_CARD] "take its bonus card"
        (faction) -> (allowed), Forbids;
}

pub(super) fn write(book: &mut Book) {
    book.does_not_lend(&["harkonnen.capture"], "the game has room for only one faction that holds captives");

    book.declares(POINTS);
    book.advantage(Harkonnen, Rule::HARKONNEN_START)
        .ranked(deploy::FIXED)
        .on(|e, _: Deploying| setup::place_start(e, Harkonnen, Piece::Carthag11, Forces::normals(10)))
        .amends_about(Harkonnen, STARTING_CARDS, |_, cards| cards.number += 1);

    book.lendable(Harkonnen, Rule::HARKONNEN_TRAITORS)
        .amends_for_users(MAY_KEEP_ALL_TRAITORS, |_, keep| keep.allowed = true);

    book.lendable(Harkonnen, Rule::HARKONNEN_HAND)
        .ranked(Rank::SET)
        .amends_for_users(HAND_LIMIT, |t, limit| limit.number = t.rules.figure(Figure::HarkonnenHand));

    book.lendable(Harkonnen, Rule::HARKONNEN_BONUS_CARD)
        .stoppable(Span::Use)
        .on(|e, CardBought { buyer, .. }| {
            let advantage = Rule::HARKONNEN_BONUS_CARD;
            if !e.rules.users(advantage).contains(buyer) {
                why_not!(e, advantage, "{buyer} bought that card");
            } else if e.table().permits(MAY_TAKE_BONUS_CARD.of(buyer)) {
                e.attempt(first_step(advantage, buyer));
            } else if buyer == Harkonnen {
                // Giedi Prime takes only the card that was Harkonnen's.
                e.announce(Diverted { advantage });
            }
        })
        .runs(Stage::USE, draw_bonus);

    book.lendable(Harkonnen, Rule::HARKONNEN_ALLIANCE)
        .stoppable_for(ally_fights)
        .amends_with_users(TRAITOR_CALLERS, |t, users, callers| {
            let on_arrakis = t.battle.as_ref().is_some_and(|battle| battle.area.world().is_none());
            if on_arrakis && let Some(fighter) = callers.faction {
                callers.seats |= users.filter(|user| t.allied(fighter, user));
            }
        })
        .ranked(Rank::LAST)
        .on(|e, _: PlansRevealed| open_late_window(e));

    capture(book);

    book.lendable(Harkonnen, Rule::HARKONNEN_SPECIAL_KARAMA)
        .costs_a_karama()
        .asked_about(Reminder::Once(Phase::Bidding))
        .usable(|t, _| during(t, Phase::Bidding), take_cards)
        .asks(GIVE, give_back);
}

/// Gives a last chance to stop a traitor call for an ally, if the game's ruling allows one after the reveal.
fn open_late_window(e: &mut Engine) {
    if e.rules.rulings.karama_after_reveal == KaramaAfterReveal::Split {
        return;
    }
    let (rule, battle) = (Rule::HARKONNEN_ALLIANCE, battle::under_way(e));
    let faces_a_leader = |ally: Faction| battle.fighters().contains(ally) && battle.against(ally).plan.leader.is_some();
    if battle.area.world().is_none() && e.rules.users(rule).iter().filter_map(|user| e.ally(user)).any(faces_a_leader) {
        e.open_window([rule].into_iter().collect());
    }
}

fn draw_bonus(e: &mut Engine, step: PowerStep) {
    if e.table().has_room(step.seat) {
        e.draw(CardPlace::Hand(step.seat), step.rule);
    } else {
        why_not!(e, step.rule, "{} now holds {}, a full hand", step.seat, e.hand_size(step.seat));
    }
}

fn capture(book: &mut Book) {
    book.advanced(Harkonnen, Rule::HARKONNEN_CAPTURE_KEEP).ranked(after_battle::CAPTURE).on(|e, _: BattleOver| {
        let battle = e
            .battle
            .filter(|it| it.fighters().contains(Harkonnen) && battle::has_used_its_leader(e.rules, it, Harkonnen));
        let used = battle.and_then(|battle| battle.side(Harkonnen).plan.disc());
        if let Some(captive) = used.filter(|leader| e.state.secrets[Harkonnen].leaders.captives.contains(*leader))
            && let Some(home) = e.holder_of(captive)
        {
            e.move_leader(captive, LeaderPlace::With(home), Rule::HARKONNEN_CAPTURE_KEEP);
        }
    });

    book.advanced(Harkonnen, Rule::HARKONNEN_CAPTURE)
        .works(&[Rule::HARKONNEN_CAPTURE_KILL])
        .stoppable(Span::Use)
        .ranked(after_battle::CAPTURE)
        .on(|e, over: BattleOver| {
            if over.winner == Some(Harkonnen)
                && let Some(loser) = e.battle.as_ref().and_then(Battle::loser)
                && e.living_leaders(loser) > 0
            {
                why_applied!(e, Rule::AFTER_BATTLE_CAPTURE, "the capture follows the winner's rewards");
                e.then(first_step(Rule::HARKONNEN_CAPTURE, Harkonnen).faction(loser));
            }
        })
        .offers(Stage::USE, |_, f, step| {
            does!(f, "draws a captive from the {} leaders", step.about.faction);
            f.then(move |e| draw_captive(e, step))
        })
        .asks(FATE, decide_fate);

    book.advanced(Harkonnen, Rule::HARKONNEN_CAPTURE_RELEASE).on(|e, _: LeadersChanged| {
        let captives = e.view(Harkonnen).leaders() - Leader::of(Harkonnen);
        if e.seats[Harkonnen].leaders.meets(Leader::of(Harkonnen)) {
            return;
        }
        let holds_duke_captive = e.marked(Rule::HARKONNEN_CAPTURE_KEEP, Harkonnen);
        for captive in captives.filter(|leader| leader.is_regular() || holds_duke_captive) {
            let home = match e.holder_of(captive) {
                Some(owner) if captive.is_regular() => LeaderPlace::With(owner),
                _ => LeaderPlace::SetAside,
            };
            // One that a variant has let Harkonnen revive for itself is no captive, and has no other home.
            if home != LeaderPlace::With(Harkonnen) {
                move_captive(e, captive, home, Rule::HARKONNEN_CAPTURE_RELEASE);
            }
        }
    });

    book.advanced(Harkonnen, Rule::HARKONNEN_CAPTURE_TRAITOR).fixed().on(|e, _: CallsMade| {
        let Some(battle) = &e.battle else { return };
        let betrayed = battle.sides.iter().find(|side| side.fighter == Harkonnen && side.betrayed_by.is_some());
        if let Some(captive) = betrayed.and_then(|side| side.plan.disc()).filter(|it| it.faction() != Some(Harkonnen)) {
            why_applied!(e, Rule::HARKONNEN_CAPTURE_TRAITOR, "the captive {captive} answers to its Traitor card");
        }
    });
}

/// Moves a captive. Several factions can hold the Duke, so his capture is never a secret.
fn move_captive(e: &mut Engine, leader: Leader, to: LeaderPlace, rule: Rule) {
    if leader.is_regular() {
        e.move_leader_unseen(leader, Harkonnen, to, rule);
        return;
    }
    e.forget(Rule::HARKONNEN_CAPTURE_KEEP, Harkonnen);
    if to == LeaderPlace::With(Harkonnen) {
        e.note(Rule::HARKONNEN_CAPTURE_KEEP, Harkonnen, Span::Game);
    }
    e.move_leader(leader, to, rule);
}

fn draw_captive(e: &mut Engine, step: PowerStep) {
    let Some(battle) = e.battle else { return };
    let exposed = arsenal::available_leaders(&e.view(step.about.faction), battle.area) - Leader::Auditor;
    let Some(captive) = e.draw_leader(exposed) else {
        tell!(e, step.rule, Harkonnen, "{} has no leader that can be captured", step.about.faction);
        return;
    };
    e.secrets(Harkonnen).sealed.captive = Some(captive);
    move_captive(e, captive, LeaderPlace::With(Harkonnen), step.rule);
    e.then(step.at(FATE));
}

fn decide_fate(v: &SeatView, f: &mut Form, _: PowerStep) -> Quoted {
    let captive = v.secrets.sealed.captive.unwrap_or_default();
    let fate = f.pick(Key::Value, [Word::Keep, Word::Kill])?;
    f.draft.rule = if fate == Word::Kill { Rule::HARKONNEN_CAPTURE_KILL } else { Rule::HARKONNEN_CAPTURE_KEEP };
    f.secret(Harkonnen, format_args!("{fate}s its captive"));
    does!(f, "{fate}s {captive}");
    let bounty: Spice = if fate == Word::Kill { v.rules.figure(Figure::CaptiveBounty) } else { 0 };
    f.pay(Purse::Bank, Harkonnen, bounty, Rule::HARKONNEN_CAPTURE_KILL);
    f.then(move |e| {
        e.secrets(Harkonnen).sealed.captive = None;
        if fate == Word::Kill {
            move_captive(e, captive, LeaderPlace::Tanks, Rule::HARKONNEN_CAPTURE_KILL);
        }
    })
}

fn take_cards(v: &SeatView, f: &mut Form) -> Quoted {
    let (rule, seat) = (f.draft.rule, v.seat);
    let victim = f.pick(Key::Faction, v.card_holders() - seat)?;
    let most = u16::from(v.hand_size(victim).min(MOST_TAKEN));
    let count = f.maybe_number(Key::Count, || Candidates::Numbers(1..=most))?.unwrap_or(most);
    require!(f, (1..=most).contains(&count), rule, "it can take 1 to {most} of the {victim} cards");
    does!(f, "takes {} from {victim}, unseen", Counted(count, "card"));
    f.then(move |e| {
        for card in e.some_of(e.state.secrets[victim].hand, count.into()) {
            e.give_card(card, victim, seat, rule);
        }
        e.then(PowerStep::new(rule, seat, GIVE).faction(victim).number(count));
    })
}

fn give_back(v: &SeatView, f: &mut Form, step: PowerStep) -> Quoted {
    let (seat, victim) = (v.seat, step.about.faction);
    let count = step.about.number as u8;
    let cards = f.cards(Key::Value, v.secrets.hand, count..=count)?;
    f.secret([seat, victim], format_args!("gives {victim} as many back"));
    does!(f, "gives {victim} {}", Listed(cards));
    f.then(move |e| {
        for card in cards {
            e.give_card(card, seat, victim, step.rule);
        }
    })
}

/// The leaders that Harkonnen has captured.
pub(in crate::powers) struct Captives;

impl Component for Captives {
    fn keys(&self) -> &'static [ComponentKey] {
        &[ComponentKey {
            name: "captives",
            title: "Captured leaders",
            rule: Rule::HARKONNEN_CAPTURE,
            shape: KeyShape::Many(KeyNames::Leaders),
            help: "The leaders that Harkonnen has captured.",
            read: |sight| json!(known_captives(sight)),
            summary: SummaryPart::WithLeaders,
        }]
    }

    fn lay_out(&self, stage: LayoutStage, e: &mut Engine, keys: &mut SetupKeys) {
        if stage != LayoutStage::CapturedLeaders {
            return;
        }
        keys.each("captives", |json| {
            let owner = owner_of(e, Rule::HARKONNEN_CAPTURE)?;
            let leader = input::named::<Leader>(json)?;
            let is_at_large = leader.starts_aside() && !e.dead.contains(in_game(e, leader)?);
            if !is_at_large {
                check_takeable(e, owner, leader)?;
            }
            move_captive(e, leader, LeaderPlace::With(owner), Rule::HARKONNEN_CAPTURE);
            Ok(())
        });
    }
}

fn known_captives(sight: &Sight) -> Set<Leader> {
    let taken: Set<Leader> = sight.known().map(|(_, it)| it.leaders.missing | it.leaders.captives).collect();
    let mut captives = (taken | sight.public.modules.open_captives()) - sight.dead();
    if super::duke::is_captive(sight.public) {
        captives.insert(Leader::DukePradVidal);
    }
    captives
}
