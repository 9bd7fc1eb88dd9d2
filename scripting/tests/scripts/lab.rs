//! The lab, as scripts and the program use it.

use sandtable_scripting::{Origin, Script, Settings};

use crate::common::run_with;

#[test]
fn every_game_is_kept_with_its_test_as_made_and_as_left() {
    let text = r#"
        let g = position(#{ seats: ["atreides", "guild"] });
        test("shared", || {
            g.skip_to("battle");
            g.fork().skip_to("mentat");
            assert(true);
        });
        test("own", || assert(from_json(g.to_json()).turn == 2));
    "#;
    let (outcome, _) = run_with(Script::new("case.rhai", text), Settings { keep_games: true, ..Settings::default() });
    let phase = |journal: &sandtable_core::Journal| sandtable_core::Named::id(journal.game().phase());
    let games: Vec<_> =
        outcome.games.iter().map(|it| (it.test.as_deref(), it.origin, phase(&it.start), phase(&it.end))).collect();
    assert_eq!(
        games,
        [
            (None, Origin::Made, "shipment", "shipment"),
            (Some("shared"), Origin::Shared, "shipment", "battle"),
            (Some("shared"), Origin::Forked, "battle", "mentat"),
            (Some("own"), Origin::Loaded, "shipment", "shipment"),
        ]
    );
}
