//! What the calculator gives, and how it is printed and read.

use std::fmt;

use serde_json::{Value as Json, json};

use super::{BestPlay, NoOdds};
use crate::catalog::{Area, Faction, Leader, Listed, Side, World};
use crate::state::Plan;

/// How a seat's plans fare in one battle. It prints as the verdict and then the assumptions.
///
/// ```
/// use sandtable_core::odds::OddsQuery;
/// use sandtable_core::{Faction, Game, Setup, Territory};
///
/// let setup = Setup::position_of([Faction::Guild, Faction::Harkonnen])
///     .with_forces(Faction::Guild, Territory::Carthag, 2)
///     .with_forces(Faction::Harkonnen, Territory::Carthag, 4);
/// let odds = Game::start(&setup)?.view(Faction::Guild).odds(&OddsQuery::default())?;
///
/// // The Guild reaches 2 + 5 at most, and Harkonnen 4 + 6.
/// assert!(odds.sure_win().is_none());
/// let best = &odds.best[0];
/// assert_eq!(best.prospect.plan.to_string(), "dial 2, Staban Tuek");
/// assert_eq!((best.worst_case, best.forces_lost), (0.0, 2.0));
/// assert_eq!(odds.plans.len(), 5 * 3); // each leader with each dial
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// Whose plans they are.
    pub seat: Faction,
    /// Who makes the opposing plan.
    pub against: Faction,
    /// Where the battle is.
    pub place: Area,
    /// Every own plan, the best chance first and then the cheapest. Each dial is paid for in the cheapest way.
    pub plans: Vec<Prospect>,
    /// The plans worth a look, the best chance first. There is at least one.
    pub best: Vec<Forecast>,
    /// What the chances rest on, in sentences.
    pub assumptions: Vec<String>,
    /// The index in `best` of the cheapest sure win.
    pub(super) sure_win: Option<usize>,
    /// Who meets whom, in a sentence.
    pub(super) heading: String,
    /// What a sure win is sure against, in words.
    pub(super) range: String,
    pub(super) unused_powers: Vec<String>,
    /// The seat's skilled leader, if he has yet to go behind the shield.
    pub(super) must_go_behind: Option<Leader>,
    /// Whether only one plan was asked about.
    pub(super) is_of_one_plan: bool,
}

/// One own plan's chance.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prospect {
    /// The plan.
    pub plan: Plan,
    /// The chance that it wins, from 0 to 1, with the risk of a traitor counted.
    pub chance: f64,
    /// Whether it beats every plan that the opponent may make, unless its leader is a traitor.
    pub sure: bool,
    /// The chance that its leader is called a traitor.
    pub traitor: f64,
}

/// One own plan's chance, and what to expect of it, won or lost.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// The plan and its chance.
    pub prospect: Prospect,
    /// The chance that it wins against an opponent who knows it.
    pub worst_case: f64,
    /// The chance that a Lasgun meets a Shield.
    pub explosion: f64,
    /// The mean number of counters that the seat's side loses.
    pub forces_lost: f64,
    /// The same for the other side.
    pub opponent_forces_lost: f64,
    /// The mean change in the seat's spice, bounties included.
    pub spice: f64,
    /// The chance that its leader dies.
    pub leader_lost: f64,
    /// What may become of the Homeworlds, each with its chance.
    pub changes: Vec<(WorldChange, f64)>,
    /// An opposing plan that it does not beat.
    pub beaten_by: Option<Plan>,
}

/// A way in which a Homeworld stands differently after the battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum WorldChange {
    /// Its card has turned to this side.
    Flip(World, Side),
    /// This faction has gained a claim to it.
    Claim(World, Faction),
    /// This faction has lost its claim.
    ClaimLost(World, Faction),
}

impl Odds {
    /// The best chance that any plan has.
    pub fn chance(&self) -> f64 {
        self.best[0].prospect.chance
    }

    /// The cheapest plan that only a traitor can beat.
    pub fn sure_win(&self) -> Option<&Forecast> {
        self.sure_win.map(|index| &self.best[index])
    }

    /// The answer in sentences, one to a line.
    pub fn verdict(&self) -> String {
        let Self { seat, against, range, .. } = self;
        let (best, lone) = (&self.best[0], self.is_of_one_plan);
        let mut lines = vec![self.heading.clone()];
        if let Some(Forecast { prospect: Prospect { plan, traitor, .. }, .. }) = self.sure_win() {
            lines.push(format!("{}: {plan}.", if lone { "A sure win" } else { "Cheapest sure win" }));
            lines.push(format!("It beats every plan that {against} can make {range}."));
            if let Some(leader) = plan.leader.filter(|_| *traitor > 0.0) {
                lines.push(format!("It loses if {leader} is a traitor, a chance of {}.", Percent(*traitor)));
            }
        } else {
            let Prospect { plan, chance, .. } = best.prospect;
            if lone || chance > 0.0 {
                lines.push(format!("{}: {plan}.", if lone { "Not a sure win" } else { "No sure win. Best plan" }));
                let (chance, worst) = (Percent(chance), Percent(best.worst_case));
                lines.push(format!("It wins {chance} against random play, and {worst} if {against} sees it."));
                if let Some(plan) = best.beaten_by {
                    lines.push(format!("One {against} plan that it does not beat: {plan}."));
                }
            } else {
                lines.push(format!("{seat} cannot win."));
            }
        }
        let named = self.sure_win().unwrap_or(best).prospect;
        if let Some(leader) = self.must_go_behind.filter(|it| named.plan.leader == Some(*it) && named.chance > 0.0) {
            lines.push(format!("For that plan {seat} must first take {leader} behind its shield."));
        }
        if !self.unused_powers.is_empty() {
            lines.push(format!("Still to come, and not counted in these chances: {}.", Listed(&self.unused_powers)));
        }
        lines.join("\n")
    }

