//! Making up a whole game that fits one seat's view. It starts from the view alone, so it can give nothing away.

use crate::game::{Game, Memory, View, take_one};
use crate::phases::setup::{USUAL_TRAITORS, has_exchanged_traitors, traitor_cards};
use crate::powers::{FACE_DANCERS, components};
use crate::rules::{self, prelude::*};

impl View<'_> {
    /// A game that this seat cannot tell from the real one, except that another seat's sealed plan has yet to be made.
    ///
    /// It is `None` in the middle of an action, whose pending steps may depend on a secret.
    pub(crate) fn imagine(&self, dice: &mut Dice) -> Option<Game> {
        self.quietly(is_imaginable).then(|| self.make_up_a_game(dice))
    }

    /// The same, in the middle of most actions too. A pending step that needs another seat's sealed choice may then
    /// come to nothing, which is near enough for a bot.
    pub(crate) fn imagine_roughly(&self, dice: &mut Dice) -> Option<Game> {
        self.quietly(is_roughly_imaginable).then(|| self.make_up_a_game(dice))
    }

    fn make_up_a_game(&self, dice: &mut Dice) -> Game {
        // A game is large, so it is filled in where it lies.
        let mut game = Game {
            rules: self.rules.clone(),
            variant: self.variant.clone(),
            version: 0,
            state: State {
                public: self.public.clone(),
                secrets: BySeat::new(self.public.seats.order()),
                hidden: Hidden::default(),
                declared: Vec::new(),
            },
        };
        self.quietly(|v| imagine(v, &mut game.state, dice));
        game
    }
}

/// What a faction usually has, which stands in for a purse that the seat has not been able to count.
pub(crate) fn likely_spice(t: &Table, faction: Faction) -> Spice {
    let has_income = [Rule::EMPEROR_INCOME, Rule::GUILD_INCOME, Rule::CHOAM_CHARITY]
        .into_iter()
        .any(|income| t.rules.users(income).contains(faction));
    if has_income { 3 + 2 * t.seated().len() as Spice } else { 5 }
}

fn is_imaginable(v: &rules::SeatView) -> bool {
    let precedes_plans = v.asked_step().is_some_and(|step| step.rule.chapter() != Chapter::Cards);
    v.plays(v.seat) && !v.has_declared_action() && (v.is_between_actions() || (v.is_planning() && precedes_plans))
}

/// A card that another seat is playing may stay in its hand until its last step, and a made-up hand might lack it.
fn is_roughly_imaginable(v: &rules::SeatView) -> bool {
    let is_anothers_card = |step: PowerStep| {
        let is_played = |card: Card| v.card_use(card).rule == step.rule;
        let is_own = step.seat == v.seat && step.stage == Stage::USE && v.hand().iter().any(is_played);
        let is_on_the_table =
            v.battle.iter().flat_map(|it| it.sides).any(|side| side.on_table.into_iter().any(is_played));
        v.rules.power(step.rule).is_some_and(|power| power.is_of_a_card) && !is_own && !is_on_the_table
    };
    let is_settled_enough =
        !v.has_declared_action() && !v.agenda.iter().filter_map(Step::of_power).any(is_anothers_card);
    v.plays(v.seat) && v.phase != Phase::Setup && is_settled_enough
}

/// Makes up all that is secret in a state that has only its public part.
fn imagine(v: &rules::SeatView, state: &mut State, dice: &mut Dice) {
    state.hidden.chance = Chance::new(dice.below(u32::MAX as usize) as u64);
    state.secrets[v.seat] = *v.secrets;
    for faction in v.seated() - v.seat {
        imagine_secrets(v, faction, &mut state.secrets[faction], dice);
    }
    imagine_plans(v, state);
    imagine_cards(v, state, dice);
    imagine_spice_cards(v, &mut state.hidden, dice);
    imagine_traitors(v, state, dice);
    imagine_captives(v, state, dice);
    for component in components() {
        component.redeal(v.rules, state, v.seat.into(), dice);
    }
}

fn imagine_secrets(v: &rules::SeatView, faction: Faction, secrets: &mut Secrets, dice: &mut Dice) {
    if v.allied(v.seat, faction) {
        secrets.pledged = v.secrets.promised;
        secrets.promised = v.secrets.pledged;
    }
    let bid = v.auction.and_then(|auction| auction.top).filter(|(bidder, _)| *bidder == faction);
    let spice = dice.below(2 * usize::from(likely_spice(v, faction)) + 1) as Spice;
    secrets.spice = Memory::of(v).spice(faction).nearest(spice.max(bid.map_or(0, |(_, bid)| bid)));
    for (deaths, leader) in secrets.leaders.deaths.iter_mut().zip(Leader::regulars(faction)) {
        *deaths = v.known_dead().contains(leader).into();
    }

    for component in components() {
        component.sample(v, faction, secrets, dice);
    }
}

