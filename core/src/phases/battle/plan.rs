//! Making a battle plan.

use super::{commitments, current, update};
use crate::rules::prelude::*;

/// What a seat has to make a plan from.
pub(crate) struct Arsenal {
    pub(crate) army: Forces,
    pub(crate) worths: Worths,
    /// The most spice that can go to support, its ally's included.
    pub(crate) funds: u8,
    /// Its available leaders, and a Cheap Hero if it holds one.
    pub(crate) leaders: Set<Leader>,
    pub(crate) weapons: Set<Card>,
    pub(crate) defenses: Set<Card>,
}

pub(crate) fn support_permit(faction: Faction) -> Permit {
    Permit::to("have its ally pay for support", Rule::COMBAT_PAY, faction).if_granted()
}

/// The leader discs that a seat could send into a battle in `area`.
pub(crate) fn available_leaders(v: &View, area: Area) -> Set<Leader> {
    let elsewhere: Set<Leader> = v.fought.iter().filter(|(_, at)| *at != area).map(|(leader, _)| *leader).collect();
    (v.leaders() & Leader::DISCS) - elsewhere
}

impl Arsenal {
    pub(crate) fn of(v: &View, battle: &Battle) -> Self {
        Self::priced(v, battle, None)
    }

    /// With its forces at the worth given, or else at what they are worth now.
    fn priced(v: &View, battle: &Battle, worths: Option<Worths>) -> Self {
        let (side, advanced) = (battle.side(v.seat), v.rules.is_advanced());
        let concealed = v
            .no_field_of(side.army)
            .filter(|place| battle.field.contains(*place))
            .and(v.secrets.own.no_field.or(v.secrets.learned.no_field));
        let army = v.forces_in(side.army, battle.field) + v.reserves(side.army).total().first(concealed.unwrap_or(0));
        let worth = Worth { full: Strength::whole(1), needs_spice: advanced };
        let against = battle.against(v.seat).members;
        let worths = worths.unwrap_or_else(|| {
            v.ask(ForceWorth { faction: side.army, against, army, worths: Worths { normal: worth, elite: worth } })
                .worths
        });
        let help =
            if v.secrets.promised > 0 && v.quiet().permits(support_permit(v.seat)) { v.secrets.promised } else { 0 };
        let hand = v.hand();
        Self {
            army,
            worths,
            funds: v.spendable().saturating_add(help).min(worths.supportable(army).into()) as u8,
            leaders: possible_leaders(v, battle.area),
            weapons: hand.filter(|card| card.weapon().is_some() || card.fills_slot()),
            defenses: hand.filter(|card| card.defense().is_some() || card.fills_slot()),
        }
    }

    /// Every dial that it can make, as bits that count halves.
    pub(crate) fn dials(&self) -> u128 {
        self.worths.every_dial(self.army, self.funds)
    }

    pub(crate) fn each_dial(&self) -> impl Iterator<Item = Strength> + use<> {
        let dials = self.dials();
        (0..u128::BITS as u16).filter(move |halves| dials >> halves & 1 == 1).map(Strength::from_halves)
    }

    /// The reserves that a dial leaves free.
    fn spare_reserves(&self, v: &View, battle: &Battle, plan: &Plan) -> u8 {
        let at_home = battle.field.meets(v.rules.homes(v.seat));
        let needed = self.worths.sets(self.army, plan.dial, plan.spice).map(Forces::total).filter(|_| at_home).min();
        reserves_at_reveal(v, battle).saturating_sub(needed.unwrap_or(0))
    }
}

/// The seat's reserves, less what its No-Field in this battle will draw.
pub(super) fn reserves_at_reveal(v: &View, battle: &Battle) -> u8 {
    let drawn = v.no_field_of(v.seat).filter(|place| battle.field.contains(*place)).and(v.secrets.own.no_field);
    v.reserves(v.seat).total().total().saturating_sub(drawn.unwrap_or(0))
}

/// The rule that a plan's cards break by how they are combined, with how.
pub(crate) fn misfit(plan: &Plan) -> Option<(Rule, &'static str)> {
    let class = |card: Option<Card>| card.map(Card::class);
    match (class(plan.weapon), class(plan.defense)) {
        (None, None) => None,
        _ if plan.leader.is_none() => Some((Rule::BATTLE_NO_LEADER, "a side without a leader plays no cards")),
        _ if plan.weapon == plan.defense => Some((Rule::BATTLE_CARDS, "one card cannot fill both slots")),
        (Some(Class::Defense), Some(Class::Defense)) | (Some(Class::Weapon), Some(Class::Weapon)) => None,
        (Some(Class::Defense), _) => Some((Rule::MATRIX_SECOND_ROLE, "that is a weapon only beside another defense")),
        (_, Some(Class::Weapon)) => Some((Rule::MATRIX_SECOND_ROLE, "that is a defense only beside another weapon")),
        _ => None,
    }
}

