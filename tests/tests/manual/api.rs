//! docs/api.md, from the table behind `:help`.

use sandtable_scripting::{HelpEntry, HelpTopic, Session, Settings};

use crate::markdown::{anchored, table, to_heading};

const INTRODUCTION: &str = "\
# Script API

Every function and property of a script, as `:help NAME` gives it in the REPL. [Scripting](scripting.md) explains how
they fit together. `g` is a game, and `quote`, `event` and the like each stand for a value of that kind. An argument in
square brackets may be left out. A variant's own functions have [other readers, and effects](homebrew.md#functions).
";

fn preface(topic: HelpTopic) -> &'static str {
    match topic {
        HelpTopic::Keys => {
            "[`position`](#position) takes each of these, and [`new_game`](#new_game) those down to `variant`. A game \
             gives each back as it now stands, in the same shape, and only to read. A key with no default here is \
             empty or `false` if it is left out.\n\n"
        }
        HelpTopic::Actions => {
            "A key that has only one legal value may be left out. [Cards and powers](powers.md) gives the keys of each \
             `play` and `power`.\n\n"
        }
        HelpTopic::Reading => "Each of [the keys of a game](#the-keys-of-a-game) is a reader too.\n\n",
        HelpTopic::Odds => "[The battle calculator](odds.md) explains the keys and the figures.\n\n",
        HelpTopic::Lab => "[The lab](lab.md) explains these tools.\n\n",
        HelpTopic::Simulation => "[Simulation](simulation.md) explains the keys and the figures.\n\n",
        HelpTopic::Lessons => "[Teaching](teaching.md#writing-lessons) explains the keys.\n\n",
        _ => "",
    }
}

pub(crate) fn page() -> String {
    let entries = Session::new(Settings::default(), drop).reference();
    let topics = || entries.chunk_by(|a, b| a.topic == b.topic).map(|entries| (entries[0].topic, entries));
    let row = |entry: &HelpEntry| [anchored(entry.head(), &entry.usage), entry.summary.to_owned()];
    let section = |(topic, entries): (HelpTopic, &[HelpEntry])| {
        format!("## {}\n\n{}{}", topic.title(), preface(topic), table(["Name", "Meaning"], entries.iter().map(row)))
    };
    let contents: String = topics().map(|(topic, _)| format!("- {}\n", to_heading(topic.title()))).collect();
    format!("{INTRODUCTION}\n{contents}\n{}", topics().map(section).collect::<String>())
}
