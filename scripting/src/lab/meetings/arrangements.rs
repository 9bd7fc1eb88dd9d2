//! The ways to lay out each circumstance around a moment, each beside a twin that differs only in lacking it.

use sandtable_core::{
    Action, Card, Circumstance, Faction, Key, Leader, Location, Named, Phase, Presence, Rule, Setup, Side, Strength,
    Territory, Value, Verb, Word, World,
};
use serde_json::json;

use super::staging::{Staging, action_of, leaders_of};
use crate::game::ScriptCall;

/// The values of the stand-in that have forces to stand for.
const STAND_IN_VALUES: [u8; 2] = [3, 5];

/// How many forces are put beside a moment's own.
const FEW: u8 = 2;

/// A staging with a circumstance, and its twin without.
#[derive(Clone)]
pub(super) struct Arrangement {
    /// The circumstance, as the words that follow "when".
    pub(super) when: String,
    pub(super) with: Staging,
    pub(super) without: Staging,
    /// A leader of the first, and the one that stands in its place in the second.
    pub(super) exchanged: Option<(Leader, Leader)>,
    /// A faction that leads a battle in the first, and its ally, which does so in the second.
    pub(super) led_for: Option<(Faction, Faction)>,
    /// Whether the circumstance is only at the table, and has no part in the moment itself.
    pub(super) is_remote: bool,
    /// Whether the moment was seen with the circumstance, which the twin then takes away.
    pub(super) is_as_seen: bool,
}

impl Arrangement {
    fn new(when: String, with: Staging, without: Staging) -> Arrangement {
        Arrangement { when, with, without, exchanged: None, led_for: None, is_remote: false, is_as_seen: false }
    }

    fn remote(self) -> Arrangement {
        Arrangement { is_remote: true, ..self }
    }
}

/// Those that say most come first. A rule may ask about a faction that has no part in the moment, or about its world,
/// so those that the variant has `named` are tried too.
pub(super) fn arrangements(circumstance: Circumstance, staging: &Staging, named: &[Faction]) -> Vec<Arrangement> {
    match circumstance {
        Circumstance::Allies => alliances(staging, named),
        Circumstance::Capture => {
            let mut all = foreign_leaders(staging, Faction::Harkonnen, "captives", "captive");
            all.extend(captures(staging));
            all
        }
        Circumstance::Gholas => {
            let mut all = foreign_leaders(staging, Faction::Tleilaxu, "gholas", "ghola");
            all.extend(staging.seats().into_iter().flat_map(|seat| ghola_cards(staging, seat)));
            all
        }
        Circumstance::Occupy => shared_territories(staging),
        Circumstance::StandIn => stand_ins(staging),
        Circumstance::Bystanders => bystanders(staging),
        Circumstance::Occupation => occupations(staging, named),
    }
}

/// The places of a moment. If it has none, its first seat is given some forces in Arrakeen.
fn scenes_or_arrakeen(staging: &Staging) -> (Staging, Vec<(Faction, Location)>) {
    let (scenes, arrakeen) = (staging.scenes(), Location::from(Territory::Arrakeen));
    match staging.seats().first() {
        Some(&seat) if scenes.is_empty() => (staging.with_forces(seat, arrakeen, json!(FEW)), vec![(seat, arrakeen)]),
        _ => (staging.clone(), scenes),
    }
}

fn allied(staging: &Staging, one: Faction, other: Faction) -> Staging {
    if staging.ally(one) == Some(other) { staging.clone() } else { staging.adding(&["alliances"], json!([one, other])) }
}

fn parted(staging: &Staging, faction: Faction) -> Staging {
    let all = staging.start().map(|game| game.read().alliances()).unwrap_or_default();
    let others = all.into_iter().filter(|alliance| !alliance.contains(&faction));
    others.fold(staging.removing(&["alliances"]), |staging, alliance| staging.adding(&["alliances"], json!(alliance)))
}