/// The rule that keeps a card out of a seat's plan.
pub(super) fn card_bar(v: &View, card: Card, spare_reserves: u8) -> Option<Rule> {
    let answer = v.peek(PlanCard { faction: v.seat, card, spare_reserves, allowed: true });
    answer.by.filter(|_| !answer.allowed)
}

pub(super) fn ask_for_plans(e: &mut Engine, battle: &Battle) {
    let unsealed: Factions = battle.sides.iter().filter(|side| !side.sealed).map(|side| side.fighter).collect();
    announce_missing_leaders(e);
    e.ask(unsealed, Question::Plan);
}

/// Has each side that is left with no leader or Cheap Hero say so, once.
pub(crate) fn announce_missing_leaders(e: &mut Engine) {
    let (rule, Some((area, fighters))) = (Rule::BATTLE_NO_LEADER, e.battle.as_ref().map(|it| (it.area, it.fighters())))
    else {
        return;
    };
    for fighter in fighters {
        if possible_leaders(&e.view(fighter), area).is_empty() && !e.marked(rule, fighter) {
            tell!(e, rule, fighter, "{fighter} has no leader or Cheap Hero to play");
            e.note(rule, fighter, Span::Battle);
        }
    }
}

fn possible_leaders(v: &View, area: Area) -> Set<Leader> {
    available_leaders(v, area)
        | v.secrets.hand.iter().any(|it| it.class() == Class::Leader).then_some(Leader::CheapHero)
}

pub(in crate::phases) fn reopen(e: &mut Engine) {
    let sealed = e.battle.iter().flat_map(|battle| battle.sides).filter(|side| side.sealed).map(|side| side.fighter);
    e.ask(sealed.collect::<Factions>(), Question::RevisePlan);
}

/// Sends back each sealed plan that has become illegal, and says whether there was one.
pub(super) fn recall_broken(e: &mut Engine, battle: &Battle) -> bool {
    let broken = battle.fighters().filter(|fighter| !stands(&e.view(fighter), battle));
    e.ask(broken, Question::RevisePlan);
    !broken.is_empty()
}

pub(in crate::phases) fn seal(v: &View, f: &mut Form) -> Quoted {
    let (seat, battle) = (v.seat, current(v, f)?);
    if let Some(rule) = v.quiet().forbidder(Permit::to("change its plan", Rule::BATTLE_COMMIT, seat))
        && battle.side(seat).sealed
    {
        require!(f, !stands(v, battle), rule, "{seat} may not change its plan");
    }
    let plan = read(v, f, battle, Arsenal::of(v, battle))?;
    f.secret(seat, "seals its plan");
    does!(f, "seals its plan: {plan}");
    f.then(move |e| {
        lay_down(e, seat, plan);
        update(e, |battle| battle.side_mut(seat).sealed = true);
    })
}

fn battle_stops(p: &Public) -> u8 {
    p.stops.iter().filter(|stop| stop.span == Span::Battle).count() as u8
}

fn lay_down(e: &mut Engine, seat: Faction, plan: Plan) {
    (e.secrets(seat).sealed.plan, e.secrets(seat).sealed.stops) = (Some(plan), battle_stops(e));
    for watcher in e.seated() {
        if e.state.secrets[watcher].learned.plan.is_some_and(|(of, seen)| of == seat && seen != plan) {
            e.secrets(watcher).learned.plan = Some((seat, plan));
            whisper!(e, Rule::ATREIDES_SPECIAL_KARAMA, watcher, "{watcher} sees the {seat} plan: {plan}");
            let has_sealed = e.battle.is_some_and(|it| it.fighters().contains(watcher) && it.side(watcher).sealed);
            e.ask(has_sealed.then_some(watcher), Question::RevisePlan);
        }
    }
}

