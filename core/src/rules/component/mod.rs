//! A component is a piece of the game that belongs to one faction, card or module. Its owner's file says how it is
//! laid out in a position, read, shown, checked and sampled, so that no other part of the program has to know it.

pub(super) mod bystanders;
pub(super) mod fact;
pub(super) mod key_shape;
pub(super) mod layout;
pub(super) mod setup_keys;
pub(super) mod shown;
pub(super) mod sight;
pub(super) mod stand_in;

use serde_json::Value as Json;

use super::engine::Engine;
use super::table::Table;
use crate::catalog::{Faction, Factions, Key, Module, Rule, Verb};
use crate::rules::Ruleset;
use crate::rules::table::seat_view::SeatView;
use crate::state::Hidden;
use crate::state::{Dice, Event, Secrets, State};
use fact::Fact;
use key_shape::KeyShape;
use setup_keys::SetupKeys;
use shown::{KeyWording, SeatNote, ShownPiece};
use sight::Sight;

/// Nothing, or the first fault that was found.
pub(crate) type Checked = Result<(), String>;

pub(crate) use crate::catalog::ensure;

/// One component. Each method is called in every game, whether or not the owner is playing, and does nothing unless
/// the component says otherwise.
pub(crate) trait Component: Sync {
    /// Its keys of a position, which are its readers too.
    fn keys(&self) -> &'static [ComponentKey] {
        &[]
    }

    /// Those of its keys that mean something else when they are left out than when they are empty.
    fn keys_with_a_default(&self) -> &'static [&'static str] {
        &[]
    }

    /// Its piles, which a position stacks under `decks`.
    fn decks(&self) -> &'static [ComponentDeck] {
        &[]
    }

    /// Puts it where it is before anything has happened, in a new game and in a position alike.
    fn open_box(&self, _e: &mut Engine) {}

    /// Reads its keys of a position. It is called once at each stage.
    fn lay_out(&self, _stage: LayoutStage, _e: &mut Engine, _keys: &mut SetupKeys) {}

    /// Adds what it gives each seat's reader, by name.
    fn read_seat(&self, _sight: &Sight, _faction: Faction, _fields: &mut serde_json::Map<String, Json>) {}

    /// Adds what it gives the reader of a battle, by name.
    fn read_battle(&self, _sight: &Sight, _fields: &mut serde_json::Map<String, Json>) {}

    /// Adds the facts by which the journal remembers where it was.
    fn facts(&self, _sight: &Sight, _facts: &mut Vec<Fact>) {}

    /// Adds each of its pieces that some facts put on the board.
    fn show(&self, _facts: &[Fact], _pieces: &mut Vec<ShownPiece>) {}

    /// Adds what a person should be told of it among their own secrets.
    fn notes(&self, _sight: &Sight, _secrets: &Secrets, _notes: &mut Vec<SeatNote>) {}

    /// How a person is asked for a key that it adds to an ordinary action.
    fn wording(&self, _verb: Verb, _key: Key) -> Option<KeyWording> {
        None
    }

    /// The rule by which it keeps a secret in this game, if it does.
    fn secrecy_rule(&self, _t: &Table) -> Option<Rule> {
        None
    }

    /// Checks what is true of it in every game at rest.
    fn check(&self, _t: &Table, _state: &State) -> Checked {
        Ok(())
    }

    /// Checks its pending steps in a loaded game against the events of the phase, the latest first.
    fn check_record(&self, _t: &Table, _state: &State, _this_phase: &[&Event]) -> Checked {
        Ok(())
    }

    /// Makes up what `faction` keeps secret of it, in a game that is imagined from another seat's view.
    fn sample(&self, _v: &SeatView, _faction: Faction, _secrets: &mut Secrets, _dice: &mut Dice) {}

    /// Draws afresh what a faction keeps secret of it, as far as nothing that is under way rests on that.
    fn reshuffle(&self, _t: &Table, _holder: SecretHolder, _dice: &mut Dice) {}

    /// Deals afresh its own decks and all that was drawn from them, except what the `keepers` hold or know. It reads
    /// nothing else that is secret, so it serves a game that is being imagined too.
    fn redeal(&self, _rules: &Ruleset, _state: &mut State, _keepers: Factions, _dice: &mut Dice) {}
}

/// A face-down pile that belongs to a module.
pub(crate) struct ComponentDeck {
    pub(crate) name: &'static str,
    pub(crate) module: Module,
    /// Its cards, the top one first.
    pub(crate) read: fn(&Hidden) -> Json,
    /// Puts the cards that a position names on its top.
    pub(crate) stack: fn(&mut Hidden, &[Json]) -> Checked,
}

/// A faction whose secrets are being drawn afresh.
pub(crate) struct SecretHolder<'a> {
    pub(crate) faction: Faction,
    pub(crate) secrets: &'a mut Secrets,
    /// Whether it has declared an action, which may name a secret.
    pub(crate) has_declared: bool,
}

/// A key of a position that belongs to one faction, card or module. A game gives it back under the same name.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct ComponentKey {
    /// Its name.
    pub name: &'static str,
    /// What it is called in an editor.
    pub title: &'static str,
    /// The rule that brings its component into a game.
    pub rule: Rule,
    /// What it takes.
    pub shape: KeyShape,
    /// What it means, for a person who writes a position.
    pub help: &'static str,
    pub(crate) read: fn(&Sight) -> Json,
    pub(crate) summary: SummaryPart,
}

/// Where a key is told when a game is summed up in a few lines.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SummaryPart {
    Nowhere,
    WithLeaders,
    WithBoard,
}

/// The stages at which components lay out their part of a position, in order.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LayoutStage {
    /// Before any forces are placed.
    Map,
    /// After the Traitor cards are dealt, and before any leader is dead.
    LivingLeaders,
    /// After the dead are in the Tanks.
    RevivedLeaders,
    /// After that, since a leader may be captured from whoever revived it.
    CapturedLeaders,
    Tokens,
    /// After the marks. Each faction gets what setup would have given it, where the position does not say.
    Supplies,
    /// What is left over is dealt out.
    Deals,
    /// After the phase has started, which clears whatever lasts for only one.
    PhaseBegun,
}
