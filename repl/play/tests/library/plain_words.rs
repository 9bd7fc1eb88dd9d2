//! Nothing that a player is shown has a rule's id in it, except as a citation, or is wider than 80 columns.

use std::collections::BTreeSet;

use sandtable_core::{Dice, Faction, Game, Leader, Level, Module, Named, Rule, Setup, Skill};
use sandtable_play::text::LearnConversation;
use sandtable_play::{LearnSession, LearnerProgress, LessonPack, MemoryProgressStore, Reference};
use sandtable_scripting::{Bundle, Settings};
use serde_json::json;

use crate::typist::{EchoingDriver, against_bots, converse, least_amount};

#[track_caller]
fn assert_is_plain(screen: &str) {
    let ids: BTreeSet<&str> = Rule::all().map(Rule::id).collect();
    for line in screen.lines() {
        let words = line.split(|c: char| !c.is_alphanumeric() && !"._[]".contains(c));
        let id = words.map(|word| word.trim_end_matches('.')).find(|word| ids.contains(word));
        assert_eq!(id, None, "in {line:?}");
        assert!(line.chars().count() <= 80, "too wide: {line:?}");
    }
}

#[test]
fn the_check_tells_an_id_from_a_citation() {
    assert_is_plain("Caladan turns low  [homeworld.flip].");
    assert!(std::panic::catch_unwind(|| assert_is_plain("See `homeworld.flip`.")).is_err());
}

#[test]
fn every_article_is_plain_and_in_whole_sentences() {
    let game = Game::start(&Setup::position_of([Faction::Atreides, Faction::Harkonnen])).unwrap();
    for article in Reference::of(&game).articles() {
        assert_is_plain(&anstream::adapter::strip_str(&article.to_string()).to_string());
        for sentences in article.details.iter().map(String::as_str).chain(article.example).chain([&*article.text]) {
            let is_whole = !sentences.starts_with(char::is_lowercase) && sentences.ends_with(['.', ')', '"']);
            assert!(is_whole && !sentences.contains('`'), "{}: {sentences}", article.id);
        }
    }
}

#[test]
fn every_lesson_is_plain() {
    let mut settings = Settings::default();
    settings.bundle = Bundle(sandtable_scenarios::FILES);
    let pack = LessonPack::bundled(&settings);
    let count = pack.lessons.len();
    let progress = LearnerProgress::open(MemoryProgressStore::default(), &pack);
    let mut conversation = LearnConversation::new(LearnSession::new(pack, progress, settings), EchoingDriver, Some(0));
    let mut has_asked_why = false;
    let screen = converse(&mut conversation, |shown| {
        let is_paused = shown.ends_with("go on> ");
        has_asked_why = is_paused && !has_asked_why;
        let line = if has_asked_why {
            "why"
        } else if is_paused || shown.ends_with("lesson> ") {
            ""
        } else {
            "show"
        };
        (!shown.contains("There is no lesson left")).then(|| line.into())
    });
    assert_eq!(screen.matches(" is done.").count(), count);
    assert_is_plain(&screen);
}

/// Someone who types at random sees the menus, quotes and refusals of every faction.
#[test]
fn play_is_plain_for_every_faction() {
    const ANSWERS: usize = 120;

    for (index, &seat) in Faction::ALL.iter().enumerate() {
        let seats: Vec<_> = (0..6).map(|step| Faction::ALL[(index + step * 5) % Faction::ALL.len()]).collect();
        let leader = Leader::ALL.iter().find(|leader| leader.faction() == Some(seat) && leader.is_regular()).unwrap();
        let keys = json!({
            "seats": seats, "mode": "advanced", "modules": Module::ALL, "seed": index,
            "phase": "storm", "hands": { seat.id(): ["karama", "truthtrance"] },
            "nexus_cards": { seat.id(): seats[index % 2] }, "skills": { leader.id(): Skill::ALL[index] },
        });
        let mut dice = Dice::new(index as u64);
        let mut lines = 0..ANSWERS;
        let screen = converse(&mut against_bots(Setup::position(keys), seat, Level::Easy), |shown| {
            let choices = ["", "", "", "0", "1", "1", "2", "3"].map(str::to_owned);
            let guess = least_amount(shown).or_else(|| dice.pick(choices.into_iter()));
            match lines.next()? {
                0 => Some("stops karama".into()),
                line if line == ANSWERS - 1 => Some("log".into()),
                line if line % 40 == 0 => Some(["mine", "help", "why karama", "again"][line / 40].into()),
                _ => guess,
            }
        });
        assert_is_plain(&screen);
    }
}
