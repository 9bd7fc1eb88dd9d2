//! CHOAM's income from Charity, and its Inflation token.

use serde_json::{Value as Json, json};

use crate::catalog::Faction::Choam;
use crate::phases::{charity, turn};
use crate::powers::first_step;
use crate::rules::component_prelude::*;

/// The Inflation token, once it has been placed.
#[derive(Clone, Copy, serde::Serialize)]
struct Inflation {
    /// The side that is up; none once it has left the game.
    side: Option<Word>,
    flipped: bool,
}

impl Inflation {
    /// It is kept as two marks: the side, then how often it has flipped.
    fn of(p: &Public) -> Option<Self> {
        let Memo::Word(side) = p.mark(Rule::CHOAM_INFLATION)?.memo else { return None };
        Some(Self { side: (side != Word::None).then_some(side), flipped: p.tally(Rule::CHOAM_INFLATION, Choam) > 0 })
    }

    fn set(self, e: &mut Engine) {
        e.forget(Rule::CHOAM_INFLATION, Choam);
        e.remember(Rule::CHOAM_INFLATION, Choam, Span::Game, Memo::Word(self.side.unwrap_or(Word::None)));
        e.remember(Rule::CHOAM_INFLATION, Choam, Span::Game, Memo::Number(self.flipped.into()));
    }

    fn shows(p: &Public, side: Word) -> bool {
        Self::of(p).is_some_and(|token| token.side == Some(side))
    }
}

pub(super) fn write(book: &mut Book) {
    let rule = Rule::CHOAM_CHARITY;
    book.lendable(Choam, rule)
        .marked_amends(CHARITY_DUE, move |t, charity| {
            // The first to take the income pays out the charity, but not another's income.
            if let Some(first) = t.mark(rule).filter(|_| !t.rules.users(rule).contains(charity.faction)) {
                charity.payer = first.faction.into();
            }
        })
        .marked_amends(MAY_TAKE_CHARITY, move |t, claim| {
            claim.allowed &= !t.marked(rule, claim.faction);
        })
        .stoppable(Span::Turn)
        .during_for(Phase::Charity, move |e, user, _: PhaseBegan| {
            if e.table().permits(MAY_TAKE_CHARITY.of(user)) {
                e.attempt(first_step(rule, user));
            }
        })
        .runs(Stage::USE, take_income);

    book.advantage(Choam, Rule::CHOAM_INFLATION)
        .during(Phase::Mentat, |e, _: PhaseBegan| flip(e))
        .stoppable(Span::Turn)
        .closes(Phase::Mentat, |t| Inflation::of(t).is_none())
        .usable(|t, _| turn::is_end_of(t, Phase::Mentat), place);

    book.advantage(Choam, Rule::CHOAM_INFLATION_EFFECT)
        .ranked(Rank::SCALE)
        .amends(CHARITY_DUE, |t, charity| {
            if Inflation::shows(t, Word::Double) {
                charity.spice = charity.spice.saturating_mul(2);
                charity.bonus = charity.bonus.saturating_mul(2);
            }
        })
        .amends(MAY_TAKE_CHARITY, |t, claim| claim.allowed &= !Inflation::shows(t, Word::Cancel))
        .amends(MAY_BRIBE, |t, bribe| bribe.allowed &= !Inflation::shows(t, Word::Double));
}

fn take_income(e: &mut Engine, step: PowerStep) {
    let each: Spice = e.rules.figure(Figure::ChoamIncome);
    let factions = e.seated().len() as Spice;
    term!(e, step.rule, as Sum(each * factions), "{each} for each of {factions} factions");
    let payments = charity::payments(&e.table(), step.seat, each * factions, step.rule);
    e.make_all(step.seat, &payments);
    e.note(step.rule, step.seat, Span::Phase);
}

fn place(v: &SeatView, f: &mut Form) -> Quoted {
    require!(f, Inflation::of(v).is_none(), f.draft.rule, "the Inflation token has been used");
    let side = f.pick(Key::Choice, [Word::Double, Word::Cancel])?;
    does!(f, "sets out the Inflation token, showing {side}");
    f.then(move |e| {
        Inflation { side: Some(side), flipped: false }.set(e);
        turn::reopen_phase_end(e);
    })
}

fn flip(e: &mut Engine) {
    let Some(Inflation { side: Some(side), flipped }) = Inflation::of(e) else { return };
    let other_side = if side == Word::Double { Word::Cancel } else { Word::Double };
    let side = if flipped { None } else { Some(other_side) };
    match side {
        Some(side) => tell!(e, Rule::CHOAM_INFLATION, Choam, "The Inflation token flips to {side}"),
        None => tell!(e, Rule::CHOAM_INFLATION, Choam, "The Inflation token leaves the game"),
    }
    Inflation { side, flipped: true }.set(e);
}

pub(in crate::powers) struct InflationToken;

impl Component for InflationToken {
    fn keys(&self) -> &'static [ComponentKey] {
        &[ComponentKey {
            name: "inflation",
            title: "Inflation",
            rule: Rule::CHOAM_INFLATION,
            shape: KeyShape::Record(&[
                ("side", "side", KeyShape::One(KeyNames::Listed(|| vec![("double", "Double"), ("cancel", "Cancel")]))),
                ("flipped", "has been flipped", KeyShape::Flag),
            ]),
            help: "CHOAM's Inflation token: `#{ side, flipped }`, where the side is `\"double\"` or `\"cancel\"`.",
            read: |sight| json!(Inflation::of(sight.public)),
            summary: SummaryPart::WithBoard,
        }]
    }

    fn lay_out(&self, stage: LayoutStage, e: &mut Engine, keys: &mut SetupKeys) {
        if stage == LayoutStage::Tokens {
            keys.one("inflation", |json| lay_out(e, json));
        }
    }
}

fn lay_out(e: &mut Engine, json: &Json) -> Read {
    owner_of(e, Rule::CHOAM_INFLATION)?;
    let json = input::record(json, &["side", "flipped"])?;
    let side = match json.get("side").filter(|side| !side.is_null()).map(input::named).transpose()? {
        side @ (None | Some(Word::Double | Word::Cancel)) => side,
        Some(other) => return Err(format!("its side is double or cancel, not {other}")),
    };
    let flipped = json.get("flipped").map(input::flag).transpose()?.unwrap_or(false);
    Inflation { side, flipped }.set(e);
    Ok(())
}
