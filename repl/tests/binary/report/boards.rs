//! Every past board, as drawn from a save, against what the readers said of the real game at the time.

use std::collections::BTreeSet;

use sandtable_core::{Faction, Forces, Journal, Leader, Location, Named, Reader};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::{crowded, items, new_game, page_of, play, pooled, replay};

/// All that the page shows of one moment, a sentence for each thing.
type ShownBoard = BTreeSet<String>;

fn entries(map: &Json) -> impl Iterator<Item = (Json, &Json)> {
    map.as_object().into_iter().flatten().map(|(key, value)| (json!(key), value))
}

/// The readers leave out the sector of a territory that has only one.
fn place(id: &Json) -> &'static str {
    Location::parse(id.as_str().unwrap()).unwrap().id()
}

fn read(reader: &Reader) -> ShownBoard {
    let get = |name| reader.get(name).unwrap();
    let mut all = Vec::new();
    for name in ["storm", "mobile_stronghold", "aftermath", "duke"] {
        all.extend(Some(get(name)).filter(|it| !it.is_null()).map(|it| format!("{name} {it}")));
    }
    for name in ["dead_leaders", "captives", "gholas", "winners"] {
        all.extend(items(&get(name)).map(|it| format!("{name} {it}")));
    }
    for name in ["board_spice", "held_spice", "spice", "tech_tokens", "ambassadors"] {
        let there = |(_, value): &(_, &Json)| !value.is_null() && (**value != 0 || name == "spice");
        all.extend(entries(&get(name)).filter(there).map(|(key, value)| format!("{name} {key} {value}")));
    }
    for (faction, hand) in entries(&get("hands")) {
        let copies = |card| items(hand).filter(|it| *it == card).count();
        all.extend(items(hand).map(|card| format!("hand {faction} {card} {}", copies(card))));
        let size =
            &reader.seat(Faction::deserialize(&faction).unwrap()).map(|it| serde_json::json!(it)).unwrap()["hand_size"];
        all.push(format!("hand_size {faction} {size}"));
    }
    for (faction, leaders) in entries(&get("traitors")) {
        all.extend(items(leaders).map(|leader| format!("traitor {faction} {leader}")));
    }
    for (faction, groups) in entries(&get("forces")) {
        for (place, group) in entries(groups).filter(|(_, group)| **group != 0) {
            let counters = match (group.as_u64(), group.get("advisors")) {
                (_, Some(advisors)) => format!("{advisors} advisors"),
                (Some(normal), _) => Forces::new(normal as u8, 0).to_string(),
                _ => Forces::deserialize(group).unwrap().to_string(),
            };
            all.extend((counters != "0 forces").then(|| format!("forces {faction} {place} {counters}")));
        }
    }
    for (world, it) in entries(&get("worlds")) {
        all.push(format!(
            "world {world} {} {} {} {}",
            it["side"], it["population"], it["battle_number"], it["occupier"]
        ));
        all.extend(items(&it["faces"]).map(|face| format!("face {face}")));
    }
    for (territory, faces) in entries(&get("terror")) {
        all.push(format!("terror {territory} {}", items(faces).count()));
        all.extend(items(faces).filter(|face| !face.is_null()).map(|face| format!("terror_face {territory} {face}")));
    }
    all.extend(
        items(&get("alliances")).flat_map(|it| [[0, 1], [1, 0]].map(|[a, b]| format!("ally {} {}", it[a], it[b]))),
    );
    let (no_field, battle, prediction) = (get("no_field"), get("battle"), get("prediction"));
    all.extend(no_field["place"].as_str().map(|place| format!("no_field {place}")));
    all.extend(no_field["value"].as_u64().map(|value| format!("no_field_value {value}")));
    all.extend(
        battle["place"].as_str().map(|at| format!("battle {at} {} {}", battle["aggressor"], battle["defender"])),
    );
    all.extend(prediction["turn"].as_u64().map(|turn| format!("prediction {} {turn}", prediction["faction"])));
    all.extend((get("shield_wall_destroyed") == true).then(|| "shield_wall_destroyed".into()));
    // The readers call the Duke a captive by a rule of his own.
    all.into_iter().filter(|it| it != r#"captives "duke_prad_vidal""#).collect()
}

/// A fact of a frame in the words of [`read`].
fn sentence(it: &Json) -> Option<String> {
    let leader = || Leader::deserialize(&it["leader"]).unwrap();
    Some(match it["fact"].as_str().unwrap() {
        "storm" => format!("storm {}", it["sector"]),
        "mobile_stronghold" => format!("mobile_stronghold {:?}", place(&it["place"])),
        "aftermath" => format!("aftermath {}", it["territory"]),
        "extra_leader" if leader() == Leader::DukePradVidal => format!("duke {}", it["faction"]),
        "extra_leader" if leader().is_regular() => format!("gholas {}", it["leader"]),
        "extra_leader" => return None,
        "dead" | "buried" => format!("dead_leaders {}", it["leader"]),
        "captive" | "missing" if leader() == Leader::DukePradVidal => return None,
        "captive" | "missing" => format!("captives {}", it["leader"]),
        "winner" => format!("winners {}", it["faction"]),
        "board_spice" => format!("board_spice {:?} {}", place(&it["place"]), it["spice"]),
        "held_spice" => format!("held_spice {} {}", it["faction"], it["spice"]),
        "spice" => format!("spice {} {}", it["seat"], it["spice"]),
        "tech_token" => format!("tech_tokens {} {}", it["token"], it["faction"]),
        "ambassador" => format!("ambassadors {} {}", it["territory"], it["token"]),
        "card" => format!("hand {} {} {}", it["seat"], it["card"], it["copies"]),
        "hand_size" => format!("hand_size {} {}", it["faction"], it["cards"]),
        "traitor" => format!("traitor {} {}", it["seat"], it["leader"]),
        "forces" => {
            let forces = Forces::deserialize(json!({ "normal": it["normal"], "elite": it["elite"] })).unwrap();
            let counters =
                if it["advisors"] == true { format!("{} advisors", forces.total()) } else { forces.to_string() };
            format!("forces {} {:?} {counters}", it["faction"], place(&it["place"]))
        }
        "world" => {
            let Json::Object(it) = it else { return None };
            format!(
                "world {} {} {} {} {}",
                it["world"], it["side"], it["population"], it["battle_number"], it["occupier"]
            )
        }
        "face" => format!("face {}", it["rule"]),
        "terror" => format!("terror {} {}", it["territory"], it["tokens"]),
        "terror_face" => format!("terror_face {} {}", it["territory"], it["token"]),
        "ally" => format!("ally {} {}", it["faction"], it["ally"]),
        "no_field" => format!("no_field {}", place(&it["place"])),
        "no_field_value" => format!("no_field_value {}", it["value"]),
        "battle" => format!("battle {} {} {}", it["area"].as_str()?, it["aggressor"], it["defender"]),
        "prediction" => format!("prediction {} {}", it["faction"], it["turn"]),
        "shield_wall_destroyed" => "shield_wall_destroyed".into(),
        other => panic!("the test does not know the fact {other}"),
    })
}

/// The figures among the page's items, in the words of [`read`].
fn figure(it: &Json) -> Option<String> {
    let (look, holder) = (&it["look"], it["holder"].as_str()?);
    let count = |key: &str| look[key].as_u64().unwrap() as u8;
    Some(match (look["shape"].as_str(), holder.strip_prefix("seat/"), it["title"].as_str()?) {
        (Some("forces"), ..) => {
            format!(
                "forces {} {:?} {}",
                look["faction"],
                place(&it["holder"]),
                Forces::new(count("count") - count("elite"), count("elite"))
            )
        }
        (Some("bystanders"), ..) => {
            format!("forces {} {:?} {} advisors", look["faction"], place(&it["holder"]), count("count"))
        }
        (Some("spice"), ..) => format!("board_spice {:?} {}", place(&it["holder"]), look["count"]),
        (_, None, "Storm") => format!("storm {}", look["sector"]),
        (_, Some(seat), "Spice") => format!("spice {seat:?} {}", it["words"].as_str()?),
        (_, Some(seat), "Cards") => format!("hand_size {seat:?} {}", it["words"].as_str()?),
        _ => return None,
    })
}

fn is_a_figure(sentence: &str) -> bool {
    let is_off_the_board = ["\"tanks\"", "\"reserves\""].iter().any(|place| sentence.contains(place));
    !is_off_the_board
        && ["forces ", "board_spice ", "storm ", "spice ", "hand_size "].iter().any(|it| sentence.starts_with(it))
}

/// The board after each step, given the things that go and come in each.
fn boards(steps: impl Iterator<Item = [Vec<Json>; 2]>, sentence: fn(&Json) -> Option<String>) -> Vec<ShownBoard> {
    let mut holding = Vec::new();
    let after = |changes: [Vec<Json>; 2]| {
        let [gone, come] = changes.map(|facts| facts.iter().filter_map(sentence).collect::<Vec<_>>());
        // Two seats may each know one thing, so a sentence may hold twice.
        for sentence in gone {
            holding.swap_remove(holding.iter().position(|it| *it == sentence).unwrap());
        }
        holding.extend(come);
        let is_buried = |it: &&String| holding.contains(&it.replacen("captives", "dead_leaders", 1));
        holding.iter().filter(|it| !(it.starts_with("captives") && is_buried(it))).cloned().collect()
    };
    steps.map(after).collect()
}

#[track_caller]
fn assert_same(drawn: &[ShownBoard], real: &[ShownBoard]) {
    for (step, (drawn, real)) in drawn.iter().zip(real).enumerate() {
        assert_eq!(drawn.symmetric_difference(real).collect::<Vec<_>>(), Vec::<&String>::new(), "at step {step}");
    }
    assert_eq!(drawn.len(), real.len());
}

/// Plays a game out, saving and loading it now and then, and checks it in full and as its first seat saw it.
fn check(mut journal: Journal, seed: u64) {
    let seat = journal.game().seats()[0];
    let look = |it: &Journal| [read(&it.game().read()), read(&it.game().view(seat).read())];
    let (mut real, mut logged) = (vec![look(&journal)], vec![journal.log(None).count()]);
    let mut latest = journal.events().count();
    play(&mut journal, seed, u64::MAX, |journal| {
        real.push(look(journal));
        let written: Vec<_> = journal.events().skip(latest).collect();
        latest += written.len();
        logged.push(written.iter().filter(|event| event.is_for(None)).count());
        if journal.game().version() % 700 == 0 {
            *journal = Journal::from_json(&journal.to_json(), |_| unreachable!()).unwrap();
        }
    });
    assert_eq!(journal.frames(None).unwrap().iter().map(|frame| frame.events.len()).collect::<Vec<_>>(), logged);

    for (sight, (seat, flags)) in [(None, &[][..]), (Some(seat), &["--seat", seat.id()])].into_iter().enumerate() {
        let mut real: Vec<_> = real.iter().map(|both| both[sight].clone()).collect();
        let frames = journal.frames(seat).unwrap().into_iter();
        let changes = frames.map(|it| [it.gone, it.come].map(|facts| facts.iter().map(|it| json!(it)).collect()));
        assert_same(&boards(changes, sentence), &real);

        // The page has fewer steps than the game had actions, but must go through the same boards.
        let replay = replay(&page_of(&journal, flags));
        let changes = |step: &Json| ["gone", "come"].map(|key| pooled(&replay["items"], &step[key]).cloned().collect());
        let mut drawn = boards(items(&replay["games"][0]["moments"]).map(changes), figure);
        real.iter_mut().for_each(|board| board.retain(|it| is_a_figure(it)));
        drawn.dedup();
        real.dedup();
        assert_same(&drawn, &real);
    }
}

#[test]
fn in_an_advanced_game_of_the_base_factions() {
    let seats = ["harkonnen", "atreides", "fremen", "emperor", "guild", "bene_gesserit"];
    check(new_game(json!({ "seats": seats, "mode": "advanced", "seed": 1 })), 1);
}

#[test]
fn in_a_basic_game_without_homeworlds() {
    check(new_game(json!({ "seats": ["tleilaxu", "choam", "moritani"], "modules": [], "seed": 2 })), 2);
}

#[test]
fn a_token_shows_its_hidden_side_only_to_a_reader_who_knows_it() {
    let words = |flags: &[&str]| {
        let replay = replay(&page_of(&crowded(), flags));
        let laid_out = pooled(&replay["items"], &replay["games"][0]["moments"][0]["come"]).cloned().collect::<Vec<_>>();
        ["arrakeen:10/No-Field", "carthag:11/Terror"]
            .map(|key| laid_out.iter().find(|it| it["key"] == key).unwrap()["words"].clone())
    };
    assert_eq!(words(&[]), ["3", "Robbery, Sabotage"]);
    assert_eq!(words(&["--seat", "richese"]), ["3", "2, face down"]);
    assert_eq!(words(&["--seat", "moritani"]), ["face down", "Robbery, Sabotage"]);
}

#[test]
fn from_a_position_with_every_token() {
    check(crowded(), 3);
}
