//! What a seat's link is sent, and what it may ask.

use sandtable_core::{Bot, Faction, Journal, Level, Module, Named, Setup};
use sandtable_scripting::simulation::drawn_seats;
use serde_json::{Value as Json, json};

use crate::page::{Page, SHARED, each, items, study};

/// The answers to every kind of request that a seat's link may make.
pub(crate) fn all_that_is_sent(journal: &Journal, seat: Faction) -> Vec<String> {
    let (mut page, about) = (Page::at_a_shared_table(journal), json!({ "table": SHARED }));
    let scene = page.linked(SHARED, seat).watch(SHARED);
    let mut sent = vec![scene.to_string()];
    for offer in each(&scene["composition"]["offers"], "id") {
        sent.push(page.compose(&about, offer, json!({})).to_string());
    }
    for name in ["Suggest", "Replay", "Sheets"] {
        sent.push(page.bytes(name, json!({ "about": about })));
    }
    sent.push(page.bytes("Odds", json!({ "about": about, "plan": null })));
    if scene["composition"]["heading"]["prompt"] == "plan" {
        sent.push(page.bytes("BestPlay", json!({ "about": about })));
    }
    sent.push(page.bytes("Why", json!({ "about": about, "rule": "homeworld.flip" })));
    sent
}

#[test]
fn no_byte_changes_when_all_that_the_seat_cannot_see_is_dealt_afresh() {
    let mut compared = 0;
    for (seed, seats) in (0..).zip(drawn_seats(0).chunks(6)) {
        let modules = if seed == 0 { &[Module::Homeworlds] } else { Module::ALL };
        let keys = json!({ "seats": seats, "mode": "advanced", "modules": modules, "seed": seed });
        let (mut journal, mut bot) = (Journal::start(&Setup::new_game(keys)).unwrap(), Bot::new(Level::Easy, seed));
        let mut kinds = Vec::new();
        while let Some(seat) = journal.game().awaited().iter().next().filter(|_| journal.game().turn() <= 3) {
            // The game stands still only while a person must answer. Otherwise the two would be played on apart.
            let view = journal.game().view(seat);
            let kind = view.prompt().filter(|it| !it.is_veiled() && !journal.game().is_at_window()).map(|it| it.kind);
            if kind.is_some()
                && sandtable_scripting::chances::has_a_chance(&view)
                && !kinds.contains(&(kind, journal.game().turn()))
            {
                kinds.push((kind, journal.game().turn()));
                for reader in [seat, seats[compared % seats.len()]] {
                    let twin = journal.reshuffled(reader, journal.game().version());
                    assert_ne!(twin.game(), journal.game());
                    assert!(
                        all_that_is_sent(&twin, reader) == all_that_is_sent(&journal, reader),
                        "{reader}, {kind:?}"
                    );
                }
                compared += 1;
            }
            journal.act(seat, &bot.choose(&view)).unwrap();
        }
    }
    assert!(compared >= 30, "only {compared} moments were compared");
}

/// The Guild has declared a shipment at its own rate, which a Karama can stop.
fn window(hands: Json) -> Page {
    let keys =
        json!({ "seats": ["guild", "emperor", "atreides", "fremen"], "modules": [], "hands": hands, "storm": 18 });
    let mut page = Page::at_a_shared_table(&Journal::start(&Setup::position(keys)).unwrap());
    for seat in [Faction::Emperor, Faction::Atreides] {
        page.linked(SHARED, seat).ask("Play", json!({ "table": SHARED, "deed": { "set_stops": "karama" } }));
    }
    let scene = page.linked(SHARED, Faction::Guild).watch(SHARED);
    let ship = page.compose(&json!({ "table": SHARED }), "ship", json!({ "to": "basin", "forces/any/normal": "4" }));
    page.decide(SHARED, &scene, &ship["quote"]["action"]);
    page
}

#[test]
fn nobody_can_tell_who_is_holding_up_a_window() {
    let mut pages = [
        window(json!({ "emperor": ["karama"], "atreides": ["baliset"] })),
        window(json!({ "emperor": ["baliset"], "atreides": ["karama"] })),
        window(json!({ "emperor": ["karama"], "atreides": ["karama"] })),
    ];
    for seat in [Faction::Guild, Faction::Fremen] {
        let [first, second, third] = pages.each_mut().map(|page| page.linked(SHARED, seat).watch(SHARED));
        assert_eq!(first["standing"], json!({ "kind": "waiting", "words": "Waiting for the other players." }));
        assert!(first == second && first == third, "{seat} can tell");
    }
    let [first, second, _] = pages.each_mut().map(|page| page.unlinked().watch(SHARED));
    assert!(first == second, "the host can tell");

    // When one of two holders passes, the others are not so much as woken.
    let both = &mut pages[2];
    let digest = both.linked(SHARED, Faction::Fremen).watch(SHARED)["digest"].take();
    let asked = both.linked(SHARED, Faction::Emperor).watch(SHARED);
    let pass = items(&asked["composition"]["offers"]).find_map(|offer| offer["role"].get("action")).unwrap();
    assert_eq!(both.decide(SHARED, &asked, pass)["objections"], json!([]));
    assert_eq!(
        both.linked(SHARED, Faction::Fremen).ask("Watch", json!({ "table": SHARED, "digest": digest })),
        Json::Null
    );
}

#[test]
fn a_seats_link_can_do_nothing_but_play_that_seat() {
    let keys = json!({ "seats": ["emperor", "atreides"] });
    let mut page = Page::at_a_shared_table(&Journal::start(&Setup::position(keys.clone())).unwrap());
    let (own, other, study) = (json!({ "table": SHARED }), "apart-0000000000000002", study(keys, &[]));
    let script = json!({ "files": [{ "path": "a.rhai", "text": "1" }], "path": "a.rhai" });
    page.linked(SHARED, Faction::Atreides);
    for (name, arguments) in [
        ("Run", json!({ "script": script })),
        ("Proofread", json!({ "script": script })),
        ("Bundled", json!({ "path": "invasion" })),
        ("Save", json!({ "about": own })),
        ("Position", json!({ "about": own })),
        ("Play", json!({ "table": SHARED, "deed": "undo" })),
        ("Watch", json!({ "table": other, "digest": "" })),
        ("Replay", json!({ "about": { "table": other } })),
        ("Replay", json!({ "about": { "study": { "study": study, "sight": null, "actor": null } } })),
        ("Study", json!({ "study": study, "sight": null, "actor": null })),
        ("NewTable", json!({ "table": { "from": study, "bots": {}, "seating": "apart" } })),
        ("Learn", json!({ "pack": null, "deed": "contents" })),
    ] {
        assert_eq!(page.refusal(name, arguments), "A seat's link cannot do that.", "{name}");
    }
    for deed in ["turn_to", "handed_over"] {
        let scene = page.ask("Play", json!({ "table": SHARED, "deed": { deed: Faction::Emperor.id() } }));
        assert_eq!(scene["composition"]["seat"], "atreides");
        assert!(!scene.to_string().contains("seat/emperor/Spice"));
    }
}
