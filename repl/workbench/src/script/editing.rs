//! What an editor needs: where a fault is, and how a word may end. Columns count UTF-16 units, as a browser does.

use sandtable_play::completion::RhaiWords;
use sandtable_scripting::{ScriptError, printable, sentence};
use serde::Serialize;
use ts_rs::TS;

use crate::study::StudyVariant;

#[derive(Serialize, TS)]
pub(crate) struct ScriptFault {
    message: String,
    remarks: Vec<String>,
    place: Option<FaultPlace>,
}

#[derive(Serialize, TS)]
struct FaultPlace {
    path: String,
    /// From 1.
    line: usize,
    /// From 0.
    column: usize,
    length: usize,
}

fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

impl ScriptFault {
    pub(crate) fn of(error: &ScriptError) -> ScriptFault {
        let place = |((path, before, word), line): ((&str, &str, &str), usize)| FaultPlace {
            path: path.into(),
            line,
            column: units(before),
            length: units(word),
        };
        ScriptFault {
            message: sentence(printable(error.message())),
            remarks: error.remarks().map(printable).collect(),
            place: error.place().zip(error.line()).map(place),
        }
    }

    /// Each of the mistakes that keep a variant from being used. Most begin with a file and a line.
    pub(crate) fn of_a_variant(mistakes: &str, variants: &[StudyVariant]) -> Vec<ScriptFault> {
        let place = |mistake: &str| {
            let (file, line) = mistake.split_once(": ")?.0.rsplit_once(':')?;
            let path = variants.iter().find_map(|variant| variant.path_of(file))?;
            Some(FaultPlace { path, line: line.parse().ok()?, column: 0, length: 0 })
        };
        let fault = |mistake: &str| {
            let place = place(mistake);
            let words = mistake.split_once(": ").filter(|_| place.is_some()).map_or(mistake, |(_, words)| words);
            ScriptFault { message: sentence(printable(words)), remarks: Vec::new(), place }
        };
        // Several are a list under a line that counts them.
        let list = mistakes.split_once(" mistakes:\n- ").filter(|(count, _)| count.parse::<usize>().is_ok());
        list.map_or(mistakes, |(_, list)| list).split("\n- ").map(fault).collect()
    }
}

#[derive(Serialize, TS)]
pub(crate) struct Completions {
    /// The column at which the word begins.
    from: usize,
    endings: Vec<WordEnding>,
}

#[derive(Serialize, TS)]
struct WordEnding {
    word: String,
    usage: String,
    summary: &'static str,
}

impl Completions {
    /// `typed` is the line up to the cursor, and `earlier` the lines above it.
    pub(crate) fn of(words: &RhaiWords, earlier: &str, typed: &str) -> Completions {
        let (start, endings) = words.endings(earlier, typed);
        let before = &typed[..start];
        let ending = |word: String| {
            let fits = |entry: &&sandtable_scripting::HelpEntry| {
                entry.name() == word.trim_end_matches(['(', ')']) && entry.is_member() == before.ends_with('.')
            };
            let entry = words.reference.iter().find(fits).filter(|_| !before.ends_with('"'));
            let (usage, summary) = entry.map(|entry| (entry.usage.clone(), entry.summary)).unwrap_or_default();
            WordEnding { word, usage, summary }
        };
        Completions { from: units(before), endings: endings.into_iter().map(ending).collect() }
    }
}
