//! The prediction: who will win, and in which turn.

use serde_json::{Value as Json, json};

use crate::catalog::Faction::BeneGesserit;

use crate::powers::first_step;
use crate::rules::component_prelude::*;

const RULE: Rule = Rule::BENE_GESSERIT_PREDICTION;

pub(super) fn write(book: &mut Book) {
    book.lendable_by(BeneGesserit, RULE, &[RULE, Rule::VICTORY_PREDICTION])
        .works(&[Rule::VICTORY_PREDICTION])
        .ranked(Rank::SET)
        .on_for(|e, user, _: Seated| e.then(first_step(RULE, user)))
        .demands(Stage::USE, predict)
        .on(|e, _: Won| reveal_predictions(e));
}

fn predict(v: &SeatView, f: &mut Form, PowerStep { seat, .. }: PowerStep) -> Quoted {
    let faction = f.pick(Key::Faction, v.seated() - seat)?;
    let turn = f.number(Key::Turn, 1..=v.rules.figure(Figure::Turns))? as u8;
    f.secret(seat, "makes its prediction");
    does!(f, "predicts that {faction} will win on turn {turn}");
    f.then(move |e| e.secrets(seat).own.prediction = Some(Prediction { faction, turn }))
}

/// Each is judged against the victory as it was won, so two that are right win together.
fn reveal_predictions(e: &mut Engine) {
    let Some(victory) = e.victory else { return };
    let winners = e.rules.users(RULE).filter(|user| reveal_prediction(e, user, victory));
    if winners.is_empty() {
        return;
    }
    e.victory = Some(Victory { winners, rule: Rule::VICTORY_PREDICTION });
    match winners.only() {
        Some(user) => tell!(e, Rule::VICTORY_PREDICTION, user, "The prediction is right: {user} wins alone instead"),
        None => tell!(e, Rule::VICTORY_PREDICTION, None, "The predictions are right: {winners} win instead"),
    }
}

/// Says whether it is right.
fn reveal_prediction(e: &Engine, user: Faction, victory: Victory) -> bool {
    let Some(Prediction { faction, turn }) = e.state.secrets[user].own.prediction else { return false };
    tell!(e, RULE, user, "{user} predicted {faction} on turn {turn}");

    let is_right = turn == e.turn && victory.winners.contains(faction) && e.rules.can_be_predicted(victory.rule);
    if !is_right {
        why_not!(
            e,
            Rule::VICTORY_PREDICTION,
            "it was for {faction} on turn {turn}; {} won on turn {} by {}",
            victory.winners,
            e.turn,
            victory.rule
        );
    }
    is_right
}

/// The cards that the Bene Gesserit set aside as their prediction.
pub(in crate::powers) struct PredictionCards;

impl Component for PredictionCards {
    fn keys(&self) -> &'static [ComponentKey] {
        &[ComponentKey {
            name: "prediction",
            title: "Prediction",
            rule: RULE,
            shape: KeyShape::Record(&[
                ("faction", "winner", KeyShape::One(KeyNames::Seats)),
                ("turn", "turn", KeyShape::Number(1, MOST_TURNS as u16)),
            ]),
            help: "The Bene Gesserit prediction: `#{ faction, turn }`.",
            read,
            summary: SummaryPart::WithLeaders,
        }]
    }

    fn lay_out(&self, stage: LayoutStage, e: &mut Engine, keys: &mut SetupKeys) {
        if stage == LayoutStage::Tokens {
            keys.one("prediction", |json| match json.as_array() {
                Some(several) if e.rules.users(RULE).len() > 1 => several.iter().try_for_each(|json| lay_out(e, json)),
                _ => lay_out(e, json),
            });
        }
    }

    fn facts(&self, sight: &Sight, facts: &mut Vec<Fact>) {
        for (seat, secrets) in sight.known() {
            if let Some(Prediction { faction, turn }) = secrets.own.prediction {
                facts.push(Fact::Prediction { seat, faction, turn });
            }
        }
    }

    fn notes(&self, _: &Sight, secrets: &Secrets, notes: &mut Vec<SeatNote>) {
        if let Some(Prediction { faction, turn }) = secrets.own.prediction {
            notes.push(SeatNote { title: "Prediction", text: format!("{faction} wins on turn {turn}") });
        }
    }

    fn secrecy_rule(&self, t: &Table) -> Option<Rule> {
        t.rules.owner(RULE).map(|_| Rule::SECRECY_PREDICTION)
    }

    fn sample(&self, v: &SeatView, faction: Faction, secrets: &mut Secrets, dice: &mut Dice) {
        if v.rules.users(RULE).contains(faction) {
            secrets.own.prediction = any_prediction(v, faction, dice);
        }
    }

    fn reshuffle(&self, t: &Table, holder: SecretHolder, dice: &mut Dice) {
        if holder.secrets.own.prediction.is_some() {
            holder.secrets.own.prediction = any_prediction(t, holder.faction, dice);
        }
    }
}

/// Where several factions predict, it is a list in which each prediction names its `seat`.
fn read(sight: &Sight) -> Json {
    if sight.rules.users(RULE).len() < 2 {
        return json!(sight.find(|secrets| secrets.own.prediction));
    }
    let known = sight.known().filter_map(|(seat, secrets)| Some((seat, secrets.own.prediction?)));
    known.map(|(seat, it)| json!({ "seat": seat, "faction": it.faction, "turn": it.turn })).collect()
}

fn any_prediction(t: &Table, owner: Faction, dice: &mut Dice) -> Option<Prediction> {
    let turn = 1 + dice.below(t.rules.figure(Figure::Turns)) as u8;
    dice.pick((t.seated() - owner).iter()).map(|faction| Prediction { faction, turn })
}

fn lay_out(e: &mut Engine, json: &Json) -> Read {
    let (first, users) = (owner_of(e, RULE)?, e.rules.users(RULE));
    let keys: &[&str] = if users.len() > 1 { &["seat", "faction", "turn"] } else { &["faction", "turn"] };
    let json = input::record(json, keys)?;
    let owner = json.get("seat").map(input::named).transpose()?.unwrap_or(first);
    ensure!(users.contains(owner), "{owner} makes no prediction");
    ensure!(!json["faction"].is_null() && !json["turn"].is_null(), "a prediction needs both `faction` and `turn`");
    let faction = playing(e, input::named(&json["faction"])?)?;
    let turn = input::turn(&json["turn"], e.rules.last_turn())?;
    ensure!(faction != owner, "{owner} must name another faction");
    e.secrets(owner).own.prediction = Some(Prediction { faction, turn });
    Ok(())
}
