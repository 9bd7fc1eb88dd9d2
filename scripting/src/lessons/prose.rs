//! A teacher's words.

use sandtable_core::Rule;

use crate::output::printable;

/// The text with each paragraph or list item on one line, however the script had it indented and wrapped.
pub(crate) fn prose(text: &str) -> Result<String, String> {
    let mut flowed = String::new();
    let mut after_blank = false;
    for line in text.trim().lines().map(str::trim) {
        if !line.is_empty() {
            if flowed.is_empty() {
                // The first line needs nothing before it.
            } else if after_blank {
                flowed += "\n\n";
            } else if line.starts_with("- ") {
                flowed += "\n";
            } else {
                flowed += " ";
            }
            flowed += line;
        }
        after_blank = line.is_empty();
    }
    if flowed.is_empty() {
        return Err("the text is empty".into());
    }
    for id in citations(&flowed) {
        Rule::parse(id).map_err(|error| error.to_string())?;
    }
    Ok(printable(&flowed))
}

/// The rules that a text cites in square brackets, in order.
pub fn cited(text: &str) -> impl Iterator<Item = Rule> {
    citations(text).filter_map(|id| Rule::parse(id).ok())
}

/// Whatever stands in square brackets and has the shape of a rule's id.
fn citations(text: &str) -> impl Iterator<Item = &str> {
    let is_word = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c == '_');
    let bracketed = text.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0));
    bracketed.filter(move |id| id.contains('.') && id.split('.').all(is_word))
}

#[cfg(test)]
mod tests {
    use super::prose;

    #[test]
    fn lines_flow_but_paragraphs_and_items_stay() {
        let written = "\n    One\r\n    two.\n\n\n\tThree:\n    - a\n      b\n    - c [sic] [...]\n";
        assert_eq!(prose(written).unwrap(), "One two.\n\nThree:\n- a b\n- c [sic] [...]");
    }

    #[test]
    fn a_cited_rule_must_exist() {
        assert!(prose("See [homeworld.flip].").is_ok());
        assert!(prose("See [homeworld.flop].").unwrap_err().contains("homeworld.flip"));
    }
}
