//! Nexus cards: which effect is open to a holder, and what every effect shares. Each card has a file of its own.

mod atreides;
mod bene_gesserit;
mod choam;
mod component;
mod deck;
mod ecaz;
mod emperor;
mod fremen;
mod guild;
mod harkonnen;
mod ixians;
mod moritani;
mod richese;
mod tleilaxu;

use super::components::Components;
use crate::catalog::rulings::NexusKarama;
use crate::phases::battle::arsenal::Arsenal;
use crate::phases::battle::{self, commitments};
use crate::powers::cards::karama;
use crate::powers::first_step;
use crate::rules::prelude::*;

pub(super) const COMPONENTS: Components = &[&component::NexusCards];

const KARAMA: Rule = Rule::NEXUS_CARD_KARAMA;
/// The effects that belong to the Advanced game as a whole.
const ADVANCED: [Rule; 2] = [Rule::NEXUS_CARD_BENE_GESSERIT_CUNNING, Rule::NEXUS_CARD_EMPEROR_CUNNING];
/// The two Cunnings that no ruling lets a Karama stop.
const BEYOND_KARAMA: [Rule; 2] = [Rule::NEXUS_CARD_HARKONNEN_CUNNING, Rule::NEXUS_CARD_TLEILAXU_CUNNING];

pub(super) fn write(book: &mut Book) {
    deck::write(book);
    atreides::write(book);
    bene_gesserit::write(book);
    choam::write(book);
    ecaz::write(book);
    emperor::write(book);
    fremen::write(book);
    guild::write(book);
    harkonnen::write(book);
    ixians::write(book);
    moritani::write(book);
    richese::write(book);
    tleilaxu::write(book);

    nexus_power(book, Rule::NEXUS_CARD_WINDOWS)
        .fixed()
        .amends(BATTLE_WATCHERS, |t, window| window.seats |= t.modules.nexus_holders);
    // Under a ruling, a Karama stops a Cunning by stopping this, which each Cunning then counts as using.
    nexus_power(book, KARAMA).fixed().on(|e, _: Stopped| waste_declared_cunning(e)).stoppable(Span::Use).explains(
        |_, f, denial| {
            let is_on_a_card = matches!(denial, Denial::Karama(rule) if rule.chapter() == Chapter::NexusCards);
            check!(f, !is_on_a_card, KARAMA, "a Nexus card is no faction's advantage");
        },
    );
}

fn nexus_power(book: &mut Book, rule: Rule) -> PowerBuilder<'_> {
    book.module(Module::NexusCards, rule)
}

/// One of the 36 effects. Its form ends with [`play`].
fn effect(book: &mut Book, rule: Rule) -> PowerBuilder<'_> {
    let entry = nexus_power(book, rule).requires(check_card);
    if is_stoppable_by_ruling(rule) { entry.one_with(&[KARAMA]) } else { entry }
}

fn is_stoppable_by_ruling(rule: Rule) -> bool {
    NexusCard::of_effect(rule).is_some_and(|(_, mode)| mode == NexusMode::Cunning) && !BEYOND_KARAMA.contains(&rule)
}

/// The factions that might be able to use an effect, as far as the table can tell.
fn might_use(t: &Table, rule: Rule) -> Factions {
    let holders = t.modules.nexus_holders;
    if holders.is_empty() || !t.in_force(rule) || ADVANCED.contains(&rule) && !t.rules.is_advanced() {
        return Factions::EMPTY;
    }
    holders.filter(|holder| {
        NexusCard::of_effect(rule).is_some_and(|(card, mode)| card.mode_for(holder, t.seated()) == mode)
    })
}

/// Asks each of some factions in turn whether it uses an effect, whichever card it really holds.
fn offer(e: &mut Engine, rule: Rule, among: impl Into<Factions>, about: impl Fn(PowerStep) -> PowerStep) {
    let asked = might_use(&e.table(), rule) & among.into();
    for seat in e.storm_order().into_iter().filter(|seat| asked.contains(*seat)) {
        why_applied!(e, Rule::NEXUS_CARD_WINDOWS, "{seat} holds a Nexus card, and so is asked");
        e.then(about(first_step(rule, seat)));
    }
}

/// Refuses a seat that does not hold the card, or to which the seating does not open this effect.
fn check_card(v: &SeatView, f: &mut Form) -> Result<(), Halt> {
    let (seat, rule, modes) = (v.seat, f.draft.rule, Rule::NEXUS_CARD_MODES);
    let Some((card, mode)) = NexusCard::of_effect(rule) else { return Ok(()) };
    require!(f, v.secrets.modules.nexus_card == Some(card), modes, "{seat} does not hold {card}");
    let open = card.mode_for(seat, v.seated());
    require!(f, open == mode, modes, "with these factions seated, {seat} can play {card} only for its {open}");
    if ADVANCED.contains(&rule) {
        check_advanced(v, f)?;
    }
    why_applied!(v, modes, "the seating opens the {mode} of {card} to {seat}");
    if v.rules.rulings.nexus_karama == NexusKarama::CunningStoppable && is_stoppable_by_ruling(rule) {
        v.uses(KARAMA);
    }
    Ok(())
}

fn check_advanced(v: &SeatView, f: &mut Form) -> Result<(), Halt> {
    require!(f, v.rules.is_advanced(), Rule::NEXUS_CARD_BASIC, "that effect belongs to the Advanced game");
    Ok(())
}

