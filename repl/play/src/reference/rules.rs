//! The articles of rules, rulings and hook points.

use sandtable_core::{HookPoint, Rule, Rulebook, Ruling, Rulings};
use sandtable_scripting::hook_example;

use super::{Article, ArticleKind, ArticleLink};

pub(super) fn of_rule(book: Rulebook, rule: Rule) -> Article {
    let mut article = Article::new(rule.id(), ArticleKind::Rule, book.title(rule), book.text(rule));
    article.chapter = Some(rule.chapter());
    let Some(entry) = book.entry(rule) else {
        return Article { source: Some("This rests on the variant.".into()), ..article };
    };
    let is_as_printed = article.text == entry.text;
    // The numbers of an example are the printed ones.
    article.example = entry.example.filter(|_| is_as_printed);
    let caveat = if is_as_printed { "" } else { "As usually played: " };
    article.details = entry.details.iter().map(|detail| format!("{caveat}{detail}")).collect();
    let rulings = Rulings::ALL.iter().filter(|ruling| entry.rulings.contains(&ruling.id));
    article.rulings = rulings.map(|ruling| ArticleLink { id: ruling.id, title: ruling.title.into() }).collect();
    article.related = ArticleLink::to_rules(book, entry.see.iter().copied());
    article.source = Some(entry.basis());
    article.keywords = entry.keywords.into();
    article
}

pub(super) fn of_ruling(book: Rulebook, ruling: &Ruling) -> Article {
    let departure = ruling.departure(&book.rulings());
    let mut text = ruling.question.to_owned();
    for (index, option) in ruling.options.iter().enumerate() {
        let mark = match index {
            0 => " (default)",
            _ if departure == Some(option.meaning) => " (played in this game)",
            _ => "",
        };
        text += &format!("\n- {}{mark}: {option}", option.id);
    }
    if let Some(remark) = ruling.remark {
        text += &format!("\n{remark}");
    }
    Article {
        related: ArticleLink::to_rules(book, ruling.rules()),
        ..Article::new(ruling.id, ArticleKind::Ruling, ruling.title, text)
    }
}

pub(super) fn of_hook_point(point: HookPoint) -> Article {
    let kind = if point.is_question() { "a question" } else { "a moment" };
    let mut text = format!("A hook point for variants, {kind}. {}", point.meaning);
    if !point.fields.is_empty() {
        text += &format!("\nA hook reads: {}.", point.fields.join(", "));
    }
    if point.is_question() {
        let limit = point.limit().map(|limit| format!(" ({limit})")).unwrap_or_default();
        text += &format!("\nIt may set: {}{limit}.", point.answers.join(", "));
    }
    let title = format!("Hook point: {}", point.id.replace('_', " "));
    Article { example: Some(hook_example(point)), ..Article::new(point.id, ArticleKind::Hook, title, text) }
}
