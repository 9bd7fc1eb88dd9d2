//! An empty folder to run the program in.

use std::path::PathBuf;
use std::{fs, process};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

use crate::terminal::Terminal;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_sandtable");

pub(crate) struct Desk(TempDir);

impl Desk {
    pub(crate) fn new() -> Desk {
        Desk(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, text: &str) -> &Desk {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        self
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn run(&self, arguments: &[&str]) -> Ran {
        self.pipe(arguments, "")
    }

    /// Pipes `input` to the REPL.
    pub(crate) fn type_in(&self, input: &str) -> Ran {
        self.pipe(&[], input)
    }

    pub(crate) fn terminal(&self, arguments: &[&str]) -> Terminal {
        Terminal::run(self.command(arguments))
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> process::Command {
        self.start(PROGRAM, arguments)
    }

    pub(crate) fn pipe(&self, arguments: &[&str], input: &str) -> Ran {
        Ran::of(self.command(arguments), input)
    }

    #[cfg(unix)]
    pub(crate) fn shell(&self, script: &str, input: &str) -> Ran {
        Ran::of(self.start("sh", &["-c", script]), input)
    }

    /// A program with this folder as its home too, so that whatever it keeps between runs is kept here.
    fn start(&self, program: &str, arguments: &[&str]) -> process::Command {
        let mut command = process::Command::new(program);
        command.current_dir(self.0.path()).env_remove("CLICOLOR_FORCE").args(arguments);
        command.env("HOME", self.0.path()).env_remove("XDG_DATA_HOME");
        command
    }
}

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) status: Option<i32>,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Ran {
    fn of(command: process::Command, input: &str) -> Ran {
        let output = Command::from_std(command).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    pub(crate) fn ends(&self, status: i32) -> &Ran {
        assert_eq!(self.status, Some(status), "\n{}\n{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub(crate) fn prints(&self, words: &str) -> &Ran {
        assert!(self.out.contains(words), "expected {words:?} in:\n{}", self.out);
        self
    }

    #[track_caller]
    pub(crate) fn complains(&self, words: &str) -> &Ran {
        assert!(self.err.contains(words), "expected {words:?} in:\n{}", self.err);
        self
    }

    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}
