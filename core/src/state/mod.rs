//! What a game is: enums and fixed arrays, in a public part, each seat's secrets, and what nobody knows.

mod action;
mod agenda;
mod auction;
mod battle;
mod claims;
mod count;
mod dice;
mod event;
mod forces;
pub(crate) mod input;
mod kept;
mod late_action;
mod marks;
mod memory;
mod modules;
pub(crate) mod moment;
mod plan;
mod presence;
mod public;
mod rhai;
mod seats;
mod secrets;
mod seed;
mod shown;
mod spice;
mod strength;
mod tokens;
mod typed_action;
mod value;
mod value_input;
mod work;
mod worlds;

use serde::{Deserialize, Serialize};

pub(crate) use action::ArgumentRoom;
pub use action::{Action, BadAction};
pub(crate) use agenda::{About, Advantages, Deed, Pile, PowerStep, Question, Stage, Step, Task};
pub use auction::Bidding;
pub(crate) use auction::{Auction, Row};
pub(crate) use battle::{Battle, BattleStage, Clause, Combatant, Commitment};
pub use battle::{BattleReport, SideReport};
pub use claims::{Cause, Claim};
pub use count::Count;
pub(crate) use dice::Chance;
pub use dice::{Dice, scramble};
pub(crate) use event::is_veiled;
pub use event::{Bearing, CardPlace, Event, LeaderPlace, TermRole, What};
pub(crate) use forces::Groups;
pub use forces::{Forces, Transfer};
pub(crate) use kept::{Kept, KeptSecrets, MOST_KEPT_SECRETS};
pub(crate) use marks::MarkBit;
pub(crate) use marks::{Mark, Memo, Span, Stop};
pub use memory::SpiceRange;
pub(crate) use memory::{CommonMemory, PrivateMemory, Whereabouts};
pub(crate) use modules::{ModuleDecks, ModuleSecrets};
pub use plan::Plan;
pub use presence::Presence;
pub use public::Victory;
pub(crate) use public::{Activity, Public, Seat};
pub use rhai::Rhai;
pub(crate) use seats::{BySeat, CIRCLES, Order, each_going_round, going_round};
pub(crate) use secrets::{Hidden, Prediction, Secrets, Stack};
pub use seed::Seed;
pub(crate) use shown::Shown;
pub(crate) use spice::Price;
pub use spice::{MOST_SPICE, Payment, Purse, Spice};
pub use strength::Strength;
pub(crate) use strength::{Worth, Worths};
pub(crate) use tokens::AmbassadorPlace;
pub(crate) use value::{Cards, Pick};
pub use value::{Listing, Value};
pub use value_input::LONGEST_TEXT;
pub(crate) use work::{Alteration, ForceTransfer, Glimpse, Travel, Work};
pub(crate) use worlds::FaceSet;

#[derive(Debug, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct State {
    pub(crate) public: Public,
    pub(crate) secrets: BySeat<Secrets>,
    pub(crate) hidden: Hidden,
    /// The declared actions whose windows are still open, the latest last. They may name secrets, so no view has them.
    pub(crate) declared: Vec<Declaration>,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Declaration {
    pub(crate) seat: crate::catalog::Faction,
    pub(crate) action: Action,
    /// What it was quoted.
    pub(crate) cost: Spice,
}

impl State {
    /// Leaves every seat knowing only what it sees now.
    pub(crate) fn clear_memories(&mut self) {
        self.public.memory = CommonMemory::default();
        for secrets in self.secrets.values_mut() {
            secrets.memory = PrivateMemory::default();
        }
    }
}

/// The lists are cloned first, so that the rest is copied once and not through temporaries. Forks depend on that.
impl Clone for State {
    #[inline]
    fn clone(&self) -> Self {
        Self { declared: self.declared.clone(), public: self.public.clone(), ..*self }
    }
}
