//! Each page's examples, run from the top down in one empty folder, as a reader would.

use std::fs;
use std::path::Path;

use rayon::prelude::*;

use super::page::{Block, ManualPage, root};
use crate::desk::{Desk, PROGRAM};

/// Programs that work on the checkout, or that a machine may lack. A line that calls one is not run.
const TOOLS: [&str; 10] = [
    "cargo",
    ".ci/run",
    ".ci/install",
    "repl/site/build",
    "rustup",
    "npm",
    "hyperfine",
    "/usr/bin/time",
    "parallel",
    "sbatch",
];

/// Enough for a command to show that it works.
const FEW_GAMES: &str = "2";

/// What is run in place of the whole bundle. The manual's examples of a change are about Tupile.
const ONE_SCENARIO: &str = "face_tupile";

/// A line of shown output that stands for any number of lines.
const GAP: &str = "...";

type CheckedPage = Result<(), String>;

struct ExampleRunner {
    desk: Desk,
    /// What the last example printed.
    printed: String,
}

impl ExampleRunner {
    fn new() -> ExampleRunner {
        let desk = Desk::new();
        // Small copies of the long examples. A file is taken before the bundled scenario of its name.
        for (path, text) in sandtable_scenarios::FILES {
            if let Some(line) = text.lines().find(|line| line.starts_with("const GAMES = ")) {
                let name = Path::new(path).file_stem().unwrap().to_str().unwrap();
                let text = text.replace(line, &format!("const GAMES = {FEW_GAMES};"));
                let rerun = "rerun(high_from(threshold)";
                desk.write(name, &text.replace(rerun, &format!("{rerun}, [{ONE_SCENARIO:?}]")));
            }
        }
        ExampleRunner { desk, printed: String::new() }
    }

    fn follow(&mut self, Block { kind, text, .. }: &Block) -> CheckedPage {
        match kind.as_str() {
            "rhai" => self.script(text),
            "sh" => self.commands(text),
            "console" => {
                for session in format!("\n{text}").split("\n$ ").skip(1) {
                    self.session(session)?;
                }
                Ok(())
            }
            "text" => shows(text, &self.printed),
            "text sample" => Ok(()),
            "rust" => is_excerpt(text),
            "json" => serde_json::from_str::<serde_json::Value>(text).map(drop).map_err(|error| error.to_string()),
            _ => Err(format!("no test knows a block of the kind {kind:?}; CONTRIBUTING.md lists the kinds")),
        }
    }

    fn script(&mut self, text: &str) -> CheckedPage {
        let name = file_named(text, ".rhai").unwrap_or("example.rhai");
        self.desk.write(name, text);
        self.commands(&format!("sandtable run {name}"))
    }

    fn commands(&mut self, text: &str) -> CheckedPage {
        self.printed.clear();
        for line in text.replace("\\\n", " ").lines() {
            self.command(line, "")?;
        }
        Ok(())
    }

    /// A command and then its screen, on which whatever follows a prompt was typed.
    fn session(&mut self, text: &str) -> CheckedPage {
        let (command, screen) = text.split_once('\n').unwrap_or((text, ""));
        let answer = |line| format!("{line} \n").split_once("> ").map(|(_, answer)| answer.to_owned());
        let typed = screen.lines().filter_map(answer);
        self.printed.clear();
        self.command(command, &typed.collect::<String>())?;
        // The REPL does not echo what is piped to it.
        let echoed = screen.lines().map(|line| if line.starts_with("sandtable> ") { GAP } else { line });
        shows(&echoed.collect::<Vec<_>>().join("\n"), &self.printed)
    }

    fn command(&mut self, line: &str, input: &str) -> CheckedPage {
        let (command, comment) = line.split_once("# ").unwrap_or((line, ""));
        let words: Vec<_> = command.split_whitespace().collect();
        // A server would never end. It has tests of its own.
        if words.is_empty() || words.starts_with(&["sandtable", "web"]) || words.iter().any(|word| TOOLS.contains(word))
        {
            return Ok(());
        }
        if !words.contains(&"sandtable") && words[0] != "cat" {
            return Err(format!("`{line}` calls none of sandtable, cat and {TOOLS:?}"));
        }
        // A busy machine must not fail a test.
        let patience = if words.contains(&"--max-seconds") { "" } else { "--max-seconds 100000" };
        let script = format!("exec 2>&1; sandtable() {{ '{PROGRAM}' {patience} \"$@\"; }}; {}", shrunk(&words));
        let ran = self.desk.shell(&script, input);
        self.printed += &ran.out;
        let expected = comment.split_once("exit status ").and_then(|(_, rest)| rest.get(..1)?.parse().ok());
        if ran.status != Some(expected.unwrap_or(0)) {
            return Err(format!("`{line}` ended with status {:?}:\n{}", ran.status, ran.out));
        }
        Ok(())
    }
}

