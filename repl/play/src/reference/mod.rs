//! The rules reference: an article for every rule, ruling, faction, world, leader, territory and Spice card, and a
//! search that finds them from a player's question.

mod article;
mod module_pieces;
mod pieces;
mod ranking;
mod rules;
mod synonyms;
mod words;

use std::cell::OnceCell;

use sandtable_core::{Card, Face, Game, HookPoint, Named, Rule, Rulings, Variant, World, same_name};

pub use article::{Article, ArticleKind, ArticleLink};
use ranking::SearchIndex;

/// The most articles that a search gives.
const MOST_FOUND: usize = 15;

/// The most that are shown in full, unless they are asked for by name.
const MOST_IN_FULL: usize = 3;

/// An article is shown in full if it has this share of the best one's score, and is listed if it has the smaller one.
const SHARE_IN_FULL: f32 = 0.85;
const SHARE_LISTED: f32 = 0.35;

/// Every article, as one game's variant, rulings and patch have it.
///
/// ```
/// use sandtable_core::{Faction, Game, Setup};
/// use sandtable_play::Reference;
///
/// let game = Game::start(&Setup::position_of([Faction::Atreides, Faction::Harkonnen]))?;
/// let found = Reference::of(&game).search("who wins a tied battle?");
/// assert_eq!(found.articles[0].id, "battle.tie");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reference<'a> {
    game: &'a Game,
    /// Every article, with the index that the first search makes of them.
    indexed: OnceCell<(Vec<Article>, SearchIndex)>,
}

/// What a search has found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SearchResults {
    /// The articles, the best first.
    pub articles: Vec<Article>,
    /// How many of the first are good enough to show in full.
    pub in_full: usize,
}

