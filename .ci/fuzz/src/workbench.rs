//! Damages real requests and links. Each must get a reply or an error, and none may show a seat another's secret.

use std::sync::LazyLock;

use base64::prelude::*;
use miniz_oxide::deflate::compress_to_vec_zlib;
use sandtable_core::{Bot, Faction, Journal, Level, Named, Setup};
use sandtable_scripting::{Bundle, Settings};
use sandtable_workbench::{MemoryShelf, SeatPass, Shelf, Workbench};
use serde_json::{Value as Json, json};

use crate::Seeds;

const TABLES: [&str; 3] = ["apart-0000000000000001", "passing-0000000000000002", "together-0000000000000003"];
const LINKED: Faction = Faction::Harkonnen;
/// Only the Atreides can see this much spice.
const SECRET: u16 = 4321;

fn positions() -> [Json; 3] {
    let battle = json!({
        "seats": ["harkonnen", "atreides"], "mode": "advanced", "phase": "battle", "storm": 18,
        "forces": { "harkonnen": { "carthag": 4 }, "atreides": { "carthag": 3 } },
        "hands": { "harkonnen": ["karama", "chaumas"] }, "traitors": { "harkonnen": ["duncan_idaho"] },
    });
    let tokens = json!({
        "seats": ["ixians", "richese", "moritani", "ecaz", "bene_gesserit", "fremen"], "mode": "advanced", "turn": 3,
        "modules": ["homeworlds", "tech_tokens"], "board_spice": { "old_gap:10": 6 }, "alliances": [["ixians", "ecaz"]],
        "no_field": { "place": "arrakeen", "value": 3 }, "terror": { "carthag": ["robbery"] },
    });
    let shipment = json!({ "seats": ["harkonnen", "atreides"], "storm": 18, "spice": { "atreides": SECRET } });
    [shipment, battle, tokens]
}

fn studies() -> Vec<Json> {
    let study = |keys: Json| {
        let (mut journal, mut bot) =
            (Journal::start(&Setup::position(keys.clone())).unwrap(), Bot::new(Level::Easy, 0));
        let mut line = Vec::new();
        while let Some(seat) = journal.game().awaited().iter().next().filter(|_| line.len() < 4) {
            let action = bot.choose(&journal.game().view(seat));
            journal.act(seat, &action).unwrap();
            line.extend((json!(action) != json!(["pass"])).then(|| json!({ "act": [seat, action] })));
        }
        line.extend([json!("step"), json!({ "until": "harkonnen" }), json!({ "skip_to": ["mentat", 3] })]);
        [0, 1, line.len()]
            .map(|at| json!({ "start": { "position": { "keys": keys, "variant": null } }, "line": line, "at": at }))
    };
    positions().into_iter().flat_map(study).collect()
}