/// The ways to seat one more faction: one that seldom gets in the way, and each that is named.
fn larger_tables(staging: &Staging, named: &[Faction]) -> Vec<(Staging, Faction)> {
    let (seats, mut tables) = (staging.seats(), Vec::from_iter(staging.with_an_extra()));
    for &faction in named {
        if !seats.contains(&faction) && tables.iter().all(|(_, extra)| *extra != faction) {
            tables.push((staging.seating(faction), faction));
        }
    }
    tables
}

fn alliances(staging: &Staging, named: &[Faction]) -> Vec<Arrangement> {
    let when = |one, other| format!("{one} and {other} are allies");
    let (seats, mut all) = (staging.seats(), Vec::new());
    for (index, &one) in seats.iter().enumerate() {
        for &other in &seats[index + 1..] {
            // Allies have no battle to compare.
            if [one, other].iter().all(|seat| staging.find(*seat, Verb::Plan).is_some()) {
                continue;
            }
            let is_as_seen = staging.ally(one) == Some(other);
            let without = if is_as_seen { parted(staging, one) } else { staging.clone() };
            all.push(Arrangement {
                is_as_seen,
                ..Arrangement::new(when(one, other), allied(staging, one, other), without)
            });
        }
    }
    for (larger, extra) in larger_tables(staging, named) {
        for &seat in &seats {
            all.push(Arrangement::new(when(seat, extra), allied(&larger, seat, extra), larger.clone()).remote());
        }
    }
    all
}

fn planned_leader(staging: &Staging, seat: Faction) -> Option<Leader> {
    let (_, plan) = staging.find(seat, Verb::Plan)?;
    if let Value::Leader(leader) = plan.get(Key::Leader)? { Some(*leader) } else { None }
}

/// The same with a leader of another faction in the place of a seat's own, and that leader. If none is as strong, a
/// patch makes the nearest so.
fn led_by_an_equal(staging: &Staging, (seat, own): (Faction, Leader), from: Faction) -> Option<(Staging, Leader)> {
    let game = staging.start().filter(|_| from != seat && leaders_of(seat).contains(&own))?;
    let strength = |leader| game.rulebook().strength(leader);
    let free = leaders_of(from).into_iter().filter(|leader| !staging.names(*leader));
    let nearest = free.min_by_key(|leader| strength(*leader).abs_diff(strength(own)))?;
    let staging = staging.exchanging_ids(&[(own.id(), nearest.id())])?;
    if strength(nearest) == strength(own) {
        return Some((staging, nearest));
    }
    Some((staging.setting(&["patch", nearest.id(), "strength"], json!(strength(own))), nearest))
}

/// The host fights with another faction's leader, or only holds one.
fn foreign_leaders(staging: &Staging, host: Faction, key: &str, noun: &str) -> Vec<Arrangement> {
    let mut all = Vec::new();
    for cast in staging.casting(host) {
        let Some(own) = planned_leader(&cast, host) else { continue };
        let larger = cast.with_an_extra();
        for (cast, victim) in cast.seats().into_iter().map(|seat| (cast.clone(), seat)).chain(larger) {
            let Some((with, foreign)) = led_by_an_equal(&cast, (host, own), victim) else { continue };
            let when = format!("{host} fights with a {noun} from {victim}, in place of an equal leader of its own");
            let arrangement = Arrangement::new(when, with.adding(&[key], json!(foreign)), cast);
            all.push(Arrangement { exchanged: Some((foreign, own)), ..arrangement });
        }
    }
    let seated = staging.seating(host);
    for victim in staging.seats().into_iter().filter(|seat| *seat != host) {
        let Some(leader) = leaders_of(victim).into_iter().find(|leader| !seated.names(*leader)) else { continue };
        let when = format!("{host} holds a leader of {victim} as a {noun}");
        all.push(Arrangement::new(when, seated.adding(&[key], json!(leader)), seated.clone()).remote());
    }
    all
}