/// What the seat has been told of a plan stays true. A plan that it has not seen is asked for again.
fn imagine_plans(v: &rules::SeatView, state: &mut State) {
    let Some(battle) = state.public.battle.as_mut().filter(|battle| !battle.is_revealed()) else { return };
    let mut unsealed = Factions::EMPTY;
    for side in battle.sides.iter_mut().filter(|side| side.fighter != v.seat) {
        let secrets = &mut state.secrets[side.fighter];
        secrets.learned.foresight = v.secrets.learned.foresight;
        secrets.learned.second_foresight = v.secrets.learned.second_foresight;
        secrets.sealed.plan = v.secrets.learned.plan.filter(|(of, _)| *of == side.fighter).map(|(_, plan)| plan);
        match secrets.sealed.plan {
            Some(plan) => {
                secrets.spice =
                    Memory::of(v).spice(side.fighter).nearest(secrets.spice.max((plan.spice + plan.skill_spice).into()))
            }
            None => {
                unsealed.set(side.fighter, side.sealed);
                side.sealed = false;
            }
        }
    }
    if !unsealed.is_empty() {
        match state.public.agenda.last_mut() {
            Some(Step::Ask { question: Question::Plan, waiting }) => *waiting |= unsealed,
            _ => state.public.agenda.push(Step::Ask { question: Question::Plan, waiting: unsealed }),
        }
    }
}

/// Puts each card where the seat remembers it, and deals the rest. Discards that it did not see count as in the deck.
fn imagine_cards(v: &rules::SeatView, state: &mut State, dice: &mut Dice) {
    let State { secrets, hidden, .. } = state;
    let memory = Memory::of(v);
    let others = v.seated() - v.seat;
    let mut unseen = memory.unseen_cards();

    let mut discards = memory.discards();
    if let Some(top) = v.top_discard {
        take_one(&mut discards, top);
        discards.push(top);
    }
    hidden.discards = discards.into_iter().collect();
    hidden.removed = memory.removed_cards().into_iter().collect();
    let has_seen_atomics = hidden.removed.iter().any(|card| card.works_as() == Card::FamilyAtomics);
    if v.shield_wall_destroyed && !has_seen_atomics && take_one(&mut unseen, Card::FamilyAtomics) {
        hidden.removed.push(Card::FamilyAtomics);
    }
    let lot = v.auction.and_then(|auction| auction.face_up.or(v.secrets.learned.lot));
    if let Some(card) = lot
        && take_one(&mut unseen, card)
    {
        hidden.lot = Some(card);
    }
    for faction in others {
        secrets[faction].hand = memory.hand(faction).into_iter().collect();
    }
    if let Some((fighter, plan)) = v.secrets.learned.plan {
        let hand = &mut secrets[fighter].hand;
        for card in plan.cards() {
            if !hand.contains(&card) && hand.len() < v.hand_size(fighter).into() && take_one(&mut unseen, card) {
                hand.push(card);
            }
        }
    }
    if let Some(owner) = v.rules.owner(Rule::RICHESE_CACHE_AUCTION).filter(|owner| *owner != v.seat) {
        secrets[owner].own.cache = imagine_cache(v, &mut unseen, dice);
    }

    dice.shuffle(&mut unseen);
    for faction in others {
        let hand = &mut secrets[faction].hand;
        hand.extend(deal(&mut unseen, usize::from(v.hand_size(faction)) - hand.len()));
        hand.sort_unstable();
    }
    hidden.row = deal(&mut unseen, v.row.waiting.into());
    if v.auction.is_some() && hidden.lot.is_none() {
        hidden.lot = unseen.pop();
    }
    hidden.deck = unseen.into_iter().collect();
}

fn deal(cards: &mut Vec<Card>, count: usize) -> Cards {
    cards.drain(cards.len().saturating_sub(count)..).collect()
}

