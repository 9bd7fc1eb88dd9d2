//! What the browser pages of sandtable ask and are told, apart from any server.
//!
//! A [`Workbench`] takes one request as JSON and gives one reply as JSON. It decides everything that needs a rule of
//! the game: what is on the board, which controls an action has, what is legal, and what a seat may see. The page only
//! draws the replies, so a new power or a homebrew choice needs no new code there.
//!
//! Nothing here reads a file, a clock or a socket. `sandtable web` and the static site each supply a [`Shelf`].
//! Each request begins with the printed catalog in force, and whatever opens a game leaves that game's in force until
//! the reply has been written.
//!
//! The protocol serves the page of the same release, and may change in any other.

mod board;
mod compose;
mod engine;
mod id;
mod layout;
mod learn;
mod odds;
mod protocol;
mod replay;
mod rules;
mod scene;
mod script;
mod sheets;
mod shelf;
mod story;
mod study;
mod table;
mod typescript;
mod vantage;
mod welcome;

pub use engine::{SeatPass, Workbench};
pub use learn::PackFiles;
pub use protocol::{Opening, SeatLink, TextFile};
pub use replay::{Replay, game_title};
pub use shelf::{MemoryShelf, Shelf, ShelvedTable};
pub use table::TableId;
pub use typescript::typescript;

/// A reply, or why there is none, in a sentence for the user.
type Answer<T> = Result<T, String>;
