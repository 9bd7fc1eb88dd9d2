//! A player who knows no rules, and presses the page's controls at random.

use sandtable_core::scramble;
use serde_json::{Value as Json, json};

use crate::page::{Page, items};

pub(crate) struct Pointer(pub(crate) u64);

impl Pointer {
    fn below(&mut self, count: usize) -> usize {
        self.0 += 1;
        (scramble(self.0) % count as u64) as usize
    }

    fn one_of<'a>(&mut self, list: &'a Json) -> &'a Json {
        &list[self.below(items(list).count())]
    }

    /// Picks an offer and fills its rows. Whatever it picks, the controls must lead to a quote.
    pub(crate) fn action(&mut self, page: &mut Page, about: &Json, opening: &Json) -> Json {
        let is_aside = |offer: &Json| offer["role"]["kind"] == "aside";
        let mut offer = self.one_of(&opening["offers"]);
        // A bribe or a card is nearly always on offer, and a game of nothing else would never end.
        while is_aside(offer) && self.below(8) != 0 {
            offer = self.one_of(&opening["offers"]);
        }
        if let Some(pass) = offer["role"].get("action") {
            return pass.clone();
        }
        let mut picks = json!({});
        loop {
            let composition = page.compose(about, offer["id"].as_str().unwrap(), picks.clone());
            let is_picked = |row: &&Json| row["chosen"].is_string() && picks.get(row["id"].as_str().unwrap()).is_some();
            let Some(row) = items(&composition["rows"]).find(|row| !is_picked(row)) else {
                assert!(composition["quote"].is_object(), "{picks} leads nowhere in {composition}");
                return composition["quote"]["action"].clone();
            };
            let pick =
                if row["control"] == "text" { json!("Yes?") } else { self.one_of(&row["choices"])["id"].clone() };
            picks[row["id"].as_str().unwrap()] = pick;
        }
    }
}
