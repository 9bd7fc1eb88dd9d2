//! Every exception to the general rules, beside its owner. What Kaitain does is in `worlds/kaitain.rs`, and its
//! printed numbers and texts are in the catalog.

pub(crate) mod additions;
mod borrowing;
mod cards;
mod components;
mod discoveries;
pub(crate) mod factions;
pub(crate) mod foresight;
pub(crate) mod leader_skills;
mod nexus_cards;
mod order;
mod slots;
mod special_karama;
mod stronghold_cards;
mod tech;
pub(crate) mod tokens;
mod worlds;

use std::sync::LazyLock;

pub(crate) use cards::karama::{card_for_special_power, play_karama, span_of_stop};
pub(crate) use components::components;
pub(crate) use factions::tleilaxu::face_dancers::HELD as FACE_DANCERS;
use order::{
    after_battle, after_collection, before_bidding, before_plans, deploy, entry, on_calls, on_result, on_reveal,
};

use crate::phases::deals;
use crate::rules::Subscription;
use crate::rules::prelude::*;

/// What a Sardaukar, a Fedaykin or a Cyborg dials.
const ELITE_STRENGTH: Strength = Strength::whole(2);

/// Writes every printed power into a book. Those of equal rank are asked in this order.
pub(crate) fn write(book: &mut Book) {
    factions::write(book);
    worlds::write(book);
    cards::write(book);
    tech::write(book);
    stronghold_cards::write(book);
    leader_skills::write(book);
    nexus_cards::write(book);
    discoveries::write(book);
    additions::write(book);
    book.rule(Rule::ALLIANCE_PAY).asked_about(Reminder::Once(Phase::Shipment)).usable(deals::may_pledge, deals::pledge);
}

/// What the printed powers are, whichever of them a game has.
pub(crate) struct EveryPower {
    pub(crate) book: Book,
    pub(crate) subscriptions: Vec<Subscription>,
}

/// The printed powers, written with all of them switched off so that each subscription is noted.
pub(crate) fn every_power() -> &'static EveryPower {
    static EVERY_POWER: LazyLock<EveryPower> = LazyLock::new(|| {
        let _in_force = Catalog::PRINTED.in_force();
        let mut book = Book::new(&Catalog::PRINTED, Rule::all().collect());
        write(&mut book);
        let subscriptions = book.close_printed();
        EveryPower { book, subscriptions }
    });
    &EVERY_POWER
}

/// Hands out the components that only some factions or modules have.
pub(crate) fn open_box(e: &mut Engine) {
    worlds::cite_manifest(e);
    for component in components() {
        component.open_box(e);
    }
    if e.seated().iter().any(|faction| faction.start_rule().chapter() == Chapter::Expansions) {
        why_applied!(e, Rule::EXPANSIONS_SETUP_ORDER, "an expansion faction is playing");
    }
}

/// Usable between any two actions.
fn any_time(t: &Table, _: Faction) -> bool {
    t.is_between_actions()
}

/// Usable between the actions of one phase.
fn during(t: &Table, phase: Phase) -> bool {
    t.phase == phase && t.is_between_actions()
}

/// The first step of a power, for one seat.
fn first_step(rule: Rule, seat: Faction) -> PowerStep {
    PowerStep::new(rule, seat, Stage::USE)
}

/// The seat's ally, for the form of an alliance advantage.
fn ally(v: &SeatView, f: &mut Form) -> Result<Faction, Halt> {
    let Some(ally) = v.ally(v.seat) else { refuse!(f, f.draft.rule, "{} has no ally", v.seat) };
    // The action may name the ally, but need not, since there is no other choice.
    if f.has(Key::Faction) {
        f.pick::<Faction>(Key::Faction, ally)?;
        f.drop_key(Key::Faction);
    }
    Ok(ally)
}

/// Whether a faction is the ally of any of those that have an advantage.
fn is_ally_of(p: &Public, users: Factions, faction: Faction) -> bool {
    p.ally(faction).is_some_and(|ally| users.contains(ally))
}

/// A card that the seat holds and that works as a printed one. It is that one itself, if the seat has it.
#[inline]
pub(crate) fn held_like(v: &SeatView, printed: Card) -> Option<Card> {
    v.secrets.hand.iter().copied().find(|card| card.works_as() == printed && v.holds(*card))
}

/// Has a step name the card that stays in hand until its use is over. The card of the step's own rule needs no naming.
fn with_card_in_play(step: PowerStep, card: Option<Card>) -> PowerStep {
    card.filter(|card| Card::of_rule(step.rule) != Some(*card)).map_or(step, |other| step.card(other))
}

/// The card that such a step is for: the one that it names, or else the printed one.
fn card_in_play(step: PowerStep, printed: Card) -> Card {
    if step.about.card == Card::default() { printed } else { step.about.card }
}

/// Whether a faction's forces are the ones dialed on either side.
fn is_dialed(_: &Table, battle: &Battle, faction: Faction) -> bool {
    battle.sides.iter().any(|side| side.army == faction)
}

/// The fighter that a faction faces, in its own battle.
fn own_opponent(battle: &Battle, faction: Faction) -> Option<Faction> {
    battle.fighters().contains(faction).then(|| battle.against(faction).fighter)
}

/// The fighter that a faction's ally faces.
fn allys_opponent(p: &Public, battle: &Battle, faction: Faction) -> Option<Faction> {
    own_opponent(battle, p.ally(faction)?)
}

/// Whether a faction's ally is one of the fighters.
fn ally_fights(t: &Table, battle: &Battle, faction: Faction) -> bool {
    allys_opponent(t, battle, faction).is_some()
}

/// Whose battle an advantage is used in.
#[derive(Clone, Copy)]
enum WhoseBattle {
    Own,
    Allys,
}

impl WhoseBattle {
    /// The fighter that it would be used against.
    fn opponent(self, p: &Public, battle: &Battle, owner: Faction) -> Option<Faction> {
        match self {
            Self::Own => own_opponent(battle, owner),
            Self::Allys => allys_opponent(p, battle, owner),
        }
    }
}

/// The first step of a power that reacts to an entry. It carries the entrant, the place and the count.
fn reaction_to(entered: Entered, rule: Rule, seat: Faction) -> PowerStep {
    first_step(rule, seat).faction(entered.faction).place(entered.place).number(entered.count)
}

/// Opens a window in which any of `seats` might play a card. `about` gives its particulars.
fn open_card_window(e: &mut Engine, card: Card, seats: Factions, about: impl FnOnce(PowerStep) -> PowerStep) {
    if let Some(first) = seats.first() {
        e.ask(seats, Question::Power(about(first_step(card.rule(), first))));
    }
}

/// Usable on a faction's own turn in Shipment and Movement, until it has moved.
fn before_own_move(t: &Table, seat: Faction) -> bool {
    [Question::CutIn, Question::Ship, Question::Move].into_iter().any(|question| t.asks(seat, question))
}

/// Whether a faction might be able to use its special Karama power, judging only by public facts.
fn may_play_special_karama(p: &Public, faction: Faction) -> bool {
    p.hand_size(faction) > 0 && !p.seats[faction].special_karama_used
}
