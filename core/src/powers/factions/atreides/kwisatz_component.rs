//! The Kwisatz Haderach in a position, to a reader, and in a sampled game.

use serde_json::json;

use super::kwisatz::reach_battle_losses;
use crate::rules::component_prelude::*;

const RULE: Rule = Rule::ATREIDES_KWISATZ;

/// The token, and the count of forces lost in battle that wakes it.
pub(in crate::powers) struct KwisatzHaderach;

impl Component for KwisatzHaderach {
    fn keys(&self) -> &'static [ComponentKey] {
        &[
            ComponentKey {
                name: "kwisatz_haderach",
                title: "The Kwisatz Haderach is awake",
                rule: RULE,
                shape: KeyShape::Flag,
                help: "`true` once the Kwisatz Haderach is awake.",
                read: |sight| json!(is_awake(sight.public)),
                summary: SummaryPart::WithLeaders,
            },
            ComponentKey {
                name: "battle_losses",
                title: "Forces that Atreides has lost in battle",
                rule: RULE,
                shape: KeyShape::Number(0, 255),
                help: "The forces that Atreides has lost in battle, which count toward waking him.",
                read: |sight| {
                    let secrets = sight.rules.owner(RULE).and_then(|owner| sight.secrets(owner));
                    json!(secrets.map(|secrets| secrets.own.battle_losses))
                },
                summary: SummaryPart::Nowhere,
            },
        ]
    }

    fn lay_out(&self, stage: LayoutStage, e: &mut Engine, keys: &mut SetupKeys) {
        if stage != LayoutStage::LivingLeaders {
            return;
        }
        keys.one("battle_losses", |json| {
            reach_battle_losses(e, owner_of(e, RULE)?, input::number(json, 255)? as u8);
            Ok(())
        });
        keys.one("kwisatz_haderach", |json| if input::flag(json)? { wake(e) } else { Ok(()) });

        // He can be dead only if he has woken.
        for key in ["dead_leaders", "face_down_leaders"] {
            if keys.lists(key, Leader::KwisatzHaderach) && e.table().leaders_in_game().contains(Leader::KwisatzHaderach)
            {
                keys.note(key, wake(e));
            }
        }
    }

    fn wording(&self, _: Verb, key: Key) -> Option<KeyWording> {
        let question = Some("Does the Kwisatz Haderach join?");
        match key {
            Key::KwisatzHaderach => Some(KeyWording { question, if_left_out: "no", has_zero: false }),
            _ => None,
        }
    }

    fn secrecy_rule(&self, t: &Table) -> Option<Rule> {
        t.rules.owner(RULE).map(|_| Rule::SECRECY_KWISATZ)
    }

    fn sample(&self, v: &SeatView, faction: Faction, secrets: &mut Secrets, _: &mut Dice) {
        if v.rules.owner(RULE) == Some(faction) && is_awake(v) {
            secrets.own.battle_losses = u8::MAX;
        }
    }
}

fn is_awake(p: &Public) -> bool {
    p.holder_of(Leader::KwisatzHaderach).is_some() || p.dead.contains(Leader::KwisatzHaderach)
}

fn wake(e: &mut Engine) -> Read {
    // A faction that replaces Atreides has the disc, and its own rules for waking it.
    let disc = Leader::KwisatzHaderach;
    if let Some(heir) = disc.faction().filter(|it| *it != Faction::Atreides) {
        in_game(e, disc)?;
        e.move_leader(disc, LeaderPlace::With(heir), heir.start_rule());
        return Ok(());
    }
    reach_battle_losses(e, owner_of(e, RULE)?, e.rules.figure(Figure::KwisatzLosses));
    Ok(())
}
