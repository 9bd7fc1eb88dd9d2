//! `:odds` in the REPL.

use crate::desk::Desk;

const TWO_BATTLES: &str = r#"g = position(#{
    seats: ["harkonnen", "bene_gesserit", "ecaz"],
    forces: #{
        harkonnen: #{ carthag: 8, tueks_sietch: 1 },
        bene_gesserit: #{ carthag: 4 },
        ecaz: #{ tueks_sietch: 5 },
    },
});
"#;

fn after_position(input: &str) -> crate::desk::Ran {
    Desk::new().type_in(&format!("{TWO_BATTLES}{input}\n"))
}

#[test]
fn a_battle_is_named_by_as_much_as_it_takes() {
    // 3 + 6 ties 4 + 5, and Harkonnen is the aggressor.
    for words in ["harkonnen carthag", "harkonnen Bene Gesserit", "Harkonnen, Carthag, bene_gesserit"] {
        after_position(&format!(":odds {words}")).ends(0).prints("Cheapest sure win: dial 3, Feyd Rautha.");
    }
    // 1 + 6 cannot beat 5 + 4.
    after_position(":odds harkonnen ecaz").ends(0).prints("in Tuek's Sietch").prints("they can, Harkonnen wins 0%.");
    // 4 + 4 beats 1 + 6.
    after_position(":odds ecaz Tuek's Sietch").ends(0).prints("sure win: dial 4, Sanya Ecaz.").prints("Assuming:");
}

#[test]
fn with_no_words_it_is_for_a_seat_that_is_planning() {
    let input = "g.skip_to(\"battle\");\ng.act(\"harkonnen\", fight(#{ place: \"carthag\" }));\n\
                 g.act(\"harkonnen\", plan(#{ dial: 0, leader: \"umman_kudu\" }));\n:odds";
    after_position(input).ends(0).prints("Bene Gesserit (4 forces) against Harkonnen (8 forces) in Carthag");
}

#[test]
fn what_cannot_be_answered_says_why() {
    Desk::new().type_in(":odds\n").ends(1).complains("nobody has a battle to fight");
    for (words, complaint) in [
        ("harkonnen", "has several battles"),
        ("harkonen", "did you mean \"harkonnen\"?"),
        ("guild", "Guild is not playing"),
        ("harkonnen cartag", "did you mean \"carthag\"?"),
        ("harkonnen carthag ecaz", "no battle with Ecaz in Carthag"),
        ("harkonnen carthag bene_gesserit #{ budget: 1 }", "call odds(g, seat"),
    ] {
        after_position(&format!(":odds {words}")).ends(1).complains(complaint);
    }
}
