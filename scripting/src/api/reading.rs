//! The readers of a game, and of one seat's view of it.

use std::fmt;
use std::rc::Rc;

use rhai::{Dynamic, INT};
use sandtable_core::{Event, Faction, Journal, Location, Named, Reader, World};
use serde_json::{Value as Json, json};

use super::Registry;
use super::convert::{array, named, rule, seated, thrown, to_rhai};
use super::properties::{self, Property};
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

    let mut entry = registry.entry(
        "g.forces(faction, place)",
        "The faction's counters there: `.normal`, `.elite`, `.advisors` and `.total`. A territory adds up its \
         sectors, and `\"reserves\"` the faction's own worlds.",
    );
    reader!(entry, stage, call, |sight, faction: &str, place: &str| sight.forces(faction, place));

    let mut entry = registry.entry(
        "g.seat(faction)",
        "One `.faction`. What it has: `.spice`, `.held_spice`, `.promised` (by its ally), `.hand`, `.hand_size`, \
         `.hand_limit`, `.traitors`, `.leaders`, `.dead_leaders`, `.leaders_missing` (how many were taken \
         unseen), `.ally`, `.free_revival`, `.tech_tokens` and `.terror_supply`. What it knows: \
         `.returned_traitors`, the cards `.shown` to it to choose among, and its sealed `.storm_dial`. What it \
         has done: `.special_karama_used` and, this turn, `.shipped`, `.moved`, `.revived` and `.collected` \
         (from `.desert`, `.strongholds` and `.worlds`).",
    );
    reader!(entry, stage, call, |sight, faction: &str| sight.seat(faction));

    let mut entry = registry.entry(
        "g.world(id)",
        "One Homeworld as it stands: `.id`, `.native`, `.side` (`\"high\"` or `\"low\"`), `.population`, \
         `.high_from`, `.battle_number`, `.occupied_spice`, `.occupier`, the `.faces` in force, and `.claims`. A \
         claim has `.faction`, `.turn`, `.live` and `.cause`: `\"sole\"`, `\"turn_end\"`, `\"turn_start\"` or \
         `\"stated\"`.",
    );
    reader!(entry, stage, call, |sight, id: &str| to_rhai(sight.stage, sight.world(named(id)?)?));

    let mut entry = registry.entry("g.spice_at(place)", "The spice in a sector, or in a whole territory.");
    reader!(entry, stage, call, |sight, place: &str| {
        location(place).map(|place| INT::from(sight.reader().spice_at(place)))
    });

    let mut entry = registry.entry("g.log", "Every `event` so far.");
    reader!(entry, stage, get, |sight| Ok(array(sight.log().cloned())));

    let mut entry = registry.entry("g.events(rule)", "Those events of `g.log` that cite one rule.");
    reader!(entry, stage, call, |sight, id: &str| {
        rule(sight.stage, id).map(|rule| array(sight.log().filter(|event| event.rule == rule).cloned()))
    });

    let mut entry = registry.entry("g.last_battle", "How the latest `battle` came out, or `()`. It prints itemised.");
    reader!(entry, stage, get, |sight| Ok(sight.journal.last_battle().cloned().map_or(Dynamic::UNIT, Dynamic::from)));

    let mut entry = registry.entry(
        "g.why(rule)",
        "A `why`: the reason that a rule did or did not apply just now, with the numbers. It prints in full.",
    );
    reader!(entry, stage, call, |sight, id: &str| rule(sight.stage, id)
        .map(|rule| sight.journal.why(rule, sight.seat)));

    let mut entry = registry.entry(
        "g.version",
        "How many answers the game has accepted, passes included. `g.undo` takes it back too, so forget one that was \
         read before an undo.",
    );
    reader!(entry, stage, get, |sight| to_rhai(sight.stage, sight.journal.game().version()));

    let mut entry = registry.entry("g.has_history", "Whether the record goes back to setup. A position has no past.");
    reader!(entry, stage, get, |sight| Ok(sight.journal.has_history()));

    registry
        .entry(
            "g.options(seat)",
            "An `option` for each thing that the seat can do right now. On a view it takes no seat.",
        )
        .call(|table: Table, seat: &str| {
            let journal = table.journal();
            seated(journal.game(), seat).map(|seat| array(journal.game().view(seat).options()))
        })
        .call(|view: View| array(view.journal.game().view(view.seat).options()));
    registry
        .entry(
            "g.view(faction)",
            "A `view`: the game as that seat knows it at this moment. It has the same readers as a game, and a \
             secret reads as `()`.",
        )
        .call(with!(stage, |table: Table, seat: &str| View::of(&stage, &table.journal(), seat)));
    registry.entry("view.to_json()", "All that the view holds, as JSON text.").call(with!(stage, |view: View| {
        Sight { stage: &stage, journal: &view.journal, seat: Some(view.seat) }.everything()
    }));
    register_properties(registry, stage, properties::OTHERS);
}

/// The readers that take no argument, and that [`Sight::get`] knows by name.
pub(super) fn register_properties(registry: &mut Registry, stage: &Rc<Stage>, properties: &[Property]) {
    for &(name, summary) in properties {
        let mut entry = registry.entry(format!("g.{name}"), summary);
        reader!(entry, stage, get, |sight| to_rhai(sight.stage, sight.get(name)));
        entry.set(with!(stage, |table: &mut Table, value: Dynamic| refuse_change(&stage, table, name, &value)));
    }
}

/// Rhai writes a copy back, changed or not, if there is a setter. With none it would drop a change without a word.
fn refuse_change(stage: &Stage, table: &Table, name: &str, value: &Dynamic) -> Fallible<()> {
    let now = to_rhai(stage, Sight { stage, journal: &table.journal(), seat: None }.get(name))?;
    match format!("{now:?}") == format!("{value:?}") {
        true => Ok(()),
        false => Err(format!("`g.{name}` can only be read: actions change a game, and `position` lays one out").into()),
    }
}

fn location(name: &str) -> Fallible<Location> {
    thrown(Location::parse(name))
}

impl View {
    fn of(stage: &Stage, journal: &Journal, seat: &str) -> Fallible<View> {
        let seat = seated(journal.game(), seat)?;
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
            "seed" => self.seat.is_none().then(|| {
                let seed = self.journal.seed();
                INT::try_from(seed.0).map_or_else(|_| seed.into(), Json::from)
            }),
            "variant" => self.journal.setup().get(name).cloned(),
            _ => self.reader().get(name),
        }
    }

    fn forces(&self, faction: &str, place: &str) -> Fallible<Dynamic> {
        to_rhai(self.stage, self.reader().forces(seated(self.journal.game(), faction)?, location(place)?))
    }

    fn seat(&self, faction: &str) -> Fallible<Dynamic> {
        to_rhai(self.stage, self.reader().seat(seated(self.journal.game(), faction)?))
    }

    /// The game knows only the live claims; the journal has the expired ones too.
    fn world(&self, world: World) -> Fallible<Json> {
        let mut facts = self.reader().world_in_play(world)?;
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
