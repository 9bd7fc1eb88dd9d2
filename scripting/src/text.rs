//! Small helpers for words that people read.

/// `text` with everything that a terminal would obey rather than show written out as an escape.
///
/// ```
/// assert_eq!(sandtable_scripting::printable("a\u{1b}[2J\n"), "a\\u{1b}[2J\n");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders_text || (c.is_control() && !matches!(c, '\n' | '\t')) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// The candidate that `typed` is most likely a slip for, if any is close.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let tolerance = typed.chars().count().div_ceil(3);
    candidates
        .into_iter()
        .filter(|candidate| *candidate != typed && candidate.len().abs_diff(typed.len()) <= tolerance)
        .map(|candidate| (strsim::osa_distance(typed, candidate), candidate))
        .filter(|(distance, _)| *distance <= tolerance)
        .min()
        .map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_close_word_is_suggested() {
        assert_eq!(nearest("atc", ["quote", "act", "ally"]), Some("act"));
        assert_eq!(nearest("teleport", ["quote", "act", "ally"]), None);
    }
}
