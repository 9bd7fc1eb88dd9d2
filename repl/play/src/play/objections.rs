//! The requests that make no sense at a given moment.

use sandtable_core::{Bidding, PromptKind, Spice, View};
use sandtable_scripting::chances::may_pass;

use super::{PlayObjection, PlayRequest, PlaySession, SkipSpan, is_routine};
use crate::TableStore;

impl<S: TableStore> PlaySession<S> {
    pub(super) fn objection_to(&self, request: &PlayRequest) -> Option<PlayObjection> {
        let (seat, needs_screen) = match request {
            PlayRequest::Advance | PlayRequest::CatchUp | PlayRequest::PutAway => return None,
            PlayRequest::PassRollCall(_) => {
                return (!self.is_roll_call(&self.own_prompts())).then_some(PlayObjection::NoRollCall);
            }
            PlayRequest::Undo if !self.is_alone() => return Some(PlayObjection::UndoInCompany),
            PlayRequest::Undo => return self.decisions.is_empty().then_some(PlayObjection::NothingToUndo),
            PlayRequest::Interject(seat) | PlayRequest::HandedOver(seat) => (*seat, false),
            PlayRequest::Act(seat, _)
            | PlayRequest::Quote(seat, _)
            | PlayRequest::Options(seat)
            | PlayRequest::Choices(seat, _)
            | PlayRequest::Skip(seat, _)
            | PlayRequest::BidUpTo(seat, _)
            | PlayRequest::SetStops(seat, _) => (*seat, true),
        };
        if !self.seats.contains_key(&seat) {
            return Some(PlayObjection::NotPlayedHere(seat));
        }
        if needs_screen && !self.screen.is_private_to(seat) {
            return Some(PlayObjection::NotHandedOver(seat));
        }
        let view = self.table.game().view(seat);
        match request {
            PlayRequest::Skip(..) if self.screen.is_shared() => Some(PlayObjection::SkipAtSharedScreen),
            PlayRequest::Skip(..) if !may_pass(&view) => Some(PlayObjection::CannotPass),
            PlayRequest::Skip(_, SkipSpan::Game) if is_routine(view) => Some(PlayObjection::WouldSitOutGame),
            PlayRequest::BidUpTo(_, most) => objection_to_limit(view, *most),
            _ => None,
        }
    }
}

fn objection_to_limit(view: View, most: Spice) -> Option<PlayObjection> {
    let is_asked = view.prompt().is_some_and(|prompt| prompt.kind == PromptKind::Bid);
    let Some(auction) = view.read().auction().filter(|_| is_asked) else { return Some(PlayObjection::NotBidding) };
    (most > 0 && auction.bidding != Bidding::Normal).then_some(PlayObjection::BidsOnlyOnce)
}
