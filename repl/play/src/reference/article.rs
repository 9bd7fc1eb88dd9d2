//! One entry of the reference.

use sandtable_core::{Chapter, Rule, Rulebook};
use serde::Serialize;

/// One entry of the [`Reference`](super::Reference). Its words have no ids in them, unless it is of a hook point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Article {
    /// The id of its subject. Articles of different kinds may share one, as a territory and its Spice card do.
    pub id: &'static str,
    /// What its subject is.
    pub kind: ArticleKind,
    /// What it is called in lists.
    pub title: String,
    /// What a reader most needs to know.
    pub text: String,
    /// A case with numbers or, of a hook point, a function that uses it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub example: Option<&'static str>,
    /// Its edge cases.
    pub details: Vec<String>,
    /// The rulings that can change it.
    pub rulings: Vec<ArticleLink>,
    /// Where to read on.
    pub related: Vec<ArticleLink>,
    /// What it rests on, as a sentence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// Words that are searched and never shown.
    #[serde(skip)]
    pub(super) keywords: String,
    /// The part of the rulebook that it is in, if it is a rule.
    #[serde(skip)]
    pub(super) chapter: Option<Chapter>,
}

/// What an [`Article`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ArticleKind {
    /// A rule. A Treachery card and a Homeworld face are each one.
    Rule,
    /// A disputed point, with the ways to play it.
    Ruling,
    /// A faction.
    Faction,
    /// A Homeworld card.
    World,
    /// A leader.
    Leader,
    /// A territory of Arrakis.
    Territory,
    /// A Spice card that names a territory.
    SpiceCard,
    /// A kind of token that a variant adds.
    Token,
    /// A point at which a variant can change the game.
    Hook,
}

/// Another article.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ArticleLink {
    /// Its id.
    pub id: &'static str,
    /// Its title.
    pub title: String,
}

impl Article {
    pub(super) fn new(id: &'static str, kind: ArticleKind, title: impl ToString, text: String) -> Article {
        Article {
            id,
            kind,
            title: title.to_string(),
            text,
            example: None,
            details: Vec::new(),
            rulings: Vec::new(),
            related: Vec::new(),
            source: None,
            keywords: String::new(),
            chapter: None,
        }
    }
}

impl ArticleLink {
    pub(super) fn to_rules(book: Rulebook, rules: impl IntoIterator<Item = Rule>) -> Vec<ArticleLink> {
        rules.into_iter().map(|rule| ArticleLink { id: rule.id(), title: book.title(rule) }).collect()
    }
}
