//! A stand-in for the page.

use std::sync::{Arc, Mutex};

use sandtable_core::{Faction, Journal, Named};
use sandtable_play::BotSeats;
use sandtable_scripting::{Bundle, Settings};
use sandtable_workbench::{MemoryShelf, SeatPass, Shelf, Workbench};
use serde_json::{Value as Json, json};

/// The name of the game that [`Page::at_a_shared_table`] puts on the shelf.
pub(crate) const SHARED: &str = "apart-0000000000000001";

pub(crate) struct Page {
    workbench: Workbench,
    pass: Option<SeatPass>,
    news: Arc<Mutex<Vec<Json>>>,
}

impl Page {
    pub(crate) fn new() -> Page {
        Page::with(MemoryShelf::default())
    }

    pub(crate) fn with(shelf: MemoryShelf) -> Page {
        let mut settings = Settings::default();
        settings.bundle = Bundle(sandtable_scenarios::FILES);
        Page { workbench: Workbench::new(settings, Box::new(shelf)), pass: None, news: Arc::default() }
    }

    /// A person plays every seat.
    pub(crate) fn at_a_shared_table(journal: &Journal) -> Page {
        let mut shelf = MemoryShelf::default();
        shelf.create_table(SHARED.parse().unwrap(), journal.clone(), BotSeats::default()).unwrap();
        Page::with(shelf)
    }

    /// Further requests come by this seat's link.
    pub(crate) fn linked(&mut self, table: &str, seat: Faction) -> &mut Page {
        self.linked_by_id(table, seat.id())
    }

    pub(crate) fn linked_by_id(&mut self, table: &str, seat: &str) -> &mut Page {
        self.pass = Some(SeatPass { table: table.parse().unwrap(), seat: seat.into() });
        self
    }

    pub(crate) fn unlinked(&mut self) -> &mut Page {
        self.pass = None;
        self
    }

    /// The answer, just as it is sent.
    pub(crate) fn bytes(&mut self, name: &str, arguments: Json) -> String {
        let news = Arc::clone(&self.news);
        let keep = move |line: String| news.lock().unwrap().push(line.parse::<Json>().unwrap()["news"].take());
        self.workbench.answer(self.pass.clone(), json!({ name: arguments }).to_string().as_bytes(), keep)
    }

    #[track_caller]
    pub(crate) fn ask(&mut self, name: &str, arguments: Json) -> Json {
        let mut answer: Json = self.bytes(name, arguments).parse().unwrap();
        assert!(answer.get("error").is_none(), "{name}: {answer}");
        answer["reply"].take()
    }

    #[track_caller]
    pub(crate) fn refusal(&mut self, name: &str, arguments: Json) -> String {
        let answer: Json = self.bytes(name, arguments).parse().unwrap();
        answer["error"].as_str().unwrap_or_else(|| panic!("{name} was answered")).into()
    }

    pub(crate) fn news(&self) -> Vec<Json> {
        self.news.lock().unwrap().clone()
    }

    #[track_caller]
    pub(crate) fn watch(&mut self, table: &str) -> Json {
        self.ask("Watch", json!({ "table": table, "digest": "" }))
    }

    /// Acts for whoever has the screen in `scene`.
    #[track_caller]
    pub(crate) fn decide(&mut self, table: &str, scene: &Json, action: &Json) -> Json {
        let deed = json!({ "decide": { "stamp": scene["stamp"], "decision": { "act": action } } });
        self.ask("Play", json!({ "table": table, "deed": deed }))
    }

    #[track_caller]
    pub(crate) fn compose(&mut self, about: &Json, offer: &str, picks: Json) -> Json {
        self.ask("Compose", json!({ "about": about, "draft": { "offer": offer, "picks": picks, "stray": null } }))
    }
}

pub(crate) fn start(keys: Json) -> Json {
    json!({ "position": { "keys": keys, "variant": null } })
}

/// With all its moves made.
pub(crate) fn study(keys: Json, line: &[Json]) -> Json {
    json!({ "start": start(keys), "line": line, "at": line.len() })
}

pub(crate) fn items(list: &Json) -> impl Iterator<Item = &Json> {
    list.as_array().into_iter().flatten()
}

/// One field of each item, which must be text.
pub(crate) fn each<'a>(list: &'a Json, field: &str) -> Vec<&'a str> {
    items(list).map(|item| item[field].as_str().unwrap()).collect()
}

/// What a scene says of one thing on the table, such as `seat/guild/Spice`.
pub(crate) fn words<'a>(scene: &'a Json, key: &str) -> Option<&'a str> {
    items(&scene["items"]).find(|item| item["key"] == key)?["words"].as_str()
}
