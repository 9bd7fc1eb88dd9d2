//! The choices that are made in the open before the plans. The engine says which are legal, and what each does.

use std::rc::Rc;

use super::holdings::stoppable;
use super::payoffs::PayoffStore;
use super::{BattleGivens, OpeningMove};
use crate::odds::extras::QuestionSupposal;
use crate::odds::legal_plans::Obligations;
use crate::odds::runner::Party;
use crate::odds::staging::{self, COPY, StagedBattle, VOICE};
use crate::odds::{OddsQuery, OddsResult};
use crate::phases::battle::commitments::is_kept;
use crate::rules::prelude::*;

/// A battle after some of those choices.
#[derive(Clone)]
pub(super) struct BattleOpening {
    pub(super) staged: Rc<StagedBattle>,
    next: OpeningStage,
    /// The stronghold whose card the mobile stronghold's card stands for, if that was open to choice.
    copy: Option<Area>,
    /// Whether the opponent has played a Karama, which not every hand can.
    pub(super) needs_karama: bool,
    pub(super) counts_sapho: bool,
    /// Who has to tell which element of its plan.
    pub(super) asked: Option<(Party, Word)>,
}

#[derive(Clone, Copy)]
enum OpeningStage {
    Copy,
    Voice,
    Karama(Party),
    Question,
    Plans,
}

/// What a party can do, each with what follows. To do nothing is no move.
pub(super) type OpeningOptions = Vec<(Option<OpeningMove>, BattleOpening)>;

impl BattleOpening {
    pub(super) fn first(facts: &BattleGivens) -> Self {
        let staged = Rc::clone(&facts.staged);
        Self {
            staged,
            next: OpeningStage::Copy,
            copy: facts.query.copy,
            needs_karama: false,
            counts_sapho: true,
            asked: None,
        }
    }

    pub(super) fn plans_alone(facts: &BattleGivens) -> Self {
        Self { next: OpeningStage::Plans, counts_sapho: false, ..Self::first(facts) }
    }

    /// Who chooses next, and among what. There is nothing once only the plans are left.
    pub(super) fn next_choice(
        &self,
        facts: &BattleGivens,
        store: &mut PayoffStore,
    ) -> OddsResult<Option<(Party, OpeningOptions)>> {
        let at = |next| Self { next, ..self.clone() };
        let (unchanged, choice) = match self.next {
            OpeningStage::Copy => (at(OpeningStage::Voice), at(OpeningStage::Voice).copies(facts)?),
            OpeningStage::Voice => {
                let next = at(OpeningStage::Karama(Party::Own));
                (next.clone(), next.commands(facts, store)?)
            }
            OpeningStage::Karama(party) => {
                let next =
                    at(if party == Party::Own { OpeningStage::Karama(Party::Foe) } else { OpeningStage::Question });
                (next.clone(), next.karamas(facts, party)?)
            }
            OpeningStage::Question => (at(OpeningStage::Plans), at(OpeningStage::Plans).questions(facts)),
            OpeningStage::Plans => return Ok(None),
        };
        if choice.is_some() { Ok(choice) } else { unchanged.next_choice(facts, store) }
    }

    fn party(&self, fighter: Faction) -> Party {
        if fighter == self.staged.fighters[Party::Own] { Party::Own } else { Party::Foe }
    }

    /// A Stronghold Card never hurts its holder, so some card is always copied.
    fn copies(&self, facts: &BattleGivens) -> OddsResult<Option<(Party, OpeningOptions)>> {
        let Some(&(holder, _)) = self.staged.declined.iter().find(|(_, rule)| *rule == COPY) else { return Ok(None) };
        let mut options = Vec::new();
        for stronghold in self.staged.copies {
            let copy = Some(stronghold);
            let staged = Rc::new(staging::stage(facts.view, &OddsQuery { copy, ..facts.query.clone() })?);
            let words = format!("{holder} copies the {stronghold} card");
            let chosen = OpeningMove::new(holder, staging::copy_action(stronghold), words);
            options.push((Some(chosen), Self { staged, copy, ..self.clone() }));
        }
        Ok((!options.is_empty()).then_some((self.party(holder), options)))
    }

    fn commands(&self, facts: &BattleGivens, store: &mut PayoffStore) -> OddsResult<Option<(Party, OpeningOptions)>> {
        let Some((user, rule)) = counted_voice(facts) else { return Ok(None) };
        let mut commands = Vec::new();
        for key in [Key::MustNot, Key::Must] {
            for kind in Set::<Kind>::all() {
                let query = OddsQuery { voice: Some((key, kind)), copy: self.copy, ..facts.query.clone() };
                let staged = Rc::new(staging::stage(facts.view, &query)?);
                let Some(&command) = staged.commitments.iter().find(|it| it.by == rule) else { continue };
                let words = format!("{user} uses the Voice: {command}");
                let chosen = OpeningMove::new(user, Action::power(rule).with(key, kind), words);
                commands.push((command, chosen, Self { staged, ..self.clone() }));
            }
        }
        let Some(commanded) = commands.first().map(|(command, ..)| self.party(command.faction)) else {
            return Ok(None);
        };
        let options = match commanded {
            Party::Own => self.strictest(commands, facts, store)?,
            Party::Foe => self.telling(commands, facts, store)?,
        };
        Ok(Some((commanded.other(), options)))
    }

