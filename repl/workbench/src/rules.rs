//! The rules: searched, read by chapter, and explained as they bear on one game.

use sandtable_core::{Chapter, Game, Journal, Named, Rule, Variant, Why};
use sandtable_play::{Article, ArticleKind, ArticleLink, Reference};
use sandtable_scripting::{printable, sentence};
use serde::Serialize;
use ts_rs::TS;

use crate::Answer;
use crate::id::Labelled;
use crate::story::{StoryLine, Tone};
use crate::vantage::Vantage;

const LONGEST_QUESTION: usize = 300;

#[derive(Serialize, TS)]
pub(crate) struct ArticleCard {
    id: String,
    title: String,
    text: String,
    example: Option<&'static str>,
    details: Vec<String>,
    rulings: Vec<Labelled>,
    related: Vec<Labelled>,
    source: Option<String>,
}

impl ArticleCard {
    fn of(article: &Article) -> ArticleCard {
        let links = |links: &[ArticleLink]| links.iter().map(|it| Labelled::new(it.id, printable(&it.title))).collect();
        ArticleCard {
            id: article.id.into(),
            title: printable(&article.title),
            text: printable(&article.text),
            example: article.example,
            details: article.details.iter().map(|detail| printable(detail)).collect(),
            rulings: links(&article.rulings),
            related: links(&article.related),
            source: article.source.clone(),
        }
    }
}

pub(crate) fn search(game: &Game, words: &str) -> Answer<Vec<ArticleCard>> {
    if words.chars().count() > LONGEST_QUESTION {
        return Err(format!("A question may have at most {LONGEST_QUESTION} letters."));
    }
    Ok(Reference::of(game).search(words).articles.iter().map(ArticleCard::of).collect())
}

#[derive(Serialize, TS)]
pub(crate) struct ChapterCard {
    title: String,
    is_of_a_variant: bool,
    /// Each heading, with the articles under it.
    sections: Vec<(String, Vec<Labelled>)>,
}

pub(crate) fn chapters(game: &Game) -> Vec<ChapterCard> {
    let link = |rule: Rule| Labelled::new(rule.id(), game.rulebook().title(rule));
    let chapter = |chapter: &Chapter| ChapterCard {
        title: sentence(chapter.name()),
        is_of_a_variant: false,
        sections: chapter.sections().iter().map(|it| (it.title.to_string(), it.rules().map(link).collect())).collect(),
    };
    let mut chapters: Vec<_> = Chapter::ALL.iter().map(chapter).collect();
    let articles = Reference::of(game).articles();
    if let Some(variant) = game.variant() {
        chapters.insert(0, of_the_variant(game, variant, &articles));
    }
    for (kind, title) in [(ArticleKind::Ruling, "Disputed points"), (ArticleKind::World, "World cards")] {
        let links = articles.iter().filter(|it| it.kind == kind).map(|it| Labelled::new(it.id, &it.title)).collect();
        chapters.push(ChapterCard {
            title: title.into(),
            is_of_a_variant: false,
            sections: vec![(String::new(), links)],
        });
    }
    chapters
}

fn of_the_variant(game: &Game, variant: &Variant, articles: &[Article]) -> ChapterCard {
    let all = game.catalog().additions().cloned().unwrap_or_default();
    let places = all.places.iter().map(|it| it.id.clone());
    let sections: [(&str, Vec<String>); 5] = [
        ("Factions", all.factions.iter().flat_map(|it| [it.id.clone(), it.world.id.clone()]).collect()),
        ("Rules", variant.rules().map(|rule| rule.id().into()).collect()),
        ("Cards", all.cards.iter().map(|it| format!("card.{}", it.id)).collect()),
        ("Places and Spice cards", places.chain(all.spice_cards.iter().map(|it| it.id.clone())).collect()),
        ("Tokens", all.tokens.iter().map(|it| it.id.clone()).collect()),
    ];
    let link = |id: &String| articles.iter().find(|it| it.id == id).map(|it| Labelled::new(id, printable(&it.title)));
    let sections = sections.into_iter().filter(|(_, ids)| !ids.is_empty());
    let sections = sections.map(|(heading, ids)| (heading.into(), ids.iter().filter_map(link).collect()));
    ChapterCard { title: "This variant".into(), is_of_a_variant: true, sections: sections.collect() }
}

/// An article and, if it is a rule and a game is in view, how it bears on that game.
#[derive(Serialize, TS)]
pub(crate) struct WhyCard {
    article: ArticleCard,
    bearing: Vec<StoryLine>,
}

impl WhyCard {
    pub(crate) fn of(game: &Game, seen: Option<(&Journal, Vantage)>, id: &str) -> Answer<WhyCard> {
        let articles = Reference::of(game).articles();
        let article = articles.iter().find(|article| article.id == id);
        let article = article.ok_or_else(|| format!("There is no rule `{:.60}` in this game.", printable(id)))?;
        let homebrew: Vec<_> =
            game.variant().into_iter().flat_map(|variant| variant.rules()).chain(game.catalog().rules()).collect();
        let why = match (Rule::parse_among(id, &homebrew), seen) {
            (Ok(rule), Some((journal, Vantage::Everything))) => Some(journal.why(rule, None)),
            (Ok(rule), Some((journal, Vantage::Seat(seat)))) => Some(journal.why(rule, Some(seat))),
            _ => None,
        };
        Ok(WhyCard { article: ArticleCard::of(article), bearing: why.as_ref().map(bearing).unwrap_or_default() })
    }
}

fn bearing(why: &Why) -> Vec<StoryLine> {
    let force = if why.in_force { "It is in force" } else { "It is not in force" };
    let mut lines = vec![StoryLine::new(Tone::Action, &format!("{force}, since {}.", why.standing), [])];
    for note in &why.notes {
        lines.push(StoryLine::new(Tone::Event, &format!("Turn {}, {}: {note}", note.turn, note.phase), []));
    }
    lines
}
