//! Brings a game imagined from the seat's view to the moment when both sides are to plan.

use super::runner::{Party, try_act};
use super::shields::{OpenShield, SHIELD, ShieldChoosers};
use super::{NoOdds, OddsQuery, OddsResult, because};
use crate::catalog::rulings::BattleOrder;
use crate::game::{Game, View};
use crate::phases::battle::choice::contested;
use crate::powers::foresight;
use crate::rules::prelude::*;
use crate::rules::{self, Log, Refusal};

/// Far more answers than stand between a phase's start and its first plans. A variant could ask for ever.
const MOST_ANSWERS: usize = 500;
pub(super) const VOICE: [Rule; 3] =
    [Rule::BENE_GESSERIT_VOICE, Rule::BENE_GESSERIT_ALLIANCE, Rule::NEXUS_CARD_BENE_GESSERIT_SECRET_ALLY];
const PRESCIENCE: [Rule; 3] =
    [Rule::ATREIDES_PRESCIENCE, Rule::ATREIDES_ALLIANCE, Rule::NEXUS_CARD_ATREIDES_SECRET_ALLY];
/// The Stronghold Card that stands for another.
pub(super) const COPY: Rule = Rule::STRONGHOLD_CARD_HIDDEN_MOBILE_STRONGHOLD;
/// Among the declined powers, this stands for whatever a fighter's Nexus card could do.
const NEXUS_CARD: Rule = Rule::NEXUS_CARD_PLAY;

/// A battle that waits for both plans, with nothing to come after it.
#[derive(Clone)]
pub(super) struct StagedBattle {
    /// The commitments are kept apart from it.
    pub(super) game: Game,
    pub(super) battle: Battle,
    /// The seat, then its opponent.
    pub(super) fighters: [Faction; 2],
    /// What binds either plan, in the order in which it was said.
    pub(super) commitments: Vec<Commitment>,
    /// The powers that could have been used on the way, and were not.
    pub(super) declined: Vec<(Faction, Rule)>,
    /// The first question about a plan that was still to be asked or answered.
    pub(super) question: Option<PlanQuestion>,
    /// Whether a side of two had yet to learn its fighter.
    pub(super) picked_fighter: bool,
    /// Each party's skilled leader, unless his place is settled.
    pub(super) shields: [Option<OpenShield>; 2],
    /// The strongholds whose cards the mobile stronghold's card could have stood for, had the query named one.
    pub(super) copies: Set<Area>,
    /// Those who hold a Nexus card. In `game` nobody does, so that no guess at a card bears on the battle.
    pub(super) nexus_holders: Factions,
}

/// A question about one element of a fighter's plan.
#[derive(Clone)]
pub(super) struct PlanQuestion {
    pub(super) rule: Rule,
    /// Who asks it, unless it has been asked already.
    pub(super) asker: Option<Faction>,
    pub(super) answerer: Faction,
    /// The elements that it may be about.
    pub(super) elements: Vec<Word>,
}

impl StagedBattle {
    /// The game with a card in a fighter's hand. The opponent's imagined cards are taken away.
    pub(super) fn dealing(&self, party: Party, card: Card) -> Game {
        let (mut game, fighter) = (self.game.clone(), self.fighters[party]);
        let hand = &mut game.state.secrets[fighter].hand;
        if party == Party::Foe {
            hand.clear();
        }
        if !hand.contains(&card) && hand.try_push(card).is_none() {
            game.state.public.seats[fighter].hand_size += 1;
        }
        game
    }

    /// The battle after a fighter has played a card, if the engine lets it.
    pub(super) fn after_playing(&self, party: Party, card: Card, action: &Action) -> OddsResult<Option<Self>> {
        let mut game = self.dealing(party, card);
        if !try_act(&mut game, self.fighters[party], action)? {
            return Ok(None);
        }
        run_to(&mut game, &[Question::Plan], None)?;
        let public = &game.state.public;
        let Some(battle) = public.battle else { return because!("the battle does not get as far as its plans") };
        let mut commitments = self.commitments.clone();
        commitments.retain(|it| !public.is_stopped(it.by));
        let question = self.question.clone().filter(|question| !public.is_stopped(question.rule));
        Ok(Some(Self { game, battle, commitments, question, declined: self.declined.clone(), ..*self }))
    }
}

