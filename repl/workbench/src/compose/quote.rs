//! What an action would cost and do, before it is done.

use sandtable_core::{Quote, Spice, View};
use sandtable_play::wording::warnings::warnings;
use serde::Serialize;
use serde_json::{Value as Json, json};
use ts_rs::TS;

use crate::story::{Journey, StoryLine, Tone};

#[derive(Serialize, TS)]
pub(crate) struct QuoteCard {
    /// To be sent back if the seat commits to it.
    action: Json,
    summary: StoryLine,
    cost: Spice,
    pub(crate) lines: Vec<StoryLine>,
    journeys: Vec<Journey>,
}

impl QuoteCard {
    pub(crate) fn of(view: View, quote: &Quote) -> QuoteCard {
        let mut lines: Vec<_> =
            quote.items().iter().map(|it| StoryLine::new(Tone::Event, &it.text, it.rules.clone())).collect();
        for (words, rule) in quote.stakes.iter().flat_map(|stakes| &stakes.sentences) {
            lines.push(StoryLine::new(Tone::Warning, words, [*rule]));
        }
        lines
            .extend(warnings(view, quote).into_iter().map(|(words, rule)| StoryLine::new(Tone::Warning, &words, rule)));
        QuoteCard {
            action: json!(quote.action),
            summary: StoryLine::new(Tone::Action, &format!("{} {}", quote.seat, quote.summary), [quote.rule]),
            cost: quote.cost,
            lines,
            journeys: quote.transfers.iter().filter_map(Journey::of).collect(),
        }
    }

    pub(crate) fn into_lines(self) -> Vec<StoryLine> {
        [vec![self.summary], self.lines].concat()
    }
}
