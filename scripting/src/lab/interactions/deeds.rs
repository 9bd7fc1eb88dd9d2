//! What one rule did, in a form in which two games can be compared.

use std::cmp::Ordering;
use std::fmt;

use sandtable_core::{Action, Card, Event, Faction, Named, Payment, Purse, Rule, What};

use crate::output::printable;

/// The words at which a term goes on to what other rules have done: a running total, or that they had the last word.
const ABOUT_OTHER_RULES: [&str; 3] = [", making ", " total to ", ", before other rules"];

/// A change must come about with these seeds too, or else it may be only the dice.
pub(in crate::lab) const OTHER_SEEDS: [u64; 2] = [101, 202];

/// A sentence quotes no more deeds than this.
const MOST_QUOTED: usize = 2;

/// How a deed shows in a game. The later sorts say more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::lab) enum DeedSort {
    /// Only `why` tells of it.
    Note,
    /// It is a line of the log, such as a term of a price.
    Words,
    /// An action was refused because of the rule.
    Ban,
    /// An action would have been refused without it. No event shows that.
    Permit,
    /// A seat used the rule.
    Use,
    Spice,
    Forces,
    /// It moved a card or a leader, turned a world over, or decided a battle.
    Other,
}

#[derive(Clone, Debug)]
struct RuleDeed {
    sort: DeedSort,
    /// What must be equal for two deeds to be the same. It leaves out what luck or another rule has put in the text.
    gist: String,
    text: String,
    payment: Option<Payment>,
}

impl PartialEq for RuleDeed {
    fn eq(&self, other: &RuleDeed) -> bool {
        self.gist == other.gist
    }
}

impl RuleDeed {
    fn of(event: &Event) -> Option<RuleDeed> {
        let text = event.to_string();
        let (sort, gist) = match &event.what {
            _ if !event.applied() => return None,
            What::Began | What::Declared { .. } => return None,
            What::Aside { text, .. } => (DeedSort::Note, own_words(text)),
            What::Term { text, .. } | What::Told { text, .. } => (DeedSort::Words, own_words(text)),
            What::Acted { seat, .. } => (DeedSort::Use, format!("{seat} acts")),
            What::Paid(_) => (DeedSort::Spice, text.clone()),
            What::Transferred(_) | What::Removed { .. } | What::Entered { .. } => (DeedSort::Forces, text.clone()),
            What::CardMoved { from, to, .. } => (DeedSort::Other, format!("a card from {from} to {to}")),
            What::LeaderMoved { to, .. } => (DeedSort::Other, format!("a leader {to}")),
            What::Flipped { world, side, .. } => (DeedSort::Other, format!("{world} turns {side}")),
            What::Fought(report) => (DeedSort::Other, format!("{:?} wins", report.winner)),
            _ => (DeedSort::Other, text.clone()),
        };
        let payment = if let What::Paid(payment) = event.what { Some(payment) } else { None };
        Some(RuleDeed { sort, gist, text, payment })
    }

    fn purses(&self) -> Option<(Purse, Purse)> {
        self.payment.map(|payment| (payment.from, payment.to))
    }
}

fn own_words(text: &str) -> String {
    let end = ABOUT_OTHER_RULES.iter().filter_map(|words| text.find(words)).min();
    text[..end.unwrap_or(text.len())].to_owned()
}

/// What a weapon or a defense does is logged under the rule for its kind of card, in words that name the card.
fn tells_of_card(event: &Event, rule: Rule) -> bool {
    if !event.rule.id().starts_with("matrix.") {
        return false;
    }
    Card::known().iter().filter(|card| card.rule() == rule).any(|card| {
        // A Shield Snooper is no Shield.
        let longer = Card::known().iter().filter(|other| *other != card && other.name().contains(card.name()));
        longer.fold(event.to_string(), |text, other| text.replace(other.name(), "")).contains(card.name())
    })
}

/// All that one rule did in some events.
#[derive(Clone, Debug, Default)]
pub(in crate::lab) struct RuleDeeds(Vec<RuleDeed>);

