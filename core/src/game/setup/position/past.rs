//! The `past` key: what a played game remembers that neither the table nor any other key shows.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::{cards, playing};
use crate::rules::SetupKeys;
use crate::rules::prelude::*;
use crate::state::input::Read;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::game) struct PastKeys {
    /// How much of the seed's stream of chance is used up.
    rolls: Option<u32>,
    /// The whole pile, the top card last.
    spice_discards: Option<Vec<SpiceCard>>,
    /// Every live claim, each world's occupier first.
    claims: Option<BTreeMap<World, Vec<Claim>>>,
    /// The worlds that are low, which matters where a population allows either side.
    low: Set<World>,
    /// Those parts of each faction's [`Activity`] that are not at their defaults.
    this_turn: BTreeMap<Faction, serde_json::Map<String, Json>>,
    /// The advantages that a Karama has stopped.
    stopped: Vec<Rule>,
    promises: Vec<Commitment>,
    /// The spice that each faction has promised its ally for this phase.
    pledged: BTreeMap<Faction, Spice>,
    /// How often each leader has died.
    deaths: BTreeMap<Leader, u8>,
    /// Captives killed unseen.
    buried: Set<Leader>,
    returned_traitors: BTreeMap<Faction, Set<Leader>>,
    /// Traitor cards that are in no hand, and not in the deck either.
    traitors_aside: Set<Leader>,
    knows_next_spice_card: Factions,
    knows_next_storm: Factions,
    /// Whether the mobile stronghold has yet to be put on the board.
    mobile_stronghold_waits: bool,
}

impl PastKeys {
    pub(in crate::game) fn of(state: &State) -> PastKeys {
        let public = &state.public;
        let secrets = || state.secrets.iter();
        let who = |knows: fn(&Secrets) -> bool| secrets().filter(|(_, it)| knows(it)).map(|(seat, _)| seat).collect();
        let deaths = secrets().flat_map(|(seat, it)| Leader::regulars(seat).into_iter().zip(it.leaders.deaths));
        let claimed = public.worlds.iter().filter(|(_, world)| !world.claims.is_empty());
        let held: Set<Leader> = secrets().map(|(_, it)| it.traitors).collect();
        let regulars: Set<Leader> = public.seated().iter().map(Leader::regulars).collect();
        PastKeys {
            rolls: state.hidden.chance.position().try_into().ok(),
            spice_discards: Some(state.hidden.spice_discards.to_vec()),
            claims: Some(claimed.map(|(world, it)| (world, it.claims.to_vec())).collect()),
            low: public.worlds.iter().filter(|(_, it)| it.side == Side::Low).map(|(world, _)| world).collect(),
            this_turn: public.seats.iter().map(|(faction, seat)| (faction, changed_fields(seat.this_turn))).collect(),
            stopped: public.stops.iter().map(|stop| stop.rule).collect(),
            pledged: secrets().map(|(seat, it)| (seat, it.pledged)).filter(|(_, spice)| *spice > 0).collect(),
            promises: public.commitments.clone(),
            deaths: deaths.filter(|(_, times)| *times > 0).collect(),
            buried: secrets().map(|(_, it)| it.leaders.buried).collect(),
            returned_traitors: secrets().map(|(seat, it)| (seat, it.learned.returned_traitors)).collect(),
            traitors_aside: regulars - held - state.hidden.traitor_deck,
            mobile_stronghold_waits: public.tokens.mobile_stronghold.is_none() && public.storm.is_none(),
            knows_next_spice_card: who(|it| it.learned.next_spice_card.is_some()),
            knows_next_storm: who(|it| it.learned.next_storm.is_some()),
        }
    }

    pub(super) fn read(keys: &mut SetupKeys) -> PastKeys {
        let read = |json| serde_path_to_error::deserialize(json).map_err(|error| error.to_string());
        keys.one("past", read).unwrap_or_default()
    }

    pub(super) fn buried(&self) -> Set<Leader> {
        self.buried
    }

    /// Lays out the Spice discards, and returns whether they were given.
    pub(super) fn spice_discards(&self, e: &mut Engine, keys: &mut SetupKeys) -> bool {
        for &card in self.spice_discards.iter().flatten() {
            if let Some(card) = keys.note("past.spice_discards", cards::take_spice(e, card)) {
                e.hidden().spice_discards.push(card);
            }
        }
        self.spice_discards.is_some()
    }

    /// Lays out the side of each world's card, and the claims if they are given. Returns whether those claims are
    /// complete, so that none is left to work out from `occupiers` or the board.
    pub(super) fn claims(&self, e: &mut Engine, keys: &mut SetupKeys) -> bool {
        for world in self.low & e.rules.worlds {
            e.worlds.turn_to(world, Side::Low);
        }
        let Some(claims) = &self.claims else { return false };
        for (&world, claims) in claims {
            let read = claims.iter().try_for_each(|claim| restore_claim(e, world, *claim));
            keys.note(format_args!("past.claims.{}", world.id()), read);
        }
        for world in e.rules.worlds {
            let side = e.table().due_side(world);
            e.worlds.turn_to(world, side);
        }
        let is_claimed = |world: World| {
            let alone = Factions::from(e.present_in(Place::World(world).into()).only()) - world.native();
            e.is_high(world) || (alone - e.worlds[world].claimants()).is_empty()
        };
        keys.get("occupiers").is_none() && e.rules.worlds.iter().all(is_claimed)
    }

