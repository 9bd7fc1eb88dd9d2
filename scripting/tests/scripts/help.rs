//! The help says what the functions do.

use sandtable_scripting::{Session, Settings};

use crate::common::transcript;

#[test]
fn the_help_names_every_key_of_the_map_that_a_reader_gives() {
    let entries = Session::new(Settings::default(), drop).reference();
    let auction = r#"position(#{ seats: ["guild", "fremen"], phase: "bidding" })"#;
    let battle = r#"position(#{
        seats: ["guild", "fremen"], phase: "battle", forces: #{ guild: #{ basin: 1 }, fremen: #{ basin: 1 } },
    })"#;
    for (head, map) in [
        ("g.seat", r#"g.seat("guild")"#),
        ("g.world", r#"g.world("junction")"#),
        ("g.forces", r#"g.forces("guild", "basin")"#),
        ("g.prompts", "g.prompts[0]"),
        ("g.auction", "g.auction"),
        ("g.battle", "fought.battle"),
        ("option.keys", r#"g.options(g.prompts[0].seat)[0].keys[0]"#),
        ("rule", r#"rule("ix.low") + rule("entered")"#),
        ("card", r#"card("lasgun")"#),
        ("leader", r#"leader("alia")"#),
        ("world_card", r#"world_card("ix")"#),
        ("skill_card", r#"skill_card("mentat")"#),
        ("stronghold_card", r#"stronghold_card("carthag")"#),
        ("nexus_card", r#"nexus_card("guild")"#),
        ("discovery", r#"discovery("shrine")"#),
    ] {
        let printed = transcript(&format!(
            r#"let g = {auction}; g.step();
            let fought = {battle}; fought.act(fought.storm_order[0], fight());
            for key in ({map}).keys() {{ print("key " + key); }}"#
        ));
        let help: String = entries.iter().filter(|entry| entry.head() == head).map(|entry| entry.summary).collect();
        let keys: Vec<_> = printed.lines().filter_map(|line| line.strip_prefix("key ")).collect();
        assert!(!keys.is_empty(), "{head} gives no keys");
        for key in keys {
            assert!(help.contains(&format!("`.{key}`")), "the help for {head} lacks `.{key}`");
        }
    }
}
