//! What is true of every game at rest. Scripts check it after each action, and loading before it trusts a save.

use super::Game;
use crate::powers::components;
use crate::rules::prelude::*;
use crate::rules::{Checked, ensure};

/// Far more declared actions, or groups of returning forces, than can wait at once. Each is checked against the rest.
const MOST_PENDING: usize = 200;

impl Game {
    /// Checks every invariant, and names the first that is broken.
    pub fn check_invariants(&self) -> Result<(), String> {
        let state = &self.state;
        let _catalog = self.catalog().in_force();
        self.with_table(|t| {
            ensure!(state.secrets.order() == t.seats.order(), "the secrets are not those of the seated factions");
            ensure!((1..=t.rules.last_turn().max(LAST_TURN)).contains(&t.turn), "there is no turn {}", t.turn);
            check_named_factions(t)?;
            for faction in t.seats.order() {
                check_seat(t, faction, &state.secrets[faction])?;
            }
            let are_absentees_empty =
                *t.seats.of_absentees() == Seat::default() && *state.secrets.of_absentees() == Secrets::default();
            ensure!(are_absentees_empty, "something was given to a faction that is not playing");
            check_cards(t, state)?;
            check_leaders(t, state)?;
            for component in components() {
                component.check(t, state)?;
            }
            check_worlds(t)?;
            check_marks(t)?;
            check_agenda(t, state)?;
            crate::game::view::memory::check(state)
        })
    }
}

/// Every faction that the table names is playing.
fn check_named_factions(t: &Table) -> Checked {
    let in_battle = t.battle.iter().flat_map(|battle| battle.sides).map(|side| side.members | side.fighter | side.army);
    let bidding =
        t.auction.iter().map(|it| it.order.into_iter().collect::<Factions>() | it.seller | it.top.map(|top| top.0));
    let of_step = |step: &Step| match *step {
        Step::Ask { question: Question::Power(step), waiting } => waiting | step.seat,
        Step::Ask { waiting, .. } => waiting,
        Step::Do(Task::Power(PowerStep { seat, .. }) | Task::Resolve { seat, .. }) => seat.into(),
        Step::Do(Task::StormKills(seat, _) | Task::EndShipperTurn(seat) | Task::SeparateAllies(seat)) => seat.into(),
        Step::Do(Task::Homebrew { work: Work::Make(alteration), .. }) => alteration.factions(),
        Step::Do(_) => Factions::EMPTY,
    };
    let mut named: Factions = in_battle.chain(bidding).chain(t.agenda.iter().map(of_step)).collect();
    named |= t.dialers | t.to_act;
    named |= t.marks.iter().map(|mark| mark.faction).collect::<Factions>();
    if let Some((owner, _)) = t.tokens.stand_in {
        named.insert(owner);
    }
    ensure!((named - t.seated()).is_empty(), "{} is not playing", named - t.seated());
    Ok(())
}

fn check_seat(t: &Table, faction: Faction, secrets: &Secrets) -> Checked {
    let seat = &t.seats[faction];
    let all = t.forces_in(faction, Places::all()) + seat.removed;
    let elites = t.rules.elites(faction);
    let due = t.rules.forces(faction);
    ensure!(all == Forces::new(due - elites, elites), "{faction} has {all}, not {due} with {elites} elites");
    let stray = seat.forces.places() - t.places_for(faction);
    ensure!(stray.is_empty(), "{faction} has forces in {stray}, where they cannot be");
    ensure!(!t.presence(faction).meets(t.allys_worlds(faction)), "{faction} is on its ally's world");
    ensure!(usize::from(seat.hand_size) == secrets.hand.len(), "the {faction} hand is not the size that it shows");
    ensure!(secrets.hand.is_sorted(), "the {faction} hand is out of order");
    ensure!(secrets.pledged <= secrets.spice, "{faction} has promised more spice than it has");
    ensure!(
        seat.ally.is_none_or(|ally| ally != faction && t.allied(ally, faction)),
        "the {faction} alliance is one-sided"
    );
    Ok(())
}

fn check_cards(t: &Table, state: &State) -> Checked {
    let Hidden { deck, discards, row, lot, removed, spice_deck, spice_discards, .. } = &state.hidden;
    let held = state.secrets.iter().flat_map(|(_, secrets)| secrets.hand.into_iter().chain(secrets.own.cache));
    let mut count = [0; Card::COUNT];
    let unheld = deck.iter().chain(discards).chain(row).chain(lot).chain(removed).copied();
    for card in unheld.chain(held) {
        count[card as usize] += 1;
    }
    for card in Card::known() {
        let found = count[card as usize];
        let copies = usize::from(t.rules.copies(card));
        ensure!(found == copies, "there are {found} of {card}, not {copies}");
    }
    ensure!(t.top_discard == discards.last().copied(), "the top discard is not the one that shows");
    ensure!(usize::from(t.row.waiting) == row.len(), "the row is not the size that it shows");
    for card in SpiceCard::known() {
        let found =
            spice_deck.iter().chain(spice_discards).chain(&t.blow.set_aside).filter(|held| **held == card).count();
        let copies = t.rules.spice_copies(card);
        ensure!(found == copies, "there are {found} of the Spice card {card}, not {copies}");
    }
    Ok(())
}