impl RuleDeeds {
    /// The catalog of the events must be in force.
    pub(in crate::lab) fn of<'a>(rule: Rule, events: impl IntoIterator<Item = &'a Event>) -> RuleDeeds {
        let mut deeds = RuleDeeds::default();
        let own = events.into_iter().filter(|event| event.rule == rule || tells_of_card(event, rule));
        for deed in own.filter_map(RuleDeed::of) {
            deeds.add(deed);
        }
        deeds
    }

    /// Adds that the rule has had an action refused.
    pub(in crate::lab) fn add_ban(&mut self, seat: Faction, action: &Action) {
        let gist = format!("a ban on {}", action.verb().name());
        self.add(RuleDeed { sort: DeedSort::Ban, gist, text: format!("{seat} may not {action}"), payment: None });
    }

    /// Payments between the same two purses are added up. Words count once, however often a question was asked.
    fn add(&mut self, deed: RuleDeed) {
        if let Some(mut payment) = deed.payment
            && let Some(earlier) = self.0.iter_mut().find(|earlier| earlier.purses() == deed.purses())
        {
            payment.spice = payment.spice.saturating_add(earlier.payment.map_or(0, |earlier| earlier.spice));
            *earlier =
                RuleDeed { gist: payment.to_string(), text: payment.to_string(), payment: Some(payment), ..deed };
        } else if deed.sort > DeedSort::Words || !self.0.contains(&deed) {
            self.0.push(deed);
        }
    }

    pub(in crate::lab) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each sort that it has, in order. Notes and words count only if there is nothing weightier.
    pub(in crate::lab) fn sorts(&self) -> Vec<DeedSort> {
        let mut sorts: Vec<_> = self.0.iter().map(|deed| deed.sort).collect();
        sorts.sort();
        sorts.dedup();
        let least = self.worth_quoting().min(DeedSort::Ban);
        sorts.retain(|sort| *sort >= least);
        sorts
    }

    /// The same deeds, to be compared as if one name stood for another.
    pub(in crate::lab) fn reading(mut self, name: &str, as_name: &str) -> RuleDeeds {
        for deed in &mut self.0 {
            deed.gist = deed.gist.replace(name, as_name);
        }
        self
    }

    /// The same, but only in notes and words. It still matters who is paid, or whose forces move.
    pub(in crate::lab) fn reading_in_words(mut self, name: &str, as_name: &str) -> RuleDeeds {
        for deed in self.0.iter_mut().filter(|deed| deed.sort <= DeedSort::Words) {
            deed.gist = deed.gist.replace(name, as_name);
        }
        self
    }

    /// The deeds that another list lacks.
    fn beyond(&self, other: &RuleDeeds) -> RuleDeeds {
        let mut rest = self.0.clone();
        for deed in &other.0 {
            if let Some(index) = rest.iter().position(|own| own == deed) {
                rest.remove(index);
            }
        }
        RuleDeeds(rest)
    }

    /// How these deeds differ from the usual ones, if they do.
    pub(in crate::lab) fn change_from(&self, usual: &RuleDeeds) -> Option<DeedChange> {
        let (lost, gained) = (usual.beyond(self), self.beyond(usual));
        let is_all_or_nothing = self.is_empty() || usual.is_empty();
        (!lost.is_empty() || !gained.is_empty()).then_some(DeedChange { lost, gained, is_all_or_nothing })
    }

    /// The least that a deed must be to be worth quoting beside the others.
    fn worth_quoting(&self) -> DeedSort {
        self.0.iter().map(|deed| deed.sort).max().unwrap_or(DeedSort::Note).min(DeedSort::Spice)
    }

    fn at_least(&self, least: DeedSort) -> RuleDeeds {
        RuleDeeds(self.0.iter().filter(|deed| deed.sort >= least).cloned().collect())
    }
}

/// The deeds that say most, each in quotation marks.
impl fmt::Display for RuleDeeds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let RuleDeeds(deeds) = self.at_least(self.worth_quoting());
        for (index, deed) in deeds.iter().take(MOST_QUOTED).enumerate() {
            let text = printable(&deed.text).replace('\n', " ").replace('"', "'");
            write!(f, "{}\"{}\"", if index == 0 { "" } else { " and " }, text.trim_end_matches('.'))?;
        }
        match deeds.len().saturating_sub(MOST_QUOTED) {
            0 => Ok(()),
            more => write!(f, " and {more} more"),
        }
    }
}

/// How what a rule did differs from what it usually does.
#[derive(Clone, Debug)]
pub(in crate::lab) struct DeedChange {
    lost: RuleDeeds,
    gained: RuleDeeds,
    /// Whether the rule applied in only one of the two games.
    is_all_or_nothing: bool,
}

impl DeedChange {
    /// Whether the rule only does less, only does more, or does something else.
    pub(in crate::lab) fn trend(&self) -> Ordering {
        self.lost.is_empty().cmp(&self.gained.is_empty())
    }

    /// Whether it is the same change as one that was seen with other luck. If the rule applied in only one of the two
    /// games, it may have rolled anything there.
    pub(in crate::lab) fn is_repeated_by(&self, again: &DeedChange) -> bool {
        if self.is_all_or_nothing {
            return again.is_all_or_nothing && again.trend() == self.trend();
        }
        self.is_part_of(again) && again.is_part_of(self)
    }

    /// Whether only `why` tells of all that differs.
    pub(super) fn is_only_in_notes(&self) -> bool {
        self.lost.0.iter().chain(&self.gained.0).all(|deed| deed.sort == DeedSort::Note)
    }

    /// Whether a longer stretch of the two games shows all of this change too.
    pub(super) fn is_part_of(&self, longer: &DeedChange) -> bool {
        self.lost.beyond(&longer.lost).is_empty() && self.gained.beyond(&longer.gained).is_empty()
    }
}

/// The end of a sentence whose subject is the rule.
impl fmt::Display for DeedChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let least = self.lost.worth_quoting().max(self.gained.worth_quoting());
        let (lost, gained) = (self.lost.at_least(least), self.gained.at_least(least));
        if let ([usual], [now]) = (&lost.0[..], &gained.0[..])
            && usual.purses() == now.purses()
            && let (Some(usual), Some(Payment { from, to, spice, .. })) = (usual.payment, now.payment)
        {
            return match from {
                Purse::Seat(_) => write!(f, "has {from} pay {to} {spice} spice and not {}", usual.spice),
                _ => write!(f, "pays {to} {spice} spice and not {}", usual.spice),
            };
        }
        match (lost.is_empty(), gained.is_empty()) {
            (_, true) if self.is_all_or_nothing => write!(f, "does not apply, so there is no {lost}"),
            (true, _) if self.is_all_or_nothing => write!(f, "applies where it otherwise does not: {gained}"),
            (_, true) => write!(f, "no longer gives {lost}"),
            (true, _) => write!(f, "also gives {gained}"),
            (false, false) => write!(f, "gives {gained} in place of {lost}"),
        }
    }
}
