//! Who may play a Karama or Juice of Sapho, and the opponent's hands with those cards told apart.

use std::collections::BTreeMap;

use crate::odds::extras::{CardSupposal, Extras};
use crate::odds::hands::fits_a_plan;
use crate::odds::runner::Party;
use crate::odds::staging::StagedBattle;
use crate::odds::unknowns::Unknowns;
use crate::odds::{OddsResult, opponents};
use crate::rules::prelude::*;

pub(super) struct Holdings {
    /// The card that each party would play as a Karama, if it may have one and there is something to stop.
    pub(super) karamas: [Option<Card>; 2],
    /// The party that may be able to play Juice of Sapho, and its card.
    pub(super) sapho: Option<(Party, Card)>,
    /// The indices of the guesses at the board that fit.
    pub(super) boards: Vec<usize>,
    pub(super) hands: Vec<OpposingHand>,
    /// The chance of each of those.
    pub(super) chances: Vec<f64>,
}

/// What the opponent knows and the seat does not, traitors aside.
pub(super) struct OpposingHand {
    /// An index of `boards`.
    pub(super) board: usize,
    /// The index of its cards for a plan, among the hands of [`Unknowns`].
    pub(super) cards: usize,
    pub(super) has_karama: bool,
    pub(super) has_sapho: bool,
    /// What it has for a Planetologist's weapon slot, before it has played a Karama and after.
    pub(super) specials: [SpareSpecial; 2],
}

/// Whether a hand has a special card to put in the weapon slot. One card cannot do that and have its own effect too.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SpareSpecial {
    None,
    OnlySapho,
    Some,
}

impl SpareSpecial {
    pub(super) const ALL: [Self; 3] = [Self::None, Self::OnlySapho, Self::Some];

    fn among(specials: Set<Card>, as_sapho: Set<Card>) -> Self {
        match specials.only() {
            Some(card) if as_sapho.contains(card) => Self::OnlySapho,
            _ if specials.is_empty() => Self::None,
            _ => Self::Some,
        }
    }
}

impl Holdings {
    pub(super) fn new(staged: &StagedBattle, unknowns: &Unknowns, extras: Extras) -> OddsResult<Self> {
        let [seat, foe] = staged.fighters;
        let possible = [staged.game.state.secrets[seat].hand.into_iter().collect(), unknowns.deal.cards()];
        let cards = |party: Party, supposal: CardSupposal, printed: Card| match supposal {
            CardSupposal::Never => Set::EMPTY,
            _ if supposal.holders().contains(staged.fighters[party]) => printed.into(),
            _ => staged.game.view(staged.fighters[party]).quietly(|v| {
                let is_karama = |card| printed == Card::Karama && v.card_use(card).as_karama;
                possible[party].filter(|card: Card| card.works_as() == printed || is_karama(card))
            }),
        };
        let (mut karamas, mut sapho) = ([None; 2], None);
        let (mut as_karama, mut as_sapho) = ([Set::EMPTY; 2], [Set::EMPTY; 2]);
        for party in Party::BOTH {
            let usable = cards(party, extras.karama, Card::Karama);
            // A card that has no place in a plan is the one to part with.
            let card = usable.iter().min_by_key(|card| fits_a_plan(*card));
            if card.is_some_and(|card| !stoppable(staged, party, card).is_empty()) {
                (karamas[party], as_karama[party]) = (card, usable);
            }
            let usable = cards(party, extras.sapho, Card::JuiceOfSapho);
            if let Some(card) = usable.first()
                && after_sapho(staged, party, card)?.is_some()
            {
                (sapho, as_sapho[party]) = (Some((party, card)), usable);
            }
        }

        let (as_karama, as_sapho) = (as_karama[Party::Foe], as_sapho[Party::Foe]);
        let [supposes_karama, supposes_sapho] = [extras.karama, extras.sapho].map(|it| it.holders().contains(foe));
        let others = (as_karama | as_sapho).filter(|card| !fits_a_plan(card));
        let dealt = unknowns.deal.hands(&unknowns.equivalents, others)?;
        let index_of: BTreeMap<u128, usize> = unknowns.hands.iter().map(|(hand, _)| hand.bits()).zip(0..).collect();
        let opponents = opponents(&unknowns.runners(staged), unknowns)?;
        let mut holdings = Self { karamas, sapho, boards: Vec::new(), hands: Vec::new(), chances: Vec::new() };
        for (board, (guess, opponent)) in opponents.iter().enumerate() {
            let fitting: BTreeMap<u128, usize> = opponent.hands().map(|it| (it.bits(), index_of[&it.bits()])).collect();
            let mut chances = Vec::new();
            for &(hand, chance) in &dealt {
                let Some(&cards) = fitting.get(&unknowns.for_plans(hand, others).bits()) else { continue };
                let has_karama = hand.meets(as_karama) || supposes_karama;
                let has_sapho = hand.meets(as_sapho) || supposes_sapho;
                // A card that is supposed comes on top of the hand, and so uses up none of it.
                let fillers = hand & unknowns.equivalents.fillers;
                let spent = (hand & as_karama).iter().min_by_key(|card| fillers.contains(*card));
                let sapho = if supposes_sapho { Set::EMPTY } else { as_sapho };
                let left = [fillers, fillers - spent.filter(|_| !supposes_karama)];
                let specials = left.map(|left| SpareSpecial::among(left, sapho));
                holdings.hands.push(OpposingHand { board, cards, has_karama, has_sapho, specials });
                chances.push(chance);
            }
            let whole = chances.iter().sum::<f64>() * opponents.len() as f64;
            holdings.chances.extend(chances.iter().map(|chance| chance / whole));
            holdings.boards.push(*guess);
        }
        Ok(holdings)
    }

    /// The chance that the opponent's hand passes a test.
    pub(super) fn chance_of(&self, test: fn(&OpposingHand) -> bool) -> f64 {
        self.hands.iter().zip(&self.chances).filter(|(hand, _)| test(hand)).map(|(_, chance)| chance).sum()
    }
}

/// The advantages that the engine lets a party stop with a card.
pub(super) fn stoppable(staged: &StagedBattle, party: Party, card: Card) -> Vec<Rule> {
    let game = staged.dealing(party, card);
    let choices = game.view(staged.fighters[party]).choices(&Verb::Play(card).into());
    let values = choices.filter(|choices| choices.key == Key::Cancel).map(|choices| choices.values);
    let rule = |value| if let Value::Rule(rule) = value { Some(rule) } else { None };
    values.unwrap_or_default().into_iter().filter_map(rule).collect()
}

/// The battle with a party as its aggressor, if the engine lets it play that card.
pub(super) fn after_sapho(staged: &StagedBattle, party: Party, card: Card) -> OddsResult<Option<StagedBattle>> {
    staged.after_playing(party, card, &Action::play(card).with(Key::Choice, Word::Aggressor))
}