impl<'a> Reference<'a> {
    /// The reference for a game. It reads nothing of the game but its rules.
    pub fn of(game: &'a Game) -> Reference<'a> {
        Reference { game, indexed: OnceCell::new() }
    }

    /// Every article but those of hook points.
    pub fn articles(&self) -> Vec<Article> {
        let (book, _catalog) = (self.game.rulebook(), self.game.catalog().in_force());
        let mut articles = pieces::all(self.game);
        articles.extend(self.rules().map(|rule| rules::of_rule(book, rule)));
        articles.extend(Rulings::ALL.iter().map(|ruling| rules::of_ruling(book, ruling)));
        articles
    }

    /// The articles of the hook points, which only the author of a variant needs.
    pub fn hook_points(&self) -> Vec<Article> {
        HookPoint::all().map(rules::of_hook_point).collect()
    }

    /// The hook points that a rule uses, or that ask about it.
    pub fn hook_points_of(&self, article: &Article) -> Vec<HookPoint> {
        match (self.rule(article.id).filter(|_| article.kind == ArticleKind::Rule), self.game.variant()) {
            (Some(rule), Some(variant)) => variant.hook_points(rule),
            (Some(rule), None) => HookPoint::of(rule),
            (None, _) => Vec::new(),
        }
    }

    /// Each ruling that the game plays otherwise, and each article that is not as in `printed`.
    pub fn changes_from(&self, printed: &Reference) -> Vec<Article> {
        let printed = printed.articles();
        let is_written = |article: &Article| self.homebrew().any(|rule| rule.id() == article.id);
        let is_printed = |article: &Article| {
            printed.iter().any(|it| (it.id, it.kind, &it.text) == (article.id, article.kind, &article.text))
        };
        let mut changed = self.articles();
        changed.retain(|article| is_written(article) || !is_printed(article));
        changed.sort_by_key(|article| article.kind != ArticleKind::Ruling);
        changed
    }

    /// What `words` name, followed by the articles that best answer them.
    pub fn search(&self, words: &str) -> SearchResults {
        let _catalog = self.game.catalog().in_force();
        let (articles, index) = self.indexed.get_or_init(|| {
            let articles = [self.articles(), self.hook_points()].concat();
            let index = SearchIndex::of(&articles);
            (articles, index)
        });
        let words = words.trim();
        let mut order = named(words, articles);
        let mut ranked = index.rank(words);
        let asks_for_hooks = words.to_lowercase().contains("hook");
        ranked.retain(|(found, _)| asks_for_hooks || articles[*found].kind != ArticleKind::Hook);
        let best = ranked.first().map_or(0.0, |(_, score)| *score);
        let close = ranked.iter().take(MOST_IN_FULL).filter(|(_, score)| *score >= best * SHARE_IN_FULL).count();
        let in_full = if order.is_empty() { close } else { order.len() };

        let is_an_id = !order.is_empty() && words.contains('.') && !words.contains(' ');
        for (found, _) in ranked.into_iter().filter(|(_, score)| !is_an_id && *score >= best * SHARE_LISTED) {
            if !order.contains(&found) && order.len() < MOST_FOUND {
                order.push(found);
            }
        }
        SearchResults { articles: order.into_iter().map(|found| articles[found].clone()).collect(), in_full }
    }

    /// The rules that `why` should answer for: a rule by its id, a card's rule, a world's three faces, the rules of a
    /// module's card or token, or else the rule that best answers the words.
    pub fn rules_meant(&self, words: &str) -> Vec<Rule> {
        let _catalog = self.game.catalog().in_force();
        if let Ok(world) = World::parse(words) {
            return Face::ALL.iter().map(|&face| world.face(face)).collect();
        }
        let of_a_module = module_pieces::rules_named(words);
        if !of_a_module.is_empty() && Card::parse(words).is_err() {
            return of_a_module;
        }
        let named = self.rule(words).or_else(|| Card::parse(words).ok().map(Card::rule));
        // A misspelt id should get its own error, and not some other rule's answer.
        let searched = || {
            let found = self.search(words).articles.into_iter().find(|article| article.kind == ArticleKind::Rule);
            found.filter(|_| words.contains(' ') || !words.contains('.')).and_then(|article| self.rule(article.id))
        };
        Vec::from_iter(named.or_else(searched))
    }

    fn rule(&self, id: &str) -> Option<Rule> {
        Rule::parse_among(id, &self.homebrew().collect::<Vec<_>>()).ok()
    }

    /// The rules that the game's variant writes, and those of the things that it adds.
    fn homebrew(&self) -> impl Iterator<Item = Rule> {
        let written = || self.game.variant().into_iter().flat_map(Variant::rules);
        written().chain(self.game.catalog().rules().filter(move |added| written().all(|rule| rule != *added)))
    }

    fn rules(&self) -> impl Iterator<Item = Rule> {
        Rule::all().chain(self.homebrew().filter(|rule| rule.is_homebrew()))
    }
}

/// The indexes of the articles whose id or title `words` are. A world brings its faces, and a module's card
/// or token its rules.
fn named(words: &str, articles: &[Article]) -> Vec<usize> {
    let mut ids: Vec<&str> = Card::parse(words).map(|card| card.rule().id()).into_iter().collect();
    if let Ok(world) = World::parse(words) {
        ids.extend(Face::ALL.iter().map(|&face| world.face(face).id()));
    }
    ids.extend(module_pieces::rules_named(words).into_iter().map(Rule::id));
    let is_named = |article: &Article| match article.kind {
        // A word such as "charity" is a hook point's id too, but only a designer types an underscore or "hook".
        ArticleKind::Hook => {
            (article.id == words && words.contains('_')) || words.strip_prefix("hook ") == Some(article.id)
        }
        _ if ids.contains(&article.id) || same_name(&article.title, words) => true,
        // "storm damage" is more likely a question than the id that it resembles.
        ArticleKind::Rule | ArticleKind::Ruling if words.contains(' ') && !words.contains('.') => false,
        _ => same_name(article.id, words),
    };
    (0..articles.len()).filter(|&index| is_named(&articles[index])).collect()
}
