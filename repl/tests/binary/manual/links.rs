//! Every relative link leads to a file, and to an anchor that the file has.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use pulldown_cmark::{Event, Tag};

use super::page::{ManualPage, text_until};

/// The anchors that a page writes out, and those that GitHub gives its headings.
fn anchors(page: &ManualPage) -> BTreeSet<String> {
    let (mut events, mut anchors) = (page.events(), BTreeSet::new());
    while let Some((event, _)) = events.next() {
        match event {
            Event::Start(heading @ Tag::Heading { .. }) => {
                let title = text_until(&mut events, heading.to_end()).to_lowercase().replace(' ', "-");
                anchors.insert(title.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), ""));
            }
            Event::InlineHtml(html) => {
                anchors.extend(html.strip_prefix("<a id=\"").and_then(|it| it.strip_suffix("\">")).map(str::to_owned));
            }
            _ => {}
        }
    }
    anchors
}

/// Each relative link's offset, the file that it leads to if there is one, and its anchor.
fn links(page: &ManualPage) -> impl Iterator<Item = (usize, Option<PathBuf>, Option<String>)> {
    page.events().filter_map(|(event, offset)| {
        let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event else { return None };
        let (file, anchor) = dest_url.split_once('#').map_or((&*dest_url, None), |(file, it)| (file, Some(it)));
        let path = if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
        (!file.contains("://")).then(|| (offset, path.canonicalize().ok(), anchor.map(str::to_owned)))
    })
}

#[test]
fn every_link_leads_somewhere() {
    let pages = ManualPage::all();
    let anchors: BTreeMap<_, _> = pages.iter().map(|page| (page.path.canonicalize().unwrap(), anchors(page))).collect();
    let mut faults = Vec::new();
    for page in &pages {
        for (offset, file, anchor) in links(page) {
            match (file, anchor) {
                (None, _) => faults.push(format!("{}: there is no such file", page.site(offset))),
                (Some(file), Some(anchor)) if !anchors.get(&file).is_some_and(|all| all.contains(&anchor)) => {
                    faults.push(format!("{}: there is no anchor #{anchor}", page.site(offset)));
                }
                _ => {}
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_readme_leads_to_every_page() {
    let (readme, others): (Vec<_>, Vec<_>) =
        ManualPage::all().into_iter().partition(|it| it.path.ends_with("README.md"));
    let linked: Vec<_> = readme.iter().flat_map(links).filter_map(|(_, file, _)| file).collect();
    for page in others {
        assert!(linked.contains(&page.path.canonicalize().unwrap()), "README.md lacks {}", page.path.display());
    }
}
