//! Headless Chromium, driven through the DevTools protocol on a pair of pipes. No port is opened.

use std::env;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use serde_json::{Value as Json, json};
use tempfile::TempDir;

const PROGRAMS: [&str; 3] = ["chromium", "chromium-browser", "google-chrome"];

const FLAGS: [&str; 8] = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];

/// A browser that says nothing for so long has hung.
const PATIENCE: Duration = Duration::from_secs(120);

pub(super) fn on_path() -> Option<PathBuf> {
    let folders: Vec<_> = env::split_paths(&env::var_os("PATH")?).collect();
    PROGRAMS.iter().flat_map(|program| folders.iter().map(move |it| it.join(program))).find(|it| it.is_file())
}

/// A browser with one tab.
pub(super) struct Chromium {
    process: Child,
    messages: Receiver<Json>,
    /// Every message but the answers to calls.
    notices: Vec<Json>,
    tab: Option<Json>,
    calls: u64,
    _profile: TempDir,
}

impl Chromium {
    pub(super) fn start(program: &Path) -> Chromium {
        let profile = TempDir::new().unwrap();
        let is_root = profile.path().metadata().unwrap().uid() == 0;
        // It listens on descriptor 3 and answers on 4, which the shell can arrange and safe Rust cannot.
        let mut process = Command::new("sh")
            .args(["-c", r#"exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#])
            .arg(program)
            .args(FLAGS)
            .args(is_root.then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (pipe, (sender, messages)) = (BufReader::new(process.stdout.take().unwrap()), mpsc::channel());
        let parsed = pipe.split(0).map_while(|message| serde_json::from_slice(&message.ok()?).ok());
        thread::spawn(move || parsed.into_iter().try_for_each(|message: Json| sender.send(message)));

        let mut browser = Chromium { process, messages, notices: Vec::new(), tab: None, calls: 0, _profile: profile };
        let target = browser.call("Target.createTarget", json!({ "url": "about:blank" }));
        let attached =
            browser.call("Target.attachToTarget", json!({ "targetId": target["targetId"], "flatten": true }));
        browser.tab = Some(attached["sessionId"].clone());
        for domain in ["Page", "Runtime", "Log", "Network"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        browser
    }

    fn call(&mut self, method: &str, params: Json) -> Json {
        self.calls += 1;
        let mut message = json!({ "id": self.calls, "method": method, "params": params });
        if let Some(tab) = &self.tab {
            message["sessionId"] = tab.clone();
        }
        self.process.stdin.as_ref().unwrap().write_all(format!("{message}\0").as_bytes()).unwrap();
        loop {
            let mut message = self.hear();
            if message["id"] == self.calls {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].take();
            }
            self.notices.push(message);
        }
    }

    fn hear(&self) -> Json {
        self.messages.recv_timeout(PATIENCE).expect("Chromium has stopped answering")
    }

    pub(super) fn resize(&mut self, width: u32, height: u32, is_phone: bool) {
        let screen = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": is_phone });
        self.call("Emulation.setDeviceMetricsOverride", screen);
    }

    /// Loads a file afresh, with `fragment` after its address.
    pub(super) fn open(&mut self, file: &Path, fragment: &str) {
        for url in ["about:blank".into(), format!("file://{}{fragment}", file.display())] {
            self.notices.retain(|it| it["method"] != "Page.loadEventFired");
            self.call("Page.navigate", json!({ "url": url }));
            while !self.notices.iter().any(|it| it["method"] == "Page.loadEventFired") {
                self.notices.push(self.hear());
            }
        }
    }

    /// The value of a JavaScript expression.
    #[track_caller]
    pub(super) fn ask(&mut self, expression: &str) -> Json {
        let mut answer = self.call("Runtime.evaluate", json!({ "expression": expression, "returnByValue": true }));
        assert!(answer["exceptionDetails"].is_null(), "{expression}: {answer}");
        answer["result"]["value"].take()
    }

    /// The text of each element that a selector finds.
    #[track_caller]
    pub(super) fn texts(&mut self, selector: &str) -> Vec<String> {
        let found = self.ask(&format!("[...document.querySelectorAll({selector:?})].map(it => it.textContent.trim())"));
        serde_json::from_value(found).unwrap()
    }

    /// Presses and lets go of a key, such as `"ArrowRight"` or `"Shift+End"`.
    pub(super) fn press(&mut self, keys: &str) {
        let (key, modifiers) = keys.strip_prefix("Shift+").map_or((keys, 0), |key| (key, 8));
        let text = if key == "Enter" { "\r" } else { "" };
        for kind in ["keyDown", "keyUp"] {
            self.call(
                "Input.dispatchKeyEvent",
                json!({ "type": kind, "key": key, "text": text, "modifiers": modifiers }),
            );
        }
    }

    /// Clicks at the middle of an element, and so on whatever lies on top there.
    pub(super) fn click(&mut self, id: &str) {
        let place = self.ask(&format!("document.getElementById({id:?}).getBoundingClientRect().toJSON()"));
        let middle = |from: &str, to: &str| place[from].as_f64().unwrap().midpoint(place[to].as_f64().unwrap());
        let (x, y) = (middle("left", "right"), middle("top", "bottom"));
        for kind in ["mousePressed", "mouseReleased"] {
            let press = json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 });
            self.call("Input.dispatchMouseEvent", press);
        }
    }

    /// Whatever has reached the console, and each request for anything but a page, since this was last asked.
    pub(super) fn take_troubles(&mut self) -> Vec<Json> {
        self.ask("0");
        let is_trouble = |notice: &Json| match notice["method"].as_str() {
            Some("Runtime.exceptionThrown" | "Runtime.consoleAPICalled" | "Log.entryAdded") => true,
            Some("Network.requestWillBeSent") => notice["params"]["type"] != "Document",
            _ => false,
        };
        self.notices.drain(..).filter(is_trouble).collect()
    }
}

/// It shuts itself down once its pipe is closed, which `wait` does.
impl Drop for Chromium {
    fn drop(&mut self) {
        if thread::panicking() {
            self.process.kill().ok();
        }
        self.process.wait().ok();
    }
}
