//! The Ecaz Nexus card: an ally sent home, Duke Vidal for a turn, and a question about traitors.

use super::{effect, might_use, play};
use crate::catalog::Faction::Ecaz;
use crate::catalog::Leader::DukePradVidal as Duke;
use crate::catalog::rulings::EcazAnswer;
use crate::phases::returns;
use crate::powers::factions::duke::{self, MAY_LOSE_DUKE, MAY_TAKE_DUKE_FROM};
use crate::rules::prelude::*;

const BETRAYAL: Rule = Rule::NEXUS_CARD_ECAZ_BETRAYAL;
const CUNNING: Rule = Rule::NEXUS_CARD_ECAZ_CUNNING;
const SECRET_ALLY: Rule = Rule::NEXUS_CARD_ECAZ_SECRET_ALLY;

pub(super) fn write(book: &mut Book) {
    effect(book, BETRAYAL)
        .asked_about(Reminder::Once(Phase::Shipment))
        .usable(|t, seat| might_use(t, BETRAYAL).contains(seat) && is_before_shipments(t), send_ally_home);

    effect(book, CUNNING)
        .works(&[Rule::NEXUS_CARD_DUKE])
        .asked_about(Reminder::Never)
        .usable(|t, seat| might_use(t, CUNNING).contains(seat) && t.is_between_actions(), take_duke)
        .ranked(Rank::LAST)
        .marked_amends(MAY_TAKE_DUKE_FROM, |t, take| take.allowed &= !t.marked(CUNNING, take.faction))
        .marked_amends(MAY_LOSE_DUKE, |t, release| {
            if t.marked(CUNNING, release.faction) {
                release.allowed = release.count == 0;
            }
        });

    effect(book, SECRET_ALLY)
        .asked_about(Reminder::Never)
        .usable(|t, seat| might_use(t, SECRET_ALLY).contains(seat) && t.is_between_actions(), ask_about_traitors);
}

/// Whether nobody's turn to ship has come yet in this game turn.
fn is_before_shipments(t: &Table) -> bool {
    t.is_between_actions() && (t.phase < Phase::Shipment || t.phase == Phase::Shipment && t.to_act == t.seated())
}

fn send_ally_home(v: &SeatView, f: &mut Form) -> Quoted {
    let Some(ally) = v.ally(Ecaz) else { refuse!(f, BETRAYAL, "Ecaz has no ally") };
    let territory = f.territory(whole_territories(v.presence(Ecaz)) & v.presence(ally))?;
    does!(f, "sends the {ally} forces in {territory} back to their reserves");
    play(f, move |e| {
        if e.conceals_in(ally, territory.places()) {
            e.reveal_stand_in_among(territory.places());
        }
        returns::make(e, returns::route(&e.table(), ally, e.groups(ally, territory.places()), BETRAYAL));
    })
}

fn take_duke(v: &SeatView, f: &mut Form) -> Quoted {
    // A sealed plan is secret, so he is taken to be in it.
    let may_lead = |side: &Combatant| side.sealed && side.fighter != Ecaz && v.holder_of(Duke) == Some(side.fighter);
    let may_be_in_a_plan = v.battle.iter().flat_map(|battle| &battle.sides).any(may_lead);
    require!(f, !may_be_in_a_plan, Rule::NEXUS_CARD_DUKE, "the faction that has {Duke} has sealed its plan");
    why_applied!(v, Rule::NEXUS_CARD_DUKE, "{Duke} is in no plan, and stays with Ecaz until the turn ends");
    does!(f, "takes {Duke} for the rest of the turn");
    play(f, |e| {
        e.note(CUNNING, Ecaz, Span::Turn);
        duke::give(e, Ecaz, CUNNING);
    })
}

fn ask_about_traitors(v: &SeatView, f: &mut Form) -> Quoted {
    let seat = v.seat;
    let asked = f.pick(Key::Faction, v.seated() - seat - v.rules.users(Rule::TLEILAXU_FACE_DANCERS))?;
    does!(f, "asks whether {asked} holds the Traitor card of any {seat} leader");
    play(f, move |e| {
        let holds = if e.state.secrets[asked].traitors.meets(Leader::of(seat)) { "yes" } else { "no" };
        match e.rules.rulings.ecaz_answer {
            EcazAnswer::Public => tell!(e, SECRET_ALLY, asked, "{asked} answers {holds}"),
            EcazAnswer::Private => whisper!(e, SECRET_ALLY, [seat, asked], "{asked} answers {holds}"),
        }
    })
}
