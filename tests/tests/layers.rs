//! The layering of the core that `docs/architecture.md` describes, checked against its sources.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use sandtable_core::{Card, Faction, Leader, Named, World};

/// Each folder may import from those before it.
const LAYERS: [&str; 9] = ["catalog", "state", "rules", "phases", "powers", "game", "bots", "odds", "search"];

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn root() -> PathBuf {
    workspace().join("core/src")
}

/// Every file under a folder.
fn files(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() { found.extend(files(&path)) } else { found.push(path) }
    }
    found
}

/// Each Rust file under a folder, with its code.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let rust = files(folder).into_iter().filter(|path| path.extension().is_some_and(|extension| extension == "rs"));
    rust.map(|path| (path.clone(), code(&fs::read_to_string(path).unwrap()))).collect()
}

/// Without comments, which may link to anything.
fn code(source: &str) -> String {
    source.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// The name that comes next after each `prefix` or, if braces do, the name that starts each item in them.
fn names_after<'a>(code: &'a str, prefix: &str) -> Vec<&'a str> {
    let is_in_a_name = |letter: char| letter.is_alphanumeric() || "_*".contains(letter);
    let name = |text: &'a str| text.trim_start().split(|letter| !is_in_a_name(letter)).next().unwrap();
    let mut names = Vec::new();
    for (start, _) in code.match_indices(prefix).filter(|(start, _)| !code[..*start].ends_with(is_in_a_name)) {
        let (rest, mut depth) = (&code[start + prefix.len()..], 0);
        names.push(name(rest));
        for (index, letter) in rest.char_indices() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (depth, letter) {
                (..=0, _) => break,
                (1, '{' | ',') => names.push(name(&rest[index + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

/// What some code in a layer takes from a later one, or from the crate's root, which re-exports them all.
fn imports_against_the_order<'a>(code: &'a str, layer: &str, depth: usize) -> Vec<&'a str> {
    let (allowed, later) = LAYERS.split_at(LAYERS.iter().position(|it| *it == layer).unwrap() + 1);
    let absolute = names_after(code, "crate::").into_iter().filter(|name| !allowed.contains(name));
    let relative = names_after(code, &"super::".repeat(depth)).into_iter().filter(|name| later.contains(name));
    absolute.chain(relative).collect()
}

/// Each faction, card, world or leader that some code names, and each rule of one that it cites.
fn exceptions_named(code: &str) -> Vec<&str> {
    fn values<'a, T: Named>(code: &'a str, prefix: &str) -> Vec<&'a str> {
        let is_a_value = |name: &&str| *name == "*" || T::ALL.iter().any(|value| format!("{value:?}") == *name);
        names_after(code, prefix).into_iter().filter(is_a_value).collect()
    }
    let owners = Faction::ALL.iter().map(|it| it.id()).chain(World::ALL.iter().map(|it| it.id()));
    let owners: Vec<_> = owners.chain(["card", "duke"]).map(|id| format!("{}_", id.to_uppercase())).collect();
    let mut rules = names_after(code, "Rule::");
    rules.retain(|rule| owners.iter().any(|owner| rule.starts_with(owner)));
    // The general rules of battle provide for a Cheap Hero.
    let mut leaders = values::<Leader>(code, "Leader::");
    leaders.retain(|leader| *leader != "CheapHero");
    let cards = values::<Card>(code, "Card::");
    [values::<Faction>(code, "Faction::"), values::<World>(code, "World::"), cards, leaders, rules].concat()
}

#[test]
fn every_folder_has_its_place_in_the_order() {
    for entry in fs::read_dir(root()).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(name == "lib.rs" || LAYERS.contains(&name.as_str()), "{name} is in no layer");
    }
}

#[test]
fn no_folder_imports_against_the_order() {
    for layer in LAYERS {
        for (path, code) in sources(&root().join(layer)) {
            let depth = path.strip_prefix(root()).unwrap().iter().count() - usize::from(path.ends_with("mod.rs"));
            let imports = imports_against_the_order(&code, layer, depth);
            assert!(imports.is_empty(), "{} imports {imports:?}", path.display());
        }
    }
}

#[test]
fn no_phase_names_a_faction_card_or_world() {
    for (path, code) in sources(&root().join("phases")) {
        let named = exceptions_named(&code);
        assert!(named.is_empty(), "{} names {named:?}", path.display());
    }
}

