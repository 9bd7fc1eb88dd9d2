//! What a seat is being asked, and what it needs to know to answer.

use sandtable_core::{PromptKind, View};
use sandtable_play::wording::situation::{
    auction_line, battle_holdings, battle_line, means, occasion, rules_in_question,
};
use sandtable_scripting::sentence;
use serde::Serialize;
use ts_rs::TS;

use crate::id::Id;
use crate::story::{StoryLine, Tone};

#[derive(Serialize, TS)]
pub(super) struct Heading {
    /// The kind of prompt, if the seat has one.
    prompt: Option<Id<PromptKind>>,
    occasion: StoryLine,
    lines: Vec<StoryLine>,
}

impl Heading {
    pub(super) fn of(view: View) -> Heading {
        let reader = view.read();
        let Some(prompt) = view.prompt() else {
            let occasion = StoryLine::new(Tone::Event, "Nothing is asked of this seat now", []);
            return Heading { prompt: None, occasion, lines: Vec::new() };
        };
        let plain = |text: String| StoryLine::new(Tone::Event, &text, []);
        let mut lines = Vec::new();
        lines.extend(reader.auction().map(|auction| plain(format!("On auction: {}", auction_line(auction)))));
        lines.extend(reader.battle().map(|battle| plain(battle_line(view, battle))));
        let held = reader.battle().into_iter().flat_map(|battle| battle_holdings(view, battle));
        lines.extend(held.map(|(words, rules)| StoryLine::new(Tone::Event, &words, rules)));
        lines.extend(reader.commitments().iter().map(|it| StoryLine::new(Tone::Warning, &it.text, [it.rule])));
        lines.extend(reader.offers_to(view.seat()).iter().map(|by| plain(format!("{by} offers you an alliance."))));
        if matches!(prompt.kind, PromptKind::Bid | PromptKind::Revive | PromptKind::Ship | PromptKind::Plan) {
            lines.extend(reader.seat(view.seat()).map(|facts| plain(means(view, &facts))));
        }
        let book = view.rulebook();
        lines
            .extend(rules_in_question(&prompt).into_iter().map(|it| StoryLine::new(Tone::Event, &book.text(it), [it])));
        let words = sentence(occasion(&prompt, reader.phase(), book));
        Heading { prompt: Some(Id(prompt.kind)), occasion: StoryLine::new(Tone::Event, &words, [prompt.rule]), lines }
    }
}
