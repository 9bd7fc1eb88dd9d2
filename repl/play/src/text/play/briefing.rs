//! Telling a player briefly what goes on between their own questions. `log` has the rest.

use std::collections::BTreeSet;
use std::mem;

use sandtable_core::{
    CardPlace, Chapter, Event, Faction, Factions, Key, Passage, Phase, Purse, Rule, Rulebook, Spice, Value, Verb, What,
    retell,
};
use sandtable_scripting::listed;
use textwrap::core::display_width;

use crate::text::TextOutput;
use crate::text::narration::styled;
use crate::text::style::{self, BOLD, DIM, WIDTH};

/// The story so far that has not yet been shown. It is held back so that one seat's turn makes one paragraph.
#[derive(Default)]
pub(super) struct Briefing {
    /// The heading of a phase of which nothing has yet been said.
    heading: Option<String>,
    /// The paragraph that is being written, and whose turn it tells.
    sentences: Vec<String>,
    actor: Option<Faction>,
    /// What each faction has been given in this phase, where that is told as one list.
    takings: Vec<(Faction, Spice)>,
    /// A look at the card on auction. It is told only if the seat is not then asked for a bid, which names the card.
    look: Option<String>,
    /// Whether one of the reader's seats has shown a plan in the battle that is under way.
    is_own_battle: bool,
    /// The exceptions to the general rules that have been cited. Each is cited the first time that it applies.
    cited: BTreeSet<Rule>,
}

impl Briefing {
    /// Takes the events that the people who play `own` may see.
    pub(super) fn tell(&mut self, events: &[Event], own: Factions, book: Rulebook, output: &mut TextOutput) {
        for passage in retell(events) {
            let event = passage.event;
            let is_own = event.seat().is_some_and(|seat| own.contains(seat));
            match &event.what {
                What::Began => {
                    self.end_paragraph(output);
                    let gap = if matches!(event.phase, Phase::Setup | Phase::Storm) { "\n" } else { "" };
                    self.heading = Some(format!("{gap}{BOLD}{}{BOLD:#}", passage.text));
                }
                What::Paid(payment) if is_taking(event, payment.from) => {
                    if let Purse::Seat(faction) = payment.to {
                        self.add_takings(faction, payment.spice);
                    }
                }
                What::Told { .. } if event.rule == Rule::ATREIDES_BIDDING && event.audience.is_some() => {
                    self.look = Some(format!("{}.", styled(&passage)));
                }
                _ => {
                    self.follow_battle(event, is_own);
                    if is_worth_telling(event, own, self.is_own_battle) {
                        self.add(&passage, book, output);
                    }
                }
            }
        }
    }

    /// Shows all that has been held back, since the player is about to be asked something or to wait.
    pub(super) fn finish(&mut self, output: &mut TextOutput) {
        self.look = None;
        self.end_paragraph(output);
    }

    /// The same before a question, which needs the heading of its phase.
    pub(super) fn finish_with_heading(&mut self, output: &mut TextOutput) {
        self.finish(output);
        self.show_heading(output);
    }

    fn follow_battle(&mut self, event: &Event, is_own: bool) {
        if is_a_fight(event) {
            self.is_own_battle = false;
        }
        self.is_own_battle |= is_own && event.rule == Rule::BATTLE_REVEAL;
    }

    fn add_takings(&mut self, faction: Faction, spice: Spice) {
        match self.takings.iter_mut().find(|(taker, _)| *taker == faction) {
            Some((_, total)) => *total += spice,
            None => self.takings.push((faction, spice)),
        }
    }

    fn add(&mut self, passage: &Passage, book: Rulebook, output: &mut TextOutput) {
        let event = passage.event;
        let actor =
            if let What::Acted { seat, .. } | What::Declared { seat, .. } = event.what { Some(seat) } else { None };
        let has_turns = matches!(event.phase, Phase::Setup | Phase::Shipment);
        let begins_a_turn = has_turns && actor.is_some() && actor != self.actor && book.owner(event.rule).is_none();
        let ends_an_auction = matches!(event.rule, Rule::BIDDING_SALE | Rule::BIDDING_ALL_PASS)
            && matches!(event.what, What::Told { .. });
        let is_a_result = matches!(event.what, What::Fought(_)) || event.rule == Rule::BATTLE_DIAL;
        if begins_a_turn || ends_an_auction || is_a_fight(event) || is_a_result {
            self.end_paragraph(output);
            self.actor = actor.or(self.actor);
        }
        self.sentences.extend(self.look.take().filter(|_| ends_an_auction));

        let mut words = styled(passage);
        for &rule in passage.rules.iter().filter(|rule| rule.chapter() != Chapter::Base) {
            // Nothing else says what a payment is for.
            if self.cited.insert(rule) || matches!(event.what, What::Paid(_)) {
                words += &format!(" {DIM}[{rule}]{DIM:#}");
            }
        }
        self.sentences.push(if words.ends_with('.') { words } else { format!("{words}.") });
    }

