//! Who is about to win.

use std::fmt;

use crate::game::Game;
use crate::game::View;
use crate::phases::mentat;
use crate::rules::prelude::*;

/// A side that will win at this turn's Mentat Pause unless it is stopped. It is worked out from public facts, so it
/// knows of no prediction.
///
/// ```
/// use sandtable_core::{Faction, Game, Setup, Territory};
///
/// let mut setup = Setup::position_of([Faction::Atreides, Faction::Harkonnen, Faction::Fremen]);
/// for stronghold in [Territory::Arrakeen, Territory::Carthag, Territory::SietchTabr] {
///     setup = setup.with_forces(Faction::Harkonnen, stronghold, 1);
/// }
/// assert_eq!(Game::start(&setup)?.threats()[0].winners, Faction::Harkonnen.into());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Threat {
    /// The faction or alliance.
    pub winners: Factions,
    /// The rule by which it would win.
    pub rule: Rule,
    /// The strongholds in which it has a battle to come. There are none if it wins as things stand.
    pub battles: Places,
}

impl Threat {
    pub(in crate::game) fn all(t: &Table) -> Vec<Threat> {
        let t = &t.quiet();
        if t.victory.is_some() || t.phase == Phase::Setup {
            return Vec::new();
        }
        let outright =
            mentat::verdict(t).map(|Victory { winners, rule }| Threat { winners, rule, battles: Places::EMPTY });
        let mut threats = Vec::from_iter(outright);
        for faction in t.seated().iter().filter(|_| t.phase <= Phase::Battle) {
            let winners = t.alliance(faction);
            if threats.iter().all(|threat| !threat.winners.meets(winners))
                && let Some(battles) = mentat::battles_to_win(t, winners)
            {
                threats.push(Threat { winners, rule: mentat::needed(t, winners).0, battles });
            }
        }
        threats
    }
}

/// One sentence, without its rule.
impl fmt::Display for Threat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { winners, battles, .. } = self;
        match battles.len() {
            0 => write!(f, "As things stand, {winners} will win at this Mentat Pause."),
            1 => write!(f, "{winners} will win at this Mentat Pause by winning the battle in {battles}."),
            _ => write!(f, "{winners} will win at this Mentat Pause by winning the battles in {battles}."),
        }
    }
}

impl Game {
    /// Who will win at this turn's Mentat Pause unless they are stopped.
    pub fn threats(&self) -> Vec<Threat> {
        let _catalog = self.catalog().in_force();
        self.with_table(Threat::all)
    }
}

impl View<'_> {
    /// Who will win at this turn's Mentat Pause unless they are stopped.
    pub fn threats(&self) -> Vec<Threat> {
        let _catalog = self.catalog().in_force();
        self.quietly(|v| Threat::all(v))
    }
}
