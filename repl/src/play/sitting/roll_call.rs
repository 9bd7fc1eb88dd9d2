//! Windows at a shared keyboard. To hand it to just the seat that could answer would give that seat's hand away, so
//! everyone is asked aloud, and whether they are depends on public facts only.

use std::ops::ControlFlow::{Break, Continue};

use sandtable_core::{Prompt, Rule, Verb, View};
use sandtable_scripting::sentence;

use super::{Flow, Sitting};
use crate::output::{BOLD, show};
use crate::play::attention::Attention;
use crate::play::dialogue::scene::occasion;
use crate::play::menu::Menu;
use crate::play::style;

const ADVICE: &str = "`skip` passes the like for the rest of this turn, and `never` for the rest of the game.";

/// Whether all have agreed to let a seat's present prompt go by.
pub(super) fn goes_by(view: View, agreed: &Attention, turn: u8) -> bool {
    view.prompt().is_some_and(|prompt| prompt.is_veiled() && agreed.ignores(&subjects(&prompt), turn))
}

fn subjects(prompt: &Prompt) -> Vec<Rule> {
    if prompt.advantages.is_empty() { vec![prompt.rule] } else { prompt.advantages.clone() }
}

impl Sitting {
    /// `prompts` are those of this terminal's seats, and are all the same question.
    pub(super) fn roll_call(&mut self, prompts: &[Prompt]) -> Flow {
        self.screen.put_away(&self.table);
        let (phase, turn) = (self.table.game().phase(), self.table.game().turn());
        let mut menu = Menu::default();
        let asked = || self.seats.keys().copied().filter(|seat| prompts.iter().any(|prompt| prompt.seat == *seat));
        asked().for_each(|seat| menu.add(seat.to_string(), "", Some(seat)));
        menu.add_zero("Nobody", None);
        let title = sentence(occasion(&prompts[0], phase));
        show(format_args!("\n{BOLD}{title}. Who wants the keyboard?{BOLD:#}\n{menu}\n{}", style::aside(ADVICE)));
        loop {
            let Some(line) = self.console.read("[Enter: nobody] > ")? else { return Ok(Break(())) };
            match line.to_lowercase().as_str() {
                "quit" => return Ok(Break(())),
                "skip" => self.shared.mute(&subjects(&prompts[0]), Some(turn)),
                "never" => self.shared.mute(&subjects(&prompts[0]), None),
                "" => {}
                name => match menu.pick(name) {
                    Ok(Some(seat)) => return self.ask(*seat),
                    Ok(None) => {}
                    Err(advice) => {
                        show(style::advice(&advice));
                        continue;
                    }
                },
            }
            for prompt in prompts {
                if !self.submit(prompt.seat, Verb::Pass.into())? {
                    break;
                }
            }
            return Ok(Continue(()));
        }
    }
}
