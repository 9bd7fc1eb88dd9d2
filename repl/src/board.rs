//! The board as tables: the seats, Arrakis and the Homeworlds.

use sandtable_core::{
    Ambassador, Card, Faction, Game, Leader, Location, Mode, Named, Piece, Place, Reader, Rule, TechToken, Terror,
    World,
};
use sandtable_scripting::{listed, names, presence};
use serde::Deserialize;
use serde_json::Value as Json;

use crate::output::{BOLD, NOTABLE, paragraph, table};

/// A game, with what one seat may know or with everything.
pub(crate) struct Board<'a> {
    game: &'a Game,
    reader: Reader<'a>,
    is_of_a_seat: bool,
}

impl<'a> Board<'a> {
    pub(crate) fn of(game: &'a Game) -> Board<'a> {
        Board { game, reader: game.read(), is_of_a_seat: false }
    }

    pub(crate) fn seen_by(game: &'a Game, seat: Faction) -> Board<'a> {
        Board { game, reader: game.view(seat).read(), is_of_a_seat: true }
    }

    pub(crate) fn whole(&self) -> String {
        let parts = [self.heading(), self.seats(), self.arrakis(), self.worlds(), self.waiting()];
        parts.iter().filter(|part| !part.is_empty()).map(|part| format!("\n{part}")).collect::<Vec<_>>().join("\n")
    }

    /// The Homeworld table, then the text of each face in force.
    pub(crate) fn worlds_and_faces(&self) -> String {
        let faces = self.worlds_in_play().flat_map(|(_, facts)| Vec::<Rule>::deserialize(&facts["faces"])).flatten();
        let faces: String =
            faces.map(|face| format!("\n\n{BOLD}{face}{BOLD:#}\n{}", paragraph(&self.game.rule_text(face)))).collect();
        if faces.is_empty() { "The Homeworlds module is off.".into() } else { format!("{}{faces}", self.worlds()) }
    }

    fn get(&self, name: &str) -> Json {
        self.reader.get(name).unwrap_or_default()
    }

    fn heading(&self) -> String {
        let (turn, phase) = (self.game.turn(), self.game.phase());
        let storm = self.get("storm").as_u64().map(|sector| format!(" The storm is in sector {sector}."));
        let mode = Mode::deserialize(self.get("mode")).unwrap_or_default();
        format!("{BOLD}Turn {turn}, {phase}{BOLD:#} ({mode}).{}", storm.unwrap_or_default())
    }

    fn seats(&self) -> String {
        let row = |faction: Faction| {
            let facts = self.reader.seat(faction).map(|it| serde_json::json!(it)).unwrap_or_default();
            let unseen = || facts["hand_size"].as_u64().filter(|&size| size > 0).map(|size| format!("{size} unseen"));
            [
                faction.to_string(),
                facts["spice"].as_u64().map_or("?".into(), |spice| spice.to_string()),
                serde_json::json!(self.reader.presence(faction, Location::Place(Place::Reserves)))["total"].to_string(),
                presence(&self.reader, faction, Location::Place(Place::Tanks)).unwrap_or_else(|| "0".into()),
                name::<Faction>(&facts["ally"]),
                names::<Card>(&facts["hand"]).or_else(unseen).unwrap_or_default(),
                names::<Leader>(&facts["traitors"]).unwrap_or_default(),
                names::<Leader>(&facts["dead_leaders"]).unwrap_or_default(),
                names::<TechToken>(&facts["tech_tokens"]).unwrap_or_default(),
            ]
        };
        let titles = ["Seat", "Spice", "Reserves", "Tanks", "Ally", "Hand", "Traitors", "Dead leaders", "Tech"];
        table(titles, self.game.seats().into_iter().map(row))
    }

    fn arrakis(&self) -> String {
        let storm = self.get("storm");
        let row = |&piece: &Piece| {
            let place = Place::Piece(piece);
            let (forces, spice) = (self.forces_in(place, None), self.reader.spice_at(Location::Place(place)));
            let sector = match piece.sector().map(|sector| sector.number()) {
                Some(number) if storm == number => format!("{NOTABLE}{number}, storm{NOTABLE:#}"),
                number => number.map(|number| number.to_string()).unwrap_or_default(),
            };
            let spice = if spice > 0 { spice.to_string() } else { String::new() };
            let row = [piece.territory().to_string(), sector, spice, forces, self.tokens_in(place)];
            row[2..].iter().any(|cell| !cell.is_empty()).then_some(row)
        };
        table(["Territory", "Sector", "Spice", "Forces", "Tokens"], Piece::ALL.iter().filter_map(row))
    }

    fn worlds_in_play(&self) -> impl Iterator<Item = (World, Json)> {
        World::ALL.iter().filter_map(|&world| Some((world, self.reader.world(world).map(|it| serde_json::json!(it))?)))
    }

    fn worlds(&self) -> String {
        let row = |(world, facts): (World, Json)| {
            [
                world.to_string(),
                if facts["side"] == "low" { format!("{NOTABLE}low{NOTABLE:#}") } else { "high".into() },
                facts["population"].to_string(),
                facts["high_from"].to_string(),
                format!("+{}", facts["battle_number"]),
                name::<Faction>(&facts["occupier"]),
                self.forces_in(Place::World(world), Some(world.native())),
                self.tokens_in(Place::World(world)),
            ]
        };
        let titles = ["Homeworld", "Side", "Population", "High from", "Battle", "Occupier", "Garrisons", "Tokens"];
        table(titles, self.worlds_in_play().map(row))
    }

    fn forces_in(&self, place: Place, except: Option<Faction>) -> String {
        let factions = self.game.seats().into_iter().filter(|&faction| Some(faction) != except);
        let group = |faction| Some(format!("{faction} {}", presence(&self.reader, faction, Location::Place(place))?));
        listed(factions.filter_map(group))
    }

    /// Terror, Ambassadors and the Aftermath lie only in strongholds, which have one sector each.
    fn tokens_in(&self, place: Place) -> String {
        let (id, no_field) = (Location::Place(place).id(), self.get("no_field"));
        let terror = Vec::<Option<Terror>>::deserialize(&self.get("terror")[id]).unwrap_or_default();
        let concealed = |kind: &str, face: Option<String>| format!("{kind} ({})", face.as_deref().unwrap_or("unseen"));
        let others = [
            Ambassador::deserialize(&self.get("ambassadors")[id]).ok().map(|token| token.to_string()),
            (no_field["place"] == id)
                .then(|| concealed("No-Field", no_field["value"].as_u64().map(|it| it.to_string()))),
            (self.get("aftermath") == id).then(|| "Aftermath".into()),
            (self.get("mobile_stronghold") == id).then(|| "the mobile stronghold points here".into()),
        ];
        let terror = terror.into_iter().map(|face| concealed("Terror", face.map(|face| face.to_string())));
        listed(terror.chain(others.into_iter().flatten()))
    }

    fn waiting(&self) -> String {
        if let Some(victory) = self.game.victory() {
            return format!("{BOLD}The game is won by {}{BOLD:#} [{}].", listed(victory.winners.iter()), victory.rule);
        }
        let prompts = self.game.prompts();
        let Some(first) = prompts.first() else { return String::new() };
        let (seats, kind) = (listed(prompts.iter().map(|prompt| prompt.seat)), first.kind.id());
        match self.game.is_at_window() {
            _ if self.game.is_at_phase_start() => "The phase is about to begin.".into(),
            _ if self.is_of_a_seat && first.is_veiled() => format!("Waiting for the table ({kind})."),
            true => format!("{seats} may interject ({kind})."),
            false => format!("Waiting for {seats} ({kind})."),
        }
    }
}

fn name<T: Named>(id: &Json) -> String {
    id.as_str().and_then(|id| T::parse(id).ok()).map(|value| value.name().to_owned()).unwrap_or_default()
}
