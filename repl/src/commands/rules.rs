//! `sandtable rules`: the reference and its search.

use sandtable_core::{Chapter, Named, Rulebook};
use sandtable_play::text::{cited_line, look_up, titled};
use sandtable_play::{Article, ArticleKind, Reference};
use sandtable_scripting::{Settings, listed};
use serde::Serialize;

use super::change::ChangeArgs;
use crate::Error;
use crate::cli::Format;
use crate::output::{self, BOLD, DIM, Status, paragraph};

const EXAMPLES: &str = "\
Examples:
  sandtable rules how do I win          a question, in your own words
  sandtable rules kaitain               a Homeworld card, with its faces
  sandtable rules red chasm             a territory and its Spice card
  sandtable rules homeworld.flip        one rule, by its id
  sandtable rules --variant ours.rhai   what your group plays otherwise";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct RulesArgs {
    /// A question, a name or an id. With none, every title is listed, or else what your group's rules change
    words: Vec<String>,

    /// Show the hook points of each rule, which the author of a variant needs
    #[arg(long)]
    hooks: bool,

    #[command(flatten, next_help_heading = "Your group's rules")]
    change: ChangeArgs,
}

/// An article as a program reads it.
#[derive(Serialize)]
struct HookedArticle<'a> {
    #[serde(flatten)]
    article: &'a Article,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    hooks: Vec<&'static str>,
}

pub(crate) fn rules(args: &RulesArgs, settings: &Settings, format: Format) -> Result<Status, Error> {
    let words = args.words.join(" ");
    let game = args.change.laid_over(settings)?.sample_game()?;
    game.catalog().leave_in_force();
    let reference = Reference::of(&game);
    let is_a_search = !words.trim().is_empty();
    let changes = || {
        let printed = settings.sample_game()?;
        let printed = {
            let _catalog = printed.catalog().in_force();
            Reference::of(&printed)
        };
        Ok::<_, Error>(reference.changes_from(&printed))
    };

    if format == Format::Json {
        let articles = match (is_a_search, args.change.is_given()) {
            (true, _) => reference.search(&words).articles,
            (false, true) => changes()?,
            (false, false) => [reference.articles(), reference.hook_points()].concat(),
        };
        let hooked = articles.iter().map(|article| HookedArticle { article, hooks: hooks(&reference, article) });
        return output::conclude_json(&hooked.collect::<Vec<_>>(), Status::Success);
    }

    let (mut page, shown) = if is_a_search {
        match look_up(&reference, &words) {
            Ok(found) => (found.to_string(), found.articles[..found.in_full].to_vec()),
            Err(nothing) => return Ok(output::fail(nothing)),
        }
    } else if args.change.is_given() {
        let changed = changes()?;
        (page_of_changes(&changed), changed)
    } else {
        (contents(&reference, game.rulebook(), args.hooks), Vec::new())
    };
    for article in shown.iter().filter(|article| args.hooks && article.kind == ArticleKind::Rule) {
        let points = Some(listed(hooks(&reference, article))).filter(|points| !points.is_empty());
        let points = format!("Hook points: {}.", points.as_deref().unwrap_or("none"));
        page += &format!("\n\n{DIM}[{}]{DIM:#}\n{}", article.id, paragraph(&points));
    }
    output::conclude(page, Status::Success)
}

fn hooks(reference: &Reference, article: &Article) -> Vec<&'static str> {
    reference.hook_points_of(article).into_iter().map(|point| point.id).collect()
}

/// Each changed article's title and text. Its details are the printed ones, and can be looked up.
fn page_of_changes(articles: &[Article]) -> String {
    if articles.is_empty() {
        return "It changes nothing.".into();
    }
    articles.iter().map(|it| titled(&it.title, it.id, &it.text)).collect::<Vec<_>>().join("\n\n")
}

/// Every title, under its section.
fn contents(reference: &Reference, book: Rulebook, with_hooks: bool) -> String {
    let mut lines = Vec::new();
    for section in Chapter::ALL.iter().flat_map(|chapter| chapter.sections()) {
        lines.push(format!("\n{BOLD}{}{BOLD:#}", section.title));
        lines.extend(section.rules().map(|rule| cited_line("    ", &book.title(rule), [rule.id()])));
    }
    lines.push(format!("\n{BOLD}Points that groups play differently{BOLD:#}"));
    let rulings = reference.articles().into_iter().filter(|article| article.kind == ArticleKind::Ruling);
    lines.extend(rulings.map(|ruling| cited_line("    ", &ruling.title, [ruling.id])));
    if with_hooks {
        let points = listed(reference.hook_points().iter().map(|point| point.id));
        lines.push(format!("\n{BOLD}Hook points, for variants{BOLD:#}\n{}", paragraph(&points)));
    }
    lines.push("\nAsk in your own words, as in `sandtable rules how do I win`, or name a rule,".into());
    lines.push("a card, a skill, a token, a faction, a world, a leader or a territory.".into());
    lines.join("\n").trim_start().to_owned()
}