/// Harkonnen takes a captive after the battle.
fn captures(staging: &Staging) -> Vec<Arrangement> {
    let (captor, mut all) = (Faction::Harkonnen, Vec::new());
    for cast in staging.casting(captor).into_iter().filter(|cast| cast.find(captor, Verb::Plan).is_some()) {
        for fate in [Word::Kill, Word::Keep] {
            let end = cast.calls.len();
            let with = cast.inserting(end, captor, Verb::Power(Rule::HARKONNEN_CAPTURE).into());
            let with = with.inserting(end + 1, captor, Action::from(Verb::Choose).with(Key::Value, Value::Word(fate)));
            all.push(Arrangement::new(format!("{captor} takes a captive and {fate}s it"), with, cast.clone()));
        }
    }
    all
}

/// A seat revives by the Ghola card, or fights with a leader that the card has just brought back.
fn ghola_cards(staging: &Staging, seat: Faction) -> Vec<Arrangement> {
    let (holding, mut all) = (staging.with_card(seat, Card::Ghola), Vec::new());
    let play = Action::from(Verb::Play(Card::Ghola));
    if let Some((index, revival)) = staging.find(seat, Verb::Revive) {
        let revived = revival.args().filter(|(key, _)| [Key::Forces, Key::Leader].contains(key));
        let play = revived.fold(play.clone(), |play, (key, value)| play.with(key, value.clone()));
        let when = format!("{seat} revives by the Ghola card, and not in the ordinary way");
        all.push(Arrangement::new(when, holding.replacing(index, seat, play), holding.clone()));
    }
    if let Some(leader) = planned_leader(staging, seat) {
        let with = holding.adding(&["dead_leaders"], json!(leader));
        let with = with.inserting(0, seat, play.with(Key::Leader, Value::Leader(leader)));
        all.push(Arrangement::new(
            format!("{seat} fights with a leader just revived by the Ghola card"),
            with,
            holding,
        ));
    }
    all
}

/// Ecaz and its ally stand in one territory. In the twin they are allies still, and only one of them is there.
fn shared_territories(staging: &Staging) -> Vec<Arrangement> {
    let (ecaz, mut all) = (Faction::Ecaz, Vec::new());
    let is_remote = staging.scenes().is_empty();
    for cast in [staging.with_spare(ecaz)].into_iter().chain(staging.casting(ecaz)) {
        let (cast, scenes) = scenes_or_arrakeen(&cast);
        for &(present, place) in &scenes {
            let joined = match cast.ally(ecaz) {
                _ if present != ecaz => Some((cast.clone(), ecaz)),
                Some(ally) => Some((cast.clone(), ally)),
                None => cast.with_an_extra(),
            };
            let Some((cast, joiner)) = joined.filter(|(_, joiner)| !scenes.contains(&(*joiner, place))) else {
                continue;
            };
            let without = allied(&cast, present, joiner);
            let with = without.with_forces(joiner, place, json!(FEW));
            let when = format!("{joiner} has {FEW} forces beside its ally {present} in {}", place.area());
            let Some((plan, _)) = with.find(present, Verb::Plan) else {
                all.push(Arrangement { is_remote, ..Arrangement::new(when, with, without) });
                continue;
            };
            // Who leads is chosen as soon as the battle is named, which a default may do.
            let is_a_fight =
                |call: &ScriptCall| action_of(call).is_some_and(|(_, action)| action.verb() == Verb::Fight);
            let index = with.calls[..plan].iter().rposition(is_a_fight).map_or(0, |fight| fight + 1);
            let led_by = |fighter| {
                with.inserting(index, ecaz, Action::from(Verb::Choose).with(Key::Value, Value::Faction(fighter)))
            };
            all.push(Arrangement::new(when.clone(), led_by(present), without.clone()));
            all.extend(led_by_joiner(&led_by(joiner), &without, [present, joiner], &when));
        }
    }
    all
}

/// The one that has joined makes the plan, with the other's cards and a leader as strong as the other's.
fn led_by_joiner(
    with: &Staging,
    without: &Staging,
    [present, joiner]: [Faction; 2],
    when: &str,
) -> Option<Arrangement> {
    let own = planned_leader(with, present)?;
    let (led, theirs) = led_by_an_equal(with, (present, own), joiner)?;
    let (index, plan) = led.find(present, Verb::Plan)?;
    let mut with = led.replacing(index, joiner, plan.clone());
    for (_, value) in plan.args() {
        if let Value::Card(card) = value {
            with = with.handing_over(*card, present, joiner);
        }
    }
    let arrangement = Arrangement::new(format!("{when}, and leads the battle"), with, without.clone());
    Some(Arrangement { exchanged: Some((theirs, own)), led_for: Some((joiner, present)), ..arrangement })
}