/// Ends the form of an effect: the card is shown and discarded, and then the effect is taken.
fn play(f: &mut Form, effect: impl FnOnce(&mut Engine) + 'static) -> Quoted {
    let seat = f.seat;
    f.then(move |e| {
        if let Some(card) = deck::discard(e, seat) {
            tell!(
                e,
                Rule::NEXUS_CARD_PLAY,
                seat,
                "That is the {} of {card}, which {seat} shows and discards",
                card.mode_for(seat, e.seated())
            );
            if card.mode_for(seat, e.seated()) == NexusMode::SecretAlly {
                why_applied!(e, Rule::NEXUS_CARD_NO_ALLY, "a Secret Ally gives {seat} nothing but this effect");
            }
        }
        effect(e);
    })
}

/// Ends the form of an effect that only leaves its mark on the seat.
fn play_for_mark(f: &mut Form, span: Span, memo: Memo) -> Quoted {
    let (rule, seat) = (f.draft.rule, f.seat);
    play(f, move |e| e.remember(rule, seat, span, memo))
}

/// A Cunning that a Karama has answered is spent all the same, which also keeps it from being played again.
fn waste_declared_cunning(e: &mut Engine) {
    let Some(Declaration { seat, action, .. }) = e.state.declared.last() else { return };
    let (seat, verb) = (*seat, action.verb());
    let is_a_cunning = |card: NexusCard| verb == Verb::Power(card.effect(NexusMode::Cunning));
    if e.state.secrets[seat].modules.nexus_card.is_some_and(is_a_cunning)
        && let Some(card) = deck::discard(e, seat)
    {
        tell!(e, KARAMA, seat, "{seat} discards {card}, which is spent for nothing");
    }
}

/// The first of some advantages that a Karama could stop now. A faction that only borrows one cannot be betrayed.
fn in_use(t: &Table, advantages: &[Rule]) -> Option<Rule> {
    let is_its_owners = |owner: Faction| match (t.agenda.iter().nth_back(1), &t.battle) {
        (Some(Step::Do(Task::Resolve { seat, .. })), _) => *seat == owner,
        (_, Some(battle)) => battle.fighters().meets(t.alliance(owner)),
        _ => true,
    };
    karama::in_use(t)
        .into_iter()
        .find(|rule| advantages.contains(rule) && t.rules.owner(*rule).is_some_and(is_its_owners))
}

/// Has those who might hold a Betrayal asked whenever one of the advantages that it stops is about to be used.
fn objects_to<'a>(entry: PowerBuilder<'a>, rule: Rule, advantages: &'static [Rule]) -> PowerBuilder<'a> {
    entry.amends(OBJECTORS, move |t, window| {
        if advantages.contains(&window.advantage) {
            window.seats |= might_use(t, rule);
        }
    })
}

/// The form of a Betrayal that works as a Karama on whichever of some advantages is in use.
fn betray(v: &SeatView, f: &mut Form, advantages: &[Rule]) -> Quoted {
    let seat = v.seat;
    let Some(advantage) = in_use(v, advantages) else { refuse!(f, Rule::GAME_NOT_NOW, "there is nothing to stop") };
    why_applied!(v, Rule::NEXUS_CARD_BETRAYAL, "it has the effect of a Karama, and is none");
    does!(f, "stops {} with a Nexus card", v.rules.named(advantage));
    play(f, move |e| karama::stop(e, seat, advantage, "a Nexus card"))
}

/// Whether a faction is a fighter in the battle that is being planned, and has not yet sealed its plan.
fn is_before_own_plan(t: &Table, seat: Faction) -> bool {
    let is_to_plan = |battle: &Battle| battle.fighters().contains(seat) && !battle.side(seat).sealed;
    t.is_planning() && t.is_between_actions() && t.battle.as_ref().is_some_and(is_to_plan)
}

/// Refuses a Cunning whose mark would change the seat's forces so that they could not make a dial that it has promised.
fn check_promised_dial(v: &SeatView, f: &mut Form) -> Result<(), Halt> {
    let (rule, seat, battle) = (f.draft.rule, v.seat, battle::current(v, f)?);
    let binding = |v: &SeatView| commitments::binding(&v.quiet(), &Arsenal::of(&v.quiet(), battle));
    let promises = binding(v);
    if promises.is_empty() {
        return Ok(());
    }
    let mut after = v.public.clone();
    after.marks.push(Mark { rule, faction: seat, span: Span::Battle, memo: Memo::Done });
    let kept = binding(&SeatView { table: Table::new(&after, v.rules, v.log), ..*v });
    for broken in promises.iter().filter(|promise| !kept.contains(promise)) {
        fault!(f, rule, "with this card the forces of {seat} could not make the dial that it has promised");
        fault!(f, broken.rule, "{broken}");
    }
    f.checkpoint()
}

/// Whether a faction is being asked for its shipment.
fn is_about_to_ship(t: &Table, seat: Faction) -> bool {
    t.asks(seat, Question::Ship) || t.asks(seat, Question::CutIn)
}

/// Ends a grant for one shipment, once that shipment has been made.
fn for_one_shipment(entry: PowerBuilder<'_>, rule: Rule) -> PowerBuilder<'_> {
    entry.on(move |e, Shipped { faction, to, .. }| {
        if e.marked(rule, faction) {
            why_applied!(e, Rule::NEXUS_CARD_SHIPMENTS, "that was a shipment like any other");
            if to.world().is_some() {
                why_applied!(e, Rule::NEXUS_CARD_WORLDS, "the card has served for a shipment to {to}");
            }
            e.forget(rule, faction);
        }
    })
}
