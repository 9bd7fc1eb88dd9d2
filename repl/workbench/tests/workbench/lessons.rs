//! Lessons.

use serde_json::{Value as Json, json};

use crate::page::{Page, each, items};

fn learn(page: &mut Page, deed: Json) -> Json {
    page.ask("Learn", json!({ "pack": null, "open": null, "deed": deed }))
}

#[test]
fn every_lesson_can_be_followed_to_its_end() {
    let mut page = Page::new();
    let count = items(&learn(&mut page, json!("contents"))["lessons"]).count();
    assert!(count > 0);
    for number in 1..=count {
        let mut scene = learn(&mut page, json!({ "start": number }));
        while let Some(wanted) = scene["lesson"]["ask"]["kind"].as_str() {
            assert!(!each(&scene["notes"], "kind").contains(&"fault"), "lesson {number}: {}", scene["notes"]);
            scene = learn(&mut page, json!(if wanted == "go_on" { "go_on" } else { "show" }));
        }
        assert_eq!(scene["lessons"][number - 1]["status"], "done", "lesson {number}: {}", scene["notes"]);
    }
}

#[test]
fn a_pack_with_no_lesson_in_it_is_refused() {
    let pack = json!({ "key": "notes", "files": [{ "path": "a.rhai", "text": "1 + 1" }] });
    let refusal = Page::new().refusal("Learn", json!({ "pack": pack, "deed": "contents" }));
    assert_eq!(refusal, "None of these files has a lesson in it.");
}

#[test]
fn a_lesson_that_was_interrupted_is_taken_up_again() {
    let scene = Page::new().ask("Learn", json!({ "pack": null, "open": 8, "deed": "hint" }));
    assert_eq!(scene["lesson"]["title"], "Invading a world");
    assert_eq!(scene["notes"][0]["text"], "The lesson was interrupted, so this part begins again.");
}

#[test]
fn one_script_among_others_can_be_taken_as_a_lesson() {
    let lesson = r#"import "words" as words;
        lesson(words::title(), || {
            scene(position(#{ seats: ["guild", "ecaz"] }), "guild", "Hello.");
            guess("How much?", #{ answer: |g| g.quote("guild", ship(#{ to: "basin", forces: 2 })), expect: 2 });
        });"#;
    let files = [("a.rhai", lesson), ("words.rhai", r#"fn title() { "Fares" }"#), ("b.rhai", "lesson(")];
    let pack = json!({ "key": "a", "only": "a.rhai", "files": files.map(|(path, text)| json!({ "path": path, "text": text })) });
    let scene = Page::new().ask("Learn", json!({ "pack": pack, "deed": "contents" }));
    assert_eq!(each(&scene["lessons"], "title"), ["Fares"]);
}
