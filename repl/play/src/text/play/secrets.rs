//! What lies behind one seat's shield, and what it remembers of the others'.

use sandtable_core::{Leader, Set, View};
use sandtable_scripting::listed;

use crate::text::style::{BOLD, paragraph};
use crate::wording::holdings::{Holding, known_discoveries, nexus_discards};
use crate::wording::memory::{remembered_of, traitors_title};

pub(super) fn page(view: View) -> String {
    let reader = view.read();
    let memory = view.memory();
    let Some(facts) = reader.seat(view.seat()) else { return String::new() };

    let mut spice = facts.spice.unwrap_or_default().to_string();
    if facts.held_spice > 0 {
        spice += &format!(", and {} in front of your shield", facts.held_spice);
    }
    let hand = facts.hand.unwrap_or_default();
    let mut cards = format!("{} of at most {}", hand.len(), facts.hand_limit);
    for card in hand {
        cards += &format!("\n- {}", view.rulebook().text(card.rule()));
    }
    let leaders =
        |leaders: Set<Leader>| listed(leaders.iter().map(|it| format!("{it} ({})", view.rulebook().strength(it))));
    let mut sections = vec![
        ("Spice", spice),
        ("Cards", cards),
        ("Leaders", leaders(facts.leaders)),
        ("Dead leaders", leaders(facts.dead_leaders)),
        (traitors_title(view.seat()), leaders(facts.traitors.unwrap_or_default())),
        ("Traitor cards that you gave back", leaders(facts.returned_traitors.unwrap_or_default())),
    ];
    sections.extend(holdings(view));
    sections.extend(reader.notes(view.seat()).into_iter().map(|note| (note.title, note.text)));

    let others = reader.seats().into_iter().filter(|faction| *faction != view.seat());
    let remembered: Vec<_> = others.map(|faction| format!("- {faction}: {}", remembered_of(memory, faction))).collect();
    sections.extend([
        ("Cards shown to you", listed(facts.shown.unwrap_or_default())),
        ("What you know of the others", remembered.join("\n")),
        ("Cards that you know to be discarded", listed(memory.discards())),
        ("Cards that you know to be out of the game", listed(memory.removed_cards())),
        ("Nexus discards", nexus_discards(&reader)),
        ("Discovery tokens that you have seen", discoveries(view)),
        ("Next Spice card", listed(reader.next_spice_card())),
        ("Next storm", listed(reader.next_storm().map(|sectors| format!("{sectors} sectors")))),
        ("Storm order", listed(reader.storm_order())),
    ]);

    sections.retain(|(_, text)| !text.is_empty());
    let sections: Vec<_> =
        sections.iter().map(|(title, text)| format!("{BOLD}{title}{BOLD:#}\n{}", paragraph(text))).collect();
    sections.join("\n")
}

/// The seat's cards and tokens of the optional modules, each with its text.
fn holdings(view: View) -> Vec<(&'static str, String)> {
    let mut own = Holding::all(&view.read());
    own.retain(|holding| holding.faction == view.seat());
    let with_text = |holding: &Holding| {
        let texts = holding.rules.iter().map(|rule| format!("\n- {}", view.rulebook().text(*rule)));
        format!("{}{}", holding.words, texts.collect::<String>())
    };
    let section = |alike: &[Holding]| (alike[0].title, alike.iter().map(with_text).collect::<Vec<_>>().join("\n"));
    own.chunk_by(|one, other| one.title == other.title).map(section).collect()
}

fn discoveries(view: View) -> String {
    let known = known_discoveries(&view.read()).into_iter();
    let lines = known.map(|(site, token)| format!("- {token}, in {site}. {}", view.rulebook().text(token.rule())));
    lines.collect::<Vec<_>>().join("\n")
}
