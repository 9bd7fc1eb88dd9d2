//! The prediction: who will win, and in which turn.

use serde_json::{Value as Json, json};

use crate::catalog::Faction::BeneGesserit;

use crate::powers::first_step;
use crate::rules::component_prelude::*;

const RULE: Rule = Rule::BENE_GESSERIT_PREDICTION;

pub(super) fn write(book: &mut Book) {
    book.advantage(BeneGesserit, RULE)
        .works(&[Rule::VICTORY_PREDICTION])
        .ranked(Rank::SET)
        .on(|e, _: Seated| e.then(first_step(RULE, BeneGesserit)))
        .demands(Stage::USE, predict)
        .on(|e, _: Won| reveal_prediction(e));
}

fn predict(v: &SeatView, f: &mut Form, _: PowerStep) -> Quoted {
    let faction = f.pick(Key::Faction, v.seated() - BeneGesserit)?;
    let turn = f.number(Key::Turn, 1..=v.rules.figure(Figure::Turns))? as u8;
    f.secret(BeneGesserit, "makes its prediction");
    does!(f, "predicts that {faction} will win on turn {turn}");
    f.then(move |e| e.secrets(BeneGesserit).own.prediction = Some(Prediction { faction, turn }))
}

fn reveal_prediction(e: &mut Engine) {
    let Some(Prediction { faction, turn }) = e.state.secrets[BeneGesserit].own.prediction else { return };
    let Some(victory) = e.victory else { return };
    tell!(e, Rule::BENE_GESSERIT_PREDICTION, BeneGesserit, "Bene Gesserit predicted {faction} on turn {turn}");

    if turn == e.turn && victory.winners.contains(faction) && e.rules.can_be_predicted(victory.rule) {
        e.victory = Some(Victory { winners: BeneGesserit.into(), rule: Rule::VICTORY_PREDICTION });
        tell!(e, Rule::VICTORY_PREDICTION, BeneGesserit, "The prediction is right: Bene Gesserit wins alone instead");
    } else {
        why_not!(
            e,
            Rule::VICTORY_PREDICTION,
            "it was for {faction} on turn {turn}; {} won on turn {} by {}",
            victory.winners,
            e.turn,
            victory.rule
        );
    }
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
            read: |sight| json!(sight.find(|secrets| secrets.own.prediction)),
            summary: SummaryPart::WithLeaders,
        }]
    }

    fn lay_out(&self, stage: LayoutStage, e: &mut Engine, keys: &mut SetupKeys) {
        if stage == LayoutStage::Tokens {
            keys.one("prediction", |json| lay_out(e, json));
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
        if v.rules.owner(RULE) == Some(faction) {
            secrets.own.prediction = any_prediction(v, faction, dice);
        }
    }

    fn reshuffle(&self, t: &Table, holder: SecretHolder, dice: &mut Dice) {
        if holder.secrets.own.prediction.is_some() {
            holder.secrets.own.prediction = any_prediction(t, holder.faction, dice);
        }
    }
}

fn any_prediction(t: &Table, owner: Faction, dice: &mut Dice) -> Option<Prediction> {
    let turn = 1 + dice.below(t.rules.figure(Figure::Turns)) as u8;
    dice.pick((t.seated() - owner).iter()).map(|faction| Prediction { faction, turn })
}

fn lay_out(e: &mut Engine, json: &Json) -> Read {
    let owner = owner_of(e, RULE)?;
    let json = input::record(json, &["faction", "turn"])?;
    ensure!(!json["faction"].is_null() && !json["turn"].is_null(), "a prediction needs both `faction` and `turn`");
    let faction = playing(e, input::named(&json["faction"])?)?;
    let turn = input::turn(&json["turn"], e.rules.last_turn())?;
    ensure!(faction != owner, "{owner} must name another faction");
    e.secrets(owner).own.prediction = Some(Prediction { faction, turn });
    Ok(())
}
