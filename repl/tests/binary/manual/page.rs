//! The pages of the manual, as GitHub reads them.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use walkdir::WalkDir;

/// The top of the checkout.
pub(super) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub(super) struct ManualPage {
    pub(super) path: PathBuf,
    text: String,
}

/// A block of code or output.
pub(super) struct Block {
    /// What follows its opening fence.
    pub(super) kind: String,
    pub(super) text: String,
    /// The file and line at which it begins.
    pub(super) site: String,
}

impl ManualPage {
    /// Every page at the top of the checkout or anywhere under docs/.
    pub(super) fn all() -> Vec<ManualPage> {
        let files = [WalkDir::new(root()).max_depth(1), WalkDir::new(root().join("docs"))].into_iter().flatten();
        let paths = files.map(|file| file.unwrap().into_path()).filter(|path| path.extension() == Some("md".as_ref()));
        let pages: Vec<_> = paths.map(ManualPage::read).collect();
        assert!(pages.iter().any(|page| page.path.ends_with("README.md")));
        pages
    }

    pub(super) fn read(path: PathBuf) -> ManualPage {
        ManualPage { text: fs::read_to_string(&path).unwrap(), path }
    }

    /// Each piece of the page, with the offset at which it begins.
    pub(super) fn events(&self) -> impl Iterator<Item = (Event<'_>, usize)> {
        Parser::new_ext(&self.text, Options::ENABLE_TABLES).into_offset_iter().map(|(event, span)| (event, span.start))
    }

    pub(super) fn site(&self, offset: usize) -> String {
        let line = self.text[..offset].matches('\n').count() + 1;
        format!("{}:{line}", self.path.strip_prefix(root()).unwrap().display())
    }

    pub(super) fn blocks(&self) -> Vec<Block> {
        let (mut events, mut blocks) = (self.events(), Vec::new());
        while let Some((event, offset)) = events.next() {
            if let Event::Start(Tag::CodeBlock(kind)) = event {
                let kind = if let CodeBlockKind::Fenced(words) = kind { words.to_string() } else { String::new() };
                let text = text_until(&mut events, TagEnd::CodeBlock);
                blocks.push(Block { kind, text, site: self.site(offset) });
            }
        }
        blocks
    }
}

/// The words from here to the end of an element, without their markup.
pub(super) fn text_until<'a>(events: impl Iterator<Item = (Event<'a>, usize)>, end: TagEnd) -> String {
    let words =
        |event| if let Event::Text(text) | Event::Code(text) = event { text.to_string() } else { String::new() };
    events.map(|(event, _)| event).take_while(|event| *event != Event::End(end)).map(words).collect()
}
