//! Lessons.

use serde_json::{Value as Json, json};

use crate::page::{Page, each, items};

fn learn(page: &mut Page, deed: Json) -> Json {
    page.ask("Learn", json!({ "pack": null, "deed": deed }))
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
