//! `sandtable rules`: looking up rules, cards, worlds, leaders, rulings and hook points.

use std::fmt;
use std::path::PathBuf;

use sandtable_core::{Card, Chapter, Face, HookPoint, Leader, Named, Rule, Ruling, Rulings, Variant, World, nearest};
use sandtable_scripting::{Settings, compile_variant, hook_example, printable};
use serde::Serialize;

use crate::Error;
use crate::cli::Format;
use crate::output::{self, BOLD, DIM, Status, paragraph};

const EXAMPLES: &str = "\
Examples:
  sandtable rules kaitain         a Homeworld card, with its faces
  sandtable rules homeworld.flip  one rule, by its id
  sandtable rules free revival    the rules that have these words";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct RulesArgs {
    /// An id or a name, or words to search for; with none, every id is listed
    words: Vec<String>,
    /// Give rules as this variant has them; with no words, list what it changes
    #[arg(long, value_name = "FILE")]
    variant: Option<PathBuf>,
}

pub(crate) fn rules(args: &RulesArgs, settings: &Settings, format: Format) -> Result<Status, Error> {
    let words = args.words.join(" ");
    let script = args.variant.as_ref().map(|file| super::open(file, settings)).transpose()?;
    let variant = script.map(|script| compile_variant(&script, settings.limits)).transpose()?;
    let reference = RulesReference { variant: variant.as_ref(), lists_hooks: true };
    let is_blank = words.trim().is_empty();
    let found = if is_blank && variant.is_some() { Ok(reference.changes()) } else { reference.look_up(&words) };
    match (found, format) {
        (Ok(articles), Format::Json) => output::conclude_json(&articles, Status::Success),
        (Ok(_), Format::Text) if is_blank && variant.is_none() => output::conclude(contents(), Status::Success),
        (Ok(articles), Format::Text) if articles.is_empty() => output::conclude("It changes nothing.", Status::Success),
        (Ok(articles), Format::Text) => output::conclude(page(&articles), Status::Success),
        (Err(error), _) => Ok(output::fail(error)),
    }
}

/// One entry of the reference.
#[derive(Serialize)]
pub(crate) struct Article {
    id: &'static str,
    kind: &'static str,
    text: String,
    /// The hook points that a rule uses, or that ask about it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    hooks: Vec<&'static str>,
    /// How a hook point is used.
    #[serde(skip_serializing_if = "Option::is_none")]
    example: Option<&'static str>,
}

/// The kind of a hook point's article.
const HOOK: &str = "hook";

/// What `words` name exactly or, failing that, every article that has them all, those with them in the id first.
/// The rules are as a game's variant has them.
pub(crate) fn look_up_in(variant: Option<&Variant>, words: &str) -> Result<Vec<Article>, Error> {
    RulesReference { variant, lists_hooks: false }.look_up(words)
}

pub(crate) fn page(articles: &[Article]) -> String {
    articles.iter().map(Article::to_string).collect::<Vec<_>>().join("\n\n")
}

struct RulesReference<'a> {
    variant: Option<&'a Variant>,
    /// Whether a rule comes with its hook points, which a player has no use for.
    lists_hooks: bool,
}