/// Richese ships or has its stand-in. In the twin it has as many forces as that is worth.
fn stand_ins(staging: &Staging) -> Vec<Arrangement> {
    let (richese, key, mut all) = (Faction::Richese, Circumstance::STAND_IN_KEY, Vec::new());
    let title = Setup::component_keys().find(|it| it.name == key.id()).map_or("", |it| it.title);
    let standing = |cast: &Staging, place: Location, value: u8| {
        let cast = cast.removing(&[key.id()]);
        let with = cast.removing(&["forces", richese.id(), place.id()]);
        let with = with.setting(&[key.id()], json!({ "place": place, "value": value }));
        let when = format!("{richese} has a {title} of {value} in {}, and not {value} forces", place.area());
        Arrangement::new(when, with, cast.with_forces(richese, place, json!(value)))
    };
    let forces = |value: u8| Value::Forces(value.into());
    // If Richese goes on to move from there, it moves the stand-in or those forces.
    let moving_on = |it: Arrangement, place: Location, value: u8| {
        let Some((index, moved)) = it.with.find(richese, Verb::Move).filter(|(_, moved)| may_start_in(moved, place))
        else {
            return it;
        };
        let bare = moved.clone().without(Key::Forces).with(Key::From, Value::Place(place));
        let with = it.with.replacing(index, richese, bare.clone().with(key, Value::Flag(true)));
        let without = it.without.replacing(index, richese, bare.with(Key::Forces, forces(value)));
        Arrangement { when: format!("{}, and moves on", it.when), with, without, ..it }
    };
    for (cast, value) in staging.casting(richese).iter().flat_map(|cast| STAND_IN_VALUES.map(|value| (cast, value))) {
        if let Some((index, shipment)) = cast.find(richese, Verb::Ship) {
            let bare = shipment.clone().without(Key::Forces).without(Key::From);
            let shipping = Arrangement::new(
                format!("{richese} ships a {title} of {value}, and not {value} forces"),
                cast.replacing(index, richese, bare.clone().with(key, Value::Number(value.into()))),
                cast.replacing(index, richese, bare.with(Key::Forces, forces(value))),
            );
            if let Some(Value::Place(place)) = shipment.get(Key::To) {
                all.push(moving_on(shipping, *place, value));
            }
        }
        // A dial that was made for other forces may be too high for these.
        let timid = cast.find(richese, Verb::Plan).map(|(index, plan)| {
            cast.replacing(
                index,
                richese,
                plan.clone().without(Key::Spice).with(Key::Dial, Value::Dial(Strength::default())),
            )
        });
        for cast in [cast].into_iter().chain(&timid) {
            for (_, place) in cast.scenes().into_iter().filter(|(faction, _)| *faction == richese) {
                all.push(moving_on(standing(cast, place, value), place, value));
            }
        }
    }
    // The empty token is there all the same.
    for cast in staging.casting(richese) {
        for (_, place) in cast.scenes().into_iter().filter(|(faction, _)| *faction == richese) {
            let without = cast.removing(&[key.id()]).removing(&["forces", richese.id(), place.id()]);
            let when = format!("a {title} of 0 is all that {richese} has in {}", place.area());
            all.push(Arrangement { when, without, ..standing(&cast, place, 0) });
        }
    }
    let (seated, scenes) = scenes_or_arrakeen(&staging.with_spare(richese));
    all.extend(scenes.into_iter().map(|(_, place)| standing(&seated, place, STAND_IN_VALUES[0]).remote()));
    all
}

fn may_start_in(action: &Action, place: Location) -> bool {
    match action.get(Key::From) {
        Some(Value::Place(from)) => from.area() == place.area(),
        Some(Value::ByPlace(groups)) => groups.iter().any(|(from, _)| from.area() == place.area()),
        _ => action.get(Key::To) != Some(&Value::Place(place)),
    }
}

