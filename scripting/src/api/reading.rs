//! The readers of a game, and of one seat's view of it.

use std::fmt;
use std::rc::Rc;

use rhai::{Dynamic, INT};
use sandtable_core::{Event, Faction, Journal, Location, Named, Reader, Setup, World};
use serde_json::{Value as Json, json};

use super::Registry;
use super::convert::{named, rule, thrown, to_rhai};
use super::values::array;
use crate::host::{Fallible, Stage};
use crate::table::{Table, summary};

/// A game as one seat knew it when the view was taken.
#[derive(Clone)]
struct View {
    journal: Rc<Journal>,
    seat: Faction,
}

/// A journal as one seat may read it or, with none, in full.
struct Sight<'a> {
    stage: &'a Stage,
    journal: &'a Journal,
    seat: Option<Faction>,
}

/// Registers one reader, a method or a property, for both games and views.
macro_rules! reader {
    ($entry:expr, $stage:ident, $how:ident, |$sight:ident $(, $argument:ident: $type:ty)*| $body:expr) => {
        $entry
            .$how(with!($stage, |table: &mut Table $(, $argument: $type)*| {
                let $sight = Sight { stage: &$stage, journal: &table.journal(), seat: None };
                $body
            }))
            .$how(with!($stage, |view: &mut View $(, $argument: $type)*| {
                let $sight = Sight { stage: &$stage, journal: &view.journal, seat: Some(view.seat) };
                $body
            }))
    };
}

pub(super) fn register(registry: &mut Registry, stage: &Rc<Stage>) {
    registry.printable::<Table>("game");
    registry.printable::<View>("view");

    let mut entry =
        registry.entry("g.forces(faction, place)", "Its counters there: .normal, .elite, .advisors, .total.");
    reader!(entry, stage, call, |sight, faction: &str, place: &str| sight.forces(faction, place));

    let mut entry = registry.entry(
        "g.seat(faction)",
        "One faction: .spice, .hand, .hand_size, .hand_limit, .traitors, .leaders, .dead_leaders, .ally, \
         .free_revival, .shipped, .moved and more.",
    );
    reader!(entry, stage, call, |sight, faction: &str| sight.seat(faction));

    let mut entry = registry.entry(
        "g.world(id)",
        "One Homeworld: .side, .population, .battle_number, .occupier, .native, the .faces in force, and .claims, \
         each with .faction, .turn, .live and .cause.",
    );
    reader!(entry, stage, call, |sight, id: &str| to_rhai(sight.stage, sight.world(named(id)?)?));

    let mut entry = registry.entry("g.spice_at(place)", "The spice in a sector, or in a whole territory.");
    reader!(entry, stage, call, |sight, place: &str| {
        location(place).map(|place| INT::from(sight.reader().spice_at(place)))
    });

    let mut entry = registry.entry("g.log", "Every event so far.");
    reader!(entry, stage, get, |sight| Ok(array(sight.log().cloned())));

    let mut entry = registry.entry("g.events(rule)", "The events that cite one rule.");
    reader!(entry, stage, call, |sight, id: &str| {
        rule(sight.stage, id).map(|rule| array(sight.log().filter(|event| event.rule == rule).cloned()))
    });

    let mut entry = registry.entry("g.last_battle", "How the latest battle came out, or (). Prints itemised.");
    reader!(entry, stage, get, |sight| Ok(sight.journal.last_battle().cloned().map_or(Dynamic::UNIT, Dynamic::from)));

    let mut entry = registry.entry("g.why(rule)", "Why a rule did or did not apply just now, with the numbers.");
    reader!(entry, stage, call, |sight, id: &str| rule(sight.stage, id)
        .map(|rule| sight.journal.why(rule, sight.seat)));

    let mut entry = registry.entry("g.version", "How many answers the game has accepted, passes included.");
    reader!(entry, stage, get, |sight| to_rhai(sight.stage, sight.journal.game().version()));

    let mut entry = registry.entry("g.has_history", "Whether the record goes back to setup. A position has no past.");
    reader!(entry, stage, get, |sight| Ok(sight.journal.has_history()));

    registry
        .entry("g.options(seat)", "Everything that the seat can do right now, with ranges. A view's takes no seat.")
        .call(|table: Table, seat: &str| {
            let journal = table.journal();
            seated(&journal, seat).map(|seat| array(journal.game().view(seat).options()))
        })
        .call(|view: View| array(view.journal.game().view(view.seat).options()));
    registry
        .entry("g.view(faction)", "The game as that seat knows it now. It has the same readers; secrets read as ().")
        .call(with!(stage, |table: Table, seat: &str| View::of(&stage, &table.journal(), seat)));
    registry.entry("view.to_json()", "All that the view holds, as text.").call(with!(stage, |view: View| {
        Sight { stage: &stage, journal: &view.journal, seat: Some(view.seat) }.everything()
    }));

    for &name in Reader::NAMES.iter().chain(&["seed", "variant"]) {
        let mut entry = registry.entry(format!("g.{name}"), about(name));
        reader!(entry, stage, get, |sight| to_rhai(sight.stage, sight.get(name)));
        // Rhai writes a changed copy back if there is a setter, and otherwise drops the change without a word.
        entry.try_set(with!(stage, |table: &mut Table, value: Dynamic| {
            let now = to_rhai(&stage, Sight { stage: &stage, journal: &table.journal(), seat: None }.get(name))?;
            match format!("{now:?}") == format!("{value:?}") {
                true => Ok(()),
                false => {
                    Err(format!("`g.{name}` can only be read: actions change a game, and `position` lays one out")
                        .into())
                }
            }
        }));
    }
}

