//! Asking everyone at a shared keyboard aloud whether they want it.

use sandtable_core::{Faction, Game, Prompt};
use sandtable_scripting::sentence;

use crate::text::TextOutput;
use crate::text::menu::ChoiceMenu;
use crate::text::style::{self, BOLD};
use crate::wording::situation::occasion;
use crate::{PlayRequest, SkipSpan};

const TIP: &str = "`skip` passes the like for the rest of this turn, and `never` for the rest of the game.";

/// Shows the question, which is the same in all of `prompts`, and returns its choices.
pub(super) fn show(prompts: &[Prompt], game: &Game, output: &mut TextOutput) -> ChoiceMenu<Option<Faction>> {
    let mut seats: Vec<_> = prompts.iter().map(|prompt| prompt.seat).collect();
    seats.sort_unstable();
    let mut menu = ChoiceMenu::default();
    for seat in seats {
        menu.add(seat.to_string(), "", Some(seat));
    }
    menu.add_zero("Nobody", None);
    let title = sentence(occasion(&prompts[0], game.phase(), game.rulebook()));
    output.show(format_args!("\n{BOLD}{title}. Who wants the keyboard?{BOLD:#}\n{menu}\n{}", style::tip(TIP)));
    menu
}

/// The request that a line stands for, or none if the players are leaving. Otherwise, advice on what to type.
pub(super) fn read(menu: &ChoiceMenu<Option<Faction>>, line: &str) -> Result<Option<PlayRequest>, String> {
    Ok(Some(match line.to_lowercase().as_str() {
        "quit" => return Ok(None),
        "suggest" => return Err("A suggestion could give your cards away. Take the keyboard, and then ask.".into()),
        "skip" => PlayRequest::PassRollCall(Some(SkipSpan::Turn)),
        "never" => PlayRequest::PassRollCall(Some(SkipSpan::Game)),
        "" => PlayRequest::PassRollCall(None),
        name => match menu.pick(name)? {
            Some(seat) => PlayRequest::Interject(*seat),
            None => PlayRequest::PassRollCall(None),
        },
    }))
}