    /// Lays out the rest. It comes last, since other keys roll dice and count deaths.
    pub(super) fn finish(&self, e: &mut Engine, keys: &mut SetupKeys) {
        if let Some(rolls) = self.rolls {
            e.hidden().chance.wind_to(rolls.into());
        }
        e.hidden().traitor_deck = e.state.hidden.traitor_deck - self.traitors_aside;
        if self.mobile_stronghold_waits && keys.get("mobile_stronghold").is_none() {
            e.tokens.mobile_stronghold = None;
        }
        keys.note(
            "past.this_turn",
            self.this_turn.iter().try_for_each(|(faction, deeds)| restore_activity(e, *faction, deeds)),
        );
        keys.note("past.promises", self.restore_promises(e));
        keys.note("past.deaths", self.deaths.iter().try_for_each(|(leader, times)| count_deaths(e, *leader, *times)));
        e.review_leader_revival();
        keys.note("past", self.restore_knowledge(e));
    }

    /// Lays out what the start of the phase would have ended.
    pub(super) fn carry_on(&self, e: &mut Engine, keys: &mut SetupKeys) {
        keys.note("past.stopped", self.stopped.iter().try_for_each(|rule| restore_stop(e, *rule)));
        keys.note(
            "past.pledged",
            self.pledged.iter().try_for_each(|(faction, spice)| restore_pledge(e, *faction, *spice)),
        );
    }

    fn restore_promises(&self, e: &mut Engine) -> Read {
        for promise in &self.promises {
            playing(e, promise.faction)?;
            e.commitments.push(*promise);
        }
        Ok(())
    }

    fn restore_knowledge(&self, e: &mut Engine) -> Read {
        for (&faction, &leaders) in &self.returned_traitors {
            playing(e, faction)?;
            e.secrets(faction).learned.returned_traitors = leaders;
        }
        let card = e.hidden().spice_deck.last().copied();
        let storm = e.hidden().next_storm;
        for faction in self.knows_next_spice_card {
            playing(e, faction)?;
            e.secrets(faction).learned.next_spice_card = card;
        }
        for faction in self.knows_next_storm {
            playing(e, faction)?;
            e.secrets(faction).learned.next_storm = storm;
        }
        Ok(())
    }
}

fn changed_fields(activity: Activity) -> serde_json::Map<String, Json> {
    let done = json!(activity);
    let idle = json!(Activity::default());
    let done = done.as_object().into_iter().flatten().filter(|(name, value)| idle[name] != **value);
    done.map(|(name, value)| (name.clone(), value.clone())).collect()
}

fn restore_activity(e: &mut Engine, faction: Faction, deeds: &serde_json::Map<String, Json>) -> Read {
    let mut all = json!(Activity::default());
    for (name, value) in deeds {
        all[name] = value.clone();
    }
    let done: Activity = serde_path_to_error::deserialize(all).map_err(|error| error.to_string())?;
    let revived = [done.revived, done.revived_free, done.revived_elites, done.revived_leaders];
    let collected = [done.gathered, done.stronghold_income, done.occupation_income];
    if revived.iter().any(|count| *count > 2 * Faction::FORCES) || collected.iter().any(|spice| *spice > MOST_SPICE) {
        return Err(format!("{faction} cannot have done so much in one turn"));
    }
    playing(e, faction)?;
    e.seats[faction].this_turn = done;
    Ok(())
}

fn restore_stop(e: &mut Engine, rule: Rule) -> Read {
    let span = crate::powers::span_of_stop(e.rules, rule).ok_or_else(|| format!("no Karama stops {rule}"))?;
    if e.is_stopped(rule) {
        return Err(format!("{rule} is named twice"));
    }
    // A stop that lasts for one use belongs to the phase's first window, which is on top of the agenda.
    let step = e.agenda.len().saturating_sub(1);
    e.stops.push(Stop { rule, span, step });
    Ok(())
}

fn restore_pledge(e: &mut Engine, faction: Faction, spice: Spice) -> Read {
    let ally = match e.ally(playing(e, faction)?) {
        Some(ally) if spice <= e.state.secrets[faction].spice => ally,
        _ => return Err(format!("{faction} needs an ally, and {spice} spice")),
    };
    e.secrets(faction).pledged = spice;
    e.secrets(ally).promised = spice;
    Ok(())
}

fn count_deaths(e: &mut Engine, leader: Leader, times: u8) -> Read {
    let place = |owner| Some((owner, Leader::regulars(owner).iter().position(|own| own == leader)?));
    let (owner, index) = leader.faction().and_then(place).ok_or_else(|| format!("{leader} has no count of deaths"))?;
    playing(e, owner)?;
    e.secrets(owner).leaders.deaths[index] = times;
    Ok(())
}

fn restore_claim(e: &mut Engine, world: World, claim: Claim) -> Read {
    let faction = super::claimant(e, world, claim.faction)?;
    if e.worlds[world].claimants().contains(faction) || !(1..=e.turn).contains(&claim.turn) {
        return Err(format!("{faction} has one claim at most, from this turn or an earlier one"));
    }
    // A claim and its event are dated by the current turn, so the turn is set back while the claim is made.
    let now = std::mem::replace(&mut e.turn, claim.turn);
    let rank = e.worlds[world].claims.len();
    e.observer().claim(world, faction, claim.cause, rank);
    e.turn = now;
    Ok(())
}