    fn end_paragraph(&mut self, output: &mut TextOutput) {
        let takings = mem::take(&mut self.takings);
        if !takings.is_empty() {
            let amounts = listed(takings.iter().map(|(faction, spice)| format!("{faction} {spice}")));
            self.sentences.push(format!("Spice gained: {amounts}."));
        }
        if self.sentences.is_empty() {
            return;
        }
        let paragraph = mem::take(&mut self.sentences).join(" ");
        // A phase that is told in a few words shares the line of its heading.
        let fits = |heading: &mut String| {
            !heading.starts_with('\n') && display_width(heading) + display_width(&paragraph) + 2 <= WIDTH
        };
        match self.heading.take_if(fits) {
            Some(heading) => output.show(format_args!("{heading}. {paragraph}")),
            None => {
                self.show_heading(output);
                output.show(style::cited("  ", &paragraph, &[]));
            }
        }
    }

    fn show_heading(&mut self, output: &mut TextOutput) {
        if let Some(heading) = self.heading.take() {
            output.show(heading);
        }
    }
}

pub(super) fn is_a_fight(event: &Event) -> bool {
    matches!(&event.what, What::Acted { action, .. } if action.verb() == Verb::Fight)
}

/// Whether a payment is one of those that every faction gets in its phase.
fn is_taking(event: &Event, from: Purse) -> bool {
    let is_income = matches!(event.phase, Phase::Setup | Phase::Charity | Phase::Collection);
    is_income && matches!(from, Purse::Bank | Purse::Board(_))
}

fn is_worth_telling(event: &Event, own: Factions, is_own_battle: bool) -> bool {
    let is_own = |seat: Option<Faction>| seat.is_some_and(|seat| own.contains(seat));
    match &event.what {
        // A claim matters when it makes an occupier, and a captive is told of in words.
        What::Passed { .. } | What::Claimed { .. } | What::LeaderMoved { leader: None, .. } => false,
        What::Term { .. } if event.phase == Phase::Battle => is_own_battle || is_of_a_weapon(event.rule),
        What::Term { .. } => matches!(event.phase, Phase::Storm | Phase::SpiceBlow | Phase::Mentat),
        // The price of an action can be worked out from the action, and a seat has seen its own in the quote.
        What::Paid(payment) if is_a_price(event) => is_own(payment.to.faction()) && !is_own(payment.from.faction()),
        What::Acted { seat, action, .. } => match (action.verb(), action.get(Key::Faction)) {
            // A question names the bid to beat, and the dials and the plans are told when they are shown.
            (Verb::Charity | Verb::Bid | Verb::Dial | Verb::Plan, _) => false,
            (Verb::Fight, _) => !own.contains(*seat),
            (Verb::Ally, Some(&Value::Faction(other))) => {
                own.contains(*seat) || own.contains(other) || is_acceptance(event)
            }
            _ => true,
        },
        What::CardMoved { card: None, from: CardPlace::Deck, .. } => event.phase != Phase::Setup,
        // A loser discards all that it played, a winner is paid for the dead, and the revived go home.
        What::CardMoved { to: CardPlace::Discards, .. } if event.phase == Phase::Battle => {
            is_own(event.seat()) || !matches!(event.rule, Rule::BATTLE_LOSSES | Rule::TRAITOR_LOSER)
        }
        What::Paid(payment) if matches!(event.rule, Rule::BATTLE_BOUNTY | Rule::TRAITOR_WINNER) => {
            is_own(payment.to.faction())
        }
        What::Transferred(_) => event.rule != Rule::REVIVAL_LIMIT,
        What::Told { .. } => !is_routine(event),
        _ => true,
    }
}

fn is_of_a_weapon(rule: Rule) -> bool {
    rule.id().starts_with("matrix.")
}

fn is_a_price(event: &Event) -> bool {
    let What::Paid(payment) = event.what else { return false };
    let is_spent = matches!(payment.from, Purse::Seat(_)) && !matches!(payment.to, Purse::Held(_));
    // A payment that an advantage or a variant sends elsewhere than usual is news.
    let usual = [Rule::SHIPMENT_PRICE, Rule::HOMEWORLD_FARE, Rule::GUILD_INCOME, Rule::REVIVAL_PRICE, Rule::COMBAT_PAY];
    is_spent && (usual.contains(&event.rule) || event.rule == Rule::TLEILAXU_REVIVAL_PAYMENTS)
}

fn is_acceptance(event: &Event) -> bool {
    matches!(&event.what, What::Acted { summary, .. } if summary.starts_with("accepts"))
}

/// What happens in every turn and decides nothing, such as that another seat has sealed its answer.
fn is_routine(event: &Event) -> bool {
    match event.rule {
        Rule::GUILD_TIMING
        | Rule::BIDDING_DEAL
        | Rule::BIDDING_OPENER
        | Rule::BIDDING_HAND_LIMIT
        | Rule::HOMEWORLD_SETUP => true,
        Rule::ALLIANCE_PAY
        | Rule::SETUP_TRAITORS
        | Rule::STORM_FIRST
        | Rule::STORM_DIAL
        | Rule::BATTLE_COMMIT
        | Rule::BATTLE_TRAITOR_CALL => event.outward,
        _ => false,
    }
}
