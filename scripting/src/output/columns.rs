//! The layout of every table.

use comfy_table::{CellAlignment, ContentArrangement, Table, presets};

/// Rows laid out in columns, with `gap` spaces between them. Given a `width`, cells wrap so that no line is wider.
pub fn columns(
    rows: Vec<Vec<String>>,
    gap: u16,
    width: Option<usize>,
    is_flush_right: impl Fn(usize) -> bool,
) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(rows);
    if let Some(width) = width {
        table.set_content_arrangement(ContentArrangement::Dynamic).set_width(width.try_into().unwrap_or(u16::MAX));
    }
    for column in table.column_iter_mut() {
        column.set_padding((if column.index == 0 { 0 } else { gap }, 0));
        if is_flush_right(column.index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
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
    fn long_cells_wrap_to_a_width() {
        let table = columns(rows(&[["Guild", "Lasgun, Shield, Snooper"]]), 2, Some(22), |_| false);
        assert_eq!(table, "Guild  Lasgun, Shield,\n       Snooper");
    }
}