impl Plan {
    /// The action that seals it.
    pub fn action(&self) -> Action {
        let amount = |amount: Spice| (amount > 0).then_some(Value::Number(amount));
        let keys = [
            (Key::Dial, Some(Value::Dial(self.dial))),
            (Key::Spice, amount(self.spice.into())),
            (Key::AllyPays, amount(self.ally_pays)),
            (Key::Leader, self.leader.map(Value::from)),
            (Key::Weapon, self.weapon.map(Value::from)),
            (Key::Defense, self.defense.map(Value::from)),
            (Key::KwisatzHaderach, self.kwisatz_haderach.then_some(Value::Flag(true))),
        ];
        let named = keys.into_iter().filter_map(|(key, value)| Some((key, value?)));
        named.fold(Verb::Plan.into(), |action: Action, (key, value)| action.with(key, value))
    }
}

/// Reads the sealed plan again, as things now stand.
fn reread(v: &View, battle: &Battle) -> Result<Plan, Halt> {
    let plan = v.secrets.sealed.plan.unwrap_or_default();
    let priced = (v.secrets.sealed.stops == battle_stops(v)).then_some(plan.worths);
    let arsenal = Arsenal::priced(v, battle, priced);
    read(v, &mut Form::new(v, std::borrow::Cow::Owned(plan.action()), crate::rules::Filler::Strict), battle, arsenal)
}

fn stands(v: &View, battle: &Battle) -> bool {
    reread(&v.quiet(), battle).is_ok()
}

/// Leaves a sealed plan as it is, if it is still legal.
pub(in crate::phases) fn keep(v: &View, f: &mut Form) -> Quoted {
    let (seat, battle) = (v.seat, current(v, f)?);
    let Ok(plan) = reread(&v.quiet(), battle) else {
        refuse!(f, Rule::BATTLE_COMMIT, "the plan that {seat} sealed is no longer legal, so it must plan again");
    };
    f.secret(seat, "seals its plan");
    f.then(move |e| lay_down(e, seat, plan))
}

fn read(v: &View, f: &mut Form, battle: &Battle, arsenal: Arsenal) -> Result<Plan, Halt> {
    let binding = commitments::binding(v, &arsenal);
    let mut plan = read_dial(v, f, &arsenal)?;
    commitments::check(f, &binding, &plan, true);
    if !battle.field.meets(v.rules.homes(v.seat)) {
        f.afresh();
    }
    plan.leader = read_leader(v, f, battle, &arsenal, commitments::may_go_without_leader(&arsenal, &binding))?;
    plan.weapon = read_card(v, f, Key::Weapon, arsenal.weapons, plan.leader)?;
    plan.defense = read_card(v, f, Key::Defense, arsenal.defenses, plan.leader)?;
    if let Some((rule, why)) = misfit(&plan) {
        refuse!(f, rule, "{why}");
    }
    for card in [plan.weapon, plan.defense].into_iter().flatten() {
        let bar = (card.class() == Class::Special || v.rules.homebrew.is_some())
            .then(|| card_bar(v, card, arsenal.spare_reserves(v, battle, &plan)))
            .flatten();
        check!(f, bar.is_none(), bar.unwrap_or_default(), "{} cannot play {card} in this battle", v.seat);
        let spare = || arsenal.spare_reserves(v, battle, &plan);
        check!(
            f,
            bar != Some(card.rule()) || !v.in_force(card.rule()),
            Rule::MATRIX_REINFORCEMENTS_COST,
            "it has only {} in reserve to spare",
            spare()
        );
        cite!(v, Rule::BATTLE_CARDS, "{card} fills a slot");
    }
    if [plan.weapon, plan.defense]
        .map(|card| card.map(Card::class))
        .windows(2)
        .any(|it| it[0] == it[1] && matches!(it[0], Some(Class::Weapon | Class::Defense)))
    {
        cite!(v, Rule::MATRIX_SECOND_ROLE, "one of the cards takes its second role");
    }
    commitments::check(f, &binding, &plan, false);
    let joins = Permit::to("add the Kwisatz Haderach", Rule::BATTLE_LEADER, v.seat).at(battle.area).if_granted();
    plan.kwisatz_haderach = f.flag(Key::KwisatzHaderach, plan.leader.is_some() && v.peek(joins).allowed)?;
    let may_join = !plan.kwisatz_haderach || (plan.leader.is_some() && v.peek(joins).allowed);
    check!(
        f,
        may_join || plan.leader.is_some(),
        Rule::ATREIDES_KWISATZ_DEATH,
        "the Kwisatz Haderach never fights alone"
    );
    check!(
        f,
        may_join,
        Rule::ATREIDES_KWISATZ,
        "it joins a leader only when awake, alive, not stopped and unused elsewhere"
    );
    binding.iter().for_each(|commitment| cite!(v, commitment.rule, "the plan complies: {commitment}"));
    f.checkpoint().map(|()| plan)
}

