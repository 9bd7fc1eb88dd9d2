//! The ways that leaders change place: in the open, or seen by only two factions.

use super::Engine;
use crate::catalog::rulings::LeaderRevivalOpens;
use crate::catalog::{Area, Faction, Factions, Leader, Rule, Set};
use crate::rules::table::Table;
use crate::state::moment::{LeaderJoined, LeaderKilled, LeadersChanged};
use crate::state::{LeaderPlace, Public, What};

/// A leader that has died so often lies face down.
pub(crate) const DEATHS_FACE_DOWN: u8 = 2;

impl Public {
    /// The faction with which a living leader was last seen.
    pub(crate) fn holder_of(&self, leader: Leader) -> Option<Faction> {
        self.seats.iter().find(|(_, seat)| seat.leaders.contains(leader)).map(|(faction, _)| faction)
    }

    /// The leaders that have fought this turn anywhere but in `area`.
    pub(crate) fn fought_outside(&self, area: Area) -> Set<Leader> {
        self.fought.iter().filter(|(_, at)| *at != area).map(|(leader, _)| *leader).collect()
    }

    /// The leaders that the marks of a rule name.
    pub(crate) fn leaders_marked(&self, rule: Rule) -> Set<Leader> {
        self.marks.of(rule).filter_map(|mark| mark.memo.leader()).collect()
    }

    /// How many discs a faction has, not counting any that it has taken unseen.
    pub(crate) fn living_leaders(&self, faction: Faction) -> usize {
        let seat = &self.seats[faction];
        (seat.leaders & Leader::DISCS).len() - usize::from(seat.leaders_missing)
    }
}

impl Table<'_> {
    /// Every leader that this game has, wherever it is.
    pub(crate) fn leaders_in_game(&self) -> Set<Leader> {
        Leader::in_game(self.seated(), self.rules.is_advanced())
    }
}

