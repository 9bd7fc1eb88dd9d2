//! What each rule is called and says in a variant.

use super::manifest::Manifest;
use crate::rules::RuleWording;
use crate::rules::prelude::*;

impl Manifest {
    pub(super) fn wording(&self, rule: Rule) -> RuleWording {
        let _catalog = self.catalog.in_force();
        let mut wording = RuleWording::printed(rule);
        if let Some(text) = self.catalog.text(rule) {
            wording.text = self.text_on_a_face(rule).unwrap_or_else(|| text.into());
            wording.title = title_of_added(rule);
        }
        if self.off.contains(&rule) {
            let text = format!("Switched off in this variant. As printed: {}", wording.text);
            return RuleWording { text, is_replaced: true, ..wording };
        }
        if let Some(written) = self.written(rule) {
            if written.text == wording.text {
                wording.text += " This variant rewrites the rule and gives no new text, so it may play otherwise.";
            } else if rule.is_homebrew() {
                wording.text = written.text.clone();
            } else {
                // The printed title says what the printed rule does.
                (wording.title, wording.text) = (rule.id_in_words(), written.text.clone());
            }
            wording.title = written.title.clone().unwrap_or(wording.title);
            wording.is_replaced = true;
        }
        let patched = self.patch.numbers.of_rule(rule);
        if !patched.is_empty() {
            wording.text += &format!(" In this variant, {}.", Listed(&patched));
        }
        wording
    }

    /// What the rules that stand on a face say, if there are any.
    fn text_on_a_face(&self, face: Rule) -> Option<String> {
        let on_it =
            self.rules.iter().filter(|rule| rule.terms.face.is_some_and(|(world, side)| world.face(side) == face));
        let texts: Vec<&str> = on_it.map(|rule| rule.text.as_str()).collect();
        (!texts.is_empty()).then(|| texts.join(" "))
    }
}

/// The title of the rule of an added card, face or start, which goes by the thing's name.
fn title_of_added(rule: Rule) -> String {
    let faces = || World::known().iter().flat_map(|world| Face::VALUES.map(|face| (world, face)));
    let of_face =
        || faces().find(|(world, face)| world.face(*face) == rule).map(|(world, face)| format!("{world} {face}"));
    let of_start = || Faction::known().iter().find(|it| it.start_rule() == rule).map(|it| format!("How {it} starts"));
    Card::of_rule(rule)
        .map(|card| card.to_string())
        .or_else(of_face)
        .or_else(of_start)
        .unwrap_or_else(|| rule.id_in_words())
}
