//! The advisor's side of a counter, in the Advanced game. Advisors are the game's bystanders.

use super::advisors::MAY_ARRIVE_AS_FIGHTERS;
use crate::catalog::rulings::AdvisorFlight;
use crate::rules::BystanderRules;
use crate::rules::component_prelude::*;

pub(in crate::powers) struct Advisors;

impl BystanderRules for Advisors {
    fn name(&self) -> &'static str {
        "advisor"
    }

    fn rule_of_peace(&self) -> Rule {
        Rule::ADVISOR_PEACEFUL
    }

    fn may_fly(&self, t: &Table) -> bool {
        t.rules.rulings.advisor_flight == AdvisorFlight::MayFly
    }

    /// Advisors take the side of their own forces where they arrive, and otherwise stay advisors unless they choose.
    fn read_arrival(&self, v: &SeatView, f: &mut Form, to: Place) -> Result<(), Halt> {
        let seat = v.seat;
        let area = to.area();
        if v.presence(seat).meets(area.places()) {
            term!(v, Rule::ADVISOR_SIDES, "they take the side of those in {area}");
            return Ok(());
        }
        let has_company = !v.present_in(area.places()).is_empty();
        let sides = if has_company { [Word::Advisors, Word::Fighters].into() } else { Set::EMPTY };
        let is_full = v.full_strongholds(seat).contains(to);
        if f.maybe(Key::Choice, sides)? == Some(Word::Fighters) {
            let may_flip = v.permits(MAY_ARRIVE_AS_FIGHTERS.of(seat).if_granted());
            check!(f, may_flip, Rule::ADVISOR_SIDES, "they must stay advisors");
            check!(f, !is_full, Rule::ADVISOR_NO_FLIP, "two other factions occupy {area}");
        } else {
            f.draft.as_bystanders = area.territory();
            if is_full {
                term!(v, Rule::ADVISOR_ENTRY, "advisors may enter though two other factions occupy {area}");
            }
        }
        Ok(())
    }

    fn check_shipment(&self, f: &mut Form, to: Place) {
        check!(f, to.world().is_none(), Rule::HOMEWORLD_ADVISORS, "advisors cannot be sent to a world");
    }

    fn explain_ally_refusal(&self, t: &Table, f: &mut Form, area: Area) {
        let has_advisors = t.alliance(f.seat).iter().any(|faction| t.has_bystanders_in(faction, area));
        check!(f, !has_advisors, Rule::ADVISOR_ALLY, "advisors count for that too");
    }

    fn check_position(&self, e: &Engine, faction: Faction, place: Place) -> Checked {
        let may_have_them = has_advisors_side(&e.table(), faction) && place.piece().is_some();
        ensure!(may_have_them, "only Bene Gesserit have advisors, on Arrakis in the Advanced game");
        Ok(())
    }

    fn cite_arrival(&self, t: &Table, faction: Faction, to: Place) {
        if t.has_bystanders_in(faction, to.area()) {
            term!(t, Rule::ADVISOR_SIDES, "they join the advisors in {}", to.area());
        } else if has_advisors_side(t, faction) {
            let rule = if to.world().is_some() { Rule::HOMEWORLD_ADVISORS } else { Rule::ADVISOR_FIGHTERS_ARRIVE };
            why_applied!(t, rule, "{faction} forces arrive in {} as fighters", to.area());
        }
    }

    fn cite_losses(&self, t: &Table, places: Places) {
        if t.is_listening() {
            for faction in t.present_in(places) - t.occupants(places) {
                why_applied!(t, Rule::ADVISOR_LOSSES, "the {faction} advisors there die like any force");
            }
        }
    }

    fn tell_left_alone(&self, t: &Table, faction: Faction, territory: Territory) {
        tell!(t, Rule::ADVISOR_ALONE, faction, "{faction} is alone in {territory}: its advisors become fighters");
    }
}

impl Component for Advisors {
    fn wording(&self, verb: Verb, key: Key) -> Option<KeyWording> {
        let wording = KeyWording { question: None, if_left_out: "as advisors", has_zero: false };
        ((verb, key) == (Verb::Move, Key::Choice)).then_some(wording)
    }

    fn check(&self, t: &Table, _: &State) -> Checked {
        for (faction, seat) in t.seats.iter() {
            let are_there = seat.bystanders.iter().all(|territory| t.presence(faction).meets(territory.places()));
            ensure!(are_there, "{faction} has advisors where it has no forces");
        }
        Ok(())
    }
}

/// Whether a faction's counters have an advisor's side in this game.
fn has_advisors_side(t: &Table, faction: Faction) -> bool {
    t.rules.owner(Rule::BENE_GESSERIT_ACCOMPANY) == Some(faction)
}