/// The same command with less to do.
fn shrunk(words: &[&str]) -> String {
    let plays = words.contains(&"sim") || words.contains(&"compare");
    let word = |(index, &word): (usize, &&str)| match word {
        _ if index > 0 && words[index - 1] == "--games" && plays => FEW_GAMES.to_owned(),
        "sim" | "compare" if !words.contains(&"--games") && !words.contains(&"--merge") => {
            format!("{word} --games {FEW_GAMES}")
        }
        "--bundled" if !words.contains(&"--filter") => format!("{word} --filter {ONE_SCENARIO}"),
        _ => word.to_owned(),
    };
    words.iter().enumerate().map(word).collect::<Vec<_>>().join(" ")
}

/// The file that a block's first line names, as in `// toll.rhai`.
fn file_named<'a>(text: &'a str, extension: &str) -> Option<&'a str> {
    text.lines().next()?.strip_prefix("// ").filter(|name| name.ends_with(extension) && !name.contains(' '))
}

/// Whether the lines are among those printed, in order, with nothing between them but at a [`GAP`].
fn shows(shown: &str, printed: &str) -> CheckedPage {
    let [shown, all] = [shown, printed].map(|text| text.lines().map(str::trim_end).collect::<Vec<_>>());
    let mut rest = &all[..];
    for run in shown.split(|line| line.trim() == GAP).filter(|run| !run.is_empty()) {
        let start = rest.windows(run.len()).position(|lines| lines == run);
        let start =
            start.ok_or_else(|| format!("the page shows\n{}\nbut this is printed:\n{printed}", run.join("\n")))?;
        rest = &rest[start + run.len()..];
    }
    Ok(())
}

fn is_excerpt(text: &str) -> CheckedPage {
    let name = file_named(text, ".rs").ok_or("a block of Rust begins with its file, as in `// core/src/lib.rs`")?;
    let source = fs::read_to_string(root().join(name)).map_err(|error| format!("{name}: {error}"))?;
    let flush = |text: &str, skipped| text.lines().skip(skipped).map(str::trim).collect::<Vec<_>>().join("\n");
    shows(&flush(text, 1), &flush(&source, 0)).map_err(|_| format!("these lines are not in {name}"))
}

#[test]
fn every_example_runs_and_prints_what_its_page_shows() {
    let faults = |page: &ManualPage| {
        let mut reader = ExampleRunner::new();
        let fault = |block: &Block| reader.follow(block).err().map(|fault| format!("{}: {fault}", block.site));
        page.blocks().iter().filter_map(fault).collect::<Vec<_>>()
    };
    let faults: Vec<_> = ManualPage::all().par_iter().flat_map(faults).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}

#[test]
fn a_wrong_example_is_caught() {
    let mut reader = ExampleRunner::new();
    let mut follow =
        |kind: &str, text: &str| reader.follow(&Block { kind: kind.into(), text: text.into(), site: String::new() });
    assert_eq!(follow("rhai", "print(1); print(2); print(3);"), Ok(()));
    assert_eq!(follow("text", "1\n...\n3"), Ok(()));
    for (kind, text) in [
        ("text", "1\n3"),
        ("text", "3\n...\n1"),
        ("rhai", "assert_eq(1, 2);"),
        ("sh", "sandtable run no_such_scenario"),
        ("sh", "sandtable rules kaitain   # exit status 1"),
        ("sh", "sandtabel rules kaitain"),
        ("console", "$ sandtable rules kaitain\nKaitain is a moon."),
        ("rust", "// core/src/lib.rs\nmod no_such_module;"),
        ("json", "{"),
        ("toml", ""),
        ("", "sandtable"),
    ] {
        assert!(follow(kind, text).is_err(), "{kind}: {text}");
    }
}