/// Every kind of request.
pub static REQUESTS: LazyLock<Seeds> = LazyLock::new(|| {
    let script = json!({ "files": [{ "path": "a.rhai", "text": "position(#{ seats: [\"guild\", \"ecaz\"] }).step();" }], "path": "a.rhai" });
    let mut requests = vec![
        json!({ "Welcome": {} }),
        json!({ "Run": { "script": script } }),
        json!({ "Proofread": { "script": script } }),
        json!({ "Complete": { "earlier": "let é = 1;", "typed": "g.act(\"har" } }),
        json!({ "Bundled": { "path": "invasion" } }),
        json!({ "Decode": { "bytes": "//5hAA==" } }),
        json!({ "OpenLink": { "link": "eJwDAAAAAAE" } }),
    ];
    let mut subjects = vec![json!("printed"), json!("lesson"), json!({ "run": { "number": 1, "sight": "guild" } })];
    for study in studies() {
        let edits = [
            json!({ "set": { "path": ["spice", "harkonnen"], "value": 3 } }),
            json!({ "brush": { "kind": { "forces": ["harkonnen", "normal"] }, "by": 5 } }),
        ];
        requests.extend(edits.map(|edit| json!({ "Layout": { "layout": { "start": study["start"], "selected": "carthag:11", "edit": edit } } })));
        requests.extend([
            json!({ "Study": { "study": study, "sight": null, "actor": "harkonnen" } }),
            json!({ "StudyScript": { "study": study, "name": "a", "purpose": "test" } }),
            json!({ "Link": { "linked": { "title": "a", "study": study } } }),
            json!({ "NewTable": { "table": { "from": study, "bots": { "atreides": "easy" }, "seating": "apart" } } }),
        ]);
        subjects.extend(
            (study["at"] == 1).then(|| json!({ "study": { "study": study, "sight": null, "actor": "harkonnen" } })),
        );
    }
    for table in TABLES {
        let stamp = ask(
            &mut workbench(),
            pass().filter(|_| table == TABLES[0]),
            &json!({ "Watch": { "table": table, "digest": "" } }),
        )["reply"]["stamp"]
            .take();
        let decisions =
            [json!({ "act": ["ship", { "to": "basin", "forces": 3 }] }), json!("skip_turn"), json!({ "bid_up_to": 2 })];
        let others = [
            json!("undo"),
            json!("put_away"),
            json!({ "set_stops": "all" }),
            json!({ "turn_to": "atreides" }),
            json!({ "handed_over": "harkonnen" }),
            json!({ "pass_roll_call": { "stamp": stamp, "for_the_turn": true } }),
        ];
        let deeds = decisions
            .map(|decision| json!({ "decide": { "stamp": stamp, "decision": decision } }))
            .into_iter()
            .chain(others);
        requests.extend(deeds.map(|deed| json!({ "Play": { "table": table, "deed": deed } })));
        requests.push(json!({ "Watch": { "table": table, "digest": "" } }));
        subjects.push(json!({ "table": table }));
    }
    for about in subjects {
        let draft = json!({ "offer": "ship", "picks": { "to": "basin", "forces/any/normal": "3" }, "stray": ["to", "caladan"] });
        requests.extend(
            ["Suggest", "Chapters", "Replay", "Save", "Position"].map(|name| json!({ name: { "about": about } })),
        );
        requests.extend([
            json!({ "Compose": { "about": about, "draft": draft } }),
            json!({ "Odds": { "about": about, "plan": ["plan", { "dial": 1, "leader": "feyd_rautha" }] } }),
            json!({ "Why": { "about": about, "rule": "homeworld.flip" } }),
            json!({ "Search": { "about": about, "words": "storm" } }),
        ]);
    }
    let pack = json!({ "key": "a", "files": [{ "path": "a.rhai", "text": first_lesson() }] });
    let deeds = [
        json!({ "start": 1 }),
        json!({ "guess": "5" }),
        json!({ "act": ["pass"] }),
        json!("show"),
        json!("go_on"),
        json!("undo"),
    ];
    requests.extend(deeds.map(|deed| json!({ "Learn": { "pack": pack, "open": 1, "deed": deed } })));
    Seeds::new(requests, &[""])
});

/// What real links hold.
pub static LINKS: LazyLock<Seeds> = LazyLock::new(|| {
    let mut studies = studies();
    let save = Journal::start(&Setup::position(positions()[1].take())).unwrap().to_json();
    studies.push(json!({ "start": { "save": save }, "line": ["step"], "at": 1 }));
    studies[0]["start"]["position"]["variant"] = json!({ "name": "a.rhai", "text": "fn variant() { #{} }" });
    Seeds::new(studies.into_iter().map(|study| json!({ "format": 1, "title": "a", "study": study })).collect(), &[""])
});

fn first_lesson() -> &'static str {
    sandtable_scenarios::FILES.iter().find(|(path, _)| path.starts_with("lessons/")).unwrap().1
}

