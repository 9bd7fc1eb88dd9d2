//! The reference and `why`, as pages of text.

use std::fmt;

use sandtable_core::{Faction, Journal, Rule};
use sandtable_scripting::printable;

use super::style::{BOLD, DIM, cited_line, paragraph, titled};
use crate::{Article, ArticleKind, ArticleLink, Reference, SearchResults};

/// The articles that best answer `words`, or why there are none.
pub fn look_up(reference: &Reference, words: &str) -> Result<SearchResults, String> {
    let found = reference.search(words);
    if found.articles.is_empty() {
        return Err(format!("nothing in the rules matches `{:.80}`; try other words", words.trim()));
    }
    Ok(found)
}

/// Why the rules that `words` mean did or did not apply, from what a seat saw or, with none, from everything.
pub fn why(journal: &Journal, words: &str, seat: Option<Faction>) -> Result<String, String> {
    let rules = Reference::of(journal.game()).rules_meant(words);
    if rules.is_empty() {
        return Err(Rule::parse_among(words, &[]).err().map(|unknown| unknown.to_string()).unwrap_or_default());
    }
    let pages: Vec<_> = rules.into_iter().map(|rule| paragraph(&journal.why(rule, seat).to_string())).collect();
    Ok(pages.join("\n\n"))
}

/// The best articles in full, and the rest by their titles.
impl fmt::Display for SearchResults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (best, rest) = self.articles.split_at(self.in_full.min(self.articles.len()));
        let mut parts: Vec<_> = best.iter().map(Article::to_string).collect();
        if !rest.is_empty() {
            let titles: Vec<_> = rest.iter().map(|it| cited_line("    ", &printable(&it.title), [it.id])).collect();
            parts.push(format!("{BOLD}Also found{BOLD:#}\n{}", titles.join("\n")));
        }
        f.write_str(&parts.join("\n\n"))
    }
}

/// The whole article, wrapped for a terminal.
impl fmt::Display for Article {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&titled(&self.title, self.id, &self.text))?;
        match self.example {
            Some(code) if self.kind == ArticleKind::Hook => write!(f, "\n    {code}")?,
            Some(example) => write!(f, "\n{}", paragraph(&format!("Example: {example}")))?,
            None => {}
        }
        for detail in &self.details {
            write!(f, "\n{}", paragraph(&format!("- {detail}")))?;
        }
        if let Some(source) = &self.source {
            write!(f, "\n{DIM}{}{DIM:#}", paragraph(source))?;
        }
        let related = if self.kind == ArticleKind::Faction { "The faction's own rules:" } else { "See also:" };
        write_links(f, "Groups play this differently:", &self.rulings)?;
        // A world's faces follow it in full.
        write_links(f, related, if self.kind == ArticleKind::World { &[] } else { &self.related })
    }
}

fn write_links(f: &mut fmt::Formatter, heading: &str, links: &[ArticleLink]) -> fmt::Result {
    if !links.is_empty() {
        write!(f, "\n    {DIM}{heading}{DIM:#}")?;
    }
    links.iter().try_for_each(|link| write!(f, "\n{}", cited_line("      ", &printable(&link.title), [link.id])))
}
