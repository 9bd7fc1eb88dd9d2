//! The reference and its search.

use sandtable_core::{Discovery, Game, Named, NexusCard, NexusMode, Rule, Setup, Skill, StrongholdCard};
use sandtable_play::{ArticleKind, Reference};
use serde_json::{Value as Json, json};

fn game(rulings: Json) -> Game {
    Game::start(&Setup::position(json!({ "seats": ["atreides", "harkonnen"], "rulings": rulings }))).unwrap()
}

fn first_ids(reference: &Reference, words: &str) -> Vec<&'static str> {
    reference.search(words).articles.iter().take(3).map(|article| article.id).collect()
}

#[test]
fn nine_questions_in_ten_have_an_answer_among_the_first_three() {
    let game = game(json!({}));
    let reference = Reference::of(&game);
    let questions: Vec<_> = include_str!("questions.tsv").lines().filter_map(|line| line.split_once('\t')).collect();
    let is_missed = |(question, answers): &&(&str, &str)| {
        first_ids(&reference, question).iter().all(|id| answers.split(' ').all(|answer| answer != *id))
    };
    let missed: Vec<_> = questions.iter().filter(is_missed).collect();
    assert!(missed.len() * 10 <= questions.len(), "{} of {} are missed: {missed:#?}", missed.len(), questions.len());
}

#[test]
fn a_synonym_or_a_slip_finds_what_the_right_word_does() {
    let game = game(json!({}));
    let reference = Reference::of(&game);
    for (typed, meant) in [
        ("sandworm", "worm.devour"),
        ("HMS", "hms.stronghold"),
        ("kaitian", "kaitain"),
        ("BG voice", "bene_gesserit.voice"),
    ] {
        assert!(first_ids(&reference, typed).contains(&meant), "{typed}: {:?}", first_ids(&reference, typed));
    }
    assert!(reference.search("xylophone zzz").articles.is_empty());
    assert!(reference.search("?!").articles.is_empty());
}

#[test]
fn a_territory_has_its_terrain_sectors_and_neighbours_and_then_its_spice_card() {
    let game = game(json!({}));
    let found = Reference::of(&game).search("Red Chasm");
    assert_eq!(found.in_full, 2);
    assert!(found.articles[0].text.starts_with("Red Chasm is a sand territory, in sector 7."));
    assert!(found.articles[0].text.contains("Its neighbours are Pasty Mesa and South Mesa."));
    assert_eq!(found.articles[1].kind, ArticleKind::SpiceCard);
    assert!(found.articles[1].text.contains("8 spice"));
}

#[test]
fn hook_points_are_found_only_by_those_who_ask() {
    let game = game(json!({}));
    let reference = Reference::of(&game);
    let has_a_hook = |words| reference.search(words).articles.iter().any(|it| it.kind == ArticleKind::Hook);
    assert!(!has_a_hook("charity") && !has_a_hook("hand limit"));
    assert!(has_a_hook("hook charity") && has_a_hook("hand_limit"));
}

#[test]
fn a_groups_ruling_shows_in_the_numbers_and_in_each_rule_that_it_changes() {
    let (printed, group) = (game(json!({})), game(json!({ "southern_spice": "none" })));
    let changes = Reference::of(&group).changes_from(&Reference::of(&printed));
    let text_of = |id| &changes.iter().find(|article| article.id == id).unwrap().text;
    assert!(text_of("southern_spice").contains("none (played in this game)"));
    assert!(text_of("southern_hemisphere").contains("Its occupier collects 0 spice"));
    assert!(text_of("manifest.southern_spice").contains("This game plays it otherwise"));
}

#[test]
fn every_card_and_token_of_the_modules_is_found_by_its_name() {
    let game = game(json!({}));
    let reference = Reference::of(&game);
    let mut named: Vec<(String, Vec<Rule>)> = vec![("great maker".into(), vec![Rule::DISCOVERY_GREAT_MAKER])];
    named.push(("nexus cards".into(), vec![Rule::NEXUS_CARD_MODULE]));
    named.extend(Skill::ALL.iter().map(|it| (it.to_string(), vec![it.passive(), it.battle()])));
    named.extend(Discovery::ALL.iter().map(|it| (it.to_string(), vec![it.rule()])));
    for card in StrongholdCard::ALL {
        named.extend([format!("{card} card"), format!("{card} Stronghold Card")].map(|name| (name, vec![card.rule()])));
    }
    for card in NexusCard::ALL {
        let effects = Vec::from_iter(NexusMode::ALL.iter().map(|mode| card.effect(*mode)));
        named.extend([card.to_string(), format!("{} nexus", card.id())].map(|name| (name, effects.clone())));
    }
    for (name, rules) in named {
        let found = reference.search(&name);
        let in_full: Vec<_> = found.articles[..found.in_full].iter().map(|article| article.id).collect();
        assert_eq!(in_full, Vec::from_iter(rules.into_iter().map(Rule::id)), "{name}");
    }
}

#[test]
fn a_discovery_blow_is_told_apart_from_its_territorys_own_card() {
    let game = game(json!({}));
    let reference = Reference::of(&game);
    assert_eq!(reference.search("Old Gap").articles[0].text.matches("Its Spice card").count(), 1);
    let blow = &reference.search("old_gap_discovery").articles[0].text;
    assert!(blow.contains("destroys all forces") && blow.contains("Smuggler token face down in False Wall West"));
}
