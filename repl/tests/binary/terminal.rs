//! The program on a real pseudo-terminal.

use std::process::Command;
use std::time::{Duration, Instant};

use expectrl::process::unix::WaitStatus;
use expectrl::session::OsSession;
use expectrl::{Any, Captures, Eof, Error, Expect, Needle, Session};

/// Only a program that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub(crate) struct Terminal(OsSession);

impl Terminal {
    pub(crate) fn run(mut command: Command) -> Terminal {
        command.env("TERM", "xterm").env("NO_COLOR", "1");
        Terminal(Session::spawn(command).unwrap())
    }

    /// It sleeps between looks, where the library's own wait would keep a processor from the other tests.
    fn wait_for<N: Needle>(&mut self, needle: impl Fn() -> N) -> Result<Captures, Error> {
        let began = Instant::now();
        while began.elapsed() < PATIENCE {
            let found = self.0.check(needle())?;
            if !found.is_empty() {
                return Ok(found);
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        Err(Error::ExpectTimeout)
    }

    /// Waits for `words`, and gives the plain text up to and with them.
    #[track_caller]
    pub(crate) fn expect(&mut self, words: &str) -> String {
        plain(&self.expect_raw(words))
    }

    /// The same, with the terminal's control sequences left in.
    #[track_caller]
    pub(crate) fn expect_raw(&mut self, words: &str) -> String {
        let found = self.wait_for(|| words).unwrap_or_else(|error| panic!("expected {words:?}: {error}"));
        String::from_utf8_lossy(found.before()).into_owned() + words
    }

    /// Waits for any of some texts, and gives the plain text up to and with the first to come.
    #[track_caller]
    pub(crate) fn expect_any(&mut self, texts: &[&str]) -> String {
        let found = self.wait_for(|| Any(texts)).unwrap_or_else(|error| panic!("expected one of {texts:?}: {error}"));
        plain(&String::from_utf8_lossy(&[found.before(), &found[0]].concat()))
    }

    pub(crate) fn type_line(&mut self, line: &str) {
        self.press(&format!("{line}\r"));
    }

    pub(crate) fn press(&mut self, keys: &str) {
        self.0.send(keys).unwrap();
    }

    /// Ends the program as a crash would.
    pub(crate) fn kill(mut self) {
        self.0.get_process_mut().kill(expectrl::process::unix::Signal::SIGKILL).unwrap();
        self.0.get_process().wait().unwrap();
    }

    /// Waits for the program to end, and gives the rest of its text.
    #[track_caller]
    pub(crate) fn ends(mut self, status: i32) -> String {
        let rest = plain(&String::from_utf8_lossy(self.wait_for(|| Eof).unwrap().as_bytes()));
        let ended = self.0.get_process().wait().unwrap();
        assert!(matches!(ended, WaitStatus::Exited(_, code) if code == status), "{ended:?} after:\n{rest}");
        rest
    }
}

fn plain(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string().replace('\r', "")
}
