//! Who is about to win.

use std::fmt;

use crate::game::Game;
use crate::game::View;
use crate::phases::mentat;
use crate::rules::prelude::*;

/// A side that will win at this turn's Mentat Pause unless it is stopped. It is worked out from public facts, so it
/// does not know what has been predicted.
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
    /// The faction that would win instead, if it has predicted this.
    pub predictor: Option<Faction>,
}

impl Threat {
    fn new(t: &Table, Victory { winners, rule }: Victory, battles: Places) -> Threat {
        let prediction = t.rules.powers().find(|power| power.parts.contains(&Rule::VICTORY_PREDICTION));
        let predictors = prediction.map_or(Factions::EMPTY, |power| t.rules.users(power.gate.rule));
        let predictor = predictors.iter().find(|seat| winners != (*seat).into() && t.rules.can_be_predicted(rule));
        Threat { winners, rule, battles, predictor }
    }

    pub(in crate::game) fn all(t: &Table) -> Vec<Threat> {
        let t = &t.quiet();
        if t.victory.is_some() || t.phase == Phase::Setup {
            return Vec::new();
        }
        let mut threats = Vec::from_iter(mentat::verdict(t).map(|victory| Threat::new(t, victory, Places::EMPTY)));
        for faction in t.seated().iter().filter(|_| t.phase <= Phase::Battle) {
            let winners = t.alliance(faction);
            if winners.first() == Some(faction) && threats.iter().all(|threat| !threat.winners.meets(winners)) {
                threats.extend(Self::by_battles(t, winners));
            }
        }
        threats
    }

    /// The win, if any, that a side would have after driving everyone else out of the strongholds that it disputes.
    fn by_battles(t: &Table, winners: Factions) -> Option<Threat> {
        let is_disputed = |place: Place| {
            let occupants = t.occupants(place.into());
            occupants.meets(winners) && !(occupants - winners).is_empty()
        };
        let battles = Some((t.strongholds() & t.clear()).filter(is_disputed)).filter(|it| !it.is_empty())?;
        let mut after = t.public.clone();
        for loser in t.seated() - winners {
            for place in battles {
                after.seats[loser].forces.set(place, Forces::NONE);
            }
        }
        after.tokens.stand_in.take_if(|(owner, place)| !winners.contains(*owner) && battles.contains(*place));
        let rule = mentat::wins_outright(&Table::new(&after, t.rules, t.log).quiet(), winners)?;
        Some(Threat::new(t, Victory { winners, rule }, battles))
    }
}

/// A sentence or two, without the rule.
impl fmt::Display for Threat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { winners, battles, .. } = self;
        match battles.len() {
            0 => write!(f, "{winners} will win at this Mentat Pause unless stopped."),
            1 => write!(f, "{winners} will win at this Mentat Pause by winning the battle in {battles}."),
            _ => write!(f, "{winners} will win at this Mentat Pause by winning the battles in {battles}."),
        }?;
        match self.predictor {
            Some(predictor) => write!(f, " If {predictor} predicted that, it wins alone instead."),
            None => Ok(()),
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
