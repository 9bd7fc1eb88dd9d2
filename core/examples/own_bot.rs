//! Plays the Emperor with a bot of its own against a `medium` Harkonnen: `cargo run --example own_bot`.

use sandtable_core::odds::OddsQuery;
use sandtable_core::{Action, Bot, Faction, Game, Level, Policy, PromptKind, Setup, Territory, View};

/// Lands in the stronghold where it is weakest, and fights by the odds. It passes whatever else it can.
struct Lander;

impl Lander {
    fn ship(view: &View) -> Option<Action> {
        let mut strongholds = [Territory::Arrakeen, Territory::TueksSietch, Territory::SietchTabr, Territory::Carthag];
        strongholds.sort_by_key(|stronghold| view.read().presence(view.seat(), *stronghold).total);
        let shipments = strongholds.map(|stronghold| Action::ship(stronghold, 4));
        shipments.into_iter().find(|shipment| view.quote(shipment).is_ok())
    }

    fn plan(view: &View) -> Option<Action> {
        let odds = view.odds(&OddsQuery::default().with_count(1)).ok()?;
        let (plan, seen) = (odds.best[0].prospect.plan, view.memory().hand(odds.against));
        println!("In {}, knowing of {seen:?}: {plan}, which wins {:.0}%", odds.place, 100.0 * odds.chance());
        Some(plan.action())
    }
}

impl Policy for Lander {
    fn choose(&mut self, view: &View) -> Action {
        let chosen = match view.prompt().map(|prompt| prompt.kind) {
            Some(PromptKind::Ship) => Self::ship(view),
            Some(PromptKind::Plan | PromptKind::RevisePlan) => Self::plan(view),
            _ => None,
        };
        chosen.or_else(|| view.default_answer()).unwrap_or_else(Action::pass)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::start(&Setup::new_game_of([Faction::Emperor, Faction::Harkonnen]).with_seed(1))?;
    let (mut own, mut rival) = (Lander, Bot::new(Level::Medium, 1));
    while let Some(seat) = game.awaited().iter().next() {
        let policy: &mut dyn Policy = if seat == Faction::Emperor { &mut own } else { &mut rival };
        let action = policy.choose(&game.view(seat));
        game.act(seat, &action)?;
    }
    if let Some(victory) = game.victory() {
        println!("{} won in turn {}, by {}", victory.winners, game.turn(), victory.rule);
    }
    Ok(())
}
