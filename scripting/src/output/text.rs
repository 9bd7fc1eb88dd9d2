//! Plain text: keeping users' harmless, and laying it out.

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

/// Rows laid out in columns, with `gap` between them.
pub(crate) fn columns(rows: &[Vec<String>], gap: &str, is_flush_right: impl Fn(usize) -> bool) -> String {
    let width = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|it| it.chars().count()).max();
    let widths: Vec<_> = (0..).map_while(width).collect();
    let cell = |(column, text): (usize, &String)| {
        let room = " ".repeat(widths[column] - text.chars().count());
        if is_flush_right(column) { format!("{room}{text}") } else { format!("{text}{room}") }
    };
    let line = |row: &Vec<String>| row.iter().enumerate().map(cell).collect::<Vec<_>>().join(gap).trim_end().to_owned();
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