    /// Silence, and each command to the opponent that some of its plays keep and some break.
    fn telling(
        &self,
        mut commands: Vec<(Commitment, OpeningMove, Self)>,
        facts: &BattleGivens,
        store: &mut PayoffStore,
    ) -> OddsResult<OpeningOptions> {
        let payoffs = store.of(facts, &self.staged)?;
        let plays = &payoffs.boards[0].foe.legal_plans.plays;
        commands.retain(|(command, ..)| {
            (1..plays.len()).contains(&plays.iter().filter(|play| is_kept(command, &play.undialed())).count())
        });
        let commands = commands.into_iter().map(|(_, chosen, next)| (Some(chosen), next));
        Ok([(None, self.clone())].into_iter().chain(commands).collect())
    }

    /// Of silence and the commands to the seat, those that leave it no more plays than another does.
    fn strictest(
        &self,
        commands: Vec<(Commitment, OpeningMove, Self)>,
        facts: &BattleGivens,
        store: &mut PayoffStore,
    ) -> OddsResult<OpeningOptions> {
        let commands = commands.into_iter().map(|(_, chosen, next)| (Some(chosen), next));
        let mut kept: Vec<(_, Vec<bool>, _)> = Vec::new();
        for (chosen, next) in [(None, self.clone())].into_iter().chain(commands) {
            let payoffs = store.of(facts, &next.staged)?;
            let (obligations, _) = Obligations::own(&facts.unknowns.runners(&next.staged)[0]);
            let allowed: Vec<bool> = payoffs.own.plays.iter().map(|play| obligations.allows_play(play)).collect();
            let is_within = |one: &[bool], other: &[bool]| one.iter().zip(other).all(|(one, other)| one <= other);
            if !kept.iter().any(|(others, plays, _)| Rc::ptr_eq(others, &payoffs) && is_within(plays, &allowed)) {
                kept.retain(|(others, plays, _)| !(Rc::ptr_eq(others, &payoffs) && is_within(&allowed, plays)));
                kept.push((payoffs, allowed, (chosen, next)));
            }
        }
        Ok(kept.into_iter().map(|(.., option)| option).collect())
    }

    fn karamas(&self, facts: &BattleGivens, party: Party) -> OddsResult<Option<(Party, OpeningOptions)>> {
        let Some(card) = facts.holdings.karamas[party] else { return Ok(None) };
        let (fighter, mut options) = (self.staged.fighters[party], vec![(None, self.clone())]);
        for rule in stoppable(&self.staged, party, card) {
            let binding = staging::binding_power(rule);
            if binding.is_some() && !self.is_bound_by(facts, fighter, rule) {
                continue;
            }
            let action = Action::play(card).with(Key::Cancel, Value::Rule(rule));
            let Some(staged) = self.staged.after_playing(party, card, &action)? else { continue };
            let played = if card == Card::Karama { "a Karama".into() } else { format!("{card} as a Karama") };
            let stopped = binding.map_or_else(|| staged.game.rules.named(rule), |name| format!("the {name}"));
            let words = format!("{fighter} plays {played} to stop {stopped}");
            let needs_karama = self.needs_karama || party == Party::Foe;
            let next = Self { staged: staged.into(), needs_karama, ..self.clone() };
            options.push((Some(OpeningMove::new(fighter, action, words)), next));
        }
        Ok((options.len() > 1).then_some((party, options)))
    }

    /// Whether a fighter has been commanded or questioned by a power, or is yet to be questioned.
    fn is_bound_by(&self, facts: &BattleGivens, fighter: Faction, rule: Rule) -> bool {
        let is_asked = self.staged.question.as_ref().is_some_and(|it| it.rule == rule && it.answerer == fighter);
        (is_asked && facts.extras.prescience != QuestionSupposal::Never)
            || self.staged.commitments.iter().any(|it| it.by == rule && it.faction == fighter)
    }

    /// To know more never hurts, so some question is always asked.
    fn questions(&self, facts: &BattleGivens) -> Option<(Party, OpeningOptions)> {
        let question = self.staged.question.as_ref()?;
        let (answerer, mut options) = (self.party(question.answerer), Vec::new());
        for &element in &question.elements {
            if ![QuestionSupposal::Best, QuestionSupposal::About(element)].contains(&facts.extras.prescience) {
                continue;
            }
            let chosen = question.asker.map(|asker| {
                let words = format!("{asker} asks {} for its {element}", question.answerer);
                OpeningMove::new(asker, Action::power(question.rule).with(Key::Ask, element), words)
            });
            options.push((chosen, Self { asked: Some((answerer, element)), ..self.clone() }));
        }
        (!options.is_empty()).then_some((answerer.other(), options))
    }
}

/// The Voice whose command is left to its user.
pub(super) fn counted_voice(facts: &BattleGivens) -> Option<(Faction, Rule)> {
    let is_free = !facts.extras.leaves_out_voice && facts.query.voice.is_none();
    facts.staged.declined.iter().copied().find(|(_, rule)| is_free && VOICE.contains(rule))
}
