//! docs/rules.md, from the catalog of rules.

use sandtable_core::{Chapter, Face, Named, Rule, RuleSection, World};

use crate::markdown::{anchored, listed, table, to_heading};

const INTRODUCTION: &str = "\
# Rules

These are all the rules that the program plays by, in this project's own words. Each has the id that transcripts,
refusals and `g.why` cite. To search them, ask in your own words: `sandtable rules how do I win`.

A *starred* force is a Sardaukar, a Fedaykin or a Cyborg. Transcripts and scripts call it an *elite*, and any other a
*normal*. Where groups play a point differently, the text gives the default, and links to the [ruling](rulings.md)
that switches it. Each rule says what it rests on. \"Our own reading\" means that the print is silent. The rulebooks and
cards were mostly read through transcriptions and digests, so few pages are given.
";

fn section(section: &RuleSection) -> String {
    format!("### {}\n\n{}", section.title, section.rules().map(entry).collect::<String>())
}

fn entry(rule: Rule) -> String {
    let entry = rule.entry().expect("a printed rule has an entry");
    let mut page = World::ALL.iter().find(|world| world.face(Face::High) == rule).map(numbers).unwrap_or_default();
    page += &format!("**{}** {}\n\n{}", entry.title, anchored(entry.id, entry.id), entry.text);
    page += &entry.example.map(|example| format!(" *Example:* {example}")).unwrap_or_default();
    page += "\n\n";
    for detail in entry.details {
        page += &format!("- {detail}\n");
    }
    page += if entry.details.is_empty() { "" } else { "\n" };
    page += &entry.basis();
    if !entry.rulings.is_empty() {
        page += &format!(" Rulings: {}.", listed(entry.rulings.iter().map(|id| format!("[`{id}`](rulings.md#{id})"))));
    }
    if !entry.see.is_empty() {
        let links: Vec<_> = entry.see.iter().map(|other| format!("[{}](#{other})", other.title())).collect();
        page += &format!(" See also: {}.", links.join("; "));
    }
    page + "\n\n"
}

fn numbers(world: &World) -> String {
    let card = world.card();
    let counted = if card.elites_only { "Sardaukar" } else { "forces" };
    format!(
        "#### The world {world}\n\nIt belongs to the {} faction, and is high from {} {counted}. Its battle number is {} \
         when high and {} when low, and its occupier collects {} spice.\n\n",
        card.native, card.high_from, card.high_battle, card.low_battle, card.occupied_spice
    )
}

pub(crate) fn page() -> String {
    let chapters = || Chapter::ALL.iter().filter(|chapter| !chapter.sections().is_empty());
    let contents = |chapter: &Chapter| {
        [to_heading(chapter.name()), listed(chapter.sections().iter().map(|section| to_heading(section.title)))]
    };
    let text =
        |chapter: &Chapter| format!("## {chapter}\n\n{}", chapter.sections().iter().map(section).collect::<String>());
    let contents = table(["Chapter", "Sections"], chapters().map(contents));
    format!("{INTRODUCTION}\n{contents}{}", chapters().map(text).collect::<String>())
}