    /// The best plans in columns, each with what it may do to the Homeworlds beneath it.
    pub fn table(&self) -> String {
        let row = |[wins, worst, lost, kills, spice, leader, plan]: [String; 7]| {
            format!("{wins:>5}  {worst:>5}  {lost:>4}  {kills:>6}  {spice:>5}  {leader:>6}  {plan}")
        };
        let mut lines = vec![row(["Wins", "Worst", "Lost", "Killed", "Spice", "Leader", "Plan"].map(Into::into))];
        for it in &self.best {
            lines.push(row([
                Percent(it.prospect.chance).to_string(),
                Percent(it.worst_case).to_string(),
                format!("{:.1}", it.forces_lost),
                format!("{:.1}", it.opponent_forces_lost),
                format!("{:+.1}", it.spice),
                Percent(it.leader_lost).to_string(),
                it.prospect.plan.to_string(),
            ]));
            let mut notes: Vec<String> =
                it.changes.iter().map(|(change, chance)| format!("{change} {}", Percent(*chance))).collect();
            if it.explosion > 0.0 {
                notes.push(format!("an explosion {}", Percent(it.explosion)));
            }
            if !notes.is_empty() {
                lines.push(format!("{:7}{}", "", notes.join("; ")));
            }
        }
        lines.push("Lost, Killed: mean forces. Spice: mean change. Leader: chance that it dies.".into());
        lines.join("\n")
    }

    /// Whether the query named one plan of the seat's, so that it has nothing to mix.
    pub fn is_of_one_plan(&self) -> bool {
        self.is_of_one_plan
    }

    /// All that it prints, with the same query's best play after the table.
    pub fn with_best_play(&self, best_play: Result<&BestPlay, &NoOdds>) -> String {
        let (summary, more) = match best_play {
            Ok(best_play) => (best_play.summary(), &best_play.assumptions[..]),
            Err(why) => (format!("Best play was not worked out: {why}."), &[][..]),
        };
        let mut words = format!("{}\n{}\n\n{summary}\n\nAssuming:", self.verdict(), self.table());
        for assumption in self.assumptions.iter().chain(more) {
            words += &format!("\n- {assumption}");
        }
        words
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}\nAssuming:", self.verdict(), self.table())?;
        for assumption in &self.assumptions {
            write!(f, "\n- {assumption}")?;
        }
        Ok(())
    }
}

impl Prospect {
    /// As a script reads it, but for its action.
    pub fn to_json(&self) -> Json {
        json!({ "chance": self.chance, "sure": self.sure, "traitor": self.traitor })
    }
}

impl Forecast {
    /// As a script reads it, but for its actions.
    pub fn to_json(&self) -> Json {
        let (mut flips, mut claims) = (Vec::new(), Vec::new());
        for &(change, chance) in &self.changes {
            match change {
                WorldChange::Flip(world, side) => flips.push(json!({ "world": world, "side": side, "chance": chance })),
                WorldChange::Claim(world, faction) | WorldChange::ClaimLost(world, faction) => {
                    let gained = matches!(change, WorldChange::Claim(..));
                    claims.push(json!({ "world": world, "faction": faction, "gained": gained, "chance": chance }));
                }
            }
        }
        let mut json = self.prospect.to_json();
        json["worst_case"] = self.worst_case.into();
        json["explosion"] = self.explosion.into();
        json["forces_lost"] = self.forces_lost.into();
        json["opponent_forces_lost"] = self.opponent_forces_lost.into();
        json["spice"] = self.spice.into();
        json["leader_lost"] = self.leader_lost.into();
        (json["flips"], json["claims"]) = (flips.into(), claims.into());
        json
    }
}

impl fmt::Display for WorldChange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Flip(world, side) => write!(f, "{world} turns {side}"),
            Self::Claim(world, faction) => write!(f, "{faction} claims {world}"),
            Self::ClaimLost(world, faction) => write!(f, "{faction} loses its claim to {world}"),
        }
    }
}

/// A chance in percent, which never rounds to 0% or 100% unless it is so.
pub struct Percent(pub f64);

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 * 100.0 {
            percent if percent > 0.0 && percent < 1.0 => f.write_str("<1%"),
            percent if percent > 99.0 && percent < 100.0 => f.write_str(">99%"),
            percent => write!(f, "{:.0}%", percent.round()),
        }
    }
}
