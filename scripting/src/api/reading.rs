//! The readers of a game, and of one seat's view of it.

use std::fmt;
use std::rc::Rc;

use rhai::{Dynamic, INT};
use sandtable_core::{Event, Faction, Journal, Location, Named, Reader, World, WorldFacts};
use serde_json::{Value as Json, json};

use super::convert::{named, rule, seated, thrown, to_rhai};
use super::help::{self, PropertyHelp};
use super::of_game::array;
use super::{OfGame, Registry};
use crate::game::{GameHandle, summary};
use crate::host::{Fallible, ScriptContext};

/// A game as one seat knew it when the view was taken.
#[derive(Clone)]
struct ViewHandle {
    journal: Rc<Journal>,
    seat: Faction,
}

/// A journal as one seat may read it or, with none, in full.
struct JournalReader<'a> {
    context: &'a ScriptContext,
    journal: &'a Journal,
    seat: Option<Faction>,
}

/// Registers one reader, a method or a property, for both games and views.
macro_rules! reader {
    ($entry:expr, $context:ident, $how:ident, |$source:ident $(, $argument:ident: $type:ty)*| $body:expr) => {
        $entry
            .$how(with!($context, |handle: &mut GameHandle $(, $argument: $type)*| {
                let $source = JournalReader { context: &$context, journal: &handle.journal(), seat: None };
                $body
            }))
            .$how(with!($context, |view: &mut ViewHandle $(, $argument: $type)*| {
                view.journal.game().catalog().leave_in_force();
                let $source = JournalReader { context: &$context, journal: &view.journal, seat: Some(view.seat) };
                $body
            }))
    };
}

pub(super) fn register(registry: &mut Registry, context: &Rc<ScriptContext>) {
    registry.printable::<GameHandle>("game");
    registry.printable::<ViewHandle>("view");

    let mut entry = registry.entry("g.forces(faction, place)", help::FORCES);
    reader!(entry, context, call, |source, faction: &str, place: &str| source.forces(faction, place));

    let mut entry = registry.entry("g.seat(faction)", help::SEAT);
    reader!(entry, context, call, |source, faction: &str| source.seat(faction));

    let mut entry = registry.entry(
        "g.world(id)",
        "One Homeworld as it stands: `.id`, `.native`, `.side` (`\"high\"` or `\"low\"`), `.population`, \
         `.high_from`, `.battle_number`, `.occupied_spice`, `.occupier`, the `.faces` in force, and `.claims`. A \
         claim has `.faction`, `.turn`, `.live` and `.cause`: `\"sole\"`, `\"turn_end\"`, `\"turn_start\"` or \
         `\"stated\"`.",
    );
    reader!(entry, context, call, |source, id: &str| to_rhai(source.context, source.world(named(id)?)?));

    let mut entry = registry.entry("g.spice_at(place)", "The spice in a sector, or in a whole territory.");
    reader!(entry, context, call, |source, place: &str| {
        location(place).map(|place| INT::from(source.reader().spice_at(place)))
    });

    let mut entry = registry.entry("g.log", "Every `event` so far.");
    reader!(entry, context, get, |source| Ok(array(source.journal.game(), source.log().cloned())));

    let mut entry = registry.entry("g.events(rule)", "Those events of `g.log` that cite one rule.");
    reader!(entry, context, call, |source, id: &str| {
        rule(source.context, id)
            .map(|rule| array(source.journal.game(), source.log().filter(|event| event.rule == rule).cloned()))
    });

    let mut entry = registry.entry("g.last_battle", "How the latest `battle` came out, or `()`. It prints itemised.");
    reader!(entry, context, get, |source| Ok(source
        .past()
        .last_battle()
        .cloned()
        .map_or(Dynamic::UNIT, |battle| Dynamic::from(OfGame::new(source.journal.game(), battle)))));

    let mut entry = registry.entry(
        "g.why(rule)",
        "A `why`: the reason that a rule did or did not apply just now, with the numbers. It prints in full.",
    );
    reader!(entry, context, call, |source, id: &str| rule(source.context, id)
        .map(|rule| OfGame::new(source.journal.game(), source.past().why(rule, source.seat))));

    let mut entry = registry.entry(
        "g.version",
        "How many answers the game has accepted, passes included. `g.undo` takes it back too, so forget one that was \
         read before an undo.",
    );
    reader!(entry, context, get, |source| to_rhai(source.context, source.past().game().version()));

    let mut entry = registry.entry("g.has_history", "Whether the record goes back to setup. A position has no past.");
    reader!(entry, context, get, |source| Ok(source.journal.has_history()));

    registry
        .entry(
            "g.options(seat)",
            "An `option` for each thing that the seat can do right now. On a view it takes no seat.",
        )
        .call(|handle: GameHandle, seat: &str| {
            let journal = handle.journal();
            seated(journal.game(), seat).map(|seat| array(journal.game(), journal.game().view(seat).options()))
        })
        .call(|view: ViewHandle| array(view.journal.game(), view.journal.game().view(view.seat).options()));
    registry
        .entry(
            "g.view(faction)",
            "A `view`: the game as that seat knows it at this moment. It has the same readers as a game, and a \
             secret reads as `()`.",
        )
        .call(with!(context, |handle: GameHandle, seat: &str| ViewHandle::of(&context, &handle.journal(), seat)));
    registry.entry("view.to_json()", "All that the view holds, as JSON text.").call(with!(
        context,
        |view: ViewHandle| {
            JournalReader { context: &context, journal: &view.journal, seat: Some(view.seat) }.everything()
        }
    ));
    register_properties(registry, context, help::OTHERS);
}

