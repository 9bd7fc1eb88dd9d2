//! Making anyone's text safe to show.

/// `text` with everything that a terminal would obey rather than show written out as an escape.
///
/// ```
/// assert_eq!(sandtable_scripting::printable("a\u{1b}[2J\n"), "a\\u{1b}[2J\n");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let is_banned_from_xml = matches!(c, '\u{fffe}' | '\u{ffff}');
        if reorders_text || is_banned_from_xml || (c.is_control() && !matches!(c, '\n' | '\t')) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}
