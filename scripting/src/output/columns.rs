//! The layout of every table.

use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, Table, Width, presets};
use textwrap::core::display_width;

/// Rows laid out in columns, with `gap` spaces between them. Given a `width`, cells wrap between their words to fit it.
/// A table whose single words are wider than that stays as wide as they are.
pub fn columns(
    rows: Vec<Vec<String>>,
    gap: u16,
    width: Option<usize>,
    is_flush_right: impl Fn(usize) -> bool,
) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(&rows);
    if let Some(width) = width {
        table.set_content_arrangement(ContentArrangement::Dynamic).set_width(width.try_into().unwrap_or(u16::MAX));
    }
    for column in table.column_iter_mut() {
        let padding = if column.index == 0 { 0 } else { gap };
        column.set_padding((padding, 0));
        if width.is_some() {
            let least = longest_word(&rows, column.index).saturating_add(padding);
            column.set_constraint(ColumnConstraint::LowerBoundary(Width::Fixed(least)));
        }
        if is_flush_right(column.index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

/// Its width on a screen, where the codes for colours take no room.
fn longest_word(rows: &[Vec<String>], column: usize) -> u16 {
    let words = rows.iter().filter_map(|row| row.get(column)).flat_map(|cell| cell.split_whitespace());
    words.map(display_width).max().unwrap_or(0).try_into().unwrap_or(u16::MAX)
}

#[cfg(test)]
mod tests {
    use super::columns;

    fn rows(cells: &[[&str; 2]]) -> Vec<Vec<String>> {
        cells.iter().map(|row| row.map(String::from).to_vec()).collect()
    }

    #[test]
    fn a_wide_character_takes_two_places() {
        let table = columns(rows(&[["沙丘", "1"], ["Dune!", "20"]]), 2, None, |column| column == 1);
        assert_eq!(table, "沙丘    1\nDune!  20");
    }

    #[test]
    fn no_word_is_split_however_narrow_the_terminal() {
        let table = columns(rows(&[["Southern Hemisphere", "Occupations"]]), 2, Some(12), |_| false);
        assert_eq!(table, "Southern    Occupations\nHemisphere");
    }

    #[test]
    fn long_cells_wrap_to_a_width() {
        let table = columns(rows(&[["Guild", "Lasgun, Shield, Snooper"]]), 2, Some(22), |_| false);
        assert_eq!(table, "Guild  Lasgun, Shield,\n       Snooper");
    }
}