fn about(reader: &str) -> &'static str {
    match reader {
        "prompts" => "Who is awaited, each with .seat, .kind, .rule, .optional and .window.",
        "winners" => "The factions that won; empty until the game is over.",
        "victory" => "The rule by which the game was won, or ().",
        "slots" => "The numbers that the game's variant keeps, by name and then by faction.",
        "discards" => "The Treachery discards. A view shows only the top one.",
        "worlds" => "Each Homeworld in play, as g.world(id) gives it.",
        _ if Setup::GAME_KEYS.iter().chain(Setup::POSITION_KEYS).any(|key| *key == reader) => {
            "How this key of a position stands now, in the shape that `position` takes."
        }
        _ => "This part of the game as it stands now.",
    }
}

fn location(name: &str) -> Fallible<Location> {
    thrown(Location::parse(name))
}

fn seated(journal: &Journal, name: &str) -> Fallible<Faction> {
    let faction = named(name)?;
    if journal.game().seats().contains(&faction) {
        Ok(faction)
    } else {
        Err(format!("{faction} is not playing").into())
    }
}

impl View {
    fn of(stage: &Stage, journal: &Journal, seat: &str) -> Fallible<View> {
        let seat = seated(journal, seat)?;
        stage.reach(journal.game().view(seat).read().secrecy_rules());
        Ok(View { journal: Rc::new(journal.clone()), seat })
    }
}

impl Sight<'_> {
    fn reader(&self) -> Reader<'_> {
        let game = self.journal.game();
        self.seat.map_or_else(|| game.read(), |seat| game.view(seat).read())
    }

    fn log(&self) -> impl Iterator<Item = &Event> {
        self.journal.log(self.seat)
    }

    fn get(&self, name: &str) -> Option<Json> {
        match name {
            "worlds" => Some(World::ALL.iter().filter_map(|&it| Some((it.id(), self.world(it).ok()?))).collect()),
            // The seed would give away every secret.
            "seed" => self.seat.is_none().then(|| self.journal.setup().get(name).cloned().unwrap_or(json!(0))),
            "variant" => self.journal.setup().get(name).cloned(),
            _ => self.reader().get(name),
        }
    }

    fn forces(&self, faction: &str, place: &str) -> Fallible<Dynamic> {
        to_rhai(self.stage, self.reader().forces(seated(self.journal, faction)?, location(place)?))
    }

    fn seat(&self, faction: &str) -> Fallible<Dynamic> {
        to_rhai(self.stage, self.reader().seat(seated(self.journal, faction)?))
    }

    /// The game knows only the live claims; the journal has the expired ones too.
    fn world(&self, world: World) -> Fallible<Json> {
        let mut facts = self.reader().world(world).ok_or_else(|| format!("{world} is not in this game"))?;
        facts["claims"] = json!(self.journal.claims(world));
        Ok(facts)
    }

    fn everything(&self) -> String {
        let mut all = self.reader().to_json();
        all["seat"] = json!(self.seat);
        all["worlds"] = json!(self.get("worlds"));
        all["log"] = self.log().map(|event| json!({ "rule": event.rule, "text": event.to_string() })).collect();
        all.to_string()
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&summary(self.journal().game(), None))
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "As {} sees it: {}", self.seat, summary(self.journal.game(), Some(self.seat)))
    }
}