/// A power that comes before the plans, as in "the Atreides Prescience".
pub(super) fn power_name(owner: Faction, rule: Rule) -> String {
    match (rule, binding_power(rule)) {
        (_, Some(name)) if rule.chapter() == Chapter::NexusCards => {
            format!("the {name} of the card that {owner} holds")
        }
        (_, Some(name)) => format!("the {owner} {name}"),
        (NEXUS_CARD, _) => format!("the Nexus card that {owner} holds"),
        (COPY, _) => format!("the Stronghold Card that {owner} may copy"),
        (Rule::SKILL_MENTAT, _) => format!("the question of the {owner} Mentat"),
        _ => format!("the {owner} {}", rule.id()),
    }
}

/// The name of a power that does nothing but bind a plan.
pub(super) fn binding_power(rule: Rule) -> Option<&'static str> {
    VOICE.contains(&rule).then_some("Voice").or(PRESCIENCE.contains(&rule).then_some("Prescience"))
}

pub(super) fn stage(view: &View, query: &OddsQuery) -> OddsResult<StagedBattle> {
    let seat = view.seat();
    let Some(mut game) = view.imagine(&mut Dice::new(0)) else { return view.quietly(untimely) };
    let is_meant = |battle: &Battle| {
        battle.sides.iter().any(|side| side.members.contains(seat))
            && query.place.is_none_or(|place| place.places().meets(battle.field))
            && query.against.is_none_or(|against| battle.against(seat).members.contains(against))
    };
    let under_way = game.state.public.battle.filter(is_meant);
    let (against, foresight) = match under_way {
        Some(battle) => {
            let foreseen = game.state.secrets[seat].learned.foreseen().collect();
            (query.against.unwrap_or(battle.against(seat).fighter), foreseen)
        }
        None => {
            let (place, against) = view.quietly(|v| site(v, query))?;
            name_battle(&mut game, [seat, against], place)?;
            (against, Vec::new())
        }
    };
    let sides = view.public().battle.filter(|_| under_way.is_some()).into_iter().flat_map(|battle| battle.sides);
    let sealed = sides.filter(|side| side.sealed).map(|side| side.fighter).collect();
    let mut staged = approach(game, [seat, against], sealed, query)?;
    staged.commitments.extend(foresight);
    let public = &staged.game.state.public;
    staged.commitments.retain(|it| !matches!(it.clause, Clause::Ships { .. }) && !public.is_stopped(it.by));
    query.extras.check(&staged)?;
    Ok(staged)
}

/// Why no game can be imagined from a view just now.
fn untimely<T>(v: &rules::SeatView) -> OddsResult<T> {
    match &v.battle {
        _ if !v.plays(v.seat) => Err(NoOdds::Peace(v.seat)),
        _ if v.prompt().is_none() => because!("the game is over"),
        Some(battle) if battle.is_revealed() => because!("the plans are already shown; g.settle() ends this battle"),
        _ => because!("something is half done, and may change the battle; g.step() or g.settle() moves it on"),
    }
}

/// The place and the opponent, as far as the query leaves them open.
fn site(v: &rules::SeatView, query: &OddsQuery) -> OddsResult<(Location, Faction)> {
    let foes = |area: Area| {
        let foes = v.occupants(area.places()) - v.alliance(v.seat);
        // Two that share a territory are one side.
        let stands_behind = |foe| v.partner(foe).is_some_and(|it| it < foe && foes.contains(it));
        foes.filter(|foe| query.against.map_or(area.world().is_some() || !stands_behind(foe), |named| named == foe))
    };
    let areas = contested(v, v.seat).filter(|area| query.place.is_none_or(|place| place.area() == area));
    let battles: Vec<_> = areas.iter().flat_map(|area| foes(area).iter().map(move |foe| (area, foe))).collect();
    match (battles.as_slice(), query.place, query.against) {
        ([(area, foe)], place, _) => Ok((place.unwrap_or((*area).into()), *foe)),
        ([], None, None) => Err(NoOdds::Peace(v.seat)),
        ([], place, against) => {
            let against = against.map(|against| format!(" with {against}")).unwrap_or_default();
            let place = place.map(|it| format!(" {} {}", it.area().preposition(), it.area())).unwrap_or_default();
            because!("{} has no battle{against}{place}", v.seat)
        }
        (several, ..) => {
            let each = several.iter().map(|(area, foe)| format!("{} against {}", area.id(), foe.id()));
            because!("{} has several battles, so name the place and the opponent: {}", v.seat, Listed(each))
        }
    }
}

