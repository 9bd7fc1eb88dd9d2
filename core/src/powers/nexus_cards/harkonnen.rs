//! The Harkonnen Nexus card: a traitor call undone, and Traitor cards exchanged.

use super::{effect, might_use, offer, play};
use crate::catalog::Faction::Harkonnen;
use crate::phases::battle::{self, under_way};
use crate::phases::setup;
use crate::powers::factions::tleilaxu::face_dancers;
use crate::powers::{during, on_calls};
use crate::rules::prelude::*;

const BETRAYAL: Rule = Rule::NEXUS_CARD_HARKONNEN_BETRAYAL;
const CUNNING: Rule = Rule::NEXUS_CARD_HARKONNEN_CUNNING;
const SECRET_ALLY: Rule = Rule::NEXUS_CARD_HARKONNEN_SECRET_ALLY;
const PUT_BACK: Stage = Stage::named("put_back");

pub(super) fn write(book: &mut Book) {
    effect(book, BETRAYAL)
        .ranked(on_calls::BETRAYAL)
        .on(|e, _: CallsMade| {
            if called_side(under_way(e)).is_some() {
                offer(e, BETRAYAL, e.seated(), |step| step);
            }
        })
        .offers(Stage::USE, undo_call)
        .during(Phase::Mentat, |e, _: PhaseBegan| {
            if e.marked(BETRAYAL, Harkonnen) {
                tell!(e, BETRAYAL, Harkonnen, "Harkonnen draws a Traitor card in place of the one that it lost");
                setup::draw_traitors(e, Harkonnen, 1, BETRAYAL);
                setup::note_exchange_of_traitors(e, Harkonnen);
                e.forget(BETRAYAL, Harkonnen);
            }
        });

    effect(book, CUNNING)
        .asked_about(Reminder::Never)
        .usable(
            |t, seat| {
                might_use(t, CUNNING).contains(seat) && (t.is_between_actions() || t.asks(seat, Question::TraitorCall))
            },
            |_, f| draw(f, 1),
        )
        .asks(PUT_BACK, put_back);

    effect(book, SECRET_ALLY)
        .asked_about(Reminder::Once(Phase::Mentat))
        .usable(|t, seat| might_use(t, SECRET_ALLY).contains(seat) && during(t, Phase::Mentat), |_, f| draw(f, 2))
        .asks(PUT_BACK, put_back);
}

/// The fighter and the leader that Harkonnen has called a traitor.
fn called_side(battle: &Battle) -> Option<(Faction, Leader)> {
    let side = battle.sides.iter().find(|side| side.betrayed_by == Some(Harkonnen))?;
    Some((side.fighter, side.plan.leader?))
}

fn undo_call(v: &SeatView, f: &mut Form, _: PowerStep) -> Quoted {
    let Some((fighter, leader)) = called_side(battle::current(v, f)?) else { refuse!(f, BETRAYAL, "no call stands") };
    does!(f, "undoes the call on {leader}, whose Traitor card is shuffled into the deck");
    play(f, move |e| {
        battle::update(e, |battle| battle.side_mut(fighter).betrayed_by = None);
        setup::put_back_traitors(e, Harkonnen, leader.into());
        e.note(BETRAYAL, Harkonnen, Span::Turn);
    })
}

fn draw(f: &mut Form, count: u8) -> Quoted {
    let (rule, seat) = (f.draft.rule, f.seat);
    does!(f, "draws {}, and will put as many back", Counted(count, "Traitor card"));
    play(f, move |e| {
        let drawn = count.min(e.state.hidden.traitor_deck.len() as u8);
        if drawn == 0 {
            return tell!(e, rule, seat, "The Traitor deck is empty, so {seat} draws nothing after all");
        }
        setup::draw_traitors(e, seat, drawn, rule);
        setup::note_exchange_of_traitors(e, seat);
        e.then(PowerStep::new(rule, seat, PUT_BACK).number(drawn));
    })
}

fn put_back(v: &SeatView, f: &mut Form, PowerStep { seat, about, .. }: PowerStep) -> Quoted {
    let held = v.secrets.traitors - face_dancers::revealed(v, seat);
    let leaders = f.several(Key::Value, false, held, about.number..=about.number)?.unwrap_or_default();
    f.secret(seat, format_args!("shuffles {} into the deck", Counted(about.number, "Traitor card")));
    does!(f, "shuffles {leaders} into the Traitor deck");
    f.then(move |e| setup::put_back_traitors(e, seat, leaders))
}
