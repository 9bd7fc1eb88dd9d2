//! `sandtable rules`: looking up rules, cards, worlds, leaders, rulings and hook points.

use std::fmt;

use sandtable_core::{Card, Chapter, Face, HookPoint, Leader, Named, Rule, Ruling, Rulings, World, nearest};
use serde::Serialize;

use crate::Error;
use crate::cli::Format;
use crate::output::{self, BOLD, DIM, Status, paragraph};

pub(crate) fn rules(words: &[String], format: Format) -> Result<Status, Error> {
    let words = words.join(" ");
    match (look_up(&words), format) {
        (Ok(articles), Format::Json) => output::conclude_json(&articles, Status::Success),
        (Ok(_), Format::Text) if words.trim().is_empty() => output::conclude(contents(), Status::Success),
        (Ok(articles), Format::Text) => output::conclude(page(&articles), Status::Success),
        (Err(error), _) => {
            output::complain(error);
            Ok(Status::Failed)
        }
    }
}

/// One entry of the reference.
#[derive(Serialize)]
pub(crate) struct Article {
    id: &'static str,
    kind: &'static str,
    text: String,
}

/// What `words` name exactly or, failing that, every article that has them all, those with them in the id first.
pub(crate) fn look_up(words: &str) -> Result<Vec<Article>, Error> {
    let mut named: Vec<_> = World::parse(words).into_iter().flat_map(Article::of_world_and_faces).collect();
    named.extend(Rule::parse(words).or_else(|_| Card::parse(words).map(Card::rule)).map(Article::of_rule));
    named.extend(Leader::parse(words).map(Article::of_leader));
    // Ecaz and Richese are factions too, with many rules besides their worlds'.
    let prefix = format!("{}.", words.to_lowercase());
    let unlisted = |rule: &Rule| rule.id().starts_with(&prefix) && named.iter().all(|article| article.id != rule.id());
    if !named.is_empty() {
        let more: Vec<_> = Rule::all().filter(unlisted).map(Article::of_rule).collect();
        return Ok(named.into_iter().chain(more).collect());
    }

    let lower = words.to_lowercase();
    let has_all = |text: &str| lower.split_whitespace().all(|word| text.contains(word));
    let mut found: Vec<_> = all().filter(|a| has_all(&format!("{} {}", a.id, a.text.to_lowercase()))).collect();
    found.sort_by_key(|article| !has_all(article.id));
    if found.is_empty() {
        let hint = nearest(words, all().map(|article| article.id)).map(|id| format!("; did you mean `{id}`?"));
        return Err(format!("no rule, card or ruling has `{words}`{}", hint.unwrap_or_default()).into());
    }
    Ok(found)
}

pub(crate) fn page(articles: &[Article]) -> String {
    articles.iter().map(Article::to_string).collect::<Vec<_>>().join("\n\n")
}

fn all() -> impl Iterator<Item = Article> {
    let worlds = World::ALL.iter().copied().map(Article::of_world);
    let leaders = Leader::ALL.iter().copied().map(Article::of_leader);
    let (rules, rulings) = (Rule::all().map(Article::of_rule), Rulings::ALL.iter().map(Article::of_ruling));
    worlds.chain(rules).chain(rulings).chain(leaders).chain(HookPoint::all().map(Article::of_hook_point))
}

/// Every id, under its chapter.
fn contents() -> String {
    let section = |title: &str, ids: Vec<&str>| format!("{BOLD}{title}{BOLD:#}\n{}\n\n", paragraph(&ids.join(" ")));
    let mut text = String::new();
    for &chapter in Chapter::ALL {
        text += &section(chapter.name(), Rule::all().filter(|rule| rule.chapter() == chapter).map(Rule::id).collect());
    }
    text += &section("Rulings", Rulings::ALL.iter().map(|ruling| ruling.id).collect());
    text + "Name a rule, card, world, leader or ruling, or give any words to search for."
}

impl Article {
    fn of_rule(rule: Rule) -> Article {
        Article { id: rule.id(), kind: "rule", text: rule.text().to_owned() }
    }

    fn of_ruling(ruling: &Ruling) -> Article {
        let options =
            ruling.options.iter().enumerate().map(|(index, (id, meaning))| {
                format!("\n- {id}{}: {meaning}", if index == 0 { " (default)" } else { "" })
            });
        Article { id: ruling.id, kind: "ruling", text: format!("{}{}", ruling.question, String::from_iter(options)) }
    }

    fn of_hook_point(point: HookPoint) -> Article {
        let kind = if point.is_question() { "a question" } else { "a moment" };
        let fields = if point.fields.is_empty() { "none".into() } else { point.fields.join(", ") };
        let text = format!("A hook point for variants, {kind}. {}\nFields: {fields}.", point.meaning);
        Article { id: point.id, kind: "hook", text }
    }

    fn of_leader(leader: Leader) -> Article {
        let faction = leader.faction().map(|faction| format!(", of {faction}")).unwrap_or_default();
        Article { id: leader.id(), kind: "leader", text: format!("{leader}{faction}. Strength {}.", leader.strength()) }
    }

    fn of_world(world: World) -> Article {
        let card = world.card();
        let counted = if card.elites_only { "elites" } else { "forces" };
        let text = format!(
            "{world}, home of {}.\nHigh: {} to {} {counted}, battle number {}.\n\
             Low: {} to {} {counted}, battle number {}.\nIts occupier collects {} spice.",
            card.native,
            card.high_from,
            card.high_to,
            card.high_battle,
            card.low_from,
            card.low_to,
            card.low_battle,
            card.occupied_spice,
        );
        Article { id: world.id(), kind: "world", text }
    }

    fn of_world_and_faces(world: World) -> impl Iterator<Item = Article> {
        let faces = Face::ALL.iter().map(move |&face| Article::of_rule(world.face(face)));
        [Article::of_world(world)].into_iter().chain(faces)
    }
}

impl fmt::Display for Article {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{BOLD}{}{BOLD:#} {DIM}({}){DIM:#}\n{}", self.id, self.kind, paragraph(&self.text))
    }
}