/// Starts this battle, ahead of any other.
fn name_battle(game: &mut Game, fighters: [Faction; 2], place: Location) -> OddsResult<()> {
    if game.state.public.battle.take().is_some() {
        Engine::new(&mut game.state, &game.rules, &Log::default()).expire(Span::Battle);
        game.state.public.commitments.clear();
    }
    if game.phase() != Phase::Battle || game.is_at_phase_start() {
        let start = Step::Ask { question: Question::PhaseStart, waiting: fighters[0].into() };
        game.state.public.agenda = vec![Task::BeginPhase(Phase::Battle).into(), start];
        run_to(game, &[Question::Fight], None)?;
    }
    // A battle on a world may have to wait for all those on Arrakis, so Arrakis is emptied while it is named.
    let board = game.state.public.clone();
    let jumps_queue = game.rules.rulings.battle_order == BattleOrder::WorldsLast && place.area().world().is_some();
    if jumps_queue {
        empty_arrakis(&mut game.state.public);
    }
    let first = game.view(fighters[0]).quietly(|v| v.first_of(fighters.into()));
    let [earlier, later] = if first == Some(fighters[0]) { fighters } else { [fighters[1], fighters[0]] };
    // A ruling may keep a native from attacking.
    if let Err(refusal) = attack(game, earlier, later, place)
        && attack(game, later, earlier, place).is_err()
    {
        return Err(refusal.into());
    }
    if jumps_queue {
        game.state.public.tokens.stand_in = board.tokens.stand_in;
        for (faction, seat) in board.seats.iter() {
            game.state.public.seats[faction].forces = seat.forces;
        }
    }
    Ok(())
}

fn empty_arrakis(public: &mut Public) {
    public.tokens.stand_in.take_if(|(_, place)| Place::ARRAKIS.contains(*place));
    for seat in public.seats.values_mut() {
        for place in Place::ARRAKIS {
            seat.forces.set(place, Forces::NONE);
        }
    }
}

fn attack(game: &mut Game, aggressor: Faction, defender: Faction, place: Location) -> Result<(), Refusal> {
    game.state.public.agenda = vec![Step::Ask { question: Question::Fight, waiting: aggressor.into() }];
    game.act(aggressor, &Action::fight(place, defender))
}

/// How the powers that come before the plans are answered, and what has come of that.
struct OpeningAnswers {
    /// The seat and its opponent, who are picked to fight where a side has a choice.
    fighters: [Faction; 2],
    /// The query's command, until the Voice has given it.
    voice: Option<(Key, Kind)>,
    /// The query's Stronghold Card, until it has been copied.
    copy: Option<Area>,
    copies: Set<Area>,
    /// The fighters that were asked about their skilled leaders.
    asked_of_shield: Factions,
    declined: Vec<(Faction, Rule)>,
    question: Option<PlanQuestion>,
    picked_fighter: bool,
}

impl OpeningAnswers {
    /// The answer to a power's prompt, if it is not the default one.
    fn answer(&mut self, view: &View, step: PowerStep) -> Option<Action> {
        if step.rule == Rule::ECAZ_OCCUPY_BATTLE {
            self.picked_fighter = true;
            return self.fighters.into_iter().map(Action::choose).find(|pick| view.quote(pick).is_ok());
        }
        if step.rule == SHIELD {
            self.asked_of_shield.insert(step.seat);
            return None;
        }
        // Whoever holds a Nexus card is asked about each effect, and only the seat's own card is known.
        if let Some((card, _)) = NexusCard::of_effect(step.rule).filter(|_| step.stage == Stage::USE)
            && (step.seat != self.fighters[0] || view.quietly(|v| v.secrets.modules.nexus_card) != Some(card))
        {
            return None;
        }
        if step.rule == COPY {
            if let Some(stronghold) = self.copy.take() {
                return Some(copy_action(stronghold));
            }
            let strongholds = StrongholdCard::VALUES.map(|card| Area::from(card.stronghold()));
            self.copies = strongholds.into_iter().filter(|it| view.quote(&copy_action(*it)).is_ok()).collect();
        }
        if VOICE.contains(&step.rule)
            && let Some((key, kind)) = self.voice.take()
        {
            return Some(Action::power(step.rule).with(key, kind));
        }
        if step.stage == Stage::USE {
            self.declined.push((view.seat(), step.rule));
        }
        if self.question.is_none() {
            self.question = open_question(view, step);
        }
        None
    }
}

pub(super) fn copy_action(stronghold: Area) -> Action {
    Action::power(COPY).with(Key::Place, stronghold.into_value())
}

fn open_question(view: &View, step: PowerStep) -> Option<PlanQuestion> {
    let rule = step.rule;
    if step.stage == foresight::ANSWER {
        return Some(PlanQuestion { rule, asker: None, answerer: view.seat(), elements: vec![step.about.word] });
    }
    if step.stage != Stage::USE || !PRESCIENCE.contains(&rule) {
        return None;
    }
    let may_ask = |element: &Word| view.accepted(Action::power(rule).with(Key::Ask, *element)).is_some();
    let elements = foresight::ELEMENTS.into_iter().filter(may_ask).collect();
    let answerer = match NexusCard::of_effect(rule) {
        Some(_) => view.public().battle?.against(step.seat).fighter,
        None => step.about.faction,
    };
    Some(PlanQuestion { rule, asker: Some(view.seat()), answerer, elements })
}