/// A piece that belongs to one faction, with the folder of that faction and the ways in which source spells the piece.
const PIECES: [(&str, &[&str]); 5] = [
    ("richese", &["no-field", "no_field", "nofield"]),
    ("bene_gesserit", &["advisor"]),
    ("moritani", &["terror"]),
    ("ecaz", &["ambassador"]),
    ("atreides", &["kwisatz"]),
];

/// Saves, rule ids and scripts' keys spell a piece out, so a few files besides its owner's must.
const MOST_FILES_ELSEWHERE: usize = 8;

/// Whether a text has a word, in code, a comment or a message. In `ScriptError` no word starts at the first "t".
fn names(text: &str, word: &str) -> bool {
    let starts_a_word = |at: usize| {
        let follows_a_letter = text[..at].ends_with(char::is_alphabetic);
        !follows_a_letter || text[at..].starts_with(char::is_uppercase)
    };
    text.to_ascii_lowercase().match_indices(word).any(|(at, _)| starts_a_word(at))
}

#[test]
fn a_piece_is_named_in_few_files_outside_its_owners_folder() {
    let crates = ["core", "scripting", "repl", "repl/play"];
    let all: Vec<_> = crates.iter().flat_map(|name| files(&workspace().join(name).join("src"))).collect();
    for (owner, spellings) in PIECES {
        let at_home = [root().join("powers/factions").join(owner), root().join("catalog"), root().join("bots")];
        // The printed cards of a module name the pieces that they act on.
        let modules = ["leader_skills", "nexus_cards", "discoveries"].map(|name| root().join("powers").join(name));
        let at_home = [&at_home[..], &modules].concat();
        // A random position has to lay out every piece.
        let at_home = [&at_home[..], &[workspace().join("scripting/src/lab/check/random/position.rs")]].concat();
        let mut elsewhere = Vec::new();
        for path in all.iter().filter(|path| !at_home.iter().any(|home| path.starts_with(home))) {
            let text = fs::read_to_string(path).unwrap();
            if spellings.iter().any(|word| names(&text, word)) {
                elsewhere.push(path);
            }
        }
        assert!(elsewhere.len() <= MOST_FILES_ELSEWHERE, "{} is named in {elsewhere:#?}", spellings[0]);
    }
}

#[test]
fn the_files_of_variants_import_one_another_in_no_circle() {
    let folder = root().join("game/variant");
    let mut left = sources(&folder);
    left.retain(|(path, _)| !path.ends_with("mod.rs"));
    // Files that import none of the others are taken away until none is left, or only a circle is.
    loop {
        let names: Vec<_> = left.iter().map(|(path, _)| path.file_stem().unwrap().to_owned()).collect();
        left.retain(|(_, code)| names_after(code, "super::").iter().any(|name| names.iter().any(|it| it == name)));
        if left.is_empty() {
            return;
        }
        assert!(left.len() < names.len(), "there is a circle among {names:?}");
    }
}

#[test]
fn no_two_types_have_one_name() {
    let mut homes = BTreeMap::new();
    for name in ["core", "scripting", "repl", "repl/play"] {
        for (path, code) in sources(&workspace().join(name).join("src")) {
            for name in ["struct ", "enum ", "trait "].iter().flat_map(|keyword| names_after(&code, keyword)) {
                let other =
                    homes.insert(name.to_owned(), path.clone()).filter(|_| name.starts_with(char::is_uppercase));
                assert_eq!(other, None, "{} has a {name} too", path.display());
            }
        }
    }
}

#[test]
fn a_piece_is_found_however_it_is_written() {
    for text in ["Terror", "terror_supply", "Rule::TERROR_PLACE", "SpentTerror", "// a terror token"] {
        assert!(names(text, "terror"), "{text}");
    }
    assert!(!names("ScriptError", "terror"));
}

#[test]
fn an_import_is_found_however_it_is_written() {
    let code = "use crate::{rules::{Book, game}, powers}; crate::Game::start(); super::super::bots::x(); super::odds";
    assert_eq!(imports_against_the_order(code, "phases", 2), ["powers", "Game", "bots"]);
}

#[test]
fn a_name_is_found_however_it_is_written() {
    let code = "use Faction::{self, Guild}; Faction::FORCES; World::*; Card::Hajr; SpiceCard::Karama; Rule::IX_LOW";
    assert_eq!(exceptions_named(code), ["Guild", "*", "Hajr", "IX_LOW"]);
}