fn check_leaders(t: &Table, state: &State) -> Checked {
    let secrets = || state.secrets.iter().map(|(_, secrets)| secrets);
    let mut placed = t.dead;
    let mut traitors = state.hidden.traitor_deck;
    let taken: Set<Leader> = secrets().map(|it| it.leaders.captives | it.leaders.buried).collect();
    for (faction, secrets) in state.secrets.iter() {
        let seen = t.seats[faction].leaders;
        let missing = secrets.leaders.missing;
        ensure!(!placed.meets(seen), "{} is in two places", placed & seen);
        ensure!((missing - (seen & taken)).is_empty(), "{missing} is missing, and nobody took it");
        ensure!(
            missing.len() == usize::from(t.seats[faction].leaders_missing),
            "the missing {faction} leaders are miscounted"
        );
        ensure!(
            !traitors.meets(secrets.traitors),
            "the Traitor card of {} is in two places",
            traitors & secrets.traitors
        );
        placed |= seen;
        traitors |= secrets.traitors;
    }
    ensure!(taken == secrets().map(|it| it.leaders.missing).collect(), "{taken} is taken from nobody");
    let in_game = t.leaders_in_game();
    let may_be_aside = Leader::MAY_BE_NOBODYS;
    ensure!((placed - in_game).is_empty(), "{} is not in this game", placed - in_game);
    ensure!((in_game - placed - may_be_aside).is_empty(), "{} is nowhere", in_game - placed - may_be_aside);
    Ok(())
}

fn check_worlds(t: &Table) -> Checked {
    for world in t.rules.worlds {
        let state = &t.worlds[world];
        let native = world.native();
        ensure!(state.side == t.due_side(world), "{world} is {} with population {}", state.side, t.population(world));
        ensure!(state.claimants().len() == state.claims.len(), "a faction has two live claims to {world}");
        let alone = t.present_in(Place::World(world).into()).only().filter(|it| *it != native && !t.is_high(world));
        ensure!(
            alone.is_none_or(|it| state.claimants().contains(it)),
            "a garrison is alone on {world} without a claim"
        );
        let barred = state.claimants() - (t.seated() - t.alliance(native));
        ensure!(barred.is_empty(), "{barred} cannot have a claim to {world}");
    }
    Ok(())
}

/// Each mark or stop under a homebrew id belongs to this game's variant.
fn check_marks(t: &Table) -> Checked {
    for rule in t.marks.iter().map(|mark| mark.rule).chain(t.stops.iter().map(|stop| stop.rule)) {
        let is_known = || t.rules.power(rule).is_some() || t.rules.variant_slots().iter().any(|slot| slot.id == rule);
        ensure!(!rule.is_homebrew() || is_known(), "no variant of this game has {rule}");
    }
    Ok(())
}

fn check_agenda(t: &Table, state: &State) -> Checked {
    ensure!(t.victory.is_some() == t.agenda.is_empty(), "a game has either a winner or something left to do");
    ensure!(
        t.agenda.is_empty() || t.prompt().is_some_and(|(_, waiting)| !waiting.is_empty()),
        "the game waits for nobody"
    );
    let count = |wanted: &dyn Fn(&Task) -> bool| {
        t.agenda.iter().filter(|step| matches!(step, Step::Do(task) if wanted(task))).count()
    };
    let goes_on = count(&|task| matches!(task, Task::RunPhase | Task::BeginPhase(_) | Task::Rollover));
    ensure!(t.victory.is_some() || goes_on == 1, "the agenda does not lead to the next phase");
    ensure!(
        count(&|task| *task == Task::Battle) == t.battle.iter().count(),
        "the battle and its pending steps do not match"
    );
    let resolving = |step: &Step| if let Step::Do(Task::Resolve { seat, .. }) = step { Some(*seat) } else { None };
    let in_step = t.agenda.iter().filter_map(resolving).eq(state.declared.iter().map(|declared| declared.seat));
    ensure!(in_step, "the declared actions and their pending steps do not match");
    ensure!(state.declared.len().max(t.returning.len()) <= MOST_PENDING, "more is pending than any game leads to");
    for step in &t.agenda {
        match *step {
            Step::Do(Task::Power(step)) => {
                ensure!(t.rules.stage(step).is_some(), "{} has no stage {:?}", step.rule, step.stage)
            }
            Step::Ask { question: Question::Power(step), .. } => {
                ensure!(t.rules.prompt(step).is_some(), "{} asks nothing at {:?}", step.rule, step.stage);
            }
            Step::Do(Task::Homebrew { rule, .. }) => {
                ensure!(t.rules.homebrew_of(rule).is_some(), "no variant of this game has {rule}")
            }
            _ => {}
        }
    }
    ensure!(
        t.returning.is_empty() != t.agenda.iter().any(|it| matches!(it, Step::Ask { question: Question::Return, .. })),
        "returning forces and their prompt do not match"
    );
    for Transfer { faction, from, to, .. } in &t.returning {
        let leaving =
            t.returning.iter().filter(|it| (it.faction, it.from) == (*faction, *from)).map(|it| it.forces).sum();
        let possible = t.plays(*faction) && t.forces(*faction, *from).covers(leaving);
        ensure!(possible, "{faction} does not have {leaving} in {from} to send to {to}");
    }
    for side in t.battle.iter().flat_map(|battle| &battle.sides) {
        let hand = state.secrets[side.fighter].hand;
        ensure!(
            side.on_table.iter().all(|card| hand.contains(card)),
            "{} has played a card that it does not hold",
            side.fighter
        );
    }
    Ok(())
}
