//! Battles solved for both sides, with values worked out from the rules.

use crate::common::assert_says;
use crate::odds::{self, amending_total, under_variant};

/// `worth` is the exact value to the first seat, against an opponent with no traitor.
const HELPERS: &str = r#"
let weapons = ["crysknife", "chaumas"];
let defenses = ["shield", "snooper"];
let solve = |g, known, keys| odds(g, g.seats[0], loyal(known) + keys).best_play;
let worth = |g, known, keys| { let best = solve.call(g, known, keys); assert_eq(best.gap, 0); best.value };
"#;

#[track_caller]
fn check(body: &str) -> String {
    odds::check(&format!("{HELPERS}{body}"))
}

#[test]
fn two_weapons_against_two_defenses_are_an_even_guess() {
    let told = check(
        r#"// 4 + 5 loses to 4 + 6, so the Guild has to kill.
        let g = war("guild", 4, "harkonnen", 4, #{ hands: #{ guild: weapons, harkonnen: defenses } });
        let o = odds(g, "guild", loyal(#{ hand: defenses }));
        print(o);
        let best = o.best_play;
        assert_eq([best.value, best.gap, best.complete, best.counted, o.best[0].worst_case], [0.5, 0, true, [], 0]);
        assert_eq(best.plans.map(|it| it.share), [0.5, 0.5]);
        assert_eq(best.cases[0].replies.map(|it| it.action.arguments[0].defense), defenses);
        assert_eq(parse_json(best.to_json()).cases[0].plans[1].share, 0.5);

        g.act("guild", fight(#{ place: "carthag" }));
        let wins = 0.0;
        for own in best.plans {
            for reply in best.cases[0].replies {
                let played = g.fork();
                played.act("guild", own.action);
                played.act("harkonnen", reply.action);
                played.settle();
                if played.last_battle.winner == "guild" { wins += own.share * reply.share; }
            }
        }
        assert_eq(wins, 0.5);"#,
    );
    assert_says(&told, "When both sides play as well as they can, Guild wins 50%. This is exact.");
    assert_says(&told, "In best play Harkonnen knows the hand, traitors, spice and forces of Guild");
}

#[test]
fn each_unknown_hand_plays_its_own_way() {
    check(
        r#"let g = war("guild", 4, "harkonnen", 4, #{ hands: #{ guild: weapons, harkonnen: ["kulon", "baliset"] } });
        // 30 cards make 435 hands: 16 with both defenses, 94 with only Shields, 94 with only Snoopers, and 231 with
        // none. The Guild wins whenever it kills.
        let o = odds(g, "guild", loyal(#{ lacks: ["lasgun"] }));
        near(o.best_play.value, (231 + 94 + 16 / 2) / 435.0);
        near(o.best[0].worst_case, (231 + 94) / 435.0);
        // Once a Shield is known, 4 cards in 29 give it a choice, and poison beats the rest.
        let best = solve.call(g, #{ holds: ["shield"], lacks: ["lasgun"] }, #{});
        near(best.value, 25.0 / 29);
        assert_eq(best.plans.map(|it| it.action.arguments[0].weapon), ["chaumas"]);"#,
    );
}

#[test]
fn a_hidden_count_of_forces_is_the_opponents_secret() {
    check(
        r#"let g = war("guild", 4, "richese", 0, #{ no_field: #{ place: "carthag", value: 0 }, hands: #{ guild: weapons } });
        // 4 + 5 beats 3 + 5. Only against the 5 must the Guild kill.
        near(worth.call(g, #{ hand: defenses }, #{}), (1 + 1 + 0.5) / 3);"#,
    );
}

#[test]
fn an_opponent_plans_around_the_traitors_that_it_holds() {
    check(
        r#"let g = war("guild", 4, "harkonnen", 4, #{ hands: #{ guild: weapons } });
        // Harkonnen holds 4 of 10 cards. To give each weapon a leader of its own would win only if both were loyal.
        near(odds(g, "guild", #{ opponent: #{ hand: defenses } }).best_play.value, 0.5 * 6 / 10);
        // A loyal leader is as good, since any will do once Feyd Rautha is dead.
        let g = war("guild", 4, "harkonnen", 4, #{ hands: #{ guild: weapons }, traitors: #{ guild: ["guild_rep"] } });
        near(odds(g, "guild", #{ opponent: #{ hand: defenses } }).best_play.value, 0.5);
        // It never sends the leader that the Guild can call, and 4 + 4 then loses to 4 + 5.
        let g = war("guild", 4, "harkonnen", 4, #{ traitors: #{ guild: ["feyd_rautha"] } });
        assert_eq(worth.call(g, #{}, #{}), 1);"#,
    );
}

#[test]
fn the_seat_finds_its_best_command() {
    let told = check(
        r#"let hands = #{ bene_gesserit: weapons, harkonnen: defenses + ["kulon"] };
        let g = war("bene_gesserit", 4, "harkonnen", 4, #{ hands: hands });
        let known = #{ hand: defenses };
        let best = solve.call(g, known, #{});
        assert_eq([best.value, best.plans_alone, best.counted], [1, 0.5, ["the Bene Gesserit Voice"]]);
        assert_eq(best.cases[0].moves[0].action, power("bene_gesserit.voice", #{ must_not: "projectile_defense" }));
        assert_eq(best.plans[0].action.arguments[0].weapon, "crysknife");
        assert_eq(worth.call(g, known, #{ voice: false }), 0.5);
        assert_eq(solve.call(g, known, #{ voice: false }).uncounted, ["the Bene Gesserit Voice"]);
        assert_eq(worth.call(g, known, #{ voice: #{ must: "lasgun" } }), 0.5);
        assert_eq(worth.call(g, known, #{ voice: #{ must: "poison_defense" } }), 1);
        assert_eq(worth.call(g, known, #{ karama: "harkonnen" }), 0.5);

        // Of the 28 cards that the third may be, 2 are Karamas.
        let unsure = #{ holds: defenses, lacks: ["lasgun"] };
        near(worth.call(g, unsure, #{}), 1 - 0.5 * 2 / 28);
        print(solve.call(g, unsure, #{}));
        assert_eq(worth.call(g, unsure, #{ karama: false }), 1);
        assert_eq(solve.call(g, unsure, #{ karama: false }).uncounted, ["any Karama that Harkonnen holds"]);"#,
    );
    assert_says(&told, "the 7% chance that Harkonnen holds a Karama");
    assert_says(&told, "Harkonnen plays a Karama to stop");
}

#[test]
fn the_voice_keeps_a_portable_snooper_out_too() {
    check(
        r#"let g = war("bene_gesserit", 4, "richese", 5, #{ hands: #{ bene_gesserit: ["chaumas"] } });
        assert_eq(worth.call(g, #{ hand: ["portable_snooper"] }, #{ voice: false }), 0);
        assert_eq(worth.call(g, #{ hand: ["portable_snooper"] }, #{}), 1);"#,
    );
}

#[test]
fn the_opponent_commands_as_suits_its_hand() {
    check(
        r#"let g = war("guild", 4, "bene_gesserit", 5, #{ hands: #{ guild: weapons, bene_gesserit: ["kulon"] } });
        // The Guild has to kill and live. Of 31 cards, 7 are weapons. Without the Voice 4 defenses stop the weapon that
        // it picks, and with it all 8 do, since each hand forbids the other weapon.
        near(worth.call(g, #{}, #{ voice: false }), (31 - 7 - 4) / 31.0);
        near(worth.call(g, #{}, #{}), (31 - 7 - 8) / 31.0);
        near(worth.call(g, #{}, #{ karama: "guild" }), (31 - 7 - 4) / 31.0);

        g.act("guild", fight(#{ place: "carthag" }));
        g.act("bene_gesserit", power("bene_gesserit.voice", #{ must_not: "poison_weapon" }));
        assert_eq(worth.call(g, #{ hand: defenses }, #{}), 0);
        assert_eq(worth.call(g, #{ hand: defenses }, #{ karama: "guild" }), 0.5);"#,
    );
}

#[test]
fn prescience_settles_one_guess_of_two() {
    check(
        r#"let theirs = ["stunner", "gom_jabbar"] + defenses;
        let g = war("atreides", 4, "harkonnen", 5, #{ hands: #{ atreides: weapons + defenses, harkonnen: theirs } });
        // Atreides has to kill and live, since 4 + 5 loses to 5 + 6, and 4 to 5.
        for it in [[false, 0.25], ["leader", 0.25], ["dial", 0.25], ["weapon", 0.5], ["defense", 0.5], [true, 0.5]] {
            assert_eq(worth.call(g, #{ hand: theirs }, #{ prescience: it[0] }), it[1]);
        }
        let best = solve.call(g, #{ hand: defenses }, #{});
        assert_eq([best.value, best.plans_alone], [1, 0.5]);
        assert_eq(best.cases[0].moves[0].action, power("atreides.prescience", #{ ask: "defense" }));
        assert_eq(worth.call(g, #{ hand: defenses }, #{ karama: "harkonnen" }), 0.5);

        g.act("atreides", fight(#{ place: "carthag" }));
        g.act("atreides", best.cases[0].moves[0].action);
        assert_eq(worth.call(g, #{ hand: defenses }, #{}), 1, "the answer is still to come");
        g.act("harkonnen", best.cases[0].moves[1].action);
        assert_eq(worth.call(g, #{ hand: defenses }, #{}), 1);
        g.act("atreides", best.plans[0].action);"#,
    );
}

#[test]
fn the_seat_commits_to_its_answer_first() {
    check(
        r#"let g = war("guild", 4, "atreides", 5, #{ hands: #{ guild: weapons + defenses } });
        let known = #{ hand: ["stunner", "gom_jabbar"] + defenses };
        // It has to kill and live, and Atreides need learn only one of its cards.
        assert_eq(worth.call(g, known, #{ prescience: false }), 0.25);
        assert_eq(worth.call(g, known, #{ prescience: "dial" }), 0.25);
        assert_eq(worth.call(g, known, #{}), 0);
        assert_eq(worth.call(g, known, #{ karama: "guild" }), 0.25);
        // Against 4 either will do, since 4 + 5 ties 4 + 5 and 4 ties 4. One guess is then left.
        let g = war("guild", 4, "atreides", 4, #{ hands: #{ guild: weapons + defenses } });
        assert_eq(worth.call(g, known, #{ prescience: false }), 0.75);
        assert_eq(worth.call(g, known, #{}), 0.5);"#,
    );
}

#[test]
fn the_seat_is_told_how_to_answer_only_if_it_is_asked() {
    let told = |forces: u8, cards: &str| {
        check(&format!(
            r#"let g = war("guild", 4, "atreides", {forces}, #{{ hands: #{{ guild: {cards} }} }});
            let best = solve.call(g, #{{ hand: defenses }}, #{{}});
            print(best);
            assert(best.value > 0);"#
        ))
    };
    // 4 + 5 ties 4 + 5, whatever Atreides learns.
    assert_says(told(4, "[]"), "\nGuild picks its plan first, and answers from that.");
    // Against 5 the Guild has to kill, so it must keep its weapon a secret.
    let stopped = told(5, r#"weapons + ["karama"]"#);
    assert_says(&stopped, "Guild plays a Karama to stop the Prescience.");
    assert!(!stopped.contains("answers from that"), "{stopped}");

    // One Karama stops either the Voice or the Prescience, and which it must stop depends on the command.
    let mixed = check(
        r#"let allies = #{ seats: ["guild", "atreides", "bene_gesserit"], alliances: [["atreides", "bene_gesserit"]] };
        let hands = #{ guild: weapons + ["shield", "karama"], atreides: ["stunner"] };
        let best = solve.call(war("guild", 6, "atreides", 3, allies + #{ hands: hands }), #{}, #{});
        print(best);
        assert(best.value > 0);"#,
    );
    assert_says(&mixed, "Guild plays a Karama to stop the Prescience.");
    assert_says(&mixed, "Atreides asks Guild for its");
    assert_says(&mixed, "If it has to answer, Guild picks its plan first");
}

#[test]
fn a_karama_stops_elites_or_the_kwisatz_haderach() {
    check(
        r#"let advanced = #{ mode: "advanced", modules: [] };
        // 2 + 2 * 2 + 6 beats 6 + 5, but 4 + 6 does not.
        let g = war("emperor", #{ normal: 2, elite: 2 }, "guild", 6, advanced + #{ spice: #{ guild: 6 } });
        assert_eq(worth.call(g, #{}, #{}), 1);
        assert_eq(worth.call(g, #{ hand: ["karama"] }, #{}), 0);
        assert_eq(worth.call(g, #{ hand: ["karama"] }, #{ karama: false }), 1);
        let best = odds(g, "guild", loyal(#{}) + #{ karama: "guild" }).best_play;
        assert_eq([best.value, best.plans_alone], [1, 0]);
        assert_eq(best.cases[0].moves[0].action, play("karama", #{ cancel: "emperor.sardaukar" }));

        // In the Advanced game a Worthless card will do for Bene Gesserit.
        let g = war("emperor", #{ normal: 2, elite: 2 }, "bene_gesserit", 6, advanced);
        assert_eq([worth.call(g, #{ hand: ["hajr"] }, #{}), worth.call(g, #{ hand: ["kulon"] }, #{})], [1, 0]);

        let more = #{ hands: #{ bene_gesserit: ["kulon"] }, spice: #{ bene_gesserit: 6 } };
        let g = war("bene_gesserit", 6, "emperor", #{ normal: 2, elite: 2 }, advanced + more);
        let best = solve.call(g, #{}, #{});
        assert_eq([best.value, best.plans_alone], [1, 0]);
        g.act("bene_gesserit", fight(#{ place: "carthag" }));
        g.act("bene_gesserit", best.cases[0].moves[0].action);
        g.act("bene_gesserit", best.plans[0].action);
        g.act("emperor", best.cases[0].replies[0].action);
        g.settle();
        assert_eq(g.last_battle.winner, "bene_gesserit");

        // 4 + 5 + 2 ties 5 + 6.
        let g = war("atreides", 4, "harkonnen", 5, advanced + #{ kwisatz_haderach: true });
        assert_eq([worth.call(g, #{}, #{}), worth.call(g, #{}, #{ karama: "harkonnen" })], [1, 0]);"#,
    );
}

#[test]
fn juice_of_sapho_gives_the_defender_a_tie() {
    let told = check(
        r#"// 4 + 5 ties 4 + 5.
        let g = war("guild", 4, "richese", 4, #{ hands: #{ richese: ["juice_of_sapho"] } });
        let defending = |keys| odds(g, "richese", loyal(#{}) + keys).best_play;
        print(defending.call(#{}));
        assert_eq([defending.call(#{}).value, defending.call(#{ sapho: false }).value], [1, 0]);
        assert_eq(defending.call(#{ sapho: false }).uncounted, ["any Juice of Sapho that Richese holds"]);
        assert_eq(worth.call(g, #{ hand: [] }, #{}), 1);
        assert_eq(worth.call(g, #{ hand: [] }, #{ sapho: "richese" }), 0);
        assert_eq(worth.call(g, #{ hand: ["juice_of_sapho"] }, #{}), 0);
        print(solve.call(g, #{ hand: [] }, #{ sapho: "guild" }));

        // Its one card is any of 43: the base deck and the cache.
        near(worth.call(g, #{}, #{ sapho: false }) - worth.call(g, #{}, #{}), 1.0 / 43);

        // 5 + 5 ties 4 + 6, so against Juice of Sapho the Guild has to kill.
        let g = war("guild", 5, "harkonnen", 4, #{ seats: ["guild", "harkonnen", "richese"], hands: #{ guild: weapons } });
        assert_eq(worth.call(g, #{ hand: defenses }, #{}), 1);
        assert_eq(worth.call(g, #{ hand: defenses }, #{ sapho: "harkonnen" }), 0.5);"#,
    );
    assert_says(&told, "Richese plays Juice of Sapho after the reveal");
    assert_says(&told, "Guild has no use for Juice of Sapho in this battle.");
}

#[test]
fn what_is_not_counted_is_said() {
    let told = check(
        r#"let more = #{ mode: "advanced", hands: #{ atreides: ["karama", "truthtrance", "shield"] } };
        let g = war("atreides", 4, "guild", 4, more);
        let uncounted = ["the Atreides special Karama power", "the Atreides Truthtrance"];
        assert_eq(solve.call(g, #{}, #{}).uncounted, uncounted);
        print(solve.call(g, #{ plan: #{ dial: 4 } }, #{}));"#,
    );
    assert_says(&told, "It does not count the Atreides Prescience");
    assert_says(&told, "Since a plan is given, no Voice, Prescience or Karama is still to come.");
}

#[test]
fn a_variant_changes_the_value() {
    // 8 + 6 beats 8 + 5, and ties it with one less.
    for (less, value) in [(1, 1), (2, 0)] {
        let body = format!("assert_eq(odds(g, \"harkonnen\", loyal(#{{}})).best_play.value, {value});");
        assert_eq!(under_variant(&amending_total(&format!("if it.total > 2 {{ it.total -= {less}; }}")), &body), None);
    }
}

#[test]
fn a_side_may_have_one_leader_or_none() {
    check(
        r#"let dead = ["staban_tuek", "master_bewt", "esmar_tuek", "soo_soo_sook"];
        // The Guild has only its leader of 1, and 9 + 1 ties 4 + 6.
        let g = war("guild", 9, "harkonnen", 4, #{ dead_leaders: dead });
        assert_eq([worth.call(g, #{}, #{}), odds(g, "harkonnen").best_play.value], [1, 0]);

        // A Cheap Hero's Crysknife wins, unless the Voice forbids one of the two.
        let more = #{ dead_leaders: dead + ["guild_rep"], hands: #{ guild: ["cheap_hero", "crysknife"] } };
        let g = war("guild", 4, "bene_gesserit", 4, more);
        assert_eq([worth.call(g, #{}, #{ voice: false }), worth.call(g, #{}, #{})], [1, 0]);
        assert_eq(worth.call(g, #{}, #{ voice: #{ must_not: "cheap_hero" }, karama: "guild" }), 1);"#,
    );
}

#[test]
fn a_karama_parts_ecaz_from_its_ally() {
    check(
        r#"let g = position(#{
            seats: ["atreides", "guild", "ecaz"], phase: "battle", alliances: [["guild", "ecaz"]],
            forces: #{ guild: #{ carthag: 4 }, ecaz: #{ carthag: 5 }, atreides: #{ carthag: 5 } },
        });
        // 5 + 5 loses to 4 + 3 + 5, but beats 4 + 5.
        assert_eq(worth.call(g, #{}, #{ against: "guild" }), 0);
        assert_eq(worth.call(g, #{}, #{ against: "guild", karama: "atreides" }), 1);"#,
    );
}
