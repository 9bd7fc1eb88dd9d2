//! Where everything stands, in a line for each faction. It is shown before a seat ships, and `board` has the rest.

use sandtable_core::{Area, Faction, Reader, Side, View};
use sandtable_scripting::listed;

use crate::text::style::{DIM, cited};

pub(super) fn page(view: View) -> String {
    let reader = view.read();
    let mut lines: Vec<_> = reader.seats().into_iter().map(|faction| of_faction(&reader, faction)).collect();
    let lying = reader.arrakis().iter().filter(|place| reader.spice_at(*place) > 0);
    let mut desert = vec![format!("Spice: {}.", none_or(lying.map(|it| format!("{} in {it}", reader.spice_at(it)))))];
    let low: Vec<_> = reader.worlds().into_iter().filter(|it| it.side == Side::Low).map(|it| it.id).collect();
    desert.extend((!low.is_empty()).then(|| format!("Low: {}.", listed(low))));
    desert.extend(reader.storm().map(|sector| format!("Storm: sector {}.", sector.number())));
    desert.extend(reader.pieces().iter().map(|piece| format!("{piece} in {}.", piece.place)));
    lines.push(desert.join(" "));
    lines.iter().map(|line| cited("    ", &format!("{DIM}{line}{DIM:#}"), &[])).collect::<Vec<_>>().join("\n")
}

fn of_faction(reader: &Reader, faction: Faction) -> String {
    let mut groups = Vec::new();
    for place in reader.arrakis() {
        let presence = reader.presence(faction, place);
        if presence.total > 0 {
            groups.push(format!("{presence} in {place}"));
        }
    }
    for world in reader.worlds() {
        let presence = reader.presence(faction, Area::World(world.id));
        if world.native != faction && presence.total > 0 {
            groups.push(format!("{presence} on {}", world.id));
        }
    }
    let ally = reader.ally(faction).map(|ally| format!(" (with {ally})")).unwrap_or_default();
    format!("{faction}{ally}: {}", none_or(groups))
}

fn none_or(items: impl IntoIterator<Item = String>) -> String {
    Some(listed(items)).filter(|list| !list.is_empty()).unwrap_or_else(|| "none on Arrakis".into())
}