fn pass() -> Option<SeatPass> {
    Some(SeatPass { table: TABLES[0].parse().unwrap(), seat: LINKED.id().into() })
}

fn workbench() -> Workbench {
    let (mut shelf, mut settings) = (MemoryShelf::default(), Settings::default());
    let journal = Journal::start(&Setup::position(positions()[0].take())).unwrap();
    for table in TABLES {
        shelf.create_table(table.parse().unwrap(), journal.clone(), Default::default()).unwrap();
    }
    settings.bundle = Bundle(sandtable_scenarios::FILES);
    settings.limits.operations = 100_000;
    Workbench::new(settings, Box::new(shelf))
}

fn ask(workbench: &mut Workbench, pass: Option<SeatPass>, request: &Json) -> Json {
    answer(workbench, pass, request.to_string().as_bytes())
}

fn answer(workbench: &mut Workbench, pass: Option<SeatPass>, request: &[u8]) -> Json {
    let line = workbench.answer(pass.clone(), request, drop);
    let answer: Json = line.parse().unwrap();
    assert!(!line.contains('\n') && (answer.get("reply").is_some() || answer["error"].is_string()), "{line}");
    assert!(pass.is_none() || !line.contains(&format!("\"{SECRET}\"")), "{} is shown a secret", LINKED.name());
    answer
}

/// Overwrites one byte for each three of `damage`.
fn garble(bytes: &mut [u8], damage: &[u8]) {
    for &[low, high, byte] in damage.as_chunks().0 {
        bytes[usize::from(u16::from_le_bytes([low, high])) % bytes.len()] = byte;
    }
}

/// Each 15 bytes are one request: who sends it and how it is damaged, which it is, and two edits.
pub fn protocol(input: &[u8]) {
    let mut workbench = workbench();
    for (manner, edits) in input.chunks(15).filter_map(<[u8]>::split_first) {
        let (to_the_tree, to_the_text) = edits.split_at(if manner & 6 == 0 { edits.len().min(2) } else { edits.len() });
        let mut request = REQUESTS.edited(to_the_tree).to_string().into_bytes();
        garble(&mut request, to_the_text);
        answer(&mut workbench, pass().filter(|_| manner & 1 == 1), &request);
    }
    let scene = ask(&mut workbench, pass(), &json!({ "Watch": { "table": TABLES[0], "digest": "" } }));
    assert!(scene["reply"].is_object(), "the shared game has stopped: {scene}");
}

/// The first byte says which layer is damaged: the tree, its text, the packed bytes or the link's letters.
pub fn link(input: &[u8]) {
    let Some((layer, rest)) = input.split_first_chunk::<1>() else { return };
    let (which, damage) = rest.split_at(rest.len().min(2));
    let damage_to = |wanted| if layer[0] % 6 == wanted { damage } else { &[] };
    let mut text = LINKS.edited(if layer[0] % 6 < 3 { rest } else { which }).to_string().into_bytes();
    garble(&mut text, damage_to(3));
    let mut packed = compress_to_vec_zlib(&text, 1);
    garble(&mut packed, damage_to(4));
    let mut letters = BASE64_URL_SAFE_NO_PAD.encode(packed).into_bytes();
    garble(&mut letters, damage_to(5));

    let mut workbench = workbench();
    let opened = ask(&mut workbench, None, &json!({ "OpenLink": { "link": String::from_utf8_lossy(&letters) } }));
    let (study, script) = (&opened["reply"]["study"], &opened["reply"]["script"]);
    assert!(script.is_string() || !study["start"]["position"]["variant"]["text"].is_string(), "a script is not shown");
    if study.is_object() {
        ask(&mut workbench, None, &json!({ "Study": { "study": study, "sight": null, "actor": null } }));
        ask(
            &mut workbench,
            None,
            &json!({ "StudyScript": { "study": study, "name": opened["reply"]["title"], "purpose": "test" } }),
        );
    }
}