/// Bene Gesserit stands by where it would otherwise have fighters, or where others are.
fn bystanders(staging: &Staging) -> Vec<Arrangement> {
    let (sisters, word, mut all) = (Faction::BeneGesserit, Presence::BYSTANDERS, Vec::new());
    let mut add = |when: String, without: Staging, place: Location, count: u8, is_remote| {
        // Those that are alone in a territory become fighters, so they may need company.
        let in_company = without.with_an_extra().map(|(larger, extra)| larger.with_forces(extra, place, json!(1)));
        for without in [without].into_iter().chain(in_company) {
            let with = without.with_forces(sisters, place, json!({ word: count }));
            if with.start().is_some_and(|game| game.read().presence(sisters, place).bystanders > 0) {
                return all.push(Arrangement { is_remote, ..Arrangement::new(when, with, without) });
            }
        }
    };
    // Fighters in their place would bring about another battle.
    let is_a_battle = staging.start().is_some_and(|game| game.phase() == Phase::Battle);
    for cast in staging.casting(sisters).into_iter().filter(|_| !is_a_battle) {
        for (_, place) in cast.scenes().into_iter().filter(|(faction, _)| *faction == sisters) {
            let count = cast.start().map_or(0, |game| game.forces(sisters, place).total()).max(FEW);
            let fighters = cast.with_forces(sisters, place, json!(count));
            let when = format!("{sisters} has {word} in {}, and not fighters", place.area());
            add(when, fighters, place, count, false);
        }
    }
    let (seated, scenes) = scenes_or_arrakeen(&staging.with_spare(sisters));
    for &(_, place) in scenes.iter().filter(|(_, place)| !scenes.contains(&(sisters, *place))) {
        add(format!("{sisters} has {word} in {}", place.area()), seated.clone(), place, FEW, !is_a_battle);
    }
    all
}

/// One seat occupies the world of another. Either may have to be seated for it.
fn occupations(staging: &Staging, named: &[Faction]) -> Vec<Arrangement> {
    let acts = |seat| staging.calls.iter().filter_map(action_of).any(|(by, _)| by == seat);
    let (seats, mut all) = (staging.seats(), Vec::new());
    let extras: Vec<_> = larger_tables(staging, named).into_iter().map(|(_, extra)| extra).collect();
    for &native in seats.iter().chain(extras.iter().filter(|extra| named.contains(extra))) {
        let is_remote = Some(native) != staging.owner && !acts(native);
        // Of two factions that both have no part, one pair says as much as another.
        let others = if seats.contains(&native) { &extras[..] } else { &extras[..1] };
        for &occupier in seats.iter().chain(others).filter(|occupier| **occupier != native) {
            let table = staging.seating(native).seating(occupier);
            let worlds = World::known().iter().filter(|world| world.native() == native);
            let each = worlds.filter_map(|world| occupation(&table, world, occupier));
            all.extend(each.map(|arrangement| Arrangement { is_remote, ..arrangement }));
        }
    }
    all
}

fn occupation(table: &Staging, world: World, occupier: Faction) -> Option<Arrangement> {
    let is_as_seen = table.start()?.occupier(world) == Some(occupier);
    let (with, without) = if is_as_seen {
        let without = table.removing(&["occupiers", world.id()]).removing(&["past", "claims"]);
        (table.clone(), without.removing(&["forces", occupier.id(), world.id()]))
    } else {
        (table.setting(&["occupiers", world.id()], json!(occupier)), table.clone())
    };
    let occupied = with.start().filter(|game| game.occupier(world) == Some(occupier))?;
    let is_high = occupied.side(world) == Some(Side::High);
    let when = format!("{occupier} occupies {world}{}", if is_high { " while it is high" } else { "" });
    let is_free_without = without.start()?.occupier(world).is_none();
    is_free_without.then(|| Arrangement { is_as_seen, ..Arrangement::new(when, with, without) })
}
