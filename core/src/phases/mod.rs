//! Setup and the nine phases, as the rulebook has them. Nothing here names a faction, card or world, or cites one's
//! rule: a phase asks questions and announces moments, and the powers answer.

pub(crate) mod alliance;
pub(crate) mod allowance;
pub(crate) mod arrival;
pub(crate) mod battle;
pub(crate) mod bidding;
pub(crate) mod casualties;
pub(crate) mod charity;
pub(crate) mod collection;
pub(crate) mod deals;
pub(crate) mod fares;
mod gathering;
mod gleaning;
pub(crate) mod mentat;
pub(crate) mod movement;
pub(crate) mod promises;
pub(crate) mod returns;
pub(crate) mod revival;
pub(crate) mod routes;
pub(crate) mod separation;
pub(crate) mod setup;
pub(crate) mod shipment;
pub(crate) mod shipping_order;
pub(crate) mod skimming;
pub(crate) mod spice_blow;
pub(crate) mod storm;
pub(crate) mod turn;

use crate::rules::{Ruleset, prelude::*};

/// Judges one of the actions that answer a question.
pub(crate) fn answer(v: &SeatView, f: &mut Form, question: &Question) -> Quoted {
    match *question {
        Question::KeepTraitor => setup::keep_traitor(v, f),
        Question::StormDial => storm::dial(v, f),
        Question::Casualties { rule, place, among, count } => casualties::choose(f, rule, place, among, count),
        Question::Nexus if f.action.verb() == Verb::Ally => alliance::offer(v, f),
        Question::Nexus => alliance::leave(v, f),
        Question::Charity => charity::claim(v, f),
        Question::Bid => bidding::bid(v, f),
        Question::Revive => revival::revive(v, f),
        Question::CutIn => shipping_order::cut_in(v, f),
        Question::Ship => shipment::ship(v, f),
        Question::Move => movement::take_move(v, f),
        Question::Fight => battle::choice::fight(v, f),
        Question::Plan | Question::RevisePlan => battle::sealing::seal(v, f),
        Question::TraitorCall => battle::traitors::call(v, f),
        Question::Dialed => battle::dialed::name_dialed(v, f),
        Question::Added(_) => battle::dialed::name_added(v, f),
        Question::WinnerLosses => battle::losses::winner_chooses(v, f),
        Question::Blast => battle::losses::native_chooses(v, f),
        Question::Return => returns::divide(v, f),
        Question::KeepCards => battle::cards::discard_some(v, f),
        Question::HandLimit(rule) => turn::discard_down(v, f, rule),
        Question::PhaseStart
        | Question::PhaseEnd
        | Question::Interrupt { .. }
        | Question::StormWindow
        | Question::Sale
        | Question::BattleWindow
        | Question::Power(_) => unreachable!("no verb of a phase answers {question:?}"),
    }
}

/// Whether a pass at a question is always legal and has no effect of its own, so that there is nothing to judge.
#[inline(always)]
pub(crate) fn is_free_to_pass(p: &Public, rules: &Ruleset, question: &Question) -> bool {
    match question {
        Question::Bid => p.auction.as_ref().is_some_and(|auction| auction.bidding != Bidding::Silent),
        Question::Ship => p.commitments.is_empty(),
        Question::CutIn | Question::RevisePlan | Question::TraitorCall => false,
        Question::Power(step) => rules.is_free_to_decline(step),
        _ => rules.urgency(question) != Urgency::Compulsory,
    }
}

/// Judges a pass at an optional question.
pub(crate) fn pass(v: &SeatView, f: &mut Form, question: Question) -> Quoted {
    match question {
        Question::Bid => bidding::pass(v, f),
        Question::CutIn => shipping_order::wait(v, f),
        Question::Ship => {
            promises::check(v, f, None)?;
            f.done()
        }
        Question::RevisePlan => battle::sealing::keep(v, f),
        Question::TraitorCall => battle::traitors::decline(f),
        _ => f.done(),
    }
}