/// Lets the battle's opening go by, with the Voice if the query has a command for it.
fn approach(mut game: Game, named: [Faction; 2], sealed: Factions, query: &OddsQuery) -> OddsResult<StagedBattle> {
    let mut answers = OpeningAnswers {
        fighters: named,
        voice: query.voice,
        copy: query.copy,
        copies: Set::EMPTY,
        asked_of_shield: Factions::EMPTY,
        declined: Vec::new(),
        question: None,
        picked_fighter: false,
    };
    let behind = game.state.public.leaders_marked(SHIELD);
    run_to(&mut game, &[Question::Plan, Question::RevisePlan], Some(&mut answers))?;
    let OpeningAnswers { voice, copy, copies, asked_of_shield, mut declined, question, picked_fighter, .. } = answers;
    if voice.is_some() {
        return because!("`voice`: nobody can use the Voice in this battle, or its moment has passed");
    }
    if copy.is_some() {
        return because!("`copy`: nobody has a choice of Stronghold Cards to copy in this battle, or it has been made");
    }

    let (seat, State { public, secrets, .. }) = (named[0], &mut game.state);
    let Some(battle) = &mut public.battle else { return because!("the battle did not begin") };
    let fighters = [battle.side(seat).fighter, battle.against(seat).fighter];
    if fighters[0] != seat {
        return because!("{} makes the plan for the side of {seat}", fighters[0]);
    }
    battle.stage = BattleStage::Reveal;
    battle.pauses_before_result = true;
    for side in &mut battle.sides {
        side.sealed = false;
    }
    let nexus_holders = std::mem::take(&mut public.modules.nexus_holders);
    let own_card = secrets[seat].modules.nexus_card.filter(|card| bears_on_battles(*card));
    let lends = |rule: &Rule| NexusCard::of_effect(*rule).is_some();
    let is_named = declined.iter().any(|(_, rule)| lends(rule));
    declined.extend(own_card.filter(|_| !is_named).map(|_| (seat, NEXUS_CARD)));
    declined.extend(nexus_holders.contains(fighters[1]).then_some((fighters[1], NEXUS_CARD)));
    for secrets in secrets.values_mut() {
        (secrets.sealed.plan, secrets.learned.plan) = (None, None);
        (secrets.learned.foresight, secrets.learned.second_foresight) = (None, None);
        secrets.modules.nexus_card = None;
    }
    public.agenda = vec![Task::Battle.into(), Step::Ask { question: Question::Plan, waiting: fighters.into() }];
    let (battle, commitments) = (*battle, std::mem::take(&mut public.commitments));

    let choosers = ShieldChoosers { asked: asked_of_shield, sealed, behind, is_a_move: query.weighs_shields };
    let shields = fighters.map(|fighter| choosers.open_shield(&game, seat, fighter));
    choosers.settle(&mut game, fighters[1]);
    for shield in shields.iter().flatten() {
        shield.put_behind(&mut game);
    }
    Ok(StagedBattle {
        game,
        battle,
        fighters,
        commitments,
        declined,
        question,
        picked_fighter,
        shields,
        copies,
        nexus_holders,
    })
}

/// Whether any effect of a Nexus card can change who wins a battle.
fn bears_on_battles(card: NexusCard) -> bool {
    use NexusCard::*;
    !matches!(card, Fremen | Guild | Moritani | Richese | Tleilaxu)
}

/// Gives default answers, or those of `opening`, until one of some questions is asked.
fn run_to(game: &mut Game, wanted: &[Question], mut opening: Option<&mut OpeningAnswers>) -> OddsResult<()> {
    for _ in 0..MOST_ANSWERS {
        let (Some(question), Some(seat)) = (game.state.public.question(), game.awaited().first()) else { break };
        if opening.is_some() && game.state.public.battle.is_none() {
            break;
        }
        if wanted.contains(question) {
            return Ok(());
        }
        let view = game.view(seat);
        let special = match (question, &mut opening) {
            (Question::Power(step), Some(opening)) => opening.answer(&view, *step),
            _ => None,
        };
        let Some(answer) = special.or_else(|| view.default_answer()) else { break };
        game.act(seat, &answer)?;
    }
    because!("the battle does not get as far as its plans")
}