/// The readers that take no argument, and that [`JournalReader::get`] knows by name.
pub(super) fn register_properties(registry: &mut Registry, context: &Rc<ScriptContext>, properties: &[PropertyHelp]) {
    for &(name, summary) in properties {
        let mut entry = registry.entry(format!("g.{name}"), summary);
        reader!(entry, context, get, |source| to_rhai(source.context, source.get(name)));
        entry.set(with!(context, |handle: &mut GameHandle, value: Dynamic| refuse_change(
            &context, handle, name, &value
        )));
    }
}

/// The setter of every reader. Without one, Rhai would ignore `g.spice.guild = 5` silently. With one, it also writes
/// back values that have not changed, so only a different value is refused.
fn refuse_change(context: &ScriptContext, handle: &GameHandle, name: &str, value: &Dynamic) -> Fallible<()> {
    let now = to_rhai(context, JournalReader { context, journal: &handle.journal(), seat: None }.get(name))?;
    if format!("{now:?}") == format!("{value:?}") {
        return Ok(());
    }
    Err(format!("`g.{name}` can only be read: actions change a game, and `position` lays one out").into())
}

fn location(name: &str) -> Fallible<Location> {
    thrown(Location::parse(name))
}

impl ViewHandle {
    fn of(context: &ScriptContext, journal: &Journal, seat: &str) -> Fallible<ViewHandle> {
        let seat = seated(journal.game(), seat)?;
        context.reach(journal.game().view(seat).read().secrecy_rules());
        Ok(ViewHandle { journal: Rc::new(journal.clone()), seat })
    }
}

impl JournalReader<'_> {
    fn reader(&self) -> Reader<'_> {
        let game = self.journal.game();
        self.seat.map_or_else(|| game.read(), |seat| game.view(seat).read())
    }

    /// The journal, for a reader that asks how the game came about.
    fn past(&self) -> &Journal {
        self.context.past.note_reading();
        self.journal
    }

    fn log(&self) -> impl Iterator<Item = &Event> {
        self.past().log(self.seat)
    }

    fn get(&self, name: &str) -> Option<Json> {
        match name {
            "worlds" => {
                Some(self.reader().worlds().iter().map(|it| (it.id.id(), json!(self.world(it.id).ok()))).collect())
            }
            // The seed would give away every secret.
            "seed" if self.seat.is_some() => None,
            "seed" => {
                let seed = self.journal.seed();
                Some(INT::try_from(seed.0).map_or_else(|_| seed.into(), Json::from))
            }
            "variant" => self.journal.setup().get(name).cloned(),
            _ => self.reader().get(name),
        }
    }

    fn forces(&self, faction: &str, place: &str) -> Fallible<Dynamic> {
        to_rhai(self.context, self.reader().presence(seated(self.journal.game(), faction)?, location(place)?))
    }

    fn seat(&self, faction: &str) -> Fallible<Dynamic> {
        to_rhai(self.context, self.reader().seat(seated(self.journal.game(), faction)?))
    }

    /// The game knows only the live claims; the journal has the expired ones too.
    fn world(&self, world: World) -> Fallible<WorldFacts> {
        let mut facts = self.reader().world_in_play(world)?;
        self.context.past.note_claims();
        facts.claims = self.journal.claims(world);
        Ok(facts)
    }

    fn everything(&self) -> String {
        let _catalog = self.journal.game().catalog().in_force();
        let mut all = self.reader().to_json();
        all["seat"] = json!(self.seat);
        all["worlds"] = json!(self.get("worlds"));
        all["log"] = self.log().map(|event| json!({ "rule": event.rule, "text": event.to_string() })).collect();
        all.to_string()
    }
}

impl fmt::Display for GameHandle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&summary(self.journal().game(), None))
    }
}

impl fmt::Display for ViewHandle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let _catalog = self.journal.game().catalog().in_force();
        write!(f, "As {} sees it: {}", self.seat, summary(self.journal.game(), Some(self.seat)))
    }
}