impl RulesReference<'_> {
    fn look_up(&self, words: &str) -> Result<Vec<Article>, Error> {
        if let Ok(point) = HookPoint::parse(words) {
            // A word such as "charity" is as likely to be a search.
            let mut found = vec![Article::of_hook_point(point)];
            found.extend(self.search(words).filter(|article| article.id != point.id));
            return Ok(found);
        }
        let faces = |world: World| Face::ALL.iter().map(move |&face| self.rule(world.face(face)));
        let with_faces = |world| [Article::of_world(world)].into_iter().chain(faces(world));
        let mut named: Vec<_> = World::parse(words).into_iter().flat_map(with_faces).collect();
        let rule = Rule::parse_among(words, &self.homebrew()).or_else(|_| Card::parse(words).map(Card::rule));
        named.extend(rule.map(|rule| self.rule(rule)));
        named.extend(Leader::parse(words).map(Article::of_leader));
        // Ecaz and Richese are factions too, with many rules besides their worlds'.
        let prefix = format!("{}.", words.to_lowercase());
        let unlisted =
            |rule: &Rule| rule.id().starts_with(&prefix) && named.iter().all(|article| article.id != rule.id());
        if !named.is_empty() {
            let more: Vec<_> = self.rules().filter(unlisted).map(|rule| self.rule(rule)).collect();
            return Ok(named.into_iter().chain(more).collect());
        }

        let found: Vec<_> = self.search(words).collect();
        if found.is_empty() {
            let hint = nearest(words, self.all().map(|article| article.id)).map(|id| format!("; did you mean `{id}`?"));
            return Err(format!("no rule, card or ruling has `{words}`{}", hint.unwrap_or_default()).into());
        }
        Ok(found)
    }

    /// Hook points are found only by those who look for them, since their examples name all manner of things.
    fn search(&self, words: &str) -> impl Iterator<Item = Article> {
        let lower = words.to_lowercase();
        let has_all = |text: &str| lower.split_whitespace().all(|word| text.contains(word));
        let is_meant = |article: &Article| article.kind != HOOK || lower.contains(HOOK) || has_all(article.id);
        let has_them = |article: &Article| has_all(&format!("{} {}", article.id, article.text.to_lowercase()));
        let mut found: Vec<_> = self.all().filter(is_meant).filter(has_them).collect();
        found.sort_by_key(|article| !has_all(article.id));
        found.into_iter()
    }

    /// Each rule that the variant adds, rewrites, patches or switches off.
    fn changes(&self) -> Vec<Article> {
        let is_changed = |rule: &Rule| {
            self.variant.is_some_and(|it| it.rules().any(|own| own == *rule) || it.rule_text(*rule) != rule.text())
        };
        self.rules().filter(is_changed).map(|rule| self.rule(rule)).collect()
    }

    fn homebrew(&self) -> Vec<Rule> {
        self.variant.into_iter().flat_map(Variant::rules).filter(|rule| rule.is_homebrew()).collect()
    }

    fn rules(&self) -> impl Iterator<Item = Rule> {
        Rule::all().chain(self.homebrew())
    }

    fn all(&self) -> impl Iterator<Item = Article> {
        let worlds = World::ALL.iter().copied().map(Article::of_world);
        let leaders = Leader::ALL.iter().copied().map(Article::of_leader);
        let rules = self.rules().map(|rule| self.rule(rule));
        let rulings = Rulings::ALL.iter().map(Article::of_ruling);
        worlds.chain(rules).chain(rulings).chain(leaders).chain(HookPoint::all().map(Article::of_hook_point))
    }

    fn rule(&self, rule: Rule) -> Article {
        let text = match self.variant {
            Some(variant) => printable(&variant.rule_text(rule)),
            None => rule.text().to_owned(),
        };
        let points = match self.variant {
            _ if !self.lists_hooks => Vec::new(),
            Some(variant) => variant.hook_points(rule),
            None => HookPoint::of(rule),
        };
        let hooks = points.into_iter().map(|point| point.id).collect();
        Article { hooks, ..Article::new(rule.id(), "rule", text) }
    }
}

/// Every id, under its chapter.
fn contents() -> String {
    let section = |title: &str, ids: Vec<&str>| format!("{BOLD}{title}{BOLD:#}\n{}\n\n", paragraph(&ids.join(" ")));
    let mut text = String::new();
    for &chapter in Chapter::ALL.iter().filter(|chapter| **chapter != Chapter::Homebrew) {
        text += &section(chapter.name(), Rule::all().filter(|rule| rule.chapter() == chapter).map(Rule::id).collect());
    }
    text += &section("Rulings", Rulings::ALL.iter().map(|ruling| ruling.id).collect());
    text += &section("Hook points, for variants", HookPoint::all().map(|point| point.id).collect());
    text + "Name a rule, card, world, leader, ruling or hook point, or give any words to search for."
}

impl Article {
    fn new(id: &'static str, kind: &'static str, text: String) -> Article {
        Article { id, kind, text, hooks: Vec::new(), example: None }
    }

    fn of_ruling(ruling: &Ruling) -> Article {
        let options =
            ruling.options.iter().enumerate().map(|(index, (id, meaning))| {
                format!("\n- {id}{}: {meaning}", if index == 0 { " (default)" } else { "" })
            });
        Article::new(ruling.id, "ruling", format!("{}{}", ruling.question, String::from_iter(options)))
    }

    fn of_hook_point(point: HookPoint) -> Article {
        let kind = if point.is_question() { "a question" } else { "a moment" };
        let mut text = format!("A hook point for variants, {kind}. {}", point.meaning);
        if !point.fields.is_empty() {
            text += &format!("\nA hook reads: {}.", point.fields.join(", "));
        }
        if point.is_question() {
            let limit = point.limit().map(|limit| format!(" ({limit})")).unwrap_or_default();
            text += &format!("\nIt may set: {}{limit}.", point.answers.join(", "));
        }
        Article { example: Some(hook_example(point)), ..Article::new(point.id, HOOK, text) }
    }

    fn of_leader(leader: Leader) -> Article {
        let faction = leader.faction().map(|faction| format!(", of {faction}")).unwrap_or_default();
        Article::new(leader.id(), "leader", format!("{leader}{faction}. Strength {}.", leader.strength()))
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
        Article::new(world.id(), "world", text)
    }
}

impl fmt::Display for Article {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{BOLD}{}{BOLD:#} {DIM}({}){DIM:#}\n{}", self.id, self.kind, paragraph(&self.text))?;
        if !self.hooks.is_empty() {
            write!(f, "\n{DIM}{}{DIM:#}", paragraph(&format!("Hook points: {}.", self.hooks.join(", "))))?;
        }
        if let Some(example) = self.example {
            write!(f, "\n    {example}")?;
        }
        Ok(())
    }
}