/// The cache as the seat remembers it. If it has lost track, one card is taken to have left each turn.
fn imagine_cache(v: &rules::SeatView, unseen: &mut Vec<Card>, dice: &mut Dice) -> Set<Card> {
    let remembered = Memory::of(v).cache();
    if !remembered.is_empty() {
        return remembered.into_iter().collect();
    }
    let mut candidates: Vec<Card> = v.rules.cache_cards.iter().filter(|card| unseen.contains(card)).collect();
    dice.shuffle(&mut candidates);
    let sold = usize::from(v.turn - u8::from(v.phase <= Phase::Bidding));
    let to_deal: usize = (v.seated() - v.seat).iter().map(|faction| Memory::of(v).unknown_cards(faction)).sum();
    let spare = unseen.len().saturating_sub(to_deal + usize::from(v.row.waiting) + 1);
    candidates.truncate(v.rules.cache_cards.len().saturating_sub(sold).min(spare));
    for card in &candidates {
        take_one(unseen, *card);
    }
    candidates.into_iter().collect()
}

fn imagine_spice_cards(v: &rules::SeatView, hidden: &mut Hidden, dice: &mut Dice) {
    let next = v.secrets.learned.next_spice_card;
    for card in SpiceCard::known() {
        let placed = v.blow.set_aside.iter().chain(&next).filter(|it| **it == card).count();
        let has_blown = card.blow().is_some_and(|(piece, _)| v.blow.last.contains(&Some(piece.territory())));
        let pile = if has_blown { &mut hidden.spice_discards } else { &mut hidden.spice_deck };
        pile.extend(std::iter::repeat_n(card, v.rules.spice_copies(card).saturating_sub(placed)));
    }
    dice.shuffle(&mut hidden.spice_deck);
    hidden.spice_deck.extend(next);
    hidden.next_storm = v.secrets.learned.next_storm;
}

fn imagine_traitors(v: &rules::SeatView, state: &mut State, dice: &mut Dice) {
    let memory = Memory::of(v);
    let out_of_play = v.leaders_marked(Rule::ECAZ_LOYALTY) | v.leaders_marked(Rule::MORITANI_ASSASSINATE);
    let dancers = v.leaders_marked(Rule::TLEILAXU_FACE_DANCE);
    let remembered: Set<Leader> = v.seated().iter().map(|faction| memory.traitors(faction)).collect();
    let mut unseen = traitor_cards(v) - remembered - out_of_play - dancers;
    for faction in v.seated() - v.seat {
        let owns = |rule| v.rules.users(rule).contains(faction);
        let mut held = memory.traitors(faction);
        let mut count = 1;
        let mut barred =
            if has_exchanged_traitors(v, faction) { Set::EMPTY } else { v.secrets.learned.returned_traitors };
        if owns(Rule::TLEILAXU_FACE_DANCERS) {
            // Face Dancers are drawn after the other factions have put their spare cards back.
            held |= dancers;
            count = FACE_DANCERS;
            barred = Set::EMPTY;
        } else if owns(Rule::HARKONNEN_TRAITORS) {
            count = USUAL_TRAITORS - u8::from(v.marked(Rule::NEXUS_CARD_HARKONNEN_BETRAYAL, faction));
        }
        for _ in held.len()..count.into() {
            let left = unseen - barred - held;
            held |= left.nth(dice.below(left.len())).into();
        }
        state.secrets[faction].traitors = held;
        unseen = unseen - held;
    }
    state.hidden.traitor_deck = unseen;
}

/// Each leader that is missing, and that the seat does not know to be dead, is a captive.
fn imagine_captives(v: &rules::SeatView, state: &mut State, dice: &mut Dice) {
    let Some(captor) = v.rules.owner(Rule::HARKONNEN_CAPTURE) else { return };
    let known = v.secrets.leaders;
    // A skilled leader is never captured unseen.
    let skilled: Set<Leader> = v.modules.skills.iter().map(|(_, leader)| *leader).collect();
    for faction in v.seated() - captor {
        let seat = &v.seats[faction];
        let mut missing = seat.leaders & (known.captives | known.missing | known.buried | v.modules.open_captives());
        for _ in missing.len()..seat.leaders_missing.into() {
            missing |= dice.pick((seat.leaders - missing - skilled).filter(Leader::is_regular).iter()).into();
        }
        let buried = missing & known.buried;
        state.secrets[faction].leaders.missing = missing;
        state.secrets[faction].leaders.buried = buried;
        state.secrets[captor].leaders.captives |= missing - buried;
        state.secrets[captor].leaders.buried |= buried;
    }
}
