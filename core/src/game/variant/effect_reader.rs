//! Reading the arguments of each effect.

use serde_json::{Value as Json, json};

use super::hidden::{HiddenChange, TokenPattern};
use super::reading::{absence, key, one_of, required, somebody};
use crate::phases::alliance::NO_THIRD_ALLY;
use crate::powers::{foresight, tokens};
use crate::rules::Bounds;
use crate::rules::prelude::*;
use crate::state::input::{Read, list, location, map, named, number, place, record, text};

/// Each effect, with how it is called.
pub(super) const USAGES: &[(&str, &str)] = &[
    ("pay", "#{ from, to, spice }"),
    ("transfer", "#{ faction, from, to, forces }"),
    ("ship", "#{ faction, to, forces }"),
    ("move", "#{ faction, from, to, forces }"),
    ("kill", "#{ faction, place, forces }"),
    ("lose", "#{ faction, place, count }"),
    ("remove_forces", "#{ faction, place, forces }"),
    ("draw", "#{ faction, count }"),
    ("discard", "#{ faction, cards }"),
    ("give_card", "#{ from, to, card }"),
    ("show_hand", "#{ faction, to }"),
    ("look", "#{ faction, at }"),
    ("draw_traitor", "#{ faction, count }"),
    ("return_traitor", "#{ faction, leader }"),
    ("kill_leader", "leader"),
    ("revive_leader", "leader"),
    ("wake", "faction"),
    ("ask_plan", "#{ faction, of, element }"),
    ("see_plan", "#{ faction, of }"),
    ("ally", "faction, other"),
    ("break_alliance", "faction"),
    ("hold_nexus", ""),
    ("call_worm", "territory"),
    ("send_worm", "#{ from, to }"),
    ("set_next_storm", "sectors"),
    ("set_winners", "[faction, ...]"),
    ("set_slot", "name, faction, value"),
    ("put_token", "#{ token, place, faction, number, face_down }"),
    ("take_token", "#{ token, place }"),
    ("reveal_token", "#{ token, place }"),
    ("offer", ""),
    ("tell", "text"),
    ("refuse", "text"),
];

/// The most spice of one payment.
const MOST_PAID: Spice = 999;

/// The furthest that a storm can be sent, which is the most that the first storm's dials can show.
const FURTHEST_STORM: u16 = 40;

pub(super) enum AskedEffect {
    Open(Alteration),
    Hidden(HiddenChange),
}

/// A number of forces, or forces as a field or a reader gives them.
fn count(json: &Json) -> Read<Count> {
    if json.get("total").is_none() {
        return Count::from_json(json);
    }
    let part = |name| key(json, name, some_forces).map(|it| it.unwrap_or(0));
    Ok(Count::Typed(Forces::new(part("normal")? + part(Presence::BYSTANDERS)?, part("elite")?)))
}

fn some_forces(json: &Json) -> Read<u8> {
    number(json, Faction::FORCES.into()).map(|count| count as u8)
}

fn some_cards(json: &Json) -> Read<u8> {
    number(json, Cards::new().capacity() as u16).map(|count| count as u8)
}

fn sand(json: &Json) -> Read<Territory> {
    let area = place(json)?.area();
    area.territory()
        .filter(|it| it.terrain() == Terrain::Sand)
        .ok_or_else(|| format!("a worm comes only to sand, and {area} is not"))
}

/// The forces that a choice has picked in each sector of their territory, if it has.
fn by_sector(from: Location, forces: &Json) -> Read<Option<[Forces; 5]>> {
    key(forces, "by_place", |json| {
        let mut sectors = [Forces::NONE; _];
        for (name, json) in map(json)? {
            let at = location(name)?.exact()?;
            let index = from.area().places().iter().position(|place| place == at);
            let sector =
                index.and_then(|index| sectors.get_mut(index)).ok_or_else(|| format!("{at} is not in {from}"))?;
            *sector = count(json)?.of(Forces::NONE, false);
        }
        Ok(sectors)
    })
}

pub(super) struct EffectReader<'a> {
    pub(super) t: &'a Table<'a>,
    pub(super) rule: Rule,
    pub(super) bounds: Bounds,
}

