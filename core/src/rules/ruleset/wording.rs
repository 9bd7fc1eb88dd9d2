//! What each rule is called and says in one game.

use super::Ruleset;
use crate::catalog::{Listed, Rule, Rulings};

pub(crate) struct RuleWording {
    pub(crate) title: String,
    pub(crate) text: String,
    /// Whether a variant has written the rule or switched it off, so that its printed entry does not hold.
    pub(crate) is_replaced: bool,
}

impl RuleWording {
    pub(crate) fn printed(rule: Rule) -> Self {
        Self { title: rule.title().into(), text: rule.text().into(), is_replaced: false }
    }
}

impl Ruleset {
    pub(crate) fn wording(&self, rule: Rule) -> RuleWording {
        let mut wording = match (&self.homebrew, self.catalog.text(rule)) {
            (Some(variant), _) => (variant.wording)(rule),
            (None, Some(text)) => RuleWording { text: text.into(), ..RuleWording::printed(rule) },
            (None, None) => RuleWording::printed(rule),
        };
        let _catalog = self.catalog.in_force();
        let patched = self.patch.numbers.of_rule(rule);
        if !patched.is_empty() {
            wording.text += &format!(" In this game, {}.", Listed(&patched));
        }
        let Some(entry) = rule.entry().filter(|_| !wording.is_replaced) else { return wording };
        for ruling in Rulings::ALL.iter().filter(|ruling| entry.rulings.contains(&ruling.id)) {
            if let Some(meaning) = ruling.departure(&self.rulings) {
                wording.text += &format!(" This game plays it otherwise, by a ruling. {meaning}");
            }
        }
        wording
    }

    /// A rule as a sentence names it: by its title, in quotation marks.
    #[cold]
    pub(crate) fn named(&self, rule: Rule) -> String {
        format!("\"{}\"", self.wording(rule).title)
    }
}