impl Engine<'_> {
    /// Moves a leader for all to see, from wherever it really is.
    pub(crate) fn move_leader(&mut self, leader: Leader, to: LeaderPlace, rule: Rule) {
        // A captor has to hand the disc over in the open, so naming it gives nothing away.
        let holder = self.captor_of(leader).or(self.holder_of(leader));
        self.unveil(leader);
        for seat in self.seats.values_mut() {
            seat.leaders.remove(leader);
        }
        self.dead.set(leader, to == LeaderPlace::Tanks);
        match to {
            LeaderPlace::With(faction) => self.seats[faction].leaders.insert(leader),
            LeaderPlace::Tanks => self.count_death(leader, 1),
            LeaderPlace::SetAside => {}
        }
        self.write(rule, None, || What::LeaderMoved { leader: Some(leader), owner: leader.faction(), to });
        match to {
            LeaderPlace::With(faction) => self.announce(LeaderJoined { leader, faction, rule }),
            LeaderPlace::Tanks => self.announce(LeaderKilled { leader, faction: holder, rule }),
            LeaderPlace::SetAside => {}
        }
        self.leaders_changed();
    }

    pub(crate) fn kill_leader(&mut self, leader: Leader, rule: Rule) {
        self.move_leader(leader, LeaderPlace::Tanks, rule);
    }

    /// Moves a living leader so that only its holder and `taker` learn which: to the taker, face down into the
    /// Tanks, or back to its holder.
    pub(crate) fn move_leader_unseen(&mut self, leader: Leader, taker: Faction, to: LeaderPlace, rule: Rule) {
        let Some(holder) = self.holder_of(leader) else { return };
        self.unveil(leader);
        if to != LeaderPlace::With(holder) {
            self.seats[holder].leaders_missing += 1;
            self.secrets(holder).leaders.missing.insert(leader);
        }
        if to == LeaderPlace::Tanks {
            self.count_death(leader, DEATHS_FACE_DOWN);
            for seat in [holder, taker] {
                self.secrets(seat).leaders.buried.insert(leader);
            }
        } else if to == LeaderPlace::With(taker) {
            self.secrets(taker).leaders.captives.insert(leader);
        }
        let witnesses = Factions::from([holder, taker]);
        let seen = |leader| move || What::LeaderMoved { leader, owner: Some(holder), to };
        self.log.write_outward(self, rule, witnesses, seen(None));
        self.write(rule, Some(witnesses), seen(Some(leader)));
        self.leaders_changed();
    }

    /// Shows everyone a leader that went to the Tanks unseen.
    pub(crate) fn show_buried(&mut self, leader: Leader, rule: Rule) {
        self.unveil(leader);
        for seat in self.seats.values_mut() {
            seat.leaders.remove(leader);
        }
        self.dead.insert(leader);
        self.write(rule, None, || What::LeaderMoved {
            leader: Some(leader),
            owner: leader.faction(),
            to: LeaderPlace::Tanks,
        });
        self.leaders_changed();
    }

    /// The faction that holds a leader as a secret captive.
    pub(crate) fn captor_of(&self, leader: Leader) -> Option<Faction> {
        let mut secrets = self.state.secrets.iter();
        secrets.find(|(_, secrets)| secrets.leaders.captives.contains(leader)).map(|(faction, _)| faction)
    }

    /// Forgets any secret about where a leader is.
    fn unveil(&mut self, leader: Leader) {
        for faction in self.seats.order() {
            let secrets = &mut self.secrets(faction).leaders;
            let was_missing = secrets.missing.contains(leader);
            for set in [&mut secrets.captives, &mut secrets.missing, &mut secrets.buried] {
                set.remove(leader);
            }
            self.seats[faction].leaders_missing -= u8::from(was_missing);
        }
    }

    fn count_death(&mut self, leader: Leader, at_least: u8) {
        let Some(owner) = leader.faction().filter(|owner| self.plays(*owner)) else { return };
        if let Some(index) = Leader::regulars(owner).iter().position(|own| own == leader) {
            let deaths = &mut self.secrets(owner).leaders.deaths[index];
            *deaths = deaths.saturating_add(1).max(at_least);
        }
    }

    fn leaders_changed(&mut self) {
        self.review_leader_revival();
        self.announce(LeadersChanged {});
    }

    /// Opens leader revival for a faction with none of its own five to use, and closes it once none is dead.
    pub(crate) fn review_leader_revival(&mut self) {
        for faction in self.seats.order() {
            let (view, own) = (self.view(faction), Leader::regulars(faction));
            let in_the_way = match self.rules.rulings.leader_revival_opens {
                LeaderRevivalOpens::NoneLeft => view.leaders() & own,
                LeaderRevivalOpens::EachDiedOnce => (view.leaders() & own).filter(|leader| view.deaths(leader) == 0),
            };
            let open =
                view.known_dead().meets(own) && (view.seats[faction].leader_revival_open || in_the_way.is_empty());
            self.seats[faction].leader_revival_open = open;
        }
        self.review_face_down();
    }

    /// Works out which dead leaders may lie face down. While a leader is missing, the table cannot tell whether the
    /// others must wait for it.
    pub(crate) fn review_face_down(&mut self) {
        for faction in self.seats.order() {
            let (view, is_unsure) = (self.view(faction), self.seats[faction].leaders_missing > 0);
            let may_wait = |leader| view.lies_face_down(leader) || is_unsure && view.deaths(leader) >= DEATHS_FACE_DOWN;
            self.seats[faction].face_down = (self.dead & Leader::regulars(faction)).filter(may_wait);
        }
    }

    /// Whether a leader is in the Tanks, seen or unseen.
    pub(crate) fn is_dead(&self, leader: Leader) -> bool {
        self.dead.contains(leader)
            || self.state.secrets.iter().any(|(_, secrets)| secrets.leaders.buried.contains(leader))
    }
}