fn read_dial(v: &View, f: &mut Form, arsenal: &Arsenal) -> Result<Plan, Halt> {
    let Arsenal { army, worths, funds, .. } = *arsenal;
    let dial = f.dial(Key::Dial, || Candidates::dials(arsenal.dials()))?;
    let most = worths.most(army);
    check!(f, dial <= most || !v.rules.is_advanced(), Rule::COMBAT_LEGAL, "no set of its forces makes {dial}");
    require!(f, dial <= most, Rule::BATTLE_DIAL, "{army} can dial at most {most}, not {dial}");
    let makes_dial = |spice: u8| worths.sets(army, dial, spice).next().is_some();
    let amounts = || (1..=funds).filter(|spice| makes_dial(*spice)).map(|spice| Value::Number(spice.into())).collect();
    let spice = f.amount(Key::Spice, || Candidates::Values(amounts()))?;
    require!(
        f,
        spice == 0 || v.rules.is_advanced(),
        Rule::COMBAT_SUPPORT,
        "spice supports forces only in the Advanced game"
    );
    let supportable = worths.supportable(army);
    check!(
        f,
        spice <= supportable.into(),
        Rule::COMBAT_SUPPORT,
        "at most {supportable} of these forces can take spice"
    );
    let rule = if v.rules.is_advanced() { Rule::COMBAT_LEGAL } else { Rule::BATTLE_DIAL };
    require!(
        f,
        u8::try_from(spice).is_ok_and(makes_dial),
        rule,
        "no part of {army} dials exactly {dial}{}",
        if v.rules.is_advanced() { format!(" with exactly {spice} spice") } else { String::new() }
    );
    let ally_pays = f.ally_pays(v, if v.quiet().permits(support_permit(v.seat)) { spice } else { 0 })?;
    f.afford(spice - ally_pays, Rule::COMBAT_PAY);
    cite!(v, Rule::BATTLE_DIAL, "{army} can dial up to {most}");
    if v.rules.is_advanced() {
        cite!(v, Rule::COMBAT_LEGAL, "some of {army} dial exactly {dial} with {spice} spice");
        cite!(v, Rule::COMBAT_SUPPORT, "{spice} spice supports as many forces");
        cite!(v, Rule::COMBAT_NORMAL, "a normal dials {}", worths.normal);
        if army.elite > 0 {
            cite!(v, Rule::COMBAT_ELITE, "an elite dials {}", worths.elite);
        }
    }
    Ok(Plan { dial, spice: spice as u8, ally_pays, worths, ..Plan::default() })
}

fn read_leader(
    v: &View,
    f: &mut Form,
    battle: &Battle,
    arsenal: &Arsenal,
    optional: bool,
) -> Result<Option<Leader>, Halt> {
    let asked_under = std::mem::replace(&mut f.draft.rule, Rule::BATTLE_LEADER);
    let leaders = || arsenal.leaders;
    let leader = if optional { f.maybe_given(Key::Leader, leaders)? } else { Some(f.given(Key::Leader, leaders)?) };
    f.draft.rule = asked_under;
    let Some(leader) = leader else { return Ok(None) };
    let fought_elsewhere =
        (v.leaders() & Leader::DISCS).contains(leader) && !available_leaders(v, battle.area).contains(leader);
    require!(f, !fought_elsewhere, Rule::BATTLE_LEADER_TERRITORY, "{leader} has fought elsewhere this turn");
    require!(f, arsenal.leaders.contains(leader), Rule::BATTLE_LEADER, "{} does not have {leader} to play", v.seat);
    cite!(v, Rule::BATTLE_LEADER, "{leader} leads");
    Ok(Some(leader))
}

fn read_card(
    v: &View,
    f: &mut Form,
    slot: Key,
    fitting: Set<Card>,
    leader: Option<Leader>,
) -> Result<Option<Card>, Halt> {
    let card = f.maybe_given(slot, || if leader.is_some() { fitting } else { Set::EMPTY })?;
    if let Some(card) = card {
        require!(f, v.holds(card), Rule::BATTLE_CARDS, "{} does not hold {card}", v.seat);
        require!(f, fitting.contains(card), Rule::BATTLE_CARDS, "{card} does not fit the {slot} slot");
    }
    Ok(card)
}
