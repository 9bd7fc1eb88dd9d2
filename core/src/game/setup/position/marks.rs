//! The `marks` key: whatever else powers remember.

use serde_json::Value as Json;

use crate::rules::component_prelude::*;

pub(super) fn lay_out(e: &mut Engine, keys: &mut SetupKeys) {
    // Another key may have left some of these marks already.
    let mut implied = std::mem::take(&mut e.marks);
    keys.each("marks", |json| {
        let mark = read(e, json)?;
        e.marks.push(mark);
        Ok(())
    });
    implied.retain(|mark| !e.marks.contains(mark));
    e.marks = [&implied[..], &e.marks[..]].concat().into();
}

fn read(e: &Engine, json: &Json) -> Read<Mark> {
    let mark: Mark = serde_path_to_error::deserialize(json).map_err(|error| error.to_string())?;
    match mark.memo {
        Memo::Number(number) if !mark.rule.is_homebrew() => {
            ensure!(number <= MOST_SPICE, "{} remembers no number over {MOST_SPICE}", mark.rule);
        }
        Memo::Faction(faction) => {
            playing(e, faction)?;
        }
        _ => {}
    }
    playing(e, mark.faction)?;
    Ok(mark)
}