impl EffectReader<'_> {
    pub(super) fn effect(&self, name: &str, arguments: &[Json]) -> Read<AskedEffect> {
        Ok(AskedEffect::Hidden(match (name, arguments) {
            ("set_slot", [name, value]) => return self.set_slot(name, None, value),
            ("set_slot", [name, subject, value]) => return self.set_slot(name, Some(subject), value),
            ("put_token", [json]) => {
                if let Some(name) = ["token", "place"].into_iter().find(|name| json.get(name) == Some(&Json::Null)) {
                    return Err(absence(json, name, "nothing"));
                }
                let (token, is_face_down) = tokens::read(self.t, json)?;
                HiddenChange::PutToken { token, is_face_down }
            }
            ("take_token", [json]) => HiddenChange::TakeTokens(self.tokens(json)?),
            ("reveal_token", [json]) => HiddenChange::RevealTokens(self.tokens(json)?),
            ("set_next_storm", [sectors]) => HiddenChange::NextStorm(number(sectors, FURTHEST_STORM)? as u8),
            ("draw_traitor", [json]) => {
                let faction = self.faction(record(json, &["faction", "count"])?, "faction")?;
                HiddenChange::DrawTraitors { faction, count: key(json, "count", some_cards)?.unwrap_or(1) }
            }
            ("return_traitor", [json]) => {
                let faction = self.faction(record(json, &["faction", "leader"])?, "faction")?;
                HiddenChange::ReturnTraitor { faction, leader: required(json, "leader", named)? }
            }
            _ => return self.alteration(name, arguments).map(AskedEffect::Open),
        }))
    }

    fn alteration(&self, name: &str, arguments: &[Json]) -> Read<Alteration> {
        Ok(match (name, arguments) {
            ("pay", [json]) => self.payment(record(json, &["from", "to", "spice"])?)?,
            ("transfer", [json]) => self.passage(json, None)?,
            ("ship", [json]) => self.passage(json, Some(Travel::Shipment))?,
            ("move", [json]) => self.passage(json, Some(Travel::Move))?,
            ("kill", [json]) => {
                let (faction, from, forces) = self.forces_in_a_place(json)?;
                let by_sector = by_sector(from, &json["forces"])?;
                Alteration::Transfer(ForceTransfer {
                    faction,
                    from,
                    to: Place::Tanks.into(),
                    forces,
                    by_sector,
                    travel: None,
                })
            }
            ("remove_forces", [json]) => {
                let (faction, from, forces) = self.forces_in_a_place(json)?;
                Alteration::Remove { faction, from, forces }
            }
            ("lose", [json]) => self.losses(record(json, &["faction", "place", "count", "among"])?)?,
            ("draw", [json]) => {
                let faction = self.faction(record(json, &["faction", "count"])?, "faction")?;
                Alteration::Draw { faction, count: key(json, "count", some_cards)?.unwrap_or(1) }
            }
            ("discard", [json]) => self.discard(record(json, &["faction", "cards", "count"])?)?,
            ("give_card", [json]) => {
                let from = self.faction(record(json, &["from", "to", "card"])?, "from")?;
                Alteration::GiveCard { from, to: self.faction(json, "to")?, card: key(json, "card", named)? }
            }
            ("show_hand", [json]) => {
                let json = record(json, &["faction", "to"])?;
                Alteration::ShowHand { faction: self.faction(json, "faction")?, to: self.faction(json, "to")? }
            }
            ("look", [json]) => {
                let faction = self.faction(record(json, &["faction", "at"])?, "faction")?;
                let cards =
                    [("auction", Glimpse::Lot), ("spice_card", Glimpse::SpiceCard), ("storm_card", Glimpse::StormCard)];
                Alteration::Look { faction, at: required(json, "at", |json| one_of(json, &cards))? }
            }
            ("kill_leader", [leader]) => Alteration::KillLeader(self.leader(leader)?),
            ("revive_leader", [leader]) => Alteration::ReviveLeader(self.leader(leader)?),
            ("wake", [faction]) => self.wake(self.bounds.faction(faction)?)?,
            ("ask_plan", [json]) => {
                let (faction, of) = self.seer_and_fighter(record(json, &["faction", "of", "element"])?)?;
                let elements = foresight::ELEMENTS.map(|word| (word.id(), word));
                Alteration::AskPlan { faction, of, element: required(json, "element", |json| one_of(json, &elements))? }
            }
            ("see_plan", [json]) => {
                let (faction, of) = self.seer_and_fighter(record(json, &["faction", "of"])?)?;
                Alteration::SeePlan { faction, of }
            }
            ("ally", [one, other]) => {
                let (one, other) = (self.bounds.faction(one)?, self.bounds.faction(other)?);
                ensure!(one != other, "{one} cannot ally with itself");
                Alteration::Ally(one, other)
            }
            ("ally", [_, _, _]) => return Err(NO_THIRD_ALLY.into()),
            ("break_alliance", [faction]) => Alteration::BreakAlliance(self.bounds.faction(faction)?),
            ("hold_nexus", []) => Alteration::Nexus(None),
            ("hold_nexus", [ride]) => Alteration::Nexus(Some(sand(ride)?)),
            ("call_worm", [territory]) => Alteration::CallWorm(sand(territory)?),
            ("send_worm", [json]) => {
                ensure!(self.t.blow.worms > 0, "no worm is being turned; `call_worm` brings one at any time");
                let from = key(record(json, &["from", "to"])?, "from", sand)?;
                Alteration::SendWorm { from, to: required(json, "to", sand)? }
            }
            ("set_winners", [winners]) => self.winners(winners)?,
            ("offer", []) => self.offer(&json!({}))?,
            ("offer", [json]) => self.offer(record(json, &["seat", "faction", "place", "number"])?)?,
            _ => {
                let usage = USAGES.iter().find(|(own, _)| *own == name).map_or("", |(_, usage)| usage);
                return Err(format!("it is called as {name}({usage})"));
            }
        })
    }

    fn faction(&self, json: &Json, name: &str) -> Read<Faction> {
        somebody(json, name, |json| self.bounds.faction(json))
    }

    fn leader(&self, json: &Json) -> Read<Leader> {
        let leader = named(json)?;
        ensure!(
            (self.t.leaders_in_game() & Leader::DISCS).contains(leader),
            "{leader} is not a leader disc of this game"
        );
        Ok(leader)
    }

    fn wake(&self, faction: Faction) -> Read<Alteration> {
        let disc = Leader::COMPANION;
        let is_its_own = self.t.leaders_in_game().contains(disc) && disc.faction() == Some(faction);
        ensure!(
            is_its_own,
            "only Atreides, or a faction that `replaces` it, has the {disc}, and only in the Advanced game"
        );
        Ok(Alteration::Wake(faction))
    }

    fn seer_and_fighter(&self, json: &Json) -> Read<(Faction, Faction)> {
        let (faction, of) = (self.faction(json, "faction")?, self.faction(json, "of")?);
        ensure!(faction != of, "{faction} knows its own plan");
        Ok((faction, of))
    }

    fn winners(&self, json: &Json) -> Read<Alteration> {
        ensure!(self.t.victory.is_some(), "nobody has won yet; call it at the moment `won`, or answer `standing`");
        let winners: Factions = list(json)?.iter().map(|json| self.bounds.faction(json)).collect::<Read<_>>()?;
        ensure!(!winners.is_empty(), "a game has at least one winner");
        Ok(Alteration::SetWinners(winners))
    }

    fn purse(&self, json: &Json) -> Read<Purse> {
        match text(json)? {
            "bank" => Ok(Purse::Bank),
            id if Faction::parse(id).is_err() && Location::parse(id).is_ok() => {
                let piece = location(id)?.exact()?.piece().filter(|piece| self.t.arrakis().contains((*piece).into()));
                piece.map(Purse::Board).ok_or_else(|| format!("no spice lies in {id}"))
            }
            _ => self.bounds.faction(json).map(Purse::Seat),
        }
    }

    /// Both ends must be named, so that a field that turns out to be absent is not taken for the bank.
    fn payment(&self, json: &Json) -> Read<Alteration> {
        let from = somebody(json, "from", |json| self.purse(json))?;
        let to = somebody(json, "to", |json| self.purse(json))?;
        let spice = required(json, "spice", |json| number(json, MOST_PAID))?;
        Ok(Alteration::Pay { from, to, spice })
    }

    /// A place in which a faction's forces can be in this game.
    fn place_of(&self, faction: Faction, json: &Json) -> Read<Location> {
        let at = place(json)?;
        let exists = (self.t.places_for(faction) | Place::Reserves).meets(at.places());
        if exists { Ok(at) } else { Err(self.t.rules.why_not_in_game(at.area())) }
    }

    fn forces_in_a_place(&self, json: &Json) -> Read<(Faction, Location, Count)> {
        let faction = self.faction(record(json, &["faction", "place", "forces"])?, "faction")?;
        Ok((faction, required(json, "place", |json| self.place_of(faction, json))?, required(json, "forces", count)?))
    }

    fn passage(&self, json: &Json, travel: Option<Travel>) -> Read<Alteration> {
        let faction = self.faction(record(json, &["faction", "from", "to", "forces"])?, "faction")?;
        let to = required(json, "to", |json| self.place_of(faction, json))?;
        let from = match key(json, "from", |json| self.place_of(faction, json))? {
            None if travel == Some(Travel::Shipment) => Area::Reserves.into(),
            from => from.ok_or_else(|| absence(json, "from", "nothing"))?,
        };
        let is_on_arrakis = |at: Location| at.area().territory().is_some();
        match travel {
            Some(Travel::Move) => {
                ensure!(is_on_arrakis(from) && is_on_arrakis(to), "a move goes from one territory to another")
            }
            Some(Travel::Shipment) => {
                let lands = is_on_arrakis(to) || to.area().world().is_some();
                ensure!(
                    lands && from.area() != Area::Tanks,
                    "a shipment brings living forces to a territory or a world"
                );
            }
            None => {}
        }
        let (forces, by_sector) = (required(json, "forces", count)?, by_sector(from, &json["forces"])?);
        Ok(Alteration::Transfer(ForceTransfer { faction, from, to, forces, by_sector, travel }))
    }

    fn losses(&self, json: &Json) -> Read<Alteration> {
        let faction = self.faction(json, "faction")?;
        let at = required(json, "place", |json| self.place_of(faction, json))?;
        ensure!(!matches!(at.area(), Area::Reserves | Area::Tanks), "place: name a territory or a world");
        Ok(Alteration::Lose {
            faction,
            place: (at.places() & self.t.presence(faction)).first().or(at.places().first()).unwrap_or_default(),
            among: key(json, "among", count)?.map(|among| among.of(Forces::NONE, false)),
            count: required(json, "count", some_forces)?,
        })
    }

    fn discard(&self, json: &Json) -> Read<Alteration> {
        let faction = self.faction(json, "faction")?;
        let cards = |json| match list(json)? {
            cards if cards.len() > Cards::new().capacity() => Err("no hand is so large".into()),
            cards => cards.iter().map(named::<Card>).collect(),
        };
        match (key(json, "cards", cards)?, key(json, "count", some_cards)?) {
            (Some(cards), None) => Ok(Alteration::Discard { faction, cards }),
            (None, Some(count)) => Ok(Alteration::DiscardAtRandom { faction, count }),
            _ => Err("give either `cards`, or a `count` to take at random".into()),
        }
    }

    fn set_slot(&self, name: &Json, subject: Option<&Json>, value: &Json) -> Read<AskedEffect> {
        let slot = self.t.rules.slot(text(name)?)?;
        let kept = Kept { memo: slot.read(value, self.bounds.seated)?, ..slot.at(subject, self.bounds.seated)? };
        let Kept { id, span, faction, place, memo } = kept;
        Ok(match faction {
            Some(faction) if slot.is_secret => AskedEffect::Hidden(HiddenChange::Keep(faction, kept)),
            _ => {
                let (value, name) = (memo.map_or(0, Memo::number), memo.filter(|memo| memo.number() == 0));
                AskedEffect::Open(Alteration::SetSlot { slot: id, faction, place, span, value, name })
            }
        })
    }

    /// It takes a token just as a reader gives it, too.
    fn tokens(&self, json: &Json) -> Read<TokenPattern> {
        record(json, &["token", "place", "faction", "number", "face_down"])?;
        Ok(TokenPattern {
            kind: required(json, "token", |json| tokens::kind(self.t.rules, json))?,
            places: required(json, "place", place)?.places(),
            faction: key(json, "faction", |json| self.bounds.faction(json))?,
        })
    }

    fn offer(&self, json: &Json) -> Read<Alteration> {
        let face = self.t.rules.power(self.rule).and_then(|power| power.gate.face);
        let owner = self.t.rules.owner(self.rule).or_else(|| self.t.occupier(face?.0));
        let seat = key(json, "seat", |json| self.bounds.faction(json))?.or(owner);
        let seat = seat.ok_or_else(|| match json.get("seat") {
            Some(_) => absence(json, "seat", "nobody, and this rule has no owner"),
            None => "this rule has no owner, so name a `seat`".into(),
        })?;
        Ok(Alteration::Offer {
            seat,
            faction: key(json, "faction", |json| self.bounds.faction(json))?.unwrap_or(seat),
            place: key(json, "place", place)?.and_then(|at| at.places().first()).unwrap_or(Place::Reserves),
            number: key(json, "number", |json| number(json, MOST_SPICE))?.unwrap_or(0),
        })
    }
}