/// Refuses an answer from a seat that was not asked, where a rule explains why it was not.
pub(crate) fn uninvited(v: &SeatView, f: &mut Form, question: Question) -> Result<(), Halt> {
    match (question, f.action.verb()) {
        (Question::TraitorCall, Verb::RevealTraitor) => battle::traitors::check_place(v, f),
        (Question::Charity, Verb::Charity) if v.marked(Rule::CHARITY_CLAIM, v.seat) => {
            refuse!(f, Rule::CHARITY_CLAIM, "{} has had its charity this turn", v.seat)
        }
        (_, Verb::Bid) if v.phase == Phase::Bidding => {
            check!(f, v.has_room(v.seat), Rule::BIDDING_HAND_LIMIT, "{} has a full hand", v.seat);
            Ok(())
        }
        (_, Verb::Ally | Verb::BreakAlliance) => {
            fault!(f, Rule::ALLIANCE_NEXUS, "alliances form and break only at a Nexus");
            Ok(())
        }
        _ => Ok(()),
    }
}

/// Runs a task of a phase.
#[inline(always)]
pub(crate) fn run(e: &mut Engine, task: Task) {
    match task {
        Task::BeginPhase(phase) => turn::begin_phase(e, phase),
        Task::RunPhase => turn::run_phase(e),
        Task::ClosePhase => turn::close_phase(e),
        Task::Rollover => turn::roll_over(e),
        Task::TrimHands => turn::trim_hands(e),
        Task::DealTraitors => setup::deal_traitors(e),
        Task::ReturnTraitors => setup::return_traitors(e),
        Task::Deploy => setup::deploy(e),
        Task::DealCards => setup::deal_cards(e),
        Task::SetStormDistance => storm::set_distance(e),
        Task::ShowStormDials => storm::show_dials(e),
        Task::ReadyStorm => storm::ready(e),
        Task::MoveStorm => storm::advance(e),
        Task::StormHits(place) => storm::hit(e, place),
        Task::StormKills(faction, place) => storm::kill(e, faction, place),
        Task::TurnSpiceCard(pile) => spice_blow::turn_card(e, pile),
        Task::ThreatenWorm(territory) => spice_blow::threaten(e, territory),
        Task::Devour(territory) => spice_blow::devour(e, territory),
        Task::Blow(pile, card) => spice_blow::blow(e, pile, card),
        Task::WormRisen { card, rides } => spice_blow::finish_worm(e, card, rides),
        Task::NexusOfRun => spice_blow::nexus_of_run(e),
        Task::EndRun => spice_blow::end_run(e),
        Task::Nexus => alliance::nexus(e),
        Task::Rides => spice_blow::rides(e),
        Task::ReturnSpiceCards => spice_blow::return_cards(e),
        Task::CountRow => bidding::count_row(e),
        Task::DealRow => bidding::deal_row(e),
        Task::NextLot => bidding::next_lot(e),
        Task::NextBidder => bidding::next_bidder(e),
        Task::Sell => bidding::sell(e),
        Task::CheckFunds => bidding::check_funds(e),
        Task::WinLot => bidding::win_lot(e),
        Task::Bill => bidding::bill(e),
        Task::PayForCard => bidding::pay(e),
        Task::CloseAuction => bidding::close(e),
        Task::NextReviver => revival::next_reviver(e),
        Task::NextShipper => shipping_order::next_shipper(e),
        Task::ShipperTurn => shipping_order::start_turn(e),
        Task::EndShipperTurn(faction) => shipping_order::end_turn(e, faction),
        Task::SeparateAllies(faction) => separation::end_turn(e, faction),
        Task::NextBattle => battle::choice::next_battle(e),
        Task::Battle => battle::run_stage(e),
        Task::NameLosses(rule) => battle::sparing::name_losses(e, rule),
        Task::TakeLosses(rule) => battle::sparing::take_losses(e, rule),
        Task::ReopenPlans => battle::sealing::reopen(e),
        Task::Gather => collection::gather(e),
        Task::ClaimIncome => collection::claim_income(e),
        Task::StrongholdIncome => collection::stronghold_income(e),
        Task::OccupationIncome => collection::occupation_income(e),
        Task::CheckVictory => mentat::check_victory(e),
        Task::Announce { .. } | Task::Power(_) | Task::Homebrew { .. } | Task::Resolve { .. } => {
            unreachable!("that task belongs to no phase")
        }
    }
}
